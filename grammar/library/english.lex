# English for any domain: word forms, templates by word class, closed-class words, and numbers,
# dates and times. It names no constant, and leaves `start` and `rules` to whoever imports it.

category N : <e,t>
category NP : e

# Word forms. The rule for the whole word wins, and then the one for its longest ending.

form plural: * => *s, *s => *ses, *x => *xes, *z => *zes, *ch => *ches, *sh => *shes,
    *y => *ies, *ay => *ays, *ey => *eys, *oy => *oys, *uy => *uys, *sis => *ses,
    *man => *men, human => humans, child => children, person => people, foot => feet,
    life => lives, *lf => *lves, series => series, species => species
form third: * => *s, *s => *ses, *x => *xes, *z => *zes, *ch => *ches, *sh => *shes,
    *y => *ies, *ay => *ays, *ey => *eys, *oy => *oys, *uy => *uys,
    go => goes, do => does, have => has
form ing: * => *ing, *e => *ing, *ee => *eeing, *ie => *ying, be => being,
    begin => beginning, cut => cutting, drop => dropping, get => getting, plan => planning,
    put => putting, run => running, set => setting, ship => shipping, sit => sitting,
    stop => stopping, win => winning
form past: * => *ed, *e => *ed, *y => *ied, *ay => *ayed, *ey => *eyed, *oy => *oyed,
    begin => began, build => built, buy => bought, come => came, cost => cost, cut => cut,
    do => did, drop => dropped, eat => ate, find => found, fly => flew, get => got,
    give => gave, go => went, have => had, hold => held, know => knew, lead => led,
    leave => left, make => made, meet => met, pay => paid, plan => planned, put => put,
    run => ran, see => saw, sell => sold, send => sent, set => set, ship => shipped,
    sit => sat, stop => stopped, take => took, teach => taught, win => won, write => wrote
form comparative: * => *er, *e => *er, *y => *ier, big => bigger, hot => hotter,
    thin => thinner, wet => wetter, good => better, bad => worse, far => farther, far => further
form superlative: * => *est, *e => *est, *y => *iest, big => biggest, hot => hottest,
    thin => thinnest, wet => wettest, good => best, bad => worst, far => farthest,
    far => furthest

# Templates. `p` is a property, `r` a relation, `m` a function to a number and `v` a value.

template name(v) :- NP : v

template noun(p) :- N : λx.p(x)
template noun(p) as plural :- N : λx.p(x)

template adjective(p) :- N/N : λf.λx.f(x) ∧ p(x)
template postmodifier(p) :- N\N : λf.λx.f(x) ∧ p(x)
template attribute(r, v) :- N/N : λf.λx.f(x) ∧ r(x,v)

template preposition(r) :- (N\N)/NP : λy.λf.λx.f(x) ∧ r(x,y)
template inverse_preposition(r) :- (N\N)/NP : λy.λf.λx.f(x) ∧ r(y,x)
template existential_preposition(r) :- (N\N)/N : λg.λf.λx.f(x) ∧ ∃y.g(y) ∧ r(x,y)

# "the author of it": r(y,x) says that y has x.
template relational_noun(r) :- N/PP[of] : λy.λx.r(y,x)
template relational_noun(r) as plural :- N/PP[of] : λy.λx.r(y,x)

# "the length of it", and "the lengths of them".
template measure_noun(m:<e,e>) :- NP/PP[of] : λx:e.m(x)
template measure_noun(m) as plural :- N/PP[of_each] : λf.λv:e.∃x:e.f(x) ∧ m(x) = v

template intransitive(p:<e,t>) :- S\NP : λx.p(x)
template intransitive(p:<e,t>) as third :- S\NP : λx.p(x)
template intransitive(p:<e,t>) as past :- S\NP : λx.p(x)
template intransitive(p) as ing :- N\N : λf.λx.f(x) ∧ p(x)

template verb(r:<e,<e,t>>) :- (S\NP)/NP : λy.λx.r(x,y)
template verb(r:<e,<e,t>>) as third :- (S\NP)/NP : λy.λx.r(x,y)
template verb(r:<e,<e,t>>) as past :- (S\NP)/NP : λy.λx.r(x,y)
template verb(r:<e,<e,t>>) as ing :- (N\N)/NP : λy.λf.λx.f(x) ∧ r(x,y)

