//! The parameters of the call that is being typed. It is found among the tokens, since the tree has only whole calls.

use lsp_types::{
    ActiveParameter, Documentation, ParameterInformation, ParameterInformationLabel, SignatureHelp,
    SignatureInformation,
};
use toy_ast::{Lexeme, Token, tree};

use crate::builtins;
use crate::document::Document;

/// A call whose `)` is still to come.
pub(crate) struct OpenCall<'d> {
    pub(crate) callee: &'d str,
    /// How many arguments come before the one at hand.
    earlier: usize,
    /// The name of the one at hand, as in `axis=`.
    option: Option<&'d str>,
}

pub(crate) fn open_call(document: &Document, offset: u32) -> Option<OpenCall<'_>> {
    let tokens = document.tokens_before(offset);
    let (mut depth, mut earlier, mut option) = (0_usize, 0, None);
    for (index, &Lexeme { token, .. }) in tokens.iter().enumerate().rev() {
        let before = tokens[..index].last();
        let name = before.filter(|it| matches!(it.token, Token::Name | Token::Range));
        let name = name.map(|it| document.spelling(it.span));
        if matches!(token, Token::Semicolon | Token::Def) {
            return None;
        } else if token.is_closer() {
            depth += 1;
        } else if depth > 0 {
            depth -= usize::from(token.closer().is_some());
        } else if token == Token::Comma {
            earlier += 1;
        } else if token == Token::Equals && earlier == 0 {
            option = name;
        } else if let (Token::OpenParen, Some(callee)) = (token, name) {
            let is_heading = index >= 2 && tokens[index - 2].token == Token::Def;
            return (!is_heading).then_some(OpenCall {
                callee,
                earlier,
                option,
            });
        } else if token.closer().is_some() {
            // Those commas were a literal's or an index's.
            (earlier, option) = (0, None);
        }
    }
    None
}

pub(crate) fn own_function<'d>(document: &'d Document, name: &str) -> Option<&'d tree::Function> {
    let mut functions = document.analysis().tree.functions();
    functions.find(|function| function.name.text == name)
}

pub(crate) fn parameters_of<'d>(document: &'d Document, function: &tree::Function) -> Vec<&'d str> {
    let parameters = function.params.iter();
    parameters.map(|it| document.spelling(it.span)).collect()
}

pub(crate) fn at(document: &Document, offset: u32) -> Option<SignatureHelp> {
    let call = open_call(document, offset)?;
    let (parameters, prose) = match own_function(document, call.callee) {
        Some(function) => (
            parameters_of(document, function),
            document.comment_above(function.span.start),
        ),
        // A lone argument is the stop.
        None if call.callee == "range" && call.earlier == 0 => {
            (vec!["stop"], builtins::describe("range").1.to_owned())
        }
        None => {
            let (parameters, meaning) = builtins::function(call.callee)?;
            (parameters.to_vec(), meaning.to_owned())
        }
    };

    let mut label = format!("{}(", call.callee);
    let mut information = Vec::new();
    for parameter in &parameters {
        if !information.is_empty() {
            label += ", ";
        }
        // As text, `a` would be found in the function's name. Only a comment could make these other than ASCII.
        let start = label.len() as u32;
        label.extend(parameter.chars().filter(char::is_ascii));
        information.push(ParameterInformation {
            label: ParameterInformationLabel::Tuple((start, label.len() as u32)),
            documentation: None,
        });
    }
    let text = document.client.signature.write("", &prose);
    Some(SignatureHelp {
        signatures: vec![SignatureInformation {
            label: label + ")",
            documentation: (!prose.is_empty()).then_some(Documentation::MarkupContent(text)),
            parameters: Some(information),
            active_parameter: None,
        }],
        active_signature: Some(0),
        active_parameter: Some(ActiveParameter::Int(active(&call, &parameters) as u32)),
    })
}

fn active(call: &OpenCall, parameters: &[&str]) -> usize {
    let is_named = |parameter: &&str| parameter.split('=').next() == call.option;
    let repeated = parameters.iter().position(|it| it.ends_with("..."));
    let by_position = repeated.map_or(call.earlier, |last| call.earlier.min(last));
    parameters.iter().position(is_named).unwrap_or(by_position)
}
