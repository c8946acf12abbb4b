"""Each case is its clusters in markup, with "{old|new}" wherever the resolved text must differ."""

import re

import pytest
from marked import marked

from spacy_sieve import resolve_text

CHANGE = re.compile(r"\{([^|]*)\|([^}]*)\}")


def assert_rewrites(case, **options):
    expected = re.sub(r"\[(\d+|-) |\]", "", CHANGE.sub(r"\2", case))
    assert resolve_text(marked(CHANGE.sub(r"\1", case)), **options) == expected


def cases(*markups):
    return pytest.mark.parametrize("case", markups)


@cases(
    "[1 Martin] sold [1 {his|Martin's}] boat.",
    "[1 James] sold [1 {his|James's}] boat.",
    "[1 Iris] waved to [1 {her|Iris's}] neighbour.",
    "[1 James'] boat sank, and [1 {his|James'}] wife cheered.",
    "[1 The farmers] sold [1 {their|the farmers'}] land.",
    "[1 The women] took [1 {their|the women's}] seats.",
    "[1 The geese] spread [1 {their|the geese's}] wings.",
    "[1 The boss] shut [1 {her|the boss's}] door.",
    "[1 The bus] lost one of [1 {its|the bus's}] wheels.",
    "[1 The Smiths] painted [1 {their|the Smiths'}] fence.",
    "[1 The United States] closed [1 {its|the United States'}] embassy.",
    "[1 General Motors] cut [1 {its|General Motors'}] prices.",
    "[1 Texas] raised [1 {its|Texas's}] taxes.",
    "[1 Lucy and Frank] sold [1 {their|Lucy and Frank's}] flat.",
    "[1 Lucy and Thomas] sold [1 {their|Lucy and Thomas's}] flat.",
    "[1 The teachers and the pupils] ate [1 {their|the teachers and the pupils'}] lunch.",
    "[1 McDonald's] raised [1 {its|McDonald's}] prices.",
    "[1 Nora] said that the coat was [1 {hers|Nora's}].",
    "[1 Peter] said that the coat was [1 {his|Peter's}].",
    "[1 The twins] say that the bikes are [1 {theirs|the twins'}].",
    "[1 Nora] rang a friend of [1 {hers|Nora's}].",
    "[1 The man in the hat] left. [1 {His|The man's}] dog stayed.",
    "[1 The owner of the shop] left. [1 {His|The owner's}] dog stayed.",
    "[1 The Bank of England] raised [1 {its|the Bank of England's}] rate.",
    "[1 Nora's] car broke down, so [1 {she|Nora}] walked.",
    "[1 The farmers'] crops failed, so [1 {they|the farmers}] left.",
    "[1 Nora] didn’t bring [1 {her|Nora’s}] coat.",
    "[1 Gino's] a bit older. [1 {He|Gino}] is ten.",
    "[1 Tom] was shocked. [1 {His|Tom's}] own mother had lied.",
)
def test_possessives(case):
    assert_rewrites(case)


@cases(
    "[1 Nora] fell, and we helped [1 {her|Nora}].",
    "[1 Nora] fell, and we helped [1 {her|Nora}] up.",
    "[1 Nora] fell, and we called [1 {her|Nora's}] father.",
    "[1 Nora] was ill, so I gave [1 {her|Nora}] the keys.",
    "[1 Nora] was ill, so I gave [1 {her|Nora}] flowers.",
    "[1 Nora] was ill, so I gave [1 {her|Nora's}] ticket to Tom.",
    "[1 Nora] was ill, so I gave [1 {her|Nora's}] books away.",
    "[1 Nora] stood up and gave [1 {her|Nora's}] speech.",
    "[1 Nora] asked, so I told [1 {her|Nora}] everything.",
    "[1 Nora] was tired, so we let [1 {her|Nora}] sleep.",
    "[1 Nora] was late. We saw [1 her] leave at ten.",
    "[1 Nora] won, and the prize made [1 {her|Nora}] happy.",
    "[1 Nora] came, and we thanked [1 {her|Nora}] and [1 {her|Nora's}] sister.",
    "[1 Nora] knew that Tom watched [1 {her|Nora's}] every move.",
    "[1 Nora] moved away, but Tom phones [1 {her|Nora}] every day.",
    "[1 Nora] showed us [1 {her|Nora's}] “new” car.",
    "[1 Nora] said that Tom had met [1 {her|Nora}] yesterday.",
    "[1 Nora] was popular, and the crew made [2 [1 her] captain].",
    "[1 Nora] was ill, so Tom brought [1 her] flowers.",
    "[1 Nora] was bored, so I told [1 her] stories.",
    "[1 Nora] was ill, so I told [2 [1 {her|Nora's}] parents].",
    "[1 Nora] left, and I wished [1 {her|Nora}] luck.",
    "[1 Nora] took a pill, and it made [1 her] sleep like a baby.",
    "[1 Nora] was busy, so I helped [2 [1 {her|Nora's}] mother].",
    "[1 Nora] got up and made [1 {her|Nora's}] bed.",
    "[1 Ann] did [1 her] best and lost [1 {her|Ann's}] temper.",
)
def test_her_as_object_or_possessive(case):
    assert_rewrites(case)


