#include "support/testing.h"

#include "fixed/vector.h"
#include "format/obj/triangulate.h"

enum {
    SIDE = 9
};

static int64_t points[TR_POLYGON_LIMIT][2];
static uint32_t count;

static void add(int64_t x, int64_t y) {
    points[count][0] = x;
    points[count++][1] = y;
}

static int64_t twice_area(const int64_t *a, const int64_t *b, const int64_t *c) {
    return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);
}

/* Ears always sum to the polygon, so they tile it exactly if none is inside out. */
static void check_cut(uint32_t start, uint32_t view, bool simple) {
    static tr_polygon_corner corners[TR_POLYGON_LIMIT];
    static uint32_t triangles[3 * TR_POLYGON_LIMIT];
    int64_t expected = 0;
    for (uint32_t index = 0; index < count; index++) {
        const int64_t *point = points[(start + index) % count];
        int64_t parts[3] = {view & 1 ? -point[0] : point[0], 7, point[1]};
        corners[index].position =
            tr_vector_whole(parts[view % 3], parts[(view + 1) % 3], parts[(view + 2) % 3]);
        expected += twice_area(points[0], points[index], points[(index + 1) % count]);
    }
    tr_triangulate(corners, count, triangles);
    int64_t total = 0;
    for (const uint32_t *at = triangles; at < triangles + 3 * (size_t)(count - 2); at += 3) {
        assert_true(at[0] < count && at[1] < count && at[2] < count);
        assert_true(at[0] != at[1] && at[1] != at[2] && at[2] != at[0]);
        int64_t area = twice_area(points[(start + at[0]) % count], points[(start + at[1]) % count],
                                  points[(start + at[2]) % count]);
        assert_true(!simple || area * expected >= 0);
        total += area;
    }
    assert_int_equal(total, expected);
}

TEST(stars_are_tiled) {
    uint64_t seed = 1;
    for (uint32_t trial = 0; trial < case_count(2000, 500000); trial++) {
        uint32_t rays = 4 + random_below(&seed, 40);
        for (count = 0; count < rays;) {
            double reach = random_between(&seed, 200, 5000);
            add(lround(reach * cos(2 * M_PI * count / rays)),
                lround(reach * sin(2 * M_PI * count / rays)));
        }
        check_cut(random_below(&seed, count), trial, true);
    }
}

/* Floor plans: right angles, corners in a line, and corners given twice. */
TEST(skylines_are_tiled) {
    uint64_t seed = 2;
    for (uint32_t trial = 0; trial < case_count(20000, 2000000); trial++) {
        count = 0;
        for (int64_t way = 1; way >= -1; way -= 2) {
            for (int64_t step = 0; step < SIDE; step++) {
                int64_t x = way > 0 ? step : SIDE - step;
                int64_t y = -way * (1 + random_below(&seed, 3));
                add(x, y);
                if (random_below(&seed, 8) == 0) {
                    add(x, y);
                }
                add(x + way, y);
            }
        }
        check_cut(random_below(&seed, count), trial, true);
    }
}

TEST(a_hole_joined_by_a_slit_stays_open) {
    static const int64_t ring[][2] = {{0, 0}, {9, 0}, {9, 9}, {0, 9}, {0, 0},
                                      {3, 3}, {3, 6}, {6, 6}, {6, 3}, {3, 3}};
    for (count = 0; count < 10;) {
        add(ring[count][0], ring[count][1]);
    }
    for (uint32_t trial = 0; trial < 60; trial++) {
        check_cut(trial / 6, trial, true);
    }
}

TEST(tangles_still_give_every_triangle) {
    uint64_t seed = 3;
    for (uint32_t trial = 0; trial < case_count(5000, 500000); trial++) {
        uint32_t wanted = 3 + random_below(&seed, 30);
        for (count = 0; count < wanted;) {
            add(random_below(&seed, 5), random_below(&seed, 1 + trial % 5));
        }
        check_cut(0, trial, false);
    }
}

TEST(a_long_comb_is_tiled) {
    count = 0;
    add(0, -1);
    add(3000, -1);
    for (int64_t x = 3000; x >= 0; x--) {
        add(x, x % 2 ? 0 : 50);
    }
    check_cut(0, 0, true);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(stars_are_tiled),
        cmocka_unit_test(skylines_are_tiled),
        cmocka_unit_test(a_hole_joined_by_a_slit_stays_open),
        cmocka_unit_test(tangles_still_give_every_triangle),
        cmocka_unit_test(a_long_comb_is_tiled),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
