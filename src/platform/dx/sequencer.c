#include "sequencer.h"

#include "synthesiser.h"

#include <SDL.h>
#include <stdlib.h>
#include <string.h>

enum { FILL_FRAMES = 64 }; // FluidSynth's own block, within which it could not place a note anyway
enum { LONGEST_TAIL = 3 * AUDIO_RATE, LONGEST_PAUSE = AUDIO_RATE / 10, TRIAL_FRAMES = AUDIO_RATE / 2 };
enum { MOST_RESETS = 32 };
enum { BANK_SELECT = 0, ALL_SOUND_OFF = 120, RESET_CONTROLLERS = 121, ALL_NOTES_OFF = 123 };

#define SYNTH_GAIN 0.6 // three times FluidSynth's default, as in the music slot

typedef struct FluidSettings FluidSettings;
typedef struct FluidSynth FluidSynth;

// What we call of FluidSynth 2.
static struct Fluid {
    FluidSettings *(*new_settings)(void);
    void (*delete_settings)(FluidSettings *);
    int (*set_number)(FluidSettings *, const char *name, double value);
    FluidSynth *(*new_synth)(FluidSettings *);
    void (*delete_synth)(FluidSynth *);
    int (*load_font)(FluidSynth *, const char *path, int reset_presets);
    int (*reset)(FluidSynth *);
    int (*note_on)(FluidSynth *, int channel, int key, int velocity);
    int (*note_off)(FluidSynth *, int channel, int key);
    int (*key_pressure)(FluidSynth *, int channel, int key, int value);
    int (*control)(FluidSynth *, int channel, int number, int value);
    int (*program)(FluidSynth *, int channel, int program);
    int (*pressure)(FluidSynth *, int channel, int value);
    int (*pitch_bend)(FluidSynth *, int channel, int value);
    int (*system_exclusive)(FluidSynth *, const void *data, int size, char *reply, int *reply_size, int *handled,
                            int dry_run);
    int (*write)(FluidSynth *, int frames, void *left, int left_at, int left_step, void *right, int right_at,
                 int right_step);
    bool is_loaded; // and then it stays so, since threads that it starts outlive its synthesisers
} fluid;

static const struct {
    const char *name;
    void *pointer;
} functions[] = {
    {"new_fluid_settings", &fluid.new_settings},
    {"delete_fluid_settings", &fluid.delete_settings},
    {"fluid_settings_setnum", &fluid.set_number},
    {"new_fluid_synth", &fluid.new_synth},
    {"delete_fluid_synth", &fluid.delete_synth},
    {"fluid_synth_sfload", &fluid.load_font},
    {"fluid_synth_system_reset", &fluid.reset},
    {"fluid_synth_noteon", &fluid.note_on},
    {"fluid_synth_noteoff", &fluid.note_off},
    {"fluid_synth_key_pressure", &fluid.key_pressure},
    {"fluid_synth_cc", &fluid.control},
    {"fluid_synth_program_change", &fluid.program},
    {"fluid_synth_channel_pressure", &fluid.pressure},
    {"fluid_synth_pitch_bend", &fluid.pitch_bend},
    {"fluid_synth_sysex", &fluid.system_exclusive},
    {"fluid_synth_write_s16", &fluid.write},
};

static const char *const library_names[] = {
#if defined(_WIN32)
    "libfluidsynth-3.dll",
#elif defined(__APPLE__)
    "libfluidsynth.3.dylib",
    "/opt/homebrew/lib/libfluidsynth.3.dylib",
    "/usr/local/lib/libfluidsynth.3.dylib",
#else
    "libfluidsynth.so.3",
#endif
};

struct SynthPool {
    SynthPool *next;
    int32_t references;
    char *fonts;
    FluidSettings *settings;
    Sequencer *idle;
};

struct Sequencer {
    SynthPool *pool;
    Sequencer *next_idle;
    FluidSynth *synth;

    const FileData *notes;
    int64_t length;
    uint32_t repeats;
    MidiCursor cursor;
    MidiEvent event; // the next one to send
    bool has_event;
    int64_t time;   // within the file, up to which sound has been made
    int32_t silent; // frames since the last sound after the end

    PcmFrame frames[FILL_FRAMES + 1];
    Sample sample;
};

static SynthPool *pools;

