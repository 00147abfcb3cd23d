"""How Arabic speaks of places."""

from collections.abc import Iterator

from geometo.lang.adjectives import Adjectives
from geometo.lang.ar.text import RULES as _TEXT
from geometo.lang.places import PlaceRules
from geometo.lang.text import particle_lengths

_COMPASS = r"(?:شمال|جنوب)ي? (?:شرق|غرب)ي?|(?:شمال|جنوب|شرق|غرب)ي?"
_ADJECTIVES = Adjectives(
    inflection=r"(?:ي(?:ة|ه|ا|ين|ون|ات|ان)?)?",
    irregular="اردن Jordanian, اسبان Spanish, اسكتلند Scottish, افغان Afghan, "
    "المان German, امارات Emirati, امريك/اميرك American, انجليز/انكليز English, اوروب European, "
    "اوكران Ukrainian, ايطال Italian, بريطان British, ترك/اتراك Turkish, جزاير Algerian, "
    "روس Russian, سعود Saudi, سور Syrian, صين Chinese, عراق Iraqi, عمان Omani, فرنس French, "
    "فلسطين Palestinian, ليب Libyan, مصر Egyptian, مغرب/مغاربة Moroccan, هند Indian, "
    "هولند Dutch, يمن Yemeni, يونان Greek",
    regular={
        r"ي(?:ة|ه|ا|ين|ون|ات|ان)?": ",ا,يا,ة,ي",
    },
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
        for name in _ADJECTIVES.homelands(one.removeprefix("ال")):
            yield from (name, f"ال{name}")


RULES = PlaceRules(
    areas=r"[وبل]{0,2}(?:محافظة|ولاية|إقليم|اقليم|مقاطعة|منطقة|جهة|إمارة|جمهورية)",
    local_units=r"[وبل]{0,2}(?:مديرية|قضاء|ناحية|محلية|بلدية|معتمدية|دائرة|لواء)",
    towns=r"[وبل]{0,2}(?:مدينة|بلدة|قرية|العاصمة|حي|مخيم|ميناء|ضاحية)",
    features=r"[وبل]{0,2}(?:نهر|بحيرة|جبل|جبال|جزيرة|جزر|بحر|صحراء|وادي)",
    of=r"(?!)",
    within=r"(?:الواقعة )?(?:في|ب)|التابعة",
    conjunctions=r"و|أو",
    near=rf"قرب|بالقرب من|قبالة|(?:مشارف|أطراف)|{_COMPASS}",
    parts=rf"{_COMPASS}|وسط|ريف",
    plural_areas=r"محافظات|محافظتي|ولايات|ولايتي|أقاليم",
    prepositions=r"في|إلى|الى|من|على|نحو|بين|قرب",
    base_forms=_base_forms,
    homelands=_homelands,
    everyday_names="الاتحاد الأوروبي: European Union, "
    "أمريكا/أميركا/الولايات المتحدة الأميركية: United States, "
    "الاتحاد السوفيتي/الاتحاد السوفياتي: Soviet Union, الخليج/الخليج العربي: Persian Gulf, "
    "دارفور: Darfur, سيناء: Sinai, البحر المتوسط/المتوسط: Mediterranean Sea, "
    "الأطلسي: Atlantic Ocean, الضفة: West Bank, كردستان: Kurdistan, "
    "الكورية الشمالية/الكوري الشمالي: North Korea, "
    "الكورية الجنوبية/الكوري الجنوبي/كوريا: South Korea, إنكلترا: England, أوربا: Europe, "
    "واشنطن: Washington DC",
)
