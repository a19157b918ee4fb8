"""The playground's chat, in real Chromium."""

import time

import demo
import pytest
import yaml
from conftest import DOMAIN, EXAMPLE, MUSEUM, museum_bot, serving, write
from playground import choose, send, served, tab, type_in
from playwright.sync_api import expect

from rasa_pal_nlg.bot.bot import read_bot
from rasa_pal_nlg.cli.main import main
from rasa_pal_nlg.engine.heads import Act
from rasa_pal_nlg.reply import Outcome, Reason, Source

CLOSES = "When does the Blue Whale Hall close?"
PIXEL = "data:image/gif;base64,R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7"
MORE = f"""\
  utter_card:
    - text: Pick one.
      image: {PIXEL}
      buttons: [{{title: The café, payload: '/choose{{{{"exhibit": "Café Zoë"}}}}'}}]
      metadata: {{pal: {{act: inform, about: "{{exhibit}}"}}}}
  utter_vip:
    - text: Welcome back.
      condition: [{{type: slot, name: code, value: true}}]
    - text: Welcome on Slack.
      channel: slack
"""


@pytest.fixture
def server(page, tmp_path):
    """The museum's, with `page` open at it."""
    with served(museum_bot(tmp_path, **{"domain.yml": DOMAIN + MORE}), reload=True) as running:
        page.goto(running.url)
        yield running


def copied(page):
    page.get_by_role("button", name="Copy as YAML").click()
    expect(page.locator("#copied")).to_have_text("Copied.")
    return page.evaluate("navigator.clipboard.readText()")


def test_chat_see_why_and_copy_the_state_on_the_real_models(page, engine, monkeypatch):
    monkeypatch.setenv("RASA_PAL_TOKEN", "s3cret")
    with serving(EXAMPLE, "--seed", "0") as (client, _):
        page.goto(f"{client.base_url}/?token=s3cret")
        send(page, "When does the owl fly?")
        expect(page.locator("#trace")).to_contain_text("Barn owl")
        expect(page.locator("#ranked .won")).to_contain_text("3 pm")
        expect(page.locator("#candidates .won")).to_have_count(0)  # nothing beats the fact
        choose(page, "")
        page.locator("#own-act").select_option("inform")
        page.locator("#own-sentiment").select_option("positive")
        expect(send(page, "What is its name?").locator(".bot")).to_contain_text("Biscuit")
        expect(page.locator("#candidates .won")).to_have_count(1)
        assert "pal: {act: inform, sentiment: positive}" in copied(page)
        page.get_by_role("button", name="Clear").click()
        own = {"act": "question", "sentiment": "", "persona": "formal", "topic": "work"}
        for key, value in own.items():
            page.locator(f"#own-{key}").select_option(value)
        send(page, "I have a job interview next week")
        expect(page.locator("#trace")).to_contain_text("small-talk model")
        expect(page.locator("#trace")).to_contain_text("persona formal, topic work")
        expect(page.locator("#yaml")).to_contain_text("persona: formal, topic: work")


def test_a_reply_has_its_reason_its_question_and_the_place_of_its_fact(page, server):
    expect(send(page, CLOSES)).to_contain_text("Answered because the best fact was")
    expect(page.locator("#trace")).to_contain_text(f"“{CLOSES}”, with Blue Whale Hall in mind")
    expect(page.locator("#ranked .won")).to_contain_text("knowledge/museum.yml:6")
    declined = send(page, "Where can I park?")
    expect(declined.locator(".outcome")).to_have_text("Declined")
    expect(declined).to_contain_text("if a fact answers this, mend it with that fact")
    expect(page.locator("#why")).to_contain_text("caution needs 40%")
    page.get_by_role("button", name="Details").first.click()
    expect(page.locator("#trace")).to_contain_text("closes at 5 pm")


def test_every_response_with_its_slots_buttons_and_image(page, server):
    names = ["action_pal_respond", "utter_reply", "utter_card", "utter_plain", "utter_vip"]
    expect(page.locator("#response option")).to_have_text([*names, "a state of your own"])
    choose(page, "utter_plain")
    page.get_by_label("Slot name").fill("Ada")
    expect(send(page, "hi").locator(".bot")).to_have_text("Hello, Ada!")
    choose(page, "utter_card")
    expect(page.locator("#context input")).to_have_count(1)
    expect(send(page, "hi").locator("img")).to_have_js_property("naturalWidth", 1)
    page.get_by_role("button", name="The café").click()
    expect(page.get_by_label("Slot exhibit")).to_have_value("Café Zoë")
    expect(page.locator(".user").last).to_have_text("The café")
    expect(page.locator(".bot").nth(2)).to_contain_text("Café Zoë")


def test_conditions_and_channels(page, server):
    choose(page, "utter_vip")
    expect(send(page, "hi")).to_contain_text("no variation of the response has a condition")
    page.get_by_label("Slot code").fill("true")
    expect(send(page, "hi").locator(".bot")).to_have_text("Welcome back.")
    page.get_by_label("Channel").select_option("slack")
    expect(send(page, "hi").locator(".bot")).to_have_text("Welcome on Slack.")


