"""cardgen without the checks that use the dictionaries: their cost is the difference of two processes."""

from cardgen.cli import main
from cardgen.riddles.checks import ambiguity, proofreading

if __name__ == "__main__":
    proofreading.proofread = lambda deck: iter(())
    ambiguity.check_ambiguity = lambda deck: iter(())
    main()
