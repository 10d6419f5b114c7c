#!/usr/bin/env python3
"""Synthesise assets/sounds/*: all of them, or those named as arguments.

Each recipe draws from its own generator, seeded by its name, so a change to one
leaves the others byte for byte the same. Tuned effects are in D major.
"""

import sys
import zlib
from dataclasses import dataclass
from functools import partial
from typing import Callable

import numpy as np
from scipy import signal

import audio
from synth import (RATE, after, clock, decay, drive, echo, fm, gate, glide, high_pass, low_pass,
                   mix, noise, pitch, room, saw, sine, square, swept_noise)


@dataclass(frozen=True)
class Effect:
    recipe: Callable
    seconds: float
    level: float  # LUFS of the loudest 200 ms; the music is at -18
    rate: int
    loops: bool

    @property
    def is_compressed(self):
        """Vorbis spends 4 kB on its header, and would put a seam in a loop, so only long one-shots use it."""
        return not self.loops and self.seconds * self.rate >= 14000


EFFECTS = {}
LEAD_IN = 128  # silent samples, 3 ms, before a compressed effect: Vorbis spreads an attack backwards


def effect(seconds, level, rate=22050, loops=False):
    """Register a recipe, which takes a random generator and its sample times."""
    def register(recipe):
        EFFECTS[recipe.__name__] = Effect(recipe, seconds, level, rate, loops)
        return recipe
    return register


# Layers that several effects share.

def thump(t, start, end, length):
    return sine(t, glide(t, start, end, length / 3)) * decay(t, length)


def crack(rng, t, length):
    return noise(rng, t, 1200, 9000) * decay(t, length, attack=0.0004)


def metal(rng, t, frequency, length):
    """A struck plate: inharmonic modes, of which the high ones die first."""
    modes = (1, 1.47, 2.09, 2.56, 3.39, 4.17)
    return sum(sine(t, frequency * mode * rng.uniform(0.99, 1.01))
               * decay(t, length / mode ** 0.7) / mode for mode in modes) / 2


def debris(rng, seconds, count):
    """Small fragments that thin out over `seconds`."""
    t = clock(0.05)
    return mix(*(after(when * seconds, (1 - when) * rng.uniform(0.4, 1)
                       * noise(rng, t, low, 2 * low) * decay(t, 0.007))
                 for when, low in zip(rng.random(count) ** 1.5, rng.uniform(700, 3500, count))))


def blast(rng, size):
    """A crack, a falling thump and a darkening fireball that decays in `size` seconds."""
    t = clock(6 * size)
    floor = 62 * (0.1 / size) ** 0.25
    fireball = swept_noise(rng, t, glide(t, 2600, 3.5 * floor, size * 0.6), 1.3)
    flutter = 1 + 0.6 * noise(rng, t, 12, 45)
    body = mix(0.8 * crack(rng, t, 0.012), thump(t, 3.4 * floor, floor, size * 0.7),
               1.3 * fireball * flutter * decay(t, size, attack=0.003))
    return mix(drive(body, 3), 0.3 * after(0.03, debris(rng, 3.5 * size, round(90 * size))))


def chime(note, length):
    t = clock(7 * length)
    frequency = pitch(note)
    glass = fm(t, frequency, 2, 1.4 * decay(t, length / 2))
    return (glass + 0.3 * sine(t, frequency * 1.005) + 0.2 * sine(t, frequency / 2)) * decay(t, length)


def horn(note, seconds):
    t = clock(seconds)
    frequency = pitch(note)
    voices = saw(t, frequency, 8) + 0.5 * square(t, frequency * 1.004, 5)
    return voices * gate(t, 0.004, seconds / 2)


def arpeggio(voice, notes, step, length):
    return mix(*(after(n * step, voice(note, length)) for n, note in enumerate(notes.split())))


# The player's weapons.

@effect(0.065, level=-32.5, rate=44100)
def shot(rng, t):
    # Over before the next one starts, and dull in the ear's tender 3-5 kHz.
    zap = fm(t, glide(t, 1500, 380, 0.013), 0.5, 1.2 * decay(t, 0.012)) * decay(t, 0.017)
    air = noise(rng, t, 6500, 11000) * decay(t, 0.006)
    return low_pass(zap, 2200) + 0.5 * thump(t, 300, 150, 0.014) + 0.2 * air


