"""The playground in real Chromium."""

import shutil

import pytest
from conftest import EXAMPLE, serving
from playwright.sync_api import expect, sync_playwright


@pytest.fixture
def page(engine, monkeypatch):
    if not (chromium := shutil.which("chromium") or shutil.which("google-chrome")):
        pytest.skip("no Chromium on the PATH")
    monkeypatch.setenv("RASA_PAL_TOKEN", "s3cret")
    with serving(EXAMPLE, "--seed", "0") as (client, _), sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        own = browser.new_context(permissions=["clipboard-read", "clipboard-write"]).new_page()
        problems = []
        own.on("pageerror", lambda error: problems.append(error))
        own.on(
            "request", lambda r: r.url.startswith(str(client.base_url)) or problems.append(r.url)
        )
        own.goto(f"{client.base_url}/?token=s3cret")
        yield own
        browser.close()
        assert problems == []


def send(page, text):
    replies = page.locator(".bot").count()
    page.get_by_label("Your message").fill(text)
    page.keyboard.press("Enter")
    expect(page.locator(".bot")).to_have_count(replies + 1, timeout=30_000)


def test_chat_see_why_and_copy_the_state(page):
    send(page, "When does the owl fly?")
    expect(page.locator("#trace")).to_contain_text("Barn owl")
    expect(page.locator("#ranked .won")).to_contain_text("3 pm")
    expect(page.locator("#candidates .won")).to_have_count(1)
    page.get_by_label("The bot replies with").select_option("")
    page.locator("#own-act").select_option("inform")
    page.locator("#own-sentiment").select_option("positive")
    send(page, "What is its name?")
    expect(page.locator(".bot").last).to_contain_text("Biscuit")
    page.get_by_role("button", name="Copy as YAML").press("Enter")
    expect(page.locator("#copied")).to_have_text("Copied.")
    assert "pal: {act: inform, sentiment: positive}" in page.evaluate(
        "navigator.clipboard.readText()"
    )
    page.locator("#about").fill("Barn owel x")
    page.get_by_label("Your message").fill("hi")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("did you mean 'Barn owl'?")


def test_a_persona_and_a_topic_can_be_tried(page):
    page.get_by_label("The bot replies with").select_option("")
    for key, value in (("act", "question"), ("persona", "formal"), ("topic", "work")):
        page.locator(f"#own-{key}").select_option(value)
    send(page, "I have a job interview next week")
    expect(page.locator("#trace")).to_contain_text("routed_bert, formal, work")
    expect(page.locator("body")).to_contain_text("persona: formal, topic: work")


def test_on_a_phone_markup_stays_text(page):
    page.set_viewport_size({"width": 360, "height": 700})
    text = "<img src=x onerror=alert(1)>" + "w" * 90
    send(page, text)
    expect(page.locator(".user")).to_have_text(text)
    assert page.locator("img").count() == 0
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
