"""The ready shaders on the CPU renderer, beside the same on Mesa's llvmpipe."""
import statistics

from running import CannotRun, Figures, Table, figure, measure, with_spread

# In the order of hgeReadyShader.
NAMES = ["blur", "bloom", "grade", "CRT", "outline", "dissolve", "palette"]


def on_llvmpipe(number: int, frames: int) -> Figures:
    figures = measure("measure", "shader", number, frames, HGE_RENDERER="gl", LIBGL_ALWAYS_SOFTWARE="1",
                      GALLIUM_DRIVER="llvmpipe")
    if "llvmpipe" not in figures["name"]:
        raise CannotRun(f"the shaders are compared with llvmpipe, but GL here is {figures['name']}")
    return figures


def table(rounds: int, frames: int) -> Table:
    result = Table(["Shader at 1280×720", "hge, CPU ms", "llvmpipe, CPU ms", "Times as fast", "By the clock"])
    for number, name in enumerate(NAMES):
        pairs = [(measure("measure", "shader", number, frames or 15, HGE_RENDERER="cpu"),
                  on_llvmpipe(number, frames or 15)) for _ in range(rounds)]
        times = [figure(statistics.median(pair[side]["cpu_ms"] for pair in pairs)) for side in (0, 1)]
        ratios = [with_spread([peer[key] / ours[key] for ours, peer in pairs]) for key in ("cpu_ms", "ms")]
        result.rows.append([name, *times, *ratios])
    return result
