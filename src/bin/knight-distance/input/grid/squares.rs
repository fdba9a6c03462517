//! Finds the walls and the markers among the cells.

use super::Grid;
use super::guard::{self, SAMPLED};
use super::legend::{Square, Value, is_one};
use super::sheet::{Cell, Form, Sheet};
use crate::failure::shown;
use crate::memory;
use crate::notation::Origin;
use knight_distance::Point;
use knight_distance::search::{Blockers, blockers_len};
use std::collections::BTreeMap;

/// The square of each marker that stands in a grid.
#[derive(Default)]
pub struct Markers(BTreeMap<String, Point>);

impl Markers {
    /// `name` is the operand or the option that gives the `marker`.
    pub fn find(&self, name: &str, marker: &str) -> Result<Point, String> {
        self.0
            .get(marker)
            .copied()
            .ok_or_else(|| format!("{name}: the grid has no {}", shown(marker)))
    }
}

/// Decides for all `sheets` together whether `--walls` has characters or values.
pub fn settle_walls(sheets: &mut [&mut Sheet<'_>]) -> Result<(), String> {
    let Some(walls) = sheets.first().map(|sheet| sheet.legend.walls) else { return Ok(()) };
    let has_long_cell =
        sheets.iter().any(|it| matches!(it.form, Form::List(list) if list.has_long_cell));
    let is_number = !is_one(walls.text) && matches!(Value::of(walls.text), Value::Number(_));
    let may_be_values = (is_number || walls.is_list) && sheets.iter().any(|it| it.is_parted());
    let is_run = walls.text.bytes().all(|byte| byte.is_ascii_digit());
    if may_be_values && is_run && !has_long_cell && !walls.text.starts_with('0') {
        let (run, digits) = (walls.text, Vec::from_iter(walls.text.matches(|_| true)).join(","));
        return Err(format!(
            "--walls {run} could be several tiles or one: write \"{digits}\" or \"{run},\""
        ));
    }
    for sheet in sheets.iter_mut() {
        sheet.legend.is_by_value = has_long_cell || (may_be_values && !is_run);
    }
    guard::check_walls(sheets)
}

impl Sheet<'_> {
    pub fn gather(&self) -> Result<Grid, String> {
        let (board, width, height) = (self.board, self.board.width(), self.board.height());
        let origin = self.legend.options.origin.or(self.legend.is_moving_ai.then_some(Origin::Top));
        // Most cells are one ASCII character and no marker, so those are worked out once.
        let plain_walls: [Option<bool>; 256] = std::array::from_fn(|byte| {
            let square = self.legend.square(&char::from(byte as u8).to_string()).ok();
            square.filter(|it| !matches!(it, Square::Marker(_))).map(|it| it == Square::Wall)
        });
        let mut words = memory::zeroed(blockers_len(board))?;
        let (mut markers, mut sample) = (Markers::default(), Vec::new());
        self.visit::<String>(
            #[inline(always)]
            |cell| {
                let Point { x, y: row } = cell.at;
                let y = origin.unwrap_or_default().y_of(row, board);
                let known = if let &[byte] = cell.text.as_bytes() {
                    plain_walls[usize::from(byte)]
                } else {
                    None
                };
                let is_wall = match known {
                    Some(is_wall) => is_wall,
                    None => self.is_wall(cell, Point::new(x, y), &mut markers)?,
                };
                let index = (y * width + x) as usize;
                words[index / 64] |= u64::from(is_wall) << (index % 64);
                if (row < SAMPLED || row + 1 == height) && (x < SAMPLED || x + 1 == width) {
                    sample.push(cell.text);
                }
                Ok(())
            },
        )?;
        if !self.has_stated_size {
            guard::check_shape(self, &sample)?;
        }
        let walls = Blockers::from_words(board, words).map_err(|error| error.to_string())?;
        Ok(Grid { walls, origin, markers })
    }

    /// If `cell` is a marker, its `square` joins the `markers`.
    fn is_wall(
        &self,
        cell: Cell<'_>,
        square: Point,
        markers: &mut Markers,
    ) -> Result<bool, String> {
        match self.legend.square(cell.text).map_err(|problem| self.complaint(cell, &problem))? {
            Square::Marker(marker) if markers.0.contains_key(marker) => {
                return Err(
                    self.complaint(cell, &(shown(marker) + " stands more than once in the grid"))
                );
            }
            Square::Marker(marker) => _ = markers.0.insert(marker.into(), square),
            other => return Ok(other == Square::Wall),
        }
        Ok(false)
    }
}
