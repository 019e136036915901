#include "stage/builtin/builtin.h"

#include "fixed/angle.h"
#include "fixed/vector.h"
#include "stage/builtin/sweep.h"

#define HALF TR_RATIO(1, 2)

enum {
    TWISTED_COLUMNS = 16 /* across a track that twists, so that its creases stay shallow */
};

typedef struct workshop {
    tr_soup soup;
    tr_list outline; /* tr_outline_point */
    tr_fixed values[TR_PIECE_PARAMETER_COUNT];
    bool only_counting; /* sweeps then add to `swept_triangles`, and not to the soup */
    size_t swept_triangles;
} workshop;

static void add_point(workshop *shop, tr_fixed x, tr_fixed y, int curve) {
    tr_outline_point *point = TR_LIST_ADD(&shop->outline, tr_outline_point);
    if (point) {
        *point = (tr_outline_point){x, y, curve};
    }
}

static void sweep_points(workshop *shop, const tr_sweep *sweep, tr_fixed centre_x) {
    if (shop->only_counting) {
        shop->swept_triangles += 2 * ((size_t)sweep->steps + 1) * shop->outline.count;
    } else if (!shop->outline.failed) {
        tr_sweep_outline(&shop->soup, sweep,
                         (tr_outline){shop->outline.items, shop->outline.count, centre_x});
    }
    shop->outline.count = 0;
}

static int64_t facets_in(const workshop *shop, tr_fixed angle) {
    return tr_ceiling(tr_over(tr_times(angle, tr_floor(shop->values[TR_PIECE_SEGMENTS])), 360));
}

static tr_sweep whole_turn(const workshop *shop, tr_fixed length) {
    return (tr_sweep){.route = TR_ROUTE_TURN,
                      .steps = facets_in(shop, tr_whole(360)),
                      .length = length,
                      .angle = tr_whole(360)};
}

/* A face is four corners of the unit cube, each a digit whose bits are the signs of x, y and z,
 * starting at the lower left of its texture. */
static void add_faces(workshop *shop, const char *faces, bool flattened) {
    for (; *faces; faces += 4 + (faces[4] == ' ')) {
        tr_soup_corner quad[4];
        for (int index = 0; index < 4; index++) {
            int bits = faces[index] - '0';
            tr_vector signs = tr_vector_whole((bits & 1) * 2 - 1, flattened ? 0 : (bits & 2) - 1,
                                              (bits & 4) / 2 - 1);
            quad[index].position = tr_vector_over(signs, 2);
            quad[index].uv = (tr_uv){tr_whole(index == 1 || index == 2), tr_whole(index >= 2)};
        }
        tr_vector normal = tr_unit_cross(tr_vector_subtract(quad[2].position, quad[0].position),
                                         tr_vector_subtract(quad[3].position, quad[1].position));
        for (int index = 0; index < 4; index++) {
            quad[index].normal = normal;
        }
        tr_soup_add_quad(&shop->soup, quad);
    }
}

/* The ends take a texture from above, and the side wraps one round. */
static void make_cylinder(workshop *shop) {
    add_point(shop, TR_ZERO, HALF, 0);
    add_point(shop, HALF, HALF, 0);
    add_point(shop, HALF, tr_negate(HALF), 0);
    add_point(shop, TR_ZERO, tr_negate(HALF), 0);
    tr_sweep sweep = whole_turn(shop, TR_ONE);
    sweep_points(shop, &sweep, TR_ZERO);
    for (size_t index = 0; index < shop->soup.corners.count; index++) {
        tr_soup_corner *corner = (tr_soup_corner *)shop->soup.corners.items + index;
        tr_vector at = corner->position;
        corner->uv = tr_less(tr_absolute(corner->normal.y), HALF)
                         ? (tr_uv){corner->uv.v, tr_add(HALF, at.y)}
                         : (tr_uv){tr_add(HALF, at.x), tr_subtract(HALF, at.z)};
    }
}

/* Adds points round a circle, clockwise from `middle` - `span` / 2, where 0 is the top. The last
 * starts a flat edge. */
