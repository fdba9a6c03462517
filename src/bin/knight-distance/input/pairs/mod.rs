//! The input of `batch`: a pair of squares on each [`line`], perhaps in a table.
//!
//! The [`layout`] is decided once. It comes from a [`selection`], or from a [`header`] whose [`names`]
//! each have a [`role`] and together allow some [`orders`]. Its [`columns`] then read the [`cells`] of
//! each row. Titles are told by their [`shape`].

mod cells;
mod columns;
mod header;
mod layout;
mod line;
mod names;
mod orders;
mod role;
mod selection;
mod shape;

pub use orders::Symmetry;
pub use selection::Selection;

use super::text::Text;
use crate::failure::Outcome;
use crate::notation::Notation;
use knight_distance::Point;
use layout::Layout;
use line::{Kind, Line};

pub struct Pairs<'a> {
    text: Text<'a>,
    notation: Notation,
    layout: Layout,
    has_selection: bool,
    line: Line,
    found: u64,
}

impl<'a> Pairs<'a> {
    pub fn new(
        mut text: Text<'a>,
        notation: Notation,
        symmetry: Symmetry,
        selection: Option<Selection>,
    ) -> Outcome<Self> {
        let has_selection = selection.is_some();
        let layout = layout::read(&mut text, notation, symmetry, selection)?;
        Ok(Self { text, notation, layout, has_selection, line: Line::default(), found: 0 })
    }

    pub fn next(&mut self) -> Outcome<Option<[Point; 2]>> {
        loop {
            match self.layout.rows.pop() {
                Some(row) => self.line = row,
                None if self.line.read(&mut self.text)? => {}
                None => return self.check_count(true).map(|()| None),
            }
            let number = self.line.number;
            match self.line.kind(&self.layout.columns, &self.notation, self.found == 0) {
                Kind::Pair(pair) => {
                    self.found += 1;
                    return self.check_count(false).map(|()| Some(pair));
                }
                Kind::Blank | Kind::Comment => {}
                Kind::EmptyRow => self.text.note(number, "skipped an empty row"),
                Kind::Count(count) if self.layout.count.is_none() => {
                    self.layout.count = Some((count, number));
                }
                Kind::Count(_) => return Err(self.text.failure(number, "this is a second count")),
                Kind::Other(problem) => {
                    return Err(self.text.failure(number, problem + self.advice()));
                }
            }
        }
    }

    /// The advice for a current line that is faulty.
    fn advice(&self) -> &'static str {
        let is_open = !self.has_selection && self.found == 0;
        let can_help = is_open && selection::could_help(&self.line.text, &self.notation);
        if can_help { "; you can name the columns with --columns" } else { "" }
    }

    fn check_count(&self, is_at_end: bool) -> Outcome {
        let Some((count, line)) = self.layout.count else { return Ok(()) };
        let problem = match self.found {
            found if found > count => "the input has more".into(),
            found if found < count && is_at_end => format!("the input ends after {found}"),
            _ => return Ok(()),
        };
        let problem = format!("line {line} gives the number of pairs as {count}, but {problem}");
        Err(self.text.failure(self.line.number.max(line), problem))
    }
}
