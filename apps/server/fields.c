#include "server/fields.h"

#include <stdlib.h>

#include "base/text.h"
#include "net/text.h"

json_t *tidy_text(const char *text, size_t limit) {
    size_t room = 4 * limit + 1; /* for the longest characters */
    char *tidy = malloc(room);
    if (!tidy) {
        return NULL;
    }
    tr_copy_text(tidy, room, text);
    size_t size = 0;
    for (size_t count = 0; tidy[size] && count < limit; count++) {
        size += tr_character_length(tidy + size, NULL);
    }
    json_t *string = json_stringn(tidy, size);
    free(tidy);
    return string;
}
