// Loading a pack for play; noticing when one of its files is saved, so that an author sees each change at once; and
// copying one into the user folder. The last two are done on a thread.
#pragma once

#include "ionwake/platform/background.h"
#include "ionwake/storage/assets.h"
#include "ionwake/view/menu.h"

// One look at a pack's files. Like the next, it is the worker's until that is idle.
typedef struct PackLook {
    FilePath folder;
    PackPrint print;
} PackLook;

// A pack on its way into the user folder.
typedef struct PackCopy {
    FilePath user_folder, from, installed;
    bool ok;
    Error error;
} PackCopy;

// Starts zeroed.
typedef struct PackReload {
    uint64_t fingerprint; // of the pack's files, when they were last read
    int32_t ticks;        // until they are next looked at
    Worker *worker;       // null until it is first needed
    PackLook look;
    PackCopy copy;
    bool looking, copying; // one has been begun, and its result is still wanted
    FilePath folder;       // of the pack that the faults are in
    Transcript faults;     // from the last load, or from play
} PackReload;

// An empty folder gives the zeroed pack that stands for none. On failure, `faults` lists what is wrong.
bool pack_reload_read(PackReload *reload, const Assets *assets, const char *folder, Pack *pack, Error *error);
// Whether a pack loads, without its becoming the one that is watched.
bool pack_reload_try(PackReload *reload, const Assets *assets, const char *folder);
// Call in each tick. Returns whether a file of the pack in use has changed since it last said so.
bool pack_reload_is_due(PackReload *reload, const Assets *assets);
// Begins to install a pack. Nothing is watched until the copy has been taken, since it may replace the pack in use.
void pack_reload_begin_copy(PackReload *reload, const char *user_folder, const char *place);
// Null if there is none; and unless it may `wait`, also while the copy is still being made.
const PackCopy *pack_reload_take_copy(PackReload *reload, bool wait);
// Lets a copy be finished first.
void pack_reload_close(PackReload *reload);
// Makes this the only fault: a script of the pack in use has gone wrong in play.
void pack_reload_note_fault(PackReload *reload, const Assets *assets, const Error *fault);
