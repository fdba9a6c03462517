//! No answer shows how much work went into it, so these tests count all the steps of a query: those
//! of the walk, of each BFS and of clearing. Each fails if its shortcut is switched off.

use crate::search::work::STEPS;
use crate::search::{Blockers, PathCount, Searcher, blockers_len, path_scratch_len};
use crate::shared::{Board, Point};
use crate::{Jump, Piece};

type Pair = ((u32, u32), (u32, u32));

/// A map, and a searcher whose first query, which clears all of its scratch, is over.
struct Course {
    map: Blockers<Vec<u64>>,
    searcher: Searcher<Vec<u64>>,
}

impl Course {
    fn new(width: u32, height: u32, is_wall: impl Fn(u32, u32) -> bool) -> Self {
        let board = Board::new(width, height).unwrap();
        let mut map = Blockers::from_words(board, vec![0; blockers_len(board)]).unwrap();
        for (x, y) in (0..width * height).map(|square| (square % width, square / width)) {
            map.set_blocked(Point::new(x, y), is_wall(x, y)).unwrap();
        }
        let mut searcher = Searcher::new(vec![0; path_scratch_len(board, Piece::KNIGHT)]);
        searcher.for_each_within(&map, Piece::KNIGHT, Point::new(0, 0), 0, |_, _| {}).unwrap();
        Self { map, searcher }
    }

    /// Checks the distance, and that it takes at most `most_steps`.
    #[track_caller]
    fn ask(&mut self, piece: Piece<'_>, (from, to): Pair, moves: Option<u32>, most_steps: usize) {
        STEPS.set(0);
        let found = self.searcher.distance(&self.map, piece, from.into(), to.into());
        assert_eq!(found, Ok(moves));
        assert!(STEPS.get() <= most_steps, "{} steps", STEPS.get());
    }
}

/// About a fifth of the squares, with no pattern.
fn is_scattered_wall(x: u32, y: u32) -> bool {
    fastrand::Rng::with_seed(u64::from(y << 16 | x)).u32(..5) == 0
}

#[test]
fn open_ground_takes_a_step_for_each_move() {
    for (piece, moves) in
        [(Piece::KNIGHT, 198), (Piece::HORSE, 198), (Piece::CAMEL, 132), (Piece::KING, 396)]
    {
        let pair = ((0, 200), (396, 200));
        Course::new(400, 400, |_, _| false).ask(piece, pair, Some(moves), moves as usize + 5);
    }
}

#[test]
fn the_walk_backs_out_of_dead_ends() {
    let mut course = Course::new(400, 400, |x, y| is_scattered_wall(x, y) && (x, y) != (300, 260));
    course.ask(Piece::KNIGHT, ((10, 200), (300, 260)), Some(146), 160);
}

#[test]
fn a_detour_is_searched_for_in_a_narrow_band() {
    let pair = ((100, 100), (300, 200));
    let listed = Piece::from_jumps(Piece::KNIGHT.jumps());
    let mut one_wall = Course::new(400, 400, |x, y| (x, y) == (200, 150));
    let mut long_wall = Course::new(400, 400, |x, y| x / 2 == 100 && y.abs_diff(150) < 20);
    for (piece, landings_a_span) in [(Piece::KNIGHT, 4), (listed, 8)] {
        one_wall.ask(piece, pair, Some(102), 1400 * landings_a_span);
        long_wall.ask(piece, pair, Some(108), 7500 * landings_a_span);
    }
}

#[test]
fn a_bfs_of_the_whole_board_makes_a_leapers_jumps_in_pairs() {
    let mut course = Course::new(400, 400, |x, y| x / 2 == 100 && y < 390);
    course.ask(Piece::KNIGHT, ((190, 10), (210, 10)), Some(382), 190_000);
}

