// Packs in zips as each system makes them, and zips that must be refused.
#include "ionwake/storage/inventory.h"
#include "ionwake/storage/pack_library.h"
#include "scratch.h"
#include "zip_maker.h"

#define SAVE_ZIP(name, ...) save_zip(name, (const Zipped[]){__VA_ARGS__}, COUNT_OF(((const Zipped[]){__VA_ARGS__})))

static void save_zip(const char *name, const Zipped *files, int32_t count)
{
    const ByteWriter zip = zip_of(files, count);
    scratch_write(name, zip.bytes, zip.size);
    free(zip.bytes);
}

// Each file as "path=text;".
static Words contents_of(const char *name)
{
    Inventory inventory;
    Words contents = {""};
    if (!inventory_open(&inventory, scratch_path(name).text, &failure)) {
        fail_msg("%s", failure.text);
    }
    for (int32_t i = 0; i < inventory.entries.count; i++) {
        const PackEntry *entry = &inventory.entries.items[i];
        FileData file;
        if (!entry->facts.is_folder) {
            assert_true(inventory_read(&inventory, entry, 1000, &file, &failure));
            contents = words_format("%s%s=%s;", contents.text, entry->path, (const char *)file.bytes);
            file_data_free(&file);
        }
    }
    inventory_close(&inventory);
    return contents;
}

static void assert_holds(const char *name, const char *pack, const char *contents)
{
    assert_string_equal(contents_of(name).text, contents);
    assert_string_equal(pack_name(scratch_path(name).text).text, pack);
}

static void assert_refused(const char *cause)
{
    Inventory inventory;
    assert_false(inventory_open(&inventory, scratch_path("a.zip").text, &failure));
    assert_contains(failure.text, cause);
    inventory_close(&inventory);
}

static void write_text_file(const char *folder, const char *name, const char *text)
{
    assert_true(folder_create(scratch_path(folder).text, &failure));
    scratch_write(file_path_join(folder, name).text, text, strlen(text));
}

static const char MOON[] = "art/é.png=1;art.wake=2;b.wake=3;";

static void write_moon(void)
{
    write_text_file("Moon/art", "e\xCC\x81.png", "1");
    write_text_file("Moon", "art.wake", "2");
    write_text_file("Moon", "b.wake", "3");
    write_text_file("Moon/__MACOSX", "c.wake", "");
    write_text_file("Moon", "Thumbs.db", "");
}

TEST(a_folder_and_any_systems_zip_of_it_hold_the_same_under_the_same_name)
{
    write_moon();
    assert_holds("Moon", "Moon", MOON);
    SAVE_ZIP("finder.zip", {.name = "Moon/"},
             {"Moon/b.wake", .text = "3", .flags = ZIPPED_SIZES_FOLLOW, .unix_mode = 0100644},
             {.name = "__MACOSX/Moon/._b.wake"}, {.name = "Moon/.DS_Store"}, {.name = "Moon/Icon\r"},
             {"Moon/art.wake", .text = "2"}, {"Moon/art/e\xCC\x81.png", .text = "1"});
    assert_holds("finder.zip", "Moon", MOON);
    SAVE_ZIP("Moon.ZIP", {.name = "art\\"}, {"art\\\x82.png", .text = "1"}, {"b.wake", .text = "3"},
             {"art.wake", .text = "2"}, {.name = "desktop.ini"});
    assert_holds("Moon.ZIP", "Moon", MOON);
    SAVE_ZIP("Moon (1).zip", {.name = "/"}, {"./Moon//art/é.png", .text = "1", .flags = ZIPPED_UTF8},
             {"./Moon/art.wake", .text = "2"}, {"./Moon/b.wake", .text = "3"});
    assert_holds("Moon (1).zip", "Moon", MOON);
    SAVE_ZIP("info.zip", {"Moon/art/_.png", .text = "1", .unicode_name = "Moon/art/é.png"},
             {"Moon/art.wake", .text = "2"}, {"Moon/b.wake", .text = "3"});
    assert_holds("info.zip", "Moon", MOON);
    assert_true(pack_write_zip(scratch_path("Moon").text, scratch_path("ours.zip").text, &failure));
    assert_holds("ours.zip", "Moon", MOON);
}

