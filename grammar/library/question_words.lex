# The English of questions about tables. It names no table and no column.

import requests

# How a schema's words are matched: first in the singular, and failing that by their stems.

form singular: *s => *, *ies => *y, *ies => *ie, *sses => *ss, *ses => *s, *ses => *se, *xes => *x,
    *ches => *ch, *shes => *sh, *ss => *ss, *oes => *o, *oes => *oe, *men => *man,
    people => person, children => child, feet => foot, indices => index, criteria => criterion
form stem: *s => *, *ss => *ss, *ies => *, *ied => *, *y => *, *e => *, *ed => *, *ing => *,
    *er => *, *or => *, *ion => *, *ation => *, *ment => *, *al => *, *ance => *, *ence => *,
    *ant => *, *ent => *, *ity => *, *ive => *, *ship => *, *ee => *, *ist => *, *ly => *,
    *ll => *l, *pp => *p, *nn => *n, *tt => *t, *rr => *r,
    born => birth, built => build, bought => buy, sold => sale, sell => sale, sells => sale,
    paid => pay, won => win, wrote => writ, written => writ, made => make, held => hold,
    taught => teach, sent => send, spent => spend, died => death, lost => loss, led => lead,
    took => take, taken => take, gave => give, given => give, began => begin, flew => flight,
    fly => flight, left => leave, sang => sing, sung => sing, drove => drive, driven => drive

form participle: *ed => *, *ing => *, *ly => *

# Numbers, years, dates and periods

token year = {n:digits} => n if 1700 <= n <= 2100
token amount = {n:number} => n
token amount = {n:amount_of_money} | {n:in_percent} => n
token amount = once => 1
token amount = twice => 2
token amount = [a] single => 1

{n:amount} :- Num : {n}:i
{n:amount} :- Val[number] : λm.λx.{n}:i
{n:amount} :- Bound[number] : λm.λx.m(x) = {n}:i
{n:year} :- Val[date] : λm.λx.{n}:i
{n:year} :- Bound[date] : λm.λx.m(x) = {n}:i
{d:date} | {d:date} {t:time} :- Val[date] : λm.λx.{d}:date
{d:date} | {d:date} {t:time} :- Bound[date] : λm.λx.m(x) = {d}:date
{t:time} :- Val[time] : λm.λx.{t}:time
{t:time} :- Bound[time] : λm.λx.m(x) = {t}:time

template period(p) :- Bound[date] : λm.λx.p(m(x))
{n:month} :- period(λd.Month(d) = {n}:i) @ -1
{n:month} {y:year} | {n:month} of {y:year} :- period(λd.Year(d) = {y}:i ∧ Month(d) = {n}:i) @ 1
{n:ordinal} quarter | q {n:digits} :- period(λd.Quarter(d) = {n}:i)
{n:ordinal} quarter of {y:year} | q {n:digits} {y:year} | q {n:digits} of {y:year} :-
    period(λd.Year(d) = {y}:i ∧ Quarter(d) = {n}:i) @ 1
this year | year to date :- period(λd.YearsAgo(d) = 0) @ 2
this quarter :- period(λd.QuartersAgo(d) = 0) @ 2
this month :- period(λd.MonthsAgo(d) = 0) @ 2
this week :- period(λd.WeeksAgo(d) = 0) @ 2
last year | previous year :- period(λd.YearsAgo(d) = 1) @ 1
last quarter | previous quarter :- period(λd.QuartersAgo(d) = 1) @ 2
last month | previous month :- period(λd.MonthsAgo(d) = 1) @ 2
last week | previous week :- period(λd.WeeksAgo(d) = 1) @ 2
next year :- period(λd.YearsAgo(d) = -1) @ 2
next month :- period(λd.MonthsAgo(d) = -1) @ 2
next week :- period(λd.WeeksAgo(d) = -1) @ 2
last {n:number} days | past {n:number} days :- period(λd.DaysAgo(d) ≥ 0 ∧ DaysAgo(d) < {n}:i) @ 3
last {n:number} weeks | past {n:number} weeks :-
    period(λd.DaysAgo(d) ≥ 0 ∧ DaysAgo(d) < Times({n}:i, 7)) @ 3
