//! A game's levels: what the search finds in each, and the check of the functions made from that.

use super::encode::levels::{SolvedLevel, encode};
use super::error::{Error, fault};
use super::evaluate::{self, Lanes};
use super::listing::{Function, Listing, Subject};
use super::options::{self, Language};
use super::program::{NONE, OFF_BOARD};
use super::{Generated, matrix, write};
use crate::search::{Blockers, Searcher, scratch_len};
use crate::{Piece, Point};
use alloc::{format, vec, vec::Vec};

/// Generates one file for all the levels of a game, as `knight-distance levels` does.
///
/// The file has each level's size, walls, start and target. For every square, it has the next move
/// toward the target, as [`Searcher::next_move`] gives it, and the number of moves to go.
///
/// ```
/// use knight_distance::codegen::{Language, LevelSet};
/// use knight_distance::{Level, Piece, search::blockers_len};
///
/// let mut levels = LevelSet::new(Language::Rust, "maze", Piece::KNIGHT)?;
/// for text in ["S.#\n..G", "S..#\n#...\n..#G"] {
///     let level = Level::parse_with_walls(text, "#")?.with_origin_top();
///     let walls = level.blockers(vec![0; blockers_len(level.board())])?;
///     levels.add(&walls, level.find('S').ok_or("no S")?, level.find('G').ok_or("no G")?)?;
/// }
/// assert!(levels.generate()?.source.contains("pub const MAZE_COUNT: u32 = 2;"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct LevelSet<'a> {
    language: Language,
    name: &'a str,
    piece: Piece<'a>,
    levels: Vec<SolvedLevel>,
}

impl<'a> LevelSet<'a> {
    /// The most squares that all levels together may have: 32,000.
    // At a byte a square, that fits the 32,767 bytes that an array may have on a 16-bit target.
    pub const MAX_SQUARES: u32 = 32_000;

    /// An empty set of levels for `piece`. The names of its functions will start with `{name}_`.
    ///
    /// # Errors
    ///
    /// [`Error::BadName`] unless `name` matches `[a-z][a-z0-9_]*`.
    pub fn new(language: Language, name: &'a str, piece: Piece<'a>) -> Result<Self, Error> {
        if !options::is_valid_name(name) {
            return Err(Error::BadName);
        }
        Ok(Self { language, name, piece, levels: Vec::new() })
    }

    /// Adds the next level, whose size is that of the board of `walls`. Levels count from 0.
    ///
    /// # Errors
    ///
    /// [`Error::BadLevel`] if the level has more than 4,096 squares, if it takes the set past
    /// [`MAX_SQUARES`](Self::MAX_SQUARES), if `start` or `target` is not a free square, or if no path
    /// leads from one to the other. The set then stays as it was.
    pub fn add(
        &mut self,
        walls: &Blockers<impl AsRef<[u64]>>,
        start: Point,
        target: Point,
    ) -> Result<(), Error> {
        let board = walls.board();
        let refuse = |reason| Err(Error::BadLevel { level: self.levels.len(), reason });
        let earlier_squares: u64 = self.levels.iter().map(|earlier| earlier.board.area()).sum();
        let is_not_free = |&square: &Point| !board.contains(square) || walls.is_blocked(square);
        if board.area() > options::MAX_SQUARES.into() {
            return refuse(format!("has more than {} squares", options::MAX_SQUARES));
        } else if earlier_squares + board.area() > Self::MAX_SQUARES.into() {
            return refuse(format!(
                "takes the set past its limit of {} squares",
                Self::MAX_SQUARES
            ));
        } else if let Some(square) = [start, target].into_iter().find(is_not_free) {
            return refuse(format!("has no free square at {square}"));
        }
        let level = solve(walls, self.piece, start, target).map_err(fault)?;
        if level.distances[level.start as usize] == NONE {
            return refuse("has no path from its start to its target".into());
        }
        self.levels.push(level);
        Ok(())
    }

    /// Generates the file. Every function is first run on every square of every level, and compared
    /// with the [search](crate::search).
    ///
    /// # Errors
    ///
    /// [`Error::NoLevels`] for an empty set, and [`Error::OutOfMemory`].
    pub fn generate(&self) -> Result<Generated, Error> {
        let count = self.levels.len();
        let method = match count {
            0 => return Err(Error::NoLevels),
            1 => "set of 1 level".into(),
            _ => format!("set of {count} levels"),
        };
        // Rust splits a square into x and y. Dividing by a power of two needs no library routine.
        let strides = self.levels.iter().map(|level| level.board.width().next_power_of_two());
        let stride = strides.max().filter(|_| self.language == Language::Rust);
        let functions = encode(&self.levels, stride)?;
        check(&functions, &self.levels, stride)?;

        let legend = "The levels count from 0, and so do x and y.";
        let subject = Subject::Levels { count, stride };
        let listing = Listing { name: self.name, subject, method, legend, functions };
        // A flat table has a distance and a hint for each square, of one byte each or of two.
        let areas = self.levels.iter().map(|level| level.hints.len());
        let flat_bytes = areas.map(|area| area * if area < 256 { 2 } else { 4 }).sum();
        write::file(self.language, &listing, flat_bytes)
    }
}