@cases(
    "We met [1 the plumber]. [1 {He|The plumber}] was late.",
    "[1 The plumber] left before [1 {he|the plumber}] had finished.",
    "We met [1 the plumber]. Anna said, “[1 {He|The plumber}] was late.”",
    'We met [1 the plumber]. Anna said that "[1 {he|the plumber}] was late".',
    "We fired [1 the plumber] for one reason: [1 {He|The plumber}] was late.",
    "We fired [1 the plumber] for one reason: [1 {he|the plumber}] was late.",
    "Anna said, “[1 The plumber] is late,” and rang [1 {him|the plumber}].",
    "[1 THE FARMER] SOLD [1 {HIS|THE FARMER'S}] COW.",
    "We met [1 the plumber]. [1 {HE|THE PLUMBER}] WAS LATE.",
    "[1 Farmers] protested because [1 {they|farmers}] were angry.",
    "[1 Researchers] say that [1 {they|researchers}] found a cure.",
    "[1 French farmers] protested because [1 {they|French farmers}] were angry.",
    "[1 Water] expands when [1 {it|water}] freezes.",
    "[1 Rose] smiled because [1 {she|Rose}] had won.",
    "[1 Hope] smiled because [1 {she|Hope}] had won.",
    "[1 Tendai] smiled because [1 {he|Tendai}] had won.",
    "[1 Zoë] lost [1 {her|Zoë's}] café.",
    "[1 Faith and Tom] said [1 {they|Faith and Tom}] were tired.",
    "[1 NASA] said that [1 {it|NASA}] would wait.",
    "[1 The BBC] said that [1 {it|the BBC}] would wait.",
    "[1 TV crews] came, and [1 {they|TV crews}] stayed.",
    "She bought [1 the iPhone] because [1 {it|the iPhone}] was cheap.",
    "She works for [1 eBay]. [1 {It|eBay}] pays well.",
    "She reads [1 The Guardian] because [1 {it|The Guardian}] is free.",
    "[1 Monday's meeting] was short because [1 {it|Monday's meeting}] began late.",
    "[1 Yesterday's meeting] was short because [1 {it|yesterday's meeting}] began late.",
    "We prayed to [1 the old god], and [1 {He|the old god}] heard.",
)
def test_capitals(case):
    assert_rewrites(case)


