//! What the name of a column says, by its whole words.

const X: &str = "x column col c file";
const Y: &str = "y row r rank";
const START: &str = "from starting start source src origin begin initial";
const TARGET: &str = "to ending end target tgt goal destination dest dst finish final stop";
const SQUARE: &str = "square sq position pos cell point coordinate coord knight";
/// Beside an axis, one letter may stand for an end, as in `sx` and `ty`.
const START_LETTERS: &str = "s i a";
const TARGET_LETTERS: &str = "t e g";

/// Which of the two squares a column belongs to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum End {
    Start,
    Target,
}

#[derive(Default)]
pub struct Role {
    /// Whether the name is that of a square or a coordinate at all.
    pub is_known: bool,
    /// The axes that it names, as `x`, `y`, `xy` or `yx`.
    pub axes: String,
    pub end: Option<End>,
    pub number: Option<u32>,
    /// The words that have no meaning here.
    pub other_words: Vec<String>,
}

impl Role {
    pub fn of(name: &str) -> Self {
        Self::read(name).unwrap_or(Self::unknown(name))
    }

    pub fn unknown(name: &str) -> Self {
        Self { other_words: vec![name.into()], ..Self::default() }
    }

    /// It is `None` for a name that contradicts itself, or that holds a value, as `x=1` does.
    fn read(name: &str) -> Option<Self> {
        let mut role = Self::default();
        for word in split(name).iter().flat_map(|word| unglue(word)) {
            match (word.parse(), end_of(word, START, TARGET)) {
                (Ok(_), _) if name.contains([':', '=']) => return None,
                (Ok(number), _) if *role.number.get_or_insert(number) != number => return None,
                (_, Some(end)) if *role.end.get_or_insert(end) != end => return None,
                (Ok(_), _) | (_, Some(_)) => {}
                _ if has(X, word) => role.axes.push('x'),
                _ if has(Y, word) => role.axes.push('y'),
                _ if has(SQUARE, word) => role.is_known = true,
                _ => role.other_words.push(word.into()),
            }
        }
        // x' comes after x, as x2 does.
        if name.ends_with(['\'', '′', '’']) && name.starts_with(char::is_alphabetic) {
            role.number = Some(role.number.unwrap_or(1).saturating_add(1));
        }
        if role.axes.len() == 1 && role.end.is_none() {
            role.end = end_of(&role.other_words.concat(), START_LETTERS, TARGET_LETTERS);
            role.other_words.retain(|_| role.end.is_none());
        }
        role.is_known |= role.end.is_some() || !role.axes.is_empty();
        matches!(&*role.axes, "" | "x" | "y" | "xy" | "yx").then_some(role)
    }

    /// Whether its column holds the coordinate along `axis`. A whole square holds both.
    pub fn holds(&self, axis: char) -> bool {
        self.axes.contains(axis) || (self.is_known && self.axes.is_empty())
    }

    /// Whether a word or a number says which of the two squares it is.
    pub fn tells_its_end(&self) -> bool {
        self.end.is_some() || self.number.is_some()
    }
}

fn has(list: &str, word: &str) -> bool {
    list.split(' ').any(|known| known == word)
}

fn end_of(word: &str, starts: &str, targets: &str) -> Option<End> {
    has(starts, word).then_some(End::Start).or(has(targets, word).then_some(End::Target))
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
fn unglue(word: &str) -> Vec<&str> {
    let known = [SQUARE, START, TARGET, X, Y].into_iter().flat_map(|list| list.split(' '));
    let mut words = Vec::new();
    let mut rest = word;
    while let Some(first) = known.clone().find(|first| rest.starts_with(first)) {
        words.push(first);
        rest = &rest[first.len()..];
    }
    match word.split_at_checked(1) {
        _ if rest.is_empty() => words,
        Some((letter, axis)) if has("x y c r col row", axis) => vec![letter, axis],
        Some((axis @ ("x" | "y" | "c" | "r"), letter)) if letter.len() == 1 => vec![axis, letter],
        _ => vec![word],
    }
}
