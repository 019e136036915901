#include "render/renderer.h"

#include <stdlib.h>
#include <string.h>

#include "base/report.h"
#include "render/pace.h"
#include "render/pipeline/film.h"
#include "render/pipeline/gather.h"
#include "render/pipeline/pass.h"
#include "render/pipeline/portal.h"
#include "render/pipeline/shadow.h"

#define SUPERSAMPLED_PIXELS (1280.0F * 720)
#define FAR_SIDE_SHADOW_SIZE 1024

enum {
    MAX_PORTALS = 3
};

typedef struct preset {
    int shadow_size;
    bool keeps_shadows;
    film_options film;
    float max_scale;  /* pixels drawn along each one shown, in a small picture */
    float max_pixels; /* a larger picture is drawn at this size, and stretched */
    size_t portals;
    float portal_scale, smallest_portal; /* the second is a share of the picture */
} preset;

static const preset presets[] = {
    [QUALITY_LOW] = {1536, true, {0}, 1, 1920 * 1080, 1, 0.5F, 0.004F},
    [QUALITY_MEDIUM] =
        {2048, false, {.smoothed = true, .blooms = true}, 1, 2560 * 1440, 1, 0.7F, 0.001F},
    [QUALITY_HIGH] =
        {3072, false, {.multisampled = true, .blooms = true}, 1, 3840 * 2160, 2, 1, 0.0004F},
    [QUALITY_STILL] = {
        3072, false, {.multisampled = true, .blooms = true}, 2, 4096 * 4096, 3, 1, 0.0002F}};

/* What is kept for the view of one player. */
typedef struct seat {
    fades fades;
    shadow shadow;
    film film;
} seat;

typedef struct far_side {
    target picture;
    shadow shadow;
} far_side;

struct renderer {
    const preset *preset;
    painter painter;
    darkroom darkroom;
    actors *actors;
    mesh square;
    pass main, beyond;
    seat seats[TR_MAX_PLAYERS];
    far_side far_sides[MAX_PORTALS];
    pace pace;
    bool paced, warming;
};

static bool is_software(void) {
    const char *name = (const char *)glGetString(GL_RENDERER);
    return name && (strstr(name, "llvmpipe") || strstr(name, "softpipe") ||
                    strstr(name, "SwiftShader") || strstr(name, "Software"));
}

static bool upload_square(mesh *square) {
    static const float corners[6][2] = {{-1, -1}, {1, -1}, {1, 1}, {-1, -1}, {1, 1}, {-1, 1}};
    tr_list list = {0};
    vertex *vertices = tr_list_grow(&list, 6, sizeof(vertex));
    for (int corner = 0; vertices && corner < 6; corner++) {
        vec3s point = xyz(corners[corner][0], corners[corner][1], 0);
        vertices[corner] =
            (vertex){point, xyz(0, 0, 1), .layout = point, .colour = {255, 255, 255, 255}};
    }
    return mesh_upload(square, &list);
}

static void release_pictures(renderer *self) {
    for (int player = 0; player < TR_MAX_PLAYERS; player++) {
        target_release(&self->seats[player].shadow.map);
        film_release(&self->seats[player].film);
    }
    for (int index = 0; index < MAX_PORTALS; index++) {
        target_release(&self->far_sides[index].picture);
        target_release(&self->far_sides[index].shadow.map);
    }
}

static quality resolved(const renderer *self, quality wanted) {
    if (wanted != QUALITY_AUTOMATIC) {
        return wanted;
    }
    return self->painter.software ? QUALITY_LOW : QUALITY_HIGH;
}

void renderer_set_quality(renderer *self, quality wanted) {
    quality level = resolved(self, wanted);
    self->paced = wanted == QUALITY_AUTOMATIC;
    self->pace = (pace){0};
    if (level != self->painter.quality) {
        release_pictures(self);
        painter_release(&self->painter);
        self->painter.quality = level;
        self->preset = &presets[level];
    }
}

renderer *renderer_create(quality wanted, tr_report *report) {
    renderer *self = calloc(1, sizeof *self);
    if (!self) {
        return NULL;
    }
    self->painter.report = self->darkroom.report = report;
    self->painter.software = is_software();
    renderer_set_quality(self, wanted);
    self->actors = actors_create();
    if (self->actors && upload_square(&self->square)) {
        return self;
    }
    renderer_destroy(self);
    return NULL;
}

void renderer_destroy(renderer *self) {
    if (!self) {
        return;
    }
    actors_destroy(self->actors);
    release_pictures(self);
    mesh_release(&self->square);
    pass_release(&self->main);
    pass_release(&self->beyond);
    darkroom_release(&self->darkroom);
    painter_release(&self->painter);
    free(self);
}

void renderer_warm_up(renderer *self) {
    self->warming = true;
}

void renderer_note_frame(renderer *self, double seconds) {
    if (self->paced) {
        pace_note(&self->pace, seconds);
    }
}

drawing_cost renderer_cost(const renderer *self) {
    return (drawing_cost){self->painter.calls + self->darkroom.calls, self->painter.triangles};
}

static viewport scaled(viewport area, float scale) {
    return (viewport){0, 0, (int)ceilf((float)area.width * scale),
                      (int)ceilf((float)area.height * scale)};
}

/* Counts from the bottom, as OpenGL does. */
static viewport area_within(const target *output, viewport area) {
    if (area.width <= 0 || area.height <= 0) {
        return target_area(output);
    }
    return (viewport){area.x, output->height - area.y - area.height, area.width, area.height};
}

