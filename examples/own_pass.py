"""A pass of your own. Import this module, or give it to a spaCy command as `--code examples/own_pass.py`."""

from spacy_sieve import Mention, NominalPass, State, sieve_pass


@sieve_pass("known_aliases")
class KnownAliases(NominalPass):
    """Links the names that you declare equal: "IBM" ... "Big Blue"."""

    aliases: dict[str, str]  # a setting: each alias with its usual name, in lower case

    def matches(self, mention: Mention, antecedent: Mention, state: State) -> bool:
        usual = self.aliases.get
        return usual(mention.text, mention.text) == usual(antecedent.text, antecedent.text)
