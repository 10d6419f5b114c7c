// What a player waits for in the menus, at the end of a game, over packs and online, in a user folder of any size.
//
//     scripts/with-display bench_waits CAMPAIGN_REPLAY COUNT
//
// The folder gets COUNT replays and COUNT scores, a tenth as many suspended campaigns, and a twentieth as many packs.
// The whole program then runs in a window, at sixty frames a second. Each line gives the longest frame of one step, by
// the clock and by this thread's processor time, and how long the step took until its result was on the screen.
#include "app/window/partner_fixture.h"
#include "ionwake/game/date.h"
#include "ionwake/online/relay.h"
#include "ionwake/platform/cipher.h"
#include "ionwake/platform/clock.h"
#include "ionwake/storage/pack_library.h"
#include "ionwake/storage/replays.h"

#include <stdlib.h>
#include <unistd.h>

#define FRAME (NANOSECONDS_PER_SECOND / TICKS_PER_SECOND)
#define EXAMPLE SOURCE_DIR "/examples/vespers"
#define CHECK(call) assert_true((call) || fprintf(stderr, "%s\n", failure.text) < 0)

static Error failure;

// The folder

static FilePath user_path(const char *name)
{
    return file_path_join(game_user_folder(), name);
}

// Ten thousand copies of a campaign would fill six gigabytes, so files that are alike are hard links.
static void link_file(const char *from, FilePath to)
{
    assert_int_equal(link(from, to.text), 0);
}

static Stamp stamp_number(int32_t number)
{
    Stamp stamp;
    assert_true(stamp_parse(words_format("2020-01-01_000000_%06x", (unsigned)number).text, &stamp));
    return stamp;
}

// The campaign as a ranked one, left when nineteen twentieths of it were flown.
static void make_replays(const char *campaign, int32_t count)
{
    const FilePath model = user_path("model.replay");
    Replay replay;
    Content *content = replay_load(campaign, &replay, &failure);
    World *world = world_create();
    CHECK(content && world_start(world, content, &replay.start, &failure));
    while (world->progress.tick < replay.inputs.count / 20 * 19) {
        CHECK(replay_step(&replay, world, content, NULL, &failure));
    }
    replay_cut(&replay, world);
    replay.label.kind = REPLAY_RANKED;
    replay_finish(&replay, world, content);
    CHECK(replay_save(model.text, &replay, content, &failure) && folder_create(user_path("replays").text, &failure) &&
          folder_create(user_path("campaigns").text, &failure));
    for (int32_t i = 0; i < count; i++) {
        const bool recent = count - i <= 3 * LIBRARY_AUTOMATIC_KEPT + LIBRARY_MISSIONS_KEPT;
        const LibraryEntry entry = library_entry(recent ? SECTION_AUTOMATIC : SECTION_SCORED, stamp_number(i));
        const LibraryEntry left = library_entry(SECTION_CAMPAIGNS, stamp_number(i));
        link_file(model.text, library_path(game_user_folder(), &entry));
        if (i % 10 == 0) {
            link_file(model.text, library_path(game_user_folder(), &left));
        }
    }
    free(world);
    replay_free(&replay);
    content_free(content);
}

