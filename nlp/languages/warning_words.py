"""Words that are never translated, but show that a translation of the words around them may be only a part.

Each list holds patterns for whole words with no case and no accents, in any language that has a glossary.
An underscore is a space.
"""

import re


def _any_of(patterns: str) -> re.Pattern[str]:
    alternatives = "|".join(patterns.split()).replace("_", " ")
    return re.compile(rf"\b(?:{alternatives})\b")


# Holidays, and words that move a day or count back from it.
CHANGES_THE_DAY = _any_of(r"""
    vortag\w* vorabend\w* davor zuvor vorletzt\w* \w*folgend\w* darauf\w* drauf oster\w*tag pfingst\w*tag
    karfreitag rosenmontag himmelfahrt nikolaus \w+wochig\w* \w*tagig\w* \w*taegig\w* \w*geraden?
    vispera antelacion anticipacion anterior penultim\w+ entrante altern[oa]s? nochebuena nochevieja
    (?:otr|outr)[oa]_(?:lunes|martes|miercoles|jueves|viernes|sabado|domingo|segunda|terca|quarta|quinta|sexta)
    (?:jueves|viernes|sabado|feira|sexta)_sant[oa] vespera antecedencia carnaval retrasad[oa]
    l_avance precedent\w* i?m?paire?s toussaint pentecote ascension reveillon
""")
# Waking, lunch and breaks. They say what hour is meant, or whether "at 5" is in the morning.
HINTS_AT_THE_HOUR = _any_of(r"""
    weck\w* aufsteh\w* aufwach\w* \w*mittag\w* halb\w+ pause
    despert\w* despiert\w* levant\w* merienda
    reveil\w* lever gouter acord\w* intervalo expediente svegli\w* wakker буд\w*
""")
# Dinner, bed and evenings out. Beside them even "7h" may be in the evening.
HINTS_AT_THE_EVENING = _any_of(r"""
    \w*abend\w* nachts\w* schlafen\w* bett kino party konzert acostar\w* dormir cena\w* cine fiesta concierto
    coucher diner souper apero cinema concert janta\w* deitar festa
""")
MAKES_A_REPEAT = _any_of(r"""
    \w*(?:taglich|taeglich|wochentlich|woechentlich|monatlich|jahrlich|jaehrlich|stundlich|abendlich)\w*
    allmorgendlich\w* regelmassig\w* wiederhol\w* wiederkehrend\w* jeweils stets
    diari[oa]s? semanal\w* quincenal\w* mensual\w* anual\w* \w+mestral\w* siempre repet\w* repit\w* recurrente
    quotidien\w* hebdo\w* \w*mensuel\w* annuel\w* trimestriel\w* toujours recurrent\w*
    quinzenal\w* mensal\w* sempre recorrente
""")
# Seasons, and words that start a condition or a count.
LIMITS_A_REPEAT = _any_of(r"""
    solange falls ohne nur ausgenommen insgesamt \w+mal \w*ferien urlaub sommer winter herbst fruhling
    mientras solo sin verano invierno otono primavera vacaciones empezando comenzando
    tant_que hors seulement uniquement sans cet_ete en_ete l_ete hiver automne printemps vacances commencant
    enquanto apenas somente sem verao inverno outono ferias comecando
""")
# Where no hour was said, one of these after the day may start it: "morgen in der Pause".
PREPOSITIONS = _any_of(
    "in im bei beim zu zur zum en con nada_mas apenas tan_pronto au aux dans no na assim_que"
)
