//! The generators. Each checks every answer of its own functions, so a wrong one shows as an error.
#![no_main]

mod world;

use knight_distance::Point;
use knight_distance::codegen::{Error, Generator, Language, LevelSet, Optimize};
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

        let mut levels = LevelSet::new(language, "piece", piece).unwrap();
        for _ in 0..=bytes.below(3) {
            with_world(bytes, 600, |world, walls, _, bytes| {
                let mut square = || Point::new(bytes.below(world.width), bytes.below(world.height));
                let added = levels.add(walls, square(), square());
                assert!(matches!(added, Ok(()) | Err(Error::BadLevel { .. })));
            });
        }
        assert!(matches!(levels.generate(), Ok(_) | Err(Error::NoLevels)));
    });
});
