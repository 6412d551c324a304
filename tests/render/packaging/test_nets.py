"""The nets are folded in space, to see that they close around their cards."""

from itertools import combinations, product
from math import dist

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardgen.render.layout import PAPERS
from cardgen.render.packaging.models import Size, open_boxes, sleeve, tuck_box
from cardgen.render.packaging.sheets import room_on
from cardgen.render.packaging.sizing import Pile, Section, plan_boxes
from cardgen.render.shapes import MM
from cardgen.render.style import SIZES


def combined(*terms):
    return tuple(sum(factor * vector[axis] for factor, vector in terms) for axis in range(3))


def folded(net):
    """Turn each panel square to a neighbour, away from the printed side. Return its corners, clockwise."""
    first, panel = next(iter(net.panels.items()))
    placed = {first: ([(*panel.ends(side)[0], 0) for side in range(4)], (0, 0, 1))}
    joins = [pair for a, b in net.folds + net.seams for pair in ((a, b), (b, a))]
    while len(placed) < len(net.panels):
        old, new = next((a, b) for a, b in joins if a.panel in placed and b.panel not in placed)
        corners, inwards = placed[old.panel]
        start, end, far = (corners[(old.side + step) % 4] for step in range(3))
        panel = net.panels[new.panel]
        share, depth = dist(*panel.ends(new.side)) / dist(start, end), panel.across(new.side)
        start = combined((share, start), (1 - share, end))
        ring = [end, start, *(combined((1, corner), (depth, inwards)) for corner in (start, end))]
        normal = combined((1 / dist(far, end), far), (-1 / dist(far, end), end))
        placed[new.panel] = [ring[(side - new.side) % 4] for side in range(4)], normal
    return {name: corners for name, (corners, _inwards) in placed.items()}


def assert_lies_flat(net):
    for a, b in net.folds:
        ends = net.panels[a.panel].ends(a.side), net.panels[b.panel].ends(b.side)[::-1]
        assert all(dist(*pair) < 1e-6 for pair in zip(*ends, strict=True))
    for one, other in combinations(net.panels.values(), 2):
        a, b = one.box.grown(-1e-6), other.box
        assert one.part != other.part or a.right < b.x or b.right < a.x or a.bottom < b.y or b.bottom < a.y
    for panel in net.panels.values():
        box = panel.box.grown(1e-6)
        assert all(box.x < x < box.right and box.y < y < box.bottom for x, y in panel.outline)
    for part in net.parts:  # The scissors follow one closed line, so each corner is on two cuts.
        corners = [corner for cut in net.cuts(part) for corner in cut]
        assert all(sum(dist(corner, other) < 1e-6 for other in corners) % 2 == 0 for corner in corners)


def inside_of(net):
    """Check that the net folds into a box, and return the lengths of that box from the shortest."""
    assert_lies_flat(net)
    corners = folded(net)
    for a, b in net.folds + net.seams:
        for step in (0, 1):
            assert (
                dist(corners[a.panel][(a.side + step) % 4], corners[b.panel][(b.side + 1 - step) % 4]) < 1e-6
            )
    walls = [name for name, panel in net.panels.items() if panel.kind == "wall"]
    spans = [
        (min(axis), max(axis)) for axis in zip(*(c for name in walls for c in corners[name]), strict=True)
    ]
    for name in walls:
        assert all(any(dist(corner, vertex) < 1e-6 for vertex in product(*spans)) for corner in corners[name])
    # Tabs and flaps end up inside.
    for corner in (corner for ring in corners.values() for corner in ring):
        assert all(low - 1e-6 < value < high + 1e-6 for value, (low, high) in zip(corner, spans, strict=True))
    # Every edge of the box is a fold or is glued, but for the rim or the three sides of the top.
    assert len(net.seams) + sum(b.panel in walls for _a, b in net.folds) == {5: 8, 6: 9}[len(walls)]
    return sorted(high - low for low, high in spans)


def test_every_model_folds_into_its_size():
    size = Size(65 * MM, 90 * MM, 40 * MM)
    nets = [tuck_box(size), *open_boxes(size, scoop=20 * MM)]
    assert [len(net.parts) for net in nets] == [1, 1, 3, 5]
    for net in nets:
        assert inside_of(net) == pytest.approx(sorted(size))


def test_a_net_with_one_wrong_wall_does_not_close():
    *_others, net = open_boxes(Size(65 * MM, 90 * MM, 40 * MM))
    base = net.panels["base"]
    net.panels["front"] = net.panels["front"]._replace(box=base.box._replace(height=99 * MM))
    with pytest.raises(AssertionError):
        inside_of(net)


def test_a_sleeve_lies_flat():
    assert_lies_flat(sleeve(64 * MM, 100 * MM, 15 * MM, 4 * MM))


@settings(max_examples=60, derandomize=True, deadline=None)
@given(
    counts=st.lists(st.integers(1, 60) | st.integers(1, 5000), min_size=1, max_size=5),
    card=st.sampled_from(list(SIZES.values())) | st.tuples(st.integers(40, 300), st.integers(55, 400)),
    thickness=st.floats(0.05, 2),
    paper=st.sampled_from(list(PAPERS)),
)
def test_any_pile_gets_boxes_that_hold_it_and_fit_the_paper(counts, card, thickness, paper):
    pile, room = Pile(card[0] * MM, card[1] * MM, thickness * MM), room_on(paper)
    sections = [Section(str(index), count, others=1) for index, count in enumerate(counts)]
    plan = plan_boxes(sections, pile, room)
    if not plan:
        assert max(card) > 150
        return
    (size, body, lid), shares = plan
    assert inside_of(body) == pytest.approx(sorted(size))
    assert size.width > pile.width + MM
    assert size.height > pile.height + MM
    for share in shares:
        assert 0 < sum(section.total for section in share) * pile.thickness < size.depth - MM
    for whole in sections:
        pieces = [section for share in shares for section in share if section.name == whole.name]
        assert (sum(piece.cards for piece in pieces), sum(piece.others for piece in pieces)) == whole[1:]
    if lid:
        inside_of(lid)
        top = lid.panels["base"].box
        assert MM < top.width - size.depth < 3 * MM
        assert MM < top.height - size.width < 3 * MM
        assert body.panels["front"].notch.depth < lid.panels["left"].across(len(lid.parts) == 1) < size.height
    for net in filter(None, (body, lid)):
        for part in net.parts:
            short, long = sorted(net.bounds(part)[2:])
            assert short <= room.width
            assert long <= room.height


def test_a_series_stays_in_one_tray_and_trays_are_filled_evenly():
    sections = [Section(str(index), 27, others=1) for index in range(16)]
    _container, shares = plan_boxes(sections, Pile(63 * MM, 99 * MM, 0.6 * MM), room_on("a4"))
    assert shares == [sections[:8], sections[8:]]
