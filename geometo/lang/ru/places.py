"""How Russian speaks of places."""

import re
from collections.abc import Iterator

from geometo.lang.adjectives import Adjectives
from geometo.lang.declension import nominatives, with_other_endings
from geometo.lang.places import PlaceRules
from geometo.lang.romanising import romaniser

_COMPASS = r"(?:северо|юго)-(?:восток|запад)|север|юг|восток|запад"
_ADJECTIVES = Adjectives(
    inflection=r"(?:ск|к)?(?:ий|ая|ое|ие|ого|ому|ой|ую|ом|им|их|ими|и)|е?ц\w{0,3}|[аи]н\w{0,3}|к[аиеу]|ов|ы|и|а|",
    irregular="австрий Austrian, американ American, англий/англич English, "
    "армян/армя Armenian, афган Afghan, белорус Belarusian, бельгий/бельги Belgian, "
    "британ British, "
    "венгер/венгр Hungarian, венесуэль Venezuelan, голланд/нидерланд Dutch, "
    "грец/греч/гречес/грек Greek, грузин Georgian, дат/датч Danish, европей European, "
    "египет Egyptian, израиль/израильт Israeli, индий Indian, итальян Italian, казах Kazakhstani, "
    "киргиз/кыргыз Kyrgyzstani, китай/китая Chinese, конголез Congolese, корей Korean, "
    "азиат Asian, "
    "латвий/латыш Latvian, "
    "литов Lithuanian, марокка/мароккан Moroccan, молдав Moldovan, немец/нем/герман German, "
    "новозеланд New Zealander, норвеж Norwegian, палестин Palestinian, поль/поляк Polish, "
    "португаль Portuguese, россий/рус/росси/россия Russian, саудов Saudi, "
    "северокорей North Korean, сирий Syrian, словац/словак Slovak, таджик Tajik, "
    "тай/таиланд Thai, турец/тур/турок Turkish, туркмен Turkmen, узбек Uzbekistani, "
    "украин Ukrainian, "
    "уэль/валлий Welsh, фин/финн Finnish, француз/француж French, чеш/чех Czech, япон Japanese, "
    "иран Iranian, испан Spanish, канад Canadian, шотланд Scottish, ирланд Irish, швед Swedish, "
    "южноафрикан South African, южнокорей South Korean, москов/москвич Moscow",
    regular={
        r"(?:[ий]{1,2}|ь|ан|ин)?ск\w{1,3}": ",ия,а,ь,о,ск,ы,и,й",
        r"(?:и?й|ан)?е?ц\w{1,2}": ",ия,а",
    },
)
# The endings of nouns and adjectives in the other cases, and those of their nominatives.
_ENDINGS = {
    "а": ",о",
    "у": ",а,о",
    "е": ",а,я,ь,й,о",
    "ы": "а",
    "и": "я,ь,а,й",
    "ю": "я,ь,й,",
    "я": "ь,й,е",
    **dict.fromkeys(("ой", "ую"), "ая,а"),
    **dict.fromkeys(("ей", "юю"), "я,а,яя"),
    "ом": ",о,ый,ий,ое,ой",
    "ем": "ь,й,,е,ий,ее",
    **dict.fromkeys(("ого", "ому", "его", "ему", "ым", "им"), "ый,ий,ое,ой"),
    **dict.fromkeys(("ых", "их", "ыми", "ими"), "ые,ие"),
    **dict.fromkeys(("ах", "ам", "ами", "ях", "ям", "ями", "ов"), "ы,и,а"),
}
_TWO_CONSONANTS = re.compile("[^аеиоуыэюяь]{2}$")


def _nominatives(word: str) -> list[str]:
    """Also "Афин" of Афины, and "Египта" of Египет, which loses a vowel."""
    forms = with_other_endings(word, _ENDINGS)
    clusters = [form for form in forms if _TWO_CONSONANTS.search(form)]
    forms += [f"{form[:-1]}е{form[-1]}" for form in clusters]
    return forms or [f"{word}ы"]


def _base_forms(name: str) -> Iterator[str]:
    yield from _ADJECTIVES.demonyms(name)
    yield from nominatives(name, _nominatives)


RULES = PlaceRules(
    areas=r"област(?:ь|и|ью|ей|ях)|обл\.?|кра(?:й|я|е|ю|ем)|республик(?:а|и|е|у|ой)"
    r"|провинци(?:я|и|ю|ей)|штат(?:а|е|у|ом)?|регион(?:а|е|у|ом)?|(?:автономн\w+ )?округ(?:а|е|у"
    r"|ом)?|губерни[яию]|префектур[аыеу]|графств[оае]|департамент[ае]?|воеводств[оае]",
    local_units=r"район(?:а|е|у|ом)?|р-н|уезд[ае]?|волост[ьи]|муниципалитет[ае]?"
    r"|коммун[аыеу]",
    towns=r"город(?:а|е|у|ом)?|г\.|сел(?:о|а|е|у|ом)|с\.|деревн(?:я|и|е|ю|ей)"
    r"|пос[её]л(?:ок|к[аеу]|ком)|пос\.|пгт\.?|станиц[аыеу]|хутор[ае]?|аул[ае]?|столиц[аыеу]"
    r"|пункт[ае]?",
    features=r"рек(?:а|и|е|у|ой)|озер[оаеу]|гор[аыеу]|(?:полу)?остров(?:а|е|у|ах)?"
    r"|мор[еяю]|океан[ае]?|пустын[яие]",
    of=r"(?!)",
    within=r"во?|на",
    conjunctions=r"и|или|а также",
    near=r"под|возле|около|близ|вблизи|рядом с|(?:недалеко|неподал[её]ку"
    rf"|(?:{_COMPASS})у|км|километрах) от",
    parts=rf"(?:северн|южн|восточн|западн|центральн)\w+|(?:{_COMPASS})[еа]",
    plural_areas=r"област(?:ях|ей)|район(?:ах|ов)|провинци(?:ях|й)|штат(?:ах|ов)",
    prepositions=r"во?|на|из|под|до|от|к|у|через|между",
    base_forms=_base_forms,
    homelands=_ADJECTIVES.homelands,
    everyday_names="ЕС/Евросоюз/Европейский союз: European Union, "
    "РФ/Российская Федерация: Russia, КНР: China, Северная Корея: North Korea, "
    "Южная Корея/Корея: South Korea, ДРК/ДР Конго: Democratic Republic of the Congo, "
    "ЦАР: Central African Republic, СССР/Советский Союз: Soviet Union, ФРГ: Germany, "
    "Ближний Восток: Middle East, Штаты: United States, Атлантика: Atlantic Ocean, "
    "Голландия: Netherlands",
    romanised=romaniser(_base_forms, {}),
)
