# What is known of restaurant requests before any are heard: a signature, constraints, no words.

import english

type food, area, price

const restaurant : <e,t>
const food : <e,<food,t>>
const area : <e,<area,t>>
const price : <e,<price,t>>

forbid λx.¬restaurant(x)
unique food, area, price

require food "What kind of food would you like?"
require area "In what part of town?"
require price "In what price range?"
