/* Sound banks and music descriptions, which share a syntax. */
#include "hearing.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    const char *path = put_file("script.txt", bytes, size);
    tr_report *report = tr_report_create();
    tr_bank *bank = tr_bank_load(engine(), path, NULL, report);
    tr_voice_description voice = {0};
    if (tr_bank_pick(bank, "ball", "hit", "ice", size, &voice)) {
        tr_voice_play(engine(), &voice);
    }
    tr_bank_destroy(bank);
    end_report(report, false);

    report = tr_report_create();
    end_report(report, !tr_music_play_file(engine(), path, 0, report));
    tr_music_set_parameter(engine(), "speed", (float)(size % 40));
    listen_and_cut();
    return 0;
}
