// What ships and enemies have in common: a turned sprite, a shadow, engines and lamps.
#include "field.h"

#include <math.h>

static const Colour LAMP_COLOURS[] = {
    [LAMP_ORANGE] = 0xFFFF7A14U,
    [LAMP_PINK] = 0xFFFF2090U,
    [LAMP_GREEN] = 0xFF40F080U,
    [LAMP_BLUE] = 0xFF5070FFU,
};

static const float FLAME_REACH = 20; // field pixels from the picture's centre to its nozzle

Craft craft_facing(const Model *model, int32_t frame, Angle heading, FramePoint at)
{
    if (!model || !model->layout.headings) {
        return (Craft){model, frame, at, 0};
    }
    const int32_t nearest = heading_frame(heading, model->layout.frames);
    const Angle shown = (Angle)(((uint64_t)nearest << 32) / (uint64_t)model->layout.frames);
    return (Craft){model, nearest, at, radians(heading - shown)};
}

Craft craft_posed(const Painter *painter, const Pose *pose, FramePoint at)
{
    const EnemyDef *def = &painter->frame->content->enemies[pose->def];
    const Model *model = art_model(painter->art, painter->frame->content, def->model);
    Craft craft = craft_facing(model, pose->frame, pose->facing, at);
    if (def->limb > 0 && model && !model->layout.headings) {
        craft.turn = radians(pose->facing - ANGLE_HALF);
    }
    return craft;
}

Sprite craft_sprite(const Painter *painter, const Craft *craft, float size)
{
    Sprite sprite = art_sprite(painter->art, craft->model, craft->frame, painter_art_scale(painter, size));
    sprite.angle = craft->turn;
    return sprite;
}

// The sun stands at the top left. What flies is far above its shadow, which is therefore smaller and fainter.
void craft_paint_shadow(const Painter *painter, const Craft *craft, float height)
{
    const bool flying = height > 10;
    if (flying && field_scenery(painter->frame, craft->at.y + height)->bottomless) {
        return;
    }
    const Painter below = painter_on(painter, flying ? DEPTH_AIR_SHADOWS : DEPTH_GROUND_SHADOWS);
    paint_sprite(&below, craft_sprite(painter, craft, flying ? 0.75f : 1), craft->at.x + height, craft->at.y + height,
                 flying ? 0x6802060EU : 0x9802060EU);
}

static void paint_engine(const Painter *painter, FramePoint nozzle, float size, float turn, Prop flame, float thrust)
{
    const Painter below = painter_on(painter, DEPTH_FLAMES);
    Sprite sprite = art_stretched(painter->art, painter->art->props[flame], 0, painter_art_scale(painter, size));
    sprite.angle = turn;
    sprite.scale_y = thrust;
    const float reach = FLAME_REACH * size * thrust;
    paint_light(&below, sprite, nozzle.x - sinf(turn) * reach, nozzle.y + cosf(turn) * reach, COLOUR_WHITE);
    paint_glow(&below, nozzle.x, nozzle.y, 64 * size, flame == PROP_JET ? 0xB01478FFU : 0x90FF6A14U);
}

void craft_paint_fittings(const Painter *painter, const Fittings *fittings, FramePoint at, float turn, float flame_turn,
                          Prop flame, float thrust)
{
    const int32_t tick = painter->frame->world->progress.tick;
    for (int32_t i = 0; i < fittings->count; i++) {
        const Fitting *fitting = &fittings->items[i];
        const FramePoint offset = field_turned(fitting->offset, turn);
        const FramePoint place = {at.x + offset.x, at.y + offset.y};
        const float size = fixed_to_float(fitting->size);
        if (fitting->kind == FITTING_ENGINE) {
            const float flicker = (float)(hash_add((uint64_t)tick, i) % 32) / 128;
            paint_engine(painter, place, size, flame_turn, flame, thrust * (0.88f + flicker));
        } else {
            const Painter above = painter_on(painter, (Depth)int_max((int32_t)painter->depth, DEPTH_LAMPS));
            const float pulse = 0.55f + 0.15f * sinf((float)(tick % 3600) * (TAU / 60));
            paint_glow(&above, place.x, place.y, 64 * size, colour_faded(LAMP_COLOURS[fitting->colour], pulse));
        }
    }
}
