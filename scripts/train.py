"""The same as `best-sentiment train`."""

import sys

from best_sentiment.cli.main import main

if __name__ == "__main__":
    sys.exit(main(["train", *sys.argv[1:]]))
