//! The names that make sense at the cursor. The statement there is unfinished, so scopes are read from the tokens.

use std::collections::HashSet;

use lsp_types::{CompletionItem, CompletionItemKind as Kind, Documentation};
use toy_ast::tree::{self, Type};
use toy_ast::{DefinitionKind, Lexeme, Target, Token};

use crate::document::Document;
use crate::{builtins, signatures};

const OUTSIDE_FUNCTIONS: [&str; 5] = ["def", "struct", "const", "export", "extern"];
const INSIDE_FUNCTIONS: [&str; 9] = [
    "var", "return", "if", "else", "for", "in", "while", "break", "continue",
];

pub(crate) fn at(document: &Document, offset: u32) -> Vec<CompletionItem> {
    let is_word = |c: char| c.is_ascii_alphanumeric() || c == '_';
    let text = &document.source().text()[..offset as usize];
    let start = text.trim_end_matches(is_word).len() as u32;
    let tokens = document.tokens_before(start);
    let next = document.tokens().get(tokens.len());
    let is_in_number = next.is_some_and(|it| it.token == Token::Number && it.span.start < offset)
        || tokens
            .last()
            .is_some_and(|it| it.token == Token::Number && it.span.end == start);
    if is_in_number || document.is_prose(offset) {
        return Vec::new();
    }

    let mut offers = Offers {
        document,
        items: Vec::new(),
        taken: HashSet::new(),
    };
    match (
        tokens.last().map(|it| it.token),
        Place::after(document, tokens, start),
    ) {
        // A new name is to come.
        (Some(Token::Var | Token::Def | Token::Struct | Token::Const | Token::For), _) => {}
        (Some(Token::In), _) => {
            offers.add("range", Kind::Function, None, builtins::describe("range").1)
        }
        (Some(Token::Dot), Place::Body(variables)) => offers.fields(tokens, &variables),
        (_, Place::Body(variables)) => {
            offers.options(start);
            offers.variables(&variables);
            offers.consts();
            offers.functions();
            offers.structs();
            offers.keywords(&INSIDE_FUNCTIONS);
        }
        (_, Place::Heading) => {
            offers.structs();
            offers.consts();
        }
        (_, Place::Struct) => {
            offers.keywords(&["var"]);
            offers.structs();
        }
        (_, Place::Const) => {
            offers.consts();
            offers.functions();
        }
        (_, Place::Outside) => offers.keywords(&OUTSIDE_FUNCTIONS),
    }
    offers.items
}

enum Place {
    Outside,
    Heading,
    Struct,
    Const,
    /// With the variables in scope, as indices of definitions.
    Body(Vec<usize>),
}

impl Place {
    fn after(document: &Document, tokens: &[Lexeme], cursor: u32) -> Self {
        let starts_item =
            |it: &Lexeme| matches!(it.token, Token::Def | Token::Struct | Token::Const);
        let Some(first) = tokens.iter().rposition(starts_item) else {
            return Self::Outside;
        };
        let analysis = document.analysis();
        let mut blocks: Vec<Vec<usize>> = Vec::new();
        // A parameter or a counter belongs to the next block, and a variable exists from its `;` on.
        let (mut awaiting_block, mut awaiting_end) = (Vec::new(), Vec::new());
        for pair in tokens[first..].windows(2) {
            let Lexeme { token, span } = pair[1];
            if token == Token::OpenBrace {
                blocks.push(std::mem::take(&mut awaiting_block));
            } else if token == Token::CloseBrace && blocks.len() > 1 {
                blocks.pop();
            } else if let (Token::Semicolon, Some(block)) = (token, blocks.last_mut()) {
                block.append(&mut awaiting_end);
            } else if matches!(token, Token::CloseBrace | Token::Semicolon) {
                return Self::Outside;
            } else if let Some(Target::Definition(index)) = analysis.target_at(span.start)
                && analysis.definitions[index].span == span
            {
                match (analysis.definitions[index].kind, pair[0].token) {
                    (DefinitionKind::Parameter, _) | (_, Token::For) => awaiting_block.push(index),
                    (DefinitionKind::Variable, _) => awaiting_end.push(index),
                    _ => {}
                }
            }
        }
        // Its `;` may have been forgotten.
        let line = |offset| document.source().line_column(offset).0;
        awaiting_end.retain(|&index| line(analysis.definitions[index].span.start) < line(cursor));
        if let Some(block) = blocks.last_mut() {
            block.append(&mut awaiting_end);
        }
        match (tokens[first].token, blocks.is_empty()) {
            (Token::Struct, _) => Self::Struct,
            (Token::Const, _) => Self::Const,
            (_, true) => Self::Heading,
            (_, false) => Self::Body(blocks.concat()),
        }
    }
}

