//! Answers under a set of rules: in constant time where the library can, and by search otherwise.

use crate::failure::{Failure, Outcome};
use crate::memory;
use crate::rules::{Limit, Rules, SEARCH_LIMIT, no_blockers};
use knight_distance::search::{self, Blockers, PathCount, Searcher, UNREACHABLE};
use knight_distance::{Board, Leaper, Piece, Point};
use std::borrow::Cow;

/// The `x` and `y` of each square of a path.
pub type Squares<'a> = Box<dyn Iterator<Item = (i64, i64)> + 'a>;

/// What will be asked, which decides how much memory a search needs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Question {
    Distance,
    Path,
    Count,
    Map,
}

pub enum Solver<'a> {
    Knight(Board),
    Leaper { leaper: Leaper, board: Board, buffer: Vec<u64> },
    Unbounded(Leaper),
    Search(Search<'a>),
}

pub struct Search<'a> {
    blockers: Cow<'a, Blockers<Vec<u64>>>,
    piece: Piece<'static>,
    searcher: Searcher<Vec<u64>>,
}

impl<'a> Search<'a> {
    /// Checks that there is memory for all that `question` needs, and takes the searcher's share.
    fn new(
        blockers: Cow<'a, Blockers<Vec<u64>>>,
        piece: Piece<'static>,
        question: Question,
    ) -> Outcome<Self> {
        let board = blockers.board();
        let area = board.area() as usize;
        let (words, output_bytes) = match question {
            Question::Distance => (search::scratch_len(board, piece), 0),
            Question::Path => (search::path_scratch_len(board, piece), 0),
            Question::Count => (search::scratch_len(board, piece), area * size_of::<u64>()),
            Question::Map => (search::scratch_len(board, piece), area * size_of::<u32>()),
        };
        memory::ensure(words.saturating_mul(size_of::<u64>()).saturating_add(output_bytes))
            .map_err(Failure::Input)?;
        Ok(Self { blockers, piece, searcher: Searcher::new(vec![0; words]) })
    }

    fn count(&mut self, from: Point, to: Point) -> Outcome<PathCount> {
        let counts = &mut vec![0; self.blockers.board().area() as usize];
        Ok(self.searcher.count_paths(&self.blockers, self.piece, from, to, counts)?)
    }
}

impl<'a> Solver<'a> {
    pub fn new(rules: &'a Rules, question: Question) -> Outcome<Self> {
        let board = rules.board();
        let chosen = &rules.options.piece;
        let blockers = match (&rules.blockers, chosen.leaper) {
            (Some(blockers), _) => Cow::Borrowed(blockers),
            (None, Some((1, 2))) => return Ok(Self::Knight(board)),
            (None, Some((m, n))) if rules.notation.is_unbounded => {
                return Ok(Self::Unbounded(Leaper::new(m, n)));
            }
            (None, leaper) => {
                // For a whole map, one BFS is faster than a query for each square.
                let leaper =
                    leaper.filter(|_| question != Question::Map).map(|(m, n)| Leaper::new(m, n));
                if let Some(leaper) = leaper.filter(|leaper| leaper.covers(board)) {
                    return Ok(Self::Leaper {
                        leaper,
                        board,
                        buffer: vec![0; leaper.buffer_len()],
                    });
                }
                let work = "this piece on this board needs a search, which";
                Cow::Owned(no_blockers(board, Limit { work, ..SEARCH_LIMIT })?)
            }
        };
        Ok(Self::Search(Search::new(blockers, chosen.for_search(), question)?))
    }

    #[inline]
    pub fn distance(&mut self, from: Point, to: Point) -> Outcome<Option<u64>> {
        Ok(match self {
            Self::Knight(board) => board.distance(from, to)?.map(u64::from),
            Self::Leaper { leaper, board, buffer } => leaper.distance(*board, from, to, buffer)?,
            Self::Unbounded(leaper) => {
                let (dx, dy) = offset(from, to);
                leaper.unbounded_distance(dx, dy)
            }
            Self::Search(Search { blockers, piece, searcher }) => {
                searcher.distance(blockers, *piece, from, to)?.map(u64::from)
            }
        })
    }

