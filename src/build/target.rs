//! Which forms of the searches suit the target and the profile. Every form finds the same distances.

/// The names that the library's `cfg` attributes test. `Cargo.toml` declares them.
const FORMS: [&str; 3] = ["optimised", "vectors", "favour_speed"];

/// The operating systems of microcontrollers, and `none` for bare metal.
const FIRMWARE_SYSTEMS: [&str; 3] = ["none", "espidf", "nuttx"];
/// Stable Rust hides `altivec` from a build script, and `neon` on 32-bit ARM.
const VECTOR_FEATURES: [&str; 6] = ["sse2", "neon", "simd128", "altivec", "vector", "lsx"];

/// What Cargo says about the build of the library.
pub struct Target<'a> {
    pub system: &'a str,
    /// The processor's features, with commas between them.
    pub features: &'a str,
    pub opt_level: &'a str,
    /// Whether `--cfg knight_distance_firmware` asks for the code of a microcontroller, as tests do.
    pub acts_as_firmware: bool,
}

impl Target<'_> {
    /// Those of [`FORMS`] that hold.
    pub fn forms(&self) -> impl Iterator<Item = &'static str> {
        let holding = [self.is_optimised(), self.has_vectors(), self.favours_speed()];
        FORMS.into_iter().zip(holding).filter_map(|(form, holds)| holds.then_some(form))
    }

    /// Forced inlining pays only if the copies are then simplified. At opt-level 0 they are not.
    fn is_optimised(&self) -> bool {
        self.opt_level != "0"
    }

    /// Whether a `SmallBoard` moves all of its rows at once. That needs vector registers, and
    /// opt-level 3. Below that the compiler does not use them for this code, which is then slower.
    fn has_vectors(&self) -> bool {
        let has_registers = self.features.split(',').any(|name| VECTOR_FEATURES.contains(&name));
        has_registers && self.opt_level == "3" && !self.acts_as_firmware
    }

    /// Whether to spend flash and stack on shortcuts, which a microcontroller cannot spare.
    fn favours_speed(&self) -> bool {
        !FIRMWARE_SYSTEMS.contains(&self.system) && !self.acts_as_firmware
    }
}

#[test]
fn the_processor_chooses_vectors_and_the_system_chooses_shortcuts() {
    for (system, features, opt_level, expected) in [
        ("linux", "fxsr,sse,sse2", "3", "optimised vectors favour_speed"),
        ("linux", "fxsr,sse,sse2", "2", "optimised favour_speed"),
        ("linux", "fxsr,sse,sse2", "s", "optimised favour_speed"),
        ("linux", "fxsr,sse,sse2", "0", "favour_speed"),
        ("unknown", "bulk-memory", "3", "optimised favour_speed"),
        ("unknown", "bulk-memory,simd128", "3", "optimised vectors favour_speed"),
        ("none", "neon", "3", "optimised vectors"),
        ("none", "", "z", "optimised"),
        ("espidf", "c,m", "3", "optimised"),
        ("nuttx", "", "0", ""),
    ] {
        let target = Target { system, features, opt_level, acts_as_firmware: false };
        assert_eq!(Vec::from_iter(target.forms()).join(" "), expected, "{system} {features}");
    }
    let test = Target { system: "linux", features: "sse2", opt_level: "3", acts_as_firmware: true };
    assert!(test.forms().eq(["optimised"]));
}
