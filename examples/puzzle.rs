//! A hint for each player on one level, and the fewest moves that collect all of its stars.
//!
//! ```sh
//! cargo run --example puzzle
//! ```

use knight_distance::search::PathCount;
use knight_distance::{Error, Level, Piece, Point, SmallBoard};

const LEVEL: &str = "
    *...#...
    .##.#*..
    ....#.#.
    .#.*....
    .#.##...
    .......*
";
const EXIT: Point = Point::new(7, 5);
const PLAYERS: [(&str, Piece, Point); 3] = [
    ("knight", Piece::KNIGHT, Point::new(0, 0)),
    ("zebra", Piece::ZEBRA, Point::new(2, 0)),
    ("elephant", Piece::ELEPHANT, Point::new(0, 0)),
];

fn main() -> Result<(), Error> {
    report()?.iter().for_each(|line| println!("{line}"));
    Ok(())
}

fn report() -> Result<Vec<String>, Error> {
    let level = Level::parse_with_walls(LEVEL, "#")?;
    let board = SmallBoard::from_level(&level)?;
    let mut stars = [Point::default(); 4];
    level.find_all('*', &mut stars);

    let mut lines = Vec::new();
    for (name, piece, square) in PLAYERS {
        lines.push(format!("{name}: {}", hint(&board, piece, square)?));
    }
    if let Some(moves) = collect_all(&board, Piece::KNIGHT, Point::new(0, 0), &stars)? {
        lines.push(format!("all stars: {moves} moves"));
    }
    Ok(lines)
}

fn hint(board: &SmallBoard, piece: Piece<'_>, square: Point) -> Result<String, Error> {
    let Some(moves) = board.distance(piece, square, EXIT)? else {
        return Ok("the exit is out of reach".into());
    };
    let solutions = match board.count_paths(piece, square, EXIT)? {
        PathCount::Exactly(1) => "only one way".into(),
        count => format!("{count} ways"),
    };
    let first_moves =
        Vec::from_iter(board.moves_toward(piece, square, EXIT)?.map(|at| at.to_string()));
    Ok(format!("{moves} moves, in {solutions}; start with {}", first_moves.join(" or ")))
}

/// The fewest moves from `start` that visit all `stars`, in any order.
///
/// Going to the nearest star each time can take longer. So this finds the best route for every set of
/// stars and every star to end on, the small sets first. That is quick for up to about 20 stars.
fn collect_all(
    board: &SmallBoard,
    piece: Piece<'_>,
    start: Point,
    stars: &[Point],
) -> Result<Option<u32>, Error> {
    let to_each_star = |&from: &Point| -> Result<Vec<Option<u32>>, Error> {
        stars.iter().map(|&star| board.distance(piece, from, star)).collect()
    };
    let from_start = to_each_star(&start)?;
    let between = stars.iter().map(to_each_star).collect::<Result<Vec<_>, _>>()?;

    // `best[set][last]` is for the stars whose bits are in `set`, with `last` as the last of them.
    let mut best = vec![vec![None; stars.len()]; 1 << stars.len()];
    for set in 1..best.len() {
        for last in (0..stars.len()).filter(|last| set & (1 << last) != 0) {
            let others = set ^ (1 << last);
            let by = |previous: usize| Some(best[others][previous]? + between[previous][last]?);
            best[set][last] =
                if others == 0 { from_start[last] } else { (0..stars.len()).filter_map(by).min() };
        }
    }
    let routes = best[best.len() - 1].iter().flatten().copied();
    Ok(if stars.is_empty() { Some(0) } else { routes.min() })
}

#[test]
fn each_player_gets_a_hint() {
    let expected = [
        "knight: 4 moves, in 2 ways; start with 2,1",
        "zebra: 2 moves, in only one way; start with 5,2",
        "elephant: the exit is out of reach",
        "all stars: 9 moves",
    ];
    assert_eq!(report().unwrap(), expected);
}

#[test]
fn the_nearest_star_is_not_always_the_first() {
    let line = SmallBoard::new(16, 1).unwrap();
    let (start, stars) = (Point::new(5, 0), [6, 3, 15].map(|x| Point::new(x, 0)));
    assert_eq!(collect_all(&line, Piece::KING, start, &stars), Ok(Some(2 + 3 + 9)));
    assert_eq!(collect_all(&line, Piece::KING, start, &[]), Ok(Some(0)));
    assert_eq!(collect_all(&line, Piece::leaper(0, 2), start, &stars), Ok(None));
}
