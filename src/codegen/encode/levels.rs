//! The functions of a set of levels. One array has an entry for each square, level after level.
//!
//! An entry is the number of the jump to make, in a list of the jumps that any hint uses. The three
//! numbers after those mean the target, no path and a wall. So up to 13 jumps take 4 bits a square.
//! No distance is stored, since that would double the data: `distance` follows the hints and counts.

use super::{by_trial::moved, packed::Packed};
use crate::codegen::error::Error;
use crate::codegen::expression::{Callee, Expr, Width};
use crate::codegen::listing::{Answer, Function};
use crate::codegen::program::{NONE, OFF_BOARD, Program};
use crate::{Board, Jump};
use alloc::{collections::BTreeSet, format, vec, vec::Vec};

const PARAMETERS: &[&str; 3] = &["level", "x", "y"];

/// A level, with what the search found for each square. A square is given by its index.
#[derive(Clone, Debug)]
pub struct SolvedLevel {
    pub board: Board,
    pub start: u32,
    pub target: u32,
    pub walls: Vec<bool>,
    /// The next square toward the target, or [`NONE`].
    pub hints: Vec<u32>,
    /// The moves to the target, or [`NONE`].
    pub distances: Vec<u32>,
}

impl SolvedLevel {
    /// What a function returns for a square, or for [`NONE`]. See [`encode`].
    pub fn code_of(&self, square: u32, stride: Option<u32>) -> u32 {
        let width = self.board.width();
        if square == NONE {
            NONE
        } else {
            square / width * stride.unwrap_or(width) + square % width
        }
    }

    /// The jump of each square's hint.
    fn jumps(&self) -> impl Iterator<Item = Option<Jump>> {
        let width = self.board.width() as i32;
        let jump = move |from, to| Jump::new(to % width - from % width, to / width - from / width);
        (0..).zip(&self.hints).map(move |(from, &to)| (to != NONE).then(|| jump(from, to as i32)))
    }
}

/// The function that reads an entry, and then the seven public ones. They give a square as
/// `y * stride + x`, where a `stride` of `None` is each level's own width.
pub fn encode(levels: &[SolvedLevel], stride: Option<u32>) -> Result<Vec<Function>, Error> {
    let of_each_level = |item: &str, value: &dyn Fn(&SolvedLevel) -> u32| {
        Packed::new(&format!("{item}s"), &format!("Each level's {item}"), levels.iter().map(value))
    };
    let widths = of_each_level("width", &|level| level.board.width())?;
    let heights = of_each_level("height", &|level| level.board.height())?;
    let starts = of_each_level("start", &|level| level.code_of(level.start, stride))?;
    let targets = of_each_level("target", &|level| level.code_of(level.target, stride))?;
    let jumps =
        Vec::from_iter(BTreeSet::from_iter(levels.iter().flat_map(SolvedLevel::jumps).flatten()));
    let [target, no_path, wall, missing] = [0, 1, 2, 3].map(|more| jumps.len() as u32 + more);
    let set = Set { levels, widths, heights, jumps, target, no_path, wall, missing };
    Ok(vec![
        set.entry()?,
        set.property("width", "The number of columns of a level.", Answer::Side, &set.widths),
        set.property("height", "The number of rows of a level.", Answer::Side, &set.heights),
        set.property("start", "The square on which a level starts.", Answer::Square, &starts),
        set.property("target", "The square to reach in a level.", Answer::Square, &targets),
        set.is_blocked(),
        set.next_move(stride)?,
        set.distance()?,
    ])
}

/// What several functions need.
struct Set<'a> {
    levels: &'a [SolvedLevel],
    widths: Packed,
    heights: Packed,
    jumps: Vec<Jump>,
    /// The entries that are no jump. `missing` is never stored, but stands for what does not exist.
    target: u32,
    no_path: u32,
    wall: u32,
    missing: u32,
}

