#include "format/pack/code_page.h"

#include <iconv.h>
#include <stdlib.h>
#include <string.h>

#include "format/text/encoding.h"

/* These bound the work, whatever the zip holds. */
enum {
    MOST_NAMES = 32,
    MOST_PARTS = 4,
    MOST_FILES = 64,
    MOST_BYTES = 1 << 20
};

static const char *const pages[] = {"CP437", "CP850", "CP852", "CP857", "CP866", "CP737", "CP775",
                                    "CP862", "CP874", "CP932", "CP936", "CP949", "CP950"};

/* The name's bytes, unless they are UTF-8. */
static const char *foreign_name(zip_t *zip, zip_uint64_t index) {
    const char *raw = zip_get_name(zip, index, ZIP_FL_ENC_RAW);
    const char *guessed = zip_get_name(zip, index, ZIP_FL_ENC_GUESS);
    return raw && guessed && strcmp(raw, guessed) != 0 ? raw : NULL;
}

bool tr_name_in_code_page(char name[TR_PACK_NAME_LIMIT + 1], zip_t *zip, zip_uint64_t index,
                          const char *page) {
    char *input = page ? (char *)foreign_name(zip, index) : NULL;
    if (!input) {
        return false;
    }
    iconv_t converter = iconv_open("UTF-8", page);
    if ((intptr_t)converter == -1) {
        return false;
    }
    size_t left = strlen(input);
    size_t room = TR_PACK_NAME_LIMIT;
    bool whole = iconv(converter, &input, &left, &name, &room) != (size_t)-1;
    *name = '\0';
    iconv_close(converter);
    return whole;
}

static bool may_name_files(const char *name) {
    return name && (tr_path_has_extension(name, ".json") || tr_path_has_extension(name, ".mtl"));
}

/* Adds as much of an entry as fits to `text`, and returns the new size. */
static size_t append_entry(char *text, size_t size, zip_t *zip, zip_uint64_t index) {
    zip_file_t *stream = zip_fopen_index(zip, index, 0);
    if (!stream) {
        return size;
    }
    zip_int64_t got = zip_fread(stream, text + size, MOST_BYTES - size);
    zip_fclose(stream);
    tr_file part = {got > 0 ? calloc((size_t)got + 1, 1) : NULL, (size_t)got};
    if (part.bytes) {
        memcpy(part.bytes, text + size, part.size);
        tr_decode_text(&part);
    }
    if (part.bytes) {
        size_t length = strlen(part.bytes);
        length = length < MOST_BYTES - size ? length : MOST_BYTES - size;
        memcpy(text + size, part.bytes, length);
        size += length;
    }
    free(part.bytes);
    text[size] = '\0';
    return size;
}

/* The start of the files that name others, to be freed. */
static char *gather_text(zip_t *zip, zip_uint64_t count) {
    char *text = calloc(MOST_BYTES + 1, 1);
    size_t size = 0;
    for (zip_uint64_t index = 0, files = 0; text && index < count && files < MOST_FILES; index++) {
        if (may_name_files(zip_get_name(zip, index, ZIP_FL_ENC_RAW))) {
            size = append_entry(text, size, zip, index);
            files++;
        }
    }
    return text;
}

static bool is_ascii(const char *text) {
    while (*text && (unsigned char)*text < 0x80) {
        text++;
    }
    return !*text;
}

/* How many of a path's last parts are beyond ASCII and stand in the text. Cuts up the path. */
static size_t count_mentions(char *path, const char *text) {
    size_t mentions = 0;
    for (int parts = 0; parts < MOST_PARTS && *path; parts++) {
        char *part = path + (tr_path_name(path) - path);
        mentions += !is_ascii(part) && strstr(text, part);
        *(part > path ? part - 1 : part) = '\0';
    }
    return mentions;
}

const char *tr_guess_code_page(zip_t *zip) {
    zip_uint64_t count = (zip_uint64_t)zip_get_num_entries(zip, 0);
    zip_uint64_t samples[MOST_NAMES];
    size_t sample_count = 0;
    for (zip_uint64_t index = 0; index < count && sample_count < MOST_NAMES; index++) {
        if (foreign_name(zip, index)) {
            samples[sample_count++] = index;
        }
    }
    char *text = sample_count ? gather_text(zip, count) : NULL;
    size_t best = 0;
    size_t most = 0;
    for (size_t page = 0; text && page < TR_COUNT_OF(pages); page++) {
        size_t mentions = 0;
        for (size_t at = 0; at < sample_count; at++) {
            char name[TR_PACK_NAME_LIMIT + 1];
            bool fits = tr_name_in_code_page(name, zip, samples[at], pages[page]);
            mentions += fits ? count_mentions(name, text) : 0;
        }
        if (mentions > most) {
            best = page;
            most = mentions;
        }
    }
    free(text);
    return best ? pages[best] : NULL;
}
