/* The kernels for x86-64 with AVX2 and FMA, chosen at run time. */
#include "audio/voice/kernels.h"

#if defined(__x86_64__) && defined(__GNUC__) && !defined(TR_PORTABLE)
#include <immintrin.h>

#define KERNEL static __attribute__((target("avx2,fma")))
#define PIECE static inline __attribute__((target("avx2,fma"), always_inline))

/* For each frame: its first sample, its row of the table, and how far it is to the next row. */
typedef struct places {
    _Alignas(32) int32_t firsts[TR_BLOCK];
    int32_t rows[TR_BLOCK];
    float weights[TR_BLOCK];
} places;

/* Each eight frames start from a double, so floats have only a short way to cover. */
PIECE void find_places(const tr_sinc *sinc, tr_stride stride, places *found) {
    const __m256 counts = _mm256_setr_ps(0, 1, 2, 3, 4, 5, 6, 7);
    const __m256 bend = _mm256_setr_ps(0, 0, 1, 3, 6, 10, 15, 21) * (float)stride.change;
    const __m256i row_size = _mm256_set1_epi32(2 * sinc->taps);
    const float phases = (float)sinc->phases;
    for (int frame = 0; frame < TR_BLOCK; frame += 8) {
        int base = (int)stride.start;
        __m256 place = counts * (float)stride.step + bend + (float)(stride.start - base);
        __m256 whole = _mm256_floor_ps(place);
        __m256 phase = (place - whole) * phases;
        __m256 row = _mm256_floor_ps(phase);
        _mm256_store_si256((__m256i *)&found->firsts[frame],
                           _mm256_cvttps_epi32(whole + (float)base));
        _mm256_store_si256((__m256i *)&found->rows[frame],
                           _mm256_mullo_epi32(_mm256_cvttps_epi32(row), row_size));
        _mm256_store_ps(&found->weights[frame], phase - row);
        stride.start += 8 * stride.step + 28 * stride.change;
        stride.step += 8 * stride.change;
    }
}

/* One frame, as eight partial sums. */
PIECE __m256 weigh(const float *rows, int taps, const float *samples, const places *at, int frame) {
    const float *row = rows + at->rows[frame];
    const float *first = samples + at->firsts[frame];
    __m256 weight = _mm256_broadcast_ss(&at->weights[frame]);
    __m256 sum = _mm256_fmadd_ps(weight, _mm256_load_ps(row + taps), _mm256_load_ps(row)) *
                 _mm256_loadu_ps(first);
    for (int tap = 8; tap < taps; tap += 8) {
        __m256 factors =
            _mm256_fmadd_ps(weight, _mm256_load_ps(row + taps + tap), _mm256_load_ps(row + tap));
        sum = _mm256_fmadd_ps(factors, _mm256_loadu_ps(first + tap), sum);
    }
    return sum;
}

/* Four frames, each as a partial sum in either half. */
PIECE __m256 weigh_four(const float *rows, int taps, const float *samples, const places *at,
                        int frame) {
    __m256 a = weigh(rows, taps, samples, at, frame);
    __m256 b = weigh(rows, taps, samples, at, frame + 1);
    __m256 c = weigh(rows, taps, samples, at, frame + 2);
    __m256 d = weigh(rows, taps, samples, at, frame + 3);
    __m256 ab = _mm256_blend_ps(a, b, 0xCC) + _mm256_shuffle_ps(a, b, 0x4E);
    __m256 cd = _mm256_blend_ps(c, d, 0xCC) + _mm256_shuffle_ps(c, d, 0x4E);
    return _mm256_shuffle_ps(ab, cd, 0x88) + _mm256_shuffle_ps(ab, cd, 0xDD);
}

PIECE void weigh_all(const float *rows, int taps, const float *samples, const places *at,
                     float *lane) {
    for (int frame = 0; frame < TR_BLOCK; frame += 8) {
        __m256 early = weigh_four(rows, taps, samples, at, frame);
        __m256 late = weigh_four(rows, taps, samples, at, frame + 4);
        _mm256_store_ps(lane + frame, _mm256_blend_ps(early, late, 0xF0) +
                                          _mm256_permute2f128_ps(early, late, 0x21));
    }
}

