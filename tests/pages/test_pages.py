"""The examples in the Markdown pages run and print what they show, and the links lead somewhere.

docs/contributing.md says how each kind of block is treated.
"""

import doctest
import os
import re
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
QUEENS = Path(os.environ["QUEENS"])
REGISTRY_PAGES = [*ROOT.glob("crates/*/README.md"), ROOT / "python/README.md"]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md")), *REGISTRY_PAGES]
BLOCK = re.compile(r"^(<!-- not run: .+? -->\n)?```(\w*)\n((?s:.*?))^```$", re.MULTILINE)

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))


def bash(script, *flags):
    path = {"PATH": f"{QUEENS.parent}:{os.environ['PATH']}"}
    streams = {"input": "", "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    command = ["timeout", "120", "bash", *flags, "-c", script]
    return subprocess.run(command, env=os.environ | path, **streams)


def succeed(script):
    run = bash(script, "-e", "-o", "pipefail")
    assert run.returncode == 0, f"{script}\n{run.stdout}"
    return run.stdout


def console(text):
    before, *sessions = re.split(r"^\$ ", text, flags=re.MULTILINE)
    assert before == ""
    for session in sessions:
        command, shown = session.split("\n", 1)
        printed = bash(command).stdout
        if not doctest.OutputChecker().check_output(shown, printed, doctest.ELLIPSIS):
            assert printed.rstrip() == shown.rstrip(), command


def pycon(text, names):
    examples = doctest.DocTestParser().get_doctest(text, names, "page", None, 0)
    outcome = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples, clear_globs=False)
    assert (outcome.failed, outcome.attempted > 0) == (0, True)
    names.update(examples.globs)


def compile_rust(text, rlib):
    body = f"{{\n{text}}};\nOk(())"
    Path("example.rs").write_text(f"fn main() -> Result<(), Box<dyn std::error::Error>> {{{body}}}")
    succeed(f"rustc --edition 2024 --extern queens='{rlib}' -L '{rlib.parent}' example.rs")


def check_flags(text):
    for name, rest in re.findall(r"(?:^|[$|(] ?)queens (\w+)([^|#\n]*)", text, re.MULTILINE):
        assert set(re.findall(r"--[\w-]+", rest)) <= set(
            re.findall(r"--[\w-]+", succeed(f"queens {name} --help"))
        )


@pytest.fixture(scope="module")
def rlib():
    return Path(subprocess.check_output([".ci/built", "rlib"], cwd=ROOT, text=True).strip())


@each_page
def test_examples(page, rlib, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    text, names = page.read_text(), {}
    blocks = BLOCK.findall(text)
    assert 2 * len(blocks) == len(re.findall("^ *```", text, re.MULTILINE)), "a fence is misread"
    for not_run, language, code in blocks:
        assert language, f"a block needs a language, if only text:\n{code}"
        if language == "rust":
            compile_rust(code, rlib)
        match language, bool(not_run):
            case "console", False:
                console(code)
            case "sh", False:
                succeed(code)
            case "console" | "sh", True:
                check_flags(code)
            case "rust", False:
                succeed("./example")
            case "pycon", False:
                pycon(code, names)
            case "python", False:
                exec(code, names)


@each_page
def test_links(page):
    prose = re.sub("`[^`]*`", "", BLOCK.sub("", page.read_text()))
    links = [link for link in re.findall(r"\]\(([^)]+)\)", prose) if "://" not in link]
    if page in REGISTRY_PAGES:
        assert links == [], "a registry shows the page alone"
    for link in links:
        name, _, anchor = link.partition("#")
        target = page.parent / name if name else page
        assert target.exists(), link
        if anchor:
            titles = re.findall("^#+ (.*)", target.read_text().lower(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", t).replace(" ", "-") for t in titles], link