@cases(
    "[1 The guests] rang. [1 {They|The guests}]{'re| are} late.",
    "[1 The guests] rang. [1 {They|The guests}]{’re| are} late.",
    "[1 The guests] rang. [1 {They|The guests}]{'ve| have} missed the train.",
    "[1 The guests] rang. [1 {They|The guests}]{’ll| will} be late.",
    "[1 The guests] rang. [1 {They|The guests}]{'re| are} not coming.",
    "[1 The guests] rang. [1 {They|The guests}]{re| are} late.",
    "[1 Tom] rang. [1 {He|Tom}]{'s| is} late.",
    "[1 Tom] rang. [1 {He|Tom}]{’s| is} waiting outside.",
    "[1 Tom] rang. [1 {He|Tom}]{'s| is} a doctor now.",
    "[1 Tom] rang. [1 {He|Tom}]{'s| is} worried about the roof.",
    "[1 Tom] rang. [1 {He|Tom}]{'s| is} supposed to be here.",
    "[1 Tom] rang. [1 {He|Tom}]{'s| has} lost the keys.",
    "[1 Tom] rang. [1 {He|Tom}]{’s| has} been ill.",
    "[1 Tom] rang. [1 {He|Tom}]{'s| has} got a cold.",
    "[1 Tom] rang. [1 {He|Tom}]{'s| has} just arrived.",
    "[1 Tom] rang. [1 {He|Tom}]{'s| has} decided to stay.",
    "[1 Tom] rang. [1 {He|Tom}]{'s| has} never seen the sea.",
    "[1 Anna] is keen. [1 {She|Anna}]{'s| has} called twice.",
    "We like [1 the table]. [1 {It|The table}]{'s| is} made of oak.",
    "We like [1 the shop]. [1 {It|The shop}]{'s| is} run by two sisters.",
    "We like [1 the shop]. [1 {It|The shop}]{'s| has} been sold.",
    "We saw [1 the town]. [1 {It|The town}]'s changed.",
    "[1 Tom] rang. [1 {He|Tom}]{'d| would} like a word.",
    "[1 Tom] rang. [1 {He|Tom}]{’d| had} missed the train.",
    "[1 Tom] rang. [1 {He|Tom}]{'d| had} already left.",
    "[1 Tom] is ill. [1 {He|Tom}]{'d| had} better stay.",
    "[1 Tom] is ill. [1 {He|Tom}]{'d| would} rather stay.",
    "[1 Tom] said [1 {he|Tom}]{'d| would} never lie.",
    "[1 Tom] is ill. [1 {He|Tom}]{'d| would} come if we asked.",
    "[1 Tom] is ill. [1 {He|Tom}]{'d| would}'ve come.",
    "[1 Tom] said [1 he]'d put the money back.",
    "[1 TOM] RANG AND [1 {HE|TOM}]{'S| IS} ANGRY.",
)
def test_contractions(case):
    assert_rewrites(case)


@cases(
    "[1 A customer] rang. [1 {They|The customer}] {are|is} angry.",
    "[1 A customer] rang. [1 {They|The customer}] {were|was} angry.",
    "[1 A customer] rang. [1 {They|The customer}] {want|wants} a refund.",
    "[1 A customer] rang. [1 {They|The customer}] {have|has} lost a scarf.",
    "[1 A customer] rang. [1 {They|The customer}]{'re| is} angry.",
    "[1 A customer] rang. [1 {They|The customer}]{’ve| has} lost a scarf.",
    "[1 A customer] rang. [1 {They|The customer}]{'ll| will} call again.",
    "[1 A customer] rang. [1 {They|The customer}] can collect the scarf.",
    "[1 A customer] rang. [1 {They|The customer}] wanted a refund.",
    "[1 A customer] rang. [1 {They|The customer}] {do|does}n't want a refund.",
    "[1 A customer] rang. [1 {They|The customer}] {are|is}n’t happy.",
    "[1 A customer] rang. {Do|Does} [1 {they|the customer}] want a refund?",
    "[1 A customer] rang. Why {have|has}n't [1 {they|the customer}] paid?",
    "[1 A customer] rang. {Are|Is} [1 {they|the customer}] angry?",
    "[1 A customer] rang. What {do|does} [1 {they|the customer}] want?",
    "[1 A customer] rang. We asked [1 {them|the customer}] to wait.",
    "[1 A customer] rang. We let [1 {them|the customer}] wait.",
    "[1 Alex] is busy. [1 {They|Alex}] {teach|teaches}, {study|studies} at night and never {go|goes} out.",
    "[1 My tutor] is busy. [1 {They|My tutor}] {sing|sings} and {are|is} writing a book.",
    "[1 My tutor] is busy. [1 {They|My tutor}] {have|has} left and {want|wants} a taxi.",
    "[1 My tutor] is fit. [1 {They|My tutor}] {do|does}n't smoke or drink.",
    "[1 My tutor] is fit. [1 {They|My tutor}] will run and swim.",
    "[1 My tutor] is fit. [1 {They|My tutor}] {like|likes} to run and swim.",
    "[1 My tutor] is fit. [1 {They|My tutor}] {run|runs}, and the children swim.",
    "[1 My tutor] rang. [1 {They|My tutor}] and Tom are late.",
    "[1 Alex] rang. [1 {They|Alex}] usually {play|plays} chess on Fridays.",
    "[1 The committee] met. [1 {They|The committee}] {have|has} agreed.",
    "[1 Microsoft] says [1 {they|Microsoft}] {are|is} hiring.",
    "[1 The team] are tired. [1 {They|The team}] have lost again.",
    "[1 The shop] says [1 {they|the shop}] {close|closes} at five.",
    "[1 The police] came. [1 {They|The police}] are outside.",
    "[1 The sheep] escaped. [1 {They|The sheep}] are in the road.",
    "[1 The Beatles] split up, but [1 {they|the Beatles}] are still loved.",
    "[1 Lucy and Frank] rang. [1 {They|Lucy and Frank}] are late.",
    "[1 The team] won. [1 They] are good players.",
    "[1 The team] won. [1 They] all cheered.",
    "[1 The couple] met in Rome. [1 They] love each other.",
    "[1 The team] won. Two of [1 them] cried.",
    "[1 Alex] is packing. [1 They] fly tomorrow, don't [1 they]?",
    "[1 The guests] are packing. [1 {They|The guests}] fly tomorrow, don't [1 they]?",
    "[1 The student] is late because [1 they] don't own a car and walk everywhere.",
    "[1 My tutor] is careful. [1 {They|My tutor}] {do|does}n't drink and drive.",
)
def test_agreement(case):
    assert_rewrites(case)


