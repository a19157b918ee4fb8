"""Tables of attributes, and tables of written facts, as businesses keep them."""

import csv
import io
from decimal import Decimal

import openpyxl
import pytest
from test_knowledge_files import read

from rasa_pal_nlg.knowledge.facts import Quantity
from rasa_pal_nlg.knowledge.tables.quantities import quantity

ACCOUNTS = """\
Account,Monthly fee,Interest (AER),Overdraft limit,Travel insurance
Premier,£18,2.5%,"£5,000",Worldwide
Junior,£0,3%,None,No
"""


def rows_of(text):
    return list(csv.reader(io.StringIO(text)))


def as_markdown(text):
    header, *rows = ("| " + " | ".join(row) + " |\n" for row in rows_of(text))
    return "".join([header, "|-" * len(rows_of(text)[0]) + "|\n", *rows])


def as_workbook(text):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for row in rows_of(text):
        book.active.append(row)
    book.save(file)
    return file.getvalue()


def said(folder, text, name="a.csv"):
    knowledge, faults = read(folder, {name: text})
    return [(fact.entity, *fact.questions, fact.text) for fact in knowledge.facts], faults


LAYOUTS = {
    ACCOUNTS: [
        ("Premier", "The monthly fee for the Premier account is £18."),
        ("Premier", "The interest (AER) for the Premier account is 2.5%."),
        ("Premier", "The overdraft limit for the Premier account is £5,000."),
        ("Premier", "The travel insurance for the Premier account is Worldwide."),
        ("Junior", "The monthly fee for the Junior account is £0."),
        ("Junior", "The interest (AER) for the Junior account is 3%."),
        ("Junior", 'The overdraft limit for the Junior account is listed as "None".'),
        ("Junior", "The Junior account has no travel insurance."),
    ],
    "Branch,Mon-Fri,Sunday\nYork,10am - 4pm,Closed": [
        ("York", "The York branch is open 10am - 4pm on Mon-Fri."),
        ("York", "The York branch is closed on Sunday."),
    ],
    "id,Hall,Capacity\n7,Blue,200\n8,Red,": [
        ("Blue", "The id of the hall Blue is 7."),
        ("Blue", "The capacity of the hall Blue is 200."),
        ("Red", "The id of the hall Red is 8."),
    ],
    "Room,Price\n101,£80": [("Room 101", "The price of room 101 is £80.")],
    "Category,Product,Price\nKitchen,Kettle,£20": [
        ("Kettle", "The category of Kettle is Kitchen."),
        ("Kettle", "The price of Kettle is £20."),
    ],
    "Category,Therapy,Price\nHands,Wax,£20\nHands,Polish,£9": [
        ("Wax", "The category of the therapy Wax is Hands."),
        ("Wax", "The price of the therapy Wax is £20."),
        ("Polish", "The category of the therapy Polish is Hands."),
        ("Polish", "The price of the therapy Polish is £9."),
    ],
    "Room,Price\nThe Loft,£80": [("The Loft", "The price of The Loft is £80.")],
    "Pass / Class,Price\nYoga,£8": [("Yoga", "The price of Yoga is £8.")],
    "Item,Deposit,Runs on\nMixer,£50,240V mains\nSaw,£9,Petrol": [
        ("Mixer", "The deposit for Mixer is £50."),
        ("Mixer", "Mixer runs on 240V mains."),
        ("Saw", "The deposit for Saw is £9."),
        ("Saw", "Saw runs on Petrol."),
    ],
    "Feature,Basic,Pro\nPrice,£5,£9\nAudit log,✗,✓": [
        ("Basic", "The price of Basic is £5."),
        ("Pro", "The price of Pro is £9."),
        ("Basic", "Basic does not include Audit log."),
        ("Pro", "Pro includes Audit log."),
    ],
    "Plan,Basic,Pro\nUsers,1,5": [
        ("Basic", "The number of users for the Basic plan is 1."),
        ("Pro", "The number of users for the Pro plan is 5."),
    ],
    "Drink,Size,Price\nLatte,Small,£2\n,Large,£3": [
        ("Latte", "The price of Latte (size Small) is £2."),
        ("Latte", "The price of Latte (size Large) is £3."),
    ],
    "Item,Price\nAdults,\nDay pass,£10\nChildren,\nDay pass,£5": [
        ("Day pass", "The price of Day pass (Adults) is £10."),
        ("Day pass", "The price of Day pass (Children) is £5."),
    ],
    "Minimum age,Account\n18,Plus": [("Plus", "The minimum age for the Plus account is 18.")],
    "Hours,Day\n9-5,Monday": [(None, "The hours on Monday are 9-5.")],
    "Product,Weight\n,kg\nKettle,2": [("Kettle", "The weight of Kettle is 2 kg.")],
    "Product,Price\nCan opener XL,£5\nTotal,£5": [
        ("Can opener XL", "The price of Can opener XL is £5."),
        (None, "Total (Price): £5."),
    ],
    "From,To,Fare\nLeeds,York,£9": [(None, "The fare from Leeds to York is £9.")],
    "Weight,Price\n1-5 kg,£6": [(None, "The price for weight 1-5 kg is £6.")],
    "Price,£20\nColour,red": [(None, "The price is £20."), (None, "The colour is red.")],
    "Fact,Value\nColour,red": [(None, "The colour is red.")],
    "Item,Price\nTour,£9†\n† Weekdays only.,": [
        ("Tour", "The price of Tour is £9†.\n† Weekdays only.")
    ],
    "Question,Answer\nCan I park?,Yes.": [(None, "Can I park?", "Yes.")],
}


