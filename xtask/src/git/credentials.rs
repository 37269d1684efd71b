//! Redacts passwords and tokens. Nothing else in the grader does that.

use percent_encoding::percent_decode_str;

use super::address::Address;

const REDACTED: &str = "***";
/// Anything shorter is redacted only inside an address. Elsewhere it could be any word.
const MIN_SECRET_LENGTH: usize = 6;
/// Signs of a secret in a query or fragment: how its name ends, or how a forge's tokens start.
const SECRET_PATTERNS: [&str; 13] = [
    "token=",
    "key=",
    "secret=",
    "password=",
    "pass=",
    "auth=",
    "signature=",
    "sig=",
    "ghp_",
    "gho_",
    "ghs_",
    "github_pat_",
    "glpat-",
];

/// Any `text`, with the credentials of each URL in it redacted. Ordinary links stay whole.
pub fn without_credentials(text: &str) -> String {
    let mut shown = String::new();
    for word in text.split_inclusive(|c: char| c.is_whitespace() || "\"`<>".contains(c)) {
        let closers = |c: char| c.is_whitespace() || "\"`<>':,".contains(c);
        let url = word.trim_start_matches('\'').trim_end_matches(closers);
        let address = Address::split(url);
        let suffix = address.suffix.to_lowercase();
        let has_secret_suffix = address.has_login()
            || address.host_and_path.ends_with(".git")
            || SECRET_PATTERNS
                .iter()
                .any(|pattern| suffix.contains(pattern));
        let redacted = redact(&address, address.has_login(), has_secret_suffix);
        shown += &word.replacen(url, &redacted, 1);
    }
    shown
}

/// `text`, without anything of a repository's `address` that could be secret: its user, password,
/// query and fragment, also where git, ssh or a server repeats them on their own.
pub fn without_secrets_of(address: &str, text: &str) -> String {
    let parts = Address::split(address);
    let mut text = text.replace(address, &redact(&parts, true, true));
    let mut secrets = vec![parts.userinfo];
    secrets.extend(parts.userinfo.split(':'));
    for parameter in parts.suffix.split(['?', '&', '#']) {
        let value = parameter.split_once('=').map(|(_, value)| value);
        secrets.push(value.unwrap_or(parameter));
    }
    for secret in secrets {
        if secret.len() >= MIN_SECRET_LENGTH {
            let decoded = percent_decode_str(secret).decode_utf8_lossy();
            text = text.replace(secret, REDACTED);
            text = text.replace(&*decoded, REDACTED);
            // ssh takes what comes before a colon for a host, and prints that in lower case.
            text = text.replace(&secret.to_lowercase(), REDACTED);
        }
    }
    without_credentials(&text)
}

fn redact(address: &Address, redacts_login: bool, redacts_suffix: bool) -> String {
    let mut shown = if redacts_login && !address.userinfo.is_empty() {
        format!("{}{REDACTED}@{}", address.scheme, address.host_and_path)
    } else {
        address.without_suffix.to_owned()
    };
    match address.suffix.split_at_checked(1) {
        Some((mark, rest)) if redacts_suffix && !rest.is_empty() => {
            shown += &[mark, REDACTED].concat()
        }
        _ => shown += address.suffix,
    }
    shown
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn credentials_go() {
        for (text, shown) in [
            ("for 'https://t0k@h/a': no", "for 'https://***@h/a': no"),
            ("was https://a:b/c@d@h/a ok", "was https://***@h/a ok"),
            ("https://ana:p@s/s@h/a", "https://***@h/a"),
            ("https://ana:p?s@h/a", "https://***@h/a"),
            ("https://ana:p#s=1@h/a", "https://***@h/a"),
            ("https://ana:1234@h", "https://***@h"),
            ("https://t0k@h/@ana", "https://***@ana"),
            ("ana:t0k@h/a", "***@h/a"),
            ("\"t0k@h/a\" is neither", "\"***@h/a\" is neither"),
            ("https//ana:t0k@h/a", "***@h/a"),
            ("https//t0k@h/a", "***@h/a"),
            ("https:/t0k@h/a", "***@h/a"),
            ("https://h/a?token=t0k&b=c now", "https://h/a?*** now"),
            ("https://h/a?private_token=T b", "https://h/a?*** b"),
            ("https://h/a?x=1&API_KEY=T", "https://h/a?***"),
            ("https://h/a?to=a@b&password=T", "https://h/a?***"),
            ("https://h/a#access_token=T", "https://h/a#***"),
            ("https://h/a?token=T?", "https://h/a?***"),
            ("https://h/a#ghp_T", "https://h/a#***"),
            ("https://h/a.git#T", "https://h/a.git#***"),
            ("https://ana@h/a?T", "https://***@h/a?***"),
            ("https://h/@ana?key=T", "https://h/@ana?***"),
        ] {
            assert_eq!(without_credentials(text), shown);
        }
    }

    #[test]
    fn other_text_stays() {
        for text in [
            "git@example.com: Permission denied (publickey).",
            "git@host:ana/katas",
            "ssh://git@example.com/a and ana@example.com",
            "mailto:ana@example.com?subject=katas",
            "ana@example.com/ben@example.com",
            "'/forks/ana@example.com/.git' or forks/ana@example.com/a?",
            "C:\\forks\\ana@example.com file:///forks/ana@example.com",
            "https://host/@ana?page=2",
            "https://host:8443/@ana/notes#week-2",
            "see https://host, or ask ana@example.com",
            "Late?Ask her. Why? She knows C#, is #1, and comes Monday@10:30",
        ] {
            assert_eq!(without_credentials(text), text);
        }
    }

    #[test]
    fn an_address_loses_all_that_could_be_secret() {
        for (address, shown) in [
            ("htps:/host/a?p=T", "htps:/host/a?***"),
            ("ana T@host/a?p=T", "***@host/a?***"),
            ("https://host/a#T", "https://host/a#***"),
            ("https://T/T@host/a", "https://***@host/a"),
            ("ana@host:katas", "***@host:katas"),
            ("git@host:katas", "git@host:katas"),
            ("/forks/C#/ana@example.com", "/forks/C#/ana@example.com"),
            ("", ""),
        ] {
            assert_eq!(without_secrets_of(address, address), shown);
        }
    }

    #[test]
    fn a_secret_is_redacted_where_it_is_repeated() {
        let address = "https://ana:Pass%21word@h/a?key=sesame#swordfish";
        let stderr = "ana: Pass!word, pass%21word, sesame and swordfish are wrong";
        assert_eq!(
            without_secrets_of(address, stderr),
            "ana: ***, ***, *** and *** are wrong"
        );
    }
}
