# Dialogues about flights, fares and ground transport, with every entry and weight written out.
#
# Nearly every phrase is a modifier of a set of flights. The words that only glue modifiers
# together are light: they have the category X/X or X\X, and pass a meaning through.

import english
import travel
import travel_names
import travel_days
import travel_phrases
import flights_db

category Flight : e              # one flight: "the cheapest", "it"
category Flights : <e,t>         # the bare word, which after a superlative means those just shown
category Route : <e,t>           # both ends of a journey, which is a whole request
category Arrival : <e,t>         # a time, read as the time of arrival
category Ground : <e,t>          # ground transport
category Values : <e,t>          # the fares, times or airlines of a set
category Clock : <e,i>           # the verb of a question with "when"
category And : <e,e>
category Rank : e                # "second", before a superlative

start S, N, Flight, Ground, Values

# NP[name] takes the plain NPs of `travel_names`, but no NP[number], NP[date] or NP[pronoun].

# Flights

flight :- noun(flight)
flight | flights :- Flights : λx.flight(x) ∧ !f(x)
ticket | tickets | seat | seats | trip | trips | way | option | options | choices :- N/(N|N) :
    λm.m(λx.true) @ -1
fly | flying | go | going | travel | get :- N/(N|N) : λm.m(λx.true) @ -1
anything | something | everything | it | that | tickets | option | trip :- N : λx.!f(x) @ -0.5
just | only | their :- N/N : λf.λx.f(x) ∧ !f(x) @ 0.125
only :- N\N : λf.λx.f(x) ∧ !f(x) @ 0.125
it | that | this | that flight | this flight :- Flight : !trip
that one | this one :- Flight : !trip @ 0.25
flight {n:digits} | flight number {n:digits} :- N : λx.flight(x) ∧ flight_number(x,{n}:fn)

template kind(p) :- N|N : λf.λx.f(x) ∧ p(x)
template headed(p) :- N : λx.p(x) @ -0.5
template headed(p) as plural :- N : λx.p(x) @ -0.5
template headed(p) as plural :- N|N : λf.λx.f(x) ∧ p(x)

nonstop | non stop | direct | without stops | without any stops | no stops :- kind(nonstop)
nonstop | non stop :- headed(nonstop)
{n:number} stop | {n:number} stops :- N|N : λf.λx.f(x) ∧ stops(x,{n}:i)
connecting | with a connection :- kind(connecting)
round trip | roundtrip :- kind(round_trip)
round trip | roundtrip :- headed(round_trip)
one way :- kind(oneway)
economy | economy class :- kind(economy)
a meal | meals | food | meal service :- kind(has_meal)
daily | every day :- kind(daily)
weekday | weekdays :- kind(weekday)
overnight | red eye :- kind(overnight)
today | today's :- kind(today)
tonight | tonight's :- kind(tonight)
tomorrow | tomorrow's :- kind(tomorrow)
day after tomorrow :- kind(day_after_tomorrow)
don't | doesn't | do not | does not | isn't | aren't :- denying_modifier()
no :- (N\N)/NP[name] : λv.λf.λx.f(x) ∧ ¬airline(x,v) @ -0.01     # ties with "no, delta"
no :- (N\N)/NP[name] : λv.λf.λx.f(x) ∧ ¬meal(x,v) @ -0.01
but :- (N\N)/NP[name] : λv.λf.λx.f(x) ∧ ¬airline(x,v) @ 0.125      # "all flights but delta"
any airline but | any carrier but | any day but | every day but :- denying_modifier() @ 1
no meal | no meals | no food :- kind(λx.¬has_meal(x)) @ 0.25
stop | stops :- (N|N)\CompareP[number] : λb.λf.λx.f(x) ∧ b(stops,x)

# A name is a modifier by its sort: "friday", "delta", "first class".

