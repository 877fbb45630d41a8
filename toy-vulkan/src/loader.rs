//! Opens Vulkan's loader, and asks it for the devices.

use crate::{
    abi::types,
    error::{Error, Result},
    sys,
};
use alloc::{format, string::String, vec::Vec};
use ash::vk;
use core::{ffi::CStr, fmt, mem};

const LOADER: &CStr = c"libvulkan.so.1";
/// This version brings control over how floats are rounded.
const VERSION: u32 = vk::API_VERSION_1_2;

/// The kinds of device, in the order in which they are numbered.
const KINDS: [(vk::PhysicalDeviceType, &str); 5] = [
    (vk::PhysicalDeviceType::DISCRETE_GPU, "discrete"),
    (vk::PhysicalDeviceType::INTEGRATED_GPU, "integrated"),
    (vk::PhysicalDeviceType::VIRTUAL_GPU, "virtual"),
    (vk::PhysicalDeviceType::OTHER, "other"),
    (vk::PhysicalDeviceType::CPU, "software"),
];

/// A device that has not been opened.
pub(crate) struct Adapter {
    pub(crate) handle: vk::PhysicalDevice,
    pub(crate) name: String,
    /// Its place in [`KINDS`].
    kind: usize,
    pub(crate) limits: vk::PhysicalDeviceLimits,
    pub(crate) memory: vk::PhysicalDeviceMemoryProperties,
    pub(crate) features: vk::PhysicalDeviceFeatures,
    /// The first family of queues that can compute, if the device is recent enough.
    pub(crate) queue_family: Option<u32>,
    /// The [`types`] that it has. A float counts only if it rounds to nearest, and keeps infinities and NaN.
    pub(crate) types: u64,
    pub(crate) largest_buffer: u64,
}

/// One line for each device, in the order of their numbers.
pub fn list_devices() -> core::result::Result<String, Error> {
    let (instance, adapters) = open()?;
    // SAFETY: nothing has been made from the instance.
    unsafe { instance.destroy_instance(None) };
    Ok(adapters
        .iter()
        .enumerate()
        .map(|(number, adapter)| format!("gpu:{number}  {adapter}\n"))
        .collect())
}

/// There is at least one device.
pub(crate) fn open() -> Result<(ash::Instance, Vec<Adapter>)> {
    let none = || {
        Error::new(
            "Vulkan has no device".into(),
            "install your GPU's Vulkan driver, such as `mesa-vulkan-drivers`",
        )
    };
    let application = vk::ApplicationInfo::default()
        .engine_name(c"toyc")
        .api_version(VERSION);
    let entry = entry()?;
    // SAFETY: the structures are valid, and each handle is of this instance.
    unsafe {
        let instance = match entry.create_instance(
            &vk::InstanceCreateInfo::default().application_info(&application),
            None,
        ) {
            Err(vk::Result::ERROR_INCOMPATIBLE_DRIVER) => return Err(none()),
            other => other?,
        };
        let handles = match instance.enumerate_physical_devices() {
            // So the loader answers when none of its drivers has found hardware.
            Err(vk::Result::ERROR_INITIALIZATION_FAILED) => Vec::new(),
            other => other?,
        };
        let mut adapters: Vec<_> = handles
            .into_iter()
            .map(|handle| Adapter::of(&instance, handle))
            .collect();
        adapters.sort_by_key(|adapter| adapter.kind);
        if adapters.is_empty() {
            Err(none())
        } else {
            Ok((instance, adapters))
        }
    }
}

fn entry() -> Result<ash::Entry> {
    // SAFETY: the library is Vulkan's, in which that function has that type. It is never closed.
    unsafe {
        let library = sys::dlopen(LOADER.as_ptr(), sys::RTLD_NOW);
        let address = if library.is_null() {
            library
        } else {
            sys::dlsym(library, c"vkGetInstanceProcAddr".as_ptr())
        };
        if address.is_null() {
            let reason = CStr::from_ptr(sys::dlerror()).to_string_lossy();
            return Err(Error::new(
                format!("cannot open Vulkan's loader: {reason}"),
                "install it and a driver, such as `libvulkan1` and `mesa-vulkan-drivers`",
            ));
        }
        let get_instance_proc_addr =
            mem::transmute::<*mut core::ffi::c_void, vk::PFN_vkGetInstanceProcAddr>(address);
        Ok(ash::Entry::from_static_fn(ash::StaticFn {
            get_instance_proc_addr,
        }))
    }
}

impl Adapter {
    /// # Safety
    /// The handle must be of this instance.
    unsafe fn of(instance: &ash::Instance, handle: vk::PhysicalDevice) -> Self {
        let mut floats = vk::PhysicalDeviceFloatControlsProperties::default();
        let mut allocations = vk::PhysicalDeviceMaintenance3Properties::default();
        // SAFETY: the caller vouches for the handle, and a device is asked only what its version knows.
        let (properties, features, memory, families) = unsafe {
            let properties = instance.get_physical_device_properties(handle);
            if properties.api_version >= VERSION {
                let mut more = vk::PhysicalDeviceProperties2::default()
                    .push_next(&mut floats)
                    .push_next(&mut allocations);
                instance.get_physical_device_properties2(handle, &mut more);
            }
            (
                properties,
                instance.get_physical_device_features(handle),
                instance.get_physical_device_memory_properties(handle),
                instance.get_physical_device_queue_family_properties(handle),
            )
        };
        let conditions = [
            (
                types::F32,
                floats.shader_rounding_mode_rte_float32
                    & floats.shader_signed_zero_inf_nan_preserve_float32,
            ),
            (
                types::F64,
                features.shader_float64
                    & floats.shader_rounding_mode_rte_float64
                    & floats.shader_signed_zero_inf_nan_preserve_float64,
            ),
            (types::I64, features.shader_int64),
        ];
        let computes = families
            .iter()
            .position(|family| family.queue_flags.contains(vk::QueueFlags::COMPUTE));
        Self {
            handle,
            name: properties
                .device_name_as_c_str()
                .unwrap_or_default()
                .to_string_lossy()
                .into_owned(),
            kind: KINDS
                .iter()
                .position(|&(kind, _)| kind == properties.device_type)
                .unwrap_or(KINDS.len() - 2),
            limits: properties.limits,
            memory,
            features,
            queue_family: computes
                .filter(|_| properties.api_version >= VERSION)
                .map(|family| family as u32),
            types: conditions
                .iter()
                .filter(|&&(_, has)| has == vk::TRUE)
                .map(|&(bit, _)| bit)
                .sum(),
            largest_buffer: allocations
                .max_memory_allocation_size
                .min(properties.limits.max_storage_buffer_range.into()),
        }
    }
}

/// The names of these [`types`].
pub(crate) fn type_names(bits: u64) -> String {
    let all = [
        (types::F32, "f32"),
        (types::F64, "f64"),
        (types::I64, "i64"),
    ];
    all.iter()
        .filter(|&&(bit, _)| bits & bit != 0)
        .map(|&(_, name)| name)
        .collect::<Vec<_>>()
        .join(", ")
}

impl fmt::Display for Adapter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}; ", self.name, KINDS[self.kind].1)?;
        match self.queue_family {
            Some(_) => write!(
                f,
                "{}; buffers of up to {} MiB",
                type_names(self.types),
                self.largest_buffer >> 20
            ),
            None => f.write_str("cannot compute with Vulkan 1.2"),
        }
    }
}
