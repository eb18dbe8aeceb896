"""Draw the screenshot reader's letter patterns from openly licensed fonts.

Needs npm. Usage: python scripts/build_glyphs.py
"""

import gzip
import io
import subprocess
import tarfile
import tempfile
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from bestguess.wordle.reading.glyphs import GLYPHS, LETTERS, framed

FONTS = {
    "libre-franklin": (500, 700, 900),
    "arimo": (700,),
    "clear-sans": (700,),
    "roboto": (700,),
    "open-sans": (700,),
    "montserrat": (700,),
}


def font_file(name: str, weight: int) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        command = ["npm", "pack", "--silent", f"@fontsource/{name}@5.3.0"]
        subprocess.run(command, cwd=folder, check=True, capture_output=True)
        with tarfile.open(next(Path(folder).iterdir())) as package:
            member = package.extractfile(f"package/files/{name}-latin-{weight}-normal.woff")
            assert member
            return member.read()


def glyph(letter: str, font: ImageFont.FreeTypeFont) -> bytes:
    face = Image.new("L", (192, 192))
    ImageDraw.Draw(face).text((96, 96), letter.upper(), 255, font, "mm")
    ink = framed(np.asarray(face.reduce(4)) / 255)
    return (np.round(ink * 15) * 17).astype(np.uint8).tobytes()


if __name__ == "__main__":
    fonts = [
        ImageFont.truetype(io.BytesIO(font_file(name, weight)), 120)
        for name, weights in FONTS.items()
        for weight in weights
    ]
    ink = b"".join(glyph(letter, font) for font in fonts for letter in LETTERS)
    GLYPHS.write_bytes(gzip.compress(ink, mtime=0))
