//! Which boards get tables.

use std::ffi::OsString;

/// The environment variable that sets the side over any feature.
pub const SIDE_VARIABLE: &str = "KNIGHT_DISTANCE_TABLE_SIDE";

const DEFAULT_SIDE: u32 = 8;
/// The search keeps a row in one `u64`.
const LARGEST_SIDE: u32 = 64;

/// The side from the variable if it is set and not empty, or else from the largest feature.
pub fn table_side(
    variable: Option<OsString>,
    has_feature: impl Fn(u32) -> bool,
) -> Result<u32, String> {
    let variable = variable.unwrap_or_default();
    let text = variable.to_string_lossy();
    if text.trim().is_empty() {
        return Ok([64, 32, 16]
            .into_iter()
            .find(|&side| has_feature(side))
            .unwrap_or(DEFAULT_SIDE));
    }
    // `{:?}` escapes line ends, which would cut the message or start another cargo instruction.
    text.trim().parse().ok().filter(|&side| side <= LARGEST_SIDE).ok_or_else(|| {
        format!("{SIDE_VARIABLE} must be a whole number from 0 to {LARGEST_SIDE}, not {text:?}")
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn side(variable: Option<&str>, features: &[u32]) -> Result<u32, String> {
        table_side(variable.map(OsString::from), |side| features.contains(&side))
    }

    #[test]
    fn the_largest_feature_wins() {
        assert_eq!(side(None, &[]), Ok(8));
        assert_eq!(side(None, &[16]), Ok(16));
        assert_eq!(side(None, &[16, 32]), Ok(32));
        assert_eq!(side(None, &[16, 32, 64]), Ok(64));
    }

    #[test]
    fn the_variable_wins_unless_it_is_empty() {
        assert_eq!(side(Some("0"), &[64]), Ok(0));
        assert_eq!(side(Some("64\r"), &[]), Ok(64));
        assert_eq!(side(Some(""), &[32]), Ok(32));
    }

    #[test]
    fn a_bad_variable_gets_one_line_with_the_range() {
        for value in ["65", "-1", "8.0", "eight", "99999999999", "8\ncargo::warning=x"] {
            let message = side(Some(value), &[]).unwrap_err();
            assert!(message.starts_with(SIDE_VARIABLE) && message.contains("0 to 64"), "{message}");
            assert_eq!(message.lines().count(), 1);
        }
    }
}
