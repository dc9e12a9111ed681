import bz2
import csv
import datetime
import decimal
import gzip
import io
import json
import os
import sys
import zipfile

import openpyxl
import pyarrow.parquet
import pytest

from best_sentiment.errors import BestSentimentError, BestSentimentWarning, InputError
from best_sentiment.formats.inputs import read_files, read_inputs
from best_sentiment.report.page import write_page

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
        data = content if isinstance(content, bytes) else content.encode()
        if name != "-":
            (tmp_path / name).write_bytes(data)
            return brief(read_inputs(name, **options))
        reading, writing = os.pipe()
        os.write(writing, data)
        os.close(writing)
        with os.fdopen(reading) as pipe:
            monkeypatch.setattr("sys.stdin", pipe)
            return brief(read_inputs("-", **options))

    return read


def as_csv(rows, delimiter=","):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows(rows)
    return text.getvalue()


def as_objects(rows):
    return [dict(zip(rows[0], row, strict=True)) for row in rows[1:]]


def as_json_lines(rows):
    return "".join(json.dumps(each) + "\n" for each in as_objects(rows))


def as_workbook(**sheets):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        sheet.sheet_state = "hidden" if name == "hidden" else "visible"
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


def as_parquet(rows):
    file = io.BytesIO()
    pyarrow.parquet.write_table(pyarrow.Table.from_pylist(as_objects(rows)), file)
    return file.getvalue()


def as_zip(member):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr(member, "I hate it.")
    return file.getvalue()


TABLE = [
    ["id", "Review Text", "author", "date"],
    [1, 'I don’t like "it",\nZoë; no', "ann", datetime.date(2024, 3, 14)],
    [2, "£5", "bo", datetime.date(2024, 3, 15)],
]
STRINGS = [[str(cell) for cell in row] for row in TABLE]
SAVED = {
    "a.csv": as_csv(TABLE).encode(),
    "bom.csv": as_csv(TABLE).encode("utf-8-sig"),
    "excel.csv": ("sep=;\n" + as_csv(TABLE, ";")).encode("cp1252"),
    "tabbed.txt": as_csv(TABLE, "\t").encode("cp1252"),
    "unicode.txt": as_csv([["Reviews", "", "", ""], *TABLE], "\t").encode("utf-16"),
    "a.csv.gz": gzip.compress(as_csv(TABLE).encode("cp1252")),
    "a.jsonl": as_json_lines(STRINGS).encode(),
    "lines.json": as_json_lines(STRINGS).encode("utf-16"),
    "a.jsonl.gz": gzip.compress(as_json_lines(STRINGS).encode()),
    "array.json": json.dumps(as_objects(STRINGS)).encode(),
    "indented.json": json.dumps(as_objects(STRINGS), indent=2).encode(),
    "jq.json": "\n".join(json.dumps(each, indent=2) for each in as_objects(STRINGS)).encode(),
    "api.json": json.dumps({"comments": as_objects(STRINGS), "next": [2]}).encode(),
    "a.xlsx": as_workbook(posts=[["Reviews"], [], *TABLE], hidden=TABLE),
    "a.parquet": as_parquet(TABLE),
    "a.parquet.gz": gzip.compress(as_parquet(TABLE)),
}


@pytest.mark.parametrize("is_piped", [False, True])
@pytest.mark.parametrize("name", SAVED)
def test_a_table_reads_the_same_in_every_format(read, name, is_piped):
    assert read("-" if is_piped else name, SAVED[name]) == [
        (number, text, {"author": author, "date": date})
        for number, text, author, date in STRINGS[1:]
    ]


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


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16"])
@pytest.mark.parametrize("text", ["Café", "£5", "I don’t", "a – b", "“NESTLÉ’s”", "Müller…"])
def test_short_texts_in_the_encodings_that_excel_writes(read, text, encoding):
    assert read("a.txt", text.encode(encoding)) == [("a", text, {})]
    source = f"<post author='ann'>\n{text}\n</post>"
    assert read("a.xml", source.encode(encoding)) == [("a", source, {})]


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_the_first_byte_beyond_ascii_may_come_late(read, encoding):
    rows = read("a.csv", ("text\n" + f"{'word ' * 200}\n" * 300 + "Café").encode(encoding))
    assert rows[-1] == ("a:301", "Café", {})


