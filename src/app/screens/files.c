// The lists of replays and of campaigns that were left, and what can be done with one.
#include "ionwake/storage/replays.h"
#include "ui.h"

#include <stdlib.h>
#include <string.h>

// A continue starts the score again from 0, so the replay of a score may end on another. Old labels hold only that one.
static int64_t score_of(const Ui *ui, const LibraryEntry *entry, const ReplayLabel *label)
{
    const Scores *scores = &ui->profile->scores;
    int64_t entered = 0;
    for (int32_t i = 0; i < scores->count; i++) {
        const Score *score = &scores->items[i];
        if (entry->section == SECTION_SCORED && score->points > entered &&
            strcmp(score->run.text, entry->stamp.text) == 0) {
            entered = score->points;
        }
    }
    return entered > 0 ? entered : label->score;
}

// How it ended: a medal, a win, or the stage that it came to.
static Words outcome_of(const Ui *ui, const ReplaySummary *replay)
{
    const ReplayLabel *label = &replay->label;
    if (label->mission) {
        return words_format("%s", ui_tr(ui, medal_title(label->medal)));
    }
    if (replay->start.mode.text[0]) {
        return words_format("%s", label->measure == MEASURE_TIME && !label->won ? ui_tr(ui, "unfinished") : "");
    }
    return WORDS_FILL(ui_tr(ui, label->won         ? PHRASE("Won")
                                : label->stage > 0 ? PHRASE("Stage {1}")
                                                   : ""),
                      words_number(label->stage).text);
}

// Unless it reads the file `whole`, it takes the label's word for it.
static FileRow describe(const Ui *ui, const LibraryEntry *entry, const char *path, bool whole)
{
    static const char *const KINDS[REPLAY_KINDS] = {"", "", PHRASE("Practice"), PHRASE("Autopilot")};
    static const char *const SECTIONS[] = {"", PHRASE("High score"), PHRASE("Kept"), ""};
    FileRow row = {.label = entry->name};
    ReplaySummary replay;
    Error error;
    if (whole ? !replay_load_summary(path, &replay, &error) : !replay_load_glance(path, &replay)) {
        add_detail(&row.detail, ui_tr(ui, "This file cannot be read. Choose it to see why."));
        row.is_unreadable = true;
        return row;
    }
    const ReplayLabel *label = &replay.label;
    if (replay.start.mode.text[0]) {
        row.score = words_of_figure(label->measure, label->score);
        row.detail = ui_title_of_game(ui, &replay.start);
    } else if (label->stage > 0) {
        row.score = words_number(score_of(ui, entry, label));
    }
    add_detail(&row.detail, outcome_of(ui, &replay).text);
    if (entry->stamp.text[0] && label->date > 0) {
        const char *section = ui_tr(ui, SECTIONS[entry->section]);
        row.label = words_format("%s%s%s", local_time_words(label->date).text, section[0] ? "   " : "", section);
    }
    add_detail(&row.detail, pack_name_words(label->pack).text);
    add_detail(&row.detail, ui_title_of(ui, KIND_DIFFICULTY, &replay.start.difficulty));
    add_detail(&row.detail, ui_title_of(ui, KIND_SHIP, &replay.start.ships[0]));
    add_detail(&row.detail, replay.start.players > 1 ? "2P" : "");
    add_detail(&row.detail, words_duration(replay.ticks / TICKS_PER_SECOND).text);
    add_detail(&row.detail, ui_tr(ui, KINDS[label->kind]));
    ui_add_marks(ui, &row.detail, label->slowdown, label->retries, label->chosen_seed && label->kind == REPLAY_RANKED,
                 label->aids);
    return row;
}

static int32_t rows_on_page(const FileList *files)
{
    return int_min(FILES_A_PAGE, files->list.count - files->page * FILES_A_PAGE);
}

static void read_row(Ui *ui, int32_t row, bool whole)
{
    FileList *files = &ui->screens->files;
    const LibraryEntry *entry = &files->list.items[files->page * FILES_A_PAGE + row];
    files->rows[row] = describe(ui, entry, library_path(ui->profile->folder.text, entry).text, whole);
}

static void read_page(Ui *ui)
{
    FileList *files = &ui->screens->files;
    files->checked = 0;
    for (int32_t row = 0; row < rows_on_page(files); row++) {
        read_row(ui, row, false);
    }
}

// A long game's file takes some milliseconds to read whole, so the rows take turns.
static void check_a_row(Ui *ui)
{
    FileList *files = &ui->screens->files;
    if (files->checked < rows_on_page(files) && files->checked_at != ui_screen(ui)->ticks) {
        read_row(ui, files->checked++, true);
        files->checked_at = ui_screen(ui)->ticks;
    }
}

static void read_list(Ui *ui)
{
    profile_wait(ui->profile);
    FileList *files = &ui->screens->files;
    free(files->list.items);
    *files = (FileList){0};
    Error error;
    if (profile_has_folder(ui->profile) &&
        !library_list(ui->profile->folder.text, screens_top(ui->screens) == SCREEN_CAMPAIGNS, &files->list, &error)) {
        notices_post(ui->profile->notices, "%s", error.text);
    }
    read_page(ui);
}

static void add_row(Ui *ui, const FileRow *row)
{
    MenuItem *item = ui_item(ui, ITEM_ROW, row->label.text);
    item->detail = row->detail;
    item->value = row->score;
}

