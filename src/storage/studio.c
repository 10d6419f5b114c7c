#include "ionwake/storage/studio.h"

#include "ionwake/platform/locale.h"
#include "ionwake/storage/assets.h"

#include <string.h>

enum { PHRASEBOOK_MAX_BYTES = 1 << 20 };

static const char *const TYPEFACE_FILES[TYPEFACE_COUNT] = {"fonts/Play-Bold.ttf", "fonts/Hans-Bold.otf",
                                                           "fonts/Hant-Bold.otf"};

// Some characters are drawn differently in the two scripts. A name in either shows in any language.
static void order_typefaces(const Studio *studio)
{
    const bool traditional = studio->language == LANGUAGE_TRADITIONAL;
    typeface_set_fallback(studio->typefaces[0], studio->typefaces[1 + traditional]);
    typeface_set_fallback(studio->typefaces[1 + traditional], studio->typefaces[2 - traditional]);
    typeface_set_fallback(studio->typefaces[2 - traditional], NULL);
}

// If this fails, so will studio_load_more, which says why.
static void fill_early(void *context, int32_t index)
{
    Studio *studio = context;
    Error unread;
    (void)assets_fill_model(studio->folder.text, studio->own, &studio->models, index, &unread);
}

bool studio_load_more(Studio *studio, int32_t pixels, Error *error)
{
    for (; pixels > 0 && !studio_is_loaded(studio); studio->filled++) {
        const Model *model = &studio->models.models.items[studio->filled];
        if (!model_is_filled(model)) {
            if (!assets_fill_model(studio->folder.text, studio->own, &studio->models, studio->filled, error)) {
                return false;
            }
            pixels -= model->sheet.width * model->sheet.height;
        }
    }
    return true;
}

bool studio_open(Studio *studio, Error *error)
{
    return studio_begin(studio, error) && studio_load_more(studio, INT32_MAX, error);
}

bool studio_begin(Studio *studio, Error *error)
{
    *studio = (Studio){.language = LANGUAGE_ENGLISH};
    if (!assets_find(&studio->folder, error)) {
        return false;
    }
    const char *folder = studio->folder.text;
    studio->content = studio->own = assets_begin_loading(folder, &studio->models, error);
    if (!studio->content) {
        return false;
    }
    for (int32_t i = 0; i < TYPEFACE_COUNT; i++) {
        studio->typefaces[i] = typeface_open(file_path_join(folder, TYPEFACE_FILES[i]).text, error);
        if (!studio->typefaces[i]) {
            return false;
        }
    }
    order_typefaces(studio);
    studio->view = view_create(&studio->models, typeface_rasteriser(studio->typefaces[0]), error);
    if (studio->view) {
        view_set_filler(studio->view, (Filler){fill_early, studio});
    }
    return studio->view != NULL;
}

void studio_close(Studio *studio)
{
    view_free(studio->view);
    for (int32_t i = 0; i < TYPEFACE_COUNT; i++) {
        typeface_close(studio->typefaces[i]);
    }
    phrasebook_free(&studio->phrases);
    model_library_free(&studio->models);
    pack_free(&studio->pack);
    content_free(studio->own);
    *studio = (Studio){0};
}

bool studio_load_pack(const Studio *studio, Pack *pack, const char *folder, Reporter reporter, Error *error)
{
    return pack_load(pack, folder, (Groundwork){studio->own, studio->folder.text}, reporter, error);
}

Pack studio_swap_pack(Studio *studio, const Pack *pack)
{
    const Pack old = studio->pack;
    studio->pack = *pack;
    studio->content = pack->content ? pack->content : studio->own;
    view_use_pack(studio->view, &studio->pack.models);
    return old;
}

bool studio_open_pack(Studio *studio, const char *folder, Reporter reporter, Error *error)
{
    Pack pack;
    const bool ok = studio_load_pack(studio, &pack, folder, reporter, error);
    (void)studio_swap_pack(studio, &pack);
    return ok;
}

Language language_of_locale(const char *tag)
{
    if (strncmp(tag, "zh", 2) != 0) {
        return LANGUAGE_ENGLISH;
    }
    const bool by_place = strstr(tag, "tw") || strstr(tag, "hk") || strstr(tag, "mo");
    return strstr(tag, "hant") || (by_place && !strstr(tag, "hans")) ? LANGUAGE_TRADITIONAL : LANGUAGE_SIMPLIFIED;
}

static bool load_phrases(const Studio *studio, Language language, Phrasebook *book, Error *error)
{
    const Words name = words_format("languages/%s.ini", setting_info(SETTING_LANGUAGE)->choices[language].word);
    const FilePath path = file_path_join(studio->folder.text, name.text);
    FileData file;
    const bool ok = file_read(path.text, PHRASEBOOK_MAX_BYTES, &file, error) &&
                    phrasebook_read(book, path.text, (const char *)file.bytes, file.size, error);
    file_data_free(&file);
    return ok;
}

bool studio_speak(Studio *studio, Language language, Error *error)
{
    language = language == LANGUAGE_SYSTEM ? language_of_locale(locales_preferred().items[0].text) : language;
    if (language == studio->language) {
        return true;
    }
    Phrasebook book = {0};
    if (language != LANGUAGE_ENGLISH && !load_phrases(studio, language, &book, error)) {
        phrasebook_free(&book);
        return false;
    }
    phrasebook_free(&studio->phrases);
    studio->phrases = book;
    studio->language = language;
    order_typefaces(studio);
    view_forget(studio->view);
    return true;
}
