# Japanese scrambling. Each verb has one category, in its usual order. A particle gives a noun
# phrase its case, and raising with crossed composition lets it stand anywhere before the verb.

rules application, composition, raising, coordination, crossing, generalised

category S : t
category NP, Name : e

const taro, hanako, ken, naomi, book : e
const run : <e,t>
const see, praise : <e,<e,t>>
const give, introduce : <e,<e,<e,t>>>

太郎 | taro :- Name : taro
花子 | hanako :- Name : hanako
健 | ken :- Name : ken
直美 | naomi :- Name : naomi
本 | hon :- Name : book

が | ga :- NP[ga]\⋆Name : λx.x
を | o :- NP[o]\⋆Name : λx.x
に | ni :- NP[ni]\⋆Name : λx.x

走った | hashitta :- S\NP[ga] : λx.run(x)
見た | mita :- (S\NP[ga])\NP[o] : λy.λx.see(x,y)
褒めた | hometa :- (S\NP[ga])\NP[o] : λy.λx.praise(x,y)

# give(x,y,z): x gives y to z.
あげた | ageta :- ((S\NP[ga])\NP[ni])\NP[o] : λy.λz.λx.give(x,y,z)
紹介した | shokaishita :- ((S\NP[ga])\NP[ni])\NP[o] : λy.λz.λx.introduce(x,y,z)

そして | soshite :- (X\⋆X)/⋆X : ∧

test "太郎が花子を見た" => see(taro,hanako)
test "花子を太郎が見た" => see(taro,hanako)
test "本を花子に太郎があげた" => give(taro,book,hanako)
test "hanako ni ken o taro ga shokaishita" => introduce(taro,ken,hanako)
test "太郎が花子を、そして健が直美を褒めた" => praise(taro,hanako) ∧ praise(ken,naomi)
test "太郎が花子が見た" => none
test "太郎が見た花子を" => none
