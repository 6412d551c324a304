"""Checking applies the game's rules to a loaded deck, and draws its cards and its other pieces."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field, replace

from cardgen.core import cures
from cardgen.core.findings import CardgenError, Finding, Report, error, errors_among, warning
from cardgen.core.i18n import N_, Phrase
from cardgen.games.base import MOST_CARDS as MOST_CARDS
from cardgen.games.base import DrawContext, Drawn
from cardgen.pipeline.listing import LISTING, draw_listing
from cardgen.pipeline.loading import LoadedDeck
from cardgen.pipeline.options import NO_PRINT_OPTIONS, PrintOptions
from cardgen.pipeline.print_setup import load_setup
from cardgen.pipeline.waivers import unwaived
from cardgen.render.faces import PrintedCard
from cardgen.render.layout import Layout
from cardgen.render.pieces import CardSet, Piece
from cardgen.render.rulebook.rules_file import read_rules
from cardgen.render.shapes import Shape
from cardgen.render.specification import SPECIFICATION, draw_specification
from cardgen.render.style import Style
from cardgen.render.text.own_font import check_drawn_text

CARDS, EVERY_PIECE = "cards", "all"

EMPTY_DECK = error(
    "empty-deck",
    "This deck has no card to print. Write at least one whole card under the headers.",
    in_form=N_("This game has no card to print yet. Write a first one."),
)
TOO_MANY_CARDS = error(
    "too-many-cards",
    "This deck has {count} cards, copies included, and the most is {limit}. Split it, or print fewer copies.",
)
TOO_MANY_SETS = error(
    "too-many-cards",
    "These {sets} sets make {count} cards, and the most is {limit}. Print fewer sets, or split the deck.",
)
NO_CLASS_SETS = warning(
    "no-class-sets",
    "Class sets are for phonics decks, so this deck is printed once, with no mark. "
    "Leave out “sets”, and ask your printer for {sets} copies.",
    in_app=N_(
        "Class sets are for phonics games, so this one is printed once, with no mark. Ask your printer "
        "for {sets} copies."
    ),
)
UNKNOWN_PIECE = error("unknown-piece", "This deck has no piece “{name}”. Choose among: {known}.")


@dataclass(frozen=True)
class CheckedDeck:
    """This deck has been checked and drawn, so printing it finds nothing new."""

    loaded: LoadedDeck
    layout: Layout
    style: Style
    cards: Sequence[PrintedCard]
    box: Sequence[Piece]  # These are the pieces other than the cards.
    wanted: Collection[str]  # These are the names of the pieces to print.
    report: Report
    found: Sequence[Finding] = field(default=(), compare=False, repr=False)  # The waived ones are here too.

    @property
    def is_only_listed(self) -> bool:
        """Tell whether only the listing is wanted. It shows the errors, so they do not stop it."""
        return set(self.wanted) == {LISTING}

    @property
    def name(self) -> str:
        return self.loaded.source.name


def check_deck(loaded: LoadedDeck, options: PrintOptions = NO_PRINT_OPTIONS) -> CheckedDeck:
    """Check a deck, and draw the pieces that are wanted.

    The `options` outrank the deck's settings, which outrank those of its layout.
    """
    where = loaded.source.location
    if (count := loaded.reading.size) > MOST_CARDS:
        raise CardgenError(TOO_MANY_CARDS.at(where, count=count, limit=MOST_CARDS))
    game, deck = loaded.game, loaded.reading.deck
    sets = int(loaded.settings.get("sets", 1))
    if game.has_class_sets and count * sets > MOST_CARDS:
        raise CardgenError(TOO_MANY_SETS.at(where, sets=sets, count=count * sets, limit=MOST_CARDS))
    wanted = _wanted(loaded, options)
    setup = load_setup(loaded, options, wanted)
    layout, style = setup.layout, setup.style
    said = set(map(str, loaded.remarks))  # A deck is checked again once its faulty rows are left out.
    if remarks := [remark for remark in setup.remarks if str(remark) not in said]:
        loaded = replace(loaded, remarks=[*loaded.remarks, *remarks])

    cards, in_faces = game.draw(deck, style)
    findings = [*loaded.findings, *game.check_rows(deck), *in_faces, *setup.findings]
    if sets > 1 and not game.has_class_sets:
        cure = cures.setting(Phrase("Print it once"), sets=None)
        findings.append(NO_CLASS_SETS.at(loaded.settings.at("sets"), sets=sets).cured_by(cure))
    if cards and loaded.complete:
        findings += game.check_whole(deck)
    elif not loaded.reading.only_a_list and not errors_among(findings):
        # The game may know why rows that are sound make no card.
        reasons = (found for found in game.check_whole(deck) if found.code == EMPTY_DECK.code)
        findings.append(replace(next(reasons, EMPTY_DECK.at(where)), location=where))

    context = DrawContext(style, layout.paper, layout.flip, loaded.source, setup.rules, cards, layout)
    box, in_box = _draw_box(loaded, wanted, context)
    findings += in_box
    # Cells have been checked, so what a font still lacks is in the game's own wording.
    if not style.bundled_fonts and not errors_among(findings):
        findings += check_drawn_text(_shapes([CardSet(CARDS, cards), *box]), where)

    report = Report.of(unwaived(findings, loaded.reading.records, loaded.settings))
    prints_cards = (cards and CARDS in wanted) or any(isinstance(piece, CardSet) for piece in box)
    if setup.printer_faults and prints_cards:
        # The deck is not at fault, but its own errors are still shown if it has any.
        if report.passes():
            raise CardgenError(*setup.printer_faults)
        report = Report.of([*report.findings, *setup.printer_faults])
    is_whole_order = not options.selection and (not options.only or set(wanted) >= {CARDS, *game.box})
    if SPECIFICATION in wanted or (layout.route == "pages" and cards and is_whole_order):
        others = _draw_box(loaded, game.box, context)[0] if SPECIFICATION in wanted else box
        box = [*box, draw_specification(loaded.title, [CardSet(CARDS, cards), *others], layout, style)]
    if LISTING in wanted:
        box = [*box, draw_listing(loaded.title, game.items(deck), report, layout.paper)]
    return CheckedDeck(loaded, layout, style, cards, box, wanted, report, findings)


def box_findings(checked: CheckedDeck) -> Sequence[Finding]:
    """Check the rest of the box of a deck whose cards alone were checked. No warning is waived yet."""
    loaded, layout = checked.loaded, checked.layout
    try:
        rules = read_rules(loaded.source, loaded.game.starter)
        context = DrawContext(
            checked.style, layout.paper, layout.flip, loaded.source, rules, checked.cards, layout
        )
        return _draw_box(loaded, loaded.game.box, context)[1]
    except CardgenError as failure:
        return failure.findings


def check_piece(checked: CheckedDeck, options: PrintOptions, name: str) -> CheckedDeck:
    """Return what `check_deck` gives for one other piece, from a check of the cards with these options."""
    loaded, layout, style = checked.loaded, checked.layout, checked.style
    if name == LISTING:
        listing = draw_listing(
            loaded.title, loaded.game.items(loaded.reading.deck), checked.report, layout.paper
        )
        return replace(checked, box=[listing], wanted=[name])
    rules = load_setup(loaded, options, [name]).rules
    context = DrawContext(style, layout.paper, layout.flip, loaded.source, rules, checked.cards, layout)
    box, findings = _draw_box(loaded, [name], context)
    if not style.bundled_fonts and checked.report.passes() and not errors_among(findings):
        findings = [*findings, *check_drawn_text(_shapes(box), loaded.source.location)]
    own = unwaived(findings, loaded.reading.records, loaded.settings)
    return replace(checked, box=box, wanted=[name], report=Report.of([*checked.report.findings, *own]))


def _draw_box(loaded: LoadedDeck, wanted: Collection[str], context: DrawContext) -> Drawn:
    box: list[Piece] = []
    findings: list[Finding] = []
    for name, draw in loaded.game.box.items():
        if context.cards and name in wanted:
            pieces, in_pieces = draw(loaded.reading.deck, context)
            box += map(_with_listed_pages, pieces)
            findings += in_pieces
    return box, findings


def _with_listed_pages(piece: Piece) -> Piece:
    """Put the pages in a list, since they are gone through twice: to check them, then to print them."""
    if isinstance(piece, CardSet):
        return piece
    return piece._replace(document=piece.document._replace(pages=list(piece.document.pages)))


def _shapes(pieces: Sequence[Piece]) -> Iterator[Shape]:
    for piece in pieces:
        if isinstance(piece, CardSet):
            for card in piece.cards:
                for face in card.faces:
                    yield from face.shapes
        else:
            for page in piece.document.pages:
                yield from page.shapes


def _wanted(loaded: LoadedDeck, options: PrintOptions) -> list[str]:
    """Name the pieces to print. A lone spreadsheet gives its cards alone, unless more is asked for."""
    known = [CARDS, *loaded.game.box]
    only = [*options.only, CARDS] if options.selection else options.only
    named = [name.strip().lower().removesuffix(".pdf") for option in only for name in option.split(",")]
    for name in named:
        if name not in (*known, LISTING, SPECIFICATION, EVERY_PIECE):
            choices = ", ".join([*known, LISTING, SPECIFICATION, EVERY_PIECE])
            raise CardgenError(UNKNOWN_PIECE.at(loaded.source.location, name=name, known=choices))
    if EVERY_PIECE in named or (not named and loaded.source.is_folder):
        return [*known, *(name for name in named if name in (LISTING, SPECIFICATION))]
    return named or [CARDS]