#[test]
fn a_pocket_at_either_end_spares_the_rest_of_the_board() {
    let is_wall = |x: u32, y: u32| (10..12).contains(&x.abs_diff(50).max(y.abs_diff(50)));
    let mut course = Course::new(1000, 1000, is_wall);
    let inside = (50, 50);
    course.ask(Piece::KNIGHT, (inside, (900, 900)), None, 1700);
    course.ask(Piece::KNIGHT, ((900, 900), inside), None, 13_000);
    course.ask(Piece::KNIGHT, (inside, (70, 50)), None, 4000);

    // A small pocket round the target does not wait for a probe from the start.
    let is_wall = |x: u32, y: u32| (5..7).contains(&x.abs_diff(50).max(y.abs_diff(50)));
    Course::new(1000, 1000, is_wall).ask(Piece::KNIGHT, ((70, 50), inside), None, 1000);
}

#[test]
fn a_start_in_a_closed_room_takes_steps_in_proportion_to_the_room() {
    for radius in [4, 7, 12, 20, 35, 60, 100] {
        let ring = radius..radius + 2;
        let mut course =
            Course::new(600, 600, |x, y| ring.contains(&x.abs_diff(150).max(y.abs_diff(150))));
        let squares = (2 * radius as usize - 1).pow(2);
        for target in [(155 + radius, 150), (590, 150), (590, 590)] {
            for (piece, steps) in [(Piece::KNIGHT, 25), (Piece::HORSE, 50), (Piece::KING, 50)] {
                course.ask(piece, ((150, 150), target), None, steps * squares);
            }
        }
    }
}

#[test]
fn a_start_that_is_hemmed_in_costs_next_to_nothing_on_any_shape() {
    for (width, height) in [(7, 100_000), (100_000, 7), (4, 50_000), (900, 900)] {
        let mut course = Course::new(width, height, |x, y| [(1, 2), (2, 1)].contains(&(x, y)));
        for piece in [Piece::KNIGHT, Piece::HORSE, Piece::SHOGI_KNIGHT] {
            for target in [(2, 0), (3, 3), (0, 4), (width - 1, height - 2)] {
                course.ask(piece, ((0, 0), target), None, 15);
            }
        }
    }
}

#[test]
fn a_target_that_an_empty_board_rules_out_needs_no_search() {
    let mut course = Course::new(400, 400, |_, _| false);
    let diagonals = [Jump::new(1, 1), Jump::new(-1, 1), Jump::new(0, -2)];
    for piece in [Piece::CAMEL, Piece::leaper(0, 3), Piece::from_jumps(&diagonals)] {
        course.ask(piece, ((0, 0), (200, 101)), None, 0);
    }
    let right_or_up = [Jump::new(1, 0), Jump::new(0, 1)];
    for piece in [Piece::from_jumps(&right_or_up), Piece::SHOGI_KNIGHT] {
        for target in [(199, 199), (199, 201), (202, 198), (10, 390)] {
            course.ask(piece, ((200, 200), target), None, 0);
        }
    }
}

#[test]
fn a_one_way_piece_stops_where_it_has_passed_its_target() {
    let mut course = Course::new(1000, 1000, |x, y| (x, y) == (501, 500));
    let right_or_up = Piece::from_jumps(&const { [Jump::new(1, 0), Jump::new(0, 1)] });
    course.ask(right_or_up, ((500, 500), (502, 500)), None, 6);
    course.ask(Piece::SHOGI_KNIGHT, ((500, 500), (500, 502)), None, 6);
    course.ask(Piece::SHOGI_KNIGHT, ((500, 500), (501, 507)), None, 6);
}

#[test]
fn a_small_board_is_handed_to_its_own_search() {
    let mut course = Course::new(16, 16, |_, _| false);
    course.ask(Piece::HORSE, ((0, 0), (15, 15)), Some(10), 0);
}

