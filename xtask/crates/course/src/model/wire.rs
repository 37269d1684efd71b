//! How values travel between the grader and a worker. Both compile this file, so it uses only `std`.
//!
//! Everything is a run of words, each written `LENGTH:TEXT`. A list, array or tuple is its length
//! and then its items. So is a set or a map, with its items sorted as they are encoded, so that
//! equal ones are written alike. An `Option` is `true` and its value, or `false`; a `Result` is
//! `true` or `false` and then what it holds. The digests in `mistakes.yaml` are taken over this
//! encoding, so it must not change.

use std::collections::{BTreeMap, BTreeSet, BinaryHeap, HashMap, HashSet};
use std::hash::Hash;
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

const SHORT_LENGTHS: [&str; 10] = ["0:", "1:", "2:", "3:", "4:", "5:", "6:", "7:", "8:", "9:"];

impl Encode for str {
    fn encode(&self, wire: &mut String) {
        // Most words are short, and formatting a number is slow without optimisation.
        match SHORT_LENGTHS.get(self.len()) {
            Some(length) => wire.push_str(length),
            None => wire.push_str(&format!("{}:", self.len())),
        }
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

macro_rules! floats {
    ($($ty:ty)*) => {$(
        impl Encode for $ty {
            fn encode(&self, wire: &mut String) {
                // These are the fewest digits that read back as the same number.
                format!("{self:?}").as_str().encode(wire);
            }
        }

        impl Decode for $ty {
            fn decode(wire: &mut Reader) -> Option<Self> {
                wire.parse()
            }
        }
    )*};
}

floats!(f32 f64);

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

impl<T: Decode> Decode for &T {
    fn decode(wire: &mut Reader) -> Option<Self> {
        Some(Box::leak(Box::new(T::decode(wire)?)))
    }
}

impl<T: Encode, const N: usize> Encode for [T; N] {
    fn encode(&self, wire: &mut String) {
        self.as_slice().encode(wire);
    }
}

impl<T: Decode, const N: usize> Decode for [T; N] {
    fn decode(wire: &mut Reader) -> Option<Self> {
        Vec::decode(wire)?.try_into().ok()
    }
}

impl<T: Encode, E: Encode> Encode for Result<T, E> {
    fn encode(&self, wire: &mut String) {
        self.is_ok().encode(wire);
        match self {
            Ok(item) => item.encode(wire),
            Err(error) => error.encode(wire),
        }
    }
}

impl<T: Decode, E: Decode> Decode for Result<T, E> {
    fn decode(wire: &mut Reader) -> Option<Self> {
        Some(if bool::decode(wire)? {
            Ok(T::decode(wire)?)
        } else {
            Err(E::decode(wire)?)
        })
    }
}

macro_rules! tuple {
    ($length:literal: $($field:tt $ty:ident)*) => {
        impl<$($ty: Encode),*> Encode for ($($ty,)*) {
            fn encode(&self, wire: &mut String) {
                usize::encode(&$length, wire);
                $(self.$field.encode(wire);)*
            }
        }

        impl<$($ty: Decode),*> Decode for ($($ty,)*) {
            fn decode(wire: &mut Reader) -> Option<Self> {
                if usize::decode(wire)? != $length {
                    return None;
                }
                Some(($($ty::decode(wire)?,)*))
            }
        }
    };
}

tuple!(0:);
tuple!(1: 0 A);
tuple!(2: 0 A 1 B);
tuple!(3: 0 A 1 B 2 C);
tuple!(4: 0 A 1 B 2 C 3 D);
tuple!(5: 0 A 1 B 2 C 3 D 4 E);
tuple!(6: 0 A 1 B 2 C 3 D 4 E 5 F);
tuple!(7: 0 A 1 B 2 C 3 D 4 E 5 F 6 G);
tuple!(8: 0 A 1 B 2 C 3 D 4 E 5 F 6 G 7 H);
tuple!(9: 0 A 1 B 2 C 3 D 4 E 5 F 6 G 7 H 8 I);
tuple!(10: 0 A 1 B 2 C 3 D 4 E 5 F 6 G 7 H 8 I 9 J);
tuple!(11: 0 A 1 B 2 C 3 D 4 E 5 F 6 G 7 H 8 I 9 J 10 K);
tuple!(12: 0 A 1 B 2 C 3 D 4 E 5 F 6 G 7 H 8 I 9 J 10 K 11 L);

/// The items in order. `sort` would be quicker to run, but each student would compile far more.
pub fn sorted<T: Ord>(items: Vec<T>) -> Vec<T> {
    BinaryHeap::from(items).into_sorted_vec()
}

/// Writes the encoded items of a set, or entries of a map.
///
/// It is not generic, so the sorting is not compiled again with each solution.
pub fn encode_unordered(items: Vec<String>, wire: &mut String) {
    items.len().encode(wire);
    for item in sorted(items) {
        wire.push_str(&item);
    }
}

macro_rules! map_and_set {
    ($map:ident, $set:ident, $($bound:tt)*) => {
        impl<K: Encode, V: Encode> Encode for $map<K, V> {
            fn encode(&self, wire: &mut String) {
                let mut entries = Vec::new();
                for (key, value) in self {
                    let mut entry = key.to_wire();
                    value.encode(&mut entry);
                    entries.push(entry);
                }
                encode_unordered(entries, wire);
            }
        }

        impl<K: Decode + $($bound)*, V: Decode> Decode for $map<K, V> {
            fn decode(wire: &mut Reader) -> Option<Self> {
                let mut map = Self::new();
                for _ in 0..usize::decode(wire)? {
                    map.insert(K::decode(wire)?, V::decode(wire)?);
                }
                Some(map)
            }
        }

        impl<T: Encode> Encode for $set<T> {
            fn encode(&self, wire: &mut String) {
                let mut items = Vec::new();
                for item in self {
                    items.push(item.to_wire());
                }
                encode_unordered(items, wire);
            }
        }

        impl<T: Decode + $($bound)*> Decode for $set<T> {
            fn decode(wire: &mut Reader) -> Option<Self> {
                let mut set = Self::new();
                for _ in 0..usize::decode(wire)? {
                    set.insert(T::decode(wire)?);
                }
                Some(set)
            }
        }
    };
}

map_and_set!(HashMap, HashSet, Hash + Eq);
map_and_set!(BTreeMap, BTreeSet, Ord);
