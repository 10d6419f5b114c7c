# shellcheck shell=sh
# The command lines of both programs.
# shellcheck source=tests/play/common.sh
. "$(dirname "$0")/common.sh"

both_programs_have_help_and_a_version() {
    expect 0 '--record FILE' ionwake --help
    expect 0 "^ionwake $VERSION\$" ionwake --version
    expect 0 'verify FILE' ionwake-tool --help
    expect 0 '--tick N' ionwake-tool shot --help
    expect 0 "^ionwake-tool $VERSION\$" ionwake-tool --version
}

list_names_what_can_be_played() {
    expect 0 '^\{"stages":\[1[],].*"ships":\["kestrel".*"weapons":\["spread"' ionwake-tool list
    expect 0 '"difficulties":\["easy","normal","hard","insane"\]' ionwake-tool list
    mkdir -p polyglot/languages
    echo '@name = Tiếng Việt' >polyglot/languages/Vietnamese.ini
    expect 0 '"languages":\["english","chinese_simplified",.*"vietnamese"\]\}$' ionwake-tool list --user-dir polyglot
}

a_bad_argument_is_named_with_status_2() {
    expect 2 'no option --stge; did you mean --stage' ionwake --stge 1
    expect 1 'invitation is damaged' ionwake --join IONWAKE-123
    expect 2 'cannot be used together' ionwake --host 127.0.0.1:0 --ghost any.replay
    expect 2 '--stage needs a value' ionwake --stage
    expect 2 '--size .*"big"' ionwake --size big
    expect 2 'kestrl.*kestrel' ionwake --ship kestrl
    expect 2 'nowhere' ionwake --checkpoint nowhere
    expect 2 'use --replay FILE' ionwake run.replay
    expect 2 '--replay holds a whole game' ionwake --replay run.replay --stage 1
    expect 2 'ionwake-tool sim --pilot pipe' ionwake --pilot pipe
    expect 2 'bot, ace, .*, pipe$' ionwake-tool sim --pilot pip
    expect 2 '--form takes BOSS.FORM, not "morrigan"' ionwake --stage 1 --form morrigan
    expect 2 '--form needs --stage' ionwake-tool sim --pilot idle --form morrigan.first
    expect 2 'TICKS takes a whole number from 0' ionwake-tool trace-bulletml a.xml soon
    expect 2 'no command named "play"; choose sim, .* or bench$' ionwake-tool play
    expect 2 'no command given; choose sim, ' ionwake-tool
    expect 2 'did you mean "check"' ionwake-tool chek moon
    expect 2 '"moon"; to use a pack, write --pack PATH' ionwake-tool prove moon
    expect 2 '--pack does not go with this command' ionwake-tool check --pack moon
    expect 2 '^See ionwake-tool check --help' ionwake-tool check
    expect 2 '--pack needs --replay' ionwake-tool bench --pack moon
    expect 2 '--heaviest needs --replay' ionwake-tool bench --heaviest
    expect 2 'sim --pilot NAME' ionwake-tool sim
}

each_mode_is_listed_played_and_verified() {
    expect 0 '"modes":\["campaign",.*"boss-rush".*"missions":\[' ionwake-tool list
    for mode in caravan boss-rush daily; do
        expect 0 "\"mode\":\"$mode\".*\"splits\":" ionwake-tool sim --mode "$mode" --pilot sway --players 2 --ticks 400 \
            --record mode.replay
        expect 0 "\"ticks\":400,.*\"mode\":\"$mode\"" ionwake-tool verify mode.replay
    done
    expect 0 '"date":"2028-02-29"' ionwake-tool sim --mode Daily --date 2028-02-29 --pilot idle --ticks 1
    expect 0 '"mode":"campaign"' ionwake-tool sim --mode campaign --stage 2 --pilot idle --ticks 1
}

a_seed_that_changes_nothing_is_named() {
    expect 0 '"chosen_seed":false' ionwake-tool sim --mode daily --seed 5 --pilot idle --ticks 1
    grep -q '^--seed changes nothing in daily' err || fail "the seed is ignored in silence"
    expect 0 '"chosen_seed":true' ionwake-tool sim --mode boss-rush --seed 5 --pilot idle --ticks 1
    [ ! -s err ] || fail "a seed that is used is named"
}

