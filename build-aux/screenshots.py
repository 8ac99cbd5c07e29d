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
