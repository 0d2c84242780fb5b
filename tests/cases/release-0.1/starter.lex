# A starter grammar, written from a database's schema. Edit it freely: add synonyms with `|`,
# and more words with the templates of `english`. `lfc check --db` compares it with the database.

import tables

start S, N, NP

# customers

type customer
const customer : <customer,t>
bind customer: id from customers show name named name as NP
bind customer(customer: id) from customers
customers :- rows(customer)

type country
bind country: country from customers as NP
const customer_country : <customer,country>
bind customer_country(customer: id, country: country) from customers
country :- column(customer_country)
const customer_country : <customer,<country,t>>
country :- holding(customer_country)
rule customer_country: NP[name] => N/N : λv.λf.λx.f(x) ∧ customer_country(x,v) @ -0.5
in | of | from | at | for | by :- link(customer_country) @ -0.25

# orders

type order
const order : <order,t>
bind order: id from orders show id, customer_id, total, placed
bind order(order: id) from orders
orders :- rows(order)

const order_customer : <order,customer>
bind order_customer(order: id, customer: customer_id) from orders
customer :- column(order_customer)
const order_customer : <order,<customer,t>>
customer :- holding(order_customer)
in | of | from | at | for | by :- link(order_customer)

const order_total : <order,i>
bind order_total(order: id, i: total) from orders
total :- column(order_total)
total :- measure(order_total)

const order_placed : <order,date>
bind order_placed(order: id, date: placed) from orders
placed :- column(order_placed)
placed :- measure(order_placed)

acme :- NP : acme:customer

test "list customers" => λx.customer(x)
test "orders of acme" => λx.order(x) ∧ order_customer(x,acme:customer)
then "the ones with total over 75" =>
    λx.order(x) ∧ order_customer(x,acme:customer) ∧ order_total(x) > 75
