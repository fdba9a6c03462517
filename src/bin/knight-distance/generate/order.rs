//! Puts numbered files back in order. A shell gives `level*.txt` as 1, 10, 11, 2.

use std::ffi::OsString;

/// Sorts `files` by their numbers, if they differ only in those and stand in the order of their text.
/// Any other order was chosen by hand.
pub fn by_number(files: &mut [OsString]) {
    let Some(first) = files.first().map(|file| file.as_encoded_bytes().to_vec()) else { return };
    let is_digit = |byte: &u8| byte.is_ascii_digit();
    let mut start = 0;
    // Each number in the first name is tried, as `world2/level1.txt` has two.
    for part in first.chunk_by(|a, b| is_digit(a) == is_digit(b)) {
        let (before, after) = (&first[..start], &first[start + part.len()..]);
        start += part.len();
        let number_in = |file: &OsString| {
            let digits = file.as_encoded_bytes().strip_prefix(before)?.strip_suffix(after)?;
            (!digits.is_empty() && digits.iter().all(is_digit)).then(|| digits.to_vec())
        };
        let Some(numbers) = files.iter().map(number_in).collect::<Option<Vec<_>>>() else {
            continue;
        };
        // Locales differ on whether `1.txt` comes before `10.txt`, so a number's end may sort either way.
        let is_sorted =
            |end: &[u8]| numbers.is_sorted_by(|a, b| [a, end].concat() < [b, end].concat());
        if is_sorted(b".") || is_sorted(b"t") {
            files.sort_by_key(|file| number_in(file).map(value_of));
        }
        return;
    }
}

/// A key that orders numbers of any length.
fn value_of(digits: Vec<u8>) -> (usize, Vec<u8>) {
    let digits = Vec::from_iter(digits.into_iter().skip_while(|&digit| digit == b'0'));
    (digits.len(), digits)
}
