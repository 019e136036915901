/* An offline director on a stage of the test's own, and measures of what it renders. The stage's
 * bank is written by the test, from sine tones, so that each sound is told by its frequency. */
#ifndef TESTS_SOUND_LISTENING_H
#define TESTS_SOUND_LISTENING_H

#include "format/folder.h"
#include "sound/sound.h"

#define LISTENING_TEST(name) cmocka_unit_test_setup_teardown(name, open_folder, stop_listening)
#define FLOOR_WITH(keys)                                                                           \
    "{'type': 'mesh', 'mesh': 'builtin:box', 'position': [0, -1, 0], 'scale': [400, 2, 400]" keys  \
    "}"
#define FLOOR FLOOR_WITH("")

enum {
    LEFT,
    RIGHT
};

extern sound *director;
extern tr_report *warnings;
extern tr_state *state;

/* Writes HERTZ.wav, a second long. */
void write_tone(int hertz);
/* Starts a stage of these nodes, with a ball at (0, 0.5, 0). Its bank has these lines, and silences
 * all else. With no `music`, a description, it is silent. `root` is more keys, each with its comma.
 */
void start_listening(const char *bank, const char *music, const char *root, const char *nodes);
int stop_listening(void **unused);

/* Plays with the stick held forward by that much, and keeps the last tenth of a second. */
void hear(uint32_t ticks, int8_t forward);
/* The same, with no ticks. */
void hear_frames(uint32_t ticks);
/* Sounds one event, and hears a tenth of a second. */
void hear_event(tr_event event);

/* Of what was heard last: the amplitude of a tone, that of the whole as if it were one, and the
 * frequency of the whole. */
double tone_level(double hertz);
double level(int ear);
double frequency(void);

#endif
