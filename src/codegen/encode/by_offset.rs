//! The usual answer for each offset, after a look at the pairs that differ from it.

use super::Encoding;
use super::exceptions::{self, Exceptions, Key};
use super::layout::Layout;
use super::packed::{self, Names};
use super::pair::Pair;
use crate::Point;
use crate::codegen::matrix::Matrix;
use crate::codegen::program::Program;
use crate::codegen::symmetry::Symmetry;
use crate::codegen::{Error, evaluate};
use alloc::{format, string::String, vec, vec::Vec};

const OFFSETS: Names = packed::names!("offsets", "usual", "The usual code for each offset");

/// Every encoding with `layout`, except those whose exceptions alone would cost `to_beat`.
pub fn encode(
    matrix: &Matrix,
    layout: Layout,
    symmetry: Symmetry,
    is_reversible: bool,
    to_beat: usize,
) -> Result<Vec<Encoding>, Error> {
    let entries = Entries::new(matrix, layout)?;
    let usual = usual_codes(matrix, &entries, layout.entries());
    let mut encodings = Vec::new();
    for key in Key::candidates(layout.folds, symmetry, is_reversible) {
        let (mut start, pair) = Pair::begin(matrix.board);
        pair.answer_walls(&mut start, matrix);
        let offset = layout.locate(&mut start, &pair, key.moves_start());
        let unusual = |from: usize| {
            entries
                .of_open_targets(from)
                .filter(|&(_, entry, code)| code != usual[entry])
                .map(|(to, _, code)| (to, code))
                .collect()
        };
        let Some(found) = Exceptions::find(matrix, layout, key, unusual, to_beat)? else {
            continue;
        };
        for (how, mut program) in exceptions::answer(&start, &pair, &offset, &found) {
            program.comment("The offset alone decides every other pair.");
            let code = packed::read(&mut program, OFFSETS, &usual, &offset.index);
            encodings
                .push(Encoding { method: method(found.len(), how), program: program.finish(code) });
        }
    }
    Ok(encodings)
}

fn method(exceptions: usize, how: &str) -> String {
    match exceptions {
        0 => "table by offset".into(),
        1 => format!("table by offset with 1 exception{how}"),
        count => format!("table by offset with {count} exceptions{how}"),
    }
}

/// The layout's entry for every signed offset, found by running its code once for each.
struct Entries<'a> {
    matrix: &'a Matrix,
    /// A row for each `dy`, from the most negative up, with a column for each `dx`.
    by_offset: Vec<u32>,
}

impl<'a> Entries<'a> {
    fn new(matrix: &'a Matrix, layout: Layout) -> Result<Self, Error> {
        let (mut program, pair) = Pair::begin(matrix.board);
        let index = layout.locate(&mut program, &pair, false).index;
        let program: Program = program.finish(index);
        let (width, height) = (matrix.board.width(), matrix.board.height());
        let mut entries =
            Self { matrix, by_offset: vec![0; ((2 * width - 1) * (2 * height - 1)) as usize] };
        // Every offset occurs from one of the four corners.
        for corner in
            [0, width - 1].into_iter().flat_map(|x| [0, height - 1].map(|y| Point::new(x, y)))
        {
            for (&to, entry) in
                matrix.points.iter().zip(evaluate::run(&program, corner, &matrix.points)?)
            {
                let place = entries.place(corner, to);
                entries.by_offset[place] = entry;
            }
        }
        Ok(entries)
    }

    fn place(&self, from: Point, to: Point) -> usize {
        let (width, height) = (self.matrix.board.width(), self.matrix.board.height());
        ((to.y + height - 1 - from.y) * (2 * width - 1) + to.x + width - 1 - from.x) as usize
    }

    /// The target, the entry and the code of each pair from `from` whose target is no wall.
    fn of_open_targets(&self, from: usize) -> impl Iterator<Item = (Point, usize, u16)> {
        let (matrix, start) = (self.matrix, self.matrix.points[from]);
        let targets = matrix.points.iter().zip(matrix.row(from)).zip(&matrix.is_wall);
        targets.filter(|(_, is_wall)| !**is_wall).map(move |((&to, &code), _)| {
            (to, self.by_offset[self.place(start, to)] as usize, code)
        })
    }
}

/// The code that most pairs of each entry have, where there is one, by Boyer and Moore's vote.
fn usual_codes(matrix: &Matrix, entries: &Entries<'_>, count: usize) -> Vec<u16> {
    let (mut leaders, mut leads) = (vec![0; count], vec![0_u32; count]);
    for from in 0..matrix.squares() {
        entries.of_open_targets(from).for_each(|(_, entry, code)| {
            if leads[entry] == 0 {
                leaders[entry] = code;
            }
            leads[entry] = if leaders[entry] == code { leads[entry] + 1 } else { leads[entry] - 1 };
        });
    }
    leaders
}
