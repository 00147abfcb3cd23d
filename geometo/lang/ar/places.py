"""How Arabic speaks of places."""

import re
from collections.abc import Iterator

from geometo.lang.adjectives import Adjectives
from geometo.lang.ar.text import RULES as _TEXT
from geometo.lang.places import PlaceRules
from geometo.lang.sounds import Sounds
from geometo.lang.text import particle_lengths

_COMPASS = r"(?:شمال|جنوب)ي? (?:شرق|غرب)ي?|(?:شمال|جنوب|شرق|غرب)ي?"
_ADJECTIVES = Adjectives(
    inflection=r"(?:ي(?:ة|ه|ا|ين|ون|ات|ان)?)?",
    irregular="اردن Jordanian, اسبان Spanish, اسكتلند Scottish, افغان Afghan, البان Albanian, "
    "المان German, امارات Emirati, امريك/اميرك American, انجليز/انكليز English, اوروب European, "
    "اوكران Ukrainian, ايطال Italian, بريطان British, بيروف Peruvian, ترك/اتراك Turkish, "
    "جزاير Algerian, جورج Georgian, روس Russian, سعود Saudi, سور Syrian, "
    "سوفيت/سوفييت/سوفيات Soviet, سويد Swedish, سويسر Swiss, صين Chinese, عثمان Ottoman, "
    "عراق Iraqi, عمان Omani, فرنس French, فلبين Filipino, فلسطين Palestinian, كرد/اكراد Kurdish, "
    "كند Canadian, كور Korean, كونغول Congolese, كويت Kuwaiti, ليب Libyan, مصر Egyptian, "
    "مغرب/مغاربة Moroccan, مقدون North Macedonia, ناميب Namibian, نرويج Norwegian, "
    "نمساو Austrian, هند Indian, هولند Dutch, ويلز Welsh, يمن Yemeni, يونان Greek",
    regular={
        r"ي(?:ة|ه|ا|ين|ون|ات|ان)?": ",ا,يا,ة,ي",
    },
)
# These look like adjectives of Riyadh, Medina and Nara: sporting, civil and fiery.
_ORDINARY = re.compile("(?:رياض|مدن|نار)ي.*")
# Short vowels are not written. An article may be left out, or take the sound that follows it.
_SOUNDS = Sounds(
    {
        " ال": ",al,el,ad,an,ar,as,ash,at,az,ed,en,er,es",
        **{" ا": "a,e,i,o,u", "ه ": "a,ah,e,eh,at,et", "تش": "ch,tch,c,zh,q", "كس": "x,ks,cs"},
        **{"ا": "a,e", "[عء]": "", "و": "w,v,o,u,ou", "ي": "y,i,e,j,ee,ai,ay,ei,ey"},
        **{"[بپ]": "b,p", "[تط]": "t,th", "ث": "th,t,s", "ج": "j,g,dj", "[حه]": "h"},
        **{"خ": "kh,ch,j", "[دض]": "d,dh", "[ذظ]": "dh,th,z,d", "ر": "r", "ز": "z,s"},
        **{"[سص]": "s,c", "ش": "sh,ch,x,sch", "[غگ]": "gh,g", "[فڤ]": "f,v,ph", "ق": "q,k,g,c"},
        **{"ك": "k,c,ck,ch,q", "ل": "l", "م": "m", "ن": "n"},
    },
    unwritten="aeiou",
    native=r"(?<![^\W_])ال|[عحصضظة]",
)


def _without_particles(name: str) -> list[str]:
    """The name, and what it may be without "and", "in" or "to". After ل the article loses ا."""
    names = [name, *(name[length:] for length in particle_lengths(name, _TEXT))]
    return names + [f"ا{one[1:]}" for one in names if one.startswith("لل")]


def _base_forms(name: str) -> Iterator[str]:
    names = _without_particles(name)
    yield from names[1:]
    for one in names:
        yield from _ADJECTIVES.demonyms(one.removeprefix("ال"))


def _homelands(word: str) -> Iterator[str]:
    """An adjective takes the article whether or not its place does."""
    for one in _without_particles(word):
        if not _ORDINARY.fullmatch(bare := one.removeprefix("ال")):
            for name in _ADJECTIVES.homelands(bare):
                yield from (name, f"ال{name}")


RULES = PlaceRules(
    areas=r"[وبل]{0,2}(?:محافظة|ولاية|إقليم|اقليم|مقاطعة|منطقة|جهة|إمارة|جمهورية)",
    local_units=r"[وبل]{0,2}(?:مديرية|قضاء|ناحية|محلية|بلدية|معتمدية|دائرة|لواء)",
    towns=r"[وبل]{0,2}(?:مدينة|بلدة|قرية|العاصمة|حي|مخيم|ميناء|مرفأ|ضاحية)",
    features=r"[وبل]{0,2}(?:شبه جزيرة|نهر|بحيرة|جبل|جبال|جزيرة|جزر|بحر|صحراء|وادي)",
    of=r"(?!)",
    within=r"(?:الواقعة )?(?:في|ب)|التابعة",
    conjunctions=r"و|أو",
    near=rf"قرب|بالقرب من|قبالة|(?:مشارف|أطراف)|{_COMPASS}",
    parts=rf"(?:ال)?(?:{_COMPASS})|وسط|ريف",
    plural_areas=r"محافظات|محافظتي|ولايات|ولايتي|أقاليم",
    leading_facilities=r"[وبل]{0,2}(?:مطار|مستشفى|جامعة|محطة|سجن)",
    prepositions=r"في|إلى|الى|من|على|نحو|بين|قرب",
    base_forms=_base_forms,
    homelands=_homelands,
    sounds=_SOUNDS,
    countries="MA DZ TN LY MR EG SD SO DJ SA YE OM AE QA BH KW IQ SY LB JO PS IL",
)
