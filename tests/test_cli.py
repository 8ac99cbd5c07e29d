"""The command line, run as a process."""

import csv
import io
import os
import resource
import signal
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

CLI = os.environ["TROPHIC_CLI"]
ROOT = Path(__file__).resolve().parent.parent
SCENARIO = "[scenario]\ntitle = Über den Élan der Wölfe\nsteps = 30\n[predators]\ncount = 9\n"


def run(*arguments, **options):
    return subprocess.run([CLI, *map(str, arguments)], capture_output=True, check=False, **options)


def rows(data):
    return list(csv.DictReader(io.StringIO(data.decode())))


class CommandLine(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.scenario = self.folder / "wolves.ini"
        self.scenario.write_text(SCENARIO, encoding="utf-8")
        self.output = self.folder / "out.csv"

    def succeed(self, *arguments, **options):
        result = run(*arguments, **options)
        self.assertEqual((result.returncode, result.stderr), (0, b""))
        return result.stdout

    def fail_with(self, status, pattern, *arguments, **options):
        result = run(*arguments, **options)
        self.assertEqual((result.returncode, result.stdout), (status, b""))
        self.assertRegex(result.stderr.decode(), pattern)

    def test_statistics(self):
        table = self.succeed("run", self.scenario, "--seed", 7, "--set", "small-prey.count=3")
        self.assertTrue(table.startswith(
            b"step,predators,prey,small_prey,medium_prey,large_prey,groups,kills,food_gain,"
            b"average_food_gain,food_eaten,starved,killed_by_prey,seed\r\n0,9,19,3,12,4,"))
        self.assertEqual([(row["step"], row["seed"]) for row in rows(table)],
                         [(str(step), "7") for step in range(31)])
        self.assertNotEqual(table, self.succeed("run", self.scenario, "--set=small-prey.count=3"))

    def test_semicolons(self):
        commas = self.succeed("run", self.scenario)
        self.assertIn(b".", commas)
        self.assertEqual(self.succeed("run", self.scenario, "--semicolons"),
                         commas.replace(b",", b";").replace(b".", b","))

    def test_animals_and_events(self):
        animals, events = self.folder / "animals.csv", self.folder / "events.csv"
        table = rows(self.succeed("run", self.scenario, "--animals", animals, "--events", events))
        self.assertTrue(animals.read_text().startswith("step,id,kind,x,y,health,group,state\n"))
        self.assertTrue(events.read_text().startswith("step,event,actor,target,x,y,group_size\n"))
        self.assertEqual(len(rows(animals.read_bytes())),
                         sum(int(row["predators"]) + int(row["prey"]) for row in table))
        self.assertEqual(sum(row["event"] == "kill" for row in rows(events.read_bytes())),
                         sum(int(row["kills"]) for row in table))

    def test_encodings(self):
        clean = self.succeed("run", self.scenario)
        for encoding in "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252":
            with self.subTest(encoding):
                self.scenario.write_bytes(SCENARIO.replace("\n", "\r\n").strip().encode(encoding))
                self.assertEqual(self.succeed("run", self.scenario), clean)

    def test_bad_input(self):
        self.scenario.write_text(SCENARIO + "sihgt = 3\n", encoding="utf-8")
        self.fail_with(2, r"wolves\.ini:6: predators\.sihgt: .*sight", "run", self.scenario)
        self.fail_with(2, "missing.ini", "run", self.folder / "missing.ini")
        self.fail_with(2, "predators.count.*0 to", "run", "--set", "predators.count=many")
        self.fail_with(2, "run", "rnu")
        self.fail_with(2, "--frobnicate", "run", "--frobnicate")
        self.fail_with(2, "hunt", "describe", "hnut")
        self.scenario.write_bytes(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\1")
        self.fail_with(2, "wolves.ini", "run", self.scenario)

    def test_too_large_a_file(self):
        os.truncate(self.scenario, 257 << 20)
        self.fail_with(2, "256", "run", self.scenario)

    def test_output_never_overwrites_the_input(self):
        self.output.symlink_to(self.scenario)
        self.fail_with(2, "overwrite", "run", self.scenario, "--output", self.output)
        self.assertEqual(self.scenario.read_text(encoding="utf-8"), SCENARIO)

    def test_links_and_modes_are_kept(self):
        target = self.folder / "target.csv"
        target.touch(0o600)
        self.output.symlink_to(target)
        self.succeed("run", self.scenario, "--output", self.output)
        self.assertEqual(target.read_bytes(), self.succeed("run", self.scenario))
        self.assertEqual(target.stat().st_mode & 0o777, 0o600)

    def assert_old_export_is_whole(self):
        self.assertEqual(self.output.read_text(), "old")
        self.assertEqual(sorted(self.folder.iterdir()), [self.output, self.scenario])

    def test_full_disk(self):
        self.output.write_text("old")
        self.fail_with(1, "out.csv", "run", "--output", self.output, preexec_fn=lambda:
                       resource.setrlimit(resource.RLIMIT_FSIZE, (4096, 4096)))
        self.assert_old_export_is_whole()
        self.fail_with(1, "/dev/full", "run", "--output", self.output, "--events", "/dev/full")
        self.assert_old_export_is_whole()

    def test_interrupt(self):
        self.output.write_text("old")
        with subprocess.Popen([CLI, "run", "--steps=1000000000", "-o", self.output]) as process:
            while len(list(self.folder.iterdir())) < 3 and process.poll() is None:
                time.sleep(0.01)
            process.terminate()
        self.assertEqual(process.returncode, -signal.SIGTERM)
        self.assert_old_export_is_whole()

    def test_wator_tables(self):
        animals = self.folder / "animals.csv"
        table = rows(self.succeed("run", "--model=wator", "--set=world.width=20", "--steps=9",
                                  "--animals", animals))
        self.assertTrue(animals.read_text().startswith("step,kind,x,y,age,hunger\n"))
        listed = [(row["step"], row["kind"]) for row in rows(animals.read_bytes())]
        for row in table:
            self.assertEqual([listed.count((row["step"], kind)) for kind in ("fish", "shark")],
                             [int(row["fish"]), int(row["sharks"])])
        self.fail_with(2, "--events", "run", "--model=wator", "--events", self.output)

    def test_the_manual_has_todays_keys(self):
        for model in "hunt", "wator":
            self.assertEqual((ROOT / f"docs/{model}-keys.md").read_bytes(),
                             self.succeed("describe", model, "--markdown",
                                          env={**os.environ, "LC_ALL": "C.UTF-8"}))


if __name__ == "__main__":
    unittest.main()