rule day: NP[name] => N|N : λv.λf.λx.f(x) ∧ day(x,v)
rule month: NP[name] => N|N : λv.λf.λx.f(x) ∧ month(x,v)
rule day_number: NP[name] => N|N : λv.λf.λx.f(x) ∧ day_number(x,v)
rule airline: NP[name] => N|N : λv.λf.λx.f(x) ∧ airline(x,v)
rule period: NP[name] => N|N : λv.λf.λx.f(x) ∧ during_day(x,v) @ -0.01
rule class: NP[name] => N|N : λv.λf.λx.f(x) ∧ class_type(x,v)
rule meal: NP[name] => N|N : λv.λf.λx.f(x) ∧ meal(x,v)
rule aircraft: NP[name] => N|N : λv.λf.λx.f(x) ∧ aircraft_code(x,v)

# A month and its day are one modifier, to "not" and "or". No flight is on two airlines or days.
{n:day_of_month} :- (N|N)\NP[name] : λv.λf.λx.f(x) ∧ month(x,v) ∧ day_number(x,{n}:dn) @ 0.125
{n:day_of_month} | {n:day_of_month} of :- (N|N)/NP[name] :
    λv.λf.λx.f(x) ∧ month(x,v) ∧ day_number(x,{n}:dn) @ 0.125
template one_of(r) :- ((N|N)\NP[name])/NP[name] : λb.λa.λf.λx.f(x) ∧ (r(x,a) ∨ r(x,b)) @ 0.125
template one_of(r) :- (((N|N)\NP[name])\NP[name])/NP[name] :
    λc.λb.λa.λf.λx.f(x) ∧ (r(x,a) ∨ r(x,b) ∨ r(x,c)) @ 0.25
and | or :- one_of(airline)
and | or :- one_of(day)
{n:calendar_year} :- N\N : λf.λx.f(x) ∧ year(x,{n}:yr)

# Places

template role(r) :- (N\N)/NP[name] : λy.λf.λx.f(x) ∧ r(x,y)

from | out of | leave | leaves | leaving | depart | departs | departing :- role(from)
to | into | for | arrive in | arrives in | arriving in | arriving at | land in :- role(to)
via | through | stop in | stops in | stopping in | stopover in | layover in :- role(stop)

to | into :- (Route\NP[name])/NP[name] : λb.λa.λx.from(x,a) ∧ to(x,b)
from | out of :- Route/Route : λf.f
between :- ((Route/NP[name])/And)/NP[name] : λa.λj.λb.λx.from(x,a) ∧ to(x,j(b))
and :- And : λx.x
rule request: Route => N : λf.f @ -0.125
rule route: Route => N|N : λg.λf.λx.f(x) ∧ g(x) @ -0.125

airport | international :- NP\NP[name] : λa:ap.a
arizona | california | colorado | florida | georgia | illinois | michigan :- NP\NP[name] : λc:ci.c
minnesota | missouri | nevada | new jersey | north carolina | ohio :- NP\NP[name] : λc:ci.c
pennsylvania | tennessee | texas | utah :- NP\NP[name] : λc:ci.c
airlines :- N : λx.airline(x) @ -2
airports in | airports of | airports near :- N/NP[name] : λc.λx.airport(x) ∧ loc(x,c)

# Times and prices. A time is one of departure unless a verb of arriving takes it.

template bound(r) :- (N|N)/NP[name] : λv.λf.λx.f(x) ∧ r(x,v)
template arrival(r) :- Arrival/NP[name] : λv.λx.r(x,v) @ -0.5

rule departing: CompareP[name, of=time] => N|N : λb.λf.λx.f(x) ∧ b(departure_time,x)
rule arriving: CompareP[name, of=time] => Arrival : λb.λx.b(arrival_time,x) @ -0.5
rule costing: CompareP[name, of=amount] => N|N : λb.λf.λx.f(x) ∧ b(fare,x)

at :- bound(λx.λv:ti.departure_time(x,v))
around | about | at around | at about :- bound(approx_departure_time)
by :- bound(λx.λv:ti.arrival_time(x) < v)
leave by | leaves by | leaving by | departing by :- bound(λx.λv:ti.departure_time(x) < v) @ 1

