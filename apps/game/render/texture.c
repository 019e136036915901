#include "render/texture.h"

#include <stdlib.h>

#include "base/report.h"
#include "format/file.h"
#include "format/image.h"

#define MAX_FILE_BYTES ((size_t)300 << 20) /* the largest picture, uncompressed */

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

static bool upload_file(const char *file, tr_report *report) {
    tr_file contents = tr_file_read(file, MAX_FILE_BYTES, NULL);
    tr_image image = {0};
    if (!contents.bytes) {
        tr_report_add(report, TR_WARNING, "image_damaged", file, NULL,
                      "the picture cannot be read: the file is unreadable or over 300 MB");
    }
    bool decoded = contents.bytes && tr_image_decode((const uint8_t *)contents.bytes, contents.size,
                                                     file, report, &image);
    free(contents.bytes);
    if (!decoded) {
        return false;
    }
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, (GLsizei)image.width, (GLsizei)image.height, 0,
                 GL_RGBA, GL_UNSIGNED_BYTE, image.pixels);
    tr_image_release(&image);
    if (glGetError() == GL_NO_ERROR) {
        return true;
    }
    tr_report_add(report, TR_WARNING, "image_too_large", file, NULL,
                  "the picture is too large for this graphics driver");
    return false;
}

GLuint texture_load(const char *file, tr_report *report) {
    static const uint8_t placeholder[] = {255, 0,  255, 255, 40,  40, 40,  255,
                                          40,  40, 40,  255, 255, 0,  255, 255};
    GLuint texture = 0;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    if (!file || !upload_file(file, report)) {
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, 2, 2, 0, GL_RGBA, GL_UNSIGNED_BYTE, placeholder);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    }
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    glGenerateMipmap(GL_TEXTURE_2D);
    return texture;
}
