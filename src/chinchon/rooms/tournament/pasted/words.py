"""What a few words look like: a person, a note, a heading or a sentence. Structure has the first say."""

import re
from typing import Literal

from chinchon.rooms.names import plain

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
_TOWNS = _set("""
    madrid barcelona valencia sevilla zaragoza malaga murcia bilbao alicante cordoba valladolid vigo gijon
    granada oviedo cadiz salamanca burgos toledo getafe badajoz caceres huelva almeria albacete pamplona
    santander logroño soria teruel segovia avila cuenca guadalajara palencia zamora huesca jaen lugo ourense
    pontevedra castellon buenos caba mendoza tucuman salta quilmes lanus tandil neuquen montevideo london
    leeds
""")
_YES_NO = _set("si no yes true false verdadero falso ok")
_NOTES = _YES_NO | _set("""
    vienen juegan pagado pagada pago paga pagados pague abonado abono abona debe pendiente confirmado
    confirmada confirma confirmo pagar confirmar efectivo bizum transferencia transfirio tel telf tfno tlf
    cel movil dni llega llego llegara trae lleva viene voy baja anulado anulada cancelado cancelada cancela
    cancelo suplente reserva duda dudoso dudosa quizas quiza paid unpaid owes pending confirmed cash
    cancelled maybe reserve
""")
_NOTE_PADDING = _set("ya sin falta por a en se me ha de es not can t won x")
_OF_DATA = _NOTE_PADDING | _set("""
    n d s am pm p m h hs gmt utc cet eur euro euros pesos ars años socio socia invitado invitada hombre
    mujer masculino femenino male female lunes martes miercoles jueves viernes sabado domingo ene enero feb
    febrero mar marzo abr abril may mayo jun junio jul julio ago agosto sep sept septiembre oct octubre nov
    noviembre dic diciembre jan january february march apr april june july aug august september october
    november dec december mesa table
""")
NAME_HEADINGS = _set("""
    nombre nombres name names firstname fullname jugador jugadora jugadores jugadoras player players
    participante participantes participant participants inscrito inscritos inscripto inscriptos apuntados
    anotados socio socios persona personas asistente asistentes quien llamas entrant entrants member nom
    apodo alumno alumna vecino vecina
""")
SURNAME_HEADINGS = _set("apellido apellidos surname surnames last lastname family cognom cognoms")
OTHER_HEADINGS = _set("""
    club peña equipo team usuario username user correo email mail telefono phone localidad ciudad pueblo
    town city pareja acompañante partner contacto contact torneo numero number barrio provincia edad age dni
    celular
""")
_SECTIONS: dict[Section, frozenset[str]] = {
    "reserves": _set("""suplente suplentes reserva reservas espera sustitutos dudas duda dudosos pendientes
        confirmar reserve reserves subs substitutes waiting waitlist standby maybe"""),
    "absent": _set("baja bajas ausentes no not cannot t absent cancelled apologies"),
    "other": _set("premio premios normas reglas reglamento bases traer menu horario prizes rules bring"),
    "players": NAME_HEADINGS | _set("""titulares confirmados vienen juegan van somos mesa grupo
        equipo pareja turno mujeres hombres chicas chicos damas caballeros table group team women men ladies
        coming playing confirmed"""),
}  # fmt: skip
_SECTION_PADDING = _set("""lista listado de en la los las que por a b c d y o si sin falta alguien pueden
    puede viene venir jugar list can make it come""")
