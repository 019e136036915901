#include "render/painter.h"

#include "render/variants.h"

#define SHINY 0.4F /* on low, a stage that is rougher has no shine */

static float look_of(const draw_item *item, tr_look which) {
    return item->style.looks.values[which];
}

static float emission_of(const draw_item *item) {
    return fmaxf(look_of(item, TR_LOOK_EMISSION_RED), fmaxf(look_of(item, TR_LOOK_EMISSION_GREEN),
                                                            look_of(item, TR_LOOK_EMISSION_BLUE)));
}

void painter_set_frame(painter *self, const frame_uniforms *frame) {
    if (!self->frame_buffer) {
        glGenBuffers(1, &self->frame_buffer);
    }
    glBindBufferBase(GL_UNIFORM_BUFFER, 0, self->frame_buffer);
    glBufferData(GL_UNIFORM_BUFFER, sizeof *frame, frame, GL_STREAM_DRAW);
}

void painter_bind(int unit, GLuint texture) {
    glActiveTexture(GL_TEXTURE0 + (GLenum)unit);
    glBindTexture(GL_TEXTURE_2D, texture);
    glActiveTexture(GL_TEXTURE0);
}

bool painter_refracts(const painter *self, const draw_item *item) {
    return item->style.base == TR_BASE_TRANSLUCENT && look_of(item, TR_LOOK_REFRACTION) != 0 &&
           (self->quality != QUALITY_LOW || item->flags & DRAW_STAGE);
}

static bool is_matte(const painter *self, const draw_item *item) {
    const GLuint *maps = item->style.textures;
    return self->quality == QUALITY_LOW && item->flags & (DRAW_STAGE | DRAW_SCENERY) &&
           look_of(item, TR_LOOK_ROUGHNESS) >= SHINY && look_of(item, TR_LOOK_METAL) == 0 &&
           !maps[TR_MAP_NORMAL] && !maps[TR_MAP_ROUGHNESS];
}

static unsigned when(bool condition, unsigned features) {
    return condition ? features : 0;
}

static unsigned features_of(const painter *self, const draw_item *item) {
    const style *look = &item->style;
    unsigned features = when(look->base == TR_BASE_MASKED, FEATURE(MASKED)) |
                        when(self->quality == QUALITY_LOW, FEATURE(LOW)) |
                        when(item->flags & DRAW_SHARED, FEATURE(SHARED));
    for (int map = 0; map < TR_MAP_COUNT; map++) {
        features |= when(look->textures[map], FEATURE(TEXTURED) << map);
    }
    if (self->depth_only) {
        unsigned kept = when(features & FEATURE(MASKED), FEATURE(MASKED) | FEATURE(TEXTURED));
        return FEATURE(DEPTH_ONLY) | (features & (kept | FEATURE(LOW) | FEATURE(SHARED)));
    }
    bool lit = look->shading == SHADING_LIT;
    bool shadowed = lit && !(item->flags & (DRAW_SKY | DRAW_SCENERY | DRAW_NO_SHADOWS));
    bool floor = item->flags & DRAW_STAGE && (lit || !style_blends(look));
    bool plain = !look->pattern && emission_of(item) == 0 && look->base != TR_BASE_ADDITIVE;
    return features | when(look->shading == SHADING_UNLIT, FEATURE(UNLIT)) |
           when(look->shading == SHADING_RAW, FEATURE(RAW)) |
           when(item->flags & DRAW_SKY, FEATURE(SKY)) | when(shadowed, FEATURE(SHADOWED)) |
           when(lit && is_matte(self, item), plain ? FEATURE(CORNER_LIT) : FEATURE(MATTE)) |
           when(floor, self->balls > 1 ? FEATURE(CONTACTS) : FEATURE(CONTACT)) |
           when(style_blends(look) || item->fade > 0, FEATURE(BLENDED)) |
           when(look->base == TR_BASE_ADDITIVE, FEATURE(ADDITIVE)) |
           when(painter_refracts(self, item), FEATURE(REFRACTS));
}

static void set_capability(GLenum capability, bool enabled) {
    if (enabled) {
        glEnable(capability);
    } else {
        glDisable(capability);
    }
}

/* The picture's alpha is how much of a pixel does not glow. A translucent pixel's own is taken by
 * its opacity, so it glows as its whole material does. */
static void set_blending(const painter *self, const draw_item *item) {
    if (item->style.base == TR_BASE_ADDITIVE) {
        glBlendFuncSeparate(GL_ONE, GL_ONE, GL_ZERO, GL_SRC_ALPHA);
    } else if (!self->glows) {
        glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    } else {
        glBlendColor(0, 0, 0, 1 - glm_clamp_zo(emission_of(item)));
        glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_CONSTANT_ALPHA,
                            GL_ONE_MINUS_SRC_ALPHA);
    }
}