last {n:number} months | past {n:number} months :-
    period(λd.DaysAgo(d) ≥ 0 ∧ MonthsAgo(d) ≤ {n}:i) @ 3
weekend | weekends :- period(λd.Weekday(d) ≥ 6)
weekdays :- period(λd.Weekday(d) ≤ 5)

template by_period(f) :- Field[is=plain, n=yes] : λx.f(some_date(x)) @ -1
template by_period(f) :- Say[show] : λq.shows(q, λx.f(some_date(x))) @ -1.5
year | years :- by_period(λd.Year(d))
quarter | quarters :- by_period(λd.QuarterStart(d))
month | months :- by_period(λd.MonthStart(d))
week | weeks :- by_period(λd.WeekStart(d))
weekday | day of the week | day of week :- by_period(λd.Weekday(d))
yearly | annual | annually :- Say[per] : λq.per(q, λx.Year(some_date(x))) @ -1
quarterly :- Say[per] : λq.per(q, λx.QuarterStart(some_date(x))) @ -1
monthly :- Say[per] : λq.per(q, λx.MonthStart(some_date(x))) @ -1
weekly :- Say[per] : λq.per(q, λx.WeekStart(some_date(x))) @ -1

# Comparison

template compare(r) :- Bound[number]/Val[number] : λv.λm.λx.r(m(x), v(m, x))
template compare(r) :- Bound[number]/Val[field] : λv.λm.λx.r(m(x), v(m, x))
template compare(r) :- Bound[number]/Val[other] : λv.λm.λx.r(m(x), v(m, x))
template compare_dates(r) :- Bound[date]/Val[date] : λv.λm.λx.r(m(x), v(m, x))
template compare_dates(r) :- Bound[date]/Val[other] : λv.λm.λx.r(m(x), v(m, x)) @ -1
template compare_dates(r) :- Bound[date]/Val[field] : λv.λm.λx.r(m(x), v(m, x)) @ -1
template compare_dates(r) :- Bound[time]/Val[time] : λv.λm.λx.r(m(x), v(m, x))
template trailing(r) :- Bound[?k]\Val[?k] : λv.λm.λx.r(m(x), v(m, x))

over | above | more | greater | higher | larger | bigger | longer | exceeds :- compare(λa.λb.a > b)
exceed | exceeding | in excess of | beyond | better | ">" :- compare(λa.λb.a > b)
under | below | less | fewer | lower | smaller | shorter | "<" :- compare(λa.λb.a < b)
at least | atleast | no less | not less | no fewer | not fewer :- compare(λa.λb.a ≥ b) @ 0.5
minimum of | ">=" | greater than or equal to | more than or equal to :- compare(λa.λb.a ≥ b) @ 0.5
higher than or equal to | equal to or greater | equal to or more :- compare(λa.λb.a ≥ b) @ 0.5
equal to or higher | at or above :- compare(λa.λb.a ≥ b) @ 0.5
at most | no more | not more | up to | maximum of :- compare(λa.λb.a ≤ b) @ 0.5
less than or equal to | "<=" | lower than or equal to :- compare(λa.λb.a ≤ b) @ 0.5
equal to or less | equal to or lower | at or below | within :- compare(λa.λb.a ≤ b) @ 0.5
smaller than or equal to | fewer than or equal to | no higher :- compare(λa.λb.a ≤ b) @ 0.5
no greater :- compare(λa.λb.a ≤ b) @ 0.5
larger than or equal to | bigger than or equal to | no lower :- compare(λa.λb.a ≥ b) @ 0.5
no smaller :- compare(λa.λb.a ≥ b) @ 0.5
exactly | equal | equals | same | "=" :- compare(λa.λb.a = b)
after | later | more recent | more recently | newer | greater | past :- compare_dates(λa.λb.a > b)
before | earlier | prior to | less :- compare_dates(λa.λb.a < b)
since | on or after | in or after | from | starting :- compare_dates(λa.λb.a ≥ b) @ -0.5
until | till | on or before | in or before | up to | by :- compare_dates(λa.λb.a ≤ b) @ -0.5
or more | or above | or higher | or greater | or over | or later :- trailing(λa.λb.a ≥ b) @ 0.5
or after | and above | and up | and over | and later | and after :- trailing(λa.λb.a ≥ b) @ 0.5
or older | onwards | "+" :- trailing(λa.λb.a ≥ b) @ 0.5
or less | or fewer | or below | or lower | or under | or earlier :- trailing(λa.λb.a ≤ b) @ 0.5
or before | and below | and under | and earlier | and before :- trailing(λa.λb.a ≤ b) @ 0.5
or younger :- trailing(λa.λb.a ≤ b) @ 0.5
same :- Bound[name]/Val[other] : λv.λm.λx.m(x) = v(m, x)

