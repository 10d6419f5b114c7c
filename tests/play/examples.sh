# shellcheck shell=sh
# What authors copy from: the example pack, the recipes, and the manual's mission.
# shellcheck source=tests/play/common.sh
. "$(dirname "$0")/common.sh"
# shellcheck source=scripts/lib/recipes.sh
. "$SOURCE/scripts/lib/recipes.sh"

recipes=$SOURCE/docs/recipes.md

the_example_is_small_and_sound_and_its_zip_gives_the_same_game() {
    cp -R "$SOURCE/examples/vespers" .
    [ "$(find vespers -type f -exec cat {} + | wc -c)" -lt 400000 ] || fail "it is over 400 KB"
    expect 0 '^vespers: no faults' ionwake-tool zip vespers
    [ ! -s err ] || fail "check has notes on it"
    for pack in vespers vespers.zip; do
        expect 0 '"outcome":"won"' ionwake-tool sim --pack $pack --pilot bot --record $pack.replay
        mv out $pack.result
        ionwake-tool shot $pack.replay --pack $pack --tick 2600 --size 240x320 --out $pack.png
    done
    cmp vespers.result vespers.zip.result || fail "the zip plays otherwise"
    cmp vespers.png vespers.zip.png || fail "the zip looks otherwise"
}

every_recipe_has_its_picture_runs_on_every_difficulty_and_fires() {
    [ "$(recipe_names "$recipes" | wc -l)" -eq "$(grep -c '^### ' "$recipes")" ] || fail "a recipe has no routine"
    for subject in $(recipe_names "$recipes"); do
        grep -qF "(pictures/recipe-$subject.webp)" "$recipes" || fail "the page shows no picture"
        [ -s "$SOURCE/docs/pictures/recipe-$subject.webp" ] || fail "run scripts/film-recipes"
        recipe_pack "$recipes" "$subject" kitchen
        grep -q "loop { $subject }" kitchen/recipes.wake || fail "the cook does not fire it"
        expect 0 'no faults' ionwake-tool check kitchen --ship kestrel
        [ ! -s err ] || fail "check has notes on it"
        expect 0 '"peak_bullets":[1-9][0-9]' ionwake-tool sim --pack kitchen --pilot idle --ticks 200
    done
}

the_recipes_for_the_wake_carry_long_arcs() {
    for subject in $(recipe_names "$recipes" 'For the Wake'); do
        recipe_pack "$recipes" "$subject" kitchen
        expect 0 outcome ionwake-tool sim --pack kitchen --pilot ace --ticks 600
        [ "$(summary longest_arc)" -ge 50 ] || fail "its longest arc is $(summary longest_arc)"
    done
    [ "$subject" = fuse ] || fail "none was tried"
    subject=
}

the_manuals_mission_is_proved_by_the_commands_under_it() {
    mkdir moon
    awk '/^```/ { inside = /wake/; next } inside' "$SOURCE/docs/modes.md" >moon/mission.wake
    awk '/^```/ { inside = /sh/; next } inside && !/^ionwake /' "$SOURCE/docs/modes.md" >commands
    sh -e commands >out 2>err || fail "they do not work"
    [ -s moon/missions/first_light.proof ] || fail "there is no proof"
}

check the_example_is_small_and_sound_and_its_zip_gives_the_same_game
check every_recipe_has_its_picture_runs_on_every_difficulty_and_fires
check the_recipes_for_the_wake_carry_long_arcs
check the_manuals_mission_is_proved_by_the_commands_under_it
