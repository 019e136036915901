#include "format/write/numeral.h"

#include <math.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <trundle/real.h>

/* Whole numbers and powers of ten below these are exact, so their quotient is what a reader gets.
 */
#define EXACT_WHOLE 9007199254740992.0
#define EXACT_PLACES 22

static tr_numeral with_point(double value, uint64_t digits, int places) {
    tr_numeral numeral = {.value = value};
    char *end = numeral.text + sizeof numeral.text - 1;
    char *at = end;
    for (int place = 0; digits > 0 || place <= places; place++, digits /= 10) {
        if (place == places && places > 0) {
            *--at = '.';
        }
        *--at = (char)('0' + digits % 10);
    }
    if (value < 0) {
        *--at = '-';
    }
    memmove(numeral.text, at, (size_t)(end - at) + 1);
    return numeral;
}

/* All seventeen digits. Only the decimal point depends on the locale, so it is replaced. */
static tr_numeral with_exponent(double value) {
    char local[48];
    (void)snprintf(local, sizeof local, "%.16e", fabs(value));
    tr_numeral numeral = {.value = value};
    (void)snprintf(numeral.text, sizeof numeral.text, "%s%c.%.21s", value < 0 ? "-" : "", local[0],
                   strrchr(local, 'e') - 16);
    return numeral;
}

static tr_numeral shortest(double value, bool (*same)(double, double)) {
    value = isfinite(value) ? value : 0;
    double power = 1;
    for (int places = 0; places <= EXACT_PLACES && fabs(value) * power < EXACT_WHOLE; places++) {
        double digits = round(value * power);
        if (same(digits / power, value)) {
            return with_point(digits / power, (uint64_t)fabs(digits), places);
        }
        power *= 10;
    }
    return with_exponent(value);
}

static bool same_fixed(double a, double b) {
    return tr_fixed_from_double(a).raw == tr_fixed_from_double(b).raw;
}

static bool same_float(double a, double b) {
    return (float)a == (float)b;
}

static bool same_double(double a, double b) {
    return a == b;
}

tr_numeral tr_numeral_of_fixed(tr_fixed value) {
    return shortest(tr_fixed_to_double(value), same_fixed);
}

tr_numeral tr_numeral_of_float(float value) {
    return shortest(value, same_float);
}

tr_numeral tr_numeral_of_double(double value) {
    return shortest(value, same_double);
}
