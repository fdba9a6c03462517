//! What the name of a column says, by its whole words.

const X: &str = "x column col c file";
const Y: &str = "y row r rank";
const START: &str = "from starting start source src origin begin initial";
const TARGET: &str = "to ending end target tgt goal destination dest dst finish final stop";
const SQUARE: &str = "square sq position pos cell point coordinate coord knight";
/// Beside an axis, one letter may stand for an end, as in `sx` and `ty`.
const START_LETTERS: &str = "s i a";
const TARGET_LETTERS: &str = "t e g";

/// Which of the two squares a column belongs to. Sorting by it puts the start first.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum End {
    Start,
    #[default]
    Unsaid,
    Target,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Matching {
    WholeWords,
    /// A known word also counts at the start or the end of an unknown one, as in `playerx`.
    PartsToo,
}

#[derive(Default)]
pub struct Role {
    /// Whether the name is that of a square or a coordinate at all.
    pub is_known: bool,
    /// The axes that it names, as `x`, `y`, `xy` or `yx`. With none, the column holds a whole square.
    pub axes: String,
    pub end: End,
    pub number: Option<u32>,
    /// The words that have no meaning here, glued together.
    pub rest: String,
}

impl Role {
    pub fn of(name: &str, matching: Matching) -> Self {
        Self::known(name, matching).unwrap_or(Self { rest: name.into(), ..Self::default() })
    }

    fn known(name: &str, matching: Matching) -> Option<Self> {
        let mut role = Self { is_known: true, ..Self::default() };
        let mut is_square = false;
        for word in split(name).iter().flat_map(|word| unglue(word, matching)) {
            // A name with values, such as `from (0,0)` or `x=1`, belongs to a row of data. Only two
            // axes may repeat a number, as in `(x1,y1)`.
            let is_value = |number: u32| {
                name.contains([':', '='])
                    || role.number.is_some_and(|first| first != number || role.axes.len() < 2)
            };
            match (word.parse(), end_of(word, START, TARGET)) {
                (Ok(number), _) if is_value(number) => return None,
                (Ok(number), _) => role.number = Some(number),
                _ if has(X, word) => role.axes.push('x'),
                _ if has(Y, word) => role.axes.push('y'),
                _ if has(SQUARE, word) => is_square = true,
                (_, End::Unsaid) => role.rest += word,
                (_, end) if role.end == End::Unsaid || role.end == end => role.end = end,
                // It names both ends.
                _ => return None,
            }
        }
        // x' comes after x, as x2 does.
        if name.ends_with(['\'', '′', '’']) && name.starts_with(char::is_alphabetic) {
            role.number = Some(role.number.unwrap_or(1).saturating_add(1));
        }
        match (&*role.axes, end_of(&role.rest, START_LETTERS, TARGET_LETTERS)) {
            ("x" | "y", end) if role.end == End::Unsaid && end != End::Unsaid => {
                Some(Self { end, rest: String::new(), ..role })
            }
            ("x" | "y" | "xy" | "yx", _) => Some(role),
            ("", _) if is_square || role.end != End::Unsaid => Some(role),
            _ => None,
        }
    }

    /// Which number of its cell is the coordinate along `axis`, if any is.
    pub fn index_of(&self, axis: char) -> Option<usize> {
        if self.axes.is_empty() && self.is_known { "xy".find(axis) } else { self.axes.find(axis) }
    }

    /// Whether nothing in `roles` speaks against reading them as from,to or as x1,y1,x2,y2.
    pub fn fit(roles: &[&Self]) -> bool {
        let fits = |role: &Self, end: End, axes: &str| {
            [end, End::Unsaid].contains(&role.end) && [axes, ""].contains(&&*role.axes)
        };
        let is_square = |names: &[&Self], end: End| match *names {
            [x, y] if !fits(x, end, "x") || !fits(y, end, "y") => false,
            [x, y] => x.axes.is_empty() || y.axes.is_empty() || x.is_same_square(y),
            _ => fits(names[0], end, "xy"),
        };
        let (start, target) = roles.split_at(roles.len() / 2);
        let numbers = roles.iter().filter_map(|role| Some((role.end, role.number?)));
        is_square(start, End::Start) && is_square(target, End::Target) && numbers.is_sorted()
    }

    /// Whether a word or a number says which of the two squares it is.
    pub fn tells_its_end(&self) -> bool {
        self.end != End::Unsaid || self.number.is_some()
    }

    /// Whether the two names differ only in their axes, as `From X` and `From Y` do.
    pub fn is_same_square(&self, other: &Self) -> bool {
        (self.end, self.number, &self.rest) == (other.end, other.number, &other.rest)
    }
}

fn has(list: &str, word: &str) -> bool {
    list.split(' ').any(|known| known == word)
}

fn end_of(word: &str, starts: &str, targets: &str) -> End {
    match (has(starts, word), has(targets, word)) {
        (true, _) => End::Start,
        (_, true) => End::Target,
        _ => End::Unsaid,
    }
}

/// The words of `name` in small letters, split at spaces, punctuation, digits and camel case.
fn split(name: &str) -> Vec<String> {
    let is_same_word = |a: &char, b: &char| match (a.is_alphabetic(), b.is_alphabetic()) {
        (true, true) => !(a.is_lowercase() && b.is_uppercase()),
        _ => a.is_numeric() && b.is_numeric(),
    };
    let characters: Vec<char> = name.chars().collect();
    let words = characters.chunk_by(is_same_word).filter(|word| word[0].is_alphanumeric());
    words.map(|word| String::from_iter(word).to_lowercase()).collect()
}

/// The words that `word` is glued from: known ones, as in `startx`, or a letter and an axis, as in
/// `sx`. Otherwise it stays whole.
fn unglue(word: &str, matching: Matching) -> Vec<&str> {
    let mut known = [SQUARE, START, TARGET, X, Y].into_iter().flat_map(|list| list.split(' '));
    let mut words = Vec::new();
    let mut rest = word;
    while let Some(first) = known.clone().find(|first| rest.starts_with(first)) {
        words.push(first);
        rest = &rest[first.len()..];
    }
    let is_plural = matching == Matching::PartsToo && rest == "s";
    if rest.is_empty() || is_plural {
        return words;
    }
    let is_short_form = word.len() == 2 || matches!(word.get(1..), Some("row" | "col"));
    let known_and_rest = known.find_map(|part| {
        let rest = word.strip_suffix(part).or(word.strip_prefix(part))?;
        // The letters c and r start or end too many words to count in longer ones.
        (word.len() == 2 || !has("c r", part)).then(|| vec![part, rest])
    });
    known_and_rest.filter(|_| is_short_form || matching == Matching::PartsToo).unwrap_or(vec![word])
}
