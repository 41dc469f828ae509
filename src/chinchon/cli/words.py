"""Wording that several commands share."""

import json

from chinchon.core.rules import PRESETS, Rules


def rules_name(rules: Rules) -> str:
    """The nearest preset and what differs from it, as in `cuarenta, limit=70`."""
    fields = rules.to_dict()
    differences = {
        name: [field for field, value in preset.to_dict().items() if fields[field] != value]
        for name, preset in PRESETS.items()
    }
    nearest = min(differences, key=lambda name: len(differences[name]))
    changes = (
        f"{field}={json.dumps(fields[field], separators=(',', ':'))}" for field in differences[nearest]
    )
    return ", ".join((nearest, *changes))
