//! Where a name is defined, where it is used, and what a file defines.

use lsp_types::{
    BaseSymbolInformation, DocumentHighlight, DocumentSymbol, DocumentSymbolResponse, Location,
    SymbolInformation, SymbolKind,
};
use toy_ast::tree::{Item, Name};
use toy_ast::{Span, Target};

use crate::document::Document;

/// The name at an offset or just before it, and what it means.
pub(crate) fn name_at(document: &Document, offset: u32) -> Option<(Span, Target)> {
    let target = document.analysis().target_at(offset)?;
    let mut places = places(document, target, true).into_iter();
    let name = places.find(|span| span.start <= offset && offset <= span.end)?;
    Some((name, target))
}

/// Everywhere that a name stands, in order.
pub(crate) fn places(document: &Document, target: Target, with_definition: bool) -> Vec<Span> {
    let analysis = document.analysis();
    let mut spans: Vec<_> = analysis.uses_of(target).collect();
    if let (Target::Definition(index), true) = (target, with_definition) {
        spans.push(analysis.definitions[index].span);
    }
    spans.sort();
    spans.dedup();
    spans
}

pub(crate) fn definition(document: &Document, offset: u32) -> Option<Location> {
    let Target::Definition(index) = document.analysis().target_at(offset)? else {
        return None;
    };
    Some(document.location(document.analysis().definitions[index].span))
}

pub(crate) fn references(document: &Document, offset: u32, with_definition: bool) -> Vec<Location> {
    match document.analysis().target_at(offset) {
        None | Some(Target::Unknown) => Vec::new(),
        Some(target) => {
            let spans = places(document, target, with_definition).into_iter();
            spans.map(|span| document.location(span)).collect()
        }
    }
}

pub(crate) fn highlights(document: &Document, offset: u32) -> Vec<DocumentHighlight> {
    let highlight = |Location { range, .. }| DocumentHighlight { range, kind: None };
    references(document, offset, true)
        .into_iter()
        .map(highlight)
        .collect()
}

fn heading(item: &Item) -> Span {
    match item {
        Item::Function(function) => function.span,
        Item::Struct(definition) => definition.span,
        Item::Const(definition) => definition.span,
    }
}

/// All of the function, struct or `const` that has this name: its tokens, up to the next one.
pub(crate) fn whole_definition(document: &Document, name: Span) -> Span {
    let items = &document.analysis().tree.items;
    let next = items.partition_point(|item| heading(item).start <= name.start);
    let start = items[..next]
        .last()
        .map_or(name.start, |item| heading(item).start);
    let limit = items.get(next).map_or(u32::MAX, |item| heading(item).start);
    let end = document
        .tokens_before(limit)
        .last()
        .map_or(0, |token| token.span.end);
    Span::new(start, end.max(name.end))
}

pub(crate) fn symbols(document: &Document) -> DocumentSymbolResponse {
    let mut symbols = Vec::new();
    for item in &document.analysis().tree.items {
        let (name, kind, fields) = match item {
            Item::Function(function) => (&function.name, SymbolKind::Function, &[][..]),
            Item::Struct(it) => (&it.name, SymbolKind::Struct, &it.fields[..]),
            Item::Const(it) => (&it.name, SymbolKind::Constant, &[][..]),
        };
        let whole = whole_definition(document, name.span);
        if let Some(mut outer) = symbol(document, name, kind, whole) {
            let inner = fields
                .iter()
                .flat_map(|it| symbol(document, &it.name, SymbolKind::Field, it.span));
            outer.children = Some(inner.collect());
            symbols.push(outer);
        }
    }
    if document.client.nests_symbols {
        return DocumentSymbolResponse::DocumentSymbolList(symbols);
    }

    let mut flat = Vec::new();
    for outer in &symbols {
        flat.push(flattened(document, outer, None));
        let inner = outer.children.iter().flatten();
        flat.extend(inner.map(|field| flattened(document, field, Some(outer))));
    }
    DocumentSymbolResponse::SymbolInformationList(flat)
}

/// `None` if a syntax error has left it without a name.
#[expect(deprecated, reason = "the field must be given")]
fn symbol(
    document: &Document,
    name: &Name,
    kind: SymbolKind,
    whole: Span,
) -> Option<DocumentSymbol> {
    (!name.text.is_empty()).then(|| DocumentSymbol {
        name: name.text.clone(),
        detail: None,
        kind,
        tags: None,
        deprecated: None,
        range: document.text.range(whole),
        selection_range: document.text.range(name.span),
        children: None,
    })
}

#[expect(deprecated, reason = "the field must be given")]
fn flattened(
    document: &Document,
    symbol: &DocumentSymbol,
    outer: Option<&DocumentSymbol>,
) -> SymbolInformation {
    SymbolInformation {
        deprecated: None,
        location: Location {
            uri: document.uri.clone(),
            range: symbol.range,
        },
        base_symbol_information: BaseSymbolInformation {
            name: symbol.name.clone(),
            kind: symbol.kind,
            tags: None,
            container_name: outer.map(|outer| outer.name.clone()),
        },
    }
}
