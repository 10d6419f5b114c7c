#!/usr/bin/env python3
"""Cuts Noto Sans CJK down to the two fonts that ship.

    apt-get install fonts-noto-cjk python3-fonttools
    ./bake.py

Each holds its language's translations. Between them they also hold the characters that names are mostly written in:
level 1 of GB 2312, and what level 1 of Big5 adds to that.
"""
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

COLLECTION = "/usr/share/fonts/opentype/noto/NotoSansCJK-Bold.ttc"
ASSETS = Path(__file__).resolve().parents[2]


def characters(encoding, first, last):
    """Those whose two bytes, as one number, lie from first to last."""
    decoded = (code.to_bytes(2, "big").decode(encoding, "ignore") for code in range(first, last + 1))
    return {text for text in decoded if len(text) == 1 and not text.isascii()}


def bake(name, face, language, common):
    text = (ASSETS / "languages" / f"{language}.ini").read_text(encoding="utf-8")
    font = TTFont(COLLECTION, fontNumber=face, recalcTimestamp=False)
    subsetter = subset.Subsetter(subset.Options(hinting=False, layout_features=[], notdef_outline=True))
    subsetter.populate(text="".join(common | {character for character in text if not character.isascii()}))
    subsetter.subset(font)
    font.save(ASSETS / "fonts" / name)


simplified = characters("gb2312", 0xB0A1, 0xD7F9)
traditional = characters("big5", 0xA440, 0xC67E) - simplified
bake("Hans-Bold.otf", 2, "chinese_simplified", simplified)
bake("Hant-Bold.otf", 3, "chinese_traditional", traditional | set("繁體中文"))
