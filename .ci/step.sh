# shellcheck shell=bash
# What every step starts with: the shared functions, the repository as its folder, and a scratch folder.
# shellcheck source=scripts/lib/common.sh
source "$(dirname -- "${BASH_SOURCE[0]}")/../scripts/lib/common.sh"
cd "$root"

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# Whatever a step starts must not touch the settings and scores of whoever runs it.
export XDG_DATA_HOME=$scratch/data XDG_CONFIG_HOME=$scratch/config

# strict_build PRESET builds with warnings as errors, and leaves the lines of progress out of the log.
strict_build() {
    build "$@" -DIONWAKE_WERROR=ON 2>&1 | sed -E '/^\[[0-9]+\/[0-9]+\] /d'
}
