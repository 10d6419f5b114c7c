// Turns the properties of one declaration into its definition. The compiler has already checked each value's type and
// range; what is left is defaults, units, and the rules that span several properties.
//
// After a fault, reading goes on with harmless values, so no caller checks for failure.
#pragma once

#include "../vocabulary.h"

// As a default: the property must be there.
#define REQUIRED INT32_MIN

typedef struct Reader {
    Content *content;
    ContentKind kind;
    int32_t index;          // of the declaration, among its kind
    bool pack_has_campaign; // a pack's numbered stages stand in place of the game's own
} Reader;

const Declaration *reader_declaration(const Reader *reader);
// Adds a fault that names the declaration. If the compiler has already found fault with that, complaints about it as a
// whole are dropped: a property that seems to be missing may only have been misspelt.
void reader_fail(Reader *reader, SourcePlace place, const char *format, ...) PRINTF_LIKE(3, 4);

// The declaration's first property with this id, and its next with the same id; null if there is none.
const Property *reader_first(const Reader *reader, PropertyId id);
const Property *reader_next(const Reader *reader, const Property *property);

// Each gives a property's subject, or else the default, which is in the source's units. The subject of a name or a
// choice is an index.
int32_t reader_int(Reader *reader, PropertyId id, int32_t otherwise);
Fixed reader_fixed(Reader *reader, PropertyId id, int32_t otherwise);
Fixed reader_speed(Reader *reader, PropertyId id, int32_t otherwise);
bool reader_flag(const Reader *reader, PropertyId id);
// With null as the default, the property must be there.
const char *reader_text(Reader *reader, PropertyId id, const char *otherwise);
const char *reader_text_of(const Reader *reader, const Property *property);
// Its title, or else its name.
const char *reader_title(Reader *reader);
Fittings reader_fittings(Reader *reader);
Epilogue reader_epilogue(Reader *reader);
Vec2 reader_pair(const Reader *reader, PropertyId id, Vec2 otherwise);
Colour reader_colour(Reader *reader, PropertyId id, Colour otherwise);
Background reader_background(const Reader *reader);

// Each fills in the definition of the reader's declaration. content.c calls them in an order that they can rely on.
void read_model(Reader *reader);
void read_sound(Reader *reader);
void read_music(Reader *reader);
void read_rules(Reader *reader);
void read_difficulty(Reader *reader);
void read_ship(Reader *reader);
void read_weapon(Reader *reader);
void read_shot(Reader *reader);
void read_bullet(Reader *reader);
void read_pickup(Reader *reader);
void read_form(Reader *reader);
void read_on(Reader *reader);
void read_enemy(Reader *reader);
void read_checkpoint(Reader *reader);
void read_maze(Reader *reader);
void read_stage(Reader *reader);
void read_mode(Reader *reader); // or mission
bool pack_has_campaign(Content *content);
void check_stage_numbers(Reader *reader);
void read_upgrade(Reader *reader);
void read_wake(Reader *reader);
void read_sky(Reader *reader);
void read_backdrop(Reader *reader);
void read_effect(Reader *reader);
