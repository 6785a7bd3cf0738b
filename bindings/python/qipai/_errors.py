"""The exceptions."""


class Error(ValueError):
    """Any input that the engine refuses."""


class RulesError(Error):
    """The rules are unknown or contradictory, or have no scoring."""


class HandError(Error):
    """The tiles or cards cannot be read, or the rules do not allow them."""


class ScoreError(Error):
    """The hand cannot have won in the way that is stated."""


class NotAWinError(ScoreError):
    """The hand does not win on the tile."""


class RefereeError(Error):
    """A referee refused a call, which has changed nothing. `code` names the cause for programs."""

    def __init__(self, message: str, code: str) -> None:
        super().__init__(message, code)
        self.code = code

    def __str__(self) -> str:
        return str(self.args[0])
