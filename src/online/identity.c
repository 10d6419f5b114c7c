#include "identity.h"

#include "ionwake/engine/core/hash.h"
#include "ionwake/game/replay.h"

#include <string.h>

static uint64_t digest_source(const Source *source)
{
    const bool marked = source->size >= 3 && memcmp(source->text, "\xEF\xBB\xBF", 3) == 0;
    uint64_t digest = source->overlay;
    for (size_t i = marked ? 3 : 0; i < source->size; i++) {
        const bool before_feed = source->text[i] == '\r' && i + 1 < source->size && source->text[i + 1] == '\n';
        digest = before_feed ? digest : hash_add(digest, (uint8_t)source->text[i]);
    }
    return digest;
}

static uint64_t digest_mask(uint64_t digest, const Mask *mask)
{
    digest = hash_add(hash_add(digest, mask->width), mask->height);
    digest = hash_add(hash_add(digest, mask->pivot_x), mask->pivot_y);
    for (int32_t y = 0; y < mask->height; y++) {
        for (int32_t x = 0; x < mask->width; x += 64) {
            digest = hash_add(digest, (int64_t)mask_row(mask, x, y));
        }
    }
    return digest;
}

Identity identity_of(const Content *content, Name pack)
{
    Identity identity = {.version = IONWAKE_VERSION, .rules = RULES_VERSION, .pack = pack};
    for (int32_t i = 0; i < content->source_count; i++) {
        const uint64_t digest = digest_source(&content->sources[i]);
        identity.digest = hash_add(identity.digest, (int64_t)digest);
        if (content->source_count - i <= IDENTITY_FILES) {
            identity.files[identity.file_count++] = (uint16_t)digest;
        }
    }
    for (int32_t i = 0; i < content_count(content, KIND_MODEL); i++) {
        const ModelDef *model = &content->models[i];
        for (int32_t frame = 0; model->needs_masks && frame < model->masks.count; frame++) {
            identity.digest = digest_mask(identity.digest, &model->masks.frames[frame]);
        }
    }
    return identity;
}

static bool has_file(const Identity *identity, uint16_t digest)
{
    bool found = false;
    for (int32_t i = 0; i < identity->file_count; i++) {
        found |= identity->files[i] == digest;
    }
    return found;
}

static Words version_words(const Identity *identity)
{
    return words_format("%s (rules %d)", identity->version, identity->rules);
}

static Words pack_words(const Identity *identity, const char *without)
{
    return identity->pack.text[0] ? words_format("\"%s\"", identity->pack.text) : words_format("%s", without);
}

// One pack under two names is the same game.
Trouble identity_compare(const Identity *own, const Identity *partners, const Content *content)
{
    if (own->rules != partners->rules || strcmp(own->version, partners->version) != 0) {
        return (Trouble){TROUBLE_VERSION, {version_words(own), version_words(partners)}};
    }
    if (own->digest == partners->digest) {
        return (Trouble){.kind = TROUBLE_NONE};
    }
    if (strcmp(own->pack.text, partners->pack.text) != 0) {
        return (Trouble){TROUBLE_PACK, {pack_words(own, "(none)"), pack_words(partners, "(none)")}};
    }
    for (int32_t i = 0; i < own->file_count; i++) {
        const Source *source = &content->sources[content->source_count - own->file_count + i];
        if (!has_file(partners, own->files[i])) {
            return (Trouble){TROUBLE_FILE,
                             {words_format("%s", source->name + source->folder_length),
                              source->overlay ? pack_words(own, "Ionwake") : words_format("Ionwake")}};
        }
    }
    return (Trouble){TROUBLE_CONTENT, {pack_words(own, "Ionwake")}};
}
