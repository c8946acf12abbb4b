import pytest
from browser import CHROMIUM, open_chromium
from playwright.sync_api import expect
from spacy.tokens import Doc

from spacy_sieve import render
from spacy_sieve.rendering.picture import draw
from spacy_sieve.views.explanation import describe_link

pytestmark = pytest.mark.skipif(CHROMIUM is None, reason="Chromium is not on PATH")


@pytest.fixture(scope="module")
def chromium():
    with open_chromium() as browser:
        yield browser


@pytest.fixture
def show(chromium):
    """Opens HTML, which must raise no error and ask for no other file."""
    page, faults = chromium.new_page(), []
    page.on("pageerror", lambda error: faults.append(error))
    page.route("**", lambda route: (faults.append(route.request.url), route.abort()))
    yield lambda markup: (page.set_content(markup), page)[1]
    page.close()
    assert faults == []


@pytest.fixture(scope="module")
def doc(resolver):
    return resolver()("Nora smiled. She left.\n\nDavid laughed. He stayed.")


def mention(page, text):
    return page.locator(".sieve-text").get_by_text(text, exact=True).first


def lit(page):
    return page.locator(".sieve-mention.sieve-lit")


def test_each_entity_has_its_own_colour_and_a_row_in_the_list(show, doc):
    page = show(render(doc, page=True))
    nora, she, david, he = page.locator(".sieve-mention").evaluate_all(
        "all => all.map(one => getComputedStyle(one).backgroundColor)"
    )
    assert nora == she != david == he
    expect(page.locator(".sieve-name")).to_have_text(["Nora", "David"])


def test_hovering_lights_the_entity_and_tells_the_reason(show, doc):
    page = show(render(doc, page=True))
    mention(page, "She").hover()
    expect(lit(page)).to_have_text(["Nora", "She"])
    link = next(link for link in doc._.sieve.links if link.mention.word == "she")
    expect(page.locator(".sieve-card > div")).to_have_text(["Nora", "“She” → “Nora”", describe_link(link)])
    expect(page.locator(".sieve-overlay circle")).to_be_visible()
    page.mouse.move(0, 0)
    expect(page.locator(".sieve-lit, .sieve-card")).to_have_count(0)
    assert describe_link(link) in mention(page, "She").get_attribute("title")


def test_a_click_keeps_the_entity_lit_until_escape(show, doc):
    page = show(render(doc, page=True))
    mention(page, "He").click()
    page.mouse.move(0, 0)
    expect(lit(page)).to_have_text(["David", "He"])
    page.keyboard.press("Escape")
    expect(lit(page)).to_have_count(0)


def test_the_list_works_by_keyboard(show, doc):
    page = show(render(doc, page=True))
    page.keyboard.press("Tab")
    expect(lit(page)).to_have_text(["Nora", "She"])
    page.keyboard.press("Enter")
    expect(page.locator(".sieve-card")).to_contain_text("Other mentions")
    page.keyboard.press("Enter")
    expect(page.locator(".sieve-card")).to_contain_text("“She” → “Nora”")


def test_pictures_on_one_page_leave_each_other_alone(show, doc):
    page = show(render(doc) + render(doc))
    mention(page, "She").hover()
    expect(lit(page)).to_have_count(2)
    expect(page.locator(".sieve-card")).to_have_count(1)


def test_markup_in_the_text_stays_text(show, english, resolver):
    name = """<b title="x">Tom</b>&amp;</span></script><!--'"""
    parsed = english(f"{name} smiled.\r\n\r\n  {name} left.\u2028 \n")
    places = [parsed.text.index(name), parsed.text.rindex(name)]
    parsed.spans["given"] = [parsed.char_span(at, at + len(name), alignment_mode="expand") for at in places]
    doc = resolver(preset="paper", mentions_key="given")(parsed)
    page = show(render([]) + draw(doc, name))
    assert page.locator(".sieve-text").text_content() == doc.text
    assert page.locator(".sieve-title").text_content() == name
    page.locator(".sieve-mention").last.hover()
    expect(page.locator(".sieve-card")).to_contain_text(f"“{name}” → “{name}”")
    expect(page.locator("b")).to_have_count(0)


def test_a_they_for_several_entities_points_at_each(show, resolver):
    page = show(render(resolver(passes=["sieve_split_antecedents"])("Anna met David. They left."), page=True))
    mention(page, "They").hover()
    expect(page.locator(".sieve-linked")).to_have_text(["Anna", "David", "They"])
    expect(page.locator(".sieve-overlay circle")).to_have_count(2)
    expect(page.locator(".sieve-card")).to_contain_text("“They” includes “David”")


def test_a_crossing_mention_lights_up_whole(show, english, resolver):
    parsed = english("The Bank of England governor spoke.")
    parsed.spans["given"] = [parsed[0:4], parsed[3:5]]
    page = show(render(resolver(passes=[], mentions_key="given", singletons=True)(parsed), page=True))
    page.locator(".sieve-resumed").hover()
    assert lit(page).all_text_contents() == ["England", " governor"]


@pytest.mark.parametrize("gap", ["\n\n", " "], ids=["paragraphs", "one paragraph"])
def test_the_list_leads_to_the_far_end_of_a_long_text(show, english, resolver, gap):
    first, filler = english(f"Nora Whitfield smiled.{gap}"), english(f"Rain fell all day and all night.{gap}")
    doc = resolver(preset="paper")(Doc.from_docs([first, *[filler] * 600, first]))
    page = show(render(doc, page=True))
    assert page.locator(".sieve-text").text_content() == doc.text
    assert page.locator(".sieve-text > div").count() > 3
    last = page.locator(".sieve-mention[data-entity='0']").last
    expect(last).not_to_be_in_viewport()
    page.locator(".sieve-entity[data-entity='0']").click(modifiers=["Shift"])
    expect(last).to_be_in_viewport()
    expect(page.locator(".sieve-card")).to_be_in_viewport()


@pytest.mark.parametrize("text", ["", " \n\n ", "Hello."])
def test_a_text_without_entities_is_shown_as_it_is(show, resolver, text):
    page = show(render(resolver()(text), page=True))
    assert page.locator(".sieve-text").text_content() == text
    expect(page.locator(".sieve-caption")).to_have_text("0 entities")
