// Every screen, with each of its rows selected and each of its choices at every value.
#include "ionwake/engine/core/hash.h"
#include "ionwake/view/messages.h"
#include "support/test.h"
#include "tour.h"

#include <string.h>

enum { MOST_VALUES = 64, A_DATE = 20270131 };

static void ask(Tour *tour, AppRequest request)
{
    if (!app_carry_out(tour->app, &request, &tour->app->error)) {
        fail_msg("%s", tour->app->error.text);
    }
}

static OpenScreen *top_of(const Tour *tour)
{
    return &tour->app->screens.stack[tour->app->screens.depth - 1];
}

static bool is_new(Tour *tour, uint64_t hash)
{
    for (int32_t i = 0; i < tour->seen.count; i++) {
        if (tour->seen.items[i] == hash) {
            return false;
        }
    }
    ARRAY_PUSH(tour->seen, hash);
    return true;
}

// Which row is selected makes no difference, except on a phone, where it scrolls others into sight.
static void look(Tour *tour, const char *scene)
{
    const Frame frame = tour_frame(tour);
    Menu *menu = &tour->app->screens.menu;
    const int32_t selected = menu->selected;
    menu->selected = frame.touch.shown ? selected / 4 : 0;
    const uint64_t hash = hash_bytes(menu, offsetof(Menu, items) + (size_t)menu->count * sizeof(MenuItem));
    menu->selected = selected;
    if (is_new(tour, hash_add(hash_add(hash, frame.screen), frame.touch.shown))) {
        tour_look(tour, frame, EVERY_WINDOW, scene);
    }
}

static void turn_through_values(Tour *tour, int32_t row, const char *scene)
{
    const Menu *menu = &tour->app->screens.menu;
    const Words first = menu->items[row].value;
    for (int32_t i = 0; i < MOST_VALUES; i++) {
        top_of(tour)->selected = row;
        (void)screens_take_input(app_screen_context(tour->app), &(Intents){.menu.pressed = BIT(ACTION_RIGHT)}, "",
                                 (FramePoint){0});
        look(tour, words_format("%s-row%d-value%d", scene, row + 1, i + 2).text);
        if (strcmp(menu->items[row].value.text, first.text) == 0) {
            return;
        }
    }
}

static void study(Tour *tour, const char *scene)
{
    top_of(tour)->ticks = 10 * TICKS_PER_SECOND;
    look(tour, scene);
    const Menu *menu = &tour->app->screens.menu;
    for (int32_t row = 0; row < menu->count; row++) {
        top_of(tour)->selected = row;
        look(tour, words_format("%s-row%d", scene, row + 1).text);
        if (menu->items[row].kind == ITEM_CHOICE) {
            turn_through_values(tour, row, scene);
        }
    }
}

static void visit(Tour *tour, Screen screen, const char *scene)
{
    screens_push(&tour->app->screens, screen);
    study(tour, scene);
    screens_pop(&tour->app->screens);
}

// For a state that is hard to bring about: shows the top screen with other words in one place of its menu.
static void try_words(Tour *tour, Words *place, Words words, const char *scene)
{
    const Frame frame = tour_frame(tour);
    *place = words;
    tour_look(tour, frame, EVERY_WINDOW, scene);
}

static Words filled(const Tour *tour, const char *english, const char *first, const char *second)
{
    return WORDS_FILL(tour_phrase(tour, english), first, second, second);
}

static void try_hints(Tour *tour, const char *const *hints, int32_t count, const char *scene)
{
    for (int32_t i = 0; i < count; i++) {
        try_words(tour, &tour->app->screens.menu.hint, filled(tour, hints[i], "Player", "Player"), scene);
    }
}

// Each beside a pad's button, where a key is most likely to be.
static void tour_the_key_names(Tour *tour)
{
    const Phrasebook *book = &tour->app->resources.languages.phrases;
    Caps *caps = &tour->app->caps.bindings[binding_of(0, ACTION_FIRE)];
    const Caps before = *caps;
    for (int32_t i = 0; i < book->phrases.count && !tour->app->touch.on; i++) {
        const Phrase *phrase = &book->phrases.items[i];
        if (strstr(phrase->english, "{the key}")) {
            *caps = (Caps){2, {{.text = ""}, {"A", .on_pad = true}}};
            utf8_append(caps->items[0].text, sizeof caps->items[0].text, INT32_MAX, phrase->translation);
            assert_string_equal(caps->items[0].text, phrase->translation);
            tour_look(tour, tour_frame(tour), WIDE_WINDOW, "keys-name");
        }
    }
    *caps = before;
}

