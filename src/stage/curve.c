#include "stage/curve.h"

const tr_piece *tr_curve_piece(const tr_curve *curve, tr_fixed time) {
    uint32_t first = 0;
    uint32_t last = curve->count - 1;
    while (first < last) {
        uint32_t middle = (first + last + 1) / 2;
        if (tr_less(time, curve->pieces[middle].start)) {
            last = middle - 1;
        } else {
            first = middle;
        }
    }
    return &curve->pieces[first];
}

/* constant + factor * share, without rounding the share: a long piece would lose precision. */
TR_INLINE tr_fixed horner_step(const tr_piece *piece, tr_fixed time, tr_fixed constant,
                               tr_fixed factor) {
    if (factor.raw == 0) {
        return constant;
    }
    tr_fixed elapsed = tr_clamp(tr_subtract(time, piece->start), TR_ZERO, piece->duration);
    return tr_add(constant, tr_multiply_divide(factor, elapsed, piece->duration));
}

tr_fixed tr_piece_value(const tr_piece *piece, tr_fixed time) {
    tr_fixed value = piece->terms[3];
    for (int term = 2; term >= 0; term--) {
        value = horner_step(piece, time, piece->terms[term], value);
    }
    return value;
}

tr_fixed tr_piece_rate(const tr_piece *piece, tr_fixed time) {
    tr_fixed slope = tr_times(piece->terms[3], 3);
    slope = horner_step(piece, time, tr_times(piece->terms[2], 2), slope);
    slope = horner_step(piece, time, piece->terms[1], slope);
    return tr_divide(slope, piece->duration);
}
