//! The searches, run-time tables and leapers against the reference, and levels on any text.
#![no_main]

mod world;

use knight_distance::search::{self, PathCount, Searcher};
use knight_distance::{Board, Leaper, Level, Piece, Point, SmallBoard, Table};
use world::reference::{Cell, World, leaper};
use world::{Bytes, with_world};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let bytes = &mut Bytes(data.iter());
    match bytes.below(5) {
        0 => level(&String::from_utf8_lossy(bytes.0.as_slice())),
        1 => leapers(bytes),
        2 => queries(bytes, 150),
        3 => queries(bytes, 256),
        _ => queries(bytes, 3000),
    }
});

fn level(text: &str) {
    let Ok(level) = Level::parse(text) else { return };
    let (board, words) = (level.board(), vec![0; search::blockers_len(level.board())]);
    let map = level.blockers(words).unwrap();
    let squares =
        (0..board.height()).rev().flat_map(|y| (0..board.width()).map(move |x| Point::new(x, y)));
    let drawn = squares.map(|square| if map.is_blocked(square) { '#' } else { '.' });
    assert!(drawn.eq(text.chars().filter(|mark| ".#".contains(*mark))));
}

fn leapers(bytes: &mut Bytes<'_>) {
    let mut word = || (0..4).fold(0, |word, _| (word << 8) | bytes.below(256));
    let (huge, dx, dy) = (Leaper::new(word(), word()), word() as i32, word() as i32);
    let moves = huge.unbounded_distance(dx, dy);
    let first = huge.unbounded_jumps(dx, dy).and_then(|mut jumps| jumps.next());
    if let Some((Ok(x), Ok(y))) =
        first.map(|(x, y)| ((i64::from(dx) - x).try_into(), (i64::from(dy) - y).try_into()))
    {
        assert_eq!(huge.unbounded_distance(x, y).map(|rest| rest + 1), moves);
    }

    let (m, n, width, height) =
        (bytes.below(17), bytes.below(17), bytes.below(150) + 1, bytes.below(50) + 1);
    let [from, to] = [(); 2].map(|()| (bytes.below(width), bytes.below(height)));
    let (piece, board) = (Leaper::new(m, n), Board::new(width, height).unwrap());
    let buffer = &mut vec![!0; piece.buffer_len()];
    if let Ok(found) =
        piece.distance(board, Point::new(from.0, from.1), Point::new(to.0, to.1), buffer)
    {
        let world = World::new(width, height, leaper(m.into(), n.into()));
        assert_eq!(found, world.distance(from, to).map(u64::from));
    }
}

fn queries(bytes: &mut Bytes<'_>, squares: u32) {
    with_world(bytes, squares, |world, map, piece, bytes| {
        let [from, to] = [(); 2].map(|()| (bytes.below(world.width), bytes.below(world.height)));
        let (a, b, board) = (Point::new(from.0, from.1), Point::new(to.0, to.1), map.board());
        let mut searcher = Searcher::new(vec![!0; search::path_scratch_len(board, piece)]);
        let (distances, limit) = (world.distances(from), bytes.below(256));
        let moves = distances[world.index(to)];
        assert_eq!(searcher.distance(map, piece, a, b), Ok(moves));
        assert_eq!(
            searcher.distance_within(map, piece, a, b, limit),
            Ok(moves.filter(|&moves| moves <= limit))
        );
        let path = searcher
            .path(map, piece, a, b)
            .unwrap()
            .map(|path| Vec::from_iter(path.map(|at| (at.x, at.y))));
        world.assert_shortest(from, to, path.as_deref());
        let hints = Vec::from_iter(searcher.moves_toward(map, piece, a, b).unwrap());
        assert_eq!(!hints.is_empty(), moves > Some(0));
        assert_eq!(searcher.next_move(map, piece, a, b), Ok(hints.first().copied()));
        let count =
            world.count_paths(from, to).try_into().map_or(PathCount::Overflow, PathCount::Exactly);
        assert_eq!(
            searcher.count_paths(map, piece, a, b, &mut vec![0; distances.len()]),
            Ok(count)
        );

        let (mut out, entry) =
            (vec![0_u32; distances.len()], |moves: &Option<u32>| moves.unwrap_or(u32::MAX));
        searcher.distance_map(map, piece, &[a], &mut out).unwrap();
        assert!(distances.iter().map(entry).eq(out.iter().copied()));
        searcher.distance_map_to(map, piece, b, &mut out).unwrap();
        assert_eq!(out[world.index(from)], entry(&moves.filter(|_| world.is_free(to, from))));

        let targets = [b, Point::new(bytes.below(world.width), bytes.below(world.height))];
        let reached = targets.map(|at| Some((at, distances[world.index((at.x, at.y))]?)));
        let nearest = reached.into_iter().flatten().min_by_key(|&(_, moves)| moves);
        assert_eq!(searcher.nearest(map, piece, a, &targets), Ok(nearest));
        if let Ok(mut small) = SmallBoard::new(world.width, world.height) {
            world.blocked_cells().for_each(|at| small.set_blocked(at.into(), true).unwrap());
            assert_eq!(small.nearest(piece, a, &targets), Ok(nearest));
            assert_eq!(small.count_paths(piece, a, b), Ok(count));
            assert!(small.moves_toward(piece, a, b).unwrap().eq(hints.iter().copied()));
            assert!(small.moves(piece, a).unwrap().eq(map.moves(piece, a).unwrap()));
            let mut found = vec![None; distances.len()];
            let note = |at: Point, moves| found[world.index((at.x, at.y))] = Some(moves);
            small.for_each_within(piece, a, u32::MAX, note).unwrap();
            assert_eq!(found, distances);
            small_board(world, &small, piece, from, to);
        }

        if board.area() <= 150 {
            let buffer = &mut vec![0; Table::buffer_len(board)];
            let table = Table::build(map, piece, buffer).unwrap();
            assert_eq!(table.distance(a, b), Ok(moves));
            let next = table.next_move(a, b).unwrap();
            assert!(next.map_or(moves <= Some(0), |next| hints.contains(&next)));
            let path =
                table.path(a, b).unwrap().map(|path| Vec::from_iter(path.map(|at| (at.x, at.y))));
            world.assert_shortest(from, to, path.as_deref());
        }
    });
}

fn small_board(world: &World, board: &SmallBoard, piece: Piece<'_>, from: Cell, to: Cell) {
    let (a, b, moves) = (from.into(), to.into(), world.distance(from, to));
    assert_eq!(board.distance(piece, a, b), Ok(moves));
    let path =
        board.path(piece, a, b).unwrap().map(|path| Vec::from_iter(path.map(|at| (at.x, at.y))));
    world.assert_shortest(from, to, path.as_deref());
    let second = path.and_then(|path| Some(Point::from(*path.get(1)?)));
    assert_eq!(board.next_move(piece, a, b), Ok(second));
    if let Ok(table) = board.distances_to(piece, b) {
        let expected = moves.filter(|_| world.is_free(to, from)).unwrap_or(255);
        assert_eq!(u32::from(table[from.1 as usize][from.0 as usize]), expected);
    }
}
