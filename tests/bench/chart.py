"""Draws a race as SVG: a panel of bars for each scene."""
from running import figure
from scenes import AVX2, HGE, Race

COLUMNS = 2
PANEL_WIDTH, LABEL_WIDTH, LONGEST_BAR = 400, 70, 260
MARGIN, ROW = 16, 17
COLOURS = {HGE.library: "#1667c0", AVX2.library: "#7db1e8"}
PEER_COLOUR = "#a9adb3"


def text(x: float, y: float, words: str, style: str = "") -> str:
    return f'<text x="{x:.0f}" y="{y:.0f}"{style and " " + style}>{words}</text>'


def panel(title: str, times: dict[str, float], left: int, top: int) -> list[str]:
    parts = [text(left, top + 12, title, 'font-weight="bold"')]
    for row, (library, time) in enumerate(times.items(), 1):
        x, y = left + LABEL_WIDTH, top + row * ROW
        length = LONGEST_BAR * time / max(times.values())
        parts += [text(x - 6, y + 12, library, 'text-anchor="end"'),
                  f'<rect x="{x}" y="{y + 2}" width="{length:.1f}" height="{ROW - 4}" '
                  f'fill="{COLOURS.get(library, PEER_COLOUR)}"/>',
                  text(x + length + 5, y + 12, figure(time))]
    return parts


def draw(race: Race) -> str:
    panel_height = (len(race.libraries()) + 2) * ROW
    title = "Milliseconds a frame without a GPU, on a scale for each scene. Shorter is better."
    parts = [text(MARGIN, MARGIN + 12, title, 'font-size="14"')]
    for index, (scene, result) in enumerate(race.results.items()):
        times = {library: time for library in race.libraries() if (time := result.time(library))}
        parts += panel(f"{scene}: {result.sprites:,} to draw", times, MARGIN + index % COLUMNS * PANEL_WIDTH,
                       MARGIN + 2 * ROW + index // COLUMNS * panel_height)
    width = 2 * MARGIN + COLUMNS * PANEL_WIDTH
    height = MARGIN + 2 * ROW + -(-len(race.results) // COLUMNS) * panel_height
    return "\n".join([
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" '
        'font-family="sans-serif" font-size="12" fill="#222">',
        f'<rect width="{width}" height="{height}" fill="#fff"/>', *parts, "</svg>\n"])
