#include "ui/canvas/field.h"

#include <math.h>
#include <stdlib.h>

#define FAR 1e6F /* a squared distance */

/* One parabola of the lower envelope in Felzenszwalb and Huttenlocher's distance transform. */
typedef struct parabola {
    float apex, height, from;
} parabola;

static void transform_line(float *squares, int count, int stride, parabola *envelope) {
    int last = 0;
    envelope[0] = (parabola){0, squares[0], -INFINITY};
    for (int index = 1; index < count; index++) {
        parabola next = {(float)index, squares[index * stride], 0};
        if (next.height >= FAR) {
            continue;
        }
        for (;; last--) {
            const parabola *top = &envelope[last];
            next.from =
                ((next.height - top->height) / (next.apex - top->apex) + next.apex + top->apex) / 2;
            if (last == 0 || next.from > top->from) {
                break;
            }
        }
        envelope[++last] = next;
    }
    for (int index = 0, at = 0; index < count; index++) {
        while (at < last && envelope[at + 1].from < (float)index) {
            at++;
        }
        float across = (float)index - envelope[at].apex;
        squares[index * stride] = envelope[at].height + across * across;
    }
}

static void transform(float *squares, int width, int height, parabola *envelope) {
    for (int column = 0; column < width; column++) {
        transform_line(squares + column, height, width, envelope);
    }
    for (int row = 0; row < height; row++) {
        transform_line(squares + row * width, width, 1, envelope);
    }
}

/* A partly covered pixel tells how far the edge is from its middle. */
static void seed(const glyph_bitmap *bitmap, int margin, int width, int height, float *to_ink,
                 float *to_paper) {
    for (int index = 0; index < width * height; index++) {
        to_ink[index] = FAR;
    }
    for (int row = 0; row < bitmap->height; row++) {
        for (int column = 0; column < bitmap->width; column++) {
            int covered = bitmap->coverage[row * bitmap->width + column];
            int index = (row + margin) * width + column + margin;
            float depth = (float)covered / 255 - 0.5F;
            if (covered > 0) {
                to_ink[index] = depth < 0 ? depth * depth : 0;
                to_paper[index] = depth > 0 ? depth * depth : 0;
            }
            to_paper[index] = covered == 255 ? FAR : to_paper[index];
        }
    }
}

/* A tent four pixels wide, which also smooths the steps that pixels leave on a slanted edge. */
static float halve_at(const float *fine, int width, int height, int column, int row) {
    static const float weights[] = {0.2F, 0.3F, 0.3F, 0.2F};
    float sum = 0;
    for (int tap = 0; tap < 16; tap++) {
        int x = abs(2 * column - 1 + tap % 4);
        int y = abs(2 * row - 1 + tap / 4);
        sum += weights[tap % 4] * weights[tap / 4] *
               fine[(y - (y == height)) * width + x - (x == width)];
    }
    return sum / 2;
}

bool field_from_coverage(const glyph_bitmap *bitmap, int margin, int width, int height,
                         float *distances) {
    int count = 4 * width * height;
    float *to_ink = calloc(2 * (size_t)count, sizeof *to_ink);
    parabola *envelope = calloc(2 * (size_t)(width + height), sizeof *envelope);
    bool made = to_ink && envelope;
    if (made) {
        float *to_paper = to_ink + count;
        seed(bitmap, 2 * margin, 2 * width, 2 * height, to_ink, to_paper);
        transform(to_ink, 2 * width, 2 * height, envelope);
        transform(to_paper, 2 * width, 2 * height, envelope);
        for (int index = 0; index < count; index++) {
            to_ink[index] = sqrtf(to_ink[index]) - sqrtf(to_paper[index]);
        }
        for (int index = 0; index < width * height; index++) {
            distances[index] =
                halve_at(to_ink, 2 * width, 2 * height, index % width, index / width);
        }
    }
    free(to_ink);
    free(envelope);
    return made;
}
