#include "render/actors/solids/hoop.h"

#define SHARP_SIDES 8       /* or fewer */
#define SMOOTH_COSINE 0.72F /* between two bands of a profile */

static void add_corner(solids *self, corner point) {
    vertex *added = TR_LIST_ADD(&self->vertices, vertex);
    if (!added) {
        return;
    }
    vec3s normal = glms_vec3_zero();
    for (int axis = 0; axis < 3; axis++) { /* by cofactors, which stay true under a stretch */
        vec3s across = glms_vec3_cross(glms_vec3(self->placement.col[(axis + 1) % 3]),
                                       glms_vec3(self->placement.col[(axis + 2) % 3]));
        normal = along(normal, across, point.normal.raw[axis]);
    }
    uint32_t paint = point.paint;
    *added = (vertex){.position = glms_mat4_mulv3(self->placement, point.position, 1),
                      .normal = glms_vec3_divs(normal, fmaxf(glms_vec3_norm(normal), FLT_MIN)),
                      .uv = {{paint & (GLOSSY | METAL) ? 1.0F : 0, paint & GLOWING ? 1.0F : 0}},
                      .layout = xyz((float)self->joint, paint & METAL ? 1.0F : 0, 0),
                      .colour = {(uint8_t)(paint >> 16), (uint8_t)(paint >> 8), (uint8_t)paint,
                                 paint & TINTED ? 255 : 0}};
}

static void add_triangle(solids *self, corner a, corner b, corner c, bool flat) {
    vec3s area = glms_vec3_cross(glms_vec3_sub(b.position, a.position),
                                 glms_vec3_sub(c.position, a.position));
    if (glms_vec3_norm2(area) < 1e-14F) {
        return;
    }
    if (flat) {
        a.normal = b.normal = c.normal = area;
    }
    add_corner(self, a);
    add_corner(self, b);
    add_corner(self, c);
}

void join_hoops(solids *self, const hoop *low, const hoop *high, int sides, bool flat) {
    for (int side = 0; side < sides; side++) {
        int next = (side + 1) % sides;
        add_triangle(self, low->corners[side], low->corners[next], high->corners[next], flat);
        add_triangle(self, high->corners[next], high->corners[side], low->corners[side], flat);
    }
}

int sides_for(const solids *self, float radius) {
    static const float fineness[DETAIL_COUNT] = {4.5F, 10, 21};
    if (self->sides) {
        return self->sides;
    }
    mat4s place = self->placement;
    float scale = fmaxf(glms_vec4_norm(place.col[0]), glms_vec4_norm(place.col[2]));
    float pairs = floorf(fineness[self->detail] * sqrtf(radius * scale) + 0.6F);
    return 2 * (int)glm_clamp(pairs, self->detail == DETAIL_FINE ? 3 : 2, MAX_SIDES / 2.0F);
}

static vec3s bearing(float yaw, float pitch) {
    return xyz(sinf(yaw) * cosf(pitch), sinf(pitch), cosf(yaw) * cosf(pitch));
}

static corner on_blob(blob host, vec3s way, uint32_t paint) {
    return (corner){glms_vec3_add(host.centre, glms_vec3_mul(way, host.radii)),
                    glms_vec3_normalize(glms_vec3_div(way, host.radii)), paint};
}

mat4s blob_frame(blob host, float yaw, float pitch) {
    corner point = on_blob(host, bearing(yaw, pitch), 0);
    vec3s up = flatten(xyz(0, 1, 0), point.normal);
    return matrix_of(glms_vec3_cross(up, point.normal), up, point.normal, point.position);
}

