#!/usr/bin/env python3
"""Cuts Noto Sans CJK down to the two fonts that ship.

    apt-get install fonts-noto-cjk python3-fonttools
    ./bake.py

Each holds its language's translations. Between them they also hold the characters that names are mostly written in:
level 1 of GB 2312, the kana, those in names.txt, and what level 1 of Big5 adds to all that.
"""
from pathlib import Path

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


def bake(name, face, language, common):
    font = TTFont(COLLECTION, fontNumber=face, recalcTimestamp=False)
    subsetter = subset.Subsetter(subset.Options(hinting=False, layout_features=[], notdef_outline=True))
    subsetter.populate(text="".join(common | used_in(ASSETS / "languages" / f"{language}.ini")))
    subsetter.subset(font)
    font.save(ASSETS / "fonts" / name)


kana = characters("gb2312", 0xA4A1, 0xA5F6) | set("ー・")
big5 = characters("big5", 0xA440, 0xC67E)
simplified = characters("gb2312", 0xB0A1, 0xD7F9) | kana | (used_in(HERE / "names.txt") - big5)
traditional = big5 - simplified
bake("Hans-Bold.otf", 2, "chinese_simplified", simplified)
bake("Hant-Bold.otf", 3, "chinese_traditional", traditional)
