//! Sorts the words of the command line into options and operands.

use crate::failure::{Failure, Outcome, mismatch};
use knight_distance::__drawing::{Class, class_of};
use std::collections::VecDeque;
use std::ffi::OsString;

const OPTIONS: [&str; 17] = [
    "--board",
    "--grid",
    "--walls",
    "--floor",
    "--origin",
    "--fen",
    "--blocked",
    "--base",
    "--piece",
    "--jumps",
    "--lang",
    "--optimize",
    "--name",
    "--output",
    "--from",
    "--to",
    "--columns",
];
/// The options that take no value.
const FLAGS: [&str; 5] = ["--capture", "--csv", "--hints", "--help", "--version"];

/// The command line. A command takes what it understands, and [`Self::finish`] refuses the rest.
#[derive(Default)]
pub struct Arguments {
    options: Vec<(&'static str, OsString)>,
    operands: VecDeque<OsString>,
}

impl Arguments {
    pub fn parse(mut words: impl Iterator<Item = OsString>) -> Outcome<Self> {
        let mut arguments = Self::default();
        while let Some(word) = words.next() {
            match word.as_encoded_bytes() {
                b"--" => arguments.operands.extend(&mut words),
                b"-h" => arguments.options.push(("--help", OsString::new())),
                b"-V" => arguments.options.push(("--version", OsString::new())),
                [b'-', second, ..] if !second.is_ascii_digit() => {
                    arguments.options.push(option(&word, &mut words)?);
                }
                _ => arguments.operands.push_back(word),
            }
        }
        Ok(arguments)
    }

    /// The first operand, if it is one of `commands`.
    pub fn take_command(&mut self, commands: &[&'static str]) -> Option<&'static str> {
        let first = self.operands.front()?;
        let command = commands.iter().find(|&command| first.eq_ignore_ascii_case(command))?;
        self.operands.pop_front();
        Some(command)
    }

    pub fn take_optional_operand(&mut self) -> Option<OsString> {
        self.operands.pop_front()
    }

    pub fn take_operand(&mut self, name: &str) -> Outcome<String> {
        let operand = self.operands.pop_front();
        operand.map(text).ok_or_else(|| Failure::usage(format_args!("{name} is missing")))
    }

    pub fn has(&self, name: &str) -> bool {
        self.options.iter().any(|option| option.0 == name)
    }

    /// Takes the options that have one of these `names`.
    pub fn split_off(&mut self, names: &[&str]) -> Self {
        let (options, others) = self.options.drain(..).partition(|it| names.contains(&it.0));
        self.options = others;
        Self { options, ..Self::default() }
    }

    /// These options, and one more.
    pub fn with(&self, name: &'static str, value: &OsString) -> Self {
        Self { options: [&self.options[..], &[(name, value.clone())]].concat(), ..Self::default() }
    }

    /// The value of each use of an option.
    pub fn take_all(&mut self, name: &str) -> Vec<OsString> {
        self.split_off(&[name]).options.into_iter().map(|(_, value)| value).collect()
    }

    pub fn take_flag(&mut self, name: &str) -> bool {
        !self.take_all(name).is_empty()
    }

    /// The value of an option that may be given once.
    pub fn take(&mut self, name: &str) -> Outcome<Option<OsString>> {
        let mut values = self.take_all(name);
        if values.len() > 1 {
            return Err(Failure::usage(format_args!("{name} is given more than once")));
        }
        Ok(values.pop())
    }

    /// The same, through `parse`, which fails unless the value is what is `expected`.
    pub fn take_parsed<T>(
        &mut self,
        name: &str,
        expected: &str,
        parse: impl FnOnce(&str) -> Option<T>,
    ) -> Outcome<Option<T>> {
        let Some(value) = self.take(name)?.map(text) else { return Ok(None) };
        parse(&value).map(Some).ok_or_else(|| Failure::Usage(mismatch(name, expected, &value)))
    }

    /// The same, for an option that takes one of a few words.
    pub fn take_choice<T, const N: usize>(
        &mut self,
        name: &str,
        choices: [(&str, T); N],
    ) -> Outcome<Option<T>> {
        let words = choices.each_ref().map(|choice| choice.0).join(" or ");
        self.take_parsed(name, &words, |text| {
            let chosen = choices.into_iter().find(|choice| choice.0.eq_ignore_ascii_case(text));
            chosen.map(|choice| choice.1)
        })
    }

    /// Refuses the options that `command` has not taken.
    pub fn refuse_options(&self, command: &str) -> Outcome {
        self.options.first().map_or(Ok(()), |(name, _)| {
            Err(Failure::usage(format_args!("{command} does not take {name}")))
        })
    }

    /// Refuses whatever `command` has not taken.
    pub fn finish(mut self, command: &str) -> Outcome {
        self.refuse_options(command)?;
        match self.operands.pop_front() {
            Some(extra) => {
                Err(Failure::Usage(mismatch(command, "no more arguments", &text(extra))))
            }
            None => Ok(()),
        }
    }
}

/// An argument that is no file name, without the odd spaces and invisible characters that come along
/// when it is pasted.
pub fn text(argument: OsString) -> String {
    untrimmed_text(argument).trim().into()
}

/// The same, for an argument in which every space counts.
pub fn untrimmed_text(argument: OsString) -> String {
    let visible = argument.to_string_lossy().replace(|mark| class_of(mark) == Class::Invisible, "");
    visible.trim_matches(['\r', '\n']).replace(char::is_whitespace, " ")
}

/// Reads a flag, `--name=value`, or `--name` and the word after it.
fn option(
    word: &OsString,
    rest: &mut impl Iterator<Item = OsString>,
) -> Outcome<(&'static str, OsString)> {
    let lossy = word.to_string_lossy();
    let (given, value) = lossy.split_once('=').map_or((&*lossy, None), |(a, b)| (a, Some(b)));
    let Some(name) = OPTIONS.into_iter().chain(FLAGS).find(|&name| name == given) else {
        return Err(Failure::usage(format_args!("there is no option {given:?}")));
    };
    match value {
        Some(_) if FLAGS.contains(&name) => {
            Err(Failure::usage(format_args!("{name} takes no value")))
        }
        None if FLAGS.contains(&name) => Ok((name, OsString::new())),
        Some(_) if word.to_str().is_none() => {
            Err(Failure::usage(format_args!("put a space after {name}: its value is not Unicode")))
        }
        Some(value) => Ok((name, value.into())),
        None => match rest.next() {
            Some(value) => Ok((name, value)),
            None => Err(Failure::usage(format_args!("{name} needs a value"))),
        },
    }
}
