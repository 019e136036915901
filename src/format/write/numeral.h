/* Numbers as the shortest decimal that reads back as the same value, in every locale. */
#ifndef TR_FORMAT_WRITE_NUMERAL_H
#define TR_FORMAT_WRITE_NUMERAL_H

#include <trundle/fixed.h>

typedef struct tr_numeral {
    char text[32];
    double value; /* what a reader makes of the text, before it narrows that */
} tr_numeral;

/* Exact within two million of zero, and for any value that was read from text. */
tr_numeral tr_numeral_of_fixed(tr_fixed value);
/* What is not finite becomes 0. */
tr_numeral tr_numeral_of_float(float value);
tr_numeral tr_numeral_of_double(double value);

#endif
