#include "midi.h"

#include "audio_block.h"

#include <math.h>
#include <string.h>

enum { HEADER_TAG = 0x4D546864, TRACK_TAG = 0x4D54726B }; // "MThd", "MTrk"
enum { FIRST_STATUS = 0x80, ESCAPE = 0xF7 };
enum { BANK_SELECT = 0, END_OF_TRACK = 0x2F, TEMPO = 0x51, TIME_SIGNATURE = 0x58 };
enum { LONGEST_DELAY = 0x0FFFFFFF, FILM_TIME = 0x8000 };
enum { SHORTEST_BEAT = 6 }; // as a time signature gives it: 2 to this power make a whole note

#define LATEST_TIME 1e15 // centuries, and far from overflowing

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

typedef struct MidiWriter {
    FileData file;
    uint32_t delay; // ticks since the last event that was written
    bool film_time; // the file counts in fractions of a second, so tempo means nothing
    float velocity_scale;
    MidiNote instruments[MIDI_CHANNELS]; // each channel's bank and program so far
    MidiNote first_note;
    bool has_notes;
} MidiWriter;

static void put_big_endian(uint8_t *place, uint32_t number, size_t size)
{
    for (size_t i = 0; i < size; i++) {
        place[i] = (uint8_t)(number >> 8 * (size - 1 - i));
    }
}

static void write_number(MidiWriter *out, uint32_t number, size_t size)
{
    put_big_endian(out->file.bytes + out->file.size, number, size);
    out->file.size += size;
}

static void write_variable(MidiWriter *out, uint32_t number)
{
    for (int32_t shift = 21; shift > 0; shift -= 7) {
        if (number >> shift != 0) {
            write_number(out, number >> shift | 0x80, 1);
        }
    }
    write_number(out, number & 0x7F, 1);
}

static void write_status(MidiWriter *out, uint32_t status)
{
    write_variable(out, out->delay);
    out->delay = 0;
    write_number(out, status, 1);
}

static void write_meta(MidiWriter *out, uint32_t type, uint32_t value, uint32_t size)
{
    write_status(out, MIDI_META);
    write_number(out, type << 8 | size, 2);
    write_number(out, value, size);
}

static uint8_t seven_bits(uint32_t byte)
{
    return (uint8_t)int_min((int32_t)byte, 0x7F);
}

// Its first data byte has been read already.
static void copy_channel_event(MidiReader *track, uint32_t status, uint8_t first, MidiWriter *out)
{
    const uint32_t kind = status & 0xF0;
    MidiNote *instrument = &out->instruments[status & 0x0F];
    write_status(out, status);
    write_number(out, first, 1);
    if (kind == MIDI_PROGRAM || kind == MIDI_PRESSURE) {
        instrument->program = kind == MIDI_PROGRAM ? first : instrument->program;
        return;
    }
    uint8_t second = seven_bits(read_number(track, 1));
    if (kind == MIDI_CONTROL && first == BANK_SELECT) {
        instrument->bank = second;
    } else if (kind == MIDI_NOTE_ON && second > 0) { // a velocity of 0 ends a note
        second = (uint8_t)ceilf((float)second * out->velocity_scale);
        if (!out->has_notes) {
            out->first_note = (MidiNote){(uint8_t)(status & 0x0F), instrument->bank, instrument->program, first};
        }
        out->has_notes = true;
    }
    write_number(out, second, 1);
}

static void copy_system_message(MidiReader message, MidiWriter *out)
{
    write_status(out, MIDI_SYSTEM_EXCLUSIVE);
    write_variable(out, (uint32_t)message.left);
    memcpy(out->file.bytes + out->file.size, message.bytes, message.left);
    out->file.size += message.left;
}

