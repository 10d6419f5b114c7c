# shellcheck shell=sh
# What other programs read and write: state lines, the pipe, and the result.
# shellcheck source=tests/play/common.sh
. "$(dirname "$0")/common.sh"

# The whole of a state line, as JSON allows it to be written.
whole='(0|[1-9][0-9]*)'
real="-?$whole(\\.[0-9]+)?"
name='"[a-z0-9_.]*"'
list() {
    printf '\\[(%s(,%s)*)?\\]' "$1" "$1"
}
ship="\\{\"x\":$real,\"y\":$real,\"hull\":$whole,\"power\":$whole,\"score\":$whole,\"hits\":$whole\\}"
enemy="\\{\"name\":$name,\"x\":$real,\"y\":$real,\"hull\":$whole,\"boss\":(true|false)\\}"
state="\\{\"tick\":$whole,\"stage\":$whole,\"checkpoint\":$name,\"phase\":$name,\"form\":$name"
state="$state,\"ships\":$(list "$ship"),\"enemies\":$(list "$enemy")"
state="$state,\"bullets\":$(list "\\[$real,$real,$real,$real\\]"),\"kills\":$(list "\\[$real,$real\\]")\\}"

mkdir range
cat >range/range.wake <<'END'
stage range {
    number 1  exact_speeds
    checkpoint butts { spawn target, at 240, 400.5; wait 3s }
}
enemy target { sprite bomber  circle 20  hull 10  anchored; fire orb, angle 270, speed 30; wait 9s }
END

# fly TEXT [OPTION...] gives the text, with printf's escapes, to the pipe.
fly() {
    text=$1
    shift
    printf '%b' "$text" | ionwake-tool sim --pack range --stage 1 --pilot pipe "$@"
}

a_state_line_tells_what_is_on_the_field() {
    yes '0 0 1' | ionwake-tool sim --pack range --stage 1 --pilot pipe --record range.replay >piped
    expect 0 '^\{"tick":0,"stage":1,"checkpoint":"butts","phase":"playing","form":"","ships":\[\{"x":240,' head -n 1 piped
    expect 0 '"enemies":\[\{"name":"target","x":240,"y":400.5,"hull":10,"boss":false\}\]' cat piped
    expect 0 '"bullets":\[\[238.5,400.5,-30,0\]\]' cat piped
    expect 0 '^1$' grep -c '"enemies":\[\],.*"kills":\[\[240,400.5\]\]' piped
    expect 0 '"phase":"results"' cat piped
    expect 0 '^\{"outcome":"won"' tail -n 1 piped
}

trace_prints_what_the_pipe_saw_and_then_the_last_tick() {
    ionwake-tool trace range.replay >traced
    [ "$(sed '1d;$d' piped)" = "$(sed '$d' traced)" ] || fail "the two differ"
    ionwake-tool verify range.replay >out
    expect 0 "^\\{\"tick\":$(summary ticks),.*\"phase\":\"won\"" tail -n 1 traced
}

every_line_of_a_real_stage_is_json() {
    ionwake-tool sim --stage 1 --checkpoint morrigan --players 2 --pilot novice --ticks 900 --record real.replay >out
    ionwake-tool trace real.replay >traced
    expect 0 '^900$' grep -Ecx -e "$state" traced
    expect 0 '"form":"morrigan\.[a-z_]+".*\{"name":"morrigan",[^}]*"boss":true' cat traced
}

every_form_that_is_listed_is_there_in_the_first_state_line() {
    ionwake-tool list | grep -Eo '\{"stage":[0-9]+,"name":"[a-z0-9_.]+"\}' | tr -c 'a-z0-9_.\n' ' ' >forms
    expect 0 '^7$' sh -c "awk '{ print \$2 }' forms | uniq | wc -l"
    while read -r _ stage _ form; do
        expect 0 "^\\{\"tick\":0,.*\"form\":\"$form\".*\\{\"name\":\"${form%.*}\",[^}]*\"boss\":true" \
            ionwake-tool sim --stage "$stage" --form "$form" --pilot pipe </dev/null
    done <forms
}

both_programs_and_prove_start_at_a_form_and_record_it() {
    mkdir duel
    cat >duel/duel.wake <<'END'
stage duel { number 1  checkpoint only { wait 2s; spawn foe, at 240, 200; wait until not enemies } }
enemy foe {
    sprite bomber  circle 40  boss  anchored
    fight
    form one { hull 900000; loop { wait 9s } }
    form two { hull 50; loop { wait 9s } }
}
END
    set -- --pack duel --stage 1 --form Foe.Two --record duel.replay
    for command in 'ionwake-tool sim --pilot idle --ticks 9' 'ionwake-tool prove' 'ionwake --quit-after 70 --size 240x320'; do
        rm -f duel.replay
        $command "$@" >out
        expect 0 '^\{"tick":1,.*"form":"foe.two"' ionwake-tool trace duel.replay
    done
    expect 2 'foe.one.*foe.two' ionwake-tool sim --pilot idle --pack duel --stage 1 --form foe.three
}

