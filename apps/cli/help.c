#include "cli/help.h"

static void print_row(FILE *stream, const char *name, const char *value, const char *help) {
    enum {
        HELP_COLUMN = 20
    };
    int width = fprintf(stream, "  %s %s", name, value ? value : "");
    fprintf(stream, "%*s %s\n", width < HELP_COLUMN ? HELP_COLUMN - width : 0, "", help);
}

void print_overview(FILE *stream, const command *const *commands) {
    fputs("Trundle: tilt the world, roll the ball, reach the goal.\n\n"
          "Usage: trundle [COMMAND ...]\n"
          "With no command, it opens the game.\n\nCommands:\n",
          stream);
    for (; *commands; commands++) {
        print_row(stream, (*commands)->name, (*commands)->operand, (*commands)->summary);
    }
    fputs("\nOptions:\n", stream);
    print_row(stream, "--help", NULL, "Prints this, or after a command that command's options");
    print_row(stream, "--version", NULL, "Prints the version");
    print_row(stream, "--json", NULL, "Prints the result as one JSON object, on failure too");
    fputs("\nSTAGE is a stage's folder or file, or the id of a shipped stage.\n"
          "Exit status: 0 done, 1 bad input or a failed check, 2 wrong usage.\n"
          "TRUNDLE_HOME moves all saved data.\n",
          stream);
}

void print_usage(FILE *stream, const command *topic) {
    fprintf(stream, "Usage: trundle %s", topic->name);
    if (topic->operand) {
        fprintf(stream, " %s", topic->operand);
    }
    for (int index = 0; index < MAX_OPTIONS && topic->options[index].name; index++) {
        const option *item = &topic->options[index];
        fprintf(stream, item->required ? " %s%s%s" : " [%s%s%s]", item->name,
                item->value ? " " : "", item->value ? item->value : "");
    }
    fputs(" [--json]\n", stream);
}

void print_help(FILE *stream, const command *topic) {
    print_usage(stream, topic);
    fprintf(stream, "\n%s.\n\n", topic->summary);
    for (int index = 0; index < MAX_OPTIONS && topic->options[index].name; index++) {
        const option *item = &topic->options[index];
        print_row(stream, item->name, item->value, item->help);
    }
    print_row(stream, "--json", NULL, "Prints the result as one JSON object");
}
