# shellcheck shell=sh
# The files that commands write: what they may replace, and that a command which is told to stop still writes them.
# shellcheck source=tests/play/common.sh
. "$(dirname "$0")/common.sh"

mkdir brief long
echo 'stage s { number 1  checkpoint c { wait 1s } }' >brief/stage.wake
cat >long/stage.wake <<'END'
stage s { number 1  checkpoint c { spawn e, at 240, 60; loop { wait 9s } } }
enemy e { anchored; loop { fire orb, angle 0, count 100, spread 90, speed 9; wait 6 } }
END

# write KIND FILE runs one of the commands that write a file.
write() {
    case $1 in
    sim) ionwake-tool sim --pack brief --pilot idle --record "$2" ;;
    way) ionwake-tool prove --pack brief --stage 1 --record "$2" ;;
    game) ionwake --stage 1 --quit-after 1 --size 240x320 --record "$2" ;;
    proof) ionwake-tool prove --pack brief --stage 1 --out "$2" ;;
    shot) ionwake-tool shot a.replay --tick 1 --size 240x320 --out "$2" ;;
    esac
}

# refused KIND NOUN FILE...
refused() {
    kind=$1 noun=$2
    shift 2
    for file; do
        cp "$file" before
        expect 1 "^$file: is not a $noun, and is left alone" write "$kind" "$file"
        [ ! -s out ] || fail "$kind did its work first"
        cmp -s before "$file" || fail "$kind changed $file"
    done
}

an_output_replaces_only_a_file_of_its_own_kind() {
    touch a.replay a.proof a.png # as mktemp leaves them
    for output in sim:a.replay way:a.replay game:a.replay proof:a.proof proof:a.proof shot:a.png shot:a.png; do
        write "${output%:*}" "${output#*:}" >out
    done
    ln -s brief/stage.wake link
    for kind in sim way game; do
        refused $kind replay brief/stage.wake link a.proof a.png
    done
    refused proof proof brief/stage.wake link a.replay a.png
    refused shot 'PNG picture' brief/stage.wake link a.replay a.proof
}

an_output_that_cannot_be_written_is_named_before_the_work() {
    for kind in sim way proof shot; do
        expect 1 '^missing/file: .*No such file' write $kind missing/file
        [ ! -s out ] || fail "$kind did its work first"
        expect 1 '^brief: is a folder' write $kind brief
    done
    expect 1 '^missing/file: ' ionwake-tool prove --pack nowhere --stage 1 --out missing/file
    expect 2 'a file each' ionwake-tool prove --pack brief --stage 1 --out both --record both
    expect 1 '^\./both: is not a replay' ionwake-tool prove --pack brief --stage 1 --out both --record ./both
    expect 1 '^a.png: ' ionwake-tool new-pack a.png
    expect 1 '^a.png: ' ionwake-tool import-bulletml "$SOURCE/tests/tool/everything.xml" --out a.png
    expect 1 '^standard output: No space' sh -c 'ionwake-tool trace a.replay >/dev/full'
}

# Half a second of processor time is several times what it takes to start.
is_under_way() {
    [ "$(cut -d ' ' -f 14 "/proc/$game/stat")" -ge 50 ]
}

# interrupt SIGNAL STATUS COMMAND...
interrupt() {
    signal=$1 wanted=$2
    shift 2
    rm -f cut.replay
    start_game "$@" --pack long --stage 1 --record cut.replay >result
    await is_under_way
    stop_game "$signal" "$wanted"
    expect 0 '"outcome":"stopped","ticks":[1-9]' ionwake-tool verify cut.replay
}

a_command_that_is_told_to_stop_records_what_was_flown() {
    for signal in INT TERM HUP; do
        interrupt "$signal" 0 ionwake-tool sim --pilot bot
        cmp -s out result || fail "the result is not the replay's"
        interrupt "$signal" 1 ionwake-tool prove --out cut.proof
        grep -q "stopped at tick $(summary ticks);" game.err || fail "prove did not say where it stopped"
        [ ! -e cut.proof ] || fail "half a proof was kept"
    done
}

so_does_one_that_is_waiting_for_its_pilot() {
    mkfifo moves
    exec 3<>moves
    printf '0 0 0\n0 0 1\n0 0 1' >&3 # the last may yet become 15
    start_game sh -c 'exec ionwake-tool sim --pilot pipe --record waiting.replay <moves' >states
    await grep -q '"tick":2,' states
    stop_game TERM
    expect 0 '"ticks":2,' ionwake-tool verify waiting.replay
}

check an_output_replaces_only_a_file_of_its_own_kind
check an_output_that_cannot_be_written_is_named_before_the_work
check a_command_that_is_told_to_stop_records_what_was_flown
check so_does_one_that_is_waiting_for_its_pilot
