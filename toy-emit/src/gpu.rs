//! `gpu`: launches, the kernels that are outlined from them, and their binaries.

use crate::{arith, integer, op, op_with_regions, segments, symbol_name};
use melior::ir::{
    attribute::{DenseI32ArrayAttribute, FlatSymbolRefAttribute, TypeAttribute},
    r#type::MemRefType,
};
use toy_mlir::{Attribute, AttributeExt, Block, Builder, Op, Type, TypeExt, Value, types};

const BINARY: &str = "gpu.binary";
const FUNC: &str = "gpu.func";
const LAUNCH: &str = "gpu.launch";
const LAUNCH_FUNC: &str = "gpu.launch_func";
const MODULE: &str = "gpu.module";
const ATTRIBUTIONS: &str = "workgroup_attributions";
const BLOCK_SIZE: &str = "known_block_size";
const WORKGROUP: &str = "#gpu.address_space<workgroup>";
const KERNEL: &str = "kernel";

/// The sizes of the grid and of a workgroup, which come first among the operands of a launch.
const SIZES: usize = 6;
/// The identifiers of a workgroup and of a thread, and then those sizes, are the first arguments of its body.
const BUILT_INS: usize = 12;

/// A buffer that the threads of one workgroup share.
pub fn workgroup_memory<'c>(b: Builder<'c>, count: usize, element: Type<'c>) -> Type<'c> {
    MemRefType::new(
        element,
        &[count as i64],
        None,
        Attribute::parse(b.context(), WORKGROUP),
    )
    .into()
}

pub fn is_workgroup_memory(ty: Type<'_>) -> bool {
    let space = MemRefType::try_from(ty)
        .ok()
        .and_then(|ty| ty.memory_space());
    ty.shape().is_some() && space.is_some_and(|space| space.to_string() == WORKGROUP)
}

/// A `gpu.launch`, whose body is the code of one thread.
#[derive(Clone, Copy)]
pub struct Launch<'c>(pub Op<'c>);

impl<'c> Launch<'c> {
    /// A grid of `[x, y]` workgroups, each a row of threads. The names are those that outlining is to give.
    pub fn new(
        b: Builder<'c>,
        [module, function]: [&str; 2],
        [x, y]: [usize; 2],
        threads: usize,
    ) -> Self {
        let one = arith::index(b, 1);
        let sizes = [x, y, 1, threads, 1, 1].map(|size| {
            if size == 1 {
                one
            } else {
                arith::index(b, size)
            }
        });
        let launch = op_with_regions(b, LAUNCH, &sizes, &[], 1);
        segments(b, launch, &[0, 1, 1, 1, 1, 1, 1, 0, 0, 0, 0]);
        launch.set_attribute("module", FlatSymbolRefAttribute::new(b.context(), module));
        launch.set_attribute(
            "function",
            FlatSymbolRefAttribute::new(b.context(), function),
        );
        let body = launch.add_block(0, &[Type::index(b.context()); BUILT_INS]);
        op(b.end_of(body), "gpu.terminator", &[], &[]);
        Self(launch)
    }

    pub fn of(op: Op<'c>) -> Option<Self> {
        (op.name() == LAUNCH).then_some(Self(op))
    }

    /// The workgroup's place in the grid.
    pub fn workgroup(self) -> [Value<'c>; 2] {
        [0, 1].map(|axis| self.0.body().argument(axis))
    }

    /// The thread's place in its workgroup.
    pub fn thread(self) -> Value<'c> {
        self.0.body().argument(3)
    }

    /// Gives each workgroup another buffer of its own.
    pub fn add_memory(self, b: Builder<'c>, count: usize, element: Type<'c>) -> Value<'c> {
        let body = self.0.body();
        let buffer = body.add_argument(workgroup_memory(b, count, element));
        self.0
            .set_attribute(ATTRIBUTIONS, integer(b, body.arguments().len() - BUILT_INS));
        buffer
    }
}

/// Whether `op` is in a launch, or in a kernel.
pub fn is_device_code(op: Op<'_>) -> bool {
    std::iter::successors(op.parent(), |op| op.parent())
        .any(|op| matches!(op.name(), LAUNCH | MODULE))
}

/// `gpu.block_id x`
pub fn workgroup_number(b: Builder<'_>) -> Value<'_> {
    let op = op(b, "gpu.block_id", &[], &[Type::index(b.context())]);
    op.set_attribute(
        "dimension",
        Attribute::parse(b.context(), "#gpu<dim x>").expect("the attribute is well formed"),
    );
    op.result()
}

/// Makes the threads of a workgroup wait for each other, and see what they have stored in its memory.
pub fn barrier(b: Builder<'_>) {
    op(b, "gpu.barrier", &[], &[]);
}

/// A `gpu.launch_func`.
#[derive(Clone, Copy)]
pub struct Call<'c>(pub Op<'c>);

