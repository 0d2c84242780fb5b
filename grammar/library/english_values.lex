# Numbers, money, times and dates in English. `english` imports this file.
#
# Token classes share one name space with those of the importing grammar, so the helpers that no
# grammar should need begin with `en_`.

numerals en

{n:number} :- NP[number] : {n}:i
{n:amount_of_money} :- NP[number] : {n}:i @ -0.5
{t:time} :- NP[time] : {t}:time
{d:date} :- NP[date] : {d}:date

# The words of a range

token en_from = between | from => 0
token en_until = to | till | until | through | thru | [and] before | but before => 0
token en_to = and | {w:en_until} => 0

# Numbers

# Any ending is read. Generation takes the first rule that fits.
token ordinal = {n:digits} st => n if n % 10 = 1 and n % 100 != 11
token ordinal = {n:digits} nd => n if n % 10 = 2 and n % 100 != 12
token ordinal = {n:digits} rd => n if n % 10 = 3 and n % 100 != 13
token ordinal = {n:digits} th | {n:digits} st | {n:digits} nd | {n:digits} rd => n

token en_scale = dozen => 12
token en_scale = hundred => 100
token en_scale = thousand => 1000
token en_scale = hundred thousand => 100000
token en_scale = million => 1000000
token en_scale = billion => 1000000000
token en_scale = trillion => 1000000000000
token en_short_scale = k => 1000
token en_short_scale = mn | mln => 1000000
token en_short_scale = bn => 1000000000

token number = a {s:en_scale} => s
token number = a {s:en_scale} [and] {n:number} => s + n if 0 < n < s
token number = half a {s:en_scale} => whole(s / 2)
token number = [a] quarter [of a] {s:en_scale} => whole(s / 4)
token number = {n:number} {s:en_scale} => whole(n * s) if 0 - 100 < n < 100
token number = {n:digits} {s:en_scale} => whole(n * s) if 100 <= n < s * 10
token number = {n:number} {s:en_scale} => n * s if 100 <= n < s
token number = {n:digits} {s:en_scale} {m:number} => n * s + m if 100 <= m < s
token number = {n:number} {s:en_short_scale} => n * s if n < 10000
token number = point {n:number} => n / 10 if n < 10
token number = minus {n:number} | negative {n:number} => whole(0 - n) if n > 0

token en_fraction = ½ => 0.5
token en_fraction = ¼ => 0.25
token en_fraction = ¾ => 0.75
token en_fraction = {g:digit_groups} => part(g, 1) / part(g, 2)
    if separators(g) = "/" and part(g, 1) < part(g, 2) <= 8 and 8 % part(g, 2) = 0
token en_part = a half | one half => 0.5
token en_part = a quarter | one quarter => 0.25
token en_part = three quarters => 0.75
token number = {f:en_fraction} => f
token number = {n:digits} {f:en_fraction} | {n:number} and {f:en_part} => n + f if n >= 1

# "between 2 and 3 million"
token en_multiplier = {s:en_scale} | {s:en_short_scale} => s
token number = {w:en_from} [{c:en_sign}] {a:number} {t:en_to} [{d:en_sign}] {b:number}
    {s:en_multiplier} => reread(a, a * s) if 0 < a < b < 1000
token number = {a:number} {b:number} {s:en_multiplier} =>
    reread(a, a * s) if mark(b) = "-" and 0 < a < b < 1000

# The "and" of "between 10 and 5". A time or a date at the far end counts as no smaller.
token en_amount = {n:number} | {n:amount_of_money} => n
token en_far_end = {n:en_amount} | {n:en_settled} | {n:month_day} => n
token en_downward = between {a:en_amount} {t:en_to} {b:en_far_end} => reread(t, 0) if a > b

token in_percent = {n:number} % | {n:number} percent | {n:number} per cent => n

# Money. `amount_of_money` is in any currency, and says nothing of which.

token en_dollar_sign = [us] $ | usd => 0
token en_dollar_word = $ | usd | [us] dollars | dollar | bucks | buck => 0
token en_other_sign = € | £ | ¥ | eur | gbp | jpy | chf | cad | aud => 0
token en_other_word = {c:en_other_sign} | euros | euro | pounds sterling | quid | yen => 0
token en_sign = {c:en_dollar_sign} | {c:en_other_sign} => 0
token en_sum = {n:number} => n
token en_sum = {n:number} m => n * 1000000
token en_sum = {n:number} b => n * 1000000000

