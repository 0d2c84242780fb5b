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
just me | alone :- NP : 1

# Where training starts from: words near a value that say which way it points.

weight "after to": "~to" 2
weight "after into": "~to" 3
weight "after for": "~to" 2
weight "after from": "~from" 2
weight "since visit": "~to" 3
weight "since desti": "~to" 3
weight "since depar": "~from" 1, "~return" -1
weight "since retur": "~return" 2
weight "since back": "~return" 2
weight "until retur": "~return" 1
weight "until onwar": "~return" -2
weight "before people": "~passengers" 3
weight "before person": "~passengers" 3
weight "before stop": "~passengers" -6
weight "before stops": "~passengers" -6

# In this corpus's labels, "that day" sets no date.
weight "word that day": ":date" -30
weight "word the same day": ":date" -30
