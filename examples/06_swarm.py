"""Swarm: a whole action game. Arrows and Space, or the cross and red. Try it with --demo, too."""

from dataclasses import dataclass
from math import cos, sin

from platforms import Console, Game, Image, accepts, cancels

SHIP = Image.from_text("""
    ......##......
    ......##......
    .....####.....
    ##...####...##
    ##..##..##..##
    ##.########.##
    ##############
    ###..####..###
    ##....##....##
""")
MOTH = Image.from_text("""
    ....##..##....
    .....####.....
    ...########...
    ..##..##..##..
    ##############
    ####.####.####
    ###...##...###
    ##..........##
""")
WINGBEAT = [MOTH, MOTH.flipped(down=True)]
RANKS = ["orange", "magenta", "green"]
HALF = SHIP.width // 2


@dataclass
class Thing:
    """Its middle, in pixels, and its speed, in pixels a second."""

    x: float
    y: float
    across: float = 0
    down: float = 0
    ink: str = "white"

    def move(self, seconds: float) -> None:
        self.x += self.across * seconds
        self.y += self.down * seconds

    def hits(self, other: "Thing", reach: int) -> bool:
        return abs(self.x - other.x) < reach and abs(self.y - other.y) < 7


@dataclass
class Moth(Thing):
    file: float = 0
    rank: int = 0


