"""MIGraphX compiles a transformer for the GPU, and compares it with its reference on the CPU."""

import subprocess


def test_minilm(models):
    inputs = ["input_ids", "attention_mask", "token_type_ids"]
    shapes = [word for name in inputs for word in (f"@{name}", "1", "16")]
    ones = [word for name in inputs for word in ("--fill1", name)]
    command = ["migraphx-driver", "verify", models / "minilm.onnx", "--input-dim", *shapes, *ones]
    printed = subprocess.check_output(command, text=True, stderr=subprocess.STDOUT)
    assert "verification passed" in printed, printed[-2000:]