# "more points than 30", "a higher price than the average"
template exceed(r) :- (Say[if]/Val)/Field[n=yes] : λm.λv.λq.where(q, λx.r(m(x), v(m, x)))
more | greater | higher | larger | bigger | longer | later :- exceed(λa.λb.a > b)
less | fewer | lower | smaller | shorter | earlier :- exceed(λa.λb.a < b)
same :- (Say[if]/Val[other])/Field[is=plain] : λm.λv.λq.where(q, λx.m(x) = v(m, x))

between | range | ranging :- (Bound[?k]/Val[?k])/Val[?k] :
    λa.λb.λm.λx.m(x) ≥ a(m, x) ∧ m(x) ≤ b(m, x) @ 1
to | through :- (Bound[?k]\Val[?k])/Val[?k] : λb.λa.λm.λx.m(x) ≥ a(m, x) ∧ m(x) ≤ b(m, x)
multiple | several | more than once :- Bound[number] : λm.λx.m(x) > 1

average | mean | avg :- Val[number] : λm.λx.answer(λq.shows(q, λy.Mean(m(y))))
average | mean | avg :- Val[number]/Ifs : λc.λm.λx.answer(λq.shows(q, λy.Mean(m(y))) ∧ c(q)) @ -0.5
all | every | any | maximum :- Val[other]/Ifs :
    λc.λm.λx.answer(λq.shows(q, λy.Max(m(y))) ∧ c(q)) @ -1.5
all | every | any | some | minimum :- Val[other]/Ifs :
    λc.λm.λx.answer(λq.shows(q, λy.Min(m(y))) ∧ c(q)) @ -1.5

# Text

template spelt(r) :- Bound[text]/Text : λv.λm.λx.r(m(x), v)
contain | contains | containing | include | includes | including :- spelt(λa.λb.Contains(a, b))
substring | like | word | letter | string | phrase | mention :- spelt(λa.λb.Contains(a, b))
mentions | mentioning | character :- spelt(λa.λb.Contains(a, b))
start | starts | starting | begin | begins | beginning | prefix | started :-
    spelt(λa.λb.StartsWith(a, b))
end | ends | ending | suffix | ended :- spelt(λa.λb.EndsWith(a, b))
in its | in their | in the | in it | in his | in her | as a substring | as part of | in part :-
    Bound[text]\Text : λv.λm.λx.Contains(m(x), v) @ -1
or :- (Bound[text]\Bound[text])/Text : λv.λb.λm.λx.b(m, x) ∨ Contains(m(x), v)
null | missing | empty | blank | unknown :- Bound[name] : λm.λx.¬Known(m(x))
no | without | missing :- Say[if]/Field[is=plain] : λm.λq.where(q, λx.¬Known(m(x))) @ -1
haven't | hasn't | have not | has not | not yet | never | not :-
    Say[if]/Field[is=plain, n=yes, of=date] : λm.λq.where(q, λx.¬Known(m(x))) @ 2
