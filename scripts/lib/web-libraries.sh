# shellcheck shell=bash
# shellcheck disable=SC2154 # cross-libraries sets work and prefix
# The libraries of the browser build, for scripts/cross-libraries. Their sources are compiled directly: under Emscripten
# their own configure steps take many minutes, and this takes half of one.

# web_library NAME FLAGS FILE... adds the files to libNAME.a.
web_library() {
    local objects
    objects=$(mktemp -d -p "$work")
    say "Building $1 for the browser"
    # shellcheck disable=SC2086 # one flag a word
    printf '%s\n' "${@:3}" | (cd "$objects" &&
        logged xargs -P "$cores" -n 12 emcc -c -w -DNDEBUG -I"$prefix/include" -I"$prefix/include/SDL2" $2)
    emar qcs "$prefix/lib/lib$1.a" "$objects"/*.o
}

# web_package NAME writes the CMake package of one of SDL's libraries.
web_package() {
    mkdir -p "$prefix/lib/cmake/$1"
    cat >"$prefix/lib/cmake/$1/$1Config.cmake" <<END
add_library($1::$1 STATIC IMPORTED)
set_target_properties($1::$1 PROPERTIES IMPORTED_LOCATION "$prefix/lib/lib$1.a"
    INTERFACE_INCLUDE_DIRECTORIES "$prefix/include/SDL2")
END
    echo 'set(PACKAGE_VERSION_COMPATIBLE TRUE)' >"$prefix/lib/cmake/$1/$1ConfigVersion.cmake"
}

web_sdl() {
    local s=$work/libsdl2/src
    web_library SDL2 "-Os -DSDL_HAVE_BLIT_AUTO=0 -DSDL_HAVE_RLE=0 -DSDL_HAVE_YUV=0 -DSDL_VIDEO_RENDER_SW=0" "$s"/*.c \
        "$s"/{atomic,audio,cpuinfo,events,file,haptic,joystick,locale,misc,power,render,sensor,stdlib,thread,timer,video}/*.c \
        "$s"/{audio,filesystem,joystick,locale,misc,power,video}/emscripten/*.c "$s"/{audio,haptic,sensor,video}/dummy/*.c \
        "$s"/{audio/disk,loadso/dlopen,render/opengles2,render/software,thread/generic,timer/unix,video/yuv2rgb}/*.c
    web_library SDL2_image "-O2 -DUSE_STBIMAGE -DLOAD_PNG -DLOAD_JPG -DSDL_IMAGE_SAVE_PNG=1 -DSDL_IMAGE_SAVE_JPG=0" \
        "$work"/libsdl2-image/IMG*.c
}

# The mixer has its own decoders for Vorbis, MP3 and FLAC. Of Opus, only the decoder is built.
web_mixer() {
    local s=$work/opus
    sed -E 's/@INCLUDE_[A-Z_]*@/1/; s/@USIZE([0-9]+)@/uint\1_t/; s/@SIZE([0-9]+)@/int\1_t/' \
        "$work/libogg/include/ogg/config_types.h.in" >"$work/libogg/include/ogg/config_types.h"
    mkdir "$work/opusfile/opus"
    cp "$work/opusfile/include/opusfile.h" "$work/opusfile/opus"
    local opus="-I$s/include -I$work/libogg/include -I$work/opusfile -I$work/opusfile/include" files
    mapfile -t files < <(printf '%s\n' "$s"/{celt,silk}/*.c | grep -vE '(demo|encode|enc_API|NSQ|VAD|control_|quant_LTP|A2NLSF)[^/]*$')
    web_library SDL2_mixer "-Os $opus -I$s/celt -I$s/silk -I$s/silk/float -DOPUS_BUILD -DVAR_ARRAYS -DHAVE_LRINTF" "${files[@]}" \
        "$s"/src/opus{,_decoder,_multistream,_multistream_decoder}.c "$work"/libogg/src/*.c \
        "$work"/opusfile/src/{info,internal,opusfile,stream}.c
    s=$work/libsdl2-mixer/src
    web_library SDL2_mixer "-Os $opus -I$s -I$s/codecs -DMUSIC_WAV -DMUSIC_OGG -DOGG_USE_STB -DMUSIC_MP3_DRMP3
        -DMUSIC_FLAC_DRFLAC -DMUSIC_OPUS" "$s"/*.c "$s"/codecs/*.c
}

web_fonts() {
    local s=$work/freetype
    grep -E 'autofit|tt_driver|cff_driver|psaux|psnames|pshinter|sfnt|smooth' "$s/include/freetype/config/ftmodule.h" \
        >"$s/modules.h"
    grep -vE '^#define FT_CONFIG_OPTION_(USE_LZW|USE_ZLIB|MAC_FONTS|SVG|ADOBE_GLYPH_LIST)' \
        "$s/include/freetype/config/ftoption.h" >"$s/options.h"
    web_library SDL2_ttf "-Os -I$s -I$s/include -DFT2_BUILD_LIBRARY -DFT_CONFIG_MODULES_H=<modules.h>
        -DFT_CONFIG_OPTIONS_H=<options.h> -DTTF_USE_SDF=0" "$work/libsdl2-ttf/SDL_ttf.c" \
        "$s"/src/base/ft{system,init,debug,base,bbox,glyph,bitmap,stroke,mm}.c \
        "$s"/src/{autofit/autofit,truetype/truetype,cff/cff,psaux/psaux,psnames/psnames,pshinter/pshinter,sfnt/sfnt,smooth/smooth}.c
}

web_zip() {
    local s=$work/libzip/lib files
    web_library z "-Os -DHAVE_UNISTD_H" "$work"/zlib/{adler32,crc32,deflate,inffast,inflate,inftrees,trees,zutil}.c
    {
        echo '#include "zipconf.h"'
        printf '#define HAVE_%s\n' FILENO FSEEKO FTELLO LOCALTIME_R MKSTEMP SNPRINTF STRCASECMP STRDUP STRTOLL STRTOULL \
            STDBOOL_H STRINGS_H UNISTD_H
        printf '#define SIZEOF_%s\n' 'OFF_T 8' 'SIZE_T 4'
    } >"$s/config.h"
    # Each error's line in zip.h ends with a comment that gives its kind and its text.
    awk -F '/\\* | \\*/' '/^#define ZIP_ER_/ { texts = texts "\"" substr($2, 3) "\","; kinds = kinds substr($2, 1, 1) ","; n++ }
        END { print "#include \"zipint.h\"\nenum { N = ZIP_ET_NONE, S = ZIP_ET_SYS, Z = ZIP_ET_ZLIB };"
              print "const char *const _zip_err_str[] = {" texts "};\nconst int _zip_err_type[] = {" kinds "};"
              print "const int _zip_nerr_str = " n ";" }' "$s/zip.h" >"$s/zip_err_str.c"
    mapfile -t files < <(printf '%s\n' "$s"/*.c | grep -vE '(bzip2|xz|crypto|win32|winzip|uwp)[^/]*$')
    web_library zip "-Os -I$s" "${files[@]}"
    web_library utf8proc -Os "$work/utf8proc/utf8proc.c"
}

make_web() {
    local package shipped=(libsdl2 libsdl2-{image,mixer,ttf} libogg opus opusfile freetype zlib libzip utf8proc)
    fetch "${shipped[@]}"
    mkdir -p "$prefix/include/SDL2" "$prefix/lib"
    cp "$work"/{libsdl2/include/*.h,libsdl2-image/SDL_image.h,libsdl2-mixer/include/SDL_mixer.h,libsdl2-ttf/SDL_ttf.h} \
        "$prefix/include/SDL2"
    cp "$work"/{zlib/{zlib,zconf}.h,libzip/lib/zip.h,utf8proc/utf8proc.h} /usr/include/zipconf.h "$prefix/include"
    web_sdl
    web_mixer
    web_fonts
    web_zip
    for package in SDL2 SDL2_{image,mixer,ttf}; do
        web_package "$package"
    done
    for package in "${shipped[@]}"; do
        install -Dm644 "$work/$package/debian/copyright" "$prefix/share/$package/copyright"
    done
    install -Dm644 /usr/share/doc/emscripten/copyright "$prefix/share/emscripten/copyright"
}
