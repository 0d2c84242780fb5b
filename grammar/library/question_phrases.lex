# How forms about tables are put into words. A hole of a plain type may mention the variables around
# it, and a join goes unsaid, as it does in a question.

import english

# A column's name in the plural, if it is a noun in the singular.
form heading: * => *s, *s => *s, *ed => *ed, *ing => *ing, *x => *xes, *ch => *ches, *sh => *shes,
    *y => *ies, *ay => *ays, *ey => *eys, *oy => *oys, speed => speeds, rating => ratings,
    building => buildings, ranking => rankings, address => addresses, status => statuses

token more_than_one = {n:digits} => n if n > 1

say Turn "{q:Query}" => λx:e.q
say Turn "list {q:Query}" => λx:e.q
say Turn "what are {q:Query}" => λx:e.q
say Turn "are there any {r:Rows}" => ∃x:e.r
say Turn "is there a {r:Row}" => ∃x:e.r

# Order and groups

say Query "{q:Query}, sorted by {v:Quantity} descending" => q ∧ Descending(v) @ 3
say Query "{q:Query}, in descending order of {v:Quantity}" => q ∧ Descending(v) @ 3
say Query "{q:Query}, sorted by {v:Quantity}" => q ∧ Ascending(v) @ 3
say Query "{q:Query}, in ascending order of {v:Quantity}" => q ∧ Ascending(v) @ 3

# What is shown

say Query "the most common {v:Column} of {r:Rows}{x:subject}" => Show(v) ∧ Top(Count(x),1) ∧ r @ 2
say Query "the least common {v:Column} of {r:Rows}{x:subject}" =>
    Show(v) ∧ Bottom(Count(x),1) ∧ r @ 2
say Query "the most common {v:Column} of {r:Rows}{x:subject}" =>
    Show(v) ∧ Per(v) ∧ Top(Count(x),1) ∧ r @ 2
say Query "the least common {v:Column} of {r:Rows}{x:subject}" =>
    Show(v) ∧ Per(v) ∧ Bottom(Count(x),1) ∧ r @ 2
say Query "the {v:Column} with the {h:Most}{t:unsaid}{x:subject}" =>
    Show(v) ∧ Per(v) ∧ Top(h,1) ∧ t(x) @ 2
say Query "the {v:Column} with the {h:Least}{t:unsaid}{x:subject}" =>
    Show(v) ∧ Per(v) ∧ Bottom(h,1) ∧ t(x) @ 2
say Query "the {v:Columns} with {h:Counted}{t:unsaid}{x:subject}" => Show(v) ∧ Per(v) ∧ t(x) ∧ h @ 2
say Query "the number of {r:Source}{x:subject}" => Show(Count(x)) ∧ r @ 1
say Query "how many {r:Source}{x:subject}" => Show(Count(x)) ∧ r @ 1
say Query "the different {v:Columns}{m:Lists}{x:unsaid}" => Show(v) ∧ Distinct(x) ∧ m @ 1
say Query "the different {v:Quantity}{m:More}{x:unsaid}" => Show(v) ∧ Distinct(x) ∧ m @ 1
say Query "the distinct {v:Quantity}{m:More}{x:unsaid}" => Show(v) ∧ Distinct(x) ∧ m @ 1
say Query "the {v:Columns}{m:Lists}" => Show(v) ∧ m
say Query "the {v:Quantity}{m:More}" => Show(v) ∧ m
say Query "{v:Quantity}{m:More}" => Show(v) ∧ m
say Query "for each {t:word}{x:subject}, the {v:Quantity}{m:Besides}" => Show(v) ∧ t(x) ∧ m
say Query "all details of {r:Rows}{x:subject}" => ShowAll(x) ∧ r
say Query "{r:Source}" => r
say Query "all details of {r:Details}" => r @ -2

say Lists " of {r:Several}" => r
say Lists " and {v:Columns} of {r:Several}" => Show(v) ∧ r
say Lists ", {v:Columns}{m:Lists}" => Show(v) ∧ m

