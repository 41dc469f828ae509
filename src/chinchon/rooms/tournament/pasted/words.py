"""What a few words look like: a person, a note, a heading or a sentence. Structure has the first say."""

import re
from functools import lru_cache
from typing import Literal

from chinchon.rooms import names

plain = lru_cache(maxsize=16)(names.plain)  # each line is looked at many times over

Section = Literal["players", "reserves", "absent", "other", ""]


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


# A name that is not here is read all the same: these only tell a first name from a surname or a town.
_FIRST_NAMES = _set("""
    abuela abuelo tia tio doña don sr sra mama papa yaya yayo mr mrs adela adrian adriana agustin agustina
    aitor alba alberto alejandra alejandro alex alfonso alfredo alicia alvaro amparo ana andrea andres angel
    angela angeles antonia antonio araceli ariel arturo asuncion aurora bea beatriz begoña belen berta beto
    blanca bruno cacho camila carla carlos carmen carolina catalina cecilia celia cesar charo chelo chema
    clara claudia claudio concha conchi consuelo cris cristina dani daniel daniela david diana diego dolores
    domingo edu eduardo elena elisa elsa elvira emilia emilio emma encarna enrique ernesto esteban ester
    esther eugenia eva ezequiel fabian facu facundo fede federico felipe felix fer fernanda fernando flor
    florencia fran francisca francisco gabriel gabriela gaston gema gerardo german gloria gonzalo graciela
    gregorio guille guillermo gustavo hector hernan horacio hugo ignacio iker ines inma irene isa isabel
    ivan iñaki iñigo jaime javi javier jesus joaquin jordi jorge jose josefa juan juana juanjo julia julian
    julieta julio laura lautaro leandro leo leticia lidia liliana lola loli lorena lourdes luca lucas lucia
    luciana luis luisa maite manoli manolo manu manuel manuela marcela marcelo marcos margarita mari maria
    mariana mariano maribel marina mario marisa marta martin martina mateo matias mercedes merche miguel
    mirta monica montse nacho natalia nestor nico nicolas nieves noelia nora norma nuria olga omar oscar
    pablo paca paco paloma paqui patricia paula pedro pepa pepe pilar pili quique rafa rafael ramon raquel
    raul ricardo roberto rocio rodolfo rodrigo rosa rosario ruben sandra santi santiago sara sebastian
    sergio silvia sofia soledad sonia susana teo tere teresa tito tomas toni toñi valentina valeria vanesa
    veronica vicente victor victoria virginia walter yolanda alice ann anne bill bob carol charles chris
    dave emily george jack james jane jim joe john kate linda liz lucy mark mary michael mike paul peter
    richard robert sam sarah steve sue susan thomas tom william
""")
_YES_NO = _set("si no yes true false verdadero falso ok")
_NOTES = _YES_NO | _set("""
    vienen juegan pagado pagada pago paga abonado debe pendiente confirmado confirmada pagar confirmar
    efectivo bizum transferencia transfirio tel tfno tlf cel dni llega trae lleva viene baja suplente reserva
    duda quizas paid owes confirmed maybe
""")  # fmt: skip
_NOTE_PADDING = _set("ya sin falta por a en es not")
NAME_HEADINGS = _set("""
    nombre nombres name names jugador jugadora jugadores jugadoras player players participante participantes
    inscritos inscriptos apuntados anotados socio socios vecino quien llamas
""")
SURNAME_HEADINGS = _set("apellido apellidos surname last")
OTHER_HEADINGS = _set("equipo team club usuario correo email telefono phone pareja acompañante")
_SECTIONS: dict[Section, frozenset[str]] = {
    "reserves": _set("suplente suplentes reserva reservas espera dudas confirmar reserves subs waiting"),
    "absent": _set("baja bajas ausentes no not"),
    "other": _set("premio premios normas reglas traer prizes rules"),
    "players": NAME_HEADINGS | _set("""titulares confirmados vienen juegan van somos mesa grupo equipo pareja
        mujeres hombres chicas chicos table group team women men coming playing"""),
}  # fmt: skip
_SECTION_WORDS = _set("lista de en los por orden a b c d y sin pueden list").union(*_SECTIONS.values())
_OF_NOTICES = _set("""
    torneo campeonato memorial chinchon conga lista inscripcion fecha lugar hora precio cuota premio plazas
    cupo total gracias saludos besos chau hola buenas buenos lunes martes miercoles jueves viernes sabado hoy
    mañana euros pesos que se hay para por os nos en con tournament list thanks hi monday tuesday wednesday
    thursday friday saturday sunday
""")
_PLACE_OR_DAY = re.compile(
    r"^\W*(?:(?:bar|cafe|club|centro|hogar|salon|asociacion|avd?a?)\b|(?:peña|casa) (?:el|la|los|las|del?)\b)"
    r"|\bdomingo,? \d|\d de [a-z]{4}|\ba las? \d|https?:|www\."
)
_STAND_IN = re.compile(r"(?:jugadora?|player|participante|socio|nombre|name)(?:\D*\d| \w$)")
_SURNAMES_FIRST = re.compile(r"\W*(?:apellidos?|surname|last name)\b.*(?:nombre|name)")
_NICKNAME = re.compile(r"\b(?:el|la) del? .*|^(?:el|la) \w+$|[(\"“«].*", re.I)  # "Tino el del molino"
_DATUM = re.compile(r"\S@|\d{4}|^\d+ ?[a-z]|(?i:^(?:hombre|mujer)$)")
_PARTICLES = _set("de del el la los las y e da di van von")
WORD = re.compile(r"[^\W\d_]+")
FIGURE = re.compile(r"\d[:/.-]\d|\d ?(?:[€$£]|hs?\b|[ap]m\b)|[€$£] ?\d|\b(?:19|20)\d\d\b")


