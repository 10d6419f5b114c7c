// Modes and missions. Both become ModeDefs, in one array that holds only those that are on offer.
#include "reader.h"

#include <string.h>

enum { MODE_REST = 2 * TICKS_PER_SECOND, MISSION_REST = TICKS_PER_SECOND };

// The stage of the mode's own name. A pack's mode finds the pack's first, and the game's the game's.
static int32_t find_namesake(const Reader *reader)
{
    const Declaration *mode = reader_declaration(reader);
    for (int32_t i = 0; i < content_count(reader->content, KIND_STAGE) && !mode->overlay; i++) {
        if (strcmp(content_name(reader->content, KIND_STAGE, i), mode->name.text) == 0) {
            return i;
        }
    }
    return program_find(&reader->content->program, KIND_STAGE, mode->name.text);
}

static void read_legs(Reader *reader, ModeDef *mode)
{
    for (const Property *plays = reader_first(reader, PROPERTY_PLAYS); plays; plays = reader_next(reader, plays)) {
        const Leg leg = {argument_int(ARGUMENTS_OF(plays), CLAUSE_SUBJECT, 0),
                         argument_int(ARGUMENTS_OF(plays), CLAUSE_BEYOND, 0)};
        if (mode->leg_count == MAX_LEGS) {
            reader_fail(reader, plays->place, "plays too many stages; the limit is %d", MAX_LEGS);
            return;
        }
        if (leg.beyond > 0 && (!mode->endless || mode->leg_count == 0)) {
            reader_fail(reader, plays->place, "%s",
                        mode->endless ? "must be able to begin with the first stage that it plays"
                                      : "has no use for \"beyond\" unless it is \"endless\"");
        }
        mode->legs[mode->leg_count++] = leg;
    }
    if (mode->leg_count > 0) {
        return;
    }
    const int32_t namesake = find_namesake(reader);
    if (namesake == NOT_FOUND) {
        reader_fail(reader, reader_declaration(reader)->place, "needs \"plays\", or a stage of its own name");
    } else {
        mode->legs[mode->leg_count++] = (Leg){.stage = namesake};
    }
}

static void read_goal(Reader *reader, ModeDef *mode)
{
    const SourcePlace place = reader_declaration(reader)->place;
    mode->least = reader_flag(reader, PROPERTY_LEAST);
    mode->measure = (Measure)reader_int(reader, mode->least ? PROPERTY_LEAST : PROPERTY_MOST, MEASURE_SCORE);
    mode->counts = reader_text(reader, PROPERTY_COUNTS, mode->measure == MEASURE_TALLY ? NULL : "");
    if (mode->least && reader_flag(reader, PROPERTY_MOST)) {
        reader_fail(reader, place, "can have \"most\" or \"least\", but not both");
    }
    if (!mode->mission) {
        return;
    }
    bool in_order = true;
    for (int32_t medal = MEDAL_BRONZE; medal <= MEDAL_GOLD; medal++) {
        const PropertyId id = (PropertyId)(PROPERTY_BRONZE + medal - MEDAL_BRONZE);
        mode->medals[medal] = reader_int(reader, id, REQUIRED);
        const int64_t step = mode->medals[medal] - mode->medals[medal - 1];
        in_order &= medal == MEDAL_BRONZE || !reader_flag(reader, id) || !reader_flag(reader, (PropertyId)(id - 1)) ||
                    (mode->least ? step < 0 : step > 0);
    }
    if (!in_order) {
        reader_fail(reader, place, "must ask %s for silver than for bronze, and for gold than for silver",
                    mode->least ? "less" : "more");
    }
}

