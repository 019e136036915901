#include "render/actors/solids/outline.h"

/* Repeats a lobe, whose points are each a share of its angle and a radius. */
static outline repeated(int lobes, const vec2s *lobe, int count) {
    outline edge = {.count = lobes * count};
    for (int index = 0; index < edge.count; index++) {
        int whole = index / count;
        vec2s point = lobe[index % count];
        float angle = ((float)whole + point.x) / (float)lobes * FULL_TURN;
        edge.points[index] = (vec2s){{-point.y * sinf(angle), point.y * cosf(angle)}};
    }
    return edge;
}

outline outline_star(int points, float inner) {
    return repeated(points, (vec2s[]){{{0, 1}}, {{0.5F, inner}}}, 2);
}

outline outline_flower(int petals, float inner) {
    const vec2s petal[] = {
        {{-0.33F, 0.84F}}, {{-0.13F, 1}}, {{0.13F, 1}}, {{0.33F, 0.84F}}, {{0.5F, inner}}};
    return repeated(petals, petal, 5);
}

outline outline_gear(int teeth, float inner) {
    const vec2s tooth[] = {{{-0.17F, 1}}, {{0.17F, 1}}, {{0.3F, inner}}, {{0.7F, inner}}};
    return repeated(teeth, tooth, 4);
}

outline outline_flame(void) {
    return (outline){{{{0.1F, 1}},
                      {{-0.28F, 0.3F}},
                      {{-0.58F, 0.5F}},
                      {{-0.72F, -0.25F}},
                      {{-0.5F, -0.72F}},
                      {{0, -0.92F}},
                      {{0.5F, -0.72F}},
                      {{0.72F, -0.25F}},
                      {{0.56F, 0.3F}}},
                     9};
}

outline outline_bolt(void) {
    return (outline){{{{0.3F, 1}},
                      {{-0.62F, -0.16F}},
                      {{-0.12F, -0.16F}},
                      {{-0.3F, -1}},
                      {{0.62F, 0.16F}},
                      {{0.12F, 0.16F}}},
                     6};
}

outline outline_snowflake(void) {
    const vec2s arm[] = {{{-0.13F, 0.52F}}, {{-0.26F, 0.78F}}, {{-0.09F, 0.76F}}, {{0, 1}},
                         {{0.09F, 0.76F}},  {{0.26F, 0.78F}},  {{0.13F, 0.52F}},  {{0.5F, 0.3F}}};
    return repeated(6, arm, 8);
}
