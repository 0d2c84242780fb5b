# How forms about air travel are put into words. Each sentence is checked by parsing it, so where a
# grammar does not know some wording, the next one is tried.

import travel_names

# Whole turns

say Turn "{f:Trips}" => λx.f(x)
say Turn "{f:Rides}" => λx.f(x)
say Turn "i want to fly {f:Wishes}" => λx.f(x)
say Turn "i need to get {f:Wishes}" => λx.f(x)
say Turn "{f:Wishes}" => λx.f(x)
say Turn "{t:One}" => t
say Turn "show me {t:One}" => t
say Turn "how many {f:Trips}" => count(λx.f(x))
say Turn "how many {f:Trips} are there" => count(λx.f(x))
say Turn "how many options are there {f:Wishes}" => count(λx.f(x))
say Turn "how many {f:Values}" => count(λv.f(v))
say Turn "{f:Values}" => λv.f(v)
say Turn "what are the {f:Values}" => λv.f(v)
say Turn "the lowest {f:Fare}" => min(λv.f(v))
say Turn "the cheapest {f:Fare}" => min(λv.f(v))
say Turn "the highest {f:Fare}" => max(λv.f(v))
say Turn "the most expensive {f:Fare}" => max(λv.f(v))
say Turn "airports in {c:word}" => λx.airport(x) ∧ loc(x,c)
say Turn "which airports are in {c:word}" => λx.airport(x) ∧ loc(x,c)

say Turn "how much is {t:One}" => fare(t)
say Turn "the fare of {t:One}" => fare(t)
say Turn "when does {t:One} leave" => departure_time(t)
say Turn "the departure time of {t:One}" => departure_time(t)
say Turn "when does {t:One} arrive" => arrival_time(t)
say Turn "the arrival time of {t:One}" => arrival_time(t)
say Turn "which airline has {t:One}" => airline:<e,al>(t)
say Turn "the airline of {t:One}" => airline:<e,al>(t)
say Turn "what kind of plane is {t:One}" => aircraft_code:<e,ac>(t)
say Turn "the aircraft of {t:One}" => aircraft_code:<e,ac>(t)
say Turn "the flight number of {t:One}" => flight_number:<e,fn>(t)
say Turn "how long is {t:One}" => time_elapsed(t)
say Turn "how long does {t:One} take" => time_elapsed(t)
say Turn "what meal is on {t:One}" => meal:<e,me>(t)
say Turn "how many seats are on {t:One}" => capacity(t)
say Turn "the capacity of {t:One}" => capacity(t)

# Values of each flight

say Values "{k:Kinds} fares {f:Details}" => λv.∃x.f(x) ∧ k(x) ∧ fare(x) = v
say Values "fares {f:Scope}" => λv.∃x.f(x) ∧ fare(x) = v
say Values "prices {f:Scope}" => λv.∃x.f(x) ∧ fare(x) = v
say Values "airlines {f:Scope}" => λv.∃x.f(x) ∧ airline(x) = v
say Values "airlines with {f:Trips}" => λv.∃x.f(x) ∧ airline(x) = v @ 1
say Values "airlines that fly {f:Wishes}" => λv.∃x.f(x) ∧ airline(x) = v @ 1
say Values "departure times {f:Scope}" => λv.∃x.f(x) ∧ departure_time(x) = v
say Values "arrival times {f:Scope}" => λv.∃x.f(x) ∧ arrival_time(x) = v
say Values "aircraft used {f:Scope}" => λv.∃x.f(x) ∧ aircraft_code(x) = v
say Values "planes {f:Scope}" => λv.∃x.f(x) ∧ aircraft_code(x) = v
say Values "flight numbers {f:Scope}" => λv.∃x.f(x) ∧ flight_number(x) = v
say Values "meals {f:Scope}" => λv.∃x.f(x) ∧ meal(x) = v
say Values "meals served on {f:Trips}" => λv.∃x.f(x) ∧ meal(x) = v
say Values "flying times {f:Scope}" => λv.∃x.f(x) ∧ time_elapsed(x) = v
say Values "stops of {f:Trips}" => λv.∃x.f(x) ∧ stop(x,v)
say Values "prices for {f:Rides}" => λv.∃x.f(x) ∧ ground_fare(x) = v
say Values "rates for {f:Rides}" => λv.∃x.f(x) ∧ ground_fare(x) = v
say Turn "how much are {f:Trips}" => λv.∃x.f(x) ∧ fare(x) = v @ -1
say Turn "when do {f:Trips} leave" => λv.∃x.f(x) ∧ departure_time(x) = v @ -1
say Turn "when do {f:Trips} arrive" => λv.∃x.f(x) ∧ arrival_time(x) = v @ -1
say Turn "how long are {f:Trips}" => λv.∃x.f(x) ∧ time_elapsed(x) = v @ -1
say Turn "where do {f:Trips} stop" => λv.∃x.f(x) ∧ stop(x,v) @ -1
say Turn "how much are {f:Rides}" => λv.∃x.f(x) ∧ ground_fare(x) = v @ -1