def words_in(text: str) -> list[str]:
    return WORD.findall(plain(text))


def is_person(text: str) -> bool:
    """Whether it starts as many people's names do."""
    return not _FIRST_NAMES.isdisjoint(words_in(text[:24])[:1])


def are_first_names(text: str) -> bool:
    return _FIRST_NAMES.issuperset(set(words_in(text)) - _PARTICLES)


def small_words(name: str) -> int:
    """How many go without a capital, as in "Faltan dos", where a name would have one."""
    first, *rest = _NICKNAME.sub("", name).split() or [""]
    a_phrase = first[:1].isupper() and rest and rest[-1][0].islower() and not is_person(name)
    return sum(word[0].islower() and word not in _PARTICLES for word in rest) if a_phrase else 0


def is_answer(cell: str) -> bool:
    """A yes, a no, a tick or a small figure."""
    return len(cell) < 9 and _YES_NO.issuperset(set(words_in(cell)) - {"x"})


def is_datum(cell: str) -> bool:
    """A number, a date, an address, a "67 años", a tick or a note."""
    words = words_in(cell)
    return len("".join(words)) < 2 or bool(_DATUM.search(cell)) or note_at(words) == 0


def note_at(words: list[str], earliest: int = 0) -> int | None:
    """The word at which a "pagado", a "no viene" or a "ya pagó" begins."""
    at = next((at for at in range(earliest, len(words)) if words[at] in _NOTES), None)
    while at and at > earliest and words[at - 1] in _NOTE_PADDING:
        at -= 1
    return at


def section_under(heading: str) -> Section:
    words = set(words_in(heading))
    known = words <= _SECTION_WORDS and not words <= _YES_NO
    return next((section for section, its in _SECTIONS.items() if words & its), "") if known else ""


def puts_surnames_first(heading: str) -> bool:
    return bool(_SURNAMES_FIRST.match(plain(heading)))


def turned_round(name: str) -> str:
    """Makes "Ana Gil" of "Gil, Ana"."""
    return " ".join(part.strip() for part in reversed(name.split(",", 1)))


def is_prose(name: str, line: str) -> bool:
    """Whether what would be the name in a line is a title, a place, a day or a sentence."""
    if _PLACE_OR_DAY.search(plain(line)) or line.rstrip("*_ ").endswith(":"):
        return True
    if is_person(name) or _STAND_IN.match(plain(name)):
        return False
    words = words_in(name)
    heading = set(words[:1]) & (NAME_HEADINGS | SURNAME_HEADINGS) or section_under(name)
    return bool(heading or _OF_NOTICES.intersection(words) or len(words) > 6 or re.search("[:¿¡]", name))
