"""SmolLM2 in llama.cpp, on the GPU and on its CPU back end."""

import math
import re
import subprocess
import sys
from array import array
from pathlib import Path

PROMPT = "The capital of France is"
# Here two continuations, " a city" and " the largest", are almost equally likely.
UNDECIDED = PROMPT + " Paris. Paris is"


def generate(model, *options):
    command = ["llama-completion", "-m", model, "-p", PROMPT, "-n", "12", "--temp", "0", "-t", "1"]
    command += ["-c", "256", "-no-cnv", "--no-warmup", "--verbose", *options]
    return subprocess.run(command, capture_output=True, text=True, check=True)


def logits(model, *backends):
    command = [sys.executable, Path(__file__).with_name("logits.py"), model, UNDECIDED, *backends]
    result = subprocess.run(command, capture_output=True, check=True)
    assert (b"offloaded 31/31 layers" in result.stderr) == ("hip" in backends)
    return array("f", result.stdout)


def distance(one, other):
    return math.dist(one, other) / math.sqrt(len(one))


def test_f16_gives_the_cpus_greedy_tokens(models):
    on_gpu = generate(models / "f16.gguf", "-ngl", "99")
    assert "offloaded 31/31 layers" in on_gpu.stderr
    assert on_gpu.stdout == generate(models / "f16.gguf", "-dev", "none").stdout
    assert "Paris" in on_gpu.stdout


def test_q8_0_is_as_near_to_the_cpu_as_two_cpus_are(models):
    """Each product rounds its input to 8 bits, so a change in the last bit can grow to a step."""
    model = models / "q8_0.gguf"
    on_gpu, avx2, sse = (
        logits(model, "cpu-haswell", "hip"),
        logits(model, "cpu-haswell"),
        logits(model, "cpu-sse42"),
    )
    first, second = sorted(avx2, reverse=True)[:2]
    print(f"From AVX2: GPU {distance(on_gpu, avx2):.3f}, SSE {distance(sse, avx2):.3f}.", end=" ")
    print(f"The best token leads by {first - second:.3f}.")
    assert distance(on_gpu, avx2) < 2 * distance(sse, avx2)


def test_layers_on_two_gpus_give_the_tokens_of_one(models):
    def run(mode):
        result = generate(models / "q8_0.gguf", "-ngl", "99", "--split-mode", mode)
        return result.stdout, set(re.findall(r"(ROCm\d) model buffer size", result.stderr))

    text, gpus = run("none")
    assert gpus == {"ROCm0"} and "Paris" in text
    assert run("layer") == (text, {"ROCm0", "ROCm1"})
