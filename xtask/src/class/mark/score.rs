//! What a cell of a gradebook can hold.

use std::fmt;
use std::iter::Sum;

use serde::{Deserialize, Serialize};

/// A number of points. The grader gives whole ones, but a teacher may give a fraction.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Points {
    pub hundredths: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Score {
    Points(Points),
    Excused,
    /// There is no mark, which must never read as zero.
    Empty,
}

/// Points that are added, or taken away.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Addition {
    pub hundredths: i64,
}

impl Addition {
    /// Reads `17`, `+17` or `-2.5`.
    pub fn parse(text: &str) -> Option<Self> {
        let negative = text.strip_prefix(['-', '\u{2212}', '\u{2013}']);
        let size = Points::parse(
            negative
                .or(text.strip_prefix('+'))
                .unwrap_or(text)
                .trim_start(),
        )?;
        let sign = if negative.is_some() { -1 } else { 1 };
        Some(Self {
            hundredths: sign * size.hundredths as i64,
        })
    }
}

impl fmt::Display for Addition {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:+}", self.hundredths as f64 / 100.0)
    }
}

impl Points {
    /// Never below 0.
    pub fn plus(self, addition: Addition) -> Self {
        let hundredths = self.hundredths.saturating_add_signed(addition.hundredths);
        Self { hundredths }
    }

    /// Never below 0.
    pub fn minus(self, whole: u32) -> Self {
        let hundredths = self.hundredths.saturating_sub(Self::from(whole).hundredths);
        Self { hundredths }
    }

    /// Reads `87`, `87.5` or `87,25`.
    pub fn parse(text: &str) -> Option<Self> {
        let (whole, fraction) = text.split_once(['.', ',']).unwrap_or((text, ""));
        // With three digits, the mark may as well be between thousands.
        // And `+5` may be meant as a bonus.
        if fraction.len() > 2 || text.contains('+') {
            return None;
        }
        let whole: u32 = whole.parse().ok()?;
        let fraction: u64 = format!("{fraction:0<2}").parse().ok()?;
        let hundredths = 100 * u64::from(whole) + fraction;
        Some(Self { hundredths })
    }
}

impl From<u32> for Points {
    fn from(whole: u32) -> Self {
        let hundredths = 100 * u64::from(whole);
        Self { hundredths }
    }
}

impl Sum for Points {
    fn sum<I: Iterator<Item = Self>>(all: I) -> Self {
        let hundredths = all.map(|points| points.hundredths).sum();
        Self { hundredths }
    }
}

impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.hundredths as f64 / 100.0)
    }
}

impl Score {
    pub fn points(self) -> Option<Points> {
        match self {
            Self::Points(points) => Some(points),
            Self::Excused | Self::Empty => None,
        }
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Points(points) => write!(f, "{points}"),
            Self::Excused => f.write_str("excused"),
            Self::Empty => Ok(()),
        }
    }
}

#[test]
fn points_are_read_as_people_write_them() {
    let read = |text| Points::parse(text).map(|points| points.to_string());
    for (text, shown) in [
        ("87", "87"),
        ("87.0", "87"),
        ("87,5", "87.5"),
        ("0.07", "0.07"),
    ] {
        assert_eq!(read(text).as_deref(), Some(shown));
    }
    for text in [
        "", "-5", "1,000", "9/10", "50%", "1e3", "NaN", "1.+5", "1.-5",
    ] {
        assert_eq!(read(text), None, "{text}");
    }
}
