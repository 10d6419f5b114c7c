// Finding and loading each track of music. The player's file comes first, then a pack's, then the game's own; when one
// cannot be played, a notice says why and the next takes its place.
//
// The player's files are in music/ of the user folder, each named after the track that it replaces.
#include "parts.h"

#include "ionwake/platform/browser.h"

#include <stdio.h>
#include <string.h>

void track_free(Track *track)
{
    DX_SAFE_RELEASE(IDirectMusicSegment8, track->segment);
    DX_SAFE_RELEASE(IMediaPosition, track->position);
    DX_SAFE_RELEASE(IMediaControl, track->control);
    DX_SAFE_RELEASE(IGraphBuilder, track->graph);
}

static bool is_loaded(const Track *track)
{
    return track->segment || track->graph;
}

static DX_HRESULT load_from_disk(const Audio *audio, const char *path, DX_IDirectMusicSegment8 **segment)
{
    void *loaded = NULL;
    const DX_HRESULT result = dx_IDirectMusicLoader8_LoadObjectFromFile(audio->loader, &DX_CLSID_DirectMusicSegment,
                                                                        &DX_IID_IDirectMusicSegment8, path, &loaded);
    *segment = loaded;
    return result;
}

static DX_HRESULT load_segment(Audio *audio, Track *track, const char *path, bool once)
{
    const DX_HRESULT result = track->origin == TRACK_OF_PACK
                                  ? load_from_pack(audio, track->file.text, false, &track->segment)
                                  : load_from_disk(audio, path, &track->segment);
    if (DX_SUCCEEDED(result)) {
        (void)dx_IDirectMusicSegment8_Download(track->segment, audio->performance);
        (void)dx_IDirectMusicSegment8_SetRepeats(track->segment, once ? 0 : DX_DMUS_SEG_REPEAT_INFINITE);
    }
    return result;
}

static DX_HRESULT load_graph(Track *track, const char *path, bool once)
{
    void *graph = NULL;
    void *control = NULL;
    void *position = NULL;
    DX_HRESULT result =
        dx_CoCreateInstance(&DX_CLSID_FilterGraph, NULL, DX_CLSCTX_INPROC, &DX_IID_IGraphBuilder, &graph);
    if (DX_SUCCEEDED(result)) {
        (void)dx_IGraphBuilder_QueryInterface(graph, &DX_IID_IMediaControl, &control);
        (void)dx_IGraphBuilder_QueryInterface(graph, &DX_IID_IMediaPosition, &position);
        (void)dx_IGraphBuilder_SetLooping(graph, !once);
        result = dx_IGraphBuilder_RenderFile(graph, path, NULL);
    }
    track->graph = graph;
    track->control = control;
    track->position = position;
    return result;
}

// `file` is relative to `folder`. A failure leaves the track empty, and is told to the player.
static DX_HRESULT load(Audio *audio, int32_t index, TrackOrigin origin, const char *folder, const char *file)
{
    Track *track = &audio->jukebox.tracks[index];
    *track = (Track){.origin = origin, .file = file_path_join("", file)};
    const FilePath path = file_path_join(folder, file);
    const bool once = audio->content->music[index].once;
    DX_HRESULT result = load_segment(audio, track, path.text, once);
    if (result == DX_DMUS_E_UNSUPPORTED_STREAM && origin != TRACK_OF_PACK) {
        result = load_graph(track, path.text, once);
    }
    if (DX_FAILED(result)) {
        track_free(track);
        notices_post(audio->notices, "%s: %s", origin == TRACK_OF_GAME ? path.text : file,
                     dx_DXGetErrorDescription8(result));
    }
    return result;
}

// For a pack's track: the game's own of the same name, or else one that repeats or ends as the pack's does.
static FilePath stand_in_file(const Audio *audio, int32_t index)
{
    FilePath file;
    (void)snprintf(file.text, sizeof file.text, "music/%s.ogg", content_name(audio->content, KIND_MUSIC, index));
    if (file_exists(file_path_join(audio->assets_folder.text, file.text).text)) {
        return file;
    }
    return file_path_join("music", audio->content->music[index].once ? "won.ogg" : "coast.ogg");
}

