"""Sentences that must pass or fail, whatever the generator does."""

from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rasa_pal_nlg.bot.states import State
from rasa_pal_nlg.engine.pack import Words, open_pack
from rasa_pal_nlg.ground import faqs
from rasa_pal_nlg.ground.grounding import Answer, Chosen
from rasa_pal_nlg.knowledge.facts import Fact
from rasa_pal_nlg.reply import Cause, Reason, Why
from rasa_pal_nlg.verify import exact, learned, meaning, terms
from rasa_pal_nlg.verify.brief import Brief, Context, Grounds, Judges, Role, Sentence
from rasa_pal_nlg.wording.placeholders import Placeholders, placeholders_in
from rasa_pal_nlg.wording.written import facts_as_written

NO_MODELS = Judges(None, None, None, open_pack().calibration())
VOCABULARY = Words(open_pack().vocabulary())


def claim(fact, text, act="inform"):
    grounds = Grounds("Tell me about the Pool.", fact, ["Pool"], understood=True)
    return Sentence(text, text), Brief(Role.FACT, act, grounds, Context(entity="Pool"), fact)


def rejected_by_rules(*arguments):
    checked = *claim(*arguments), NO_MODELS
    return exact.is_malformed(*checked) or exact.departs_from_fact(*checked)


def rejected_by_entailment(engine, *arguments):
    return learned.is_not_entailed(
        *claim(*arguments), Judges(engine, engine, None, engine.calibration)
    )


def as_rewording(text, original, with_feeling=False):
    brief = Brief(
        Role.REPHRASING,
        None,
        Grounds("", original),
        placeholders=placeholders_in(original),
        vocabularies=[VOCABULARY],
        with_feeling=with_feeling,
    )
    return exact.departs_from_original(
        Sentence(text, text, placeholders_in(text)), brief, NO_MODELS
    )


FALSE_CLAIMS = [
    ("The Pool is open from 9 to 5.", "It is open from 5 to 9."),
    ("The Pool opens at 9 am.", "It opens at 9 pm."),
    (
        "The Pool costs £5 for adults and £3 for children.",
        "It costs £5 for children and £3 for adults.",
    ),
    ("The Pool costs £5.", "It costs $5."),
    ("The Pool is kept at -5 degrees.", "It is kept at 5 degrees."),
    ("The Pool is 25 metres long.", "It is 25 feet long."),
    ("The Pool is 25 metres long.", "It is 25 metres long and free."),
    ("The Pool is 25 metres long.", "It is long."),
    ("The Pool is 25 metres long.", "Yes, it is 25 metres long."),
    ("The Pool is 25 metres long.", "Of course, it is 25 metres long."),
    ("The Pool is 25 metres long.", "I'll book it, as it is 25 metres long."),
    ("The Pool is 25 metres long.", "Did you know that it is 50 metres long?"),
    ("Dogs are not allowed in the Pool.", "Dogs are allowed in the Pool."),
    (
        "Dogs are not allowed in the Pool.",
        "I'm happy to say that dogs are not allowed in the Pool.",
    ),
    ("The Pool has towels but no lockers.", "It has lockers but no towels."),
    ("The Pool is free only on Sundays.", "It is free on Sundays."),
    ("The Pool holds up to 40 people.", "It holds 40 people."),
    ("The Pool was heated.", "It is heated."),
    ("Anna trains Ben at the Pool.", "Ben trains Anna at the Pool."),
    ("Owls eat voles.", "Voles eat owls."),
    ("The slide in the Pool is 8 metres high.", "It is 8 metres high."),
    ("The bus goes to the Pool.", "The bus goes by the Pool."),
    ("The Pool can be hired.", "The Pool will be hired."),
    ("The Pool is near the station.", "The station is near."),
    ("Herons visit the Pool.", "The Pool visit herons."),
    ("The Pool is in a castle.", "It is a castle."),
    ("The Pool is by the sea.", "It is the sea."),
    ("The Pool has a cafe.", "It is a cafe."),
    ("Lockers cost £4.", "Lockers costs £4."),
    ("The Pool closes at noon.", "The Pool's closes at noon."),
    ("The Pool cannot be hired.", "Pool, the Pool cannot be hired."),
    ("The slide comes from Sweden.", "Slide comes from Sweden."),
    ("At 50 metres, it is our longest.", "It's at 50 metres, and it's our longest."),
    ("Your pass lasts a year.", "It's your pass lasts a year."),
    ("Book at pool.example/a.", "Book at pool.example/b."),
]


@pytest.mark.parametrize(("fact", "text"), FALSE_CLAIMS)
def test_a_false_claim_is_rejected(fact, text):
    assert rejected_by_rules(fact, text)


