// Any bytes are opened as a pack's zip. Whatever is listed has a plain path inside the pack, once, and can be found by
// it.
#include "fuzz.h"

#include "ionwake/storage/inventory.h"
#include "ionwake/storage/pack_card.h"
#include "ionwake/storage/stamp.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool is_safe(const char *path)
{
    return path[0] && !strchr("./", path[0]) && !strstr(path, "/.") && !strstr(path, "//") && !strchr(path, '\\') &&
           utf8_is_plain(path);
}

static void read_all(const Inventory *inventory)
{
    Error error;
    for (int32_t i = 0; i < inventory->entries.count; i++) {
        const PackEntry *entry = &inventory->entries.items[i];
        FileData file;
        if (!is_safe(entry->path) || inventory_find(inventory, entry->path, "", &error) != entry) {
            abort();
        }
        (void)inventory_read(inventory, entry, 1 << 20, &file, &error);
        file_data_free(&file);
    }
    if (!utf8_is_plain(pack_card_read(inventory, NULL).title.text)) {
        abort();
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    const Words path = words_format("fuzzed-%s.zip", stamp_now().text);
    FILE *file = fopen(path.text, "wb"); // file_write would wait for the disk
    if (!file || fwrite(bytes, 1, size, file) != size || fclose(file) != 0) {
        abort();
    }
    Inventory inventory;
    Error error = {""};
    if (inventory_open(&inventory, path.text, &error)) {
        read_all(&inventory);
    } else if (strchr(error.text, '\x1B')) {
        abort();
    }
    inventory_close(&inventory);
    (void)remove(path.text);
    return 0;
}
