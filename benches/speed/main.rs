//! Every speed target, as a ratio to a baseline in the same run. See `docs/measurements.md`.

mod baselines;
mod blockers;
mod closed_room;
mod counting;
mod course;
mod empty_board;
mod narrow_mazes;
mod own_piece;
mod small_boards;
mod timing;

fn main() {
    // `cargo test --all-targets` runs this program too, unoptimised and without the flag.
    if std::env::args().any(|argument| argument == "--bench") {
        timing::print_header();
        empty_board::run();
        own_piece::run();
        small_boards::run();
        blockers::run();
        narrow_mazes::run();
        closed_room::run();
        counting::run();
    }
}
