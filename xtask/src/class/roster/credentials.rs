//! Keeps the password or token in a repository's URL out of everything but the fetch. A slip in a
//! row can move that URL into any other cell, and those are shown and stored.

use crate::git::without_credentials;

const HIDDEN: &str = "***";
/// How the names of secret parameters end, as in `?private_token=...` and `?api_key=...`.
const SECRET_NAMES: [&str; 6] = ["token", "key", "secret", "password", "auth", "signature"];

/// A cell, without the credentials of any URL in it. A teacher's other links stay whole.
pub fn hide(cell: &str) -> String {
    let words = cell.split_inclusive([' ', '\n', '\t']);
    words.map(|word| hide_query(&hide_user(word))).collect()
}

/// A `repository` cell that cannot be understood, without anything that could be a credential.
pub fn hide_all(cell: &str) -> String {
    match cell.rsplit_once('@') {
        Some((_, place)) => without_credentials(&format!("{HIDDEN}@{place}")),
        None => without_credentials(cell),
    }
}

/// Whether a URL ends in the middle of its password, and `next` cells hold the rest of it.
pub fn is_cut_in_two<'a>(repository: &str, mut next: impl Iterator<Item = &'a str>) -> bool {
    let Some((_, rest)) = repository.split_once("://") else {
        return false;
    };
    let is_end_of_url = |cell: &str| {
        let place = cell.split_once('@').map(|(_, place)| place);
        place.is_some_and(|place| place.contains('/'))
    };
    !rest.contains(['@', '/']) && next.any(is_end_of_url)
}

fn hide_user(word: &str) -> String {
    let start = word.find("://").map_or(0, |scheme| scheme + "://".len());
    let (scheme, rest) = word.split_at(start);
    let Some((user, place)) = rest.rsplit_once('@') else {
        return word.to_owned();
    };
    let before_slash = user.split('/').next().unwrap_or_default();
    let has_password = before_slash.contains(':');
    let is_secret = if scheme.is_empty() {
        has_password && place.contains('/')
    } else {
        // `https://host/@ana` has no user, and `ssh://git@host` has no secret.
        has_password || (before_slash == user && user != "git")
    };
    if is_secret {
        format!("{scheme}{HIDDEN}@{place}")
    } else {
        word.to_owned()
    }
}

fn hide_query(word: &str) -> String {
    let has_a_secret = |query: &str| {
        let query = query.to_lowercase();
        SECRET_NAMES
            .iter()
            .any(|name| query.contains(&format!("{name}=")))
    };
    match word.split_once('?') {
        Some((place, query)) if has_a_secret(query) => {
            let space_after = &query[query.trim_end().len()..];
            format!("{place}?{HIDDEN}{space_after}")
        }
        _ => word.to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn credentials_go() {
        for (cell, shown) in [
            ("https://TOKEN@host/a", "https://***@host/a"),
            ("was https://a:b/c@d@host/a ok", "was https://***@host/a ok"),
            ("ana:TOKEN@host/a", "***@host/a"),
            ("https://host/a?private_token=T b", "https://host/a?*** b"),
            ("https://host/a?x=1&API_KEY=T", "https://host/a?***"),
            ("https://host/a?password=T", "https://host/a?***"),
        ] {
            assert_eq!(hide(cell), shown);
        }
    }

    #[test]
    fn a_repository_that_is_not_understood_loses_any_query() {
        assert_eq!(hide_all("htps:/host/a?p=T"), "htps:/host/a?***");
        assert_eq!(hide_all("ana T@host/a?p=T"), "***@host/a?***");
    }

    #[test]
    fn other_text_stays() {
        for cell in [
            "ana@example.com",
            "mailto:ana@example.com",
            "git@host:ana/katas",
            "ssh://git@host/ana",
            "https://host/@ana?page=2",
            "see https://host, or ask ana@example.com",
        ] {
            assert_eq!(hide(cell), cell);
        }
    }
}
