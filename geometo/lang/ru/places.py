"""How Russian speaks of places."""

import re
from collections.abc import Iterator

from geometo.lang.adjectives import Adjectives
from geometo.lang.declension import nominatives, with_other_endings
from geometo.lang.places import PlaceRules
from geometo.lang.sounds import CYRILLIC

_COMPASS = r"(?:северо|юго)-(?:восток|запад)|север|юг|восток|запад"
_ADJECTIVES = Adjectives(
    inflection=r"(?:ск|к)?(?:ий|ая|ое|ие|ого|ому|ой|ую|ом|им|их|ими|и)|е?ц\w{0,3}"
    r"|[аия]н\w{0,4}|(?:[ея]н)?к(?:[аиеу]|ой)|ов|ей|ы|и|а|",
    irregular="австрий Austrian, азиат Asian, американ American, англий/англич English, "
    "аргентин Argentine, армян/армя Armenian, атлантичес Atlantic Ocean, афган Afghan, "
    "башкир Bashkortostan, белорус Belarusian, бельгий/бельги Belgian, босний Bosnian, "
    "бразиль/бразил Brazilian, британ British, венгер/венгр Hungarian, венесуэль Venezuelan, "
    "гаитян Haitian, гвиней Guinean, голланд/нидерланд Dutch, грец/греч/гречес/грек Greek, "
    "грузин Georgian, дат/датч Danish, доминикан Dominican, европей European, "
    "египет/египт Egyptian, израиль/израильт Israeli, индий Indian, иран Iranian, ирланд Irish, "
    "испан Spanish, итальян Italian, кавказ Caucasus Region, казах Kazakhstani, канад Canadian, "
    "каталон Catalan, киргиз/кыргыз Kyrgyzstani, китай/китая Chinese, конголез Congolese, "
    "корей Korean, косов Kosovar, крым Crimean, кубин Cuban, курд Kurdish, латвий/латыш Latvian, "
    "латиноамерикан Latin American, ливан Lebanese, ливий Libyan, литов Lithuanian, "
    "македон North Macedonia, марокка/мароккан Moroccan, мексикан Mexican, молдав Moldovan, "
    "москов/москвич Moscow, немец/нем/герман German, новозеланд New Zealander, норвеж Norwegian, "
    "осман Ottoman, палестин Palestinian, петербург/петербурж Saint Petersburg, "
    "подмосков Moscow Oblast, поль/поляк Polish, португаль Portuguese, "
    "россий/рус/росси/россия Russian, саудов Saudi, северокорей North Korean, серб Serbian, "
    "сирий Syrian, словац/словак Slovak, совет Soviet, сомалий Somali, таджик Tajik, "
    "тай/таиланд Thai, татар Tatarstan, тихоокеан Pacific Ocean, турец/тур/турок Turkish, "
    "туркмен Turkmen, узбек Uzbekistani, украин Ukrainian, уэль/валлий Welsh, фин/финн Finnish, "
    "француз/француж French, чечен Chechen, чеш/чех Czech, чилий Chilean, швед Swedish, "
    "шотланд Scottish, южноафрикан South African, южнокорей South Korean, "
    "южносудан South Sudanese, ямай Jamaican, япон Japanese",
    regular={
        r"(?:[ий]{1,2}|ь|ан|ин)?ск\w{1,3}": ",ия,а,ь,о,ск,ы,и,й",
        r"(?:и?й|ан)?(?:ец|ц\w{1,3})": ",ия,а",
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
    **dict.fromkeys(("ого", "ому", "его", "ему", "ым", "им"), "ый,ий,ое,ой,ые,ие"),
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
    parts=rf"(?:северн|южн|восточн|западн|центральн)\w+(?: части)?|(?:{_COMPASS}|центр)[еау]?",
    plural_areas=r"област(?:ях|ей)|район(?:ах|ов)|провинци(?:ях|й)|штат(?:ах|ов)",
    leading_facilities=r"аэропорт\w{0,2}|окраин\w{1,2}|пригород\w{0,2}",
    prepositions=r"во?|на|из|под|до|от|к|у|через|между",
    base_forms=_base_forms,
    homelands=_ADJECTIVES.homelands,
    sounds=CYRILLIC,
    origins=r"из|со?",
    countries="RU BY UA KZ KG MD",
)
