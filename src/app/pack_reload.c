#include "pack_reload.h"

#include <stdio.h>
#include <string.h>

enum { LOOK_EVERY = TICKS_PER_SECOND / 4 };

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
    const uint64_t fingerprint = *folder ? pack_fingerprint(folder) : 0; // first, so that no save can slip between
    const bool ok = !*folder || assets_load_pack(assets, pack, folder, (Reporter){add_fault, reload}, error);
    reload->fingerprint = ok ? fingerprint : reload->fingerprint;
    return ok;
}

bool pack_reload_is_due(PackReload *reload, const Assets *assets)
{
    if (!assets->pack.content || ++reload->ticks % LOOK_EVERY != 0) {
        return false;
    }
    const uint64_t before = reload->fingerprint;
    reload->fingerprint = pack_fingerprint(assets->pack.folder.text);
    return reload->fingerprint != before;
}

void pack_reload_note_fault(PackReload *reload, const Assets *assets, const Error *fault)
{
    forget_faults(reload, assets->pack.folder.text);
    add_fault(reload, fault);
}
