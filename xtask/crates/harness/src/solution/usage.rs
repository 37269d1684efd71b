//! Counts the time that a solution has used, and says when it is up.

use std::time::Duration;

use crate::course::Limits;
use crate::model::budget::PRINTED_BYTES_PER_SECOND;
use crate::model::outcome::CallFailure;
use crate::os::clock::Spent;

/// Starting can be slow through no fault of the student's, as when a virus scanner looks first.
pub(super) const START_LIMIT: Duration = Duration::from_secs(60);

/// What counts towards a kata's total time.
#[derive(Debug, Clone, Copy, Default)]
pub struct Usage {
    pub(super) spent: Spent,
    pub(super) printed_bytes: u64,
    pub(super) out_of_time: bool,
}

impl Usage {
    /// The failure of a call that has `printed` so many bytes, if its time or the kata's is up.
    pub(super) fn time_out(
        &mut self,
        limits: Limits,
        this_call: Spent,
        printed: u64,
    ) -> Option<CallFailure> {
        if this_call.exceeds(with_time_for_printing(limits.call, printed)) {
            let plain = CallFailure::CallTimedOut(limits.call);
            return Some(or_printed_too_much(plain, limits.call, printed));
        }
        let printed = printed + self.printed_bytes;
        if self
            .spent
            .exceeds(with_time_for_printing(limits.total, printed))
        {
            self.out_of_time = true;
            let plain = CallFailure::KataTimedOut(limits.total);
            return Some(or_printed_too_much(plain, limits.total, printed));
        }
        None
    }
}

fn time_for_printing(bytes: u64) -> Duration {
    Duration::from_secs_f64(bytes as f64 / PRINTED_BYTES_PER_SECOND as f64)
}

fn with_time_for_printing(limit: Duration, printed_bytes: u64) -> Duration {
    limit + time_for_printing(printed_bytes).min(limit)
}

fn or_printed_too_much(plain: CallFailure, limit: Duration, printed_bytes: u64) -> CallFailure {
    if time_for_printing(printed_bytes) >= limit {
        CallFailure::PrintedTooMuch(limit)
    } else {
        plain
    }
}
