# shellcheck shell=bash
# What every script starts with. These files keep to bash 3.2, which is what macOS has.
set -euo pipefail

root=$(CDPATH='' cd -P -- "$(dirname -- "${BASH_SOURCE[0]}")/../.." && pwd)
# shellcheck disable=SC2034 # for the scripts that source this
cache=${XDG_CACHE_HOME:-${HOME:-$root/build}/.cache}/ionwake
cores=$(nproc 2>/dev/null || getconf _NPROCESSORS_ONLN)

# To stderr, so that a script's output is only that of the program it starts.
say() {
    printf '%s\n' "$*" >&2
}

die() {
    say "${0##*/}: $*"
    exit 1
}

usage() {
    say "Usage: ${0##*/} $*"
    exit 2
}

# build PRESET [CMAKE_OPTIONS...] brings build/PRESET up to date.
build() {
    local preset=$1 folder=$root/build/$1
    shift
    # CMake refuses a build folder that was configured elsewhere, as it is after the source has been moved.
    if [[ -f $folder/CMakeCache.txt ]] &&
        [[ ! $(sed -n 's/^CMAKE_HOME_DIRECTORY:INTERNAL=//p' "$folder/CMakeCache.txt") -ef $root ]]; then
        rm -rf "$folder"
    fi
    (cd "$root" && cmake --preset "$preset" "$@" >/dev/null && cmake --build --preset "$preset" -j "$cores" >&2)
}

# run_tests PRESET [CTEST_OPTIONS...]
run_tests() {
    (cd "$root" && ctest -j "$cores" --preset "$@")
}

# shellcheck source=scripts/lib/packages.sh
source "$root/scripts/lib/packages.sh"
