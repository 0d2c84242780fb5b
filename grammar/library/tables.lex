# English for asking about tables: what the grammars that `lfc init` writes have in common.

import english

category Measure : <e,e>         # a column of numbers or dates: "population"
category Test : <e,t>            # a comparison of one: "population over 500000"
category Bound : <e,t>           # its second half: "over 500000"

form singular: *s => *, *ies => *y, *sses => *ss, *xes => *x, *ches => *ch, *shes => *sh

# A table, whether it is named in the singular or in the plural.
template rows(p) :- N : λx.p(x)
template rows(p) as plural :- N : λx.p(x)
template rows(p) as singular :- N : λx.p(x)

# "the capital of texas", and "the capitals of the states".
template column(m : <e,e>) :- NP/PP[of]:λx:e.m(x)
template column(m) :- N/PP[of_each] : λf.λv:e.∃x:e.f(x) ∧ m(x) = v @ -0.125
template column(m) as plural :- N/PP[of_each] : λf.λv:e.∃x:e.f(x) ∧ m(x) = v
its :- NP/(NP/PP[of]) : λm.m(!e)
their :- N/(N/PP[of_each]) : λm.m(λx.!f(x))

template measure(m : <e,e>) :- Measure:λx.m(x)

# "with capital austin"
template holding(r : <e,<e,t>>) :- Test/NP:λy.λx.r(x,y)

# "in texas", and "in states with area over 100000"
template link(r) :- (N\N)/NP : λy.λf.λx.f(x) ∧ r(x,y)
template link(r) :- (N\N)/N : λg.λf.λx.f(x) ∧ ∃y.g(y) ∧ r(x,y) @ -0.5

with | whose | having | where | that have | that has :- (N\N)/Test : λg.λf.λx.f(x) ∧ g(x)
without :- (N\N)/Test : λg.λf.λx.f(x) ∧ ¬g(x)
have | has :- (S\NP)/Test : λg.λx.g(x)
a | an | the :- Test/Test : λg.g
is :- (Test/NP)\(Test/NP) : λr.r
is | of :- Bound/Bound : λb.b

rule compared: Measure => Test/Bound : λm.λb.λx.b(m(x))
over | above | more than | greater than | after :- Bound/NP : λn.λv.v > n
under | below | less than | fewer than | before :- Bound/NP : λn.λv.v < n
at least :- Bound/NP : λn.λv.v ≥ n
at most :- Bound/NP : λn.λv.v ≤ n
is | of | exactly | equal to :- Bound/NP : λn.λv:i.v = n

with the highest | with the largest | with the greatest | with the most :- (NP\N)/Measure :
    λm.λf.argmax(f, λx.m(x))
with the lowest | with the smallest | with the least | with the fewest :- (NP\N)/Measure :
    λm.λf.argmin(f, λx.m(x))
the total | total :- (NP/PP[of_each])/Measure : λm.λf.sum(f, λx.m(x))