out of | no | zero :- Say[if]/Field[is=plain, n=yes] : λm.λq.where(q, λx.m(x) = 0) @ -1

# And, or, not. "Canada and France" may ask for either, or for what has both.

or :- (Bound[?k]\Bound[?k])/Bound[?k] : λb.λa.λm.λx.a(m, x) ∨ b(m, x) @ 0.5
and :- (Bound[name]\Bound[name])/Bound[name] : λb.λa.λm.λx.a(m, x) ∨ b(m, x)
and :- (Bound[date]\Bound[date])/Bound[date] : λb.λa.λm.λx.a(m, x) ∨ b(m, x) @ -1
and | but :- (Bound[?k]\Bound[?k])/Bound[?k] : λb.λa.λm.λx.a(m, x) ∧ b(m, x) @ -0.25
rule listed: Bound[name] => Bound[name]/Bound[name] : λa.λb.λm.λx.a(m, x) ∨ b(m, x) @ -2
or :- (Say[if]\Say[if])/Ifs : λb.λa.λq.a(q) ∨ b(q)
and | as well as | and also | but also :- Say[if]/Ifs : λc.λq.also(q, c) @ -1.5
both :- (Say[if]/Ifs)/Ifs : λa.λb.λq.a(q) ∧ also(q, b) @ 0.5
and :- ((Say[if]\(Say[if]/Bound))\Bound[?k])/Bound[?k] :
    λb.λa.λc.λq.c(a, q) ∧ also(q, c(b)) @ -1
and :- ((Say[if]/(Say[if]\Bound))\Bound[?k])/Bound[?k] :
    λb.λa.λc.λq.c(a, q) ∧ also(q, c(b)) @ -1

template denial(n) :- Say[if]/Ifs : λc.λq.n(c(q))
template denial(n) :- Say[if]/Ifs : λc.λq.n(also(q, c)) @ -1.5
template denial(n) :- Bound[?k]/Bound[?k] : λb.λm.λx.n(b(m, x))
not | no | never | without | except | excluding | exclude | other than | outside :- denial(λp.¬p)
besides | non | don't | doesn't | didn't | haven't | hasn't | hadn't | isn't :- denial(λp.¬p)
aren't | wasn't | weren't | can't | cannot | won't | n't | dont | doesnt | didnt :- denial(λp.¬p)
lack | lacks | lacking | apart from | anything but | remove | neither | none :- denial(λp.¬p)
nor :- (Bound[?k]\Bound[?k])/Bound[?k] : λb.λa.λm.λx.a(m, x) ∨ b(m, x)
not | don't | do not | without | never | none | not any :- Say[if] :
    λq.¬where(q, λx.Known(some_row(x))) @ -3

# Aggregates: "the average price", "the average", "the average price and weight".

template aggregate(a) :- Field[is=total, n=yes]/Field[is=plain, n=yes] : λm.λx.a(m(x))
template aggregate(a) :- Say[show]/Field[is=plain, n=yes] : λm.λq.shows(q, λx.a(m(x)))
template aggregate(a) :- Say[show]\Field[is=plain, n=yes] : λm.λq.shows(q, λx.a(m(x))) @ -1.5
template aggregate(a) :- Say[show] : λq.shows(q, λx.a(some_number(x))) @ -1.5
template aggregate(a) :- (Say[show]/Field[is=plain, n=yes])/Field[is=plain, n=yes] :
    λm.λn.λq.shows(q, λx.a(m(x))) ∧ shows(q, λx.a(n(x))) @ -0.5
average | mean | avg | averages :- aggregate(λv.Mean(v))
total | sum | combined | overall | summed | totals | altogether | in total | add up :-
    aggregate(λv.Sum(v))
