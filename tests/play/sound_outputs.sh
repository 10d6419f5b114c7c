# shellcheck shell=sh
# The title's music, while outputs come and go on a PulseAudio server of the test's own.
# shellcheck source=tests/play/common.sh
. "$(dirname "$0")/common.sh"

# A socket's path must be short, which the build folder's may not be.
runtime=$(mktemp -d)
export HOME="$folder" XDG_CONFIG_HOME="$folder/config" XDG_RUNTIME_DIR="$runtime" PULSE_SERVER="unix:$runtime/socket" \
    DBUS_SESSION_BUS_ADDRESS="unix:path=$runtime/none" SDL_AUDIODRIVER=pulseaudio
server=
trap '[ -z "$game" ] || kill -KILL "$game"; [ -z "$server" ] || stop_server; rm -rf "$folder" "$runtime"' EXIT

# As on a desktop, a dummy output stands in while there is no other.
start_server() {
    pulseaudio -n --daemonize=no --use-pid-file=no --exit-idle-time=-1 --realtime=no --high-priority=no \
        -L 'module-null-sink sink_name=speakers' -L module-always-sink \
        -L "module-native-protocol-unix socket=$runtime/socket auth-anonymous=1" 2>server.err &
    server=$!
    await pactl info >out 2>err
}

stop_server() {
    kill "$server"
    wait "$server" || true
    server=
}

add_output() {
    pactl load-module module-null-sink sink_name="$1" >out
}

remove_output() {
    pactl unload-module "$(pactl list short modules | awk -v name="sink_name=$1" '$3 == name { print $1 }')"
}

# Records a quarter of a second, of which most must be sound.
is_heard_on() {
    [ "$(parec --device="$1.monitor" --latency-msec=50 --format=s16le --rate=44100 --channels=2 2>err |
        head -c 44100 | tr -d '\000' | wc -c)" -gt 22050 ]
}

# The wait lets the game act on a change first, or this would hear the music from before it.
still_heard_on() {
    sleep 1
    await is_heard_on "$1"
}

notices() {
    [ "$(grep -c 'no sound device' game.err)" -eq "$1" ]
}

the_music_outlasts_each_change_of_output_with_no_notice() {
    add_output screen
    add_output headphones
    pactl set-default-sink headphones
    start_game ionwake --size 240x320
    await is_heard_on headphones

    remove_output screen
    still_heard_on headphones
    remove_output headphones
    still_heard_on speakers
    add_output headset
    still_heard_on speakers
    pactl set-default-sink headset
    remove_output speakers
    still_heard_on headset
    remove_output headset
    add_output dock
    still_heard_on dock
    notices 0 || fail "it said that there is no sound device"
}

when_the_server_ends_it_says_so_once_and_takes_up_the_next() {
    stop_server
    await notices 1
    start_server
    await is_heard_on speakers
    stop_game TERM
    notices 1 || fail "it said so again"
}

start_server
check the_music_outlasts_each_change_of_output_with_no_notice
check when_the_server_ends_it_says_so_once_and_takes_up_the_next
