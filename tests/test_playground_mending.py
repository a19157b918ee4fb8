"""Mending a reply and reviewing the log, in real Chromium."""

import pytest
from conftest import DOMAIN, MUSEUM, museum_bot, request, write
from playground import ask_back_and_pick, choose, send, served
from playwright.sync_api import expect

from rasa_pal_nlg.bot.bot import read_bot
from rasa_pal_nlg.engine.heads import Answer, Refers

FEE, ADMISSION = "What do I pay?", "Admission costs £9 for adults."


def mended(folder):
    return {p.question: p.fact and p.fact.text for p in read_bot(folder).knowledge.phrasings}


def pick(within, words):
    within.get_by_label("Search all facts").fill(words)
    expect(within.locator("li")).to_have_count(1)
    expect(within.locator("li")).to_contain_text(words)
    within.get_by_role("button", name="This answers").click()


@pytest.mark.parametrize("reload", [False, True])
def test_a_mend_applies_at_once_even_while_another_file_is_broken(page, tmp_path, reload):
    with served(museum_bot(tmp_path), mend=True, reload=reload) as server:
        page.goto(server.url)
        exchange = send(page, FEE)
        expect(exchange.locator(".outcome")).to_have_text("Declined")
        write(tmp_path, {"domain.yml": "responses: ["})
        exchange.get_by_role("button", name="Mend it").click()
        pick(exchange, "Admission")
        expect(exchange.locator(".bot")).to_contain_text(ADMISSION)
        expect(exchange).to_contain_text("Saved in phrasings.yml")
        assert server.client.post("/nlg", json=request(FEE)).json()["text"] == ADMISSION

        exchange = send(page, "When does Café Zoë close?")
        exchange.get_by_role("button", name="Mend it").click()
        expect(exchange.locator("li").first).to_contain_text("Told · Café Zoë")
        exchange.get_by_role("button", name="Should decline").click()
        expect(exchange.locator(".outcome")).to_have_text("Declined")
    write(tmp_path, {"domain.yml": DOMAIN})
    assert mended(tmp_path) == {FEE: ADMISSION, "When does Café Zoë close?": None}
    assert (tmp_path / "knowledge/museum.yml").read_text() == MUSEUM


def test_mending_a_picked_option_saves_the_question_before_it(page, tmp_path):
    with served(museum_bot(tmp_path), mend=True) as server:
        page.goto(server.url)
        send(page, "When does it close?").get_by_role("button", name="Café Zoë").click()
        exchange = page.locator(".exchange").nth(1)
        exchange.get_by_role("button", name="Mend it").click()
        pick(exchange, "Mondays")
        expect(exchange).to_contain_text("The bot now says: The museum is closed on Mondays.")
    assert mended(tmp_path) == {"When does it close?": "The museum is closed on Mondays."}


def test_a_message_that_was_joined_to_the_last_can_be_mended_on_its_own(page, tmp_path):
    with served(museum_bot(tmp_path), mend=True) as server:
        server.engine.meanings["and on foot"] = [Refers.QUESTION, Answer.WANTED]
        page.goto(server.url)
        send(page, FEE)
        exchange = send(page, "and on foot")
        exchange.get_by_role("button", name="Mend it").click()
        exchange.get_by_label("Which fact answers").select_option(label="“and on foot”")
        pick(exchange, "Admission")
        expect(exchange).to_contain_text("Saved in phrasings.yml")
    assert mended(tmp_path) == {"and on foot": ADMISSION}


def test_without_the_flags_the_page_names_them(page, tmp_path):
    with served(museum_bot(tmp_path)) as server:
        page.goto(server.url)
        send(page, FEE).get_by_role("button", name="Mend it").click()
        expect(page.locator(".picker")).to_contain_text("start the server with --mend")
        expect(page.get_by_role("button", name="Should decline")).to_be_disabled()
        choose(page, "utter_plain")
        expect(send(page, FEE).get_by_role("button", name="Mend it")).to_have_count(0)
        page.get_by_role("link", name="Review").click()
        expect(page.locator("#review-status")).to_contain_text("--unanswered FILE")


def test_a_page_under_another_name_or_of_another_origin_cannot_mend(page, tmp_path):
    with served(museum_bot(tmp_path), mend=True) as server:
        page.goto(f"http://rebound.test:{server.port}/")
        send(page, FEE).get_by_role("button", name="Mend it").click()
        page.get_by_role("button", name="Should decline").click()
        expect(page.locator(".picker .error")).to_contain_text("set RASA_PAL_TOKEN")
        page.goto(f"http://other.test:{server.port}/health")
        body = '{"questions": ["Why?"], "fact": null}'
        post = "([url, body]) => fetch(url, {method: 'POST', mode: 'no-cors', body}).then(() => 0)"
        with page.expect_response(f"{server.url}/playground/mend") as response:
            page.evaluate(post, [f"{server.url}/playground/mend", body])
        assert response.value.status == 403
    assert not (tmp_path / "phrasings.yml").exists()


def test_a_group_of_the_log_becomes_phrasings_in_one_click(page, tmp_path):
    bot = museum_bot(tmp_path / "bot")
    parking = ["Where can I park?", "Where can I park my <i>car</i>?"]
    with served(bot, mend=True, log=tmp_path / "log.jsonl") as server:
        for text in (*parking, parking[0]):
            server.client.post("/nlg", json=request(text))
        ask_back_and_pick(server.client, "When does it close?", "Café Zoë")
        page.goto(f"{server.url}/#review")
        expect(page.locator(".group h2")).to_have_text(["Asked 3 times", "Asked 1 time"])
        declined, picked = page.locator(".group").all()
        expect(picked.locator("li").first).to_contain_text("Picked by users 1 time")
        picked.get_by_role("button", name="This answers").first.click()
        expect(picked).to_contain_text("Saved 1 phrasing in phrasings.yml")
        declined.get_by_label(parking[1]).uncheck()
        declined.get_by_role("button", name="Should decline").click()
        expect(declined).to_contain_text("Saved 1 phrasing")
        page.get_by_role("button", name="Refresh").click()
        expect(page.locator(".group h2")).to_have_text(["Asked 1 time"])
        expect(page.locator(".asked")).to_contain_text([parking[1]])
    assert mended(bot) == {"When does it close?": "Café Zoë closes at 3 pm.", parking[0]: None}
