"""Words as vectors, from a small pretrained sentence encoder. It needs the extra `synonyms`."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from huggingface_hub import hf_hub_download
from onnxruntime import InferenceSession, SessionOptions
from tokenizers import Tokenizer

_FILES = ("tokenizer.json", "onnx/model_quantized.onnx")
_BATCH = 512


class WordVectors:
    """`model` is a folder, or the name of a model on the Hugging Face Hub, in the ONNX format."""

    def __init__(self, model: str) -> None:
        tokeniser, network = (_fetched(model, name) for name in _FILES)
        self._tokeniser = Tokenizer.from_file(tokeniser)
        self._tokeniser.enable_padding()
        options = SessionOptions()
        options.intra_op_num_threads = 1  # more only spin, on inputs as short as these
        self._session = InferenceSession(network, options, providers=["CPUExecutionProvider"])
        vocabulary = self._tokeniser.get_vocab()
        self.words: list[str] = sorted(vocabulary, key=vocabulary.__getitem__)
        """The encoder's own words and pieces of words, the commonest first."""

    def of(self, phrases: Sequence[str]) -> Any:
        """A row of unit length for each phrase."""
        parts = []
        for start in range(0, len(phrases), _BATCH):
            encoded = self._tokeniser.encode_batch(list(phrases[start : start + _BATCH]))
            ids = np.array([each.ids for each in encoded], np.int64)
            mask = np.array([each.attention_mask for each in encoded], np.int64)
            given = {"input_ids": ids, "attention_mask": mask, "token_type_ids": 0 * ids}
            parts.append((self._session.run(None, given)[0] * mask[..., None]).sum(axis=1))
        vectors = np.concatenate(parts).astype(np.float32)
        return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)


def _fetched(model: str, name: str) -> str:
    if Path(model).is_dir():
        return str(Path(model, name))
    try:
        return str(hf_hub_download(model, name, local_files_only=True))
    except FileNotFoundError:
        return str(hf_hub_download(model, name))
