// Writes a shader from a seed. Its numbers stay small and away from where functions are undefined,
// so that two correct implementations differ only by rounding.
#pragma once

#include "support.h"

typedef struct ShaderWriter {
    hgeRandom random;
    char text[60000];
    size_t length;
    int function; // it may call those before this one
    int loops;    // that are open
} ShaderWriter;

// In the forms, a capital after a $ stands for a part: Float, Int, Bool, Vector, Number,
// Statements, Jump out of a loop, or Call.
static const char *const float_forms[] = {"$N",
                                          "a",
                                          "b",
                                          "p.x",
                                          "p.y",
                                          "v.z",
                                          "gain",
                                          "lights[1].power",
                                          "table[$I & 7]",
                                          "list[$I & 3]",
                                          "($F + $F)",
                                          "($F - $F)",
                                          "($F * $F)",
                                          "($F / (1.0 + abs($F)))",
                                          "-($F)",
                                          "sin($F * 3.0)",
                                          "cos($F)",
                                          "tan(sin($F))",
                                          "asin(0.9 * sin($F))",
                                          "acos(0.9 * cos($F))",
                                          "atan($F)",
                                          "atan($F, $F * 0.1 + 3.0)",
                                          "atan(1.0 + abs($F), $F)",
                                          "pow(abs($F) + 0.1, sin($F))",
                                          "exp(sin($F))",
                                          "exp2(cos($F) * 3.0)",
                                          "log(abs($F) + 0.5)",
                                          "log2(abs($F) + 0.1)",
                                          "sqrt(abs($F) + 0.01)",
                                          "inversesqrt(abs($F) + 0.3)",
                                          "sinh(sin($F))",
                                          "cosh(sin($F))",
                                          "tanh($F)",
                                          "asinh($F)",
                                          "acosh(1.5 + abs($F))",
                                          "atanh(0.8 * sin($F))",
                                          "floor($F + 0.137)",
                                          "ceil($F + 0.137)",
                                          "fract($F + 0.137)",
                                          "trunc($F + 0.137)",
                                          "round($F + 0.137)",
                                          "mod($F + 0.137, 0.7)",
                                          "sign($F + 0.0137)",
                                          "min($F, $F)",
                                          "max($F, $F)",
                                          "clamp($F, -0.5, 0.8)",
                                          "mix($F, $F, p.x)",
                                          "step(0.137, $F)",
                                          "smoothstep(-0.3, 0.9, $F)",
                                          "length($V)",
                                          "distance($V, $V)",
                                          "dot($V, v)",
                                          "($V)[($I & 1) + 1]",
                                          "float($I % 5) * 0.2",
                                          "($B ? $F : $F)",
                                          "float($B)",
                                          "determinant(mat3(v, $V, $V) * 0.5)",
                                          "radians(degrees($F))",
                                          "(turn * vec2($F, b)).y",
                                          "float(uint($I) * 2654435761u >> 24) / 255.0",
                                          "$C",
                                          "modf($F + 0.137, spare)",
                                          "lights[$I & 1].place[$I & 1]"};
static const char *const int_forms[] = {"3",
                                        "n",
                                        "k",
                                        "steps.y",
                                        "int(gl_FragCoord.x) / 7",
                                        "int(gl_FragCoord.y) / 5",
                                        "($I + $I)",
                                        "abs($I - $I)",
                                        "($I * $I & 63)",
                                        "($I / (1 + ($I & 3)))",
                                        "($I % 7)",
                                        "($I ^ $I)",
                                        "(($I << 2) | 1)",
                                        "($I >> 1)",
                                        "min($I, $I)",
                                        "max($I, 2)",
                                        "clamp($I, 1, 9)",
                                        "(~$I & 15)",
                                        "int(abs(sin($F)) * 5.0 + 0.137)",
                                        "($B ? $I : $I)",
                                        "(sign($I - 3) + 1)",
                                        "int(uint($I) % 3u + min(uint($I), 5u) / 2u)"};
static const char *const bool_forms[] = {"lit",
                                         "(p.x > 0.437)",
                                         "(n < 4)",
                                         "($F < $F + 0.0137)",
                                         "($F >= 0.2137)",
                                         "($I == $I)",
                                         "($I != 2)",
                                         "($I <= $I)",
                                         "($B && $B)",
                                         "($B || $B)",
                                         "($B ^^ $B)",
                                         "!$B",
                                         "any(lessThan($V, vec3(0.137)))",
                                         "all(greaterThanEqual($V, vec3(-0.537)))"};
static const char *const vector_forms[] = {
    "v",
    "vec3(p, a)",
    "lights[0].place",
    "vec3($F, $F, $F)",
    "vec3($F)",
    "($V + $V)",
    "($V * $F)",
    "($V).zxy",
    "cross($V, v)",
    "normalize(sin($V) + vec3(2, 0, 0))",
    "reflect($V, vec3(0.6, 0.8, 0))",
    "refract(vec3(0.6, 0, -0.8), vec3(0, 0, 1), 0.5 + 0.2 * sin($F))",
    "faceforward($V, v + 0.0137, vec3(1))",
    "mix($V, $V, bvec3($B, true, false))",
    "(mat3(v, $V, vec3(0.5)) * $V * 0.5)",
    "($V * transpose(outerProduct(v, vec3(0.1, 0.2, 0.3))))",
    "(inverse(mat3(4.0) + mat3(v, v.yzx, sin($V))) * v)",
    "(inverse(mat4(3.0) + outerProduct(vec4(v, a), vec4(0.3))) * vec4($V, 1)).xyz",
    "(mat2x3(v, $V) * mat3x2(turn))[1]",
    "hge_texel(p + sin($F) * 0.1).rgb",
    "textureLod(map, ($V).xy, 0.0).rgb",
    "texelFetch(map, ivec2($I & 7, $I & 3), 0).gba"};
