"""Turn a Llama-architecture checkpoint into a CTranslate2 int8 model, without PyTorch."""

import json
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import ml_dtypes  # noqa: F401  (teaches NumPy bfloat16, which most checkpoints use)
import numpy as np
from ctranslate2.specs import common_spec, transformer_spec
from numpy.typing import NDArray
from safetensors import safe_open
from tokenizers import Tokenizer

Weights = Callable[[str], NDArray[np.float32]]


def unsupported(config: dict[str, Any]) -> str | None:
    """Why this checkpoint would convert to noise, if it would."""
    if config.get("model_type") != "llama":
        return f'its architecture is "{config.get("model_type")}", not "llama"'
    for feature in ("rope_scaling", "quantization_config", "attention_bias", "mlp_bias"):
        if config.get(feature):
            return f"it uses {feature}"
    if config.get("rope_parameters", {}).get("rope_type", "default") != "default":
        return "it uses rope_scaling"
    width = config["hidden_size"] // config["num_attention_heads"]
    return None if config.get("head_dim", width) == width else "it uses its own head_dim"


def convert(source: Path, destination: Path, advance: Callable[[int, int], None]) -> None:
    config = json.loads((source / "config.json").read_text("utf-8"))
    layers, heads = config["num_hidden_layers"], config["num_attention_heads"]
    shared_heads = config.get("num_key_value_heads", heads)
    spec = transformer_spec.TransformerDecoderModelSpec.from_config(
        layers,
        heads,
        activation=common_spec.Activation.SWISH,
        pre_norm=True,
        ffn_glu=True,
        rms_norm=True,
        rotary_dim=0,
        rotary_interleave=False,
        rotary_base=config.get("rope_parameters", config).get("rope_theta", 10_000),
        num_heads_kv=None if shared_heads == heads else shared_heads,
    )
    with ExitStack() as stack:
        files = [stack.enter_context(safe_open(p, "np")) for p in source.glob("*.safetensors")]
        holder = {name: file for file in files for name in file.keys()}  # noqa: SIM118

        def weights(name: str) -> NDArray[np.float32]:
            key = f"{name}.weight"
            return np.asarray(holder[key].get_tensor(key), dtype=np.float32)

        decoder = spec.decoder
        decoder.scale_embeddings = False
        decoder.layer_norm.gamma = weights("model.norm")
        _quantise(decoder.embeddings, weights("model.embed_tokens"))
        output = "lm_head" if "lm_head.weight" in holder else "model.embed_tokens"
        _quantise(decoder.projection, weights(output))
        for index, layer in enumerate(decoder.layer):
            _fill_layer(layer, f"model.layers.{index}", weights)
            advance(index + 1, layers)

    tokenizer = Tokenizer.from_file(str(source / "tokenizer.json")).compile()
    tokens = [tokenizer.id_to_token(i) or f"<unused {i}>" for i in range(config["vocab_size"])]
    spec.register_vocabulary(tokens)
    spec.config.bos_token = spec.config.eos_token = spec.config.unk_token = tokens[0]
    spec.config.layer_norm_epsilon = config["rms_norm_eps"]
    spec.validate()
    spec.optimize(quantization=None)
    spec.save(str(destination))


def _fill_layer(layer: Any, prefix: str, weights: Weights) -> None:
    attention, ffn = layer.self_attention, layer.ffn
    attention.layer_norm.gamma = weights(f"{prefix}.input_layernorm")
    ffn.layer_norm.gamma = weights(f"{prefix}.post_attention_layernorm")
    fused = np.concatenate([weights(f"{prefix}.self_attn.{part}_proj") for part in "qkv"])
    _quantise(attention.linear[0], fused)
    _quantise(attention.linear[1], weights(f"{prefix}.self_attn.o_proj"))
    _quantise(ffn.linear_0, weights(f"{prefix}.mlp.gate_proj"))
    _quantise(ffn.linear_0_noact, weights(f"{prefix}.mlp.up_proj"))
    _quantise(ffn.linear_1, weights(f"{prefix}.mlp.down_proj"))


def _quantise(part: Any, matrix: NDArray[np.float32]) -> None:
    # One matrix at a time: CTranslate2's own pass needs the whole model in float32 at once.
    peak = np.abs(matrix).max(axis=1)
    part.weight_scale = (127 / np.where(peak == 0, 127, peak)).astype(np.float32)
    part.weight = np.rint(matrix * part.weight_scale[:, None]).astype(np.int8)
