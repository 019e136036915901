/* WAV files, held in memory as a sound and streamed as music. */
#include <stdio.h>

#include "hearing.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    char name[32]; /* a sound that is still held would be shared, and not read */
    static unsigned count;
    snprintf(name, sizeof name, "%u.wav", count++);
    tr_report *report = tr_report_create();
    tr_sound *sound = tr_sound_load(engine(), put_file(name, bytes, size), report);
    tr_voice_play(engine(), &(tr_voice_description){.sound = sound, .loop = true, .pitch = 1.5F});
    tr_sound_release(sound);
    tr_music_play_file(engine(), name, 0, report);
    end_report(report, !sound);
    listen_and_cut();
    remove(name);
    return 0;
}
