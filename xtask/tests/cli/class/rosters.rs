//! Rosters as people save and type them: read rightly, or refused by line.

use super::{all_output, assert_has, class, grade_roster, rows, two_checkouts};

#[test]
fn students_above_the_header_are_not_taken_for_titles() {
    let course = two_checkouts();
    let above = "this looks like a student, but stands above the header";
    let ran = grade_roster(&course, "Ana,a\n\nBo,b\nstudent,repository\nTom,a\n");
    assert_has(&ran.err, &format!("roster.csv:1: {above}"));
    ran.refuses(&format!("roster.csv:3: {above}"));
    let remote = "git@example.invalid:ana;Ana\nrepository;student\na;Tom\n";
    grade_roster(&course, remote).refuses(&format!("roster.csv:1: {above}"));

    let unclear = "Course:,https://example.invalid/101\nAna,\nstudent,repository\nTom,a\n";
    let ran = grade_roster(&course, unclear);
    assert!(!ran.err.contains("note"), "{ran:?}");
    ran.ok();
    assert_eq!(rows(&course, "gradebook.csv"), ["Tom,100,100,100,graded,"]);
}

#[test]
fn stray_quotes_never_swallow_a_student() {
    let course = two_checkouts();
    for (body, line) in [
        ("Ana,a,\"late\nBo,b\nCy,a,\"ill\nDi,b\n", 2),
        ("\nAna,a,\"late\nBo,b\nCy,a,ill\"\n", 3),
        ("Ana,a,\"two\nlines\"\nBo,b,\"late\n", 4),
        ("Ana,a,\"\nBo,b,\"\n", 2),
        ("\"Ana,a,\"late\"\n", 2),
    ] {
        let roster = format!("student,repository,notes,ref\n{body}");
        let why = format!("roster.csv:{line}: a quote is never closed");
        grade_roster(&course, &roster).refuses(&why);
        grade_roster(&course, roster.replace(',', ";").replace('\n', "\r\n")).refuses(&why);
    }
}

#[test]
fn a_quoted_cell_may_hold_lines_commas_and_quotes() {
    let course = two_checkouts();
    let note = "\"Extension:\nill, then travel, approved\"";
    let roster = format!("student,repository,notes\nAna,a,{note}\nBo,b,5\" disk\n");
    grade_roster(&course, roster).ok();
    assert_eq!(
        rows(&course, "gradebook.csv").join("\n"),
        format!("Ana,{note},100,100,100,graded,\nBo,\"5\"\" disk\",40,40,100,graded,")
    );
}

#[test]
fn a_space_before_a_quote_changes_nothing() {
    let course = two_checkouts();
    let roster = "\"ID\", \"student\", \"repository\"\n \"1001\" , \"Li, \"\"Bo\"\"\",  \"a\"\n";
    grade_roster(&course, roster).ok();
    grade_roster(
        &course,
        "student, repository, SIS User ID\nAna, b, \"1002\"\n",
    )
    .ok();
    assert_eq!(
        rows(&course, "gradebook.previous.csv"),
        ["\"Li, \"\"Bo\"\"\",1001,100,100,100,graded,"]
    );
    assert_eq!(rows(&course, "canvas.csv")[1], "Ana,,1002,,,40");
}

#[test]
fn a_comma_that_shifts_cells_is_named_by_its_line() {
    let course = two_checkouts();
    let header = "repository,student,ID,notes";
    grade_roster(&course, format!("{header}\na,Lopez, Ana,1001,\n"))
        .refuses("roster.csv:2: the row has more cells than the header");
    for body in [
        "\na,Lopez,Ana,1001,\nb,Li,1002,\n",
        "\na,Lopez,Ana,1001,late\nb,Li,1002,late\n",
        ",\na,Lopez,Ana,1001,late\nb,Li,1002,,\n",
    ] {
        grade_roster(&course, format!("{header}{body}"))
            .refuses("roster.csv:2: the row has more cells than the header");
    }
    for harmless in [
        "\na,Ana,1001,late,\nb,Bo,1002,,\n",
        "\na,Ana,1001,,,\nb,Bo,1002\n",
    ] {
        let ran = grade_roster(&course, format!("{header}{harmless}"));
        assert!(!ran.err.contains("note"), "{ran:?}");
        assert_has(&ran.ok(), "2 of 2 students graded");
    }
}

#[test]
fn a_column_that_may_name_the_work_is_refused() {
    let course = two_checkouts();
    for title in [
        "branch",
        "Git Branch",
        "commit_sha",
        "Tag",
        "Pull request",
        "branch or tag",
    ] {
        let roster = format!("student,repository,{title}\nAna,a,work\n");
        grade_roster(&course, roster).refuses("call it `ref`");
    }
    let harmless = "student,repository,Branch and bound (7),Student ID,commit\nAna,a,9,1,\n";
    grade_roster(&course, harmless).ok();
}

