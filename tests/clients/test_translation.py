"""HIP programs that have no code for the GPU, under `rocjitsu run --translate`."""

import re

import pytest
from conftest import Hip

PAIRS = [(Hip(5, "gfx1030"), "gfx1032"), (Hip(6, "gfx90a"), "mi300x"), (Hip(7, "gfx950"), "mi300x")]
PAIRS += [(Hip(7, "gfx942"), "mi350x"), (Hip(7, "gfx1100"), "gfx1151")]


@pytest.mark.parametrize(("built", "gpu"), PAIRS, ids=lambda it: str(it).replace("-", "_"))
def test_a_translated_program_has_no_fault_or_finding(built, gpu):
    options = [f"--gpu={gpu}", "--translate", "--check=wait,hazard"]
    result = built.run("kernels", options=options)
    assert result.returncode == 0 and "has no code" not in result.stderr, result.stderr


def test_the_option_is_suggested(hip7):
    result = hip7("gfx90a").run("sum", options=["--gpu=mi300x"])
    assert result.returncode != 0 and re.search("has no code.*--translate", result.stderr)


def test_a_compressed_bundle_on_two_kinds_of_gpu(hip7, tmp_path):
    machine = tmp_path / "machine.json"
    machine.write_text('{"version": 2, "gpus": [{"gpu": "mi350x"}, {"gpu": "mi210"}]}')
    for device in "01":
        result = hip7("gfx90a").run(
            "sum",
            flags=["--offload-compress"],
            options=[f"--config={machine}", "--translate"],
            variables=[f"HIP_VISIBLE_DEVICES={device}"],
        )
        assert result.returncode == 0, result.stderr


def test_a_tool_patches_the_translation(hip6, example_tool):
    options = ["--gpu=mi300x", "--translate"]
    result = hip6("gfx90a").run("sum", options=options, variables=example_tool("gfx942"))
    assert (result.returncode, result.stdout) == (0, "sum: 2000 loads, 1000 stores, 0 atomics\n")
