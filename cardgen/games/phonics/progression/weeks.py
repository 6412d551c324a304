"""A progression says what a class is taught in each week."""

from collections.abc import Sequence
from dataclasses import dataclass

from cardgen.games.phonics.progression.taught import Taught, Week


@dataclass(frozen=True)
class Progression:
    weeks: Sequence[Week]  # They are in order, and some numbers may be missing.

    def taught_by(self, number: int) -> Taught:
        """Return what has been taught by the end of a week."""
        past = [week for week in self.weeks if week.number <= number]
        lists_silent = any(week.silent for week in self.weeks)
        return Taught(
            graphemes=tuple(dict.fromkeys(entry for week in past for entry in week.graphemes)),
            by_heart=tuple(word for week in past for word in week.by_heart),
            silent=frozenset(letter for week in past for letter in week.silent) if lists_silent else None,
            new=tuple(entry for week in past if week.number == number for entry in week.graphemes),
            week=number,
            later=tuple(week for week in self.weeks if week.number > number),
        )


# Each line is a week: its graphemes, its silent letters, and its words learnt by heart. Vowels and the
# consonants that can be held come first, since they are the easiest to blend.
_USUAL_ORDER = """
    a i o l         |       | un une
    r u é           |       | le la et
    m e f           | e     | est
    s ch            |       | les des
    v p             | s t   | dans
    t ou            |       | elle c’est
    n j             |       | avec
    d b             | d p   | mes tes ses
    c=k è/ê         |       | qui que
    on an/en        |       | mais
    g=g oi          | x     | très
    in eu/œu        |       | chez
    k/qu/q z        |       | aussi
    au/eau y        |       | il y a
    ai/ei h         |       | après
    s=z er/ez       |       | beaucoup
    c=s/ç et        | c g z | quand
    g=j/ge gu       |       | comment
    e=è             | l f b | sept
    am/em om im     |       | femme
    gn ph           |       | monsieur
    ain/aim/ein un  | ent   | deuxième
    oin ien         |       | hier
    elle ette       |       | six dix
    esse erre enne  |       | fils
    ill             |       | ville
    ail eil         |       | œil
    euil ouil       |       | pied
    x tion          |       | second
    oy ay y=yoyo    |       | pays
    w ï ë sc x=gz   |       | août
"""


def usual_progression() -> Progression:
    weeks = []
    for number, line in enumerate(_USUAL_ORDER.strip().splitlines(), 1):
        graphemes, silent, by_heart = (tuple(part.split()) for part in line.split("|"))
        weeks.append(Week(number, graphemes, silent, by_heart))
    return Progression(weeks)
