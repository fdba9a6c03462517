//! Reads `--piece`, `--jumps` and `--capture`.

use crate::arguments::Arguments;
use crate::failure::{Failure, Outcome};
use crate::items::{Items, Value};
use crate::notation::Origin;
use knight_distance::{Jump, Piece};
use std::collections::BTreeSet;

const LEAPERS: [(&str, (u32, u32)); 5] = [
    ("knight", (1, 2)),
    ("camel", (1, 3)),
    ("zebra", (2, 3)),
    ("giraffe", (1, 4)),
    ("wazir", (0, 1)),
];
const LISTED: [(&str, Piece<'static>); 2] =
    [("king", Piece::KING), ("shogi-knight", Piece::SHOGI_KNIGHT)];
/// A compound is a plain list of jumps, so these cannot join one.
const WITH_LEGS: [(&str, Piece<'static>); 2] =
    [("horse", Piece::HORSE), ("elephant", Piece::ELEPHANT)];
const PIECE: &str = "horse, elephant, or one or more of these joined by +: knight, camel, zebra, \
                     giraffe, wazir, king, shogi-knight, or M,N other than 0,0";
const JUMPS: &str = "jumps such as \"1,2 -1,2\", none of them 0,0, each with any legs after colons";

/// The piece that the options ask for. A run has only one, so its lists are never freed.
pub struct ChosenPiece {
    pub piece: Piece<'static>,
    /// Its `(m, n)`, with `m <= n`, if it is a single leaper, however that was written.
    pub leaper: Option<(u32, u32)>,
    /// The options that ask for it, rebuilt from what was understood.
    pub options: String,
}

impl ChosenPiece {
    /// `origin` tells in which order `--jumps` has its numbers.
    pub fn take(arguments: &mut Arguments, origin: Origin) -> Outcome<Self> {
        let named = arguments.take_parsed("--piece", PIECE, Self::named)?;
        let listed = arguments.take_parsed("--jumps", JUMPS, |text| Self::listed(text, origin))?;
        if named.is_some() && listed.is_some() {
            return Err(Failure::usage("--piece and --jumps both give the piece: use only one"));
        }
        let mut chosen =
            named.or(listed).unwrap_or_else(|| Self::leaper((1, 2), "--piece knight".into()));
        if arguments.take_flag("--capture") {
            chosen.piece = chosen.piece.capturing();
            chosen.options += " --capture";
        }
        Ok(chosen)
    }

    /// The same moves, as a leaper if they are one's. That is searched faster than a list.
    pub fn for_search(&self) -> Piece<'static> {
        let piece = self.leaper.map_or(self.piece, |(m, n)| Piece::leaper(m, n));
        if self.piece.captures() { piece.capturing() } else { piece }
    }

    /// Whether the piece moves the same way on an empty board when `change` is made to each jump.
    pub fn is_unchanged_by(&self, change: fn(Jump) -> Jump) -> bool {
        let jumps: BTreeSet<Jump> = self.piece.jumps().iter().copied().collect();
        // A leg between the two ends of its jump is always on the board.
        let is_between = |leg: i32, end: i32| (end.min(0)..=end.max(0)).contains(&leg);
        self.piece.jumps().iter().enumerate().all(|(index, &jump)| {
            let mut legs = self.piece.legs(index).iter();
            jumps.contains(&change(jump))
                && legs.all(|leg| is_between(leg.dx, jump.dx) && is_between(leg.dy, jump.dy))
        })
    }

    fn leaper((m, n): (u32, u32), options: String) -> Self {
        Self { piece: Piece::leaper(m, n), leaper: Some((m.min(n), m.max(n))), options }
    }

    /// A piece with no legs. Its jumps keep their order, which decides among equally good hints.
    fn from_jumps(jumps: Vec<Jump>, options: String) -> Self {
        let sides = jumps.first().map(|jump| (jump.dx.unsigned_abs(), jump.dy.unsigned_abs()));
        // `Piece::leaper` shortens jumps to `i32::MAX`, so a jump of that length may really be longer.
        let is_exactly_leaper = |&(m, n): &(u32, u32)| {
            m.max(n) < i32::MAX as u32
                && BTreeSet::from_iter(&jumps) == BTreeSet::from_iter(Piece::leaper(m, n).jumps())
        };
        let leaper = sides.filter(is_exactly_leaper).map(|(m, n)| (m.min(n), m.max(n)));
        Self { piece: Piece::from_jumps(jumps.leak()), leaper, options }
    }

    fn named(text: &str) -> Option<Self> {
        let text = text.to_ascii_lowercase();
        if let Some((name, piece)) = WITH_LEGS.into_iter().find(|named| named.0 == text) {
            return Some(Self { piece, leaper: None, options: format!("--piece {name}") });
        }
        let parts: Vec<Self> =
            text.split('+').map(|part| Self::part(part.trim())).collect::<Option<_>>()?;
        let names: Vec<&str> = parts.iter().map(|part| part.options.as_str()).collect();
        let options = format!("--piece {}", names.join("+"));
        Some(match &parts[..] {
            [only] => Self { options, ..*only },
            _ => Self::from_jumps(
                parts.iter().flat_map(|part| part.piece.jumps()).copied().collect(),
                options,
            ),
        })
    }

    /// One part of a compound, with only its name as its options.
    fn part(text: &str) -> Option<Self> {
        if let Some((name, piece)) = LISTED.into_iter().find(|named| named.0 == text) {
            return Some(Self { piece, leaper: None, options: name.into() });
        }
        if let Some((name, sides)) = LEAPERS.into_iter().find(|named| named.0 == text) {
            return Some(Self::leaper(sides, name.into()));
        }
        let Value::Numbers(m, n) =
            Items::only(text).filter(|&value| value != Value::Numbers(0, 0))?
        else {
            return None;
        };
        Some(Self::leaper((m.try_into().ok()?, n.try_into().ok()?), format!("{m},{n}")))
    }

    fn listed(text: &str, origin: Origin) -> Option<Self> {
        let mut jumps = Vec::new();
        let mut legs: Vec<Vec<Jump>> = Vec::new();
        let mut written = String::new();
        for item in Items::new(text) {
            let Value::Numbers(first, second) =
                item.value.filter(|&value| value != Value::Numbers(0, 0))?
            else {
                return None;
            };
            let (dx, dy) = origin.x_and_y(first, second);
            let offset = Jump::new(dx.try_into().ok()?, dy.try_into().ok()?);
            // A dash here would be a minus sign that has come loose from its number.
            let follows_colon = (!item.gap.contains(&b'-')).then_some(item.gap.contains(&b':'))?;
            if follows_colon {
                legs.last_mut()?.push(offset);
            } else {
                jumps.push(offset);
                legs.push(Vec::new());
            }
            written += &format!("{}{first},{second}", if follows_colon { ':' } else { ' ' });
        }
        let options = format!("--jumps \"{}\"", written.get(1..)?);
        if legs.iter().all(Vec::is_empty) {
            return Some(Self::from_jumps(jumps, options));
        }
        let legs: Vec<&[Jump]> = legs.into_iter().map(|legs| &*legs.leak()).collect();
        Some(Self {
            piece: Piece::with_legs(jumps.leak(), legs.leak()).ok()?,
            leaper: None,
            options,
        })
    }
}
