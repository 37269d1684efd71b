//! SHA-256 digests: cache keys, fingerprints, and the record of what was graded.

use std::fmt;

use hmac_sha256::Hash as Sha256;

/// A digest, as lower-case hexadecimal.
#[derive(Debug, Clone, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub struct Digest(String);

impl Digest {
    /// The digest of several parts. Where one part ends and the next begins counts.
    pub fn of<T: AsRef<[u8]>>(parts: impl IntoIterator<Item = T>) -> Self {
        let mut hasher = Sha256::new();
        for part in parts {
            let bytes = part.as_ref();
            hasher.update((bytes.len() as u64).to_le_bytes());
            hasher.update(bytes);
        }
        Self(hasher.finalize().map(|byte| format!("{byte:02x}")).concat())
    }

    /// Reads a digest back from its text.
    pub fn parse(text: &str) -> Option<Self> {
        let valid = text.len() == 64 && text.bytes().all(|byte| byte.is_ascii_hexdigit());
        valid.then(|| Self(text.to_ascii_lowercase()))
    }

    /// The 64 hexadecimal digits.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Digest {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// Sixteen hexadecimal digits that another process cannot predict.
pub fn random_token() -> String {
    use std::hash::{BuildHasher, RandomState};
    // The standard library seeds each `RandomState` from the system's random source.
    format!("{:016x}", RandomState::new().hash_one(0_u8))
}
