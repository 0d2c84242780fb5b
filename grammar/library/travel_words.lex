# A seed for training on air travel: the words that clearly mean one thing. Training learns the
# rest, among them every role that a name can play, and when each of these words is to be skipped.

import english
import travel
import travel_names

category VALUES : <e,t>

template values(m) :- VALUES|N : λf.λv:e.∃x.f(x) ∧ m(x) = v
template values(m) as plural :- VALUES|N : λf.λv:e.∃x.f(x) ∧ m(x) = v
template value(m) :- NP|NP : λx:e.m(x)
template set(p) :- N : λx.p(x)
template first(m) :- NP|N : λf.argmin(f, λx.m(x))
template last(m) :- NP|N : λf.argmax(f, λx.m(x))

flight :- noun(flight)
airline | carrier :- noun(airline:<e,t>)
airport :- noun(airport)
city :- noun(city)
aircraft | airplane | plane :- noun(aircraft:<e,t>)
transportation | transport :- set(ground_transport)
limousine | limo :- noun(limousine)
taxi | cab :- noun(taxi)
car | rental :- noun(rental_car)
nonstop :- noun(nonstop)
direct | non stop | no stops :- set(nonstop)
connecting :- set(connecting)
round trip | roundtrip :- set(round_trip)
one way :- set(oneway)
economy :- set(economy)
daily :- set(daily)
weekday :- noun(weekday)
meal :- noun(has_meal)
turboprop :- noun(turboprop)
discount | discounted :- set(discounted)
today | today's :- set(today)
tonight | tonight's :- set(tonight)
tomorrow | tomorrow's :- set(tomorrow)
day after tomorrow :- set(day_after_tomorrow)

fare | airfare | price | cost | rate :- values(fare)
fare | price | cost | rate :- values(ground_fare)
how much | charge | pay | go for :- values(fare)
how much | charge | pay | go for :- values(ground_fare)
how long | duration | travel time :- values(time_elapsed)
airline | carrier :- values(airline)
aircraft | airplane | plane | equipment :- values(aircraft_code)
time | schedule :- values(departure_time)
arrival time :- values(arrival_time)
flight number :- values(flight_number)
meal :- values(meal)

fare | price | cost | how much | charge | pay | go for :- value(fare)
how long | duration | travel time :- value(time_elapsed)
airline :- value(airline)
aircraft | airplane | plane | equipment :- value(aircraft_code)
flight number :- value(flight_number)
seats | capacity :- value(capacity)
departure time | depart :- value(departure_time)
arrival time | arrive :- value(arrival_time)

cheapest | least expensive | lowest | costs the least :- first(fare)
most expensive | highest :- last(fare)
cheapest | least expensive | lowest | best :- NP|VALUES : λf.min(f)
most expensive | highest :- NP|VALUES : λf.max(f)
earliest | first | soonest :- first(departure_time)
earliest | first | soonest :- first(arrival_time)
latest | last :- last(departure_time)
latest | last :- last(arrival_time)
shortest | fastest | quickest :- first(time_elapsed)
longest :- last(time_elapsed)
smallest :- first(capacity)
largest | biggest :- last(capacity)

# Follow-ups

back | home | return | returning | other way | other direction | reverse :- N : λx.!f:back(x)
opposite direction | opposite way :- N : λx.!f:back(x)
there | that city :- NP : !e
leave | leaves | departs | take off :- value(departure_time)
land | lands | get in | gets in | arrives :- value(arrival_time)
∅ :- NP : !e                     # "arrival time, please"

# Where training starts from: the words that make a time or a day one of arrival, and those that
# lift a constraint.

weight "left arriv": "~arrival" 2
weight "right arriv": "~arrival" 1
weight "left land": "~arrival" 2
weight "right land": "~arrival" 1
weight "left lands": "~arrival" 2
weight "right lands": "~arrival" 1
weight "left landi": "~arrival" 2
weight "right landi": "~arrival" 1
weight "after get in": "~arrival" 3
weight "after gets in": "~arrival" 3
weight "after getting in": "~arrival" 3
weight "after in before": "~arrival" 3
weight "after in by": "~arrival" 3
weight "drop when forget": "a thing mentioned" 2
weight "drop when never": "a thing mentioned" 2
weight "drop when mind": "a thing mentioned" 2
weight "drop when care": "a thing mentioned" 2
weight "drop when matter": "a thing mentioned" 2
weight "drop when any": "a thing mentioned" 2
weight "drop when doesn't": "a thing mentioned" 2
weight "drop when don't": "a thing mentioned" 2
weight "drop when flexible": "a thing mentioned" 2
weight "drop when remove": "a thing mentioned" 2
weight "drop when ignore": "a thing mentioned" 2
weight "drop when regardless": "a thing mentioned" 2
weight "drop when date": "month" 2, "day_number" 2, "day" 2
weight "drop when food": "meal" 2, "has_meal" 2

# The way back has dates and times of its own.

weight "drop in back": "day" 2, "month" 2, "day_number" 2, "today" 2, "tomorrow" 2, "during_day" 3,
    "departure_time<" 3, "departure_time>" 3, "arrival_time<" 3, "arrival_time>" 3,
    "approx_departure_time" 3, "approx_arrival_time" 3, "during_day_arrival" 3, "flight_number" 3
weight "drop when same": "day" -3, "month" -3, "day_number" -3, "airline" -3
