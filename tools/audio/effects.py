"""The recipe of each effect. data/sounds/bank.txt says when each is played, and how loudly."""

import numpy as np

from signals import Signal
from synthesis import (blip, chime, crackle, curve, drone, flutter, jingle, layer, noise, rattle,
                       ring, roomy, struck, swell, tone, whoosh, wobble)

SHELL = (1, 1.59, 2.3, 2.92, 4.1)  # the partials of a hollow ball
METAL = (1, 2.76, 5.4, 8.9)
GLOCKENSPIEL, MARIMBA, HARP, TIMPANI, MUTED_TRUMPET, BRASS = 9, 12, 46, 47, 59, 61


def click(centre: float, seconds: float = 0.02, seed: int = 0) -> Signal:
    return struck(noise(seconds, centre, 1, seed), 0.0004)


def thump(seconds: float, frequency: float) -> Signal:
    return blip(seconds, 2 * frequency, frequency, 0.8 * frequency, 0.7 * frequency, brightness=0.3)


def bubble(frequency: float) -> Signal:
    return blip(0.08, frequency, 2.2 * frequency, brightness=0)


def loops() -> dict[str, Signal]:
    shell = layer(*(noise(4, 210 * partial, 7) / partial for partial in SHELL))
    return {
        "roll": layer(noise(4, 130) * 0.8, shell * 0.7, noise(4, 1100) * 0.15,
                      rattle(4, 6, ring(0.06, 260, SHELL)) * 0.4) * flutter(4, 9, 0.15),
        "roll-ice": layer(noise(4, 3200, 1.5) * flutter(4, 5, 0.25) * 0.5, noise(4, 1480, 30) * 0.3,
                          noise(4, 300) * 0.4, crackle(4, 35, ring(0.03, 3900, SHELL)) * 0.15),
        "roll-sticky": layer(noise(4, 150) * 0.7, crackle(4, 16, bubble(190)),
                             crackle(4, 70, click(1300, 0.008)) * 0.3),
        "roll-gravity": layer(shell * 0.4, drone(4, 110, 165, 167) * wobble(4, 7, 0.4)),
        "roll-quicksand": layer(noise(4, 900, 0.6) * flutter(4, 22, 0.4), noise(4, 140) * 0.7,
                                crackle(4, 260, click(3000, 0.004)) * 0.4),
        "rush": layer(noise(5, 600, 0.5), noise(5, 2200, 0.7) * 0.35) * flutter(5, 3, 0.12),
        "wind": layer(noise(5, 350) * flutter(5, 0.8, 0.3),
                      *(noise(5, centre, 14) * flutter(5, centre / 900, 0.6) * 0.35
                        for centre in (520, 690, 940))),
        "conveyor": layer(drone(2, 74, brightness=0.7) * 0.6, noise(2, 700) * 0.2,
                          rattle(2, 11, ring(0.05, 430, METAL)) * 0.7),
        "portal": layer(drone(4, 147, 148, 220, 222), noise(4, 1760, 25) * wobble(4, 2, 0.8) * 0.2),
        "creak": layer(rattle(2, 34, ring(0.03, 380, SHELL)) * flutter(2, 6, 0.4),
                       crackle(2, 20, ring(0.04, 610, SHELL)) * 0.3),
        "fuse": layer(rattle(2, 2, blip(0.07, 1760)), noise(2, 4500) * flutter(2, 30, 0.4) * 0.3),
        "hum": drone(2, 110, 221, brightness=0.6),
        "motor": layer(drone(2, 62, 124, brightness=0.8) * wobble(2, 15, 0.4), noise(2, 900) * 0.2),
        "saw": layer(drone(2, 330, brightness=0.75), noise(2, 2600, 3) * wobble(2, 30, 0.7) * 0.6),
        "fire": layer(noise(4, 170) * flutter(4, 6, 0.3), crackle(4, 18, click(2400, 0.012)) * 0.3),
        "water": layer(noise(4, 1500, 0.6) * flutter(4, 12, 0.25) * 0.6,
                       *(crackle(4, size / 50, bubble(size)) * 0.4 for size in (420, 640, 950))),
        "tick": layer(rattle(2, 2, ring(0.06, 1250, SHELL)), rattle(2, 1, ring(0.08, 830, SHELL))),
    }


