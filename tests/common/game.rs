//! The questions that a game asks, of a `SmallBoard` and of a `Searcher` alike.

use knight_distance::search::{Blockers, PathCount, Searcher};
use knight_distance::{Error, Piece, Point, SmallBoard};

pub type Answer<T> = Result<T, Error>;
pub type Points = Vec<Point>;

pub trait Game {
    fn distance(&mut self, piece: Piece<'_>, from: Point, to: Point) -> Answer<Option<u32>>;
    fn next_move(&mut self, piece: Piece<'_>, from: Point, to: Point) -> Answer<Option<Point>>;
    fn path(&mut self, piece: Piece<'_>, from: Point, to: Point) -> Answer<Option<Points>>;
    fn moves(&mut self, piece: Piece<'_>, from: Point) -> Answer<Points>;
    fn moves_toward(&mut self, piece: Piece<'_>, from: Point, to: Point) -> Answer<Points>;
    fn count_paths(&mut self, piece: Piece<'_>, from: Point, to: Point) -> Answer<PathCount>;
    fn nearest(
        &mut self,
        piece: Piece<'_>,
        from: Point,
        targets: &[Point],
    ) -> Answer<Option<(Point, u32)>>;
    fn within(&mut self, piece: Piece<'_>, from: Point, most: u32) -> Answer<Vec<(Point, u32)>>;
    /// What `Display` and `Debug` print.
    fn texts(&self) -> [String; 2];
}

pub struct Small(pub SmallBoard);

pub struct Large<'a> {
    pub map: Blockers<Vec<u64>>,
    pub searcher: &'a mut Searcher<Vec<u64>>,
}

/// Writes each question once. The `$map` that a searcher takes first is all that sets the two apart,
/// except for the `$counts` that it needs as scratch.
macro_rules! game {
    ($type:ty, $game:ident: $walls:expr, $asked:expr $(, $map:expr, $counts:expr)?) => {
        impl Game for $type {
            fn distance(&mut $game, piece: Piece<'_>, from: Point, to: Point) -> Answer<Option<u32>> {
                $asked.distance($($map,)? piece, from, to)
            }

            fn next_move(&mut $game, piece: Piece<'_>, from: Point, to: Point) -> Answer<Option<Point>> {
                $asked.next_move($($map,)? piece, from, to)
            }

            fn path(&mut $game, piece: Piece<'_>, from: Point, to: Point) -> Answer<Option<Points>> {
                Ok($asked.path($($map,)? piece, from, to)?.map(|path| {
                    let squares = collected(path.clone());
                    assert_eq!(path.size_hint(), (squares.len(), Some(squares.len())));
                    squares
                }))
            }

            fn moves(&mut $game, piece: Piece<'_>, from: Point) -> Answer<Points> {
                let moves = $walls.moves(piece, from)?;
                assert_eq!(moves.size_hint(), (0, Some(piece.jumps().len())));
                Ok(collected(moves))
            }

            fn moves_toward(&mut $game, piece: Piece<'_>, from: Point, to: Point) -> Answer<Points> {
                Ok(collected($asked.moves_toward($($map,)? piece, from, to)?))
            }

            fn count_paths(&mut $game, piece: Piece<'_>, from: Point, to: Point) -> Answer<PathCount> {
                $asked.count_paths($($map,)? piece, from, to $(, $counts)?)
            }

            fn nearest(&mut $game, piece: Piece<'_>, from: Point, targets: &[Point]) -> Answer<Option<(Point, u32)>> {
                $asked.nearest($($map,)? piece, from, targets)
            }

            fn within(&mut $game, piece: Piece<'_>, from: Point, most: u32) -> Answer<Vec<(Point, u32)>> {
                let mut found = Vec::new();
                $asked.for_each_within($($map,)? piece, from, most, |square, moves| found.push((square, moves)))?;
                Ok(found)
            }

            fn texts(&$game) -> [String; 2] {
                [format!("{}", $walls), format!("{:?}", $walls)]
            }
        }
    };
}

game!(Small, self: self.0, self.0);
game!(Large<'_>, self: self.map, self.searcher, &self.map, &mut vec![7; self.map.board().area() as usize]);

/// The squares of an iterator, whose clone must give the same and which must stay ended.
fn collected(mut squares: impl Iterator<Item = Point> + Clone) -> Points {
    let found = Points::from_iter(squares.clone());
    assert_eq!(Points::from_iter(squares.by_ref()), found, "the clone differs");
    assert_eq!((squares.size_hint(), squares.next()), ((0, Some(0)), None));
    found
}
