//! Reads the columns from a header, by the roles that its cells name.

use super::cells::{DELIMITERS, cells_of};
use super::columns::{Columns, PLAIN_ORDER, Places, places_of};
use super::role::Matching::{self, PartsToo, WholeWords};
use super::role::{Axis, End, Role};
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
    let splits = |line| DELIMITERS.into_iter().map(move |delimiter| Names::split(line, delimiter));
    splits(bare).find_map(Names::by_roles).or_else(|| splits(line).find_map(Names::partly_known))
}

/// The columns of a header of two rows, such as `to,to,from,from` above `x,y,x,y`.
pub fn stack(line: &str, upper: &Columns, lower: &Columns) -> Option<Columns> {
    // The upper row is needed only if the lower one calls both squares the same.
    let [start, _, target, _] = lower.places.map(|(at, _)| &lower.names[at]);
    let above = |at: usize| upper.names.iter().take(at + 1).rfind(|name| !name.is_empty());
    let join = |(at, name)| format!("{} {name}", above(at).map_or("", String::as_str));
    let names = lower.names.iter().enumerate().map(join).collect();
    match Names::new(line, lower.delimiter, names, WholeWords).by_roles()? {
        Header::Settled(columns) if start == target => Some(columns),
        _ => None,
    }
}

/// One way to split a line, with the role of each cell.
struct Names<'a> {
    line: &'a str,
    delimiter: char,
    names: Vec<String>,
    roles: Vec<Role>,
}

impl<'a> Names<'a> {
    fn new(line: &'a str, delimiter: char, names: Vec<String>, matching: Matching) -> Self {
        let roles = names.iter().map(|name| Role::of(name, matching)).collect();
        Self { line, delimiter, names, roles }
    }

    fn split(line: &'a str, delimiter: char) -> Self {
        let cells = cells_of(line, delimiter);
        // Between spaces, each name may have two words, as in From X.
        let twos = cells.chunks(2).map(|two| two.join(" ")).collect();
        let twos = Self::new(line, delimiter, twos, WholeWords);
        let is_name = |role: &Role| role.is_known && role.axes.len() < 2 && role.rest.is_empty();
        if delimiter == ' ' && cells.len() % 4 == 0 && twos.roles.iter().all(is_name) {
            return twos;
        }
        Self::new(line, delimiter, cells.into_iter().map(String::from).collect(), WholeWords)
    }

    /// A header whose names give each coordinate one place.
    fn by_roles(self) -> Option<Header> {
        let Some(columns) = self.settle() else {
            // Parts of words are easily found by chance, so they must give every column a role.
            let columns = Self::new(self.line, self.delimiter, self.names, PartsToo).settle()?;
            let is_whole = columns.ignored.iter().all(|&at| columns.names[at].is_empty());
            return is_whole.then_some(Header::Settled(columns));
        };
        let has_axes = columns.used.iter().any(|&at| !self.roles[at].axes.is_empty());
        let is_no_title = has_axes && (columns.order != PLAIN_ORDER || columns.used[0] == 0);
        let is_sure = self.delimiter != ' ' || columns.ignored.is_empty() || is_no_title;
        Some(if is_sure { Header::Settled(columns) } else { Header::Possible(columns) })
    }

    fn settle(&self) -> Option<Columns> {
        let [x1, x2] = self.start_and_target(Axis::X)?;
        let [y1, y2] = self.start_and_target(Axis::Y)?;
        let [start, start_y, target, target_y] = [x1, y1, x2, y2].map(|(at, _)| &self.roles[at]);
        // A title can have `from` and `to` by chance. In a header the two names usually share their
        // other words, as `From node` and `To node` do, or are spelled as in a program.
        let is_code = [x1, x2].iter().all(|&(at, _)| self.names[at].contains('_'));
        let is_alike = start.rest == target.rest || is_code;
        let is_title = match self.delimiter {
            _ if !start.axes.is_empty() || !target.axes.is_empty() => false,
            ' ' => !(is_alike && start.tells_its_end() && target.tells_its_end()),
            _ => !is_alike && x2 < x1,
        };
        let axes_match = start.is_same_square(start_y) && target.is_same_square(target_y);
        self.columns([x1, y1, x2, y2], self.names.len()).filter(|_| axes_match && !is_title)
    }

