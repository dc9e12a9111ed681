import pytest

from best_sentiment.text.turns import turn_label


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ("MR. OKAFOR: Good evening.", "MR. OKAFOR"),
        ("Lena van Dijk (Chair): Order.", "Lena van Dijk"),
        ("[00:12:09] Sam: hi", "Sam"),
        ("Sam (9:41 PM): hi", "Sam"),
        ("12/03/2024, 10:32 - sam_91: hi", "sam_91"),
        ("10:32 <sam> hi", "sam"),
        ("Q Is it true?", "Q"),
        ("MODERATOR:\nWelcome.", "MODERATOR"),
        ("Pros: light", None),
        ("The mayor said this: no.", None),
        ("https://example.org", None),
        ("10:32 is too late", None),
    ],
)
def test_labels(line, name):
    label = turn_label(line, 0)
    assert (label and label.name.of(line)) == name
