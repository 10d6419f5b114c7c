"""Plays the pack's music and its one sound effect into ../sound. Run it with Python 3, NumPy and opusenc.

The music is a toccata in D minor for organ and bells: eight bars of harmony, gone through twice. A note is a MIDI
number, so 62 is the D above middle C.
"""
import subprocess
from pathlib import Path

import numpy as np

SOUND = Path(__file__).resolve().parent.parent / "sound"
RATE = 48000
BEAT = 60 / 126  # seconds

# A voice is its partials: the multiple of the pitch, the loudness, and how fast it dies away.
Voice = list[tuple[float, float, float]]
FLUTE: Voice = [(1, 1, 4), (2, 0.4, 6), (3, 0.2, 8), (4, 0.1, 9)]
ORGAN: Voice = [(1, 1, 0), (1.002, 0.4, 0), (2, 0.6, 0), (3, 0.3, 0), (4, 0.25, 0), (6, 0.1, 0), (8, 0.06, 0)]
BELL: Voice = [(1, 1, 1.8), (2, 0.5, 2.6), (3, 0.25, 4), (4.2, 0.16, 7), (5.4, 0.1, 10)]

# For each bar: the pedal, the chord, and the tune as notes and their beats.
BARS: list[tuple[int, tuple[int, ...], list[tuple[int, float]]]] = [
    (38, (62, 65, 69), [(74, 1.5), (76, 0.5), (77, 1), (81, 1)]),
    (36, (60, 64, 67), [(79, 1.5), (77, 0.5), (76, 2)]),
    (34, (58, 62, 65), [(77, 1.5), (76, 0.5), (74, 1), (77, 1)]),
    (33, (57, 61, 64), [(76, 2), (73, 1), (69, 1)]),
    (31, (58, 62, 67), [(70, 1), (74, 1), (79, 1), (82, 1)]),
    (41, (57, 62, 65), [(81, 1.5), (79, 0.5), (77, 1), (74, 1)]),
    (40, (58, 64, 67), [(79, 1), (82, 1), (79, 1), (76, 1)]),
    (33, (57, 61, 64), [(81, 1.5), (79, 0.5), (76, 1), (73, 1)]),
]


def play(track: np.ndarray, voice: Voice, note: int, start: float, beats: float, loudness: float) -> None:
    """Adds a note. What rings on past the track's end comes round to its start, so that the loop has no seam."""
    time = np.arange(int(beats * BEAT * RATE)) / RATE
    pitch = 440 * 2 ** ((note - 69) / 12)
    tone = sum(gain * np.exp(-decay * time) * np.sin(2 * np.pi * pitch * ratio * time) for ratio, gain, decay in voice)
    edges = np.minimum(1, np.minimum(time / 0.006, time[::-1] / 0.04))
    track[(int(start * BEAT * RATE) + np.arange(len(time))) % len(track)] += tone * edges * loudness


def in_a_nave(track: np.ndarray) -> np.ndarray:
    time = np.arange(len(track)) / RATE
    echoes = np.random.default_rng(1).normal(size=len(track)) * np.exp(-2.6 * time) * 0.006
    return track + np.fft.irfft(np.fft.rfft(track) * np.fft.rfft(echoes), len(track))


def toccata() -> np.ndarray:
    track = np.zeros(round(2 * len(BARS) * 4 * BEAT * RATE))
    for bar, (pedal, chord, tune) in enumerate(BARS * 2):
        beat, full = bar * 4.0, bar >= len(BARS)
        for step, which in enumerate([0, 1, 2, 3, 2, 1, 2, 1] * 2):
            play(track, FLUTE, (*chord, chord[0] + 12)[which], beat + step / 4, 0.5, 0.5 if step % 4 else 0.7)
        for start, beats in ((0, 1.4), (1.5, 1.4), (3, 0.9)) if full else ((0, 3.9),):
            play(track, ORGAN, pedal, beat + start, beats, 0.55)
        for note in chord:
            play(track, ORGAN, note - 12, beat, 4, 0.15 if full else 0.08)
        for note, beats in tune:
            play(track, BELL, note + 12 * full, beat, 4, 0.4 if full else 0.7)
            if full:
                play(track, ORGAN, note, beat, beats, 0.36)
            beat += beats
    return in_a_nave(track)


def chime() -> np.ndarray:
    track = np.zeros(round(3.5 * BEAT * RATE))
    for step, note in enumerate((86, 93, 98)):
        play(track, BELL, note, step / 8, 3, 1)
    return track


def save(name: str, track: np.ndarray, peak: float) -> None:
    samples = (track / np.abs(track).max() * peak * 32767).astype("<i2")
    command = ["opusenc", "--quiet", "--raw", "--raw-chan", "1", "--raw-rate", str(RATE), "--music", "--bitrate", "18",
               "--serial", "1", "-", str(SOUND / name)]
    subprocess.run(command, input=samples.tobytes(), check=True)


if __name__ == "__main__":
    save("toccata.opus", toccata(), 0.8)
    save("chime.opus", chime(), 0.4)
