# Dutch subordinate clauses, whose verbs take their arguments in cross-serial order (Steedman 2000).
# The verbs compose, crossing, into one that takes all the noun phrases on its left.

rules application, composition, crossing, generalised

category S, Clause : t
category NP : e
category VP = S[inf]\NP
start Clause

const jan, piet, marie, cecilia : e
const child, hippo, swim : <e,t>
const feed : <e,<e,t>>
const see, let : <e,<t,t>>
const help, teach : <e,<e,<t,t>>>

dat | omdat :- Clause/⋄S[fin] : λp.p

jan :- NP : jan
piet :- NP : piet
marie :- NP : marie
cecilia :- NP : cecilia
het :- NP/⋄N : λf.ιx.f(x)
kind :- N : λx.child(x)
nijlpaard :- N : λx.hippo(x)

zwemt :- S[fin]\NP : λx.swim(x)
zwemmen :- VP : λx.swim(x)
voert :- (S[fin]\NP)\NP : λy.λx.feed(x,y)
voeren :- VP\NP : λy.λx.feed(x,y)

# Each takes a verb phrase on its right, and its object, who does that, on its left.
zag :- ((S[fin]\NP)\NP)/×VP : λf.λy.λx.see(x,f(y))
liet :- ((S[fin]\NP)\NP)/×VP : λf.λy.λx.let(x,f(y))
helpen :- (VP\NP)/×VP : λf.λy.λx.help(x,y,f(y))
leren :- (VP\NP)/×VP : λf.λy.λx.teach(x,y,f(y))

test "dat jan piet zag zwemmen" => see(jan,swim(piet))
test "dat jan piet marie zag helpen zwemmen" => see(jan,help(piet,marie,swim(marie)))
test "omdat jan piet marie het nijlpaard zag helpen voeren" =>
    see(jan, help(piet, marie, feed(marie, ιx.hippo(x))))
test "dat jan piet marie het kind liet helpen leren zwemmen" =>
    let(jan, help(piet, marie, teach(marie, ιx.child(x), swim(ιx.child(x)))))
test "dat jan piet marie zwemmen helpen zag" => none
test "dat jan piet zag helpen zwemmen" => none
