// The sound objects under the SDK's names, from C: COM's rules, and what the face adds to the dx_ calls.
#define COBJMACROS
#include <dmusici.h>
#include <dshow.h>

#include "ionwake/platform/files.h"
#include "support/test.h"

#include <SDL.h>

#define SOUNDS SOURCE_DIR "/examples/sdk/sounds"

static IDirectMusicLoader8 *loader;
static IDirectMusicPerformance8 *performance;

static void *create(REFCLSID class_id, REFIID interface_id)
{
    void *object;
    assert_int_equal(CoCreateInstance(class_id, NULL, CLSCTX_ALL, interface_id, &object), S_OK);
    return object;
}

static int set_up(void **state)
{
    (void)state;
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    assert_true(SetCurrentDirectoryA(SOUNDS "/.."));
    CoInitialize(NULL);
    loader = create(&CLSID_DirectMusicLoader, &IID_IDirectMusicLoader);
    performance = create(&CLSID_DirectMusicPerformance, &IID_IDirectMusicPerformance);
    return 0;
}

static int tear_down(void **state)
{
    (void)state;
    assert_int_equal(loader->lpVtbl->Release(loader), 0);
    assert_int_equal(performance->lpVtbl->Release(performance), 0);
    CoUninitialize();
    assert_false(SDL_WasInit(SDL_INIT_AUDIO)); // so no reference is left anywhere
    return 0;
}

static void init(IDirectSound **sound)
{
    assert_int_equal(IDirectMusicPerformance8_InitAudio(performance, NULL, sound, NULL, DMUS_APATH_DYNAMIC_3D, 16,
                                                        DMUS_AUDIOF_ALL, NULL),
                     S_OK);
}

static IDirectMusicSegment8 *load(const WCHAR *name)
{
    void *segment;
    assert_int_equal(IDirectMusicLoader8_LoadObjectFromFile(loader, &CLSID_DirectMusicSegment, &IID_IDirectMusicSegment,
                                                            name, &segment),
                     S_OK);
    return segment;
}

static void *in_default_path(DWORD stage, REFIID interface_id)
{
    IDirectMusicAudioPath *path;
    void *object;
    assert_int_equal(IDirectMusicPerformance8_GetDefaultAudioPath(performance, &path), S_OK);
    assert_int_equal(IDirectMusicAudioPath_GetObjectInPath(path, 0, stage, 0, &GUID_NULL, 0, interface_id, &object),
                     S_OK);
    IDirectMusicAudioPath_Release(path);
    return object;
}

static void *query(void *object, REFIID interface_id)
{
    void *found;
    assert_int_equal(IUnknown_QueryInterface(object, interface_id, &found), S_OK);
    return found;
}

// Each of the interfaces leads to each other one, all have one IUnknown, and each answer adds a reference. Releases
// the object.
static void assert_follows_com(void *object, const GUID *const *interfaces)
{
    const ULONG count = IUnknown_AddRef(object);
    void *identity = query(object, &IID_IUnknown), *none = object;
    for (const GUID *const *first = interfaces; *first; first++) {
        void *one = query(identity, *first);
        for (const GUID *const *second = interfaces; *second; second++) {
            void *other = query(one, *second);
            assert_ptr_equal(query(other, &IID_IUnknown), identity);
            assert_int_equal(IUnknown_Release(identity), count + 3);
            IUnknown_Release(other);
        }
        assert_int_equal(IUnknown_QueryInterface(one, &CLSID_FilterGraph, &none), E_NOINTERFACE);
        assert_null(none);
        assert_int_equal(IUnknown_QueryInterface(one, *first, NULL), E_POINTER);
        IUnknown_Release(one);
    }
    IUnknown_Release(identity);
    assert_int_equal(IUnknown_Release(object), count - 1);
    IUnknown_Release(object);
}

#define INTERFACES(...) ((const GUID *const[]){__VA_ARGS__, NULL})

TEST(every_object_follows_the_rules_of_com)
{
    IDirectSound *sound = NULL;
    IDirectMusicSegmentState *state;
    init(&sound);
    IDirectMusicSegment8 *segment = load(L"sounds\\chime.wav");
    IDirectMusicSegment8_Download(segment, (IUnknown *)performance);
    assert_int_equal(IDirectMusicPerformance_PlaySegment(performance, segment, 0, 0, &state), S_OK);
    IDirectMusicPerformance_Stop(performance, NULL, state, 0, 0);
    assert_follows_com(state, INTERFACES(&IID_IDirectMusicSegmentState, &IID_IDirectMusicSegmentState8));
    assert_follows_com(segment, INTERFACES(&IID_IDirectMusicSegment, &IID_IDirectMusicSegment8));
    assert_follows_com(sound, INTERFACES(&IID_IDirectSound, &IID_IDirectSound8));
    assert_follows_com(query(loader, &IID_IUnknown), INTERFACES(&IID_IDirectMusicLoader, &IID_IDirectMusicLoader8));
    assert_follows_com(in_default_path(DMUS_PATH_PERFORMANCE, &IID_IDirectMusicPerformance),
                       INTERFACES(&IID_IDirectMusicPerformance, &IID_IDirectMusicPerformance8));
    assert_follows_com(in_default_path(DMUS_PATH_AUDIOPATH, &IID_IUnknown), INTERFACES(&IID_IDirectMusicAudioPath));
    assert_follows_com(in_default_path(DMUS_PATH_BUFFER, &IID_IUnknown), INTERFACES(&IID_IDirectSound3DBuffer));
    assert_follows_com(in_default_path(DMUS_PATH_PRIMARY_BUFFER, &IID_IUnknown),
                       INTERFACES(&IID_IDirectSound3DListener));
    assert_follows_com(create(&CLSID_FilterGraph, &IID_IMediaControl),
                       INTERFACES(&IID_IFilterGraph, &IID_IGraphBuilder, &IID_IMediaControl, &IID_IMediaPosition,
                                  &IID_IMediaSeeking, &IID_IMediaEvent, &IID_IMediaEventEx, &IID_IBasicAudio));
}

