# shellcheck shell=sh
# What check finds by flying a pack, and the zip in which the pack is handed on.
# shellcheck source=tests/play/common.sh
. "$(dirname "$0")/common.sh"

# stage BODY [MORE] makes the pack "p", with that checkpoint. MORE begins on line 2.
stage() {
    rm -rf p
    mkdir p
    printf 'stage s { number 1  checkpoint c { %s } }\n%b\n' "$1" "${2:-}" >p/a.wake
}

ship='ship mine { sprite kestrel hull 100 bombs 3 speed 300 focus_speed 100 radius 2 body 6  carries w'

check_uses_every_weapon_in_every_way() {
    for case in 'gun|focus' 'gun|(1 - focus)' 'gun|(power - 8)' 'missiles|(missiles - 5)' 'charge|0 * power' \
        'bomb|(difficulty - 3)'; do
        role=${case%|*}
        others=$(echo 'gun spread,missiles seekers,charge lance,bomb nova' | tr , '\n' | sed "/^$role/d; s/^[a-z]*/carries/" | xargs)
        stage 'wait 1' "weapon w { role $role  reload 9\n wait 1 / (${case#*|}) }\n$ship $others }"
        expect 1 '^p/a.wake:3:.*division by zero' ionwake-tool check p
    done
}

check_comes_to_every_form_on_every_difficulty() {
    for body in 'wait 1 / difficulty' 'wait 1 / (difficulty - 3)' 'wait 25s; wait 1 / (x - 240)' \
        'clock 90s  wait 89s; wait 1 / (x - 240)'; do
        stage 'spawn e, at 240, 100; wait until not bosses' \
            "enemy e { sprite drone  boss  circle 20  fight\n form a { hull 900000 }\n form b { hull 900000  $body } }"
        expect 1 '^p/a.wake:4:.*division by zero \(stage 1, c, [a-z]+, [a-z]+\)$' ionwake-tool check p
    done
    stage 'wait 1' 'enemy e { boss  circle 20  fight\n form a { hull 1 } }'
    expect 0 'no faults' ionwake-tool check p
    grep -q '^note: p/a.wake:3:.*"e.a", so it is untried; .* must reach "fight"' err || fail "a form that never comes is not named"
}

check_flies_the_packs_modes_and_missions() {
    stage 'wait 1' 'stage m { checkpoint c { wait 2s; wait 1 / (leg - 1) } }\nmission m { bronze 1  silver 2  gold 3 }'
    expect 1 '^p/a.wake:2:.*division by zero \(m, ' ionwake-tool check p
    stage 'wait 1' 'stage m { checkpoint c { wait 2s; wait 1 / (leg - 2) * 0 } }\nmode m { plays m  plays m  upgrades }'
    expect 1 '^p/a.wake:2:.*division by zero \(m, ' ionwake-tool check p
}

mission() {
    printf 'stage m { checkpoint c { tally %s; wait 9 } }\n' "$1" >m/a.wake
    echo 'mission m { most tally  counts "x"  bronze 1  silver 2  gold 3 }' >>m/a.wake
}

check_names_a_way_to_gold_that_is_missing_or_stale_and_proves_only_the_packs_own() {
    mkdir -p m/missions
    mission 3
    expect 0 '^mission m is won with gold' ionwake-tool check m --prove --ship kestrel --difficulty normal
    if grep -q '^stage' out; then fail "the game's own stages are searched"; fi
    grep -q '^note: .*no way to gold in "m"' err || fail "a missing proof is not named"
    expect 0 'won with gold' ionwake-tool prove --pack m --mission m --out m/missions/m.proof
    echo 'stage s { number 1  checkpoint c { wait 1 } }' >m/b.wake # in place of the game's, which take longer
    expect 0 'no faults' ionwake-tool check m
    if grep -q 'no way to gold' err; then fail "a sound proof is named"; fi
    mission 2
    expect 0 'no faults' ionwake-tool check m
    grep -q '^note: .*no way to gold in "m"' err || fail "a stale proof is not named"
}

