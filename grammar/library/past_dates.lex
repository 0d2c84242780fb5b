# For questions about what has happened: a date that leaves something out is the latest such date up
# to today. Without this file it is the next one.

import english

token en_day_alone = the {d:ordinal} => d

token date = {n:month_day} => reread(n, last_date(today, n // 100, n % 100))
token date = {d:en_day_alone} => reread(d, last_date(today, 0, d))
token date = {w:weekday} => reread(w, today - (weekday(today) + 7 - w) % 7)
