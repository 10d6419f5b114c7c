// A pack's pictures, sounds, card and fonts: how they are found, shared and limited.
#include "ionwake/engine/core/bytes.h"
#include "ionwake/platform/png.h"
#include "ionwake/storage/assets.h"
#include "ionwake/storage/languages.h"
#include "ionwake/storage/pack_card.h"
#include "no_faults.h"
#include "scratch.h"

#define ASSETS SOURCE_DIR "/assets"

static Content *own;
static Error faults; // one after another

static void note_fault(void *context, const Error *fault)
{
    const Error before = faults;
    (void)context;
    error_set(&faults, "%s%s\n", before.text, fault->text);
}

static const Reporter NOTED = {note_fault, NULL};

static bool load(Pack *pack, const Pack *before)
{
    faults = (Error){""};
    return pack_load(pack, scratch.text, (Groundwork){own, ASSETS, before}, NOTED, &failure);
}

static void put(const char *name, const char *text)
{
    scratch_write(name, text, strlen(text));
}

static void copy(const char *from, const char *name)
{
    FileData file;
    assert_true(file_read(from, PACK_MAX_FILE_BYTES, &file, &failure));
    scratch_write(name, file.bytes, file.size);
    file_data_free(&file);
}

static void put_picture(const char *name, int32_t side)
{
    Image image = image_create(side, side);
    assert_true(png_save(scratch_path(name).text, &image, &failure));
    image_free(&image);
}

// Each {1} in the pattern is the line's number.
static void put_lines(const char *name, const char *pattern, int32_t count)
{
    ByteWriter text = {0};
    for (int32_t i = 0; i < count; i++) {
        const Words line = WORDS_FILL(pattern, words_format("%d", i).text);
        write_bytes(&text, line.text, strlen(line.text));
    }
    scratch_write(name, text.bytes, text.size);
    free(text.bytes);
}

static const PackedImage *sheet_of(const Pack *pack, const char *model)
{
    return &pack->models.models.items[model_library_find(&pack->models, model)].sheet;
}

TEST(a_file_is_found_from_the_packs_folder_or_else_from_beside_its_source_in_any_case_and_spelling)
{
    Pack pack;
    assert_true(folder_create(scratch_path("moon/boss").text, &failure));
    put("moon/boss/a.wake", "model a { image \"a.png\" }  model b { image \"b.png\" }  model c { image \"ÉTÉ.png\" }\n"
                            "model d { image \"boss\\d.png\" }");
    put_picture("a.png", 2);
    put_picture("moon/boss/a.png", 4);
    put_picture("moon/boss/b.png", 6);
    put_picture("moon/e\xCC\x81te\xCC\x81.png", 8);
    copy(SOURCE_DIR "/tests/platform/jpegs/plain.jpg", "moon/boss/d.png");
    assert_true(load(&pack, NULL));
    assert_int_equal(sheet_of(&pack, "a")->width, 2);
    assert_int_equal(sheet_of(&pack, "b")->width, 6);
    assert_int_equal(sheet_of(&pack, "c")->width, 8);
    assert_int_equal(sheet_of(&pack, "d")->width, 32);
    pack_free(&pack);
}

TEST(a_file_that_is_not_found_is_offered_its_namesake)
{
    Pack pack;
    put("a.wake", "model a { image \"pictures/moth.png\" }");
    put_picture("Moth.png.png", 2);
    assert_false(load(&pack, NULL));
    assert_contains(faults.text, "did you mean \"Moth.png.png\"");
}

TEST(source_saved_as_text_is_the_first_fault_but_alone_does_not_stop_the_pack)
{
    Pack pack;
    put("b.wake.txt", "routine mine { wait 1 }");
    assert_false(load(&pack, NULL));
    assert_contains(faults.text, "b.wake.txt: is not read, because of its ending; rename it to \"b.wake\"");
    put("a.wake", "routine other { mine() }");
    assert_false(load(&pack, NULL));
    assert_true(strstr(faults.text, "rename it") < strstr(faults.text, "a.wake:1:"));
    put("a.wake", "");
    assert_true(load(&pack, NULL));
    pack_free(&pack);
}

TEST(models_of_one_picture_share_it_and_so_does_the_next_version_until_it_changes)
{
    Pack first;
    Pack second;
    put_lines("a.wake", "model m{1} { image \"a.png\" }\n", 32);
    put("b.wake", "model b { image \"b.png\" }");
    put_picture("a.png", 64);
    put_picture("b.png", 2);
    assert_true(load(&first, NULL));
    const Pixel *shared = sheet_of(&first, "m0")->pixels;
    assert_ptr_equal(sheet_of(&first, "m31")->pixels, shared);
    put_picture("b.png", 200);
    assert_true(load(&second, &first));
    pack_free(&first);
    assert_ptr_equal(sheet_of(&second, "m31")->pixels, shared);
    assert_int_equal(shared[0], 0);
    assert_int_equal(sheet_of(&second, "b")->width, 200);
    pack_free(&second);
}

// The files are only headers, so a loader that decoded before it counted would call them damaged.
TEST(too_many_pixels_are_refused_before_any_is_decoded)
{
    static const char HEADER[] = "\x89PNG\r\n\x1A\n\0\0\0\rIHDR\0\0\x10\0\0\0\x10\0\10\6\0\0\0....\0\0\0\0IEND....";
    Pack pack;
    for (int32_t i = 0; i < 9; i++) {
        scratch_write(words_format("%d.png", i).text, HEADER, sizeof HEADER - 1);
    }
    put_lines("a.wake", "model m{1} { image \"{1}.png\"  frames 4  columns 2 }\n", 9);
    assert_false(load(&pack, NULL));
    assert_contains(faults.text, "with 8.png the pack is too large; the limit is 134 million pixels for all pictures");
    assert_null(strstr(faults.text, "damaged"));
    put_lines("a.wake", "model m{1} { image \"0.png\"  frames 4  columns 2 }  enemy e{1} { sprite m{1}  mask }\n", 9);
    assert_false(load(&pack, NULL));
    assert_contains(faults.text, "for all models that have a mask");
}

