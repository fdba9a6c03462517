//! `Searcher` on large boards, against A* and a queue BFS.

use crate::baselines::{NO_WAY, points};
use crate::course::Course;
use crate::timing::{Target, is_selected, race};
use fastrand::Rng;
use knight_distance::{Piece, Point};

const KEEP_UP: Target = Target::AtMost(1.5);

pub fn run() {
    let scattered = Course::scattered(300, 300, 200, 20);
    game_maps(&scattered);
    other_pieces(&scattered);
    short_queries();
    no_path();
    corridors();
    for (side, percent) in [(20, 25), (20, 55), (100, 25), (100, 55)] {
        nearest_coin(side, percent);
    }
    distance_map("knight, 300², 20%", &scattered);
    distance_map("knight, 32², 20%", &Course::scattered(32, 32, 200, 20));
    distance_map(
        "corridor, 300²",
        &Course::new(300, 300, 20, |at| is_corridor_wall(300, at.x, at.y)),
    );
}

fn game_maps(scattered: &Course) {
    // A wall makes most paths much longer than they look, so little of the board can be skipped.
    let is_wall = |point: Point| point.x / 2 == 75 && point.y < 290;
    let walled = Course::new(300, 300, 200, |point| scattered.is_blocked(point) || is_wall(point));
    // An open hall with thick pillars.
    let is_pillar = |Point { x, y }| (x + 1) % 16 < 4 && (y + 1) % 16 < 4;
    // Walls 2 thick, which no knight can jump, with a door in the middle of each.
    let is_room_wall = |Point { x, y }| {
        let is_door = |line: u32| (6..9).contains(&(line % 16));
        (x % 16 >= 14 && !is_door(y)) || (y % 16 >= 14 && !is_door(x))
    };
    // As in the Moving AI mazes, the walls are 1 thick, so a knight can jump them. Each room opens
    // to the room above it or to the one on its right.
    let is_maze_wall = |Point { x, y }| {
        let opens_upward = Rng::with_seed(u64::from(y / 33 * 16 + x / 33)).bool();
        if opens_upward { x % 33 == 32 } else { y % 33 == 32 }
    };
    let maze = Course::new(512, 512, 100, is_maze_wall);
    for (name, course) in [
        ("300², 2%", &Course::scattered(300, 300, 2000, 2)),
        ("300², 20%", scattered),
        ("300², 50%", &Course::scattered(300, 300, 100, 50)),
        ("100², 20%", &Course::scattered(100, 100, 1000, 20)),
        ("32², 20%", &Course::scattered(32, 32, 5000, 20)),
        ("300², 20% and a wall", &walled),
        ("49² hall", &Course::new(49, 49, 5000, is_pillar)),
        ("128² rooms", &Course::new(128, 128, 500, is_room_wall)),
        ("512² maze", &maze),
    ] {
        course.race_best::<1, 2, false>(&format!("knight, {name}"), Piece::KNIGHT, KEEP_UP);
        course.race_best::<1, 2, true>(&format!("horse, {name}"), Piece::HORSE, KEEP_UP);
    }
    let tenth = Target::AtMost(0.1);
    scattered.race_queue::<8, false>("knight, 300², 20%", Piece::KNIGHT, tenth);
    maze.race_queue::<8, false>("knight, 512² maze", Piece::KNIGHT, tenth);
}

fn other_pieces(scattered: &Course) {
    let (open, listed) =
        (Course::scattered(300, 300, 2000, 2), Piece::from_jumps(Piece::KNIGHT.jumps()));
    for (name, course) in [("300², 2%", &open), ("300², 20%", scattered)] {
        course.race_best::<2, 3, false>(&format!("zebra, {name}"), Piece::ZEBRA, KEEP_UP);
        course.race_best::<1, 4, false>(&format!("giraffe, {name}"), Piece::GIRAFFE, KEEP_UP);
        race(
            &course.pairs,
            (&format!("knight as a list, {name}"), course.distance(listed)),
            ("`Piece::KNIGHT`", course.distance(Piece::KNIGHT)),
            Target::None,
        );
    }
    let beat = Target::AtMost(1.0);
    scattered.race_queue::<8, false>("camel, 300², 20%", Piece::CAMEL, beat);
    scattered.race_queue::<2, false>("shogi knight, 300², 20%", Piece::SHOGI_KNIGHT, beat);
}

fn short_queries() {
    let name = "4,000², 20%, offsets up to 8";
    let nearby = |from: Point, _, random: &mut Rng| {
        let [x, y] = [from.x, from.y].map(|line| line.wrapping_add_signed(random.i32(-8..=8)));
        Point::new(x, y)
    };
    if is_selected(name) {
        let course = Course::scattered(4000, 4000, 0, 20).asking(2000, nearby);
        course.race_queue::<8, false>(name, Piece::KNIGHT, Target::AtMost(1.0));
    }
}