/* How a stage's textures are filtered. Others keep their own ways. */
static GLuint stage_sampler(painter *self) {
    if (!self->sampler) {
        glGenSamplers(1, &self->sampler);
        glSamplerParameteri(self->sampler, GL_TEXTURE_MIN_FILTER,
                            self->quality == QUALITY_LOW ? GL_LINEAR_MIPMAP_NEAREST
                                                         : GL_LINEAR_MIPMAP_LINEAR);
        if (self->quality >= QUALITY_HIGH && !self->software &&
            epoxy_has_gl_extension("GL_EXT_texture_filter_anisotropic")) {
            glSamplerParameterf(self->sampler, GL_TEXTURE_MAX_ANISOTROPY_EXT, 8);
        }
    }
    return self->sampler;
}

static void set_state(painter *self, const draw_item *item, bool blends) {
    const style *look = &item->style;
    set_capability(GL_CULL_FACE, look->closed && !(self->depth_only && item->flags & DRAW_STAGE));
    set_capability(GL_BLEND, blends);
    if (blends) {
        set_blending(self, item);
    }
    glDepthMask(!blends && !(item->flags & DRAW_SKY));
    glDepthFunc(item->flags & DRAW_WHERE_HIDDEN ? GL_GREATER : GL_LEQUAL);
    set_capability(GL_POLYGON_OFFSET_FILL, look->decal && !self->depth_only);
    glPolygonOffset(-0.5F, -4);
    for (int map = 0; map < TR_MAP_COUNT; map++) {
        if (look->textures[map]) {
            painter_bind(map, look->textures[map]);
            glBindSampler((GLuint)map, item->flags & DRAW_STAGE ? stage_sampler(self) : 0);
        }
    }
    if (item->far_side) {
        painter_bind(UNIT_FAR_SIDE, item->far_side);
    }
}

static void set_joints(const variant *program, const draw_item *item, const instance *instances) {
    if (item->flags & DRAW_SHARED) {
        mat4s poses[MAX_CARRIERS];
        for (size_t index = 0; index < item->count; index++) {
            poses[index] = instances[item->first + index].placement;
        }
        glUniformMatrix4fv(program->joints, (GLsizei)item->count, GL_FALSE, (const float *)poses);
    } else if (item->style.joints) {
        glUniformMatrix4fv(program->joints, item->style.joint_count, GL_FALSE,
                           (const float *)item->style.joints);
    }
}

void painter_draw(painter *self, const draw_item *item, const instance *instances) {
    const variant *program = self->failed ? NULL
                                          : variant_find(&self->programs, item->style.pattern,
                                                         features_of(self, item), self->report);
    self->failed = !program;
    if (!program) {
        return;
    }
    bool blends = !self->depth_only && (style_blends(&item->style) || item->fade > 0);
    const float *values = item->style.looks.values;
    const float looks[5][4] = {
        {values[TR_LOOK_RED], values[TR_LOOK_GREEN], values[TR_LOOK_BLUE], values[TR_LOOK_OPACITY]},
        {values[TR_LOOK_EMISSION_RED], values[TR_LOOK_EMISSION_GREEN],
         values[TR_LOOK_EMISSION_BLUE], values[TR_LOOK_ROUGHNESS]},
        {values[TR_LOOK_UV_SCALE_X], values[TR_LOOK_UV_SCALE_Y], values[TR_LOOK_UV_OFFSET_X],
         values[TR_LOOK_UV_OFFSET_Y]},
        {values[TR_LOOK_METAL], values[TR_LOOK_SPECULAR], values[TR_LOOK_REFRACTION],
         item->far_side ? item->far_side_strength : 0},
        {1 - item->fade, style_blends(&item->style), item->style.closed}};
    glUseProgram(program->handle);
    glUniform4fv(program->looks, 5, looks[0]);
    glUniform4fv(program->parameters, STYLE_PARAMETERS, (const float *)item->style.parameters);
    set_joints(program, item, instances);
    set_state(self, item, blends);
    mesh_part part = item->part.count ? item->part : (mesh_part){0, mesh_triangles(item->mesh)};
    size_t copies = item->flags & DRAW_SHARED ? 1 : item->count;
    mesh_draw_part(item->mesh, part, instances + item->first, copies);
    self->calls++;
    self->triangles += part.count * copies;
}

void painter_finish(void) {
    for (GLuint map = 0; map < TR_MAP_COUNT; map++) {
        glBindSampler(map, 0);
    }
    glDisable(GL_POLYGON_OFFSET_FILL);
    glDisable(GL_SCISSOR_TEST);
    glDepthFunc(GL_LESS);
    glDepthMask(GL_TRUE);
}

void painter_release(painter *self) {
    variants_release(&self->programs);
    glDeleteBuffers(1, &self->frame_buffer);
    glDeleteSamplers(1, &self->sampler);
    self->frame_buffer = self->sampler = 0;
}
