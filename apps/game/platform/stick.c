#include "platform/stick.h"

#include <math.h>

#define DEAD_ZONE 0.12
#define FULL_TRAVEL 0.98 /* a worn stick stops just short of its gate */
#define CURVE 1.6        /* half travel gives 27% */

tr_input stick_shape(double right, double forward) {
    double travel = hypot(right, forward);
    if (travel <= DEAD_ZONE) {
        return (tr_input){0};
    }
    double share = pow(fmin((travel - DEAD_ZONE) / (FULL_TRAVEL - DEAD_ZONE), 1), CURVE);
    double scale = TR_STICK_FULL * share / fmax(fabs(right), fabs(forward));
    return (tr_input){.x = (int8_t)lround(right * scale), .y = (int8_t)lround(forward * scale)};
}
