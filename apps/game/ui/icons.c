#include "ui/icons.h"

#include <stdlib.h>

#define MAX_NUMBERS 24

/* Each part is a letter and its numbers, in tenths of a step so that no locale matters:
 *   L width x y x y ...       a line with round ends
 *   P rounding x y x y ...    a filled polygon
 *   O width x y radius        a ring; with a radius of 0, a disc
 *   A width x y radius from to    an arc, in degrees clockwise from the top
 * A small letter cuts its shape out of the parts before it. */
static const char *const descriptions[ICON_COUNT] = {
    [ICON_NONE] = "",
    [ICON_LEFT] = "L38 150 50 80 120 150 190",
    [ICON_RIGHT] = "L38 90 50 160 120 90 190",
    [ICON_UP] = "L38 50 150 120 80 190 150",
    [ICON_DOWN] = "L38 50 90 120 160 190 90",
    [ICON_CHECK] = "L38 40 125 95 180 200 65",
    [ICON_CROSS] = "L38 55 55 185 185 L38 185 55 55 185",
    [ICON_PLUS] = "L38 120 40 120 200 L38 40 120 200 120",
    [ICON_PLAY] = "P20 70 45 195 120 70 195",
    [ICON_PAUSE] = "P14 60 45 85 45 85 195 60 195 P14 155 45 180 45 180 195 155 195",
    [ICON_REWIND] = "P12 105 60 20 120 105 180 P12 210 60 125 120 210 180",
    [ICON_FORWARD] = "P12 135 60 220 120 135 180 P12 30 60 115 120 30 180",
    [ICON_RETRY] = "A32 120 130 78 75 360 P8 115 15 175 52 115 92",
    [ICON_STAR] = "P12 120 25 149 87 216 95 166 141 179 208 120 175 61 208 74 141 24 95 91 87",
    [ICON_HEART] = "O120 72 88 0 O120 168 88 0 P10 38 124 120 80 202 124 120 208",
    [ICON_COIN] = "O210 120 120 0 o14 120 120 74 l24 120 88 120 152",
    [ICON_MEDAL] = ("P4 50 15 95 15 120 60 145 15 190 15 145 100 95 100 "
                    "o180 120 155 0 O150 120 155 0 o12 120 155 44"),
    [ICON_TROPHY] = ("P10 70 30 170 30 165 100 120 140 75 100 O18 55 72 32 O18 185 72 32 L28 120 "
                     "140 120 200 L30 75 207 165 207"),
    [ICON_FLAG] = "L26 50 25 50 215 P8 55 35 205 35 170 82 205 130 55 130",
    [ICON_CLOCK] = "O26 120 135 82 L24 120 90 120 138 152 155 L24 95 18 145 18",
    [ICON_GHOST] = ("O170 120 100 0 P5 40 100 200 100 200 215 160 185 120 215 80 185 40 215 o40 88 "
                    "102 0 o40 152 102 0"),
    [ICON_MAZE] = ("L24 90 30 30 30 30 210 90 210 L24 150 30 210 30 210 210 150 210 150 150 L24 30 "
                   "90 90 90 L24 150 30 150 90 L24 90 150 90 210 L24 90 150 150 150"),
    [ICON_FILM] = "P25 40 60 200 60 200 180 40 180 p8 100 85 158 120 100 155",
    [ICON_PERSON] = "O100 120 68 0 P30 85 165 155 165 180 190 60 190",
    [ICON_PEOPLE] = ("O76 72 75 0 O76 172 75 0 P22 50 152 85 152 85 185 30 185 P22 158 152 194 152 "
                     "214 185 158 185"),
    [ICON_PENCIL] = "P8 30 210 42 158 140 60 180 100 82 198 P10 168 36 180 25 215 60 204 72",
    [ICON_GEAR] = ("O160 120 120 0 L46 120 32 120 208 L46 32 120 208 120 L46 58 58 182 182 L46 182 "
                   "58 58 182 o76 120 120 0"),
    [ICON_SEARCH] = "O28 100 100 66 L36 155 155 207 207",
    [ICON_WARNING] = "P18 120 35 210 195 30 195 l26 120 85 120 135 o30 120 175 0",
    [ICON_INFO] = "O216 120 120 0 l30 120 115 120 175 o36 120 68 0",
    [ICON_EXIT] = "A30 120 130 82 42 318 L30 120 25 120 115",
    [ICON_PAD] = ("P36 60 88 180 88 200 160 160 135 80 135 40 160 l16 72 85 72 135 l16 47 110 97 "
                  "110 o26 155 122 0 o26 184 96 0"),
    [ICON_KEYBOARD] = ("P18 25 70 215 70 215 170 25 170 l20 75 155 165 155 o24 50 92 0 o24 97 92 0 "
                       "o24 143 92 0 o24 190 92 0 o22 73 122 0 o22 120 122 0 o22 167 122 0"),
    [ICON_MOUSE] = "L144 120 88 120 152 l14 120 10 120 105 l14 40 105 200 105",
    [ICON_CAMERA] = "P20 35 80 80 80 97 52 143 52 160 80 205 80 205 180 35 180 o22 120 125 42",
    [ICON_SPEAKER] =
        "P10 25 95 65 95 115 45 115 195 65 145 25 145 A22 120 120 48 50 130 A22 120 120 94 45 135",
    [ICON_SCREEN] = "L26 28 45 212 45 212 160 28 160 28 45 L26 80 207 160 207 L26 120 165 120 205",
    [ICON_GLOBE] =
        "O22 120 120 96 L18 28 120 212 120 A18 195 120 122 218 322 A18 45 120 122 38 142",
    [ICON_STEP] = "P16 50 55 145 120 50 185 L34 188 52 188 188",
    [ICON_SAVE] = "L30 120 25 120 95 P8 72 92 168 92 120 150 L26 35 140 35 205 205 205 205 140",
    [ICON_LOAD] = "L30 120 80 120 150 P8 72 80 168 80 120 22 L26 35 140 35 205 205 205 205 140",
    [ICON_ERASE] = "P14 20 120 75 60 212 60 212 180 75 180 l20 112 92 168 148 l20 168 92 112 148",
    [ICON_STRAIGHT] =
        "P8 75 25 165 25 165 215 75 215 l14 120 45 120 80 l14 120 105 120 135 l14 120 160 120 195",
    [ICON_BRIDGE] = "P6 105 45 135 45 135 195 105 195 L20 65 25 175 25 L20 65 215 175 215",
    [ICON_PLATFORM] = "P8 70 65 170 65 225 175 15 175 l10 120 50 120 190 l10 20 112 220 112",
    [ICON_TURN_LEFT] = "A52 75 195 115 0 90 P6 80 25 80 135 15 80",
    [ICON_TURN_RIGHT] = "A52 165 195 115 270 360 P6 160 25 160 135 225 80",
    [ICON_BANK_LEFT] = "A40 70 205 100 0 90 P6 75 62 75 148 18 105 A18 70 205 158 12 88",
    [ICON_BANK_RIGHT] = "A40 170 205 100 270 360 P6 165 62 165 148 222 105 A18 170 205 158 272 348",
    [ICON_HELIX] =
        "A24 120 120 95 0 180 A24 120 140 75 180 360 A24 120 115 50 0 180 A24 120 137 28 180 360",
    [ICON_LOOP] = "O28 120 115 75 L28 20 190 220 190",
    [ICON_RAMP_UP] = "P10 25 185 215 185 215 65",
    [ICON_RAMP_DOWN] = "P10 25 185 215 185 25 65",
    [ICON_HALF_PIPE] = "A34 120 85 92 90 270 O64 120 118 0",
    [ICON_RAILS] = "L24 90 25 55 215 L24 150 25 185 215",
    [ICON_FUNNEL] = "P8 20 55 220 55 145 145 145 195 95 195 95 145",
    [ICON_BLOCK] =
        ("P8 120 20 210 65 210 175 120 220 30 175 30 65 l12 25 65 120 112 215 65 l12 120 "
         "112 120 230"),
    [ICON_CYLINDER] = "P30 85 50 155 50 155 190 85 190 a12 120 0 92 130 230",
    [ICON_SPHERE] = "O200 120 120 0 a18 120 120 68 285 350",
    [ICON_SWITCH] = "P10 25 165 215 165 215 195 25 195 P22 85 95 155 95 155 118 85 118",
    [ICON_MINE] = ("O140 120 120 0 L22 120 20 120 220 L22 20 120 220 120 L22 50 50 190 190 L22 190 "
                   "50 50 190 o40 120 120 0"),
    [ICON_WORMHOLE] = "O22 120 120 98 O18 120 120 56 O44 120 120 0",
    [ICON_WIND] =
        "L22 20 100 140 100 A22 140 65 35 290 540 L22 20 145 180 145 A22 180 178 33 0 250",
    [ICON_MOVE] = ("L20 120 40 120 200 L20 40 120 200 120 P4 120 8 155 52 85 52 P4 120 232 155 188 "
                   "85 188 P4 8 120 52 85 52 155 P4 232 120 188 85 188 155"),
    [ICON_SCALE] = "P8 30 130 110 130 110 210 30 210 L24 135 105 200 40 L24 135 32 208 32 208 105",
    [ICON_UNDO] = "L28 60 85 140 85 A28 140 143 58 0 180 L28 140 201 85 201 P6 20 85 85 30 85 140",
    [ICON_REDO] =
        "L28 180 85 100 85 A28 100 143 58 180 360 L28 100 201 155 201 P6 220 85 155 30 155 140",
    [ICON_COPY] = "L22 35 150 35 35 150 35 P16 95 95 200 95 200 200 95 200",
    [ICON_BIN] = ("L24 35 55 205 55 L24 95 28 145 28 P10 58 92 182 92 170 210 70 210 l16 100 115 "
                  "100 185 l16 140 115 140 185"),
    [ICON_LINK] = "O22 58 182 36 O22 182 58 36 L24 88 152 152 88",
    [ICON_GRID] = "L20 85 25 85 215 L20 155 25 155 215 L20 25 85 215 85 L20 25 155 215 155",
};

