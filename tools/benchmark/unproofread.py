"""cardgen without the proofreader of riddles, so that its cost is the difference of two processes."""

from cardgen.cli import main
from cardgen.riddles import proofreading

if __name__ == "__main__":
    proofreading.proofread = lambda deck: iter(())
    main()
