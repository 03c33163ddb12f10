"""A few words of SVG, and its export to PNG."""
import pathlib
import subprocess

Point = tuple[float, float]


def element(name: str, content: str = "", /, **attributes: object) -> str:
    text = "".join(f' {key.replace("_", "-")}="{f"{value:.2f}" if isinstance(value, float) else value}"'
                   for key, value in attributes.items())
    return f"<{name}{text}>{content}</{name}>"


def group(transform: str, *parts: str, **more: object) -> str:
    return element("g", "".join(parts), transform=transform, **more)


def path(outline: str, fill: str, **more: object) -> str:
    return element("path", d=outline, fill=fill, **more)


def line(outline: str, color: str, width: float, **more: object) -> str:
    return path(outline, "none", stroke=color, stroke_width=width, stroke_linecap="round", stroke_linejoin="round",
                **more)


def oval(x: float, y: float, across: float, down: float, fill: str, **more: object) -> str:
    return element("ellipse", cx=x, cy=y, rx=across, ry=down, fill=fill, **more)


def disc(x: float, y: float, radius: float, fill: str, **more: object) -> str:
    return oval(x, y, radius, radius, fill, **more)


def box(x: float, y: float, width: float, height: float, fill: str, radius: float = 0, **more: object) -> str:
    return element("rect", x=x, y=y, width=width, height=height, rx=radius, fill=fill, **more)


def through(points: list[Point]) -> str:
    return "M" + " L".join(f"{x:.1f} {y:.1f}" for x, y in points)


def downwards(name: str, *colors: str, top: float = 0, bottom: float = 0) -> str:
    """A gradient over each shape that uses it, or else between two heights."""
    stops = "".join(element("stop", offset=i / (len(colors) - 1), stop_color=color) for i, color in enumerate(colors))
    return element("linearGradient", stops, id=name, x1=0, x2=0, y1=top, y2=bottom or 1,
                   gradientUnits="userSpaceOnUse" if bottom else "objectBoundingBox")


def glow(x: float, y: float, radius: float, color: str, strength: float = 1) -> str:
    name = f"glow{color[1:]}"
    stops = "".join(element("stop", offset=i / 8, stop_color=color, stop_opacity=(1 - i / 8) ** 2) for i in range(9))
    return element("radialGradient", stops, id=name) + disc(x, y, radius, f"url(#{name})", opacity=strength)


def export(file: pathlib.Path, width: int, height: int, content: str, scale: float = 2) -> None:
    """Most art is exported at twice its size in the game, so that the camera can zoom in."""
    svg = element("svg", content, xmlns="http://www.w3.org/2000/svg", viewBox=f"0 0 {width} {height}",
                  width=round(width * scale), height=round(height * scale))
    subprocess.run(["rsvg-convert", "--output", file], input=svg.encode(), check=True)


def export_sheet(file: pathlib.Path, side: int, columns: int, cells: list[str]) -> None:
    """Square cells that touch each other, with no margin."""
    placed = (element("svg", cell, x=i % columns * side, y=i // columns * side, width=side, height=side)
              for i, cell in enumerate(cells))
    export(file, side * columns, side * -(-len(cells) // columns), "".join(placed))