impl Set<'_> {
    fn entry(&self) -> Result<Function, Error> {
        let Self { target, no_path, wall, missing, .. } = *self;
        let mut entries = Vec::new();
        let mut firsts = Vec::new();
        for level in self.levels {
            firsts.push(entries.len() as u32);
            entries.extend(level.jumps().enumerate().map(|(square, jump)| match jump {
                Some(jump) => self.jumps.partition_point(|&other| other < jump) as u32,
                None if level.walls[square] => wall,
                None if level.distances[square] == NONE => no_path,
                None => target,
            }));
        }
        let last = entries.len() as u32 - 1;
        let entries = Packed::new("entries", "The entry of each square", entries.into_iter())?;
        let firsts = Packed::new("firsts", "Where each level's entries begin", firsts.into_iter())?;

        let mut program = Program::default();
        let level = self.existing_level(&mut program, missing);
        let width = self.widths.read(&mut program, "width", &level);
        let height = self.heights.read(&mut program, "height", &level);
        let is_inside = Expr::parameter("x").less(&width).and(Expr::parameter("y").less(height));
        program.when(is_inside, |program| {
            let [x, y] = self.square(program);
            let first = firsts.read(program, "first", &level);
            let index = program.define_up_to("index", last, y * width + x + first);
            let entry = entries.read(program, "entry", &index);
            program.answer(entry);
        });
        let purpose = format!(
            "A square's entry: the number of the jump to make, or {target} on the target, {no_path} \
             with no path,\n{wall} on a wall, and {missing} if the level or the square does not exist."
        );
        Ok(function("entry", &purpose, Answer::Entry(Width::of(missing)), program.finish(missing)))
    }

    /// A function that gives one of the `values`, of which each level has one.
    fn property(
        &self,
        item: &'static str,
        purpose: &str,
        answer: Answer,
        values: &Packed,
    ) -> Function {
        let mut program = Program::default();
        let level = self.existing_level(&mut program, OFF_BOARD);
        let value = values.read(&mut program, item, &level);
        let function = function(item, purpose, answer, program.finish(value));
        Function { parameters: &PARAMETERS[..1], ..function }
    }

    fn is_blocked(&self) -> Function {
        let mut program = Program::default();
        let is_wall = self.existing_entry(&mut program).equal(self.wall);
        function("is_blocked", "Whether a square is a wall.", Answer::Flag, program.finish(is_wall))
    }

    fn next_move(&self, stride: Option<u32>) -> Result<Function, Error> {
        let mut program = Program::default();
        let entry = self.existing_entry(&mut program);
        let mut jump = Program::default();
        let [x, y] = self.square(&mut jump);
        self.make_jump(&mut jump, [&x, &y], &entry)?;
        let level = self.level(&mut jump);
        let width = stride.map_or_else(|| self.widths.read(&mut jump, "width", &level), Expr::from);
        let last = self.most(|level| level.code_of(level.hints.len() as u32 - 1, stride));
        let next = jump.define_up_to("next", last, y * width + x);
        jump.answer(next);
        program.add_if(entry.less(self.target), jump);
        let purpose = "The next square on a shortest path to the target.\n\
                       There is no move to make on a wall, on the target, or with no path.";
        Ok(function("next_move", purpose, Answer::LevelHint, program.finish(NONE)))
    }

    fn distance(&self) -> Result<Function, Error> {
        let mut program = Program::default();
        let entry = self.existing_entry(&mut program);
        program.when(Expr::from(self.target).less(&entry), |program| program.answer(NONE));
        let distances = self.levels.iter().flat_map(|level| &level.distances);
        let longest = distances.copied().filter(|&moves| moves != NONE).max().unwrap_or(0);
        let moves = program.counter("moves", longest);
        let [x, y] = self.square(&mut program);

        let mut jump = Program::default();
        self.make_jump(&mut jump, [&x, &y], &entry)?;
        jump.assign(&entry, self.entry_at([x, y]));
        jump.assign(&moves, &moves + 1);
        program.add_while(entry.less(self.target), jump);
        let purpose = "The fewest moves from a square to the target. A wall has no path.\n\
                       This follows the hints, so its time grows with the answer.";
        Ok(function("distance", purpose, Answer::Moves { bias: 0 }, program.finish(moves)))
    }

    /// Moves the variables of a `square` by the jump in `entry`.
    fn make_jump(
        &self,
        program: &mut Program,
        square: [&Expr; 2],
        entry: &Expr,
    ) -> Result<(), Error> {
        for (axis, coordinate) in ["x", "y"].into_iter().zip(square) {
            let (value, _) = moved(program, axis, coordinate, &self.jumps, entry)?;
            program.assign(coordinate, value);
        }
        Ok(())
    }

    /// Answers `refusal` for a level that does not exist, and otherwise gives the level.
    fn existing_level(&self, program: &mut Program, refusal: u32) -> Expr {
        let last = Expr::from(self.levels.len() as u32 - 1);
        program.when(last.less(Expr::parameter("level")), |program| program.answer(refusal));
        self.level(program)
    }

    /// Refuses a level or a square that does not exist, and otherwise gives the square's entry.
    fn existing_entry(&self, program: &mut Program) -> Expr {
        let entry = program.define("entry", self.entry_at(["x", "y"].map(Expr::parameter)));
        program.when(entry.equal(self.missing), |program| program.answer(OFF_BOARD));
        entry
    }

    fn entry_at(&self, [x, y]: [Expr; 2]) -> Expr {
        Expr::Call(Callee::Entry { bound: self.missing }, [Expr::parameter("level"), x, y].into())
    }

    /// Copies the level, once it is known to exist, into the narrowest variable that holds it.
    fn level(&self, program: &mut Program) -> Expr {
        program.define_up_to("number", self.levels.len() as u32 - 1, Expr::parameter("level"))
    }

    /// The same for the square.
    fn square(&self, program: &mut Program) -> [Expr; 2] {
        let width = self.most(|level| level.board.width());
        let height = self.most(|level| level.board.height());
        [
            program.define_up_to("column", width - 1, Expr::parameter("x")),
            program.define_up_to("row", height - 1, Expr::parameter("y")),
        ]
    }

    fn most(&self, value: impl Fn(&SolvedLevel) -> u32) -> u32 {
        self.levels.iter().map(value).max().unwrap_or(0)
    }
}

fn function(suffix: &'static str, purpose: &str, answer: Answer, program: Program) -> Function {
    Function { suffix, purpose: purpose.into(), parameters: PARAMETERS, answer, program }
}
