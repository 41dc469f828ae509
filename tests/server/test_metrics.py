import httpx
import pytest
from prometheus_client.parser import text_string_to_metric_families

from chinchon.server.run import listen, prepare
from chinchon.server.settings import read_settings
from chinchon.server.storage.database import StartError
from tests.server.clients import Api, eventually, ok, on_turn
from tests.servers import ForkedServer, free_port


def test_metrics_are_on_their_own_port_and_name_nobody(tmp_path):
    port = free_port()

    def page():
        return httpx.get(f"http://127.0.0.1:{port}/metrics", trust_env=False, verify=False).text

    def value(name, **labels):
        samples = (sample for family in text_string_to_metric_families(page()) for sample in family.samples)
        return sum(sample.value for sample in samples if (sample.name, sample.labels) == (name, labels))

    with ForkedServer(tmp_path / "games.db", metrics_port=port) as server, Api(server) as api:
        mover, other = on_turn(api.game())
        ok(mover.move("draw"))
        other.move("draw")
        with mover.live() as live:
            live.view()
            assert value("chinchon_sockets") == 1
        eventually(lambda: value("chinchon_sockets") == 0 < value("chinchon_loop_delay_seconds_count"))
        assert value("chinchon_answers_total", status="409") == 1
        assert value("chinchon_request_seconds_count", route="play_move") == 2
        assert "chinchon_sockets" not in api.get("/metrics").text
        assert mover.table not in page()


def test_a_metrics_port_in_use_is_named(tmp_path):
    with (
        listen("127.0.0.1", 0) as taken,
        pytest.raises(StartError, match=str(port := taken.getsockname()[1])),
    ):
        prepare(read_settings(db=f"sqlite:///{tmp_path}/games.db", metrics_port=port))
