//! Reads the columns from a header, by the roles that its cells name.

use super::columns::{Columns, PLAIN_ORDER, cells_of};
use super::role::Matching::{self, PartsToo, WholeWords};
use super::role::{Axis, End, Role};
use super::shape::names_in;

const DELIMITERS: [char; 4] = ['\t', ';', ',', ' '];

/// Where a header puts one of a pair's four coordinates.
#[derive(Clone, Copy)]
struct Coordinate<'a> {
    column: usize,
    /// It is 1 for the second number of a cell that holds a whole square.
    in_cell: usize,
    role: &'a Role,
}

/// The columns, if `line` is a header that settles them all.
pub fn columns_of(line: &str) -> Option<Columns> {
    // A list in a program, or a spreadsheet with all in one column, encloses the whole line.
    const ENCLOSING: [char; 5] = ['"', '[', ']', '(', ')'];
    let inner = line.trim().trim_matches(ENCLOSING);
    let line = if inner.contains(ENCLOSING) { line } else { inner };
    DELIMITERS.into_iter().find_map(|delimiter| {
        let mut names = cells_of(line, delimiter);
        // Between spaces, each name may have two words, as in From X.
        let twos: Vec<String> = names.chunks(2).map(|two| two.join(" ")).collect();
        let is_name = |role: Role| role.axes.len() < 2 && role.unknown_words.is_empty();
        let are_names = twos.iter().all(|two| Role::of(two, WholeWords).is_some_and(is_name));
        if delimiter == ' ' && names.len() % 4 == 0 && are_names {
            names = twos.iter().map(String::as_str).collect();
        }
        // Parts of words are easily found by chance, so they must give every column a role.
        let by_parts = || settle(&names, delimiter, PartsToo).filter(|it| it.ignored.is_empty());
        settle(&names, delimiter, WholeWords).or_else(by_parts)
    })
}

/// The columns, if `names` give each coordinate one place, and are not a title or a row of data.
fn settle(names: &[&str], delimiter: char, matching: Matching) -> Option<Columns> {
    let roles: Vec<Option<Role>> = names.iter().map(|name| Role::of(name, matching)).collect();
    let [x1, x2] = start_and_target(&roles, Axis::X)?;
    let [y1, y2] = start_and_target(&roles, Axis::Y)?;
    let (start, target) = (x1.role, x2.role);
    let places = [x1, y1, x2, y2].map(|at| (at.column, at.in_cell));
    let order = places.map(|place| places.iter().filter(|&&other| other < place).count());
    let used = places.map(|(column, _)| column);
    let (first, last) = (*used.iter().min()?, *used.iter().max()?);
    let has_axes = !start.axes.is_empty() || !target.axes.is_empty();

    let axes_match = start.is_same_square(y1.role) && target.is_same_square(y2.role);
    // Unless the other square is called the start, dx and dy are more likely offsets than a target.
    let is_offset = start.end == End::Unsaid && ["d", "delta"].contains(&&*target.unknown_words);
    // A title can have `from` and `to` by chance. In a header the two names usually share their other
    // words, as `from_node` and `to_node` do.
    let is_alike = start.unknown_words == target.unknown_words;
    let is_title = match delimiter {
        _ if has_axes => false,
        ' ' => !(is_alike && start.tells_its_end() && target.tells_its_end()),
        _ => !is_alike && order != PLAIN_ORDER,
    };
    // A row with labels, such as from a1 to b3, is data.
    let is_data = names[..=last].iter().zip(&roles).any(|(name, role)| {
        let is_axis = role.as_ref().is_some_and(|role| !role.axes.is_empty());
        !is_axis && (names_in(name) > 0 || name.parse::<f64>().is_ok())
    });
    if !axes_match || is_offset || is_title || is_data {
        return None;
    }

    // An empty name after a role is the rest of a merged cell, as in from,,to,.
    let is_merged = |column: usize| column > first && names[column].is_empty();
    let width = names.iter().rposition(|name| !name.is_empty())? + 1;
    let ignored = (0..width).filter(|&column| !is_merged(column) && !used.contains(&column));
    Some(Columns { order, delimiter, width, ignored: ignored.collect(), has_axes })
}

/// The start's and the target's coordinate along `axis`, if the header has just those two.
fn start_and_target(roles: &[Option<Role>], axis: Axis) -> Option<[Coordinate<'_>; 2]> {
    let mut found = Vec::new();
    for (column, role) in roles.iter().enumerate() {
        let Some(role) = role else { continue };
        let axes = if role.axes.is_empty() { &[Axis::X, Axis::Y] } else { &role.axes[..] };
        let in_cell = axes.iter().position(|&named| named == axis);
        found.extend(in_cell.map(|in_cell| Coordinate { column, in_cell, role }));
    }
    if found.len() > 2 {
        // Among too many, as in from,to,start_time, only the plainest names count.
        found.retain(|at| at.role.tells_its_end() && at.role.unknown_words.is_empty());
    }
    // Without a number, x comes after x0 and before x2.
    found.sort_by_key(|at| (at.role.end, at.role.number.unwrap_or(1)));
    let [start, target] = found[..] else { return None };
    let is_one_end_twice = start.role.end != End::Unsaid && start.role.end == target.role.end;
    (!is_one_end_twice).then_some([start, target])
}

/// Whether `line` has more roles than a title would. A row of labels such as Column1 has none.
pub fn names_some_roles(line: &str) -> bool {
    DELIMITERS.into_iter().any(|delimiter| {
        let mut names = cells_of(line, delimiter);
        names.retain(|name| !name.is_empty());
        let mut roles = Vec::from_iter(names.iter().filter_map(|name| Role::of(name, WholeWords)));
        let ends = roles.iter().filter(|role| role.end != End::Unsaid).count();
        // Beside its known words, a name in a cell may have one letter, as in px.
        roles.retain(|role| role.unknown_words.len() <= usize::from(delimiter != ' '));
        let axes = roles.iter().filter(|role| !role.axes.is_empty()).count();
        // The words for x prove nothing alone, since any table has a column or a file.
        let has_end_or_y =
            roles.iter().any(|role| role.end != End::Unsaid || role.axes.contains(&Axis::Y));
        match delimiter {
            ' ' => has_end_or_y && (axes > 2 || (axes == 2 && matches!(names.len(), 2 | 4))),
            _ => names.len() > 1 && (has_end_or_y || ends > 1),
        }
    })
}
