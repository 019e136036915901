#include "render/program.h"

#include <string.h>

#include "base/report.h"

enum {
    MAX_SOURCES = 8,
    LOG_SIZE = 1024
};

static const char *shader_text(const char *name) {
    const shader_file *file = shader_files;
    while (file->name && strcmp(file->name, name) != 0) {
        file++;
    }
    return file->name ? (const char *)file->text : "#error missing file\n";
}

/* Leaves `log` alone unless the shader is refused. */
static void attach(GLuint program, GLenum type, const char *prelude, const char *const *files,
                   char log[LOG_SIZE]) {
    const char *sources[MAX_SOURCES] = {epoxy_is_desktop_gl()
                                            ? "#version 330 core\n"
                                            : "#version 300 es\nprecision highp float;\n"
                                              "precision highp sampler2DShadow;\n",
                                        prelude};
    GLsizei count = 2;
    while (*files && count < MAX_SOURCES) {
        sources[count++] = shader_text(*files++);
    }
    GLuint shader = glCreateShader(type);
    glShaderSource(shader, count, sources, NULL);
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
