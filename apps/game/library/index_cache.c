/* Entries as bytes. The cache is a hash, of the build and of the rest, and then entries. */
#include <stdlib.h>
#include <string.h>

#include "base/bytes.h"
#include "base/hash.h"
#include "common/folders.h"
#include "common/replace_file.h"
#include "format/files/file.h"
#include "library/index.h"

enum {
    CACHE_LIMIT = 256 << 20
};

static const char cache_file[] = "cache/library.index";

static void put_string(tr_list *bytes, const char *text) {
    size_t length = text ? strlen(text) : 0;
    tr_write_varying(bytes, length);
    tr_write_bytes(bytes, text ? text : "", length);
}

static const char *take_string(tr_byte_reader *bytes, tr_arena *arena) {
    size_t length = (size_t)tr_read_varying(bytes);
    const uint8_t *letters = tr_read_bytes(bytes, length);
    char *text = letters && length ? TR_ARENA_ARRAY(arena, char, length + 1) : NULL;
    return text ? memcpy(text, letters, length) : "";
}

/* Each item takes a byte or more. */
static uint32_t take_count(tr_byte_reader *bytes) {
    uint64_t count = tr_read_varying(bytes);
    bytes->failed |= count > bytes->left;
    return bytes->failed ? 0 : (uint32_t)count;
}

static void put_text(tr_list *bytes, tr_text text) {
    tr_write_varying(bytes, text.count);
    for (uint32_t index = 0; index < text.count; index++) {
        put_string(bytes, text.translations[index].language);
        put_string(bytes, text.translations[index].text);
    }
}

static tr_text take_text(tr_byte_reader *bytes, tr_arena *arena) {
    uint32_t count = take_count(bytes);
    tr_translation *translations = TR_ARENA_ARRAY(arena, tr_translation, count);
    for (uint32_t index = 0; translations && index < count; index++) {
        translations[index].language = take_string(bytes, arena);
        translations[index].text = take_string(bytes, arena);
    }
    return (tr_text){translations, translations ? count : 0};
}

void encode_entry(tr_list *bytes, const library_entry *entry) {
    const tr_metadata *metadata = &entry->metadata;
    const char *const strings[] = {
        entry->path,      entry->problem,       entry->name,
        entry->picture,   entry->author_replay, entry->world,
        metadata->author, metadata->id,         metadata->difficulty_name};
    for (size_t index = 0; index < TR_COUNT_OF(strings); index++) {
        put_string(bytes, strings[index]);
    }
    tr_write_varying(bytes, entry->source);
    tr_write_varying(bytes, entry->status);
    tr_write_varying(bytes, entry->stamp);
    tr_write_varying(bytes, entry->time_limit_ms);
    tr_write_varying(bytes, entry->coins);
    tr_write_varying(bytes, entry->bonus);
    tr_write_varying(bytes, metadata->difficulty.given);
    tr_write_unsigned(bytes, (uint64_t)metadata->difficulty.value.raw, 8);
    for (tr_medal medal = 0; medal < TR_MEDAL_COUNT; medal++) {
        tr_write_varying(bytes, metadata->medals.time_ms[medal]);
    }
    tr_write_bytes(bytes, entry->hash, sizeof entry->hash);
    put_text(bytes, metadata->name);
    put_text(bytes, metadata->description);
    tr_write_varying(bytes, metadata->tag_count);
    for (uint32_t index = 0; index < metadata->tag_count; index++) {
        put_string(bytes, metadata->tags[index]);
    }
}

