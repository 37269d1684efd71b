//! The binary, installed away from the checkout.

use crate::copies::{self, Cargo};
use crate::support::{Place, run};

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
    assert!(report.contains("300/300"), "{report}");
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn installed_from_git() {
    let cargo = Cargo::lock();
    let (course, home) = (copies::course(), Place::new());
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
    let (course, home) = (copies::course(), Place::new());
    cargo
        .run(
            &course,
            "package --no-verify -p kata-harness -p xtask --target-dir packed",
        )
        .ok();
    let [harness, xtask] =
        ["kata-harness", "xtask"].map(|name| format!("{name}-{}", env!("CARGO_PKG_VERSION")));
    for name in [&harness, &xtask] {
        let archive = course.root.join(format!("packed/package/{name}.crate"));
        run(home.program("tar").arg("-xzf").arg(archive), "").ok();
    }
    let patch = format!("patch.crates-io.kata-harness.path='{harness}'");
    cargo
        .run(
            &home,
            &format!("install --root . --path {xtask} --config {patch}"),
        )
        .ok();
    grades_the_references(&home, &course);
}
