//! `TERM=dumb`, as in an editor's output pane: no escape sequence, and no pager.

use super::window::Window;
use crate::toy::{self, HALF_RIGHT, LIB, gap};

const ESCAPE: u8 = 0x1b;

#[test]
fn a_dumb_terminal_gets_plain_text() {
    let course = toy::course();
    course.write(LIB, gap(HALF_RIGHT));
    course.write("crates/gap/README.md", "A line.\n\n".repeat(30) + "End");
    for (arguments, last_words) in [
        ("grade", "cargo xtask trace gap 2 3"),
        ("list", "Gap"),
        ("show", "End"),
        ("watch", "0 of 1 katas passed"),
        ("--help", "about one command."),
    ] {
        let mut command = course.command(arguments);
        command.env("PAGER", "sed s/End/@End/").env("CI", "true");
        let mut window = Window::open();
        window.start_as("dumb", command);
        window.until(last_words, "");
        assert!(!window.has_shown(ESCAPE), "{arguments}");
        assert!(!window.has_shown(b'@'), "{arguments} used the pager");
    }
}
