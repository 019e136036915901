/* A stage's pictures on the graphics card. */
#ifndef GAME_RENDER_TEXTURE_H
#define GAME_RENDER_TEXTURE_H

#include <epoxy/gl.h>
#include <trundle/report.h>

#include "document/document.h"

#define ALBUM_MAX_PIXELS ((size_t)256 << 20) /* of all of a stage's textures together */

/* The textures of one document, each loaded when it is first asked for. */
typedef struct album {
    const tr_document *document;
    GLuint *textures;
    GLuint placeholder;
    size_t pixels_left; /* 0 once one did not fit, so that no more are even read */
} album;

/* False when out of memory. */
bool album_create(album *self, const tr_document *document);
void album_release(album *self);

/* With mipmaps, repeating; 0 for the reference 0. One that is missing, damaged or too large has had
 * a warning, and gives a magenta checker if it is `shown` as a colour, or else 0. */
GLuint album_texture(album *self, uint32_t reference, bool shown, tr_report *report);

/* A new texture, left bound, that is filtered linearly and does not repeat. */
GLuint texture_create(void);

#endif
