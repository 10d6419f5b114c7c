#include "pack_reload.h"

#include "ionwake/storage/pack_library.h"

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

static Worker *worker_of(PackReload *reload)
{
    reload->worker = reload->worker ? reload->worker : worker_create();
    return reload->worker;
}

static void look_at_files(void *data)
{
    PackLook *look = data;
    look->print = pack_fingerprint(look->folder.text);
}

bool pack_reload_is_due(PackReload *reload, const Assets *assets)
{
    if (!assets->pack.content || reload->copying || !worker_is_idle(worker_of(reload))) {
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
        worker_post(reload->worker, look_at_files, &reload->look);
    }
    return reload->fingerprint != before;
}

static void copy_pack(void *data)
{
    PackCopy *copy = data;
    copy->ok = packs_install(copy->user_folder.text, copy->from.text, &copy->installed, &copy->error);
}

void pack_reload_begin_copy(PackReload *reload, const char *user_folder, const char *place)
{
    reload->copy = (PackCopy){file_path_join("", user_folder), .from = file_path_join("", place)};
    reload->copying = true;
    worker_post(worker_of(reload), copy_pack, &reload->copy);
}

const PackCopy *pack_reload_take_copy(PackReload *reload, bool wait)
{
    if (!reload->copying || !(wait || worker_is_idle(reload->worker))) {
        return NULL;
    }
    worker_wait(reload->worker);
    reload->copying = false;
    return &reload->copy;
}

void pack_reload_close(PackReload *reload)
{
    worker_destroy(reload->worker);
}

void pack_reload_note_fault(PackReload *reload, const Assets *assets, const Error *fault)
{
    forget_faults(reload, assets->pack.folder.text);
    add_fault(reload, fault);
}
