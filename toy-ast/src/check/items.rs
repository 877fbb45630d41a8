//! The table of a file's structs, `const`s and functions, and the rules for their headings.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use super::references::References;
use crate::analysis::DefinitionKind;
use crate::builtin::Builtin;
use crate::checked::{Struct, Type, Variable};
use crate::diagnostic::Diagnostics;
use crate::tree::{self, Binding, Linkage, Name, Tree};
use crate::{Code, Diagnostic, Span};

/// From names to positions in a list.
pub(super) type Indices<'a> = HashMap<&'a str, usize>;

/// Stands for a struct whose name is unknown, so that its uses cause no further errors.
pub(super) const UNKNOWN_STRUCT: usize = usize::MAX;

/// All definitions, so that any may be used above the place where it stands.
pub(super) struct Items<'a> {
    pub(super) functions: Vec<&'a tree::Function>,
    pub(super) function_indices: Indices<'a>,
    pub(super) consts: Vec<&'a tree::Const>,
    pub(super) const_indices: Indices<'a>,
    pub(super) written_structs: Vec<&'a tree::Struct>,
    pub(super) structs: Vec<Struct>,
    struct_indices: Indices<'a>,
    pub(super) field_indices: Vec<Indices<'a>>,
}

pub(super) fn collect<'a>(
    tree: &'a Tree,
    references: &mut References,
    diagnostics: &mut Diagnostics,
) -> Items<'a> {
    use DefinitionKind::{Const, Field, Function};
    let mut index = |noun, kind, names: Vec<&'a Name>| {
        names.iter().for_each(|name| references.define(name, kind));
        index(noun, &names, diagnostics)
    };
    let mut items = Items {
        functions: tree.functions().collect(),
        function_indices: index(
            "function",
            Function,
            tree.functions().map(|f| &f.name).collect(),
        ),
        consts: tree.consts().collect(),
        const_indices: index("constant", Const, tree.consts().map(|c| &c.name).collect()),
        written_structs: tree.structs().collect(),
        structs: Vec::new(),
        struct_indices: index(
            "struct",
            DefinitionKind::Struct,
            tree.structs().map(|s| &s.name).collect(),
        ),
        field_indices: tree
            .structs()
            .map(|s| index("field", Field, s.fields.iter().map(|f| &f.name).collect()))
            .collect(),
    };
    for definition in tree.structs() {
        check_struct(definition, diagnostics);
        let fields = definition.fields.iter().map(|field| Variable {
            name: field.name.text.clone(),
            span: field.span,
            ty: items.unshaped_type(field, references, diagnostics),
            assigned_at: None,
        });
        let fields = fields.collect();
        let Name { text: name, span } = definition.name.clone();
        items.structs.push(Struct { name, span, fields });
    }
    for function in tree.functions() {
        check_function(function, diagnostics);
    }
    items
}

impl Items<'_> {
    /// The type in a declaration, but for any shape.
    pub(super) fn unshaped_type(
        &self,
        binding: &Binding,
        references: &mut References,
        diagnostics: &mut Diagnostics,
    ) -> Type {
        match &binding.ty {
            tree::Type::Any | tree::Type::Shape(_) => Type::Any,
            tree::Type::Struct(name) => {
                Type::Struct(self.find_struct(name, references, diagnostics))
            }
        }
    }

    fn find_struct(
        &self,
        name: &Name,
        references: &mut References,
        diagnostics: &mut Diagnostics,
    ) -> usize {
        if let Some(&index) = self.struct_indices.get(name.text.as_str()) {
            references.link(name.span, self.written_structs[index].name.span);
            return index;
        }
        references.unknown(name.span);
        if !diagnostics.is_full() {
            let candidates = self.struct_indices.keys().copied().chain(["var"]);
            let help =
                "define the struct; a tensor needs no type, only `var` where it is not a parameter";
            let title = format!("there is no struct `{}`", name.text);
            let error =
                Diagnostic::error(Code::UnknownStruct, title).with_label(name.span, "not defined");
            diagnostics.push(match name.text.as_str() {
                "const" => error
                    .with_help("a `const` stands outside any function; inside one, write `var`"),
                "let" | "auto" | "double" | "float" | "int" => error.with_help(
                    "a variable is declared with `var`, and a parameter by its name alone",
                ),
                text => error.with_suggestion(text, candidates, help),
            });
        }
        UNKNOWN_STRUCT
    }
}

