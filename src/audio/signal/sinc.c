#include "audio/signal/sinc.h"

#include <stdlib.h>

#include "audio/signal/block.h"

/* The modified Bessel function of order 0, of twice the root of `quarter_square`. */
static double bessel(double quarter_square) {
    double sum = 1;
    double term = 1;
    for (int order = 1; term > 1e-9 * sum; order++) {
        term *= quarter_square / (order * order);
        sum += term;
    }
    return sum;
}

static double windowed_sinc(double distance, double half_width, double band, double shape) {
    double turns = distance * band;
    double inside = 1 - distance * distance / (half_width * half_width);
    if (inside <= 0 || (turns != 0 && turns == floor(turns))) {
        return 0;
    }
    double window = bessel(shape * shape * inside / 4) - 1;
    return turns == 0 ? window : window * sin(TR_PI * turns) / (TR_PI * turns);
}

/* Each row sums to 1, so a steady signal stays steady. */
static void fill_row(float *row, int taps, double fraction, double band, double shape) {
    int half = taps / 2;
    double sum = 0;
    for (int tap = 0; tap < taps; tap++) {
        row[tap] = (float)windowed_sinc(tap + 1 - half - fraction, half, band, shape);
        sum += row[tap];
    }
    for (int tap = 0; tap < taps; tap++) {
        row[tap] = (float)(row[tap] / sum);
    }
}

bool tr_sinc_make(tr_sinc *sinc, int taps, int phases, double band, double shape) {
    size_t stride = 2 * (size_t)taps;
    float *rows = aligned_alloc(64, (size_t)(phases + 1) * stride * sizeof(float));
    *sinc = (tr_sinc){taps, phases, rows};
    for (int phase = 0; rows && phase <= phases; phase++) {
        float *row = rows + (size_t)phase * stride;
        fill_row(row, taps, (double)phase / phases, band, shape);
        for (int tap = 0; phase > 0 && tap < taps; tap++) {
            row[tap - taps] = row[tap] - row[tap - 2 * taps];
        }
    }
    return rows != NULL;
}
