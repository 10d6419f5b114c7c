// Standard MIDI files, rewritten into a plain form that every synthesiser takes.
//
// FluidSynth reads a file only once it plays, on the audio thread, and gives up at anything unusual: the file loads
// without complaint and then plays silence. So each file is read from end to end here first. What comes out has only
// notes, controls, system messages, tempos and time signatures, each with its status byte, in tracks that end properly.
#pragma once

#include "ionwake/platform/files.h"

enum { MIDI_CHANNELS = 16, MIDI_MOST_TRACKS = 128 }; // the second is FluidSynth's limit

// A status byte. In those below MIDI_SYSTEM_EXCLUSIVE, the low four bits are the channel.
enum {
    MIDI_NOTE_OFF = 0x80,
    MIDI_NOTE_ON = 0x90,
    MIDI_KEY_PRESSURE = 0xA0,
    MIDI_CONTROL = 0xB0,
    MIDI_PROGRAM = 0xC0,
    MIDI_PRESSURE = 0xD0,
    MIDI_PITCH_BEND = 0xE0,
    MIDI_SYSTEM_EXCLUSIVE = 0xF0,
    MIDI_META = 0xFF,
};

typedef struct MidiNote {
    uint8_t channel, bank, program, key;
} MidiNote;

// Makes *plain, in which each note sounds at `gain`, from 0 to 1. Fails for a file that is damaged or has no notes.
bool midi_rewrite(const uint8_t *bytes, size_t size, float gain, FileData *plain, MidiNote *first_note);

// Reading the plain form in order of time. A time is a count of frames at AUDIO_RATE from the file's beginning.

// Reading past the end gives zeros and sets `failed`, so that only the outcome needs a check.
typedef struct MidiReader {
    const uint8_t *bytes;
    size_t left;
    bool failed;
} MidiReader;

typedef struct MidiEvent {
    int64_t time;
    uint8_t status;
    const uint8_t *data; // what follows the status byte and any length
    size_t size;
} MidiEvent;

// Where a file stands after an event.
typedef struct MidiClock {
    int64_t tick;
    double time, frames_per_tick;
    int64_t meter_tick; // of the last time signature, at which a measure begins
    double ticks_per_beat;
    int32_t beats_per_measure;
} MidiClock;

typedef struct MidiCursor {
    MidiReader tracks[MIDI_MOST_TRACKS];
    int64_t ticks[MIDI_MOST_TRACKS]; // of each track's next event
    int32_t track_count;
    uint32_t ticks_per_quarter;
    MidiClock clock;
} MidiCursor;

void midi_cursor_start(MidiCursor *cursor, const FileData *plain);
// False after the last event, which is the end of the longest track.
bool midi_cursor_next(MidiCursor *cursor, MidiEvent *event);

typedef struct MidiLength {
    int64_t frames;
    double quarter_notes;
} MidiLength;

MidiLength midi_length(const FileData *plain);

typedef enum Boundary { BOUNDARY_GRID, BOUNDARY_BEAT, BOUNDARY_MEASURE } Boundary; // a beat has four grid steps

// The first such boundary at or after `time`. The file's end counts as one.
int64_t midi_next_boundary(const FileData *plain, int64_t time, Boundary boundary);
// The same for music that has no tempo or time signature of its own, and so has MIDI's: 120 beats a minute, in 4/4.
int64_t midi_next_default_boundary(int64_t time, Boundary boundary);
