// Ships, and what they carry, shoot and collect.
#include "reader.h"

void read_weapon(Reader *reader)
{
    WeaponDef *weapon = &reader->content->weapons[reader->index];
    weapon->title = reader_title(reader);
    weapon->role = (WeaponRole)reader_int(reader, PROPERTY_ROLE, REQUIRED);
    weapon->reload = reader_int(reader, PROPERTY_RELOAD, REQUIRED);
    weapon->sound = reader_int(reader, PROPERTY_SOUND, NOT_FOUND);
    weapon->icon = reader_int(reader, PROPERTY_SPRITE, NOT_FOUND);
}

// In a role for which it names no weapon, it has the first ship's.
static void read_armament(Reader *reader, ShipDef *ship)
{
    for (int32_t role = 0; role < ROLE_COUNT; role++) {
        ship->weapons[role] = NOT_FOUND;
    }
    for (const Property *carries = reader_first(reader, PROPERTY_CARRIES); carries;
         carries = reader_next(reader, carries)) {
        const int32_t weapon = argument_int(ARGUMENTS_OF(carries), CLAUSE_SUBJECT, 0);
        const WeaponRole role = reader->content->weapons[weapon].role;
        if (ship->weapons[role] != NOT_FOUND) {
            reader_fail(reader, carries->place, "already carries \"%s\" in this role",
                        content_name(reader->content, KIND_WEAPON, ship->weapons[role]));
        }
        ship->weapons[role] = weapon;
    }
    for (int32_t role = 0; role < ROLE_COUNT; role++) {
        if (ship->weapons[role] == NOT_FOUND && reader->index > 0) {
            ship->weapons[role] = reader->content->ships[0].weapons[role];
        } else if (ship->weapons[role] == NOT_FOUND) {
            reader_fail(reader, reader_declaration(reader)->place, "carries no weapon in the role \"%s\"",
                        IONWAKE_DIALECT.properties[PROPERTY_ROLE].subject.choices[role]);
        }
    }
}

void read_ship(Reader *reader)
{
    ShipDef *ship = &reader->content->ships[reader->index];
    ship->title = reader_title(reader);
    ship->briefing = reader_text(reader, PROPERTY_BRIEFING, "");
    ship->model = reader_int(reader, PROPERTY_SPRITE, REQUIRED);
    ship->hull = reader_int(reader, PROPERTY_HULL, REQUIRED);
    ship->bombs = reader_int(reader, PROPERTY_BOMBS, REQUIRED);
    ship->speed = reader_speed(reader, PROPERTY_SPEED, REQUIRED);
    ship->focus_speed = reader_speed(reader, PROPERTY_FOCUS_SPEED, REQUIRED);
    ship->radius = reader_fixed(reader, PROPERTY_RADIUS, REQUIRED);
    ship->body_radius = reader_fixed(reader, PROPERTY_BODY, REQUIRED);
    ship->fittings = reader_fittings(reader);
    ship->wake = reader_int(reader, PROPERTY_WAKE, reader->content->rules.wake);
    ship->unlocks_at = reader_int(reader, PROPERTY_UNLOCKS_AT, 0);
    ship->pods.model = reader_int(reader, PROPERTY_PODS, NOT_FOUND);
    const Property *pods = reader_first(reader, PROPERTY_PODS);
    if (pods) {
        ship->pods.spread = argument_pair(ARGUMENTS_OF(pods), CLAUSE_FROM, (Vec2){0});
        ship->pods.focused = argument_pair(ARGUMENTS_OF(pods), CLAUSE_TO, ship->pods.spread);
    }
    read_armament(reader, ship);
    if (reader_flag(reader, PROPERTY_DEFAULT)) {
        reader->content->default_ship = reader->index;
    }
}

static int32_t second_of(const Reader *reader, PropertyId id)
{
    const Property *property = reader_first(reader, id);
    return property ? value_to_int(ARGUMENTS_OF(property)->values[CLAUSE_SUBJECT][1]) : 0;
}

void read_wake(Reader *reader)
{
    const Property *ribbon = reader_first(reader, PROPERTY_RIBBON);
    reader->content->wakes[reader->index] = (WakeDef){
        .ribbon_ticks = reader_int(reader, PROPERTY_RIBBON, REQUIRED),
        .linger_ticks = reader_int(reader, PROPERTY_LINGER, 0),
        .width = ribbon ? (Fixed)argument_value(ARGUMENTS_OF(ribbon), CLAUSE_WIDTH, 0) : 0,
        .fresh_ticks = reader_int(reader, PROPERTY_FRESH, MAX_RIBBON_TICKS),
        .fresh_gain = reader_int(reader, PROPERTY_GAIN, REQUIRED),
        .stale_gain = second_of(reader, PROPERTY_GAIN),
        .gauge = reader_int(reader, PROPERTY_GAUGE, REQUIRED),
        .jump = reader_int(reader, PROPERTY_JUMP, REQUIRED),
        .leaps = reader_int(reader, PROPERTY_LEAPS, 3),
        .score = reader_int(reader, PROPERTY_SCORE, 0),
        .strike = reader_int(reader, PROPERTY_STRIKE, 0),
        .strike_a_jump = second_of(reader, PROPERTY_STRIKE),
    };
}

