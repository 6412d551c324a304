"""The measurements of the riddle cards.

Lengths are in millimetres, and names that end in `type` are in points. Both are scaled with the card.
"""

# A capital looks centred on a point when its baseline lies this many ems under it.
CAPITAL_DROP = 0.35
# The same holds for a line of small letters with this many.
LINE_DROP = 0.3
# An initial has no descender, so a box around it reaches only this many ems under its baseline.
INITIAL_DESCENT = 0.1


class MarginSizes:
    """Text keeps this far inside the safe margin."""

    left = 0.8
    right = 0.5


class HeadingSizes:
    """The heading is the band at the head of a side. Heights start at the safe margin."""

    depth = 9.2
    text_depth = 9
    scallop = 0.9
    underline_drop = 0.45  # The adult's side has a line under its band.
    underline = 0.35
    second_line_drop = 0.7  # This is the same line, where the band is only an outline.
    initial_baseline = 7.4
    initial_width = 12
    title_middle = 4.4
    title_gap = 2
    title_type = 15
    label_baseline = 8
    label_width = 24
    label_type = 7
    lone_label_type = 10  # The label is larger when no emblem stands above it.
    smallest_label_type = 6
    # An edition's mark lies on the label's line. A title is then smaller and higher, to make room for it.
    mark_indent = 10
    usual_label_ems = 4.8  # The label “VWXYZ · 00” is this wide.
    marked_title_baseline = 4.3
    marked_title_type = 12


class EmblemSizes:
    """The emblem and its word name the level, in the heading's right corner."""

    width = 19
    from_right = 2.1
    from_top = 2.7
    child_radius = 2.1
    child_star_radius = 1.6
    adult_radius = 2.3
    adult_star_radius = 1.5
    word_from_right = 5.4
    word_baseline = 3.95
    word_type = 10


class ClueSizes:
    """The clues fill the side between the heading and the foot, each beside its dice."""

    space_above = 1.3
    space_below = 0.2
    least_gap = 0.9
    indent = 6.2
    indent_with_initial = 10.6
    initial_centre = 7.5
    initial_type = 13
    die = 4.6
    die_step = 5.3


class FootSizes:
    """The foot holds the answers, above a last band of colour."""

    least_scale = 0.74  # The answers keep their room on a small card.
    height = 11.4
    first_baseline = 3.6
    row = 3.1
    number_width = 2.6
    die = 2.5  # Beside answers in figures, small dice stand for the numbers.
    die_step = 2.9
    die_rise = 0.8
    after_dice = 0.7
    gutter = 2
    frame_left = 0.5
    frame_ascent = 2.4
    frame_extra_width = 2.5
    scallop = 0.6
    second_line_drop = 0.6
    band_drop = 0.2
    tint_overlap = 0.1


class SingleSizes:
    """A card that holds one riddle has it in large type, under its initial on a disc."""

    inset = 2
    space_above = 1
    space_below = 2
    initial_height = 14
    disc_radius = 6
    initial_type = 26
    definition_type = 17
    answer_type = 26
    smallest_wide_type = 10
    largest_narrow_type = 12
    picture_gap = 1.5
    # Over a picture, the text takes the height that it needs, between these shares of the room.
    text_shares = (0.26, 0.36, 0.46, 0.56, 0.66)
    type_with_picture = 12
    hint_middle = 5.8
    hint_type = 13
