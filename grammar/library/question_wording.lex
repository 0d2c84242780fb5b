# How often each word or class followed two others in questions about databases, for completion.
# `benchmarks/count_wording.py` counts them in the training sets of Spider, SParC and CoSQL (Yu et
# al. 2018 and 2019, CC BY-SA 4.0).

weight "next :a column | :a column": "and" 12
weight "next :a column | :a value": "<end>" 301, "and" 32, "or" 25
weight "next :a column | and": ":a column" 68, ":a measure" 32, "the" 32
weight "next :a column | as": ":a value" 90
weight "next :a column | does": ":a value" 13
weight "next :a column | for": "all" 62, "the" 47, ":a table, plural" 19, "each" 18, ":a table" 15
weight "next :a column | has": "the" 31
weight "next :a column | is": ":a value" 97, "not" 27
weight "next :a column | of": "the" 287, ":a value" 137, ":a table, plural" 76, ":a table" 65,
    "all" 55, "each" 26
weight "next :a column | that": "has" 17, "is" 13
weight "next :a column | with": "the" 14
weight "next :a column, plural | and": "the" 34, ":a column, plural" 16, ":a measure, plural" 13
weight "next :a column, plural | are": "there" 66
weight "next :a column, plural | for": ":a table, plural" 20, "all" 19
weight "next :a column, plural | in": "the" 13
weight "next :a column, plural | of": ":a table, plural" 172, "the" 130, "all" 69, ":a table" 31,
    "those" 18
weight "next :a column, plural | that": "have" 86
weight "next :a column, plural | who": "have" 13
weight "next :a measure | :a column": "and" 16
weight "next :a measure | :a value": "<end>" 38
weight "next :a measure | :i": "<end>" 355, "or" 14, "|" 14, "and" 12
weight "next :a measure | above": ":i" 34
weight "next :a measure | across": "all" 15
weight "next :a measure | after": ":i" 20
weight "next :a measure | and": ":a measure" 71, ":a column" 69, "name" 46, ":a table" 37, "the" 23
weight "next :a measure | below": ":i" 17
weight "next :a measure | between": ":i" 15
weight "next :a measure | descending": "<end>" 13
weight "next :a measure | for": "all" 85, "each" 77, "the" 66, ":a table, plural" 38, ":a table" 20,
    ":a value" 16
weight "next :a measure | greater": "than" 30
weight "next :a measure | has": "the" 22
weight "next :a measure | higher": "than" 46
weight "next :a measure | in": "the" 25, "descending" 15, ":a table" 12
weight "next :a measure | is": "greater" 19, ":i" 17, "higher" 16, "below" 15
weight "next :a measure | less": "than" 22
weight "next :a measure | more": "than" 31
weight "next :a measure | of": "the" 332, ":a table, plural" 262, "all" 161, ":a value" 124,
    ":a table" 60, "each" 49, ":i" 43, "these" 20, "that" 13
weight "next :a measure | with": "the" 14
weight "next :a measure, plural | and": ":a measure, plural" 29, "the" 22, "names" 21, ":a table" 14
weight "next :a measure, plural | for": "all" 62, ":a table, plural" 31, "the" 24, "each" 19
weight "next :a measure, plural | higher": "than" 17
weight "next :a measure, plural | of": ":a table, plural" 124, "all" 124, "the" 122, "those" 25,
    ":a table" 15
weight "next :a table | :a column": "<end>" 69, "of" 61, ":a value" 31, "for" 28, "and" 26, "is" 12
weight "next :a table | :a column, plural": "<end>" 57, "are" 15
weight "next :a table | :a measure": "<end>" 175, ":i" 167, "of" 130, "and" 99, "for" 75, "is" 23,
    "in" 14, "with" 12, ":a value" 12
weight "next :a table | :a measure, plural": "<end>" 95, "and" 54, "for" 47, "of" 41, "with" 16,
    "who" 14, "that" 14
weight "next :a table | :a table, plural": "<end>" 25
weight "next :a table | :a value": "<end>" 176
weight "next :a table | :i": "<end>" 42
weight "next :a table | and": "the" 42, ":a table, plural" 18, ":a table" 14
weight "next :a table | for": "each" 15, "the" 12
weight "next :a table | has": "the" 108
weight "next :a table | have": "<end>" 29
weight "next :a table | in": ":a value" 30, "the" 26
weight "next :a table | information": "<end>" 12
weight "next :a table | name": "<end>" 62, "and" 56, "of" 31, ":a value" 31, "for" 19
weight "next :a table | named": ":a value" 156
weight "next :a table | names": "<end>" 121, "and" 69, "in" 21, "of" 20, "for" 17, "with" 13,
    "that" 12
weight "next :a table | of": "the" 30, ":a value" 15
weight "next :a table | show": "the" 16
weight "next :a table | that": "has" 95, "is" 17
weight "next :a table | type": "<end>" 18
weight "next :a table | which": "has" 14
weight "next :a table | who": "has" 54, "is" 22
weight "next :a table | whose": ":a column" 30, ":a table" 13, "name" 13
weight "next :a table | with": "the" 224, ":a measure" 78, ":a column" 75, ":a table" 26, "name" 22,
    ":a value" 16, "a" 12
