"""Putting back the German ß, which wordfreq writes as ss."""

import re

# A stem keeps its ß only where a compound's seam cannot be what made the double s, as it does in
# aus-senden and Kreis-säge. So stems are named, and no rule covers every diphthong.
_STEMS = """
(?<![kp])rei (?<!be)(?<!aus)(?<!hin)(?<!nach)wei(?!ss[ap]) hei(?!ss[ao]) schmei gei(?=ss(?:$|[eb]))
frä mutma ^anma einbu geldbu mü(?=ssig) schwei bei(?!ssa) flei schei mei(?=ssel|ssen) schlei
glei(?=ssen) drei(?=ssig) schlie schie flie gie nie(?=ss(?:[ebt]|$)) spie sprie lie stie hie
grie(?=ss$|ssb) drie äu preu scheu au(?=ssen(?!d(?:e|en|et|ete|eten|ung|ungen)$)|sser)
strau(?=ss(?:e|en|es)?$) gro grö gru grü fu(?!ssel) fü spa(?=ss(?!k)) spä sto stö blo blö klo(?=ss$)
klö flö sü bü stra(?=sse) strä ^so(?=sse) gemä gefä gesä mä(?=ssig) ^mu(?=sse$) ^ru(?=ss$) bu(?=ssg)
ma(?=ss(?:$|es$|nahm|st[aä]b|geb|gabe|voll|los|reg|geschn|einheit)) (?:aus|er|glied)ma(?=ssen?$)
(?:^(?:be)?sa|verga|^fra|^a)(?=ss(?:en)?$)
"""
# Nor does an s-word follow: Preis-steigerung, Eis-schrank.
_SHARP_S = re.compile(f"({'|'.join(_STEMS.split())})ss(?!(?<=eiss)(?:ch|p|t[aäiorü]|te[il]|eit))")
_BOTH = {"masse", "massen", "busse", "schoss", "floss"}  # a word either way


def sharp_spellings(word: str) -> list[str]:
    """Return the German words that wordfreq writes this way."""
    if word in _BOTH:
        return [word, word.replace("ss", "ß")]
    return [_SHARP_S.sub(r"\1ß", word)]


def with_sharp_s(raw: dict[str, float]) -> dict[str, float]:
    """Return wordfreq's German frequencies with ß put back."""
    spelt = {}
    for word, frequency in raw.items():
        if "ss" in word:
            spelt.update(dict.fromkeys(sharp_spellings(word), frequency))
        else:
            spelt[word] = frequency
    return spelt
