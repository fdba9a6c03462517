//! Reads the columns from a header, by the roles that its cells name.

use super::columns::{Columns, PLAIN_ORDER, cells_of};
use super::role::Role;
use super::shape::names_in;

const DELIMITERS: [char; 4] = ['\t', ';', ',', ' '];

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
        let are_names = twos.iter().all(|two| Role::of(two, false).is_some_and(is_name));
        if delimiter == ' ' && names.len() % 4 == 0 && are_names {
            names = twos.iter().map(String::as_str).collect();
        }
        // Parts of words are easily found by chance, so they must give every column a role.
        let by_parts = || settle(&names, delimiter, true).filter(|found| found.ignored.is_empty());
        settle(&names, delimiter, false).or_else(by_parts)
    })
}

fn settle(names: &[&str], delimiter: char, takes_parts: bool) -> Option<Columns> {
    let roles: Vec<Option<Role>> = names.iter().map(|name| Role::of(name, takes_parts)).collect();
    let ([x1, x2], [y1, y2]) = (start_and_target(&roles, 0)?, start_and_target(&roles, 1)?);
    let (places, start, target) = ([x1.0, y1.0, x2.0, y2.0], x1.1, x2.1);
    let order = places.map(|place| places.iter().filter(|&&other| other < place).count());
    let (first, last) = (places.iter().min()?.0, places.iter().max()?.0);
    let has_axes = !start.axes.is_empty() || !target.axes.is_empty();

    let label = |role: &Role| (role.end, role.number, role.unknown_words.clone());
    let axes_match = label(start) == label(y1.1) && label(target) == label(y2.1);
    // Unless the other square is called the start, dx and dy are more likely offsets than a target.
    let is_offset = start.end == 0 && ["d", "delta"].contains(&&*target.unknown_words);
    // A title has words such as to and from by chance, but then not in two names of one pattern.
    let is_alike = start.unknown_words == target.unknown_words;
    let is_no_title = match delimiter {
        _ if has_axes => true,
        ' ' => is_alike && start.tells_its_end() && target.tells_its_end(),
        _ => is_alike || order == PLAIN_ORDER,
    };
    // A row with labels, such as from a1 to b3, is data.
    let is_data = names[..=last].iter().zip(&roles).any(|(name, role)| {
        let is_axis = role.as_ref().is_some_and(|role| !role.axes.is_empty());
        !is_axis && (names_in(name) > 0 || name.parse::<f64>().is_ok())
    });
    // An empty name after a role is the rest of a merged cell, as in from,,to,.
    let is_merged = |column: usize| column > first && names[column].is_empty();
    let is_ignored = |&column: &usize| !is_merged(column) && places.iter().all(|at| at.0 != column);
    let width = names.iter().rposition(|name| !name.is_empty())? + 1;
    let ignored = (0..width).filter(is_ignored).collect();
    let columns = Columns { order, delimiter, width, ignored, has_axes };
    (axes_match && is_no_title && !is_data && !is_offset).then_some(columns)
}

/// The two roles that give `axis`, the start's first. Each has its column and its place in that cell.
fn start_and_target(roles: &[Option<Role>], axis: usize) -> Option<[((usize, usize), &Role); 2]> {
    let mut found = Vec::new();
    for (column, role) in roles.iter().enumerate() {
        let Some(role) = role else { continue };
        let axes = if role.axes.is_empty() { &[0, 1] } else { &role.axes[..] };
        found.extend(axes.iter().position(|&named| named == axis).map(|at| ((column, at), role)));
    }
    if found.len() > 2 {
        // As in from,to,start_time.
        found.retain(|(_, role)| role.tells_its_end() && role.unknown_words.is_empty());
    }
    // Without a number, x comes after x0 and before x2.
    found.sort_by_key(|(_, role)| (role.end, role.number.unwrap_or(1)));
    found.try_into().ok().filter(|[a, b]: &[(_, &Role); 2]| a.1.end == 0 || a.1.end != b.1.end)
}

/// Whether `line` has more roles than a title would. A row of labels such as Column1 has none.
pub fn names_some_roles(line: &str) -> bool {
    DELIMITERS.into_iter().any(|delimiter| {
        let mut names = cells_of(line, delimiter);
        names.retain(|name| !name.is_empty());
        let roles: Vec<Role> = names.iter().filter_map(|name| Role::of(name, false)).collect();
        let ends = roles.iter().filter(|role| role.end != 0).count();
        let clear =
            roles.iter().filter(|role| role.unknown_words.len() <= usize::from(delimiter != ' '));
        let axes = clear.clone().filter(|role| !role.axes.is_empty()).count();
        let is_telling = clear.clone().any(|role| role.end != 0 || role.axes.contains(&1));
        match delimiter {
            ' ' => is_telling && (axes > 2 || matches!((axes, names.len()), (2, 2 | 4))),
            _ => names.len() > 1 && (is_telling || ends > 1),
        }
    })
}
