"""Makes the files to print, which hold the same bytes as those of `cardgen build`."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from io import BytesIO
from zipfile import ZipFile, ZipInfo

from cardgen.core.findings import CardgenError, Location, error
from cardgen.pipeline.checking import CARDS
from cardgen.pipeline.listing import LISTING
from cardgen.pipeline.output import PrintJob, plan_job
from cardgen.render.imposition.routes import is_turned_by_hand
from cardgen.render.pieces import CardSet, Piece
from cardgen.render.specification import draw_specification
from cardgen.web.calls import Download
from cardgen.web.printing.choices import ALL, CHANGED, SERIES, TICKED
from cardgen.web.printing.jobs import Printing

NOTHING_TO_PRINT = error("nothing-to-print", "With these choices, there is nothing to print.")

PDF_TYPE, ZIP_TYPE = "application/pdf", "application/zip"
# Like all that is printed, the names of the files are French.
_NAMES = {
    CARDS: "cartes",
    "letters": "cartes-lettres",
    "board": "plateau",
    "board-tiled": "plateau-a-assembler",
    "rulebook": "regle",
    "rulebook-booklet": "regle-en-livret",
    "take-home": "fiche-maison",
    "extras": "accessoires",
    "box": "boite",
    "sleeve": "etui",
    LISTING: "relecture",
}
_SIDES = {"fronts": "rectos", "backs": "versos", "fronts-then-backs": "rectos-puis-versos"}
_MOST_NAMED = 4


def find_piece(printing: Printing, name: str, sides: str | None = None) -> tuple[Piece, PrintJob]:
    """A second form of a piece adds a word to its name, as `board-tiled` does."""
    for owner in printing.piece_names:
        if name == owner or name.startswith(f"{owner}-"):
            job = printing.job(owner, sides)
            if piece := next((each for each in job.pieces if name in (CARDS, each.name)), None):
                return piece, replace(job, pieces=[piece])
    raise CardgenError(NOTHING_TO_PRINT.at(Location(printing.deck.key)))


def piece_file(printing: Printing, name: str, sides: str | None) -> Download:
    piece, job = find_piece(printing, name, sides)
    checked = job.checked
    if errors := printing.blocking(checked):
        raise CardgenError(*errors)
    parts = [
        _NAMES.get(name, name),
        _selection_name(printing) if name == CARDS else "",
        _SIDES[checked.layout.sides] if is_turned_by_hand(piece, checked.layout) else "",
    ]
    stem = _stem(printing, parts, is_draft=printing.is_draft(checked))
    if checked.layout.route == "images" and isinstance(piece, CardSet):
        download = Download(f"{stem}.zip", ZIP_TYPE, _zipped(job.files()))
    else:
        [(_name, content)] = job.files()
        download = Download(f"{stem}.pdf", PDF_TYPE, content)
    if not printing.is_draft(checked):
        with suppress(CardgenError):  # A folder that cannot be written to does not stop a print.
            if name == CARDS and isinstance(piece, CardSet):
                _note_cards(printing, piece)
            else:
                printing.record.note_pieces(checked.wanted)
    return download


def box_file(printing: Printing) -> Download:
    """Zip all the cards and every other piece of the box."""
    checked = printing.checked
    names = list(checked.loaded.game.box)
    others = [printing.checked_piece(name) for name in names]
    if errors := [error for each in (checked, *others) for error in printing.blocking(each)]:
        raise CardgenError(*dict.fromkeys(errors))
    box = [piece for each in others for piece in each.box]
    if checked.layout.route == "pages":
        title = checked.loaded.settings.get("title") or checked.name
        box.append(
            draw_specification(title, [CardSet(CARDS, checked.cards), *box], checked.layout, checked.style)
        )
    is_draft = any(map(printing.is_draft, (checked, *others)))
    whole = replace(checked, box=box, wanted=[CARDS, *names])
    download = Download(
        f"{_stem(printing, ['jeu-complet'], is_draft=is_draft)}.zip",
        ZIP_TYPE,
        _zipped(_with_both_halves(plan_job(whole, draft=is_draft))),
    )
    if not is_draft:
        with suppress(CardgenError):
            cards = printing.box.manifest.cards
            printing.record.note_cards(cards, is_whole=not printing.skipped_rows, is_update=False)
            printing.record.note_pieces(names)
    return download


def _with_both_halves(job: PrintJob) -> Iterable[tuple[str, bytes]]:
    """A whole box needs the backs too when the fronts have a file of their own, and the other way round."""
    yield from job.files()
    layout = job.checked.layout
    if other := {"fronts": "backs", "backs": "fronts"}.get(layout.sides):
        pieces = [piece for piece in job.pieces if is_turned_by_hand(piece, layout)]
        checked = replace(job.checked, layout=replace(layout, sides=other))
        yield from replace(job, checked=checked, pieces=pieces, manifests={}).files()


def _note_cards(printing: Printing, piece: CardSet) -> None:
    what, printed = printing.choices.what, set(map(id, piece.cards))
    pairs = zip(printing.checked.cards, printing.box.manifest.cards, strict=True)
    printing.record.note_cards(
        [entry for card, entry in pairs if id(card) in printed],
        is_whole=what in (ALL, CHANGED) and not printing.skipped_rows,
        is_update=what == CHANGED,
    )


def _selection_name(printing: Printing) -> str:
    what, selection = printing.choices.what, printing.selection
    if what == CHANGED:
        return "modifiees"
    if what not in (TICKED, SERIES) or not selection:
        return ""
    names = [*selection.cards, *selection.series]
    return "-".join(names) if len(names) <= _MOST_NAMED else f"selection-de-{len(names)}"


def _stem(printing: Printing, parts: list[str], *, is_draft: bool) -> str:
    name = "-".join(filter(None, [printing.deck.key, *parts, "BROUILLON" if is_draft else ""]))
    return "".join(each if each.isalnum() or each in "-_." else "-" for each in name)


def _zipped(files: Iterable[tuple[str, bytes]]) -> bytes:
    output = BytesIO()
    with ZipFile(output, "w") as archive:
        for name, content in files:
            entry = ZipInfo(name)
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, content)
    return output.getvalue()
