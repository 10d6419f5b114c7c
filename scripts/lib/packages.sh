# shellcheck shell=bash
# shellcheck disable=SC2154 # common.sh sets root and cache
# Installs the system packages that packages.txt lists and the machine lacks, saying so first.

# Prints a column name of packages.txt, or nothing.
package_manager() {
    if [[ -n ${MINGW_PACKAGE_PREFIX:-} ]]; then
        echo msys2
    elif command -v apt-get >/dev/null && command -v dpkg-query >/dev/null; then
        echo apt
    else
        local manager
        for manager in dnf pacman brew; do
            if command -v "$manager" >/dev/null; then
                echo "$manager"
                return
            fi
        done
    fi
}

# package_names MANAGER JOB... prints one name a line.
package_names() {
    awk -v manager="$1" -v jobs=" ${*:2} " -v prefix="${MINGW_PACKAGE_PREFIX:+$MINGW_PACKAGE_PREFIX-}" '
        $2 == "job" { for (i = 3; i <= NF; i++) if ($i == manager) column = i - 1 }
        index(jobs, " " $1 " ") && $column != "-" { gsub(",", "\n", $column); print prefix $column }
    ' "$root/scripts/lib/packages.txt"
}

package_is_installed() {
    case $1 in
    apt) [[ $(dpkg-query -W -f '${Status}' "$2") == *'ok installed'* ]] ;;
    dnf) rpm -q --whatprovides "$2" ;;
    pacman | msys2) pacman -T "$2" ;;
    brew) [[ -d $(brew --prefix)/opt/$2 ]] ;;
    esac >/dev/null 2>&1
}

# package_install MANAGER NAME...
package_install() {
    local manager=$1 sudo=
    shift
    if [[ $manager != brew && $manager != msys2 && $(id -u) != 0 ]]; then
        command -v sudo >/dev/null || return 1
        sudo=sudo
    fi
    case $manager in
    apt)
        # One unreachable source fails the update, yet the packages may well be in another.
        # The lock is for two scripts that install at once, as CI's do.
        {
            flock 8
            $sudo apt-get -q -o Acquire::Retries=3 update 8<&- || true
            $sudo env DEBIAN_FRONTEND=noninteractive apt-get -qq -o Acquire::Retries=3 -o DPkg::Lock::Timeout=300 \
                install --no-install-recommends "$@" 8<&-
        } 8<"$root/scripts/lib/packages.txt"
        ;;
    dnf) $sudo dnf install -y "$@" ;;
    pacman | msys2) $sudo pacman -S --needed --noconfirm "$@" ;;
    brew) brew install "$@" ;;
    esac >&2
}

# need_packages MANAGER NAME...
need_packages() {
    local manager=$1 name missing=()
    for name in "${@:2}"; do
        package_is_installed "$manager" "$name" || missing+=("$name")
    done
    if [[ ${#missing[@]} -gt 0 ]]; then
        say "Installing with $manager: ${missing[*]}"
        package_install "$manager" "${missing[@]}" ||
            die "that did not work. Install these packages, then run this again: ${missing[*]}"
    fi
}

# need JOB... makes sure of the packages for those jobs of packages.txt.
need() {
    local manager
    manager=$(package_manager)
    if [[ -z $manager ]]; then
        say "There is no apt, dnf, pacman or Homebrew here. If the build fails, install your system's versions of:"
        say "  $(package_names apt "$@" | tr '\n' ' ')"
        return
    fi
    # shellcheck disable=SC2046 # one name a word
    need_packages "$manager" $(package_names "$manager" "$@")
}

# need_debian NAME... is for the jobs that are made of Debian's own tools: packaging, cross builds and CI.
need_debian() {
    [[ $(package_manager) == apt ]] || die "this runs on Debian or a relative of it, with these packages: $*"
    need_packages apt "$@"
}

# need_conda NAME[=VERSION] puts a program that Debian lacks on the PATH, from conda-forge if it is not there yet.
need_conda() {
    local program=${1%%=*} prefix=$cache/conda/${1/=/-}
    if [[ ! -x $prefix/bin/$program ]]; then
        command -v "$program" >/dev/null && return
        command -v micromamba >/dev/null ||
            die "this needs ${1/=/ } on the PATH, or micromamba to fetch it from conda-forge"
        say "Installing with micromamba, into $prefix: $1"
        rm -rf "$prefix"
        micromamba create -y -q -p "$prefix" -c conda-forge "$1" >&2
    fi
    PATH=$PATH:$prefix/bin
}
