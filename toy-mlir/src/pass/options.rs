//! The options of a pass, and refusing those that it cannot use.

use crate::{Failure, Pass, PassError};
use std::{ops::RangeInclusive, sync::OnceLock};

/// The options of one pass in a pipeline, as in `name{flag size=4}`.
pub struct PassOptions<'a> {
    given: Vec<(&'a str, &'a str)>,
    /// The first bad value that a flag was found to have.
    fault: OnceLock<String>,
}

impl<'a> PassOptions<'a> {
    pub(super) fn parse(pass: &Pass, text: &'a str) -> Result<Self, Failure> {
        let mut given = Vec::new();
        for word in text.split_whitespace() {
            let (name, value) = word.split_once('=').unwrap_or((word, "true"));
            if pass.options.iter().all(|&(known, _)| known != name) {
                let fault = format!("{} has no option `{name}`", pass.name);
                return Err(Failure::Syntax(fault));
            }
            given.push((name, value));
        }
        Ok(Self {
            given,
            fault: OnceLock::new(),
        })
    }

    pub(super) fn finish(self) -> Result<(), Failure> {
        let fault = self.fault.into_inner();
        fault.map_or(Ok(()), |fault| Err(Failure::Syntax(fault)))
    }

    fn value(&self, name: &str) -> Option<&str> {
        let last = self.given.iter().rfind(|(key, _)| *key == name);
        last.map(|&(_, value)| value)
    }

    /// The value of an option, as it is written.
    #[doc(hidden)]
    pub fn text(&self, name: &str) -> Option<&str> {
        self.value(name)
    }

    /// Whether a flag is on. If its value is neither true nor false, the pass fails as it ends.
    pub fn flag(&self, name: &str) -> bool {
        match self.value(name) {
            Some("" | "1" | "true" | "True" | "TRUE") => true,
            Some("0" | "false" | "False" | "FALSE") | None => false,
            Some(other) => {
                _ = self
                    .fault
                    .set(format!("`{name}` must be true or false, not `{other}`"));
                false
            }
        }
    }

    /// The value of an option that must be a whole number in `range`, if it is given.
    #[doc(hidden)]
    pub fn number(
        &self,
        name: &str,
        range: RangeInclusive<usize>,
    ) -> Result<Option<usize>, PassError> {
        match self.value(name).map(str::parse) {
            None => Ok(None),
            Some(Ok(number)) if range.contains(&number) => Ok(Some(number)),
            Some(_) => {
                let (least, most) = range.into_inner();
                Err(Failure::Syntax(format!("`{name}` must be from {least} to {most}")).into())
            }
        }
    }

    /// The value of an option that must be one of `choices`; the first if it is not given.
    pub fn choice(&self, name: &str, choices: &[usize]) -> Result<usize, PassError> {
        let Some(value) = self.value(name) else {
            return Ok(choices[0]);
        };
        let chosen = value.parse().ok().filter(|number| choices.contains(number));
        chosen.ok_or_else(|| Failure::Syntax(format!("`{name}` must be one of {choices:?}")).into())
    }
}