static void tour_the_options(Tour *tour)
{
    Screens *screens = &tour->app->screens;
    visit(tour, SCREEN_OPTIONS, "options");
    visit(tour, SCREEN_DISPLAY, "display");
    visit(tour, SCREEN_COMFORT, "comfort");
    visit(tour, SCREEN_CREDITS, "credits");
    visit(tour, SCREEN_HOW_TO_PLAY, "guide");
    visit(tour, SCREEN_KEYS, "keys");
    screens_push(screens, SCREEN_KEYS);
    top_of(tour)->selected = 1;
    screens->awaited_until = INT32_MAX;
    look(tour, "keys-awaited");
    screens->awaited_until = 0;
    tour_the_key_names(tour);
    try_words(tour, &screens->menu.hint,
              WORDS_FILL(tour_phrase(tour, "{1} is also used for {2} ({3})."), tour_phrase(tour, "{the key}Left Shift"),
                         tour_phrase(tour, "Show me a way"), tour_phrase(tour, "Player 2")),
              "keys-clash");
    screens_pop(screens);
}

static void tour_practice(Tour *tour)
{
    const Content *content = tour->app->resources.assets.content;
    Menu *menu = &tour->app->screens.menu;
    screens_push(&tour->app->screens, SCREEN_PRACTICE);
    study(tour, "practice");
    for (const StageDef *stage = content->stages; stage < content->stages + content_count(content, KIND_STAGE);
         stage++) {
        if (stage->number > 0) {
            try_words(tour, &menu->items[1].value, words_format("7  %s", app_tr(tour->app, stage->title)),
                      "practice-stage");
        }
    }
    for (int32_t i = 0; i < content_count(content, KIND_CHECKPOINT) && !tour->app->touch.on; i++) {
        if (content->checkpoints[i].title[0]) {
            try_words(tour, &menu->items[2].value, words_format("%s", app_tr(tour->app, content->checkpoints[i].title)),
                      "practice-place");
        }
    }
    for (const EnemyDef *def = content->enemies; def < content->enemies + content_count(content, KIND_ENEMY); def++) {
        if (def->boss) {
            try_words(tour, &menu->items[2].value, filled(tour, "{1}, form {2}", app_tr(tour->app, def->title), "4"),
                      "practice-boss");
        }
    }
    screens_pop(&tour->app->screens);
}

static void tour_the_challenges(Tour *tour)
{
    Screens *screens = &tour->app->screens;
    Launch *launch = &tour->app->session.launch;
    const Content *content = tour->app->resources.assets.content;
    visit(tour, SCREEN_CHALLENGES, "challenges");
    for (const ModeDef *mode = content->modes; mode < content->modes + content->mode_count; mode++) {
        if (mode->mission) {
            screens->mission = mode->name;
            screens_push(screens, SCREEN_MISSIONS);
            look(tour, words_format("missions-%s", mode->name.text).text);
            screens_pop(screens);
            screens_push(screens, SCREEN_BRIEFING);
            (mode[-1].mission ? look : study)(tour, words_format("briefing-%s", mode->name.text).text);
        } else {
            screens->scores = (TableChoice){.difficulty = content->default_difficulty,
                                            .edition = content->rules.edition,
                                            .mode = mode->name,
                                            .date = mode->dated ? A_DATE : 0};
            screens_push(screens, SCREEN_SCORES);
            look(tour, words_format("scores-%s", mode->name.text).text);
            screens_pop(screens);
            launch_choose_mode(launch, mode, A_DATE);
            screens_push(screens, SCREEN_HANGAR);
            top_of(tour)->selected = 3;
            look(tour, words_format("hangar-%s", mode->name.text).text);
        }
        screens_pop(screens);
    }
    launch_choose_campaign(launch);
}

static void tour_the_records(Tour *tour)
{
    static const char *const NOTES[] = {"You have made the true clear.", "You have won this campaign.",
                                        "You have come as far as stage {1}."};
    Screens *screens = &tour->app->screens;
    const Content *content = tour->app->resources.assets.content;
    screens_push(screens, SCREEN_RECORDS);
    study(tour, "records");
    for (int32_t clear = CLEAR_NONE; clear <= CLEAR_TRUE; clear++) {
        screens->records.campaigns[0][clear] = (CampaignRecord){6, (Clear)clear};
    }
    tour_look(tour, tour_frame(tour), EVERY_WINDOW, "records-clears");
    screens_pop(screens);
    screens->scores = (TableChoice){.difficulty = content->default_difficulty, .edition = content->rules.edition};
    screens_push(screens, SCREEN_SCORES);
    study(tour, "scores");
    for (int32_t i = 0; i < COUNT_OF(NOTES); i++) {
        try_words(tour, &screens->menu.note, filled(tour, NOTES[i], "6", ""), "scores-note");
    }
    screens_pop(screens);
}

