//! The pieces, boards and options that tables are generated for.

use crate::common::reference::{Cell, World, leaper};
use crate::common::{random_cell, scattered};
use crate::pieces::SamePiece;
use fastrand::Rng;
use knight_distance::Piece;

pub struct Case {
    pub name: String,
    pub piece: SamePiece,
    /// The value of `--optimize`.
    pub goal: &'static str,
    pub world: World,
    pub has_hints: bool,
    pub target: Option<Cell>,
}

impl Case {
    /// The names of its functions.
    pub fn functions(&self) -> impl Iterator<Item = String> {
        let suffixes = ["distance", "next_move"].into_iter().take(1 + usize::from(self.has_hints));
        suffixes.map(|suffix| format!("{}_{suffix}", self.name))
    }
}

/// The cases that have a name of their own, and every seventh of the other small ones.
pub fn sample() -> Vec<Case> {
    let is_numbered = |case: &Case| case.name.starts_with('t');
    let is_small = |case: &Case| case.world.blocked.len() <= 100;
    let (numbered, named): (Vec<Case>, Vec<Case>) = all().into_iter().partition(is_numbered);
    named.into_iter().chain(numbered.into_iter().filter(is_small).step_by(7)).collect()
}

pub fn all() -> Vec<Case> {
    let mut random = Rng::with_seed(1);
    let mut cases = Vec::new();
    let mut add = |piece: &SamePiece, goal, world: World| {
        let name = format!("t{}", cases.len());
        let has_hints = cases.len() % 5 != 4 || world.lame || !world.legs.is_empty();
        cases.push(Case { name, piece: piece.clone(), goal, world, has_hints, target: None });
    };
    for (m, n, width, height) in [
        (1, 2, 8, 8),
        (1, 3, 10, 10),
        (2, 3, 16, 16),
        (1, 4, 32, 32),
        (3, 4, 8, 8),
        (1, 2, 1, 1),
        (1, 2, 3, 3),
        (1, 2, 4, 3),
        (1, 2, 2, 19),
        (1, 2, 7, 1),
        (2, 3, 4, 25),
        (1, 4, 13, 6),
        (0, 1, 300, 1),
        (0, 1, 1, 200),
        (0, 1, 2, 1),
        (9, 9, 5, 5),
        (1, 2, 140, 3),
        (1, 3, 2, 200),
        (2, 5, 20, 20),
    ] {
        let piece = SamePiece::named(&format!("{m},{n}"), Piece::leaper(m, n));
        add(&piece, "size", World::new(width, height, leaper(m.into(), n.into())));
    }
    let knight = SamePiece::named("knight", Piece::KNIGHT);
    let horse = SamePiece::named("horse", Piece::HORSE);
    let listed = |jumps: Vec<_>| (SamePiece::of(&World::new(1, 1, jumps.clone())).unwrap(), jumps);
    let sum =
        Piece::from_jumps([Piece::ZEBRA.jumps(), Piece::leaper(0, 1).jumps()].concat().leak());
    let pieces = [
        (knight.clone(), leaper(1, 2)),
        (horse.clone(), leaper(1, 2)),
        (SamePiece::named("zebra+0,1", sum), [leaper(2, 3), leaper(0, 1)].concat()),
        (SamePiece::named("shogi-knight", Piece::SHOGI_KNIGHT), vec![(1, 2), (-1, 2)]),
        listed(vec![(2, 1), (2, -1), (-1, 0)]),
        listed(vec![(1, 0), (-2, 1), (0, -1)]),
        listed(vec![(1, 0), (-1, 0), (0, 2), (0, -2)]),
    ];
    for (piece, jumps) in pieces {
        let world = |width, height| World {
            lame: piece.in_library == Piece::HORSE,
            ..World::new(width, height, jumps.clone())
        };
        for (width, height, percent) in
            [(9, 9, 0), (12, 11, 2), (8, 8, 25), (5, 3, 100), (1, 4, 30)]
        {
            add(&piece, "size", scattered(world(width, height), percent, &mut random));
        }
        let mut symmetric = world(9, 9);
        symmetric.blocked = symmetric.cells().map(|(x, y)| x % 6 == 1 && y % 6 == 1).collect();
        add(&piece, "size", symmetric);
    }
    for round in 0..40 {
        let (world, piece) = SamePiece::random(random.u32(1..=12), random.u32(1..=12), &mut random);
        let goal = if round % 8 == 0 { "speed" } else { "size" };
        add(&piece, goal, scattered(world, random.choice([0, 3, 20]).unwrap(), &mut random));
    }
    // A winding corridor: distances above 255, and a table too large for 16 bits.
    let mut maze = World::new(26, 21, leaper(0, 1));
    maze.blocked =
        maze.cells().map(|(x, y)| y % 2 == 1 && x != if y % 4 == 1 { 25 } else { 0 }).collect();
    let wazir = SamePiece::named("0,1", Piece::leaper(0, 1));
    add(&wazir, "speed", maze.clone());
    add(&wazir, "size", maze);
    for (captures, goal) in [(false, "size"), (true, "size"), (false, "speed")] {
        let world = World { captures, ..detour() };
        add(&SamePiece::of(&world).unwrap(), goal, world);
    }
    // Its long jump needs the square behind it, so the blocked column starts enough detours for a hash.
    let mut runner = World::new(12, 12, vec![(1, 0), (4, 0), (0, 1), (0, -1)]);
    runner.legs = vec![vec![], vec![(-1, 0)], vec![], vec![]];
    runner.blocked = runner.cells().map(|(x, _)| x == 0).collect();
    add(&SamePiece::of(&runner).unwrap(), "size", runner);
    let runner_index = cases.len() - 1;

    let for_one_target =
        cases.iter().enumerate().map(|(index, Case { name, piece, goal, world, .. })| {
            let target = Some(random_cell(world, &mut random));
            let name = format!("{name}to");
            let has_hints = index % 4 != 3;
            Case { name, piece: piece.clone(), goal, world: world.clone(), has_hints, target }
        });
    cases.extend(for_one_target.collect::<Vec<_>>());

    let mut add_named =
        |name: &str, piece: &SamePiece, goal, world: World, target: Option<Cell>| {
            let has_hints = target.is_some();
            cases.push(Case {
                name: name.into(),
                piece: piece.clone(),
                goal,
                world,
                has_hints,
                target,
            });
        };
    // Its distances are too long to share a byte with the hints.
    let mut corridor = World::new(40, 2, [leaper(0, 1), leaper(1, 1)].concat());
    corridor.blocked[7] = true;
    add_named("corridor", &SamePiece::named("king", Piece::KING), "size", corridor, Some((39, 1)));
    add_named("detour", &horse, "size", detour(), Some(DETOUR_TARGET));
    // Its 182² bytes are just too many for 16 bits.
    add_named("flat", &knight, "speed", World::knight(14, 13), None);

    cases[runner_index].name = "runner".into();
    // These names are awkward in one language or another.
    cases[0].name = "odd__name_".into();
    cases[1].name = "long".repeat(30);
    cases[4].name = "a___b".into();
    cases[5].name = "a".into();
    cases[7].name = "a_".into();
    cases
}