// A replay that cannot be read only says why. Such a campaign gets its screen too, where it can be discarded.
static void choose_row(Ui *ui, int32_t row)
{
    FileList *files = &ui->screens->files;
    const LibraryEntry *entry = &files->list.items[files->page * FILES_A_PAGE + row];
    read_row(ui, row, true);
    if (files->rows[row].is_unreadable) {
        ReplaySummary unused;
        Error error;
        ui_report(ui, replay_load_summary(library_path(ui->profile->folder.text, entry).text, &unused, &error), &error);
    }
    if (!files->rows[row].is_unreadable || entry->section == SECTION_CAMPAIGNS) {
        files->chosen = row;
        files->discarding = false;
        screens_push(ui->screens, SCREEN_FILE);
    }
}

void files_screen(Ui *ui)
{
    FileList *files = &ui->screens->files;
    if (ui->opening) {
        read_list(ui);
    }
    check_a_row(ui);
    const bool campaigns = screens_top(ui->screens) == SCREEN_CAMPAIGNS;
    const int32_t pages = (files->list.count + FILES_A_PAGE - 1) / FILES_A_PAGE;
    ui_heading(ui, campaigns ? PHRASE("Resume") : PHRASE("Replays"));
    ui->menu->note =
        words_format("%s", campaigns    ? ""
                           : pages == 0 ? ui_tr(ui, "Every game that you fly will appear here.")
                                        : ui_tr(ui, "Drop a friend's replay on this window, to watch it or race it."));
    for (int32_t i = 0; i < rows_on_page(files); i++) {
        add_row(ui, &files->rows[i]);
        if (ui_is_chosen(ui)) {
            choose_row(ui, i);
        }
    }
    if (ui_choose_page(ui, &files->page, pages)) {
        read_page(ui);
        ui_screen(ui)->selected = rows_on_page(files);
    }
    if (IN_BROWSER && !campaigns && ui_button(ui, "Open a file")) {
        browser_pick_file();
    }
    ui_back(ui);
}

static void offer_campaign(Ui *ui, const LibraryEntry *item)
{
    FileList *files = &ui->screens->files;
    Error error;
    if (ui_button(ui, "Resume")) {
        ui->request = (AppRequest){ASK_RESUME, .campaign = *item};
    }
    const bool discard = ui_button(ui, files->discarding ? PHRASE("Yes, discard it") : PHRASE("Discard"));
    if (discard && files->discarding) {
        ui_report(ui, file_remove(library_path(ui->profile->folder.text, item).text, &error), &error);
        screens_pop(ui->screens);
        read_list(ui);
    }
    files->discarding = discard || (files->discarding && ui_is_selected(ui));
}

static void offer_uses(Ui *ui, FilePath path)
{
    if (ui_button(ui, "Watch")) {
        ui->request = (AppRequest){ASK_WATCH, .path = path};
    }
    if (ui_button(ui, "Race")) {
        ui->request = (AppRequest){ASK_RACE, .path = path};
    }
    ui_hint(ui, "Fly the same game, against its ghost.");
}

static void head_with(Ui *ui, const FileRow *row)
{
    ui->menu->heading = row->label;
    ui->menu->note = row->score;
    add_detail(&ui->menu->note, row->is_unreadable ? "" : row->detail.text);
}

static void offer_replay(Ui *ui, LibraryEntry *item)
{
    Error error;
    offer_uses(ui, library_path(ui->profile->folder.text, item));
    if (IN_BROWSER && ui_button(ui, "Download")) {
        browser_download(library_path(ui->profile->folder.text, item).text);
    }
    if (item->section != SECTION_AUTOMATIC) {
        return;
    }
    if (ui_button(ui, "Keep")) {
        ui_report(ui, library_move(ui->profile->folder.text, item, SECTION_KEPT, &error), &error);
        read_row(ui, ui->screens->files.chosen, true);
    }
    ui_hint(ui, "Of the replays that are not kept, only the latest stay.");
}

void file_screen(Ui *ui)
{
    FileList *files = &ui->screens->files;
    LibraryEntry *item = &files->list.items[files->page * FILES_A_PAGE + files->chosen];
    head_with(ui, &files->rows[files->chosen]);
    ui->menu->hint = item->name;
    if (item->section == SECTION_CAMPAIGNS) {
        offer_campaign(ui, item);
    } else {
        offer_replay(ui, item);
    }
    ui_back(ui);
}

bool screens_offer_replay(Screens *screens, const char *path, Error *error)
{
    ReplaySummary unused;
    if (!replay_load_summary(path, &unused, error)) {
        return false;
    }
    screens->dropped = file_path_join("", path);
    screens_interrupt(screens, SCREEN_DROPPED);
    return true;
}

void dropped_screen(Ui *ui)
{
    Screens *screens = ui->screens;
    if (ui->opening) {
        const LibraryEntry entry = {words_format("%s", folder_name(screens->dropped.text).text),
                                    .section = SECTION_KEPT};
        screens->dropped_row = describe(ui, &entry, screens->dropped.text, true);
    }
    head_with(ui, &screens->dropped_row);
    offer_uses(ui, screens->dropped);
    ui_back(ui);
}

// The frame does the work, for as long as this screen stays on top.
void resuming_screen(Ui *ui)
{
    const Run *run = ui->session->resuming;
    ui_heading(ui, "Resuming");
    ui->menu->progress = run && run->scout ? (float)run->timeline.end / (float)int_max(1, run->replay.inputs.count) : 1;
    if (ui_button(ui, "Cancel") || ui->back) {
        screens_pop(ui->screens);
    }
}
