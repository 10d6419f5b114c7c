// Enemies, their forms, and their bullets.
#include "reader.h"

#include <string.h>

void read_bullet(Reader *reader)
{
    BulletDef *bullet = &reader->content->bullets[reader->index];
    const bool coloured = reader_flag(reader, PROPERTY_COLOUR); // then it needs nothing else
    bullet->colour = coloured ? COLOUR_BLACK | reader_colour(reader, PROPERTY_COLOUR, 0) : 0;
    bullet->model = reader_int(reader, PROPERTY_SPRITE, coloured ? NOT_FOUND : REQUIRED);
    bullet->frame = reader_int(reader, PROPERTY_FRAME, 0);
    bullet->radius = reader_fixed(reader, PROPERTY_RADIUS, coloured ? 4 : REQUIRED);
    bullet->strength = reader_int(reader, PROPERTY_STRENGTH, coloured ? 25 : REQUIRED);
    bullet->sound = reader_int(reader, PROPERTY_SOUND, NOT_FOUND);
    bullet->turns = reader_flag(reader, PROPERTY_TURNS);
    bullet->inert = reader_flag(reader, PROPERTY_INERT);
    reader->content->largest_bullet = int_max(reader->content->largest_bullet, bullet->radius);
}

static void read_shape(Reader *reader, EnemyDef *enemy)
{
    const Property *box = reader_first(reader, PROPERTY_BOX);
    const Fixed radius = reader_fixed(reader, PROPERTY_CIRCLE, 16);
    enemy->masked = reader_flag(reader, PROPERTY_MASK);
    enemy->round = !box;
    enemy->half = box ? vec2_scale(argument_pair(ARGUMENTS_OF(box), CLAUSE_SUBJECT, (Vec2){0}), FIXED_ONE / 2)
                      : (Vec2){radius, radius};
    const SourcePlace place = reader_declaration(reader)->place;
    if ((box != NULL) + enemy->masked + reader_flag(reader, PROPERTY_CIRCLE) > 1) {
        reader_fail(reader, place, "has more than one of \"circle\", \"box\" and \"mask\"");
    } else if (enemy->masked && enemy->model == NOT_FOUND) {
        reader_fail(reader, place, "needs a \"sprite\" to take its mask from");
    } else if (enemy->limb > 0 && (enemy->masked || box)) {
        reader_fail(reader, place, "is a limb, which turns, so its shape must be a \"circle\"");
    } else if (enemy->masked) {
        reader->content->models[enemy->model].needs_masks = true;
    }
}

static void read_parts(Reader *reader, EnemyDef *enemy)
{
    for (const Property *part = reader_first(reader, PROPERTY_PART); part; part = reader_next(reader, part)) {
        Reader other = *reader;
        other.index = argument_int(ARGUMENTS_OF(part), CLAUSE_SUBJECT, 0);
        if (reader_flag(&other, PROPERTY_PART)) {
            reader_fail(reader, part->place, "has a part with parts of its own");
        }
        if (enemy->part_count == MAX_PARTS) {
            reader_fail(reader, part->place, "has too many parts; the limit is %d", MAX_PARTS);
            return;
        }
        const bool joined = argument_given(ARGUMENTS_OF(part), CLAUSE_JOINED);
        if (joined && enemy->part_count == 0) {
            reader_fail(reader, part->place, "has no part before this one to join it to");
            return;
        }
        enemy->parts[enemy->part_count++] =
            (PartDef){other.index, argument_pair(ARGUMENTS_OF(part), CLAUSE_AT, (Vec2){0}), joined};
    }
}