@cases(
    "[1 Tom] rang [2 [1 {his|Tom's}] mother]. [2 {She|Tom's mother}] was out.",
    "[1 Tom] rang [2 [1 {his|Tom's}] mother], but [2 {her|Tom's mother's}] phone was off.",
    "[1 The boy] was sad. [2 [1 {His|The boy's}] dog] had run off, and [2 {it|the boy's dog}] was lost.",
    "[1 Tom] rang [2 [1 {his|Tom's}] aunt] about [3 [2 {her|Tom's aunt's}] cat]. "
    "[3 {It|Tom's aunt's cat}] was ill.",
    "[2 [1 Tom] and [1 {his|Tom's}] wife] came. We fed [2 {them|Tom and Tom's wife}].",
    "[1 Tom] rang. [2 [1 {He|Tom}] and Anna] were late, so we left [2 {them|Tom and Anna}] a note.",
    "[2 [1 He] and Anna] were late, so we left [2 them] a note.",
    "[2 [1 His] mother] rang because [2 {she|his mother}] was worried.",
    "[2 [1 My] sister] says [2 {she|my sister}] is ill.",
    "“[2 [1 My] sister] is ill,” said [1 Tom]. [2 {She|Tom's sister}] had a cold.",
    "“[2 [1 My] sister] is ill,” said Tom. [2 She] had a cold.",
    "Tom said, “I love [2 my wife].” [2 She] smiled.",
    "They dug [1 a gold mine], and [1 {it|the gold mine}] collapsed.",
    "GUEST: [2 [1 My] parents] kept goats.\nHOST: Did [2 they] sell the milk?",
    "[1 [2 Her] son] loves [2 [1 his] mother]. [2 She] knows.",
    "[1 The master of [1 his] fate] slept. [1 He] snored.",
    "[1 A woman who lost [1 her] job] rang. [1 {She|The woman}] was upset.",
    "[1 A man with [1 his] dog] came in. [1 {He|The man}] was wet.",
    "[1 Anna, who had lost [1 {her|Anna's}] job], rang.",
)
def test_pronouns_inside_names(case):
    assert_rewrites(case)


