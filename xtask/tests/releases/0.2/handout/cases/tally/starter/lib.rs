#[derive(Default)]
pub struct Tally {
    marks: u32,
}

impl Tally {
    pub fn add(&mut self) {
        todo!()
    }

    pub fn count(&self) -> u32 {
        todo!()
    }
}
