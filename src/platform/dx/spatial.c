#include "spatial.h"

#include <math.h>

#define PI 3.14159265358979323846
#define SPEED_OF_SOUND 340.0 // m/s

const SoundSource spatial_default_source = {
    .cone_axis = {0, 0, 1},
    .cone = {DX_DS3D_MAXCONEANGLE, DX_DS3D_MAXCONEANGLE},
    .min_distance = 1,
    .max_distance = 1e9f,
};

const Listener spatial_default_listener = {
    .orientation = {.front = {0, 0, 1}, .top = {0, 1, 0}},
    .rolloff_factor = 1,
    .doppler_factor = 1,
    .distance_factor = 1,
};

// Doubles, so that no product of finite floats overflows.
typedef struct Vector {
    double x, y, z;
} Vector;

static Vector widen(DX_D3DVECTOR v)
{
    return (Vector){v.x, v.y, v.z};
}

static double dot(Vector a, Vector b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static double length(Vector v)
{
    return sqrt(dot(v, v));
}

static Vector unit(Vector v)
{
    const double size = length(v);
    return size > 0 ? (Vector){v.x / size, v.y / size, v.z / size} : v;
}

static double clamp(double value, double low, double high)
{
    return fmin(fmax(value, low), high);
}

static Vector top_cross_front(const Orientation *orientation)
{
    const Vector a = unit(widen(orientation->top));
    const Vector b = unit(widen(orientation->front));
    return (Vector){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

bool spatial_orientation_is_valid(const Orientation *orientation)
{
    return length(top_cross_front(orientation)) > 1e-6;
}

static double distance_gain(const Listener *listener, const SoundSource *source, double distance)
{
    const double min = source->min_distance;
    return distance > source->max_distance ? 0 : min / (min + listener->rolloff_factor * (fmax(distance, min) - min));
}

// `toward` is the unit vector from the listener to the source, here and below.
static double cone_gain(const SoundSource *source, Vector toward)
{
    const double width = 2 * acos(clamp(-dot(unit(widen(source->cone_axis)), toward), -1, 1)) / PI * 180;
    const Cone cone = source->cone;
    if (width <= cone.inside) {
        return 1;
    }
    const double share = width >= cone.outside ? 1 : (width - cone.inside) / (cone.outside - cone.inside);
    return pow(10, share * source->outside_volume / 2000);
}

static double doppler_ratio(const Listener *listener, const SoundSource *source, Vector toward)
{
    const double k = (double)listener->doppler_factor * listener->distance_factor;
    const double at_listener = fmax(SPEED_OF_SOUND + k * dot(widen(listener->velocity), toward), 1);
    const double at_source = fmax(SPEED_OF_SOUND + k * dot(widen(source->velocity), toward), 1);
    return clamp(at_listener / at_source, 0.5, 2);
}

static Heard hear_in_world(const Listener *listener, const SoundSource *source)
{
    const Vector from = widen(listener->position);
    const Vector offset = {source->position.x - from.x, source->position.y - from.y, source->position.z - from.z};
    const double distance = length(offset);
    const Vector toward = unit(offset); // zero at the listener's own place, which gives no pan and no Doppler shift
    const double gain = distance_gain(listener, source, distance) * (distance > 0 ? cone_gain(source, toward) : 1);
    const Vector right = unit(top_cross_front(&listener->orientation));
    const double pan = clamp(asin(clamp(dot(toward, right), -1, 1)) / (PI / 2), -1, 1);
    return (Heard){
        .left = (float)(gain * sqrt((1 - pan) / 2)),
        .right = (float)(gain * sqrt((1 + pan) / 2)),
        .pitch = doppler_ratio(listener, source, toward),
    };
}

Heard spatial_hear(const Listener *listener, const SoundSource *source)
{
    if (source->mode == DX_DS3DMODE_NORMAL) {
        return hear_in_world(listener, source);
    }
    Listener head = *listener;
    head.position = head.velocity = (DX_D3DVECTOR){0, 0, 0};
    head.orientation = spatial_default_listener.orientation;
    return hear_in_world(&head, source->mode == DX_DS3DMODE_HEADRELATIVE ? source : &spatial_default_source);
}
