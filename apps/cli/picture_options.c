#include "cli/picture_options.h"

#include "cli/options.h"

bool option_size(invocation *call, int *width, int *height) {
    return option_sides(call, "1280x720", 1, TR_IMAGE_MAX_SIDE, width, height);
}

bool option_quality(invocation *call, quality *wanted) {
    static const char *const names[] = {"low", "medium", "high", NULL};
    static const quality levels[] = {QUALITY_LOW, QUALITY_MEDIUM, QUALITY_HIGH};
    uint32_t chosen = 0;
    bool valid = option_choice(call, "--quality", names, &chosen);
    *wanted = option_text(call, "--quality") ? levels[chosen] : *wanted;
    return valid;
}
