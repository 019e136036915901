#include <sodium.h>
#include <trundle/version.h>

#include "server/commands.h"
#include "server/server.h"
#include "server/worker/worker.h"

static void print_help(void) {
    puts("Usage: trundle-server [COMMAND] [OPTION...]\n\n"
         "Leaderboards that check every run, contests and shared stages.\n\n"
         "With no command it serves. Commands that change a running server read its admin token\n"
         "from TRUNDLE_ADMIN_TOKEN.\n\nCommands:");
    print_commands(stdout);
    puts("\nOptions:");
    print_options(stdout);
    puts("  --help                  Prints this\n  --version               Prints the version");
}

int main(int count, char **arguments) {
    json_object_seed(0); /* before there are threads */
    if (count == 5 && strcmp(arguments[1], "worker") == 0) {
        return run_worker(arguments + 2);
    }
    setvbuf(stderr, NULL, _IOLBF, BUFSIZ);
    options chosen;
    if (!read_options(&chosen, count, arguments)) {
        return 2;
    }
    if (chosen.help) {
        print_help();
        return 0;
    }
    if (chosen.version) {
        printf("trundle-server %s (rules %d)\n", TR_VERSION, TR_RULES_VERSION);
        return 0;
    }
    if (sodium_init() < 0) {
        fputs("trundle-server: libsodium cannot start\n", stderr);
        return 1;
    }
    return chosen.command ? run_command(&chosen) : serve(&chosen);
}
