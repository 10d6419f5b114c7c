// Models, sounds, music, rules and difficulties.
#include "reader.h"

#include <string.h>

// Content may name only files inside its own folder, in a way that means the same on every system.
static const char *read_path(Reader *reader, PropertyId id)
{
    const char *path = reader_text(reader, id, NULL);
    if (reader_flag(reader, id) &&
        (path[0] == '\0' || strchr("/\\", path[0]) || strstr(path, "..") || strchr(path, ':'))) {
        reader_fail(reader, reader_first(reader, id)->place, "must name a file inside its own folder, with no \"..\"");
        return "";
    }
    return path;
}

void read_model(Reader *reader)
{
    ModelDef *model = &reader->content->models[reader->index];
    const Property *pivot = reader_first(reader, PROPERTY_PIVOT);
    model->image = read_path(reader, PROPERTY_IMAGE);
    model->layout = (SheetLayout){
        .frames = reader_int(reader, PROPERTY_FRAMES, 1),
        .columns = reader_int(reader, PROPERTY_COLUMNS, 0),
        .has_pivot = pivot != NULL,
        .pivot = pivot ? argument_pair(ARGUMENTS_OF(pivot), CLAUSE_SUBJECT, (Vec2){0}) : (Vec2){0},
        .headings = reader_flag(reader, PROPERTY_HEADINGS),
    };
}

void read_sound(Reader *reader)
{
    SoundDef *sound = &reader->content->sounds[reader->index];
    sound->file = read_path(reader, PROPERTY_FILE);
    sound->priority = reader_int(reader, PROPERTY_PRIORITY, 1);
}

void read_music(Reader *reader)
{
    MusicDef *music = &reader->content->music[reader->index];
    music->file = read_path(reader, PROPERTY_FILE);
    music->once = reader_flag(reader, PROPERTY_ONCE);
}

static void read_scattering(Reader *reader, RulesDef *rules)
{
    for (const Property *each = reader_first(reader, PROPERTY_SCATTERS); each; each = reader_next(reader, each)) {
        const int32_t pickup = argument_int(ARGUMENTS_OF(each), CLAUSE_SUBJECT, 0);
        const Gift gift = reader->content->pickups[pickup].gift;
        if (gift == GIFT_POWER) {
            rules->scattered_power = pickup;
        } else if (gift == GIFT_MISSILES) {
            rules->scattered_missiles = pickup;
        } else if (reader_declaration(reader)->overlay) { // a pack may have replaced the one that the game scatters
            reader_fail(reader, each->place, "can only scatter a pick-up that gives power or missiles");
        }
    }
}

// A pack's rules change only what they name. The game's epilogue goes with its stages.
void read_rules(Reader *reader)
{
    const bool amends = reader->index > 0;
    const Declaration *declaration = reader_declaration(reader);
    if (amends && declaration[-1].overlay >= declaration->overlay) {
        reader_fail(reader, declaration->place, "is a second set of rules; there can be only one");
    }
    RulesDef *rules = &reader->content->rules;
    if (!amends) {
        rules->wake = rules->scattered_power = rules->scattered_missiles = NOT_FOUND;
    }
    const struct {
        int32_t *number;
        PropertyId id;
        bool required;
    } numbers[] = {
        {&rules->reserve, PROPERTY_RESERVE, true},        {&rules->chain_ticks, PROPERTY_CHAIN_TIME, true},
        {&rules->chain_step, PROPERTY_CHAIN_STEP, true},  {&rules->chain_cap, PROPERTY_CHAIN_CAP, true},
        {&rules->mercy_ticks, PROPERTY_MERCY_TIME, true}, {&rules->grace_ticks, PROPERTY_GRACE_TIME, true},
        {&rules->safe_ticks, PROPERTY_SAFE_TIME, true},   {&rules->hull_bonus, PROPERTY_HULL_BONUS, false},
        {&rules->bomb_bonus, PROPERTY_BOMB_BONUS, false}, {&rules->unhit_bonus, PROPERTY_UNHIT_BONUS, false},
        {&rules->time_bonus, PROPERTY_TIME_BONUS, false}, {&rules->clean_bonus, PROPERTY_CLEAN_BONUS, false},
        {&rules->edition, PROPERTY_EDITION, false},       {&rules->wake, PROPERTY_WAKE, false},
    };
    for (int32_t i = 0; i < COUNT_OF(numbers); i++) {
        *numbers[i].number =
            reader_int(reader, numbers[i].id, numbers[i].required && !amends ? REQUIRED : *numbers[i].number);
    }
    if (!amends || reader_flag(reader, PROPERTY_POWER_KEPT)) {
        rules->power_kept = reader_fixed(reader, PROPERTY_POWER_KEPT, REQUIRED);
    }
    if (reader_flag(reader, PROPERTY_EPILOGUE) && (declaration->overlay || !reader->pack_has_campaign)) {
        rules->epilogue = reader_epilogue(reader);
    }
    rules->chain_holds |= reader_flag(reader, PROPERTY_CHAIN_HOLDS);
    rules->continue_restores |= reader_flag(reader, PROPERTY_CONTINUE_RESTORES);
    rules->free_bullets |= reader_flag(reader, PROPERTY_FREE_BULLETS);
    rules->keeps_weapons |= reader_flag(reader, PROPERTY_KEEPS_WEAPONS);
    read_scattering(reader, rules);
    const Property *extra = reader_first(reader, PROPERTY_EXTRA_SHIPS);
    for (int32_t i = 0; extra && i < COUNT_OF(rules->extra_ships); i++) {
        rules->extra_ships[i] = value_to_int(ARGUMENTS_OF(extra)->values[CLAUSE_SUBJECT][i]);
    }
}

void read_difficulty(Reader *reader)
{
    reader->content->difficulties[reader->index] = (DifficultyDef){
        .title = reader_title(reader),
        .damage = reader_fixed(reader, PROPERTY_HARM, 1),
        .bullet_speed = reader_fixed(reader, PROPERTY_BULLET_SPEED, 1),
    };
    if (reader_flag(reader, PROPERTY_DEFAULT)) {
        reader->content->default_difficulty = reader->index;
    }
}
