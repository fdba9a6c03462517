//! A shortest path on a board with no edges, one jump at a time.

use super::Leaper;
use super::lattice::longer;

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
        let (mut counts, (m, n)) = (self.solve(x, y).1, self.lattice.sides());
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
            let choices = (0..8).filter_map(|choice: u8| {
                let [across, up] =
                    [choice & 1, choice & 2].map(|bit| if bit == 0 { 1 } else { -1 });
                let mut rest = counts;
                let (nets, jump) = if choice & 4 == 0 {
                    (&mut rest.tall, (across * m, up * n))
                } else {
                    (&mut rest.wide, (across * n, up * m))
                };
                *nets = [nets[0] - across, nets[1] - up];
                (rest.moves() < counts.moves()).then(|| (rest, restore(jump)))
            });
            let after = |(dx, dy): (i64, i64)| (to_go.0.wrapping_sub(dx), to_go.1.wrapping_sub(dy));
            let (rest, jump) = choices.min_by_key(|&(_, jump)| longer(after(jump).into()))?;
            (counts, to_go) = (rest, after(jump));
            Some(jump)
        }))
    }
}
