# shellcheck shell=bash
# What every step starts with: the shared functions, the repository as its folder, and a scratch folder.
# shellcheck source=scripts/lib/common.sh
source "$(dirname -- "${BASH_SOURCE[0]}")/../scripts/lib/common.sh"
cd "$root"

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# Whatever a step starts must not touch the settings and scores of whoever runs it.
export XDG_DATA_HOME=$scratch/data XDG_CONFIG_HOME=$scratch/config

without_progress() {
    sed -E '/^\[[0-9]+\/[0-9]+\] /d'
}

# strict_build PRESET [CMAKE_OPTIONS...] builds with warnings as errors.
strict_build() {
    build "$@" -DIONWAKE_WERROR=ON 2>&1 | without_progress
}

# plays FOLDER checks that the programs there play and verify half a second, from a folder that holds no assets.
plays() (
    cd "$(mktemp -d -p "$scratch")"
    SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=dummy "$1/ionwake" --stage 1 --quit-after 30 --record game.replay
    "$1/ionwake-tool" verify game.replay
)