#[test]
fn a_repeated_header_is_no_student() {
    let course = two_checkouts();
    let roster = "student,repository\nAna,a\nstudent,repository\nBo,b\n";
    let ran = grade_roster(&course, roster);
    assert!(!ran.err.contains("note"), "{ran:?}");
    assert_has(&ran.ok(), "2 of 2 students graded");
}

#[test]
fn an_old_encoding_is_read_if_it_is_clear_or_named() {
    let course = two_checkouts();
    for (name, encoding, is_clear) in [
        ("Łukasz Żółć Dvořák", encoding_rs::WINDOWS_1250, true),
        ("Иван Петров", encoding_rs::WINDOWS_1251, true),
        ("Søren Muñoz", encoding_rs::WINDOWS_1252, true),
        ("山田 さくら", encoding_rs::SHIFT_JIS, true),
        ("Elev Ø 1", encoding_rs::WINDOWS_1252, false),
        ("Łukasz Dvořák", encoding_rs::WINDOWS_1250, false),
    ] {
        let roster = format!("student,repository\n{name},a\n");
        let _ = std::fs::remove_file(course.root.join("out/options.json"));
        let mut ran = grade_roster(&course, encoding.encode(&roster).0);
        if !is_clear {
            ran.refuses("--encoding");
            ran = class(
                &course,
                &format!("roster.csv --encoding {}", encoding.name()),
            );
            // The results remember it.
            class(&course, "roster.csv").ok();
        }
        assert!(!ran.err.contains("note"), "{ran:?}");
        let row = format!("{name},100,100,100,graded,");
        assert_eq!(rows(&course, "gradebook.csv"), [row]);
    }
    course.write("roster.csv", "student,repository\nŁucja,a\n");
    class(&course, "roster.csv --encoding windows-1252").ok();
    assert_eq!(
        rows(&course, "gradebook.csv"),
        ["Łucja,100,100,100,graded,"]
    );
}

#[test]
fn utf_16_loads_with_or_without_its_mark() {
    let course = two_checkouts();
    for mark in ["", "\u{feff}"] {
        for order in [u16::to_le_bytes, u16::to_be_bytes] {
            let roster = format!("{mark}student\trepository\r\nŁucja\ta\r\n");
            let bytes: Vec<u8> = roster.encode_utf16().flat_map(order).collect();
            let ran = grade_roster(&course, &bytes);
            assert!(!ran.err.contains("note"), "{ran:?}");
            ran.ok();
            let row = "Łucja,100,100,100,graded,";
            assert_eq!(rows(&course, "gradebook.csv"), [row]);
            grade_roster(&course, &bytes[..bytes.len() - 1]).refuses("is not valid UTF-16");
        }
    }
}

#[test]
fn what_is_too_large_for_a_roster_is_refused() {
    let course = two_checkouts();
    let too_long = "is larger than the limit of 16 MiB";
    grade_roster(&course, "1,2,3,4,5\n".repeat(2_000_000)).refuses(too_long);
    if cfg!(unix) {
        class(&course, "/dev/zero").refuses(too_long);
    }
    let long = format!("student,repository\n{}", "Ana,a\n".repeat(100_000));
    grade_roster(&course, long).refuses("limit of 100,000 lines");
    let wide = format!("student,repository{}\n", ",note".repeat(5_000));
    grade_roster(&course, wide + &"Ana\n".repeat(500)).refuses("limit of 2,000,000 cells");
    let commas = ",".repeat(15_000_000);
    for roster in [
        format!("student,repository{commas}\nAna,a\n"),
        format!("student,repository\nAna,a{commas}\n"),
    ] {
        grade_roster(&course, roster).refuses("limit of 16,384 cells in a row");
    }
}

#[test]
fn a_long_list_of_problems_is_cut_short() {
    let course = two_checkouts();
    let roster = format!("student,repository\n{}", ",a\n".repeat(500));
    let ran = grade_roster(&course, roster);
    assert_eq!(ran.err.matches("the `student` cell is empty").count(), 20);
    ran.refuses("and 480 more problems");
}

#[test]
fn a_credential_in_the_wrong_place_reaches_no_file_and_no_screen() {
    let url = "https://SECRET@example.invalid/a";
    let cut = "https://ana:SECRET,SECRET@example.invalid/a";
    let shown = "***@example.invalid/a";
    for (row, expected) in [
        (format!("Lopez, Ana,{url}"), shown),
        (format!("Ana,a,,{url}"), "is not a git repository"),
        (format!("{url},Ana"), shown),
        (format!("{url},a\n{url},b"), "is listed twice"),
        (format!("Ana,-{url}"), shown),
        ("Ana,SECRET@example.invalid/a".to_owned(), shown),
        (format!("Ana,{cut}"), "quote any cell with a comma"),
        (format!("Ana,a,\"x\nBo,{url},\""), "never closed"),
    ] {
        let course = two_checkouts();
        let ran = grade_roster(&course, format!("student,repository,notes,ref\n{row}\n"));
        let output = all_output(&course, &ran);
        assert!(!output.contains("SECRET"), "{output}");
        assert_has(&output, expected);
    }
}
