#include "server/commands.h"

#include <stdlib.h>
#include <time.h>

#include "base/arena.h"
#include "common/terminal.h"
#include "net/boards/client.h"
#include "server/http/access.h"
#include "server/http/routes.h"

typedef struct command {
    const char *name, *operand, *help;
    int (*run)(const struct command *self, const options *chosen);
    const char *method, *before, *after; /* the operand stands between them in the path */
} command;

static int fail(int status, const char *problem, const char *detail) {
    fputs("trundle-server: ", stderr);
    print_line(stderr, problem, detail);
    return status;
}

static int print_answer(long status, const tr_list *answer) {
    if (status / 100 == 2 && answer->count > 0) {
        return fwrite(answer->items, answer->count, 1, stdout) == 1 && fflush(stdout) == 0 ? 0 : 1;
    }
    json_t *refusal = json_loadb(answer->items, answer->count, 0, NULL);
    const char *reason = text_of(json_object_get(refusal, "error"), "message");
    fail(1, "refused: ", *reason ? reason : "the answer is not a Trundle server's");
    json_decref(refusal);
    return 1;
}

static bool is_this_machine(const char *address) {
    static const char *const names[] = {"127.0.0.1", "localhost", "[::1]"};
    char host[TR_HOST_SIZE];
    bool found = false;
    for (size_t index = 0; tr_host_of_url(host, address) && index < TR_COUNT_OF(names); index++) {
        size_t length = strlen(names[index]);
        found |= strncmp(host, names[index], length) == 0 && (!host[length] || host[length] == ':');
    }
    return found;
}

static int ask(const char *address, const char *method, const char *path, const char *body) {
    char url[PATH_SIZE];
    int length = (int)strlen(address);
    snprintf(url, sizeof url, "%.*s/v1/%s", length - (address[length - 1] == '/'), address, path);
    const char *token = getenv("TRUNDLE_ADMIN_TOKEN");
    char authorization[256];
    snprintf(authorization, sizeof authorization, "Authorization: Bearer %.*s",
             token ? (int)strcspn(token, "\r\n") : 0, token ? token : "");
    tr_http_answer answer = tr_http_exchange(&(tr_http_request){
        .method = method,
        .url = url,
        .headers = (const char *[]){authorization, "Content-Type: application/json", NULL},
        .body = body,
        .body_size = strlen(body),
        .limit = TR_ANSWER_LIMIT,
        .direct = is_this_machine(address)}); /* or the proxy would get the token */
    if (answer.problem) {
        fprintf(stderr, "trundle-server: %s: %s\n", address, answer.cause);
    }
    int ending = answer.problem ? 1 : print_answer(answer.status, &answer.body);
    tr_list_release(&answer.body);
    return ending;
}

static int ask_about_operand(const command *self, const options *chosen) {
    int64_t id = 0;
    if (strcmp(self->operand, "ID") == 0 ? !read_number(chosen->operand, &id)
                                         : !tr_is_hexadecimal(chosen->operand, 64)) {
        return fail(2, "an ID is a number, and a key or a hash has 64 hexadecimal digits, unlike ",
                    chosen->operand);
    }
    char path[128];
    snprintf(path, sizeof path, "%s/%s%s%s", self->before, chosen->operand, self->after,
             chosen->disqualify ? "?disqualify=true" : "");
    return ask(chosen->server, self->method, path, "");
}

static bool read_delay(const char *text, json_int_t *moment) {
    static const char units[] = "smhd";
    static const int64_t seconds[] = {1, 60, 3600, 86400};
    char *end = NULL;
    long count = strtol(text, &end, 10);
    const char *unit = *end && !end[1] ? strchr(units, *end) : NULL;
    if (!unit || end == text || count < 0 || count > 1000000) {
        return false;
    }
    *moment = time(NULL) + count * seconds[unit - units];
    return true;
}

