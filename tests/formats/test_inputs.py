import pytest

from best_sentiment.errors import BestSentimentWarning, InputError
from best_sentiment.formats.inputs import read_inputs

CLEAN = [("1", "Café, yes", {"author": "ann"}), ("2", "No", {"author": "bo"})]


def brief(items):
    return [
        str(each) if isinstance(each, InputError) else (each.name, each.text, each.fields)
        for each in items
    ]


@pytest.fixture
def read(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def read(name, content, **options):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return brief(read_inputs([name], **options))

    return read


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.csv", 'id,text,author\n1,"Café, yes",ann\n2,No,bo'),
        ("a.CSV", "\ufeffID; Text ;AUTHOR\r\n1;Café, yes;ann\r\n;;\r\n\r\n2;No;bo\r\n"),
        ("a.csv", 'Posts, May\n\nid,text,author,\n1,"Café, yes",ann,\n2,No,bo,,\n'),
        ("a.csv", 'id,text,author\r1,"Café, yes",ann\rid,text,author\r2,No,bo\r'),
        ("a.csv", 'id, text, author\n1, "Café, yes", ann\n2, No, bo'),
        ("a.tsv", "author\tid\ttext\nann\t1\tCafé, yes\nbo\t2\tNo\n"),
        (
            "a.jsonl",
            '{"id":1,"text":"Café, yes","author":"ann"}\n\n{"ID":"2","Text":"No","author":"bo"}',
        ),
    ],
)
def test_files_as_people_save_them(read, name, content):
    assert read(name, content) == CLEAN


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16"])
@pytest.mark.parametrize("name", ["a.csv", "a.txt"])
def test_other_encodings_need_the_option(read, name, encoding):
    content = "text\nCafé".encode(encoding)
    (error,) = read(name, content)
    assert "--encoding" in error
    assert read(name, content, encoding=encoding)[0][1].endswith("Café")


def test_named_columns_and_other_fields(read):
    options = {"text_column": "body", "author_column": "user name", "date_column": "When"}
    assert read("a.csv", "Body,User_Name,when,author,n,n\nHi,ann,2024,x,1,2\n", **options) == [
        ("a:1", "Hi", {"author": "ann", "date": "2024", "author 2": "x", "n": "1", "n 2": "2"})
    ]


def test_huge_empty_and_multiline_cells_and_repeated_ids(read):
    huge = "word " * 50_000
    rows = read("a.csv", f'id,text\n1,{huge}\n1,\n1,"a\r\nwell, ""b"""\n')
    assert rows == [("1", huge, {}), ("1", "", {}), ("1", 'a\r\nwell, "b"', {})]


@pytest.mark.parametrize("last", ["4,d", '4,"d"', '4,"d\ne"'])
def test_a_stray_quote_mark_costs_only_its_row(read, last):
    first, error, *rest = read("a.csv", f'id,text\n1,a\n2,"b\n3,c\n{last}\n')
    assert error.startswith("a.csv, line 3: a stray quote mark")
    assert [row[0] for row in (first, *rest)] == ["1", "3", "4"]


def test_two_stray_marks_that_pair_up_are_reported(read):
    with pytest.warns(BestSentimentWarning, match="line 2"):
        read("a.csv", 'id,text\n1,"a\n2,b\n3,a nail of 5"\n')


def test_quote_marks_in_tsv_are_text(read):
    rows = read("a.tsv", 'id\ttext\n1\t"No" he said\n2\t"Yes\n3\tc\n')
    assert [row[1] for row in rows] == ['"No" he said', '"Yes', "c"]


@pytest.mark.parametrize(
    ("name", "content", "options", "message"),
    [
        ("a.csv", "id,body\n1,a\n", {}, "no column 'text', only 'id', 'body'"),
        ("a.csv", "text,Text\na,b\n", {}, "2 columns"),
        ("a.csv", "text\na\nb\n", {"date_column": "day"}, "--date-column"),
        ("a.csv", "id,text\n1,a, b\n", {}, "line 2: 3 cell(s)"),
        ("a.csv", "text\n", {}, "has no rows"),
        ("a.csv", "", {}, "is empty"),
        ("a.json", '[\n{"text": "a"}\n]', {}, "not JSON Lines"),
        ("a.xlsx", "PK", {}, "Save it as CSV"),
        ("a.xml", "<deft_ere/>", {}, "not a BeSt source"),
        ("a.txt", "a", {"encoding": "nope"}, "not a text encoding"),
    ],
)
def test_one_message_names_the_cause(read, name, content, options, message):
    (error,) = read(name, content, **options)
    assert message in error


@pytest.mark.parametrize(
    "line",
    [b"{", b"[1]", b'{"text": 5}', b'{"id": 1}', b'{"text":"a","mentions":[[0,9]]}', b'"\xe9"'],
)
def test_a_bad_json_row_stops_no_other(read, line):
    first, error, last = read("a.jsonl", b'{"text": "a"}\n' + line + b'\n{"text": "b"}')
    assert (first, last) == (("a:1", "a", {}), ("a:3", "b", {}))
    assert error.startswith("a.jsonl, line 2: ")


def test_a_named_key_that_no_json_row_has_is_reported(read):
    *rows, error = read("a.jsonl", '{"text": "a"}\n{"text": "b"}', author_column="user")
    assert len(rows) == 2
    assert "no column 'user'" in error


def test_json_values_that_cannot_be_saved_are_replaced(read):
    assert read("a.jsonl", '{"text": "a\\ud83d", "n": NaN}') == [("a:1", "a\ufffd", {"n": None})]


def test_mentions_by_offset(tmp_path):
    (tmp_path / "a.jsonl").write_text('{"text": "Ann hates Bo", "mentions": [[10, 12]]}')
    (document,) = read_inputs([tmp_path / "a.jsonl"])
    assert ([each.text for each in document.mentions], document.fields) == (["Bo"], {})


def test_folders(tmp_path):
    (tmp_path / "sub").mkdir()
    (tmp_path / "sub" / "b.txt").write_bytes(b"One\r\ntwo")
    (tmp_path / "photo.png").touch()
    with pytest.warns(BestSentimentWarning, match=r"photo\.png"):
        missing, found = brief(read_inputs([tmp_path / "absent.txt", tmp_path]))
    assert "cannot be read" in missing
    assert found == ("sub/b", "One\r\ntwo", {})


def test_best_sources(sample):
    documents = list(read_inputs([sample / "source"]))
    assert [each.genre for each in documents] == ["forum"] * 6 + ["newswire"] * 6


@pytest.mark.parametrize(
    ("content", "options", "name"),
    [
        ("Hi", {}, "stdin"),
        ('{"text":"Hi"}', {}, "stdin:1"),
        ("a\nHi", {"text_column": "a"}, "stdin:1"),
    ],
)
def test_standard_input(tmp_path, monkeypatch, content, options, name):
    (tmp_path / "piped").write_text(content)
    with (tmp_path / "piped").open() as piped:
        monkeypatch.setattr("sys.stdin", piped)
        assert brief(read_inputs(["-"], **options)) == [(name, "Hi", {})]