// The file that the content names for the track. One of the game's own is left on the shelf.
static bool load_declared(Audio *audio, int32_t index, bool skip_pack, Error *error)
{
    FilePath file = file_path_join("", audio->content->music[index].file);
    if (content_declaration(audio->content, KIND_MUSIC, index)->overlay) {
        if (!skip_pack && DX_SUCCEEDED(load(audio, index, TRACK_OF_PACK, audio->pack_folder.text, file.text))) {
            return true;
        }
        file = stand_in_file(audio, index);
    }
    audio->jukebox.tracks[index] = (Track){.origin = TRACK_OF_GAME, .file = file, .is_shelved = true};
    return own_file_seems_sound(audio, file.text, error);
}

bool track_prepare(Audio *audio, int32_t index)
{
    const Track *track = &audio->jukebox.tracks[index];
    if (track->is_shelved) {
        const FilePath file = track->file;
        if (browser_has_file(file_path_join(audio->assets_folder.text, file.text).text, WANTED_SOON)) {
            (void)load(audio, index, TRACK_OF_GAME, audio->assets_folder.text, file.text);
        }
    }
    return is_loaded(track);
}

void tracks_shelve(Audio *audio, int32_t kept)
{
    for (int32_t i = 0; i < content_count(audio->content, KIND_MUSIC); i++) {
        Track *track = &audio->jukebox.tracks[i];
        if (i != kept && track->origin == TRACK_OF_GAME && is_loaded(track)) {
            track_free(track);
            track->is_shelved = true;
        }
    }
}

void track_replace_broken(Audio *audio, int32_t index)
{
    Track *track = &audio->jukebox.tracks[index];
    notices_post(audio->notices, "%s: %s", track->file.text, dx_DXGetErrorDescription8(DX_DMUS_E_UNSUPPORTED_STREAM));
    track_free(track);
    Error error;
    if (load_declared(audio, index, track->origin == TRACK_OF_PACK, &error)) {
        (void)track_prepare(audio, index);
    } else {
        notices_post(audio->notices, "%s", error.text);
    }
    inventory_close(&audio->pack_files);
}

static bool is_sound_font(const char *name)
{
    return name_has_ending(name, ".sf2 .sf3");
}

static bool looks_like_music(const char *name)
{
    return name_has_ending(name, ".flac .mid .midi .mp3 .ogg .opus .wav");
}

// The track's name is all before the first dot: Windows hides endings, which leads to names like coast.mp3.mp3.
static void load_players_file(Audio *audio, const char *user_folder, const char *name)
{
    const FilePath file = file_path_join("music", name);
    const Name track = name_from_span(name, strcspn(name, "."));
    const int32_t index = program_find(&audio->content->program, KIND_MUSIC, track.text);
    if (index == NOT_FOUND) {
        Suggestion suggestion = {.word = track.text};
        name_table_suggest(&audio->content->program.names, KIND_MUSIC, &suggestion);
        if (looks_like_music(name)) {
            notices_post(audio->notices, "music/%s: no track has this name; name it after one, such as \"%s\"", name,
                         suggestion.best ? suggestion.best : "title");
        }
    } else if (is_loaded(&audio->jukebox.tracks[index])) {
        notices_post(audio->notices, "music/%s: not used, as another file already replaces \"%s\"", name, track.text);
    } else {
        (void)load(audio, index, TRACK_OF_PLAYER, user_folder, file.text);
    }
}

static void load_players_music(Audio *audio, const char *user_folder)
{
    const FilePath folder = file_path_join(user_folder, "music");
    FolderList list = {0};
    Error error;
    if (*user_folder && folder_exists(folder.text) && !folder_list(folder.text, &list, &error)) {
        notices_post(audio->notices, "%s", error.text);
    }
    // Hidden files are the system's own. Sound fonts come first, since MIDI needs them.
    for (int32_t i = 0; i < list.count; i++) {
        const char *name = list.names[i];
        if (name[0] != '.' && is_sound_font(name) &&
            DX_FAILED(dx_SetSoundFont(file_path_join(folder.text, name).text))) {
            notices_post(audio->notices, "music/%s: this is not a sound font, or it cannot be read", name);
        }
    }
    for (int32_t i = 0; i < list.count; i++) {
        if (list.names[i][0] != '.' && !is_sound_font(list.names[i])) {
            load_players_file(audio, user_folder, list.names[i]);
        }
    }
    folder_list_free(&list);
}

bool tracks_load(Audio *audio, const char *user_folder, Error *error)
{
    load_players_music(audio, user_folder);
    for (int32_t i = 0; i < content_count(audio->content, KIND_MUSIC); i++) {
        if (!is_loaded(&audio->jukebox.tracks[i]) && !load_declared(audio, i, false, error)) {
            return false;
        }
    }
    return true;
}
