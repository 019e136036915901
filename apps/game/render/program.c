#include "render/program.h"

#include <string.h>

#include "base/report.h"

enum {
    MAX_PIECES = 64,
    LOG_SIZE = 1024
};

typedef struct source {
    const char *pieces[MAX_PIECES];
    GLint lengths[MAX_PIECES];
    GLsizei count;
} source;

static const char *shader_text(const char *name, size_t length) {
    const shader_file *file = shader_files;
    while (file->name && (strncmp(file->name, name, length) != 0 || file->name[length])) {
        file++;
    }
    return (const char *)file->text;
}

bool shader_exists(const char *name) {
    return shader_text(name, strlen(name)) != NULL;
}

static void add_piece(source *self, const char *text, size_t length) {
    if (self->count < MAX_PIECES) {
        self->pieces[self->count] = text;
        self->lengths[self->count++] = (GLint)length;
    }
}

/* NOLINTNEXTLINE(misc-no-recursion): each level adds a piece, and they are limited */
static void add_text(source *self, const char *text) {
    static const char directive[] = "\n#include \"";
    const char *rest = text ? text : "#error missing file\n";
    for (const char *found = strstr(rest, directive); found && self->count < MAX_PIECES;
         found = strstr(rest, directive)) {
        const char *name = found + strlen(directive);
        size_t length = strcspn(name, "\"");
        add_piece(self, rest, (size_t)(found + 1 - rest));
        add_text(self, shader_text(name, length));
        rest = name + strcspn(name, "\n");
    }
    add_piece(self, rest, strlen(rest));
}

/* Leaves `log` alone unless the shader is refused. */
static void attach(GLuint program, GLenum type, const char *prelude, const char *const *files,
                   char log[LOG_SIZE]) {
    source whole = {0};
    add_text(&whole, epoxy_is_desktop_gl() ? "#version 330 core\n"
                                           : "#version 300 es\nprecision highp float;\n"
                                             "precision highp int;\n"
                                             "precision highp sampler2DShadow;\n");
    add_text(&whole, prelude);
    for (; *files; files++) {
        add_text(&whole, "\n#line 1\n");
        add_text(&whole, shader_text(*files, strlen(*files)));
    }
    GLuint shader = glCreateShader(type);
    glShaderSource(shader, whole.count, whole.pieces, whole.lengths);
    glCompileShader(shader);
    GLint compiled = 0;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    if (!compiled) {
        glGetShaderInfoLog(shader, LOG_SIZE, NULL, log);
    }
    glAttachShader(program, shader);
    glDeleteShader(shader);
}

GLuint program_create(const char *prelude, const char *const *vertex_files,
                      const char *const *fragment_files, tr_report *report) {
    char log[LOG_SIZE] = "";
    GLuint program = glCreateProgram();
    attach(program, GL_VERTEX_SHADER, prelude, vertex_files, log);
    attach(program, GL_FRAGMENT_SHADER, prelude, fragment_files, log);
    glLinkProgram(program);
    GLint linked = 0;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (linked) {
        return program;
    }
    if (!*log) {
        glGetProgramInfoLog(program, LOG_SIZE, NULL, log);
    }
    tr_report_add(report, TR_ERROR, "no_opengl", NULL, NULL,
                  "drawing needs OpenGL 3.3 or OpenGL ES 3.0, and this driver refused a shader: %s",
                  log);
    glDeleteProgram(program);
    return 0;
}
