//! Arithmetic on `u32`, in no particular language.

use alloc::boxed::Box;
use core::ops;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Add,
    Subtract,
    /// The result wraps if it is negative, at whatever width its variable has.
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
    /// Of two comparisons.
    Both,
    Either,
}

impl Operator {
    /// The result, and whether it overflowed. A comparison gives 0 or 1.
    #[inline(always)]
    pub fn apply(self, a: u32, b: u32) -> (u32, bool) {
        match self {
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

    pub fn is_test(self) -> bool {
        matches!(self, Self::Less | Self::Equal | Self::Both | Self::Either)
    }
}

/// A parameter or a local variable. Its name is unique in its program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Variable {
    pub name: &'static str,
    /// A bound on its values, which decides its type.
    pub largest: u32,
}

/// The narrowest type that holds a value. Its number is its bytes on an AVR.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Width {
    Byte = 1,
    Word = 2,
    Long = 4,
}

impl Width {
    pub fn of(largest: u32) -> Self {
        match largest {
            ..=0xFF => Self::Byte,
            0x100..=0xFFFF => Self::Word,
            _ => Self::Long,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Expr {
    Number(u32),
    Variable(Variable),
    Binary(Operator, Box<[Expr; 2]>),
    /// A byte of the named array.
    Byte(&'static str, Box<Expr>),
}

impl Expr {
    /// Joins two values. Whatever is known already is worked out now, as linters would demand.
    #[inline(always)]
    pub fn with(self, operator: Operator, other: impl Into<Self>) -> Self {
        // Building a large perfect hash takes the first arm millions of times.
        match (self, other.into()) {
            (Self::Number(a), Self::Number(b)) => Self::Number(operator.apply(a, b).0),
            (a, b) => a.simplified(operator, b),
        }
    }

    fn simplified(self, operator: Operator, other: Self) -> Self {
        use {Expr::Number, Operator::*};
        match (self, operator, other) {
            (_, Multiply, Number(0)) | (_, Remainder, Number(1)) => Number(0),
            (Number(0), Multiply | WrappingMultiply | Both, _) | (_, Both | Less, Number(0)) => {
                Number(0)
            }
            (value, Add | Subtract | ShiftLeft | ShiftRight, Number(0))
            | (value, Multiply | Both, Number(1))
            | (Number(0), Add | Either, value)
            | (Number(1), Both, value) => value,
            (value, Less, Number(limit)) if value.largest() < limit => Number(1),
            (a, _, b) => Self::Binary(operator, Box::new([a, b])),
        }
    }

    pub fn less(&self, other: impl Into<Self>) -> Self {
        self.clone().with(Operator::Less, other)
    }

    pub fn equal(&self, other: impl Into<Self>) -> Self {
        self.clone().with(Operator::Equal, other)
    }

    /// A bound on the value.
    #[inline]
    pub fn largest(&self) -> u32 {
        use Operator::*;
        let (operator, [a, b]) = match self {
            Self::Number(largest) | Self::Variable(Variable { largest, .. }) => return *largest,
            Self::Byte(..) => return u8::MAX.into(),
            Self::Binary(operator, parts) => (*operator, &**parts),
        };
        match (operator, a.largest(), b.largest()) {
            (Add, a, b) => a.saturating_add(b),
            (Multiply, a, b) => a.saturating_mul(b),
            (WrappingMultiply, ..) => u32::MAX,
            (ShiftLeft, a, b) => a.saturating_mul(1 << b),
            (ShiftRight, a, _) if matches!(b, Self::Number(_)) => a >> b.largest(),
            (Subtract | ShiftRight, a, _) => a,
            // Its magnitude is meant, since the program negates it before any other use.
            (WrappingSubtract, a, b) => a.max(b),
            (Remainder, a, b) => a.min(b - 1),
            (And, a, b) => a.min(b),
            (Less | Equal | Both | Either, ..) => 1,
        }
    }

    /// Calls `visit` with the name of each variable and array that this reads.
    pub fn for_each_name(&self, visit: &mut impl FnMut(&'static str)) {
        match self {
            Self::Number(_) => {}
            Self::Variable(variable) => visit(variable.name),
            Self::Binary(_, parts) => parts.iter().for_each(|part| part.for_each_name(visit)),
            Self::Byte(array, index) => {
                visit(array);
                index.for_each_name(visit);
            }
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

macro_rules! operators {
    ($($trait:ident $method:ident $operator:ident,)*) => {$(
        impl<T: Into<Expr>> ops::$trait<T> for Expr {
            type Output = Expr;
            #[inline]
            fn $method(self, other: T) -> Expr {
                self.with(Operator::$operator, other)
            }
        }
        impl<T: Into<Expr>> ops::$trait<T> for &Expr {
            type Output = Expr;
            #[inline]
            fn $method(self, other: T) -> Expr {
                self.clone().with(Operator::$operator, other)
            }
        }
    )*};
}

operators! {
    Add add Add,
    Sub sub Subtract,
    Mul mul Multiply,
    Rem rem Remainder,
    Shl shl ShiftLeft,
    Shr shr ShiftRight,
    BitAnd bitand And,
}

/// The check of a program is only as good as these, which must mean what C and Rust mean.
#[test]
fn each_operator_works_as_in_the_generated_languages() {
    use Operator::*;
    let results =
        |operator: Operator| [(6, 3), (3, 3), (3, 6), (1, 0)].map(|(a, b)| operator.apply(a, b));
    let values = |operator| results(operator).map(|result| result.0);
    assert_eq!([Less, Equal].map(values), [[0, 0, 1, 0], [0, 1, 0, 0]]);
    assert_eq!(results(Remainder), [(0, false), (0, false), (3, false), (0, true)]);
    assert_eq!(results(Subtract), [(3, false), (0, false), (u32::MAX - 2, true), (1, false)]);
    assert_eq!([u32::MAX - 1, u32::MAX].map(|a| Add.apply(a, 1)), [(u32::MAX, false), (0, true)]);
}
