//! Characters that Toy does not use, and the ASCII ones that they are mistaken for.

use crate::{Code, Diagnostic, Span};

/// What word processors and web pages put in place of ASCII: the character, its name, its twin.
const LOOK_ALIKES: &[(char, &str, char)] = &[
    ('\u{00B7}', "middle dot", '*'),
    ('\u{00D7}', "multiplication sign", '*'),
    ('\u{00F7}', "division sign", '/'),
    ('\u{037E}', "Greek question mark", ';'),
    ('\u{060C}', "Arabic comma", ','),
    ('\u{2010}', "hyphen", '-'),
    ('\u{2011}', "non-breaking hyphen", '-'),
    ('\u{2012}', "figure dash", '-'),
    ('\u{2013}', "en dash", '-'),
    ('\u{2014}', "em dash", '-'),
    ('\u{2018}', "left single quotation mark", '"'),
    ('\u{2019}', "right single quotation mark", '"'),
    ('\u{201A}', "low single quotation mark", ','),
    ('\u{201C}', "left double quotation mark", '"'),
    ('\u{201D}', "right double quotation mark", '"'),
    ('\u{201E}', "low double quotation mark", '"'),
    ('\u{2039}', "left angle quotation mark", '<'),
    ('\u{203A}', "right angle quotation mark", '>'),
    ('\u{2044}', "fraction slash", '/'),
    ('\u{2212}', "minus sign", '-'),
    ('\u{2215}', "division slash", '/'),
    ('\u{2217}', "asterisk operator", '*'),
    ('\u{22C5}', "dot operator", '*'),
    ('\u{27E8}', "left angle bracket", '<'),
    ('\u{27E9}', "right angle bracket", '>'),
    ('\u{3001}', "ideographic comma", ','),
    ('\u{3002}', "ideographic full stop", '.'),
    ('\u{3008}', "left angle bracket", '<'),
    ('\u{3009}', "right angle bracket", '>'),
    ('\u{3010}', "left lenticular bracket", '['),
    ('\u{3011}', "right lenticular bracket", ']'),
    ('\u{FF08}', "full-width left parenthesis", '('),
    ('\u{FF09}', "full-width right parenthesis", ')'),
    ('\u{FF0C}', "full-width comma", ','),
    ('\u{FF1B}', "full-width semicolon", ';'),
];

/// The name and the twin of a look-alike.
fn look_alike(character: char) -> Option<(&'static str, char)> {
    if let Some(&(_, name, twin)) = LOOK_ALIKES.iter().find(|row| row.0 == character) {
        return Some((name, twin));
    }
    // Unicode repeats all of printable ASCII in this range, in order.
    let offset = (character as u32)
        .checked_sub(0xFF01)
        .filter(|&offset| offset < 94)?;
    Some(("full-width form", char::from(b'!' + offset as u8)))
}

/// The ASCII character that was probably meant.
pub(super) fn ascii_twin(character: char) -> Option<char> {
    look_alike(character).map(|(_, twin)| twin)
}

/// The error for the first character of `text`.
pub(super) fn unexpected(text: &str, span: Span) -> Diagnostic {
    let character = text.chars().next().unwrap_or_default();
    let number = format!("U+{:04X}", character as u32);
    let error = |title: String| Diagnostic::error(Code::UnexpectedCharacter, title);
    if let Some((name, twin)) = look_alike(character) {
        return error(format!(
            "unexpected character `{character}` ({number}, {name})"
        ))
        .with_label(span, format!("this looks like `{twin}`, but is not"))
        .with_help(format!("replace it with the ASCII character `{twin}`"));
    }
    let title = match character {
        char::REPLACEMENT_CHARACTER => "these bytes are not valid text".into(),
        _ if character.is_ascii_graphic() => format!("unexpected character `{character}`"),
        _ if character.escape_debug().len() > 1 => format!("unexpected character {number}"),
        _ => format!("unexpected character `{character}` ({number})"),
    };
    let help = match character {
        char::REPLACEMENT_CHARACTER | '\0' => "save the file as UTF-8 text",
        '\'' => "write a string in double quotes, as in `\"data.npy\"`",
        '^' => "for a power, write `a ** b`",
        '&' => "write `a && b`, which works element by element",
        '|' => "write `a || b`, which works element by element",
        '~' => "write `!a`, which works element by element",
        '?' => "to choose between two values, write `where(c, a, b)`",
        _ if character.is_alphanumeric() => "spell names with ASCII letters, digits and `_`",
        _ => "remove it, or put it in a comment, which starts with `#`",
    };
    error(title).with_label(span, "").with_help(help)
}
