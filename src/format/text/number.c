#include "format/text/number.h"

#include <float.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    DECIDING_DIGITS = 780, /* later ones matter to a double only by being there */
    EXACT_DIGITS = 15,
    EXACT_POWER = 22
};

/* The number is `digits` times ten to the `power`. */
typedef struct decimal {
    char digits[DECIDING_DIGITS + 32];
    int count;
    int64_t power;
} decimal;

static bool is_digit(char character) {
    return character >= '0' && character <= '9';
}

static const char *take_digits(const char *at, decimal *number, bool fraction) {
    for (; is_digit(*at); at++) {
        number->power -= fraction;
        if (number->count == DECIDING_DIGITS) {
            number->power++;
            if (*at != '0') {
                number->digits[DECIDING_DIGITS - 1] = '1';
            }
        } else if (number->count > 0 || *at != '0') {
            number->digits[number->count++] = *at;
        }
    }
    return at;
}

static const char *take_exponent(const char *start, decimal *number) {
    if (*start != 'e' && *start != 'E') {
        return start;
    }
    const char *at = start + 1 + (start[1] == '-' || start[1] == '+');
    if (!is_digit(*at)) {
        return start;
    }
    int64_t exponent = 0;
    for (; is_digit(*at); at++) {
        exponent = exponent < INT32_MAX ? exponent * 10 + (*at - '0') : exponent;
    }
    number->power += start[1] == '-' ? -exponent : exponent;
    return at;
}

static double nearest_double(decimal *number) {
    static const double powers[EXACT_POWER + 1] = {1e0,  1e1,  1e2,  1e3,  1e4,  1e5,  1e6,  1e7,
                                                   1e8,  1e9,  1e10, 1e11, 1e12, 1e13, 1e14, 1e15,
                                                   1e16, 1e17, 1e18, 1e19, 1e20, 1e21, 1e22};
    /* One division of two exact doubles is correctly rounded, unless registers are wider. */
    if (FLT_EVAL_METHOD == 0 && number->count <= EXACT_DIGITS && number->power <= 0 &&
        number->power >= -EXACT_POWER) {
        int64_t whole = 0;
        for (int index = 0; index < number->count; index++) {
            whole = whole * 10 + (number->digits[index] - '0');
        }
        return (double)whole / powers[-number->power];
    }
    /* With no decimal point in the text, the locale has no say. */
    (void)snprintf(number->digits + number->count, sizeof number->digits - (size_t)number->count,
                   "e%lld", (long long)number->power);
    return number->count > 0 ? strtod(number->digits, NULL) : 0;
}

bool tr_parse_number(const char **text, double *value) {
    const char *at = *text + (**text == '-' || **text == '+');
    if (!is_digit(at[0]) && !(at[0] == '.' && is_digit(at[1]))) {
        return false;
    }
    decimal number;
    number.count = 0;
    number.power = 0;
    at = take_digits(at, &number, false);
    if (*at == '.') {
        at = take_digits(at + 1, &number, true);
    }
    at = take_exponent(at, &number);
    double size = nearest_double(&number);
    if (size > DBL_MAX) {
        return false;
    }
    *value = **text == '-' ? -size : size;
    *text = at;
    return true;
}
