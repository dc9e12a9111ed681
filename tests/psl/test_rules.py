import pytest

from best_sentiment.errors import InputError
from best_sentiment.psl.rules import Predicate, format_program, parse_program

PREDICATES = (
    Predicate("A", ("thing",)),
    Predicate("B", ("thing", "thing")),
    Predicate("C", ("thing",), inferred=True),
    Predicate("D", ("place",)),
)


def parse(text):
    return parse_program(text, PREDICATES, {0: "thing"}, "my.psl")


@pytest.mark.parametrize(
    "text",
    [
        "2: A(X) & A(Y) & !B(X,Y) & (X != Y) -> C(Y) ^2",
        "2.0 : a(X) && A( Y ) && ~B(X, Y) && X ~= Y >> c(Y)^2  # remark",
        "2e0: C(Y) <- A(X) & A(Y) & !(B(X, Y)) & (X - Y) ^2",
        "2: C(Y) << (A(X) & A(Y) & !B(X, Y) & !(X == Y)) ^2",
        "2: !A(X) | !A(Y) || B(X, Y) | (X == Y) | C(Y) ^2",
        "/* a\nb */ 2: (!!A(X) & A(Y) /* c */ & (X != Y)) -> (B(X, Y) | C(Y)) ^2\r\n",
    ],
)
def test_every_spelling_gives_the_same_clause(text):
    (rule,) = parse(text).rules
    conditions, conclusions, comparisons = rule.clause
    assert (rule.weight, rule.squared) == (2.0, True)
    assert [(a.predicate.name, *a.terms) for a in conditions] == [("A", "X"), ("A", "Y")]
    assert {(a.predicate.name, *a.terms) for a in conclusions} == {("B", "X", "Y"), ("C", "Y")}
    assert comparisons == (("X", "Y", False),)


def test_a_program_is_written_back_with_its_names_and_weights():
    text = format_program(parse("// title\n1e-7: !C(X)\n3: B('0', X) -> C(X) ^2 // 3.3\n"))
    assert text == "1e-07: !C(X)  // line 2\n3.0: B('0', X) -> C(X) ^2  // 3.3\n"
    assert format_program(parse(text)) == text


@pytest.mark.parametrize(
    ("rule", "cause"),
    [
        ("A(X) -> C(X)", "does not start with a weight"),
        ("nan: A(X) -> C(X)", "does not start with a weight"),
        ("A(X) -> C(X) .", "hard constraints"),
        ("-1: A(X) -> C(X)", "out of range"),
        ("1e999: A(X) -> C(X)", "out of range"),
        ("1: A(X) -> C(X) ^3", "only ^1 or ^2"),
        ("1: A(X) -> C(X) -> C(X)", "more than one arrow"),
        ("1: A(X) | A(X) -> C(X)", "a body can only"),
        ("1: A(X) -> C(X) & C(X)", "a body can only"),
        ("1: (A(X) -> C(X)", "parentheses"),
        ("1: !(A(X) & A(X)) -> C(X)", "cannot be negated"),
        ("1: A(X) + C(X) <= 1", "arithmetic"),
        ("1: A(X) & -> C(X)", "cannot read ''"),
        ("1: E(X) -> C(X)", "unknown predicate E"),
        ("1: A(X, Y) -> C(X)", "wrong number of arguments for A: 2"),
        ("1: B(X, '7') -> C(X)", "unknown constant '7'"),
        ("1: D(X) -> C(X)", "both as place and as thing"),
        ("1: A(X) -> C(Y)", "what Y ranges over"),
        ("1: A(X) & (X != Z) -> C(X)", "what Z ranges over"),
        ("1: C('0')", "no condition"),
        ("1: B(X, Y) -> A(X)", "nothing to infer"),
        (f"1: {'A(X) & ' * 12}A(X) -> C(X)", "more than 12"),
        ("/* 1: !C(X)", "never ends"),
    ],
)
def test_a_bad_rule_is_reported_with_its_line(rule, cause):
    with pytest.raises(InputError) as caught:
        parse(f"/* one\ntwo */\n1: !C(X)\n{rule}\n")
    assert caught.value.where == "my.psl, line 4"
    assert cause in caught.value.cause


def test_a_file_without_rules_is_refused():
    with pytest.raises(InputError, match="holds no rules"):
        parse("// nothing\n")
