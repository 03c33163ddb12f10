"""The music and the effects, from sine waves and noise."""
import array
import functools
import math
import pathlib
import random
import struct
import subprocess

RATE = 32000
Samples = list[float]

# The strengths of an instrument's harmonics, the seconds of its attack, and how fast it dies away.
BELL, HARP, PAD = ((1, 0, 0.25, 0.12), 0.004, 3.0), ((1, 0.4, 0.15), 0.004, 6.0), ((1, 0.35, 0.2, 0.08), 0.6, 0.3)
BASS, REED = ((1, 0.6, 0.3, 0.15), 0.006, 4.0), ((1, 0.3, 0.45, 0.15, 0.2), 0.015, 2.0)
Instrument = tuple[tuple[float, ...], float, float]


@functools.cache
def note(key: int, seconds: float, instrument: Instrument) -> Samples:
    harmonics, attack, decay = instrument
    wave = [sum(part * math.sin(math.tau * i / 1024 * n) for n, part in enumerate(harmonics, 1)) for i in range(1024)]
    step, count = 440 * 2 ** ((key - 69) / 12) / RATE * 1024, int(seconds * RATE)
    return [wave[int(i * step) % 1024] * min(i / RATE / attack, 1, (count - i) / RATE / max(attack, 0.03)) *
            math.exp(-decay * i / RATE) for i in range(count)]


@functools.cache
def sweep(start: float, end: float, seconds: float, noise: float = 0) -> Samples:
    """A tone that slides from one pitch to another, mixed with noise that is about as bright."""
    chance, count, phase, rumble, samples = random.Random(1), int(seconds * RATE), 0.0, 0.0, []
    for i in range(count):
        pitch = start * (end / start) ** (i / count)
        phase += math.tau * pitch / RATE
        rumble += (chance.uniform(-2, 2) - rumble) * min(pitch * 12 / RATE, 1)
        samples.append((math.sin(phase) * (1 - noise) + rumble * noise) * min(i / 60, 1) * (1 - i / count) ** 2)
    return samples


def add(track: Samples, seconds: float, samples: Samples, volume: float) -> None:
    """What runs past the end comes round to the start, so that the track loops."""
    start, length = round(seconds * RATE), len(track)
    for i, sample in enumerate(samples):
        track[(start + i) % length] += sample * volume


def song(beat: float, chords: list[tuple[int, int]], tune: str, fierce: bool) -> Samples:
    """A chord is its root and its third. The tune has a key, or a dot for none, for each half beat."""
    track = [0.0] * round(len(chords) * 4 * beat * RATE)
    for bar, (root, third) in enumerate(chords):
        start = bar * 4 * beat
        for key in root + 12, root + 12 + third, root + 19:
            add(track, start, note(key, 4 * beat + 0.5, PAD), 0.05)
        for half in range(8):
            time = start + half * beat / 2
            add(track, time, note(root + 12 + [0, 7, 12, 12 + third, 19, 12 + third, 12, 7][half], 0.7, HARP), 0.08)
            if fierce or half in (0, 5):
                add(track, time, note(root - 12 * (half % 4 != 3), beat / 2 if fierce else 2 * beat, BASS), 0.2)
            if fierce:
                add(track, time, sweep(6000, 5000, 0.04, 1), 0.03)
                add(track, time, sweep(900, 200, 0.16, 0.8) if half % 4 == 2 else sweep(150, 40, 0.18),
                    [0.4, 0, 0.22, 0.2 * (half == 3)][half % 4])
    for half, key in enumerate(tune.split()):
        if key != ".":
            add(track, half * beat / 2, note(int(key), beat if fierce else 1.6, REED if fierce else BELL), 0.13)
    return track


def chime(keys: list[int], gap: float, ring: float) -> Samples:
    track = [0.0] * int((len(keys) * gap + ring) * RATE)
    for i, key in enumerate(keys):
        add(track, i * gap, note(key, ring, BELL), 0.25)
    return track


def save(file: pathlib.Path, *channels: Samples) -> None:
    scale = 0.8 / max(abs(sample) for channel in channels for sample in channel)
    data = array.array("f", (sample * scale for frame in zip(*channels) for sample in frame)).tobytes()
    subprocess.run(["sox", "-R", "-t", "f32", "-r", str(RATE), "-c", str(len(channels)), "-", "-C", "2", "--comment", "",
                    file], input=data, check=True)


def save_song(file: pathlib.Path, track: Samples, beat: float) -> None:
    """With another echo on each side."""
    delays = [round(beats * beat * RATE) for beats in (0.75, 0.5)]
    save(file, *([sample + 0.25 * track[i - delay] for i, sample in enumerate(track)] for delay in delays))


def save_burst(file: pathlib.Path, count: int, life: float, speed: float, gravity: float, size: float,
               start: tuple[float, ...], end: tuple[float, ...]) -> None:
    """A particle preset, which gives all its particles in a twentieth of a second."""
    file.write_bytes(struct.pack("<Ii5fI24f", 0, count * 20, 0.05, life / 2, life, 0, math.tau, 0, speed / 4, speed,
                                 gravity, gravity, 0, 0, 0, 0, size, size / 4, 0.5, 0, 0, 0, *start, 1, *end, 0, 0.3, 0))


def make(folder: pathlib.Path) -> None:
    calm = song(0.75, [(50, 3), (46, 4), (53, 4), (48, 4), (50, 3), (46, 4), (43, 3), (45, 4)],
                "81 . . 77 74 . 76 77  . . 74 . 70 . . .  72 . 77 . 81 . 84 81  79 . . . 76 . . . "
                "81 . . 77 74 . 77 81  86 . . 82 81 . 77 .  79 . 82 . 81 . 79 77  76 . . . 73 . . .", False)
    save_song(folder / "calm.ogg", calm, 0.75)
    swarm = song(0.4, [(50, 3), (50, 3), (46, 4), (48, 4), (50, 3), (53, 4), (43, 3), (45, 4)],
                 "74 . 74 77 . 74 81 .  79 77 76 77 . 74 . .  70 . 74 77 . 82 81 77  79 . 76 . 72 76 79 . "
                 "86 . 81 77 . 81 86 .  84 81 77 81 . 84 . .  82 . 79 74 . 79 82 86  85 . 81 . 76 . 73 .", True)
    save_song(folder / "swarm.ogg", swarm, 0.4)
    effects = {"jump": sweep(260, 620, 0.16), "shot": sweep(1500, 500, 0.1, 0.15), "pop": sweep(700, 160, 0.12, 0.5),
               "hurt": sweep(420, 90, 0.3, 0.35), "thud": sweep(150, 60, 0.14, 0.6), "boom": sweep(260, 25, 1.3, 0.8),
               "gem": chime([88, 95], 0.07, 0.5), "lit": chime([74, 77, 81, 86], 0.09, 1), "click": chime([81], 0, 0.08)}
    for name, samples in effects.items():
        save(folder / f"{name}.ogg", samples)
    save_burst(folder / "flash.psi", 9, 0.35, 520, 0, 0.5, (1, 0.9, 0.5), (1, 0.3, 0.1))
    save_burst(folder / "dust.psi", 6, 0.8, 240, 300, 0.35, (1, 0.5, 1), (0.4, 0.2, 1))
    save_burst(folder / "glitter.psi", 22, 0.8, 300, -160, 0.35, (0.7, 1, 1), (0.1, 0.6, 1))
    save_burst(folder / "blast.psi", 160, 1.6, 900, 300, 1.2, (1, 0.8, 0.9), (0.7, 0.1, 0.9))
