import json
import pickle
from concurrent.futures import ThreadPoolExecutor
from importlib.resources import files

import pytest

from spacy_sieve.lexicons import LABEL_CLASSES, TABLES, Lexicons, read_entries

shipped = Lexicons()


@pytest.fixture
def write(tmp_path):
    def write(content, name="words.tsv"):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write


@pytest.mark.parametrize(
    ("table", "words", "value"),
    [
        ("gender", "john uncle obama", "masculine"),
        ("gender", "mary actress olga", "feminine"),
        ("gender", "company table virginia", "neuter"),
        ("gender", "people robin", None),
        ("number", "company john", "singular"),
        ("number", "people police sox", "plural"),
        ("first_names", "john will mark hiroshi sven kwame sanjay giovanni", "masculine"),
        ("first_names", "mary rose nora priya fatima ingrid siobhan", "feminine"),
        ("first_names", "pat chris robin alex sam wei", "either"),
        ("first_names", "mr miss king doctor rapper ceo smith obama london whose young january taking", None),
        ("gendered_nouns", "king postman widower father businessman monk", "masculine"),
        ("gendered_nouns", "mother waitress nun queen chairwoman bride", "feminine"),
        ("gendered_nouns", "doctor nurse actor chairman governor human german shaman freshman caiman", None),
        ("animacy", "queen judge cook guard driver editor nurse parent tiger dog people", "animate"),
        ("animacy", "table computer company city hand idea rock skirt", "inanimate"),
        ("animacy", "head mover cleaner printer model party family team committee", None),
        ("titles", "mr sir lord uncle", "masculine"),
        ("titles", "mrs ms lady aunt", "feminine"),
        ("titles", "dr captain president judge", "either"),
        ("demonyms", "israeli israelis", "israel"),
        ("demonyms", "spanish spaniard spaniards", "spain"),
        ("demonyms", "texan texans", "texas"),
        ("demonyms", "londoner londoners", "london"),
        ("demonyms", "burkinabe", "burkina faso"),
        ("demonyms", "chinese", "china"),
        ("nicknames", "robert michael william", None),
        ("demonyms", "singapore italic swis basque", None),
    ],
)
def test_shipped_values(table, words, value):
    found = {word: getattr(shipped, table).get(word) for word in words.split()}
    assert found == dict.fromkeys(words.split(), value)


@pytest.mark.parametrize(
    ("table", "word", "first"),
    [
        ("demonyms", "americans", ["united states", "america"]),
        ("demonyms", "new yorker", ["new york"]),
        ("nicknames", "bill", ["william"]),
        ("nicknames", "jack", ["john"]),
        ("nicknames", "peggy", ["margaret"]),
        ("nicknames", "liz", ["elizabeth"]),
    ],
)
def test_the_likeliest_name_comes_first(table, word, first):
    assert getattr(shipped, table)[word].split("|")[: len(first)] == first


@pytest.mark.parametrize("name", TABLES)
def test_shipped_tables_pass_the_checks_made_on_entries(name):
    table = getattr(shipped, name)
    assert Lexicons({name: table}).entries == {name: table}


def test_shipped_files_stay_under_five_megabytes():
    folder = files("spacy_sieve.lexicon_data")
    assert sum(len((folder / f"{name}.txt").read_bytes()) for name in TABLES) < 5_000_000


@pytest.mark.parametrize(
    ("noun", "has", "lacks"),
    [
        ("soldier", "military_person human entity", "group"),
        ("man", "human", "military_person"),
        ("son", "relative", "animal"),
        ("queen", "human", "animal"),
        ("wolf", "animal", "human"),
        ("firm", "company organization group", "human"),
        ("bank", "company landform", "human"),
        ("family", "group", "organization"),
        ("committee", "group", "human"),
        ("Rifle", "weapon artifact", "vehicle"),
        ("town", "city location", "facility"),
        ("murder", "crime act event", "state"),
    ],
)
def test_classes_of_a_noun(noun, has, lacks):
    assert shipped.classes_of(noun) >= set(has.split())
    assert lacks not in shipped.classes_of(noun)


def test_an_unknown_noun_has_no_classes():
    assert shipped.classes_of("florpish") == frozenset()


def test_ancestors_include_the_class():
    assert shipped.ancestors("company") == {"company", "organization", "group", "entity"}


def test_every_class_and_label_leads_to_the_root():
    assert all("entity" in shipped.ancestors(name) for name in [*shipped.hierarchy, *LABEL_CLASSES.values()])


@pytest.mark.parametrize(
    "pair",
    "people person, Women woman, men man, children child, companies company, wives wife, boxes box, "
    "horses horse, boss boss, bosses boss, status status, species species, physics physics, gas gas, "
    "menus menu, dog dog, florps florps".split(", "),
)
def test_singular(pair):
    word, lemma = pair.split()
    assert shipped.singular(word) == lemma


def test_entries_add_override_and_remove_for_one_instance_only():
    lexicons = Lexicons({"first_names": {"Zaphod": "Masculine", "MARY": "either", "john": "", "qq": ""}})
    names = ["zaphod", "mary", "john", "qq"]
    assert [lexicons.first_names.get(name) for name in names] == ["masculine", "either", None, None]
    assert [Lexicons().first_names.get(name) for name in names] == [None, "feminine", "masculine", None]


def test_a_title_may_be_given_with_its_full_stop():
    assert Lexicons({"titles": {"Cmdt.": "either"}}).titles["cmdt"] == "either"


