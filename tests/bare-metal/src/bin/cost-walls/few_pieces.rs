//! What a careful firmware author would write for a few short-range pieces, without this crate: one
//! BFS back from the target, and a line or two for each piece.

/// The squares that are within some number of moves. Row `y` is at `y + 2`, between empty rows.
type Within = [u16; 20];
/// The free squares. Row `y` is at `y + 1`.
type Free = [u16; 18];

/// The distance between two squares, each given as `16 * y + x`. A move crosses at most `reach` rows,
/// and `row` gives the squares of row `y` that have a move into the set.
#[inline(always)]
pub fn distance(
    walls: &[u16; 16],
    from: u8,
    to: u8,
    reach: usize,
    row: impl Fn(&Within, &Free, usize) -> u32,
) -> Option<u8> {
    let (from_y, from_bit) = (usize::from(from / 16), 1 << (from % 16));
    let (to_y, to_bit) = (usize::from(to / 16), 1 << (to % 16));
    let mut free = [0; 18];
    for y in 0..16 {
        free[y + 1] = !walls[y];
    }
    free[from_y + 1] |= from_bit;
    if free[to_y + 1] & to_bit == 0 {
        return None;
    }
    let (mut within, mut wider) = (&mut [0; 20], &mut [0; 20]);
    within[to_y + 2] = to_bit;
    let (mut low, mut high) = (to_y, to_y + 1);
    let mut moves = 0;
    while within[from_y + 2] & from_bit == 0 {
        (low, high) = (low.saturating_sub(reach), (high + reach).min(16));
        let mut gained = 0;
        let mut y = low;
        while y < 16 {
            let new = row(within, &free, y) as u16 & free[y + 1] & !within[y + 2];
            wider[y + 2] = within[y + 2] | new;
            gained |= new;
            y += 1;
            if y == high {
                break;
            }
        }
        if gained == 0 {
            return None;
        }
        (within, wider) = (wider, within);
        moves += 1;
    }
    Some(moves)
}

/// `row`, moved by `columns` to both sides.
#[inline(always)]
fn sideways(row: u16, columns: u32) -> u32 {
    (u32::from(row) << columns) | (u32::from(row) >> columns)
}

#[inline(always)]
pub fn king(within: &Within, _: &Free, y: usize) -> u32 {
    let rows = within[y + 1] | within[y + 2] | within[y + 3];
    sideways(rows, 1) | u32::from(rows)
}

#[inline(always)]
pub fn gold(within: &Within, _: &Free, y: usize) -> u32 {
    let ahead = within[y + 2] | within[y + 3];
    sideways(ahead, 1) | u32::from(ahead | within[y + 1])
}

#[inline(always)]
pub fn silver(within: &Within, _: &Free, y: usize) -> u32 {
    sideways(within[y + 1] | within[y + 3], 1) | u32::from(within[y + 3])
}

#[inline(always)]
pub fn knight(within: &Within, _: &Free, y: usize) -> u32 {
    sideways(within[y + 1] | within[y + 3], 2) | sideways(within[y] | within[y + 4], 1)
}

#[inline(always)]
pub fn horse(within: &Within, free: &Free, y: usize) -> u32 {
    let up = sideways(within[y + 4], 1) & u32::from(free[y + 2]);
    let down = sideways(within[y], 1) & u32::from(free[y]);
    let near = u32::from(within[y + 1] | within[y + 3]);
    let legs = u32::from(free[y + 1]);
    up | down | (((near >> 1) & legs) >> 1) | (((near << 1) & legs) << 1)
}