@effect(0.05, level=-34, rate=44100)
def laser(rng, t):
    # Twenty a second run together into one hum.
    return low_pass(saw(t, glide(t, 760, 587, 0.01), 5), 2000) * decay(t, 0.03) + 0.1 * crack(rng, t, 0.003)


@effect(0.05, level=-34, rate=44100)
def tracker(rng, t):
    warble = fm(t, glide(t, 290, 520, 0.02), 1.5, 2) * decay(t, 0.025, attack=0.004)
    return low_pass(warble, 2000) + 0.15 * noise(rng, t, 6500, 11000) * decay(t, 0.01)


@effect(0.2, level=-28)
def burst(rng, t):
    return thump(t, 210, 70, 0.05) + 0.7 * noise(rng, t, 200, 1800) * decay(t, 0.035)


@effect(0.55, level=-18)
def talons(rng, t):
    cry = clock(0.2)
    cries = [after(0.035 * n, fm(cry, glide(cry, 700 + 160 * n, 1900, 0.06), 0.5, 1.5) * decay(cry, 0.05))
             for n in range(7)]
    return drive(mix(*cries, 1.5 * swept_noise(rng, t, glide(t, 900, 5000, 0.2)) * decay(t, 0.15)), 2)


@effect(0.5, level=-17.5)
def mortar(rng, t):
    tube = sine(t, glide(t, 420, 98, 0.04)) * decay(t, 0.13)
    return drive(mix(tube, 0.5 * metal(rng, t, 196, 0.16), 0.7 * blast(rng, 0.06)), 2.2)


@effect(0.8, level=-17)
def upgrade(rng, t):
    return mix(0.5 * metal(rng, t, 294, 0.1), after(0.06, arpeggio(chime, "A4 D5 E5 A5 D6", 0.06, 0.13)))


@effect(0.3, level=-18)
def cell_claimed(rng, t):
    return mix(arpeggio(chime, "D5 A5", 0.06, 0.07), 0.3 * crack(rng, t, 0.01))


@effect(0.3, level=-18)
def cell_answered(rng, t):
    return mix(arpeggio(horn, "F3 B2", 0.1, 0.16), 0.5 * metal(rng, t, 175, 0.06))


@effect(0.7, level=-16)
def board_won(rng, t):
    return room(rng, arpeggio(horn, "D4 F#4 A4 D5", 0.1, 0.3), 0.3, 0.15)


@effect(0.7, level=-16)
def board_lost(rng, t):
    return room(rng, arpeggio(horn, "F3 E3 D#3 A2", 0.12, 0.26), 0.3, 0.15)


@effect(0.45, level=-19)
def heartbeat(rng, t):
    beat = drive(thump(t, 150, 52, 0.06) + 0.2 * noise(rng, t, 90, 400) * decay(t, 0.03), 3)
    return mix(beat, 0.75 * after(0.2, beat))


@effect(0.3, level=-29)
def missile(rng, t):
    whoosh = swept_noise(rng, t, glide(t, 500, 2400, 0.12)) * decay(t, 0.09, attack=0.025)
    return whoosh + 0.5 * thump(t, 260, 110, 0.025)


@effect(0.8, level=-23)
def charge(rng, t):
    progress = t / t[-1]
    frequency = pitch("D3") * 2 ** (2.58 * progress)
    whine = saw(t, frequency, 7) + 0.6 * saw(t, frequency * 1.505, 5)
    pulse = 1 + 0.4 * sine(t, 9 + 26 * progress)
    intake = swept_noise(rng, t, 5 * frequency, 0.4)
    return (whine * pulse + 0.5 * intake) * (0.2 + 0.8 * progress) * gate(t, 0.03, 0.02)


@effect(0.35, level=-20)
def charge_ready(rng, t):
    return mix(arpeggio(chime, "A5 D6 A6", 0.025, 0.08), 0.4 * crack(rng, t, 0.03))


@effect(0.6, level=-17)
def lance(rng, t):
    frequency = glide(t, 1900, 130, 0.075)
    beam = (saw(t, frequency, 6) + saw(t, frequency * 1.02, 6)) * decay(t, 0.17)
    wake = swept_noise(rng, t, glide(t, 6000, 700, 0.15)) * decay(t, 0.17)
    return echo(drive(beam + wake + 1.3 * thump(t, 220, 58, 0.11), 2.5), 0.07, 0.25)


