"""The README and the docs: each command as they show it, once installed, and each link."""

import os
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import pytest
from conftest import ROOT

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]
APP = """#include <hip/hip_runtime.h>
__global__ void saxpy(float *y) { y[threadIdx.x] += 1; }
int main() {
  float *y;
  if (hipMalloc(&y, 256) || hipMemset(y, 0, 256)) return 1;
  saxpy<<<1, 64>>>(y);
  return hipDeviceSynchronize();
}"""
TYPED = re.compile(r"^\(rocjitsu\) (.*\n)", re.M)
ADDRESS = re.compile(r"0x[0-9a-f]{9,}")
BLOCK = re.compile(r"^```(\w*)\n(.*?)^```", re.M | re.S)


def blocks(page: Path, *languages: str) -> list[tuple[str, str]]:
    return [block for block in BLOCK.findall(page.read_text()) if block[0] in languages]


def name_of(page: Path) -> str:
    return str(page.relative_to(ROOT))


def run(script: str, home: Path, directory: Path, must_succeed: bool = True) -> str:
    """Runs a script as a user who has followed the README, and has this Python's packages."""
    environment = {
        "CARGO_HOME": str(Path.home() / ".cargo"),
        "RUSTUP_HOME": str(Path.home() / ".rustup"),
        **os.environ,
        "HOME": str(home),
        "PATH": f"{home}/.local/bin:{Path(sys.executable).parent}:{os.environ['PATH']}",
        "PKG_CONFIG_PATH": f"{home}/.local/lib/pkgconfig",
    }
    result = subprocess.run(
        ["bash", "-ec" if must_succeed else "-c", f"set -o pipefail\n{script}"],
        cwd=ROOT if script.startswith("make ") else directory,
        env=environment,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )
    assert result.returncode == 0, script + result.stdout
    return result.stdout.replace(str(directory), "/home/me")


@pytest.fixture(scope="module")
def home(tmp_path_factory: pytest.TempPathFactory) -> Path:
    """Has an installation in `.local`, and in `files` those that the pages take for granted."""
    home = tmp_path_factory.mktemp("home")
    files = home / "files"
    files.mkdir()
    run(blocks(PAGES[0], "sh")[0][1], home, files)
    for name in ["build", "examples", "include"]:
        (files / name).symlink_to(ROOT / name)
    (files / "my_hip_app").symlink_to("app")
    (files / "app.hip").write_text(APP)
    (files / "probe.c").write_text(blocks(ROOT / "docs/guides/instrumenting.md", "c")[0][1])
    (files / "CTestTestfile.cmake").write_text("add_test(app ./app)")
    for name in "ab":
        np.save(files / name, np.ones(1000, "f4"))
    hipcc = "hipcc --offload-arch=gfx90a"
    run(f"{hipcc} app.hip -o app; {hipcc} --genco app.hip -o app.hipfb", home, files)
    run(f"{hipcc} --genco {ROOT}/c-tests/kernels/vector_add.hip -o add.hsaco", home, files)
    return home


@pytest.mark.parametrize("page", [it for it in PAGES if blocks(it, "sh", "console")], ids=name_of)
def test_commands_succeed_and_transcripts_are_true(home: Path, tmp_path: Path, page: Path) -> None:
    """A block may use what an earlier one of its page has made, and nothing of another page."""
    directory = shutil.copytree(home / "files", tmp_path / "files", symlinks=True)
    (directory / "page.cpp").write_text("".join(text for _, text in blocks(page, "cpp")))
    for language, text in blocks(page, "sh", "console", "gdb"):
        if language == "sh":
            run(text, home, directory)
        elif language == "gdb":
            start, session = text.removeprefix("$ ").split("\n", 1)
            typed = "".join(re.findall(TYPED, session))
            output = run(f"{start} <<'END'\n{typed}END", home, directory)
            assert ADDRESS.sub("", output) == ADDRESS.sub("", TYPED.sub("", session))
        else:
            commands = "".join(re.findall(r"^\$ (.*\n)", text, re.M))
            output = run(commands, home, directory, must_succeed=False)
            assert output == re.sub(r"(?m)^\$ .*\n", "", text)
    # Triton reads a kernel's source from its file.
    (directory / "page.py").write_text("".join(text for _, text in blocks(page, "python")))
    run("python page.py", home, directory)


def prose(page: Path) -> str:
    return BLOCK.sub("", page.read_text())


def anchors(page: Path) -> list[str]:
    """As GitHub makes them of headings."""
    headings = re.findall(r"^#+ (.*)", prose(page), re.M)
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


def links(page: Path) -> list[tuple[Path, str]]:
    """The file and the anchor of each relative link."""
    found = re.findall(r"\]\((?!\w+:)([^)#]*)#?([^)]*)\)", prose(page))
    return [((page.parent / path).resolve() if path else page, anchor) for path, anchor in found]


def test_links_resolve() -> None:
    found = [(name_of(page), *link) for page in PAGES for link in links(page)]
    broken = [
        f"{name}: {target}#{anchor}"
        for name, target, anchor in found
        if not target.exists() or (anchor and anchor not in anchors(target))
    ]
    assert found and not broken


def sources() -> Iterator[Path]:
    for folder, folders, names in os.walk(ROOT):
        folders[:] = [it for it in folders if it not in ["build", "target"] and it[0] not in "._"]
        yield from (Path(folder, name) for name in names)


def test_the_pages_that_sources_name_exist() -> None:
    named = [
        (name_of(source), page.decode())
        for source in sources()
        for page in re.findall(rb"\bdocs/[\w/-]+\.md", source.read_bytes())
    ]
    assert named and not [it for it in named if not (ROOT / it[1]).exists()]


def test_the_readme_lists_every_page() -> None:
    assert set(PAGES[1:]) <= {target for target, _ in links(PAGES[0])}


def test_the_make_targets_that_are_named_exist() -> None:
    text = "".join(page.read_text() for page in PAGES)
    rules = subprocess.run(["make", "-pq", "FORCE"], cwd=ROOT, capture_output=True, text=True)
    named = set(re.findall(r"`make ([a-z][\w-]*)", text))
    assert named and named <= set(re.findall(r"^([\w-]+):", rules.stdout, re.M))
