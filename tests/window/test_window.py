"""The real window, driven from outside. Run it through tests/with-display."""

import os
import resource
import subprocess
import tempfile
import unittest
from pathlib import Path

from driver import App, wait_for

PROGRAM = os.environ["TROPHIC"]
ROOT = Path(__file__).resolve().parents[2]


def command_line(*arguments):
    return subprocess.run([os.environ["TROPHIC_CLI"], "run", *map(str, arguments)],
                          capture_output=True, check=True).stdout


class WindowCase(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def export(self, app):
        path = self.folder / "export.csv"
        app.choose_file("Export CSV", path)
        wait_for("the export", path.exists)
        contents = path.read_bytes()
        path.unlink()
        return contents


class Window(WindowCase):
    def edit_run_and_export(self, speed, **environment):
        with App(PROGRAM, **environment) as app:
            app.type_into("Predators: Count", "12\n")
            app.expect("Predators", 12)
            app.type_into("Predators: Speed", speed)
            app.press("Step")
            app.expect("Step", 1)
            app.press("Start")
            wait_for("some steps", lambda: app.readout("Step") > 20)
            app.press("Pause")
            app.press("Statistics")
            app.find("Average food gain per iteration")
            app.find("Predator count")
            app.press("Export CSV…")
            exported = self.export(app)
            steps = app.readout("Step")
        self.assertEqual(exported, command_line(
            "--set=predators.count=12", "--set=predators.speed=2.5", "--steps", steps))

    def test_export_equals_the_command_line(self):
        self.edit_run_and_export("2.5")

    def test_export_in_a_german_locale(self):
        subprocess.run(["localedef", "-i", "de_DE", "-f", "UTF-8", self.folder / "de_DE.UTF-8"],
                       check=True)
        german = {"LOCPATH": str(self.folder), "LC_ALL": "de_DE.UTF-8"}
        self.assertEqual(subprocess.run(["locale", "decimal_point"], capture_output=True,
                                        env={**os.environ, **german}, check=True).stdout, b",\n")
        self.edit_run_and_export("2,5", **german)

    def test_saved_run_replays_its_changes(self):
        saved = self.folder / "saved.ini"
        with App(PROGRAM) as app:
            app.key("period", "period", "period")
            app.expect("Step", 3)
            app.set_value("Predators: Speed", 4)
            app.key("space")
            wait_for("some steps", lambda: app.readout("Step") > 15)
            app.key("space")
            app.find("Start", "Action")
            app.key("ctrl+s")
            app.choose_file("Save Scenario", saved)
            app.key("ctrl+e")
            exported = self.export(app)
        self.assertIn('step = 3\nset = "predators.speed=4"', saved.read_text())
        self.assertEqual(exported, command_line(saved))

    def test_another_model(self):
        ocean = ROOT / "data/scenarios/wator-eight.ini"
        with App(PROGRAM, ocean) as app:
            app.set_value("Sharks: Endurance", 5)
            app.key("space")
            wait_for("some steps", lambda: app.readout("Step") > 5)
            app.key("space", "ctrl+t")
            app.find("Fish and sharks")
            app.press("Export CSV…")
            exported = self.export(app)
            steps = app.readout("Step")
        self.assertEqual(exported, command_line(ocean, "--set=sharks.starve=5", "--steps", steps))

    def test_a_creature_list_opens_as_a_run(self):
        creatures = self.folder / "creatures.txt"
        creatures.write_text("2\n1,0,0,3\n2,9,0,6\n1,4,0,2,0\n")
        with App(PROGRAM, creatures) as app:
            app.expect("Creatures", 2)
            app.key("space")
            app.toasts("The run has ended")
            app.key("ctrl+e")
            self.assertEqual(self.export(app), command_line(creatures))

    def test_a_long_list_can_be_searched(self):
        reserve = self.folder / "reserve.ini"
        reserve.write_text("[scenario]\nmodel = reserve\n[species.elk]\n[population.herd]\n"
                           "species = elk\nx = 0\ny = 0\n" + "".join(
                               f"[source.s{i}]\nx = {i % 96}\ny = {i % 64}\noutput = 1\n"
                               for i in range(10000)))
        with App(PROGRAM, reserve) as app:
            app.says("1–12 of 10000")
            app.type_into("Find in Sources", "S7777\n")
            app.set_value("Sources s7777: Output", 501)
            app.press("Step")
            app.expect("Food unused", 10490)

    def test_wrong_and_waiting_values(self):
        with App(PROGRAM) as app:
            app.type_into("Predators: Defence", "140\n")
            app.says("140 is out of range")
            self.assertEqual(app.text("Predators: Defence"), "140")
            app.type_into("Predators: Sight", "4\n")
            app.says("Not above the group radius")
            app.press("Step")
            app.expect("Step", 1)
            app.type_into("Predators: Count", "5\n")
            app.says("Applies after Reset")
            self.assertEqual((app.readout("Step"), app.readout("Predators")), (1, 24))
            app.key("ctrl+r")
            app.expect("Predators", 5)
            app.expect("Step", 0)

    def test_lists(self):
        with App(PROGRAM) as app:
            app.press("Add to Placed animals")
            app.expect("Predators", 25)
            app.set_value("Placed animals 1: X", 7)
            app.says("Predator · X 7")
            app.press("Remove 1")
            app.expect("Predators", 24)

    def test_opening_files(self):
        good, bad = self.folder / "good.ini", self.folder / "bad.ini"
        good.write_text("[scenario]\ntitle = <b>R&D\ndescription = 1 < 2\n[predators]\ncount = 3\n")
        bad.write_text("[predators]\ncuont = 3\n")
        with App(PROGRAM) as app:
            app.press("Step")
            app.expect("Step", 1)
            app.key("ctrl+o")
            app.choose_file("Open", bad)
            app.says("bad.ini:2: predators.cuont")
            app.answer("Close")
            self.assertEqual((app.readout("Step"), app.readout("Predators")), (1, 24))
            app.key("ctrl+o")
            app.choose_file("Open", good)
            app.answer("Discard")
            app.expect("Predators", 3)
            app.says("<b>R&D")
            app.says("1 < 2")

    def test_full_disk(self):
        path = self.folder / "export.csv"
        with App(PROGRAM) as app:
            app.key(*["period"] * 30)
            app.expect("Step", 30)
            app.key("ctrl+e")
            app.focus("Export CSV")
            resource.prlimit(app.process.pid, resource.RLIMIT_FSIZE, (512, 512))
            app.choose_file("Export CSV", path)
            app.says("Was Not Written")
            app.answer("Close")
        self.assertEqual(list(self.folder.iterdir()), [])


if __name__ == "__main__":
    unittest.main(warnings="ignore")
