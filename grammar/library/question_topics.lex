# Words for kinds of column that many databases have.
#
# `some_price` stands for any column that is called by one of the words that it has here. So the
# words of a line are synonyms, and an adjective that is defined by it needs no entry in a grammar.

import requests

const some_age, some_price, some_height, some_weight, some_length, some_size, some_speed,
    some_population, some_pay, some_rating, some_amount, some_quantity, some_heat : <e,i>
const some_birth, some_start, some_end : <e,date>
const some_gender, some_place, some_country, some_kind, some_phone, some_email, some_job,
    some_surname, some_forename, some_description, some_postcode, some_author : <e,e>

age | ages | aged | old | years old | how old :- measure(some_age) @ -1
price | prices | cost | costs | fee | fees | charge | rate | fare :- measure(some_price) @ -1
priced | how much | expensive :- measure(some_price) @ -1
height | heights | tall | how tall | elevation | altitude | high :- measure(some_height) @ -1
weight | weights | weigh | weighs | heavy | how heavy | mass :- measure(some_weight) @ -1
length | duration | long | how long | distance | minutes | seconds :- measure(some_length) @ -1
milliseconds | hours | runtime | how far :- measure(some_length) @ -1
size | area | capacity | how big | how large | enrollment | bytes :- measure(some_size) @ -1
speed | velocity | fast | how fast :- measure(some_speed) @ -1
population | people | residents | inhabitants :- measure(some_population) @ -1
salary | salaries | pay | wage | wages | earnings | income | earn | earns | earning | paid :-
    measure(some_pay) @ -1
rating | ratings | rated | score | scores | stars | points :- measure(some_rating) @ -1
total | amount | sales | revenue | spend | spending | spent | turnover | money | value :-
    measure(some_amount) @ -1.5
quantity | units | sold | qty :- measure(some_quantity) @ -1.5
temperature | temp | degrees :- measure(some_heat) @ -1
birth | born | birthday | birthdate | date of birth | dob :- dated(some_birth) @ -1
start | started | starts | begin | began | from | founded | opened | established | created :-
    dated(some_start) @ -2
end | ended | ends | finish | finished | to | closed :- dated(some_end) @ -2.5

gender | genders | sex | sexes :- column(some_gender) @ -1
where | location | locations | place | places | located | address | city :- column(some_place) @ -2
town | venue | hometown | headquarters :- column(some_place) @ -2
country | countries | nation | nations | nationality | nationalities | citizenship :-
    column(some_country) @ -1
type | types | kind | kinds | category | categories | class | genre :- column(some_kind) @ -1.5
phone | telephone | phone number | phone numbers | mobile | cell :- column(some_phone) @ -1
email | emails | email address | email addresses | mail :- column(some_email) @ -1
job | jobs | occupation | profession | role | position :- column(some_job) @ -1.5
surname | surnames | last name | last names | family name | family names :-
    column(some_surname) @ -1
forename | first name | first names | given name | given names | personal name :-
    column(some_forename) @ -1
description | descriptions | details | described | describe :- column(some_description) @ -1.5
zip | zip code | postcode | postal code | post code :- column(some_postcode) @ -1
author | authors | writer | writers | written | wrote :- column(some_author) @ -1.5

# Where a column is itself called total, "the total of orders" still asks for a sum.
const some_total : <e,i>
total :- measure(some_total) @ -2
total of | total for :- Say[show] : λq.shows(q, λx.Sum(some_total(x))) @ 5
total of each | total for each :- Say[show] : λq.shows(q, λx.some_total(x)) @ 6

female | females | woman | women | girl | girls :- Say[if] :
    λq.where(q, λx.StartsWith(some_gender(x), "f"))
male | males | man | men | boy | boys :- Say[if] : λq.where(q, λx.StartsWith(some_gender(x), "m"))

# Adjectives. The first word of a pair is for more of the measure, and the second for less.