// A track that claims more bytes than the file has comes in as failed, and is whole only if its end is marked.
static bool copy_events(MidiReader track, MidiWriter *out)
{
    const bool cut_short = track.failed;
    track.failed = false;
    uint32_t running_status = 0;
    while (track.left > 0 && !track.failed) {
        out->delay = (uint32_t)int_min((int32_t)(out->delay + read_variable(&track)), LONGEST_DELAY);
        const uint32_t first = read_number(&track, 1);
        if (first == MIDI_META) {
            const uint32_t type = read_number(&track, 1);
            MidiReader data = take(&track, read_variable(&track));
            if (type == END_OF_TRACK) {
                return !track.failed;
            }
            const uint32_t tempo = type == TEMPO && data.left == 3 && !out->film_time ? read_number(&data, 3) : 0;
            if (tempo > 0) {
                write_meta(out, TEMPO, tempo, 3);
            } else if (type == TIME_SIGNATURE && data.left == 4 && data.bytes[0] > 0 &&
                       data.bytes[1] <= SHORTEST_BEAT) {
                write_meta(out, TIME_SIGNATURE, read_number(&data, 4), 4);
            }
        } else if (first == MIDI_SYSTEM_EXCLUSIVE) {
            copy_system_message(take(&track, read_variable(&track)), out);
        } else if (first == ESCAPE) {
            take(&track, read_variable(&track));
        } else if (first >= FIRST_STATUS && first < MIDI_SYSTEM_EXCLUSIVE) {
            running_status = first;
            copy_channel_event(&track, first, seven_bits(read_number(&track, 1)), out);
        } else if (first < FIRST_STATUS && running_status != 0) {
            copy_channel_event(&track, running_status, (uint8_t)first, out);
        } else {
            return false;
        }
    }
    return !track.failed && !cut_short;
}

static bool copy_track(MidiReader track, MidiWriter *out)
{
    write_number(out, TRACK_TAG, 4);
    write_number(out, 0, 4); // the length, once it is known
    const size_t start = out->file.size;
    if (out->film_time) {
        write_meta(out, TEMPO, 1000000, 3); // a beat a second
    }
    const bool whole = copy_events(track, out);
    write_meta(out, END_OF_TRACK, 0, 0);
    put_big_endian(out->file.bytes + start - 4, (uint32_t)(out->file.size - start), 4);
    return whole;
}

static bool copy_file(MidiReader file, MidiWriter *out)
{
    const uint32_t tag = read_number(&file, 4);
    MidiReader header = take(&file, read_number(&file, 4));
    const uint32_t format = read_number(&header, 2);
    const uint32_t claimed_tracks = read_number(&header, 2);
    uint32_t ticks_per_beat = read_number(&header, 2);
    out->film_time = ticks_per_beat >= FILM_TIME;
    if (out->film_time) { // frames a second, negated, and ticks a frame
        ticks_per_beat = (0x100 - (ticks_per_beat >> 8)) * (ticks_per_beat & 0xFF);
    }
    if (tag != HEADER_TAG || header.failed || format > 2 || ticks_per_beat == 0) {
        return false;
    }
    write_number(out, HEADER_TAG, 4);
    write_number(out, 6, 4);
    write_number(out, 1, 2); // the format in which all tracks play at once
    uint8_t *track_count = out->file.bytes + out->file.size;
    write_number(out, ticks_per_beat, 4);
    uint32_t tracks = 0;
    while (tracks < claimed_tracks && file.left >= 8) {
        const bool is_track = read_number(&file, 4) == TRACK_TAG; // other chunks are allowed, and left out
        const MidiReader chunk = take(&file, read_number(&file, 4));
        if (is_track && (++tracks > MIDI_MOST_TRACKS || !copy_track(chunk, out))) {
            return false;
        }
    }
    put_big_endian(track_count, tracks, 2);
    return out->has_notes;
}

bool midi_rewrite(const uint8_t *bytes, size_t size, float gain, FileData *plain, MidiNote *first_note)
{
    // A status byte adds at most half to an event, and each track gains at most a tempo, an end and a cut-off event.
    const size_t room = 2 * size + (size_t)32 * MIDI_MOST_TRACKS;
    // A note's amplitude goes with the square of its velocity.
    MidiWriter out = {.file = {memory_alloc(room, 1), 0}, .velocity_scale = sqrtf(gain)};
    const bool playable = copy_file((MidiReader){bytes, size, false}, &out);
    if (!playable) {
        file_data_free(&out.file);
    }
    *plain = out.file;
    *first_note = out.first_note;
    return playable;
}

static MidiClock default_clock(uint32_t ticks_per_quarter)
{
    return (MidiClock){.frames_per_tick = 0.5 * AUDIO_RATE / ticks_per_quarter,
                       .ticks_per_beat = ticks_per_quarter,
                       .beats_per_measure = 4};
}

