# shellcheck shell=sh
# Packs, as their makers meet them: the commands, the tutorial, and every way to break a limit.
# shellcheck source=tests/play/common.sh
. "$(dirname "$0")/common.sh"

# stage BODY [MORE] makes the pack "p", with that checkpoint.
stage() {
    rm -rf p
    mkdir p
    printf 'stage s {\n  number 1\n  checkpoint c {\n%b\n  }\n}\n%b\n' "$1" "${2:-}" >p/a.wake
}

a_new_pack_is_sound_can_be_won_and_is_never_written_over() {
    ionwake-tool new-pack "my pack" >out
    expect 0 'stage 1 is cleared unhit' ionwake-tool check "my pack" --prove
    expect 0 '"stages":\[1\]' ionwake-tool list --pack "my pack"
    expect 1 'is not empty' ionwake-tool new-pack "my pack"
    ionwake --pack "my pack/" --stage 1 --quit-after 5 --size 240x320
}

its_replay_verifies_without_it_and_tells_nothing_of_where_it_was() {
    expect 0 '"outcome":"won"' ionwake-tool sim --pack "$folder/my pack" --pilot bot --record pack.replay
    mv "my pack" away
    expect 0 '"outcome":"won"' ionwake-tool verify pack.replay
    ! grep -qF "$BUILD" pack.replay || fail "the replay holds a path"
    ionwake-tool shot pack.replay --tick 1000 --size 240x320 --out without.png
    ionwake-tool shot pack.replay --tick 1000 --size 240x320 --out with.png --pack away
    ! cmp -s with.png without.png || fail "the pack's picture is not drawn"
}

# Each of its examples is a whole file, named in its first line.
the_tutorials_examples_compile_and_run_one_after_another() {
    ionwake-tool new-pack tutorial >out
    awk '/^```wake/ { file = "example-" ++count + 10; next } /^```/ { file = "" } file { print >file }' \
        "$SOURCE/docs/making-stages.md" "$SOURCE/docs/language.md"
    [ -f example-15 ] || fail "too few examples"
    cp tutorial/guardian.png tutorial/moth.png
    cp tutorial/guardian.png tutorial/sky.png
    cp "$SOURCE/assets/sounds/alert.wav" tutorial/screech.wav
    for example in example-*; do
        cp "$example" "tutorial/$(sed -n '1s/^# //p' "$example")"
        expect 0 'no faults' ionwake-tool check tutorial
    done
}

check_reports_faults_of_every_kind_in_one_run() {
    stage 'spawn drnoe(0, 0)' 'model m { image "gone.png" }\nsound z { file "a.wake" }'
    echo 'enemy e { hull 0 }' >p/b.wake
    expect 1 '^p/a.wake:4:7: no enemy named "drnoe"; did you mean "drone"' ionwake-tool check p
    expect 1 '^p/a.wake:7:7: no file in the pack named "gone.png"' ionwake-tool check p
    expect 1 '^p/a.wake:8:7: .* is not a WAV file' ionwake-tool check p
    expect 1 '^p/b.wake:1:16: "hull" takes 1 to' ionwake --pack p --quit-after 1
    expect 1 '^p: 4 faults' ionwake-tool sim --pack p --pilot idle
}

bench_draws_a_replay_with_its_packs_pictures() {
    stage 'background "sky.png"; wait 5'
    cp "$SOURCE/assets/new-pack/guardian.png" p/sky.png
    ionwake-tool sim --pack p --pilot idle --ticks 5 --record short.replay >out
    expect 0 'frame' ionwake-tool bench --replay short.replay --pack p --size 240x320
    expect 0 'heaviest ten seconds' ionwake-tool bench --replay short.replay --pack p --size 240x320 --heaviest
    rm p/sky.png
    expect 1 'no file in the pack named "sky.png"' ionwake-tool bench --replay short.replay --pack p --size 240x320
}

naming_one_file_of_a_pack_asks_for_its_folder() {
    stage 'wait 1'
    expect 1 '^p/a.wake: is only one file of a pack; name the folder' ionwake-tool check p/a.wake
}

