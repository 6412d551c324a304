"""cardgen without the checks that its first argument names: their cost is the difference of two runs."""

import sys

from cardgen.cli import main
from cardgen.games.riddles.checks import ambiguity, proofreading

if __name__ == "__main__":
    left_out = sys.argv.pop(1).split(",")
    if "proofreading" in left_out:
        proofreading.proofread = lambda deck: iter(())
    if "ambiguity" in left_out:
        ambiguity.check_ambiguity = lambda deck: iter(())
    main()
