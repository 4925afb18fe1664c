"""Paint the web app's seamless wood and felt, into web/src/styles. The result is committed."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image

STYLES = Path(__file__).parents[1] / "web" / "src" / "styles"

Field = NDArray[np.float64]
Colour = tuple[int, int, int]


def noise(rng: np.random.Generator, size: int, across: float, down: float) -> Field:
    """Noise of deviation 1 that repeats at the edges, in blobs of about so many pixels."""
    waves = np.fft.fftfreq(size)
    blur = np.exp(-((waves[None, :] * across) ** 2) - (waves[:, None] * down) ** 2)
    field = np.fft.ifft2(np.fft.fft2(rng.normal(size=(size, size))) * blur).real
    return np.asarray((field - field.mean()) / field.std())


def grain(rng: np.random.Generator, size: int) -> Field:
    """Growth rings that wander along the X axis, and the fibres between them."""
    rings = np.arange(size)[:, None] / 16 + 1.1 * noise(rng, size, 800, 110)
    late_wood = (rings % 1) ** 3 * (1 + 0.4 * noise(rng, size, 300, 40))
    fibres = 0.045 * noise(rng, size, 70, 1.5) + 0.04 * noise(rng, size, 500, 9)
    return 0.6 - 0.2 * late_wood + fibres + 0.05 * noise(rng, size, 900, 120)


def planks(rng: np.random.Generator, size: int, count: int) -> Field:
    cut = [grain(rng, size)[: size // count] + rng.normal(0, 0.03) for _ in range(count)]
    for plank in cut:
        plank[:2] -= 0.5
        plank[2] += 0.14
    return np.concatenate(cut)


def save(name: str, field: Field, dark: Colour, light: Colour) -> None:
    pixels = np.add(dark, field[..., None] * np.subtract(light, dark)).clip(0, 255)
    Image.fromarray(pixels.astype(np.uint8)).save(STYLES / f"{name}.webp", quality=72)


def main() -> None:
    rng = np.random.default_rng(7)
    save("walnut", planks(rng, 1024, 4), (34, 18, 9), (106, 64, 34))
    save("oak", grain(rng, 512).T, (84, 47, 20), (172, 116, 60))
    nap = 0.5 + 0.11 * noise(rng, 256, 1.5, 1.5) + 0.025 * noise(rng, 256, 14, 14)
    save("felt", nap, (22, 66, 50), (52, 122, 94))


if __name__ == "__main__":
    main()
