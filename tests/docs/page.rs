//! A Markdown page, reduced to what is checked.

use crate::support::{entries, repository};
use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TagEnd};
use std::{
    fs,
    ops::Range,
    path::{Path, PathBuf},
};

pub(crate) struct Page {
    pub(crate) path: PathBuf,
    pub(crate) text: String,
    pub(crate) fences: Vec<Fence>,
    /// The offset and the destination of each link and image.
    pub(crate) links: Vec<(usize, String)>,
    pub(crate) headings: Vec<String>,
}

/// A fenced block of code.
pub(crate) struct Fence {
    pub(crate) language: String,
    /// The lines between the two fences.
    pub(crate) body: Range<usize>,
    /// The HTML comment just above, if there is one.
    comment: String,
}

impl Fence {
    /// The `text` of a comment `<!-- name: text -->` above the fence.
    pub(crate) fn directive(&self, name: &str) -> Option<&str> {
        let inside = self.comment.strip_prefix("<!--")?.strip_suffix("-->")?;
        let (key, text) = inside.split_once(':')?;
        (key.trim() == name).then(|| text.trim())
    }
}

impl Page {
    /// The README, and every page under `docs/`.
    pub(crate) fn all() -> Vec<Self> {
        let mut pages = Vec::new();
        let mut pending = vec![repository("docs"), repository("README.md")];
        while let Some(path) = pending.pop() {
            if path.is_dir() {
                pending.extend(entries(&path));
            } else if path.extension().is_some_and(|extension| extension == "md") {
                pages.push(Self::read(&path));
            }
        }
        pages
    }

    pub(crate) fn read(path: &Path) -> Self {
        let text = fs::read_to_string(path).expect("the page can be read");
        let (mut fences, mut links, mut headings) = (Vec::new(), Vec::new(), Vec::new());
        let (mut comment, mut words) = (0..0, String::new());
        for (event, range) in Parser::new_ext(&text, Options::ENABLE_TABLES).into_offset_iter() {
            match event {
                Event::Start(Tag::HtmlBlock) => comment = range,
                Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(language))) => {
                    let block = &text[range.clone()];
                    let after = |newline: Option<usize>| {
                        range.start + newline.expect("the fence is closed") + 1
                    };
                    let is_adjacent = text[comment.end..range.start].trim().is_empty();
                    let comment = if is_adjacent { comment.clone() } else { 0..0 };
                    fences.push(Fence {
                        language: language.into_string(),
                        body: after(block.find('\n'))..after(block.trim_end().rfind('\n')),
                        comment: text[comment].trim().to_owned(),
                    });
                }
                Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => {
                    links.push((range.start, dest_url.into_string()));
                }
                Event::Start(Tag::Heading { .. }) => words.clear(),
                Event::Text(part) | Event::Code(part) => words.push_str(&part),
                Event::End(TagEnd::Heading(_)) => headings.push(words.clone()),
                _ => {}
            }
        }
        Self {
            path: path.to_owned(),
            text,
            fences,
            links,
            headings,
        }
    }

    pub(crate) fn body(&self, fence: &Fence) -> &str {
        &self.text[fence.body.clone()]
    }

    /// `docs/page.md:12`, for a message.
    pub(crate) fn place(&self, offset: usize) -> String {
        let path = self.path.strip_prefix(repository("")).unwrap_or(&self.path);
        let line = self.text[..offset].matches('\n').count() + 1;
        format!("{}:{line}", path.display())
    }
}
