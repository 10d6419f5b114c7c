// settings: those in effect, as settings.ini spells them.
#include "tool.h"

#include "ionwake/engine/text/ini.h"
#include "ionwake/platform/files.h"
#include "ionwake/storage/settings.h"

int tool_settings(const Options *options, Error *error)
{
    FilePath folder;
    if (!tool_user_folder(options, &folder, error)) {
        return EXIT_FAILURE;
    }
    Settings settings;
    const bool ok = settings_load(&settings, folder.text, TO_STDERR);
    for (int32_t id = 0; id < SETTING_COUNT; id++) {
        printf("%s = %s\n", setting_info((SettingId)id)->name,
               ini_quoted(settings_value(&settings, (SettingId)id).text).text);
    }
    error_set(error, "%s: the settings cannot be read, so these are the defaults", folder.text);
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