static void read_outfit(Reader *reader, ModeDef *mode)
{
    const int32_t unless_given = mode->mission ? 0 : NOT_FOUND;
    mode->ship = reader_int(reader, PROPERTY_SHIP, unless_given);
    mode->difficulty =
        reader_int(reader, PROPERTY_DIFFICULTY, mode->mission ? reader->content->default_difficulty : NOT_FOUND);
    mode->seed = reader_int(reader, PROPERTY_SEED, unless_given);
    mode->reserve = reader_int(reader, PROPERTY_RESERVE, unless_given);
    mode->bombs = reader_int(reader, PROPERTY_BOMBS, NOT_FOUND);
    mode->gauge = reader_int(reader, PROPERTY_GAUGE, 0);
    mode->respawns = reader_flag(reader, PROPERTY_RESPAWNS);
    for (const Property *each = reader_first(reader, PROPERTY_WITHOUT); each; each = reader_next(reader, each)) {
        mode->without |= (uint32_t)BIT(argument_int(ARGUMENTS_OF(each), CLAUSE_SUBJECT, 0));
    }
    for (const Property *each = reader_first(reader, PROPERTY_CARRIES); each; each = reader_next(reader, each)) {
        if (mode->weapon_count == COUNT_OF(mode->weapons)) {
            reader_fail(reader, each->place, "carries too many weapons; the limit is %d", COUNT_OF(mode->weapons));
            break;
        }
        mode->weapons[mode->weapon_count++] = argument_int(ARGUMENTS_OF(each), CLAUSE_SUBJECT, 0);
    }
    if (mode->dated && mode->seed != NOT_FOUND) {
        reader_fail(reader, reader_declaration(reader)->place, "is \"dated\", so it cannot have a \"seed\"");
    }
}

// Modes and missions share their names. The game's own give way to a pack's namesake, and all do to a pack's campaign.
static bool is_on_offer(Reader *reader)
{
    const Declaration *declaration = reader_declaration(reader);
    const ContentKind other_kind = reader->kind == KIND_MODE ? KIND_MISSION : KIND_MODE;
    const int32_t other = program_find(&reader->content->program, (int32_t)other_kind, declaration->name.text);
    if (reader->kind == KIND_MODE && strcmp(declaration->name.text, "campaign") == 0) {
        reader_fail(reader, declaration->place, "needs another name, since that is the numbered stages'");
    }
    if (other != NOT_FOUND &&
        content_declaration(reader->content, other_kind, other)->overlay == declaration->overlay) {
        if (reader->kind == KIND_MISSION) {
            reader_fail(reader, declaration->place, "has the same name as a mode");
        }
        return true;
    }
    return declaration->overlay || (other == NOT_FOUND && !reader->pack_has_campaign);
}

void read_mode(Reader *reader)
{
    const bool mission = reader->kind == KIND_MISSION;
    ModeDef mode = {
        .name = reader_declaration(reader)->name,
        .title = reader_title(reader),
        .briefing = reader_text(reader, PROPERTY_BRIEFING, ""),
        .chapter = reader_text(reader, PROPERTY_CHAPTER, ""),
        .mission = mission,
        .of_pack = reader_declaration(reader)->overlay,
        .endless = reader_flag(reader, PROPERTY_ENDLESS),
        .dated = reader_flag(reader, PROPERTY_DATED),
        .upgrades = reader_flag(reader, PROPERTY_UPGRADES),
        .clock = reader_int(reader, PROPERTY_CLOCK, 0),
        .opening = reader_int(reader, PROPERTY_OPENING, 0),
        .rest = reader_int(reader, PROPERTY_REST, mission ? MISSION_REST : MODE_REST),
        .penalty = reader_int(reader, PROPERTY_PENALTY, 0),
    };
    read_legs(reader, &mode);
    read_goal(reader, &mode);
    read_outfit(reader, &mode);
    for (int32_t i = 0; i < mode.leg_count; i++) {
        reader->content->stages[mode.legs[i].stage].in_use = true;
    }
    if (is_on_offer(reader)) {
        reader->content->modes[reader->content->mode_count++] = mode;
    }
}

int32_t content_mode(const Content *content, const char *name)
{
    for (int32_t i = 0; i < content->mode_count; i++) {
        if (strcmp(content->modes[i].name.text, name) == 0) {
            return i;
        }
    }
    return NOT_FOUND;
}