# The ATIS forms leave out the ends of a range of times.
between :- ((CompareP[name, of=time]/NP[name])/And)/NP[name] :
    λa:ti.λj.λb:ti.λm.λx.m(x) > a ∧ m(x) < j(b) @ 0.125
token hhmm_after_dash = {n:hhmm} => n if mark(n) = "-"
{b:hhmm_after_dash} :- CompareP[name]\NP[name] : λa.λm.λx.m(x) ≥ a ∧ m(x) ≤ {b}:ti

by :- arrival(λx.λv:ti.arrival_time(x) < v)
at :- arrival(λx.λv:ti.arrival_time(x,v))
around | about | at around | at about :- arrival(approx_arrival_time)
in the | at :- arrival(during_day_arrival)
on :- arrival(day_arrival)

template arriving() :- (N|N)/Arrival : λg.λf.λx.f(x) ∧ g(x) @ 1
template arriving() as third :- (N|N)/Arrival : λg.λf.λx.f(x) ∧ g(x) @ 1
template arriving() as ing :- (N|N)/Arrival : λg.λf.λx.f(x) ∧ g(x) @ 1
arrive | land | get* in | get* there :- arriving()
arrive in | arrives in :- ((N\N)/Arrival)/NP[name] : λy.λg.λf.λx.f(x) ∧ to(x,y) ∧ g(x) @ 1
arriving in | arriving at :- ((N\N)/Arrival)/NP[name] : λy.λg.λf.λx.f(x) ∧ to(x,y) ∧ g(x) @ 1
land in | get to | gets to :- ((N\N)/Arrival)/NP[name] : λy.λg.λf.λx.f(x) ∧ to(x,y) ∧ g(x) @ 1
get into :- ((N\N)/Arrival)/NP[name] : λy.λg.λf.λx.f(x) ∧ to(x,y) ∧ g(x) @ 1

cheaper than :- bound(λx.λv:do.fare(x) < v)
more expensive than :- bound(λx.λv:do.fare(x) > v)
cost | costs | costing | priced :- (N|N)/CompareP[name, of=amount] :
    λb.λf.λx.f(x) ∧ b(fare,x) @ 0.125

# A bare number is a price, unless it could be an hour.
token bare_dollars = {n:number} => n if n > 24
token dollars_after_dash = {n:dollars} | {n:bare_dollars} => n if mark(n) = "-"
{n:bare_dollars} :- NP[name] : {n}:do @ -1
{b:dollars_after_dash} :- CompareP[name]\NP[name] : λa.λm.λx.m(x) ≥ a ∧ m(x) ≤ {b}:do

# Superlatives

template lowest(m) :- Flight|N : λf.argmin(f, λx.m(x)) @ 0.5
template lowest(m) :- Flight/Flights : λf.argmin(f, λx.m(x)) @ 0.75
template lowest(m) :- Flight : argmin(!f, λx.m(x)) @ -0.125
template highest(m) :- Flight : argmax(!f, λx.m(x)) @ -0.125
template highest(m) :- Flight|N : λf.argmax(f, λx.m(x)) @ 0.5
template highest(m) :- Flight/Flights : λf.argmax(f, λx.m(x)) @ 0.75

token rank = {n:ordinal} => n if n <= 10
{n:rank} :- Rank : {n}:i
template lowest(m) :- (N|N)\Rank : λn.λf.λx.f(x) ∧ NthBottom(m(x),n) @ 0.5625
template highest(m) :- (N|N)\Rank : λn.λf.λx.f(x) ∧ NthTop(m(x),n) @ 0.5625
template lowest(m) :- (N|N)\NP[number] : λn.λf.λx.f(x) ∧ Bottom(m(x),n) @ 0.25
template highest(m) :- (N|N)\NP[number] : λn.λf.λx.f(x) ∧ Top(m(x),n) @ 0.25

