"""Speech made slower or faster at the same pitch. It works on any voice, and on cached sentences."""

from fractions import Fraction

import numpy as np

from voicehost.audio.sound import Sound, silence

TAIL_S = 0.1  # the filter drops its last window, which would otherwise be the last consonant


def at_speed(sound: Sound, speed: float) -> Sound:
    if speed == 1 or not len(sound.samples):
        return sound
    import av  # its codecs would delay the first word of every game

    graph, tick = av.filter.Graph(), Fraction(1, sound.rate)
    source = graph.add_abuffer(sample_rate=sound.rate, format="flt", layout="mono", time_base=tick)
    graph.link_nodes(source, graph.add("atempo", str(speed)), graph.add("abuffersink")).configure()
    padded = np.concatenate([sound.samples, silence(TAIL_S, sound.rate)])
    frame = av.AudioFrame.from_ndarray(padded[np.newaxis], "flt", "mono")
    frame.sample_rate = sound.rate
    graph.push(frame)
    graph.push(None)
    parts = []
    while True:
        try:
            parts.append(graph.pull().to_ndarray()[0])
        except av.EOFError:
            return Sound(np.concatenate(parts)[: round(len(sound.samples) / speed)], sound.rate)
