//! The library against the reference. These are one program, which compiles faster than one for each.

#[path = "../common/mod.rs"]
mod common;

mod board;
mod chess;
mod leaper;
mod level;
mod pieces;
mod round_trips;
mod search_limits;
mod searcher;
mod small_board;
mod table;
mod walls;