void read_enemy(Reader *reader)
{
    EnemyDef *enemy = &reader->content->enemies[reader->index];
    *enemy = (EnemyDef){
        .title = reader_title(reader),
        .model = reader_int(reader, PROPERTY_SPRITE, NOT_FOUND),
        .turret_model = reader_int(reader, PROPERTY_TURRET, NOT_FOUND),
        .overlay_model = reader_int(reader, PROPERTY_OVERLAY, NOT_FOUND),
        .schematic_model = reader_int(reader, PROPERTY_SCHEMATIC, NOT_FOUND),
        .bubble_model = reader_int(reader, PROPERTY_BUBBLE, NOT_FOUND),
        .frame_ticks = reader_int(reader, PROPERTY_ANIMATE, 0),
        .layer = (Layer)reader_int(reader, PROPERTY_LAYER, LAYER_AIR),
        .hull = reader_int(reader, PROPERTY_HULL, 0),
        .score = reader_int(reader, PROPERTY_SCORE, 0),
        .ram = reader_int(reader, PROPERTY_RAM, 0),
        .wounds = reader_int(reader, PROPERTY_WOUNDS, 0),
        .collapse_ticks = reader_int(reader, PROPERTY_COLLAPSE, 0),
        .size = fixed_floor(reader_fixed(reader, PROPERTY_EXPLOSION, 1) * 100),
        .hum = reader_int(reader, PROPERTY_HUM, NOT_FOUND),
        .anchored = reader_flag(reader, PROPERTY_ANCHORED),
        .large = reader_flag(reader, PROPERTY_LARGE),
        .boss = reader_flag(reader, PROPERTY_BOSS),
        .beneath = reader_flag(reader, PROPERTY_BENEATH),
        .gate = reader_flag(reader, PROPERTY_GATE),
        .weight = reader_fixed(reader, PROPERTY_WEIGHT, 0),
        .impact = reader_int(reader, PROPERTY_IMPACT, 0),
        .structure = reader_int(reader, PROPERTY_STRUCTURE, 0),
        .relentless = reader_flag(reader, PROPERTY_RELENTLESS),
        .limb = reader_fixed(reader, PROPERTY_LIMB, 0),
        .shards = reader_int(reader, PROPERTY_SHATTERS, 0),
        .on_death = NOT_FOUND,
        .on_timeout = NOT_FOUND,
        .fittings = reader_fittings(reader),
    };
    const Property *turret = reader_first(reader, PROPERTY_TURRET);
    if (turret) {
        enemy->turret_speed =
            angle_from_degrees(fixed_abs(per_tick(argument_value(ARGUMENTS_OF(turret), CLAUSE_TURN, 0))));
    }
    read_shape(reader, enemy);
    read_parts(reader, enemy);
}

// An enemy's forms are declared one after another, so they are one run of the array.
void read_form(Reader *reader)
{
    FormDef *form = &reader->content->forms[reader->index];
    form->title = reader_title(reader);
    form->hull = reader_int(reader, PROPERTY_HULL, REQUIRED);
    form->score = reader_int(reader, PROPERTY_SCORE, 0);
    form->clock = reader_int(reader, PROPERTY_CLOCK, 0);
    form->on_timeout = form->on_broken = NOT_FOUND;
    form->background = reader_background(reader);
    EnemyDef *enemy = &reader->content->enemies[reader_declaration(reader)->parent];
    enemy->first_form = reader->index - enemy->form_count++;
    if (enemy->hull > 0) {
        reader_fail(reader, reader_declaration(reader)->place, "has its own hull, so its enemy cannot have one");
    }
}

// Where a definition keeps the script for this event; null if its kind has no such event.
static int32_t *event_slot(Content *content, const Declaration *on)
{
    const char *event = on->name.text;
    if (on->parent_kind == KIND_STAGE) {
        content->stages[on->parent].has_on_kill = true;
        return strcmp(event, "kill") == 0 ? &content->stages[on->parent].on_kill : NULL;
    }
    if (on->parent_kind == KIND_FORM) {
        FormDef *form = &content->forms[on->parent];
        return strcmp(event, "timeout") == 0  ? &form->on_timeout
               : strcmp(event, "broken") == 0 ? &form->on_broken
                                              : NULL;
    }
    EnemyDef *enemy = &content->enemies[on->parent];
    return strcmp(event, "timeout") == 0 ? &enemy->on_timeout : strcmp(event, "death") == 0 ? &enemy->on_death : NULL;
}

void read_on(Reader *reader)
{
    const Declaration *on = reader_declaration(reader);
    int32_t *slot = event_slot(reader->content, on);
    if (!slot) {
        reader_fail(reader, on->place, "is not an event; %s",
                    on->parent_kind == KIND_STAGE  ? "a stage has only \"kill\""
                    : on->parent_kind == KIND_FORM ? "a form has \"broken\" and \"timeout\""
                                                   : "an enemy has \"death\" and \"timeout\"");
        return;
    }
    *slot = reader->index;
    const FormDef *form = on->parent_kind == KIND_FORM ? &reader->content->forms[on->parent] : NULL;
    if (form && slot == &form->on_timeout && form->clock == 0 &&
        !content_declaration(reader->content, KIND_FORM, on->parent)->faulty) {
        reader_fail(reader, on->place, "would never run, since its form has no \"clock\"");
    }
}