static void decode_entry(tr_byte_reader *bytes, tr_arena *arena, library_entry *entry) {
    tr_metadata *metadata = &entry->metadata;
    const char **const strings[] = {
        &entry->path,      &entry->problem,       &entry->name,
        &entry->picture,   &entry->author_replay, &entry->world,
        &metadata->author, &metadata->id,         &metadata->difficulty_name};
    for (size_t index = 0; index < TR_COUNT_OF(strings); index++) {
        *strings[index] = take_string(bytes, arena);
    }
    entry->source = (entry_source)(tr_read_varying(bytes) % SOURCE_COUNT);
    entry->status = (entry_status)tr_read_varying(bytes);
    entry->stamp = tr_read_varying(bytes);
    entry->time_limit_ms = (uint32_t)tr_read_varying(bytes);
    entry->coins = (uint32_t)tr_read_varying(bytes);
    entry->bonus = tr_read_varying(bytes);
    metadata->difficulty.given = tr_read_varying(bytes);
    metadata->difficulty.value.raw = tr_read_signed(bytes, 8);
    for (tr_medal medal = 0; medal < TR_MEDAL_COUNT; medal++) {
        metadata->medals.time_ms[medal] = (uint32_t)tr_read_varying(bytes);
    }
    for (size_t index = 0; index < sizeof entry->hash; index++) {
        entry->hash[index] = (uint8_t)tr_read_unsigned(bytes, 1);
    }
    metadata->name = take_text(bytes, arena);
    metadata->description = take_text(bytes, arena);
    metadata->tag_count = take_count(bytes);
    const char **tags = TR_ARENA_ARRAY(arena, const char *, metadata->tag_count);
    for (uint32_t index = 0; tags && index < metadata->tag_count; index++) {
        tags[index] = take_string(bytes, arena);
    }
    metadata->tags = tags;
}

library_entry *index_decode_entry(stage_index *self, tr_byte_reader *bytes) {
    library_entry *entry = TR_ARENA_ARRAY(&self->arena, library_entry, 1);
    if (entry) {
        decode_entry(bytes, &self->arena, entry);
    }
    library_entry **listed = entry && !bytes->failed && !self->arena.failed
                                 ? TR_LIST_ADD(&self->entries, library_entry *)
                                 : NULL;
    if (!listed) {
        return NULL;
    }
    *listed = entry;
    tr_names_set(&self->paths, &self->arena, entry->path, (uint32_t)self->entries.count);
    return entry;
}

/* Another build may read a stage differently, or lay out its cache so. */
static void seal(uint8_t digest[TR_HASH_SIZE], const uint8_t *bytes, size_t size) {
    tr_hasher hasher;
    tr_hash_start(&hasher);
    tr_hash_bytes(&hasher, TR_VERSION, sizeof TR_VERSION);
    tr_hash_integer(&hasher, (int64_t)stamp_of("/proc/self/exe"));
    tr_hash_bytes(&hasher, bytes, size);
    tr_hash_finish(&hasher, digest);
}

void index_load_cache(stage_index *self) {
    char path[PATH_SIZE];
    tr_file file = !self->loaded && saved_path(path, cache_file)
                       ? tr_file_read(path, CACHE_LIMIT, NULL)
                       : (tr_file){0};
    self->loaded = true;
    if (file.bytes && file.size > TR_HASH_SIZE) {
        uint8_t digest[TR_HASH_SIZE];
        tr_byte_reader bytes = {(uint8_t *)file.bytes + TR_HASH_SIZE, file.size - TR_HASH_SIZE,
                                false};
        seal(digest, bytes.next, bytes.left);
        bool sound = memcmp(digest, file.bytes, TR_HASH_SIZE) == 0;
        while (sound && bytes.left > 0) {
            sound = index_decode_entry(self, &bytes) != NULL;
        }
    }
    free(file.bytes);
}

/* Broken stages are left out, since the cause may lie outside their files. */
void index_save_cache(stage_index *self, const library_entry *const *stages, size_t count) {
    char path[PATH_SIZE];
    if (!self->changed || !saved_path(path, "cache") || !make_folders(path, NULL)) {
        return;
    }
    tr_list bytes = {0};
    tr_list_grow(&bytes, TR_HASH_SIZE, 1);
    for (size_t index = 0; index < count; index++) {
        if (stages[index]->status == ENTRY_READY) {
            encode_entry(&bytes, stages[index]);
        }
    }
    if (!bytes.failed && saved_path(path, cache_file)) {
        seal(bytes.items, (uint8_t *)bytes.items + TR_HASH_SIZE, bytes.count - TR_HASH_SIZE);
        self->changed = !replace_file(path, bytes.items, bytes.count, NULL);
    }
    tr_list_release(&bytes);
}