weight "next :a table, plural | :a measure": "<end>" 24
weight "next :a table, plural | :a measure, plural": "<end>" 15
weight "next :a table, plural | and": "the" 71, "their" 21, ":a table" 12
weight "next :a table, plural | are": "there" 335, "in" 42, "from" 21, "not" 16, "located" 13
weight "next :a table, plural | associated": "with" 32
weight "next :a table, plural | by": "the" 16
weight "next :a table, plural | did": "each" 15
weight "next :a table, plural | do": "not" 22
weight "next :a table, plural | does": "each" 36, "the" 22, ":a value" 14
weight "next :a table, plural | for": "each" 65
weight "next :a table, plural | from": ":a value" 43, "the" 16
weight "next :a table, plural | give": "me" 12
weight "next :a table, plural | have": "a" 45, "the" 26, ":a value" 20, "more" 16,
    ":a table, plural" 14, ":i" 13, "an" 12
weight "next :a table, plural | in": "the" 93, "ascending" 48, "descending" 44, "each" 42,
    ":a value" 29, "this" 24, ":a table" 18, "alphabetical" 16, "total" 12
weight "next :a table, plural | names": "<end>" 16
weight "next :a table, plural | of": "each" 17, ":a table, plural" 16, ":a measure" 16, "the" 15
weight "next :a table, plural | ordered": "by" 37
weight "next :a table, plural | sorted": "by" 26
weight "next :a table, plural | that": "have" 233, "are" 127, "do" 45, "were" 24, "can" 12
weight "next :a table, plural | there": "<end>" 25
weight "next :a table, plural | they": "are" 18
weight "next :a table, plural | which": "are" 13
weight "next :a table, plural | who": "have" 159, "are" 106, "do" 17, "did" 14
weight "next :a table, plural | whose": ":a column" 58, ":a measure" 42, ":a table" 16
weight "next :a table, plural | with": "the" 91, ":a measure" 75, ":a column" 73, ":a value" 43,
    "a" 42, "more" 37, ":a table" 32, ":a measure, plural" 23, "at" 16
weight "next :a value | :a column": "<end>" 145, ":a table, plural" 15, "and" 13
weight "next :a value | :a measure": "<end>" 17
weight "next :a value | :a table": "<end>" 128, "and" 13
weight "next :a value | :a table, plural": "<end>" 58
weight "next :a value | :a value": "<end>" 38
weight "next :a value | am": "gpt" 12
weight "next :a value | and": ":a value" 103, ":a column" 55, "the" 13, ":a table, plural" 12
weight "next :a value | as": "their" 12
weight "next :a value | give": "me" 24
weight "next :a value | has": "<end>" 18
weight "next :a value | have": "<end>" 46
weight "next :a value | in": "the" 16, ":i" 15
weight "next :a value | list": "of" 16
weight "next :a value | of": "the" 12
weight "next :a value | or": ":a value" 121
weight "next :a value | |": "yes" 15, "do" 12
weight "next :date | and": ":a column" 40, ":a column, plural" 33
weight "next :date | name": "of" 40, "and" 37
weight "next :date | names": "of" 74, "and" 21
weight "next :i | :a measure": "<end>" 52
weight "next :i | :a table": "<end>" 76
weight "next :i | :a table, plural": "<end>" 131, "with" 17
weight "next :i | and": ":i" 82, ":a table, plural" 17
weight "next :i | has": "the" 29
weight "next :i | is": "the" 23
weight "next :i | or": "more" 40, ":i" 20
weight "next :i | with": "the" 14
weight "next :i | years": "of" 12
weight "next <first> | <first>": "what" 2741, "show" 1328, "how" 1157, "find" 795, "list" 566,
    "which" 449, "return" 191, "can" 157, "count" 144, "tell" 135, "for" 113, "who" 107, "give" 99,
    "hello" 82, "please" 66, "hi" 53, "could" 26, "when" 25, "sort" 20, "in" 19, "i" 17, "where" 14
weight "next <first> | can": "you" 153
weight "next <first> | could": "you" 26
weight "next <first> | count": "the" 140
weight "next <first> | find": "the" 687, ":date" 46, "all" 36
weight "next <first> | for": "each" 98
weight "next <first> | give": "the" 53, "me" 39
weight "next <first> | hello": "can" 40, "how" 17
weight "next <first> | hi": "can" 20, "there" 13
weight "next <first> | how": "many" 1130
weight "next <first> | i": "want" 12
weight "next <first> | in": "which" 14
weight "next <first> | list": "the" 352, "all" 156
weight "next <first> | please": "show" 41, "list" 14
weight "next <first> | return": "the" 166, "all" 15
weight "next <first> | show": "the" 669, "all" 237, "me" 230, "names" 31, ":a table" 31, ":date" 21,
    ":a measure, plural" 18, "different" 14, ":a column, plural" 12, "information" 12
weight "next <first> | tell": "me" 133
weight "next <first> | what": "are" 1594, "is" 999, ":a table" 28, "information" 20,
    ":a table, plural" 17, ":a column" 12
weight "next <first> | when": "did" 15
weight "next <first> | which": ":a table, plural" 149, ":a table" 124, ":a column" 39,
    ":a column, plural" 26, ":a measure" 16