# Comparison with a value: "over 300", "before noon".
template above(m) :- (N\N)/NP : λv.λf.λx.f(x) ∧ m(x) > v
template below(m) :- (N\N)/NP : λv.λf.λx.f(x) ∧ m(x) < v

# Superlatives as they are written: "most recent".
template most(m) :- NP/N : λf.argmax(f, λx.m(x))
template least(m) :- NP/N : λf.argmin(f, λx.m(x))

# From the plain adjective: `long :- more(length)` gives "longer than" and "longest".
template more(m) as comparative :- (N\N)/PP[than] : λy.λf.λx.f(x) ∧ m(x) > m(y)
template more(m) as superlative :- NP/N : λf.argmax(f, λx.m(x))
template less(m) as comparative :- (N\N)/PP[than] : λy.λf.λx.f(x) ∧ m(x) < m(y)
template less(m) as superlative :- NP/N : λf.argmin(f, λx.m(x))

# Determiners

the | a | an | all | all the | all of | any | any of | some | some of :- N/N : λf.f
the :- NP[?kind]/NP[?kind] : λx.x
of :- PP[of]/NP : λx.x
of :- PP[of_each]/N : λf.f
than :- PP[than]/NP : λx.x

# Requests and questions

show | show me | list | give me | find | find me | tell me | get me :- S/N : λf.f
show | show me | list | give me | find | find me | tell me | get me :- S/NP : λx.x
i want | i need | i would like | i'd like | what is | what's | what are :- S/N : λf.f
i want | i need | i would like | i'd like | what is | what's | what are :- S/NP : λx.x
is there | are there | do you have | which is | who is | who are :- S/N : λf.f
which is | who is :- S/NP : λx.x
what | which | which of :- (S/(S|NP))/N : λf.λg.λx.f(x) ∧ g(x)
what | which | who :- S/(S|NP) : λg.λx:e.g(x)
how many | how many of :- (S/(S|NP))/N : λf.λg.count(λx.f(x) ∧ g(x))
how many | how many of | the number of :- NP[number]/N : λf.count(f)
are there | is there :- S\NP : λx.true

# Relative clauses, copulas and negation

that | which | who :- (N\N)/(S|NP) : λg.λf.λx.f(x) ∧ g(x)
is | are | was | were :- (S\NP)/(N|N) : λm.m(λx.true)
is | are | was | were :- (S\NP)/N : λf.f
do | does | did :- (S|NP)/(S|NP) : λg.λx.g(x)
do not | does not | did not | don't | doesn't | didn't :- (S\NP)/(S\NP) : λg.λx.¬g(x)
isn't | aren't :- (S\NP)/(N|N) : λm.λx.¬m(λy.true, x)
not :- (N\N)/(N|N) : λm.λf.λx.f(x) ∧ ¬m(λy.true, x)

and | but :- (X\X)/X : ∧
or :- (X\X)/X : ∨

# Anaphors

it | that | this | that one | this one :- NP[pronoun] : !e
one | ones :- N : λx.!f(x) @ 0.25    # `numerals` reads both as 1
them | they | those | these :- N : λx.!f(x)
those | these :- N/N : λf.λx.f(x) ∧ !f(x)

yes | yeah | yep | correct | that's right | that is right :- N : λx.!f:confirmed(x)

# Politeness, and the words that open a follow-up

please | hi | hello | ok | okay | now | can you | could you | would you :- X/X : λx.x
what about | how about :- X/X : λx.x
please | thanks | thank you :- X\X : λx.x

# Numbers

numerals en

token ordinal = {n:digits} st | {n:digits} nd | {n:digits} rd | {n:digits} th => n
token number = a hundred => 100
token number = a thousand => 1000

{n:number} :- NP[number] : {n}:i
{t:time} :- NP[time] : {t}:time
{d:date} :- NP[date] : {d}:date

# Times. A `clock` is a reading of a dial, which "pm" or "in the morning" makes into a time.

