"""A small database of artists and albums, with gaps in it, and a grammar that is bound to it."""

from databases import fill, run

import lfdsl

GRAMMAR = lfdsl.loads("""
type artist, album, country, tag, title
const artist : <artist,t>
const album : <album,t>
const country : <artist,country>
const age : <artist,i>
const maker : <album,artist>
const by : <album,<artist,t>>
const price : <album,i>
const title : <album,title>
const released : <album,date>
const opens : <album,time>
const tagged : <album,<tag,t>>

bind artist: id from artists show name named name as NP
bind album: id from albums
bind country: country from artists as NP
bind artist(id) from artists
bind country(id, country) from artists
bind age(id, age) from artists
bind album(id) from albums
bind maker(id, artist) from albums
bind by(id, artist) from albums
bind price(id, price) from albums
bind title(id, title) from albums
bind released(id, released) from albums
bind opens(id, opens) from albums
bind tagged(album, tag) from tags
""")


def store(engine, artists, albums, tags, keys=True):
    """With `keys`, the tables have primary keys and indexes, which call for other SQL."""
    for table in ("artists", "albums", "tags"):
        run(engine, f"drop table if exists {table}")
    id_ = "id integer primary key" if keys else "id integer"
    fill(engine, "artists", f"{id_}, name varchar(99), country varchar(9), age integer", artists)
    columns = "artist integer, price integer, title varchar(99), released date, opens time"
    fill(engine, "albums", f"{id_}, {columns}", albums)
    fill(engine, "tags", "album integer, tag varchar(9)", tags)
    if keys:
        run(engine, "create index by_artist on albums (artist)")
