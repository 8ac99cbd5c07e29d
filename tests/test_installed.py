"""What is installed beside the programs, and the languages."""

import os
import re
import shutil
import subprocess
import unittest

from test_cli import CLI, ROOT, CommandCase, run

COMMANDS = "run", "sweep", "merge", "describe", "convert"
LANGUAGES = {"de": "de_DE", "es": "es_ES", "fr": "fr_FR"}


def call(*command, **options):
    return subprocess.run(command, capture_output=True, text=True, check=True, **options)


def speaking(language, folder):
    """The environment for that language, with its locale made in `folder`."""
    name = LANGUAGES[language] + ".UTF-8"
    call("localedef", "-i", LANGUAGES[language], "-f", "UTF-8", folder / name)
    return {"LOCPATH": str(folder), "LC_ALL": name, "LANGUAGE": language,
            "TEXTDOMAINDIR": os.environ["TROPHIC_CATALOGUES"]}


class Installed(CommandCase):
    def test_man_pages_are_sound_and_have_every_option(self):
        for page in (ROOT / "data/man").iterdir():
            self.assertEqual(call("groff", "-man", "-ww", "-z", page).stderr, "")
        page = (ROOT / "data/man/trophic-cli.1").read_text().replace("\\-", "-")
        helps = "".join(self.succeed(command, "--help").decode() for command in COMMANDS)
        self.assertEqual(set(re.findall("--[a-z-]+", page)),
                         set(re.findall("--[a-z-]+", helps)) - {"--help"})

    def test_completion(self):
        script = ('. "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1));'
                  '_trophic_cli "$1" "${@: -1}" "${@: -2:1}"; echo "${COMPREPLY[@]}"')
        for words, expected in (([""], " ".join(COMMANDS)), (["sweep", "--re"], "--replicates"),
                                (["run", "--model", "w"], "wator"), (["run", "is"], ""),
                                (["sweep", "--vary", "sharks.s"], "sharks.starve=")):
            self.assertEqual(call("bash", "-c", script, ROOT / "data/trophic-cli.bash", CLI,
                                  *words).stdout.strip(), expected)

    def test_file_types(self):
        packages = self.folder / "mime/packages"
        packages.mkdir(parents=True)
        shutil.copy(next((ROOT / "data").glob("*.mime.xml")), packages)
        call("update-mime-database", packages.parent)
        saved, world = self.folder / "saved.ini", self.folder / "a.trophic"
        self.succeed("convert", self.scenario, "-o", saved)
        self.succeed("run", self.scenario, "--save", world)
        self.output.write_text("[settings]\nmodel = other\n")
        for path, kind in ((saved, "text/x-trophic-scenario"),
                           (world, "application/x-trophic-world"),
                           (self.scenario, "text/x-trophic-scenario"),
                           (self.output.rename(self.folder / "other.ini"), "text/plain")):
            self.assertIn(kind, call("gio", "info", "-a", "standard::content-type", path, env={
                **os.environ, "XDG_DATA_HOME": str(self.folder)}).stdout)

    def test_only_messages_change_with_the_language(self):
        commands = [["convert", ROOT / "data/scenarios/hunt-island.ini"],
                    ["run", "--model=reserve", "--steps=9", "--set=scenario.seed=12345"],
                    ["run", "--steps=60", "-o", os.devnull, "--summary", "-"],
                    ["run", "--steps=60", "-o", os.devnull, "--groups", "-"],
                    ["run", "--steps=60", "-o", os.devnull, "--events", "-"],
                    ["sweep", "--vary=predators.speed=1:2:0.5", "--steps=9", "--shard=1/1",
                     "-o", "-"]]
        files = [self.succeed(*command) for command in commands]
        messages = {run("run", "--set=predators.speed=-1").stderr}
        for language in LANGUAGES:
            environment = {**os.environ, **speaking(language, self.folder)}
            self.assertEqual([self.succeed(*command, env=environment) for command in commands],
                             files)
            self.assertNotIn(b"Placed at random", self.succeed("describe", env=environment))
            messages.add(run("run", "--set=predators.speed=-1", env=environment).stderr)
        self.assertEqual(len(messages), 1 + len(LANGUAGES))


if __name__ == "__main__":
    unittest.main()