weight "next <first> | who": "are" 51, "is" 32
weight "next <later> | :a value": "am" 12
weight "next <later> | <later>": "what" 2163, "how" 1169, "show" 605, "which" 577, "i" 313,
    "can" 283, "also" 174, "list" 165, "who" 150, "find" 144, "and" 123, "for" 121, "give" 116,
    "please" 102, "order" 101, "tell" 86, "great" 53, "sort" 52, "could" 50, "thank" 46, "among" 45,
    "only" 45, "of" 44, "okay" 36, "now" 35, "when" 35, "just" 32, "hmm" 29, "count" 28, "ok" 28,
    "what's" 27, "where" 27, ":a value" 24, "excellent" 21, "add" 12
weight "next <later> | also": "show" 106, "what" 20
weight "next <later> | among": "those" 23
weight "next <later> | and": "what" 41, "how" 20, "the" 16
weight "next <later> | can": "you" 274
weight "next <later> | could": "you" 50
weight "next <later> | count": "the" 15
weight "next <later> | find": "the" 125
weight "next <later> | for": "each" 98
weight "next <later> | give": "me" 70, "the" 33
weight "next <later> | great": "can" 28
weight "next <later> | hmm": "i" 14
weight "next <later> | how": "many" 814, "about" 303, "much" 14
weight "next <later> | i": "am" 292, "want" 13
weight "next <later> | just": "show" 18
weight "next <later> | list": "the" 75, "all" 30, "out" 22
weight "next <later> | now": "show" 14
weight "next <later> | of": "those" 24
weight "next <later> | okay": "i" 12
weight "next <later> | only": "show" 35
weight "next <later> | order": "them" 38, "the" 36
weight "next <later> | please": "show" 32, "list" 29, "also" 17
weight "next <later> | show": "me" 237, "the" 219, "all" 45, "their" 34
weight "next <later> | sort": "the" 31, "them" 12
weight "next <later> | tell": "me" 86
weight "next <later> | thank": "you" 46
weight "next <later> | what": "is" 970, "are" 688, "about" 272, ":a column" 31, "was" 29,
    ":a table" 28, ":a table, plural" 21, "s" 15, ":a measure" 13, ":a column, plural" 13, "were" 12
weight "next <later> | what's": "the" 22
weight "next <later> | when": "did" 16
weight "next <later> | where": "is" 14
weight "next <later> | which": "of" 124, ":a table" 109, ":i" 68, ":a table, plural" 54,
    ":a column" 45, "ones" 31, ":a column, plural" 24, "is" 15
weight "next <later> | who": "is" 64, "has" 36, "are" 18
weight "next a | :a measure": "higher" 20, "of" 15
weight "next a | :a table": "<end>" 63, "in" 28, "with" 18, "of" 15
weight "next a | :a value": "<end>" 24
weight "next a | list": "of" 115
weight "next about | :a table, plural": "<end>" 21
weight "next about | :a value": "<end>" 27
weight "next about | for": "the" 15
weight "next about | that": "of" 12
weight "next about | the": ":a table" 38, ":a table, plural" 35, ":a column" 17, "number" 15,
    ":a measure" 13, "average" 13, ":i" 13, "total" 12
weight "next about | those": "with" 23
weight "next above | :i": "<end>" 46
weight "next above | the": "average" 14
weight "next across | all": ":a table, plural" 22
weight "next after | :a measure": ":i" 12
weight "next after | :date": "<end>" 12
weight "next after | :i": "<end>" 43
weight "next all | :a table": "names" 45, ":a measure, plural" 43, "<end>" 26,
    ":a column, plural" 16
weight "next all | :a table, plural": "<end>" 452, "who" 72, "that" 61, "with" 51, "in" 47,
    "and" 17, "sorted" 15
weight "next all | :a value": ":a table, plural" 15
weight "next all | distinct": ":a table, plural" 16
weight "next all | of": "the" 74
weight "next all | people": "<end>" 13
weight "next all | the": ":a table, plural" 386, ":a table" 155, ":a column, plural" 65,
    "information" 47, "names" 35, "distinct" 35, "different" 20, "people" 14
weight "next along | with": "the" 33
weight "next alphabetical | order": "<end>" 74, "of" 27
weight "next also | show": "the" 93, "their" 33, "me" 14
weight "next also | what": "are" 14
weight "next am | gpt": "<end>" 302
weight "next among | them": "<end>" 14
weight "next an | :a table": "<end>" 33
weight "next and | :a column": "of" 173, "for" 74, "<end>" 44, "as" 41, ":a value" 16
weight "next and | :a column, plural": "of" 141, "<end>" 35, "for" 12
weight "next and | :a measure": "of" 157, "for" 62, "<end>" 21
weight "next and | :a measure, plural": "of" 72, "<end>" 22, "for" 21
weight "next and | :a table": ":a measure" 46, ":a column" 16, ":a measure, plural" 12
weight "next and | :a table, plural": "with" 16, ":a measure, plural" 13, ":a measure" 12
weight "next and | :a value": "<end>" 50
weight "next and | :i": "<end>" 65
weight "next and | average": ":a measure" 18
weight "next and | can": "you" 12
weight "next and | how": "many" 49
weight "next and | minimum": ":a measure" 16, "number" 15
weight "next and | name": "of" 48
weight "next and | names": "of" 31
weight "next and | number": "of" 37
weight "next and | the": "number" 105, ":a table" 47, "corresponding" 43, ":a measure" 37,
    ":a column" 27, "count" 12
