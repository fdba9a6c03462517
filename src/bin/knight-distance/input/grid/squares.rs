//! Finds the walls and the markers among the cells.

use super::guard::{self, SAMPLED};
use super::legend::Square;
use super::named::Named;
use super::sheet::{Doubt, Sheet};
use super::{Grid, advice};
use crate::failure::shown;
use crate::memory;
use crate::notation::Origin;
use knight_distance::__drawing::Cell;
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

/// Decides for all `sheets` together whether `--walls` and `--floor` have characters or values.
pub fn settle_legends(sheets: &mut [&mut Sheet<'_>]) -> Result<(), String> {
    let Some(options) = sheets.first().map(|sheet| sheet.legend.options) else { return Ok(()) };
    let walls = options.walls.map(|it| Named::settled("--walls", it, sheets)).transpose()?;
    let floor = options.floor.map(|it| Named::settled("--floor", it, sheets)).transpose()?;
    for Sheet { legend, .. } in sheets.iter_mut() {
        legend.walls = walls.as_ref().unwrap_or(&legend.walls).clone();
        legend.floor = floor.clone().or(legend.floor.take());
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
        let (mut markers, mut sample, mut x, mut row) = (Markers::default(), Vec::new(), 0, 0);
        self.cells().try_for_each(
            #[inline(always)]
            |cell| {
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
                (x, row) = if x + 1 == width { (0, row + 1) } else { (x + 1, row) };
                Ok::<_, String>(())
            },
        )?;
        match self.doubt {
            Doubt::None => {}
            Doubt::Guards => guard::check_shape(self, &sample)?,
            Doubt::FlatList => return Err(advice::on_flat_list(self.legend.options)),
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