@effect(2.0, level=-14)
def bomb(rng, t):
    dive = saw(t, glide(t, 900, 45, 0.16), 10) * decay(t, 0.3)
    wind = swept_noise(rng, t, 250 + 2800 * decay(t, 0.45, attack=0.5)) * decay(t, 0.6, attack=0.4)
    layers = mix(0.7 * blast(rng, 0.07), after(0.11, blast(rng, 0.55)), 0.5 * dive, wind)
    return drive(room(rng, layers, 1.2, 0.3), 1.8)


# Impacts and explosions.

@effect(0.04, level=-33, rate=44100)
def hit(rng, t):
    return (noise(rng, t, 900, 4500) * decay(t, 0.007, attack=0.0004)
            + 0.6 * thump(t, 950, 480, 0.008))


@effect(0.11, level=-31, rate=44100)
def deflect(rng, t):
    ricochet = sine(t, glide(t, 3600, 2500, 0.05)) * decay(t, 0.02)
    return metal(rng, t, 2100, 0.032) + 0.25 * ricochet + 0.5 * crack(rng, t, 0.003)


@effect(0.36, level=-22)
def explode_small(rng, t):
    return blast(rng, 0.075)


@effect(0.7, level=-19)
def explode_medium(rng, t):
    layers = mix(blast(rng, 0.14), 0.45 * after(0.08, blast(rng, 0.07)),
                 0.3 * metal(rng, t, 420, 0.1))
    return room(rng, layers, 0.5, 0.2)


@effect(1.3, level=-16.5)
def explode_large(rng, t):
    layers = mix(0.8 * blast(rng, 0.09), after(0.09, blast(rng, 0.3)),
                 0.45 * after(0.3, blast(rng, 0.12)), 0.3 * metal(rng, t, 230, 0.25))
    return drive(room(rng, layers, 0.9, 0.25), 1.5)


@effect(3.0, level=-13.5)
def explode_boss(rng, t):
    ripple = [0.6 * after(when, blast(rng, rng.uniform(0.07, 0.14)))
              for when in (0, 0.19, 0.33, 0.52, 0.63, 0.74)]
    rise = clock(0.95)
    overload = saw(rise, 110 * 2 ** (3.2 * rise), 6) * gate(rise, 0.8, 0.02)
    finale = mix(1.3 * blast(rng, 0.65), 0.5 * metal(rng, t, 147, 0.7))
    return drive(room(rng, mix(*ripple, 0.35 * overload, after(1.0, finale)), 1.5, 0.3), 1.8)


@effect(0.55, level=-24)
def splash(rng, t):
    spray = swept_noise(rng, t, glide(t, 1300, 4500, 0.08), 1.1) * decay(t, 0.13, attack=0.018)
    drop = clock(0.08)
    bubbles = [0.2 * after(when, sine(drop, frequency * (1 + 14 * drop)) * decay(drop, 0.014))
               for when, frequency in zip(rng.uniform(0.05, 0.4, 14), rng.uniform(350, 1300, 14))]
    return mix(spray, 0.6 * thump(t, 210, 80, 0.045), *bubbles)


@effect(1.1, level=-15.5)
def form_break(rng, t):
    plates = [after(0.085 * n, metal(rng, t, frequency, 0.24) * 0.8 ** n)
              for n, frequency in enumerate((610, 455, 830, 340, 1120))]
    groan = fm(t, glide(t, 190, 65, 0.4), 1.41, 4) * decay(t, 0.3, attack=0.08)
    return drive(mix(0.9 * blast(rng, 0.2), *plates, 0.4 * groan, 0.5 * debris(rng, 0.9, 35)), 2)


# Harm to the player. The buzz marks it as theirs among the other explosions.

@effect(0.35, level=-13.5)
def ship_hit(rng, t):
    buzz = square(t, glide(t, 620, 150, 0.09)) * (1 + 0.7 * sine(t, 42)) * decay(t, 0.11)
    return drive(0.7 * buzz + metal(rng, t, 740, 0.09) + thump(t, 240, 70, 0.07)
                 + 1.2 * crack(rng, t, 0.04), 3.5)


@effect(1.4, level=-13.5)
def ship_lost(rng, t):
    frequency = 1250 * 2 ** (-2.9 * t) * (1 + 0.07 * sine(t, 13))
    wail = (square(t, frequency, 7) + saw(t, frequency * 0.707, 7)) * decay(t, 0.5, attack=0.03)
    layers = mix(blast(rng, 0.3), 0.45 * wail, 0.5 * after(0.22, blast(rng, 0.13)))
    return drive(room(rng, layers, 0.9, 0.2), 1.8)


