"""Sets Wa-Tor beside a plain reference program: wator.py TROPHIC-CLI [speed | statistics].

The variable WATOR_REFERENCE names that program. It takes WIDTH HEIGHT NEIGHBOURS FISH-BREED
SHARK-BREED STARVE STEPS SEED, and prints step,fish,sharks as CSV. Without it, ours runs alone.
"""

import math
import os
import statistics
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

REFERENCE = os.environ.get("WATOR_REFERENCE")
KEYS = ("world.width", "world.height", "world.neighbours", "fish.breed", "sharks.breed",
        "sharks.starve", "scenario.steps", "scenario.seed")
REPEATS = 3
BURN_IN = 500


def ours(values, threads=1):
    return [sys.argv[1], "run", "--model=wator", f"--threads={threads}",
            *(f"--set={key}={value}" for key, value in zip(KEYS, values))]


def theirs(values):
    return [REFERENCE, *map(str, values)]


def seconds(command, **environment):
    began = time.perf_counter()
    subprocess.run(command, capture_output=True, check=True, env={**os.environ, **environment})
    return time.perf_counter() - began


def speed():
    print("Million cell updates a second, whole process (times the reference)\n"
          "size, neighbours, steps | reference | one thread | two threads | one, without AVX2")
    sizes = (80, 50, 20000), (350, 200, 2000), (1000, 777, 200), (1024, 1024, 200), (4096, 4096, 30)
    for width, height, steps in sizes:
        for neighbours in 4, 8:
            values = width, height, neighbours, 3, 10, 3, steps, 1
            rounds = [(seconds(theirs(values)) if REFERENCE else math.nan, seconds(ours(values)),
                       seconds(ours(values, 2)), seconds(ours(values), TROPHIC_NO_AVX2="1"))
                      for _ in range(REPEATS)]
            base, *rates = (width * height * steps / min(times) / 1e6 for times in zip(*rounds))
            print(f"{width} x {height}, {neighbours}, {steps} | {base:.0f} | "
                  + " | ".join(f"{rate:.0f} ({rate / base:.1f})" for rate in rates), flush=True)


def period(runs, shark_breed):
    """Twice the lag at which the counts are most opposed to themselves."""
    # Sharks tend to breed in step. A sum over one generation takes out the ripple that this makes.
    runs = [[sum(counts[i - shark_breed:i]) for i in range(shark_breed, len(counts))]
            for counts in runs]
    swings = [[count - mean for count in counts]
              for counts, mean in zip(runs, map(statistics.fmean, runs))]
    fits = [sum(a * b for swing in swings for a, b in zip(swing, swing[lag:]))
            for lag in range(150)]
    lag = min(range(1, 149), key=fits.__getitem__)
    before, at, after = fits[lag - 1:lag + 2]
    return 2 * (lag + (before - after) / (2 * (before - 2 * at + after)))


def read_table(command):
    return subprocess.run(command, capture_output=True, check=True).stdout.split()[1 + BURN_IN:]


def summarise(commands, shark_breed):
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        tables = list(pool.map(read_table, commands))
    fish, sharks = ([[int(line.split(b",")[column]) for line in table] for table in tables]
                    for column in (1, 2))
    return (*(statistics.fmean(sum(runs, [])) / (400 * 300) for runs in (fish, sharks)),
            period(fish, shark_breed))


def compare():
    print("neighbours, fish breed, shark breed, starve | fish | sharks | period (difference)")
    for timers in (3, 10, 3), (2, 8, 2), (8, 12, 4), (1, 6, 1), (5, 25, 8):
        for neighbours in 4, 8:
            # Single runs of this one settle far apart, so it takes many.
            seeds = 40 if (neighbours, *timers) == (8, 8, 12, 4) else 4
            runs = [(400, 300, neighbours, *timers, 3500, seed + 1) for seed in range(seeds)]
            own = summarise(map(ours, runs), timers[1])
            other = summarise(map(theirs, runs), timers[1]) if REFERENCE else [math.nan] * 3
            print(neighbours, *timers, "|", " | ".join(
                f"{a:.4g} ({a / b - 1:+.1%})" for a, b in zip(own, other)), flush=True)


if __name__ == "__main__":
    for name, part in ("speed", speed), ("statistics", compare):
        if len(sys.argv) < 3 or sys.argv[2] == name:
            part()
