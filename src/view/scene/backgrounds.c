// Which background is behind the field, and the fade from one to the next.
#include "effects.h"

Background background_now(const World *world, const Content *content)
{
    const StageDef *stage = &content->stages[world->progress.stage];
    if (stage->solids.feature_count > 0) { // what a ship can crash into is never hidden
        return (Background){.model = NOT_FOUND};
    }
    for (int32_t i = 0; i < pool_count(world->enemies.pool); i++) {
        const int32_t form = enemy_boss_form(&world->enemies.items[i], content);
        if (form != NOT_FOUND && content->forms[form].background.model != NOT_FOUND) {
            return content->forms[form].background;
        }
    }
    for (int32_t i = world->progress.checkpoint; i >= stage->first_checkpoint; i--) {
        if (content->checkpoints[i].background.model != NOT_FOUND) {
            return content->checkpoints[i].background;
        }
    }
    return stage->background;
}

void backgrounds_step(Backgrounds *backgrounds, const World *world, const Content *content)
{
    const Background now = background_now(world, content);
    const Background *last = &backgrounds->last;
    backgrounds->left = int_max(0, backgrounds->left - 1);
    if (backgrounds->begun && (now.model != last->model || now.tiled != last->tiled ||
                               now.has_speed != last->has_speed || now.speed != last->speed)) {
        backgrounds->before = *last;
        backgrounds->left = BACKGROUND_FADE_TICKS;
    }
    backgrounds->last = now;
    backgrounds->begun = true;
}
