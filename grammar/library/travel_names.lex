# The names of air travel, each a plain NP: places, airlines, times, dates and amounts.

import english
import travel

# Cities

atlanta :- NP : atlanta:ci
baltimore :- NP : baltimore:ci
boston :- NP : boston:ci
burbank :- NP : burbank:ci
charlotte :- NP : charlotte:ci
chicago :- NP : chicago:ci
cincinnati :- NP : cincinnati:ci
cleveland :- NP : cleveland:ci
columbus :- NP : columbus:ci
dallas :- NP : dallas:ci
denver :- NP : denver:ci
detroit :- NP : detroit:ci
fort worth | ft worth :- NP : fort_worth:ci
houston :- NP : houston:ci
indianapolis :- NP : indianapolis:ci
kansas city :- NP : kansas_city:ci
las vegas | vegas :- NP : las_vegas:ci
long beach :- NP : long_beach:ci
los angeles | la :- NP : los_angeles:ci
memphis :- NP : memphis:ci
miami :- NP : miami:ci
milwaukee :- NP : milwaukee:ci
minneapolis :- NP : minneapolis:ci
montreal :- NP : montreal:ci
nashville :- NP : nashville:ci
new york | new york city | nyc :- NP : new_york:ci
newark :- NP : newark:ci
oakland :- NP : oakland:ci
ontario :- NP : ontario:ci
orlando :- NP : orlando:ci
philadelphia | philly :- NP : philadelphia:ci
phoenix :- NP : phoenix:ci
pittsburgh :- NP : pittsburgh:ci
salt lake city | salt lake :- NP : salt_lake_city:ci
san diego :- NP : san_diego:ci
san francisco :- NP : san_francisco:ci
san jose :- NP : san_jose:ci
seattle :- NP : seattle:ci
st louis | saint louis :- NP : st_louis:ci
st paul | saint paul :- NP : st_paul:ci
st petersburg | saint petersburg :- NP : st_petersburg:ci
tacoma :- NP : tacoma:ci
tampa :- NP : tampa:ci
toronto :- NP : toronto:ci
washington | washington dc | washington d c | dc :- NP : washington:ci
westchester county | westchester :- NP : westchester_county:ci

# States and provinces

arizona :- NP : arizona:st
california :- NP : california:st
colorado :- NP : colorado:st
florida :- NP : florida:st
georgia :- NP : georgia:st
illinois :- NP : illinois:st
indiana :- NP : indiana:st
maryland :- NP : maryland:st
massachusetts :- NP : massachusetts:st
michigan :- NP : michigan:st
minnesota :- NP : minnesota:st
missouri :- NP : missouri:st
nevada :- NP : nevada:st
new jersey :- NP : new_jersey:st
north carolina :- NP : north_carolina:st
ohio :- NP : ohio:st
pennsylvania :- NP : pennsylvania:st
quebec :- NP : quebec:st
tennessee :- NP : tennessee:st
texas :- NP : texas:st
utah :- NP : utah:st
wisconsin :- NP : wisconsin:st

# Airports

atlanta airport | hartsfield | atl :- NP : atl:ap
nashville airport | bna :- NP : bna:ap
boston airport | logan | bos :- NP : bos:ap
baltimore airport | baltimore washington international | bwi :- NP : bwi:ap
cleveland airport | hopkins | cle :- NP : cle:ap
cincinnati airport | cvg :- NP : cvg:ap
love field | dallas love field | dal :- NP : dal:ap
national airport | washington national | reagan | dca :- NP : dca:ap
denver airport | stapleton | denver international | den :- NP : den:ap
dallas fort worth airport | dallas fort worth international | dfw :- NP : dfw:ap
detroit airport | dtw :- NP : dtw:ap
newark airport | newark international | ewr :- NP : ewr:ap
hobby | hou :- NP : hou:ap
dulles | washington dulles | iad :- NP : iad:ap
houston airport | houston intercontinental | iah :- NP : iah:ap
jfk | kennedy | john f kennedy :- NP : jfk:ap
mccarran | las vegas airport :- NP : las:ap
lax | los angeles airport | los angeles international :- NP : lax:ap
la guardia | laguardia | lga :- NP : lga:ap
orlando airport | orlando international | mco :- NP : mco:ap
midway | mdw :- NP : mdw:ap
miami airport | miami international | mia :- NP : mia:ap
milwaukee airport | general mitchell | mke :- NP : mke:ap
minneapolis airport | msp :- NP : msp:ap
o'hare | ohare | ord :- NP : ord:ap
philadelphia airport | philadelphia international | phl :- NP : phl:ap
phoenix airport | sky harbor | phx :- NP : phx:ap
pittsburgh airport :- NP : pit:ap
sea tac | seatac | seattle airport :- NP : sea:ap
san francisco airport | san francisco international | sfo :- NP : sfo:ap
salt lake city airport | slc :- NP : slc:ap
st louis airport | lambert | stl :- NP : stl:ap
tampa airport | tpa :- NP : tpa:ap
toronto airport | pearson | yyz :- NP : yyz:ap

