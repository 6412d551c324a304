"""The measurements of the phonics cards.

Lengths are in millimetres, and names that end in `type` are in points. Both are scaled with the card.
"""

from cardgen.render.medallion import Medallion


class BandSizes:
    """A band runs along the head and the foot of every front. Lengths start at the safe margin."""

    depth = 5.5
    scallop = 1.1
    motif_drop = 2
    motif_radius = 1.8
    index_inset = 1
    index_baseline = 3.7
    index_type = 12
    footer_baseline = 1.2
    footer_type = 7
    smallest_footer_type = 4
    # An edition's mark and the footer above it are spaced by the reach of their letters, in ems.
    ascent = 0.78
    descent = 0.23


class WordSizes:
    """A word card has two words, with a row of motifs and two rules between them."""

    inset = 1
    height = 20
    baseline_drop = 0.24  # A word's baseline lies this many ems under its middle.
    margin = 2.9  # Words keep this far from the bands and from the middle of the card.
    motif_radius = 1.5
    rule_inset = 5
    rule_from_centre = 8.5
    picture_margin = 3  # A picture and its word keep this far from the bands and from the middle.
    picture_gap = 1
    picture_width = 0.42  # Beside its word, a picture takes this share of the width.
    # Under its picture, a word takes between these shares of the height.
    least_under_picture = 0.38
    most_under_picture = 0.6


class LetterSizes:
    """A word is written in one script, or in two, one above the other. Lengths are in ems."""

    capitals_scale = 0.88
    cursive_x_height = 0.46
    row_gap = 0.14
    # In a line of words, the row in print has this room under its baseline.
    descent_with_bar = 0.42
    descent_with_arcs = 0.59


class MarkSizes:
    """The mark is a highlight behind the grapheme, with a bar under it. Lengths are in ems."""

    ascent = 0.88
    descent = 0.3
    margin = 0.04
    radius = 0.13
    outline = 0.025
    bar_gap = 0.05
    bar = 0.07
    usual_x_height = 0.52
    joined_padding = 0.02
    joined_shift = 0.035
    joined_margin = 0.12
    tint = "#EBEBEB"
    tint_edge = "#8C8C8C"


class ArcSizes:
    """An arc lies under each syllable. Lengths are in ems."""

    gap = 0.07
    depth = 0.2
    inset = 0.045
    stroke = 0.04
    colour = "#2B5FA8"


class MotifSizes:
    """Motifs come in rows of three. These are multiples of the middle one's radius."""

    step = 3.4
    outer_radius = 0.7


class ChanceSizes:
    """A chance card has a large star above its centre, and a small one in its corner."""

    rise = 7
    halo_radius = 24
    star_radius = 18
    star_outline = 0.9
    inner_star_radius = 11
    orbit_radius = 17
    orbiting_star_radius = 2.2
    word_drop = 35
    word_type = 30
    corner_x = 3.2
    corner_y = 2.6
    corner_star_radius = 2.4


class BackSizes:
    """The back has the title on a white disc, between two rows of motifs."""

    medallion = Medallion(radius=23, waist=0.91, title_width=31, largest_type=20, baseline_drop=0.3)
    disc_radius = 19.3
    motifs_from_centre = 13.2
    motif_radius = 1.7
