/* Text that an author may have written in several languages. A zeroed text is empty. */
#ifndef TR_DOCUMENT_TEXT_H
#define TR_DOCUMENT_TEXT_H

#include <stdint.h>

#include "base/arena.h"

typedef struct tr_translation {
    const char *language; /* a tag such as "pt-BR"; "" where the author named none */
    const char *text;
} tr_translation;

typedef struct tr_text {
    const tr_translation *translations;
    uint32_t count;
} tr_text;

/* The best text for a tag or a locale name ("pt-BR", "pt_BR.UTF-8"; NULL means English). In order:
 * that tag, its bare language, another region of it, the untagged text, English, the first.
 * Never NULL. */
const char *tr_text_choose(const tr_text *text, const char *language);

/* One text for every language. It keeps `words`, and is empty if they are NULL or "". */
tr_text tr_text_plain(tr_arena *arena, const char *words);

#endif
