//! What a careful firmware author would write for one leaper on 16×16, without this crate.
//!
//! A square is `16 * y + x`. Both searches run back from the target, and return the distance and
//! the first move.

/// A BFS with a `u16` for each row. The frontier has empty rows around it, so it checks no bounds.
#[inline(always)]
pub fn rows<const M: usize, const N: usize>(
    walls: &[u16; 16],
    from: u8,
    to: u8,
    needs_move: bool,
) -> Option<(u8, u8)> {
    const PAD: usize = 4;
    let [(from_y, from_bit), (to_y, to_bit)] = [locate(from), locate(to)];
    if from == to {
        return Some((0, to));
    }
    if walls[to_y] & to_bit != 0 {
        return None;
    }
    let mut unvisited = walls.map(|row| !row);
    unvisited[from_y] |= from_bit;
    unvisited[to_y] ^= to_bit;
    let (mut frontier, mut other) = (&mut [0; 16 + 2 * PAD], &mut [0; 16 + 2 * PAD]);
    frontier[PAD + to_y] = to_bit;
    let mut distance = 0;
    while frontier[PAD + from_y] & from_bit == 0 {
        let mut gained = 0;
        for (y, unvisited) in unvisited.iter_mut().enumerate() {
            let m_away = frontier[PAD + y - M] | frontier[PAD + y + M];
            let n_away = frontier[PAD + y - N] | frontier[PAD + y + N];
            let row = ((m_away << N) | (m_away >> N) | (n_away << M) | (n_away >> M)) & *unvisited;
            *unvisited ^= row;
            other[PAD + y] = row;
            gained |= row;
        }
        if gained == 0 {
            return None;
        }
        (frontier, other) = (other, frontier);
        distance += 1;
    }
    if !needs_move {
        return Some((distance, 0));
    }
    let mut moves = (0..8).filter_map(|index| jump::<M, N>(from, index));
    let next = moves.find(|&next| other[PAD + locate(next).0] & locate(next).1 != 0)?;
    Some((distance, next))
}

/// The textbook BFS: a byte for each square's distance, and a queue of bytes.
#[inline(always)]
pub fn queue<const M: usize, const N: usize>(
    walls: &[u16; 16],
    from: u8,
    to: u8,
) -> Option<(u8, u8)> {
    const UNVISITED: u8 = u8::MAX;
    let is_wall = |square| walls[locate(square).0] & locate(square).1 != 0;
    if from == to {
        return Some((0, to));
    }
    let (mut distances, mut queue) = ([UNVISITED; 256], [to; 256]);
    let (mut head, mut tail) = (0_u8, u8::from(!is_wall(to)));
    distances[usize::from(to)] = 0;
    while head != tail {
        let here = queue[usize::from(head)];
        let distance = distances[usize::from(here)] + 1;
        for next in (0..8).filter_map(|index| jump::<M, N>(here, index)) {
            if next == from {
                return Some((distance, here));
            }
            if distances[usize::from(next)] == UNVISITED && !is_wall(next) {
                (distances[usize::from(next)], queue[usize::from(tail)]) = (distance, next);
                tail += 1;
            }
        }
        head += 1;
    }
    None
}

/// The row of a square, and its bit in that row.
#[inline(always)]
fn locate(square: u8) -> (usize, u16) {
    (usize::from(square / 16), 1 << (square % 16))
}

#[inline(always)]
fn jump<const M: usize, const N: usize>(from: u8, index: u8) -> Option<u8> {
    let (across, up) = if index < 4 { (M as u8, N as u8) } else { (N as u8, M as u8) };
    let x = (from % 16).wrapping_add(if index & 1 == 0 { across } else { across.wrapping_neg() });
    let y = (from / 16).wrapping_add(if index & 2 == 0 { up } else { up.wrapping_neg() });
    (x | y < 16).then(|| 16 * y + x)
}
