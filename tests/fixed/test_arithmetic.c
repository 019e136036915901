#include "support/testing.h"

#include "fixed/angle.h"
#include "fixed/rotation.h"

#define UNIT 2.33e-10 /* the last place */
#define CASES 50000

__extension__ typedef __int128 exact;

static int64_t random_raw(uint64_t *seed, uint32_t most_bits) {
    return (int64_t)random_bits(seed) >> (63 - random_below(seed, most_bits + 1));
}

static tr_vector random_vector(uint64_t *seed, uint32_t most_bits) {
    int64_t x = random_raw(seed, most_bits);
    int64_t y = random_raw(seed, most_bits);
    return (tr_vector){{x}, {y}, {random_raw(seed, most_bits)}};
}

TEST(products_round_to_nearest_and_symmetrically) {
    uint64_t seed = 1;
    for (int index = 0; index < CASES; index++) {
        tr_fixed a = {random_raw(&seed, 46)};
        tr_fixed b = {random_raw(&seed, 46)};
        exact error = (exact)tr_multiply(a, b).raw * TR_FIXED_ONE - (exact)a.raw * b.raw;
        assert_true(error <= TR_FIXED_ONE / 2 && error >= -TR_FIXED_ONE / 2);
        assert_int_equal(tr_multiply(tr_negate(a), b).raw, -tr_multiply(a, b).raw);
    }
    assert_int_equal(tr_multiply((tr_fixed){-1}, TR_RATIO(1, 2)).raw, -1);
}

TEST(quotients_truncate_and_saturate) {
    const exact most = (exact)1 << 62;
    uint64_t seed = 2;
    for (int index = 0; index < CASES; index++) {
        tr_fixed a = {random_raw(&seed, 62)};
        tr_fixed b = {random_raw(&seed, 62) | 1};
        exact quotient = (exact)a.raw * TR_FIXED_ONE / b.raw;
        quotient = quotient > most ? most : (quotient < -most ? -most : quotient);
        assert_true(tr_divide(a, b).raw == quotient);
    }
    assert_true(tr_divide(tr_whole(-1), TR_ZERO).raw == -most);
}

TEST(roots_are_exact) {
    uint64_t seed = 3;
    for (int index = 0; index < CASES; index++) {
        tr_vector a = random_vector(&seed, 58);
        exact square =
            (exact)a.x.raw * a.x.raw + (exact)a.y.raw * a.y.raw + (exact)a.z.raw * a.z.raw;
        exact root = tr_length(a).raw;
        assert_true(root * root <= square && square < (root + 1) * (root + 1));
    }
    assert_int_equal(tr_root(tr_whole(-4)).raw, 0);
}

TEST(unit_vectors_are_precise_at_any_size) {
    uint64_t seed = 4;
    for (int index = 0; index < CASES; index++) {
        tr_vector a = random_vector(&seed, 1 + random_below(&seed, 62));
        double length = hypot(hypot((double)a.x.raw, (double)a.y.raw), (double)a.z.raw);
        length = length > 0 ? length : 1;
        assert_vector(tr_normalise(a), (double)a.x.raw / length, (double)a.y.raw / length,
                      (double)a.z.raw / length, UNIT);
    }
    assert_true(
        tr_vector_equal(tr_normalise(tr_vector_whole(0, -7, 0)), tr_vector_whole(0, -1, 0)));
    tr_vector nearly_parallel = {tr_whole(9000), TR_ZERO, {1}};
    assert_vector(tr_unit_cross(tr_vector_whole(5000, 0, 0), nearly_parallel), 0, -1, 0, 0);
}

