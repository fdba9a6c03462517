//! One level, shared by a thread for each player, who all ask for hints.
//!
//! ```sh
//! cargo run --example puzzle
//! ```

use knight_distance::search::{self, Blockers, PathCount, Piece, Searcher};
use knight_distance::{Error, Level, Point};
use std::thread;

const LEVEL: &str = "
    ....#...
    .##.#...
    ....#.#.
    .#......
    .#.##...
    ........
";
const EXIT: Point = Point::new(7, 5);
const PLAYERS: [(&str, Piece, Point); 3] = [
    ("knight", Piece::KNIGHT, Point::new(0, 0)),
    ("zebra", Piece::ZEBRA, Point::new(2, 0)),
    ("elephant", Piece::ELEPHANT, Point::new(0, 0)),
];

fn main() -> Result<(), Error> {
    hints()?.iter().for_each(|hint| println!("{hint}"));
    Ok(())
}

fn hints() -> Result<Vec<String>, Error> {
    let level = Level::parse(LEVEL)?;
    // No query writes to the map, so the threads need no lock and no copy.
    let map = &level.blockers(vec![0; search::blockers_len(level.board())])?;
    thread::scope(|scope| {
        let threads = PLAYERS.map(|(name, piece, square)| {
            scope.spawn(move || Ok(format!("{name}: {}", hint(map, piece, square)?)))
        });
        threads.into_iter().map(|thread| thread.join().expect("no query panics")).collect()
    })
}

fn hint(map: &Blockers<Vec<u64>>, piece: Piece<'_>, square: Point) -> Result<String, Error> {
    // A game would keep one searcher for each thread, and use it for every query.
    let mut searcher = Searcher::new(vec![0; search::scratch_len(map.board(), piece)]);
    let Some(moves) = searcher.distance(map, piece, square, EXIT)? else {
        return Ok("the exit is out of reach".into());
    };
    let counts = &mut vec![0; map.board().area() as usize];
    let solutions = match searcher.count_paths(map, piece, square, EXIT, counts)? {
        PathCount::Exactly(1) => "only one way".into(),
        count => format!("{count} ways"),
    };
    let mut first_moves: Vec<Point> = searcher.moves_toward(map, piece, square, EXIT)?.collect();
    first_moves.sort();
    let first_moves: Vec<String> = first_moves.iter().map(Point::to_string).collect();
    Ok(format!("{moves} moves, in {solutions}; start with {}", first_moves.join(" or ")))
}

#[test]
fn each_player_gets_a_hint() {
    let expected = [
        "knight: 4 moves, in 2 ways; start with 2,1",
        "zebra: 2 moves, in only one way; start with 5,2",
        "elephant: the exit is out of reach",
    ];
    assert_eq!(hints().unwrap(), expected);
}
