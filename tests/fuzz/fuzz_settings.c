// Any bytes are read as settings; a save over them then keeps every other value, and its own comes back. They are
// also read as the window's place, which is then either none or one of a sane size.
#include "fuzz.h"

#include "ionwake/storage/settings.h"
#include "ionwake/storage/window_place.h"

#include <stdlib.h>
#include <string.h>

static void check_fault(void *context, const Error *fault)
{
    (void)context;
    if (!utf8_is_plain(fault->text)) {
        abort();
    }
}

static void check_place(DxWindowPlace place)
{
    const int32_t numbers[] = {place.x, place.y, place.width, place.height};
    for (int32_t i = 0; i < COUNT_OF(numbers); i++) {
        if (abs(numbers[i]) >= 1 << 20 || (place.width == 0 ? numbers[i] != 0 : i >= 2 && numbers[i] <= 0)) {
            abort();
        }
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    check_place(window_place_read((const char *)bytes, size));
    const Reporter reporter = {check_fault, NULL};
    Settings settings = settings_default();
    if (!settings_read(&settings, "settings.ini", (const char *)bytes, size, reporter)) {
        return 0;
    }
    settings.unsaved = hash_bytes(bytes, size) & (BIT(SETTING_COUNT) - 1);
    settings_set_number(&settings, SETTING_SHAKE, (int32_t)(size % 101));
    ByteWriter saved = {0};
    Error error;
    Settings again = settings_default();
    if (!settings_rewrite(&settings, (const char *)bytes, size, &saved, &error) ||
        !settings_read(&again, "settings.ini", (const char *)saved.bytes, saved.size, reporter)) {
        abort();
    }
    for (int32_t id = 0; id < SETTING_COUNT; id++) {
        if (strcmp(settings_value(&settings, (SettingId)id).text, settings_value(&again, (SettingId)id).text) != 0) {
            abort();
        }
    }
    free(saved.bytes);
    return 0;
}