maximum | max | highest | largest | greatest | biggest | longest | latest :- aggregate(λv.Max(v))
most recent | best | top :- aggregate(λv.Max(v))
minimum | min | lowest | smallest | least | shortest | earliest | fewest | worst :-
    aggregate(λv.Min(v))

template counting(c) :- Field[is=total, n=yes]/Field[is=row] : λm.λx.c(m(x))
template counting(c) :- Say[show]/Field[is=row] : λm.λq.shows(q, λx.c(m(x)))
template counting(c) :- Say[show]/Field[is=plain] : λm.λq.shows(q, λx.c(m(x))) @ -1
template counting(c) :- Field[is=total, n=yes]/Field[is=plain] : λm.λx.c(m(x)) @ -1.5
template counting(c) :- Say[show]/Field[is=plain, n=no] :
    λm.λq.shows(q, λx.c(each(λy.Known(m(y)), x))) @ -1.5
template counting(c) :- Say[show] : λq.shows(q, λx.c(some_row(x))) @ -1.5
template counting(c) :- Say[show] : λq.shows(q, λx.c(some_field(x))) @ -2
template counting(c) :- Field[is=total, n=yes] : λx.c(some_row(x)) @ -2
how many | number of | numbers of | count | counts | amount of | number :- counting(λv.Count(v))
how often | frequency | total number of | total count :- counting(λv.Count(v))
count | counts | number | numbers :- Say[show]\Field[is=row] : λm.λq.shows(q, λx.Count(m(x))) @ -1
total :- Say[show]/Field[is=row] : λm.λq.shows(q, λx.Count(m(x))) @ -1.5
times | time | occurrences | records | entries :- Say[if]\Bound[number] :
    λb.λq.where(q, λx.b(λy.Count(some_row(y)), x)) @ -0.5
how many | how much | number of | amount of | total number of | total amount of | count :-
    Say[show]/Field[is=plain, n=yes] : λm.λq.shows(q, λx.Sum(m(x))) @ -1
total number of | total amount of | number of :- Field[is=total, n=yes]/Field[is=plain, n=yes] :
    λm.λx.Sum(m(x)) @ -1
how many | how much | number of | numbers of | amount of :-
    Say[show]/Field[is=plain, n=yes] : λm.λq.shows(q, m) @ -0.5
number of | amount of | numbers of :- Field[is=plain, n=yes]/Field[is=plain, n=yes] : λm.m
rule count_of: Field[is=plain, n=no] => Say[if]\Bound[number] :
    λm.λb.λq.where(q, λx.b(λy.Count(m(y)), x)) @ -1.5
distinct | different | unique | distinctive :- Say[show] : λq.distinct(q)
distinct | different | unique | distinctive :- Field[is=?k, n=?n]/Field[is=?k, n=?n] : λm.m

template operation(o) :- (Field[is=plain, n=yes]\Field[is=plain, n=yes])/Field[is=plain, n=yes] :
    λn.λm.λx.o(m(x), n(any(x)))
template of_two(o) :- (Field[is=plain, n=yes]/Field[is=plain, n=yes])/Field[is=plain, n=yes] :
    λm.λn.λx.o(m(x), n(any(x)))
plus | "+" :- operation(λa.λb.Plus(a, b))
minus :- operation(λa.λb.Minus(a, b))
times | multiplied by | "*" :- operation(λa.λb.Times(a, b))
divided by | "/" :- operation(λa.λb.Ratio(a, b))
sum | total :- of_two(λa.λb.Plus(a, b)) @ -2
difference :- of_two(λa.λb.Minus(a, b))
ratio :- of_two(λa.λb.Ratio(a, b))
rule worked_out: Field[is=plain, n=yes] => Say[show] : λm.λq.shows(q, m) @ -3

# Superlatives: "the highest price", "the most albums", "the most common genre".

