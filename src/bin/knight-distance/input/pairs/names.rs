//! What the names in one line say together.

use super::columns::{Columns, Order, PLAIN_ORDER};
use super::orders;
use super::role::Role;
use super::shape::squares_in;

pub struct Names {
    /// They follow the first of the `orders`.
    pub columns: Columns,
    pub orders: Vec<Order>,
    roles: Vec<Role>,
}

impl Names {
    /// `axes` is the order of the axes in a pair of numbers.
    pub fn new(names: Vec<String>, delimiter: char, axes: &str) -> Self {
        let mut roles: Vec<Role> = names.iter().map(|name| Role::of(name)).collect();
        // An axis that stands alone, as in `Test file`, is only a word.
        if let [at] = Vec::from_iter((0..names.len()).filter(|&at| roles[at].axes.len() == 1))[..] {
            roles[at] = Role::unknown(&names[at]);
        }
        // Among too many, as in from,to,start_time, only the plainest names count.
        let holds = |role: &Role, axis: char| {
            let is_needed = roles.iter().filter(|other| other.holds(axis)).count() == 2;
            role.holds(axis) && (is_needed || (role.tells_its_end() && role.other_words.is_empty()))
        };
        let choices: [&dyn Fn(&usize) -> bool; 3] = [
            &|&at| holds(&roles[at], 'x') || holds(&roles[at], 'y'),
            &|&at| roles[at].end.is_some() && roles[at].axes.is_empty(),
            &|&at| !names[at].is_empty(),
        ];
        // A row with labels, such as `from a1,to b3`, is data.
        let is_data = |&at: &usize| roles[at].axes.is_empty() && squares_in(&names[at]) > 0;
        let found = choices.into_iter().find_map(|is_used| {
            let used: Vec<usize> = (0..names.len()).filter(is_used).collect();
            orders::allowed(&roles, &used, axes).filter(|_| !used.iter().any(is_data))
        });
        let (used, orders) = found.unwrap_or_default();
        let order = orders.first().copied().unwrap_or_default();
        let columns = Columns { delimiter, names, used, order, is_numbered: false };
        Self { columns, orders, roles }
    }

    /// Whether known words give each column of the pair its axis, or each whole square its end.
    pub fn name_both_squares(&self) -> bool {
        let is_square =
            |role: &Role| role.is_known && role.tells_its_end() && !self.columns.has_axes();
        let is_named = |&at: &usize| !self.roles[at].axes.is_empty() || is_square(&self.roles[at]);
        !self.orders.is_empty() && self.columns.used.iter().all(is_named)
    }

    /// Whether columns of single numbers fail to say which end they are, so that they could be an offset.
    pub fn leave_an_end_open(&self) -> bool {
        let [start, _, target, _] = self.columns.used.map(|at| &self.roles[at]);
        let is_start = start.tells_its_end() || (start.is_known && start.other_words.is_empty());
        let is_target = target.end.is_some() || ![None, start.number].contains(&target.number);
        !(is_start && is_target) && self.columns.used.chunks(2).any(|it| it[0] != it[1])
    }

    /// Whether those words stand among others, as they do in `From A to B`.
    pub fn are_prose(&self, is_comment: bool) -> bool {
        let [start, _, target, _] = self.columns.used.map(|at| &self.roles[at]);
        let has_other_words = self.columns.delimiter == ' ' && self.columns.has_other_cells();
        match self.columns.has_axes() {
            true => has_other_words && is_comment,
            false => has_other_words || start.other_words != target.other_words,
        }
    }

    /// Whether they are two words that could be a title, as `Target squares` could.
    pub fn are_a_phrase(&self) -> bool {
        let is_phrase =
            matches!(&self.columns.names[..], [_, last] if last.starts_with(char::is_lowercase));
        is_phrase && self.columns.delimiter == ' ' && !self.name_both_squares()
    }

    /// Whether known words make up nearly all of them, or name both squares.
    pub fn could_be_a_header(&self) -> bool {
        let count = self.columns.names.iter().filter(|name| !name.is_empty()).count();
        let known = self.roles.iter().filter(|it| it.is_known && it.other_words.concat().len() < 2);
        let tells = known.clone().any(|role| role.end.is_some() || !role.axes.is_empty());
        self.name_both_squares() || (tells && count % 2 == 0 && known.count() + 1 >= count)
    }

    /// Whether, in a comment, they settle the columns or cast doubt on the usual order.
    pub fn say_more_than_a_remark(&self) -> bool {
        let are_known = || self.columns.used.iter().all(|&at| self.roles[at].is_known);
        let is_unusual = || !self.orders.contains(&PLAIN_ORDER) || self.leave_an_end_open();
        self.orders.len() == 1 || (self.orders.len() > 1 && are_known() && is_unusual())
    }
}
