# A fragment of English for teaching CCG and compositional semantics, after Steedman (2000) and
# Baldridge and Kruijff (2003). docs/textbook.md goes through it.

rules application, composition, raising, coordination, crossing, substitution, generalised
separate "'s"
start S[fin]

base s    # worlds: see "Intensions" below
type et = <e,t>
type quantifier = <et,t>

category S : t
category NP, PP : e
category N : et
category VP = S\NP
category TV = VP/NP

const ann, bob, cy, dan : e
const book, flower, linguist, paper, student, teacher, unicorn : et
const long, good, sleep, leave : et
const file, find, like, read, see, own : <e,et>
const give, offer : <e,<e,et>>
const may, yesterday, today : <t,t>
const say : <e,<t,t>>

# Names and nouns

ann :- NP[sg] : ann
bob :- NP[sg] : bob
cy :- NP[sg] : cy
dan :- NP[sg] : dan

template noun(p) :- N : λx.p(x)
book :- noun(book)
flower :- noun(flower)
linguist :- noun(linguist)
paper :- noun(paper)
student :- noun(student)
teacher :- noun(teacher)
unicorn :- noun(unicorn)

# A `⋄` keeps the crossing rules out of the noun phrase.
long :- N/⋄N : λf.λx.f(x) ∧ long(x)
good :- N/⋄N : λf.λx.f(x) ∧ good(x)
the :- NP[sg]/⋄N : λf.ιx.f(x)
's :- (NP[sg]/⋄N)\⋆NP : λy.λf.ιx.f(x) ∧ own(y,x)
that | which :- (N\⋄N)/⋄(S/NP) : λg.λf.λx.f(x) ∧ g(x)
that | which | who :- (N\⋄N)/⋆VP : λg.λf.λx.f(x) ∧ g(x)

test "ann's long paper sleeps" => sleep(ιx.paper(x) ∧ long(x) ∧ own(ann,x))
test "the good that ann likes teacher sleeps" => none

# Verbs. `sg` and `pl` agree with the subject; `base` and `ing` are not finite.

form s: * => *s
form ing: * => *ing, *e => *ing, see => seeing
form ed: * => *ed, *e => *ed, find => found, give => gave, leave => left, read => read,
    say => said, see => saw, sleep => slept

template intransitive(p) :- S[base]\NP : λx.p(x)
template intransitive(p) :- S[fin]\NP[pl] : λx.p(x)
template intransitive(p) as s :- S[fin]\NP[sg] : λx.p(x)
template intransitive(p) as ed :- VP[fin] : λx.p(x)

template transitive(r) :- TV[base] : λy.λx.r(x,y)
template transitive(r) :- (S[fin]\NP[pl])/NP : λy.λx.r(x,y)
template transitive(r) as s :- (S[fin]\NP[sg])/NP : λy.λx.r(x,y)
template transitive(r) as ed :- TV[fin] : λy.λx.r(x,y)
template transitive(r) as ing :- TV[ing] : λy.λx.r(x,y)

# r(x,y,z): x gives y to z. The `⋄` keeps the first of two objects from shifting.
template ditransitive(r) :- TV[base]/⋄NP : λz.λy.λx.r(x,y,z)
template ditransitive(r) :- (VP[base]/PP)/NP : λy.λz.λx.r(x,y,z)
template ditransitive(r) as ed :- TV[fin]/⋄NP : λz.λy.λx.r(x,y,z)
template ditransitive(r) as ed :- (VP[fin]/PP)/NP : λy.λz.λx.r(x,y,z)

sleep :- intransitive(sleep)
leave :- intransitive(leave)
file :- transitive(file)
find :- transitive(find)
like :- transitive(like)
read :- transitive(read)
see :- transitive(see)
give :- ditransitive(give)
offer :- ditransitive(offer)
to :- PP/⋄NP : λx.x
may :- VP[fin]/⋄VP[base] : λf.λx.may(f(x))
said | says :- VP[fin]/⋄S[fin] : λp.λx.say(x,p)
that :- S[?f]/⋄S[?f] : λp.p
yesterday :- VP[?f]\VP[?f] : λf.λx.yesterday(f(x))
today :- VP[?f]\VP[?f] : λf.λx.today(f(x))

test "ann said that bob slept" => say(ann,sleep(bob))
test "the book that ann said bob read sleeps" => sleep(ιx.book(x) ∧ say(ann,read(bob,x)))

# Coordination. Conjoined names are plural, whatever each of them is.

and :- (X\⋆X)/⋆X : ∧
and :- (NP[pl]\⋆NP)/⋆NP : ∧
or :- (X\⋆X)/⋆X : ∨

