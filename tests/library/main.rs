//! The library against the reference. These are one program, which compiles faster than one for each.

#[path = "../common/mod.rs"]
mod common;

mod board;
mod chess;
mod grid;
mod leaper;
mod level;
mod round_trips;
mod searcher;
mod small_board;
mod table;
mod walls;
