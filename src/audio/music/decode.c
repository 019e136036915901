/* Filling the rings. A stem's files of one rate are a run: one unbroken stream into its converter,
 * just as if they had been joined beforehand. Where each part ends is worked out afresh from the
 * music's clock, so rounding never adds up. */
#include <string.h>

#include "audio/music/music.h"

static bool is_past_end(const tr_music *music, uint64_t part) {
    return music->loop_parts == 0 && part >= music->intro_parts;
}

static tr_track *track_of(const tr_stem *stem) {
    const tr_music *music = stem->music;
    if (stem->part < music->intro_parts) {
        return stem->tracks[stem->part];
    }
    if (music->loop_parts == 0) {
        return NULL;
    }
    return stem->tracks[music->intro_parts + (stem->part - music->intro_parts) % music->loop_parts];
}

static double start_of(const tr_music *music, uint64_t part) {
    if (part <= music->intro_parts) {
        return music->starts[part];
    }
    const double *loop = music->starts + music->intro_parts;
    uint64_t passes = (part - music->intro_parts) / music->loop_parts;
    return loop[(part - music->intro_parts) % music->loop_parts] +
           (double)passes * (loop[music->loop_parts] - loop[0]);
}

static uint64_t frames_left_in_part(const tr_stem *stem) {
    if (is_past_end(stem->music, stem->part)) {
        return UINT64_MAX;
    }
    double seconds = start_of(stem->music, stem->part + 1) - stem->run_start;
    int64_t left = llround(seconds * stem->converter.conversion->from) - (int64_t)stem->run_taken;
    return left > 0 ? (uint64_t)left : 0;
}

/* Silence fills what the file lacks. */
static void read_track(tr_stem *stem, tr_track *track, float *samples, size_t frames) {
    size_t done = 0;
    if (track && stem->offset < track->recording.frames) {
        uint64_t left = track->recording.frames - stem->offset;
        size_t wanted = left < frames ? (size_t)left : frames;
        if (stem->offset == 0) {
            tr_decoder_start(&stem->decoder, &track->recording);
        }
        done = tr_decoder_read(&stem->decoder, samples, wanted);
        track->damaged |= done < wanted;
    }
    memset(samples + 2 * done, 0, 2 * (frames - done) * sizeof(float));
}

/* Where a stem of another rate sets the time, a file may be due between two of the run's frames. */
static bool is_due_between_frames(const tr_stem *stem) {
    const tr_rate_conversion *conversion = stem->converter.conversion;
    double due = (start_of(stem->music, stem->part) - stem->run_start) * conversion->from;
    return stem->offset == 0 && conversion->from != conversion->to &&
           fabs(due - (double)stem->run_taken) > 0.001;
}

/* Ends at a file that cannot be joined on. */
static size_t pull_run(void *source, float *samples, size_t frames) {
    tr_stem *stem = source;
    for (;; stem->part++, stem->offset = 0) {
        tr_track *track = track_of(stem);
        if (track &&
            (track->conversion != stem->converter.conversion || is_due_between_frames(stem))) {
            return 0;
        }
        uint64_t left = frames_left_in_part(stem);
        if (left > 0) {
            size_t count = left < frames ? (size_t)left : frames;
            read_track(stem, track, samples, count);
            stem->offset += count;
            stem->run_taken += count;
            return count;
        }
    }
}

static void decode_block(tr_stem *stem, uint64_t block) {
    float *samples = (float *)&stem->ring[block % TR_RING_BLOCKS];
    size_t done = tr_convert(&stem->converter, pull_run, stem, samples, TR_BLOCK);
    while (done < TR_BLOCK) {
        double now = (double)(block * TR_BLOCK + done) / stem->music->rate;
        stem->run_start = start_of(stem->music, stem->part);
        stem->run_taken = 0;
        const tr_rate_conversion *conversion = track_of(stem)->conversion;
        if (conversion->from == conversion->to) { /* a copy can only start on a frame */
            stem->run_start = now;
        }
        tr_converter_start(&stem->converter, conversion, now - stem->run_start);
        done += tr_convert(&stem->converter, pull_run, stem, samples + 2 * done, TR_BLOCK - done);
    }
}

bool tr_music_decode(tr_music *music, int most) {
    uint64_t block = atomic_load(&music->written);
    uint64_t end = atomic_load(&music->read) + TR_RING_BLOCKS;
    for (; block < end && most > 0; block++, most--) {
        for (tr_stem *stem = music->stems; stem < music->stems + music->stem_count; stem++) {
            if (stem->converter.conversion) {
                decode_block(stem, block);
            }
        }
        atomic_store(&music->written, block + 1);
    }
    return block < end;
}
