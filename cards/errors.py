class InputError(Exception):
    """Something that a user gave cannot be used. Each problem is a translated sentence: place, then cause.

    Pages and the API answer it with 400, and commands with exit status 2.
    """

    def __init__(self, *problems: str) -> None:
        super().__init__(*problems)
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join(self.problems)

    def within(self, place: object) -> "InputError":
        return InputError(*(f"{place}: {problem}" for problem in self.problems))
