//! The command line, run as a user would. These are one program, which compiles faster than one for each.

#[path = "../common/mod.rs"]
mod common;

mod advice;
mod drawing_round_trips;
mod drawings;
mod grid_refusals;
mod grid_round_trips;
mod grids;
mod headers;
mod input;
mod levels;
mod origin;
mod packs;
mod pairs;
mod positions;
mod properties;
mod queries;
mod table;
mod titles;
