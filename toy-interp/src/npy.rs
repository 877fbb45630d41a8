//! Reads and writes NumPy's `.npy` files.

use std::fmt::Display;
use std::fs::{self, File, Permissions};
use std::io::{self, BufRead, BufReader, BufWriter, ErrorKind, Read, Write};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

use ndarray::{ArrayViewD, ShapeBuilder};
use npyz::{DType, NpyFile, NpyHeader, Order, TypeChar, WriteOptions, WriterBuilder, half::f16};
use toy_ast::limits::{MAX_RANK, element_count};
use toy_ast::{Code, Diagnostic, Span, shape_text};

use crate::memory::{collect, reserve};
use crate::numbers::Array;

type Input = NpyFile<BufReader<File>>;

/// The shape in a file's header.
pub(crate) fn shape(path: &str, span: Span) -> Result<Vec<usize>, Diagnostic> {
    match open(path) {
        Ok((_, shape)) => Ok(shape),
        Err(error) if error.kind() == ErrorKind::NotFound => {
            let title = format!("the shape of `{path}` is unknown, since the file does not exist");
            Err(Diagnostic::error(Code::UnknownLoadShape, title)
                .with_label(span, "no shape is declared for this")
                .with_help(format!("create the file first, or declare its shape, as in `var a<2, 3> = load(\"{path}\");`")))
        }
        Err(error) => Err(cannot_load(path, cause(&error), span)),
    }
}

/// The contents of a file, which must have exactly this shape.
pub(crate) fn load(path: &str, shape: &[usize], span: Span) -> Result<Array, Diagnostic> {
    let (input, found) = open(path).map_err(|error| cannot_load(path, cause(&error), span))?;
    if found != shape {
        let cause = format!(
            "its shape is {}, not {}",
            shape_text(&found),
            shape_text(shape)
        );
        return Err(cannot_load(path, cause, span).with_help("declare the shape that the file has"));
    }
    let layout = shape.set_f(input.order() == Order::Fortran);
    let mut values = reserve(shape, span)?;
    read_elements(input, &mut values).map_err(|error| cannot_load(path, cause(&error), span))?;
    let stored = ArrayViewD::from_shape(layout, &values).expect("all elements have been read");
    collect(shape, span, stored.iter().copied())
}

fn cannot_load(path: &str, cause: impl Display, span: Span) -> Diagnostic {
    Diagnostic::error(Code::BadNpyFile, format!("cannot load `{path}`: {cause}"))
        .with_label(span, "")
        .with_help("give the path of an array of real numbers that `numpy.save` wrote")
}

/// An error in the system's own words, without the number and the path that Rust adds to them.
fn cause(error: &io::Error) -> String {
    let text = error.to_string();
    text.split(" (os error ").next().unwrap_or(&text).to_owned()
}

fn holds(what: &str) -> io::Error {
    invalid(format!(
        "it holds {what}; Toy reads floats of up to 64 bits, integers and bool"
    ))
}

fn invalid(cause: impl Into<String>) -> io::Error {
    io::Error::new(ErrorKind::InvalidData, cause.into())
}

/// Reads a file's header, and checks it against Toy's limits and the file's length.
fn open(path: &str) -> io::Result<(Input, Vec<usize>)> {
    let mut reader = BufReader::new(File::open(path)?);
    // The header is one line of Python after at most 12 binary bytes. npyz parses it by recursion,
    // so it gets to see only a line that is as short and flat as a real one.
    let mut line = Vec::new();
    reader.by_ref().take(12).read_to_end(&mut line)?;
    reader
        .by_ref()
        .take(u16::MAX.into())
        .read_until(b'\n', &mut line)?;
    if line.starts_with(b"PK\x03\x04") {
        return Err(invalid(
            "it is not a .npy file but an archive, such as a .npz file",
        ));
    }
    let Some(rest) = line.strip_prefix(b"\x93NUMPY") else {
        return Err(invalid("it is not a .npy file"));
    };
    if let [major, minor, ..] = *rest
        && !matches!((major, minor), (1..=3, 0))
    {
        return Err(invalid(format!(
            "its format version is {major}.{minor}, not 1.0, 2.0 or 3.0"
        )));
    }
    if line.iter().filter(|byte| b"([{".contains(byte)).count() > 6 {
        return Err(holds("records or other nested data, not plain numbers"));
    }
    let header = NpyHeader::from_reader(&line[..]).map_err(|_| match line.last() {
        Some(b'\n') => invalid("its header is malformed"),
        _ => invalid("its header is truncated"),
    })?;

    let shape: Vec<usize> = header.shape().iter().map(|&size| size as usize).collect();
    let count = match element_count(&shape) {
        _ if shape.len() > MAX_RANK => {
            return Err(invalid(format!(
                "its rank is beyond the limit of {MAX_RANK}"
            )));
        }
        Some(0) => return Err(invalid("it has no elements, and a tensor cannot be empty")),
        Some(count) => count as u64,
        None => {
            return Err(invalid(
                "its header claims more elements than a file can hold",
            ));
        }
    };
    let (_, width) = element_type(&header)?;
    let metadata = reader.get_ref().metadata()?;
    if metadata.is_file() && metadata.len() < line.len() as u64 + count * width {
        return Err(invalid(format!(
            "it is truncated: its header claims {count} elements"
        )));
    }
    Ok((NpyFile::with_header(header, reader), shape))
}

