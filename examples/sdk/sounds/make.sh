#!/bin/bash
# Makes the examples' sounds beside this script. Needs ffmpeg with libmp3lame.
set -e
cd "$(dirname "$0")"

# synthesise FORMULA RATE SECONDS [OPTION...] FILE
synthesise() {
    ffmpeg -v error -y -f lavfi -i "aevalsrc='$1':s=$2:d=$3" -fflags +bitexact -flags:a +bitexact "${@:4}"
}

synthesise '0.4*sin(2*PI*2093*t)*exp(-12*t)' 11025 0.4 chime.wav
synthesise '0.4*sin(2*PI*300*t)+0.1*sin(2*PI*600*t)+0.05*sin(2*PI*900*t)' 22050 0.1 engine.wav
# Four plucked notes that climb from A to A, each for 0.4 s.
synthesise '0.5*sin(2*PI*t*if(lt(t,0.4),440,if(lt(t,0.8),550,if(lt(t,1.2),660,880))))*sin(PI*sqrt(mod(t,0.4)/0.4))' \
    22050 1.6 -c:a libmp3lame -b:a 32k song.mp3

# Two measures for a flute, at 120 beats a minute and 96 ticks a beat. Each note is its key and its ticks.
track='\x00\xC0\x49'
for note in 69:96 72:48 76:48 74:96 72:96 71:48 72:48 71:48 67:48 69:96 64:96; do
    printf -v events '\\x00\\x90\\x%02X\\x70\\x%02X\\x80\\x%02X\\x00' "${note%:*}" "${note#*:}" "${note%:*}"
    track+=$events
done
track+='\x00\xFF\x2F\x00'
printf -v size '\\x%02X' $((${#track} / 4))
printf '%b' 'MThd\x00\x00\x00\x06\x00\x00\x00\x01\x00\x60MTrk\x00\x00\x00' "$size" "$track" >tune.mid