static void tour_the_files(Tour *tour)
{
    static const char *const HINTS[] = {"Of the replays that are not kept, only the latest stay.",
                                        "Your scores stay, and the old pack is moved to replaced-packs.",
                                        "Mend it and save, and the game starts again from here."};
    Screens *screens = &tour->app->screens;
    for (Screen list = SCREEN_REPLAYS; list <= SCREEN_CAMPAIGNS; list++) {
        screens_push(screens, list);
        study(tour, list == SCREEN_REPLAYS ? "replays" : "campaigns");
        assert_true(screens->files.list.count > 0);
        try_words(tour, &screens->menu.items[0].detail,
                  filled(tour, "This file cannot be read. Choose it to see why.", "", ""), "replays-unread");
        screens->files.discarding = true;
        visit(tour, SCREEN_FILE, list == SCREEN_REPLAYS ? "replay" : "campaign");
        screens_pop(screens);
    }
    screens->dropped = file_path_join(SOURCE_DIR, "tests/samples/replay-3.replay");
    visit(tour, SCREEN_DROPPED, "dropped");
    visit(tour, SCREEN_RESUMING, "resuming");
    visit(tour, SCREEN_PACKS, "packs");
    for (int32_t state = 0; state < 3; state++) {
        screens->packs.dropped = file_path_join(SOURCE_DIR, "assets/new-pack");
        screens->packs.asks = state == 0;
        screens->packs.is_installed = state == 1;
        visit(tour, SCREEN_INSTALL, words_format("install%d", state + 1).text);
    }
    screens_push(screens, SCREEN_FAULTS);
    study(tour, "faults");
    try_hints(tour, HINTS, COUNT_OF(HINTS), "faults-hint");
    screens_pop(screens);
    visit(tour, SCREEN_CONSOLE, "console");
}

static void try_troubles(Tour *tour, const char *scene)
{
    for (int32_t kind = TROUBLE_NONE + 1; kind < TROUBLE_KINDS; kind++) {
        try_words(tour, &tour->app->screens.menu.lobby.status,
                  filled(tour, trouble_phrase((TroubleKind)kind), "192.0.2.7:47820", "stage.wake"), scene);
    }
}

static void tour_the_lobby(Tour *tour)
{
    Coop *coop = &tour->app->session.coop;
    Menu *menu = &tour->app->screens.menu;
    const Content *content = tour->app->resources.assets.content;
    ask(tour, (AppRequest){ASK_HOST, .line = {""}});
    for (int32_t state = ROUTER_UNASKED; state <= ROUTER_BEHIND_NAT; state++) {
        coop->forwarding.state = (RouterState)state;
        study(tour, words_format("hosting%d", state + 1).text);
    }
    coop->forwarding.state = ROUTER_UNASKED;
    try_troubles(tour, "hosting-trouble");
    try_words(tour, &menu->lobby.status,
              filled(tour,
                     "Send your friend the invitation. If they are not on your network or VPN and cannot get in, "
                     "choose Ask my router.",
                     "", ""),
              "hosting-router");
    try_words(tour, &menu->items[0].label, filled(tour, "Ask my router", "", ""), "hosting-router");
    Match *match = coop->online.match;
    match->stage = MATCH_LOBBY;
    coop->partner = (PlayerName){"Partner"};
    study(tour, "lobby");
    match->seats[HOST].ready = match->partner_flying = true;
    for (const ModeDef *mode = content->modes; mode < content->modes + content->mode_count; mode++) {
        start_choose_mode(&match->terms.start, mode, A_DATE);
        top_of(tour)->selected = 0;
        look(tour, words_format("lobby-%s", mode->name.text).text);
    }
    match->stage = MATCH_CALLING;
    coop_close(coop);
    screens_reset(&tour->app->screens, SCREEN_TITLE);
}

static void tour_online(Tour *tour)
{
    static const char *const HINTS[] = {"Opens one port to the internet, by UPnP, until you leave.",
                                        "Choose another game with the same partner."};
    static const Screen SCREENS[] = {SCREEN_ONLINE, SCREEN_JOIN, SCREEN_RELAY, SCREEN_PARTED};
    static const char *const NAMES[] = {"online", "join", "relay", "parted"};
    for (int32_t i = 0; i < COUNT_OF(SCREENS); i++) {
        screens_push(&tour->app->screens, SCREENS[i]);
        study(tour, NAMES[i]);
        if (SCREENS[i] == SCREEN_JOIN) { // it has the same room for them as the others
            try_troubles(tour, "join-trouble");
            try_hints(tour, HINTS, COUNT_OF(HINTS), "join-hint");
        }
        screens_pop(&tour->app->screens);
    }
    visit(tour, SCREEN_OWN_NAME, "own-name");
    tour_the_lobby(tour);
}

