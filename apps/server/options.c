#include "server/options.h"

#include <inttypes.h>
#include <stddef.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/arena.h"
#include "format/files/path.h"
#include "format/text/spelling.h"

typedef struct option {
    const char *name, *value, *help; /* `value` is "" for a switch */
    size_t field;
    int64_t least, most; /* both 0 for text */
} option;

#define AT(name) offsetof(options, name)

static const option table[] = {
    {"--port", "P", "The port: 8470, or 0 for any free one", AT(port), 0, 65535},
    {"--bind", "ADDRESS", "Where to listen: 127.0.0.1", AT(bind), 0, 0},
    {"--db", "FILE", "An SQLite file, or a postgresql:// URL", AT(database), 0, 0},
    {"--name", "TEXT", "What the game and the pages call this server", AT(name), 0, 0},
    {"--url", "URLS", "Its public addresses, with commas between", AT(urls), 0, 0},
    {"--proxy", "ADDRESSES", "Believe X-Forwarded-For from these", AT(proxies), 0, 0},
    {"--data", "FOLDER", "Its stages/ and courses/ replace the shipped ones", AT(data), 0, 0},
    {"--rate", "N", "Writes a minute from one address: 300; 0 for any", AT(rate), 0, 1000000},
    {"--pack-megabytes", "N", "The largest pack: 32", AT(pack_megabytes), 1, 256},
    {"--transfer-megabytes", "N", "All transfers under way: 512", AT(transfer_megabytes), 4, 65536},
    {"--connections", "N", "Connections at once: 900", AT(connections), 4, 100000},
    {"--patience", "SECONDS", "To wait for a client or a worker: 30", AT(patience), 1, 3600},
    {"--workers", "N", "Checks at once: one more than the cores", AT(workers), 1, 256},
    {"--worker-seconds", "N", "CPU time for one job: 10", AT(worker_seconds), 1, 3600},
    {"--worker-megabytes", "N", "Memory for one worker: 768", AT(worker_megabytes), 128, 65536},
    {"--server", "URL", "Where commands go: --port on this machine", AT(server), 0, 0},
    {"--stage", "STAGE", "A contest's stage or course: a hash, or a shipped id", AT(stage), 0, 0},
    {"--opens", "TIME", "When it opens: now", AT(opens), 0, 0},
    {"--closes", "TIME", "When it closes, such as 2030-01-31T18:00Z or +7d", AT(closes), 0, 0},
    {"--top", "N", "How many places a contest has: 10", AT(top), 1, 1000},
    {"--by", "MEASURE", "What it ranks by: time, or score", AT(by), 0, 0},
    {"--disqualify", "", "Lets a removal change a closed contest", AT(disqualify), 0, 0},
};

void print_options(FILE *stream) {
    for (const option *next = table; next < table + TR_COUNT_OF(table); next++) {
        fprintf(stream, "  %s %-*s %s\n", next->name, 22 - (int)strlen(next->name), next->value,
                next->help);
    }
}

bool read_number(const char *text, int64_t *number) {
    size_t digits = strspn(text, "0123456789");
    if (digits == 0 || digits > 15 || text[digits]) {
        return false;
    }
    *number = strtoll(text, NULL, 10);
    return true;
}

static const option *find_option(const char *argument) {
    char name[64];
    snprintf(name, sizeof name, "%.*s", (int)strcspn(argument, "="), argument);
    tr_spelling spelling = {.written = name};
    tr_hint hint = {""};
    for (const option *next = table; next < table + TR_COUNT_OF(table); next++) {
        if (strcmp(next->name, name) == 0) {
            return next;
        }
        if (tr_spelling_offer(&spelling, next->name)) {
            hint = tr_did_you_mean(next->name);
        }
    }
    fprintf(stderr, "trundle-server: there is no option %s%s\n", name, hint.text);
    return NULL;
}

static bool set_option(options *chosen, const option *found, const char *value) {
    char *field = (char *)chosen + found->field;
    int64_t number = 0;
    if (!*found->value) {
        if (value) {
            fprintf(stderr, "trundle-server: %s takes no value\n", found->name);
        }
        *(bool *)field = true;
        return !value;
    }
    if (!value || !*value) {
        fprintf(stderr, "trundle-server: %s needs %s\n", found->name, found->value);
        return false;
    }
    if (found->most == 0) {
        memcpy(field, &value, sizeof value);
        return true;
    }
    if (!read_number(value, &number) || number < found->least || number > found->most) {
        fprintf(stderr, "trundle-server: %s takes a number from %" PRId64 " to %" PRId64 "\n",
                found->name, found->least, found->most);
        return false;
    }
    memcpy(field, &number, sizeof number);
    return true;
}

static void set_defaults(options *chosen) {
    *chosen = (options){.bind = "127.0.0.1",
                        .name = "Trundle",
                        .port = 8470,
                        .rate = 300,
                        .pack_megabytes = 32,
                        .workers = sysconf(_SC_NPROCESSORS_ONLN) + 1,
                        .worker_seconds = 10,
                        .worker_megabytes = 768,
                        .transfer_megabytes = 512,
                        .connections = 900, /* within the usual limit of 1,024 open files */
                        .patience = 30,
                        .by = "time",
                        .top = 10};
    if (!saved_path(chosen->own_database, "server/boards.sqlite")) {
        join_path(chosen->own_database, ".", "boards.sqlite");
    }
    if (!shipped_path(chosen->own_data, ".")) {
        join_path(chosen->own_data, ".", "data");
    } else {
        *strrchr(chosen->own_data, '/') = '\0';
    }
    chosen->database = chosen->own_database;
    chosen->data = chosen->own_data;
    chosen->server = chosen->own_server;
}

static bool check_together(const options *chosen) {
    if (chosen->data != chosen->own_data && !tr_path_is_folder(chosen->data)) {
        fprintf(stderr, "trundle-server: --data: %s is not a folder\n", chosen->data);
        return false;
    }
    if (chosen->pack_megabytes > chosen->transfer_megabytes) {
        fputs("trundle-server: --transfer-megabytes must be at least --pack-megabytes\n", stderr);
        return false;
    }
    return true;
}

bool read_options(options *chosen, int count, char **arguments) {
    set_defaults(chosen);
    for (int index = 1; index < count; index++) {
        const char *argument = arguments[index];
        if (strcmp(argument, "--help") == 0 || strcmp(argument, "-h") == 0) {
            chosen->help = true;
        } else if (strcmp(argument, "--version") == 0) {
            chosen->version = true;
        } else if (strncmp(argument, "--", 2) == 0) {
            const option *found = find_option(argument);
            const char *equals = strchr(argument, '=');
            const char *next = found && *found->value && !equals ? arguments[++index] : NULL;
            if (!found || !set_option(chosen, found, equals ? equals + 1 : next)) {
                return false;
            }
        } else if (chosen->operand) {
            fprintf(stderr, "trundle-server: \"%s\" is one word too many\n", argument);
            return false;
        } else {
            *(chosen->command ? &chosen->operand : &chosen->command) = argument;
        }
    }
    snprintf(chosen->own_server, sizeof chosen->own_server, "http://127.0.0.1:%d",
             (int)chosen->port);
    return check_together(chosen);
}
