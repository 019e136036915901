#include "platform/fonts.h"

#include <SDL_ttf.h>
#include <fontconfig/fontconfig.h>
#include <stdbool.h>
#include <stdlib.h>

#include "base/report.h"

#define PATTERN "M PLUS 2,Comfortaa,DejaVu Sans,sans-serif:weight=135:scalable=true"
#define OPEN_FACES 8

typedef struct face {
    TTF_Font *font;
    int candidate;
} face;

struct fonts {
    FcConfig *config;
    FcFontSet *candidates; /* the best match first */
    face faces[OPEN_FACES];
    size_t next_face; /* the one to replace */
};

fonts *fonts_open(tr_report *report) {
    fonts *self = calloc(1, sizeof *self);
    if (!self || TTF_Init() != 0) {
        free(self);
        tr_report_add(report, TR_ERROR, "no_font", NULL, NULL, "SDL2_ttf did not start");
        return NULL;
    }
    self->config = FcInitLoadConfigAndFonts();
    FcPattern *pattern = FcNameParse((const FcChar8 *)PATTERN);
    if (self->config && pattern && FcConfigSubstitute(self->config, pattern, FcMatchPattern)) {
        FcResult result = FcResultMatch;
        FcDefaultSubstitute(pattern);
        self->candidates = FcFontSort(self->config, pattern, FcTrue, NULL, &result);
    }
    if (pattern) {
        FcPatternDestroy(pattern);
    }
    if (self->candidates && self->candidates->nfont > 0) {
        return self;
    }
    tr_report_add(report, TR_ERROR, "no_font", NULL, NULL,
                  "drawing text needs a font, and none is installed: on Debian, install "
                  "fonts-mplus");
    fonts_close(self);
    return NULL;
}

void fonts_close(fonts *self) {
    if (!self) {
        return;
    }
    for (size_t index = 0; index < OPEN_FACES; index++) {
        TTF_CloseFont(self->faces[index].font);
    }
    if (self->candidates) {
        FcFontSetDestroy(self->candidates);
    }
    if (self->config) {
        FcConfigDestroy(self->config);
    }
    TTF_Quit();
    free(self);
}

static int candidate_for(const fonts *self, FcChar32 character) {
    for (int index = 0; index < self->candidates->nfont; index++) {
        FcCharSet *set = NULL;
        FcPatternGetCharSet(self->candidates->fonts[index], FC_CHARSET, 0, &set);
        if (set && FcCharSetHasChar(set, character)) {
            return index;
        }
    }
    return 0;
}

static TTF_Font *font_for(fonts *self, uint32_t character) {
    int candidate = candidate_for(self, character);
    for (size_t index = 0; index < OPEN_FACES; index++) {
        if (self->faces[index].font && self->faces[index].candidate == candidate) {
            return self->faces[index].font;
        }
    }
    FcChar8 *file = NULL;
    int number = 0;
    FcPatternGetString(self->candidates->fonts[candidate], FC_FILE, 0, &file);
    FcPatternGetInteger(self->candidates->fonts[candidate], FC_INDEX, 0, &number);
    face *slot = &self->faces[self->next_face++ % OPEN_FACES];
    TTF_CloseFont(slot->font);
    *slot =
        (face){file ? TTF_OpenFontIndex((const char *)file, FONTS_EM, number) : NULL, candidate};
    if (slot->font) {
        TTF_SetFontHinting(slot->font, TTF_HINTING_NONE);
    }
    return slot->font;
}

/* The surface holds a whole line, and grows where the glyph reaches left of the pen or above it. */
static void crop(const SDL_Surface *surface, int ascent, const glyph_bitmap *bitmap) {
    int left = SDL_max(bitmap->left, 0);
    int top = SDL_max(ascent + bitmap->top, 0);
    for (int row = 0; row < SDL_min(bitmap->height, surface->h - top); row++) {
        const Uint32 *source =
            (const Uint32 *)surface->pixels + (ptrdiff_t)(top + row) * surface->pitch / 4 + left;
        for (int column = 0; column < SDL_min(bitmap->width, surface->w - left); column++) {
            bitmap->coverage[row * bitmap->width + column] = (uint8_t)(source[column] >> 24);
        }
    }
}

glyph_bitmap fonts_draw(fonts *self, uint32_t character) {
    TTF_Font *font = font_for(self, character);
    int left = 0;
    int right = 0;
    int bottom = 0;
    int top = 0;
    if (!font || TTF_GlyphMetrics32(font, character, &left, &right, &bottom, &top, NULL) != 0 ||
        right <= left || top <= bottom) {
        return (glyph_bitmap){0};
    }
    glyph_bitmap bitmap = {left, -top, right - left, top - bottom, NULL};
    SDL_Surface *surface =
        TTF_RenderGlyph32_Blended(font, character, (SDL_Color){255, 255, 255, 255});
    bitmap.coverage = surface ? calloc((size_t)bitmap.width, (size_t)bitmap.height) : NULL;
    if (bitmap.coverage) {
        crop(surface, TTF_FontAscent(font), &bitmap);
    }
    SDL_FreeSurface(surface);
    return bitmap;
}

int fonts_advance(fonts *self, uint32_t character) {
    TTF_Font *font = font_for(self, character);
    int advance = 0;
    if (font) {
        TTF_GlyphMetrics32(font, character, NULL, NULL, NULL, NULL, &advance);
    }
    return advance;
}

static int width_of(TTF_Font *font, const char *text) {
    int width = 0;
    TTF_SizeUTF8(font, text, &width, NULL);
    return width;
}

/* SDL2_ttf applies OpenType's kerning only to whole strings, so this measures the pair joined and
 * parted. The bars keep overhangs out of the widths. */
int fonts_kerning(fonts *self, char first, char second) {
    TTF_Font *font = font_for(self, (uint32_t)first);
    if (!font || (first == 'f' && SDL_strchr("fil", second))) { /* which would join as a ligature */
        return 0;
    }
    return width_of(font, (char[]){'|', first, second, '|', 0}) + fonts_advance(self, '|') -
           width_of(font, (char[]){'|', first, '|', second, '|', 0});
}