say More " for each {r:Row}{x:subject}" => Per(x) ∧ r
say More " of {r:Source}" => r
say More " for {r:Source}" => r
say More " and {v:Quantity} for each {r:Row}{x:subject}" => Show(v) ∧ Per(x) ∧ r
say More " and the number of {r:Source}{x:subject}" => Show(Count(x)) ∧ r
say More " and {v:Quantity} of {r:Source}" => Show(v) ∧ r
say More " and the {v:Quantity} for {r:Source}" => Show(v) ∧ r
say More ", {v:Quantity}{m:More}" => Show(v) ∧ m
say More " and the {v:Quantity}{m:More}" => Show(v) ∧ m

say Besides " and the {v:Quantity}" => Show(v)
say Besides ", the {v:Quantity}{m:Besides}" => Show(v) ∧ m

say Details "{r:Rows}" => r
say Details "{r:Details}{v:unsaid}" => r ∧ Show(v)

say Source "{r:Rows}" => r
say Source "{r:Source} for each {v:Quantity} with {h:Group}" => r ∧ Per(v) ∧ h
say Source "{r:Source} for each {v:Quantity}" => r ∧ Per(v)
say Source "{r:Source} by {v:Quantity}" => r ∧ Per(v)
say Source "{r:Source}{v:unsaid}" => r ∧ Per(v)

# Rows

say Rows "{r:Several}" => r
say Rows "the {r:Row} with the {v:Most}{x:subject}" => r ∧ Per(x) ∧ Top(v,1)
say Rows "the {r:Row} with the {v:Least}{x:subject}" => r ∧ Per(x) ∧ Bottom(v,1)
say Several "the first {n:number} {r:Several}{x:unsaid}" => r ∧ First(x,n)
say Several "the last {n:number} {r:Several}{x:unsaid}" => r ∧ Last(x,n)
say Rows "the {n:ordinal} {r:Row}{x:unsaid}" => r ∧ Nth(x,n)
say Rows "the {r:Row} with the {v:Most}" => r ∧ Top(v,1)
say Rows "the {r:Row} with the {v:Least}" => r ∧ Bottom(v,1)
say Several "the {n:more_than_one} {r:Several} with the {v:Most}" => r ∧ Top(v,n)
say Several "the {n:more_than_one} {r:Several} with the {v:Most}{x:subject}" => r ∧ Per(x) ∧ Top(v,n)
say Several "the top {n:more_than_one} {r:Several} by {v:Quantity}" => r ∧ Top(v,n)
say Several "the {n:more_than_one} {r:Several} with the {v:Least}" => r ∧ Bottom(v,n)
say Rows "the {r:Row} with the {n:ordinal} {v:Most}" => r ∧ NthTop(v,n)
say Rows "the {r:Row} with the {n:ordinal} {v:Least}" => r ∧ NthBottom(v,n)
say Several "{r:Several} with {c:Counted}{x:subject}" => Per(x) ∧ r ∧ c
say Several "{t:plural}{x:subject}" => t(x)
say Several "{t:plural}{x:subject} {c:Conditions}" => t(x) ∧ c
say Row "{t:word}{x:subject}" => t(x)
say Row "{t:word}{x:subject} {c:Conditions}" => t(x) ∧ c

say Most "most {x:plural}" => Count(x)
say Most "highest {v:Quantity}" => v
say Most "largest {v:Quantity}" => v
say Least "fewest {x:plural}" => Count(x)
say Least "lowest {v:Quantity}" => v
say Least "smallest {v:Quantity}" => v

say Group "the {v:Most}" => Top(v,1)
say Group "the {v:Least}" => Bottom(v,1)
say Group "{c:Counted}" => c

# Columns, and what is worked out from them

