//! Reads the columns from a header, by the roles that its cells name.

use super::columns::{Columns, PLAIN_ORDER, Places, places_of};
use super::role::Matching::{self, PartsToo, WholeWords};
use super::role::{End, Role};
use super::row::{DELIMITERS, Row};
use super::shape::squares_in;

pub enum Header {
    Settled(Columns),
    /// A title could give these columns by chance, as `From A to B` does.
    Possible(Columns),
    /// It names some roles, but no order of the columns fits them.
    Unsettled,
}

/// What `line` says about the columns, or `None` if it is no header.
pub fn header_in(line: &str) -> Option<Header> {
    // A list in a program, or a spreadsheet with all in one column, encloses the whole line.
    const ENCLOSING: [char; 5] = ['"', '[', ']', '(', ')'];
    let inner = line.trim().trim_matches(ENCLOSING);
    let bare = if inner.contains(ENCLOSING) || inner == line.trim() { line } else { inner };
    // Between spaces, each name may have two words, as in From X.
    let words: Vec<&str> = bare.split_whitespace().collect();
    let twos: Vec<String> = words.chunks(2).map(|two| two.join(" ")).collect();
    let is_name = |role: Role| role.is_known && role.axes.len() < 2 && role.rest.is_empty();
    let are_names = words.len() % 4 == 0 && twos.iter().all(|it| is_name(Role::of(it, WholeWords)));
    let is_spaced = !bare.trim().contains(&DELIMITERS[..4]);
    let bare = if is_spaced && are_names { &twos.join("\t") } else { bare };
    let by_roles = |matching| Names::of(bare, matching).find_map(|names| names.by_roles(matching));
    let header = by_roles(WholeWords).or_else(|| by_roles(PartsToo));
    header.or_else(|| Names::of(line, WholeWords).find_map(Names::left_to_right))
}

/// One way to split a line, with the role of each cell.
struct Names<'a> {
    row: Row<'a>,
    roles: Vec<Role>,
}

impl<'a> Names<'a> {
    fn of(line: &'a str, matching: Matching) -> impl Iterator<Item = Self> {
        DELIMITERS.into_iter().map(move |delimiter| {
            let row = Row::split(line, delimiter, |_| false);
            Self { roles: row.cells.iter().map(|name| Role::of(name, matching)).collect(), row }
        })
    }

    /// A header whose names give each coordinate one place.
    fn by_roles(self, matching: Matching) -> Option<Header> {
        let [x1, x2] = self.start_and_target('x')?;
        let [y1, y2] = self.start_and_target('y')?;
        let [start, start_y, target, target_y] = [x1, y1, x2, y2].map(|(at, _)| &self.roles[at]);
        let columns = self.columns([x1, y1, x2, y2])?;
        let has_axes = !start.axes.is_empty() || !target.axes.is_empty();
        let is_whole = columns.ignored.iter().all(|&at| columns.names[at].is_empty());
        // A title can have `from` and `to` by chance. In a header the two names usually share their
        // other words, as `From node` and `To node` do, or are spelled as in a program.
        let is_code = [x1, x2].iter().all(|&(at, _)| columns.names[at].contains('_'));
        let is_alike = start.rest == target.rest || is_code;
        let is_chance = match self.row.delimiter {
            // Parts of words are easily found, so they must give every column a role.
            _ if matching == PartsToo && !is_whole => true,
            _ if has_axes => false,
            ' ' => !(is_alike && start.tells_its_end() && target.tells_its_end()),
            _ => !is_alike && x2 < x1,
        };
        let is_no_title = has_axes && (columns.order != PLAIN_ORDER || x1.0 == 0);
        if is_chance || !start.is_same_square(start_y) || !target.is_same_square(target_y) {
            None
        } else if self.row.delimiter != ' ' || is_whole || is_no_title {
            Some(Header::Settled(columns))
        } else {
            Some(Header::Possible(columns))
        }
    }

