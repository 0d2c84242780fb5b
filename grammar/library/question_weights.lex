# The weights of `questions`, written by benchmarks/fit_questions.py. Do not edit them here.
#
# They were fitted on the training questions of Spider, SParC and CoSQL (Yu et al. 2018 and 2019,
# CC BY-SA 4.0), and on model-written short questions about their databases. They hold the library's
# own words alone: no sentence, schema name or cell.

weight "a first turn": "(Bound[date]\\Bound[date])/Bound[date] ∨" -0.05, "(Say[if]/Val)/Field[n=yes] >" 0.12, "(Say[if]\\(Bound/Val[date]))/Val[date]" 0.11, "(Say[show]/Field[is=plain,n=yes])/Field[is=plain,n=yes] shows Mean" 0.09, "Bound[?1]/Bound[?1] ¬" -0.1, "Bound[?1]\\Val[?1] ≥" 0.04, "Bound[date] =" -0.18, "Bound[date] Month =" -0.1, "Bound[date]/Val[date] <" 0.08, "Bound[date]/Val[date] >" 0.12, "Bound[date]/Val[date] ≥" -0.12, "Bound[date]/Val[field] ≤" -0.08, "Bound[date]/Val[other] >" -0.07, "Bound[date]/Val[other] ≤" -0.23, "Bound[date]/Val[other] ≥" -0.06, "Bound[name] =" -0.34, "Bound[number] =" -0.19, "Bound[number]/Val[number] <" 0.19, "Bound[number]/Val[number] ≥" 0.04, "Bound[number]/Val[other] <" -0.12, "Bound[number]/Val[other] ≥" -0.04, "Bound[text]\\Text Contains" -0.07, "Field[is=?1,n=?2]/Field[is=?1,n=?2]" 0.11, "Field[is=plain,n=no]" 0.18, "Field[is=plain,n=no] some_key" -0.12, "Field[is=plain,n=no] some_kind" -0.22, "Field[is=plain,n=yes,of=date] some_start" 0.05, "Field[is=plain,n=yes]" 0.25, "Field[is=plain,n=yes] some_price" -0.09, "Field[is=plain,n=yes]/Field[is=plain,n=yes]" 0.23, "Field[is=total,n=yes]/Field[is=plain,n=yes] Mean" -0.14, "Field[is=total,n=yes]/Field[is=plain,n=yes] Sum" 0.18, "Field[is=total,n=yes]/Field[is=plain] Count" -0.04, "Num" 0.13, "Say[cut] takes" -0.16, "Say[cut] takes descending" 0.11, "Say[cut] takes_nth" -0.09, "Say[if]" 0.38, "Say[if] =" 0.21, "Say[if] = some_column" 0.45, "Say[if] >" -0.3, "Say[if] Known" -0.26, "Say[if] Known some_row ¬" -0.33, "Say[if] StartsWith some_gender" 0.06, "Say[if]/Bound" 0.14, "Say[if]/Bound[number]" -0.09, "Say[if]/Ifs also" 0.2, "Say[if]/Ifs also ¬" 0.07, "Say[if]/Ifs ¬" 0.22, "Say[if]/Num some_key =" -0.12, "Say[if]/Val some_age <" 0.1, "Say[if]/Val some_age >" -0.07, "Say[if]\\Bound" 0.24, "Say[if]\\Bound[number] Count" 0.48, "Say[if]\\Bound[number] Count some_row" 0.17, "Say[order] ascending" -0.21, "Say[order] descending" 0.2, "Say[order]/Field sorts" -0.31, "Say[order]/Field sorts ascending" -0.08, "Say[order]/Field sorts descending" 0.14, "Say[per] per" -0.31, "Say[per] per some_row" -0.34, "Say[per]/Field[is=plain] per" -0.06, "Say[per]/Field[is=row] per" 0.33, "Say[rank] highest Count some_row" 0.32, "Say[rank] highest some_age" 0.08, "Say[rank] highest some_date" 0.23, "Say[rank] highest some_height" 0.2, "Say[rank] highest some_number" -0.33, "Say[rank] highest some_price" 0.08, "Say[rank] lowest some_age" 0.08, "Say[rank] lowest some_date" -0.07, "Say[rank]/Field[is=plain,n=yes] highest" -0.3, "Say[rank]/Field[is=plain,n=yes] lowest" -0.3, "Say[rank]/Field[is=total] highest" 0.06, "Say[rank]\\Field[n=yes] highest" 0.07, "Say[rank]\\Field[n=yes] lowest" 0.05, "Say[show] distinct" -0.12, "Say[show] everything" -0.64, "Say[show] shows" -0.12, "Say[show] shows Count" -0.11, "Say[show] shows Count some_row" 0.17, "Say[show] shows Max some_date" -0.09, "Say[show] shows Max some_height" -0.05, "Say[show] shows Max some_number" 0.05, "Say[show] shows Mean some_number" 0.21, "Say[show] shows Min some_number" 0.08, "Say[show] shows Sum" -0.04, "Say[show] shows Sum some_number" 0.21, "Say[show] shows Year some_date" -0.08, "Say[show] shows some_amount" -0.08, "Say[show] shows some_description" -0.14, "Say[show] shows some_key" 0.17, "Say[show] shows some_kind" -0.21, "Say[show] shows some_label" -0.3, "Say[show] shows some_phone" 0.15, "Say[show] shows some_place" -0.12, "Say[show] shows some_price" 0.08, "Say[show] shows some_row" 0.3, "Say[show] shows some_start" -0.14, "Say[show]/Field[is=plain,n=no] shows Count Known" -0.3, "Say[show]/Field[is=plain,n=yes] shows Max" 0.26, "Say[show]/Field[is=plain,n=yes] shows Min" 0.26, "Say[show]/Field[is=plain,n=yes] shows Sum" 0.1, "Say[show]/Field[is=plain] shows Count" 0.12, "Say[show]/Field[is=row] shows Count" 0.16, "Say[show]\\Field[is=plain,n=yes] shows Sum" 0.06, "Say[show]\\Field[is=row] shows Count" -0.05, "Say[show]\\Num shows takes" 0.18, "Text" -0.04, "Val[date]" 0.15, "Val[number]" 0.41, "Val[number] answer shows Mean" 0.1, "Val[other]/Ifs answer shows Min" 0.06
weight "a later turn": "((Say[if]\\(Say[if]/Bound))\\Bound[?1])/Bound[?1] also" -0.08, "(Bound[date]\\Bound[date])/Bound[date] ∨" 0.2, "(Say[rank]\\Num)/Field[n=yes] highest takes" 0.21, "(Say[rank]\\Num)/Field[n=yes] highest takes shows" -0.09, "(Say[rank]\\Num)/Field[n=yes] lowest takes shows" -0.06, "(Say[show]/Field[is=plain,n=yes])/Field[is=plain,n=yes] shows Mean" 0.1, "Bound[date]/Val[other] ≤" -0.11, "Bound[date]/Val[other] ≥" -0.04, "Bound[name] =" 0.42, "Bound[number] =" -0.18, "Bound[number]/Val[other] <" 0.19, "Bound[number]/Val[other] >" -0.05, "Bound[text]/Text Contains" 0.05, "Field[is=?1,n=?2]/Field[is=?1,n=?2]" 0.18, "Field[is=plain,n=no]" -0.11, "Field[is=plain,n=no] some_place" 0.07, "Field[is=plain,n=yes]" 0.07, "Field[is=plain,n=yes] some_age" 0.07, "Field[is=plain,n=yes]/Field[is=plain,n=yes]" -0.05, "Field[is=row,n=no]" -0.07, "Field[is=total,n=yes]/Field[is=plain,n=yes] Mean" 0.23, "Field[is=total,n=yes]/Field[is=plain,n=yes] Sum" 0.07, "Field[is=total,n=yes]/Field[is=plain] Count" -0.07, "Num" -0.05, "Say[ask] whether" -0.3, "Say[cut] takes" 0.04, "Say[cut] takes descending" 0.05, "Say[cut] takes_nth" -0.07, "Say[if] =" -0.17, "Say[if] >" -0.07, "Say[if] Known" -0.19, "Say[if] Known some_date" 0.07, "Say[if] Known some_row ¬" 0.26, "Say[if] StartsWith some_gender" 0.08, "Say[if] some_age >" -0.12, "Say[if]/Bound" 0.28, "Say[if]/Bound[number]" 0.28, "Say[if]/Field[is=plain] Known ¬" -0.06, "Say[if]/Ifs also" -0.41, "Say[if]/Ifs ¬" 0.06, "Say[if]/Num some_key =" 0.05, "Say[if]/Val some_age <" 0.08, "Say[if]/Val some_age >" -0.06, "Say[if]\\Bound" 0.07, "Say[if]\\Bound[number] Count" -0.23, "Say[order] ascending" 0.47, "Say[order] descending" 0.11, "Say[order] sorts some_text" -0.04, "Say[order]/Field sorts" 0.31, "Say[order]/Field sorts descending" -0.15, "Say[per] per" 0.05, "Say[per] per some_row" 0.34, "Say[per]/Field[is=plain] per" -0.08, "Say[per]/Field[is=row] per" -0.25, "Say[rank] highest Count some_row" -0.04, "Say[rank] highest some_age" 0.05, "Say[rank] highest some_date" -0.13, "Say[rank] highest some_field" -0.04, "Say[rank] highest some_number" 0.39, "Say[rank] lowest Count some_row" -0.09, "Say[rank] lowest some_age" 0.04, "Say[rank] lowest some_field" 0.12, "Say[rank]/Field per highest Count some_row" -0.18, "Say[rank]/Field[is=plain,n=no] highest Count" -0.08, "Say[rank]/Field[is=plain,n=yes] highest" 0.18, "Say[rank]/Field[is=plain,n=yes] lowest" 0.12, "Say[rank]/Field[is=row] highest Count" 0.05, "Say[rank]/Field[is=row] lowest Count" -0.05, "Say[rank]/Field[is=total] highest" -0.05, "Say[rank]/Field[is=total] lowest" 0.07, "Say[rank]\\Field[n=yes] highest" 0.05, "Say[show] distinct" -0.25, "Say[show] everything" -0.08, "Say[show] shows" 0.06, "Say[show] shows Count some_row" 0.2, "Say[show] shows Mean some_number" -0.14, "Say[show] shows Min some_number" -0.15, "Say[show] shows Sum" -0.06, "Say[show] shows Sum some_number" -0.24, "Say[show] shows some_age" 0.06, "Say[show] shows some_amount" -0.1, "Say[show] shows some_email" 0.11, "Say[show] shows some_field" 0.06, "Say[show] shows some_key" 0.09, "Say[show] shows some_kind" 0.1, "Say[show] shows some_label" 0.16, "Say[show] shows some_row" -0.35, "Say[show] shows some_size" -0.07, "Say[show]/Field[is=plain,n=yes] shows Max" -0.12, "Say[show]/Field[is=plain,n=yes] shows Min" -0.2, "Say[show]/Field[is=plain] shows Count" -0.18, "Say[show]/Field[is=row] shows Count" 0.22, "Say[show]\\Field[is=plain,n=yes] shows Sum" 0.09, "Say[show]\\Num shows takes" -0.17, "Text" -0.06, "Val[number]" 0.05
weight "across 1 words": "((Say[if]/(Say[if]\\Bound))\\Bound[?1])/Bound[?1] also" 0.04, "(Say[if]/Val)/Field[n=yes] >" 0.14, "(Say[if]\\Say[if])/Ifs ∨" 0.12, "(Say[show]/Field[is=plain,n=yes])/Field[is=plain,n=yes] shows Mean" 0.16, "Bound[?1]/Bound[?1] ¬" 0.05, "Bound[date]/Val[other] ≤" -0.05, "Bound[number]/Val[number] <" 0.16, "Bound[number]/Val[number] >" 0.2, "Bound[number]/Val[other] <" 0.07, "Bound[number]/Val[other] >" -0.07, "Field[is=plain,n=yes]/Field[is=plain,n=yes]" 0.05, "Field[is=total,n=yes]/Field[is=row] Count" 0.05, "Say[if]/Bound" 0.27, "Say[if]/Bound[number]" 0.24, "Say[if]/Ifs also" -0.23, "Say[if]/Ifs also ¬" 0.05, "Say[if]/Num some_key =" -0.28, "Say[if]/Val some_age <" 0.17, "Say[if]\\Bound[number] Count" 0.06, "Say[per]/Field[is=plain] per" -0.28, "Say[per]/Field[is=row] per" -0.22, "Say[rank]/Field[is=plain,n=yes] highest" -0.07, "Say[rank]/Field[is=row] highest Count" -0.04, "Say[rank]\\Field[n=yes] lowest" 0.05, "Say[show]/Field[is=plain,n=no] shows Count Known" -0.07, "Say[show]/Field[is=plain,n=yes] shows" -0.24, "Say[show]/Field[is=plain,n=yes] shows Max" -0.1, "Say[show]/Field[is=plain,n=yes] shows Min" -0.06, "Say[show]/Field[is=plain,n=yes] shows Sum" 0.13, "Say[show]/Field[is=plain] shows Count" -0.31, "Say[show]/Field[is=row] shows Count" 0.28, "any" -0.31, "condition" -0.22, "listed" -0.11
weight "across 2 words": "(Say[rank]\\Num)/Field[n=yes] highest takes" 0.21, "(Say[rank]\\Num)/Field[n=yes] highest takes shows" -0.09, "(Say[rank]\\Num)/Field[n=yes] lowest takes shows" -0.06, "Bound[?1]/Bound[?1] ¬" 0.06, "Bound[text]/Text Contains" 0.06, "Field[is=plain,n=yes]/Field[is=plain,n=yes]" 0.13, "Say[if]/Bound" -0.23, "Say[if]/Bound[number]" -0.07, "Say[if]/Ifs also" 0.05, "Say[if]/Ifs also ¬" 0.15, "Say[if]/Ifs ¬" -0.09, "Say[if]/Num some_key =" -0.15, "Say[if]\\Bound" -0.15, "Say[if]\\Bound[number] Count" -0.1, "Say[order]/Field sorts" 0.12, "Say[per]/Field[is=plain] per" -0.04, "Say[per]/Field[is=row] per" -0.17, "Say[rank]\\Field[n=yes] highest" 0.04, "Say[show]/Field[is=plain,n=no] shows Count Known" 0.08, "Say[show]/Field[is=plain,n=yes] shows Mean" -0.04, "Say[show]/Field[is=plain] shows Count" -0.18, "Say[show]/Field[is=row] shows Count" -0.25, "any" -0.28, "condition" 0.42, "count_of" -0.04, "is_total" 0.09, "total_is" -0.08
weight "across 3 words": "(Bound[name]\\Bound[name])/Bound[name] ∨" -0.17, "(Say[if]\\Say[if])/Ifs ∨" -0.05, "Field[is=?1,n=?2]/Field[is=?1,n=?2]" 0.05, "Say[if]/Bound" 0.11, "Say[if]/Ifs also ¬" -0.04, "Say[if]/Ifs ¬" 0.19, "Say[order]/Field sorts" -0.17, "Say[show]/Field[is=plain,n=yes] shows Sum" -0.06, "Say[show]/Field[is=plain] shows Count" 0.14, "Say[show]/Field[is=row] shows Count" -0.04, "any" 0.23, "total_is" -0.08
weight "across 4 words": "Field[is=total,n=yes]/Field[is=row] Count" -0.1, "Say[if]/Bound" 0.06, "Say[if]/Ifs ¬" -0.09, "Say[order]/Field sorts" -0.15, "Say[per]/Field[is=plain] per" 0.05, "Say[show]/Field[is=plain,n=yes] shows Sum" -0.05, "Say[show]/Field[is=plain] shows Count" -0.16, "Say[show]/Field[is=row] shows Count" -0.18, "any" -0.75, "condition" 0.07
weight "across :column": "Say[order]/Field sorts" -0.06, "Say[show]/Field[is=plain] shows Count" 0.12, "any" 0.19
weight "across :part": "Say[if]/Ifs ¬" 0.17, "Say[per]/Field[is=plain] per" -0.04, "Say[show]/Field[is=plain] shows Count" -0.11, "Say[show]/Field[is=row] shows Count" 0.05, "any" -0.07
weight "across :quoted": "Say[if]/Bound" -0.06, "any" -0.09
weight "across :table": "Field[is=?1,n=?2]/Field[is=?1,n=?2]" -0.04, "Field[is=plain,n=yes]/Field[is=plain,n=yes]" 0.21, "Say[if]/Bound" -0.05, "Say[order]/Field sorts" 0.11, "Say[per]/Field[is=plain] per" -0.13, "Say[per]/Field[is=row] per" 0.12, "Say[show]/Field[is=plain,n=yes] shows Sum" -0.08, "Say[show]/Field[is=plain] shows Count" 0.2, "Say[show]/Field[is=row] shows Count" -0.14, "any" 0.13, "condition" 0.13
weight "across :unknown": "Field[is=plain,n=yes]/Field[is=plain,n=yes]" 0.05, "Say[if]/Ifs also ¬" 0.1, "Say[if]/Ifs ¬" -0.12, "Say[if]\\Bound[number] Count" 0.06, "Say[order]/Field sorts" -0.06, "Say[show]/Field[is=plain,n=yes] shows" -0.05, "Say[show]/Field[is=plain] shows Count" -0.05, "Say[show]/Field[is=row] shows Count" 0.08, "any" 0.15, "condition" 0.16
weight "across :value": "Say[show]/Field[is=plain] shows Count" -0.07, "any" -0.27
weight "across a": "Bound[?1]/Bound[?1] ¬" 0.05, "Say[if]/Ifs also" -0.09, "Say[if]/Ifs also ¬" 0.23, "Say[if]/Ifs ¬" -0.24, "Say[show]/Field[is=plain,n=yes] shows Sum" -0.07, "any" -0.14, "condition" 0.07
weight "across all": "Say[per]/Field[is=row] per" -0.2, "any" -0.39
weight "across and": "Say[if]\\Bound" -0.09, "Say[order]/Field sorts" -0.15, "Say[show]/Field[is=plain,n=yes] shows Max" -0.08, "Say[show]/Field[is=plain,n=yes] shows Mean" -0.08, "any" -0.4, "condition" -0.12, "listed" 0.04
weight "across any": "Say[if]/Ifs also ¬" 0.2, "Say[if]/Ifs ¬" -0.04, "any" 0.05, "condition" -0.07
weight "across are": "Say[if]/Bound" 0.1, "Say[show]/Field[is=plain] shows Count" -0.04, "Say[show]/Field[is=row] shows Count" -0.2, "any" -0.26
weight "across as": "any" 0.13
weight "across at": "any" 0.06
weight "across average": "any" -0.12
weight "across be": "any" 0.04
weight "across been": "any" -0.08
weight "across before": "Say[if]/Bound" 0.1, "any" 0.08
weight "across both": "any" 0.08
weight "across by": "Say[if]/Bound" 0.2, "Say[if]/Ifs ¬" 0.09, "any" 0.2, "condition" -0.05
weight "across common": "any" -0.07
weight "across corresponding": "Say[if]/Ifs also" -0.06, "any" -0.06
weight "across could": "any" -0.06
weight "across count": "any" -0.05
weight "across did": "Say[show]/Field[is=plain] shows Count" 0.09, "any" 0.05
weight "across does": "Say[show]/Field[is=row] shows Count" -0.13, "any" -0.12
weight "across each": "Say[show]/Field[is=plain] shows Count" -0.19, "Say[show]/Field[is=row] shows Count" -0.25, "any" -0.59
weight "across entries": "Say[show]/Field[is=row] shows Count" 0.06
weight "across female": "Say[show]/Field[is=row] shows Count" -0.05, "any" -0.05
weight "across for": "Say[if]/Bound" -0.09, "Say[if]/Ifs ¬" -0.09, "Say[show]/Field[is=row] shows Count" -0.08, "any" -0.4
weight "across had": "any" -0.21
weight "across has": "(Say[rank]\\Num)/Field[n=yes] lowest takes shows" -0.06, "condition" 0.11
weight "across have": "Bound[?1]/Bound[?1] ¬" 0.06, "Say[if]/Ifs also" 0.09, "Say[if]/Ifs also ¬" 0.12, "Say[if]/Ifs ¬" -0.05, "Say[show]/Field[is=plain,n=yes] shows Sum" -0.08, "Say[show]/Field[is=row] shows Count" -0.05, "any" -0.36, "condition" -0.2, "total_is" -0.05
weight "across higher": "Say[if]/Bound" 0.13, "any" 0.13
weight "across in": "Say[if]/Ifs also" -0.1, "Say[if]/Ifs also ¬" -0.07, "Say[if]/Ifs ¬" 0.16, "Say[if]/Num some_key =" -0.29, "Say[if]\\Bound" -0.09, "Say[show]/Field[is=plain,n=yes] shows" 0.13, "Say[show]/Field[is=plain,n=yes] shows Sum" -0.2, "Say[show]/Field[is=plain] shows Count" -0.09, "any" -0.09, "condition" 0.68, "listed" -0.06, "total_is" -0.08
weight "across involved": "any" -0.07
weight "across is": "Say[if]/Bound" 0.06, "any" 0.29, "total_is" 0.09
weight "across its": "Say[per]/Field[is=plain] per" 0.05, "any" 0.05
weight "across kinds": "any" 0.07
weight "across living": "any" 0.19
weight "across located": "Say[if]/Ifs also ¬" -0.17, "Say[if]/Ifs ¬" 0.17
weight "across lowest": "any" 0.08
weight "across me": "any" -0.07
weight "across mean": "any" -0.08
weight "across named": "Say[if]/Bound" 0.1, "any" 0.16, "condition" 0.06
weight "across not": "Say[if]/Bound" -0.15, "any" -0.15
weight "across of": "Field[is=total,n=yes]/Field[is=row] Count" 0.04, "Say[if]/Ifs also" -0.12, "Say[if]\\Bound[number] Count" -0.1, "Say[order]/Field sorts" -0.09, "Say[per]/Field[is=row] per" -0.13, "Say[show]/Field[is=plain,n=no] shows Count Known" 0.09, "Say[show]/Field[is=plain,n=yes] shows" -0.09, "Say[show]/Field[is=plain,n=yes] shows Mean" 0.13, "Say[show]/Field[is=plain] shows Count" -0.06, "Say[show]/Field[is=row] shows Count" 0.17, "any" -0.08, "condition" 0.05, "total_is" -0.05
weight "across on": "any" -0.07
weight "across opened": "any" -0.15
weight "across or": "Say[if]/Bound" 0.16
weight "across people": "any" -0.04
weight "across sales": "any" -0.11
weight "across show": "any" -0.04
weight "across substring": "Bound[text]/Text Contains" 0.08, "any" 0.08
weight "across table": "Say[show]/Field[is=row] shows Count" 0.06
weight "across than": "(Say[if]/Val)/Field[n=yes] >" 0.13, "Bound[number]/Val[number] <" 0.04, "Bound[number]/Val[number] >" 0.16, "Say[if]/Val some_age <" 0.18, "Say[if]/Val some_age >" -0.06, "any" 0.23
weight "across that": "Say[if]/Bound" 0.08, "any" -0.23, "condition" -0.13, "total_is" -0.05
weight "across the": "(Say[rank]\\Num)/Field[n=yes] highest takes" 0.21, "(Say[rank]\\Num)/Field[n=yes] highest takes shows" -0.09, "(Say[rank]\\Num)/Field[n=yes] lowest takes shows" -0.06, "Bound[number]/Val[other] <" 0.08, "Bound[text]/Text Contains" 0.06, "Field[is=total,n=yes]/Field[is=row] Count" -0.06, "Say[if]/Ifs also ¬" -0.23, "Say[if]/Ifs ¬" 0.16, "Say[order]/Field sorts" -0.21, "Say[per]/Field[is=plain] per" 0.08, "Say[per]/Field[is=row] per" -0.05, "Say[rank]\\Field[n=yes] highest" 0.07, "Say[rank]\\Field[n=yes] lowest" 0.04, "Say[show]/Field[is=plain,n=no] shows Count Known" -0.08, "Say[show]/Field[is=plain,n=yes] shows Mean" 0.06, "Say[show]/Field[is=plain,n=yes] shows Sum" 0.05, "Say[show]/Field[is=plain] shows Count" -0.27, "any" -0.07, "condition" 0.2
weight "across their": "Say[order]/Field sorts" 0.25, "Say[per]/Field[is=plain] per" -0.14, "any" 0.07
weight "across them": "Say[order]/Field sorts" -0.09, "Say[per]/Field[is=plain] per" 0.09
weight "across then": "any" -0.08
weight "across there": "Say[show]/Field[is=row] shows Count" -0.16, "any" -0.21
weight "across these": "Say[per]/Field[is=row] per" -0.05, "Say[show]/Field[is=row] shows Count" -0.08, "any" -0.27
weight "across they": "any" 0.07
weight "across this": "any" -0.07
weight "across those": "Say[per]/Field[is=row] per" -0.05, "Say[show]/Field[is=plain,n=no] shows Count Known" 0.07, "Say[show]/Field[is=row] shows Count" -0.05, "any" -0.1
weight "across times": "Say[show]/Field[is=row] shows Count" -0.07, "any" -0.24
weight "across to": "Say[if]/Bound" 0.08
weight "across total": "Say[order]/Field sorts" -0.07, "Say[show]/Field[is=plain,n=yes] shows Sum" 0.13, "Say[show]/Field[is=plain] shows Count" -0.07, "Say[show]/Field[is=row] shows Count" 0.13, "any" -0.05
weight "across under": "any" -0.07
weight "across were": "any" -0.18
weight "across who": "any" -0.16
weight "across whose": "any" -0.34, "condition" -0.33
weight "across with": "(Say[rank]\\Num)/Field[n=yes] highest takes" 0.17, "(Say[rank]\\Num)/Field[n=yes] highest takes shows" -0.09, "Say[if]/Ifs ¬" 0.06, "Say[per]/Field[is=plain] per" 0.1, "Say[show]/Field[is=plain] shows Count" -0.07, "any" 0.17, "condition" 0.15
weight "across you": "any" -0.07
weight "after :column": "Bound[date]/Val[other] ≤" -0.1, "Bound[name] =" -0.12, "Bound[number] =" 0.16, "Bound[number]/Val[number] <" 0.06, "Bound[number]/Val[number] >" 0.11, "Bound[text]/Text Contains" 0.12, "Field[is=plain,n=yes]" -0.34, "Field[is=row,n=no]" -0.1, "Say[cut] takes" -0.22, "Say[if]" -0.23, "Say[if] = some_column" 0.16, "Say[if] >" -0.06, "Say[if] Known" -0.1, "Say[if]/Bound" 0.1, "Say[if]/Ifs also" -0.11, "Say[if]/Ifs also ¬" 0.16, "Say[if]/Ifs ¬" -0.17, "Say[order] ascending" -0.11, "Say[order] descending" 0.04, "Say[order]/Field sorts" -0.14, "Say[per]/Field[is=row] per" -0.1, "Say[show] everything" -0.19, "Say[show] shows" -0.06, "Say[show] shows Count some_row" 0.07, "Say[show] shows Sum some_number" -0.04, "Say[show] shows some_field" 0.27, "Say[show] shows some_kind" 0.05, "Say[show] shows some_label" 0.09, "Say[show] shows some_phone" 0.14, "Say[show] shows some_place" 0.06, "Say[show] shows some_price" 0.1, "Say[show] shows some_row" -0.09, "Say[show]/Field[is=plain] shows Count" -0.1, "Say[show]/Field[is=row] shows Count" -0.1
weight "after :column :column": "Bound[date]/Val[other] ≤" -0.04, "Field[is=plain,n=yes]" -0.12, "Say[if]" 0.12, "Say[if] = some_column" 0.04, "Say[if]/Ifs also" -0.04, "Say[order]/Field sorts" -0.17, "Say[per]/Field[is=plain] per" 0.13, "Say[per]/Field[is=row] per" -0.16, "Say[show] shows" -0.13, "Say[show] shows Count some_row" -0.09, "Say[show] shows some_label" 0.13, "Say[show] shows some_row" -0.07
weight "after :column :value": "Say[if]/Ifs also" 0.1
weight "after :column and": "Say[if]" -0.48, "Say[if] =" -0.13, "Say[if] >" -0.04, "Say[if] Known" -0.04, "Say[if]/Bound" -0.06, "Say[show] shows" 0.71, "Say[show] shows some_label" 0.06, "Say[show]/Field[is=plain,n=yes] shows Sum" -0.05, "Say[show]/Field[is=plain] shows Count" 0.04, "Say[show]/Field[is=row] shows Count" 0.12
weight "after :column are": "Bound[?1]/Bound[?1] ¬" 0.05, "Say[show] shows some_row" 0.11
weight "after :column by": "Field[is=plain,n=no]" 0.07, "Field[is=row,n=no]" 0.06, "Say[if]" -0.06, "Say[show] shows" -0.07
weight "after :column does": "Bound[name] =" 0.04
weight "after :column for": "Say[if]" -0.15, "Say[per] per some_row" 0.14, "Say[per]/Field[is=plain] per" -0.08, "Say[show] shows" 0.13, "Say[show] shows some_field" -0.11
weight "after :column from": "Say[if]" 0.04
weight "after :column have": "Say[if]" 0.06
weight "after :column in": "Say[order] descending" 0.07
weight "after :column is": "Bound[?1]/Bound[?1] ¬" 0.09, "Say[if]/Ifs ¬" 0.07, "Say[show] shows some_field" -0.09
weight "after :column of": "Bound[date] =" -0.05, "Bound[name] =" 0.18, "Field[is=plain,n=no]" -0.07, "Field[is=plain,n=yes]" -0.09, "Field[is=row,n=no]" 0.47, "Say[if]" 0.18, "Say[if] = some_column" -0.09, "Say[if]/Bound[number]" 0.15, "Say[per] per some_field" -0.1, "Say[per]/Field[is=plain] per" -0.1, "Say[per]/Field[is=row] per" 0.04, "Say[show] shows" -0.45, "Say[show] shows some_field" -0.06, "Say[show] shows some_key" -0.05, "Say[show] shows some_row" -0.07
weight "after :column ordered": "Say[per]/Field[is=plain] per" -0.06
weight "after :column per": "Field[is=plain,n=no]" 0.04
weight "after :column shared": "Say[order]/Field sorts" 0.09
weight "after :column that": "Say[if]" 0.11, "Say[show] shows" -0.06
weight "after :number": "((Say[if]\\(Say[if]/Bound))\\Bound[?1])/Bound[?1] also" -0.08, "(Bound[?1]\\Bound[?1])/Bound[?1] ∨" 0.06, "(Bound[date]\\Bound[date])/Bound[date] ∨" 0.15, "(Say[if]\\Say[if])/Ifs ∨" -0.07, "Bound[?1]\\Val[?1] ≥" 0.04, "Bound[number] =" -0.07, "Field[is=plain,n=no]" 0.13, "Field[is=plain,n=yes]" -0.17, "Field[is=plain,n=yes] some_age" 0.04, "Say[if]" 0.05, "Say[if]\\Bound" 0.28, "Say[if]\\Bound[number] Count some_row" 0.18, "Say[show] shows" 0.16
weight "after :number :column": "Say[show] shows" -0.07, "Say[show] shows some_label" -0.04
weight "after :number :number": "Say[if]" 0.08
weight "after :number :table": "Say[if]" -0.07, "Say[order]/Field sorts" 0.14, "Say[per]/Field[is=plain] per" -0.1
weight "after :number and": "Say[if]/Bound" -0.07
weight "after :number or": "Bound[number]/Val[other] >" -0.05
weight "after :part": "Bound[date]/Val[date] >" 0.07, "Bound[date]/Val[other] ≤" -0.13, "Field[is=plain,n=no]" -0.08, "Field[is=plain,n=yes]" -0.11, "Say[ask] whether" -0.05, "Say[if]/Bound" 0.05, "Say[if]/Ifs also" -0.08, "Say[order] ascending" -0.07, "Say[per]/Field[is=row] per" -0.11, "Say[show] shows" -0.27, "Say[show] shows some_label" -0.08
weight "after :part :column": "Bound[number] =" 0.04, "Say[cut] takes" -0.04, "Say[if]/Bound" 0.04, "Say[order]/Field sorts" 0.05, "Say[show] shows some_label" 0.13
weight "after :part after": "(Say[if]\\(Bound/Val[date]))/Val[date]" 0.07
weight "after :part by": "Bound[name] =" 0.05, "Say[if] = some_column" -0.05
weight "after :part for": "Say[per]/Field[is=plain] per" 0.04
weight "after :part in": "Bound[number] =" 0.19, "Say[if]" 0.05
weight "after :part the": "Say[rank] highest Count some_row" 0.12
weight "after :piece": "Say[show] shows" 0.06, "Say[show] shows Sum" -0.05
weight "after :table": "Bound[date]/Val[date] <" 0.13, "Bound[date]/Val[date] ≥" -0.12, "Bound[date]/Val[other] ≥" -0.07, "Bound[name] =" -0.26, "Bound[number] =" -0.16, "Field[is=plain,n=no]" -0.11, "Field[is=row,n=no]" 0.08, "Field[is=total,n=yes] Count some_row" 0.05, "Num" 0.34, "Say[ask] whether" -0.18, "Say[cut] takes" -0.05, "Say[if] = some_column" -0.22, "Say[if] Known" -0.14, "Say[if]/Bound" -0.4, "Say[if]/Bound[number]" -0.11, "Say[if]/Ifs also" -0.09, "Say[if]/Ifs ¬" 0.11, "Say[if]/Num some_key =" 0.13, "Say[if]/Val some_age <" 0.11, "Say[if]\\Bound" -0.18, "Say[order]/Field sorts" -0.05, "Say[per] per" -0.09, "Say[per]/Field[is=plain] per" 0.06, "Say[per]/Field[is=row] per" 0.23, "Say[show] everything" -0.12, "Say[show] shows Count some_row" 0.13, "Say[show] shows Sum some_number" 0.1, "Say[show] shows some_description" -0.17, "Say[show] shows some_field" 0.18, "Say[show] shows some_key" 0.12, "Say[show] shows some_kind" -0.04, "Say[show] shows some_label" -0.29, "Say[show] shows some_row" 0.06, "Say[show]/Field[is=row] shows Count" -0.09, "Say[show]\\Field[is=row] shows Count" -0.07
weight "after :table :column": "Bound[number] =" 0.04, "Say[cut] takes" -0.04, "Say[if]/Ifs also" -0.06, "Say[order]/Field sorts" 0.1, "Say[show] shows some_label" 0.05
weight "after :table :part": "Say[order]/Field sorts" -0.08
weight "after :table :table": "Field[is=row,n=no]" -0.15, "Say[if]" 0.22, "Say[if]/Bound[number]" -0.15, "Say[order]/Field sorts" -0.07, "Say[per]/Field[is=row] per" 0.2, "Say[show] shows" 0.28, "Say[show] shows some_label" -0.15, "Say[show] shows some_row" -0.05
weight "after :table :unknown": "Say[if]" 0.06
weight "after :table and": "Say[show] shows" 0.08, "Say[show] shows Count some_row" 0.1, "Say[show]/Field[is=row] shows Count" -0.09
weight "after :table are": "Field[is=plain,n=no]" 0.07, "Say[if]" 0.07, "Say[if] = some_column" 0.07, "Say[show] shows" -0.1
weight "after :table before": "Bound[date] =" -0.12, "Val[date]" 0.13
weight "after :table by": "Field[is=row,n=no]" 0.06, "Field[is=total,n=yes]/Field[is=row] Count" 0.08, "Say[if]" -0.06, "Say[show]/Field[is=row] shows Count" -0.08
weight "after :table for": "Say[per] per some_field" -0.16, "Say[per] per some_row" 0.17, "Say[per]/Field[is=plain] per" 0.05, "Say[per]/Field[is=row] per" -0.07
weight "after :table from": "Bound[name] =" 0.14, "Val[date]" -0.1
weight "after :table have": "Bound[name] =" -0.15, "Say[if]" 0.04, "Say[show] shows" -0.1
weight "after :table in": "Bound[date] =" 0.1, "Bound[name] =" 0.19, "Bound[number] =" 0.05, "Num" -0.09, "Say[order] ascending" 0.1, "Say[order] descending" 0.19, "Say[per]/Field[is=plain] per" -0.16, "Say[per]/Field[is=row] per" 0.07, "Say[show] shows" -0.05
weight "after :table named": "Bound[name] =" -0.07, "Say[if] = some_column" 0.07
weight "after :table of": "Say[if]" -0.45, "Say[show] shows" -0.06
weight "after :table ordered": "Say[per]/Field[is=plain] per" -0.09
weight "after :table per": "Field[is=plain,n=no]" 0.05, "Field[is=row,n=no]" 0.07, "Say[if]" -0.04, "Say[show] shows" -0.07
weight "after :table that": "Say[if]/Ifs ¬" 0.09
weight "after :table were": "Say[if]/Ifs ¬" 0.05
weight "after :table who": "Say[if]" -0.12, "Say[show] shows" 0.08
weight "after :table whose": "Say[if] Known" -0.04, "Say[if]/Bound" -0.22, "Say[show] shows" 0.19
weight "after :table with": "Bound[number]/Val[number] ≥" 0.04, "Field[is=plain,n=yes]" -0.06, "Say[if]" -0.05, "Say[if]/Bound" 0.39, "Say[rank] highest some_number" 0.06, "Say[rank]/Field[is=row] highest Count" 0.06, "Say[rank]/Field[is=total] highest" -0.07, "Say[show] shows" -0.26
weight "after :unknown": "Bound[date]/Val[other] ≤" -0.13, "Bound[number]/Val[number] >" -0.15, "Field[is=plain,n=no]" 0.06, "Say[if]" 0.32, "Say[if] Known" 0.08, "Say[per]/Field[is=row] per" -0.14, "Say[show]/Field[is=row] shows Count" -0.09
weight "after :unknown a": "Say[if]" 0.06
weight "after :unknown by": "Field[is=plain,n=no]" 0.05, "Field[is=row,n=no]" -0.09, "Say[if]" 0.09
weight "after :unknown in": "Say[if]" 0.1, "Say[if] = some_column" -0.2, "Say[if]/Bound" -0.07
weight "after :unknown of": "Say[if]" 0.17, "Say[show] shows" -0.06
weight "after :unknown that": "Say[show] shows" 0.06
weight "after :unknown the": "Say[if]" 0.06, "Say[rank] highest Count some_row" 0.08, "Say[rank] highest some_number" -0.06, "Say[rank]/Field[is=plain,n=yes] highest" 0.07, "Say[rank]/Field[is=total] highest" 0.06, "Say[show] shows" -0.06
weight "after :value": "(Say[if]\\Say[if])/Ifs ∨" 0.13, "Bound[name] =" -0.15, "Field[is=plain,n=no]" -0.07, "Field[is=plain,n=yes]" -0.09, "Say[if] =" 0.09, "Say[if] = some_column" -0.09, "Say[if]/Ifs also" 0.16, "Say[if]\\Bound" 0.32, "Say[show] shows" -0.17, "Say[show] shows Sum" -0.05
weight "after :value :value": "(Bound[name]\\Bound[name])/Bound[name] ∨" 0.12, "Bound[name] =" -0.11, "Say[if]" 0.07, "Say[if] = some_column" 0.07, "Say[show] shows" 0.05
weight "after :value and": "Bound[name] =" 0.24, "Say[if] = some_column" -0.22
weight "after :value in": "Bound[name] =" -0.06, "Say[if] = some_column" 0.07
weight "after :value s": "Say[if] >" -0.06, "Say[show] shows" 0.1
weight "after a": "Field[is=plain,n=yes]" -0.06, "Say[if]" 0.22, "Say[if] = some_column" 0.07, "Say[if] Known" 0.05, "Say[if]/Bound" 0.24, "Say[if]/Num some_key =" -0.18, "Say[per] per" -0.05, "Say[show] shows" -0.09
weight "after a :value": "Say[if]" 0.04, "Say[show] shows" -0.08
weight "after about": "Say[if] >" 0.1, "Say[show] shows" -0.35, "Say[show] shows Sum" 0.15, "Say[show] shows some_row" 0.08
weight "after about its": "Say[show] shows" 0.05
weight "after about the": "Say[cut] takes" -0.07, "Say[if] Known" 0.09, "Say[rank] highest Count some_row" 0.06, "Say[rank] highest some_field" 0.06, "Say[rank] lowest Count some_row" -0.04, "Say[rank] lowest some_field" 0.07, "Say[rank]/Field[is=plain,n=yes] highest" 0.05, "Say[rank]/Field[is=plain,n=yes] lowest" 0.07, "Say[show] shows" -0.04, "Say[show] shows Count some_row" -0.04, "Say[show] shows Min some_number" -0.05, "Say[show]/Field[is=plain,n=yes] shows Max" -0.06, "Say[show]/Field[is=plain] shows Count" 0.1
weight "after about their": "Say[show] shows" 0.12
weight "after above": "Field[is=total,n=yes]/Field[is=plain,n=yes] Mean" -0.09, "Val[number] answer shows Mean" 0.09
weight "after above average": "Field[is=plain,n=yes]" -0.09, "Say[if]\\Bound" 0.09
weight "after across all": "Field[is=row,n=no]" -0.2, "Say[if]" 0.2, "Say[show] shows" -0.08
weight "after address": "Say[show] shows" -0.04
weight "after after": "(Say[if]\\(Bound/Val[date]))/Val[date]" 0.07, "Bound[date] =" -0.05, "Say[if]/Bound" -0.07, "Val[date]" 0.05
weight "after age": "Bound[number] =" -0.15, "Say[order]/Field sorts" -0.06, "Say[per]/Field[is=plain] per" 0.06
weight "after all": "Field[is=plain,n=no]" -0.12, "Field[is=row,n=no]" -0.27, "Say[if]" 0.31, "Say[if] = some_column" 0.07, "Say[if] Known" -0.05, "Say[per] per" 0.16, "Say[per]/Field[is=plain] per" 0.08, "Say[show] distinct" -0.07, "Say[show] everything" -0.1, "Say[show] shows" 0.2, "Say[show] shows some_place" -0.05, "Say[show] shows some_row" -0.08
weight "after all :column": "Say[show] shows some_row" 0.04
weight "after all :table": "Say[show] shows" 0.1, "Say[show] shows some_field" 0.04
weight "after all different": "Say[show] shows" -0.05
weight "after all the": "Say[if]" 0.07, "Say[show] distinct" -0.13, "Say[show] shows" -0.14
weight "after alphabetical": "Say[order] ascending" 0.07
weight "after among": "Say[show] shows some_row" -0.08
weight "after among the": "Say[if]" -0.11, "Say[show] shows" 0.11
weight "after an": "Say[if]" 0.35
weight "after and": "(Say[show]/Field[is=plain,n=yes])/Field[is=plain,n=yes] shows Max" -0.14, "Bound[name] =" 0.29, "Say[if]" -0.42, "Say[if] =" -0.13, "Say[if] = some_column" -0.11, "Say[if] >" 0.07, "Say[if] Known" -0.06, "Say[if]/Bound" -0.27, "Say[rank] highest some_date" 0.06, "Say[rank]/Field[is=plain,n=yes] highest" -0.07, "Say[show] shows" 0.78, "Say[show] shows Count some_row" 0.28, "Say[show] shows Min some_number" -0.04, "Say[show] shows some_label" 0.06, "Say[show] shows some_place" -0.05, "Say[show]/Field[is=plain,n=yes] shows" -0.14, "Say[show]/Field[is=plain,n=yes] shows Max" 0.23, "Say[show]/Field[is=plain,n=yes] shows Mean" 0.07, "Say[show]/Field[is=plain,n=yes] shows Sum" 0.16, "Say[show]/Field[is=plain] shows Count" 0.08, "Say[show]/Field[is=row] shows Count" -0.12
weight "after and :part": "Say[show] shows" -0.07
weight "after and :table": "Say[if]/Bound" -0.06, "Say[show] shows" -0.13
weight "after and the": "Say[if]/Bound" -0.09, "Say[rank] highest some_field" -0.07, "Say[show] shows" 0.18, "Say[show] shows Count some_row" -0.06, "Say[show] shows Max some_number" 0.09, "Say[show] shows some_label" 0.07, "Say[show]/Field[is=plain,n=no] shows Count Known" 0.29, "Say[show]/Field[is=plain] shows Count" -0.3, "Say[show]/Field[is=row] shows Count" 0.13
weight "after and their": "Say[show] shows" 0.1
weight "after and which": "Say[if]" -0.08, "Say[show] shows" 0.15
weight "after any": "Say[if]" 0.05
weight "after any :value": "Say[if]" -0.25, "Say[show] shows" -0.09
weight "after are": "Bound[name] =" -0.06, "Bound[number]/Val[number] <" 0.15, "Field[is=plain,n=no]" 0.05, "Say[if]" 0.38, "Say[if] =" 0.23, "Say[if] = some_column" 0.07, "Say[if] StartsWith some_gender" -0.15, "Say[if]/Bound" 0.07, "Say[if]/Ifs also ¬" -0.2, "Say[if]/Ifs ¬" 0.24, "Say[if]/Val some_age >" -0.09, "Say[show] shows" -0.31, "Say[show] shows Sum" 0.06, "Say[show] shows some_field" 0.07, "Say[show] shows some_row" 0.3
weight "after are :unknown": "Say[order]/Field sorts" -0.04
weight "after are not": "Say[if]" -0.14
weight "after are the": "Field[is=?1,n=?2]/Field[is=?1,n=?2]" 0.08, "Say[if]" 0.18, "Say[if]/Bound" -0.05, "Say[per]/Field[is=plain] per" -0.11, "Say[per]/Field[is=row] per" -0.23, "Say[show] distinct" 0.11, "Say[show] shows Count some_row" 0.19, "Say[show] shows Max some_number" 0.05, "Say[show] shows some_label" 0.07, "Say[show] shows some_row" -0.08, "Say[show]/Field[is=plain,n=yes] shows Max" -0.1, "Say[show]/Field[is=plain,n=yes] shows Mean" -0.12, "Say[show]/Field[is=plain,n=yes] shows Sum" 0.07, "Say[show]/Field[is=plain] shows Count" -0.07
weight "after are their": "Say[if]" -0.07, "Say[if] Known" -0.06, "Say[show] shows" 0.11, "Say[show] shows some_label" 0.05, "Say[show] shows some_row" 0.1
weight "after are there": "Say[show] shows Sum some_number" -0.06
weight "after as": "Bound[name] =" 0.08, "Say[if] = some_column" 0.16
weight "after as :value": "Say[if]/Ifs also" -0.11
weight "after ascending": "Say[order] ascending" 0.15, "Say[order] sorts some_text" -0.04, "Say[order]/Field sorts" -0.08
weight "after associated": "Say[if]" 0.07
weight "after associated with": "Say[if]" 0.05, "Say[show] shows" -0.08
weight "after at least": "Bound[number] =" -0.04, "Val[number]" 0.04
weight "after average": "Field[is=plain,n=yes]" 0.1, "Say[if]" -0.12, "Say[if]\\Bound" 0.12, "Say[show] shows" -0.14, "Say[show] shows Count some_row" -0.05
weight "after average :column": "Say[per]/Field[is=plain] per" 0.06, "Say[per]/Field[is=row] per" -0.07
weight "after average of": "Field[is=plain,n=yes]" 0.04, "Say[show] shows" -0.04, "Say[show] shows some_row" -0.09
weight "after been": "Field[is=row,n=no]" -0.04
weight "after both": "Bound[name] =" 0.18, "Field[is=plain,n=no]" 0.04, "Say[if]" 0.05, "Say[show] shows" -0.1
weight "after by": "Bound[name] =" 0.04, "Field[is=plain,n=no]" 0.27, "Field[is=plain,n=yes]" 0.11, "Field[is=plain,n=yes]/Field[is=plain,n=yes]" -0.05, "Field[is=total,n=yes]/Field[is=plain,n=yes] Sum" 0.09, "Field[is=total,n=yes]/Field[is=row] Count" 0.12, "Say[if]" -0.08, "Say[if] = some_column" -0.04, "Say[if]/Bound" -0.05, "Say[order]/Field sorts descending" -0.04, "Say[per]/Field[is=row] per" 0.05, "Say[show] shows" -0.19, "Say[show]/Field[is=row] shows Count" -0.08
weight "after by :table": "Say[show] shows" -0.06
weight "after by all": "Field[is=row,n=no]" -0.09, "Say[if]" 0.09
weight "after by each": "Field[is=row,n=no]" 0.05, "Say[if]" -0.06
weight "after by the": "Field[is=plain,n=yes]" -0.08, "Field[is=row,n=no]" -0.04, "Field[is=total,n=yes] Count some_row" 0.11, "Field[is=total,n=yes]/Field[is=row] Count" -0.12, "Say[show]/Field[is=row] shows Count" 0.11
weight "after by their": "Field[is=plain,n=yes]" 0.12, "Say[show] shows" -0.08
weight "after code": "Say[show] shows" -0.16
weight "after common": "Field[is=plain,n=no]" -0.11, "Say[show] shows" 0.17
weight "after corresponding": "Say[if]" 0.08, "Say[show] shows" -0.11, "Say[show]/Field[is=row] shows Count" 0.05
weight "after corresponding :table": "Say[show] shows" 0.1
weight "after count :table": "Say[per]/Field[is=row] per" 0.05
weight "after count the": "Say[show]/Field[is=plain,n=no] shows Count Known" -0.1, "Say[show]/Field[is=plain] shows Count" 0.13, "Say[show]/Field[is=row] shows Count" 0.05
weight "after counts of": "Field[is=row,n=no]" 0.09, "Say[if]" -0.08, "Say[show] shows" 0.07
weight "after descending": "Say[order] ascending" -0.1, "Say[order]/Field sorts" 0.05
weight "after did": "Say[per]/Field[is=row] per" 0.1, "Say[show] shows some_row" -0.08
weight "after did each": "Field[is=row,n=no]" 0.09, "Say[if]" -0.09
weight "after did the": "Say[show] shows" -0.05
weight "after different": "Field[is=plain,n=no]" 0.07, "Field[is=row,n=no]" -0.21, "Say[if]" 0.09, "Say[show] shows" 0.26
weight "after distinct": "Field[is=plain,n=no]" 0.2, "Field[is=plain,n=yes]" 0.05, "Field[is=row,n=no]" -0.1, "Say[if]" -0.04, "Say[if] Known" -0.05, "Say[show] shows" -0.08
weight "after distinct :column": "Say[show] shows" -0.08
weight "after do": "Say[if]/Ifs also ¬" 0.13
weight "after does": "Bound[name] =" 0.04, "Say[if]" 0.1, "Say[per]/Field[is=row] per" 0.17
weight "after does each": "Field[is=row,n=no]" 0.07, "Say[if]" -0.04
weight "after each": "Field[is=?1,n=?2]/Field[is=?1,n=?2]" -0.04, "Field[is=plain,n=no]" 0.05, "Field[is=plain,n=yes]" -0.2, "Field[is=row,n=no]" 0.25, "Say[if]" -0.44, "Say[show] distinct" 0.04, "Say[show] shows" 0.26
weight "after each :column": "Say[show] shows Count some_row" 0.13, "Say[show]/Field[is=row] shows Count" -0.13
weight "after each :table": "Say[show] shows" 0.06
weight "after email": "Say[if]" -0.11
weight "after female": "Field[is=row,n=no]" -0.05, "Say[if]" 0.05
weight "after find the": "Say[if]" 0.21, "Say[show] shows" -0.04, "Say[show] shows Count some_row" 0.08, "Say[show] shows Mean some_number" 0.07, "Say[show] shows some_label" -0.05, "Say[show] shows some_row" -0.08, "Say[show]/Field[is=plain,n=yes] shows Max" 0.09, "Say[show]/Field[is=plain,n=yes] shows Mean" -0.06, "Say[show]/Field[is=plain,n=yes] shows Sum" -0.04, "Say[show]/Field[is=row] shows Count" 0.05
weight "after first": "Say[if]/Bound" -0.05, "Say[show] shows" 0.05, "Say[show] shows some_label" -0.09
weight "after for": "Say[if]" -0.26, "Say[per] per some_field" 0.15, "Say[per] per some_row" 0.21, "Say[per]/Field[is=row] per" 0.24, "Say[show] shows" 0.19, "Say[show] shows some_field" -0.14
weight "after for :table": "Say[order]/Field sorts" 0.05, "Say[show] shows some_row" 0.08
weight "after for all": "Say[if]" -0.19, "Say[per] per" 0.22
weight "after for each": "Field[is=plain,n=no]" 0.18, "Field[is=plain,n=yes]" -0.24, "Say[show] shows" -0.05
weight "after for the": "Say[if]" -0.15, "Say[per] per" 0.06, "Say[show] shows" 0.08
weight "after for those": "Say[show] shows" -0.18, "Say[show] shows some_row" 0.05
weight "after from": "Bound[name] =" 0.28, "Say[if]" 0.04, "Say[show] shows some_field" -0.06, "Val[date]" -0.1
weight "after from :value": "Say[if]" 0.05
weight "after from the": "Say[if]" -0.05, "Say[show] shows" 0.12
weight "after from those": "Say[show] shows" -0.14
weight "after give the": "Say[if]" 0.06, "Say[show] shows" -0.06
weight "after give their": "Say[show] shows" 0.04
weight "after greatest": "Field[is=plain,n=yes]" 0.05, "Say[show] shows" -0.05
weight "after had": "Say[show] shows" -0.09
weight "after had the": "Say[rank]/Field[is=plain,n=yes] highest" 0.12
weight "after has": "Bound[name] =" 0.12, "Say[if]" 0.17, "Say[per]/Field[is=plain] per" -0.11, "Say[rank] highest Count some_row" -0.05, "Say[show] shows" -0.17
weight "after has a": "Say[if]" 0.06
weight "after has each": "Say[show] shows" 0.04
weight "after has no": "Say[if]" 0.04
weight "after has the": "(Say[rank]\\Num)/Field[n=yes] lowest takes shows" -0.06, "Say[rank] highest Count some_row" 0.17, "Say[rank] highest some_number" -0.33, "Say[rank]/Field[is=plain,n=yes] highest" 0.56, "Say[rank]/Field[is=plain,n=yes] lowest" 0.11, "Say[rank]/Field[is=total] highest" 0.08, "Say[show]/Field[is=plain,n=yes] shows Max" -0.44, "Say[show]/Field[is=plain,n=yes] shows Min" -0.04
weight "after have": "(Say[if]/Val)/Field[n=yes] >" 0.05, "Bound[name] =" -0.2, "Bound[number] =" 0.17, "Bound[number]/Val[number] >" 0.11, "Num" -0.12, "Say[cut] takes" -0.09, "Say[if]" 0.42, "Say[if] = some_column" 0.06, "Say[if] Known" 0.13, "Say[if]/Bound" 0.12, "Say[if]/Ifs ¬" -0.12, "Say[show] shows" -0.44
weight "after have :column": "Bound[number]/Val[number] >" 0.09
weight "after have :number": "Say[if]\\Bound[number] Count" 0.08
weight "after have :value": "Say[show] shows" 0.1
weight "after have a": "Field[is=plain,n=yes]" -0.06, "Field[is=row,n=no]" -0.05, "Say[if]" -0.06, "Say[if]/Bound" 0.14
weight "after have an": "Say[if]" 0.14
weight "after have any": "Say[if]" 0.11
weight "after have the": "Say[rank]/Field[is=total] highest" 0.05
weight "after highest": "Field[is=plain,n=yes]" -0.11, "Field[is=total,n=yes]/Field[is=plain,n=yes] Mean" 0.1, "Field[is=total,n=yes]/Field[is=plain,n=yes] Sum" 0.06, "Field[is=total,n=yes]/Field[is=row] Count" 0.06, "Say[show] shows" 0.16
weight "after his": "Say[show] shows" 0.07
weight "after how many": "Bound[name] =" 0.05, "Field[is=?1,n=?2]/Field[is=?1,n=?2]" 0.17, "Field[is=plain,n=no]" 0.09, "Field[is=plain,n=yes]" 0.05, "Say[if]" -0.1, "Say[if] = some_column" 0.07, "Say[if] StartsWith some_gender" 0.12, "Say[if]/Bound" 0.07, "Say[per]/Field[is=plain] per" -0.17, "Say[per]/Field[is=row] per" -0.18, "Say[show] distinct" 0.18, "Say[show] shows" 0.07
weight "after id": "Bound[number] =" 0.23, "Say[cut] takes" -0.16
weight "after in": "Bound[date] =" 0.18, "Bound[name] =" 0.13, "Bound[number] =" 0.56, "Field[is=plain,n=yes]" 0.13, "Num" -0.29, "Say[if]" 0.27, "Say[if] = some_column" 0.12, "Say[if]/Bound" -0.08, "Say[if]\\Bound" -0.09, "Say[order] ascending" 0.11, "Say[order] descending" 0.3, "Say[per] per some_field" -0.19, "Say[per]/Field[is=row] per" 0.2, "Say[show] shows" -0.15, "Say[show] shows some_field" -0.06
weight "after in :value": "(Bound[name]\\Bound[name])/Bound[name] ∨" -0.08, "Say[if]/Ifs also" 0.04, "Say[if]\\Bound" 0.32, "Say[show] shows" -0.12
weight "after in any": "Say[if]" -0.14
weight "after in ascending": "Say[order] ascending" 0.15, "Say[order] sorts some_text" -0.04, "Say[order]/Field sorts" -0.08
weight "after in descending": "Say[order] ascending" -0.1, "Say[order]/Field sorts" 0.04
weight "after in each": "Field[is=plain,n=no]" -0.14, "Field[is=plain,n=yes]" 0.04, "Field[is=row,n=no]" 0.2, "Say[if]" -0.13, "Say[show] shows" 0.1
weight "after in the": "Say[if]" 0.05, "Say[if] = some_column" 0.11, "Say[if]/Bound" 0.13, "Say[order] ascending" -0.07, "Say[order] descending" -0.1, "Say[order]/Field sorts" 0.08, "Say[per] per" -0.08, "Say[show] shows" -0.34
weight "after in which": "Say[show] shows" 0.05
weight "after include the": "Say[show] shows" -0.07
weight "after information about": "Say[if]" -0.13
weight "after information for": "Say[if]" -0.04, "Say[show] shows" 0.05
weight "after is": "Bound[?1]/Bound[?1] ¬" 0.11, "Bound[name] =" -0.18, "Say[if] = some_column" 0.12, "Say[if]/Ifs also ¬" -0.07, "Say[rank] highest Count some_row" -0.05, "Say[rank] highest some_field" 0.25, "Say[rank] highest some_number" -0.05, "Say[show] shows" 0.15, "Say[show] shows Max some_number" -0.15, "Say[show] shows some_field" -0.1
weight "after is :number": "Say[show] shows" 0.05
weight "after is :value": "Say[show] shows" 0.06
weight "after is each": "Say[show] shows" 0.06
weight "after is its": "Say[show] shows" 0.04, "Say[show] shows some_label" 0.12, "Say[show] shows some_row" -0.1
weight "after is that": "Say[if]" -0.06, "Say[show] shows" 0.05
weight "after is the": "(Say[show]/Field[is=plain,n=yes])/Field[is=plain,n=yes] shows Mean" 0.08, "Bound[name] =" -0.15, "Say[if]" 0.17, "Say[if]/Bound" -0.11, "Say[rank] highest some_age" 0.07, "Say[rank] highest some_field" -0.22, "Say[rank] highest some_height" 0.13, "Say[rank] highest some_number" 0.24, "Say[rank] lowest some_age" 0.05, "Say[rank] lowest some_date" -0.04, "Say[rank] lowest some_field" 0.1, "Say[rank]/Field per highest Count some_row" -0.06, "Say[rank]/Field[is=plain,n=yes] highest" -0.32, "Say[rank]/Field[is=plain,n=yes] lowest" -0.27, "Say[show] shows" 0.07, "Say[show] shows Count some_field" 0.07, "Say[show] shows Count some_row" -0.25, "Say[show] shows Min some_number" -0.08, "Say[show] shows Sum some_number" 0.13, "Say[show] shows some_label" -0.11, "Say[show] shows some_row" 0.08, "Say[show]/Field[is=plain,n=yes] shows" -0.09, "Say[show]/Field[is=plain,n=yes] shows Max" 0.26, "Say[show]/Field[is=plain,n=yes] shows Min" 0.19, "Say[show]/Field[is=plain,n=yes] shows Sum" 0.09, "Say[show]/Field[is=plain] shows Count" 0.18, "Say[show]/Field[is=row] shows Count" 0.05
weight "after its": "Field[is=plain,n=no]" 0.05, "Say[if]" -0.1, "Say[show] shows" 0.16, "Say[show] shows some_label" 0.08, "Say[show] shows some_row" -0.1
weight "after its :table": "Say[show] shows" 0.1
weight "after kind of": "Say[show] shows" -0.05
weight "after kinds of": "Say[if]" -0.08
weight "after largest": "Field[is=plain,n=yes]" 0.07, "Say[show] shows" -0.06
weight "after last": "Say[if]/Bound" 0.17, "Say[show] shows" -0.07, "Say[show] shows some_label" 0.2
weight "after latest": "Say[if]" 0.08
weight "after least": "Bound[number] =" -0.04, "Field[is=plain,n=yes]" -0.07, "Val[number]" 0.04
weight "after least :number": "Field[is=plain,n=no]" 0.05, "Say[if]" -0.1, "Say[if]\\Bound[number] Count" 0.2, "Say[show] shows" -0.12
weight "after least one": "Say[if]" 0.04
weight "after list": "Bound[date] =" -0.08, "Say[show] shows Count" -0.14, "Say[show] shows some_field" 0.05
weight "after list :number": "Say[show] shows" 0.09
weight "after list :table": "Say[order]/Field sorts" 0.07, "Say[per]/Field[is=plain] per" -0.07
weight "after list all": "Say[if]" -0.06, "Say[if] = some_column" 0.04, "Say[show] shows" 0.06
weight "after list of": "Say[if]" -0.14, "Say[show] shows" 0.14
weight "after list the": "Say[if]" -0.08, "Say[show] distinct" -0.08, "Say[show] shows" 0.43, "Say[show] shows some_label" -0.09
weight "after list their": "Say[show] shows" -0.09
weight "after living in": "Say[if] = some_column" 0.14
weight "after lowest": "Field[is=row,n=no]" -0.12
weight "after male": "Say[if]" 0.06, "Say[show] shows" -0.05
weight "after many": "Bound[name] =" 0.05, "Field[is=?1,n=?2]/Field[is=?1,n=?2]" 0.17, "Field[is=plain,n=no]" 0.09, "Field[is=plain,n=yes]" 0.05, "Say[if]" -0.1, "Say[if] = some_column" 0.07, "Say[if] StartsWith some_gender" 0.12, "Say[if]/Bound" 0.07, "Say[per]/Field[is=plain] per" -0.17, "Say[per]/Field[is=row] per" -0.18, "Say[show] distinct" 0.18, "Say[show] shows" 0.07
weight "after many :column": "Say[show] shows Sum some_number" -0.04
weight "after many :part": "Field[is=row,n=no]" 0.04
weight "after many :table": "Field[is=row,n=no]" 0.15, "Say[show] shows" -0.09, "Say[show] shows Sum some_number" 0.06
weight "after many :unknown": "Field[is=row,n=no]" -0.06, "Say[if]" 0.09
weight "after many :value": "Field[is=plain,n=no]" -0.07
weight "after many different": "Field[is=row,n=no]" -0.1, "Say[if]" 0.14
weight "after many distinct": "Field[is=plain,n=no]" 0.09, "Field[is=row,n=no]" -0.11, "Say[if]" 0.12
weight "after many female": "Field[is=row,n=no]" -0.05, "Say[if]" 0.05
weight "after many of": "Say[show] shows some_field" 0.06
weight "after many total": "Field[is=row,n=no]" 0.15, "Say[if]" -0.1
weight "after maximum": "Field[is=plain,n=yes]" 0.07
weight "after me": "Bound[date] =" -0.07, "Say[show] shows" 0.05, "Say[show] shows some_field" -0.08, "Say[show]/Field[is=row] shows Count" -0.07
weight "after me :number": "Say[show] shows" 0.1
weight "after me all": "Say[if]" -0.08, "Say[show] distinct" -0.04, "Say[show] shows" 0.14
weight "after me the": "Say[if]" -0.1, "Say[show] shows" 0.12, "Say[show] shows Count some_row" -0.04, "Say[show] shows some_label" -0.1, "Say[show] shows some_place" 0.06, "Say[show] shows some_row" 0.05, "Say[show]/Field[is=row] shows Count" 0.08
weight "after me their": "Say[show] shows some_label" -0.1
weight "after minimum": "Field[is=plain,n=yes]" 0.04
weight "after minimum and": "(Say[show]/Field[is=plain,n=yes])/Field[is=plain,n=yes] shows Max" -0.14, "Say[show]/Field[is=plain,n=yes] shows Max" 0.14
weight "after monthly": "Say[show] shows" -0.09
weight "after more": "Say[if]" -0.06, "Say[if]\\Bound[number] Count" 0.06
weight "after more than": "Bound[number] =" -0.1, "Val[number]" 0.2
weight "after most": "Field[is=plain,n=yes]" 0.17, "Field[is=row,n=no]" 0.14, "Field[is=total,n=yes]/Field[is=plain] Count" -0.04, "Field[is=total,n=yes]/Field[is=row] Count" -0.06, "Say[if]" -0.19, "Say[show] shows" -0.08, "Say[show]/Field[is=plain] shows Count" 0.12, "Say[show]/Field[is=row] shows Count" -0.06
weight "after most common": "Field[is=plain,n=no]" -0.11, "Say[show] shows" 0.17
weight "after most popular": "Bound[number] =" -0.04
weight "after name": "Bound[name] =" -0.06, "Bound[text]/Text Contains" 0.09, "Say[if] = some_column" 0.06, "Say[show] shows" 0.08
weight "after names": "Say[order]/Field sorts" 0.12, "Say[per]/Field[is=plain] per" -0.05, "Say[show] shows some_field" 0.09
weight "after names of": "Say[show] shows" 0.05
weight "after not": "Say[if]" -0.17
weight "after number of": "Field[is=?1,n=?2]/Field[is=?1,n=?2]" 0.1, "Field[is=plain,n=no]" 0.09, "Field[is=row,n=no]" 0.18, "Say[if]" -0.08, "Say[if] = some_column" 0.22, "Say[per]/Field[is=plain] per" 0.05, "Say[show] distinct" -0.05, "Say[show] shows" -0.11
weight "after of": "Bound[date] =" -0.05, "Field[is=?1,n=?2]/Field[is=?1,n=?2]" 0.13, "Field[is=plain,n=no]" -0.07, "Field[is=plain,n=yes]" -0.12, "Field[is=row,n=no]" 0.66, "Say[if]" -0.5, "Say[if] = some_column" 0.19, "Say[if] >" -0.09, "Say[if]/Bound" 0.06, "Say[if]/Bound[number]" 0.15, "Say[if]/Num some_key =" -0.1, "Say[per]/Field[is=plain] per" -0.07, "Say[per]/Field[is=row] per" 0.04, "Say[show] distinct" -0.09, "Say[show] shows" -0.13, "Say[show] shows some_field" 0.04, "Say[show] shows some_key" -0.06, "Say[show] shows some_row" -0.12, "Val[other]/Ifs answer shows Min" 0.11
weight "after of :column": "Say[show] shows" -0.06, "Say[show] shows some_row" -0.04
weight "after of :table": "Bound[date]/Val[other] ≥" -0.04, "Say[if]" -0.18, "Say[if]/Bound" -0.06, "Say[if]/Bound[number]" -0.11, "Say[if]/Ifs also" -0.07, "Say[per]/Field[is=plain] per" 0.09, "Say[show] shows some_field" 0.13
weight "after of all": "Say[if]" 0.28, "Say[per] per" -0.05, "Say[show] shows" -0.18
weight "after of distinct": "Field[is=plain,n=no]" 0.06, "Say[show] shows" -0.05
weight "after of each": "Field[is=row,n=no]" 0.07
weight "after of that": "Bound[number] =" -0.04, "Say[show] shows" -0.11
weight "after of the": "Bound[number] =" -0.21, "Field[is=plain,n=no]" -0.14, "Field[is=row,n=no]" -0.11, "Field[is=total,n=yes] Count some_row" -0.05, "Field[is=total,n=yes]/Field[is=plain] Count" -0.06, "Field[is=total,n=yes]/Field[is=row] Count" 0.05, "Num" 0.18, "Say[cut] takes" -0.06, "Say[if]" -0.21, "Say[if]/Bound[number]" 0.04, "Say[per] per" -0.04, "Say[rank] highest Count some_row" -0.08, "Say[rank] highest some_date" -0.07, "Say[rank] highest some_field" 0.06, "Say[rank] highest some_height" 0.15, "Say[rank] highest some_number" 0.12, "Say[rank] highest some_price" 0.07, "Say[rank] lowest some_age" 0.08, "Say[rank]/Field[is=plain,n=yes] highest" -0.12, "Say[show] shows" 0.13
weight "after of their": "Say[show] shows" 0.05
weight "after of these": "Field[is=row,n=no]" -0.12, "Num" -0.18, "Say[if]" 0.07, "Say[show] shows" 0.08
weight "after of this": "Say[if]" -0.06, "Say[show] shows" 0.15
weight "after of those": "Bound[number] =" -0.15, "Field[is=row,n=no]" 0.05, "Num" 0.06, "Say[if]" 0.1, "Say[show] shows" -0.14
weight "after oldest": "Bound[number] =" -0.05, "Say[if]" -0.04
weight "after on": "Say[show] shows" -0.09
weight "after on the": "Say[show] shows" 0.16
weight "after one": "Field[is=plain,n=no]" 0.04, "Say[if]" -0.16, "Say[if]\\Bound[number] Count" 0.24
weight "after ones": "Say[if]/Bound" 0.07
weight "after only the": "Say[if]" -0.04, "Say[show] shows" -0.05
weight "after or": "Bound[number]/Val[other] >" -0.05, "Say[if] = some_column" -0.04, "Say[show] shows" -0.1
weight "after or more": "Say[if]" -0.06, "Say[if]\\Bound[number] Count" 0.06
weight "after order": "Field[is=plain,n=no]" -0.06, "Say[order]/Field sorts" -0.05, "Say[show] shows" 0.14, "Say[show] shows some_field" 0.13, "Say[show] shows some_row" 0.12
weight "after order of": "Field[is=row,n=no]" -0.05, "Say[show] shows" 0.07
weight "after order the": "Say[if]" 0.06, "Say[show] shows" -0.08
weight "after order them": "Say[order]/Field sorts" 0.12, "Say[per]/Field[is=plain] per" -0.06
weight "after ordered": "Say[per]/Field[is=plain] per" -0.15
weight "after out the": "Say[if]" -0.07, "Say[show] shows" 0.08
weight "after people": "Say[show] shows" 0.11
weight "after per": "Field[is=row,n=no]" 0.1, "Say[show] shows" -0.11
weight "after phone": "Say[show] shows" -0.11
weight "after popular": "Bound[number] =" -0.04
weight "after provide the": "Say[show] shows" 0.05
weight "after respective": "Say[show] shows" 0.13
weight "after results": "Say[order]/Field sorts" 0.1
weight "after return the": "Say[if] Known" -0.05, "Say[show] shows" 0.23, "Say[show]/Field[is=plain,n=yes] shows Max" 0.07
weight "after s": "Say[if] >" -0.06, "Say[show] shows" 0.12
weight "after shared": "Say[order]/Field sorts" 0.09
weight "after shared by": "Field[is=row,n=no]" 0.08
weight "after show": "Say[per]/Field[is=plain] per" 0.13, "Say[show] distinct" -0.15, "Say[show] everything" -0.1, "Say[show] shows" 0.17, "Say[show] shows some_field" -0.06, "Say[show] shows some_row" -0.09
weight "after show :column": "Say[show] shows" 0.06
weight "after show :table": "Say[show] shows" -0.1
weight "after show all": "Say[show] shows" 0.15
weight "after show different": "Field[is=plain,n=no]" 0.09, "Say[show] shows" -0.09
weight "after show me": "Bound[date] =" -0.07, "Say[show] shows some_field" -0.08, "Say[show] shows some_row" 0.06
weight "after show the": "Say[if]/Bound" -0.08, "Say[rank] highest Count some_row" 0.08, "Say[show] shows Count some_field" -0.06, "Say[show] shows some_label" 0.2, "Say[show] shows some_row" 0.06, "Say[show]/Field[is=plain,n=yes] shows Sum" -0.07, "Say[show]/Field[is=plain] shows Count" -0.06, "Say[show]/Field[is=row] shows Count" 0.21
weight "after show their": "Say[show] shows" 0.06, "Say[show] shows Sum" -0.05
weight "after show those": "Say[show] shows" 0.05
weight "after some": "Say[if]" 0.13
weight "after sort them": "Say[order]/Field sorts" 0.1, "Say[per]/Field[is=plain] per" -0.08
weight "after sorted": "Say[per]/Field[is=plain] per" -0.09
weight "after split": "Say[order]/Field sorts" -0.07, "Say[per]/Field[is=plain] per" 0.11
weight "after split by": "Field[is=plain,n=no]" 0.04, "Say[show] shows" -0.04
weight "after substring": "Text" 0.06
weight "after sum": "Say[show] shows some_field" -0.08
weight "after table": "Say[if]" 0.12
weight "after tallest": "Say[if]" 0.08, "Say[per] per" -0.09
weight "after tell me": "Say[show] shows Count some_row" 0.04, "Say[show]/Field[is=row] shows Count" -0.07
weight "after than": "Bound[number] =" -0.15, "Val[number]" 0.25
weight "after than :number": "Field[is=plain,n=yes]" -0.1, "Say[if]/Ifs also" -0.06, "Say[if]\\Bound" 0.35, "Say[if]\\Bound[number] Count" -0.12, "Say[show] shows" -0.08
weight "after than one": "Field[is=plain,n=no]" 0.04, "Say[if]" -0.2, "Say[if]\\Bound[number] Count" 0.18
weight "after than the": "Val[number] answer shows Mean" 0.06
weight "after that": "Bound[number] =" -0.04, "Field[is=plain,n=yes]" -0.04, "Say[if]" 0.08, "Say[if] = some_column" -0.06, "Say[if] Known" -0.1, "Say[if] Known some_row ¬" 0.06, "Say[if]/Bound" 0.06, "Say[if]/Ifs ¬" 0.21, "Say[show] everything" -0.09, "Say[show] shows" 0.05
weight "after that :part": "Say[show] shows" -0.09
weight "after that are": "Say[if]" 0.11, "Say[if]/Bound" 0.05, "Say[if]/Ifs also ¬" -0.15, "Say[if]/Ifs ¬" 0.17
weight "after that do": "Say[if]/Ifs also ¬" 0.11, "Say[if]/Ifs ¬" -0.07
weight "after that have": "Bound[number]/Val[number] >" 0.05, "Say[if]/Ifs ¬" -0.17, "Say[show] shows" 0.08
weight "after the": "(Say[rank]\\Num)/Field[n=yes] highest takes" 0.21, "(Say[rank]\\Num)/Field[n=yes] highest takes shows" -0.09, "(Say[rank]\\Num)/Field[n=yes] lowest takes shows" -0.06, "(Say[show]/Field[is=plain,n=yes])/Field[is=plain,n=yes] shows Max" 0.11, "(Say[show]/Field[is=plain,n=yes])/Field[is=plain,n=yes] shows Mean" 0.17, "Bound[name] =" -0.2, "Bound[number] =" -0.22, "Field[is=?1,n=?2]/Field[is=?1,n=?2]" 0.11, "Field[is=plain,n=no]" -0.39, "Field[is=plain,n=yes]" -0.09, "Field[is=plain,n=yes]/Field[is=plain,n=yes]" 0.05, "Field[is=row,n=no]" -0.12, "Field[is=total,n=yes]/Field[is=plain] Count" -0.06, "Field[is=total,n=yes]/Field[is=row] Count" -0.08, "Num" 0.26, "Say[cut] takes descending" 0.07, "Say[if]" 0.07, "Say[if] = some_column" 0.13, "Say[if] Known" -0.09, "Say[if]/Bound" -0.09, "Say[if]/Bound[number]" 0.09, "Say[if]/Num some_key =" -0.06, "Say[order] descending" -0.1, "Say[order]/Field sorts" 0.07, "Say[per] per" -0.08, "Say[per]/Field[is=plain] per" -0.08, "Say[per]/Field[is=row] per" -0.18, "Say[rank] highest Count some_row" 0.56, "Say[rank] highest some_age" 0.13, "Say[rank] highest some_date" -0.08, "Say[rank] highest some_field" -0.19, "Say[rank] highest some_height" 0.17, "Say[rank] highest some_number" -0.23, "Say[rank] highest some_price" 0.12, "Say[rank] lowest Count some_row" -0.12, "Say[rank] lowest some_age" 0.12, "Say[rank] lowest some_date" -0.11, "Say[rank] lowest some_field" 0.17, "Say[rank]/Field per highest Count some_row" -0.23, "Say[rank]/Field per lowest Count some_row" 0.09, "Say[rank]/Field[is=plain,n=yes] highest" 0.16, "Say[rank]/Field[is=plain,n=yes] lowest" 0.22, "Say[rank]\\Field[n=yes] highest" 0.07, "Say[rank]\\Field[n=yes] lowest" 0.04, "Say[show] distinct" -0.08, "Say[show] shows" 0.98, "Say[show] shows Count some_field" -0.05, "Say[show] shows Count some_row" -0.17, "Say[show] shows Max some_date" -0.06, "Say[show] shows Max some_height" -0.05, "Say[show] shows Max some_number" 0.1, "Say[show] shows Max some_price" -0.07, "Say[show] shows Mean some_number" 0.05, "Say[show] shows Min some_number" -0.09, "Say[show] shows Sum" -0.12, "Say[show] shows Sum some_number" 0.19, "Say[show] shows some_key" 0.05, "Say[show] shows some_place" 0.04, "Say[show] shows some_row" -0.22, "Say[show]/Field[is=plain,n=no] shows Count Known" 0.08, "Say[show]/Field[is=plain,n=yes] shows" -0.08, "Say[show]/Field[is=plain,n=yes] shows Max" -0.3, "Say[show]/Field[is=plain,n=yes] shows Mean" -0.15, "Say[show]/Field[is=plain,n=yes] shows Min" -0.16, "Say[show]/Field[is=row] shows Count" 0.71, "Val[number] answer shows Mean" 0.08
weight "after the :column": "Bound[name] =" -0.12, "Say[if]" -0.3, "Say[if] = some_column" 0.12, "Say[if] Known" -0.08, "Say[if]/Bound" -0.08, "Say[if]/Ifs also" -0.08, "Say[order]/Field sorts" 0.06, "Say[show] shows" 0.11, "Say[show] shows some_field" 0.07, "Say[show] shows some_label" -0.13, "Say[show] shows some_price" 0.1, "Say[show] shows some_row" -0.06
weight "after the :number": "Say[if]\\Bound[number] Count" -0.07, "Say[show]\\Num shows takes" 0.1
weight "after the :table": "Bound[name] =" -0.06, "Say[if]" 0.2, "Say[if]/Bound" -0.17, "Say[show] shows" 0.18, "Say[show] shows some_kind" -0.05, "Say[show] shows some_label" -0.17, "Say[show] shows some_row" 0.05, "Say[show]/Field[is=row] shows Count" -0.08
weight "after the :unknown": "Say[show] shows" 0.13
weight "after the :value": "Say[if]" 0.07, "Say[if]\\Bound" -0.12, "Say[show] shows" 0.08
weight "after the average": "Field[is=plain,n=yes]" 0.2, "Say[if]" -0.07, "Say[show] shows" -0.09, "Say[show] shows Count some_row" -0.04
weight "after the corresponding": "Say[if]" -0.08, "Say[show] shows" 0.04, "Say[show]/Field[is=row] shows Count" 0.05
weight "after the different": "Field[is=plain,n=no]" -0.1, "Field[is=row,n=no]" -0.12, "Say[show] shows" 0.36
weight "after the distinct": "Field[is=plain,n=yes]" 0.08, "Say[if]" -0.1, "Say[show] shows" -0.14
weight "after the greatest": "Field[is=plain,n=yes]" 0.05, "Say[show] shows" -0.05
weight "after the highest": "Field[is=plain,n=yes]" -0.11, "Field[is=total,n=yes]/Field[is=plain,n=yes] Mean" 0.1, "Field[is=total,n=yes]/Field[is=plain,n=yes] Sum" 0.06, "Field[is=total,n=yes]/Field[is=row] Count" 0.06, "Say[show] shows" 0.11
weight "after the largest": "Field[is=plain,n=yes]" 0.07, "Say[show] shows" -0.06
weight "after the latest": "Say[if]" 0.08
weight "after the least": "Field[is=plain,n=yes]" -0.09
weight "after the maximum": "Field[is=plain,n=yes]" 0.06
weight "after the most": "Field[is=plain,n=yes]" 0.17, "Field[is=row,n=no]" 0.07, "Field[is=total,n=yes]/Field[is=row] Count" -0.09, "Say[if]" -0.14, "Say[show] shows" -0.07, "Say[show]/Field[is=plain] shows Count" 0.12
weight "after the oldest": "Bound[number] =" -0.05, "Say[if]" -0.1
weight "after the tallest": "Say[if]" 0.08, "Say[per] per" -0.09
weight "after the total": "Field[is=plain,n=yes]/Field[is=plain,n=yes]" 0.1, "Say[show] shows" -0.11, "Say[show] shows Count some_row" 0.12, "Say[show]/Field[is=plain,n=yes] shows" -0.07, "Say[show]/Field[is=plain] shows Count" -0.05
weight "after their": "Field[is=plain,n=no]" 0.08, "Field[is=plain,n=yes]" 0.19, "Say[if]" -0.15, "Say[if] >" -0.06, "Say[if] Known" -0.11, "Say[show] shows" 0.58, "Say[show] shows Sum" -0.08, "Say[show] shows some_label" 0.06
weight "after their :column": "Say[show] shows some_label" 0.07
weight "after their :part": "Say[show] shows" -0.13
weight "after their :table": "Say[show] shows" 0.23
weight "after their total": "Field[is=plain,n=yes]" 0.06, "Say[show] shows" -0.04
weight "after them": "Say[order]/Field sorts" 0.21, "Say[per]/Field[is=plain] per" -0.14, "Say[show] shows Count some_row" 0.05
weight "after them in": "Say[order] descending" -0.12
weight "after there": "Say[show] shows Sum some_number" -0.06
weight "after there for": "Say[per] per some_field" 0.1, "Say[per]/Field[is=plain] per" 0.04
weight "after these": "Field[is=row,n=no]" -0.14, "Num" -0.18, "Say[if]" -0.07
weight "after these :number": "Say[if]" 0.17, "Say[show]\\Num shows takes" -0.18
weight "after they": "Say[per] per some_field" 0.11, "Say[per] per some_row" -0.05, "Say[show] shows" -0.04
weight "after those": "Bound[name] =" 0.1, "Bound[number] =" -0.24, "Say[cut] takes" 0.11, "Say[if]" 0.07, "Say[if] Known" 0.12, "Say[show] shows" -0.36, "Say[show] shows some_row" 0.04
weight "after those :number": "Say[if]" 0.12, "Say[if]\\Bound[number] Count" -0.07
weight "after those are": "Say[show] shows" -0.15
weight "after those in": "Say[show] shows" -0.08
weight "after those with": "Say[if]" -0.1, "Say[if]/Bound" 0.06, "Say[show] shows" 0.06
weight "after to": "Say[if]" 0.13, "Say[per] per some_row" -0.06, "Say[show] shows" 0.05
weight "after total": "Field[is=plain,n=yes]" 0.27, "Field[is=plain,n=yes]/Field[is=plain,n=yes]" 0.1, "Field[is=row,n=no]" 0.21, "Say[if]" -0.17, "Say[show] shows" -0.32, "Say[show] shows Count some_row" 0.1, "Say[show]/Field[is=plain,n=yes] shows" -0.07, "Say[show]/Field[is=plain] shows Count" -0.05
weight "after total :column": "Say[per]/Field[is=plain] per" 0.04
weight "after total of": "Say[show] shows some_field" -0.07
weight "after type": "Say[if]" -0.05, "Say[if]/Bound" 0.04, "Say[show] shows" -0.11
weight "after unique": "Field[is=plain,n=no]" 0.09, "Field[is=row,n=no]" -0.05, "Say[show] shows" -0.12
weight "after unique :table": "Say[show] shows" -0.04
weight "after was": "Say[if]/Bound" 0.06
weight "after was the": "Say[if]" 0.04
weight "after were": "Say[if] >" -0.04, "Say[if]/Ifs ¬" 0.05
weight "after what": "Say[ask] whether" -0.23, "Say[if]" -0.51, "Say[show] everything" -0.05, "Say[show] shows" 0.42, "Say[show] shows Sum" -0.07
weight "after what :table": "Say[ask] whether" -0.06
weight "after what about": "Say[if]" 0.15, "Say[if] >" 0.12, "Say[show] shows" -0.38, "Say[show] shows Sum" 0.15, "Say[show] shows some_row" 0.11
weight "after what is": "Say[show] shows" 0.15
weight "after what's the": "Say[rank]/Field[is=plain,n=yes] highest" -0.08, "Say[show] shows Sum some_number" 0.1, "Say[show]/Field[is=plain,n=yes] shows Max" 0.08
weight "after when the": "Say[if]" -0.1, "Say[show] shows" -0.09
weight "after where": "Say[ask] whether" -0.1
weight "after which": "Bound[number] =" -0.14, "Say[ask] whether" -0.07, "Say[cut] takes" 0.2, "Say[if]" 0.28, "Say[if]/Bound" -0.05, "Say[show] shows" 0.95, "Say[show] shows Sum" -0.07, "Say[show] shows some_field" 0.2, "Say[show] shows some_kind" -0.04, "Say[show] shows some_place" -0.14
weight "after which :column": "Say[show] shows" 0.07
weight "after which :number": "Say[if]" -0.06, "Say[show]\\Num shows takes" 0.06
weight "after which :table": "Say[ask] whether" -0.05, "Say[if]" -0.09, "Say[if]/Bound" 0.11, "Say[show] shows" -0.24
weight "after which is": "Say[rank] highest Count some_row" -0.05, "Say[rank] highest some_field" 0.25, "Say[rank] highest some_number" -0.05, "Say[show] shows Max some_number" -0.15
weight "after which of": "Say[show] shows some_row" 0.12
weight "after who": "Field[is=plain,n=yes]" 0.12, "Say[ask] whether" -0.06, "Say[if]" -0.18, "Say[if]/Bound" 0.07
weight "after who :part": "Say[if]" 0.1
weight "after who are": "Say[show] shows" -0.09
weight "after who do": "Say[if]/Ifs ¬" 0.04
weight "after who have": "Bound[number]/Val[number] >" 0.07, "Say[if]" 0.3, "Say[show] shows" -0.3
weight "after whose": "Say[if] Known" -0.04, "Say[if]/Bound" -0.15, "Say[show] shows" 0.3
weight "after whose :column": "Say[if]/Bound" 0.15
weight "after with": "Bound[number] =" 0.08, "Bound[number]/Val[number] ≥" 0.04, "Bound[number]/Val[other] ≥" -0.04, "Field[is=plain,n=no]" -0.05, "Field[is=plain,n=yes]" -0.07, "Say[cut] takes" -0.08, "Say[if]" 0.08, "Say[if] = some_column" -0.05, "Say[if] Known" -0.04, "Say[if]/Bound" 0.48, "Say[if]/Bound[number]" 0.09, "Say[rank] highest Count some_row" -0.05, "Say[rank] highest some_number" 0.06, "Say[rank]/Field[is=row] highest Count" 0.06, "Say[rank]/Field[is=total] highest" -0.05, "Say[show] shows" -0.54
weight "after with :column": "Bound[number] =" 0.12, "Bound[number]/Val[number] <" 0.04, "Say[cut] takes" -0.08
weight "after with :number": "Say[if]/Bound" 0.05, "Say[show] shows" -0.08
weight "after with :table": "Say[if]/Bound" -0.1, "Say[show] shows" -0.04
weight "after with :value": "Say[if]\\Bound" 0.07, "Say[show] shows" -0.04
weight "after with a": "Say[if]/Bound" 0.06
weight "after with above": "Field[is=total,n=yes]/Field[is=plain,n=yes] Mean" -0.07, "Val[number] answer shows Mean" 0.07
weight "after with an": "Say[if]" 0.13, "Say[show] shows" 0.07
weight "after with each": "Field[is=plain,n=no]" -0.04, "Say[show] shows" 0.05
weight "after with most": "Field[is=row,n=no]" 0.06, "Say[if]" -0.05
weight "after with the": "(Say[rank]\\Num)/Field[n=yes] highest takes" 0.17, "(Say[rank]\\Num)/Field[n=yes] highest takes shows" -0.09, "Say[if]/Bound" 0.09, "Say[rank] highest Count some_row" 0.08, "Say[rank] highest some_date" -0.11, "Say[rank] highest some_field" -0.05, "Say[rank] highest some_number" -0.11, "Say[rank] lowest some_field" 0.07, "Say[rank]/Field[is=plain,n=yes] highest" 0.31, "Say[rank]/Field[is=plain,n=yes] lowest" 0.05, "Say[rank]/Field[is=row] highest Count" 0.06, "Say[show] shows" -0.06, "Say[show]/Field[is=plain,n=yes] shows Max" -0.25, "Say[show]/Field[is=plain,n=yes] shows Min" -0.05, "Say[show]/Field[is=row] shows Count" 0.1
weight "after year": "Bound[date] =" -0.08, "Val[date]" 0.07
weight "after ∅": "Bound[date] Month =" -0.1, "Bound[name] =" -0.09, "Field[is=total,n=yes]/Field[is=row] Count" -0.06, "Num" 0.11, "Say[ask] whether" 0.72, "Say[cut] takes descending" 0.09, "Say[if] = some_column" 0.19, "Say[if] >" -0.07, "Say[if] some_age >" -0.12, "Say[if]/Bound" 0.08, "Say[if]/Ifs also" -0.2, "Say[order] ascending" 0.2, "Say[order] descending" 0.04, "Say[order]/Field sorts" -0.06, "Say[rank] highest some_field" -0.11, "Say[rank]/Field[is=plain,n=yes] highest" -0.18, "Say[rank]/Field[is=plain,n=yes] lowest" -0.3, "Say[show] shows" -0.59, "Say[show] shows Count" 0.17, "Say[show] shows Count some_field" 0.08, "Say[show] shows Count some_row" -0.09, "Say[show] shows Max some_number" 0.1, "Say[show] shows Sum" 0.18, "Say[show] shows Sum some_age" 0.05, "Say[show] shows some_age" 0.05, "Say[show] shows some_amount" -0.04, "Say[show] shows some_label" -0.2, "Say[show] shows some_place" 0.15, "Say[show] shows some_row" 0.25, "Say[show]/Field[is=plain,n=no] shows Count Known" -0.2, "Say[show]/Field[is=plain,n=yes] shows" 0.15, "Say[show]/Field[is=plain,n=yes] shows Max" 0.15, "Say[show]/Field[is=plain,n=yes] shows Mean" 0.08, "Say[show]/Field[is=plain,n=yes] shows Min" 0.33, "Say[show]/Field[is=plain,n=yes] shows Sum" 0.19, "Say[show]/Field[is=plain] shows Count" -0.13, "Say[show]/Field[is=row] shows Count" 0.26
weight "after ∅ :number": "Say[if]" -0.06, "Say[show] shows" -0.05, "Say[show]\\Num shows takes" 0.11
weight "after ∅ :table": "Bound[date]/Val[date] <" 0.09, "Say[if]" -0.07, "Say[if]/Ifs ¬" 0.07, "Say[order]/Field sorts" -0.08, "Say[per]/Field[is=plain] per" 0.09
weight "after ∅ :value": "Say[if]" 0.05
weight "after ∅ and": "Say[if] = some_column" 0.14, "Say[show]/Field[is=row] shows Count" -0.06
weight "after ∅ for": "Say[per] per some_field" 0.12, "Say[per] per some_row" 0.05, "Say[per]/Field[is=plain] per" -0.1, "Say[per]/Field[is=row] per" 0.17
weight "after ∅ in": "Say[order] descending" 0.05
weight "after ∅ is": "Bound[name] =" -0.17, "Say[if] = some_column" 0.17
weight "after ∅ list": "Bound[date] =" -0.08, "Say[show] shows" 0.1, "Say[show] shows Count" -0.14, "Say[show] shows some_field" 0.06
weight "after ∅ monthly": "Say[show] shows" -0.09
weight "after ∅ order": "Say[show] shows some_field" 0.1, "Say[show] shows some_row" 0.14
weight "after ∅ show": "Say[per]/Field[is=plain] per" 0.1, "Say[show] distinct" -0.12, "Say[show] everything" -0.1, "Say[show] shows" 0.14, "Say[show] shows some_row" -0.07
weight "after ∅ sorted": "Say[order]/Field sorts" 0.06, "Say[per]/Field[is=plain] per" -0.05
weight "after ∅ split": "Say[order]/Field sorts" -0.07, "Say[per]/Field[is=plain] per" 0.11
weight "after ∅ sum": "Say[show] shows some_field" -0.08
weight "after ∅ the": "Num" 0.08, "Say[rank] highest some_date" 0.11, "Say[rank]/Field[is=plain,n=yes] lowest" 0.32, "Say[show] shows Max some_date" -0.06, "Say[show] shows Max some_number" -0.05, "Say[show]/Field[is=plain,n=yes] shows Min" -0.3
weight "after ∅ total": "Field[is=plain,n=yes]" 0.24, "Say[show] shows" -0.13
weight "after ∅ what": "Say[ask] whether" -0.23, "Say[if]" -0.46, "Say[show] everything" -0.05, "Say[show] shows" 0.34, "Say[show] shows Sum" -0.05
weight "after ∅ where": "Say[ask] whether" -0.1
weight "after ∅ which": "Bound[number] =" -0.13, "Say[ask] whether" -0.07, "Say[cut] takes" 0.17, "Say[if]" 0.43, "Say[if]/Bound" -0.05, "Say[show] shows" 0.5, "Say[show] shows Sum" -0.06, "Say[show] shows some_field" 0.18, "Say[show] shows some_place" -0.14
weight "after ∅ who": "Say[ask] whether" -0.06, "Say[show] shows" -0.05
weight "after ∅ ∅": "Bound[date] Month =" -0.1, "Bound[name] =" -0.09, "Field[is=total,n=yes]/Field[is=row] Count" -0.06, "Num" 0.11, "Say[ask] whether" 0.72, "Say[cut] takes descending" 0.09, "Say[if] = some_column" 0.19, "Say[if] >" -0.07, "Say[if] some_age >" -0.12, "Say[if]/Bound" 0.08, "Say[if]/Ifs also" -0.2, "Say[order] ascending" 0.2, "Say[order] descending" 0.04, "Say[order]/Field sorts" -0.06, "Say[rank] highest some_field" -0.11, "Say[rank]/Field[is=plain,n=yes] highest" -0.18, "Say[rank]/Field[is=plain,n=yes] lowest" -0.3, "Say[show] shows" -0.59, "Say[show] shows Count" 0.17, "Say[show] shows Count some_field" 0.08, "Say[show] shows Count some_row" -0.1, "Say[show] shows Max some_number" 0.1, "Say[show] shows Sum" 0.18, "Say[show] shows Sum some_age" 0.05, "Say[show] shows some_age" 0.05, "Say[show] shows some_amount" -0.04, "Say[show] shows some_label" -0.17, "Say[show] shows some_place" 0.15, "Say[show] shows some_row" 0.25, "Say[show]/Field[is=plain,n=no] shows Count Known" -0.2, "Say[show]/Field[is=plain,n=yes] shows" 0.15, "Say[show]/Field[is=plain,n=yes] shows Max" 0.15, "Say[show]/Field[is=plain,n=yes] shows Mean" 0.08, "Say[show]/Field[is=plain,n=yes] shows Min" 0.33, "Say[show]/Field[is=plain,n=yes] shows Sum" 0.19, "Say[show]/Field[is=plain] shows Count" -0.13, "Say[show]/Field[is=row] shows Count" 0.26
weight "always": "((Say[if]\\(Say[if]/Bound))\\Bound[?1])/Bound[?1] also" -0.08, "(Bound[?1]\\Bound[?1])/Bound[?1] ∨" 0.05, "(Bound[date]\\Bound[date])/Bound[date] ∨" 0.15, "(Say[if]/Val)/Field[n=yes] >" 0.16, "(Say[if]\\(Bound/Val[date]))/Val[date]" 0.12, "(Say[rank]\\Num)/Field[n=yes] highest takes" 0.21, "(Say[rank]\\Num)/Field[n=yes] highest takes shows" -0.09, "(Say[rank]\\Num)/Field[n=yes] lowest takes" 0.05, "(Say[show]/Field[is=plain,n=yes])/Field[is=plain,n=yes] shows Mean" 0.19, "(Say[show]/Field[is=plain,n=yes])/Field[is=plain,n=yes] shows Min" 0.05, "Bound[?1]/Bound[?1] ¬" -0.13, "Bound[?1]\\Val[?1] ≥" 0.04, "Bound[date] =" -0.2, "Bound[date] Month =" -0.1, "Bound[date]/Val[date] <" 0.09, "Bound[date]/Val[date] >" 0.13, "Bound[date]/Val[date] ≥" -0.12, "Bound[date]/Val[field] ≤" -0.09, "Bound[date]/Val[other] >" -0.07, "Bound[date]/Val[other] ≤" -0.34, "Bound[date]/Val[other] ≥" -0.1, "Bound[name] =" 0.09, "Bound[number] =" -0.37, "Bound[number]/Val[number] <" 0.19, "Bound[number]/Val[number] >" 0.06, "Bound[number]/Val[number] ≥" 0.04, "Bound[number]/Val[other] <" 0.07, "Bound[number]/Val[other] >" -0.08, "Bound[number]/Val[other] ≥" -0.04, "Bound[text]/Text Contains" 0.08, "Bound[text]\\Text Contains" -0.07, "Field[is=?1,n=?2]/Field[is=?1,n=?2]" 0.29, "Field[is=plain,n=no]" 0.07, "Field[is=plain,n=no] some_country" -0.06, "Field[is=plain,n=no] some_key" -0.14, "Field[is=plain,n=no] some_kind" -0.22, "Field[is=plain,n=no] some_place" 0.04, "Field[is=plain,n=yes,of=date] some_start" 0.04, "Field[is=plain,n=yes]" 0.32, "Field[is=plain,n=yes] Year some_date" -0.04, "Field[is=plain,n=yes] some_age" 0.1, "Field[is=plain,n=yes] some_price" -0.09, "Field[is=plain,n=yes]/Field[is=plain,n=yes]" 0.18, "Field[is=row,n=no]" -0.05, "Field[is=total,n=yes]/Field[is=plain,n=yes] Mean" 0.09, "Field[is=total,n=yes]/Field[is=plain,n=yes] Sum" 0.24, "Field[is=total,n=yes]/Field[is=plain] Count" -0.11, "Field[is=total,n=yes]/Field[is=row] Count" -0.04, "Num" 0.08, "Say[ask] whether" -0.28, "Say[cut] takes" -0.11, "Say[cut] takes descending" 0.15, "Say[cut] takes_nth" -0.15, "Say[if]" 0.39, "Say[if] = some_column" 0.45, "Say[if] >" -0.37, "Say[if] Known" -0.46, "Say[if] Known some_date" 0.07, "Say[if] Known some_place" -0.05, "Say[if] Known some_row ¬" -0.07, "Say[if] StartsWith some_gender" 0.14, "Say[if] some_age >" -0.14, "Say[if]/Bound" 0.42, "Say[if]/Bound[number]" 0.19, "Say[if]/Field[is=plain] Known ¬" -0.09, "Say[if]/Ifs also" -0.21, "Say[if]/Ifs also ¬" 0.09, "Say[if]/Ifs ¬" 0.28, "Say[if]/Num some_key =" -0.06, "Say[if]/Val some_age <" 0.18, "Say[if]/Val some_age >" -0.13, "Say[if]\\Bound" 0.31, "Say[if]\\Bound[number] Count" 0.25, "Say[if]\\Bound[number] Count some_row" 0.17, "Say[order] ascending" 0.27, "Say[order] descending" 0.31, "Say[order]/Field sorts ascending" -0.06, "Say[per] per" -0.26, "Say[per]/Field[is=plain] per" -0.14, "Say[per]/Field[is=row] per" 0.08, "Say[rank] highest Count some_row" 0.28, "Say[rank] highest some_age" 0.13, "Say[rank] highest some_date" 0.1, "Say[rank] highest some_field" -0.04, "Say[rank] highest some_height" 0.18, "Say[rank] highest some_number" 0.06, "Say[rank] highest some_price" 0.12, "Say[rank] lowest Count some_row" -0.12, "Say[rank] lowest some_age" 0.12, "Say[rank] lowest some_date" -0.1, "Say[rank] lowest some_field" 0.12, "Say[rank]/Field per highest Count some_row" -0.21, "Say[rank]/Field per lowest Count some_row" 0.09, "Say[rank]/Field[is=plain,n=no] highest Count" -0.09, "Say[rank]/Field[is=plain,n=yes] highest" -0.11, "Say[rank]/Field[is=plain,n=yes] lowest" -0.18, "Say[rank]/Field[is=row] lowest Count" -0.09, "Say[rank]/Field[is=total] lowest" 0.07, "Say[rank]\\Field[n=yes] highest" 0.12, "Say[rank]\\Field[n=yes] lowest" 0.05, "Say[show] distinct" -0.37, "Say[show] everything" -0.72, "Say[show] shows" -0.05, "Say[show] shows Count" -0.11, "Say[show] shows Count some_row" 0.36, "Say[show] shows Max some_date" -0.1, "Say[show] shows Max some_height" -0.05, "Say[show] shows Max some_number" 0.08, "Say[show] shows Max some_price" -0.07, "Say[show] shows Mean some_number" 0.07, "Say[show] shows Min some_number" -0.07, "Say[show] shows Sum" -0.1, "Say[show] shows Year some_date" -0.08, "Say[show] shows some_amount" -0.18, "Say[show] shows some_description" -0.16, "Say[show] shows some_email" 0.12, "Say[show] shows some_field" 0.06, "Say[show] shows some_key" 0.26, "Say[show] shows some_kind" -0.11, "Say[show] shows some_label" -0.14, "Say[show] shows some_phone" 0.15, "Say[show] shows some_place" -0.12, "Say[show] shows some_price" 0.06, "Say[show] shows some_row" -0.06, "Say[show] shows some_size" -0.09, "Say[show] shows some_start" -0.16, "Say[show]/Field[is=plain,n=no] shows Count Known" -0.28, "Say[show]/Field[is=plain,n=yes] shows" 0.05, "Say[show]/Field[is=plain,n=yes] shows Max" 0.14, "Say[show]/Field[is=plain,n=yes] shows Min" 0.06, "Say[show]/Field[is=plain,n=yes] shows Sum" 0.08, "Say[show]/Field[is=plain] shows Count" -0.05, "Say[show]/Field[is=row] shows Count" 0.38, "Say[show]\\Field[is=plain,n=yes] shows Sum" 0.15, "Say[show]\\Field[is=row] shows Count" -0.05, "Text" -0.1, "Val[date]" 0.17, "Val[number]" 0.47, "Val[number] answer shows Mean" 0.13, "Val[other]/Ifs answer shows Min" 0.06
weight "before :column": "(Say[rank]\\Num)/Field[n=yes] highest takes" 0.21, "(Say[rank]\\Num)/Field[n=yes] highest takes shows" -0.09, "(Say[rank]\\Num)/Field[n=yes] lowest takes" 0.05, "(Say[show]/Field[is=plain,n=yes])/Field[is=plain,n=yes] shows Mean" 0.11, "Bound[date] =" -0.17, "Bound[name] =" -0.21, "Bound[number] =" -0.1, "Field[is=?1,n=?2]/Field[is=?1,n=?2]" 0.17, "Field[is=plain,n=no]" 0.05, "Field[is=plain,n=yes]" -0.13, "Field[is=plain,n=yes]/Field[is=plain,n=yes]" 0.18, "Field[is=row,n=no]" -0.33, "Field[is=total,n=yes]/Field[is=plain,n=yes] Mean" 0.1, "Field[is=total,n=yes]/Field[is=plain,n=yes] Sum" 0.23, "Say[if]" 0.21, "Say[if] =" -0.07, "Say[if] = some_column" 0.13, "Say[if] Known" -0.07, "Say[if]/Field[is=plain] Known ¬" -0.07, "Say[if]/Ifs also" -0.27, "Say[if]/Ifs ¬" 0.08, "Say[order] ascending" 0.08, "Say[order]/Field sorts" 0.06, "Say[order]/Field sorts descending" -0.08, "Say[per] per" 0.04, "Say[per] per some_field" -0.27, "Say[per] per some_row" -0.07, "Say[rank] highest some_date" 0.04, "Say[rank] highest some_field" 0.12, "Say[rank] highest some_height" -0.11, "Say[rank] highest some_number" 0.38, "Say[rank] lowest some_date" -0.04, "Say[rank]/Field per highest Count some_row" -0.12, "Say[rank]/Field[is=plain,n=yes] highest" -0.2, "Say[rank]/Field[is=total] highest" -0.1, "Say[show] distinct" -0.3, "Say[show] shows" 0.2, "Say[show] shows Count some_row" -0.1, "Say[show] shows Mean some_number" -0.1, "Say[show] shows Min some_number" -0.07, "Say[show] shows some_amount" -0.06, "Say[show] shows some_field" -0.12, "Say[show] shows some_row" -0.13, "Say[show]/Field[is=plain,n=no] shows Count Known" 0.07, "Say[show]/Field[is=plain,n=yes] shows" 0.21, "Say[show]/Field[is=plain,n=yes] shows Max" 0.18, "Say[show]/Field[is=plain,n=yes] shows Mean" -0.08, "Say[show]/Field[is=plain] shows Count" -0.44, "Say[show]/Field[is=row] shows Count" -0.05, "Val[number]" 0.12, "Val[number] answer shows Mean" 0.11
weight "before :column :column": "(Say[rank]\\Num)/Field[n=yes] highest takes" 0.06, "Bound[date] =" -0.05, "Bound[name] =" -0.07, "Field[is=plain,n=yes]/Field[is=plain,n=yes]" 0.07, "Field[is=total,n=yes]/Field[is=plain,n=yes] Mean" 0.1, "Field[is=total,n=yes]/Field[is=plain,n=yes] Sum" 0.1, "Field[is=total,n=yes]/Field[is=plain] Count" -0.05, "Say[if] Known" -0.07, "Say[if]/Ifs also" -0.28, "Say[rank] highest some_field" 0.07, "Say[rank] highest some_number" 0.13, "Say[rank]/Field[is=plain,n=yes] highest" 0.11, "Say[rank]/Field[is=plain,n=yes] lowest" -0.13, "Say[rank]/Field[is=total] highest" -0.14, "Say[show] distinct" -0.14, "Say[show] shows" 0.33, "Say[show] shows Count some_row" 0.07, "Say[show] shows Mean some_number" -0.06, "Say[show]/Field[is=plain,n=yes] shows" 0.1, "Say[show]/Field[is=plain,n=yes] shows Mean" 0.06, "Say[show]/Field[is=plain,n=yes] shows Min" 0.14, "Say[show]/Field[is=plain,n=yes] shows Sum" 0.15, "Say[show]/Field[is=plain] shows Count" -0.29, "Val[number]" 0.04
weight "before :column :table": "Say[show] shows" 0.13
weight "before :column :unknown": "Say[show] shows" 0.16
weight "before :column :value": "Field[is=row,n=no]" -0.07, "Say[if]" 0.11, "Say[rank] highest some_date" -0.04, "Say[show] shows" -0.15
weight "before :column and": "Say[if]" -0.19, "Say[if] = some_column" -0.08, "Say[show] shows" 0.15
weight "before :column are": "Field[is=?1,n=?2]/Field[is=?1,n=?2]" 0.05, "Say[if]" 0.05, "Say[show] shows Count some_row" -0.15, "Say[show]/Field[is=plain,n=no] shows Count Known" -0.19, "Say[show]/Field[is=plain] shows Count" 0.3
weight "before :column associated": "Say[if]" -0.04
weight "before :column corresponding": "Say[if]" 0.04
weight "before :column descending": "Say[order]/Field sorts" 0.05, "Say[per]/Field[is=plain] per" -0.05
weight "before :column does": "Say[show] shows Count some_row" -0.05, "Say[show]/Field[is=plain,n=yes] shows" 0.09, "Say[show]/Field[is=plain] shows Count" -0.07
weight "before :column for": "Field[is=plain,n=yes]/Field[is=plain,n=yes]" 0.07, "Say[if]" 0.28, "Say[rank]/Field[is=plain,n=yes] highest" -0.12, "Say[show] shows" -0.4, "Say[show]/Field[is=plain,n=yes] shows" 0.1, "Say[show]/Field[is=plain,n=yes] shows Max" 0.26, "Say[show]/Field[is=plain,n=yes] shows Sum" -0.13
weight "before :column has": "Say[if]" 0.06
weight "before :column have": "Say[show] shows" -0.06
weight "before :column in": "Field[is=row,n=no]" -0.06, "Say[if]" -0.1, "Say[order]/Field sorts" 0.11, "Say[show] shows Count some_row" -0.07, "Say[show]/Field[is=plain,n=no] shows Count Known" 0.1, "Say[show]/Field[is=plain,n=yes] shows" -0.12, "Say[show]/Field[is=plain,n=yes] shows Sum" 0.1, "Say[show]/Field[is=plain] shows Count" -0.05
weight "before :column of": "Bound[date] =" -0.07, "Field[is=?1,n=?2]/Field[is=?1,n=?2]" 0.08, "Say[if]" -0.29, "Say[per]/Field[is=plain] per" -0.17, "Say[rank] highest Count some_row" 0.08, "Say[rank] highest some_date" -0.05, "Say[rank]/Field per highest Count some_row" -0.06, "Say[rank]/Field[is=plain,n=yes] highest" -0.12, "Say[rank]/Field[is=total] highest" 0.05, "Say[show] shows" -0.2, "Say[show]/Field[is=plain,n=yes] shows Max" 0.11
weight "before :column one": "Say[rank]/Field[is=plain,n=yes] lowest" 0.17, "Say[show]/Field[is=plain,n=yes] shows Min" -0.17
weight "before :column please": "Say[if]" 0.07
weight "before :column that": "Field[is=?1,n=?2]/Field[is=?1,n=?2]" 0.07, "Say[show] distinct" -0.07, "Say[show] shows" 0.06
weight "before :column who": "Say[if]" 0.04, "Say[show] shows" -0.04
weight "before :column with": "Say[if]" -0.13
weight "before :column ∅": "(Say[rank]\\Num)/Field[n=yes] highest takes" 0.15, "(Say[rank]\\Num)/Field[n=yes] highest takes shows" -0.07, "(Say[rank]\\Num)/Field[n=yes] lowest takes" 0.05, "Bound[name] =" -0.05, "Field[is=?1,n=?2]/Field[is=?1,n=?2]" -0.1, "Field[is=plain,n=no]" -0.05, "Field[is=plain,n=yes]" -0.04, "Field[is=plain,n=yes]/Field[is=plain,n=yes]" 0.08, "Field[is=row,n=no]" -0.12, "Field[is=total,n=yes]/Field[is=plain,n=yes] Mean" -0.08, "Field[is=total,n=yes]/Field[is=plain,n=yes] Sum" 0.13, "Say[if]" 0.28, "Say[if] = some_column" 0.08, "Say[if]/Field[is=plain] Known ¬" -0.06, "Say[if]/Ifs ¬" 0.07, "Say[order]/Field sorts" -0.07, "Say[order]/Field sorts descending" -0.15, "Say[per] per some_field" -0.23, "Say[per]/Field[is=plain] per" 0.31, "Say[rank] highest Count some_row" -0.04, "Say[rank] highest some_field" 0.07, "Say[rank] highest some_height" -0.11, "Say[rank] highest some_number" 0.18, "Say[rank]/Field per highest Count some_row" -0.06, "Say[rank]/Field[is=plain,n=yes] highest" -0.07, "Say[rank]/Field[is=plain,n=yes] lowest" -0.09, "Say[show] distinct" -0.06, "Say[show] shows" 0.4, "Say[show] shows some_field" -0.12, "Say[show]/Field[is=plain,n=yes] shows Min" 0.09, "Say[show]/Field[is=plain,n=yes] shows Sum" -0.05, "Say[show]/Field[is=plain] shows Count" -0.07, "Val[number]" 0.08, "Val[number] answer shows Mean" 0.14
weight "before :number": "(Bound[?1]\\Bound[?1])/Bound[?1] ∨" 0.05, "(Bound[date]\\Bound[date])/Bound[date] ∨" 0.06, "(Say[if]\\(Bound/Val[date]))/Val[date]" 0.07, "(Say[if]\\Say[if])/Ifs ∨" -0.05, "Bound[?1]/Bound[?1] ¬" -0.29, "Bound[date]/Val[date] >" 0.05, "Bound[date]/Val[date] ≥" -0.12, "Bound[number]/Val[number] <" 0.04, "Bound[number]/Val[number] ≥" 0.04, "Bound[number]/Val[other] ≥" -0.04, "Field[is=plain,n=yes]" -0.18, "Say[if]" -0.11, "Say[if]/Bound" 0.12, "Say[if]/Bound[number]" 0.29, "Say[if]/Num some_key =" 0.39, "Say[rank] highest some_field" 0.06, "Say[show] shows" -0.5
weight "before :number :column": "Bound[number]/Val[number] ≥" 0.04
weight "before :number and": "Say[if]/Bound" -0.06
weight "before :number ∅": "(Bound[date]\\Bound[date])/Bound[date] ∨" 0.08, "Bound[?1]/Bound[?1] ¬" -0.29, "Bound[number]/Val[number] <" 0.04, "Field[is=plain,n=yes]" -0.06, "Say[if]" -0.09, "Say[if]/Bound[number]" 0.26, "Say[if]/Num some_key =" 0.32, "Say[show] shows" -0.4
weight "before :part": "Bound[name] =" 0.08, "Bound[number] =" -0.07, "Field[is=?1,n=?2]/Field[is=?1,n=?2]" 0.12, "Field[is=plain,n=no]" 0.1, "Field[is=plain,n=yes]" -0.1, "Field[is=plain,n=yes]/Field[is=plain,n=yes]" -0.11, "Field[is=row,n=no]" -0.13, "Field[is=total,n=yes]/Field[is=plain] Count" -0.06, "Say[cut] takes" 0.1, "Say[if]" 0.24, "Say[if] = some_column" -0.08, "Say[if] Known some_row ¬" -0.04, "Say[if]/Ifs ¬" 0.09, "Say[order]/Field sorts" 0.1, "Say[rank] highest Count some_row" 0.09, "Say[rank] highest some_field" -0.1, "Say[rank]/Field[is=plain,n=yes] lowest" -0.07, "Say[show] distinct" -0.11, "Say[show] shows" 0.19, "Say[show] shows Count some_field" -0.06, "Say[show] shows Mean some_number" -0.04, "Say[show] shows Sum some_number" -0.06, "Say[show]/Field[is=plain,n=no] shows Count Known" 0.07, "Say[show]/Field[is=plain,n=yes] shows" 0.16, "Say[show]/Field[is=plain,n=yes] shows Max" 0.13, "Say[show]/Field[is=plain,n=yes] shows Min" 0.06, "Say[show]/Field[is=plain,n=yes] shows Sum" 0.06, "Say[show]/Field[is=plain] shows Count" -0.06
weight "before :part :column": "Say[per]/Field[is=plain] per" -0.04, "Say[rank] highest Count some_row" 0.06, "Say[show] distinct" -0.06, "Say[show]/Field[is=plain,n=no] shows Count Known" 0.13, "Say[show]/Field[is=plain] shows Count" -0.08
weight "before :part are": "Field[is=?1,n=?2]/Field[is=?1,n=?2]" 0.07, "Say[show]/Field[is=plain,n=yes] shows" -0.06, "Say[show]/Field[is=plain,n=yes] shows Sum" 0.09
weight "before :part by": "Say[if]" 0.09, "Say[show] shows" -0.14
weight "before :part does": "Say[show] shows Count some_row" 0.11, "Say[show]/Field[is=plain] shows Count" -0.12
weight "before :part have": "Say[show] shows Count some_row" 0.05, "Say[show]/Field[is=row] shows Count" -0.13
weight "before :part in": "Say[if]" 0.2, "Say[show] shows" -0.13
weight "before :part ∅": "Field[is=plain,n=yes]" -0.11, "Field[is=plain,n=yes]/Field[is=plain,n=yes]" -0.12, "Field[is=total,n=yes]/Field[is=plain] Count" -0.06, "Field[is=total,n=yes]/Field[is=row] Count" 0.17, "Say[if]" -0.17, "Say[if]/Ifs ¬" 0.05, "Say[per]/Field[is=plain] per" 0.04, "Say[show] shows" 0.57, "Say[show]/Field[is=plain,n=yes] shows Max" 0.06
weight "before :quoted": "Bound[text]/Text Contains" -0.09
weight "before :quoted ∅": "Bound[text]/Text Contains" -0.09
weight "before :table": "Bound[?1]\\Val[?1] ≥" 0.05, "Bound[date]/Val[other] ≤" -0.23, "Bound[name] =" 0.15, "Bound[number] =" -0.15, "Field[is=plain,n=no]" -0.15, "Field[is=plain,n=yes]" -0.09, "Field[is=plain,n=yes]/Field[is=plain,n=yes]" 0.12, "Field[is=row,n=no]" -0.08, "Field[is=total,n=yes] Count some_row" -0.04, "Field[is=total,n=yes]/Field[is=plain,n=yes] Mean" 0.04, "Say[cut] takes" 0.08, "Say[cut] takes descending" 0.1, "Say[if]" -0.5, "Say[if] = some_column" 0.18, "Say[if] StartsWith some_gender" 0.18, "Say[if]/Bound" 0.05, "Say[if]/Ifs also" 0.05, "Say[if]/Ifs also ¬" -0.12, "Say[if]/Ifs ¬" 0.15, "Say[order] ascending" 0.07, "Say[order]/Field sorts" -0.06, "Say[per] per some_field" -0.06, "Say[per] per some_row" -0.12, "Say[per]/Field[is=plain] per" -0.08, "Say[per]/Field[is=row] per" 0.44, "Say[rank] highest Count some_row" -0.04, "Say[rank] highest some_age" 0.08, "Say[rank] highest some_date" 0.09, "Say[rank] highest some_field" -0.07, "Say[rank] highest some_height" 0.2, "Say[rank] highest some_number" -0.04, "Say[rank] highest some_price" 0.12, "Say[rank] lowest some_age" 0.07, "Say[rank] lowest some_field" -0.04, "Say[rank]/Field[is=plain,n=yes] highest" 0.1, "Say[rank]/Field[is=row] highest Count" 0.1, "Say[rank]/Field[is=row] lowest Count" -0.09, "Say[show] shows" -0.27, "Say[show] shows Count" 0.13, "Say[show] shows Count some_field" -0.11, "Say[show] shows Count some_row" -0.2, "Say[show] shows Max some_date" -0.09, "Say[show] shows Max some_number" -0.05, "Say[show] shows Max some_price" -0.07, "Say[show] shows Mean some_number" -0.13, "Say[show] shows Sum some_number" 0.05, "Say[show] shows some_row" -0.15, "Say[show]/Field[is=plain,n=no] shows Count Known" -0.06, "Say[show]/Field[is=plain,n=yes] shows Max" 0.05, "Say[show]/Field[is=plain,n=yes] shows Mean" 0.1, "Say[show]/Field[is=plain,n=yes] shows Min" 0.06, "Say[show]/Field[is=plain,n=yes] shows Sum" 0.07, "Say[show]/Field[is=plain] shows Count" 0.14, "Say[show]/Field[is=row] shows Count" 0.58, "Val[number]" 0.1, "Val[other]/Ifs answer shows Max" 0.08, "Val[other]/Ifs answer shows Min" -0.08
weight "before :table :column": "Bound[date]/Val[other] ≤" -0.13, "Say[if]" 0.26, "Say[order]/Field sorts" 0.15, "Say[per]/Field[is=plain] per" 0.05, "Say[per]/Field[is=row] per" -0.06, "Say[rank] highest some_number" 0.13, "Say[rank]/Field[is=plain,n=yes] highest" -0.05, "Say[show] distinct" -0.1, "Say[show] shows" -0.1, "Say[show]/Field[is=plain,n=yes] shows Max" 0.05
weight "before :table :part": "Say[show] shows Count some_row" 0.15, "Say[show]/Field[is=plain,n=yes] shows" 0.04, "Say[show]/Field[is=row] shows Count" -0.13
weight "before :table :table": "Bound[name] =" -0.09, "Field[is=?1,n=?2]/Field[is=?1,n=?2]" -0.06, "Field[is=row,n=no]" 0.17, "Field[is=total,n=yes]/Field[is=row] Count" 0.13, "Say[if]" -0.22, "Say[if] = some_column" 0.1, "Say[per]/Field[is=row] per" -0.09, "Say[rank]/Field[is=row] highest Count" 0.06, "Say[show] distinct" 0.15, "Say[show] shows" 0.13, "Say[show] shows Count some_field" 0.1, "Say[show] shows Count some_row" -0.23, "Say[show] shows some_row" -0.09, "Say[show]/Field[is=plain] shows Count" -0.12, "Say[show]/Field[is=row] shows Count" 0.07
weight "before :table :unknown": "Field[is=total,n=yes]/Field[is=row] Count" 0.05, "Say[per]/Field[is=row] per" 0.1, "Say[rank]/Field[is=row] highest Count" -0.06, "Say[show]/Field[is=plain] shows Count" 0.09, "Say[show]/Field[is=row] shows Count" -0.1
weight "before :table and": "Say[show] shows" -0.06
weight "before :table are": "Field[is=?1,n=?2]/Field[is=?1,n=?2]" -0.06, "Field[is=plain,n=no]" -0.07, "Field[is=row,n=no]" -0.19, "Say[per]/Field[is=row] per" -0.1, "Say[show] distinct" 0.16, "Say[show] shows Count some_field" -0.09, "Say[show]/Field[is=plain,n=yes] shows Sum" -0.07, "Say[show]/Field[is=plain] shows Count" 0.1, "Say[show]/Field[is=row] shows Count" 0.15
weight "before :table at": "Say[show]/Field[is=row] shows Count" -0.08
weight "before :table by": "Say[cut] takes" -0.08, "Say[cut] takes descending" 0.08
weight "before :table did": "Say[show] shows Count some_row" -0.12, "Say[show]/Field[is=plain] shows Count" 0.09
weight "before :table does": "Say[show] shows Count some_row" 0.06
weight "before :table has": "Say[show] shows Count some_row" -0.06, "Say[show]/Field[is=row] shows Count" 0.04
weight "before :table have": "Num" 0.06, "Say[per]/Field[is=row] per" 0.14, "Say[show] shows Count some_field" -0.06, "Say[show]/Field[is=plain] shows Count" 0.11
weight "before :table in": "Say[show] shows Count some_row" -0.13, "Say[show]/Field[is=plain] shows Count" 0.14, "Say[show]/Field[is=row] shows Count" 0.12
weight "before :table is": "Say[per]/Field[is=row] per" -0.14
weight "before :table of": "Say[show]/Field[is=row] shows Count" 0.08
weight "before :table show": "Say[per]/Field[is=row] per" 0.04
weight "before :table that": "Say[show] shows Count some_row" 0.09
weight "before :table were": "Say[show] shows Count some_row" 0.1, "Say[show]/Field[is=plain,n=yes] shows Sum" 0.07, "Say[show]/Field[is=row] shows Count" -0.25
weight "before :table who": "Say[per]/Field[is=row] per" -0.04, "Say[show] shows Count some_row" -0.05, "Say[show]/Field[is=row] shows Count" 0.05
weight "before :table with": "Bound[number] =" -0.22, "Num" 0.17, "Say[per]/Field[is=row] per" -0.1, "Say[show]/Field[is=row] shows Count" 0.05
weight "before :table ∅": "Bound[?1]\\Val[?1] ≥" 0.05, "Bound[name] =" 0.31, "Bound[number] =" 0.09, "Field[is=total,n=yes]/Field[is=row] Count" 0.04, "Num" -0.15, "Say[if]" -0.26, "Say[if] = some_column" 0.1, "Say[if] StartsWith some_gender" 0.09, "Say[if]/Ifs ¬" 0.04, "Say[order]/Field sorts" -0.22, "Say[per] per some_field" -0.06, "Say[per]/Field[is=plain] per" -0.06, "Say[per]/Field[is=row] per" 0.69, "Say[rank] highest some_age" 0.08, "Say[rank] highest some_date" 0.09, "Say[rank] highest some_height" 0.2, "Say[rank] highest some_number" -0.1, "Say[rank] highest some_price" 0.09, "Say[rank] lowest some_age" 0.07, "Say[rank]/Field[is=row] highest Count" 0.16, "Say[show] distinct" -0.08, "Say[show] shows" -0.22, "Say[show] shows Count some_row" -0.1, "Say[show] shows Max some_date" -0.09, "Say[show] shows Max some_number" -0.05, "Say[show] shows some_row" -0.08, "Say[show]/Field[is=plain] shows Count" -0.08, "Say[show]/Field[is=row] shows Count" 0.22, "Val[number]" 0.07
weight "before :unknown": "Bound[number] =" 0.07, "Field[is=plain,n=no]" 0.07, "Field[is=plain,n=yes]" -0.09, "Field[is=row,n=no]" -0.14, "Say[if]" 0.36, "Say[if] Known" 0.06, "Say[if]/Ifs also ¬" 0.17, "Say[if]/Ifs ¬" -0.15, "Say[rank] highest Count some_row" 0.2, "Say[rank] highest some_number" -0.22, "Say[show] shows some_row" -0.21, "Say[show]/Field[is=plain,n=yes] shows" -0.05
weight "before :unknown :part": "Say[if]" 0.1, "Say[show] shows" -0.12
weight "before :unknown :table": "Say[show] shows" -0.05
weight "before :unknown by": "Say[if]" -0.06, "Say[show] shows" 0.06
weight "before :unknown for": "Say[show] shows" -0.17
weight "before :unknown in": "Say[if]/Ifs ¬" -0.11
weight "before :unknown ∅": "Say[if]" 0.15
weight "before :value": "(Bound[name]\\Bound[name])/Bound[name] ∨" 0.13, "Bound[date]/Val[other] ≤" -0.04, "Bound[date]/Val[other] ≥" -0.04, "Say[ask] whether" 0.33, "Say[if]" -0.12, "Say[if] = some_column" -0.14, "Say[if] >" -0.07, "Say[if]/Bound" -0.08, "Say[if]/Ifs ¬" 0.06, "Say[show] shows Count some_row" 0.1, "Say[show]/Field[is=plain] shows Count" -0.07
weight "before :value :table": "Say[if] = some_column" -0.04
weight "before :value :value": "(Bound[name]\\Bound[name])/Bound[name] ∨" 0.17, "Say[ask] whether" 0.31, "Say[if]" 0.06, "Say[if] >" -0.07, "Say[if]/Ifs also" -0.07, "Say[show] shows" -0.12
weight "before :value or": "Say[if]/Bound" -0.08, "Say[show] shows" 0.08
weight "before :value ∅": "Bound[?1]/Bound[?1] ¬" -0.06, "Say[ask] whether" -0.1, "Say[if]" -0.07, "Say[if] = some_column" -0.09, "Say[if]/Ifs also" 0.04, "Say[if]/Ifs ¬" 0.05
weight "before a": "Say[ask] whether" 0.13
weight "before a :table": "Say[ask] whether" 0.13
weight "before above": "Say[if]/Bound" 0.09, "Say[show] shows" -0.05
weight "before above :number": "Say[if]/Bound" 0.07, "Say[show] shows" -0.05
weight "before addresses": "Say[show] shows" -0.15
weight "before after": "Say[if]" 0.05, "Say[if]/Bound" -0.06, "Say[show] shows" -0.22, "Say[show] shows Count" -0.04
weight "before after :number": "Say[if]" 0.05, "Say[show] shows Count" -0.04
weight "before age": "Say[order]/Field sorts" 0.12, "Say[per]/Field[is=plain] per" -0.11, "Say[rank] highest Count some_row" -0.05, "Say[show]/Field[is=plain,n=yes] shows Max" 0.13, "Say[show]/Field[is=plain,n=yes] shows Mean" 0.05
weight "before all": "Say[ask] whether" -0.23, "Say[per]/Field[is=row] per" -0.2, "Say[show]/Field[is=row] shows Count" -0.13
weight "before all :table": "Say[order]/Field sorts" -0.09, "Say[per]/Field[is=row] per" -0.18, "Say[show]/Field[is=row] shows Count" -0.08
weight "before all the": "Say[ask] whether" -0.23, "Say[order]/Field sorts" 0.07
weight "before along": "Say[if]" 0.07, "Say[show] shows" -0.12
weight "before along with": "Say[if]" 0.07, "Say[show] shows" -0.12
weight "before amount": "Say[show]/Field[is=plain,n=yes] shows Mean" 0.04, "Say[show]/Field[is=plain,n=yes] shows Sum" -0.06
weight "before and": "Bound[date] =" -0.2, "Bound[name] =" 0.32, "Field[is=plain,n=no]" -0.08, "Field[is=plain,n=yes]" 0.15, "Say[if]" 0.09, "Say[if] = some_column" 0.06, "Say[if] >" -0.07, "Say[if]\\Bound" 0.1, "Say[show] shows" -0.13, "Say[show] shows Max some_number" 0.12, "Say[show] shows Mean some_number" 0.09, "Say[show] shows some_key" 0.05, "Say[show] shows some_kind" 0.12, "Say[show] shows some_label" -0.08, "Say[show] shows some_phone" 0.14, "Say[show] shows some_row" 0.48, "Say[show]/Field[is=plain,n=yes] shows Max" -0.08, "Val[date]" 0.08
weight "before and :column": "Bound[date] =" -0.12, "Field[is=plain,n=yes]" 0.15, "Say[if]" -0.06, "Say[if] >" -0.06, "Say[show] shows" -0.23, "Say[show] shows some_label" 0.09, "Say[show] shows some_phone" 0.14, "Say[show] shows some_row" 0.55
weight "before and :part": "Say[show] shows" 0.06
weight "before and :value": "Bound[name] =" 0.32, "Say[if] = some_column" -0.26
weight "before and have": "Say[show] shows" -0.09
weight "before and minimum": "Say[show] shows Max some_number" 0.05
weight "before and the": "Field[is=row,n=no]" 0.05, "Say[if]" 0.13, "Say[show] shows some_label" -0.15
weight "before and their": "Say[if]" 0.12
weight "before any": "Say[ask] whether" 0.13, "Say[if]" -0.11
weight "before any :table": "Say[if]" -0.11
weight "before any :value": "Say[ask] whether" 0.16
weight "before are": "Field[is=plain,n=no]" 0.1, "Field[is=plain,n=yes]" -0.14, "Field[is=row,n=no]" 0.54, "Say[if]" -0.06, "Say[per] per" -0.08, "Say[show] shows" -0.26, "Say[show] shows Count some_field" 0.11, "Say[show] shows Count some_row" 0.05, "Say[show] shows Sum" -0.05, "Say[show] shows some_field" 0.31, "Say[show] shows some_row" -0.31, "Say[show]/Field[is=row] shows Count" -0.13
weight "before are :column": "Say[if]" 0.04
weight "before are :part": "Say[if]" 0.12, "Say[show] shows" -0.15
weight "before are :table": "Say[show] shows some_row" 0.14
weight "before are :unknown": "Field[is=plain,n=no]" 0.1, "Field[is=row,n=no]" 0.15, "Say[if]" -0.15
weight "before are all": "Say[show] shows some_row" -0.29
weight "before are from": "Field[is=plain,n=no]" 0.12, "Field[is=row,n=no]" -0.05, "Say[if]" -0.08
weight "before are in": "Field[is=row,n=no]" 0.05, "Say[show] shows some_row" -0.04
weight "before are not": "Field[is=row,n=no]" 0.09, "Say[show] shows" -0.12
weight "before are older": "Say[if]" -0.09
weight "before are the": "Say[show] shows some_row" 0.07
weight "before are there": "Field[is=plain,n=no]" -0.08, "Field[is=row,n=no]" 0.33, "Say[if]" -0.16, "Say[per] per" -0.04, "Say[show] shows" -0.11, "Say[show] shows Count some_field" 0.11
weight "before are they": "Say[if]" 0.09
weight "before as": "Bound[name] =" -0.05, "Say[if]" 0.14, "Say[show] shows" -0.07
weight "before as well": "Say[show] shows" -0.04
weight "before associated": "Say[if]" 0.17
weight "before associated with": "Say[if]" 0.22, "Say[show] shows" -0.17
weight "before at": "Field[is=plain,n=yes]" 0.15, "Field[is=row,n=no]" -0.08, "Say[if]" 0.22, "Say[show] shows" -0.06
weight "before average": "Say[rank]/Field[is=total] highest" 0.1
weight "before average :column": "Say[rank]/Field[is=total] highest" 0.07
weight "before before": "Say[if]/Bound" -0.13
weight "before before :number": "Say[if]/Bound" -0.13
weight "before below": "Say[if]/Bound" 0.05
weight "before bigger": "Say[if]/Bound" 0.05
weight "before bigger than": "Say[if]/Bound" 0.05
weight "before by": "Field[is=plain,n=no]" -0.14, "Field[is=row,n=no]" 0.05, "Say[if]" -0.16, "Say[if]/Bound" -0.05, "Say[order] ascending" -0.16, "Say[show] shows" -0.38, "Say[show] shows Count" 0.24, "Say[show] shows Sum" 0.15, "Say[show] shows some_row" 0.05
weight "before by :column": "Field[is=row,n=no]" -0.09, "Say[order] ascending" -0.1, "Say[show] shows" -0.28, "Say[show] shows Count" 0.14, "Say[show] shows Sum" 0.09
weight "before by :table": "Say[if]" 0.06, "Say[if]/Bound" -0.13, "Say[show] shows" -0.09, "Say[show] shows Sum" 0.06
weight "before by :value": "Say[if]/Bound" 0.09
weight "before by month": "Field[is=row,n=no]" 0.04
weight "before by the": "Say[show] shows" -0.09, "Say[show] shows some_row" 0.06
weight "before by their": "Say[order] ascending" -0.07
weight "before city": "Say[per]/Field[is=plain] per" 0.05
weight "before code": "Field[is=row,n=no]" -0.06, "Say[if]" 0.29, "Say[show] shows" -0.09
weight "before common": "Say[rank] highest some_field" -0.05
weight "before common :column": "Say[rank] highest some_field" -0.05
weight "before corresponding": "Say[show] shows" 0.07
weight "before corresponding to": "Say[show] shows" 0.07
weight "before count": "Field[is=row,n=no]" 0.07, "Say[if]" 0.1, "Say[show] shows" -0.05
weight "before count by": "Say[if]" 0.06
weight "before country": "Say[per]/Field[is=plain] per" 0.04
weight "before descending :column": "Say[order]/Field sorts" 0.1
weight "before descriptions": "Say[if]" -0.18
weight "before details": "Say[if]" 0.09, "Say[per]/Field[is=plain] per" 0.07
weight "before did": "Field[is=plain,n=yes]" -0.04, "Field[is=row,n=no]" 0.05, "Say[if]" -0.28, "Say[show] shows" 0.3, "Say[show] shows some_row" 0.07
weight "before did :value": "Say[if]" -0.04, "Say[show] shows" 0.09
weight "before did each": "Say[if]" -0.12, "Say[show] shows" 0.18
weight "before did the": "Say[if]" 0.04, "Say[show] shows" -0.07
weight "before different": "Say[show] shows Count some_row" -0.3, "Say[show]/Field[is=plain,n=no] shows Count Known" -0.2, "Say[show]/Field[is=plain] shows Count" 0.57, "Say[show]/Field[is=row] shows Count" 0.08
weight "before different :column": "Say[show] shows Count some_row" -0.12, "Say[show]/Field[is=plain,n=no] shows Count Known" -0.2, "Say[show]/Field[is=plain] shows Count" 0.32
weight "before different :part": "Say[show] shows Count some_row" -0.09, "Say[show]/Field[is=plain] shows Count" 0.1
weight "before different :table": "Say[show] shows Count some_row" -0.08, "Say[show]/Field[is=plain] shows Count" 0.14, "Say[show]/Field[is=row] shows Count" 0.08
weight "before distinct": "Say[show] shows Count some_row" 0.04, "Say[show]/Field[is=plain,n=no] shows Count Known" -0.09, "Say[show]/Field[is=plain] shows Count" 0.13, "Say[show]/Field[is=row] shows Count" -0.07
weight "before distinct :column": "Say[show] shows Count some_row" -0.05, "Say[show]/Field[is=plain,n=no] shows Count Known" -0.07, "Say[show]/Field[is=plain] shows Count" 0.12
weight "before distinct :table": "Say[show] shows Count some_row" 0.12, "Say[show]/Field[is=row] shows Count" -0.07
weight "before do": "Say[show] everything" -0.08, "Say[show] shows some_row" 0.04
weight "before do not": "Say[if]" 0.1, "Say[show] shows" -0.1, "Say[show] shows some_row" 0.04
weight "before do we": "Say[if]" -0.07, "Say[show] shows" 0.06
weight "before does": "Field[is=plain,n=no]" -0.05, "Field[is=plain,n=yes]" 0.07, "Say[if]" 0.31, "Say[show] shows" 0.08, "Say[show] shows some_place" -0.07
weight "before does :value": "Say[show] shows" 0.08
weight "before does each": "Say[if]" 0.09
weight "before does it": "Field[is=row,n=no]" -0.06, "Say[if]" 0.06
weight "before does the": "Field[is=plain,n=no]" -0.05, "Say[if]" 0.13, "Say[show] shows" -0.04
weight "before each": "Field[is=row,n=no]" 0.06, "Say[show] shows some_row" -0.08
weight "before enrollment": "Say[order]/Field sorts" 0.07, "Say[per]/Field[is=plain] per" -0.07, "Say[show]/Field[is=plain,n=yes] shows Sum" 0.09
weight "before entries": "Say[show]/Field[is=row] shows Count" 0.06
weight "before female": "Say[show] shows Count some_row" 0.06, "Say[show]/Field[is=row] shows Count" -0.05
weight "before female :table": "Say[show] shows Count some_row" 0.06, "Say[show]/Field[is=row] shows Count" -0.05
weight "before first": "Say[order]/Field sorts" -0.05, "Say[per]/Field[is=plain] per" 0.05, "Say[show] shows" -0.1
weight "before for": "Field[is=plain,n=no]" -0.1, "Field[is=plain,n=yes]" 0.26, "Field[is=row,n=no]" 0.13, "Say[if]" -0.14, "Say[if] >" -0.06, "Say[if] Known" -0.07, "Say[if]/Bound" -0.08, "Say[if]/Ifs ¬" -0.09, "Say[show] everything" -0.19, "Say[show] shows" 0.06, "Say[show] shows Sum" -0.1, "Say[show] shows some_price" 0.09, "Say[show] shows some_row" -0.06, "Say[show]/Field[is=row] shows Count" 0.06
weight "before for :table": "Field[is=plain,n=yes]" 0.08, "Say[show] shows" -0.06
weight "before for :value": "Say[if]" -0.1, "Say[show] everything" -0.05
weight "before for all": "Say[show] everything" -0.1, "Say[show] shows" 0.22, "Say[show] shows Sum" -0.07, "Say[show] shows some_label" -0.04
weight "before for each": "Field[is=plain,n=no]" -0.1, "Field[is=plain,n=yes]" 0.05, "Field[is=row,n=no]" 0.07, "Say[if]" 0.1, "Say[show] shows" -0.17
weight "before for the": "Say[if]" 0.05, "Say[show] shows" -0.06
weight "before for them": "Say[show] shows" 0.09
weight "before for these": "Say[show] shows" 0.05
weight "before from": "Say[if]" -0.27, "Say[show] shows" 0.28, "Say[show] shows some_row" 0.11
weight "before from :column": "Say[if]" -0.06, "Say[show] shows" 0.05
weight "before from :value": "Say[if]" -0.11, "Say[show] shows" 0.16
weight "before from those": "Say[show] shows" 0.07
weight "before gender": "Say[per]/Field[is=plain] per" 0.06
weight "before greater": "Say[if]/Bound" 0.05, "Say[show] shows" -0.06
weight "before greater than": "Say[if]/Bound" 0.05, "Say[show] shows" -0.06
weight "before had": "Say[if]" -0.09, "Say[show] shows" 0.2
weight "before had the": "Say[show] shows" 0.08
weight "before has": "Field[is=plain,n=yes]" 0.08, "Say[cut] takes" 0.12, "Say[if]" -0.18, "Say[if] = some_column" -0.07, "Say[show] shows" 0.26, "Say[show] shows some_field" -0.18, "Say[show] shows some_row" -0.12
weight "before has :value": "Say[if]" -0.09, "Say[show] shows" 0.08
weight "before has each": "Field[is=row,n=no]" -0.06
weight "before has the": "Num" -0.05, "Say[cut] takes" 0.17, "Say[show] shows" 0.09, "Say[show] shows some_field" -0.15, "Say[show] shows some_row" -0.08
weight "before have": "Bound[?1]/Bound[?1] ¬" 0.06, "Field[is=plain,n=no]" 0.14, "Field[is=plain,n=yes]" 0.07, "Field[is=row,n=no]" -0.19, "Say[if] Known some_row ¬" -0.23, "Say[if]/Ifs also" 0.05, "Say[if]/Ifs also ¬" 0.12, "Say[if]/Ifs ¬" -0.05, "Say[show] shows" 0.23, "Say[show] shows some_field" -0.08, "Say[show]/Field[is=row] shows Count" -0.05, "Say[show]\\Num shows takes" 0.06
weight "before have :column": "Field[is=row,n=no]" 0.12, "Say[if]" -0.07, "Say[show] shows" 0.13
weight "before have :part": "Say[show] shows" 0.05, "Say[show] shows some_row" 0.04
weight "before have :table": "Say[show] shows" 0.05
weight "before have :unknown": "Say[show] shows some_row" 0.14
weight "before have a": "Field[is=row,n=no]" -0.12, "Say[if]" 0.12, "Say[if]/Ifs also ¬" 0.09, "Say[if]/Ifs ¬" -0.13, "Say[show] shows" -0.09, "Say[show] shows some_field" -0.05
weight "before have an": "Field[is=row,n=no]" 0.07, "Say[if]" -0.06
weight "before have any": "Say[if]/Ifs also ¬" 0.08, "Say[if]/Ifs ¬" -0.06
weight "before have been": "Say[if]" 0.11, "Say[show] shows some_row" -0.09
weight "before have the": "Field[is=row,n=no]" 0.07, "Say[if]" -0.13, "Say[show] shows" -0.06, "Say[show]\\Num shows takes" 0.06
weight "before higher": "Say[if]/Bound" 0.05, "Say[show] shows" -0.04
weight "before higher than": "Say[if]/Bound" 0.05, "Say[show] shows" -0.04
weight "before how": "Field[is=plain,n=no]" -0.08, "Say[if]" -0.04, "Say[show] shows" 0.07, "Say[show] shows Count some_row" 0.07, "Say[show] shows some_field" 0.06, "Say[show] shows some_row" -0.05
weight "before how many": "Field[is=plain,n=no]" -0.08, "Say[if]" -0.04, "Say[show] shows" 0.07, "Say[show] shows Count some_row" 0.07, "Say[show] shows some_field" 0.06, "Say[show] shows some_row" -0.05
weight "before i": "Bound[date] Month =" -0.1
weight "before id": "Field[is=row,n=no]" -0.12, "Say[show] shows" -0.3
weight "before ids": "Field[is=row,n=no]" -0.06, "Say[if]" -0.11
weight "before in": "Bound[name] =" -0.08, "Field[is=plain,n=no]" 0.27, "Say[if]" 0.66, "Say[if] = some_column" 0.06, "Say[if] >" -0.05, "Say[if] Known" 0.07, "Say[if]/Bound" -0.04, "Say[if]/Ifs also" -0.13, "Say[if]/Ifs ¬" 0.07, "Say[if]/Num some_key =" -0.21, "Say[per] per" -0.04, "Say[show] shows" -0.15, "Say[show] shows Count" -0.12, "Say[show] shows Count some_field" 0.12, "Say[show] shows Count some_row" -0.16, "Say[show] shows Sum" 0.08, "Say[show] shows some_field" 0.14, "Say[show] shows some_label" -0.04, "Say[show] shows some_place" -0.09, "Say[show] shows some_row" 0.1
weight "before in :column": "Say[if]" -0.22
weight "before in :number": "Field[is=row,n=no]" 0.08, "Say[if]" 0.05, "Say[if]/Bound" 0.1, "Say[if]/Num some_key =" -0.21
weight "before in :table": "Field[is=plain,n=no]" -0.13, "Say[if]" 0.18
weight "before in :unknown": "Say[if]" -0.07, "Say[show] shows" -0.07
weight "before in :value": "Bound[name] =" -0.06, "Field[is=row,n=no]" 0.05, "Say[if] = some_column" 0.16, "Say[if]/Bound" -0.13, "Say[if]/Ifs also" -0.2, "Say[if]/Ifs ¬" 0.07, "Say[show] shows" 0.19, "Say[show] shows Count" -0.12, "Say[show] shows Sum" 0.08
weight "before in alphabetical": "Say[if]" 0.06, "Say[show] shows" -0.09
weight "before in ascending": "Say[show] shows some_row" 0.11
weight "before in descending": "Field[is=plain,n=no]" -0.05, "Say[show] shows" -0.05, "Say[show] shows some_field" 0.06, "Say[show] shows some_row" -0.06
weight "before in each": "Say[show] shows" 0.13
weight "before in record": "Say[show] shows" 0.15
weight "before in that": "Say[show] shows" 0.06
weight "before in the": "Field[is=plain,n=no]" 0.12, "Say[if]" 0.34, "Say[if] Known" 0.1, "Say[show] shows" -0.15, "Say[show] shows some_field" 0.04, "Say[show] shows some_place" -0.04, "Say[show] shows some_row" 0.06
weight "before in this": "Field[is=plain,n=no]" 0.25, "Field[is=row,n=no]" -0.08, "Say[if]" -0.06, "Say[show] shows" -0.1
weight "before in total": "Field[is=row,n=no]" 0.04, "Say[show] shows Count some_row" -0.11
weight "before in ∅": "Bound[name] =" -0.1, "Say[per] per" -0.04, "Say[show] shows" 0.1
weight "before information": "Say[if]" 0.14, "Say[show] shows" -0.15
weight "before information ∅": "Say[show] shows" -0.13
weight "before instead": "Say[rank] highest some_field" -0.11, "Say[show] shows Max some_number" 0.14
weight "before instead ∅": "Say[rank] highest some_field" -0.11, "Say[show] shows Max some_number" 0.14
weight "before involved": "Say[if]" 0.11
weight "before involved in": "Say[if]" 0.12
weight "before is": "Field[is=row,n=no]" -0.14, "Say[if]" 0.2, "Say[if] Known" -0.07, "Say[if] some_age >" -0.12, "Say[show] shows" 0.33, "Say[show] shows Sum" -0.08, "Say[show] shows Sum some_age" 0.05, "Say[show] shows some_age" 0.05, "Say[show] shows some_field" 0.24, "Say[show] shows some_place" 0.1, "Say[show] shows some_row" 0.15
weight "before is :value": "Say[if] some_age >" -0.04, "Say[if]/Bound" 0.04, "Say[show] shows" 0.1
weight "before is in": "Say[if]" 0.13, "Say[show] shows" -0.11
weight "before is it": "Say[show] shows" 0.05
weight "before is not": "Say[if]/Bound" -0.09, "Say[show] shows" 0.08
weight "before is the": "Say[show] shows" 0.07, "Say[show] shows some_field" 0.07, "Say[show] shows some_row" 0.24
weight "before last": "Say[if]/Ifs also" -0.1, "Say[show] distinct" -0.06
weight "before list": "Say[show] shows some_field" -0.05
weight "before live": "Bound[name] =" 0.04, "Say[if]" 0.05
weight "before live in": "Say[if]" -0.05
weight "before live ∅": "Bound[name] =" 0.04
weight "before living": "Say[show] shows" -0.04
weight "before living in": "Say[show] shows" -0.04
weight "before located": "Say[if]/Ifs also ¬" -0.17, "Say[if]/Ifs ¬" 0.17, "Say[show] shows" -0.07
weight "before located in": "Say[if]/Ifs also ¬" -0.17, "Say[if]/Ifs ¬" 0.17
weight "before location": "Say[order]/Field sorts" -0.06
weight "before locations": "Say[show] shows Count some_row" 0.08, "Say[show]/Field[is=plain,n=no] shows Count Known" 0.14, "Say[show]/Field[is=plain] shows Count" -0.22
weight "before made": "Say[show] shows" -0.04
weight "before month": "Say[per]/Field[is=plain] per" 0.09
weight "before month ∅": "Say[per]/Field[is=plain] per" 0.04
weight "before more": "(Bound[?1]\\Bound[?1])/Bound[?1] ∨" -0.05, "Say[if]/Bound" 0.06
weight "before more :table": "(Bound[?1]\\Bound[?1])/Bound[?1] ∨" -0.05
weight "before more than": "Say[if]/Bound" 0.06
weight "before name": "Bound[date] =" -0.13, "Field[is=plain,n=no]" 0.16, "Say[if]" 0.05, "Say[rank] highest some_date" 0.16, "Say[rank] highest some_field" 0.08, "Say[show] shows" 0.28
weight "before named": "Say[if]" 0.1, "Say[show] shows" -0.07
weight "before named :value": "Say[if]" 0.1, "Say[show] shows" -0.07
weight "before names": "Field[is=plain,n=no]" -0.06, "Say[per]/Field[is=plain] per" -0.08, "Say[rank] highest some_date" -0.05, "Say[show] distinct" 0.05, "Say[show] shows" 0.74
weight "before names ∅": "Say[show] shows" 0.07
weight "before nationality": "Say[per]/Field[is=plain] per" 0.06
weight "before not": "Say[if]" 0.12
weight "before not in": "Say[if]" 0.07
weight "before number": "Field[is=total,n=yes]/Field[is=plain,n=yes] Sum" 0.08, "Say[if]" -0.09, "Say[order]/Field sorts" 0.17, "Say[per]/Field[is=plain] per" -0.09, "Say[rank] highest Count some_row" 0.12, "Say[rank] highest some_number" 0.16, "Say[rank]/Field[is=plain,n=yes] lowest" -0.06, "Say[rank]/Field[is=total] lowest" 0.08, "Say[show] shows" -0.08, "Say[show] shows Max some_number" -0.08, "Say[show] shows Mean some_number" 0.13, "Say[show] shows Sum some_number" 0.07
weight "before number of": "Say[order]/Field sorts" 0.08, "Say[rank] highest Count some_row" 0.13, "Say[rank]/Field[is=plain,n=yes] highest" 0.1, "Say[rank]/Field[is=plain,n=yes] lowest" -0.07, "Say[rank]/Field[is=total] highest" -0.04, "Say[rank]/Field[is=total] lowest" 0.08, "Say[show] shows Max some_number" -0.08, "Say[show] shows Mean some_number" 0.13, "Say[show] shows Sum some_number" 0.07, "Say[show]/Field[is=plain,n=yes] shows Max" -0.08
weight "before numbers": "Say[show] shows" -0.15
weight "before of": "Field[is=plain,n=no]" 0.06, "Field[is=plain,n=no] some_kind" -0.08, "Field[is=plain,n=yes]" 0.3, "Field[is=plain,n=yes] some_amount" 0.04, "Field[is=row,n=no]" 0.09, "Field[is=total,n=yes] Count some_row" -0.05, "Field[is=total,n=yes]/Field[is=row] Count" 0.04, "Say[if]" -0.18, "Say[if] >" -0.04, "Say[if] Known" -0.12, "Say[order] ascending" 0.06, "Say[per] per some_field" 0.25, "Say[per]/Field[is=row] per" -0.12, "Say[show] shows" 0.58, "Say[show] shows Count" -0.13, "Say[show] shows Count some_field" 0.13, "Say[show] shows Mean some_number" -0.04, "Say[show] shows Sum" -0.15, "Say[show] shows Sum some_number" 0.09, "Say[show] shows some_key" 0.24, "Say[show] shows some_kind" -0.17, "Say[show] shows some_label" -0.46, "Say[show] shows some_place" -0.05, "Say[show] shows some_row" 0.18, "Say[show]/Field[is=plain,n=no] shows Count Known" 0.09, "Say[show]/Field[is=plain,n=yes] shows" -0.09, "Say[show]/Field[is=plain,n=yes] shows Mean" 0.07, "Say[show]/Field[is=row] shows Count" 0.13
weight "before of :column": "Say[order] ascending" 0.12, "Say[show] shows" -0.1, "Say[show] shows Count some_row" 0.1, "Say[show] shows some_row" 0.05, "Say[show]/Field[is=plain,n=yes] shows Mean" 0.04, "Say[show]/Field[is=plain] shows Count" -0.06
weight "before of :number": "Say[show] shows" -0.05
weight "before of :part": "Field[is=plain,n=no]" 0.07
weight "before of :table": "Say[if] Known" -0.04, "Say[show] shows" 0.22, "Say[show] shows some_kind" -0.04, "Say[show] shows some_label" -0.3, "Say[show] shows some_row" -0.2, "Say[show]/Field[is=row] shows Count" 0.1
weight "before of :value": "Field[is=plain,n=yes]" 0.1, "Say[if]/Bound" 0.09, "Say[show] shows" 0.05, "Say[show] shows Count" -0.13, "Say[show] shows Sum" -0.11
weight "before of all": "Field[is=plain,n=yes]" 0.17, "Say[show] shows" -0.25, "Say[show] shows some_label" -0.09, "Say[show] shows some_row" 0.29
weight "before of each": "Field[is=row,n=no]" 0.07, "Say[show] shows" 0.08, "Say[show] shows some_label" -0.16, "Say[show] shows some_row" 0.09
weight "before of the": "Field[is=plain,n=no]" -0.06, "Field[is=plain,n=yes]" 0.14, "Say[if]" -0.07, "Say[if] Known" -0.07, "Say[if]/Bound" -0.09, "Say[show] shows" 0.37, "Say[show] shows some_label" 0.16, "Say[show] shows some_row" -0.17
weight "before of them": "Say[per] per some_field" 0.14, "Say[per] per some_row" 0.15, "Say[show] shows" -0.15, "Say[show] shows Count some_row" 0.05
weight "before of these": "Say[per]/Field[is=row] per" -0.04, "Say[show] shows Count some_row" 0.04, "Say[show] shows some_label" 0.04, "Say[show] shows some_row" 0.06, "Say[show]/Field[is=row] shows Count" -0.08
weight "before of this": "Say[show] shows" 0.07
weight "before of those": "Say[per] per some_field" 0.07, "Say[per] per some_row" -0.09, "Say[per]/Field[is=row] per" -0.05, "Say[show] shows" 0.05, "Say[show] shows Count some_field" 0.1, "Say[show] shows Count some_row" -0.19, "Say[show] shows Sum some_number" 0.1, "Say[show]/Field[is=plain,n=no] shows Count Known" 0.08
weight "before on": "Field[is=row,n=no]" 0.11, "Say[ask] whether" -0.15, "Say[if]" -0.1, "Say[show] everything" -0.09, "Say[show] shows" 0.05
weight "before on :table": "Say[ask] whether" -0.15
weight "before on the": "Say[if]" -0.07
weight "before opened": "Field[is=row,n=no]" 0.08
weight "before or": "Bound[date] =" -0.04, "Bound[name] =" -0.18, "Bound[number] =" -0.04, "Say[if] = some_column" 0.12, "Val[number]" 0.08
weight "before or :value": "Bound[name] =" -0.07, "Say[if] = some_column" 0.07
weight "before or more": "Bound[number] =" -0.05, "Val[number]" 0.05
weight "before order": "Say[order] ascending" 0.07, "Say[order] descending" 0.17
weight "before order by": "Say[order] descending" 0.1
weight "before order of": "Say[order] descending" -0.13
weight "before order ∅": "Say[order] ascending" 0.06, "Say[order] descending" 0.16, "Say[order] sorts some_text" -0.09
weight "before ordered": "Say[show] shows" 0.21, "Say[show] shows Count" -0.04
weight "before ordered by": "Say[show] shows" 0.21, "Say[show] shows Count" -0.04
weight "before over": "Say[if]/Bound" 0.13, "Say[show] shows" -0.1
weight "before over :number": "Say[if]/Bound" 0.13, "Say[show] shows" -0.1
weight "before people": "Say[show] shows Count some_field" -0.06
weight "before people are": "Say[show] shows Count some_row" 0.06
weight "before per": "Field[is=plain,n=yes]" -0.11, "Say[if]" -0.26, "Say[show] shows" -0.29, "Say[show] shows Count" 0.51, "Say[show] shows Sum" 0.15
weight "before per :column": "Field[is=plain,n=yes]" -0.11, "Say[show] shows" -0.14, "Say[show] shows Sum" 0.15
weight "before per year": "Say[show] shows" -0.08
weight "before please": "Say[show] shows" 0.04
weight "before please ∅": "Say[show] shows" 0.04
weight "before price": "Field[is=total,n=yes]/Field[is=plain,n=yes] Mean" 0.14, "Say[if]" 0.06, "Say[rank] highest some_number" 0.05, "Say[rank]/Field[is=plain,n=yes] highest" -0.34, "Say[rank]/Field[is=plain,n=yes] lowest" 0.04, "Say[show] shows" -0.06, "Say[show]/Field[is=plain,n=yes] shows Max" 0.21, "Say[show]/Field[is=plain,n=yes] shows Mean" -0.14, "Say[show]/Field[is=plain,n=yes] shows Min" -0.06
weight "before record": "Say[if]" -0.12, "Say[show] shows" 0.12
weight "before record ∅": "Say[if]" -0.09, "Say[show] shows" 0.07
weight "before results": "Say[show] shows some_field" 0.04, "Say[show] shows some_row" -0.06
weight "before show": "Field[is=row,n=no]" 0.04
weight "before show the": "Field[is=row,n=no]" 0.05
weight "before size": "Say[show] shows Sum" 0.07
weight "before sorted": "Say[if]" -0.1, "Say[show] shows" 0.06
weight "before sorted by": "Say[if]" -0.12, "Say[show] shows" 0.07
weight "before state": "Say[if] = some_column" 0.12
weight "before state ∅": "Say[if] = some_column" 0.08
weight "before table": "Say[if]" 0.13
weight "before table ∅": "Say[if]" 0.13
weight "before than": "Bound[number]/Val[number] <" 0.04, "Bound[number]/Val[number] >" 0.16, "Say[if]/Val some_age <" 0.18
weight "before than :number": "Bound[number]/Val[number] >" 0.1, "Say[if]/Val some_age <" 0.17
weight "before than one": "Bound[number]/Val[number] >" 0.1
weight "before that": "Field[is=plain,n=yes]" -0.06, "Field[is=row,n=no]" 0.05, "Say[if]" 0.11, "Say[if] = some_column" -0.12, "Say[if]/Bound" 0.08, "Say[show] shows" -0.15, "Say[show] shows some_kind" -0.08, "Say[show] shows some_row" -0.04
weight "before that :part": "Say[if]" 0.04
weight "before that :unknown": "Say[if]" 0.07, "Say[show] shows" -0.24
weight "before that are": "Say[if]/Bound" 0.06
weight "before that contain": "Say[show] shows" -0.04
weight "before that had": "Say[if]" 0.07
weight "before that has": "Say[if]" 0.04
weight "before that have": "Say[if]" -0.15, "Say[show] shows" 0.22, "Say[show] shows some_row" -0.04
weight "before that is": "Say[show] shows" 0.07
weight "before that were": "Say[if]" 0.07, "Say[show] shows" -0.08
weight "before the": "Bound[date]/Val[date] <" 0.05, "Bound[number]/Val[other] <" 0.08, "Bound[text]/Text Contains" 0.06, "Say[ask] whether" -0.07, "Say[if] = some_column" -0.13, "Say[if]/Ifs also" -0.08, "Say[order] ascending" 0.17, "Say[order]/Field sorts" -0.2, "Say[per]/Field[is=plain] per" -0.05, "Say[show] shows" -0.06, "Say[show] shows Count some_row" 0.13, "Say[show]/Field[is=plain] shows Count" -0.2
weight "before the :column": "Say[if]/Ifs also" -0.05, "Say[order] ascending" 0.13, "Say[order]/Field sorts" -0.16, "Say[show] shows Count some_row" 0.07, "Say[show]/Field[is=plain] shows Count" -0.05
weight "before the :table": "Say[if]/Ifs also" 0.07, "Say[order]/Field sorts" 0.05, "Say[show]/Field[is=plain] shows Count" -0.1
weight "before the number": "Say[order]/Field sorts" -0.08, "Say[show] shows Count some_row" 0.04
weight "before their": "Say[order]/Field sorts" 0.26, "Say[per]/Field[is=plain] per" -0.14
weight "before their :column": "Say[order]/Field sorts" 0.09, "Say[per]/Field[is=plain] per" -0.09
weight "before their :part": "Say[order]/Field sorts" 0.05, "Say[per]/Field[is=plain] per" -0.05
weight "before them": "Say[order] ascending" 0.04, "Say[order]/Field sorts" -0.09, "Say[show] shows" -0.07, "Say[show] shows Count some_row" 0.1
weight "before them by": "Say[order] ascending" 0.04
weight "before them ∅": "Say[show] shows" -0.07, "Say[show] shows Count some_row" 0.1
weight "before there": "Field[is=row,n=no]" 0.1, "Say[if]" -0.08
weight "before they": "Field[is=row,n=no]" -0.08, "Say[if]" -0.05, "Say[show] shows" 0.11
weight "before they belong": "Say[if]" -0.04, "Say[show] shows" 0.09
weight "before this": "Say[if]" 0.09, "Say[show] shows Count" -0.08
weight "before this year": "Say[if]" 0.08, "Say[show] shows Count" -0.08
weight "before those": "Say[show] shows Count some_field" -0.05
weight "before those ∅": "Say[show] shows Count some_field" -0.04, "Say[show] shows Count some_row" 0.06
weight "before times": "Say[show] shows Count some_field" -0.07, "Say[show] shows Count some_row" 0.29, "Say[show]/Field[is=plain] shows Count" -0.12, "Say[show]/Field[is=row] shows Count" -0.07
weight "before times has": "Say[show] shows Count some_row" 0.07
weight "before to": "Say[if]/Bound" 0.05
weight "before to :table": "Say[show] shows" -0.05
weight "before to the": "Say[show] shows" 0.07
weight "before too": "Say[show] shows" 0.04
weight "before too ∅": "Say[show] shows" 0.04
weight "before total": "Say[rank]/Field[is=plain,n=yes] highest" -0.06, "Say[rank]/Field[is=total] highest" 0.05, "Say[show] shows Count some_row" -0.05, "Say[show]/Field[is=plain] shows Count" -0.14, "Say[show]/Field[is=row] shows Count" 0.13
weight "before total :column": "Say[rank]/Field[is=total] highest" 0.05
weight "before total :table": "Say[show]/Field[is=row] shows Count" 0.08
weight "before type": "Say[per]/Field[is=plain] per" -0.08, "Say[rank] highest Count some_row" 0.05, "Say[show] shows" -0.13
weight "before types": "Say[if]" -0.15, "Say[show] distinct" 0.04
weight "before types ∅": "Say[if]" -0.1
weight "before unique": "Say[show] shows Count some_row" -0.04, "Say[show]/Field[is=plain,n=no] shows Count Known" -0.05, "Say[show]/Field[is=plain] shows Count" 0.3, "Say[show]/Field[is=row] shows Count" -0.05
weight "before unique :column": "Say[show]/Field[is=plain,n=no] shows Count Known" -0.06, "Say[show]/Field[is=plain] shows Count" 0.09
weight "before unique :table": "Say[show]/Field[is=plain] shows Count" 0.05, "Say[show]/Field[is=row] shows Count" -0.05
weight "before was": "Say[show] shows" 0.1
weight "before were": "Bound[name] =" -0.07, "Field[is=plain,n=no]" -0.05, "Field[is=plain,n=yes]" 0.07, "Field[is=row,n=no]" -0.15, "Say[if]" -0.05, "Say[show] shows" 0.09
weight "before were :column": "Say[if]" -0.12
weight "before were :part": "Field[is=row,n=no]" -0.2, "Say[if]" 0.2
weight "before were there": "Field[is=row,n=no]" 0.09, "Say[if]" -0.08
weight "before what": "Field[is=row,n=no]" -0.04, "Say[if]" 0.06, "Say[show] shows" -0.05
weight "before what are": "Say[show] shows" -0.06
weight "before where": "Field[is=plain,n=no]" -0.05, "Say[show] shows" 0.19
weight "before where :table": "Say[show] shows" 0.11
weight "before where the": "Say[show] shows" 0.04
weight "before which have": "Say[if]" 0.06
weight "before who": "Bound[number] =" -0.07, "Field[is=row,n=no]" -0.05, "Say[if]" 0.54, "Say[show] shows" -0.17, "Say[show] shows some_key" -0.07
weight "before who are": "Field[is=row,n=no]" -0.1, "Say[if]" 0.09
weight "before who don't": "Say[if]" 0.07, "Say[show] shows" -0.07
weight "before who have": "Say[if]" 0.21
weight "before whose": "Field[is=row,n=no]" 0.08, "Say[if]" -0.3, "Say[show] shows" 0.33
weight "before whose :column": "Field[is=row,n=no]" 0.08, "Say[if]" -0.2, "Say[show] shows" 0.18
weight "before whose :part": "Say[show] shows" 0.04
weight "before whose :table": "Say[if]" -0.11, "Say[show] shows" 0.13
weight "before with": "Bound[name] =" 0.05, "Field[is=plain,n=no]" 0.09, "Field[is=row,n=no]" -0.12, "Num" 0.08, "Say[cut] takes" 0.05, "Say[if]" -0.04, "Say[if] = some_column" -0.13, "Say[per] per" -0.04, "Say[show] shows Count" -0.13, "Say[show] shows some_label" 0.09, "Say[show]\\Num shows takes" 0.2
weight "before with :column": "Field[is=row,n=no]" -0.1, "Say[if]" 0.21, "Say[per] per" -0.04, "Say[show] shows" 0.19, "Say[show] shows Count" -0.11
weight "before with :number": "Say[if]" 0.06, "Say[if]/Num some_key =" -0.06
weight "before with :part": "Say[if]" -0.1, "Say[show] shows" 0.07
weight "before with :table": "Say[show] shows" -0.09, "Say[show] shows some_field" 0.06
weight "before with :value": "Say[if]" -0.07, "Say[show] shows" -0.12
weight "before with a": "Field[is=row,n=no]" -0.1
weight "before with at": "Say[if]" 0.09
weight "before with both": "Say[show] shows" -0.05
weight "before with more": "Say[if]" 0.09, "Say[show] shows" -0.09
weight "before with most": "Say[show] shows" 0.06
weight "before with no": "Say[if]" -0.08, "Say[show] shows" 0.08
weight "before with the": "Num" 0.08, "Say[if]" 0.08, "Say[show] shows" 0.06, "Say[show]\\Num shows takes" 0.2
weight "before without": "Say[if]" -0.12, "Say[show] shows" 0.11
weight "before year": "Bound[date]/Val[date] >" 0.07, "Field[is=plain,n=yes]" -0.04, "Say[order]/Field sorts" -0.04, "Say[per]/Field[is=plain] per" 0.14
weight "before year ∅": "Say[per]/Field[is=plain] per" 0.06
weight "before ∅": "Bound[date] =" 0.25, "Bound[number] =" 0.15, "Field[is=plain,n=no]" -0.23, "Field[is=plain,n=no] some_kind" -0.14, "Field[is=plain,n=yes]" 0.48, "Field[is=plain,n=yes] Year some_date" -0.04, "Field[is=plain,n=yes] some_age" 0.06, "Field[is=plain,n=yes] some_amount" -0.07, "Field[is=row,n=no]" 0.14, "Num" 0.04, "Say[ask] whether" -0.11, "Say[cut] takes" -0.24, "Say[cut] takes descending" 0.04, "Say[if]" 0.35, "Say[if] =" 0.18, "Say[if] = some_column" 0.51, "Say[if] >" -0.06, "Say[if] Known" -0.2, "Say[if] Known some_row ¬" 0.07, "Say[if]\\Bound" 0.44, "Say[if]\\Bound[number] Count" 0.21, "Say[if]\\Bound[number] Count some_row" 0.17, "Say[order] ascending" -0.05, "Say[order] descending" 0.09, "Say[per] per" -0.09, "Say[per] per some_field" -0.06, "Say[per] per some_row" 0.08, "Say[rank] highest some_date" -0.07, "Say[rank] highest some_field" 0.18, "Say[rank] highest some_height" 0.04, "Say[rank] highest some_number" -0.15, "Say[rank] lowest Count some_row" -0.07, "Say[rank] lowest some_field" 0.12, "Say[show] everything" -0.3, "Say[show] shows" -0.34, "Say[show] shows Count" -0.17, "Say[show] shows Mean some_number" 0.1, "Say[show] shows Sum" -0.24, "Say[show] shows Sum some_number" -0.32, "Say[show] shows some_amount" -0.08, "Say[show] shows some_date" 0.05, "Say[show] shows some_field" -0.31, "Say[show] shows some_key" -0.06, "Say[show] shows some_kind" 0.07, "Say[show] shows some_label" 0.26, "Say[show] shows some_row" -0.09, "Say[show] shows some_size" -0.07, "Say[show]\\Field[is=plain,n=yes] shows Sum" 0.15, "Say[show]\\Num shows takes" -0.08, "Text" 0.1, "Val[date]" 0.07, "Val[number]" 0.16
weight "before ∅ the": "Field[is=row,n=no]" -0.12, "Say[if]\\Bound" 0.06, "Say[show] shows" -0.06
weight "before ∅ what": "Say[show] shows" -0.08
weight "before ∅ yes": "Say[if]" 0.04, "Say[show] shows" -0.06
weight "before ∅ ∅": "Bound[date] =" 0.25, "Bound[number] =" 0.15, "Field[is=plain,n=no]" -0.34, "Field[is=plain,n=no] some_kind" -0.14, "Field[is=plain,n=yes]" 0.48, "Field[is=plain,n=yes] Year some_date" -0.04, "Field[is=plain,n=yes] some_age" 0.06, "Field[is=plain,n=yes] some_amount" -0.07, "Field[is=row,n=no]" 0.28, "Num" 0.04, "Say[ask] whether" -0.11, "Say[cut] takes" -0.24, "Say[cut] takes descending" 0.04, "Say[if]" 0.35, "Say[if] =" 0.18, "Say[if] = some_column" 0.38, "Say[if] >" -0.06, "Say[if] Known" -0.2, "Say[if] Known some_row ¬" 0.06, "Say[if]\\Bound" 0.36, "Say[if]\\Bound[number] Count" 0.14, "Say[if]\\Bound[number] Count some_row" 0.17, "Say[order] ascending" -0.05, "Say[order] descending" 0.09, "Say[per] per" -0.09, "Say[per] per some_field" -0.06, "Say[per] per some_row" 0.08, "Say[rank] highest some_date" -0.07, "Say[rank] highest some_field" 0.18, "Say[rank] highest some_height" 0.04, "Say[rank] highest some_number" -0.15, "Say[rank] lowest Count some_row" -0.07, "Say[rank] lowest some_field" 0.12, "Say[show] everything" -0.2, "Say[show] shows" -0.14, "Say[show] shows Count" -0.17, "Say[show] shows Mean some_number" 0.1, "Say[show] shows Sum" -0.24, "Say[show] shows Sum some_number" -0.32, "Say[show] shows some_amount" -0.08, "Say[show] shows some_date" 0.05, "Say[show] shows some_field" -0.3, "Say[show] shows some_key" -0.06, "Say[show] shows some_kind" 0.07, "Say[show] shows some_label" 0.18, "Say[show] shows some_row" -0.05, "Say[show] shows some_size" -0.07, "Say[show]\\Field[is=plain,n=yes] shows Sum" 0.15, "Say[show]\\Num shows takes" -0.08, "Text" 0.1, "Val[date]" 0.07, "Val[number]" 0.16
weight "confidence": "a schema's word, as the library's" -0.56, "after a miss" -0.855, "bias" 0.589, "content" -0.356, "doubt" -0.522, "dropped" -0.018, "follows" -0.519, "follows after a miss" -1.939, "lead" 0.068, "lead in columns" 0.051, "lead in conditions" 0.159, "length" -0.406, "match a library's word in part" -0.347, "match a link table" 0.167, "match a piece of a name" -0.313, "match a table without names" -0.067, "match filler alone" -0.384, "match inside a longer name" 0.238, "match inside a value" 0.101, "match loosely 2" -0.311, "match loosely 3" -0.208, "match loosely 4" 0.363, "match of a new table" 0.34, "match of a table less likely" -0.133, "match of a table unmentioned" 0.385, "match partly" 0.063, "match where another is whole" 0.073, "match with its head absent" 0.218, "match without its head" -0.353, "request a column of Count label" 0.627, "request a column of Count row" 0.033, "request a column of Count text" 0.108, "request a column of Max" -0.443, "request a column of Mean" 0.458, "request a column of Min" 0.307, "request a column of Sum" 0.085, "request a column of date" -1.097, "request a column of key" -0.469, "request a column of label" -0.353, "request a column of number" -0.162, "request a column of row" 0.255, "request a column of text" 0.029, "request also" 1.005, "request columns of two tables" -0.53, "request cuts" 0.046, "request groups by what is shown" -0.532, "request groups for nothing" 0.145, "request groups rows" 0.217, "request groups values" 0.664, "request having" 0.784, "request join" 0.068, "request join by a table" -0.141, "request nested" -0.143, "request ranks" -0.213, "request ranks totals" -0.071, "request row shown with its column" -0.197, "request scope over many rows" 0.239, "request scope over one row" 0.084, "request shows a column" 0.369, "request shows a count" 0.17, "request shows a row" 0.176, "request shows a table mentioned" -0.561, "request shows a table unmentioned" -0.457, "request shows a total" 0.201, "request shows several" 0.143, "request sorts" 0.127, "request whether" -0.207, "request ¬" 0.288, "request ∨" -0.213, "score for each word" 1.07, "sentences" 0.228, "share against" -0.055, "skips column" 0.227, "skips filler" -0.075, "skips number" -0.426, "skips part" -0.565, "skips table" 0.722, "skips unknown" -1.043, "skips unknown after many" -0.131, "skips unknown after of" 0.09, "skips unknown after the" -0.415, "skips unknown after ∅" 0.179, "skips unknown before filler" 0.457, "skips unknown before table" -2.598, "skips unknown before ∅" -1.18, "skips unknown verb" 0.41, "skips word" 0.27, "skips “are”" -0.273, "skips “do”" 0.085, "skips “information”" 0.444, "skips “in”" 0.081, "skips “of”" -0.244, "skips “there”" 0.02, "skips “the”" 0.599, "skips “times”" -0.371, "starts afresh" -0.212, "tables" 0.022, "unsaid some_column" 0.197, "unsaid some_date" -0.405, "unsaid some_field" 0.147, "unsaid some_key" 0.766, "unsaid some_label" 0.071, "unsaid some_number" 0.058, "unsaid some_price" -0.999, "unsaid some_row" 0.038, "unsaid some_text" 0.01, "weakest entry" 0.069, "worst skip" -0.048
weight "delete for a date shown": "where" -0.05
weight "delete for a key shown": "a everything" 0.1, "a highest Count row" 0.08, "a per row" -0.17, "a shows Count row" -0.62, "a shows date" 0.38, "a shows key" 0.11, "a shows label" 0.07, "a shows reference" -0.06, "a where key =" -0.14, "a where table" -0.1, "a where text =" -0.09, "per" -0.19, "sorts" -0.04, "table" -0.1, "where" -0.11
weight "delete for a label shown": "a distinct" 0.1, "a everything" -0.15, "a highest number" -0.07, "a per label" 0.06, "a per row" 0.06, "a per text" -0.08, "a shows Count label" 0.17, "a shows Count row" 0.2, "a shows Sum" -0.06, "a shows date" -0.09, "a shows key" 0.19, "a shows label" 0.09, "a shows number" 0.28, "a shows text" -0.04, "a sorts number" -0.2, "a takes" 0.14, "a where key =" 0.2, "a where number =" -0.1, "a where number >" -0.07, "a where row =" -0.13, "a where table" -0.21, "a where text =" 0.11, "distinct" 0.1, "having" -0.13, "highest" -0.12, "shows" 0.58, "sorts" -0.2, "table" -0.21, "takes" 0.14
weight "delete for a number shown": "a ascending" -0.19, "a highest number" -0.17, "a per label" 0.06, "a per number" 0.07, "a per text" -0.13, "a shows Mean" -0.11, "a shows Sum" -0.13, "a shows date" 0.08, "a shows key" -0.18, "a shows label" 0.16, "a shows row" 0.36, "a takes" 0.24, "a takes_nth" -0.32, "a where key =" -0.11, "a where row =" -0.25, "a where table" 0.42, "a where text =" -0.11, "ascending" -0.19, "highest" -0.19, "shows" 0.09, "table" 0.42, "takes" -0.08, "where" -0.5
weight "delete for a reference shown": "a shows Count row" 0.04, "a shows label" 0.08, "a shows row" -0.04, "shows" -0.13
weight "delete for a row shown": "a distinct" -0.04, "a everything" 0.09, "a highest Count row" -0.06, "a highest number" -0.05, "a per label" 0.17, "a per number" 0.08, "a per row" -0.17, "a per text" 0.04, "a shows Count label" -0.04, "a shows Count reference" -0.1, "a shows Mean" -0.12, "a shows label" 0.1, "a shows row" 0.07, "a shows text" -0.09, "a where key =" 0.05, "a where number =" -0.08, "a where number >" -0.23, "a where row =" -0.11, "a where table" 0.11, "a where text =" 0.21, "a ¬ table" 0.24, "a ¬ where" 0.06, "distinct" -0.04, "having" -0.05, "highest" -0.14, "per" 0.15, "shows" -0.19, "sorts" -0.05, "table" 0.11, "where" 0.13
weight "delete for a text shown": "a descending" -0.07, "a everything" 0.07, "a highest number" -0.15, "a lowest number" -0.17, "a per label" -0.13, "a per row" 0.1, "a shows Count row" 0.35, "a shows Count text" 0.06, "a shows Sum" 0.09, "a shows key" 0.34, "a shows label" -0.37, "a shows number" 0.07, "a shows row" 0.14, "a shows text" -0.12, "a where number =" -0.14, "a where number >" -0.1, "a where row =" -0.1, "a where table" 0.2, "a where text =" 0.09, "ascending" -0.07, "highest" -0.33, "shows" 0.72, "sorts" -0.19, "table" 0.2, "where" -0.24
weight "delete for a total shown": "a ascending" 0.23, "a descending" 0.1, "a distinct" -0.13, "a per row" -0.16, "a per text" -0.12, "a shows Count key" 0.04, "a shows Count row" -0.33, "a shows Count text" -0.07, "a shows Max" 0.06, "a shows Mean" 0.48, "a shows date" -0.35, "a shows key" -0.06, "a shows label" 0.58, "a shows number" -0.55, "a shows reference" 0.06, "a shows text" -0.23, "a takes" -0.19, "a where number >" -0.1, "a where number > another" -0.14, "a where table" -0.06, "a where text =" -0.2, "a ¬ table" -0.06, "ascending" 0.33, "distinct" -0.13, "highest" 0.06, "per" -0.27, "shows" -0.35, "table" -0.06, "takes" -0.19, "where" -0.56
weight "delete for ascending": "a per row" -0.04, "a per text" -0.1, "a shows Count row" -0.08, "a shows label" -0.05, "a shows number" -0.08, "a shows row" -0.26, "a shows text" -0.21, "a sorts number" -0.52, "a where table" -0.08, "a where text =" -0.47, "per" -0.09, "shows" -0.6, "sorts" -0.61, "table" -0.08, "where" -0.32
weight "delete for distinct": "a shows key" -0.11, "a shows label" 0.17, "a shows row" -0.13, "a shows text" 0.05, "a where text =" -0.05, "where" -0.05
weight "delete for having": "a shows Count row" -0.04, "a shows Mean" 0.07, "a shows key" 0.05, "a shows label" -0.04, "a shows row" -0.15, "a shows text" -0.04, "a takes" -0.05, "shows" -0.09, "takes" -0.05, "where" 0.05
weight "delete for highest": "a ascending" 0.05, "a descending" 0.05, "a distinct" 0.09, "a everything" 0.08, "a highest Count row" -0.14, "a highest number" 0.05, "a per number" 0.07, "a per row" -0.12, "a shows Count row" 0.28, "a shows Sum" -0.09, "a shows key" -0.17, "a shows label" 0.04, "a shows number" -0.27, "a shows row" -0.13, "a shows text" -0.33, "a sorts Count row" 0.04, "a sorts number" -0.05, "a where number >" -0.23, "a where row =" 0.14, "a where table" -0.12, "ascending" 0.1, "distinct" 0.09, "per" 0.21, "shows" -0.64, "table" -0.12
weight "delete for its field in having": "a shows Count row" -0.08, "a shows Mean" 0.13, "a shows row" -0.1, "shows" -0.05, "where" 0.05
weight "delete for its field in highest": "a per number" 0.16, "a shows Count row" 0.18, "a shows label" -0.07, "a shows number" -0.12, "a sorts Count row" 0.05, "a where number >" -0.16, "per" 0.15, "shows" -0.17, "where" -0.17
weight "delete for its field in per": "a shows Count row" 0.06, "a shows row" -0.09, "a where row =" 0.16, "shows" -0.11, "where" 0.16
weight "delete for its field in shows": "a per number" 0.1, "a per row" -0.18, "a per text" 0.04, "a where key =" -0.1, "a where number > another" 0.05, "a where table" 0.15, "a where text =" 0.07, "a ¬ table" -0.07, "having" -0.1, "per" -0.05, "table" 0.15, "where" 0.05
weight "delete for its field in sorts": "a shows number" -0.09, "per" -0.06, "shows" -0.06
weight "delete for its field in table": "a per row" -0.13, "a shows Count row" 0.12, "a shows row" -0.05, "a where row =" 0.27, "a ¬ table" 0.22, "per" -0.13, "shows" 0.07, "where" 0.46
weight "delete for its field in where": "a per number" 0.17, "a shows Count row" -0.06, "a shows key" -0.04, "a shows number" 0.19, "a shows row" 0.06, "a where table" 0.24, "per" 0.11, "shows" 0.2, "table" 0.24
weight "delete for its table": "a lowest number" -0.13, "a per number" 0.18, "a per row" -0.3, "a per text" -0.25, "a shows Count label" 0.13, "a shows Count reference" -0.08, "a shows Count row" 0.67, "a shows Max" 0.07, "a shows Mean" 0.55, "a shows Sum" -0.15, "a shows key" -0.12, "a shows label" -0.08, "a shows number" -0.23, "a shows reference" -0.2, "a shows row" 0.1, "a shows text" -0.22, "a sorts Count row" 0.04, "a sorts row" -0.11, "a where Count row >" 0.05, "a where key =" 0.06, "a where label Contains" 0.16, "a where number =" 0.06, "a where number >" -0.27, "a where number > another" -0.1, "a where table" 0.29, "a where text =" -0.08, "a where text StartsWith" -0.09, "a ¬ table" 0.27, "a ∨ where" -0.07, "having" 0.1, "per" -0.24, "shows" 0.46, "sorts" -0.04, "table" 0.29, "where" 0.29
weight "delete for other tables": "a highest date" -0.06, "a highest number" -0.21, "a per row" -0.08, "a shows Count row" -0.45, "a shows Count text" -0.24, "a shows Mean" -0.07, "a shows Sum" 0.09, "a shows date" -0.05, "a shows key" 0.04, "a shows label" -0.17, "a shows reference" 0.13, "a shows row" 0.34, "a shows text" -0.15, "a sorts Count row" -0.08, "a sorts number" -0.11, "a where key =" -0.08, "a where number =" -0.19, "a where number >" -0.46, "a where row =" -0.35, "a where table" -0.26, "a where text =" -0.07, "a ¬ table" -0.05, "having" -0.1, "highest" -0.27, "shows" -0.58, "sorts" -0.28, "table" -0.26, "where" -1.17
weight "delete for per": "a distinct" -0.2, "a highest Count row" 0.08, "a per number" -0.04, "a per row" -0.09, "a shows label" -0.17, "a shows number" -0.27, "a shows row" -0.29, "a shows text" -0.12, "a where row =" 0.15, "a where text =" -0.07, "distinct" -0.2, "highest" 0.04, "per" -0.15, "shows" -0.95, "sorts" -0.06, "where" 0.08
weight "delete for shows": "a ascending" 0.15, "a descending" 0.07, "a distinct" -0.15, "a everything" 0.05, "a highest date" -0.06, "a highest number" -0.29, "a lowest number" -0.18, "a per label" 0.12, "a per number" 0.22, "a per row" -0.27, "a per text" -0.31, "a shows Count key" 0.04, "a shows Count label" 0.07, "a shows Count reference" -0.1, "a shows Count row" 0.04, "a shows Count text" -0.17, "a shows Max" 0.07, "a shows Mean" 0.5, "a shows key" -0.07, "a shows label" -0.22, "a shows number" -0.23, "a shows reference" -0.07, "a shows row" 0.55, "a shows text" -0.24, "a sorts key" -0.12, "a sorts number" -0.21, "a sorts row" -0.11, "a takes" 0.16, "a takes_nth" -0.33, "a where key =" -0.05, "a where label Contains" 0.08, "a where number =" -0.23, "a where number >" -0.26, "a where row =" -0.5, "a where table" 0.09, "a where text =" -0.14, "a where text StartsWith" -0.07, "a ¬ table" 0.13, "a ¬ where" 0.06, "ascending" 0.23, "distinct" -0.15, "having" -0.2, "highest" -0.46, "per" -0.21, "shows" 0.14, "sorts" -0.44, "table" 0.09, "takes" -0.17, "where" -1.08
weight "delete for sorts": "a shows label" -0.14, "a shows number" -0.14, "a shows row" -0.17, "a shows text" -0.07, "a sorts number" 0.18, "a where row =" 0.06, "a where text =" -0.49, "per" -0.06, "shows" -0.44, "sorts" 0.16, "where" -0.34
weight "delete for table": "a distinct" 0.09, "a everything" 0.13, "a highest Count row" -0.1, "a highest date" -0.05, "a lowest number" 0.08, "a per row" 0.06, "a per text" -0.12, "a shows Count row" 0.26, "a shows Min" -0.09, "a shows Sum" 0.04, "a shows date" 0.07, "a shows key" 0.2, "a shows label" 0.06, "a shows number" -0.14, "a shows row" -0.15, "a shows text" -0.68, "a sorts Count row" 0.08, "a sorts number" -0.1, "a where key =" 0.11, "a where label Contains" 0.14, "a where number =" -0.08, "a where number > another" 0.09, "a where table" -0.08, "a where text =" -0.05, "a ¬ table" 0.34, "distinct" 0.09, "highest" -0.11, "per" -0.08, "shows" -0.39, "sorts" -0.05, "table" -0.08, "where" 0.51
weight "delete for takes": "a descending" -0.64, "a shows Count row" 0.2, "a shows label" -0.11, "a takes" 0.04, "a where number >" -0.17, "a where row =" -0.29, "a where table" -0.05, "ascending" -0.64, "table" -0.05, "where" -0.48
weight "delete for the same field": "a highest number" 0.24, "a shows Count label" 0.17, "a shows Max" 0.11, "a shows Mean" 0.57, "a shows Sum" -0.27, "a shows key" -0.06, "a shows label" 0.12, "a shows number" -0.09, "a shows reference" -0.06, "a shows row" 0.41, "a shows text" 0.23, "a where number =" 0.07, "a where number >" 0.27, "a where row =" -0.2, "a where text =" 0.23, "a where text StartsWith" -0.09, "highest" 0.37, "shows" 1.17, "where" 2.53
weight "delete for the same kind": "a everything" 0.05, "a highest Count row" -0.14, "a highest number" 0.05, "a per number" -0.04, "a per row" -0.09, "a shows Count key" 0.04, "a shows Count label" 0.07, "a shows Count reference" -0.1, "a shows Count row" 0.04, "a shows Count text" -0.17, "a shows Max" 0.07, "a shows Mean" 0.5, "a shows key" -0.07, "a shows label" -0.22, "a shows number" -0.23, "a shows reference" -0.07, "a shows row" 0.55, "a shows text" -0.24, "a sorts number" 0.18, "a takes" 0.04, "a where key =" -0.05, "a where label Contains" 0.08, "a where number =" 0.07, "a where number >" -0.15, "a where row =" -0.07, "a where table" -0.08, "a where text =" 0.19, "a where text StartsWith" -0.09, "a ¬ table" 0.1, "highest" 4.01, "per" 0.85, "shows" 1.64, "sorts" 2.16, "table" -0.08, "where" 0.47
weight "delete for the same shape": "a shows Count row" -0.17, "a shows Sum" 0.2, "a shows key" 0.11, "a shows label" 0.09, "a shows row" 0.07, "a shows text" -0.12, "a sorts number" 0.18, "a takes" 0.04, "a where number =" 0.13, "a where number >" 0.33, "a where row =" 0.1, "a where table" -0.08, "a where text =" 0.49, "a where text StartsWith" -0.09, "sorts" 0.19, "table" -0.08, "takes" 0.04, "where" 1.28
weight "delete for where": "a descending" 0.07, "a per label" -0.06, "a per number" 0.12, "a per row" -0.1, "a per text" 0.13, "a shows Count row" -0.17, "a shows Count text" -0.05, "a shows Sum" -0.26, "a shows key" -0.08, "a shows label" -0.32, "a shows number" 0.45, "a shows row" -0.35, "a shows text" -0.17, "a takes" -0.14, "a where Count row >" 0.06, "a where key =" -0.05, "a where label Contains" 0.08, "a where number =" 0.07, "a where number >" -0.15, "a where row =" -0.07, "a where table" 0.26, "a where text =" 0.19, "a where text StartsWith" -0.09, "a ¬ table" 0.1, "ascending" 0.07, "having" 0.19, "per" 0.11, "shows" -0.98, "table" 0.26, "takes" -0.14, "where" 0.47
weight "delete for whether": "shows" -0.04
weight "drop": "a ascending" 0.15, "a descending" -0.56, "a distinct" -0.19, "a everything" 0.05, "a highest date" -0.06, "a highest number" -0.18, "a lowest number" -0.13, "a per label" 0.12, "a per number" 0.16, "a per row" -0.38, "a per text" -0.27, "a shows Count key" 0.04, "a shows Count label" 0.07, "a shows Count reference" -0.1, "a shows Count row" 0.22, "a shows Count text" -0.21, "a shows Max" 0.07, "a shows Mean" 0.48, "a shows Sum" -0.13, "a shows key" -0.19, "a shows label" -0.26, "a shows number" -0.23, "a shows reference" -0.07, "a shows row" 0.29, "a shows text" -0.44, "a sorts key" -0.11, "a sorts number" -0.75, "a sorts row" -0.11, "a takes_nth" -0.33, "a where Count row >" 0.06, "a where label Contains" 0.16, "a where number =" -0.13, "a where number >" -0.73, "a where number > another" -0.1, "a where row =" -0.6, "a where table" 0.08, "a where text =" -0.18, "a where text StartsWith" -0.09, "a ¬ table" 0.22, "a ¬ where" 0.06, "a ∨ where" -0.07, "ascending" -0.41, "distinct" -0.19, "highest" -0.81, "per" -0.48, "shows" -1.02, "sorts" -1.22, "table" 0.08, "takes" -0.29, "where" -1.67
weight "drop when :capital": "shows" -0.23, "where" 0.08
weight "drop when :column": "ascending" 0.14, "distinct" 0.19, "having" -0.16, "highest" -0.44, "per" -0.05, "shows" -0.35, "sorts" -0.31, "table" 0.1, "takes" -0.07, "where" -0.89
weight "drop when :number": "ascending" -0.67, "distinct" 0.14, "per" -0.04, "shows" -0.42, "table" 0.14, "where" -0.46
weight "drop when :part": "highest" -0.05, "per" 0.17, "shows" 0.06, "sorts" -0.06, "table" 0.22, "where" 0.12
weight "drop when :piece": "shows" -0.17
weight "drop when :quoted": "shows" 0.13, "where" 0.11
weight "drop when :table": "distinct" -0.11, "having" -0.12, "highest" -0.18, "shows" 0.4, "table" -0.16, "takes" 0.04, "where" 0.18
weight "drop when :unknown": "ascending" 0.05, "per" -0.2, "shows" -0.3, "sorts" -0.09, "table" -0.33, "where" 0.47
weight "drop when :value": "ascending" 0.07, "distinct" -0.08, "per" 0.14, "shows" -0.52, "table" 0.17, "takes" -0.14, "where" 0.79
weight "drop when a": "distinct" 0.07, "shows" -0.12, "where" -0.18
weight "drop when about": "highest" 0.25, "per" 0.32, "shows" -0.31, "sorts" 0.15, "table" 0.23, "takes" -0.07, "where" 1.54
weight "drop when above": "shows" -0.15
weight "drop when actually": "shows" 0.17
weight "drop when add": "shows" -0.3
weight "drop when addresses": "shows" 0.16, "table" 0.09
weight "drop when after": "where" -0.13
weight "drop when age": "shows" -0.09, "where" -0.17
weight "drop when ages": "shows" -0.2, "where" 0.07
weight "drop when all": "shows" -0.81, "where" 0.55
weight "drop when alphabetical": "shows" -0.21
weight "drop when also": "per" 0.07, "shows" -1.28, "where" -0.18
weight "drop when among": "shows" -0.15, "table" -0.22
weight "drop when amount": "per" -0.04, "shows" -0.52
weight "drop when an": "shows" -0.1, "where" -0.08
weight "drop when and": "shows" -0.24, "table" 0.14, "where" 0.06
weight "drop when any": "where" -0.09
weight "drop when are": "having" -0.06, "highest" -0.08, "per" -0.54, "shows" 0.67, "sorts" -0.06, "table" -0.6, "where" -0.38
weight "drop when as": "shows" -0.23
weight "drop when ascending": "sorts" 0.15, "where" 0.12
weight "drop when associated": "shows" -0.07, "where" -0.08
weight "drop when at": "shows" 0.19, "table" 0.15
weight "drop when available": "shows" -0.2
weight "drop when average": "per" -0.06, "shows" -0.26, "where" -0.04
weight "drop when awesome": "shows" 0.14
weight "drop when been": "where" 0.22
weight "drop when both": "shows" 0.13, "where" -0.17
weight "drop when by": "per" -0.12, "shows" -0.44, "sorts" -0.04, "table" 0.12, "where" -0.42
weight "drop when can": "per" 0.12, "sorts" -0.17, "table" -0.07, "takes" 0.11
weight "drop when capacity": "shows" -0.2
weight "drop when category": "shows" 0.06
weight "drop when city": "shows" 0.06
weight "drop when code": "per" -0.08, "shows" 0.19, "table" 0.04
weight "drop when common": "per" -0.07, "shows" -0.08
weight "drop when corresponding": "per" 0.07
weight "drop when could": "shows" 0.04, "where" 0.13
weight "drop when count": "per" -0.06, "where" -0.06
weight "drop when country": "shows" 0.16
weight "drop when date": "per" 0.05, "shows" -0.19
weight "drop when descending": "per" 0.12, "shows" -0.27, "sorts" -0.38
weight "drop when description": "shows" 0.1, "where" -0.12
weight "drop when descriptions": "shows" -0.33
weight "drop when detail": "shows" 0.04
weight "drop when details": "shows" 0.27, "where" 0.06
weight "drop when did": "shows" -0.04
weight "drop when different": "shows" -0.25
weight "drop when distinct": "shows" 0.41, "where" -0.14
weight "drop when do": "shows" -0.61
weight "drop when does": "per" -0.06, "shows" 0.54, "where" -0.19
weight "drop when each": "per" -0.13, "shows" -0.51, "table" -0.04, "where" -0.07
weight "drop when either": "shows" -0.12
weight "drop when email": "shows" 0.1, "table" 0.05
weight "drop when enrollment": "shows" 0.28, "where" -0.06
weight "drop when equal": "where" 0.05
weight "drop when excellent": "where" -0.11
weight "drop when expensive": "shows" -0.08
weight "drop when fewest": "shows" -0.08
weight "drop when finally": "shows" -0.21
weight "drop when find": "per" -0.09, "shows" -0.18
weight "drop when first": "ascending" -0.64, "per" -0.09, "shows" 0.11, "table" 0.07, "where" -0.07
weight "drop when for": "highest" 0.15, "per" 0.17, "shows" -0.19, "sorts" 0.05, "table" -0.05, "where" -0.14
weight "drop when from": "highest" -0.1, "shows" 0.08, "table" -0.04
weight "drop when full": "shows" 0.21
weight "drop when gender": "per" 0.11, "shows" 0.09
weight "drop when genders": "shows" 0.08
weight "drop when give": "shows" 0.58
weight "drop when great": "shows" -0.1
weight "drop when greater": "where" 0.13
weight "drop when greatest": "shows" -0.13
weight "drop when group": "shows" 0.12
weight "drop when had": "shows" -0.09
weight "drop when has": "ascending" 0.1, "highest" -0.2, "per" 0.04, "shows" -0.56, "table" -0.06
weight "drop when have": "per" -0.06, "shows" 0.17, "table" -0.11, "where" -0.09
weight "drop when he": "shows" 0.29, "where" -0.14
weight "drop when headquarters": "shows" -0.13
weight "drop when held": "shows" -0.16
weight "drop when higher": "shows" -0.11, "where" -0.04
weight "drop when highest": "distinct" 0.07, "highest" -0.04, "per" -0.06, "shows" -0.41, "sorts" -0.16, "table" -0.05, "where" -0.16
weight "drop when his": "highest" -0.13, "shows" 0.42
weight "drop when hours": "shows" 0.21
weight "drop when how": "ascending" 0.07, "distinct" -0.15, "per" -0.41, "shows" 0.21, "sorts" -0.06, "table" 0.25, "takes" -0.22, "where" 0.45
weight "drop when i": "shows" 0.27, "where" 0.05
weight "drop when id": "per" -0.16, "shows" 0.12
weight "drop when ids": "per" -0.09, "shows" -0.07, "sorts" -0.05, "table" -0.04, "where" 0.05
weight "drop when in": "distinct" -0.05, "per" 0.23, "sorts" -0.05, "table" -0.24, "where" -0.4
weight "drop when include": "shows" -0.28
weight "drop when information": "shows" 0.12
weight "drop when instead": "shows" 0.07, "sorts" -0.1
weight "drop when involved": "shows" 0.11
weight "drop when is": "ascending" 0.06, "highest" -0.28, "per" -0.05, "shows" 0.7, "table" 0.33, "takes" -0.15, "where" -0.49
weight "drop when it": "per" -0.07, "shows" 0.38, "table" 0.06, "where" -0.18
weight "drop when its": "highest" -0.1, "shows" 0.61, "table" 0.16, "takes" -0.12, "where" -0.08
weight "drop when just": "ascending" -0.34, "shows" 0.23, "sorts" -0.18, "where" -0.14
weight "drop when know": "where" 0.07
weight "drop when larger": "shows" -0.08
weight "drop when last": "table" 0.09, "where" -0.06
weight "drop when least": "shows" -0.24, "table" 0.05
weight "drop when less": "where" 0.09
weight "drop when list": "shows" -0.36, "sorts" -0.1, "table" -0.16, "where" -0.04
weight "drop when live": "shows" -0.17, "table" -0.05
weight "drop when living": "shows" -0.05
weight "drop when located": "shows" 0.09
weight "drop when location": "per" 0.07, "shows" -0.1, "table" 0.06
weight "drop when locations": "shows" 0.17
weight "drop when lower": "shows" 0.05, "where" -0.06
weight "drop when lowest": "highest" 0.12, "shows" -0.59, "table" -0.17
weight "drop when made": "shows" 0.09
weight "drop when male": "where" -0.08
weight "drop when many": "ascending" 0.07, "distinct" -0.15, "per" -0.29, "shows" 0.18, "sorts" -0.06, "table" 0.07, "takes" -0.15, "where" -0.36
weight "drop when max": "shows" 0.15
weight "drop when maximum": "per" 0.06, "shows" 0.04
weight "drop when may": "shows" 0.11
weight "drop when me": "per" 0.35, "shows" 0.59, "sorts" -0.15, "table" 0.12, "where" 0.22
weight "drop when minimum": "shows" -0.45, "where" -0.07
weight "drop when more": "shows" -0.08, "where" 0.13
weight "drop when most": "ascending" 0.1, "highest" -0.07, "per" -0.06, "shows" 0.09, "sorts" 0.05, "table" 0.1
weight "drop when much": "shows" -0.06, "where" -0.1
weight "drop when name": "highest" -0.05, "per" -0.06, "shows" 0.29, "table" -0.14, "where" 0.21
weight "drop when named": "shows" -0.04
weight "drop when names": "per" -0.12, "shows" -0.05, "sorts" -0.22, "table" -0.08
weight "drop when need": "shows" 0.18
weight "drop when no": "table" 0.15
weight "drop when not": "shows" -0.37, "table" -0.09, "where" 0.13
weight "drop when number": "per" 0.36, "table" 0.17, "where" 0.09
weight "drop when numbers": "table" 0.05
weight "drop when of": "distinct" -0.12, "having" -0.07, "highest" -0.14, "per" -0.08, "shows" 0.23, "sorts" 0.05, "table" 0.14, "takes" -0.27, "where" -0.3
weight "drop when okay": "where" 0.06
weight "drop when old": "where" -0.1
weight "drop when oldest": "shows" -0.13, "where" 0.1
weight "drop when on": "per" 0.09, "shows" -0.62
weight "drop when one": "distinct" 0.11, "shows" -0.56, "sorts" 0.06, "table" 0.13, "takes" -0.25, "where" -0.43
weight "drop when ones": "shows" -0.14, "table" 0.04, "where" 0.46
weight "drop when only": "per" -0.04, "shows" -0.05, "table" 0.06, "where" -0.34
weight "drop when opened": "shows" -0.2
weight "drop when or": "per" -0.11, "shows" -0.09, "where" 0.16
weight "drop when order": "per" 0.07, "shows" -0.46, "where" -0.06
weight "drop when ordered": "shows" 0.08
weight "drop when other": "where" 0.06
weight "drop when over": "shows" -0.09, "where" -0.11
weight "drop when people": "per" 0.06, "shows" -0.08
weight "drop when per": "shows" 0.08
weight "drop when phone": "shows" -0.12, "table" 0.18
weight "drop when please": "per" -0.05, "shows" 0.14, "table" -0.2, "where" 0.19
weight "drop when popular": "per" -0.04, "shows" -0.12
weight "drop when position": "where" 0.07
weight "drop when price": "shows" 0.16
weight "drop when prices": "shows" 0.09, "where" 0.15
weight "drop when rank": "highest" -0.05, "shows" -0.12, "sorts" 0.15
weight "drop when records": "shows" 0.06
weight "drop when result": "per" 0.04
weight "drop when results": "per" -0.13, "shows" -0.49
weight "drop when reverse": "sorts" -0.16
weight "drop when s": "shows" 0.08
weight "drop when sales": "shows" 0.15, "where" -0.04
weight "drop when same": "shows" 0.48
weight "drop when score": "highest" 0.05, "shows" 0.19
weight "drop when show": "distinct" -0.04, "highest" 0.1, "per" 0.26, "shows" 0.32, "sorts" -0.44, "table" 0.11, "takes" 0.14, "where" 0.09
weight "drop when so": "shows" -0.08
weight "drop when some": "shows" -0.1
weight "drop when sort": "per" -0.14, "shows" -0.1, "where" -0.26
weight "drop when sorted": "where" -0.08
weight "drop when state": "shows" 0.04
weight "drop when table": "per" 0.08, "shows" -0.53
weight "drop when tallest": "shows" -0.14
weight "drop when tell": "per" 0.15, "shows" -0.2
weight "drop when than": "shows" -0.05, "where" 0.33
weight "drop when thank": "shows" 0.24, "where" 0.1
weight "drop when thanks": "shows" -0.11
weight "drop when that": "distinct" 0.06, "per" -0.12, "shows" 0.1, "table" -0.09, "takes" -0.07, "where" 0.28
weight "drop when that's": "shows" 0.06
weight "drop when the": "ascending" -0.18, "distinct" 0.12, "having" -0.05, "per" -0.11, "shows" -0.25, "sorts" -0.18, "table" -0.45, "takes" -0.16, "where" 0.18
weight "drop when their": "per" 0.1, "shows" -0.29, "sorts" -0.1, "table" 0.07, "where" -0.1
weight "drop when them": "distinct" 0.07, "per" -0.24, "shows" 0.33, "where" -0.31
weight "drop when then": "shows" 0.04
weight "drop when there": "distinct" -0.07, "per" -0.09, "shows" 0.07, "table" -0.07, "where" -0.26
weight "drop when these": "per" -0.07, "shows" 0.65, "where" -0.5
weight "drop when they": "per" 0.11, "shows" -0.1
weight "drop when this": "highest" 0.04, "per" 0.13, "shows" 0.91, "table" 0.04, "where" 0.04
weight "drop when those": "distinct" 0.08, "per" -0.14, "shows" -0.09, "sorts" -0.06, "table" 0.07, "where" -0.18
weight "drop when times": "per" -0.09, "shows" 0.21
weight "drop when to": "shows" -0.15
weight "drop when too": "per" -0.13, "shows" -0.19
weight "drop when top": "shows" -0.19
weight "drop when total": "ascending" 0.08, "shows" -0.16, "table" -0.07
weight "drop when type": "shows" -0.09, "table" 0.2, "where" 0.09
weight "drop when types": "shows" -0.14
weight "drop when under": "shows" -0.05
weight "drop when unique": "shows" -0.11
weight "drop when update": "where" -0.04
weight "drop when use": "shows" -0.31
weight "drop when value": "shows" 0.07
weight "drop when want": "where" -0.07
weight "drop when was": "per" -0.09, "shows" 0.05, "table" 0.05, "where" -0.21
weight "drop when well": "shows" -0.24
weight "drop when were": "shows" 0.1
weight "drop when what": "having" -0.18, "highest" -0.25, "per" 0.21, "shows" 0.95, "sorts" 0.17, "table" -0.23, "where" 0.21
weight "drop when what's": "shows" 0.27
weight "drop when where": "per" -0.06, "shows" 0.25, "table" 0.08, "where" -0.09
weight "drop when which": "ascending" 0.09, "distinct" 0.19, "having" 0.18, "highest" -0.2, "shows" -0.99, "sorts" -0.04, "table" 0.46, "where" -0.56
weight "drop when who": "shows" -0.21, "sorts" 0.07, "table" -0.54, "where" -0.09
weight "drop when whose": "per" -0.05, "shows" -0.14, "where" 0.07
weight "drop when with": "distinct" 0.15, "highest" -0.09, "shows" -0.6, "table" 0.15, "where" 0.15
weight "drop when working": "shows" 0.12
weight "drop when year": "highest" -0.14, "per" -0.05, "shows" -0.39, "table" 0.05, "where" -0.06
weight "drop when years": "where" -0.2
weight "drop when you": "per" 0.1, "sorts" -0.22, "takes" 0.11, "where" 0.15
weight "drop when younger": "where" 0.15
weight "drop when youngest": "shows" -0.16
weight "drop when ∅ :number :number": "ascending" -0.3, "shows" -0.19, "where" -0.26
weight "drop when ∅ also provide": "shows" -0.09
weight "drop when ∅ also show": "shows" -0.63
weight "drop when ∅ and :value": "where" 0.1
weight "drop when ∅ and can": "shows" 0.05
weight "drop when ∅ and for": "where" -0.25
weight "drop when ∅ and how": "table" -0.08
weight "drop when ∅ and the": "shows" -0.06
weight "drop when ∅ and what": "shows" 0.06
weight "drop when ∅ and which": "shows" 0.06
weight "drop when ∅ can you": "per" 0.14, "shows" -0.2, "table" -0.09, "takes" 0.11, "where" 0.13
weight "drop when ∅ count the": "shows" 0.1
weight "drop when ∅ count those": "shows" -0.07
weight "drop when ∅ descending": "sorts" -0.38
weight "drop when ∅ excellent can": "shows" -0.04
weight "drop when ∅ find the": "shows" -0.08
weight "drop when ∅ give me": "shows" 0.19
weight "drop when ∅ give the": "shows" 0.31
weight "drop when ∅ great can": "shows" -0.15
weight "drop when ∅ how about": "highest" 0.08, "per" -0.12, "shows" 0.05, "table" 0.1, "where" 0.94
weight "drop when ∅ how many": "ascending" 0.07, "distinct" -0.15, "per" -0.25, "shows" 0.29, "sorts" -0.06, "table" 0.19, "takes" -0.14, "where" -0.36
weight "drop when ∅ how much": "shows" -0.11, "where" -0.07
weight "drop when ∅ how old": "shows" 0.06
weight "drop when ∅ i want": "shows" -0.06
weight "drop when ∅ in reverse": "sorts" -0.16
weight "drop when ∅ include the": "shows" -0.22
weight "drop when ∅ just :number": "ascending" -0.34
weight "drop when ∅ list all": "shows" -0.11
weight "drop when ∅ list out": "shows" 0.06
weight "drop when ∅ list the": "shows" 0.16
weight "drop when ∅ list them": "shows" -0.07
weight "drop when ∅ max instead": "shows" 0.16
weight "drop when ∅ may i": "shows" 0.2
weight "drop when ∅ now show": "shows" -0.06
weight "drop when ∅ number of": "shows" 0.36
weight "drop when ∅ okay i": "shows" -0.09, "where" 0.06
weight "drop when ∅ only show": "shows" -0.16
weight "drop when ∅ order by": "where" -0.14
weight "drop when ∅ order the": "per" 0.08, "shows" -0.27
weight "drop when ∅ order those": "shows" -0.04
weight "drop when ∅ please list": "shows" -0.14
weight "drop when ∅ show :column": "shows" -0.06
weight "drop when ∅ show me": "per" 0.16, "table" 0.11, "where" 0.1
weight "drop when ∅ show the": "shows" 0.27
weight "drop when ∅ show their": "shows" 0.35, "where" -0.09
weight "drop when ∅ show them": "shows" 0.05
weight "drop when ∅ sort the": "per" -0.14, "shows" -0.05
weight "drop when ∅ sort them": "where" -0.21
weight "drop when ∅ sorted by": "where" -0.08
weight "drop when ∅ tell me": "shows" -0.3, "where" 0.06
weight "drop when ∅ thank you": "shows" 0.11
weight "drop when ∅ the lowest": "shows" -0.24, "table" -0.14
weight "drop when ∅ the one": "shows" -0.14, "where" -0.16
weight "drop when ∅ total :column": "shows" 0.04
weight "drop when ∅ what :column": "per" -0.05, "shows" 0.11, "where" -0.07
weight "drop when ∅ what :part": "shows" 0.14
weight "drop when ∅ what :table": "shows" 0.15
weight "drop when ∅ what about": "highest" 0.17, "per" 0.44, "shows" -0.24, "sorts" 0.15, "table" 0.17, "where" 0.48
weight "drop when ∅ what are": "having" -0.2, "highest" -0.08, "per" -0.27, "shows" 0.6, "table" -0.28, "where" 0.23
weight "drop when ∅ what is": "ascending" 0.06, "highest" -0.14, "per" 0.04, "shows" 0.4, "table" -0.06, "takes" -0.15, "where" -0.17
weight "drop when ∅ what s": "shows" 0.07
weight "drop when ∅ what was": "shows" 0.05
weight "drop when ∅ what were": "shows" 0.08
weight "drop when ∅ what's the": "shows" 0.27
weight "drop when ∅ where is": "shows" 0.06
weight "drop when ∅ which :column": "shows" 0.2, "table" -0.04, "where" -0.06
weight "drop when ∅ which :number": "shows" -0.18, "table" 0.26
weight "drop when ∅ which :part": "shows" -0.1
weight "drop when ∅ which :table": "per" 0.1, "shows" -0.07, "where" -0.17
weight "drop when ∅ which :unknown": "shows" 0.07
weight "drop when ∅ which has": "shows" -0.18
weight "drop when ∅ which is": "shows" -0.24
weight "drop when ∅ which of": "shows" -0.18, "where" -0.07
weight "drop when ∅ which ones": "shows" -0.08
weight "drop when ∅ who are": "shows" -0.13
weight "drop when ∅ who is": "per" -0.07, "where" 0.05
weight "earlier :column": "(Say[if]\\Say[if])/Ifs ∨" -0.04, "Bound[?1]/Bound[?1] ¬" 0.15, "Bound[date] =" -0.07, "Bound[date]/Val[other] ≤" -0.04, "Bound[name] =" 0.4, "Field[is=?1,n=?2]/Field[is=?1,n=?2]" -0.11, "Field[is=plain,n=yes]" 0.12, "Field[is=row,n=no]" 0.4, "Say[cut] takes" -0.04, "Say[if]" -0.05, "Say[if] =" -0.13, "Say[if] = some_column" -0.17, "Say[if] >" -0.05, "Say[if] Known" -0.07, "Say[if] StartsWith some_gender" 0.09, "Say[if]/Bound" -0.09, "Say[if]/Bound[number]" 0.15, "Say[if]/Ifs also" 0.05, "Say[if]/Ifs also ¬" 0.3, "Say[if]/Ifs ¬" -0.17, "Say[if]\\Bound" -0.11, "Say[order] ascending" 0.07, "Say[order] descending" 0.1, "Say[order]/Field sorts" -0.13, "Say[per] per some_row" 0.17, "Say[per]/Field[is=plain] per" -0.14, "Say[per]/Field[is=row] per" -0.12, "Say[rank] highest Count some_row" -0.07, "Say[rank] highest some_field" 0.07, "Say[rank]/Field[is=row] highest Count" -0.05, "Say[rank]/Field[is=total] highest" 0.05, "Say[show] distinct" -0.04, "Say[show] shows" -0.1, "Say[show] shows Count some_row" -0.05, "Say[show] shows Mean some_number" 0.12, "Say[show] shows some_field" -0.34, "Say[show] shows some_key" -0.15, "Say[show] shows some_label" 0.26, "Say[show] shows some_place" -0.05, "Say[show]/Field[is=plain,n=yes] shows Sum" -0.05, "Say[show]/Field[is=row] shows Count" 0.12, "Val[date]" 0.12, "Val[number]" 0.05
weight "earlier :number": "Bound[number]/Val[other] >" -0.05, "Say[if]" 0.07, "Say[if]/Bound" -0.12, "Say[if]/Ifs also" 0.09, "Say[if]\\Bound[number] Count" 0.05, "Say[order]/Field sorts" 0.13, "Say[per]/Field[is=plain] per" -0.06, "Say[rank] highest some_number" 0.06, "Say[show] shows" -0.13, "Say[show] shows some_label" -0.04
weight "earlier :part": "(Say[if]\\(Bound/Val[date]))/Val[date]" 0.07, "Bound[name] =" 0.1, "Bound[number] =" 0.23, "Bound[number]/Val[number] >" -0.11, "Num" -0.14, "Say[cut] takes" -0.04, "Say[if]" 0.39, "Say[if] = some_column" -0.11, "Say[if]/Ifs ¬" 0.09, "Say[order] ascending" -0.13, "Say[order]/Field sorts" 0.05, "Say[per] per some_row" -0.11, "Say[per]/Field[is=row] per" 0.17, "Say[rank] highest Count some_row" 0.1, "Say[rank] highest some_number" 0.24, "Say[show] shows" -0.17, "Say[show] shows some_label" 0.21, "Say[show] shows some_row" -0.04, "Val[number]" 0.05
weight "earlier :table": "Bound[?1]/Bound[?1] ¬" -0.16, "Bound[date]/Val[date] <" 0.09, "Bound[date]/Val[date] >" 0.06, "Bound[date]/Val[other] >" -0.06, "Bound[date]/Val[other] ≤" -0.16, "Bound[name] =" 0.17, "Bound[number] =" 0.12, "Bound[number]/Val[number] ≥" 0.04, "Field[is=plain,n=no]" 0.13, "Field[is=row,n=no]" -0.18, "Field[is=total,n=yes]/Field[is=row] Count" 0.05, "Say[cut] takes" -0.18, "Say[if]" -0.26, "Say[if] =" -0.06, "Say[if] = some_column" 0.07, "Say[if] >" -0.06, "Say[if]/Bound" 0.42, "Say[if]/Bound[number]" -0.13, "Say[if]/Field[is=plain] Known ¬" -0.04, "Say[if]/Ifs also" -0.06, "Say[if]/Ifs also ¬" -0.12, "Say[if]/Ifs ¬" 0.19, "Say[if]/Num some_key =" 0.2, "Say[order] ascending" 0.06, "Say[order] descending" 0.19, "Say[order]/Field sorts" -0.1, "Say[order]/Field sorts ascending" -0.06, "Say[per] per some_field" -0.32, "Say[per] per some_row" 0.19, "Say[per]/Field[is=plain] per" -0.18, "Say[per]/Field[is=row] per" 0.14, "Say[rank] highest some_date" 0.2, "Say[rank] highest some_number" 0.06, "Say[rank]/Field[is=plain,n=yes] highest" 0.07, "Say[rank]/Field[is=total] highest" -0.06, "Say[show] shows" -0.17, "Say[show] shows Count some_row" 0.12, "Say[show] shows Sum" 0.08, "Say[show] shows some_field" -0.05, "Say[show] shows some_key" 0.05, "Say[show] shows some_kind" 0.11, "Say[show] shows some_label" -0.09, "Say[show] shows some_place" -0.04, "Say[show] shows some_row" 0.08, "Say[show]/Field[is=plain,n=yes] shows Sum" 0.12, "Say[show]/Field[is=row] shows Count" -0.2, "Val[date]" 0.07
weight "earlier :unknown": "Bound[name] =" -0.06, "Bound[number] =" 0.31, "Field[is=plain,n=no]" 0.1, "Field[is=plain,n=yes]" 0.07, "Field[is=row,n=no]" -0.07, "Say[if]" 0.66, "Say[if] = some_column" -0.08, "Say[if] Known" -0.12, "Say[if]/Bound" -0.12, "Say[per]/Field[is=plain] per" 0.07, "Say[per]/Field[is=row] per" -0.1, "Say[rank] highest Count some_row" 0.08, "Say[rank] highest some_number" -0.06, "Say[rank]/Field[is=plain,n=yes] highest" 0.07, "Say[rank]/Field[is=total] highest" 0.06, "Say[show] shows Count some_row" 0.15, "Say[show] shows Mean some_number" 0.06, "Say[show]/Field[is=plain,n=yes] shows Mean" -0.08
weight "earlier :value": "(Bound[name]\\Bound[name])/Bound[name] ∨" 0.04, "Bound[number] =" 0.09, "Say[if]" 0.2, "Say[if] = some_column" -0.17, "Say[if] >" -0.07, "Say[if]/Bound" -0.09, "Say[if]/Ifs also" -0.13, "Say[order]/Field sorts" 0.08, "Say[show] shows" -0.14, "Say[show] shows Count some_row" 0.06, "Say[show] shows Sum" -0.04
weight "earlier a": "Bound[name] =" -0.06, "Say[show] shows" -0.11
weight "earlier about": "Bound[name] =" 0.1, "Say[cut] takes" -0.07, "Say[if] Known" 0.07, "Say[rank] highest Count some_row" 0.06, "Say[rank] highest some_field" 0.06, "Say[rank] lowest Count some_row" -0.04, "Say[rank] lowest some_field" 0.07, "Say[rank]/Field[is=plain,n=yes] highest" 0.05, "Say[rank]/Field[is=plain,n=yes] lowest" 0.07, "Say[show] shows" 0.05, "Say[show] shows Count some_field" -0.04, "Say[show] shows Count some_row" -0.04, "Say[show] shows Min some_number" -0.05, "Say[show]/Field[is=plain,n=yes] shows Max" -0.06, "Say[show]/Field[is=plain] shows Count" 0.09
weight "earlier above": "Field[is=plain,n=yes]" -0.09, "Say[if]\\Bound" 0.09
weight "earlier across": "Field[is=row,n=no]" -0.2, "Say[if]" 0.2, "Say[show] shows" -0.08
weight "earlier after": "Val[date]" 0.07
weight "earlier all": "Field[is=plain,n=no]" 0.05, "Field[is=row,n=no]" 0.06, "Say[if]" 0.09, "Say[if] Known" -0.06, "Say[show] distinct" -0.13, "Say[show] shows" -0.08, "Say[show] shows some_field" 0.04, "Say[show] shows some_row" 0.05
weight "earlier among": "Say[if]" -0.17
weight "earlier and": "Field[is=plain,n=yes]" 0.06, "Say[if]" -0.18, "Say[if] >" -0.04, "Say[if]/Bound" -0.07, "Say[rank] highest some_field" -0.07, "Say[show] shows" 0.13, "Say[show] shows Count some_row" -0.06, "Say[show] shows Max some_number" 0.09, "Say[show] shows some_label" 0.04, "Say[show]/Field[is=plain,n=no] shows Count Known" 0.29, "Say[show]/Field[is=plain] shows Count" -0.3, "Say[show]/Field[is=row] shows Count" 0.14
weight "earlier any": "Say[if]" -0.25, "Say[show] shows" -0.12
weight "earlier are": "Bound[date]/Val[other] ≤" -0.05, "Bound[name] =" 0.07, "Field[is=?1,n=?2]/Field[is=?1,n=?2]" 0.08, "Field[is=plain,n=no]" -0.04, "Say[if]" -0.06, "Say[if] Known" -0.06, "Say[if]/Bound" -0.17, "Say[order]/Field sorts" -0.05, "Say[per] per some_field" -0.08, "Say[per]/Field[is=plain] per" -0.1, "Say[per]/Field[is=row] per" -0.36, "Say[show] distinct" 0.11, "Say[show] shows" 0.09, "Say[show] shows Count some_row" 0.18, "Say[show] shows Max some_number" 0.05, "Say[show] shows Sum" -0.04, "Say[show] shows Sum some_number" -0.06, "Say[show] shows some_label" 0.13, "Say[show]/Field[is=plain,n=yes] shows Max" -0.1, "Say[show]/Field[is=plain,n=yes] shows Mean" -0.08, "Say[show]/Field[is=plain] shows Count" -0.08, "Say[show]/Field[is=row] shows Count" -0.1
weight "earlier as": "Say[if]" -0.06, "Say[if]/Ifs also" -0.11, "Say[show] shows" 0.11
weight "earlier associated": "Say[if]" 0.05, "Say[show] shows" -0.15
weight "earlier at": "Bound[number] =" -0.1, "Say[show] shows" 0.1, "Val[number]" 0.04
weight "earlier average": "Say[per]/Field[is=plain] per" 0.06, "Say[per]/Field[is=row] per" -0.07, "Say[show] shows" -0.09, "Say[show] shows some_row" -0.09
weight "earlier both": "Say[if]/Bound" -0.06, "Say[if]/Ifs also" 0.04
weight "earlier by": "Field[is=plain,n=no]" 0.07, "Field[is=plain,n=yes,of=date]" 0.05, "Field[is=plain,n=yes]" 0.07, "Field[is=row,n=no]" -0.1, "Field[is=total,n=yes]/Field[is=row] Count" -0.1, "Say[if]" 0.06, "Say[if]/Bound" 0.07, "Say[show] shows" -0.27, "Say[show] shows Count some_row" -0.04, "Say[show] shows some_label" -0.06, "Say[show]/Field[is=row] shows Count" 0.09
weight "earlier corresponding": "Say[show] shows" 0.1
weight "earlier count": "Say[per]/Field[is=row] per" 0.1, "Say[show]/Field[is=plain,n=no] shows Count Known" -0.1, "Say[show]/Field[is=plain] shows Count" 0.13, "Say[show]/Field[is=row] shows Count" 0.05
weight "earlier counts": "Field[is=row,n=no]" 0.09, "Say[if]" -0.08, "Say[show] shows" 0.07
weight "earlier did": "Field[is=plain,n=no]" 0.1, "Field[is=row,n=no]" 0.08, "Say[if]" -0.07
weight "earlier distinct": "Say[show] shows" -0.12
weight "earlier do": "Say[if]" -0.12
weight "earlier does": "Field[is=row,n=no]" 0.07
weight "earlier each": "Say[show] shows" 0.11, "Say[show] shows Count some_row" 0.2, "Say[show] shows some_kind" -0.05, "Say[show]/Field[is=row] shows Count" -0.14
weight "earlier either": "(Say[if]\\Say[if])/Ifs ∨" -0.07
weight "earlier find": "Say[if]" 0.19, "Say[show] everything" -0.08, "Say[show] shows Count some_row" 0.08, "Say[show] shows Mean some_number" 0.07, "Say[show] shows some_label" -0.08, "Say[show] shows some_row" -0.08, "Say[show]/Field[is=plain,n=yes] shows Max" 0.09, "Say[show]/Field[is=plain,n=yes] shows Mean" -0.06, "Say[show]/Field[is=plain,n=yes] shows Sum" -0.04, "Say[show]/Field[is=row] shows Count" 0.05
weight "earlier for": "Bound[number] =" -0.12, "Field[is=plain,n=no]" 0.17, "Field[is=plain,n=yes]" -0.27, "Say[cut] takes" 0.06, "Say[if]" -0.36, "Say[if] = some_column" -0.08, "Say[if]/Bound" 0.11, "Say[order]/Field sorts" 0.05, "Say[per] per" 0.28, "Say[show] shows" -0.2, "Say[show] shows some_row" 0.13
weight "earlier from": "Say[if] Known" 0.14
weight "earlier give": "Say[if]" 0.06, "Say[show] shows some_label" 0.05, "Say[show] shows some_row" -0.06
weight "earlier had": "Say[if]" 0.09, "Say[rank]/Field[is=plain,n=yes] highest" 0.12, "Say[show] shows" -0.07
weight "earlier has": "(Say[rank]\\Num)/Field[n=yes] lowest takes shows" -0.06, "Field[is=plain,n=no]" -0.05, "Say[if]" 0.15, "Say[rank] highest Count some_row" 0.17, "Say[rank] highest some_number" -0.33, "Say[rank]/Field[is=plain,n=yes] highest" 0.56, "Say[rank]/Field[is=plain,n=yes] lowest" 0.11, "Say[rank]/Field[is=total] highest" 0.08, "Say[show]/Field[is=plain,n=yes] shows Max" -0.44, "Say[show]/Field[is=plain,n=yes] shows Min" -0.04
weight "earlier have": "Bound[number]/Val[number] >" 0.07, "Field[is=plain,n=no]" -0.04, "Field[is=plain,n=yes]" -0.09, "Field[is=row,n=no]" -0.11, "Say[if]" 0.22, "Say[if] = some_column" 0.08, "Say[if]/Bound" 0.25, "Say[if]\\Bound[number] Count" 0.08, "Say[rank]/Field[is=total] highest" 0.05, "Say[show] shows" 0.09
weight "earlier how": "Bound[name] =" 0.05, "Field[is=?1,n=?2]/Field[is=?1,n=?2]" 0.17, "Field[is=plain,n=no]" 0.09, "Field[is=plain,n=yes]" 0.05, "Say[if]" -0.11, "Say[if] = some_column" 0.07, "Say[if] StartsWith some_gender" 0.12, "Say[if]/Bound" 0.07, "Say[per]/Field[is=plain] per" -0.17, "Say[per]/Field[is=row] per" -0.18, "Say[show] distinct" 0.18, "Say[show] shows" 0.1
weight "earlier in": "(Bound[name]\\Bound[name])/Bound[name] ∨" -0.08, "Bound[name] =" 0.06, "Field[is=plain,n=no]" -0.25, "Field[is=plain,n=yes]" 0.04, "Field[is=row,n=no]" 0.07, "Say[if]" -0.12, "Say[if] = some_column" 0.07, "Say[if]/Bound" 0.13, "Say[if]/Ifs also" 0.04, "Say[if]\\Bound" 0.44, "Say[order] descending" -0.1, "Say[per] per" -0.11, "Say[show] shows" -0.41
weight "earlier include": "Say[show] shows" -0.07
weight "earlier information": "Say[if]" -0.18, "Say[show] shows" 0.06
weight "earlier is": "(Say[show]/Field[is=plain,n=yes])/Field[is=plain,n=yes] shows Mean" 0.08, "Bound[name] =" -0.18, "Say[if]" 0.1, "Say[if]/Bound" -0.11, "Say[rank] highest some_age" 0.07, "Say[rank] highest some_field" -0.22, "Say[rank] highest some_height" 0.13, "Say[rank] highest some_number" 0.24, "Say[rank] lowest some_age" 0.05, "Say[rank] lowest some_date" -0.04, "Say[rank] lowest some_field" 0.1, "Say[rank]/Field per highest Count some_row" -0.06, "Say[rank]/Field[is=plain,n=yes] highest" -0.36, "Say[rank]/Field[is=plain,n=yes] lowest" -0.27, "Say[show] shows" 0.22, "Say[show] shows Count some_field" 0.07, "Say[show] shows Count some_row" -0.25, "Say[show] shows Min some_number" -0.08, "Say[show] shows Sum" -0.07, "Say[show] shows Sum some_number" 0.12, "Say[show] shows some_key" 0.16, "Say[show] shows some_label" 0.07, "Say[show] shows some_row" -0.08, "Say[show]/Field[is=plain,n=yes] shows" -0.09, "Say[show]/Field[is=plain,n=yes] shows Max" 0.31, "Say[show]/Field[is=plain,n=yes] shows Min" 0.19, "Say[show]/Field[is=plain,n=yes] shows Sum" 0.12, "Say[show]/Field[is=plain] shows Count" 0.18, "Say[show]/Field[is=row] shows Count" 0.05
weight "earlier its": "Say[if]" 0.13
weight "earlier just": "Say[show] shows" 0.07
weight "earlier keep": "Say[show] shows some_row" -0.05
weight "earlier kind": "Say[show] shows" -0.05
weight "earlier kinds": "Say[if]" -0.08
weight "earlier know": "Say[show] shows" 0.09
weight "earlier least": "Field[is=plain,n=no]" 0.05, "Field[is=plain,n=yes]" 0.05, "Say[if]" -0.06, "Say[if]\\Bound[number] Count" 0.17, "Say[show] shows" -0.12
weight "earlier list": "Field[is=plain,n=no]" 0.04, "Say[if]" -0.27, "Say[order]/Field sorts" 0.09, "Say[per]/Field[is=plain] per" -0.07, "Say[show] distinct" -0.1, "Say[show] shows" 0.55, "Say[show] shows some_label" -0.08
weight "earlier living": "Say[if] = some_column" 0.14
weight "earlier many": "Field[is=plain,n=no]" 0.11, "Field[is=plain,n=no] some_place" -0.08, "Field[is=plain,n=yes]" -0.14, "Say[if]" 0.32, "Say[if] Known some_row ¬" -0.17, "Say[if]/Ifs ¬" 0.07, "Say[per] per some_field" 0.11, "Say[per] per some_row" -0.14, "Say[per]/Field[is=plain] per" 0.07, "Say[per]/Field[is=row] per" 0.18, "Say[show] shows" -0.25, "Say[show] shows some_field" 0.06
weight "earlier me": "Field[is=plain,n=yes]" 0.04, "Say[if]" -0.27, "Say[per]/Field[is=plain] per" 0.07, "Say[show] distinct" -0.06, "Say[show] shows" 0.46, "Say[show] shows Count some_row" -0.04, "Say[show] shows some_label" -0.26, "Say[show] shows some_place" 0.06, "Say[show]/Field[is=row] shows Count" 0.08
weight "earlier minimum": "(Say[show]/Field[is=plain,n=yes])/Field[is=plain,n=yes] shows Max" -0.14, "Say[show]/Field[is=plain,n=yes] shows Max" 0.14
weight "earlier monthly": "Say[show] shows Count some_row" 0.04
weight "earlier more": "Bound[number] =" -0.1, "Val[number]" 0.2
weight "earlier most": "Bound[number] =" -0.04, "Field[is=plain,n=no]" -0.15, "Field[is=row,n=no]" -0.07, "Say[if]" 0.16, "Say[show] shows" 0.2
weight "earlier name": "Say[show] shows" 0.1
weight "earlier names": "Say[show] shows" 0.05
weight "earlier not": "Say[show] shows" 0.07
weight "earlier number": "Field[is=?1,n=?2]/Field[is=?1,n=?2]" 0.1, "Field[is=plain,n=no]" 0.09, "Field[is=row,n=no]" 0.18, "Say[if]" -0.08, "Say[if] = some_column" 0.22, "Say[per]/Field[is=plain] per" 0.05, "Say[show] distinct" -0.05, "Say[show] shows" -0.11
weight "earlier of": "Bound[date]/Val[other] ≥" -0.04, "Bound[name] =" 0.05, "Bound[number] =" -0.43, "Field[is=plain,n=no]" 0.04, "Field[is=row,n=no]" -0.15, "Field[is=total,n=yes] Count some_row" -0.05, "Field[is=total,n=yes]/Field[is=plain] Count" -0.06, "Field[is=total,n=yes]/Field[is=row] Count" 0.06, "Num" 0.11, "Say[ask] whether" -0.1, "Say[if]" 0.1, "Say[if] = some_column" -0.09, "Say[if] Known" -0.06, "Say[if] Known some_row ¬" -0.06, "Say[if]/Bound" -0.05, "Say[if]/Bound[number]" -0.08, "Say[if]/Ifs also" -0.1, "Say[if]\\Bound[number] Count" -0.12, "Say[order]/Field sorts" 0.06, "Say[per] per" -0.09, "Say[per]/Field[is=plain] per" 0.09, "Say[per]/Field[is=row] per" -0.06, "Say[rank] highest Count some_row" -0.08, "Say[rank] highest some_date" -0.07, "Say[rank] highest some_field" 0.06, "Say[rank] highest some_height" 0.15, "Say[rank] highest some_number" 0.12, "Say[rank] highest some_price" 0.07, "Say[rank] lowest some_age" 0.08, "Say[rank]/Field[is=plain,n=yes] highest" -0.12, "Say[show] shows" -0.18, "Say[show] shows Sum" 0.06, "Say[show] shows some_field" 0.11, "Say[show] shows some_key" 0.05, "Say[show] shows some_row" -0.07
weight "earlier on": "Field[is=row,n=no]" -0.11, "Say[if]" 0.07, "Say[if] = some_column" -0.06, "Say[show] shows" 0.24
weight "earlier one": "Say[show] shows" -0.32
weight "earlier ones": "Say[if]/Bound" -0.06
weight "earlier only": "Say[cut] takes" -0.04, "Say[if]" -0.11, "Say[show] shows" -0.12
weight "earlier opened": "Bound[date] =" 0.14
weight "earlier or": "Say[if]" -0.06, "Say[if]\\Bound" -0.08, "Say[if]\\Bound[number] Count" 0.06, "Say[show] shows" -0.05
weight "earlier order": "Field[is=plain,n=no]" -0.07, "Field[is=plain,n=yes]/Field[is=plain,n=yes]" -0.05, "Field[is=row,n=no]" -0.08, "Say[if]" 0.06, "Say[order]/Field sorts" 0.12, "Say[per]/Field[is=plain] per" -0.06
weight "earlier ordered": "Field[is=plain,n=yes]" 0.05, "Say[show] shows" -0.04
weight "earlier out": "Say[if]" -0.07, "Say[show] shows" 0.08
weight "earlier please": "Say[per]/Field[is=plain] per" 0.08
weight "earlier provide": "Say[show] shows" 0.09
weight "earlier recently": "Say[if]" 0.04
weight "earlier return": "Say[if]" -0.08, "Say[if] Known" -0.05, "Say[show] shows" 0.32, "Say[show]/Field[is=plain,n=yes] shows Max" 0.07
weight "earlier s": "Say[show] shows" 0.06
weight "earlier shared": "Field[is=row,n=no]" 0.08
weight "earlier show": "Bound[date] =" -0.07, "Field[is=plain,n=no]" 0.11, "Say[if] >" -0.06, "Say[if]/Bound" -0.08, "Say[rank] highest Count some_row" 0.08, "Say[rank] highest some_field" -0.05, "Say[rank]/Field[is=plain,n=yes] lowest" -0.05, "Say[show] shows" 0.06, "Say[show] shows Count some_field" -0.06, "Say[show] shows Sum" -0.09, "Say[show] shows some_label" 0.44, "Say[show] shows some_place" -0.08, "Say[show] shows some_row" 0.09, "Say[show]/Field[is=plain,n=yes] shows Mean" 0.06, "Say[show]/Field[is=plain,n=yes] shows Sum" -0.07, "Say[show]/Field[is=plain] shows Count" -0.06, "Say[show]/Field[is=row] shows Count" 0.21
weight "earlier sort": "Say[per]/Field[is=plain] per" -0.08
weight "earlier split": "Field[is=plain,n=no]" 0.04, "Say[show] shows" -0.04
weight "earlier tell": "Say[show] shows Count some_row" 0.04, "Say[show]/Field[is=row] shows Count" -0.07
weight "earlier than": "Field[is=plain,n=no]" 0.04, "Field[is=plain,n=yes]" -0.07, "Say[if]" -0.23, "Say[if]/Ifs also" -0.06, "Say[if]\\Bound" 0.31, "Say[if]\\Bound[number] Count" 0.05, "Say[show] shows" -0.1, "Val[number] answer shows Mean" 0.06
weight "earlier that": "Bound[number] =" -0.07, "Bound[number]/Val[number] >" 0.04, "Say[if]" 0.3, "Say[if] = some_column" 0.1, "Say[if] Known" 0.05, "Say[if] Known some_row ¬" -0.04, "Say[if]/Bound" 0.07, "Say[if]/Ifs also ¬" 0.07, "Say[if]/Ifs ¬" -0.12, "Say[show] shows" -0.22, "Say[show] shows some_key" -0.06
weight "earlier the": "Bound[name] =" -0.16, "Bound[number] =" -0.08, "Field[is=plain,n=no]" -0.19, "Field[is=plain,n=yes]" 0.43, "Field[is=plain,n=yes]/Field[is=plain,n=yes]" 0.2, "Field[is=total,n=yes] Count some_row" 0.09, "Field[is=total,n=yes]/Field[is=plain,n=yes] Mean" 0.1, "Say[cut] takes" 0.06, "Say[if]" -0.27, "Say[if] = some_column" 0.1, "Say[if] Known" -0.14, "Say[if]/Bound" -0.2, "Say[if]/Ifs also" 0.07, "Say[if]\\Bound" -0.11, "Say[if]\\Bound[number] Count" -0.07, "Say[order]/Field sorts" 0.35, "Say[per] per" -0.06, "Say[per]/Field[is=plain] per" -0.07, "Say[show] everything" -0.07, "Say[show] shows" 0.18, "Say[show] shows Count some_row" 0.08, "Say[show] shows some_key" 0.33, "Say[show] shows some_kind" -0.08, "Say[show] shows some_label" -0.32, "Say[show] shows some_price" 0.07, "Say[show] shows some_row" -0.2, "Say[show]/Field[is=plain,n=no] shows Count Known" -0.07, "Say[show]/Field[is=plain,n=yes] shows" -0.08, "Say[show]/Field[is=plain] shows Count" 0.06, "Say[show]/Field[is=row] shows Count" -0.1, "Say[show]\\Num shows takes" 0.1, "Text" 0.07
weight "earlier their": "Say[if]" -0.17, "Say[show] shows" 0.18, "Say[show] shows some_label" 0.07
weight "earlier them": "Say[order] descending" -0.1, "Say[show] shows" -0.05
weight "earlier there": "Say[per] per some_field" 0.09, "Say[per] per some_row" -0.04, "Say[per]/Field[is=plain] per" 0.08
weight "earlier these": "Bound[name] =" -0.15, "Say[if]" 0.16, "Say[show]\\Num shows takes" -0.18
weight "earlier they": "Say[show] shows" 0.1
weight "earlier this": "Say[if]" 0.07, "Say[show] shows" 0.07
weight "earlier those": "Bound[number] =" 0.06, "Say[if]/Bound" 0.12, "Say[if]\\Bound[number] Count" -0.07, "Say[show] shows" -0.15
weight "earlier to": "Say[show]/Field[is=row] shows Count" -0.08
weight "earlier total": "Say[per]/Field[is=plain] per" 0.04, "Say[show] shows some_field" -0.07
weight "earlier unique": "Say[show] shows" -0.04
weight "earlier was": "Say[if]" 0.04, "Say[show] shows" -0.08
weight "earlier were": "Say[if]" 0.09, "Say[if] Known" 0.07
weight "earlier what": "Bound[date] =" -0.08, "Say[ask] whether" -0.18, "Say[if]" 0.15, "Say[if] = some_column" 0.04, "Say[if] >" 0.15, "Say[show] shows" -0.09, "Say[show] shows Sum" 0.15, "Say[show] shows some_field" 0.28, "Say[show] shows some_row" 0.11
weight "earlier what's": "Say[rank]/Field[is=plain,n=yes] highest" -0.08, "Say[show] shows Sum some_number" 0.1, "Say[show]/Field[is=plain,n=yes] shows Max" 0.08
weight "earlier when": "Say[if]" -0.1, "Say[show] shows" -0.09
weight "earlier where": "Say[if]" -0.05, "Say[show] shows" -0.09
weight "earlier which": "Say[ask] whether" -0.09, "Say[if]" -0.2, "Say[if] = some_column" -0.07, "Say[if] Known some_row ¬" 0.1, "Say[if]/Bound" 0.12, "Say[rank] highest Count some_row" -0.05, "Say[rank] highest some_field" 0.25, "Say[rank] highest some_number" -0.05, "Say[show] shows" -0.1, "Say[show] shows Max some_number" -0.15, "Say[show] shows some_label" -0.05, "Say[show] shows some_row" 0.13, "Say[show]\\Num shows takes" 0.06
weight "earlier who": "Bound[number] =" 0.08, "Bound[number]/Val[number] >" 0.07, "Say[if]" 0.43, "Say[if] Known" 0.1, "Say[if]/Ifs ¬" 0.1, "Say[show] shows" -0.29
weight "earlier whose": "Say[if]/Bound" 0.15
weight "earlier with": "(Say[rank]\\Num)/Field[n=yes] highest takes" 0.17, "(Say[rank]\\Num)/Field[n=yes] highest takes shows" -0.09, "Bound[name] =" 0.07, "Bound[number] =" 0.08, "Bound[number]/Val[number] <" 0.04, "Field[is=plain,n=no]" -0.06, "Field[is=row,n=no]" 0.15, "Field[is=total,n=yes]/Field[is=plain,n=yes] Mean" -0.07, "Num" 0.08, "Say[cut] takes" -0.12, "Say[if]" 0.07, "Say[if] = some_column" -0.07, "Say[if]/Bound" 0.09, "Say[if]\\Bound" 0.11, "Say[rank] highest Count some_row" 0.08, "Say[rank] highest some_date" -0.11, "Say[rank] highest some_field" -0.05, "Say[rank] highest some_number" -0.11, "Say[rank] lowest some_field" 0.07, "Say[rank]/Field[is=plain,n=yes] highest" 0.25, "Say[rank]/Field[is=row] highest Count" 0.06, "Say[show]/Field[is=plain,n=yes] shows Max" -0.19, "Say[show]/Field[is=plain,n=yes] shows Min" -0.05, "Say[show]/Field[is=row] shows Count" 0.12, "Val[number] answer shows Mean" 0.07
weight "earlier years": "Say[show] shows" 0.1
weight "earlier you": "Say[show] shows some_row" 0.05
weight "earlier ∅": "Bound[date] =" -0.06, "Bound[date] Month =" -0.1, "Bound[date]/Val[date] <" 0.09, "Bound[name] =" -0.26, "Bound[number] =" -0.17, "Field[is=plain,n=yes]" 0.29, "Field[is=total,n=yes]/Field[is=row] Count" -0.05, "Num" 0.2, "Say[ask] whether" 0.27, "Say[cut] takes" 0.11, "Say[cut] takes descending" 0.1, "Say[cut] takes_nth" -0.05, "Say[if]" 0.05, "Say[if] =" 0.17, "Say[if] = some_column" 0.33, "Say[if] >" -0.07, "Say[if] some_age >" -0.12, "Say[if]/Bound" 0.11, "Say[if]/Ifs also" -0.2, "Say[if]/Ifs ¬" 0.07, "Say[order] ascending" 0.12, "Say[order] descending" 0.09, "Say[order]/Field sorts" -0.18, "Say[per] per some_field" 0.16, "Say[per]/Field[is=plain] per" 0.18, "Say[per]/Field[is=row] per" 0.26, "Say[rank] highest some_date" 0.12, "Say[rank] highest some_field" -0.11, "Say[rank]/Field[is=plain,n=yes] highest" -0.2, "Say[show] distinct" -0.24, "Say[show] everything" -0.15, "Say[show] shows Count some_field" 0.09, "Say[show] shows Count some_row" -0.05, "Say[show] shows Max some_date" -0.09, "Say[show] shows Max some_number" 0.06, "Say[show] shows Mean some_number" -0.06, "Say[show] shows Sum" 0.13, "Say[show] shows Sum some_age" 0.05, "Say[show] shows some_age" 0.05, "Say[show] shows some_amount" -0.04, "Say[show] shows some_field" 0.22, "Say[show] shows some_kind" -0.16, "Say[show] shows some_label" -0.23, "Say[show] shows some_row" 0.29, "Say[show]/Field[is=plain,n=no] shows Count Known" -0.2, "Say[show]/Field[is=plain,n=yes] shows" 0.15, "Say[show]/Field[is=plain,n=yes] shows Max" 0.15, "Say[show]/Field[is=plain,n=yes] shows Mean" 0.13, "Say[show]/Field[is=plain,n=yes] shows Sum" 0.15, "Say[show]/Field[is=plain] shows Count" -0.09, "Say[show]/Field[is=row] shows Count" 0.25, "Say[show]\\Num shows takes" 0.11
weight "following also": "shows of its table" -0.09, "shows text of its table" -0.1, "∅" -0.12
weight "following also table": "∅" -0.14
weight "following also where": "shows of its table" -0.12, "shows text of its table" -0.1, "∅" -0.16
weight "following also where table": "∅" 0.18
weight "following ascending": "descending of another table" 0.45, "per number of another table" -0.55, "per of another table" -0.6, "per text of another table" -0.05, "shows key of another table" 0.16, "shows label of another table" -0.09, "shows number of another table" -0.16, "shows of another table" 0.41, "shows row of another table" 0.19, "shows text of another table" 0.34, "sorts Count row of another table" -0.29, "sorts Sum of another table" 0.05, "sorts date of another table" -0.16, "sorts key of another table" 0.16, "sorts label of another table" -0.15, "sorts number of another table" 0.57, "sorts of another table" 0.4, "sorts row of another table" -0.12, "sorts text of another table" 0.11, "where of another table" -0.17, "where table of another table" -0.04, "where text = of another table" 0.08, "∅" -0.34
weight "following descending": "ascending of another table" -0.2, "highest number of another table" 0.13, "shows row of another table" 0.08, "sorts Count row of another table" 0.32, "sorts Sum of another table" 0.16, "sorts number of another table" 0.06, "sorts of another table" 0.11, "sorts row of another table" -0.21, "where of another table" 0.2, "where table of another table" 0.2, "∅" 0.66
weight "following distinct": "shows Count row of another table" -0.16, "shows key of another table" 0.3, "shows label of another table" -0.07, "shows number of another table" -0.16, "shows of another table" -0.12, "shows reference of another table" -0.25, "shows text of another table" 0.07, "where of another table" -0.46, "where table of another table" -0.18, "where text Known of another table" -0.13, "∅" -0.05
weight "following everything": "per of another table" -0.08, "per row of another table" -0.08, "shows key of another table" 0.05, "shows of another table" -0.23, "shows row of another table" -0.04, "shows text of another table" -0.17, "where of another table" -0.56, "where table of another table" -0.46, "whether of another table" -0.13, "∅" -0.71
weight "following highest": "per of another table" -0.15, "per row of another table" -0.16, "shows Count row of another table" -0.11, "shows Count row of its table" 0.14, "shows Count text of another table" 0.12, "shows Sum of another table" 0.08, "shows label of another table" 0.07, "shows label of its table" -0.13, "shows number of another table" -0.06, "shows number of its column" 0.08, "shows number of its table" -0.09, "shows of its column" 0.09, "shows row of another table" -0.07, "shows text of its table" 0.13, "sorts of its table" -0.07, "takes of another table" 0.36, "where Count row = of its table" -0.04, "where number > of its column" -0.05, "where number > of its table" 0.13, "where of another table" 0.19, "where of its column" -0.06, "where of its table" 0.26, "where table of its table" 0.32, "where text = of another table" 0.18, "where text = of its table" -0.17, "∅" 0.23
weight "following highest Count row": "shows Count row of another table" -0.19, "shows Count row of its table" 0.14, "shows Count text of another table" 0.12, "shows Sum of another table" 0.09, "shows label of another table" 0.07, "shows number of its table" -0.07, "shows of another table" -0.14, "shows of its table" 0.27, "shows text of another table" -0.15, "shows text of its table" 0.23, "where Count row = of its table" -0.04, "where number = of its table" -0.04, "where number > of its table" 0.12, "where of another table" -0.2, "where of its table" 0.11, "where table of another table" -0.26, "where table of its table" 0.18, "where text = of its table" -0.1, "∅" 0.21
weight "following highest Count text": "∅" -0.08
weight "following highest Mean": "∅" -0.05
weight "following highest Sum": "∅" 0.34
weight "following highest date": "shows of another table" -0.1, "where of its table" 0.47, "where table of another table" -0.18, "where table of its table" 0.55, "where text = of another table" 0.16, "where text = of its table" -0.07, "∅" -0.14
weight "following highest formula": "∅" -0.04
weight "following highest label": "where of its table" -0.04, "where table of its table" -0.04, "∅" -0.22
weight "following highest number": "per of another table" -0.16, "per row of another table" -0.16, "shows Count row of another table" 0.05, "shows key of its table" -0.05, "shows label of its table" -0.04, "shows number of another table" -0.04, "shows number of its column" 0.08, "shows number of its table" 0.06, "shows of another table" 0.2, "shows of its column" 0.04, "shows of its table" -0.1, "shows row of another table" -0.07, "shows text of another table" 0.17, "shows text of its table" -0.06, "takes of another table" 0.38, "where number = of its table" 0.07, "where number > of its column" -0.05, "where of another table" 0.41, "where of its column" -0.06, "where of its table" -0.17, "where table of another table" 0.45, "where table of its table" -0.26, "∅" 0.45
weight "following highest text": "shows number of its table" -0.09, "shows of its table" -0.12, "where of its table" -0.07, "where table of its table" -0.07, "∅" -0.22
weight "following lowest": "shows Mean of its column" 0.08, "shows key of another table" -0.14, "shows key of its table" 0.18, "shows label of another table" 0.07, "shows number of its column" -0.07, "shows of another table" -0.13, "shows of its column" 0.04, "shows row of another table" -0.06, "shows row of its table" -0.05, "shows text of its table" -0.1, "where of another table" -0.22, "where table of another table" -0.22, "∅" 0.15
weight "following lowest Count row": "shows of its table" -0.07, "∅" 0.13
weight "following lowest Sum": "∅" 0.06
weight "following lowest date": "shows label of another table" 0.06, "shows of another table" 0.09, "where of its table" -0.07, "where table of its table" -0.07, "∅" 0.05
weight "following lowest label": "∅" -0.11
weight "following lowest number": "shows key of another table" -0.14, "shows number of its column" -0.07, "shows of another table" -0.18, "shows of its column" -0.07, "shows of its table" 0.12, "shows row of another table" -0.04, "where of another table" -0.14, "where of its table" 0.12, "where table of another table" -0.14, "where table of its table" 0.07, "∅" 0.16
weight "following lowest text": "shows number of its table" 0.05, "shows of its table" 0.04
weight "following per": "ascending of another table" -0.14, "descending of another table" -0.17, "highest Count row of another table" -0.06, "highest Count row of its table" -0.17, "highest of another table" -0.06, "highest of its table" -0.17, "lowest of its table" 0.06, "shows Count row of another table" 0.2, "shows Count row of its table" 0.29, "shows Max of another table" 0.05, "shows Mean of its table" 0.16, "shows Sum of another table" 0.04, "shows Sum of its table" 0.11, "shows key of another table" -0.22, "shows key of its table" 0.05, "shows label of another table" -0.22, "shows label of its table" 0.15, "shows number of its table" -0.07, "shows of another table" -0.46, "shows of its column" -0.13, "shows of its table" 0.45, "shows row of another table" -0.08, "shows text of another table" -0.04, "shows text of its column" -0.09, "shows text of its table" -0.22, "sorts of another table" -0.06, "sorts of its column" 0.09, "sorts of its table" -0.07, "where number > of another table" -0.12, "where number > of its table" 0.12, "where of another table" -0.07, "where of its column" -0.05, "where table of another table" 0.18, "where table of its table" 0.15, "where text = of another table" -0.09, "where text = of its table" -0.17, "∅" 0.27
weight "following per Count row": "∅" -0.06
weight "following per Sum": "highest Count row of its table" -0.1, "highest of its table" -0.1
weight "following per formula": "where of its table" 0.18, "where table of its table" 0.16, "∅" 0.05
weight "following per key": "shows Count row of another table" -0.06, "shows of another table" -0.11, "∅" 0.1
weight "following per label": "shows label of its column" 0.06, "shows of another table" -0.07, "shows of its column" 0.06, "shows of its table" 0.11, "shows text of another table" -0.08, "where of another table" 0.05, "where table of another table" 0.05, "∅" -0.4
weight "following per number": "descending of another table" -0.24, "shows of its column" -0.09, "where of another table" 0.05, "where of its table" -0.13, "where table of another table" 0.05, "∅" -0.44
weight "following per reference": "∅" -0.1
weight "following per row": "per of another table" -0.04, "shows Count row of another table" 0.4, "shows Sum of another table" 0.04, "shows key of another table" -0.22, "shows key of its table" -0.04, "shows label of another table" -0.23, "shows label of its table" 0.16, "shows of another table" -0.2, "shows of its table" 0.07, "shows row of another table" -0.1, "shows text of its table" -0.06, "sorts of its table" -0.04, "where number > of another table" -0.12, "where number > of its table" 0.06, "where of another table" -0.29, "where table of another table" -0.07, "where table of its table" 0.06, "where text = of another table" -0.07, "where text = of its table" -0.12, "∅" 0.32
weight "following per text": "highest Count row of its table" -0.06, "highest of its table" -0.06, "shows Count row of another table" -0.11, "shows Count row of its table" 0.29, "shows Mean of its table" 0.14, "shows of another table" -0.07, "shows of its column" -0.08, "shows of its table" 0.34, "shows text of its column" -0.08, "shows text of its table" -0.08, "where of another table" 0.05, "where table of another table" 0.08, "∅" 0.93
weight "following shows": "also of another table" -0.14, "also of its column" -0.2, "also of its table" -0.09, "also table of another table" -0.06, "also where of its column" -0.07, "also where table of another table" -0.08, "also where table of its column" -0.14, "also where table of its table" -0.07, "ascending of another table" -0.46, "descending of another table" 0.39, "distinct of another table" 0.06, "everything of another table" -0.32, "highest Count row of another table" 0.17, "highest Count row of its table" 0.33, "highest Mean of its table" -0.04, "highest date of another table" -0.2, "highest label of its column" -0.07, "highest label of its table" -0.08, "highest number of another table" 0.19, "highest number of its column" 0.08, "highest number of its table" 0.45, "highest of another table" 0.12, "highest of its column" -0.08, "highest of its table" 0.6, "highest text of its column" -0.11, "lowest Count row of its table" 0.07, "lowest date of its table" 0.05, "lowest number of another table" -0.13, "lowest number of its column" -0.08, "lowest number of its table" 0.53, "lowest of another table" -0.12, "lowest of its column" -0.15, "lowest of its table" 0.58, "lowest text of its table" -0.05, "per Count text of its table" -0.04, "per Sum of its table" -0.1, "per formula of another table" -0.09, "per formula of its table" 0.41, "per key of another table" 0.16, "per label of its table" -0.32, "per number of another table" -0.22, "per number of its table" -0.11, "per of another table" 0.05, "per of its column" 0.18, "per of its table" -0.08, "per reference of its table" -0.08, "per row of another table" 0.34, "per row of its table" -0.27, "per text of another table" -0.05, "per text of its column" 0.17, "per text of its table" 0.4, "shows Count key of another table" -0.06, "shows Count label of its column" -0.05, "shows Count label of its table" -0.05, "shows Count reference of another table" -0.07, "shows Count reference of its table" 0.05, "shows Count row of another table" 0.31, "shows Count row of its table" -0.22, "shows Count text of its table" 0.12, "shows Max of another table" 0.09, "shows Max of its column" 0.13, "shows Max of its table" -0.39, "shows Mean of its column" 0.38, "shows Min of another table" -0.07, "shows Min of its column" 0.38, "shows Min of its table" -0.34, "shows Sum of another table" -0.04, "shows Sum of its table" -0.09, "shows date of another table" -0.13, "shows date of its table" -0.07, "shows key of another table" -0.13, "shows key of its table" -0.56, "shows label of another table" -0.72, "shows label of its column" 0.48, "shows label of its table" 0.32, "shows number of another table" -0.13, "shows number of its column" -0.34, "shows number of its table" 0.97, "shows of another table" -0.66, "shows of its column" 0.76, "shows of its table" 0.16, "shows reference of another table" -0.2, "shows reference of its table" 0.17, "shows row of another table" 0.52, "shows row of its table" -0.42, "shows text of its column" -0.08, "shows text of its table" 0.66, "sorts Count row of another table" 0.16, "sorts Sum of its table" -0.06, "sorts formula of its table" -0.08, "sorts key of its table" 0.13, "sorts label of another table" -0.14, "sorts label of its column" 0.31, "sorts number of another table" -0.17, "sorts number of its column" 0.04, "sorts number of its table" 0.08, "sorts of another table" -0.35, "sorts of its column" 0.74, "sorts row of another table" -0.15, "sorts row of its table" -0.05, "sorts text of another table" -0.05, "sorts text of its column" 0.36, "sorts text of its table" -0.07, "takes of another table" 0.07, "where Count row = of another table" -0.15, "where Count row > another of its table" -0.17, "where Count row > of another table" 0.22, "where Count row > of its table" 0.26, "where Mean > another of its table" 0.1, "where Mean > of its table" 0.04, "where date > another of another table" 0.06, "where date > another of its table" -0.07, "where date > of another table" -0.11, "where date > of its table" 0.1, "where formula = of another table" -0.18, "where formula = of its table" 0.4, "where key = of another table" 0.57, "where key = of its column" -0.06, "where key = of its table" -0.31, "where key > of its table" -0.09, "where label Contains of another table" -0.06, "where number = of another table" -0.61, "where number = of its column" -0.06, "where number = of its table" -0.21, "where number > another of its column" -0.12, "where number > another of its table" 0.24, "where number > of another table" -0.22, "where number > of its column" -0.33, "where number > of its table" 0.38, "where of another table" -0.48, "where of its column" -0.94, "where of its table" 0.87, "where reference = of another table" -0.07, "where reference = of its table" 0.12, "where reference Known of another table" 0.09, "where reference Known of its table" -0.17, "where row = of another table" 0.33, "where table of another table" 0.09, "where text = of another table" -0.32, "where text = of its column" -0.25, "where text = of its table" 0.22, "where text Contains of its table" -0.21, "where text StartsWith of another table" 0.05, "where text StartsWith of its table" 0.12, "¬ also of its table" 0.22, "¬ of another table" 0.43, "¬ of its column" -0.05, "¬ of its table" -0.64, "¬ where of another table" 0.23, "¬ where of its table" -0.07, "¬ where table of another table" 0.2, "¬ where table of its table" -0.78, "∅" -0.87, "∨ of another table" 0.05, "∨ of its table" 0.37, "∨ where of another table" 0.08, "∨ where of its table" 0.29, "∨ where table of its table" -0.17
weight "following shows Count date": "where of another table" 0.1, "where of its table" -0.07, "where table of another table" 0.05, "where table of its table" -0.06
weight "following shows Count key": "where table of another table" -0.06, "where table of its table" 0.08
weight "following shows Count label": "per of another table" 0.13, "per row of another table" 0.13, "shows Sum of its table" 0.07, "shows of another table" -0.07, "where of its table" 0.09, "where row = of its table" -0.08, "where table of another table" -0.07, "where table of its table" 0.19, "where text = of its table" 0.04, "∅" 0.18
weight "following shows Count number": "per label of its table" -0.14, "per of another table" -0.12, "per of its table" -0.22, "per row of another table" -0.06, "shows of its table" 0.13, "shows text of its table" 0.14, "where number > another of its column" -0.04, "where number > of its table" 0.18, "where of another table" 0.09, "where of its column" -0.06, "where of its table" -0.32, "where row = of another table" -0.09, "where row = of its table" -0.1, "where table of another table" 0.19, "where table of its table" -0.3, "where text = of its table" -0.07, "∅" -0.27
weight "following shows Count reference": "per of another table" -0.06, "where of another table" 0.05, "where of its table" 0.12, "where table of another table" 0.05, "where table of its table" 0.04, "∅" -0.16
weight "following shows Count row": "ascending of another table" -0.1, "descending of another table" 0.14, "distinct of another table" 0.29, "per Count text of its table" -0.04, "per Sum of its table" -0.1, "per formula of another table" -0.09, "per formula of its table" 0.56, "per key of another table" 0.04, "per label of another table" -0.1, "per number of its table" -0.1, "per of another table" 0.11, "per of its table" 0.53, "per reference of its table" -0.08, "per row of another table" 0.19, "per text of another table" 0.07, "per text of its table" 0.32, "shows Count reference of its table" 0.05, "shows Count row of another table" -0.3, "shows Count row of its table" 0.34, "shows Count text of another table" -0.08, "shows Count text of its table" 0.17, "shows Sum of its table" -0.07, "shows key of another table" 0.11, "shows key of its table" -0.09, "shows label of its table" -0.14, "shows number of another table" 0.08, "shows number of its table" 0.12, "shows of another table" -0.36, "shows of its table" 0.44, "shows reference of its table" 0.21, "shows row of another table" -0.24, "shows row of its table" -0.14, "shows text of another table" 0.23, "sorts Count row of its table" 0.17, "sorts formula of its table" -0.05, "sorts number of its table" -0.05, "sorts of another table" -0.26, "sorts row of another table" -0.18, "sorts text of its table" -0.06, "takes of another table" -0.05, "where Count row > of another table" 0.11, "where Count row > of its table" -0.06, "where formula = of another table" -0.12, "where formula = of its table" 0.31, "where key = of another table" 0.36, "where key = of its table" -0.37, "where number = of its table" -0.14, "where number > another of another table" -0.06, "where number > another of its table" 0.28, "where number > of another table" -0.21, "where number > of its table" 0.15, "where of another table" 0.22, "where of its table" -0.29, "where reference Known of another table" 0.09, "where row = of another table" 0.1, "where row = of its table" -0.33, "where table of another table" 0.12, "where table of its table" -0.15, "where text = of another table" -0.23, "where text = of its table" 0.43, "where text StartsWith of another table" 0.05, "where text StartsWith of its table" -0.06, "¬ table of another table" 0.11, "¬ where of another table" -0.16, "¬ where of its table" -0.07, "¬ where table of its table" 0.07, "∅" -0.45, "∨ of another table" 0.15, "∨ of its table" -0.06, "∨ where of another table" 0.15, "∨ where of its table" -0.06
weight "following shows Count text": "per of another table" -0.06, "per of its table" -0.08, "shows Sum of its table" 0.1, "shows of another table" 0.07, "shows of its column" -0.04, "shows of its table" 0.05, "shows row of another table" -0.07, "shows text of its column" -0.04, "where Count row > of its table" 0.05, "where number > of another table" 0.04, "where of another table" -0.1, "where of its column" -0.24, "where of its table" -0.14, "where row = of another table" -0.08, "where table of another table" -0.04, "where table of its table" -0.24, "where text = of its column" -0.24, "∅" 0.89
weight "following shows Max": "per of its table" -0.07, "per row of its table" -0.06, "shows Count row of its table" -0.07, "shows Mean of its column" 0.2, "shows Min of another table" -0.05, "shows Min of its column" 0.29, "shows Min of its table" -0.18, "shows Sum of its column" -0.12, "shows number of its column" -0.05, "shows number of its table" -0.1, "shows of another table" -0.07, "shows of its column" 0.3, "shows of its table" -0.53, "where of its table" 0.23, "where table of its table" 0.21, "∅" 0.07
weight "following shows Mean": "per of another table" -0.06, "per of its table" 0.1, "per row of another table" 0.11, "per row of its table" -0.27, "per text of its table" 0.39, "shows Count row of its table" 0.06, "shows Max of its column" 0.08, "shows Mean of its table" 0.15, "shows Min of its column" 0.05, "shows Sum of its column" 0.1, "shows Sum of its table" -0.12, "shows number of another table" 0.06, "shows number of its column" -0.07, "shows number of its table" -0.09, "shows of another table" 0.14, "shows of its column" 0.21, "shows of its table" -0.29, "shows row of another table" 0.1, "shows row of its table" -0.24, "sorts of its table" -0.18, "sorts text of its table" -0.15, "where number > of its column" -0.05, "where of another table" -0.04, "where of its column" -0.05, "where of its table" 0.47, "where table of its table" 0.44, "∅" 0.25
weight "following shows Min": "highest of its column" 0.04, "per of its table" -0.1, "per row of its table" -0.11, "shows Max of its column" 0.13, "shows Max of its table" -0.18, "shows Mean of its column" 0.04, "shows number of its column" -0.06, "shows of its column" 0.16, "shows of its table" -0.35, "shows row of another table" 0.07, "shows text of its table" -0.06, "where of its column" -0.06, "where of its table" 0.26, "where table of another table" 0.05, "where table of its table" 0.18
weight "following shows Sum": "per key of another table" 0.15, "per of another table" 0.18, "per of its table" 0.41, "per row of its table" 0.04, "per text of its table" 0.26, "shows Count row of its table" 0.1, "shows Mean of its column" 0.15, "shows number of its column" -0.15, "shows row of its table" -0.06, "sorts of its column" -0.05, "sorts of its table" -0.11, "takes of another table" -0.07, "where formula = of its table" 0.06, "where number > of its column" -0.06, "where of another table" 0.21, "where of its column" -0.1, "where row = of another table" 0.26, "where row = of its table" -0.2, "where table of another table" -0.09, "where table of its table" 0.14, "where text = of another table" 0.09, "where text = of its table" 0.07, "¬ table of another table" -0.08, "∅" -0.34
weight "following shows date": "where of another table" -0.1, "where of its table" -0.1, "where table of another table" -0.06, "where table of its table" -0.1, "∅" -0.13
weight "following shows key": "ascending of another table" 0.11, "highest Count row of another table" 0.14, "highest number of another table" 0.32, "highest number of its table" -0.11, "highest of another table" 0.5, "highest of its table" -0.12, "lowest of another table" 0.08, "per key of another table" 0.06, "per of its table" -0.08, "per row of another table" -0.09, "per row of its table" 0.15, "shows Count row of another table" 0.26, "shows Count row of its table" -0.17, "shows key of another table" 0.12, "shows key of its table" -0.05, "shows label of another table" -0.7, "shows label of its table" 0.58, "shows number of another table" -0.1, "shows number of its table" 0.31, "shows of another table" -0.2, "shows of its table" 0.43, "shows row of another table" 0.23, "shows row of its table" -0.22, "shows text of another table" 0.12, "sorts of its table" -0.07, "sorts row of another table" 0.06, "takes of another table" -0.31, "where Count row > of another table" 0.08, "where key = of its column" -0.06, "where number = of its table" -0.05, "where number > another of its table" -0.07, "where of another table" 0.06, "where of its column" -0.06, "where of its table" 0.09, "where row = of another table" -0.14, "where table of another table" 0.16, "where table of its table" -0.15, "where text = of another table" 0.1, "where text = of its table" 0.17, "¬ of another table" 0.3, "¬ of its table" -0.23, "¬ where of another table" 0.19, "¬ where of its table" -0.07, "¬ where table of another table" 0.11, "¬ where table of its table" -0.15, "∅" -0.68
weight "following shows label": "also where table of its table" -0.04, "ascending of another table" -0.19, "descending of another table" 0.24, "distinct of another table" -0.07, "highest Count row of another table" -0.21, "highest Count row of its table" 0.17, "highest label of its column" -0.07, "highest number of another table" -0.12, "highest number of its table" 0.23, "highest of another table" -0.4, "highest of its column" -0.07, "highest of its table" 0.34, "lowest number of another table" 0.05, "lowest number of its table" 0.06, "lowest of another table" 0.06, "lowest of its table" 0.06, "per label of another table" 0.11, "per number of another table" -0.19, "per number of its table" -0.07, "per of another table" -0.27, "per of its table" 0.1, "per row of another table" -0.2, "per row of its table" 0.16, "shows Count label of its column" -0.05, "shows Count row of another table" 0.29, "shows Count row of its table" -0.64, "shows Max of another table" 0.1, "shows Max of its table" -0.1, "shows Sum of its table" 0.07, "shows key of another table" -0.09, "shows key of its table" 0.06, "shows label of another table" -0.48, "shows label of its column" 0.48, "shows number of another table" -0.29, "shows number of its table" 0.12, "shows of another table" -0.22, "shows of its column" 0.41, "shows of its table" 0.04, "shows row of another table" 0.56, "shows row of its table" -0.34, "shows text of another table" -0.37, "shows text of its table" 0.86, "sorts key of its table" 0.13, "sorts label of its column" 0.31, "sorts number of another table" -0.09, "sorts number of its table" -0.16, "sorts of another table" -0.14, "sorts of its column" 0.31, "sorts of its table" 0.09, "sorts text of another table" -0.06, "sorts text of its table" 0.1, "takes of another table" 0.09, "where Count row = of another table" -0.09, "where key = of another table" -0.1, "where key = of its table" 0.14, "where number = of another table" 0.06, "where number > another of its table" 0.06, "where number > of another table" 0.05, "where number > of its table" -0.27, "where of another table" -0.21, "where of its column" -0.06, "where of its table" 0.21, "where row = of another table" -0.18, "where table of another table" 0.07, "where table of its table" 0.4, "where text = of another table" 0.08, "where text = of its table" -0.04, "where text Contains of its table" -0.12, "where text Known of its table" 0.07, "¬ also of its table" -0.2, "¬ of another table" 0.24, "¬ of its table" -0.26, "¬ table of another table" 0.14, "¬ where of another table" 0.11, "¬ where of its table" -0.06, "∅" -0.49, "∨ of its table" 0.24, "∨ where of its table" 0.24
weight "following shows number": "descending of another table" -0.19, "highest Count row of its table" -0.05, "highest date of another table" -0.13, "highest number of its column" 0.06, "highest number of its table" 0.11, "highest of another table" -0.23, "highest of its column" 0.06, "highest of its table" 0.04, "highest text of its table" -0.04, "lowest number of its column" -0.07, "lowest of its column" -0.07, "per key of its table" 0.1, "per number of its table" -0.05, "per of another table" 0.07, "per row of another table" 0.11, "shows Count row of its table" -0.04, "shows Max of its column" -0.08, "shows Mean of its column" -0.05, "shows key of another table" -0.07, "shows label of its table" 0.17, "shows number of its table" 0.47, "shows of another table" 0.07, "shows of its column" -0.16, "shows of its table" 0.52, "shows row of another table" 0.22, "shows row of its table" 0.06, "shows text of another table" -0.07, "shows text of its table" -0.07, "sorts number of its column" 0.09, "sorts of its column" 0.08, "sorts text of its table" -0.05, "takes of another table" 0.14, "where Count row = of its table" -0.08, "where Count row > of its table" -0.07, "where number = of another table" -0.15, "where number = of its table" 0.13, "where number > another of its column" -0.05, "where number > of its column" -0.19, "where number > of its table" -0.35, "where of another table" -0.19, "where of its column" -0.23, "where row = of another table" 0.4, "where row = of its table" 0.43, "where table of another table" -0.33, "where table of its table" -0.12, "where text = of another table" -0.06, "where text = of its table" 0.11, "where text Known of its table" -0.07, "¬ of its table" -0.07, "∅" 0.12, "∨ of its table" 0.07
weight "following shows reference": "highest of its table" 0.07, "shows key of its table" -0.09, "shows label of another table" -0.07, "shows of another table" 0.25, "shows of its table" -0.14, "shows row of another table" 0.09, "where of another table" 0.1, "where of its table" -0.24, "where row = of another table" -0.08, "where table of another table" 0.16, "where table of its table" 0.11, "where text = of another table" -0.08, "where text = of its table" -0.31, "∅" -0.22
weight "following shows row": "ascending of another table" -0.04, "descending of another table" -0.16, "everything of another table" 0.08, "highest Count row of another table" 0.23, "highest Count row of its table" -0.11, "highest date of another table" -0.07, "highest date of its table" 0.05, "highest label of its table" -0.12, "highest number of another table" 0.14, "highest number of its table" 0.21, "highest of another table" 0.31, "lowest Count row of another table" -0.06, "lowest number of another table" -0.17, "lowest number of its table" 0.41, "lowest of another table" -0.23, "lowest of its table" 0.4, "per formula of its table" -0.12, "per number of its table" -0.05, "per of another table" -0.22, "per of its table" -0.4, "per row of another table" -0.18, "per text of its table" -0.22, "shows Count row of another table" -0.07, "shows Count row of its table" -0.18, "shows Min of its table" -0.1, "shows date of another table" -0.05, "shows key of another table" -0.17, "shows label of another table" 0.61, "shows label of its table" -0.11, "shows number of another table" -0.07, "shows number of its table" 0.28, "shows of another table" -0.09, "shows of its table" -0.49, "shows reference of another table" -0.14, "shows reference of its table" -0.08, "shows row of another table" -0.14, "shows text of another table" -0.07, "shows text of its table" -0.32, "sorts Count row of another table" 0.15, "sorts Sum of its table" -0.07, "sorts label of another table" -0.09, "sorts number of its table" 0.32, "sorts of another table" 0.11, "sorts of its table" 0.29, "sorts text of its table" 0.1, "takes of another table" -0.05, "where date > of its table" 0.06, "where key = of another table" 0.1, "where key = of its table" 0.18, "where label Contains of another table" -0.05, "where label Contains of its table" 0.12, "where number = of another table" -0.21, "where number = of its table" -0.11, "where number > of another table" -0.1, "where number > of its table" 0.82, "where of another table" -0.11, "where of its table" 0.28, "where reference = of another table" 0.06, "where row = of another table" 0.2, "where row = of its table" -0.1, "where table of another table" -0.09, "where table of its table" -0.52, "where text = of another table" -0.13, "where text = of its table" -0.24, "¬ table of another table" -0.12, "¬ where of another table" 0.14, "∅" 0.56
weight "following shows text": "also of its column" -0.17, "also where of its column" -0.06, "also where table of its column" -0.11, "ascending of another table" -0.17, "descending of another table" 0.21, "highest Count row of another table" 0.04, "highest Count row of its table" 0.34, "highest number of another table" -0.08, "highest number of its table" -0.05, "highest of another table" -0.04, "highest of its column" -0.11, "highest of its table" 0.32, "highest text of its column" -0.11, "highest text of its table" 0.06, "lowest Count row of its table" 0.07, "lowest of its table" 0.06, "lowest text of its table" -0.05, "per of another table" 0.17, "per of its column" 0.14, "per of its table" -0.22, "per row of another table" 0.24, "per row of its table" -0.17, "per text of its column" 0.17, "shows Count row of another table" 0.19, "shows Count row of its table" 0.36, "shows Max of its table" -0.06, "shows Mean of its table" -0.04, "shows Sum of its table" -0.13, "shows key of another table" -0.13, "shows key of its table" -0.25, "shows label of its table" -0.09, "shows number of another table" -0.09, "shows number of its table" -0.09, "shows of another table" -0.17, "shows of its column" -0.04, "shows of its table" 0.36, "shows row of another table" -0.3, "shows row of its table" 0.58, "shows text of another table" 0.16, "shows text of its table" 0.12, "sorts Count row of its table" -0.07, "sorts number of another table" -0.05, "sorts of its column" 0.36, "sorts row of its table" 0.08, "sorts text of its column" 0.36, "takes of another table" 0.37, "where Count row = of another table" -0.07, "where Count row = of its table" 0.05, "where Count row > another of its table" -0.1, "where Count row > of its table" 0.31, "where key = of its table" -0.14, "where number = of another table" -0.23, "where number > of its table" -0.14, "where of another table" -0.58, "where of its table" 0.31, "where row = of another table" -0.14, "where row = of its table" 0.34, "where table of its table" -0.12, "where text = of another table" -0.09, "where text = of its table" -0.07, "where text Contains of its table" -0.08, "¬ also of its column" -0.05, "¬ also of its table" 0.52, "¬ of another table" -0.16, "¬ of its column" -0.1, "¬ of its table" 0.04, "¬ table of another table" -0.08, "¬ where of another table" -0.07, "¬ where of its column" -0.05, "¬ where of its table" 0.17, "¬ where table of its table" -0.65, "∅" -0.24, "∨ of another table" -0.05, "∨ of its table" 0.13, "∨ where of another table" -0.05, "∨ where of its table" 0.13
weight "following sorts": "ascending of another table" 0.12, "descending of another table" -0.04, "highest of its table" 0.05, "shows Count row of its table" -0.07, "shows label of its column" -0.08, "shows number of another table" -0.16, "shows of another table" -0.32, "shows of its column" -0.17, "shows row of another table" -0.12, "sorts label of its column" 0.28, "sorts of another table" -0.25, "sorts of its column" 0.42, "sorts of its table" -0.21, "sorts row of its table" 0.08, "sorts text of its table" -0.19, "where number > of its table" 0.12, "where of another table" 0.07, "where of its table" 0.2, "where table of its table" 0.07, "where text = of another table" 0.08
weight "following sorts Count row": "descending of another table" -0.11, "where of another table" -0.05, "where table of another table" -0.05, "∅" 0.35
weight "following sorts Sum": "∅" 0.04
weight "following sorts formula": "∅" -0.08
weight "following sorts key": "∅" 0.26
weight "following sorts label": "shows label of its column" -0.08, "shows of its column" -0.08, "sorts label of its column" 0.28, "sorts of another table" -0.22, "sorts of its column" 0.28, "sorts row of its table" 0.08, "where of another table" 0.05, "∅" -0.14
weight "following sorts number": "ascending of another table" 0.22, "descending of another table" 0.33, "shows number of its table" 0.1, "shows of another table" -0.17, "shows of its table" 0.07, "where number > of its table" 0.13, "where of its table" 0.13, "∅" 0.51
weight "following sorts row": "highest of its table" 0.05, "shows label of its table" 0.06, "shows number of its table" -0.05, "shows of its table" 0.05, "where of its table" 0.07, "where row = of its table" 0.04, "∅" -0.44
weight "following sorts text": "descending of another table" -0.19, "shows label of its table" -0.09, "shows of its table" -0.05, "shows text of its table" 0.05, "sorts of its table" -0.19, "where of another table" 0.09, "where table of its table" 0.05, "∅" -0.57
weight "following takes": "ascending of another table" -0.1, "descending of another table" 0.59, "highest Count row of another table" 0.23, "highest Sum of another table" 0.42, "highest number of another table" 0.1, "highest of another table" 0.65, "lowest number of another table" 0.46, "lowest of another table" 0.18, "shows Count row of another table" 0.14, "shows Max of another table" -0.04, "shows label of another table" -0.15, "shows number of another table" -0.25, "shows of another table" -0.11, "where key = of another table" -0.14, "where of another table" -0.14, "where table of another table" -0.07, "∅" -0.42
weight "following takes_nth": "shows of another table" -0.06, "shows text of another table" -0.06
weight "following where": "also of another table" -0.09, "also of its column" 0.43, "also of its table" -0.11, "also table of another table" -0.05, "also where of its table" -0.07, "also where table of another table" -0.05, "also where table of its column" 0.4, "also where table of its table" -0.04, "ascending of another table" 0.2, "descending of another table" 0.29, "distinct of another table" -0.06, "everything of another table" -0.13, "highest Count row of another table" 0.14, "highest Count row of its table" -0.29, "highest Mean of its table" 0.05, "highest Sum of another table" -0.06, "highest date of another table" 0.1, "highest number of another table" -0.23, "highest number of its table" 0.44, "highest of another table" -0.05, "highest text of its table" -0.12, "lowest Count row of another table" 0.08, "lowest Count row of its table" -0.05, "lowest Sum of its table" 0.07, "lowest number of another table" 0.06, "lowest number of its table" -0.04, "lowest of another table" 0.1, "lowest of its column" -0.06, "lowest of its table" -0.08, "per Count row of its table" -0.06, "per formula of its table" -0.15, "per number of another table" 0.1, "per number of its table" -0.19, "per of its table" -0.3, "per row of another table" -0.06, "per row of its table" -0.09, "per text of its table" 0.22, "shows Count label of another table" -0.06, "shows Count row of another table" 0.12, "shows Max of its table" -0.22, "shows Mean of its table" -0.08, "shows Sum of another table" 0.08, "shows Sum of its table" -0.14, "shows date of its table" -0.06, "shows key of another table" -0.54, "shows key of its table" 0.66, "shows label of another table" -0.35, "shows label of its column" -0.08, "shows label of its table" 0.86, "shows number of its column" -0.06, "shows number of its table" -0.35, "shows of another table" -0.97, "shows of its column" -0.48, "shows of its table" -0.14, "shows reference of another table" 0.22, "shows reference of its table" -0.15, "shows row of another table" -0.24, "shows row of its table" -0.1, "shows text of another table" -0.09, "shows text of its column" -0.29, "shows text of its table" -0.54, "sorts Count row of its table" -0.04, "sorts Sum of another table" 0.18, "sorts Sum of its table" -0.14, "sorts key of another table" -0.05, "sorts label of another table" 0.05, "sorts label of its table" 0.08, "sorts number of another table" -0.34, "sorts number of its table" 0.4, "sorts of another table" -0.14, "sorts of its column" -0.06, "sorts of its table" 0.28, "sorts row of another table" 0.04, "sorts row of its table" -0.09, "sorts text of another table" -0.17, "takes of another table" -0.09, "where Count label > of another table" 0.05, "where Count row = of another table" 0.31, "where Count row = of its table" -0.25, "where Count row > another of its table" -0.05, "where Count row > of another table" -0.07, "where Sum > of another table" 0.06, "where Sum > of its table" -0.14, "where date = of its table" -0.07, "where date > another of another table" -0.19, "where date > another of its table" -0.07, "where date > of another table" -0.1, "where date > of its table" 0.17, "where formula = of another table" -0.07, "where formula = of its table" 0.24, "where formula > of its table" 0.05, "where key = of another table" -0.21, "where key = of its table" 0.37, "where key > of another table" -0.06, "where label Contains of another table" -0.11, "where label Contains of its table" 0.21, "where number = of another table" 0.58, "where number = of its table" 0.07, "where number > another of another table" -0.09, "where number > another of its column" -0.07, "where number > another of its table" -0.21, "where number > of another table" -0.2, "where number > of its column" -0.04, "where number > of its table" -0.36, "where of another table" -0.05, "where of its column" -0.34, "where of its table" 0.29, "where reference = of another table" -0.12, "where reference Known of another table" 0.14, "where row = of its table" 0.24, "where table of another table" -0.12, "where table of its table" 0.35, "where text = of another table" 0.2, "where text = of its table" -0.12, "where text Contains of another table" 0.07, "where text Contains of its table" 0.06, "where text Known of another table" -0.11, "where text Known of its table" -0.2, "whether of another table" -0.67, "¬ also of its table" -0.05, "¬ of another table" 0.32, "¬ of its table" 0.09, "¬ table of another table" -0.06, "¬ where of another table" 0.11, "¬ where of its table" 0.12, "¬ where table of another table" 0.29, "∅" -0.19, "∨ of another table" -0.19, "∨ where of another table" -0.19
weight "following where Count label =": "∅" 0.17
weight "following where Count label >": "∅" 0.06
weight "following where Count row =": "highest of its table" -0.06, "where of another table" -0.14, "where of its table" 0.14, "where table of another table" -0.09, "where table of its table" 0.08, "∅" -0.21
weight "following where Count row >": "shows label of another table" 0.07, "shows label of its table" -0.18, "shows of another table" 0.16, "shows of its table" -0.19, "shows text of another table" 0.08, "where number > of its table" 0.12, "where of its table" 0.27, "where table of another table" 0.04, "∅" 0.13
weight "following where Count row > another": "∅" -0.22
weight "following where Mean > another": "∅" 0.15
weight "following where Sum >": "∅" -0.07
weight "following where date =": "shows of another table" -0.07, "shows of its table" -0.18, "shows text of another table" -0.07, "shows text of its table" -0.15, "where of its table" -0.05
weight "following where date >": "∅" 0.07
weight "following where date > another": "where of another table" 0.07, "where of its table" -0.06, "where text = of another table" 0.07, "where text = of its table" -0.06, "∅" -0.34
weight "following where formula =": "∅" 0.41
weight "following where key =": "shows of another table" -0.1, "shows of its table" -0.13, "where of another table" 0.11, "where table of another table" 0.08, "∅" 0.61
weight "following where key >": "∅" -0.3
weight "following where label Contains": "∅" 0.28
weight "following where number =": "also of its column" -0.09, "also where of its column" -0.09, "highest number of its column" -0.06, "highest of its column" -0.07, "lowest of its table" -0.06, "shows Count row of its table" -0.06, "shows number of its column" -0.07, "shows of another table" 0.06, "shows of its column" -0.07, "shows of its table" -0.05, "shows text of another table" 0.07, "shows text of its table" -0.07, "where of its column" -0.07, "where of its table" -0.15, "where table of another table" -0.08, "∅" 0.09
weight "following where number = another": "∅" -0.04
weight "following where number >": "also of its column" 0.15, "also where table of its column" 0.12, "descending of another table" -0.37, "highest of its table" -0.05, "per of its table" 0.07, "per row of another table" 0.06, "per text of its table" 0.07, "shows label of its table" 0.04, "shows number of its table" -0.14, "shows of another table" -0.05, "shows of its table" -0.08, "where of another table" -0.22, "where of its table" -0.48, "where row = of its table" -0.09, "where table of another table" -0.2, "where table of its table" -0.23, "where text = of its table" -0.13, "∅" 0.67
weight "following where number > another": "shows number of its column" -0.07, "shows number of its table" 0.04, "shows of its column" -0.1, "shows of its table" 0.1, "where of its table" -0.38, "where text = of its table" -0.37
weight "following where reference =": "where of another table" -0.15, "∅" 0.14
weight "following where reference Known": "where of another table" -0.1, "where of its table" 0.06, "∅" 0.2
weight "following where row =": "also of another table" -0.05, "also of its table" 0.17, "also where of another table" -0.07, "ascending of another table" 0.19, "per of another table" 0.06, "shows Sum of its table" -0.1, "shows number of its table" 0.21, "shows of another table" -0.12, "shows of its table" 0.12, "shows text of another table" -0.06, "shows text of its table" 0.15, "where number = of its table" -0.43, "where number > of another table" 0.09, "where number > of its table" -0.14, "where of another table" 0.63, "where of its table" -0.22, "where table of another table" 0.07, "where table of its table" 0.12, "where text = of its table" 0.26, "∅" -0.1
weight "following where table": "also of another table" -0.18, "also of its table" -0.05, "also table of another table" -0.07, "also where of its table" -0.04, "descending of another table" 0.54, "everything of another table" -0.05, "highest Count row of another table" 0.13, "highest Count row of its table" -0.23, "highest Mean of its table" 0.05, "highest Sum of another table" -0.06, "highest date of another table" 0.04, "highest date of its table" 0.09, "highest number of another table" -0.17, "highest number of its table" 0.52, "highest of another table" -0.06, "highest of its table" 0.24, "highest text of its table" -0.12, "lowest Count row of another table" 0.08, "lowest Count row of its table" -0.05, "lowest Sum of its table" 0.08, "lowest number of another table" 0.06, "lowest number of its table" 0.05, "lowest of another table" 0.11, "per Count row of its table" -0.06, "per formula of its table" -0.15, "per number of its table" -0.15, "per of another table" -0.18, "per of its table" -0.26, "per row of another table" -0.11, "per row of its table" -0.05, "per text of its table" 0.17, "shows Count label of another table" -0.06, "shows Count row of another table" 0.09, "shows Count row of its table" 0.16, "shows Count text of its table" 0.06, "shows Max of its table" -0.22, "shows Mean of its table" -0.05, "shows Sum of another table" 0.09, "shows date of its table" -0.06, "shows key of another table" -0.44, "shows key of its table" 0.69, "shows label of another table" -0.4, "shows label of its table" 0.93, "shows number of another table" -0.08, "shows number of its table" -0.43, "shows of another table" -0.74, "shows of its table" 0.69, "shows reference of another table" 0.31, "shows reference of its table" -0.09, "shows row of another table" -0.1, "shows row of its table" 0.14, "shows text of another table" -0.07, "shows text of its table" -0.41, "sorts Count row of its table" -0.04, "sorts Sum of another table" 0.18, "sorts Sum of its table" -0.14, "sorts label of another table" 0.05, "sorts label of its table" 0.07, "sorts number of another table" -0.34, "sorts number of its table" 0.33, "sorts of another table" -0.1, "sorts of its table" 0.17, "sorts row of another table" 0.04, "sorts text of another table" -0.17, "takes of another table" -0.05, "where Count label > of another table" 0.05, "where Count row = of another table" 0.21, "where Count row = of its table" -0.04, "where Count row > another of its table" -0.05, "where Sum > of another table" 0.06, "where Sum > of its table" -0.14, "where date = of its table" -0.07, "where date > another of another table" -0.19, "where date > another of its table" -0.07, "where date > of another table" -0.1, "where date > of its table" 0.17, "where formula = of its table" 0.18, "where formula > of its table" 0.05, "where key = of another table" -0.21, "where key = of its table" 0.41, "where key > of another table" -0.06, "where label Contains of another table" -0.1, "where label Contains of its table" 0.21, "where number = of another table" -0.2, "where number = of its table" 0.56, "where number > another of another table" -0.12, "where number > another of its table" -0.21, "where number > of another table" -0.2, "where number > of its table" -0.15, "where of another table" -0.1, "where of its table" 1.2, "where reference Known of another table" 0.1, "where row = of another table" 0.17, "where row = of its table" 0.26, "where table of another table" 0.36, "where text = of another table" 0.22, "where text = of its table" 0.14, "where text Contains of another table" 0.07, "where text Contains of its table" 0.06, "where text Known of another table" -0.1, "where text Known of its table" -0.19, "whether of another table" -0.62, "¬ also of its table" -0.05, "¬ of another table" 0.34, "¬ of its table" 0.09, "¬ table of another table" -0.07, "¬ where of another table" 0.13, "¬ where of its table" 0.12, "¬ where table of another table" 0.29, "∅" -1.17, "∨ of another table" -0.1, "∨ where of another table" -0.1
weight "following where text =": "also of another table" 0.07, "also of its column" 0.18, "also of its table" -0.1, "also where of its column" 0.07, "also where of its table" -0.06, "also where table of its column" 0.11, "also where table of its table" -0.04, "highest date of another table" 0.07, "highest date of its table" -0.08, "highest of another table" 0.07, "highest of its table" -0.07, "shows Count row of another table" 0.06, "shows key of its table" -0.08, "shows label of its table" 0.07, "shows of its column" -0.29, "shows of its table" -0.15, "shows row of its table" -0.12, "shows text of its column" -0.29, "shows text of its table" 0.05, "where number > of its table" -0.15, "where of another table" -0.07, "where of its table" 0.07, "where table of another table" -0.17, "where table of its table" 0.25, "where text = of another table" 0.07, "∅" -0.14
weight "following where text Contains": "where of its column" -0.09, "where of its table" -0.06, "where text = of its table" -0.06, "∅" -0.05
weight "following where text Known": "shows of its table" -0.09, "shows text of its table" -0.07, "where of its table" -0.1, "where table of its table" -0.09, "∅" -0.45
weight "following where text StartsWith": "shows of its table" -0.05, "shows row of its table" -0.05, "where of its column" -0.07, "where of its table" 0.18, "where table of its table" 0.16, "∅" 0.06
weight "following whether": "everything of another table" -0.16, "highest number of another table" -0.06, "highest of another table" -0.08, "lowest number of another table" -0.04, "lowest of another table" -0.04, "where row = of another table" 0.89, "where table of another table" -0.71, "where text = of another table" -0.06, "¬ of another table" -0.06, "∅" -0.31
weight "following ¬": "shows label of its table" -0.07, "where number > of its table" -0.16, "where of another table" -0.34, "where of its table" -0.57, "where row = of another table" 0.09, "where row = of its table" -0.09, "where table of another table" -0.18, "where table of its table" -0.07, "where text = of another table" -0.23, "where text = of its table" -0.16, "∅" 1.36
weight "following ¬ also": "where of its table" -0.28, "where text = of its table" -0.09, "∅" 0.36
weight "following ¬ table": "where of another table" -0.32, "where of its table" -0.21, "where row = of another table" -0.08, "where table of another table" -0.07, "∅" 0.65
weight "following ¬ where": "shows label of its table" -0.06, "shows of another table" -0.05, "shows of its table" -0.06, "where row = of another table" 0.17, "where table of another table" -0.1, "where text = of another table" -0.08, "∅" 0.64
weight "following ¬ where table": "where of its table" -0.09, "∅" -0.32
weight "following ∅": "also where" -0.2, "ascending" 0.26, "descending" -0.05, "distinct" -0.33, "everything" -0.39, "highest Count row" 0.12, "highest Mean" -0.15, "highest Sum" 0.2, "highest date" 0.11, "highest number" -0.12, "highest text" -0.19, "lowest Count row" -0.14, "lowest number" -0.49, "per Sum" -0.14, "per key" -0.09, "per label" 0.04, "per number" 0.15, "per row" 0.09, "per text" 0.48, "shows Count key" 0.12, "shows Count label" 0.42, "shows Count number" -0.66, "shows Count row" -0.52, "shows Count text" 0.29, "shows Max" 0.23, "shows Mean" 0.23, "shows Min" 0.15, "shows Sum" 0.07, "shows date" -0.11, "shows key" 0.28, "shows label" -0.29, "shows number" 0.45, "shows reference" -0.09, "shows row" 0.83, "shows text" 0.32, "sorts number" 0.25, "sorts row" 0.1, "sorts text" -0.41, "takes_nth" -0.15, "where Count row =" -0.14, "where Count row >" -0.19, "where date =" -0.23, "where formula =" -0.07, "where key =" 0.04, "where key >" -0.14, "where number >" 0.54, "where number > another" -0.22, "where reference =" 0.09, "where reference Known" 0.08, "where row =" -0.58, "where text =" 0.52, "where text Contains" -0.04, "where text Known" -0.31, "whether" 0.09, "¬ table" 0.05, "¬ where" 0.12, "¬ where table" -0.07
weight "following ∨": "where of its table" 0.25, "∅" -0.12
weight "following ∨ where": "∅" 0.16
weight "following ∨ where table": "∅" -0.26
weight "match a library's word in part": "Field[is=plain,n=no]" 0.36, "Field[is=plain,n=yes]" 0.2, "Field[is=row,n=no]" -0.04, "Say[if]" -0.33, "Say[if]/Bound" 0.1, "Say[if]\\Bound" -0.23, "Say[show] shows" -0.4, "Say[show] shows Sum" -0.06, "Say[show] shows some_key" 0.06, "any" -0.26, "key" 0.27, "label" 0.14, "reference" 0.11, "table" -0.45, "text" -0.29
weight "match a link table": "Field[is=row,n=no]" 0.18, "Say[if]" 0.97, "Say[if]\\Bound[number] Count" 0.1, "Say[show] shows" -1.94, "any" -0.73, "table" -0.73
weight "match a piece of a name": "Bound[name] =" 0.07, "Say[if] = some_column" 0.56, "any" -0.87, "name" 0.25, "value" 0.38
weight "match a schema's word too": "Bound[name] =" -0.07, "any" -1.09, "value" -0.1
weight "match a table without names": "Field[is=row,n=no]" -0.06, "Say[if]" 0.09, "Say[if]/Num some_key =" 0.1, "Say[if]\\Bound[number] Count" 0.09, "Say[per] per" -0.06, "Say[show] shows" -0.46, "Say[show]\\Num shows takes" 0.1, "any" -0.23, "table" -0.23
weight "match after its value": "Say[if]\\Bound" 0.26, "Say[show] shows" -0.05, "any" 0.2, "text" 0.18
weight "match as a filler": "Bound[name] =" -0.06, "any" -0.06, "value" -0.06
weight "match as a number": "Bound[name] =" 0.05, "Say[if] = some_column" -0.12, "any" -0.14, "value" -0.07
weight "match as a piece": "Bound[name] =" 0.07, "Say[if] = some_column" 0.56, "any" 0.65, "name" 0.25, "value" 0.38
weight "match as a value": "Bound[name] =" 0.08, "Say[if] = some_column" 0.19, "any" 0.24, "name" 0.22, "value" 0.05
weight "match as a word": "Say[if] = some_column" -0.13, "any" -0.1, "value" -0.1
weight "match away from its column": "Bound[name] =" -0.12, "Say[if] = some_column" 0.08, "any" -0.04, "name" 0.05, "value" -0.09
weight "match away from its value": "Field[is=plain,n=no]" -0.07, "Say[if] Known" 0.06, "Say[if]/Bound" -0.06, "any" -0.08, "label" -0.43
weight "match bare": "Text" -0.24, "any" -0.24, "text to find" -0.24
weight "match before its value": "Say[if]/Bound" 0.41, "Say[show] shows" -0.46, "Say[show] shows some_key" -0.04, "any" -0.18, "key" 0.14, "label" -0.23, "reference" 0.13, "text" -0.22
weight "match beside its column": "Bound[name] =" 0.45, "any" 0.44, "name" -0.12, "value" 0.56
weight "match date": "Field[is=plain,n=yes,of=date]" -0.06, "Say[if]/Bound" -0.21, "Say[show] shows" -0.22
weight "match filler alone": "Bound[name] =" -0.09, "Field[is=plain,n=yes]" -0.08, "Say[if]" 0.23, "Say[if] = some_column" -0.16, "Say[if] Known" -0.09, "Say[show] shows" 0.04, "any" -1.7, "number" -0.12, "table" 0.12, "value" -0.22
weight "match in 1 words": "(Say[if]\\(Bound/Val[date]))/Val[date]" 0.12, "Bound[name] =" 0.15, "Field[is=plain,n=no]" 0.27, "Field[is=plain,n=no] some_key" -0.11, "Field[is=plain,n=yes]" 0.2, "Field[is=row,n=no]" -0.23, "Say[if]" -0.06, "Say[if] =" -0.3, "Say[if] = some_column" 0.25, "Say[if] >" -0.2, "Say[if] Known" -0.38, "Say[if]/Bound" 0.35, "Say[if]/Bound[number]" -0.21, "Say[if]/Num some_key =" -0.06, "Say[if]\\Bound" 0.49, "Say[if]\\Bound[number] Count" 0.23, "Say[per] per" -0.24, "Say[show] shows" 0.13, "Say[show] shows Count" -0.23, "Say[show] shows Sum" -0.27, "Say[show] shows some_key" -0.16, "any" -0.33, "date" -0.38, "key" -0.1, "label" -0.1, "name" 0.28, "number" -0.12, "reference" -0.28, "table" 0.13, "text" 0.08, "value" 0.12
weight "match in 2 words": "Bound[name] =" -0.12, "Field[is=plain,n=no]" -0.26, "Field[is=plain,n=no] some_key" 0.06, "Field[is=plain,n=yes]" 0.07, "Field[is=row,n=no]" 0.37, "Say[if]" -0.11, "Say[if] =" 0.34, "Say[if] = some_column" 0.1, "Say[if] >" -0.22, "Say[if] Known" -0.15, "Say[if]/Bound" 0.15, "Say[if]/Bound[number]" 0.38, "Say[if]\\Bound" -0.05, "Say[show] shows" 0.2, "Say[show] shows Count" 0.15, "Say[show] shows Sum" 0.08, "Say[show] shows some_key" 0.23, "any" 1.17, "date" -0.07, "key" 0.31, "label" -0.08, "name" 0.08, "number" 0.45, "reference" -0.05, "table" 0.41, "text" 0.22, "value" -0.1
weight "match in 3 words": "Bound[name] =" 0.06, "Field[is=plain,n=no]" 0.07, "Field[is=plain,n=yes]" 0.05, "Field[is=row,n=no]" -0.19, "Say[if]" 0.55, "Say[if] = some_column" 0.1, "Say[if] >" 0.04, "Say[if] Known" 0.08, "Say[if]/Bound" -0.07, "Say[if]\\Bound" -0.13, "Say[show] shows" -0.37, "Say[show] shows Sum" 0.08, "Say[show] shows some_key" 0.09, "any" 0.34, "date" -0.04, "key" -0.07, "name" 0.09, "number" 0.32, "reference" 0.06, "table" -0.13, "value" 0.07
weight "match in another number": "Field[is=plain,n=no]" -0.32, "Field[is=plain,n=yes,of=date]" -0.08, "Field[is=plain,n=yes]" 0.31, "Field[is=row,n=no]" 0.25, "Say[if]" 0.3, "Say[if] Known" 0.07, "Say[if]/Bound" -0.11, "Say[if]/Bound[number]" -0.13, "Say[if]/Num some_key =" -0.23, "Say[if]\\Bound[number] Count" 0.1, "Say[per] per" -0.08, "Say[show] shows" 0.2, "Say[show] shows Count" -0.07, "Say[show] shows Sum" -0.14, "Say[show] shows some_key" 0.23, "Say[show]\\Num shows takes" 0.15, "any" 0.39, "date" -0.09, "key" -0.32, "number" -0.04, "reference" -0.18, "table" 0.57, "text" 0.43
weight "match in quotes": "Bound[name] =" -0.19, "Text" 0.14, "name" -0.14, "text to find" 0.14
weight "match inside a longer name": "Field[is=plain,n=no]" -0.11, "Field[is=plain,n=yes]" -0.1, "Field[is=row,n=no]" -0.31, "Say[if]" 0.21, "Say[if] Known" -0.06, "Say[if]/Bound[number]" -0.12, "Say[if]\\Bound" -0.2, "Say[show] shows" -0.32, "any" -0.9, "key" -0.47, "label" 0.71, "number" -0.5, "table" -0.1, "text" -0.56
weight "match inside a longer phrase": "Num" -0.05, "Say[cut] takes" 0.08, "Say[order]/Field sorts" 0.06, "Say[per]/Field[is=plain] per" -0.06, "Say[rank]/Field[is=plain,n=yes] highest" -0.04, "any" -1.18
weight "match inside a value": "Bound[name] =" -0.12, "Say[if]" 0.05, "Say[if] = some_column" -0.33, "Say[show] shows" -0.04, "any" -0.14, "name" -0.29, "table" 0.06, "text" 0.23, "value" -0.15
weight "match just after its table": "Bound[name] =" 0.17, "Field[is=plain,n=no]" 0.19, "Field[is=plain,n=yes]" -0.11, "Say[if] = some_column" -0.24, "Say[if] Known" -0.08, "Say[if]/Bound" 0.3, "Say[if]/Bound[number]" 0.32, "Say[if]\\Bound" -0.25, "Say[show] shows" 0.94, "Say[show] shows Sum" 0.06, "Say[show] shows some_key" -0.06, "any" 1.23, "date" -0.14, "key" 1.16, "label" 0.62, "number" -0.13, "text" -0.18, "value" -0.08
weight "match just before its table": "Bound[name] =" 0.12, "Field[is=plain,n=no]" -0.26, "Field[is=plain,n=yes]" 0.34, "Say[if] =" 0.07, "Say[if] >" -0.06, "Say[if] Known" -0.12, "Say[if]/Bound" -0.21, "Say[if]\\Bound" 0.18, "Say[show] shows" 0.97, "Say[show] shows Sum" -0.09, "Say[show] shows some_key" 0.12, "any" 1, "date" -0.18, "key" -0.17, "label" 1.02, "name" -0.1, "number" 0.17, "reference" 0.44, "text" -0.38, "value" 0.21
weight "match key": "Field[is=plain,n=no]" 0.42, "Say[if]/Bound" 0.04, "Say[if]/Bound[number]" 0.34, "Say[show] shows" -0.68
weight "match label": "Field[is=plain,n=no]" 0.14, "Say[if]/Bound" -0.06, "Say[if]\\Bound" 0.08, "Say[show] shows" -0.33
weight "match lacking 0": "Field[is=plain,n=no]" 0.11, "Field[is=plain,n=yes]" -0.09, "Field[is=row,n=no]" -0.41, "Say[if]" 0.41, "Say[if] =" -0.06, "Say[if]/Bound" -0.12, "Say[if]/Bound[number]" 0.15, "Say[if]\\Bound[number] Count" 0.62, "any" 0.68, "key" 0.13, "label" 0.14, "number" -0.57, "reference" 0.41, "text" 0.58
weight "match lacking 1": "Field[is=plain,n=no]" 0.36, "Field[is=plain,n=yes,of=date]" -0.1, "Field[is=plain,n=yes]" -0.16, "Say[if]" -0.32, "Say[if] =" -0.05, "Say[if]/Bound" 0.13, "Say[if]\\Bound[number] Count" -0.07, "Say[show] shows" -0.14, "Say[show] shows Sum" 0.09, "Say[show] shows some_key" -0.12, "any" -0.52, "date" -0.38, "key" 0.13, "label" -0.1, "number" 0.39, "reference" -0.2, "table" -0.06, "text" -0.29
weight "match lacking 2": "Field[is=plain,n=no]" -0.09, "Field[is=plain,n=yes,of=date]" 0.04, "Say[if]" -0.24, "Say[if]/Bound" -0.08, "Say[show] shows" -0.3, "any" -0.72, "number" -0.09, "table" -0.16, "text" -0.43
weight "match loosely 0": "(Say[if]\\(Bound/Val[date]))/Val[date]" 0.12, "Field[is=plain,n=no]" 0.27, "Field[is=plain,n=no] some_key" -0.14, "Field[is=plain,n=yes,of=date]" 0.09, "Field[is=plain,n=yes]" 0.39, "Field[is=row,n=no]" -0.33, "Say[if]" -0.05, "Say[if] =" 0.22, "Say[if] >" -0.28, "Say[if] Known" -0.57, "Say[if]/Bound" 0.27, "Say[if]/Bound[number]" 0.32, "Say[if]/Num some_key =" 0.11, "Say[if]\\Bound" 0.34, "Say[if]\\Bound[number] Count" 0.2, "Say[per] per" -0.12, "Say[show] shows" 0.32, "Say[show] shows Count" -0.05, "Say[show]\\Num shows takes" -0.15, "any" 0.95, "date" -0.4, "key" 0.47, "number" 0.64, "table" 0.19
weight "match loosely 1": "Field[is=plain,n=no]" -0.32, "Field[is=plain,n=yes,of=date]" -0.08, "Field[is=plain,n=yes]" 0.31, "Field[is=row,n=no]" 0.15, "Say[if]" 0.04, "Say[if] Known" 0.06, "Say[if]/Bound" -0.11, "Say[if]/Bound[number]" -0.13, "Say[if]/Num some_key =" -0.23, "Say[if]\\Bound[number] Count" 0.1, "Say[per] per" -0.08, "Say[show] shows" -0.06, "Say[show] shows Count" -0.07, "Say[show] shows Sum" -0.14, "Say[show] shows some_key" 0.23, "Say[show]\\Num shows takes" 0.15, "any" -0.24, "date" -0.09, "key" -0.32, "number" -0.04, "reference" -0.18, "table" -0.05, "text" 0.42
weight "match loosely 2": "Field[is=plain,n=no]" 0.04, "Field[is=plain,n=yes]" -0.04, "Field[is=row,n=no]" -0.04, "Say[if]" 0.11, "Say[if] >" -0.06, "Say[if] Known" 0.05, "Say[if]/Bound" 0.2, "Say[per] per" -0.05, "Say[show] shows" -0.07, "any" -1.14, "label" -0.16, "number" 0.43, "reference" -0.08, "table" -0.18, "text" -0.11
weight "match loosely 3": "Field[is=plain,n=no]" 0.07, "Field[is=plain,n=yes]" -0.39, "Field[is=row,n=no]" 0.16, "any" -2.14, "number" -0.42, "table" 0.19, "text" 0.11
weight "match loosely 4": "Field[is=plain,n=yes]" 0.04, "Say[if]" 0.31, "Say[if]/Bound" 0.07, "Say[show] shows" -0.21, "any" -0.8, "reference" -0.04, "table" 0.25, "text" -0.05
weight "match name": "Bound[name] =" 0.16, "Say[if] = some_column" 0.29
weight "match not of the next table": "Bound[name] =" -0.12, "Field[is=plain,n=no]" 0.2, "Field[is=plain,n=yes]" -0.09, "Say[if] = some_column" 0.06, "Say[if] Known" -0.11, "Say[if]/Bound" -0.25, "Say[if]\\Bound" -0.13, "Say[show] shows" 0.09, "Say[show] shows Sum" 0.07, "Say[show] shows some_key" 0.07, "any" -0.31, "date" -0.1, "key" -0.25, "label" 0.41, "name" 0.11, "number" -0.28, "reference" 0.07, "text" -0.11, "value" -0.17
weight "match number": "(Say[if]\\(Bound/Val[date]))/Val[date]" 0.12, "Field[is=plain,n=no]" -0.05, "Field[is=plain,n=yes]" 0.32, "Say[if] >" -0.37, "Say[if]/Bound" 0.36, "Say[if]/Bound[number]" -0.16, "Say[if]\\Bound" 0.08, "Say[show] shows" 0.48, "Say[show] shows Sum" -0.1
weight "match of a new table": "Bound[name] =" 0.23, "Field[is=plain,n=no]" -0.22, "Field[is=plain,n=yes]" -0.26, "Field[is=row,n=no]" 0.18, "Say[if]" 0.12, "Say[if] = some_column" -0.15, "Say[if]/Bound" -0.17, "Say[if]/Bound[number]" 0.04, "Say[if]\\Bound[number] Count" -0.19, "Say[show] shows" 0.07, "Say[show] shows Sum" -0.09, "Say[show] shows some_key" 0.17, "any" -0.38, "label" 0.15, "name" 0.18, "reference" 0.06, "table" -0.1, "text" -0.54, "value" -0.11
weight "match of a table behind by 1": "Field[is=plain,n=yes]" -0.12, "Field[is=row,n=no]" 0.1, "Say[if]" 0.24, "Say[if]\\Bound" 0.11, "Say[if]\\Bound[number] Count" -0.07, "Say[per] per" -0.04, "Say[show] shows" -0.18, "Say[show] shows some_key" -0.06, "any" -0.04, "date" -0.06, "key" -0.04, "label" 0.05, "name" -0.04, "number" -0.14, "reference" 0.04, "table" 0.31, "text" -0.21, "value" 0.05
weight "match of a table behind by 2": "Bound[name] =" 0.36, "Field[is=plain,n=no]" -0.18, "Field[is=plain,n=yes]" 0.05, "Field[is=row,n=no]" -0.12, "Say[if] = some_column" -0.3, "Say[if]/Bound[number]" 0.07, "Say[if]\\Bound" 0.13, "Say[if]\\Bound[number] Count" 0.14, "Say[show] shows" -0.26, "Say[show] shows Sum" -0.07, "any" -0.26, "key" 0.14, "label" 0.11, "number" -0.11, "text" -0.41
weight "match of a table behind by 3": "Field[is=plain,n=no]" 0.17, "Field[is=plain,n=yes]" -0.09, "Field[is=row,n=no]" 0.06, "Say[if]" 0.15, "Say[if] Known" 0.04, "Say[if]/Bound" -0.05, "Say[if]/Bound[number]" -0.08, "Say[show] shows" -0.24, "any" 0.06, "date" -0.1, "key" -0.04, "label" 0.48, "number" -0.4, "reference" 0.07, "table" 0.06
weight "match of a table behind by 4": "Bound[name] =" -0.04, "Field[is=plain,n=no]" 0.1, "Field[is=plain,n=yes]" -0.05, "Field[is=row,n=no]" 0.05, "Say[if]" -0.25, "Say[if] = some_column" 0.2, "Say[if]/Bound" -0.05, "Say[if]/Bound[number]" 0.19, "Say[per] per" -0.05, "Say[show] shows" 0.1, "Say[show] shows some_key" 0.05, "any" 0.37, "key" 0.41, "label" -0.08, "number" -0.17, "reference" 0.06, "text" 0.04, "value" 0.14
weight "match of a table behind by 5": "Bound[name] =" 0.06, "Field[is=plain,n=no]" -0.21, "Field[is=plain,n=yes]" -0.12, "Field[is=row,n=no]" 0.27, "Say[if]" -0.28, "Say[if]/Bound" -0.15, "Say[if]/Bound[number]" -0.06, "Say[if]\\Bound[number] Count" -0.17, "Say[show] shows" 0.55, "Say[show] shows some_key" -0.05, "any" -0.09, "date" -0.1, "key" 0.09, "label" -0.34, "number" -0.1, "text" 0.29
weight "match of a table less likely": "Bound[name] =" 0.38, "Field[is=plain,n=no]" -0.1, "Field[is=plain,n=yes]" -0.32, "Field[is=row,n=no]" 0.35, "Say[if]" -0.11, "Say[if] =" 0.14, "Say[if] = some_column" -0.12, "Say[if] Known" 0.05, "Say[if]/Bound" -0.27, "Say[if]/Bound[number]" 0.16, "Say[if]/Num some_key =" 0.08, "Say[if]\\Bound" 0.26, "Say[if]\\Bound[number] Count" -0.06, "Say[per] per" -0.13, "Say[show] shows Count" -0.06, "Say[show] shows Sum" -0.07, "any" -0.47, "date" -0.27, "key" 0.56, "label" 0.23, "name" 0.04, "number" -0.92, "reference" 0.14, "table" 0.33, "text" -0.3, "value" 0.22
weight "match of a table mentioned": "(Say[if]\\(Bound/Val[date]))/Val[date]" 0.12, "Bound[name] =" -0.11, "Field[is=plain,n=no]" 0.2, "Field[is=plain,n=yes]" 0.13, "Say[if] = some_column" -0.47, "Say[if] >" -0.19, "Say[if] Known" -0.48, "Say[if]/Bound" -0.05, "Say[if]/Bound[number]" 0.26, "Say[if]\\Bound" 0.37, "Say[show] shows" 0.05, "Say[show] shows Sum" -0.15, "Say[show] shows some_key" 0.09, "any" -0.22, "date" -0.11, "key" 0.76, "label" -0.2, "number" 0.16, "reference" 0.35, "text" -0.6, "value" -0.57
weight "match of a table mentioned in part": "Field[is=plain,n=no] some_key" -0.08, "Say[if] = some_column" 0.35, "Say[if] Known" -0.1, "Say[if]/Bound" 0.23, "Say[if]/Bound[number]" -0.33, "Say[if]\\Bound" 0.12, "Say[show] shows" -0.44, "Say[show] shows Sum" 0.09, "Say[show] shows some_key" -0.24, "any" -0.34, "date" -0.12, "key" -0.54, "label" -0.19, "number" 0.23, "reference" -0.17, "text" 0.07, "value" 0.34
weight "match of a table unmentioned": "Bound[name] =" -0.17, "Field[is=plain,n=yes]" -0.3, "Say[if] =" 0.16, "Say[if] = some_column" 0.53, "Say[if] >" -0.07, "Say[if] Known" 0.11, "Say[if]/Bound" -0.29, "Say[if]/Bound[number]" -0.06, "Say[if]\\Bound" -0.18, "Say[show] shows" -0.58, "Say[show] shows Sum" 0.14, "Say[show] shows some_key" 0.28, "any" -1.49, "date" -0.11, "key" -0.3, "label" -0.61, "name" 0.44, "number" 0.19, "reference" -0.31, "text" 0.3, "value" -0.09
weight "match of a view unmentioned": "any" -3
weight "match of an earlier table": "Bound[name] =" 0.2, "Field[is=plain,n=no]" 0.12, "Field[is=plain,n=yes]" 0.32, "Field[is=row,n=no]" -0.26, "Say[if]" -0.12, "Say[if] =" -0.11, "Say[if] = some_column" 0.15, "Say[if] >" -0.06, "Say[if] Known" -0.21, "Say[if]/Bound" 0.46, "Say[if]/Bound[number]" 0.23, "Say[if]/Num some_key =" 0.05, "Say[if]\\Bound" 0.09, "Say[if]\\Bound[number] Count" -0.04, "Say[per] per" 0.07, "Say[show] shows some_key" -0.09, "Say[show]\\Num shows takes" -0.17, "any" 0.63, "date" -0.11, "label" 0.26, "number" 0.09, "reference" -0.23, "table" -0.11, "text" 0.3, "value" 0.37
weight "match of the next table": "Bound[name] =" 0.23, "Field[is=plain,n=no]" 0.1, "Field[is=plain,n=yes]" 0.16, "Say[if] = some_column" -0.17, "Say[if] >" -0.1, "Say[if] Known" -0.19, "Say[if]/Bound" -0.09, "Say[if]/Bound[number]" -0.04, "Say[if]\\Bound" 0.15, "Say[show] shows" 0.31, "Say[show] shows Sum" -0.12, "Say[show] shows some_key" 0.14, "any" 0.45, "date" -0.06, "key" 0.18, "label" -0.38, "name" -0.07, "number" -0.08, "reference" 0.47, "text" 0.26, "value" 0.13
weight "match on a column": "Bound[date] =" -0.17, "Field[is=plain,n=yes] some_price" -0.06, "Field[is=total,n=yes]/Field[is=plain] Count" -0.06, "Field[is=total,n=yes]/Field[is=row] Count" 0.17, "Say[rank] highest some_date" 0.11, "Say[rank] highest some_field" 0.07, "Say[rank] lowest some_date" -0.04, "Say[show] shows Count some_row" -0.09, "Say[show] shows Sum some_age" -0.05, "Say[show] shows Year some_date" -0.06, "Say[show] shows some_age" 0.06, "Say[show] shows some_description" -0.06, "Say[show] shows some_email" 0.11, "Say[show] shows some_key" 0.1, "Say[show] shows some_kind" 0.05, "Say[show] shows some_label" 0.19, "Say[show] shows some_phone" 0.15, "Say[show] shows some_place" -0.21, "Say[show] shows some_price" 0.08, "Say[show] shows some_row" -0.24, "Say[show]/Field[is=plain,n=yes] shows Sum" -0.26, "Say[show]/Field[is=plain] shows Count" -0.05, "Say[show]/Field[is=row] shows Count" 0.18, "any" -0.59
weight "match on a filler": "((Say[if]\\(Say[if]/Bound))\\Bound[?1])/Bound[?1] also" -0.08, "(Bound[date]\\Bound[date])/Bound[date] ∨" 0.15, "Bound[date] Month =" -0.1, "Bound[date]/Val[date] ≥" -0.12, "Bound[date]/Val[other] ≤" -0.34, "Bound[date]/Val[other] ≥" -0.07, "Bound[number] =" -0.14, "Bound[number]/Val[number] >" 0.2, "Field[is=total,n=yes]/Field[is=plain,n=yes] Sum" 0.11, "Num" 0.08, "Say[ask] whether" -0.17, "Say[cut] takes" -0.18, "Say[if]/Ifs also" -0.22, "Say[if]\\Bound[number] Count some_row" 0.13, "Say[order] ascending" 0.24, "Say[order]/Field sorts" 0.07, "Say[per]/Field[is=plain] per" 0.07, "Say[per]/Field[is=row] per" 0.41, "Say[show] shows Sum some_number" 0.07, "Say[show] shows some_amount" -0.12, "Say[show] shows some_field" -0.14, "Say[show] shows some_place" 0.06, "Say[show] shows some_row" -0.27, "Say[show]/Field[is=plain,n=yes] shows Mean" 0.06, "Say[show]/Field[is=plain,n=yes] shows Sum" 0.26, "Say[show]/Field[is=row] shows Count" 0.07, "Val[number]" 0.1, "Val[other]/Ifs answer shows Max" 0.06, "Val[other]/Ifs answer shows Min" -0.06, "any" 0.1
weight "match on a number": "Bound[number] =" -0.22, "Say[cut] takes" 0.07, "Say[cut] takes descending" 0.15, "Say[cut] takes_nth" -0.09, "Say[show] shows some_field" 0.14, "Say[show] shows some_row" -0.12, "Val[date]" 0.17, "Val[number]" 0.37, "any" 0.41
weight "match on a table": "Say[if]/Ifs also" 0.04, "Say[per]/Field[is=row] per" 0.05, "any" 0.19
weight "match on a value": "any" -0.04
weight "match on a word": "(Bound[?1]\\Bound[?1])/Bound[?1] ∨" 0.05, "(Say[if]/Val)/Field[n=yes] >" 0.14, "(Say[rank]\\Num)/Field[n=yes] highest takes" 0.21, "(Say[rank]\\Num)/Field[n=yes] highest takes shows" -0.09, "(Say[rank]\\Num)/Field[n=yes] lowest takes" 0.05, "(Say[show]/Field[is=plain,n=yes])/Field[is=plain,n=yes] shows Mean" 0.19, "(Say[show]/Field[is=plain,n=yes])/Field[is=plain,n=yes] shows Min" 0.05, "Bound[?1]/Bound[?1] ¬" -0.13, "Bound[?1]\\Val[?1] ≥" 0.04, "Bound[date]/Val[date] <" 0.09, "Bound[date]/Val[date] >" 0.13, "Bound[date]/Val[other] >" -0.07, "Bound[number]/Val[number] <" 0.19, "Bound[number]/Val[number] >" -0.14, "Bound[number]/Val[number] ≥" 0.04, "Bound[number]/Val[other] <" 0.07, "Bound[number]/Val[other] >" -0.08, "Bound[number]/Val[other] ≥" -0.04, "Bound[text]/Text Contains" 0.07, "Bound[text]\\Text Contains" -0.07, "Field[is=?1,n=?2]/Field[is=?1,n=?2]" 0.29, "Field[is=plain,n=no] some_kind" -0.21, "Field[is=plain,n=no] some_place" 0.09, "Field[is=plain,n=yes] some_age" 0.09, "Field[is=plain,n=yes]/Field[is=plain,n=yes]" 0.15, "Field[is=total,n=yes]/Field[is=plain,n=yes] Mean" 0.09, "Field[is=total,n=yes]/Field[is=plain,n=yes] Sum" 0.14, "Field[is=total,n=yes]/Field[is=plain] Count" -0.05, "Field[is=total,n=yes]/Field[is=row] Count" -0.21, "Say[ask] whether" -0.12, "Say[if] Known some_date" 0.07, "Say[if] Known some_row ¬" -0.07, "Say[if] StartsWith some_gender" 0.14, "Say[if] some_age >" -0.12, "Say[if]/Field[is=plain] Known ¬" -0.09, "Say[if]/Ifs also ¬" 0.09, "Say[if]/Ifs ¬" 0.28, "Say[if]/Val some_age <" 0.18, "Say[if]/Val some_age >" -0.13, "Say[if]\\Bound[number] Count some_row" 0.04, "Say[order] descending" 0.31, "Say[order]/Field sorts ascending" -0.06, "Say[per]/Field[is=plain] per" -0.23, "Say[per]/Field[is=row] per" -0.38, "Say[rank] highest Count some_row" 0.28, "Say[rank] highest some_age" 0.13, "Say[rank] highest some_field" -0.12, "Say[rank] highest some_height" 0.18, "Say[rank] highest some_number" 0.05, "Say[rank] highest some_price" 0.12, "Say[rank] lowest Count some_row" -0.12, "Say[rank] lowest some_age" 0.12, "Say[rank] lowest some_date" -0.09, "Say[rank] lowest some_field" 0.16, "Say[rank]/Field per highest Count some_row" -0.21, "Say[rank]/Field per lowest Count some_row" 0.09, "Say[rank]/Field[is=plain,n=no] highest Count" -0.09, "Say[rank]/Field[is=plain,n=yes] highest" -0.11, "Say[rank]/Field[is=plain,n=yes] lowest" -0.07, "Say[rank]/Field[is=row] lowest Count" -0.09, "Say[rank]/Field[is=total] lowest" 0.07, "Say[rank]\\Field[n=yes] highest" 0.12, "Say[rank]\\Field[n=yes] lowest" 0.04, "Say[show] distinct" -0.37, "Say[show] everything" -0.72, "Say[show] shows Count some_row" 0.46, "Say[show] shows Max some_date" -0.1, "Say[show] shows Max some_height" -0.05, "Say[show] shows Max some_number" 0.08, "Say[show] shows Max some_price" -0.07, "Say[show] shows Mean some_number" 0.08, "Say[show] shows Min some_number" -0.07, "Say[show] shows Sum some_age" 0.05, "Say[show] shows Sum some_number" -0.08, "Say[show] shows some_amount" -0.06, "Say[show] shows some_description" -0.1, "Say[show] shows some_field" 0.05, "Say[show] shows some_kind" -0.14, "Say[show] shows some_label" -0.35, "Say[show] shows some_row" 0.59, "Say[show] shows some_start" -0.12, "Say[show]/Field[is=plain,n=no] shows Count Known" -0.24, "Say[show]/Field[is=plain,n=yes] shows" 0.06, "Say[show]/Field[is=plain,n=yes] shows Max" 0.18, "Say[show]/Field[is=plain,n=yes] shows Min" 0.06, "Say[show]/Field[is=plain,n=yes] shows Sum" 0.08, "Say[show]/Field[is=row] shows Count" 0.13, "Say[show]\\Field[is=plain,n=yes] shows Sum" 0.15, "Say[show]\\Field[is=row] shows Count" -0.05, "Val[number] answer shows Mean" 0.17, "any" 0.31
weight "match partly": "Field[is=plain,n=no]" 0.38, "Field[is=plain,n=yes,of=date]" -0.06, "Field[is=plain,n=yes]" -0.23, "Field[is=row,n=no]" -0.44, "Say[if]" -0.15, "Say[if] =" -0.11, "Say[if]/Bound" -0.06, "Say[if]/Bound[number]" 0.17, "Say[if]/Num some_key =" -0.16, "Say[if]\\Bound[number] Count" 0.56, "Say[show] shows" -0.44, "Say[show] shows Sum" 0.08, "Say[show] shows some_key" -0.14, "any" -1.3, "date" -0.34, "key" 0.26, "label" 0.1, "number" -0.27, "reference" 0.08, "table" -0.23, "text" -0.14
weight "match plural": "Field[is=plain,n=no]" -0.07, "Field[is=plain,n=yes,of=date]" -0.08, "Field[is=plain,n=yes]" 0.39, "Field[is=row,n=no]" 0.38, "Say[if]" -0.06, "Say[if] >" -0.09, "Say[if] Known" -0.08, "Say[if]/Bound" -0.1, "Say[if]/Bound[number]" -0.17, "Say[if]/Num some_key =" -0.23, "Say[if]\\Bound" 0.16, "Say[if]\\Bound[number] Count" 0.09, "Say[per] per" -0.09, "Say[show] shows" 0.25, "Say[show] shows Count" -0.07, "Say[show] shows Sum" 0.1, "Say[show] shows some_key" 0.23, "Say[show]\\Num shows takes" 0.15, "any" 0.69, "date" -0.09, "key" -0.29, "label" 0.12, "number" 0.41, "reference" -0.26, "table" 0.63, "text" 0.17
weight "match reference": "Field[is=plain,n=no]" -0.43, "Field[is=plain,n=no] some_key" -0.11, "Say[if] Known" 0.17, "Say[if]/Bound" 0.1, "Say[show] shows" -0.13, "Say[show] shows some_key" 0.16
weight "match said earlier": "Bound[name] =" 0.21, "Field[is=plain,n=no]" 0.17, "Field[is=plain,n=yes]" 0.27, "Say[if] =" -0.05, "Say[if] = some_column" 0.08, "Say[if] Known" -0.13, "Say[if]/Bound[number]" 0.11, "Say[show] shows" -0.09, "Say[show] shows Sum" -0.05, "Say[show] shows some_key" -0.05, "any" 0.49, "key" 0.46, "label" 0.16, "number" -0.35, "text" -0.07, "value" 0.31
weight "match singular": "(Say[if]\\(Bound/Val[date]))/Val[date]" 0.12, "Field[is=plain,n=no]" 0.15, "Field[is=plain,n=no] some_key" -0.14, "Field[is=plain,n=yes,of=date]" 0.08, "Field[is=plain,n=yes]" -0.08, "Field[is=row,n=no]" -0.43, "Say[if]" 0.45, "Say[if] =" 0.05, "Say[if] >" -0.28, "Say[if] Known" -0.38, "Say[if]/Bound" 0.53, "Say[if]/Bound[number]" 0.36, "Say[if]/Num some_key =" 0.17, "Say[if]\\Bound" 0.15, "Say[if]\\Bound[number] Count" 0.17, "Say[per] per" -0.17, "Say[show] shows" -0.29, "Say[show] shows Count" -0.05, "Say[show] shows Sum" -0.2, "Say[show] shows some_key" -0.07, "Say[show]\\Num shows takes" -0.14, "any" -0.04, "date" -0.41, "key" 0.43, "label" -0.28, "number" 0.24, "table" -0.23, "text" 0.17
weight "match table": "Field[is=row,n=no]" -0.05, "Say[if]" 0.38, "Say[if]/Num some_key =" -0.06, "Say[if]\\Bound[number] Count" 0.25, "Say[per] per" -0.26, "Say[show] shows" 0.29, "Say[show] shows Count" -0.11
weight "match text": "Say[if] =" 0.06, "Say[if] Known" -0.63, "Say[if]/Bound" 0.2, "Say[if]\\Bound" 0.17, "Say[show] shows" 0.55
weight "match text to find": "Text" -0.1
weight "match value": "Bound[name] =" -0.07, "Say[if] = some_column" 0.16
weight "match where another is whole": "Field[is=plain,n=no]" -0.07, "Field[is=plain,n=yes]" -0.6, "Field[is=row,n=no]" -0.76, "Say[if]" -0.12, "Say[if]/Bound" 0.07, "Say[if]\\Bound" 0.22, "Say[if]\\Bound[number] Count" 0.37, "Say[show] shows" -0.55, "Say[show] shows some_key" -0.1, "any" -1.47, "label" 0.14, "number" -0.75, "reference" -0.05, "table" -0.24, "text" -0.61
weight "match where none is whole": "Field[is=plain,n=no]" 0.44, "Field[is=plain,n=yes,of=date]" -0.09, "Field[is=plain,n=yes]" 0.43, "Field[is=row,n=no]" 0.39, "Say[if]" -0.05, "Say[if] =" -0.23, "Say[if] Known" 0.04, "Say[if]/Bound[number]" 0.14, "Say[if]/Num some_key =" -0.1, "Say[if]\\Bound" -0.25, "Say[if]\\Bound[number] Count" 0.14, "Say[per] per" -0.08, "Say[show] shows" -0.18, "Say[show] shows Sum" 0.05, "any" 0.67, "date" -0.37, "key" 0.22, "label" -0.19, "number" 0.66, "reference" 0.06, "text" 0.3
weight "match with a capital": "Bound[name] =" 0.49, "Say[if] = some_column" 0.26, "any" 0.75, "name" 0.32, "value" 0.43
weight "match with its head absent": "Field[is=plain,n=no]" -0.13, "Say[if]" -0.39, "Say[if]/Bound" 0.27, "Say[if]\\Bound" 0.09, "Say[if]\\Bound[number] Count" -0.06, "Say[show] shows" 0.42, "Say[show] shows some_key" 0.06, "any" -0.04, "date" -0.07, "key" -0.18, "number" 0.34, "table" -0.23, "text" 0.07
weight "match with its table": "Field[is=plain,n=no]" -0.04, "Field[is=plain,n=yes]" 0.11, "Say[if] >" -0.06, "Say[if] Known" -0.05, "Say[if]/Bound" 0.08, "Say[if]/Bound[number]" 0.38, "Say[if]\\Bound" -0.11, "Say[show] shows" 0.34, "Say[show] shows Sum" -0.18, "any" 0.39, "date" -0.07, "key" 0.09, "label" -0.05, "text" 0.46
weight "match without its head": "Field[is=plain,n=no]" 0.06, "Field[is=plain,n=yes]" 0.08, "Field[is=row,n=no]" -0.08, "Say[if]" -0.44, "Say[if]/Bound" 0.19, "Say[if]\\Bound" 0.08, "Say[show] shows" 0.73, "Say[show] shows some_key" -0.08, "any" -1.21, "date" -0.07, "key" -0.17, "number" 0.14, "reference" 0.37, "table" -0.58, "text" 0.61
weight "request": "Count key per row of another table" -0.1, "Count label per number of its own table" -0.05, "Count label per row of another table" 0.08, "Count label per text of its own table" 0.11, "Count number per key of another table" -0.07, "Count number per label of its own table" -0.18, "Count number per row of another table" -0.09, "Count number per text of its own table" 0.05, "Count reference per reference of its own table" -0.09, "Count reference per row of another table" 0.08, "Count reference per text of another table" -0.08, "Count row per Count text of its own table" -0.04, "Count row per Sum of its own table" -0.1, "Count row per date of another table" -0.14, "Count row per formula of another table" -0.09, "Count row per formula of its own table" 0.6, "Count row per label of another table" -0.12, "Count row per label of its own table" -0.82, "Count row per number of its own table" -0.13, "Count row per reference of another table" -0.12, "Count row per reference of its own table" 0.05, "Count row per row of another table" 0.13, "Count row per row of its own table" -0.18, "Count row per text of its own table" 1.43, "Count text per label of its own table" -0.08, "Count text per row of another table" -0.05, "Count text per text of its own table" -0.16, "Max per label of its own table" -0.3, "Max per number of its own table" -0.06, "Max per row of another table" 0.27, "Max per row of its own table" -0.5, "Max per text of its own table" 0.08, "Mean per number of another table" 0.06, "Mean per number of its own table" -0.08, "Mean per row of another table" 0.37, "Mean per row of its own table" -0.73, "Mean per text of another table" -0.2, "Mean per text of its own table" -0.14, "Min per key of its own table" -0.05, "Min per number of its own table" 0.09, "Min per row of another table" 0.08, "Min per row of its own table" -0.46, "Sum per Sum of its own table" -0.04, "Sum per key of another table" 0.25, "Sum per label of another table" 0.06, "Sum per label of its own table" -0.07, "Sum per number of another table" -0.06, "Sum per row of another table" 0.1, "Sum per row of its own table" -0.27, "Sum per text of another table" 0.07, "Sum per text of its own table" 0.85, "a column of Count date" 0.11, "a column of Count key" 0.12, "a column of Count label" -0.25, "a column of Count number" -0.69, "a column of Count reference" -0.07, "a column of Count row" -0.61, "a column of Count text" 0.3, "a column of Max" -0.07, "a column of Mean" -0.31, "a column of Min" -0.17, "a column of Sum" -0.23, "a column of date" -0.7, "a column of formula" -0.49, "a column of key" 1.2, "a column of label" 0.64, "a column of number" -1.31, "a column of reference" -0.29, "a column of row" -0.27, "a column of text" -0.7, "a table both in a scope and outside it" -1.27, "also" 0.35, "chooses by Count key per row of another table" -0.11, "chooses by Count label per row of another table" 0.08, "chooses by Count label per text of its own table" 0.18, "chooses by Count number per row of another table" -0.05, "chooses by Count row per Sum of its own table" -0.16, "chooses by Count row per key of another table" -0.04, "chooses by Count row per label of its own table" -1.35, "chooses by Count row per number of another table" -0.22, "chooses by Count row per number of its own table" -0.17, "chooses by Count row per reference of another table" 0.05, "chooses by Count row per row of another table" 0.23, "chooses by Count row per text of another table" -0.45, "chooses by Count row per text of its own table" -0.1, "chooses by Count text per label of its own table" -0.1, "chooses by Mean per label of its own table" -0.07, "chooses by Mean per number of its own table" 0.07, "chooses by Mean per row of another table" 0.36, "chooses by Mean per row of its own table" -0.15, "chooses by Mean per text of its own table" 0.42, "chooses by Sum per row of another table" 0.38, "chooses by Sum per row of its own table" -0.26, "chooses by Sum per text of another table" -0.07, "chooses by Sum per text of its own table" 0.26, "chooses by date per row of another table" -0.09, "chooses by key per row of its own table" -0.06, "chooses by label per row of its own table" -0.05, "chooses by number per label of its own table" -0.2, "chooses by number per number of its own table" -0.1, "chooses by number per row of another table" -0.59, "chooses by number per text of its own table" -0.28, "columns of two tables" -0.54, "cuts" -0.18, "everything, and more" -0.48, "groups by what is shown" -0.9, "groups for nothing" -1.76, "groups rows" -0.37, "groups to rank" -0.59, "groups unsaid" -0.2, "groups values" 0.1, "having" -0.31, "join" -0.15, "join by a shared parent" -2.35, "join by a table" -1.67, "join with a rival" -0.41, "nested" -1.9, "nested, with those that have none" -0.2, "ranks" -0.33, "ranks totals" 0.41, "row shown with its column" -1.65, "scope over many rows" 0.82, "scope over one row" -0.63, "shows a column" -0.91, "shows a column, also" 0.13, "shows a column, cuts, ¬" -0.15, "shows a column, cuts, ∨" 0.04, "shows a column, groups rows, having" -0.12, "shows a column, groups rows, ranks totals" 0.4, "shows a column, groups rows, ranks totals, cuts" -0.05, "shows a column, groups rows, ranks totals, sorts" 0.11, "shows a column, groups rows, ranks, having" -0.1, "shows a column, groups rows, sorts" 0.14, "shows a column, groups values, having" 0.4, "shows a column, groups values, ranks" -0.07, "shows a column, groups values, ranks totals, having" -0.04, "shows a column, groups values, ranks totals, sorts" 0.05, "shows a column, groups values, ranks, cuts" -0.14, "shows a column, groups values, ranks, having" -0.05, "shows a column, groups values, sorts" -0.04, "shows a column, ranks" 0.5, "shows a column, ranks, cuts" -0.26, "shows a column, ranks, sorts" -0.04, "shows a column, ranks, sorts, cuts" 0.07, "shows a column, ranks, ∨" -0.04, "shows a column, shows a count, shows a row, shows several, groups rows" 0.13, "shows a column, shows a count, shows a row, shows several, groups rows, groups values" -0.04, "shows a column, shows a count, shows a row, shows several, groups rows, ranks totals" 0.06, "shows a column, shows a count, shows a row, shows several, groups rows, sorts" 0.15, "shows a column, shows a count, shows a total, shows several, groups values" -0.11, "shows a column, shows a count, shows a total, shows several, groups values, ranks totals" -0.07, "shows a column, shows a count, shows several, groups rows" 0.33, "shows a column, shows a count, shows several, groups rows, cuts" -0.04, "shows a column, shows a count, shows several, groups rows, having" -0.21, "shows a column, shows a count, shows several, groups rows, ranks" 0.07, "shows a column, shows a count, shows several, groups rows, ranks totals" -0.1, "shows a column, shows a count, shows several, groups rows, ranks totals, cuts" 0.07, "shows a column, shows a count, shows several, groups rows, sorts" 0.17, "shows a column, shows a count, shows several, groups rows, ¬" 0.11, "shows a column, shows a count, shows several, groups values" -0.17, "shows a column, shows a count, shows several, groups values, cuts" 0.07, "shows a column, shows a count, shows several, groups values, having" -0.12, "shows a column, shows a count, shows several, groups values, ranks" -0.09, "shows a column, shows a count, shows several, groups values, sorts" 0.43, "shows a column, shows a count, shows several, groups values, ¬" -0.07, "shows a column, shows a row, shows several" 0.39, "shows a column, shows a row, shows several, also" 0.2, "shows a column, shows a row, shows several, cuts" -0.07, "shows a column, shows a row, shows several, groups rows, groups values, having" -0.07, "shows a column, shows a row, shows several, groups rows, having" 0.16, "shows a column, shows a row, shows several, groups rows, ranks totals" -0.09, "shows a column, shows a row, shows several, groups rows, sorts" 0.1, "shows a column, shows a row, shows several, groups values, ranks" -0.06, "shows a column, shows a row, shows several, ranks, cuts" 0.14, "shows a column, shows a row, shows several, sorts" 0.74, "shows a column, shows a row, shows several, ¬" -0.08, "shows a column, shows a row, shows several, ∨" -0.12, "shows a column, shows a total, shows several, groups rows" -0.3, "shows a column, shows a total, shows several, groups rows, groups values" -0.05, "shows a column, shows a total, shows several, groups rows, ranks" -0.14, "shows a column, shows a total, shows several, groups values" -0.84, "shows a column, shows a total, shows several, groups values, ranks" -0.13, "shows a column, shows a total, shows several, groups values, ranks totals" 0.08, "shows a column, shows a total, shows several, groups values, ranks totals, cuts" -0.04, "shows a column, shows a total, shows several, groups values, sorts" -0.15, "shows a column, shows several" 0.79, "shows a column, shows several, also" -0.61, "shows a column, shows several, cuts" -0.07, "shows a column, shows several, groups rows, having" 0.32, "shows a column, shows several, groups rows, ranks" -0.15, "shows a column, shows several, groups rows, ranks totals" 0.13, "shows a column, shows several, groups rows, ranks totals, sorts" 0.06, "shows a column, shows several, groups rows, sorts" -0.07, "shows a column, shows several, groups values, having" -0.12, "shows a column, shows several, groups values, ranks totals" -0.28, "shows a column, shows several, groups values, ranks totals, having" 0.07, "shows a column, shows several, groups values, ranks totals, sorts" -0.11, "shows a column, shows several, groups values, sorts" -0.2, "shows a column, shows several, ranks" 1.06, "shows a column, shows several, ranks, sorts" 0.15, "shows a column, shows several, sorts" 0.04, "shows a column, shows several, sorts, also" -0.06, "shows a column, shows several, ¬" 0.08, "shows a column, shows several, ∨" 0.41, "shows a column, sorts" -0.44, "shows a column, sorts, also" 0.04, "shows a column, ¬" 0.26, "shows a column, ∨" -0.1, "shows a count" -0.65, "shows a count, also" 0.56, "shows a count, cuts" -0.14, "shows a count, groups rows" 0.26, "shows a count, groups rows, having, ¬" 0.08, "shows a count, groups rows, ranks totals, cuts" -0.15, "shows a count, groups values" 1.24, "shows a count, groups values, ranks totals" -0.1, "shows a count, groups values, ranks totals, cuts" -0.05, "shows a count, groups values, sorts" 0.05, "shows a count, ranks" -0.48, "shows a count, shows a row, shows several, groups rows" -0.63, "shows a count, shows a row, shows several, groups rows, cuts" 0.07, "shows a count, shows a row, shows several, groups rows, ranks totals, cuts" -0.05, "shows a count, shows a row, shows several, groups rows, sorts" 0.04, "shows a count, shows a row, shows several, groups values" -0.17, "shows a count, shows a total, shows several" 0.13, "shows a count, shows a total, shows several, also" -0.09, "shows a count, shows a total, shows several, cuts" 0.06, "shows a count, shows a total, shows several, groups values" 0.05, "shows a count, shows a total, shows several, ranks" 0.05, "shows a count, shows a total, shows several, sorts" -0.11, "shows a count, shows several, groups values" -0.08, "shows a count, shows several, ¬" 0.16, "shows a count, sorts" -0.7, "shows a count, ¬" -0.36, "shows a count, ∨" -0.06, "shows a row" -0.48, "shows a row, also" 0.07, "shows a row, cuts" -0.15, "shows a row, groups rows, having" -0.09, "shows a row, groups rows, having, ¬" -0.18, "shows a row, groups rows, ranks" -0.11, "shows a row, groups rows, ranks totals" -0.19, "shows a row, groups rows, ranks totals, cuts" 0.38, "shows a row, groups rows, ranks totals, having" -0.06, "shows a row, groups rows, sorts" -0.04, "shows a row, groups values, ranks totals" -0.05, "shows a row, ranks" 0.52, "shows a row, ranks, cuts" 0.54, "shows a row, ranks, sorts" -0.25, "shows a row, ranks, whether" -0.05, "shows a row, shows a total, shows several, groups rows" -0.12, "shows a row, shows a total, shows several, groups rows, ranks totals" 0.08, "shows a row, shows a total, shows several, groups values" -0.06, "shows a row, shows several" -0.26, "shows a row, shows several, groups values, ranks" -0.04, "shows a row, shows several, ranks" 0.15, "shows a row, shows several, sorts" -0.15, "shows a row, sorts" 0.12, "shows a row, whether" -0.12, "shows a row, ¬" 0.65, "shows a row, ¬, whether" -0.09, "shows a table mentioned" -0.89, "shows a table unmentioned" -2.78, "shows a total" -0.16, "shows a total, cuts" -0.06, "shows a total, groups rows" 0.09, "shows a total, groups rows, ranks" -0.09, "shows a total, groups rows, ranks totals" 0.13, "shows a total, groups values" 1.09, "shows a total, groups values, ranks" -0.13, "shows a total, groups values, ranks totals" 0.06, "shows a total, groups values, ranks totals, cuts" 0.12, "shows a total, ranks" -0.7, "shows a total, shows several" 0.08, "shows a total, shows several, groups rows" -0.23, "shows a total, shows several, groups values" 0.23, "shows a total, shows several, sorts" -0.14, "shows a total, ¬" 0.15, "shows its groups" -0.63, "shows several" 0.25, "shows what it was told" -1.57, "sorts" -0.26, "sorts by the Count row shown" 0.16, "sorts by the key shown" -0.18, "sorts by the label shown" -0.41, "sorts by the row shown" -0.99, "sorts by the text shown" -0.22, "values in both" -0.16, "values in neither" 0.09, "whether" -0.28, "¬" 0.16, "∨" 0.21
weight "request when :capital": "groups values" 0.04, "shows several" 0.19, "¬" -0.04
weight "request when :column": "also" 0.07, "cuts" -0.13, "groups values" -0.45, "shows a column" -0.13, "shows a row" -1.22, "shows a total" -0.61, "whether" -0.16, "¬" 0.29, "∨" 0.18
weight "request when :number": "also" -0.07, "cuts" 0.12, "groups rows" 0.21, "groups values" -0.43, "having" -0.39, "ranks" -0.08, "ranks totals" -0.08, "shows a column" 0.14, "shows a count" -0.27, "shows a row" 0.28, "shows several" -0.06, "sorts" -0.12, "whether" -0.06, "¬" 0.13, "∨" 0.07
weight "request when :part": "also" 0.13, "cuts" -0.22, "groups rows" 0.32, "groups values" -0.38, "having" 0.33, "ranks totals" 0.06, "shows a column" 0.21, "shows a count" 0.06, "shows a row" 0.18, "shows a total" 0.34, "shows several" 1.08, "sorts" 0.22, "whether" -0.14, "¬" -0.36
weight "request when :piece": "groups values" 0.09, "ranks" -0.07, "shows a column" 0.06, "shows a count" -0.08, "shows a row" -0.07, "shows a total" 0.07, "¬" -0.12
weight "request when :quoted": "shows a column" 0.18, "shows a count" 0.05, "shows a row" -0.12, "shows a total" 0.05, "shows several" 0.21
weight "request when :table": "also" -0.25, "cuts" -0.17, "groups rows" 0.32, "groups values" -0.1, "having" 0.44, "ranks" 0.55, "ranks totals" 0.06, "shows a column" -0.3, "shows a count" -0.22, "shows a row" 0.55, "shows a total" -0.41, "shows several" 0.3, "sorts" 0.05, "whether" -0.48, "¬" 0.36
weight "request when :unknown": "also" -0.28, "cuts" -0.11, "groups rows" 0.38, "groups values" 0.34, "having" 0.1, "ranks" -0.13, "ranks totals" 0.15, "shows a column" 0.44, "shows a count" 0.28, "shows a row" -1.18, "shows a total" 0.25, "shows several" 0.32, "sorts" 0.06, "whether" -0.13, "¬" -0.18
weight "request when :value": "also" 0.36, "cuts" -0.07, "groups rows" -0.28, "groups values" -0.64, "having" -0.24, "ranks" -0.27, "ranks totals" -0.05, "shows a column" 0.81, "shows a count" -0.58, "shows a row" 0.2, "shows a total" -0.08, "shows several" -0.12, "sorts" 0.19, "whether" 0.35, "¬" -0.14, "∨" 0.08
weight "request when a": "groups rows" -0.18, "groups values" -0.24, "having" -0.16, "shows a column" -0.18, "shows a count" 0.1, "shows a row" 0.17, "shows a total" -0.16, "shows several" 0.48, "whether" 0.04
weight "request when about": "also" 0.12, "cuts" -0.11, "groups rows" 0.12, "groups values" 0.1, "having" 0.24, "ranks" -0.05, "ranks totals" -0.05, "shows a column" 0.54, "shows a count" 0.14, "shows a row" -0.15, "shows a total" -0.05, "shows several" 0.61, "sorts" -0.19, "∨" 0.08
weight "request when above": "having" 0.08, "shows a column" -0.04, "shows a count" 0.06, "shows a row" 0.14, "shows several" 0.06
weight "request when across": "groups rows" -0.25, "groups values" -0.12, "ranks" -0.06, "shows a column" -0.07, "shows a total" 0.06
weight "request when actually": "groups values" 0.09
weight "request when add": "groups rows" 0.12, "shows a count" 0.15, "shows a row" 0.06, "shows a total" 0.08, "shows several" 0.24
weight "request when address": "groups rows" -0.06, "shows a column" -0.12, "shows a row" 0.17, "shows a total" -0.07, "shows several" -0.23
weight "request when addresses": "shows a column" 0.09, "shows a row" -0.24, "shows several" 0.04
weight "request when after": "also" 0.08, "groups values" 0.08, "shows a column" -0.11, "shows a count" -0.07, "shows a row" 0.2, "shows several" -0.24
weight "request when age": "cuts" 0.12, "groups values" -0.13, "having" -0.04, "ranks totals" -0.12, "shows a count" 0.08, "shows a row" -0.2, "shows a total" -0.05, "shows several" -0.14, "∨" 0.12
weight "request when aged": "shows several" -0.06
weight "request when ages": "groups values" 0.07, "shows several" -0.08
weight "request when all": "also" -0.06, "cuts" -0.1, "groups rows" -0.15, "groups values" -0.34, "having" -0.45, "ranks" -0.16, "shows a count" -0.19, "shows a row" -0.25, "shows a total" 0.12, "shows several" -0.56, "whether" -0.23, "¬" 0.06, "∨" 0.07
weight "request when along": "shows several" 0.14
weight "request when alphabetical": "shows a column" 0.12, "shows a row" -0.05, "shows several" 0.05
weight "request when alphabetically": "shows a column" 0.11, "shows a row" -0.11
weight "request when also": "groups rows" 0.07, "groups values" 0.13, "ranks" -0.07, "shows a column" 0.39, "shows a count" 0.35, "shows a row" -0.05, "shows a total" 0.09, "shows several" 1.18
weight "request when among": "groups values" -0.06, "having" -0.08, "ranks" -0.07, "shows a column" 0.2, "shows a row" -0.19, "shows a total" 0.08, "shows several" 0.15, "¬" 0.13
weight "request when amount": "groups rows" 0.18, "groups values" 0.11, "ranks" -0.15, "shows a column" -0.09, "shows a count" -0.12, "shows a row" 0.11, "shows a total" 0.17, "shows several" -0.12
weight "request when an": "groups rows" -0.23, "having" -0.16, "shows a total" -0.05, "sorts" 0.08
weight "request when and": "also" -0.18, "cuts" 0.17, "groups rows" -0.19, "groups values" 0.17, "having" -0.19, "ranks" -0.16, "ranks totals" -0.11, "shows a column" -0.2, "shows a count" 0.2, "shows a row" 0.51, "shows a total" 0.12, "shows several" 1.63, "sorts" -0.12, "¬" 0.23, "∨" 0.17
weight "request when any": "groups values" -0.05, "shows a column" -0.05, "shows a row" -0.29, "shows a total" 0.07, "shows several" -0.35, "whether" 0.13, "¬" -0.05
weight "request when are": "also" 0.59, "cuts" 0.1, "groups rows" -0.52, "groups values" -0.12, "having" -0.15, "ranks" 0.12, "shows a column" 0.55, "shows a count" -0.09, "shows a row" -0.28, "shows a total" -0.38, "shows several" 0.75, "whether" -0.39, "¬" 0.05, "∨" 0.14
weight "request when aren't": "shows a row" 0.05
weight "request when as": "groups rows" -0.09, "ranks" 0.05, "ranks totals" -0.09, "shows a column" -0.08, "shows a count" 0.14, "shows a row" -0.08, "shows a total" -0.06, "shows several" 0.52
weight "request when ascending": "groups rows" 0.05, "ranks" -0.22, "shows a column" 0.17, "shows a count" -0.05, "shows a row" 0.06, "shows a total" -0.04, "shows several" -0.06
weight "request when associated": "groups rows" -0.14, "groups values" 0.09, "having" 0.06, "shows a count" -0.14, "shows a row" 0.2, "shows several" 0.18, "¬" -0.16
weight "request when at": "groups rows" 0.35, "groups values" 0.33, "having" 0.61, "shows a column" 0.11, "shows a count" -0.15, "shows a row" -0.07, "shows a total" 0.08, "shows several" 0.12, "¬" -0.12
weight "request when available": "shows a column" 0.09, "shows a count" 0.08, "shows several" 0.05
weight "request when average": "groups rows" -0.44, "groups values" -0.09, "having" -0.05, "ranks" -0.74, "ranks totals" 0.04, "shows a column" -0.64, "shows a row" 0.04, "shows a total" 0.13, "shows several" -0.28
weight "request when avg": "groups values" 0.1, "sorts" -0.09
weight "request when awesome": "shows a total" -0.05
weight "request when been": "groups rows" -0.11, "groups values" 0.24, "having" 0.12, "shows a column" 0.14, "shows a count" -0.11, "shows a row" -0.08, "shows several" 0.1, "¬" -0.06
weight "request when before": "also" -0.09, "shows a column" -0.06, "shows a row" 0.21, "shows several" -0.12
weight "request when belong": "shows a row" 0.1, "shows several" 0.12
weight "request when below": "shows a column" -0.06, "shows a count" -0.05, "shows a row" 0.12
weight "request when between": "groups rows" -0.11, "groups values" 0.06, "having" -0.05, "shows a total" -0.06
weight "request when bigger": "shows a row" 0.1
weight "request when birth": "shows several" -0.07
weight "request when both": "also" 0.51, "groups rows" -0.07, "groups values" 0.22, "having" -0.07, "shows a column" 0.08, "shows a count" 0.14, "shows several" -0.35, "sorts" 0.1
weight "request when bottom": "groups rows" -0.08, "groups values" -0.07, "ranks" 0.12, "ranks totals" -0.09, "shows a column" -0.09, "shows a row" 0.11
weight "request when by": "also" 0.26, "groups rows" 0.18, "groups values" 0.99, "ranks" -0.36, "ranks totals" 0.09, "shows a column" -0.29, "shows a count" 0.21, "shows a total" 0.36, "shows several" -0.62, "sorts" -0.32
weight "request when called": "shows a column" 0.06, "shows several" 0.05
weight "request when can": "also" -0.09, "groups rows" -0.12, "groups values" -0.14, "ranks totals" -0.11, "shows a column" 0.18, "shows a count" -0.22, "shows a row" 0.11, "shows a total" -0.15, "shows several" 0.35, "¬" -0.04
weight "request when capacity": "having" 0.04, "shows a column" -0.14, "shows several" -0.1
weight "request when category": "shows a row" -0.16
weight "request when cheapest": "shows several" -0.04
weight "request when city": "groups rows" 0.06, "groups values" -0.07, "shows a count" 0.07, "shows a row" 0.12, "shows several" 0.07
weight "request when class": "groups rows" -0.07, "groups values" -0.18, "shows a column" -0.22, "shows several" -0.24
weight "request when code": "ranks" 0.04, "ranks totals" -0.07, "shows a column" -0.06, "shows a row" -0.57, "shows several" 0.05
weight "request when column": "shows several" 0.06
weight "request when combined": "shows a column" -0.06, "shows a total" 0.06
weight "request when come": "shows a column" 0.06, "shows a row" 0.13, "shows several" 0.06
weight "request when common": "groups values" 0.15, "ranks" -0.06, "ranks totals" 0.14, "shows a column" 0.14, "shows a row" -0.04, "shows a total" -0.09, "shows several" -0.18
weight "request when contain": "shows a column" -0.1, "shows a row" 0.04, "shows a total" 0.05, "shows several" -0.12
weight "request when containing": "shows a row" -0.05, "shows several" -0.06
weight "request when correspond": "shows several" 0.11
weight "request when corresponding": "also" -0.08, "groups rows" -0.08, "groups values" 0.21, "ranks" -0.04, "shows a column" 0.13, "shows a row" 0.07, "shows a total" -0.08, "shows several" 0.48
weight "request when could": "groups rows" 0.07, "shows a count" 0.2, "shows a total" 0.13, "shows several" 0.22, "sorts" 0.09
weight "request when count": "groups rows" 0.05, "groups values" 0.17, "ranks" -0.09, "shows a count" 0.41, "shows a row" -0.29, "shows a total" 0.05, "shows several" -0.27, "sorts" -0.06, "¬" 0.09
weight "request when countries": "shows a row" 0.1
weight "request when country": "shows a row" -0.04
weight "request when counts": "groups values" 0.26, "shows a column" 0.17, "shows a count" 0.19, "shows several" 0.17
weight "request when database": "groups rows" -0.06
weight "request when date": "also" -0.08, "cuts" -0.07, "groups rows" -0.09, "groups values" -0.14, "ranks" 0.16, "sorts" -0.09
weight "request when decreasing": "shows a row" -0.04, "shows several" 0.06
weight "request when descending": "groups rows" 0.05, "groups values" -0.1, "shows a column" 0.07, "shows a count" 0.07, "shows a row" 0.2, "shows a total" -0.11, "shows several" 0.21, "sorts" 0.04
weight "request when description": "groups rows" 0.05, "groups values" -0.04, "ranks" 0.19, "shows a count" 0.15, "shows a row" -0.14, "shows several" -0.08
weight "request when descriptions": "groups values" -0.09, "shows a column" -0.05, "shows several" 0.13
weight "request when detail": "shows a column" 0.05, "shows a count" -0.12, "shows a row" 0.09, "shows several" 0.08
weight "request when details": "cuts" -0.07, "groups values" 0.09, "ranks totals" 0.06, "shows a column" 0.04, "shows a row" -0.09, "shows a total" -0.06, "shows several" 0.11, "sorts" -0.09
weight "request when did": "also" 0.06, "groups rows" 0.21, "groups values" -0.16, "having" -0.08, "shows a column" 0.08, "shows a count" -0.08, "shows a row" 0.39, "shows several" 0.18, "¬" 0.04
weight "request when different": "groups rows" -0.23, "shows a column" -0.07, "shows a count" 0.11, "shows a total" -0.2, "shows several" -0.07
weight "request when distinct": "groups values" -0.08, "shows a column" 0.21, "shows a row" -0.3, "¬" -0.11
weight "request when do": "groups rows" -0.17, "ranks" 0.12, "shows a count" -0.07, "shows a row" 0.04, "shows a total" -0.09, "shows several" -0.05, "sorts" -0.12, "whether" -0.04
weight "request when does": "groups rows" 0.21, "groups values" 0.11, "ranks" 0.16, "ranks totals" 0.21, "shows a column" 0.24, "shows a count" -0.3, "shows a row" -0.23, "shows a total" 0.1, "shows several" -0.17, "whether" -0.1
weight "request when don't": "shows a row" -0.13, "shows several" -0.14
weight "request when down": "shows several" -0.12
weight "request when during": "shows several" -0.05
weight "request when each": "cuts" 0.04, "groups rows" 0.69, "groups values" 1.02, "having" 0.05, "ranks" -0.26, "ranks totals" -0.3, "shows a column" 0.23, "shows a count" 0.25, "shows a row" -0.19, "shows a total" 0.22, "shows several" 0.68
weight "request when either": "groups values" 0.05, "shows a row" 0.08, "shows several" 0.07, "∨" -0.06
weight "request when email": "shows a row" -0.12, "shows several" -0.12
weight "request when enrollment": "groups rows" -0.06, "groups values" -0.24, "having" -0.04, "shows a column" -0.57, "shows a row" 0.22, "shows several" -0.19, "sorts" 0.04
weight "request when entries": "shows several" 0.05
weight "request when equal": "shows several" -0.04
weight "request when every": "shows a column" 0.05, "shows a row" -0.08, "shows several" 0.1
weight "request when exactly": "shows a total" -0.09
weight "request when excellent": "cuts" 0.05, "shows a row" 0.1, "shows a total" -0.1
weight "request when exist": "groups rows" -0.14, "shows a column" -0.04, "shows several" -0.04
weight "request when expensive": "groups values" -0.07, "ranks" 0.1, "shows a column" 0.19, "shows a row" -0.06, "shows a total" -0.14
weight "request when female": "shows a row" -0.13, "shows several" -0.1
weight "request when fewest": "groups rows" 0.04, "groups values" 0.04, "ranks" -0.12, "ranks totals" 0.17, "shows a column" 0.12, "shows several" 0.07
weight "request when filter": "groups values" 0.06, "shows a row" -0.08
weight "request when find": "also" 0.07, "groups values" -0.3, "having" -0.07, "ranks totals" -0.04, "shows a column" -0.23, "shows a count" 0.17, "shows a row" -0.55, "shows several" -0.32, "¬" 0.15, "∨" 0.14
weight "request when first": "also" -0.08, "groups values" 0.23, "ranks" -0.05, "shows a column" 0.07, "shows a count" 0.25, "shows a row" -1.33, "shows a total" -0.13, "shows several" -0.86, "sorts" -0.12, "¬" 0.16, "∨" 0.07
weight "request when for": "also" -0.17, "cuts" -0.13, "groups rows" 0.59, "groups values" 0.39, "having" -0.12, "ranks" -0.19, "ranks totals" -0.31, "shows a column" 0.15, "shows a count" 0.06, "shows a row" -0.68, "shows several" 0.32, "¬" 0.1
weight "request when founded": "shows a column" -0.1, "shows a row" 0.21, "shows several" -0.06
weight "request when frequently": "shows several" -0.12
weight "request when from": "cuts" -0.14, "groups values" 0.13, "having" 0.1, "ranks totals" -0.04, "shows a column" 0.26, "shows a count" -0.06, "shows a row" 0.06, "shows a total" 0.07, "shows several" 0.59, "sorts" 0.07
weight "request when full": "groups rows" 0.06, "shows a column" -0.1, "shows a row" 0.22
weight "request when gender": "also" 0.05, "groups rows" -0.05, "groups values" 0.06, "shows a column" -0.1, "shows several" 0.05
weight "request when get": "shows several" -0.08
weight "request when give": "cuts" -0.08, "groups rows" 0.07, "groups values" -0.06, "ranks" 0.07, "shows a column" 0.12, "shows a count" 0.17, "shows a row" -0.46, "shows a total" 0.07, "shows several" 0.27, "sorts" 0.08, "¬" 0.07
weight "request when given": "shows a column" 0.06
weight "request when got": "shows a column" -0.13, "shows several" -0.08
weight "request when great": "groups rows" 0.12, "having" 0.04, "shows a row" 0.04
weight "request when greater": "shows a column" -0.15, "shows a row" 0.14, "shows several" 0.05
weight "request when greatest": "groups values" -0.11, "ranks" 0.12, "shows a row" 0.19, "shows a total" -0.1
weight "request when group": "groups values" 0.08, "shows a column" 0.05, "shows several" -0.14
weight "request when grouped": "groups values" 0.04, "shows a column" -0.05, "shows a total" 0.08
weight "request when had": "cuts" -0.09, "groups rows" -0.16, "groups values" 0.1, "having" -0.04, "ranks" 0.09, "shows a column" 0.14, "shows a total" -0.15, "shows several" 0.14, "sorts" -0.16
weight "request when has": "cuts" -0.05, "groups values" 0.06, "having" 0.12, "ranks" -0.05, "ranks totals" 0.51, "shows a column" 0.24, "shows a row" 0.08, "shows a total" -0.45, "sorts" 0.06, "whether" -0.05, "¬" -0.1
weight "request when have": "also" 0.39, "cuts" 0.11, "groups rows" 0.21, "groups values" -0.09, "having" 0.47, "ranks totals" 0.06, "shows a column" -0.25, "shows a count" -0.37, "shows a row" -0.27, "shows several" -0.05, "sorts" 0.21, "whether" -0.18, "¬" -0.29, "∨" -0.05
weight "request when having": "groups values" -0.04, "having" -0.04, "shows a column" 0.12, "shows a row" -0.11
weight "request when he": "groups values" 0.07, "shows a column" 0.23, "shows a count" -0.11, "shows a total" -0.07, "shows several" 0.06
weight "request when headquarters": "shows a count" 0.05, "shows several" -0.08
weight "request when height": "groups rows" -0.1, "ranks" 0.1, "shows several" -0.08
weight "request when heights": "groups values" -0.1, "shows several" -0.16
weight "request when held": "groups rows" 0.07, "shows several" 0.12
weight "request when hello": "cuts" -0.08, "groups values" 0.09, "shows a column" 0.08, "shows a row" -0.17, "shows a total" -0.04, "shows several" -0.05
weight "request when her": "shows several" -0.07
weight "request when hi": "shows a row" 0.09, "shows several" 0.16
weight "request when higher": "groups rows" -0.06, "having" -0.07, "shows a column" 0.18, "shows a row" -0.06, "shows a total" -0.08
weight "request when highest": "cuts" 0.18, "groups rows" -0.06, "groups values" -0.21, "ranks" 0.21, "ranks totals" 0.07, "shows a column" -0.34, "shows a count" -0.29, "shows a row" 0.28, "shows several" 0.34
weight "request when his": "ranks" 0.14, "shows several" 0.17
weight "request when hmmm": "shows several" -0.08
weight "request when hours": "groups rows" 0.16, "groups values" -0.3, "having" -0.08, "ranks" 0.12, "shows a count" -0.05, "shows a row" -0.1, "shows a total" 0.08, "shows several" -0.12
weight "request when how": "also" 0.49, "cuts" -0.14, "groups rows" -0.35, "groups values" -0.53, "ranks" -0.16, "shows a column" -0.29, "shows a count" 0.3, "shows a row" -0.59, "shows a total" -0.36, "shows several" -0.2, "sorts" -0.18, "¬" -0.04
weight "request when i": "groups rows" 0.1, "groups values" -0.04, "shows a column" 0.04, "shows a count" 0.12, "shows a row" -0.18, "shows a total" -0.05, "sorts" 0.05
weight "request when id": "cuts" -0.34, "groups rows" 0.3, "ranks" 0.12, "ranks totals" 0.1, "shows a count" 0.21, "shows a row" 0.1, "shows several" 0.05, "sorts" 0.06
weight "request when ids": "cuts" 0.09, "groups rows" 0.45, "having" -0.05, "shows a column" 0.05, "shows a count" 0.43, "shows a row" -0.17, "shows a total" 0.11, "shows several" -0.26, "sorts" 0.14, "¬" -0.06, "∨" 0.09
weight "request when in": "also" -0.21, "groups rows" -0.25, "groups values" 0.06, "having" -0.24, "ranks" -0.21, "ranks totals" -0.09, "shows a column" 0.53, "shows a count" -0.06, "shows a total" 0.14, "shows several" 0.13, "sorts" 0.22, "whether" 0.13, "¬" -0.18
weight "request when include": "groups rows" 0.12, "groups values" 0.04, "shows a row" 0.11, "shows a total" 0.12, "shows several" 0.17
weight "request when info": "shows a row" -0.05, "shows several" -0.04
weight "request when information": "groups rows" -0.05, "groups values" 0.08, "shows a count" -0.06, "shows a row" -0.04, "shows several" -0.26, "whether" -0.2
weight "request when instead": "groups rows" 0.18, "ranks totals" -0.07, "shows a column" -0.07, "shows a count" 0.26, "shows several" 0.11
weight "request when involved": "groups rows" 0.19, "groups values" -0.1, "shows a column" 0.04, "shows a row" -0.11, "shows several" 0.05, "¬" -0.08
weight "request when is": "also" 0.17, "cuts" -0.33, "groups rows" -0.52, "groups values" -0.2, "ranks" 0.43, "ranks totals" 0.19, "shows a column" 0.11, "shows a count" -0.1, "shows a row" -1.03, "shows a total" 0.19, "shows several" -0.14, "sorts" 0.11, "whether" 0.12, "¬" 0.05, "∨" -0.04
weight "request when it": "groups rows" 0.21, "groups values" -0.12, "shows a column" -0.07, "shows a row" 0.08, "sorts" -0.04
weight "request when its": "groups rows" 0.22, "groups values" 0.09, "ranks" 0.05, "ranks totals" 0.06, "shows a column" 0.1, "shows a row" -0.19, "shows a total" 0.09, "shows several" 0.19
weight "request when just": "shows a total" -0.06, "¬" 0.07
weight "request when keep": "groups rows" 0.04, "shows a column" 0.06, "shows a row" -0.07, "shows several" 0.19
weight "request when kind": "shows several" -0.18
weight "request when know": "also" -0.04, "groups rows" 0.09, "groups values" 0.04, "having" 0.07, "shows a column" 0.11, "shows a count" 0.09, "shows a row" -0.17, "shows a total" -0.13, "shows several" -0.13
weight "request when larger": "shows a row" -0.07, "shows several" 0.06
weight "request when largest": "groups rows" -0.05, "ranks" 0.16, "ranks totals" 0.11, "shows a column" 0.2, "shows a count" -0.07, "shows a row" 0.16, "shows a total" -0.09, "shows several" 0.1
weight "request when last": "also" 0.08, "cuts" -0.11, "groups rows" -0.06, "groups values" 0.1, "ranks totals" 0.08, "shows a column" 0.19, "shows a row" -0.93, "shows a total" -0.06, "shows several" -0.38, "∨" 0.07
weight "request when latest": "ranks" 0.11, "shows a column" -0.07, "shows a row" 0.18, "shows a total" -0.11
weight "request when least": "groups rows" 0.37, "groups values" 0.28, "having" 0.67, "ranks totals" 0.1, "shows a column" 0.07, "shows a row" -0.19, "shows a total" -0.19, "shows several" -0.32
weight "request when less": "also" 0.11, "groups values" -0.23, "having" -0.19, "shows a count" 0.05, "shows several" -0.06
weight "request when like": "shows a column" 0.1
weight "request when list": "also" -0.05, "groups rows" 0.13, "groups values" 0.04, "having" 0.25, "ranks" -0.28, "ranks totals" -0.2, "shows a column" 0.37, "shows a count" -0.27, "shows a row" 0.13, "shows several" -0.59, "sorts" 0.32, "¬" -0.21
weight "request when listed": "shows several" 0.13, "sorts" 0.12
weight "request when live": "groups values" 0.13, "shows a column" 0.24, "shows a row" -0.33, "shows several" -0.12
weight "request when living": "shows a column" 0.09, "shows a count" 0.17, "shows several" 0.07, "¬" 0.13
weight "request when located": "shows a column" -0.05
weight "request when location": "groups rows" -0.06, "groups values" -0.19, "having" -0.09, "ranks" 0.12, "ranks totals" -0.09, "shows a column" 0.15, "shows a total" 0.07, "sorts" -0.11
weight "request when locations": "also" 0.06, "groups rows" 0.08, "groups values" 0.1, "having" 0.11, "shows a column" 0.05, "shows a count" 0.07
weight "request when longest": "shows a row" -0.06, "shows several" -0.05
weight "request when lower": "groups values" 0.05, "having" 0.06, "shows a column" 0.08, "shows a total" -0.16, "shows several" -0.1
weight "request when lowest": "cuts" 0.16, "groups rows" -0.09, "groups values" -0.4, "ranks" 0.38, "ranks totals" -0.2, "shows a column" 0.07, "shows a count" 0.09, "shows a row" 0.28, "shows a total" -0.4
weight "request when made": "shows a column" 0.07, "shows a row" -0.14, "shows a total" 0.04, "shows several" 0.09
weight "request when male": "groups values" -0.06, "shows a column" -0.08, "shows a count" 0.14, "shows a row" -0.15, "shows a total" -0.08, "shows several" -0.18
weight "request when many": "also" 0.39, "cuts" -0.14, "groups rows" -0.42, "groups values" -0.46, "having" -0.18, "ranks" -0.18, "ranks totals" 0.06, "shows a column" -0.5, "shows a count" 0.17, "shows a row" -0.42, "shows a total" -0.14, "shows several" -0.38, "sorts" -0.18, "¬" -0.07
weight "request when max": "groups values" 0.04, "ranks" -0.22, "ranks totals" -0.07, "shows a column" -0.04, "shows a row" -0.1, "shows a total" 0.18
weight "request when maximum": "groups rows" -0.36, "groups values" -0.09, "ranks" -0.19, "ranks totals" -0.09, "shows a column" -0.36, "shows a count" 0.06, "shows a row" -0.34, "shows a total" 0.33, "sorts" 0.04
weight "request when may": "shows a column" 0.1, "shows a row" -0.11
weight "request when me": "also" -0.19, "groups rows" -0.1, "groups values" -0.45, "ranks" -0.09, "shows a column" 0.05, "shows a count" -0.12, "shows a row" 0.21, "shows a total" -0.13, "shows several" 0.3, "sorts" 0.09
weight "request when mean": "groups rows" -0.04, "shows a row" 0.23, "shows several" 0.18
weight "request when min": "ranks" -0.19, "shows a row" -0.19, "shows a total" 0.2
weight "request when minimum": "groups rows" -0.31, "groups values" 0.15, "ranks" -0.22, "shows a column" -0.07, "shows a row" -0.16, "shows a total" 0.13, "shows several" 0.26
weight "request when mobile": "shows several" 0.06
weight "request when money": "groups values" 0.05, "shows a total" -0.06
weight "request when month": "groups values" 0.26, "shows a column" -0.15, "shows a count" 0.12, "shows a row" -0.07, "shows several" -0.1
weight "request when monthly": "groups values" 0.11, "shows a column" -0.14, "shows a count" 0.04, "shows a row" 0.06, "shows several" -0.14, "sorts" -0.08
weight "request when more": "also" 0.12, "cuts" 0.04, "groups rows" 0.17, "groups values" 0.07, "having" 0.29, "shows a column" -0.09, "shows a row" -0.14, "shows a total" -0.1, "shows several" -0.43, "sorts" -0.05
weight "request when most": "cuts" 0.15, "groups rows" 0.46, "groups values" -0.08, "having" -0.08, "ranks" -0.15, "ranks totals" 0.39, "shows a column" 0.25, "shows a count" -0.09, "shows a row" -0.07, "shows a total" -0.05, "shows several" -0.3, "sorts" 0.18
weight "request when much": "shows a column" 0.09, "shows a row" -0.07, "shows a total" -0.09
weight "request when name": "cuts" -0.06, "groups rows" 0.26, "groups values" -0.25, "having" 0.09, "ranks" 0.58, "ranks totals" 0.11, "shows a column" 0.29, "shows a row" -0.12, "shows a total" -0.32, "shows several" -0.17, "¬" 0.2
weight "request when named": "groups rows" -0.1, "groups values" -0.05, "shows a column" -0.15
weight "request when names": "cuts" -0.07, "groups rows" 0.48, "having" 0.4, "ranks" -0.38, "ranks totals" -0.12, "shows a column" 0.04, "shows a count" 0.13, "shows a row" 0.65, "shows a total" 0.04, "shows several" 0.79, "sorts" 0.38, "¬" 0.21, "∨" 0.1
weight "request when nationality": "groups values" 0.08, "shows several" -0.05
weight "request when need": "shows several" 0.06
weight "request when never": "¬" 0.05
weight "request when no": "shows a row" 0.11
weight "request when not": "groups rows" -0.04, "ranks" 0.08, "shows a column" -0.16, "shows a count" -0.15, "shows a row" 0.16, "shows several" -0.07, "whether" -0.09, "¬" 0.07
weight "request when now": "groups rows" 0.04, "shows a row" -0.18, "shows several" -0.07, "sorts" 0.06
weight "request when number": "groups rows" -0.12, "having" -0.14, "ranks" -0.12, "shows a column" -0.2, "shows a count" -0.1, "shows a row" -0.34, "shows a total" 0.26, "shows several" -0.53, "sorts" -0.08
weight "request when numbers": "groups rows" -0.1, "shows a count" -0.12, "shows several" 0.1
weight "request when of": "also" -0.25, "groups rows" -0.42, "having" 0.19, "ranks" -0.31, "ranks totals" -0.14, "shows a column" -0.09, "shows a count" 0.09, "shows a row" -0.18, "shows a total" 0.08, "shows several" 0.07, "sorts" -0.16, "whether" -0.16, "¬" 0.25, "∨" 0.11
weight "request when oh": "groups rows" -0.05, "groups values" 0.07
weight "request when ok": "shows a column" 0.08, "shows a row" -0.17, "shows several" -0.17
weight "request when okay": "groups rows" 0.17, "groups values" -0.07, "shows a column" -0.1, "shows a count" 0.09, "shows a row" 0.24, "shows several" 0.3
weight "request when old": "groups values" 0.11, "having" 0.04, "ranks" 0.04, "shows a row" -0.07, "shows several" -0.18
weight "request when oldest": "ranks" 0.06, "shows a column" 0.06, "shows a row" -0.06, "shows several" 0.1
weight "request when on": "groups rows" -0.22, "groups values" 0.24, "having" 0.21, "ranks" 0.26, "shows a column" 0.07, "shows a count" 0.06, "shows a row" -0.22, "shows several" -0.04, "sorts" 0.07, "whether" -0.2
weight "request when one": "cuts" 0.07, "groups values" 0.43, "having" 0.32, "ranks" 0.52, "ranks totals" -0.04, "shows a row" 0.3, "shows a total" -0.26, "shows several" -0.15, "sorts" -0.05
weight "request when ones": "groups rows" -0.05, "having" -0.08, "shows a column" 0.33, "shows a count" 0.06, "shows a row" -0.23, "shows several" 0.75, "¬" -0.15
weight "request when only": "also" -0.08, "cuts" -0.16, "groups rows" 0.25, "groups values" -0.06, "having" 0.27, "shows a column" 0.22, "shows a count" -0.13, "shows a row" -0.35, "shows several" 0.08, "sorts" 0.13, "¬" -0.04
weight "request when opened": "groups rows" -0.05, "groups values" 0.05, "shows several" -0.05
weight "request when or": "groups values" 0.09, "having" 0.16, "ranks" 0.05, "shows a column" 0.18, "shows a total" -0.1, "shows several" 0.19, "¬" -0.09
weight "request when order": "also" 0.05, "groups rows" 0.15, "groups values" 0.05, "ranks" -0.21, "shows a row" 0.45, "shows a total" -0.04, "shows several" 0.2, "sorts" 0.12
weight "request when ordered": "groups rows" 0.1, "groups values" -0.06, "shows a count" -0.16, "shows a row" 0.31, "shows a total" -0.06, "sorts" 0.09
weight "request when other": "shows a column" 0.06, "shows a row" -0.07
weight "request when out": "shows a column" 0.1, "shows a count" -0.19, "shows a row" 0.13, "shows several" -0.05
weight "request when over": "groups rows" -0.08, "groups values" -0.06, "having" -0.12, "shows a column" -0.04
weight "request when paid": "shows a column" 0.06, "shows several" 0.09
weight "request when people": "groups rows" -0.21, "having" 0.1, "ranks totals" -0.05, "shows a count" -0.05, "shows a total" 0.18, "shows several" 0.06, "sorts" -0.11
weight "request when per": "groups rows" 0.16, "groups values" 0.35, "shows a column" -0.22, "shows a count" 0.31, "shows a row" -0.35, "shows a total" 0.25, "shows several" -0.25
weight "request when perfect": "shows several" 0.12
weight "request when phone": "groups rows" 0.09, "groups values" -0.04, "ranks" -0.24, "shows a count" -0.05, "shows a row" -0.1, "shows several" -0.13, "sorts" 0.06, "¬" 0.1
weight "request when please": "also" -0.07, "cuts" 0.04, "groups rows" -0.06, "groups values" 0.26, "having" 0.05, "ranks" -0.23, "ranks totals" 0.06, "shows a row" -0.09, "shows several" 0.39, "sorts" 0.08, "¬" 0.08
weight "request when points": "groups rows" -0.05, "groups values" -0.11, "having" -0.05, "ranks totals" -0.04, "shows a column" 0.21, "shows a count" -0.11, "shows a row" -0.16, "shows a total" -0.09, "shows several" 0.04
weight "request when popular": "cuts" 0.12, "having" -0.06, "shows a column" 0.04
weight "request when population": "groups rows" -0.17, "shows a row" 0.1
weight "request when position": "shows a column" -0.07, "shows a row" -0.04, "shows several" -0.41
weight "request when price": "groups rows" -0.11, "groups values" -0.15, "having" -0.17, "ranks" -0.29, "shows a column" -0.16, "shows a total" 0.04, "shows several" 0.2, "sorts" -0.07, "∨" -0.05
weight "request when prices": "having" 0.07, "shows a row" 0.35, "shows several" 0.54, "sorts" 0.13
weight "request when provide": "cuts" -0.06, "groups rows" 0.07, "shows a count" 0.07, "shows a row" 0.09, "shows several" 0.08
weight "request when rank": "groups rows" 0.05, "groups values" -0.06, "shows a column" 0.09, "shows a count" -0.05, "shows a row" 0.06, "shows a total" -0.06, "shows several" 0.34
weight "request when rate": "shows a total" -0.09, "shows several" -0.1
weight "request when recently": "groups rows" -0.06, "ranks" 0.16, "ranks totals" -0.12, "shows several" 0.05
weight "request when record": "shows a count" 0.07, "shows a row" 0.18, "shows several" 0.34
weight "request when records": "groups rows" 0.05, "groups values" 0.08, "having" 0.13, "shows a row" -0.06, "shows several" -0.04
weight "request when related": "shows a row" -0.06, "shows several" -0.07
weight "request when residents": "shows several" -0.05
weight "request when respective": "shows a row" 0.05, "shows several" 0.16
weight "request when result": "groups values" 0.08, "shows a column" 0.29, "shows a row" -0.36, "shows several" 0.25
weight "request when results": "groups values" 0.12, "shows a column" 0.21, "shows a row" -0.26, "shows several" 0.17, "sorts" 0.04
weight "request when return": "groups rows" -0.1, "groups values" -0.06, "having" 0.07, "ranks totals" -0.06, "shows a column" 0.19, "shows a row" -0.2
weight "request when role": "shows a column" 0.08, "shows several" 0.09
weight "request when s": "groups rows" -0.22, "groups values" -0.07, "ranks" 0.13, "shows a column" -0.04, "shows a row" -0.06, "shows a total" -0.14
weight "request when sales": "groups rows" -0.06, "shows a column" -0.16, "shows a row" 0.2
weight "request when same": "shows a column" 0.05, "shows a row" -0.05, "shows several" 0.06
weight "request when score": "groups rows" -0.06, "groups values" -0.17, "ranks" -0.15, "shows a column" -0.18, "shows a row" -0.09, "shows several" -0.26
weight "request when scores": "shows a row" 0.17
weight "request when see": "shows a column" 0.05, "shows several" 0.09
weight "request when sex": "shows several" -0.07
weight "request when share": "shows a column" -0.09
weight "request when shared": "also" 0.08, "groups values" 0.18, "shows a column" 0.04, "shows several" 0.08, "sorts" 0.1
weight "request when show": "also" -0.28, "groups rows" -0.23, "groups values" 0.1, "having" -0.21, "ranks" -0.28, "ranks totals" 0.07, "shows a column" 0.56, "shows a count" -0.54, "shows a row" 0.2, "shows a total" -0.09, "shows several" 0.83, "sorts" 0.12, "¬" 0.1, "∨" 0.06
weight "request when size": "groups rows" 0.06, "groups values" -0.06, "having" -0.04, "shows a column" -0.2, "shows a count" -0.11, "shows a row" 0.12, "shows a total" 0.12, "shows several" -0.17
weight "request when smaller": "shows several" 0.05
weight "request when smallest": "ranks" -0.06, "shows a column" -0.15, "shows a row" 0.1, "shows a total" 0.05
weight "request when some": "shows a row" -0.09, "shows several" -0.09
weight "request when sort": "groups rows" 0.09, "groups values" 0.12, "shows a count" 0.17, "shows a row" -0.05, "shows a total" 0.1, "shows several" 0.13, "sorts" 0.04
weight "request when sorted": "shows a column" 0.06, "shows a row" 0.22, "sorts" 0.04
weight "request when split": "groups values" 0.08, "shows a column" -0.04, "sorts" -0.07
weight "request when started": "shows several" -0.05
weight "request when starting": "shows several" 0.07
weight "request when state": "groups rows" -0.07, "shows a count" -0.05, "shows a row" -0.04, "shows a total" -0.06
weight "request when substring": "shows a column" 0.15, "shows several" 0.11
weight "request when sum": "groups values" -0.09, "shows a column" -0.09, "shows several" -0.09
weight "request when table": "groups values" -0.1, "ranks" -0.15, "ranks totals" -0.09, "shows a count" -0.14, "shows a row" 0.09, "sorts" 0.11
weight "request when take": "shows several" 0.05
weight "request when tallest": "groups rows" -0.09, "ranks" 0.22, "shows a total" -0.06, "shows several" -0.1
weight "request when tell": "groups rows" -0.08, "groups values" -0.33, "shows a column" 0.05, "shows a count" -0.14, "shows a row" -0.2, "shows a total" -0.06, "shows several" 0.17
weight "request when than": "cuts" 0.11, "groups rows" 0.15, "groups values" -0.35, "having" -0.12, "ranks" -0.1, "shows a column" -0.16, "shows a count" 0.14, "shows a total" -0.24, "shows several" -0.32, "sorts" -0.04
weight "request when thank": "groups rows" -0.17, "groups values" 0.07, "shows a count" -0.11, "shows a row" -0.07, "shows several" -0.08
weight "request when that": "also" 0.33, "cuts" 0.1, "groups rows" 0.23, "groups values" 0.18, "having" 0.31, "ranks" 0.38, "ranks totals" 0.28, "shows a column" 0.06, "shows a row" -0.24, "shows a total" -0.12, "shows several" -0.36, "sorts" 0.11, "whether" -0.1, "¬" 0.08
weight "request when that's": "shows several" 0.04
weight "request when the": "also" -0.08, "cuts" 0.32, "groups rows" -0.5, "groups values" -0.66, "having" 0.13, "ranks" 0.16, "ranks totals" 0.26, "shows a column" 0.14, "shows a count" 0.27, "shows a row" -0.23, "shows a total" -0.54, "shows several" 0.3, "sorts" 0.8, "whether" -0.55, "¬" -0.1, "∨" 0.05
weight "request when their": "cuts" -0.16, "groups rows" 0.51, "having" 0.18, "ranks" -0.26, "ranks totals" -0.08, "shows a column" 0.43, "shows a count" 0.07, "shows a row" 0.17, "shows several" 1.18, "sorts" 0.07, "¬" 0.13, "∨" 0.16
weight "request when them": "groups rows" -0.28, "groups values" 0.61, "having" 0.08, "ranks" -0.07, "ranks totals" 0.1, "shows a column" 0.63, "shows a count" 0.11, "shows a row" -0.17, "shows a total" -0.18, "shows several" 0.54, "sorts" 0.14, "¬" -0.17
weight "request when then": "groups values" 0.06, "shows a column" -0.04, "shows a total" -0.08, "shows several" 0.06
weight "request when there": "groups rows" -0.31, "groups values" -0.13, "having" -0.16, "ranks totals" -0.04, "shows a column" 0.05, "shows a row" -0.42, "shows a total" -0.23, "shows several" -0.44, "whether" -0.07, "¬" -0.04
weight "request when these": "cuts" -0.19, "groups rows" -0.06, "groups values" -0.09, "having" -0.07, "ranks" 0.06, "shows a count" 0.2, "shows a row" -0.31, "shows a total" 0.11, "shows several" 0.18, "sorts" -0.12, "¬" 0.3
weight "request when they": "groups values" 0.05, "shows a column" 0.05, "shows a count" -0.17, "shows a row" 0.15, "shows several" 0.8
weight "request when this": "also" 0.06, "groups rows" 0.08, "having" 0.12, "ranks" 0.4, "ranks totals" -0.04, "shows a column" -0.14, "shows a count" -0.18, "shows a row" -0.12, "shows a total" 0.27, "shows several" -0.11, "¬" -0.14
weight "request when those": "also" 0.06, "cuts" 0.07, "groups rows" -0.1, "groups values" 0.08, "having" -0.2, "shows a column" 0.29, "shows a count" -0.18, "shows a row" -0.46, "shows a total" 0.41, "shows several" 0.8, "sorts" 0.11, "¬" 0.34, "∨" 0.05
weight "request when time": "groups rows" 0.04, "shows a count" -0.09, "shows a row" 0.1, "shows a total" 0.08, "shows several" 0.06
weight "request when times": "groups rows" 0.28, "groups values" 0.21, "ranks" -0.08, "ranks totals" 0.15, "shows a column" 0.17, "shows a count" -0.15, "shows a row" 0.05, "shows a total" 0.17, "shows several" 0.21
weight "request when title": "shows a column" -0.04, "shows a total" 0.13, "shows several" 0.04
weight "request when titles": "shows several" 0.12
weight "request when to": "also" 0.04, "cuts" -0.18, "groups values" 0.15, "having" 0.1, "shows a column" -0.19, "shows a count" 0.21, "shows a total" 0.08, "shows several" 0.68
weight "request when too": "groups rows" 0.23, "groups values" -0.04, "shows a row" 0.1, "shows several" 0.39
weight "request when top": "groups rows" -0.05, "groups values" -0.13, "having" -0.13, "ranks" -0.15, "ranks totals" 0.08, "shows a column" 0.11, "shows a count" -0.1, "shows a row" -0.09, "shows a total" 0.05, "shows several" 0.23, "sorts" 0.09
weight "request when total": "also" -0.14, "cuts" 0.05, "groups rows" -0.21, "groups values" 0.12, "having" -0.06, "ranks" -0.28, "ranks totals" 0.29, "shows a column" -0.67, "shows a count" 0.07, "shows a row" -0.21, "shows a total" 0.2, "shows several" -0.19, "sorts" -0.06, "¬" 0.14
weight "request when type": "also" -0.06, "groups rows" -0.13, "groups values" 0.37, "having" -0.06, "ranks" -0.1, "shows a count" 0.08, "shows a row" -0.23, "shows several" 0.17, "sorts" 0.08
weight "request when types": "groups values" 0.08, "shows a column" 0.32, "shows a row" -0.26, "shows several" 0.48
weight "request when under": "groups rows" -0.18, "having" -0.2, "shows a row" 0.05
weight "request when unique": "shows a column" -0.06, "shows a count" 0.16, "shows several" 0.08
weight "request when update": "groups rows" -0.12, "shows a column" -0.09
weight "request when use": "shows several" 0.07
weight "request when used": "groups rows" -0.06, "shows a count" 0.18, "shows a row" -0.15, "shows several" -0.05, "sorts" 0.04
weight "request when value": "groups rows" -0.07, "ranks" 0.05, "ranks totals" -0.06, "shows a row" -0.17, "shows a total" 0.06
weight "request when values": "shows several" 0.07
weight "request when want": "groups rows" 0.09, "groups values" -0.04, "shows a column" -0.07, "shows a count" 0.09, "shows a row" -0.24, "shows several" -0.28
weight "request when was": "groups rows" 0.14, "ranks" -0.15, "shows a column" 0.09, "shows a row" 0.09, "shows a total" -0.07, "shows several" -0.23, "whether" 0.15
weight "request when we": "whether" -0.04
weight "request when well": "groups rows" 0.04, "ranks" -0.08, "shows several" 0.43
weight "request when were": "groups rows" -0.24, "having" -0.11, "ranks totals" -0.07, "shows a column" -0.35, "shows a count" -0.05, "shows a row" 0.13, "shows a total" 0.24, "whether" -0.05, "¬" 0.05
weight "request when what": "also" 0.32, "cuts" 0.1, "groups rows" -0.58, "groups values" -0.09, "having" 0.14, "ranks" 0.07, "ranks totals" -0.06, "shows a column" 0.15, "shows a count" -0.62, "shows a row" -0.38, "shows a total" 0.53, "sorts" -0.33, "whether" -0.49, "¬" 0.15, "∨" 0.04
weight "request when what's": "cuts" 0.19, "ranks" -0.13, "shows a column" -0.07, "shows a row" -0.29, "shows a total" 0.17, "shows several" -0.28
weight "request when when": "shows several" -0.2
weight "request when where": "groups rows" 0.13, "groups values" 0.04, "shows a column" 0.37, "shows a row" -0.32, "shows several" 0.28, "whether" -0.1
weight "request when which": "also" 0.26, "cuts" -0.08, "groups rows" -0.05, "having" -0.19, "ranks" 0.46, "ranks totals" 0.59, "shows a column" 0.33, "shows a count" -0.34, "shows a row" 0.47, "shows a total" -0.71, "shows several" 0.05, "sorts" 0.09, "whether" -0.25, "¬" -0.23
weight "request when who": "also" 0.06, "cuts" -0.23, "groups rows" -0.1, "groups values" -0.14, "having" 0.11, "ranks" 0.21, "ranks totals" 0.14, "shows a column" 0.15, "shows a row" -0.26, "shows a total" -0.27, "sorts" -0.16, "whether" -0.15, "¬" 0.1, "∨" 0.12
weight "request when whose": "groups values" 0.12, "having" 0.04, "ranks" 0.09, "shows a column" 0.22, "shows a count" 0.06, "shows a row" -0.14, "shows a total" -0.11, "shows several" 0.79, "¬" 0.1, "∨" -0.04
weight "request when with": "also" -0.19, "cuts" -0.06, "groups rows" -0.05, "groups values" -0.39, "ranks" 0.44, "ranks totals" 0.05, "shows a column" 0.43, "shows a count" -0.2, "shows a row" 1.08, "shows a total" -0.33, "shows several" 0.33, "sorts" 0.07, "whether" -0.12, "¬" -0.24, "∨" 0.13
weight "request when within": "shows a row" -0.04, "shows several" 0.04
weight "request when without": "shows a column" 0.05, "shows a row" 0.06, "shows several" 0.12, "¬" 0.05
weight "request when word": "shows several" -0.12
weight "request when work": "groups rows" -0.05, "groups values" -0.04, "having" -0.07, "shows a row" 0.13
weight "request when worked": "shows a row" -0.05
weight "request when working": "groups values" -0.04, "shows a count" -0.04
weight "request when year": "also" -0.1, "groups values" 0.34, "having" 0.07, "ranks totals" -0.11, "shows a count" -0.07, "shows a row" -0.27, "shows a total" 0.18, "shows several" 0.14, "∨" 0.06
weight "request when years": "shows a column" -0.08, "shows a count" 0.13, "shows a row" -0.06, "shows a total" -0.15, "shows several" -0.14, "sorts" 0.04
weight "request when yes": "groups values" 0.07, "having" 0.07, "shows a column" 0.05, "shows a row" 0.05, "shows a total" -0.05, "shows several" 0.09
weight "request when you": "also" -0.13, "groups rows" -0.05, "groups values" -0.12, "having" 0.07, "ranks" 0.1, "shows a column" 0.14, "shows a count" -0.07, "shows a row" 0.09, "shows a total" -0.24, "shows several" 0.24, "sorts" 0.05, "¬" -0.12
weight "request when younger": "groups rows" 0.07, "groups values" -0.08, "shows a row" -0.05, "shows several" 0.14
weight "request when youngest": "groups values" 0.06, "shows a column" -0.07, "shows a row" 0.15, "shows a total" -0.06, "shows several" -0.05
weight "request when zip": "shows a column" 0.11, "shows a row" -0.08, "shows several" 0.1
weight "request when ∅ :column :column": "groups values" 0.05, "shows a column" -0.17, "shows a count" -0.15, "shows a row" 0.2, "shows a total" 0.13, "shows several" -0.2
weight "request when ∅ :column and": "shows a row" 0.25
weight "request when ∅ :column of": "shows a column" 0.1, "shows a total" -0.13
weight "request when ∅ :column over": "shows a column" -0.04, "shows a row" 0.05
weight "request when ∅ :number :number": "cuts" 0.07, "groups rows" 0.12, "groups values" -0.15, "ranks totals" 0.1, "shows a column" -0.27, "shows a count" -0.11, "shows a row" 0.34, "shows several" -0.07, "sorts" -0.1
weight "request when ∅ :number :table": "cuts" 0.08, "groups rows" -0.06, "ranks" 0.09, "shows a total" -0.05
weight "request when ∅ :table :table": "groups values" 0.2, "shows a column" -0.35, "shows a count" 0.14, "shows a row" 0.15, "shows several" -0.16, "sorts" -0.07
weight "request when ∅ :table after": "shows a count" -0.04, "shows a row" 0.04
weight "request when ∅ :table by": "shows a count" 0.18, "shows a row" -0.15
weight "request when ∅ :table from": "shows a row" 0.04
weight "request when ∅ :table in": "shows a column" -0.07, "shows a count" -0.12, "shows a row" 0.16
weight "request when ∅ :table not": "¬" 0.07
weight "request when ∅ :table of": "shows a count" -0.12, "shows a row" 0.15
weight "request when ∅ :table ordered": "groups rows" -0.05, "shows a column" -0.1, "shows a row" 0.14
weight "request when ∅ :table per": "groups values" 0.36, "shows a column" -0.17, "shows a count" 0.45, "shows a row" -0.27, "shows several" -0.18
weight "request when ∅ :table this": "shows a count" -0.08, "shows a row" 0.08
weight "request when ∅ :table with": "having" -0.06, "ranks totals" 0.05, "shows a column" -0.08, "shows a count" -0.09, "shows a row" 0.17
weight "request when ∅ :value :table": "shows a column" -0.04, "shows a row" 0.04
weight "request when ∅ :value :value": "shows a column" 0.09, "shows a count" -0.16, "shows a row" 0.1
weight "request when ∅ also provide": "shows a row" 0.06
weight "request when ∅ also show": "shows a total" 0.08, "shows several" 0.2
weight "request when ∅ among the": "shows several" 0.14
weight "request when ∅ among those": "having" -0.06, "shows a row" -0.04
weight "request when ∅ and can": "shows a row" -0.08
weight "request when ∅ and how": "groups values" -0.05, "shows a row" -0.06, "shows a total" 0.06, "shows several" -0.04
weight "request when ∅ and in": "also" -0.2
weight "request when ∅ and the": "ranks totals" -0.07, "shows several" -0.2
weight "request when ∅ and what": "groups rows" 0.07, "shows a column" 0.19, "shows several" 0.09
weight "request when ∅ and which": "shows a row" 0.07, "shows several" 0.07
weight "request when ∅ are there": "whether" 0.09
weight "request when ∅ average :column": "groups rows" 0.13, "groups values" 0.05, "sorts" -0.09
weight "request when ∅ avg :column": "groups values" 0.1, "sorts" -0.09
weight "request when ∅ can i": "shows a column" 0.05, "shows a row" -0.04, "shows several" 0.1
weight "request when ∅ can you": "also" -0.08, "cuts" -0.1, "groups values" -0.24, "ranks" -0.07, "shows a count" -0.25, "shows a total" -0.07, "shows several" -0.17, "¬" -0.08
weight "request when ∅ could you": "groups rows" 0.14, "groups values" -0.04, "shows a count" 0.1, "shows a total" 0.04, "shows several" 0.08, "sorts" 0.08
weight "request when ∅ count :table": "groups rows" 0.05
weight "request when ∅ count of": "shows a column" -0.07, "shows several" -0.07
weight "request when ∅ count the": "groups values" -0.06, "shows a count" -0.05, "shows a total" 0.06, "shows several" -0.27
weight "request when ∅ count those": "shows a column" 0.08, "shows several" 0.09
weight "request when ∅ find :number": "shows a row" -0.06, "shows several" -0.06
weight "request when ∅ find all": "shows several" 0.05
weight "request when ∅ find the": "also" 0.07, "groups rows" -0.04, "groups values" -0.24, "having" -0.07, "ranks" -0.05, "ranks totals" -0.05, "shows a column" -0.33, "shows a count" 0.05, "shows a row" -0.48, "shows several" -0.53, "∨" 0.14
weight "request when ∅ for each": "groups rows" 0.13, "groups values" 0.13, "shows a column" 0.23, "shows a count" 0.08, "shows a row" -0.09, "shows several" 0.22
weight "request when ∅ give me": "groups rows" -0.06, "groups values" -0.05, "ranks" -0.05, "shows a column" -0.05, "shows a row" -0.09, "shows a total" 0.04, "shows several" -0.17, "sorts" 0.08
weight "request when ∅ give the": "groups values" -0.06, "ranks" 0.1, "shows several" 0.39
weight "request when ∅ great can": "groups rows" 0.04, "having" 0.04, "shows several" -0.07
weight "request when ∅ hello can": "shows a total" -0.04
weight "request when ∅ hello what": "shows several" -0.07
weight "request when ∅ hi can": "shows a row" 0.08, "shows several" 0.1
weight "request when ∅ highest :column": "ranks" -0.05, "shows a row" -0.05, "shows a total" 0.05
weight "request when ∅ hmm can": "shows several" 0.08
weight "request when ∅ how about": "also" 0.1, "cuts" -0.05, "groups rows" 0.08, "having" 0.2, "ranks" -0.06, "shows a column" 0.17, "shows a count" 0.15, "shows a row" -0.22, "shows a total" -0.11, "shows several" 0.34
weight "request when ∅ how many": "also" 0.58, "cuts" -0.21, "groups rows" -0.57, "groups values" -0.38, "having" -0.14, "ranks" -0.18, "ranks totals" 0.08, "shows a column" -0.53, "shows a count" 0.11, "shows a row" -0.34, "shows a total" -0.16, "shows several" -0.68, "sorts" -0.18, "¬" -0.13
weight "request when ∅ how much": "shows a column" 0.05, "shows a total" -0.05
weight "request when ∅ how old": "groups values" 0.06, "ranks" 0.04, "shows several" -0.12
weight "request when ∅ i want": "shows a row" -0.14, "shows several" -0.23
weight "request when ∅ in which": "shows a row" 0.11, "shows several" 0.1
weight "request when ∅ include the": "shows a row" 0.11, "shows several" 0.26
weight "request when ∅ is :value": "whether" 0.44
weight "request when ∅ is there": "shows a row" -0.05
weight "request when ∅ just show": "shows a column" -0.06, "shows a row" 0.12
weight "request when ∅ keep the": "shows several" 0.12
weight "request when ∅ list :column": "shows a row" -0.04
weight "request when ∅ list :table": "groups values" -0.04, "shows a count" -0.15, "shows a row" 0.23, "shows several" -0.07, "sorts" 0.14
weight "request when ∅ list all": "groups values" 0.07, "shows several" -0.18
weight "request when ∅ list out": "shows a column" 0.09, "shows a count" -0.19, "shows a row" 0.12, "shows several" 0.1
weight "request when ∅ list the": "also" -0.13, "groups rows" 0.11, "groups values" -0.09, "having" 0.11, "ranks" -0.07, "shows a column" 0.05, "shows a row" -0.28, "shows several" -0.32, "¬" -0.05
weight "request when ∅ list them": "shows a row" -0.07
weight "request when ∅ lowest :column": "ranks" -0.11, "shows a row" -0.11, "shows a total" 0.11
weight "request when ∅ max :column": "ranks" -0.14, "shows a row" -0.14, "shows a total" 0.14
weight "request when ∅ max instead": "ranks" -0.06, "ranks totals" -0.07
weight "request when ∅ may i": "shows a row" -0.04
weight "request when ∅ min :column": "ranks" -0.19, "shows a row" -0.19, "shows a total" 0.2
weight "request when ∅ now show": "shows several" 0.15
weight "request when ∅ number of": "shows a row" -0.1, "shows several" -0.11, "sorts" -0.05
weight "request when ∅ ok can": "shows a column" 0.08, "shows a row" -0.06, "shows several" -0.07
weight "request when ∅ okay i": "shows a column" -0.09, "shows a row" 0.08, "shows several" 0.08
weight "request when ∅ only show": "shows a column" 0.13, "shows a row" -0.07, "shows several" 0.28
weight "request when ∅ order all": "shows a row" -0.04, "sorts" 0.08
weight "request when ∅ order the": "groups rows" -0.05, "groups values" 0.17, "shows a column" 0.05, "shows a count" 0.08, "shows a row" -0.05, "shows several" 0.13
weight "request when ∅ order them": "shows a column" 0.18, "shows a count" -0.11, "shows a row" 0.05, "shows a total" -0.04, "shows several" 0.09, "sorts" 0.04
weight "request when ∅ order those": "shows a row" -0.05
weight "request when ∅ please also": "groups values" 0.08, "shows several" 0.15
weight "request when ∅ please list": "groups rows" 0.21, "shows a column" -0.16, "shows a count" 0.12, "shows a row" 0.08, "shows a total" 0.09, "shows several" -0.17
weight "request when ∅ please show": "groups rows" -0.1, "groups values" -0.06, "ranks" -0.14, "ranks totals" 0.06, "shows a count" -0.15, "shows a row" 0.04, "shows several" 0.07
weight "request when ∅ return all": "shows a column" 0.09, "shows a row" -0.05
weight "request when ∅ return the": "groups rows" -0.13, "groups values" -0.07, "having" 0.06, "ranks totals" -0.06, "shows a column" 0.06, "shows a row" -0.12, "shows a total" 0.04, "shows several" -0.13
weight "request when ∅ show :column": "cuts" -0.05, "groups rows" 0.06, "shows a total" 0.05, "shows several" 0.08
weight "request when ∅ show :table": "shows several" -0.07
weight "request when ∅ show all": "groups values" 0.04, "having" -0.07, "shows a column" 0.22, "shows a count" -0.05, "shows a row" 0.09, "shows a total" -0.04
weight "request when ∅ show different": "shows several" -0.05
weight "request when ∅ show each": "shows several" -0.08
weight "request when ∅ show me": "groups rows" 0.07, "having" -0.04, "ranks" -0.08, "ranks totals" -0.06, "shows a column" 0.1, "shows a count" -0.07, "shows a row" 0.53, "shows several" 0.43
weight "request when ∅ show the": "also" -0.1, "groups rows" -0.1, "groups values" 0.1, "shows a column" 0.16, "shows a count" -0.15, "shows a row" -0.08, "shows a total" -0.13
weight "request when ∅ show their": "groups values" -0.07, "shows a count" -0.09, "shows a row" -0.05, "shows a total" -0.05, "shows several" -0.23
weight "request when ∅ show them": "groups rows" -0.04, "shows a count" -0.07, "shows several" -0.04
weight "request when ∅ show those": "shows a row" -0.04
weight "request when ∅ sort all": "shows a row" -0.11, "sorts" 0.04
weight "request when ∅ sort the": "groups rows" 0.1, "groups values" 0.09, "shows a count" 0.09, "shows a row" -0.04
weight "request when ∅ sort them": "shows a column" -0.04, "shows a row" 0.12, "shows several" -0.06
weight "request when ∅ sorted by": "shows several" -0.04
weight "request when ∅ split by": "groups values" 0.08, "shows a column" -0.04, "sorts" -0.07
weight "request when ∅ sum them": "groups values" -0.08, "shows a column" -0.08, "shows several" -0.08
weight "request when ∅ tell me": "groups rows" -0.1, "shows a column" -0.07, "shows several" -0.17
weight "request when ∅ thank you": "groups rows" -0.12, "shows a column" -0.09, "shows a count" -0.11, "shows a row" -0.06, "shows several" -0.12
weight "request when ∅ the latest": "ranks" 0.1, "shows a row" 0.18, "shows a total" -0.1
weight "request when ∅ the lowest": "ranks" 0.32, "shows a row" 0.3, "shows a total" -0.3
weight "request when ∅ the one": "cuts" 0.08, "ranks" 0.08, "shows a column" -0.09, "shows a row" 0.17, "shows a total" -0.08
weight "request when ∅ the ones": "shows a row" -0.09
weight "request when ∅ total :column": "groups rows" 0.12, "shows a column" -0.14, "shows a total" 0.13, "shows several" -0.09
weight "request when ∅ what :column": "groups rows" -0.07, "ranks" 0.08, "shows a column" 0.09, "shows a count" -0.08, "shows several" 0.07
weight "request when ∅ what :part": "shows a column" -0.07, "shows several" -0.07
weight "request when ∅ what :table": "groups rows" -0.21, "groups values" -0.05, "having" -0.06, "ranks" 0.05, "shows a column" -0.18, "shows a count" -0.14, "shows a row" 0.19, "shows several" -0.09, "whether" -0.06
weight "request when ∅ what about": "cuts" -0.07, "groups rows" 0.04, "groups values" 0.17, "having" 0.04, "shows a column" 0.28, "shows a row" 0.08, "shows a total" 0.06, "shows several" 0.26, "sorts" -0.19, "¬" 0.05
weight "request when ∅ what are": "groups rows" 0.15, "groups values" 0.23, "having" 0.27, "ranks" -0.09, "shows a column" 0.43, "shows a count" -0.18, "shows a row" 0.16, "shows a total" 0.16, "shows several" 0.41, "whether" -0.16, "¬" -0.11
weight "request when ∅ what is": "also" 0.19, "groups rows" -0.25, "groups values" -0.32, "shows a column" -0.27, "shows a count" -0.21, "shows a row" -0.74, "shows a total" 0.37, "shows several" -0.68, "sorts" 0.06, "whether" -0.07, "¬" 0.11
weight "request when ∅ what kind": "shows several" -0.08
weight "request when ∅ what s": "ranks" 0.13, "shows a column" -0.1, "shows several" -0.09
weight "request when ∅ what was": "groups rows" -0.06, "shows a row" -0.09, "shows several" -0.05
weight "request when ∅ what were": "shows a column" -0.14, "shows a row" 0.12, "shows several" -0.12
weight "request when ∅ what's the": "ranks" -0.12, "shows a column" -0.07, "shows a row" -0.29, "shows a total" 0.17, "shows several" -0.28
weight "request when ∅ when was": "shows several" -0.12
weight "request when ∅ where is": "shows a column" 0.14, "shows a row" -0.13, "shows several" 0.04
weight "request when ∅ which :column": "also" 0.07, "groups rows" 0.09, "having" -0.08, "ranks" 0.05, "ranks totals" 0.23, "shows a column" 0.22, "shows a row" -0.39, "shows a total" -0.17, "shows several" -0.36, "sorts" 0.05
weight "request when ∅ which :number": "cuts" 0.18, "having" -0.09, "shows a column" 0.22, "shows a row" -0.05, "shows a total" 0.13, "shows several" 0.44
weight "request when ∅ which :part": "groups rows" 0.05, "groups values" 0.09, "having" 0.1, "ranks" 0.06, "shows a column" -0.07, "shows a count" -0.12, "shows a row" 0.21, "shows a total" -0.09
weight "request when ∅ which :table": "groups rows" -0.08, "groups values" -0.19, "ranks totals" 0.05, "shows a column" -0.5, "shows a row" 0.4, "shows a total" -0.27, "shows several" -0.67, "sorts" -0.04, "¬" -0.15
weight "request when ∅ which :unknown": "shows a column" -0.09
weight "request when ∅ which are": "groups rows" -0.07, "shows a row" -0.06, "whether" -0.07
weight "request when ∅ which has": "ranks" 0.24, "ranks totals" -0.07, "shows a column" -0.1, "shows a row" 0.28, "shows a total" -0.18
weight "request when ∅ which is": "ranks" -0.05, "ranks totals" 0.2, "shows a column" 0.05, "shows a row" -0.1, "shows a total" 0.05
weight "request when ∅ which of": "groups rows" -0.04, "groups values" -0.05, "having" -0.1, "ranks totals" 0.1, "shows a column" 0.16, "shows a row" -0.24, "shows a total" -0.06, "shows several" 0.09
weight "request when ∅ which ones": "groups rows" -0.05, "having" -0.05, "shows a column" 0.25, "shows a row" -0.14, "shows several" 0.22, "¬" -0.15
weight "request when ∅ who :part": "shows a row" 0.04, "shows several" 0.09
weight "request when ∅ who are": "shows a column" -0.09, "shows a row" 0.1, "shows several" 0.09
weight "request when ∅ who has": "ranks totals" 0.06, "shows a column" 0.31, "shows a row" -0.24, "shows a total" -0.09, "shows several" 0.23
weight "request when ∅ who is": "groups rows" -0.11, "ranks" 0.18, "shows a column" -0.12, "shows a row" 0.32, "shows a total" -0.27
weight "rule": "<" 0.31, ">" 1.11, "clause" -1.39, "condition" 0.28, "conditions" -0.45, "count_of" 0.12, "listed" -0.26, "other_field" 0.13, "overall" -0.48, "summed" -0.77, "that_of" -0.68, "total_is" -0.26, "unsaid_count" -0.49, "unsaid_date" -0.35, "unsaid_field" -0.26, "unsaid_name" -0.26, "unsaid_number" -0.63, "unsaid_text" -0.29, "worked_out" 0.05
weight "since :column": "Bound[?1]/Bound[?1] ¬" -0.15, "Bound[date]/Val[other] ≤" -0.06, "Bound[name] =" 0.4, "Bound[number] =" -0.29, "Bound[number]/Val[number] <" 0.08, "Bound[number]/Val[number] >" 0.2, "Bound[text]/Text Contains" 0.13, "Field[is=?1,n=?2]/Field[is=?1,n=?2]" -0.12, "Field[is=plain,n=no]" -0.05, "Field[is=plain,n=yes]" -0.26, "Field[is=row,n=no]" -0.26, "Field[is=total,n=yes] Count some_row" -0.07, "Field[is=total,n=yes]/Field[is=row] Count" -0.08, "Say[cut] takes" 0.08, "Say[if]" 0.33, "Say[if] = some_column" -0.26, "Say[if] >" -0.12, "Say[if] Known" -0.17, "Say[if] StartsWith some_gender" 0.17, "Say[if]/Bound" 0.21, "Say[if]/Bound[number]" 0.21, "Say[if]/Ifs also" -0.11, "Say[if]/Ifs also ¬" 0.39, "Say[if]/Ifs ¬" -0.41, "Say[if]/Num some_key =" -0.07, "Say[if]\\Bound" -0.06, "Say[order] ascending" -0.05, "Say[order] descending" 0.15, "Say[order]/Field sorts" -0.04, "Say[per] per" -0.06, "Say[per] per some_field" -0.05, "Say[per] per some_row" 0.17, "Say[per]/Field[is=plain] per" -0.18, "Say[per]/Field[is=row] per" -0.04, "Say[rank] highest Count some_row" 0.18, "Say[rank] highest some_age" 0.06, "Say[rank] highest some_date" -0.06, "Say[rank] highest some_height" 0.16, "Say[rank] highest some_number" -0.35, "Say[rank] lowest some_age" 0.08, "Say[rank]/Field[is=row] highest Count" -0.04, "Say[rank]\\Field[n=yes] highest" 0.07, "Say[show] distinct" -0.14, "Say[show] everything" -0.19, "Say[show] shows" -0.33, "Say[show] shows Count some_field" -0.05, "Say[show] shows Count some_row" 0.06, "Say[show] shows Mean some_number" 0.1, "Say[show] shows Sum some_number" -0.07, "Say[show] shows some_field" -0.11, "Say[show] shows some_key" -0.14, "Say[show] shows some_label" 0.11, "Say[show] shows some_phone" 0.14, "Say[show] shows some_price" 0.09, "Say[show]/Field[is=plain,n=no] shows Count Known" 0.04, "Say[show]/Field[is=plain,n=yes] shows Max" 0.08, "Say[show]/Field[is=plain,n=yes] shows Sum" -0.05, "Say[show]/Field[is=plain] shows Count" -0.15, "Say[show]/Field[is=row] shows Count" 0.36, "Val[date]" 0.05, "Val[number]" 0.27, "Val[other]/Ifs answer shows Max" -0.08, "Val[other]/Ifs answer shows Min" 0.1
weight "since :number": "((Say[if]\\(Say[if]/Bound))\\Bound[?1])/Bound[?1] also" -0.08, "(Bound[?1]\\Bound[?1])/Bound[?1] ∨" 0.06, "(Bound[date]\\Bound[date])/Bound[date] ∨" 0.15, "(Say[if]\\Say[if])/Ifs ∨" -0.07, "(Say[rank]\\Num)/Field[n=yes] highest takes" 0.04, "(Say[rank]\\Num)/Field[n=yes] lowest takes" 0.05, "Bound[?1]\\Val[?1] ≥" 0.04, "Bound[name] =" -0.05, "Bound[number] =" -0.08, "Field[is=plain,n=no]" 0.07, "Field[is=plain,n=yes]" -0.13, "Field[is=plain,n=yes] some_age" 0.04, "Say[if]" 0.14, "Say[if] = some_column" 0.06, "Say[if]/Bound" -0.05, "Say[if]\\Bound" 0.28, "Say[if]\\Bound[number] Count some_row" 0.18, "Say[order] ascending" 0.05, "Say[order]/Field sorts" -0.06, "Say[rank] highest Count some_row" -0.15, "Say[rank] highest some_age" 0.04, "Say[rank] highest some_field" 0.06, "Say[rank] highest some_number" 0.07, "Say[show] distinct" -0.05
weight "since :part": "Bound[date]/Val[date] >" 0.07, "Bound[date]/Val[other] ≤" -0.13, "Bound[name] =" 0.08, "Bound[number] =" 0.23, "Field[is=plain,n=no]" -0.06, "Field[is=plain,n=yes]" -0.13, "Num" -0.1, "Say[ask] whether" -0.05, "Say[cut] takes" -0.08, "Say[if]" 0.21, "Say[if] = some_column" 0.1, "Say[if] Known" -0.04, "Say[if]/Bound" 0.12, "Say[if]/Ifs also" -0.08, "Say[if]/Ifs ¬" 0.24, "Say[order] ascending" -0.14, "Say[per] per some_row" -0.25, "Say[per]/Field[is=plain] per" 0.09, "Say[per]/Field[is=row] per" 0.04, "Say[rank] highest Count some_row" 0.25, "Say[rank] highest some_field" 0.1, "Say[rank] highest some_number" 0.14, "Say[rank]/Field[is=plain,n=yes] lowest" -0.07, "Say[rank]/Field[is=total] highest" -0.15, "Say[show] shows" -0.07, "Say[show] shows some_key" -0.06, "Say[show] shows some_kind" 0.05, "Say[show] shows some_label" -0.08, "Say[show] shows some_row" -0.08, "Say[show]/Field[is=plain,n=yes] shows Max" -0.17, "Val[number]" 0.05
weight "since :piece": "Say[show] shows" 0.07, "Say[show] shows Sum" -0.05
weight "since :table": "(Say[if]/Val)/Field[n=yes] >" 0.06, "Bound[date] =" 0.14, "Bound[date]/Val[date] <" 0.13, "Bound[date]/Val[date] ≥" -0.12, "Bound[date]/Val[other] ≥" -0.09, "Bound[number] =" -0.1, "Bound[number]/Val[number] <" 0.15, "Bound[number]/Val[number] ≥" 0.04, "Bound[number]/Val[other] <" -0.1, "Field[is=plain,n=no]" 0.04, "Field[is=plain,n=yes]" -0.08, "Field[is=row,n=no]" 0.19, "Field[is=total,n=yes] Count some_row" 0.06, "Field[is=total,n=yes]/Field[is=plain,n=yes] Sum" 0.1, "Field[is=total,n=yes]/Field[is=row] Count" 0.05, "Num" 0.08, "Say[ask] whether" -0.22, "Say[cut] takes" -0.05, "Say[if]" -0.69, "Say[if] =" 0.07, "Say[if] >" -0.1, "Say[if]/Bound" 0.14, "Say[if]/Field[is=plain] Known ¬" -0.07, "Say[if]/Ifs also" -0.09, "Say[if]/Ifs also ¬" -0.15, "Say[if]/Ifs ¬" 0.39, "Say[if]/Num some_key =" 0.19, "Say[if]/Val some_age <" 0.11, "Say[if]\\Bound" -0.18, "Say[order] ascending" 0.13, "Say[order] descending" 0.2, "Say[order]/Field sorts ascending" -0.06, "Say[per] per" -0.08, "Say[per] per some_field" -0.37, "Say[per] per some_row" 0.18, "Say[per]/Field[is=plain] per" -0.07, "Say[per]/Field[is=row] per" 0.17, "Say[rank] highest Count some_row" -0.09, "Say[rank] highest some_date" 0.07, "Say[rank] highest some_field" -0.21, "Say[rank] highest some_number" 0.19, "Say[rank] lowest some_date" -0.04, "Say[rank]/Field[is=plain,n=yes] highest" 0.24, "Say[rank]/Field[is=plain,n=yes] lowest" 0.12, "Say[rank]/Field[is=total] highest" 0.09, "Say[show] everything" -0.12, "Say[show] shows" -0.16, "Say[show] shows Count some_row" 0.15, "Say[show] shows Sum" 0.08, "Say[show] shows Sum some_number" 0.1, "Say[show] shows some_description" -0.17, "Say[show] shows some_field" 0.11, "Say[show] shows some_key" 0.26, "Say[show] shows some_label" -0.26, "Say[show] shows some_place" -0.05, "Say[show] shows some_row" 0.2, "Say[show] shows some_start" -0.12, "Say[show]/Field[is=plain,n=no] shows Count Known" 0.24, "Say[show]/Field[is=plain,n=yes] shows Max" -0.12, "Say[show]/Field[is=plain,n=yes] shows Mean" -0.05, "Say[show]/Field[is=plain,n=yes] shows Min" -0.15, "Say[show]/Field[is=plain,n=yes] shows Sum" 0.12, "Say[show]/Field[is=plain] shows Count" -0.25, "Say[show]/Field[is=row] shows Count" -0.22, "Say[show]\\Field[is=row] shows Count" -0.07, "Val[date]" -0.08
weight "since :unknown": "Bound[date]/Val[other] ≤" -0.13, "Bound[name] =" -0.2, "Bound[number] =" 0.26, "Bound[number]/Val[number] >" -0.15, "Bound[number]/Val[other] <" 0.07, "Field[is=plain,n=no]" 0.21, "Field[is=row,n=no]" -0.19, "Say[cut] takes" -0.06, "Say[cut] takes_nth" -0.08, "Say[if]" 1.08, "Say[if] = some_column" -0.07, "Say[if] >" -0.06, "Say[if]/Bound" -0.04, "Say[if]/Ifs ¬" 0.15, "Say[if]\\Bound[number] Count" 0.07, "Say[order] ascending" 0.05, "Say[per] per" 0.13, "Say[per]/Field[is=plain] per" 0.1, "Say[per]/Field[is=row] per" -0.15, "Say[rank] highest Count some_row" 0.05, "Say[rank] highest some_field" -0.09, "Say[rank] highest some_number" 0.04, "Say[rank]/Field[is=plain,n=yes] highest" 0.04, "Say[rank]/Field[is=total] highest" 0.1, "Say[show] everything" -0.04, "Say[show] shows" -0.07, "Say[show] shows Count some_row" 0.17, "Say[show] shows Mean some_number" 0.07, "Say[show] shows some_label" -0.08, "Say[show]/Field[is=plain,n=yes] shows Mean" -0.11, "Say[show]/Field[is=plain,n=yes] shows Sum" -0.12, "Say[show]/Field[is=plain] shows Count" 0.1, "Say[show]/Field[is=row] shows Count" -0.2
weight "since :value": "(Say[if]\\Say[if])/Ifs ∨" 0.12, "Bound[number] =" 0.09, "Bound[text]\\Text Contains" -0.07, "Field[is=plain,n=no]" -0.07, "Field[is=plain,n=yes]" -0.05, "Field[is=row,n=no]" -0.04, "Say[if]" 0.24, "Say[if] =" 0.09, "Say[if] = some_column" -0.36, "Say[if] >" -0.06, "Say[if] Known" 0.04, "Say[if]/Bound" -0.19, "Say[if]/Ifs also" 0.16, "Say[if]\\Bound" 0.32, "Say[rank] highest some_date" 0.06, "Say[show] shows" -0.32, "Say[show] shows Count some_row" 0.07, "Say[show] shows Sum" -0.07
weight "since a sentence": "Field[is=plain,n=no]" -0.07, "Field[is=plain,n=yes]" -0.1, "Field[is=row,n=no]" 0.11, "Num" 0.07, "Say[cut] takes" 0.09, "Say[if]" 0.36, "Say[if] = some_column" 0.13, "Say[if] >" -0.09, "Say[if] Known" 0.13, "Say[if]/Bound" -0.04, "Say[if]\\Bound" -0.04, "Say[if]\\Bound[number] Count" -0.07, "Say[order]/Field sorts" -0.05, "Say[rank]/Field[is=plain,n=yes] highest" 0.1, "Say[show] shows" 0.31, "Say[show] shows some_field" -0.12, "Say[show] shows some_kind" 0.04, "Say[show] shows some_label" -0.12, "Say[show]/Field[is=plain,n=yes] shows Sum" -0.07, "Say[show]/Field[is=plain] shows Count" -0.04, "Say[show]/Field[is=row] shows Count" 0.09, "Say[show]\\Num shows takes" 0.07
weight "since above": "Field[is=total,n=yes]/Field[is=plain,n=yes] Mean" -0.1, "Val[number] answer shows Mean" 0.11
weight "since after": "(Say[if]\\(Bound/Val[date]))/Val[date]" 0.07, "Bound[date] =" -0.05, "Say[if]/Bound" -0.07, "Val[date]" 0.05
weight "since alphabetical": "Say[order] ascending" 0.07
weight "since ascending": "Say[order] ascending" 0.15, "Say[order] sorts some_text" -0.04, "Say[order]/Field sorts" -0.08
weight "since average": "Field[is=plain,n=yes]" 0.21, "Say[if]" -0.12, "Say[if]\\Bound" 0.13, "Say[show] shows" -0.17, "Say[show] shows Count some_row" -0.05, "Say[show] shows some_row" -0.09, "Say[show]/Field[is=plain,n=yes] shows Sum" 0.06
weight "since by": "Field[is=plain,n=no]" 0.05, "Field[is=total,n=yes] Count some_row" 0.04
weight "since common": "Field[is=plain,n=no]" -0.11, "Say[if]" 0.06, "Say[show] shows" 0.17
weight "since count": "Field[is=row,n=no]" 0.16, "Say[if]" -0.13, "Say[show] shows" -0.04, "Say[show]/Field[is=plain,n=no] shows Count Known" -0.1, "Say[show]/Field[is=plain] shows Count" 0.13, "Say[show]/Field[is=row] shows Count" 0.05
weight "since counts": "Field[is=row,n=no]" 0.09, "Say[if]" -0.08, "Say[show] shows" 0.07
weight "since descending": "Say[order] ascending" -0.1, "Say[order]/Field sorts" 0.05
weight "since details": "Say[if]" 0.05, "Say[show] shows" -0.05
weight "since different": "Field[is=plain,n=no]" 0.07, "Field[is=row,n=no]" -0.21, "Say[if]" 0.09, "Say[show] shows" 0.26
weight "since distinct": "Field[is=plain,n=no]" 0.2, "Field[is=plain,n=yes]" 0.05, "Field[is=row,n=no]" -0.1, "Say[if]" -0.04, "Say[if] Known" -0.05, "Say[show] shows" -0.08
weight "since do": "Say[if]/Ifs also ¬" 0.21, "Say[if]/Ifs ¬" -0.12
weight "since female": "Field[is=row,n=no]" -0.05
weight "since fewest": "Field[is=row,n=no]" 0.04, "Say[if]" -0.04
weight "since greatest": "Field[is=plain,n=yes]" 0.05, "Say[show] shows" -0.05
weight "since highest": "Field[is=plain,n=yes]" -0.11, "Field[is=total,n=yes]/Field[is=plain,n=yes] Mean" 0.1, "Field[is=total,n=yes]/Field[is=plain,n=yes] Sum" 0.06, "Field[is=total,n=yes]/Field[is=row] Count" 0.06, "Say[show] shows" 0.16
weight "since information": "Say[if]" -0.19
weight "since kind": "Say[show] shows" -0.05
weight "since kinds": "Say[if]" -0.08
weight "since largest": "Field[is=plain,n=yes]" 0.07, "Say[show] shows" -0.06
weight "since latest": "Say[if]" 0.08
weight "since least": "Bound[number] =" -0.04, "Field[is=plain,n=yes]" -0.07, "Val[number]" 0.04
weight "since lowest": "Field[is=row,n=no]" -0.12
weight "since male": "Say[if]" 0.06, "Say[show] shows" -0.05
weight "since many": "Bound[name] =" 0.05, "Field[is=?1,n=?2]/Field[is=?1,n=?2]" 0.13, "Field[is=plain,n=no]" 0.12, "Field[is=plain,n=no] some_key" -0.05, "Field[is=row,n=no]" 0.15, "Say[if]" -0.09, "Say[if] = some_column" 0.07, "Say[if] Known" 0.05, "Say[if] StartsWith some_gender" 0.13, "Say[if]/Bound" 0.1, "Say[per] per some_field" 0.11, "Say[per]/Field[is=plain] per" -0.14, "Say[show] distinct" 0.22, "Say[show] shows" -0.06, "Say[show] shows some_field" 0.06
weight "since maximum": "Field[is=plain,n=yes]" 0.07
weight "since minimum": "(Say[show]/Field[is=plain,n=yes])/Field[is=plain,n=yes] shows Max" -0.14, "Say[show]/Field[is=plain,n=yes] shows Max" 0.12
weight "since monthly": "Say[show] shows" -0.09
weight "since more": "Say[if]" -0.06, "Say[if]\\Bound[number] Count" 0.06
weight "since most": "Field[is=plain,n=yes]" 0.17, "Field[is=row,n=no]" 0.14, "Field[is=total,n=yes]/Field[is=plain] Count" -0.04, "Field[is=total,n=yes]/Field[is=row] Count" -0.06, "Say[if]" -0.19, "Say[show] shows" -0.08, "Say[show]/Field[is=plain] shows Count" 0.12, "Say[show]/Field[is=row] shows Count" -0.06
weight "since name": "Say[if]" -0.45, "Say[show] shows" 0.48
weight "since names": "Say[if]" -0.24, "Say[show] shows" 0.22
weight "since never": "Say[if]" 0.05
weight "since not": "Say[if]" -0.06, "Say[if] Known" -0.07, "Say[show] shows" 0.06
weight "since of": "Field[is=?1,n=?2]/Field[is=?1,n=?2]" 0.1, "Field[is=plain,n=no]" -0.24, "Field[is=plain,n=yes,of=date]" -0.07, "Field[is=row,n=no]" 0.49, "Field[is=total,n=yes] Count some_row" -0.05, "Field[is=total,n=yes]/Field[is=plain] Count" -0.07, "Field[is=total,n=yes]/Field[is=row] Count" 0.05, "Say[if]" -0.28, "Say[if] = some_column" 0.22, "Say[per]/Field[is=plain] per" 0.05, "Say[show] distinct" -0.06, "Say[show] shows" 0.15
weight "since oldest": "Bound[number] =" -0.05, "Say[if]" -0.04
weight "since ones": "Say[if]" 0.14
weight "since or": "Bound[number]/Val[other] >" -0.05, "Say[if] = some_column" -0.04, "Say[show] shows" -0.07
weight "since order": "Say[order]/Field sorts" -0.05
weight "since ordered": "Say[per]/Field[is=plain] per" -0.15
weight "since popular": "Bound[number] =" -0.04
weight "since sales": "Field[is=plain,n=yes]" -0.11
weight "since size": "Say[show] shows" -0.04
weight "since sort": "Field[is=plain,n=yes]" 0.05, "Field[is=row,n=no]" 0.09, "Say[if]" -0.15, "Say[order]/Field sorts" 0.15, "Say[per]/Field[is=plain] per" -0.07
weight "since sorted": "Say[per]/Field[is=plain] per" -0.09
weight "since substring": "Text" 0.06
weight "since sum": "Say[show] shows some_field" -0.08
weight "since tallest": "Say[if]" 0.08, "Say[per] per" -0.09
weight "since the": "Say[if] = some_column" 0.14, "Say[if]/Bound" 0.13, "Say[order] ascending" -0.07, "Say[order] descending" -0.1, "Say[order]/Field sorts" 0.08, "Say[per] per" -0.08, "Say[show] shows" -0.34
weight "since there": "Field[is=plain,n=no]" 0.06, "Field[is=row,n=no]" -0.12, "Say[if]" 0.1, "Say[if] = some_column" -0.04, "Say[per] per some_field" 0.09, "Say[per] per some_row" -0.04, "Say[per]/Field[is=plain] per" 0.08, "Say[show] shows" -0.04, "Say[show] shows Sum some_number" -0.06
weight "since times": "Field[is=row,n=no]" -0.11, "Say[if]" 0.05, "Say[show] shows" 0.22
weight "since total": "Field[is=plain,n=yes]" -0.06, "Field[is=plain,n=yes]/Field[is=plain,n=yes]" 0.1, "Say[show] shows Count some_row" 0.1, "Say[show]/Field[is=plain,n=yes] shows" -0.07, "Say[show]/Field[is=plain] shows Count" -0.05
weight "since type": "Say[show] shows" -0.09
weight "since under": "Say[if]/Bound" -0.12
weight "since unique": "Field[is=plain,n=no]" 0.09, "Field[is=row,n=no]" -0.05, "Say[show] shows" -0.12
weight "since which": "Say[cut] takes" 0.04, "Say[show] shows some_field" 0.19
weight "since year": "Bound[date] =" -0.1, "Say[show] shows" 0.04, "Val[date]" 0.07
weight "since years": "Say[show] shows" 0.1
weight "since ∅": "(Say[rank]\\Num)/Field[n=yes] highest takes" 0.17, "(Say[rank]\\Num)/Field[n=yes] highest takes shows" -0.09, "(Say[show]/Field[is=plain,n=yes])/Field[is=plain,n=yes] shows Max" 0.11, "(Say[show]/Field[is=plain,n=yes])/Field[is=plain,n=yes] shows Mean" 0.18, "Bound[date] =" -0.2, "Bound[date] Month =" -0.1, "Bound[name] =" -0.16, "Bound[number] =" -0.13, "Field[is=?1,n=?2]/Field[is=?1,n=?2]" 0.08, "Field[is=plain,n=no]" 0.08, "Field[is=plain,n=yes]" 0.6, "Field[is=row,n=no]" 0.07, "Field[is=total,n=yes] Count some_row" 0.05, "Field[is=total,n=yes]/Field[is=row] Count" -0.11, "Num" 0.24, "Say[ask] whether" 0.26, "Say[cut] takes" -0.21, "Say[cut] takes descending" 0.14, "Say[cut] takes_nth" -0.07, "Say[if]" -0.05, "Say[if] =" 0.07, "Say[if] = some_column" 0.59, "Say[if] >" -0.06, "Say[if] Known" -0.17, "Say[if] some_age >" -0.12, "Say[if]/Bound" 0.29, "Say[if]/Ifs also" -0.2, "Say[if]/Num some_key =" -0.1, "Say[order] ascending" 0.28, "Say[order] descending" -0.07, "Say[per] per some_field" 0.23, "Say[per]/Field[is=plain] per" 0.2, "Say[per]/Field[is=row] per" -0.04, "Say[rank] highest Count some_row" 0.06, "Say[rank] highest some_date" 0.13, "Say[rank] highest some_field" 0.08, "Say[rank] lowest Count some_row" -0.07, "Say[rank] lowest some_age" 0.06, "Say[rank] lowest some_field" 0.07, "Say[rank]/Field per highest Count some_row" -0.18, "Say[rank]/Field[is=plain,n=yes] highest" -0.44, "Say[rank]/Field[is=plain,n=yes] lowest" -0.28, "Say[show] distinct" -0.32, "Say[show] everything" -0.33, "Say[show] shows" 0.77, "Say[show] shows Count" -0.05, "Say[show] shows Count some_row" -0.06, "Say[show] shows Max some_date" -0.09, "Say[show] shows Max some_number" 0.06, "Say[show] shows Mean some_number" -0.07, "Say[show] shows Min some_age" -0.05, "Say[show] shows Min some_number" -0.06, "Say[show] shows Sum" -0.09, "Say[show] shows Sum some_number" 0.14, "Say[show] shows some_amount" -0.06, "Say[show] shows some_email" 0.12, "Say[show] shows some_key" 0.14, "Say[show] shows some_kind" -0.16, "Say[show] shows some_place" -0.12, "Say[show] shows some_row" 0.07, "Say[show]/Field[is=plain,n=no] shows Count Known" -0.33, "Say[show]/Field[is=plain,n=yes] shows" 0.2, "Say[show]/Field[is=plain,n=yes] shows Max" 0.33, "Say[show]/Field[is=plain,n=yes] shows Mean" 0.15, "Say[show]/Field[is=plain,n=yes] shows Min" 0.26, "Say[show]/Field[is=plain,n=yes] shows Sum" 0.19, "Say[show]/Field[is=plain] shows Count" 0.1, "Say[show]/Field[is=row] shows Count" 0.51
weight "skip": "capital" -3, "column" -4.58, "column again" -0.94, "filler" -0.06, "number" -4.14, "part" -1.81, "piece" -0.69, "quoted" -4, "table" -3.01, "table again" -0.98, "unknown" -0.92, "value" -4.91, "word" -3.1, "“across”" 0.36, "“address”" -0.06, "“after”" -0.05, "“ages”" -0.06, "“age”" 0.14, "“all”" 0.3, "“and”" 0.12, "“are”" 0.63, "“associated”" 0.06, "“average”" -0.49, "“a”" 0.06, "“before”" -0.07, "“by”" 0.05, "“called”" -0.06, "“category”" -0.06, "“city”" -0.14, "“come”" -0.1, "“common”" -0.15, "“contains”" -0.08, "“countries”" 0.06, "“counts”" 0.05, "“count”" -0.15, "“dates”" -0.06, "“decreasing”" -0.07, "“descending”" -0.12, "“details”" 0.07, "“different”" 0.06, "“distinct”" 0.38, "“do”" 0.17, "“each”" -0.47, "“for”" 0.1, "“from”" 0.14, "“have”" 0.1, "“higher”" 0.13, "“highest”" -0.11, "“how”" -0.11, "“id”" 0.04, "“information”" 0.6, "“info”" 0.05, "“in”" 0.91, "“is”" -0.1, "“it”" 0.07, "“kinds”" 0.05, "“kind”" 0.19, "“located”" 0.13, "“lowest”" 0.04, "“male”" -0.08, "“many”" -0.11, "“may”" -0.06, "“minimum”" -0.06, "“more”" -0.22, "“most”" -0.13, "“named”" 0.06, "“names”" -0.07, "“name”" 0.05, "“never”" -0.05, "“not”" -0.23, "“no”" 0.27, "“number”" 0.1, "“of”" 0.47, "“oldest”" -0.06, "“ones”" 0.31, "“one”" 0.06, "“opened”" 0.09, "“ordered”" -0.07, "“or”" -0.11, "“people”" 0.35, "“per”" -0.18, "“records”" -0.16, "“record”" -0.09, "“result”" -0.08, "“reverse”" -0.06, "“sales”" -0.12, "“size”" 0.14, "“some”" 0.17, "“state”" 0.04, "“s”" 0.07, "“tallest”" -0.13, "“that”" 0.29, "“their”" 0.05, "“them”" -0.1, "“there”" 0.16, "“they”" 0.12, "“the”" 0.43, "“those”" 0.32, "“times”" -0.07, "“total”" -0.28, "“to”" 0.07, "“types”" -0.12, "“type”" -0.04, "“under”" -0.22, "“value”" 0.04, "“was”" -0.13, "“were”" 0.05, "“we”" 0.04, "“where”" -0.12, "“which”" 0.3, "“who”" -0.09, "“with”" -0.09
weight "skip after :capital": "filler" 0.06
weight "skip after :column": "column" 0.1, "column again" 0.14, "filler" 0.57, "number" -0.15, "word" 0.14, "“across”" 0.36, "“and”" 0.07, "“by”" 0.27, "“descending”" -0.04, "“name”" 0.11, "“number”" 0.07, "“of”" 0.11, "“per”" -0.1, "“that”" -0.19, "“type”" -0.16, "“who”" 0.07, "“year”" 0.11
weight "skip after :number": "filler" -0.27, "part" -0.07, "“and”" -0.12, "“records”" -0.13
weight "skip after :part": "filler" 0.48, "word" 0.15, "“are”" 0.05, "“by”" 0.15, "“do”" 0.17, "“to”" 0.06
weight "skip after :piece": "filler" 0.04
weight "skip after :table": "column" -0.06, "filler" 0.24, "number" -0.04, "part" 0.68, "table" 0.89, "value" 0.2, "word" -0.41, "“and”" 0.23, "“are”" 0.34, "“associated”" 0.06, "“before”" -0.12, "“by”" -0.17, "“called”" -0.05, "“do”" 0.07, "“each”" 0.08, "“for”" 0.13, "“from”" 0.09, "“has”" 0.09, "“information”" 0.15, "“in”" 0.57, "“named”" 0.06, "“names”" -0.07, "“name”" -0.04, "“not”" -0.08, "“of”" 0.2, "“per”" -0.14, "“s”" 0.07, "“that”" 0.09, "“their”" 0.05, "“there”" 0.08, "“they”" 0.14, "“types”" -0.12, "“who”" -0.14
weight "skip after :unknown": "column" -0.14, "filler" 0.38, "part" -0.24, "word" 0.14, "“by”" 0.26, "“that”" 0.05
weight "skip after :value": "filler" -0.12, "part" 0.43, "table" -0.11, "value" -0.21, "word" -0.19, "“and”" -0.17
weight "skip after a": "part" -0.09, "table" -0.06, "value" -0.07
weight "skip after about": "filler" -0.05, "word" 0.19, "“in”" 0.2, "“those”" -0.05
weight "skip after all": "column" 0.15, "filler" 0.06, "part" 0.14, "table" -0.12, "“information”" 0.1, "“those”" 0.06
weight "skip after among": "filler" 0.05, "“those”" 0.05
weight "skip after an": "table" -0.13
weight "skip after and": "column" -0.12, "column again" 0.12, "filler" -0.18, "part" -0.15, "“in”" 0.07, "“total”" -0.13
weight "skip after any": "filler" 0.04, "table" 0.07, "value" -0.07
weight "skip after are": "filler" -0.29, "table" -0.11, "value" 0.07, "word" 0.05, "“located”" 0.1, "“not”" -0.09, "“there”" -0.04, "“they”" -0.23, "“those”" -0.14
weight "skip after average": "part" -0.04
weight "skip after been": "part" -0.11
weight "skip after by": "filler" -0.15, "part" -0.06, "“each”" -0.07
weight "skip after descending": "filler" 0.04
weight "skip after did": "word" -0.08, "“each”" -0.1, "“not”" -0.08, "“they”" 0.06
weight "skip after different": "column" -0.07, "part" -0.09, "word" 0.06
weight "skip after distinct": "filler" 0.07
weight "skip after do": "filler" 0.07, "word" 0.04, "“not”" 0.04, "“we”" 0.04
weight "skip after does": "filler" -0.14, "value" -0.05, "“each”" -0.17
weight "skip after each": "column again" -0.09, "word" 0.08
weight "skip after for": "filler" -0.23, "“each”" -0.37, "“those”" 0.12
weight "skip after from": "value" -0.23, "“those”" 0.07
weight "skip after had": "filler" -0.04
weight "skip after has": "filler" 0.08, "value" -0.12, "“each”" 0.08
weight "skip after have": "part" -0.19, "“a”" 0.09, "“more”" -0.14, "“they”" 0.06
weight "skip after hi": "filler" 0.1
weight "skip after highest": "part" -0.07, "word" -0.06, "“average”" -0.05
weight "skip after how": "word" -0.11, "“many”" -0.11
weight "skip after in": "filler" -0.12, "number" -0.29, "part" -0.1, "value" -0.16, "“descending”" -0.19, "“reverse”" -0.06, "“the”" 0.11, "“total”" 0.16
weight "skip after is": "filler" 0.15, "number" 0.05, "“each”" 0.06, "“it”" 0.06, "“not”" -0.08, "“there”" 0.15, "“the”" 0.05
weight "skip after list": "filler" -0.08, "number" 0.08, "“the”" 0.08
weight "skip after listed": "word" -0.07
weight "skip after many": "column" -0.05, "filler" 0.07, "part" -0.17, "table" 0.2, "value" -0.09, "word" -0.16, "“female”" -0.05, "“in”" 0.07, "“people”" 0.09, "“total”" 0.07
weight "skip after me": "number" 0.06, "value" -0.06, "“the”" 0.07
weight "skip after mean": "filler" 0.04, "“to”" 0.04
weight "skip after most": "word" -0.08, "“common”" -0.09
weight "skip after not": "part" 0.12
weight "skip after number": "word" -0.07, "“of”" -0.07
weight "skip after of": "filler" -0.06, "part" 0.21, "piece" -0.04, "table" 0.32, "value" -0.1, "word" -0.1, "“people”" 0.14, "“that”" 0.05, "“them”" 0.06, "“the”" 0.05
weight "skip after oldest": "filler" 0.05, "“one”" 0.05
weight "skip after on": "filler" 0.12, "“each”" 0.12
weight "skip after one": "filler" -0.05
weight "skip after ones": "word" -0.1
weight "skip after only": "filler" -0.09
weight "skip after or": "word" 0.09
weight "skip after order": "filler" -0.24, "“them”" -0.27
weight "skip after ordered": "word" 0.07, "“by”" 0.1
weight "skip after popular": "filler" 0.04, "“one”" 0.04
weight "skip after result": "filler" -0.1, "“by”" -0.13
weight "skip after results": "filler" -0.09, "“by”" -0.09
weight "skip after reverse": "filler" 0.05, "“order”" 0.05
weight "skip after s": "column" -0.06
weight "skip after shared": "filler" -0.17, "“by”" -0.17
weight "skip after show": "filler" 0.11, "word" 0.11, "“those”" 0.14
weight "skip after some": "part" -0.09
weight "skip after split": "filler" -0.04, "“by”" -0.04
weight "skip after sum": "filler" 0.08, "“them”" 0.08
weight "skip after table": "filler" -0.04
weight "skip after than": "filler" -0.1, "“one”" -0.1
weight "skip after that": "column again" 0.08, "filler" 0.1, "part" 0.04, "“are”" 0.08, "“do”" 0.04
weight "skip after the": "column" -0.12, "column again" -0.26, "filler" -0.06, "number" -0.08, "part" 0.2, "table" 0.21, "unknown" 0.09, "word" -0.47, "“average”" -0.22, "“count”" -0.13, "“descending”" 0.1, "“different”" 0.05, "“distinct”" 0.18, "“minimum”" -0.04, "“most”" -0.06, "“ones”" 0.09, "“result”" -0.05, "“tallest”" -0.13, "“total”" -0.2
weight "skip after their": "column" -0.16, "part" -0.05, "word" -0.13
weight "skip after them": "filler" -0.07, "“by”" -0.07
weight "skip after there": "filler" 0.04, "word" 0.06, "“any”" 0.04, "“in”" 0.06
weight "skip after these": "number" 0.16, "table" 0.25, "word" 0.13
weight "skip after they": "filler" -0.11, "part" -0.1, "“each”" -0.11
weight "skip after those": "filler" -0.17, "number" 0.13, "part" 0.22, "“that”" -0.04, "“who”" -0.05
weight "skip after to": "filler" 0.12, "“that”" 0.09
weight "skip after want": "filler" -0.04, "“to”" -0.04
weight "skip after was": "part" 0.05
weight "skip after we": "word" 0.04, "“have”" 0.04
weight "skip after what": "filler" 0.23, "table" 0.24, "word" 0.18, "“are”" 0.16, "“is”" 0.07, "“kind”" 0.09
weight "skip after where": "filler" 0.11, "“is”" 0.07
weight "skip after which": "column" -0.16, "filler" 0.05, "number" -0.1, "part" -0.4, "table" -0.2, "word" 0.26, "“are”" 0.07
weight "skip after who": "part" 0.05, "“has”" -0.06
weight "skip after with": "column" 0.16, "number" 0.04, "part" -0.06, "table" -0.12, "word" -0.1, "“each”" 0.07, "“the”" 0.05
weight "skip after you": "“mean”" 0.04
weight "skip after ∅": "filler" -0.66, "number" -0.07, "piece" -0.06, "table" -0.19, "value" -0.13, "“all”" 0.07, "“and”" 0.2, "“are”" -0.09, "“how”" -0.08, "“is”" -0.44, "“order”" -0.12, "“total”" -0.08, "“was”" -0.15, "“where”" -0.11, "“which”" 0.26
weight "skip before :column": "column" 0.07, "column again" 0.07, "filler" 0.13, "number" 0.17, "part" -0.09, "table" -0.13, "table again" -0.06, "value" -0.23, "word" 0.06, "“all”" 0.07, "“and”" 0.06, "“average”" -0.17, "“a”" 0.17, "“by”" -0.24, "“common”" -0.11, "“descending”" 0.1, "“different”" 0.04, "“distinct”" 0.13, "“each”" 0.3, "“highest”" -0.08, "“of”" 0.48, "“per”" -0.12, "“that”" 0.09, "“the”" 0.2, "“those”" 0.07, "“total”" -0.22, "“who”" 0.04
weight "skip before :number": "column" 0.15, "filler" 0.12, "number" 0.16, "word" 0.25, "“from”" 0.13, "“the”" 0.16, "“which”" 0.12
weight "skip before :part": "part" -0.3, "table" -0.1, "word" -0.06, "“are”" 0.08, "“a”" -0.08, "“each”" -0.06, "“of”" 0.1
weight "skip before :quoted": "word" 0.09
weight "skip before :table": "filler" -0.29, "number" 0.07, "part" 0.05, "table" 1.3, "table again" 0.06, "value" -0.27, "word" -0.66, "“all”" 0.23, "“are”" 0.24, "“associated”" 0.06, "“by”" 0.17, "“distinct”" 0.23, "“each”" -0.34, "“female”" -0.14, "“for”" 0.13, "“from”" -0.1, "“have”" 0.07, "“male”" -0.07, "“of”" -0.2, "“one”" -0.21, "“some”" 0.18, "“tallest”" -0.13, "“that”" 0.3, "“their”" 0.05, "“those”" 0.04, "“to”" 0.06
weight "skip before :unknown": "filler" 0.33, "part" 0.09, "piece" -0.1, "table" -0.09, "value" -0.07, "word" -0.11, "“they”" 0.09, "“to”" 0.04, "“who”" 0.17
weight "skip before :value": "filler" -0.28, "part" 0.32, "table" -0.06, "word" 0.11, "“and”" -0.15, "“any”" 0.04, "“are”" 0.14, "“by”" 0.04, "“called”" -0.06, "“from”" 0.08, "“in”" 0.04, "“is”" -0.37, "“named”" 0.06, "“of”" 0.04, "“the”" 0.07, "“was”" -0.12
weight "skip before a": "word" -0.15, "“have”" -0.07, "“there”" -0.14
weight "skip before after": "part" 0.27
weight "skip before all": "filler" 0.55, "word" 0.08, "“across”" 0.32, "“are”" 0.17, "“by”" 0.09, "“of”" 0.08
weight "skip before an": "filler" 0.05, "“have”" 0.05, "“in”" 0.15
weight "skip before and": "column" -0.04, "filler" -0.06, "table" -0.26, "word" -0.42, "“name”" 0.09
weight "skip before any": "word" -0.14, "“in”" 0.13, "“there”" -0.1
weight "skip before are": "column" 0.04, "filler" 0.05, "part" -0.12, "table" 0.23, "word" 0.1, "“that”" -0.1, "“they”" 0.12, "“those”" -0.26, "“who”" 0.33
weight "skip before associated": "filler" -0.15
weight "skip before available": "filler" -0.07
weight "skip before been": "filler" 0.06, "word" -0.05, "“they”" 0.06
weight "skip before between": "word" -0.05
weight "skip before both": "filler" -0.05, "“by”" -0.05
weight "skip before by": "column" 0.13, "filler" -0.04, "part" 0.17, "word" -0.22, "“them”" -0.06
weight "skip before city": "filler" -0.04, "“each”" -0.04
weight "skip before descending": "filler" -0.13, "word" 0.09, "“by”" -0.04
weight "skip before did": "filler" -0.07, "“who”" -0.07
weight "skip before do": "filler" -0.06, "“who”" -0.06
weight "skip before does": "word" -0.05
weight "skip before each": "filler" 0.06, "“by”" 0.07
weight "skip before female": "filler" -0.06
weight "skip before for": "column" -0.06, "filler" 0.06, "part" 0.14, "“information”" 0.19
weight "skip before has": "column" -0.07, "filler" 0.13, "part" -0.12, "table" 0.08, "“that”" 0.1
weight "skip before have": "column" -0.08, "part" -0.18, "word" 0.19, "“and”" -0.05, "“not”" 0.14, "“that”" -0.07, "“them”" 0.06, "“they”" 0.08, "“we”" 0.04, "“who”" -0.09
weight "skip before i": "filler" 0.1, "“may”" 0.1
weight "skip before in": "column" -0.14, "part" 0.09, "table" -0.15, "value" 0.12, "word" -0.04, "“and”" 0.13, "“located”" 0.13, "“not”" -0.07, "“them”" -0.2
weight "skip before is": "filler" -0.5, "part" -0.05, "“that”" -0.16, "“where”" -0.08, "“who”" -0.25
weight "skip before less": "filler" -0.09
weight "skip before list": "filler" 0.05, "“that”" 0.05
weight "skip before many": "word" -0.11, "“how”" -0.11
weight "skip before not": "word" 0.15, "“do”" 0.13
weight "skip before number": "filler" -0.08, "word" -0.17, "“average”" -0.11, "“by”" -0.08
weight "skip before of": "column" -0.31, "filler" -0.21, "table" -0.1, "word" 0.28, "“ages”" -0.05, "“average”" -0.04, "“count”" -0.12, "“each”" -0.13, "“kinds”" 0.05, "“kind”" 0.19, "“location”" 0.05, "“total”" -0.1
weight "skip before on": "column" -0.06, "part" -0.11, "word" 0.21, "“information”" 0.09, "“there”" 0.15
weight "skip before one": "filler" -0.18, "“each”" -0.18
weight "skip before ones": "word" 0.15, "“which”" 0.18
weight "skip before only": "filler" -0.06
weight "skip before order": "filler" 0.07, "word" -0.11, "“decreasing”" -0.05, "“reverse”" -0.05
weight "skip before ordered": "part" -0.05
weight "skip before s": "filler" -0.11
weight "skip before table": "filler" 0.05
weight "skip before than": "filler" -0.2, "word" -0.09, "“more”" -0.2
weight "skip before that": "filler" 0.1, "part" 0.31, "word" 0.09, "“ones”" 0.05
weight "skip before the": "filler" 0.3, "word" 0.2, "“and”" 0.12, "“by”" 0.12, "“count”" 0.05, "“in”" 0.24, "“is”" 0.05, "“not”" 0.06, "“of”" 0.04, "“under”" -0.08
weight "skip before their": "filler" -0.08, "“by”" -0.08
weight "skip before them": "filler" -0.04, "“order”" -0.04
weight "skip before there": "word" 0.07, "“are”" -0.04, "“is”" 0.15
weight "skip before these": "filler" 0.08
weight "skip before to": "filler" 0.07, "part" -0.05, "word" -0.06, "“mean”" 0.05
weight "skip before total": "word" 0.18, "“in”" 0.18
weight "skip before type": "filler" 0.13
weight "skip before we": "word" 0.04, "“do”" 0.04
weight "skip before were": "table" 0.21, "“that”" 0.04
weight "skip before where": "filler" 0.08
weight "skip before which": "filler" -0.05
weight "skip before who": "table" -0.11
weight "skip before with": "filler" -0.06, "part" 0.18, "table" -0.14, "“one”" -0.12
weight "skip before year": "filler" -0.06
weight "skip before ∅": "filler" 0.38, "number" -0.5, "piece" -0.17, "table" -0.16, "table again" 0.08, "value" -0.32, "word" 0.08, "“descending”" -0.04, "“details”" 0.08, "“have”" 0.07, "“information”" 0.12, "“it”" 0.04, "“one”" 0.23, "“order”" 0.18, "“people”" 0.07, "“records”" -0.12, "“record”" -0.09, "“size”" 0.1, "“s”" 0.07, "“there”" 0.05, "“those”" 0.14, "“times”" -0.05, "“total”" 0.21, "“types”" -0.1, "“type”" 0.11
weight "step": "follow" -0.05
weight "step stating also where": "follow" -0.4
weight "step stating also where table": "follow" -0.09
weight "step stating ascending": "follow" 0.63
weight "step stating ascending and per": "follow" -0.17
weight "step stating ascending and per and shows": "follow" -0.08
weight "step stating ascending and shows": "follow" 0.28
weight "step stating ascending and shows and sorts and table": "follow" -0.19
weight "step stating ascending and shows and sorts and table and where": "follow" 0.05
weight "step stating ascending and shows and table": "follow" -0.09
weight "step stating ascending and shows and table and where": "follow" 0.12
weight "step stating ascending and shows and where": "follow" 0.05
weight "step stating ascending and sorts": "follow" -0.04
weight "step stating ascending and sorts and table": "follow" 0.17
weight "step stating ascending and sorts and where": "follow" 0.13
weight "step stating ascending and takes": "follow" 0.06
weight "step stating ascending and where": "follow" 0.06
weight "step stating descending": "follow" 0.27
weight "step stating distinct": "follow" -0.06
weight "step stating distinct and shows": "follow" 0.14
weight "step stating distinct and shows and table": "follow" 0.11
weight "step stating distinct and shows and where": "follow" -0.17
weight "step stating everything": "follow" 0.05
weight "step stating having": "follow" -1.08
weight "step stating having and highest and shows": "follow" -0.06
weight "step stating having and shows": "follow" -0.38
weight "step stating having and shows and table": "follow" -0.04
weight "step stating having and where": "follow" -0.08
weight "step stating highest": "follow" -0.21
weight "step stating highest Count row": "follow" -0.37
weight "step stating highest Mean": "follow" 0.14
weight "step stating highest Sum": "follow" 0.32
weight "step stating highest and per": "follow" -0.09
weight "step stating highest and per and shows": "follow" -0.09
weight "step stating highest and per and table": "follow" -0.06
weight "step stating highest and shows and table": "follow" -0.18
weight "step stating highest and shows and takes": "follow" -0.11
weight "step stating highest and table": "follow" -0.17
weight "step stating highest and table and takes": "follow" -0.07
weight "step stating highest and takes": "follow" 0.1
weight "step stating highest and where": "follow" -0.08
weight "step stating highest date": "follow" -0.06
weight "step stating highest label": "follow" -0.19
weight "step stating highest text": "follow" 0.04
weight "step stating lowest Count row": "follow" -0.17
weight "step stating lowest Sum": "follow" 0.07
weight "step stating lowest date": "follow" -0.11
weight "step stating lowest key": "follow" -0.08
weight "step stating lowest label": "follow" -0.08
weight "step stating lowest number": "follow" -0.05
weight "step stating no earlier tables": "follow" 0.24
weight "step stating nothing to show": "follow" 2.88
weight "step stating only earlier tables": "follow" 0.17
weight "step stating per": "follow" -0.09
weight "step stating per Sum": "follow" -0.14
weight "step stating per and shows": "follow" -0.08
weight "step stating per and shows and where": "follow" -0.08
weight "step stating per and table": "follow" 0.06
weight "step stating per and where": "follow" 0.05
weight "step stating per key": "follow" -0.1
weight "step stating per label": "follow" -0.11
weight "step stating per number": "follow" -0.22
weight "step stating per row": "follow" 0.22
weight "step stating per text": "follow" 0.13
weight "step stating shows": "follow" 1.45
weight "step stating shows Count key": "follow" -0.04
weight "step stating shows Count label": "follow" -0.28
weight "step stating shows Count number": "follow" -0.23
weight "step stating shows Count reference": "follow" 0.1
weight "step stating shows Count row": "follow" -0.2
weight "step stating shows Count text": "follow" -0.11
weight "step stating shows Max": "follow" -0.83
weight "step stating shows Mean": "follow" -0.23
weight "step stating shows Min": "follow" -0.11
weight "step stating shows Sum": "follow" 0.07
weight "step stating shows and sorts": "follow" 0.25
weight "step stating shows and sorts and table": "follow" -0.11
weight "step stating shows and sorts and table and where": "follow" -0.07
weight "step stating shows and sorts and where": "follow" -0.05
weight "step stating shows and table": "follow" 1.67
weight "step stating shows and table and takes": "follow" 0.37
weight "step stating shows and table and takes and where": "follow" 0.05
weight "step stating shows and table and where": "follow" -1.22
weight "step stating shows and takes": "follow" -0.11
weight "step stating shows and where": "follow" -1.99
weight "step stating shows key": "follow" -0.09
weight "step stating shows label": "follow" 0.21
weight "step stating shows number": "follow" 0.29
weight "step stating shows reference": "follow" -0.21
weight "step stating shows text": "follow" -0.19
weight "step stating some earlier tables": "follow" -0.07
weight "step stating sorts": "follow" 0.16
weight "step stating sorts and where": "follow" 0.07
weight "step stating sorts key": "follow" 0.16
weight "step stating sorts label": "follow" -0.12
weight "step stating sorts number": "follow" 0.19
weight "step stating sorts row": "follow" 0.28
weight "step stating sorts text": "follow" -0.35
weight "step stating table": "follow" -0.28
weight "step stating table and where": "follow" 0.07
weight "step stating takes": "follow" 0.51
weight "step stating takes and where": "follow" -0.06
weight "step stating where": "follow" -1.4
weight "step stating where Count key >": "follow" -0.07
weight "step stating where Count row =": "follow" -0.3
weight "step stating where Count row >": "follow" -0.52
weight "step stating where Count row > another": "follow" -0.1
weight "step stating where Mean > another": "follow" 0.11
weight "step stating where Sum >": "follow" 0.11
weight "step stating where date > another": "follow" -0.09
weight "step stating where key =": "follow" -0.21
weight "step stating where key >": "follow" -0.08
weight "step stating where label Contains": "follow" -0.04
weight "step stating where number =": "follow" -0.08
weight "step stating where number >": "follow" 0.28
weight "step stating where number > another": "follow" -0.37
weight "step stating where reference =": "follow" 0.11
weight "step stating where reference Known": "follow" 0.07
weight "step stating where row =": "follow" -0.93
weight "step stating where table": "follow" 0.1
weight "step stating where text =": "follow" 0.1
weight "step stating where text Known": "follow" -0.22
weight "step stating where text StartsWith": "follow" -0.27
weight "step stating whether": "follow" -0.12
weight "step stating ¬ table": "follow" -0.36
weight "step stating ¬ where": "follow" 0.34
weight "step stating ¬ where table": "follow" -0.15
weight "step stating ∨ where table": "follow" -0.05
weight "step when :capital": "follow" -0.04
weight "step when :column": "follow" -0.38
weight "step when :number": "follow" 0.65
weight "step when :part": "follow" -0.1
weight "step when :piece": "follow" -0.26
weight "step when :quoted": "follow" 0.16
weight "step when :table": "follow" -0.99
weight "step when :unknown": "follow" -0.18
weight "step when :value": "follow" -1.12
weight "step when a": "follow" -0.43
weight "step when about": "follow" 0.52
weight "step when above": "follow" 0.15
weight "step when actually": "follow" 0.07
weight "step when add": "follow" 0.59
weight "step when address": "follow" -0.32
weight "step when addresses": "follow" 0.38
weight "step when after": "follow" 0.09
weight "step when aged": "follow" -0.06
weight "step when ages": "follow" -0.25
weight "step when all": "follow" -1.98
weight "step when along": "follow" 0.17
weight "step when alphabetical": "follow" -0.07
weight "step when also": "follow" 1.31
weight "step when among": "follow" 0.2
weight "step when amount": "follow" -0.07
weight "step when an": "follow" 0.07
weight "step when and": "follow" 0.21
weight "step when any": "follow" 0.08
weight "step when are": "follow" -0.05
weight "step when as": "follow" 0.36
weight "step when ascending": "follow" -0.4
weight "step when associated": "follow" 0.32
weight "step when at": "follow" -0.2
weight "step when available": "follow" -0.16
weight "step when average": "follow" -0.18
weight "step when be": "follow" 0.07
weight "step when been": "follow" -0.16
weight "step when before": "follow" -0.2
weight "step when bigger": "follow" -0.13
weight "step when both": "follow" 0.33
weight "step when can": "follow" 0.08
weight "step when capacity": "follow" -0.27
weight "step when category": "follow" 0.17
weight "step when code": "follow" 0.44
weight "step when common": "follow" -0.42
weight "step when contain": "follow" -0.12
weight "step when corresponding": "follow" 0.26
weight "step when could": "follow" 0.15
weight "step when count": "follow" 0.36
weight "step when country": "follow" -0.09
weight "step when counts": "follow" 0.12
weight "step when date": "follow" -0.22
weight "step when decreasing": "follow" -0.04
weight "step when descending": "follow" 0.35
weight "step when description": "follow" 0.27
weight "step when descriptions": "follow" 0.21
weight "step when detail": "follow" -0.09
weight "step when details": "follow" 0.07
weight "step when did": "follow" 0.1
weight "step when different": "follow" -0.28
weight "step when distinct": "follow" 0.1
weight "step when do": "follow" -0.65
weight "step when does": "follow" 0.42
weight "step when down": "follow" -0.13
weight "step when each": "follow" 0.32
weight "step when earliest": "follow" -0.09
weight "step when either": "follow" -0.1
weight "step when email": "follow" 0.04
weight "step when enrollment": "follow" 0.31
weight "step when excellent": "follow" 0.08
weight "step when fewest": "follow" 0.07
weight "step when filter": "follow" 0.07
weight "step when find": "follow" -0.04
weight "step when first": "follow" 0.23
weight "step when for": "follow" -0.05
weight "step when founded": "follow" -0.23
weight "step when from": "follow" 0.54
weight "step when full": "follow" 0.14
weight "step when genders": "follow" 0.08
weight "step when give": "follow" 0.14
weight "step when got": "follow" -0.13
weight "step when great": "follow" -0.1
weight "step when greater": "follow" -0.19
weight "step when greatest": "follow" -0.17
weight "step when had": "follow" -0.06
weight "step when has": "follow" 0.4
weight "step when he": "follow" 0.21
weight "step when headquarters": "follow" -0.2
weight "step when height": "follow" 0.06
weight "step when held": "follow" -0.08
weight "step when higher": "follow" -0.09
weight "step when highest": "follow" 0.31
weight "step when his": "follow" 0.58
weight "step when hmm": "follow" -0.08
weight "step when hmmm": "follow" -0.1
weight "step when how": "follow" -0.24
weight "step when i": "follow" -0.32
weight "step when id": "follow" -0.21
weight "step when ids": "follow" 0.2
weight "step when in": "follow" -0.64
weight "step when include": "follow" 0.05
weight "step when information": "follow" 0.05
weight "step when instead": "follow" 0.21
weight "step when involved": "follow" 0.17
weight "step when is": "follow" -0.31
weight "step when it": "follow" 0.19
weight "step when its": "follow" 0.55
weight "step when just": "follow" -0.09
weight "step when keep": "follow" 0.2
weight "step when know": "follow" -0.35
weight "step when largest": "follow" -0.18
weight "step when least": "follow" -0.66
weight "step when less": "follow" -0.08
weight "step when list": "follow" -1.13
weight "step when listed": "follow" 0.23
weight "step when live": "follow" -0.16
weight "step when living": "follow" 0.19
weight "step when located": "follow" -0.08
weight "step when locations": "follow" 0.21
weight "step when longest": "follow" -0.04
weight "step when lower": "follow" -0.14
weight "step when lowest": "follow" 0.37
weight "step when made": "follow" 0.2
weight "step when male": "follow" -0.08
weight "step when many": "follow" -0.13
weight "step when maximum": "follow" -0.16
weight "step when may": "follow" 0.07
weight "step when me": "follow" -0.79
weight "step when mobile": "follow" 0.1
weight "step when more": "follow" -0.43
weight "step when most": "follow" -0.4
weight "step when name": "follow" -0.13
weight "step when named": "follow" -0.05
weight "step when names": "follow" -0.33
weight "step when need": "follow" 0.06
weight "step when not": "follow" -0.59
weight "step when now": "follow" -0.11
weight "step when number": "follow" -0.15
weight "step when numbers": "follow" 0.05
weight "step when of": "follow" -0.96
weight "step when oh": "follow" 0.05
weight "step when ok": "follow" -0.14
weight "step when okay": "follow" -0.12
weight "step when old": "follow" -0.26
weight "step when oldest": "follow" -0.29
weight "step when on": "follow" -0.42
weight "step when one": "follow" 0.21
weight "step when ones": "follow" 0.55
weight "step when only": "follow" 0.35
weight "step when or": "follow" -0.11
weight "step when order": "follow" -0.22
weight "step when ordered": "follow" -0.12
weight "step when other": "follow" 0.07
weight "step when out": "follow" -0.18
weight "step when over": "follow" 0.04
weight "step when people": "follow" -0.43
weight "step when per": "follow" 0.07
weight "step when perfect": "follow" 0.12
weight "step when phone": "follow" 0.19
weight "step when please": "follow" -0.11
weight "step when popular": "follow" -0.1
weight "step when population": "follow" -0.13
weight "step when prices": "follow" 0.1
weight "step when provide": "follow" 0.23
weight "step when residents": "follow" -0.04
weight "step when result": "follow" 0.41
weight "step when results": "follow" 0.27
weight "step when s": "follow" -0.14
weight "step when same": "follow" 0.18
weight "step when score": "follow" 0.1
weight "step when show": "follow" -0.15
weight "step when size": "follow" -0.25
weight "step when smaller": "follow" 0.05
weight "step when smallest": "follow" -0.12
weight "step when so": "follow" -0.08
weight "step when some": "follow" 0.05
weight "step when sort": "follow" 0.27
weight "step when spent": "follow" 0.06
weight "step when state": "follow" -0.12
weight "step when table": "follow" -0.26
weight "step when tallest": "follow" -0.17
weight "step when tell": "follow" -0.1
weight "step when than": "follow" -0.69
weight "step when thank": "follow" 0.18
weight "step when thanks": "follow" 0.1
weight "step when that": "follow" 0.69
weight "step when the": "follow" -0.95
weight "step when their": "follow" 0.64
weight "step when them": "follow" 1.4
weight "step when there": "follow" -0.64
weight "step when these": "follow" 1.8
weight "step when they": "follow" 0.29
weight "step when this": "follow" 0.84
weight "step when those": "follow" 2.11
weight "step when times": "follow" -0.16
weight "step when titles": "follow" 0.06
weight "step when to": "follow" 0.32
weight "step when too": "follow" 0.16
weight "step when top": "follow" 0.09
weight "step when total": "follow" -0.14
weight "step when under": "follow" 0.08
weight "step when update": "follow" 0.21
weight "step when use": "follow" -0.16
weight "step when used": "follow" 0.09
weight "step when value": "follow" 0.14
weight "step when values": "follow" 0.1
weight "step when want": "follow" -0.42
weight "step when was": "follow" -0.18
weight "step when well": "follow" 0.29
weight "step when were": "follow" -0.17
weight "step when what": "follow" -0.96
weight "step when when": "follow" -0.09
weight "step when where": "follow" 0.19
weight "step when which": "follow" 0.09
weight "step when who": "follow" -0.43
weight "step when whose": "follow" 0.22
weight "step when with": "follow" 0.47
weight "step when word": "follow" -0.12
weight "step when work": "follow" -0.23
weight "step when year": "follow" 0.25
weight "step when years": "follow" 0.09
weight "step when you": "follow" 0.18
weight "step when younger": "follow" 0.12
weight "step when youngest": "follow" -0.26
weight "step when ∅ :column :column": "follow" -0.28
weight "step when ∅ also provide": "follow" 0.17
weight "step when ∅ also show": "follow" 0.26
weight "step when ∅ among those": "follow" 0.21
weight "step when ∅ and can": "follow" 0.12
weight "step when ∅ and for": "follow" 0.15
weight "step when ∅ and how": "follow" 0.14
weight "step when ∅ and the": "follow" -0.12
weight "step when ∅ and what": "follow" 0.13
weight "step when ∅ and which": "follow" 0.12
weight "step when ∅ can you": "follow" -0.09
weight "step when ∅ could you": "follow" 0.12
weight "step when ∅ count the": "follow" 0.35
weight "step when ∅ find the": "follow" -0.28
weight "step when ∅ give me": "follow" -0.05
weight "step when ∅ give the": "follow" 0.39
weight "step when ∅ great can": "follow" -0.16
weight "step when ∅ how about": "follow" 0.3
weight "step when ∅ how many": "follow" -0.49
weight "step when ∅ how much": "follow" -0.19
weight "step when ∅ how old": "follow" -0.24
weight "step when ∅ i want": "follow" -0.33
weight "step when ∅ include the": "follow" 0.07
weight "step when ∅ just show": "follow" -0.12
weight "step when ∅ keep the": "follow" 0.09
weight "step when ∅ list all": "follow" -0.08
weight "step when ∅ list the": "follow" -0.21
weight "step when ∅ may i": "follow" 0.07
weight "step when ∅ now show": "follow" 0.13
weight "step when ∅ number of": "follow" 0.26
weight "step when ∅ ok can": "follow" -0.07
weight "step when ∅ okay i": "follow" -0.09
weight "step when ∅ only show": "follow" 0.28
weight "step when ∅ order all": "follow" -0.22
weight "step when ∅ order the": "follow" 0.09
weight "step when ∅ please also": "follow" 0.19
weight "step when ∅ please list": "follow" -0.16
weight "step when ∅ please show": "follow" -0.19
weight "step when ∅ show :column": "follow" 0.06
weight "step when ∅ show all": "follow" -0.2
weight "step when ∅ show the": "follow" -0.1
weight "step when ∅ show their": "follow" 0.07
weight "step when ∅ sort the": "follow" 0.12
weight "step when ∅ sort them": "follow" 0.05
weight "step when ∅ tell me": "follow" -0.41
weight "step when ∅ thank you": "follow" 0.1
weight "step when ∅ the lowest": "follow" 0.1
weight "step when ∅ what :column": "follow" 0.05
weight "step when ∅ what :part": "follow" 0.07
weight "step when ∅ what :table": "follow" -0.48
weight "step when ∅ what about": "follow" 0.38
weight "step when ∅ what is": "follow" -0.7
weight "step when ∅ what were": "follow" -0.14
weight "step when ∅ what's the": "follow" -0.04
weight "step when ∅ where is": "follow" -0.07
weight "step when ∅ which :column": "follow" -0.27
weight "step when ∅ which :number": "follow" 0.66
weight "step when ∅ which :part": "follow" -0.23
weight "step when ∅ which :table": "follow" -0.43
weight "step when ∅ which :unknown": "follow" -0.09
weight "step when ∅ which are": "follow" 0.21
weight "step when ∅ which has": "follow" 0.17
weight "step when ∅ which of": "follow" 0.52
weight "step when ∅ which ones": "follow" 0.09
weight "step when ∅ who are": "follow" -0.12
weight "step when ∅ who has": "follow" 0.29
weight "step when ∅ who is": "follow" -0.31
weight "unsaid": "0 away" 0.08, "1 away" -1.76, "2 away" -1.65, "a child of 0, 0 away" -0.47, "a child of 0, 1 away" 0.49, "a child of 0, 2 away" 0.69, "a child of 0, None away" -0.5, "a child of 1, 0 away" -0.04, "a child of 1, 1 away" -0.33, "a child of 2, 0 away" 0.14, "a child of 2, 1 away" 0.1, "a date" -1.06, "a number" -0.34, "a reference" 0.27, "a text" -0.54, "by a word" -0.49, "by a word first" 0.31, "by an earlier Count label" -0.04, "by an earlier Count reference" 0.05, "by an earlier Count row" -0.11, "by an earlier Count text" -0.04, "by an earlier Max" 0.09, "by an earlier Mean" 0.11, "by an earlier Sum" 0.25, "by an earlier key" -0.29, "by an earlier reference" -0.1, "by any" -0.89, "by its head" -0.53, "by its head first" -0.33, "by its name" -0.06, "by its name first" 0.41, "by its own" 0.19, "by what was in Count" 0.2, "by what was in Max" -0.18, "by what was in Mean" -0.3, "by what was in Min" 0.2, "far" -3.07, "in highest" -0.12, "in highest Count row" 0.05, "in highest Mean" -0.07, "in highest number" -0.1, "in highest total" -0.06, "in lowest" 0.08, "in lowest number" 0.08, "in lowest total" 0.08, "in per" -0.1, "in per Sum" -0.16, "in per number" 0.08, "in per text" -0.23, "in per total" -0.19, "in shows" -0.19, "in shows Count label" -0.07, "in shows Count number" -0.17, "in shows Count row" 0.13, "in shows Count text" 0.1, "in shows Max" 0.07, "in shows Mean" 0.14, "in shows Min" 0.17, "in shows Sum" -0.19, "in shows key" -0.55, "in shows label" -0.44, "in shows number" 0.62, "in shows reference" 0.07, "in shows row" -0.32, "in shows text" 0.47, "in shows total" 0.21, "in sorts" 0.26, "in sorts date" -0.07, "in sorts label" 0.18, "in sorts number" 0.07, "in sorts row" -0.08, "in sorts text" 0.15, "in where" -0.28, "in where date =" -0.04, "in where formula =" 0.09, "in where key =" -0.11, "in where key >" -0.06, "in where label Contains" 0.05, "in where number =" -0.27, "in where number >" -0.58, "in where number > another" -0.1, "in where reference Known" 0.21, "in where row =" -0.36, "in where table" 0.42, "in where text =" 0.55, "in where text Contains" -0.08, "in where text Known" -0.08, "of a new table" -0.06, "of an earlier table" 0.17, "of the earlier subject" -0.06, "of the first table" 0.14, "said" -0.34, "shown" 0.27, "the finest" 0.15, "the first date" 0.69, "the first number" -0.16, "the first text" -0.41, "the only date" 0.27, "the only key" -0.15, "the only label" 0.2, "the only number" -0.06, "the only reference" -0.19, "the only text" 0.08, "was in highest Count row" 0.16, "was in highest date" 0.06, "was in highest number" -0.13, "was in highest total" 0.2, "was in lowest" -0.08, "was in lowest Count row" 0.11, "was in lowest number" -0.05, "was in lowest total" 0.11, "was in per" -0.31, "was in per number" 0.05, "was in per text" -0.37, "was in shows" 0.09, "was in shows Count label" 0.34, "was in shows Count reference" -0.07, "was in shows Count row" 0.07, "was in shows Count text" 0.18, "was in shows Min" 0.13, "was in shows Sum" -0.31, "was in shows date" 0.15, "was in shows key" -0.1, "was in shows label" -0.53, "was in shows number" -0.14, "was in shows row" 0.47, "was in shows text" 0.21, "was in shows total" 0.36, "was in sorts" 0.17, "was in sorts Count row" 0.24, "was in sorts number" 0.2, "was in sorts total" 0.24, "was in where" -0.27, "was in where Count row >" 0.17, "was in where formula =" 0.07, "was in where key =" -0.06, "was in where label Contains" -0.1, "was in where number =" -0.1, "was in where number >" -0.3, "was in where number > another" 0.11, "was in where row =" -0.26, "was in where table" 0.44, "was in where total" 0.2, "was in ¬" -0.15, "was in ¬ where" -0.15, "was said" 1.1
weight "unsaid in highest Count formula": "0 away" 0.25, "1 away" -0.15, "a child of 0, 0 away" 0.13, "a child of 0, 1 away" -0.05, "a child of 1, 0 away" 0.07, "a child of 1, 1 away" -0.09, "a child of 2, 0 away" 0.04, "by any" 0.09, "in per Sum" -0.12, "in per number" 0.07, "in per text" -0.06, "in per total" -0.12, "in shows" -0.18, "in shows Count row" 0.06, "in shows label" -0.39, "in shows number" -0.13, "in shows text" 0.39, "in shows total" 0.05, "in where" -0.04, "in where number >" -0.06, "in where table" 0.06, "of a new table" -0.12, "of an earlier table" -0.09, "of the first table" 0.25, "said" -0.17, "shown" -0.13, "the finest" 0.3, "was in per" -0.16, "was in per row" -0.06, "was in per text" -0.09, "was in shows" -0.06, "was in shows Sum" -0.1, "was in shows number" -0.06, "was in shows row" -0.09, "was in shows text" 0.1, "was in shows total" -0.09, "was in sorts Count row" 0.17, "was in sorts total" 0.17, "was in where" 0.24, "was in where Count row >" -0.06, "was in where number >" -0.1, "was in where row =" 0.09, "was in where table" 0.17, "was in where text =" 0.09, "was in where total" -0.06
weight "unsaid in highest formula": "0 away" 0.38, "1 away" 0.09, "2 away" -0.05, "a child of 0, 0 away" 0.2, "a date" -0.24, "a number" 0.79, "a text" -0.12, "by a word" -0.52, "by an earlier Count row" 0.19, "by an earlier Mean" -0.19, "by an earlier Sum" 0.43, "by an earlier label" -0.28, "by an earlier number" 0.06, "by an earlier text" -0.24, "by any" 0.22, "by its head" 0.19, "by its name" 0.12, "by its name first" 0.4, "by what was in Mean" -0.04, "by what was in Min" 0.08, "in shows" 0.07, "in shows number" 0.14, "in shows text" -0.11, "in shows total" 0.05, "in where" -0.1, "in where number >" -0.06, "of a new table" 0.12, "of an earlier table" 0.19, "of the earlier subject" 0.14, "of the first table" 0.41, "said" -0.1, "shown" 0.12, "the finest" 0.19, "the first date" 0.21, "the first number" -0.09, "the first text" -0.1, "the only date" 0.07, "the only label" -0.25, "the only number" 0.12, "the only text" -0.14, "was in highest" -0.08, "was in highest number" -0.08, "was in lowest" -0.05, "was in lowest number" -0.05, "was in per" 0.08, "was in per number" 0.04, "was in per text" 0.06, "was in shows" -0.04, "was in shows Count row" 0.08, "was in shows Max" -0.06, "was in shows Mean" -0.28, "was in shows Min" 0.07, "was in shows Sum" 0.36, "was in shows label" -0.26, "was in shows number" 0.32, "was in shows text" -0.08, "was in shows total" 0.16, "was in sorts" 0.09, "was in sorts number" 0.09, "was in where" -0.1, "was in where number =" -0.14, "was in where table" 0.07, "was said" 0.19
weight "unsaid in lowest Count formula": "1 away" -0.04, "in per" 0.12, "in shows" -0.05, "in where" -0.04, "of an earlier table" -0.06, "of the first table" 0.08, "shown" -0.05, "the finest" -0.1, "was said" -0.07
weight "unsaid in lowest formula": "0 away" 0.19, "a date" 0.16, "by a word" 0.21, "by an earlier Count row" 0.11, "by an earlier key" -0.12, "by an earlier label" -0.12, "by an earlier number" 0.18, "by any" -0.19, "by its head" -0.09, "by its name" -0.1, "by its name first" 0.2, "by what was in Max" -0.07, "in shows" -0.09, "in shows number" -0.05, "in shows text" 0.04, "in where" -0.07, "of an earlier table" 0.17, "of the earlier subject" -0.06, "of the first table" 0.19, "said" -0.08, "shown" -0.1, "the finest" 0.11, "the first date" -0.1, "the first number" 0.04, "the only date" -0.05, "the only key" -0.12, "the only label" -0.12, "the only number" 0.3, "was in highest" 0.23, "was in highest number" 0.16, "was in highest total" 0.08, "was in shows" -0.3, "was in shows Count row" 0.11, "was in shows Max" -0.08, "was in shows Mean" 0.11, "was in shows key" -0.11, "was in shows label" -0.14, "was in shows number" -0.06, "was in shows total" 0.2, "was in sorts" 0.11, "was in sorts number" 0.11, "was said" 0.36
weight "unsaid in per formula": "0 away" -0.22, "1 away" 0.27, "a child of 0, 0 away" -0.15, "a child of 0, 1 away" 0.32, "a child of 0, 2 away" -0.2, "a child of 1, 0 away" -0.12, "a child of 1, 1 away" 0.09, "a date" -0.25, "a number" -0.09, "by a word" 0.13, "by an earlier Count row" -0.08, "by an earlier Count text" -0.04, "by an earlier Sum" -0.1, "by an earlier label" 0.05, "by an earlier text" 0.22, "by its head" -0.17, "by its name" 0.05, "by what was in Count" 0.04, "by what was in Sum" -0.04, "in shows" -0.25, "in shows Mean" -0.07, "in shows Sum" -0.09, "in shows text" -0.23, "in shows total" -0.22, "in where" -0.15, "in where table" -0.12, "of a new table" 0.05, "of an earlier table" 0.26, "of the earlier subject" 0.54, "said" -0.15, "shown" -0.47, "the finest" -0.14, "the first date" 0.19, "the first text" 0.11, "the only date" 0.16, "the only number" -0.06, "was in per" 0.13, "was in per row" 0.18, "was in shows" 0.61, "was in shows Count row" -0.07, "was in shows Sum" -0.16, "was in shows key" 0.25, "was in shows label" 0.28, "was in shows number" -0.06, "was in shows row" 0.09, "was in shows text" 0.06, "was in shows total" -0.29, "was in where" 0.05, "was in where table" 0.11, "was said" 0.45
weight "unsaid in shows Count formula": "0 away" 0.35, "1 away" 0.08, "2 away" -0.09, "a child of 0, 0 away" -0.28, "a child of 0, 1 away" -0.14, "a child of 0, 2 away" -0.05, "a child of 0, None away" -0.08, "a child of 1, 0 away" 0.83, "a child of 1, 1 away" -0.36, "a child of 2, 0 away" 0.09, "a child of 2, 1 away" 0.33, "a number" -0.09, "a reference" 0.05, "a text" 0.12, "by an earlier label" 0.07, "by an earlier number" -0.17, "by an earlier reference" -0.05, "by any" 0.34, "by its head" -0.05, "by its name" 0.07, "by its name first" -0.16, "by what was in Count" 0.07, "by what was in Mean" -0.07, "by what was in Min" 0.11, "in highest Count row" 0.1, "in highest total" 0.1, "in per" -0.12, "in per formula" 0.04, "in per number" -0.06, "in per text" -0.11, "in shows" -0.5, "in shows Count row" 0.33, "in shows Count text" 0.13, "in shows Sum" 0.16, "in shows key" -0.24, "in shows label" -0.15, "in shows number" 0.13, "in shows reference" 0.08, "in shows row" -0.08, "in shows text" -0.25, "in shows total" 0.65, "in sorts" -0.07, "in where" 0.13, "in where formula =" 0.08, "in where number =" -0.05, "in where number >" -0.09, "in where number > another" 0.07, "in where row =" -0.42, "in where table" 0.05, "in where text =" 0.37, "in where text Known" -0.06, "of a new table" -0.06, "of an earlier table" 0.32, "shown" 0.16, "the finest" 1.28, "the first number" 0.04, "the first text" -0.16, "the only date" 0.05, "the only key" -0.12, "the only label" 0.14, "the only number" -0.1, "was in highest Count row" 0.16, "was in highest total" 0.16, "was in lowest Count row" 0.14, "was in lowest total" 0.14, "was in per" -0.29, "was in per number" -0.14, "was in per row" -0.12, "was in shows" 0.09, "was in shows Count row" 0.09, "was in shows Mean" -0.12, "was in shows Min" 0.04, "was in shows date" 0.09, "was in shows key" -0.07, "was in shows label" -0.12, "was in shows number" -0.17, "was in shows row" 0.25, "was in shows text" 0.08, "was in where" -0.33, "was in where Count row >" 0.07, "was in where number >" -0.11, "was in where row =" -0.37, "was in where text =" 0.2, "was in where total" 0.07, "was in ¬" -0.34, "was in ¬ table" -0.14, "was in ¬ where" -0.19, "was said" -0.48
weight "unsaid in shows Count row": "0 away" -0.04
weight "unsaid in shows Max": "1 away" -0.11, "2 away" -0.06, "a number" -0.06, "by any" 0.09, "by its head" -0.05, "by its name" -0.07, "by its name first" -0.14, "in shows Mean" 0.21, "in shows Min" 0.26, "in shows Sum" -0.09, "in shows total" 0.36, "of the first table" -0.07, "shown" 0.32, "the only date" -0.05, "was in shows Mean" 0.37, "was in shows Sum" -0.15, "was in shows total" 0.22, "was in sorts" -0.11, "was in sorts number" -0.11, "was said" 0.12
weight "unsaid in shows Mean": "0 away" 0.18, "a number" 0.09, "by any" 0.07, "by its name" 0.07, "in shows" -0.13, "in shows Max" 0.06, "in shows Sum" 0.23, "in shows number" -0.13, "in shows total" 0.3, "of the first table" 0.21, "said" 0.07, "shown" 0.17, "the first number" -0.19, "the only number" 0.29, "was in shows" 0.25, "was in shows Max" 0.06, "was in shows Mean" -0.04, "was in shows number" 0.25, "was in where" 0.06, "was said" 0.38
weight "unsaid in shows Min": "0 away" 0.15, "by a word" 0.06, "by any" -0.07, "by its name" 0.17, "by its name first" -0.05, "in shows" -0.06, "in shows Max" 0.17, "in shows Mean" 0.11, "in shows number" -0.05, "in shows total" 0.31, "of a new table" 0.07, "of an earlier table" -0.08, "of the earlier subject" -0.07, "of the first table" 0.12, "shown" 0.26, "the only number" 0.1, "was in shows Max" 0.18, "was in shows Mean" -0.08, "was in shows total" 0.14
weight "unsaid in shows Sum": "1 away" -0.06, "a number" 0.23, "by a word" -0.07, "far" -0.04, "of a new table" -0.22, "of the earlier subject" 0.09, "of the first table" -0.12, "said" -0.04, "the first number" -0.4, "was in sorts" 0.41, "was in sorts number" 0.41, "was said" 0.38
weight "unsaid in shows formula": "0 away" -0.12, "1 away" -0.19, "a child of 0, 0 away" 0.22, "a child of 0, 1 away" 0.58, "a child of 0, 2 away" 0.21, "a child of 1, 0 away" -0.69, "a child of 1, 1 away" -0.49, "a child of 2, 0 away" 0.13, "a child of 2, 1 away" -0.15, "a text" -0.27, "by a word" -0.11, "by a word first" 0.19, "by an earlier Count reference" 0.05, "by an earlier Count row" -0.14, "by an earlier key" -0.07, "by an earlier label" 0.28, "by its head" -0.23, "by its head first" -0.32, "by its name" -0.19, "by its name first" 0.06, "by what was in Count" 0.11, "by what was in Mean" -0.12, "in highest" -0.09, "in highest Count row" -0.08, "in highest number" -0.08, "in highest total" -0.15, "in lowest" 0.12, "in lowest number" 0.12, "in per row" 0.04, "in shows" 0.64, "in shows Count row" -0.1, "in shows Max" -0.06, "in shows Min" -0.08, "in shows Sum" -0.18, "in shows key" -0.17, "in shows label" 0.33, "in shows number" 0.37, "in shows reference" -0.05, "in shows text" 0.19, "in shows total" -0.5, "in sorts" -0.08, "in sorts label" -0.09, "in sorts number" 0.07, "in where" 0.28, "in where key =" -0.12, "in where label Contains" 0.05, "in where number =" -0.06, "in where number >" -0.1, "in where number > another" -0.1, "in where table" 0.53, "in where text =" 0.13, "of a new table" -0.12, "of an earlier table" 0.06, "of the earlier subject" 0.52, "said" 0.08, "shown" 0.15, "the finest" -0.95, "the first date" -0.04, "the first number" -0.14, "the first text" -0.11, "the only date" -0.09, "the only key" 0.27, "the only label" 0.15, "the only number" -0.33, "the only reference" -0.07, "the only text" 0.15, "was in highest" -0.05, "was in highest number" -0.05, "was in per" -0.12, "was in per number" 0.11, "was in per row" 0.05, "was in per text" -0.27, "was in shows" 0.16, "was in shows Count label" 0.37, "was in shows Count reference" -0.08, "was in shows Count text" 0.06, "was in shows Max" -0.04, "was in shows Mean" -0.11, "was in shows Min" -0.05, "was in shows Sum" -0.1, "was in shows key" 0.05, "was in shows label" -0.23, "was in shows number" -0.21, "was in shows row" 0.47, "was in shows text" 0.1, "was in shows total" 0.08, "was in sorts" -0.25, "was in sorts number" -0.21, "was in where" 0.05, "was in where Count row >" -0.08, "was in where label Contains" -0.08, "was in where number =" 0.05, "was in where table" 0.47, "was in where text =" -0.21, "was in where total" -0.07, "was in ¬ where" 0.05, "was said" -0.2
weight "unsaid in sorts Count formula": "0 away" 0.07, "a child of 0, 0 away" 0.11, "a child of 1, 0 away" -0.04, "in shows" -0.06, "in shows Count row" 0.18, "in shows label" -0.05, "in shows text" 0.12, "in shows total" 0.18, "shown" 0.12, "the finest" 0.04, "was in shows Count row" 0.1, "was in shows total" 0.1, "was in where table" -0.07, "was said" 0.1
weight "unsaid in sorts formula": "0 away" -0.09, "1 away" -0.07, "a number" -0.11, "a text" -0.07, "by a word" -0.04, "by its head" -0.05, "by its name" -0.05, "in shows" 0.8, "in shows label" 0.38, "in shows text" 0.42, "in sorts" 0.42, "in sorts label" 0.28, "of a new table" 0.11, "of an earlier table" -0.27, "of the earlier subject" -0.25, "of the first table" 0.29, "said" 0.42, "shown" 0.79, "the first text" 0.04, "the only label" -0.07, "the only text" 0.07, "was in shows" 0.16, "was in shows label" 0.07, "was in shows text" 0.09, "was said" 0.15
weight "unsaid in where Count formula =": "0 away" -0.14, "a child of 0, 0 away" -0.14, "by any" -0.17, "in highest Count row" 0.05, "in shows" -0.07, "in shows text" -0.06, "in where" -0.1, "in where table" -0.05, "in where text =" -0.05, "of an earlier table" -0.09, "of the first table" -0.14, "said" -0.09, "shown" -0.07, "the finest" -0.12, "was in per" 0.05, "was in shows" -0.07, "was in shows Count text" 0.05, "was in shows text" -0.05, "was in shows total" 0.05, "was in where" -0.09
weight "unsaid in where Count formula >": "0 away" -0.15, "1 away" 0.11, "a child of 0, 0 away" -0.04, "a child of 1, 0 away" -0.04, "a child of 1, 1 away" 0.18, "a child of 2, 0 away" -0.06, "a child of 2, 1 away" -0.06, "by any" -0.04, "in shows" 0.08, "in shows number" -0.08, "in shows text" 0.07, "in where table" -0.09, "of an earlier table" -0.1, "of the earlier subject" -0.11, "shown" 0.06, "was in shows label" -0.05, "was in shows row" -0.07, "was said" -0.05
weight "unsaid in where Count formula > another": "0 away" -0.08, "a child of 0, 0 away" -0.1, "by any" 0.05, "in shows" -0.1, "of an earlier table" 0.06, "of the first table" -0.1, "shown" -0.1, "the finest" -0.12, "was said" -0.04
weight "unsaid in where Sum =": "0 away" 0.04, "by its name first" 0.04
weight "unsaid in where date > another": "0 away" -0.06, "by any" -0.06, "of an earlier table" -0.06, "of the earlier subject" -0.06, "of the first table" -0.18, "was in where" -0.06, "was in where text =" -0.06, "was said" -0.06
weight "unsaid in where formula =": "0 away" 0.06, "1 away" -0.29, "2 away" 0.17, "a child of 0, 0 away" 0.18, "a child of 0, 1 away" 0.2, "a child of 0, 2 away" 0.13, "a child of 0, None away" -0.42, "a child of 1, 1 away" 0.05, "a date" -0.37, "a number" -0.4, "a reference" 0.26, "a text" -0.1, "by a word" -0.08, "by an earlier Count row" -0.12, "by an earlier number" -0.06, "by an earlier reference" -0.06, "by any" 0.06, "by its head" -0.19, "by its name" 0.07, "by its name first" -0.16, "by its own" 0.21, "in highest Count row" -0.04, "in highest total" -0.05, "in per" -0.1, "in per text" -0.09, "in shows" -0.13, "in shows Count number" -0.11, "in shows Count row" -0.12, "in shows Sum" -0.19, "in shows key" 0.1, "in shows label" -0.51, "in shows number" 0.49, "in shows row" -0.17, "in shows total" -0.53, "in sorts" -0.05, "in where" 0.11, "in where number =" -0.13, "in where number >" -0.23, "in where number > another" -0.07, "in where row =" 0.1, "in where table" 0.3, "in where text =" 0.08, "of an earlier table" -0.38, "of the earlier subject" -0.47, "of the first table" 0.18, "said" -0.05, "shown" -0.66, "the finest" -0.17, "the first date" 0.17, "the first number" 0.61, "the only date" 0.14, "the only key" -0.19, "the only label" 0.11, "the only number" -0.25, "was in highest Count row" 0.04, "was in highest total" 0.04, "was in lowest" -0.05, "was in per" 0.1, "was in per number" 0.15, "was in per text" -0.06, "was in shows" -0.07, "was in shows Count row" -0.2, "was in shows Sum" -0.1, "was in shows total" -0.29, "was in where" 0.1, "was in where Count row >" 0.04, "was in where number =" 0.09, "was in where number >" -0.06, "was said" -0.16
weight "unsaid in where formula = another": "0 away" 0.06, "of an earlier table" 0.06, "was in shows" 0.07, "was said" 0.07
weight "unsaid in where formula >": "1 away" -0.5, "2 away" -0.17, "a date" -0.31, "a number" -0.43, "by a word" -0.14, "by an earlier key" -0.14, "by any" -0.56, "by its head" 0.04, "by its name" -0.07, "by its name first" 0.12, "by what was in Mean" -0.04, "in shows Count number" 0.04, "in shows Mean" -0.07, "in shows Sum" -0.09, "in shows number" -0.09, "in shows total" -0.15, "in where" 0.06, "in where table" 0.04, "of a new table" -0.05, "of the first table" -0.14, "shown" -0.18, "the first date" 0.35, "the only key" -0.13, "the only number" -0.18, "was in shows" -0.05, "was in shows Count row" -0.04, "was in shows key" -0.14, "was in shows number" 0.09, "was in where" 0.1, "was in where Count row >" 0.05, "was in where number >" 0.14, "was said" 0.07
weight "unsaid in where formula > another": "0 away" -0.23, "1 away" -0.06, "a number" -0.31, "by an earlier Mean" 0.2, "by any" -0.2, "by its name" -0.17, "by its name first" -0.07, "in shows" 0.17, "in shows Count number" -0.04, "in shows number" 0.19, "in shows total" -0.07, "of a new table" -0.05, "of an earlier table" 0.06, "of the earlier subject" 0.06, "of the first table" -0.41, "said" -0.04, "shown" 0.1, "the first number" 0.09, "the only date" -0.11, "the only number" 0.09, "was in shows" -0.09, "was in shows Mean" 0.18, "was in shows number" -0.09, "was in shows total" 0.18, "was in where" 0.07, "was in where number > another" 0.1, "was said" 0.18
weight "unsaid in where formula Contains": "0 away" -0.15, "a text" -0.18, "by any" -0.18, "in shows" 0.16, "in shows label" 0.22, "in shows text" -0.06, "in where" -0.09, "of the first table" -0.16, "said" -0.08, "shown" 0.17, "the first text" -0.16, "the only label" 0.27, "the only text" -0.11, "was said" -0.05
weight "unsaid in where formula Known": "0 away" -0.4, "1 away" -0.1, "2 away" 0.47, "a child of 0, 0 away" -0.47, "a child of 0, 1 away" -0.36, "a child of 0, 2 away" 0.47, "a child of 1, 0 away" 0.05, "a child of 1, 1 away" 0.25, "by a word" 0.06, "by any" -0.07, "by its name" -0.05, "in shows" -0.31, "in shows Count row" -0.13, "in shows key" -0.14, "in shows label" -0.14, "in shows total" -0.13, "in where" -0.2, "in where table" -0.17, "of a new table" 0.29, "of the earlier subject" -0.34, "of the first table" -0.36, "said" -0.2, "shown" -0.45, "the only date" 0.08, "was in shows" -0.23, "was in shows key" -0.12, "was in shows row" -0.09, "was in where" -0.09, "was in where table" -0.07, "was said" -0.34
weight "unsaid in where formula StartsWith": "0 away" 0.04, "a text" 0.19, "by its name" 0.06, "by its name first" 0.07, "in shows" -0.06, "in where" 0.05, "of an earlier table" 0.06, "of the earlier subject" 0.1, "of the first table" 0.1, "said" 0.05, "shown" -0.06
weight "unsaid in where number > another": "0 away" 0.13, "a child of 0, 0 away" -0.11, "by an earlier Count row" -0.06, "by any" 0.09, "in shows Count row" -0.08, "in shows total" -0.08, "of an earlier table" 0.12, "of the earlier subject" 0.13, "of the first table" 0.14, "shown" -0.05, "the finest" -0.11, "the first number" -0.09, "the only key" 0.12, "the only text" 0.22, "was in shows" -0.1, "was in shows Count row" -0.06, "was in shows total" -0.04, "was in where" -0.04, "was in where number >" -0.07, "was in where table" -0.06, "was said" -0.22
weight "unsaid some_age": "0 away" 0.45, "1 away" -0.08, "by its name first" 0.35, "in shows" 0.04, "in shows Count number" -0.04, "in shows number" 0.04, "in shows total" -0.06, "of an earlier table" 0.2, "of the earlier subject" 0.19, "of the first table" 0.38, "the first number" 0.05, "the only number" 0.28, "was in where" 0.05
weight "unsaid some_amount": "0 away" -0.2, "1 away" 0.09, "a number" -0.13, "by a word" -0.1, "of an earlier table" -0.15, "of the earlier subject" -0.15, "of the first table" -0.22, "the first number" -0.06
weight "unsaid some_column": "1 away" 0.11, "2 away" 0.27, "a child of 0, 0 away" 0.2, "a child of 0, 1 away" 0.18, "a child of 0, 2 away" 0.13, "a child of 0, None away" -0.42, "a child of 1, 1 away" 0.14, "a reference" 0.24, "a text" -0.14, "by any" -0.07, "by its own" 0.19, "in per" -0.09, "in per text" -0.08, "in shows" -0.07, "in shows Count number" -0.11, "in shows Count row" -0.12, "in shows Sum" -0.26, "in shows key" 0.1, "in shows label" -0.51, "in shows number" 0.48, "in shows row" -0.12, "in shows total" -0.55, "in where" 0.11, "in where number =" -0.13, "in where number >" -0.23, "in where row =" 0.1, "in where table" 0.23, "in where text =" 0.07, "of a new table" -0.15, "of an earlier table" 0.12, "of the earlier subject" -0.14, "of the first table" 0.25, "said" 0.1, "shown" -0.63, "the finest" -0.05, "the first text" -0.07, "the only text" 0.22, "was in highest" 0.06, "was in highest number" 0.06, "was in per" -0.06, "was in per text" -0.07, "was in shows" -0.07, "was in shows key" -0.04, "was in where" 0.19, "was in where text =" 0.1, "was said" 0.09
weight "unsaid some_country": "by its name" -0.06, "the first text" -0.06
weight "unsaid some_date": "0 away" 0.67, "1 away" -0.88, "2 away" -0.28, "a date" -1.01, "a text" -0.16, "by a word" -0.34, "by its head" -0.07, "by its name" -0.21, "in shows" -0.1, "in sorts" -0.07, "in where" -0.04, "in where date =" -0.04, "of a new table" -0.22, "of an earlier table" -0.28, "of the earlier subject" -0.12, "of the first table" 0.51, "said" -0.12, "shown" -0.1, "the first date" 0.69, "the only date" 0.32, "was said" -0.05
weight "unsaid some_description": "0 away" 0.09, "1 away" -0.09, "by its name first" 0.05, "of the first table" -0.05, "the only label" -0.04
weight "unsaid some_email": "0 away" 0.14, "a text" 0.12, "of an earlier table" 0.13, "of the earlier subject" 0.11, "of the first table" 0.15
weight "unsaid some_field": "0 away" -0.55, "1 away" 0.23, "2 away" 0.22, "a child of 1, 0 away" -0.11, "a child of 1, 1 away" 0.04, "a number" 0.07, "a reference" 0.08, "by an earlier Count label" -0.04, "by an earlier Count reference" 0.05, "by an earlier Count row" -0.11, "by an earlier Count text" -0.04, "by an earlier Max" 0.09, "by an earlier Mean" 0.11, "by an earlier Sum" 0.25, "by an earlier key" -0.29, "by an earlier reference" -0.1, "by what was in Count" 0.2, "by what was in Max" -0.18, "by what was in Mean" -0.3, "by what was in Min" 0.2, "in highest Count row" -0.04, "in highest total" -0.04, "in per" 0.05, "in per text" 0.05, "in shows" -0.13, "in shows Count row" 0.06, "in shows Sum" -0.08, "in shows key" -0.05, "in shows label" 0.17, "in shows number" 0.08, "in shows reference" -0.04, "in shows text" -0.24, "in where" -0.25, "in where number >" -0.04, "in where text =" -0.17, "of an earlier table" -0.11, "of the earlier subject" -0.28, "of the first table" -1.04, "said" -0.29, "shown" -0.14, "the finest" -0.1, "the first number" 0.22, "the first text" 0.06, "the only key" -0.29, "the only number" -0.12, "was in highest total" 0.09, "was in lowest" -0.07, "was in lowest number" -0.07, "was in per" -0.06, "was in per number" 0.26, "was in per text" -0.2, "was in shows Count reference" 0.13, "was in shows Count row" -0.22, "was in shows Count text" 0.1, "was in shows Max" -0.1, "was in shows Mean" -0.19, "was in shows Min" 0.16, "was in shows Sum" 0.21, "was in shows key" -0.23, "was in shows number" 0.09, "was in shows reference" -0.09, "was in shows text" 0.2, "was in shows total" 0.14, "was in sorts" -0.07, "was in sorts Count row" 0.09, "was in sorts label" -0.04, "was in sorts total" 0.09, "was in where" 0.08, "was in where Count row >" 0.1, "was in where number > another" 0.09, "was in where table" 0.23, "was in where text =" -0.18, "was in where total" 0.07, "was said" 0.11
weight "unsaid some_gender": "0 away" 0.17, "1 away" 0.08, "a text" 0.2, "by a word first" 0.06, "by its name" 0.07, "by its name first" 0.07, "in where" 0.06, "of a new table" -0.05, "of an earlier table" 0.18, "of the earlier subject" 0.18, "of the first table" 0.23, "said" 0.06, "was said" 0.09
weight "unsaid some_height": "0 away" 0.25, "1 away" -0.11, "by its name first" 0.1, "of an earlier table" -0.04, "of the earlier subject" -0.04, "of the first table" 0.34, "the first number" 0.1, "was said" -0.08
weight "unsaid some_job": "in where" -0.07, "in where text =" -0.07, "said" -0.07, "the first text" -0.04
weight "unsaid some_key": "0 away" -0.26, "1 away" 0.31, "in shows" -0.26, "in shows key" -0.26, "of a new table" 0.2, "of an earlier table" -0.08, "of the earlier subject" -0.04, "of the first table" -0.15, "shown" -0.26, "the only key" 0.07, "was said" -0.04
weight "unsaid some_kind": "0 away" -0.06, "1 away" -0.19, "a text" -0.24, "by a word first" 0.08, "by its head first" -0.19, "in shows" 0.04, "in shows text" 0.04, "of an earlier table" 0.12, "of the earlier subject" 0.04, "of the first table" -0.23, "shown" 0.04, "the first text" -0.2, "the only label" -0.06, "the only text" 0.12, "was in shows" 0.1, "was said" 0.09
weight "unsaid some_label": "0 away" 0.16, "1 away" -0.11, "2 away" -0.09, "a text" -0.24, "by any" 0.05, "by its head first" -0.14, "by its name" 0.4, "by its name first" -0.2, "in shows" 0.18, "in shows label" 0.27, "in shows text" -0.1, "of a new table" 0.3, "of an earlier table" -0.14, "of the earlier subject" 0.06, "of the first table" -0.11, "shown" 0.12, "the first text" -0.14, "the only label" 0.17, "was in shows" -0.21, "was in shows Count label" 0.27, "was in shows label" -0.2, "was in shows total" 0.27, "was in where" -0.06
weight "unsaid some_number": "0 away" -0.2, "1 away" -0.15, "2 away" -0.15, "a number" -0.11, "by any" -0.53, "far" -0.04, "in shows" -0.35, "in shows Max" 0.17, "in shows Mean" 0.29, "in shows Min" 0.21, "in shows Sum" 0.13, "in shows number" -0.35, "in shows total" 0.79, "in where" -0.15, "in where number >" -0.07, "in where number > another" -0.07, "of an earlier table" 0.13, "of the earlier subject" 0.31, "of the first table" -0.23, "said" -0.09, "shown" 0.43, "the first number" -0.26, "the only number" -0.15, "was in shows" 0.39, "was in shows Max" 0.21, "was in shows Mean" 0.21, "was in shows Min" 0.06, "was in shows Sum" -0.27, "was in shows number" 0.39, "was in shows total" 0.22, "was in sorts" 0.31, "was in sorts number" 0.31, "was in where" -0.12, "was in where number =" -0.08, "was said" 0.69
weight "unsaid some_phone": "0 away" 0.17, "a text" 0.3, "of the first table" 0.14
weight "unsaid some_place": "0 away" -0.06, "a text" -0.13, "by its head" -0.08, "in shows text" 0.04, "in where" -0.05, "in where text =" -0.05, "of a new table" 0.04, "of the first table" -0.07, "said" -0.05, "the first text" 0.08, "was in shows" -0.1, "was said" -0.09
weight "unsaid some_price": "0 away" 0.15, "1 away" -0.11, "a number" 0.13, "by its head" 0.1, "in shows" 0.04, "in shows number" 0.04, "in shows total" -0.04, "of the first table" 0.17
weight "unsaid some_row": "0 away" -0.4, "1 away" -0.09, "2 away" 0.56, "a child of 0, 0 away" -0.64, "a child of 0, 1 away" 0.32, "a child of 0, 2 away" 0.56, "a child of 0, None away" -0.08, "a child of 1, 0 away" 0.05, "a child of 1, 1 away" -0.51, "a child of 2, 0 away" 0.2, "a child of 2, 1 away" 0.1, "in highest" -0.09, "in highest Count row" 0.09, "in highest number" -0.09, "in lowest" 0.12, "in lowest number" 0.12, "in per" -0.05, "in per Sum" -0.16, "in per number" 0.1, "in per row" 0.04, "in per text" -0.2, "in per total" -0.16, "in shows" -0.48, "in shows Count row" 0.21, "in shows Count text" 0.12, "in shows Max" -0.07, "in shows Mean" -0.14, "in shows Min" -0.1, "in shows Sum" 0.1, "in shows key" -0.34, "in shows label" -0.86, "in shows number" 0.35, "in shows reference" 0.13, "in shows row" -0.17, "in shows text" 0.39, "in shows total" 0.14, "in sorts number" 0.05, "in sorts row" -0.08, "in where" 0.33, "in where formula =" 0.09, "in where key =" -0.11, "in where key >" -0.06, "in where number =" -0.1, "in where number >" -0.2, "in where number > another" 0.05, "in where reference Known" 0.21, "in where row =" -0.42, "in where table" 0.21, "in where text =" 0.81, "in where text Known" -0.09, "of a new table" -0.49, "of an earlier table" 0.38, "of the earlier subject" 0.17, "of the first table" 0.2, "said" 0.08, "shown" -0.34, "the finest" 0.31, "was in highest" -0.06, "was in highest Count row" 0.16, "was in highest number" -0.08, "was in highest total" 0.16, "was in lowest Count row" 0.11, "was in lowest total" 0.11, "was in per" -0.16, "was in per label" 0.11, "was in per number" -0.18, "was in per text" -0.14, "was in shows Count reference" -0.2, "was in shows Count row" 0.28, "was in shows Count text" 0.05, "was in shows Max" -0.07, "was in shows Mean" -0.08, "was in shows Min" -0.09, "was in shows Sum" -0.21, "was in shows date" 0.2, "was in shows key" 0.12, "was in shows label" -0.3, "was in shows number" -0.47, "was in shows reference" 0.06, "was in shows row" 0.49, "was in shows text" -0.12, "was in shows total" -0.29, "was in sorts" -0.07, "was in sorts Count row" 0.15, "was in sorts number" -0.08, "was in sorts total" 0.15, "was in where" -0.39, "was in where Count row >" 0.07, "was in where key =" -0.07, "was in where number >" -0.26, "was in where row =" -0.26, "was in where table" 0.2, "was in where text =" 0.13, "was in where total" 0.13, "was said" -0.37
weight "unsaid some_size": "0 away" -0.09, "a number" -0.13, "by its name" -0.14, "of an earlier table" -0.1, "of the earlier subject" -0.1, "of the first table" -0.17, "said" -0.1, "was said" -0.1
weight "unsaid some_start": "0 away" -0.11
weight "unsaid some_text": "0 away" -0.23, "1 away" -0.08, "a text" -0.27, "by any" -0.31, "in shows" 0.9, "in shows label" 0.54, "in shows text" 0.36, "in sorts" 0.31, "in sorts label" 0.16, "in sorts text" 0.14, "in where" -0.1, "of a new table" 0.22, "of an earlier table" -0.27, "of the earlier subject" -0.26, "said" 0.21, "shown" 0.9, "the first text" -0.13, "the only label" 0.13, "the only text" -0.05, "was in shows" 0.12, "was in shows label" 0.06, "was in shows text" 0.06, "was said" 0.09
weight "until :capital": "Say[show] shows" -0.04
weight "until :column": "(Say[rank]\\Num)/Field[n=yes] highest takes" 0.21, "(Say[rank]\\Num)/Field[n=yes] highest takes shows" -0.09, "(Say[rank]\\Num)/Field[n=yes] lowest takes" 0.05, "(Say[show]/Field[is=plain,n=yes])/Field[is=plain,n=yes] shows Mean" 0.17, "Bound[date] =" -0.28, "Bound[name] =" -0.14, "Bound[number] =" -0.12, "Field[is=?1,n=?2]/Field[is=?1,n=?2]" 0.17, "Field[is=plain,n=no]" -0.09, "Field[is=plain,n=yes]/Field[is=plain,n=yes]" 0.18, "Field[is=row,n=no]" -0.37, "Field[is=total,n=yes]/Field[is=plain,n=yes] Mean" 0.07, "Field[is=total,n=yes]/Field[is=plain,n=yes] Sum" 0.23, "Say[cut] takes" -0.17, "Say[if]" 0.08, "Say[if] = some_column" -0.06, "Say[if] >" -0.07, "Say[if] Known" -0.11, "Say[if] Known some_row ¬" -0.06, "Say[if]/Field[is=plain] Known ¬" -0.07, "Say[if]/Ifs also" -0.32, "Say[if]\\Bound" -0.06, "Say[if]\\Bound[number] Count" 0.11, "Say[order] ascending" 0.3, "Say[order]/Field sorts" -0.18, "Say[order]/Field sorts descending" -0.07, "Say[per] per" -0.05, "Say[per] per some_field" -0.26, "Say[per] per some_row" -0.07, "Say[per]/Field[is=plain] per" -0.12, "Say[rank] highest some_date" 0.04, "Say[rank] highest some_field" 0.12, "Say[rank] highest some_height" -0.11, "Say[rank] highest some_number" 0.38, "Say[rank] lowest some_date" -0.05, "Say[rank]/Field per highest Count some_row" -0.12, "Say[rank]/Field[is=plain,n=yes] highest" -0.24, "Say[rank]/Field[is=total] highest" -0.05, "Say[show] distinct" -0.3, "Say[show] everything" -0.09, "Say[show] shows" -0.25, "Say[show] shows Count" 0.12, "Say[show] shows Count some_field" 0.06, "Say[show] shows Count some_row" 0.08, "Say[show] shows Mean some_number" -0.17, "Say[show] shows Min some_number" -0.07, "Say[show] shows Sum" 0.21, "Say[show] shows Sum some_number" -0.04, "Say[show] shows some_amount" -0.06, "Say[show] shows some_key" -0.13, "Say[show] shows some_kind" -0.15, "Say[show] shows some_label" 0.25, "Say[show] shows some_phone" 0.17, "Say[show] shows some_place" -0.08, "Say[show] shows some_row" 0.13, "Say[show]/Field[is=plain,n=no] shows Count Known" 0.12, "Say[show]/Field[is=plain,n=yes] shows" 0.16, "Say[show]/Field[is=plain,n=yes] shows Max" 0.14, "Say[show]/Field[is=plain,n=yes] shows Sum" 0.09, "Say[show]/Field[is=plain] shows Count" -0.75, "Say[show]/Field[is=row] shows Count" -0.05, "Val[number]" 0.12, "Val[number] answer shows Mean" 0.14
weight "until :number": "(Bound[?1]\\Bound[?1])/Bound[?1] ∨" 0.05, "(Bound[date]\\Bound[date])/Bound[date] ∨" 0.06, "(Say[if]\\(Bound/Val[date]))/Val[date]" 0.12, "(Say[if]\\Say[if])/Ifs ∨" -0.05, "Bound[?1]/Bound[?1] ¬" -0.2, "Bound[date] =" -0.07, "Bound[date]/Val[date] >" 0.05, "Bound[date]/Val[date] ≥" -0.12, "Bound[number]/Val[number] <" 0.06, "Bound[number]/Val[number] >" 0.11, "Bound[number]/Val[number] ≥" 0.04, "Bound[number]/Val[other] ≥" -0.04, "Field[is=plain,n=no]" -0.06, "Field[is=plain,n=yes]" -0.18, "Say[if]" 0.25, "Say[if]/Bound" 0.12, "Say[if]/Bound[number]" 0.29, "Say[if]/Val some_age <" 0.17, "Say[rank] highest some_field" 0.06, "Say[show] shows" -0.46, "Say[show] shows Count some_field" -0.05, "Say[show] shows Count some_row" 0.08, "Say[show] shows some_row" -0.06
weight "until :part": "Bound[name] =" 0.25, "Bound[number] =" -0.07, "Field[is=?1,n=?2]/Field[is=?1,n=?2]" 0.12, "Field[is=plain,n=no]" 0.08, "Field[is=plain,n=yes]" -0.15, "Field[is=plain,n=yes]/Field[is=plain,n=yes]" -0.11, "Field[is=row,n=no]" -0.62, "Field[is=total,n=yes]/Field[is=plain] Count" -0.06, "Say[cut] takes" 0.1, "Say[if]" 0.43, "Say[if] = some_column" -0.21, "Say[if]/Bound" -0.05, "Say[if]/Ifs also" -0.08, "Say[if]/Ifs ¬" 0.16, "Say[if]\\Bound" -0.05, "Say[order]/Field sorts" 0.14, "Say[per]/Field[is=plain] per" -0.13, "Say[per]/Field[is=row] per" -0.06, "Say[rank] highest Count some_row" 0.09, "Say[rank] highest some_field" -0.1, "Say[rank]/Field[is=plain,n=yes] lowest" -0.07, "Say[show] distinct" -0.11, "Say[show] shows" 0.7, "Say[show] shows Count some_field" -0.06, "Say[show] shows Mean some_number" -0.04, "Say[show] shows Sum" -0.05, "Say[show] shows Sum some_number" -0.06, "Say[show] shows some_field" -0.15, "Say[show] shows some_key" 0.11, "Say[show] shows some_label" 0.08, "Say[show] shows some_row" -0.07, "Say[show]/Field[is=plain,n=no] shows Count Known" 0.07, "Say[show]/Field[is=plain,n=yes] shows" 0.07, "Say[show]/Field[is=plain,n=yes] shows Max" 0.13, "Say[show]/Field[is=plain,n=yes] shows Min" 0.06, "Say[show]/Field[is=plain,n=yes] shows Sum" 0.15, "Say[show]/Field[is=plain] shows Count" -0.06, "Say[show]/Field[is=row] shows Count" 0.07
weight "until :piece": "Say[if] = some_column" 0.1, "Say[if]/Bound" 0.05
weight "until :quoted": "Bound[text]/Text Contains" -0.09, "Say[if]/Bound" -0.06, "Say[show] shows" 0.09
weight "until :table": "Bound[?1]\\Val[?1] ≥" 0.05, "Bound[date]/Val[other] ≤" -0.27, "Bound[name] =" 0.18, "Bound[number] =" -0.15, "Bound[number]/Val[number] >" 0.04, "Field[is=plain,n=no]" 0.12, "Field[is=plain,n=yes]" 0.56, "Field[is=plain,n=yes] some_amount" 0.04, "Field[is=plain,n=yes]/Field[is=plain,n=yes]" 0.12, "Field[is=row,n=no]" -0.31, "Field[is=total,n=yes] Count some_row" -0.05, "Field[is=total,n=yes]/Field[is=plain,n=yes] Mean" 0.04, "Say[ask] whether" -0.35, "Say[cut] takes" 0.08, "Say[cut] takes descending" 0.1, "Say[if]" -0.52, "Say[if] =" 0.07, "Say[if] = some_column" 0.12, "Say[if] >" -0.06, "Say[if] Known" -0.17, "Say[if] StartsWith some_gender" 0.18, "Say[if]/Bound" -0.17, "Say[if]/Ifs also" 0.11, "Say[if]/Ifs also ¬" 0.21, "Say[if]/Ifs ¬" -0.12, "Say[if]\\Bound" 0.04, "Say[if]\\Bound[number] Count" -0.05, "Say[order] ascending" 0.07, "Say[order]/Field sorts" -0.05, "Say[per] per some_row" -0.17, "Say[per]/Field[is=plain] per" -0.12, "Say[per]/Field[is=row] per" 0.17, "Say[rank] highest some_age" 0.08, "Say[rank] highest some_date" 0.09, "Say[rank] highest some_field" -0.07, "Say[rank] highest some_height" 0.2, "Say[rank] highest some_number" -0.04, "Say[rank] highest some_price" 0.12, "Say[rank] lowest some_age" 0.07, "Say[rank] lowest some_field" -0.04, "Say[rank]/Field per highest Count some_row" -0.06, "Say[rank]/Field[is=plain,n=yes] highest" 0.1, "Say[rank]/Field[is=row] highest Count" 0.1, "Say[rank]/Field[is=row] lowest Count" -0.09, "Say[show] everything" -0.22, "Say[show] shows" 0.1, "Say[show] shows Count" 0.21, "Say[show] shows Count some_field" -0.13, "Say[show] shows Count some_row" -0.06, "Say[show] shows Max some_date" -0.09, "Say[show] shows Max some_number" -0.05, "Say[show] shows Max some_price" -0.07, "Say[show] shows Mean some_number" -0.12, "Say[show] shows Sum" -0.06, "Say[show] shows Sum some_number" 0.05, "Say[show] shows some_date" -0.05, "Say[show] shows some_field" 0.14, "Say[show] shows some_key" 0.07, "Say[show] shows some_kind" -0.04, "Say[show] shows some_label" -0.5, "Say[show] shows some_place" -0.06, "Say[show] shows some_row" -0.4, "Say[show] shows some_start" -0.08, "Say[show]/Field[is=plain,n=no] shows Count Known" -0.11, "Say[show]/Field[is=plain,n=yes] shows Max" 0.05, "Say[show]/Field[is=plain,n=yes] shows Mean" 0.07, "Say[show]/Field[is=plain,n=yes] shows Min" 0.06, "Say[show]/Field[is=plain,n=yes] shows Sum" 0.07, "Say[show]/Field[is=row] shows Count" 0.63, "Val[number]" 0.1, "Val[other]/Ifs answer shows Max" 0.08, "Val[other]/Ifs answer shows Min" -0.08
weight "until :unknown": "Bound[number] =" 0.07, "Field[is=plain,n=no]" 0.17, "Field[is=plain,n=yes]" -0.2, "Field[is=row,n=no]" -0.29, "Say[if]" 0.28, "Say[if] = some_column" 0.18, "Say[if] >" 0.04, "Say[if] Known" 0.07, "Say[if] Known some_row ¬" -0.16, "Say[if]/Ifs also ¬" 0.1, "Say[if]/Ifs ¬" -0.07, "Say[per] per" 0.06, "Say[rank] highest Count some_row" 0.2, "Say[rank] highest some_number" -0.22, "Say[show] shows" 0.06, "Say[show] shows Mean some_number" 0.06, "Say[show] shows some_field" -0.14, "Say[show] shows some_label" 0.07, "Say[show] shows some_row" -0.13, "Say[show]/Field[is=plain,n=yes] shows" -0.05
weight "until :value": "(Bound[name]\\Bound[name])/Bound[name] ∨" 0.04, "Bound[?1]/Bound[?1] ¬" 0.08, "Bound[date]/Val[other] ≤" -0.04, "Bound[date]/Val[other] ≥" -0.04, "Bound[name] =" 0.15, "Field[is=plain,n=no]" -0.14, "Field[is=plain,n=yes]" 0.12, "Field[is=row,n=no]" -0.05, "Say[ask] whether" 0.44, "Say[if]" -0.36, "Say[if] = some_column" -0.17, "Say[if] >" -0.08, "Say[if] Known some_row ¬" -0.05, "Say[if] some_age >" -0.04, "Say[if]/Bound" 0.18, "Say[if]/Ifs also" -0.11, "Say[if]/Ifs ¬" 0.13, "Say[show] everything" -0.05, "Say[show] shows" 0.16, "Say[show] shows Count" -0.29, "Say[show] shows Count some_field" 0.04, "Say[show] shows Count some_row" 0.05, "Say[show] shows some_description" -0.08, "Say[show] shows some_key" 0.14, "Say[show] shows some_place" -0.08, "Say[show] shows some_price" 0.1, "Say[show] shows some_row" -0.15, "Say[show]/Field[is=plain] shows Count" -0.07
weight "until above": "Field[is=row,n=no]" -0.07, "Say[if]" 0.06, "Say[if]/Bound" 0.09, "Say[show] shows" -0.07
weight "until after": "Say[if]" 0.05, "Say[if]/Bound" -0.06, "Say[show] shows" -0.22, "Say[show] shows Count" -0.04
weight "until alphabetical": "Say[if]" 0.09, "Say[show] shows" -0.13
weight "until are": "Field[is=plain,n=no]" -0.08, "Field[is=row,n=no]" 0.33, "Say[if]" -0.16, "Say[per] per" -0.04, "Say[show] shows" -0.11, "Say[show] shows Count some_field" 0.09, "Say[show]/Field[is=row] shows Count" -0.08
weight "until ascending": "Say[if]" 0.05, "Say[show] shows some_row" 0.11
weight "until at": "Say[if]" 0.3
weight "until average": "Say[rank] lowest some_field" 0.08, "Say[rank]/Field[is=total] highest" 0.1, "Say[show] shows Min some_number" -0.06
weight "until before": "Say[if]/Bound" -0.13, "Say[show] shows" 0.05
weight "until below": "Say[if]/Bound" 0.05
weight "until bigger": "Say[if]/Bound" 0.05, "Say[show] shows" -0.05
weight "until by": "Say[order] ascending" -0.16
weight "until city": "Say[per]/Field[is=plain] per" 0.05
weight "until common": "Say[rank] highest some_field" -0.05
weight "until contain": "Say[if]/Bound" 0.1, "Say[show] shows" -0.12
weight "until count": "Field[is=row,n=no]" 0.07, "Say[if]" 0.1, "Say[order] ascending" -0.06, "Say[per] per some_row" 0.08, "Say[show] shows" -0.05
weight "until descending": "Field[is=plain,n=no]" -0.05, "Field[is=total,n=yes] Count some_row" 0.05, "Say[show] shows some_field" 0.11, "Say[show] shows some_row" -0.06
weight "until different": "Say[per]/Field[is=plain] per" 0.07, "Say[show] shows Count some_row" -0.23, "Say[show]/Field[is=plain,n=no] shows Count Known" -0.21, "Say[show]/Field[is=plain] shows Count" 0.53, "Say[show]/Field[is=row] shows Count" 0.08
weight "until distinct": "Say[show] shows Count some_row" 0.04, "Say[show]/Field[is=plain,n=no] shows Count Known" -0.09, "Say[show]/Field[is=plain] shows Count" 0.13, "Say[show]/Field[is=row] shows Count" -0.07
weight "until do": "Say[if]" 0.06, "Say[show] shows" -0.05, "Say[show] shows some_row" 0.04
weight "until don't": "Say[if]" 0.07, "Say[show] shows" -0.07
weight "until female": "Say[show] shows Count some_row" 0.06, "Say[show]/Field[is=row] shows Count" -0.05
weight "until fewest": "Say[if]" 0.05
weight "until greater": "Say[if]/Bound" 0.06, "Say[show] shows" -0.06
weight "until higher": "Say[if]/Bound" 0.06, "Say[show] shows" -0.05
weight "until highest": "Num" 0.08, "Say[if]" 0.15, "Say[show] shows" -0.21, "Say[show]\\Num shows takes" 0.12
weight "until how": "Field[is=plain,n=no]" -0.08, "Say[if]" -0.04, "Say[show] shows" 0.05, "Say[show] shows Count some_row" 0.07, "Say[show] shows some_field" 0.06, "Say[show] shows some_row" -0.05
weight "until in": "Field[is=plain,n=no]" 0.19, "Field[is=row,n=no]" 0.11, "Say[if]" 0.32, "Say[if] = some_column" 0.07, "Say[if] Known" 0.1, "Say[if]/Ifs ¬" 0.15, "Say[show] shows" -0.32, "Say[show] shows Count some_row" -0.18, "Say[show] shows some_field" 0.04, "Say[show]/Field[is=row] shows Count" 0.06, "Text" -0.07
weight "until information": "Say[ask] whether" -0.05, "Say[if]" 0.14, "Say[show] shows" -0.15
weight "until largest": "Say[if]" -0.06, "Say[show] shows" 0.28
weight "until less": "Field[is=row,n=no]" 0.12, "Say[show] shows" -0.04
weight "until lowest": "Num" 0.04, "Say[show] shows some_row" 0.06, "Say[show]\\Num shows takes" 0.06
weight "until maximum": "Say[if]" -0.23, "Say[show] shows" -0.05
weight "until minimum": "Say[show] shows Max some_number" 0.06
weight "until month": "Field[is=row,n=no]" 0.04, "Say[per]/Field[is=plain] per" 0.04, "Say[show] shows" -0.07
weight "until more": "(Bound[?1]\\Bound[?1])/Bound[?1] ∨" -0.05
weight "until most": "Field[is=row,n=no]" 0.05, "Say[cut] takes" 0.16, "Say[if]" -0.28, "Say[show] shows" 0.47, "Say[show] shows some_row" -0.14
weight "until name": "Say[show] shows" 0.08
weight "until names": "Say[if]" -0.14, "Say[show] shows" 0.31
weight "until never": "Field[is=row,n=no]" 0.04
weight "until no": "Say[if]" -0.08, "Say[show] shows" 0.07
weight "until not": "Field[is=row,n=no]" 0.1, "Say[if]" 0.23, "Say[show] shows" -0.2, "Say[show] shows Count" -0.04
weight "until number": "Field[is=row,n=no]" 0.05, "Say[per] per some_field" 0.06, "Say[per] per some_row" 0.07, "Say[rank] highest Count some_row" 0.13, "Say[rank]/Field[is=plain,n=yes] highest" 0.1, "Say[rank]/Field[is=plain,n=yes] lowest" -0.07, "Say[rank]/Field[is=total] lowest" 0.08, "Say[show] shows" -0.17, "Say[show] shows Count some_row" 0.04, "Say[show] shows Max some_number" -0.08, "Say[show] shows Mean some_number" 0.13, "Say[show] shows Sum some_number" 0.07, "Say[show] shows some_row" 0.08, "Say[show]/Field[is=plain,n=yes] shows Max" -0.08, "Say[show]/Field[is=plain,n=yes] shows Sum" -0.06
weight "until of": "Field[is=plain,n=no]" 0.08, "Field[is=plain,n=yes]" -0.23, "Say[order] ascending" 0.06, "Say[show] shows" -0.08
weight "until older": "Field[is=row,n=no]" 0.04, "Say[if]" -0.12
weight "until oldest": "Bound[number] =" -0.06
weight "until opened": "Field[is=row,n=no]" 0.05, "Say[show] shows" 0.08
weight "until or": "Bound[date] =" -0.04, "Bound[name] =" -0.17, "Bound[number] =" -0.04, "Say[if] = some_column" 0.12, "Val[number]" 0.08
weight "until ordered": "Say[show] shows" 0.2, "Say[show] shows Count" -0.04
weight "until over": "Field[is=plain,n=yes]" -0.04, "Say[if]/Bound" 0.15, "Say[show] shows" -0.1
weight "until people": "Say[show] shows" -0.05, "Say[show] shows Count some_row" 0.1
weight "until size": "Say[show] shows Sum" 0.07
weight "until sorted": "Say[if]" -0.1, "Say[show] shows" 0.06
weight "until substring": "Bound[text]/Text Contains" 0.08, "Say[if]/Bound" -0.08, "Say[show] shows" 0.08
weight "until this": "Say[if]" 0.08, "Say[show] shows Count" -0.08
weight "until times": "Say[show] shows Count some_field" -0.07, "Say[show] shows Count some_row" 0.26, "Say[show]/Field[is=plain] shows Count" -0.12, "Say[show]/Field[is=row] shows Count" -0.07
weight "until type": "Field[is=plain,n=no]" -0.07, "Say[if]" -0.04, "Say[show] shows" 0.09
weight "until types": "Say[if]" -0.07
weight "until unique": "Say[show] shows Count some_row" -0.04, "Say[show]/Field[is=plain,n=no] shows Count Known" -0.05, "Say[show]/Field[is=plain] shows Count" 0.3, "Say[show]/Field[is=row] shows Count" -0.05
weight "until without": "Say[if]" -0.12, "Say[show] shows" 0.11
weight "until year": "Bound[date]/Val[date] >" 0.07, "Field[is=plain,n=yes]" -0.06, "Say[if]" -0.06, "Say[order]/Field sorts" -0.04, "Say[per]/Field[is=plain] per" 0.06, "Say[show] shows" -0.04
weight "until younger": "Field[is=row,n=no]" -0.07, "Say[if]" 0.07
weight "until youngest": "Say[show] shows some_row" 0.12
weight "until ∅": "Bound[date] =" 0.25, "Bound[name] =" -0.14, "Bound[number] =" 0.07, "Field[is=plain,n=no]" 0.05, "Field[is=plain,n=no] some_key" -0.05, "Field[is=plain,n=no] some_kind" -0.14, "Field[is=plain,n=yes]" 0.45, "Field[is=plain,n=yes] Year some_date" -0.04, "Field[is=plain,n=yes] some_age" 0.06, "Field[is=plain,n=yes] some_amount" -0.07, "Field[is=row,n=no]" 0.6, "Say[ask] whether" -0.15, "Say[cut] takes" -0.26, "Say[cut] takes descending" 0.04, "Say[if]" 0.22, "Say[if] =" 0.18, "Say[if] = some_column" 0.38, "Say[if] >" -0.11, "Say[if] Known" -0.28, "Say[if] Known some_place" -0.04, "Say[if] Known some_row ¬" 0.21, "Say[if] some_age >" -0.06, "Say[if]\\Bound" 0.32, "Say[if]\\Bound[number] Count" 0.16, "Say[if]\\Bound[number] Count some_row" 0.17, "Say[order] descending" 0.24, "Say[order] sorts some_text" -0.1, "Say[per] per" -0.14, "Say[per] per some_field" 0.2, "Say[per] per some_row" 0.12, "Say[rank] highest some_age" 0.05, "Say[rank] highest some_date" -0.07, "Say[rank] highest some_height" 0.08, "Say[rank] highest some_number" -0.15, "Say[rank] lowest Count some_row" -0.07, "Say[rank] lowest some_date" -0.04, "Say[rank] lowest some_field" 0.11, "Say[show] everything" -0.3, "Say[show] shows" 0.14, "Say[show] shows Count" -0.17, "Say[show] shows Count some_field" 0.04, "Say[show] shows Max some_number" 0.14, "Say[show] shows Mean some_number" 0.12, "Say[show] shows Sum" -0.21, "Say[show] shows Sum some_number" -0.09, "Say[show] shows some_amount" -0.08, "Say[show] shows some_date" 0.05, "Say[show] shows some_field" -0.13, "Say[show] shows some_kind" 0.07, "Say[show] shows some_place" 0.1, "Say[show] shows some_row" 0.21, "Say[show] shows some_size" -0.07, "Say[show]\\Field[is=plain,n=yes] shows Sum" 0.15, "Say[show]\\Num shows takes" -0.08, "Text" 0.1, "Val[date]" 0.07, "Val[number]" 0.16
weight "word :column": "Field[is=plain,n=no]" -0.41, "Field[is=plain,n=no] some_key" -0.07, "Field[is=plain,n=yes]" -0.4, "Say[if]" 0.06, "Say[if] =" 0.35, "Say[if] >" -0.13, "Say[if]/Bound" 0.35, "Say[if]\\Bound[number] Count" 0.08, "Say[show] shows" 0.06, "Say[show] shows some_key" 0.28
weight "word :number": "Bound[name] =" 0.05, "Say[if] = some_column" -0.12
weight "word :part": "Field[is=plain,n=no]" 0.32, "Field[is=plain,n=yes,of=date]" -0.09, "Field[is=plain,n=yes]" 0.24, "Field[is=row,n=no]" 0.27, "Say[if]" -0.24, "Say[if] Known" 0.05, "Say[if]/Num some_key =" -0.1, "Say[if]\\Bound[number] Count" 0.14, "Say[per] per" -0.06, "Say[show] shows Sum" 0.1, "Say[show] shows some_key" -0.07
weight "word :piece": "Bound[name] =" 0.07, "Say[if] = some_column" 0.56
weight "word :table": "Field[is=plain,n=no]" -0.42, "Field[is=plain,n=no] some_key" -0.04, "Field[is=plain,n=yes]" 0.12, "Field[is=row,n=no]" 0.22, "Say[if]" 0.52, "Say[if]\\Bound" 0.09, "Say[per] per" -0.2, "Say[show] shows" -0.37, "Say[show] shows Count" -0.08, "Say[show] shows some_key" -0.26
weight "word :value": "Bound[name] =" 0.08, "Say[if]" 0.07, "Say[if] = some_column" 0.19, "Say[show] shows" -0.1
weight "word across": "Say[per]/Field[is=row] per" -0.24
weight "word address": "Say[if]" 0.08, "Say[show] shows" -0.18, "Say[show] shows some_place" 0.07
weight "word addresses": "Say[show] shows" 0.04
weight "word after": "Bound[date]/Val[date] >" 0.13, "Bound[date]/Val[other] >" -0.07
weight "word age": "Field[is=plain,n=yes]" 0.11, "Say[if] >" -0.06, "Say[if]/Bound" -0.12, "Say[show] shows" -0.09, "Say[show] shows some_age" 0.06
weight "word ages": "Field[is=plain,n=yes]" 0.1, "Say[show] shows" 0.04, "Say[show] shows Sum some_age" -0.05
weight "word alphabetical": "Say[order] ascending" 0.05
weight "word amount": "Field[is=plain,n=yes]" -0.06, "Say[if]/Bound" 0.06
weight "word amount of": "Field[is=plain,n=yes]/Field[is=plain,n=yes]" 0.07
weight "word and": "((Say[if]\\(Say[if]/Bound))\\Bound[?1])/Bound[?1] also" -0.08, "(Bound[date]\\Bound[date])/Bound[date] ∨" 0.15, "Say[if]/Ifs also" -0.21
weight "word any": "Val[other]/Ifs answer shows Min" 0.07
weight "word are": "Say[ask] whether" -0.35
weight "word are there": "Say[ask] whether" 0.04
weight "word at least": "Bound[number]/Val[number] ≥" 0.04, "Bound[number]/Val[other] ≥" -0.04
weight "word average": "(Say[show]/Field[is=plain,n=yes])/Field[is=plain,n=yes] shows Mean" 0.19, "Field[is=total,n=yes]/Field[is=plain,n=yes] Mean" 0.09, "Say[show] shows Mean some_number" 0.08, "Say[show]/Field[is=plain,n=yes] shows Mean" -0.1, "Val[number] answer shows Mean" 0.17
weight "word before": "Bound[date]/Val[date] <" 0.09
weight "word by": "Bound[date]/Val[field] ≤" -0.09, "Bound[date]/Val[other] ≤" -0.34, "Say[order]/Field sorts" 0.09, "Say[per]/Field[is=plain] per" -0.06, "Say[per]/Field[is=row] per" 0.1
weight "word city": "Field[is=plain,n=no]" 0.05, "Say[show] shows" 0.3, "Say[show] shows some_place" -0.14
weight "word code": "Field[is=plain,n=no]" -0.1, "Say[if]/Bound" -0.05, "Say[if]\\Bound" -0.12, "Say[show] shows" 0.34
weight "word contains": "Bound[text]/Text Contains" 0.08
weight "word count": "Say[show] shows Count some_row" 0.25, "Say[show] shows Sum" -0.05, "Say[show]/Field[is=plain] shows Count" -0.07, "Say[show]/Field[is=row] shows Count" 0.1, "Say[show]\\Field[is=row] shows Count" -0.05
weight "word countries": "Say[show] shows" -0.08
weight "word country": "Field[is=plain,n=no]" 0.04, "Say[show] shows" 0.09
weight "word counts": "Say[show] shows Count some_row" 0.06, "Say[show]/Field[is=row] shows Count" 0.09
weight "word decreasing": "Say[order] descending" 0.07
weight "word descending": "Say[order] descending" 0.1
weight "word description": "Say[show] shows" 0.12, "Say[show] shows some_description" -0.06
weight "word descriptions": "Say[show] shows" -0.04
weight "word details": "Field[is=plain,n=no]" 0.06, "Say[show] everything" -0.06, "Say[show] shows" 0.11
weight "word different": "Field[is=?1,n=?2]/Field[is=?1,n=?2]" 0.18, "Say[per]/Field[is=plain] per" -0.05, "Say[per]/Field[is=row] per" -0.36, "Say[show] distinct" 0.17
weight "word distinct": "Field[is=?1,n=?2]/Field[is=?1,n=?2]" 0.08, "Say[show] distinct" -0.46
weight "word do not": "Say[if] Known some_row ¬" -0.13
weight "word do we have": "Say[ask] whether" -0.04
weight "word each": "Say[per]/Field[is=plain] per" -0.09, "Say[per]/Field[is=row] per" 0.53
weight "word email": "Say[show] shows" -0.1
weight "word enrollment": "Say[show] shows" -0.09
weight "word except": "Say[if]/Ifs also ¬" 0.09, "Say[if]/Ifs ¬" -0.08
weight "word female": "Say[if] StartsWith some_gender" -0.05
weight "word fewest": "Say[rank]/Field[is=row] lowest Count" 0.04
weight "word first": "Field[is=plain,n=no]" 0.14, "Say[rank] lowest some_field" -0.07, "Say[show] shows" 0.06
weight "word first {n:number}": "Say[cut] takes" 0.13
weight "word from": "Bound[date]/Val[date] ≥" -0.12, "Bound[date]/Val[other] ≥" -0.1
weight "word full names": "Say[show] shows some_label" -0.11, "Say[show] shows some_row" 0.12
weight "word gender": "Say[if] =" -0.07, "Say[show] shows" 0.09
weight "word greater": "Bound[number]/Val[number] >" 0.09, "Bound[number]/Val[other] >" -0.05
weight "word greatest": "Say[rank] highest Count some_row" -0.05, "Say[rank]/Field[is=plain,n=yes] highest" 0.15, "Say[show] shows Max some_number" -0.08
weight "word grouped by": "Say[per]/Field[is=plain] per" 0.05
weight "word has": "Say[ask] whether" -0.05
weight "word have": "Say[ask] whether" -0.07
weight "word height": "Say[if]/Bound" 0.09, "Say[show] shows" -0.11
weight "word higher": "Bound[number]/Val[number] >" -0.18
weight "word highest": "(Say[rank]\\Num)/Field[n=yes] highest takes" 0.17, "(Say[rank]\\Num)/Field[n=yes] highest takes shows" -0.09, "Say[rank] highest Count some_row" -0.17, "Say[rank] highest some_height" -0.04, "Say[rank] highest some_number" 0.42, "Say[rank]/Field[is=plain,n=yes] highest" -0.07, "Say[rank]/Field[is=total] highest" 0.05, "Say[show] shows Max some_number" -0.08
weight "word how many": "Field[is=total,n=yes]/Field[is=row] Count" -0.08, "Say[show] shows Count some_row" 0.38, "Say[show]/Field[is=plain,n=no] shows Count Known" -0.26, "Say[show]/Field[is=plain,n=yes] shows" 0.21, "Say[show]/Field[is=plain,n=yes] shows Sum" -0.08, "Say[show]/Field[is=plain] shows Count" 0.28, "Say[show]/Field[is=row] shows Count" -0.31
weight "word how much": "Say[show]/Field[is=plain,n=yes] shows" 0.09, "Say[show]/Field[is=plain,n=yes] shows Sum" -0.08
weight "word how old": "Say[if] some_age >" -0.12, "Say[show] shows Sum some_age" 0.05, "Say[show] shows some_age" 0.05
weight "word id": "Field[is=plain,n=no]" 0.08, "Say[if]/Bound[number]" 0.3, "Say[show] shows" -0.59, "Say[show] shows some_key" 0.26
weight "word ids": "Field[is=plain,n=no]" 0.07
weight "word in total": "Say[show] shows Sum some_number" -0.34, "Say[show]\\Field[is=plain,n=yes] shows Sum" 0.15
weight "word info": "Say[show] everything" -0.05
weight "word information": "Say[show] everything" -0.61
weight "word is": "Say[ask] whether" 0.27
weight "word is there": "Say[ask] whether" -0.15
weight "word it": "Say[show] shows some_field" -0.05
weight "word kind": "Say[show] shows some_kind" -0.17
weight "word largest": "Say[rank] highest Count some_row" 0.05, "Say[rank] highest some_field" 0.04, "Say[rank]/Field[is=plain,n=yes] highest" 0.13, "Say[rank]/Field[is=total] highest" 0.05, "Say[show]/Field[is=plain,n=yes] shows Max" -0.23
weight "word last": "Say[rank] highest some_date" 0.09, "Say[rank] highest some_field" 0.07, "Say[rank]/Field[is=plain,n=yes] highest" -0.04, "Say[show] shows" 0.13
weight "word latest": "Say[rank] highest some_date" 0.04, "Say[show] shows Max some_date" -0.06, "Say[show] shows Max some_number" -0.05
weight "word least": "Say[rank]/Field[is=total] lowest" 0.08, "Say[show]/Field[is=plain,n=yes] shows Min" -0.15
weight "word located": "Say[show] shows some_place" -0.09
weight "word location": "Field[is=plain,n=no]" -0.05, "Say[show] shows" 0.06, "Say[show] shows some_place" -0.08
weight "word locations": "Say[if]" -0.09, "Say[show] shows" 0.12
weight "word longest": "Say[rank]/Field[is=plain,n=yes] highest" -0.06
weight "word lowest": "Say[rank] lowest Count some_row" -0.08, "Say[rank] lowest some_field" 0.23, "Say[rank]/Field[is=plain,n=yes] lowest" 0.35, "Say[rank]/Field[is=row] lowest Count" -0.14, "Say[show] shows Min some_number" -0.11, "Say[show]/Field[is=plain,n=yes] shows Min" -0.28
weight "word male": "Say[if] StartsWith some_gender" 0.08
weight "word max": "Say[rank] highest some_field" -0.08, "Say[rank] highest some_number" -0.07, "Say[rank]/Field[is=plain,n=yes] highest" -0.14, "Say[show] shows Max some_number" 0.15, "Say[show]/Field[is=plain,n=yes] shows Max" 0.13
weight "word maximum": "Say[rank] highest Count some_row" -0.06, "Say[rank]/Field[is=plain,n=yes] highest" -0.21, "Say[show] shows Max some_number" 0.15, "Say[show]/Field[is=plain,n=yes] shows Max" 0.18
weight "word mean": "Say[show]/Field[is=plain,n=yes] shows Mean" 0.06
weight "word min": "Say[rank]/Field[is=plain,n=yes] lowest" -0.19, "Say[show]/Field[is=plain,n=yes] shows Min" 0.22
weight "word minimum": "Say[rank]/Field[is=plain,n=yes] lowest" -0.18, "Say[show]/Field[is=plain,n=yes] shows Min" 0.22
weight "word more": "Bound[number]/Val[number] >" 0.2, "Bound[number]/Val[other] >" -0.05
weight "word most": "Say[rank] highest Count some_row" 0.23, "Say[rank] highest some_number" -0.38, "Say[rank]/Field[is=plain,n=yes] highest" 0.26, "Say[rank]/Field[is=row] highest Count" 0.06, "Say[rank]/Field[is=total] highest" -0.11
weight "word most common": "Say[rank] highest Count some_row" 0.26, "Say[rank]/Field per highest Count some_row" -0.17
weight "word most expensive": "Say[rank] highest some_price" 0.12, "Say[show] shows Max some_price" -0.07
weight "word most recent": "Say[rank] highest some_date" 0.06
weight "word name": "Field[is=plain,n=no]" -0.09, "Say[if]/Bound" -0.07, "Say[show] shows" -0.25, "Say[show] shows some_label" 0.29, "Say[show] shows some_row" -0.06
weight "word named": "Say[if]/Bound" -0.09
weight "word names": "Say[if] Known" -0.06, "Say[if]/Bound" 0.15, "Say[show] shows" -0.25, "Say[show] shows some_label" -0.18, "Say[show] shows some_row" 0.49
weight "word never": "Say[if]/Ifs ¬" -0.11
weight "word no": "Say[if]/Ifs also ¬" -0.12, "Say[if]/Ifs ¬" 0.18
weight "word not": "Bound[?1]/Bound[?1] ¬" 0.1, "Say[if]/Ifs ¬" 0.23
weight "word number": "Field[is=plain,n=no]" 0.08, "Field[is=plain,n=yes]" -0.1, "Say[show] shows" -0.29, "Say[show] shows Count some_row" -0.14, "Say[show] shows Sum" 0.07
weight "word number of": "Field[is=plain,n=yes]/Field[is=plain,n=yes]" 0.11, "Field[is=total,n=yes]/Field[is=plain,n=yes] Sum" 0.11, "Field[is=total,n=yes]/Field[is=plain] Count" -0.1, "Say[show] shows Count some_field" -0.05, "Say[show] shows Count some_row" -0.07, "Say[show]/Field[is=plain,n=yes] shows" -0.24, "Say[show]/Field[is=plain,n=yes] shows Sum" -0.07, "Say[show]/Field[is=plain] shows Count" -0.06, "Say[show]/Field[is=row] shows Count" 0.31
weight "word numbers": "Say[show] shows" 0.05
weight "word older": "Say[if]/Val some_age >" -0.13
weight "word oldest": "Say[rank] highest some_age" 0.13, "Say[rank] lowest some_date" -0.07
weight "word one": "Say[show] shows some_field" 0.23
weight "word ones": "Say[show] shows some_row" -0.12
weight "word opened": "Say[if]/Bound" 0.04
weight "word or": "(Bound[?1]\\Bound[?1])/Bound[?1] ∨" 0.05
weight "word or more": "Bound[?1]\\Val[?1] ≥" 0.05
weight "word order": "Say[if]" 0.09, "Say[order] ascending" 0.26, "Say[order]/Field sorts" -0.19
weight "word order by": "Say[order]/Field sorts" 0.06
weight "word order of": "Say[order]/Field sorts" 0.04
weight "word ordered": "Say[order] ascending" 0.05
weight "word ordered by": "Say[order]/Field sorts" 0.11
weight "word people": "Field[is=row,n=no]" -0.23, "Say[if]" 0.15, "Say[show] shows some_row" -0.07
weight "word per": "Say[per]/Field[is=plain] per" 0.11, "Say[per]/Field[is=row] per" 0.07
weight "word phone number": "Say[show] shows some_phone" 0.13
weight "word points": "Field[is=plain,n=yes]" -0.11, "Say[show] shows" -0.04
weight "word price": "Field[is=plain,n=yes]" 0.07, "Say[show] shows" 0.09, "Say[show] shows Sum" -0.14
weight "word prices": "Field[is=plain,n=yes]" 0.09, "Say[show] shows" -0.07
weight "word rank": "Field[is=plain,n=yes]" -0.3, "Say[show] shows" 0.29
weight "word records": "Say[if]\\Bound[number] Count some_row" 0.13
weight "word result": "Say[if] Known" -0.09, "Say[show] shows" 0.16
weight "word reverse": "Say[order] descending" 0.06
weight "word sales": "Field[is=plain,n=yes]" 0.24, "Say[show] shows" -0.07
weight "word score": "Field[is=plain,n=yes]" 0.24, "Say[show] shows" -0.27
weight "word smallest": "Say[rank]/Field[is=plain,n=yes] lowest" -0.06, "Say[show]/Field[is=plain,n=yes] shows Min" 0.05
weight "word sort": "Say[order] ascending" -0.08, "Say[order]/Field sorts" 0.08
weight "word sorted by": "Say[order]/Field sorts" 0.06
weight "word tallest": "Say[rank] highest some_height" 0.22, "Say[show] shows Max some_height" -0.05
weight "word them": "Say[show] shows some_field" 0.14
weight "word they": "Say[show] shows some_field" -0.05, "Say[show] shows some_row" -0.06
weight "word those": "Say[show] shows some_field" -0.18, "Say[show] shows some_row" -0.14
weight "word time": "Field[is=plain,n=yes,of=date] some_date" -0.09, "Say[if] Known some_date" 0.07
weight "word title": "Say[show] shows some_label" -0.04
weight "word titles": "Say[show] shows" 0.04
weight "word top {n:number}": "Say[cut] takes" -0.15, "Say[cut] takes descending" 0.15
weight "word total": "Field[is=plain,n=yes]" -0.08, "Field[is=total,n=yes]/Field[is=plain,n=yes] Sum" 0.15, "Say[show] shows" -0.08, "Say[show] shows Sum some_number" 0.12, "Say[show] shows some_amount" -0.07, "Say[show]/Field[is=plain,n=yes] shows Sum" 0.28, "Say[show]/Field[is=row] shows Count" 0.07
weight "word total number of": "Say[show] shows Count some_field" 0.05, "Say[show] shows Count some_row" -0.08, "Say[show]/Field[is=plain,n=no] shows Count Known" -0.05, "Say[show]/Field[is=plain] shows Count" -0.05, "Say[show]/Field[is=row] shows Count" 0.13
weight "word type": "Field[is=plain,n=no] some_kind" -0.14, "Field[is=row,n=no]" -0.07, "Say[if]\\Bound" -0.04, "Say[show] shows" 0.23, "Say[show] shows some_kind" 0.08
weight "word types": "Field[is=plain,n=no]" 0.08, "Say[if]" -0.04, "Say[show] shows" 0.2
weight "word under": "Bound[number]/Val[number] <" 0.13, "Bound[number]/Val[other] <" 0.09
weight "word unique": "Say[show] distinct" -0.08
weight "word were": "Say[ask] whether" -0.05
weight "word where": "Say[show] shows some_place" 0.15
weight "word which one": "Say[show] shows some_row" -0.12
weight "word which ones": "Say[show] shows some_row" -0.18
weight "word year": "(Say[if]\\(Bound/Val[date]))/Val[date]" 0.12, "Field[is=plain,n=yes]" 0.08, "Field[is=plain,n=yes] Year some_date" -0.04, "Say[if] >" -0.09, "Say[if]/Bound" -0.15, "Say[show] shows" 0.19, "Say[show] shows Year some_date" -0.07
weight "word years": "Say[if]/Bound" -0.07, "Say[show] shows" 0.12, "Say[show] shows Sum" -0.04
weight "word years old": "Field[is=plain,n=yes] some_age" 0.04
weight "word younger": "Say[if]/Val some_age <" 0.18
weight "word youngest": "Say[rank] highest some_date" -0.09, "Say[rank] lowest some_age" 0.12
weight "word {d:date}": "Bound[date] =" -0.39, "Val[date]" 0.09
weight "word {n:amount}": "Bound[number] =" -0.37, "Num" 0.08, "Val[number]" 0.47
weight "word {n:month}": "Bound[date] Month =" -0.1
weight "word {n:number}": "Say[cut] takes" -0.1
weight "word {n:ordinal}": "Say[cut] takes_nth" -0.1
weight "word {n:year}": "Bound[date] =" 0.19, "Val[date]" 0.08
