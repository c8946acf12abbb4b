"""The `demonyms` table: Wikipedia's list of countries, with written lists of states and cities."""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

# Footnote letters and other slips in the copy of Wikipedia's list.
ERRATA = {
    "Burkina Fasoa": "Burkina Faso",
    "Burmab": "Burma",
    "Dominicansd": "Dominicans",
    "Dominicanse": "Dominicans",
    "Greciansf": "Grecians",
    "Italic": "",
    "Italicsf": "",
    "Southern Irish g": "Southern Irish",
    "Filipinos Pinoys": "Filipinos,Pinoys",
    "Sahraw": "Sahrawi",
    "Cocos (Keeling) Islands": "Cocos Islands",
    "Dem. Republic of the Congo": "Democratic Republic of the Congo",
    "Koreans": "North Koreans",
}
# Places that the list gives a demonym that mainly belongs to another place.
BORROWED = {("macau", "chinese")}

# Other names of a place.
ALIASES = {
    "united states": "america|united states of america|u.s.|us|u.s.a.|usa",
    "united kingdom": "britain|great britain|u.k.|uk",
    "netherlands": "holland",
    "burma": "myanmar",
    "czech republic": "czechia",
    "côte d'ivoire": "ivory coast|cote d'ivoire",
    "democratic republic of the congo": "congo",
    "east timor": "timor-leste",
    "republic of macedonia": "macedonia|north macedonia",
    "palestinian territories": "palestine",
    "bosnia and herzegovina": "bosnia",
    "trinidad and tobago": "trinidad",
    "surinam": "suriname",
    "swaziland": "eswatini",
    "turkey": "türkiye",
    "united arab emirates": "uae",
    "soviet union": "ussr|u.s.s.r.",
    "new york": "new york city",
}

