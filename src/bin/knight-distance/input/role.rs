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
    pub fn of(name: &str) -> Option<Self> {
        let (mut role, mut is_square) = (Self::default(), false);
        for word in split(name).iter().flat_map(|word| unglue(word).unwrap_or(vec![word])) {
            let is_in = |list: &str| list.split(' ').any(|known| known == word);
            let end = i8::from(is_in(TARGET)) - i8::from(is_in(START));
            // A name with values, such as from (0,0) or x=1, belongs to a row of data.
            let is_value =
                name.contains([':', '=']) || (role.number.is_some() && role.axes.len() < 2);
            match word.parse() {
                Ok(_) if is_value => return None,
                Ok(number) => role.number = Some(number),
                _ if is_in(X) || is_in(Y) => role.axes.push(usize::from(is_in(Y))),
                _ if is_in(SQUARE) => is_square = true,
                _ if end == 0 => role.unknown_words += word,
                _ if end == -role.end => return None,
                _ => role.end = end,
            }
        }
        // Beside an axis, one letter may stand for an end, as in sx and ty.
        match (&role.axes[..], role.end, &*role.unknown_words) {
            ([_], 0, "s" | "i" | "a") => {
                Some(Self { end: -1, unknown_words: String::new(), ..role })
            }
            ([_], 0, "t" | "e" | "g") => {
                Some(Self { end: 1, unknown_words: String::new(), ..role })
            }
            ([_] | [0, 1] | [1, 0], ..) => Some(role),
            (axes, end, _) => (axes.is_empty() && (is_square || end != 0)).then_some(role),
        }
    }

    /// Whether it says which of the two squares it is.
    pub fn tells_its_end(&self) -> bool {
        self.end != 0 || self.number.is_some()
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

/// The known words that make up `word`, as in `startx`, or the letter and the axis of `sx` and `xs`.
fn unglue(word: &str) -> Option<Vec<&str>> {
    let known = [SQUARE, START, TARGET, X, Y].into_iter().flat_map(|list| list.split(' '));
    let (mut words, mut rest) = (Vec::new(), word);
    while let Some(first) = known.clone().find(|known| rest.starts_with(known)) {
        words.push(first);
        rest = &rest[first.len()..];
    }
    let (first, last) = word.split_at_checked(1)?;
    let is_axis = |part| X.split(' ').chain(Y.split(' ')).any(|axis| axis == part);
    let is_short = is_axis(last) || (is_axis(first) && last.len() == 1);
    if rest.is_empty() { Some(words) } else { is_short.then(|| vec![first, last]) }
}
