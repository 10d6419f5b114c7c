// All that is written over the field and beside it, in Worlds that are set up by hand.
#include "support/test.h"
#include "tour.h"

#include <stdlib.h>
#include <string.h>

enum { LONG_AGO = 100 * TICKS_PER_SECOND, MIDWAY = 100 /* ticks into a banner */, A_SCORE = 12345678 };

typedef struct Staging {
    Tour *tour;
    const Content *content;
    World *world;
    Scene *scene;
    Frame frame;
} Staging;

static void begin(Staging *staging, Start start)
{
    Error error;
    if (!world_start(staging->world, staging->content, &start, &error)) {
        fail_msg("%s", error.text);
    }
    scene_reset(staging->scene);
    staging->world->progress.stage_ticks = LONG_AGO;
    staging->frame = (Frame){staging->world,
                             staging->content,
                             staging->scene,
                             .phrases = staging->frame.phrases,
                             .takes_input = true,
                             .takes_players = true,
                             .keys = staging->frame.keys,
                             .touch = staging->frame.touch};
    for (int32_t player = 0; player < start.players; player++) {
        staging->world->ships[player].score = A_SCORE;
        staging->world->ships[player].position.y = fixed_from_int(FIELD_HEIGHT - 110); // its label is clear of the rest
        staging->frame.standings[player] = (Standing){2 * (int64_t)A_SCORE, true, -123456};
    }
}

static void look_in(const Staging *staging, Windows windows, const char *kind, const char *name)
{
    tour_look(staging->tour, staging->frame, windows, words_format("%s%s%s", kind, *name ? "-" : "", name).text);
}

static void look(const Staging *staging, const char *kind, const char *name)
{
    look_in(staging, EVERY_WINDOW, kind, name);
}

static void tour_a_stage(Staging *staging, int32_t number)
{
    const Words name = words_number(number);
    Progress *progress = &staging->world->progress;
    for (int32_t players = 1; players <= MAX_PLAYERS; players++) {
        begin(staging, (Start){.stage = number, .campaign = true, .players = players});
        progress->stage_ticks = MIDWAY;
        look(staging, players == 1 ? "stage" : "pair-stage", name.text);
        progress->stage_ticks = LONG_AGO;
        progress->phase = PHASE_RESULTS;
        progress->phase_ticks = RESULTS_TICKS - 30;
        look(staging, players == 1 ? "cleared" : "pair-cleared", name.text);
    }
    if (number >= content_stage_count(staging->content) - 1) {
        progress->phase = PHASE_WON;
        staging->frame.screen = SCREEN_ENDING;
        staging->frame.screen_ticks = ENDING_TICKS - 1;
        look(staging, "ending", name.text);
    }
}

static void tour_the_enemies(Staging *staging)
{
    const Content *content = staging->content;
    World *world = staging->world;
    begin(staging, (Start){.stage = 1, .players = 1});
    const int32_t index = pool_spawn(world->enemies.pool);
    for (int32_t def = 0; def < content_count(content, KIND_ENEMY); def++) {
        const EnemyDef *enemy = &content->enemies[def];
        staging->scene->target = (Target){pool_handle(world->enemies.pool, index), def, .hull = def > 0};
        for (int32_t form = 1; form <= int_max(1, enemy->form_count); form++) {
            world->enemies.items[index] =
                (Enemy){.def = def, .state = ENEMY_ALIVE, .form = enemy->form_count ? form : 0, .clock = 1800};
            const Words name = words_format("%s%d", content_name(content, KIND_ENEMY, def), form);
            look_in(staging, enemy->boss ? EVERY_WINDOW : WIDE_WINDOW, "enemy", name.text);
        }
    }
    staging->scene->payouts[0] = (Payout){MIDWAY, 0, 1799, true, 234567};
    staging->scene->lapse.left = MIDWAY;
    look(staging, "payout", "");
}

// Calls `show` with each text that the content gives to this command.
static void with_each_text(Staging *staging, const char *command, void (*show)(Staging *staging, const char *text))
{
    const Content *content = staging->content;
    const Words opening = words_format(" %s \"", command);
    int32_t count = 0;
    for (const Source *source = content->sources; source < content->sources + content->source_count; source++) {
        for (const char *at = source->text; at + strlen(opening.text) < source->text + source->size; at++) {
            if (*at == ' ' && at[1] == *command && strncmp(at, opening.text, strlen(opening.text)) == 0) {
                at += strlen(opening.text);
                show(staging, words_format("%.*s", (int)strcspn(at, "\""), at).text);
                count++;
            }
        }
    }
    assert_true(count > 0);
}

static void show_saying(Staging *staging, const char *text)
{
    staging->scene->saying = (Notice){.left = MIDWAY, .text = text};
    look(staging, "saying", words_format("%.12s", text).text);
    staging->scene->saying.left = 0;
}

static void show_alarm(Staging *staging, const char *text)
{
    staging->scene->alarm = (Notice){.left = MIDWAY, .text = text};
    look(staging, "alarm", words_format("%.12s", text).text);
    staging->scene->alarm.left = 0;
}

static void show_failure(Staging *staging, const char *text)
{
    ModeCourse *course = &staging->world->progress.course;
    course->failed = true;
    for (course->reason = 0; strcmp(staging->content->program.strings.items[course->reason], text) != 0;) {
        course->reason++;
    }
    look(staging, "failure", words_format("%.12s", text).text);
}

