# Requests for restaurants. The names of foods, areas and prices come from a names file.

import "restaurants-seed.lex"

restaurant | place :- noun(restaurant)

center | central | downtown :- NP : centre:area
northern :- NP : north:area
southern :- NP : south:area
eastern :- NP : east:area
western :- NP : west:area
moderately | reasonably | mid | medium :- NP : moderate:price
inexpensive | cheaply | budget | affordable :- NP : cheap:price
upscale | pricey | fancy | high end | expensively :- NP : expensive:price

# The system's question, or a word nearby, says what it is that does not matter.
any | anything | whatever | don't care | dont care | do not care :- NP : any:food
any | anything | whatever | don't care | dont care | do not care :- NP : any:area
any | anything | whatever | don't care | dont care | do not care :- NP : any:price
doesn't matter | doesnt matter | does not matter | no preference :- NP : any:food
doesn't matter | doesnt matter | does not matter | no preference :- NP : any:area
doesn't matter | doesnt matter | does not matter | no preference :- NP : any:price
anywhere :- NP : any:area
