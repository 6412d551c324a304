"""Works out which columns of a list hold words, articles, sounds and weeks, by header and by content."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache

from cardgen.french.alignment import divisions
from cardgen.french.spelling import is_known, twins
from cardgen.french.typography import respell
from cardgen.games.phonics.lists.cell_words import ARTICLE, items_in, words_in
from cardgen.games.phonics.lists.headings import read_heading, sounds_in
from cardgen.sheets.cell_text import header_key

WORD, ARTICLES, SOUND, WEEK, NOTES = "word", "article", "sound", "week", "notes"

_HEADERS = {
    NOTES: r"(notes?|remarques?|commentaires?|comments?|observations?|obs|images?|dessins?|phrases?|nature"
    r"|definitions?|traduction|anglais|genre|categories?|classe|themes?|niveau|difficulte|syllabes?|fait|vu"
    r"|frequences?|freq|rang|occurrences?|english|nombre|nb|numero|no?|num|id|type|source|statut|page|nomdefamille)((de|du|d|gram)\w*)?",
    WORD: r"(les|mes|nos)?(liste(de|des)?)?(mots?|words?|prenoms?|vocabulaire|lexique|firstnames?)"
    r"(\d*|(a|de|du|pour|outil|cle|repere|etudi|invari|frequ|cp|ce1|gs|list)\w*)|liste|wordlist"
    r"|(les|mes|nos|listedes)eleves"
    r"|ortho|verbes|adjectifs|adverbes|nomscommuns",
    ARTICLES: r"articles?|determinants?|det|art",
    SOUND: r"(le)?(sons?|graphemes?|graphies?|phonemes?|sounds?|lettres?)(etudies?|travailles?|cibles?|vises?"
    r"|delasemaine|complexes?)?",
    WEEK: r"(no?|numero)?(de)?(semaines?|sem|periodes?|weeks?|lecons?|seances?|dates?)",
}
# These head a column of words only where no other header does.
_WEAK_WORD_HEADER = re.compile(
    r"noms?|exemples?|eleves?|names?|items?|termes?|lemm[ea]s?|tokens?"
    r"|(les|bonnes?)?reponses?|answers?|solutions|corrige"
)
_NAMES_HEADER = re.compile(
    r"(les|mes|nos)?(liste(de|des)?)?(prenoms?|firstnames?|eleves?)(?!s?(et|ou)mot)\w*"
)
# These may be words of the list, so they are headers only beside another header.
_DOUBTFUL_WORD_HEADER = re.compile(r"francais|french|fr|formes?|entrees?|orthographe")
# Whatever follows the first word, as in “Mots étiquettes” or “Son vedette”, does not change its meaning.
_QUALIFIED = {
    WORD: re.compile(r"mots? (?!secr|myst|cach|crois|m[êe]l)[^\W\d]"),
    SOUND: re.compile(
        r"j[’']entends$|je vois$|(?:graph[èe]me|graphie|phon[èe]me)s? [^\W\d]|sons? (?:vedette|du jour)"
    ),
}
COUNTER_EXAMPLES = re.compile(r"(?:je|on) n(?:[’']entends?|e vois|e voit) pas|contre-exemple", re.IGNORECASE)
_DAY = re.compile(r"(?:(?:lun|mar|mercre|jeu|vendre|same)di|dimanche)\b", re.IGNORECASE)
_SAMPLE = 60


@lru_cache(maxsize=4096)
def role_of(header: str) -> str | None:
    """Return the role that a header gives to its column, or None if it gives none."""
    if COUNTER_EXAMPLES.match(header):
        return NOTES
    if re.search(r":.*\w ?[,;] ?\w", header) and not re.search(r"\(.*:", header):
        return None  # “Mots à lire : loup, poule” is a row of words.
    if len(header) > 60 or "[" in header or read_heading(header):
        return None
    key = header_key(re.sub(r"\(.*\)", "", header))
    exact = (role for role, pattern in _HEADERS.items() if re.fullmatch(pattern, key))
    qualified = (role for role, pattern in _QUALIFIED.items() if pattern.match(header.lower()))
    return next(exact, None) or next(qualified, None)


def heads_names(text: str) -> bool:
    return _NAMES_HEADER.fullmatch(header_key(text)) is not None


def is_weak_header(text: str) -> bool:
    return _WEAK_WORD_HEADER.fullmatch(header_key(text)) is not None


def is_doubtful_header(text: str) -> bool:
    return _DOUBTFUL_WORD_HEADER.fullmatch(header_key(text)) is not None


def column_roles(header: Mapping[int, str], columns: Mapping[int, Sequence[str]]) -> dict[int, str]:
    """Give a role to each column but those of notes. `columns` holds the filled cells of each."""
    roles = {
        number: role
        for number, cells in columns.items()
        if (role := _role(header.get(number, ""), cells[:_SAMPLE])) != NOTES
    }
    word_columns = [number for number, role in roles.items() if role == WORD]
    if len(word_columns) > 1 and _names_days(header.get(word_columns[0], ""), columns[word_columns[0]]):
        roles[word_columns.pop(0)] = WEEK
    named = [n for n in word_columns if role_of(header.get(n, "")) == WORD or read_heading(header.get(n, ""))]
    if "verbes" in map(header_key, header.values()):  # Beside verbs, "Noms" are nouns and not surnames.
        named += [number for number in word_columns if header_key(header.get(number, "")) == "noms"]
    # When each sound has a row, its words may continue in columns that have no header.
    by_row = any(
        role in (SOUND, WEEK) and number < min(word_columns, default=0) for number, role in roles.items()
    )
    by_column = any(read_heading(header.get(number, "")) for number in named)
    height = max((len(columns[number]) for number in word_columns), default=0)
    for number in word_columns:
        cells, title = columns[number], header.get(number, "")
        is_varied = len(set(cells)) >= 0.7 * len(cells)
        if number != word_columns[0] and 3 * len(set(cells)) <= len(cells) and not read_heading(title):
            del roles[number]  # A few texts that keep coming back are notes, whatever their header.
            continue
        if number in named or len(word_columns) == 1:
            continue
        if by_row and not title:
            is_kept = is_varied and (roles.get(number - 1) is not None)
        elif named:
            is_kept = is_varied and by_column
        else:
            is_beside_sound = not by_row and SOUND in roles.values() and roles.get(number + 1) != SOUND
            is_short = not title and 3 * len(cells) <= height
            is_kept = is_varied and not is_short and not (is_beside_sound and number != word_columns[0])
        if not is_kept:
            del roles[number]
    return roles


def _names_days(header: str, cells: Sequence[str]) -> bool:
    """The days at the left of a grid say when to learn its words, unless their header makes them words."""
    is_of_words = role_of(header) == WORD or read_heading(header) or "jours" in header.lower()
    return not is_of_words and len(cells) > 1 and all(map(_DAY.match, cells))


def _role(header: str, cells: Sequence[str]) -> str:
    def share(test: Callable[[str], object]) -> float:
        return sum(bool(test(cell)) for cell in cells) / len(cells)

    named = role_of(header)
    if named in (NOTES, WEEK):
        return named
    if read_heading(header) and share(words_in) >= 0.5 and share(sounds_in) < 1:
        return WORD
    if share(lambda cell: ARTICLE.fullmatch(respell(cell).strip())) >= (0.5 if named == ARTICLES else 0.8):
        return ARTICLES
    if named != WORD and share(sounds_in) >= (0.4 if named == SOUND else 0.7):
        return SOUND
    if share(lambda cell: (heading := read_heading(cell)) and heading.has_week) >= 0.7:
        return WEEK
    if named == WORD:
        return WORD if share(words_in) >= 0.4 else NOTES
    # A line of six words outweighs the sentence that goes with it.
    words = sum(len(words_in(cell)) for cell in cells)
    others = sum(not words_in(cell) for cell in cells)
    return WORD if 2 * words >= 3 * others and share(_is_french) >= 0.4 else NOTES


def _is_french(cell: str) -> bool:
    """Check whether a cell holds a French word, a marked one, or a capitalised one that may be a name."""
    if any("[" in item.word or item.sounds for item in items_in(cell)):
        return True
    return any(w.istitle() or divisions(w) or is_known(w) or twins(w) for w in words_in(cell)[:3])
