#include "ionwake/storage/studio.h"

#include "ionwake/storage/assets.h"

bool studio_open(Studio *studio, Error *error)
{
    *studio = (Studio){0};
    if (!assets_find(&studio->folder, error)) {
        return false;
    }
    const char *folder = studio->folder.text;
    studio->content = assets_load_with_models(folder, &studio->models, error);
    if (!studio->content) {
        return false;
    }
    studio->typeface = typeface_open(file_path_join(folder, "fonts/Play-Bold.ttf").text, error);
    studio->view = studio->typeface ? view_create(&studio->models, typeface_rasteriser(studio->typeface), error) : NULL;
    return studio->view != NULL;
}

void studio_close(Studio *studio)
{
    view_free(studio->view);
    if (studio->typeface) {
        typeface_close(studio->typeface);
    }
    model_library_free(&studio->models);
    content_free(studio->content);
    *studio = (Studio){0};
}