/// The kind and the width in bytes of the elements, if they are numbers that Toy can read.
fn element_type(header: &NpyHeader) -> io::Result<(TypeChar, u64)> {
    let DType::Plain(ty) = header.dtype() else {
        return Err(holds("records"));
    };
    match (ty.type_char(), ty.size_field()) {
        found @ ((TypeChar::Bool, 1)
        | (TypeChar::Int | TypeChar::Uint, 1 | 2 | 4 | 8)
        | (TypeChar::Float, 2 | 4 | 8)) => Ok(found),
        (TypeChar::Complex, _) => Err(holds("complex numbers")),
        (TypeChar::Object, _) => Err(holds("Python objects")),
        (TypeChar::Float, _) => Err(holds("long doubles")),
        (TypeChar::ByteStr | TypeChar::UnicodeStr, _) => Err(holds("strings")),
        (TypeChar::DateTime | TypeChar::TimeDelta, _) => Err(holds("dates or times")),
        _ => Err(holds(&format!("data of the type `{ty}`"))),
    }
}

fn read_elements(input: Input, values: &mut Vec<f64>) -> io::Result<()> {
    fn read<T: npyz::Deserialize>(
        input: Input,
        values: &mut Vec<f64>,
        convert: fn(T) -> f64,
    ) -> io::Result<()> {
        for element in input.data().map_err(io::Error::other)? {
            values.push(convert(element?));
        }
        Ok(())
    }
    match element_type(input.header())? {
        (TypeChar::Bool, _) => read::<bool>(input, values, f64::from),
        (TypeChar::Int, 1) => read::<i8>(input, values, f64::from),
        (TypeChar::Int, 2) => read::<i16>(input, values, f64::from),
        (TypeChar::Int, 4) => read::<i32>(input, values, f64::from),
        (TypeChar::Int, _) => read::<i64>(input, values, |x| x as f64),
        (TypeChar::Uint, 1) => read::<u8>(input, values, f64::from),
        (TypeChar::Uint, 2) => read::<u16>(input, values, f64::from),
        (TypeChar::Uint, 4) => read::<u32>(input, values, f64::from),
        (TypeChar::Uint, _) => read::<u64>(input, values, |x| x as f64),
        (TypeChar::Float, 2) => read::<f16>(input, values, f64::from),
        (TypeChar::Float, 4) => read::<f32>(input, values, f64::from),
        (TypeChar::Float, _) => read::<f64>(input, values, f64::from),
        _ => unreachable!("`element_type` refuses the others"),
    }
}

/// Writes a file. If that fails, an older file of the same name stays whole.
pub(crate) fn save(path: &str, tensor: &Array, span: Span) -> Result<(), Diagnostic> {
    replace(path, tensor).map_err(|error| {
        Diagnostic::error(
            Code::CannotWrite,
            format!("cannot save `{path}`: {}", cause(&error)),
        )
        .with_label(span, "")
        .with_help("choose a path in a folder that exists, can be written and has room")
    })
}

fn replace(path: &str, tensor: &Array) -> io::Result<()> {
    let older = fs::metadata(path).ok();
    // A device or pipe cannot be replaced.
    if older.as_ref().is_some_and(|older| !older.is_file()) {
        return write(&File::create(path)?, tensor);
    }
    let target = fs::canonicalize(path).unwrap_or_else(|_| PathBuf::from(path));
    let permissions = older.map_or(Permissions::from_mode(0o666), |older| older.permissions());
    let folder = target.parent().unwrap_or(Path::new("."));
    let temporary = tempfile::Builder::new()
        .permissions(permissions)
        .tempfile_in(folder)?;
    write(temporary.as_file(), tensor)?;
    temporary.persist(&target)?;
    Ok(())
}

fn write(file: &File, tensor: &Array) -> io::Result<()> {
    let shape: Vec<u64> = tensor.shape().iter().map(|&size| size as u64).collect();
    let mut out = BufWriter::new(file);
    let mut writer = WriteOptions::new()
        .default_dtype()
        .shape(&shape)
        .writer(&mut out)
        .begin_nd()?;
    writer.extend(tensor.iter().copied())?;
    writer.finish()?;
    out.flush()
}
