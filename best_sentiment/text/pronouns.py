"""English personal pronouns."""

#: The subject form of each personal pronoun.
SUBJECT_FORMS = {
    form: forms[0]
    for forms in (
        ("i", "me", "my", "mine", "myself"),
        ("we", "us", "our", "ours", "ourselves"),
        ("you", "your", "yours", "yourself", "yourselves"),
        ("he", "him", "his", "himself"),
        ("she", "her", "hers", "herself"),
        ("it", "its", "itself"),
        ("they", "them", "their", "theirs", "themselves"),
    )
    for form in forms
}
FIRST_PERSON = frozenset(("i", "we"))
THIRD_PERSON = frozenset(("he", "she", "it", "they"))
DEMONSTRATIVES = frozenset(("this", "that", "these", "those"))


def subject_form(word: str) -> str | None:
    """The subject form of a personal pronoun, such as "she" for "Her"; None for any other word."""
    return SUBJECT_FORMS.get(word.lower())
