#include "ionwake/engine/geometry/fixed.h"

#include "sines.h"

#include <math.h>

const int32_t QUARTER_SINE[258] = {
    0,          6588356,    13176464,   19764076,   26350943,   32936819,   39521455,   46104602,   52686014,
    59265442,   65842639,   72417357,   78989349,   85558366,   92124163,   98686491,   105245103,  111799753,
    118350194,  124896179,  131437462,  137973796,  144504935,  151030634,  157550647,  164064728,  170572633,
    177074115,  183568930,  190056834,  196537583,  203010932,  209476638,  215934457,  222384147,  228825464,
    235258165,  241682010,  248096755,  254502159,  260897982,  267283981,  273659918,  280025552,  286380643,
    292724951,  299058239,  305380268,  311690799,  317989595,  324276419,  330551034,  336813204,  343062693,
    349299266,  355522689,  361732726,  367929144,  374111709,  380280190,  386434353,  392573967,  398698801,
    404808624,  410903207,  416982319,  423045732,  429093217,  435124548,  441139496,  447137835,  453119340,
    459083786,  465030947,  470960600,  476872522,  482766489,  488642281,  494499676,  500338453,  506158392,
    511959275,  517740883,  523502998,  529245404,  534967884,  540670223,  546352205,  552013618,  557654248,
    563273883,  568872310,  574449320,  580004702,  585538248,  591049748,  596538995,  602005783,  607449906,
    612871159,  618269338,  623644239,  628995660,  634323400,  639627258,  644907034,  650162530,  655393548,
    660599890,  665781362,  670937767,  676068911,  681174602,  686254647,  691308855,  696337036,  701339000,
    706314559,  711263525,  716185713,  721080937,  725949013,  730789757,  735602987,  740388522,  745146182,
    749875788,  754577161,  759250125,  763894504,  768510122,  773096806,  777654384,  782182683,  786681534,
    791150767,  795590213,  799999706,  804379079,  808728167,  813046808,  817334838,  821592095,  825818421,
    830013654,  834177638,  838310216,  842411232,  846480531,  850517961,  854523370,  858496606,  862437520,
    866345964,  870221790,  874064853,  877875009,  881652112,  885396022,  889106597,  892783698,  896427186,
    900036924,  903612776,  907154608,  910662286,  914135678,  917574653,  920979082,  924348837,  927683790,
    930983817,  934248793,  937478595,  940673101,  943832191,  946955747,  950043650,  953095785,  956112036,
    959092290,  962036435,  964944360,  967815955,  970651112,  973449725,  976211688,  978936898,  981625251,
    984276646,  986890984,  989468165,  992008094,  994510675,  996975812,  999403415,  1001793390, 1004145648,
    1006460100, 1008736660, 1010975242, 1013175761, 1015338134, 1017462281, 1019548121, 1021595575, 1023604567,
    1025575020, 1027506862, 1029400018, 1031254418, 1033069992, 1034846671, 1036584389, 1038283080, 1039942680,
    1041563127, 1043144360, 1044686319, 1046188946, 1047652185, 1049075980, 1050460278, 1051805027, 1053110176,
    1054375676, 1055601479, 1056787540, 1057933813, 1059040255, 1060106826, 1061133483, 1062120190, 1063066909,
    1063973603, 1064840240, 1065666786, 1066453210, 1067199483, 1067905576, 1068571464, 1069197120, 1069782521,
    1070327646, 1070832474, 1071296985, 1071721163, 1072104991, 1072448455, 1072751542, 1073014240, 1073236540,
    1073418433, 1073559913, 1073660973, 1073721611, 1073741824, 1073721611};

// round(atan(2^-i) / (2 * pi) * 2^32): the turns that vec2_angle tries, one after another.
static const Angle HALVING_TURNS[28] = {536870912, 316933406, 167458907, 85004756, 42667331, 21354465, 10679838,
                                        5340245,   2670163,   1335087,   667544,   333772,   166886,   83443,
                                        41722,     20861,     10430,     5215,     2608,     1304,     652,
                                        326,       163,       81,        41,       20,       10,       5};

// The size of the sine, with 30 fractional bits, in the first quarter turn.
static int64_t quarter_sine(Angle angle)
{
    const int32_t *entry = &QUARTER_SINE[angle >> 22];
    return entry[0] + ((int64_t)(entry[1] - entry[0]) * (angle & 0x3FFFFF) >> 22);
}

// The length's share by such a sine, rounded half away from zero. It is negated if the angle is in the second half
// turn.
static Fixed share_by(int64_t sine, int64_t length, Angle angle)
{
    const int64_t sign = -(int64_t)(angle >> 31); // all ones or none: a branch here would be a coin toss
    const int64_t product = sine * ((length ^ sign) - sign);
    return (Fixed)((product + (1 << 29) + (product >> 63)) >> 30);
}

// Floating point only makes the first guess. Whole numbers then put it right, so every machine gives the same answer.
uint32_t square_root(uint64_t value)
{
    uint64_t root = (uint64_t)(int64_t)sqrt((double)value);
    while (root > UINT32_MAX || root * root > value) {
        root--;
    }
    while (value - root * root > 2 * root) {
        root++;
    }
    return (uint32_t)root;
}

Fixed vec2_length(Vec2 v)
{
    return (Fixed)square_root((uint64_t)vec2_length_squared(v));
}

Vec2 vec2_polar(Angle angle, Fixed length)
{
    const Angle half = angle % ANGLE_HALF;
    const Angle folded = half < ANGLE_HALF - half ? half : ANGLE_HALF - half;
    return (Vec2){share_by(quarter_sine(folded), length, angle),
                  share_by(quarter_sine(ANGLE_QUARTER - folded), length, angle - ANGLE_QUARTER)};
}

// CORDIC: turns the vector until it points up, in ever smaller steps that need only shifts, and adds up the steps.
Angle vec2_angle(Vec2 v)
{
    int64_t across = (v.x < 0 ? -(int64_t)v.x : v.x) * (1 << 28);
    int64_t up = (v.y < 0 ? -(int64_t)v.y : v.y) * (1 << 28);
    Angle angle = 0;
    if (up == 0 && across != 0) {
        angle = ANGLE_QUARTER;
    } else {
        for (int32_t i = 0; i < COUNT_OF(HALVING_TURNS) && across != 0; i++) {
            const int64_t flip = across >> 63; // all ones if it leans left: a branch here would be a coin toss
            const int64_t next_up = up + (((across ^ flip) - flip) >> i);
            across -= ((up >> i) ^ flip) - flip;
            up = next_up;
            angle += (Angle)((HALVING_TURNS[i] ^ flip) - flip);
        }
    }
    angle = v.y > 0 ? ANGLE_HALF - angle : angle;
    return v.x < 0 ? 0 - angle : angle;
}

Vec2 vec2_unit(Vec2 v)
{
    return vec2_polar(vec2_angle(v), FIXED_ONE);
}
