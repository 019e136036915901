#include "format/write/naming.h"

#include <stdio.h>
#include <string.h>

#include "format/files/path.h"
#include "format/text/encoding.h"

enum {
    LONGEST_NAME = 48 /* characters, of up to four bytes: file systems allow 255 */
};

static uint32_t make_plain(uint32_t character) {
    uint32_t letter = character | 0x20;
    bool plain = (letter >= 'a' && letter <= 'z') || (character >= '0' && character <= '9') ||
                 character == '-' || character == '.' || character >= 0xC0;
    bool invisible = (character >= 0x2000 && character <= 0x206F) || character == 0xFEFF;
    return plain && !invisible ? character : '_';
}

/* Windows takes these for devices, whatever their extension. */
static bool is_device(const char *name) {
    static const char *const devices[] = {"con", "prn", "aux", "nul", "com#", "lpt#"};
    char stem[6] = "";
    (void)snprintf(stem, sizeof stem, "%s", name);
    stem[strcspn(stem, ".")] = '\0';
    if (stem[3] >= '0' && stem[3] <= '9') {
        stem[3] = '#';
    }
    bool found = false;
    for (size_t index = 0; index < TR_COUNT_OF(devices); index++) {
        found |= tr_equal_ignoring_case(stem, devices[index]);
    }
    return found;
}

const char *tr_safe_name(tr_arena *arena, const char *wanted, const char *fallback) {
    const char *name = tr_map_characters(arena, wanted ? wanted : "", LONGEST_NAME, make_plain);
    name += strspn(name, "._-");
    int length = (int)strlen(name);
    while (length > 0 && strchr("._", name[length - 1])) {
        length--;
    }
    name = length > 0 ? tr_print(arena, "%.*s", length, name) : fallback;
    return is_device(name) ? tr_print(arena, "_%s", name) : name;
}

/* Each name is kept with the last number tried after it, so repeats cost no search. */
const char *tr_unique_name(tr_arena *arena, tr_names *taken, const char *name) {
    const char *folded = tr_folded_text(arena, name);
    const char *key = folded;
    uint32_t number = tr_names_get(taken, folded);
    while (!arena->failed && tr_names_get(taken, key)) {
        key = tr_print(arena, "%s-%lu", folded, (unsigned long)++number);
    }
    tr_names_set(taken, arena, key, 1);
    if (number == 0) {
        return name;
    }
    tr_names_set(taken, arena, folded, number);
    return tr_print(arena, "%s-%lu", name, (unsigned long)number);
}
