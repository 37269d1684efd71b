use std::fmt;

#[derive(Default)]
pub struct Tally {
    marks: u32,
}

impl Tally {
    pub fn add(&mut self) {
        self.marks += 1;
    }

    pub fn count(&self) -> u32 {
        self.marks
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} marks", self.marks)
    }
}
