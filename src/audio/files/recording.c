#include "audio/files/recording.h"

#include <sndfile.h>
#include <stdlib.h>
#include <string.h>

#include "audio/signal/block.h"
#include "base/report.h"

enum {
    CHANNEL_LIMIT = 8,
    CHUNK_FRAMES = 512,
    OGG_HEADER_SIZE = 27
};

static sf_count_t file_size(void *context) {
    return (sf_count_t)((tr_decoder *)context)->recording->file.size;
}

static sf_count_t file_tell(void *context) {
    return ((tr_decoder *)context)->offset;
}

static sf_count_t file_seek(sf_count_t offset, int whence, void *context) {
    sf_count_t size = file_size(context);
    sf_count_t base = whence == SEEK_CUR ? file_tell(context) : 0;
    base = whence == SEEK_END ? size : base;
    if (offset < -base) {
        return -1;
    }
    return ((tr_decoder *)context)->offset = offset > size - base ? size : base + offset;
}

static sf_count_t file_read(void *bytes, sf_count_t count, void *context) {
    tr_decoder *decoder = context;
    sf_count_t left = file_size(context) - decoder->offset;
    count = count < 0 || count > left ? left : count;
    memcpy(bytes, decoder->recording->file.bytes + decoder->offset, (size_t)count);
    decoder->offset += count;
    return count;
}

static SF_INFO open_decoder(tr_decoder *decoder, const tr_recording *recording) {
    SF_VIRTUAL_IO access = {file_size, file_seek, file_read, NULL, file_tell};
    SF_INFO facts = {0};
    *decoder = (tr_decoder){.recording = recording};
    decoder->library = sf_open_virtual(&access, SFM_READ, &facts, decoder);
    decoder->channels = facts.channels;
    decoder->vorbis = (facts.format & SF_FORMAT_TYPEMASK) == SF_FORMAT_OGG;
    return facts;
}

void tr_decoder_close(tr_decoder *decoder) {
    if (decoder->library) {
        sf_close(decoder->library);
    }
    *decoder = (tr_decoder){0};
}

/* Vorbis is opened afresh, which is sure to give the same samples as the first time. */
void tr_decoder_start(tr_decoder *decoder, const tr_recording *recording) {
    if (decoder->recording != recording || !decoder->library || decoder->vorbis ||
        sf_seek(decoder->library, 0, SEEK_SET) != 0) {
        tr_decoder_close(decoder);
        open_decoder(decoder, recording);
    }
}

/* Where each channel goes, by their count: front Left or Right, Centre, surround left or right, or
 * nowhere for the subwoofer's. The two formats order them differently. */
static const char *const wav_layouts[CHANNEL_LIMIT + 1] = {
    "", "B", "LR", "LRC", "LRlr", "LRClr", "LRC-lr", "LRC-Clr", "LRC-lrlr"};
static const char *const vorbis_layouts[CHANNEL_LIMIT + 1] = {
    "", "B", "LR", "LCR", "LRlr", "LCRlr", "LCRlr-", "LCRlrC-", "LCRlrlr-"};

static float share_of(char speaker, int side) {
    if (speaker == 'B' || speaker == "LR"[side]) {
        return 1;
    }
    return speaker == 'C' || speaker == "lr"[side] ? sqrtf(0.5F) : 0;
}

static void fold_down(const tr_decoder *decoder, const float *input, float *output, size_t frames) {
    const char *layout = (decoder->vorbis ? vorbis_layouts : wav_layouts)[decoder->channels];
    memset(output, 0, 2 * frames * sizeof(float));
    for (int channel = 0; channel < decoder->channels; channel++) {
        float left = share_of(layout[channel], 0);
        float right = share_of(layout[channel], 1);
        for (size_t frame = 0; frame < frames; frame++) {
            float sample = tr_tame(input[frame * (size_t)decoder->channels + (size_t)channel]);
            output[2 * frame] += left * sample;
            output[2 * frame + 1] += right * sample;
        }
    }
}

size_t tr_decoder_read(tr_decoder *decoder, float *samples, size_t frames) {
    size_t done = 0;
    while (decoder->library && done < frames) {
        float chunk[CHUNK_FRAMES * CHANNEL_LIMIT];
        size_t wanted = frames - done < CHUNK_FRAMES ? frames - done : CHUNK_FRAMES;
        sf_count_t count = sf_readf_float(decoder->library, chunk, (sf_count_t)wanted);
        if (count <= 0) {
            break;
        }
        fold_down(decoder, chunk, samples + 2 * done, (size_t)count);
        done += (size_t)count;
    }
    return done;
}

