// Colours, backgrounds, skies, backdrops and effects.
#include "reader.h"

#include "ionwake/engine/text/words.h"

#include <stdlib.h>
#include <string.h>

static const struct {
    const char *name;
    Colour colour;
} NAMED_COLOURS[] = {
    {"red", 0xFFFF2020U},  {"orange", 0xFFFF8810U}, {"yellow", 0xFFFFE818U}, {"green", 0xFF20E038U},
    {"cyan", 0xFF18E0FFU}, {"blue", 0xFF2858FFU},   {"violet", 0xFF9838FFU}, {"purple", 0xFFB020D8U},
    {"pink", 0xFFFF48B0U}, {"white", COLOUR_WHITE}, {"grey", 0xFF888888U},   {"black", COLOUR_BLACK},
};

// A name, or as on the web: six hex digits for red, green and blue, or eight with the opacity last, or half as many
// that each stand for two. A leading # is allowed.
Colour reader_colour(Reader *reader, PropertyId id, Colour otherwise)
{
    if (!reader_flag(reader, id)) {
        return otherwise;
    }
    const char *text = reader_text(reader, id, "");
    for (int32_t i = 0; i < COUNT_OF(NAMED_COLOURS); i++) {
        if (text_compare_folded(text, NAMED_COLOURS[i].name) == 0) {
            return NAMED_COLOURS[i].colour;
        }
    }
    text += strspn(text, " ");
    text += text[0] == '#';
    const size_t digits = strspn(text, "0123456789abcdefABCDEF");
    const size_t each = digits > 4 ? 2 : 1;
    if (text[digits + strspn(text + digits, " ")] || (digits != 3 * each && digits != 4 * each)) {
        reader_fail(reader, reader_first(reader, id)->place,
                    "needs a colour here, such as \"red\", \"ffc080\", or \"ffc08040\" with its opacity");
        return otherwise;
    }
    char full[] = "ffffffff";
    for (size_t i = 0; i < digits * 2 / each; i++) {
        full[i] = text[i * each / 2];
    }
    const uint32_t number = (uint32_t)strtoul(full, NULL, 16);
    return number << 24 | number >> 8;
}

Background reader_background(const Reader *reader)
{
    const Property *property = reader_first(reader, PROPERTY_BACKGROUND);
    if (!property) {
        return (Background){.model = NOT_FOUND};
    }
    const Arguments *arguments = ARGUMENTS_OF(property);
    return (Background){argument_int(arguments, CLAUSE_SUBJECT, 0), argument_given(arguments, CLAUSE_TILED),
                        argument_given(arguments, CLAUSE_SPEED), per_tick(argument_value(arguments, CLAUSE_SPEED, 0))};
}

static Appearance read_appearance(Reader *reader, Plane plane)
{
    const Vec2 drift = reader_pair(reader, PROPERTY_DRIFT, (Vec2){0});
    return (Appearance){
        .model = reader_int(reader, PROPERTY_SPRITE, reader->kind == KIND_EFFECT ? NOT_FOUND : REQUIRED),
        .plane = (Plane)reader_int(reader, PROPERTY_PLANE, (int32_t)plane),
        .tint = reader_colour(reader, PROPERTY_TINT, COLOUR_WHITE),
        .glows = reader_flag(reader, PROPERTY_GLOWS),
        .drift = {per_tick(drift.x), per_tick(drift.y)},
        .spin = reader_speed(reader, PROPERTY_SPIN, 0),
        .frame_ticks = reader_int(reader, PROPERTY_ANIMATE, 0),
    };
}

void read_sky(Reader *reader)
{
    SkyDef *sky = &reader->content->skies[reader->index];
    sky->light = reader_colour(reader, PROPERTY_LIGHT, COLOUR_WHITE);
    sky->haze = reader_colour(reader, PROPERTY_HAZE, 0);
}

// A sky's backdrops are declared one after another, so they are one run of the array.
void read_backdrop(Reader *reader)
{
    const Vec2 across = reader_pair(reader, PROPERTY_ACROSS, vec2_from_ints(0, FIELD_WIDTH));
    reader->content->backdrops[reader->index] = (BackdropDef){
        .appearance = read_appearance(reader, PLANE_GROUND),
        .parallax = reader_fixed(reader, PROPERTY_PARALLAX, 1),
        .scale = reader_fixed(reader, PROPERTY_SCALE, 1),
        .spacing = reader_pair(reader, PROPERTY_SPACING, vec2_from_ints(FIELD_WIDTH, FIELD_HEIGHT)),
        .jitter = reader_fixed(reader, PROPERTY_JITTER, 0),
        .left = across.x,
        .right = across.y,
    };
    SkyDef *sky = &reader->content->skies[reader_declaration(reader)->parent];
    sky->first_backdrop = reader->index - sky->backdrop_count++;
    if (sky->backdrop_count > MAX_BACKDROPS) {
        reader_fail(reader, reader_declaration(reader)->place, "is one too many; a sky may have %d", MAX_BACKDROPS);
    }
}

void read_effect(Reader *reader)
{
    const Vec2 scales = reader_pair(reader, PROPERTY_GROWS, (Vec2){FIXED_ONE, FIXED_ONE});
    reader->content->effects[reader->index] = (EffectDef){
        .appearance = read_appearance(reader, PLANE_HIGH),
        .ticks = reader_int(reader, PROPERTY_LASTS, TICKS_PER_SECOND),
        .fade_ticks = reader_int(reader, PROPERTY_FADES, 0),
        .first_scale = scales.x,
        .last_scale = scales.y,
        .follows = reader_flag(reader, PROPERTY_FOLLOWS),
        .shake = reader_fixed(reader, PROPERTY_SHAKE, 0),
        .glare = reader_colour(reader, PROPERTY_GLARE, 0),
    };
}
