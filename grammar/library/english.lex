# English for any domain: word forms, templates by word class, closed-class words, negation and
# comparisons. It names no constant, and leaves `start` and `rules` to whoever imports it.

import english_values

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

the | a | an | all | all the | all of | any | any of | some | some of :- N[side=?s]/N[side=?s] : λf.f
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
are there | is there :- S\NP[gap] : λx.true     # not of a number: "how many are there" is no claim

# Relative clauses and copulas

that | which | who :- (N\N)/(S|NP) : λg.λf.λx.f(x) ∧ g(x)
is | are | was | were :- (S\NP)/(N|N) : λm.m(λx.true)
is | are | was | were :- (S\NP)/N : λf.f
do | does | did :- (S|NP)/(S|NP) : λg.λx.g(x)

# Negation. It takes a modifier whose two sides may differ in `side`. That is any modifier but one
# that passes its noun through, such as "the", of which there is nothing to deny.

do not | does not | did not | don't | doesn't | didn't | never :- (S\NP)/(S\NP) : λg.λx.¬g(x)
won't | will not | can't | cannot | can not | haven't | hasn't :- (S\NP)/(S\NP) : λg.λx.¬g(x)
isn't | aren't | wasn't | weren't :- (S\NP)/(N[side=out]|N[side=in]) : λm.λx.¬m(λy.true, x)
isn't | aren't | wasn't | weren't | is not | are not | was not | were not :- (S\NP)/N :
    λf.λx.¬f(x) @ -0.25

template denying_modifier() :- (N\N)/(N[side=out]|N[side=in]) : λm.λf.λx.f(x) ∧ ¬m(λy.true, x)

not | never | neither | without | with no | nothing | none :- denying_modifier()
except | except for | excluding | other than | apart from | aside from :- denying_modifier()
anything but | everything but | all but | any but :- denying_modifier()
anything except | everything except | anything other than :- denying_modifier()
don't want | do not want | i don't want | i do not want | we don't want :- denying_modifier()
i'd rather not | i would rather not | avoid | avoiding | exclude :- denying_modifier()
non :- (N/N)/(N[side=out]/N[side=in]) : λm.λf.λx.f(x) ∧ ¬m(λy.true, x)

# Coordination. Of the scopes that "or" and "not" could have, these weights choose sides that say
# the same kind of thing, and a denial of one thing only.

and | but :- (X\X)/X : ∧
or | nor :- (X\X)/X : ∨
either :- X/X : λx.x
weight "scope": "uneven or" -0.25, "or of denials" -0.0625, "wide denial" -0.0625

# Comparisons and ranges. A `CompareP` waits for a measure, and has the feature of its NP. A unary
# rule gives it one:  rule priced: CompareP => N\N : λb.λf.λx.f(x) ∧ b(price,x)

category CompareP, RangeP : <<e,e>,<e,t>>

over | above | more than | greater than | higher than | exceeding | > :-
    CompareP[?k, of=amount]/NP[?k] : λn.λm.λx.m(x) > n
under | below | less than | fewer than | lower than | < :-
    CompareP[?k, of=amount]/NP[?k] : λn.λm.λx.m(x) < n
at least | no less than | not less than | no fewer than | not under | not below | >= | ≥ :-
    CompareP[?k, of=amount]/NP[?k] : λn.λm.λx.m(x) ≥ n @ 0.125
at most | no more than | not more than | not over | not above | up to | <= | ≤ :-
    CompareP[?k, of=amount]/NP[?k] : λn.λm.λx.m(x) ≤ n @ 0.125
or more | or over | or above | or higher | and up | and over | and above | + :-
    CompareP[?k, of=amount]\NP[?k] : λn.λm.λx.m(x) ≥ n
or less | or fewer | or under | or below | or lower | and under | and below | at most :-
    CompareP[?k, of=amount]\NP[?k] : λn.λm.λx.m(x) ≤ n

after | later than :- CompareP[?k, of=time]/NP[?k] : λn.λm.λx.m(x) > n
before | earlier than | prior to :- CompareP[?k, of=time]/NP[?k] : λn.λm.λx.m(x) < n
not before | no earlier than | not earlier than | at or after | on or after | since :-
    CompareP[?k, of=time]/NP[?k] : λn.λm.λx.m(x) ≥ n @ 0.125
