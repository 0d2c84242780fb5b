# The flight dialogue of the known faults, over a table.

type flight, city, weekday

const flight, book, show, full : <flight,t>
const from, to : <flight,<city,t>>
const day : <flight,<weekday,t>>
const fare, seats : <flight,i>
const departs : <flight,time>
const first_flown : <flight,date>
const city : <city,t>

table flights by id

bind flight: id from flights as NP
bind city: name from cities as NP
bind city(name) from cities
bind flight(id) from flights
bind from(id, origin) from flights
bind to(id, destination) from flights
bind day(id, day) from flights
bind fare(id, fare) from flights
bind departs(id, departs) from flights
bind first_flown(id, first_flown) from flights

category N : <e,t>
category NP : e
start S, N

template role(p) :- (N\N)/NP : λy.λf.λx.f(x) ∧ p(x,y)

show me | list :- S/N : λf.f
flights :- N : λx.flight(x)
ones :- N : λx.!f(x)
from :- role(from)
to :- role(to)
on :- role(day)
friday :- NP : friday:weekday
the cheapest :- S : argmin(!f, fare)
how much is :- S/NP : λx.fare(x)
book :- S/NP : λx.book(x)
show :- S/NP : λx.show(x)
and :- (X\X)/X : ∧
it :- NP : !flight
them :- NP : the(!f)
