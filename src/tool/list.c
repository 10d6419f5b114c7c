// list: what the content offers. Names are plain ASCII words, so none needs escaping.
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

int tool_list(const Options *options, Error *error)
{

    Content *content = tool_content(options->pack, error);
    if (!content) {
        return EXIT_FAILURE;
    }
    const char *comma = "";
    printf("{\"stages\":[");
    for (int32_t number = 1; number <= MAX_STAGES; number++) {
        if (content_stage(content, number) != NOT_FOUND) {
            printf("%s%d", comma, number);
            comma = ",";
        }
    }
    putchar(']');
    print_names(content, "ships", KIND_SHIP);
    print_names(content, "weapons", KIND_WEAPON);
    print_names(content, "difficulties", KIND_DIFFICULTY);
    puts("}");
    content_free(content);
    return EXIT_SUCCESS;
}
