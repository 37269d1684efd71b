//! A class of a thousand.

use std::process::Stdio;

use crate::copies::{self, KATAS, lib};

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_thousand_students_get_their_scores_in_little_memory() {
    let course = copies::course();
    let mut expected = Vec::new();
    for student in 0..1000_usize {
        let mut scores = Vec::new();
        for (index, kata) in KATAS.into_iter().enumerate() {
            let stub = course.read(&lib(kata));
            // Each digit of the student's number decides one kata.
            let (code, score) = match student / 10_usize.pow(index as u32) % 10 {
                _ if student % 333 == index => {
                    (stub.replace("todo!()", "loop { print!(\"x\") }"), 0)
                }
                0 => (stub, 0),
                1 => (stub.replace("todo!()", "let"), 0),
                2 => (
                    stub.replace("todo!()", "panic!(\"{}\", \"x\".repeat(999))"),
                    0,
                ),
                3..=5 => copies::mistaken(&course, kata),
                _ => (copies::reference(&course, kata), 100),
            };
            let code = format!("{code}\npub fn student() -> usize {{ {student} }}\n");
            course.write(&format!("forks/s{student:03}/{}", lib(kata)), code);
            scores.push(score);
        }
        let total: u32 = scores.iter().sum();
        expected.push(format!(
            "s{student:03},{},{},{},{total},300,",
            scores[0], scores[1], scores[2]
        ));
    }

    let mut class = course.command("class forks --out out");
    let mut class = class
        .env_remove("KATA_CACHE_DIR")
        .stdout(Stdio::null())
        .spawn()
        .unwrap();
    let mut peak_kib = 0;
    while class.try_wait().unwrap().is_none() {
        let status = std::fs::read_to_string(format!("/proc/{}/status", class.id())).unwrap();
        let peak = status
            .lines()
            .find_map(|line| line.strip_prefix("VmHWM:")?.strip_suffix("kB"));
        peak_kib = peak.map_or(peak_kib, |kib| kib.trim().parse().unwrap());
        std::thread::sleep(std::time::Duration::from_millis(20));
    }
    assert!(class.wait().unwrap().success());
    println!("peak memory: {} MiB", peak_kib / 1024);
    assert!((1..200 * 1024).contains(&peak_kib), "{peak_kib} KiB");

    let gradebook = course.read("out/gradebook.csv");
    assert_eq!(gradebook.lines().count(), 1001);
    for (row, start) in gradebook.lines().skip(1).zip(expected) {
        assert!(row.starts_with(&start), "{row} should start with {start}");
    }
}
