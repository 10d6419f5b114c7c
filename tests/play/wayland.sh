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

has_a_screenshot() {
    [ -f "$(find user/screenshots -name '*.png' 2>err | head -n 1)" ]
}

# Keys that come before the game is ready are lost.
answers_a_key() {
    xdotool key F12 sleep 1
    has_a_screenshot
}

# Once the screenshot is there, the game has also seen every event before it.
take_screenshot() {
    rm -rf user/screenshots
    xdotool key F12
    await has_a_screenshot
    shot=$(find user/screenshots -name '*.png' | head -n 1)
}

start_stage_1() {
    rm -rf user run.replay
    xdotool mousemove --window "$screen" 360 840
    start_game env -u DISPLAY ionwake --renderer "$1" --user-dir user --stage 1 --record run.replay
    await answers_a_key
}

# The game is seen from here through its recording. On a busy machine the ship may not have arrived in time, so the
# callers try again.
flies() {
    start_stage_1 "$renderer"
    xdotool "$@"
    take_screenshot
    xdotool sleep 1.5 keyup Left
    stop_game TERM
    ionwake-tool verify run.replay >out 2>err
}

is_near() {
    [ "$1" -ge $(($2 - 6)) ] && [ "$1" -le $(($2 + 6)) ] # the camera pans a little with the ship
}

# The field is 480x640, so it is drawn at 1.5 times its size.
ship_follows_the_pointer() {
    flies mousemove --window "$screen" 390 720 click 1 && is_near "$(summary x)" 260 && is_near "$(summary y)" 480
}

# The ship starts at x = 240.
ship_flies_left() {
    flies keydown Left && [ "$(summary x)" -lt 200 ]
}

# The game's own screenshot has every pixel that it drew. Over a paused game, only a notice can differ from the screen.
screen_shows_what_was_drawn() {
    import -window "$screen" shown.png
    take_screenshot
    size=$(identify -format %wx%h "$shot")
    [ "$size" = 720x960 ] || fail "the game draws $size pixels in a window of 720x960"
    differing=$(compare -metric AE -fuzz 3% shown.png "$shot" null: 2>&1) || true
    [ "$differing" -lt $((720 * 960 / 20)) ]
}

plays_with() {
    renderer=$1
    await ship_follows_the_pointer
    await ship_flies_left
    start_stage_1 "$renderer"
    xdotool key Escape sleep 0.5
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
