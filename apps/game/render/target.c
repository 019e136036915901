#include "render/target.h"

#include <stdlib.h>

#include "render/texture.h"

static void attach_buffer(const target *self, GLenum attachment, GLsizei samples) {
    bool depth = attachment == GL_DEPTH_ATTACHMENT;
    glBindRenderbuffer(GL_RENDERBUFFER, self->buffers[depth]);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples,
                                     depth ? GL_DEPTH_COMPONENT24 : GL_RGBA8, self->width,
                                     self->height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, self->buffers[depth]);
}

static void attach_colour(target *self) {
    self->texture = texture_create();
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, self->width, self->height, 0, GL_RGBA,
                 GL_UNSIGNED_BYTE, NULL);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, self->texture, 0);
}

static void attach_shadow(target *self) {
    self->texture = texture_create();
    glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT32F, self->width, self->height, 0,
                 GL_DEPTH_COMPONENT, GL_FLOAT, NULL);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, self->texture, 0);
    glDrawBuffers(1, (GLenum[]){GL_NONE});
    glReadBuffer(GL_NONE);
}

bool target_prepare(target *self, target_kind kind, int width, int height) {
    if (self->width == width && self->height == height) {
        return true;
    }
    target_release(self);
    *self = (target){.width = width, .height = height};
    glGenFramebuffers(1, &self->framebuffer);
    glGenRenderbuffers(2, self->buffers);
    glBindFramebuffer(GL_FRAMEBUFFER, self->framebuffer);
    if (kind == TARGET_COLOUR) {
        attach_colour(self);
    } else if (kind == TARGET_PICTURE) {
        attach_colour(self);
        attach_buffer(self, GL_DEPTH_ATTACHMENT, 0);
    } else if (kind == TARGET_SHADOW) {
        attach_shadow(self);
    } else {
        attach_buffer(self, GL_COLOR_ATTACHMENT0, 4);
        attach_buffer(self, GL_DEPTH_ATTACHMENT, 4);
    }
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE) {
        return true;
    }
    target_release(self);
    return false;
}

void target_release(target *self) {
    glDeleteFramebuffers(1, &self->framebuffer);
    glDeleteRenderbuffers(2, self->buffers);
    glDeleteTextures(1, &self->texture);
    *self = (target){0};
}

void target_bind(const target *self) {
    glBindFramebuffer(GL_FRAMEBUFFER, self->framebuffer);
    glViewport(0, 0, self->width, self->height);
}

bool target_has_depth(const target *self) {
    GLint type = GL_NONE;
    glBindFramebuffer(GL_FRAMEBUFFER, self->framebuffer);
    glGetFramebufferAttachmentParameteriv(GL_FRAMEBUFFER,
                                          self->framebuffer ? GL_DEPTH_ATTACHMENT : GL_DEPTH,
                                          GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE, &type);
    return type != GL_NONE;
}

void target_copy(const target *source, viewport from, const target *destination, viewport to) {
    bool stretched = from.width != to.width || from.height != to.height;
    GLboolean cutting = glIsEnabled(GL_SCISSOR_TEST);
    glDisable(GL_SCISSOR_TEST);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, source->framebuffer);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, destination->framebuffer);
    glBlitFramebuffer(from.x, from.y, from.x + from.width, from.y + from.height, to.x, to.y,
                      to.x + to.width, to.y + to.height, GL_COLOR_BUFFER_BIT,
                      stretched ? GL_LINEAR : GL_NEAREST);
    if (cutting) {
        glEnable(GL_SCISSOR_TEST);
    }
}

bool target_read(const target *self, tr_image *image) {
    size_t stride = (size_t)self->width * 4;
    *image = (tr_image){(uint32_t)self->width, (uint32_t)self->height,
                        calloc((size_t)self->height, stride)};
    target_bind(self);
    for (int row = 0; image->pixels && row < self->height; row++) {
        glReadPixels(0, self->height - 1 - row, self->width, 1, GL_RGBA, GL_UNSIGNED_BYTE,
                     image->pixels + (size_t)row * stride);
    }
    return image->pixels != NULL;
}