void read_shot(Reader *reader)
{
    ShotDef *shot = &reader->content->shots[reader->index];
    shot->model = reader_int(reader, PROPERTY_SPRITE, REQUIRED);
    shot->damage = reader_int(reader, PROPERTY_DAMAGE, REQUIRED);
    shot->radius = reader_fixed(reader, PROPERTY_RADIUS, REQUIRED);
    shot->speed = reader_speed(reader, PROPERTY_SPEED, REQUIRED);
    shot->launch_speed =
        reader_flag(reader, PROPERTY_LAUNCH_SPEED) ? reader_speed(reader, PROPERTY_LAUNCH_SPEED, 0) : shot->speed;
    shot->homing = angle_from_degrees(reader_speed(reader, PROPERTY_HOMING, 0));
    shot->pierces = reader_flag(reader, PROPERTY_PIERCES);
    shot->smokes = reader_flag(reader, PROPERTY_SMOKES);
    shot->locks = reader_flag(reader, PROPERTY_LOCKS);
    shot->follows = reader_flag(reader, PROPERTY_FOLLOWS);
    shot->stream = reader_flag(reader, PROPERTY_STREAM);
    shot->colour = reader_flag(reader, PROPERTY_COLOUR) ? COLOUR_BLACK | reader_colour(reader, PROPERTY_COLOUR, 0) : 0;
    shot->size = reader_fixed(reader, PROPERTY_SIZE, 1);
    const Property *bursts = reader_first(reader, PROPERTY_BURSTS);
    if (bursts) {
        shot->burst = blast_from(ARGUMENTS_OF(bursts), CLAUSE_SUBJECT);
    }
    const Property *point_blank = reader_first(reader, PROPERTY_POINT_BLANK);
    shot->close_damage = reader_fixed(reader, PROPERTY_POINT_BLANK, 1);
    shot->close_range = point_blank ? (Fixed)argument_value(ARGUMENTS_OF(point_blank), CLAUSE_WITHIN, 0) : 0;
}

void read_pickup(Reader *reader)
{
    PickupDef *pickup = &reader->content->pickups[reader->index];
    const Property *gives = reader_first(reader, PROPERTY_GIVES);
    pickup->model = reader_int(reader, PROPERTY_SPRITE, REQUIRED);
    pickup->sound = reader_int(reader, PROPERTY_SOUND, NOT_FOUND);
    pickup->gift = (Gift)reader_int(reader, PROPERTY_GIVES, GIFT_SCORE);
    pickup->amount = gives ? argument_int(ARGUMENTS_OF(gives), CLAUSE_AMOUNT, 1) : 0;
    pickup->score = reader_int(reader, PROPERTY_SCORE, 0);
    pickup->speed = reader_speed(reader, PROPERTY_SPEED, 60);
    pickup->cycle_ticks = reader_int(reader, PROPERTY_CYCLE, 2 * TICKS_PER_SECOND);
    for (const Property *offer = reader_first(reader, PROPERTY_OFFERS); offer; offer = reader_next(reader, offer)) {
        if (pickup->offer_count == MAX_OFFERS) {
            reader_fail(reader, offer->place, "offers too many weapons; the limit is %d", MAX_OFFERS);
            break;
        }
        pickup->offers[pickup->offer_count++] = argument_int(ARGUMENTS_OF(offer), CLAUSE_SUBJECT, 0);
    }
}

void read_upgrade(Reader *reader)
{
    enum { MAX_AMOUNT = 500 };
    UpgradeDef *upgrade = &reader->content->upgrades[reader->index];
    const Property *improves = reader_first(reader, PROPERTY_IMPROVES);
    upgrade->title = reader_title(reader);
    upgrade->briefing = reader_text(reader, PROPERTY_BRIEFING, "");
    upgrade->model = reader_int(reader, PROPERTY_SPRITE, NOT_FOUND);
    upgrade->weapon = reader_int(reader, PROPERTY_ADDS, NOT_FOUND);
    upgrade->boost = (Boost)reader_int(reader, PROPERTY_IMPROVES, upgrade->weapon == NOT_FOUND ? REQUIRED : 0);
    upgrade->amount = improves ? argument_int(ARGUMENTS_OF(improves), CLAUSE_AMOUNT, 0) : 0;
    if (improves && upgrade->amount > MAX_AMOUNT) {
        reader_fail(reader, improves->place, "improves too much; the limit is %d", MAX_AMOUNT);
    }
    if (reader->index >= MAX_UPGRADES) {
        reader_fail(reader, reader_declaration(reader)->place, "is one too many; the limit is %d", MAX_UPGRADES);
    }
}
