//! The module `kata_trace`, which is added to a copy of the student's crate. Its macros are the
//! probes. Each takes the number of its site, and must leave the code's meaning as it is.
//!
//! This folder is embedded as text and compiled with the solution, so it may use only `std`, and
//! only what the 2018 edition has.

mod log;
pub mod recorder;
pub mod value;

/// An expression as text for the log. It is only borrowed.
macro_rules! show {
    ($value:expr) => {{
        use $crate::kata_trace::value::{WithDebug as _, WithoutDebug as _};
        (&$crate::kata_trace::value::Borrowed(&$value)).kata_text()
    }};
}

/// Records that the code got here, with these values.
macro_rules! step {
    ($site:expr $(, $value:expr)*) => {
        if $crate::kata_trace::recorder::is_enabled() {
            $crate::kata_trace::recorder::step($site, &[$($crate::kata_trace::show!($value)),*]);
        }
    };
}

/// Opens a call, a loop or an iteration, which lasts until the result is dropped.
macro_rules! open {
    ($site:expr $(, $value:expr)*) => {
        if $crate::kata_trace::recorder::is_enabled() {
            $crate::kata_trace::recorder::open($site, &[$($crate::kata_trace::show!($value)),*])
        } else {
            $crate::kata_trace::recorder::Guard::unrecorded()
        }
    };
}

/// Records a value and passes it on. Unlike `let`, `match` keeps its temporaries alive.
macro_rules! pass {
    ($site:expr, $value:expr) => {
        match $value {
            value => {
                $crate::kata_trace::step!($site, value);
                value
            }
        }
    };
}

/// Compares two values, and records both with the result.
macro_rules! compare {
    ($site:expr, $left:expr, $operator:tt, $right:expr) => {
        match (&$left, &$right) {
            (left, right) => {
                let holds = *left $operator *right;
                $crate::kata_trace::step!($site, *left, *right, holds);
                holds
            }
        }
    };
}

/// Records what a call returns, even if the steps before that were too many to record.
macro_rules! result {
    ($site:expr, $call:ident, $type:ty, $value:expr) => {{
        let value: $type = $value;
        if $call.is_recorded() {
            $crate::kata_trace::recorder::result($site, $crate::kata_trace::show!(value));
        }
        value
    }};
}

pub(crate) use {compare, open, pass, result, show, step};
