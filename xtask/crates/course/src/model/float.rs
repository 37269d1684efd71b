//! Floats as answers are compared: NaN equals NaN, and -0 equals 0.

use std::cmp::Ordering;
use std::fmt;

/// One of Rust's float types.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Precision {
    /// `f32`
    Single,
    /// `f64`
    Double,
}

/// An `f32` or an `f64`. It displays as Rust's `{:?}` would show it.
#[derive(Debug, Clone, Copy)]
pub struct Float {
    number: f64,
    precision: Precision,
}

impl Float {
    /// The float of this precision that is nearest to `number`.
    pub fn new(number: f64, precision: Precision) -> Self {
        let number = match precision {
            Precision::Single => f64::from(number as f32),
            Precision::Double => number,
        };
        Self { number, precision }
    }

    /// Reads a float as Rust does, rounding only once.
    pub fn parse(text: &str, precision: Precision) -> Option<Self> {
        let number = match precision {
            Precision::Single => f64::from(text.parse::<f32>().ok()?),
            Precision::Double => text.parse().ok()?,
        };
        Some(Self { number, precision })
    }

    /// Its exact value.
    pub fn number(self) -> f64 {
        self.number
    }

    /// Another number of the same precision.
    pub fn with_number(self, number: f64) -> Self {
        Self::new(number, self.precision)
    }

    /// The one float that stands for all that equal this one.
    pub fn canonical(self) -> Self {
        if self.number.is_nan() {
            self.with_number(f64::NAN.copysign(1.0))
        } else if self.number == 0.0 {
            self.with_number(0.0)
        } else {
            self
        }
    }

    /// How far from this an answer may be: `tolerance` is absolute or relative, whichever is more.
    pub fn margin(self, tolerance: f64) -> f64 {
        if self.number.is_finite() {
            tolerance * self.number.abs().max(1.0)
        } else {
            0.0
        }
    }

    /// Whether `answer` is right where this is expected.
    pub fn accepts(self, answer: Self, tolerance: f64) -> bool {
        let distance = (self.number - answer.number).abs();
        self == answer || (distance.is_finite() && distance <= self.margin(tolerance))
    }
}

impl Ord for Float {
    fn cmp(&self, other: &Self) -> Ordering {
        match self.number.partial_cmp(&other.number) {
            Some(order) => order,
            None => self.number.is_nan().cmp(&other.number.is_nan()),
        }
    }
}

impl PartialOrd for Float {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Float {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Float {}

impl fmt::Display for Float {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.precision {
            Precision::Single => write!(f, "{:?}", self.number as f32),
            Precision::Double => write!(f, "{:?}", self.number),
        }
    }
}