measure_has_a_row_for_each_form_and_counts_the_enemies_that_come_unannounced() {
    stage 'spawn e, at -20, 560, angle right, speed 90; spawn b, at 240, 100; wait 2s' \
        'enemy e { sprite bomber  ram 1 }\nenemy b { sprite bomber  boss  fight; form f { hull 9000 } }'
    expect 0 '^  b\.f ' ionwake-tool measure --pack p --pilot idle
    grep -q 'with no warning: 1$' out || fail "the enemy from the side is not counted"
}

a_script_that_goes_wrong_is_stopped_with_its_place() {
    while IFS='|' read -r script cause; do
        stage 'spawn e, at 240, 100; wait 9s' "enemy e {\n$script\n}\nroutine r(n) { r(n + 1); wait 1 }"
        expect 1 "^p/a.wake:(8|10):[0-9]+: .*$cause" ionwake-tool check p
        expect 1 "^p/a.wake:(8|10):[0-9]+: .*$cause" ionwake-tool sim --pack p --pilot idle
    done <<END
loop { }|runs on and on
r(1)|nested too deeply
wait 1 / (x - 240)|division by zero
var n = 2; loop { n = n * n; wait 1 }|too large
fire orb, count 1000000, speed 9|takes 0 to 1000
repeat 1000 { fire orb, ring, count 1000, speed 9 }|too many bullets
loop { spawn e, at 240, 100; wait 1 }|too many enemies
loop { repeat 999 { meanwhile { wait 99s } }; wait 1 }|too many scripts
END
    expect 1 'too many scripts' ionwake --pack p --stage 1 --quit-after 30 --size 240x320
}

prove_names_the_place_that_cannot_be_passed() {
    stage 'spawn e, at 240, 100; wait 2s' 'enemy e { large  box 1000, 1000 }'
    expect 0 'no faults' ionwake-tool check p
    expect 1 '^p/a.wake:3:14: no way through was found at tick 1, with the ship at' ionwake-tool check p --prove
}

huge_files_are_refused() {
    stage '' 'model m { image "m.png" }'
    printf '\211PNG\r\n\032\n\0\0\0\rIHDR\0\0\37\100\0\0\37\100\10\6\0\0\0....\0\0\0\0IEND....' >p/m.png
    expect 1 '^p/a.wake:7:7: m.png is 8000x8000 pixels; the limit is 4096' ionwake-tool check p
    truncate -s 100M p/m.png p/big.wake
    expect 1 '^p/a.wake:7:7: m.png is too large' ionwake-tool check p
    expect 1 '^p/big.wake: is larger than the limit' ionwake-tool check p
    expect 1 'big.wake: is larger than the limit' ionwake-tool trace-bulletml p/big.wake 1
}

the_game_sim_and_check_show_what_a_script_prints() {
    stage 'repeat 99 as i { print "round", i; wait 1 }'
    expect 0 outcome ionwake-tool sim --pack p --stage 1 --pilot idle
    grep -q '^a.wake:4: tick 98: round 98$' err || fail "sim did not print"
    ionwake --pack p --stage 1 --quit-after 5 --size 240x320 2>err
    grep -q '^a.wake:4: tick 2: round 2$' err || fail "the game did not print"
    expect 0 'no faults' ionwake-tool check p
    grep -q '^print: a.wake:4: tick 1: round 1 ' err || fail "check did not print"
    [ "$(grep -c '^print:' err)" -eq 40 ] || fail "check did not stop at 40 prints"
}

the_stages_title_does_not_hide_a_fight() {
    for case in 'fight|0' 'wait 9s|1'; do
        for title in One Two; do
            stage 'spawn e, at 240, 100; wait 9s' "enemy e { boss  ${case%|*}\n form f { hull 9 } }"
            sed -i "s/number 1/& title \"$title\"/" p/a.wake
            ionwake-tool sim --pack p --pilot idle --ticks 60 --record card.replay >out
            ionwake-tool shot card.replay --tick 60 --size 240x320 --out $title.png
        done
        [ "$(cmp One.png Two.png | wc -l)" = "${case#*|}" ] || fail "the title is wrong with: ${case%|*}"
    done
}

