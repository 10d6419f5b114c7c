#include "pack_reload.h"

#include <stdio.h>
#include <string.h>

// Looking costs a call to the system for each file, so it has a thread of its own, and a large pack is looked at less
// often.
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
    reload->looking = false; // what that sees may be older than this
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

static void look_at_files(void *data)
{
    PackLook *look = data;
    look->print = pack_fingerprint(look->folder.text);
}

bool pack_reload_is_due(PackReload *reload, const Assets *assets)
{
    if (!assets->pack.content) {
        return false;
    }
    reload->looker = reload->looker ? reload->looker : worker_create();
    if (!worker_is_idle(reload->looker)) {
        return false;
    }
    const uint64_t before = reload->fingerprint;
    if (reload->looking) {
        reload->looking = false;
        reload->fingerprint = reload->look.print.hash;
        reload->ticks = int_clamp(reload->look.print.entries / FILES_A_TICK, SHORTEST_WAIT, LONGEST_WAIT);
    }
    if (reload->fingerprint == before && --reload->ticks <= 0) {
        reload->looking = true;
        reload->look.folder = assets->pack.folder;
        worker_post(reload->looker, look_at_files, &reload->look);
    }
    return reload->fingerprint != before;
}

void pack_reload_close(PackReload *reload)
{
    worker_destroy(reload->looker);
}

void pack_reload_note_fault(PackReload *reload, const Assets *assets, const Error *fault)
{
    forget_faults(reload, assets->pack.folder.text);
    add_fault(reload, fault);
}