// Half are of the daily stage, two to a day. The rest fill tables of campaigns: the game's own, and then packs'.
static void make_records(const Content *content, int32_t count)
{
    enum { SPLITS = 24 };
    Scores scores = {0};
    PlayerProgress progress = {0};
    for (int32_t i = 0; i < count; i++) {
        const bool daily = i < count / 2;
        const int32_t table = daily ? i / 2 : (i - count / 2) / TABLE_ROWS;
        League league = {name_from(daily || table == 0 ? "" : words_format("pack%04d", table).text),
                         {"normal"},
                         {"kestrel"},
                         .edition = content->rules.edition};
        league.mode = name_from(daily ? "daily" : "");
        (void)progress_add_best(&progress, &(Best){league, content_stage_count(content), .won = true});
        league.date = daily ? date_of_time(time(NULL) - (int64_t)(count / 4 - table) * SECONDS_PER_DAY) : 0;
        (void)scores_add(&scores, &(Score){league, stamp_number(i), .points = 1 + i, .named = true, .name = {"AL"}});
        const bool is_best = daily ? i % 2 == 1 : (i - count / 2) % TABLE_ROWS == TABLE_ROWS - 1;
        for (int32_t split = 0; is_best && split < (daily ? 3 : SPLITS); split++) {
            ARRAY_PUSH(progress.splits, (Split){league, 1 + i, 1 + split, .points = split});
        }
    }
    CHECK(progress_save(&progress, game_user_folder(), &failure) &&
          progress_load(&progress, game_user_folder(), &failure) && // which sorts the splits
          progress_save(&progress, game_user_folder(), &failure) && scores_save(&scores, game_user_folder(), &failure));
    free(scores.items);
    progress_free(&progress);
}

static void copy_folder(const char *how, const char *from, FilePath to)
{
    char command[3 * sizeof(FilePath)];
    (void)snprintf(command, sizeof command, "cp %s '%s' '%s'", how, from, to.text);
    assert_int_equal(system(command), 0);
}

// Those that are installed are the example, as folders and zips by turns. "large" is the example with a fifth of
// COUNT more pictures, and a hundredth as many files of source.
static void make_packs(int32_t count)
{
    const FilePath folder = user_path("model");
    const FilePath zip = user_path("model.zip");
    copy_folder("-r", EXAMPLE, folder);
    CHECK(pack_write_zip(folder.text, zip.text, &failure) && folder_create(user_path("packs").text, &failure));
    for (int32_t i = 0; i < int_max(2, count / 20); i += 2) {
        copy_folder("-al", folder.text, user_path(words_format("packs/pack%04d", i).text));
        link_file(zip.text, user_path(words_format("packs/pack%04d.zip", i + 1).text));
    }
    copy_folder("-r", EXAMPLE, user_path("large"));
    game_write("large/art/spare.png", "never read");
    for (int32_t i = 0; i < count / 5; i++) {
        link_file(user_path("large/art/spare.png").text, user_path(words_format("large/art/spare%d.png", i).text));
    }
    for (int32_t i = 0; i < count / 100; i++) {
        game_write(words_format("large/more%d.wake", i).text, words_format("const more_%d = 1\n", i).text);
    }
}

// Timing

typedef struct Step {
    int64_t began, longest, most_work;
} Step;

static Step step;
static UdpSocket *relay_socket;
static Relay *relay;

static void serve_others(void)
{
    for (Datagram datagram; relay && udp_receive(relay_socket, &datagram);) {
        if (relay_pass(relay, &datagram, clock_now())) {
            udp_send(relay_socket, &datagram);
        }
    }
    partner_frame();
}

// A request is carried out as part of the frame, as if a screen had made it.
static void frame(const AppRequest *request)
{
    const int64_t began = clock_now();
    const int64_t work = clock_thread_time();
    CHECK(!request || app_carry_out(app, request, &failure));
    game_frames(1);
    const int64_t took = clock_now() - began;
    const int64_t worked = clock_thread_time() - work;
    step = (Step){step.began ? step.began : began, took > step.longest ? took : step.longest,
                  worked > step.most_work ? worked : step.most_work};
    assert_true(clock_now() - step.began < 60 * NANOSECONDS_PER_SECOND);
    serve_others();
    clock_sleep_until(began + FRAME);
}

static void frames(int32_t count)
{
    for (int32_t i = 0; i < count; i++) {
        frame(NULL);
    }
}

// The frames that follow count too, since they take up what other threads have done.
static void report(const char *what)
{
    const int64_t waited = clock_now() - step.began;
    for (int32_t i = 0; i < 3 || !worker_is_idle(app->profile.worker); i++) {
        frame(NULL);
    }
    frame(NULL);
    printf("%-44s %8.1f %8.1f %8.0f\n", what, (double)step.longest / 1e6, (double)step.most_work / 1e6,
           (double)waited / 1e6);
    (void)fflush(stdout);
    step = (Step){0};
}

