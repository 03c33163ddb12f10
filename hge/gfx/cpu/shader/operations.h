// What each plain operation of a compiled shader works out, LANES at a time. Only operations that
// every processor rounds alike are used. The compiler folds constants with these too.
#pragma once

#include "hge/gfx/cpu/floats.h"
#include "hge/gfx/shader/bytecode.h"

#define SIGN_BIT 0x80000000u
#define LEAST_WHOLE 0x1p23f // from here on, every float is a whole number

ALWAYS_INLINE Floats with_sign_of(Floats magnitude, Floats signed_value)
{
    return (Floats)((Words)magnitude | ((Words)signed_value & SIGN_BIT));
}

// A tie goes to the even number.
ALWAYS_INLINE Floats rounded(Floats x)
{
    const Floats size = magnitudes(x);
    return choose(size < LEAST_WHOLE, with_sign_of(size + LEAST_WHOLE - LEAST_WHOLE, x), x);
}

ALWAYS_INLINE Floats floors(Floats x)
{
#if defined(KERNELS_AVX512)
    return _mm512_roundscale_ps(x, _MM_FROUND_TO_NEG_INF | _MM_FROUND_NO_EXC);
#elif defined(KERNELS_AVX2)
    return _mm256_floor_ps(x);
#else
    const Floats nearest = rounded(x);
    return nearest - only_where(nearest > x, all(1));
#endif
}

// What is out of range, or NaN, gives the same on every processor.
ALWAYS_INLINE Ints truncated(Floats x)
{
    return ints_from(clamped(x, -0x1p31f, 0x1.fffffep30f));
}

ALWAYS_INLINE Words truncated_unsigned(Floats x)
{
    const Ints is_large = x >= 0x1p31f;
    return (Words)truncated(x - only_where(is_large, all(0x1p31f))) | ((Words)is_large & SIGN_BIT);
}

// The sine of x plus some quarter turns. Pi is taken off in three parts, to keep x's low bits.
ALWAYS_INLINE Floats sines(Floats x, int quarters)
{
    const Floats shifted = x * 0.318309886f + 0.5f * (float)quarters + 1.5f * LEAST_WHOLE;
    const Floats halves = shifted - 1.5f * LEAST_WHOLE - 0.5f * (float)quarters;
    const Floats r = clamped(x - halves * 3.140625f - halves * 9.67502593994140625e-4f -
                                 halves * 1.509957990978376432e-7f,
                             -2, 2);
    const Floats s = r * r;
    const Floats series =
        ((2.6083159809786593e-6f * s - 1.981069071916863e-4f) * s + 8.33307858556509e-3f) * s -
        0.16666659712791443f;
    return (Floats)((Words)clamped(r + r * s * series, -1, 1) ^ (Words)shifted << 31);
}

ALWAYS_INLINE Floats powers_of_two(Floats x)
{
    const Floats held = clamped(x, -127, 128), whole = floors(held), f = held - whole;
    const Floats series =
        ((((1.8775767e-3f * f + 8.9893397e-3f) * f + 5.5826318e-2f) * f + 0.24015361f) * f +
         0.69315308f) *
            f +
        1;
    return series * (Floats)((Words)(ints_from(whole) + 127) << 23);
}

// Of the magnitude. That of zero is minus infinity, so a power of zero is zero.
ALWAYS_INLINE Floats logarithms(Floats x)
{
    const Ints bits = (Ints)magnitudes(x), exponent = (bits - 0x3F3504F3) >> 23;
    const Floats mantissa = (Floats)((Words)bits - ((Words)exponent << 23));
    const Floats z = (mantissa - 1) / (mantissa + 1), s = z * z;
    const Floats series = ((0.43425594f * s + 0.57658454f) * s + 0.96180076f) * s + 2.88539007f;
    return choose(bits == 0, all(-__builtin_inff()), floats_from(exponent) + z * series);
}

// Dividing by zero gives all ones, as GPUs do.
ALWAYS_INLINE Words quotients(Words a, Words b)
{
    const Words is_zero = (Words)(b == 0);
    return a / (b - is_zero) | is_zero;
}