def impacts() -> dict[str, Signal]:
    sounds = {
        "hit-ice": layer(ring(0.3, 1480, METAL[:3]), click(5000) * 0.7, thump(0.1, 160) * 0.7),
        "hit-sticky": layer(thump(0.16, 120), (0.02, bubble(210) * 0.6), click(900, 0.07) * 0.5),
        "hit-gravity": layer(ring(0.4, 165, METAL), thump(0.2, 110), click(1200) * 0.3),
        "hit-quicksand": layer(struck(noise(0.3, 800, 0.6), 0.008), thump(0.14, 90)),
        "clash": layer(ring(0.12, 980, SHELL), click(3500, 0.01), thump(0.07, 220) * 0.6),
    }
    for take, size in enumerate((1, 0.92, 1.09), 1):
        sounds[f"tap-{take}"] = layer(ring(0.08, 390 * size, SHELL), click(1800, 0.01, take) * 0.4)
        sounds[f"hit-{take}"] = layer(ring(0.16, 290 * size, SHELL), thump(0.14, 130 * size),
                                      click(2200, 0.02, take) * 0.8)
        sounds[f"slam-{take}"] = roomy(layer(
            ring(0.28, 220 * size, SHELL), thump(0.3, 85 * size) * 1.3, click(1500, 0.07, take),
            (0.05, ring(0.1, 640 * size, SHELL) * 0.2)), 0.5)
    return sounds


def fanfare(tune: str, chords: str, drum: str, step: float) -> Signal:
    return roomy(layer(jingle(BRASS, tune, step), jingle(BRASS, chords, step) * 0.6,
                       jingle(GLOCKENSPIEL, tune.replace("6", "7").replace("5", "6"), step) * 0.35,
                       jingle(TIMPANI, drum, step) * 0.6), 1.2)


def objects() -> dict[str, Signal]:
    sparkle = struck(crackle(1, 45, ring(0.09, 4186, (1, 1.5))), 0.03)
    blast = np.tanh(2 * layer(struck(noise(1.3, 110)), struck(noise(0.6, 700, 0.5)) * 0.7,
                              thump(0.6, 60), click(3000, 0.1) * 0.6))
    boing = curve(0.55, 130, 330, 420, 470, 500) * (1 + (wobble(0.55, 21, 0.3) - 1) *
                                                    curve(0.55, 1, 0.1))
    return {
        "coin-small": roomy(chime("g6 c7", 0.05, 0.3)),
        "coin-medium": roomy(chime("e6 g6 c7 e7", 0.045, 0.4)),
        "coin-large": roomy(layer(chime("c6 g6 c7 e7 g7", 0.05, 0.6), (0.15, sparkle * 0.25))),
        "goal": fanfare("g5 e5 g5 c6:2 a5 b5:2 c6:7", "c4+e4+g4:3 c4+f4+a4:3 d4+g4+b4:2 e4+g4+c5:7",
                        "c3:6 g2 g2 c3:4", 0.095),
        "goal-warp": layer(fanfare("c5 eb5 ab5 d5 f5 bb5 e5 g5 c6:8",
                                   "ab3+eb4:3 bb3+f4:3 c4+e4+g4:10", "ab2:3 bb2:3 c3:4", 0.09),
                           whoosh(1.2, 400, 1500, 7000) * 0.3, (0.7, sparkle * 0.2)),
        "goal-open": roomy(layer(jingle(HARP, "g4 b4 d5 g5 a5 b5 d6 g6:6", 0.045),
                                 (0.33, chime("g6 d7", 0.01, 1) * 0.4)), 1.2, 0.4),
        "tape": roomy(layer(click(2800, 0.04), thump(0.08, 260),
                            (0.02, struck(noise(0.5, 4200) * wobble(0.5, 32, 0.8)) * 0.35))),
        "bumper": roomy(layer(blip(0.2, 190, 420, 330, 310, brightness=0.45), thump(0.12, 120),
                              ring(0.45, 1047, METAL[:3]) * 0.55, click(2500) * 0.5)),
        "mine": roomy(layer(blast, (0.15, struck(crackle(1, 40, click(2000, 0.01))) * 0.2)), 1.3),
        "switch-on": layer(click(2600), thump(0.07, 210), (0.05, click(1500)),
                           (0.06, chime("e5 b5", 0.07, 0.25) * 0.6)),
        "switch-off": layer(click(1500), (0.02, chime("b5 e5", 0.09, 0.25) * 0.6)),
        "spring": layer(struck(tone(boing, 0.55), 0.004), thump(0.08, 140) * 0.6),
        "warp-in": roomy(layer(swell(tone(curve(0.3, 1400, 600, 180) * wobble(0.3, 28, 0.1)), 0.15),
                               whoosh(0.3, 3000, 300, peak=0.15))),
        "warp-out": roomy(layer(swell(tone(curve(0.45, 200, 500, 1700) * wobble(0.45, 28, 0.1))),
                                (0.3, chime("a6 e7", 0.05, 0.35) * 0.4)), 1, 0.4),
        "boost": roomy(layer(swell(tone(curve(0.7, 130, 260, 620, 1050), 0.6), 0.5) * 0.5,
                             whoosh(0.9, 500, 2500, 6000, peak=0.3), chime("c6 g6", 0.06, 0.3))),
        "grow": roomy(layer(*((index * 0.11, blip(0.26, size, size * 1.3, brightness=0.55))
                              for index, size in enumerate((392, 294, 220, 147))))),
        "shrink": roomy(layer(*((index * 0.07, blip(0.13, size * 1.3, size))
                                for index, size in enumerate((523, 784, 1047, 1568, 2093))))),
        "gust": whoosh(0.9, 300, 1100, 700, 400, peak=0.25),
        "gravity": roomy(layer(swell(tone(curve(0.6, 220, 98, 165, 330), 0.5), 0.25) *
                               wobble(0.6, 13, 0.4), whoosh(0.6, 1200, 300, 900) * 0.5)),
        "seesaw": layer(ring(0.22, 170, SHELL), click(900, 0.04),
                        (0.08, ring(0.1, 185, SHELL) * 0.3)),
        "crush": layer(thump(0.25, 80), struck(crackle(0.3, 150, click(1800, 0.012))),
                       (0.1, blip(0.6, 700, 300, 120, brightness=0.5) * wobble(0.6, 24, 0.6) / 2)),
        "fall": roomy(swell(tone(curve(1.3, 1500, 1150, 760, 420) * wobble(1.3, 7, 0.012)), 0.1)),
        "buzzer": roomy(layer(*((start, swell(drone(0.3, 196, 247, brightness=0.65), 0.1))
                                for start in (0, 0.25)))),
        "spawn": roomy(layer(bubble(330), (0.05, chime("c6 e6 g6", 0.04, 0.3) * 0.5))),
        "vanish": roomy(layer(blip(0.2, 900, 250), whoosh(0.25, 2500, 600, peak=0.1) * 0.5)),
        "ready": roomy(chime("g5", 0, 0.4)),
        "go": roomy(chime("c6 g6", 0.004, 0.8)),
        "second": layer(ring(0.12, 1319, (1, 2)), click(3000, 0.008) * 0.4),
    }


