//! The machine that code is compiled for.

use crate::Error;
use crate::ffi;
use inkwell::{
    OptimizationLevel,
    targets::{self, CodeModel, InitializationConfig, RelocMode, TargetMachine, TargetTriple},
};
use std::{fs, ops::RangeInclusive, sync::Once};

/// Where Linux describes the caches of a core.
const CACHES: &str = "/sys/devices/system/cpu/cpu0/cache";
/// A larger cache than this is shared among cores, or is a virtual machine's invention.
const CREDIBLE_CACHE_KIB: RangeInclusive<usize> = 16..=3072;

/// What differs among the supported architectures.
struct Architecture {
    name: &'static str,
    initialize: fn(&InitializationConfig),
    /// The processor and the features that all such Linux machines have.
    baseline: (&'static str, &'static str),
    /// What a processor needs in order to run 64-bit code.
    needs: &'static str,
    /// An integer of fewer bits than this is widened when it goes to C.
    widened_below: u32,
    /// A feature; and with it, the `f64` in a vector register and the number of those. Best first.
    vectors: &'static [(&'static str, (usize, usize))],
    /// What a processor needs for a fused multiply-add.
    fma: &'static str,
}

const ARCHITECTURES: [Architecture; 3] = [
    Architecture {
        name: "x86_64",
        initialize: targets::Target::initialize_x86,
        baseline: ("x86-64", ""),
        needs: "+64bit",
        widened_below: 32,
        vectors: &[("+avx512f", (8, 32)), ("+avx", (4, 16)), ("", (2, 16))],
        fma: "+fma",
    },
    Architecture {
        name: "aarch64",
        initialize: targets::Target::initialize_aarch64,
        baseline: ("generic", ""),
        needs: "",
        widened_below: 32,
        vectors: &[("", (2, 32))],
        fma: "",
    },
    Architecture {
        name: "riscv64",
        initialize: targets::Target::initialize_riscv,
        baseline: ("generic-rv64", "+m,+a,+f,+d,+c"),
        needs: "+64bit",
        widened_below: 64,
        vectors: &[("", (2, 16))],
        fma: "",
    },
];

/// An architecture, an operating system and a processor.
pub struct Target {
    architecture: &'static Architecture,
    pub(crate) triple: String,
    pub(crate) cpu: String,
    pub(crate) features: String,
    is_host: bool,
    /// Whether the processor is this machine's own.
    is_native: bool,
}

fn architecture(triple: &str) -> Option<&'static Architecture> {
    let name = match triple.split('-').next()? {
        "amd64" => "x86_64",
        "arm64" => "aarch64",
        "riscv64gc" => "riscv64",
        name => name,
    };
    ARCHITECTURES
        .iter()
        .find(|architecture| architecture.name == name)
}

impl Target {
    /// The triple is this machine's by default, and the processor the architecture's baseline. The
    /// processor `native` is this machine's.
    pub fn new(triple: Option<&str>, cpu: Option<&str>) -> Result<Self, Error> {
        static ONCE: Once = Once::new();
        ONCE.call_once(ffi::exit_on_fatal_errors);

        let host = TargetMachine::get_default_triple()
            .as_str()
            .to_string_lossy()
            .into_owned();
        let written = triple.unwrap_or(&host);
        let (_, system) = written
            .split_once('-')
            .unwrap_or((written, "unknown-linux-gnu"));
        let architecture = architecture(written).filter(|_| system.contains("linux") && !system.ends_with("32")).ok_or_else(|| {
            Error::Target(format!("toyc cannot compile for `{written}`: a target is Linux on x86_64, aarch64 or riscv64, such as aarch64-linux-gnu"))
        })?;
        (architecture.initialize)(&InitializationConfig {
            disassembler: false,
            ..Default::default()
        });
        let triple = TargetMachine::normalize_triple(&TargetTriple::create(&format!(
            "{}-{system}",
            architecture.name
        )));
        let triple = triple.as_str().to_string_lossy().into_owned();

        let same_architecture = architecture.name == std::env::consts::ARCH;
        let is_native = cpu == Some("native");
        let (cpu, features) = match cpu {
            Some("native") if !same_architecture => {
                return Err(Error::Target(format!(
                    "`native` means this machine's processor, which is not {}",
                    architecture.name
                )));
            }
            Some("native") => (
                TargetMachine::get_host_cpu_name().to_string(),
                TargetMachine::get_host_cpu_features().to_string(),
            ),
            Some(cpu)
                if cpu == "help" || !ffi::processor_has(&triple, cpu, "", architecture.needs) =>
            {
                return Err(Error::Target(format!(
                    "`{cpu}` is not a 64-bit processor of {}; `llc -mcpu=help` lists them",
                    architecture.name
                )));
            }
            cpu => (
                cpu.unwrap_or(architecture.baseline.0).to_owned(),
                architecture.baseline.1.to_owned(),
            ),
        };
        Ok(Self {
            architecture,
            is_host: same_architecture && !system.contains("musl") && !system.contains("android"),
            is_native,
            triple,
            cpu,
            features,
        })
    }

