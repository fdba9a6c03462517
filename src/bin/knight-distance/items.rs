//! Splits text into squares or jumps, however a person has punctuated them.
//!
//! An item is a name such as `e4`, or two whole numbers. Spaces, commas, semicolons, colons, quotes,
//! brackets and dashes may stand between items. The rules inside an item are stricter, so that a
//! mistyped list is refused and not read as another one.

/// No number or square comes near this many bytes.
pub const LONGEST_WORD: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value {
    /// A column counted from 0, and a rank as it was written.
    Name(i64, i64),
    Numbers(i64, i64),
}

pub struct Item<'a> {
    /// `None` if `text` is no item.
    pub value: Option<Value>,
    pub text: &'a str,
    /// The punctuation before it.
    pub gap: &'a [u8],
}

/// The items of a text. It is not worth going on after one that has no value.
pub struct Items<'a> {
    text: &'a str,
    position: usize,
    /// What stood inside the last pair of numbers. All pairs must agree, which tells `0,5 0 1`, with
    /// its decimal comma, from two squares.
    separator: Option<u8>,
}

impl<'a> Items<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, position: 0, separator: None }
    }

    /// The value of the only item in `text`.
    pub fn only(text: &'a str) -> Option<Value> {
        let mut items = Self::new(text);
        items.next()?.value.filter(|_| items.next().is_none())
    }

    #[inline]
    fn rest(&self) -> &'a [u8] {
        &self.text.as_bytes()[self.position..]
    }

    /// Skips punctuation, and returns it.
    #[inline]
    fn gap(&mut self) -> &'a [u8] {
        let all = self.rest();
        loop {
            self.position += match self.rest() {
                [b'-', b'0'..=b'9', ..] => break,
                [b'-', b'>', ..] => 2,
                [byte, ..] if is_punctuation(*byte) => 1,
                _ => break,
            };
        }
        &all[..all.len() - self.rest().len()]
    }

    #[inline]
    fn number(&mut self) -> Option<i64> {
        let start = self.position;
        self.position += usize::from(matches!(self.rest(), [b'-' | b'+', ..]));
        self.position += self.rest().iter().take_while(|byte| byte.is_ascii_digit()).count();
        self.text[start..self.position].parse().ok()
    }

    /// Whether a number ends properly here. In `0,0-1,2` the dash might be a sign, so it does not.
    #[inline]
    fn is_at_gap(&self) -> bool {
        !matches!(self.rest(), [b'-', b'0'..=b'9', ..])
            && self.rest().first().is_none_or(|&byte| is_punctuation(byte))
    }

    #[inline]
    fn value(&mut self) -> Option<Value> {
        if let &[letter @ (b'a'..=b'z' | b'A'..=b'Z'), b'0'..=b'9', ..] = self.rest() {
            self.position += 1;
            let name = Value::Name((letter.to_ascii_lowercase() - b'a').into(), self.number()?);
            let is_before_name =
                matches!(self.rest(), [b'a'..=b'z' | b'A'..=b'Z', b'0'..=b'9', ..]);
            return (self.is_at_gap() || is_before_name).then_some(name);
        }
        let first = self.number().filter(|_| self.is_at_gap())?;
        let mut marks = self.gap().iter().filter(|byte| !matches!(byte, b' ' | b'"' | b'\''));
        let separator = match (marks.next(), marks.next()) {
            (None, _) => b' ',
            (Some(&mark @ (b',' | b';')), None) => mark,
            _ => return None,
        };
        let second = self.number().filter(|_| self.is_at_gap())?;
        (*self.separator.get_or_insert(separator) == separator)
            .then_some(Value::Numbers(first, second))
    }
}

impl<'a> Iterator for Items<'a> {
    type Item = Item<'a>;

    #[inline]
    fn next(&mut self) -> Option<Item<'a>> {
        let gap = self.gap();
        let start = self.position;
        self.rest().first()?;
        let value = self.value().filter(|_| self.position - start <= LONGEST_WORD);
        if value.is_none() {
            // The message shows the whole of the word in which reading stopped.
            self.position += self.rest().iter().take_while(|&&byte| byte != b' ').count();
        }
        Some(Item { value, text: &self.text[start..self.position], gap })
    }
}

#[inline]
fn is_punctuation(byte: u8) -> bool {
    matches!(byte, b' ' | b',' | b';' | b':' | b'"' | b'\'' | b'(' | b')' | b'[' | b']' | b'-')
}
