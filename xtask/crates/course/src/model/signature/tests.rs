//! Signatures as people type them.

use super::*;

#[test]
fn signatures_are_normalised() {
    for (typed, tidy) in [
        (
            "pub fn f( a :& str,b:Vec< u8 >, )->bool;",
            "fn f(a: &str, b: Vec<u8>) -> bool",
        ),
        (
            "fn f(a: &str) -> Option<&str>",
            "fn f(a: &str) -> Option<&str>",
        ),
        (
            "fn f(a: &[&str]) -> &str",
            "fn f(a: &[&str]) -> &'static str",
        ),
        ("fn f() -> &'static [u128]", "fn f() -> &'static [u128]"),
    ] {
        assert_eq!(typed.parse::<Signature>().unwrap().to_string(), tidy);
    }
}

#[test]
fn a_lifetime_that_was_not_written_is_noticed() {
    for (typed, is_as_written) in [
        ("fn f(a: &str, b: &str) -> &str", false),
        ("fn f(a: &[&str]) -> Option<&str>", false),
        ("fn f(a: u8) -> Vec<&str>", false),
        ("fn f(a: &str) -> &'static [&str]", false),
        ("fn f(a: &'static str) -> &'static str", false),
        ("fn f(a: &str, b: u8) -> Vec<&str>", true),
        ("fn f(a: &str, b: &str) -> &'static str", true),
        ("fn f(a: &'static str, b: &str) -> String", true),
    ] {
        let signature: Signature = typed.parse().unwrap();
        assert_eq!(
            signature.check_lifetimes().is_ok(),
            is_as_written,
            "{typed}"
        );
    }
}

#[test]
fn refusals_name_the_part_at_fault() {
    for (typed, what) in [
        ("fn f(a: &Point) -> u8", "the type `Point` is not supported"),
        (
            "fn f(a: Pair<u8, u8>) -> u8",
            "the type `Pair<u8, u8>` is not supported",
        ),
        (
            "fn f(a: &mut [u8]) -> u8",
            "the type `&mut [u8]` is not supported",
        ),
        (
            "fn f() -> Option<Option<u8>>",
            "the type `Option<Option<u8>>` is not supported",
        ),
        ("fn f(a: u8) u8", "`fn f(a: u8) u8` is not a signature"),
        ("fn f(type: u8) -> u8", "`type` cannot be used as a name"),
        ("fn (a: u8) -> u8", "`` cannot be used as a name"),
        ("fn f(a: u8, a: u8) -> u8", "two parameters are called `a`"),
    ] {
        assert_eq!(typed.parse::<Signature>().unwrap_err().what, what);
    }
}

#[test]
fn a_signature_keeps_its_lifetimes_paths_and_muts() {
    for written in [
        "fn f(a: u8)",
        "fn f(a: u8) -> ()",
        "fn f(mut a: Vec<u8>, mutable: &'static str) -> (u8,)",
        "fn f<'a>(a: &'a str, b: &str) -> &'a str",
        "fn f<'a, 'b: 'a + 'static>(a: &'a [&'b str]) -> Option<&'b str>",
        "fn f<'a>(a: &'a [&'a str]) -> &str",
        "fn f(a: &'_ str) -> Result<&str, &'static str>",
        "fn f(a: &std::collections::HashMap<(i8, i8), [f32; 2]>) -> ::std::vec::Vec<()>",
    ] {
        let signature: Signature = written.parse().unwrap();
        assert_eq!(signature.to_string(), written);
        assert!(signature.check_lifetimes().is_ok(), "{written}");
    }
    let untidy = "pub fn f < 'a , >( mut  a :&'a[ ( u8,u8, );2 ] )->HashMap< u8,( u8 , ), > {";
    assert_eq!(
        untidy.parse::<Signature>().unwrap().to_string(),
        "fn f<'a>(mut a: &'a [(u8, u8); 2]) -> HashMap<u8, (u8,)>"
    );
}

#[test]
fn what_rustc_or_a_worker_could_not_take_is_refused() {
    for (typed, what) in [
        ("fn f(a: &'a str) -> u8", "`'a` is not declared"),
        ("fn f<'a: 'b>(a: &'a str)", "`'b` is not declared"),
        ("fn f<'a, 'a>()", "two lifetimes"),
        ("fn f(a: &str, b: &str) -> (&str, u8)", "missing lifetime"),
        (
            "fn f<'a>(a: &'a str, b: &'a str) -> &str",
            "missing lifetime",
        ),
        ("fn f<T>(a: T)", "cannot have type parameters"),
        (
            "fn f(a: impl Fn(u8) -> u8, b: u8)",
            "`impl Fn(u8) -> u8` is not",
        ),
        ("fn f(a: HashMap<f64, u8>)", "`f64` cannot be a map's key"),
        ("fn f(a: BTreeSet<(u8, f32)>)", "`(u8, f32)` cannot be"),
        ("fn f(a: HashSet<HashSet<u8>>)", "`HashSet<u8>` cannot be"),
        ("fn f(a: my::HashSet<u8>)", "is not supported"),
        ("fn f(a: Option<&Option<u8>>)", "is not supported"),
        ("fn f() -> Result<u8>", "is not supported"),
        ("fn f(a: [u8; N])", "is not a number"),
        ("fn f(a: [[u8; 300]; 300])", "more than 65536 items"),
        ("fn f(a: (u8))", "is not a tuple"),
    ] {
        let problem = typed.parse::<Signature>().unwrap_err();
        assert!(problem.what.contains(what), "{typed}: {problem}");
    }
    let problem = "fn f(a: Point)".parse::<Signature>().unwrap_err();
    assert!(problem.to_string().ends_with("a group of `tests`"));
}
