//! Calls every public function with inputs that the compiler cannot see. It is linked, never run.
#![no_std]
#![no_main]

use bare_metal as _;
use core::fmt::{self, Write};
use core::hint::black_box;
use knight_distance::chess::{self, Square, bitboard};
use knight_distance::search::{self, Grid, Jump, Piece};
use knight_distance::{Board, Error, Moves, Path, Point};

/// Any value of the type, as far as the compiler can tell.
fn any<T>() -> T {
    // SAFETY: the program never runs.
    unsafe { black_box(core::ptr::dangling::<T>()).read_volatile() }
}

macro_rules! keep {
    ($($call:expr),* $(,)?) => { $(let _ = black_box($call);)* };
}

struct Sink;

impl Write for Sink {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        black_box(text);
        any()
    }
}

#[unsafe(no_mangle)]
extern "C" fn entry() {
    empty_board();
    chess_board();
    search();
    keep!(write!(
        Sink,
        "{}{}{}{}",
        any::<Point>(),
        any::<Board>(),
        any::<Square>(),
        any::<Error>()
    ));
    keep!(write!(Sink, "{:?}{:?}", any::<Grid<'_>>(), any::<search::Path<'_>>()));
    if cfg!(feature = "control") {
        keep!(any::<&[u8]>()[any::<usize>()]);
    }
}

fn empty_board() {
    keep!(
        Point::new(any(), any()),
        Board::new(any(), any()),
        Board::width(any()),
        Board::height(any()),
        Board::area(any()),
        Board::contains(any(), any()),
        Board::distance(any(), any(), any()),
        Board::moves(any(), any()),
        Moves::next(any()),
        Moves::size_hint(any()),
        Board::path(any(), any(), any()),
        Path::remaining(any()),
        Path::next(any()),
        Path::size_hint(any()),
        knight_distance::unbounded_distance(any(), any()),
    );
}

fn chess_board() {
    keep!(
        Square::from_index(any()),
        Square::bit(any()),
        Square::point(any()),
        Square::try_from(any::<Point>()),
        Point::from(any::<Square>()),
        any::<&str>().parse::<Square>(),
        chess::distance(any(), any()),
        chess::distances(any(), any(), any()),
        bitboard::distance(any(), any(), any()),
        bitboard::nearest_distance(any(), any(), any()),
        bitboard::distances_to(any(), any()),
        bitboard::squares_at(any(), any(), any()),
        bitboard::squares_within(any(), any(), any()),
        bitboard::moves_toward(any(), any(), any()),
    );
}

fn search() {
    keep!(
        Jump::new(any(), any()),
        Piece::leaper(any(), any()),
        Piece::from_jumps(any()),
        Piece::jumps(any()),
        Grid::buffer_len(any()),
        Grid::path_buffer_len(any(), any()),
        Grid::new(any(), any()),
        Grid::board(any()),
        Grid::set_blocked(any(), any(), any()),
        Grid::is_blocked(any(), any()),
        Grid::clear_blockers(any()),
        Grid::distance(any(), any(), any(), any()),
        Grid::distance_map(any(), any(), any(), any()),
        Grid::path(any(), any(), any(), any()),
        search::Path::remaining(any()),
        search::Path::next(any()),
        search::Path::size_hint(any()),
    );
}