template extreme(top) :- Say[rank]/Field[is=plain, n=yes] : λm.λq.top(q, m)
template extreme(top) :- Say[rank]/Field[is=total] : λm.λq.top(q, m)
template extreme(top) :- Say[rank]\Field[n=yes] : λm.λq.top(q, m) @ -1.5
template extreme(top) :- Say[rank]/Field[is=plain, n=no] : λm.λq.top(q, m) @ -3
template extreme(top) :- Say[rank] : λq.top(q, λx.some_number(x)) @ -2
template extreme(top) :- Say[rank] : λq.top(q, λx.some_field(x)) @ -1.5
template extreme(top) :- (Say[rank]\Num)/Field[n=yes] : λm.λn.λq.top(q, m) ∧ takes(q, n)
template extreme(top) :- (Say[rank]\Num)/Field[n=yes] :
    λm.λn.λq.top(q, m) ∧ takes(q, n) ∧ shows(q, m) @ -0.5
template commonest(top) :- Say[rank]/Field[is=row] : λm.λq.top(q, λx.Count(m(x)))
template commonest(top) :- Say[rank]/Field[is=plain, n=no] : λm.λq.top(q, λx.Count(m(x))) @ -1.5
template commonest(top) :- Say[rank] : λq.top(q, λx.Count(some_row(x))) @ -1.5
template usual(top) :- Say[rank] : λq.top(q, λx.Count(some_row(x))) @ 0.5
template usual(top) :- Say[rank]/Field :
    λm.λq.per(q, m) ∧ top(q, λx.Count(some_row(x))) @ -0.5
highest | largest | greatest | biggest | maximum | max | most | top :- extreme(λq.λm.highest(q, m))
best | longest | latest | most recent | last :- extreme(λq.λm.highest(q, m))
lowest | smallest | least | minimum | min | fewest | bottom | worst :- extreme(λq.λm.lowest(q, m))
shortest | earliest | first | best :- extreme(λq.λm.lowest(q, m))
most | largest | biggest | greatest | highest | maximum | top :- commonest(λq.λm.highest(q, m))
fewest | least | smallest | lowest | minimum :- commonest(λq.λm.lowest(q, m))
most common | most frequent | most popular | most frequently :- usual(λq.λm.highest(q, m))
most often | most commonly | commonest | most used :- usual(λq.λm.highest(q, m))
most number of times | most times | busiest | majority :- usual(λq.λm.highest(q, m))
least common | least frequent | least popular | least frequently :- usual(λq.λm.lowest(q, m))
least often | least commonly | rarest | least used :- usual(λq.λm.lowest(q, m))
least number of times | fewest times :- usual(λq.λm.lowest(q, m))

# The first few, and the nth

{n:number} :- Say[cut] : λq.takes(q, {n}:i) @ -2.5
first {n:number} | limit {n:number} :- Say[cut] :
    λq.takes(q, {n}:i) @ 0.5
top {n:number} | {n:number} top | best {n:number} | {n:number} best :- Say[cut] :
    λq.takes(q, {n}:i) ∧ leading(q) @ 1
bottom {n:number} | worst {n:number} | {n:number} worst :- Say[cut] :
    λq.takes(q, {n}:i) ∧ ascending(q) @ 1
top :- Say[cut] : λq.takes(q, 1) ∧ leading(q) @ -2
last {n:number} :- Say[cut] : λq.takes_last(q, {n}:i)
last | last one :- Say[cut] : λq.takes_last(q, 1) @ -2
first | first one :- Say[cut] : λq.takes(q, 1) @ -1.5
token later_place = {n:ordinal} => n if n > 1
{n:later_place} | {n:later_place} one :- Say[cut] : λq.takes_nth(q, {n}:i) @ 1

# Groups

each | per | every | by | grouped by | group by | broken down by | across | different :-
    Say[per]/Field[is=plain] : λm.λq.per(q, m) @ -0.25
