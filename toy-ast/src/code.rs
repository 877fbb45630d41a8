//! The stable code of each kind of diagnostic. `explanations/` has a page for each.

use std::fmt;
use std::str::FromStr;

macro_rules! codes {
    ($($(#[$doc:meta])* $id:ident $name:ident,)*) => {
        /// The kind of a diagnostic, which prints as `E0001` and so on.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum Code {
            $($(#[$doc])* $name,)*
        }

        impl Code {
            /// Every code, in order.
            pub const ALL: &[Code] = &[$(Self::$name,)*];

            /// The code as it is printed.
            pub fn as_str(self) -> &'static str {
                match self {
                    $(Self::$name => stringify!($id),)*
                }
            }

            /// A page of Markdown with a wrong and a right example.
            ///
            /// The examples are fenced blocks marked `LANGUAGE,wrong` and `LANGUAGE,right`. A `toy`,
            /// `mlir` or `ll` block is a file to give to `toyc`; an `sh` block is a script to run
            /// in an empty folder.
            pub fn explanation(self) -> &'static str {
                match self {
                    $(Self::$name => {
                        include_str!(concat!("../explanations/", stringify!($id), ".md"))
                    })*
                }
            }
        }
    };
}

// A number keeps its meaning for good: a new code takes the next free one.
codes! {
    /// A character that Toy does not use.
    E0001 UnexpectedCharacter,
    /// A malformed number.
    E0002 BadNumber,
    /// A string that is not closed, or stands outside `print`, `load` and `save`.
    E0003 BadString,
    /// Something other than what the grammar allows at this place.
    E0004 Syntax,
    /// A statement without its `;`.
    E0005 MissingSemicolon,
    /// A bracket without its partner.
    E0006 UnbalancedBracket,
    /// A literal whose rows differ in shape.
    E0007 RaggedLiteral,
    /// A literal without elements.
    E0008 EmptyLiteral,
    /// A size that is zero, negative or fractional.
    E0009 BadDimension,
    /// A variable that is not declared.
    E0010 UnknownVariable,
    /// A function that is not defined.
    E0011 UnknownFunction,
    /// A struct that is not defined.
    E0012 UnknownStruct,
    /// A field that the struct lacks.
    E0013 UnknownField,
    /// A name with two definitions.
    E0014 DefinedTwice,
    /// A function called `print` or `transpose`.
    E0015 RedefinedBuiltin,
    /// A call with too many or too few arguments.
    E0016 ArgumentCount,
    /// A path that is not written out.
    E0017 LiteralNeeded,
    /// A function that calls itself, directly or not.
    E0018 Recursion,
    /// A struct that contains itself, directly or not.
    E0019 RecursiveStruct,
    /// A struct without fields.
    E0020 EmptyStruct,
    /// A `return` inside a loop, which only the deprecated `check` refuses.
    E0021 ReturnInLoop,
    /// A shape on a field, or on a parameter of an ordinary function.
    E0022 MisplacedShape,
    /// An `export` or `extern` parameter without a shape.
    E0023 ShapeNeeded,
    /// A program without `main`, where one is needed.
    E0024 NoMain,
    /// A `main` that cannot start a program.
    E0025 BadMain,
    /// A struct where a tensor is needed.
    E0026 TensorNeeded,
    /// A tensor where a struct is needed.
    E0027 StructNeeded,
    /// One struct where another is needed.
    E0028 WrongStruct,
    /// A struct literal with too many or too few values.
    E0029 FieldCount,
    /// A field of a value whose struct is not declared.
    E0030 UndeclaredStruct,
    /// A value needed from a function that returns none.
    E0031 NoValue,
    /// Operands of an element-wise operation whose shapes do not fit.
    E0032 ShapeMismatch,
    /// A declared shape with another number of elements than its value.
    E0033 BadReshape,
    /// Operands of `matmul` whose shapes do not fit.
    E0034 BadMatmul,
    /// An axis that the tensor lacks.
    E0035 BadAxis,
    /// An assignment that would change a variable's shape.
    E0036 AssignmentShape,
    /// An argument whose shape is not that of the parameter.
    E0037 ArgumentShape,
    /// A file beyond [`MAX_SOURCE_BYTES`](crate::limits::MAX_SOURCE_BYTES).
    E0038 SourceTooLarge,
    /// Brackets beyond [`MAX_NESTING`](crate::limits::MAX_NESTING).
    E0039 NestingTooDeep,
    /// A tensor beyond [`MAX_RANK`](crate::limits::MAX_RANK).
    E0040 RankTooHigh,
    /// A tensor beyond [`MAX_ELEMENTS`](crate::limits::MAX_ELEMENTS).
    E0041 TensorTooLarge,
    /// A struct that nests too deep or holds too many tensors.
    E0042 StructTooLarge,
    /// A loop beyond [`MAX_TRIP_COUNT`](crate::limits::MAX_TRIP_COUNT).
    E0043 LoopTooLong,
    /// A function called with too many different shapes.
    E0044 TooManySpecializations,
    /// A tensor that does not fit in memory.
    E0045 OutOfMemory,
    /// A file that `load` cannot use.
    E0046 BadNpyFile,
    /// A `load` with neither a declared shape nor a file to take it from.
    E0047 UnknownLoadShape,
    /// An input that is missing, unreadable or a folder.
    E0048 CannotRead,
    /// An output that cannot be written, or would overwrite the input.
    E0049 CannotWrite,
    /// Something that the chosen chapter of the tutorial lacks.
    E0050 NotInChapter,
    /// MLIR input that does not parse or verify.
    E0051 InvalidMlir,
    /// LLVM IR or bitcode that does not parse or verify.
    E0052 InvalidLlvmIr,
    /// Valid IR that cannot be taken to the next stage.
    E0053 LoweringFailed,
    /// A program that toyc needs and cannot find.
    E0054 MissingTool,
    /// A linker or archiver that reported an error.
    E0055 LinkFailed,
    /// An `extern` function that no library defines.
    E0056 MissingSymbol,
    /// A shared library that cannot be loaded.
    E0057 CannotLoadLibrary,
    /// An export whose name the generated code needs.
    E0058 ReservedName,
    /// A call of an `extern` function under the interpreter.
    E0059 InterpreterCannotCallC,
    /// `load` or `save` in code for another target.
    E0060 NeedsRuntime,
    /// Flags that are wrong, or do not go together.
    E0061 BadOption,
    /// A `cf.assert` that fails when the program runs.
    E0062 AssertionFailed,
    /// A crash in MLIR or LLVM.
    E0063 Crash,
    /// An unknown shape from an operation that lacks the shape inference interface.
    E0064 NoShapeInference,
    /// Diagnostics that are not those which the file's comments expect.
    E0065 UnexpectedDiagnostics,
    /// A size, an axis or a slice's bound that is not known at compile time.
    E0066 NotStatic,
    /// An index that is out of range, or not whole.
    E0067 BadIndex,
    /// Subscripts that do not fit the tensor, or each other.
    E0068 BadSubscripts,
    /// A slice with no elements, or with bounds that are not whole.
    E0069 BadSlice,
    /// Several elements where one is needed.
    E0070 ScalarNeeded,
    /// Two `return`s of one function whose shapes differ.
    E0071 ReturnShape,
    /// A seed, a bound of `range` or a number of digits that cannot be used.
    E0072 BadValue,
    /// Something that `grad` cannot go through.
    E0073 NotDifferentiable,
    /// A named argument that the function lacks, or that is out of place.
    E0074 NamedArgument,
    /// An assignment to something other than a variable or a part of one.
    E0075 NotAssignable,
    /// A `break` or `continue` outside any loop.
    E0076 OutsideLoop,
    /// A function that returns a value on some paths only.
    E0077 MissingReturn,
    /// A `const` that depends on itself.
    E0078 RecursiveConst,
    /// A first argument of `grad` that is not a function of the program's own.
    E0079 FunctionNeeded,
    /// A GPU that is not there, lacks what the program needs, or fails.
    E0080 UnusableDevice,
    /// Statements after a `return`, `break` or `continue`: a warning.
    W0001 Unreachable,
    /// An export with a name from the C library: a warning.
    W0002 ShadowsCLibrary,
    /// A warning from MLIR's parser, a verifier or a pass.
    W0003 MlirWarning,
    /// IR in the syntax of an old MLIR: a warning.
    W0004 OldSyntax,
    /// A remark from a pass: nothing is wrong.
    W0005 MlirRemark,
    /// An axis of `max` or `min` that looks like a value: a warning.
    W0006 AxisLikeValue,
    /// A subscript that looks like one of NumPy's masks: a warning.
    W0007 MaskLikeSubscript,
    /// An update of a parameter that nothing can see: a warning.
    W0008 LostUpdate,
    /// A program for a GPU that has no kernels: a warning.
    W0009 NothingOnDevice,
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.as_str())
    }
}

impl FromStr for Code {
    type Err = UnknownCode;

    fn from_str(text: &str) -> Result<Self, UnknownCode> {
        let found = Self::ALL
            .iter()
            .find(|code| code.as_str().eq_ignore_ascii_case(text));
        found.copied().ok_or(UnknownCode)
    }
}

/// The error of parsing a [`Code`] from text that names none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct UnknownCode;

impl fmt::Display for UnknownCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("there is no such code; a code looks like E0001")
    }
}

impl std::error::Error for UnknownCode {}
