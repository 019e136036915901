#include "render/actors/solids/hoop.h"

/* Place and radius, `share` of the way from one rib to the next on a Catmull-Rom curve. */
static vec4s tube_point(const rib *ribs, size_t count, size_t from, float share) {
    vec4s keys[4];
    for (size_t index = 0; index < 4; index++) {
        const rib *key = &ribs[(size_t)glm_clamp((float)(from + index) - 1, 0, (float)count - 1)];
        keys[index] = (vec4s){{key->x, key->y, key->z, key->radius}};
    }
    vec4s point;
    for (int axis = 0; axis < 4; axis++) {
        float out = (keys[2].raw[axis] - keys[0].raw[axis]) * (from ? 0.5F : 1);
        float in = (keys[3].raw[axis] - keys[1].raw[axis]) * (from + 2 < count ? 0.5F : 1);
        point.raw[axis] = glm_hermite(share, keys[1].raw[axis], out, in, keys[2].raw[axis]);
    }
    return point;
}

static uint32_t faded(uint32_t from, uint32_t to, float share) {
    vec4s mixed = glms_vec4_scale(glms_vec4_lerp(rgba(from, 0), rgba(to, 0), share), 255);
    return (from & ~0xffffffU) | (uint32_t)mixed.r << 16 | (uint32_t)mixed.g << 8 |
           (uint32_t)mixed.b;
}

/* `side` is carried from hoop to hoop, so that the tube does not twist. */
static hoop tube_hoop(vec4s point, vec4s slope, vec3s *side, int sides, uint32_t paint) {
    vec3s axis = glms_vec3_normalize(glms_vec3(slope));
    float flare = slope.w / glms_vec3_norm(glms_vec3(slope));
    *side =
        glms_vec3_norm2(*side) > 0 ? flatten(*side, axis) : glms_vec3(pointing(axis, axis).col[0]);
    hoop result;
    for (int index = 0; index < sides; index++) {
        float angle = part_turn(index, sides);
        vec3s way =
            along(glms_vec3_scale(*side, cosf(angle)), glms_vec3_cross(axis, *side), sinf(angle));
        result.corners[index] = (corner){along(glms_vec3(point), way, fmaxf(point.w, 0)),
                                         along(way, axis, -flare), paint};
    }
    return result;
}

/* A dome on the end of a tube: `way` is 1 at its finish and -1 at its start. */
static void cap(solids *self, const hoop *rim, vec4s point, vec4s slope, int sides, float way) {
    vec3s tip = glms_vec3_scale_as(glms_vec3(slope), way);
    int rows = sides > 8 ? 3 : sides / 2 - 1 - (sides == 8);
    hoop hoops[2] = {*rim, *rim};
    for (int row = 1; row <= rows; row++) {
        float angle = part_turn(row, 4 * rows);
        for (int side = 0; side < sides; side++) {
            vec3s out = flatten(rim->corners[side].normal, tip);
            vec3s normal = along(glms_vec3_scale(out, cosf(angle)), tip, sinf(angle));
            hoops[row % 2].corners[side] = (corner){along(glms_vec3(point), normal, point.w),
                                                    normal, rim->corners[side].paint};
        }
        join_hoops(self, &hoops[(row + (way > 0)) % 2], &hoops[(row + (way < 0)) % 2], sides,
                   false);
    }
}

void solids_tube(solids *self, const rib *ribs, size_t count) {
    float widest = 0;
    for (size_t index = 0; index < count; index++) {
        widest = fmaxf(widest, ribs[index].radius);
    }
    int sides = sides_for(self, widest);
    int steps = count > 2 && self->detail == DETAIL_FINE
                    ? 4
                    : 1 + (count > 2 && widest > 0.1F && self->detail);
    uint32_t paint = 0;
    vec3s side = glms_vec3_zero();
    for (size_t from = 0; from + 1 < count; from++) {
        paint = ribs[from].paint ? ribs[from].paint : paint;
        hoop hoops[2];
        for (int step = 0; step <= steps; step++) {
            float share = (float)step / (float)steps;
            vec4s point = tube_point(ribs, count, from, share);
            vec4s slope =
                glms_vec4_scale(glms_vec4_sub(tube_point(ribs, count, from, share + 0.01F),
                                              tube_point(ribs, count, from, share - 0.01F)),
                                50);
            hoops[step % 2] =
                tube_hoop(point, slope, &side, sides,
                          paint & FADED ? faded(paint, ribs[from + 1].paint, share) : paint);
            if (step) {
                join_hoops(self, &hoops[1 - step % 2], &hoops[step % 2], sides, false);
            }
            bool last = from + 2 == count && step == steps;
            if (last || (from == 0 && step == 0)) {
                cap(self, &hoops[step % 2], point, slope, sides, last ? 1 : -1);
            }
        }
    }
}
