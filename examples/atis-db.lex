# The ATIS vocabulary, bound to the tables of the ATIS flight database.

import travel

type fl, gt                      # flight, ground transport
type bat                         # basic aircraft type

const aircraft_code, booking_class, class_of_service, fare_basis_code : <e,t>
const meal, meal_code, time_zone_code : <e,t>
const aircraft : <e,<ac,t>>
const aircraft_basis_type : <e,<bat,t>>
const manufacturer : <e,<mf,t>>
const meal_code : <e,<rc,t>>
const booking_class, named : <e,<e,t>>
const after_day, before_day : <e,<da,t>>
const days_from_today, next_days : <e,<i,t>>
const airport : <e,<ap,t>>
const aircraft : <e,ac>
const abbrev : <al,al>
const airline_name : <e,string>
const booking_class : <e,fb>
const restriction_code : <e,rc>
const stop_arrival_time : <e,ti>
const minutes_distant, minimum_connection_time : <e,i>
const miles_distant : <e,<e,i>>

# Sorts

bind fl: flight_id from flight
bind gt: [city_code, airport_code, transport_type] from ground_service
    show transport_type, airport_code, city_code
bind ci: city_code from city show city_name named city_name
bind st: state_code from state show state_name named state_name
bind ap: airport_code from airport named airport_code, airport_name,
    "case airport_code when 'DEN' then 'stapelton' when 'DFW' then 'dallas'"
    "when 'MDW' then 'midway' end"
bind al: airline_code from airline named airline_code, airline_name,
    "case airline_code when 'DL' then 'delta' when 'HP' then 'america west airlines'"
    "when 'CP' then 'canadian airlines international' end"
bind ac: aircraft_code from aircraft named aircraft_code, basic_type
bind fb: fare_basis_code from fare_basis
bind rc: restriction_code from restriction
bind rc: meal_code from food_service

# Routes

table flight by flight_id

bind flight(fl: flight_id) from flight
bind from(fl: flight_id, ap: from_airport) from flight
bind to(fl: flight_id, ap: to_airport) from flight
bind stop(fl: flight_id, ap: stop_airport) from flight_stop

table departure = "select * from flight join airport_service on airport_code = from_airport"
table arrival = "select * from flight join airport_service on airport_code = to_airport"

bind from(fl: flight_id, ci: city_code) from departure
bind to(fl: flight_id, ci: city_code) from arrival
bind stop(fl: flight_id, ci: city_code)
    from "flight_stop join airport_service on airport_code = stop_airport"
bind from(fl: flight_id, st: state_code) from "flight join airport on airport_code = from_airport"
bind to(fl: flight_id, st: state_code) from "flight join airport on airport_code = to_airport"

bind nonstop(fl: flight_id) from flight where "stops = 0"
bind has_stops(fl: flight_id) from flight where "stops > 0"
bind connecting(fl: flight_id) from flight where "connections > 0"
bind stops(fl: flight_id, stops) from flight
bind flight_number(fl: flight_id, flight_number) from flight

# Times of day

table period = "select column1 as name, column2 as first, column3 as last from (values"
    "('morning', 0, 1200), ('afternoon', 1200, 1800), ('evening', 1800, 2200),"
    "('early', 0, 1000), ('late', 1600, 2400), ('pm', 1200, 2400), ('daytime', 600, 1800),"
    "('mid_morning', 800, 1000), ('late_morning', 1000, 1200), ('midday', 1100, 1500),"
    "('mid_afternoon', 1400, 1600), ('late_evening', 2000, 2400), ('late_night', 2159, 2400),"
    "('late_night', 0, 301), ('midnight', 2330, 2400), ('midnight', 0, 30),"
    "('breakfast', 0, 800), ('lunchtime', 1100, 1400), ('dinnertime', 1700, 2000),"
    "('mealtime', 1700, 2000)) as periods"

bind departure_time(fl: flight_id, departure_time) from flight
bind arrival_time(fl: flight_id, arrival_time) from flight
bind stop_arrival_time(fl: flight_id, arrival_time) from flight_stop
bind during_day(fl: flight_id, name)
    from "select * from flight join {period} on departure_time between first and last"
bind during_day_arrival(fl: flight_id, name)
    from "select * from flight join {period} on arrival_time between first and last"
bind overnight(fl: flight_id) from flight
    where "arrival_time < departure_time and time_elapsed >= 60"
bind time_elapsed(fl: flight_id, i: time_elapsed) from flight

# "Around" is half an hour either way. Times are hhmm, so half an hour is 30 or 70.

const soon_before_departure, soon_after_departure, soon_before_arrival, soon_after_arrival : <e,ti>

bind soon_before_departure(fl: flight_id,
    "departure_time - case when departure_time % 100 < 30 then 70 else 30 end") from flight
