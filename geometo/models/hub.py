"""Every way to the Hugging Face hub: which revision is fetched, and that nothing else is asked."""

import os
from pathlib import Path

from geometo.errors import ModelError

# An adapter is a change to exactly these weights, in training and in use.
REVISIONS = {
    "FacebookAI/roberta-base": "e2da8e2f811d1448a5b465c236feacd80ffbac7b",
    "google-bert/bert-base-uncased": "86b5e0934494bd15c9632b12f734a8a67f723594",
}


def revision_of(name: str) -> str:
    """The pinned commit of an encoder that a packaged adapter depends on; for others, `main`."""
    return REVISIONS.get(name, "main")


def hub_folder(name: str, files: list[str]) -> Path:
    """A local folder as it is, or these files of a hub repository."""
    if Path(name).is_dir():
        return Path(name)

    from huggingface_hub import snapshot_download

    try:
        return Path(snapshot_download(name, revision=revision_of(name), allow_patterns=files))
    except Exception as error:  # The hub's transports have errors with no common base.
        raise ModelError(
            f"{name}: not a folder, and it could not be downloaded from the Hugging Face hub; "
            "check the name and the connection"
        ) from error


def quiet_transformers() -> None:
    """Call this before transformers loads a published model."""
    from transformers import logging

    # For a model without safetensors it would ask the hub to open a pull request that adds them.
    os.environ["DISABLE_SAFETENSORS_CONVERSION"] = "1"
    # A checkpoint's own task head is dropped on purpose, which needs no report.
    logging.set_verbosity_error()
    logging.disable_progress_bar()
