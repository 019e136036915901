#include "platform/fonts.h"

#include <SDL_ttf.h>
#include <fontconfig/fontconfig.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

#include "base/report.h"

#define PATTERN "DejaVu Sans,sans-serif:bold:scalable=true"
#define OPEN_FACES 16

typedef struct face {
    TTF_Font *font;
    int candidate, size;
} face;

struct fonts {
    FcConfig *config;
    FcFontSet *candidates; /* the best match first */
    face faces[OPEN_FACES];
    size_t next_face; /* the one to replace */
};

/* A stretch of a line in one font. */
typedef struct run {
    SDL_Surface *surface;
    int ascent;
} run;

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
                  "fonts-dejavu-core");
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

static TTF_Font *open_face(fonts *self, int candidate, int size) {
    for (size_t index = 0; index < OPEN_FACES; index++) {
        if (self->faces[index].candidate == candidate && self->faces[index].size == size) {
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
        (face){file ? TTF_OpenFontIndex((const char *)file, size, number) : NULL, candidate, size};
    if (slot->font) {
        TTF_SetFontHinting(slot->font, TTF_HINTING_LIGHT);
    }
    return slot->font;
}

/* Draws the longest start of `*text` that one font covers, and moves past it. */
static run next_run(fonts *self, const char **text, const char *end, int size) {
    char part[FONTS_MAX_TEXT] = {0};
    int candidate = -1;
    for (size_t length = 0; *text < end;) {
        FcChar32 character = 0;
        int bytes = FcUtf8ToUcs4((const FcChar8 *)*text, &character, (int)(end - *text));
        if (bytes <= 0) {
            (*text)++;
            continue;
        }
        int wanted = candidate_for(self, character);
        if (candidate >= 0 && wanted != candidate) {
            break;
        }
        candidate = wanted;
        memcpy(part + length, character < ' ' ? "      " : *text, (size_t)bytes);
        length += (size_t)bytes;
        *text += bytes;
    }
    TTF_Font *font = candidate >= 0 ? open_face(self, candidate, size) : NULL;
    if (!font) {
        return (run){0};
    }
    return (run){TTF_RenderUTF8_Blended(font, part, (SDL_Color){255, 255, 255, 255}),
                 TTF_FontAscent(font)};
}

static void copy_run(const text_bitmap *bitmap, const SDL_Surface *surface, int left, int top) {
    for (int row = SDL_max(0, -top); row < SDL_min(surface->h, bitmap->height - top); row++) {
        const Uint32 *source =
            (const Uint32 *)surface->pixels + (ptrdiff_t)row * surface->pitch / 4;
        uint8_t *target = bitmap->coverage + (ptrdiff_t)(top + row) * bitmap->width + left;
        for (int column = 0; column < surface->w; column++) {
            target[column] = (uint8_t)(source[column] >> 24);
        }
    }
}

text_bitmap fonts_draw(fonts *self, const char *text, int size) {
    run runs[FONTS_MAX_TEXT];
    size_t count = 0;
    text_bitmap bitmap = {.height = size * 3 / 2};
    for (const char *end = text + strnlen(text, FONTS_MAX_TEXT - 1); text < end;) {
        runs[count] = next_run(self, &text, end, size);
        if (runs[count].surface) {
            bitmap.width += runs[count++].surface->w;
        }
    }
    if (bitmap.width > 0) {
        bitmap.coverage = calloc((size_t)bitmap.width, (size_t)bitmap.height);
    }
    int baseline = bitmap.height / 2 + (size * 36 + 50) / 100;
    int left = 0;
    for (size_t index = 0; index < count; index++) {
        if (bitmap.coverage) {
            copy_run(&bitmap, runs[index].surface, left, baseline - runs[index].ascent);
        }
        left += runs[index].surface->w;
        SDL_FreeSurface(runs[index].surface);
    }
    return bitmap;
}