# "place: form, form". The plural in -s of each form is added.
COUNTRIES_AND_REGIONS = """
united states: american; south korea: south korean; korea: korean; soviet union: soviet;
south sudan: south sudanese; guinea-bissau: bissau-guinean; czechoslovakia: czechoslovak, czechoslovakian;
east germany: east german; west germany: west german; persia: persian; prussia: prussian; tibet: tibetan;
england: englishman, englishmen, englishwoman, englishwomen; wales: welshman, welshmen;
france: frenchman, frenchmen, frenchwoman, frenchwomen; netherlands: dutchman, dutchmen;
ireland: irishman, irishmen, irishwoman, irishwomen; scotland: scotsman, scotsmen; united kingdom: brit;
philippines: filipina; thailand: thai; nepal: nepali; latin america: latin american;
central america: central american; scandinavia: scandinavian; siberia: siberian; chechnya: chechen;
catalonia: catalan; bavaria: bavarian; sicily: sicilian; corsica: corsican; cornwall: cornish;
flanders: flemish; kashmir: kashmiri; punjab: punjabi; bengal: bengali; crimea: crimean;
quebec: quebecer, quebecois; ontario: ontarian; alberta: albertan; tasmania: tasmanian;
queensland: queenslander; new england: new englander
"""
STATES = """
alabama: alabamian, alabaman; alaska: alaskan; arizona: arizonan; arkansas: arkansan;
california: californian; colorado: coloradan; connecticut: connecticuter, nutmegger; delaware: delawarean;
florida: floridian; georgia: georgian; hawaii: hawaiian; idaho: idahoan; illinois: illinoisan;
indiana: hoosier, indianan; iowa: iowan; kansas: kansan; kentucky: kentuckian;
louisiana: louisianan, louisianian; maine: mainer; maryland: marylander; massachusetts: bay stater;
michigan: michigander, michiganian; minnesota: minnesotan; mississippi: mississippian; missouri: missourian;
montana: montanan; nebraska: nebraskan; nevada: nevadan; new hampshire: new hampshirite;
new jersey: new jerseyan, new jerseyite; new mexico: new mexican; new york: new yorker;
north carolina: north carolinian; north dakota: north dakotan; ohio: ohioan; oklahoma: oklahoman;
oregon: oregonian; pennsylvania: pennsylvanian; rhode island: rhode islander;
south carolina: south carolinian; south dakota: south dakotan; tennessee: tennessean; texas: texan;
utah: utahn, utahan; vermont: vermonter; virginia: virginian; washington: washingtonian;
west virginia: west virginian; wisconsin: wisconsinite; wyoming: wyomingite
"""
CITIES = """
amsterdam: amsterdammer; athens: athenian; atlanta: atlantan; auckland: aucklander; austin: austinite;
baghdad: baghdadi; baltimore: baltimorean; bangkok: bangkokian; barcelona: barcelonan; beijing: beijinger;
beirut: beiruti; berlin: berliner; birmingham: brummie; bogota: bogotano; boston: bostonian;
bristol: bristolian; brooklyn: brooklynite; buenos aires: porteño; cairo: cairene; calgary: calgarian;
cape town: capetonian; carthage: carthaginian; chicago: chicagoan; cleveland: clevelander;
copenhagen: copenhagener; dallas: dallasite; damascus: damascene; delhi: delhiite; denver: denverite;
detroit: detroiter; dublin: dubliner; florence: florentine; geneva: genevan; genoa: genoese;
glasgow: glaswegian; havana: habanero; houston: houstonian; istanbul: istanbulite; jakarta: jakartan;
jerusalem: jerusalemite; karachi: karachiite; kolkata: kolkatan; lagos: lagosian; las vegas: las vegan;
lima: limeño; lisbon: lisboner; liverpool: liverpudlian, scouser; london: londoner; los angeles: angeleno;
madrid: madrileño, madrilenian; manchester: mancunian; manhattan: manhattanite; manila: manileño;
melbourne: melburnian; miami: miamian; milan: milanese; montreal: montrealer; moscow: muscovite;
mumbai: mumbaikar; nairobi: nairobian; naples: neapolitan; new orleans: new orleanian; newcastle: geordie;
oxford: oxonian; paris: parisian, parisienne; philadelphia: philadelphian; pittsburgh: pittsburgher;
portland: portlander; prague: praguer; rio de janeiro: carioca; rome: roman; san diego: san diegan;
san francisco: san franciscan; são paulo: paulistano; seattle: seattleite; seoul: seoulite;
shanghai: shanghainese; sparta: spartan; stockholm: stockholmer; sydney: sydneysider; tehran: tehrani;
tokyo: tokyoite; toronto: torontonian; troy: trojan; vancouver: vancouverite; venice: venetian;
vienna: viennese; warsaw: varsovian
"""


def demonyms(wikipedia: Path) -> dict[str, str]:
    places: dict[str, list[str]] = defaultdict(list)
    for place, form in [*_written(), *_listed(wikipedia)]:
        if form != place and (place, form) not in BORROWED:
            places[form] += [place, *filter(None, ALIASES.get(place, "").split("|"))]
    return {form: "|".join(dict.fromkeys(names)) for form, names in places.items() if form not in names}


def _listed(path: Path) -> Iterator[tuple[str, str]]:
    for line in path.read_text("utf-8").splitlines():
        if not line.startswith("#"):
            cells = (ERRATA.get(cell.strip(), cell.strip()) for cell in re.split("[\t,/]", line))
            place, *forms = filter(None, ",".join(cells).lower().split(","))
            for form in forms:
                yield place, form
                # The list gives the nouns for people in the plural only.
                if form.endswith("s") and not form.endswith(("ss", "ais", "ois", ".s")) and form != place:
                    yield place, form.removesuffix("s")


def _written() -> Iterator[tuple[str, str]]:
    for item in ";".join([COUNTRIES_AND_REGIONS, STATES, CITIES]).split(";"):
        place, forms = map(str.strip, item.split(":"))
        for form in forms.split(", "):
            yield place, form
            if not form.endswith(("ese", "sh", "s", "sman", "hman", "woman", "men")):
                yield place, f"{form}s"
