#include "cli/interrupts.h"

#include <signal.h>

#include "base/arena.h"

static volatile sig_atomic_t stop_signal;

static void note_signal(int number) {
    stop_signal = number;
}

void catch_interrupts(void) {
    static const int numbers[] = {SIGINT, SIGTERM, SIGHUP, SIGPIPE};
    struct sigaction action = {.sa_handler = note_signal, .sa_flags = SA_RESTART};
    for (size_t index = 0; index < TR_COUNT_OF(numbers); index++) {
        struct sigaction before;
        if (sigaction(numbers[index], NULL, &before) == 0 && before.sa_handler != SIG_IGN) {
            sigaction(numbers[index], &action, NULL);
        }
    }
}

bool was_interrupted(void) {
    return stop_signal != 0;
}
