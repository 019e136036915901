#include "fixed/scalar.h"
#include "stage/builtin/builtin.h"

const char *const tr_builtin_names[TR_BUILTIN_COUNT + 1] = {"builtin:box",
                                                            "builtin:plane",
                                                            "builtin:cylinder",
                                                            "builtin:sphere",
                                                            "builtin:ramp",
                                                            "builtin:arc",
                                                            "builtin:banked_turn",
                                                            "builtin:helix",
                                                            "builtin:half_pipe",
                                                            "builtin:rail",
                                                            "builtin:loop",
                                                            "builtin:funnel",
                                                            NULL};

const char *const tr_builtin_parameter_names[TR_PIECE_PARAMETER_COUNT + 1] = {
    "radius", "width", "thickness", "length", "angle", "rise",     "bank",
    "ease",   "wall",  "shift",     "hole",   "depth", "segments", NULL};

#define TAKES(name) (1U << TR_PIECE_##name)
#define TAKES_CURVE (TAKES(RADIUS) | TAKES(THICKNESS) | TAKES(SEGMENTS))
#define TAKES_TRACK (TAKES_CURVE | TAKES(WIDTH) | TAKES(ANGLE) | TAKES(WALL))
#define TAKES_TURN (TAKES_TRACK | TAKES(RISE) | TAKES(BANK) | TAKES(EASE))

/* A ball that crosses a crease of angle a keeps cos a of its speed, so a loop of 384 facets costs
 * it about 5%. It bounces at 25 m/s only where a is over 6.7 degrees. */
static const struct {
    unsigned parameters;
    int angle, segments;
} shapes[TR_BUILTIN_COUNT] = {
    [TR_BUILTIN_CYLINDER] = {TAKES(SEGMENTS), 360, 96},
    [TR_BUILTIN_SPHERE] = {TAKES(SEGMENTS), 360, 64},
    [TR_BUILTIN_ARC] = {TAKES_TURN, 90, 192},
    [TR_BUILTIN_BANKED_TURN] = {TAKES_TURN, 90, 192},
    [TR_BUILTIN_HELIX] = {TAKES_TURN, 360, 192},
    [TR_BUILTIN_HALF_PIPE] = {TAKES_CURVE | TAKES(LENGTH) | TAKES(ANGLE), 180, 384},
    [TR_BUILTIN_RAIL] = {TAKES(WIDTH) | TAKES(THICKNESS) | TAKES(LENGTH) | TAKES(SEGMENTS), 360,
                         24},
    [TR_BUILTIN_LOOP] = {TAKES_TRACK | TAKES(SHIFT), 360, 384},
    [TR_BUILTIN_FUNNEL] = {TAKES_CURVE | TAKES(HOLE) | TAKES(DEPTH), 360, 192}};

bool tr_builtin_takes(tr_builtin_shape shape, tr_builtin_parameter parameter) {
    return shapes[shape].parameters >> parameter & 1U;
}

static bool is_turn(tr_builtin_shape shape) {
    return tr_builtin_takes(shape, TR_PIECE_BANK);
}

/* A default may follow the parameters before it. */
static tr_fixed default_of(tr_builtin_shape shape, int parameter, const tr_fixed *values) {
    tr_fixed radius = values[TR_PIECE_RADIUS];
    bool rail = shape == TR_BUILTIN_RAIL;
    switch (parameter) {
    case TR_PIECE_RADIUS:
        return is_turn(shape) ? TR_RATIO(2, 5) : TR_RATIO(1, 2);
    case TR_PIECE_WIDTH:
        return rail ? TR_RATIO(3, 5) : tr_over(radius, 2);
    case TR_PIECE_THICKNESS:
        return rail ? TR_RATIO(1, 10) : tr_over(radius, 16);
    case TR_PIECE_LENGTH:
        return TR_ONE;
    case TR_PIECE_ANGLE:
        return tr_whole(shapes[shape].angle);
    case TR_PIECE_RISE:
        return shape == TR_BUILTIN_HELIX ? radius : TR_ZERO;
    case TR_PIECE_BANK:
        return tr_whole(shape == TR_BUILTIN_BANKED_TURN ? 20 : 0);
    case TR_PIECE_EASE:
        return shape == TR_BUILTIN_BANKED_TURN ? tr_over(tr_absolute(values[TR_PIECE_ANGLE]), 3)
                                               : TR_ZERO;
    case TR_PIECE_SHIFT:
        return shape == TR_BUILTIN_LOOP
                   ? tr_add(values[TR_PIECE_WIDTH], tr_times(values[TR_PIECE_THICKNESS], 2))
                   : TR_ZERO;
    case TR_PIECE_HOLE:
        return tr_over(radius, 4);
    case TR_PIECE_DEPTH:
        return tr_over(radius, 2);
    case TR_PIECE_SEGMENTS:
        return tr_whole(shapes[shape].segments);
    default:
        return TR_ZERO;
    }
}

