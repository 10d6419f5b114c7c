#include "sound_length.h"

#include <math.h>
#include <string.h>

static bool has_bytes(const FileData *data, size_t at, const char *bytes, size_t count)
{
    return at + count <= data->size && memcmp(data->bytes + at, bytes, count) == 0;
}

// A frame begins with 15 fixed bits, and its next byte has a code for its number of samples.
static double flac_bound(const FileData *data)
{
    enum { RATE_AT = 18 };
    static const int32_t SAMPLES[16] = {0,   192, 576,  1152, 2304, 4608, 256,   65536,
                                        256, 512, 1024, 2048, 4096, 8192, 16384, 32768};
    const uint8_t *bytes = data->bytes;
    double samples = 0;
    for (size_t at = 0; at + 2 < data->size; at++) {
        samples += bytes[at] == 0xFF && (bytes[at + 1] & 0xFE) == 0xF8 ? SAMPLES[bytes[at + 2] >> 4] : 0;
    }
    const int32_t rate =
        data->size > RATE_AT + 2 ? bytes[RATE_AT] << 12 | bytes[RATE_AT + 1] << 4 | bytes[RATE_AT + 2] >> 4 : 0;
    return samples / int_max(rate, 1);
}

// A frame begins with 11 set bits, never has 15 as its bit rate, and has 1,152 samples at most: at 32 kHz or more if
// the next two bits are set, and else at 8.
static double mp3_bound(const FileData *data)
{
    const uint8_t *bytes = data->bytes;
    double seconds = 0;
    for (size_t at = 0; at + 2 < data->size; at++) {
        if (bytes[at] == 0xFF && bytes[at + 1] >= 0xE0 && bytes[at + 2] < 0xF0) {
            seconds += bytes[at + 1] >= 0xF8 ? 0.036 : 0.144;
        }
    }
    return seconds;
}

// A packet gives half of its stream's larger block at most. 0 if there is no Vorbis in the file.
static double longest_vorbis_packet(const FileData *data)
{
    enum { RATE_AT = 12, BLOCKS_AT = 28 };
    double longest = 0;
    for (size_t at = 0; at + BLOCKS_AT < data->size; at++) {
        const uint8_t *header = data->bytes + at;
        if (*header == 1 && has_bytes(data, at + 1, "vorbis", 6)) {
            uint32_t rate = 0;
            memcpy(&rate, header + RATE_AT, sizeof rate);
            longest = fmax(longest, (1 << (header[BLOCKS_AT] >> 4)) / 2.0 / fmax(SDL_SwapLE32(rate), 1));
        }
    }
    return longest;
}

// From its first byte: a packet of one frame lasts 20 ms at most, unless it is a long one of speech; any other, 120.
static double longest_opus_packet(uint8_t first)
{
    return (first & 3) == 0 && (first >= 0x60 || !(first & 0x10)) ? 0.02 : 0.12;
}

// A page lists the sizes of its pieces, and a packet ends with a piece of under 255 bytes.
static double ogg_bound(const FileData *data)
{
    enum { COUNT_AT = 26 };
    const double vorbis = longest_vorbis_packet(data);
    const bool is_opus = has_bytes(data, COUNT_AT + 2, "OpusHead", 8) || vorbis == 0;
    double seconds = 0;
    for (size_t page = 0; page + COUNT_AT < data->size; page++) {
        if (data->bytes[page] != 'O' || !has_bytes(data, page, "OggS", 4)) {
            continue;
        }
        const size_t end = page + COUNT_AT + 1 + data->bytes[page + COUNT_AT];
        bool begins_packet = !(data->bytes[page + 5] & 1);
        for (size_t size_at = page + COUNT_AT + 1, piece = end; size_at < end && piece < data->size; size_at++) {
            seconds += !begins_packet ? 0 : is_opus ? longest_opus_packet(data->bytes[piece]) : vorbis;
            begins_packet = data->bytes[size_at] < 255;
            piece += data->bytes[size_at];
        }
    }
    return seconds;
}

bool sound_length_is_credible(const SoundFile *file, double claimed)
{
    const double bound = file->format == SOUND_FLAC  ? flac_bound(&file->data)
                         : file->format == SOUND_MP3 ? mp3_bound(&file->data)
                                                     : ogg_bound(&file->data);
    return bound <= 4 * claimed + 300;
}
