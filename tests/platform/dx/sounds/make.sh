#!/bin/sh
# Makes the compressed test sounds beside this script. Needs ffmpeg with libvorbis, libopus and libmp3lame.
# All but the last are one second of mono at half scale: 0.4 s of 440 Hz, 0.4 s of 880 Hz, then silence.
set -e
cd "$(dirname "$0")"

encode() {
    ffmpeg -v error -y -f lavfi -i "aevalsrc='0.5*sin(2*PI*t*if(lt(t,0.4),440,880))*lt(t,0.8)':s=44100:d=1" \
        -fflags +bitexact -flags:a +bitexact "$@"
}

encode -c:a libmp3lame -b:a 32k steps.mp3
encode -c:a libvorbis -q:a 2 steps.ogg
encode -c:a libvorbis -q:a 2 -metadata LOOPSTART=17640 -metadata LOOPLENGTH=17640 loops_high_step.ogg
encode -c:a libopus -b:a 32k steps.opus
encode -c:a flac -sample_fmt s16 -ar 22050 -metadata_header_padding 0 steps.flac
encode -c:a flac -sample_fmt s16 -ar 8000 -metadata_header_padding 0 -af volume=0,apad=whole_dur=31 long_silence.flac
