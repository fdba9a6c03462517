//! Arithmetic on `u32`, in no particular language.

use alloc::{boxed::Box, rc::Rc};
use core::{ops, slice};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Add,
    Subtract,
    /// A negative result wraps to a large one, at whatever width its variable has.
    WrappingSubtract,
    Multiply,
    /// The result wraps at 32 bits.
    WrappingMultiply,
    Remainder,
    ShiftLeft,
    ShiftRight,
    And,
    Less,
    Equal,
    /// Whether two comparisons both hold.
    Both,
    /// Whether at least one of two comparisons holds.
    Either,
}

impl Operator {
    /// The result, and whether it overflowed. A comparison gives 0 or 1.
    #[inline(always)]
    pub fn apply(self, a: u32, b: u32) -> (u32, bool) {
        match self {
            // `!b` is `u32::MAX - b`, the most that can be added to `b`.
            Self::Add => (a.wrapping_add(b), a > !b),
            Self::Subtract => (a.wrapping_sub(b), a < b),
            Self::WrappingSubtract => (a.wrapping_sub(b), false),
            Self::Multiply => a.overflowing_mul(b),
            Self::WrappingMultiply => (a.wrapping_mul(b), false),
            Self::Remainder => (a % b.max(1), b == 0),
            Self::ShiftLeft => a.overflowing_shl(b),
            Self::ShiftRight => a.overflowing_shr(b),
            Self::And | Self::Both => (a & b, false),
            Self::Either => (a | b, false),
            Self::Less => ((a < b).into(), false),
            Self::Equal => ((a == b).into(), false),
        }
    }
}

/// A parameter or a local variable. Its name is unique in its block and the blocks around that.
#[derive(Clone, Debug)]
pub struct Variable {
    pub name: Rc<str>,
    /// A bound on its values, which decides its type.
    pub bound: u32,
}

/// The narrowest type that holds a value. Its number is its bytes on an AVR.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Width {
    Byte = 1,
    Word = 2,
    Long = 4,
}

impl Width {
    pub fn of(bound: u32) -> Self {
        match bound {
            ..=0xFF => Self::Byte,
            0x100..=0xFFFF => Self::Word,
            _ => Self::Long,
        }
    }
}

/// [`Callee::Distance`] gives this or more if there is no path, or if a square is off the board.
pub const NO_DISTANCE: u32 = 0xFFFE;

/// The function of a file that its other functions call.
#[derive(Clone, Copy, Debug)]
pub enum Callee {
    /// A table's own distance function, which gives the moves between two squares.
    Distance,
    /// The function that reads what a set of levels stores for a square.
    Entry { bound: u32 },
}

#[derive(Clone, Debug)]
pub enum Expr {
    Number(u32),
    Variable(Variable),
    Binary(Operator, Box<[Expr; 2]>),
    /// A byte of the named array.
    Byte(Rc<str>, Box<Expr>),
    Call(Callee, Box<[Expr]>),
}

impl Expr {
    /// A parameter of the function, to which a caller may give any value.
    pub fn parameter(name: &str) -> Self {
        Self::Variable(Variable { name: name.into(), bound: u32::MAX })
    }

    /// Joins two values. Whatever is known already is worked out now, as linters would demand.
    pub fn with(&self, operator: Operator, other: impl Into<Self>) -> Self {
        use {Expr::Number, Operator::*};
        match (self.clone(), operator, other.into()) {
            (Number(a), _, Number(b)) => {
                let (result, _overflowed) = operator.apply(a, b);
                Number(result)
            }
            (_, Multiply, Number(0)) | (_, Remainder, Number(1)) => Number(0),
            (Number(0), Multiply | WrappingMultiply | Both, _) | (_, Both | Less, Number(0)) => {
                Number(0)
            }
            (value, Add | Subtract | ShiftLeft | ShiftRight, Number(0))
            | (value, Multiply | Both, Number(1))
            | (Number(0), Add | Either, value)
            | (Number(1), Both, value) => value,
            (Number(1), Either, _) => Number(1),
            (value, Less, Number(limit)) if value.bound() < limit => Number(1),
            (a, _, b) => Self::Binary(operator, Box::new([a, b])),
        }
    }