@pytest.mark.parametrize(("text", "facts"), LAYOUTS.items())
def test_a_table_gives_the_same_facts_in_every_format(tmp_path, text, facts):
    files = {"a.csv": text, "a.xlsx": as_workbook(text), "a.md": as_markdown(text)}
    for name, content in files.items():
        assert said(tmp_path / name, content, name) == (facts, []), name


@pytest.mark.parametrize(
    ("heading", "value", "sentence"),
    [
        ("Weight (kg)", "2", "The weight of Oak is 2 kg."),
        ("Price £", "20", "The price of Oak is £20."),
        ("Price (£)", "Free", "The price (£) for Oak is Free."),
        ("Price per kg", "3", "The price per kg for Oak is 3."),
        ("Price", "Ask us", 'The price of Oak is listed as "Ask us".'),
        ("Opening hours", "9-5", "The opening hours for Oak are 9-5."),
        ("Opens", "9am", "Oak opens at 9am."),
        ("Made in", "Italy", "Oak is made in Italy."),
        ("Price inc VAT", "£20", "The price inc VAT for Oak is £20."),
        ("Runs on", "Fridays", "Oak runs on Fridays."),
        ("Leaves", "7am", "Oak leaves at 7am."),
        ("Leaves", "Lobed", "Leaves for Oak: Lobed."),
        ("Allow", "Up to 2 hours", "Allow up to 2 hours for Oak."),
        ("Per month", "£5", "Oak is £5 per month."),
        ("Waived if", "under 18", "Waived if for Oak: under 18."),
        ("Wingspan", "20 cm", "For Oak, Wingspan is 20 cm."),
        ("2026", "12", "For Oak, the figure for 2026 is 12."),
        ("Monday", "9:00-10:00", "The hours for Oak on Monday are 9:00-10:00."),
        ("Sun", "Full", "For Oak, Sun is Full."),
        ("Pool", "✓", "Oak has a pool."),
        ("Vegan?", "N", "Oak is not vegan."),
        ("Contains nuts", "FALSE", "Oak does not contain nuts."),
        ("Pets allowed", "Yes", "For Oak, pets are allowed."),
        ("Dogs", "Yes", "Dogs for Oak: Yes."),
        ("Smoking", "✗", "Smoking for Oak: no."),
        ("No contract", "No", "No contract for Oak: No."),
        ("Parking", "x", 'The parking for Oak is listed as "x".'),
        ("Parking", "Yes, after six", "Parking for Oak: Yes, after six."),
        ("Can I cancel?", "Yes", "For Oak: Can I cancel? Yes."),
        ("Description", "It is quiet.", "Description of Oak: It is quiet."),
        ("Hours", "9-12\n14-17", "The hours for Oak are 9-12, 14-17."),
    ],
)
def test_a_cell_claims_no_more_than_the_table(tmp_path, heading, value, sentence):
    assert said(tmp_path, f'Name,{heading}\nOak,"{value}"\n') == ([("Oak", sentence)], [])


def test_days_and_attributes_under_a_heading_are_about_it(tmp_path):
    hours = as_markdown("Day,Hours\nMon,9-12<br>14-17\nSun,Closed")
    details = as_markdown("Feature,Value\nAddress,1 Mill Lane")
    assert said(tmp_path, f"# Shop\n{hours}\n{details}", "a.md") == (
        [
            ("Shop", "The hours for Shop on Mon are 9-12, 14-17."),
            ("Shop", "Shop is closed on Sun."),
            ("Shop", "The address of Shop is 1 Mill Lane."),
        ],
        [],
    )