def test_a_users_classes_inherit():
    lexicons = Lexicons({"hierarchy": {"Enzyme": "substance"}, "classes": {"kinase": "enzyme | drug"}})
    assert lexicons.classes_of("kinase") == {"enzyme", "drug", "substance", "entity"}


def test_moving_a_class_moves_its_nouns():
    assert "weapon" in Lexicons({"hierarchy": {"aircraft": "weapon"}}).classes_of("helicopter")


@pytest.mark.parametrize(
    ("entries", "message"),
    [
        ({"genders": {}}, "Unknown lexicon table 'genders'; expected one of: gender, number"),
        ({"gender": {"x": "male"}}, "'x' has the value 'male'; expected one of: masculine, feminine"),
        ({"gender": {"x": None}}, "expected a word and a string"),
        ({"gender": {" ": "neuter"}}, "expected a word and a string"),
        ({"gender": ["x"]}, "expected a mapping"),
        ({"classes": {"x": "humans"}}, "Unknown class 'humans'"),
        ({"hierarchy": {"x": "y"}}, "Unknown class 'y'"),
        ({"hierarchy": {"x": ""}}, "expected a parent for 'x'"),
        ({"hierarchy": {"weapon": ""}}, "Unknown class 'weapon'"),
        ({"hierarchy": {"group": "company"}}, "cycle"),
        ({"hierarchy": {"x": "x"}}, "cycle, x -> x"),
    ],
)
def test_bad_entries_are_refused(entries, message):
    with pytest.raises(ValueError, match=message):
        Lexicons(entries)


def test_entries_survive_json_and_a_small_pickle():
    lexicons = Lexicons({"animacy": {"Droid": "animate", "dog": ""}})
    assert len(pickle.dumps(lexicons.animacy)) > 100 * len(pickle.dumps(lexicons))
    for copy in pickle.loads(pickle.dumps(lexicons)), Lexicons(json.loads(json.dumps(lexicons.entries))):
        assert copy.entries == {"animacy": {"droid": "animate", "dog": ""}}
        assert copy.animacy == lexicons.animacy


def test_threads_see_one_table():
    lexicons = Lexicons({"number": {"sheep": ""}})
    with ThreadPoolExecutor(4) as pool:
        assert len({id(table) for table in list(pool.map(lambda _: lexicons.number, range(8)))}) == 1


@pytest.mark.parametrize(
    "content",
    [
        "Zoë\tfeminine\njohn\t\n",
        "\ufeffZoë\tfeminine\r\njohn\t\r\n",
        "# names\n\n Zoë \t Feminine\t\t\n\t\njohn\t",
        '"Zoë"\t"feminine"\n"john"\t""\n',
        "Zoe\u0308\tfeminine\rjohn\t\r",
    ],
)
def test_a_table_file_as_people_save_it(write, content):
    assert read_entries({"first_names": write(content)}) == {"first_names": {"zoë": "feminine", "john": ""}}


@pytest.mark.parametrize(
    ("kind", "content", "message"),
    [
        ("gender", "a\tneuter\n\nb neuter\n", "line 3: expected a word, a tab and a value"),
        ("gender", "a\tneuter\tb\n", "line 1: expected a word, a tab and a value"),
        ("gender", "# x\na\tmale\n", "line 2: .*expected one of: masculine"),
        ("gender", b"a\tneuter\nzo\xeb\tfeminine\n", "line 2: expected UTF-8"),
        ("bergsma_lin", "a\t1 2 3 4\nb\t1 2 3\n", "line 2: expected a phrase, a tab and four counts"),
        ("ji_lin_male", "a\nb\tmasculine\n", "line 2: expected one word"),
    ],
)
def test_errors_name_the_file_and_line(write, kind, content, message):
    with pytest.raises(ValueError, match=f"words.tsv, {message}"):
        read_entries({kind: write(content)})


def test_an_unknown_kind_of_file_is_refused():
    with pytest.raises(ValueError, match=r"Unknown lexicon file 'ji_lin'; expected .* ji_lin_animate"):
        read_entries({"ji_lin": "words.txt"})


def test_bergsma_lin_counts_are_reduced(write):
    counts = (
        b"\xef\xbb\xbfzork\t90 5 3 2\r\n\n"
        b"zorks\t12 0 0 90\n zelda ! \t1 30 2 0\t\nrare\t5 0 0 0\nmixed\t20 20 0 0\n"
        b"zork !\t0 0 900 0\n! zed\t50 0 0 0\ntwo words\t50 0 0 0\n# miles\t0 0 0 50\nb\xffd\t50 0 0 0\n"
    )
    assert read_entries({"bergsma_lin": write(counts)}) == {
        "gender": {"zork": "masculine", "zelda": "feminine"},
        "number": {"zork": "singular", "zorks": "plural", "zelda": "singular", "mixed": "singular"},
    }


def test_ji_lin_lists_skip_contradictions_and_yield_to_a_table(write):
    paths = {
        "animacy": write("droid\tinanimate\n"),
        "ji_lin_animate": write("Elf\ndroid\nbat\n", "animate.txt"),
        "ji_lin_inanimate": write("bat\nwand\n", "inanimate.txt"),
        "ji_lin_female": write("arwen\n", "female.txt"),
    }
    assert read_entries(paths) == {
        "animacy": {"elf": "animate", "droid": "inanimate", "wand": "inanimate"},
        "gender": {"arwen": "feminine"},
    }