cheapest | least expensive | costs the least :- lowest(fare)
most expensive | costs the most :- highest(fare)
earliest | leaves first | leave first | goes first :- lowest(departure_time)
first :- Flight/N : λf.argmin(f, λx.departure_time(x)) @ 0.25
latest | last :- highest(departure_time)
shortest | fastest | quickest :- lowest(time_elapsed)
longest | slowest :- highest(time_elapsed)
earliest arriving | arrives earliest | arrives first :- lowest(arrival_time)
gets in earliest | gets in the earliest | gets in first :- lowest(arrival_time) @ 0.5
latest arriving | arrives latest | arrives last | gets in last :- highest(arrival_time)

lowest | cheapest | least expensive :- S/Values : λf.min(f) @ 0.75
lowest :- S : min(λv.∃x.!f(x) ∧ fare(x) = v)
highest | most expensive :- S/Values : λf.max(f) @ 0.75

# Questions about one flight, or about each of a set

template asks(m : <e,e>) :- S/Flight:λx.m(x)
template asks(m) :- Values/N : λf.λv:e.∃x:e.f(x) ∧ m(x) = v
template asks(m) :- Values : λv:e.∃x:e.!f(x) ∧ m(x) = v @ -0.125
template asks(m) :- Values/(N|N) : λg.λv:e.∃x:e.g(λy.true, x) ∧ m(x) = v @ -3
template value(m : <e,e>) :- S|Flight:λx.m(x)
template value(m) :- Values|N : λf.λv:e.∃x:e.f(x) ∧ m(x) = v
template value(m) :- Values : λv:e.∃x:e.!f(x) ∧ m(x) = v @ -0.125
template value(m) :- Values\(N|N) : λg.λv:e.∃x:e.g(!f, x) ∧ m(x) = v @ -0.125
template value(m) :- (Values\(N|N))/N : λf.λg.λv:e.∃x:e.g(f,x) ∧ m(x) = v
template value(m) :- (Values/(N|N))\N : λf.λg.λv:e.∃x:e.g(f,x) ∧ m(x) = v
template value(m) :- Values/(N|N) : λg.λv:e.∃x:e.g(λy.true, x) ∧ m(x) = v @ -3

fare | fares | price | prices | cost | costs | rates | go for :- value(fare)
airline | airlines | carrier | carriers :- value(airline)
aircraft | plane | planes | equipment | aircraft type | aircraft types :- value(aircraft_code)
departure time | departure times :- value(departure_time)
arrival time | arrival times :- value(arrival_time)
flight number | flight numbers :- value(flight_number)
how much :- asks(fare)
how much :- Values/Values : λf.f @ 0.5
how much :- S/S : λx.x @ 0.5
how long :- asks(time_elapsed)
who flies | who operates :- asks(airline)
what meal | what meals | which meals :- asks(meal) @ 1
how many | count :- S/N : λf.count(f)
how many :- S/Values : λf.count(f)

when | what time | what times :- (S/Clock)/Flight : λx.λm.m(x)
when | what time | what times :- (Values/Clock)/N : λf.λm.λv.∃x.f(x) ∧ m(x) = v
when | what time | what times :- ((Values/(N|N))/Clock)/N :
    λf.λm.λg.λv.∃x.g(f,x) ∧ m(x) = v
leave | depart | take off :- Clock : λx.departure_time(x)
arrive | land | get in | get there | get me in | get us in :- Clock : λx.arrival_time(x)
where | what cities :- (Values/PP[stop])/N : λf.λr.λv.∃x.f(x) ∧ r(x,v)
stop | stop in :- PP[stop] : λx.λv.stop(x,v)

# Ground transport

template ground(p) :- Ground : λx.p(x)
template ground(p) as plural :- Ground : λx.p(x)

ground transportation | ground transport | transportation :- Ground : λx.ground_transport(x)
rental car | car rental | car :- ground(rental_car)
rent a car | renting a car | hire a car | hiring a car :- Ground : λx.rental_car(x)
limousine | limo :- ground(limousine)
taxi | cab :- ground(taxi)
service | options | choices :- Ground\Ground : λf.f
in | for | at | to | into :- (Ground\Ground)/NP[name] :
    λc:ci.λf.λx.f(x) ∧ to_city(x,c) @ -0.0625
