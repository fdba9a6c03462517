//! What the name of a column says, by its whole words.

const X: &str = "x column col c file";
const Y: &str = "y row r rank";
const START: &str = "from starting start source src origin begin initial";
const TARGET: &str = "to ending end target tgt goal destination dest dst finish final stop";
const SQUARE: &str = "square sq position pos cell point coordinate coord knight";

#[derive(Default)]
pub struct Role {
    /// The axes that it names, as 0 for x and 1 for y. With none, the column holds a whole square.
    pub axes: Vec<usize>,
    /// -1 for the start, 1 for the target, and 0 if it does not say.
    pub end: i8,
    pub number: Option<u32>,
    pub unknown_words: String,
}

impl Role {
    /// With `takes_parts`, a known word also counts where it is only a part, as in `playerx`.
    pub fn of(name: &str, takes_parts: bool) -> Option<Self> {
        let (mut role, mut is_square) = (Self::default(), false);
        for word in split(name).iter().flat_map(|word| unglue(word, takes_parts)) {
            let end = i8::from(has(TARGET, word)) - i8::from(has(START, word));
            // A name with values, such as from (0,0) or x=1, belongs to a row of data.
            let is_one_more =
                |new| role.number.is_some_and(|old| old != new || role.axes.len() < 2);
            match word.parse() {
                Ok(number) if is_one_more(number) || name.contains([':', '=']) => return None,
                Ok(number) => role.number = Some(number),
                _ if has(X, word) || has(Y, word) => role.axes.push(usize::from(has(Y, word))),
                _ if has(SQUARE, word) => is_square = true,
                _ if end == 0 => role.unknown_words += word,
                _ if end == -role.end => return None,
                _ => role.end = end,
            }
        }
        // Beside an axis, one letter may stand for an end, as in sx and ty.
        let end = i8::from(has("t e g", &role.unknown_words))
            - i8::from(has("s i a", &role.unknown_words));
        match role.axes[..] {
            [_] if role.end == 0 && end != 0 => {
                Some(Self { end, unknown_words: "".into(), ..role })
            }
            [_] | [0, 1] | [1, 0] => Some(role),
            _ => (role.axes.is_empty() && (is_square || role.end != 0)).then_some(role),
        }
    }

    /// Whether it says which of the two squares it is.
    pub fn tells_its_end(&self) -> bool {
        self.end != 0 || self.number.is_some()
    }
}

fn has(list: &str, word: &str) -> bool {
    list.split(' ').any(|known| known == word)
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
/// `sx`. With `takes_parts`, also a known one and any rest. Otherwise it stays whole.
fn unglue(word: &str, takes_parts: bool) -> Vec<&str> {
    let mut known = [SQUARE, START, TARGET, X, Y].into_iter().flat_map(|list| list.split(' '));
    let (mut words, mut rest) = (Vec::new(), word);
    while let Some(first) = known.clone().find(|first| rest.starts_with(first)) {
        words.push(first);
        rest = &rest[first.len()..];
    }
    if rest.is_empty() || (takes_parts && rest == "s") {
        return words;
    }
    let is_short_form = word.len() == 2 || matches!(word.get(1..), Some("row" | "col"));
    let split = known.find_map(|part| {
        // The letters c and r start or end too many words to count in longer ones.
        let rest = word.strip_suffix(part).or(word.strip_prefix(part));
        Some(vec![part, rest.filter(|_| word.len() == 2 || !has("c r", part))?])
    });
    split.filter(|_| is_short_form || takes_parts).unwrap_or(vec![word])
}
