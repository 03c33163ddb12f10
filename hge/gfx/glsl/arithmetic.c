// GLSL's operators, and the building and taking apart of composite values.
#include "hge/gfx/glsl/module.h"

#include <string.h>

enum {
    SWAPPED = 1,
    NEGATED = 2
};

// An instruction that is one operation on each component.
typedef struct Direct {
    SpvOp opcode;
    Operation operation;
    int changes;
} Direct;

static const Direct directs[] = {
    {SpvOpConvertFToU, OP_TO_UINT, 0},
    {SpvOpConvertFToS, OP_TO_INT, 0},
    {SpvOpConvertSToF, OP_FROM_INT, 0},
    {SpvOpConvertUToF, OP_FROM_UINT, 0},
    {SpvOpSNegate, OP_INT_SUBTRACT, SWAPPED},
    {SpvOpIAdd, OP_INT_ADD, 0},
    {SpvOpFAdd, OP_ADD, 0},
    {SpvOpISub, OP_INT_SUBTRACT, 0},
    {SpvOpFSub, OP_SUBTRACT, 0},
    {SpvOpIMul, OP_INT_MULTIPLY, 0},
    {SpvOpFMul, OP_MULTIPLY, 0},
    {SpvOpVectorTimesScalar, OP_MULTIPLY, 0},
    {SpvOpMatrixTimesScalar, OP_MULTIPLY, 0},
    {SpvOpUDiv, OP_UINT_DIVIDE, 0},
    {SpvOpSDiv, OP_INT_DIVIDE, 0},
    {SpvOpFDiv, OP_DIVIDE, 0},
    {SpvOpLogicalEqual, OP_INT_EQUAL, 0},
    {SpvOpLogicalNotEqual, OP_XOR, 0},
    {SpvOpLogicalOr, OP_OR, 0},
    {SpvOpLogicalAnd, OP_AND, 0},
    {SpvOpLogicalNot, OP_OR, NEGATED},
    {SpvOpNot, OP_OR, NEGATED},
    {SpvOpSelect, OP_SELECT, 0},
    {SpvOpIEqual, OP_INT_EQUAL, 0},
    {SpvOpINotEqual, OP_INT_EQUAL, NEGATED},
    {SpvOpUGreaterThan, OP_UINT_LESS, SWAPPED},
    {SpvOpSGreaterThan, OP_INT_LESS, SWAPPED},
    {SpvOpUGreaterThanEqual, OP_UINT_LESS, NEGATED},
    {SpvOpSGreaterThanEqual, OP_INT_LESS, NEGATED},
    {SpvOpULessThan, OP_UINT_LESS, 0},
    {SpvOpSLessThan, OP_INT_LESS, 0},
    {SpvOpULessThanEqual, OP_UINT_LESS, SWAPPED | NEGATED},
    {SpvOpSLessThanEqual, OP_INT_LESS, SWAPPED | NEGATED},
    {SpvOpFOrdEqual, OP_EQUAL, 0},
    {SpvOpFOrdNotEqual, OP_EQUAL, NEGATED},
    {SpvOpFUnordNotEqual, OP_EQUAL, NEGATED},
    {SpvOpFOrdLessThan, OP_LESS, 0},
    {SpvOpFOrdGreaterThan, OP_LESS, SWAPPED},
    {SpvOpFOrdLessThanEqual, OP_LESS_OR_EQUAL, 0},
    {SpvOpFOrdGreaterThanEqual, OP_LESS_OR_EQUAL, SWAPPED},
    {SpvOpShiftRightLogical, OP_UINT_SHIFT_RIGHT, 0},
    {SpvOpShiftRightArithmetic, OP_INT_SHIFT_RIGHT, 0},
    {SpvOpShiftLeftLogical, OP_SHIFT_LEFT, 0},
    {SpvOpBitwiseOr, OP_OR, 0},
    {SpvOpBitwiseXor, OP_XOR, 0},
    {SpvOpBitwiseAnd, OP_AND, 0},
    {SpvOpDPdx, OP_ACROSS, 0},
    {SpvOpDPdy, OP_DOWN, 0},
};

// False if the opcode does not work on each component by itself.
static bool run_component(Graph *graph, SpvOp opcode, const Value from[3], Value *result)
{
    const Value a = from[0], b = from[1];
    for (const Direct *direct = directs; direct < directs + COUNT_OF(directs); direct++) {
        if (direct->opcode != opcode)
            continue;
        const bool swaps = direct->changes & SWAPPED;
        const Value value = op3(graph, direct->operation, swaps ? b : a, swaps ? a : b, from[2]);
        *result = direct->changes & NEGATED ? op_not(graph, value) : value;
        return true;
    }
    Value part;
    switch (opcode) {
    case SpvOpFNegate:
        *result = op_negate(graph, a);
        return true;
    case SpvOpUMod:
    case SpvOpSMod:
        part = op2(graph, opcode == SpvOpUMod ? OP_UINT_DIVIDE : OP_INT_DIVIDE, a, b);
        *result = op2(graph, OP_INT_SUBTRACT, a, op2(graph, OP_INT_MULTIPLY, part, b));
        return true;
    case SpvOpFMod:
        part = op1(graph, OP_FLOOR, op2(graph, OP_DIVIDE, a, b));
        *result = op2(graph, OP_SUBTRACT, a, op2(graph, OP_MULTIPLY, part, b));
        return true;
    case SpvOpIsNan:
    case SpvOpIsInf:
        part = graph_constant(graph, 0x7F800000);
        *result =
            op2(graph, opcode == SpvOpIsNan ? OP_INT_LESS : OP_INT_EQUAL, part, op_abs(graph, a));
        return true;
    case SpvOpFwidth:
        part = op_abs(graph, op1(graph, OP_ACROSS, a));
        *result = op2(graph, OP_ADD, part, op_abs(graph, op1(graph, OP_DOWN, a)));
        return true;
    default:
        return false;
    }
}

