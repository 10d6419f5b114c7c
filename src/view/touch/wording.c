#include "ionwake/engine/text/phrasebook.h"
#include "ionwake/view/touch.h"

#include <string.h>

const char *touch_wording(const char *english)
{
    static const char *const WORDINGS[][2] = {
        {PHRASE("Press Enter"), PHRASE("Tap to begin")},
        {PHRASE("Left and Right choose the ship."), ""},
        {PHRASE("Press {fire} to go on."), PHRASE("Tap to go on.")},
        {PHRASE("Hold {fire} to shoot."), PHRASE("Drag anywhere to fly. Your ship fires by itself.")},
        {PHRASE("Fly under one, and fire"), PHRASE("Tap the one that you want")},
        {PHRASE("Hold {1} to rewind, or press {2} to be shown a way."),
         PHRASE("Hold \xC2\xAB to rewind, or pause to be shown a way.")},
        {PHRASE("In play, {1} retries at once."), PHRASE("In play, \xC2\xAB retries at once.")},
        {PHRASE("Or press {1}."), ""},
        {PHRASE("Left and Right step; Enter plays."), PHRASE("Drag along the line to go anywhere.")},
        {PHRASE("Left and Right jump; Enter pauses."), PHRASE("Drag along the line to go anywhere.")},
        {PHRASE("Type it, or choose its letters."), PHRASE("Tap its letters.")},
        {PHRASE("Esc keeps it as it is."), PHRASE("A tap keeps it as it is.")},
        {PHRASE("Alt+Enter switches it too."), ""},
    };
    for (int32_t i = 0; i < COUNT_OF(WORDINGS); i++) {
        if (strcmp(english, WORDINGS[i][0]) == 0) {
            return WORDINGS[i][1];
        }
    }
    return english;
}
