//! A shortest path on a board with no edges, one jump at a time.

use super::Leaper;
use super::lattice::{MoveCounts, longer};

/// A jump that the path could make next, and the moves that would then be left.
struct Choice {
    jump: (i64, i64),
    rest: MoveCounts,
}

impl Leaper {
    /// The jumps `(dx, dy)` of one shortest path on a board with no edges, or `None` if there is
    /// none. Each jump takes constant time, however many there are.
    ///
    /// ```
    /// use knight_distance::Leaper;
    ///
    /// let jumps = Leaper::new(1, 3).unbounded_jumps(-6, 2).expect("the colour is the same");
    /// assert!(jumps.eq([(-3, 1), (-3, 1)]));
    /// ```
    #[must_use]
    pub fn unbounded_jumps(
        self,
        dx: i32,
        dy: i32,
    ) -> Option<impl Iterator<Item = (i64, i64)> + Clone> {
        let (x, y) = self.unscaled(dx.unsigned_abs(), dy.unsigned_abs())?;
        let (_moves, mut counts) = self.solve(x, y);
        let (m, n) = self.lattice.sides();
        // The counts are for a simplified offset. This undoes each simplification, the last first.
        let restore = move |(a, b): (i64, i64)| {
            let (a, b) = if self.keeps_colour() { (a + b, a - b) } else { (a, b) };
            let (a, b) = if x < y { (b, a) } else { (a, b) };
            let scale =
                |length: i32| if length < 0 { -i64::from(self.scale) } else { self.scale.into() };
            (a * scale(dx), b * scale(dy))
        };
        let mut to_go = (i64::from(dx), i64::from(dy));
        Some(core::iter::from_fn(move || {
            // Any order of the moves is as short. Of those that are left, this takes the one that
            // ends nearest to the target, which keeps the path from wandering.
            let choices = (0..8).filter_map(|direction: u8| {
                // Its three bits say, from the lowest: left or right, down or up, wide or tall.
                let across = if direction & 0b001 == 0 { 1 } else { -1 };
                let up = if direction & 0b010 == 0 { 1 } else { -1 };
                let is_tall = direction & 0b100 == 0;
                let mut rest = counts;
                let nets = if is_tall { &mut rest.tall } else { &mut rest.wide };
                *nets = [nets[0] - across, nets[1] - up];
                let jump = if is_tall { (across * m, up * n) } else { (across * n, up * m) };
                let is_in_the_path = rest.moves() < counts.moves();
                is_in_the_path.then(|| Choice { jump: restore(jump), rest })
            });
            let (x_to_go, y_to_go) = to_go;
            let after = |(dx, dy): (i64, i64)| (x_to_go.wrapping_sub(dx), y_to_go.wrapping_sub(dy));
            let Choice { jump, rest } =
                choices.min_by_key(|choice| longer(after(choice.jump).into()))?;
            counts = rest;
            to_go = after(jump);
            Some(jump)
        }))
    }
}
