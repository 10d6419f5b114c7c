// What settings.ini needs of values.c, beyond the public header.
#pragma once

#include "ionwake/storage/settings.h"

// As settings_set, for a value that is already stored: it does not become unsaved, and a player's name may be blank,
// as the files of version 0.2.0 can have it.
bool setting_apply(Settings *settings, SettingId id, const char *value, Error *error);
