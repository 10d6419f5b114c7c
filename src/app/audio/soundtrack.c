// The player's own music: files in the user folder's music/, each named after the track that it replaces.
#include "parts.h"

#include <string.h>

static bool ends_in(const char *name, const char *const *endings)
{
    const char *dot = strrchr(name, '.');
    for (; dot && *endings; endings++) {
        if (strcmp(name_from(dot).text, *endings) == 0) {
            return true;
        }
    }
    return false;
}

static bool is_sound_font(const char *name)
{
    return ends_in(name, (const char *const[]){".sf2", ".sf3", NULL});
}

static bool looks_like_music(const char *name)
{
    return ends_in(name, (const char *const[]){".mid", ".midi", ".mp3", ".ogg", ".wav", NULL});
}

// The track's name is all before the first dot: Windows hides endings, which leads to names like coast.mp3.mp3.
static void load_file(const Audio *audio, const char *folder, const char *name, Notices *notices)
{
    const Name track = name_from_span(name, strcspn(name, "."));
    const int32_t index = program_find(&audio->content->program, KIND_MUSIC, track.text);
    if (index == NOT_FOUND) {
        Suggestion suggestion = {.word = track.text};
        name_table_suggest(&audio->content->program.names, KIND_MUSIC, &suggestion);
        if (looks_like_music(name)) {
            notices_post(notices, "music/%s: no track has this name; name it after one, such as \"%s\"", name,
                         suggestion.best ? suggestion.best : "title");
        }
    } else if (track_is_loaded(&audio->jukebox.tracks[index])) {
        notices_post(notices, "music/%s: not used, as another file already replaces \"%s\"", name, track.text);
    } else {
        const DX_HRESULT result = track_load(audio, index, file_path_join(folder, name).text);
        if (DX_FAILED(result)) {
            notices_post(notices, "music/%s: %s", name, dx_DXGetErrorDescription8(result));
        }
    }
}

void soundtrack_load(const Audio *audio, const char *user_folder, Notices *notices)
{
    const FilePath folder = file_path_join(user_folder, "music");
    FolderList list = {0};
    Error error;
    if (*user_folder && folder_exists(folder.text) && !folder_list(folder.text, &list, &error)) {
        notices_post(notices, "%s", error.text);
    }
    // Hidden files are the system's own. Sound fonts come first, since MIDI needs them.
    for (int32_t i = 0; i < list.count; i++) {
        const char *name = list.names[i];
        if (name[0] != '.' && is_sound_font(name) &&
            DX_FAILED(dx_SetSoundFont(file_path_join(folder.text, name).text))) {
            notices_post(notices, "music/%s: this is not a sound font, or it cannot be read", name);
        }
    }
    for (int32_t i = 0; i < list.count; i++) {
        if (list.names[i][0] != '.' && !is_sound_font(list.names[i])) {
            load_file(audio, folder.text, list.names[i], notices);
        }
    }
    folder_list_free(&list);
}
