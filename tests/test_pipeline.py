import multiprocessing
import pickle

import pandas
import pytest

from geometo import Document, GeometoError, Geoparser

LONG = "The convoy left Kano at dawn. It was very late when it came to Zinder, alas. " * 50


def names(document):
    return [toponym.place.name for toponym in document.toponyms]


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_used_geoparser_works_in_a_forked_child(parser):
    expected = list(parser.pipe([LONG] * 40))
    context = multiprocessing.get_context("fork")
    answers = context.Queue()
    child = context.Process(target=lambda: answers.put(list(parser.pipe([LONG]))), daemon=True)
    child.start()
    assert answers.get(timeout=60) == expected[:1]


def test_a_geoparser_is_carried_to_a_fresh_process_with_its_settings():
    parser = Geoparser(device="cpu", prefer="GB")
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        (document,) = pool.map(parser.parse, ["Snow closed the road to Perth."])
    assert document.toponyms[0].place.country_code == "GB"


def test_unpickling_again_loads_nothing_unless_a_file_has_changed(parser, tmp_path):
    (overrides := tmp_path / "overrides.csv").write_text("text,lat,lon\nOslo,1,2\n")
    own = Geoparser(tagger=parser.tagger, overrides=overrides)
    first, second = (pickle.loads(pickle.dumps(own)) for _ in range(2))
    assert (first.tagger, first.resolver) == (second.tagger, second.resolver)
    overrides.write_text("text,lat,lon\nOslo,30,40\n")
    assert pickle.loads(pickle.dumps(own)).parse("Rain in Oslo.").toponyms[0].place.lat == 30


def broken_source():
    yield "Rain in Oslo."
    raise KeyError("lost")


@pytest.mark.parametrize(
    ("items", "error"),
    [
        (["Rain in Oslo.", 5], GeometoError),
        (["Rain in Oslo.", Document("Bern", spans=[(2, 90)])], GeometoError),
        (["Rain in Oslo.", Document("Rain in Bern.", prefer="Narnia")], GeometoError),
        (broken_source(), KeyError),
    ],
)
def test_pipe_yields_the_documents_before_a_failure(parser, items, error):
    piped = parser.pipe(items)
    assert names(next(piped)) == ["Oslo"]
    with pytest.raises(error):
        next(piped)


@pytest.mark.parametrize("dtype", [object, "string", "str"])
def test_an_empty_cell_is_an_empty_text(parser, dtype):
    column = pandas.Series([float("nan"), "Rain in Oslo."], dtype=dtype)
    assert list(map(names, parser.pipe(column))) == [[], ["Oslo"]]


def test_a_whole_frame_is_refused_at_once(parser):
    with pytest.raises(GeometoError, match="give a column"):
        parser.pipe(pandas.DataFrame({"Oslo": ["Rain in Bern."]}))


def test_python_is_told_of_arguments_and_the_command_line_of_flags(geometo):
    with pytest.raises(GeometoError, match="`model=`"):
        Geoparser(geometo.folder)
    assert "give --model a folder" in geometo("tag", "--model", ".", status=1).err
