# shellcheck shell=sh
# The game under Weston at scale 2, with real key and pointer events. The wayland step of CI runs this.
#
# Weston's screen is a window on ours, of 360x480 points and 720x960 pixels. Its kiosk shell gives the game all of that.
# shellcheck source=tests/play/common.sh
. "$(dirname "$0")/common.sh"

XDG_RUNTIME_DIR=$(mktemp -d) # a socket's path must be short
export XDG_RUNTIME_DIR WAYLAND_DISPLAY=ionwake SDL_VIDEODRIVER=wayland
weston --backend=x11-backend.so --shell=kiosk-shell.so --use-pixman --width=360 --height=480 --scale=2 \
    --socket="$WAYLAND_DISPLAY" --idle-time=0 --no-config --log=weston.log &
weston=$!
trap '[ -z "$game" ] || kill -KILL "$game"; [ -z "$weston" ] || kill "$weston"; rm -rf "$folder" "$XDG_RUNTIME_DIR"' EXIT

find_weston() {
    screen=$(xdotool search --onlyvisible --class weston) && [ -S "$XDG_RUNTIME_DIR/$WAYLAND_DISPLAY" ]
}

start_stage_1() {
    rm -rf user run.replay
    start_game env -u DISPLAY ionwake --renderer "$1" --user-dir user --stage 1 --record run.replay
}

# A pause writes the recording, which is how the game is seen from here.
pause_and_verify() {
    xdotool key Escape sleep 0.5
    ionwake-tool verify run.replay >out 2>err
}

is_near() {
    [ "$1" -ge $(($2 - 3)) ] && [ "$1" -le $(($2 + 3)) ]
}

# The field is 480x640, so it is drawn at 1.5 times its size. Keys that come before the game
# is ready are lost, so they are simply played again; Enter does nothing in play, and ends a pause.
ship_has_followed_the_pointer() {
    xdotool key Return mousemove --window "$screen" 360 840 sleep 0.1 mousemove --window "$screen" 510 720 click 1 sleep 1.5
    pause_and_verify && is_near "$(summary x)" 340 && is_near "$(summary y)" 480
}

ship_has_flown_left() {
    xdotool key Return keydown Left sleep 1 keyup Left
    pause_and_verify && [ "$(summary x)" -lt 240 ]
}

# The game's own screenshot has every pixel that it drew. Half the resolution, or a picture in one corner, would differ.
screen_shows_what_was_drawn() {
    rm -rf user/screenshots
    import -window "$screen" shown.png
    xdotool key F12 sleep 0.5
    [ "$(identify -format %wx%h user/screenshots/*.png 2>err)" = 720x960 ] || return 1
    differing=$(compare -metric AE -fuzz 5% shown.png user/screenshots/*.png null: 2>&1) || true
    [ "$differing" -lt 2000 ] || ! sleep 6 # until the notice of that screenshot has gone
}

plays_with() {
    start_stage_1 "$1"
    await ship_has_followed_the_pointer
    await ship_has_flown_left
    await screen_shows_what_was_drawn
    stop_game TERM
}

in_software_the_pointer_is_true_and_the_picture_fills_the_window() {
    plays_with software
}

on_the_gpu_the_pointer_is_true_and_the_picture_fills_the_window() {
    plays_with gpu
}

the_game_is_saved_when_the_compositor_ends() {
    start_stage_1 software
    await ship_has_flown_left
    rm run.replay
    xdotool key Return sleep 0.3
    kill "$weston"
    weston=
    wait "$game" || fail "the game ended with status $?"
    game=
    expect 0 '"outcome":"stopped"' ionwake-tool verify run.replay
}

await find_weston
xdotool windowfocus "$screen"
check in_software_the_pointer_is_true_and_the_picture_fills_the_window
check on_the_gpu_the_pointer_is_true_and_the_picture_fills_the_window
check the_game_is_saved_when_the_compositor_ends
