// GLSL's built-in functions, from the few that the CPU renderer has.
#include "hge/gfx/glsl/module.h"

#include <spirv/unified1/GLSL.std.450.h>

#define HALF_PI (TURN / 4)
#define LOG2_OF_E 1.44269504f

static Value sum(Graph *graph, Value a, Value b)
{
    return op2(graph, OP_ADD, a, b);
}

static Value difference(Graph *graph, Value a, Value b)
{
    return op2(graph, OP_SUBTRACT, a, b);
}

static Value product(Graph *graph, Value a, Value b)
{
    return op2(graph, OP_MULTIPLY, a, b);
}

static Value from_number(Graph *graph, float number, Value subtracted)
{
    return difference(graph, graph_number(graph, number), subtracted);
}

static Value reciprocal(Graph *graph, Value x)
{
    return op2(graph, OP_DIVIDE, graph_number(graph, 1), x);
}

static Value signed_as(Graph *graph, Value magnitude, Value x)
{
    return op2(graph, OP_XOR, magnitude, op2(graph, OP_AND, x, graph_constant(graph, 0x80000000u)));
}

static Value exponential(Graph *graph, Value x)
{
    return op1(graph, OP_EXP2, op_by(graph, OP_MULTIPLY, x, LOG2_OF_E));
}

static Value logarithm(Graph *graph, Value x)
{
    return op_by(graph, OP_MULTIPLY, op1(graph, OP_LOG2, x), 1 / LOG2_OF_E);
}

// The series is Abramowitz and Stegun's 4.4.49, for tangents from 0 to 1.
static Value angle_of(Graph *graph, Value y, Value x)
{
    static const float terms[] = {-0.0161657367f, 0.0429096138f, -0.0752896400f, 0.1065626393f,
                                  -0.1420889944f, 0.1999355085f, -0.3333314528f, 1};
    const Value up = op_abs(graph, y), along = op_abs(graph, x);
    const Value is_steep = op2(graph, OP_LESS, along, up);
    const Value longer = op_by(graph, OP_MAX, op3(graph, OP_SELECT, is_steep, up, along), 1e-37f);
    const Value tangent = op2(graph, OP_DIVIDE, op3(graph, OP_SELECT, is_steep, along, up), longer);
    const Value square = product(graph, tangent, tangent);
    Value angle = graph_number(graph, 0.0028662257f);
    for (int i = 0; i < COUNT_OF(terms); i++)
        angle = op_by(graph, OP_ADD, product(graph, angle, square), terms[i]);
    angle = product(graph, angle, tangent);
    angle = op3(graph, OP_SELECT, is_steep, from_number(graph, HALF_PI, angle), angle);
    const Value is_behind = op2(graph, OP_LESS, x, ZERO);
    angle = op3(graph, OP_SELECT, is_behind, from_number(graph, 2 * HALF_PI, angle), angle);
    return signed_as(graph, angle, y);
}

static Value other_side(Graph *graph, Value x)
{
    return op1(graph, OP_SQRT,
               op2(graph, OP_MAX, from_number(graph, 1, product(graph, x, x)), ZERO));
}

// Drivers multiply for small whole powers, and shaders rely on that for negative numbers.
static Value power(Graph *graph, Value x, Value y)
{
    Value result = x;
    for (int whole = 1; whole <= 4; whole++, result = product(graph, result, x)) {
        if (y == graph_number(graph, (float)whole))
            return result;
    }
    const Value exponent = op_by(graph, OP_MAX, op1(graph, OP_LOG2, x), -1e30f);
    return op1(graph, OP_EXP2, product(graph, exponent, y));
}

