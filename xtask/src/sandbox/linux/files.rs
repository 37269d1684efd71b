//! Which files a confined process sees, by Landlock.

use landlock::{
    ABI, Access, AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr, RulesetCreated,
    RulesetCreatedAttr, RulesetError, Scope, path_beneath_rules,
};

use kata_harness::model::permission::Permission;
use kata_harness::os::confinement::{Jail, Role};

/// The first ABI that can also stop a file from being truncated. It came with Linux 6.2.
const LANDLOCK: ABI = ABI::V3;

/// What any program needs in order to start.
pub const LIBRARIES: [&str; 6] = [
    "/lib",
    "/lib64",
    "/usr/lib",
    "/usr/lib64",
    "/etc/ld.so.cache",
    "/nix/store",
];
/// Where the linker and its helpers are, for a call whose messages are thrown away.
const LINKERS: [&str; 2] = ["/usr", "/bin"];
/// The system's programs, and what they need. Not all of `/usr`, where a course may lie.
pub const PROGRAMS: [&str; 8] = [
    "/bin",
    "/usr/bin",
    "/usr/include",
    "/usr/libexec",
    "/usr/share",
    "/usr/local/bin",
    "/usr/local/include",
    "/usr/local/lib",
];
/// What ordinary crates read: randomness, the time zone, and the meaning of `localhost`.
const SETTINGS: [&str; 7] = [
    "/dev/random",
    "/dev/urandom",
    "/dev/zero",
    "/etc/hosts",
    "/etc/localtime",
    "/etc/nsswitch.conf",
    "/usr/share/zoneinfo",
];

pub fn ruleset() -> Result<RulesetCreated, RulesetError> {
    let for_files = || {
        Ruleset::default()
            .set_compatibility(CompatLevel::HardRequirement)
            .handle_access(AccessFs::from_all(LANDLOCK))
    };
    // Newer kernels can also scope signals, as seccomp already does. RHEL 9 says that it can,
    // and then refuses.
    for_files()?
        .set_compatibility(CompatLevel::BestEffort)
        .scope(Scope::from_all(ABI::V6))?
        .create()
        .or_else(|_| {
            for_files()?
                .set_compatibility(CompatLevel::BestEffort)
                .create()
        })
}

pub fn rules(jail: &Jail) -> Result<RulesetCreated, RulesetError> {
    let read = AccessFs::from_read(LANDLOCK);
    let write = AccessFs::ReadFile | AccessFs::WriteFile | AccessFs::Truncate;
    let scratch = if jail.role == Role::Worker {
        let folders = AccessFs::ReadDir | AccessFs::MakeDir | AccessFs::RemoveDir;
        write | folders | AccessFs::MakeReg | AccessFs::RemoveFile | AccessFs::Refer
    } else {
        // With a device of its own, root could reach a whole disk.
        AccessFs::from_all(LANDLOCK) & !(AccessFs::MakeBlock | AccessFs::MakeChar)
    };
    let system: Vec<&str> = match &jail.role {
        Role::Compiler | Role::Worker => Vec::new(),
        Role::Linker => LINKERS.into(),
        Role::Test(allowed) if !allowed.contains(&Permission::Processes) => SETTINGS.into(),
        Role::Test(_) | Role::Cargo | Role::CargoWithStudentCode => {
            [&SETTINGS[..], &PROGRAMS].concat()
        }
    };
    ruleset()?
        .add_rules(path_beneath_rules(LIBRARIES.iter().chain(&system), read))?
        .add_rules(path_beneath_rules(&jail.readable, read))?
        .add_rules(path_beneath_rules(["/dev/null"], write))?
        .add_rules(path_beneath_rules(&jail.writable, scratch))
}
