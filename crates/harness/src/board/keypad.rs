//! The nine dots of a phone's lock screen.

use crate::error::Complaint;
use crate::value::Value;

pub fn normalise(start: &mut char) -> Result<(), Complaint> {
    if !matches!(start, 'A'..='I' | 'a'..='i') {
        return Err(Complaint::new(format!("{start:?} is not a dot"), "use a letter from A to I"));
    }
    start.make_ascii_uppercase();
    Ok(())
}

pub fn draw(start: char, length: &Value) -> Vec<String> {
    let dot = |dot: char| if dot == start { format!("[{dot}] ") } else { format!(" {dot}  ") };
    let row = |dots: &str| dots.chars().map(dot).collect::<String>().trim_end().to_owned();
    let caption = format!("start [{start}], length {length}");
    vec![row("ABC"), String::new(), row("DEF"), String::new(), row("GHI"), caption]
}

#[test]
fn the_start_is_marked() {
    expect_test::expect![[r#"
         A   B  [C]

         D   E   F

         G   H   I
        start [C], length 2"#]]
    .assert_eq(&draw('C', &Value::Natural(2)).join("\n"));
}