fn solve(
    walls: &Blockers<impl AsRef<[u64]>>,
    piece: Piece<'_>,
    start: Point,
    target: Point,
) -> Result<SolvedLevel, crate::Error> {
    let board = walls.board();
    let points = matrix::points(board);
    // The search's entry for "unreachable" is `NONE`, and it gives that for a wall too.
    let mut distances = vec![0_u32; points.len()];
    let mut searcher = Searcher::new(vec![0; scratch_len(board, piece)]);
    searcher.distance_map_to(walls, piece, target, &mut distances)?;
    let index = |square: Point| square.y * board.width() + square.x;
    // `next_move` takes the first move that leads nearer, and this needs no search for each square.
    let hint = |(&from, &moves): (&Point, &u32)| {
        let is_nearer = |&next: &u32| moves != NONE && distances[next as usize] < moves;
        Ok(walls.moves(piece, from)?.map(index).find(is_nearer).unwrap_or(NONE))
    };
    let hints = points.iter().zip(&distances).map(hint).collect::<Result<_, _>>()?;
    let walls = points.iter().map(|&square| walls.is_blocked(square)).collect();
    Ok(SolvedLevel { board, start: index(start), target: index(target), walls, hints, distances })
}

/// Fails unless each public function answers as the search did, and refuses what does not exist.
fn check(functions: &[Function], levels: &[SolvedLevel], stride: Option<u32>) -> Result<(), Error> {
    let entry = |arguments| {
        evaluate::run(&functions[0].program, functions[0].parameters, arguments, &|_| None)
    };
    // The numbers that would be 0 again if a function cut them to 8 or 16 bits, and the largest.
    let far = [1 << 8, 1 << 16, u32::MAX];
    for number in (0..=levels.len() as u32).chain(far) {
        let level = levels.get(number as usize);
        let (width, height) = level.map_or((0, 0), |one| (one.board.width(), one.board.height()));
        let row = |y| (0..=width).chain(far).map(move |x| (x, y));
        let asked = (0..=height).chain(far).flat_map(row);
        let (xs, ys): (Lanes, Lanes) = asked.clone().unzip();
        for Function { suffix, program, parameters, .. } in &functions[1..] {
            let arguments = vec![vec![number; xs.len()], xs.clone(), ys.clone()];
            let answer = |at: (u32, u32)| right_answer(suffix, level?, at.into(), stride);
            let expected = asked.clone().map(|at| answer(at).unwrap_or(OFF_BOARD)).collect();
            if evaluate::run(program, parameters, arguments, &entry) != Some(expected) {
                return Err(Error::Fault(format!("{suffix} is wrong for level {number}")));
            }
        }
    }
    Ok(())
}

/// What the function `suffix` must return, or `None` if it takes a square and `at` is not in the level.
fn right_answer(suffix: &str, level: &SolvedLevel, at: Point, stride: Option<u32>) -> Option<u32> {
    let index = level.board.contains(at).then(|| (at.y * level.board.width() + at.x) as usize);
    Some(match suffix {
        "width" => level.board.width(),
        "height" => level.board.height(),
        "start" => level.code_of(level.start, stride),
        "target" => level.code_of(level.target, stride),
        "is_blocked" => level.walls[index?].into(),
        "next_move" => level.code_of(level.hints[index?], stride),
        _ => level.distances[index?],
    })
}

#[test]
fn the_check_catches_a_wrong_answer_from_each_function() {
    let walls = Blockers::from_words(crate::Board::CHESS, [2]).unwrap();
    let levels = [solve(&walls, Piece::KNIGHT, Point::new(0, 0), Point::new(7, 7)).unwrap()];
    for index in 1..8 {
        let mut functions = encode(&levels, None).unwrap();
        let statements = &mut functions[index].program.statements;
        *statements.last_mut().unwrap() = super::program::Statement::Return(1.into());
        let complaint = format!("{} is wrong for level 0", functions[index].suffix);
        assert_eq!(check(&functions, &levels, None), Err(Error::Fault(complaint)));
    }
}
