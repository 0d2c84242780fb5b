# What a question about tables means, and the syntax that a schema's words take.
#
# A question is read as a *request*: a conjunction of clauses about one variable, `q`. A clause
# names its fields and conditions alone, with no joins. The decoder adds those.

import english

type request
const shows, per, sorts, highest, lowest : <request,<<e,e>,t>>
const where : <request,<<e,t>,t>>
const takes, takes_last, takes_nth : <request,<i,t>>
const ascending, descending, leading, distinct, everything, whether : <request,t>
const also : <request,<<request,t>,t>>     # the answer is one to this other request too
const answer : <<request,t>,e>             # the values that another request shows
const each : <<e,t>,<e,e>>                 # the rows of a table, as a field
const any : <e,e>                          # lets one condition speak of two tables

# A constant called `some_…` is a column that goes unsaid. It stands for any that fits.
const some_row, some_field, some_key, some_label, some_column, some_text : <e,e>
const some_number : <e,i>
const some_date : <e,date>

category Q, Say, Ifs : <e,t>        # a request; a clause, such as the condition Say[if]; conditions
category Field : <e,e>              # `is` plain, row or total; `n` says whether it is ordered
category Val : <<e,e>,<e,e>>        # what a field is compared with, given that field
category Bound : <<e,e>,<e,t>>      # a test of a field: "over 30", "like Smith"
category Num, Text : e

rule request: Say => Q : λc.c
rule clause: Say => Q\Q : λc.λr.λq.r(q) ∧ c(q)
rule conditions: Say[if] => Ifs : λc.c
rule condition: Say[if] => Ifs\Ifs : λc.λr.λq.r(q) ∧ c(q)

# Values. One that stands alone takes its column by role hypothesis.

template value(v) :- Val[name] : λm.λx.v
template value(v) :- Bound[name] : λm.λx.m(x) = v
template value(v) :- Say[if] : λq.where(q, λx.some_column(x) = v)
template piece(m : <e,e>, v) :- Say[if] : λq.where(q, λx.Contains(m(x), v)) @ -0.5
template text(v) :- Text : v

rule unsaid_name: Bound[name] => Say[if] : λb.λq.where(q, λx.b(λy.some_column(y), x)) @ -0.5
rule unsaid_text: Bound[text] => Say[if] : λb.λq.where(q, λx.b(λy.some_text(y), x)) @ -1
rule unsaid_number: Bound[number] => Say[if] : λb.λq.where(q, λx.b(λy.some_number(y), x)) @ -1.5
rule unsaid_date: Bound[date] => Say[if] : λb.λq.where(q, λx.b(λy.some_date(y), x)) @ -0.5
rule unsaid_count: Bound[number] => Say[if] :
    λb.λq.where(q, λx.b(λy.Count(some_row(y)), x)) @ -2.5

rule unsaid_field: Bound[number] => Say[if] : λb.λq.where(q, λx.b(λy.some_field(y), x)) @ -1.5

rule total_is: Field[is=total] => Say[if]/Bound[number] : λm.λb.λq.where(q, λx.b(m, x))
rule is_total: Field[is=total] => Say[if]\Bound[number] : λm.λb.λq.where(q, λx.b(m, x))
rule other_field: Field[is=plain, n=yes] => Val[field] : λn.λm.λx.n(any(x)) @ -1
rule other_answer: Field[n=yes] => Val[number]/Ifs :
    λn.λc.λm.λx.answer(λq.shows(q, n) ∧ c(q)) @ -1
rule overall: Field[is=total] => Val[number] : λn.λm.λx.answer(λq.shows(q, n))
rule that_of: Ifs => Val[other] : λc.λm.λx.answer(λq.shows(q, m) ∧ c(q)) @ -1.5
rule summed: Field[is=plain, n=yes] => Field[is=total, n=yes] : λm.λx.Sum(m(x)) @ -2.5

# An author's own nouns, adjectives and verbs, in the categories of `english`.

rule noun_shown: N => Say[show] : λf.λq.shows(q, λx.each(f, x)) @ -0.5
rule noun_counted: N => Field[is=row, n=no] : λf.λx.each(f, x) @ -0.5
rule noun_condition: N => Say[if] : λf.λq.where(q, f) @ -1
rule adjective_condition: N|N => Say[if] : λm.λq.where(q, λx.m(λy.true, x))
rule verb_condition: S\NP => Say[if] : λf.λq.where(q, f)

# A table.

