"""The examples in the README and the manual do what they show."""

import doctest
import re
import shlex
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
README = (ROOT / "README.md").read_text("utf-8")
CONFIDENCE = re.compile(r"\b[01]\.\d\d\b")


@pytest.fixture(autouse=True)
def scratch_checkout(tmp_path, monkeypatch):
    (tmp_path / "resources").symlink_to(ROOT / "resources")
    monkeypatch.chdir(tmp_path)


def test_the_readmes_first_command_prints_what_it_shows(cli):
    command, shown = re.search(
        r"/best-sentiment (analyze .*)\n```\s+```text\n([^`]*)", README
    ).groups()
    printed = cli(*shlex.split(command)).out
    assert CONFIDENCE.sub("", printed) == CONFIDENCE.sub("", shown)
    # Processors round int8 arithmetic a little differently.
    expected = pytest.approx(list(map(float, CONFIDENCE.findall(shown))), abs=0.05)
    assert list(map(float, CONFIDENCE.findall(printed))) == expected


def test_the_readmes_other_commands_succeed_in_order(cli):
    commands = re.findall(r"^best-sentiment (.*)$", README, re.MULTILINE)
    assert len(commands) >= 5
    for command in commands:
        outcome = cli(*shlex.split(command, comments=True))
        assert outcome.status == 0, outcome.err


@pytest.mark.parametrize("page", ["README.md", "docs/python.md", "docs/classify.md"])
def test_python_examples(page):
    failed, attempted = doctest.testfile(str(ROOT / page), module_relative=False, encoding="utf-8")
    assert (failed, attempted > 0) == (0, True)


def test_links_lead_somewhere():
    for page in [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]:
        for link in re.findall(r"\]\((?!http)([^)#]+)", page.read_text("utf-8")):
            assert (page.parent / link).exists(), f"{page.name} links to {link}"