weight "next and | their": ":a column, plural" 18, ":a table" 13
weight "next and | what": "are" 27, "is" 27
weight "next any | :a table": "<end>" 62, "with" 14
weight "next any | :a table, plural": "<end>" 40
weight "next are | :a value": "<end>" 14
weight "next are | :date": "names" 62, "and" 19
weight "next are | all": "the" 144
weight "next are | associated": "with" 17
weight "next are | from": ":a value" 14, "the" 12
weight "next are | in": "the" 47, ":a value" 15, "each" 13
weight "next are | located": "in" 18
weight "next are | not": "in" 18
weight "next are | on": "the" 15
weight "next are | presented": "on" 24
weight "next are | the": "names" 559, ":a measure, plural" 193, ":a table" 173,
    ":a column, plural" 168, "different" 98, "distinct" 77, ":a table, plural" 77, ":a column" 60,
    ":a measure" 54, "name" 50, "average" 35, "maximum" 30, "total" 22, "number" 14
weight "next are | their": "names" 62, ":a column, plural" 35, ":a measure, plural" 27,
    ":a table" 20
weight "next are | there": "<end>" 486, "in" 104, "for" 43
weight "next are | they": "<end>" 13
weight "next are | those": ":a table, plural" 12
weight "next as | :a value": "<end>" 50, "and" 46
weight "next as | well": "<end>" 41, "as" 14
weight "next ascending | alphabetical": "order" 33
weight "next ascending | order": "of" 57, "<end>" 46
weight "next associated | with": "the" 21, "each" 13, ":a table, plural" 12
weight "next at | :a value": "<end>" 13
weight "next at | least": ":i" 176
weight "next average | :a measure": "of" 164, "<end>" 78, "for" 61, "and" 12
weight "next average | :a measure, plural": "of" 15
weight "next average | :a table": ":a measure" 23
weight "next average | :a table, plural": ":a measure" 18
weight "next average | and": "minimum" 13, "maximum" 12
weight "next average | number": "of" 60
weight "next before | :i": "<end>" 31
weight "next below | :i": "<end>" 33
weight "next between | :i": "and" 61
weight "next both | :a table, plural": "with" 14
weight "next both | :a value": "and" 49
weight "next by | :a measure": "<end>" 30, "in" 13, "descending" 12
weight "next by | :a table": ":a measure" 20, "with" 14
weight "next by | :a value": "<end>" 102
weight "next by | any": ":a table" 14
weight "next by | each": ":a table" 16
weight "next by | number": "of" 12
weight "next by | the": ":a table" 55, ":a measure" 27, "number" 19
weight "next can | you": "show" 184, "list" 107, "tell" 102, "please" 87, "provide" 43, "filter" 33,
    "also" 29, "update" 28, "give" 22, "add" 20
weight "next common | :a column": "of" 20
weight "next corresponding | :a table, plural": "<end>" 12
weight "next corresponding | number": "of" 30
weight "next could | you": "please" 49, "tell" 16
weight "next count | how": "many" 12
weight "next count | of": ":a table, plural" 17
weight "next count | the": "number" 141, ":a measure" 22
weight "next date | of": "the" 12
weight "next descending | order": "of" 111, "<end>" 49, "by" 14
weight "next did | each": ":a table" 14
weight "next did | the": ":a table" 16
weight "next did | you": "mean" 33
weight "next different | :a column": "<end>" 13
weight "next different | :a column, plural": "of" 34, "are" 17, "<end>" 13, "and" 12
weight "next different | :a table": ":a measure, plural" 15, "names" 15, ":a column, plural" 13
weight "next different | :a table, plural": "<end>" 28, "are" 24
weight "next distinct | :a column, plural": "of" 42
weight "next distinct | :a table": ":a column, plural" 14
weight "next distinct | :a table, plural": "who" 12
weight "next distinct | names": "of" 22
weight "next do | not": "have" 96
weight "next do | you": "mean" 52, "want" 41, "have" 23
weight "next does | :a value": "have" 27
weight "next does | each": ":a table" 44
weight "next does | the": ":a table" 27
weight "next each | :a column": "<end>" 133
weight "next each | :a measure": "<end>" 27
weight "next each | :a table": "<end>" 273, "have" 28, "and" 27, ":a measure" 26, "show" 18,
    "in" 15, ":a column" 14
weight "next each | :i": "<end>" 17
weight "next each | of": "them" 107, "those" 34, "these" 32, "the" 17
weight "next either | :a value": "or" 20
weight "next excellent | can": "you" 12
weight "next filter | this": "list" 21
weight "next find | :date": "names" 23, "name" 16
weight "next find | all": "the" 29
weight "next find | the": "name" 158, "number" 104, "names" 101, ":a measure" 72, ":a table" 66,
    ":a column" 53, "average" 49, "total" 40, ":a column, plural" 29, ":a measure, plural" 23,
    "distinct" 19, ":a table, plural" 15