@cases(
    "[1 A dog] barked. [1 {It|The dog}] was hungry.",
    "We saw [1 an old owl] and fed [1 {it|the old owl}].",
    "[1 A man and a woman] came in. [1 {They|The man and the woman}] sat down.",
    "[1 Two hikers] got lost. [1 {They|The two hikers}] had no map.",
    "[1 About 40 people] came. [1 {They|The people}] were cold.",
    "[1 Some students] came. [1 {They|The students}] were cold.",
    "[1 A few students] came. [1 {They|The students}] were cold.",
    "[1 Several students] came. We fed [1 {them|the students}].",
    "[1 All the guests] came. We fed [1 {them|the guests}].",
    "[1 Another guest] came. [1 {She|The other guest}] was cold.",
    "[1 One guest] came. [1 {She|The guest}] was cold.",
    "[1 This dog] bites, so avoid [1 {it|this dog}].",
    "[1 Students who cheat] are caught. [1 {They|The students}] are expelled.",
    "[1 Farmers] protested. Some of [1 {them|the farmers}] were arrested.",
    "She drives [1 a Ford]. [1 {It|The Ford}] is red.",
    "[1 Only a boy] was there. [1 {He|The boy}] was cold.",
    "Take [1 almost any path], and [1 it] leads to water.",
    "He met Ann, [1 Duchess of York]. [1 {She|The Duchess of York}] was kind.",
    "Oh, [1 poor little boy]! [1 {He|The poor little boy}] is alone.",
    "[1 Every student] brought [1 their] book.",
    "[1 Each child] has a peg. [1 They] hang a coat there.",
    "[1 No driver] admits that [1 he] is slow.",
    "[1 Any member] may bring [1 her] dog.",
    "[1 Most people] love [1 their] children.",
    "[1 Some people] never learn from [1 their] mistakes.",
    "[1 Someone] left [1 their] bag.",
    "[1 Nobody] said that [1 they] were cold.",
    "[1 Everyone] took [1 their] seats.",
    "[1 One of the boys] lost [1 his] cap.",
    "[1 A lot of people] came, and [1 they] were cold.",
    "[1 Those who came] got [1 their] money.",
    "[1 Which student] forgot [1 his] book?",
    "When [1 he] is tired, [1 a driver] should stop.",
)
def test_indefinite_and_quantified_antecedents(case):
    assert_rewrites(case)


@cases(
    "[1 Tom] cut [1 himself].",
    "[1 Tom] rang. [1 {He|Tom}] [1 himself] was ill.",
    "[1 Tom] made [1 his] own bed.",
    "[1 Anna] lives on [1 her] own.",
    "[1 Tom] is late, isn't [1 he]?",
    "[1 Tom] rang. [1 {He|Tom}] won’t come, will [1 he]?",
    "[1 The guests] left, did [1 they] not?",
    "[1 Tom] rang. Well, is [1 {he|Tom}] coming?",
    "[1 The driver] must show [1 his] or [1 her] licence.",
    "[1 The driver] stops when [1 he] or [1 she] is tired.",
    "[1 Queen Anne] arrived. [1 Her] Majesty was tired.",
    "[1 The guests] came, and we fed [1 them] all.",
    "[1 The guests] came, and [1 {they|the guests}] all ate.",
    "[1 The guests] came, and all of [1 {them|the guests}] ate.",
    "[1 The twins] came, and the two of [1 them] ate.",
    "[1 Lucy and Frank] came, and both of [1 them] ate.",
    "[1 My father], [1 he]'s an anthropologist.",
    "When I rang [1 my father], [1 {he|my father}] was out.",
    "[1 The firm] shrank, as [1 it] were.",
    "[1 The poor] lost [1 their] homes.",
    "[1 Ann] is kind. No mind is as humane as [1 her]'s.",
    "The court fined [1 Tom, 42, and his wife]. [1 They] paid.",
    "[1 He] is [1 Tom Baker].",
    "We have [1 a cat]. We call [1 her] [1 Molly].",
    "[1 He] left, and [1 his] dog followed [1 him].",
    "[1 The shop] shut. [1 Its] been sold.",
    "[1 Mrs. Hale] rang, and [1 he] was angry.",
    "[1 The tenants] rang, and [1 she] was angry.",
    "[1 The tenants] rang, and [1 it] was late.",
    "[1 The lamp] fell, and [1 they] were angry.",
    "[1 The lamp] fell, and [1 he] was angry.",
    "[1 The woman] rang, and [1 they] were angry.",
    "[1 Gloria] was ill, and [1 {she|Gloria}] had creams, but [1 they] dropped them.",
    "[1 Mr.] and Mrs. Hale came. [1 They] stayed late.",
    "Bring [1 tea or coffee]. [1 It] must be hot.",
)
def test_places_where_only_a_pronoun_fits(case):
    assert_rewrites(case)


