"""Every message exists in both languages, with the same blanks."""

import pickle
import re
from pathlib import Path

import pytest

from chinchon import ChinchonError, core, parse_cards
from chinchon.core.formats.card_words import SpeechError
from chinchon.core.formats.discrepancies import FINDINGS
from chinchon.core.hands.obstacles import _OBSTACLES
from chinchon.core.wording import REFUSALS

SOURCE = "".join(path.read_text(encoding="utf-8") for path in Path(core.__file__).parent.rglob("*.py"))


@pytest.mark.parametrize("table", [REFUSALS, FINDINGS, _OBSTACLES], ids=["refusals", "findings", "obstacles"])
def test_both_languages_have_the_same_blanks(table):
    for code, text in table.items():
        assert text.en != text.es, code
        assert set(re.findall(r"{\w+}", text.en)) == set(re.findall(r"{\w+}", text.es)), code


def test_every_code_that_is_raised_has_words():
    raised = set(re.findall(r'(?:Notation|Rules|Hand|IllegalMove|Record)Error\(\s*"(\w+)"', SOURCE))
    assert len(raised) > 20
    assert raised <= set(REFUSALS)


def test_nothing_that_is_said_is_rude_on_the_river_plate():
    package = Path(core.__file__).parents[1]
    rude = re.compile(r"\b(cog[eií]\w*|coj[oa]s?)\b", re.IGNORECASE)
    saying = {path.name for path in package.rglob("*.py") if rude.search(path.read_text(encoding="utf-8"))}
    assert saying <= {"orders.py", "card_words.py"}  # which only read it
    assert not rude.search(str(SpeechError.wording))


def test_an_error_is_a_value_error_and_can_pass_between_processes():
    with pytest.raises(ValueError, match="not a card") as caught:
        parse_cards("{7x}")
    twin = pickle.loads(pickle.dumps(caught.value))
    assert isinstance(twin, ChinchonError)
    assert (twin.code, twin.say("es")) == ("not_a_card", caught.value.say("es"))