say Quantity "number of {x:plural}" => Count(x)
say Quantity "number of different {v:Column} values" => Count(v) @ -0.5
say Quantity "number of different {v:Columns}" => Count(v)
say Quantity "count of {v:Column}" => Count(v) @ -1
say Quantity "average {v:Quantity}" => Mean(v)
say Quantity "total {v:Quantity}" => Sum(v)
say Quantity "sum of {v:Quantity}" => Sum(v)
say Quantity "maximum {v:Quantity}" => Max(v)
say Quantity "minimum {v:Quantity}" => Min(v)
say Quantity "{a:Quantity} plus {b:Value}" => Plus(a,b)
say Quantity "{a:Quantity} minus {b:Value}" => Minus(a,b)
say Quantity "{a:Quantity} times {b:Value}" => Times(a,b)
say Quantity "{a:Quantity} divided by {b:Value}" => Ratio(a,b)
say Quantity "year{d:unsaid}" => Year(d)
say Quantity "year of {d:Column}" => Year(d)
say Quantity "quarter{d:unsaid}" => QuarterStart(d)
say Quantity "month{d:unsaid}" => MonthStart(d)
say Quantity "week{d:unsaid}" => WeekStart(d)
say Quantity "weekday{d:unsaid}" => Weekday(d)
say Quantity "{v:Column}" => v

say Column "{x:Other} {m:word}" => m(x)
say Column "{m:word}{x:joined}" => m(x) @ -2
say Column "{m:word}{x:subject}" => m(x)
say Column "{x:word} {m:word}" => m(x) @ -1
say Column "{m:word} of the {x:word}" => m(x) @ -1
say Column "{x:word}" => x @ -1
say Columns "{x:Other} {m:heading}" => m(x)
say Columns "{m:heading}{x:subject}" => m(x)
say Columns "{x:word} {m:heading}" => m(x)
say Columns "{m:heading}{x:joined}" => m(x)
say Columns "{x:plural}{x:joined}" => x
say Other "{x:word}{x:joined}" => x
say Other "{r:word}{x:unsaid}" => r(x)

# Conditions

say Conditions "{c:Condition}" => c
say Conditions "with {a:Having} and {c:Having}" => a ∧ c
say Conditions "{a:Conditions} and {c:Condition}" => a ∧ c
say Conditions "{a:Conditions} {c:Condition}" => a ∧ c