void solids_blob(solids *self, blob shape, uint32_t paint) {
    int sides = sides_for(self, glms_vec3_max(shape.radii));
    int rows = sides / 2 + 1;
    hoop hoops[2];
    for (int row = 0; row <= rows; row++) {
        for (int side = 0; side < sides; side++) {
            vec3s way = bearing(part_turn(side, sides), part_turn(row, 2 * rows) - GLM_PI_2f);
            hoops[row % 2].corners[side] = on_blob(shape, way, paint);
        }
        if (row) {
            join_hoops(self, &hoops[1 - row % 2], &hoops[row % 2], sides, false);
        }
    }
    if (glms_vec3_min(shape.radii) > 0.2F && self->shading_count < 8) {
        shape.centre = glms_mat4_mulv3(self->placement, shape.centre, 1);
        self->shading[self->shading_count++] = shape;
    }
}

void solids_ball(solids *self, vec3s centre, float radius, uint32_t paint) {
    solids_blob(self, (blob){centre, glms_vec3_broadcast(radius)}, paint);
}

void solids_patch(solids *self, blob host, vec4s oval, uint32_t paint) {
    float extent = fmaxf(oval.z, oval.w);
    int sides = sides_for(self, extent * glms_vec3_max(host.radii) * 1.8F);
    int rows = (int)ceilf(extent / (self->detail == DETAIL_FINE ? 0.15F : 0.3F));
    /* Smaller patches lie on top of larger ones. */
    host.radii = glms_vec3_adds(host.radii, extent > 0.3F ? 0.006F : 0.012F);
    hoop hoops[2];
    for (int row = 0; row <= rows; row++) {
        float reach = 1 - (float)row / (float)rows;
        for (int side = 0; side < sides; side++) {
            float angle = part_turn(side, sides);
            vec3s way = bearing(oval.x + oval.z * reach * cosf(angle),
                                oval.y + oval.w * reach * sinf(angle));
            hoops[row % 2].corners[side] = on_blob(host, way, paint);
        }
        if (row) {
            join_hoops(self, &hoops[1 - row % 2], &hoops[row % 2], sides, false);
        }
    }
}

/* A sphere pulled apart into its eighths. */
void solids_box(solids *self, vec3s centre, vec3s size, float rounding, uint32_t paint) {
    int steps = self->detail == DETAIL_FINE ? (rounding > 0.05F ? 4 : 2) : 1 + (rounding > 0.1F);
    int quarter = steps + 1;
    vec3s core = glms_vec3_subs(glms_vec3_scale(size, 0.5F), rounding);
    hoop hoops[2];
    for (int row = -1; row <= 2 * quarter; row++) {
        bool upper = row >= quarter;
        bool cap = row < 0 || row == 2 * quarter;
        float pitch =
            glm_clamp(part_turn(row - upper, 4 * steps) - GLM_PI_2f, -GLM_PI_2f, GLM_PI_2f);
        for (int side = 0; side < 4 * quarter; side++) {
            int eighth = side / quarter;
            vec3s way = bearing(part_turn(side - eighth, 4 * steps), pitch);
            vec3s signs = xyz(eighth < 2 ? 1 : -1, upper ? 1 : -1, eighth % 3 ? -1 : 1);
            vec3s shift = glms_vec3_mul(core, cap ? xyz(0, signs.y, 0) : signs);
            hoops[row & 1].corners[side] =
                (corner){along(glms_vec3_add(centre, shift), way, rounding), way, paint};
        }
        if (row >= 0) {
            join_hoops(self, &hoops[1 - (row & 1)], &hoops[row & 1], 4 * quarter, false);
        }
    }
}

static vec2s band_normal(const ring *low) {
    return glms_vec2_normalize(
        (vec2s){{low[1].height - low[0].height, low[0].radius - low[1].radius}});
}

static hoop turned(ring point, vec2s normal, int sides, uint32_t paint) {
    hoop result;
    for (int side = 0; side < sides; side++) {
        vec3s way = bearing(part_turn(side, sides), 0);
        result.corners[side] = (corner){along(xyz(0, point.height, 0), way, point.radius),
                                        along(xyz(0, normal.y, 0), way, normal.x), paint};
    }
    return result;
}

