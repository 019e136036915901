/* The parts of the benchmark. Each prints its rows, and returns false if one misses its target.
 * `engines` is 1 for Trundle alone, or 2 to run its peer beside it. */
#ifndef BENCH_SECTIONS_H
#define BENCH_SECTIONS_H

#include "scenes/engine.h"

bool bench_containment(int engines);
bool bench_seams(int engines);
bool bench_lift(int engines);

bool bench_bowl_2k(int engines);
bool bench_bowl_20k(int engines);
bool bench_bowl_200k(int engines);
bool bench_bowl_2m(int engines);
bool bench_platforms(int engines);
bool bench_clutter(int engines);
bool bench_save(int engines);
bool bench_build(int engines);
bool bench_memory(int engines);

bool bench_audio(int engines);

bool bench_rollback(int engines);
bool bench_traffic(int engines);

#endif