say Condition "with {c:Counted}" => c
say Condition "named {n:word}{x:subject}" => x = n
say Condition "named {m:word} or {n:word}{x:subject}" => x = m ∨ x = n
say Condition "with {c:Having}" => c
say Condition "with {x:word} {n:word}{x:joined}" => x = n
say Having "{v:Quantity} between {a:Value} and {b:Value}" => v ≥ a ∧ v ≤ b
say Having "{v:Quantity} after {d:date}" => v > d @ 1
say Having "{v:Quantity} before {d:date}" => v < d @ 1
say Having "{v:Quantity} on or after {d:date}" => v ≥ d @ 1
say Having "{v:Quantity} on or before {d:date}" => v ≤ d @ 1
say Having "{v:Quantity} in {y:digits}" => Year(v) = y @ 1
say Having "{v:Quantity} after {y:digits}" => Year(v) > y @ 1
say Having "{v:Quantity} before {y:digits}" => Year(v) < y @ 1
say Having "{v:Quantity} in or after {y:digits}" => Year(v) ≥ y @ 1
say Having "{v:Quantity} in or before {y:digits}" => Year(v) ≤ y @ 1
say Having "{v:Quantity} in {m:month} {y:digits}" => Year(v) = y ∧ Month(v) = m @ 1
say Having "{v:Quantity} in {m:month}" => Month(v) = m @ 1
say Having "{v:Quantity} in the {n:ordinal} quarter" => Quarter(v) = n @ 1
say Having "{v:Quantity} {n:Recent} year" => YearsAgo(v) = n @ 1
say Having "{v:Quantity} {n:Recent} quarter" => QuartersAgo(v) = n @ 1
say Having "{v:Quantity} {n:Recent} month" => MonthsAgo(v) = n @ 1
say Having "{v:Quantity} {n:Recent} week" => WeeksAgo(v) = n @ 1
say Having "{v:Quantity} in the last {n:number} days" => DaysAgo(v) ≥ 0 ∧ DaysAgo(v) < n @ 1
say Having "{v:Quantity} above average" => v > Mean(v) @ 1
say Having "{v:Quantity} below average" => v < Mean(v) @ 1
say Having "{v:Quantity} over {a:Value}" => v > a
say Having "{v:Quantity} under {a:Value}" => v < a
say Having "{v:Quantity} at least {a:Value}" => v ≥ a
say Having "{v:Quantity} at most {a:Value}" => v ≤ a
say Condition "whose {v:Quantity} is greater than {a:Value}" => v > a
say Condition "whose {v:Quantity} is less than {a:Value}" => v < a
say Having "{v:Quantity} {a:Name}" => v = a
say Condition "whose {v:Quantity} is among {q:Query}" => v = Cell(λx:e.q)
say Condition "whose {v:Quantity} is not among {q:Query}" => ¬v = Cell(λx:e.q)
say Condition "whose {v:Quantity} is {a:Value}" => v = a
say Having "{v:Quantity} {a:Value} or {b:Value}" => v = a ∨ v = b
say Condition "whose {v:Quantity} is not {a:Value}" => ¬v = a
say Condition "whose {v:Quantity} is not {a:Value}" => v ≠ a
say Condition "whose {v:Quantity} contains {a:Name}" => Contains(v,a)
say Condition "whose {v:Quantity} starts with {a:Name}" => StartsWith(v,a)
say Condition "whose {v:Quantity} ends with {a:Name}" => EndsWith(v,a)
say Condition "whose {v:Quantity} is {a:Name}" => Named(v,a)
say Condition "whose {v:Quantity} does not contain {a:Name}" => ¬Contains(v,a)
say Condition "that have a {v:Quantity}" => Known(v)
say Condition "whose {v:Quantity} is missing" => ¬Known(v)
say Condition "whose {v:Quantity} is not missing" => Known(v)
say Condition "with {r:Linked}" => ∃y:e.r
say Condition "that have {r:Linked}" => ∃y:e.r
say Condition "with no {r:Linked}" => ¬∃y:e.r
say Condition "that do not have {r:Linked}" => ¬∃y:e.r
say Condition "{a:Conditions} or {b:Conditions}" => a ∨ b
say Condition "not {c:Conditions}" => ¬c
say Condition "that are {p:word}{x:subject}" => p(x) @ -1

# A table that only links two others goes unsaid.
say Linked "{r:Linked}{t:unsaid}{k:unsaid}{x:Variable}{y:subject}" => t(y) ∧ k(y) = x ∧ ∃z:e.r
say Linked "{t:word} {n:word}{k:unsaid}{x:Variable}{y:subject}" => t(y) ∧ k(x) = y ∧ y = n
say Linked "{t:word} {n:word}{k:unsaid}{x:Variable}{y:subject}" => t(y) ∧ k(y) = x ∧ y = n
say Linked "{r:Rows}{k:unsaid}{x:Variable}{y:subject}" => k(y) = x ∧ r
say Linked "{r:Rows}{k:unsaid}{x:Variable}{y:subject}" => k(x) = y ∧ r
say Variable "{x:subject}" => x
say Variable "{x:joined}" => x

say Counted "more than {n:number} {x:plural}" => Count(x) > n
say Counted "fewer than {n:number} {x:plural}" => Count(x) < n
say Counted "at least {n:number} {x:plural}" => Count(x) ≥ n
say Counted "at most {n:number} {x:plural}" => Count(x) ≤ n
say Counted "exactly {n:number} {x:plural}" => Count(x) = n
say Counted "more than one {x:word}" => Count(x) > 1 @ 1
say Counted "at least one {x:word}" => Count(x) ≥ 1 @ 1
say Counted "exactly one {x:word}" => Count(x) = 1 @ 1

say Recent "this" => 0
say Recent "last" => 1
say Recent "next" => -1

say Name "{n:number}" => n
say Name "{d:date}" => d
say Name "{t:time}" => t
say Name "{n:word}" => n
say Value "{n:Name}" => n
say Value "{q:Query}" => Cell(λx:e.q)
say Value "the {v:Quantity}" => v