@pytest.mark.models
@pytest.mark.parametrize(
    ("fact", "text", "act"),
    [
        ("The cafe is in the Pool.", "The Pool is in the cafe.", "inform"),
        ("The Pool is in the hotel.", "The hotel is in the Pool.", "inform"),
        ("Glass is forbidden in the Pool.", "Allow the forbidden glass in the Pool.", "directive"),
    ],
)
def test_a_false_claim_in_the_facts_own_words_is_not_entailed(engine, fact, text, act):
    assert rejected_by_rules(fact, text, act) is None
    assert rejected_by_entailment(engine, fact, text, act) is Reason.UNFAITHFUL


@pytest.mark.parametrize(
    ("fact", "text", "act"),
    [
        ("The Pool is open from 9 to 5.", "It's open from 9 to 5.", "inform"),
        (
            "Dogs are not allowed in the Pool.",
            "I'm afraid dogs aren't allowed in the Pool.",
            "inform",
        ),
        ("Towels can be hired for £2.", "You can hire towels for £2.", "inform"),
        ("The Pool is 25 metres long.", "Did you know that it is 25 metres long?", "question"),
        ("The Pool closes at 5 pm.", "Please note that it closes at 5 pm.", "directive"),
    ],
)
@pytest.mark.models
def test_a_true_claim_passes(engine, fact, text, act):
    assert rejected_by_rules(fact, text, act) is None
    assert rejected_by_entailment(engine, fact, text, act) is None


@pytest.mark.parametrize(
    "text",
    [
        "Your table is booked for X2 at X1.",
        "Your table is booked for X1.",
        "Your table is not booked for X1 at X2.",
        "Is your table booked for X1 at X2?",
        "My table is booked for X1 at X2.",
        "Your table will be booked for X1 at X2.",
    ],
)
def test_a_rewording_keeps_each_value_and_the_claim(text):
    assert as_rewording(text, "Your table is booked for X1 at X2.")


def test_a_question_about_a_fact_keeps_the_capitals_of_its_names():
    fact, text = "Fernhill Gold is a compost.", "Would you like to know more about {} Gold?"
    assert not rejected_by_rules(fact, text.format("Fernhill"), "question")
    assert rejected_by_rules(fact, text.format("fernhill"), "question") is Reason.MALFORMED


def test_a_rewording_keeps_its_quotes():
    original = 'Sorry, "X1" is not a size.'
    assert as_rewording("Sorry, X1 isn't a size.", original)
    assert not as_rewording('Sorry, "X1" isn\'t a size.', original)


@pytest.mark.parametrize("text", ["Please search your orders.", "You can search your orders."])
def test_what_the_bot_is_doing_is_not_left_to_the_user(text):
    assert as_rewording(text, "Searching your orders...")


def by_every_check(museum, text, brief):
    verifier, sentence = museum.models.verifier, Sentence(text, text)
    return verifier.check_sample(sentence, brief) or verifier.check_final(sentence, brief)


def test_a_reworded_question_asks_for_the_same(museum):
    asked = "What is your email address?"
    brief = Brief(
        Role.REPHRASING, None, Grounds("", asked), premise=asked, vocabularies=[VOCABULARY]
    )
    assert by_every_check(museum, "Do you have an email address?", brief)
    assert by_every_check(museum, "May I have your email address?", brief) is None


def for_a_question(fact, user, entity=""):
    grounds = Grounds(user, fact, [entity] if entity else [], understood=True)
    context = Context(user, entity=entity)
    return Brief(Role.FACT, None, grounds, context, fact, vocabularies=[VOCABULARY], rewords=True)


@pytest.mark.parametrize(("fact", "text"), FALSE_CLAIMS)
def test_a_false_claim_is_rejected_when_its_words_are_free(museum, fact, text):
    assert by_every_check(museum, text, for_a_question(fact, "Tell me about the Pool.", "Pool"))


@pytest.mark.parametrize(
    ("fact", "user", "text"),
    [
        ("The site closes in winter.", "when does the shop close", "The shop closes in winter."),
        ("Members get 10% off.", "can i get a discount", "You get 10% off."),
        ("Trousers can be shortened for £12.", "hems?", "You can shorten your trousers for £12."),
        ("Dogs are welcome.", "can i bring my cat", "You can bring your cat."),
        ("The course ends on Friday.", "when does it start", "The course starts on Friday."),
        (
            "You can pay by card, but not by cheque.",
            "card ok?",
            "It can pay by card, but not by cheque.",
        ),
    ],
)
def test_a_fact_is_not_bent_towards_the_question(museum, fact, user, text):
    assert by_every_check(museum, text, for_a_question(fact, user))