    /// The places of the start's and the target's coordinate along `axis`, if there are just those.
    fn start_and_target(&self, axis: char) -> Option<[(usize, usize); 2]> {
        let roles = &self.roles;
        let place = |at: usize| Some((at, roles[at].index_of(axis)?));
        let mut found: Vec<(usize, usize)> = (0..roles.len()).filter_map(place).collect();
        if found.len() > 2 {
            // Among too many, as in from,to,start_time, only the plainest names count.
            found.retain(|&(at, _)| roles[at].tells_its_end() && roles[at].rest.is_empty());
        }
        // Without a number, x comes after x0 and before x2.
        found.sort_by_key(|&(at, _)| (roles[at].end, roles[at].number.unwrap_or(1)));
        let [start, target] = found[..] else { return None };
        let end = roles[start.0].end;
        (end == End::Unsaid || end != roles[target.0].end).then_some([start, target])
    }

    /// A header that has only some of the roles. Its first two or four names are the squares, except
    /// that four which all tell their square are sorted by that.
    fn left_to_right(mut self) -> Option<Header> {
        let mut named = Vec::from_iter(0..self.roles.len());
        named.retain(|&at| !self.row.cells[at].is_empty());
        let mut told = named.clone();
        told.retain(|&at| self.roles[at].end != End::Unsaid);
        told.sort_by_key(|&at| self.roles[at].end);
        let (used, further) = match named.len() {
            count if !self.has_roles(count, told.len()) => return None,
            _ if told.len() == 4 => (&told[..], &[][..]),
            count => named.split_at(if count < 4 { 2 } else { 4 }),
        };
        if let Some(&first) = further.first() {
            // These names could belong to the squares too, so their cells must stay empty.
            self.row.cells.truncate(first);
        }
        let roles: Vec<&Role> = used.iter().map(|&at| &self.roles[at]).collect();
        let fits = Role::fit(&roles) && further.iter().all(|&at| !self.roles[at].is_known);
        let columns = self.columns(places_of(used)).filter(|_| fits);
        Some(columns.map_or(Header::Unsettled, Header::Settled))
    }

    /// Whether so many `names`, with so many `ends` among them, have more roles than a title would.
    fn has_roles(&self, names: usize, ends: usize) -> bool {
        // Beside its known words, a name in a cell may have one letter, as in px, or a word that
        // another name has too, as in source_node,sink_node.
        let is_shared = |rest: &str| self.row.text.to_lowercase().matches(rest).count() > 1;
        let is_plain = |role: &&Role| match self.row.delimiter {
            ' ' => role.rest.is_empty(),
            _ => role.rest.len() < 2 || is_shared(&role.rest),
        };
        let mut plain = self.roles.iter().filter(is_plain);
        let axes = plain.clone().filter(|role| !role.axes.is_empty()).count();
        // The words for x prove nothing alone, since any table has a column or a file.
        let has_end_or_y = plain.any(|role| role.end != End::Unsaid || role.axes.contains('y'));
        match self.row.delimiter {
            ' ' if names == 4 && ends == 4 => true,
            ' ' => has_end_or_y && (axes > 2 || (axes == 2 && matches!(names, 2 | 4))),
            _ => names > 1 && (has_end_or_y || ends > 1),
        }
    }

    /// The columns that read `places`, unless the line means something else.
    fn columns(&self, places: Places) -> Option<Columns> {
        let names = &self.row.cells;
        let [start, _, target, _] = places.map(|(at, _)| &self.roles[at]);
        // Unless the other square is called the start, dx and dy are more likely offsets than a target.
        let is_offset = start.end == End::Unsaid && ["d", "delta"].contains(&&*target.rest);
        // A row with labels, such as from a1 to b3, is data.
        let is_value = |name: &str| squares_in(name) > 0 || name.parse::<f64>().is_ok();
        let last = places.iter().max()?.0;
        let is_data = (0..=last).any(|at| self.roles[at].axes.is_empty() && is_value(names[at]));
        // An empty name is the rest of a merged cell, as in from,,to, so it goes with the one before.
        let owner = |at: usize| names[..=at].iter().rposition(|name| !name.is_empty());
        let mut columns = Columns::new(&self.row, places);
        columns.ignored.retain(|&at| places.iter().all(|place| Some(place.0) != owner(at)));
        (!is_offset && !is_data).then_some(columns)
    }
}
