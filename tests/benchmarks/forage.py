"""Times the classic trace as a whole process, written to a file.

Set YARDSTICK to a command that makes 1024 × 1024 × 200 cell updates of a plain Wa-Tor to have it
timed in the same run.
"""

import math
import os
import random
import shlex
import subprocess
import sys
import tempfile
import time
from pathlib import Path

CLI = sys.argv[1]
YARDSTICK_UPDATES = 1024 * 1024 * 200
# The fastest public solution takes as long over 10,000 creatures as this many updates.
PEER_UPDATES = 1100e6


def write_list(path, creatures, side):
    rows = [f"{i + 1},{x:.2f},{y:.2f},{health}" for i, (x, y, health) in enumerate(creatures)]
    random.shuffle(rows)
    foods = [f"{i + 1},{random.uniform(0, side):.2f},{random.uniform(0, side):.2f},"
             f"{random.randint(1, 20)},{random.randint(0, 40)}" for i in range(25)]
    path.write_text("\n".join([str(len(rows)), *rows, *foods]) + "\n")


def scattered(count):
    side = math.sqrt(100 * count)
    return [(random.uniform(0, side), random.uniform(0, side), random.randint(40, 60))
            for _ in range(count)], side


def one_spot(count):
    """Health rises with the ID, so that as many as can get to fight."""
    return [(5, 5, 40 + 21 * i // count) for i in range(count)], 100


def two_clusters(count):
    creatures, side = scattered(count // 2)
    return creatures + [(x + 1e12, y - 1e12, health) for x, y, health in creatures], side


def two_heaps(count):
    return [(i % 2 * 1e12 + random.random(), random.random(), 40 + 21 * i // count)
            for i in range(count)], 100


def best_time(command, output, repeats):
    best = math.inf
    for _ in range(repeats):
        with open(output, "wb") as file:
            began = time.perf_counter()
            subprocess.run(command, stdout=file, check=True)
            best = min(best, time.perf_counter() - began)
    return best


def peak_megabytes(command):
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        peak = 0
        while process.stdout.read(1 << 24):
            status = Path(f"/proc/{process.pid}/status").read_text().split("VmHWM:")
            peak = int(status[1].split()[0]) if len(status) > 1 else peak
    return peak / 1024


def main(folder):
    listed, trace = folder / "list.txt", folder / "trace.txt"
    peer = None
    if "YARDSTICK" in os.environ:
        rate = YARDSTICK_UPDATES / best_time(shlex.split(os.environ["YARDSTICK"]), os.devnull, 2)
        peer = PEER_UPDATES / rate
        print(f"yardstick: {rate / 1e6:.0f} million updates/s, so the peer takes {peer:.1f} s")
    for shape, count in [(scattered, 100), (scattered, 10_000), (scattered, 100_000),
                         (scattered, 1_000_000), (one_spot, 10_000), (one_spot, 100_000),
                         (two_clusters, 10_000), (two_clusters, 100_000),
                         (two_heaps, 10_000), (two_heaps, 100_000)]:
        write_list(listed, *shape(count))
        seconds = best_time([CLI, listed], trace, 2 if count > 100_000 else 7)
        with open(trace, "rb") as file:
            lines = sum(block.count(b"\n") for block in iter(lambda: file.read(1 << 24), b""))
        print(f"{shape.__name__:13}{count:>10,}: {seconds:7.3f} s, {lines // count} ticks, "
              f"{seconds / lines * 1e9:.0f} ns a line", end="")
        if shape is scattered and count == 10_000 and peer:
            print(f", {peer / seconds:.0f} times the peer", end="")
        if count == 1_000_000:
            print(f", {peak_megabytes([CLI, listed]):.0f} MB; as a run "
                  f"{best_time([CLI, 'run', listed], trace, 1):.1f} s", end="")
        print(flush=True)


with tempfile.TemporaryDirectory() as scratch:
    main(Path(scratch))