def test_titles_shared_headings_and_a_second_table(tmp_path):
    text = "Prices 2027\n\nTicket,Price,\n,Adult,Child\nZoo,£10,£5\n\n"
    text += "Shops\nBranch,Manager\nLeeds,Ada\n"
    knowledge, faults = read(tmp_path, {"a.csv": text})
    assert faults == []
    assert [(*fact.section, fact.line, fact.text) for fact in knowledge.facts] == [
        ("Prices 2027", 5, "The price (Adult) for the Zoo ticket is £10."),
        ("Prices 2027", 5, "The price (Child) for the Zoo ticket is £5."),
        ("Shops", 9, "The manager of the Leeds branch is Ada."),
    ]


def test_a_title_of_two_cells_is_no_header(tmp_path):
    text = "Exported,3 May\n\nProduct,Price\nKettle,£20\n"
    assert said(tmp_path, text) == ([("Kettle", "The price of Kettle is £20.")], [])


def test_a_column_without_a_heading_names_no_plan(tmp_path):
    facts, _ = said(tmp_path, as_markdown("Feature,Basic,\nPrice,£5,£9"), "a.md")
    assert [text for _, text in facts if "£9" in text] == ["The feature Price: £9."]


def test_tables_that_differ_are_told_apart(tmp_path):
    prices = "Service,Price\nCut,£{}\nWash,£5\n"
    knowledge, _ = read(tmp_path, {"Leeds.csv": prices.format(20), "York.csv": prices.format(25)})
    assert [fact.text for fact in knowledge.facts] == [
        "Leeds: The price of Cut is £20.",
        "Leeds: The price of Wash is £5.",
        "York: The price of Cut is £25.",
        "York: The price of Wash is £5.",
    ]


def test_a_row_may_be_named_by_an_alias_from_a_later_file(tmp_path):
    entity = "entities: [{name: Gold, aliases: [premier]}]"
    knowledge, faults = read(tmp_path, {"a.csv": ACCOUNTS, "b.yml": entity})
    assert (list(knowledge.entities), faults) == (["Gold", "Junior"], [])


def test_a_table_can_be_rebuilt_from_its_cells(tmp_path):
    turned = "\n".join(";".join(column) for column in zip(*rows_of(ACCOUNTS), strict=True))
    knowledge, _ = read(tmp_path, {"a.csv": ACCOUNTS, "b.csv": turned})
    header, *rows = rows_of(ACCOUNTS)
    wanted = {(header[0], row[0], header[at], row[at]) for row in rows for at in range(1, 5)}
    tables = {}
    for cell in (fact.cell for fact in knowledge.cells):
        tables.setdefault(cell.table, set()).add((cell.kind, cell.row, cell.column, cell.value))
    assert list(tables.values()) == [wanted, wanted]
    assert knowledge.cells[2].cell.quantity == Quantity(Decimal(5000), "£")


@pytest.mark.parametrize(
    ("heading", "value", "amount", "unit"),
    [
        ("Fee", "£1,500.50", "1500.50", "£"),
        ("Fee", "-£5", "-5", "£"),
        ("Fee", "GBP 5", "5", "£"),
        ("Fee", "5.00 €", "5", "€"),
        ("Fee", "£5/mo", "5", "£ per month"),
        ("Fee", "£5 a month", "5", "£ per month"),
        ("Rate", "0.125%", "0.125", "%"),
        ("Weight (kg)", "2", "2", "kg"),
        ("Time", "3 hours", "3", "hour"),
        ("Speed", "20 km/h", "20", "km/h"),
        ("Age", "18", "18", ""),
    ],
)
def test_a_plain_amount_is_kept(heading, value, amount, unit):
    assert quantity(heading, value) == Quantity(Decimal(amount), unit)


@pytest.mark.parametrize(
    "value",
    [
        "1.234",
        "1,50 €",
        "1.234,50",
        "from £5",
        "£5-£9",
        "2-3 kg",
        "18+",
        "£5*",
        "£5k",
        "£2m",
        "007",
        "9am",
        "9:30",
        "1/2",
        "None",
        "Free",
        "0113 496 0000",
        "14 Park Row",
        "£5 (£3 off peak)",
        "<5",
        "1e5",
        "A100",
        "ABC 100",
    ],
)
def test_a_doubtful_amount_is_not_guessed(value):
    assert quantity("Fee", value) is None


@pytest.mark.parametrize("heading", ["Sales (£m)", "Sales (£000)", "Sales in thousands"])
def test_a_scaled_number_is_not_guessed(heading):
    assert quantity(heading, "5") is None


HOURS = (None, "When?", "What hours?", "At nine.")
QNA = "Question\tAnswer\tSource\tMetadata\tIsContextOnly\tQnaId\n"


