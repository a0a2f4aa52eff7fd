"""Fetch a model on first use, and keep its converted copy."""

import json
import os
import shutil
from pathlib import Path

from filelock import FileLock
from huggingface_hub import hf_hub_download, snapshot_download
from rich.console import Console
from rich.progress import Progress

from driftline.errors import FixInput
from driftline.llm.local.convert import convert, unsupported
from driftline.text import clip, fingerprint

KEPT = ("config.json", "generation_config.json", "tokenizer*.json", "chat_template.jinja")


def converted_model(name: str) -> Path:
    """The folder of `name` in CTranslate2's format. `name` is a hub id or a checkpoint's folder."""
    checkpoint = Path(name).expanduser()
    on_disk = checkpoint.is_dir()
    files = sorted(checkpoint.resolve().glob("*.*")) if on_disk else []
    key = fingerprint([name, *((str(file), file.stat().st_mtime_ns) for file in files)])
    folder = _cache() / f"{checkpoint.name}-{key}"
    if folder.is_dir():
        return folder
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(f"{folder}.lock"):
            if not folder.is_dir():
                _build(name, checkpoint if on_disk else _download(name), folder)
    except (OSError, KeyError, ValueError) as error:
        raise FixInput(f"local:{name} could not be converted: {error!r}") from error
    return folder


def _cache() -> Path:
    default = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "driftline"
    return Path(os.environ.get("DRIFTLINE_CACHE") or default) / "models"


def _download(name: str) -> Path:
    try:
        # The small file first: don't fetch gigabytes that can't be used.
        _require_supported(name, Path(hf_hub_download(name, "config.json")))
        return Path(snapshot_download(name, allow_patterns=[*KEPT, "model*.safetensors"]))
    except FixInput:
        raise
    except Exception as error:
        raise FixInput(
            f"local:{name} is not a folder, and could not be downloaded from Hugging Face: "
            f"{clip(str(error), 200)} Check the name and the connection."
        ) from error


def _require_supported(name: str, config: Path) -> None:
    if reason := unsupported(json.loads(config.read_text("utf-8"))):
        raise FixInput(
            f"local:{name} cannot run here, because {reason}. Serve it with Ollama, llama.cpp or "
            "vLLM, and name it as openai:MODEL@URL."
        )


def _build(name: str, source: Path, folder: Path) -> None:
    _require_supported(name, source / "config.json")
    # Renamed only when whole, so that a killed conversion is never loaded.
    partial = Path(f"{folder}.partial")
    shutil.rmtree(partial, ignore_errors=True)
    (partial / "source").mkdir(parents=True)
    with Progress(console=Console(stderr=True)) as progress:
        task = progress.add_task(f"Converting {Path(name).name}")
        convert(source, partial, lambda done, of: progress.update(task, completed=done, total=of))
    for pattern in KEPT:
        for file in source.glob(pattern):
            shutil.copyfile(file, partial / "source" / file.name)
    (partial / "revision").write_text(source.name, "utf-8")
    partial.rename(folder)
