// Where, and with what, to practise.
#include "ui.h"

enum { MOST_PLACES = 128 };

typedef struct Places {
    int32_t count;
    Milestone items[MOST_PLACES];
} Places;

static bool has_reached(const App *app, Milestone milestone)
{
    const Reach reach = reach_of(app->studio.content, app->studio.pack.name, milestone);
    return progress_has_reached(&app->keeper.progress, &reach);
}

// The last that has been reached, or NOT_FOUND. The first stage's start always has.
static int32_t last_open_checkpoint(const App *app, int32_t stage)
{
    const StageDef *def = &app->studio.content->stages[stage];
    for (int32_t checkpoint = def->first_checkpoint + def->checkpoint_count - 1; checkpoint >= def->first_checkpoint;
         checkpoint--) {
        if (has_reached(app, (Milestone){stage, checkpoint, NOT_FOUND})) {
            return checkpoint;
        }
    }
    return def->number == 1 ? def->first_checkpoint : NOT_FOUND;
}

static void list_stages(const App *app, Places *stages)
{
    stages->count = 0;
    for (int32_t number = 1; number <= MAX_STAGES; number++) {
        const int32_t stage = content_stage(app->studio.content, number);
        if (stage != NOT_FOUND && last_open_checkpoint(app, stage) != NOT_FOUND) {
            stages->items[stages->count++] = (Milestone){.stage = stage};
        }
    }
}

static void list_places(const App *app, int32_t stage, Places *places)
{
    const Content *content = app->studio.content;
    const int32_t last = last_open_checkpoint(app, stage);
    places->count = 0;
    for (int32_t checkpoint = content->stages[stage].first_checkpoint; checkpoint <= last; checkpoint++) {
        for (int32_t form = NOT_FOUND; form < content_count(content, KIND_FORM) && places->count < MOST_PLACES;
             form++) {
            const Milestone place = {stage, checkpoint, form};
            if (form == NOT_FOUND || has_reached(app, place)) {
                places->items[places->count++] = place;
            }
        }
    }
}

static Words place_title(const App *app, Milestone place)
{
    const Content *content = app->studio.content;
    if (place.form == NOT_FOUND) {
        const char *title = content->checkpoints[place.checkpoint].title;
        return words_format("%s",
                            *title ? app_tr(app, title) : content_name(content, KIND_CHECKPOINT, place.checkpoint));
    }
    const EnemyDef *boss = &content->enemies[content_declaration(content, KIND_FORM, place.form)->parent];
    return WORDS_FILL(app_tr(app, "{1}, form {2}"), app_tr(app, boss->title),
                      words_number(place.form - boss->first_form + 1).text);
}

// Returns the weapon, or NOT_FOUND for the ship's own.
static int32_t choose_gun(Ui *ui, int32_t *choice)
{
    const Content *content = ui->app->studio.content;
    int32_t gun = NOT_FOUND;
    int32_t guns = 0;
    for (int32_t i = 0; i < content_count(content, KIND_WEAPON); i++) {
        gun = content->weapons[i].role == ROLE_GUN && ++guns == *choice ? i : gun;
    }
    ui_choice(ui, "Gun", app_tr(ui->app, gun == NOT_FOUND ? PHRASE("The ship's own") : content->weapons[gun].title),
              choice, guns + 1);
    return gun;
}

static Milestone choose_place(Ui *ui, PracticePlan *plan)
{
    const App *app = ui->app;
    Places places;
    list_stages(app, &places);
    plan->stage = int_min(plan->stage, places.count - 1);
    const int32_t stage = places.items[plan->stage].stage;
    const StageDef *def = &app->studio.content->stages[stage];
    if (ui_choice(ui, "Stage", words_format("%d  %s", def->number, app_tr(app, def->title)).text, &plan->stage,
                  places.count)) {
        plan->place = 0;
    }
    ui->menu->items[ui->menu->count - 1].wide = true;
    ui_hint(ui, "Each stage, checkpoint and boss opens as you reach it.");
    list_places(app, stage, &places);
    plan->place = int_min(plan->place, places.count - 1);
    const Milestone place = places.items[plan->place];
    ui_choice(ui, "Start at", place_title(app, place).text, &plan->place, places.count);
    ui->menu->items[ui->menu->count - 1].wide = true;
    ui_hint(ui, "Each stage, checkpoint and boss opens as you reach it.");
    return place;
}

void practice_screen(Ui *ui)
{
    App *app = ui->app;
    const Content *content = app->studio.content;
    PracticePlan *plan = &app->screens.practice;
    Launch *launch = &app->launch;
    ui_heading(ui, "Practice");
    const bool launched = ui_button(ui, "Launch");
    if (ui_is_selected(ui)) {
        ui->menu->hint = WORDS_FILL(app_tr(app, "{1} rewinds, {2} slows down, {3} shows hit shapes."),
                                    key_cap(&app->caps, 0, ACTION_REWIND), key_cap(&app->caps, 0, ACTION_SLOW),
                                    key_cap(&app->caps, 0, ACTION_SHAPES));
    }
    const Milestone place = choose_place(ui, plan);
    ui_choice(ui, "Power", plan->power ? words_number(plan->power).text : app_tr(app, "The stage's own"), &plan->power,
              MAX_POWER + 1);
    const int32_t gun = choose_gun(ui, &plan->gun);
    choose_ship(ui, &launch->ships[0]);
    choose_difficulty(ui, &launch->difficulty);
    ui_back(ui);
    if (launched) {
        launch->kind = RUN_PRACTICE;
        launch->form = place.form;
        launch->start = (Start){.stage = content->stages[place.stage].number,
                                .checkpoint = name_from(content_name(content, KIND_CHECKPOINT, place.checkpoint)),
                                .weapon = name_from(gun == NOT_FOUND ? "" : content_name(content, KIND_WEAPON, gun)),
                                .power = plan->power};
        Error error;
        ui_report(ui, games_launch(app, &error), &error);
    }
}
