//! Calls every public function with inputs that the compiler cannot see. It is linked, never run.
#![no_std]
#![no_main]

use bare_metal as _;
use core::fmt::{self, Write};
use core::hash::{Hash, Hasher};
use core::hint::black_box;
use core::ops::{Deref, DerefMut};
use knight_distance::__drawing as drawing;
use knight_distance::chess::{self, Square, bitboard};
use knight_distance::search::{self, Blockers, LegalMoves, PathCount, Searcher};
use knight_distance::{
    Board, Error, Jump, Leaper, Level, Moves, Path, Piece, Point, SmallBoard, SmallPath, SmallRows,
    Table,
};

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

impl Hasher for Sink {
    fn write(&mut self, bytes: &[u8]) {
        black_box(bytes);
    }

    fn finish(&self) -> u64 {
        any()
    }
}

fn visit(square: Point, moves: u32) {
    black_box((square, moves));
}

/// Uses an iterator whose type has no name, in any state.
fn exhaust(mut squares: impl Iterator<Item = Point>) {
    keep!(black_box(&mut squares).size_hint(), black_box(&mut squares).next());
}

#[unsafe(no_mangle)]
extern "C" fn entry() {
    empty_board();
    chess_board();
    search();
    searcher();
    small_board();
    leaper();
    table();
    keep!(write!(
        Sink,
        "{}{}{}{}",
        any::<Point>(),
        any::<Board>(),
        any::<Square>(),
        any::<Error>()
    ));
    keep!(write!(Sink, "{:?}{:?}", any::<Searcher<&mut [u64]>>(), any::<search::Path<'_>>()));
    keep!(write!(
        Sink,
        "{}{:?}{:?}",
        any::<PathCount>(),
        any::<Table<'_>>(),
        any::<LegalMoves<'_>>()
    ));
    if cfg!(feature = "control") {
        keep!(any::<&[u8]>()[any::<usize>()]);
    }
}

fn empty_board() {
    keep!(
        Point::new(any(), any()),
        Point::checked_add(any(), any()),
        Point::from(any::<(u32, u32)>()),
        Point::from(any::<[u32; 2]>()),
        Point::try_from(any::<(i32, i32)>()),
        Point::try_from(any::<[i32; 2]>()),
        <(u32, u32)>::from(any::<Point>()),
        <[u32; 2]>::from(any::<Point>()),
        Error::as_str(any()),
        Board::new(any(), any()),
        Board::width(any()),
        Board::height(any()),
        Board::area(any()),
        Board::contains(any(), any()),
        Board::distance(any(), any(), any()),
        Board::moves(any(), any()),
        Moves::next(any()),
        Moves::size_hint(any()),
        Board::next_move(any(), any(), any()),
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
        Square::as_str(any()),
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
        Piece::with_legs(any(), any()),
        Piece::capturing(any()),
        Piece::jumps(any()),
        Piece::legs(any(), any()),
        Piece::captures(any()),
        search::Path::remaining(any()),
        search::Path::next(any()),
        search::Path::size_hint(any()),
    );
}

fn searcher() {
    type Words = &'static mut [u64];
    let (map, searcher) = (any::<&mut Blockers<Words>>, any::<&mut Searcher<Words>>);
    keep!(
        search::blockers_len(any()),
        search::scratch_len(any(), any()),
        search::path_scratch_len(any(), any()),
        Blockers::from_words(any(), any::<Words>()),
        Blockers::words(map()),
        Blockers::words_mut(map()),
        Blockers::into_words(any::<Blockers<Words>>()),
        Blockers::board(map()),
        Blockers::is_blocked(map(), any()),
        Blockers::set_blocked(map(), any(), any()),
        Blockers::clear(map()),
        Blockers::moves(map(), any(), any()),
        Blockers::eq(map(), map()),
        Blockers::hash(map(), &mut Sink),
        write!(Sink, "{}{:?}", map(), map()),
        LegalMoves::next(any()),
        LegalMoves::size_hint(any()),
        Searcher::new(any::<Words>()),
        Searcher::distance(searcher(), map(), any(), any(), any()),
        Searcher::distance_within(searcher(), map(), any(), any(), any(), any()),
        Searcher::into_scratch(any::<Searcher<Words>>()),
        Searcher::nearest(searcher(), map(), any(), any(), any()),
        Searcher::next_move(searcher(), map(), any(), any(), any()),
        Searcher::path(searcher(), map(), any(), any(), any()),
        Searcher::moves_toward(searcher(), map(), any(), any(), any()),
        Searcher::count_paths(searcher(), map(), any(), any(), any(), any()),
        Searcher::distance_map(searcher(), map(), any(), any(), any::<&mut [u8]>()),
        Searcher::distance_map_to(searcher(), map(), any(), any(), any::<&mut [u16]>()),
        Searcher::for_each_within(searcher(), map(), any(), any(), any(), visit),
        Searcher::for_each_within_to(searcher(), map(), any(), any(), any(), visit),
    );
}

fn small_board() {
    keep!(
        SmallBoard::new(any(), any()),
        SmallBoard::from_rows(any(), any()),
        SmallBoard::from_level(any()),
        SmallBoard::with_blocked(any(), any()),
        SmallBoard::board(any()),
        SmallBoard::is_blocked(any(), any()),
        SmallBoard::set_blocked(any(), any(), any()),
        SmallBoard::distance(any(), any(), any(), any()),
        SmallBoard::next_move(any(), any(), any(), any()),
        SmallBoard::path(any(), any(), any(), any()),
        SmallPath::next(any()),
        SmallPath::size_hint(any()),
        SmallBoard::moves(any(), any(), any()).map(exhaust),
        SmallBoard::moves_toward(any(), any(), any(), any()).map(exhaust),
        SmallBoard::count_paths(any(), any(), any(), any()),
        SmallBoard::for_each_within(any(), any(), any(), any(), visit),
        SmallBoard::rows(any()),
        SmallRows::as_slice(any()),
        SmallRows::deref(any()),
        SmallRows::deref_mut(any()),
        SmallRows::into_iter(any()).next(),
        write!(Sink, "{}{:?}{:?}", any::<SmallBoard>(), any::<SmallBoard>(), any::<SmallRows>()),
        SmallBoard::nearest(any(), any(), any(), any()),
        SmallBoard::distances_to(any(), any(), any()),
        SmallBoard::moves_from(any(), any(), any()),
    );
}

fn leaper() {
    keep!(
        Leaper::new(any(), any()),
        Leaper::unbounded_distance(any(), any(), any()),
        Leaper::unbounded_jumps(any(), any(), any()).map(|jumps| jumps.map(black_box).last()),
        Leaper::buffer_len(any()),
        Leaper::covers(any(), any()),
        Leaper::distance(any(), any(), any(), any(), any()),
        Leaper::next_move(any(), any(), any(), any(), any()),
        Leaper::path(any(), any(), any(), any(), any()).map(|path| path?.map(black_box).last()),
    );
}

fn table() {
    keep!(
        drawing::class_of(any()),
        drawing::Characters::new(any()).contains(any()),
        drawing::Legend::names(any(), any()),
        drawing::Lines::new(any(), any()),
        drawing::Lines::text(any()),
        drawing::Lines::as_typed(any()),
        drawing::Lines::starting_at(any(), any()),
        drawing::Lines::next(any()),
        drawing::Lines::take_grid(any()),
        drawing::Lines::up_to(any(), any()),
        drawing::take_drawing(any(), any(), any()),
        drawing::Layout::are_spaces_squares(any()),
        drawing::Layout::squares(any(), any()).map(black_box).last(),
        Level::parse(any()),
        Level::parse_with_walls(any(), any()),
        Level::parse_with_floor(any(), any(), any()),
        Level::pack(any(), any(), any()).map(black_box).last(),
        Level::with_origin_top(any()),
        Level::find(any(), any()),
        Level::find_all(any(), any(), any()),
        Level::board(any()),
        Level::blockers(any(), any::<&mut [u64]>()),
        Table::buffer_len(any()),
        Table::build(any::<&Blockers<&[u64]>>(), any(), any()),
        Table::from_built(any::<&Blockers<&[u64]>>(), any(), any()),
        Table::board(any()),
        Table::distance(any(), any(), any()),
        Table::distance_by_index(any(), any(), any()),
        Table::distances_from(any(), any()),
        Table::next_move(any(), any(), any()),
        Table::path(any(), any(), any()).map(|path| path.map(exhaust)),
    );
}
