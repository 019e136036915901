/* Plays layered music to a ball that gathers speed: the filter opens, and the stems that follow
 * "speed" come in. It writes raw samples where a game would feed its device:
 *     music data/music/meadow/music.txt | aplay -f FLOAT_LE -c 2 -r 48000 */
#include <stdio.h>
#include <trundle/audio.h>

enum {
    RATE = 48000,
    FRAMES = 480,
    SECONDS = 20
};

#define TOP_SPEED 20.0F /* m/s */

static bool accelerate(tr_audio *audio) {
    for (int frame = 0; frame < SECONDS * RATE; frame += FRAMES) {
        float speed = TOP_SPEED * (float)frame / (SECONDS * RATE);
        tr_music_set_parameter(audio, "speed", speed);
        tr_music_set_speed(audio, speed, TOP_SPEED);
        float samples[2 * FRAMES];
        tr_audio_render(audio, samples, FRAMES);
        if (fwrite(samples, sizeof samples, 1, stdout) != 1) {
            return false;
        }
    }
    return true;
}

int main(int count, char **arguments) {
    tr_audio *audio = tr_audio_create(&(tr_audio_description){.rate = RATE, .offline = true});
    if (!audio || count != 2 || !tr_music_play_file(audio, arguments[1], 0, NULL)) {
        fputs("Usage: music FILE, with a music description, an Ogg file or a WAV file\n", stderr);
        tr_audio_destroy(audio);
        return 2;
    }
    bool written = accelerate(audio);
    tr_audio_destroy(audio);
    return written ? 0 : 1;
}
