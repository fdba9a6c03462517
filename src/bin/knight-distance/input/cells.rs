//! Splits a line of `batch` into cells.

/// In the order in which they are tried. A comma or a space often stands inside a cell, as in `0,0`.
pub const DELIMITERS: [char; 5] = ['\t', ';', '|', ',', ' '];

/// Splits `line` at each `delimiter` outside quotes and brackets. Only spaces leave no empty cells.
pub fn cells_of(line: &str, delimiter: char) -> Vec<&str> {
    let mut is_quoted = false;
    let mut brackets = 0_u32;
    let mut previous = delimiter;
    // The quote in `5" long` and the bracket in `:(` open nothing.
    let has_closing_bracket = line.contains([')', ']']);
    let cells = line.split(|mark| {
        match mark {
            '"' => is_quoted = !is_quoted && !previous.is_alphanumeric(),
            '(' | '[' if !is_quoted && has_closing_bracket => brackets += 1,
            ')' | ']' if !is_quoted => brackets = brackets.saturating_sub(1),
            _ => {}
        }
        previous = mark;
        (mark == delimiter || (delimiter, mark) == (' ', '\t')) && !is_quoted && brackets == 0
    });
    let cells = cells.filter(|cell| delimiter != ' ' || !cell.is_empty());
    cells.map(|cell| cell.trim_matches([' ', '\t', '"'])).collect()
}

/// Whether each of the `cells` of `row` stands under its own name in `header`. It is `None` unless
/// spaces line them up under names. The first may be an index, which has no name above it.
pub fn is_in_line(cells: &[&str], row: &str, header: &str) -> Option<bool> {
    let names = row.trim_end().contains("  ").then(|| cells_of(header, ' '))?;
    let name_above = |cell: &&str| {
        let (left, right) = ends_of(cell, row);
        names.iter().map(|name| ends_of(name, header)).position(|it| it.0 == left || it.1 == right)
    };
    let above: Vec<Option<usize>> = cells.iter().map(name_above).collect();
    let is_lined_up = above.is_sorted_by(|left, right| left < right);
    is_lined_up.then(|| (1..above.len()).all(|at| above[at] == Some(at)))
}

/// Whether more spaces stand between some of the `cells` of `row` than between others.
pub fn has_uneven_gaps(cells: &[&str], row: &str) -> bool {
    let gaps = cells.windows(2).map(|two| ends_of(two[1], row).0 - ends_of(two[0], row).1);
    gaps.clone().min() != gaps.max()
}

/// Where on the screen a `cell` that is a part of `line` starts and ends.
fn ends_of(cell: &str, line: &str) -> (usize, usize) {
    let start = line[..cell.as_ptr().addr() - line.as_ptr().addr()].chars().count();
    (start, start + cell.chars().count())
}
