// Vectors and matrices in three dimensions.
#include "support.h"

#define QUARTER_TURN 1.57079633f

static void assert_same(hgeVector3 found, hgeVector3 expected)
{
    assert_near(found.x, expected.x, 1e-3);
    assert_near(found.y, expected.y, 1e-3);
    assert_near(found.z, expected.z, 1e-3);
}

static hgeVector3 any_vector(hgeRandom *random, float low, float high)
{
    float x = hgeRandom_NextFloat(random, low, high), y = hgeRandom_NextFloat(random, low, high);
    return hgeVector3_Make(x, y, hgeRandom_NextFloat(random, low, high));
}

TEST(vector_arithmetic_is_right_handed)
{
    hgeVector3 a = {1, 2, 3}, b = {4, -5, 6};
    assert_same(hgeVector3_Add(a, hgeVector3_Scale(b, 2)), (hgeVector3){9, -8, 15});
    assert_exactly(hgeVector3_Dot(a, b), 12);
    assert_same(hgeVector3_Cross(a, b), (hgeVector3){27, 6, -13});
    assert_same(hgeVector3_Cross((hgeVector3){1, 0, 0}, (hgeVector3){0, 1, 0}),
                (hgeVector3){0, 0, 1});
}

TEST(a_product_applies_its_second_argument_first)
{
    hgeMatrix move = hgeMatrix_Translation((hgeVector3){10, 0, 0}),
              stretch = hgeMatrix_Scaling((hgeVector3){2, 3, 4}),
              turn = hgeMatrix_Rotation((hgeVector3){0, 0, 7}, QUARTER_TURN);
    hgeVector3 point = {1, 1, 1};
    assert_exactly(move.m[3][0], 10);
    assert_same(hgeMatrix_TransformPoint(hgeMatrix_Multiply(move, stretch), point),
                (hgeVector3){12, 3, 4});
    assert_same(hgeMatrix_TransformPoint(hgeMatrix_Multiply(stretch, move), point),
                (hgeVector3){22, 3, 4});
    assert_same(hgeMatrix_TransformPoint(hgeMatrix_Multiply(turn, move), point),
                (hgeVector3){-1, 11, 1});
}

TEST(a_quaternion_of_any_length_turns_as_its_axis_and_angle_do)
{
    hgeRandom random = hgeRandom_Make(1);
    for (int i = 0; i < 100; i++) {
        hgeVector3 axis = hgeVector3_Normalize(any_vector(&random, -1, 1)),
                   point = any_vector(&random, -9, 9);
        float angle = hgeRandom_NextFloat(&random, -6, 6),
              length = hgeRandom_NextFloat(&random, 0.1f, 5);
        hgeVector3 part = hgeVector3_Scale(axis, length * sinf(angle / 2));
        hgeMatrix turn = hgeMatrix_FromQuaternion(part.x, part.y, part.z, length * cosf(angle / 2));
        assert_same(hgeMatrix_TransformPoint(turn, point),
                    hgeMatrix_TransformPoint(hgeMatrix_Rotation(axis, angle), point));
    }
}

TEST(an_inverse_undoes_a_transform_and_a_flat_one_has_none)
{
    hgeRandom random = hgeRandom_Make(2);
    for (int i = 0; i < 100; i++) {
        hgeMatrix matrix = hgeMatrix_Scaling(any_vector(&random, 0.5f, 4));
        matrix =
            hgeMatrix_Multiply(hgeMatrix_Rotation(any_vector(&random, -1, 1), (float)i), matrix);
        matrix = hgeMatrix_Multiply(hgeMatrix_Translation(any_vector(&random, -50, 50)), matrix);
        hgeVector3 point = any_vector(&random, -9, 9);
        assert_same(hgeMatrix_TransformPoint(hgeMatrix_Invert(matrix),
                                             hgeMatrix_TransformPoint(matrix, point)),
                    point);
    }
    hgeMatrix none = hgeMatrix_Invert(hgeMatrix_Scaling((hgeVector3){1, 0, 1}));
    for (int i = 0; i < 16; i++)
        assert_exactly(none.m[i / 4][i % 4], 0);
}

// clang-format off
RUN_TESTS(
    CASE(vector_arithmetic_is_right_handed),
    CASE(a_product_applies_its_second_argument_first),
    CASE(a_quaternion_of_any_length_turns_as_its_axis_and_angle_do),
    CASE(an_inverse_undoes_a_transform_and_a_flat_one_has_none))
