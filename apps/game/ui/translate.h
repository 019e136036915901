/* Every word on screen comes from data/translations/LANGUAGE/AREA.json, a flat object whose keys
 * start with the area: {"title.quit": "Quit"}. A text may hold placeholders such as {name}, which
 * are only ever replaced by plain text. A missing text, or one whose placeholders differ from the
 * English, is left out for the English one. The language is the process's, for the drawing thread
 * alone.
 *
 * A test finds the keys among the code's string literals, so write each whole, or as a format that
 * starts with the area: "action.%s". */
#ifndef GAME_UI_TRANSLATE_H
#define GAME_UI_TRANSLATE_H

#include <stdbool.h>
#include <stdint.h>

#include "base/report.h"

typedef struct language {
    const char *tag, *name; /* the name is in that language */
} language;

/* Those that are shipped, English first. Ends with a NULL tag. */
extern const language languages[];

/* "" or NULL follows the system. Damaged files give warnings. */
void translate_choose(const char *tag, tr_report *report);
/* The tag that was chosen, for tr_text_choose: it may be one that has no translation. */
const char *translate_language(void);

/* Lasts as long as the process. An unknown key gives itself. */
const char *translate(const char *key);
bool is_translated(const char *key);

/* The rest return temporary text, which lasts through the frame. */

/* TRANSLATE("hud.lives", "count", format_text("%d", lives)): names and values in turn. */
#define TRANSLATE(key, ...)                                                                        \
    fill_placeholders(translate(key), (const char *const[]){__VA_ARGS__, NULL})
const char *fill_placeholders(const char *text, const char *const *names_and_values);

const char *format_text(const char *format, ...) TR_PRINTF(1, 2);
/* "7.250", "1:07.250" or "1:01:07.250". */
const char *format_time(uint64_t milliseconds);
const char *format_count(uint64_t count);
/* In local time, from seconds since 1970. */
const char *format_date(int64_t seconds);

#endif