def test_a_flow_can_be_started_and_the_bots_own_persona_is_named(page):
    with served(EXAMPLE) as server:
        page.goto(server.url)
        page.get_by_label("Start a flow").select_option("feedback")
        expect(send(page, "hi").locator(".bot")).to_have_text("What did you enjoy most?")
        expect(send(page, "Bats").locator(".bot")).to_have_text("And what could we do better?")
        choose(page, "")
        expect(page.locator("#own-persona option").first).to_have_text("the bot's own (cheerful)")


def test_a_broken_file_is_shown_and_menus_follow_the_domain(page, server, tmp_path):
    send(page, CLOSES)
    write(tmp_path, {"knowledge/more.yml": "facts:\n  - A fact.\n  - {question: Why}\n"})
    expect(page.locator("#banner")).to_contain_text("knowledge/more.yml:3")
    expect(page.locator("#banner")).to_contain_text("The last good bot is answering")
    write(tmp_path, {"domain.yml": DOMAIN + "  utter_new: [{text: New}]\n"})
    (tmp_path / "knowledge/more.yml").unlink()
    expect(page.locator("#banner")).to_be_hidden()
    expect(page.locator("#response")).to_contain_text("utter_new")
    expect(page.locator("#response")).not_to_contain_text("utter_card")
    expect(page.locator(".bot")).to_have_count(1)


def test_running_out_of_time_is_not_a_missing_fact(page, tmp_path):
    with served(museum_bot(tmp_path, **{"pal.yml": "deadline: 0.1"})) as server:
        understand = server.engine.understand
        server.engine.understand = lambda *said: time.sleep(0.3) or understand(*said)
        page.goto(server.url)
        exchange = send(page, CLOSES)
        expect(exchange.locator(".outcome")).to_have_text("Out of time")
        expect(exchange).to_contain_text("raise 'deadline'")


def test_a_reload_and_going_back_keep_the_conversation_and_the_form(page, server):
    choose(page, "")
    page.locator("#own-act").select_option("inform")
    send(page, "When was the Blue Whale Hall opened?")
    page.reload()
    expect(page.locator("#trace")).to_contain_text("1934")
    page.goto(f"{server.url}/health")
    page.go_back()
    expect(page.locator("#own-act")).to_have_value("inform")
    send(page, "When does it close?")
    expect(page.locator("#trace")).to_contain_text("with Blue Whale Hall in mind")
    page.locator("#about").fill("Blue Wale Hal x")
    expect(page.locator("#setup-error")).to_contain_text("did you mean 'Blue Whale Hall'?")
    expect(page.get_by_role("button", name="Copy as YAML")).to_be_disabled()
    choose(page, "utter_reply")
    expect(send(page, "When does Café Zoë close?").locator(".bot")).to_contain_text("3 pm")


def test_typing_goes_on_while_a_reply_is_awaited(page, server):
    held = []
    page.route(f"{server.url}/", lambda route: held.append(route), times=1)
    type_in(page, CLOSES)
    expect(page.locator(".user")).to_have_text(CLOSES)
    expect(page.locator(".waiting")).to_be_visible()
    page.keyboard.type("When was it opened?\nhalf")
    page.get_by_label("The bot replies with").focus()
    held[0].continue_()
    expect(page.locator(".bot")).to_contain_text(["5 pm", "1934"])
    expect(page.get_by_label("Your message")).to_have_value("half")
    expect(page.get_by_label("The bot replies with")).to_be_focused()


def test_a_hung_request_locks_nothing_and_ends(page, tmp_path):
    with served(museum_bot(tmp_path, **{"pal.yml": "deadline: 1"})) as server:
        page.goto(server.url)
        page.route(f"{server.url}/", lambda route: None, times=2)
        type_in(page, "hello")
        expect(page.locator(".waiting")).to_be_visible()
        page.get_by_role("button", name="Clear").click()
        type_in(page, CLOSES)
        expect(page.locator("#log .error")).to_contain_text("did not answer within 6 seconds")
        page.get_by_role("button", name="Send again").click()
        expect(page.locator(".exchange")).to_contain_text(["5 pm"])
        expect(page.locator(".exchange")).to_have_count(1)


def test_on_a_phone_markup_stays_text_and_errors_are_in_sight(page, server):
    page.set_viewport_size({"width": 360, "height": 640})
    type_in(page, "   ")
    text = "<img src=x onerror=alert(1)>" + "w" * 90
    send(page, text)
    expect(page.locator(".user")).to_have_text([text])
    assert page.locator("img").count() == 0
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    server.halt()
    type_in(page, "hello")
    for error in (page.locator("#log .error"), page.locator("#banner")):
        expect(error).to_contain_text("cannot be reached")
        expect(error).to_be_in_viewport(ratio=1)
    page.get_by_role("button", name="Clear").click()
    expect(page.locator("#log")).to_be_empty()


