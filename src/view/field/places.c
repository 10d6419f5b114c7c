// Where things on the field are drawn in this frame: between two ticks, and under the camera's pan and shake.
#include "field.h"

#include <math.h>

Painter field_painter(const Painter *over_field)
{
    const Scene *scene = over_field->frame->scene;
    const float lag = over_field->frame->lag;
    Painter painter = *over_field;
    const float x = scene->camera.x + (scene->last_camera_x - scene->camera.x) * lag;
    const float y = scene->camera.y + (scene->last_camera_y - scene->camera.y) * lag;
    const float steadiness = over_field->frame->looks.steadiness;
    painter.x = roundf(painter.x - (x + (scene->camera.pan - x) * steadiness) * painter.unit);
    painter.y = roundf(painter.y - y * (1 - steadiness) * painter.unit);
    return painter;
}

FramePoint field_place(const Painter *painter, Vec2 position, Vec2 travel)
{
    const float lag = painter->frame->lag;
    return (FramePoint){fixed_to_float(position.x) - fixed_to_float(travel.x) * lag,
                        fixed_to_float(position.y) - fixed_to_float(travel.y) * lag};
}

double field_distance(const Frame *frame)
{
    const Progress *progress = &frame->world->progress;
    return ((double)progress->distance - (double)progress->scroll * frame->lag) / FIXED_ONE;
}

Painter field_ground_painter(const Painter *painter)
{
    const double row_zero = painter->y + (FIELD_HEIGHT + field_distance(painter->frame)) * painter->unit;
    Painter ground = *painter;
    ground.y += (float)(round(row_zero) - row_zero) + 0.01f; // off the point at which rounding could go either way
    return ground;
}

FramePoint field_turned(Vec2 offset, float turn)
{
    const float x = fixed_to_float(offset.x), y = fixed_to_float(offset.y);
    return (FramePoint){x * cosf(turn) - y * sinf(turn), x * sinf(turn) + y * cosf(turn)};
}
