#!/bin/sh
# Remakes the icons here from assets/icon.png. On Debian it needs imagemagick, icoutils and icnsutils.
set -eu
cd "$(dirname "$0")"
source=../../assets/icon.png

for size in 16 32 48 128; do
    convert "$source" -resize "${size}x$size" -strip "PNG32:$size.png"
done
icotool -c -o ionwake.ico 16.png 32.png 48.png -r "$source"
png2icns ionwake.icns 16.png 32.png 128.png "$source"
rm 16.png 32.png
