#include "ui/hud/minimap.h"

#include <stdlib.h>

#include "base/list.h"
#include "render/actors/colours.h"
#include "render/program.h"
#include "render/target.h"
#include "ui/hud/relief.h"
#include "ui/theme.h"

#define SHEET_MARGIN 1.3F /* the sheet's reach over the map's */
#define SHEET_DETAIL 1.5F /* its pixels to one of the screen's, along a side */
#define LARGEST_SHEET 900
#define RIM 5.0F

typedef struct sheet {
    target floors, face;
    relief_view view;
    double seconds; /* of the stage, when it was drawn */
    bool moving;
} sheet;

typedef struct marker {
    uint32_t node;
    bool moves;
    vec3s position; /* at the start */
} marker;

struct minimap {
    const tr_document *document;
    relief *relief;
    tr_list markers;
    float reach;
    GLuint program, no_vertices;
    sheet sheets[TR_MAX_PLAYERS];
};

/* Where the map is on the canvas, and whose it is. */
typedef struct dial {
    canvas *surface;
    const moment *now;
    vec2s centre;
    float radius, reach;
} dial;

static bool is_goal(const tr_node_description *node) {
    return node->type == TR_NODE_GOAL ||
           (node->type == TR_NODE_VOLUME && node->effect == TR_EFFECT_GOAL);
}

static void list_markers(minimap *self, const moment *start, bool goals) {
    const tr_document *document = self->document;
    for (uint32_t number = 1; number <= document->node_count; number++) {
        const tr_node_description *node = &document->nodes[number - 1].play;
        bool wanted = goals ? is_goal(node) : node->type > TR_NODE_GOAL;
        marker *added = wanted ? TR_LIST_ADD(&self->markers, marker) : NULL;
        if (added) {
            *added = (marker){number, relief_moves(self->relief, number),
                              to_vec3(moment_node(start, number).pose.position)};
        }
    }
}

minimap *minimap_create(const tr_document *document, const moment *start, bounds subject,
                        tr_report *report) {
    minimap *self = calloc(1, sizeof *self);
    if (!self) {
        return NULL;
    }
    self->document = document;
    self->reach = glm_clamp(bounds_radius(subject) * 0.6F, 14, 26);
    self->relief = relief_create(document, start, subject, report);
    self->program = program_create("", SHADERS("minimap.vert"), SHADERS("minimap.frag"), report);
    glGenVertexArrays(1, &self->no_vertices);
    if (!self->relief || !self->program) {
        minimap_destroy(self);
        return NULL;
    }
    list_markers(self, start, false);
    list_markers(self, start, true);
    return self;
}

void minimap_destroy(minimap *self) {
    if (!self) {
        return;
    }
    for (size_t index = 0; index < TR_MAX_PLAYERS; index++) {
        target_release(&self->sheets[index].floors);
        target_release(&self->sheets[index].face);
    }
    relief_destroy(self->relief);
    tr_list_release(&self->markers);
    glDeleteProgram(self->program);
    glDeleteVertexArrays(1, &self->no_vertices);
    free(self);
}

float minimap_reach(const minimap *self) {
    return self->reach;
}

static bool is_stale(const sheet *kept, const relief_view *wanted, double seconds) {
    vec3s drift = glms_vec3_sub(wanted->centre, kept->view.centre);
    double age = fabs(seconds - kept->seconds);
    bool changed = kept->moving || fabsf(glms_vec3_dot(drift, wanted->up)) > 0.6F;
    /* Something that was out of reach may have come near, so no sheet is kept for long. */
    return age >= (changed ? 0.03 : 0.5) || glms_vec3_dot(wanted->up, kept->view.up) < 0.999F ||
           glms_vec3_norm(drift) > wanted->reach * (1 - 1 / SHEET_MARGIN);
}

