// What is wrong with a pack's files: those that are passed over, text that cannot be drawn, sound that cannot be heard,
// and ways to gold that are missing or stale.
#include "check.h"

#include "ionwake/storage/gold_runs.h"
#include "ionwake/storage/pack_card.h"

#include <string.h>

typedef struct Review {
    const Pack *pack;
    Findings *findings;
    Languages languages;
    PackFonts fonts;
} Review;

// `place` begins the message.
static void review_text(const Review *review, const char *place, const char *text)
{
    enum { MOST_NAMED = 8 };
    Words missing = {""};
    int32_t count = 0;
    while (*text && count < MOST_NAMED) {
        const uint32_t code = utf8_next(&text);
        const Words character = words_character(code);
        const Words named = words_format("%s U+%04X", utf8_is_plain(character.text) ? character.text : "", code);
        if (languages_missing_character(&review->languages, character.text) && !pack_fonts_find(&review->fonts, code) &&
            !strstr(missing.text, named.text)) {
            missing = words_format("%s%s%s", missing.text, count++ > 0 ? ", " : "", named.text);
        }
    }
    if (count > 0) {
        Error problem;
        error_set(&problem,
                  "%s: no glyph for %s, so a player sees boxes; put a .ttf or .otf font that has %s in the pack", place,
                  missing.text, count > 1 ? "them" : "it");
        findings_add_problem(review->findings, &problem);
    }
}

// Any text in quotes may come on to the screen, but for the name of a file and what "print" tells the author.
static void review_source(const Review *review, const Inventory *inventory, const Source *source)
{
    Lexer lexer = lexer_start(source);
    Token token = {.kind = TOKEN_BREAK};
    bool is_printed = false;
    Error unread; // it has compiled
    while (token.kind != TOKEN_END && lexer_next(&lexer, &token, &unread)) {
        is_printed = token.kind != TOKEN_BREAK &&
                     (is_printed || (token.kind == TOKEN_WORD && strcmp(token.word.text, "print") == 0));
        if (token.kind != TOKEN_TEXT || is_printed) {
            continue;
        }
        const Words text = words_format("%.*s", (int)token.length, token.text);
        if (languages_missing_character(&review->languages, text.text) &&
            !inventory_find(inventory, text.text, source->name + source->folder_length, &unread)) {
            Error place;
            error_set(&place, "%s:%d:%d", source->name, token.line, token.column);
            review_text(review, place.text, text.text);
        }
    }
}

static void review_card(const Review *review, const Inventory *inventory, const Reporter *problems)
{
    const PackCard card = pack_card_read(inventory, problems);
    Image picture = pack_card_picture(inventory, &card, problems);
    image_free(&picture);
    const FilePath place = file_path_join(inventory->place.text, "pack.ini");
    const bool has_title = strcmp(card.title.text, pack_title(inventory->place.text).text) != 0;
    const char *const texts[] = {has_title ? card.title.text : "", card.author.text, card.version.text,
                                 card.about.text};
    for (int32_t i = 0; i < COUNT_OF(texts); i++) {
        review_text(review, place.text, texts[i]);
    }
}

// A silent file is also the way to take one of the game's sounds away.
static void review_sounds(const Review *review)
{
    for (int32_t i = 0; i < review->pack->media.count; i++) {
        const Medium *medium = review->pack->media.items[i];
        Error note;
        error_set(&note, "%s: %s", file_path_join(review->pack->folder.text, medium->path).text,
                  medium->sound.is_midi
                      ? "is MIDI, which a player with no synthesiser cannot hear; they get one of the game's tracks"
                      : "is silent, and cannot be heard");
        if (medium->sound.is_midi || medium->sound.is_silent) {
            findings_add_note(review->findings, &note);
        }
    }
}

// A mission can be played without one.
static void review_gold_runs(const Review *review)
{
    const Content *content = review->pack->content;
    for (const ModeDef *mode = content->modes; mode < content->modes + content->mode_count; mode++) {
        if (!mode->mission || !mode->of_pack) {
            continue;
        }
        Error cause;
        Pilot *pilot = pack_gold_pilot(review->pack, mode, &cause);
        if (!pilot) {
            Error note;
            error_set(&note, "\"Show me\" has no way to gold in \"%s\"; make one with prove --mission and --out (%s)",
                      mode->name.text, cause.text);
            findings_add_note(review->findings, &note);
        }
        pilot_free(pilot);
    }
}

bool review_pack(const Pack *pack, Findings *findings, Error *error)
{
    const Reporter problems = {findings_add_problem, findings};
    Review review = {.pack = pack, .findings = findings};
    Inventory inventory;
    FilePath assets;
    const bool ok = inventory_open(&inventory, pack->folder.text, error) && assets_find(&assets, error) &&
                    languages_open(&review.languages, assets.text, "", TO_STDERR, error);
    if (ok) {
        pack_report_misnamed(&inventory, problems);
        review.fonts = pack_fonts_open(&inventory, &problems);
        review_card(&review, &inventory, &problems);
        for (int32_t i = 0; i < pack->content->source_count; i++) {
            if (pack->content->sources[i].overlay) {
                review_source(&review, &inventory, &pack->content->sources[i]);
            }
        }
        review_sounds(&review);
        review_gold_runs(&review);
    }
    pack_fonts_close(&review.fonts);
    languages_close(&review.languages);
    inventory_close(&inventory);
    return ok;
}
