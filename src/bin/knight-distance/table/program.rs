//! A lookup as straight-line arithmetic on `u32`, in no particular language.

use std::collections::BTreeSet;
use std::ops;

/// The names of the lookup function's parameters.
pub const PARAMETERS: [&str; 4] = ["from_x", "from_y", "to_x", "to_y"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    WrappingMultiply,
    Remainder,
    ShiftLeft,
    ShiftRight,
    And,
    Xor,
    Difference,
    Less,
    Equal,
}

impl Operator {
    /// The result, and whether it overflowed. A comparison gives 0 or 1.
    #[inline(always)]
    pub fn apply(self, a: u32, b: u32) -> (u32, bool) {
        match self {
            Self::Add => (a.wrapping_add(b), a > !b),
            Self::Subtract => (a.wrapping_sub(b), a < b),
            Self::Multiply => a.overflowing_mul(b),
            Self::WrappingMultiply => (a.wrapping_mul(b), false),
            Self::Remainder => (a % b.max(1), b == 0),
            Self::ShiftLeft => a.overflowing_shl(b),
            Self::ShiftRight => a.overflowing_shr(b),
            Self::And => (a & b, false),
            Self::Xor => (a ^ b, false),
            Self::Difference => (a.abs_diff(b), false),
            Self::Less => ((a < b).into(), false),
            Self::Equal => ((a == b).into(), false),
        }
    }
}

#[derive(Clone, PartialEq, Eq)]
pub enum Expr {
    Number(u32),
    /// A parameter or an earlier step.
    Name(String),
    Binary(Operator, Box<[Expr; 2]>),
    /// A comparison, the value if it holds, and the value if not. It is always a whole step.
    Choice(Box<[Expr; 3]>),
    /// A byte of the named table.
    Byte(&'static str, Box<Expr>),
}

impl Expr {
    /// Joins two values. What is known now is worked out now, as linters would demand.
    pub fn with(self, operator: Operator, other: impl Into<Self>) -> Self {
        use {Expr::Number, Operator::*};
        match (self, operator, other.into()) {
            (Number(a), _, Number(b)) => Number(operator.apply(a, b).0),
            (_, Multiply, Number(0)) | (_, Remainder, Number(1)) => Number(0),
            (value, Add | Subtract | ShiftLeft | ShiftRight | Xor, Number(0))
            | (value, Multiply, Number(1))
            | (Number(0), Add, value) => value,
            (a, _, b) => Self::Binary(operator, Box::new([a, b])),
        }
    }

    pub fn less(&self, other: impl Into<Self>) -> Self {
        self.clone().with(Operator::Less, other)
    }

    pub fn equal(&self, other: impl Into<Self>) -> Self {
        self.clone().with(Operator::Equal, other)
    }

    /// `then` if this comparison holds, and else `otherwise`.
    pub fn choose(self, then: impl Into<Self>, otherwise: impl Into<Self>) -> Self {
        match (self, then.into(), otherwise.into()) {
            (Self::Number(0), _, value) | (Self::Number(_), value, _) => value,
            (_, then, otherwise) if then == otherwise => then,
            (test, then, otherwise) => Self::Choice(Box::new([test, then, otherwise])),
        }
    }

    /// Adds the steps and tables that this reads to `used`.
    fn collect_uses(&self, used: &mut BTreeSet<String>) {
        let parts: &[Self] = match self {
            Self::Number(_) => &[],
            Self::Name(name) => {
                used.insert(name.clone());
                &[]
            }
            Self::Binary(_, parts) => &parts[..],
            Self::Choice(parts) => &parts[..],
            Self::Byte(table, index) => {
                used.insert((*table).to_owned());
                std::slice::from_ref(index)
            }
        };
        parts.iter().for_each(|part| part.collect_uses(used));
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
            fn $method(self, other: T) -> Expr {
                self.with(Operator::$operator, other)
            }
        }
        impl<T: Into<Expr>> ops::$trait<T> for &Expr {
            type Output = Expr;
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
    BitXor bitxor Xor,
}

#[derive(Clone)]
pub struct Step {
    /// Heads the steps from here to the next remark.
    pub remark: Option<&'static str>,
    pub name: String,
    pub value: Expr,
}

#[derive(Clone)]
pub struct Table {
    pub name: &'static str,
    pub remark: String,
    pub bytes: Vec<u8>,
}

/// Steps that each name a value. Once finished, the last one is the result.
#[derive(Clone, Default)]
pub struct Program {
    pub tables: Vec<Table>,
    pub steps: Vec<Step>,
    next_remark: Option<&'static str>,
}

impl Program {
    /// The name of the last step of a finished program.
    pub const RESULT: &str = "code";

    /// Explains the steps that follow.
    pub fn remark(&mut self, remark: &'static str) {
        self.next_remark = Some(remark);
    }

    /// Names `value`, unless it is a plain number. A name that is taken gets a number added.
    pub fn define(&mut self, name: &str, value: Expr) -> Expr {
        if let Expr::Number(_) = value {
            return value;
        }
        let names =
            std::iter::once(name.to_owned()).chain((2..).map(|count| format!("{name}{count}")));
        let is_free = |name: &String| self.steps.iter().all(|step| step.name != *name);
        let name = names.into_iter().find(is_free).unwrap_or_default();
        self.steps.push(Step { remark: self.next_remark.take(), name: name.clone(), value });
        Expr::Name(name)
    }

    /// A program with `result` as its last step, and with only what that needs.
    pub fn finished(&self, result: &Expr) -> Self {
        let mut steps = self.steps.clone();
        steps.push(Step {
            remark: self.next_remark,
            name: Self::RESULT.into(),
            value: result.clone(),
        });
        let mut used = BTreeSet::from([Self::RESULT.to_owned()]);
        let mut kept: Vec<Step> = Vec::new();
        let mut group_is_kept = false;
        for step in steps.into_iter().rev() {
            let remark = step.remark;
            if used.contains(&step.name) {
                step.value.collect_uses(&mut used);
                kept.push(step);
                group_is_kept = true;
            }
            // A remark moves to the first of its steps that is left.
            if remark.is_some() && std::mem::take(&mut group_is_kept) {
                kept.last_mut().into_iter().for_each(|first| first.remark = remark);
            }
        }
        kept.reverse();
        let tables =
            self.tables.iter().filter(|table| used.contains(table.name)).cloned().collect();
        Self { tables, steps: kept, next_remark: None }
    }

    /// The size of all tables together.
    pub fn bytes(&self) -> usize {
        self.tables.iter().map(|table| table.bytes.len()).sum()
    }
}
