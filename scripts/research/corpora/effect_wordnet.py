"""+/-EffectWordNet (Choi and Wiebe, 2014), which labels the senses of WordNet's verbs."""

from __future__ import annotations

import re
from collections import Counter, defaultdict

from best_sentiment.annotate.events import Effect, EffectLexicon
from best_sentiment.errors import InputError
from best_sentiment.files import StrPath, read_bytes

_SENSE = re.compile(r"\d+\t(\+Effect|-Effect|Null)\t([^\t]+)")
_IRREGULAR_VERBS = """
    arise arose arisen, bear bore borne, beat beaten, become became, begin began begun, bend bent,
    bind bound, bite bit bitten, bleed bled, blow blew blown, break broke broken, breed bred,
    bring brought, build built, burn burnt, buy bought, catch caught, choose chose chosen,
    come came, deal dealt, dig dug, do did done, draw drew drawn, drink drank drunk,
    drive drove driven, eat ate eaten, fall fell fallen, feed fed, feel felt, fight fought,
    find found, flee fled, fly flew flown, forbid forbade forbidden, forget forgot forgotten,
    forgive forgave forgiven, forsake forsook forsaken, freeze froze frozen, get got gotten,
    give gave given, go went gone, grow grew grown, hang hung, have has had, hear heard,
    hide hid hidden, hold held, keep kept, know knew known, lay laid, lead led, leave left,
    lend lent, light lit, lose lost, make made, mean meant, meet met, mislead misled,
    overcome overcame, overthrow overthrew overthrown, pay paid, rebuild rebuilt, repay repaid,
    ride rode ridden, rise rose risen, run ran, say said, see saw seen, seek sought, sell sold,
    send sent, shake shook shaken, shoot shot, show shown, shrink shrank shrunk, sink sank sunk,
    sit sat, slay slew slain, speak spoke spoken, spend spent, stand stood, steal stole stolen,
    stick stuck, strike struck, sweep swept, swear swore sworn, take took taken, teach taught,
    tear tore torn, tell told, think thought, throw threw thrown, understand understood,
    undertake undertook undertaken, undo undid undone, uphold upheld, wear wore worn, win won,
    withdraw withdrew withdrawn, withhold withheld, write wrote written"""
_IRREGULAR = {lemma: forms for lemma, *forms in map(str.split, _IRREGULAR_VERBS.split(","))}


def read_effect_wordnet(path: StrPath) -> EffectLexicon:
    """Each verb form that has an effect. A form of several verbs pools their senses."""
    senses: dict[str, Counter[str]] = defaultdict(Counter)
    lines = read_bytes(path).decode("utf-8-sig", "replace").rstrip().splitlines()
    for number, line in enumerate(lines or [""], 1):
        if not (sense := _SENSE.match(line)):
            raise InputError(
                path, f"line {number} is not a sense with its effect", "Name EffectWordNet.tff"
            )
        lemmas = [lemma for lemma in sense[2].lower().split(",") if "_" not in lemma]
        for form in {form for lemma in lemmas for form in inflections(lemma)}:
            senses[form][sense[1]] += 1
    return {
        (form, "V"): Effect(count["+Effect"] / count.total(), count["-Effect"] / count.total())
        for form, count in senses.items()
        if count["Null"] < count.total()
    }


def inflections(lemma: str) -> set[str]:
    """A lemma and its forms. Where spelling depends on stress, both spellings are given."""
    if re.search("[^aeiou]y$", lemma):
        regular = [f"{lemma[:-1]}ies", f"{lemma[:-1]}ied", f"{lemma}ing"]
    elif lemma.endswith("e"):
        stem = lemma if lemma.endswith(("ee", "oe", "ye")) else re.sub("ie$", "ye", lemma)[:-1]
        regular = [f"{lemma}s", f"{lemma}d", f"{stem}ing"]
    else:
        stems = [] if re.fullmatch("[^aeiou]+[aeiou][^aeiouwxy]", lemma) else [lemma]
        if re.search("(qu|[^aeiou])[aeiou][^aeiouwxy]$", lemma):
            stems.append(lemma + lemma[-1])
        regular = [stem + ending for stem in stems for ending in ("ed", "ing")]
        regular.append(lemma + ("es" if re.search("([sxz]|[cs]h|[^o]o)$", lemma) else "s"))
    return {lemma, *regular, *_IRREGULAR.get(lemma, ())}
