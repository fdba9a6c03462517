//! The orders of the four coordinates that a header's names allow.

use super::columns::Order;
use super::role::{End, Role};

/// Which mix-ups of a pair change no answer.
#[derive(Clone, Copy, Default)]
pub struct Symmetry {
    /// The start and the target may be swapped.
    pub is_reversible: bool,
    /// The x and the y of both squares may be swapped.
    pub is_transposable: bool,
}

impl Symmetry {
    /// Whether there is an order, and all give the same answers.
    pub fn settles(self, orders: &[Order]) -> bool {
        let Some(&[a, b, c, d]) = orders.first() else { return false };
        orders.iter().all(|&order| {
            order == [a, b, c, d]
                || (order == [c, d, a, b] && self.is_reversible)
                || (order == [b, a, d, c] && self.is_transposable)
                || (order == [d, c, b, a] && self.is_reversible && self.is_transposable)
        })
    }
}

/// One of the four numbers in a row.
struct Slot<'a> {
    column: usize,
    role: &'a Role,
    /// Whether it must be the first or the second number of a square, if that is known.
    axis: Option<usize>,
}

/// Every order of the numbers in the `used` columns that no name speaks against, after the columns of
/// the first such order. `axes` is `xy`, or `yx` for a matrix.
pub fn allowed(roles: &[Role], used: &[usize], axes: &str) -> Option<([usize; 4], Vec<Order>)> {
    let slots_of = |&column: &usize| {
        let role = &roles[column];
        let is_whole = role.axes.len() == 2 || (role.axes.is_empty() && used.len() < 4);
        (0..1 + usize::from(is_whole)).map(move |index| {
            let named = role.axes.chars().nth(index).and_then(|axis| axes.find(axis));
            Slot { column, role, axis: named.or(is_whole.then_some(index)) }
        })
    };
    let slots: [Slot<'_>; 4] = Vec::from_iter(used.iter().flat_map(slots_of)).try_into().ok()?;
    let is_allowed = |order: &Order| {
        let [x1, y1, x2, y2] = order.map(|at| &slots[at]);
        (0..4).all(|at| order.contains(&at))
            && (is_square(x1, y1, End::Start) && is_square(x2, y2, End::Target))
            && (leads_to(x1, x2) && leads_to(y1, y2))
            && !(share_a_label([x1, y2], [y1, x2]) || share_a_label([y1, x2], [x1, y2]))
    };
    let all = (0..256).map(|number: usize| [6, 4, 2, 0].map(|shift| (number >> shift) % 4));
    let orders: Vec<Order> = all.filter(is_allowed).collect();
    Some((orders.first()?.map(|at| slots[at].column), orders))
}

fn is_square(first: &Slot<'_>, second: &Slot<'_>, end: End) -> bool {
    let fits = |slot: &Slot<'_>, axis| {
        slot.axis.is_none_or(|it| it == axis) && slot.role.end.is_none_or(|it| it == end)
    };
    let is_half = |slot: &Slot<'_>| slot.axis.is_some() && slot.role.axes.len() != 1;
    // Names with axes may differ only in those, as `From X` and `From Y` do.
    let [a, b] = [first.role, second.role].map(|it| (it.end, it.number, &it.other_words));
    fits(first, 0)
        && fits(second, 1)
        && (first.column == second.column || !(is_half(first) || is_half(second)))
        && (first.axis.and(second.axis).is_none() || a == b)
}

/// Whether `start` can be the start's coordinate where `target` is the target's.
fn leads_to(start: &Slot<'_>, target: &Slot<'_>) -> bool {
    let (a, b) = (start.role, target.role);
    // Without a number, x comes after x0 and before x2.
    let rank = |slot: &Slot<'_>| (slot.role.number.unwrap_or(1), slot.column);
    let is_by_number = a.end.or(b.end).is_none() && a.other_words == b.other_words;
    !is_by_number || start.axis.and(target.axis).is_none() || rank(start) < rank(target)
}

/// Whether only the slots in `these` have some number or unknown word, as `from_i` and `to_i` have. They
/// must then belong to one square or to one axis.
fn share_a_label(these: [&Slot<'_>; 2], others: [&Slot<'_>; 2]) -> bool {
    let is_shared =
        |has: &dyn Fn(&Role) -> bool| has(these[1].role) && !others.iter().any(|it| has(it.role));
    let Role { number, other_words, .. } = these[0].role;
    (number.is_some() && is_shared(&|role| role.number == *number))
        || other_words.iter().any(|word| is_shared(&|role| role.other_words.contains(word)))
}