TEST(a_file_is_one_segment_in_any_spelling_and_from_either_folder)
{
    IDirectMusicSegment8 *first = load(L"SOUNDS\\Chime.wav");
    assert_int_equal(IDirectMusicLoader8_SetSearchDirectory(loader, &GUID_DirectMusicAllTypes, L"Sounds\\", FALSE),
                     S_OK);
    assert_ptr_equal(load(L"CHIME.WAV"), first);
    DMUS_OBJECTDESC wanted = {.dwSize = sizeof wanted,
                              .dwValidData = DMUS_OBJ_CLASS | DMUS_OBJ_FILENAME,
                              .guidClass = CLSID_DirectMusicSegment,
                              .wszFileName = L"chime.wav"};
    void *found;
    assert_int_equal(IDirectMusicLoader8_GetObject(loader, &wanted, &IID_IDirectMusicSegment8, &found), S_OK);
    assert_ptr_equal(found, first);
    assert_int_equal(IDirectMusicLoader8_GetObject(loader, &wanted, &IID_IGraphBuilder, &found), E_NOINTERFACE);
    assert_int_equal(
        IDirectMusicLoader8_LoadObjectFromFile(loader, &CLSID_DirectMusicSegment, &IID_IUnknown, L"no.wav", &found),
        DMUS_E_LOADER_FAILEDOPEN);
    for (ULONG left = 3; left-- > 0;) {
        assert_int_equal(IDirectMusicSegment8_Release(first), left);
    }
}

TEST(a_segment_in_memory_plays_on_a_performance_that_was_started_as_before_audio_paths)
{
    Error error;
    FileData file;
    IDirectMusicSegment *segment;
    assert_true(file_read(SOUNDS "/engine.wav", 100000, &file, &error));
    DMUS_OBJECTDESC wanted = {.dwSize = sizeof wanted,
                              .dwValidData = DMUS_OBJ_CLASS | DMUS_OBJ_MEMORY,
                              .guidClass = CLSID_DirectMusicSegment,
                              .llMemLength = (LONGLONG)file.size,
                              .pbMemData = file.bytes};
    assert_int_equal(IDirectMusicLoader_GetObject(loader, &wanted, &IID_IDirectMusicSegment, (void **)&segment), S_OK);
    file_data_free(&file);
    assert_int_equal(IDirectMusicPerformance_Init(performance, NULL, NULL, NULL), S_OK);
    assert_int_equal(IDirectMusicPerformance_AddPort(performance, NULL), S_OK);
    assert_int_equal(IDirectMusicSegment_SetParam(segment, &GUID_Download, 0xFFFFFFFF, 0, 0, performance), S_OK);
    IDirectMusicSegment_SetRepeats(segment, DMUS_SEG_REPEAT_INFINITE);
    assert_int_equal(IDirectMusicPerformance_PlaySegment(performance, segment, 0, 0, NULL), S_OK);
    assert_int_equal(IDirectMusicPerformance_IsPlaying(performance, segment, NULL), S_OK);
    IDirectMusicSegment_Release(segment);
}

TEST(an_object_of_the_wrong_kind_and_what_is_not_covered_are_refused)
{
    init(NULL);
    IDirectMusicSegment8 *segment = load(L"sounds/chime.wav");
    IUnknown *graph = create(&CLSID_FilterGraph, &IID_IUnknown);
    IDirectMusicSegmentState *state = (void *)graph;
    assert_int_equal(IDirectMusicSegment8_Download(segment, graph), E_NOINTERFACE);
    assert_int_equal(IDirectMusicPerformance8_StopEx(performance, graph, 0, 0), E_NOINTERFACE);
    assert_int_equal(IDirectMusicPerformance8_PlaySegmentEx(performance, graph, NULL, NULL, 0, 0, &state, NULL, NULL),
                     E_NOINTERFACE);
    assert_null(state);
    assert_int_equal(IDirectMusicSegment8_SetLoopPoints(segment, 10, 20), E_NOTIMPL);
    assert_int_equal(IDirectMusicSegment8_SetStartPoint(segment, 10), E_NOTIMPL);
    assert_int_equal(IDirectMusicSegment8_SetParam(segment, &GUID_NULL, 0, 0, 0, NULL), E_NOTIMPL);
    IUnknown_Release(graph);
    IDirectMusicSegment8_Release(segment);
}

