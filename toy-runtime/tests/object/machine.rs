//! The size of the pool on made-up machines; see `machine.c`.

use std::fs;

use crate::{Program, succeed};

const VERSION_2: &str = "30 24 0:26 / /cg rw,nosuid shared:4 - cgroup2 cgroup2 rw,nsdelegate";

/// A machine with these mounts, on which the process is in these groups, and with further files.
fn machine(mounts: &str, groups: &str, files: &[(&str, &str)]) -> Program {
    let program = Program::build("machine.c");
    let proc = [
        ("proc/self/mountinfo", mounts),
        ("proc/self/cgroup", groups),
    ];
    for (name, text) in proc.iter().chain(files) {
        let path = program.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, format!("{text}\n")).unwrap();
    }
    program
}

/// The size of the pool, if such a machine has 16 processors.
fn threads(mounts: &str, groups: &str, files: &[(&str, &str)]) -> String {
    machine(mounts, groups, files).run(&["16", "16"])
}

#[test]
fn pinning_one_thread_or_for_a_while_does_not_shrink_the_pool() {
    let program = Program::build("machine.c");
    assert_eq!(program.run(&["6", "1"]), "6");
    assert_eq!(program.run(&["1", "6"]), "6");
    assert_eq!(program.run(&["1", "1"]), "1");
    assert_eq!(program.run(&["1", "1", "6", "6"]), "6");
}

#[test]
fn a_quota_is_rounded_up_and_nonsense_is_none() {
    let program = machine(VERSION_2, "0::/", &[("cg/cpu.max", "")]);
    for (quota, expected) in [
        ("200000 100000", "2"),
        ("250000 100000", "3"),
        ("1000 100000", "1"),
        ("9000000 100000", "16"),
        ("max 100000", "16"),
        ("200000 0", "16"),
        ("200000", "16"),
        ("", "16"),
    ] {
        fs::write(program.path("cg/cpu.max"), format!("{quota}\n")).unwrap();
        assert_eq!(program.run(&["16", "16"]), expected, "{quota}");
    }
}

#[test]
fn the_variable_overrides_a_quota() {
    let program = machine(VERSION_2, "0::/", &[("cg/cpu.max", "2 1")]);
    let mut command = program.command(&["16", "16"]);
    assert_eq!(succeed(command.env("TOY_NUM_THREADS", "5")), "5");
}

#[test]
fn the_tightest_of_nested_groups_counts() {
    let files = [
        ("cg/cpu.max", "7 1"),
        ("cg/a/cpu.max", "3 1"),
        ("cg/a/b:c/cpu.max", "5 1"),
        ("cg/a/b:c/d/cpu.max", "max 1"),
        ("cg/a/other/cpu.max", "2 1"),
    ];
    assert_eq!(threads(VERSION_2, "0::/a/b:c/d", &files), "3");
    assert_eq!(threads(VERSION_2, "0::/a/other", &files), "2");
    assert_eq!(threads(VERSION_2, "0::/../cg/a", &files), "16");
}

#[test]
fn version_1_is_found_among_other_hierarchies() {
    let mounts = format!(
        "{VERSION_2}
31 24 0:27 / /set rw - cgroup cgroup rw,cpuset
32 24 0:28 / /cpu rw - cgroup cgroup rw,cpu,cpuacct"
    );
    let files = [
        ("set/a/cpu.cfs_quota_us", "100000"),
        ("set/a/cpu.cfs_period_us", "100000"),
        ("cpu/a/cpu.cfs_quota_us", "200000"),
        ("cpu/a/cpu.cfs_period_us", "50000"),
        ("cpu/a/b/cpu.cfs_quota_us", "-1"),
        ("cpu/a/b/cpu.cfs_period_us", "100000"),
    ];
    let groups = "5:cpuset:/elsewhere\n4:cpu,cpuacct:/a/b\n0::/";
    assert_eq!(threads(&mounts, groups, &files), "4");
}

#[test]
fn a_container_has_its_own_group_at_the_top_of_the_mount() {
    let layers = "/layer:".repeat(2000);
    let others = "20 1 0:20 / /tmp rw - tmpfs tmpfs rw\n".repeat(300);
    let mounts = format!(
        r"1 0 0:1 / / rw - overlay overlay rw,lowerdir={layers}
{others}30 1 0:26 /docker/a\040b /my\040groups ro - cgroup2 cgroup2 rw"
    );
    let files = [("my groups/cpu.max", "3 1")];
    assert_eq!(threads(&mounts, "0::/docker/a b", &files), "3");
    assert_eq!(threads(&mounts, "0::/docker/a bc", &files), "16");
}
