/* A stage's pictures on the graphics card. */
#ifndef GAME_RENDER_TEXTURE_H
#define GAME_RENDER_TEXTURE_H

#include <epoxy/gl.h>
#include <trundle/report.h>

/* With mipmaps, repeating. A file that is NULL gives a magenta checker; so does one that cannot be
 * read, with a warning. */
GLuint texture_load(const char *file, tr_report *report);

/* A new texture, left bound, that is filtered linearly and does not repeat. */
GLuint texture_create(void);

#endif