static void add_circle(workshop *shop, tr_fixed centre_x, tr_fixed radius, int middle,
                       tr_fixed span) {
    int64_t steps = facets_in(shop, tr_absolute(span));
    for (int64_t step = 0; step <= steps; step++) {
        tr_fixed offset = tr_over_rounded(tr_times(span, 2 * step - steps), 2 * steps);
        tr_sine_cosine at = tr_sine_and_cosine(tr_add(tr_whole(middle), offset));
        int curve = span.raw > 0 ? 1 : -1;
        add_point(shop, tr_add(centre_x, tr_multiply(radius, at.sine)),
                  tr_multiply(radius, at.cosine), step < steps ? curve : 0);
    }
}

static void make_sphere(workshop *shop) {
    add_circle(shop, TR_ZERO, HALF, 90, tr_whole(180));
    tr_sweep sweep = whole_turn(shop, TR_ONE);
    sweep_points(shop, &sweep, TR_ZERO);
    tr_soup_corner *corners = shop->soup.corners.items;
    tr_fixed meridian = TR_ZERO;
    for (size_t index = 0; index < shop->soup.corners.count; index++) {
        meridian = tr_maximum(meridian, corners[index].uv.u);
    }
    for (size_t index = 0; index < shop->soup.corners.count; index++) {
        tr_uv uv = corners[index].uv;
        corners[index].uv = (tr_uv){uv.v, tr_subtract(TR_ONE, tr_divide(uv.u, meridian))};
    }
}

static void add_row(workshop *shop, tr_fixed last_x, tr_fixed y, int columns) {
    for (int column = 0; column <= columns; column++) {
        add_point(shop, tr_over_rounded(tr_times(last_x, 2 * column - columns), columns), y, 0);
    }
}

/* A slab with its top at y = 0, and walls as thick as itself outside its width. */
static void outline_track(workshop *shop, int columns) {
    tr_fixed wall = shop->values[TR_PIECE_WALL];
    tr_fixed thickness = shop->values[TR_PIECE_THICKNESS];
    tr_fixed inner = tr_over(shop->values[TR_PIECE_WIDTH], 2);
    if (wall.raw == 0) {
        add_row(shop, inner, TR_ZERO, columns);
        add_row(shop, tr_negate(inner), tr_negate(thickness), columns);
        return;
    }
    tr_fixed outer = tr_add(inner, thickness);
    add_point(shop, tr_negate(inner), wall, 0);
    add_row(shop, inner, TR_ZERO, columns);
    add_point(shop, inner, wall, 0);
    add_point(shop, outer, wall, 0);
    add_row(shop, tr_negate(outer), tr_negate(thickness), columns);
    add_point(shop, tr_negate(outer), wall, 0);
}

static void make_track(workshop *shop, tr_route route) {
    const tr_fixed *values = shop->values;
    tr_fixed angle = tr_absolute(values[TR_PIECE_ANGLE]);
    tr_sweep sweep = {.route = route,
                      .steps = facets_in(shop, angle),
                      .length = tr_multiply(values[TR_PIECE_RADIUS], tr_radians(angle)),
                      .radius = values[TR_PIECE_RADIUS],
                      .angle = angle,
                      .rise = values[TR_PIECE_RISE],
                      .bank = values[TR_PIECE_BANK],
                      .ease = tr_minimum(values[TR_PIECE_EASE], tr_over(angle, 2)),
                      .shift = values[TR_PIECE_SHIFT]};
    bool twists = sweep.rise.raw || (sweep.bank.raw && sweep.ease.raw);
    outline_track(shop, twists ? TWISTED_COLUMNS : 1);
    sweep_points(shop, &sweep, TR_ZERO);
    if (values[TR_PIECE_ANGLE].raw < 0) {
        tr_soup_mirror(&shop->soup);
    }
}

static tr_sweep straight(const workshop *shop) {
    return (tr_sweep){
        .route = TR_ROUTE_STRAIGHT, .steps = 1, .length = shop->values[TR_PIECE_LENGTH]};
}

