//! The binary, installed away from the checkout.

use crate::cargo::Cargo;
use crate::support::{Place, THEIRS, run};
use crate::toy::{HALF_RIGHT, LIB, gap};

fn grades_the_references(home: &Place, course: &Place) {
    let mut xtask = home.program(home.root.join("bin/xtask"));
    xtask.env_remove("CARGO").env_remove("KATA_CACHE_DIR");
    let report = run(
        xtask
            .args(["grade", "--reference", "--course"])
            .arg(&course.root),
        "",
    )
    .ok();
    assert!(report.contains("100/100"), "{report}");

    home.write(&format!("forks/a/{LIB}"), gap(HALF_RIGHT));
    let mut xtask = home.program(home.root.join("bin/xtask"));
    xtask.env_remove("CARGO").env_remove("KATA_CACHE_DIR");
    xtask.args(format!("class forks --out out {THEIRS} --course").split_whitespace());
    run(xtask.arg(&course.root), "").ok();
    let gradebook = home.read("out/gradebook.csv");
    assert!(gradebook.contains("a,50,50,100"), "{gradebook}");
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn installed_from_git() {
    let cargo = Cargo::lock();
    let (course, home) = (super::course(), Place::new());
    course.commit(".", "2026-12-01T10:00:00Z");
    let path = course.root.display().to_string().replace('\\', "/");
    let url = format!("file:///{}", path.trim_start_matches('/'));
    run(
        cargo
            .command(&home, "install --locked --root . xtask --git")
            .arg(url),
        "",
    )
    .ok();
    grades_the_references(&home, &course);
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn installed_from_the_packaged_crates() {
    let cargo = Cargo::lock();
    let (course, home) = (super::course(), Place::new());
    let libraries = [
        "kata-course",
        "kata-harness",
        "xtask-student",
        "xtask-trace",
    ];
    let packages = libraries.join(" -p ");
    cargo
        .run(
            &course,
            &format!("package --no-verify -p {packages} -p xtask --target-dir packed"),
        )
        .ok();
    let unpack = |name: &str| {
        let folder = format!("{name}-{}", env!("CARGO_PKG_VERSION"));
        let archive = course.root.join(format!("packed/package/{folder}.crate"));
        run(home.program("tar").arg("-xzf").arg(archive), "").ok();
        folder
    };
    let mut install = format!("install --root . --path {}", unpack("xtask"));
    for name in libraries {
        install += &format!(" --config patch.crates-io.{name}.path='{}'", unpack(name));
    }
    cargo.run(&home, &install).ok();
    grades_the_references(&home, &course);
}