/* ISO 8601, in local time unless it names a zone; or "+" and a delay. */
static bool read_time(const char *text, json_int_t *moment) {
    if (*text == '+') {
        return read_delay(text + 1, moment);
    }
    struct tm parts = {.tm_isdst = -1};
    const char *rest =
        strptime(text, strchr(text, 'T') ? "%Y-%m-%dT%H:%M" : "%Y-%m-%d %H:%M", &parts);
    rest = rest && *rest == ':' ? strptime(rest, ":%S", &parts) : rest;
    bool zoned = rest && *rest;
    rest = zoned ? strptime(rest, "%z", &parts) : rest;
    int day = parts.tm_mday;
    long zone = parts.tm_gmtoff;
    *moment = zoned ? timegm(&parts) - zone : mktime(&parts);
    return rest && !*rest && parts.tm_mday == day; /* 30 February has become a day in March */
}

static int create_contest(const command *self, const options *chosen) {
    if (!chosen->stage || !chosen->closes) {
        return fail(2, self->name, " needs --stage and --closes");
    }
    json_t *plan = json_pack("{ss ss ss sI}", "name", chosen->operand, "stage", chosen->stage, "by",
                             chosen->by, "top", (json_int_t)chosen->top);
    const char *const times[][2] = {{"opens", chosen->opens}, {"closes", chosen->closes}};
    for (size_t index = 0; index < TR_COUNT_OF(times); index++) {
        json_int_t moment = 0;
        if (times[index][1] && !read_time(times[index][1], &moment)) {
            json_decref(plan);
            return fail(2, "a time is like 2030-01-31T18:00Z or +2h, unlike ", times[index][1]);
        }
        if (times[index][1]) {
            json_object_set_new(plan, times[index][0], json_integer(moment));
        }
    }
    char *body = json_dumps(plan, 0);
    int status = body ? ask(chosen->server, "POST", "contests", body)
                      : fail(2, "the name or the stage is not UTF-8", "");
    free(body);
    json_decref(plan);
    return status;
}

static int new_token(const command *self, const options *chosen) {
    (void)self;
    char token[TOKEN_SIZE];
    database *opened = open_database(chosen);
    bool made = opened && replace_token(opened, token);
    database_destroy(opened);
    return made && puts(token) >= 0 ? 0 : 1;
}

static int list_routes(const command *self, const options *chosen) {
    (void)self;
    (void)chosen;
    print_routes(stdout);
    return 0;
}

#define ASKS(method, before, after) ask_about_operand, method, before, after

static const command commands[] = {
    {"new-token", "", "Prints a new admin token for --db, and voids the last", .run = new_token},
    {"create-contest", "NAME", "Makes one, with --stage and --closes", .run = create_contest},
    {"close-contest", "ID", "Closes it now", ASKS("POST", "contests", "/close")},
    {"export-contest", "ID", "Prints its top N as CSV", ASKS("GET", "contests", "/results.csv")},
    {"remove-contest", "ID", "Removes it; its runs stay on the boards",
     ASKS("DELETE", "contests", "")},
    {"remove-run", "ID", "Removes it, for the player's next best", ASKS("DELETE", "runs", "")},
    {"remove-stage", "HASH", "Removes its runs too, and bans it", ASKS("DELETE", "stages", "")},
    {"remove-player", "KEY", "Removes their runs too, and bans them",
     ASKS("DELETE", "players", "")},
    {"unban", "HASH", "Lets a stage or a player's key come back", ASKS("DELETE", "bans", "")},
    {"routes", "", "Lists what the server answers", .run = list_routes},
};

void print_commands(FILE *stream) {
    for (const command *next = commands; next < commands + TR_COUNT_OF(commands); next++) {
        fprintf(stream, "  %s %-*s %s\n", next->name, 22 - (int)strlen(next->name), next->operand,
                next->help);
    }
}

int run_command(const options *chosen) {
    for (const command *next = commands; next < commands + TR_COUNT_OF(commands); next++) {
        if (strcmp(next->name, chosen->command) != 0) {
            continue;
        }
        if (!chosen->operand && *next->operand) {
            return fail(2, "this command needs its ", next->operand);
        }
        if (chosen->operand && !*next->operand) {
            return fail(2, "this is one word too many: ", chosen->operand);
        }
        return next->run(next, chosen);
    }
    return fail(2, "--help lists the commands, and none is called ", chosen->command);
}
