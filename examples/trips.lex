# Requests for flights. The full names of cities, airlines and classes come from a names file.

import "trips-seed.lex"

flight :- noun(flight)

atl :- NP : atlanta:city
cdmx | ciudad de mexico :- NP : mexico_city:city
chi town :- NP : chicago:city
kl :- NP : kuala_lumpur:city
la | lax :- NP : los_angeles:city
new delhi :- NP : delhi:city
ny | nyc | new york city :- NP : new_york:city
philly :- NP : philadelphia:city
san fran | sf | sfo :- NP : san_francisco:city
sd :- NP : san_diego:city
vegas :- NP : las_vegas:city
dc | washington dc :- NP : washington:city

alaska :- NP : alaska_airlines:airline
american :- NP : american_airlines:airline
delta :- NP : delta_airlines:airline
southwest :- NP : southwest_airlines:airline
united :- NP : united_airlines:airline
premium :- NP : premium_economy:class

refundable :- NP : yes:flag
myself | just me | alone :- NP : 1
