//! A start in a closed room, where a queue BFS from the start soon runs out of squares.
//!
//! Each row tries many rooms, boards and targets, and reports the one with the worst ratio.

use crate::baselines::NO_WAY;
use crate::course::Course;
use crate::timing::{Target, is_selected, race};
use fastrand::Rng;
use knight_distance::search::{self, Blockers, Searcher};
use knight_distance::{Piece, Point};
use std::hint::black_box;
use std::iter::repeat_with;
use std::time::{Duration, Instant};

const SIDES: [u32; 4] = [100, 300, 1000, 3000];
/// The worst room is one that just outlasts a probe, so the sides lie close together.
const ROOMS: [u32; 34] = [
    8, 9, 10, 11, 13, 14, 16, 18, 20, 22, 25, 28, 31, 35, 39, 44, 49, 55, 62, 69, 77, 86, 97, 108,
    121, 136, 152, 171, 191, 214, 240, 301, 337, 400,
];
/// None of the pieces can jump a wall this thick.
const WALL: u32 = 3;
const QUERIES: [(&str, Query); 3] = [
    ("distance", |searcher, map, piece, (from, to)| {
        searcher.distance(map, piece, from, to).unwrap().unwrap_or(NO_WAY)
    }),
    ("path", |searcher, map, piece, (from, to)| {
        searcher.path(map, piece, from, to).unwrap().map_or(NO_WAY, |path| path.remaining() - 1)
    }),
    ("next_move", |searcher, map, piece, (from, to)| {
        searcher.next_move(map, piece, from, to).unwrap().map_or(NO_WAY, |next| next.x)
    }),
];

type Query = fn(&mut Searcher<Vec<u64>>, &Blockers<Vec<u64>>, Piece<'_>, (Point, Point)) -> u32;

/// A square room on a square board, of which `percent` is blocked at random.
#[derive(Clone, Copy)]
struct Site {
    side: u32,
    room: u32,
    percent: u32,
}

impl Site {
    fn all() -> impl Iterator<Item = Self> {
        // The largest board takes long to lay out, and gets only every third room.
        let rooms = |side| ROOMS.into_iter().step_by(if side > 1000 { 3 } else { 1 });
        let sizes =
            SIDES.into_iter().flat_map(move |side| rooms(side).map(move |room| (side, room)));
        sizes
            .filter(|&(side, room)| room <= side * 3 / 4)
            .flat_map(|(side, room)| [0, 20].map(|percent| Self { side, room, percent }))
    }

    /// The targets are just behind the wall, halfway across the board, and on its far sides.
    fn course(self) -> Course {
        let Self { side, room, percent } = self;
        let (low, last) = (side / 10, side - 3);
        let (middle, near) = (low + room / 2, low + room + WALL + 2);
        let from = Point::new(middle, middle);
        let halfway = (near + last) / 2;
        let targets =
            [(near, middle), (halfway, near), (last, middle), (middle, last), (last, last)];
        let is_within = |at: Point, margin: u32| {
            at.x.min(at.y) >= low - margin && at.x.max(at.y) < low + room + margin
        };
        let is_by_an_end = |at: Point| {
            let is_beside = |(x, y): (u32, u32)| at.x.abs_diff(x).max(at.y.abs_diff(y)) <= 1;
            is_beside((middle, middle)) || targets.into_iter().any(is_beside)
        };
        let mut random = Rng::with_seed(1);
        let mut course = Course::new(side, side, 0, |at| {
            (is_within(at, WALL) && !is_within(at, 0))
                || (random.u32(..100) < percent && !is_by_an_end(at))
        });
        course.pairs = targets.map(|to| (from, to.into())).to_vec();
        course
    }
}

pub fn run() {
    race_worst::<8, false>("knight", Piece::KNIGHT);
    race_worst::<8, true>("horse", Piece::HORSE);
    race_worst::<8, false>("zebra", Piece::ZEBRA);
    race_worst::<8, false>("king", Piece::KING);
    race_worst::<4, false>("wazir", Piece::WAZIR);
}

fn race_worst<const JUMPS: usize, const HAS_LEGS: bool>(piece_name: &str, piece: Piece<'_>) {
    let name = format!("closed room, {piece_name}");
    if !is_selected(&name) {
        return;
    }
    let piece = black_box(piece);
    let prepare = |site: Site| {
        let course = site.course();
        let searcher = Searcher::new(vec![0; search::path_scratch_len(course.board, piece)]);
        (course.ours().0, searcher, course.queue::<JUMPS, HAS_LEGS>(piece), course.pairs)
    };
    let mut worst = [(0.0, None); QUERIES.len()];
    for site in Site::all() {
        let (map, mut searcher, mut queue, pairs) = prepare(site);
        for pair in pairs {
            for ((_, query), worst) in QUERIES.iter().zip(&mut worst) {
                let ratio = || {
                    quick_time(|| query(&mut searcher, &map, piece, pair))
                        / quick_time(|| queue.distance(pair.0, pair.1))
                };
                // A new worst case must hold three times, so that noise does not choose it.
                let ratios = repeat_with(ratio)
                    .take(3)
                    .map(|ratio| Some(ratio).filter(|&ratio| ratio > worst.0));
                if let Some(ratios) = ratios.collect::<Option<Vec<f64>>>() {
                    *worst = (ratios.into_iter().fold(f64::MAX, f64::min), Some((site, pair)));
                }
            }
        }
    }
    for ((query_name, query), (_, case)) in QUERIES.into_iter().zip(worst) {
        let (site @ Site { side, room, percent }, pair @ (from, to)) = case.unwrap();
        let (map, mut searcher, mut queue, _) = prepare(site);
        let name =
            format!("{name}, `{query_name}`: {room}² on {side}², {percent}%, {from} to {to}");
        race(
            &[pair; 4],
            (&name, |pair| query(&mut searcher, &map, piece, pair)),
            ("queue BFS", |(from, to)| queue.distance(from, to)),
            Target::AtMost(30.0),
        );
    }
}

/// The seconds of the fastest call in 0.2 ms, which is enough to find the worst case.
fn quick_time(mut answer: impl FnMut() -> u32) -> f64 {
    let (start, mut fastest) = (Instant::now(), Duration::MAX);
    while start.elapsed() < Duration::from_micros(200) {
        let call = Instant::now();
        black_box(answer());
        fastest = fastest.min(call.elapsed());
    }
    fastest.as_secs_f64()
}