say Fare "{k:Kinds} fare {f:Details}" => λv.∃x.f(x) ∧ k(x) ∧ fare(x) = v
say Fare "fare {f:Scope}" => λv.∃x.f(x) ∧ fare(x) = v
say Scope "for {f:Trips}" => λx.f(x)
say Scope "of {f:Trips}" => λx.f(x)
say Scope "{f:Wishes}" => λx.f(x)

# One flight

say One "the cheapest {f:Trip}" => argmin(λx.f(x), fare)
say One "the least expensive {f:Trip}" => argmin(λx.f(x), fare)
say One "the most expensive {f:Trip}" => argmax(λx.f(x), fare)
say One "the earliest {f:Trip}" => argmin(λx.f(x), departure_time)
say One "the first {f:Trip}" => argmin(λx.f(x), departure_time)
say One "the latest {f:Trip}" => argmax(λx.f(x), departure_time)
say One "the last {f:Trip}" => argmax(λx.f(x), departure_time)
say One "the shortest {f:Trip}" => argmin(λx.f(x), time_elapsed)
say One "the fastest {f:Trip}" => argmin(λx.f(x), time_elapsed)
say One "the longest {f:Trip}" => argmax(λx.f(x), time_elapsed)
say One "the earliest arriving {f:Trip}" => argmin(λx.f(x), arrival_time)
say One "the latest arriving {f:Trip}" => argmax(λx.f(x), arrival_time)
say One "the {f:Trip} that arrives earliest" => argmin(λx.f(x), arrival_time)
say One "the {f:Trip} that arrives latest" => argmax(λx.f(x), arrival_time)
say One "the {f:Trip} with the most seats" => argmax(λx.f(x), capacity)

# Flights. In `Wishes` and after "way", the form does not say `flight(x)`.

say Trips "the {n:number} cheapest {f:Trips}" => λx.f(x) ∧ Bottom(fare(x),n)
say Trips "the {n:ordinal} cheapest {f:Trip}" => λx.f(x) ∧ NthBottom(fare(x),n)
say Trips "{k:Kind} {f:Trips}" => λx.f(x) ∧ k(x)
say Trips "flights" => λx.flight(x)
say Trips "flight {n:digits}" => λx.flight(x) ∧ flight_number(x,n)
say Trips "flight {n:digits} {d:Details}" => λx.flight(x) ∧ flight_number(x,n) ∧ d(x)
say Trips "flights {d:Details}" => λx.flight(x) ∧ d(x)

say Trip "{k:Kind} {f:Trip}" => λx.f(x) ∧ k(x)
say Trip "flight" => λx.flight(x)
say Trip "flight {d:Details}" => λx.flight(x) ∧ d(x)
say Trip "way {d:Details}" => λx.d(x)
say Trip "option {d:Details}" => λx.d(x)
say Trip "ticket {d:Details}" => λx.d(x)

say Wishes "{k:Kind} {f:Wishes}" => λx.f(x) ∧ k(x)
say Wishes "{d:Details}" => λx.d(x)
say Kinds "{k:Kind}" => λx.k(x)
say Kinds "{k:Kind} {l:Kind}" => λx.k(x) ∧ l(x)

