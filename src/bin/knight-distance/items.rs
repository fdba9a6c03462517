//! Splits text into squares or jumps, however a person has punctuated them.
//!
//! An item is a name such as `e4`, or two whole numbers. Spaces, commas, semicolons, colons, bars,
//! quotes, brackets and dashes may stand between items. The rules inside an item are stricter, so that a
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
    rest: &'a str,
    /// What stood inside the last pair of numbers. All pairs must agree, which tells `0,5 0 1`, with
    /// its decimal comma, from two squares.
    separator: Option<u8>,
}

impl<'a> Items<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { rest: text, separator: None }
    }

    /// The value of the only item in `text`.
    pub fn only(text: &'a str) -> Option<Value> {
        let mut items = Self::new(text);
        items.next()?.value.filter(|_| items.next().is_none())
    }

    /// The only number in `text`. A dash beside it could be a minus sign that has come loose.
    pub fn only_number(text: &'a str) -> Option<i64> {
        let mut items = Self::new(text);
        let (before, number, after) = (items.gap(), items.number(false), items.gap());
        let has_dash = before.contains(&b'-') || after.contains(&b'-');
        number.filter(|_| items.rest.is_empty() && !has_dash)
    }

    /// Removes the first `length` bytes, and returns them.
    fn cut(&mut self, length: usize) -> &'a str {
        let start;
        (start, self.rest) = self.rest.split_at(length);
        start
    }

    /// Skips punctuation, and returns it.
    #[inline(always)]
    fn gap(&mut self) -> &'a [u8] {
        let bytes = self.rest.as_bytes();
        let mut length = 0;
        while let Some(mark) = punctuation_len(&bytes[length..]) {
            length += mark;
        }
        self.cut(length).as_bytes()
    }

    /// Reads a number, which punctuation or the end of the text must follow, or a name if it
    /// `is_rank`. So `0,0-1,2` is refused: its dash could be a separator or a minus sign.
    #[inline(always)]
    fn number(&mut self, is_rank: bool) -> Option<i64> {
        let sign = usize::from(self.rest.starts_with(['-', '+']));
        let digits = self.rest.bytes().skip(sign).take_while(u8::is_ascii_digit).count();
        let integer = self.cut(sign + digits);
        let number = match self.rest.as_bytes() {
            [b'.', ..] | [b'e' | b'E', b'+' | b'-', ..] if !is_rank && digits > 0 => {
                self.float(integer)
            }
            _ => integer.parse().ok(),
        };
        let rest = self.rest.as_bytes();
        let is_at_gap = rest.is_empty() || punctuation_len(rest).is_some();
        number.filter(|_| is_at_gap || (is_rank && starts_with_name(rest)))
    }

    /// Reads the rest of a float that starts with `integer`, if it is a whole number. The point is moved
    /// in the text, since an `f64` would round a small fraction away.
    #[cold]
    fn float(&mut self, integer: &str) -> Option<i64> {
        let is_in_float = |&byte: &u8| byte.is_ascii_digit() || b".eE+-".contains(&byte);
        let tail = self.cut(self.rest.bytes().take_while(is_in_float).count());
        let (fraction, exponent) = tail.split_once(['e', 'E']).unwrap_or((tail, "0"));
        let fraction = fraction.strip_prefix('.').unwrap_or(fraction);
        let point = integer
            .len()
            .checked_add_signed(exponent.parse::<i8>().ok()?.into())?
            .min(LONGEST_WORD);
        let digits = format!("{:0<point$}", format!("{integer}{fraction}"));
        let (whole, decimals) = digits.split_at(point);
        whole.parse().ok().filter(|_| decimals.bytes().all(|digit| digit == b'0'))
    }

    fn value(&mut self) -> Option<Value> {
        if starts_with_name(self.rest.as_bytes()) {
            let column = self.cut(1).as_bytes()[0].to_ascii_lowercase() - b'a';
            return Some(Value::Name(column.into(), self.number(true)?));
        }
        let first = self.number(false)?;
        let mut marks =
            self.gap().iter().filter(|mark| !matches!(mark, b' ' | b'\t' | b'"' | b'\''));
        let separator = match (marks.next(), marks.next()) {
            (None, _) => b' ',
            (Some(&mark @ (b',' | b';' | b'|')), None) => mark,
            _ => return None,
        };
        let numbers = Value::Numbers(first, self.number(false)?);
        (*self.separator.get_or_insert(separator) == separator).then_some(numbers)
    }
}

impl<'a> Iterator for Items<'a> {
    type Item = Item<'a>;

    fn next(&mut self) -> Option<Item<'a>> {
        let gap = self.gap();
        let start = Some(self.rest).filter(|rest| !rest.is_empty())?;
        let value = self.value().filter(|_| start.len() - self.rest.len() <= LONGEST_WORD);
        if value.is_none() {
            // The message shows the whole of the word in which reading stopped.
            self.cut(self.rest.find([' ', '\t']).unwrap_or(self.rest.len()));
        }
        Some(Item { value, text: &start[..start.len() - self.rest.len()], gap })
    }
}

pub fn starts_with_name(text: &[u8]) -> bool {
    matches!(text, [b'a'..=b'z' | b'A'..=b'Z', b'0'..=b'9', ..])
}

/// The length of the mark that `text` starts with, if there is one. A minus sign is none.
fn punctuation_len(text: &[u8]) -> Option<usize> {
    match text {
        [b'-', b'0'..=b'9', ..] => None,
        [b'-', b'>', ..] => Some(2),
        [b' ' | b'\t' | b',' | b';' | b'|' | b':' | b'-', ..] => Some(1),
        [b'"' | b'\'' | b'(' | b')' | b'[' | b']', ..] => Some(1),
        _ => None,
    }
}
