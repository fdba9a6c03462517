//! A lookup as statements over byte arrays, with no loops, in no particular language.

use super::expression::{Expr, Operator, Variable};
use alloc::{collections::BTreeSet, rc::Rc, string::String, vec::Vec};
use core::mem;

/// The names of the lookup function's parameters.
pub const PARAMETERS: [&str; 4] = ["from_x", "from_y", "to_x", "to_y"];

#[derive(Clone)]
pub enum Statement {
    /// Explains the statements that follow.
    Comment(&'static str),
    Let {
        variable: Variable,
        value: Expr,
        is_mutable: bool,
    },
    Assign(Variable, Expr),
    Swap(Variable, Variable),
    If(Expr, Vec<Statement>),
    /// Ends the lookup with a code.
    Return(Expr),
}

#[derive(Clone)]
pub struct Array {
    pub name: &'static str,
    pub comment: String,
    pub bytes: Rc<[u8]>,
}

#[derive(Clone, Default)]
pub struct Program {
    pub arrays: Vec<Array>,
    pub statements: Vec<Statement>,
}

impl Program {
    pub fn comment(&mut self, comment: &'static str) {
        self.statements.push(Statement::Comment(comment));
    }

    /// Gives `value` a name, unless it is a plain number.
    pub fn define(&mut self, name: &'static str, value: Expr) -> Expr {
        self.define_up_to(name, value.largest(), value)
    }

    /// The same, for a variable whose values are known to stay at or below `largest`.
    pub fn define_up_to(&mut self, name: &'static str, largest: u32, value: Expr) -> Expr {
        match value {
            Expr::Number(_) => value,
            _ if largest == 0 => Expr::Number(0),
            _ => {
                let variable = Variable { name, largest };
                self.statements.push(Statement::Let { variable, value, is_mutable: false });
                Expr::Variable(variable)
            }
        }
    }

    /// Changes a variable. One that `define` made a number has only that value, and stays as it is.
    pub fn assign(&mut self, variable: &Expr, value: Expr) {
        if let Expr::Variable(variable) = *variable {
            self.statements.push(Statement::Assign(variable, value));
        }
    }

    pub fn swap(&mut self, a: &Expr, b: &Expr) {
        if let (&Expr::Variable(a), &Expr::Variable(b)) = (a, b) {
            self.statements.push(Statement::Swap(a, b));
        }
    }

    /// Adds the statements of `body`, to run only if `test` holds.
    pub fn when(&mut self, test: Expr, body: impl FnOnce(&mut Self)) {
        match test {
            Expr::Number(0) => {}
            Expr::Number(_) => body(self),
            _ => {
                let outer = mem::take(&mut self.statements);
                body(self);
                let body = mem::replace(&mut self.statements, outer);
                self.statements.push(Statement::If(test, body));
            }
        }
    }

    pub fn answer(&mut self, code: impl Into<Expr>) {
        self.statements.push(Statement::Return(code.into()));
    }

    /// The program with `code` as its last answer, and without whatever no answer needs.
    pub fn finish(mut self, code: impl Into<Expr>) -> Self {
        self.answer(code);
        let mut usage = Usage::default();
        self.statements = usage.prune(self.statements);
        self.arrays.retain(|array| usage.read.contains(array.name));
        self
    }

    pub fn data_bytes(&self) -> usize {
        self.arrays.iter().map(|array| array.bytes.len()).sum()
    }

    /// Where pointers have 16 bits, an array holds at most 32,767 bytes.
    pub fn fits_16_bits(&self) -> bool {
        self.arrays.iter().all(|array| array.bytes.len() <= 32_767)
    }
}

/// What the statements after some point read and change.
#[derive(Default)]
struct Usage {
    read: BTreeSet<&'static str>,
    changed: BTreeSet<&'static str>,
}

impl Usage {
    /// Walks backward, and keeps a statement only if a later one needs it. Compilers would warn about
    /// the others.
    fn prune(&mut self, mut statements: Vec<Statement>) -> Vec<Statement> {
        if let Some(end) =
            statements.iter().position(|statement| matches!(statement, Statement::Return(_)))
        {
            statements.truncate(end + 1);
        }
        let mut kept: Vec<Statement> = Vec::new();
        for statement in statements.into_iter().rev() {
            let explains_something = !matches!(kept.last(), None | Some(Statement::Comment(_)));
            kept.extend(match statement {
                Statement::Comment(_) => explains_something.then_some(statement),
                other => self.needed(other),
            });
        }
        kept.reverse();
        kept
    }

    fn needed(&mut self, mut statement: Statement) -> Option<Statement> {
        let value = match &mut statement {
            Statement::Let { variable, value, is_mutable } if self.read.contains(variable.name) => {
                *is_mutable = self.changed.contains(variable.name);
                &*value
            }
            Statement::Assign(variable, value) if self.read.contains(variable.name) => {
                self.changed.insert(variable.name);
                &*value
            }
            Statement::Swap(a, b) if self.read.contains(a.name) || self.read.contains(b.name) => {
                self.read.extend([a.name, b.name]);
                self.changed.extend([a.name, b.name]);
                return Some(statement);
            }
            Statement::If(test, body) => {
                *body = self.prune(mem::take(body));
                if let [Statement::If(inner_test, inner)] = &mut body[..] {
                    *test = test.clone().with(Operator::Both, &*inner_test);
                    *body = mem::take(inner);
                }
                Some(&*test).filter(|_| !body.is_empty())?
            }
            Statement::Return(code) => &*code,
            _ => return None,
        };
        value.for_each_name(&mut |name| _ = self.read.insert(name));
        Some(statement)
    }
}
