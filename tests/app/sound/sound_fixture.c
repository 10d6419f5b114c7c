#include "sound_fixture.h"

#include "ionwake/storage/assets.h"

#include <SDL.h>
#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <math.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

enum { TICK_FRAMES = AUDIO_RATE / TICKS_PER_SECOND, LONGEST_RECORDING = 100 * AUDIO_RATE, WAV_HEADER_SIZE = 44 };

Game game;

static FilePath folder;
static int pipe_end;
static PcmFrame *heard;
static int32_t heard_count;

static void link_asset(const char *file)
{
    const int status = symlink(file_path_join(SOURCE_DIR "/assets", file).text, file_path_join("assets", file).text);
    assert_true(status == 0 || errno == EEXIST); // two sounds may share a file
}

int sound_set_up(void **state)
{
    (void)state;
    Error error;
    folder = file_path_join(SCRATCH_DIR, "sound-XXXXXX");
    assert_true(mkdtemp(folder.text) && chdir(folder.text) == 0);
    assert_true(folder_create("assets/sounds", &error) && folder_create("assets/music", &error) &&
                folder_create("user/music", &error));
    game = (Game){.content = assets_load_content(SOURCE_DIR "/assets", &error)};
    assert_non_null(game.content);
    for (int32_t i = 0; i < content_count(game.content, KIND_SOUND); i++) {
        link_asset(game.content->sounds[i].file);
    }
    for (int32_t i = 0; i < content_count(game.content, KIND_MUSIC); i++) {
        link_asset(game.content->music[i].file);
    }
    game.scene = scene_create();
    heard = memory_alloc(LONGEST_RECORDING, sizeof *heard);
    heard_count = 0;

    assert_int_equal(mkfifo("output", 0600), 0);
    pipe_end = open("output", O_RDONLY | O_NONBLOCK); // or it would wait for a writer
    assert_int_equal(fcntl(pipe_end, F_SETFL, 0), 0);
    assert_true(fcntl(pipe_end, F_SETPIPE_SZ, 4096) > 0);
    return 0;
}

void sound_open(void)
{
    Error error;
    SDL_LogSetPriority(SDL_LOG_CATEGORY_AUDIO, SDL_NUM_LOG_PRIORITIES); // the driver announces itself
    SDL_setenv("SDL_AUDIODRIVER", "disk", 1);
    SDL_setenv("SDL_DISKAUDIOFILE", "output", 1);
    SDL_setenv("SDL_DISKAUDIODELAY", "0", 1);
    SDL_setenv("SDL_AUDIO_DISK_TIMESCALE", "0", 1); // the same, as sdl2-compat wants it
    game.audio = audio_open(game.content, &(AudioFolders){"assets", "pack", "user"}, &game.notices, &error);
    assert_non_null(game.audio);
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status;
    (void)kind;
    (void)place;
    return remove(path);
}

int sound_tear_down(void **state)
{
    (void)state;
    (void)signal(SIGPIPE, SIG_IGN);
    close(pipe_end); // which frees the audio thread
    audio_close(game.audio);
    run_free(game.run);
    free(game.scene);
    game.run = NULL;
    content_free(game.content);
    free(heard);
    return chdir(SCRATCH_DIR) || nftw(folder.text, remove_entry, 4, FTW_DEPTH | FTW_PHYS);
}

void write_tone(const char *path, double hertz, double peak, double seconds)
{
    const Uint32 frames = (Uint32)lrint(seconds * AUDIO_RATE);
    const Uint32 size = WAV_HEADER_SIZE + 2 * frames;
    uint8_t *bytes = memory_alloc(size, 1);
    SDL_RWops *out = SDL_RWFromMem(bytes, (int)size);
    SDL_RWwrite(out, "RIFF", 4, 1);
    SDL_WriteLE32(out, size - 8);
    SDL_RWwrite(out, "WAVEfmt \20\0\0\0\1\0\1\0", 16, 1); // 16 bytes of format: PCM, one channel
    SDL_WriteLE32(out, AUDIO_RATE);
    SDL_WriteLE32(out, 2 * AUDIO_RATE);
    SDL_RWwrite(out, "\2\0\20\0data", 8, 1); // 2 bytes a frame, 16 bits a sample
    SDL_WriteLE32(out, 2 * frames);
    for (Uint32 i = 0; i < frames; i++) {
        SDL_WriteLE16(out, (Uint16)lrint(peak * sin(2 * M_PI * hertz * i / AUDIO_RATE)));
    }
    SDL_RWclose(out);
    Error error;
    (void)unlink(path); // it may be a link to one of the real assets, which a save would follow
    assert_true(file_write(path, bytes, size, &error));
    free(bytes);
}

void fight_start(const char *checkpoint)
{
    const Start start = {1, 1, .checkpoint = name_from(checkpoint), name_from("insane"), .players = 1, .power = 8};
    Error error;
    run_free(game.run);
    game.run = run_begin(MODE_AUTOPILOT, game.content, &start, NULL, &error);
    assert_non_null(game.run);
    scene_reset(game.scene);
}

const Sounds *fight_step(void)
{
    World *world = game.run->world;
    assert_false(world_is_over(world));
    assert_true(world->progress.tick < 10 * 60 * TICKS_PER_SECOND);
    world->ships[0].reserve = 1;
    world->ships[0].power = MAX_POWER;
    const PlayerInput input = {(world->progress.tick + 30) / 60 % 2 ? MOVE_FULL / 2 : -MOVE_FULL / 2,
                               .buttons = BUTTON_FIRE};
    step_game((TickInput){{input}});
    return &game.scene->sounds;
}

void hear(const char *track, int32_t ticks)
{
    assert_true(heard_count + ticks * TICK_FRAMES <= LONGEST_RECORDING);
    for (int32_t i = 0; i < ticks; i++) {
        audio_music(game.audio, track, false, 1);
        uint8_t *bytes = (uint8_t *)(heard + heard_count);
        for (size_t done = 0; done < TICK_FRAMES * sizeof *heard;) {
            const ssize_t count = read(pipe_end, bytes + done, TICK_FRAMES * sizeof *heard - done);
            assert_true(count > 0);
            done += (size_t)count;
        }
        heard_count += TICK_FRAMES;
    }
}

Recording take_recording(void)
{
    const Recording recording = {heard, heard_count};
    heard_count = 0;
    return recording;
}

void step_game(TickInput input)
{
    const RunTick tick = run_step(game.run, input);
    assert_int_not_equal(run_status(game.run), RUN_BROKEN);
    scene_step(game.scene, tick.shown, game.content, tick.events);
}