def test_every_code_has_plain_words_and_an_unknown_one_falls_back(page, server):
    codes = {
        "outcome": [each.value for each in Outcome],
        "source": [*(each.value for each in Source), "written"],
        "fate": [*(each.value for each in Reason), "senseless", "tactless"],
        "userAct": [each.value for each in Act],
    }
    call = "async ([kind, code]) => (await import('/playground/page/words.js'))[kind](code)"
    for kind, values in codes.items():
        assert [v for v in values if not page.evaluate(call, [kind, v])[0].isupper()] == []
        assert page.evaluate(call, [kind, "brand_new"]) == "brand new"


def test_the_facts_are_listed_and_searched_with_their_warnings(page, server, tmp_path):
    page.get_by_role("link", name="Facts").click()
    expect(page.locator("#found")).to_have_text("10 facts")
    page.get_by_label("Search the facts").fill("CAFE closes")
    expect(page.locator("#fact-list li")).to_have_text(
        ["Café Zoë closes at 3 pm.Café Zoë · knowledge/museum.yml:12"]
    )
    lockers = "".join(f"  - Locker {number} is <b>free</b>.\n" for number in range(120))
    stale = "format: 1\nphrasings:\n  - {question: Why, fact: It is gone.}\n"
    write(tmp_path, {"knowledge/museum.yml": MUSEUM + lockers, "phrasings.yml": stale})
    expect(page.locator("#warnings")).to_contain_text("phrasings.yml:3")
    page.get_by_label("Search the facts").fill("locker")
    expect(page.locator("#found")).to_have_text("120 of 130 facts")
    page.get_by_role("button", name="Show more").click()
    expect(page.locator("#fact-list li").nth(119)).to_contain_text("Locker 119 is <b>free</b>.")


def both_copies(page):
    choose(page, "utter_card")
    card = copied(page)
    choose(page, "")
    page.locator("#own-act").select_option("inform")
    page.locator("#second").select_option("question")
    page.locator("#about").fill("{exhibit}")
    expect(page.get_by_label("Slot exhibit")).to_be_visible()
    return card + copied(page)


def test_the_yaml_is_the_forms_whole_and_passes_check_as_pasted(page, server, tmp_path):
    send(page, CLOSES)
    wired = "nlg: {url: 'http://127.0.0.1:5056/nlg'}"
    write(tmp_path, {"domain.yml": DOMAIN + MORE + both_copies(page), "endpoints.yml": wired})
    assert main(["check", str(tmp_path)]) == 0
    responses = read_bot(tmp_path).domain.responses
    assert responses["utter_card_2"] == responses["utter_card"]
    (own,) = responses["utter_my_state"]
    assert (own.state.act, own.state.about) == (("inform", "question"), "{exhibit}")


@pytest.mark.slow
def test_rasa_trains_on_the_copied_yaml(page, server, rasa, tmp_path_factory):
    domain = "intents: [greet]\n" + DOMAIN.replace("type: text", "type: any, mappings: []")
    files = {
        "domain.yml": domain + MORE + both_copies(page),
        "config.yml": "language: en\npipeline: []\npolicies: [{name: RulePolicy}]\n",
        "data/rules.yml": "rules:\n  - rule: r\n    steps: [{intent: greet}, "
        "{action: utter_card_2}, {action: utter_my_state}]\n",
    }
    bot = museum_bot(tmp_path_factory.mktemp("trained"), **files)
    responses = read_bot(bot, model=demo.trained(rasa, bot)).domain.responses
    assert responses["utter_card_2"] == read_bot(bot).domain.responses["utter_card"]
    assert responses["utter_my_state"][0].state.act == ("inform", "question")


def test_copying_on_an_address_that_is_not_localhost(page, server):
    page.goto(f"http://bot.test:{server.port}/")
    assert page.evaluate("navigator.clipboard") is None
    choose(page, "utter_plain")
    page.get_by_role("button", name="Copy as YAML").click()
    expect(page.locator("#copied")).to_have_text("Copied.")
    page.goto(server.url)
    text = page.evaluate("navigator.clipboard.readText()")
    assert yaml.safe_load(text) == {"utter_plain_2": [{"text": "Hello, {name}!"}]}


@pytest.mark.parametrize("token", ["a+b/c==", "100%Łódź"])
def test_a_token_from_endpoints_is_entered_or_pasted_into_the_address(browser, tmp_path, token):
    endpoints = f"nlg: {{token: '{token}', token_name: key}}"
    with served(museum_bot(tmp_path, **{"endpoints.yml": endpoints})) as server:
        with tab(browser) as page:
            assert page.goto(server.url).status == 401
            page.get_by_label("Token").fill("wrong")
            page.keyboard.press("Enter")
            expect(page.locator("#login-error")).to_have_text("That token was refused.")
            assert "utter_reply" not in page.content()
            page.get_by_label("Token").fill(token)
            page.keyboard.press("Enter")
            expect(send(page, CLOSES)).to_contain_text("5 pm")
        with tab(browser) as page:
            page.goto(f"{server.url}/?key={token.replace('%', '%25')}")
            expect(send(page, CLOSES)).to_contain_text("5 pm")
            assert page.url == f"{server.url}/"
            page.reload()
            expect(send(page, CLOSES)).to_contain_text("5 pm")