static void tour_the_prompts(Staging *staging)
{
    static const char *const BADGES[] = {"THE WAY TO GOLD", "REPLAY", "AUTOPILOT", "PRACTICE"};
    static const char *const PROMPTS[] = {
        "Hold {1} to rewind, or press {2} to be shown a way.", "Waiting for {1}. Press {2} for other choices.",
        "Drag anywhere to fly. Your ship fires by itself.", "Watch the bot, and then try it yourself."};
    begin(staging, (Start){.stage = 1, .players = 1});
    for (int32_t i = 0; i < COUNT_OF(BADGES); i++) {
        const Words badge = words_format("%s 50%%", tour_phrase(staging->tour, BADGES[i]));
        const Words prompt = WORDS_FILL(tour_phrase(staging->tour, PROMPTS[i]), "Backspace", "Backspace");
        staging->frame.badge = badge.text;
        staging->frame.message = prompt.text;
        look(staging, "prompt", words_number(i + 1).text);
    }
    staging->frame.badge = staging->frame.message = NULL;
}

static void tour_the_ships(Staging *staging)
{
    const Content *content = staging->content;
    Ship *ship = &staging->world->ships[0];
    for (int32_t def = 0; def < content_count(content, KIND_SHIP); def++) {
        const char *name = content_name(content, KIND_SHIP, def);
        begin(staging, (Start){.stage = 1,
                               .players = 1,
                               .ships = {name_from(name)},
                               .difficulty = name_from(content_name(content, KIND_DIFFICULTY,
                                                                    def % content_count(content, KIND_DIFFICULTY)))});
        staging->scene->ships[0] = (ShipLook){.hurt = 1, .last_damage = 25};
        look(staging, "ship", name);
        ship->power = ship->missiles = MAX_POWER;
        ship->charge = ship->wake.gauge = 1000;
        ship->extra_ships_won = COUNT_OF(content->rules.extra_ships);
        staging->frame.standings[0].best = 1;
        staging->scene->lightning.ships[0].loss_left = def % 2;
        staging->scene->lightning.ships[0].lost = 150;
        look(staging, "full-ship", name);
    }
    begin(staging, (Start){.stage = 1, .players = 2});
    ship[0].state = ship[1].state = SHIP_OUT;
    look(staging, "pair-out", "");
    begin(staging, (Start){.stage = 1, .players = 1});
    staging->world->progress.phase = PHASE_CHOOSING;
    ship->choosing = true;
    for (int32_t i = 0; i < content_count(content, KIND_UPGRADE); i += UPGRADE_CHOICES) {
        for (int32_t k = 0; k < UPGRADE_CHOICES; k++) {
            ship->offers[k] = (i + k) % content_count(content, KIND_UPGRADE);
        }
        look(staging, "upgrades", words_number(i / UPGRADE_CHOICES + 1).text);
    }
}

static void tour_the_legs(Staging *staging, const ModeDef *mode)
{
    Progress *progress = &staging->world->progress;
    for (int32_t leg = 0; leg < mode->leg_count; leg++) {
        progress->course.leg = progress->course.cleared =
            leg % int_max(1, legs_in_reach(staging->world, staging->content));
        progress->stage = mode->legs[leg].stage;
        progress->checkpoint = staging->content->stages[progress->stage].first_checkpoint;
        progress->stage_ticks = MIDWAY / 2;
        staging->frame.race =
            (Race){.state = leg % 4 == 3 ? RACE_OUTLASTED : RACE_ON, .lead = (int64_t)(leg % 4 - 1) * 1234};
        look(staging, mode->name.text, words_format("leg%d", leg + 1).text);
    }
    progress->stage_ticks = LONG_AGO;
    progress->phase = PHASE_RESULTS;
    progress->phase_ticks = 30;
    staging->frame.ranking.split_count = mode->leg_count;
    staging->frame.race.state = RACE_NONE;
    staging->scene->lapse.left = MIDWAY;
    look(staging, mode->name.text, "split");
    staging->frame.race.state = RACE_ON;
}

static void tour_a_challenge(Staging *staging, const ModeDef *mode)
{
    Start start = {.players = 1};
    Progress *progress = &staging->world->progress;
    start_choose_mode(&start, mode, 20270131);
    begin(staging, start);
    staging->frame.race = (Race){.state = RACE_ON, .lead = -1234};
    staging->frame.ranking = (Ranking){{true, mode->medals[MEDAL_SILVER], MEDAL_SILVER}, .rank = 10};
    staging->frame.retry_keys = staging->frame.keys->bindings[binding_of(0, ACTION_REWIND)];
    staging->world->ships[0].score = mode->mission ? 0 : A_SCORE;
    look(staging, mode->name.text, "play");
    if (!mode->mission) {
        tour_the_legs(staging, mode);
    }
    progress->phase = PHASE_WON;
    staging->frame.screen = SCREEN_RESULTS;
    staging->frame.screen_ticks = LONG_AGO;
    look(staging, mode->name.text, "outcome");
}

void tour_the_field(Tour *tour)
{
    const Content *content = tour->app->resources.assets.content;
    Staging staging = {tour, content, world_create(), scene_create(), tour_frame(tour)};
    for (int32_t number = 1; number <= content_stage_count(content); number++) {
        tour_a_stage(&staging, number);
    }
    tour_the_enemies(&staging);
    tour_the_ships(&staging);
    tour_the_prompts(&staging);
    with_each_text(&staging, "say", show_saying);
    with_each_text(&staging, "alarm", show_alarm);
    for (const ModeDef *mode = content->modes; mode < content->modes + content->mode_count; mode++) {
        tour_a_challenge(&staging, mode);
    }
    staging.world->progress.phase = PHASE_LOST;
    look(&staging, "failure", "");
    with_each_text(&staging, "fail", show_failure);
    free(staging.world);
    free(staging.scene);
}