template most_of(m) :- Say[rank] : λq.highest(q, λx.m(x))
template most_of(m) :- Say[show] : λq.shows(q, λx.Max(m(x))) @ -2
template least_of(m) :- Say[rank] : λq.lowest(q, λx.m(x))
template least_of(m) :- Say[show] : λq.shows(q, λx.Min(m(x))) @ -2
template more_of(m) :- Say[if]/Val : λv.λq.where(q, λx.m(x) > v(λy.m(y), x))
template less_of(m) :- Say[if]/Val : λv.λq.where(q, λx.m(x) < v(λy.m(y), x))

oldest | eldest :- most_of(some_age)
youngest :- least_of(some_age)
older | elder :- more_of(some_age)
younger :- less_of(some_age)
newest | latest | most recent | most recently | youngest | last :- most_of(some_date) @ -0.5
recent :- most_of(some_date) @ -0.5
oldest | earliest | first :- least_of(some_date) @ -0.5
younger | newer :- more_of(some_date) @ -1
older :- less_of(some_date) @ -1
most expensive | priciest | dearest | costliest :- most_of(some_price) @ 1
cheapest | least expensive :- least_of(some_price) @ 1
more expensive | pricier | dearer :- more_of(some_price) @ 1
cheaper | less expensive :- less_of(some_price) @ 1
tallest | highest :- most_of(some_height) @ -0.5
shortest | lowest :- least_of(some_height) @ -0.5
taller | higher :- more_of(some_height) @ -0.5
shorter | lower :- less_of(some_height) @ -0.5
heaviest :- most_of(some_weight)
lightest :- least_of(some_weight)
heavier :- more_of(some_weight)
lighter :- less_of(some_weight)
longest | farthest | furthest :- most_of(some_length) @ -0.5
shortest | nearest | closest :- least_of(some_length) @ -0.5
longer :- more_of(some_length) @ -0.5
shorter :- less_of(some_length) @ -0.5
largest | biggest :- most_of(some_size) @ -1
smallest :- least_of(some_size) @ -1
larger | bigger :- more_of(some_size) @ -1
smaller :- less_of(some_size) @ -1
fastest | quickest :- most_of(some_speed)
slowest :- least_of(some_speed)
faster :- more_of(some_speed)
slower :- less_of(some_speed)
most populous | most populated :- most_of(some_population) @ 1
least populous | least populated :- least_of(some_population) @ 1
best paid | highest paid | richest :- most_of(some_pay) @ 0.5
lowest paid | worst paid | poorest :- least_of(some_pay) @ 0.5
best | top rated | best rated :- most_of(some_rating) @ -1
worst | worst rated :- least_of(some_rating) @ -1
best selling | top selling :- most_of(λx.Sum(some_quantity(x))) @ 1
hottest | warmest :- most_of(some_heat)
coldest | coolest :- least_of(some_heat)
hotter | warmer :- more_of(some_heat)
colder | cooler :- less_of(some_heat)

# Units. A column of milliseconds can be asked about in minutes.

const some_milliseconds, some_seconds, some_bytes : <e,i>
milliseconds | ms :- measure(some_milliseconds) @ -1
seconds | secs :- measure(some_seconds) @ -1
bytes :- measure(some_bytes) @ -1

template unit(m, size) :- Say[if]\Bound[number] :
    λb.λq.where(q, λx.b(λy.Ratio(m(y), size), x)) @ 2
second | seconds :- unit(some_milliseconds, 1000)
minute | minutes :- unit(some_milliseconds, 60000)
hour | hours :- unit(some_milliseconds, 3600000)
minute | minutes :- unit(some_seconds, 60)
hour | hours :- unit(some_seconds, 3600)
kb | kilobytes :- unit(some_bytes, 1000)
mb | megabytes :- unit(some_bytes, 1000000)
gb | gigabytes :- unit(some_bytes, 1000000000)
