"""How Ukrainian speaks of places."""

import re
from collections.abc import Iterator

from geometo.lang.adjectives import Adjectives
from geometo.lang.declension import nominatives, with_other_endings
from geometo.lang.places import PlaceRules
from geometo.lang.sounds import CYRILLIC

_COMPASS = r"(?:північний|південний) (?:схід|захід)|північ|південь|схід|захід"
_ADJECTIVES = Adjectives(
    inflection=r"(?:с?ьк)(?:ий|а|е|і|ого|ому|ої|ою|ій|у|им|их|ими)|[еє]?ц\w{1,3}|[аяи]н\w{0,3}|к[аиу]|ів|и|а|",
    irregular="австрій Austrian, азій/азіат Asian, американ American, англій English, "
    "афган Afghan, бангладес Bangladeshi, бельгій Belgian, босній Bosnian, британ British, "
    "білорус Belarusian, валлій/уель Welsh, вірмен Armenian, гаїтян Haitian, гвіней Guinean, "
    "голланд/нідерланд Dutch, гондурас Honduran, грец/грек Greek, грузин Georgian, "
    "дан/дат Danish, домінікан Dominican, еритрей Eritrean, казах/казахстан Kazakhstani, "
    "канад Canadian, каталон Catalan, киргиз Kyrgyzstani, китай Chinese, конголез Congolese, "
    "корей Korean, крим Crimean, кубин Cuban, курд Kurdish, лаос Laotian, латвій Latvian, "
    "латиноамерикан Latin American, литов Lithuanian, ліван Lebanese, лівій Libyan, "
    "македон North Macedonia, мароккан Moroccan, мозамбіц Mozambican, молдов/молдав Moldovan, "
    "новозеланд New Zealander, норвез Norwegian, німец/нім German, осман Ottoman, "
    "палестин Palestinian, поль/поляк Polish, португаль Portuguese, "
    "південноафрикан South African, південнокорей South Korean, південносудан South Sudanese, "
    "північнокорей North Korean, радян Soviet, росій/росі/рос Russian, саудів Saudi, "
    "серб Serbian, сирій Syrian, словац/словак Slovak, сомалій Somali, таджиц Tajik, "
    "тихоокеан Pacific Ocean, туніс Tunisian, турец/тур/турок Turkish, туркмен Turkmen, "
    "угор Hungarian, узбец/узбек Uzbekistani, україн Ukrainian, француз French, фін Finnish, "
    "чес/чех Czech, чечен Chechen, чилій Chilean, швед Swedish, шотланд Scottish, ямай Jamaican, "
    "япон Japanese, європей European, єгипет Egyptian, ізраїль/ізраїльт Israeli, індій Indian, "
    "ірак/іракс Iraqi, іран Iranian, ірланд Irish, іспан Spanish, італій Italian",
    regular={
        r"(?:ій|ь|ан|ин)?ськ\w{1,3}": ",ія,а,ь,о,ськ,и,й,са",
        r"(?:ій|ан)?ц\w{1,2}": ",ія,а",
    },
)
# The endings of nouns and adjectives in the other cases, and those of their nominatives.
_ENDINGS = {
    "а": ",о",
    "у": ",а,о",
    "і": ",а,я,ь,е,о",
    "ї": "я,й",
    "и": "а",
    "ю": "я,ь,й,",
    "я": "ь,й,е",
    "ці": "ка,к",
    "зі": "га,г",
    "сі": "ха,х",
    "ллю": "ль",
    "ссю": "сь",
    **dict.fromkeys(("ою", "ої", "ій"), "а"),
    **dict.fromkeys(("ею", "єю", "ьої"), "я,а"),
    **dict.fromkeys(("ом", "ові"), ",о"),
    **dict.fromkeys(("ем", "єм"), "ь,й,,е"),
    **dict.fromkeys(("ого", "ому", "им", "ього", "ьому"), "ий,е,ій,і"),
    **dict.fromkeys(("их", "ими"), "і"),
    **dict.fromkeys(("ах", "ам", "ами", "ях", "ям", "ями", "ів"), "и,і"),
}
# A last syllable that changes once it is closed: Львові and Львів, Києва and Київ.
_CLOSED = {
    "ов": "ів",
    "єв": "їв",
    "ев": "ів",
    "оль": "іль",
    "ог": "іг",
    "од": "ід",
    "пт": "пет",
    "ць": "ець",
}
_PROVINCE = re.compile("(.+?)(щ|чч)ин(?:[аиіу]|ою)", re.IGNORECASE)


def _nominatives(word: str) -> list[str]:
    """Also "Сум" of Суми, and "Відня" of Відень, which loses a vowel."""
    forms = with_other_endings(word, _ENDINGS)
    forms += [f"{form[:-2]}ень" for form in forms if form.endswith("нь")]
    forms += [closed for form in forms for closed in with_other_endings(form, _CLOSED)]
    return forms or [f"{word}и"]


def _base_forms(name: str) -> Iterator[str]:
    """Харківщина is the everyday name of Харківська область."""
    yield from _ADJECTIVES.demonyms(name)
    if province := _PROVINCE.fullmatch(name):
        yield f"{province[1]}{'ська' if province[2].lower() == 'щ' else 'цька'} область"
    yield from nominatives(name, _nominatives)


RULES = PlaceRules(
    areas=r"област(?:ь|і|ю)|обл\.?|кра(?:й|ю|ї|єм)|республі(?:ка|ки|ці|ку)"
    r"|провінці(?:я|ї|ю|єю)|штат(?:у|і|ом)?|регіон(?:у|і|ом)?|окру(?:г|гу|зі)|губерні[яїю]"
    r"|префектур[аиіу]|графств[оаі]|департамент[уі]?|воєводств[оаі]",
    local_units=r"район(?:у|і|ом)?|р-н|повіт[уі]?|(?:(?:територіальн|міськ|селищн"
    r"|сільськ)\w+ )?громад(?:а|и|і|у|ою)|муніципалітет[уі]?",
    towns=r"міст(?:о|а|і|у|ом)|м\.|сел(?:о|а|і|у|ом)|с\.|селищ(?:е|а|і|у|ем)|смт\.?"
    r"|містечк[оау]|хут[іо]р[аі]?|столиц[яію]|пункт[уі]?",
    features=r"річ(?:ка|ки|ці|ку)|озер[оаіу]|гор[аиіу]|(?:пів)?остр(?:ів|ова|ові)"
    r"|мор[еяію]|океан[уі]?|пустел[яі]",
    of=r"(?!)",
    within=r"(?:що )?(?:в|у|на)",
    conjunctions=r"і|й|та|або|чи|а також",
    near=rf"під|біля|поблизу|коло|поруч із?|(?:неподалік|недалеко|{_COMPASS}|км"
    r"|кілометрах) від|неподалік",
    parts=r"(?:північн|південн|східн|західн|центральн)\w+(?: частин[іи])?"
    r"|півночі|півдн[ія]|(?:схо|захо)д[іу]|центр[іу]",
    plural_areas=r"област(?:ях|ей)|район(?:ах|ів)|провінці(?:ях|й)|штат(?:ах|ів)"
    r"|громад(?:ах)?",
    leading_facilities=r"аеропорт\w{0,2}|околиц\w{1,2}|передміст\w",
    prepositions=r"в|у|на|з|із|зі|під|до|від|біля|через|між",
    base_forms=_base_forms,
    homelands=_ADJECTIVES.homelands,
    sounds=CYRILLIC,
    origins=r"і?з|зі",
    countries="UA",
)