static void make_half_pipe(workshop *shop) {
    tr_fixed radius = shop->values[TR_PIECE_RADIUS];
    tr_fixed angle = shop->values[TR_PIECE_ANGLE];
    add_circle(shop, TR_ZERO, radius, 180, tr_negate(angle));
    add_circle(shop, TR_ZERO, tr_add(radius, shop->values[TR_PIECE_THICKNESS]), 180, angle);
    tr_sweep sweep = straight(shop);
    sweep_points(shop, &sweep, TR_ZERO);
}

static void make_rail(workshop *shop) {
    tr_sweep sweep = straight(shop);
    tr_fixed radius = tr_over(shop->values[TR_PIECE_THICKNESS], 2);
    for (int side = -1; side <= 1; side += 2) {
        tr_fixed centre = tr_times(tr_over(shop->values[TR_PIECE_WIDTH], 2), side);
        add_circle(shop, centre, radius, 90, tr_whole(180));
        add_circle(shop, centre, radius, 270, tr_whole(180));
        sweep_points(shop, &sweep, centre);
    }
}

static void make_funnel(workshop *shop) {
    tr_fixed radius = shop->values[TR_PIECE_RADIUS];
    tr_fixed hole = shop->values[TR_PIECE_HOLE];
    tr_fixed thickness = shop->values[TR_PIECE_THICKNESS];
    tr_fixed bottom = tr_negate(shop->values[TR_PIECE_DEPTH]);
    add_point(shop, hole, bottom, 0);
    add_point(shop, radius, TR_ZERO, 0);
    add_point(shop, radius, tr_negate(thickness), 0);
    add_point(shop, hole, tr_subtract(bottom, thickness), 0);
    tr_sweep sweep = whole_turn(shop, tr_multiply(radius, tr_radians(tr_whole(360))));
    sweep_points(shop, &sweep, TR_ZERO);
}

static void make_shape(workshop *shop, tr_builtin_shape shape) {
    switch (shape) {
    case TR_BUILTIN_BOX:
        add_faces(shop, "6732 0154 4576 1023 5137 0462", false);
        break;
    case TR_BUILTIN_PLANE:
        add_faces(shop, "6732", true);
        break;
    case TR_BUILTIN_RAMP:
        add_faces(shop, "4532 0154 1023 5135 0442", false);
        break;
    case TR_BUILTIN_CYLINDER:
        make_cylinder(shop);
        break;
    case TR_BUILTIN_SPHERE:
        make_sphere(shop);
        break;
    case TR_BUILTIN_HALF_PIPE:
        make_half_pipe(shop);
        break;
    case TR_BUILTIN_RAIL:
        make_rail(shop);
        break;
    case TR_BUILTIN_FUNNEL:
        make_funnel(shop);
        break;
    default:
        make_track(shop, shape == TR_BUILTIN_LOOP ? TR_ROUTE_LOOP : TR_ROUTE_TURN);
    }
}

size_t tr_builtin_most_triangles(const tr_builtin *builtin) {
    workshop shop = {.only_counting = true};
    tr_builtin_resolve(builtin, shop.values);
    make_shape(&shop, builtin->shape);
    size_t count = shop.swept_triangles + shop.soup.corners.count / 3;
    tr_list_release(&shop.soup.corners);
    tr_list_release(&shop.outline);
    return count;
}

bool tr_builtin_make(const tr_builtin *builtin, tr_arena *arena, tr_builtin_mesh *mesh) {
    for (int index = 0; index < TR_PIECE_PARAMETER_COUNT; index++) {
        if (tr_builtin_check(builtin, (tr_builtin_parameter)index)) {
            return false;
        }
    }
    workshop shop = {0};
    tr_builtin_resolve(builtin, shop.values);
    make_shape(&shop, builtin->shape);
    bool made = !shop.outline.failed && tr_soup_weld(&shop.soup, arena, mesh);
    tr_list_release(&shop.soup.corners);
    tr_list_release(&shop.outline);
    return made;
}
