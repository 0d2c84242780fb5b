# The GeoQuery vocabulary, bound to the tables of the Geobase database.

import "geo-signature.lex"

const in : <lo,<lo,t>>

# A city's constant ends in its state's postal code: austin_tx.
table postal = "select column1 as state_name, column2 as code from (values"
    "('alabama','al'), ('alaska','ak'), ('arizona','az'), ('arkansas','ar'), ('california','ca'),"
    "('colorado','co'), ('connecticut','ct'), ('delaware','de'), ('district of columbia','dc'),"
    "('florida','fl'), ('georgia','ga'), ('hawaii','hi'), ('idaho','id'), ('illinois','il'),"
    "('indiana','in'), ('iowa','ia'), ('kansas','ks'), ('kentucky','ky'), ('louisiana','la'),"
    "('maine','me'), ('maryland','md'), ('massachusetts','ma'), ('michigan','mi'),"
    "('minnesota','mn'), ('mississippi','ms'), ('missouri','mo'), ('montana','mt'),"
    "('nebraska','ne'), ('nevada','nv'), ('new hampshire','nh'), ('new jersey','nj'),"
    "('new mexico','nm'), ('new york','ny'), ('north carolina','nc'), ('north dakota','nd'),"
    "('ohio','oh'), ('oklahoma','ok'), ('oregon','or'), ('pennsylvania','pa'),"
    "('rhode island','ri'), ('south carolina','sc'), ('south dakota','sd'), ('tennessee','tn'),"
    "('texas','tx'), ('utah','ut'), ('vermont','vt'), ('virginia','va'), ('washington','wa'),"
    "('west virginia','wv'), ('wisconsin','wi'), ('wyoming','wy')) as codes"

# Sixteen capitals are not in `city`.
table settlement = "select city_name, state_name, country_name from city"
    "union select capital, state_name, country_name from state"
table coded = "select * from {settlement} join {postal} using (state_name)"

# A place is a state's highest or lowest point. One river is the lowest point of several states.
table point = "select highest_point as name, state_name, highest_elevation as elevation"
    "from highlow union all select lowest_point, state_name, lowest_elevation from highlow"
table peak = "select highest_point as name, state_name, highest_elevation as elevation from highlow"
    "where replace(highest_point, 'mount ', '') not in (select mountain_name from mountain)"
    "union all select mountain_name, state_name, mountain_altitude from mountain"

table state by state_name
table city by [city_name, state_name]

bind co: country_name from state
bind s: state_name from state
bind c: [city_name, state_name] from coded show city_name
    named "city_name || ' ' || code", city_name
bind r: river_name from river named "river_name || ' river'", river_name
bind l: lake_name from lake
bind m: name from peak named "'mount ' || name", name
bind p: [name, state_name] from point show name

bind state(state_name) from state
bind city([city_name, state_name]) from city
bind town(c: [city_name, state_name]) from city
bind capital([capital, state_name]) from state
bind river(river_name) from river
bind lake(lake_name) from lake
bind mountain(mountain_name) from mountain
bind place([name, state_name]) from point

bind major(c: [city_name, state_name]) from city where "population > 150000"
bind major(r: river_name) from river where "length > 750"
bind major(l: lake_name) from lake where "area > 750"

bind loc(c: [city_name, state_name], s: state_name) from settlement
bind loc(r: river_name, s: traverse) from river
bind loc(l: lake_name, s: state_name) from lake
bind loc(m: name, s: state_name) from peak
bind loc(p: [name, state_name], s: state_name) from point
bind loc(s: state_name, co: country_name) from state

# All of these are in the country, but that is no answer to "where is it".
bind loc(c: [city_name, state_name], co: ?country_name) from settlement
bind loc(r: river_name, co: ?country_name) from river
bind loc(l: lake_name, co: ?country_name) from lake
bind loc(m: name, co: ?"'usa'") from peak
bind loc(p: [name, state_name], co: ?"'usa'") from point
bind in = λx.λy.loc(x,y)

bind next_to(s: state_name, s: border) from border_info
bind next_to(s: traverse, r: river_name) from river
bind next_to(r: river_name, s: traverse) from river

bind named(s: state_name, n: state_name) from state
bind named(c: [city_name, state_name], n: city_name) from settlement
bind named(r: river_name, n: river_name) from river
bind named(l: lake_name, n: lake_name) from lake
bind named(m: mountain_name, n: mountain_name) from mountain
bind named(p: [name, state_name], n: name) from point

bind capital(s: state_name, c: [capital, state_name]) from state
bind capital2(s: state_name, c: [capital, state_name]) from state
bind high_point(s: state_name, p: [highest_point, state_name]) from highlow
bind high_point(co: "'usa'", p: [highest_point, state_name]) from highlow
    where "highest_elevation = (select max(highest_elevation) from highlow)"

table country = "select country_name, sum(population) as population, sum(area) as area,"
    "1.0 * sum(population) / sum(area) as density from state group by country_name"

bind population(s: state_name, population) from state
bind population(c: [city_name, state_name], population) from city
bind population(co: country_name, population) from country
bind area(s: state_name, area) from state
bind area(l: lake_name, area) from lake
bind area(co: country_name, area) from country
bind density(s: state_name, density) from state
bind density(co: country_name, density) from country
bind elevation(p: [name, state_name], elevation) from point
bind elevation(m: name, elevation) from peak
bind elevation(s: state_name, elevation) from point
bind len(river_name, length) from river

bind size(s: state_name, area) from state
bind size(c: [city_name, state_name], population) from city
bind size(r: river_name, length) from river
bind size(l: lake_name, area) from lake
bind size(m: name, elevation) from peak
bind size(p: [name, state_name], elevation) from point
bind size(co: country_name, area) from country
