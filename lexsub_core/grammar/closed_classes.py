"""The words of English that are listed, not looked up."""


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


BE = _words("be am is are was were been being 's 're 'm")
MODALS = _words("can could may might must shall should will would ought 'll 'd ca wo")
OBJECT_PRONOUNS = _words("me you him her it us them")
REFLEXIVES = _words(
    "myself yourself himself herself itself oneself ourselves yourselves themselves"
)
NUMBERS = _words(
    """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen
    fifteen sixteen seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty
    ninety hundred thousand million billion trillion"""
)
SINGULAR_DETERMINERS = _words("a an one each every another either neither")
MASS_DETERMINERS = _words("much little less least more most enough")
NUMBERLESS_DETERMINERS = _words("the some any no")

# Nouns that name a day with no determiner.
DAYS = _words("today tonight tomorrow yesterday")
# Nouns that tell when or how long with no preposition: "this year", "two days ago".
TIMES = _words(
    """second minute hour day night week workweek weekend fortnight month quarter year decade
    century millennium generation lifetime age era eon morning afternoon evening spring summer
    autumn fall winter season term semester session period time moment instant while bit"""
)
# Nouns that name one occasion or activity with no determiner: "had dinner", "go to bed".
ROUTINES = _words(
    """breakfast brunch lunch luncheon dinner supper dessert bed school college university class
    church chapel court prison jail hospital camp town"""
)

# Adverbs that can follow a measure, as any comparative can: "two miles apart", "a week later".
MEASURED = _words(
    """apart away off out in up down back ahead behind forward backward onward upward downward
    inward outward above below beneath under over across around on along beyond overhead
    underground inland offshore upstream downstream uphill downhill north south east west northward
    southward eastward westward left right deep high wide long early late earlier later sooner
    further farther before beforehand previously since after afterward afterwards thereafter hence
    prior past straight running"""
) | {"in advance", "in front", "later on", "further on"}
# Adverbs that can qualify a number: "only one", "roughly ten".
NUMBER_MODIFIERS = _words(
    """only just merely barely scarcely hardly exactly precisely about around approximately roughly
    some nearly almost practically virtually essentially effectively fully even over under perhaps
    maybe possibly probably likely circa"""
) | {"at least", "at most", "just about", "close to", "more or less", "all but", "a mere"}

# Adverbs that follow a verb and may be parted from it by its object.
PARTICLES = _words("up down out off away back aside apart together forward forth ahead")
# Particles in "turn it on", prepositions in "rely on it".
TWO_WAY_PARTICLES = _words("on in over about around round through across along by")
PREPOSITIONS = (TWO_WAY_PARTICLES - {"round"}) | _words(
    """of to for with at from into onto upon after against as among between toward towards under
    like without within behind beyond before above below beneath beside during than"""
)

# Never a target and never a suggestion, whatever the tagger says.
FUNCTION_WORDS = (
    (BE - {"being"})
    | (MODALS - {"can", "will", "might"})
    | OBJECT_PRONOUNS
    | REFLEXIVES
    | NUMBERS
    | (PREPOSITIONS - TWO_WAY_PARTICLES - _words("like before above below behind beyond"))
    | _words(
        """a an the this that these those i he she we they my your his its our their hers ours
        yours theirs who whom whose which what when where why how whoever whatever whichever
        and or nor but if whether because although unless until whereas not n't no cannot each
        every either neither both some any another none someone somebody something anyone anybody
        anything everyone everybody everything nobody nothing in on by per via etc vs yes oh
        despite amid throughout thou thee thy"""
    )
)
# Content words in some sentences, but no writer wants them as a replacement.
NEVER_OFFERED = (
    FUNCTION_WORDS | MODALS - {"will", "might"} | _words("such there non ex anti pro un de")
)

# Frequent in other languages written in Latin letters, and listed by English dictionaries or not.
FOREIGN_WORDS = _words(
    """le la les un une des du de et est sont dans sur avec ce cette je il elle nous vous ils que
    qui ne pas au aux tres el los las una del es por para con como muy pero se su y en der das und
    ist nicht ein eine mit ich sie auf den dem zu von sind di che non sono della gli e o os um uma
    nao em het een van niet zijn och att det ar"""
)
