// Where, and with what, to practise.
#include "ui.h"

enum { MOST_PLACES = 128 };

typedef struct Places {
    int32_t count;
    Milestone items[MOST_PLACES];
} Places;

static bool has_reached(const Ui *ui, Milestone milestone)
{
    const Reach reach = reach_of(ui->content, ui->resources->assets.pack.name, milestone);
    return progress_has_reached(&ui->profile->progress, &reach);
}

// The last that has been reached, or NOT_FOUND. The first stage's start always has.
static int32_t last_open_checkpoint(const Ui *ui, int32_t stage)
{
    const StageDef *def = &ui->content->stages[stage];
    for (int32_t checkpoint = def->first_checkpoint + def->checkpoint_count - 1; checkpoint >= def->first_checkpoint;
         checkpoint--) {
        if (has_reached(ui, (Milestone){stage, checkpoint, NOT_FOUND})) {
            return checkpoint;
        }
    }
    return def->number == 1 ? def->first_checkpoint : NOT_FOUND;
}

static void list_stages(const Ui *ui, Places *stages)
{
    stages->count = 0;
    for (int32_t number = 1; number <= MAX_STAGES; number++) {
        const int32_t stage = content_stage(ui->content, number);
        if (stage != NOT_FOUND && last_open_checkpoint(ui, stage) != NOT_FOUND) {
            stages->items[stages->count++] = (Milestone){.stage = stage};
        }
    }
}

static void list_places(const Ui *ui, int32_t stage, Places *places)
{
    const Content *content = ui->content;
    const int32_t last = last_open_checkpoint(ui, stage);
    places->count = 0;
    for (int32_t checkpoint = content->stages[stage].first_checkpoint; checkpoint <= last; checkpoint++) {
        for (int32_t form = NOT_FOUND; form < content_count(content, KIND_FORM) && places->count < MOST_PLACES;
             form++) {
            const Milestone place = {stage, checkpoint, form};
            if (form == NOT_FOUND || has_reached(ui, place)) {
                places->items[places->count++] = place;
            }
        }
    }
}

static Words place_title(const Ui *ui, Milestone place)
{
    const Content *content = ui->content;
    if (place.form == NOT_FOUND) {
        const char *title = content->checkpoints[place.checkpoint].title;
        return words_format("%s", *title ? ui_tr(ui, title) : content_name(content, KIND_CHECKPOINT, place.checkpoint));
    }
    const EnemyDef *boss = &content->enemies[content_declaration(content, KIND_FORM, place.form)->parent];
    return WORDS_FILL(ui_tr(ui, "{1}, form {2}"), ui_tr(ui, boss->title),
                      words_number(place.form - boss->first_form + 1).text);
}

// Returns the weapon, or NOT_FOUND for the ship's own.
static int32_t choose_gun(Ui *ui, int32_t *choice)
{
    const Content *content = ui->content;
    int32_t gun = NOT_FOUND;
    int32_t guns = 0;
    for (int32_t i = 0; i < content_count(content, KIND_WEAPON); i++) {
        gun = content->weapons[i].role == ROLE_GUN && ++guns == *choice ? i : gun;
    }
    ui_choice(ui, "Gun", ui_tr(ui, gun == NOT_FOUND ? PHRASE("The ship's own") : content->weapons[gun].title), choice,
              guns + 1);
    return gun;
}

static Milestone choose_place(Ui *ui, PracticePlan *plan)
{
    Places places;
    list_stages(ui, &places);
    plan->stage = int_min(plan->stage, places.count - 1);
    const int32_t stage = places.items[plan->stage].stage;
    const StageDef *def = &ui->content->stages[stage];
    if (ui_choice(ui, "Stage", words_format("%d  %s", def->number, ui_tr(ui, def->title)).text, &plan->stage,
                  places.count)) {
        plan->place = 0;
    }
    ui->menu->items[ui->menu->count - 1].wide = true;
    ui_hint(ui, "Each stage, checkpoint and boss opens as you reach it.");
    list_places(ui, stage, &places);
    plan->place = int_min(plan->place, places.count - 1);
    const Milestone place = places.items[plan->place];
    ui_choice(ui, "Start at", place_title(ui, place).text, &plan->place, places.count);
    ui->menu->items[ui->menu->count - 1].wide = true;
    ui_hint(ui, "Each stage, checkpoint and boss opens as you reach it.");
    return place;
}

static Start start_at(const Content *content, Milestone place)
{
    const Reach reach = reach_of(content, (Name){""}, place);
    return (Start){.stage = reach.stage, .checkpoint = reach.checkpoint, .boss = reach.boss, .form = reach.form};
}

void practice_screen(Ui *ui)
{
    const Content *content = ui->content;
    PracticePlan *plan = &ui->screens->practice;
    Launch *launch = &ui->session->launch;
    ui_heading(ui, "Practice");
    const bool launched = ui_button(ui, "Launch");
    if (ui_is_selected(ui)) {
        ui->menu->hint = WORDS_FILL(ui_tr(ui, "{1} rewinds, {2} slows down, {3} shows hit shapes."),
                                    key_cap(ui->caps, 0, ACTION_REWIND), key_cap(ui->caps, 0, ACTION_SLOW),
                                    key_cap(ui->caps, 0, ACTION_SHAPES));
    }
    const Milestone place = choose_place(ui, plan);
    ui_choice(ui, "Power", plan->power ? words_number(plan->power).text : ui_tr(ui, "The stage's own"), &plan->power,
              MAX_POWER + 1);
    const int32_t gun = choose_gun(ui, &plan->gun);
    ui_choose_ship(ui, &launch->ships[0]);
    ui_choose_difficulty(ui, &launch->difficulty);
    ui_back(ui);
    if (launched) {
        ui->request = (AppRequest){ASK_PRACTICE, .start = start_at(content, place)};
        ui->request.start.weapon = name_from(gun == NOT_FOUND ? "" : content_name(content, KIND_WEAPON, gun));
        ui->request.start.power = plan->power;
    }
}
