"""Downloads two small models: MiniLM as ONNX, and SmolLM2, which it writes as f16 GGUF."""

import json
import shutil
import sys
from pathlib import Path
from typing import Any

import gguf
import ml_dtypes  # noqa: F401 - teaches NumPy the bfloat16 of the weights
import numpy as np
from huggingface_hub import hf_hub_download
from safetensors.numpy import load_file

LANGUAGE_MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"


def read_json(name: str) -> Any:
    return json.loads(Path(hf_hub_download(LANGUAGE_MODEL, name)).read_text())


def write_shape(writer: gguf.GGUFWriter, config: dict[str, Any]) -> None:
    writer.add_file_type(gguf.LlamaFileType.MOSTLY_F16)
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_rope_freq_base(config["rope_theta"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])


def write_tokenizer(writer: gguf.GGUFWriter, config: dict[str, Any]) -> None:
    tokenizer = read_json("tokenizer.json")
    vocabulary = tokenizer["model"]["vocab"]
    tokens = sorted(vocabulary, key=vocabulary.get)
    special = {token["content"] for token in tokenizer["added_tokens"]}
    kinds = [gguf.TokenType.CONTROL if it in special else gguf.TokenType.NORMAL for it in tokens]
    merges = [it if isinstance(it, str) else " ".join(it) for it in tokenizer["model"]["merges"]]
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(tokens)
    writer.add_token_types(kinds)
    writer.add_token_merges(merges)
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(config["eos_token_id"])
    writer.add_add_bos_token(False)


def write_weights(writer: gguf.GGUFWriter, config: dict[str, Any]) -> None:
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    heads = {"q_proj": config["num_attention_heads"], "k_proj": config["num_key_value_heads"]}
    for name, weights in load_file(hf_hub_download(LANGUAGE_MODEL, "model.safetensors")).items():
        # llama.cpp rotates neighbouring rows, where the model pairs the two halves of a head.
        if count := heads.get(name.split(".")[-2]):
            halves = weights.reshape(count, 2, -1, weights.shape[1])
            weights = halves.swapaxes(1, 2).reshape(weights.shape)
        kind = np.float16 if weights.ndim == 2 else np.float32
        writer.add_tensor(
            names.get_name(name, [".weight"]), weights.astype(np.float32).astype(kind)
        )


def main(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    shutil.copy(
        hf_hub_download("Xenova/all-MiniLM-L6-v2", "onnx/model.onnx"), folder / "minilm.onnx"
    )
    config = read_json("config.json")
    writer = gguf.GGUFWriter(folder / "f16.gguf", "llama")
    for write in (write_shape, write_tokenizer, write_weights):
        write(writer, config)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


if __name__ == "__main__":
    main(Path(sys.argv[1]))
