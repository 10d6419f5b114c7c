// Painters that several landscapes use. Each takes its colours from the landscape's palette.
#pragma once

#include "props.h"

// paving.c: flat on the ground.
PartPainter paint_paved_road, paint_concrete_pad, paint_airfield, paint_yard, paint_solar_panels;
// Concrete slabs of about 16 pixels, with a drain here and there.
Rgb slabs_colour(const Scanline *line, Spot at, uint32_t seed);
// How far outside the stripes of a warning band, which runs `inset` within a part's outline.
float outside_hazard_band(const Part *part, float inset, float half_width);

// buildings.c: props.
PartPainter paint_house, paint_module, paint_tank, paint_dome, paint_boulder;
// Makes a prop one of the first four, `size` from its middle to its longer end.
void build_box(GroundProp *prop, PartPainter *painter, float size);
void build_round(GroundProp *prop, PartPainter *painter, float size);

// steelwork.c: floors of plates, and what is bolted to them.
PartPainter paint_deck, paint_launch_lane, paint_truss, paint_bulkhead;
// The plate that a point lies on, in a floor whose largest plates are of this size.
Part plate_at(Spot place, Spot size);
// Bevelled, and shaded by any neighbour that stands proud of it.
Texel plate_texel(const Scanline *line, const Part *plate, Spot place, Spot size, Rgb colour);
// A pipe with flanges; `at` is along it, and across it from its middle.
void paint_pipe(const Scanline *line, Spot at, Spot axis, float radius, Rgb colour, Texel *texel);

// space.c: stars and a nebula of two colours, which no light or shadow changes. `cloud` is a broad noise.
Texel space_texel(const Scanline *line, const GroundSample *at, float cloud, Rgb first, Rgb second);