typedef struct part {
    char kind;
    float numbers[MAX_NUMBERS];
    int count;
} part;

static vec2s corner(const part *shape, int index) {
    return (vec2s){{shape->numbers[1 + 2 * index], shape->numbers[2 + 2 * index]}};
}

static float to_segment(vec2s point, vec2s from, vec2s to) {
    vec2s way = glms_vec2_sub(to, from);
    float share = glms_vec2_dot(glms_vec2_sub(point, from), way) / glms_vec2_norm2(way);
    return glms_vec2_distance(point, glms_vec2_lerp(from, to, glm_clamp_zo(share)));
}

static float to_path(const part *shape, vec2s point, bool filled) {
    int corners = (shape->count - 1) / 2;
    float nearest = FLT_MAX;
    bool inside = false;
    for (int index = 0; index < corners - !filled; index++) {
        vec2s from = corner(shape, index);
        vec2s to = corner(shape, (index + 1) % corners);
        nearest = fminf(nearest, to_segment(point, from, to));
        inside ^= (from.y > point.y) != (to.y > point.y) &&
                  point.x < from.x + (point.y - from.y) / (to.y - from.y) * (to.x - from.x);
    }
    return filled && inside ? -nearest : nearest;
}

static float to_arc(const part *shape, vec2s point) {
    vec2s away = glms_vec2_sub(point, corner(shape, 0));
    float from = glm_rad(shape->numbers[4] * 10);
    float to = glm_rad(shape->numbers[5] * 10);
    float middle = (from + to) / 2;
    float angle = middle + remainderf(atan2f(away.x, -away.y) - middle, FULL_TURN);
    angle = glm_clamp(angle, from, to);
    return glms_vec2_distance(
        away, glms_vec2_scale((vec2s){{sinf(angle), -cosf(angle)}}, shape->numbers[3]));
}

