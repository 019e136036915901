#include "library/entry.h"

#include <string.h>

#include "format/encoding.h"

const char *entry_title(const library_entry *entry, const char *language) {
    const char *name = tr_text_choose(&entry->metadata.name, language);
    return *name ? name : entry->name;
}

/* The word ends at a space. */
static bool starts_with(const char *text, const char *word) {
    while (*word && *word != ' ') {
        if (!*text ||
            tr_fold_case(tr_next_character(&text)) != tr_fold_case(tr_next_character(&word))) {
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
    for (query += strspn(query, " "); *query; query += strspn(query, " ")) {
        if (!has_word(entry, query)) {
            return false;
        }
        query += strcspn(query, " ");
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
