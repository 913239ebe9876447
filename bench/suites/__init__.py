"""The suites, by the names of their subcommands."""

from . import (
    asking,
    counting,
    csplib,
    judging,
    listing,
    long_counts,
    puzzles,
    python,
    rules,
    sampling,
    solving,
)

SUITES = {
    "count": counting.COUNT,
    "constrained": counting.CONSTRAINED,
    "puzzles": puzzles.PUZZLES,
    "list": listing.LIST,
    "start-up": listing.START_UP,
    "slow-reader": listing.SLOW_READER,
    "ask": asking.ASK,
    "solve": solving.SOLVE,
    "completions": solving.COMPLETIONS,
    "check": solving.CHECK,
    "test": judging.TEST,
    "csplib": csplib.CSPLIB,
    "journal": long_counts.JOURNAL,
    "sample": sampling.SAMPLE,
    "shards": long_counts.SHARDS,
    "estimate": long_counts.ESTIMATE,
    "rules-count": rules.COUNT,
    "rules-solve": rules.SOLVE,
    "regions": rules.REGIONS,
    "generate": rules.GENERATE,
    "python": python.PYTHON,
}
