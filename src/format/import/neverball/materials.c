/* Fixed-function materials, as the nearest of ours. */
#include "format/import/neverball/conversion.h"

#include <math.h>
#include <string.h>

#include "format/common.h"
#include "format/files/path.h"

/* The diffuse colour of nearly every material, which that game's lights bring up to white. */
#define PLAIN_DIFFUSE 0.8F
/* Neverball's matte textures are dark, and would look dull among Trundle's worlds. */
#define DAYLIGHT_GAIN 1.4F

uint32_t tr_neverball_add_material(tr_conversion *self, tr_material material) {
    tr_names *names = &self->reader->materials;
    if (tr_names_get(names, material.name)) {
        /* No other name has a full stop in it. */
        material.name = tr_conversion_name(self, "%s.%lu", material.name,
                                           (unsigned long)self->document->material_count);
    }
    tr_material *added = tr_document_add_material(self->document);
    if (!added) {
        return 0;
    }
    *added = material;
    tr_names_set(names, self->reader->arena, material.name, self->document->material_count);
    return self->document->material_count;
}

/* One that suits an OBJ file and a file system too: "mtrl/turf-green" becomes "turf-green". */
static const char *plain_name(tr_conversion *self, const char *written) {
    char name[TR_SOL_NAME_SIZE] = "";
    const char *last = tr_path_name(written);
    for (size_t index = 0; last[index]; index++) {
        char letter = last[index];
        bool plain = ((letter | 0x20) >= 'a' && (letter | 0x20) <= 'z') ||
                     (letter >= '0' && letter <= '9') || letter == '-';
        name[index] = (char)(plain ? letter : '_');
    }
    return tr_reader_keep(self->reader, name[0] ? name : "unnamed");
}

static uint32_t add_texture(tr_conversion *self, uint32_t index, const char *name) {
    const char *written = tr_conversion_text(self, self->level.materials[index].name);
    if (!written || strcmp(written, "default") == 0) {
        return 0;
    }
    const char *paths[] = {tr_conversion_name(self, "textures/%s.png", written),
                           tr_conversion_name(self, "textures/%s.jpg", written),
                           tr_conversion_name(self, "%s.png", written),
                           tr_conversion_name(self, "%s.jpg", written)};
    tr_asset image = tr_neverball_find_file(self, paths, TR_COUNT_OF(paths));
    if (!image.file) {
        const char *where = tr_conversion_name(self, "material %lu", (unsigned long)index);
        tr_reader_add(self->reader, TR_WARNING, "missing_file",
                      (tr_place){self->document->play.file, where, 0},
                      "no PNG or JPEG for \"%s\" was found in the level's data folder or in an "
                      "installed Neverball",
                      written);
        return 0;
    }
    tr_add_texture(self->reader, name, image);
    return self->document->texture_count;
}

static tr_material_base base_of(const tr_sol_material *source) {
    if (source->diffuse[3] == 0) {
        return TR_BASE_INVISIBLE;
    }
    if (source->flags & TR_SOL_ADDITIVE) {
        return TR_BASE_ADDITIVE;
    }
    if (source->flags & TR_SOL_BLENDED) {
        return TR_BASE_TRANSLUCENT;
    }
    return source->flags & TR_SOL_ALPHA_TEST ? TR_BASE_MASKED : TR_BASE_OPAQUE;
}

static bool is_on_billboard(const tr_sol *level, uint32_t index) {
    for (uint32_t billboard = 0; billboard < level->counts[TR_SOL_BILLBOARDS]; billboard++) {
        if (level->billboards[billboard].material == index) {
            return true;
        }
    }
    return false;
}

/* That game shows glass by an environment map that slides over it. Here it gleams, and is denser so
 * as to show against a bright world. */
static void set_glass(float *looks) {
    looks[TR_LOOK_OPACITY] *= 2 - looks[TR_LOOK_OPACITY];
    looks[TR_LOOK_ROUGHNESS] = 0.25F;
    looks[TR_LOOK_SPECULAR] = 0.5F;
}

static void set_looks(const tr_sol_material *source, tr_material *material) {
    float *looks = material->looks.values;
    /* A mirror's alpha is the share of its own colour. Grey stands in for what it reflects. */
    float own = source->flags & TR_SOL_MIRROR ? 0.4F + 0.6F * source->diffuse[3] : 1;
    float gain = material->unlit || source->shininess > 1 ? 1 : DAYLIGHT_GAIN;
    for (int part = 0; part < 3; part++) {
        looks[TR_LOOK_RED + part] =
            gain * tr_linear_from_srgb(own * fminf(source->diffuse[part] / PLAIN_DIFFUSE, 1));
        looks[TR_LOOK_EMISSION_RED + part] = tr_linear_from_srgb(source->emissive[part]);
    }
    if (material->base == TR_BASE_TRANSLUCENT || material->base == TR_BASE_ADDITIVE) {
        looks[TR_LOOK_OPACITY] = source->diffuse[3];
    }
    looks[TR_LOOK_SPECULAR] = source->specular[1];
    /* The usual match between a highlight's exponent and roughness. */
    looks[TR_LOOK_ROUGHNESS] =
        source->flags & TR_SOL_MIRROR ? 0.2F : sqrtf(sqrtf(2 / (source->shininess + 2)));
    if (material->base == TR_BASE_TRANSLUCENT && source->flags & TR_SOL_ENVIRONMENT) {
        set_glass(looks);
    }
}

uint32_t tr_neverball_material(tr_conversion *self, uint32_t index) {
    if (self->materials[index]) {
        return self->materials[index];
    }
    const tr_sol_material *source = &self->level.materials[index];
    tr_material material = tr_material_default();
    material.name = plain_name(self, source->name);
    material.base = base_of(source);
    bool card = is_on_billboard(&self->level, index);
    material.unlit = self->level.version > 7 ? !(source->flags & TR_SOL_LIT) : card;
    material.one_sided = !card && !(source->flags & TR_SOL_TWO_SIDED);
    set_looks(source, &material);
    self->has_mirrors |= (source->flags & TR_SOL_MIRROR) != 0;
    self->has_reflections |= (source->flags & TR_SOL_ENVIRONMENT) != 0;
    self->has_points |= (source->flags & TR_SOL_POINTS) != 0;
    uint32_t reference = self->materials[index] = tr_neverball_add_material(self, material);
    if (reference && material.base != TR_BASE_INVISIBLE) {
        tr_material *added = &self->document->materials[reference - 1];
        bool glows = source->emissive[0] + source->emissive[1] + source->emissive[2] > 0;
        added->textures[TR_MAP_COLOUR] = add_texture(self, index, added->name);
        added->textures[TR_MAP_EMISSION] = glows ? added->textures[TR_MAP_COLOUR] : 0;
    }
    return reference;
}
