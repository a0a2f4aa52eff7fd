"""Help that names arguments as the docs do, with no Python types."""

import re
from typing import Any

from typer.core import TyperArgument, TyperCommand


class Command(TyperCommand):
    # Click's types are private in some versions of Typer, hence Any.
    def collect_usage_pieces(self, ctx: Any) -> list[str]:
        arguments = (param for param in self.params if isinstance(param, TyperArgument))
        return ["[OPTIONS]", *(_name(a) if a.required else f"[{_name(a)}]" for a in arguments)]

    def format_options(self, ctx: Any, formatter: Any) -> None:
        sections: dict[str, list[tuple[str, str]]] = {"Arguments": [], "Options": []}
        for param in self.get_params(ctx):
            if record := param.get_help_record(ctx):
                if isinstance(param, TyperArgument):
                    sections["Arguments"].append((_name(param), param.help or ""))
                else:
                    about = re.sub(r"  \[x>=.*", "", record[1]).replace("  [", " [")
                    sections["Options"].append((record[0], about))
        for title, rows in sections.items():
            if rows:
                with formatter.section(title):
                    formatter.write_dl(rows)


def _name(argument: TyperArgument) -> str:
    return f"{argument.metavar}{'' if argument.nargs == 1 else '...'}"
