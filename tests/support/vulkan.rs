//! The device on which the tests run kernels.

/// Mesa's software driver, whatever else the machine has, under Vulkan's validation layer with its checks of
/// synchronisation. The layer writes to the standard output, so whatever it finds fails a comparison.
pub(crate) const ENVIRONMENT: [(&str, &str); 3] = [
    ("VK_LOADER_DRIVERS_SELECT", "*lvp*"),
    ("VK_INSTANCE_LAYERS", "VK_LAYER_KHRONOS_validation"),
    (
        "VK_LAYER_ENABLES",
        "VK_VALIDATION_FEATURE_ENABLE_SYNCHRONIZATION_VALIDATION_EXT",
    ),
];

/// NVIDIA's assembler, where `scripts/setup test` puts it.
pub(crate) const PTXAS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../target/venv/bin/ptxas");