# Airlines

american | american airlines :- NP : aa:al
air canada :- NP : ac:al
alaska airlines | alaska :- NP : as:al
continental | continental airlines :- NP : co:al
canadian | canadian airlines | canadian airlines international :- NP : cp:al
delta | delta airlines | delta air lines :- NP : dl:al
eastern | eastern airlines :- NP : ea:al
tower air :- NP : ff:al
america west :- NP : hp:al
lufthansa :- NP : lh:al
northwest | northwest airlines :- NP : nw:al
twa | trans world | trans world airlines :- NP : tw:al
united | united airlines :- NP : ua:al
us air | usair | us airways :- NP : us:al
southwest | southwest airlines :- NP : wn:al
midwest express | midwest :- NP : yx:al

# Aircraft

dc10 | dc 10 :- NP : dc10:ac
m80 | md80 | md 80 :- NP : m80:ac
727 | boeing 727 :- NP : 727:ac
737 | boeing 737 :- NP : 737:ac
747 | boeing 747 :- NP : 747:ac
757 | boeing 757 :- NP : 757:ac
767 | boeing 767 :- NP : 767:ac

# Classes

first class :- NP : first:cl
business | business class :- NP : business:cl
coach | coach class :- NP : coach:cl
thrift | thrift class :- NP : thrift:cl

# Meals

breakfast :- NP : breakfast:me
lunch :- NP : lunch:me
dinner | supper :- NP : dinner:me
snack :- NP : snack:me

# Weekdays

monday | mondays :- NP : monday:da
tuesday | tuesdays :- NP : tuesday:da
wednesday | wednesdays :- NP : wednesday:da
thursday | thursdays :- NP : thursday:da
friday | fridays :- NP : friday:da
saturday | saturdays :- NP : saturday:da
sunday | sundays :- NP : sunday:da

# Months

january | jan :- NP : january:mn
february | feb :- NP : february:mn
march | mar :- NP : march:mn
april | apr :- NP : april:mn
may :- NP : may:mn
june | jun :- NP : june:mn
july | jul :- NP : july:mn
august | aug :- NP : august:mn
september | sep | sept :- NP : september:mn
october | oct :- NP : october:mn
november | nov :- NP : november:mn
december | dec :- NP : december:mn

# Periods of the day

morning | mornings :- NP : morning:pd
afternoon | afternoons :- NP : afternoon:pd
evening | evenings :- NP : evening:pd
early :- NP : early:pd
late | night | nights :- NP : late:pd
late evening :- NP : late_evening:pd

# Times of day, days of the month, years, dollars and flight numbers

token hhmm = {t:time} => hour(t) * 100 + minute(t) if t < time(23, 59, 59)
token hhmm = {t:time} => 2400 if t = time(23, 59, 59)
token day_of_month = {n:ordinal} => n if 1 <= n <= 31
token day_of_month = {m:month} {n:number} | {n:number} [of] {m:month}
    | {m:month} {d:day} or {n:number} => reread(n, n) if 1 <= n <= 31 and n % 1 = 0
token calendar_year = {n:digits} => n if 1990 <= n <= 2099
token dollars = {n:in_dollars} => n

{n:hhmm} :- NP : {n}:ti
{n:day_of_month} :- NP : {n}:dn
{n:calendar_year} :- NP : {n}:yr
{n:dollars} :- NP : {n}:do
flight {n:digits} | flight number {n:digits} :- NP : {n}:fn
