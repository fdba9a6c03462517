//! Reads the columns from a header, by the roles that its cells name.

use super::columns::{Columns, PLAIN_ORDER, cells_of};
use super::role::Role;
use super::shape::names_in;

const DELIMITERS: [char; 4] = ['\t', ';', ',', ' '];

/// The columns, if `line` is a header that settles them all.
pub fn columns_of(line: &str) -> Option<Columns> {
    // A spreadsheet with everything in one column puts the whole line in quotes.
    let line = Some(line.trim_matches('"')).filter(|inner| !inner.contains('"')).unwrap_or(line);
    DELIMITERS.into_iter().find_map(|delimiter| settle(&cells_of(line, delimiter), delimiter))
}

fn settle(names: &[&str], delimiter: char) -> Option<Columns> {
    let roles: Vec<Option<Role>> = names.iter().map(|name| Role::of(name)).collect();
    let ([x1, x2], [y1, y2]) = (start_and_target(&roles, 0)?, start_and_target(&roles, 1)?);
    let (places, (start, target)) = ([x1.0, y1.0, x2.0, y2.0], (x1.1, x2.1));
    let order = places.map(|place| places.iter().filter(|&&other| other < place).count());
    let (first, last) = (places.iter().min()?.0, places.iter().max()?.0);
    let has_axes = !start.axes.is_empty() || !target.axes.is_empty();

    let is_alike = |a: &Role, b: &Role| a.unknown_words == b.unknown_words;
    let is_one_square =
        |x: &Role, y: &Role| (x.end, x.number) == (y.end, y.number) && is_alike(x, y);
    // A title has words such as to and from by chance, but then not in two names of one pattern.
    let is_no_title = match delimiter {
        ' ' => is_alike(start, target) && start.tells_its_end() && target.tells_its_end(),
        _ => is_alike(start, target) || order == PLAIN_ORDER,
    };
    // A row with labels, such as from a1 to b3, is data.
    let is_data = names[..=last].iter().zip(&roles).any(|(name, role)| {
        let is_axis = role.as_ref().is_some_and(|role| !role.axes.is_empty());
        !is_axis && (names_in(name) > 0 || name.parse::<f64>().is_ok())
    });
    // An empty name after a role is the rest of a merged cell, as in from,,to,.
    let is_ignored = |column| {
        places.iter().all(|place| place.0 != column)
            && (column < first || !names[column].is_empty())
    };
    let width = names.iter().rposition(|name| !name.is_empty())? + 1;
    let ignored = (0..width).filter(|&column| is_ignored(column)).collect();
    (is_one_square(start, y1.1)
        && is_one_square(target, y2.1)
        && (has_axes || is_no_title)
        && !is_data)
        .then_some(Columns { order, delimiter, width, ignored, has_axes })
}

/// The two roles that give `axis`, the start's first. Each has its column and its place in that cell.
fn start_and_target(roles: &[Option<Role>], axis: usize) -> Option<[((usize, usize), &Role); 2]> {
    let mut found = Vec::new();
    for (column, role) in
        roles.iter().enumerate().filter_map(|(at, role)| Some((at, role.as_ref()?)))
    {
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
        let names: Vec<&str> =
            cells_of(line, delimiter).into_iter().filter(|name| !name.is_empty()).collect();
        let roles: Vec<Role> = names.iter().filter_map(|name| Role::of(name)).collect();
        let telling = || roles.iter().filter(|role| role.end != 0 || role.axes.contains(&1));
        let axes = roles.iter().filter(|role| !role.axes.is_empty()).count();
        match delimiter {
            ' ' => telling().count() > 0 && axes >= 2 && 2 * axes >= names.len(),
            _ => {
                names.len() > 1
                    && (telling().count() > 1
                        || telling().any(|role| role.unknown_words.is_empty()))
            }
        }
    })
}