@pytest.mark.parametrize(
    ("text", "facts", "warning"),
    [
        ("Product,Fact\nKettle,It is red.", [("Kettle", "It is red.")], None),
        ("Animal,Fact\nOwl,It flies.", [("Owl", "It flies.")], "'Animal' is read as the entity"),
        ("Animal,Fact\nOwl,Owls fly.", [(None, "Owls fly.")], "not used: 'Animal'"),
        ("entity,fact,fact 2\nOwl,A.,B.", [("Owl", "A."), ("Owl", "B.")], None),
        ("Question,Question 2,Answer\nWhen?,What hours?,At nine.", [HOURS], None),
        ('question,answer\n"When?\nWhat hours?",At nine.', [HOURS], None),
        ("Q,A,Alternate questions\nWhen?,At nine.,What hours?", [HOURS], None),
        ('question,answer\n"I paid.\nWhy?",So.', [(None, "I paid.\nWhy?", "So.")], None),
        ("id,query,response\n1,When?,At nine.", [(None, "When?", "At nine.")], "not used: 'id'"),
        ("question,answer,response\nWhy?,So.,x", [(None, "Why?", "So.")], "not used: 'response'"),
        (
            "When?,At nine.\nWhere?,Here.",
            [(None, "When?", "At nine."), (None, "Where?", "Here.")],
            None,
        ),
        ("question,answer,name\nWhy?,So.,Our FAQ", [(None, "Why?", "So.")], "page titles"),
        ("question,answer,name\nWhy?,So.,Kettle", [("Kettle", "Why?", "So.")], None),
        ("entity,fact\nOwl,A.\n,It flies.", [("Owl", "A."), ("Owl", "It flies.")], "about 'Owl'"),
        ("entity,fact\nOwl,A.\n,The zoo is big.", [("Owl", "A."), (None, "The zoo is big.")], None),
        (
            "entity,fact\nOwl,A.\n,Flies.\nBat,B.\n,Hangs.",
            [("Owl", "A."), ("Owl", "Flies."), ("Bat", "B."), ("Bat", "Hangs.")],
            "about 'Owl' above it, and 1 more",
        ),
        ("fact\n<p>It lasts <b>two years</b>.</p>", [(None, "It lasts two years.")], None),
        ("fact\nType <your name><br>&amp; send.", [(None, "Type <your name>\n& send.")], None),
        ("fact\nUse <b> if a < b.", [(None, "Use <b> if a < b.")], None),
        ("fact\nOpen C:\\new.", [(None, "Open C:\\new.")], None),
        ("fact\nIt is Â£5.", [(None, "It is Â£5.")], "looks garbled"),
        (
            QNA + "When?\tAt\\nnine.\tEditorial\t\tfalse\t1\nWhat hours?\tAt\\nnine.\t\t\tfalse\t1",
            [(None, "When?", "What hours?", "At\nnine.")],
            "not used: 'Source'",
        ),
        (QNA + "Yes\tThen press OK.\t\t\ttrue\t2", [], "'Yes' is left out"),
        ("question,answer,tag\nDogs?,Yes, but on a lead.", [], "an unquoted comma splits 'Yes'"),
        ("question,answer,tag\nIf I go, do I pay?,No.", [], "an unquoted comma splits 'If I go'"),
        ("question;answer;tag\nDogs?;Yes; on a lead", [], "an unquoted semicolon"),
        ("entity,fact,aliases\nTour,It costs £1,500.", [], "an unquoted comma"),
        ("question,answer,id\nPrice?,£2,000", [], "an unquoted comma"),
        ("Product,Price,Notes\nSofa,£1,500", [], "an unquoted comma splits '£1' from '500'"),
        ("question, answer, tag\nDogs?, Yes, pets", [(None, "Dogs?", "Yes")], "not used: 'tag'"),
        ('question,answer,tag\nDogs?,"Yes", pets', [(None, "Dogs?", "Yes")], "not used: 'tag'"),
        ("question,answer,id\nPrice?,£2,101", [(None, "Price?", "£2")], "not used: 'id'"),
        ("Product,Price,Price\nKettle,£20,£18", [], "the columns headed 'Price' are left out"),
        ("question,answer\nPrice?,#REF!", [], "'#REF!' is a formula's error"),
        ("Product,Price\nKettle,\n", [], "'Kettle' has no values"),
        ("Product,Price\n,£20\n", [], "the row '£20' has no name"),
    ],
)
def test_a_row_is_read_rightly_or_named_in_a_warning(tmp_path, text, facts, warning):
    read_facts, faults = said(tmp_path, text + "\n")
    assert read_facts == facts
    assert all(": warning: " in fault for fault in faults)
    assert warning in "\n".join(faults) if warning else not faults


@pytest.mark.parametrize("text", ["✓✗", "Жé", "1,2,3\n™", "m²½", "charset=cp1252 é"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_unicode_is_never_taken_for_another_encoding(tmp_path, text, encoding):
    assert said(tmp_path, f'fact\n"{text}"\n'.encode(encoding)) == ([(None, text)], [])