static const char *const statement_forms[] = {
    "a = sin($F);",
    "b = clamp($F, -1.0, 1.0);",
    "v = sin($V);",
    "n = $I & 15;",
    "v.zx = cos($V).xy;",
    "list[$I & 3] = sin($F);",
    "v[$I & 1] = cos($F);",
    "{ float t = a; a = b; b = t; }",
    "{ Light l = lights[$I & 1]; l.power += $F; b = sin(l.power + l.place.y); }",
    "$J",
    "$S $S",
    "if ($B) { $S }",
    "if ($B) { $S } else { $S }",
    "if ($B && p.y > 0.6) return sin($F);",
    "switch ($I & 3) { case 0: $S case 1: $S break; case 2: b = -b; break; default: b *= 0.5; $S }",
    "for (int k = 0; k < 3; k++) { $[$S $S$] }",
    "for (int k = 0, e = $I & 3; k < e; k++) { $[$S $J $S$] }",
    "{ int k = 0; do { $[$S$] } while (++k < 3 && $B); }",
    "{ int k = n & 3; while (k-- > 0) { $[$S$] } }"};
static const char *const jump_forms[] = {"if ($B) break;", "if ($B) continue;"};

static inline void put_text(ShaderWriter *writer, const char *text)
{
    assert_true(writer->length + strlen(text) < sizeof writer->text);
    memcpy(writer->text + writer->length, text, strlen(text) + 1);
    writer->length += strlen(text);
}

static inline void put_form(ShaderWriter *writer, const char *form, int depth);

// The first `simple` forms are all that the deepest parts use.
static inline void put_choice(ShaderWriter *writer, const char *const *forms, int count, int simple,
                              int depth)
{
    const int index = hgeRandom_NextInt(&writer->random, 0, (depth > 0 ? count : simple) - 1);
    put_form(writer, forms[index], depth - 1);
}

static inline void put_part(ShaderWriter *writer, char kind, int depth)
{
    char text[40];
    const int within = depth > 2 ? 2 : depth;
    if (kind == 'F') {
        put_choice(writer, float_forms, COUNT(float_forms), 8, within);
    } else if (kind == 'I') {
        put_choice(writer, int_forms, COUNT(int_forms), 6, within);
    } else if (kind == 'B') {
        put_choice(writer, bool_forms, COUNT(bool_forms), 3, within);
    } else if (kind == 'V') {
        put_choice(writer, vector_forms, COUNT(vector_forms), 3, within);
    } else if (kind == 'S') {
        const int index =
            hgeRandom_NextInt(&writer->random, 0, depth > 2 ? COUNT(statement_forms) - 1 : 9);
        put_form(writer, statement_forms[index], depth > 2 ? depth - 1 : 2);
    } else if (kind == 'J') {
        put_form(writer, writer->loops ? jump_forms[hgeRandom_NextInt(&writer->random, 0, 1)] : ";",
                 1);
    } else if (kind == 'C' && writer->function) {
        snprintf(text, sizeof text, "f%d(p.yx, sin($F), spare)", writer->function - 1);
        put_form(writer, text, 0);
    } else if (kind == '[' || kind == ']') {
        writer->loops += kind == '[' ? 1 : -1;
    } else {
        snprintf(text, sizeof text, "(%d.0 / 97.0)", hgeRandom_NextInt(&writer->random, -150, 150));
        put_text(writer, text);
    }
}

static inline void put_form(ShaderWriter *writer, const char *form, int depth)
{
    for (; *form; form++) {
        if (*form == '$')
            put_part(writer, *++form, depth);
        else
            put_text(writer, (char[]){*form, '\0'});
    }
}

// The text lasts until the next call.
static inline const char *random_shader(int seed)
{
    static ShaderWriter writer;
    writer.random = hgeRandom_Make(seed);
    writer.length = 0;
    put_text(&writer, "struct Light { vec3 place; float power; };\n"
                      "uniform Light lights[2]; uniform float gain, table[8]; uniform mat2 turn;\n"
                      "uniform ivec2 steps; uniform bool lit; uniform sampler2D map;\n");
    for (writer.function = 0; writer.function < 2; writer.function++) {
        put_text(&writer, writer.function ? "float f1" : "float f0");
        put_form(&writer,
                 "(vec2 p, float a, out float second) {\n"
                 "float b = p.y, spare = 0.0, list[4] = float[](0.1, p.x, 0.7, a); second = a;\n"
                 "int n = int(gl_FragCoord.x) / 9 & 7, k = 1; vec3 v = vec3(p, a);\n"
                 "$S\n$S\n$S\nsecond = b + list[n & 3];\n"
                 "return sin(a + v.x + v.y + v.z + float(n));\n}\n",
                 5);
    }
    put_text(&writer, "vec4 effect(vec4 color, vec2 uv) {\n"
                      "vec2 p = hge_position / 90.0; float s, t;\n"
                      "vec3 m = texture(map, p * 1.3, 0.1).rgb;\n"
                      "float edge = fwidth(p.x * p.y) * 20.0 + dFdx(uv.x) - dFdy(p.y * 9.0);\n"
                      "float x = f0(p, m.r, s), y = f1(p, edge, t);\n"
                      "if (x > 0.9371) discard;\n"
                      "return vec4(0.5 + 0.5 * vec3(x, y, sin(s + t)), 1.0) * color;\n}\n");
    return writer.text;
}
