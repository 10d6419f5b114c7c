"""Runs the sections of scripts/compare-speed, once that has built them: compare_speed.py [SECTION...].

Each module in speed/ is a section, and has a function measure().
"""

import importlib
import pkgutil
import sys
from pathlib import Path


def main(chosen: list[str]) -> None:
    sections = [module.name for module in pkgutil.iter_modules([str(Path(__file__).with_name("speed"))])]
    for name in chosen:
        if name not in sections:
            sys.exit(f"compare-speed: no section named {name}; there are {', '.join(sections)}")
    for name in chosen or sections:
        print(f"==== {name}", flush=True)
        importlib.import_module(f"speed.{name}").measure()


main(sys.argv[1:])
