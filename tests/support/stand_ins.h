// Stand-ins for art and for players, for games that have neither.
#pragma once

#include "ionwake/game/world.h"
#include "support/whole_file.h"

#include <stdlib.h>

// The kinds of event that everything.wake makes, and those that only tests/replays/wake.wake does.
#define EVERY_EVENT (BIT(EVENT_ALARM + 1) - 1)
#define WAKE_EVENTS (BIT(EVENT_ARC_JOINED + 1) - 1 - EVERY_EVENT)

// Every mask is a goalpost: 60 by 20 pixels about its centre, solid for the 10 at either end.
static inline void give_goalpost_masks(Content *content)
{
    for (int32_t i = 0; i < content_count(content, KIND_MODEL); i++) {
        ModelDef *model = &content->models[i];
        if (!model->needs_masks) {
            continue;
        }
        model->masks = (MaskSet){memory_alloc((size_t)model->layout.frames, sizeof(Mask)), model->layout.frames};
        for (Mask *mask = model->masks.frames; mask < model->masks.frames + model->masks.count; mask++) {
            *mask = mask_create(60, 20);
            mask->pivot_x = 30;
            mask->pivot_y = 10;
            for (int32_t pixel = 0; pixel < 10 * 20; pixel++) {
                mask_set(mask, pixel % 10, pixel / 10);
                mask_set(mask, 50 + pixel % 10, pixel / 10);
            }
        }
    }
}

// The content of everything.wake. Null on failure.
static inline Content *everything_content(Error *error)
{
    const ByteWriter text = whole_file(SOURCE_DIR "/tests/support/everything.wake");
    Content *content = NULL;
    if (text.bytes) {
        content = content_compile(&(Source){"everything.wake", (const char *)text.bytes, .size = text.size}, 1, error);
    } else {
        error_set(error, "everything.wake cannot be read");
    }
    free(text.bytes);
    if (content) {
        give_goalpost_masks(content);
    }
    return content;
}

// Flies to the board's first free cell, and claims it.
static inline PlayerInput claiming_input(const World *world, const Ship *ship)
{
    const Position marks = world->progress.board.position;
    int32_t cell = 0;
    while (cell < BOARD_CELLS - 1 && (marks.own | marks.other) >> cell & 1) {
        cell++;
    }
    const Vec2 way = vec2_sub(board_cell_centre(cell), ship->position);
    return (PlayerInput){(int8_t)(int_clamp(fixed_floor(way.x) / 8, -1, 1) * MOVE_FULL),
                         (int8_t)(int_clamp(fixed_floor(way.y) / 8, -1, 1) * MOVE_FULL), BUTTON_FOCUS | BUTTON_FIRE,
                         REQUEST_CONTINUE};
}

// Two players who mash their controls, changing them every few ticks. They mostly fire, and join and continue too.
// Only for a board does the first one sit still.
static inline TickInput mashed_input(const World *world, uint64_t seed)
{
    Random random = {hash_add(seed, world->progress.tick / 12)};
    TickInput input;
    for (PlayerInput *player = input.players; player < input.players + MAX_PLAYERS; player++) {
        player->move_x = (int8_t)random_between(&random, INT8_MIN, INT8_MAX);
        player->move_y = (int8_t)random_between(&random, INT8_MIN, INT8_MAX);
        player->buttons = (uint8_t)random_between(&random, 0, UINT8_MAX);
        player->buttons = random_between(&random, 0, 2) ? BUTTON_FIRE : player->buttons;
        player->request = (uint8_t)random_between(&random, 0, 7);
        player->request = player->request > REQUEST_CONTINUE
                              ? REQUEST_NONE
                              : player->request; // practice requests would keep it from losing
    }
    if (world->progress.board.challenger) {
        input.players[0] = claiming_input(world, &world->ships[0]);
    }
    return input;
}