impl<'c> Call<'c> {
    pub fn of(op: Op<'c>) -> Option<Self> {
        (op.name() == LAUNCH_FUNC).then_some(Self(op))
    }

    /// Whether it has only sizes and arguments: no tokens, clusters or streams.
    pub fn is_plain(self) -> bool {
        let sizes = self
            .0
            .attribute("operandSegmentSizes")
            .and_then(small_integers);
        sizes.is_some_and(|sizes| matches!(sizes[..], [0, 1, 1, 1, 1, 1, 1, 0, 0, 0, 0, _, 0]))
            && self.0.results().len() == 0
    }

    /// The names of the module and of the function.
    pub fn kernel(self) -> Option<[&'c str; 2]> {
        toy_mlir::gpu::nested_symbol(self.0.attribute(KERNEL)?)
    }

    pub fn launch_same_as(self, other: Self) {
        if let Some(kernel) = other.0.attribute(KERNEL) {
            self.0.set_attribute(KERNEL, kernel);
        }
    }

    pub fn grid(self) -> [Value<'c>; 3] {
        [0, 1, 2].map(|axis| self.0.operand(axis))
    }

    pub fn arguments(self) -> Vec<Value<'c>> {
        self.0.operands().skip(SIZES).collect()
    }
}

fn small_integers(attribute: Attribute<'_>) -> Option<Vec<usize>> {
    let array = DenseI32ArrayAttribute::try_from(attribute).ok()?;
    (0..array.len())
        .map(|index| array.element(index).ok()?.try_into().ok())
        .collect()
}

/// A `gpu.func`.
#[derive(Clone, Copy)]
pub struct Kernel<'c>(pub Op<'c>);

impl<'c> Kernel<'c> {
    /// Those of all the `gpu.module`s in a module.
    pub fn all(module: Op<'c>) -> Vec<Self> {
        let inside = modules(module)
            .into_iter()
            .flat_map(|module| module.body().ops());
        inside.filter(|op| op.name() == FUNC).map(Self).collect()
    }

    /// The names of its module, and its own.
    pub fn names(self) -> [&'c str; 2] {
        [self.module(), self.0].map(|op| symbol_name(op).unwrap_or_default())
    }

    pub fn module(self) -> Op<'c> {
        self.0.parent().expect("a kernel is in a module")
    }

    pub fn body(self) -> Block<'c> {
        self.0.body()
    }

    fn parameter_count(self) -> usize {
        let ty = self
            .0
            .attribute("function_type")
            .and_then(AttributeExt::as_type);
        ty.and_then(TypeExt::signature)
            .map_or(0, |(params, _)| params.len())
    }

    pub fn parameters(self) -> Vec<Value<'c>> {
        self.body()
            .arguments()
            .take(self.parameter_count())
            .collect()
    }

    /// The buffers that belong to a workgroup, or to a thread.
    pub fn memories(self) -> Vec<Value<'c>> {
        self.body()
            .arguments()
            .skip(self.parameter_count())
            .collect()
    }

    pub fn workgroup_size(self) -> Option<Vec<usize>> {
        small_integers(self.0.attribute(BLOCK_SIZE)?)
    }

    /// The sizes of a workgroup and of the grid, where every launch has the same.
    pub fn known_sizes(self) -> Vec<usize> {
        let lists = [BLOCK_SIZE, "known_grid_size"]
            .map(|name| self.0.attribute(name).and_then(small_integers));
        lists
            .into_iter()
            .flat_map(|list| list.unwrap_or(vec![0; 3]))
            .collect()
    }

    /// A kernel with this one's name, other parameters, and an empty body.
    pub fn with_parameters(self, b: Builder<'c>, params: &[Type<'c>]) -> Self {
        let new = op_with_regions(b, FUNC, &[], &[], 1);
        for name in ["sym_name", "gpu.kernel", BLOCK_SIZE] {
            if let Some(value) = self.0.attribute(name) {
                new.set_attribute(name, value);
            }
        }
        new.set_attribute(
            "function_type",
            TypeAttribute::new(types::function(b.context(), params, &[])),
        );
        new.add_block(0, params);
        Self(new)
    }
}

/// The `gpu.module`s in a module.
pub fn modules(module: Op<'_>) -> Vec<Op<'_>> {
    module
        .body()
        .ops()
        .filter(|op| op.name() == MODULE)
        .collect()
}

/// The contents of its first object, if `op` is a `gpu.binary`.
pub fn as_binary(op: Op<'_>) -> Option<&[u8]> {
    let objects = (op.name() == BINARY).then(|| op.attribute("objects"))??;
    toy_mlir::gpu::object_bytes(*objects.as_array()?.first()?)
}

/// Says that a module has no kernels any more.
pub fn forget_kernels(module: Op<'_>) {
    module.remove_attribute("gpu.container_module");
}