    pub fn less(&self, other: impl Into<Self>) -> Self {
        self.with(Operator::Less, other)
    }

    pub fn equal(&self, other: impl Into<Self>) -> Self {
        self.with(Operator::Equal, other)
    }

    pub fn and(&self, other: Self) -> Self {
        self.with(Operator::Both, other)
    }

    pub fn or(&self, other: Self) -> Self {
        self.with(Operator::Either, other)
    }

    /// An upper bound on the value, which decides its type. Only a subtraction that has wrapped, or a
    /// `Distance` with no answer, can exceed it.
    pub fn bound(&self) -> u32 {
        match self {
            Self::Number(bound) | Self::Variable(Variable { bound, .. }) => *bound,
            Self::Byte(..) => u8::MAX.into(),
            Self::Call(Callee::Distance, _) => NO_DISTANCE,
            Self::Call(Callee::Entry { bound }, _) => *bound,
            Self::Binary(operator, parts) => Self::bound_of_binary(*operator, parts),
        }
    }

    fn bound_of_binary(operator: Operator, [left, right]: &[Self; 2]) -> u32 {
        use Operator::*;
        match (operator, left.bound(), right.bound()) {
            (Add, a, b) => a.saturating_add(b),
            (Multiply, a, b) => a.saturating_mul(b),
            (WrappingMultiply, ..) => u32::MAX,
            (ShiftLeft, a, b) => a.saturating_mul(1 << b),
            (ShiftRight, a, count) if matches!(right, Self::Number(_)) => a >> count,
            (Subtract | ShiftRight, a, _) => a,
            // This bounds how far the result is from 0, on either side. A program only compares or
            // negates a result that has wrapped, so the type needs no room for it.
            (WrappingSubtract, a, b) => a.max(b),
            (Remainder, a, b) => a.min(b - 1),
            (And, a, b) => a.min(b),
            (Less | Equal | Both | Either, ..) => 1,
        }
    }

    /// The expressions that this one is made of.
    pub fn parts(&self) -> &[Self] {
        match self {
            Self::Number(_) | Self::Variable(_) => &[],
            Self::Binary(_, parts) => &parts[..],
            Self::Byte(_, index) => slice::from_ref(index),
            Self::Call(_, arguments) => arguments,
        }
    }
}

impl From<u32> for Expr {
    fn from(number: u32) -> Self {
        Self::Number(number)
    }
}

impl From<&Expr> for Expr {
    fn from(value: &Expr) -> Self {
        value.clone()
    }
}

/// Lets the encodings write formulas with Rust's own operators.
macro_rules! operators {
    ($($trait:ident $method:ident $operator:ident),*) => {
        $(operators!(Expr, $trait $method $operator); operators!(&Expr, $trait $method $operator);)*
    };
    ($left:ty, $trait:ident $method:ident $operator:ident) => {
        impl<T: Into<Expr>> ops::$trait<T> for $left {
            type Output = Expr;
            fn $method(self, other: T) -> Expr {
                self.with(Operator::$operator, other)
            }
        }
    };
}
operators!(Add add Add, Sub sub Subtract, Mul mul Multiply, Rem rem Remainder);
operators!(Shl shl ShiftLeft, Shr shr ShiftRight, BitAnd bitand And);

/// The check of a program is only as good as these, which must mean what C and Rust mean.
#[test]
fn each_operator_works_as_in_the_generated_languages() {
    use Operator::*;
    let results =
        |operator: Operator| [(6, 3), (3, 3), (3, 6), (1, 0)].map(|(a, b)| operator.apply(a, b));
    let values = |operator| results(operator).map(|(value, _)| value);
    assert_eq!([Less, Equal].map(values), [[0, 0, 1, 0], [0, 1, 0, 0]]);
    assert_eq!(results(Remainder), [(0, false), (0, false), (3, false), (0, true)]);
    assert_eq!(results(Subtract), [(3, false), (0, false), (u32::MAX - 2, true), (1, false)]);
    assert_eq!([u32::MAX - 1, u32::MAX].map(|a| Add.apply(a, 1)), [(u32::MAX, false), (0, true)]);
}