token oclock = o'clock | o clock | oclock => 0
token clock = {h:number} => time(h, 0) if 1 <= h <= 12
token clock = {n:digits} => time(n // 100, n % 100) if 100 <= n <= 1259
token clock = {h:number} {m:number} => time(h, m) if 1 <= h <= 12 and m >= 10
token clock = {h:number} oh {m:number} => time(h, m) if 1 <= h <= 12 and m < 10
token clock = {t:time} => t

token offset = [a] quarter past | [a] quarter after => 15
token offset = half past => 30
token offset = [a] quarter to | [a] quarter till => 0 - 15
token offset = {m:number} [minutes] past => m if 0 < m < 30
token offset = {m:number} minutes to => 0 - m if 0 < m < 30
token landmark = [12] noon | twelve noon | midday => time(12, 0)
token landmark = [12] midnight | twelve midnight => time(0, 0)

token time = {t:landmark} => t
token time = {m:offset} {t:landmark} => t + m
token time = {h:number} {o:oclock} => time(h, 0)
token time = {m:offset} {h:number} [{o:oclock}] => time(h, 0) + m if 1 <= h <= 12
token time = {n:digits} hours => time(n // 100, n % 100) if n >= 100

token daypart = morning => 0
token daypart = afternoon | evening => 12
token meridiem = am | a m => 0
token meridiem = pm | p m => 12
token meridiem = in the {p:daypart} => p
token night = at night | in the night => 0

token time = {c:clock} {p:meridiem} | {p:daypart} {c:clock} =>
    time(hour(c) % 12 + p, minute(c)) if hour(c) <= 12 + p
token time = {c:clock} {n:night} | night {c:clock} =>
    time(hour(c) % 12 + 12, minute(c)) if hour(c) % 12 >= 5
token time = {c:clock} {n:night} | night {c:clock} =>
    time(hour(c) % 12, minute(c)) if hour(c) % 12 < 5

# Dates. Weeks start on Monday. A date that leaves something out is the next one from today on.

token weekday = monday => 1
token weekday = tuesday => 2
token weekday = wednesday => 3
token weekday = thursday => 4
token weekday = friday => 5
token weekday = saturday => 6
token weekday = sunday => 7

token month = january | jan => 1
token month = february | feb => 2
token month = march | mar => 3
token month = april | apr => 4
token month = may => 5
token month = june | jun => 6
token month = july | jul => 7
token month = august | aug => 8
token month = september | sep | sept => 9
token month = october | oct => 10
token month = november | nov => 11
token month = december | dec => 12

token day = [the] {d:ordinal} | {d:number} => d if 1 <= d <= 31
token month_day = {m:month} {d:day} | {d:day} [of] {m:month} => m * 100 + d

token date = [later] today => today
token date = tomorrow => today + 1
token date = yesterday => today - 1
token date = [the] day after tomorrow => today + 2
token date = [the] day before yesterday => today - 2
token date = in {n:number} days | {n:number} days from now => today + n
token date = in a week | a week from now | a week from today => today + 7

token date = that day | the same day | that same day => last
token date = the day after | the next day | the following day | a day later => last + 1
token date = the day before | the previous day | a day earlier => last - 1
token date = {n:number} days later => last + n
token date = {n:number} days earlier => last - n
token date = a week later => last + 7

token date = [this] [coming] {w:weekday} => today + (w + 7 - weekday(today)) % 7
token date = {w:weekday} [of] this week => today + (w - weekday(today))
token date = next {w:weekday} | {w:weekday} [of] next week | next week [on] {w:weekday} =>
    today + (w + 7 - weekday(today))
token date = last {w:weekday} => today - (weekday(today) + 6 - w) % 7 - 1

token date = {n:month_day} => date(year(today), n // 100, n % 100)
    if n >= month(today) * 100 + day(today)
token date = {n:month_day} => date(year(today) + 1, n // 100, n % 100)
    if n < month(today) * 100 + day(today)
token date = {n:month_day} {y:digits} => date(y, n // 100, n % 100) if y >= 1000
token date = {d:day} of this month => date(year(today), month(today), d)
token date = {d:day} of next month =>
    date(year(today) + month(today) // 12, month(today) % 12 + 1, d)
token date = the {d:ordinal} => date(year(today), month(today), d) if d >= day(today)
token date = the {d:ordinal} =>
    date(year(today) + month(today) // 12, month(today) % 12 + 1, d) if d < day(today)
token date = {w:weekday} {d:date} => d if weekday(d) = w
