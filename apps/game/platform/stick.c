#include "platform/stick.h"

#include <math.h>
#include <stdlib.h>

#define FULL_TRAVEL 0.98 /* a worn stick stops just short of its gate */

tr_input stick_shape(stick_response response, double right, double forward) {
    double travel = hypot(right, forward) - response.dead_zone;
    if (travel <= 0) {
        return (tr_input){0};
    }
    double share = pow(fmin(travel / (FULL_TRAVEL - response.dead_zone), 1), response.curve);
    double scale = TR_STICK_FULL * share / fmax(fabs(right), fabs(forward));
    return (tr_input){.x = (int8_t)lround(right * scale), .y = (int8_t)lround(forward * scale)};
}

tr_input stick_merge(tr_input first, tr_input second) {
    if (abs(second.x) > abs(first.x)) {
        first.x = second.x;
    }
    if (abs(second.y) > abs(first.y)) {
        first.y = second.y;
    }
    return first;
}