void tr_builtin_resolve(const tr_builtin *builtin, tr_fixed values[TR_PIECE_PARAMETER_COUNT]) {
    const tr_fixed bound = tr_whole(100000); /* past every range, and safe to add */
    values[TR_PIECE_RADIUS] = TR_ZERO;
    for (int index = 0; index < TR_PIECE_PARAMETER_COUNT; index++) {
        tr_optional given = builtin->parameters[index];
        values[index] = given.given && tr_builtin_takes(builtin->shape, (tr_builtin_parameter)index)
                            ? tr_clamp(given.value, tr_negate(bound), bound)
                            : default_of(builtin->shape, index, values);
    }
}

static const char *within(tr_fixed value, tr_fixed low, tr_fixed high, const char *rule) {
    return tr_less(value, low) || tr_less(high, value) ? rule : NULL;
}

static const char *check_angle(tr_builtin_shape shape, tr_fixed angle) {
    if (is_turn(shape)) {
        return within(tr_absolute(angle), TR_ONE, tr_whole(3600), "from 1 to 3600, or -1 to -3600");
    }
    if (shape == TR_BUILTIN_LOOP) {
        return within(angle, TR_ONE, tr_whole(3600), "from 1 to 3600");
    }
    return within(angle, TR_ONE, tr_whole(360), "from 1 to 360");
}

static const char *check_range(tr_builtin_shape shape, int parameter, tr_fixed value) {
    const tr_fixed most = tr_whole(10000);
    switch (parameter) {
    case TR_PIECE_ANGLE:
        return check_angle(shape, value);
    case TR_PIECE_RISE:
    case TR_PIECE_SHIFT:
    case TR_PIECE_DEPTH:
        return within(value, tr_negate(most), most, "from -10000 to 10000");
    case TR_PIECE_BANK:
        return within(value, tr_whole(-90), tr_whole(90), "from -90 to 90");
    case TR_PIECE_EASE:
    case TR_PIECE_WALL:
    case TR_PIECE_HOLE:
        return within(value, TR_ZERO, most, "from 0 to 10000");
    case TR_PIECE_SEGMENTS:
        return within(value.raw % tr_whole(4).raw ? TR_ZERO : value, tr_whole(4), tr_whole(768),
                      "a multiple of 4, from 4 to 768");
    default:
        return within(value, TR_RATIO(1, 1000), most, "from 0.001 to 10000");
    }
}

/* Rules that keep a piece from passing through its own axis. */
static const char *check_fit(tr_builtin_shape shape, int parameter, const tr_fixed *values) {
    tr_fixed value = values[parameter];
    tr_fixed radius = values[TR_PIECE_RADIUS];
    if (check_range(shape, TR_PIECE_RADIUS, radius)) {
        return NULL;
    }
    if (parameter == TR_PIECE_WIDTH && is_turn(shape)) {
        return tr_less(tr_times(radius, 2), value) ? "at most twice the radius" : NULL;
    }
    bool inside = parameter == TR_PIECE_HOLE || (parameter == TR_PIECE_WALL && !is_turn(shape));
    return inside && !tr_less(value, radius) ? "less than the radius" : NULL;
}

const char *tr_builtin_check(const tr_builtin *builtin, tr_builtin_parameter parameter) {
    if (!builtin->parameters[parameter].given || !tr_builtin_takes(builtin->shape, parameter)) {
        return NULL;
    }
    tr_fixed values[TR_PIECE_PARAMETER_COUNT];
    tr_builtin_resolve(builtin, values);
    const char *rule = check_range(builtin->shape, (int)parameter, values[parameter]);
    return rule ? rule : check_fit(builtin->shape, (int)parameter, values);
}
