#include <stdio.h>
#include <string.h>

#include "cli/command.h"
#include "format/text/spelling.h"

exit_status usage_error(invocation *call, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    tr_report_add_list(call->report, TR_ERROR, "usage", NULL, NULL, format, arguments);
    va_end(arguments);
    return STATUS_USAGE;
}

/* The option whose name is the first `length` bytes of the text, or -1. */
static int find_option(const command *owner, const char *text, size_t length) {
    for (int index = 0; index < MAX_OPTIONS && owner->options[index].name; index++) {
        const char *name = owner->options[index].name;
        if (strlen(name) == length && strncmp(name, text, length) == 0) {
            return index;
        }
    }
    return -1;
}

const char *option_text(const invocation *call, const char *name) {
    int index = find_option(call->command, name, strlen(name));
    return index < 0 ? NULL : call->values[index];
}

static tr_hint suggest_option(const command *owner, const char *text, size_t length) {
    char written[32];
    snprintf(written, sizeof written, "%.*s", (int)length, text);
    tr_spelling spelling = {.written = written};
    for (int index = 0; index < MAX_OPTIONS && owner->options[index].name; index++) {
        tr_spelling_offer(&spelling, owner->options[index].name);
    }
    tr_spelling_offer(&spelling, "--json");
    return tr_did_you_mean(spelling.nearest);
}

/* These cannot go to standard output, and nobody means a file that is called "-". */
static bool is_output(const option *found) {
    return strcmp(found->name, "-o") == 0 || strcmp(found->name, "--record") == 0;
}

/* Reads "--name", "--name=VALUE" or "--name VALUE". Returns how many arguments that took, or 0. */
static int parse_option(invocation *call, const char *text, const char *next) {
    size_t length = strcspn(text, "=");
    int index = find_option(call->command, text, length);
    if (index < 0) {
        usage_error(call, "%s has no option %.*s%s", call->command->name, (int)length, text,
                    suggest_option(call->command, text, length).text);
        return 0;
    }
    const option *found = &call->command->options[index];
    bool joined = text[length] == '=';
    const char *following = next && strncmp(next, "--", 2) != 0 ? next : "";
    const char *value = joined ? text + length + 1 : following;
    if (call->values[index]) {
        usage_error(call, "%s is given twice", found->name);
    } else if (!found->value && joined) {
        usage_error(call, "%s takes no value", found->name);
    } else if (found->value && !*value) {
        usage_error(call, "%s needs a value: %s %s", found->name, found->name, found->value);
    } else if (is_output(found) && strcmp(value, "-") == 0) {
        usage_error(call, "%s needs the name of a file, not -", found->name);
    } else {
        call->values[index] = found->value ? value : "";
        return found->value && !joined ? 2 : 1;
    }
    return 0;
}

static int parse_operand(invocation *call, const char *text) {
    if (call->operand || !call->command->operand) {
        usage_error(call, "unexpected argument \"%s\"", text);
        return 0;
    }
    call->operand = text;
    return 1;
}

static bool is_complete(invocation *call) {
    const command *owner = call->command;
    if (owner->operand && owner->operand[0] != '[' && (!call->operand || !*call->operand)) {
        usage_error(call, "%s needs a %s", owner->name, owner->operand);
        return false;
    }
    for (int index = 0; index < MAX_OPTIONS; index++) {
        const option *wanted = &owner->options[index];
        if (wanted->required && !call->values[index]) {
            usage_error(call, "%s needs %s %s", owner->name, wanted->name, wanted->value);
            return false;
        }
    }
    return true;
}

bool parse_arguments(invocation *call, int count, char **arguments) {
    bool options_ended = false;
    for (int index = 0, taken = 0; index < count; index += taken) {
        const char *text = arguments[index];
        if (options_ended || text[0] != '-' || !text[1]) {
            taken = parse_operand(call, text);
        } else if (strcmp(text, "--") == 0 || strcmp(text, "--json") == 0) {
            options_ended = !text[2];
            taken = 1;
        } else {
            taken = parse_option(call, text, index + 1 < count ? arguments[index + 1] : NULL);
        }
        if (taken == 0) {
            return false;
        }
    }
    return is_complete(call);
}
