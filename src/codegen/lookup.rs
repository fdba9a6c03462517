//! What an encoding of a table makes.

use super::listing::{Answer, Function, Listing, Subject};
use super::matrix::Matrix;
use super::program::{PARAMETERS, Program};
use alloc::{format, string::String, vec};

const VACATED: &str = "A start on a wall counts as vacated, and is answered like any other.";

/// The programs of a table.
pub struct Lookup {
    /// A few words on how the distances are stored.
    pub method: String,
    pub distance: Program,
    pub next_move: Option<Program>,
}

impl Lookup {
    /// Gives each program its signature and its comment.
    pub fn into_listing<'a>(self, name: &'a str, matrix: &Matrix) -> Listing<'a> {
        let Matrix { board, bias, .. } = *matrix;
        let (parameters, ends) = match matrix.target {
            Some(target) => (&PARAMETERS[..2], format!("to {target} from a square")),
            None => (&PARAMETERS[..], "between two squares".into()),
        };
        let function = |suffix, what: &str, answer, program| {
            let purpose = format!("{what} {ends} of the {board} board, counted from 0.\n{VACATED}");
            Function { suffix, purpose, parameters, answer, program }
        };
        let mut functions =
            vec![function("distance", "The fewest moves", Answer::Moves { bias }, self.distance)];
        functions.extend(self.next_move.map(|program| {
            let what = "The next square on a shortest path";
            function("next_move", what, Answer::TableHint { width: board.width() }, program)
        }));
        let legend = match bias {
            0 => "Each stored code is the number of moves.",
            _ => "Each stored code is 0 for unreachable, and otherwise the number of moves plus 1.",
        };
        Listing { name, subject: Subject::Table(board), method: self.method, legend, functions }
    }
}
