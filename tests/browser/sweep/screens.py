"""Every screen and dialog: its name, the scene that it starts from, and the controls to tap on the way."""

from tests.browser.sweep import scenes
from tests.browser.sweep.scenes import NAMES, at, keeping, seated

home = at("/", "Jugar ahora")
lobby = at(lambda site: scenes.open_lobby(site).link(0), "Empezar la partida")
table = seated(scenes.drawing)
sheet = keeping(scenes.long_sheet)
rules = at("/reglas", "Dos sueltas")
referee = at("/arbitro?cards=4c-5c-6c-10o-10e-10b-7e-4e", "Se cierra con 4")
counting = at(scenes.EIGHT_HANDS, "Anotar en")
lesson = at("/aprender", "Empezar")
replay = at(lambda site: f"{scenes.finished(site).url}/replay?round=1&step=2", "Descargar")
review = at(lambda site: f"{scenes.finished(site).url}/review", "Opciones de ganar", scenes.REVIEW_MS)
slips = at(lambda site: f"{scenes.badly_played(site).url}/review", "Probar otra vez", scenes.REVIEW_MS)

SCREENS = {
    "home": [home],
    "home-settings": [home, "Ajustes"],
    "home-rivals": [home, "Elegir rivales"],
    "home-code": [home, "Tengo un código"],
    "home-games": [scenes.home_with_games],
    "home-forget": [scenes.home_with_games, "Quitar de la lista"],
    "not-found": [at("/t/nothing", "No encontramos")],
    "new-table": [at("/nueva", "Reenganches"), "Más reglas de la casa"],
    "invitation": [at(lambda site: scenes.open_lobby(site).url, "Sentarme a jugar")],
    "lobby": [lobby],
    "lobby-rules": [lobby, "Cambiar las reglas"],
    "lobby-name": [lobby, "Cambiar mi nombre"],
    "lobby-guest": [at(lambda site: scenes.full_lobby(site).link(1), "Ya tienes sitio")],
    "lobby-full": [at(lambda site: scenes.full_lobby(site).url, "La mesa está completa")],
    "too-late": [at(lambda site: scenes.drawing(site).url, "ya ha empezado")],
    "table-draw": [table],
    "table-throw": [seated(scenes.throwing)],
    "table-duel": [seated(scenes.duel)],
    "table-watched": [at(lambda site: f"{scenes.drawing(site).url}?mirar", "Estás mirando")],
    "table-hint": [scenes.hint],
    "table-moves": [table, "Wenceslao"],
    "table-phrases": [table, "Decir"],
    "table-scores": [seated(scenes.round_end), "Puntos"],
    "table-menu": [table, "Menú"],
    "table-rules": [table, "Menú", "Reglas de esta mesa"],
    "table-players": [table, "Menú", "Quién juega"],
    "table-link": [table, "Menú", "Seguir en otro aparato"],
    "table-resign": [table, "Menú", "Abandonar la partida"],
    "table-round-end": [seated(scenes.round_end)],
    "table-risky-close": [seated(scenes.risky_close), "Cerrar con"],
    "table-reentry": [seated(scenes.reentry_offer)],
    "table-game-over": [seated(scenes.finished)],
    "table-duel-over": [seated(scenes.won_duel)],
    "table-gone-out": [scenes.gone_out],
    "table-pause-asked": [seated(scenes.pausing)],
    "table-paused": [seated(scenes.pausing), "De acuerdo"],
    "table-other-link": [scenes.second_link],
    "table-way-back": [scenes.watching_own_table],
    "lobby-arrange": [lobby, "Ordenar los sitios", "Que organice otra persona"],
    "lobby-rematch": [at(lambda site: scenes.rematch_lobby(site).url, "Victorias tras")],
    "player": [scenes.known("/yo", "Cambiar a")],
    "player-add": [scenes.known("/yo", "Cambiar a"), "Añadir a otra persona"],
    "player-games": [scenes.known("/yo/partidas", "Ganaste")],
    "player-devices": [scenes.known("/yo/aparatos", "este aparato")],
    "player-pairing": [scenes.known("/yo/aparatos", "este aparato"), "Añadir un aparato"],
    "player-key": [scenes.known("/yo/clave", "Crear mi clave"), "Crear mi clave"],
    "player-privacy": [scenes.known("/privacidad", "Descargar")],
    "player-come-in": [at("/entrar", "Código o clave")],
    "replay": [replay],
    "replay-round-end": [replay, "Al final de la ronda"],
    "review": [review],
    "review-slips": [slips],
    "review-try-again": [slips, "Probar otra vez"],
    "rules": [rules],
    "rules-change": [rules, "Cambiar reglas"],
    "lesson": [lesson],
    "lesson-turn": [lesson, "Empezar"],
    "referee": [referee],
    "referee-share": [referee, "Compartir estas cartas"],
    "referee-round": [counting],
    "referee-cards": [counting, "Cambiar: "],
    "sheet-new": [scenes.new_sheet],
    "sheet": [sheet],
    "sheet-followed": [at(lambda site: scenes.long_sheet(site).url, "Ronda a ronda")],
    "sheet-offer": [keeping(scenes.sheet_with_offer)],
    "sheet-won": [keeping(scenes.won_sheet)],
    "sheet-unsent": [scenes.unsent_round],
    "sheet-discard": [scenes.unsent_round, "Descartar"],
    "sheet-who-closed": [sheet, "Anotar ronda"],
    "sheet-how-closed": [sheet, "Anotar ronda", NAMES[4]],
    "sheet-points": [sheet, "Anotar ronda", NAMES[3], "Todo ligado"],
    "sheet-cards": [sheet, "Anotar ronda", NAMES[3], "Todo ligado", "Cartas"],
    "sheet-chinchon": [sheet, "Anotar ronda", NAMES[4], "Gana la partida"],
    "sheet-round": [sheet, "Corregir la ronda 3"],
    "sheet-undo": [sheet, "Deshacer"],
    "sheet-players": [sheet, "Jugadores"],
    "sheet-rules": [sheet, "Reglas de la casa"],
    "sheet-share": [sheet, "Compartir"],
    "sheet-restart": [sheet, "Empezar de nuevo"],
}