TEST(sounds_count_for_what_they_take_once_loaded)
{
    Pack pack;
    copy(SOURCE_DIR "/tests/platform/dx/sounds/steps.flac", "a.flac");
    put_lines("a.wake", "sound s{1} { file \"a.flac\" }\n", 3900);
    assert_false(load(&pack, NULL));
    assert_contains(faults.text, "the limit is 512 MiB for all sounds and music once they are loaded");
}

TEST(the_print_of_its_sounds_changes_with_them_alone)
{
    Pack packs[3];
    copy(SOURCE_DIR "/tests/platform/dx/sounds/steps.opus", "a.opus");
    put("a.wake", "sound s { file \"a.opus\" }");
    assert_true(load(&packs[0], NULL));
    put("b.wake", "routine r { wait 1 }");
    assert_true(load(&packs[1], &packs[0]));
    const uint64_t fingerprint = pack_fingerprint(scratch.text).hash;
    copy(SOURCE_DIR "/tests/platform/dx/sounds/steps.mp3", "a.opus");
    assert_true(pack_fingerprint(scratch.text).hash != fingerprint && load(&packs[2], &packs[1]));
    assert_true(packs[0].sounds_print == packs[1].sounds_print && packs[1].sounds_print != packs[2].sounds_print);
    for (int32_t i = 0; i < COUNT_OF(packs); i++) {
        pack_free(&packs[i]);
    }
}

TEST(a_card_is_read_as_people_save_it_and_its_faults_are_named_but_do_not_stop_the_pack)
{
    put("a.wake", "");
    put("Pack.INI",
        "\xEF\xBB\xBF[pack]\r\nTitle = \"Moon #2\"\r\n\r\nauthor=Zoë\r\nversoin = 2\r\npicture = art\\A.png\r\n");
    assert_true(folder_create(scratch_path("art").text, &failure));
    put_picture("art/a.png", 6);
    Pack pack;
    assert_true(load(&pack, NULL));
    assert_string_equal(pack.title.text, "Moon #2");
    pack_free(&pack);

    Inventory inventory;
    assert_true(inventory_open(&inventory, scratch.text, &failure));
    const PackCard card = pack_card_read(&inventory, &NOTED);
    assert_string_equal(card.author.text, "Zoë");
    assert_contains(faults.text, "Pack.INI:5: expected title, author, version, about or picture, not \"versoin\"");
    Image picture = pack_card_picture(&inventory, &card, &NO_FAULTS);
    assert_int_equal(picture.width, 6);
    image_free(&picture);
    inventory_close(&inventory);
}

static float advance_of(const Languages *languages, uint32_t code_point)
{
    const Rasteriser rasteriser = languages_rasteriser(languages);
    GlyphImage glyph = rasteriser.rasterise(rasteriser.context, code_point, 40);
    image_free(&glyph.image);
    return glyph.advance;
}

// This game has no Chinese, so the pack brings it. Such a character is as wide as it is high, and a box is not.
TEST(a_packs_font_draws_what_the_games_lack_but_only_while_it_is_borrowed)
{
    enum { MOON = 0x6708 };
    Languages languages;
    assert_true(folder_create(scratch_path("fonts").text, &failure) &&
                folder_create(scratch_path("languages").text, &failure) &&
                folder_create(scratch_path("pack").text, &failure));
    copy(ASSETS "/fonts/Play-Bold.ttf", "fonts/Play-Bold.ttf");
    copy(ASSETS "/languages/english.ini", "languages/english.ini");
    put("pack/broken.ttf", "no font");
    copy(ASSETS "/fonts/Hans-Bold.otf", "pack/mine.OTF");
    assert_true(languages_open(&languages, scratch.text, "", NO_FAULTS, &failure));
    const float box = advance_of(&languages, MOON);
    const float letter = advance_of(&languages, 'W');
    languages_borrow_fonts(&languages, FONTS_OF_PACK_IN_USE, scratch_path("pack").text);
    assert_true(box != 40 && advance_of(&languages, MOON) == 40 && advance_of(&languages, 'W') == letter);
    assert_int_equal(languages_missing_character(&languages, "月"), MOON);
    languages_borrow_fonts(&languages, FONTS_OF_PACK_IN_USE, "");
    assert_true(advance_of(&languages, MOON) == box);
    languages_close(&languages);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_file_is_found_from_the_packs_folder_or_else_from_beside_its_source_in_any_case_and_spelling),
        SCRATCH_TEST(a_file_that_is_not_found_is_offered_its_namesake),
        SCRATCH_TEST(source_saved_as_text_is_the_first_fault_but_alone_does_not_stop_the_pack),
        SCRATCH_TEST(models_of_one_picture_share_it_and_so_does_the_next_version_until_it_changes),
        SCRATCH_TEST(too_many_pixels_are_refused_before_any_is_decoded),
        SCRATCH_TEST(sounds_count_for_what_they_take_once_loaded),
        SCRATCH_TEST(the_print_of_its_sounds_changes_with_them_alone),
        SCRATCH_TEST(a_card_is_read_as_people_save_it_and_its_faults_are_named_but_do_not_stop_the_pack),
        SCRATCH_TEST(a_packs_font_draws_what_the_games_lack_but_only_while_it_is_borrowed),
    };
    own = assets_load_content(ASSETS, &failure);
    const int failed = own ? cmocka_run_group_tests(tests, NULL, NULL) : 1;
    content_free(own);
    return failed;
}
