// The table, the ways into it, and the commands that act on the program itself.
#include "command.h"

#include <string.h>

static void print(const CommandCall *call, const char *line)
{
    transcript_add(&call->context.screens->console.transcript, line);
}

static const char *tr(const CommandCall *call, const char *english)
{
    return phrasebook_find(&call->context.resources->languages.phrases, english);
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
    const Command *only = call->first.text[0] ? find_command(call->first.text, call->error) : NULL;
    if (call->first.text[0] && !only) {
        return false;
    }
    for (const Command *command = COMMANDS; command->name; command++) {
        if (!only || command == only) {
            const char *mark = command->scope >= SCOPE_PRACTICE || command->run == command_stage ? " *" : "";
            print(call, words_format("%s%s%s:  %s", command->name, command->usage, mark, tr(call, command->help)).text);
        }
    }
    print(call, tr(call, "* The run becomes practice, and its score does not count."));
    return true;
}

// The file may name a language that is missing today, or hold a name that cannot be drawn. What is typed may not.
static bool change_setting(const CommandCall *call, SettingId id)
{
    const Languages *languages = &call->context.resources->languages;
    Settings changed = *call->context.settings;
    const bool ok =
        settings_set(&changed, id, call->rest, call->error) &&
        (id != SETTING_LANGUAGE || languages_find(languages, changed.language.text, call->error) != NOT_FOUND) &&
        ((id != SETTING_NAME && id != SETTING_SECOND_NAME) || languages_can_show(languages, call->rest, call->error));
    *call->context.settings = ok ? changed : *call->context.settings;
    return ok;
}

static bool set(const CommandCall *call)
{
    Settings *settings = call->context.settings;
    SettingId only = SETTING_COUNT;
    if (call->first.text[0] &&
        (!setting_find(call->first.text, &only, call->error) || (*call->rest && !change_setting(call, only)))) {
        return false;
    }
    for (int32_t id = 0; id < SETTING_COUNT; id++) {
        if (only == SETTING_COUNT || only == (SettingId)id) {
            print(call, words_format("%s = %s", setting_info((SettingId)id)->name,
                                     settings_value(settings, (SettingId)id).text)
                            .text);
        }
    }
    return true;
}

static bool ask(const CommandCall *call, AskKind kind)
{
    call->request->kind = kind;
    return true;
}

static bool full_screen(const CommandCall *call)
{
    return ask(call, ASK_FULL_SCREEN);
}

static bool screenshot(const CommandCall *call)
{
    if (!call->by_key) { // so that the console is not in it
        screens_pop(call->context.screens);
    }
    return ask(call, ASK_SCREENSHOT);
}

static bool graph(const CommandCall *call)
{
    call->context.screens->graph = !call->context.screens->graph;
    return true;
}

static bool console(const CommandCall *call)
{
    Screens *screens = call->context.screens;
    if (screens_top(screens) == SCREEN_CONSOLE) {
        screens_pop(screens);
    } else if (screens_top(screens) == SCREEN_NAME || screens_top(screens) == SCREEN_RESUMING) {
        return error_set(call->error, "this screen must be finished first");
    } else {
        screens_push(screens, SCREEN_CONSOLE);
    }
    return true;
}

static bool clear(const CommandCall *call)
{
    call->context.screens->console.transcript = (Transcript){0};
    return true;
}

static bool quit(const CommandCall *call)
{
    return ask(call, ASK_QUIT);
}

const Command COMMANDS[] = {
    {"help", " [COMMAND]", PHRASE("List the commands."), help, SCOPE_ANYWHERE, NO_ACTION},
    {"set", " [NAME [VALUE]]", PHRASE("Show or change a setting."), set, SCOPE_ANYWHERE, NO_ACTION},
    {"stage", " N [CHECKPOINT|BOSS.FORM]", PHRASE("Jump there."), command_stage, SCOPE_ANYWHERE, NO_ACTION},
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

static bool is_in_scope(const Run *run, Scope scope)
{
    return scope == SCOPE_ANYWHERE || (run->world->progress.phase != PHASE_FAULT && run->mode != MODE_DEMONSTRATION &&
                                       (run->mode != MODE_PLAYBACK || scope == SCOPE_STUDY));
}

// One side cannot change a game that two are in.
static bool is_barred_online(const Session *session, const Command *command)
{
    return coop_is_open(&session->coop) &&
           (command->scope >= SCOPE_PRACTICE || command->run == command_stage || command->run == command_restart);
}

bool commands_run_line(CommandContext context, const char *line, AppRequest *request, Error *error)
{
    Words name;
    CommandCall call = {context, .request = request, .error = error};
    print(&call, words_format("> %s", line).text);
    call.rest = take_word(take_word(line, &name), &call.first);
    const Command *command = find_command(name.text, error);
    if (!command) {
        return false;
    }
    if (!command->usage[0] && call.first.text[0]) {
        return error_set(error, "%s takes nothing after it", command->name);
    }
    const Run *run = context.session->run;
    if (is_barred_online(context.session, command)) {
        return error_set(error, "%s cannot be used in an online game", command->name);
    }
    if (!is_in_scope(run, command->scope)) {
        return error_set(error, "%s needs a game that you are flying", command->name);
    }
    const bool was_ranked = run->mode == MODE_RANKED;
    const bool ok = command->run(&call);
    if (was_ranked && run->mode == MODE_PRACTICE) {
        print(&call, tr(&call, PHRASE("This run is practice now, and its score does not count.")));
    }
    return ok;
}

static bool takes_key(Screen screen, const Run *run, Scope scope)
{
    const bool over_game = screen == SCREEN_PLAY || screen == SCREEN_PAUSED || screen == SCREEN_LOST ||
                           screen == SCREEN_WON || screen == SCREEN_RESULTS || screen == SCREEN_VIEWER;
    return scope == SCOPE_ANYWHERE ||
           (over_game && is_in_scope(run, scope) &&
            (scope == SCOPE_GAME || run->mode == MODE_PLAYBACK || run->mode == MODE_PRACTICE));
}

bool commands_run_action(CommandContext context, Action action, AppRequest *request)
{
    for (const Command *command = COMMANDS; command->name; command++) {
        if (command->action == (int32_t)action) {
            Error unread; // a key that cannot work just now does nothing
            return !is_barred_online(context.session, command) &&
                   takes_key(screens_top(context.screens), context.session->run, command->scope) &&
                   command->run(&(CommandCall){context, true, .rest = "", .request = request, .error = &unread});
        }
    }
    return false;
}
