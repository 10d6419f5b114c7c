// The table, the ways into it, and the commands that act on the program itself.
#include "command.h"

#include <string.h>

void console_print(App *app, const char *line)
{
    transcript_add(&app->screens.console.transcript, line);
}

const char *take_word(const char *text, Words *word)
{
    text += strspn(text, " ");
    const size_t length = strcspn(text, " =");
    *word = words_format("%.*s", (int)length, text);
    return text + length + strspn(text + length, " =");
}

static const Command *find_command(const char *word, Error *error)
{
    const Name name = name_from(word);
    Suggestion suggestion = {.word = name.text};
    for (const Command *command = COMMANDS; command->name; command++) {
        if (strcmp(command->name, name.text) == 0) {
            return command;
        }
        suggestion_consider(&suggestion, command->name);
    }
    suggestion_fail(&suggestion, "command", error);
    return NULL;
}

static bool help(const CommandCall *call)
{
    App *app = call->app;
    const Command *only = call->first.text[0] ? find_command(call->first.text, call->error) : NULL;
    if (call->first.text[0] && !only) {
        return false;
    }
    for (const Command *command = COMMANDS; command->name; command++) {
        if (!only || command == only) {
            const char *mark = command->scope >= SCOPE_PRACTICE || command->run == command_stage ? " *" : "";
            console_print(
                app, words_format("%s%s%s:  %s", command->name, command->usage, mark, app_tr(app, command->help)).text);
        }
    }
    console_print(app, app_tr(app, "* The run becomes practice, and its score does not count."));
    return true;
}

static bool set(const CommandCall *call)
{
    Settings *settings = &call->app->keeper.settings;
    SettingId only = SETTING_COUNT;
    if (call->first.text[0] && (!setting_find(call->first.text, &only, call->error) ||
                                (*call->rest && !settings_set(settings, only, call->rest, call->error)))) {
        return false;
    }
    for (int32_t id = 0; id < SETTING_COUNT; id++) {
        if (only == SETTING_COUNT || only == (SettingId)id) {
            console_print(call->app, words_format("%s = %s", setting_info((SettingId)id)->name,
                                                  settings_value(settings, (SettingId)id).text)
                                         .text);
        }
    }
    return true;
}

static bool full_screen(const CommandCall *call)
{
    App *app = call->app;
    const bool wanted = !dx_IsFullScreen(app->window);
    settings_set_number(&app->keeper.settings, SETTING_FULL_SCREEN, wanted);
    (void)dx_SetFullScreen(app->window, wanted); // the desktop may have switched it without the setting
    return true;
}

static bool screenshot(const CommandCall *call)
{
    if (!call->by_key) {
        screens_pop(call->app);
    }
    call->app->screenshot_due = true;
    return true;
}

static bool graph(const CommandCall *call)
{
    call->app->graph = !call->app->graph;
    return true;
}

static bool console(const CommandCall *call)
{
    if (screens_top(call->app) == SCREEN_CONSOLE) {
        screens_pop(call->app);
    } else if (screens_are_typing(call->app)) {
        return error_set(call->error, "a name is being typed");
    } else {
        screens_push(call->app, SCREEN_CONSOLE);
    }
    return true;
}

static bool clear(const CommandCall *call)
{
    call->app->screens.console.transcript = (Transcript){0};
    return true;
}

static bool quit(const CommandCall *call)
{
    call->app->quitting = true;
    return true;
}

