//! The table generator. It checks every pair of its own lookup, so a wrong one shows as an error.
#![no_main]

mod world;

use knight_distance::Point;
use knight_distance::codegen::{Generator, Language, Optimize};
use world::{Bytes, with_world};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let bytes = &mut Bytes(data.iter());
    let language = if bytes.below(2) == 0 { Language::C } else { Language::Rust };
    let optimize = if bytes.below(8) == 7 { Optimize::Speed } else { Optimize::Size };
    with_world(bytes, 140, |world, map, piece, bytes| {
        let mut generator = Generator::new(language, "piece").unwrap().optimize(optimize);
        if bytes.below(2) == 0 {
            generator = generator.hints();
        }
        if bytes.below(3) == 1 {
            generator =
                generator.to(Point::new(bytes.below(world.width), bytes.below(world.height)));
        }
        generator.generate(map, piece).unwrap();
    });
});
