#include "sound/review.h"

#include "audio/music/music.h"
#include "format/script.h"
#include "render/world/world.h"
#include "sound/loader.h"

enum {
    CHUNK_FRAMES = 2048
};

/* Music is streamed, so damage in the middle of a file would show only when play got there. */
static void decode_to_the_end(const char *path, tr_report *report) {
    tr_recording recording;
    if (!path || !tr_recording_read(&recording, path, TR_MUSIC_SIZE_LIMIT, NULL)) {
        return;
    }
    tr_decoder decoder = {0};
    tr_decoder_start(&decoder, &recording);
    uint64_t frames = 0;
    for (size_t count = CHUNK_FRAMES; count == CHUNK_FRAMES; frames += count) {
        float samples[2 * CHUNK_FRAMES];
        count = tr_decoder_read(&decoder, samples, CHUNK_FRAMES);
    }
    if (frames < recording.frames) {
        tr_recording_warn_damaged(path, report);
    }
    tr_decoder_close(&decoder);
    tr_recording_release(&recording);
}

static void review_music(tr_audio *audio, const tr_document *document, tr_report *report) {
    const char *loop = document->music_loop.file;
    tr_arena arena = {0};
    play_music_files(audio, document->music_intro.file, loop, 0, report);
    decode_to_the_end(document->music_intro.file, report);
    decode_to_the_end(loop, report);
    for (const char *const *file = tr_script_files(&arena, loop); *file; file++) {
        decode_to_the_end(*file, report);
    }
    tr_arena_release(&arena);
}

static bool has_sound(const tr_bank *bank, const char *name) {
    return tr_bank_pick(bank, "node", name, NULL, 0, &(tr_voice_description){0});
}

static void review_nodes(tr_audio *audio, const tr_document *document, const tr_bank *own,
                         tr_report *report) {
    tr_bank *shipped = NULL;
    tr_bank *worldly = NULL;
    for (uint32_t index = 0; index < document->node_count; index++) {
        const tr_document_node *node = &document->nodes[index];
        if (!node->sound || has_sound(own, node->sound)) {
            continue;
        }
        if (!shipped) {
            world *place = world_load(world_name_for(document), NULL);
            shipped = load_shipped_bank(audio, NULL);
            worldly =
                place && place->sounds ? tr_bank_load(audio, place->sounds, NULL, NULL) : NULL;
            world_destroy(place);
        }
        if (!has_sound(worldly, node->sound) && !has_sound(shipped, node->sound)) {
            tr_report_add(
                report, TR_WARNING, "unknown_sound", document->play.file, node->play.label,
                "no sound bank has a sound for \"node %s\", so it is silent", node->sound);
        }
    }
    tr_bank_destroy(worldly);
    tr_bank_destroy(shipped);
}

void review_sounds(const tr_document *document, tr_report *report) {
    tr_audio *audio = tr_audio_create(&(tr_audio_description){.offline = true});
    if (!audio) {
        return;
    }
    const char *file = document->sound_bank.file;
    tr_bank *own = file ? tr_bank_load(audio, file, NULL, report) : NULL;
    review_nodes(audio, document, own, report);
    review_music(audio, document, report);
    tr_bank_destroy(own);
    tr_audio_destroy(audio);
}
