# shellcheck shell=sh
# The game is ended in each phase of a campaign, and in each way. The next start must find everything.
#
# With no arguments it runs, side by side, cases that cover each phase and each way once. With PHASE WAY it runs that one.
if [ $# -eq 0 ]; then
    pids=
    for pair in 'play kill' 'play server' 'pause INT' 'results HUP' 'choice close' 'continue TERM' 'name server' \
        'ending close'; do
        # shellcheck disable=SC2086
        sh "$0" $pair &
        pids="$pids $!"
    done
    status=0
    for pid in $pids; do
        wait "$pid" || status=1
    done
    exit $status
fi

# shellcheck source=tests/play/common.sh
. "$(dirname "$0")/common.sh"
phase=$1 way=$2 subject="$1, $2"
export SDL_VIDEODRIVER=x11
unset WAYLAND_DISPLAY

# Each campaign begins with a pick-up, whose score is these eight bytes in scores.dat.
POINTS='39 30 00 00 00 00 00 00'
write_pack() {
    case $phase in
    play | pause) script='loop { wait 9s }' ;;
    continue | name) script='spawn killer, at 240, 300; loop { wait 9s }' ;;
    *) script= ;;
    esac
    mkdir tiny
    cat >tiny/tiny.wake <<END
rules brief { reserve 0  safe_time 1  hull_bonus 0  bomb_bonus 0  unhit_bonus 0 }
pickup prize { sprite medal  score 12345  speed 10 }
bullet doom { sprite orb  radius 9  strength 1000 }
enemy killer { anchored; loop { fire doom, angle 180, speed 900; wait 9 } }
stage one {
    number 1  scenery belt
    checkpoint first { drop prize, at 240, 560; wait 20 }
    checkpoint second { $script }
}
END
    [ "$phase" = ending ] || echo 'stage two { number 2  checkpoint only { loop { wait 9s } } }' >>tiny/tiny.wake
}

start_server() {
    : >display
    Xvfb -displayfd 3 -screen 0 320x320x24 -nolisten tcp -noreset 3>display 2>server.err &
    server=$!
    await test -s display
    DISPLAY=:$(cat display)
    export DISPLAY
}

# takes_a_screenshot TWENTIETHS_OF_A_SECOND
takes_a_screenshot() {
    xdotool key F12
    for _ in $(seq "$1"); do
        sleep 0.05
        ! ls user/screenshots/*.png >/dev/null 2>&1 || return 0
    done
    return 1
}

# A screenshot shows that the game has had a frame since the last key, however busy the machine is. F12 is seldom
# pressed again, since a late second picture would pass for the next one.
await_frame() {
    rm -f user/screenshots/*
    await takes_a_screenshot 100
}

press() {
    for key; do
        xdotool key "$key"
        await_frame
    done
}

has_focus() {
    window=$(xdotool search --onlyvisible --name '^Ionwake$') && xdotool windowfocus "$window" 2>err
}

# open_title RECORDING
open_title() {
    start_game ionwake --pack tiny --user-dir user --size 240x320 --renderer software --record "$1"
    await has_focus
    await_frame
}

# The game saves by itself at each checkpoint and each change of phase.
campaign_is_at() {
    sleep 0.3
    ionwake-tool trace user/campaigns/* 2>err | tail -n 1 | grep -q "\"checkpoint\":\"second\",\"phase\":\"$1\""
}

# Z chooses "Enter your name" once the menu takes keys. After that it is only a letter, and F12 does nothing.
is_typing() {
    xdotool key z sleep 0.3
    rm -f user/screenshots/*
    ! takes_a_screenshot 10 && ! takes_a_screenshot 10 && ! takes_a_screenshot 10
}

fly_to_phase() {
    case $phase in
    play | pause) state=playing ;;
    results) state=results ;;
    choice) state=choosing ;;
    continue | name) state=lost ;;
    ending) state=won ;;
    esac
    press Return Return
    await campaign_is_at "$state"
    case $phase in
    pause) press Escape ;;
    name)
        await is_typing
        xdotool key A d a sleep 1
        ;;
    *) await_frame ;;
    esac
}

end_game() {
    rm -f left.replay
    case $way in
    close) close_window "$window" && await_exit 0 ;;
    kill)
        cp user/campaigns/* left.replay # as at the start of this checkpoint
        stop_game KILL 137 2>err
        ;;
    server)
        kill "$server"
        await_exit 1 # as Xlib has it
        wait "$server"
        start_server
        ;;
    *) stop_game "$way" ;;
    esac
}

check_files() {
    expect 0 '"score":12345,.*"ranked":true' ionwake-tool verify left.replay
    ionwake-tool verify user/campaigns/* | cmp -s - out || fail "the campaign is not where it was left"
    campaign_is_at "$state" || fail "it was not left in that phase"
}

check_next_start() {
    open_title resumed.replay
    press Down Return Return Return # Resume, the only campaign, Resume
    await_frame
    await_frame
    stop_game TERM
    expect 0 '"ranked":true' ionwake-tool verify resumed.replay
    ionwake-tool trace left.replay >left
    ionwake-tool trace resumed.replay | head -n "$(wc -l <left)" | cmp -s - left || fail "it resumed another game"
    case $state in
    lost | won) expect 0 "$POINTS" od -An -v -tx1 -w1000 user/scores.dat ;;
    esac
    [ "$phase" != name ] || [ "$way" = kill ] || expect 0 Ada cat user/scores.dat # a kill takes a half-typed name
}

write_pack
start_server
open_title left.replay
fly_to_phase
end_game
check_files
check_next_start
echo "$subject"