each | per | every | by | grouped by | group by | broken down by | across | different :-
    Say[per]/Field[is=row] : λm.λq.per(q, m) @ -0.25
each :- Say[per] : λq.per(q, λx.some_row(x)) @ -2.5
each :- Say[per] : λq.per(q, λx.some_field(x)) @ -2.5

# Order

sorted by | ordered by | order by | sort by | order of :- Say[order]/Field : λm.λq.sorts(q, m)
ranked by | arranged by | by | sort | order | sorted :- Say[order]/Field : λm.λq.sorts(q, m)
ordered | rank | according to | based on | in terms of :- Say[order]/Field : λm.λq.sorts(q, m)
ascending | increasing | asc | low to high | lowest to highest :- Say[order] : λq.ascending(q)
smallest to largest | least to most | least to greatest :- Say[order] : λq.ascending(q)
small to large | lowest first | smallest first | alphabetical :- Say[order] : λq.ascending(q)
alphabetically | alphabetic | lexicographic | lexicographical :- Say[order] : λq.ascending(q)
a to z | lexicographically | chronological | chronologically :- Say[order] : λq.ascending(q)
old to new | oldest to newest | earliest to latest | young to old :- Say[order] : λq.ascending(q)
youngest to oldest | sorted | sort | ordered | order :- Say[order] : λq.ascending(q)
descending | decreasing | desc | reverse | reversed | high to low :- Say[order] : λq.descending(q)
highest to lowest | largest to smallest | most to least :- Say[order] : λq.descending(q)
greatest to least | large to small | highest first | largest first :- Say[order] : λq.descending(q)
biggest first | z to a | new to old | newest to oldest :- Say[order] : λq.descending(q)
newest first | latest to earliest | old to young :- Say[order] : λq.descending(q)
oldest to youngest | most to fewest | reverse alphabetical :- Say[order] : λq.descending(q)
reversed alphabetical | descending alphabetical | descendingly :- Say[order] : λq.descending(q)
reverse lexicographical | reversed lexicographical :- Say[order] : λq.descending(q)
reverse alphabetic :- Say[order] : λq.descending(q)
highest to the lowest | largest to the smallest | most to the least :- Say[order] : λq.descending(q)
recent to past | oldest first | most recent first | latest first :- Say[order] : λq.descending(q)
lowest to the highest | smallest to the largest | least to the most :- Say[order] : λq.ascending(q)
earliest first :- Say[order] : λq.ascending(q)
ascending | increasing | alphabetical | alphabetically | alphabetic | lexicographic :-
    Say[order]/Field : λm.λq.sorts(q, m) ∧ ascending(q)
descending | decreasing | reverse alphabetical | descending alphabetical :-
    Say[order]/Field : λm.λq.sorts(q, m) ∧ descending(q)

# What is shown

information | info | details | detail | everything | all data | all columns | all about :-
    Say[show] : λq.everything(q) @ -0.5
who | whom | them | they | ones | which one | which ones | those | people | anyone | everyone :-
    Say[show] : λq.shows(q, λx.some_row(x)) @ -2
name | names | full name | full names | called | title | titles :- label(some_label) @ -1.5
them | they | those | ones | one | it | that :- Say[show] : λq.shows(q, λx.some_field(x)) @ -2
name | names | full name | full names :- Say[show] : λq.shows(q, λx.some_row(x)) @ -1.5
id | ids | identifier | identifiers :- label(some_key) @ -1.5
alphabetical | alphabetically | alphabetic | lexicographic | lexicographically :- Say[order] :
    λq.sorts(q, λx.any(some_text(x)))
when | date | dates | day | days | time :- dated(some_date) @ -1.5
any | is there | are there | were there | was there | did we have :- Say[ask] : λq.whether(q) @ -2
do we have | is | are | does | do | did :- Say[ask] : λq.whether(q) @ -2
was | were | has | have | whether :- Say[ask] : λq.whether(q) @ -2
