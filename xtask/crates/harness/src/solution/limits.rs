//! The resource limits of the compiler, which also bound the statics that a worker can have.

use std::time::Duration;

use crate::os::ResourceLimits;

/// What one call of the compiler may use. The linker's thread for each core counts too.
pub const COMPILER_LIMITS: ResourceLimits = ResourceLimits {
    memory: 1536 << 20,
    file_size: 64 << 20,
    open_files: None,
    cpu: Duration::from_secs(10),
};

/// What one call of Cargo may use on a student's code. The memory is for each of its processes.
pub const CARGO_LIMITS: ResourceLimits = ResourceLimits {
    memory: 4 << 30,
    file_size: 1 << 30,
    open_files: None,
    cpu: Duration::from_secs(90),
};
