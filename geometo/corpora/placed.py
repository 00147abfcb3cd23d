"""Corpora that place some of their toponyms, and say nothing of the others."""

import zlib
from collections.abc import Iterator
from pathlib import Path

import orjson

from geometo.corpora.files import locate, members
from geometo.corpora.gold import GoldDocument, GoldToponym
from geometo.corpora.names import HELD_OUT_DISASTERS

_WIKTOR_SPLITS = ("train",) * 6 + ("dev",) + ("test",) * 3


def read_wiktor_places(data: Path | None, split: str) -> Iterator[GoldDocument]:
    """Each article's own place. No name is in two splits."""
    files = dict(members(locate("geoparsing/wiktor_eupeg.tar.gz", data)))
    for number, line in enumerate(files["gold/WikToR_gold.txt"].decode().splitlines()):
        rows = [row.split(",,") for row in line.split("||") if row]
        name = rows[0][1] if rows else ""
        if name and split == _WIKTOR_SPLITS[zlib.crc32(name.encode()) % len(_WIKTOR_SPLITS)]:
            text = files[f"corpora/WikToR/{number}"].decode()
            toponyms = [
                GoldToponym(int(start), int(end), lat=float(lat), lon=float(lon))
                for _, _, lat, lon, start, end in rows
                if text[int(start) : int(end)] == name
            ]
            yield GoldDocument(f"wiktor:{number}", text, toponyms, [(0, len(text))])


def read_idrisi_places(data: Path | None, split: str) -> Iterator[GoldDocument]:
    """IDRISI-D's English tweets, split by disaster as those of `idrisi` are."""
    for name, content in members(locate("languages/idrisi/LMD-EN.tar.gz", data)):
        if (
            name.endswith(".jsonl")
            and HELD_OUT_DISASTERS.get(Path(name).parent.name, "train") == split
        ):
            for tweet in map(orjson.loads, content.splitlines()):
                text, toponyms = tweet["text"], {}
                for mention in tweet["location_mentions"]:
                    start, end, place = (
                        mention["start_offset"],
                        mention["end_offset"],
                        mention["osm_json"],
                    )
                    if text[start:end] == mention["text"] and any(
                        map(str.isalnum, mention["text"])
                    ):
                        point = float(place["lat"]), float(place["lon"])
                        toponyms[start] = GoldToponym(start, end, None, None, *point)
                in_order = [toponyms[start] for start in sorted(toponyms)]
                yield GoldDocument(tweet["tweet_id"], text, in_order, [(0, len(text))])
