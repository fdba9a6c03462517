//! What the characters of a grid mean.

/// Which characters are squares.
#[derive(Clone, Copy)]
pub struct Legend<'a> {
    pub walls: &'a str,
    /// `None` if every other visible character is free.
    pub floor: Option<&'a str>,
    /// Characters that name FROM or TO. Their squares are free.
    pub markers: &'a [char],
}

impl Legend<'_> {
    /// `None` if `character` is no square.
    pub fn is_wall(&self, character: char) -> Option<bool> {
        let is_visible = !character.is_control() && character != char::REPLACEMENT_CHARACTER;
        let is_wall = self.walls.contains(character);
        (is_wall || self.floor.map_or(is_visible, |floor| floor.contains(character)))
            .then_some(is_wall)
    }
}

/// How the squares of a row stand apart.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Spacing {
    /// Every character but a space is a square.
    None,
    /// Spaces stand between them, as in `0 1 0`.
    Spaces,
    /// Commas or semicolons do, perhaps with quotes and brackets.
    List,
}

impl Spacing {
    /// The spacing that the first row shows.
    pub fn of(first_row: &str, legend: Legend<'_>) -> Self {
        let row: String =
            first_row.chars().take(200).filter(|character| !" \"'".contains(*character)).collect();
        let is_bracketed =
            row.starts_with(|first| "[{(".contains(first) && !legend.walls.contains(first));
        let is_number_or_mark =
            |cell: &str| cell.chars().count() <= 1 || cell.parse::<f64>().is_ok();
        // A comma is a wall if it is named as one, and does not just stand between the walls' names.
        let is_separator = |mark| {
            row.contains(mark) && !legend.walls.starts_with(mark) && !legend.walls.ends_with(mark)
        };
        if is_bracketed
            || (is_separator(',') || is_separator(';'))
                && row.split([',', ';']).all(is_number_or_mark)
        {
            Self::List
        } else if legend.floor.is_none() && first_row.trim().contains(' ') {
            Self::Spaces
        } else {
            Self::None
        }
    }
}
