"""Usage: make_icon.py FILE. Draws the icon as SVG: the two-tone ball on a tilted checker floor."""

import sys
from pathlib import Path

TILES = 4


def corner(column: float, row: float, drop: float = 0) -> str:
    """Where a point of the floor lands in the picture. Row 0 is the nearest."""
    nearness = 1 / (1 + 0.16 * row)
    return f"{64 + (column - TILES / 2) * 40 * nearness:.1f},{4 + 106 * nearness + drop:.1f}"


def polygon(colour: str, *corners: str) -> str:
    return f'<polygon points="{" ".join(corners)}" fill="{colour}"/>'


def floor() -> str:
    tiles = [polygon("#f4fbe6" if (column + row) % 2 else "#58c25a", corner(column, row),
                     corner(column + 1, row), corner(column + 1, row + 1), corner(column, row + 1))
             for row in range(TILES) for column in range(TILES)]
    edge = polygon("#f2a93b", corner(0, 0), corner(TILES, 0), corner(TILES, 0, 30),
                   corner(0, 0, 30))
    return "\n".join([*tiles, edge])


def icon() -> str:
    return f"""<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 128 128">
<linearGradient id="sky" x2="0" y2="1">
<stop stop-color="#2b7be4"/><stop offset="0.7" stop-color="#a8e2ff"/></linearGradient>
<radialGradient id="shade" cx="0.36" cy="0.3" r="0.8">
<stop stop-color="#fff" stop-opacity="0.45"/><stop offset="0.5" stop-color="#fff" stop-opacity="0"/>
<stop offset="1" stop-color="#14234b" stop-opacity="0.5"/></radialGradient>
<clipPath id="frame"><rect x="4" y="4" width="120" height="120" rx="26"/></clipPath>
<g clip-path="url(#frame)">
<rect width="128" height="128" fill="url(#sky)"/>
<g transform="rotate(-12 64 90)">
{floor()}
<ellipse cx="70" cy="91" rx="27" ry="7" fill="#14234b" opacity="0.4"/>
</g>
<circle cx="66" cy="56" r="34" fill="#eef8ff"/>
<path d="M32 56a34 34 0 0 0 68 0a34 12 0 0 1-68 0" fill="#ff4f5e" transform="rotate(-32 66 56)"/>
<circle cx="66" cy="56" r="34" fill="url(#shade)" stroke="#14234b" stroke-width="3"/>
</g>
</svg>
"""


if __name__ == "__main__":
    Path(sys.argv[1]).write_text(icon(), "utf-8")
