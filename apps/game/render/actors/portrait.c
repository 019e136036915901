#include "render/actors/portrait.h"

#include <stdlib.h>

#include "render/actors/figures/rig.h"
#include "render/actors/objects/models.h"
#include "render/program.h"

#define SIZE_STEP 128 /* pixels: a portrait that swells does not need new targets every frame */

/* It has shaders of its own, which share the game's functions but know nothing of a stage. */
typedef enum pass {
    PASS_FIGURE,
    PASS_GLASS,
    PASS_OVERLAY,
    PASS_COUNT
} pass;

struct portrait {
    GLuint programs[PASS_COUNT];
    mesh figures[CHARACTER_COUNT], square;
    target samples, picture;
};

portrait *portrait_create(tr_report *report) {
    static const char *const preludes[PASS_COUNT] = {"#define FIGURE\n", "#define GLASS\n",
                                                     "#define OVERLAY\n"};
    portrait *self = calloc(1, sizeof *self);
    if (!self) {
        return NULL;
    }
    solids built = {.placement = glms_mat4_identity()};
    model_build_square(&built);
    bool ready = mesh_upload(&self->square, &built.vertices);
    for (int which = 0; ready && which < PASS_COUNT; which++) {
        self->programs[which] = program_create(preludes[which], SHADERS("actors/portrait.vert"),
                                               SHADERS("actors/portrait.frag"), report);
        ready = self->programs[which];
    }
    for (int who = 0; ready && who < CHARACTER_COUNT; who++) {
        ready = figure_upload((character)who, DETAIL_FINE, &self->figures[who]);
    }
    if (!ready) {
        portrait_destroy(self);
    }
    return ready ? self : NULL;
}

void portrait_destroy(portrait *self) {
    if (!self) {
        return;
    }
    for (int which = 0; which < PASS_COUNT; which++) {
        glDeleteProgram(self->programs[which]);
    }
    for (int who = 0; who < CHARACTER_COUNT; who++) {
        mesh_release(&self->figures[who]);
    }
    mesh_release(&self->square);
    target_release(&self->samples);
    target_release(&self->picture);
    free(self);
}

static void draw_figure(const portrait *self, const portrait_pose *pose, mat4s frame) {
    gait moves = {.stride = fraction(pose->seconds * 2.6F), .pace = 0.55F};
    moves.weights[pose->animation] = 1;
    moves.somersault = pose->animation == ANIMATION_TUMBLE ? fraction(pose->seconds * 1.4F) : 0;
    skeleton bones = rig_pose(pose->character, &moves, pose->seconds);
    GLuint program = self->programs[PASS_FIGURE];
    glUseProgram(program);
    glUniformMatrix4fv(glGetUniformLocation(program, "joints"), JOINT_COUNT, GL_FALSE,
                       bones.joints[0].raw[0]);
    glEnable(GL_DEPTH_TEST);
    instance placed = instance_at(frame);
    mesh_draw(&self->figures[pose->character], &placed, 1);
    glDisable(GL_DEPTH_TEST);
}

/* `side` is 1 for the front and -1 for the back. */
static void draw_glass(const portrait *self, const portrait_pose *pose, mat4s frame, float side) {
    bool rolls = pose->animation == ANIMATION_RUN || pose->animation == ANIMATION_TUMBLE;
    mat4s spun = rolls ? glms_rotate_x(frame, pose->seconds * 4)
                       : glms_rotate_y(frame, pose->seconds * 0.5F);
    const uint32_t *colours = characters[pose->character].colours;
    vec4s deep = rgba(pose->colour ? pose->colour : colours[0], 1);
    vec4s clear = pose->colour ? glms_vec4_lerp(deep, glms_vec4_one(), 0.6F) : rgba(colours[1], 1);
    clear.w = side;
    instance placed = {glms_rotate_z(spun, 0.3F), deep, clear};
    glUseProgram(self->programs[PASS_GLASS]);
    mesh_draw(&self->square, &placed, 1);
}

static void lay_over(const portrait *self, const portrait_pose *pose, const target *output) {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, self->samples.framebuffer);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, self->picture.framebuffer);
    glBlitFramebuffer(0, 0, pose->size, pose->size, 0, 0, pose->size, pose->size,
                      GL_COLOR_BUFFER_BIT, GL_NEAREST);
    target_bind(output);
    glViewport(pose->x, output->height - pose->y - pose->size, pose->size, pose->size);
    glUseProgram(self->programs[PASS_OVERLAY]);
    glActiveTexture(GL_TEXTURE0);
    glBindTexture(GL_TEXTURE_2D, self->picture.texture);
    instance placed = instance_at(glms_mat4_identity());
    placed.custom.x = (float)pose->size;
    mesh_draw(&self->square, &placed, 1);
}

bool portrait_draw(portrait *self, const portrait_pose *pose, const target *output) {
    int side = (pose->size + SIZE_STEP - 1) / SIZE_STEP * SIZE_STEP;
    side = side > self->picture.width ? side : self->picture.width;
    bool ready = pose->size > 0 &&
                 target_prepare(&self->samples, TARGET_MULTISAMPLED, side, side) &&
                 target_prepare(&self->picture, TARGET_PICTURE, side, side);
    if (ready) {
        target_bind(&self->samples);
        glViewport(0, 0, pose->size, pose->size);
        glEnable(GL_SCISSOR_TEST);
        glScissor(0, 0, pose->size, pose->size);
        glDepthMask(GL_TRUE);
        glClearColor(0, 0, 0, 0);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        glDisable(GL_SCISSOR_TEST);
        glDisable(GL_DEPTH_TEST);
        glEnable(GL_CULL_FACE);
        glEnable(GL_BLEND);
        glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
        mat4s frame = glms_rotate_y(glms_rotate_x(glms_mat4_identity(), 0.14F), pose->turn);
        draw_glass(self, pose, frame, -1);
        draw_figure(self, pose, frame);
        draw_glass(self, pose, frame, 1);
        lay_over(self, pose, output);
        glDisable(GL_CULL_FACE);
    }
    target_bind(output);
    return ready || pose->size <= 0;
}