say Kind "nonstop" => λx.nonstop(x)
say Kind "direct" => λx.nonstop(x)
say Kind "connecting" => λx.connecting(x)
say Kind "round trip" => λx.round_trip(x)
say Kind "one way" => λx.oneway(x)
say Kind "economy" => λx.economy(x)
say Kind "first class" => λx.class_type(x,first:cl)
say Kind "{c:word} class" => λx.class_type(x,c)
say Kind "daily" => λx.daily(x)
say Kind "overnight" => λx.overnight(x)
say Kind "discounted" => λx.discounted(x)
say Kind "turboprop" => λx.turboprop(x)

# Details, in the order of route, airline, day, time and the rest.

say Details "{f:Details} {d:Denial}" => λx.f(x) ∧ d(x) @ 7
say Details "{f:Details} {d:Extra}" => λx.f(x) ∧ d(x) @ 6
say Details "{f:Details} {d:Arriving}" => λx.f(x) ∧ d(x) @ 5
say Details "{f:Details} {d:Leaving}" => λx.f(x) ∧ d(x) @ 4
say Details "{f:Details} {d:Day}" => λx.f(x) ∧ d(x) @ 3
say Details "{f:Details} {d:Carrier}" => λx.f(x) ∧ d(x) @ 2
say Details "{f:Details} {d:Via}" => λx.f(x) ∧ d(x) @ 1
say Details "{f:Details} {d:Destination}" => λx.f(x) ∧ d(x)
say Details "{f:Details} {d:Detail}" => λx.f(x) ∧ d(x) @ -1
say Details "{d:Detail}" => λx.d(x) @ 8

say Detail "from {p:word}" => λx.from(x,p)
say Detail "leaving {p:word}" => λx.from(x,p)
say Detail "from {p:word} or {q:word}" => λx.from(x,p) ∨ from(x,q)
say Detail "{d:Destination}" => λx.d(x)
say Detail "{d:Via}" => λx.d(x)
say Detail "{d:Carrier}" => λx.d(x)
say Detail "{d:Day}" => λx.d(x)
say Detail "{d:Leaving}" => λx.d(x)
say Detail "{d:Arriving}" => λx.d(x)
say Detail "{d:Extra}" => λx.d(x)
say Detail "{d:Denial}" => λx.d(x)

say Destination "to {p:word}" => λx.to(x,p)
say Destination "going to {p:word}" => λx.to(x,p)
say Destination "to {p:word} or {q:word}" => λx.to(x,p) ∨ to(x,q)
say Via "with a stop in {p:word}" => λx.stop(x,p)
say Via "stopping in {p:word}" => λx.stop(x,p)
say Via "via {p:word}" => λx.stop(x,p)
say Carrier "on {a:word}" => λx.airline(x,a)
say Carrier "with {a:word}" => λx.airline(x,a)
say Carrier "on {a:word} or {b:word}" => λx.airline(x,a) ∨ airline(x,b)

say Day "on {m:word} {d:ordinal}" => λx.month(x,m) ∧ day_number(x,d)
say Day "on the {d:ordinal} of {m:word}" => λx.month(x,m) ∧ day_number(x,d)
say Day "on {d:word} {p:Period}" => λx.day(x,d) ∧ during_day(x,p)
say Day "on {d:word}" => λx.day(x,d)
say Day "{d:word}" => λx.day(x,d)
say Day "on {d:word} or {e:word}" => λx.day(x,d) ∨ day(x,e)
say Day "in {m:word}" => λx.month(x,m)
say Day "on the {d:ordinal}" => λx.day_number(x,d)
say Day "in {y:digits}" => λx.year(x,y)
say Day "today" => λx.today(x)
say Day "tonight" => λx.tonight(x)
say Day "tomorrow" => λx.tomorrow(x)
say Day "the day after tomorrow" => λx.day_after_tomorrow(x)
say Day "on weekdays" => λx.weekday(x)
say Day "on a weekday" => λx.weekday(x)

say Period "morning" => morning:pd
say Period "afternoon" => afternoon:pd
say Period "evening" => evening:pd
say Hours "in the {p:Period}" => p
say Hours "early in the day" => early:pd
say Hours "late in the day" => late:pd
say Hours "in the {p:word}" => p

