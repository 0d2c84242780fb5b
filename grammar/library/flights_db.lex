# The vocabulary of `travel`, bound to the timetable in flights_db/. Its flights, times and fares
# are invented. Give it as `--db flights`.

import travel

type trip                        # what "it" can mean: a flight, never a city or a day
type scheduled <: trip           # a flight
type ride                        # a kind of ground transport from one airport

table flight by flight

bind scheduled: flight from flight show flight, origin, destination, departs, arrives, days, fare
bind ride: [airport, transport] from ground show transport, airport, fare
bind ci: city from airport
bind ap: airport from airport

bind city(ci: city) from airport
bind airport(ap: airport) from airport
bind airline(al: airline) from flight
bind aircraft(ac: aircraft) from flight
bind loc(ap: airport, ci: city) from airport
bind services(al: airline, ap: origin) from flight
bind services(al: airline, ci: city) from "flight join airport on airport = origin"

# Routes. "Where does it stop" is answered with a city, so an airport is only ever tested.

bind flight(scheduled: flight) from flight
bind from(scheduled: flight, ci: city) from "flight join airport on airport = origin"
bind to(scheduled: flight, ci: city) from "flight join airport on airport = destination"
bind stop(scheduled: flight, ci: city) from "flight join airport on airport = via"
bind from(scheduled: flight, ap: ?origin) from flight
bind to(scheduled: flight, ap: ?destination) from flight
bind stop(scheduled: flight, ap: ?via) from flight
bind stops(scheduled: flight, "case when via is null then 0 else 1 end") from flight
bind nonstop(scheduled: flight) from flight where "via is null"
bind connecting(scheduled: flight) from flight where "via is not null"
bind has_stops = λx.connecting(x)

# Service

bind airline(scheduled: flight, airline) from flight
bind flight_number(scheduled: flight, number) from flight
bind aircraft_code(scheduled: flight, aircraft) from flight
bind capacity(scheduled: flight, "case aircraft when 737 then 160 when 757 then 200 else 240 end")
    from flight
bind meal(scheduled: flight, meal) from flight
bind has_meal(scheduled: flight) from flight where "meal is not null"
bind class_type(scheduled: flight, class) from flight
bind economy(scheduled: flight) from flight where "class = 'coach'"
bind oneway(scheduled: flight) from flight where "trip = 'one way'"
bind round_trip(scheduled: flight) from flight where "trip = 'round trip'"
bind fare(scheduled: flight, fare) from flight

# Times are local, as hhmm. "Around" is an hour either way.

table period = "select column1 as period, column2 as first, column3 as last from (values"
    "('early', 0, 959), ('morning', 0, 1159), ('afternoon', 1200, 1759), ('late', 1600, 2400),"
    "('evening', 1800, 2200), ('late_evening', 2000, 2400))"

const hour_before_departure, hour_after_departure, hour_before_arrival, hour_after_arrival : <e,ti>

bind departure_time(scheduled: flight, departs) from flight
bind arrival_time(scheduled: flight, arrives) from flight
bind time_elapsed(scheduled: flight, minutes) from flight
bind overnight(scheduled: flight) from flight where "arrives < departs - 300"
bind during_day(scheduled: flight, period)
    from "flight join {period} on departs between first and last"
bind during_day_arrival(scheduled: flight, period)
    from "flight join {period} on arrives between first and last"
bind hour_before_departure(scheduled: flight, "departs - 100") from flight
bind hour_after_departure(scheduled: flight, "departs + 100") from flight
bind hour_before_arrival(scheduled: flight, "arrives - 100") from flight
bind hour_after_arrival(scheduled: flight, "arrives + 100") from flight
bind approx_departure_time = λx.λv.hour_before_departure(x) ≤ v ∧ v ≤ hour_after_departure(x)
bind approx_arrival_time = λx.λv.hour_before_arrival(x) ≤ v ∧ v ≤ hour_after_arrival(x)

# Days. The timetable is weekly, and a date is one of the next 365 days.

table week = "select column1 as day, column2 as weekday, column3 as next_day from (values"
    "('Monday', 1, 'Tuesday'), ('Tuesday', 2, 'Wednesday'), ('Wednesday', 3, 'Thursday'),"
    "('Thursday', 4, 'Friday'), ('Friday', 5, 'Saturday'), ('Saturday', 6, 'Sunday'),"
    "('Sunday', 7, 'Monday'))"
table weekly = "select flight, departs, day, weekday, (weekday + 7 - :weekday) % 7 as ahead,"
    "case when arrives < departs - 300 then next_day else day end as arrival_day"
    "from flight join {week} on days = 'daily' or instr(days, substr(day, 1, 2))" by flight
table calendar = "with recursive dates(date, ahead) as (select :today, 0 union all"
    "select date(date, '+1 day'), ahead + 1 from dates where ahead < 364)"
    "select (:weekday + ahead - 1) % 7 + 1 as weekday, strftime('%Y', date) as year,"
    "0 + strftime('%d', date) as day_number, json_extract(json_array('January', 'February',"
    "'March', 'April', 'May', 'June', 'July', 'August', 'September', 'October', 'November',"
    "'December'), '$[' || (strftime('%m', date) - 1) || ']') as month from dates"
table dated = "select * from {weekly} join {calendar} using (weekday)" by flight

bind daily(scheduled: flight) from flight where "days = 'daily'"
bind weekday(scheduled: flight) from weekly where "weekday <= 5"
bind day(scheduled: flight, day) from weekly
bind day_arrival(scheduled: flight, arrival_day) from weekly
bind today(scheduled: flight) from weekly where "ahead = 0"
bind tonight(scheduled: flight) from weekly where "ahead = 0 and departs >= 1800"
bind tomorrow(scheduled: flight) from weekly where "ahead = 1"
bind day_after_tomorrow(scheduled: flight) from weekly where "ahead = 2"
bind day_number(scheduled: flight, day_number) from dated
bind month(scheduled: flight, month) from dated
bind year(scheduled: flight, year) from dated

# Ground transport

bind ground_transport(ride: [airport, transport]) from ground
bind taxi(ride: [airport, transport]) from ground where "transport = 'taxi'"
bind limousine(ride: [airport, transport]) from ground where "transport = 'limousine'"
bind rental_car(ride: [airport, transport]) from ground where "transport = 'rental car'"
bind rapid_transit(ride: [airport, transport]) from ground where "transport = 'rapid transit'"
bind ground_fare(ride: [airport, transport], fare) from ground
bind from_airport(ride: [airport, transport], ap: airport) from ground
bind to_city(ride: [airport, transport], ci: city) from "ground join airport using (airport)"
