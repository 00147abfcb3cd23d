"""Finds a corpus file in the user's data folder, or downloads it once from its pinned origin."""

import sys
from pathlib import Path

import platformdirs

from geometo.errors import InputError

_GITHUB = "https://raw.githubusercontent.com"
_GRITTA = (
    f"{_GITHUB}/milangritta/Pragmatic-Guide-to-Geoparsing-Evaluation"
    "/6947d464da1904e5ce68e90ea906997eb02ea73f/data"
)
_LI = f"{_GITHUB}/haonan-li/TWM-metonymy-resolution/08fd6d6aabfed7f2d205dc1b7cae7994f75f48cd/data"

# Path inside the data folder -> (address, SHA-256).
ORIGINS = {
    "geoparsing/GWN.xml": (
        f"{_GRITTA}/GWN.xml",
        "655fcf2abe9f2d12627bd22908c3675920f00d2a02ab30950a3faa68a345d687",
    ),
    "geoparsing/lgl.xml": (
        f"{_GRITTA}/Corpora/lgl.xml",
        "d251018853e8d0f7f8bf49ca6e042418a26f4718f85e1e5393a5b4ef9ae5f007",
    ),
    "metonymy/relocar_train.json": (
        f"{_LI}/relocar_train.json",
        "447cb73bd4187ab8d63399dbfb88ce976b414769d25f72161f84186c63afdeee",
    ),
    "metonymy/relocar_test.json": (
        f"{_LI}/relocar_test.json",
        "6fb4804b017680d4a85bcfab40bf0b256976543dc175928640a51efa1746f8b4",
    ),
    "metonymy/conll_train.json": (
        f"{_LI}/conll_train.json",
        "5e48bab09c228cfec594e6c1f79c51dc68dcaf7d414eec730ad13573a103844b",
    ),
    "metonymy/conll_test.json": (
        f"{_LI}/conll_test.json",
        "fe8c593c1d897886dec4d046a6cff31c0a5fc422c3b23fd3a6e102f778d40d2d",
    ),
    "metonymy/semeval_train.json": (
        f"{_LI}/semeval_train.json",
        "e95c9367a08183e0d8c98714cf0ee1c79996c56e9ed56c2c9297139d8e7e61f9",
    ),
    "metonymy/semeval_test.json": (
        f"{_LI}/semeval_test.json",
        "1087fb0bf35dafd8d7ff1467400dcf46953d3240b986833283d98e84a39d2456",
    ),
    "metonymy/companies_train.json": (
        f"{_LI}/companies_train.json",
        "0a981e66c4f7d7198c1c438213a4e250ecdbd600fd41466c4e3df4b439e50b08",
    ),
    "metonymy/companies_test.json": (
        f"{_LI}/companies_test.json",
        "89b5795d8d2365f78d46cffee5521d4d1363da03259cd85250fb6133e9c729f8",
    ),
}


def locate(name: str, data: Path | None) -> Path:
    """The file or folder `name` inside `data`; with no data folder, a checked download."""
    if data is not None:
        if not (data / name).exists():
            raise InputError(f"{data / name}: not found; --data must name a folder that holds it")
        return data / name
    if name not in ORIGINS:
        raise InputError(f"{name} is not downloaded for you; give --data a folder that holds it")

    import pooch

    url, sha256 = ORIGINS[name]
    cache = platformdirs.user_cache_path("geometo") / "corpora"
    try:
        return Path(
            pooch.retrieve(url, sha256, Path(name).name, cache, progressbar=sys.stderr.isatty())
        )
    except (OSError, ValueError) as error:
        raise InputError(
            f"{url}: download failed ({error}); put the file at DIR/{name} and give --data DIR"
        ) from error