a_pack_reads_nothing_outside_its_folder() {
    for path in ../away/guardian.png "$folder/away/guardian.png" link.png door/guardian.png; do
        stage '' "model m { image \"$path\" }"
        ln -s ../away/guardian.png p/link.png
        ln -s ../away p/door
        expect 1 '^p/a.wake:7:.*(inside its own folder|is a link|no file in the pack)' ionwake-tool check p
    done
    stage ''
    ln -s ../away/stage.wake p/b.wake
    expect 1 '^p/b.wake: is a link' ionwake-tool check p
}

a_pack_from_windows_works_everywhere() {
    stage '' 'model m { image "Art/guardian.png" }'
    mkdir p/art
    cp away/guardian.png p/art/Guardian.PNG
    mv p/a.wake p/art/A.WAKE
    expect 0 'no faults' ionwake-tool check p
}

an_imported_pattern_is_a_pack_that_fires() {
    xml=$SOURCE/tests/tool/everything.xml
    ionwake-tool import-bulletml "$xml" --out imported >out
    expect 0 'no faults' ionwake-tool check imported
    expect 0 '"outcome":"won".*"peak_bullets":[1-9]' ionwake-tool sim --pack imported --pilot bot
    expect 0 '^tick 3 2$' ionwake-tool trace-bulletml "$xml" 3
}

patterns_imported_into_a_pack_take_its_next_stage_numbers() {
    ionwake-tool new-pack grown >out
    echo 'routine perform { wait 1 }  enemy emitter { }' >grown/Pattern.WAKE
    cp grown/Pattern.WAKE mine
    for number in 2 3 4; do
        expect 0 "^Wrote grown/pattern-$number.wake.* --stage $number\$" ionwake-tool import-bulletml "$xml" --out grown
        expect 0 '"outcome":"won".*"peak_bullets":[1-9]' ionwake-tool sim --pack grown --stage $number --pilot bot
    done
    expect 0 '"stages":\[1,2,3,4\]' ionwake-tool list --pack grown
    cmp -s mine grown/Pattern.WAKE || fail "the pack's own file was changed"

    mkdir stageless
    echo 'routine mine { wait 1 }' >stageless/a.wake
    expect 0 '--stage 1$' ionwake-tool import-bulletml "$xml" --out stageless
}

a_failed_import_leaves_all_as_it_was() {
    stage 'spawn drnoe(0, 0)'
    expect 1 '^p: 1 fault; nothing was imported' ionwake-tool import-bulletml "$xml" --out p
    [ "$(ls -A p)" = a.wake ] || fail "files were left behind: $(ls -A p)"
    expect 1 '^p/a.wake:1' ionwake-tool import-bulletml p/a.wake --out never
    [ ! -e never ] || fail "a folder was made for nothing"
}

check a_new_pack_is_sound_can_be_won_and_is_never_written_over
check its_replay_verifies_without_it_and_tells_nothing_of_where_it_was
check the_tutorials_examples_compile_and_run_one_after_another
check check_reports_faults_of_every_kind_in_one_run
check bench_draws_a_replay_with_its_packs_pictures
check naming_one_file_of_a_pack_asks_for_its_folder
check measure_has_a_row_for_each_form_and_counts_the_enemies_that_come_unannounced
check a_script_that_goes_wrong_is_stopped_with_its_place
check prove_names_the_place_that_cannot_be_passed
check huge_files_are_refused
check the_game_sim_and_check_show_what_a_script_prints
check the_stages_title_does_not_hide_a_fight
check a_pack_reads_nothing_outside_its_folder
check a_pack_from_windows_works_everywhere
check an_imported_pattern_is_a_pack_that_fires
check patterns_imported_into_a_pack_take_its_next_stage_numbers
check a_failed_import_leaves_all_as_it_was
