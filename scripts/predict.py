"""The same as `best-sentiment predict`."""

import sys

from best_sentiment.cli.main import main

if __name__ == "__main__":
    sys.exit(main(["predict", *sys.argv[1:]]))
