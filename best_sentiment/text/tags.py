"""The part-of-speech tags that both the tagger and the encoder give."""

#: Penn Treebank tags, with auxiliaries told from verbs and all punctuation under one tag.
TAGS = (
    *("X", ".", "AUX", "CC", "CD", "DT", "EX", "IN", "JJ", "JJR", "JJS", "MD", "NN", "NNS", "NNP"),
    *("NNPS", "PDT", "POS", "PRP", "PRP$", "RB", "RBR", "RBS", "RP", "TO", "UH", "VB", "VBD"),
    *("VBG", "VBN", "VBP", "VBZ", "WDT", "WP", "WP$", "WRB"),
)
