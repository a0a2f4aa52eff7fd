"""GoEmotions, with the coarser groups that the pacing check reads."""

import zlib
from dataclasses import dataclass
from pathlib import Path

# Ekman's six, as the GoEmotions authors map them.
EKMAN = {
    "anger": "anger annoyance disapproval",
    "disgust": "disgust",
    "fear": "fear nervousness",
    "joy": "joy amusement approval excitement gratitude love optimism relief pride admiration "
    "desire caring",
    "sadness": "sadness disappointment embarrassment grief remorse",
    "surprise": "surprise realization confusion curiosity",
    "neutral": "neutral",
}
GROUPS = {f"group:{name}": set(members.split()) for name, members in EKMAN.items()}
GROUPS["distress"] = {
    emotion for name in ("anger", "disgust", "fear", "sadness") for emotion in EKMAN[name].split()
}


@dataclass(frozen=True)
class Comment:
    text: str
    truth: list[bool]  # one for each of `outputs`

    @property
    def held_out(self) -> bool:
        """One training comment in twenty sets the thresholds instead."""
        return zlib.crc32(self.text.encode()) % 20 == 0


def outputs(folder: Path) -> list[str]:
    return [*(folder / "labels.txt").read_text("utf-8").split(), *GROUPS]


def read_comments(folder: Path, part: str) -> list[Comment]:
    names, comments = outputs(folder), []
    for line in (folder / f"{part}.tsv").read_text("utf-8").rstrip("\n").split("\n"):
        text, labels, _ = line.split("\t")
        given = {names[int(label)] for label in labels.split(",")}
        comments.append(Comment(text, [bool(GROUPS.get(name, {name}) & given) for name in names]))
    return comments