check_names_what_is_left_out_or_cannot_be_shown_or_heard() {
    stage 'spawn e, at 240, 200; wait 4s' 'enemy e { repeat 24 as i { meanwhile { beam width 8, strength 1, over 1s, angle i } }; wait 9s }'
    expect 1 '^p/a.wake:2:7: more than 16 beams at once' ionwake-tool check p
    stage 'repeat 2 { drop medal, count 99, at 240, 100 }; wait 1s'
    expect 1 '^p/a.wake:1:.*more than 128 pick-ups at once' ionwake-tool check p
    stage 'say "a ก b ก ข"'
    expect 1 '^p/a.wake:1:40: no glyph for ก U.0E01, ข U.0E02, so' ionwake-tool check p
    stage 'say "Too late"; wait 5; say "Now"; wait 5s; say "Done"'
    expect 0 'no faults' ionwake-tool check p
    [ "$(grep -c '^note: .*comes before "Too late" can be read' err)/$(wc -l <err)" = 1/1 ] || fail "the wrong says are named"
    for case in '240, 200|1' '240, 20|0'; do
        stage "spawn e, at ${case%|*}; wait 1s" 'enemy e { loop { fire orb, from 0, -y, speed 99; wait 9 } }'
        expect 0 'no faults' ionwake-tool check p
        [ "$(grep -c '^note: p/a.wake:2:18: nothing is fired from off' err)" = "${case#*|}" ] || fail "a muzzle is misjudged"
    done
    stage '' 'sound s { file "한.wav" }'
    printf 'RIFF\0\0\0\0WAVEfmt \20\0\0\0\1\0\1\0\100\37\0\0\200\76\0\0\2\0\20\0data\4\0\0\0\0\0\0\0' >p/한.wav
    expect 0 'no faults' ionwake-tool check p
    grep -q '^note: p/한.wav: is silent' err || fail "a silent sound is not named"
    touch p/b.wake.txt
    expect 1 '^p/b.wake.txt: .*rename it to "b.wake"' ionwake-tool check p
    touch "p/$(printf 'caf\351.png')"
    expect 1 '"caf.xE9.png" has a name that is not plain UTF-8; rename it' ionwake-tool check p
}

check_shows_its_progress_only_on_a_terminal() {
    stage 'wait 1'
    expect 0 'no faults' ionwake-tool check p
    [ ! -s err ] || fail "it wrote to stderr"
    expect 0 'Trying 1 to 8 of 8, from stage 1' script -qec 'ionwake-tool check p' /dev/null
}

a_folder_and_its_zips_give_the_same_replay() {
    expect 0 'The manual is in /.*/docs\. ' ionwake-tool new-pack Mönd
    [ -f "$(sed -n 's/.*routines are in \(.*\)\.$/\1/p' out)/bullets.wake" ] || fail "it does not say where the content is"
    expect 0 '^Wrote Mönd.zip' ionwake-tool zip Mönd
    zip -qr -fz wide.zip Mönd
    zip -qr - Mönd | cat >piped.zip
    mkdir flat
    (cd Mönd && zip -qr ../flat/Mönd.zip .)
    ionwake-tool sim --pack Mönd --pilot bot --ticks 900 --record folder.replay >expected
    for zip in Mönd.zip wide.zip piped.zip flat/Mönd.zip; do
        ionwake-tool sim --pack $zip --pilot bot --ticks 900 --record zip.replay | cmp -s - expected || fail "$zip plays otherwise"
        # Only the date and the checksum may differ.
        [ "$(cmp -l folder.replay zip.replay 2>&1 | wc -l)" -le 12 ] || fail "$zip has another name or other source"
    done
    zip -qr -P secret locked.zip Mönd
    expect 1 '^locked.zip: "Mönd/.*" needs a password' ionwake-tool check locked.zip
}

zip_writes_only_a_sound_pack_and_only_over_a_zip() {
    stage 'wait 1 / difficulty'
    expect 1 'division by zero' ionwake-tool zip p
    [ ! -e p.zip ] || fail "a faulty pack was zipped"
    stage 'wait 1'
    echo mine >p.zip
    expect 1 'p.zip: .*not a zip' ionwake-tool zip p
    expect 2 'ends in .zip' ionwake-tool zip p --out p/a.wake
    rm p.zip
    (cd p && ionwake-tool zip . >../out)
    expect 0 '^p.zip: no faults' ionwake-tool check p.zip
}

check check_uses_every_weapon_in_every_way
check check_comes_to_every_form_on_every_difficulty
check check_flies_the_packs_modes_and_missions
check check_names_a_way_to_gold_that_is_missing_or_stale_and_proves_only_the_packs_own
check check_names_what_is_left_out_or_cannot_be_shown_or_heard
check check_shows_its_progress_only_on_a_terminal
check a_folder_and_its_zips_give_the_same_replay
check zip_writes_only_a_sound_pack_and_only_over_a_zip
