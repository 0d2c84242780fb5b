# The seed of the trained grammar `flights`: `make flights` trains flights.lfc from it. The tests
# are for the trained grammar, which is what `lfc test flights` runs them on.

import travel_words
import travel_phrases
import flights_db

not | except :- N/N : λf.λx.¬f(x)

require from "What city are you leaving from?"
require to "Where are you going?"

unique from, to, month, day_number, year, flight_number
forbid λx.λy.from(x,y) ∧ to(x,y)

test "Show me flights from New York to Seattle." =>
    λx.flight(x) ∧ from(x,new_york:ci) ∧ to(x,seattle:ci)
then "List ones from Newark on Friday." =>
    λx.flight(x) ∧ to(x,seattle:ci) ∧ from(x,newark:ci) ∧ day(x,friday:da)
then "the cheapest" =>
    argmin(λx.flight(x) ∧ to(x,seattle:ci) ∧ from(x,newark:ci) ∧ day(x,friday:da), fare)
then "how much is it" =>
    fare(argmin(λx.flight(x) ∧ to(x,seattle:ci) ∧ from(x,newark:ci) ∧ day(x,friday:da), fare))
then "list flights from boston to newark" => λx.flight(x) ∧ from(x,boston:ci) ∧ to(x,newark:ci)

test "Show me the latest flight from New York to Seattle." =>
    argmax(λx.flight(x) ∧ from(x,new_york:ci) ∧ to(x,seattle:ci), departure_time)
then "on Friday" =>
    argmax(λx.flight(x) ∧ from(x,new_york:ci) ∧ to(x,seattle:ci) ∧ day(x,friday:da), departure_time)
then "on Monday" =>
    argmax(λx.flight(x) ∧ from(x,new_york:ci) ∧ to(x,seattle:ci) ∧ day(x,monday:da), departure_time)

test "list connecting flights to boston" => λx.flight(x) ∧ connecting(x) ∧ to(x,boston:ci)
then "list nonstop ones" => λx.flight(x) ∧ nonstop(x) ∧ to(x,boston:ci)
then "the latest" => argmax(λx.flight(x) ∧ nonstop(x) ∧ to(x,boston:ci), departure_time)

test "flights from boston to denver" => λx.flight(x) ∧ from(x,boston:ci) ∧ to(x,denver:ci)
then "and the way back" => λx.flight(x) ∧ from(x,denver:ci) ∧ to(x,boston:ci)
then "on friday" => λx.flight(x) ∧ from(x,denver:ci) ∧ to(x,boston:ci) ∧ day(x,friday:da)
then "thanks" => λx.flight(x) ∧ from(x,denver:ci) ∧ to(x,boston:ci) ∧ day(x,friday:da)

test "colorless green ideas" => none
