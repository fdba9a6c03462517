//! Reads that a pipe cannot be made to give: cut at a chosen byte, or interrupted by a signal.

use super::Text;
use crate::output::Output;
use std::io::{self, ErrorKind, Read};

fn characters(source: impl Read) -> String {
    let output = Output::new(Box::new(io::sink()));
    let mut text = Text::new(String::new(), Box::new(source), &output);
    std::iter::from_fn(|| text.next_character().unwrap()).collect()
}

#[test]
fn a_read_that_a_signal_interrupts_is_tried_again() {
    struct Interrupting(bool);
    impl Read for Interrupting {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            if std::mem::take(&mut self.0) { Err(ErrorKind::Interrupted.into()) } else { Ok(0) }
        }
    }
    assert_eq!(characters(Interrupting(true).chain(&b"a1"[..])), "a1");
}

#[test]
fn it_makes_no_difference_where_a_read_ends() {
    let saved = "a\u{3000}\u{1F434}\r\nb\rc\né\u{1F434}";
    let files: [Vec<u8>; 5] = [
        saved.into(),
        saved.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        saved.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        saved.chars().map(u32::from).flat_map(u32::to_le_bytes).collect(),
        [b"a\xA1\xA1", &saved.as_bytes()[4..]].concat(),
    ];
    for file in files {
        for cut in 0..=file.len() {
            let read = characters(file[..cut].chain(&file[cut..]));
            assert_eq!(read, "a \u{1F434}\nb\nc\né\u{1F434}", "{file:?} at {cut}");
        }
        assert!(characters(&file[..file.len() - 1]).ends_with('\u{FFFD}'), "{file:?}");
    }
    assert_eq!([characters(&b"a"[..]), characters(&b"a\0"[..])], ["a"; 2]);
}

#[test]
fn half_of_a_surrogate_pair_is_no_character() {
    assert_eq!(characters(&b"a\0\x3D\xD8b\0"[..]), "a\u{FFFD}b");
    assert_eq!(characters(&b"a\0\0\0\x3D\xD8\0\0\x34\xDC\0\0"[..]), "a\u{FFFD}\u{FFFD}");
}
