// JPEG pictures as cameras and editors write them. jpegs/make.sh says what is in them.
#include "ionwake/engine/core/bytes.h"
#include "ionwake/platform/image_file.h"
#include "support/test.h"

#include <stdlib.h>

#define JPEGS SOURCE_DIR "/tests/platform/jpegs/"

static Error error;

static FileData read_jpeg(const char *path)
{
    FileData file;
    assert_true(file_read(path, 1 << 16, &file, &error));
    return file;
}

static Colour colour_named(char letter)
{
    return letter == 'r' ? 0xFFFF0000U : letter == 'g' ? 0xFF00FF00U : letter == 'b' ? 0xFF0000FFU : COLOUR_WHITE;
}

static void assert_corner(const Image *image, int32_t corner, Colour expected)
{
    const int32_t x = corner % 2 ? image->width - 3 : 2;
    const int32_t y = corner / 2 ? image->height - 3 : 2;
    for (int32_t shift = 0; shift < 32; shift += 8) {
        assert_near(image->pixels[y * image->width + x] >> shift & 255, expected >> shift & 255, 6);
    }
}

// `corners` are the colours' first letters, in the order of reading.
static void assert_picture(const FileData *file, int32_t width, const char *corners)
{
    int32_t measured[2];
    Image image;
    assert_true(image_file_measure(file, "a.jpg", &measured[0], &measured[1], &error));
    assert_true(image_file_decode(file, "a.jpg", &image, &error));
    assert_true(measured[0] == width && image.width == width && measured[1] == 48 - width &&
                image.height == 48 - width);
    for (int32_t corner = 0; corner < 4; corner++) {
        assert_corner(&image, corner, colour_named(corners[corner]));
    }
    image_free(&image);
}

TEST(plain_progressive_and_cmyk_pictures_have_their_colours)
{
    static const char *const PATHS[] = {JPEGS "plain.jpg", JPEGS "progressive.jpg", JPEGS "printing.jpg"};
    for (int32_t i = 0; i < COUNT_OF(PATHS); i++) {
        FileData file = read_jpeg(PATHS[i]);
        assert_picture(&file, 32, "rgbw");
        file_data_free(&file);
    }
}

TEST(a_grey_picture_is_grey)
{
    FileData file = read_jpeg(JPEGS "grey.jpg");
    Image image;
    assert_true(image_file_decode(&file, "a.jpg", &image, &error));
    assert_corner(&image, 1, 0xFFB6B6B6U); // green is 71.5% of white
    assert_corner(&image, 3, COLOUR_WHITE);
    image_free(&image);
    file_data_free(&file);
}

// Like a camera's, the Exif segment also holds what looks like the end of a picture: that of its thumbnail.
static FileData with_orientation(const FileData *plain, bool big_endian, char orientation)
{
    char big[] = "\xFF\xE1\0\x26"
                 "Exif\0\0MM\0*\0\0\0\x08\0\1\1\x12\0\3\0\0\0\1\0?\0\0\0\0\0\0\xFF\xD8\xFF\xD9";
    char little[] = "\xFF\xE1\0\x26"
                    "Exif\0\0II*\0\x08\0\0\0\1\0\x12\1\3\0\1\0\0\0?\0\0\0\0\0\0\0\xFF\xD8\xFF\xD9";
    char *exif = big_endian ? big : little;
    exif[big_endian ? 29 : 28] = orientation;
    ByteWriter file = {0};
    write_bytes(&file, plain->bytes, 2);
    write_bytes(&file, exif, sizeof big - 1);
    write_bytes(&file, plain->bytes + 2, plain->size - 2);
    write_bytes(&file, "a film that a phone has added", 29);
    return (FileData){file.bytes, file.size};
}

// Exif says which sides of the scene the first row and the first column are: top and left, top and right, bottom and
// right, bottom and left; then left and top, right and top, right and bottom, left and bottom.
TEST(a_photograph_is_turned_the_way_up_that_its_camera_noted)
{
    static const char *const CORNERS[] = {"rgbw", "grwb", "wbgr", "bwrg", "rbgw", "brwg", "wgbr", "gwrb"};
    FileData plain = read_jpeg(JPEGS "plain.jpg");
    for (int32_t i = 0; i < 2 * COUNT_OF(CORNERS); i++) {
        FileData file = with_orientation(&plain, i % 2, (char)(i / 2 + 1));
        assert_picture(&file, i / 2 < 4 ? 32 : 16, CORNERS[i / 2]);
        file_data_free(&file);
    }
    file_data_free(&plain);
}

static void assert_refused(const FileData *file, const char *cause)
{
    int32_t side = 0;
    assert_false(image_file_measure(file, "a.jpg", &side, &side, &error));
    assert_contains(error.text, cause);
}

TEST(what_is_cut_short_huge_rare_or_of_another_format_is_refused_undecoded)
{
    FileData file = read_jpeg(JPEGS "plain.jpg");
    for (size_t size = 3; size < file.size; size++) {
        assert_refused(&(FileData){file.bytes, size}, "a.jpg: is cut short");
    }
    uint8_t *frame = file.bytes;
    while (frame[0] != 0xFF || frame[1] != 0xC0) {
        frame++;
    }
    memset(frame + 5, 0xF0, 4);
    assert_refused(&file, "is 61680x61680 pixels; the limit");
    frame[1] = 0xC9;
    assert_refused(&file, "is a rare kind of JPEG");
    memcpy(file.bytes, "RIFF", 4);
    assert_refused(&file, "is not a PNG or JPEG image");
    file_data_free(&file);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(plain_progressive_and_cmyk_pictures_have_their_colours),
        cmocka_unit_test(a_grey_picture_is_grey),
        cmocka_unit_test(a_photograph_is_turned_the_way_up_that_its_camera_noted),
        cmocka_unit_test(what_is_cut_short_huge_rare_or_of_another_format_is_refused_undecoded),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
