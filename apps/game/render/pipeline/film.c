#include "render/pipeline/film.h"

#include "base/arena.h"
#include "render/program.h"
#include "render/space.h"

#define GLOW_HEIGHT 270 /* pixels: the halo then has one size at any resolution */

typedef enum step {
    STEP_PICK,
    STEP_SHRINK,
    STEP_SPREAD,
    STEP_PRINT,
    STEP_PRINT_SMOOTHED
} step;

const target *film_prepare(film *self, film_options options, int width, int height) {
    bool ready = target_prepare(&self->picture, TARGET_PICTURE, width, height) &&
                 (!options.multisampled ||
                  target_prepare(&self->samples, TARGET_MULTISAMPLED, width, height));
    int glow_height = height / 2 < GLOW_HEIGHT ? height / 2 : GLOW_HEIGHT;
    int glow_width = width * glow_height / height;
    for (int level = 0; ready && options.blooms && level < BLOOM_LEVELS; level++) {
        ready = target_prepare(&self->glow[level], TARGET_COLOUR, (glow_width >> level) + 1,
                               (glow_height >> level) + 1);
    }
    if (!ready) {
        return NULL;
    }
    return options.multisampled ? &self->samples : &self->picture;
}

/* Draws over the viewport. */
static bool run_step(darkroom *room, step which, const target *source, vec2s setting) {
    static const char *const preludes[] = {"#define PICK\n", "#define SHRINK\n", "#define SPREAD\n",
                                           "#define PRINT\n", "#define PRINT\n#define SMOOTH\n"};
    GLuint *program = &room->programs[which];
    if (!*program) {
        *program = program_create(preludes[which], SHADERS("film.vert"), SHADERS("film.frag"),
                                  room->report);
    }
    if (!*program) {
        return false;
    }
    glUseProgram(*program);
    glUniform1i(glGetUniformLocation(*program, "glow"), 1);
    glUniform2fv(glGetUniformLocation(*program, "setting"), 1, setting.raw);
    glBindTexture(GL_TEXTURE_2D, source->texture);
    glDrawArrays(GL_TRIANGLES, 0, 3);
    room->calls++;
    return true;
}

static bool blur_into(darkroom *room, step which, const target *source, const target *destination) {
    target_bind(destination);
    vec2s pixel = {{1 / (float)destination->width, 1 / (float)destination->height}};
    return run_step(room, which, source, pixel);
}

/* Ever smaller copies, each then mixed back into the one above it. */
static bool spread_glow(const film *self, darkroom *room) {
    bool drawn = blur_into(room, STEP_PICK, &self->picture, &self->glow[0]);
    for (int level = 1; drawn && level < BLOOM_LEVELS; level++) {
        drawn = blur_into(room, STEP_SHRINK, &self->glow[level - 1], &self->glow[level]);
    }
    glEnable(GL_BLEND);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    for (int level = BLOOM_LEVELS - 1; drawn && level > 0; level--) {
        drawn = blur_into(room, STEP_SPREAD, &self->glow[level], &self->glow[level - 1]);
    }
    glDisable(GL_BLEND);
    glActiveTexture(GL_TEXTURE1);
    glBindTexture(GL_TEXTURE_2D, self->glow[0].texture);
    glActiveTexture(GL_TEXTURE0);
    return drawn;
}

bool film_develop(const film *self, darkroom *room, film_options options, float bloom,
                  const target *output, viewport area) {
    viewport whole = target_area(&self->picture);
    if (options.multisampled) {
        target_copy(&self->samples, whole, &self->picture, whole);
    }
    if (!options.blooms) {
        target_copy(&self->picture, whole, output, area);
        return true;
    }
    if (!room->no_vertices) {
        glGenVertexArrays(1, &room->no_vertices);
    }
    glBindVertexArray(room->no_vertices);
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_BLEND);
    glDisable(GL_CULL_FACE);
    bool spread = spread_glow(self, room);
    glBindFramebuffer(GL_FRAMEBUFFER, output->framebuffer);
    glViewport(area.x, area.y, area.width, area.height);
    return spread && run_step(room, options.smoothed ? STEP_PRINT_SMOOTHED : STEP_PRINT,
                              &self->picture, (vec2s){{bloom, 0}});
}

void film_release(film *self) {
    target_release(&self->samples);
    target_release(&self->picture);
    for (int level = 0; level < BLOOM_LEVELS; level++) {
        target_release(&self->glow[level]);
    }
}

void darkroom_release(darkroom *self) {
    for (size_t which = 0; which < TR_COUNT_OF(self->programs); which++) {
        glDeleteProgram(self->programs[which]);
    }
    glDeleteVertexArrays(1, &self->no_vertices);
}