@effect(0.85, level=-15)
def crash(rng, t):
    scrape = swept_noise(rng, t, glide(t, 3000, 800, 0.3), 0.35) * (1 + 0.9 * square(t, 31))
    return drive(mix(1.4 * thump(t, 170, 48, 0.15), 0.7 * blast(rng, 0.1), metal(rng, t, 285, 0.22),
                     0.7 * scrape * decay(t, 0.22), 0.7 * debris(rng, 0.7, 40)), 3)


# Warnings.

@effect(0.38, level=-14.5)
def hull_low(rng, t):
    t = clock(0.125)
    frequency = np.where(t < 0.06, pitch("B5"), pitch("F5"))
    beep = (square(t, frequency, 5) + 0.4 * saw(t, frequency / 2, 8)) * gate(t, 0.004, 0.015)
    return room(rng, mix(beep, after(0.185, beep)), 0.15, 0.12)


@effect(0.5, level=-14.5)
def alert(rng, t):
    pip = clock(0.085)
    pips = [after(0.115 * n, gate(pip, 0.004, 0.025)
                  * fm(pip, 880 * 1.122 ** n * glide(pip, 0.75, 1, 0.012), 1.5, 1.1))
            for n in range(4)]
    return mix(*pips, 0.3 * saw(t, 220 * 2 ** (2 * t)) * gate(t, 0.2, 0.05))


@effect(2.5, level=-14)
def siren(rng, t):
    t = clock(0.7)
    frequency = glide(t, 240, 587, 0.17)
    horns = saw(t, frequency) + 0.7 * saw(t, frequency * 1.189) + 0.5 * square(t, frequency / 4)
    call = low_pass(drive(horns, 2), 3800) * gate(t, 0.025, 0.09) + 0.6 * thump(t, 140, 55, 0.12)
    return room(rng, mix(call, after(0.8, call), after(1.6, call)), 0.7, 0.25)


# Rewards.

@effect(0.55, level=-17)
def power_up(rng, t):
    climb = arpeggio(horn, "D4 A4 D5 F#5 A5 D6", 0.042, 0.08)
    shimmer = swept_noise(rng, t, 1500 * 2 ** (4 * t), 0.4) * decay(t, 0.12, attack=0.2)
    return echo(mix(climb, 0.7 * after(0.25, chime("D6", 0.09)), 0.8 * shimmer), 0.09, 0.25)


@effect(0.32, level=-18.5)
def pickup(rng, t):
    scoop = sine(t, glide(t, 220, 587, 0.025)) * decay(t, 0.05)
    return mix(scoop, 0.5 * arpeggio(horn, "D5 A5", 0.07, 0.09), after(0.07, chime("A5", 0.07)))


@effect(0.26, level=-23, rate=44100)
def medal(rng, t):
    return mix(0.6 * chime("A6", 0.025), after(0.045, chime("D7", 0.055)),
               0.4 * metal(rng, t, 2350, 0.025))


@effect(1.0, level=-15.5)
def extra_ship(rng, t):
    call = arpeggio(horn, "A4 D5 F#5 E5 A5", 0.08, 0.09)
    chord = 0.45 * arpeggio(horn, "D4 A4 F#5 D6", 0, 0.48)
    sparkle = 0.35 * arpeggio(chime, "D6 F#6 A6 D7", 0.06, 0.1)
    return room(rng, mix(call, after(0.42, mix(chord, sparkle))), 0.5, 0.2)


@effect(0.22, level=-22)
def chain_up(rng, t):
    chirp = square(t, glide(t, pitch("A5"), pitch("E6"), 0.02), 5) * decay(t, 0.035)
    return mix(0.6 * chirp, after(0.05, chime("F#6", 0.045)))


# Enemy weapons: rounder and lower than the player's.

@effect(0.12, level=-27)
def enemy_shot(rng, t):
    pop = fm(t, glide(t, 820, 300, 0.04), 1.41, 2 * decay(t, 0.03)) * decay(t, 0.035, attack=0.003)
    return pop + 0.4 * noise(rng, t, 500, 2500) * decay(t, 0.01)


@effect(0.3, level=-22)
def enemy_shot_heavy(rng, t):
    growl = fm(t, glide(t, 430, 115, 0.06), 1.41, 4 * decay(t, 0.08)) * decay(t, 0.08)
    muzzle = noise(rng, t, 250, 3000) * decay(t, 0.035)
    return drive(growl + thump(t, 190, 65, 0.06) + muzzle, 2.2)


