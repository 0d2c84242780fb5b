# The source of format-1.lfc, which was compiled in format 1 and must stay as it is.
import "dialogue.lex"
const seats : <e,i>
const called : <e,<string,t>>
small :- N/N : λf.λx.f(x) ∧ seats(x) < 20.5 @ 0.25
shuttle :- N : λx.called(x,"the shuttle")
test "list small shuttle" => λx.called(x,"the shuttle") ∧ seats(x) < 20.5
