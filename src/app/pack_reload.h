// Loading a pack for play, and noticing when one of its files is saved, so that an author sees each change at once.
#pragma once

#include "ionwake/platform/background.h"
#include "ionwake/storage/assets.h"
#include "ionwake/view/menu.h"

// One look at a pack's files. It is the looker's until that is idle.
typedef struct PackLook {
    FilePath folder;
    PackPrint print;
} PackLook;

// Starts zeroed.
typedef struct PackReload {
    uint64_t fingerprint; // of the pack's files, when they were last read
    int32_t ticks;        // until they are next looked at
    Worker *looker;       // null until a pack is first watched
    PackLook look;
    bool looking;      // a look has been begun whose result is still wanted
    FilePath folder;   // of the pack that the faults are in
    Transcript faults; // from the last load, or from play
} PackReload;

// An empty folder gives the zeroed pack that stands for none. On failure, `faults` lists what is wrong.
bool pack_reload_read(PackReload *reload, const Assets *assets, const char *folder, Pack *pack, Error *error);
// Whether a pack loads, without its becoming the one that is watched.
bool pack_reload_try(PackReload *reload, const Assets *assets, const char *folder);
// Call in each tick. Returns whether a file of the pack in use has changed since it last said so.
bool pack_reload_is_due(PackReload *reload, const Assets *assets);
void pack_reload_close(PackReload *reload);
// Makes this the only fault: a script of the pack in use has gone wrong in play.
void pack_reload_note_fault(PackReload *reload, const Assets *assets, const Error *fault);
