//! NumPy's `.npy` files: a header that gives the type, order and shape, and then the elements.
//!
//! The crates that read this format need `std` and an allocator, which would make every compiled
//! program many times larger.

mod element;
mod error;
mod header;
mod shape;

use core::ffi::CStr;
use core::mem::MaybeUninit;
use core::slice;

use error::Cause;
pub use error::NpyError;
use header::Header;
pub use shape::Shape;

use crate::file::{self, Errno, File};
use crate::sys;

/// How much of a file is converted at a time: a multiple of every element's size.
const CHUNK_SIZE: usize = 16 * 1024;

/// Reads the shape of the array in a `.npy` file, and checks that Toy can load it.
///
/// # Errors
/// The file cannot be read, is not a regular `.npy` file, is truncated, or holds something other
/// than a non-empty array of real numbers with at most 32 axes.
pub fn read_shape(path: &CStr) -> Result<Shape, NpyError> {
    // Opening a pipe must not wait for a writer.
    let file = File::open(path, sys::O_RDONLY | sys::O_NONBLOCK)?;
    let metadata = file.metadata()?;
    if metadata.is_folder() {
        return Err(Errno(sys::EISDIR).into());
    }
    if !metadata.is_regular() {
        return Err(Cause::NotRegular.into());
    }
    let header = Header::read(&file)?;
    header.check_data_size(metadata.size().saturating_sub(header.size) as usize)?;
    Ok(header.shape)
}

/// A `.npy` file whose header has been read.
pub(crate) struct Reader {
    file: File,
    header: Header,
}

impl Reader {
    pub(crate) fn open(path: &CStr) -> Result<Self, NpyError> {
        let file = File::open(path, sys::O_RDONLY)?;
        let header = Header::read(&file)?;
        Ok(Self { file, header })
    }

    pub(crate) fn shape(&self) -> &[usize] {
        &self.header.shape
    }

    /// Fills `data`, which has the file's shape.
    pub(crate) fn read(&self, data: &mut [MaybeUninit<f64>]) -> Result<(), NpyError> {
        let Self { file, header } = self;
        if header.fortran_order {
            convert(file, header, data, column_major_positions(&header.shape))
        } else if header.element.is_native_f64() {
            header.check_data_size(file.read_uninit(data)?)
        } else {
            convert(file, header, data, 0..)
        }
    }
}

/// Converts the file's elements a chunk at a time, and stores each at the next of `positions`.
fn convert(
    file: &File,
    header: &Header,
    data: &mut [MaybeUninit<f64>],
    mut positions: impl Iterator<Item = usize>,
) -> Result<(), NpyError> {
    let mut buffer = [0; CHUNK_SIZE];
    for done in (0..header.data_size()).step_by(CHUNK_SIZE) {
        let chunk = &mut buffer[..CHUNK_SIZE.min(header.data_size() - done)];
        let count = file.read(chunk)?;
        if count < chunk.len() {
            return header.check_data_size(done + count);
        }
        for (bytes, position) in chunk.chunks(header.element.size).zip(&mut positions) {
            data[position].write(header.element.decode(bytes));
        }
    }
    Ok(())
}

/// The row-major position of each element, with the first axis changing fastest.
fn column_major_positions(shape: &[usize]) -> impl Iterator<Item = usize> {
    let mut strides = [0; shape::MAX_RANK];
    for axis in 0..shape.len() {
        strides[axis] = shape[axis + 1..].iter().product();
    }
    let mut index = [0; shape::MAX_RANK];
    core::iter::successors(Some(0), move |&(mut position)| {
        for (axis, &size) in shape.iter().enumerate() {
            index[axis] += 1;
            if index[axis] < size {
                return Some(position + strides[axis]);
            }
            index[axis] = 0;
            position -= (size - 1) * strides[axis];
        }
        None
    })
}

/// Writes a tensor as float64 in C order.
pub(crate) fn save(path: &CStr, data: &[f64], shape: &[usize]) -> Result<(), NpyError> {
    let (prefix, dictionary) = header::encode(&Shape::new(shape)?)?;
    // SAFETY: these are the bytes of `data`, and a float has no padding.
    let bytes = unsafe { slice::from_raw_parts(data.as_ptr().cast(), size_of_val(data)) };
    file::write_whole(path, &[&prefix, dictionary.as_bytes(), bytes])?;
    Ok(())
}
