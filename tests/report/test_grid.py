from best_sentiment.report.grid import grid


def test_cells_are_aligned_and_never_markup_or_wrapped():
    long = "word " * 40 + "end"
    assert grid([["genre", "F"], ["[bold]:smile:", 0.5]]).splitlines() == [
        "| genre         | F   |",
        "|---------------|-----|",
        "| [bold]:smile: | 0.5 |",
    ]
    assert grid([["note"], [long]]).endswith(f"| {long} |\n")