template table(p) :- N : λx.p(x)
template table(p) :- Field[is=row, n=no] : λx.each(λy.p(y), x)
template table(p) :- Say[show] : λq.shows(q, λx.each(λy.p(y), x)) @ -0.5
template table(p) :- Say[show] : λq.shows(q, λx.Count(each(λy.p(y), x))) @ -2.5
template table(p) :- Say[if] : λq.where(q, λx.p(x))
template table(p) :- Say[if]\Bound[number] :
    λb.λq.where(q, λx.b(λy.Count(each(λz.p(z), y)), x))
template table(p) :- Say[if]/Num : λn.λq.where(q, λx.some_key(each(λy.p(y), x)) = n) @ -1
template table(p) :- Say[show]\Num : λn.λq.shows(q, λx.each(λy.p(y), x)) ∧ takes(q, n) @ -1.5
template table(p) :- Say[per] : λq.per(q, λx.each(λy.p(y), x)) @ -2

# Columns: of text, of amounts, of dates; one that numbers its rows, or names them; and one that
# holds a row of another table.

template column(m : <e,e>) :- Field[is=plain, n=no] : λx.m(x)
template column(m) :- Say[show] : λq.shows(q, λx.m(x))
template column(m) :- Say[if]/Bound : λb.λq.where(q, λx.b(λy.m(y), x))
template column(m) :- Say[if]\Bound : λb.λq.where(q, λx.b(λy.m(y), x)) @ -0.5
template column(m) :- Say[if] : λq.where(q, λx.Known(m(x))) @ -2

template measure(m : <e,e>) :- Field[is=plain, n=yes, of=amount] : λx.m(x)
template measure(m) :- Say[show] : λq.shows(q, λx.m(x))
template measure(m) :- Say[show] : λq.shows(q, λx.Sum(m(x))) @ -2.5
template measure(m) :- Say[if]/Bound : λb.λq.where(q, λx.b(λy.m(y), x))
template measure(m) :- Say[if]\Bound : λb.λq.where(q, λx.b(λy.m(y), x)) @ -0.25
template measure(m) :- (Say[if]\(Bound/Val[date]))/Val[date] :
    λv.λb.λq.where(q, λx.b(v, λy.m(y), x))
template measure(m) :- Say[if] : λq.where(q, λx.m(x) > 0) @ -2.5

template dated(m : <e,e>) :- Field[is=plain, n=yes, of=date] : λx.m(x)
template dated(m) :- Say[show] : λq.shows(q, λx.m(x))
template dated(m) :- Say[if]/Bound : λb.λq.where(q, λx.b(λy.m(y), x))
template dated(m) :- Say[if]\Bound : λb.λq.where(q, λx.b(λy.m(y), x)) @ -1
template dated(m) :- (Say[if]\(Bound/Val[date]))/Val[date] :
    λv.λb.λq.where(q, λx.b(v, λy.m(y), x)) @ -0.5
template dated(m) :- Say[if] : λq.where(q, λx.Known(m(x))) @ -2

template numbering(m : <e,e>) :- Field[is=plain, n=no] : λx.m(x)
template numbering(m) :- Say[show] : λq.shows(q, λx.m(x))
template numbering(m) :- Say[if]/Bound[number] : λb.λq.where(q, λx.b(λy.m(y), x))

template label(m : <e,e>) :- Field[is=plain, n=no] : λx.any(m(x))
template label(m) :- Say[show] : λq.shows(q, λx.any(m(x)))
template label(m) :- Say[if]/Bound : λb.λq.where(q, λx.b(λy.any(m(y)), x))
template label(m) :- Say[if]\Bound : λb.λq.where(q, λx.b(λy.any(m(y)), x)) @ -0.5

template reference(m : <e,e>) :- Field[is=plain, n=no] : λx.any(m(x))
template reference(m) :- Field[is=plain, n=no] : λx.some_key(m(x)) @ -0.5
template reference(m) :- Say[show] : λq.shows(q, λx.any(m(x)))
template reference(m) :- Say[show] : λq.shows(q, λx.some_key(m(x))) @ -0.5
template reference(m) :- Say[if]/Bound : λb.λq.where(q, λx.b(λy.any(m(y)), x)) @ 1.5
template reference(m) :- Say[if]\Bound : λb.λq.where(q, λx.b(λy.any(m(y)), x)) @ -0.5
template reference(m) :- Say[if] : λq.where(q, λx.Known(m(x))) @ -1

# A column that only says yes or no. `p` is true of the rows that say yes.
template flag(p) :- Say[if] : λq.where(q, λx.p(x)) @ 3.5
