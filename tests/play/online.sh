# shellcheck shell=sh
# Two sims fly together on loopback, in real time. Nothing here depends on how quickly they do.
# shellcheck source=tests/play/common.sh
. "$(dirname "$0")/common.sh"

# host OPTIONS... sets $invitation.
host() {
    : >host.out
    start_game ionwake-tool sim --pilot bot --record host.replay "$@" >host.out
    await grep -q '^IONWAKE-' host.out
    invitation=$(head -n 1 host.out)
}

both_keep_the_same_game() {
    await_exit 0
    cmp host.replay guest.replay || fail "the replays differ"
    [ "$(tail -n 1 host.out)" = "$(cat out)" ] || fail "the results differ"
    expect 0 '"ticks":30,' ionwake-tool verify guest.replay
}

a_guest_with_another_pack_is_refused_and_the_next_flies_the_hosts_game() {
    ionwake-tool new-pack moon >out
    host --host 127.0.0.1:0 --mode caravan --ticks 30
    expect 1 'your pack is "moon"' ionwake-tool sim --pilot bot --pack moon --join "$invitation"
    expect 0 '"mode":"caravan"' ionwake-tool sim --pilot idle --record guest.replay \
        --join "\"$(echo "$invitation" | tr A-Z- 'a-z ')\"."
    both_keep_the_same_game
}

a_relay_brings_two_with_one_pack_together() {
    ionwake-tool relay 127.0.0.1:0 >relay.out &
    server=$!
    await grep -q '^127' relay.out
    host --relay "$(head -n 1 relay.out)" --pack moon --ticks 30
    expect 0 '"ticks":30,' ionwake-tool sim --pilot bot --pack moon --record guest.replay --join "$invitation"
    both_keep_the_same_game
}

mistakes_are_named() {
    expect 1 'damaged or cut short' ionwake-tool sim --pilot bot --join "${invitation%-*}"
    expect 1 'no ADDRESS:PORT' ionwake-tool sim --pilot bot --host 4000
    expect 1 'another program is using' ionwake-tool relay "$(head -n 1 relay.out)"
    expect 2 'no ship named' ionwake-tool sim --pilot bot --join "$invitation" --ship zeppelin
    expect 2 'cannot be used together' ionwake-tool sim --pilot bot --join "$invitation" --host 127.0.0.1:0
    expect 2 'needs --join' ionwake-tool sim --pilot bot --via 127.0.0.1:9
    expect 2 'cannot wait' ionwake-tool sim --pilot pipe --host 127.0.0.1:0
}

check a_guest_with_another_pack_is_refused_and_the_next_flies_the_hosts_game
check a_relay_brings_two_with_one_pack_together
check mistakes_are_named
