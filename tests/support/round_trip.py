"""Reads the corpus files given, and prints each form back in their notation and reads it again.

It is a script because typeguard would make this several times slower.
"""

import json
import sys

import lfdsl
from lfdsl.api.datasets.corpus_files import raw_files
from lfdsl.logic.signature import Signature
from lfdsl.runtime.corpus.transcripts import read_files

notation, *paths = sys.argv[1:]
signature = Signature()
files, problems = read_files(raw_files(paths, labels=True), signature, lfdsl.Limits())
forms = [turn.lf for file in files for transcript in file for turn in transcript.turns if turn.lf]
changed = [form for form in set(forms) if lfdsl.term(form.show(notation), None, signature) != form]
print(json.dumps([len(forms), list(map(str, problems + changed))]))
