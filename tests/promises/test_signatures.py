"""Every public item of the release is still there, and declared as it was.

This covers what the release's own programs happen not to use. The Rust side reads the two
references that one rustdoc has made, since they show each item at its public path.
"""

import html
import re
from pathlib import Path

import griffe

ROOT = Path(__file__).parents[2]

DECLARATION = re.compile(r'<pre class="rust item-decl">(.*?)</pre>', re.DOTALL)
MEMBER = re.compile(
    r'<h[34] class="code-header">(.*?)</h[34]>|id="structfield\..*?<code>(.*?)</code>', re.DOTALL
)


def plain(markup):
    """The text of a signature, without its layout or the names of its parameters."""
    markup = re.sub(r' <a href="#" class="tooltip".*?</a>', "", markup)
    text = " ".join(html.unescape(re.sub("<[^>]*>", "", markup)).split())
    if "fn " in text:
        text = re.sub(r"\b[a-z_0-9]+: ", "", text.replace("const fn", "fn"))
    return re.sub(r",? (?=[)}])|(?<=\() ", "", text)


def facts(reference):
    """What a program may rely on: functions, fields, variants and traits, `Send` and `Sync` too."""
    found = set()
    pages = re.findall(r'href="([\w/]+\.\w+\.html)"', (reference / "queens/all.html").read_text())
    for page in pages:
        text = (reference / "queens" / page).read_text().split('id="blanket-implementations"')[0]
        said = [plain("".join(groups)) for groups in MEMBER.findall(text)]
        whole = plain(DECLARATION.search(text)[1])
        # A type that programs can build or match in full may not gain a field or a variant.
        if "#[non_exhaustive]" not in whole and "private fields" not in whole:
            said.append(whole)
        found |= {f"{page}: {fact}" for fact in said if not re.search("impl.*(!|Freeze)", fact)}
    return found


def test_rust(reference):
    released = facts(reference)
    assert len(released) > 500
    gone = released - facts(ROOT / "target" / "doc")
    assert not gone, "\n".join(sorted(gone))


def test_python(source):
    old, new = (griffe.load("n_queens", search_paths=[top / "python"]) for top in (source, ROOT))
    assert len(old.exports) > 20
    changes = [change.explain() for change in griffe.find_breaking_changes(old, new)]
    assert not changes, "\n".join(changes)
