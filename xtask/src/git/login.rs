//! Gives git the login of a URL through the environment. Other users can read a command line, and
//! git puts a remote's URL on several, wherever it got it from.

use std::process::Command;

use kata_harness::support::error::{Error, Result};
use percent_encoding::percent_decode_str;

use super::address::Address;

/// `printf` is built into the shell, so no program is started with these as its arguments.
const CREDENTIAL_HELPER: &str =
    r#"!f() { printf 'username=%s\npassword=%s\n' "$KATA_GIT_USER" "$KATA_GIT_PASSWORD"; }; f"#;

/// The user and password of an http or https URL.
pub struct Login {
    /// The scheme, host and port that it is for. A redirect to any other does not get it.
    origin: String,
    user: String,
    /// `None` leaves it to the user's own credential helpers.
    password: Option<String>,
}

/// What git may be given as an argument, and the login that was taken out of that.
///
/// A query or fragment is dropped. git appends a path to the URL, so no forge can take one.
pub fn split(address: &str) -> Result<(String, Option<Login>)> {
    let parts = Address::split(address);
    let scheme = parts.scheme.to_lowercase();
    if scheme == "http://" || scheme == "https://" {
        // The host is found strictly, so that an `@` further on cannot send the login to another.
        let rest = &address[scheme.len()..];
        let rest = rest.split(['?', '#']).next().unwrap_or_default();
        let (authority, path) = rest.split_at(rest.find('/').unwrap_or(rest.len()));
        if let Some((login, host)) = authority.rsplit_once('@') {
            let login = Login::parse(format!("{scheme}{host}"), login)?;
            return Ok((format!("{scheme}{host}{path}"), Some(login)));
        }
    }
    let is_a_secret = if scheme.is_empty() || scheme.contains("ssh") {
        // As in `ssh://ana@host/katas` and `ana@host:katas`, ssh needs a user's name.
        parts.userinfo.contains(':')
    } else {
        parts.has_login()
    };
    if is_a_secret {
        return Err(unusable_login());
    }
    Ok((parts.without_suffix.to_owned(), None))
}

fn unusable_login() -> Error {
    Error::new(
        "git cannot use the login in this address",
        "use an https address, and write any / ? or # in the login as %2F, %3F or %23",
    )
}

impl Login {
    fn parse(origin: String, login: &str) -> Result<Self> {
        // A token can stand in the user's place, with an empty password.
        let (user, password) = login.split_once(':').unwrap_or((login, ""));
        let decode = |text| {
            let decoded = percent_decode_str(text).decode_utf8_lossy();
            // A credential helper answers in lines.
            if decoded.contains(char::is_control) {
                return Err(unusable_login());
            }
            Ok(decoded.into_owned())
        };
        Ok(Self {
            origin,
            user: decode(user)?,
            password: Some(decode(password)?),
        })
    }

    pub fn forget_password(&mut self) {
        self.password = None;
    }

    /// Call this before `git` has its subcommand.
    pub fn configure(&self, git: &mut Command) {
        let origin = &self.origin;
        git.env("KATA_GIT_USER", &self.user);
        let Some(password) = &self.password else {
            git.arg(format!(
                "--config-env=credential.{origin}.username=KATA_GIT_USER"
            ));
            return;
        };
        git.env("KATA_GIT_PASSWORD", password);
        // This empties the list of helpers, as the user's own would store the login.
        git.args(["-c", "credential.helper="]);
        git.args([
            "-c",
            &format!("credential.{origin}.helper={CREDENTIAL_HELPER}"),
        ]);
        // GitHub never asks who fetches a public repository, and throttles those who do not say.
        git.args(["-c", &format!("http.{origin}.proactiveAuth=basic")]);
    }
}
