# shellcheck shell=sh
# An installed game on a machine that lacks something.
# shellcheck source=tests/play/common.sh
. "$(dirname "$0")/common.sh"

"$CMAKE" --install "$BUILD" --prefix first >out
mv first "moved here"
assets="moved here/share/ionwake"

play() {
    "moved here/bin/ionwake" --stage 1 --quit-after 1 --size 240x320 "$@"
}

a_moved_install_starts_through_a_link() {
    ln -s "moved here/bin/ionwake" link
    ./link --quit-after 1
}

with_no_display_it_says_so() {
    expect 1 '^ionwake: .*display' \
        env -u DISPLAY -u WAYLAND_DISPLAY -u SDL_VIDEODRIVER XDG_RUNTIME_DIR="$folder" ionwake --quit-after 1
}

a_missing_cut_or_junk_asset_is_named() {
    for file in sprites/kestrel.png sprites/morrigan.png icon.png fonts/Play-Bold.ttf sounds/shot.wav music/boss.ogg; do
        mv "$assets/$file" whole
        expect 1 "/$file: .*(No such file|missing)" play
        head -c 30 whole >"$assets/$file"
        expect 1 "/$file: ." play
        echo "not what its name says" >"$assets/$file"
        expect 1 "/$file: ." play
        mv whole "$assets/$file"
    done
}

damaged_content_is_named_with_its_line() {
    mv "$assets/content/ships.wake" whole
    printf '\n\nship damaged { hull }\n' | cat - whole >"$assets/content/ships.wake"
    expect 1 '/content/ships.wake:3:[0-9]+: .' play
    rm "$assets/content/ships.wake"
    expect 1 'content.*ship' play
    mv whole "$assets/content/ships.wake"
}

missing_assets_are_named() {
    mv "$assets" away
    expect 1 "share/ionwake: the game's assets are not here" play
    expect 1 "share/ionwake: the game's assets are not here" "moved here/bin/ionwake-tool" list
    mv away "$assets"
}

a_home_that_cannot_be_written_to_does_not_stop_the_game() {
    touch plain-file
    XDG_DATA_HOME="$folder/plain-file" ionwake --quit-after 1 2>err || fail "it did not start"
    grep -q "the user's folder" err || fail "it did not say so"
}

own_music_is_looked_for_in_the_user_folder() {
    mkdir -p home/ionwake/music other/music
    echo junk >home/ionwake/music/boss.ogg
    echo junk >other/music/title.mp3
    play 2>game.err
    expect 0 '^music/boss.ogg: the file is damaged' cat game.err
    play --user-dir other 2>game.err
    expect 0 '^music/title.mp3: the file is damaged' cat game.err
}

has_sounded() {
    [ -s device/output ] && [ "$(tr -d '\000' <device/output | wc -c)" -gt 1000 ]
}

# The disk driver has no device for as long as its file's folder is missing.
with_no_sound_device_it_says_so_once_plays_on_and_takes_up_one_that_appears() {
    start_game env SDL_AUDIODRIVER=disk SDL_DISKAUDIOFILE=device/output ionwake --size 240x320
    await grep -q 'no sound device' game.err
    mkdir device
    await has_sounded
    stop_game TERM
    expect 0 '^1$' grep -c 'no sound device' game.err

    SDL_AUDIODRIVER=none ionwake --stage 1 --quit-after 20 --size 240x320 --record silent.replay 2>game.err
    expect 0 '^1$' grep -c 'no sound device' game.err
    expect 0 '"ticks":20,' ionwake-tool verify silent.replay
}

a_replay_verifies_after_an_enemys_hull_has_changed() {
    sim() {
        "moved here/bin/ionwake-tool" sim --stage 1 --checkpoint morrigan --pilot bot --ticks 900 "$@"
    }
    sim --record before.replay >before
    cp "$assets/content/coast_morrigan.wake" whole
    sed 's/hull 6400/hull 900/' whole >"$assets/content/coast_morrigan.wake"
    sim >after
    ! cmp -s before after || fail "the change made no difference"
    "moved here/bin/ionwake-tool" verify before.replay | cmp - before || fail "the replay played differently"
    mv whole "$assets/content/coast_morrigan.wake"
}

# Threads race as it starts, so one try would show little.
every_start_loads_its_sounds() {
    ionwake-tool sim --stage 1 --pilot idle --ticks 60 --record short.replay >out
    for _ in $(seq 12); do
        ionwake --replay short.replay --quit-after 6 --size 240x320 2>game.err
        ! grep -q 'cannot be played' game.err || fail "a sound would not load"
    done
}

check a_moved_install_starts_through_a_link
check every_start_loads_its_sounds
check with_no_display_it_says_so
check a_missing_cut_or_junk_asset_is_named
check damaged_content_is_named_with_its_line
check missing_assets_are_named
check a_home_that_cannot_be_written_to_does_not_stop_the_game
check own_music_is_looked_for_in_the_user_folder
check with_no_sound_device_it_says_so_once_plays_on_and_takes_up_one_that_appears
check a_replay_verifies_after_an_enemys_hull_has_changed
