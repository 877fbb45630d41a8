//! The header of a `.npy` file: a magic string, a version, a length, and a Python dictionary
//! such as `{'descr': '<f8', 'fortran_order': False, 'shape': (2, 3), }`.

use core::fmt::{self, Write};

use super::element::Element;
use super::error::{Cause, NpyError};
use super::shape::Shape;
use crate::file::File;
use crate::text::{Dimensions, Text};

const MAGIC: &[u8; 6] = b"\x93NUMPY";
/// The magic string, the version and the length, in version 1.0.
const PREFIX_SIZE: usize = 10;
/// The data starts at a multiple of this.
const ALIGNMENT: usize = 64;
/// Room for the dictionary of any array of numbers, without its padding.
const DICTIONARY_SIZE: usize = 2048;

pub(super) struct Header {
    pub(super) element: Element,
    pub(super) fortran_order: bool,
    pub(super) shape: Shape,
    /// The number of bytes before the data.
    pub(super) size: u64,
}

impl Header {
    /// Reads the header, and leaves `file` at the first element.
    pub(super) fn read(file: &File) -> Result<Self, NpyError> {
        let read_exactly = |bytes: &mut [u8]| match file.read(bytes)? {
            count if count == bytes.len() => Ok(()),
            _ => Err(NpyError::from(Cause::TruncatedHeader)),
        };

        let mut magic = [0; MAGIC.len()];
        let count = file.read(&mut magic)?;
        if magic.starts_with(b"PK\x03\x04") {
            return Err(Cause::Zip.into());
        }
        if count == 0 || !MAGIC.starts_with(&magic[..count]) {
            return Err(Cause::NotNpy.into());
        }
        let mut version = [0; 2];
        read_exactly(&mut version)?;
        let length_size = match version {
            [1, 0] => 2,
            [2 | 3, 0] => 4,
            [major, minor] => return Err(Cause::Version(major, minor).into()),
        };
        let mut length = [0; 4];
        read_exactly(&mut length[..length_size])?;
        let length = u32::from_le_bytes(length) as usize;

        let mut buffer = [0; DICTIONARY_SIZE];
        let dictionary = &mut buffer[..length.min(DICTIONARY_SIZE)];
        read_exactly(dictionary)?;
        for done in (DICTIONARY_SIZE..length).step_by(DICTIONARY_SIZE) {
            read_exactly(&mut [0; DICTIONARY_SIZE][..DICTIONARY_SIZE.min(length - done)])?;
        }
        let size = MAGIC.len() + version.len() + length_size + length;
        Ok(Parser(dictionary).header(size as u64)?)
    }

    /// The number of bytes of data that the header promises.
    pub(super) fn data_size(&self) -> usize {
        self.shape.iter().product::<usize>() * self.element.size
    }

    /// Checks that `found` bytes of data are enough. Like NumPy, this lets more follow.
    pub(super) fn check_data_size(&self, found: usize) -> Result<(), NpyError> {
        let expected = self.data_size();
        if found < expected {
            return Err(Cause::TruncatedData { expected, found }.into());
        }
        Ok(())
    }
}

/// The text of a dictionary that is still to be read.
struct Parser<'a>(&'a [u8]);

impl<'a> Parser<'a> {
    fn header(mut self, size: u64) -> Result<Header, Cause> {
        let (mut element, mut fortran_order, mut shape) = (None, None, None);
        self.list(b"{", b"}", |parser| {
            let key = parser.string()?;
            parser.expect(b":")?;
            match key {
                b"descr" if parser.eat(b"[") => return Err(Cause::Unsupported("records")),
                b"descr" => element = Some(Element::parse(parser.string()?)?),
                b"fortran_order" => fortran_order = Some(parser.boolean()?),
                b"shape" => shape = Some(parser.shape()?),
                _ => return Err(Cause::MalformedHeader),
            }
            Ok(())
        })?;
        match (element, fortran_order, shape, self.0.trim_ascii()) {
            (Some(element), Some(fortran_order), Some(shape), []) => Ok(Header {
                element,
                fortran_order,
                shape,
                size,
            }),
            _ => Err(Cause::MalformedHeader),
        }
    }