token in_dollars = {c:en_dollar_sign} {n:en_sum} [dollars] => n if mark(c) != "sign"
token in_dollars = {c:en_dollar_sign} {n:en_sum} => 0 - n if mark(c) = "sign"
token in_dollars = {n:en_sum} {c:en_dollar_word} => n
token in_dollars = a dollar | a buck => 1
token in_dollars = {n:number} grand => n * 1000
token in_dollars = {n:number} cents | {n:number} cent => n / 100
token in_dollars = {n:in_dollars} [and] {m:number} cents => whole(n + m / 100) if m < 100 and n >= 1
token in_dollars = minus {n:in_dollars} | negative {n:in_dollars} => whole(0 - n) if n > 0

token amount_of_money = {n:in_dollars} | {n:en_sum} {c:en_other_word} => n
token amount_of_money = {c:en_other_sign} {n:en_sum} => n if mark(c) != "sign"
token amount_of_money = {c:en_other_sign} {n:en_sum} => 0 - n if mark(c) = "sign"

# "between 180 and 400 dollars", "$180-400"
token in_dollars = {w:en_from} {n:number} {t:en_to} {other:in_dollars}
    | {w:en_from} {other:in_dollars} {t:en_to} {n:number} => reread(n, n)
token in_dollars = {n:number} {other:in_dollars} => reread(n, n) if mark(other) = "-"
token in_dollars = {other:in_dollars} {n:number} => reread(n, n) if mark(n) = "-"

# Lengths of time

token en_hours = {n:number} hours | {n:number} hour | {n:number} hrs | {n:number} hr
    | {n:number} h => n * 60
token en_hours = an hour => 60
token en_minutes = {n:number} minutes | {n:number} minute | {n:number} mins | {n:number} min => n
token in_minutes = {n:en_hours} | {n:en_minutes} => n
token in_minutes = {h:en_hours} [and] {m:en_minutes} => h + m
token in_minutes = {h:en_hours} and {f:en_part} => h + f * 60
token in_minutes = half an hour | [a] half hour => 30
token in_minutes = {f:en_part} of an hour => f * 60

token en_days = {n:number} days | {n:number} day => n
token en_days = {n:number} weeks | {n:number} week => n * 7
token en_days = a day => 1
token en_days = a week => 7
token en_days = a fortnight => 14
token en_months = {n:number} months | {n:number} month => n
token en_months = {n:number} years | {n:number} year => n * 12
token en_months = a month => 1
token en_months = a year => 12

# Times. A `clock` is a reading of a dial, which "pm" or "in the morning" makes into a time.

token oclock = o'clock | o clock | oclock => 0
token offset = [a] quarter past | [a] quarter after => 15
token offset = half past => 30
token offset = [a] quarter to | [a] quarter till => 0 - 15
token offset = {m:number} [minutes] past => m if 0 < m < 30
token offset = {m:number} minutes to => 0 - m if 0 < m < 30
token landmark = [12] noon | twelve noon | midday => time(12, 0)
token landmark = [12] midnight | twelve midnight => time(0, 0)

