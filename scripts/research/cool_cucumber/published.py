"""The paper's figures. Precision, recall and F are in percent."""

from best_sentiment.document import Genre

Percentages = tuple[float, float, float]

#: For each of Tables 1 to 3 and each corpus that it covers, the cells of each genre's row.
COUNTS: dict[tuple[int, str], dict[Genre, tuple[object, ...]]] = {
    (1, "E27"): {"forum": (209, 1079, 2792), "newswire": (37, 109, 292)},
    (1, "E114"): {"forum": (84, 511, 539), "newswire": (81, 606, 644)},
    (2, "E27"): {"forum": ("589 (55%)", "1564 (56%)"), "newswire": ("30 (28%)", "56 (19%)")},
    (3, "E27"): {"forum": ("2153 (24%)", "6933 (76%)"), "newswire": ("86 (1%)", "9175 (99%)")},
}

#: By training genre (None is both), test genre and alpha. Our copy of the paper lacks the last two
#: alphas for both genres.
TABLE_4: dict[Genre | None, dict[Genre, dict[float, Percentages]]] = {
    "forum": {
        "forum": {
            0.3: (11.4, 49.5, 18.6),
            0.4: (13.2, 42.1, 20.1),
            0.5: (17.1, 31.8, 22.2),
            0.6: (23.4, 16.6, 19.4),
            0.7: (42.7, 1.2, 2.4),
            0.8: (100.0, 0.0, 0.0),
        },
        "newswire": {
            0.3: (2.3, 42.2, 4.3),
            0.4: (3.4, 27.4, 6.1),
            0.5: (4.8, 17.4, 7.5),
            0.6: (6.2, 8.1, 7.0),
            0.7: (22.2, 0.3, 0.6),
            0.8: (100.0, 0.0, 0.0),
        },
    },
    None: {
        "forum": {
            0.3: (12.2, 46.1, 19.3),
            0.4: (12.9, 43.7, 20.0),
            0.5: (14.0, 40.0, 20.7),
            0.6: (15.6, 32.1, 21.0),
        },
        "newswire": {
            0.3: (3.5, 24.3, 6.1),
            0.4: (3.9, 16.0, 6.2),
            0.5: (4.4, 10.7, 6.3),
            0.6: (6.2, 6.3, 6.2),
        },
    },
}

TABLE_5: dict[Genre, dict[str, Percentages]] = {
    "forum": {"baseline": (8.1, 70.6, 14.5), "Cool Cucumber": (17.1, 31.8, 22.2)},
    "newswire": {"baseline": (4.0, 35.5, 7.2), "Cool Cucumber": (4.8, 17.4, 7.5)},
}

TABLE_6: dict[Genre, dict[int, Percentages]] = {
    "forum": {1: (28.4, 21.9, 24.7), 2: (17.2, 41.2, 24.3), 3: (27.6, 17.5, 21.4)},
    "newswire": {1: (7.2, 11.4, 8.8), 2: (7.2, 11.4, 8.8), 3: (7.5, 8.6, 8.0)},
}
