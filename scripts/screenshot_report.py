"""Remake docs/report.png: the page of the sample posts, as the shipped model reads them.

It needs the test extra, and chromium on the PATH.
"""

import shutil
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from best_sentiment import load, read_inputs
from best_sentiment.package_data import RESOURCES
from best_sentiment.report.page import write_page

PICTURE = Path(__file__).parent.parent / "docs" / "report.png"
WIDTH, MARGIN = 1400, 14


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as driver:
        path = Path(folder, "page.html")
        with path.open("w") as file:
            write_page(load().pipe(read_inputs(RESOURCES / "sample-posts.csv")), file)
        browser = driver.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": WIDTH, "height": 900})
        page.goto(path.as_uri())
        height = page.evaluate("byId('sentences').getBoundingClientRect().bottom") + MARGIN
        page.screenshot(
            path=PICTURE, full_page=True, clip={"x": 0, "y": 0, "width": WIDTH, "height": height}
        )


if __name__ == "__main__":
    main()
