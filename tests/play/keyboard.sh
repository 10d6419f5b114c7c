# shellcheck shell=sh
# A game in a real window, from the title, with real key events.
# shellcheck source=tests/play/common.sh
. "$(dirname "$0")/common.sh"
export SDL_VIDEODRIVER=x11

verify() {
    env -u DISPLAY -u SDL_VIDEODRIVER ionwake-tool verify run.replay
}

has_focus() {
    xdotool search --onlyvisible --name '^Ionwake$' windowfocus 2>err
}

# The ship starts at x = 240.
has_flown_left_and_shot() {
    verify >out 2>err && [ "$(summary x)" -lt 240 ] && [ "$(summary shots)" -gt 0 ]
}

# A pause writes the recording, which is how the game is seen from here. A busy machine may take several of these keys
# in one frame, or some before it is ready; no mix of them quits, so they are simply played again.
play_a_little() {
    xdotool key --delay 100 Return Return Return Return keydown Left keydown space sleep 0.3 \
        keyup space keyup Left key Escape sleep 0.1
    has_flown_left_and_shot
}

a_game_played_with_keys_and_ended_by_sigterm_verifies_without_a_display() {
    start_game ionwake --renderer software --record run.replay
    await has_focus
    await play_a_little
    rm run.replay
    xdotool key Return
    stop_game TERM
    expect 0 '"outcome":"stopped"' verify
    has_flown_left_and_shot || fail "the recording lacks the flight"
}

its_recording_plays_in_a_window() {
    expect 0 '"renderer":"software"' ionwake --renderer software --replay run.replay --stats \
        --quit-after $(($(summary ticks) + 10))
}

check a_game_played_with_keys_and_ended_by_sigterm_verifies_without_a_display
check its_recording_plays_in_a_window
