"""Takes the manual's pictures, with ImageMagick's `import`:

    tests/with-display /usr/bin/python3 build-aux/screenshots.py
"""

import subprocess
import sys
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT / "tests/window"))
from driver import App, wait_for, xdotool  # noqa: E402

PROGRAM = ROOT / "build/src/app/trophic"


def shoot(app, name):
    xdotool("mousemove", 1360, 760)
    time.sleep(1)
    subprocess.run(["import", "-window", str(app.window), "-strip",
                    ROOT / "docs/images" / name], check=True)


def run_on(app, speed, step):
    app.set_value("Speed", speed)
    app.key("space")
    wait_for("the run", lambda: app.readout("Step") > step)
    app.key("space")


with App(PROGRAM) as hunt:
    hunt.set_value("Seed", 57)
    hunt.key(*["period"] * 40)
    hunt.expect("Step", 40)
    shoot(hunt, "hunt.png")
    run_on(hunt, 10, 1500)
    hunt.key("ctrl+t")
    hunt.focus("Statistics")
    shoot(hunt, "statistics.png")
    hunt.key("ctrl+w")
    hunt.focus("Trophic")
    hunt.key("ctrl+r")
    hunt.set_value("Seed", 1)
    run_on(hunt, 8, 60)
    hunt.set_value("Timeline", 12)
    hunt.expect("Step", 12)
    hunt.drag((120, 80), (72.5, 20.5))
    shoot(hunt, "inspect.png")

with App(PROGRAM) as island:
    island.activate("example", "<'hunt-island.ini'>")
    run_on(island, 12, 10000)
    island.set_value("Timeline", 2300)
    island.expect("Step", 2300)
    shoot(island, "island.png")
    island.key("ctrl+t")
    island.focus("Statistics")
    island.within = "Statistics"
    island.click("Summary")
    island.type_into("Last step", "10000\n")
    island.says("a cycle of")
    shoot(island, "summary.png")

with App(PROGRAM) as lab:
    run_on(lab, 10, 300)
    lab.key("ctrl+t")
    lab.focus("Statistics")
    lab.within = "Statistics"
    lab.press("Run 30 times")
    lab.says("median of 30")
    shoot(lab, "replicates.png")
    lab.click("Experiment")
    lab.click("Second key")
    xdotool("sleep", 1, "type", "rs: sight")
    xdotool("sleep", 1, "key", "Return")
    lab.press("Run Experiment")
    lab.says("--vary predators.sight")
    lab.says("0 runs")
    shoot(lab, "experiment.png")

with App(PROGRAM) as reserve:
    reserve.activate("example", "<'reserve'>")
    run_on(reserve, 9, 450)
    reserve.set_value("Timeline", 200)
    reserve.choose_tool("Add", "Drag out")
    reserve.drag((96, 64), (52, 25.5), (70, 25.5), (95.5, 25.5))
    shoot(reserve, "reserve.png")
    run_on(reserve, 9, 450)
    reserve.key("ctrl+t")
    reserve.focus("Statistics")
    shoot(reserve, "branch.png")
