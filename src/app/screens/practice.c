// Where, and with what, to practise.
#include "ui.h"

#include "ionwake/platform/clock.h"

#define SEARCHING_TIME (NANOSECONDS_PER_SECOND / 500) // each time that the screen runs, which is thrice a frame

static bool has_reached(const Ui *ui, Milestone milestone)
{
    const Reach reach = reach_of(ui->content, ui->resources->assets.pack.name, milestone);
    return progress_has_reached(&ui->profile->progress, &reach);
}

// Whether a campaign has cleared the stage, and so has been through all of it.
static bool is_cleared(const StageDef *stage, Best furthest)
{
    return stage->number < furthest.stage + furthest.won;
}

// The first stage always is.
static bool is_open(const Ui *ui, int32_t stage, Best furthest)
{
    const StageDef *def = &ui->content->stages[stage];
    bool open = def->number <= int_max(1, furthest.stage);
    for (int32_t i = 0; i < def->checkpoint_count && !open; i++) {
        open = has_reached(ui, (Milestone){stage, def->first_checkpoint + i, NOT_FOUND});
    }
    return open;
}

static void list_stages(const Ui *ui, Best furthest, Places *stages)
{
    stages->count = 0;
    for (int32_t number = 1; number <= MAX_STAGES; number++) {
        const int32_t stage = content_stage(ui->content, number);
        if (stage != NOT_FOUND && is_open(ui, stage, furthest)) {
            stages->items[stages->count++] = (Milestone){.stage = stage};
        }
    }
}

// All of a stage's that the search has found, in the order in which they come.
static void list_places(const Content *content, int32_t stage, const FormSearch *search, Places *places)
{
    const StageDef *def = &content->stages[stage];
    const int32_t *forms = search->forms;
    places->count = 0;
    for (int32_t checkpoint = def->first_checkpoint; checkpoint < def->first_checkpoint + def->checkpoint_count;
         checkpoint++) {
        for (int32_t i = NOT_FOUND; i < search->count && places->count < MOST_PLACES; i++) {
            if (i == NOT_FOUND || search->checkpoints[i] == checkpoint) {
                places->items[places->count++] = (Milestone){stage, checkpoint, i == NOT_FOUND ? NOT_FOUND : forms[i]};
            }
        }
    }
}

// A boss may have been met in another checkpoint, before its stage was changed.
static bool has_met(const Ui *ui, Milestone place)
{
    const StageDef *def = &ui->content->stages[place.stage];
    bool met = false;
    for (int32_t i = 0; i < def->checkpoint_count && place.form != NOT_FOUND; i++) {
        met |= has_reached(ui, (Milestone){place.stage, def->first_checkpoint + i, place.form});
    }
    return met || has_reached(ui, place);
}

// Whoever has reached a place may practise all that comes before it, even what has been added since.
static void list_open_places(const Ui *ui, int32_t stage, Best furthest, PracticePlan *plan)
{
    Places *places = &plan->places;
    list_places(ui->content, stage, &plan->search, places);
    while (places->count > 1 && !is_cleared(&ui->content->stages[stage], furthest) &&
           !has_met(ui, places->items[places->count - 1])) {
        places->count--;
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

// A stage's first place is known without its bosses. So the search for those goes on a little at a time, and is waited
// for only if another place is wanted before it has ended.
static void find_places(Ui *ui, int32_t stage, Best furthest, PracticePlan *plan)
{
    const bool is_new = plan->places.count == 0 || plan->places.items[0].stage != stage;
    if (is_new || (ui->opening && plan->search.count == 0)) { // the last search may have come before the masks
        form_search_free(&plan->search);
        plan->search = (FormSearch){
            {.stage = ui->content->stages[stage].number}, plan->forms, plan->checkpoints, .capacity = MOST_PLACES};
    }
    const bool is_turned = ui->menu->selected == ui->menu->count && (ui->step != 0 || ui->accept);
    (void)form_search_go_on(&plan->search, ui->content,
                            plan->place > 0 || is_turned ? NO_DEADLINE
                                                         : (Deadline){clock_now, clock_now() + SEARCHING_TIME});
    list_open_places(ui, stage, furthest, plan);
}

static Milestone choose_place(Ui *ui, PracticePlan *plan)
{
    const Best furthest = progress_furthest(&ui->profile->progress, ui->resources->assets.pack.name);
    Places stages;
    list_stages(ui, furthest, &stages);
    plan->stage = int_min(plan->stage, stages.count - 1);
    const int32_t stage = stages.items[plan->stage].stage;
    const StageDef *def = &ui->content->stages[stage];
    if (ui_choice(ui, "Stage", words_format("%d  %s", def->number, ui_tr(ui, def->title)).text, &plan->stage,
                  stages.count)) {
        plan->place = 0;
    }
    ui->menu->items[ui->menu->count - 1].wide = true;
    ui_hint(ui, "Each stage, checkpoint and boss opens as you reach it.");
    Places *places = &plan->places;
    find_places(ui, stage, furthest, plan);
    plan->place = int_min(plan->place, places->count - 1);
    const Milestone place = places->items[plan->place];
    ui_choice(ui, "Start at", place_title(ui, place).text, &plan->place, places->count);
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
    const Words keys =
        WORDS_FILL(ui_tr(ui, "{1} rewinds, {2} slows down, {3} shows hit shapes."), key_cap(ui->caps, 0, ACTION_REWIND),
                   key_cap(ui->caps, 0, ACTION_SLOW), key_cap(ui->caps, 0, ACTION_SHAPES));
    const bool launched = ui_launch_button(ui, keys.text, true);
    const Milestone place = choose_place(ui, plan);
    ui_choice(ui, "Power", plan->power ? words_number(plan->power).text : ui_tr(ui, "The stage's own"), &plan->power,
              MAX_POWER + 1);
    const int32_t gun = choose_gun(ui, &plan->gun);
    ui_choose_ship(ui, &launch->ships[0]);
    if (ui_is_selected(ui)) {
        ui->menu->hint = ui_ship_lock(ui, launch->ships[0]);
    }
    ui_choose_difficulty(ui, &launch->difficulty);
    ui_back(ui);
    if (launched) {
        ui->request = (AppRequest){ASK_PRACTICE, .start = start_at(content, place)};
        ui->request.start.weapon = name_from(gun == NOT_FOUND ? "" : content_name(content, KIND_WEAPON, gun));
        ui->request.start.power = plan->power;
    }
}
