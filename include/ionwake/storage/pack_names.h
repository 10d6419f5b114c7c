// The names under which scores, progress, replays and campaigns remember a pack.
//
// A pack's *name* is its folder's name, capitals included. If that does not fit in a Name, it is the start of it, a
// slash and two hashes, so that different folders never share a name. A zip has the name of the folder that was
// zipped: its top folder, or if it has none, its own name without the .zip.
//
// Version 0.2 stored an *old name* instead: the folder's, in lower case and cut to 47 bytes. Several packs can have one
// old name, and what was stored under it belongs to them all.
#pragma once

#include "ionwake/engine/text/names.h"
#include "ionwake/engine/text/words.h"

Name pack_name(const char *place);
// The folder's whole name, to show to the player.
Words pack_title(const char *place);
// What to show when only a stored name is at hand: "Moon", or the start of a long name and "...".
Words pack_name_words(Name name);

// A better match is greater.
typedef enum PackMatch { PACK_MATCH_NONE, PACK_MATCH_OLD_NAME, PACK_MATCH_EXACT } PackMatch;

// Whether a name that a replay or campaign stored belongs to the pack in this folder or zip.
PackMatch pack_match(Name stored, const char *place);

// The name under which the scores and progress of version 0.2 are kept. A pack's name and its old name give the same
// one, and it is never any pack's own name. The empty name of the game's own campaign stays empty.
Name pack_shared_name(Name name);