void midi_cursor_start(MidiCursor *cursor, const FileData *plain)
{
    MidiReader file = {plain->bytes, plain->size, false};
    take(&file, 10); // the header's tag, length and format
    cursor->track_count = (int32_t)read_number(&file, 2);
    cursor->ticks_per_quarter = read_number(&file, 2);
    cursor->clock = default_clock(cursor->ticks_per_quarter);
    for (int32_t i = 0; i < cursor->track_count; i++) {
        take(&file, 4);
        cursor->tracks[i] = take(&file, read_number(&file, 4));
        cursor->ticks[i] = read_variable(&cursor->tracks[i]);
    }
}

static MidiReader read_meta(MidiCursor *cursor, MidiReader *track)
{
    MidiClock *clock = &cursor->clock;
    const uint32_t type = read_number(track, 1);
    const MidiReader data = take(track, read_variable(track));
    MidiReader values = data;
    if (type == TEMPO) { // microseconds a quarter note
        clock->frames_per_tick = read_number(&values, 3) * (AUDIO_RATE / 1e6) / cursor->ticks_per_quarter;
    } else if (type == TIME_SIGNATURE) {
        clock->meter_tick = clock->tick;
        clock->beats_per_measure = (int32_t)read_number(&values, 1);
        clock->ticks_per_beat = ldexp(4.0 * cursor->ticks_per_quarter, -(int)read_number(&values, 1));
    }
    return data;
}

bool midi_cursor_next(MidiCursor *cursor, MidiEvent *event)
{
    int32_t first = -1;
    for (int32_t i = 0; i < cursor->track_count; i++) {
        if (cursor->tracks[i].left > 0 && (first < 0 || cursor->ticks[i] < cursor->ticks[first])) {
            first = i;
        }
    }
    if (first < 0) {
        return false;
    }
    MidiClock *clock = &cursor->clock;
    clock->time =
        fmin(clock->time + (double)(cursor->ticks[first] - clock->tick) * clock->frames_per_tick, LATEST_TIME);
    clock->tick = cursor->ticks[first];

    MidiReader *track = &cursor->tracks[first];
    const uint32_t status = read_number(track, 1), kind = status & 0xF0;
    const MidiReader data = status == MIDI_META ? read_meta(cursor, track)
                            : status == MIDI_SYSTEM_EXCLUSIVE
                                ? take(track, read_variable(track))
                                : take(track, kind == MIDI_PROGRAM || kind == MIDI_PRESSURE ? 1 : 2);
    *event = (MidiEvent){llround(clock->time), (uint8_t)status, data.bytes, data.left};
    cursor->ticks[first] += read_variable(track);
    return true;
}

MidiLength midi_length(const FileData *plain)
{
    MidiCursor cursor;
    MidiEvent event = {0};
    midi_cursor_start(&cursor, plain);
    while (midi_cursor_next(&cursor, &event)) {
    }
    return (MidiLength){event.time, (double)cursor.clock.tick / cursor.ticks_per_quarter};
}

// If the tempo and the time signature were to stay as they are. Never before the clock's own time.
static int64_t next_boundary(const MidiClock *clock, int64_t time, Boundary boundary)
{
    const double beats = boundary == BOUNDARY_GRID ? 0.25 : boundary == BOUNDARY_BEAT ? 1 : clock->beats_per_measure;
    const double step = beats * clock->ticks_per_beat * clock->frames_per_tick;
    const double origin = clock->time - (double)(clock->tick - clock->meter_tick) * clock->frames_per_tick;
    const double wait = fmax((double)time, clock->time) - origin - 0.5; // half a frame, for times that were rounded
    return llround(fmin(origin + ceil(wait / step) * step, LATEST_TIME));
}

int64_t midi_next_boundary(const FileData *plain, int64_t time, Boundary boundary)
{
    MidiCursor cursor;
    MidiEvent event = {0};
    midi_cursor_start(&cursor, plain);
    for (MidiClock before = cursor.clock; midi_cursor_next(&cursor, &event); before = cursor.clock) {
        const int64_t next = event.time >= time ? next_boundary(&before, time, boundary) : INT64_MAX;
        if (next <= event.time) {
            return next;
        }
    }
    return event.time;
}

int64_t midi_next_default_boundary(int64_t time, Boundary boundary)
{
    const MidiClock clock = default_clock(1);
    return next_boundary(&clock, time, boundary);
}
