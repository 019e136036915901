/* Lets a command that writes many files take them back when it is told to stop. */
#ifndef APPS_CLI_INTERRUPTS_H
#define APPS_CLI_INTERRUPTS_H

#include <stdbool.h>

/* From now on, such a signal is only noted. */
void catch_interrupts(void);
bool was_interrupted(void);

#endif
