# "The day after" and "the day before", of a day that the sentence or an earlier turn names.

import travel_names

token shifted_weekday = [the] day after {w:weekday} => w % 7 + 1
token shifted_weekday = [the] day before {w:weekday} => (w + 5) % 7 + 1
token shifted_day = {w:shifted_weekday} => "monday" if w = 1
token shifted_day = {w:shifted_weekday} => "tuesday" if w = 2
token shifted_day = {w:shifted_weekday} => "wednesday" if w = 3
token shifted_day = {w:shifted_weekday} => "thursday" if w = 4
token shifted_day = {w:shifted_weekday} => "friday" if w = 5
token shifted_day = {w:shifted_weekday} => "saturday" if w = 6
token shifted_day = {w:shifted_weekday} => "sunday" if w = 7

{d:shifted_day} :- NP : {d}:da

# Days of the month move only as far as every month goes.
const `1`, `2`, `3`, `4`, `5`, `6`, `7`, `8`, `9`, `10`, `11`, `12`, `13`, `14`, `15`, `16`, `17`,
    `18`, `19`, `20`, `21`, `22`, `23`, `24`, `25`, `26`, `27`, `28` : dn
rewrite day_after: monday => tuesday, tuesday => wednesday, wednesday => thursday,
    thursday => friday, friday => saturday, saturday => sunday, sunday => monday, today => tomorrow,
    tomorrow => day_after_tomorrow, `1` => `2`, `2` => `3`, `3` => `4`, `4` => `5`, `5` => `6`,
    `6` => `7`, `7` => `8`, `8` => `9`, `9` => `10`, `10` => `11`, `11` => `12`, `12` => `13`,
    `13` => `14`, `14` => `15`, `15` => `16`, `16` => `17`, `17` => `18`, `18` => `19`,
    `19` => `20`, `20` => `21`, `21` => `22`, `22` => `23`, `23` => `24`, `24` => `25`,
    `25` => `26`, `26` => `27`, `27` => `28`
rewrite day_before: tuesday => monday, wednesday => tuesday, thursday => wednesday,
    friday => thursday, saturday => friday, sunday => saturday, monday => sunday, tomorrow => today,
    day_after_tomorrow => tomorrow, `2` => `1`, `3` => `2`, `4` => `3`, `5` => `4`, `6` => `5`,
    `7` => `6`, `8` => `7`, `9` => `8`, `10` => `9`, `11` => `10`, `12` => `11`, `13` => `12`,
    `14` => `13`, `15` => `14`, `16` => `15`, `17` => `16`, `18` => `17`, `19` => `18`,
    `20` => `19`, `21` => `20`, `22` => `21`, `23` => `22`, `24` => `23`, `25` => `24`,
    `26` => `25`, `27` => `26`, `28` => `27`

day after | next day | following day | day later :- N : λx.!f:day_after(x)
day before | previous day | day earlier :- N : λx.!f:day_before(x)