/* A page's checksum is bytes 22 to 25, which count as 0 towards it. */
static bool has_good_checksum(const unsigned char *page, size_t size) {
    uint32_t sum = 0;
    uint32_t stored = 0;
    for (size_t index = 0; index < size; index++) {
        if (index >= 22 && index < 26) {
            stored |= (uint32_t)page[index] << 8 * (index - 22);
        } else {
            sum ^= (uint32_t)page[index] << 24;
        }
        for (int bit = 0; bit < 8; bit++) {
            sum = sum << 1 ^ (sum >> 31) * 0x04C11DB7U;
        }
    }
    return sum == stored;
}

/* The size up to the page that is marked as the last; 0 unless whole pages lead to it. The first
 * two, which hold the headers, are checked in full, because libsndfile 1.2 leaks memory when it
 * refuses those. */
static size_t ogg_size(const unsigned char *bytes, size_t size) {
    size_t at = 0;
    for (size_t page = 0; at + OGG_HEADER_SIZE <= size && memcmp(bytes + at, "OggS", 4) == 0;
         page++) {
        size_t start = at;
        bool last = bytes[at + 5] & 4;
        size_t segments = bytes[at + OGG_HEADER_SIZE - 1];
        size_t table = at + OGG_HEADER_SIZE;
        at = table + segments;
        for (size_t segment = 0; segment < segments && at <= size; segment++) {
            at += bytes[table + segment];
        }
        if (at > size || (page < 2 && !has_good_checksum(bytes + start, at - start))) {
            return 0;
        }
        if (last) {
            return at;
        }
    }
    return 0;
}

/* A WAV that was written to a pipe claims a size near the largest, and some count the header. */
static bool is_whole_wav(const unsigned char *bytes, size_t size) {
    uint32_t claimed = 0;
    for (int index = 7; index >= 4; index--) {
        claimed = claimed << 8 | bytes[index];
    }
    return bytes[3] != 'F' || claimed <= size || claimed >= 0x7F000000;
}

/* The library reads many more formats, which a stranger's stage has no need to reach. */
static const char *check_container(tr_file *file) {
    const unsigned char *bytes = (const unsigned char *)file->bytes;
    bool ogg = file->size >= 12 && memcmp(bytes, "OggS", 4) == 0;
    bool wav = file->size >= 12 && memcmp(bytes + 8, "WAVE", 4) == 0 && bytes[0] == 'R';
    if (!ogg && !wav) {
        return "this is not an Ogg Vorbis or WAV file";
    }
    if (ogg) { /* taggers append to it, and the library then cannot find its length */
        file->size = ogg_size(bytes, file->size);
    }
    bool whole = ogg ? file->size > 0 : is_whole_wav(bytes, file->size);
    return whole ? NULL : "the sound is damaged or cut short";
}

static const char *check_contents(tr_recording *recording) {
    tr_decoder decoder;
    SF_INFO facts = open_decoder(&decoder, recording);
    bool opened = decoder.library != NULL;
    tr_decoder_close(&decoder);
    if (!opened || facts.frames == SF_COUNT_MAX) {
        return "the sound is damaged, or in an encoding that is not known";
    }
    if (facts.frames <= 0) {
        return "the sound is empty";
    }
    if (facts.channels > CHANNEL_LIMIT) {
        return "a sound may have at most 8 channels";
    }
    if (facts.samplerate < TR_LOWEST_FILE_RATE || facts.samplerate > TR_HIGHEST_RATE) {
        return "a sound's rate must be from 1,000 to 384,000 Hz";
    }
    recording->rate = (uint32_t)facts.samplerate;
    recording->channels = facts.channels > 1 ? 2 : 1;
    recording->frames = (uint64_t)facts.frames;
    return facts.frames / facts.samplerate >= 86400 ? "the sound claims to last for days" : NULL;
}

bool tr_recording_read(tr_recording *recording, const char *path, size_t limit, tr_report *report) {
    tr_report *errors = tr_report_create();
    *recording = (tr_recording){.file = tr_file_read(path, limit, errors)};
    tr_pass_on_warnings(errors, report);
    if (!recording->file.bytes) {
        return false;
    }
    const char *fault = check_container(&recording->file);
    fault = fault ? fault : check_contents(recording);
    if (fault) {
        tr_report_add(report, TR_WARNING, "bad_sound", path, NULL, "%s", fault);
        tr_recording_release(recording);
    }
    return !fault;
}

void tr_recording_release(tr_recording *recording) {
    free(recording->file.bytes);
    *recording = (tr_recording){0};
}

void tr_recording_warn_damaged(const char *path, tr_report *report) {
    tr_report_add(report, TR_WARNING, "bad_sound", path, NULL,
                  "the sound is damaged: part of it cannot be decoded");
}
