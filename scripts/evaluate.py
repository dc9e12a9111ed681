"""The same as `best-sentiment evaluate`."""

import sys

from best_sentiment.cli.main import main

if __name__ == "__main__":
    sys.exit(main(["evaluate", *sys.argv[1:]]))
