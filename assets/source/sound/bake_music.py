#!/usr/bin/env python3
"""Render the ABC scores to assets/music/*.ogg: all, or those named as arguments.

Each voice is rendered dry and alone, brought to the loudness that its `% mix`
line asks for, then panned and sent to a shared reverb. README.md lists the
settings. SOUND_FONT in the environment overrides the sound font's path.
"""

import os
import re
import struct
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from scipy import ndimage, signal

import audio
from audio import RATE

SOUND_FONT = Path(os.environ.get("SOUND_FONT", "/usr/share/sounds/sf2/FluidR3_GM.sf2"))
CHORD_SYMBOL = re.compile(r'"[A-G][\w#/]*"')
LOUDNESS = -18  # LUFS
CEILING = -6.5  # dBFS; the encoder overshoots it a little
QUALITY = -0.5  # oggenc's; about 50 kbit/s, at which the installed game stays within 20 MB
TAIL = round(2.5 * RATE)  # releases, echoes and reverb after the last bar
RUN_OUT = RATE // 2  # more of the second pass, in which to choose the loop point


@dataclass(frozen=True)
class Voice:
    level: float  # LU against the other voices, while it plays
    pan: float = 0
    reverb: float = 0.2
    echo: float = 0
    low_cut: float = 120


@dataclass(frozen=True)
class Score:
    path: Path
    title: str
    tempo: int
    bars: int
    loops: bool
    voices: list

    @property
    def frames(self):
        return round(self.bars * 4 * 60 / self.tempo * RATE)


def semiquavers(bar):
    """Length of a bar. abc2midi checks this too, but takes a short first bar for an upbeat."""
    notes = re.findall(r"(?:\[.*?\]|[A-Ga-gz][,']*)(\d*)", CHORD_SYMBOL.sub("", bar))
    return sum(int(length or 1) for length in notes)


def read_score(path):
    """Read the header and mix lines of a score in 4/4 at one tempo."""
    text = path.read_text()

    def field(pattern):
        if not (match := re.search(pattern, text, re.MULTILINE)):
            sys.exit(f"{path.name}: no line matches {pattern}")
        return match[1]

    field(r"^M:(4/4)$")
    field(r"^L:(1/16)$")
    bars = {}
    for number, line in re.findall(r"^\[V:(\d+)\](.*)", text, re.MULTILINE):
        for bar in line.split("|")[:-1]:
            bars[number] = bars.get(number, 0) + 1
            if semiquavers(bar) != 16:
                sys.exit(f"{path.name}: voice {number}, bar {bars[number]} has the wrong length")
    voices = [Voice(**{key: float(value) for key, value in re.findall(r"(\w+)=(\S+)", line)})
              for line in re.findall(r"^% mix (.*)", text, re.MULTILINE)]
    if len(set(bars.values())) != 1 or len(voices) != len(bars):
        sys.exit(f"{path.name}: {len(voices)} mix lines, and bars by voice {bars}")
    return Score(path, field(r"^T:(.*)"), int(field(r"^Q:1/4=(\d+)")), bars["1"],
                 field(r"^% plays (looped|once)") == "looped", voices)


def midi_by_voice(score, work):
    """Run abc2midi and return, for each voice, a MIDI file with only that voice."""
    # Chord symbols are for the reader; abc2midi would add a track for them.
    (work / "score.abc").write_text(CHORD_SYMBOL.sub("", score.path.read_text()))
    path = work / "score.mid"
    log = audio.run("abc2midi", work / "score.abc", "-o", path).decode()
    if re.search("Error|Warning", log):
        sys.exit(f"{score.path.name}:\n{log}")
    data, tracks, offset = path.read_bytes(), [], 14
    while offset < len(data):
        end = offset + 8 + int.from_bytes(data[offset + 4:offset + 8], "big")
        tracks.append(data[offset:end])
        offset = end
    header = data[:10] + struct.pack(">H", 2) + data[12:14]
    return [header + tracks[0] + track for track in tracks[1:]]


def synthesise(midi, frames, work):
    (work / "voice.mid").write_bytes(midi)
    audio.run("fluidsynth", "-niq", "-R0", "-C0", "-g0.5", "-r", RATE, "-T", "raw", "-O", "float",
              "-o", "synth.dynamic-sample-loading=1", "-F", work / "voice.raw",
              SOUND_FONT, work / "voice.mid")
    samples = np.fromfile(work / "voice.raw", np.float32).reshape(-1, 2)[:frames]
    if not samples.any():
        sys.exit("a voice is silent: it has no notes in its instrument's range")
    return np.pad(samples.astype(float), ((0, frames - len(samples)), (0, 0)))


def filtered(samples, cutoff, kind):
    return signal.sosfilt(signal.butter(2, cutoff, kind, fs=RATE, output="sos"), samples, axis=0)


