"""Feeds a text to a model one token at a time, and writes the last logits as raw floats.

logits.py MODEL TEXT BACKEND...
"""

import ctypes as c
import sys

BACKENDS = "/usr/lib/x86_64-linux-gnu/ggml/backends0"


class Parameters(c.Structure):
    """Larger than any of the library's records of parameters, which stay as it makes them."""

    _fields_ = [("words", c.c_uint64 * 128)]


def main(path, text, *backends):
    llama = c.CDLL("libllama.so.0", c.RTLD_GLOBAL)

    def call(name, result, *arguments):
        function = getattr(llama, name)
        function.restype = result
        value = function(*arguments)
        return c.c_void_p(value) if result is c.c_void_p else value

    for backend in backends:
        assert call("ggml_backend_load", c.c_void_p, f"{BACKENDS}/libggml-{backend}.so".encode())
    defaults = call("llama_model_default_params", Parameters)
    model = call("llama_model_load_from_file", c.c_void_p, path.encode(), defaults)
    defaults = call("llama_context_default_params", Parameters)
    context = call("llama_init_from_model", c.c_void_p, model, defaults)
    call("llama_set_n_threads", None, context, 1, 1)
    vocabulary = call("llama_model_get_vocab", c.c_void_p, model)
    tokens = (c.c_int32 * len(text))()
    count = call(
        "llama_tokenize", c.c_int, vocabulary, text.encode(), len(text), tokens, len(text), 0, 0
    )
    for token in tokens[:count]:
        one = c.c_int32(token)
        batch = call("llama_batch_get_one", Parameters, c.byref(one), 1)
        assert call("llama_decode", c.c_int, context, batch) == 0
    logits = call("llama_get_logits_ith", c.c_void_p, context, -1)
    size = call("llama_vocab_n_tokens", c.c_int, vocabulary)
    sys.stdout.buffer.write(c.string_at(logits, 4 * size))


if __name__ == "__main__":
    main(*sys.argv[1:])