pub(super) fn defined_twice(noun: &str, name: &Name, first: Span) -> Diagnostic {
    Diagnostic::error(
        Code::DefinedTwice,
        format!("the {noun} `{}` is defined twice", name.text),
    )
    .with_label(name.span, "defined again here")
    .with_label(first, "first defined here")
    .with_help(match noun {
        "variable" => format!(
            "rename one of the two, or write `{} = ...;` to give it a new value",
            name.text
        ),
        _ => "rename one of the two".to_owned(),
    })
}

/// Numbers the names. Of two that are the same, the first counts.
fn index<'a>(noun: &str, names: &[&'a Name], diagnostics: &mut Diagnostics) -> Indices<'a> {
    let mut indices = Indices::new();
    for (index, name) in names.iter().enumerate() {
        match indices.entry(&name.text) {
            Entry::Occupied(first) => {
                diagnostics.push(defined_twice(noun, name, names[*first.get()].span))
            }
            Entry::Vacant(entry) => {
                entry.insert(index);
            }
        }
    }
    indices
}

fn check_struct(definition: &tree::Struct, diagnostics: &mut Diagnostics) {
    if definition.fields.is_empty() {
        let title = format!("the struct `{}` has no fields", definition.name.text);
        diagnostics.push(
            Diagnostic::error(Code::EmptyStruct, title)
                .with_label(definition.span, "")
                .with_help("give it a field, such as `var a;`"),
        );
    }
    for field in &definition.fields {
        if let tree::Type::Shape(shape) = &field.ty
            && !shape.sizes.is_empty()
        {
            diagnostics.push(
                Diagnostic::error(Code::MisplacedShape, "a field cannot have a shape")
                    .with_label(shape.span, "")
                    .with_help("remove the shape: a field takes that of the value put in it"),
            );
        }
    }
}

fn check_function(function: &tree::Function, diagnostics: &mut Diagnostics) {
    let name = &function.name;
    if Builtin::named(&name.text).is_some_and(Builtin::is_in_tutorial) {
        let title = format!("the built-in function `{}` cannot be redefined", name.text);
        diagnostics.push(
            Diagnostic::error(Code::RedefinedBuiltin, title)
                .with_label(name.span, "")
                .with_help("give your function another name"),
        );
    }
    if name.text == "main" {
        check_main(function, diagnostics);
        return;
    }
    for param in &function.params {
        let name = &param.name.text;
        diagnostics.push(match (function.linkage, &param.ty) {
            (Linkage::Private, tree::Type::Shape(shape)) => Diagnostic::error(
                Code::MisplacedShape,
                "only `export` and `extern` functions have shapes on their parameters",
            )
            .with_label(shape.span, "")
            .with_help("remove the shape: each call brings the shapes of its own arguments"),
            (Linkage::Private, _) | (_, tree::Type::Shape(_)) => continue,
            (_, tree::Type::Any) => Diagnostic::error(
                Code::ShapeNeeded,
                format!("the parameter `{name}` needs a shape"),
            )
            .with_label(param.span, "C has to know how large this is")
            .with_help(format!(
                "write `{name}<2, 3>` or the like, or `{name}<>` for a scalar"
            )),
            (_, tree::Type::Struct(_)) => Diagnostic::error(
                Code::ShapeNeeded,
                "a struct cannot be passed between Toy and C",
            )
            .with_label(param.span, "")
            .with_help("make each field a parameter with a shape of its own"),
        });
    }
}

fn check_main(main: &tree::Function, diagnostics: &mut Diagnostics) {
    let mut refuse = |title: &str, span: Span, help: &str| {
        diagnostics.push(
            Diagnostic::error(Code::BadMain, title)
                .with_label(span, "")
                .with_help(help),
        );
    };
    if main.linkage != Linkage::Private {
        refuse(
            "`main` cannot be `export` or `extern`",
            main.span,
            "write plain `def main()`, or choose another name",
        );
    } else if let (Some(first), Some(last)) = (main.params.first(), main.params.last()) {
        let span = Span::new(first.span.start, last.span.end);
        refuse(
            "`main` cannot have parameters",
            span,
            "declare them as variables in the body instead",
        );
    }
}
