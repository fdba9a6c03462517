//! The placement of pieces in a FEN, for a board of any size.

use knight_distance::{Board, Point};

/// The board and its occupied squares, from the first field of `fen`.
pub fn read_fen(fen: &str) -> Result<(Board, Vec<Point>), String> {
    // Variants list the pieces in hand in brackets after the last rank.
    let placement = fen.split([' ', '[']).next().unwrap_or_default();
    let has_brackets = fen[placement.len()..].starts_with('[');
    if !placement.contains('/') {
        return Err("expected ranks with / between them, such as 8/8/8/8/8/8/8/1N6".into());
    }
    let mut ranks: Vec<&str> = placement.split('/').collect();
    // Lichess lists them as a ninth field under a chessboard. No king is ever in hand.
    let is_pocket = |field: &str| field.chars().all(|piece| "PNBRQpnbrq".contains(piece));
    let is_chess = ranks.len() == 9 && read_rank(ranks[0], |_| ()) == Ok(8);
    if is_chess && !has_brackets && is_pocket(ranks[8]) {
        ranks.pop();
    }
    let mut width = None;
    let mut height = 0;
    let mut occupied = Vec::new();
    for (y, rank) in (0..).zip(ranks.into_iter().rev()) {
        let length = read_rank(rank, |x| occupied.push(Point::new(x, y)))?;
        let first = *width.get_or_insert(length);
        if length != first {
            return Err(format!("rank {} has {length} squares, but rank 1 has {first}", y + 1));
        }
        height = y + 1;
    }
    let board =
        Board::new(width.unwrap_or(0), height).map_err(|_| "the position has no squares")?;
    Ok((board, occupied))
}

/// Calls `occupy` with the column of each piece, and returns the number of squares.
fn read_rank(mut rank: &str, mut occupy: impl FnMut(u32)) -> Result<u32, String> {
    let mut length: u32 = 0;
    while let Some(character) = rank.chars().next() {
        let digits = rank.bytes().take_while(u8::is_ascii_digit).count();
        let squares = match character {
            '1'..='9' => rank[..digits].parse().ok(),
            // A star is a hole in the board.
            'a'..='z' | 'A'..='Z' | '*' => {
                occupy(length);
                Some(1)
            }
            // These mark a neighbouring piece as promoted.
            '+' | '~' => Some(0),
            _ => {
                return Err(format!(
                    "expected a piece or a number of empty squares, found {character:?}"
                ));
            }
        };
        length =
            squares.and_then(|squares| length.checked_add(squares)).ok_or("a rank is too long")?;
        rank = &rank[digits.max(1)..];
    }
    Ok(length)
}
