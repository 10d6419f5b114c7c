#include "pack_reload.h"

#include <stdio.h>
#include <string.h>

// Looking costs a call to the system for each file, so a large pack is looked at less often.
enum { SHORTEST_WAIT = 2, LONGEST_WAIT = TICKS_PER_SECOND / 4, FILES_A_TICK = 64 };

// On the screen there is no room for the pack's folder.
static void add_fault(void *context, const Error *fault)
{
    PackReload *reload = context;
    const size_t length = strlen(reload->folder.text);
    const char *text = fault->text;
    if (strncmp(text, reload->folder.text, length) == 0 && text[length] != ':') {
        text += length + (text[length] == '/');
    }
    (void)fprintf(stderr, "%s\n", fault->text);
    transcript_add(&reload->faults, text);
}

static void forget_faults(PackReload *reload, const char *folder)
{
    reload->folder = file_path_join("", folder);
    reload->faults.count = 0;
}

bool pack_reload_read(PackReload *reload, const Assets *assets, const char *folder, Pack *pack, Error *error)
{
    *pack = (Pack){0};
    forget_faults(reload, folder);
    const uint64_t fingerprint = *folder ? pack_fingerprint(folder).hash : 0; // first, so that no save can slip between
    const bool ok = !*folder || assets_load_pack(assets, pack, folder, (Reporter){add_fault, reload}, error);
    reload->fingerprint = ok ? fingerprint : reload->fingerprint;
    return ok;
}

bool pack_reload_try(PackReload *reload, const Assets *assets, const char *folder)
{
    Pack pack;
    Error unread; // it only counts the faults
    forget_faults(reload, folder);
    const bool ok = assets_load_pack(assets, &pack, folder, (Reporter){add_fault, reload}, &unread);
    pack_free(&pack);
    return ok;
}

bool pack_reload_is_due(PackReload *reload, const Assets *assets)
{
    if (!assets->pack.content || --reload->ticks > 0) {
        return false;
    }
    const uint64_t before = reload->fingerprint;
    const PackPrint print = pack_fingerprint(assets->pack.folder.text);
    reload->fingerprint = print.hash;
    reload->ticks = int_clamp(print.entries / FILES_A_TICK, SHORTEST_WAIT, LONGEST_WAIT);
    return reload->fingerprint != before;
}

void pack_reload_note_fault(PackReload *reload, const Assets *assets, const Error *fault)
{
    forget_faults(reload, assets->pack.folder.text);
    add_fault(reload, fault);
}
