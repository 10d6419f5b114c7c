// The mixer must not allocate or free. The linker's --wrap sends all our code's calls here, and SDL's are sent too.
#include "audio_fixture.h"

#include <stdlib.h>

static _Thread_local int32_t calls;

// NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names
void *__real_malloc(size_t size), *__wrap_malloc(size_t size);
void *__real_calloc(size_t count, size_t size), *__wrap_calloc(size_t count, size_t size);
void *__real_realloc(void *block, size_t size), *__wrap_realloc(void *block, size_t size);
void __real_free(void *block), __wrap_free(void *block);

void *__wrap_malloc(size_t size)
{
    calls++;
    return __real_malloc(size);
}

void *__wrap_calloc(size_t count, size_t size)
{
    calls++;
    return __real_calloc(count, size);
}

void *__wrap_realloc(void *block, size_t size)
{
    calls++;
    return __real_realloc(block, size);
}

void __wrap_free(void *block)
{
    calls++;
    __real_free(block);
}
// NOLINTEND(bugprone-reserved-identifier)

TEST(the_count_sees_our_allocations_and_sdls)
{
    calls = 0;
    make_path(DX_DMUS_APATH_DYNAMIC_3D);
    assert_int_equal(calls, 1);
    SDL_free(SDL_malloc(1));
    assert_int_equal(calls, 3);
}

TEST(mixing_allocates_and_frees_nothing_even_as_released_sounds_end)
{
    static const DX_DWORD types[] = {1, 6, 8};
    write_tone("beep.wav", 22050, 700, 30000, 1000, 0);
    for (int32_t i = 0; i < 40; i++) {
        Segment *segment;
        Path *path;
        assert_int_equal(try_load("beep.wav", &segment), DX_S_OK);
        dx_IDirectMusicSegment8_Download(segment, audio.performance);
        dx_IDirectMusicPerformance8_CreateStandardAudioPath(audio.performance, types[i % 3], 1, 1, &path);
        assert_int_equal(play(segment, DX_DMUS_SEGF_SECONDARY, path), DX_S_OK);
        dx_IDirectMusicSegment8_Release(segment);
        dx_IDirectMusicAudioPath8_Release(path);
    }
    calls = 0;
    int32_t loudest = 0;
    for (int32_t i = 0; i < 20; i++) {
        PcmFrame block[BLOCK_FRAMES] = {0};
        audio_core_mix(block);
        loudest = int_max(loudest, peak((Recording){block, BLOCK_FRAMES}));
    }
    assert_int_equal(calls, 0);
    assert_true(loudest > 20000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        BY_HAND(the_count_sees_our_allocations_and_sdls),
        BY_HAND(mixing_allocates_and_frees_nothing_even_as_released_sounds_end),
    };
    SDL_SetMemoryFunctions(malloc, calloc, realloc, free);
    scratch_use("allocation");
    return cmocka_run_group_tests(tests, NULL, NULL);
}
