"""`chinchon serve`: the game in the browser."""

import threading
import webbrowser
from argparse import Namespace
from contextlib import suppress
from ipaddress import IPv4Address

import ifaddr

from chinchon.cli.parser import Parser, whole
from chinchon.cli.terminal import Terminal
from chinchon.core.wording import Text

_EVERY_INTERFACE = "0.0.0.0"
_OPEN = Text("Chinchón is ready at {url}", "El chinchón está listo en {url}")
_SHARED = Text("Others join at {url}", "Los demás entran en {url}")
_OTHER_NETWORKS = Text("If that does not open, try {urls}", "Si no se abre, prueba con {urls}")
_NO_NETWORK = Text(
    "This computer is not on any network, so phones cannot join.",
    "Este equipo no está en ninguna red, así que los teléfonos no pueden entrar.",
)
_ONLY_HERE = Text(
    "To let phones on the same Wi-Fi join, start it with --lan.",
    "Para que entren los teléfonos de la misma wifi, arráncalo con --lan.",
)
_STOP = Text("Ctrl-C stops it. Games are kept.", "Ctrl-C lo para. Las partidas quedan guardadas.")


def declare(parser: Parser) -> None:
    parser.add(
        "--lan",
        action="store_true",
        help=Text("let phones on the same Wi-Fi join", "deja entrar a los teléfonos de la misma wifi"),
    )
    parser.add(
        "--host", help=Text("address to listen on (127.0.0.1)", "dirección en la que escuchar (127.0.0.1)")
    )
    parser.add("--port", type=whole(0, 65535), help=Text("port (8765)", "puerto (8765)"))
    parser.add_database()
    parser.add(
        "--public-url",
        metavar="URL",
        help=Text("the address that invitations point to", "la dirección que llevan las invitaciones"),
    )
    parser.add(
        "--no-browser", action="store_true", help=Text("do not open a browser", "no abre el navegador")
    )


def run(args: Namespace, terminal: Terminal) -> int:
    from chinchon.server.run import listen, prepare
    from chinchon.server.settings import read_settings

    host = args.host or (_EVERY_INTERFACE if args.lan else None)
    settings = read_settings(host=host, port=args.port, db=args.db, public_url=args.public_url)
    with listen(settings.host, settings.port) as listener:
        port = listener.getsockname()[1]
        nearby = [f"http://{address}:{port}" for address in lan_addresses()] if args.lan else []
        settings.lan_url = next(iter(nearby), None)
        server = prepare(settings)

        url = f"http://{_for_this_browser(settings.host)}:{port}"
        terminal.tell(_OPEN, style="bold", url=url)
        if shared := settings.public_url or settings.lan_url:
            _invite(terminal, shared, [other for other in nearby if other != shared])
        elif args.lan or settings.host == "127.0.0.1":
            terminal.tell(_NO_NETWORK if args.lan else _ONLY_HERE)
        terminal.tell(_STOP)
        if not args.no_browser:  # a text-mode browser does not return until it is closed
            threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
        with suppress(KeyboardInterrupt):
            server.run([listener])
    return 0


def lan_addresses() -> list[IPv4Address]:
    """Likeliest first: home routers hand out 192.168.x, then 10.x, while 172.x is mostly containers."""
    found = {IPv4Address(ip.ip) for adapter in ifaddr.get_adapters() for ip in adapter.ips if ip.is_IPv4}
    usable = (address for address in found if not address.is_loopback and not address.is_link_local)
    return sorted(usable, key=lambda address: ({192: 0, 10: 1}.get(address.packed[0], 2), address))


def _for_this_browser(host: str) -> str:
    """Always one name for this machine, since a browser keeps its seats by origin."""
    if host in (_EVERY_INTERFACE, "127.0.0.1"):
        return "localhost"
    return f"[{'::1' if host == '::' else host}]" if ":" in host else host


def _invite(terminal: Terminal, url: str, others: list[str]) -> None:
    terminal.tell(_SHARED, style="bold", url=url)
    terminal.code_to_scan(url)
    if others:
        terminal.tell(_OTHER_NETWORKS, urls=", ".join(others))