TEST(all_parameters_are_set_together_or_not_at_all)
{
    init(NULL);
    IDirectSound3DBuffer *buffer = in_default_path(DMUS_PATH_BUFFER, &IID_IDirectSound3DBuffer);
    DS3DBUFFER source = {.dwSize = sizeof source};
    D3DVECTOR place;
    assert_int_equal(IDirectSound3DBuffer_GetAllParameters(buffer, &source), DS_OK);
    assert_true(source.flMaxDistance == DS3D_DEFAULTMAXDISTANCE && source.dwOutsideConeAngle == DS3D_DEFAULTCONEANGLE);
    source.vPosition.x = 3;
    assert_int_equal(IDirectSound3DBuffer_SetAllParameters(buffer, &source, DS3D_IMMEDIATE), DS_OK);
    source.vPosition.x = 4;
    source.flMinDistance = -1;
    assert_int_equal(IDirectSound3DBuffer_SetAllParameters(buffer, &source, DS3D_IMMEDIATE), DSERR_INVALIDPARAM);
    IDirectSound3DBuffer_GetPosition(buffer, &place);
    assert_true(place.x == 3);
    IDirectSound3DBuffer_Release(buffer);

    IDirectSound3DListener *listener = in_default_path(DMUS_PATH_PRIMARY_BUFFER, &IID_IDirectSound3DListener);
    DS3DLISTENER ears = {.dwSize = sizeof ears};
    assert_int_equal(IDirectSound3DListener_GetAllParameters(listener, &ears), DS_OK);
    ears.vPosition.y = 5;
    assert_int_equal(IDirectSound3DListener_SetAllParameters(listener, &ears, DS3D_DEFERRED), DS_OK);
    ears.vPosition.y = 6;
    ears.flDopplerFactor = 11;
    assert_int_equal(IDirectSound3DListener_SetAllParameters(listener, &ears, DS3D_DEFERRED), DSERR_INVALIDPARAM);
    IDirectSound3DListener_GetPosition(listener, &place);
    assert_true(place.y == 5);
    IDirectSound3DListener_Release(listener);
}

TEST(a_number_that_is_a_long_on_windows_may_be_one_here_or_a_LONG)
{
    IMediaControl *control = create(&CLSID_FilterGraph, &IID_IMediaControl);
    IBasicAudio *audio = query(control, &IID_IBasicAudio);
    IMediaEvent *event = query(control, &IID_IMediaEvent);
    IMediaSeeking *seeking = query(control, &IID_IMediaSeeking);
    long wide = -1;
    LONG narrow[] = {7, 7, 7, 7};
    assert_int_equal(IMediaControl_RenderFile(control, L"Sounds\\ENGINE.wav"), S_OK);
    IBasicAudio_put_Volume(audio, -600);
    assert_int_equal(IBasicAudio_get_Volume(audio, &narrow[0]), S_OK);
    assert_int_equal(audio->lpVtbl->get_Volume(audio, &wide), S_OK);
    assert_true(wide == -600 && narrow[0] == -600 && narrow[1] == 7);

    LONGLONG now, stop;
    IMediaControl_Run(control);
    assert_int_equal(IMediaEvent_GetEvent(event, &narrow[2], &narrow[1], &wide, INFINITE), S_OK);
    assert_true(narrow[2] == EC_COMPLETE && narrow[3] == 7);
    assert_int_equal(IMediaEvent_GetEvent(event, &wide, &wide, &wide, 3), E_ABORT);
    assert_int_equal(IMediaSeeking_GetPositions(seeking, &now, &stop), S_OK);
    assert_true(now == 1000000 && stop == now);
    IMediaSeeking_Release(seeking);
    IMediaEvent_Release(event);
    IBasicAudio_Release(audio);
    IMediaControl_Release(control);

    wide = -300;
    assert_int_equal(IDirectMusicPerformance_SetGlobalParam(performance, &GUID_PerfMasterVolume, &wide, sizeof wide),
                     S_OK);
    assert_int_equal(IDirectMusicPerformance_GetGlobalParam(performance, &GUID_PerfMasterVolume, narrow, sizeof(LONG)),
                     S_OK);
    assert_int_equal(narrow[0], -300);
}

#define WITH_SOUND(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        WITH_SOUND(every_object_follows_the_rules_of_com),
        WITH_SOUND(a_file_is_one_segment_in_any_spelling_and_from_either_folder),
        WITH_SOUND(a_segment_in_memory_plays_on_a_performance_that_was_started_as_before_audio_paths),
        WITH_SOUND(an_object_of_the_wrong_kind_and_what_is_not_covered_are_refused),
        WITH_SOUND(all_parameters_are_set_together_or_not_at_all),
        WITH_SOUND(a_number_that_is_a_long_on_windows_may_be_one_here_or_a_LONG),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