from | at :- (Ground\Ground)/NP[name] : λa:ap.λf.λx.f(x) ∧ from_airport(x,a) @ -0.0625

template ground_price() :- Values|Ground : λf.λv.∃x:e.f(x) ∧ ground_fare(x) = v @ -0.01
template ground_price() :- Values : λv.∃x:e.!f(x) ∧ ground_fare(x) = v @ -0.135
how much | fare | fares | price | prices | cost | costs | rates :- ground_price()
cost | rates | go for :- (Values/(Ground\Ground))\Ground :
    λf.λg.λv.∃x.g(f,x) ∧ ground_fare(x) = v
it | that | they | those :- Ground : λx.!f(x) @ -0.5

# "How much is it" may ask for either kind of fare. The wrong one must delete more, and so loses.
conflict fare, ground_transport
conflict fare, rental_car
conflict fare, limousine
conflict fare, taxi
conflict ground_fare, from
conflict ground_fare, to

# Light words. Those that `english` also has weigh more here, so that a fragment can follow.

show | show me | list | give me | find | find me | tell me | get me | i want :- X/X : λx.x @ 0.5
i need | i would like | i'd like | what | which | what's | is there | are there :- X/X : λx.x @ 0.5
do you have :- X/X : λx.x @ 0.5
the | a | an | any | all | some | my | our | of | on | in | at | for :- X/X : λx.x @ -0.01
with | during | next | this :- X/X : λx.x @ -0.01
is | are | was | were | be | do | does | did | would | will | can | could :- X/X : λx.x @ -0.01
has | have | there | that | i | we | you | me :- X/X : λx.x @ -0.01
leave | leaves | leaving | depart | departs | departing | fly | flies :- X/X : λx.x @ -0.01
flying | go | goes | going | travel | traveling | get | take | serve :- X/X : λx.x @ -0.01
serves | serving | offer | use | available :- X/X : λx.x @ -0.01
to fly | to go | to get | to travel | to take | to see | to know | to book | need :- X/X : λx.x
want | see | let me see | let's see | i'm looking for | look up | pull up | we'd like :- X/X : λx.x
kind of | sort of | type of | types of :- X/X : λx.x
or :- X/X : λx.x @ -4
and | but | so | then | also | well | oh | um | uh | yes | no :- X/X : λx.x @ -0.01
sorry | actually | maybe | alright | all right | thanks | hi there :- X/X : λx.x @ -0.01
good morning | just | only | sometime | try | let's try | make that :- X/X : λx.x @ -0.01
make it | change that to | i mean | i meant | what if :- X/X : λx.x @ -0.01
instead | rather | then | only | too | again | as well | for me :- X\X : λx.x @ -0.01
if possible | available | are there | is there | there are | do you have :- X\X : λx.x @ -0.01
have you got | be | have | take | use | serve | served | on board :- X\X : λx.x @ -0.01
one of | service | used :- X/X : λx.x @ -0.25
i'm | we're | i'll | that's | if | like | check | i guess | wait | hmm :- X/X : λx.x @ -0.01
on | with | like | offered | listed | they have | they offer | they use :- X\X : λx.x @ -0.25

test "Show me flights from New York to Seattle." =>
    λx.flight(x) ∧ from(x,new_york:ci) ∧ to(x,seattle:ci)
then "List ones from Newark on Friday." =>
    λx.flight(x) ∧ to(x,seattle:ci) ∧ from(x,newark:ci) ∧ day(x,friday:da)
then "the cheapest" =>
    argmin(λx.flight(x) ∧ to(x,seattle:ci) ∧ from(x,newark:ci) ∧ day(x,friday:da), fare)
then "how much is it" =>
    fare(argmin(λx.flight(x) ∧ to(x,seattle:ci) ∧ from(x,newark:ci) ∧ day(x,friday:da), fare))
