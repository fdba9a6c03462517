//! The table generator. It checks every pair of its own lookup, so a wrong one shows as an error.
#![no_main]

mod world;

use knight_distance::codegen::{Generator, Language, Optimize};
use world::{Bytes, with_world};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let bytes = &mut Bytes(data.iter());
    let language = if bytes.below(2) == 0 { Language::C } else { Language::Rust };
    let optimize = if bytes.below(8) == 7 { Optimize::Speed } else { Optimize::Size };
    with_world(bytes, 140, |_, map, piece, _| {
        Generator::new(language, "piece").unwrap().optimize(optimize).generate(map, piece).unwrap();
    });
});