/// Seeded pieces and walls on small boards, each with hints in every way that they can be stored.
pub fn with_hints() -> Vec<Case> {
    let random = &mut Rng::with_seed(2);
    // Its first step to the right needs the square below, and its last one does not.
    let mut repeater = World::new(5, 5, vec![(1, 0), (0, 1), (0, -1), (-1, 0), (1, 0)]);
    repeater.legs = vec![vec![(0, -1)], vec![], vec![], vec![], vec![]];
    let mut pieces = Vec::new();
    for world in [repeater, World { lame: true, ..World::knight(6, 6) }] {
        let piece = SamePiece::of(&world).unwrap();
        pieces.push((world, piece));
    }
    pieces.extend((0..30).map(|_| SamePiece::random(random.u32(3..=7), random.u32(3..=7), random)));

    let mut cases = Vec::new();
    for (world, piece) in pieces {
        let world = scattered(world, random.u32(10..30), random);
        let only = Some(random_cell(&world, random));
        for (goal, target) in [("size", None), ("size", only), ("speed", None), ("speed", only)] {
            let (name, piece, world) = (format!("h{}", cases.len()), piece.clone(), world.clone());
            cases.push(Case { name, piece, goal, world, has_hints: true, target });
        }
    }
    cases
}

pub const DETOUR_START: Cell = (1, 3);
pub const DETOUR_TARGET: Cell = (0, 4);

/// A horse whose start is blocked, and whose shortest path later needs that square as a leg.
pub fn detour() -> World {
    let mut world = World { lame: true, ..World::knight(4, 5) };
    let blocked = [DETOUR_START, (0, 0)];
    world.blocked = world.cells().map(|cell| blocked.contains(&cell)).collect();
    world
}
