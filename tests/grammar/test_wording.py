import pytest


def cases(table):
    """Lines of `marked text / candidate / result`, where a result of - means not offered."""
    rows = [line.strip().split(" / ") for line in table.strip().splitlines()]
    return pytest.mark.parametrize(
        ("marked", "candidate", "expected"),
        [(marked, lemma, None if result == "-" else result) for marked, lemma, result in rows],
    )


@cases("""
    She has [selected] a route / choose / She has chosen a route
    She [selected] a route / choose / She chose a route
    They [put] it there yesterday / place / They placed it there yesterday
    They will [put] it there / place / They will place it there
    She [put] the cup down on the table. / place / She placed the cup on the table.
    The route was [selected] by her. / choose / The route was chosen by her.
    It was seen and [selected]. / choose / It was seen and chosen.
    The route [selected] by her is long. / choose / The route chosen by her is long.
    He is [walking] home. / run / He is running home.
    He [walked] home. / run / He ran home.
    She [attempts] a jump. / try / She tries a jump.
    She [carried] the weight. / bear / She bore the weight.
    He [rested] there. / lie / -
""")
def test_tense(check, marked, candidate, expected):
    check(marked, candidate, expected)


@cases("""
    a [large] dog / enormous / an enormous dog
    an [enormous] dog / big / a big dog
    A [truthful] reply / honest / An honest reply
    an [odd] case / unique / a unique case
    a **[large]** dog / enormous / an **enormous** dog
    It is a “[large]” dog / enormous / It is an “enormous” dog
    We waited a [minute]. / hour / We waited an hour.
    He is a [very] big man. / extremely / He is an extremely big man.
    It was an [old] habit. / one-time / It was a one-time habit.
    Plan A [works] well. / operate / Plan A operates well.
    It is an [alternative] way. / other / -
""")
def test_articles(check, marked, candidate, expected):
    check(marked, candidate, expected)


def test_article_on_the_line_before(check):
    check("It is a\n**[large]** dog", "enormous", "It is an\n**enormous** dog")
    check("> It is a\r\n> [large] dog", "enormous", "> It is an\r\n> enormous dog")


@cases("""
    a [bigger] room / spacious / a more spacious room
    the [biggest] room / spacious / the most spacious room
    an [older] house / ancient / a more ancient house
    a [bigger] room / great / a greater room
    a [finer] wine / good / a better wine
    a more [intelligent] plan / smart / a smarter plan
    a more **[intelligent]** plan / smart / a **smarter** plan
    a more [intelligent] plan / sensible / a more sensible plan
    a more [simple] plan / easy / an easier plan
    More [intelligent] plans exist. / smart / Smarter plans exist.
    the most [intelligent] plan / smart / the smartest plan
    a most [intelligent] plan / smart / -
    a less [intelligent] plan / smart / a less smart plan
    a [bigger] room / greater / a greater room
    a [big] room / greater / -
    the [biggest] problem / main / -
    a very [important] point / main / -
    He ran [faster] than me. / quickly / He ran more quickly than me.
""")
def test_degree(check, marked, candidate, expected):
    check(marked, candidate, expected)


