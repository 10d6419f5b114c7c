#!/usr/bin/env python3
"""Cuts Noto Sans CJK down to the four fonts that ship.

    apt-get install fonts-noto-cjk python3-fonttools python3-cffsubr
    ./bake.py

Each holds all of its language's translation, in that language's forms, so that the game reads no other font to show it.
The rest is for players' names, which may take a character from any font: the lists in *_names.txt, the kana, the
syllables of KS X 1001 that end in a vowel or n, level 1 of GB 2312, and what level 1 of Big5 adds to that.
"""
from pathlib import Path

import cffsubr
from fontTools import subset
from fontTools.ttLib import TTFont

COLLECTION = "/usr/share/fonts/opentype/noto/NotoSansCJK-Bold.ttc"
HERE = Path(__file__).resolve().parent
ASSETS = HERE.parents[1]


def characters(encoding, first, last):
    """Those whose two bytes, as one number, lie from first to last."""
    decoded = (code.to_bytes(2, "big").decode(encoding, "ignore") for code in range(first, last + 1))
    return {text for text in decoded if len(text) == 1 and not text.isascii()}


def used_in(path):
    """The characters of a file that are not ASCII."""
    return {character for character in path.read_text(encoding="utf-8") if not character.isascii()}


def ends_in_vowel_or_n(syllable):
    """Unicode gives each Hangul syllable 28 endings in a row: none is the first, and n the fifth."""
    return (ord(syllable) - ord("가")) % 28 in (0, 4)


def bake(name, face, language, common):
    font = TTFont(COLLECTION, fontNumber=face, recalcTimestamp=False)
    options = subset.Options(hinting=False, layout_features=[], notdef_outline=True)
    options.drop_tables += ["BASE", "VORG", "vhea", "vmtx"]  # for vertical text and other scripts' baselines
    subsetter = subset.Subsetter(options)
    subsetter.populate(text="".join(common | used_in(ASSETS / "languages" / f"{language}.ini")))
    subsetter.subset(font)
    cffsubr.subroutinize(font)  # finds the strokes that these glyphs share, which saves 7%
    font.save(ASSETS / "fonts" / name)


kana = characters("euc_jp", 0xA4A1, 0xA5F6) | set("ー・々")
hangul = set(filter(ends_in_vowel_or_n, characters("euc_kr", 0xB0A1, 0xC8FE)))
big5 = characters("big5", 0xA440, 0xC67E)
simplified = characters("gb2312", 0xB0A1, 0xD7F9) | (used_in(HERE / "chinese_names.txt") - big5)
bake("Jpan-Bold.otf", 0, "japanese", kana | used_in(HERE / "japanese_names.txt"))
bake("Kore-Bold.otf", 1, "korean", hangul | used_in(HERE / "korean_names.txt"))
bake("Hans-Bold.otf", 2, "chinese_simplified", simplified)
bake("Hant-Bold.otf", 3, "chinese_traditional", big5 - simplified)
