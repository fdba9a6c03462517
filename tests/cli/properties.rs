//! Known pairs are written in a random layout, and perhaps damaged. A run must then print
//! exactly the known answers, or fail.

use crate::common::command::{Finished, run_with};
use crate::common::reference::World;
use fastrand::Rng;

pub fn pick<T: Copy>(random: &mut Rng, choices: &[T]) -> T {
    choices[random.usize(..choices.len())]
}

/// This piece goes each of the four ways at another pace.
const BATCH: &str = "batch --board 9 --jumps \"1,0 -2,0 0,3 0,-1\"";

/// Four numbers and their answer, which no other order of the numbers has.
fn telling_pair(random: &mut Rng) -> ([u32; 4], String) {
    let world = World::new(9, 9, vec![(1, 0), (-2, 0), (0, 3), (0, -1)]);
    let orders = (0..256).map(|number: usize| [0, 2, 4, 6].map(|shift| (number >> shift) % 4));
    let others = orders.filter(|it| (0..4).all(|at| it.contains(&at)) && *it != [0, 1, 2, 3]);
    loop {
        let pair = [(); 4].map(|()| random.u32(..9));
        let moves =
            |[a, b, c, d]: [usize; 4]| world.distance((pair[a], pair[b]), (pair[c], pair[d]));
        let right = moves([0, 1, 2, 3]);
        if others.clone().all(|order| moves(order) != right) {
            return (pair, format!("{}\n", right.unwrap()));
        }
    }
}

/// The names of the start's and the target's columns, and whether their words settle the order.
const HEADERS: [(&[&str], bool); 15] = [
    (&["x1", "y1", "x2", "y2"], true),
    (&["sx", "sy", "tx", "ty"], true),
    (&["from_col", "from_row", "to_col", "to_row"], true),
    (&["startX", "startY", "endX", "endY"], true),
    (&["Source File", "Source Rank", "Goal File", "Goal Rank"], true),
    (&["Col 0", "Row 0", "Col 1", "Row 1"], true),
    (&["from", "to"], true),
    (&["Start square", "Target square"], true),
    (&["xmin", "ymin", "xmax", "ymax"], false),
    (&["V1", "V2", "V3", "V4"], false),
    (&["from_i", "from_j", "to_i", "to_j"], false),
    (&["von x", "von y", "nach x", "nach y"], false),
    (&["Start Spalte", "Start Zeile", "Ziel Spalte", "Ziel Zeile"], false),
    (&["Quelle", "Ziel"], false),
    (&["Start", "Ziel"], false),
];

/// A file of pairs, and the options that go with it.
struct Table {
    text: String,
    options: String,
    answers: String,
    /// Whether the rules promise that it is read.
    is_clear: bool,
}

fn random_table(pairs: &[([u32; 4], String)], random: &mut Rng) -> Table {
    let (names, is_settled) = pick(random, &HEADERS);
    let delimiter = pick(random, &[",", ";", "\t", "|", ", ", " "]);
    let has_quotes = (delimiter == " " && names[0].contains(' ')) || random.u8(..4) == 0;
    // Each column holds a part of the pair, or else a note.
    let mut columns: Vec<Option<usize>> = (0..names.len()).map(Some).collect();
    columns.extend(vec![None; random.usize(..3)]);
    random.shuffle(&mut columns);
    let line = |cells: Vec<String>| {
        let quoted = cells.into_iter().map(|it| if has_quotes { format!("\"{it}\"") } else { it });
        quoted.collect::<Vec<_>>().join(delimiter) + "\n"
    };
    let place = |at| columns.iter().position(|&column| column == Some(at)).unwrap();
    let numbers = Vec::from_iter((0..names.len()).map(|at| (place(at) + 1).to_string()));
    let list = pick(random, &["", "", &names.join(","), &numbers.join(",")]).to_owned();

    let mut text =
        pick(random, &["", "The moves that the knight made on that day\n", "# y x y x\n", "4\n"])
            .to_owned();
    if list != numbers.join(",") || random.bool() {
        // numpy writes its header as a comment.
        text += if (is_settled || !list.is_empty()) && random.u8(..4) == 0 { "# " } else { "" };
        let mut name =
            |at: &Option<usize>| at.map_or(pick(random, &["id", "no#"]), |at| names[at]).into();
        text += &line(columns.iter().map(&mut name).collect());
    }
    let damaged_row = random.usize(..8);
    let mut answers = String::new();
    for row in 0..4 {
        let (pair, answer) = &pairs[random.usize(..pairs.len())];
        let cell = |column: &Option<usize>| match *column {
            None => pick(random, &["7", "b2", "far", "#4"]).into(),
            Some(at) if names.len() == 4 => pair[at].to_string(),
            Some(at) => {
                format!("{}{}", char::from(b'a' + pair[2 * at] as u8), pair[2 * at + 1] + 1)
            }
        };
        let mut cells: Vec<String> = columns.iter().map(cell).collect();
        if row == damaged_row {
            let damage =
                pick(random, &["", "NaN", "#NV", "al", "O", "1,5", "2.5", "two words", "-"]);
            // In these layouts the damage would be two cells, or leave no trace.
            let is_unseen = (damage == "1,5" && (names.len() == 2 || delimiter.starts_with(',')))
                || (damage.is_empty() && delimiter == " ");
            cells[place(random.usize(..names.len()))] = if is_unseen { "?" } else { damage }.into();
        }
        text += &line(cells);
        answers += answer;
    }
    let is_clear = damaged_row >= 4 && (is_settled || !list.is_empty());
    let options = if list.is_empty() { list } else { format!("--columns \"{list}\"") };
    Table { text, options, answers, is_clear }
}

#[test]
fn pairs_give_their_known_answers_or_an_error() {
    let (mut random, mut refused) = (Rng::with_seed(1), 0);
    let pairs = [(); 12].map(|()| telling_pair(&mut random));
    for _ in 0..1500 {
        let Table { text, options, answers, is_clear } = random_table(&pairs, &mut random);
        let Finished { status, stdout, stderr } = run_with(&format!("{BATCH} {options}"), &text);
        let is_refused = status == 1 && !is_clear && answers.starts_with(&stdout);
        assert!(
            is_refused || (status, &stdout) == (0, &answers),
            "{options}\n{text}{stdout}{stderr}"
        );
        refused += u32::from(is_refused);
    }
    assert!((600..1100).contains(&refused), "{refused}");
}
