"""From other toolkits' files to `.lex` source."""

from lfdsl.files import PathLike, read_source
from lfdsl.grammar.source import Diagnostic
from lfdsl.logic.limits import DEFAULT_LIMITS, LfdslError, Limits

TOOLKITS = ("spf", "nltk")


def convert(
    toolkit: str, *files: PathLike, limits: Limits = DEFAULT_LIMITS
) -> tuple[str, list[Diagnostic]]:
    """`.lex` source for all that could be taken, and an error for each thing that could not.

    A warning marks what was taken but will not behave quite as it did.
    """
    from lfdsl.compiler.from_nltk import convert_nltk
    from lfdsl.compiler.from_spf import convert_spf
    from lfdsl.compiler.writing import write_lexicon

    if toolkit not in TOOLKITS:
        raise LfdslError(f"files are imported from {' or '.join(TOOLKITS)}, not `{toolkit}`")
    converter = convert_spf if toolkit == "spf" else convert_nltk
    lexicon, problems = converter([read_source(path, limits) for path in files], limits)
    return write_lexicon(lexicon), problems