/// The items so far, the likeliest first.
struct Offers<'d> {
    document: &'d Document,
    items: Vec<CompletionItem>,
    /// Each name, and whether it is a function's. A variable hides a `const`, and a function a built-in.
    taken: HashSet<(String, bool)>,
}

impl<'d> Offers<'d> {
    fn add(&mut self, label: &str, kind: Kind, detail: Option<String>, prose: &str) {
        if label.is_empty()
            || !self
                .taken
                .insert((label.to_owned(), kind == Kind::Function))
        {
            return;
        }
        let text = self.document.client.completion.write("", prose);
        self.items.push(CompletionItem {
            label: label.to_owned(),
            kind: Some(kind),
            detail,
            documentation: (!prose.is_empty()).then_some(Documentation::MarkupContent(text)),
            sort_text: Some(format!("{:06}", self.items.len())),
            ..CompletionItem::default()
        });
    }

    fn tree(&self) -> &'d tree::Tree {
        &self.document.analysis().tree
    }

    fn keywords(&mut self, words: &[&str]) {
        for word in words {
            self.add(word, Kind::Keyword, None, "");
        }
    }

    /// The named arguments of the call at hand.
    fn options(&mut self, offset: u32) {
        let Some(call) = signatures::open_call(self.document, offset) else {
            return;
        };
        let is_hidden = signatures::own_function(self.document, call.callee).is_some();
        let after_comma = self
            .document
            .tokens_before(offset)
            .last()
            .is_some_and(|it| it.token == Token::Comma);
        let builtin = toy_ast::builtin_functions().find(|&(name, _)| name == call.callee);
        if let (Some((_, options)), true) = (builtin, after_comma && !is_hidden) {
            for option in options {
                self.add(&format!("{option}="), Kind::Property, None, "");
            }
        }
    }

    fn variables(&mut self, variables: &[usize]) {
        let document = self.document;
        for &index in variables.iter().rev() {
            let shapes = document
                .slot(index)
                .and_then(|slot| crate::hints::of_slot(document, slot));
            self.add(
                &document.analysis().definitions[index].name,
                Kind::Variable,
                shapes,
                "",
            );
        }
    }

    fn consts(&mut self) {
        for definition in self.tree().consts() {
            let prose = self.document.comment_above(definition.span.start);
            self.add(&definition.name.text, Kind::Constant, None, &prose);
        }
        for (name, meaning) in builtins::VALUES {
            self.add(name, Kind::Constant, None, meaning);
        }
    }

    fn functions(&mut self) {
        for function in self.tree().functions() {
            let name = &function.name.text;
            let parameters = signatures::parameters_of(self.document, function).join(", ");
            let prose = self.document.comment_above(function.span.start);
            self.add(
                name,
                Kind::Function,
                Some(format!("{name}({parameters})")),
                &prose,
            );
        }
        for (name, _) in toy_ast::builtin_functions() {
            let (signature, meaning) = builtins::describe(name);
            self.add(name, Kind::Function, Some(signature), meaning);
        }
    }

    fn structs(&mut self) {
        for definition in self.tree().structs() {
            let prose = self.document.comment_above(definition.span.start);
            self.add(&definition.name.text, Kind::Struct, None, &prose);
        }
    }

    /// After `a.b.`
    fn fields(&mut self, tokens: &[Lexeme], variables: &[usize]) {
        let Some(definition) = self.struct_before_dot(tokens, variables) else {
            return;
        };
        for field in &definition.fields {
            let written = self.document.spelling(field.span).to_owned();
            self.add(&field.name.text, Kind::Field, Some(written), "");
        }
    }

    fn struct_before_dot(
        &self,
        tokens: &[Lexeme],
        variables: &[usize],
    ) -> Option<&'d tree::Struct> {
        let document = self.document;
        let named = |name: &str| self.tree().structs().find(|it| it.name.text == name);
        let steps = tokens.rchunks_exact(2);
        let steps =
            steps.take_while(|step| step[0].token == Token::Name && step[1].token == Token::Dot);
        let mut path: Vec<_> = steps.map(|step| document.spelling(step[0].span)).collect();

        let base = path.pop()?;
        let mut definitions = variables
            .iter()
            .map(|&index| &document.analysis().definitions[index]);
        let variable = definitions.rfind(|it| it.name == base)?;
        let before = document.tokens_before(variable.span.start).last()?;
        let mut current = named(document.spelling(before.span))?;
        for name in path.into_iter().rev() {
            let field = current.fields.iter().find(|it| it.name.text == name)?;
            let Type::Struct(inner) = &field.ty else {
                return None;
            };
            current = named(&inner.text)?;
        }
        Some(current)
    }
}
