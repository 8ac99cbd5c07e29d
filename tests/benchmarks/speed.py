"""Times trophic-cli as a whole process: speed.py TROPHIC-CLI.

If the variable YARDSTICK holds a command that prints its rate on standard error, that is timed in
the same run, and the speeds are also given as multiples of it.
"""

import csv
import hashlib
import io
import os
import shlex
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

SCENES = Path(__file__).resolve().parent.parent / "scenes"
REPEATS = 3
TILES = 354 * 354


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


def measure(name, settings, steps, threads=1, scene="crowd.ini", options=()):
    arguments = [SCENES / scene] if scene else []
    arguments += [f"--steps={steps}", f"--threads={threads}", *options,
                  *(f"--set={setting}" for setting in settings)]
    timing = sorted(run_once(arguments) for _ in range(REPEATS))[REPEATS // 2]
    print(f"{name:44} {timing.seconds:6.2f} s {timing.seconds / timing.steps * 1e3:9.3f} ms a step"
          f" {timing.rate() / 1e6:6.2f} M animal-steps/s {timing.peak_bytes / 1e6:5.0f} MB",
          flush=True)
    return timing


def yardstick():
    command = shlex.split(os.environ["YARDSTICK"])
    return statistics.median(
        float(subprocess.run(command, capture_output=True, check=True).stderr.split()[0])
        for _ in range(REPEATS))


def scaling():
    small = measure("13,500 animals", [], 500)
    if "YARDSTICK" in os.environ:
        rate = yardstick()
        print(f"  {small.rate() / rate:.3f} times the yardstick's {rate / 1e6:.1f} M a second")
    two = measure("  two threads", [], 500, threads=2)
    large = measure("1,350,000 animals", crowd(100), 50)
    shared = measure("  two threads", crowd(100), 50, threads=2)
    assert (two.digest, shared.digest) == (small.digest, large.digest)
    print(f"  {small.rate() / large.rate():.2f} times the cost for each animal;"
          f" {large.peak_bytes / 1350000:.0f} bytes an animal, tiles included;"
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
