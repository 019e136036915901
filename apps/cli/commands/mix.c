/* `trundle mix`: a run's sound, or music alone, as a WAV file. */
#include <errno.h>
#include <string.h>

#include "cli/loading.h"
#include "cli/options.h"
#include "common/replay_file.h"
#include "sound/loader.h"
#include "sound/sound.h"

enum {
    TICK_FRAMES = SOUND_RATE / TR_TICKS_PER_SECOND,
    FRAME_BYTES = 4,
    TAIL_TICKS = 3 * TR_TICKS_PER_SECOND, /* for the fanfare */
    FADE_FRAMES = SOUND_RATE / 2,
    LONGEST_SECONDS = 6 * 3600 /* a WAV file holds 4 GB */
};

/* Writes the frames that start at `start`, which are at most a tick's. */
typedef void frame_source(void *context, uint32_t start, float *samples, size_t frames);

static void put_number(FILE *stream, uint32_t number, int bytes) {
    for (int index = 0; index < bytes; index++) {
        putc_unlocked((int)(number >> 8 * index & 255), stream);
    }
}

static void put_header(FILE *stream, uint32_t frames) {
    fputs("RIFF", stream);
    put_number(stream, 36 + FRAME_BYTES * frames, 4);
    fputs("WAVEfmt ", stream);
    put_number(stream, 16, 4); /* the size of what follows */
    put_number(stream, 1, 2);  /* whole numbers */
    put_number(stream, 2, 2);  /* channels */
    put_number(stream, SOUND_RATE, 4);
    put_number(stream, SOUND_RATE * FRAME_BYTES, 4);
    put_number(stream, FRAME_BYTES, 2);
    put_number(stream, 16, 2); /* bits */
    fputs("data", stream);
    put_number(stream, FRAME_BYTES * frames, 4);
}

static void put_sound(FILE *stream, uint32_t frames, frame_source *source, void *context) {
    put_header(stream, frames);
    for (uint32_t start = 0; start < frames && !ferror(stream); start += TICK_FRAMES) {
        float samples[2 * TICK_FRAMES];
        size_t count = frames - start < TICK_FRAMES ? frames - start : TICK_FRAMES;
        source(context, start, samples, count);
        for (size_t index = 0; index < 2 * count; index++) {
            put_number(stream, (uint32_t)lrintf(glm_clamp(samples[index] * 32768, -32768, 32767)),
                       2);
        }
    }
}

static exit_status write_wav(invocation *call, uint32_t frames, frame_source *source,
                             void *context) {
    const char *path = option_text(call, "-o");
    FILE *stream = fopen(path, "wb");
    if (stream) {
        put_sound(stream, frames, source, context);
    }
    bool written = stream && !ferror(stream);
    if (!(stream && fclose(stream) == 0 && written)) {
        tr_report_add(call->report, TR_ERROR, "cannot_write", path, NULL,
                      "cannot write the sound: %s", strerror(errno));
        return STATUS_FAILED;
    }
    json_object_set_new(call->result, "frames", json_integer(frames));
    json_object_set_new(call->result, "seconds", json_real((double)frames / SOUND_RATE));
    return STATUS_DONE;
}

static void render_music(void *context, uint32_t start, float *samples, size_t frames) {
    (void)start;
    tr_audio_render(context, samples, frames);
}

/* What the game would play on without is here all that was asked for. */
static bool has_no_problems(invocation *call, const tr_report *problems) {
    for (size_t index = 0; index < tr_report_count(problems); index++) {
        const tr_problem *problem = tr_report_problem(problems, index);
        tr_report_add(call->report, TR_ERROR, problem->id, problem->file, problem->where, "%s",
                      problem->message);
    }
    return tr_report_count(problems) == 0;
}