def place(samples, voice, tempo):
    """Apply a voice's low cut, pan, dotted-quaver echo and level."""
    samples = filtered(samples, voice.low_cut, "high")
    angle = (voice.pan + 1) * np.pi / 4
    # Some instruments lean to one side by themselves: centre them before the pan.
    samples *= np.array([np.cos(angle), np.sin(angle)]) / samples.std(axis=0)
    if voice.echo:
        delay = round(0.75 * 60 / tempo * RATE)
        source = filtered(samples.mean(axis=1), 3500, "low")
        for n in (1, 2, 3):
            samples[n * delay:, n % 2] += voice.echo * 0.5 ** (n - 1) * source[:-n * delay]
    samples *= 0.1 / np.abs(samples).max()
    return samples * audio.amplitude(voice.level - 24 - audio.loudness(samples, RATE))


def reverberate(samples):
    """A hall of 1.6 s: decaying noise whose treble dies first."""
    t = np.arange(round(1.8 * RATE))[:, None] / RATE
    noise = np.random.default_rng(1).standard_normal((len(t), 2))
    response = (filtered(noise, (250, 3000), "band") * np.exp(-6.9 * t / 1.6)
                + 0.5 * filtered(noise, (3000, 8000), "band") * np.exp(-6.9 * t / 0.7))
    response *= np.clip((t - 0.018) / 0.015, 0, 1)
    response *= 0.5 / np.linalg.norm(response, axis=0)
    return signal.oaconvolve(samples, response, axes=0)[:len(samples)]


def mix_down(score, work):
    """Return the whole score, once, with its tail faded to silence."""
    frames = score.frames + TAIL
    dry, send = np.zeros((frames, 2)), np.zeros((frames, 2))
    for voice, midi in zip(score.voices, midi_by_voice(score, work), strict=True):
        samples = place(synthesise(midi, frames, work), voice, score.tempo)
        dry += samples
        send += voice.reverb * samples
    samples = dry + reverberate(send)
    # A 3.5 dB low shelf adds weight and leaves the treble to the effects.
    samples += 0.5 * signal.lfilter(*signal.butter(1, 600, fs=RATE), samples, axis=0)
    samples[-RATE:] *= np.clip(np.linspace(1, -0.2, RATE), 0, 1)[:, None] ** 2
    return samples


def fold(samples, length):
    """Start a second pass under the first one's tail.

    The file opens clean, and from TAIL on it repeats exactly every `length` frames.
    """
    folded = np.pad(samples, ((0, RUN_OUT), (0, 0)))
    folded[length:] += samples[:TAIL + RUN_OUT]
    return folded


def limit(samples):
    """Hold peaks to CEILING with a gain that looks 10 ms either way."""
    gain = np.minimum(1, audio.amplitude(CEILING) / np.maximum(np.abs(samples).max(axis=1), 1e-9))
    gain = ndimage.uniform_filter1d(ndimage.minimum_filter1d(gain, 441), 441)
    return samples * gain[:, None]


def best_loop_start(decoded, length):
    """Find where the two passes agree best: encoding gives each its own noise."""
    first = decoded[TAIL:TAIL + RUN_OUT - 4096]  # keeps clear of the last Vorbis blocks
    second = decoded[TAIL + length:][:len(first)]
    mismatch = np.convolve(((first - second) ** 2).sum(axis=1), np.hanning(17), "valid")
    return TAIL + 8 + int(np.argmin(mismatch))


def bake(name):
    score = read_score(audio.SOURCE_DIR / f"{name}.abc")
    path = audio.MUSIC_DIR / f"{name}.ogg"
    with tempfile.TemporaryDirectory() as directory:
        work = Path(directory)
        samples = mix_down(score, work)
        if score.loops:
            samples = fold(samples, score.frames)
        for _ in range(2):  # the second round makes up what the limiter took
            samples = limit(samples * audio.amplitude(LOUDNESS - audio.loudness(samples, RATE)))
    audio.write_ogg(path, samples, QUALITY, "--title", score.title, "--album", "Ionwake")
    if score.loops:
        start = best_loop_start(audio.read_ogg(path), score.frames)
        audio.run("vorbiscomment", "--append", "-t", f"LOOPSTART={start}",
                  "-t", f"LOOPLENGTH={score.frames}", path)
    print(f"{name}: {score.bars} bars, {len(score.voices)} voices, {len(samples) / RATE:.1f} s")


def main():
    scores = sorted(path.stem for path in audio.SOURCE_DIR.glob("*.abc"))
    names = sys.argv[1:] or scores
    if unknown := set(names) - set(scores):
        sys.exit(f"no such score: {', '.join(sorted(unknown))}")
    if not SOUND_FONT.is_file():
        sys.exit(f"{SOUND_FONT} is missing: install fluid-soundfont-gm or set SOUND_FONT")
    audio.MUSIC_DIR.mkdir(exist_ok=True)
    for name in names:
        bake(name)


if __name__ == "__main__":
    main()
