"""Measures rendered sound."""

import numpy as np

RATE = 48_000


def spectrum(samples):
    """Frequencies, and the amplitude at each."""
    window = np.kaiser(len(samples), 12)
    amplitudes = abs(np.fft.rfft(samples * window)) * 2 / window.sum()
    return np.fft.rfftfreq(len(samples), 1 / RATE), amplitudes


def pitch(samples):
    """The strongest frequency, interpolated between bins."""
    frequencies, amplitudes = spectrum(samples)
    peak = amplitudes.argmax()
    near = slice(peak - 5, peak + 6)
    return np.average(frequencies[near], weights=amplitudes[near] ** 2)


def worst_alias_db(samples, fundamental):
    """The loudest audible thing that is no harmonic, against the fundamental."""
    frequencies, amplitudes = spectrum(samples)
    off_harmonic = abs(frequencies - np.round(frequencies / fundamental) * fundamental) > 20
    return 20 * np.log10(amplitudes[off_harmonic & (frequencies < 20_000)].max() / amplitudes.max())
