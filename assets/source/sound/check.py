#!/usr/bin/env python3
"""Measure the baked music and effects. Exits with 1 if any figure misses its limit."""

import re
import sys

import numpy as np
from scipy import linalg, signal

import audio
from audio import RATE
from bake_effects import EFFECTS, LEAD_IN

# Seconds: of the loop for a looped track, of the file for the others.
LOOPED_TRACKS = dict.fromkeys(
    ("title", "coast", "canyon", "foundry", "belt", "station", "core", "escape", "boss", "boss_iron", "boss_clockwork",
     "last_boss", "nemesis", "caravan", "ending", "homecoming"), (60, 120))
SINGLE_TRACKS = {"won": (12, 16), "lost": (8, 10)}
MUSIC_BYTES = 7_100_000
EFFECT_BYTES = 1_000_000
PEAK = -4  # dBFS
SEAM = 1.5  # see seam_ratio
SHOTS_PER_SECOND = 15
SHOT_MARGIN = 12  # dB
ABOVE_SHOT = ("alert", "siren", "hull_low", "ship_hit")

misses = []


def require(passed, message):
    if not passed:
        misses.append(message)


def seam_ratio(loop):
    """How unexpected the samples after a loop's jump are; under 1 is ordinary signal.

    A linear predictor is fitted round the seam. The result is its worst error just
    after the jump over the 99th percentile of its errors nearby, on the worse channel.
    """
    span, order, ratios = 2048, 24, []
    for channel in np.concatenate([loop[-span:], loop[:span]]).reshape(2 * span, -1).T:
        windowed = channel * np.hanning(len(channel))
        lags = signal.correlate(windowed, windowed)[len(channel) - 1:][:order + 1]
        lags[0] *= 1.001  # a noise floor, or the empty band above Vorbis's cut-off rules the fit
        weights = linalg.solve_toeplitz(lags[:-1], lags[1:])
        error = np.abs(signal.lfilter(np.append(1, -weights), 1, channel))
        ratios.append(error[span:span + 4].max() / np.percentile(error[order:], 99))
    return max(ratios)


def read_track(path):
    """Return (samples, numeric comments) of a 44.1 kHz stereo Ogg Vorbis file."""
    info = audio.run("ogginfo", path).decode()
    require("Channels: 2" in info and f"Rate: {RATE}" in info, f"{path.name}: not 44.1 kHz stereo")
    tags = {key: int(value) for key, value in re.findall(r"(LOOP\w+)=(\d+)", info)}
    return audio.read_ogg(path), tags


def check_track(name, shortest, longest):
    samples, tags = read_track(audio.MUSIC_DIR / f"{name}.ogg")
    loudness, peak = audio.loudness(samples, RATE), audio.true_peak(samples)
    require(abs(loudness + 18) <= 1, f"{name}: not within 1 LU of -18 LUFS")
    require(peak < PEAK, f"{name}: true peak above {PEAK} dBFS")
    if name in LOOPED_TRACKS:
        start, length = tags.get("LOOPSTART", -1), tags.get("LOOPLENGTH", 0)
        if start < 0 or not 0 < length <= len(samples) - start:
            require(False, f"{name}: loop tags are missing or outside the file")
            return loudness
        seconds, seam = length / RATE, seam_ratio(samples[start:start + length])
        require(seam < SEAM, f"{name}: click at the loop")
        after_end = samples[start + length:][:2048].ravel()
        match = np.corrcoef(after_end, samples[start:].ravel()[:len(after_end)])[0, 1]
        require(match > 0.9, f"{name}: the loop's start does not continue its end")
        ending = f"seam {seam:.2f}, match {match:.3f}"
    else:
        seconds, last = len(samples) / RATE, audio.decibels(np.abs(samples[-RATE // 10:]).max())
        require(last < -70 and not tags, f"{name}: does not end in silence")
        ending = "ends in silence" if last < -70 else f"ends at {last:.0f} dBFS"
    require(shortest <= seconds <= longest, f"{name}: not {shortest}-{longest} s long")
    print(f"{name:17} {seconds:5.1f} s {loudness:6.1f} LUFS, peak {peak:5.1f} dBFS, {ending}")
    return loudness


def check_effect(name, spec):
    if spec.is_compressed:
        samples, rate = audio.read_ogg(audio.SOUNDS_DIR / f"{name}.ogg", channels=1)[:, 0], audio.RATE
    else:
        samples, rate = audio.read_wav(audio.SOUNDS_DIR / f"{name}.wav")
    seconds = (len(samples) - LEAD_IN * spec.is_compressed) / rate
    level, peak = audio.burst_loudness(samples, rate), audio.true_peak(samples)
    require(abs(seconds - spec.seconds) < 0.001 and abs(level - spec.level) < 0.2,
            f"{name}: length or level differs from its recipe")
    require(peak < PEAK, f"{name}: true peak above {PEAK} dBFS")
    require(abs(samples.mean()) < 3e-4, f"{name}: DC offset")
    line = f"{name:17} {seconds:5.2f} s {level:6.1f} LUFS, peak {peak:5.1f} dBFS"
    if spec.loops:
        seam = seam_ratio(samples)
        require(seam < SEAM, f"{name}: click at the loop")
        line += f", seam {seam:.2f}"
    else:
        require(np.abs(samples[[0, -1]]).max() < 1e-3, f"{name}: click at an end")
    print(line)
    return level


def check_shot(levels):
    """Compare a second of held fire, not one shot, with what must be heard over it."""
    shot, rate = audio.read_wav(audio.SOUNDS_DIR / "shot.wav")
    triggers = np.zeros(rate)
    triggers[::rate // SHOTS_PER_SECOND] = 1
    held = audio.burst_loudness(signal.fftconvolve(triggers, shot), rate)
    for name in ABOVE_SHOT:
        margin = levels[name] - held
        print(f"held fire ({held:.1f} LUFS) is {margin:.1f} dB below {name}")
        require(margin >= SHOT_MARGIN, f"shot: less than {SHOT_MARGIN} dB below {name}")


def check_size(directory, limit):
    size = sum(path.stat().st_size for path in directory.iterdir())
    print(f"{directory.name}: {size:,} bytes of {limit:,}\n")
    require(size <= limit, f"{directory.name}: too large")


def main():
    tracks = LOOPED_TRACKS | SINGLE_TRACKS
    loudnesses = [check_track(name, *limits) for name, limits in tracks.items()]
    require(np.ptp(loudnesses) <= 1, "music: tracks differ by more than 1 LU")
    check_size(audio.MUSIC_DIR, MUSIC_BYTES)
    check_shot({name: check_effect(name, spec) for name, spec in EFFECTS.items()})
    check_size(audio.SOUNDS_DIR, EFFECT_BYTES)
    print("\n".join(f"MISS {miss}" for miss in misses) or "all figures are within their limits")
    return 1 if misses else 0


if __name__ == "__main__":
    sys.exit(main())
