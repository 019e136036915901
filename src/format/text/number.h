/* Decimal text to numbers, the same in every locale and on every machine. */
#ifndef TR_FORMAT_TEXT_NUMBER_H
#define TR_FORMAT_TEXT_NUMBER_H

#include <stdbool.h>

/* Reads a number such as "-1", ".5" or "+2.e-3" as the nearest double, and moves `*text` past it.
 * False, moving nothing, if none starts there or it is too large for a double. It skips no spaces,
 * and takes neither "nan", "inf" nor hexadecimal. tr_fixed_from_double makes it a play value. */
bool tr_parse_number(const char **text, double *value);

#endif
