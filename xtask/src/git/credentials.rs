//! Takes passwords and tokens out of text.

use percent_encoding::percent_decode_str;

const HIDDEN: &str = "***";
/// Anything shorter is hidden only inside an address. Elsewhere it could be any word.
const SHORTEST_SECRET: usize = 6;

/// `text`, with the user, the password and the query of each address in it hidden.
///
/// Pass anything that may hold a repository's address through this before showing or storing it.
pub fn without_credentials(text: &str) -> String {
    let mut shown = String::new();
    for word in text.split_inclusive(|c: char| c.is_whitespace() || "\"`<>".contains(c)) {
        let closers = |c: char| c.is_whitespace() || "\"`<>':,".contains(c);
        let address = word.trim_start_matches('\'').trim_end_matches(closers);
        shown += &word.replacen(address, &Address::split(address).shown(), 1);
    }
    shown
}

/// Also hides the secrets of `address` where git, ssh or a server repeats them on their own.
pub fn without_secrets_of(address: &str, text: &str) -> String {
    let address = Address::split(address);
    let mut secrets = vec![address.login];
    secrets.extend(address.login.split(':'));
    for parameter in address.query.split('&') {
        secrets.push(
            parameter
                .split_once('=')
                .map_or(parameter, |(_, value)| value),
        );
    }
    let mut text = text.to_owned();
    for secret in secrets {
        if secret.len() >= SHORTEST_SECRET {
            let decoded = percent_decode_str(secret).decode_utf8_lossy();
            text = text.replace(secret, HIDDEN);
            text = text.replace(&*decoded, HIDDEN);
            // ssh takes what comes before a colon for a host, and prints that in lower case.
            text = text.replace(&secret.to_lowercase(), HIDDEN);
        }
    }
    without_credentials(&text)
}

/// The parts of `scheme://login@place?query`. It need not be valid: a mistyped address is the
/// likeliest to be shown, and its token works all the same.
struct Address<'a> {
    /// With its `://`.
    scheme: &'a str,
    login: &'a str,
    place: &'a str,
    query: &'a str,
}

impl<'a> Address<'a> {
    fn split(text: &'a str) -> Self {
        let (scheme, rest) = text.split_at(text.find("://").map_or(0, |at| at + 3));
        let (rest, query) = match rest.rsplit_once('?') {
            Some((_, "")) => (rest, ""),
            Some((rest, query)) if query.contains('=') || !query.contains('@') => (rest, query),
            _ => (rest, ""),
        };
        let (login, place) = match rest.rsplit_once('@') {
            Some((login, place)) if is_login(scheme, login, place) => (login, place),
            _ => ("", rest),
        };
        Self {
            scheme,
            login,
            place,
            query,
        }
    }

    fn shown(&self) -> String {
        let mut shown = self.scheme.to_owned();
        if !self.login.is_empty() {
            shown += &format!("{HIDDEN}@");
        }
        shown += self.place;
        if !self.query.is_empty() {
            shown += &format!("?{HIDDEN}");
        }
        shown
    }
}

/// Whether what comes `before` an `@` could be a secret. `git@host`, an e-mail address and a
/// folder that is named after one are not.
fn is_login(scheme: &str, before: &str, after: &str) -> bool {
    let is_absolute_path = before.starts_with(['/', '\\']) || before.contains(":\\");
    if before == "git" || is_absolute_path {
        return false;
    }
    let starts_a_place = !before.contains('/') && after.contains(['/', ':']);
    let has_password_or_scheme = before.contains(':') || before.contains("//");
    !scheme.is_empty() || has_password_or_scheme || starts_a_place
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_part_that_can_be_secret_is_hidden() {
        for (text, shown) in [
            ("for 'https://t0k@h/a': no", "for 'https://***@h/a': no"),
            ("https://ana:p@s/s@h/a", "https://***@h/a"),
            ("https://ana:p?s@h/a", "https://***@h/a"),
            ("https://h/a?token=t0k&b=c now", "https://h/a?*** now"),
            ("\"t0k@h/a\" is neither", "\"***@h/a\" is neither"),
            ("https//ana:t0k@h/a", "***@h/a"),
            ("https//t0k@h/a", "***@h/a"),
        ] {
            assert_eq!(without_credentials(text), shown);
        }
    }

    #[test]
    fn what_is_no_secret_stays() {
        for text in [
            "git@example.com: Permission denied (publickey).",
            "ssh://git@example.com/a and ana@example.com",
            "'/forks/ana@example.com/.git' or forks/ana@example.com/a?",
            "C:\\forks\\ana@example.com file:///forks/ana@example.com",
        ] {
            assert_eq!(without_credentials(text), text);
        }
    }

    #[test]
    fn a_secret_is_hidden_where_it_is_repeated() {
        let address = "https://ana:Pass%21word@h/a?key=sesame";
        let said = "ana: Pass!word, pass%21word and sesame are wrong";
        assert_eq!(
            without_secrets_of(address, said),
            "ana: ***, *** and *** are wrong"
        );
    }
}
