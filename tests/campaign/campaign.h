// The game's own content, as it is today.
#pragma once

#include "ionwake/storage/assets.h"
#include "support/test.h"

#include <string.h>

enum { STAGES = 7, DIFFICULTIES = 4, SHIPS = 4, MOST_FORMS = 16 };

static Content *campaign;

static inline int campaign_open(void **state)
{
    (void)state;
    Error error;
    campaign = assets_load_content(SOURCE_DIR "/assets", &error);
    if (!campaign) {
        fail_msg("%s", error.text);
    }
    assert_int_equal(content_stage_count(campaign), STAGES);
    assert_int_equal(content_count(campaign, KIND_DIFFICULTY), DIFFICULTIES);
    assert_int_equal(content_count(campaign, KIND_SHIP), SHIPS);
    return 0;
}

// Caravan and the missions have bosses of their own.
static inline bool is_form_of_campaign(int32_t form)
{
    const char *file = campaign->program.strings.items[content_declaration(campaign, KIND_FORM, form)->place.file];
    return !strstr(file, "content/caravan") && !strstr(file, "content/mission");
}

static inline int campaign_close(void **state)
{
    (void)state;
    content_free(campaign);
    return 0;
}
