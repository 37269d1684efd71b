//! How values travel between the grader and a worker. Both compile this file, so it uses only `std`.
//!
//! Everything is a run of words, each written `LENGTH:TEXT`. A list is its length and then its
//! items; an `Option` is `true` and its value, or `false`. The digests in `mistakes.yaml` are
//! taken over this encoding, so it must not change.

use std::str::FromStr;

/// A value that can be written to the wire.
pub trait Encode {
    /// Appends the value to `wire`.
    fn encode(&self, wire: &mut String);

    /// The value alone, encoded.
    fn to_wire(&self) -> String {
        let mut wire = String::new();
        self.encode(&mut wire);
        wire
    }
}

/// A value that can be read from the wire.
pub trait Decode: Sized {
    /// Reads the next value, or `None` if something else is there.
    fn decode(wire: &mut Reader) -> Option<Self>;
}

/// The part of a message that has not been read yet.
#[derive(Debug)]
pub struct Reader<'a>(pub &'a str);

impl<'a> Reader<'a> {
    /// The next word.
    pub fn word(&mut self) -> Option<&'a str> {
        let (length, rest) = self.0.split_once(':')?;
        let (word, rest) = rest.split_at_checked(length.parse().ok()?)?;
        self.0 = rest;
        Some(word)
    }

    /// The next word, parsed.
    pub fn parse<T: FromStr>(&mut self) -> Option<T> {
        self.word()?.parse().ok()
    }

    /// The next value. Panics if it is not a `T`: the loader has checked every argument's type.
    pub fn argument<T: Decode>(&mut self) -> T {
        T::decode(self).expect("an argument of the signature's type")
    }
}

impl Encode for str {
    fn encode(&self, wire: &mut String) {
        wire.push_str(&self.len().to_string());
        wire.push(':');
        wire.push_str(self);
    }
}

macro_rules! one_word {
    ($($ty:ty)*) => {$(
        impl Encode for $ty {
            fn encode(&self, wire: &mut String) {
                self.to_string().as_str().encode(wire);
            }
        }

        impl Decode for $ty {
            fn decode(wire: &mut Reader) -> Option<Self> {
                wire.parse()
            }
        }
    )*};
}

one_word!(bool char String i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize);

impl<T: Encode> Encode for [T] {
    fn encode(&self, wire: &mut String) {
        self.len().encode(wire);
        for item in self {
            item.encode(wire);
        }
    }
}

impl<T: Encode> Encode for Vec<T> {
    fn encode(&self, wire: &mut String) {
        self.as_slice().encode(wire);
    }
}

impl<T: Encode> Encode for Option<T> {
    fn encode(&self, wire: &mut String) {
        self.is_some().encode(wire);
        if let Some(item) = self {
            item.encode(wire);
        }
    }
}

impl<T: Encode + ?Sized> Encode for &T {
    fn encode(&self, wire: &mut String) {
        T::encode(self, wire);
    }
}

impl<T: Decode> Decode for Vec<T> {
    fn decode(wire: &mut Reader) -> Option<Self> {
        (0..usize::decode(wire)?).map(|_| T::decode(wire)).collect()
    }
}

impl<T: Decode> Decode for Option<T> {
    fn decode(wire: &mut Reader) -> Option<Self> {
        Some(if bool::decode(wire)? {
            Some(T::decode(wire)?)
        } else {
            None
        })
    }
}

// Borrowed arguments are leaked, so that they nest freely, as in `&[&str]`. The processes that
// decode them are short-lived.
impl Decode for &str {
    fn decode(wire: &mut Reader) -> Option<Self> {
        Some(String::decode(wire)?.leak())
    }
}

impl<T: Decode> Decode for &[T] {
    fn decode(wire: &mut Reader) -> Option<Self> {
        Some(Vec::decode(wire)?.leak())
    }
}
