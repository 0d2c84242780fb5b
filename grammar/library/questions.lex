# Questions about any database: what the grammars that `lfc init` writes import.

import question_words
import question_topics
import question_phrases
import question_wording
import question_weights

start Q, S
rules application, skipping
scorer schema
search beam 16, margin 9, entries 10, antecedents 2, repairs
confidence 0.6
weight "confidence": "a command" 3, "corrections" -0.3, "match a doubtful name" -0.5

# A turn that names its table in the plural starts afresh, unless it has one of these words.
# With a word marked 2, it keeps the conditions that it does not replace.
weight "referring": "those" 2, "these" 2, "this" 1, "them" 2, "they" 2, "their" 2, "it" 1, "its" 1,
    "he" 1, "she" 1, "his" 1, "her" 1, "him" 1, "ones" 2, "one" 1, "same" 1, "also" 1, "too" 1,
    "only" 2, "just" 2, "about" 1, "among" 2, "instead" 1, "include" 1, "add" 1, "now" 1, "well" 1,
    "sort" 1, "order" 1, "filter" 1, "result" 1, "results" 1, "that" 1

# Words that may be passed over. They still count, as the neighbours of others.

filler the | a | an | of | in | on | at | to | for | from | by | with | as | and | that | which
filler what | whose | who | whom | where | when | how | there | here | it | its | their | his
filler her | our | my | your
filler is | are | was | were | be | been | being | am | do | does | did | done | has | have | had
filler having | can | could | would | will | should | may | might | must | shall
filler i | me | we | us | you | he | she | him | they | them | this | these | those | one | ones
filler s | what's | that's | i'd | i'm | it's | let's | who's
filler all | any | some | each | every | both | either | also | too | only | just | then | now
filler so | but | if | than | such | other | others | again | still | yet | ever | currently
filler already | even | well
filler show | list | give | find | tell | return | display | get | provide | select | see | know
filler want | need | like | let | look | compute | calculate | retrieve | report | present
filler print | output | identify | state
filler please | thanks | thank | hi | hello | hey | ok | okay | yes | yeah | great | good | nice
filler cool | awesome | excellent | wonderful | perfect | hmm | hmmm | oh | sorry | actually
filler finally | instead | sure | right | alright
filler about | among | amongst | across | along | together | out | up | into | within | during
filler through | per | between | regarding
filler corresponding | correspond | corresponds | associated | related | respective
filler respectively | belong | belongs | belonging | belonged
filler named | called | titled | known | listed | recorded | available | exist | exists
filler existing | involved | used | use | uses | using | made | make | makes | come | comes
filler came
filler located | live | lives | living | lived | work | works | working | worked | take | takes
filler took | taken | got | given | held | shared | share
filler table | tables | database | data | record | records | row | rows | column | columns
filler result | results | entry | entries | value | values | order
filler include | including | included | add | keep | filter | limit | update | restrict | mean
filler meant | refer | referring | many | much | more | whole | entire | overall | own
filler "|" | break | down | split | handle | handled
