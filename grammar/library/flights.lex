# The seed of the trained grammar `flights`: `make flights` trains flights.lfc from it. The tests
# are for the trained grammar, which is what `lfc test flights` runs them on.

import travel_words
import travel_phrases
import travel_days
import flights_db

no | any airline but | any carrier but | any day but :- denying_modifier()

# "$180-400", and "6-9pm".
token dollars_after_dash = {n:dollars} | {n:number} => n if mark(n) = "-"
token hhmm_after_dash = {n:hhmm} => n if mark(n) = "-"
{b:dollars_after_dash} :- CompareP[name]\NP[name] : λa.λm.λx.m(x) ≥ a ∧ m(x) ≤ {b}:do
{b:hhmm_after_dash} :- CompareP[name]\NP[name] : λa.λm.λx.m(x) ≥ a ∧ m(x) ≤ {b}:ti

# "The three cheapest", and "the second cheapest".
token rank = {n:ordinal} => n if 2 <= n <= 10
token few = {n:number} => n if 2 <= n <= 20
{n:few} cheapest | {n:few} least expensive :- N : λx.Bottom(fare(x), {n}:i)
{n:rank} cheapest | {n:rank} least expensive :- N : λx.NthBottom(fare(x), {n}:i)
{n:few} most expensive :- N : λx.Top(fare(x), {n}:i)
{n:rank} most expensive :- N : λx.NthTop(fare(x), {n}:i)
{n:few} earliest :- N : λx.Bottom(departure_time(x), {n}:i)
{n:rank} earliest :- N : λx.NthBottom(departure_time(x), {n}:i)
{n:few} latest :- N : λx.Top(departure_time(x), {n}:i)
{n:rank} latest :- N : λx.NthTop(departure_time(x), {n}:i)
{n:few} shortest | {n:few} fastest :- N : λx.Bottom(time_elapsed(x), {n}:i)
{n:rank} shortest | {n:rank} fastest :- N : λx.NthBottom(time_elapsed(x), {n}:i)
{n:few} longest :- N : λx.Top(time_elapsed(x), {n}:i)
{n:rank} longest :- N : λx.NthTop(time_elapsed(x), {n}:i)

# Only a word that asks for it moves the day.
weight "step": "day_after" -8, "day_before" -8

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

test "flights to dallas on monday" => λx.flight(x) ∧ to(x,dallas:ci) ∧ day(x,monday:da)
then "the day after" => λx.flight(x) ∧ to(x,dallas:ci) ∧ day(x,tuesday:da)
then "what about the next day" => λx.flight(x) ∧ to(x,dallas:ci) ∧ day(x,wednesday:da)
then "and the day before" => λx.flight(x) ∧ to(x,dallas:ci) ∧ day(x,tuesday:da)

test "flights from miami on may 3" =>
    λx.flight(x) ∧ from(x,miami:ci) ∧ month(x,may:mn) ∧ day_number(x,3:dn)
then "a day earlier" => λx.flight(x) ∧ from(x,miami:ci) ∧ month(x,may:mn) ∧ day_number(x,2:dn)
then "and the day after" => λx.flight(x) ∧ from(x,miami:ci) ∧ month(x,may:mn) ∧ day_number(x,3:dn)