token en_dial = {h:number} [{o:oclock}] => time(h, 0) if 1 <= h <= 12
token en_dial = {n:digits} => time(n // 100, n % 100) if 100 <= n <= 1259
token en_dial = {h:number} {m:number} => time(h, m) if 1 <= h <= 12 and m >= 10 and mark(m) = ""
token en_dial = {h:number} oh {m:number} => time(h, m) if 1 <= h <= 12 and m < 10
token en_dial = {m:offset} {h:number} [{o:oclock}] => time(h, 0) + m if 1 <= h <= 12
token en_dial = {g:digit_groups} => time(part(g, 1), part(g, 2))
    if separators(g) = "." and 1 <= part(g, 1) <= 12 and width(g, 2) = 2
token en_dial = {g:digit_groups} => time(part(g, 1), part(g, 2))
    if separators(g) = ":" and 1 <= part(g, 1) <= 12 and width(g, 1) = 1 + part(g, 1) // 10
token clock = {t:en_dial} | {t:time} => t

token time = {m:offset} {t:landmark} => t + m
token time = {h:number} {o:oclock} => time(h, 0)
token time = {m:offset} {h:number} [{o:oclock}] => time(h, 0) + m if 1 <= h <= 12
token time = {n:digits} hours => time(n // 100, n % 100) if n >= 100
token time = {g:digit_groups} => time(part(g, 1), part(g, 2), part(g, 3)) if separators(g) = "::"

token daypart = morning => 0
token daypart = afternoon | evening => 12
token meridiem = am | a m => 0
token meridiem = pm | p m => 12
token meridiem = in the {p:daypart} => p
token night = at night | in the night => 0

# A time that says which half of the day it is in.
token en_settled = {t:landmark} => t
token en_settled = {c:clock} {p:meridiem} | {p:daypart} {c:clock} =>
    time(hour(c) % 12 + p, minute(c)) if hour(c) <= 12 + p
token en_settled = {c:clock} {n:night} | night {c:clock} =>
    time(hour(c) % 12 + 12, minute(c)) if hour(c) % 12 >= 5
token en_settled = {c:clock} {n:night} | night {c:clock} =>
    time(hour(c) % 12, minute(c)) if hour(c) % 12 < 5
token time = {t:en_settled} => t

# One end of a range that leaves out the half of the day is the nearest such time to the other end.
token time = {w:en_from} {a:en_dial} {t:en_to} {b:en_settled} | {a:en_dial} or {b:en_settled}
    | after {a:en_dial} {t:en_until} {b:en_settled} =>
    reread(a, b - 1 - ((hour(b) - hour(a)) * 60 + minute(b) - minute(a) + 1439) % 720)
token time = {a:en_dial} {b:en_settled} =>
    reread(a, b - 1 - ((hour(b) - hour(a)) * 60 + minute(b) - minute(a) + 1439) % 720)
    if mark(b) = "-"
token time = between {a:en_settled} and {b:en_dial} | {a:en_settled} {t:en_until} {b:en_dial} =>
    reread(b, a + 1 + ((hour(b) - hour(a)) * 60 + minute(b) - minute(a) + 1439) % 720)
    if b != time(12, 0)
token time = {a:en_settled} {b:en_dial} =>
    reread(b, a + 1 + ((hour(b) - hour(a)) * 60 + minute(b) - minute(a) + 1439) % 720)
    if mark(b) = "-" and b != time(12, 0)

# As an upper bound, midnight is the last second of the day.
token en_upper = {w:en_until} | by | earlier than | no later than | not later than | not after => 0
token time = {w:en_upper} {b:en_settled} | between {a:clock} and {b:en_settled} =>
    reread(b, time(23, 59, 59)) if b = time(0, 0)
token time = {a:clock} {b:en_settled} =>
    reread(b, time(23, 59, 59)) if b = time(0, 0) and mark(b) = "-"
token time = between {a:en_settled} and {b:en_dial} | {a:en_settled} {t:en_until} {b:en_dial} =>
    reread(b, time(12 + hour(a) // 12 * 11, hour(a) // 12 * 59, hour(a) // 12 * 59))
    if b = time(12, 0)

# The "and" of a range that runs past midnight.
token en_overnight = {w:en_from} {a:time} {t:en_to} {b:time} => reread(t, 0) if a > b

# Dates. Weeks start on Monday. A date that leaves something out is the next one from today on.

token weekday = monday => 1
token weekday = tuesday | tues => 2
token weekday = wednesday => 3
token weekday = thursday | thurs => 4
token weekday = friday => 5
token weekday = saturday => 6
token weekday = sunday => 7

token month = january | jan => 1
token month = february | feb => 2
token month = march | mar => 3
token month = april | apr => 4
token month = may => 5
token month = june | jun => 6
token month = july | jul => 7
token month = august | aug => 8
token month = september | sep | sept => 9
token month = october | oct => 10
token month = november | nov => 11
token month = december | dec => 12

token day = [the] {d:ordinal} | {d:number} => d if 1 <= d <= 31
token month_day = {m:month} {d:day} | {d:day} [of] {m:month} => m * 100 + d
token month_day = christmas eve => 1224
token month_day = christmas day => 1225
token month_day = new year's eve | new years eve => 1231
token month_day = new year's day | new years day => 101
token en_christmas = christmas => 1225
token month_day = on {n:en_christmas} | after {n:en_christmas} | {w:en_upper} {n:en_christmas} =>
    reread(n, n)

token date = [later] today => today
token date = tomorrow => today + 1
token date = yesterday => today - 1
token date = in {n:en_days} | {n:en_days} from now => today + n
token date = {n:en_days} ago => today - n
token date = in {n:en_months} | {n:en_months} from now => add_months(today, n)
token date = {n:en_months} ago => add_months(today, 0 - n)
token date = [the] day after {d:date} => d + 1
token date = [the] day before {d:date} => d - 1
token date = {n:en_days} after {d:date} | {n:en_days} from {d:date} => d + n
token date = {n:en_days} before {d:date} => d - n

token date = that day | the same day | that same day => last
token date = the day after | the next day | the following day => last + 1
token date = the day before | the previous day => last - 1
token date = {n:en_days} later => last + n
token date = {n:en_days} earlier => last - n

token date = [this] [coming] {w:weekday} => today + (w + 7 - weekday(today)) % 7
token date = {w:weekday} [of] this week => today + (w - weekday(today))
token date = next {w:weekday} | {w:weekday} [of] next week | next week [on] {w:weekday} =>
    today + (w + 7 - weekday(today))
token date = {w:weekday} [of] last week => today + (w - 7 - weekday(today))
token date = last {w:weekday} => today - (weekday(today) + 6 - w) % 7 - 1

token en_year = {y:digits} => y if y >= 1000
token en_year = [of] this year => year(today)
token en_year = [of] next year => year(today) + 1
token en_year = [of] last year => year(today) - 1
token en_month_shift = of this month => 0
token en_month_shift = of next month => 1
token en_month_shift = of last month => 0 - 1

token en_full_date = {n:month_day} {y:en_year} => date(y, n // 100, n % 100)
token date = {d:en_full_date} => d
token date = {n:month_day} => next_date(today, n // 100, n % 100)
token date = {d:day} {n:en_month_shift} =>
    date(year(add_months(today, n)), month(add_months(today, n)), d)
token date = the {d:ordinal} => next_date(today, 0, d)
token date = {w:weekday} {d:date} => d if weekday(d) = w

# In figures. Where the month could come first or second, as in 7/4/2027, both are readings.
token en_slashed = {g:digit_groups} => g if separators(g) = "//"
token en_slashed = {g:digit_groups} => g if separators(g) = ".." and width(g, 1) + width(g, 3) >= 5
token date = {g:en_slashed} => date(part(g, 1), part(g, 2), part(g, 3)) if width(g, 1) = 4
token date = {g:en_slashed} => date(part(g, 3), part(g, 1), part(g, 2)) if width(g, 3) = 4
token date = {g:en_slashed} => date(part(g, 3), part(g, 2), part(g, 1)) if width(g, 3) = 4
token date = {g:en_slashed} => date(1970 + (part(g, 3) + 30) % 100, part(g, 1), part(g, 2))
    if width(g, 3) = 2
token date = {g:en_slashed} => date(1970 + (part(g, 3) + 30) % 100, part(g, 2), part(g, 1))
    if width(g, 3) = 2
token date = {y:digits} {m:digits} {d:digits} => date(y, m, d)
    if y >= 1000 and mark(m) = "-" and mark(d) = "-"
token date = {m:digits} {d:digits} {y:digits} | {d:digits} {m:digits} {y:digits} => date(y, m, d)
    if y >= 1000 and mark(y) = "-" and mark(m) != mark(d)
token month_day = {g:digit_groups} => part(g, 1) * 100 + part(g, 2)
    if separators(g) = "/" and 1 <= part(g, 1) <= 12 and part(g, 2) <= 31
token month_day = {g:digit_groups} => part(g, 2) * 100 + part(g, 1)
    if separators(g) = "/" and 1 <= part(g, 2) <= 12 and part(g, 1) <= 31

# What one end of a range leaves out, it takes from the other.
token date = {w:en_from} {a:month_day} {t:en_to} {b:date} =>
    reread(a, last_date(b, a // 100, a % 100))
token date = {w:en_from} {a:en_full_date} {t:en_to} {b:month_day} =>
    reread(b, next_date(a, b // 100, b % 100))
token date = {w:en_from} {a:day} {t:en_to} {b:date} => reread(a, last_date(b, 0, a))
token date = {w:en_from} {a:weekday} {t:en_to} {b:date} => reread(a, b - (weekday(b) + 7 - a) % 7)
token month_day = {m:month} {a:day} {t:en_to} {b:day} => reread(b, m * 100 + b) if a < b
token month_day = {m:month} {a:day} {b:day} => reread(b, m * 100 + b) if a < b and mark(b) = "-"
token month_day = {a:day} {b:month_day} =>
    reread(a, b // 100 * 100 + a) if a < b % 100 and mark(b) = "-"
