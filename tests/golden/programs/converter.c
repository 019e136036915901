/* golden_converter FOLDER EXPECTED: converts each Neverball level that EXPECTED lists as "PATH
 * HASH", and fails if a stage hash differs. It needs no JSON library, so other platforms can run
 * it. */
#include <stdio.h>
#include <string.h>

#include "format/files/path.h"
#include "format/import/neverball/level.h"

static bool hash_level(const char *path, char text[2 * TR_STAGE_HASH_SIZE + 1]) {
    tr_document *document = tr_document_create();
    if (!document) {
        return false;
    }
    tr_reader reader = {.document = document, .arena = &document->arena};
    document->folder = tr_path_folder(reader.arena, path);
    document->play.file = path;
    tr_stage *stage = tr_read_neverball_level(&reader) ? tr_document_compile(document, NULL) : NULL;
    bool built = stage != NULL;
    for (size_t index = 0; built && index < TR_STAGE_HASH_SIZE; index++) {
        snprintf(text + 2 * index, 3, "%02x", tr_stage_get_facts(stage)->hash[index]);
    }
    tr_stage_destroy(stage);
    tr_reader_release(&reader);
    tr_document_destroy(document);
    return built;
}

int main(int count, char **arguments) {
    FILE *list = count == 3 ? fopen(arguments[2], "r") : NULL;
    if (!list) {
        fputs("Usage: golden_converter FOLDER EXPECTED\n", stderr);
        return 2;
    }
    int same = 0;
    int different = 0;
    char level[100];
    char expected[100];
    while (fscanf(list, "%99s %99s", level, expected) == 2) {
        char path[1000];
        char hash[2 * TR_STAGE_HASH_SIZE + 1] = "unreadable";
        snprintf(path, sizeof path, "%s/%s", arguments[1], level);
        bool matches = hash_level(path, hash) && strcmp(hash, expected) == 0;
        printf("%s %s%s\n", level, hash, matches ? "" : " CHANGED");
        same += matches;
        different += !matches;
    }
    fclose(list);
    return same == 0 || different > 0;
}
