//! How a program prints a tensor, and how two programs' output is compared.
//!
//! A tensor is printed as its number and then the bits of each element, one to a line. A large
//! tensor of whole numbers has one hash in place of its elements.

use super::Program;
use super::types::{Element, Tensor, Type, list};
use super::writer::Writer;
use std::collections::BTreeMap;

const MOST_PRINTED: usize = 400;

fn is_hashed(tensor: &Tensor) -> bool {
    tensor.tolerance == 0.0 && tensor.ty.count() > MOST_PRINTED
}

fn printer(tensor: &Tensor) -> String {
    let how = if is_hashed(tensor) { "hash" } else { "all" };
    format!("@show_{how}_{}", tensor.ty.contents())
}

/// The two lines that print a tensor. `name` is a new one, for its number.
pub(super) fn lines(tensor: &Tensor, name: &str) -> [String; 2] {
    let (printer, ty) = (printer(tensor), &tensor.ty);
    [
        format!("{name} = arith.constant {} : i64", tensor.number),
        format!("func.call {printer}({name}, {tensor}) : (i64, {ty}) -> ()"),
    ]
}

/// A function that gives small, varied numbers of this type.
pub(super) fn noise(ty: &Type) -> String {
    format!("@noise_{}", ty.contents())
}

impl Writer {
    pub(super) fn show(&mut self, tensor: &Tensor) {
        self.used.insert(tensor.number);
        for line in lines(tensor, &self.name("%s")) {
            self.line(line);
        }
    }

    /// Prints most of the unused tensors from the `first` in scope on, and a few of the others:
    /// what is printed must be stored, and so is not fused.
    pub(super) fn show_leaves(&mut self, first: usize) {
        for tensor in self.scope.tensors.clone().into_iter().skip(first) {
            if self.used.contains(&tensor.number) == self.one_in(10) {
                self.show(&tensor);
            }
        }
    }
}

/// Defines the printers, and the sources of [`noise`], that the program calls and lacks.
pub(super) fn add_helpers(program: &mut Program) {
    let mut helpers = BTreeMap::new();
    for tensor in program.tensors.values() {
        helpers.insert(printer(tensor), define_printer(tensor));
        helpers.insert(noise(&tensor.ty), define_noise(&tensor.ty));
    }
    for (name, definition) in helpers {
        let is_called = program.source.contains(&format!("call {name}("));
        if is_called && !program.source.contains(&format!("private {name}(")) {
            program.source += &definition;
        }
    }
}

/// It has one loop, over the elements in order.
fn define_printer(tensor: &Tensor) -> String {
    let ty = &tensor.ty;
    let mut body = String::new();
    for (axis, size) in ty.shape.iter().enumerate() {
        let step: usize = ty.shape[axis + 1..].iter().product();
        body += &format!(
            "    %i{axis} = affine.apply affine_map<(i) -> (i floordiv {step} mod {size})>(%i)\n"
        );
    }
    let indices = list((0..ty.rank()).map(|axis| format!("%i{axis}")));
    let (read, widen) = match ty.element {
        Element::F32 => ("%x", "%wide = arith.extf %x : f32 to f64"),
        Element::F64 => ("%wide", ""),
        Element::I8 => ("%x", "%bits = arith.extsi %x : i8 to i64"),
        Element::I32 => ("%x", "%bits = arith.extsi %x : i32 to i64"),
        Element::I64 => ("%bits", ""),
    };
    body += &format!("    {read} = tensor.extract %tensor[{indices}] : {ty}\n");
    if !widen.is_empty() {
        body += &format!("    {widen}\n");
    }
    if ty.element.is_float() {
        // Adding 0 turns -0 into 0.
        body += "    %nought = arith.constant 0.0 : f64
    %same = arith.addf %wide, %nought : f64
    %bits = arith.bitcast %same : f64 to i64\n";
    }
    let each = if is_hashed(tensor) {
        format!(
            "%factor = arith.constant 6364136223846793005 : i64
  %shift = arith.constant 29 : i64
  %hash = scf.for %i = %zero to %count step %one iter_args(%old = %number) -> i64 {{
{body}    %mixed = arith.xori %old, %bits : i64
    %spread = arith.muli %mixed, %factor : i64
    %high = arith.shrui %spread, %shift : i64
    %new = arith.xori %spread, %high : i64
    scf.yield %new : i64
  }}
  vector.print %hash : i64"
        )
    } else {
        format!(
            "scf.for %i = %zero to %count step %one {{\n{body}    vector.print %bits : i64\n  }}"
        )
    };
    format!(
        "func.func private {}(%number: i64, %tensor: {ty}) {{
  vector.print %number : i64
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  %count = arith.constant {} : index
  {each}
  func.return
}}
",
        printer(tensor),
        ty.count()
    )
}