def test_a_character_cut_in_half_costs_only_its_row(read):
    error, row = read("a.csv", b"text\nI don\xe2\x80\n" + "Café".encode())
    assert error.startswith("a.csv, line 2: not text in the expected encoding")
    assert row == ("a:2", "Café", {})


def test_a_named_encoding_overrides(read):
    assert read("a.csv", "text\nŁódź".encode("cp1250"), encoding="cp1250") == [("a:1", "Łódź", {})]


@pytest.mark.parametrize("content", ["id,text\n" + "1,é\n" * 200, '{"text": "é"}\n' * 200])
def test_rows_come_before_the_pipe_closes(monkeypatch, content):
    reading, writing = os.pipe()
    with os.fdopen(reading) as pipe, os.fdopen(writing, "wb", buffering=0) as source:
        monkeypatch.setattr("sys.stdin", pipe)
        source.write(content.encode("cp1252"))
        assert next(read_inputs("-")).text == "é"


@pytest.mark.parametrize(
    "content",
    [
        "id,type,body\n1,text,I hate the bus.\n",
        "Text,,\nid,type,body\n1,text,I hate the bus.\n",
        "Comments\nExported,2024-03-14,ann\nid,type,body\n1,text,I hate the bus.\n",
        'id,type,content,"Seen\nbefore?"\n1,text,I hate the bus.,\n',
        "id;type;tweet;Size, in words, roughly, or so\n1;text;I hate the bus.;4\n",
        "id,type,text,comment\n1,text,I hate the bus.,Checked\n",
    ],
)
def test_neither_a_title_nor_data_is_taken_for_the_header(read, content):
    ((name, text, fields),) = read("a.csv", content)
    assert (name, text, fields["type"]) == ("1", "I hate the bus.", "text")


def test_a_table_of_one_column_has_no_delimiter(read):
    texts = ["No; never", "Well, yes", "a, b", "Fine"]
    rows = read("a.csv", 'comment\nNo; never\nWell, yes\n"a, b"\nFine\n')
    assert [row[1] for row in rows] == texts


@pytest.mark.parametrize("name", ["a.txt", "-"])
@pytest.mark.parametrize(
    "text",
    [
        "Review, part one\nI hated it, truly.\n",
        "Author, text, reader\nI think, therefore, I am.\n",
        "Text\nI hate the bus.\nIt is late.\n",
        "\tComment\n\tI hate the bus.\n",
        "Date\tMonday\nMessage\tUrgent\n\nI hate the bus.\nIt is late.\n",
        "I hate these results.\n\nid\ttext\n1\tFine\n",
        "id,text",
        '[sighs] {"Never" again}',
        "From Ann: I hate the bus.\nPS: and the tram",
    ],
)
def test_prose_never_becomes_a_table(read, name, text):
    assert [row[1] for row in read(name, text)] == [text]


@pytest.mark.parametrize("name", ["a.txt", "-"])
def test_a_table_with_no_suffix_of_its_own_and_an_unusual_text_column(read, name):
    assert read(name, "id\tsaid\n1\tHi\n", text_column="said") == [("1", "Hi", {})]
    (error,) = read(name, "id\tsaid\n1\tHi\n")
    assert "only 'id', 'said'" in error
    (error,) = read(name, "who\tsaid\nann\tHi\n", text_column="siad")
    assert "no column 'siad', only 'who', 'said'" in error


def test_usual_names_for_the_author_and_date_count_where_there_is_one(read):
    ((_, _, fields),) = read("a.csv", "text,screen_name,createdAt,published_at\nHi,ann,1,2\n")
    assert fields == {"author": "ann", "screen_name": "ann", "createdAt": "1", "published_at": "2"}


@pytest.mark.parametrize(
    ("author", "name"),
    [
        ({"name": "ann", "email": "a@example.org"}, "ann"),
        ({"id": 7, "screen_name": "ann"}, "ann"),
        ([{"name": "ann"}, "bo"], "ann, bo"),
        ({"email": "a@example.org"}, None),
    ],
)
def test_an_author_object_gives_only_its_name(read, author, name):
    row = json.dumps({"text": "Hi", "author": author})
    assert read("a.jsonl", row) == [("a:1", "Hi", {"author": name})]


