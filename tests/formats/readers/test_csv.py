import pytest


@pytest.mark.parametrize(
    "table",
    [
        'id,text\n007,"To Oslo, then home"\n8,"Say ""no""\nnow"\n',
        '\ufeffID;Text\r\n007;To Oslo, then home\r\n;\r\n\r\n8;"Say ""no""\nnow"\r\n',
        'My notes\t\n\t\n Id \tTEXT\t\n007\tTo Oslo, then home\t\n8\t"Say ""no""\nnow"',
        'id,text\n007,"To Oslo, then home" \r\n8,"Say ""no""\nnow"\n',
        'sep=;\rid;text\r007;To Oslo, then home\r8;"Say ""no""\nnow"\r',
    ],
)
def test_tables_as_spreadsheets_save_them(read, table):
    documents = read("a.csv", table)
    assert [(d.id, d.text) for d in documents] == [
        ("007", "To Oslo, then home"),
        ("8", 'Say "no"\nnow'),
    ]


def test_in_a_table_of_one_column_a_comma_is_text(texts):
    assert texts("a.csv", 'text\nOslo, Bern; Riga\n"Lima, Peru"\n') == [
        "Oslo, Bern; Riga",
        "Lima, Peru",
    ]


def test_a_bad_row_costs_no_other(texts):
    table = 'id,text\n1,"never closed\n2,fine\n3,too,many\n4,"also fine"\n5\n'
    assert texts("a.csv", table) == [2, "fine", 4, "also fine", ""]


def test_stray_quotes_swallow_no_row_of_a_tab_separated_file(texts):
    table = 'id\ttext\n1\t"We will\n2\tRain\n3\tSnow to 12"\n'
    assert texts("a.tsv", table) == ['"We will', "Rain", 'Snow to 12"']


def test_blank_and_repeated_headers_lose_no_values(read):
    (document,) = read("a.csv", ",text,note,note\n0,a,b,c\n")
    assert document.fields == {"column_1": "0", "text": "a", "note": "b", "note_4": "c"}


def test_a_row_of_data_is_not_taken_for_the_header(geometo):
    geometo.write("chat.csv", "id,type,body\n1,text,Floods hit Paris.\n2,text,Rain in Oslo.\n")
    result = geometo("tag", "chat.csv")
    assert (result.names, "text taken from 'body'" in result.err) == ([["Paris"], ["Oslo"]], True)


@pytest.mark.parametrize(
    "broken",
    [
        '1,"He said "go" in\nLima, Peru\nand left"',
        '1,"Snow 12" deep in\nLima, Peru"',
        '1,"Snow 12", deep in\nLima, Peru"',
        '1,"Never closed in\nLima, Peru',
        '1,"A "quote"\n\n2019, a year\nends here"',
    ],
)
@pytest.mark.parametrize("last", ["2,fine", '2,"fine"'])
def test_a_rejected_row_takes_all_its_lines_with_it(read, broken, last):
    rejection, document = read("a.csv", f"id,text\n{broken}\n{last}\n")
    assert (rejection.record, document.id, document.text) == (f"{broken}\n", "2", "fine")


@pytest.mark.parametrize("later", ["Lima, Peru", "Lima,\nPeru", "In May, he left\n1851, at last"])
@pytest.mark.parametrize("ids", [("ann", "bob"), ("1", "2")])
@pytest.mark.parametrize("last", ["fine", '"fine"'])
def test_prose_after_an_unclosed_quote_is_no_row_whatever_the_ids(read, later, ids, last):
    broken = f'{ids[0]},"Never closed in\n{later}\n'
    rejection, document = read("a.csv", f"id,text\n{broken}{ids[1]},{last}\n")
    assert (rejection.record, document.id, document.text) == (broken, ids[1], "fine")