static void cut_to(viewport area) {
    glEnable(GL_SCISSOR_TEST);
    glScissor(area.x, area.y, area.width, area.height);
}

static void begin(const renderer *self, pass *next, const drawing *view, const camera *eye,
                  vec4s crop) {
    pass_begin(next, eye, crop);
    next->list.drawing = view;
    next->list.quality = self->painter.quality;
    next->list.seconds = shader_seconds(view->seconds);
    next->list.beyond = next == &self->beyond;
    next->list.warming = self->warming && !next->list.beyond;
}

static void show_far_side(draw_list *list, uint32_t wormhole, GLuint picture, float strength) {
    draw_item *items = list->items.items;
    for (size_t index = 0; index < list->items.count; index++) {
        if (items[index].wormhole == wormhole) {
            items[index].far_side = picture;
            items[index].far_side_strength = strength;
            items[index].count = picture ? items[index].count : 0;
        }
    }
}

static bool draw_far_side(renderer *self, const drawing *view, const portal *through,
                          far_side *side, viewport area) {
    pass *beyond = &self->beyond;
    begin(self, beyond, view, &through->camera, through->crop);
    beyond->frame.to_screen = portal_to_screen(through);
    memcpy(beyond->list.planes[4], through->plane.raw, sizeof(vec4));
    gather(&beyond->list, self->actors, NULL, &self->square);
    show_far_side(&beyond->list, through->exit, 0, 0);
    pass_light(beyond, 0);
    if (!shadow_prepare(&side->shadow, &self->painter, &beyond->list, FAR_SIDE_SHADOW_SIZE, true,
                        &beyond->frame) ||
        !target_prepare(&side->picture, TARGET_PICTURE, area.width, area.height)) {
        return false;
    }
    vec4s size = {{(float)area.width, (float)area.height, (float)area.width, (float)area.height}};
    vec4s crop = glms_vec4_mul(glms_vec4_adds(through->crop, 1), glms_vec4_scale(size, 0.5F));
    painter_bind(UNIT_FAR_SIDE, 0);
    cut_to((viewport){(int)crop.x, (int)crop.y, (int)(crop.z - crop.x) + 2,
                      (int)(crop.w - crop.y) + 2});
    pass_draw(beyond, &self->painter, &side->picture, area);
    glDisable(GL_SCISSOR_TEST);
    return true;
}

static bool draw_far_sides(renderer *self, const drawing *view, viewport area) {
    const preset *use = self->preset;
    portal portals[MAX_PORTALS];
    size_t count = portals_find(&self->main.list, self->main.frame.to_screen, use->smallest_portal,
                                portals, use->portals);
    for (size_t index = 0; index < count; index++) {
        far_side *side = &self->far_sides[index];
        if (!draw_far_side(self, view, &portals[index], side, scaled(area, use->portal_scale))) {
            return false;
        }
        float strength = glm_smoothstep(1, 2, portals[index].share / use->smallest_portal);
        show_far_side(&self->main.list, portals[index].entrance, side->picture.texture, strength);
    }
    return true;
}

/* The size to draw at. */
static viewport drawn_area(const renderer *self, viewport area) {
    float pixels = (float)area.width * (float)area.height;
    float most = pixels <= SUPERSAMPLED_PIXELS ? self->preset->max_scale : 1;
    return scaled(area,
                  fminf(sqrtf(self->preset->max_pixels / pixels), most) * pace_scale(&self->pace));
}

static bool draw_view(renderer *self, const drawing *view, viewport area) {
    const preset *use = self->preset;
    seat *own = &self->seats[view->now->followed];
    viewport drawn = drawn_area(self, area);
    bool direct = !use->film.blooms && drawn.width == area.width && drawn.height == area.height &&
                  target_has_depth(view->output);
    const target *canvas =
        direct ? view->output : film_prepare(&own->film, use->film, drawn.width, drawn.height);
    fades_update(&own->fades, view);
    begin(self, &self->main, view, view->camera, WHOLE_PICTURE);
    gather(&self->main.list, self->actors, &own->fades, &self->square);
    pass_light(&self->main, use->film.blooms);
    shadow *shadows = use->keeps_shadows ? &own->shadow : &self->seats[0].shadow;
    if (!canvas || !draw_far_sides(self, view, drawn) ||
        !shadow_prepare(shadows, &self->painter, &self->main.list, use->shadow_size,
                        use->keeps_shadows, &self->main.frame)) {
        tr_report_add(self->painter.report, TR_ERROR, "no_opengl", NULL, NULL,
                      "the graphics driver cannot draw a picture of %d x %d pixels", drawn.width,
                      drawn.height);
        return false;
    }
    if (direct && (area.width < canvas->width || area.height < canvas->height)) {
        cut_to(area);
    }
    self->painter.glows = use->film.blooms;
    pass_draw(&self->main, &self->painter, canvas, direct ? area : drawn);
    self->painter.glows = false;
    painter_finish();
    return direct || film_develop(&own->film, &self->darkroom, use->film,
                                  self->main.list.lighting.bloom, view->output, area);
}

bool renderer_draw(renderer *self, const drawing *view) {
    self->painter.calls = self->painter.triangles = self->darkroom.calls = 0;
    glEnable(GL_DEPTH_TEST);
    glDisable(GL_SCISSOR_TEST);
    bool drawn = draw_view(self, view, area_within(view->output, view->area));
    self->warming = false;
    target_bind(view->output);
    return drawn && !self->painter.failed;
}
