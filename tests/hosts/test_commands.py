"""What is typed or dictated at a table."""

from tests.server.clients import ok

SEVEN = "1o 2o 3o 7o 7c J 4e"
EIGHT = f"{SEVEN} 10b"


def said(api, text, hand=EIGHT, lang="es"):
    body = {"text": text, "hand": hand, "top": "5b", "drawn": "7o" if hand == EIGHT else ""}
    return api.post("/api/referee/command", json=body, headers={"Accept-Language": lang})


def meant(api, text, hand=EIGHT):
    answer = ok(said(api, text, hand))
    return f"{answer['command']} {answer['card'] or ''}".strip()


def test_moves_are_read_however_they_are_typed_or_dictated(api):
    throws = "7o|7O|Siete de oros.|tiro el siete de oros|  Tirá el 7 de oro \r\n|«7 de oros»|７ｏ|t7o"
    throws += "|\ufeffTIRO\u00a0EL SIETE\tDE OROS!|Tiro: siete de oros…|Throw the seven of coins, please."
    for move, hand, ways in [
        ("discard 7o", EIGHT, throws),
        (
            "discard 7o",
            EIGHT,
            "tiro la que he robado|tiro la nueva|throw the one I just drew|throw what I drew",
        ),
        ("take", SEVEN, "quiero el cinco|I want the five"),
        ("draw", SEVEN, "quiero una carta|robo una nueva"),
        ("discard 10b", EIGHT, "la sota|Sota."),
        ("discard J", EIGHT, "Comodín."),
        ("close 4e", EIGHT, "Cierro con el cuatro.|corto con el 4 de espadas"),
        ("close", EIGHT, "Cierro.|cortar"),
        ("draw", SEVEN, "Robo.|Del mazo|draw"),
        ("take", SEVEN, "Tomo el cinco de bastos.|la del pozo"),
    ]:
        assert {way: meant(api, way, hand) for way in ways.split("|")} == dict.fromkeys(ways.split("|"), move)


def test_a_question_is_never_taken_for_a_move(api):
    for command, ways in {
        "hand": "Mis cartas.|¿Qué tengo?|léeme la mano|What do I have?|qué he robado|what did I draw",
        "piles": "pozo|¿Qué hay en el pozo?|¿Cuántas cartas quedan?|mazo|"
        "cuántas cartas quedan en el mazo|how many cards are left in the stock",
        "turns": "Últimas jugadas|¿Qué ha pasado?|qué ha tirado Luis|qué tiró Luis|what did Luis throw",
        "scores": "Puntos|¿Cómo vamos?|What's the score?|quién va ganando|who is winning",
        "turn": "¿A quién le toca?|Whose turn is it?",
        "closing": "puedo cerrar|¿Ya puedo cortar?|¿Cierro?|can I close",
        "hint": "qué tiro|¿Qué carta tiro?|what should I throw|what do I throw",
        "rematch": "Revancha|otra partida|play again",
        "next": "Siguiente ronda.",
        "reenter": "Me reengancho",
        "retire": "Me quedo fuera|No me reengancho",
        "help": "?|ayuda",
    }.items():
        assert {meant(api, way, SEVEN) for way in ways.split("|")} == {command}


def test_neither_a_lone_letter_nor_an_unmarked_question_is_a_move(api):
    for text in [*"pmsdrtcj", "P.", "puedo robar", "can I take it", "puedo tirar el 7o", "quiero el cuatro"]:
        assert {said(api, text, hand).status_code for hand in (SEVEN, EIGHT)} <= {409, 422}, text


def test_what_is_unclear_is_refused_with_its_cause(api):
    for text, message in {
        "tiro el siete": "¿Cuál de ellas: el 7 de oros o el de copas?",
        "tiro el rey": "En tu mano no hay rey.",
        "sota de oros": "No tienes la sota de oros.",
        "7o 7c": "Di una sola carta, como 7o.",
        "": "Di una sola carta, como 7o.",
        "¿Tiro la sota?": "Eso es una pregunta, así que no se juega nada. Escribe ? para la ayuda.",
        "no tiro la sota": "'no tiro la sota' no es una jugada. Escribe ? para la ayuda.",
    }.items():
        refused = said(api, text)
        assert (refused.status_code, refused.json()["message"]) == (422, message)
