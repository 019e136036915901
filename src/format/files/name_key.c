/* The one part of path.h that needs the tables of Unicode. */
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

#include "format/files/path.h"
#include "format/text/encoding.h"

char *tr_name_key(const char *name) {
    char *text = malloc(3 * strlen(name) + 1); /* a stray byte may become three */
    if (!text) {
        return NULL;
    }
    size_t size = 0;
    while (*name) {
        size = tr_put_character(text, size, tr_next_character(&name));
    }
    utf8proc_uint8_t *key = NULL;
    utf8proc_map((const utf8proc_uint8_t *)text, (utf8proc_ssize_t)size, &key,
                 UTF8PROC_DECOMPOSE | UTF8PROC_CASEFOLD);
    free(text);
    return (char *)key;
}
