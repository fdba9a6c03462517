//! What the test programs share.
#![allow(dead_code, reason = "each test program uses its own part")]

pub mod command;
pub mod reference;

use fastrand::Rng;
use knight_distance::{Board, Point};
use reference::{Cell, World};

pub fn point((x, y): Cell) -> Point {
    Point::new(x, y)
}

pub fn cell(point: Point) -> Cell {
    (point.x, point.y)
}

pub fn board(width: u32, height: u32) -> Board {
    Board::new(width, height).unwrap()
}

pub fn random_cell(world: &World, random: &mut Rng) -> Cell {
    (random.u32(..world.width), random.u32(..world.height))
}

/// Blocks each square with a chance of `percent`.
pub fn scattered(mut world: World, percent: u32, random: &mut Rng) -> World {
    world.blocked.fill_with(|| random.u32(..100) < percent);
    world
}