static Value smooth_step(Graph *graph, Value low, Value high, Value x)
{
    const Value span = difference(graph, high, low), along = difference(graph, x, low);
    const Value share = graph->nodes[span].is_shared
                            ? product(graph, along, reciprocal(graph, span))
                            : op2(graph, OP_DIVIDE, along, span);
    const Value t = op3(graph, OP_CLAMP, share, ZERO, graph_number(graph, 1));
    const Value ease = op_by(graph, OP_ADD, op_by(graph, OP_MULTIPLY, t, -2), 3);
    return product(graph, product(graph, t, t), ease);
}

static Value lesser(Graph *graph, Operation less, Value a, Value b)
{
    return op3(graph, OP_SELECT, op2(graph, less, a, b), a, b);
}

static Value greater(Graph *graph, Operation less, Value a, Value b)
{
    return op3(graph, OP_SELECT, op2(graph, less, a, b), b, a);
}

static Value hyperbolic(Graph *graph, uint32_t function, Value x)
{
    if (function == GLSLstd450Atanh) {
        const Value above = op_by(graph, OP_ADD, x, 1);
        const Value ratio = op2(graph, OP_DIVIDE, above, from_number(graph, 1, x));
        return op_by(graph, OP_MULTIPLY, logarithm(graph, ratio), 0.5f);
    }
    if (function == GLSLstd450Asinh || function == GLSLstd450Acosh) {
        const Value square =
            op_by(graph, OP_ADD, product(graph, x, x), function == GLSLstd450Asinh ? 1 : -1);
        const Value root = op1(graph, OP_SQRT, square);
        return signed_as(graph, logarithm(graph, sum(graph, op_abs(graph, x), root)), x);
    }
    if (function == GLSLstd450Tanh)
        x = op_by(graph, OP_MIN, op_by(graph, OP_MAX, x, -20), 20);
    const Value up = exponential(graph, x), down = reciprocal(graph, up);
    const Value odd = difference(graph, up, down), even = sum(graph, up, down);
    return function == GLSLstd450Tanh
               ? op2(graph, OP_DIVIDE, odd, even)
               : op_by(graph, OP_MULTIPLY, function == GLSLstd450Sinh ? odd : even, 0.5f);
}

static Value whole_part(Graph *graph, Value x)
{
    return signed_as(graph, op1(graph, OP_FLOOR, op_abs(graph, x)), x);
}

static Value sign_of(Graph *graph, Value x)
{
    const Value unit = signed_as(graph, graph_number(graph, 1), x);
    return op2(graph, OP_AND_NOT, unit, op2(graph, OP_EQUAL, x, ZERO));
}

static Value tangent_of(Graph *graph, Value x)
{
    const Value sine = op1(graph, OP_SIN, x);
    return op2(graph, OP_DIVIDE, sine, op1(graph, OP_COS, x));
}

static Value step_at(Graph *graph, Value edge, Value x)
{
    const Value one = graph_number(graph, 1);
    return op2(graph, OP_AND, op2(graph, OP_LESS_OR_EQUAL, edge, x), one);
}