weight "next first | and": ":a column, plural" 25
weight "next for | :a table": ":a measure" 26
weight "next for | :a table, plural": "<end>" 48, "with" 43, "who" 20, "that" 15, "from" 13
weight "next for | :a value": "<end>" 45
weight "next for | all": ":a table, plural" 231, "the" 44, ":a table" 42
weight "next for | each": ":a table" 223, "of" 112, ":a column" 85, "<end>" 23, ":a measure" 16
weight "next for | the": ":a table" 142, ":a table, plural" 84, ":a value" 20
weight "next for | them": "<end>" 14
weight "next for | this": ":a table" 12
weight "next for | those": ":a table, plural" 13
weight "next from | :a column": ":a value" 13
weight "next from | :a value": "<end>" 50
weight "next from | the": ":a value" 24
weight "next give | me": "the" 169, "their" 18
weight "next give | the": ":a table" 23
weight "next great | can": "you" 31
weight "next greater | than": ":i" 55, "the" 17
weight "next greatest | :a measure": "<end>" 12
weight "next greatest | number": "of" 17
weight "next had | the": "most" 14
weight "next has | more": "than" 12
weight "next has | most": "number" 18
weight "next has | the": "most" 149, "highest" 62, "largest" 55, "least" 40, "lowest" 23
weight "next have | :a column": ":a value" 20
weight "next have | :a table": ":a column" 13
weight "next have | :a table, plural": "with" 28, "<end>" 24
weight "next have | :a value": ":a value" 13
weight "next have | :i": "or" 16
weight "next have | a": ":a measure" 56, ":a table" 34, ":a value" 28
weight "next have | an": ":a table" 21
weight "next have | any": ":a table, plural" 24, ":a table" 23
weight "next have | at": "least" 61
weight "next have | both": ":a table, plural" 25
weight "next have | more": "than" 94
weight "next have | some": ":a table" 13
weight "next have | the": ":a table" 24, ":a column" 22, "most" 13
weight "next hello | can": "you" 40
weight "next hello | how": "many" 14
weight "next hi | can": "you" 20
weight "next hi | there": "can" 12
weight "next higher | than": ":i" 64, "the" 22
weight "next highest | :a measure": "<end>" 61
weight "next highest | average": ":a measure" 13
weight "next highest | number": "of" 17
weight "next how | about": "the" 140, "those" 39, ":a value" 23, "for" 17, "that" 13, ":a table" 12
weight "next how | many": ":a table, plural" 1012, "are" 116, "different" 113, ":a table" 103,
    "of" 96, ":a measure" 59, "people" 54, "distinct" 52, ":a column, plural" 44, "times" 26,
    "unique" 24, ":a measure, plural" 19, ":a value" 16, "total" 16
weight "next i | am": "gpt" 292
weight "next i | want": "to" 50
weight "next in | :a column": ":a value" 50
weight "next in | :a measure": ":i" 52
weight "next in | :a table": "<end>" 33, ":i" 21
weight "next in | :a table, plural": "<end>" 16
weight "next in | :a value": "<end>" 160, ":a column" 36, "and" 16, ":a value" 14
weight "next in | :i": "<end>" 70
weight "next in | all": ":a table, plural" 14
weight "next in | alphabetical": "order" 49
weight "next in | an": ":a table" 12
weight "next in | any": ":a table" 24
weight "next in | ascending": "order" 94, "alphabetical" 33
weight "next in | descending": "order" 155
weight "next in | each": ":a table" 52, ":a column" 44, ":a measure" 13
weight "next in | it": "<end>" 16
weight "next in | record": "<end>" 24
weight "next in | the": ":a value" 121, ":a table" 107, ":a column" 35, "table" 31,
    ":a table, plural" 26, ":a measure" 26, "descending" 21, "most" 18, "order" 15
weight "next in | this": "table" 33
weight "next in | total": "<end>" 72
weight "next information | about": "the" 28, ":a table, plural" 19
weight "next information | do": "you" 13
weight "next information | for": "all" 27
weight "next is | :a value": "<end>" 116
weight "next is | :date": "name" 25, "and" 13
weight "next is | :i": "<end>" 16
weight "next is | all": "the" 18
weight "next is | greater": "than" 26
weight "next is | higher": "than" 21
weight "next is | most": "common" 16
weight "next is | not": ":a value" 29
weight "next is | the": "average" 308, ":a measure" 255, ":a column" 251, "name" 248,
    ":a table" 223, "total" 123, "most" 83, "maximum" 55, "highest" 40, "minimum" 33, "number" 30,
    ":a value" 26, "oldest" 25, "largest" 13, "least" 12
weight "next its | :a column": "<end>" 23
weight "next its | :a measure": "<end>" 14
weight "next just | show": "the" 15
weight "next largest | :a measure": "<end>" 29, "of" 16
weight "next largest | number": "of" 52
weight "next least | :i": ":a table, plural" 73, ":a table" 23
weight "next least | number": "of" 43
weight "next less | than": ":i" 71
weight "next list | all": "the" 136, ":a table" 32
weight "next list | of": "all" 77, ":a table" 20, "the" 16
weight "next list | out": "the" 31
weight "next list | the": "names" 131, ":a table" 106, "name" 72, ":a measure" 50,
    ":a column, plural" 38, ":a column" 28, ":a measure, plural" 24, ":a table, plural" 18,
    "number" 12
weight "next list | their": "names" 14
weight "next list | them": "in" 15
weight "next list | to": "show" 46, "include" 15
weight "next located | in": ":a value" 18, "<end>" 13
weight "next lowest | :a measure": "<end>" 19
weight "next many | :a column, plural": "are" 19
weight "next many | :a measure": "does" 20
weight "next many | :a table": "are" 22
weight "next many | :a table, plural": "are" 471, "have" 152, "does" 78, "do" 40, "did" 31, "in" 30,
    "were" 22, "there" 22, "has" 15
