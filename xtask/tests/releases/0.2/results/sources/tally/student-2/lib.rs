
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