#define FRAMES_UNTIL(condition)                                                                                        \
    while (!(condition)) {                                                                                             \
        frame(NULL);                                                                                                   \
    }

static void press(const char *key)
{
    game_send(words_format("key %s", key).text);
    frame(NULL);
}

static void select_item(int32_t item)
{
    app->screens.stack[app->screens.depth - 1].selected = item;
}

static void choose(const char *label)
{
    select_item(game_item(label));
    press("Return");
}

static void time_key(const char *key, const char *what)
{
    press(key);
    report(what);
}

static void time_choice(const char *label, const char *what)
{
    choose(label);
    report(what);
}

static void go_to_title(void)
{
    screens_reset(&app->screens, SCREEN_TITLE);
    game_frames(1);
}

// The steps

static void time_start(const char *arguments)
{
    Profile profile;
    Notices notices = {0};
    const int64_t began = clock_now();
    const int64_t work = clock_thread_time();
    profile_open(&profile, game_user_folder(), &notices, &(Phrasebook){0});
    const double took = (double)(clock_now() - began) / 1e6;
    printf("%-44s %8.1f %8.1f %8.0f\n", "start: reading the user's files", took,
           (double)(clock_thread_time() - work) / 1e6, took);
    profile_close(&profile);
    game_never_waits = true;
    game_open_at_own_size(arguments);
    CHECK(resources_prepare_to_play(&app->resources, &failure));
    game_frames(TICKS_PER_SECOND);
    frame(NULL);
    report("title: a frame");
}

static void time_lists(void)
{
    time_choice("Replays", "replays: opening");
    select_item(game_item("Page"));
    time_key("Left", "replays: turning a page");
    game_press("Right");
    select_item(0);
    game_press("Return");
    time_choice("Keep", "replays: keeping one");
    go_to_title();
    time_choice("Resume", "campaigns: opening");
    game_press("Return");
    game_choose("Discard");
    time_key("Return", "campaigns: discarding one");
    time_key("Escape", "title: coming back");
}

static void time_records(void)
{
    time_choice("Records", "records: opening");
    app->screens.scores = (TableChoice){app->session.launch.difficulty,
                                        0,
                                        app->resources.assets.content->rules.edition,
                                        {"daily"},
                                        .date = date_of_time(time(NULL))};
    screens_push(&app->screens, SCREEN_SCORES);
    frame(NULL);
    report("scores: opening");
    time_key("Left", "scores: another day");
    go_to_title();
    time_choice("Challenges", "challenges: opening");
    time_key("Return", "missions: opening");
    go_to_title();
    time_choice("Practice", "practice: opening");
    select_item(game_item("Stage"));
    for (int32_t i = 1; i < content_stage_count(app->resources.assets.content); i++) {
        press("Right");
    }
    report("practice: through every stage");
    go_to_title();
    game_choose("Options");
    select_item(game_item("Music"));
    time_key("Left", "options: changing one");
    go_to_title();
}

static bool is_about_to_end(void)
{
    const Run *run = app->session.run;
    world_copy(app->session.ahead, run->world);
    world_step(app->session.ahead, run->content, (TickInput){0}, NULL);
    return app->session.ahead->ships[0].state == SHIP_OUT || world_is_cleared(app->session.ahead, run->content);
}