fn no_path() {
    let (centre, at_once) = (Point::new(500, 500), Target::AtMost(0.01));
    let is_pocket_wall = |point: Point| {
        (5..=6).contains(&point.x.abs_diff(centre.x).max(point.y.abs_diff(centre.y)))
    };
    let pocket = Course::new(1000, 1000, 0, is_pocket_wall).asking(10, |_, _, _| centre);
    pocket.race_queue::<8, false>(
        "1,000², the target in a pocket of 81 squares",
        Piece::KNIGHT,
        at_once,
    );

    for (name, room) in [("a pocket of 9 squares", 3), ("a closed room of 20×20", 20)] {
        let name = format!("300², the start in {name}");
        let course = Course::with_closed_room(300, room, 100);
        course.race_queue::<8, false>(&name, Piece::KNIGHT, Target::None);
    }

    let other_colour = |from: Point, to: Point, _: &mut Rng| {
        Point::new(to.x ^ (!(from.x ^ from.y ^ to.x ^ to.y) & 1), to.y)
    };
    let scattered = Course::scattered(1000, 1000, 0, 20).asking(10, other_colour);
    scattered.race_queue::<8, false>(
        "1,000², a camel aimed at the other colour",
        Piece::CAMEL,
        at_once,
    );

    let mut strip = Course::new(3, 100_000, 0, |point| point.y / 2 == 49_500);
    for (name, y) in
        [("3×100,000, cut near the far end", 99_999), ("3×100,000, up to the cut", 98_000)]
    {
        strip.pairs = vec![(Point::new(0, 0), Point::new(2, y))];
        strip.race_queue::<8, false>(name, Piece::KNIGHT, Target::AtMost(2.0));
    }
}

/// A corridor 3 wide between walls 2 thick, which no knight can jump, winding from end to end.
fn is_corridor_wall(side: u32, along: u32, across: u32) -> bool {
    let at_gap = if across / 5 % 2 == 0 { along >= side - 3 } else { along < 3 };
    across % 5 >= 3 && !at_gap
}

fn corridors() {
    for (side, pairs) in [(300, 100), (1000, 20)] {
        let rows = Course::new(side, side, pairs, |at| is_corridor_wall(side, at.x, at.y));
        let columns = Course::new(side, side, pairs, |at| is_corridor_wall(side, at.y, at.x));
        for (along, course) in [("rows", rows), ("columns", columns)] {
            let name = format!("corridor along {along}, {side}²");
            course.race_queue::<8, false>(&name, Piece::KNIGHT, Target::AtMost(2.5));
        }
    }
}

/// The baseline has a flag for each square that holds a coin. If each query has other coins, it sets
/// and clears those flags each time. If the coins stay, it sets them once, which our call cannot.
fn nearest_coin(side: u32, percent: u32) {
    let course = Course::scattered(side, side, 5000, percent);
    let (starts, coins): (Vec<Point>, Vec<Point>) = course.pairs.iter().copied().unzip();
    let ((map, mut searcher), mut queue) = (course.ours(), course.queue::<8, false>(Piece::KNIGHT));
    let mut has_coin = vec![false; queue.area()];
    let mut ours = |(from, coins): (Point, &[Point])| {
        let found = searcher.nearest(&map, Piece::KNIGHT, from, coins);
        found.unwrap().map_or(NO_WAY, |(_, moves)| moves)
    };
    let name = |coins: &str| format!("`nearest` of 20 {coins} coins, {side}², {percent}%");

    let queries = Vec::from_iter(starts.iter().copied().zip(coins.windows(20)));
    let baseline = |(from, coins): (Point, &[Point])| {
        coins.iter().for_each(|&coin| has_coin[queue.index(coin)] = true);
        let moves = queue.run(from, |square, _| has_coin[square]);
        coins.iter().for_each(|&coin| has_coin[queue.index(coin)] = false);
        moves
    };
    race(&queries, (&name("new"), &mut ours), ("queue BFS", baseline), KEEP_UP);

    let queries = Vec::from_iter(starts.iter().map(|&from| (from, &coins[..20])));
    coins[..20].iter().for_each(|&coin| has_coin[queue.index(coin)] = true);
    let baseline = |(from, _)| queue.run(from, |square, _| has_coin[square]);
    race(&queries, (&name("fixed"), ours), ("queue BFS", baseline), KEEP_UP);
}

fn distance_map(name: &str, course: &Course) {
    let ((map, mut searcher), mut queue) = (course.ours(), course.queue::<8, false>(Piece::KNIGHT));
    let (mut our_map, mut padded_map) =
        (vec![0; points(course.board).count()], vec![0; queue.area()]);
    let ours = |(from, to): (Point, Point)| {
        searcher.distance_map(&map, Piece::KNIGHT, &[from], &mut our_map).unwrap();
        our_map[(to.y * course.board.width() + to.x) as usize]
    };
    let baseline = |(from, to)| {
        padded_map.fill(NO_WAY);
        queue.run(from, |square, moves| {
            padded_map[square] = moves;
            false
        });
        padded_map[queue.index(to)]
    };
    race(
        &course.pairs[..20],
        (&format!("`distance_map`, {name}"), ours),
        ("queue BFS", baseline),
        Target::None,
    );
}
