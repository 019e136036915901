/* Inputs as text. */
#include "format/text_inputs.h"
#include "fuzzing.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    tr_text_inputs script = {0};
    tr_report *report = tr_report_create();
    bool sound = tr_text_inputs_read(&script, put_file("inputs.txt", bytes, size), report);
    end_report(report, !sound);
    if (sound) {
        uint32_t length = tr_text_inputs_length(&script);
        EXPECT(script.options.players <= TR_MAX_PLAYERS && length <= TR_MAX_TICKS);
        for (int player = 0; player < script.options.players; player++) {
            EXPECT(tr_text_inputs_at(&script, length / 2)[player].buttons < 8);
        }
        EXPECT(tr_text_inputs_at(&script, length)->x == 0);
    }
    tr_text_inputs_release(&script);
    return 0;
}