weight "next many | are": "there" 92
weight "next many | different": ":a table, plural" 34, ":a column, plural" 28
weight "next many | distinct": ":a column, plural" 13
weight "next many | of": "them" 51, "those" 29
weight "next many | people": "are" 23
weight "next maximum | :a measure": "of" 25, "<end>" 20
weight "next maximum | and": "minimum" 47
weight "next maximum | minimum": "and" 13
weight "next maximum | number": "of" 14
weight "next me | :a value": "s" 13
weight "next me | a": "list" 72
weight "next me | all": "the" 93
weight "next me | how": "many" 34
weight "next me | the": ":a table" 127, "names" 108, "name" 94, ":a measure" 76, ":a column" 62,
    ":a measure, plural" 47, "number" 38, ":a column, plural" 30, ":a table, plural" 28,
    "average" 27, "information" 13, "list" 12
weight "next me | their": "names" 17
weight "next me | with": "a" 30, "the" 12
weight "next mean | the": ":a table" 12
weight "next minimum | :a measure": "of" 20
weight "next minimum | and": "maximum" 20, "average" 15
weight "next minimum | number": "of" 19
weight "next more | :a table, plural": "<end>" 20
weight "next more | than": ":i" 328
weight "next most | :a measure": "<end>" 20, "of" 12
weight "next most | :a table, plural": "<end>" 85
weight "next most | common": ":a column" 27, ":a table" 18, "<end>" 12
weight "next most | number": "of" 91
weight "next name | :a column": "and" 22
weight "next name | :a value": "<end>" 89
weight "next name | and": ":a column" 103, ":a measure" 97, "the" 40, ":a table" 16
weight "next name | for": "the" 25, "all" 18
weight "next name | of": "the" 387, ":a table, plural" 93, "all" 68, ":a table" 61, "each" 40,
    "that" 20
weight "next named | :a value": "<end>" 160
weight "next names | and": ":a column, plural" 70, ":a measure, plural" 55, "the" 29,
    ":a column" 23, "their" 21, ":a measure" 13
weight "next names | for": "all" 19
weight "next names | of": ":a table, plural" 440, "all" 346, "the" 325, "those" 25, ":a table" 25,
    "people" 20, "these" 17
weight "next not | :a value": "<end>" 39
weight "next not | have": "any" 55, "a" 15
weight "next not | in": "the" 16
weight "next number | of": ":a table, plural" 529, ":a measure" 135, ":a table" 51, "people" 33,
    "different" 29, "times" 25, "distinct" 21, "the" 18
weight "next of | :a column": ":a value" 14
weight "next of | :a column, plural": "that" 14
weight "next of | :a measure": "<end>" 133, "for" 34, "of" 26, ":i" 21
weight "next of | :a measure, plural": "<end>" 12
weight "next of | :a table": ":a measure" 89, "<end>" 38, "with" 37, ":a value" 36, "who" 18,
    "that" 16, "and" 16, ":a table, plural" 13, "name" 13, "in" 12
weight "next of | :a table, plural": "<end>" 412, "that" 244, "who" 190, "with" 181, "in" 180,
    "and" 86, "whose" 86, "for" 70, "they" 43, "of" 38, "from" 22, "which" 20, "ordered" 18,
    "associated" 18, "are" 16, "made" 15
weight "next of | :a value": "<end>" 291, ":a table" 20, "|" 15, ":a column" 14,
    ":a table, plural" 13
weight "next of | :i": "<end>" 39
weight "next of | all": ":a table, plural" 491, "the" 288, "of" 55, ":a table" 37,
    ":a column, plural" 23, "people" 18, ":a value" 15, "distinct" 15
weight "next of | different": ":a table, plural" 17
weight "next of | each": ":a table" 144, ":a column" 15
weight "next of | every": ":a table" 15
weight "next of | more": "than" 18
weight "next of | people": "who" 15
weight "next of | that": ":a table" 38
weight "next of | the": ":a table" 849, ":a table, plural" 677, ":a value" 52, ":i" 39, "most" 33,
    ":a measure" 31, "oldest" 26, ":a column" 26, "different" 22, ":a column, plural" 19,
    "people" 15, "top" 13
weight "next of | them": "<end>" 89, "are" 36, "have" 34, "also" 20
weight "next of | these": ":a table, plural" 85
weight "next of | this": ":a table" 24
weight "next of | those": ":a table, plural" 91, "<end>" 26, ":i" 21, "are" 17, "which" 12
weight "next of | times": "<end>" 14
weight "next oldest | :a table": "<end>" 35
weight "next on | the": "table" 45, "list" 18, ":a table" 18
weight "next only | show": "the" 25
weight "next or | :a value": "<end>" 98
weight "next or | :i": "<end>" 12
weight "next or | more": ":a table, plural" 26
weight "next order | of": ":a measure" 85, "the" 58, ":a table" 22, "their" 22
weight "next order | the": "results" 13
weight "next order | them": "by" 34
weight "next ordered | by": ":a measure" 21, "their" 14, "the" 12
weight "next out | the": ":a table" 12
weight "next over | :i": "<end>" 19
weight "next people | who": "are" 13
weight "next please | also": "show" 13
weight "next please | list": "the" 32, "all" 12
weight "next please | show": "me" 51, "the" 41
weight "next please | tell": "me" 42
weight "next presented | on": "the" 24
weight "next provide | me": "with" 49
weight "next return | all": "the" 14
weight "next return | the": ":a column" 26, ":a table" 26, "names" 25, "name" 18,
    ":a column, plural" 15, "average" 15, ":a measure" 12