@pytest.mark.parametrize("users", [[], ["ann"], [{"name": "ann"}], [17, 18], [["ann", 17]], None])
def test_mentions_of_users_are_an_ordinary_field(tmp_path, users):
    (tmp_path / "a.jsonl").write_text(json.dumps({"text": "Hi", "mentions": users}))
    (document,) = read_inputs(tmp_path / "a.jsonl")
    assert (document.mentions, document.fields) == (None, {"mentions": users})


@pytest.mark.parametrize("cell", ["a" * 150, '"' + "a, b\n" * 30 + '"', "a" * 999, '"' + "a" * 999])
def test_an_oversized_cell_costs_only_its_row(read, monkeypatch, cell):
    monkeypatch.setattr("best_sentiment.formats.columns.MAX_DOCUMENT_BYTES", 100)
    for module in ("files", "formats.tables"):
        monkeypatch.setattr(f"best_sentiment.{module}.MAX_READ", 400)
    first, error, last = read("a.csv", f"id,text\n1,a\n2,{cell}\n3,c\n")
    assert (first, last) == (("1", "a", {}), ("3", "c", {}))
    assert error.startswith("a.csv, line 3: larger than the limit")


def test_each_sheet_with_a_text_column_is_read(read):
    when = datetime.datetime(2024, 3, 14, 9, 30)
    book = as_workbook(
        notes=[["By ann"]], May=[["text", "date"], [5, when]], June=[["body"], ["b"]]
    )
    with pytest.warns(BestSentimentWarning, match="left out: notes"):
        assert read("a.xlsx", book) == [
            ("a:1", "5", {"date": "2024-03-14T09:30:00", "sheet": "May"}),
            ("a:2", "b", {"sheet": "June"}),
        ]


def test_parquet_values_become_json_values(read):
    row = ["Hi", [datetime.datetime(2024, 3, 14, 9)], decimal.Decimal("1.5"), float("nan"), b"a"]
    assert read("a.parquet", as_parquet([["text", *"abcd"], row])) == [
        ("a:1", "Hi", {"a": ["2024-03-14T09:00:00"], "b": "1.5", "c": None, "d": "a"})
    ]


def test_parquet_names_its_extra(read, monkeypatch):
    monkeypatch.setitem(sys.modules, "pyarrow.parquet", None)
    (error,) = read("a.parquet", SAVED["a.parquet"])
    assert "[parquet]" in error


@pytest.mark.parametrize("name", ["a.eml", "a.txt", "-"])
def test_an_email_is_decoded(read, name):
    message = (
        "From: Zoë <z@example.org>\nDate: Thu, 14 Mar 2024 09:00:00 +0100\nSubject: Buses\n"
        "MIME-Version: 1.0\nContent-Type: text/plain; charset=utf-8\n"
        "Content-Transfer-Encoding: quoted-printable\n\nI don=E2=80=99t li=\nke it."
    )
    fields = {"author": "Zoë", "date": "2024-03-14T09:00:00+01:00", "subject": "Buses"}
    assert [row[1:] for row in read(name, message)] == [("I don’t like it.", fields)]


def test_a_page_is_given_whole_so_that_offsets_hold(read):
    page = "<html><body>\r\n<p>I hate AT&amp;T.</p></body></html>"
    assert read("a.html", page) == [("a", page, {})]


