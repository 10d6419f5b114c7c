#include "midi.h"

enum { HEADER_TAG = 0x4D546864, TRACK_TAG = 0x4D54726B }; // "MThd", "MTrk"
enum { FIRST_STATUS = 0x80, SYSTEM_EXCLUSIVE = 0xF0, ESCAPE = 0xF7, META = 0xFF };
enum { END_OF_TRACK = 0x2F, TEMPO = 0x51, TIME_CODE = 0x54, TIME_SIGNATURE = 0x58, KEY_SIGNATURE = 0x59 };

// Reading past the end gives zeros and sets `failed`, so that only the outcome needs a check.
typedef struct MidiReader {
    const uint8_t *bytes;
    size_t left;
    bool failed;
} MidiReader;

static MidiReader take(MidiReader *reader, size_t count)
{
    if (count > reader->left) {
        reader->failed = true;
        count = reader->left;
    }
    const MidiReader part = {reader->bytes, count, reader->failed};
    reader->bytes += count;
    reader->left -= count;
    return part;
}

static uint32_t read_number(MidiReader *reader, size_t size)
{
    const MidiReader part = take(reader, size);
    uint32_t number = 0;
    for (size_t i = 0; i < part.left; i++) {
        number = number << 8 | part.bytes[i];
    }
    return number;
}

// Up to four bytes of seven bits each; a set top bit says that another follows.
static uint32_t read_variable(MidiReader *reader)
{
    uint32_t number = 0;
    for (int32_t i = 0; i < 4; i++) {
        const uint32_t byte = read_number(reader, 1);
        number = number << 7 | (byte & 0x7F);
        if (byte < 0x80) {
            return number;
        }
    }
    reader->failed = true;
    return 0;
}

static size_t channel_data_size(uint32_t status)
{
    return status >> 4 == 0xC || status >> 4 == 0xD ? 1 : 2; // a program change or channel pressure has one byte
}

static bool meta_size_is_right(uint32_t type, size_t size)
{
    switch (type) {
    case END_OF_TRACK:
        return size == 0;
    case KEY_SIGNATURE:
        return size == 2;
    case TEMPO:
        return size == 3;
    case TIME_SIGNATURE:
        return size == 4;
    case TIME_CODE:
        return size == 5;
    default:
        return true;
    }
}

static bool track_is_well_formed(MidiReader track)
{
    uint32_t running_status = 0;
    while (track.left > 0 && !track.failed) {
        read_variable(&track); // the time since the last event
        const uint32_t first = read_number(&track, 1);
        if (first == META) {
            const uint32_t type = read_number(&track, 1);
            const size_t size = take(&track, read_variable(&track)).left;
            track.failed |= !meta_size_is_right(type, size);
            if (type == END_OF_TRACK) {
                return !track.failed;
            }
        } else if (first == SYSTEM_EXCLUSIVE || first == ESCAPE) {
            take(&track, read_variable(&track));
        } else if (first >= FIRST_STATUS && first < SYSTEM_EXCLUSIVE) {
            running_status = first;
            take(&track, channel_data_size(first));
        } else if (first < FIRST_STATUS && running_status != 0) {
            take(&track, channel_data_size(running_status) - 1);
        } else {
            return false;
        }
    }
    return !track.failed;
}

bool midi_is_well_formed(const uint8_t *bytes, size_t size)
{
    MidiReader file = {bytes, size, false};
    const uint32_t tag = read_number(&file, 4);
    const uint32_t header_size = read_number(&file, 4);
    const uint32_t format = read_number(&file, 2);
    if (tag != HEADER_TAG || header_size != 6 || format > 2) {
        return false;
    }
    uint32_t tracks = read_number(&file, 2);
    const uint32_t ticks_per_beat = read_number(&file, 2);
    if (tracks == 0 || ticks_per_beat == 0 || ticks_per_beat >= 0x8000) { // the last is film time, which no synth takes
        return false;
    }
    while (tracks > 0 && !file.failed) {
        const bool is_track = read_number(&file, 4) == TRACK_TAG; // other chunks are allowed, and skipped
        const MidiReader chunk = take(&file, read_number(&file, 4));
        if (is_track) {
            file.failed |= !track_is_well_formed(chunk);
            tracks--;
        }
    }
    return !file.failed;
}