_SECTION_WORDS = _SECTION_PADDING.union(*_SECTIONS.values())
_OF_NOTICES = _set("""
    alguien alguno torneo campeonato memorial trofeo chinchon conga lista listado inscripcion inscripciones
    partida fecha lugar hora horario precio cuota entrada premio premios plazas cupos cupo total totales
    organiza organizan gracias saludos hola buenas buenos chau besos abrazo apuntaos apuntarse anotense
    anotarse traer traigan avisar avisen confirmar reenviado mensaje multimedia omitida lunes martes
    miercoles jueves viernes sabado hoy mañana euros pesos alias cbu bizum que se hay para por es son si no
    os nos en con hasta todos tournament championship list date venue time fee prize thanks cheers hello hi
    please bring forwarded sign see monday tuesday wednesday thursday friday saturday sunday tonight
    tomorrow is are at for you we
""")
_PLACE = re.compile(
    r"(?:bar|club|cafe|cafeteria|centro|hogar|salon|local|asociacion|sociedad|casino"
    r"|restaurante|avda|av|avenida)\b"
    r"|(?:peña|casa) (?:el|la|los|las|del?)\b|(?:calle|plaza) .*\d|c/|.* (?:club|hall|pub)$"
)
_DAY = re.compile(
    r"\bdomingo,? (?:\d|a las|por la|de )|\d de (?:enero|febrero|marzo|abril|mayo|ju[nl]io|agosto|\w+bre)\b"
    r"|\ba las? \d|https?:|www\."
)
_STAND_IN = re.compile(r"(?:jugadora?|player|participante?|persona|socio|nombre|name|entrant)(?:\D*\d| \w$)")
WORD = re.compile(r"[^\W\d_]+")
FIGURE = re.compile(r"\d[:/.-]\d|\d ?(?:[€$£]|hs?\b|[ap]m\b)|[€$£] ?\d|\b(?:19|20)\d\d\b")


def words_in(text: str) -> list[str]:
    return WORD.findall(plain(text))


def is_person(text: str) -> bool:
    """Whether it starts as many people's names do."""
    return not _FIRST_NAMES.isdisjoint(words_in(text[:24])[:1])


def are_first_names(text: str) -> bool:
    return _FIRST_NAMES.issuperset(set(words_in(text)) - {"de", "del", "los", "la"})


def is_place(text: str) -> bool:
    return bool(_PLACE.match(plain(text))) or not _TOWNS.isdisjoint(words_in(text)[:1])


def is_datum(cell: str) -> bool:
    """A number, a date, an address, a tick, a yes or a no."""
    words = words_in(cell)
    if not words or "@" in cell[1:] or "://" in cell or re.search(r"\d{4}", cell):
        return True
    if _FIRST_NAMES.issuperset(words) and not re.search(r"\d", cell):  # Julio, Domingo
        return False
    return len(cell) == 1 or _OF_DATA.issuperset(words) or start_of_note(words) == 0


def is_answer(cell: str) -> bool:
    """A yes, a no, a tick or a small figure."""
    return _YES_NO.issuperset(set(words_in(cell)) - {"x"}) and len(cell) < 9


def start_of_note(words: list[str], earliest: int = 0) -> int | None:
    """The word at which a "pagado", a "no viene" or a "ya pagó" begins."""
    if _NOTES.isdisjoint(words[earliest:]):
        return None
    at = next(at for at in range(earliest, len(words)) if words[at] in _NOTES)
    while at > earliest and words[at - 1] in _NOTE_PADDING:
        at -= 1
    return at


def section_under(heading: str) -> Section:
    if re.match(r"\W*(?:suplentes|reservas|(?:lista de|en) espera|waiting list|reserves)\b", plain(heading)):
        return "reserves"
    words = set(words_in(heading))
    if not words <= _SECTION_WORDS or words <= _YES_NO:
        return ""
    return next((section for section, its in _SECTIONS.items() if words & its), "")


def is_prose(name: str, line: str) -> bool:
    """Whether what would be the name in a line is a title, a place, a day or a sentence."""
    words = words_in(name)
    if _DAY.search(plain(line)) or line.rstrip("*_ ").endswith(":"):
        return True
    if is_person(name):
        return len(words) > 8
    if _STAND_IN.match(plain(name)):
        return False
    heading = set(words[:1]) & (NAME_HEADINGS | SURNAME_HEADINGS) or section_under(name)
    notice = _OF_NOTICES.intersection(words) or _PLACE.match(plain(name))
    return bool(heading or notice or len(words) > 6 or re.search(r"[:¿¡]|\w@", name))