static void tour_a_stopped_game(Tour *tour, const char *game)
{
    Run *run = tour->app->session.run;
    screens_reset(&tour->app->screens, SCREEN_PLAY);
    visit(tour, SCREEN_PAUSED, words_format("%s-paused", game).text);
    visit(tour, SCREEN_RESTART, words_format("%s-restart", game).text);
    for (int32_t won = 0; won <= 1; won++) {
        run->world->progress.phase = won ? PHASE_WON : PHASE_LOST;
        const Screen screen = screen_for(run->world, run->content);
        visit(tour, screen == SCREEN_ENDING ? SCREEN_WON : screen,
              words_format("%s-%s", game, won ? "won" : "lost").text);
    }
    run->world->progress.phase = PHASE_PLAYING;
}

static void tour_the_games(Tour *tour)
{
    static const char *const HINTS[] = {"You have made the table of scores.",
                                        "Go back to its start, with the score that you had there. The score is marked.",
                                        "You can resume this campaign from here."};
    Session *session = &tour->app->session;
    const Content *content = tour->app->resources.assets.content;
    launch_choose_campaign(&session->launch);
    ask(tour, (AppRequest){.kind = ASK_LAUNCH});
    tour_a_stopped_game(tour, "campaign");
    screens_push(&tour->app->screens, SCREEN_LOST);
    try_hints(tour, HINTS, COUNT_OF(HINTS), "campaign-lost-hint");
    static const char *const BUTTONS[] = {"Retry the stage", "Enter your name", "Keep the campaign", "Lobby"};
    for (int32_t i = 0; i < COUNT_OF(BUTTONS); i++) {
        try_words(tour, &tour->app->screens.menu.items[0].label, filled(tour, BUTTONS[i], "", ""),
                  "campaign-lost-button");
    }
    session_make_practice(session);
    tour_a_stopped_game(tour, "practice");
    launch_choose_mode(&session->launch, &content->modes[content->mode_count - 2], 0);
    ask(tour, (AppRequest){.kind = ASK_LAUNCH});
    tour_a_stopped_game(tour, "mission");
    launch_choose_campaign(&session->launch);
    ask(tour, (AppRequest){ASK_WATCH, .path = tour->app->screens.dropped});
    study(tour, "viewer");
    session->run->pace.stopped = true;
    study(tour, "viewer-stopped");
    ask(tour, (AppRequest){.kind = ASK_TITLE});
}

// Each with a long path before it, and a long name in each gap.
static void tour_the_notices(Tour *tour)
{
    for (int32_t i = 0; message_cause(i); i++) {
        const Words cause =
            WORDS_FILL(message_cause(i), "touch_sensitivity", "192.0.2.7:47820", "chinese_simplified", "12345");
        const Words notice = words_format(
            "/home/somebody/.local/share/ionwake/replays/2027-01-31_12-00-00_abcdef.replay: %s", cause.text);
        const Error shown = message_translated(&tour->app->resources.languages.phrases, notice.text);
        Frame frame = tour_frame(tour);
        frame.screen = SCREEN_PLAY;
        frame.menu = NULL;
        frame.message = shown.text;
        tour_look(tour, frame, WIDE_WINDOW, "notice");
    }
    Frame title = tour_frame(tour); // whose rows come down to the hint
    assert_int_equal(title.screen, SCREEN_TITLE);
    title.message =
        "/home/somebody/Downloads/from the forum/replays of the caravan, January/2027-01-31_12-00-00.replay: "
        "this replay is cut short or damaged: its checksum does not match";
    tour_look(tour, title, WIDE_WINDOW, "notice-on-a-menu");
}

static void tour_the_hangar(Tour *tour)
{
    Menu *menu = &tour->app->screens.menu;
    screens_push(&tour->app->screens, SCREEN_HANGAR);
    study(tour, "hangar");
    Words aside = filled(tour, "Against a ghost", "", "");
    add_detail(&aside, tour_phrase(tour, "Normal"));
    add_detail(&aside, tour_phrase(tour, "Practice"));
    try_words(tour, &menu->aside, aside, "hangar-ghost");
    for (int32_t ship = 0; ship < content_count(tour->app->resources.assets.content, KIND_SHIP); ship++) {
        const Frame frame = tour_frame(tour);
        menu->ship = ship; // as if it had been earned
        tour_look(tour, frame, EVERY_WINDOW, words_format("hangar-ship%d", ship + 1).text);
    }
    screens_pop(&tour->app->screens);
}

void tour_the_menus(Tour *tour)
{
    tour->app->screens.has_campaigns = true;
    study(tour, "title");
    tour_the_hangar(tour);
    tour_the_options(tour);
    tour_practice(tour);
    tour_the_challenges(tour);
    tour_the_records(tour);
    tour_the_files(tour);
    tour_online(tour);
    tour_the_notices(tour);
    tour_the_games(tour);
}