say Leaving "{b:Time}" => λx.b(departure_time:<e,ti>, x)
say Leaving "leaving {b:Time}" => λx.b(departure_time:<e,ti>, x)
say Leaving "at {t:hhmm}" => λx.departure_time(x,t)
say Leaving "leaving at {t:hhmm}" => λx.departure_time(x,t)
say Leaving "around {t:hhmm}" => λx.approx_departure_time(x,t)
say Leaving "leaving around {t:hhmm}" => λx.approx_departure_time(x,t)
say Leaving "{p:Hours}" => λx.during_day(x,p)
say Leaving "leaving {p:Hours}" => λx.during_day(x,p)
say Arriving "arriving {b:Time}" => λx.b(arrival_time:<e,ti>, x)
say Arriving "that arrive {b:Time}" => λx.b(arrival_time:<e,ti>, x)
say Arriving "arriving at {t:hhmm}" => λx.arrival_time(x,t)
say Arriving "arriving around {t:hhmm}" => λx.approx_arrival_time(x,t)
say Arriving "arriving {p:Hours}" => λx.during_day_arrival(x,p)
say Arriving "arriving on {d:word}" => λx.day_arrival(x,d)

say Time "between {a:Hour} and {b:Hour}" => λm:<e,i>.λx.m(x) > a ∧ m(x) < b
say Time "from {a:Hour} to {b:Hour}" => λm:<e,i>.λx.m(x) ≥ a ∧ m(x) ≤ b
say Time "between {a:Hour} and {b:Hour}" => λm:<e,i>.λx.m(x) ≥ a ∨ m(x) ≤ b
say Time "after {t:Hour}" => λm:<e,i>.λx.m(x) > t
say Time "before {t:Hour}" => λm:<e,i>.λx.m(x) < t
say Time "no earlier than {t:Hour}" => λm:<e,i>.λx.m(x) ≥ t
say Time "no later than {t:Hour}" => λm:<e,i>.λx.m(x) ≤ t
say Hour "noon" => 1200:ti
say Hour "midnight" => 2400:ti
say Hour "{t:hhmm}" => t

say Extra "between {a:dollars} and {b:dollars}" => λx.fare(x) ≥ a ∧ fare(x) ≤ b
say Extra "under {n:dollars}" => λx.fare(x) < n
say Extra "for less than {n:number} dollars" => λx.fare(x) < n
say Extra "over {n:dollars}" => λx.fare(x) > n
say Extra "for at most {n:dollars}" => λx.fare(x) ≤ n
say Extra "for at least {n:dollars}" => λx.fare(x) ≥ n
say Extra "for {n:dollars}" => λx.fare(x,n)
say Extra "with a meal" => λx.has_meal(x)
say Extra "that serve a meal" => λx.has_meal(x)
say Extra "with {m:word}" => λx.meal(x,m)
say Extra "serving {m:word}" => λx.meal(x,m)
say Extra "on a {a:word}" => λx.aircraft_code(x,a)
say Extra "with one stop" => λx.stops(x,1)
say Extra "with {n:number} stops" => λx.stops(x,n)
say Extra "with at most one stop" => λx.stops(x) ≤ 1
say Extra "with at most {n:number} stops" => λx.stops(x) ≤ n
say Extra "with stops" => λx.has_stops(x)
say Extra "on flight {n:digits}" => λx.flight_number(x,n)
say Extra "{a:Either} or {b:Either}" => λx.a(x) ∨ b(x) @ -1
say Either "{k:Kind}" => λx.k(x)
say Either "{d:Details}" => λx.d(x)

say Denial "without a meal" => λx.¬has_meal(x)
say Denial "that aren't {k:Kind}" => λx.¬k(x)
say Denial "not {d:Either}" => λx.¬d(x)
say Denial "but not {d:Either}" => λx.¬d(x)

# Ground transport

say Rides "{f:Rides} in {c:word}" => λx.f(x) ∧ to_city(x,c)
say Rides "{f:Rides} to {c:word}" => λx.f(x) ∧ to_city(x,c)
say Rides "{f:Rides} from {a:word}" => λx.f(x) ∧ from_airport(x,a)
say Rides "{f:Rides} at {a:word}" => λx.f(x) ∧ from_airport(x,a)
say Rides "ground transportation" => λx.ground_transport(x)
say Rides "rental cars" => λx.rental_car(x)
say Rides "car rentals" => λx.rental_car(x)
say Rides "limousines" => λx.limousine(x)
say Rides "limousine service" => λx.limousine(x)
say Rides "taxis" => λx.taxi(x)
say Rides "taxi service" => λx.taxi(x)
