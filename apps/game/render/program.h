/* Shader programs, from the files of data/shaders, which the build puts into the executable. One
 * body serves OpenGL 3.3 and OpenGL ES 3.0. */
#ifndef GAME_RENDER_PROGRAM_H
#define GAME_RENDER_PROGRAM_H

#include <epoxy/gl.h>
#include <trundle/report.h>

typedef struct shader_file {
    const char *name;
    const unsigned char *text;
} shader_file;

/* Generated. Ends with a NULL name. */
extern const shader_file shader_files[];

bool shader_exists(const char *name);

/* A line of a file may be `#include "name"`, with a name from data/shaders on. Each stage is
 * `prelude` followed by its files, whose names end with NULL. Returns 0, with the driver's own
 * words in the report, if it refuses them. */
GLuint program_create(const char *prelude, const char *const *vertex_files,
                      const char *const *fragment_files, tr_report *report);

#define SHADERS(...) ((const char *const[]){__VA_ARGS__, NULL})

#endif
