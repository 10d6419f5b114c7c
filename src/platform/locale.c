#include "ionwake/platform/locale.h"

#include "ionwake/engine/text/words.h"

#include <SDL.h>

Name locale_preferred(void)
{
    SDL_Locale *locales = SDL_GetPreferredLocales();
    Words tag = {""};
    if (locales && locales->language) {
        tag = words_format("%s%s%s", locales->language, locales->country ? "_" : "",
                           locales->country ? locales->country : "");
    }
    SDL_free(locales);
    return name_from(tag.text);
}
