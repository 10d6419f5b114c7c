"""Oscillators, envelopes and filters for the effect recipes.

Everything runs at RATE, well above the files' rates, so that distortion does
not alias. Times are in seconds and frequencies in hertz. Layers of different
lengths are combined with `mix`.
"""

import numpy as np
from scipy import signal

RATE = 176400


def clock(seconds):
    return np.arange(round(seconds * RATE)) / RATE


def pitch(name):
    """Frequency of a note such as 'D5' or 'F#6'."""
    semitone = "C D EF G A B".index(name[0]) + name.count("#")
    return 440 * 2 ** (int(name[-1]) - 4 + (semitone - 9) / 12)


def glide(t, start, end, time_constant):
    """A value that leaves `start` quickly and settles on `end`."""
    return end + (start - end) * np.exp(-t / time_constant)


def decay(t, time_constant, attack=0.001):
    return np.minimum(t / attack, 1) * np.exp(-t / time_constant)


def gate(t, attack, release):
    """Full level between a linear attack and a linear release."""
    return np.minimum(1, np.minimum(t / attack, (t[-1] - t) / release))


def phase(t, frequency):
    return 2 * np.pi * np.cumsum(np.broadcast_to(frequency, t.shape)) / RATE


def sine(t, frequency):
    return np.sin(phase(t, frequency))


def saw(t, frequency, harmonics=14, step=1):
    angle = phase(t, frequency)
    return 0.6 * sum(np.sin(k * angle) / k for k in range(1, harmonics + 1, step))


def square(t, frequency, harmonics=9):
    return 1.6 * saw(t, frequency, harmonics, step=2)


def fm(t, frequency, ratio, index):
    angle = phase(t, frequency)
    return np.sin(angle + index * np.sin(ratio * angle))


def noise(rng, t, low, high):
    """Pink noise between two frequencies, RMS 0.4. It repeats without a seam."""
    f = np.maximum(np.fft.rfftfreq(len(t), 1 / RATE), 1)
    shape = 1 / np.sqrt(f * (1 + (low / f) ** 6) * (1 + (f / high) ** 6))
    band = np.fft.irfft(np.fft.rfft(rng.standard_normal(len(t))) * shape, len(t))
    return 0.4 * band / band.std()


def swept_noise(rng, t, centre, octaves=0.7):
    """Noise whose band follows `centre`, by crossfading half-octave bands."""
    total, power = np.zeros(len(t)), np.zeros(len(t))
    for band in 50 * 2 ** np.arange(0, 8, 0.5):
        weight = np.exp(-0.5 * (np.log2(band / centre) / octaves) ** 2)
        total += weight * noise(rng, t, band / 1.2, band * 1.2)
        power += weight ** 2
    return total / np.sqrt(power)


def low_pass(samples, cutoff):
    return signal.sosfilt(signal.butter(2, cutoff, fs=RATE, output="sos"), samples)


def high_pass(samples, cutoff):
    return signal.sosfilt(signal.butter(2, cutoff, "high", fs=RATE, output="sos"), samples)


def drive(samples, amount):
    """Soft clipping: more body for the same peak."""
    return np.tanh(amount * samples / np.abs(samples).max())


def after(seconds, samples):
    return np.concatenate([np.zeros(round(seconds * RATE)), samples])


def mix(*layers):
    total = np.zeros(max(len(layer) for layer in layers))
    for layer in layers:
        total[:len(layer)] += layer
    return total


def echo(samples, delay, feedback):
    return mix(*(after(n * delay, samples) * feedback ** n for n in range(4)))


def room(rng, samples, seconds, wet):
    """Add a diffuse tail that falls by 60 dB in `seconds`."""
    t = clock(seconds)
    response = noise(rng, t, 200, 5000) * decay(t, seconds / 6.9, attack=0.015)
    return mix(samples, wet * signal.fftconvolve(samples, response / np.linalg.norm(response)))