class Battle:
    def __init__(self, console: Console) -> None:
        self.console, self.sound, self.chance = console, console.sound, console.random
        self.width, self.height = console.display.width, console.display.height
        self.tick = 1 / console.frame_rate  # so that 50 Hz and 60 Hz play alike
        self.ship = Thing(self.width / 2, self.height - 11)
        self.moths: list[Moth] = []
        self.shots: list[Thing] = []
        self.bombs: list[Thing] = []
        self.sparks: list[tuple[float, Thing]] = []
        self.score, self.wave, self.lives = 0, 0, 3
        self.time = self.loaded_at = self.back_at = self.dive_at = 0.0

    def step(self) -> None:
        self.time += self.tick
        if not self.moths:
            self.next_wave()
        if self.time >= self.back_at:
            self.fly()
        self.swarm()
        for thing in (*self.shots, *self.bombs, *(spark for _, spark in self.sparks)):
            thing.move(self.tick)
        self.shots = [shot for shot in self.shots if shot.y > 12 and not self.strikes(shot)]
        self.bombs = [bomb for bomb in self.bombs if bomb.y < self.height]
        self.sparks = [(until, spark) for until, spark in self.sparks if until > self.time]

    def next_wave(self) -> None:
        self.wave += 1
        self.dive_at = self.time + 2
        self.moths = [
            Moth(self.width / 2, -20 - 12 * file, ink=ink, file=file - 3, rank=rank)
            for rank, ink in enumerate(RANKS)
            for file in range(7)
        ]
        self.sound.tune("C4 G C5 E G:2", tempo=700)

    def controls(self) -> tuple[int, bool]:
        if self.console.demo:
            lead = max(self.moths, key=lambda moth: moth.y).x - self.ship.x
            return (lead > 3) - (lead < -3), True
        return self.console.input.steering[0], self.console.input.firing

    def fly(self) -> None:
        ship, (steer, fire) = self.ship, self.controls()
        ship.x = min(max(ship.x + steer * 130 * self.tick, HALF), self.width - HALF)
        if fire and self.time >= self.loaded_at and len(self.shots) < 2:
            self.loaded_at = self.time + 0.25
            self.shots.append(Thing(ship.x, ship.y - 6, down=-1.4 * self.height))
            self.sound.tone(1400, 0.08, to=500, volume=0.4)
        if any(ship.hits(foe, HALF) for foe in (*self.moths, *self.bombs)):
            self.lives -= 1
            self.back_at, self.dive_at = self.time + 2, self.time + 3
            self.burst(ship, 24, 0.9)

    def swarm(self) -> None:
        """Moths keep formation until one dives. It steers at the ship, and swings past."""
        if self.time >= self.dive_at:
            self.dive_at = self.time + 3 / (2 + self.wave)
            diver = self.chance.choice(self.moths)
            if not diver.down:
                diver.across = self.chance.choice((-90, 90))
                diver.down = self.height * (0.32 + 0.03 * self.wave)
        for moth in self.moths:
            if not moth.down:
                moth.x = self.width / 2 + 24 * moth.file + (self.width / 2 - 84) * sin(self.time)
                moth.y = min(moth.y + 100 * self.tick, 28 + 16 * moth.rank)
                continue
            moth.across += (self.ship.x - moth.x - moth.across / 4) * 2.5 * self.tick
            moth.move(self.tick)
            if moth.y < self.height * 0.6 and self.chance.random() < 1.2 * self.tick:
                self.bombs.append(Thing(moth.x, moth.y, moth.across / 4, moth.down * 1.6))
            if moth.y > self.height + 8:
                moth.y, moth.down = 0, 0

    def strikes(self, shot: Thing) -> bool:
        for moth in self.moths:
            if shot.hits(moth, HALF + 1):
                self.moths.remove(moth)
                self.score += 50 if moth.down else 10
                self.burst(moth, 8, 0.3)
                return True
        return False

    def burst(self, at: Thing, sparks: int, seconds: float) -> None:
        self.sound.noise(5000, seconds, to=600, fade=True)
        for angle in range(sparks):
            speed = self.chance.uniform(20, 70)
            spark = Thing(at.x, at.y, speed * cos(angle), speed * sin(angle), at.ink)
            self.sparks.append((self.time + seconds, spark))

    def draw(self) -> None:
        display = self.console.display
        display.clear()
        for star in range(20):
            y = (star * star * 37 + self.time * (12 + star % 3 * 14)) % self.height
            display.box(star * self.width // 40 * 2 + 4, y, 2, 1, "blue")
        for _, spark in self.sparks:
            display.box(spark.x, spark.y, 2, 2, spark.ink)
        for moth in self.moths:
            art = WINGBEAT[int(self.time * (8 if moth.down else 2)) % 2]
            display.blit(art, moth.x - HALF, moth.y - 4, moth.ink)
        for bomb in self.bombs:
            display.box(bomb.x - 2, bomb.y - 2, 4, 4, "yellow")
        for shot in self.shots:
            display.box(shot.x - 1, shot.y - 3, 2, 6, "white")
        if self.time >= self.back_at and self.lives:
            display.blit(SHIP, self.ship.x - HALF, self.ship.y - 4)
        status = f"SCORE {self.score:05}   WAVE {self.wave}   SHIPS {self.lives}"
        display.text(0, 0, status.center(display.columns))


async def play(console: Console) -> int:
    battle = Battle(console)
    while battle.lives or battle.sparks:
        while event := console.input.poll():
            if cancels(event):
                return battle.score
        battle.step()
        battle.draw()
        await console.frame()
    await console.sound.tune("G4 E C G3 C:3", tempo=300)
    console.input.clear()  # the fire button was still being hammered
    return battle.score


async def main(console: Console) -> None:
    display = console.display
    display.setup(palette=["black", "white", "blue", "yellow", *RANKS])
    console.input.show_pointer(False)
    if display.has_copper:
        display.raster("black", [(0, 0, y) for y in range(96)], top=display.height - 96)
    if console.demo:
        await play(console)
        return

    def centred(row: int, words: str) -> None:
        display.text((display.columns - len(words)) // 2, display.rows // 2 + row, words)

    news = "A diving moth scores 50"
    while True:
        display.clear()
        sign = display.cells(display.columns // 2 - 10, display.rows // 2 - 8)
        display.write(sign.x, sign.y, "SWARM", "orange", scale=4)
        for place, ink in enumerate(RANKS, -1):
            display.blit(MOTH, display.width // 2 - HALF + 32 * place, sign.y + 48, ink)
        centred(1, news)
        centred(3, f"Best {console.recall('best', 0)}")
        centred(6, f"{'Space' if console.input.has_keyboard else 'Red'} starts, and fires")
        while not ((event := await console.input.next()) and accepts(event)):
            if event and cancels(event):
                return
        score = await play(console)
        console.remember("best", max(score, console.recall("best", 0)))
        news = f"GAME OVER: you scored {score}"


GAME = Game(
    name="swarm",
    title="Swarm",
    main=main,
    home="spectrum",
    keys={"Left, Right": "Move", "Space": "Fire", "Escape": "Give up"},
)
