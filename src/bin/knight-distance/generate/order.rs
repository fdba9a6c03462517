//! Puts numbered files back in order. A shell gives `level*.txt` as 1, 10, 11, 2.

use std::ffi::OsString;

/// Shells sort by bytes, or with case and punctuation ignored.
const COLLATIONS: [fn(&str) -> String; 2] =
    [str::to_owned, |name| name.to_lowercase().replace(|mark: char| !mark.is_alphanumeric(), "")];

/// Sorts each stretch of `files` that stands in the order of its text by its numbers. A stretch has three
/// files or all of them. Any other order was chosen by hand.
pub fn by_number(files: &[OsString]) -> Vec<OsString> {
    let (mut ordered, mut rest) = (Vec::new(), files);
    while !rest.is_empty() {
        let stretch_by = |collate: fn(&str) -> String| {
            let key = |file: &OsString| collate(&file.to_string_lossy());
            (1 + rest.windows(2).take_while(|pair| key(&pair[0]) <= key(&pair[1])).count(), collate)
        };
        let [by_bytes, by_letters] = COLLATIONS.map(stretch_by);
        let (length, collate) = if by_letters.0 >= by_bytes.0 { by_letters } else { by_bytes };
        // The second of two files may still start a stretch.
        let length = if length >= files.len().min(3) { length } else { 1 };
        let mut stretch = rest[..length].to_vec();
        stretch.sort_by_cached_key(|file| collate(&with_padded_numbers(&file.to_string_lossy())));
        ordered.extend(stretch);
        rest = &rest[length..];
    }
    ordered
}

/// Numbers that are equally long sort by their value.
fn with_padded_numbers(name: &str) -> String {
    let marks = Vec::from_iter(name.chars());
    let parts =
        marks.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()).map(String::from_iter);
    parts
        .map(|part| {
            if part.starts_with(|it: char| it.is_ascii_digit()) {
                format!("{part:0>255}")
            } else {
                part
            }
        })
        .collect()
}
