"""What the user docs say, as plain objects. It imports nothing of the product and sends nothing.

It is told what chance decides: ids, tokens, the cards and the draw. A rule gives the reason for a refusal,
or None. Where the docs are silent, as on who hosts a rematch, it says what the server does.
"""
