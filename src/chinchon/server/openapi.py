"""Prints the OpenAPI document, from which the browser client's types are made."""

import sys

from chinchon.server.app import openapi

if __name__ == "__main__":
    sys.stdout.buffer.write(openapi())
