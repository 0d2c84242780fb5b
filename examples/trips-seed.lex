# What is known of trips before any are asked for: a signature, constraints, and no words.

import english

type city, airline, class, flag

const flight : <e,t>
const from, to : <e,<city,t>>
const date, return_date : <e,<date,t>>
const departs, return_departs : <e,<time,t>>
const airline : <e,<airline,t>>
const class : <e,<class,t>>
const refundable : <e,<flag,t>>
const passengers, stops, fare : <e,<i,t>>

forbid λx.¬flight(x)
unique from, to, date, return_date, departs, return_departs, airline, class, passengers, refundable
forbid λx.λy.from(x,y) ∧ to(x,y)
forbid λx.λy.λz.date(x,y) ∧ return_date(x,z) ∧ z < y

require from "What city are you leaving from?"
require to "Where are you going?"
require date "On what date?"