    fn shape(&mut self) -> Result<Shape, Cause> {
        let mut shape = Shape::default();
        self.list(b"(", b")", |parser| shape.push(parser.integer()?))?;
        shape.check()?;
        Ok(shape)
    }

    /// Reads items between brackets, with a comma after each but perhaps the last.
    fn list(
        &mut self,
        open: &[u8],
        close: &[u8],
        mut item: impl FnMut(&mut Self) -> Result<(), Cause>,
    ) -> Result<(), Cause> {
        self.expect(open)?;
        while !self.eat(close) {
            item(self)?;
            if !self.eat(b",") {
                return self.expect(close);
            }
        }
        Ok(())
    }

    fn integer(&mut self) -> Result<usize, Cause> {
        self.0 = self.0.trim_ascii_start();
        let digits = self.take_while(|byte| byte.is_ascii_digit());
        if digits.is_empty() {
            return Err(Cause::MalformedHeader);
        }
        // Python 2 wrote `3L`.
        self.eat(b"L");
        let value = digits.iter().try_fold(0usize, |value, digit| {
            value.checked_mul(10)?.checked_add((digit - b'0').into())
        });
        value.ok_or(Cause::TooLarge)
    }

    fn boolean(&mut self) -> Result<bool, Cause> {
        if self.eat(b"True") {
            return Ok(true);
        }
        self.expect(b"False").map(|()| false)
    }

    fn string(&mut self) -> Result<&'a [u8], Cause> {
        let quote = b"'\"".iter().find(|&&quote| self.eat(&[quote]));
        let quote = *quote.ok_or(Cause::MalformedHeader)?;
        let text = self.take_while(|byte| byte != quote);
        self.expect(&[quote]).map(|()| text)
    }

    fn take_while(&mut self, wanted: impl Fn(u8) -> bool) -> &'a [u8] {
        let count = self.0.iter().take_while(|&&byte| wanted(byte)).count();
        let (taken, rest) = self.0.split_at(count);
        self.0 = rest;
        taken
    }

    /// Skips `token` if it comes next, and says whether it did.
    fn eat(&mut self, token: &[u8]) -> bool {
        let rest = self.0.trim_ascii_start().strip_prefix(token);
        self.0 = rest.unwrap_or(self.0);
        rest.is_some()
    }

    fn expect(&mut self, token: &[u8]) -> Result<(), Cause> {
        self.eat(token).then_some(()).ok_or(Cause::MalformedHeader)
    }
}

/// The two parts of a version 1.0 header for float64 in C order.
pub(super) fn encode(shape: &Shape) -> Result<([u8; PREFIX_SIZE], Text<DICTIONARY_SIZE>), Cause> {
    let dictionary = dictionary(shape).map_err(|_| Cause::Rank)?;
    let [low, high] = (dictionary.as_bytes().len() as u16).to_le_bytes();
    let mut prefix = [0; PREFIX_SIZE];
    prefix[..MAGIC.len()].copy_from_slice(MAGIC);
    prefix[MAGIC.len()..].copy_from_slice(&[1, 0, low, high]);
    Ok((prefix, dictionary))
}

fn dictionary(shape: &Shape) -> Result<Text<DICTIONARY_SIZE>, fmt::Error> {
    let mut text = Text::new();
    text.push(b"{'descr': '<f8', 'fortran_order': False, 'shape': (")?;
    write!(text, "{}", Dimensions(shape))?;
    text.push(if shape.len() == 1 { b",), }" } else { b"), }" })?;
    while !(PREFIX_SIZE + text.as_bytes().len() + 1).is_multiple_of(ALIGNMENT) {
        text.push(b" ")?;
    }
    text.push(b"\n")?;
    Ok(text)
}