#[test]
fn a_short_query_clears_only_what_the_last_one_touched() {
    let mut course = Course::new(1000, 1000, |_, _| false);
    course.ask(Piece::KNIGHT, ((9, 9), (12, 12)), Some(2), 5);
    // The second query has to clear what the first one left.
    course.ask(Piece::KNIGHT, ((9, 9), (12, 12)), Some(2), 5);
}

#[test]
fn the_search_for_the_nearest_target_stops_at_it() {
    let Course { map, mut searcher } = Course::new(400, 400, |x, y| (x, y) == (9, 9));
    let [from, near, middle, far, wall] = [0, 3, 30, 399, 9].map(|at| Point::new(at, at));
    // The window around the start counts no steps.
    for (targets, expected, most_steps) in [
        (&[far, near][..], Some((near, 2)), 0),
        (&[far, middle], Some((middle, 20)), 2000),
        (&[wall], None, 0),
        (&[], None, 0),
    ] {
        STEPS.set(0);
        assert_eq!(searcher.nearest(&map, Piece::KNIGHT, from, targets), Ok(expected));
        assert!(STEPS.get() <= most_steps, "{} steps", STEPS.get());
    }
}

#[test]
fn a_count_with_no_path_takes_the_steps_of_a_distance() {
    let is_wall = |x: u32, y: u32| (30..32).contains(&x.abs_diff(50).max(y.abs_diff(50)));
    let Course { map, mut searcher } = Course::new(200, 200, is_wall);
    let (inside, outside) = (Point::new(50, 50), Point::new(150, 150));
    STEPS.set(0);
    assert_eq!(searcher.distance(&map, Piece::KNIGHT, inside, outside), Ok(None));
    let for_distance = STEPS.replace(0);
    let count = searcher.count_paths(&map, Piece::KNIGHT, inside, outside, &mut vec![0; 200 * 200]);
    assert_eq!(count, Ok(PathCount::Exactly(0)));
    assert!(STEPS.get() <= for_distance + 100, "{} and {for_distance} steps", STEPS.get());
}

#[test]
fn a_kings_steps_into_one_row_share_a_landing() {
    let Course { map, mut searcher } = Course::new(100, 100, |_, y| y != 50);
    STEPS.set(0);
    let (from, to) = (Point::new(0, 50), Point::new(99, 50));
    assert_eq!(searcher.nearest(&map, Piece::KING, from, &[to]), Ok(Some((to, 99))));
    assert!(STEPS.get() <= 3 * 100, "{} steps", STEPS.get());
}

#[test]
fn steps_along_a_winding_lane_take_little_more_than_one_pass() {
    let mut course = Course::new(101, 101, |x, y| x % 2 == 1 && y != [100, 0][x as usize / 2 % 2]);
    let (pair, one_pass) = (((0, 0), (100, 100)), 3 * 5200);
    course.ask(Piece::WAZIR, pair, Some(5200), one_pass * 11 / 10);
    course.ask(Piece::KING, pair, Some(5100), one_pass * 14 / 10);
}

#[test]
fn a_probe_counts_no_span_that_is_all_walls() {
    let is_wall = |x: u32, y: u32| (2..4).contains(&x.abs_diff(50).max(y.abs_diff(50)));
    Course::new(300, 300, is_wall).ask(Piece::KNIGHT, ((49, 49), (60, 90)), None, 100);
}

#[test]
fn counting_paths_is_linear_in_the_jumps() {
    let Course { map, mut searcher } = Course::new(60, 60, |_, _| false);
    let mut steps_for = |copies: usize| {
        let jumps = Piece::KNIGHT.jumps().repeat(copies);
        let counts = &mut [0; 3600];
        STEPS.set(0);
        let piece = Piece::from_jumps(&jumps);
        let far = Point::new(50, 59);
        (searcher.count_paths(&map, piece, Point::new(0, 0), far, counts), STEPS.get())
    };
    let (count, few) = steps_for(5);
    let (same_count, many) = steps_for(50);
    assert!(count == same_count && (5 * few..=11 * few).contains(&many), "{few} and {many} steps");
}
