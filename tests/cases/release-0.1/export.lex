type city <: e
const flight, nonstop : <e,t>
const from, to : <e,<city,t>>
const day : <e,<date,t>>
const fare : <e,i>
const boston, denver, dallas, new_york : city

category VALUES : <e,t>
category WHOLE
category S
category N : <e,t>
category NP : e
category PP
start S, N, NP
rules application, composition, raising, coordination, ellipsis, skipping, joining
window 4
rewrite back: from => to, to => from

form plural: * => *s, *s => *ses, *x => *xes, *z => *zes, *ch => *ches, *sh => *shes, *y => *ies
form plural: *ay => *ays, *ey => *eys, *oy => *oys, *uy => *uys, *sis => *ses, *man => *men
form plural: human => humans, child => children, person => people, foot => feet, life => lives
form plural: *lf => *lves, series => series, species => species
form third: * => *s, *s => *ses, *x => *xes, *z => *zes, *ch => *ches, *sh => *shes, *y => *ies
form third: *ay => *ays, *ey => *eys, *oy => *oys, *uy => *uys, go => goes, do => does, have => has
form ing: * => *ing, *e => *ing, *ee => *eeing, *ie => *ying, be => being, begin => beginning
form ing: cut => cutting, drop => dropping, get => getting, plan => planning, put => putting
form ing: run => running, set => setting, ship => shipping, sit => sitting, stop => stopping
form ing: win => winning
form past: * => *ed, *e => *ed, *y => *ied, *ay => *ayed, *ey => *eyed, *oy => *oyed, begin => began
form past: build => built, buy => bought, come => came, cost => cost, cut => cut, do => did
form past: drop => dropped, eat => ate, find => found, fly => flew, get => got, give => gave
form past: go => went, have => had, hold => held, know => knew, lead => led, leave => left
form past: make => made, meet => met, pay => paid, plan => planned, put => put, run => ran
form past: see => saw, sell => sold, send => sent, set => set, ship => shipped, sit => sat
form past: stop => stopped, take => took, teach => taught, win => won, write => wrote
form comparative: * => *er, *e => *er, *y => *ier, big => bigger, hot => hotter, thin => thinner
form comparative: wet => wetter, good => better, bad => worse, far => farther, far => further
form superlative: * => *est, *e => *est, *y => *iest, big => biggest, hot => hottest
form superlative: thin => thinnest, wet => wettest, good => best, bad => worst, far => farthest
form superlative: far => furthest
numerals en
token ordinal = {n:digits} st => n
token ordinal = {n:digits} nd => n
token ordinal = {n:digits} rd => n
token ordinal = {n:digits} th => n
token number = a hundred => 100
token number = a thousand => 1000
token oclock = o'clock => 0
token oclock = o clock => 0
token oclock = oclock => 0
token clock = {h:number} => time(h, 0) if 1 ≤ h and h ≤ 12
token clock = {n:digits} => time((n // 100), (n % 100)) if 100 ≤ n and n ≤ 1259
token clock = {h:number} {m:number} => time(h, m) if 1 ≤ h and h ≤ 12 and m ≥ 10
token clock = {h:number} oh {m:number} => time(h, m) if 1 ≤ h and h ≤ 12 and m < 10
token clock = {t:time} => t
token offset = a quarter past => 15
token offset = quarter past => 15
token offset = a quarter after => 15
token offset = quarter after => 15
token offset = half past => 30
token offset = a quarter to => 0 - 15
token offset = quarter to => 0 - 15
token offset = a quarter till => 0 - 15
token offset = quarter till => 0 - 15
token offset = {m:number} minutes past => m if 0 < m and m < 30
token offset = {m:number} past => m if 0 < m and m < 30
token offset = {m:number} minutes to => 0 - m if 0 < m and m < 30
token landmark = 12 noon => time(12, 0)
token landmark = noon => time(12, 0)
token landmark = twelve noon => time(12, 0)
token landmark = midday => time(12, 0)
token landmark = 12 midnight => time(0, 0)
token landmark = midnight => time(0, 0)
token landmark = twelve midnight => time(0, 0)
token time = {t:landmark} => t
token time = {m:offset} {t:landmark} => t + m
token time = {h:number} {o:oclock} => time(h, 0)
token time = {m:offset} {h:number} {o:oclock} => time(h, 0) + m if 1 ≤ h and h ≤ 12
token time = {m:offset} {h:number} => time(h, 0) + m if 1 ≤ h and h ≤ 12
token time = {n:digits} hours => time((n // 100), (n % 100)) if n ≥ 100
token daypart = morning => 0
token daypart = afternoon => 12
token daypart = evening => 12
token meridiem = am => 0
token meridiem = a m => 0
token meridiem = pm => 12
token meridiem = p m => 12
token meridiem = in the {p:daypart} => p
token night = at night => 0
token night = in the night => 0
token time = {c:clock} {p:meridiem} => time(((hour(c) % 12) + p), minute(c)) if hour(c) ≤ (12 + p)
token time = {p:daypart} {c:clock} => time(((hour(c) % 12) + p), minute(c)) if hour(c) ≤ (12 + p)
token time = {c:clock} {n:night} => time(((hour(c) % 12) + 12), minute(c)) if (hour(c) % 12) ≥ 5
token time = night {c:clock} => time(((hour(c) % 12) + 12), minute(c)) if (hour(c) % 12) ≥ 5
token time = {c:clock} {n:night} => time((hour(c) % 12), minute(c)) if (hour(c) % 12) < 5
token time = night {c:clock} => time((hour(c) % 12), minute(c)) if (hour(c) % 12) < 5
token weekday = monday => 1
token weekday = tuesday => 2
token weekday = wednesday => 3
token weekday = thursday => 4
token weekday = friday => 5
token weekday = saturday => 6
token weekday = sunday => 7
token month = january => 1
token month = jan => 1
token month = february => 2
token month = feb => 2
token month = march => 3
token month = mar => 3
token month = april => 4
token month = apr => 4
token month = may => 5
token month = june => 6
token month = jun => 6
token month = july => 7
token month = jul => 7
token month = august => 8
token month = aug => 8
token month = september => 9
token month = sep => 9
token month = sept => 9
token month = october => 10
token month = oct => 10
token month = november => 11
token month = nov => 11
token month = december => 12
token month = dec => 12
token day = the {d:ordinal} => d if 1 ≤ d and d ≤ 31
token day = {d:ordinal} => d if 1 ≤ d and d ≤ 31
token day = {d:number} => d if 1 ≤ d and d ≤ 31
token month_day = {m:month} {d:day} => (m * 100) + d
token month_day = {d:day} of {m:month} => (m * 100) + d
token month_day = {d:day} {m:month} => (m * 100) + d
token date = later today => today
token date = today => today
token date = tomorrow => today + 1
token date = yesterday => today - 1
token date = the day after tomorrow => today + 2
token date = day after tomorrow => today + 2
token date = the day before yesterday => today - 2
token date = day before yesterday => today - 2
token date = in {n:number} days => today + n
token date = {n:number} days from now => today + n
token date = in a week => today + 7
token date = a week from now => today + 7
token date = a week from today => today + 7
token date = that day => last
token date = the same day => last
token date = that same day => last
token date = the day after => last + 1
token date = the next day => last + 1
token date = the following day => last + 1
token date = a day later => last + 1
token date = the day before => last - 1
token date = the previous day => last - 1
token date = a day earlier => last - 1
token date = {n:number} days later => last + n
token date = {n:number} days earlier => last - n
token date = a week later => last + 7
token date = this coming {w:weekday} => today + (((w + 7) - weekday(today)) % 7)
token date = this {w:weekday} => today + (((w + 7) - weekday(today)) % 7)
token date = coming {w:weekday} => today + (((w + 7) - weekday(today)) % 7)
token date = {w:weekday} => today + (((w + 7) - weekday(today)) % 7)
token date = {w:weekday} of this week => today + (w - weekday(today))
token date = {w:weekday} this week => today + (w - weekday(today))
token date = next {w:weekday} => today + ((w + 7) - weekday(today))
token date = {w:weekday} of next week => today + ((w + 7) - weekday(today))
token date = {w:weekday} next week => today + ((w + 7) - weekday(today))
token date = next week on {w:weekday} => today + ((w + 7) - weekday(today))
token date = next week {w:weekday} => today + ((w + 7) - weekday(today))
token date = last {w:weekday} => (today - (((weekday(today) + 6) - w) % 7)) - 1
token date = {n:month_day} => date(year(today), (n // 100), (n % 100)) if n ≥ ((month(today) * 100) + day(today))
token date = {n:month_day} => date((year(today) + 1), (n // 100), (n % 100)) if n < ((month(today) * 100) + day(today))
token date = {n:month_day} {y:digits} => date(y, (n // 100), (n % 100)) if y ≥ 1000
token date = {d:day} of this month => date(year(today), month(today), d)
token date = {d:day} of next month => date((year(today) + (month(today) // 12)), ((month(today) % 12) + 1), d)
token date = the {d:ordinal} => date(year(today), month(today), d) if d ≥ day(today)
token date = the {d:ordinal} => date((year(today) + (month(today) // 12)), ((month(today) % 12) + 1), d) if d < day(today)
token date = {w:weekday} {d:date} => d if weekday(d) = w

template name(x) :- NP : x
template noun(f) :- N : λx.f(x)
template noun(f) as plural :- N : λx.f(x)
template adjective(f) :- N/N : λg.λx.g(x) ∧ f(x)
template postmodifier(f) :- N\N : λg.λx.g(x) ∧ f(x)
template attribute(f, x) :- N/N : λg.λy.g(y) ∧ f(y,x)
template preposition(f) :- (N\N)/NP : λx.λg.λy.g(y) ∧ f(y,x)
template inverse_preposition(f) :- (N\N)/NP : λx.λg.λy.g(y) ∧ f(x,y)
template existential_preposition(f) :- (N\N)/N : λg.λh.λx.h(x) ∧ ∃y.g(y) ∧ f(x,y)
template relational_noun(f) :- N/PP[of] : λx.λy.f(x,y)
template relational_noun(f) as plural :- N/PP[of] : λx.λy.f(x,y)
template measure_noun(f:<e,e>) :- NP/PP[of] : λx.f(x)
template measure_noun(f) as plural :- N/PP[of_each] : λg.λx.∃y.g(y) ∧ f(y) = x
template intransitive(f:<e,t>) :- S\NP : λx.f(x)
template intransitive(f:<e,t>) as third :- S\NP : λx.f(x)
template intransitive(f:<e,t>) as past :- S\NP : λx.f(x)
template intransitive(f) as ing :- N\N : λg.λx.g(x) ∧ f(x)
template verb(f:<e,<e,t>>) :- (S\NP)/NP : λx.λy.f(y,x)
template verb(f:<e,<e,t>>) as third :- (S\NP)/NP : λx.λy.f(y,x)
template verb(f:<e,<e,t>>) as past :- (S\NP)/NP : λx.λy.f(y,x)
template verb(f) as ing :- (N\N)/NP : λx.λg.λy.g(y) ∧ f(y,x)
template above(f) :- (N\N)/NP : λx.λg.λy.g(y) ∧ f(y) > x
template below(f) :- (N\N)/NP : λx.λg.λy.g(y) ∧ f(y) < x
template most(f) :- NP/N : λg.argmax(λx.g(x),λx.f(x))
template least(f) :- NP/N : λg.argmin(λx.g(x),λx.f(x))
template more(f) as comparative :- (N\N)/PP[than] : λx.λg.λy.g(y) ∧ f(y) > f(x)
template more(f) as superlative :- NP/N : λg.argmax(λx.g(x),λx.f(x))
template less(f) as comparative :- (N\N)/PP[than] : λx.λg.λy.g(y) ∧ f(y) < f(x)
template less(f) as superlative :- NP/N : λg.argmin(λx.g(x),λx.f(x))

the :- N/N : λf.λx.f(x) @ -1.966
a :- N/N : λf.λx.f(x) @ -0.357
an :- N/N : λf.λx.f(x) @ -0.357
all :- N/N : λf.λx.f(x) @ -0.357
all the :- N/N : λf.λx.f(x) @ -0.357
all of :- N/N : λf.λx.f(x) @ -0.357
any :- N/N : λf.λx.f(x) @ -0.357
any of :- N/N : λf.λx.f(x) @ -0.357
some :- N/N : λf.λx.f(x) @ -0.357
some of :- N/N : λf.λx.f(x) @ -0.357
the :- NP[?1]/NP[?1] : λx.x @ -1.966
of :- PP[of]/NP : λx.x @ -0.357
of :- PP[of_each]/N : λf.λx.f(x) @ -0.357
than :- PP[than]/NP : λx.x @ -0.357
show :- S/N : λf.λx.f(x) @ -2.303
show me :- S/N : λf.λx.f(x) @ -2.303
list :- S/N : λf.λx.f(x) @ -0.357
give me :- S/N : λf.λx.f(x) @ -0.357
find :- S/N : λf.λx.f(x) @ -0.357
find me :- S/N : λf.λx.f(x) @ -0.357
tell me :- S/N : λf.λx.f(x) @ -0.357
get me :- S/N : λf.λx.f(x) @ -0.357
show :- S/NP : λx.x @ -2.303
show me :- S/NP : λx.x @ -2.303
list :- S/NP : λx.x @ -0.357
give me :- S/NP : λx.x @ -0.357
find :- S/NP : λx.x @ -0.357
find me :- S/NP : λx.x @ -0.357
tell me :- S/NP : λx.x @ -0.357
get me :- S/NP : λx.x @ -0.357
i want :- S/N : λf.λx.f(x) @ -0.357
i need :- S/N : λf.λx.f(x) @ -0.357
i would like :- S/N : λf.λx.f(x) @ -0.357
i'd like :- S/N : λf.λx.f(x) @ -0.357
what is :- S/N : λf.λx.f(x) @ -0.357
what's :- S/N : λf.λx.f(x) @ -0.357
what are :- S/N : λf.λx.f(x) @ -0.357
i want :- S/NP : λx.x @ -0.357
i need :- S/NP : λx.x @ -0.357
i would like :- S/NP : λx.x @ -0.357
i'd like :- S/NP : λx.x @ -0.357
what is :- S/NP : λx.x @ -0.357
what's :- S/NP : λx.x @ -0.357
what are :- S/NP : λx.x @ -0.357
is there :- S/N : λf.λx.f(x) @ -0.357
are there :- S/N : λf.λx.f(x) @ -0.357
do you have :- S/N : λf.λx.f(x) @ -0.357
which is :- S/N : λf.λx.f(x) @ -0.357
who is :- S/N : λf.λx.f(x) @ -0.357
who are :- S/N : λf.λx.f(x) @ -0.357
which is :- S/NP : λx.x @ -0.357
who is :- S/NP : λx.x @ -0.357
what :- (S/(S|NP))/N : λf.λg.λx.f(x) ∧ g(x) @ -0.357
which :- (S/(S|NP))/N : λf.λg.λx.f(x) ∧ g(x) @ -0.357
which of :- (S/(S|NP))/N : λf.λg.λx.f(x) ∧ g(x) @ -0.357
what :- S/(S|NP) : λf.λx.f(x) @ -0.357
which :- S/(S|NP) : λf.λx.f(x) @ -0.357
who :- S/(S|NP) : λf.λx.f(x) @ -0.357
how many :- (S/(S|NP))/N : λf.λg.count(λx.f(x) ∧ g(x)) @ -0.357
how many of :- (S/(S|NP))/N : λf.λg.count(λx.f(x) ∧ g(x)) @ -0.357
how many :- NP[number]/N : λf.count(λx.f(x)) @ -0.357
how many of :- NP[number]/N : λf.count(λx.f(x)) @ -0.357
the number of :- NP[number]/N : λf.count(λx.f(x)) @ -0.357
are there :- S\NP : λx.true @ -0.357
is there :- S\NP : λx.true @ -0.357
that :- (N\N)/(S|NP) : λf.λg.λx.g(x) ∧ f(x) @ -0.357
which :- (N\N)/(S|NP) : λf.λg.λx.g(x) ∧ f(x) @ -0.357
who :- (N\N)/(S|NP) : λf.λg.λx.g(x) ∧ f(x) @ -0.357
is :- (S\NP)/(N|N) : λf.λx.f(λy.true,x) @ -0.357
are :- (S\NP)/(N|N) : λf.λx.f(λy.true,x) @ -0.357
was :- (S\NP)/(N|N) : λf.λx.f(λy.true,x) @ -0.357
were :- (S\NP)/(N|N) : λf.λx.f(λy.true,x) @ -0.357
is :- (S\NP)/N : λf.λx.f(x) @ -0.357
are :- (S\NP)/N : λf.λx.f(x) @ -0.357
was :- (S\NP)/N : λf.λx.f(x) @ -0.357
were :- (S\NP)/N : λf.λx.f(x) @ -0.357
do :- (S|NP)/(S|NP) : λf.λx.f(x) @ -0.357
does :- (S|NP)/(S|NP) : λf.λx.f(x) @ -0.357
did :- (S|NP)/(S|NP) : λf.λx.f(x) @ -0.357
do not :- (S\NP)/(S\NP) : λf.λx.¬f(x) @ -0.357
does not :- (S\NP)/(S\NP) : λf.λx.¬f(x) @ -0.357
did not :- (S\NP)/(S\NP) : λf.λx.¬f(x) @ -0.357
don't :- (S\NP)/(S\NP) : λf.λx.¬f(x) @ -0.357
doesn't :- (S\NP)/(S\NP) : λf.λx.¬f(x) @ -0.357
didn't :- (S\NP)/(S\NP) : λf.λx.¬f(x) @ -0.357
isn't :- (S\NP)/(N|N) : λf.λx.¬f(λy.true,x) @ -0.357
aren't :- (S\NP)/(N|N) : λf.λx.¬f(λy.true,x) @ -0.357
not :- (N\N)/(N|N) : λf.λg.λx.g(x) ∧ ¬f(λy.true,x) @ -0.357
and :- (X\X)/X : ∧ @ -1.966
but :- (X\X)/X : ∧ @ -0.357
or :- (X\X)/X : ∨ @ -0.357
it :- NP[pronoun] : !e @ -0.357
that :- NP[pronoun] : !e @ -0.357
this :- NP[pronoun] : !e @ -0.357
that one :- NP[pronoun] : !e @ -0.357
this one :- NP[pronoun] : !e @ -0.357
one :- N : λx.!f(x) @ -0.107
ones :- N : λx.!f(x) @ -1.716
them :- N : λx.!f(x) @ -0.357
they :- N : λx.!f(x) @ -0.357
those :- N : λx.!f(x) @ -0.357
these :- N : λx.!f(x) @ -0.357
those :- N/N : λf.λx.f(x) ∧ !f(x) @ -0.357
these :- N/N : λf.λx.f(x) ∧ !f(x) @ -0.357
yes :- N : λx.!f:confirmed(x) @ -0.357
yeah :- N : λx.!f:confirmed(x) @ -0.357
yep :- N : λx.!f:confirmed(x) @ -0.357
correct :- N : λx.!f:confirmed(x) @ -0.357
that's right :- N : λx.!f:confirmed(x) @ -0.357
that is right :- N : λx.!f:confirmed(x) @ -0.357
please :- X/X : λx.x @ -0.357
hi :- X/X : λx.x @ -0.357
hello :- X/X : λx.x @ -0.357
ok :- X/X : λx.x @ -0.357
okay :- X/X : λx.x @ -0.357
now :- X/X : λx.x @ -0.357
can you :- X/X : λx.x @ -0.357
could you :- X/X : λx.x @ -0.357
would you :- X/X : λx.x @ -0.357
what about :- X/X : λx.x @ -0.357
how about :- X/X : λx.x @ -0.357
please :- X\X : λx.x @ -0.357
thanks :- X\X : λx.x @ -0.357
thank you :- X\X : λx.x @ -0.357
{n:number} :- NP[number] : {n}:i @ -4.828
{t:time} :- NP[time] : {t}:time @ -2.996
{d:date} :- NP[date] : {d}:date @ -4.828
boston :- NP : boston:city @ -6.363
denver :- NP : denver:city @ -6.363
dallas :- NP : dallas:city @ -6.363
new york :- NP : new_york:city @ -5.363
∅ :- N : λx.true @ -1.46
{d:date} :- N : λx.day(x,{d}:date) @ -0.434
cheapest :- NP|N : λf.argmin(λx.f(x),λx.fare(x)) @ -0.163
nonstop :- N : λx.nonstop(x) @ -0.207
{n:number} :- N : λx.fare(x) < {n}:i @ -0.434
dallas :- N : λx.from(x,dallas:city) @ -0.608
boston :- N : λx.from(x,boston:city) @ -0.588
denver :- N : λx.from(x,denver:city) @ -0.548
new york :- N : λx.from(x,new_york:city) @ 0.415
flights :- N : λx.flight(x) @ 0.006
denver :- N : λx.to(x,denver:city) @ -0.918
boston :- N : λx.to(x,boston:city) @ -0.87
dallas :- N : λx.to(x,dallas:city) @ -0.859
new york :- N : λx.to(x,new_york:city) @ 0.115

weight "a first turn": "N : λf.λx.f(x)" 0.082, "flight" 0.082, "from name" -0.034, "to name" 0.051
weight "a first turn": "~flight" 0.082, "~from" -0.034, "~to" 0.051
weight "a later turn": "NP|N : λf:<<e,t>,<<e,e>,e>>.λg.λh.f(λx.h(x),λx.g(x))" 0.048, "argmin" 0.048
weight "a later turn": "fare" 0.048, "from name" 0.071, "to name" -0.071, "~argmin" 0.048
weight "a later turn": "~fare" 0.055, "~from" 0.071, "~to" -0.071
weight "after :city from": "from name" 0.239, "to name" -0.233, "~from" 0.239, "~to" -0.233
weight "after :city to": "from name" -0.295, "to name" 0.295, "~from" -0.295, "~to" 0.295
weight "after ^": "N : λf.λx.f(x)" 0.086, "flight" 0.079, "~flight" 0.079
weight "after ^ ^": "N : λf.λx.f(x)" 0.086, "flight" 0.079, "~flight" 0.079
weight "after ^ from": "from name" 0.141, "to name" -0.141, "~from" 0.141, "~to" -0.141
weight "after ^ the": "NP|N : λf:<<e,t>,<<e,e>,e>>.λg.λh.f(λx.h(x),λx.g(x))" 0.095, "argmin" 0.095
weight "after ^ the": "fare" 0.095, "~argmin" 0.095, "~fare" 0.095
weight "after flights from": "from name" 0.114, "to name" -0.108, "~from" 0.114, "~to" -0.108
weight "after flights to": ":city" 0.023, "N : λf.λx.λy.f(y,x)" 0.023, "from name" -0.126
weight "after flights to": "to name" 0.149, "~from" -0.126, "~to" 0.149
weight "after from": "from name" 0.495, "to name" -0.482, "~from" 0.495, "~to" -0.482
weight "after me": "N : λf.λx.f(x)" 0.086, "flight" 0.086, "~flight" 0.086
weight "after show me": "N : λf.λx.f(x)" 0.086, "flight" 0.086, "~flight" 0.086
weight "after the": "NP|N : λf:<<e,t>,<<e,e>,e>>.λg.λh.f(λx.h(x),λx.g(x))" 0.095, "argmin" 0.095
weight "after the": "fare" 0.095, "~argmin" 0.095, "~fare" 0.095
weight "after to": ":city" 0.023, "N : λf.λx.λy.f(y,x)" 0.023, "from name" -0.421, "to name" 0.444
weight "after to": "~from" -0.421, "~to" 0.444
weight "always": "" 0.0, ":city" 0.018, ":date" 0.005, ":i" 0.007, "N : λf.λx.f(x)" 0.086
weight "always": "N : λf.λx.λy.f(y) < x" 0.007, "N : λf.λx.λy.f(y,x)" 0.023, "N : λx.true" -0.012
weight "always": "NP|N : λf:<<e,t>,<<e,e>,e>>.λg.λh.f(λx.h(x),λx.g(x))" 0.048, "argmin" 0.048
weight "always": "day name" 0.005, "fare" 0.048, "fare< name" 0.007, "flight" 0.082
weight "always": "from name" 0.037, "nonstop" 0.003, "to name" -0.019, "~<" 0.007, "~argmin" 0.048
weight "always": "~day" 0.005, "~fare" 0.055, "~flight" 0.082, "~from" 0.037, "~nonstop" 0.003
weight "always": "~to" -0.019
weight "antecedent": "inner" -0.25, "value" -0.5
weight "argument day/2": ":date" 0.293
weight "argument from/2": ":city" 0.337
weight "argument to/2": ":city" 0.22
weight "before from": ":city" 0.023, "N : λf.λx.f(x)" 0.079, "N : λf.λx.λy.f(y,x)" 0.023
weight "before from": "flight" 0.079, "from name" -0.126, "to name" 0.149, "~flight" 0.079
weight "before from": "~from" -0.126, "~to" 0.149
weight "before from :city": ":city" 0.023, "N : λf.λx.f(x)" 0.079, "N : λf.λx.λy.f(y,x)" 0.023
weight "before from :city": "flight" 0.079, "from name" -0.126, "to name" 0.149, "~flight" 0.079
weight "before from :city": "~from" -0.126, "~to" 0.149
weight "before instead": "from name" 0.141, "to name" -0.141, "~from" 0.141, "~to" -0.141
weight "before instead ∅": "from name" 0.141, "to name" -0.141, "~from" 0.141, "~to" -0.141
weight "before to": "N : λf.λx.f(x)" 0.086, "flight" 0.086, "from name" 0.114, "to name" -0.108
weight "before to": "~flight" 0.086, "~from" 0.114, "~to" -0.108
weight "before to :city": "N : λf.λx.f(x)" 0.086, "flight" 0.086, "from name" 0.114
weight "before to :city": "to name" -0.108, "~flight" 0.086, "~from" 0.114, "~to" -0.108
weight "before ∅": "NP|N : λf:<<e,t>,<<e,e>,e>>.λg.λh.f(λx.h(x),λx.g(x))" 0.095, "argmin" 0.095
weight "before ∅": "fare" 0.095, "from name" -0.056, "to name" 0.062, "~argmin" 0.095, "~fare" 0.11
weight "before ∅": "~from" -0.056, "~to" 0.062
weight "before ∅ ∅": "NP|N : λf:<<e,t>,<<e,e>,e>>.λg.λh.f(λx.h(x),λx.g(x))" 0.095, "argmin" 0.095
weight "before ∅ ∅": "fare" 0.095, "from name" -0.056, "to name" 0.062, "~argmin" 0.095
weight "before ∅ ∅": "~fare" 0.11, "~from" -0.056, "~to" 0.062
weight "beside day/1": "fare/1" 0.295, "flight/1" 0.293, "from/1" 0.293, "to/1" 0.293
weight "beside flight/1": "from/1" 0.588, "nonstop/1" 0.425, "to/1" 0.372
weight "beside from/1": "from/1" -0.21, "nonstop/1" 0.425, "to/1" 0.937
weight "beside nonstop/1": "to/1" 0.425
weight "beside to/1": "to/1" -0.171
weight "bound by argmin/1": "flight/1" 0.048, "from/1" 0.048, "to/1" 0.048
weight "bound by argmin/2": "fare/1" 0.048
weight "bound by top": "day/1" 0.293, "flight/1" 0.274, "from/1" 0.289, "nonstop/1" 0.425
weight "bound by top": "to/1" 0.172
weight "copy": "day" 0.288, "flight" 0.239, "from" 0.3, "nonstop" 0.422, "to" 0.239
weight "delete for flight": "from" -0.037, "to" -0.037
weight "delete for from": "from" 0.201, "to" -0.037
weight "delete for nonstop": "from" -0.037, "to" -0.037
weight "delete for to": "from" -0.037, "to" -0.037
weight "distance": "1" 1.112, "2" -0.873, "each turn" -1.873
weight "drop": "any" -0.452
weight "drop in back": "from" -0.375
weight "drop when :city": "from" 0.239
weight "drop when a later turn": "from" -0.099, "nonstop" -0.3, "to" -0.037
weight "drop when and": "from" -0.3, "nonstop" -0.3
weight "drop when back": "from" -0.3, "nonstop" -0.3
weight "drop when dallas": "from" 0.168
weight "drop when denver": "from" 0.071
weight "drop when from": "from" 0.239
weight "drop when instead": "from" 0.239
weight "drop when nonstop": "from" -0.037, "to" -0.037
weight "drop when ones": "from" -0.037, "to" -0.037
weight "earlier :city": "from name" -0.028, "to name" 0.031, "~from" -0.028, "~to" 0.031
weight "earlier fligh": "from name" -0.034, "to name" 0.051, "~from" -0.034, "~to" 0.051
weight "earlier from": "from name" 0.1, "to name" -0.094, "~from" 0.1, "~to" -0.094
weight "earlier me": "N : λf.λx.f(x)" 0.043, "flight" 0.043, "from name" 0.057, "to name" -0.042
weight "earlier me": "~flight" 0.043, "~from" 0.057, "~to" -0.042
weight "earlier show": "N : λf.λx.f(x)" 0.043, "flight" 0.043, "from name" 0.057, "to name" -0.042
weight "earlier show": "~flight" 0.043, "~from" 0.057, "~to" -0.042
weight "earlier the": "NP|N : λf:<<e,t>,<<e,e>,e>>.λg.λh.f(λx.h(x),λx.g(x))" 0.048, "argmin" 0.048
weight "earlier the": "fare" 0.048, "~argmin" 0.048, "~fare" 0.048
weight "earlier to": "from name" -0.091, "to name" 0.105, "~from" -0.091, "~to" 0.105
weight "elaborate from <e,t>": "<e,t>" 0.191
weight "form": "<e,t>" 19.952, "argmin" 20.048, "breaks a constraint" -8.0, "repeats" -0.381
weight "form": "¬ over several things" -1.0
weight "inherit from <e,t>": "argmin" 0.048
weight "keep": "conflict" -4.0, "same" -4.0
weight "last had flight": "NP|N : λf:<<e,t>,<<e,e>,e>>.λg.λh.f(λx.h(x),λx.g(x))" 0.048
weight "last had flight": "argmin" 0.048, "fare" 0.048, "from name" 0.071, "to name" -0.071
weight "last had flight": "~argmin" 0.048, "~fare" 0.055, "~from" 0.071, "~to" -0.071
weight "last had from": "NP|N : λf:<<e,t>,<<e,e>,e>>.λg.λh.f(λx.h(x),λx.g(x))" 0.048, "argmin" 0.048
weight "last had from": "fare" 0.048, "from name" 0.071, "to name" -0.071, "~argmin" 0.048
weight "last had from": "~fare" 0.055, "~from" 0.071, "~to" -0.071
weight "last had to": "NP|N : λf:<<e,t>,<<e,e>,e>>.λg.λh.f(λx.h(x),λx.g(x))" 0.048, "argmin" 0.048
weight "last had to": "fare" 0.048, "from name" 0.071, "to name" -0.071, "~argmin" 0.048
weight "last had to": "~fare" 0.055, "~from" 0.071, "~to" -0.071
weight "last was <e,t>": "NP|N : λf:<<e,t>,<<e,e>,e>>.λg.λh.f(λx.h(x),λx.g(x))" 0.048
weight "last was <e,t>": "argmin" 0.048, "fare" 0.048, "from name" 0.071, "to name" -0.071
weight "last was <e,t>": "~argmin" 0.048, "~fare" 0.055, "~from" 0.071, "~to" -0.071
weight "left :city": "from name" -0.028, "to name" 0.031, "~from" -0.028, "~to" 0.031
weight "left fligh": "from name" -0.034, "to name" 0.051, "~from" -0.034, "~to" 0.051
weight "left from": "from name" 0.1, "to name" -0.094, "~from" 0.1, "~to" -0.094
weight "left me": "N : λf.λx.f(x)" 0.043, "flight" 0.043, "from name" 0.057, "to name" -0.042
weight "left me": "~flight" 0.043, "~from" 0.057, "~to" -0.042
weight "left show": "N : λf.λx.f(x)" 0.043, "flight" 0.043, "from name" -0.063, "to name" 0.074
weight "left show": "~flight" 0.043, "~from" -0.063, "~to" 0.074
weight "left the": "NP|N : λf:<<e,t>,<<e,e>,e>>.λg.λh.f(λx.h(x),λx.g(x))" 0.048, "argmin" 0.048
weight "left the": "fare" 0.048, "~argmin" 0.048, "~fare" 0.048
weight "left to": "from name" -0.091, "to name" 0.105, "~from" -0.091, "~to" 0.105
weight "near :city": "from name" -0.028, "to name" 0.031, "~from" -0.028, "~to" 0.031
weight "near fligh": "to name" 0.02, "~to" 0.02
weight "near from": "from name" 0.247, "to name" -0.241, "~from" 0.247, "~to" -0.241
weight "near me": "N : λf.λx.f(x)" 0.043, "flight" 0.043, "~flight" 0.043
weight "near show": "N : λf.λx.f(x)" 0.043, "flight" 0.043, "~flight" 0.043
weight "near the": "NP|N : λf:<<e,t>,<<e,e>,e>>.λg.λh.f(λx.h(x),λx.g(x))" 0.048, "argmin" 0.048
weight "near the": "fare" 0.048, "~argmin" 0.048, "~fare" 0.048
weight "near to": "from name" -0.21, "to name" 0.222, "~from" -0.21, "~to" 0.222
weight "overlap": "0 changed" 0.037, "0 changed, 1 new" 0.057, "1 changed" 0.239
weight "overlap": "1 changed, 0 new" 0.239, "2 changed" -0.037, "2 changed, 1 new" -0.037
weight "overlap": "from again" 0.037, "to again" 0.037
weight "overlap as it was": "0 changed" 0.325, "0 changed, 0 new" -0.754, "0 changed, 1 new" 1.079
weight "overlap as it was": "1 changed" 0.426, "1 changed, 0 new" 0.426, "2 changed" -0.037
weight "overlap as it was": "2 changed, 1 new" -0.037, "from again" 0.037, "to again" 0.037
weight "overlap back": "0 changed" -0.287, "0 changed, 0 new" 0.735, "0 changed, 1 new" -1.022
weight "overlap back": "1 changed" -0.188, "1 changed, 0 new" -0.188
weight "recall for <e,t>": "day" 0.288, "flight" 0.191, "from" 0.191, "nonstop" 0.122, "to" 0.191
weight "recall for argmin": "flight" 0.048, "from" 0.048, "to" 0.048
weight "recall for fare<": "day" 0.295
weight "recall for from": "flight" 0.239, "from" 0.239, "to" 0.239
weight "recall when 200": "<e,t>" -0.288, "flight" -0.288, "from" -0.288, "to" -0.288
weight "recall when :i": "<e,t>" -0.288, "flight" -0.288, "from" -0.288, "to" -0.288
weight "recall when and": "<e,t>" -0.122, "flight" -0.122, "from" -0.122, "to" -0.122
weight "recall when back": "<e,t>" -0.122, "flight" -0.122, "from" -0.122, "to" -0.122
weight "recall when cheapest": "<e,t>" -0.464, "flight" -0.464, "from" -0.464, "to" -0.464
weight "recall when the": "<e,t>" -0.464, "flight" -0.464, "from" -0.464, "to" -0.464
weight "recall when under": "<e,t>" -0.288, "flight" -0.288, "from" -0.288, "to" -0.288
weight "right :city": "N : λf.λx.f(x)" 0.082, "flight" 0.082, "to name" 0.02, "~flight" 0.082
weight "right :city": "~to" 0.02
weight "right from": "N : λf.λx.f(x)" 0.039, "flight" 0.039, "from name" -0.063, "to name" 0.074
weight "right from": "~flight" 0.039, "~from" -0.063, "~to" 0.074
weight "right inste": "from name" 0.071, "to name" -0.071, "~from" 0.071, "~to" -0.071
weight "right to": "N : λf.λx.f(x)" 0.043, "flight" 0.043, "from name" 0.057, "to name" -0.054
weight "right to": "~flight" 0.043, "~from" 0.057, "~to" -0.054
weight "right ∅": "NP|N : λf:<<e,t>,<<e,e>,e>>.λg.λh.f(λx.h(x),λx.g(x))" 0.048, "argmin" 0.048
weight "right ∅": "fare" 0.048, "from name" 0.043, "to name" -0.039, "~argmin" 0.048, "~fare" 0.055
weight "right ∅": "~from" 0.043, "~to" -0.039
weight "rule": "!<" -1.5, "!>" -1.5, "<Br" -1.0, "<Bx" -1.0, "<Bxr" -2.0, "<Tr" -1.0, "<r" -1.0
weight "rule": ">" 0.048, ">Br" -1.0, ">Bx" -1.0, ">Bxr" -2.0, ">Tr" -1.0, ">r" -1.0, "join" 0.104
weight "rule": "list" -1.0, "null head" -3.0, "role" -2.0
weight "since :city": "from name" -0.028, "to name" 0.031, "~from" -0.028, "~to" 0.031
weight "since fligh": "to name" 0.02, "~to" 0.02
weight "since from": "from name" 0.247, "to name" -0.241, "~from" 0.247, "~to" -0.241
weight "since me": "N : λf.λx.f(x)" 0.043, "flight" 0.043, "from name" -0.063, "to name" 0.074
weight "since me": "~flight" 0.043, "~from" -0.063, "~to" 0.074
weight "since show": "N : λf.λx.f(x)" 0.043, "flight" 0.043, "from name" -0.063, "to name" 0.074
weight "since show": "~flight" 0.043, "~from" -0.063, "~to" 0.074
weight "since the": "NP|N : λf:<<e,t>,<<e,e>,e>>.λg.λh.f(λx.h(x),λx.g(x))" 0.048, "argmin" 0.048
weight "since the": "fare" 0.048, "~argmin" 0.048, "~fare" 0.048
weight "since to": "from name" -0.21, "to name" 0.222, "~from" -0.21, "~to" 0.222
weight "skip": "200" -2.737, "and" -0.067, "any word" -0.151, "back" -0.067, "boston" -3.103
weight "skip": "cheapest" -2.778, "dallas" -3.359, "denver" -3.359, "flights" -3.82, "from" -0.018
weight "skip": "instead" -0.067, "me" -0.047, "new" -3.091, "nonstop" -2.733, "ones" -0.067
weight "skip": "show" -0.047, "the" -0.067, "to" -0.024, "tomorrow" -2.735, "under" -0.067
weight "skip": "york" -3.091, "∅" -0.245
weight "step": "back" -2.475, "confirmed" -2.0, "elaborate" -0.809, "fragment" -0.25
weight "step": "inherit" -0.952, "no answer" -2.0
weight "step stating 0 things": "as it was" -0.751, "back" 0.735, "elaborate" -0.06
weight "step stating 0 things": "further back" -0.585, "inherit" 0.048
weight "step stating 1 things": "as it was" 1.464, "back" -1.21, "elaborate" 0.251
weight "step stating 1 things": "further back" -0.288
weight "step stating day": "as it was" 0.444, "back" -0.439
weight "step stating fare<": "as it was" 0.254, "back" -0.246, "further back" -0.288
weight "step stating from": "as it was" 0.426, "back" -0.188, "elaborate" 0.239
weight "step stating nonstop": "as it was" 0.344, "back" -0.337
weight "step to <e,t>": "as it was" -0.527, "back" 0.718, "elaborate" 0.191, "further back" -0.41
weight "step to argmin": "as it was" 1.241, "back" -1.193, "further back" -0.464, "inherit" 0.048
weight "step when 200": "as it was" 0.246, "back" -0.246, "further back" -0.288
weight "step when :city": "as it was" 0.426, "back" -0.188, "elaborate" 0.239
weight "step when :date": "as it was" 0.439, "back" -0.439
weight "step when :i": "as it was" 0.246, "back" -0.246, "further back" -0.288
weight "step when a later turn": "as it was" 0.714, "back" -0.475, "elaborate" 0.191
weight "step when a later turn": "further back" -0.873, "inherit" 0.048
weight "step when and": "as it was" -1.976, "back" 1.976, "further back" -0.122
weight "step when back": "as it was" -1.976, "back" 1.976, "further back" -0.122
weight "step when cheapest": "as it was" 1.241, "back" -1.241, "elaborate" -0.048
weight "step when cheapest": "further back" -0.464, "inherit" 0.048
weight "step when dallas": "as it was" 0.328, "back" -0.16, "elaborate" 0.168
weight "step when denver": "as it was" 0.098, "back" -0.027, "elaborate" 0.071
weight "step when from": "as it was" 0.426, "back" -0.188, "elaborate" 0.239
weight "step when instead": "as it was" 0.426, "back" -0.188, "elaborate" 0.239
weight "step when nonstop": "as it was" 0.337, "back" -0.337
weight "step when ones": "as it was" 0.337, "back" -0.337
weight "step when the": "as it was" 1.241, "back" -1.241, "elaborate" -0.048, "further back" -0.464
weight "step when the": "inherit" 0.048
weight "step when tomorrow": "as it was" 0.439, "back" -0.439
weight "step when under": "as it was" 0.246, "back" -0.246, "further back" -0.288
weight "until :city": "N : λf.λx.f(x)" 0.082, "flight" 0.082, "to name" 0.02, "~flight" 0.082
weight "until :city": "~to" 0.02
weight "until from": "N : λf.λx.f(x)" 0.039, "flight" 0.039, "from name" -0.063, "to name" 0.074
weight "until from": "~flight" 0.039, "~from" -0.063, "~to" 0.074
weight "until inste": "from name" 0.071, "to name" -0.071, "~from" 0.071, "~to" -0.071
weight "until to": "N : λf.λx.f(x)" 0.043, "flight" 0.043, "from name" 0.057, "to name" -0.054
weight "until to": "~flight" 0.043, "~from" 0.057, "~to" -0.054
weight "until ∅": "NP|N : λf:<<e,t>,<<e,e>,e>>.λg.λh.f(λx.h(x),λx.g(x))" 0.048, "argmin" 0.048
weight "until ∅": "fare" 0.048, "from name" 0.043, "to name" -0.039, "~argmin" 0.048, "~fare" 0.055
weight "until ∅": "~from" 0.043, "~to" -0.039
weight "with :city": "N : λf.λx.f(x)" 0.082, "flight" 0.082, "from name" 0.037, "~flight" 0.082
weight "with :city": "~from" 0.037
weight "with bosto": "N : λf.λx.f(x)" 0.081, "flight" 0.081, "from name" -0.087, "to name" 0.105
weight "with bosto": "~flight" 0.081, "~from" -0.087, "~to" 0.105
weight "with cheap": "NP|N : λf:<<e,t>,<<e,e>,e>>.λg.λh.f(λx.h(x),λx.g(x))" 0.048, "argmin" 0.048
weight "with cheap": "fare" 0.048, "~argmin" 0.048, "~fare" 0.048
weight "with dalla": "N : λf.λx.f(x)" 0.082, "flight" 0.082, "~flight" 0.082
weight "with denve": "from name" 0.117, "to name" -0.113, "~from" 0.117, "~to" -0.113
weight "with fligh": "N : λf.λx.f(x)" 0.082, "flight" 0.082, "from name" -0.034, "to name" 0.051
weight "with fligh": "~flight" 0.082, "~from" -0.034, "~to" 0.051
weight "with from": "N : λf.λx.f(x)" 0.082, "flight" 0.082, "from name" 0.037, "~flight" 0.082
weight "with from": "~from" 0.037
weight "with inste": "from name" 0.071, "to name" -0.071, "~from" 0.071, "~to" -0.071
weight "with me": "N : λf.λx.f(x)" 0.043, "flight" 0.043, "from name" 0.057, "to name" -0.042
weight "with me": "~flight" 0.043, "~from" 0.057, "~to" -0.042
weight "with show": "N : λf.λx.f(x)" 0.043, "flight" 0.043, "from name" 0.057, "to name" -0.042
weight "with show": "~flight" 0.043, "~from" 0.057, "~to" -0.042
weight "with the": "NP|N : λf:<<e,t>,<<e,e>,e>>.λg.λh.f(λx.h(x),λx.g(x))" 0.048, "argmin" 0.048
weight "with the": "fare" 0.048, "~argmin" 0.048, "~fare" 0.048
weight "with to": "N : λf.λx.f(x)" 0.082, "flight" 0.082, "from name" -0.034, "to name" 0.051
weight "with to": "~flight" 0.082, "~from" -0.034, "~to" 0.051
weight "word cheapest": "NP|N : λf:<<e,t>,<<e,e>,e>>.λg.λh.f(λx.h(x),λx.g(x))" 0.048, "argmin" 0.048
weight "word cheapest": "fare" 0.048, "~argmin" 0.048, "~fare" 0.048
weight "word denver": "from name" 0.044, "to name" -0.04, "~from" 0.044, "~to" -0.04
weight "word flights": "N : λf.λx.f(x)" 0.082, "flight" 0.082, "~flight" 0.082
