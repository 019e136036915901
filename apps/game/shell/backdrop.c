/* What lies behind the menus, and the wipe from one world to the next. */
#include "render/program.h"
#include "shell/shell.h"

#define WIPE 0.4 /* s */
#define DOT_PITCH 80.0F

bool menu_backdrop_open(shell *self, tr_report *report) {
    self->backdrop_program = program_create("", SHADERS("menu.vert"), SHADERS("menu.frag"), report);
    glGenVertexArrays(1, &self->no_vertices);
    self->since_wipe = INFINITY;
    return self->backdrop_program != 0;
}

void menu_backdrop_close(shell *self) {
    glDeleteProgram(self->backdrop_program);
    glDeleteVertexArrays(1, &self->no_vertices);
}

void game_wipe(game *self) {
    self->shell->since_wipe = 0;
}

void game_draw_backdrop(game *self) {
    GLuint program = self->shell->backdrop_program;
    float height = (float)self->output.height;
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_CULL_FACE);
    glDisable(GL_BLEND);
    glUseProgram(program);
    glUniform1f(glGetUniformLocation(program, "aspect"), (float)self->output.width / height);
    glUniform1f(glGetUniformLocation(program, "pixel_height"), 1 / height);
    glUniform1f(glGetUniformLocation(program, "drift"), (float)fmod(self->seconds * 0.12, 2));
    glBindVertexArray(self->shell->no_vertices);
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

/* Dots that cover the screen at first, and shrink away from left to right. */
void wipe_draw(game *self) {
    float done = (float)(self->shell->since_wipe / WIPE);
    rect whole = ui_screen(self->ui);
    self->shell->since_wipe += self->elapsed;
    int columns = (int)(whole.width / DOT_PITCH) + 2;
    int count = done < 1 ? columns * ((int)(whole.height / DOT_PITCH) + 2) : 0;
    for (int index = 0; index < count; index++) {
        int row = index / columns;
        vec2s centre = xy((float)(index % columns) * DOT_PITCH, (float)row * DOT_PITCH);
        float left = glm_clamp_zo(1 + 0.7F * centre.x / whole.width - 1.8F * done);
        canvas_circle(
            self->canvas, centre, 0.72F * DOT_PITCH * left,
            glms_vec4_lerp(rgba(0x2985fa, 1), rgba(THEME_SKY, 1), centre.y / whole.height));
    }
}
