// The syntax that `toy.td` cannot describe. It is part of `dialect.cpp`.

// `dense<1.0> : tensor<f64>`, whose type is also the result's unless `to TYPE` follows.
static ParseResult parseElements(OpAsmParser &parser, DenseElementsAttr &value, Type &result) {
  if (parser.parseAttribute(value))
    return failure();
  result = value.getType();
  return failure(succeeded(parser.parseOptionalKeyword("to")) && parser.parseType(result));
}

static void printElements(OpAsmPrinter &printer, Operation *, DenseElementsAttr value, Type result) {
  printer << value;
  if (result != value.getType())
    printer << " to " << result;
}

// One type if the operands and the result share it, and a function type if not.
static ParseResult parseTypes(OpAsmParser &parser, ArrayRef<Type *> operands, Type &result) {
  SMLoc start = parser.getCurrentLocation();
  if (parser.parseType(result))
    return failure();
  auto function = dyn_cast<FunctionType>(result);
  if (function && (function.getNumInputs() != operands.size() || function.getNumResults() != 1))
    return parser.emitError(start) << "expected " << operands.size() << " operand types and 1 result type";
  for (auto [index, operand] : llvm::enumerate(operands))
    *operand = function ? function.getInput(index) : result;
  if (function)
    result = function.getResult(0);
  return success();
}

static void printTypes(OpAsmPrinter &printer, Operation *op, Type result) {
  if (llvm::all_of(op->getOperandTypes(), [&](Type type) { return type == result; }))
    printer << result;
  else
    printer.printFunctionalType(op);
}

static ParseResult parseUnaryTypes(OpAsmParser &parser, Type &input, Type &result) {
  return parseTypes(parser, {&input}, result);
}

static ParseResult parseBinaryTypes(OpAsmParser &parser, Type &lhs, Type &rhs, Type &result) {
  return parseTypes(parser, {&lhs, &rhs}, result);
}

static void printUnaryTypes(OpAsmPrinter &printer, Operation *op, Type, Type result) {
  printTypes(printer, op, result);
}

static void printBinaryTypes(OpAsmPrinter &printer, Operation *op, Type, Type, Type result) {
  printTypes(printer, op, result);
}

// The same syntax as `func.func`.
ParseResult toy::FuncOp::parse(OpAsmParser &parser, OperationState &state) {
  auto makeType = [](Builder &builder, ArrayRef<Type> inputs, ArrayRef<Type> results, auto, auto &) {
    return builder.getFunctionType(inputs, results);
  };
  return function_interface_impl::parseFunctionOp(
      parser, state, /*allowVariadic=*/false, getFunctionTypeAttrName(state.name), makeType,
      getArgAttrsAttrName(state.name), getResAttrsAttrName(state.name));
}

void toy::FuncOp::print(OpAsmPrinter &printer) {
  function_interface_impl::printFunctionOp(printer, *this, /*isVariadic=*/false, getFunctionTypeAttrName(),
                                           getArgAttrsAttrName(), getResAttrsAttrName());
}

// `toy.for %i in 10 iter_args(%a = %start) : (tensor<2xf64>) -> tensor<*xf64> { ... }`
ParseResult toy::ForOp::parse(OpAsmParser &parser, OperationState &state) {
  Builder &builder = parser.getBuilder();
  SmallVector<OpAsmParser::Argument> arguments(1);
  SmallVector<OpAsmParser::UnresolvedOperand> inputs;
  FunctionType type = builder.getFunctionType({}, {});
  int64_t count;
  if (parser.parseArgument(arguments[0]) || parser.parseKeyword("in") || parser.parseInteger(count))
    return failure();
  if (succeeded(parser.parseOptionalKeyword("iter_args")) &&
      (parser.parseAssignmentList(arguments, inputs) || parser.parseColonType(type)))
    return failure();
  if (type.getNumResults() != inputs.size())
    return parser.emitError(parser.getNameLoc(), "expected one result for each carried value");

  arguments[0].type = RankedTensorType::get({}, builder.getF64Type());
  for (auto [index, result] : llvm::enumerate(type.getResults()))
    arguments[index + 1].type = result;
  state.addAttribute(getCountAttrName(state.name), builder.getI64IntegerAttr(count));
  state.addTypes(type.getResults());
  return failure(parser.resolveOperands(inputs, type.getInputs(), parser.getNameLoc(), state.operands) ||
                 parser.parseRegion(*state.addRegion(), arguments) ||
                 parser.parseOptionalAttrDict(state.attributes));
}

void toy::ForOp::print(OpAsmPrinter &printer) {
  auto arguments = getBody().getArguments();
  printer << ' ' << arguments.front() << " in " << getCount() << ' ';
  if (!getInputs().empty()) {
    printer << "iter_args(";
    llvm::interleaveComma(llvm::zip(arguments.drop_front(), getInputs()), printer, [&](auto pair) {
      printer << std::get<0>(pair) << " = " << std::get<1>(pair);
    });
    printer << ") : ";
    printer.printFunctionalType(*this);
    printer << ' ';
  }
  printer.printRegion(getBody(), /*printEntryBlockArgs=*/false);
  printer.printOptionalAttrDict((*this)->getAttrs(), {getCountAttrName()});
}
