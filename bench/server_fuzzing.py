"""Schemathesis against the OpenAPI document, and generated socket messages.

python -m bench.server_fuzzing
"""

import argparse
import tempfile

from tests.server.proofs import fuzzing
from tests.server.push_service import PushService
from tests.servers import Server


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--examples", type=int, default=100, help="for each operation")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    with (
        tempfile.TemporaryDirectory() as folder,
        PushService() as service,
        Server(f"{folder}/db", push_services=service.origin, **fuzzing.SETTINGS) as server,
    ):
        try:
            statuses = fuzzing.fuzz_requests(server, service, args.examples, args.seed)
            print(f"{statuses.pop('subscriptions')} subscriptions stored, all at the stand-in")
            print(f"{statuses.total():,} requests: {dict(sorted(statuses.items()))}")
            answers = fuzzing.fuzz_sockets(server, args.examples * 10, args.seed)
            print(f"{answers.total():,} sockets: {dict(answers)}")
        finally:
            print(server.output if (crashed := "Traceback" in server.output) else "no traceback")
    return crashed


if __name__ == "__main__":
    raise SystemExit(main())
