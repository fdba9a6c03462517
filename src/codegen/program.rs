//! A function as statements over byte arrays, in no particular language.

use super::expression::{Expr, Variable};
use alloc::collections::{BTreeMap, BTreeSet};
use alloc::{format, rc::Rc, string::String, vec, vec::Vec};
use core::mem;

/// The names of a table's parameters. With only one target, it has the first two.
pub const PARAMETERS: [&str; 4] = ["from_x", "from_y", "to_x", "to_y"];

/// The code for a question that has no answer: -1 in C, and `None` in Rust.
pub const NONE: u32 = u32::MAX;
/// The code for a level or a square that does not exist: -2 in C, and `OffBoard` in Rust.
pub const OFF_BOARD: u32 = u32::MAX - 1;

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
    If(Expr, Vec<Statement>),
    While(Expr, Vec<Statement>),
    /// Ends the function with a code.
    Return(Expr),
}

pub struct Array {
    pub comment: String,
    pub bytes: Vec<u8>,
}

/// Arrays by name. A name has no underscore, so that those of two tables cannot clash in C.
pub type Arrays = BTreeMap<Rc<str>, Rc<Array>>;

#[derive(Clone, Default)]
pub struct Program {
    pub arrays: Arrays,
    pub statements: Vec<Statement>,
}

impl Program {
    pub fn comment(&mut self, comment: &'static str) {
        self.statements.push(Statement::Comment(comment));
    }

    /// Gives `value` a name, unless it is a plain number.
    pub fn define(&mut self, name: &str, value: Expr) -> Expr {
        self.define_up_to(name, value.bound(), value)
    }

    /// The same, for a variable whose values are known to stay at or below `bound`.
    pub fn define_up_to(&mut self, name: &str, bound: u32, value: Expr) -> Expr {
        if matches!(value, Expr::Number(_)) { value } else { self.declare(name, bound, value) }
    }

    /// A variable that counts from 0 up to `rounds`.
    pub fn counter(&mut self, name: &str, rounds: u32) -> Expr {
        self.declare(name, rounds, 0.into())
    }

    fn declare(&mut self, name: &str, bound: u32, value: Expr) -> Expr {
        let variable = Variable { name: name.into(), bound };
        let result = if bound == 0 { 0.into() } else { Expr::Variable(variable.clone()) };
        self.statements.push(Statement::Let { variable, value, is_mutable: false });
        result
    }

    /// Changes a variable. One that `define` made a number has only that value, and stays as it is.
    pub fn assign(&mut self, variable: &Expr, value: Expr) {
        if let Expr::Variable(variable) = variable {
            self.statements.push(Statement::Assign(variable.clone(), value));
        }
    }

    pub fn swap(&mut self, a: &Expr, b: &Expr) {
        if let Expr::Variable(variable) = a {
            let old = self.define(&format!("old_{}", variable.name), a.clone());
            self.assign(a, b.clone());
            self.assign(b, old);
        }
    }

    /// Adds the statements of `body`, to run only if `test` holds.
    pub fn when(&mut self, test: Expr, body: impl FnOnce(&mut Self)) {
        let mut inner = Self::default();
        body(&mut inner);
        self.add_if(test, inner);
    }

    /// The same, for a `body` that has been built already.
    pub fn add_if(&mut self, test: Expr, mut body: Self) {
        match test {
            Expr::Number(0) => return,
            Expr::Number(_) => {}
            _ => body.statements = vec![Statement::If(test, body.statements)],
        }
        self.append(body);
    }

    pub fn append(&mut self, more: Self) {
        self.arrays.extend(more.arrays);
        self.statements.extend(more.statements);
    }

    /// Runs `body` for each round of `counter`.
    pub fn repeat(&mut self, counter: &Expr, mut body: Self) {
        body.assign(counter, counter + 1);
        self.add_while(counter.less(counter.bound()), body);
    }

    pub fn add_while(&mut self, test: Expr, mut body: Self) {
        if !matches!(test, Expr::Number(0)) {
            body.statements = vec![Statement::While(test, body.statements)];
            self.append(body);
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
        self.arrays.retain(|name, _| usage.read.contains(name));
        self
    }
}

/// What the statements after some point read and change.
#[derive(Default)]
struct Usage {
    read: BTreeSet<Rc<str>>,
    changed: BTreeSet<Rc<str>>,
}

impl Usage {
    /// Walks backward, and keeps a statement only if a later one needs it. Compilers would warn about
    /// the others.
    fn prune(&mut self, mut statements: Vec<Statement>) -> Vec<Statement> {
        let first_answer = statements.iter().position(|one| matches!(one, Statement::Return(_)));
        statements.truncate(first_answer.map_or(usize::MAX, |index| index + 1));
        let mut kept: Vec<Statement> = Vec::new();
        for mut statement in statements.into_iter().rev() {
            let is_needed = match &mut statement {
                // A comment stays only if it has a statement to explain.
                Statement::Comment(_) => !matches!(kept.last(), None | Some(Statement::Comment(_))),
                other => self.needs(other),
            };
            if is_needed {
                kept.push(statement);
            }
        }
        kept.reverse();
        kept
    }

    /// Whether the later statements need this one. If so, what it reads and changes is noted, and
    /// its own body is pruned.
    fn needs(&mut self, statement: &mut Statement) -> bool {
        match statement {
            Statement::Let { variable, value, is_mutable }
                if self.read.contains(&variable.name) =>
            {
                *is_mutable = self.changed.contains(&variable.name);
                self.add_reads(value);
            }
            Statement::Assign(variable, value) if self.read.contains(&variable.name) => {
                self.changed.insert(variable.name.clone());
                self.add_reads(value);
            }
            Statement::If(test, body) => {
                *body = self.prune(mem::take(body));
                if body.is_empty() {
                    return false;
                }
                // Linters want `if a { if b { .. } }` as `if a && b { .. }`.
                if let [Statement::If(inner_test, inner_body)] = &mut body[..] {
                    *test = test.and(inner_test.clone());
                    *body = mem::take(inner_body);
                }
                self.add_reads(test);
            }
            Statement::While(test, body) => {
                // The test comes first, because it also runs after the body.
                self.add_reads(test);
                *body = self.prune(mem::take(body));
            }
            Statement::Return(code) => self.add_reads(code),
            _ => return false,
        }
        true
    }

    fn add_reads(&mut self, value: &Expr) {
        if let Expr::Variable(Variable { name, .. }) | Expr::Byte(name, _) = value {
            self.read.insert(name.clone());
        }
        value.parts().iter().for_each(|part| self.add_reads(part));
    }
}