TEST(trigonometry_matches_libm) {
    uint64_t seed = 5;
    for (int index = 0; index < CASES; index++) {
        tr_fixed degrees = {random_raw(&seed, 44)};
        double radians = tr_fixed_to_double(degrees) * M_PI / 180;
        assert_fixed(tr_sine_and_cosine(degrees).sine, sin(radians), 1.01 * UNIT);
        assert_fixed(tr_sine_and_cosine(degrees).cosine, cos(radians), 1.01 * UNIT);
        assert_fixed(tr_radians(degrees), radians, UNIT);
        tr_vector point = random_vector(&seed, 50);
        assert_fixed(tr_arctangent(point.y, point.x),
                     atan2((double)point.y.raw, (double)point.x.raw) * 180 / M_PI, UNIT);
    }
    assert_int_equal(tr_sine_and_cosine(tr_whole(135)).sine.raw,
                     tr_sine_and_cosine(tr_whole(45)).sine.raw);
    assert_fixed(tr_sine_and_cosine(tr_whole(-450)).sine, -1, 0);
    assert_fixed(tr_sine_and_cosine(tr_whole(-450)).cosine, 0, 0);
}

TEST(decay_matches_libm) {
    for (int step = 0; step < 3000; step++) {
        tr_fixed power = TR_RATIO(step, 100);
        assert_fixed(tr_decay(power), exp(-tr_fixed_to_double(power)), UNIT);
    }
}

TEST(angles_apply_about_z_then_x_then_y) {
    tr_basis rotation = tr_basis_from_angles(tr_vector_whole(90, 90, 90));
    assert_vector(rotation.x, 1, 0, 0, 0); /* x -> y -> z -> x */
    assert_vector(rotation.y, 0, 0, 1, 0); /* y -> -x -> -x -> z */
}

TEST(angles_quaternions_and_inverses_agree) {
    uint64_t seed = 6;
    for (int index = 0; index < 2000; index++) {
        tr_vector angles = random_vector(&seed, 41);
        angles.x = index % 10 == 0 ? tr_whole(90) : angles.x;
        tr_basis axes = tr_identity_basis();
        tr_quaternion quaternion =
            tr_quaternion_compose(tr_quaternion_about(axes.y, angles.y),
                                  tr_quaternion_compose(tr_quaternion_about(axes.x, angles.x),
                                                        tr_quaternion_about(axes.z, angles.z)));
        tr_pose pose = {tr_basis_from_angles(angles), tr_vector_whole(4, 5, 6)};
        tr_basis again = tr_basis_from_angles(tr_basis_to_angles(&pose.rotation));
        tr_pose inverse = tr_pose_invert(&pose);
        tr_vector point = tr_vector_whole(1, 2, 3);
        assert_vector(tr_unrotate(&pose.rotation, tr_quaternion_rotate(quaternion, point)), 1, 2, 3,
                      1e-7);
        assert_vector(tr_unrotate(&pose.rotation, tr_rotate(&again, point)), 1, 2, 3, 1e-4);
        assert_vector(tr_pose_to_outer(&inverse, tr_pose_to_outer(&pose, point)), 1, 2, 3, 1e-7);
    }
}

TEST(doubles_and_text_convert) {
    assert_int_equal(tr_fixed_from_double(-0x1.8p-32).raw, -2);
    assert_int_equal(tr_fixed_from_double(0x1.fffffffffffffp-34).raw, 0);
    assert_fixed(tr_fixed_from_double(-1e300), -0x1p30, 0);
    assert_fixed(tr_fixed_from_double(NAN), 0x1p30, 0);
    assert_string_equal(tr_to_decimal(tr_fixed_from_double(-12.05)).text, "-12.05");
    assert_string_equal(tr_to_decimal(tr_whole(2000)).text, "2000");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(products_round_to_nearest_and_symmetrically),
        cmocka_unit_test(quotients_truncate_and_saturate),
        cmocka_unit_test(roots_are_exact),
        cmocka_unit_test(unit_vectors_are_precise_at_any_size),
        cmocka_unit_test(trigonometry_matches_libm),
        cmocka_unit_test(decay_matches_libm),
        cmocka_unit_test(angles_apply_about_z_then_x_then_y),
        cmocka_unit_test(angles_quaternions_and_inverses_agree),
        cmocka_unit_test(doubles_and_text_convert),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
