// The packs that are installed, in packs/ of the user folder; and zips, the form in which a pack is handed on.
#pragma once

#include "ionwake/platform/files.h"
#include "ionwake/storage/pack_names.h"

// Whether a path is meant as a pack: a folder, or a file whose name ends in .zip.
bool pack_is_at(const char *path);

// The installed packs, as whole paths.
bool packs_list(const char *user_folder, FolderList *list, Error *error);
// Finds the one of those that best matches the name in a replay or campaign. The user folder may be "", for none.
bool packs_find(const char *user_folder, Name stored, FilePath *place);

// Finds an installed pack that has the name of the one at `place`, or stands where that would be put.
bool packs_find_namesake(const char *user_folder, const char *place, FilePath *namesake);
// Copies the pack into packs/, as a zip. Its namesakes are not deleted, but moved to replaced-packs/.
bool packs_install(const char *user_folder, const char *place, FilePath *installed, Error *error);

// Zips a pack's folder, inside a top folder of the same name. Hidden files, links, backups and zips are left out.
bool pack_write_zip(const char *folder, const char *path, Error *error);
