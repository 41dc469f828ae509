"""Hosts the rooms in one browser, under Pyodide. It answers the server's routes, and the worker stores."""