static bool load_library(void)
{
    for (int32_t i = 0; i < COUNT_OF(library_names) && !fluid.is_loaded; i++) {
        void *library = SDL_LoadObject(library_names[i]);
        fluid.is_loaded = library != NULL;
        for (int32_t j = 0; j < COUNT_OF(functions) && fluid.is_loaded; j++) {
            void *function = SDL_LoadFunction(library, functions[j].name);
            memcpy(functions[j].pointer, (const void *)&function, sizeof function);
            fluid.is_loaded = function != NULL;
        }
    }
    return fluid.is_loaded;
}

// FluidSynth keeps one copy of a font's samples, however many synthesisers load it.
static bool load_fonts(FluidSynth *synth, const char *list)
{
    bool has_font = false;
    while (*list) {
        FilePath path;
        const size_t length = strcspn(list, SOUND_FONT_SEPARATORS);
        SDL_strlcpy(path.text, list, SDL_min(length + 1, sizeof path.text));
        has_font |= file_exists(path.text) && fluid.load_font(synth, path.text, 1) >= 0;
        list += length + (list[length] != '\0');
    }
    return has_font;
}

bool synth_pool_prepare(SynthPool *pool)
{
    if (pool->idle) {
        return true;
    }
    FluidSynth *synth = fluid.new_synth(pool->settings);
    if (!synth || !load_fonts(synth, pool->fonts)) {
        fluid.delete_synth(synth);
        return false;
    }
    pool->idle = memory_alloc(1, sizeof *pool->idle);
    pool->idle->pool = pool;
    pool->idle->synth = synth;
    return true;
}

static void synthesise(FluidSynth *synth, PcmFrame frames[FILL_FRAMES])
{
    fluid.write(synth, FILL_FRAMES, frames, 0, 2, frames, 1, 2);
}

// FluidSynth carries out each step as it makes its next block. A reset alone would let the notes die away, and it
// takes several to empty the reverb.
static void silence(FluidSynth *synth)
{
    PcmFrame unheard[FILL_FRAMES];
    for (int channel = 0; channel < MIDI_CHANNELS; channel++) {
        fluid.control(synth, channel, ALL_SOUND_OFF, 0);
    }
    synthesise(synth, unheard);
    for (int32_t i = 0; i < MOST_RESETS && (i < 2 || synthesiser_is_audible(unheard, FILL_FRAMES)); i++) {
        fluid.reset(synth);
        synthesise(synth, unheard);
    }
}

static bool can_be_heard(FluidSynth *synth, MidiNote note)
{
    fluid.control(synth, note.channel, BANK_SELECT, note.bank);
    fluid.program(synth, note.channel, note.program);
    fluid.note_on(synth, note.channel, note.key, 127);
    bool audible = false;
    for (int32_t time = 0; time < TRIAL_FRAMES && !audible; time += FILL_FRAMES) {
        PcmFrame frames[FILL_FRAMES];
        synthesise(synth, frames);
        audible = synthesiser_is_audible(frames, FILL_FRAMES);
    }
    silence(synth);
    return audible;
}

static SynthPool *pool_for(const char *fonts)
{
    for (SynthPool *pool = pools; pool; pool = pool->next) {
        if (strcmp(pool->fonts, fonts) == 0) {
            return pool;
        }
    }
    SynthPool *pool = memory_alloc(1, sizeof *pool);
    *pool = (SynthPool){.next = pools, .fonts = text_copy(fonts), .settings = fluid.new_settings()};
    fluid.set_number(pool->settings, "synth.sample-rate", AUDIO_RATE);
    fluid.set_number(pool->settings, "synth.gain", SYNTH_GAIN);
    return pools = pool;
}

SynthPool *synth_pool_retain(MidiNote trial)
{
    const char *fonts = synthesiser_sound_fonts();
    if (!fonts || !load_library()) {
        return NULL;
    }
    SynthPool *pool = pool_for(fonts);
    pool->references++;
    if (!synth_pool_prepare(pool) || !can_be_heard(pool->idle->synth, trial)) {
        synth_pool_release(pool);
        return NULL;
    }
    return pool;
}

void synth_pool_release(SynthPool *pool)
{
    if (!pool || --pool->references > 0) {
        return;
    }
    SynthPool **link = &pools;
    while (*link != pool) {
        link = &(*link)->next;
    }
    *link = pool->next;
    while (pool->idle) {
        Sequencer *sequencer = pool->idle;
        pool->idle = sequencer->next_idle;
        fluid.delete_synth(sequencer->synth);
        free(sequencer);
    }
    fluid.delete_settings(pool->settings);
    free(pool->fonts);
    free(pool);
}