ALWAYS_INLINE Words signed_quotients(Words a, Words b)
{
    const Words a_sign = (Words)((Ints)a >> 31), b_sign = (Words)((Ints)b >> 31);
    const Words size = quotients((a ^ a_sign) - a_sign, (b ^ b_sign) - b_sign);
    return (size ^ a_sign ^ b_sign) - (a_sign ^ b_sign);
}

ALWAYS_INLINE Floats byte_times(Words packed, int byte, Floats factor)
{
    return floats_from((Ints)(packed >> 8 * byte & 255)) * factor;
}

// With a constant operation, this is only that one's code.
ALWAYS_INLINE Words operate(Operation operation, Words a, Words b, Words c)
{
    const Floats x = (Floats)a, y = (Floats)b, z = (Floats)c;
    // clang-format off
    switch (operation) {
    case OP_SELECT: return (a & b) | (~a & c);
    case OP_AND: return a & b;
    case OP_AND_NOT: return a & ~b;
    case OP_OR: return a | b;
    case OP_XOR: return a ^ b;
    case OP_ADD: return (Words)(x + y);
    case OP_SUBTRACT: return (Words)(x - y);
    case OP_MULTIPLY: return (Words)(x * y);
    case OP_DIVIDE: return (Words)(x / y);
    case OP_MULTIPLY_ADD: return (Words)(x * y + z);
    case OP_MIX: return (Words)(x * (1 - z) + y * z);
    // As on GPUs, a NaN gives way to the other number.
    case OP_MIN: return (Words)choose((Ints)magnitudes(y) > 0x7F800000, x, min_floats(x, y));
    case OP_MAX: return (Words)choose((Ints)magnitudes(y) > 0x7F800000, x, max_floats(x, y));
    case OP_CLAMP: return (Words)min_floats(max_floats(x, y), z);
    case OP_FLOOR: return (Words)floors(x);
    case OP_FRACT: return (Words)(x - floors(x));
    case OP_ROUND: return (Words)rounded(x);
    case OP_SQRT: return (Words)square_roots(x);
    case OP_SIN: return (Words)sines(x, 0);
    case OP_COS: return (Words)sines(x, 1);
    case OP_EXP2: return (Words)powers_of_two(x);
    case OP_LOG2: return (Words)logarithms(x);
    case OP_LESS: return (Words)(x < y);
    case OP_LESS_OR_EQUAL: return (Words)(x <= y);
    case OP_EQUAL: return (Words)(x == y);
    case OP_INT_ADD: return a + b;
    case OP_INT_SUBTRACT: return a - b;
    case OP_INT_MULTIPLY: return a * b;
    case OP_INT_DIVIDE: return signed_quotients(a, b);
    case OP_UINT_DIVIDE: return quotients(a, b);
    case OP_INT_LESS: return (Words)((Ints)a < (Ints)b);
    case OP_UINT_LESS: return (Words)(a < b);
    case OP_INT_EQUAL: return (Words)(a == b);
    case OP_SHIFT_LEFT: return a << (b & 31);
    case OP_INT_SHIFT_RIGHT: return (Words)((Ints)a >> (Ints)(b & 31));
    case OP_UINT_SHIFT_RIGHT: return a >> (b & 31);
    case OP_TO_INT: return (Words)truncated(x);
    case OP_TO_UINT: return truncated_unsigned(x);
    case OP_FROM_INT: return (Words)floats_from((Ints)a);
    case OP_FROM_UINT:
        return (Words)(floats_from((Ints)(a >> 16)) * 65536 + floats_from((Ints)(a & 0xFFFF)));
    case OP_BYTE_0: return (Words)byte_times(a, 0, y);
    case OP_BYTE_1: return (Words)byte_times(a, 1, y);
    case OP_BYTE_2: return (Words)byte_times(a, 2, y);
    case OP_BYTE_3: return (Words)byte_times(a, 3, y);
    default: return a;
    }
    // clang-format on
}
