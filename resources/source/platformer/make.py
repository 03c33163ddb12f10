"""Makes the art, the level and the sounds in resources/platformer again. It needs rsvg-convert and sox."""
import pathlib

import figures
import level
import scenery
import sounds

for maker in figures, scenery, level, sounds:
    maker.make(pathlib.Path(__file__).resolve().parents[2] / "platformer")
