"""Prints the OpenAPI document, from which the browser client's types are made."""

import json

from chinchon.server.app import create_api

if __name__ == "__main__":
    print(json.dumps(create_api().openapi()))
