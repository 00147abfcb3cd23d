import pytest

from geometo.events.datelines import mark_datelines, without_agencies
from geometo.lang.en.events import RULES

STORY = "Gunmen killed six people in {Garissa} on Monday."


@pytest.mark.parametrize(
    "dateline",
    [
        "{NAIROBI} (Reuters) - ",
        "{NAIROBI} (Reuters)-",
        "{KANO}, {Nigeria} (AP) — ",
        "{WASHINGTON}, Jan 5 (Reuters) - ",
        "{BEIJING}, Jan. 5 (Xinhua) -- ",
        "{MOSCOW}, January 5. /TASS/. ",
        "{MOSCOW}. Jan 5 (Interfax) - ",
        "{New Delhi} [{India}], January 5 (ANI): ",
        "{Mumbai}, Jan 5 (PTI) ",
        "{ISLAMABAD}: ",
        "{Kuala Lumpur}: ",
        "{Lagos} - ",
        "{FRANKFORT}, {Ky.} — ",
        "{CHARLESTON}, {W.Va.} (AP) -- ",
        "{ST. LOUIS} – ",
        "{WASHINGTON}—",
        "{GENEVA}/{NAIROBI}, 5 January 2024 – ",
        "{Kabul} (AFP) - ",
        "{Goma} ({DR Congo}) (AFP) - ",
        "{Dar es Salaam}, {Tanzania} (CNN) -- ",
        "{SÃO PAULO} (AP) ",
        "{PORT-AU-PRINCE}, {Haiti} (AP) — ",
        "{SPRINGFIELD}, {Ill.} (WICS) - ",
        "SMALLVILLE, {Kan.} (AP) - ",
        "NEAR {MOSUL}, {Iraq} (Reuters) - ",
        "({NEW YORK}) — ",
        "(CNN) {Nairobi} — ",
        "{LOS ANGELES}, April 05, 2018 (GLOBE NEWSWIRE) -- ",
        "{LONDON} 1996-08-22\n",
        "Six die in raid\n\nBy Staff Writer\n{NAIROBI} (Reuters) - ",
        "Six die in raid. {BEIRUT}: ",
        "{Hanoi} (VNA) – ",
        "TURKEY-BOMBING   {ANKARA}, {Turkey} -- ",
    ],
)
def test_usual_forms(marked, dateline):
    document = marked(dateline + STORY)
    mark_datelines(document, RULES)
    assert [one.text for one in document.toponyms if not one.dateline] == ["Garissa"]


@pytest.mark.parametrize(
    "text",
    [
        "{Nairobi} is the capital of {Kenya}.",
        "{Kathmandu} - {Pokhara} highway, {Dhading} district",
        "{Gaza}: twenty killed in strike on {Rafah}",
        "{Beni} ({Nord-Kivu}): Rebels killed five people on their way to {Oicha}.",
        "On 4 February, in {Gao} ({Mali}), gunmen killed six people.",
        "{Paris}, {Texas}, lies north of {Dallas}.",
        "{US}-led forces struck a camp near {Raqqa} on Monday.",
        "It rained. {Paris} — the city that he loved — was under water for days.",
        "{LEEDS} 2 - 1 {DERBY}",
        "{Boston}, March 3, 1851.",
        "{Maiduguri}, {Borno}",
        "News Agency of {Nigeria} (NAN) reports that a bus crashed.",
        "{Tecamac}, {Mexico} - 100 metres from the main road.",
    ],
)
def test_other_openings_are_none(marked, text):
    document = marked(text)
    mark_datelines(document, RULES)
    assert not any(one.dateline for one in document.toponyms)


def test_an_agency_is_no_toponym(marked):
    document = marked("{BEIJING}, Jan. 5 ({Xinhua}) -- It rained in {Xinhua} county.")
    assert [one.start_char for one in without_agencies(document, RULES)] == [0, 41]
