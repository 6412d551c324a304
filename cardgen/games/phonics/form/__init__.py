"""The form in which the app edits a phonics card."""

from cardgen.games.forms import Editor
from cardgen.games.phonics.form.actions import act
from cardgen.games.phonics.form.fields import describe, fill

EDITOR = Editor(describe, fill, act)