static Value of_component(Graph *graph, uint32_t function, Value x, Value y, Value z)
{
    // clang-format off
    switch (function) {
    case GLSLstd450Round:
    case GLSLstd450RoundEven: return op1(graph, OP_ROUND, x);
    case GLSLstd450Trunc: return whole_part(graph, x);
    case GLSLstd450FAbs: return op_abs(graph, x);
    case GLSLstd450SAbs: return greater(graph, OP_INT_LESS, x, op2(graph, OP_INT_SUBTRACT, ZERO, x));
    case GLSLstd450FSign: return sign_of(graph, x);
    case GLSLstd450SSign:
        x = greater(graph, OP_INT_LESS, x, ALWAYS);
        return lesser(graph, OP_INT_LESS, x, graph_constant(graph, 1));
    case GLSLstd450Floor: return op1(graph, OP_FLOOR, x);
    case GLSLstd450Ceil: return op_negate(graph, op1(graph, OP_FLOOR, op_negate(graph, x)));
    case GLSLstd450Fract: return op1(graph, OP_FRACT, x);
    case GLSLstd450Radians: return op_by(graph, OP_MULTIPLY, x, TURN / 360);
    case GLSLstd450Degrees: return op_by(graph, OP_MULTIPLY, x, 360 / TURN);
    case GLSLstd450Sin: return op1(graph, OP_SIN, x);
    case GLSLstd450Cos: return op1(graph, OP_COS, x);
    case GLSLstd450Tan: return tangent_of(graph, x);
    case GLSLstd450Asin: return angle_of(graph, x, other_side(graph, x));
    case GLSLstd450Acos: return angle_of(graph, other_side(graph, x), x);
    case GLSLstd450Atan: return angle_of(graph, x, graph_number(graph, 1));
    case GLSLstd450Atan2: return angle_of(graph, x, y);
    case GLSLstd450Pow: return power(graph, x, y);
    case GLSLstd450Exp: return exponential(graph, x);
    case GLSLstd450Log: return logarithm(graph, x);
    case GLSLstd450Exp2: return op1(graph, OP_EXP2, x);
    case GLSLstd450Log2: return op1(graph, OP_LOG2, x);
    case GLSLstd450Sqrt: return op1(graph, OP_SQRT, x);
    case GLSLstd450InverseSqrt: return reciprocal(graph, op1(graph, OP_SQRT, x));
    case GLSLstd450FMin: return op2(graph, OP_MIN, x, y);
    case GLSLstd450UMin: return lesser(graph, OP_UINT_LESS, x, y);
    case GLSLstd450SMin: return lesser(graph, OP_INT_LESS, x, y);
    case GLSLstd450FMax: return op2(graph, OP_MAX, x, y);
    case GLSLstd450UMax: return greater(graph, OP_UINT_LESS, x, y);
    case GLSLstd450SMax: return greater(graph, OP_INT_LESS, x, y);
    case GLSLstd450FClamp: return op3(graph, OP_CLAMP, x, y, z);
    case GLSLstd450UClamp: return lesser(graph, OP_UINT_LESS, greater(graph, OP_UINT_LESS, x, y), z);
    case GLSLstd450SClamp: return lesser(graph, OP_INT_LESS, greater(graph, OP_INT_LESS, x, y), z);
    case GLSLstd450FMix: return op3(graph, OP_MIX, x, y, z);
    case GLSLstd450Step: return step_at(graph, x, y);
    case GLSLstd450SmoothStep: return smooth_step(graph, x, y, z);
    default:
        if (function < GLSLstd450Sinh || function > GLSLstd450Atanh)
            job_fail(graph->job, "the CPU renderer lacks this function (GLSL.std.450 number %u)", function);
        return hyperbolic(graph, function, x);
    }
    // clang-format on
}

// With its sign. Of a matrix of `side` by `side`, the determinant without one column and row.
static Value cofactor(Graph *graph, const Value *matrix, int side, int column, int row)
{
    Value minor[3 * 3] = {0}, total = side == 1 ? graph_number(graph, 1) : ZERO;
    for (int i = 0, count = 0; i < side * side; i++) {
        if (i / side != column && i % side != row)
            minor[count++] = matrix[i];
    }
    for (int i = 0; i < side - 1; i++)
        total = sum(graph, total, product(graph, minor[i], cofactor(graph, minor, side - 1, 0, i)));
    return (column + row) % 2 ? op_negate(graph, total) : total;
}

static Value determinant(Graph *graph, const Value *matrix, int side)
{
    Value total = ZERO;
    for (int i = 0; i < side; i++)
        total = sum(graph, total, product(graph, matrix[i], cofactor(graph, matrix, side, 0, i)));
    return total;
}

static Value length(Graph *graph, const Value *vector, int size)
{
    return size == 1 ? op_abs(graph, vector[0])
                     : op1(graph, OP_SQRT, module_dot(graph, vector, 1, vector, size));
}