    /// The places of the start's and the target's coordinate along `axis`, if there are just those.
    fn start_and_target(&self, axis: Axis) -> Option<[(usize, usize); 2]> {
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

    /// A header that has only some of the roles. It is read from left to right, except that four names
    /// which all tell their square are sorted by that.
    fn partly_known(self) -> Option<Header> {
        let mut slots = Vec::from_iter(0..self.names.len());
        slots.retain(|&at| !self.names[at].is_empty());
        let mut told = slots.clone();
        told.retain(|&at| self.roles[at].end != End::Unsaid);
        told.sort_by_key(|&at| self.roles[at].end);
        let has_roles = self.has_roles(&slots);
        let mut width = self.names.len();
        if told.len() == 4 && (has_roles || slots.len() == 4) {
            slots = told;
        } else if has_roles {
            // Which further names belong to the squares is unknown, so their cells must stay empty.
            let further = slots.split_off(if slots.len() < 4 { 2 } else { 4 });
            width = further.first().map_or(width, |&first| first);
            if further.iter().any(|&at| self.roles[at].is_known) {
                return Some(Header::Unsettled);
            }
        } else {
            return None;
        }
        let roles: Vec<&Role> = slots.iter().map(|&at| &self.roles[at]).collect();
        let columns = self.columns(places_of(&slots), width).filter(|_| Role::fit(&roles));
        columns.map(Header::Settled).or(has_roles.then_some(Header::Unsettled))
    }

    /// Whether the `named` cells have more roles than a title's would. Labels such as Column1 have none.
    fn has_roles(&self, named: &[usize]) -> bool {
        // Beside its known words, a name in a cell may have one letter, as in px, or a word that
        // another name has too, as in source_node,sink_node.
        let is_shared = |rest: &str| self.line.to_lowercase().matches(rest).count() > 1;
        let is_plain = |role: &&Role| {
            role.rest.is_empty()
                || (self.delimiter != ' ' && (role.rest.len() == 1 || is_shared(&role.rest)))
        };
        let plain = self.roles.iter().filter(|role| role.is_known).filter(is_plain);
        let axes = plain.clone().filter(|role| !role.axes.is_empty()).count();
        let ends = self.roles.iter().filter(|role| role.end != End::Unsaid).count();
        // The words for x prove nothing alone, since any table has a column or a file.
        let has_end_or_y =
            plain.clone().any(|it| it.end != End::Unsaid || it.axes.contains(&Axis::Y));
        match self.delimiter {
            ' ' => has_end_or_y && (axes > 2 || (axes == 2 && matches!(named.len(), 2 | 4))),
            _ => named.len() > 1 && (has_end_or_y || ends > 1),
        }
    }

    /// The columns under the first `width` names, unless the line means something else.
    fn columns(&self, places: Places, width: usize) -> Option<Columns> {
        let [start, _, target, _] = places.map(|(at, _)| &self.roles[at]);
        // Unless the other square is called the start, dx and dy are more likely offsets than a target.
        let is_offset = start.end == End::Unsaid && ["d", "delta"].contains(&&*target.rest);
        // A row with labels, such as from a1 to b3, is data.
        let is_data = (0..=places.iter().max()?.0).any(|at| {
            let name = &self.names[at];
            self.roles[at].axes.is_empty() && (squares_in(name) > 0 || name.parse::<f64>().is_ok())
        });
        let names = self.names[..width].to_vec();
        (!is_offset && !is_data).then(|| Columns::new(self.line, self.delimiter, names, places))
    }
}
