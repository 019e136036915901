/* The `trundle` program: picks a command, runs it, and prints what came of it. */
#include <errno.h>
#include <signal.h>
#include <string.h>

#include "cli/command.h"
#include "cli/help.h"
#include "cli/json.h"
#include "common/terminal.h"
#include "format/text/spelling.h"

/* In the order of --help. */
static const command *const commands[] = {
    &play_command,    &watch_command,      &check_command,
    &run_command,     &verify_command,     &inputs_command,
    &shot_command,    &mix_command,        &solve_command,
    &rate_command,    &import_command,     &maze_command,
    &new_command,     &edit_stage_command, &pack_command,
    &install_command, &host_command,       &join_command,
    &submit_command,  &board_command,      NULL,
};

/* What `trundle` alone does. */
static const char default_command[] = "play";

static const command *find_command(const char *name) {
    const command *const *row = commands;
    while (*row && strcmp((*row)->name, name) != 0) {
        row++;
    }
    return *row;
}

static tr_hint suggest_command(const char *name) {
    tr_spelling spelling = {.written = name};
    for (const command *const *row = commands; *row; row++) {
        tr_spelling_offer(&spelling, (*row)->name);
    }
    return tr_did_you_mean(spelling.nearest);
}

static bool has_flag(int count, char **arguments, const char *flag) {
    for (int index = 0; index < count && strcmp(arguments[index], "--") != 0; index++) {
        if (strcmp(arguments[index], flag) == 0) {
            return true;
        }
    }
    return false;
}

static void write_help(FILE *stream, const void *topic) {
    if (topic) {
        print_help(stream, topic);
    } else {
        print_overview(stream, commands);
    }
}

static exit_status show_version(invocation *call) {
    json_object_set_new(call->result, "version", json_string(TR_VERSION));
    json_object_set_new(call->result, "rules_version", json_integer(TR_RULES_VERSION));
    if (!call->json) {
        printf("trundle %s (rules %d)\n", TR_VERSION, TR_RULES_VERSION);
    }
    return STATUS_DONE;
}

static exit_status dispatch(invocation *call, int count, char **arguments) {
    call->json = has_flag(count, arguments, "--json");
    bool help = has_flag(count, arguments, "--help") || has_flag(count, arguments, "-h");
    if (has_flag(count, arguments, "--version")) {
        return show_version(call);
    }
    for (; count > 0 && (!strcmp(*arguments, "--json") || !strcmp(*arguments, "help")); count--) {
        help |= strcmp(*arguments++, "help") == 0;
    }
    bool named = count > 0 && arguments[0][0] != '-';
    if (help && !named) {
        return show_text(call, "help", write_help, call->command);
    }
    const char *name = count > 0 ? arguments[0] : default_command;
    call->command = find_command(name);
    if (!call->command) {
        return usage_error(call, "there is no %s \"%s\"%s", named ? "command" : "option", name,
                           suggest_command(name).text);
    }
    if (help) {
        return show_text(call, "help", write_help, call->command);
    }
    if (!parse_arguments(call, count - named, arguments + named)) {
        return STATUS_USAGE;
    }
    return call->command->run(call);
}

static void print_json(const invocation *call, exit_status status) {
    json_t *object = json_pack("{sb}", "ok", status == STATUS_DONE);
    json_object_update(object, call->result);
    json_object_set_new(object, "errors", problems_as_json(call->report, TR_ERROR));
    json_object_set_new(object, "warnings", problems_as_json(call->report, TR_WARNING));
    json_dumpf(object, stdout, JSON_REAL_PRECISION(15));
    putchar('\n');
    json_decref(object);
}

static exit_status finish(const invocation *call, exit_status status) {
    print_report(stderr, call->report);
    if (status == STATUS_USAGE && call->command) {
        print_usage(stderr, call->command);
    } else if (status == STATUS_USAGE) {
        fputs("`trundle --help` lists the commands.\n", stderr);
    }
    if (call->json) {
        print_json(call, status);
    }
    if (fflush(stdout) != 0 || ferror(stdout)) {
        fprintf(stderr, "trundle: error: cannot write standard output: %s\n", strerror(errno));
        return STATUS_FAILED;
    }
    return status;
}

int main(int count, char **arguments) {
    signal(SIGXFSZ, SIG_IGN); /* a limit on file size is then a write error like any other */
    invocation call = {.report = tr_report_create(), .result = json_object()};
    exit_status status = STATUS_FAILED;
    if (call.report && call.result) {
        status = finish(&call, dispatch(&call, count - 1, arguments + 1));
    } else {
        fputs("trundle: error: out of memory\n", stderr);
    }
    json_decref(call.result);
    tr_report_destroy(call.report);
    return (int)status;
}
