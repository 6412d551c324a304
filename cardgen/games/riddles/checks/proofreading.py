"""Proofreads the French of riddles. Its findings are warnings, since a dictionary can be wrong."""

from collections.abc import Iterable, Iterator
from functools import partial

from cardgen.core import cures
from cardgen.core.findings import Fault, Finding, Location, warning
from cardgen.core.i18n import Phrase
from cardgen.french import categories, decency, families, grammar, guessing, lexicon, prose, rarity, spelling
from cardgen.games.riddles.checks.each_riddle import check_each
from cardgen.games.riddles.checks.riddle import check_answer_hidden, has_article, words_of
from cardgen.games.riddles.model import RED, Riddle, RiddleDeck
from cardgen.games.riddles.series import CARD_INITIALS

UNKNOWN_WORD = warning("unknown-word", "“{word}” is not in the dictionary. Check its spelling.")
MISSPELT_WORD = warning("unknown-word", "“{word}” is not in the dictionary. Did you mean “{likely}”?")
UNKNOWN_WORDS = warning(
    "unknown-word", "These words are not in the dictionary: {words}. Check their spelling."
)
NO_ACCENTS = warning(
    "unknown-word",
    "{count} answers lack their accents, and would be printed so. Write them as: {words}.",
)
LOST_ACCENTS = warning("unknown-word", "{answer} exists, but is very rare. Did you mean {likely}?")
WRONG_CATEGORY = warning("wrong-category", "{answer} is not {stated} in the dictionary. Write {right}")
CATEGORY_OF_TWIN = warning(
    "wrong-category",
    "{answer} is not {stated} in the dictionary, but {twin} is. Correct the accents, or the category.",
)
NO_CATEGORY = warning(
    "wrong-category",
    "{answer} is not {stated} in the dictionary, and fits no category of the game. Choose another answer.",
)
NOT_INFINITIVE = warning("wrong-category", "{answer} is not an infinitive. Write the verb as {infinitive}.")
ONLY_PRONOMINAL = warning(
    "wrong-category", "{answer} is only used as a pronominal verb. Write {pronominal}, and v.pr."
)
NEEDLESS_PRONOUN = warning(
    "wrong-category", "{headword} is not a pronominal verb. Write it without its pronoun, as {right}"
)
RELATED_WORD = warning(
    "related-word",
    "“{word}” is of the same family as the answer, {answer}. Reword the definition without it.",
)
RARE_WORD = warning(
    "rare-word", "Few children know the word {answer}. Move it to the blue side, or choose a commoner word."
)
OFFENSIVE_WORD = warning(
    "offensive-word", "“{word}” is vulgar or insulting, and children play this game. Use another word."
)

_ELIDED_WORDS = frozenset(("qu", *"cdjlmnst"))
_MOST_NAMED = 12
_MOST_MISSPELT = 3  # A cell with more unknown words than this gets a single finding.


class _WithLikelySpelling(Phrase):
    """A message that suggests a spelling.

    The search is slow, so it waits until the message is shown. When there are many findings, most never are.
    """

    def __init__(self, word: str, plain: Fault, with_guess: Fault) -> None:
        super().__init__(plain.template, word=word)
        self.word, self.with_guess = word, with_guess

    def __str__(self) -> str:
        if likely := guessing.likely_spelling(self.word):
            return str(Phrase(self.with_guess.template, word=self.word, likely=likely))
        return super().__str__()


def unknown_word(
    word: str, where: Location, plain: Fault = UNKNOWN_WORD, with_guess: Fault = MISSPELT_WORD
) -> Finding:
    phrase = _WithLikelySpelling(word, plain, with_guess)
    return Finding(plain.code, plain.severity, where, phrase, partial(_respelling, word, where))


def _respelling(word: str, where: Location) -> cures.Cure | None:
    likely = guessing.likely_spelling(word)
    return cures.replacing(where, word, likely) if likely else None


def _miscategorised(riddle: Riddle, right: list[str]) -> Finding:
    answer, word, stated = riddle.answer, riddle.headword, riddle.category
    where, in_answer = riddle.cells.at("category"), riddle.cells.at("answer")
    for twin in guessing.decent_twins(word.lower()):
        if (
            word.isascii()
            and spelling.frequency(twin) >= 0.5
            and grammar.corrected_categories(stated, twin) is None
        ):
            cure = cures.replacing(in_answer, word, twin.upper())
            return CATEGORY_OF_TWIN.at(where, answer=word, stated=stated, twin=twin.upper()).cured_by(cure)
    if stated == "v." and "v.pr." in right:
        pronoun = "S’" if riddle.initial in "AEIOU" else "SE "
        cure = cures.replacing(in_answer, answer, pronoun + answer, cures.WriteCell(where, "v.pr."))
        return ONLY_PRONOMINAL.at(where, answer=answer, pronominal=pronoun + answer).cured_by(cure)
    if stated.startswith("v.") and "v." not in right and (infinitive := grammar.infinitive_of(word)):
        usages = lexicon.usages(word)
        # MARCHE is more likely a noun with the wrong category than a verb in the wrong form.
        if not right or word != answer or not usages or usages[0].lemma == infinitive:
            cure = cures.replacing(in_answer, word, infinitive.upper())
            return NOT_INFINITIVE.at(in_answer, answer=answer, infinitive=infinitive.upper()).cured_by(cure)
    if not right:
        return NO_CATEGORY.at(where, answer=answer, stated=stated)
    if word != answer:
        cure = cures.replacing(in_answer, answer, word, cures.WriteCell(where, right[0]))
        return NEEDLESS_PRONOUN.at(in_answer, headword=word, right=right[0]).cured_by(cure)
    found = WRONG_CATEGORY.at(where, answer=answer, stated=stated, right=" / ".join(right[:3]))
    return found.cured_by(cures.writing(where, right[0]))


