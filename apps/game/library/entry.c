#include "library/entry.h"

#include "format/text/encoding.h"

const char *entry_title(const library_entry *entry, const char *language) {
    const char *name = tr_text_choose(&entry->metadata.name, language);
    return *name ? name : entry->name;
}

/* The next character, in lower case and without its accent. Katakana are read as hiragana, and
 * the wide letters and space of a Japanese input method as the usual ones. */
static uint32_t next_plain(const char **text) {
    static const char unaccented[] = "aaaaaa.ceeeeiiii.nooooo.ouuuuy.y"; /* from U+00E0 */
    uint32_t code = tr_next_character(text);
    if (code >= 0x30a1 && code <= 0x30f6) {
        return code - 0x60;
    }
    if (code == 0x3000) {
        return ' ';
    }
    code = tr_fold_case(code >= 0xff01 && code <= 0xff5e ? code - 0xff01 + '!' : code);
    bool accented = code >= 0xe0 && code <= 0xff && unaccented[code - 0xe0] != '.';
    return accented ? (uint32_t)unaccented[code - 0xe0] : code;
}

static bool is_at_word(const char *text) {
    return *text && next_plain(&text) != ' ';
}

/* The word ends at a space. */
static bool starts_with(const char *text, const char *word) {
    while (is_at_word(word)) {
        if (!*text || next_plain(&text) != next_plain(&word)) {
            return false;
        }
    }
    return true;
}

static bool holds(const char *text, const char *word) {
    for (; text && *text; tr_next_character(&text)) {
        if (starts_with(text, word)) {
            return true;
        }
    }
    return false;
}

static bool has_word(const library_entry *entry, const char *word) {
    const tr_metadata *metadata = &entry->metadata;
    bool found =
        holds(entry->name, word) || holds(metadata->author, word) || holds(entry->world, word);
    for (uint32_t index = 0; !found && index < metadata->name.count; index++) {
        found = holds(metadata->name.translations[index].text, word);
    }
    for (uint32_t index = 0; !found && index < metadata->tag_count; index++) {
        found = holds(metadata->tags[index], word);
    }
    return found;
}

bool entry_matches(const library_entry *entry, const char *query) {
    for (bool parted = true; *query; parted = next_plain(&query) == ' ') {
        if (parted && is_at_word(query) && !has_word(entry, query)) {
            return false;
        }
    }
    return true;
}

bool entry_has_tag(const library_entry *entry, const char *tag) {
    for (uint32_t index = 0; index < entry->metadata.tag_count; index++) {
        if (tr_equal_ignoring_case(entry->metadata.tags[index], tag)) {
            return true;
        }
    }
    return false;
}
