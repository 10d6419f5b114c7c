// list: what can be played, as JSON. Content's names are plain ASCII words, so they need no escaping.
#include "tool.h"

static void print_names(const Content *content, const char *key, ContentKind kind)
{
    const char *comma = "";
    printf(",\"%s\":[", key);
    for (int32_t i = 0; i < content_count(content, kind); i++) {
        if (kind != KIND_WEAPON || content->weapons[i].role == ROLE_GUN) {
            printf("%s\"%s\"", comma, content_name(content, kind, i));
            comma = ",";
        }
    }
    putchar(']');
}

static void print_stages(const Content *content)
{
    const char *comma = "";
    printf("\"stages\":[");
    for (int32_t number = 1; number <= MAX_STAGES; number++) {
        if (content_stage(content, number) != NOT_FOUND) {
            printf("%s%d", comma, number);
            comma = ",";
        }
    }
    putchar(']');
}

static void print_modes(const Content *content, bool missions)
{
    const char *comma = missions ? "" : ",";
    printf("%s", missions ? ",\"missions\":[" : ",\"modes\":[\"campaign\"");
    for (const ModeDef *mode = content->modes; mode < content->modes + content->mode_count; mode++) {
        if (mode->mission == missions) {
            printf("%s\"%s\"", comma, options_mode_word(mode).text);
            comma = ",";
        }
    }
    putchar(']');
}

static void print_forms(const Content *content)
{
    const char *comma = "";
    printf(",\"forms\":[");
    for (int32_t number = 1; number <= MAX_STAGES; number++) {
        int32_t forms[PROGRAM_MAX_DECLARATIONS];
        const int32_t count =
            content_stage(content, number) == NOT_FOUND ? 0 : stage_list_forms(content, number, forms, COUNT_OF(forms));
        for (int32_t i = 0; i < count; i++) {
            printf("%s{\"stage\":%d,\"name\":\"%s\"}", comma, number, tool_form_name(content, forms[i]).text);
            comma = ",";
        }
    }
    putchar(']');
}

// A language's name is that of its file, which has no quotes or control codes, but could have a backslash.
static void print_languages(const Languages *languages)
{
    printf(",\"languages\":[");
    for (int32_t i = 0; i < languages_count(languages); i++) {
        printf("%s\"", i > 0 ? "," : "");
        for (const char *c = languages_name(languages, i); *c; c++) {
            printf("%s%c", *c == '\\' ? "\\" : "", *c);
        }
        putchar('"');
    }
    putchar(']');
}

// Like the game, it does without a user folder that cannot be made.
static bool find_languages(const Options *options, Languages *languages, Error *error)
{
    FilePath assets;
    FilePath user;
    const bool has_user = tool_user_folder(options, &user, error);
    return assets_find(&assets, error) &&
           languages_open(languages, assets.text, has_user ? user.text : "", TO_STDERR, error);
}

int tool_list(const Options *options, Error *error)
{
    Languages languages = {0};
    Content *content = tool_content(options->pack, error);
    const bool ok = content && find_languages(options, &languages, error);
    if (ok) {
        putchar('{');
        print_stages(content);
        print_names(content, "ships", KIND_SHIP);
        print_names(content, "weapons", KIND_WEAPON);
        print_names(content, "difficulties", KIND_DIFFICULTY);
        print_forms(content);
        print_modes(content, false);
        print_modes(content, true);
        print_languages(&languages);
        puts("}");
    }
    languages_close(&languages);
    content_free(content);
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
