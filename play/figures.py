"""Numbers that know how to be read. A page shows their text, and a CSV file their value."""


class Share(float):
    def __str__(self) -> str:
        # Rounding must not turn "nearly always" into "always".
        if 0 < self < 0.0005:
            return "<0.1%"
        return ">99.9%" if 0.9995 <= self < 1 else f"{self:.1%}".replace(".0%", "%")

    @property
    def rough(self) -> str:
        """In whole per cent, for a chart's labels."""
        if 0 < self <= 0.005:
            return "<1%"
        return ">99%" if 0.995 <= self < 1 else f"{self:.0%}"


class Mean(float):
    def __str__(self) -> str:
        return f"{self:.1f}"


class Points(float):
    """A difference between two shares, in percentage points."""

    def __str__(self) -> str:
        points = round(self * 100, 1)
        return f"{points:+.1f}".replace("-", "−") if points else "0.0"


class Count(int):
    def __str__(self) -> str:
        return f"{self:,d}"


def share(part: int, whole: int) -> Share | None:
    return Share(part / whole) if whole else None