a_mode_that_cannot_be_played_as_asked_is_refused() {
    expect 2 'no date 2027-02-29: .* 01 to 28' ionwake-tool sim --pilot idle --mode daily --date 2027-02-29
    expect 2 'YYYY-MM-DD.*"today"' ionwake --mode daily --date today
    expect 2 '--date needs --mode daily' ionwake --date 2027-01-02
    expect 2 'caravan is the same on every day' ionwake-tool sim --pilot idle --mode caravan --date 2027-01-02
    expect 2 'no mode named "rush"; the choices are campaign, .*boss-rush' ionwake-tool sim --pilot idle --mode rush
    expect 2 'no mission named "caravan"' ionwake-tool prove --mission caravan
    expect 2 '--mode and --stage cannot' ionwake --mode caravan --stage 1
    expect 2 '--mission and --mode cannot' ionwake --mode campaign --mission any
    expect 2 '--mission and --power cannot' ionwake --mission any --power 8
    expect 2 'prove needs --stage N, --mission NAME' ionwake-tool prove
}

quit_after_leaves_a_recording_of_that_many_ticks() {
    ionwake --pilot bot --quit-after 30 --size 240x320 --record run.replay
    expect 0 '"outcome":"stopped","ticks":30,' ionwake-tool verify run.replay
}

a_replay_plays_and_a_cut_one_is_refused() {
    expect 0 '"frames":' ionwake --replay run.replay --quit-after 40 --size 240x320 --stats
    head -c 500 run.replay >cut.replay
    expect 1 '^cut.replay: ' ionwake --replay cut.replay
    expect 1 '^cut.replay: ' ionwake-tool verify cut.replay
    expect 1 '^none.replay: No such file' ionwake --replay none.replay
}

shot_writes_a_png_of_that_tick_and_size() {
    ionwake-tool shot run.replay --tick 5 --size 400x300 --out early.png
    ionwake-tool shot run.replay --tick 30 --size 400x300 --out late.png
    expect 0 '^ 89 50 4e 47 0d 0a 1a 0a .* 00 00 01 90 00 00 01 2c$' od -An -tx1 -w24 -N24 late.png
    ! cmp -s early.png late.png || fail "two ticks gave the same picture"
    expect 1 'the replay ends at 30' ionwake-tool shot run.replay --tick 31 --out never.png
}

# These runs would end on the title, with no game to write, so only a trial at the start can fail.
a_recording_that_could_not_be_written_is_refused_at_the_start() {
    expect 1 '^missing/run.replay: .*No such file' ionwake --quit-after 1 --record missing/run.replay
    expect 1 '^\.: is a folder' ionwake --quit-after 1 --record .
}

an_old_recording_stays_until_a_game_replaces_it() {
    mkdir kept
    cp run.replay kept/old
    ionwake --quit-after 1 --record kept/old
    ionwake --quit-after 1 --record kept/new
    cmp -s run.replay kept/old || fail "the old recording was changed"
    [ "$(ls -A kept)" = old ] || fail "files were left behind: $(ls -A kept)"
}

settings_prints_what_is_in_effect_and_names_bad_lines() {
    mkdir mine
    printf 'shake = 30\nflashes = maybe\n' >mine/settings.ini
    expect 0 '^shake = 30$' ionwake-tool settings --user-dir mine
    grep -q '^flashes = on$' out || fail "a bad line changed its setting"
    grep -q '^mine/settings.ini:2: flashes takes off or on' err || fail "the bad line was not named"
}

check both_programs_have_help_and_a_version
check list_names_what_can_be_played
check a_bad_argument_is_named_with_status_2
check each_mode_is_listed_played_and_verified
check a_seed_that_changes_nothing_is_named
check a_mode_that_cannot_be_played_as_asked_is_refused
check quit_after_leaves_a_recording_of_that_many_ticks
check a_replay_plays_and_a_cut_one_is_refused
check shot_writes_a_png_of_that_tick_and_size
check a_recording_that_could_not_be_written_is_refused_at_the_start
check an_old_recording_stays_until_a_game_replaces_it
check settings_prints_what_is_in_effect_and_names_bad_lines
