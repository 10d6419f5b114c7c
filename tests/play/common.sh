# shellcheck shell=sh
# What the tests of the real programs share. Each works in a new folder, with no display or sound unless it asks.
set -eu

folder=$(mktemp -d "$BUILD/play-XXXXXX")
game=
server=
subject=
trap '[ -z "$game" ] || kill -KILL "$game" || :; [ -z "$server" ] || kill "$server"; rm -rf "$folder"' EXIT
trap 'exit 1' HUP INT TERM
cd "$folder"
export PATH="$BUILD/bin:$PATH" XDG_DATA_HOME="$folder/home" SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=dummy LC_ALL=C

fail() {
    echo "FAILED: ${subject:+$subject: }$*" >&2
    tail -n 20 out err game.err >&2
    exit 1
}

# check RULE runs the function of that name.
check() {
    echo "$1"
    "$1"
}

# expect STATUS PATTERN COMMAND... wants the pattern on stdout after a success, and on stderr after a failure.
expect() {
    wanted=$1 pattern=$2 status=0
    shift 2
    "$@" >out 2>err || status=$?
    [ "$status" -eq "$wanted" ] || fail "$*: status $status, not $wanted"
    if [ "$wanted" -eq 0 ]; then stream=out; else stream=err; fi
    grep -Eq -e "$pattern" "$stream" || fail "$*: did not say $pattern"
}

# summary FIELD prints a number from the JSON that the last command printed.
summary() {
    sed -n "s/.*\"$1\":\([0-9]*\).*/\1/p" out
}

# await COMMAND... repeats the command until it succeeds; fails after 120 s.
await() {
    deadline=$(($(date +%s) + 120))
    until "$@"; do
        [ "$(date +%s)" -lt "$deadline" ] || fail "still waiting for $*"
        sleep 0.05
    done
}

# A shell has what it starts in the background ignore SIGINT, which `env` undoes.
start_game() {
    : >game.err
    env --default-signal "$@" 2>game.err &
    game=$!
}

# await_exit STATUS
await_exit() {
    status=0
    wait "$game" || status=$?
    game=
    [ "$status" -eq "$1" ] || fail "it ended with status $status, not $1"
}

# stop_game SIGNAL [STATUS]
stop_game() {
    kill -s "$1" "$game"
    await_exit "${2:-0}"
}
