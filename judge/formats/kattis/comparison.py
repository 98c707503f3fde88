"""The flags of the format's default output validator."""

from __future__ import annotations

from judge.model.rules import Comparison

_TOLERANCES = {
    "float_tolerance": ("absolute", "relative"),
    "float_absolute_tolerance": ("absolute",),
    "float_relative_tolerance": ("relative",),
}


def comparison_from(flags: tuple[str, ...], *, legacy: bool = False) -> Comparison:
    """The default output validator's behaviour under these flags. In the legacy format a later tolerance wins."""
    tolerances: dict[str, float] = {}
    remaining = iter(flags)
    for flag in remaining:
        if flag in _TOLERANCES:
            try:
                value = float(next(remaining, ""))
            except ValueError:
                value = -1
            if not 0 <= value < float("inf"):
                raise ValueError(f"{flag} needs one number")
            if not legacy and tolerances.keys() & _TOLERANCES[flag]:
                raise ValueError("no tolerance may be given twice")
            tolerances |= dict.fromkeys(_TOLERANCES[flag], value)
        elif flag not in ("case_sensitive", "space_change_sensitive"):
            raise ValueError(f"the default output validator has no flag {flag}")
    mode = "spaced" if "space_change_sensitive" in flags else "tokens"
    return Comparison(
        mode,
        ignore_case="case_sensitive" not in flags,
        absolute=tolerances.get("absolute"),
        relative=tolerances.get("relative"),
        tolerant_of_integers=True,
        official=True,
    )