static exit_status mix_music(invocation *call) {
    const char *loop = option_text(call, "--loop");
    if (!loop || !option_text(call, "--seconds") || option_text(call, "--stage")) {
        return usage_error(call, "mix needs either a REPLAY, or --loop FILE and --seconds S");
    }
    double seconds = 0;
    if (!option_seconds(call, LONGEST_SECONDS, &seconds) || !check_output(call, "-o", NULL)) {
        return STATUS_USAGE;
    }
    tr_report *problems = tr_report_create();
    tr_audio *audio = tr_audio_create(&(tr_audio_description){.rate = SOUND_RATE, .offline = true});
    exit_status status = STATUS_FAILED;
    if (problems && audio) {
        bool playing = play_music_files(audio, option_text(call, "--intro"), loop, 0, problems);
        if (has_no_problems(call, problems) && playing) {
            status = write_wav(call, (uint32_t)llround(seconds * SOUND_RATE), render_music, audio);
            tr_audio_poll(audio, problems);
            status = has_no_problems(call, problems) ? status : STATUS_FAILED;
        }
    }
    tr_audio_destroy(audio);
    tr_report_destroy(problems);
    return status;
}

typedef struct playing_run {
    const tr_replay *replay;
    const tr_stage *stage;
    tr_state *state;
    sound *director;
    uint32_t frames;
} playing_run;

/* The sounds of tick n start n / 120 s into the file. */
static void render_run(void *context, uint32_t start, float *samples, size_t frames) {
    playing_run *run = context;
    sound_render(run->director, samples, frames);
    const tr_input *inputs = tr_replay_inputs(run->replay, start / TICK_FRAMES);
    if (inputs) {
        tr_events events;
        tr_step(run->stage, run->state, inputs, &events);
        sound_tick(run->director, run->state, &events, NULL);
    }
    sound_frame(run->director, 1.0 / TR_TICKS_PER_SECOND);
    for (size_t index = 0; index < 2 * frames; index++) {
        size_t left = run->frames - start - index / 2;
        samples[index] *= fminf((float)left / FADE_FRAMES, 1);
    }
}

static exit_status mix_run(invocation *call, const tr_replay *replay, const tr_loaded *loaded) {
    uint32_t ticks = tr_replay_get_facts(replay)->ticks;
    if (ticks > LONGEST_SECONDS * TR_TICKS_PER_SECOND) {
        tr_report_add(call->report, TR_ERROR, "too_large", call->operand, NULL,
                      "the run lasts over %d hours, which is too long for a WAV file",
                      LONGEST_SECONDS / 3600);
        return STATUS_FAILED;
    }
    playing_run run = {replay, loaded->stage, tr_replay_start(replay, loaded->stage, call->report),
                       .frames = (ticks + TAIL_TICKS) * TICK_FRAMES};
    exit_status status = STATUS_FAILED;
    if (run.state && tr_replay_seek(replay, run.stage, run.state, ticks, call->report)) {
        tr_state_restart(run.stage, run.state);
        run.director = sound_open_offline(call->report);
    }
    if (run.director) {
        sound_begin_stage(run.director, &(sound_stage){loaded->document, .stage = loaded->stage});
        sound_go(run.director);
        status = write_wav(call, run.frames, render_run, &run);
    }
    sound_close(run.director);
    tr_state_destroy(run.state);
    return status;
}

static exit_status mix_replay(invocation *call) {
    if (option_text(call, "--intro") || option_text(call, "--loop") ||
        option_text(call, "--seconds")) {
        return usage_error(call, "--intro, --loop and --seconds do not go with a REPLAY");
    }
    named_stage stage = {0};
    tr_replay *replay = replay_file_read(call->operand, call->report);
    exit_status status = STATUS_FAILED;
    if (replay && load_replay_stage(call, &stage, replay, call->operand)) {
        status =
            check_output(call, "-o", &stage) ? mix_run(call, replay, &stage.loaded) : STATUS_USAGE;
    }
    tr_loaded_release(&stage.loaded);
    tr_replay_destroy(replay);
    return status;
}

static exit_status mix(invocation *call) {
    return call->operand ? mix_replay(call) : mix_music(call);
}

const command mix_command = {
    .name = "mix",
    .operand = "[REPLAY]",
    .summary = "Renders the sound of a run, or music alone",
    .options = {{"-o", "WAV", "The file to write: 48 kHz, 16-bit stereo", true},
                {"--stage", "STAGE", "The run's stage, if that cannot be found by its hash", false},
                {"--intro", "FILE", "Music that plays once, in place of a replay", false},
                {"--loop", "FILE", "Music that then repeats", false},
                {"--seconds", "S", "How much of that music to render", false}},
    .run = mix,
};
