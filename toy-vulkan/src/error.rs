//! Why a program cannot use the device.

use alloc::{format, string::String};
use ash::vk;
use core::fmt;

const ON_THE_CPU: &str = "leave out `--device=gpu`";

/// A failure, with what to do about it.
#[derive(Debug)]
pub struct Error {
    /// One that `toyc --explain` knows.
    pub code: &'static str,
    /// What is wrong.
    pub title: String,
    /// What to do.
    pub help: String,
}

pub(crate) type Result<T> = core::result::Result<T, Error>;

impl Error {
    pub(crate) fn new(title: String, remedy: &str) -> Self {
        Self {
            code: "E0080",
            title,
            help: format!("{remedy}, or {ON_THE_CPU}"),
        }
    }

    /// The device lacks something.
    pub(crate) fn unfit(title: String) -> Self {
        Self::new(
            title,
            "choose another of the devices that `toyc --list-devices` shows",
        )
    }

    pub(crate) fn out_of_memory(detail: &str) -> Self {
        let title = format!("out of memory: the GPU has no room {detail}");
        Self {
            code: "E0045",
            ..Self::new(title, "use smaller tensors, or fewer of them at once")
        }
    }
}

pub(crate) fn is_out_of_memory(result: vk::Result) -> bool {
    matches!(
        result,
        vk::Result::ERROR_OUT_OF_DEVICE_MEMORY
            | vk::Result::ERROR_OUT_OF_HOST_MEMORY
            | vk::Result::ERROR_TOO_MANY_OBJECTS
    )
}

impl From<vk::Result> for Error {
    fn from(result: vk::Result) -> Self {
        if is_out_of_memory(result) {
            return Self::out_of_memory("for the program's kernels and commands");
        }
        if result == vk::Result::ERROR_DEVICE_LOST {
            let title = "the GPU was lost while it ran the program".into();
            return Self::new(
                title,
                "look in the system's log for a fault or a kernel that took too long",
            );
        }
        Self::new(
            format!("the Vulkan driver failed: {result}"),
            "check it with `vulkaninfo`",
        )
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "error[{}]: {}\n  help: {}",
            self.code, self.title, self.help
        )
    }
}