    pub fn path(&mut self, from: Point, to: Point) -> Outcome<Option<Squares<'_>>> {
        fn squares<'a>(points: impl Iterator<Item = Point> + 'a) -> Squares<'a> {
            Box::new(points.map(|point| (point.x.into(), point.y.into())))
        }
        Ok(match self {
            Self::Knight(board) => board.path(from, to)?.map(squares),
            Self::Leaper { leaper, board, buffer } => {
                leaper.path(*board, from, to, buffer)?.map(squares)
            }
            Self::Unbounded(leaper) => {
                let (dx, dy) = offset(from, to);
                let start = (from.x.into(), from.y.into());
                leaper.unbounded_jumps(dx, dy).map(|mut jumps| {
                    let next =
                        move |&(x, y): &(i64, i64)| jumps.next().map(|(dx, dy)| (x + dx, y + dy));
                    Box::new(std::iter::successors(Some(start), next)) as _
                })
            }
            Self::Search(Search { blockers, piece, searcher }) => {
                searcher.path(blockers, *piece, from, to)?.map(squares)
            }
        })
    }

    pub fn count(&mut self, rules: &Rules, from: Point, to: Point) -> Outcome<PathCount> {
        if let Self::Search(search) = self {
            return search.count(from, to);
        }
        // The board may be huge, but the distance is known. So only the part that a path of that
        // many moves can visit is searched.
        let Some(moves) = self.distance(from, to)? else { return Ok(PathCount::Exactly(0)) };
        let board = rules.board();
        let chosen = &rules.options.piece;
        let reach = moves.saturating_mul(chosen.leaper.map_or(0, |(_, n)| n.into()));
        // Along one axis: the side of that part, and where `a` and `b` are in it.
        let narrow = |side: u32, a: u32, b: u32| {
            let sum = u64::from(a) + u64::from(b);
            let low = sum.saturating_sub(reach) / 2;
            let high = (sum.saturating_add(reach) / 2).min(u64::from(side) - 1);
            ((high - low + 1) as u32, a - low as u32, b - low as u32)
        };
        let (width, from_x, to_x) = narrow(board.width(), from.x, to.x);
        let (height, from_y, to_y) = narrow(board.height(), from.y, to.y);
        let too_large = |_| {
            let limit = SEARCH_LIMIT.squares;
            Failure::Input(format!(
                "counting these paths needs a search of {width}x{height} squares, but a search takes at most {limit}"
            ))
        };
        let part = Board::new(width, height)?;
        SEARCH_LIMIT.check(part).map_err(too_large)?;
        let blockers = Cow::Owned(no_blockers(part, SEARCH_LIMIT)?);
        Search::new(blockers, chosen.for_search(), Question::Count)?
            .count(Point::new(from_x, from_y), Point::new(to_x, to_y))
    }

    /// The distance to every square of `board`, row by row, or [`UNREACHABLE`].
    pub fn map(&mut self, board: Board, from: Point) -> Outcome<Vec<u32>> {
        memory::ensure(board.area() as usize * size_of::<u32>()).map_err(Failure::Input)?;
        let mut distances = vec![0; board.area() as usize];
        if let Self::Search(Search { blockers, piece, searcher }) = self {
            searcher.distance_map(blockers, *piece, &[from], &mut distances)?;
            return Ok(distances);
        }
        for (row, y) in distances.chunks_mut(board.width() as usize).zip(0..) {
            for (entry, x) in row.iter_mut().zip(0..) {
                *entry = self
                    .distance(from, Point::new(x, y))?
                    .map_or(UNREACHABLE, |moves| moves as u32);
            }
        }
        Ok(distances)
    }
}

/// The offset between two squares of the unbounded board, whose limits keep it within an `i32`.
fn offset(from: Point, to: Point) -> (i32, i32) {
    (to.x.wrapping_sub(from.x) as i32, to.y.wrapping_sub(from.y) as i32)
}