test "ann and bob sleep" => sleep(ann) ∧ sleep(bob)
test "ann and bob sleeps" => none
test "ann likes and bob reads the book" => like(ann, ιx.book(x)) ∧ read(bob, ιx.book(x))

# Argument clusters: the objects are raised, compose, and then coordinate.
test "ann gave bob the book and cy the flower" =>
    give(ann, ιx.book(x), bob) ∧ give(ann, ιx.flower(x), cy)
test "ann saw bob yesterday and cy today" => yesterday(see(ann,bob)) ∧ today(see(ann,cy))

# Composition of degree 2 makes "may give" a verb like "offered".
test "ann offered and may give bob the flower" =>
    offer(ann, ιx.flower(x), bob) ∧ may(give(ann, ιx.flower(x), bob))

# Heavy shift, by crossed composition.
test "ann read yesterday the long paper" => yesterday(read(ann, ιx.paper(x) ∧ long(x)))
test "ann gave to bob the long paper" => give(ann, ιx.paper(x) ∧ long(x), bob)

# What the modalities rule out. Each of these has a reading if the slashes lose their marks.
test "ann gave yesterday bob the paper" => none
test "ann read the yesterday paper" => none
test "ann may yesterday leave" => none
test "bob ann said slept" => none

# Parasitic gaps, by substitution.

without :- (VP[?f]\VP[?f])/⋄VP[ing] : λg.λf.λx.f(x) ∧ ¬g(x)

test "the paper which ann filed without reading sleeps" =>
    sleep(ιx.paper(x) ∧ file(ann,x) ∧ ¬read(ann,x))

# Quantifiers. An object takes scope over the verb phrase, or over the sentence.

template determiner(q:<et,quantifier>) :- (S[?f]/⋄(S[?f]\NP[sg]))/⋄N : λf.λg.q(f,g)
template determiner(q:<et,quantifier>) :- (VP[?f]\TV[?f])/⋄N : λf.λr.λx.q(f, λy.r(y,x))
template determiner(q:<et,quantifier>) :- (TV[?f]\⋄(TV[?f]/NP))/⋄N :
    λf.λr.λz.λx.q(f, λy.r(y,z,x))
template determiner(q:<et,quantifier>) :- ((VP[?f]/PP)\⋄((VP[?f]/PP)/NP))/⋄N :
    λf.λr.λz.λx.q(f, λy.r(y,z,x))
template determiner(q:<et,quantifier>) :- (S[?f]\(S[?f]/NP))/⋄N : λf.λg.q(f,g) @ -0.5

every :- determiner(λf.λg.∀x.f(x) → g(x))
a | some :- determiner(λf.λg.∃x.f(x) ∧ g(x))
no :- determiner(λf.λg.¬∃x.f(x) ∧ g(x))

# "to every student" takes scope as an object does.
to :- (VP[?f]\(VP[?f]/PP))/⋆(VP[?f]\TV[?f]) : λq.λr.q(r)

test "ann offered and may give a teacher a flower" =>
    ∃x.flower(x) ∧ ∃y.teacher(y) ∧ offer(ann,x,y) ∧ may(give(ann,x,y))
test "every student read a book" => ∀x.student(x) → ∃y.book(y) ∧ read(x,y)

# Intensions. `seek(x,p)` relates x to a proposition: the worlds in which the search succeeds.
# A noun under it holds in those worlds, so there need be no unicorn in ours.

const seek : <e,<<s,t>,t>>
const found : <e,<e,<s,t>>>
const book, flower, linguist, paper, student, teacher, unicorn : <e,<s,t>>
category Property : <e,<s,t>>
category Sought : <<e,<s,t>>,<s,t>>

seek :- (S[fin]\NP[pl])/NP : λy.λx.seek(x, λw.found(x,y,w))
seeks :- (S[fin]\NP[sg])/NP : λy.λx.seek(x, λw.found(x,y,w))
seek :- (S[fin]\NP[pl])/⋆Sought : λq.λx.seek(x, q(λy.λw.found(x,y,w)))
seeks :- (S[fin]\NP[sg])/⋆Sought : λq.λx.seek(x, q(λy.λw.found(x,y,w)))
a | some :- Sought/⋆Property : λf.λg.λw.∃y.f(y,w) ∧ g(y,w) @ 0.5
template noun(p) :- Property : λx.λw.p(x,w)

test "ann seeks a unicorn" => seek(ann, λw.∃y.unicorn(y,w) ∧ found(ann,y,w))