static bool run_components(Module *module, Instruction instruction)
{
    const SpvOp opcode = opcode_of(instruction);
    // Outside these, an instruction's words may not be a type, a result and operands.
    if (opcode < SpvOpConvertFToU || opcode > SpvOpFwidth)
        return false;
    Value *result = module_result(module, instruction);
    for (int i = 0; i < module->ids[instruction[2]].size; i++) {
        Value from[3] = {ZERO, ZERO, ZERO};
        for (int k = 0; k < min_int(length_of(instruction) - 3, 3); k++) {
            const Id *operand = &module->ids[instruction[3 + k]];
            from[k] = operand->values[i < operand->size ? i : 0];
        }
        if (!run_component(&module->graph, opcode, from, &result[i]))
            return false;
    }
    return true;
}

Value module_dot(Graph *graph, const Value *a, int a_stride, const Value *b, int count)
{
    Value sum = ZERO;
    for (ptrdiff_t i = 0; i < count; i++)
        sum = op2(graph, OP_ADD, sum, op2(graph, OP_MULTIPLY, a[i * a_stride], b[i]));
    return sum;
}

// Of two matrices, column by column, where the left has `inner` columns. A vector is one too.
static void multiply(Module *module, Instruction instruction, int inner)
{
    const Id *left = &module->ids[instruction[3]], *right = &module->ids[instruction[4]];
    const int rows = left->size / inner;
    Value *result = module_result(module, instruction);
    for (int i = 0; i < module->ids[instruction[2]].size; i++)
        result[i] = module_dot(&module->graph, left->values + i % rows, rows,
                               right->values + (ptrdiff_t)(i / rows) * inner, inner);
}

static int offset_of_part(const Module *module, uint32_t type, Instruction instruction, int first)
{
    int offset = 0;
    for (int i = first; i < length_of(instruction); i++)
        type = module_part(module, type, (int)instruction[i], &offset);
    return offset;
}

static void copy(Value *to, const Value *from, int count)
{
    memcpy(to, from, (size_t)count * sizeof *to);
}

static bool run_composite(Module *module, Instruction at)
{
    const Id *ids = module->ids;
    Value *result;
    switch (opcode_of(at)) {
    case SpvOpBitcast:
    case SpvOpCopyObject:
    case SpvOpImage:
    case SpvOpConstantComposite:
    case SpvOpCompositeConstruct:
        result = module_result(module, at);
        for (int i = 3; i < length_of(at); result += ids[at[i++]].size)
            copy(result, ids[at[i]].values, ids[at[i]].size);
        return true;
    case SpvOpCompositeExtract:
        result = module_result(module, at);
        copy(result, ids[at[3]].values + offset_of_part(module, ids[at[3]].type, at, 4),
             ids[at[2]].size);
        return true;
    case SpvOpCompositeInsert:
        result = module_result(module, at);
        copy(result, ids[at[4]].values, ids[at[4]].size);
        copy(result + offset_of_part(module, at[1], at, 5), ids[at[3]].values, ids[at[3]].size);
        return true;
    case SpvOpVectorShuffle:
        result = module_result(module, at);
        for (int i = 5; i < length_of(at); i++) {
            const int lane = (int)at[i], first = ids[at[3]].size;
            *result++ = lane < first ? ids[at[3]].values[lane] : ids[at[4]].values[lane - first];
        }
        return true;
    case SpvOpVectorExtractDynamic:
        *module_result(module, at) =
            graph_pick(&module->graph, ids[at[4]].values[0], ids[at[3]].values, ids[at[3]].size, 1);
        return true;
    case SpvOpTranspose:
        result = module_result(module, at);
        for (int i = 0, rows = module_part_count(module, at[1]); i < ids[at[2]].size; i++)
            result[i % rows * (ids[at[2]].size / rows) + i / rows] = ids[at[3]].values[i];
        return true;
    default:
        return false;
    }
}

bool module_run_arithmetic(Module *module, Instruction at)
{
    const SpvOp opcode = opcode_of(at);
    Value *result;
    switch (opcode) {
    case SpvOpDot:
    case SpvOpVectorTimesMatrix:
        multiply(module, at, module->ids[at[3]].size);
        return true;
    case SpvOpMatrixTimesVector:
    case SpvOpMatrixTimesMatrix:
        multiply(module, at, module_part_count(module, module->ids[at[3]].type));
        return true;
    case SpvOpOuterProduct:
        multiply(module, at, 1);
        return true;
    case SpvOpAny:
    case SpvOpAll:
        result = module_result(module, at);
        *result = module->ids[at[3]].values[0];
        for (int i = 1; i < module->ids[at[3]].size; i++)
            *result = op2(&module->graph, opcode == SpvOpAny ? OP_OR : OP_AND, *result,
                          module->ids[at[3]].values[i]);
        return true;
    default:
        return run_composite(module, at) || run_components(module, at);
    }
}
