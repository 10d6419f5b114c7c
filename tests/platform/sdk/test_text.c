// Text and paths as a Windows program handles them.
#include "face.h"
#include "support/test.h"

static void assert_widens_to(UINT code_page, const char *text, const WCHAR *expected)
{
    WCHAR wide[16];
    assert_int_equal(MultiByteToWideChar(code_page, 0, text, -1, wide, 16), wcslen(expected) + 1);
    assert_int_equal(wcscmp(wide, expected), 0);
}

TEST(narrow_text_is_utf_8_or_else_latin_1)
{
    assert_widens_to(CP_ACP, "caf\xC3\xA9 \xF0\x9F\x9A\x80", L"caf\xE9 \x1F680");
    assert_widens_to(CP_ACP, "caf\xE9.wav", L"caf\xE9.wav");
    assert_widens_to(CP_ACP, "\xEF\xBF\xBD", L"\xFFFD");
    assert_widens_to(CP_UTF8, "caf\xE9.wav", L"caf\xFFFD.wav");
    assert_int_equal(MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, "\xE9", -1, NULL, 0), 0);
    assert_int_equal(MultiByteToWideChar(932, 0, "a", -1, NULL, 0), 0);
}

TEST(a_conversion_measures_takes_a_length_and_never_overruns)
{
    WCHAR wide[] = L"xxx";
    assert_int_equal(MultiByteToWideChar(CP_ACP, 0, "\xC3\xA9z", -1, NULL, 0), 3);
    assert_int_equal(MultiByteToWideChar(CP_ACP, 0, "abc", 2, wide, 3), 2);
    assert_int_equal(MultiByteToWideChar(CP_ACP, 0, "abc", -1, wide, 2), 0);
    assert_int_equal(GetLastError(), ERROR_INSUFFICIENT_BUFFER);
    assert_int_equal(wcscmp(wide, L"abx"), 0);

    char text[] = "xxxx";
    assert_int_equal(WideCharToMultiByte(CP_ACP, 0, L"a\x6E38", -1, NULL, 0, NULL, NULL), 5);
    assert_int_equal(WideCharToMultiByte(CP_ACP, 0, L"a\x6E38", -1, text, 3, NULL, NULL), 0);
    assert_string_equal(text, "axxx");
}

TEST(wsprintf_takes_a_long_of_32_bits_and_its_own_kind_of_text)
{
    char text[1024];
    assert_int_equal(wsprintfA(text, "%ld %03lu 0x%08lX %-3s|%c%%", (LONG)-5, (DWORD)7, E_FAIL, "a", 'b'), 24);
    assert_string_equal(text, "-5 007 0x80004005 a  |b%");
    wsprintfA(text, "%.2s %S %I64d%", text, L"\xE9", -(1LL << 40));
    assert_string_equal(text, "-5 \xC3\xA9 -1099511627776");
    assert_int_equal(wsprintfA(text, "%2000d", 1), 1023);
    WCHAR wide[32];
    assert_int_equal(wsprintfW(wide, L"%s\\%hs %c", L"\x6E38", "b", L'\xE9'), 5);
    assert_int_equal(wcscmp(wide, L"\x6E38\\b \xE9"), 0);
}

TEST(a_path_is_found_with_either_slash_in_any_letter_case)
{
    Error error;
    assert_true(folder_create("paths/Sounds/\xD0\x97\xD0\xB2\xD1\x83\xD0\xBA", &error));
    assert_true(folder_exists(sdk_path(NULL, L".\\PATHS\\\\sounds/\x437\x412\x423\x41A\\").text));
    assert_true(folder_exists(sdk_narrow_path("paths", "..\\Paths\\SOUNDS").text));
    assert_string_equal(sdk_path("paths", L"Sounds\\New\\a.WAV").text, "paths/Sounds/New/a.WAV");
    assert_string_equal(sdk_path("paths", L"\\").text, "/");
    assert_string_equal(sdk_path("paths", NULL).text, "");
    char long_name[1022] = "";
    memset(long_name, 'a', sizeof long_name - 3);
    memcpy(long_name + sizeof long_name - 3, "\\b", 3);
    assert_string_equal(sdk_narrow_path("paths", long_name).text, "");
}

TEST(the_working_folder_is_measured_and_can_be_set_from_the_programs_own_path)
{
    char before[1024], path[1024] = "x";
    const DWORD length = GetCurrentDirectoryA(sizeof before, before);
    assert_int_equal(length, strlen(before));
    assert_int_equal(GetCurrentDirectoryA(length, path), length + 1);
    assert_string_equal(path, "x");
    assert_int_equal(GetModuleFileNameA(NULL, path, 4), 4);
    assert_int_equal(strlen(path), 3);

    WCHAR program[1024];
    GetModuleFileNameW(NULL, program, 1024);
    *wcsrchr(program, L'\\') = L'\0';
    assert_true(SetCurrentDirectoryW(program));
    assert_true(file_exists("test_sdk_text"));
    assert_false(SetCurrentDirectoryA("no such folder"));
    assert_true(SetCurrentDirectoryA(before));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(narrow_text_is_utf_8_or_else_latin_1),
        cmocka_unit_test(a_conversion_measures_takes_a_length_and_never_overruns),
        cmocka_unit_test(wsprintf_takes_a_long_of_32_bits_and_its_own_kind_of_text),
        cmocka_unit_test(a_path_is_found_with_either_slash_in_any_letter_case),
        cmocka_unit_test(the_working_folder_is_measured_and_can_be_set_from_the_programs_own_path),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