then "on monday" =>
    fare(argmin(λx.flight(x) ∧ to(x,seattle:ci) ∧ from(x,newark:ci) ∧ day(x,monday:da), fare))
then "flights from boston to denver" => λx.flight(x) ∧ from(x,boston:ci) ∧ to(x,denver:ci)
then "how much is it" => λv.∃x.flight(x) ∧ from(x,boston:ci) ∧ to(x,denver:ci) ∧ fare(x) = v

test "the latest flight to boston" => argmax(λx.flight(x) ∧ to(x,boston:ci), departure_time)
then "what about delta" =>
    argmax(λx.flight(x) ∧ to(x,boston:ci) ∧ airline(x,dl:al), departure_time)
then "when does it arrive" =>
    arrival_time(argmax(λx.flight(x) ∧ to(x,boston:ci) ∧ airline(x,dl:al), departure_time))

test "i'd like to fly from dallas to miami on march twenty sixth" =>
    λx.from(x,dallas:ci) ∧ to(x,miami:ci) ∧ month(x,march:mn) ∧ day_number(x,26:dn)
then "make that friday morning" =>
    λx.from(x,dallas:ci) ∧ to(x,miami:ci) ∧ day(x,friday:da) ∧ during_day(x,morning:pd)
then "after 6pm instead" =>
    λx.from(x,dallas:ci) ∧ to(x,miami:ci) ∧ day(x,friday:da) ∧ departure_time(x) > 1800:ti

test "which flights arrive in denver before quarter to 6 in the evening" =>
    λx.flight(x) ∧ to(x,denver:ci) ∧ arrival_time(x) < 1745:ti
test "united flights between 830am and noon" =>
    λx.flight(x) ∧ airline(x,ua:al) ∧ departure_time(x) > 830:ti ∧ departure_time(x) < 1200:ti
test "flights on may 3 under $300" =>
    λx.flight(x) ∧ month(x,may:mn) ∧ day_number(x,3:dn) ∧ fare(x) < 300:do
test "flights from boston or newark that don't stop in chicago" =>
    λx.flight(x) ∧ (from(x,boston:ci) ∨ from(x,newark:ci)) ∧ ¬stop(x,chicago:ci)
test "the first flight tomorrow" => argmin(λx.flight(x) ∧ tomorrow(x), departure_time)

test "connecting flights to tampa" => λx.flight(x) ∧ connecting(x) ∧ to(x,tampa:ci)
then "which of those are nonstop" => λx.flight(x) ∧ nonstop(x) ∧ to(x,tampa:ci)
then "how many are there" => count(λx.flight(x) ∧ nonstop(x) ∧ to(x,tampa:ci))
then "which airlines" => λv:al.∃x.flight(x) ∧ nonstop(x) ∧ to(x,tampa:ci) ∧ airline(x) = v
then "what's the lowest fare" => min(λv.∃x.flight(x) ∧ nonstop(x) ∧ to(x,tampa:ci) ∧ fare(x) = v)

test "round trip fares from atlanta to dallas" =>
    λv.∃x.round_trip(x) ∧ from(x,atlanta:ci) ∧ to(x,dallas:ci) ∧ fare(x) = v
then "what ground transportation is there in dallas" =>
    λx.ground_transport(x) ∧ to_city(x,dallas:ci)
then "is there a limousine from love field" => λx.limousine(x) ∧ from_airport(x,dal:ap)
then "how much does it cost" => λv.∃x.limousine(x) ∧ from_airport(x,dal:ap) ∧ ground_fare(x) = v

test "flights with one stop under 300" => λx.flight(x) ∧ stops(x,1) ∧ fare(x) < 300:do
then "which ones are on delta or united" =>
    λx.flight(x) ∧ stops(x,1) ∧ fare(x) < 300:do ∧ (airline(x,dl:al) ∨ airline(x,ua:al))
test "what's the cheapest fare from boston to denver" =>
    min(λv.∃x.from(x,boston:ci) ∧ to(x,denver:ci) ∧ fare(x) = v)

test "flights from friday" => none
test "the cheapest" => none
