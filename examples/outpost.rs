//! Knight manoeuvres in a real position, with `cozy-chess` for the board.
//!
//! ```sh
//! cargo run --example outpost
//! cargo run --example outpost -- "FEN"
//! ```

use cozy_chess::{BitBoard, Board, Color, Piece, Rank, get_pawn_attacks};
use knight_distance::chess::{Square, bitboard};

/// The Sveshnikov Sicilian after 8...b5, where the fight is for d5.
const SVESHNIKOV: &str = "r1bqkb1r/5ppp/p1np1n2/1p2p1B1/4P3/N1N5/PPP2PPP/R2QKB1R w KQkq - 0 9";

fn main() -> Result<(), String> {
    let fen = std::env::args().nth(1).unwrap_or(SVESHNIKOV.into());
    let board = fen.parse().map_err(|error| format!("{fen}: {error}"))?;
    report(&board).iter().for_each(|line| println!("{line}"));
    Ok(())
}

fn report(board: &Board) -> Vec<String> {
    let us = board.side_to_move();
    let their_pawns = board.colored_pieces(!us, Piece::Pawn);
    let outposts = outposts(board, us).0;
    // A safe route lands on no piece, and nowhere that a pawn could take the knight.
    let unsafe_squares = (board.occupied() | pawn_attacks(their_pawns, !us)).0;

    let mut lines = Vec::new();
    for knight in squares(board.colored_pieces(us, Piece::Knight).0) {
        // The knight's own square is marked, but a start always counts as vacated.
        for outpost in squares(outposts) {
            if let Some(route) = route(knight, outpost, unsafe_squares) {
                lines.push(format!("{knight} reaches the outpost {outpost} by {route}"));
            }
        }
        // To capture a piece, leave it out of the blockers.
        let targets = their_pawns.0;
        let blocked = board.occupied().0 & !targets;
        if let Some(moves) = bitboard::nearest_distance(knight.bit(), targets, blocked) {
            lines.push(format!("{knight} can take a pawn in {moves}"));
        }
    }
    lines
}

/// A shortest way, by taking any move that gets nearer until there is none.
fn route(from: Square, to: Square, blocked: u64) -> Option<String> {
    bitboard::distance(from, to, blocked)?;
    let step = |&here: &Square| squares(bitboard::moves_toward(here, to, blocked)).next();
    let names: Vec<String> =
        std::iter::successors(Some(from), step).map(|at| at.to_string()).collect();
    Some(names.join("-"))
}

/// Squares in the other half that a pawn of ours guards and no pawn of theirs can ever attack.
fn outposts(board: &Board, us: Color) -> BitBoard {
    let mut their_reach = board.colored_pieces(!us, Piece::Pawn);
    for _ in Rank::ALL {
        their_reach |=
            BitBoard(if us == Color::White { their_reach.0 >> 8 } else { their_reach.0 << 8 });
    }
    let other_half = BitBoard(if us == Color::White { u64::MAX << 32 } else { u64::MAX >> 32 });
    let guarded = pawn_attacks(board.colored_pieces(us, Piece::Pawn), us);
    guarded & other_half & !pawn_attacks(their_reach, !us)
}

fn pawn_attacks(pawns: BitBoard, colour: Color) -> BitBoard {
    pawns.into_iter().fold(BitBoard::EMPTY, |all, pawn| all | get_pawn_attacks(pawn, colour))
}

/// Both crates number the squares alike, so a bitboard passes between them as it is.
fn squares(set: u64) -> impl Iterator<Item = Square> {
    BitBoard(set).into_iter().filter_map(|square| Square::from_index(square as u8))
}

#[test]
fn both_knights_head_for_d5() {
    let expected = [
        "a3 reaches the outpost d5 by a3-b1-d2-b3-c1-d3-b4-d5",
        "a3 can take a pawn in 1",
        "c3 reaches the outpost d5 by c3-d5",
        "c3 can take a pawn in 1",
    ];
    assert_eq!(report(&SVESHNIKOV.parse().unwrap()), expected);
}
