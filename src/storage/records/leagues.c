// Which league a game belongs to, the order of leagues, and how one is stored.
#include "record_file.h"
#include "sorted.h"

#include "ionwake/game/date.h"

enum { OF_A_MODE = 256 }; // added to the stored edition when the mode, date and pair follow

static League league_of(Name pack, const Content *content, int32_t difficulty, int32_t ship)
{
    return (League){pack, content_declaration(content, KIND_DIFFICULTY, difficulty)->name,
                    content_declaration(content, KIND_SHIP, ship)->name, .edition = content->rules.edition};
}

League league_of_mode(Name pack, const Content *content, const ModeDef *mode, int32_t difficulty, int32_t ship,
                      int32_t date, bool pair)
{
    League league = league_of(pack, content, mode->difficulty != NOT_FOUND ? mode->difficulty : difficulty,
                              mode->ship != NOT_FOUND ? mode->ship : ship);
    league.mode = mode->name;
    league.date = mode->dated ? date : 0;
    league.pair = pair;
    return league;
}

League league_of_world(Name pack, const World *world, const Content *content, int32_t player)
{
    const ModeDef *mode = world_mode(world, content);
    return mode ? league_of_mode(pack, content, mode, world->progress.difficulty, world->ships[0].def,
                                 world->progress.course.date, world->ships[1].state != SHIP_ABSENT)
                : league_of(pack, content, world->progress.difficulty, world->ships[player].def);
}

int league_compare(const League *a, const League *b)
{
    ORDER_BY(strcmp(a->pack.text, b->pack.text));
    ORDER_BY(strcmp(a->difficulty.text, b->difficulty.text));
    ORDER_BY(strcmp(a->ship.text, b->ship.text));
    ORDER_BY(compare_numbers(a->edition, b->edition));
    ORDER_BY(strcmp(a->mode.text, b->mode.text));
    ORDER_BY(compare_numbers(a->pair, b->pair));
    return compare_numbers(a->date, b->date);
}

Name read_pack_name(ByteReader *reader, int32_t version)
{
    Name name = {""};
    read_text(reader, name.text, sizeof name.text);
    return version < 2 ? pack_shared_name(name) : name;
}

League read_league(ByteReader *reader, int32_t version)
{
    League league = {.pack = read_pack_name(reader, version)};
    read_text(reader, league.difficulty.text, sizeof(Name));
    read_text(reader, league.ship.text, sizeof(Name));
    const int32_t stored = version < 2 ? 0 : read_count(reader, OF_A_MODE + EDITION_COUNT - 1);
    league.edition = stored % OF_A_MODE;
    reader->failed |= league.edition >= EDITION_COUNT;
    if (stored >= OF_A_MODE) {
        read_text(reader, league.mode.text, sizeof(Name));
        league.date = read_count(reader, LAST_DATE);
        league.pair = read_number(reader, 1) != 0;
        reader->failed |= !league.mode.text[0] || (league.date != 0 && !date_is_real(league.date));
    }
    return league;
}

void write_league(ByteWriter *writer, const League *league)
{
    write_text(writer, league->pack.text);
    write_text(writer, league->difficulty.text);
    write_text(writer, league->ship.text);
    write_number(writer, (uint64_t)league->edition + (league->mode.text[0] ? OF_A_MODE : 0), 4);
    if (league->mode.text[0]) {
        write_text(writer, league->mode.text);
        write_number(writer, (uint64_t)league->date, 4);
        write_number(writer, league->pair, 1);
    }
}
