"""Takes the title off an admin unit's name, in the languages that the sources use."""

import re
from collections.abc import Iterable

from rapidfuzz import fuzz

from geometo.text.folding import key

_BEFORE = """
    amphoe arrondissement bashkia bezirk canton cantón caza cercle cidade circunscrição
    circunscrìção city commune comuna comune concelho condado contea county daïra degmada
    departamento departement department dipartimento distretto district distrikt distrito délégation
    département estado gemeente gouvernement gouvernorat governatorato grad huyện inkhundla
    kabupaten khwaeng komuna kota kreis landkreis liwā’ markaz muang mudīrīyat muhafazat mukim
    municipality municipio municipiul município muḩāfaz̧at nohiyai nomós oblast obshtina okres
    općina oraş oraș partido powiat prefectura prefecture prefettura province provincia provincie
    provinz província préfecture qaḑā’ quận region regione região región région setor shahrestān-e
    srŏk stato tỉnh ville ward wilaya wilayat wilāyat état óblast графство губернаторство
    департамент кантон мухафаза область округ префектура провинция провінція регион регіон штат
    أوبلاست إقليم اقليم قضاء محافظة مديرية مركز مقاطعة منطقة ولاية
"""
_AFTER = """
    administratsiya agency aūdany barrio barrio-pueblo cercle chiefdom commune constituency county
    department district division governorate gun İlçesi járás kommun kommune llg locality location
    municipal municipality oblast oblast' oblast’ okrug pagasts parish prefecture province qu raion
    rayon regency region shahri sheng shi state sub-county subdistrict subregion sum territory
    township tumani ulus vald wereda woreda xian zizhizhou zone āwraja край область округ район
    أوبلاست
"""
_OF = r"(?:(?:of|de la|de|del|della|di|do|da|du|des|von|van|e) |de l['’]|d['’])?"
_TITLE = re.compile(
    rf"^(?:{'|'.join(_BEFORE.split())}) {_OF}"
    r"| local government area$"
    rf"| (?:(?:regional|special|rural|urban|municipal|autonomous) )?(?:{'|'.join(_AFTER.split())})$"
    r"|(?<=..)(?:自治[区區州]|特[别別]行政[区區]|地[区區]|大[区區]|[省市县縣区區州府郡邦镇鎮])$",
    re.IGNORECASE,
)
ARTICLE = re.compile(r"^(?:[AE]l|A[dnrstzḑşţ]h?)[ -]")
_ALIKE = 84


def without_title(name: str) -> str:
    """ "Roma" of "Provincia di Roma"; a name with no title, as it is."""
    short = _TITLE.sub("", name, count=1)
    return short if len(short) > 1 and not short[0].isdigit() else name


def bare_key(name: str) -> str:
    """The key of a name with no title, and no Arabic article."""
    return key(ARTICLE.sub("", without_title(name)))


def likeness(name: str, keys: Iterable[str]) -> float:
    """From 0 to 100: how close `name` comes to the closest of some bare keys; 0 unless close."""
    bare = bare_key(name)
    return max((fuzz.ratio(bare, other, score_cutoff=_ALIKE) for other in keys), default=0)
