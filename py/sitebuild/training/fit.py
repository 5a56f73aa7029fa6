"""Fits the network's weights by Adam, and writes the model. One seed gives one model."""

from argparse import ArgumentParser
from math import cos, pi
from pathlib import Path

import numpy as np

from ninefold.photo.network import LAYERS, MODEL, Weights, chance, chances, forward, shapes
from ninefold.photo.pixels import Array

from .samples import samples

_BATCH = 96
_RATE = 0.003
_DECAY = 0.03


def fit(cells: Array, labels: Array, epochs: int, seed: int) -> Weights:
    rng = np.random.default_rng(seed)
    weights = [
        (rng.standard_normal(shape, np.float32) * (1.5 / shape[0]) ** 0.5, np.zeros(shape[1], np.float32))
        for shape in shapes()
    ]
    parameters = [array for layer in weights for array in layer]
    moments = [(np.zeros_like(array), np.zeros_like(array)) for array in parameters]
    batches = len(cells) // _BATCH
    for epoch in range(epochs):
        wrong = 0
        for index, batch in enumerate(rng.permutation(batches * _BATCH).reshape(batches, -1)):
            step = epoch * batches + index + 1
            rate = _RATE * min(1, step / 200) * (1 + cos(pi * step / (epochs * batches))) / 2
            shifted = np.roll(cells[batch].astype(np.float32), rng.integers(-1, 2, 2), (1, 2))
            outputs, seen = forward(shifted * rng.uniform(0.85, 1.15), weights)
            wrong += int((abs(outputs[:, :10].argmax(1) - labels[batch, 0]) > 0).sum())
            slopes = _backward(_errors(outputs, labels[batch]) / _BATCH, seen, weights)
            for array, slope, (mean, square) in zip(parameters, slopes, moments, strict=True):
                mean += 0.1 * (slope - mean)
                square += 0.01 * (slope * slope + 1e-20 - square)
                array -= rate * (mean / (np.sqrt(square) + 1e-7) + _DECAY * array)
        print(f"Epoch {epoch + 1} of {epochs}: {wrong / len(cells):.2%} of digits wrong", flush=True)
    return weights


def _errors(outputs: Array, labels: Array) -> Array:
    """The loss's slope at each output: cross-entropy for digits and odds, and Huber's for measures."""
    digits = labels[:, :1]
    errors: Array = np.nan_to_num(
        np.concatenate(
            [
                chances(outputs[:, :10]) - (digits == np.arange(10)) + 0 * digits,
                0.5 * (chance(outputs[:, 10:14]) - labels[:, 1:5]),
                0.3 * (outputs[:, 14:] - labels[:, 5:]).clip(-1, 1),
            ],
            1,
        )
    )
    return errors


def _backward(errors: Array, seen: list[Array], weights: Weights) -> list[Array]:
    slopes: list[Array] = []
    for depth in reversed(range(len(LAYERS))):
        (window, stride, channels), (matrix, _), under = LAYERS[depth], weights[depth], seen[depth]
        errors, inputs = errors.reshape(-1, channels), under.reshape(-1, len(matrix))
        slopes = [inputs.T @ errors, errors.sum(0), *slopes]
        if depth:
            count, places = under.shape[:2]
            side = seen[depth - 1].shape[1]
            spread = (errors @ matrix.T * (inputs > 0)).reshape(count, places, places, window, window, -1)
            errors = np.zeros((count, side, side, spread.shape[-1]), np.float32)
            span = places * stride
            for y, x in np.ndindex(window, window):
                errors[:, y : y + span : stride, x : x + span : stride] += spread[:, :, :, y, x]
    return slopes


def packed(weights: Weights) -> bytes:
    parts = []
    for matrix, bias in weights:
        scale = abs(matrix).max(0) / 127 + 1e-12
        parts += [np.stack([scale, bias]).astype("<f4"), (matrix / scale).round().astype(np.int8)]
    return b"".join(part.tobytes() for part in parts)


if __name__ == "__main__":
    parser = ArgumentParser(prog="build.py training", description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--cells", type=int, default=180_000, help="how many to draw")
    parser.add_argument("--epochs", type=int, default=6)
    parser.add_argument("--out", type=Path, default=MODEL)
    options = parser.parse_args()
    drawn = samples(options.cells, options.seed)
    options.out.write_bytes(packed(fit(*drawn, options.epochs, options.seed)))
