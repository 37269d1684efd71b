//! Splits a repository's address into the parts that can be secret and those that cannot.

use kata_harness::support::digest::Digest;

/// The parts of `scheme://login@place?query#fragment`. It need not be valid, as a URL parser would
/// demand: a mistyped address is the likeliest to be shown, and its token works all the same.
pub struct Address<'a> {
    /// With its `://`, if it has one.
    pub scheme: &'a str,
    /// What precedes the `@`, and could be a login. Empty for `git@host`, and for a local path.
    pub userinfo: &'a str,
    pub host_and_path: &'a str,
    /// The query and the fragment, from the `?` or `#` on.
    pub suffix: &'a str,
    pub without_suffix: &'a str,
}

impl<'a> Address<'a> {
    pub fn split(text: &'a str) -> Self {
        let (scheme, rest) = text.split_at(text.find("://").map_or(0, |at| at + "://".len()));
        let is_local = rest.starts_with(['/', '\\']) || rest.get(1..3) == Some(":\\");
        let mut marks = rest.match_indices(['?', '#']).map(|(at, _)| at);
        let start = marks.find(|&at| !is_local && !is_in_password(rest, at));
        let (rest, suffix) = rest.split_at(start.unwrap_or(rest.len()));
        let (userinfo, host_and_path) = match rest.rsplit_once('@') {
            Some((before, host_and_path)) if !is_local && !["", "git"].contains(&before) => {
                (before, host_and_path)
            }
            _ => ("", rest),
        };
        Self {
            scheme,
            userinfo,
            host_and_path,
            suffix,
            without_suffix: &text[..text.len() - suffix.len()],
        }
    }

    fn is_http(&self) -> bool {
        ["http://", "https://"].contains(&self.scheme.to_lowercase().as_str())
    }

    /// Whether that is a login, and not part of an e-mail address or of a path such as `host/@ana`.
    pub fn has_login(&self) -> bool {
        let before = self.userinfo;
        if self.scheme.is_empty() {
            // A typo in the scheme leaves it in front of the login, as in `https//`.
            let is_a_path = before.contains('/') && !before.contains(':') && !before.contains("//");
            return !before.is_empty() && !is_a_path && self.host_and_path.contains('/');
        }
        let Some((start, _)) = before.split_once('/') else {
            return !before.is_empty();
        };
        // The slash is in a password, unless what comes before it is a host and perhaps a port.
        let port = start.rsplit_once(':').map(|(_, port)| port.parse::<u16>());
        start.contains('@') || port.is_some_and(|port| port.is_err())
    }
}

/// Whether the `?` or `#` at `index` is as in `ana:p?s@host`, and not as in `host/a?to=ana@host`.
fn is_in_password(text: &str, index: usize) -> bool {
    let (before, after) = text.split_at(index);
    let until_at = after.split_once('@').map(|(until, _)| until);
    until_at.is_some_and(|until| !(before.contains('/') && until.contains('=')))
}

/// An http(s) URL without its login, query and fragment. Any other address stays as it is.
pub fn without_login(text: &str) -> String {
    let address = Address::split(text);
    match (address.is_http(), address.has_login()) {
        (true, true) => format!("{}{}", address.scheme, address.host_and_path),
        (true, false) => address.without_suffix.to_owned(),
        (false, _) => text.to_owned(),
    }
}

/// What is the same for each way of writing one repository's URL or path, and differs from any
/// other's. It holds no credential.
pub fn identity(text: &str) -> String {
    let address = Address::split(text);
    if address.is_http() {
        let place = &without_login(text)[address.scheme.len()..];
        return place
            .trim_end_matches('/')
            .trim_end_matches(".git")
            .to_owned();
    }
    let plain = text.replace('\\', "/");
    let plain = plain.trim_start_matches("./").trim_end_matches('/');
    if address.userinfo.is_empty() && address.suffix.is_empty() {
        return plain.to_owned();
    }
    // Over ssh, the user can be all that tells two apart, and may come with a secret.
    Digest::of([plain]).to_string()
}

#[test]
fn an_identity_is_one_repositorys_alone() {
    for same in [
        "https://host/ana/k.git/",
        "http://ana:secret@host/ana/k?x=1",
    ] {
        assert_eq!(identity(same), "host/ana/k");
    }
    assert_eq!(identity(".\\forks\\ana\\"), "forks/ana");
    for [one, other] in [
        ["ana@host:k/k", "bo@host:k/k"],
        ["forks/a#1", "forks/a#2"],
        ["a", "a.git"],
    ] {
        assert_ne!(identity(one), identity(other));
    }
    assert!(!identity("ssh://ana:secret@host/k").contains("secret"));
}
