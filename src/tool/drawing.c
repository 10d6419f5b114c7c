#include "tool.h"

bool drawing_open(Drawing *drawing, const char *pack, Error *error)
{
    *drawing = (Drawing){0};
    Assets *assets = &drawing->assets;
    Pack loaded = {0};
    if (!assets_open(assets, error) ||
        !languages_open(&drawing->languages, assets->folder.text, "", TO_STDERR, error) ||
        (pack && !assets_load_pack(assets, &loaded, pack, TO_STDERR, error))) {
        return false;
    }
    (void)assets_swap_pack(assets, &loaded);
    languages_borrow_fonts(&drawing->languages, FONTS_OF_PACK_IN_USE, assets->pack.folder.text);
    drawing->view = view_create(&assets->models, languages_rasteriser(&drawing->languages), error);
    if (drawing->view) {
        view_use_pack(drawing->view, &assets->pack.models);
    }
    return drawing->view != NULL;
}

void drawing_close(Drawing *drawing)
{
    view_free(drawing->view);
    languages_close(&drawing->languages);
    assets_close(&drawing->assets);
}
