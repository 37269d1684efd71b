//! Which of a roster's columns identify a student, to us and to other systems.

/// What Moodle can look a user up by, then what may stand for that. The likeliest comes first.
const IDENTIFIERS: [&str; 11] = [
    "Email address",
    "Email",
    "Mail",
    "ID number",
    "Username",
    "SIS User ID",
    "SIS Login ID",
    "Student ID",
    "Student number",
    "ID",
    "Canvas ID",
];

/// Whether two titles differ only in letter case, spaces and punctuation, as `E-mail` and `email`.
pub fn is_same_title(one: &str, other: &str) -> bool {
    fn letters(title: &str) -> impl Iterator<Item = char> {
        let kept = title.chars().filter(|c| c.is_alphanumeric());
        kept.flat_map(char::to_lowercase)
    }
    letters(one).eq(letters(other))
}

/// The positions of the `titles` that identify a student, the likeliest first.
pub fn columns(titles: &[String]) -> Vec<usize> {
    let position = |wanted: &&str| titles.iter().position(|title| is_same_title(title, wanted));
    IDENTIFIERS.iter().filter_map(position).collect()
}

/// The cells of a row that identify its student. `columns` comes from [`columns`].
pub fn of(cells: &[String], columns: &[usize]) -> Vec<String> {
    let ids = columns.iter().filter_map(|&column| cells.get(column));
    ids.filter(|id| !id.is_empty()).cloned().collect()
}

/// What Canvas has in place of a grade that is excused.
pub const EXCUSED: &str = "EX";

/// The positions of the `titles` that hold Canvas's grades for something with one of these `names`.
pub fn grade_columns(titles: &[String], names: &[&str]) -> Vec<usize> {
    let is_its = |&column: &usize| {
        let title = without_assignment_id(&titles[column]);
        names.iter().any(|name| is_same_title(title, name))
    };
    (0..titles.len()).filter(is_its).collect()
}

/// An export calls an assignment `gap (123)`.
fn without_assignment_id(title: &str) -> &str {
    let unclosed = title.trim_end_matches([')', '）']);
    match unclosed.rsplit_once(['(', '（']) {
        Some((name, id)) if id.parse::<u64>().is_ok() => name,
        _ => title,
    }
}