static void send_event(FluidSynth *synth, const MidiEvent *event)
{
    const int channel = event->status & 0x0F;
    const uint8_t *data = event->data;
    switch (event->status & 0xF0) {
    case MIDI_NOTE_OFF:
        fluid.note_off(synth, channel, data[0]);
        break;
    case MIDI_NOTE_ON:
        fluid.note_on(synth, channel, data[0], data[1]);
        break;
    case MIDI_KEY_PRESSURE:
        fluid.key_pressure(synth, channel, data[0], data[1]);
        break;
    case MIDI_CONTROL:
        fluid.control(synth, channel, data[0], data[1]);
        break;
    case MIDI_PROGRAM:
        fluid.program(synth, channel, data[0]);
        break;
    case MIDI_PRESSURE:
        fluid.pressure(synth, channel, data[0]);
        break;
    case MIDI_PITCH_BEND:
        fluid.pitch_bend(synth, channel, data[1] << 7 | data[0]);
        break;
    default:
        if (event->status == MIDI_SYSTEM_EXCLUSIVE && event->size > 1) { // without the byte that ends it
            fluid.system_exclusive(synth, data, (int)event->size - 1, NULL, NULL, NULL, 0);
        }
    }
}

// Lets go of every note and pedal, and leaves the channels as a repeat expects to find them.
static void end_play(FluidSynth *synth)
{
    for (int channel = 0; channel < MIDI_CHANNELS; channel++) {
        fluid.control(synth, channel, ALL_NOTES_OFF, 0);
        fluid.control(synth, channel, RESET_CONTROLLERS, 0);
        fluid.program(synth, channel, 0);
    }
}

static void rewind_notes(Sequencer *sequencer)
{
    midi_cursor_start(&sequencer->cursor, sequencer->notes);
    sequencer->has_event = midi_cursor_next(&sequencer->cursor, &sequencer->event);
}

static void send_due_events(Sequencer *sequencer, bool with_notes)
{
    while (sequencer->has_event && sequencer->event.time < sequencer->time) {
        if (with_notes || (sequencer->event.status & 0xF0) != MIDI_NOTE_ON) {
            send_event(sequencer->synth, &sequencer->event);
        }
        sequencer->has_event = midi_cursor_next(&sequencer->cursor, &sequencer->event);
        if (!sequencer->has_event) {
            end_play(sequencer->synth);
        }
    }
}

static bool refill(void *context)
{
    Sequencer *sequencer = context;
    sequencer->time += FILL_FRAMES;
    send_due_events(sequencer, true);
    if (sequencer->time > sequencer->length && sequencer->repeats > 0) {
        sequencer->repeats -= sequencer->repeats != REPEAT_FOR_EVER;
        sequencer->time = (sequencer->time - 1) % sequencer->length + 1;
        rewind_notes(sequencer);
        send_due_events(sequencer, true);
    }
    sequencer->frames[0] = sequencer->frames[FILL_FRAMES];
    synthesise(sequencer->synth, sequencer->frames + 1);
    const int64_t tail = sequencer->time - sequencer->length;
    const bool is_fading = tail > 0 && !synthesiser_is_audible(sequencer->frames, FILL_FRAMES);
    sequencer->silent = is_fading ? sequencer->silent + FILL_FRAMES : 0;
    return tail < LONGEST_TAIL && sequencer->silent < LONGEST_PAUSE;
}

Sequencer *sequencer_start(SynthPool *pool, const FileData *notes, int64_t length, uint32_t repeats, int64_t from)
{
    Sequencer *sequencer = pool->idle;
    pool->idle = sequencer->next_idle;
    *sequencer = (Sequencer){
        .pool = pool, .synth = sequencer->synth, .notes = notes, .length = length, .repeats = repeats, .time = from};
    sequencer->sample = (Sample){.frames = sequencer->frames, .length = FILL_FRAMES, .rate = AUDIO_RATE};
    rewind_notes(sequencer);
    send_due_events(sequencer, false); // the instruments and controls of the part that is left out
    refill(sequencer);
    return sequencer;
}

void sequencer_connect(Sequencer *sequencer, Sound *sound)
{
    sound->sample = &sequencer->sample;
    sound->feed = (Feed){refill, sequencer};
}

void sequencer_finish(Sequencer *sequencer)
{
    if (sequencer) {
        silence(sequencer->synth);
        sequencer->next_idle = sequencer->pool->idle;
        sequencer->pool->idle = sequencer;
    }
}
