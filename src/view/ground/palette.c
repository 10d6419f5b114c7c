#include "palette.h"

// clang-format off
#define HEX(code) {((code) >> 16) / 255.0F, ((code) >> 8 & 255) / 255.0F, ((code) & 255) / 255.0F}
// clang-format on

const Palette coast_palette = {
    .sun = HEX(0xac986e),
    .sky = HEX(0x62769a),
    .haze = HEX(0x1a2c3c),

    .shallows = HEX(0x457f73),
    .lagoon = HEX(0x1f6064),
    .sea = HEX(0x174254),
    .deep = HEX(0x112c42),
    .reef = HEX(0x1b3c40),
    .foam = HEX(0xa9c2c0),

    .sand = HEX(0x877f62),
    .dry_grass = HEX(0x5a5f3c),
    .grass = HEX(0x3a5234),
    .heath = HEX(0x524c38),
    .undergrowth = HEX(0x213424),
    .rock = HEX(0x5a554c),

    .dark_leaves = HEX(0x213c2c),
    .light_leaves = HEX(0x425a30),

    .crag = HEX(0x524e50),
    .snow = HEX(0x8e9aac),
    .seam = HEX(0x9c5c30),
    .warning = HEX(0xf89838),

    .concrete = HEX(0x565c5e),
    .asphalt = HEX(0x33373b),
    .gravel = HEX(0x66624f),
    .white_paint = HEX(0x9ea29c),
    .yellow_paint = HEX(0x9a8a44),

    .crops = {HEX(0x746c3a), HEX(0x4c6430), HEX(0x584834), HEX(0x375630), HEX(0x626a36), HEX(0x42603c)},
    .roofs = {HEX(0x80503c), HEX(0x6c4638), HEX(0x545e6a), HEX(0x7e7a70)},
};
