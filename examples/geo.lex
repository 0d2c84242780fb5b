# A seed for the GeoQuery sentences. Training adds to it, and learns all the weights.
#
#     lfc train examples/geo.lex NAMES.lex --data fold0.ccg --data fold1.ccg … -o geo.lfc

import english
import "geo-db.lex"

# A relation takes a name, or a set of things to one of which it holds.
template relation(r) :- N/NP : λy.λx.r(x,y)
template relation(r) :- N/N : λf.λx.∃y.f(y) ∧ r(x,y)
template converse(r) :- N/NP : λy.λx.r(y,x)
template converse(r) :- N/N : λf.λx.∃y.f(y) ∧ r(y,x)
template stranded(r) :- N\NP : λy.λx.r(y,x)

template measure(m) :- NP|NP : λx:e.m(x)
template extreme(pick, m) :- NP|N : λf.pick(f, λx:e.m(x))
template by_measure(pick) :- (NP|N)/(NP|NP) : λm:<e,e>.λf.pick(f, λx.m(x))

state :- noun(state)
city :- noun(city)
town :- noun(town)
capital | capital city :- noun(capital:<c,t>)
river :- noun(river)
lake :- noun(lake)
mountain | peak :- noun(mountain)
point | place | spot :- noun(place)
major | big :- N : λx.major(x)

in | of | through :- relation(loc)
has | have | contain | contains | with :- converse(loc)
border | borders | bordering | neighbor | neighbors | neighboring :- relation(next_to)
adjacent | adjoin | next | surround | surrounding :- relation(next_to)
border | borders :- stranded(next_to)
in | through | cross | traverse :- stranded(loc)
named | called :- N/NP : λy.λx.named(x,y)
capital :- N/NP : λy.λx.capital2(x,y)

population | people | citizens | inhabitants | residents :- measure(population)
populous | populated :- measure(population)
density | population density | dense | densely :- measure(density)
area :- measure(area)
size | big | large :- measure(size)
length | long :- measure(len)
elevation | height | altitude | high | tall :- measure(elevation)
capital :- measure(capital)

largest | biggest :- extreme(argmax, size)
smallest :- extreme(argmin, size)
longest :- extreme(argmax, len)
shortest :- extreme(argmin, len)
highest | tallest :- extreme(argmax, elevation)
lowest :- extreme(argmin, elevation)
densest :- extreme(argmax, density)
sparsest :- extreme(argmin, density)
most | largest | biggest | highest | greatest :- by_measure(argmax)
least | smallest | lowest | sparsest :- by_measure(argmin)
total | combined :- by_measure(sum)

country | nation :- NP : usa:co