bind soon_after_departure(fl: flight_id,
    "departure_time + case when departure_time % 100 < 30 then 30 else 70 end") from flight
bind soon_before_arrival(fl: flight_id,
    "arrival_time - case when arrival_time % 100 < 30 then 70 else 30 end") from flight
bind soon_after_arrival(fl: flight_id,
    "arrival_time + case when arrival_time % 100 < 30 then 30 else 70 end") from flight
bind approx_departure_time = λx.λv.soon_before_departure(x) ≤ v ∧ v ≤ soon_after_departure(x)
bind approx_arrival_time = λx.λv.soon_before_arrival(x) ≤ v ∧ v ≤ soon_after_arrival(x)

# Days. The timetable is weekly. A day of the month is read in 1991, the year of the corpus.

table week = "select column1 as day_name, column2 as number, column3 as next_name from (values"
    "('MONDAY', 1, 'TUESDAY'), ('TUESDAY', 2, 'WEDNESDAY'), ('WEDNESDAY', 3, 'THURSDAY'),"
    "('THURSDAY', 4, 'FRIDAY'), ('FRIDAY', 5, 'SATURDAY'), ('SATURDAY', 6, 'SUNDAY'),"
    "('SUNDAY', 7, 'MONDAY')) as week"
table weekly = "select flight_id, departure_time, day_name, number,"
    "(number + 7 - :weekday) % 7 as ahead,"
    "case when arrival_time < departure_time then 1 else 0 end as nights,"
    "case when arrival_time < departure_time then next_name else day_name end as arrival_name"
    "from flight join days on days_code = flight_days join {week} using (day_name)" by flight_id
table calendar = "select day_name, day_number, month_name"
    "from date_day join month using (month_number) where year = 1991"
table leaving = "select * from {weekly} join {calendar} using (day_name)" by flight_id
table landing = "select flight_id, day_number, month_name"
    "from {weekly} join {calendar} on calendar.day_name = arrival_name" by flight_id

bind daily(fl: flight_id) from flight where "flight_days = 'DAILY'"
bind weekday(fl: flight_id) from flight
    where "flight_days in (select days_code from days where day_name not in ('SATURDAY', 'SUNDAY')"
    "group by days_code having count(*) = 5)"
bind day(fl: flight_id, day_name) from weekly
bind day_arrival(fl: flight_id, arrival_name) from weekly
bind day_number(fl: flight_id, day_number) from leaving
bind month(fl: flight_id, month_name) from leaving
bind year(fl: flight_id, "1991") from flight
bind day_number_arrival(fl: flight_id, day_number) from landing
bind month_arrival(fl: flight_id, month_name) from landing
bind after_day(fl: flight_id, other)
    from "select flight_id, week.day_name as other"
    "from {weekly} join {week} on weekly.number >= week.number"
bind before_day(fl: flight_id, other)
    from "select flight_id, week.day_name as other"
    "from {weekly} join {week} on weekly.number <= week.number"

bind today(fl: flight_id) from weekly where "ahead = 0"
bind tonight(fl: flight_id) from weekly where "ahead = 0 and departure_time >= 1800"
bind tomorrow(fl: flight_id) from weekly where "ahead = 1"
bind day_after_tomorrow(fl: flight_id) from weekly where "ahead = 2"
bind tomorrow_arrival(fl: flight_id) from weekly where "ahead + nights = 1"
bind days_from_today(fl: flight_id, ahead) from weekly
bind next_days = λx.λn.∃d.days_from_today(x,d) ∧ 1 ≤ d ∧ d ≤ n

# Fares. An offer is a one-way or a round-trip ticket, and what is said of a flight's price, class
# and kind of trip is said of one offer.

table offer = "select flight_id, fare_airline, fare.fare_basis_code, restriction_code, legs,"
    "round_trip_required, booking_class, class_type, economy, discounted,"
    "case legs when 1 then one_direction_cost else round_trip_cost end as cost"
    "from flight_fare join fare using (fare_id)"
    "left join fare_basis on fare_basis.fare_basis_code = fare.fare_basis_code"
    "join (select 1 as legs union all select 2) as trips on 1 = 1" by flight_id

bind fare(fl: flight_id, cost) from offer
bind oneway(fl: flight_id) from offer where "legs = 1 and round_trip_required = 'NO'"
bind round_trip(fl: flight_id) from offer where "legs = 2 and cost is not null"
bind class_type(fl: flight_id, class_type) from offer
bind economy(fl: flight_id) from offer where "economy = 'YES'"
bind discounted(fl: flight_id) from offer where "discounted = 'YES'"
bind fare_basis_code(fl: flight_id, fare_basis_code) from offer
bind booking_class(fl: flight_id, fb: booking_class) from offer
bind booking_class(fl: flight_id, cl: class_type) from offer
bind restriction_code(fl: flight_id, restriction_code) from offer

