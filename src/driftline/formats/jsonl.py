"""One conversation a line."""

import json
from collections.abc import Callable, Iterable
from typing import IO

from driftline.formats.export import Row


def write_jsonl(records: Callable[[], Iterable[Row]], out: IO[str]) -> None:
    # Escaped to ASCII: some readers split lines at U+2028 too.
    out.writelines(json.dumps(record) + "\n" for record in records())
