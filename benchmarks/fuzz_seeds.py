"""Small inputs that between them use every part of each syntax, for fuzzing to start from."""

FORMS = [
    "λx.flight(x) ∧ ¬(from(x,boston:ci) ∨ fare(x) ≤ 3.5) → ∃y:city.p(y,`c++`,17:35,2019-03-10)",
    'argmin(λx.!f(x) ∧ named(x,"a b"),λx.cost(x))',
    "(λf:<e,t>.λx.f(x))(big)",
    "∀x.count(λy.near(x,y)) ≠ -2 ∧ true ∧ x = !city ∧ on(9:dn)",
    "λg:<<e,t>,t>.λp:t.g(λx.p ∧ the(big) = x) ∨ fare:<e,i>(a) > sum(big,fare)",
]

_FLIGHTS = r"""
type city <: place
const flight, big : <e,t>
const from, to : <e,<city,t>>
const BOS, NEW : city
category N : <e,t>
start S, N, NP
flights :- N : flight
boston :- NP : BOS
"""
SOURCES = [
    _FLIGHTS + statements
    for statements in (
        r"""
template role(p) :- (N\N)/NP : λy.λf.λx.f(x) ∧ p(x,y) @ 0.5
from | "out of" :- role(from)
to :- role(to) @ -1
newark :- NP : NEW:city
and :- (X\X)/X : ∧
list :- S/N : λf.f
test "list flights from boston" => λx.flight(x) ∧ from(x,BOS)
then "to newark" => none
""",
        r"""
form plural: * => *s, *y => *ies, person => people
template noun(p) as plural :- N[num=?n] : λx.p(x)
flight* list :- noun(λx.flight(x) ∧ big(x))
rule bare: N => NP[dcl] : λf.the(f) @ -1
list :- X|X : λf.f
rules application, composition, relaxed, skipping, joining
""",
        r"""
numerals en
token hour = {n:digits} [sharp] | hour {n:number} => time(n % 24, 0) if 1 <= n < 25 and n != 3
token day = at {n:number} => today + n * 2 // 1 - weekday(last) / 1
{h:hour} :- NP : {h}:ti
at {n:number} :- N\N : λf.λx.f(x) ∧ cost:<e,i>(x) < {n}
""",
        r"""
rewrite back: from => to, to => none
conflict flight, big
unique from, to
require from "From where?"
forbid λx.λy.from(x,y) ∧ to(x,y)
window 3
weight "rule": ">" 1, "<" -0.5e1
list :- S : λx.!f:back(x) ∧ to(x,!city)
""",
        r"""
table flights = "select 1" "from t" by [id, `a b`]
bind city: name from cities where "big = 1" show name, "upper(name)" named name as NP
bind flight(id) from flights
bind from(id, city: ?origin) from flights
bind big = λx.from(x,BOS)
""",
        r"""
const fare : <e,t>
const fare : <e,<i,t>>
const to : <e,<day,t>>
list :- S/N : λf.∃x.f(x) ∧ fare(x) ∧ to(x,fri:day)
from :- N/N : \f.\x.f(x) & ~fare(x,3) | to(x,BOS)  # a comment
sharp :- N/N : \f.\x.f(x) & ~fare(x,4) | to(x,NEW)
at :- NP : `new york`:city
6 :- NP : `a b`:city
7 :- NP : 7:city
8 :- N : λx.fare(x,8) ∧ to(x,BOS) ∧ name:<e,<string,t>>(x,"a")
9 :- N : λx.fare(x,9) ∧ to(x,NEW) ∧ name:<e,<string,t>>(x,"b")
10 :- N : λx.fare(x,10) ∧ to(x,NEW) ∧ name:<e,<string,t>>(x,"c")
""",
    )
]

CORPORA = [
    f"flights\t{FORMS[0]}\nbig\t( _lambda $0 e ( _big $0 ) )\n",
    'Title\nsep=;\nText;kind;Logical Form\n"a ""b""\nc";k;λx.to(x,a:ci)\n;;\nb;k;"p(a,b)";\n',
    "# note\n1,to a,λx.to(x,a:ci) ∧ at(x) < 9:ti\n2,to b,count(λx.to(x,b:ap))\n",
    "what is big\nid=1\n(lambda $0:e\n  (big:<s,t> $0))\n\n// note\ntexas\ntexas:s\n",
    '{"today": "2019-03-01", "objects": ["t"], "turns": [{"speaker": "system", "text": "", '
    '"acts": [{"act": "ask", "lf": "\\\\v.to(t,v)"}]}, {"text": "a", "lf": "p(a)", "kind": 1}]}\n',
    '[\n{"sentence": "a", "form": "λx.p(x)"},\n{"text": "b",\n "lf": "p(b:s)"}\n]\n',
    "flights to boston\nand back\n",
]

SPF = [
    r"""
and :- C : conj:c
cups :- N[pl] : cup:<e,t> [origin=seed]	2
the :- NP[x]/N[x] : (lambda $0:<e,t> (the:<<e,t>,e> $0)) {origin=FIXED}
go :- S : (seq:<a+,a> turn:a walk:a)  // a comment
""",
    r"""
texas :- NP : texas:s	-1.5e-3
borders :- S\NP/NP : (lambda $0:e (lambda $1:e (next_to:<lo,<lo,t>> $1 $0)))
big :- N|N : (lambda $0:<e,t> (lambda $1:e (and:<t*,t> ($0 $1) (>:<i,<i,t>> (size:<lo,i> $1) 5:i))))
some :- S/N : (lambda $0:<e,t> (not:<t,t> (exists:<<e,t>,t> (lambda $1:e ($0 $1)))))
""",
    "((lo e) (s lo) c (e[] e))\n---\n(seq:<a+,a> all:e[] in:<lo,<s,t>> 0:i true:t)\n---\n"
    "in :- S/NP : (lambda $0:e (in:<lo,<s,t>> $0 utah:s))",
]
"""A line of dashes starts another file."""

NLTK = [
    r"""
:- S, NP, N  # the first is the start
Det :: NP/N
the => NP[sg,fem]/N[sg]
some => Det
book => N[sg]
sleeps => S\NP[sg]
and => var\.,var/.,var
really => var/var
""",
    r"""
:- S, NP, N, X
the => NP/N {\x.the(x)}
bacon => N {bacon}
bacon => N {\x.exists y.(ham(y) <-> x != y)}
cook -> (S\NP)/,NP {\x y.cook(y,x)}
never => (S\_NP)/(S\_NP) {\P x.-P(x)}
or => var\.,var/.,var {\P Q x.(Q(x) | P(x))}
all => X/N {\P Q.all x.(P(x) -> Q(x))}
""",
]