bind fare_basis_code(fb: fare_basis_code) from fare_basis
bind fare_basis_code(fb: fare_basis_code, fare_basis_code) from fare_basis
bind booking_class(fb: booking_class) from class_of_service
bind class_of_service(fb: booking_class) from class_of_service
bind class_type(fb: fare_basis_code, class_type) from fare_basis
bind economy(fb: fare_basis_code) from fare_basis where "economy = 'YES'"
bind discounted(fb: fare_basis_code) from fare_basis where "discounted = 'YES'"

# Meals

bind has_meal(fl: flight_id) from flight where "meal_code is not null"
bind meal(fl: flight_id, meal_description) from "flight join food_service using (meal_code)"
bind meal(me: meal_description) from food_service
bind meal_code(fl: flight_id, meal_code) from flight
bind meal_code(rc: meal_code) from food_service

# Airlines and aircraft

bind airline(al: airline_code) from airline
bind airline(fl: flight_id, airline_code) from flight
bind airline_name(al: airline_code, airline_name) from airline
bind airline_name(fl: flight_id, airline_name) from "flight join airline using (airline_code)"
bind abbrev(airline_code, airline_code) from airline
bind named(al: airline_code, string: airline_name) from airline
bind named(ap: airport_code, string: airport_name) from airport
bind named(ci: city_code, string: city_name) from city
bind services(al: airline_code, ap: from_airport) from flight
bind services(al: airline_code, ci: city_code) from departure

table equipment = "select * from flight join equipment_sequence using (aircraft_code_sequence)"
    "join aircraft using (aircraft_code)" by flight_id

bind aircraft(ac: aircraft_code) from aircraft
bind aircraft_code(ac: aircraft_code) from aircraft
bind aircraft(fl: flight_id, aircraft_code) from equipment
bind aircraft_code(fl: flight_id, aircraft_code) from equipment
bind aircraft_code(fl: flight_id, ?basic_type) from equipment    # a 73S is a 737
bind aircraft_code(ac: aircraft_code, aircraft_code) from aircraft
bind airline(ac: aircraft_code, airline_code) from equipment
bind aircraft_basis_type(fl: flight_id, basic_type) from equipment
bind aircraft_basis_type(ac: aircraft_code, basic_type) from aircraft
bind manufacturer(fl: flight_id, manufacturer) from equipment
bind manufacturer(ac: aircraft_code, manufacturer) from aircraft
bind capacity(fl: flight_id, capacity) from equipment
bind capacity(ac: aircraft_code, capacity) from aircraft
bind jet(fl: flight_id) from equipment where "propulsion = 'JET'"
bind jet(ac: aircraft_code) from aircraft where "propulsion = 'JET'"
bind turboprop(fl: flight_id) from equipment where "propulsion = 'TURBOPROP'"
bind turboprop(ac: aircraft_code) from aircraft where "propulsion = 'TURBOPROP'"

# Cities, airports and ground transport

bind city(ci: city_code) from city
bind airport(ap: airport_code) from airport
bind airport(ci: city_code, airport_code) from airport_service
bind loc(ap: airport_code, ci: city_code) from airport_service
bind loc(ap: airport_code, st: state_code) from airport
bind loc(ci: city_code, st: state_code) from city
bind minimum_connection_time(ap: airport_code, minimum_connect_time) from airport
bind miles_distant(ap: airport_code, ci: city_code, miles_distant) from airport_service
bind miles_distant(ci: city_code, ap: airport_code, miles_distant) from airport_service

type zone <: place
bind time_zone_code(zone: time_zone_code) from city
bind loc(ci: city_code, zone: time_zone_code) from city

table ground = "select city_code as city, airport_code as airport, transport_type as kind,"
    "ground_fare, minutes_distant"
    "from ground_service left join airport_service using (city_code, airport_code)"
    by [city, airport, kind]

bind ground_transport(gt: [city, airport, kind]) from ground
bind air_taxi_operation(gt: [city, airport, kind]) from ground where "kind = 'AIR TAXI OPERATION'"
bind limousine(gt: [city, airport, kind]) from ground where "kind = 'LIMOUSINE'"
bind rapid_transit(gt: [city, airport, kind]) from ground where "kind = 'RAPID TRANSIT'"
bind rental_car(gt: [city, airport, kind]) from ground where "kind = 'RENTAL CAR'"
bind taxi(gt: [city, airport, kind]) from ground where "kind = 'TAXI'"
bind ground_fare(gt: [city, airport, kind], ground_fare) from ground
bind minutes_distant(gt: [city, airport, kind], minutes_distant) from ground
bind to_city(gt: [city, airport, kind], ci: city) from ground
bind from_airport(gt: [city, airport, kind], ap: airport) from ground
bind from_airport(gt: [city, airport, kind], ci: city_code)
    from "select * from {ground} join airport_service on airport_code = airport"