@effect(0.5, level=-21)
def rocket(rng, t):
    burn = swept_noise(rng, t, glide(t, 300, 1900, 0.2), 0.9) * (1 + 0.4 * sine(t, 55))
    whistle = saw(t, glide(t, 260, 660, 0.2), 4)
    return drive((burn + 0.35 * whistle) * decay(t, 0.17, attack=0.06)
                 + 0.7 * thump(t, 200, 75, 0.04) + 0.5 * crack(rng, t, 0.008), 2)


# Menus.

@effect(0.06, level=-27)
def menu_move(rng, t):
    return mix(chime("A5", 0.015), 0.3 * crack(rng, t, 0.003))


@effect(0.3, level=-20)
def menu_accept(rng, t):
    return mix(arpeggio(chime, "D5 A5 D6", 0.045, 0.055), 0.6 * thump(t, 290, 147, 0.04))


@effect(0.3, level=-22)
def pause(rng, t):
    return low_pass(arpeggio(chime, "D6 A5 D5", 0.06, 0.045), 3000)


# The Wake, and the bosses' clocks.

def sizzle(rng, t, frequency):
    """A spark: noise that is let through only at the crests of a wavering buzz."""
    buzz = saw(t, frequency * (1 + 0.03 * noise(rng, t, 30, 200)), 10)
    return noise(rng, t, 1500, 9000) * np.maximum(buzz, 0) ** 2 * 2.5 + 0.5 * buzz


def ionise(note, rng, t):
    return chime(note, 0.028) + 0.12 * crack(rng, clock(7 * 0.028), 0.003)


def arc(note, rng, t):
    # One starts every 50 ms, so that they run together.
    spark = sizzle(rng, t, pitch(note) / 2) + 0.6 * fm(t, pitch(note), 2, 1.5) + crack(rng, t, 0.006)
    return drive(spark * decay(t, 0.06), 2.5)


for step, tone in enumerate("D5 E5 F#5 A5 B5 D6 E6 F#6".split(), 1):
    EFFECTS[f"ionise_{step}"] = Effect(partial(ionise, tone), 0.09, -25 + 0.4 * step, 22050, False)
for step, tone in enumerate("D4 F#4 A4 D5 F#5 A5".split(), 1):
    EFFECTS[f"arc_{step}"] = Effect(partial(arc, tone), 0.09, -21 + 0.8 * step, 22050, False)


@effect(0.42, level=-15)
def gauge_full(rng, t):
    return mix(arpeggio(chime, "A5 D6 A6", 0.05, 0.11), 0.25 * sizzle(rng, t, 294) * decay(t, 0.1))


@effect(0.55, level=-11)
def discharge(rng, t):
    zap = fm(t, glide(t, 3200, 110, 0.035), 1.41, 3 * decay(t, 0.08)) * decay(t, 0.1)
    return drive(mix(1.5 * crack(rng, t, 0.02), zap, 1.2 * thump(t, 190, 48, 0.17),
                     0.6 * sizzle(rng, t, 73) * decay(t, 0.2)), 3)


@effect(0.5, level=-11.5)
def arc_strike(rng, t):
    thunder = swept_noise(rng, t, glide(t, 3000, 140, 0.07), 1.4) * (1 + noise(rng, t, 15, 60)) * decay(t, 0.17)
    return drive(mix(2 * crack(rng, t, 0.015), 1.4 * thunder, thump(t, 150, 55, 0.1),
                     0.5 * metal(rng, t, 330, 0.08)), 3.5)


@effect(0.85, level=-11.5)
def arc_paid(rng, t):
    chord = mix(*(horn(note, 0.6) for note in ("D4", "A4", "D5", "F#5")))
    return drive(mix(arpeggio(chime, "D5 A5 D6 F#6 A6 D7", 0.04, 0.16), 0.3 * low_pass(chord, 2500),
                     0.8 * thump(t, 147, 73, 0.15)), 1.8)


@effect(0.45, level=-16)
def gauge_lost(rng, t):
    # It begins once the hit's own crash is past.
    return after(0.08, (square(t, glide(t, 1175, 82, 0.09), 5) + 0.4 * sizzle(rng, t, 60))
                 * (1 + 0.6 * sine(t, 24)) * decay(t, 0.16))


