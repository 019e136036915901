#include "render/walls/fades.h"

#include <stdlib.h>

#define FADE_TIME 0.15F /* s */
#define HOLD_TIME                                                                                  \
    0.15F /* s before it starts to return, so that a row of posts does not flicker                 \
           */
#define RETURN_TIME 0.4F
#define CUT_TIME 1.0    /* s: a longer gap between frames is a cut to a new picture */
#define STEEP 0.72F     /* the most that a wall's normal goes along gravity */
#define ROOF_REACH 6.0F /* m above the ball */

enum {
    MAX_CROSSINGS = 32,
    MAX_PARTNERS = 16
};

/* The runs that a line goes through. */
typedef struct crossings {
    struct crossing {
        uint32_t run;
        bool steep;
    } items[MAX_CROSSINGS];
    size_t count;
} crossings;

/* Lines to look along. The last ones go from the eye to the ball. */
enum {
    LINE_DOWN,
    LINE_UP,
    LINE_SIGHT,
    LINE_COUNT = LINE_SIGHT + 4
};

typedef struct lines {
    vec3s starts[LINE_COUNT], ends[LINE_COUNT];
    vec3s up;
    bounds box;
} lines;

static bool overlap(bounds first, bounds second) {
    return glms_vec3_min(glms_vec3_sub(first.high, second.low)) >= 0 &&
           glms_vec3_min(glms_vec3_sub(second.high, first.low)) >= 0;
}

static lines lines_in_frame(const drawing *view, uint32_t carrier) {
    const moment *now = view->now;
    mat4s to_frame =
        carrier ? glms_mat4_inv(to_mat4(moment_node(now, carrier).pose)) : glms_mat4_identity();
    vec3s centre = glms_mat4_mulv3(to_frame, now->centre, 1);
    vec3s eye = glms_mat4_mulv3(to_frame, view->camera->eye, 1);
    vec3s up = glms_mat4_mulv3(to_frame, now->down, 0);
    up = glms_vec3_negate(up);
    vec3s right = glms_vec3_normalize(glms_vec3_cross(glms_vec3_sub(centre, eye), up));
    float reach = 0.6F * now->radius;
    lines made = {{centre, centre, eye, eye, eye, eye},
                  {along(centre, up, -3 * now->radius), along(centre, up, ROOF_REACH), centre,
                   along(centre, up, reach), along(centre, right, reach),
                   along(centre, right, -reach)},
                  up,
                  {eye, eye}};
    for (int line = 0; line < LINE_COUNT; line++) {
        bounds_add(&made.box, made.ends[line]);
    }
    return made;
}

static bool crosses(const facet *face, vec3s start, vec3s end) {
    vec3s way = glms_vec3_sub(end, start);
    vec3s corners[3];
    for (int corner = 0; corner < 3; corner++) {
        corners[corner] = glms_vec3_sub(face->corners[corner], start);
    }
    vec3s sides;
    for (int side = 0; side < 3; side++) {
        sides.raw[side] =
            glms_vec3_dot(way, glms_vec3_cross(corners[side], corners[(side + 1) % 3]));
    }
    if (glms_vec3_min(sides) < 0 && glms_vec3_max(sides) > 0) {
        return false;
    }
    vec3s normal = normal_of_facet(face);
    return glms_vec3_dot(normal, corners[0]) *
               glms_vec3_dot(normal, glms_vec3_sub(corners[0], way)) <
           0;
}

static void cross_facet(const facet *face, const lines *tried, crossings found[LINE_COUNT]) {
    for (int line = 0; line < LINE_COUNT; line++) {
        if (found[line].count < MAX_CROSSINGS &&
            crosses(face, tried->starts[line], tried->ends[line])) {
            found[line].items[found[line].count++] = (struct crossing){
                face->run, fabsf(glms_vec3_dot(normal_of_facet(face), tried->up)) < STEEP};
        }
    }
}

