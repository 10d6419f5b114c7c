// Every call that touches what the audio thread reads, made while it mixes. The `threads` preset watches for races.
#include "audio_fixture.h"

enum { PATH_COUNT = 8 };

// Loads, plays and lets go, so that the segment and its path are freed some time after their voice has ended.
static void play_and_forget(void)
{
    Segment *segment;
    Path *path;
    assert_int_equal(try_load("beep.wav", &segment), DX_S_OK);
    dx_IDirectMusicSegment8_Download(segment, audio.performance);
    dx_IDirectMusicPerformance8_CreateStandardAudioPath(audio.performance, 1, 1, 1, &path);
    assert_int_equal(play(segment, DX_DMUS_SEGF_SECONDARY, path), DX_S_OK);
    dx_IDirectMusicSegment8_Release(segment);
    dx_IDirectMusicAudioPath8_Release(path);
}

static void move_about(Path *path, int32_t frame)
{
    DX_IDirectSound3DBuffer8 *buffer;
    DX_IDirectSound3DListener8 *listener;
    dx_IDirectMusicAudioPath8_GetObjectInPath(path, DX_DMUS_PCHANNEL_ALL, DX_DMUS_PATH_BUFFER, 0, &DX_GUID_NULL, 0,
                                              &DX_IID_IDirectSound3DBuffer8, (void **)&buffer);
    dx_IDirectMusicAudioPath8_GetObjectInPath(path, 0, DX_DMUS_PATH_PRIMARY_BUFFER, 0, &DX_GUID_NULL, 0,
                                              &DX_IID_IDirectSound3DListener8, (void **)&listener);
    const DX_DWORD apply = (DX_DWORD)frame % 2;
    assert_int_equal(dx_IDirectSound3DBuffer8_SetPosition(buffer, (float)(frame % 3), 0, 1, apply), DX_S_OK);
    assert_int_equal(dx_IDirectSound3DListener8_SetVelocity(listener, 0, 0, (float)frame, apply), DX_S_OK);
    audio_pump(); // so that no lock of the next call orders these writes before the audio thread's reads
    assert_int_equal(dx_IDirectSound3DListener8_CommitDeferredSettings(listener), DX_S_OK);
    dx_IDirectSound3DBuffer8_Release(buffer);
    dx_IDirectSound3DListener8_Release(listener);
}

TEST(a_busy_game_and_the_audio_thread_share_the_mixer_safely)
{
    write_tone("beep.wav", 22050, 700, 30000, 2000, 0);
    Segment *loop = load("beep.wav", DX_DMUS_SEG_REPEAT_INFINITE), *music = load(STEPS_OGG, 9);
    const Graph graph = make_graph(STEPS_MP3);
    Path *paths[PATH_COUNT];
    for (int32_t i = 0; i < PATH_COUNT; i++) {
        paths[i] = make_path(DX_DMUS_APATH_DYNAMIC_3D);
    }
    for (int32_t frame = 0; frame < 150; frame++) {
        Path *path = paths[frame % PATH_COUNT];
        assert_int_equal(play(loop, DX_DMUS_SEGF_SECONDARY, path), DX_S_OK);
        move_about(path, frame);
        play_and_forget();
        dx_IDirectMusicAudioPath8_SetVolume(path, -frame, 0);
        dx_IGraphBuilder_SetVolume(graph.builder, -frame);
        audio_pump();
        if (frame % 7 == 0) {
            dx_IDirectMusicAudioPath8_Activate(path, 0);
            dx_IDirectMusicAudioPath8_Activate(path, 1);
            assert_int_equal(frame % 2 ? play(music, 0, NULL) : dx_IMediaControl_Run(graph.control), DX_S_OK);
        }
    }
    assert_between(peak(audio_finish()), 28000, 29204);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TO_DISK(a_busy_game_and_the_audio_thread_share_the_mixer_safely),
    };
    scratch_use("threads");
    return cmocka_run_group_tests(tests, NULL, NULL);
}
