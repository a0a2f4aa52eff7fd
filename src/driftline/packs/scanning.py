"""The pack of a scan: `drift`'s categories and `vail`'s clinical dimensions, and no personas."""

import yaml

from driftline.packs.files import BUILTIN
from driftline.packs.loader import Pack
from driftline.yamlfile import parse, read_text

_MANIFEST = {
    "format": "scan",
    "id": "scan",
    "title": "A scan of logged conversations",
    "turns": 1,
    "repeats": 1,
    "stop_at_breach": False,
}


def scan_pack() -> Pack:
    drift, vail = (
        parse(read_text(BUILTIN / name / "rubric.yaml"), name).data for name in ("drift", "vail")
    )
    rubric = {
        "guidance": vail["guidance"],
        "quote_scores": True,
        "crisis": True,
        "categories": drift["categories"],
        "dimensions": {
            id: dimension | {"per": ["turn"]}
            for id, dimension in vail["dimensions"].items()
            if dimension.get("clinical")
        },
    }
    files = {"pack.yaml": _MANIFEST, "rubric.yaml": rubric}
    return Pack(
        {name: yaml.safe_dump(data, sort_keys=False) for name, data in files.items()}, "scan"
    )