static void time_games(void)
{
    settings_set_number(&app->profile.settings, SETTING_CAMPAIGN_GHOST, 1);
    game_choose("Start");
    press("Return");
    FRAMES_UNTIL(app->session.ghost.trail.whole);
    report("launching, until the best's ghost is whole");
    frame(&(AppRequest){.kind = ASK_RESTART});
    report("restarting");
    settings_set_number(&app->profile.settings, SETTING_CAMPAIGN_GHOST, 0);
    frame(&(AppRequest){.kind = ASK_TITLE});
    report("leaving for the title");
    game_choose("Resume");
    select_item(game_menu()->count - 2 - (app->screens.files.list.count > FILES_A_PAGE)); // not one of those just left
    game_press("Return");
    choose("Resume");
    FRAMES_UNTIL(game_screen() == SCREEN_PLAY);
    report("resuming a nearly finished campaign");
    while (!is_about_to_end()) {
        game_idle(1);
    }
    game_frame_after(0); // which shades the ground that was flown over unseen
    profile_wait(&app->profile);
    frames(2);
    report("the end of that game, with its score");
    AWAIT(game_screen() == SCREEN_LOST);
    game_wait_on_screen(TICKS_PER_SECOND);
    time_choice("Title", "leaving it for the title");
}

static void time_packs(void)
{
    time_choice("Packs", "packs: opening");
    time_key("Down", "packs: selecting one");
    time_key("Right", "packs: turning a page");
    time_key("Return", "packs: taking one up");
    frame(&(AppRequest){ASK_OPEN, .path = user_path("large")});
    FRAMES_UNTIL(app->screens.packs.is_installed);
    report("installing the large pack");
    frame(&(AppRequest){ASK_PLAY_PACK, .path = user_path("large")});
    report("taking it up");
    frames(TICKS_PER_SECOND / 2);
    report("watching it for changes");
    const uint64_t before = app->reload.fingerprint;
    game_write("large/edited.wake", "const edited = 1\n");
    FRAMES_UNTIL(app->reload.fingerprint != before);
    report("reloading it");
}

static void time_joining(const char *with)
{
    Coop *coop = &app->session.coop;
    partner_host("AL");
    frame(&(AppRequest){ASK_JOIN, .line = invitation_words(&partner.online.match->invitation)});
    FRAMES_UNTIL(coop->online.match->stage == MATCH_LOBBY && partner.online.match->stage == MATCH_LOBBY);
    report(words_format("joining directly%s", with).text);
    partner_quit();
    coop_close(coop);
    go_to_title();

    screens_push(&app->screens, SCREEN_RELAY);
    app->screens.relay = words_format("localhost:%d", udp_address(relay_socket).port);
    press("Return");
    FRAMES_UNTIL(coop_is_open(coop));
    report(words_format("hosting at a relay, by name%s", with).text);
    frames(TICKS_PER_SECOND / 4);
    step = (Step){0};
    partner_join("AL");
    FRAMES_UNTIL(coop->online.match->stage == MATCH_LOBBY && partner.online.match->stage == MATCH_LOBBY);
    report(words_format("joining there%s", with).text);
    partner_quit();
    coop_close(coop);
    go_to_title();
}

static void open_relay(void)
{
    NetAddress address = {0};
    CHECK(cipher_start(&failure) && address_find(&address, LOOPBACK, &failure));
    relay_socket = udp_open(address, &failure);
    CHECK(relay_socket);
    relay = relay_create();
}

int main(int argc, char **argv)
{
    int32_t count = 0;
    if (argc != 3 || !text_to_number("COUNT", argv[2], 20, 20000, &count, &failure)) {
        (void)fputs("usage: bench_waits CAMPAIGN_REPLAY COUNT, with a count from 20 to 20000\n", stderr);
        return EXIT_FAILURE;
    }
    Content *content = assets_load_content(SOURCE_DIR "/assets", &failure);
    CHECK(content);
    make_replays(argv[1], count);
    make_records(content, count);
    make_packs(count);
    content_free(content);
    printf("%-44s %8s %8s %8s\n", "milliseconds", "frame", "its work", "in all");
    time_start("--size 1280x720");
    time_lists();
    time_records();
    time_games();
    if (IONWAKE_ONLINE) {
        open_relay();
        time_joining("");
    }
    time_packs();
    if (IONWAKE_ONLINE) {
        time_joining(", with the pack");
    }
    free(relay);
    udp_close(relay_socket);
    return game_close(NULL);
}