@effect(0.16, level=-21)
def glint(rng, t):
    return fm(t, glide(t, 1500, 2960, 0.04), 1.5, 0.8) * decay(t, 0.05, attack=0.02) + 0.4 * metal(rng, t, 2350, 0.03)


@effect(0.1, level=-18)
def clock_tick(rng, t):
    return square(t, pitch("A5"), 5) * gate(t, 0.002, 0.05) + 0.6 * metal(rng, t, 1320, 0.01)


@effect(0.75, level=-13)
def attack_paid(rng, t):
    last = mix(*(horn(note, 0.45) for note in ("A4", "D5", "F#5")))
    return mix(arpeggio(horn, "A4 D5 E5", 0.08, 0.1), after(0.24, mix(0.6 * last, 0.7 * chime("D6", 0.12))))


@effect(0.5, level=-17)
def attack_lapsed(rng, t):
    return low_pass(mix(horn("D4", 0.16), after(0.17, horn("G#3", 0.32) + 0.5 * horn("D3", 0.32))), 1800)


# Loops. Every frequency is even, so it fits half a second a whole number of times.

@effect(0.5, level=-26, loops=True)
def engine_loop(rng, t):
    turbine = saw(t, 220) * (1 + 0.2 * sine(t, 28)) + 0.35 * saw(t, 110) + 0.16 * sine(t, 1320)
    return turbine + 0.4 * noise(rng, t, 200, 3500)


@effect(0.5, level=-25, loops=True)
def rocket_loop(rng, t):
    whistle = saw(t, 660 + 5 * sine(t, 12), 4) + 0.25 * square(t, 330, 5)
    return whistle + 0.55 * noise(rng, t, 500, 6000) * (1 + 0.5 * sine(t, 56))


@effect(0.5, level=-20, loops=True)
def beam_loop(rng, t):
    hum = saw(t, 146, 24) + 0.5 * fm(t, 584, 0.5, 2 + sine(t, 8)) + 0.3 * square(t, 294)
    return drive(hum + 0.3 * noise(rng, t, 2000, 8000) * (1 + sine(t, 146)), 1.8)


def finish_loop(samples, spec):
    """Resample as a periodic signal and start where the waveform is nearest rest."""
    samples = signal.resample(samples - samples.mean(), round(spec.seconds * spec.rate))
    return np.roll(samples, -np.argmin(np.abs(samples) + np.abs(np.roll(samples, 1))))


def finish_one_shot(samples, spec):
    """Cut to length, fade both ends to zero and remove what offset is left."""
    t = clock(spec.seconds)
    samples = audio.resample(high_pass(mix(samples, 0 * t), 32)[:len(t)], RATE, spec.rate)
    t = np.arange(len(samples)) / spec.rate
    window = np.sin(np.pi / 2 * gate(t, 0.0008, min(0.2 * spec.seconds, 0.4))) ** 2
    return (samples - np.average(samples, weights=window)) * window


def bake(name):
    spec = EFFECTS[name]
    rng = np.random.default_rng(zlib.crc32(name.encode()))
    finish = finish_loop if spec.loops else finish_one_shot
    samples = finish(spec.recipe(rng, clock(spec.seconds)), spec)
    samples *= audio.amplitude(spec.level - audio.burst_loudness(samples, spec.rate))
    peak = audio.true_peak(samples)
    if peak > -4:
        sys.exit(f"{name}: peaks at {peak:.1f} dBFS; lower its level or drive it harder")
    if spec.is_compressed:  # at the mixer's rate, so that SDL need not resample it
        padded = np.concatenate([np.zeros(LEAD_IN), audio.resample(samples, spec.rate, audio.RATE)])
        audio.write_ogg(audio.SOUNDS_DIR / f"{name}.ogg", padded, quality=5)
    else:
        audio.write_wav(audio.SOUNDS_DIR / f"{name}.wav", samples, spec.rate)
    print(f"{name:17} {spec.seconds:5.2f} s {spec.level:6.1f} LUFS, peak {peak:5.1f} dBFS")


def main():
    names = sys.argv[1:] or list(EFFECTS)
    if unknown := set(names) - set(EFFECTS):
        sys.exit(f"no such effect: {', '.join(sorted(unknown))}")
    audio.SOUNDS_DIR.mkdir(exist_ok=True)
    for name in names:
        bake(name)


if __name__ == "__main__":
    main()
