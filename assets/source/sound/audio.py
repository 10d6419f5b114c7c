"""File access and level meters shared by the bake and check scripts.

Signals are float arrays with full scale at 1: (frames,) or (frames, channels).
"""

import subprocess
import tempfile
import zlib
from pathlib import Path

import numpy as np
from scipy import signal
from scipy.io import wavfile

SOURCE_DIR = Path(__file__).resolve().parent
MUSIC_DIR = SOURCE_DIR.parents[1] / "music"
SOUNDS_DIR = SOURCE_DIR.parents[1] / "sounds"
RATE = 44100


def decibels(amplitude):
    return 20 * np.log10(np.maximum(amplitude, 1e-9))


def amplitude(db):
    return 10 ** (db / 20)


def run(*command):
    """Run a program and return its standard output; a failure raises."""
    words = [str(word) for word in command]
    return subprocess.run(words, check=True, stdout=subprocess.PIPE).stdout


def read_wav(path):
    """Return (samples, rate) of a 16-bit WAV file."""
    rate, data = wavfile.read(path)
    if data.dtype != np.int16:
        raise ValueError(f"{path} is not 16-bit")
    return data / 32768, rate


def read_ogg(path, channels=2):
    """Return the samples of an Ogg Vorbis file, a column for each channel."""
    raw = run("oggdec", "--quiet", "--raw", "-o", "-", path)
    return np.frombuffer(raw, "<i2").reshape(-1, channels) / 32768


def write_wav(path, samples, rate):
    wavfile.write(path, rate, np.round(samples * 32767).astype(np.int16))


def write_ogg(path, samples, quality, *options):
    """Encode samples at RATE as Vorbis, with oggenc's quality and further options."""
    serial = zlib.crc32(path.stem.encode()) >> 1  # fixed, so that a bake is repeatable
    with tempfile.NamedTemporaryFile(suffix=".wav") as plain:
        write_wav(plain.name, samples, RATE)
        run("oggenc", "--quiet", f"--quality={quality}", f"--serial={serial}", *options, "-o", path, plain.name)


def resample(samples, rate, new_rate):
    return signal.resample_poly(samples, new_rate, rate, axis=0)


def true_peak(samples):
    """Peak in dBFS after four-times oversampling."""
    return decibels(np.abs(signal.resample_poly(samples, 4, 1, axis=0)).max())


def weighted_power(samples, rate):
    """K-weighted power (ITU-R BS.1770) at 48 kHz. Mono plays on both speakers."""
    shelf = [1.53512485958697, -2.69169618940638, 1.19839281085285,
             1, -1.69065929318241, 0.73248077421585]
    high_pass = [1, -2, 1, 1, -1.99004745483398, 0.99007225036621]
    power = signal.sosfilt([shelf, high_pass], resample(samples, rate, 48000), axis=0) ** 2
    return 2 * power if power.ndim == 1 else power.sum(axis=1)


def window_means(power, seconds, step_seconds):
    width, step = round(seconds * 48000), round(step_seconds * 48000)
    total = np.cumsum(np.concatenate([[0], power, np.zeros(max(0, width - len(power)))]))
    return (total[width::step] - total[:-width:step]) / width


def lufs(power):
    return -0.691 + 10 * np.log10(np.maximum(power, 1e-18))


def loudness(samples, rate):
    """Gated integrated loudness in LUFS."""
    blocks = window_means(weighted_power(samples, rate), 0.4, 0.1)
    blocks = blocks[lufs(blocks) > -70]
    return lufs(blocks[lufs(blocks) > lufs(blocks.mean()) - 10].mean())


def burst_loudness(samples, rate):
    """Loudness of the loudest 200 ms, about the time over which the ear sums."""
    return lufs(window_means(weighted_power(samples, rate), 0.2, 0.005).max())