@pytest.mark.parametrize("name", ["a{}", "a.txt", "a.csv", "-"])
@pytest.mark.parametrize(
    ("suffix", "content"),
    [
        (".pdf", b"%PDF-1.4\n1 0 obj"),
        (".rtf", b"{\\rtf1\\ansi I hate it.}"),
        (".docx", as_zip("word/document.xml")),
        (".mbox", b"From a@example.org Thu Mar 14 09:00:00 2024\nSubject: a\n\nHi"),
    ],
    ids=["pdf", "rtf", "docx", "mbox"],
)
def test_files_that_are_not_read_are_refused_by_name(read, name, suffix, content):
    (error,) = read(name.format(suffix), content)
    assert f"{suffix} files are not read" in error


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
        ("a.csv", "id,said\n1,a\n", {}, "no column 'text', only 'id', 'said'"),
        ("a.csv", "id,type,said\n1,text,I hate it\n", {}, "only 'id', 'type', 'said'"),
        ("a.csv", "who,type,said\nann,text,I hate it\n", {}, "only 'who', 'type', 'said'"),
        ("a.csv", "Text,,\nid,type,said\n1,a,b\n", {}, "only 'id', 'type', 'said'"),
        ("a.csv", "said,comments\nHi,3\n", {}, "only 'said', 'comments'"),
        ("a.csv", "body,Comment\na,b\n", {}, "may hold the text: 'body', 'Comment'"),
        ("a.csv", "text,Text\na,b\n", {}, "2 columns"),
        ("a.csv", "text\na\nb\n", {"date_column": "day"}, "`date_column=`"),
        ("a.csv", "id,text\n1,a, b\n", {}, "line 2: 3 cell(s)"),
        ("a.csv", "text\n", {}, "has no rows"),
        ("a.csv", "", {}, "is empty"),
        ("a.json", '[\n{"text": "a"}\n', {}, "not JSON"),
        ("a.json", "[]", {}, "has no rows"),
        ("a.xlsx", as_zip("a.txt"), {}, "no workbook"),
        ("a.xlsx", SAVED["a.xlsx"][:500], {}, "damaged"),
        ("a.xlsx", as_workbook(), {}, "is empty"),
        ("a.parquet", SAVED["a.parquet"][:-9], {}, "cannot be read as Parquet"),
        ("a.csv.gz", SAVED["a.csv.gz"][:-9], {}, "cut short"),
        ("a.png", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", {}, "not text"),
        ("a.txt", "a\0", {"encoding": "utf-8"}, "NUL bytes"),
        ("a.eml", "Content-Type: image/png\n\nabc", {}, "no text"),
        ("a.eml", "Content-Type: text/plain; charset=nope\n\nabc", {}, "cannot be decoded"),
        ("a.xml", "<deft_ere/>", {}, "not a BeSt source"),
        ("a.txt", "a", {"encoding": "nope"}, "not a text encoding"),
    ],
    ids=lambda value: "bytes" if isinstance(value, bytes) else None,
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


def test_each_file_of_a_folder_comes_with_its_path(tmp_path):
    for name in ("a.csv.gz", "a.xlsx"):
        (tmp_path / name).write_bytes(SAVED[name])
    (tmp_path / "~$a.xlsx").write_bytes(b"\3ann")
    found = {path: len(list(documents)) for path, documents in read_files(tmp_path)}
    assert found == {tmp_path / "a.csv.gz": 2, tmp_path / "a.xlsx": 2}


def test_a_report_page_in_a_folder_is_not_read(tmp_path):
    (tmp_path / "a.html").write_text("<p>Hi</p>")
    with (tmp_path / "report.html").open("w", encoding="utf-8") as file:
        write_page([], file)
    with pytest.warns(BestSentimentWarning, match=r"report\.html"):
        assert [path.name for path, _ in read_files(tmp_path)] == ["a.html"]


def test_best_sources(sample):
    documents = list(read_inputs([sample / "source"]))
    assert [each.genre for each in documents] == ["forum"] * 6 + ["newswire"] * 6


@pytest.mark.parametrize(
    ("content", "options", "name"),
    [
        ("Hi", {}, "stdin"),
        ('{"text":"Hi"}', {}, "stdin:1"),
        ("id, text\n7, Hi", {}, "7"),
        ("a\nHi", {"text_column": "a"}, "stdin:1"),
    ],
)
def test_standard_input(read, content, options, name):
    assert read("-", content, **options) == [(name, "Hi", {})]


def test_an_archive_is_to_be_unpacked(read):
    (error,) = read("a.csv.bz2", bz2.compress(b"text\nHi"))
    assert ".bz2 files are not read. Unpack it" in error


def test_the_lines_of_an_open_file_are_not_taken_for_paths():
    with pytest.raises(BestSentimentError, match="takes paths, not a StringIO"):
        list(read_inputs(io.StringIO("text\nHi")))
