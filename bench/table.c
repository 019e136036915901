#include "table.h"

#include <math.h>
#include <stdio.h>

#define SMALLEST 1e-4 /* figures are rounded to this */
#define LAYOUT "| %-44s | %11s | %11s | %7s | %11s | %4s | %-6s |\n"

typedef struct cell {
    char text[40];
} cell;

static cell figure(const char *before, double value, const char *unit) {
    cell result = {""};
    if (isfinite(value)) {
        snprintf(result.text, sizeof result.text, fabs(value) < 999 ? "%s%.3g%s" : "%s%.0f%s",
                 before, round(value / SMALLEST) * SMALLEST, unit);
    }
    return result;
}

void print_heading(const char *peer) {
    printf(LAYOUT, "", "Trundle", peer, "Ratio", "Must", "Aim", "Result");
    printf(LAYOUT, "---", "---:", "---:", "---:", "---:", "---:", "---");
}

bool print_row(row line) {
    double ratio = line.trundle >= SMALLEST ? line.peer / line.trundle : NAN;
    cell must = {""};
    const char *result = "";
    bool missed = false;
    if (line.target == AT_MOST) {
        must = figure(line.must > 0 ? "<= " : "", line.must, line.unit);
        missed = !(line.trundle <= line.must);
        result = "met";
    } else if (line.target == TIMES_BETTER) {
        must = figure(">= ", line.must, "x");
        missed = ratio < line.must;
        if (ratio >= line.must) {
            result = line.aim > 0 && ratio >= line.aim ? "aim" : "met";
        }
    }
    printf(LAYOUT, line.name, figure("", line.trundle, line.unit).text,
           figure("", line.peer, line.unit).text, figure("", ratio, "x").text, must.text,
           figure("", line.aim > 0 ? line.aim : NAN, "x").text, missed ? "MISSED" : result);
    fflush(stdout);
    return !missed;
}
