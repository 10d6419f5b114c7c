// All that the game plays: effects from where they happen, and music, the game's own or the player's.
#pragma once

#include "../notices.h"
#include "ionwake/game/content.h"
#include "ionwake/view/sounds.h"

typedef struct Audio Audio;

// Where the content's files are, and the player's own. An empty path is no folder. The pack may be a zip.
typedef struct AudioFolders {
    const char *assets, *pack, *user;
} AudioFolders;

// Loads the pack's and the player's files. The game's own are only looked at: an effect is loaded when it is first
// played, or by audio_load_one before that, and a track for as long as it plays. Null if one of those is missing, or a
// pack's effect will not load. Any other file that cannot be played is posted as a notice, and for music the game's own
// plays instead. With no sound device it runs unheard. The content and the notices must outlive it.
Audio *audio_open(const Content *content, const AudioFolders *folders, Notices *notices, Error *error);
void audio_close(Audio *audio);
// If it was opened for `before`, it goes on with `now`, which must declare just the same sounds and music.
void audio_follow_content(Audio *audio, const Content *before, const Content *now);

// Each call below but audio_play does nothing if `audio` is null, as it is until it has been opened.

// Loads the next effect, which takes a few milliseconds at most. False if none is left.
bool audio_load_one(Audio *audio);

// Each is a percentage.
void audio_set_volumes(Audio *audio, int32_t music, int32_t effects);

// Call with each tick's sounds. A name that the content lacks is passed over, since a replay's may be older.
void audio_play(Audio *audio, const Sounds *sounds);
// One of the menus' sounds.
void audio_cue(Audio *audio, const char *sound);
// Stops the sounds that repeat, such as a beam's, for a pause.
void audio_hush(Audio *audio);
// Call in each frame. The old track fades before a new one starts; null is silence.
void audio_music(Audio *audio, const char *track, bool quietly, int32_t ticks);