void solids_lathe(solids *self, const ring *profile, size_t count) {
    float widest = 0;
    for (size_t index = 0; index < count; index++) {
        widest = fmaxf(widest, profile[index].radius);
    }
    int sides = sides_for(self, widest);
    uint32_t paint = 0;
    for (const ring *low = profile; low + 1 < profile + count; low++) {
        paint = low->paint ? low->paint : paint;
        vec2s own = band_normal(low);
        vec2s others[2] = {low > profile ? band_normal(low - 1) : own,
                           low + 2 < profile + count ? band_normal(low + 1) : own};
        hoop hoops[2];
        for (int end = 0; end < 2; end++) {
            bool smooth = glms_vec2_dot(own, others[end]) > SMOOTH_COSINE;
            vec2s normal = smooth ? glms_vec2_add(own, others[end]) : own;
            if (low[end].radius == 0 && fabsf(own.y) > 0.9F) {
                normal.x = 0;
            }
            hoops[end] = turned(low[end], normal, sides, paint);
        }
        join_hoops(self, &hoops[0], &hoops[1], sides, self->sides && sides <= SHARP_SIDES);
    }
}

void solids_torus(solids *self, float radius, float thickness, uint32_t paint, uint32_t stripe) {
    int steps = sides_for(self, radius + thickness);
    int sides = sides_for(self, thickness);
    steps = stripe ? (steps + 7) / 8 * 8 : steps;
    for (int step = 0; step < steps; step++) {
        hoop hoops[2];
        for (int index = 0; index < 2 * sides; index++) {
            float yaw = part_turn((step + index / sides) % steps, steps);
            vec3s way = bearing(yaw, -part_turn(index % sides, sides));
            hoops[index / sides].corners[index % sides] =
                (corner){along(glms_vec3_scale(bearing(yaw, 0), radius), way, thickness), way,
                         stripe && step * 8 / steps % 2 ? stripe : paint};
        }
        join_hoops(self, &hoops[0], &hoops[1], sides, false);
    }
}

void solids_plate(solids *self, const outline *edge, float depth, float peak, uint32_t paint) {
    bool bevelled = depth > 0 && self->detail == DETAIL_FINE;
    const vec2s profile[] = {{{0, -peak}},     {{0.84F, -depth}}, {{1, bevelled ? -depth / 2 : 0}},
                             {{1, depth / 2}}, {{0.84F, depth}},  {{0, peak}}};
    hoop hoops[2];
    int rows = 0;
    for (int row = 0; row < 6; row++) {
        if (!bevelled && (row == 1 || row == 3 || row == 4)) {
            continue;
        }
        for (int side = 0; side < edge->count; side++) {
            vec2s point = glms_vec2_scale(edge->points[side], profile[row].x);
            hoops[rows % 2].corners[side] =
                (corner){.position = xyz(point.x, point.y, profile[row].y), .paint = paint};
        }
        if (rows++) {
            join_hoops(self, &hoops[rows % 2], &hoops[1 - rows % 2], edge->count, true);
        }
    }
}

void solids_shade(solids *self) {
    vertex *vertices = self->vertices.items;
    for (vertex *point = vertices; point && point < vertices + self->vertices.count; point++) {
        for (const blob *near = self->shading; near < self->shading + self->shading_count; near++) {
            vec3s offset = glms_vec3_sub(near->centre, point->position);
            float radii = glms_vec3_norm2(glms_vec3_div(offset, near->radii));
            float facing = glms_vec3_dot(glms_vec3_normalize(offset), point->normal);
            point->layout.z += glm_clamp_zo(0.75F * facing + 0.3F) / fmaxf(radii, 1);
        }
        point->layout.z = fminf(point->layout.z, 1);
    }
}

void solids_sheet(solids *self, vec2s low, vec2s high, uint32_t paint) {
    corner corners[4];
    for (int index = 0; index < 4; index++) {
        corners[index] = (corner){xyz(index % 3 ? high.x : low.x, index < 2 ? low.y : high.y, 0),
                                  xyz(0, 0, 1), paint};
    }
    add_triangle(self, corners[0], corners[1], corners[2], false);
    add_triangle(self, corners[2], corners[3], corners[0], false);
}
