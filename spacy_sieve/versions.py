"""The error for stored data that a later release wrote."""


class NewerFormatError(ValueError):
    """Unlike damage, an upgrade cures it, so whatever reads the data around it lets it through."""

    def __init__(self, what: str, version: int, newest: int) -> None:
        super().__init__(what, version, newest)

    def __str__(self) -> str:
        what, version, newest = self.args
        return (
            f"{what} has format version {version}, and this release of spacy-sieve reads up to version "
            f"{newest}. Upgrade spacy-sieve."
        )