@cases("""
    the [kids'] toys / child / the children's toys
    the [kid’s] toy / child / the child’s toy
    the [children’s] toys / kid / the kids’ toys
    the kid’|s toy / child / the child’s toy
    three [suggestions] / advice / -
    a [suggestion] / advice / -
    The [suggestions] were good. / advice / -
    He gave me some [suggestions]. / advice / He gave me some advice.
    He gave me [advice]. / suggestion / He gave me suggestions.
    He gave me [advice]. / guidance / He gave me guidance.
    There is not much [information]. / fact / -
    Good [advice] is rare. / suggestion / -
    The [suggestion] was good. / advice / The advice was good.
    He teaches two [courses]. / class / He teaches two classes.
    The [people] are here. / individual / The individuals are here.
    The [garment] is wet. / clothes / -
    We heard three [opinions]. / point of view / We heard three points of view.
    It had an [effect] on sales. / impact / It had an impact on sales.
    She has an [interest] in art. / curiosity / -
    We had [dinner] at eight. / meal / -
    We had [dinner] at eight. / lunch / We had lunch at eight.
    We had a [dinner] at eight. / meal / We had a meal at eight.
    You should have gone to [work] today. / job / -
    They fought for [press] freedom. / medium / They fought for media freedom.
    They fought for [press] freedom. / media / They fought for media freedom.
    The [press] is hostile. / media / The media is hostile.
    He runs a [clothing] shop. / clothes / He runs a clothes shop.
    They defend freedom of [contract]. / pact / -
    They defend freedom of [contract]. / agreement / They defend freedom of agreement.
    He served as [captain]. / skipper / He served as skipper.
    It prints [warnings]. / advice / It prints advice.
    It prints [warnings]. / alert / -
    Sales rose this [year]. / annum / -
    Sales rose this [year]. / season / Sales rose this season.
    They fought for [press] freedom. / papers / -
    They show [restraint]. / self-control / They show self-control.
    The two [stresses] differ. / emphasis / The two emphases differ.
    She teaches [design]. / programming / She teaches programming.
    He took the post of [manager]. / administrator / He took the post of administrator.
    At the same [time], it rained. / occasion / -
    At the same [time], it rained. / moment / At the same moment, it rained.
    Nothing is known at this [time]. / year / -
    It fails, in which [case] it is read. / occasion / -
    It fails, in which [case] it is read. / event / It fails, in which event it is read.
    On that [day] we left. / moment / -
    It depends on the [day]. / moment / It depends on the moment.
    Look at the [time]. / year / Look at the year.
    The balls are currently in [use]. / exercise / -
    The balls are currently in [use]. / service / The balls are currently in service.
    We saw an increase in [use]. / consumption / We saw an increase in consumption.
    There are many types of [information]. / datum / -
    She has shown [interest] in him. / enthusiasm / -
    We saw an [increase] in crime. / surge / We saw a surge in crime.
""")
def test_nouns(check, marked, candidate, expected):
    check(marked, candidate, expected)


