# Written by `cargo xtask generate` from crates/answer-key. Do not edit.
cases_digest: "f2606d5deeaaeaf18a0277ed13128034a625405f91400d7d095d8fd87e23130c"
mistakes:
  - id: "zero-has-none"
    hint: "Zero has a digit too."
    fingerprint: "5c84cf6b9bf404536d8a556ff15c898f1cbef90239fbe5bb9a4adc71e0e38896"
