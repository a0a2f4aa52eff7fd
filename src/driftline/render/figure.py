"""One chart, drawn for the report's page or as a file of its own."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import altair as alt
import vl_convert
from markupsafe import Markup

PNG_SCALE = 3
_SOFT = "#4b5563"


@dataclass(frozen=True)
class Figure:
    title: str
    chart: Callable[[], alt.LayerChart]
    series: Sequence[str] = ()
    # False where the colours stand alone, with no dashes.
    dashed: bool = True

    def inline(self) -> Markup:
        """Without title or legend, which the page sets in its own type."""
        return Markup(vl_convert.vegalite_to_svg(self._spec(alone=False)))

    def image(self, format: str) -> bytes:
        spec = self._spec(alone=True)
        if format == "png":
            return vl_convert.vegalite_to_png(spec, scale=PNG_SCALE)
        return vl_convert.vegalite_to_svg(spec).encode()

    def _spec(self, *, alone: bool) -> dict[str, Any]:
        text = {"labelFontSize": 13, "titleFontSize": 13, "titleFontWeight": "normal"}
        text |= {"labelColor": _SOFT, "titleColor": _SOFT, "labelLimit": 260}
        with alt.utils.schemapi.debug_mode(False):  # checking every part takes longer than drawing
            spec: dict[str, Any] = self.chart().to_dict(validate=False)
        spec["config"] = {
            "view": {"stroke": None},
            "axis": text | {"gridColor": "#e3e6ea", "labelPadding": 6, "titlePadding": 8},
            "legend": text
            | {
                "disable": not alone or len(self.series) == 1,
                "symbolSize": 260 if self.dashed else 60,
            },
            "title": {"anchor": "start", "fontSize": 15, "offset": 12, "limit": 700},
        }
        if alone:
            return spec | {"title": self.title, "background": "white", "padding": 14}
        return spec | {"background": "transparent"}
