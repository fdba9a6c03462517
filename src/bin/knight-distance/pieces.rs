//! Reads `--piece` and `--jumps`.

use super::arguments::Arguments;
use super::failure::{Failure, Outcome};
use super::notation::pair;
use knight_distance::search::{Jump, Piece};
use std::collections::BTreeSet;

const NAMED: [(&str, Piece<'static>); 5] = [
    ("knight", Piece::KNIGHT),
    ("camel", Piece::CAMEL),
    ("zebra", Piece::ZEBRA),
    ("giraffe", Piece::GIRAFFE),
    ("shogi-knight", Piece::SHOGI_KNIGHT),
];
const PIECE: &str = "knight, camel, zebra, giraffe, shogi-knight, M,N other than 0,0, \
                     several of those joined by +, or horse alone";
const JUMPS: &str = "jumps such as \"1,2 -1,2\", none of them 0,0";

/// A piece that owns its jumps.
pub struct Mover {
    /// Sorted, with no repeats.
    jumps: Vec<Jump>,
    is_horse: bool,
    /// The option that asks for this piece, rebuilt from what was understood.
    pub option: String,
}

impl Mover {
    pub fn take(arguments: &mut Arguments) -> Outcome<Self> {
        let named = arguments.take_parsed("--piece", PIECE, Self::named)?;
        let listed = arguments.take_parsed("--jumps", JUMPS, Self::listed)?;
        if named.is_some() && listed.is_some() {
            return Err(Failure::usage("--jumps stands in place of --piece: give only one"));
        }
        let knight = || Self::new(Piece::KNIGHT.jumps(), "--piece knight".into());
        Ok(named.or(listed).unwrap_or_else(knight))
    }

    fn new(jumps: &[Jump], option: String) -> Self {
        Self { jumps: sorted(jumps), is_horse: false, option }
    }

    fn named(text: &str) -> Option<Self> {
        let text = text.to_ascii_lowercase();
        if text == "horse" {
            return Some(Self {
                is_horse: true,
                ..Self::new(Piece::HORSE.jumps(), "--piece horse".into())
            });
        }
        let (mut jumps, mut names) = (Vec::new(), Vec::new());
        for part in text.split('+').map(str::trim) {
            let (name, piece) = match NAMED.into_iter().find(|named| named.0 == part) {
                Some((name, piece)) => (name.to_owned(), piece),
                None => {
                    let (m, n) = pair(part).filter(|&sides| sides != (0, 0))?;
                    (format!("{m},{n}"), Piece::leaper(m, n))
                }
            };
            jumps.extend_from_slice(piece.jumps());
            names.push(name);
        }
        Some(Self::new(&jumps, format!("--piece {}", names.join("+"))))
    }

    fn listed(text: &str) -> Option<Self> {
        let jump =
            |word| pair(word).filter(|&jump| jump != (0, 0)).map(|(dx, dy)| Jump::new(dx, dy));
        let jumps: Vec<Jump> = text.split_whitespace().map(jump).collect::<Option<_>>()?;
        let words: Vec<String> =
            jumps.iter().map(|jump| format!("{},{}", jump.dx, jump.dy)).collect();
        (!jumps.is_empty()).then(|| Self::new(&jumps, format!("--jumps \"{}\"", words.join(" "))))
    }

    /// The library's piece. A leaper is passed as one however it was written, which is faster.
    pub fn piece(&self) -> Piece<'_> {
        if self.is_horse {
            return Piece::HORSE;
        }
        let leaper = |jump: &Jump| Piece::leaper(jump.dx.unsigned_abs(), jump.dy.unsigned_abs());
        let same =
            self.jumps.first().map(leaper).filter(|leaper| sorted(leaper.jumps()) == self.jumps);
        same.unwrap_or(Piece::from_jumps(&self.jumps))
    }

    pub fn is_knight(&self) -> bool {
        !self.is_horse && self.jumps == sorted(Piece::KNIGHT.jumps())
    }

    /// Whether `image` of each jump is a jump too.
    pub fn is_symmetric(&self, image: impl Fn(Jump) -> Jump) -> bool {
        self.jumps.iter().all(|&jump| self.jumps.binary_search(&image(jump)).is_ok())
    }
}

fn sorted(jumps: &[Jump]) -> Vec<Jump> {
    jumps.iter().copied().collect::<BTreeSet<_>>().into_iter().collect()
}
