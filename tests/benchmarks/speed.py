"""Times trophic-cli as a whole process: speed.py TROPHIC-CLI.

If the variable YARDSTICK holds a command that prints its rate on standard error, that is timed in
the same run, and the speeds are also given as multiples of it. Each figure is the best of a few
runs, as other work on the machine can only add time.
"""

import csv
import hashlib
import io
import math
import os
import shlex
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

SCENES = Path(__file__).resolve().parent.parent / "scenes"
REPEATS = 3


class Timing(NamedTuple):
    seconds: float
    steps: int
    animal_steps: int
    peak_bytes: int
    digest: str

    def rate(self):
        return self.animal_steps / self.seconds


def run_once(arguments):
    began = time.perf_counter()
    with subprocess.Popen([sys.argv[1], "run", *arguments], stdout=subprocess.PIPE) as process:
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - began
    assert status == 0
    rows = list(csv.DictReader(io.StringIO(output.decode())))[1:]
    return Timing(seconds, len(rows), sum(int(row["predators"]) + int(row["prey"]) for row in rows),
                  usage.ru_maxrss * 1024, hashlib.md5(output).hexdigest())


def crowd(times):
    """The crowd, with its area and all its numbers multiplied alike."""
    side = round(354 * times ** 0.5)
    numbers = {"predators.count": 1000, "small-prey.count": 10000, "medium-prey.count": 2000,
               "large-prey.count": 500, "spawn.count": 1000, "spawn.limit": 12500}
    return [f"world.width={side}", f"world.height={side}",
            *(f"{key}={number * times}" for key, number in numbers.items())]


def case(settings, steps, threads=1, scene="crowd.ini", options=()):
    return [*([SCENES / scene] if scene else []), f"--steps={steps}", f"--threads={threads}",
            *options, *(f"--set={setting}" for setting in settings)]


def report(name, timing):
    print(f"{name:44} {timing.seconds:6.2f} s {timing.seconds / timing.steps * 1e3:9.3f} ms a step"
          f" {timing.rate() / 1e6:6.2f} M animal-steps/s", flush=True)


def measure(name, *details, **options):
    report(name, min(run_once(case(*details, **options)) for _ in range(REPEATS)))


def yardstick():
    if "YARDSTICK" not in os.environ:
        return math.nan
    command = shlex.split(os.environ["YARDSTICK"])
    return float(subprocess.run(command, capture_output=True, check=True).stderr.split()[0])


def scaling():
    cases = {"13,500 animals": case([], 500),
             "13,500 animals, two threads": case([], 500, 2),
             "1,350,000 animals": case(crowd(100), 50),
             "1,350,000 animals, two threads": case(crowd(100), 50, 2)}
    rounds = [(yardstick(), *map(run_once, cases.values())) for _ in range(REPEATS)]
    rates, *timings = zip(*rounds)
    small, two, large, shared = best = [min(timing) for timing in timings]
    for name, timing in zip(cases, best):
        report(name, timing)
    assert (two.digest, shared.digest) == (small.digest, large.digest)
    print(f"  {small.rate() / max(rates):.3f} times the yardstick's {max(rates) / 1e6:.1f} M/s;"
          f" a hundredfold world costs {small.rate() / large.rate():.2f} times as much an animal\n"
          f"  {large.peak_bytes / 1350000:.0f} bytes an animal, tiles included;"
          f" two threads are {large.seconds / shared.seconds:.2f} times as fast")


def extremes():
    measure("default world", [], 2000, scene=None)
    measure("24 predators and 60 prey, 300 x 300", [], 20000, scene="scouts.ini")
    measure("  16,384 x 16,384", ["world.width=16384", "world.height=16384"], 20000,
            scene="scouts.ini")
    far = ["predators.sight=100000", "predators.howl-range=100000"]
    cases = {"sight and howls without limit": far,
             "  with only large prey": far + ["small-prey.count=0", "small-prey.spawn-weight=0"],
             "one group of all": ["predators.group-radius=100000"],
             "flight from any distance": ["prey.flight-distance=100000"]}
    for name, settings in cases.items():
        for times in 1, 10:
            measure(f"{name}, x {times}", crowd(times) + settings, 20)
    for count in 10000, 100000:
        side = round((count * 1.25) ** 0.5)
        measure(f"{count:,} predators shoulder to shoulder",
                [f"world.width={side}", f"world.height={side}", f"predators.count={count}",
                 "small-prey.count=0", "medium-prey.count=0", "large-prey.count=0",
                 "spawn.count=20"], 20)


def files():
    with tempfile.TemporaryDirectory() as folder:
        measure("13,500 animals, --animals and --events", [], 200,
                options=[f"--animals={folder}/animals.csv", f"--events={folder}/events.csv"])
        placed = Path(folder, "placed.ini")
        placed.write_text("[world]\nwidth = 2000\nheight = 2000\n" + "".join(
            f"[animal.a{i}]\nkind = small-prey\nx = {i % 2000}\ny = {i // 2000 * 7}\n"
            for i in range(500000)))
        measure("a file that places 500,000 animals", [], 1, scene=placed)


if __name__ == "__main__":
    for part in scaling, extremes, files:
        if len(sys.argv) < 3 or sys.argv[2] == part.__name__:
            part()