const Command COMMANDS[] = {
    {"help", " [COMMAND]", PHRASE("List the commands."), help, SCOPE_ANYWHERE, NO_ACTION},
    {"set", " [NAME [VALUE]]", PHRASE("Show or change a setting."), set, SCOPE_ANYWHERE, NO_ACTION},
    {"stage", " N [CHECKPOINT]", PHRASE("Jump there."), command_stage, SCOPE_ANYWHERE, NO_ACTION},
    {"power", " N", PHRASE("Set the gun's level."), command_power, SCOPE_PRACTICE, NO_ACTION},
    {"refill", "", PHRASE("Restore hull, bombs and ships."), command_refill, SCOPE_PRACTICE, NO_ACTION},
    {"shield", " [on|off]", PHRASE("Take no harm in this stage."), command_shield, SCOPE_PRACTICE, NO_ACTION},
    {"rewind", " [SECONDS]", PHRASE("Go back in time."), command_rewind, SCOPE_PRACTICE, ACTION_REWIND},
    {"slow", "", PHRASE("Half speed, quarter speed, and back."), command_slow, SCOPE_PRACTICE, ACTION_SLOW},
    {"hint", "", PHRASE("After a hit, the bot flies it for you."), command_hint, SCOPE_PRACTICE, ACTION_HINT},
    {"shapes", "", PHRASE("See what really collides."), command_shapes, SCOPE_STUDY, ACTION_SHAPES},
    {"pause", "", PHRASE("Open the pause menu."), command_pause, SCOPE_GAME, ACTION_PAUSE},
    {"restart", "", PHRASE("Begin this game again."), command_restart, SCOPE_GAME, ACTION_RESTART},
    {"fullscreen", "", PHRASE("Switch between a window and the full screen."), full_screen, SCOPE_ANYWHERE,
     ACTION_FULL_SCREEN},
    {"screenshot", "", PHRASE("Save a picture in the user folder."), screenshot, SCOPE_ANYWHERE, ACTION_SCREENSHOT},
    {"graph", "", PHRASE("Show how long each frame takes."), graph, SCOPE_ANYWHERE, ACTION_GRAPH},
    {"console", "", PHRASE("Open or close the console."), console, SCOPE_ANYWHERE, ACTION_CONSOLE},
    {"clear", "", PHRASE("Empty the console."), clear, SCOPE_ANYWHERE, NO_ACTION},
    {"quit", "", PHRASE("Save, and leave the program."), quit, SCOPE_ANYWHERE, NO_ACTION},
    {0},
};

static bool is_in_scope(const App *app, Scope scope)
{
    const bool sound = app->run.world->progress.phase != PHASE_FAULT;
    return scope == SCOPE_ANYWHERE || (sound && !app->demonstrating && (!app->run.watching || scope == SCOPE_STUDY));
}

static bool run_line(App *app, const char *line, Error *error)
{
    Words name;
    CommandCall call = {app, .error = error};
    call.rest = take_word(take_word(line, &name), &call.first);
    const Command *command = find_command(name.text, error);
    if (!command) {
        return false;
    }
    if (!command->usage[0] && call.first.text[0]) {
        return error_set(error, "%s takes nothing after it", command->name);
    }
    if (!is_in_scope(app, command->scope)) {
        return error_set(error, "%s needs a game that you are flying", command->name);
    }
    const bool was_ranked = !app->run.watching && app->run.replay.label.kind == RUN_RANKED;
    if (!command->run(&call)) {
        return false;
    }
    if (command->scope >= SCOPE_PRACTICE && !app->run.watching) {
        run_make_practice(&app->run);
    }
    if (was_ranked && run_is_practice(&app->run)) {
        console_print(app, app_tr(app, "This run is practice now, and its score does not count."));
    }
    return true;
}

void commands_run_line(App *app, const char *line)
{
    Error error;
    console_print(app, words_format("> %s", line).text);
    if (!run_line(app, line, &error)) {
        console_print(app, error.text);
    }
}

static bool takes_key(const App *app, Scope scope)
{
    const Screen screen = screens_top(app);
    const bool over_game = screen == SCREEN_PLAY || screen == SCREEN_PAUSED || screen == SCREEN_LOST ||
                           screen == SCREEN_WON || screen == SCREEN_VIEWER;
    return scope == SCOPE_ANYWHERE || (over_game && is_in_scope(app, scope) &&
                                       (scope == SCOPE_GAME || app->run.watching || run_is_practice(&app->run)));
}

bool commands_take_pressed(App *app, uint64_t actions)
{
    bool any = false;
    for (const Command *command = COMMANDS; command->name; command++) {
        Error unread; // a key that cannot work just now does nothing
        if (command->action != NO_ACTION && (actions & BIT(command->action)) && takes_key(app, command->scope)) {
            any |= command->run(&(CommandCall){app, true, .rest = "", .error = &unread});
        }
    }
    return any;
}

void commands_take_held(App *app)
{
    commands_take_pressed(app, app->held & BIT(ACTION_REWIND));
}
