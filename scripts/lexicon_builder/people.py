"""Written lists of words for people."""

from collections.abc import Mapping

from .hierarchy import lineage


def _table(**words: str) -> dict[str, str]:
    return {word: value for value, text in words.items() for word in text.split()}


# Nouns whose meaning fixes the gender. An occupation never does, unless the word itself is marked.
GENDERED_NOUNS = _table(
    masculine="""
    man boy gentleman gent lad laddie guy bloke chap fella feller dude schoolboy choirboy manservant
    father dad daddy dada papa pappy poppa pa son sonny brother bro husband hubby uncle nephew
    grandfather granddad grandad granddaddy grandpa grandpapa gramps grandson granduncle grandnephew
    great-grandfather great-grandson great-uncle great-nephew forefather patriarch paterfamilias
    stepfather stepdad stepson stepbrother half-brother godfather godson foster-father foster-son
    foster-brother father-in-law son-in-law brother-in-law ex-husband househusband widower bachelor
    bridegroom groom groomsman fiance fiancé boyfriend ex-boyfriend beau swain gigolo cuckold eunuch
    king prince princeling emperor tsar czar tzar kaiser sultan shah emir sheikh sheik caliph rajah raja
    maharaja maharajah duke archduke earl marquis marquess viscount baron baronet lord laird dauphin
    squire sir sire mister monsieur senor señor signor herr sahib
    monk friar abbot pope pontiff schoolmaster headmaster
    waiter butler valet busboy bellboy cowboy paperboy newsboy errand-boy stableboy houseboy playboy
    pageboy altarboy homeboy masseur
    """,
    feminine="""
    woman girl lady lass lassie gal girlie maiden damsel wench schoolgirl tomboy
    mother mom mommy momma mum mama mamma mammy ma daughter sister sis wife aunt auntie aunty niece
    grandmother grandma grandmama grandmamma granny grannie nana granddaughter grandaunt grandniece
    great-grandmother great-granddaughter great-aunt great-niece foremother matriarch materfamilias
    stepmother stepmom stepdaughter stepsister half-sister godmother goddaughter foster-mother
    foster-daughter foster-sister mother-in-law daughter-in-law sister-in-law ex-wife housewife goodwife
    fishwife widow dowager spinster bachelorette bride bridesmaid fiancee fiancée girlfriend
    ex-girlfriend mistress concubine courtesan debutante belle matron crone hag lesbian suffragette
    queen princess empress tsarina czarina maharani duchess archduchess countess marchioness marquise
    viscountess baroness peeress dame madam madame ma'am mademoiselle milady missus senora señora
    senorita señorita signora signorina frau fraulein
    nun abbess prioress deaconess priestess prophetess goddess headmistress schoolmistress postmistress
    schoolmarm governess landlady
    actress waitress hostess stewardess seamstress laundress heiress heroine authoress poetess
    sculptress songstress manageress proprietress patroness benefactress shepherdess huntress
    sorceress enchantress temptress seductress murderess adulteress adventuress ancestress giantess
    ogress mayoress executrix testatrix aviatrix dominatrix comedienne masseuse chanteuse usherette
    ballerina diva starlet geisha alumna protegee showgirl cowgirl salesgirl shopgirl saleslady
    maid maidservant housemaid chambermaid barmaid milkmaid dairymaid nursemaid parlourmaid parlormaid
    handmaid handmaiden mermaid
    """,
)
GENDERED_ANIMALS = _table(
    masculine="stallion gelding colt rooster cockerel gander tomcat stag",
    feminine="mare filly hen ewe lioness tigress vixen heifer peahen",
)
# Words in -man that are no compounds of "man", or that are in everyday use for women too.
UNMARKED_IN_MAN = frozenset(
    """
    human nonhuman subhuman superhuman shaman german roman norman ottoman brahman dragoman hetman
    mussulman turkoman turcoman burman alabaman oklahoman chairman vice-chairman freshman ombudsman
    alderman selectman layman underclassman upperclassman lowerclassman midshipman airman seaman yeoman
    journeyman talisman cousin-german ingerman
    """.split()
)

# Words for people that WordNet 3.0 lacks, files under groups, or knows mainly in another sense.
PLAIN_PEOPLE = """
    people folk folks townspeople townsfolk personnel anyone anybody everyone everybody
    blogger vlogger youtuber podcaster influencer gamer barista caregiver cofounder co-founder
    coworker staffer contractor developer parent relative individual neighbour acquaintance hero
    """.split()
# Nouns for things that are also everyday words for a person, however rare that is in WordNet's texts.
PEOPLE_OR_THINGS = """
    head chair model subject lead principal contact authority minor
    printer cleaner dishwasher server mover carrier operator publisher manufacturer processor monitor
    controller scanner mixer sweeper trainer pitcher opener starter ex
    """.split()

TITLES = _table(
    masculine="""
    mr mister master sir lord king prince emperor tsar czar kaiser sultan shah emir sheikh sheik caliph
    maharaja duke archduke earl count marquis marquess viscount baron squire laird monsieur herr senor
    señor signor signore father fr brother friar abbot pope cardinal monsignor msgr mgr ayatollah mullah
    uncle grandpa grandfather papa daddy congressman councilman assemblyman
    """,
    feminine="""
    mrs ms miss missus mistress madam madame mme mademoiselle mlle ma'am dame lady queen princess empress
    tsarina czarina maharani duchess archduchess countess marchioness marquise viscountess baroness frau
    fraulein fräulein senora señora senorita señorita signora signorina doña mother sister abbess aunt
    auntie aunty grandma grandmother granny mama mamma widow congresswoman councilwoman assemblywoman
    chairwoman
    """,
    either="""
    mx dr doctor prof professor dean principal provost chancellor nurse coach chef cousin comrade
    president pres vice-president premier minister secretary senator sen representative rep governor gov
    mayor ambassador amb consul councillor councilor cllr alderman commissioner chairman speaker
    judge justice magistrate attorney atty hon honorable honourable
    general gen colonel col major maj captain capt cpt lieutenant lt lieut sergeant sgt corporal cpl
    private pvt pfc admiral adm commander cmdr cdr commodore ensign brigadier brig marshal cadet
    officer constable detective det inspector insp superintendent supt sheriff deputy agent chief trooper
    reverend rev revd pastor parson vicar deacon archdeacon bishop archbishop chaplain rabbi imam
    saint st
    """,
)

# Given names and short forms in common use for both sexes, whichever the counts favour.
UNISEX_NAMES = """
    alex alexis ali andy ash ashley avery bailey billie blair blake cameron carey casey charlie chris
    dakota dana devon drew eden emerson finley frankie harper hayden jackie jaime jamie jean jesse jo
    jody jordan jules kelly kendall kerry kim lee leslie lindsay logan lou mel morgan nicky noor parker
    pat peyton quinn reese remy riley robin rory rowan sam sandy sasha shannon shawn sidney skyler stevie
    sydney taylor terry tracy val
    """.split()


def gendered_nouns(classes: Mapping[str, str]) -> dict[str, str]:
    """The written nouns, and WordNet's compounds of "man" and "woman"."""
    compounds = {
        noun: "feminine" if noun.endswith("woman") else "masculine"
        for noun, names in classes.items()
        if noun.endswith("man")
        and noun not in UNMARKED_IN_MAN
        and "human" in lineage(names.partition("|")[0])
    }
    return compounds | GENDERED_NOUNS | GENDERED_ANIMALS