weight "next show | :a measure, plural": "for" 21
weight "next show | :a table": ":a measure, plural" 14
weight "next show | :date": "name" 12
weight "next show | all": "the" 100, ":a table" 69, ":a column, plural" 22, ":a table, plural" 18,
    ":a column" 13
weight "next show | different": ":a column, plural" 18
weight "next show | information": "for" 13
weight "next show | me": "the" 416, "all" 93, "a" 71, "their" 31, ":date" 12
weight "next show | names": "of" 18, "for" 13
weight "next show | only": "the" 24
weight "next show | the": ":a table" 194, "names" 162, ":a measure" 102, "name" 97, ":a column" 90,
    ":a column, plural" 70, ":a measure, plural" 65, "number" 54, "average" 32, "information" 18,
    "most" 15, "distinct" 14, "minimum" 12, ":a table, plural" 12
weight "next show | their": "names" 17, ":a table" 15
weight "next some | :a table, plural": "<end>" 12
weight "next sort | them": "in" 14
weight "next sorted | by": "the" 14, ":a measure" 13
weight "next tell | me": "the" 258, "how" 29, "all" 23, "which" 22, ":a value" 15, "what" 13
weight "next than | :i": "<end>" 365, ":a table" 69, ":a table, plural" 49, ":a measure" 41,
    "and" 41, "or" 20, "in" 12, "years" 12
weight "next than | the": "average" 82
weight "next thank | you": "can" 17, "for" 13
weight "next that | :a column": "<end>" 13
weight "next that | :a measure": "<end>" 12
weight "next that | :a table": "<end>" 55
weight "next that | are": "not" 45, "in" 14
weight "next that | do": "not" 54
weight "next that | has": "the" 79
weight "next that | have": "a" 43, ":a table, plural" 43, "more" 38, "the" 37, "both" 30, "at" 27,
    "an" 17, "been" 15, ":a table" 15, "some" 15, ":a value" 14, ":a measure, plural" 13, "not" 12
weight "next that | list": "to" 15
weight "next that | the": ":a table" 17
weight "next the | :a column": "of" 400, ":a value" 87, "for" 67, "and" 55, "that" 40, "<end>" 35,
    "with" 21, "name" 19
weight "next the | :a column, plural": "of" 213, "that" 70, "<end>" 41, "and" 40, "for" 30,
    "with" 18, "who" 17, "in" 16
weight "next the | :a measure": "of" 480, "and" 114, "for" 64, "<end>" 41, ":i" 36, "in" 17,
    ":a value" 14, "number" 14
weight "next the | :a measure, plural": "of" 263, "and" 55, "for" 46, "<end>" 13
weight "next the | :a table": "with" 383, ":a measure" 339, "names" 191, ":a column" 161,
    ":a measure, plural" 158, "that" 152, "name" 148, "named" 137, ":a value" 136, "who" 118,
    "<end>" 91, "whose" 68, ":a column, plural" 55, "of" 34, "which" 28, "and" 19, "type" 19,
    "for" 17, "numbers" 16, "table" 15, "in" 15, "information" 12
weight "next the | :a table, plural": "<end>" 433, "that" 211, "with" 146, "who" 135, "whose" 58,
    "in" 51, "and" 33, "from" 24, "they" 24, "of" 23, "which" 23, "by" 16, "where" 16, "names" 15,
    ":a value" 15, ":a measure, plural" 12
weight "next the | :a value": ":a table" 94, ":a column" 69, "<end>" 53, "of" 21, "and" 15
weight "next the | :i": ":a table, plural" 24, "with" 21
weight "next the | average": ":a measure" 290, "number" 57, "<end>" 52, ":a table" 39, "of" 31,
    ":a measure, plural" 28, "and" 25, ":a table, plural" 19
weight "next the | corresponding": "number" 25, ":a table" 21
weight "next the | count": "of" 30, "<end>" 13
weight "next the | date": "of" 19
weight "next the | descending": "order" 22
weight "next the | different": ":a column, plural" 46, ":a table" 39, ":a table, plural" 16,
    ":a measure, plural" 12
weight "next the | distinct": ":a column, plural" 57, ":a table" 30, "names" 22,
    ":a measure, plural" 17, ":a column" 12
weight "next the | greatest": ":a measure" 20, "number" 17
weight "next the | highest": ":a measure" 102, "average" 19, ":a table" 16, "number" 15
weight "next the | information": "about" 53, "for" 25, "of" 12
weight "next the | largest": "number" 53, ":a measure" 48
weight "next the | least": "number" 36, ":a measure" 18
weight "next the | list": "of" 27, "<end>" 26
weight "next the | lowest": ":a measure" 28
weight "next the | maximum": ":a measure" 50, "and" 46
weight "next the | minimum": ":a measure" 21, "and" 15
weight "next the | most": ":a table, plural" 117, "common" 83, "number" 52, "<end>" 42,
    ":a measure" 38, ":a table" 23