static void look(const drawing *view, crossings found[LINE_COUNT]) {
    const runs *walls = &view->scene->runs;
    uint32_t carrier = 0;
    lines tried = lines_in_frame(view, carrier);
    for (size_t index = 0; index < walls->blocks.count; index++) {
        const facet_block *block = (const facet_block *)walls->blocks.items + index;
        const facet *facets = (const facet *)walls->facets.items + block->first;
        if (facets->carrier != carrier) {
            carrier = facets->carrier;
            tried = lines_in_frame(view, carrier);
        }
        uint32_t count = overlap(block->box, tried.box) ? block->count : 0;
        for (uint32_t member = 0; member < count; member++) {
            cross_facet(&facets[member], &tried, found);
        }
    }
}

static bool has_run(const crossings *found, uint32_t run) {
    for (size_t index = 0; index < found->count; index++) {
        if (found->items[index].run == run) {
            return true;
        }
    }
    return false;
}

static fade *find_fade(fades *self, uint32_t run) {
    for (size_t index = 0; index < self->count; index++) {
        if (self->items[index].run == run) {
            return &self->items[index];
        }
    }
    return NULL;
}

/* False if it bears the ball, or there is no room. */
static bool start_fading(fades *self, const crossings *below, uint32_t run) {
    fade *found = find_fade(self, run);
    if (has_run(below, run) || (!found && self->count == MAX_FADES)) {
        return false;
    }
    if (!found) {
        found = &self->items[self->count++];
        *found = (fade){.run = run};
    }
    found->unused = 0;
    return true;
}

/* `hidden` says whether enough of the ball is, for more to start fading. */
static bool clear_crossing(fades *self, const runs *walls, const crossings found[LINE_COUNT],
                           struct crossing blocker, bool hidden) {
    const crossings *below = &found[LINE_DOWN];
    bool roof = below->count && has_run(&found[LINE_UP], blocker.run);
    bool wanted = find_fade(self, blocker.run) || (hidden && (blocker.steep || roof));
    if (!wanted || !start_fading(self, below, blocker.run)) {
        return false;
    }
    uint32_t partners[MAX_PARTNERS];
    size_t count = runs_partners(walls, blocker.run, partners, MAX_PARTNERS);
    for (size_t index = 0; index < count; index++) {
        start_fading(self, below, partners[index]);
    }
    return true;
}

/* Returns whether most of the ball is behind something that does not fade. */
static bool clear_sight(fades *self, const drawing *view) {
    crossings found[LINE_COUNT] = {0};
    look(view, found);
    int blocked = 0;
    for (int line = LINE_SIGHT; line < LINE_COUNT; line++) {
        blocked += found[line].count > 0;
    }
    int still_blocked = 0;
    /* Twice, since a wall's top may be met before its face. */
    for (int round = 0; round < 2; round++) {
        still_blocked = 0;
        for (int line = LINE_SIGHT; line < LINE_COUNT; line++) {
            bool clear = true;
            for (size_t index = 0; index < found[line].count; index++) {
                clear &= clear_crossing(self, &view->scene->runs, found, found[line].items[index],
                                        blocked > 1);
            }
            still_blocked += !clear;
        }
    }
    return still_blocked > 2;
}

static int compare_fades(const void *first, const void *second) {
    uint32_t a = ((const fade *)first)->run;
    uint32_t b = ((const fade *)second)->run;
    return (a > b) - (a < b);
}

void fades_update(fades *self, const drawing *view) {
    double gap = view->seconds - self->seconds;
    if (view->settled || self->scene != view->scene->serial || gap < 0 || gap > CUT_TIME) {
        *self = (fades){.scene = view->scene->serial};
        gap = CUT_TIME;
    }
    self->seconds = view->seconds;
    float step = (float)gap;
    for (size_t index = 0; index < self->count; index++) {
        self->items[index].unused += step;
    }
    bool hidden = view->camera->cutaway > 0 && clear_sight(self, view);
    self->outline = glm_clamp_zo(self->outline + (hidden ? step : -step) / FADE_TIME);
    size_t kept = 0;
    for (size_t index = 0; index < self->count; index++) {
        fade next = self->items[index];
        next.amount += next.unused < HOLD_TIME ? step / FADE_TIME : -step / RETURN_TIME;
        next.amount = fminf(next.amount, 1);
        if (next.amount > 0) {
            self->items[kept++] = next;
        }
    }
    self->count = kept;
    qsort(self->items, self->count, sizeof(fade), compare_fades);
}