def menus() -> dict[str, Signal]:
    return {
        "move": ring(0.09, 784, (1, 4)),
        "confirm": roomy(chime("c6 g6", 0.06, 0.25), 0.5),
        "back": roomy(chime("g5 c5", 0.06, 0.2), 0.5),
        "error": layer(blip(0.13, 208, brightness=0.6), (0.11, blip(0.22, 185, brightness=0.6))),
        "adjust": ring(0.06, 1175, (1, 3)),
        "type": layer(click(2400, 0.015), ring(0.04, 520, SHELL) * 0.6),
        "start": roomy(layer(jingle(MARIMBA, "c5 e5 g5 c6+e6:3", 0.06),
                             (0.18, chime("c7", 0, 0.6) * 0.4), whoosh(0.5, 600, 5000) * 0.2)),
        "pause": roomy(chime("a5 f5 c5", 0.05, 0.25), 0.5),
        "resume": roomy(chime("c5 f5 a5", 0.05, 0.25), 0.5),
        "tally": ring(0.05, 1568, (1, 2)),
        "tally-end": roomy(layer(click(3000, 0.03) * 0.6, (0.04, chime("c7 e7 g6", 0.01, 0.7)))),
        "medal": roomy(layer(jingle(HARP, "f4 a4 c5 f5 a5 c6:6", 0.04),
                             jingle(GLOCKENSPIEL, "r:5 f6+a6+c7:8", 0.04)), 1.3, 0.4),
        "record": fanfare("c5 f5 a5 c6:2 a5 bb5 c6 d6 c6:8",
                          "f3+c4+a4:6 bb3+d4+f4:3 a3+f4+c5:8", "f2:6 c3 c3 c3 f2:4", 0.1),
        "extra-life": roomy(layer(jingle(MARIMBA, "f5 c6 a5 d6 bb5 e6 f6:3", 0.075),
                                  (0.45, chime("f7 c7", 0.02, 0.6) * 0.3))),
        "course-clear": fanfare(
            "g5:2 g5 e5:2 g5 c6:3 g5:3 a5:2 a5 f5:2 a5 d6:3 b5:3 c6:12",
            "c4+e4+g4:6 c4+e4+g4:6 c4+f4+a4:6 d4+g4+b4:6 c4+e4+g4+c5:12",
            "c3:6 c3:6 f2:6 g2 g2 g2 g2 g2 g2 c3:6", 0.11),
        "game-over": roomy(layer(jingle(MUTED_TRUMPET, "g4:2 eb4 f4:2 d4 eb4:2 b3 c4:7", 0.16),
                                 jingle(HARP, "c3+g3:3 ab2+f3:3 g2+d3:3 c2+g2+eb3:7", 0.16)), 1.3),
        "save": layer(click(3200), (0.05, click(2000)), (0.05, blip(0.12, 880, 1320) * 0.6)),
        "load": layer(blip(0.14, 1320, 660, 880) * 0.7, (0.1, click(2400))),
        "notice": roomy(chime("e6 c6", 0.11, 0.45)),
        "place": layer(ring(0.1, 440, SHELL), thump(0.08, 170)),
        "delete": layer(whoosh(0.18, 3000, 700, peak=0.1), blip(0.12, 500, 200) * 0.7),
    }
