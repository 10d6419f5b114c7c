#!/bin/sh
# Makes the pictures of test_jpeg.c, with ImageMagick: 32 by 16 pixels, with red and green above blue and white.
set -eu
cd "$(dirname "$0")"
picture() {
    convert -size 16x8 \( xc:red xc:lime +append \) \( xc:blue xc:white +append \) -append -strip -quality 95 \
        -sampling-factor 1x1 -type TrueColor "$@"
}
picture plain.jpg
picture -interlace JPEG progressive.jpg
picture -colorspace Gray -type Grayscale grey.jpg
picture -colorspace CMYK -type ColorSeparation printing.jpg