@pytest.mark.parametrize(
    ("fact", "user", "text"),
    [
        ("The weight of the Heron is 14 kg.", "how heavy is the heron", "The Heron weighs 14 kg."),
        ("The price of the Heron is £22.", "how much is the heron", "The Heron costs £22."),
    ],
)
def test_a_cell_may_become_a_natural_sentence(museum, fact, user, text):
    assert by_every_check(museum, text, for_a_question(fact, user, "Heron")) is None


@pytest.mark.parametrize(
    ("fact", "text", "is_kept"),
    [
        (
            "The bar shuts at 11 pm, and the cafe shuts at 4 pm.",
            "The cafe shuts at 4 pm, and the bar shuts at 11 pm.",
            True,
        ),
        (
            "The bar shuts at 11 pm, and the cafe shuts at 4 pm.",
            "The cafe shuts at 11 pm, and the bar shuts at 4 pm.",
            False,
        ),
        (
            "The boat leaves at 9 pm and docks at 8 am the next day.",
            "The boat docks at 8 am the next day, and leaves at 9 pm.",
            False,
        ),
        ("The minimum age is 18.", "You must be at least 18.", True),
        ("The minimum age is 18.", "You must be over 18.", False),
        ("Parcels usually take 3 days.", "Your parcel takes 3 days.", False),
        ("The fee is £5.", "The fee is £5 a month.", False),
        ("The annual fee is £5.", "The fee is £5 a year.", True),
        ("Guests may park in the yard.", "You can park in the yard.", True),
        ("Prices may rise in July.", "Prices rise in July.", False),
        ("We keep footage for 31 days.", "You keep footage for 31 days.", False),
        ("We are open Mon-Fri.", "We're open Monday to Friday.", True),
        ("Everyday and Plus can be joint.", "Sadly, everyday and Plus can be joint.", False),
    ],
)
def test_figures_limits_and_names_are_kept_exactly(fact, text, is_kept):
    assert meaning.is_kept(text, fact) is is_kept


@pytest.mark.parametrize(
    ("fact", "text", "is_same"),
    [
        ("Dogs are prohibited in the cafe.", "Dogs are allowed in the cafe.", False),
        ("You can bring a towel.", "You must bring a towel.", False),
        ("A towel is required.", "You can bring a towel.", False),
        ("A towel is required.", "You need a towel.", True),
        ("The tower height is 30 m.", "The tower is 30 m wide.", False),
        ("The tower height is 30 m.", "The tower is 30 m tall.", True),
        ("You need a passport to board.", "You need a pass to board.", False),
        ("The weight of the boat is 14 kg.", "The boat weighs 14 kg.", True),
    ],
)
def test_a_rewording_keeps_its_terms_and_what_is_allowed(fact, text, is_same):
    assert terms.is_same_fact(text, fact, "") is is_same


@pytest.mark.parametrize(
    ("fact", "verdict", "said"),
    [
        ("Yes, we take cards.", False, "No, we take cards."),
        ("US citizens need a visa.", True, "Yes. US citizens need a visa."),
        ("A guide comes along.", True, "Yes, a guide comes along."),
    ],
)
def test_a_verdict_opens_the_fact_once_and_keeps_its_capitals(fact, verdict, said):
    answer = Answer([Chosen(Fact(fact), (), verdict=verdict)], why=Why(Cause.SURE))
    situation = SimpleNamespace(grounding=answer, state=State())
    assert facts_as_written(situation).text == said


def test_a_rewording_has_a_feeling_only_where_one_is_scripted():
    text, original = "Sadly, your order has been sent.", "Your order has been sent."
    assert as_rewording(text, original)
    assert as_rewording(text, original, with_feeling=True) is None


def test_a_yes_or_no_never_answers_another_question():
    fact = Fact("No.", ("Are dogs allowed?",))
    assert faqs.statement(fact) is None
    assert faqs.as_written(fact) == "Are dogs allowed? No."
    assert not faqs.statement(Fact("Yes, as long as the dog is on a lead.", ("Can my dog come?",)))
    assert faqs.statement(Fact("No, but there is parking nearby.", ("Is there parking?",))) is None
    assert (
        faqs.statement(Fact("No dogs are allowed inside.", ("Dogs?",)))
        == "No dogs are allowed inside."
    )


@given(st.text(st.sampled_from("aX12 .,ëŁ{}<😀/@-(")))
def test_hidden_words_come_back_letter_for_letter(text):
    hidden = Placeholders(str.isascii)
    assert hidden.restore(hidden.hide(text)) == text