static float to_part(const part *shape, vec2s point) {
    float width = shape->numbers[0];
    switch (shape->kind | ' ') {
    case 'l':
        return to_path(shape, point, false) - width / 2;
    case 'p':
        return to_path(shape, point, true) - width;
    case 'o':
        return fabsf(glms_vec2_distance(point, corner(shape, 0)) - shape->numbers[3]) - width / 2;
    default:
        return to_arc(shape, point) - width / 2;
    }
}

static part next_part(const char **text) {
    part shape = {.kind = *(*text)++};
    while (shape.count < MAX_NUMBERS && **text >= '0' && **text <= '9') {
        char *end = NULL;
        shape.numbers[shape.count++] = (float)strtol(*text, &end, 10) / 10;
        *text = end + (*end == ' ');
    }
    return shape;
}

void icon_distances(icon which, float margin, int side, float *distances) {
    float step = (ICON_SIDE + 2 * margin) / (float)side;
    for (int index = 0; index < side * side; index++) {
        distances[index] = ICON_SIDE;
    }
    for (const char *text = descriptions[which]; *text;) {
        part shape = next_part(&text);
        for (int index = 0; index < side * side; index++) {
            div_t cell = div(index, side);
            vec2s point = {{((float)cell.rem + 0.5F) * step - margin,
                            ((float)cell.quot + 0.5F) * step - margin}};
            float distance = to_part(&shape, point);
            distances[index] = shape.kind >= 'a' ? fmaxf(distances[index], -distance)
                                                 : fminf(distances[index], distance);
        }
    }
}