the_pipe_stops_with_its_input_or_at_the_limit() {
    expect 0 '"outcome":"stopped","ticks":0,' fly ''
    expect 0 '"outcome":"stopped","ticks":2,' fly '0 0 0\n0 0 0\n'
    [ "$(wc -l <out)" -eq 4 ] || fail "not three states and a result"
    expect 0 '"outcome":"stopped","ticks":1,' fly '0 0 0\nunread\n' --ticks 1
}

lines_as_people_save_them_fly_the_same() {
    fly '64 0 1\n-20 -64 4\n0 3 15\n' >clean
    for text in '64 0 1\r\n-20 -64 4\r\n0 3 15\r\n' '64 0 1\r-20 -64 4\r0 3 15\r' '64\t0\t1\n  -20   -64 4 \t\n0 +3 15' \
        '\0357\0273\027764 0 1\n\n \r\n-20 -64 4\n0 3 15\n\n'; do
        fly "$text" | cmp - clean || fail "$text flew differently"
    done
}

# They start at 160 and 320, and fly 320 and 376 pixels a second.
six_numbers_fly_two_ships_and_three_rest_the_second() {
    expect 0 '"players":\[\{"x":144,[^}]*\},\{"x":338,' fly '-64 0 0 64 0 0\n-64 0 0 64 0 0\n-65 0 0 127 0 0\n0 0 0' --players 2
    expect 0 '"players":\[\{"x":165,[^}]*\},\{"x":320,' fly '64 0 0' --players 2
}

a_bad_line_is_named_and_what_was_flown_is_kept() {
    while IFS='|' read -r line cause; do
        rm -f kept.replay
        expect 1 "^standard input, line 4: $cause" fly "0 0 0\r\n\r\n0 0 1\r\n$line\n0 0 0\n" --record kept.replay
        expect 0 '"ticks":2,' ionwake-tool verify kept.replay
    done <<'END'
0 0|has 2 words where MOVE_X MOVE_Y BUTTONS should be$
0,0,1|has 1 word
0 0 0 0 0 0|.*needs --players 2
0 0 0 0 0 0 0 0|has 8 words
left 0 0|MOVE_X takes a whole number from -128 to 127, not "left"
0 0.5 0|MOVE_Y takes a whole number
0 -129 0|MOVE_Y takes
99999999999999999999 0 0|MOVE_X takes
0 0 16|BUTTONS takes a whole number from 0 to 15, not "16"
0 0 -1|BUTTONS takes
0\0000 \0000|has the control code 0
END
    yes 1 | tr -d '\n' | expect 1 '^standard input, line 1: is longer than' ionwake-tool sim --pilot pipe
}

a_pilot_that_stops_listening_ends_the_flight() {
    yes '0 0 0' | ionwake-tool sim --pilot pipe --record deaf.replay | head -n 1 >out
    expect 0 '"outcome":"stopped"' ionwake-tool verify deaf.replay
}

# It could not answer a line that had not been flushed.
the_example_pilot_dodges_its_way_through_stage_1() {
    mkfifo moves
    # shellcheck disable=SC2094
    ionwake-tool sim --stage 1 --pilot pipe --record example.replay <moves | example_pipe_pilot >moves 2>result
    expect 0 '"outcome":"won"' cat result
    [ "$(summary hits)" -lt 10 ] || fail "it was hit $(summary hits) times"
    ionwake-tool verify example.replay | cmp - result || fail "the replay played differently"
    yes '0 0 1' | expect 0 '"outcome":"lost"' ionwake-tool sim --stage 1 --pilot pipe
}

the_result_says_whether_the_game_counts() {
    expect 0 '"ranked":false,"chosen_seed":false' ionwake-tool verify range.replay
    expect 0 '"ranked":false,"chosen_seed":true' ionwake-tool sim --pilot idle --ticks 1 --seed 7
    ionwake --stage 1 --quit-after 5 --size 240x320 --record practice.replay
    expect 0 '"ranked":false' ionwake-tool verify practice.replay
}

check a_state_line_tells_what_is_on_the_field
check trace_prints_what_the_pipe_saw_and_then_the_last_tick
check every_line_of_a_real_stage_is_json
check every_form_that_is_listed_is_there_in_the_first_state_line
check both_programs_and_prove_start_at_a_form_and_record_it
check the_pipe_stops_with_its_input_or_at_the_limit
check lines_as_people_save_them_fly_the_same
check six_numbers_fly_two_ships_and_three_rest_the_second
check a_bad_line_is_named_and_what_was_flown_is_kept
check a_pilot_that_stops_listening_ends_the_flight
check the_example_pilot_dodges_its_way_through_stage_1
check the_result_says_whether_the_game_counts