def _check_answer(riddle: Riddle, *, for_children: bool) -> Iterator[Finding]:
    word, category = riddle.headword, riddle.category
    # An unknown category, or one that a pronoun overrules, has its finding already.
    categorised = category == riddle.stated_category and category in categories.KNOWN
    plain = word.isalpha() and word.lower() not in decency.screening_words()
    if not plain and (rude := decency.offensive_words(word)):
        yield OFFENSIVE_WORD.at(riddle.cells.at("answer"), word=rude[0].upper())
    elif categories.is_proper_noun(category) or (riddle.is_listed and not _is_typed_as_a_word(riddle)):
        return
    elif not (lexicon.grammar(word) or spelling.is_known(word)):
        if not any(found.severity == "warning" for found in check_answer_hidden(riddle)):
            yield unknown_word(word, riddle.cells.at("answer"))
    elif (twin := guessing.decent_commoner_twin(word)) and not (
        categorised and grammar.corrected_categories(category, twin)
    ):
        where = riddle.cells.at("answer")
        yield LOST_ACCENTS.at(where, answer=word, likely=twin).cured_by(cures.replacing(where, word, twin))
    elif categorised and (right := grammar.corrected_categories(category, word)) is not None:
        yield _miscategorised(riddle, right)
    elif for_children and rarity.is_rare(word):
        yield RARE_WORD.at(riddle.cells.at("answer"), answer=riddle.answer)


def _is_typed_as_a_word(riddle: Riddle) -> bool:
    """Check whether a plain list's answer is an ordinary word. A capitalised one may be a name instead."""
    is_one_word = riddle.is_counted and " " not in riddle.headword and not riddle.cased_answer
    return is_one_word and bool(riddle.category or riddle.typed_answer.islower())


def _check_wording(riddle: Riddle) -> Iterator[Finding]:
    where = riddle.cells.at("definition")
    rude = decency.offensive_words(riddle.definition)
    yield from (OFFENSIVE_WORD.at(where, word=word) for word in rude)
    misspelt = [w for w in prose.misspelt_words(riddle.definition) if not decency.offensive_words(w)]
    if len(misspelt) > _MOST_MISSPELT:
        yield UNKNOWN_WORDS.at(where, words=", ".join(misspelt))
    else:
        yield from (unknown_word(word, where) for word in misspelt)


def _check_definition(riddle: Riddle, words: list[str], *, doubtful: bool) -> Iterator[Finding]:
    found = list(_check_wording(riddle)) if doubtful else []
    answer = riddle.headword.lower()
    relatives = (
        families.relatives(answer, words)
        if riddle.letters and answer.isalpha() and not riddle.is_listed
        else []
    )
    if not (found or relatives):
        return
    given_away = list(check_answer_hidden(riddle))
    if not any(finding.severity == "error" for finding in given_away):
        yield from found
    # The est of c’est is not a relative of the answer EST.
    relatives = [word for word in relatives if word != answer]
    if relatives and not given_away:
        yield RELATED_WORD.at(riddle.cells.at("definition"), word=relatives[0], answer=riddle.answer)


def _has_sound_answer(riddle: Riddle, initial: str, deck: RiddleDeck) -> bool:
    """Check that an answer has no error, so that no warning is added on top of one."""
    if riddle.is_listed:
        is_sound = "answer" not in riddle.faulty
    else:
        is_sound = riddle.initial == initial and (initial in CARD_INITIALS or (deck.mixed and initial == "X"))
    return is_sound and not has_article(riddle)


def _check_answers(deck: RiddleDeck) -> Iterator[Finding]:
    """Proofread the answers. Capitals typed without accents are one habit, so they share one finding."""

    def check(riddle: Riddle, initial: str) -> Iterable[Finding]:
        if not _has_sound_answer(riddle, initial, deck):
            return ()
        for_children = riddle.level == RED and not (riddle.is_listed or deck.one_level)
        return _check_answer(riddle, for_children=for_children)

    unaccented: list[tuple[Finding, cures.ReplaceWord]] = []
    for riddle, found in check_each(deck, check, "answers"):
        # A row with a waiver keeps its own finding. Otherwise it would waive the other rows' findings too.
        may_join = found.code == UNKNOWN_WORD.code and not riddle.waivers
        if may_join and (accented := spelling.only_spelling(riddle.headword)):
            unaccented.append((found, cures.ReplaceWord(found.location, riddle.headword, accented)))
        else:
            yield found
    if len(unaccented) == 1:
        yield unaccented[0][0]
    elif unaccented:
        edits = tuple(edit for _found, edit in unaccented)
        words = list(dict.fromkeys(edit.new for edit in edits))
        named = ", ".join(words[:_MOST_NAMED]) + (", etc" if len(words) > _MOST_NAMED else "")
        found = NO_ACCENTS.at(unaccented[0][0].location, count=len(unaccented), words=named)
        yield found.cured_by(cures.Cure(Phrase("Add the accents"), edits))


def proofread(deck: RiddleDeck) -> Iterator[Finding]:
    yield from _check_answers(deck)
    screening_words = decency.screening_words()
    known_good = (lexicon.everyday_words() - screening_words) | _ELIDED_WORDS

    def is_good(word: str) -> bool:
        return word not in screening_words and (word.isdigit() or lexicon.has_form(word))

    def check(riddle: Riddle, _initial: str) -> Iterator[Finding]:
        if "definition" not in riddle.faulty:
            words = words_of(riddle.definition)
            doubtful = "-" in riddle.definition or not all(map(is_good, set(words) - known_good))
            yield from _check_definition(riddle, words, doubtful=doubtful)

    yield from (found for _riddle, found in check_each(deck, check, "definitions"))