// The second byte of the first Japanese character is a backslash's, and the first Chinese name is UTF-8 by chance.
TEST(names_in_a_code_page_are_read_in_the_one_that_the_source_bears_out)
{
    static const char *const NAMES[][2] = {
        {"\x95\x5C\x8E\x86", "表紙"}, {"\xCD\xBC", "图"},           {"\xC5\xAE\xCD\xF5", "女王"},
        {"\xA4\x6B\xA4\xFD", "女王"}, {"\xBF\xA9\xBF\xD5", "여왕"}, {"\xAB\xE3\xAD\xA0", "луна"},
        {"gr\x94\xE1\x65", "größe"},  {"\x88\xA2\x64\xAB", "łódź"},
    };
    for (int32_t i = 0; i < COUNT_OF(NAMES); i++) {
        const Words source = words_format("image \"%s.png\"", NAMES[i][1]);
        const Words stored = words_format("%s.png", NAMES[i][0]);
        SAVE_ZIP("a.zip", {"a.wake", .text = source.text}, {stored.text, .text = "1"});
        assert_contains(contents_of("a.zip").text, words_format("%s.png=1;", NAMES[i][1]).text);
    }
}

TEST(with_nothing_to_bear_it_out_a_name_is_read_as_letters_of_one_script)
{
    SAVE_ZIP("a.zip", {"\xD4\xC2\xC1\xC1/\xB9\xD8\xBF\xA8.wake", .text = "1"});
    assert_holds("a.zip", "月亮", "关卡.wake=1;");
    SAVE_ZIP("a.zip", {"\x8C\x8E\x82\xCC\x93\x73/\x83\x7B\x83\x58.wake", .text = "1"});
    assert_holds("a.zip", "月の都", "ボス.wake=1;");
    SAVE_ZIP("a.zip", {"for\x88t/\x82t\x82.wake", .text = "1"});
    assert_holds("a.zip", "forêt", "été.wake=1;");
}

TEST(a_zip_that_could_do_harm_or_be_read_two_ways_is_refused_with_the_file_named)
{
    static const struct {
        Zipped file;
        const char *cause;
    } CASES[] = {
        {{.name = "../b.wake"}, "\"../b.wake\" leads out of the zip"},
        {{.name = "art\\..\\..\\b.wake"}, "leads out of the zip"},
        {{.name = ".git/../../b"}, "leads out of the zip"},
        {{.name = "/etc/b.wake"}, "leads out of the zip"},
        {{.name = "C:\\b.wake"}, "leads out of the zip"},
        {{"b.png", .text = "/etc/passwd", .unix_mode = 0120777}, "\"b.png\" is a link"},
        {{"b.png", .flags = ZIPPED_ENCRYPTED}, "\"b.png\" needs a password"},
        {{"b.png", .method = 12}, "\"b.png\" is compressed in an unusual way"},
        {{.name = "./a.wake"}, "\"a.wake\" is in the zip twice"},
        {{.name = "b\x1B[2J"}, "\"b\\x1B[2J\" has a name that is not plain UTF-8"},
        {{.name = "1/2/3/4/5/6/7/b"}, "is over 6 folders deep"},
        {{"b", .method = 8, .claimed_size = 4000000000U}, "is too large once unpacked; the limit is 300 MiB"},
    };
    for (int32_t i = 0; i < COUNT_OF(CASES); i++) {
        SAVE_ZIP("a.zip", {.name = "a.wake"}, CASES[i].file);
        assert_refused(CASES[i].cause);
    }
}

TEST(a_zip_of_too_many_files_or_cut_short_is_refused)
{
    enum { COUNT = PACK_MAX_ENTRIES + 1 };
    Zipped *files = memory_alloc(COUNT, sizeof *files);
    Words *names = memory_alloc(COUNT, sizeof *names);
    for (int32_t i = 0; i < COUNT; i++) {
        names[i] = words_format("%d", i);
        files[i].name = names[i].text;
    }
    save_zip("a.zip", files, COUNT);
    assert_refused("too many files");
    const ByteWriter zip = zip_of(files, 3);
    scratch_write("a.zip", zip.bytes, zip.size - 10);
    assert_refused("is damaged or cut short");
    free(zip.bytes);
    free(names);
    free(files);
}

