//! Splits CSV into rows, one cell at a time, so that no line is too wide to refuse quickly.

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

/// The widest sheet that Excel can save.
pub const MAX_COLUMNS: usize = 16_384;

#[derive(Default)]
pub struct Row {
    /// The line of the file that it starts on.
    pub line: usize,
    /// The cells, trimmed. There is one more than [`MAX_COLUMNS`] if the row has been cut short.
    pub cells: Vec<String>,
    /// Whether a quote that does not end its cell has taken in a delimiter or a line.
    pub has_stray_quote: bool,
    /// The lines that follow a line break inside a cell.
    pub inner_lines: Vec<String>,
}

/// The rows of a text that hold a letter or a digit. The text must end with a newline.
pub struct Rows<'a> {
    rest: &'a str,
    line: usize,
    delimiter: char,
    reader: Reader,
    buffer: Vec<u8>,
}

impl Row {
    /// The cell in `column`, which is empty if the row is short.
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    /// The number of cells up to the last one that holds anything.
    pub fn filled_width(&self) -> usize {
        let last = self.cells.iter().rposition(|cell| !cell.is_empty());
        last.map_or(0, |column| column + 1)
    }

    /// The position of the cell that says `title`, in any letter case.
    pub fn position(&self, title: &str) -> Option<usize> {
        let mut cells = self.cells.iter();
        cells.position(|cell| cell.eq_ignore_ascii_case(title))
    }
}

impl<'a> Rows<'a> {
    pub fn new(text: &'a str, delimiter: u8) -> Self {
        Self {
            rest: text,
            line: 1,
            delimiter: char::from(delimiter),
            reader: ReaderBuilder::new().delimiter(delimiter).build(),
            buffer: vec![0; text.len()],
        }
    }

    fn advance(&mut self, bytes: usize) -> &'a str {
        let (passed, rest) = self.rest.split_at(bytes);
        self.line += passed.matches('\n').count();
        self.rest = rest;
        passed
    }

    /// A spreadsheet can save a million lines of bare delimiters.
    fn skip_empty_lines(&mut self) {
        let filled = self.rest.trim_start_matches([self.delimiter, ' ', '\n']);
        let blank = &self.rest[..self.rest.len() - filled.len()];
        self.advance(blank.rfind('\n').map_or(0, |end| end + 1));
    }

    fn read_row(&mut self) -> Row {
        let mut row = Row {
            line: self.line,
            ..Row::default()
        };
        while row.cells.len() <= MAX_COLUMNS {
            // People type a space after a comma, and the parser would then take no quote for one.
            self.rest = self.rest.trim_start_matches(' ');
            let (result, read, written) = self
                .reader
                .read_field(self.rest.as_bytes(), &mut self.buffer);
            let typed = self.advance(read);
            let cell = String::from_utf8_lossy(&self.buffer[..written]);
            let breaks = [self.delimiter, '\n'];
            let is_closed = typed.trim_end_matches(breaks).trim_end().ends_with('"')
                && typed.matches('"').count().is_multiple_of(2);
            row.has_stray_quote |= cell.contains(breaks) && !is_closed;
            row.inner_lines
                .extend(cell.lines().skip(1).map(str::to_owned));
            row.cells.push(cell.trim().to_owned());
            if result != (ReadFieldResult::Field { record_end: false }) {
                break;
            }
        }
        row
    }
}

impl Iterator for Rows<'_> {
    type Item = Row;

    fn next(&mut self) -> Option<Row> {
        loop {
            self.skip_empty_lines();
            if self.rest.is_empty() {
                return None;
            }
            let row = self.read_row();
            let has_text = row
                .cells
                .iter()
                .any(|cell| cell.contains(char::is_alphanumeric));
            if has_text || row.cells.len() > MAX_COLUMNS {
                return Some(row);
            }
        }
    }
}
