/* Time for budgets and deadlines. */
#ifndef APPS_COMMON_CLOCK_H
#define APPS_COMMON_CLOCK_H

/* From a clock that never goes back. */
double steady_seconds(void);

#endif