TEST(a_file_that_is_not_what_the_list_says_is_not_read)
{
    for (uint32_t claimed = 3; claimed <= 5; claimed++) {
        const ByteWriter zip = zip_of(&(Zipped){"a", .text = "text", .claimed_size = claimed}, 1);
        zip.bytes[31] ^= claimed == 4; // the first byte of the text
        scratch_write("a.zip", zip.bytes, zip.size);
        free(zip.bytes);
        Inventory inventory;
        FileData file;
        assert_true(inventory_open(&inventory, scratch_path("a.zip").text, &failure));
        assert_false(inventory_read(&inventory, inventory.entries.items, 100, &file, &failure));
        assert_contains(failure.text, "a.zip/a: is damaged in the zip");
        inventory_close(&inventory);
    }
}

static int32_t count_in(const char *folder)
{
    FolderList list;
    assert_true(folder_list(scratch_path(folder).text, &list, &failure));
    const int32_t count = list.count;
    folder_list_free(&list);
    return count;
}

TEST(folders_and_zips_are_listed_and_found_by_their_packs_names)
{
    write_text_file("packs/__MACOSX", "a", "");
    write_text_file("packs/Sun", "a.wake", "");
    write_text_file("packs", "notes.txt", "");
    SAVE_ZIP("packs/download.zip", {.name = "Moon/a.wake"});
    FolderList list;
    FilePath found;
    assert_true(packs_list(scratch.text, &list, &failure));
    assert_int_equal(list.count, 2);
    folder_list_free(&list);
    assert_true(packs_find(scratch.text, (Name){"Moon"}, &found));
    assert_string_equal(found.text, scratch_path("packs/download.zip").text);
}

TEST(installing_moves_each_namesake_aside_and_deletes_nothing)
{
    FilePath path;
    write_moon();
    assert_false(packs_find_namesake(scratch.text, scratch_path("Moon").text, &path));
    assert_true(packs_install(scratch.text, scratch_path("Moon").text, &path, &failure));
    assert_holds("packs/Moon.zip", "Moon", MOON);

    SAVE_ZIP("two.zip", {"Moon/a.wake", .text = "new"});
    SAVE_ZIP("packs/two.zip", {"Sun/a.wake", .text = "other"});
    assert_true(packs_find_namesake(scratch.text, scratch_path("two.zip").text, &path));
    assert_true(packs_install(scratch.text, scratch_path("two.zip").text, &path, &failure));
    assert_holds("packs/two.zip", "Moon", "a.wake=new;");
    assert_int_equal(count_in("packs"), 1);
    FolderList aside;
    assert_true(folder_list(scratch_path("replaced-packs").text, &aside, &failure));
    assert_holds(words_format("replaced-packs/%s/Moon.zip", aside.names[0]).text, "Moon", MOON);
    assert_holds(words_format("replaced-packs/%s/two.zip", aside.names[0]).text, "Sun", "a.wake=other;");
    folder_list_free(&aside);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_folder_and_any_systems_zip_of_it_hold_the_same_under_the_same_name),
        SCRATCH_TEST(names_in_a_code_page_are_read_in_the_one_that_the_source_bears_out),
        SCRATCH_TEST(with_nothing_to_bear_it_out_a_name_is_read_as_letters_of_one_script),
        SCRATCH_TEST(a_zip_that_could_do_harm_or_be_read_two_ways_is_refused_with_the_file_named),
        SCRATCH_TEST(a_zip_of_too_many_files_or_cut_short_is_refused),
        SCRATCH_TEST(a_file_that_is_not_what_the_list_says_is_not_read),
        SCRATCH_TEST(folders_and_zips_are_listed_and_found_by_their_packs_names),
        SCRATCH_TEST(installing_moves_each_namesake_aside_and_deletes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