not after | no later than | not later than | at or before | on or before | until :-
    CompareP[?k, of=time]/NP[?k] : λn.λm.λx.m(x) ≤ n @ 0.125
or later | or after | onwards :- CompareP[?k, of=time]\NP[?k] : λn.λm.λx.m(x) ≥ n
or earlier | or before :- CompareP[?k, of=time]\NP[?k] : λn.λm.λx.m(x) ≤ n

between | from :- CompareP[?k]/RangeP[?k] : λb.b
and | to | till | until | through :- (RangeP[?k]\NP[?k])/NP[?k] : λb.λa.λm.λx.m(x) ≥ a ∧ m(x) ≤ b
{w:en_overnight} :- (RangeP[?k]\NP[?k])/NP[?k] : λb.λa.λm.λx.m(x) ≥ a ∨ m(x) ≤ b @ 1
{w:en_downward} :- (RangeP[?k]\NP[?k])/NP[?k] : λb.λa.λm.λx.m(x) ≥ b ∧ m(x) ≤ a @ 1

# "5-10", with or without "between" or "from".
token en_number_after_dash = {n:number} | {n:amount_of_money} => n if mark(n) = "-"
token en_time_after_dash = {t:time} => t if mark(t) = "-"
token en_date_after_dash = {d:date} => d if mark(d) = "-"
{b:en_number_after_dash} :- CompareP[number]\NP[number] : λa.λm.λx.m(x) ≥ a ∧ m(x) ≤ {b}:i
{b:en_time_after_dash} :- CompareP[time]\NP[time] : λa.λm.λx.m(x) ≥ a ∧ m(x) ≤ {b}:time
{b:en_date_after_dash} :- CompareP[date]\NP[date] : λa.λm.λx.m(x) ≥ a ∧ m(x) ≤ {b}:date
between | from :- CompareP[?k]/CompareP[?k, of=range] : λb.b

# Anaphors

it | this | that one | this one :- NP[pronoun] : !e
that :- NP[pronoun] : !e @ -0.5     # "that aren't red" goes on from an earlier turn
one | ones :- N : λx.!f(x) @ 0.25    # `numerals` reads both as 1
them | they | those | these :- N : λx.!f(x)
those | these :- N/N : λf.λx.f(x) ∧ !f(x)

yes | yeah | yep | correct | that's right | that is right :- N : λx.!f:confirmed(x)

# Politeness, and the words that open a follow-up

please | hi | hello | ok | okay | now | can you | could you | would you :- X/X : λx.x
what about | how about :- X/X : λx.x
please | thanks | thank you :- X\X : λx.x

# Filler: what people say that asks for nothing. It is passed over where a grammar has no use for it.

filler um | umm | uh | uhh | er | erm | hm | hmm | hmmm | mm | ah | oh | ooh | eh | huh | oops
filler hi | hello | hey | hiya | howdy | greetings | hi there | hello there | hey there | yo
filler good morning | good afternoon | good evening | good day | bye | goodbye | good bye
filler please | pls | plz | kindly | if you please | if you would | if you could | if you can
filler if you don't mind | if possible | if that's ok | if that's okay | when you get a chance
filler thanks | thx | thank you | cheers | many thanks | much appreciated | i appreciate it
filler thanks a lot | thanks so much | thanks very much | thanks again | thanks in advance
filler thank you very much | thank you so much | thank you kindly | thank you in advance
filler sorry | excuse me | pardon | pardon me | sorry to bother you | sir | madam | ma'am | mate
filler well | so | ok | okay | alright | all right | right then | fine | great | cool | perfect
filler awesome | excellent | wonderful | nice | anyway | anyhow | anyways | by the way | btw
filler actually | basically | honestly | really | just | simply | literally | obviously
filler maybe | perhaps | possibly | probably | hopefully | ideally | preferably | certainly
filler you know | you see | i mean | i guess | i think | i suppose | i believe | i reckon
filler let me see | let's see | let me think | hold on | hang on | one more thing
filler i wonder | i was wondering | i'm wondering | i am wondering | i was hoping | i'm hoping
filler i'm curious | out of curiosity | quick question | real quick | for me | for us
