// Compiles source, and has each declaration read into its definition.
#include "reader.h"

#include <stdlib.h>
#include <string.h>

typedef struct KindReader {
    ContentKind kind;
    bool required;
    void (*read)(Reader *reader);
} KindReader;

// Each may rely on the ones before it.
static const KindReader KIND_READERS[] = {
    {KIND_MODEL, false, read_model},
    {KIND_SOUND, false, read_sound},
    {KIND_MUSIC, false, read_music},
    {KIND_DIFFICULTY, true, read_difficulty},
    {KIND_WEAPON, false, read_weapon},
    {KIND_SHOT, false, read_shot},
    {KIND_BULLET, false, read_bullet},
    {KIND_PICKUP, false, read_pickup},
    {KIND_WAKE, false, read_wake},
    {KIND_RULES, true, read_rules},
    {KIND_SHIP, true, read_ship},
    {KIND_ENEMY, false, read_enemy},
    {KIND_FORM, false, read_form},
    {KIND_ON, false, read_on},
    {KIND_CHECKPOINT, false, read_checkpoint},
    {KIND_MAZE, false, read_maze},
    {KIND_STAGE, true, read_stage},
    {KIND_UPGRADE, false, read_upgrade},
    {KIND_SKY, false, read_sky},
    {KIND_BACKDROP, false, read_backdrop},
    {KIND_EFFECT, false, read_effect},
    {KIND_MODE, false, read_mode},
    {KIND_MISSION, false, read_mode},
};

static void *room_for(const Content *content, ContentKind kind, size_t size)
{
    return memory_alloc((size_t)content_count(content, kind), size);
}

static void read_definitions(Content *content)
{
    content->models = room_for(content, KIND_MODEL, sizeof(ModelDef));
    content->sounds = room_for(content, KIND_SOUND, sizeof(SoundDef));
    content->music = room_for(content, KIND_MUSIC, sizeof(MusicDef));
    content->difficulties = room_for(content, KIND_DIFFICULTY, sizeof(DifficultyDef));
    content->ships = room_for(content, KIND_SHIP, sizeof(ShipDef));
    content->weapons = room_for(content, KIND_WEAPON, sizeof(WeaponDef));
    content->shots = room_for(content, KIND_SHOT, sizeof(ShotDef));
    content->bullets = room_for(content, KIND_BULLET, sizeof(BulletDef));
    content->pickups = room_for(content, KIND_PICKUP, sizeof(PickupDef));
    content->enemies = room_for(content, KIND_ENEMY, sizeof(EnemyDef));
    content->forms = room_for(content, KIND_FORM, sizeof(FormDef));
    content->stages = room_for(content, KIND_STAGE, sizeof(StageDef));
    content->checkpoints = room_for(content, KIND_CHECKPOINT, sizeof(CheckpointDef));
    content->mazes = room_for(content, KIND_MAZE, sizeof(MazeDef));
    content->upgrades = room_for(content, KIND_UPGRADE, sizeof(UpgradeDef));
    content->wakes = room_for(content, KIND_WAKE, sizeof(WakeDef));
    content->skies = room_for(content, KIND_SKY, sizeof(SkyDef));
    content->backdrops = room_for(content, KIND_BACKDROP, sizeof(BackdropDef));
    content->effects = room_for(content, KIND_EFFECT, sizeof(EffectDef));
    content->modes = memory_alloc(
        (size_t)content_count(content, KIND_MODE) + (size_t)content_count(content, KIND_MISSION), sizeof(ModeDef));

    Reader reader = {.content = content, .pack_has_campaign = pack_has_campaign(content)};
    for (int32_t i = 0; i < COUNT_OF(KIND_READERS); i++) {
        reader.kind = KIND_READERS[i].kind;
        if (KIND_READERS[i].required && content_count(content, reader.kind) == 0) {
            Error fault;
            error_set(&fault, "content: no file declares any \"%s\"", IONWAKE_DIALECT.kinds[reader.kind].word);
            program_add_fault(&content->program, (SourcePlace){SOURCE_MAX_FILES, 0, 0}, &fault);
        }
        for (reader.index = 0; reader.index < content_count(content, reader.kind) && !content->program.abandoned;
             reader.index++) {
            KIND_READERS[i].read(&reader);
        }
    }
    if (!content->program.abandoned) {
        check_stage_numbers(&reader);
    }
}

static void keep_sources(Content *content, const Source *sources, int32_t count)
{
    size_t size = 0;
    for (int32_t i = 0; i < count; i++) {
        size += sources[i].size;
    }
    content->source_text = memory_alloc(size, 1);
    content->sources = memory_alloc((size_t)count, sizeof(Source));
    content->source_count = count;
    char *text = content->source_text;
    for (int32_t i = 0; i < count; i++) {
        memcpy(text, sources[i].text, sources[i].size);
        content->sources[i] = sources[i];
        content->sources[i].name = content->program.strings.items[i];
        content->sources[i].text = text;
        text += sources[i].size;
    }
}

static Content *compile(const Source *sources, int32_t count, bool draft)
{
    Content *content = memory_alloc(1, sizeof *content);
    content->has_pack = count > 0 && sources[count - 1].overlay;
    (draft ? program_draft : program_compile)(&content->program, &IONWAKE_DIALECT, sources, count);
    if (!content->program.abandoned) {
        read_definitions(content);
        program_drop_properties(&content->program);
        keep_sources(content, sources, count);
    }
    return content;
}

Content *content_draft(const Source *sources, int32_t count)
{
    return compile(sources, count, true);
}

Content *content_compile(const Source *sources, int32_t count, Error *error)
{
    Content *content = compile(sources, count, false);
    if (!program_is_sound(&content->program, error)) {
        content_free(content);
        return NULL;
    }
    return content;
}

Content *content_share(Content *content)
{
    content->sharers++;
    return content;
}

void content_free(Content *content)
{
    if (!content || content->sharers-- > 0) {
        return;
    }
    for (int32_t i = 0; content->models && i < content_count(content, KIND_MODEL); i++) {
        mask_set_free(&content->models[i].masks);
    }
    for (int32_t i = 0; content->stages && i < content_count(content, KIND_STAGE); i++) {
        free(content->stages[i].placements.items);
    }
    void *const blocks[] = {content->sources,  content->source_text,  content->models,      content->sounds,
                            content->music,    content->difficulties, content->ships,       content->weapons,
                            content->shots,    content->bullets,      content->pickups,     content->enemies,
                            content->forms,    content->stages,       content->checkpoints, content->mazes,
                            content->upgrades, content->wakes,        content->skies,       content->backdrops,
                            content->effects,  content->modes};
    for (int32_t i = 0; i < COUNT_OF(blocks); i++) {
        free(blocks[i]);
    }
    program_free(&content->program);
    free(content);
}

int32_t content_stage_count(const Content *content)
{
    int32_t count = 0;
    for (int32_t i = 0; i < content_count(content, KIND_STAGE); i++) {
        count += content->stages[i].number > 0;
    }
    return count;
}

bool content_prints(const Content *content)
{
    _Static_assert(COMMAND_TOTAL <= 64, "Program.commands_used has a bit for each");
    return (content->program.commands_used & BIT(COMMAND_PRINT)) != 0;
}

int32_t content_stage(const Content *content, int32_t number)
{
    for (int32_t i = 0; i < content_count(content, KIND_STAGE); i++) {
        if (number > 0 && content->stages[i].number == number) {
            return i;
        }
    }
    return NOT_FOUND;
}