fn define_noise(ty: &Type) -> String {
    let loops = list((0..ty.rank()).map(|axis| format!("d{axis}")));
    let kinds = list(ty.shape.iter().map(|_| "\"parallel\""));
    let indices = list((0..ty.rank()).map(|axis| format!("%i{axis}")));
    let (mut body, mut sum) = (String::new(), "3".to_owned());
    for axis in 0..ty.rank() {
        body += &format!("    %i{axis} = linalg.index {axis} : index\n");
        sum += &format!(" + d{axis} * {}", 2 * axis + 3);
    }
    let element = ty.element;
    body += &format!(
        "    %i = affine.apply affine_map<({loops}) -> (({sum}) mod 17 - 8)>({indices})\n"
    );
    body += &if element.is_float() {
        format!(
            "    %n = arith.index_cast %i : index to i32\n    %x = arith.sitofp %n : i32 to {element}"
        )
    } else {
        format!("    %x = arith.index_cast %i : index to {element}")
    };
    format!(
        "func.func private {}() -> {ty} {{
  %empty = tensor.empty() : {ty}
  %noise = linalg.generic {{indexing_maps = [affine_map<({loops}) -> ({loops})>], \
         iterator_types = [{kinds}]}} outs(%empty : {ty}) {{
  ^bb0(%old: {element}):
{body}
    linalg.yield %x : {element}
  }} -> {ty}
  func.return %noise : {ty}
}}
",
        noise(ty)
    )
}

/// Says where `found` first differs from `expected` by more than the tensor's tolerance.
pub(super) fn compare(program: &Program, expected: &str, found: &str) -> Result<(), String> {
    let numbers = |text: &str| -> Result<Vec<i64>, String> {
        let number = |line: &str| line.parse().map_err(|_| format!("`{line}` is printed"));
        text.lines().map(number).collect()
    };
    let (expected, found) = (numbers(expected)?, numbers(found)?);
    let mut at = 0;
    while let Some(&number) = expected.get(at) {
        let tensor = &program.tensors[&(number as usize)];
        let end = at
            + 1
            + if is_hashed(tensor) {
                1
            } else {
                tensor.ty.count()
            };
        if found.get(at) != Some(&number) || found.len() < end {
            return Err(format!("{tensor} is not printed at line {}", at + 1));
        }
        let pairs = expected[at + 1..end].iter().zip(&found[at + 1..end]);
        for (index, (&a, &b)) in pairs.enumerate().filter(|(_, (a, b))| a != b) {
            if is_hashed(tensor) {
                return Err(format!("{tensor} has another hash"));
            }
            if !tensor.ty.element.is_float() {
                return Err(format!("{tensor}, element {index}: {a} against {b}"));
            }
            let (x, y) = (f64::from_bits(a as u64), f64::from_bits(b as u64));
            let is_close = (x - y).abs() <= tensor.tolerance * x.abs();
            if !is_close {
                return Err(format!("{tensor}, element {index}: {x:?} against {y:?}"));
            }
        }
        at = end;
    }
    if found.len() > at {
        return Err(format!("more is printed after line {at}"));
    }
    Ok(())
}
