# The sorts and predicates of air travel, named as in the ATIS logical forms. It has no words.

type place
type ci, ap, st <: place          # city, airport, state
type al, ac, mf                   # airline, aircraft code, manufacturer
type cl, fb, rc, me, fn           # class, fare basis, restriction code, meal, flight number
type da, mn, dn, yr, pd           # weekday, month, day of the month, year, period of the day
type ti, do, hr <: i              # time of day as hhmm, dollars, hours

const flight, nonstop, connecting, round_trip, oneway, economy, daily, weekday : <e,t>
const has_meal, has_stops, discounted, overnight, turboprop, jet : <e,t>
const today, tonight, tomorrow, day_after_tomorrow, tomorrow_arrival : <e,t>
const ground_transport, rental_car, limousine, taxi, rapid_transit, air_taxi_operation : <e,t>
const airline, airport, city, aircraft : <e,t>

const from, to, stop, to_city, from_airport : <e,<place,t>>
const airline : <e,<al,t>>
const flight_number : <e,<fn,t>>
const aircraft_code : <e,<ac,t>>
const class_type : <e,<cl,t>>
const meal : <e,<me,t>>
const fare_basis_code : <e,<fb,t>>
const fare : <e,<do,t>>
const stops : <e,<i,t>>
const day, day_arrival, day_return : <e,<da,t>>
const month, month_arrival, month_return : <e,<mn,t>>
const day_number, day_number_arrival, day_number_return : <e,<dn,t>>
const year : <e,<yr,t>>
const during_day, during_day_arrival : <e,<pd,t>>
const departure_time, arrival_time, approx_departure_time, approx_arrival_time : <e,<ti,t>>
const services, loc : <e,<place,t>>

const fare, ground_fare : <e,do>
const departure_time, arrival_time : <e,ti>
const time_elapsed, stops, capacity : <e,i>
const airline : <e,al>
const flight_number : <e,fn>
const aircraft_code : <e,ac>
const meal : <e,me>

conflict nonstop, connecting, stop
conflict round_trip, oneway
conflict class_type, economy
conflict during_day, departure_time, approx_departure_time
conflict during_day_arrival, arrival_time, approx_arrival_time
conflict day, day_number, today, tomorrow, day_after_tomorrow, weekday, daily
conflict day, month, today, tomorrow, day_after_tomorrow, weekday, daily
conflict ground_transport, rental_car, limousine, taxi, rapid_transit

rewrite back: from => to, to => from
