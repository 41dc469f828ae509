"""Reading a pasted list, on either host."""

from tests.server.clients import ok

PLANS = "/api/tournament-plans"


def test_a_plan_tells_what_it_left_out_and_takes_answers_and_corrected_names(api):
    text = "Torneo\n1. Ana\n2. Luis\nSuplentes\n1. Eva"
    plan = ok(api.post(PLANS, json={"text": text}))
    assert (plan["names"], plan["skipped"]) == (["Ana", "Luis"], ["Torneo", "Suplentes", "1. Eva"])
    assert plan["lines"][-1] == {"pasted": "1. Eva", "name": "Eva", "taken": False}
    [doubt] = plan["doubts"]
    assert (doubt["about"], doubt["readings"], doubt["chosen"]) == ("Suplentes", [[], ["Eva"]], 0)
    assert ok(api.post(PLANS, json={"text": text, "answers": {doubt["id"]: 1}}))["tables"] == [3]
    plan = ok(api.post(PLANS, json={"entrants": ["Torneo", "torneo", "x" * 25]}))
    assert (plan["tables"], plan["repeated"], plan["unfit"]) == ([3], ["Torneo"], ["x" * 25])
    assert api.post(PLANS, json={"text": "Ana\n" * 601}).status_code == 422
