// Replays: a game's start and its input, with a hash of the World each second to prove that it still plays the same.
//
// A replay's file also carries the content that it was played with, so it outlives any change to the game's own.
// docs/formats.md gives the layout.
#pragma once

#include "ionwake/engine/core/bytes.h"
#include "ionwake/game/mode.h"

enum {
    REPLAY_FORMAT_VERSION = 3,
    RULES_VERSION = 3,
    REPLAY_MAX_BYTES = 32 << 20,
    REPLAY_HEAD_BYTES = 1024, // more than all that can come before the input
    REPLAY_MAX_TICKS = 6 * 60 * 60 * TICKS_PER_SECOND,
};

// What a replay's file begins with.
#define REPLAY_MAGIC "IONWAKER"

// Stored in replays: add to the end.
typedef enum ReplayKind { REPLAY_UNKNOWN, REPLAY_RANKED, REPLAY_PRACTICE, REPLAY_AUTOPILOT, REPLAY_KINDS } ReplayKind;

// Help that presses a button for the player. Replays and scores store sets of BIT(Aid): add to the end.
typedef enum Aid { AID_AUTO_BOMB, AID_AUTO_DISCHARGE } Aid;

// What a list says of a replay. It has no say in the game, and a replay of format 1 has none.
typedef struct ReplayLabel {
    ReplayKind kind;  // as read from a file, ranked only if the start and the input bear that out
    int64_t date;     // seconds since 1970, or 0
    int32_t slowdown; // percent, at its slowest
    Name pack;        // empty for the game's own stages
    bool chosen_seed; // the player gave it, and so may have known what was coming
    Name campaign;    // what tells a ranked campaign from all others, however often it is resumed; or empty
    int32_t retries;  // how often that was taken back to an earlier point
    uint32_t aids;    // those that were on at any time
    bool online;      // it began as a game between two computers,
    int32_t seat;     // in which this one flew that player's ship
    // replay_finish fills these in.
    int64_t score; // a mode's figure; of a ranked campaign, the highest that it reached, since a continue starts from 0
    int32_t stage; // the number of the last; in a mode, how many legs were cleared
    bool won;
    // And these, for a mode or a mission.
    Measure measure;
    Medal medal;
    bool mission;
} ReplayLabel;

// To record, zero it and set its start.
typedef struct Replay {
    Start start;
    ReplayLabel label;
    ARRAY(TickInput) inputs;
    ARRAY(uint64_t) hashes; // after each whole second
    uint64_t final_hash;    // filled in by replay_finish
} Replay;

// Whether a game that begins so can count: it is a whole campaign or mode, with the ships as they come.
bool start_can_be_ranked(const Start *start);

// A start as replays store it, but for its boss and form. Only world_start can tell whether what is read makes sense.
void start_write(ByteWriter *writer, const Start *start);
void start_read(ByteReader *reader, Start *start);

// Call after each step, with the input that led to it. Ticks past the limit are left out.
void replay_record(Replay *replay, TickInput input, const World *world);
// Call with the World as it is now, before encoding. Recording may go on afterwards.
void replay_finish(Replay *replay, const World *world, const Content *content);
// Forgets all that came after the World's tick, so that recording can go on from there.
void replay_cut(Replay *replay, const World *world);
void replay_free(Replay *replay);

static inline bool replay_has_more(const Replay *replay, const World *world)
{
    return world->progress.tick < replay->inputs.count;
}

// Steps the World with the replay's next input. Fails, naming the second, if the World then differs from the recording.
bool replay_step(const Replay *replay, World *world, const Content *content, EventList *events, Error *error);

ByteWriter replay_encode(const Replay *replay, const Content *content);
// Returns the replay's own content, or null on failure.
Content *replay_decode(Replay *replay, const uint8_t *bytes, size_t size, Error *error);
// The same, but if its content is just like `known`, that is shared rather than compiled again. `known` may be null.
Content *replay_decode_beside(Replay *replay, const uint8_t *bytes, size_t size, Content *known, Error *error);

typedef struct ReplaySummary {
    Start start;
    ReplayLabel label;
    int32_t ticks;
} ReplaySummary;

// Is quick, since it does not compile the content.
bool replay_summarise(ReplaySummary *summary, const uint8_t *bytes, size_t size, Error *error);
// The same from a file's first REPLAY_HEAD_BYTES. It takes the label at its word, and sees no damage further on.
bool replay_glance(ReplaySummary *summary, const uint8_t *bytes, size_t size);
