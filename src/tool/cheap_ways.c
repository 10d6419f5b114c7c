// cheap-ways: names the places in which a ship can sit out a boss's form.
#include "tool.h"

#include "ionwake/game/cheap_ways.h"
#include "ionwake/game/form_search.h"
#include "ionwake/game/mode.h"

enum { MAX_FORMS = 256, MOST_NAMED = 6 }; // places, for one form

typedef struct WayCount {
    int32_t tried, cheap; // forms, each once for each difficulty
} WayCount;

static void print_ways(const Start *start, const CheapWays *ways)
{
    printf("%s %d, %s.%s on %s: %d safe", start->mode.text[0] ? "leg" : "stage", start->stage, start->boss.text,
           start->form.text, start->difficulty.text, ways->count);
    for (int32_t i = 0; i < int_min(ways->count, MOST_NAMED); i++) {
        const CheapWay *way = &ways->items[i * ways->count / int_min(ways->count, MOST_NAMED)];
        printf("; %s %d, %d for %d s", way->follows ? "following at" : "still at", way->x, way->y,
               way->ticks / TICKS_PER_SECOND);
    }
    putchar('\n');
    (void)fflush(stdout);
}

// Unless one is asked for or fixed by the mode, on the default difficulty and all that are harder. A form that one of
// those never comes to has no cheap way there.
static bool search_form(const Content *content, Start start, WayCount *count, Error *error)
{
    const bool chosen = start.difficulty.text[0];
    const int32_t levels = chosen ? content->default_difficulty + 1 : content_count(content, KIND_DIFFICULTY);
    World *world = world_create();
    bool ok = true;
    for (int32_t level = content->default_difficulty; level < levels && ok; level++) {
        start.difficulty = chosen ? start.difficulty : content_declaration(content, KIND_DIFFICULTY, level)->name;
        CheapWays ways = {0};
        if (world_start_for_trial(world, content, &start, error)) {
            ok = cheap_ways_find(content, &start, &ways, error);
            count->tried++;
        }
        if (ok && ways.count > 0) {
            print_ways(&start, &ways);
            count->cheap++;
        }
        free(ways.items);
    }
    free(world);
    return ok;
}

// `place` is a stage, or a leg of a mode.
static bool search_place(const Options *options, const Content *content, Start place, WayCount *count, Error *error)
{
    int32_t forms[MAX_FORMS];
    FormSearch search = {{.stage = place.stage, .mode = place.mode, .date = place.date}, forms, .capacity = MAX_FORMS};
    (void)form_search_go_on(&search, content, NO_DEADLINE);
    bool ok = true;
    for (int32_t i = 0; i < search.count && ok; i++) {
        start_choose_form(&place, content, forms[i]);
        if (!option_given(options, OPTION_FORM) || form_is_named(content, forms[i], &options->start)) {
            ok = search_form(content, place, count, error);
        }
    }
    return ok;
}

static bool search_stages(const Options *options, const Content *content, Start start, WayCount *count, Error *error)
{
    bool ok = true;
    for (start.stage = 1; ok && content_stage(content, start.stage) != NOT_FOUND; start.stage++) {
        if (!option_given(options, OPTION_STAGE) || start.stage == options->start.stage) {
            ok = search_place(options, content, start, count, error);
        }
    }
    return ok;
}

static bool search_legs(const Options *options, const Content *content, Start start, WayCount *count, Error *error)
{
    const ModeDef *mode = &content->modes[content_mode(content, start.mode.text)];
    if (mode->difficulty != NOT_FOUND) {
        start.difficulty = content_declaration(content, KIND_DIFFICULTY, mode->difficulty)->name;
    }
    bool ok = true;
    for (start.stage = 1; ok && start.stage <= mode->leg_count; start.stage++) {
        ok = search_place(options, content, start, count, error);
    }
    return ok;
}

static int search(const Options *options, const Content *content, Error *error)
{
    Run *trial = tool_begin_run(options, content, NULL, error);
    if (!trial) {
        return EXIT_USAGE;
    }
    run_free(trial);
    Start start;
    (void)options_start(options, content, &start, error); // as it has for the trial
    WayCount count = {0};
    if (!(start.mode.text[0] ? search_legs : search_stages)(options, content, start, &count, error)) {
        return EXIT_FAILURE;
    }
    if (count.cheap > 0) {
        error_set(error, "%d of %d fights have a cheap way", count.cheap, count.tried);
        return EXIT_FAILURE;
    }
    printf("no cheap way in %d fights\n", count.tried);
    return EXIT_SUCCESS;
}

int tool_cheap_ways(const Options *options, Error *error)
{
    Content *content = tool_content(options->pack, error);
    const int status = content ? search(options, content, error) : EXIT_FAILURE;
    content_free(content);
    return status;
}