@cases("""
    He [abandoned] it / give up / He gave it up
    He [abandoned] the plan / give up / He gave up the plan
    She [gave] up smoking / quit / She quit smoking
    She gave [up] smoking / quit / She quit smoking
    She [gave up] smoking / quit / She quit smoking
    She [gave] it up. / abandon / She abandoned it.
    She gave it [up]. / throw away / She threw it away.
    She [tended] him. / look after / She looked after him.
    She looked [after] him. / nurse / She nursed him.
    It [depends] on luck / rely / It relies on luck
    It [depends] on luck / hinge / It hinges on luck
    It [depends] on luck / rely on / It relies on luck
    It [depends] on luck / require / -
    It [depends] on luck / call for / -
    We [need] it. / rely on / We rely on it.
    They [gave] her a prize / donate / -
    They [gave] her a prize / award / They awarded her a prize
    They [gave] money to the school. / donate / They donated money to the school.
    They [reached] the town. / arrive / -
    The guests [arrived]. / attain / -
    She [wants] to leave. / wish / She wishes to leave.
    She [wants] to leave. / enjoy / -
    She [enjoys] swimming in lakes. / want / -
    He [said] that it was late. / state / He stated that it was late.
    He [said] that it was late. / speak / -
    He [told] me that it was late. / say / -
    They [let] him go. / allow / -
    They [allowed] him to go. / permit / They permitted him to go.
    The bridge was [destroyed] by a storm. / perish / -
    She [seems] tired. / appear / She appears tired.
    She [seems] tired. / resemble / -
    She [tried] to sleep. / make an effort / She made an effort to sleep.
    She will [return] to Paris. / go back / She will go back to Paris.
    She [considered] the risks. / take into account / She took into account the risks.
    She [considered] it. / take into account / -
    They [succeeded]. / rely on / -
    There [remained] one problem. / stay / -
    There [remained] one problem. / exist / There existed one problem.
    When she [came] back, we ate. / do / -
    When she [came] back, we ate. / walk / When she walked back, we ate.
    He [became] a doctor. / grow / -
    It [became] a problem. / turn into / It turned into a problem.
    It is [said] that he left. / speak / -
    A reaction would [result]. / stem / -
    He has [got] a letter. / take / He has taken a letter.
    She [turned] it on. / switch on / She switched it on.
    Please [forgive] me. / let off / Please let me off.
    It has [become] one of the symbols. / go / -
    It has [become] one of the symbols. / remain / It has remained one of the symbols.
    She watched without [seeming] to. / sound / -
    She watched without [seeming] to. / appear / She watched without appearing to.
    We must [rid] the town of its rats. / eliminate / -
    We must [rid] the town of its rats. / free / We must free the town of its rats.
    We must [rid] the town of its rats. / clear / We must clear the town of its rats.
    It is fixed, and not [related] to the hour. / correspond / -
    It is fixed, and not [related] to the hour. / link / It is fixed, and not linked to the hour.
    He forgot to feed the cat and [lock] up. / confine / -
    Do not [alienate] them. / alien / -
    He [insists] on keeping it. / push / -
    He [insists] on keeping it. / count / He counts on keeping it.
    The oxen [drowned]. / sink / The oxen sank.
    She [wins] the debate. / triumph / -
    He was [accompanied] by a guard. / go with / -
    The contest will be [held] in May. / have / -
    She has [held] a party. / have / She has had a party.
    It [prevents] them from seeing it. / avert / -
    It [prevents] them from seeing it. / keep / It keeps them from seeing it.
    The land [stands] vacant. / lay / -
    The stream is [paused] by default. / hesitate / -
    The stream is [paused] by default. / halt / The stream is halted by default.
    It is [based] on facts. / ground / It is grounded on facts.
    They had [stripped] him of his musket. / take / -
    They had [stripped] him of his musket. / rob / They had robbed him of his musket.
    She admired him and [did] what she could to help. / labor / -
    After [coming] to America, he wed. / arrive / -
    After [coming] to America, he wed. / enter / -
    After [coming] to America, he wed. / move / After moving to America, he wed.
""")
def test_verb_complements(check, marked, candidate, expected):
    check(marked, candidate, expected)


@cases("""
    She is [afraid] of dogs. / scared / She is scared of dogs.
    She is [afraid] of dogs. / timid / -
    a [frightened] child / afraid / -
    The point is [important]. / main / -
    She is [able] to swim. / capable / -
    It is a [very] big dog. / a lot / -
    She is [much] taller. / very / -
    He ran [quickly]. / very / -
    It is a [very] good idea. / so / -
    Only a [few] came by car. / small / -
    We met a [few] people. / several / We met several people.
    It opens [next] week. / coming / It opens the coming week.
    They are [also] widely known. / too / -
    They are [also] widely known. / likewise / They are likewise widely known.
    It is [always] set to zero. / ever / -
    It is big [enough]. / sufficiently / -
    The plan, [however], will fail. / yet / -
    The plan, [however], will fail. / though / The plan, though, will fail.
    [Well], I will tell you. / nicely / -
    [Well], I will tell you. / anyway / Anyway, I will tell you.
    It is a [highly] unusual term. / greatly / -
    She is a [highly] admired writer. / greatly / She is a greatly admired writer.
    She knew it [exactly]. / just / -
    She woke every [few] minutes. / little / -
    [Recently] I was struck by it. / newly / -
    It is a [recently] built house. / newly / It is a newly built house.
    It rained in the next [few] days. / little / -
    It starts very [early]. / beforehand / -
    It starts very [early]. / soon / It starts very soon.
    You are [unable] to sign the form. / impossible / -
    You are [unable] to sign the form. / powerless / You are powerless to sign the form.
    [However], it met opposition. / though / -
    They hold the legs a fixed distance [apart]. / separately / -
    The towns are two miles [apart]. / independently / -
    The towns are two miles [apart]. / away / The towns are two miles away.
    The couple live [apart]. / separately / The couple live separately.
    Two days [later] he left. / subsequently / -
    Two days [later] he left. / afterward / Two days afterward he left.
    Seven came, and [only] one was hired. / simply / -
    Seven came, and [only] one was hired. / just / Seven came, and just one was hired.
    It took [nearly] ten days. / closely / -
    It took [nearly] ten days. / almost / It took almost ten days.
    It is [only] a game. / simply / It is simply a game.
    It is a [few] hundred feet long. / few / -
    It may not last [much] longer. / greatly / -
    In [general], it works. / usually / Usually, it works.
    Now [fewer] people go to church. / less / -
""")
def test_modifiers(check, marked, candidate, expected):
    check(marked, candidate, expected)


