// The first phrase of each pair is written elsewhere, in the program or its content, and must match to the letter.
#include "ionwake/engine/text/phrasebook.h"
#include "ionwake/view/touch.h"

#include <string.h>

const char *touch_wording(const char *english)
{
    static const char *const WORDINGS[][2] = {
        {"Press Enter", PHRASE("Tap to begin")},
        {"Left and Right choose the ship.", ""},
        {"Press {fire} to go on.", PHRASE("Tap to go on.")},
        {"Hold {fire} to shoot.", PHRASE("Drag anywhere to fly. Your ship fires by itself.")},
        {"Fire {fire}     Bomb {bomb}     Charge {charge}     Focus {focus}",
         PHRASE("Drag anywhere to fly. Your ship fires by itself.")},
        {"Hold Fire and never let go. Then all you have to do is get under each flock before it gets past you.",
         PHRASE("Your ship fires by itself. All you have to do is get under each flock before it gets past you.")},
        {"The peacock's display grows for as long as it lives. Shoot the hawks, hold your fire as you pass under it, "
         "and strike when it is widest.",
         PHRASE("The peacock's display grows for as long as it lives. Shoot the hawks, keep from under it, and strike "
                "when it is widest.")},
        {"Fly under one, and fire", PHRASE("Tap the one that you want")},
        {"Hold {1} to rewind, or press {2} to be shown a way.",
         PHRASE("Hold « to rewind, or pause to be shown a way.")},
        {"In play, {1} retries at once.", PHRASE("In play, « retries at once.")},
        {"{1} rewinds, {2} slows down, {3} shows hit shapes.", PHRASE("« rewinds, and the pause menu has more help.")},
        {"Or press {1}.", ""},
        {"Left and Right step; Enter plays.", PHRASE("Drag along the line to go anywhere.")},
        {"Left and Right jump; Enter pauses.", PHRASE("Drag along the line to go anywhere.")},
        {"Type it, or choose its letters.", PHRASE("Tap its letters.")},
        {"Esc keeps it as it is.", PHRASE("A tap keeps it as it is.")},
        {"Alt+Enter switches it too.", ""},
    };
    for (int32_t i = 0; i < COUNT_OF(WORDINGS); i++) {
        if (strcmp(english, WORDINGS[i][0]) == 0) {
            return WORDINGS[i][1];
        }
    }
    return english;
}