static void turn_sheet(const minimap *self, const sheet *kept, const moment *now, float radius) {
    const relief_view *view = &kept->view;
    vec3s across = glms_vec3_cross(view->forward, view->up);
    const vec3s columns[] = {glms_vec3_scale(glms_vec3_cross(now->forward, now->up), self->reach),
                             glms_vec3_scale(now->forward, self->reach),
                             glms_vec3_sub(now->anchor, view->centre)};
    float to_sheet[3][2];
    for (int column = 0; column < 3; column++) {
        to_sheet[column][0] = glms_vec3_dot(columns[column], across) / view->reach / 2;
        to_sheet[column][1] = glms_vec3_dot(columns[column], view->forward) / view->reach / 2;
    }
    target_bind(&kept->face);
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_CULL_FACE);
    glDisable(GL_BLEND);
    glUseProgram(self->program);
    glUniformMatrix3x2fv(glGetUniformLocation(self->program, "to_sheet"), 1, GL_FALSE, to_sheet[0]);
    glUniform1f(glGetUniformLocation(self->program, "line"), 0.55F / (radius * SHEET_MARGIN));
    glActiveTexture(GL_TEXTURE0);
    glBindTexture(GL_TEXTURE_2D, kept->floors.texture);
    glBindVertexArray(self->no_vertices);
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
}

static bool draw_face(const minimap *self, sheet *kept, const dial *map, int pixels) {
    const moment *now = map->now;
    int side = (int)fminf((float)pixels * SHEET_MARGIN * SHEET_DETAIL, LARGEST_SHEET);
    bool fresh = kept->floors.width != side;
    if (!target_prepare(&kept->floors, TARGET_PICTURE, side, side) ||
        !target_prepare(&kept->face, TARGET_PICTURE, pixels, pixels)) {
        return false;
    }
    /* Keeping the sheet's own heading stops edges from crawling when it is drawn again. */
    bool level = !fresh && glms_vec3_dot(now->up, kept->view.up) > 0.9F;
    relief_view wanted = {along(now->anchor, now->up, -now->radius),
                          level ? flatten(kept->view.forward, now->up) : now->forward, now->up,
                          self->reach * SHEET_MARGIN};
    if (fresh || is_stale(kept, &wanted, now->seconds)) {
        const vec3s axes[] = {wanted.forward, glms_vec3_cross(wanted.forward, wanted.up)};
        for (int axis = 0; axis < 2; axis++) {
            float place = glms_vec3_dot(wanted.centre, axes[axis]);
            float spare = remainderf(place, 2 * wanted.reach / (float)side);
            wanted.centre = along(wanted.centre, axes[axis], -spare);
        }
        target_bind(&kept->floors);
        kept->moving = relief_draw(self->relief, now, &wanted);
        kept->view = wanted;
        kept->seconds = now->seconds;
    }
    turn_sheet(self, kept, now, map->radius);
    return true;
}

static void draw_floors(minimap *self, const dial *map) {
    rect box = rect_around(map->centre, 2 * map->radius, 2 * map->radius);
    sheet *kept = &self->sheets[map->now->followed];

    canvas_flush(map->surface);

    glDisable(GL_SCISSOR_TEST);
    int pixels = (int)fmaxf(roundf(canvas_pixels(map->surface, box).width), 2);
    if (draw_face(self, kept, map, pixels)) {
        canvas_image(map->surface, box, map->radius, kept->face.texture, IMAGE_FLIPPED,
                     rgba(THEME_WHITE, 1));
    }
}

/* From the middle, in the canvas's units. */
static vec2s offset_of(const dial *map, vec3s position) {
    vec3s way =
        glms_vec3_scale(glms_vec3_sub(position, map->now->anchor), map->radius / map->reach);
    return xy(glms_vec3_dot(way, glms_vec3_cross(map->now->forward, map->now->up)),
              -glms_vec3_dot(way, map->now->forward));
}

/* What is out of reach shows on the rim. */
static vec2s pinned(const dial *map, vec3s position) {
    vec2s offset = offset_of(map, position);
    float share = map->radius / fmaxf(glms_vec2_norm(offset), map->radius);
    return glms_vec2_add(map->centre, glms_vec2_scale(offset, share));
}

static void draw_dot(const dial *map, vec2s place, float size, uint32_t colour, uint32_t edge) {
    canvas_circle(map->surface, place, size + 1 + size / 8, rgba(edge, 1));
    canvas_circle(map->surface, place, size, rgba(colour, 1));
}

