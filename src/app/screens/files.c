// The lists of replays and of campaigns that were left, and what can be done with one.
#include "ionwake/storage/replays.h"
#include "ui.h"

#include <stdlib.h>

static const char DOT[] = "  \xC2\xB7  ";

static void add_detail(FileRow *row, const char *detail)
{
    if (*detail) {
        row->detail = words_format("%s%s%s", row->detail.text, row->detail.text[0] ? DOT : "", detail);
    }
}

// A replay may name what today's content lacks.
static const char *title_of(const App *app, ContentKind kind, const Name *name)
{
    const Content *content = app->studio.content;
    const int32_t index = program_find(&content->program, (int32_t)kind, name->text);
    return index == NOT_FOUND
               ? name->text
               : app_tr(app, kind == KIND_SHIP ? content->ships[index].title : content->difficulties[index].title);
}

static FileRow describe(const App *app, const Shelved *item)
{
    static const char *const KINDS[RUN_KINDS] = {"", "", PHRASE("Practice"), PHRASE("Autopilot")};
    static const char *const SHELVES[] = {"", PHRASE("High score"), PHRASE("Kept"), ""};
    FileRow row = {.label = item->name};
    Replay replay;
    Error error;
    if (!replay_load_label(shelved_path(app->keeper.folder.text, item).text, &replay, &error)) {
        add_detail(&row, app_tr(app, "This file cannot be read. Choose it to see why."));
        return row;
    }
    const ReplayLabel *label = &replay.label;
    if (label->stage > 0) {
        row.score = words_number(label->score);
        add_detail(&row, label->won ? app_tr(app, "Won")
                                    : WORDS_FILL(app_tr(app, "Stage {1}"), words_number(label->stage).text).text);
    }
    if (item->stamp.text[0] && label->date > 0) {
        row.label = words_format("%s   %s", date_words(label->date).text, app_tr(app, SHELVES[item->shelf]));
    }
    add_detail(&row, label->pack.text);
    add_detail(&row, title_of(app, KIND_DIFFICULTY, &replay.start.difficulty));
    add_detail(&row, title_of(app, KIND_SHIP, &replay.start.ships[0]));
    add_detail(&row, words_duration(replay.inputs.count / TICKS_PER_SECOND).text);
    add_detail(&row, app_tr(app, KINDS[label->kind]));
    add_detail(&row,
               label->slowdown
                   ? WORDS_FILL(app_tr(app, "{1}% speed"), words_number(int_max(0, 100 - label->slowdown)).text).text
                   : "");
    return row;
}

static int32_t rows_on_page(const Files *files)
{
    return int_min(FILES_A_PAGE, files->list.count - files->page * FILES_A_PAGE);
}

static void read_page(App *app)
{
    Files *files = &app->screens.files;
    for (int32_t i = 0; i < rows_on_page(files); i++) {
        files->rows[i] = describe(app, &files->list.items[files->page * FILES_A_PAGE + i]);
    }
}

void files_open(App *app)
{
    Files *files = &app->screens.files;
    free(files->list.items);
    *files = (Files){0};
    Error error;
    if (app->keeper.folder.text[0] &&
        !shelf_list(app->keeper.folder.text, screens_top(app) == SCREEN_CAMPAIGNS, &files->list, &error)) {
        notices_post(&app->notices, "%s", error.text);
    }
    read_page(app);
}

static void add_row(Ui *ui, const FileRow *row)
{
    MenuItem *item = ui_item(ui, ITEM_ROW, row->label.text);
    item->detail = row->detail;
    item->value = row->score;
}

void files_screen(Ui *ui)
{
    App *app = ui->app;
    Files *files = &app->screens.files;
    const bool campaigns = screens_top(app) == SCREEN_CAMPAIGNS;
    const int32_t pages = (files->list.count + FILES_A_PAGE - 1) / FILES_A_PAGE;
    ui_heading(ui, campaigns ? PHRASE("Resume") : PHRASE("Replays"));
    ui->menu->note = words_format("%s", campaigns    ? ""
                                        : pages == 0 ? app_tr(app, "Every game that you fly will appear here.")
                                                     : app_tr(app, "You can also drop a replay on this window."));
    for (int32_t i = 0; i < rows_on_page(files); i++) {
        add_row(ui, &files->rows[i]);
        if (ui_is_chosen(ui)) {
            files->chosen = i;
            files->sure = false;
            screens_push(app, SCREEN_FILE);
        }
    }
    if (pages > 1 && ui_choice(ui, "Page", words_format("%d / %d", files->page + 1, pages).text, &files->page, pages)) {
        read_page(app);
        ui_screen(ui)->selected = rows_on_page(files);
    }
    ui_back(ui);
}

static void offer_campaign(Ui *ui, const Shelved *item)
{
    App *app = ui->app;
    Files *files = &app->screens.files;
    Error error;
    if (ui_button(ui, "Resume")) {
        ui_report(ui, games_resume(app, item, &error), &error);
    }
    const bool discard = ui_button(ui, files->sure ? PHRASE("Yes, discard it") : PHRASE("Discard"));
    if (discard && files->sure) {
        ui_report(ui, file_remove(shelved_path(app->keeper.folder.text, item).text, &error), &error);
        screens_pop(app);
        files_open(app);
    }
    files->sure = discard || (files->sure && ui_is_selected(ui));
}

static void offer_replay(Ui *ui, Shelved *item)
{
    App *app = ui->app;
    Error error;
    if (ui_button(ui, "Watch")) {
        ui_report(ui, games_watch(app, shelved_path(app->keeper.folder.text, item).text, &error), &error);
    }
    if (item->shelf != SHELF_AUTOMATIC) {
        return;
    }
    if (ui_button(ui, "Keep")) {
        ui_report(ui, shelf_move(app->keeper.folder.text, item, SHELF_KEPT, &error), &error);
        read_page(app);
    }
    if (ui_is_selected(ui)) {
        ui->menu->hint = WORDS_FILL(app_tr(app, "Of the replays that are not kept, only the latest {1} stay."),
                                    words_number(SHELF_AUTOMATIC_KEPT).text);
    }
}

void file_screen(Ui *ui)
{
    Files *files = &ui->app->screens.files;
    Shelved *item = &files->list.items[files->page * FILES_A_PAGE + files->chosen];
    const FileRow *row = &files->rows[files->chosen];
    ui->menu->heading = row->label;
    ui->menu->note = words_format("%s%s%s", row->score.text, row->score.text[0] ? DOT : "", row->detail.text);
    ui->menu->hint = item->name;
    if (item->shelf == SHELF_CAMPAIGNS) {
        offer_campaign(ui, item);
    } else {
        offer_replay(ui, item);
    }
    ui_back(ui);
}