@cases("""
    [Quickly], he left / rapidly / Rapidly, he left
    a [HUGE] win / enormous / an ENORMOUS win
    A [HUGE] WIN / enormous / AN ENORMOUS WIN
    # How to [Choose] a Good Route / pick out / # How to Pick Out a Good Route
    # A [Large] Problem / enormous / # An Enormous Problem
    This is [very important] to us. / crucial / This is crucial to us.
    It is a [very important] step. / essential / It is an essential step.
    It is, in [fact], true. / actually / It is, actually, true.
    The [café] was shut. / restaurant / The restaurant was shut.
    She is a well-|known writer. / famous / She is a famous writer.
""")
def test_case_and_extent(check, marked, candidate, expected):
    check(marked, candidate, expected)


@cases("""
    My favourite [shade] is red. / color / My favourite colour is red.
    My favorite [shade] is red. / colour / My favorite color is red.
    Our neighbour [journeyed] north. / travel / Our neighbour travelled north.
    Our neighbor [journeyed] north. / travel / Our neighbor traveled north.
    Our neighbour [arranged] a party. / organize / Our neighbour organised a party.
    Our neighbour has a [permit]. / license / Our neighbour has a licence.
    Our neighbour is [funny]. / humorous / Our neighbour is humorous.
    Our neighbour wrote two [studies]. / analysis / Our neighbour wrote two analyses.
    Our neighbor wrote two [studies]. / analysis / Our neighbor wrote two analyses.
""")
def test_spelling(check, marked, candidate, expected):
    check(marked, candidate, expected)


@cases("""
    He is a [homosexual]. / faggot / -
    He is a [homosexual]. / fairy / -
    That is [nonsense]. / bullshit / -
    That is [crap]. / bullshit / That is bullshit.
    He is an [idiot]. / prick / -
    He is a [gay] man. / queer / -
    It was an [odd] noise. / queer / It was a queer noise.
    The [child] ran. / boy / The boy ran.
    He is a [fool]. / retard / -
    Cold can [slow] the growth. / retard / Cold can retard the growth.
    Light came through a [crack]. / chink / Light came through a chink.
    He dug with a [shovel]. / spade / He dug with a spade.
    She saw an [elf]. / fairy / She saw a fairy.
    The [lad] ran. / boy / The boy ran.
    She had a [drink]. / cocktail / She had a cocktail.
    We [judge] the work. / assess / We assess the work.
""")
def test_offensive_words(check, marked, candidate, expected):
    check(marked, candidate, expected)


@cases("""
    They [equipped] the lab. / re-equip / They re-equipped the lab.
    She [wrapped] the box. / gift-wrap / She gift-wrapped the box.
""")
def test_a_compound_verb_inflects_like_its_last_part(check, marked, candidate, expected):
    check(marked, candidate, expected)