    /// Whether this is the kind of machine that toyc runs on, for which it has run-time support.
    pub fn is_host(&self) -> bool {
        self.is_host
    }

    /// An instruction set that the code may use, and that this machine's processor lacks.
    pub fn missing_feature(&self) -> Option<String> {
        const USED: [&str; 12] = [
            "avx", "sse", "ssse", "fma", "xop", "tbm", "bmi", "f16c", "lzcnt", "movbe", "gfni",
            "egpr",
        ];
        let host = TargetMachine::get_host_cpu_features().to_string();
        let lacking = host
            .split(',')
            .filter_map(|feature| feature.strip_prefix('-'));
        let mut lacking = lacking.filter(|name| USED.iter().any(|used| name.starts_with(used)));
        lacking
            .find(|name| {
                ffi::processor_has(&self.triple, &self.cpu, &self.features, &format!("+{name}"))
            })
            .map(str::to_owned)
    }

    pub(crate) fn is_baseline(&self) -> bool {
        self.cpu == self.architecture.baseline.0 && self.features.is_empty()
    }

    /// Whether hot code can have a version for each kind of the architecture's processors.
    #[doc(hidden)]
    pub fn has_versions(&self) -> bool {
        self.architecture.name == "x86_64"
    }

    pub(crate) fn widened_below(&self) -> u32 {
        self.architecture.widened_below
    }

    pub(crate) fn can_run(&self, triple: &str) -> bool {
        triple.is_empty()
            || architecture(triple).is_some_and(|other| other.name == self.architecture.name)
    }

    /// How many `f64` a vector register holds, and how many such registers there are.
    #[doc(hidden)]
    pub fn vector_registers(&self) -> (usize, usize) {
        self.architecture
            .vectors
            .iter()
            .find(|(feature, _)| self.has(feature))
            .expect("the last row needs nothing")
            .1
    }

    /// Whether there is a fused multiply-add.
    #[doc(hidden)]
    pub fn has_fma(&self) -> bool {
        self.has(self.architecture.fma)
    }

    /// The KiB in a core's data cache of this level. A processor's name does not tell it, so it is
    /// known only for `native`.
    #[doc(hidden)]
    pub fn cache_kib(&self, level: usize) -> Option<usize> {
        if !self.is_native {
            return None;
        }
        let read = |index: usize, name: &str| {
            fs::read_to_string(format!("{CACHES}/index{index}/{name}")).ok()
        };
        let mut index = 0;
        while read(index, "level")?.trim().parse() != Ok(level)
            || read(index, "type")?.trim() == "Instruction"
        {
            index += 1;
        }
        let kib = read(index, "size")?.trim().strip_suffix('K')?.parse().ok();
        kib.filter(|kib| CREDIBLE_CACHE_KIB.contains(kib))
    }

    fn has(&self, feature: &str) -> bool {
        feature.is_empty()
            || self.features.split(',').any(|listed| listed == feature)
            || (self.features.is_empty()
                && ffi::processor_has(&self.triple, &self.cpu, "", feature))
    }

    pub(crate) fn machine(&self, optimize: bool) -> Result<TargetMachine, Error> {
        let triple = TargetTriple::create(&self.triple);
        let level = if optimize {
            OptimizationLevel::Default
        } else {
            OptimizationLevel::None
        };
        let target = targets::Target::from_triple(&triple)
            .map_err(|error| Error::Target(error.to_string()))?;
        let machine = target.create_target_machine(
            &triple,
            &self.cpu,
            &self.features,
            level,
            RelocMode::PIC,
            CodeModel::Default,
        );
        machine.ok_or_else(|| Error::Target(format!("LLVM cannot compile for {}", self.triple)))
    }
}