weight "next the | name": "of" 578, "and" 172, ":a value" 25, ":a column" 22, "for" 19
weight "next the | names": "of" 1041, "and" 124
weight "next the | number": "of" 600
weight "next the | oldest": ":a table" 45
weight "next the | ones": "that" 15
weight "next the | order": "of" 17
weight "next the | people": "<end>" 14
weight "next the | results": "in" 16, "by" 15
weight "next the | table": "<end>" 70
weight "next the | top": ":i" 59
weight "next the | total": "number" 99, ":a measure" 80, ":a table" 18
weight "next their | :a column": "<end>" 22
weight "next their | :a column, plural": "<end>" 67
weight "next their | :a measure": "<end>" 32
weight "next their | :a measure, plural": "<end>" 50
weight "next their | :a table": ":a measure, plural" 26, "names" 16
weight "next their | :a table, plural": "<end>" 16
weight "next their | first": "and" 14
weight "next their | names": "<end>" 114, "and" 17
weight "next them | also": "show" 16
weight "next them | are": "there" 13
weight "next them | by": "the" 22
weight "next them | in": "descending" 16
weight "next there | can": "you" 20
weight "next there | for": "each" 24
weight "next there | in": "total" 33, "the" 20, "each" 14
weight "next these | :a table, plural": "<end>" 87
weight "next this | :a table": "<end>" 35
weight "next this | list": "to" 42
weight "next this | table": "<end>" 35
weight "next those | :a table, plural": "<end>" 86
weight "next those | :i": ":a table, plural" 12
weight "next those | who": "have" 15
weight "next to | :a value": "<end>" 29
weight "next to | :i": "<end>" 19
weight "next to | know": "the" 47
weight "next to | show": "only" 20, "the" 18
weight "next to | the": ":a table" 25, "table" 16
weight "next top | :i": "<end>" 17
weight "next total | :a measure": "of" 68
weight "next total | :a table": ":a measure" 17, "and" 15
weight "next total | number": "of" 111
weight "next type | of": "the" 12
weight "next update | this": "list" 23
weight "next want | to": "know" 70
weight "next was | the": ":a table" 16
weight "next what | :a column": "is" 21, "does" 12
weight "next what | :a table": "has" 18
weight "next what | :a table, plural": "are" 19
weight "next what | about": "the" 119, "their" 28, "those" 23, ":a value" 18, "for" 17
weight "next what | are": "the" 1844, "their" 189, "all" 152, ":date" 92
weight "next what | information": "do" 12
weight "next what | is": "the" 1830, ":date" 41, "its" 37, "their" 27, "his" 19, "all" 18, "that" 17
weight "next what | was": "the" 41
weight "next what | were": "the" 13
weight "next when | did": "the" 13
weight "next where | is": "the" 18
weight "next which | :a column": "has" 40, "is" 19
weight "next which | :a column, plural": "have" 25, "are" 17
weight "next which | :a measure": "has" 16
weight "next which | :a table": "has" 115, "is" 19, ":a measure, plural" 18, ":a measure" 13
weight "next which | :a table, plural": "have" 85, "are" 48, "were" 19
weight "next which | :i": "has" 31, "is" 24
weight "next which | has": "the" 21
weight "next which | is": "the" 12
weight "next which | of": "those" 44, "them" 39, "these" 35, "the" 14
weight "next which | ones": "have" 15
weight "next who | are": "not" 47, "the" 46, "all" 15
weight "next who | did": "not" 15
weight "next who | do": "not" 32
weight "next who | has": "the" 51, "been" 14
weight "next who | have": "at" 15, ":a table, plural" 15, "the" 12, "an" 12
weight "next who | is": "the" 73
weight "next whose | :a column": "is" 81
weight "next whose | :a measure": "is" 92
weight "next whose | name": "contains" 12
weight "next with | :a column": ":a value" 143, "as" 43
weight "next with | :a measure": ":i" 76, "higher" 19, "more" 15, "above" 15
weight "next with | :a table": ":a measure" 26, ":a value" 16
weight "next with | :a value": "<end>" 31, ":a column" 21
weight "next with | a": ":a measure" 34, "list" 30, ":a table" 19
weight "next with | at": "least" 40
weight "next with | more": "than" 52
weight "next with | most": "number" 13
weight "next with | name": ":a value" 31
weight "next with | the": "most" 80, "highest" 52, ":a table" 50, "largest" 47, ":a column" 46,
    "number" 31, "name" 27, "lowest" 23, "least" 21, ":a measure" 17, "greatest" 16, "maximum" 14
weight "next yes | please": "<end>" 15
weight "next you | also": "show" 12
weight "next you | can": "you" 24
weight "next you | filter": "this" 20
weight "next you | give": "me" 21
weight "next you | have": "on" 12
weight "next you | list": "the" 69, "all" 27
weight "next you | mean": "the" 51
weight "next you | please": "show" 33, "tell" 25, "list" 22, "provide" 14
weight "next you | provide": "me" 38
weight "next you | show": "me" 166, "the" 15
weight "next you | tell": "me" 117
weight "next you | update": "this" 26
weight "next you | want": "the" 19, "to" 19
weight "next | | did": "you" 38
weight "next | | do": "you" 79
weight "next | | yes": "<end>" 53, "please" 12
