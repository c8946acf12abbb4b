import pytest
from marked import marked


def main_of(markup):
    return marked(markup)._.coref_clusters[0].main.text


@pytest.mark.parametrize(
    ("markup", "main"),
    [
        ("[1 The doctor] came. [1 Anna Reed] sat down, and [1 she] sighed.", "Anna Reed"),
        ("[1 Reed] came. [1 Anna Reed] sat down. [1 Reed] sighed.", "Anna Reed"),
        ("[1 Samuel J. Harrow] signed. [1 Samuel] paid, and [1 Mr. Harrow] moved in.", "Samuel J. Harrow"),
        ("[1 The President] spoke. [1 Lincoln] sat down.", "Lincoln"),
        ("[1 A dog] barked. [1 The animal] was hungry, and [1 it] howled.", "A dog"),
        ("[1 Someone] knocked. [1 The visitor] came in.", "The visitor"),
        ("[1 He] knocked, and [1 he] came in.", "He"),
        ("[1 ANNA REED]\n\n[1 Anna Reed] was born in Leeds.", "Anna Reed"),
        ("[1 The Ant]\n\nWe watched [1 an ant] as [1 it] climbed.", "an ant"),
        ("The [1 French] army left [1 France].", "France"),
    ],
)
def test_the_best_member_is_chosen(markup, main):
    assert main_of(markup) == main


@pytest.mark.parametrize(
    ("mention", "main"),
    [
        ("Henry Oak, a retired pilot,", "Henry Oak"),
        ("Clara Winter (born 1961)", "Clara Winter"),
        ("Thomas Elder, who owns the mill,", "Thomas Elder"),
        ("The actress [1 Rebecca Schaeffer]", "Rebecca Schaeffer"),
        ("Dr. Helen Marsh", "Dr. Helen Marsh"),
        ("Chief Executive Officer Jane Doe", "Jane Doe"),
        ("Jane Doe of Acme", "Jane Doe"),
        ("The Bank of England", "The Bank of England"),
        ("The ancient Thames", "The ancient Thames"),
        ("The woman who sold us the house", "The woman"),
        ("The report (see below)", "The report"),
        ("The letter from the bank", "The letter from the bank"),
        ("The tall man in the long coat from the shop on the corner", "The tall man"),
        ("The doctor and the vicar, who were old,", "The doctor and the vicar"),
    ],
)
def test_asides_are_left_out(mention, main):
    assert main_of(f"[1 {mention}] surprised us. We remember [1 them].") == main


def test_a_possessive_ending_is_left_out():
    assert main_of("[1 Nora's] car broke down, so [1 she] walked.") == "Nora"


@pytest.mark.parametrize(
    ("markup", "main"),
    [
        ("[1 John Carter] left. [1 Emma] sang. [1 Emma] danced.", "Emma"),
        ("[1 John Carter] left. [1 Emma] sang, and [1 she] danced.", "Emma"),
        ("[1 Mrs. Hale] left. [1 The farmer] sang, and [1 he] danced.", "The farmer"),
        ("[1 The road] bent. [1 The river] rose. [1 The river] fell.", "The river"),
        ("[1 Darcy] bowed. " * 30 + "[1 Georgiana Darcy] played.", "Darcy"),
        ("[1 Barack Obama] spoke. " + "[1 Obama] waved. " * 30, "Barack Obama"),
    ],
    ids=["outvoted", "other gender", "stated gender", "other noun", "rare full name", "first full name"],
)
def test_a_wrong_member_does_not_name_the_cluster(markup, main):
    assert main_of(markup) == main