static void draw_goal(const dial *map, const tr_node_description *node, tr_node_state state) {

    vec2s place = pinned(map, to_vec3(state.pose.position));
    draw_dot(map, place, 8.5F, goal_colour(node->warp, state.active), THEME_WHITE);
    canvas_icon(map->surface, node->warp > 1 ? ICON_STAR : ICON_FLAG, place,
                text_look(12, 0.5F, THEME_WHITE));
}

static float coin_value(const tr_node_description *node) {
    return node->value.given ? to_float(node->value.value) : 1;
}

static uint32_t marker_colour(uint32_t number, const tr_node_description *node) {
    switch (node->type) {
    case TR_NODE_COIN:
        return coin_colour(coin_value(node));
    case TR_NODE_POWERUP:
        return effect_colour(node->effect);
    case TR_NODE_WORMHOLE:
        return wormhole_colour(number, node->target);
    case TR_NODE_SWITCH:
        return THEME_GREEN;
    default:
        return node->type == TR_NODE_MINE ? THEME_INK : THEME_PINK;
    }
}

static void draw_marker(const minimap *self, const dial *map, const marker *mark) {
    const tr_node_description *node = &self->document->nodes[mark->node - 1].play;
    if (is_goal(node)) {
        draw_goal(map, node, moment_node(map->now, mark->node));
        return;
    }
    float limit = map->radius - RIM;
    if (!mark->moves && glms_vec2_norm(offset_of(map, mark->position)) > limit) {
        return;
    }
    tr_node_state state = moment_node(map->now, mark->node);
    vec2s offset = offset_of(map, to_vec3(state.pose.position));
    bool small = node->type == TR_NODE_COIN && coin_value(node) < 5;
    if (!state.spent && glms_vec2_norm(offset) <= limit) {
        draw_dot(map, glms_vec2_add(map->centre, offset), small ? 2.1F : 2.9F,
                 marker_colour(mark->node, node),
                 node->type == TR_NODE_MINE ? THEME_RED : THEME_INK);
    }
}

static void draw_balls(const dial *map, const moment *ghost) {
    const motion *run = map->now->motion;
    if (ghost) {
        draw_dot(map, pinned(map, ghost->anchor), 3.6F, THEME_WHITE, THEME_RAISED);
    }
    for (uint32_t player = 0; player < run->players; player++) {
        if (player != map->now->followed && run->balls[player].after.phase != TR_PHASE_ABSENT) {
            draw_dot(map, pinned(map, motion_follow(run, player, map->now->ahead).anchor), 4.2F,
                     player_colour(player), THEME_WHITE);
        }
    }
    vec2s own = map->centre;
    canvas_triangle(map->surface, xy(own.x, own.y - 14), xy(own.x + 6, own.y - 3),
                    xy(own.x - 6, own.y - 3), rgba(THEME_INK, 1));
    canvas_circle(map->surface, own, 7, rgba(THEME_INK, 1));
    canvas_triangle(map->surface, xy(own.x, own.y - 11), xy(own.x + 4.2F, own.y - 3),
                    xy(own.x - 4.2F, own.y - 3), rgba(THEME_WHITE, 1));
    draw_dot(map, own, 4, run->players > 1 ? player_colour(map->now->followed) : THEME_RED,
             THEME_WHITE);
}

void minimap_draw(minimap *self, canvas *surface, const moment *now, const moment *ghost,
                  vec2s centre, float radius) {
    dial map = {surface, now, centre, radius - RIM + 1, self->reach};
    draw_floors(self, &map);
    canvas_arc(surface, centre, radius + 2.5F, RIM + 3, 0, 1, rgba(THEME_INK, 1));
    canvas_arc(surface, centre, radius, RIM - 1.5F, 0, 1, rgba(THEME_WHITE, 1));
    for (size_t index = 0; index < self->markers.count; index++) {
        draw_marker(self, &map, (const marker *)self->markers.items + index);
    }
    draw_balls(&map, ghost);
}
