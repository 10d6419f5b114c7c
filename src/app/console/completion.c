// Tab in the console.
#include "command.h"

#include <string.h>

// Narrows the candidates for a word down to those that begin with it.
typedef struct Completion {
    Name start;
    int32_t count;
    Name common; // to all of them
    Words list;
} Completion;

static void consider(Completion *completion, const char *candidate)
{
    if (!candidate || strncmp(candidate, completion->start.text, strlen(completion->start.text)) != 0) {
        return;
    }
    size_t shared = 0;
    while (candidate[shared] && (completion->count == 0 || candidate[shared] == completion->common.text[shared])) {
        shared++;
    }
    completion->common = name_from_span(candidate, shared);
    completion->list = words_format("%s%s  ", completion->list.text, candidate);
    completion->count++;
}

static void consider_values(Completion *completion, const Languages *languages, const char *name)
{
    SettingId id = SETTING_COUNT;
    Error unread;
    if (!setting_find(name, &id, &unread)) {
        return;
    }
    for (const Choice *choice = setting_info(id)->choices; choice && choice->word; choice++) {
        consider(completion, choice->word);
    }
    for (int32_t i = NOT_FOUND; id == SETTING_LANGUAGE && i < languages_count(languages); i++) {
        consider(completion, i == NOT_FOUND ? SYSTEM_LANGUAGE : languages_name(languages, i));
    }
    for (int32_t control = 0; id >= SETTING_FIRST_BINDING && control < CONTROL_COUNT; control++) {
        consider(completion, control_name((Control)control));
    }
}

static void consider_places(Completion *completion, const Content *content, const char *number)
{
    for (int32_t i = 0; i < content_count(content, KIND_CHECKPOINT); i++) {
        const StageDef *stage = &content->stages[content_declaration(content, KIND_CHECKPOINT, i)->parent];
        if (strcmp(words_number(stage->number).text, number) == 0) {
            consider(completion, content_name(content, KIND_CHECKPOINT, i));
        }
    }
    int32_t forms[MOST_PLACES];
    int32_t stage = 0;
    Error unread;
    (void)text_to_number("stage", number, 1, MAX_STAGES, &stage, &unread);
    for (int32_t i = 0, count = stage_list_forms(content, stage, forms, COUNT_OF(forms)); i < count; i++) {
        const Declaration *form = content_declaration(content, KIND_FORM, forms[i]);
        consider(completion,
                 words_format("%s.%s", content_name(content, KIND_ENEMY, form->parent), form->name.text).text);
    }
}

// `before` is the line up to the word.
static void consider_all(Completion *completion, const Resources *resources, const char *before)
{
    Words name;
    Words first;
    take_word(take_word(before, &name), &first);
    if (!name.text[0] || text_compare_folded(name.text, "help") == 0) {
        for (const Command *command = COMMANDS; command->name; command++) {
            consider(completion, command->name);
        }
    } else if (text_compare_folded(name.text, "stage") == 0) {
        consider_places(completion, resources->assets.content, first.text);
    } else if (text_compare_folded(name.text, "set") == 0) {
        for (int32_t id = 0; id < SETTING_COUNT && !first.text[0]; id++) {
            consider(completion, setting_info((SettingId)id)->name);
        }
        consider_values(completion, &resources->languages, first.text);
    }
}

void commands_complete(Console *console, const Resources *resources)
{
    Words *line = &console->line;
    const char *space = strrchr(line->text, ' ');
    const char *word = space ? space + 1 : line->text;
    const Words before = words_format("%.*s", (int)(word - line->text), line->text);
    Completion completion = {.start = name_from(word)};
    consider_all(&completion, resources, before.text);
    if (completion.count > 0) {
        *line = words_format("%s%s%s", before.text, completion.common.text, completion.count == 1 ? " " : "");
    }
    if (completion.count > 1) {
        transcript_add(&console->transcript, completion.list.text);
    }
}
