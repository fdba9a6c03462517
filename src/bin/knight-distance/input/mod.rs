//! Reads files as people save them, in constant memory: bytes, then characters, then words.

mod bytes;
mod decode;
mod drawing;
mod text;
mod words;

pub use bytes::is_stdin;
pub use drawing::Drawing;
pub use text::Text;
pub use words::Words;
