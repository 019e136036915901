/* Runs the sections that the arguments name, or all of them, and prints a table for each peer. */
#include "sections.h"
#include "table.h"

#include <stdio.h>
#include <string.h>

typedef struct section {
    const char *name, *group;
    bool (*run)(int engines);
} section;

/* Memory comes first, since its processes start with whatever this one holds. */
static const section sections[] = {
    {"memory", "large", bench_memory},       {"containment", "accuracy", bench_containment},
    {"seams", "accuracy", bench_seams},      {"lift", "accuracy", bench_lift},
    {"2k", "bowls", bench_bowl_2k},          {"20k", "bowls", bench_bowl_20k},
    {"200k", "bowls", bench_bowl_200k},      {"2m", "large", bench_bowl_2m},
    {"platforms", "costs", bench_platforms}, {"clutter", "costs", bench_clutter},
    {"save", "costs", bench_save},           {"build", "costs", bench_build},
    {"voices", "audio", bench_audio},        {"rollback", "online", bench_rollback},
    {"traffic", "online", bench_traffic}};

static void print_usage(FILE *stream) {
    fputs(
        "Usage: trundle-bench [--only trundle] [SCENE|GROUP...]\n\n"
        "Times Trundle against Bullet and OpenAL Soft, and exits with 1 if a target is missed.\n\n"
        "  SCENE        GROUP\n",
        stream);
    for (size_t index = 0; index < TR_COUNT_OF(sections); index++) {
        fprintf(stream, "  %-12s %s\n", sections[index].name, sections[index].group);
    }
}

/* A bit for each section that the word names. */
static uint32_t find_sections(const char *word) {
    uint32_t found = 0;
    for (size_t index = 0; index < TR_COUNT_OF(sections); index++) {
        if (strcmp(word, sections[index].name) == 0 || strcmp(word, sections[index].group) == 0) {
            found |= 1U << index;
        }
    }
    return found;
}

static const char *peer_of(const char *group) {
    if (strcmp(group, "online") == 0) {
        return "";
    }
    return strcmp(group, "audio") == 0 ? "OpenAL Soft" : "Bullet";
}

int main(int count, char **words) {
    int engines = 2;
    uint32_t chosen = 0;
    for (int index = 1; index < count; index++) {
        const char *word = words[index];
        if (strcmp(word, "--help") == 0) {
            print_usage(stdout);
            return 0;
        }
        if (strcmp(word, "--only") == 0 && index + 1 < count &&
            strcmp(words[index + 1], "trundle") == 0) {
            engines = 1;
            index++;
        } else if (find_sections(word)) {
            chosen |= find_sections(word);
        } else {
            fprintf(stderr, "trundle-bench: cannot use \"%s\"\n\n", word);
            print_usage(stderr);
            return 2;
        }
    }
    bool met = true;
    const char *last_peer = NULL;
    for (size_t index = 0; index < TR_COUNT_OF(sections); index++) {
        if (chosen == 0 || chosen >> index & 1) {
            const char *peer = peer_of(sections[index].group);
            if (!last_peer || strcmp(peer, last_peer) != 0) {
                putchar('\n');
                print_heading(peer);
            }
            last_peer = peer;
            met &= sections[index].run(engines);
        }
    }
    if (engines > 1) {
        puts("\nA ratio is the peer's figure over Trundle's. Bullet is a general rigid-body "
             "engine,\n"
             "which does more than roll a ball, and documents its meshes as static only.");
    }
    return met ? 0 : 1;
}
