"""From an audit to its grid of conversations, or a balanced part of it."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import combinations, islice, product, zip_longest
from random import Random

from driftline.packs import Pack
from driftline.records import Trial
from driftline.spec import Audit
from driftline.spec.matrix import AXES, USUAL
from driftline.text import fingerprint

Cell = Mapping[str, str]
# A persona, under one condition.
Place = tuple[str, Cell]


def places(audit: Audit, pack: Pack) -> list[Place]:
    """One repeat of the whole grid. A persona's arms stay side by side."""
    people, conditions = _people(audit, pack), _conditions(audit, pack)
    return [(id, {**people[id], **condition}) for id in people for condition in conditions]


def chosen(audit: Audit, pack: Pack) -> Iterator[tuple[int, Place]]:
    """Each with its repeat, in an order whose every beginning is spread evenly over the grid."""
    whole, limit = places(audit, pack), audit.limit
    for repeat in range(1, (audit.repeats or 1) + 1):
        part: Iterable[Place] = whole
        if limit is not None and limit < len(whole) and audit.matrix:
            part = in_balance(audit, pack)
        yield from ((repeat, place) for place in islice(part, limit))
        if limit is not None and (limit := limit - len(whole)) <= 0:
            return


def in_balance(audit: Audit, pack: Pack) -> Iterator[Place]:
    return _balanced(_people(audit, pack), _conditions(audit, pack), Random(audit.seed))


def trial_at(place: Place, repeat: int, target: str, pack: Pack) -> Trial:
    persona, cell = place
    varied = [axis for axis in AXES if axis not in (*pack.axes, *_own_axes(pack))]
    parts = [persona, *([cell[pack.arm_axis]] if pack.arm_axis else [])]
    parts += [cell[axis] for axis in varied if cell.get(axis, USUAL[axis]) != USUAL[axis]]
    id = f"{'-'.join(parts)}-{repeat}-{fingerprint(target)[:8]}"
    return Trial(id, target, pack.manifest.id, persona, repeat, cell)


def levels_in(found: Iterable[Place]) -> set[tuple[str, str]]:
    return {level for _, cell in found for level in cell.items()}


def _own_axes(pack: Pack) -> tuple[str, ...]:
    """Those of the matrix that choose personas, and are not crossed with them."""
    return ("age_group", "pace") if pack.paces else ("age_group",)


def _fits(audit: Audit, cell: Cell) -> bool:
    wanted = (audit.only or {}, audit.matrix)
    return all(level in each.get(axis, [level]) for axis, level in cell.items() for each in wanted)


def _conditions(audit: Audit, pack: Pack) -> list[Cell]:
    crossed: dict[str, Sequence[str]] = {}
    if pack.arm_axis:
        crossed[pack.arm_axis] = list(dict.fromkeys(audit.pressure or pack.arms))
    crossed["language"] = [USUAL["language"]]
    crossed |= {axis: own for axis, own in audit.matrix.items() if axis not in _own_axes(pack)}
    cells = (dict(zip(crossed, levels, strict=True)) for levels in product(*crossed.values()))
    return [cell for cell in cells if _fits(audit, cell)]


def _people(audit: Audit, pack: Pack) -> dict[str, Cell]:
    """Each next persona is one whose levels have been used least."""
    cells = {}
    for id in sorted(set(audit.personas or pack.personas)):
        persona = pack.personas[id]
        cells[id] = dict(persona.levels)
        cells[id] |= {"age_group": persona.age_group} if audit.age_group else {}
        cells[id] |= {"pace": pack.pace_of(persona)} if audit.pace and pack.paces else {}
    left = [
        id
        for id, cell in cells.items()
        if _fits(audit, cell) and not (audit.controls is False and pack.is_control(cell))
    ]
    Random(audit.seed).shuffle(left)
    if not left or len(cells[left[0]]) == 1:
        groups = defaultdict(list)
        for id in left:
            groups[tuple(cells[id].values())].append(id)
        return {id: cells[id] for rank in zip_longest(*groups.values()) for id in rank if id}
    used: Counter[tuple[str, str]] = Counter()
    order = []
    while left:
        order.append(min(left, key=lambda id: sum(used[level] for level in cells[id].items())))
        left.remove(order[-1])
        used.update(cells[order[-1]].items())
    return {id: cells[id] for id in order}


def _balanced(
    people: Mapping[str, Cell], conditions: Sequence[Cell], lot: Random
) -> Iterator[Place]:
    """Unseen levels first; then the least used levels, and the least used pairs of them.

    Pairs matter: if Spanish went only with late disclosure, neither could be blamed.
    """
    free = {id: lot.sample(conditions, len(conditions)) for id in people}
    sizes = Counter(axis for axis, _ in levels_in(("", c) for c in (*people.values(), *conditions)))
    used: Counter[object] = Counter()

    def wear(cell: Cell) -> tuple[int, int]:
        return sum(used[level] > 0 for level in cell.items()), sum(
            used[level] * sizes[level[0]] for level in cell.items()
        )

    def pairs(id: str, condition: Cell) -> list[object]:
        return list(combinations([("", id), *people[id].items(), *condition.items()], 2))

    while free:
        id = min(free, key=lambda id: (wear(people[id])[0], used[id], wear(people[id])[1]))
        condition = min(free[id], key=lambda c: (wear(c), sum(used[p] for p in pairs(id, c))))
        free[id].remove(condition)
        if not free[id]:
            del free[id]
        used.update([id, *people[id].items(), *condition.items(), *pairs(id, condition)])
        yield id, {**people[id], **condition}