static Value distance(Graph *graph, const Value *a, const Value *b, int size)
{
    Value between[4] = {0};
    for (int i = 0; i < size; i++)
        between[i] = difference(graph, a[i], b[i]);
    return length(graph, between, size);
}

static Value refracted(Graph *graph, const Value *ray, const Value *normal, Value ratio, int size,
                       int i)
{
    const Value cosine = module_dot(graph, normal, 1, ray, size);
    const Value sine_squared = from_number(graph, 1, product(graph, cosine, cosine));
    const Value left =
        from_number(graph, 1, product(graph, product(graph, ratio, ratio), sine_squared));
    const Value root = op1(graph, OP_SQRT, left);
    const Value bend = product(graph, sum(graph, product(graph, ratio, cosine), root), normal[i]);
    const Value bent = difference(graph, product(graph, ratio, ray[i]), bend);
    return op2(graph, OP_AND_NOT, bent, op2(graph, OP_LESS, left, ZERO));
}

// Component `i` of the result. What the components have in common is worked out once all the same,
// as the graph shares equal values.
static Value of_vectors(Graph *graph, uint32_t function, const Id *const from[3], int i)
{
    const Value *a = from[0]->values, *b = from[1]->values, *c = from[2]->values;
    const int size = from[0]->size, side = size == 4 ? 2 : (size == 9 ? 3 : 4);
    Value part;
    switch (function) {
    case GLSLstd450Length:
        return length(graph, a, size);
    case GLSLstd450Distance:
        return distance(graph, a, b, size);
    case GLSLstd450Normalize:
        return product(graph, a[i], reciprocal(graph, length(graph, a, size)));
    case GLSLstd450Cross:
        part = product(graph, a[(i + 1) % 3], b[(i + 2) % 3]);
        return difference(graph, part, product(graph, a[(i + 2) % 3], b[(i + 1) % 3]));
    case GLSLstd450FaceForward:
        part = op2(graph, OP_LESS, module_dot(graph, c, 1, b, size), ZERO);
        return op3(graph, OP_SELECT, part, a[i], op_negate(graph, a[i]));
    case GLSLstd450Reflect:
        part = op_by(graph, OP_MULTIPLY, module_dot(graph, b, 1, a, size), -2);
        return sum(graph, a[i], product(graph, part, b[i]));
    case GLSLstd450Refract:
        return refracted(graph, a, b, c[0], size, i);
    case GLSLstd450Determinant:
        return determinant(graph, a, side);
    case GLSLstd450MatrixInverse:
        part = reciprocal(graph, determinant(graph, a, side));
        return product(graph, cofactor(graph, a, side, i % side, i / side), part);
    default:
        return of_component(graph, function, a[i], b[i % from[1]->size], c[i % from[2]->size]);
    }
}

bool module_run_built_in(Module *module, Instruction instruction)
{
    if (opcode_of(instruction) != SpvOpExtInst)
        return false;
    Graph *graph = &module->graph;
    const uint32_t function = instruction[4];
    const Id *from[3];
    for (int i = 0; i < 3; i++)
        from[i] = &module->ids[instruction[5 + i < length_of(instruction) ? 5 + i : 5]];
    Value *result = module_result(module, instruction);
    const int size = from[0]->size;
    if (function != GLSLstd450Modf && function != GLSLstd450ModfStruct) {
        for (int i = 0; i < module->ids[instruction[2]].size; i++)
            result[i] = of_vectors(graph, function, from, i);
        return true;
    }
    Value wholes[4];
    for (int i = 0; i < size; i++) {
        wholes[i] = whole_part(graph, from[0]->values[i]);
        result[i] = difference(graph, from[0]->values[i], wholes[i]);
        if (function == GLSLstd450ModfStruct)
            result[size + i] = wholes[i];
    }
    if (function == GLSLstd450Modf)
        module_store_through(module, from[1]->pointer, wholes, size);
    return true;
}
