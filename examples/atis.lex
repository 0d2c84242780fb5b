# The seed for the ATIS sentences, with bindings to the ATIS database.
#
#     lfc train examples/atis.lex NAMES.lex --data train.tsv -o atis.lfc

import travel_words
import "atis-db.lex"