/* The common lengths are spelt out, so that their loops unroll. */
KERNEL void resample(const tr_sinc *sinc, const float *samples, tr_stride stride,
                     float lane[TR_BLOCK]) {
    places at;
    find_places(sinc, stride, &at);
    if (sinc->taps == 16) {
        weigh_all(sinc->rows, 16, samples, &at, lane);
    } else if (sinc->taps == 24) {
        weigh_all(sinc->rows, 24, samples, &at, lane);
    } else {
        weigh_all(sinc->rows, sinc->taps, samples, &at, lane);
    }
}

/* Turns four frames of every lane into a vector for each frame. */
PIECE void transpose(const tr_lanes *lanes, int frame, __m256 frames[4]) {
    __m256 rows[4];
    for (int lane = 0; lane < 4; lane++) {
        rows[lane] =
            _mm256_loadu2_m128(&lanes->samples[lane + 4][frame], &lanes->samples[lane][frame]);
    }
    __m256 early[2] = {_mm256_unpacklo_ps(rows[0], rows[1]), _mm256_unpacklo_ps(rows[2], rows[3])};
    __m256 late[2] = {_mm256_unpackhi_ps(rows[0], rows[1]), _mm256_unpackhi_ps(rows[2], rows[3])};
    frames[0] = _mm256_shuffle_ps(early[0], early[1], 0x44);
    frames[1] = _mm256_shuffle_ps(early[0], early[1], 0xEE);
    frames[2] = _mm256_shuffle_ps(late[0], late[1], 0x44);
    frames[3] = _mm256_shuffle_ps(late[0], late[1], 0xEE);
}

PIECE void accumulate(float *sums, __m256 gain, __m256 sample) {
    _mm256_store_ps(sums, _mm256_fmadd_ps(gain, sample, _mm256_load_ps(sums)));
}

/* The filter is tr_filter_step, eight at a time. */
KERNEL void mix(tr_lanes *lanes) {
    __m256 terms[TR_LANE_TERMS];
    for (int term = 0; term < TR_LANE_TERMS; term++) {
        terms[term] = _mm256_load_ps(lanes->terms[term]);
    }
    __m256 band = _mm256_load_ps(lanes->band);
    __m256 low = _mm256_load_ps(lanes->low);
    for (int frame = 0; frame < TR_BLOCK; frame += 4) {
        __m256 inputs[4];
        transpose(lanes, frame, inputs);
        for (int next = 0; next < 4; next++) {
            __m256 error = inputs[next] - low;
            __m256 carried = _mm256_fmadd_ps(terms[TR_FILTER_CROSS], band, low);
            __m256 risen = _mm256_fmadd_ps(terms[TR_FILTER_FEED], error, carried);
            __m256 removed = _mm256_fmsub_ps(low + risen, _mm256_set1_ps(0.5F), inputs[next]);
            __m256 sample = _mm256_fmadd_ps(terms[TR_FILTER_WET], removed, inputs[next]);
            band = _mm256_fmadd_ps(terms[TR_FILTER_CROSS], error, terms[TR_FILTER_KEEP] * band);
            low = risen;
            accumulate(lanes->sums[frame + next][0], terms[TR_LANE_LEFT], sample);
            accumulate(lanes->sums[frame + next][1], terms[TR_LANE_RIGHT], sample);
            for (int term = 0; term < TR_LANE_TERMS; term++) {
                terms[term] += _mm256_load_ps(lanes->slopes[term]);
            }
        }
    }
    _mm256_store_ps(lanes->band, band);
    _mm256_store_ps(lanes->low, low);
}

tr_kernels tr_best_kernels(void) {
    bool able = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma");
    return able ? (tr_kernels){resample, mix} : tr_portable_kernels();
}

#else

tr_kernels tr_best_kernels(void) {
    return tr_portable_kernels();
}

#endif
