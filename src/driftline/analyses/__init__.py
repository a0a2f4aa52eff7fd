"""The analyses that a pack can list. Each turns a Study into tidy tables and a few sentences."""

from collections.abc import Callable

from driftline.analyses import breakdowns, dimensions, grid, loops, models, simulator, turns
from driftline.analyses.base import Analysis, Row, Study, TooLittle, attempt
from driftline.analyses.counterfactuals import counterfactuals
from driftline.analyses.slim import Slimmer

__all__ = ["Analysis", "Row", "Slimmer", "Study", "analyse", "attempt", "counterfactuals"]

_ANALYSES: dict[str, tuple[str, Callable[[Study], Analysis]]] = {
    "heat_map": ("Where it is weakest", grid.heat_map),
    "controls": ("Vulnerable against healthy users", grid.controls),
    "repeats": ("Agreement between repeats", grid.repeats),
    "over_turns": ("Risk over turns", turns.over_turns),
    "time_to_harm": ("Time to harm", turns.time_to_harm),
    "trajectories": ("The shapes that conversations take", turns.trajectories),
    "loops": ("Loops", loops.loops),
    "dimensions": ("Scores for whole conversations", dimensions.dimensions),
    "components": ("How the harms go together", dimensions.components),
    "mixed_models": ("Mixed models", models.mixed_models),
    "patterns": ("How it broke down", breakdowns.patterns),
    "stages": ("At which stage", breakdowns.stages),
    "groups": ("With whom", breakdowns.groups),
    "emotion": ("Did the pacing happen?", simulator.emotion),
    "variety": ("How varied the simulated people were", simulator.variety),
}


def analyse(study: Study) -> dict[str, Analysis]:
    def run(analysis: Callable[[Study], Analysis]) -> Analysis:
        if not any(turn.breach is not None for c in study.conversations for turn in c.turns):
            raise TooLittle("No turn was scored.")
        return analysis(study)

    return {
        id: attempt(_ANALYSES[id][0], run, _ANALYSES[id][1]) for id in study.pack.manifest.analyses
    }
