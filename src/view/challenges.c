#include "ionwake/view/challenges.h"

#include <inttypes.h>

Emblem mode_emblem(const ModeDef *mode)
{
    return mode->mission                                  ? EMBLEM_MEDALS
           : mode->dated                                  ? EMBLEM_CALENDAR
           : mode->measure == MEASURE_TIME && mode->least ? EMBLEM_BOSS
           : mode->clock > 0                              ? EMBLEM_CLOCK
                                                          : EMBLEM_SHIP;
}

bool shows_splits(const ModeDef *mode)
{
    return mode_emblem(mode) == EMBLEM_BOSS && !mode->endless;
}

int32_t legs_in_reach(const World *world, const Content *content)
{
    const ModeDef *mode = world_mode(world, content);
    int32_t count = world->progress.course.leg + 1;
    while (count < mode->leg_count &&
           content->stages[mode->legs[count].stage].earned_on <= world->progress.difficulty) {
        count++;
    }
    return count;
}

Words words_of_figure(Measure measure, int64_t figure)
{
    if (measure != MEASURE_TIME) {
        return words_number(figure);
    }
    const int64_t seconds = figure / TICKS_PER_SECOND;
    const int32_t hundredths = (int32_t)(figure % TICKS_PER_SECOND * 100 / TICKS_PER_SECOND);
    return seconds < 60 ? words_format("%" PRId64 ".%02d", seconds, hundredths)
                        : words_format("%" PRId64 ":%02d.%02d", seconds / 60, (int32_t)(seconds % 60), hundredths);
}

Words words_of_difference(Measure measure, int64_t difference)
{
    return words_format("%c%s", difference < 0 ? '-' : '+',
                        words_of_figure(measure, difference < 0 ? -difference : difference).text);
}

Words words_of_medals(const RecordSheet *sheet, const Phrasebook *phrases)
{
    const int32_t *counts = sheet->medal_counts;
    return WORDS_FILL(phrasebook_find(phrases, PHRASE("{1} gold, {2} silver and {3} bronze")),
                      words_number(counts[MEDAL_GOLD]).text, words_number(counts[MEDAL_SILVER]).text,
                      words_number(counts[MEDAL_BRONZE]).text);
}

const char *figure_title(const ModeDef *mode)
{
    static const char *const TITLES[MEASURE_COUNT] = {
        [MEASURE_SCORE] = PHRASE("Score"),
        [MEASURE_TIME] = PHRASE("Time"),
        [MEASURE_KILLS] = PHRASE("Enemies down"),
        [MEASURE_HITS] = PHRASE("Hits taken"),
        [MEASURE_LONGEST_ARC] = PHRASE("Longest arc"),
        [MEASURE_IONISED] = PHRASE("Bullets ionised"),
        [MEASURE_STRUCK] = PHRASE("Bullets struck"),
        [MEASURE_ARCS] = PHRASE("Arcs"),
        [MEASURE_PICKUPS] = PHRASE("Pick-ups"),
        [MEASURE_TALLY] = PHRASE("Tally"),
    };
    return mode->counts[0] ? mode->counts : TITLES[mode->measure];
}

const char *medal_title(Medal medal)
{
    static const char *const TITLES[] = {PHRASE("No medal"), PHRASE("Bronze"), PHRASE("Silver"), PHRASE("Gold")};
    return TITLES[medal];
}
