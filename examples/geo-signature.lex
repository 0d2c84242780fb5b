# The sorts and predicates of US geography, named as in the GeoQuery logical forms.

type n, lo                                # name, location
type s, c, r, l, m, co, p, to <: lo       # state, city, river, lake, mountain, country, place, town

const state : <s,t>
const city, capital : <c,t>
const river : <r,t>
const lake : <l,t>
const mountain : <m,t>
const place : <p,t>
const town, major : <lo,t>

const loc, next_to : <lo,<lo,t>>
const named : <e,<n,t>>
const capital2 : <s,<c,t>>
const high_point : <e,<e,t>>
const population, elevation, density : <lo,<i,t>>

const size, area, population, elevation, density : <lo,i>
const len : <r,i>
const capital : <s,c>
const high_point : <e,l>