@cases(
    "[1 Stephen\r\nMarlbeck] sold the boat.  [1 {He|Stephen Marlbeck}]  regretted it.\r\n",
    "[1 The old\n    bridge] fell.\n\n\t[1 {It|The old bridge}] was rotten. ",
    "[1 The well-\nknown bridge] fell. [1 {It|The well-known bridge}] was rotten.",
    "[1 \ufeffTom] left 🙂.\u00a0Then [1 {he|Tom}] came back.",
    "[1 \ufeffA dog] barked because [1 {it|the dog}] was hungry.",
    "[1 Tom] rang.\r\n[1 {He|Tom}]{'s| has}\r\nbeen ill.",
    "[1 Acme Inc.] failed, and nobody missed [1 {it|Acme Inc}].",
    "[1 The “magic” box] broke. [1 {It|The “magic” box}] was old.",
    "[1 Tom] rang (and [1 {he|Tom}] was cross) -- [1 {he|Tom}] always is.",
)
def test_every_other_character_is_kept(case):
    assert_rewrites(case)


@cases(
    "“[1 {I|Tom}] {have|has} found [2 {your|Anna's}] hat,” [1 Tom] told [2 Anna].",
    "[1 Tom] said, “[1 {I|Tom}]{'m| is} late and {need|needs} a lift.”",
    "[1 The cook] said, “[1 {I|The cook}] {am|is} late, so [1 {I|the cook}] {do|does}n't care.”",
    "[1 Tom] asked [2 Anna], “{Are|Is} [2 {you|Anna}] cross with [1 {me|Tom}]?”",
    "[1 Tom] told [2 Anna], “[1 {I|Tom}] will let [2 {you|Anna}] go.”",
    "[1 The twins] said, “[1 {We|The twins}]{'re| are} late. The fault is [1 {ours|the twins'}].”",
    "[1 Tom] said, “[2 [1 {My|Tom's}] dog] is ill, and [2 {it|Tom's dog}] is old.”",
    "[1 Tom] said, “[1 I] hurt [1 myself].”",
    "He told [1 Anna], “[1 You] are late, aren't [1 you]?”",
    "He told [1 Anna], “Thank [1 you].”",
    "[1 The twins] said, “Let[1 's] go.”",
    "[1 I] lost [1 my] hat.",
    "[1 Tom] said, “[1 My] dear, it is late.”",
    "He told [1 Anna], “It was cold, mind [1 you].”",
    "[1 Dear Hannah], we miss [1 {you|Hannah}].",
)
def test_first_and_second_person(case):
    assert_rewrites(case, first_and_second_person=True)


@cases(
    "[1 Acme] grew. [1 {The company|Acme}] hired staff, and [1 {it|Acme}] moved.",
    "[1 Acme] grew. We bought [1 {the company's|Acme's}] shares.",
    "[1 General Motors] grew. We bought [1 {the company's|General Motors'}] shares.",
    "[1 James Tollbury] came. We thanked [1 {Tollbury|James Tollbury}].",
    "[1 Acme], [1 the biggest employer], closed.",
    "[1 Acme] is [1 the biggest employer].",
    "[1 Acme] closed. We miss [1 the firm that trained us].",
    "[1 Anna] came. Tom hugged [1 his mother].",
    "[1 A dog] barked. [1 The animal] was hungry.",
    "[1 The Beatles] came. [1 The band] plays tonight.",
)
def test_nouns(case):
    assert_rewrites(case, nouns=True)
