"""The form in which the app edits a riddle card, or the secret words."""

from cardgen.games.forms import Editor
from cardgen.games.riddles.form.actions import act
from cardgen.games.riddles.form.fields import describe, fill

EDITOR = Editor(describe, fill, act)
