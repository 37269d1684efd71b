# Written by `cargo xtask generate` from crates/answer-key. Do not edit.
sweep: "03-sweep"
sweep_digest: "ee31de40a5a329452bf80d2eb0eadab62517a0ef61ca17d95b432c05d73788fd"
proves: "right on every list of up to 3 values next to the limit"
mistakes:
  - id: "equal-counts"
    hint: "Is a number above itself?"
    fingerprint: "3d40eebfd1d56a4c54c96dc074d47e85a10a3abec11ae60c2f8843d8454739fe"
  - id: "last-not-first"
    hint: "Which end do you start from?"
    fingerprint: "3dd040f81b651dbfbecbb5275bf5b094b6f963fe2ca45cc36ec5a99febeb0b9b"
  - id: "always-one"
    hint: "What if no number is above the limit?"
    fingerprint: "4a6349c85c38db6f7ff6bf573502033a21ed49f1418371dfdc64a04fec6100e7"
