//! An answer from GitHub's API, and what it says about trying again.

use std::time::{Duration, SystemTime, UNIX_EPOCH};

/// GitHub asks for a minute's wait after a rate limit that names no time.
const DEFAULT_RATE_LIMIT_WAIT: Duration = Duration::from_secs(60);

pub struct Response {
    /// The HTTP status, or `None` if no whole answer came.
    pub status: Option<u16>,
    headers: String,
    /// What GitHub sent, or else curl's complaint.
    pub body: String,
}

impl Response {
    /// Reads what `curl --include` printed: the headers of each redirect, then the last answer.
    pub fn parse(output: &str) -> Self {
        let mut headers = "";
        let mut body = output;
        while body.starts_with("HTTP/") {
            (headers, body) = body.split_once("\r\n\r\n").unwrap_or((body, ""));
        }
        let status = headers.split_whitespace().nth(1);
        Self {
            status: status.and_then(|status| status.parse().ok()),
            headers: headers.to_owned(),
            body: body.to_owned(),
        }
    }

    pub fn is_success(&self) -> bool {
        matches!(self.status, Some(200..300))
    }

    /// Whether the trouble is GitHub's or the network's, and so may pass.
    pub fn is_outage(&self) -> bool {
        matches!(self.status, None | Some(500..))
    }

    pub fn is_rate_limit(&self) -> bool {
        match self.status {
            Some(429) => true,
            Some(403) => self.named_wait().is_some() || self.body.contains("rate limit"),
            _ => false,
        }
    }

    /// How long to wait after this was the answer to try number `tries`. `None` if that is no use.
    pub fn wait(&self, tries: u32) -> Option<Duration> {
        if self.is_rate_limit() {
            Some(self.named_wait().unwrap_or(DEFAULT_RATE_LIMIT_WAIT))
        } else if self.is_outage() {
            let doubling = Duration::from_secs(1 << (tries - 1));
            Some(self.named_wait().unwrap_or(doubling))
        } else {
            None
        }
    }

    fn named_wait(&self) -> Option<Duration> {
        if let Some(seconds) = self.number("retry-after") {
            return Some(Duration::from_secs(seconds));
        }
        // Every answer names the time of the next reset, which matters only when nothing is left.
        if self.number("x-ratelimit-remaining")? > 0 {
            return None;
        }
        let reset = Duration::from_secs(self.number("x-ratelimit-reset")?);
        let now = SystemTime::now().duration_since(UNIX_EPOCH).ok()?;
        Some(reset.saturating_sub(now).max(Duration::from_secs(1)))
    }

    fn number(&self, header: &str) -> Option<u64> {
        let mut headers = self.headers.lines().filter_map(|line| line.split_once(':'));
        let (_, value) = headers.find(|(name, _)| name.eq_ignore_ascii_case(header))?;
        value.trim().parse().ok()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_wait_is_the_one_that_github_asks_for() {
        let wait = |head: &str, body: &str| {
            let output = format!("HTTP/2 301\r\nretry-after: 9\r\n\r\nHTTP/2 {head}\r\n\r\n{body}");
            Response::parse(&output).wait(3).map(|wait| wait.as_secs())
        };
        assert_eq!(wait("502", ""), Some(4));
        assert_eq!(wait("503\r\nRetry-After: 7", ""), Some(7));
        assert_eq!(wait("403", "a secondary rate limit"), Some(60));
        let some_left = "403\r\nx-ratelimit-remaining: 5\r\nx-ratelimit-reset: 1";
        assert_eq!(wait(some_left, ""), None);
        assert_eq!(wait(&some_left.replace('5', "0"), ""), Some(1));
    }
}
