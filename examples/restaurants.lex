# Requests for restaurants. The names of foods, areas and prices come from a names file.

import "restaurants-seed.lex"

restaurant | place :- noun(restaurant)

center | central | downtown :- NP : centre:area
northern | uptown | northside :- NP : north:area
southern | southside :- NP : south:area
eastern | eastside :- NP : east:area
western | westside :- NP : west:area
moderately | reasonable | reasonably | fair | fairly | mid | medium :- NP : moderate:price
not too expensive :- NP : moderate:price
inexpensive | cheaper | cheaply | less expensive | low priced | budget :- NP : cheap:price
upscale | fancy | high end | high class | high quality | fine dining :- NP : expensive:price
oriental | asian :- NP : asian_oriental:food

# The system's question, or a word nearby, says what it is that does not matter.
template unconstrained() :- NP : any:food
template unconstrained() :- NP : any:area
template unconstrained() :- NP : any:price

any | anything | whatever | whichever | either | surprise me | all kinds :- unconstrained()
don't care | dont care | do not care | don't have | do not have :- unconstrained()
doesn't matter | doesnt matter | does not matter :- unconstrained()
no | nope | no preference | no specific | nothing specific :- unconstrained()
anywhere :- NP : any:area
