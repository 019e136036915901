#include "render/texture.h"

#include <stdlib.h>
#include <string.h>

#include "base/report.h"
#include "format/image/image.h"

#define PLACEHOLDER_SIDE 64

GLuint texture_create(void) {
    GLuint texture = 0;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    return texture;
}

static bool refuse_as_too_many(album *self, const char *file, tr_report *report) {
    self->pixels_left = 0;
    tr_report_add(report, TR_WARNING, "image_too_large", file, NULL,
                  "the stage's pictures have more than 268 million pixels together");
    return false;
}

static bool upload_file(album *self, const char *file, tr_report *report) {
    if (self->pixels_left == 0) {
        return refuse_as_too_many(self, file, report);
    }
    tr_image image;
    if (!tr_image_read(file, report, &image)) {
        return false;
    }
    size_t pixels = (size_t)image.width * image.height;
    bool fits = pixels <= self->pixels_left;
    (void)glGetError(); /* an older error is not this picture's */
    if (fits) {
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, (GLsizei)image.width, (GLsizei)image.height, 0,
                     GL_RGBA, GL_UNSIGNED_BYTE, image.pixels);
    }
    tr_image_release(&image);
    if (!fits) {
        return refuse_as_too_many(self, file, report);
    }
    if (glGetError() == GL_NO_ERROR) {
        self->pixels_left -= pixels;
        return true;
    }
    tr_report_add(report, TR_WARNING, "image_too_large", file, NULL,
                  "the picture is too large for this graphics driver");
    return false;
}

static GLuint begin_texture(void) {
    GLuint texture = 0;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    return texture;
}

static GLuint make_placeholder(void) {
    uint8_t pixels[PLACEHOLDER_SIDE][PLACEHOLDER_SIDE][4];
    for (int y = 0; y < PLACEHOLDER_SIDE; y++) {
        for (int x = 0; x < PLACEHOLDER_SIDE; x++) {
            bool bright = (x < PLACEHOLDER_SIDE / 2) == (y < PLACEHOLDER_SIDE / 2);
            memcpy(pixels[y][x],
                   bright ? (uint8_t[]){255, 0, 255, 255} : (uint8_t[]){40, 40, 40, 255}, 4);
        }
    }
    GLuint texture = begin_texture();
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, PLACEHOLDER_SIDE, PLACEHOLDER_SIDE, 0, GL_RGBA,
                 GL_UNSIGNED_BYTE, pixels);
    glGenerateMipmap(GL_TEXTURE_2D);
    return texture;
}

bool album_create(album *self, const tr_document *document) {
    *self = (album){document, calloc((size_t)document->texture_count + 1, sizeof(GLuint)),
                    make_placeholder(), ALBUM_MAX_PIXELS};
    return self->textures != NULL;
}

void album_release(album *self) {
    if (self->textures) {
        glDeleteTextures((GLsizei)self->document->texture_count, self->textures);
    }
    glDeleteTextures(1, &self->placeholder);
    free(self->textures);
    *self = (album){0};
}

static GLuint load(album *self, const char *file, tr_report *report) {
    GLuint texture = begin_texture();
    if (file && upload_file(self, file, report)) {
        glGenerateMipmap(GL_TEXTURE_2D);
        return texture;
    }
    glDeleteTextures(1, &texture);
    return self->placeholder;
}

GLuint album_texture(album *self, uint32_t reference, bool shown, tr_report *report) {
    if (!reference) {
        return 0;
    }
    GLuint *texture = &self->textures[reference - 1];
    if (!*texture) {
        *texture = load(self, self->document->textures[reference - 1].file, report);
    }
    return shown || *texture != self->placeholder ? *texture : 0;
}
