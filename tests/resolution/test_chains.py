"""What the text states binds."""

import pytest


def countries(toponyms):
    return [toponym.place and toponym.place.country_code for toponym in toponyms]


@pytest.mark.parametrize(
    "text",
    [
        "[Toledo], [Nyeri], [Kenya]",
        "[Toledo] ([Nyeri], [Kenya])",
        "[Toledo] in [Nyeri] county",
        "[Toledo] village in [Nyeri County]",
        "[Toledo], a small village in [Nyeri] county, [Kenya]",
        "[Toledo] and [Othaya] in [Nyeri] county",
        "[Toledo] [Nyeri] county",
        "[Toledo, Nyeri County]",
        "[Toledo], [Qorvanteshlu] district, [Nyeri], [Kenya]",
        "[Toledo] sub-county of [Nyeri] county",
        "[Toledo] (Mukurweini, [Nyeri])",
        "[Toledo] village(?), [Nyeri] county",
    ],
)
def test_a_village_that_its_container_lacks_has_only_an_enclosing_place(resolve, text):
    village = resolve(text)[0]
    assert (village.place_status, village.place) == ("uncertain", None)
    assert (village.enclosing.country_code, village.enclosing.name[:5]) == ("KE", "Nyeri")


def test_a_container_may_come_first(resolve):
    village = resolve("in the [Kenyan] village of [Toledo]")[1]
    assert (village.place, village.enclosing.name) == (None, "Kenya")


def test_an_unplaced_village_stays_so_when_it_is_named_again(resolve):
    first, _, again = resolve("Raiders hit [Toledo], [Kenya]. By dawn [Toledo] was empty.")
    assert (first.place, again.place, again.enclosing.name) == (None, None, "Kenya")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("[Paris], [London], [Rome]", ["FR", "GB", "IT"]),
        ("[Lima], [Madrid]", ["PE", "ES"]),
        ("[Mexico], [Brazil]", ["MX", "BR"]),
        ("[Gaza], [Lebanon] and [Syria]", ["PS", "LB", "SY"]),
        ("[Texas], [Ohio] and [Iowa]", ["US"] * 3),
        ("In [Moscow], [~Ukraine] is blamed", ["RU", "UA"]),
        ("In [Geneva], [Syria]'s envoy spoke", ["CH", "SY"]),
        ("[~Washington] in [Iraq]", ["US", "IQ"]),
        ("[Lisbon] and [Austin], [Texas]", ["PT", "US", "US"]),
        ("[Mumbai] ([Bombay])", ["IN", "IN"]),
        ("[Kisumu], [Migori] and [Homa Bay]", ["KE"] * 3),
        ("[Zintan], [Nalut], [Gharyan], [Sabha] and [Benghazi]", ["LY"] * 5),
        ("in [Aleppo], a [UK]-based group said", ["SY", "GB"]),
        ("to [Baidoa] from the capital [Mogadishu]", ["SO", "SO"]),
        ("the [California] capital [Sacramento]", ["US", "US"]),
        ("the envoys of [Spain] in [La Paz], [Bolivia]", ["ES", "BO", "BO"]),
        ("[Oslo]\n[Kenya]\n[Lima]", ["NO", "KE", "PE"]),
    ],
)
def test_peers_are_no_chain(resolve, text, expected):
    assert countries(resolve(text)) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("[Boston] and [Grantham] in [England]", ["GB"] * 3),
        ("[Athens], [Georgia]", ["US", "US"]),
        ("[Gori], [Georgia]", ["GE", "GE"]),
        ("[Georgia], [USA]", ["US", "US"]),
        ("[Santo Domingo], [Colombia]", ["CO", "CO"]),
        ("[Saint Andrew Parish], [Grenada]", ["GD", "GD"]),
        ("[Washington], [Tyne] and [Wear]", ["GB"] * 3),
        ("[Valencia Venezuela]", ["VE"]),
        ("[Vancouver] WA", ["US"]),
        ("the [Nile] in [Uganda]", [None, "UG"]),
        ("[Korea], South 76; [Congo], Republic of the 4", ["KR", "CG"]),
    ],
)
def test_a_chain_is_placed_as_one(resolve, text, expected):
    toponyms = resolve(text)
    assert all(toponym.place for toponym in toponyms)
    assert all(
        wanted in (None, got) for wanted, got in zip(expected, countries(toponyms), strict=True)
    )


def test_a_container_makes_a_looser_spelling_safe(resolve):
    town = resolve("[Nakuuru], [Kenya]")[0].place
    assert (town.name[:6], town.match) == ("Nakuru", "fuzzy")


@pytest.mark.parametrize(
    "text",
    [
        "[Philadelpia] lies on the road from [Nakuru] to [Eldoret]",
        "[Charkop] was quiet",
        "outside [City Hall]",
        "[Corvallis Township] lies on the road from [Nakuru] to [Eldoret]",
    ],
)
def test_a_guess_goes_to_no_country_that_the_text_does_not_support(resolve, text):
    assert resolve(text)[0].place is None


@pytest.mark.parametrize(
    ("name", "match"),
    [("Oslo", "name"), ("Bombay", "alternate"), ("Kenyan", "demonym"), ("northern Syria", "part")],
)
def test_a_place_says_how_the_text_led_to_it(resolve, name, match):
    assert resolve(f"[{name}]")[0].place.match == match


def test_a_unit_that_many_countries_have_takes_no_town_abroad(resolve):
    town, region = resolve("[Baglung], [Western Region]")
    assert (town.place.country_code, region.place) == ("NP", None)


def test_a_governorate_is_not_the_district_of_its_name(resolve):
    assert resolve("over the [Idlib Governorate] today")[0].place.precision == "admin1"
