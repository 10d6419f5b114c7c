// The state line: what is on the field after a tick, as one line of JSON. docs/tool.md gives its fields.
//
// A line can hold 65,000 numbers, so they are written from the fixed-point values with no printf. That is also why
// the decimal mark is a dot in every locale. Content's names are plain ASCII words, so none needs escaping.
#include "tool.h"

#include <string.h>

enum { LONGEST_NUMBER = 24 }; // characters: a sign, 19 digits, a dot and three decimals

static const char *const PHASES[] = {
    [PHASE_PLAYING] = "playing", [PHASE_RESULTS] = "results", [PHASE_CHOOSING] = "choosing",
    [PHASE_WON] = "won",         [PHASE_LOST] = "lost",       [PHASE_FAULT] = "fault",
};

// A line on its way to standard output.
typedef struct StateLine {
    size_t size;
    char text[32768];
} StateLine;

static void send(StateLine *line)
{
    (void)fwrite(line->text, 1, line->size, stdout);
    line->size = 0;
}

// Returns where the next `size` characters go.
static char *make_room(StateLine *line, size_t size)
{
    if (line->size + size > sizeof line->text) {
        send(line);
    }
    return line->text + line->size;
}

static inline void put(StateLine *line, const char *text)
{
    const size_t size = strlen(text);
    memcpy(make_room(line, size), text, size); // NOLINT(bugprone-not-null-terminated-result)
    line->size += size;
}

static char *write_digits(char *at, uint64_t number)
{
    char *end = at + 1;
    for (uint64_t rest = number / 10; rest > 0; rest /= 10) {
        end++;
    }
    for (char *digit = end; digit > at; number /= 10) {
        *--digit = (char)('0' + number % 10);
    }
    return end;
}

static void put_count(StateLine *line, const char *before, int64_t count)
{
    put(line, before);
    char *at = make_room(line, LONGEST_NUMBER);
    if (count < 0) {
        *at++ = '-';
    }
    line->size = (size_t)(write_digits(at, count < 0 ? 0 - (uint64_t)count : (uint64_t)count) - line->text);
}

// To the nearest thousandth, with no zeros at the end. It takes a Fixed that may have outgrown 32 bits.
static inline void put_fixed(StateLine *line, const char *before, int64_t value)
{
    put(line, before);
    char *at = make_room(line, LONGEST_NUMBER);
    const uint64_t thousandths = ((uint64_t)llabs(value) * 1000 + FIXED_ONE / 2) / FIXED_ONE;
    if (value < 0 && thousandths > 0) {
        *at++ = '-';
    }
    at = write_digits(at, thousandths / 1000);
    uint32_t rest = (uint32_t)(thousandths % 1000);
    if (rest > 0) {
        *at++ = '.';
    }
    for (; rest > 0; rest = rest % 100 * 10) {
        *at++ = (char)('0' + rest / 100);
    }
    line->size = (size_t)(at - line->text);
}

static void put_name(StateLine *line, const char *before, const char *name)
{
    put(line, before);
    put(line, "\"");
    put(line, name);
    put(line, "\"");
}

Words tool_form_name(const Content *content, int32_t form)
{
    const Declaration *declaration = content_declaration(content, KIND_FORM, form);
    return words_format("%s.%s", content_name(content, KIND_ENEMY, declaration->parent), declaration->name.text);
}

static void put_progress(StateLine *line, const World *world, const Content *content)
{
    const Milestone place = world_milestone(world, content);
    put_count(line, "{\"tick\":", world->progress.tick);
    put_count(line, ",\"stage\":", content->stages[place.stage].number);
    put_name(line, ",\"checkpoint\":", content_name(content, KIND_CHECKPOINT, place.checkpoint));
    put_name(line, ",\"phase\":", PHASES[world->progress.phase]);
    put_name(line, ",\"form\":", place.form == NOT_FOUND ? "" : tool_form_name(content, place.form).text);
}

static void put_ships(StateLine *line, const World *world)
{
    for (int32_t player = 0; player < MAX_PLAYERS && world->ships[player].state != SHIP_ABSENT; player++) {
        const Ship *ship = &world->ships[player];
        put_fixed(line, player > 0 ? ",{\"x\":" : "{\"x\":", ship->position.x);
        put_fixed(line, ",\"y\":", ship->position.y);
        put_count(line, ",\"hull\":", ship->hull.points);
        put_count(line, ",\"power\":", ship->power);
        put_count(line, ",\"score\":", ship->score);
        put_count(line, ",\"hits\":", ship->tally.hits);
        put(line, "}");
    }
}

static void put_enemies(StateLine *line, const Enemies *enemies, const Content *content)
{
    const char *opening = "{\"name\":";
    for (const Enemy *enemy = enemies->items; enemy < enemies->items + pool_count(enemies->pool); enemy++) {
        if (enemy->state == ENEMY_ALIVE) {
            put_name(line, opening, content_name(content, KIND_ENEMY, enemy->def));
            put_fixed(line, ",\"x\":", enemy->position.x);
            put_fixed(line, ",\"y\":", enemy->position.y);
            put_count(line, ",\"hull\":", enemy->hull.points);
            put(line, content->enemies[enemy->def].boss ? ",\"boss\":true}" : ",\"boss\":false}");
            opening = ",{\"name\":";
        }
    }
}

static void put_bullets(StateLine *line, const Bullets *bullets, Fixed wind)
{
    for (int32_t i = 0; i < pool_count(bullets->pool); i++) {
        if (i > 0) {
            put(line, ",");
        }
        put_fixed(line, "[", bullets->x[i]);
        put_fixed(line, ",", bullets->y[i]);
        put_fixed(line, ",", ((int64_t)bullets->vx[i] + wind) * TICKS_PER_SECOND);
        put_fixed(line, ",", (int64_t)bullets->vy[i] * TICKS_PER_SECOND);
        put(line, "]");
    }
}

static void put_kills(StateLine *line, const EventList *events)
{
    const char *opening = "[";
    for (const Event *event = events->items; event < events->items + events->count; event++) {
        if (event->kind == EVENT_ENEMY_DESTROYED) {
            put_fixed(line, opening, event->position.x);
            put_fixed(line, ",", event->position.y);
            put(line, "]");
            opening = ",[";
        }
    }
}

void tool_print_state(const Run *run)
{
    StateLine line;
    line.size = 0;
    put_progress(&line, run->world, run->content);
    put(&line, ",\"ships\":[");
    put_ships(&line, run->world);
    put(&line, "],\"enemies\":[");
    put_enemies(&line, &run->world->enemies, run->content);
    put(&line, "],\"bullets\":[");
    put_bullets(&line, &run->world->bullets, run->world->progress.odds.wind);
    put(&line, "],\"kills\":[");
    put_kills(&line, run->events);
    put(&line, "]}\n");
    send(&line);
}
