# The weights of `questions`, written by benchmarks/fit_questions.py. Do not edit them here.
#
# They were fitted on the training questions of Spider, SParC and CoSQL (Yu et al. 2018 and 2019,
# CC BY-SA 4.0), and on model-written short questions about their databases. They hold the library's
# own words alone: no sentence, schema name or cell.

weight "a first turn": "((Say[if]/(Say[if]\\Bound))\\Bound[?1])/Bound[?1] also" 0.08, "((Say[if]\\(Say[if]/Bound))\\Bound[?1])/Bound[?1] also" 0.37, "(Bound[?1]/Val[?1])/Val[?1] ≥ ≤" 0.04, "(Bound[?1]\\Bound[?1])/Bound[?1]" 0.08, "(Bound[?1]\\Bound[?1])/Bound[?1] ∨" 0.1, "(Bound[date]\\Bound[date])/Bound[date] ∨" -0.17, "(Bound[name]\\Bound[name])/Bound[name] ∨" -0.45, "(Say[if]/Val)/Field[n=yes] >" 0.1, "(Say[if]\\(Bound/Val[date]))/Val[date]" 0.17, "(Say[if]\\Say[if])/Ifs ∨" -0.06, "(Say[rank]\\Num)/Field[n=yes] highest takes" 0.17, "(Say[rank]\\Num)/Field[n=yes] highest takes shows" -0.08, "(Say[show]/Field[is=plain,n=yes])/Field[is=plain,n=yes] shows Max" -0.11, "(Say[show]/Field[is=plain,n=yes])/Field[is=plain,n=yes] shows Mean" 0.25, "(Say[show]/Field[is=plain,n=yes])/Field[is=plain,n=yes] shows Sum" -0.09, "Bound[date] =" -0.23, "Bound[date] MonthsAgo =" 0.08, "Bound[date] WeeksAgo =" 0.06, "Bound[date] YearsAgo =" 0.04, "Bound[date]/Val[date] <" 0.15, "Bound[date]/Val[date] >" 0.15, "Bound[date]/Val[date] ≥" -0.22, "Bound[date]/Val[field] ≤" -0.15, "Bound[date]/Val[other] >" 0.13, "Bound[date]/Val[other] ≤" -0.26, "Bound[name] =" -0.41, "Bound[number] =" -0.49, "Bound[number]/Val[field] >" -0.11, "Bound[number]/Val[number] <" 0.31, "Bound[number]/Val[number] >" 0.16, "Bound[number]/Val[other] >" -0.14, "Bound[number]/Val[other] ≤" -0.09, "Bound[text]/Text Contains" -0.27, "Bound[text]/Text StartsWith" 0.09, "Bound[text]\\Text Contains" -0.1, "Field[is=?1,n=?2]/Field[is=?1,n=?2]" 0.31, "Field[is=plain,n=no]" 0.16, "Field[is=plain,n=no] some_key" -0.09, "Field[is=plain,n=no] some_kind" -0.24, "Field[is=plain,n=no] some_label" -0.07, "Field[is=plain,n=yes,of=amount]" 0.21, "Field[is=plain,n=yes,of=amount] some_age" 0.18, "Field[is=plain,n=yes,of=amount] some_amount" -0.17, "Field[is=plain,n=yes,of=amount] some_population" -0.1, "Field[is=plain,n=yes,of=amount] some_price" -0.23, "Field[is=plain,n=yes,of=amount] some_rating" -0.12, "Field[is=plain,n=yes,of=amount] some_size" -0.04, "Field[is=plain,n=yes,of=amount] some_weight" 0.08, "Field[is=plain,n=yes,of=date]" 0.3, "Field[is=plain,n=yes,of=date] some_date" -0.1, "Field[is=plain,n=yes] MonthStart some_date" -0.04, "Field[is=plain,n=yes]/Field[is=plain,n=yes]" 0.29, "Field[is=row,n=no]" 0.09, "Field[is=total,n=yes] Count some_row" -0.16, "Field[is=total,n=yes]/Field[is=plain,n=yes] Max" -0.12, "Field[is=total,n=yes]/Field[is=plain,n=yes] Mean" -0.11, "Field[is=total,n=yes]/Field[is=plain,n=yes] Min" -0.07, "Field[is=total,n=yes]/Field[is=plain,n=yes] Sum" 0.17, "Num" 0.06, "Say[ask] whether" 0.12, "Say[cut] takes" -0.28, "Say[cut] takes leading" 0.1, "Say[if]" 0.59, "Say[if] =" 0.05, "Say[if] = some_column" 0.66, "Say[if] >" -0.38, "Say[if] Contains" 0.09, "Say[if] Known" 0.04, "Say[if] Known some_description" -0.04, "Say[if] Known some_place" -0.06, "Say[if] Known some_row ¬" -0.45, "Say[if] StartsWith some_gender" -0.18, "Say[if] some_age >" -0.08, "Say[if] some_height >" 0.08, "Say[if] some_price >" -0.05, "Say[if]/Bound" 0.21, "Say[if]/Bound some_description" 0.09, "Say[if]/Bound some_price" 0.13, "Say[if]/Field[is=plain] Known ¬" -0.05, "Say[if]/Ifs also" 0.09, "Say[if]/Ifs also ¬" 0.33, "Say[if]/Ifs ¬" -0.34, "Say[if]/Num some_key =" -0.21, "Say[if]/Val some_age <" 0.05, "Say[if]/Val some_age >" 0.09, "Say[if]\\Bound[number] Count" 0.69, "Say[if]\\Bound[number] Count some_row" 0.2, "Say[order] ascending" 0.06, "Say[order] descending" 0.23, "Say[order] sorts some_text" -0.06, "Say[order]/Field sorts" 0.15, "Say[order]/Field sorts descending" 0.24, "Say[per] per" -0.49, "Say[per] per Year some_date" 0.09, "Say[per] per some_row" -0.47, "Say[per]/Field[is=plain] per" -0.36, "Say[per]/Field[is=row] per" 0.34, "Say[rank] highest Count some_row" 0.22, "Say[rank] highest some_age" 0.12, "Say[rank] highest some_date" 0.1, "Say[rank] highest some_height" 0.19, "Say[rank] highest some_number" -0.57, "Say[rank] highest some_size" -0.04, "Say[rank] lowest Count some_row" 0.11, "Say[rank] lowest some_age" 0.07, "Say[rank] lowest some_date" -0.17, "Say[rank] lowest some_height" 0.08, "Say[rank]/Field[is=plain,n=no] highest" -0.07, "Say[rank]/Field[is=plain,n=no] highest Count" -0.07, "Say[rank]/Field[is=plain,n=yes] highest" -0.54, "Say[rank]/Field[is=plain,n=yes] lowest" -0.12, "Say[rank]/Field[is=row] lowest Count" -0.15, "Say[rank]/Field[is=total] lowest" -0.15, "Say[rank]\\Field[n=yes] highest" 0.32, "Say[rank]\\Field[n=yes] lowest" 0.09, "Say[show] distinct" -0.06, "Say[show] everything" -0.69, "Say[show] shows" -0.12, "Say[show] shows Count" -0.53, "Say[show] shows Count some_row" 0.45, "Say[show] shows Max some_date" -0.18, "Say[show] shows Max some_height" -0.07, "Say[show] shows Max some_number" 0.11, "Say[show] shows Mean some_number" 0.17, "Say[show] shows Sum" -0.22, "Say[show] shows Sum some_height" -0.09, "Say[show] shows Sum some_number" 0.3, "Say[show] shows Sum some_price" -0.14, "Say[show] shows Year some_date" -0.08, "Say[show] shows some_age" -0.17, "Say[show] shows some_amount" -0.11, "Say[show] shows some_date" -0.24, "Say[show] shows some_description" 0.04, "Say[show] shows some_key" 0.22, "Say[show] shows some_kind" -0.16, "Say[show] shows some_label" -0.44, "Say[show] shows some_phone" 0.3, "Say[show] shows some_population" -0.14, "Say[show] shows some_price" -0.12, "Say[show] shows some_start" -0.06, "Say[show]/Field[is=plain,n=no] shows Count Known" -0.1, "Say[show]/Field[is=plain,n=yes] shows" 0.29, "Say[show]/Field[is=plain,n=yes] shows Max" 0.39, "Say[show]/Field[is=plain,n=yes] shows Mean" -0.08, "Say[show]/Field[is=plain,n=yes] shows Min" 0.33, "Say[show]/Field[is=plain,n=yes] shows Sum" -0.08, "Say[show]/Field[is=plain] shows Count" 0.23, "Say[show]/Field[is=row] shows Count" 0.25, "Say[show]\\Field[is=plain,n=yes] shows Max" 0.19, "Say[show]\\Field[is=plain,n=yes] shows Mean" -0.2, "Say[show]\\Field[is=plain,n=yes] shows Sum" 0.07, "Say[show]\\Num shows takes" 0.16, "Text" -0.27, "Val[date]" 0.21, "Val[number]" 0.6, "Val[number] answer shows Mean" 0.28, "Val[number]/Ifs answer shows Mean" -0.05, "Val[other]/Ifs answer shows Max" 0.06, "Val[other]/Ifs answer shows Min" 0.05
weight "a later turn": "((Say[if]\\(Say[if]/Bound))\\Bound[?1])/Bound[?1] also" -0.06, "(Bound[date]\\Bound[date])/Bound[date] ∨" 0.2, "(Bound[name]\\Bound[name])/Bound[name] ∨" 0.37, "(Say[if]/Val)/Field[n=yes] >" 0.1, "(Say[rank]\\Num)/Field[n=yes] highest takes" 0.12, "(Say[rank]\\Num)/Field[n=yes] lowest takes" 0.05, "(Say[rank]\\Num)/Field[n=yes] lowest takes shows" -0.09, "(Say[show]/Field[is=plain,n=yes])/Field[is=plain,n=yes] shows Mean" -0.08, "Bound[?1]/Bound[?1] ¬" -0.08, "Bound[date] =" -0.17, "Bound[date]/Val[other] ≤" -0.11, "Bound[date]/Val[other] ≥" -0.19, "Bound[name] =" 0.74, "Bound[number] =" -0.08, "Bound[number]/Val[number] <" -0.09, "Bound[number]/Val[number] >" 0.05, "Bound[number]/Val[number] ≥" 0.05, "Bound[number]/Val[other] <" 0.32, "Bound[number]/Val[other] =" -0.07, "Bound[number]/Val[other] >" 0.18, "Bound[number]/Val[other] ≥" -0.04, "Bound[text]/Text StartsWith" -0.12, "Field[is=?1,n=?2]/Field[is=?1,n=?2]" 0.2, "Field[is=plain,n=no]" -0.13, "Field[is=plain,n=no] some_kind" 0.09, "Field[is=plain,n=no] some_place" 0.07, "Field[is=plain,n=yes,of=amount]" 0.1, "Field[is=plain,n=yes,of=amount] some_age" 0.21, "Field[is=plain,n=yes,of=amount] some_amount" -0.16, "Field[is=plain,n=yes,of=date]" -0.23, "Field[is=plain,n=yes,of=date] some_date" -0.09, "Field[is=plain,n=yes]/Field[is=plain,n=yes]" 0.07, "Field[is=row,n=no]" -0.08, "Field[is=total,n=yes]/Field[is=plain,n=yes] Mean" 0.22, "Field[is=total,n=yes]/Field[is=plain,n=yes] Sum" 0.12, "Field[is=total,n=yes]/Field[is=plain] Count" 0.09, "Field[is=total,n=yes]/Field[is=row] Count" -0.15, "Say[ask] whether" -0.45, "Say[cut] takes leading" -0.06, "Say[cut] takes_nth" -0.14, "Say[if]" -0.22, "Say[if] =" -0.09, "Say[if] = some_column" -0.28, "Say[if] >" -0.24, "Say[if] Contains" -0.11, "Say[if] Known" -0.36, "Say[if] Known some_date" 0.08, "Say[if] Known some_row ¬" 0.28, "Say[if] StartsWith some_gender" 0.31, "Say[if] some_age >" -0.17, "Say[if]/Bound" 0.3, "Say[if]/Bound some_key" -0.07, "Say[if]/Bound some_price" -0.04, "Say[if]/Bound[number]" 0.32, "Say[if]/Field[is=plain] Known ¬" -0.05, "Say[if]/Ifs also" -0.38, "Say[if]/Ifs also ¬" -0.18, "Say[if]/Ifs ¬" 0.39, "Say[if]/Num some_key =" 0.13, "Say[if]/Val some_age >" -0.17, "Say[if]\\Bound" 0.31, "Say[if]\\Bound[number] Count" -0.32, "Say[if]\\Bound[number] Count some_row" -0.18, "Say[order] ascending" 0.42, "Say[order] descending" 0.23, "Say[order]/Field sorts" -0.37, "Say[order]/Field sorts descending" -0.27, "Say[per] per" 0.12, "Say[per] per some_field" 0.14, "Say[per] per some_row" 0.47, "Say[per]/Field[is=row] per" -0.16, "Say[rank] highest Count some_row" -0.19, "Say[rank] highest some_age" 0.11, "Say[rank] highest some_date" -0.24, "Say[rank] highest some_height" 0.05, "Say[rank] highest some_number" 0.57, "Say[rank] highest some_price" -0.05, "Say[rank] lowest Count some_row" -0.09, "Say[rank] lowest some_age" 0.09, "Say[rank] lowest some_date" 0.07, "Say[rank] lowest some_number" 0.08, "Say[rank] lowest some_price" 0.07, "Say[rank]/Field per highest Count some_row" -0.04, "Say[rank]/Field[is=plain,n=no] highest" 0.08, "Say[rank]/Field[is=plain,n=no] highest Count" -0.15, "Say[rank]/Field[is=plain,n=yes] highest" 0.51, "Say[rank]/Field[is=plain,n=yes] lowest" 0.07, "Say[rank]/Field[is=row] highest Count" 0.08, "Say[rank]/Field[is=row] lowest Count" 0.07, "Say[rank]/Field[is=total] highest" 0.17, "Say[rank]/Field[is=total] lowest" -0.07, "Say[rank]\\Field[n=yes] highest" -0.06, "Say[rank]\\Field[n=yes] lowest" 0.08, "Say[show] distinct" -0.28, "Say[show] shows" -0.06, "Say[show] shows Count" 0.77, "Say[show] shows Count some_field" 0.06, "Say[show] shows Count some_row" -0.09, "Say[show] shows Max some_date" 0.12, "Say[show] shows Max some_number" -0.22, "Say[show] shows Mean some_number" -0.19, "Say[show] shows Min some_date" -0.09, "Say[show] shows Sum" 0.11, "Say[show] shows Sum some_age" 0.06, "Say[show] shows Sum some_amount" 0.07, "Say[show] shows Sum some_number" -0.21, "Say[show] shows Year some_date" 0.3, "Say[show] shows some_age" -0.19, "Say[show] shows some_amount" -0.15, "Say[show] shows some_date" 0.28, "Say[show] shows some_description" -0.05, "Say[show] shows some_end" 0.08, "Say[show] shows some_field" -0.09, "Say[show] shows some_key" 0.08, "Say[show] shows some_label" 0.12, "Say[show] shows some_place" -0.22, "Say[show] shows some_price" -0.07, "Say[show] shows some_row" -0.05, "Say[show] shows some_start" -0.06, "Say[show]/Field[is=plain,n=no] shows Count Known" -0.11, "Say[show]/Field[is=plain,n=yes] shows" -0.28, "Say[show]/Field[is=plain,n=yes] shows Max" -0.18, "Say[show]/Field[is=plain,n=yes] shows Mean" 0.27, "Say[show]/Field[is=plain,n=yes] shows Min" -0.25, "Say[show]/Field[is=plain,n=yes] shows Sum" 0.27, "Say[show]/Field[is=plain] shows Count" 0.14, "Say[show]/Field[is=row] shows Count" 0.41, "Say[show]\\Num shows takes" -0.21, "Text" -0.15, "Val[number]" 0.1, "Val[number] answer shows Mean" 0.06
weight "across 1 words": "((Say[if]/(Say[if]\\Bound))\\Bound[?1])/Bound[?1] also" 0.1, "(Bound[?1]/Val[?1])/Val[?1] ≥ ≤" 0.04, "(Bound[?1]\\Bound[?1])/Bound[?1] ∨" -0.05, "(Bound[?1]\\Val[?1])/Val[?1] ≥ ≤" -0.05, "(Say[if]/Val)/Field[n=yes] >" 0.27, "(Say[if]\\Say[if])/Ifs ∨" 0.21, "(Say[show]/Field[is=plain,n=yes])/Field[is=plain,n=yes] shows Max" -0.06, "(Say[show]/Field[is=plain,n=yes])/Field[is=plain,n=yes] shows Mean" 0.18, "Bound[?1]/Bound[?1] ¬" 0.14, "Bound[date]/Val[field] ≤" -0.14, "Bound[date]/Val[other] ≤" -0.06, "Bound[date]/Val[other] ≥" 0.05, "Bound[number]/Val[number] <" 0.26, "Bound[number]/Val[number] >" 0.2, "Bound[number]/Val[other] <" 0.15, "Bound[number]/Val[other] >" 0.11, "Bound[number]/Val[other] ≥" -0.05, "Bound[text]/Text Contains" -0.18, "Bound[text]/Text StartsWith" -0.16, "Field[is=?1,n=?2]/Field[is=?1,n=?2]" -0.2, "Field[is=plain,n=yes]/Field[is=plain,n=yes]" 0.15, "Field[is=total,n=yes]/Field[is=plain,n=yes] Mean" -0.17, "Field[is=total,n=yes]/Field[is=plain] Count" 0.14, "Field[is=total,n=yes]/Field[is=row] Count" 0.13, "Say[if]/Bound" 0.43, "Say[if]/Bound some_description" 0.16, "Say[if]/Bound some_key" -0.1, "Say[if]/Bound[number]" 0.56, "Say[if]/Ifs also" -0.09, "Say[if]/Ifs also ¬" -0.09, "Say[if]/Ifs ¬" 0.43, "Say[if]/Num some_key =" -0.46, "Say[if]/Val some_age <" 0.09, "Say[if]/Val some_age >" 0.12, "Say[if]/Val some_height >" -0.07, "Say[if]\\Bound" 0.07, "Say[if]\\Bound[number] Count" 0.13, "Say[per]/Field[is=plain] per" -0.49, "Say[per]/Field[is=row] per" -0.31, "Say[rank]/Field per highest Count some_row" -0.11, "Say[rank]/Field[is=plain,n=yes] highest" -0.13, "Say[rank]/Field[is=row] highest Count" -0.11, "Say[rank]/Field[is=total] highest" -0.06, "Say[rank]\\Field[n=yes] lowest" 0.07, "Say[show]/Field[is=plain,n=no] shows Count Known" -0.07, "Say[show]/Field[is=plain,n=yes] shows Max" -0.04, "Say[show]/Field[is=plain,n=yes] shows Sum" -0.16, "Say[show]/Field[is=row] shows Count" 0.47, "Say[show]\\Field[is=plain,n=yes] shows Mean" -0.2, "Say[show]\\Num shows takes" 0.05, "any" -0.3, "condition" -0.35, "count_of" -0.06, "is_total" -0.15, "listed" -0.22, "other_answer" -0.22
weight "across 2 words": "((Say[if]\\(Say[if]/Bound))\\Bound[?1])/Bound[?1] also" 0.12, "(Say[if]/Ifs)/Ifs also" 0.05, "(Say[if]/Val)/Field[n=yes] <" -0.06, "(Say[if]/Val)/Field[n=yes] >" 0.07, "(Say[rank]\\Num)/Field[n=yes] highest takes" 0.15, "(Say[rank]\\Num)/Field[n=yes] lowest takes" 0.05, "(Say[rank]\\Num)/Field[n=yes] lowest takes shows" -0.09, "(Say[show]/Field[is=plain,n=yes])/Field[is=plain,n=yes] shows Mean" 0.07, "Bound[number]/Val[number] <" 0.04, "Field[is=?1,n=?2]/Field[is=?1,n=?2]" -0.13, "Field[is=plain,n=yes]/Field[is=plain,n=yes]" 0.05, "Say[if]/Bound" -0.58, "Say[if]/Bound some_label" 0.1, "Say[if]/Bound[number]" -0.05, "Say[if]/Ifs also" -0.11, "Say[if]/Ifs also ¬" 0.14, "Say[if]/Ifs ¬" 0.06, "Say[if]/Num some_key =" -0.16, "Say[if]\\Bound[number] Count" -0.18, "Say[order]/Field sorts" 0.23, "Say[per]/Field[is=plain] per" -0.05, "Say[rank]\\Field[n=yes] highest" 0.1, "Say[rank]\\Field[n=yes] lowest" 0.08, "Say[show]/Field[is=plain,n=no] shows Count Known" 0.27, "Say[show]/Field[is=plain,n=yes] shows" -0.06, "Say[show]/Field[is=plain,n=yes] shows Sum" 0.19, "Say[show]/Field[is=plain] shows Count" -0.2, "Say[show]/Field[is=row] shows Count" -0.21, "Say[show]\\Field[is=plain,n=yes] shows Max" 0.2, "any" 0.33, "condition" 0.48, "count_of" -0.1, "is_total" 0.16, "other_answer" 0.19, "total_is" -0.12
weight "across 3 words": "(Say[if]/Val)/Field[n=yes] >" -0.11, "(Say[if]\\Say[if])/Ifs ∨" -0.16, "Say[if]/Bound" 0.06, "Say[if]/Ifs also" 0.06, "Say[if]/Ifs also ¬" 0.22, "Say[if]/Ifs ¬" 0.08, "Say[if]/Num some_key =" -0.1, "Say[if]\\Bound" -0.07, "Say[order]/Field sorts" -0.16, "Say[per]/Field[is=plain] per" -0.13, "Say[per]/Field[is=row] per" 0.04, "Say[show]/Field[is=plain,n=yes] shows" -0.2, "Say[show]/Field[is=plain,n=yes] shows Sum" 0.06, "Say[show]/Field[is=row] shows Count" -0.32, "any" -0.36, "condition" 0.2, "total_is" -0.07
weight "across 4 words": "Bound[number]/Val[other] >" -0.05, "Field[is=?1,n=?2]/Field[is=?1,n=?2]" -0.27, "Field[is=total,n=yes]/Field[is=row] Count" -0.07, "Say[if]/Ifs also" -0.1, "Say[if]/Ifs also ¬" -0.1, "Say[if]/Ifs ¬" 0.17, "Say[order]/Field sorts" -0.04, "Say[per]/Field[is=plain] per" 0.17, "Say[per]/Field[is=row] per" -0.06, "Say[show]/Field[is=plain,n=yes] shows" -0.06, "Say[show]/Field[is=plain] shows Count" -0.35, "any" -0.96, "condition" 0.06, "other_answer" 0.05
weight "across :capital": "any" 0.16
weight "across :column": "Bound[number]/Val[number] <" 0.22, "Field[is=?1,n=?2]/Field[is=?1,n=?2]" -0.18, "Say[if]/Ifs also" -0.07, "Say[if]/Ifs ¬" 0.11, "Say[if]\\Bound" 0.16, "Say[per]/Field[is=plain] per" -0.17, "Say[show]/Field[is=plain,n=yes] shows Sum" 0.14, "Say[show]/Field[is=row] shows Count" 0.12, "any" 0.32
weight "across :number": "Say[rank]/Field[is=plain,n=yes] highest" -0.15, "Say[show]/Field[is=plain,n=yes] shows Max" -0.05
weight "across :part": "Say[if]/Bound" -0.06, "Say[if]/Ifs ¬" 0.16, "Say[per]/Field[is=plain] per" 0.14, "Say[show]/Field[is=plain,n=yes] shows" -0.09, "Say[show]/Field[is=plain,n=yes] shows Mean" -0.1, "Say[show]/Field[is=plain] shows Count" -0.11, "Say[show]/Field[is=row] shows Count" 0.11, "any" -0.09, "condition" -0.04
weight "across :table": "Field[is=?1,n=?2]/Field[is=?1,n=?2]" -0.32, "Say[if]/Bound" -0.12, "Say[order]/Field sorts" 0.13, "Say[per]/Field[is=row] per" 0.1, "Say[rank]/Field[is=row] highest Count" -0.17, "Say[show]/Field[is=plain] shows Count" 0.14, "Say[show]/Field[is=row] shows Count" -0.06, "any" -0.14, "condition" 0.27
weight "across :unknown": "(Say[if]\\Say[if])/Ifs ∨" 0.12, "Field[is=?1,n=?2]/Field[is=?1,n=?2]" -0.06, "Field[is=plain,n=yes]/Field[is=plain,n=yes]" 0.05, "Say[if]/Bound" 0.05, "Say[if]/Ifs also ¬" 0.06, "Say[if]/Num some_key =" -0.15, "Say[if]\\Bound" -0.26, "Say[if]\\Bound[number] Count" 0.16, "Say[order]/Field sorts" -0.05, "Say[per]/Field[is=plain] per" -0.1, "Say[rank]/Field[is=plain,n=yes] highest" -0.15, "Say[show]/Field[is=plain,n=yes] shows" -0.16, "Say[show]/Field[is=plain,n=yes] shows Mean" -0.1, "Say[show]/Field[is=plain] shows Count" -0.16, "Say[show]/Field[is=row] shows Count" 0.27, "any" -0.1, "is_total" 0.17
weight "across :value": "Say[show]/Field[is=plain] shows Count" -0.1, "any" -0.27
weight "across a": "(Say[if]/Ifs)/Ifs also" 0.05, "Say[if]/Ifs also ¬" 0.2, "Say[if]/Ifs ¬" -0.1, "Say[order]/Field sorts" 0.04, "Say[show]/Field[is=plain,n=yes] shows" -0.05, "any" 0.12
weight "across all": "Say[per]/Field[is=row] per" -0.34, "any" -0.54, "other_answer" 0.14
weight "across also": "any" 0.06
weight "across an": "Say[if]/Ifs ¬" 0.07, "any" 0.05
weight "across and": "(Bound[?1]/Val[?1])/Val[?1] ≥ ≤" 0.04, "(Say[if]/Ifs)/Ifs also" 0.16, "(Say[show]/Field[is=plain,n=yes])/Field[is=plain,n=yes] shows Max" 0.14, "Say[if]\\Bound" -0.06, "Say[order]/Field sorts" -0.12, "Say[rank]/Field[is=total] highest" -0.07, "any" -0.42, "condition" -0.47
weight "across any": "Say[if]/Ifs also ¬" 0.12, "any" 0.33, "condition" 0.11
weight "across are": "Field[is=?1,n=?2]/Field[is=?1,n=?2]" -0.26, "Say[if]/Bound" 0.15, "Say[show]/Field[is=plain,n=yes] shows" -0.2, "Say[show]/Field[is=row] shows Count" 0.09, "any" -0.46, "condition" -0.08
weight "across as": "(Say[if]/Ifs)/Ifs also" -0.15, "Say[if]/Bound" 0.05, "Say[if]/Bound some_description" 0.16, "Say[if]\\Bound" -0.05, "any" 0.39, "condition" 0.22
weight "across at": "any" 0.09
weight "across average": "any" -0.07
weight "across been": "any" -0.15
weight "across belong": "any" 0.08
weight "across below": "Say[if]/Bound" -0.04, "any" -0.04
weight "across both": "Say[if]/Bound" 0.07, "any" 0.14
weight "across by": "Say[if]/Bound" 0.1, "Say[if]/Ifs ¬" 0.07, "Say[order]/Field sorts descending" 0.05, "Say[show]/Field[is=plain] shows Count" -0.17, "any" -0.05, "condition" 0.05
weight "across common": "any" -0.09
weight "across contains": "Say[if]/Bound" -0.04
weight "across decreasing": "Say[order]/Field sorts" -0.05, "any" -0.05
weight "across descending": "Say[order]/Field sorts" 0.1, "any" 0.1
weight "across did": "Say[show]/Field[is=row] shows Count" -0.05, "any" -0.07
weight "across do": "any" -0.06
weight "across does": "Say[show]/Field[is=plain,n=yes] shows" -0.06, "Say[show]/Field[is=row] shows Count" -0.05, "any" -0.18
weight "across each": "Say[order]/Field sorts" -0.15, "Say[show]/Field[is=plain,n=yes] shows" -0.04, "Say[show]/Field[is=plain] shows Count" -0.09, "Say[show]/Field[is=row] shows Count" -0.31, "any" -0.79
weight "across either": "Say[if]/Bound" 0.12, "any" 0.06
weight "across equal": "any" 0.04
weight "across female": "Say[show]/Field[is=row] shows Count" -0.08, "any" -0.08
weight "across find": "any" 0.07, "condition" 0.06
weight "across for": "Field[is=?1,n=?2]/Field[is=?1,n=?2]" -0.04, "Say[if]/Bound" -0.36, "Say[if]/Ifs ¬" 0.08, "Say[if]\\Bound" -0.04, "Say[if]\\Bound[number] Count" -0.07, "Say[rank]\\Field[n=yes] highest" -0.08, "Say[show]/Field[is=plain] shows Count" -0.04, "Say[show]/Field[is=row] shows Count" 0.28, "any" -0.67, "condition" -0.06
weight "across from": "Say[if]/Bound" 0.06, "any" 0.09, "condition" 0.09, "total_is" -0.04
weight "across give": "any" -0.12
weight "across greater": "Say[if]/Bound" -0.05, "any" -0.05
weight "across had": "Say[show]/Field[is=row] shows Count" 0.11, "any" -0.34
weight "across has": "(Say[rank]\\Num)/Field[n=yes] highest takes" 0.06, "Say[show]/Field[is=plain] shows Count" -0.05, "any" 0.15, "condition" 0.1
weight "across have": "(Bound[?1]\\Bound[?1])/Bound[?1] ∨" -0.11, "(Say[if]\\Say[if])/Ifs ∨" 0.13, "Field[is=?1,n=?2]/Field[is=?1,n=?2]" -0.13, "Say[if]/Bound" 0.08, "Say[if]/Bound[number]" -0.12, "Say[if]/Ifs also" 0.12, "Say[if]/Ifs also ¬" 0.19, "Say[if]/Ifs ¬" 0.15, "Say[per]/Field[is=plain] per" -0.09, "Say[show]/Field[is=plain,n=yes] shows" -0.07, "Say[show]/Field[is=plain] shows Count" -0.25, "Say[show]/Field[is=row] shows Count" -0.23, "any" -0.69, "condition" -0.18, "total_is" -0.05
weight "across higher": "Say[if]/Bound" 0.23, "any" 0.23
weight "across his": "any" -0.11
weight "across in": "Field[is=?1,n=?2]/Field[is=?1,n=?2]" -0.24, "Say[if]/Ifs also" -0.21, "Say[if]/Num some_key =" -0.45, "Say[if]\\Bound" -0.17, "Say[if]\\Bound[number] Count" -0.05, "Say[per]/Field[is=row] per" -0.06, "Say[show]/Field[is=plain,n=yes] shows" 0.06, "Say[show]/Field[is=plain,n=yes] shows Sum" -0.08, "Say[show]/Field[is=plain] shows Count" -0.11, "Say[show]/Field[is=row] shows Count" -0.21, "any" -0.57, "condition" 1.11, "listed" -0.07, "other_answer" 0.04, "total_is" -0.08
weight "across is": "(Say[rank]\\Num)/Field[n=yes] highest takes shows" 0.06, "Say[if]/Bound" 0.27, "any" 0.52, "condition" 0.13, "total_is" 0.05
weight "across its": "Say[per]/Field[is=plain] per" 0.1, "any" 0.11
weight "across largest": "any" -0.09
weight "across list": "Say[per]/Field[is=plain] per" -0.05, "any" -0.12
weight "across living": "Say[if]/Ifs ¬" 0.07, "any" 0.23
weight "across located": "Say[if]/Ifs also ¬" -0.11, "Say[if]/Ifs ¬" 0.12
weight "across lowest": "any" 0.06
weight "across me": "any" -0.29
weight "across mean": "any" -0.06
weight "across named": "Say[if]/Bound" 0.11, "any" 0.18, "condition" 0.07
weight "across not": "Say[if]/Bound" -0.12, "any" 0.12
weight "across number": "any" 0.16
weight "across of": "(Say[show]/Field[is=plain,n=yes])/Field[is=plain,n=yes] shows Mean" -0.05, "(Say[show]/Field[is=plain,n=yes])/Field[is=plain,n=yes] shows Sum" -0.04, "Field[is=?1,n=?2]/Field[is=?1,n=?2]" -0.06, "Field[is=total,n=yes]/Field[is=row] Count" 0.05, "Say[if]/Bound" 0.16, "Say[if]/Bound some_key" -0.09, "Say[if]/Bound[number]" 0.05, "Say[if]/Ifs also" -0.1, "Say[if]/Ifs ¬" 0.08, "Say[if]\\Bound" 0.18, "Say[order]/Field sorts" -0.11, "Say[per]/Field[is=plain] per" 0.05, "Say[rank]/Field[is=plain,n=yes] highest" -0.07, "Say[show]/Field[is=plain,n=no] shows Count Known" 0.15, "Say[show]/Field[is=plain,n=yes] shows" -0.07, "Say[show]/Field[is=plain,n=yes] shows Mean" 0.1, "Say[show]/Field[is=plain,n=yes] shows Sum" 0.15, "Say[show]/Field[is=plain] shows Count" -0.15, "Say[show]/Field[is=row] shows Count" 0.39, "any" 0.33, "condition" -0.25, "other_answer" 0.2, "total_is" -0.14
weight "across on": "Say[if]/Ifs ¬" 0.06, "any" -0.17
weight "across one": "Bound[number]/Val[other] ≥" -0.05, "any" -0.26
weight "across only": "any" -0.09
weight "across or": "Say[if]/Bound" 0.26, "any" -0.07
weight "across over": "any" 0.04
weight "across people": "Say[show]/Field[is=plain] shows Count" -0.09
weight "across per": "any" 0.04
weight "across return": "Say[per]/Field[is=plain] per" -0.06, "any" -0.08
weight "across s": "any" -0.04
weight "across show": "Say[if]\\Bound" 0.12, "Say[per]/Field[is=plain] per" 0.1, "any" 0.09
weight "across some": "any" -0.19
weight "across substring": "any" 0.1
weight "across tell": "any" -0.07
weight "across than": "(Say[if]/Val)/Field[n=yes] <" -0.06, "(Say[if]/Val)/Field[n=yes] >" 0.19, "Bound[number]/Val[number] <" 0.1, "Bound[number]/Val[number] >" 0.3, "Bound[number]/Val[other] >" -0.05, "Say[if]/Bound" -0.07, "Say[if]/Val some_age <" 0.09, "Say[if]/Val some_age >" 0.1, "Say[if]/Val some_height >" -0.07, "any" 0.2
weight "across that": "any" -0.2
weight "across the": "(Say[if]/Val)/Field[n=yes] <" -0.06, "(Say[if]/Val)/Field[n=yes] >" -0.05, "(Say[rank]\\Num)/Field[n=yes] highest takes" 0.12, "(Say[rank]\\Num)/Field[n=yes] lowest takes" 0.05, "(Say[rank]\\Num)/Field[n=yes] lowest takes shows" -0.09, "Bound[date]/Val[other] ≤" -0.06, "Bound[date]/Val[other] ≥" 0.19, "Bound[number]/Val[number] >" -0.07, "Bound[number]/Val[other] <" 0.16, "Bound[number]/Val[other] =" -0.04, "Bound[number]/Val[other] >" 0.35, "Field[is=?1,n=?2]/Field[is=?1,n=?2]" -0.21, "Say[if]/Bound" -0.33, "Say[if]/Bound some_label" 0.1, "Say[if]/Ifs also" -0.06, "Say[if]/Ifs also ¬" -0.09, "Say[if]/Ifs ¬" 0.2, "Say[if]\\Bound" -0.14, "Say[order]/Field sorts" -0.14, "Say[per]/Field[is=plain] per" -0.21, "Say[per]/Field[is=row] per" -0.29, "Say[rank]\\Field[n=yes] highest" 0.12, "Say[rank]\\Field[n=yes] lowest" 0.14, "Say[show]/Field[is=plain,n=yes] shows Mean" 0.04, "Say[show]/Field[is=plain,n=yes] shows Sum" 0.12, "Say[show]/Field[is=plain] shows Count" -0.29, "Say[show]\\Field[is=plain,n=yes] shows Max" 0.2, "Say[show]\\Field[is=plain,n=yes] shows Min" -0.05, "any" 0.04, "condition" 0.45, "count_of" -0.12
weight "across their": "Say[order]/Field sorts" 0.51, "Say[per]/Field[is=plain] per" -0.2, "any" 0.29
weight "across them": "Say[per]/Field[is=plain] per" 0.07, "Say[show]/Field[is=row] shows Count" 0.14
weight "across then": "any" -0.14
weight "across there": "Field[is=?1,n=?2]/Field[is=?1,n=?2]" -0.22, "Say[show]/Field[is=plain,n=yes] shows" -0.05, "any" -0.52
weight "across these": "Say[order]/Field sorts" -0.12, "Say[per]/Field[is=plain] per" 0.05, "Say[per]/Field[is=row] per" 0.1, "Say[show]/Field[is=row] shows Count" -0.18, "any" -0.35
weight "across this": "any" -0.11
weight "across those": "Say[if]/Bound" -0.18, "Say[if]/Ifs ¬" -0.12, "Say[show]/Field[is=plain,n=no] shows Count Known" 0.15, "Say[show]/Field[is=plain,n=yes] shows Sum" 0.04, "Say[show]/Field[is=plain] shows Count" -0.08, "Say[show]/Field[is=row] shows Count" -0.1, "any" -0.26
weight "across times": "Say[show]/Field[is=plain] shows Count" -0.17, "any" -0.06
weight "across to": "Say[if]/Bound" 0.08, "Say[if]/Ifs ¬" 0.18, "condition" 0.05
weight "across total": "any" -0.13
weight "across used": "Say[if]/Ifs ¬" 0.14, "any" -0.05
weight "across value": "any" -0.12
weight "across was": "any" -0.04
weight "across were": "Say[show]/Field[is=plain] shows Count" 0.12, "any" -0.15
weight "across what": "Say[per]/Field[is=plain] per" 0.08, "any" 0.21
weight "across which": "any" 0.07
weight "across who": "Say[if]/Bound" -0.05, "any" -0.44, "condition" -0.08
weight "across whose": "any" -0.42, "condition" -0.53
weight "across with": "(Say[if]/Ifs)/Ifs also" 0.06, "(Say[rank]\\Num)/Field[n=yes] highest takes" 0.05, "(Say[rank]\\Num)/Field[n=yes] highest takes shows" -0.05, "Bound[text]/Text StartsWith" 0.23, "Say[if]/Bound" -0.15, "Say[if]/Num some_key =" -0.04, "Say[per]/Field[is=row] per" 0.13, "any" 0.4, "condition" 0.24
weight "across word": "any" 0.15
weight "across working": "any" 0.06
weight "across you": "any" -0.19
weight "across |": "any" -0.08
weight "after :column": "(Say[if]\\Say[if])/Ifs ∨" -0.07, "Bound[?1]/Bound[?1] ¬" -0.42, "Bound[date] =" -0.13, "Bound[date] YearsAgo =" 0.04, "Bound[date]/Val[date] >" 0.04, "Bound[date]/Val[other] ≤" -0.11, "Bound[date]/Val[other] ≥" -0.12, "Bound[name] =" 0.07, "Bound[number]/Val[number] >" 0.18, "Bound[number]/Val[other] >" -0.08, "Bound[number]/Val[other] ≤" -0.09, "Bound[text]/Text StartsWith" 0.23, "Field[is=plain,n=no]" -0.18, "Field[is=plain,n=yes,of=amount]" -0.08, "Field[is=plain,n=yes,of=amount] some_size" -0.06, "Field[is=plain,n=yes,of=date]" -0.06, "Field[is=row,n=no]" -0.36, "Say[cut] takes" -0.21, "Say[if]" -0.51, "Say[if] = some_column" 0.35, "Say[if] >" -0.06, "Say[if] Known" -0.15, "Say[if] Known some_kind" -0.05, "Say[if] Known some_place" -0.04, "Say[if] Known some_row ¬" 0.06, "Say[if]/Bound" -0.21, "Say[if]/Bound[number]" -0.16, "Say[if]/Ifs also" -0.23, "Say[if]/Ifs ¬" -0.21, "Say[if]\\Bound" 0.1, "Say[order] ascending" -0.06, "Say[order] descending" 0.04, "Say[order]/Field sorts" -0.16, "Say[per]/Field[is=plain] per" -0.13, "Say[per]/Field[is=row] per" 0.07, "Say[rank]/Field[is=plain,n=yes] highest" -0.07, "Say[show] everything" -0.25, "Say[show] shows" 0.2, "Say[show] shows Count" -0.22, "Say[show] shows Sum some_number" 0.04, "Say[show] shows some_date" -0.07, "Say[show] shows some_field" 0.14, "Say[show] shows some_key" 0.24, "Say[show] shows some_kind" 0.2, "Say[show] shows some_label" 0.29, "Say[show] shows some_phone" 0.24, "Say[show] shows some_place" 0.05, "Say[show] shows some_row" -0.22, "Say[show]/Field[is=row] shows Count" -0.33, "Val[date]" 0.12, "Val[number]" 0.29
weight "after :column :column": "Bound[date]/Val[other] ≤" -0.07, "Bound[date]/Val[other] ≥" -0.05, "Bound[name] =" 0.16, "Bound[number] =" -0.05, "Field[is=plain,n=yes,of=amount]" -0.25, "Field[is=row,n=no]" -0.34, "Say[if]" 0.17, "Say[if] Known" -0.06, "Say[if]/Bound" 0.12, "Say[order]/Field sorts" -0.07, "Say[per]/Field[is=plain] per" 0.06, "Say[per]/Field[is=row] per" -0.41, "Say[show] shows" -0.19, "Say[show] shows Count" -0.12, "Say[show] shows Count some_row" -0.07, "Say[show] shows some_key" 0.1, "Say[show] shows some_label" 0.06
weight "after :column :number": "(Say[if]\\Say[if])/Ifs ∨" -0.04, "Say[if]" 0.16, "Say[if]/Ifs also" -0.07, "Say[show] shows" 0.07
weight "after :column :table": "Say[show] shows" -0.08
weight "after :column :value": "(Bound[?1]\\Bound[?1])/Bound[?1] ∨" -0.13, "(Say[if]\\Say[if])/Ifs ∨" 0.16, "Say[if]/Ifs also" 0.1
weight "after :column across": "Field[is=row,n=no]" -0.11, "Say[if]" 0.12
weight "after :column after": "Val[date]" 0.04
weight "after :column and": "Say[if]" -0.46, "Say[if] =" -0.38, "Say[if] >" -0.08, "Say[if]/Bound" -0.09, "Say[show] shows" 0.85, "Say[show] shows Count some_row" -0.05, "Say[show] shows Mean some_number" 0.07, "Say[show] shows some_date" -0.09, "Say[show] shows some_key" 0.28, "Say[show] shows some_place" -0.08, "Say[show]/Field[is=plain,n=yes] shows" 0.07, "Say[show]/Field[is=plain,n=yes] shows Mean" 0.04, "Say[show]/Field[is=plain,n=yes] shows Sum" -0.05, "Say[show]/Field[is=row] shows Count" 0.07
weight "after :column are": "Bound[?1]/Bound[?1] ¬" 0.09, "Bound[name] =" 0.05, "Say[if]" 0.14, "Say[show] shows some_row" 0.19
weight "after :column below": "Bound[number] =" -0.05, "Val[number]" 0.05
weight "after :column by": "Field[is=plain,n=no]" 0.11, "Field[is=row,n=no]" 0.25, "Say[if]" -0.21
weight "after :column contains": "Text" -0.08
weight "after :column do": "Say[show] shows some_field" 0.06, "Say[show] shows some_row" 0.12
weight "after :column does": "Say[per]/Field[is=row] per" 0.06
weight "after :column for": "Bound[name] =" -0.06, "Bound[number] =" -0.1, "Say[if]" -0.08, "Say[if] = some_column" 0.12, "Say[per] per some_field" -0.2, "Say[per] per some_row" 0.07, "Say[per]/Field[is=row] per" -0.18, "Say[show] shows" 0.17, "Say[show] shows some_field" -0.06
weight "after :column from": "Say[if]" 0.06
weight "after :column has": "Bound[name] =" 0.09
weight "after :column have": "Say[if]" 0.1, "Say[if]/Ifs also ¬" 0.16, "Say[if]/Ifs ¬" -0.16, "Say[show] shows" -0.07
weight "after :column in": "Bound[date] =" 0.04, "Bound[name] =" 0.12, "Say[if] = some_column" -0.12, "Say[order] descending" -0.08
weight "after :column is": "Bound[?1]/Bound[?1] ¬" 0.25, "Bound[date]/Val[other] ≥" -0.04, "Bound[name] =" 0.12, "Say[if] = some_column" -0.11, "Say[per] per some_row" -0.08, "Say[show] shows some_field" -0.08
weight "after :column of": "Bound[date] =" -0.04, "Bound[name] =" 0.18, "Bound[number] =" 0.1, "Field[is=plain,n=no]" 0.09, "Field[is=plain,n=yes,of=amount]" -0.05, "Field[is=row,n=no]" 0.59, "Say[if]" 0.34, "Say[if]/Bound[number]" 0.24, "Say[per] per" -0.06, "Say[per] per some_field" -0.18, "Say[per] per some_row" 0.3, "Say[per]/Field[is=plain] per" 0.1, "Say[per]/Field[is=row] per" 0.11, "Say[show] shows" -0.66, "Say[show] shows Count" -0.08, "Say[show] shows some_field" -0.1, "Say[show] shows some_row" -0.12
weight "after :column ordered": "Say[per]/Field[is=plain] per" -0.1
weight "after :column per": "Field[is=row,n=no]" 0.18, "Say[if]" -0.12
weight "after :column shared": "Say[order]/Field sorts" 0.11
weight "after :column the": "Say[if]" -0.16
weight "after :column who": "Say[if] Known some_row ¬" -0.07, "Say[show] shows" -0.1
weight "after :column whose": "Say[if]/Bound" -0.07
weight "after :column with": "Say[if]" 0.07, "Say[rank] highest Count some_row" -0.09, "Say[rank]/Field[is=total] highest" 0.12
weight "after :number": "((Say[if]\\(Say[if]/Bound))\\Bound[?1])/Bound[?1] also" 0.09, "(Bound[?1]\\Bound[?1])/Bound[?1] ∨" 0.07, "(Bound[?1]\\Val[?1])/Val[?1] ≥ ≤" 0.04, "(Say[rank]\\Num)/Field[n=yes] highest takes" 0.17, "(Say[rank]\\Num)/Field[n=yes] highest takes shows" -0.08, "Bound[number] =" -0.22, "Field[is=plain,n=yes,of=amount]" -0.28, "Field[is=plain,n=yes,of=amount] some_age" 0.15, "Field[is=row,n=no]" -0.11, "Field[is=total,n=yes]/Field[is=plain,n=yes] Max" -0.09, "Field[is=total,n=yes]/Field[is=plain,n=yes] Sum" 0.05, "Say[cut] takes" 0.2, "Say[cut] takes_nth" 0.14, "Say[if]" -0.05, "Say[if]/Ifs also" -0.12, "Say[if]\\Bound" 0.37, "Say[if]\\Bound some_age" 0.06, "Say[if]\\Bound[number] Count" 0.07, "Say[if]\\Bound[number] Count some_row" 0.15, "Say[rank] highest Count some_row" -0.06, "Say[rank] lowest some_date" 0.04, "Say[rank] lowest some_field" -0.04, "Say[rank]/Field[is=plain,n=yes] highest" 0.11, "Say[show] distinct" -0.13, "Say[show] shows" 0.19, "Say[show] shows Count" -0.06, "Say[show] shows Max some_number" 0.04, "Say[show] shows Sum" 0.23, "Say[show] shows some_age" -0.1, "Say[show]/Field[is=plain,n=yes] shows Max" -0.09, "Say[show]/Field[is=plain,n=yes] shows Sum" -0.07
weight "after :number :column": "Say[show] shows" -0.12
weight "after :number :number": "Say[cut] takes" -0.05, "Say[if]" 0.19, "Say[rank] highest Count some_row" -0.06, "Say[rank]/Field[is=plain,n=yes] highest" 0.14, "Say[show] shows" -0.07, "Say[show] shows Count" -0.06, "Say[show] shows Max some_number" 0.04, "Say[show]/Field[is=plain,n=yes] shows Max" -0.08
weight "after :number :table": "Say[if]" -0.16, "Say[order]/Field sorts" 0.27, "Say[per]/Field[is=plain] per" -0.14
weight "after :number for": "Say[per]/Field[is=plain] per" -0.09
weight "after :number to": "Bound[date] =" -0.04, "Val[date]" 0.04
weight "after :part": "Bound[date]/Val[date] >" 0.05, "Bound[date]/Val[other] >" -0.07, "Bound[date]/Val[other] ≤" -0.23, "Field[is=plain,n=no]" -0.12, "Field[is=row,n=no]" 0.14, "Num" 0.05, "Say[cut] takes" -0.08, "Say[if]" 0.29, "Say[if] Known" -0.06, "Say[if]/Bound" 0.19, "Say[if]/Bound[number]" -0.1, "Say[order]/Field sorts" -0.07, "Say[per] per" -0.05, "Say[per] per some_row" -0.04, "Say[per]/Field[is=plain] per" 0.14, "Say[per]/Field[is=row] per" -0.16, "Say[rank] highest some_date" -0.12, "Say[rank] highest some_number" 0.11, "Say[show] shows" 0.1, "Say[show] shows Count some_row" -0.1, "Say[show] shows some_field" -0.1, "Say[show] shows some_key" -0.22, "Say[show] shows some_label" -0.16, "Say[show] shows some_row" -0.16
weight "after :part :column": "Bound[number] =" 0.07, "Say[if] = some_column" 0.19, "Say[if]/Bound" -0.04, "Say[show] shows" -0.11
weight "after :part :part": "Say[show] shows" 0.1
weight "after :part :value": "(Say[if]\\Say[if])/Ifs ∨" -0.06
weight "after :part a": "Say[if]" 0.11
weight "after :part after": "(Say[if]\\(Bound/Val[date]))/Val[date]" 0.06, "Say[if]/Bound" -0.06
weight "after :part and": "Say[show] shows" -0.17
weight "after :part any": "Say[if]" -0.17
weight "after :part are": "Say[if]" 0.05
weight "after :part by": "Field[is=row,n=no]" -0.05, "Say[if]" 0.05
weight "after :part does": "Say[per]/Field[is=row] per" 0.08
weight "after :part for": "Say[per]/Field[is=plain] per" 0.1, "Say[per]/Field[is=row] per" -0.28
weight "after :part in": "Bound[name] =" -0.05, "Bound[number] =" 0.27, "Num" -0.26, "Say[if]" -0.12, "Say[if] = some_column" 0.05, "Say[order] ascending" -0.13, "Say[order] descending" 0.07, "Say[order] sorts some_text" 0.13, "Say[per]/Field[is=plain] per" 0.06
weight "after :part of": "Say[if]" 0.26, "Say[per]/Field[is=row] per" -0.06, "Say[show] shows" -0.05
weight "after :part the": "Say[rank] highest Count some_row" 0.17, "Say[rank]/Field[is=total] highest" -0.29, "Say[show] shows" -0.07
weight "after :piece": "Say[if]" -0.35, "Say[if] Known" 0.08, "Say[if]/Ifs also" 0.09, "Say[show] shows" 0.33, "Say[show] shows Sum some_age" -0.08
weight "after :piece :piece": "Say[if]" -0.22, "Say[show] shows" 0.23, "Say[show] shows Sum some_age" -0.08
weight "after :table": "Bound[date] MonthsAgo =" 0.08, "Bound[date] WeeksAgo =" 0.06, "Bound[date]/Val[date] <" 0.1, "Bound[date]/Val[date] >" 0.09, "Bound[date]/Val[date] ≥" -0.22, "Bound[date]/Val[field] ≤" -0.05, "Bound[date]/Val[other] ≥" 0.04, "Bound[number] =" -0.15, "Field[is=plain,n=no] some_place" -0.09, "Field[is=plain,n=yes,of=amount] some_age" -0.04, "Field[is=row,n=no]" -0.17, "Field[is=total,n=yes] Count some_row" 0.09, "Num" 0.57, "Say[ask] whether" -0.26, "Say[cut] takes" -0.27, "Say[if]" -0.3, "Say[if] =" 0.07, "Say[if] = some_column" -0.51, "Say[if] >" -0.06, "Say[if] Known" -0.14, "Say[if] Known some_description" -0.07, "Say[if] Known some_row ¬" -0.08, "Say[if]/Bound" 0.19, "Say[if]/Bound some_key" -0.07, "Say[if]/Ifs also" -0.1, "Say[if]/Ifs ¬" 0.09, "Say[if]/Num some_key =" 0.08, "Say[if]/Val some_age <" 0.05, "Say[if]/Val some_age >" 0.1, "Say[if]\\Bound" -0.27, "Say[order] ascending" -0.05, "Say[order]/Field sorts" 0.33, "Say[per] per" -0.17, "Say[per] per some_row" 0.05, "Say[per]/Field[is=plain] per" -0.33, "Say[per]/Field[is=row] per" 0.36, "Say[rank] highest some_date" -0.04, "Say[rank] lowest some_date" -0.06, "Say[rank]/Field[is=plain,n=yes] highest" -0.1, "Say[show] shows" 0.28, "Say[show] shows Count" 0.08, "Say[show] shows Count some_row" -0.05, "Say[show] shows Sum" 0.12, "Say[show] shows Sum some_number" 0.07, "Say[show] shows some_age" -0.07, "Say[show] shows some_description" -0.07, "Say[show] shows some_field" 0.16, "Say[show] shows some_key" -0.21, "Say[show] shows some_kind" -0.09, "Say[show] shows some_label" 0.13, "Say[show] shows some_place" -0.14, "Say[show] shows some_row" -0.26, "Say[show]/Field[is=plain] shows Count" -0.04, "Say[show]/Field[is=row] shows Count" 0.06
weight "after :table :column": "Bound[name] =" 0.13, "Bound[number]/Val[number] <" -0.06, "Say[if]" -0.11, "Say[if]/Ifs also" -0.05, "Say[order] ascending" -0.04, "Say[order]/Field sorts" 0.15, "Say[per]/Field[is=plain] per" -0.08, "Say[show] shows" 0.32, "Say[show] shows some_date" -0.11, "Say[show] shows some_key" 0.24
weight "after :table :part": "Bound[date]/Val[date] >" 0.05, "Say[if]" -0.04, "Say[order]/Field sorts" -0.05, "Say[show] shows" -0.16
weight "after :table :table": "Bound[date]/Val[date] ≥" -0.1, "Bound[name] =" 0.05, "Field[is=plain,n=no]" 0.11, "Field[is=plain,n=no] some_place" -0.09, "Field[is=row,n=no]" -0.16, "Say[if]" 0.18, "Say[if] = some_column" 0.04, "Say[if]/Bound" 0.13, "Say[if]/Ifs also" -0.04, "Say[if]/Num some_key =" 0.08, "Say[order] ascending" -0.08, "Say[order]/Field sorts" 0.14, "Say[per] per" -0.12, "Say[per] per some_row" 0.07, "Say[per]/Field[is=plain] per" 0.07, "Say[show] shows" 0.3, "Say[show] shows Count" 0.27, "Say[show] shows Count some_row" 0.05, "Say[show] shows some_key" -0.12, "Say[show] shows some_row" -0.31
weight "after :table :unknown": "Say[if]" 0.06, "Say[order]/Field sorts" -0.09
weight "after :table after": "Bound[date] =" -0.06, "Val[date]" 0.06
weight "after :table and": "Say[if]" -0.07, "Say[order] ascending" 0.05, "Say[order]/Field sorts" -0.05, "Say[show] shows Count some_row" 0.19, "Say[show]/Field[is=plain,n=yes] shows Sum" 0.18, "Say[show]/Field[is=row] shows Count" -0.21
weight "after :table are": "Bound[number]/Val[number] <" 0.08, "Say[if]" 0.11, "Say[if]/Bound" -0.08, "Say[show] shows" -0.25, "Say[show] shows Count" 0.05, "Say[show] shows Sum" 0.08, "Say[show] shows some_place" 0.09
weight "after :table before": "Bound[date] =" -0.1, "Val[date]" 0.1
weight "after :table by": "Field[is=plain,n=yes,of=amount]" 0.05, "Field[is=row,n=no]" 0.08, "Field[is=total,n=yes]/Field[is=plain,n=yes] Sum" 0.07, "Field[is=total,n=yes]/Field[is=row] Count" 0.06, "Say[show] shows" -0.07
weight "after :table count": "Say[per]/Field[is=plain] per" 0.06
weight "after :table did": "Say[if]" -0.06, "Say[if] = some_column" 0.05, "Say[per] per some_field" 0.08, "Say[per]/Field[is=plain] per" 0.08, "Say[per]/Field[is=row] per" -0.22
weight "after :table do": "Say[if]/Ifs ¬" 0.08
weight "after :table does": "Say[per] per some_row" -0.05, "Say[per]/Field[is=plain] per" 0.12, "Say[per]/Field[is=row] per" -0.07
weight "after :table during": "Bound[date] =" 0.05
weight "after :table for": "Say[if] = some_column" 0.08, "Say[per] per some_row" 0.07, "Say[per]/Field[is=plain] per" 0.07, "Say[per]/Field[is=row] per" 0.13
weight "after :table from": "Bound[date] =" 0.21, "Bound[name] =" 0.15, "Say[if] = some_column" -0.06, "Say[if]/Bound" -0.09, "Say[per] per some_row" 0.12, "Say[show] shows" 0.09, "Val[date]" -0.18
weight "after :table has": "Say[if]" 0.12
weight "after :table have": "Bound[number] =" 0.18, "Field[is=plain,n=yes,of=amount]" -0.11, "Say[if]" 0.22, "Say[if] = some_column" -0.21, "Say[if] Known" 0.14, "Say[show] shows" -0.17, "Say[show] shows Sum" -0.05
weight "after :table in": "(Say[if]/Ifs)/Ifs also" 0.06, "Bound[date] =" -0.1, "Bound[name] =" -0.07, "Bound[number] =" 0.29, "Num" -0.12, "Say[if] = some_column" 0.21, "Say[if]/Bound" 0.1, "Say[order] ascending" 0.12, "Say[order] descending" 0.25, "Say[order] sorts some_text" -0.09, "Say[show] shows" -0.09
weight "after :table last": "Field[is=plain,n=yes] MonthStart some_date" -0.07
weight "after :table named": "Bound[name] =" 0.07, "Say[if] = some_column" -0.07
weight "after :table of": "Bound[name] =" -0.05, "Say[if]" -0.53, "Say[if] = some_column" 0.2, "Say[show] shows" -0.17, "Say[show] shows Count" -0.12
weight "after :table outside": "Say[if] = some_column" 0.19
weight "after :table per": "Field[is=plain,n=no]" -0.16, "Field[is=plain,n=yes] Year some_date" 0.06, "Field[is=row,n=no]" 0.21, "Say[show] shows Year some_date" -0.06
weight "after :table sorted": "Say[order]/Field sorts" -0.14
weight "after :table that": "Say[if]" -0.2, "Say[show] shows" 0.2
weight "after :table they": "Say[if]" -0.23, "Say[show] shows" -0.43
weight "after :table was": "Say[show] shows" 0.2
weight "after :table were": "Field[is=plain,n=yes,of=amount]" -0.07, "Say[if]/Ifs ¬" 0.05, "Say[show] shows" -0.05, "Say[show] shows Sum" 0.09
weight "after :table who": "Say[if]" 0.09, "Say[if]/Bound" 0.11, "Say[show] shows" -0.14
weight "after :table whose": "Field[is=plain,n=yes,of=amount]" -0.05, "Say[if]" 0.09, "Say[if] =" 0.09, "Say[if] Known" -0.06, "Say[if]/Bound" -0.06
weight "after :table with": "Bound[date] =" -0.14, "Bound[name] =" 0.08, "Bound[number] =" 0.15, "Bound[number]/Val[number] >" 0.07, "Field[is=plain,n=yes,of=amount]" -0.17, "Num" -0.05, "Say[if]" 0.07, "Say[if] = some_column" -0.14, "Say[if]/Bound" 0.43, "Say[if]/Bound[number]" 0.09, "Say[if]/Ifs ¬" 0.09, "Say[rank] highest Count some_row" -0.12, "Say[rank] highest some_number" 0.08, "Say[rank]/Field[is=row] highest Count" 0.11, "Say[rank]/Field[is=total] highest" -0.07, "Say[show] shows" -0.15
weight "after :unknown": "Bound[date]/Val[date] <" 0.04, "Bound[date]/Val[date] >" -0.14, "Bound[date]/Val[other] >" 0.24, "Bound[date]/Val[other] ≤" 0.04, "Bound[name] =" -0.07, "Bound[number]/Val[number] >" -0.08, "Bound[number]/Val[other] >" -0.12, "Field[is=plain,n=no]" -0.07, "Field[is=plain,n=yes,of=amount]" 0.13, "Say[if]" 0.28, "Say[if] = some_column" 0.26, "Say[if] Known" 0.12, "Say[if]\\Bound" -0.13, "Say[order]/Field sorts" -0.11, "Say[per]/Field[is=plain] per" 0.06, "Say[per]/Field[is=row] per" -0.26, "Say[show] shows" 0.14, "Say[show] shows Count" 0.31, "Say[show] shows Sum" -0.22, "Say[show] shows Sum some_number" 0.04, "Say[show] shows some_row" 0.35
weight "after :unknown :table": "Say[show] shows" 0.14
weight "after :unknown a": "Say[if]" 0.17
weight "after :unknown by": "Field[is=row,n=no]" -0.13, "Say[if]" 0.2, "Say[if] = some_column" 0.14
weight "after :unknown for": "Say[if]" -0.31
weight "after :unknown in": "Bound[date] =" -0.04, "Bound[number] =" 0.44, "Field[is=plain,n=yes,of=amount]" 0.15, "Num" -0.05, "Say[if]" 0.1, "Say[if] = some_column" -0.32, "Say[if]/Bound" 0.05, "Say[show] shows" -0.06
weight "after :unknown of": "Say[if]" 0.12, "Say[if] >" -0.05, "Say[if] Known" -0.09, "Say[per] per some_row" 0.06, "Say[show] shows" 0.17
weight "after :unknown some": "Say[if]" 0.09
weight "after :unknown the": "Say[if]" 0.06, "Say[rank] highest Count some_row" 0.11, "Say[rank] highest some_number" 0.04, "Say[rank] lowest some_number" 0.14, "Say[rank]/Field[is=row] highest Count" -0.09, "Say[rank]/Field[is=total] highest" 0.08, "Say[show]/Field[is=plain,n=yes] shows Max" -0.12
weight "after :value": "((Say[if]/(Say[if]\\Bound))\\Bound[?1])/Bound[?1] also" 0.12, "((Say[if]\\(Say[if]/Bound))\\Bound[?1])/Bound[?1] also" 0.22, "(Bound[?1]\\Bound[?1])/Bound[?1]" -0.08, "(Bound[name]\\Bound[name])/Bound[name] ∨" -0.14, "(Say[if]\\Say[if])/Ifs ∨" 0.11, "Bound[name] =" -0.21, "Field[is=plain,n=no]" -0.11, "Field[is=plain,n=yes,of=amount]" -0.14, "Say[if]" -0.23, "Say[if] =" 0.18, "Say[if] = some_column" -0.12, "Say[if]/Bound" -0.11, "Say[if]/Ifs also" 0.47, "Say[if]\\Bound" 0.44, "Say[show] shows" 0.06, "Say[show] shows Count" -0.07
weight "after :value :value": "(Bound[name]\\Bound[name])/Bound[name] ∨" 0.17, "Bound[name] =" -0.1, "Say[if] =" 0.06, "Say[if] = some_column" 0.28, "Say[if] Known" 0.05, "Say[if]/Ifs also" -0.11, "Say[if]\\Bound" 0.06, "Say[show] shows" -0.1
weight "after :value and": "Bound[name] =" 0.15, "Say[if] = some_column" -0.06, "Say[show] shows" 0.05
weight "after :value in": "Bound[date] =" 0.04, "Bound[name] =" -0.07, "Bound[number] =" 0.09, "Say[if] = some_column" 0.11
weight "after :value or": "Say[if] = some_column" -0.07
weight "after :value s": "Say[if] Known" -0.06, "Say[show] shows" 0.12
weight "after :value with": "Say[if]/Bound" -0.04
weight "after a": "Bound[number]/Val[field] >" -0.08, "Field[is=plain,n=yes,of=amount]" -0.12, "Field[is=row,n=no]" 0.12, "Say[if]" 0.63, "Say[if] Known" 0.06, "Say[if]/Bound" 0.22, "Say[if]/Num some_key =" -0.23, "Say[per] per" -0.06, "Say[show] shows" -0.2
weight "after a :table": "Say[if]" 0.1, "Say[if]/Bound" 0.05
weight "after a :value": "Say[show] shows" 0.06
weight "after about": "Say[if] >" -0.04, "Say[per] per" -0.1, "Say[rank] highest some_field" 0.07, "Say[rank] highest some_number" -0.09, "Say[show] shows" -0.45, "Say[show] shows Count" 0.45, "Say[show] shows Sum" 0.12, "Say[show] shows some_field" -0.08
weight "after about :table": "Say[show] shows" 0.04
weight "after about for": "Say[show] shows" -0.11
weight "after about in": "Say[if] = some_column" 0.13
weight "after about the": "Say[if]" 0.17, "Say[if] >" -0.04, "Say[if] Known" 0.18, "Say[if]/Bound" 0.11, "Say[rank] highest Count some_row" -0.05, "Say[rank] highest some_field" -0.11, "Say[rank] highest some_number" 0.12, "Say[rank] lowest some_date" 0.06, "Say[rank] lowest some_number" 0.08, "Say[rank]/Field[is=plain,n=yes] highest" 0.04, "Say[show] shows" -0.48, "Say[show] shows Count" -0.13, "Say[show] shows Count some_row" -0.2, "Say[show] shows Max some_number" 0.07, "Say[show] shows Min some_number" -0.12, "Say[show] shows some_field" 0.06, "Say[show]/Field[is=plain,n=yes] shows Max" -0.08, "Say[show]/Field[is=plain,n=yes] shows Min" 0.08, "Say[show]/Field[is=plain] shows Count" 0.14
weight "after above": "Bound[number] =" -0.15, "Field[is=total,n=yes]/Field[is=plain,n=yes] Mean" -0.08, "Val[number]" 0.15, "Val[number] answer shows Mean" 0.13
weight "after above average": "Field[is=plain,n=yes,of=amount]" -0.1, "Say[if]\\Bound" -0.04
weight "after across": "Field[is=row,n=no]" -0.11, "Say[if]" 0.12
weight "after across all": "Field[is=row,n=no]" -0.15, "Say[if]" 0.23
weight "after address": "Say[show] shows" 0.23
weight "after after": "(Say[if]\\(Bound/Val[date]))/Val[date]" 0.1, "Bound[date] =" -0.09, "Bound[number] =" 0.15, "Say[if]/Bound" -0.1, "Val[date]" -0.05
weight "after after :column": "Bound[date] =" -0.05, "Val[date]" 0.05
weight "after age": "Bound[number] =" -0.23, "Bound[number]/Val[number] <" 0.05, "Say[per]/Field[is=row] per" 0.1
weight "after all": "Field[is=row,n=no]" -0.37, "Say[if]" 0.24, "Say[if] = some_column" 0.2, "Say[if] StartsWith some_gender" 0.05, "Say[if]/Bound" 0.08, "Say[show] distinct" -0.21, "Say[show] everything" -0.09, "Say[show] shows" 0.24, "Say[show] shows Sum" -0.05
weight "after all :part": "Say[show] shows" -0.06, "Say[show] shows some_label" -0.09
weight "after all :table": "Say[if]/Bound" -0.07, "Say[order] ascending" 0.07, "Say[order]/Field sorts" -0.07, "Say[show] shows" 0.08, "Say[show] shows some_field" 0.18, "Say[show] shows some_row" -0.05
weight "after all different": "Field[is=row,n=no]" -0.07
weight "after all the": "Field[is=row,n=no]" 0.14, "Say[if]" 0.26, "Say[if] = some_column" 0.22, "Say[per]/Field[is=plain] per" 0.04, "Say[per]/Field[is=row] per" -0.08, "Say[show] distinct" -0.07, "Say[show] shows" -0.16, "Say[show] shows Count" -0.04, "Say[show] shows some_key" 0.04, "Say[show] shows some_row" 0.19
weight "after alphabetical": "Say[order] ascending" -0.04
weight "after alphabetically": "Say[order]/Field sorts" 0.04
weight "after also": "Say[show]/Field[is=plain,n=yes] shows Sum" 0.24
weight "after among": "Say[show] shows some_field" 0.22
weight "after among those": "Say[show] shows some_row" -0.07
weight "after amount of": "Field[is=plain,n=yes,of=amount]" 0.05, "Field[is=row,n=no]" 0.1, "Say[if]" -0.1
weight "after an": "Field[is=plain,n=yes,of=amount]" 0.17, "Say[if]" 0.18, "Say[if]/Bound" 0.09, "Say[order] ascending" -0.04, "Say[show] shows" -0.05
weight "after and": "Bound[name] =" 0.17, "Field[is=plain,n=yes,of=amount]" 0.19, "Field[is=total,n=yes]/Field[is=plain,n=yes] Min" -0.07, "Field[is=total,n=yes]/Field[is=row] Count" -0.15, "Say[if]" -0.54, "Say[if] =" -0.38, "Say[if] = some_column" -0.09, "Say[if] >" 0.06, "Say[if] Known" -0.08, "Say[if]/Bound" -0.22, "Say[if]\\Bound" -0.06, "Say[order] ascending" 0.06, "Say[order]/Field sorts" -0.04, "Say[show] shows" 1.72, "Say[show] shows Count some_row" 0.35, "Say[show] shows Mean some_number" 0.07, "Say[show] shows Sum" -0.05, "Say[show] shows some_date" -0.09, "Say[show] shows some_key" 0.28, "Say[show] shows some_label" -0.05, "Say[show] shows some_place" -0.08, "Say[show] shows some_row" 0.07, "Say[show]/Field[is=plain,n=yes] shows" -0.2, "Say[show]/Field[is=plain,n=yes] shows Max" 0.24, "Say[show]/Field[is=plain,n=yes] shows Mean" 0.1, "Say[show]/Field[is=plain,n=yes] shows Min" 0.16, "Say[show]/Field[is=plain] shows Count" 0.21
weight "after and :column": "Say[show] shows" -0.06
weight "after and :part": "Say[show] shows" 0.2
weight "after and :table": "Say[show] shows" 0.08
weight "after and average": "Field[is=plain,n=yes,of=amount]" 0.07, "Say[show] shows" -0.07
weight "after and the": "Say[if]" -0.12, "Say[if] Known" -0.08, "Say[rank] highest some_field" -0.09, "Say[rank] highest some_number" -0.05, "Say[show] shows" 0.21, "Say[show] shows Max some_number" 0.15, "Say[show] shows some_label" 0.15, "Say[show] shows some_row" -0.09, "Say[show]/Field[is=plain,n=no] shows Count Known" 0.18, "Say[show]/Field[is=plain] shows Count" -0.24, "Say[show]/Field[is=row] shows Count" 0.11
weight "after and their": "Say[if]" -0.07, "Say[if] Known" -0.1, "Say[show] shows" 0.23, "Say[show]/Field[is=plain,n=yes] shows Sum" 0.06, "Say[show]/Field[is=plain] shows Count" -0.07
weight "after and total": "Say[show] shows" -0.25
weight "after and which": "Say[if]" -0.29, "Say[show] shows" 0.3
weight "after any": "Say[if] = some_column" -0.08, "Say[per] per" -0.05, "Say[show] shows Count" 0.11
weight "after any :value": "Say[if]" -0.37
weight "after are": "Bound[?1]/Bound[?1] ¬" -0.09, "Bound[name] =" 0.05, "Bound[number]/Val[number] <" 0.18, "Bound[number]/Val[other] <" 0.07, "Bound[number]/Val[other] >" 0.06, "Field[is=plain,n=yes,of=amount]" -0.09, "Say[if]" 0.4, "Say[if] =" 0.17, "Say[if] Known" -0.04, "Say[if] Known some_row ¬" 0.07, "Say[if]/Bound" 0.08, "Say[if]/Ifs also ¬" -0.25, "Say[if]/Ifs ¬" 0.2, "Say[if]/Val some_age >" -0.18, "Say[show] shows" -0.58, "Say[show] shows Count" 0.43, "Say[show] shows Sum" 0.07, "Say[show] shows some_field" 0.13, "Say[show] shows some_key" 0.24, "Say[show] shows some_place" 0.1, "Say[show] shows some_row" 0.24
weight "after are :part": "Bound[date]/Val[other] ≤" -0.14, "Say[order]/Field sorts" -0.05
weight "after are from": "Say[per]/Field[is=plain] per" 0.06, "Say[show] shows" -0.1
weight "after are in": "Say[if]" 0.05, "Say[if]/Bound" 0.07, "Say[show] shows" -0.09, "Say[show] shows Count" -0.04
weight "after are its": "Say[show] shows" 0.05
weight "after are not": "Say[if]" -0.05
weight "after are the": "Field[is=?1,n=?2]/Field[is=?1,n=?2]" 0.05, "Say[cut] takes leading" -0.17, "Say[if]" -0.34, "Say[if] = some_column" -0.07, "Say[if]/Bound" -0.07, "Say[per]/Field[is=plain] per" -0.04, "Say[per]/Field[is=row] per" -0.06, "Say[rank] highest Count some_row" 0.11, "Say[rank] highest some_field" -0.1, "Say[rank] highest some_number" 0.15, "Say[show] shows" 0.39, "Say[show] shows Count" -0.13, "Say[show] shows Count some_row" 0.2, "Say[show] shows Sum" -0.04, "Say[show] shows some_amount" -0.06, "Say[show] shows some_key" 0.24, "Say[show] shows some_label" -0.47, "Say[show] shows some_row" 0.12, "Say[show]/Field[is=plain,n=yes] shows Max" -0.11, "Say[show]/Field[is=plain,n=yes] shows Mean" -0.13, "Say[show]/Field[is=plain,n=yes] shows Sum" 0.21, "Say[show]/Field[is=plain] shows Count" -0.08, "Say[show]/Field[is=row] shows Count" -0.13
weight "after are their": "Say[if]" -0.11, "Say[show] shows" -0.14, "Say[show] shows Sum" -0.11, "Say[show] shows some_label" 0.13, "Say[show] shows some_row" 0.4
weight "after are there": "Say[show] shows Sum some_number" -0.05
weight "after are those": "Say[if]" -0.08, "Say[show] shows" 0.1
weight "after as": "Bound[name] =" 0.2, "Say[if] = some_column" -0.11, "Say[show] shows" 0.06
weight "after as :value": "Say[if]/Ifs also" 0.11
weight "after as the": "Say[show] shows" 0.18
weight "after ascending": "Say[order] ascending" 0.26, "Say[order] sorts some_text" -0.1, "Say[order]/Field sorts" -0.2
weight "after associated": "Say[if]" 0.1
weight "after associated with": "Say[show] shows" -0.05
weight "after at least": "Val[number]" 0.05
weight "after average": "Field[is=plain,n=yes,of=amount]" 0.14, "Field[is=plain,n=yes,of=amount] some_age" 0.08, "Field[is=plain,n=yes,of=amount] some_amount" -0.09, "Field[is=plain,n=yes,of=amount] some_length" 0.12, "Say[if]" -0.17, "Say[if]/Bound" -0.1, "Say[show] shows" -0.29, "Say[show] shows Count some_field" 0.06, "Say[show] shows Count some_row" 0.04, "Say[show] shows Max some_number" 0.04, "Say[show] shows Sum" -0.08, "Say[show]/Field[is=plain,n=yes] shows Sum" -0.1, "Say[show]/Field[is=row] shows Count" -0.05
weight "after average :column": "Field[is=plain,n=yes,of=amount]" 0.08, "Say[per]/Field[is=row] per" 0.14
weight "after average of": "Say[show] shows" -0.06
weight "after avg :column": "Say[order]/Field sorts" -0.06, "Say[per]/Field[is=plain] per" 0.07
weight "after been": "Field[is=plain,n=yes,of=amount]" -0.1, "Say[if]" -0.04, "Say[if]/Bound" 0.06, "Say[order] ascending" 0.07, "Say[show] shows" -0.25
weight "after before": "Bound[date] =" -0.15, "Val[date]" 0.16
weight "after below": "Bound[number] =" -0.05, "Val[number]" 0.05
weight "after biggest": "Field[is=plain,n=yes,of=amount]" -0.15
weight "after birth": "Say[show] shows some_date" 0.12
weight "after both": "Say[if] = some_column" 0.12
weight "after both :value": "Say[if]/Ifs also" 0.21
weight "after by": "(Say[if]/Ifs)/Ifs also" -0.05, "Field[is=plain,n=no]" 0.22, "Field[is=plain,n=no] some_place" -0.05, "Field[is=plain,n=yes,of=amount]" 0.2, "Field[is=row,n=no]" 0.15, "Field[is=total,n=yes]/Field[is=plain,n=yes] Sum" 0.08, "Field[is=total,n=yes]/Field[is=row] Count" 0.07, "Say[if]" 0.21, "Say[if] = some_column" 0.16, "Say[order] ascending" -0.11, "Say[order] descending" 0.05, "Say[order]/Field sorts ascending" 0.06, "Say[order]/Field sorts descending" -0.1, "Say[per]/Field[is=plain] per" 0.13, "Say[per]/Field[is=row] per" 0.08, "Say[show] shows" -0.28, "Say[show]/Field[is=row] shows Count" -0.04, "Val[other]/Ifs answer shows Min" 0.09
weight "after by :column": "Bound[number] =" 0.05, "Say[order] descending" 0.04, "Say[show] shows some_label" 0.08
weight "after by :table": "Say[show] shows" -0.09
weight "after by a": "Field[is=row,n=no]" -0.04, "Say[if]" 0.14
weight "after by all": "Field[is=row,n=no]" -0.1, "Say[if]" 0.1
weight "after by any": "Field[is=row,n=no]" 0.07
weight "after by each": "Field[is=row,n=no]" 0.22, "Say[if]" -0.08
weight "after by the": "Field[is=plain,n=no]" -0.13, "Field[is=plain,n=yes,of=amount]" -0.24, "Field[is=plain,n=yes,of=date]" 0.24, "Field[is=row,n=no]" -0.3, "Say[if]" 0.13, "Say[show] shows" 0.19, "Say[show]/Field[is=row] shows Count" 0.11
weight "after by their": "Field[is=plain,n=no]" 0.11, "Say[show] shows" -0.16
weight "after by these": "Field[is=row,n=no]" -0.11
weight "after code": "Bound[name] =" 0.13, "Say[if] = some_column" 0.14, "Say[show] shows" -0.25
weight "after common": "Field[is=plain,n=no]" -0.08, "Say[show] shows" 0.11, "Say[show] shows Count" 0.04
weight "after contain the": "Bound[text]/Text Contains" -0.17
weight "after containing the": "Bound[text]/Text Contains" -0.04
weight "after contains the": "Bound[text]/Text Contains" -0.19
weight "after corresponding": "Say[if]" -0.28, "Say[show] shows" 0.3, "Say[show] shows Count some_row" -0.07, "Say[show]/Field[is=row] shows Count" 0.12
weight "after corresponding :table": "Say[show] shows" 0.1
weight "after count": "Say[per]/Field[is=plain] per" 0.12, "Say[show] shows Count some_row" 0.1, "Say[show] shows some_row" -0.05, "Say[show]/Field[is=row] shows Count" -0.11
weight "after count of": "Field[is=plain,n=no]" 0.06, "Field[is=row,n=no]" 0.08, "Say[if]" -0.09, "Say[show] shows" -0.05
weight "after count the": "Field[is=row,n=no]" 0.05, "Say[show] shows" -0.07, "Say[show]/Field[is=plain,n=no] shows Count Known" -0.19, "Say[show]/Field[is=plain] shows Count" 0.1, "Say[show]/Field[is=row] shows Count" 0.19
weight "after country": "Say[show] shows" -0.18
weight "after counts of": "Field[is=row,n=no]" 0.28
weight "after descending": "Say[order] ascending" -0.11, "Say[order]/Field sorts" 0.13, "Say[per]/Field[is=plain] per" -0.04
weight "after descending order": "Say[order]/Field sorts" 0.04
weight "after described as": "Bound[name] =" 0.17, "Say[if] = some_column" -0.17
weight "after details": "Say[show] shows" 0.09
weight "after did": "Say[if]" -0.06, "Say[if] = some_column" 0.05, "Say[per] per some_field" 0.2, "Say[show] shows some_row" -0.06
weight "after did :value": "Say[if]" -0.07, "Say[show] shows" 0.08
weight "after did each": "Field[is=plain,n=no]" 0.04, "Field[is=row,n=no]" -0.08, "Say[if]" -0.07
weight "after did the": "Say[if] = some_column" 0.24, "Say[show] shows" -0.06
weight "after did they": "Say[per] per some_row" -0.09
weight "after different": "Field[is=plain,n=no]" 0.51, "Field[is=plain,n=yes,of=amount]" 0.05, "Field[is=row,n=no]" -0.23, "Say[show] shows" 0.26, "Say[show] shows Count" -0.05, "Say[show] shows Sum" -0.1
weight "after different :table": "Field[is=plain,n=no]" 0.1, "Say[show] shows" -0.11
weight "after distinct": "Field[is=plain,n=no]" 0.22, "Field[is=row,n=no]" 0.24, "Say[if]" -0.06, "Say[show] shows" -0.14, "Say[show] shows some_row" -0.04
weight "after distinct :table": "Field[is=plain,n=no]" -0.11, "Say[show] shows" 0.07
weight "after do": "Say[if]/Ifs also ¬" 0.17, "Say[if]/Ifs ¬" 0.38, "Say[show] shows some_row" 0.24
weight "after do have": "Say[if]" -0.07
weight "after do the": "Say[if]" -0.15
weight "after do they": "Say[show] shows" 0.13
weight "after do you": "Say[show] shows Mean some_number" -0.07
weight "after does": "Say[per] per some_row" -0.05, "Say[per]/Field[is=row] per" 0.09
weight "after does each": "Field[is=plain,n=no]" 0.04, "Field[is=row,n=no]" 0.04
weight "after does the": "Say[if]/Bound" 0.06, "Say[show] shows" -0.06
weight "after during": "Bound[date] =" 0.05
weight "after each": "Bound[number] =" -0.18, "Field[is=plain,n=no]" 0.38, "Field[is=plain,n=no] some_kind" -0.14, "Field[is=plain,n=no] some_place" 0.05, "Field[is=plain,n=yes,of=amount]" -0.41, "Field[is=row,n=no]" 0.3, "Say[cut] takes" -0.05, "Say[if]" -0.41, "Say[show] shows" 0.68, "Say[show] shows Count" 0.05
weight "after each :column": "Say[show] shows Count some_row" 0.14, "Say[show]/Field[is=row] shows Count" -0.14
weight "after each :table": "Say[if]" 0.04, "Say[show] shows" 0.08, "Say[show] shows Count" -0.08
weight "after each of": "Say[show] shows some_field" -0.1
weight "after either :number": "(Bound[?1]\\Bound[?1])/Bound[?1] ∨" 0.07, "(Say[if]\\Say[if])/Ifs ∨" -0.07
weight "after email": "Say[if]" -0.06, "Say[show] shows" -0.1
weight "after every": "Field[is=plain,n=no]" 0.06, "Say[if]" -0.14
weight "after expensive": "Say[show] shows" -0.04
weight "after female": "Field[is=row,n=no]" -0.08, "Say[if]" -0.06, "Say[show] shows Count" 0.16
weight "after fewest": "Field[is=row,n=no]" -0.09
weight "after find": "Say[show] shows" 0.07, "Say[show] shows Count some_row" -0.04
weight "after find all": "Say[show] everything" -0.08
weight "after find the": "(Say[show]/Field[is=plain,n=yes])/Field[is=plain,n=yes] shows Mean" 0.09, "Say[order]/Field sorts" -0.07, "Say[rank]/Field[is=plain,n=yes] highest" -0.07, "Say[show] distinct" 0.1, "Say[show] shows" 0.31, "Say[show] shows Count some_row" 0.28, "Say[show] shows Max some_number" 0.07, "Say[show] shows Mean some_number" 0.04, "Say[show] shows Sum" 0.04, "Say[show] shows some_date" 0.05, "Say[show] shows some_label" 0.23, "Say[show] shows some_row" -0.06, "Say[show]/Field[is=plain,n=yes] shows Mean" -0.1, "Say[show]/Field[is=plain,n=yes] shows Sum" -0.17
weight "after find their": "Say[show] shows" 0.04
weight "after first": "Say[cut] takes" -0.13, "Say[show] shows" -0.11, "Say[show] shows some_label" 0.09
weight "after for": "Bound[name] =" -0.05, "Bound[number] =" -0.14, "Bound[number]/Val[number] <" -0.05, "Field[is=row,n=no]" 0.23, "Say[if]" -0.11, "Say[if] = some_column" 0.11, "Say[if]/Bound[number]" -0.1, "Say[if]/Num some_key =" 0.09, "Say[per] per some_field" -0.07, "Say[per] per some_row" 0.14, "Say[per]/Field[is=plain] per" 0.12, "Say[per]/Field[is=row] per" 0.21, "Say[show] shows some_field" -0.15
weight "after for :table": "Say[if]/Bound[number]" 0.06, "Say[show] shows some_row" 0.2
weight "after for all": "Field[is=row,n=no]" 0.05, "Say[if]" -0.19, "Say[per] per" 0.26, "Say[show] shows" -0.37, "Say[show] shows Count" -0.06
weight "after for each": "Field[is=plain,n=no]" 0.2, "Field[is=plain,n=no] some_kind" -0.14, "Field[is=plain,n=yes,of=amount]" -0.26
weight "after for the": "Say[if]" 0.15, "Say[if]/Bound" -0.1, "Say[if]/Bound[number]" 0.1, "Say[per] per" 0.21, "Say[rank] highest Count some_row" -0.11, "Say[rank] highest some_number" 0.06, "Say[rank]/Field[is=plain,n=yes] highest" 0.06, "Say[rank]\\Field[n=yes] highest" -0.08, "Say[show] shows" -0.33, "Say[show] shows Count" -0.07, "Say[show]/Field[is=plain,n=yes] shows Max" -0.04
weight "after for these": "Say[if]" -0.05
weight "after for those": "Say[if]" 0.1, "Say[show] shows" -0.29
weight "after founded": "Bound[date]/Val[date] >" 0.04
weight "after frequently used": "Say[show] shows" 0.09
weight "after from": "Bound[date] =" 0.21, "Bound[name] =" 0.33, "Say[if]" 0.12, "Say[if] = some_column" -0.16, "Say[if]/Bound" -0.07, "Say[per] per some_row" 0.1, "Say[per]/Field[is=plain] per" 0.06, "Say[per]/Field[is=row] per" -0.2, "Say[show] shows" -0.12, "Val[date]" -0.18
weight "after from :column": "Bound[name] =" -0.09, "Say[if] = some_column" 0.09
weight "after from :number": "(Bound[?1]\\Val[?1])/Val[?1] ≥ ≤" 0.04
weight "after from :value": "(Bound[name]\\Bound[name])/Bound[name] ∨" 0.15, "Say[if]\\Bound" 0.15
weight "after from the": "Say[if]" -0.13, "Say[if]/Bound" -0.1, "Say[show] shows" 0.28
weight "after full": "Say[show] shows" -0.31
weight "after give the": "Say[if]" 0.11, "Say[show]/Field[is=plain,n=yes] shows Mean" 0.09
weight "after give their": "Say[show] shows" -0.23, "Say[show] shows some_row" 0.14
weight "after had": "Say[show] shows" -0.08
weight "after had the": "Say[rank] highest some_number" -0.14, "Say[rank]/Field[is=plain,n=yes] highest" 0.24
weight "after has": "Bound[name] =" 0.1, "Say[if]" 0.25, "Say[if] Known" 0.14, "Say[per]/Field[is=plain] per" -0.04, "Say[show] shows" -0.06, "Say[show] shows some_key" -0.06
weight "after has a": "Say[if]" -0.17, "Say[if]/Bound" 0.08
weight "after has been": "Say[show] shows" 0.15
weight "after has no": "Say[if]" 0.1
weight "after has the": "(Say[rank]\\Num)/Field[n=yes] highest takes" 0.06, "Say[rank] highest Count some_row" 0.06, "Say[rank] highest some_field" 0.32, "Say[rank] highest some_height" 0.17, "Say[rank] highest some_number" -0.71, "Say[rank] lowest Count some_row" 0.19, "Say[rank] lowest some_field" -0.1, "Say[rank] lowest some_number" -0.13, "Say[rank]/Field[is=plain,n=yes] highest" 0.63, "Say[rank]/Field[is=plain,n=yes] lowest" 0.28, "Say[rank]/Field[is=row] highest Count" -0.07, "Say[rank]/Field[is=row] lowest Count" 0.08, "Say[rank]/Field[is=total] highest" 0.23, "Say[show] shows" -0.06, "Say[show] shows Max some_number" -0.05, "Say[show]/Field[is=plain,n=yes] shows Max" -0.47, "Say[show]/Field[is=plain,n=yes] shows Min" -0.17
weight "after have": "(Say[if]/Ifs)/Ifs also" 0.07, "(Say[if]/Val)/Field[n=yes] >" 0.1, "Bound[name] =" 0.07, "Bound[number] =" 0.45, "Bound[number]/Val[number] <" 0.05, "Bound[number]/Val[number] >" -0.04, "Bound[number]/Val[number] ≥" 0.05, "Bound[number]/Val[other] ≥" -0.05, "Field[is=plain,n=yes,of=amount]" -0.22, "Field[is=row,n=no]" -0.05, "Num" -0.12, "Say[cut] takes" -0.11, "Say[if]" 1.07, "Say[if] = some_column" -0.13, "Say[if] Known" 0.44, "Say[if] Known some_row ¬" 0.1, "Say[if]/Bound" 0.09, "Say[if]/Ifs also ¬" 0.46, "Say[if]/Ifs ¬" -0.49, "Say[per]/Field[is=plain] per" -0.07, "Say[show] shows" -1.01, "Say[show] shows Sum" -0.05, "Say[show] shows some_key" -0.12
weight "after have :column": "Bound[number]/Val[number] >" 0.11
weight "after have :number": "Say[if]" -0.29, "Say[if]\\Bound[number] Count" 0.36
weight "after have :part": "Say[if]" 0.28, "Say[show] shows" -0.27
weight "after have :table": "Say[if]" 0.14, "Say[if]/Bound" 0.07, "Say[show] shows" -0.07
weight "after have :unknown": "Say[if]" 0.17, "Say[if] = some_column" 0.07
weight "after have :value": "Say[if]\\Bound" 0.05
weight "after have a": "Field[is=plain,n=yes,of=amount]" -0.11, "Say[if]" -0.07, "Say[show] shows" 0.24
weight "after have an": "Say[if]" 0.15, "Say[if]/Bound" 0.22, "Say[show] shows" -0.18
weight "after have any": "Say[if]" 0.21, "Say[if] = some_column" -0.13
weight "after have been": "Say[if]" -0.22, "Say[show] shows" -0.31
weight "after have both": "Bound[name] =" -0.14, "Say[if] = some_column" 0.14
weight "after have each": "Field[is=plain,n=no]" -0.07
weight "after have in": "Say[if] = some_column" 0.16
weight "after have some": "Say[if]" 0.19
weight "after have the": "Bound[text]/Text Contains" 0.22, "Say[if]" 0.05, "Say[if] Known" 0.1, "Say[rank] highest some_number" -0.07, "Say[rank]/Field[is=plain,n=yes] highest" 0.08, "Say[show] shows" -0.09
weight "after her": "Say[show] shows" 0.09
weight "after hi": "Say[show] shows Count some_row" -0.1, "Say[show]/Field[is=row] shows Count" 0.1
weight "after highest": "Field[is=plain,n=no]" -0.1, "Field[is=plain,n=yes,of=amount] some_age" 0.16, "Field[is=plain,n=yes,of=amount] some_price" -0.08, "Field[is=total,n=yes]/Field[is=plain,n=yes] Mean" 0.11, "Field[is=total,n=yes]/Field[is=row] Count" -0.07, "Say[cut] takes" -0.09, "Say[if]" -0.05, "Say[rank] lowest some_number" -0.06, "Say[show] shows" 0.16, "Say[show]/Field[is=row] shows Count" 0.07
weight "after his": "Say[if]" 0.15, "Say[show] shows" -0.26
weight "after how about": "Say[if]" -0.09, "Say[show] shows" -0.11, "Say[show] shows some_field" -0.07
weight "after how many": "Field[is=?1,n=?2]/Field[is=?1,n=?2]" 0.3, "Field[is=plain,n=no]" 0.22, "Field[is=plain,n=yes,of=amount]" 0.16, "Say[if] = some_column" 0.29, "Say[if] StartsWith some_gender" 0.35, "Say[if]/Bound" 0.19, "Say[if]/Num some_key =" -0.08, "Say[per] per" -0.05, "Say[per]/Field[is=plain] per" -0.32, "Say[per]/Field[is=row] per" -0.06, "Say[show] distinct" 0.14, "Say[show] shows" 0.07, "Say[show] shows Count" 0.13, "Say[show] shows Sum some_number" -0.07, "Say[show] shows some_row" -0.04, "Say[show]/Field[is=row] shows Count" 0.06
weight "after id": "Bound[number] =" 0.11, "Say[cut] takes" -0.07, "Say[if]" -0.12, "Say[if] = some_column" 0.07, "Say[show] shows" 0.31, "Say[show] shows some_field" -0.06
weight "after ids": "Say[show] shows" 0.05
weight "after in": "(Say[if]/Ifs)/Ifs also" 0.09, "Bound[date] =" 0.11, "Bound[number] =" 0.89, "Field[is=plain,n=yes,of=amount]" 0.56, "Num" -0.45, "Say[if]" 0.4, "Say[if] = some_column" 0.61, "Say[if] >" -0.06, "Say[if]/Bound" 0.14, "Say[if]/Num some_key =" 0.06, "Say[order] descending" 0.31, "Say[order] sorts some_text" 0.06, "Say[order]/Field sorts ascending" -0.05, "Say[per] per" -0.04, "Say[per] per some_field" 0.09, "Say[per] per some_row" -0.25, "Say[per]/Field[is=plain] per" 0.2, "Say[per]/Field[is=row] per" 0.19, "Say[show] shows" -0.34
weight "after in :column": "Say[if] = some_column" 0.05
weight "after in :value": "(Bound[name]\\Bound[name])/Bound[name] ∨" -0.05, "Say[if] = some_column" -0.06, "Say[if]/Ifs also" -0.07, "Say[if]\\Bound" 0.28
weight "after in a": "Say[if]" -0.04, "Say[show] shows" 0.14
weight "after in all": "Say[if]" 0.17
weight "after in any": "Say[if]" -0.17
weight "after in ascending": "Say[order] ascending" 0.26, "Say[order] sorts some_text" -0.1, "Say[order]/Field sorts" -0.2
weight "after in both": "Say[if] = some_column" 0.05
weight "after in descending": "Say[order] ascending" -0.08, "Say[order]/Field sorts" 0.1
weight "after in each": "Field[is=row,n=no]" 0.19, "Say[if]" -0.16
weight "after in reverse": "Say[order] ascending" -0.06
weight "after in that": "Say[show] shows" -0.12
weight "after in the": "Field[is=row,n=no]" -0.25, "Say[if]" -0.08, "Say[if] = some_column" 0.15, "Say[if]/Bound" 0.18, "Say[order] ascending" -0.04, "Say[order] descending" -0.21, "Say[order]/Field sorts" 0.1, "Say[rank]/Field[is=plain,n=yes] highest" -0.05, "Say[show] shows" -0.31, "Say[show] shows Count" -0.07
weight "after in their": "Say[if]\\Bound" 0.05, "Say[show] shows" 0.07
weight "after in these": "Say[if]" 0.09, "Say[show] shows" -0.1
weight "after in those": "Say[if]" 0.21
weight "after in what": "Say[show] shows" -0.05
weight "after in which": "Say[if]" -0.14, "Say[show] shows" 0.21
weight "after include the": "Say[show] shows" 0.06
weight "after information": "Say[ask] whether" -0.23
weight "after information about": "Say[show] shows Count" -0.11
weight "after information for": "Say[if]" -0.09, "Say[show] shows" 0.11
weight "after involved in": "Say[if]" 0.06
weight "after is": "Bound[?1]/Bound[?1] ¬" 0.29, "Bound[date] =" -0.16, "Bound[date]/Val[other] ≥" -0.04, "Bound[name] =" -0.17, "Say[if]" 0.26, "Say[if] = some_column" 0.09, "Say[if]/Ifs also ¬" -0.12, "Say[if]/Ifs ¬" -0.08, "Say[per] per some_row" -0.08, "Say[per]/Field[is=row] per" 0.06, "Say[rank] highest some_field" 0.22, "Say[show] shows" 0.3, "Say[show] shows Max some_number" -0.1, "Say[show] shows some_field" 0.18, "Say[show] shows some_place" -0.17
weight "after is :number": "Say[rank] lowest some_date" 0.06, "Say[show] shows" 0.1
weight "after is :value": "(Say[if]\\Say[if])/Ifs ∨" -0.05, "Say[show] shows" -0.05
weight "after is each": "Field[is=row,n=no]" 0.06, "Say[if]" -0.18, "Say[show] shows" 0.17
weight "after is his": "Say[show] shows" -0.21
weight "after is its": "Say[if]" 0.1
weight "after is that": "Say[if]" 0.07, "Say[show] shows" -0.06
weight "after is the": "(Say[rank]\\Num)/Field[n=yes] highest takes shows" 0.06, "(Say[show]/Field[is=plain,n=yes])/Field[is=plain,n=yes] shows Sum" -0.06, "Field[is=plain,n=yes,of=amount]" -0.07, "Say[if]" 0.43, "Say[if] = some_column" -0.23, "Say[rank] highest Count some_row" 0.08, "Say[rank] highest some_age" 0.06, "Say[rank] highest some_date" -0.14, "Say[rank] highest some_field" -0.29, "Say[rank] highest some_height" 0.1, "Say[rank] highest some_number" 0.48, "Say[rank] highest some_price" -0.05, "Say[rank] lowest some_age" 0.1, "Say[rank] lowest some_date" -0.05, "Say[rank] lowest some_field" 0.07, "Say[rank] lowest some_number" 0.13, "Say[rank]/Field per highest Count some_row" -0.07, "Say[rank]/Field[is=plain,n=yes] highest" -0.37, "Say[rank]/Field[is=plain,n=yes] lowest" -0.4, "Say[rank]/Field[is=total] highest" -0.1, "Say[show] shows" -0.05, "Say[show] shows Count some_row" -0.11, "Say[show] shows Max some_number" 0.07, "Say[show] shows Mean some_number" -0.26, "Say[show] shows Sum" 0.06, "Say[show] shows Sum some_number" 0.1, "Say[show] shows some_date" 0.04, "Say[show] shows some_key" 0.15, "Say[show] shows some_label" 0.04, "Say[show] shows some_place" -0.09, "Say[show] shows some_row" 0.07, "Say[show]/Field[is=plain,n=yes] shows" -0.17, "Say[show]/Field[is=plain,n=yes] shows Max" 0.17, "Say[show]/Field[is=plain,n=yes] shows Mean" 0.13, "Say[show]/Field[is=plain,n=yes] shows Min" 0.16, "Say[show]/Field[is=plain,n=yes] shows Sum" 0.06, "Say[show]/Field[is=plain] shows Count" 0.33
weight "after is their": "Say[show] shows" 0.24
weight "after is this": "Say[show] shows" -0.05
weight "after its": "Field[is=plain,n=no]" 0.1, "Say[if]" -0.16, "Say[show] shows" 0.38, "Say[show] shows Count" -0.06, "Say[show] shows some_label" -0.08, "Say[show] shows some_row" -0.04
weight "after its :table": "Say[show] shows" 0.07
weight "after just": "Bound[date] =" 0.05, "Bound[number] =" 0.15
weight "after just :number": "Say[cut] takes" 0.07
weight "after keep the": "Say[show] shows" 0.04
weight "after know the": "Say[show] shows" -0.19
weight "after largest": "Field[is=plain,n=yes,of=amount]" 0.11, "Field[is=total,n=yes]/Field[is=row] Count" 0.11, "Say[show] shows" -0.18, "Say[show] shows Count some_row" -0.09, "Say[show]/Field[is=row] shows Count" -0.09
weight "after last": "Field[is=plain,n=yes] MonthStart some_date" -0.07, "Say[show] shows" 0.25
weight "after latest": "Field[is=plain,n=yes,of=date]" -0.08, "Say[if]" 0.08, "Say[show] shows" -0.11
weight "after least": "Field[is=plain,n=yes]/Field[is=plain,n=yes]" -0.1, "Field[is=row,n=no]" 0.17, "Field[is=total,n=yes] Count some_row" -0.17, "Field[is=total,n=yes]/Field[is=plain,n=yes] Sum" 0.14, "Field[is=total,n=yes]/Field[is=row] Count" -0.16, "Say[if]" -0.1, "Say[show] shows" -0.08, "Say[show] shows Count some_row" 0.06, "Say[show]/Field[is=row] shows Count" 0.22, "Val[number]" 0.05
weight "after least :number": "Say[if]" -0.26, "Say[if]\\Bound[number] Count" 0.26, "Say[show] shows" -0.04
weight "after least one": "Say[if]" 0.1, "Say[if]\\Bound[number] Count" -0.13
weight "after list": "Say[per]/Field[is=plain] per" -0.05, "Say[show] shows" 0.09, "Say[show] shows Count" -0.13, "Say[show] shows some_field" 0.07, "Say[show] shows some_row" -0.08
weight "after list :table": "Say[order]/Field sorts" 0.14, "Say[per]/Field[is=plain] per" -0.13
weight "after list all": "Say[if]" -0.23, "Say[show] shows" 0.31
weight "after list each": "Say[show] shows" 0.1
weight "after list of": "Say[show] shows" 0.15
weight "after list the": "Field[is=plain,n=no]" -0.08, "Say[if]" -0.24, "Say[show] distinct" -0.05, "Say[show] shows" 0.23, "Say[show] shows Count" 0.14, "Say[show] shows Count some_row" 0.06, "Say[show] shows Sum" 0.06, "Say[show] shows some_key" -0.09, "Say[show] shows some_label" -0.24
weight "after list their": "Say[show] shows" -0.31, "Say[show] shows some_row" 0.13
weight "after live in": "Say[if] = some_column" 0.11
weight "after living in": "Bound[name] =" -0.06, "Say[if] = some_column" 0.16
weight "after lowest": "Field[is=plain,n=yes,of=amount] some_price" -0.17, "Say[if]" -0.04, "Say[show] shows" 0.09
weight "after made the": "Say[rank] highest Count some_row" -0.07
weight "after male": "Say[if]" 0.13
weight "after many": "Field[is=?1,n=?2]/Field[is=?1,n=?2]" 0.3, "Field[is=plain,n=no]" 0.22, "Field[is=plain,n=yes,of=amount]" 0.16, "Field[is=row,n=no]" 0.05, "Say[if]" 0.07, "Say[if] = some_column" 0.29, "Say[if] StartsWith some_gender" 0.35, "Say[if]/Bound" 0.15, "Say[if]/Num some_key =" -0.08, "Say[per] per" -0.05, "Say[per]/Field[is=plain] per" -0.32, "Say[per]/Field[is=row] per" -0.06, "Say[show] distinct" 0.14, "Say[show] shows" 0.12, "Say[show] shows Count" 0.13, "Say[show] shows Sum some_number" -0.07, "Say[show] shows some_row" -0.04, "Say[show]/Field[is=row] shows Count" 0.13
weight "after many :column": "Say[show] shows Sum some_number" 0.04
weight "after many :part": "Field[is=row,n=no]" 0.18, "Say[if]" -0.18
weight "after many :table": "Field[is=row,n=no]" 0.2, "Say[ask] whether" -0.05, "Say[if]" -0.38, "Say[per]/Field[is=plain] per" -0.06, "Say[per]/Field[is=row] per" 0.14, "Say[show] shows Count" -0.05
weight "after many :value": "Say[if]" 0.05
weight "after many are": "Say[if] = some_column" 0.19
weight "after many different": "Field[is=plain,n=no]" 0.26, "Field[is=row,n=no]" 0.08
weight "after many distinct": "Field[is=plain,n=no]" 0.11, "Field[is=row,n=no]" 0.11, "Say[if]" 0.05
weight "after many female": "Field[is=row,n=no]" -0.08, "Say[if]" 0.08
weight "after many total": "Field[is=row,n=no]" 0.06, "Say[if]" -0.06
weight "after many unique": "Field[is=plain,n=no]" 0.08, "Field[is=row,n=no]" -0.07
weight "after maximum": "Field[is=plain,n=yes,of=amount]" -0.19, "Say[show] shows" -0.12
weight "after maximum and": "Field[is=total,n=yes]/Field[is=plain,n=yes] Min" -0.06, "Say[show]/Field[is=plain,n=yes] shows Min" 0.07, "Say[show]/Field[is=plain,n=yes] shows Sum" 0.06
weight "after me": "Bound[date] =" -0.12, "Say[if]" 0.33, "Say[if] = some_column" 0.08, "Say[show] shows" -0.1, "Say[show] shows Count" -0.2, "Say[show] shows Count some_field" -0.04, "Say[show] shows Count some_row" 0.06, "Say[show] shows some_field" -0.11, "Say[show] shows some_row" -0.12, "Say[show]/Field[is=plain] shows Count" 0.17, "Say[show]/Field[is=row] shows Count" -0.17
weight "after me :number": "Say[show] shows" 0.13
weight "after me all": "Say[show] distinct" -0.1
weight "after me the": "Say[if]" 0.05, "Say[if] Known" -0.08, "Say[show] distinct" -0.13, "Say[show] everything" -0.12, "Say[show] shows" 0.47, "Say[show] shows Count some_row" -0.09, "Say[show] shows Mean some_number" 0.05, "Say[show] shows Sum" -0.08, "Say[show] shows some_label" 0.08, "Say[show] shows some_row" -0.05, "Say[show]/Field[is=plain,n=yes] shows Max" 0.08, "Say[show]/Field[is=plain,n=yes] shows Sum" 0.06, "Say[show]/Field[is=row] shows Count" 0.07
weight "after me their": "Say[show] shows" 0.19, "Say[show] shows some_label" -0.2
weight "after me which": "Say[show] shows" -0.09
weight "after me with": "Say[if] = some_column" 0.06
weight "after mean": "Field[is=plain,n=yes,of=amount]" 0.05, "Say[show] shows Sum" -0.05
weight "after mean the": "Say[show] shows" 0.09
weight "after minimum": "Field[is=plain,n=yes,of=amount]" 0.08, "Say[show] shows" -0.06
weight "after minimum and": "Say[show]/Field[is=plain,n=yes] shows Max" 0.19
weight "after more": "Say[if]" -0.07, "Say[if]\\Bound[number] Count" 0.07
weight "after more than": "Bound[number] =" -0.11, "Val[number]" 0.22
weight "after most": "Field[is=plain,n=no]" -0.05, "Field[is=plain,n=yes,of=amount]" 0.38, "Field[is=plain,n=yes,of=amount] some_price" 0.06, "Field[is=plain,n=yes]/Field[is=plain,n=yes]" 0.04, "Field[is=row,n=no]" 0.26, "Say[if]" -0.55, "Say[show] shows Count" 0.34
weight "after most :table": "Field[is=row,n=no]" -0.17
weight "after most common": "Field[is=plain,n=no]" -0.08, "Say[show] shows" 0.11, "Say[show] shows Count" 0.04
weight "after most expensive": "Say[show] shows" -0.04
weight "after most popular": "Field[is=plain,n=no]" 0.12, "Say[show] shows" -0.11
weight "after most recent": "Say[show] shows" -0.07
weight "after name": "Bound[name] =" 0.1, "Bound[text]/Text Contains" 0.09, "Say[if] = some_column" -0.1, "Say[if] >" -0.05, "Say[if]/Ifs also" -0.06, "Say[show] shows" 0.37
weight "after name of": "Say[show] shows" 0.2
weight "after named": "Bound[name] =" 0.2, "Say[if] = some_column" -0.2
weight "after names": "Say[if]/Ifs also" -0.06, "Say[order] ascending" -0.04, "Say[order]/Field sorts" 0.14, "Say[per]/Field[is=plain] per" -0.09, "Say[show] shows" 0.23, "Say[show] shows some_field" -0.11
weight "after no": "Say[if]" 0.05
weight "after not": "Bound[number] =" -0.14, "Say[if]" -0.13, "Say[if] Known" 0.06, "Say[show] shows" -0.05
weight "after number": "Say[per]/Field[is=plain] per" 0.1
weight "after number of": "Field[is=?1,n=?2]/Field[is=?1,n=?2]" 0.15, "Field[is=plain,n=no]" -0.09, "Field[is=plain,n=yes,of=amount]" -0.25, "Field[is=row,n=no]" 0.28, "Say[if]" 0.23, "Say[if] = some_column" 0.1, "Say[per]/Field[is=plain] per" -0.09, "Say[show] shows" -0.18
weight "after of": "(Say[if]/Ifs)/Ifs also" -0.07, "Bound[date] =" -0.04, "Bound[name] =" 0.14, "Bound[number] =" 0.1, "Field[is=?1,n=?2]/Field[is=?1,n=?2]" 0.23, "Field[is=plain,n=no]" -0.06, "Field[is=plain,n=yes,of=amount]" -0.06, "Field[is=plain,n=yes,of=amount] some_amount" -0.05, "Field[is=row,n=no]" 0.62, "Say[if]" -0.22, "Say[if] = some_column" 0.33, "Say[if] >" -0.05, "Say[if] Known" -0.15, "Say[if] StartsWith some_gender" 0.08, "Say[if]/Bound" 0.14, "Say[if]/Bound[number]" 0.32, "Say[if]/Num some_key =" -0.12, "Say[if]\\Bound" 0.18, "Say[per] per" -0.15, "Say[per] per some_field" -0.19, "Say[per] per some_row" 0.37, "Say[per]/Field[is=row] per" 0.1, "Say[show] distinct" -0.04, "Say[show] shows" -0.06, "Say[show] shows Count" -0.25, "Say[show] shows some_field" -0.26, "Say[show] shows some_key" -0.25, "Say[show] shows some_row" -0.3
weight "after of :column": "Bound[name] =" -0.12, "Field[is=plain,n=no]" -0.05, "Field[is=plain,n=yes,of=amount]" -0.06, "Say[if]" 0.17, "Say[if] = some_column" 0.12, "Say[show] shows" -0.27
weight "after of :part": "Say[show] shows" 0.17
weight "after of :table": "Bound[date]/Val[other] ≥" -0.07, "Field[is=plain,n=no]" -0.08, "Say[if]/Ifs also" -0.1, "Say[order] ascending" -0.05, "Say[per]/Field[is=plain] per" -0.07, "Say[per]/Field[is=row] per" 0.14, "Say[show] shows" -0.17, "Say[show] shows Count" -0.05, "Say[show] shows Sum some_number" -0.13, "Say[show] shows some_row" -0.29
weight "after of :unknown": "Field[is=row,n=no]" 0.05, "Say[if]" -0.05
weight "after of :value": "Say[if]" 0.05, "Say[if] = some_column" -0.09, "Say[show] shows" -0.05
weight "after of all": "Field[is=row,n=no]" -0.06, "Say[if]" 0.36, "Say[if] StartsWith some_gender" 0.04, "Say[per] per" -0.18, "Say[show] distinct" -0.1, "Say[show] shows" -0.18
weight "after of different": "Field[is=plain,n=no]" 0.04
weight "after of distinct": "Field[is=plain,n=no]" 0.05, "Field[is=row,n=no]" 0.14, "Say[if]" -0.04
weight "after of each": "Field[is=plain,n=no]" 0.09, "Field[is=row,n=no]" 0.23, "Say[if]" -0.09, "Say[show] shows Count" 0.1
weight "after of every": "Say[if]" -0.16
weight "after of that": "Say[cut] takes" 0.15, "Say[if]" -0.16, "Say[per] per" 0.16
weight "after of the": "Bound[number] =" -0.42, "Field[is=plain,n=yes,of=amount]" 0.09, "Field[is=row,n=no]" -0.39, "Num" 0.27, "Say[cut] takes" -0.25, "Say[if]" -0.25, "Say[if]/Bound" -0.06, "Say[if]/Bound[number]" 0.1, "Say[if]/Num some_key =" -0.17, "Say[per] per" -0.07, "Say[rank] highest Count some_row" -0.09, "Say[rank] highest some_height" 0.23, "Say[rank] highest some_number" 0.13, "Say[rank] lowest some_date" -0.05, "Say[rank]/Field[is=plain,n=yes] highest" -0.12, "Say[rank]/Field[is=total] highest" 0.04, "Say[show] distinct" -0.05, "Say[show] shows" 0.13, "Say[show] shows Count" 0.1, "Say[show] shows Sum" -0.07, "Say[show] shows some_key" -0.22, "Say[show]/Field[is=plain,n=yes] shows Max" -0.11, "Say[show]/Field[is=row] shows Count" -0.04
weight "after of their": "Field[is=plain,n=no]" -0.13, "Say[if]" -0.04, "Say[show] shows" 0.08
weight "after of them": "Say[show] shows Count some_row" 0.2
weight "after of these": "Num" -0.17, "Say[ask] whether" -0.04, "Say[cut] takes" -0.07, "Say[if]" 0.34, "Say[show] shows Count" -0.13
weight "after of this": "Say[if]" -0.08, "Say[show] shows" 0.14, "Say[show] shows Count" -0.05
weight "after of those": "Bound[number] =" -0.19, "Field[is=plain,n=no]" 0.13, "Field[is=row,n=no]" 0.15, "Say[cut] takes" -0.17, "Say[if]" 0.06, "Say[show] shows" -0.15, "Say[show] shows some_key" 0.15
weight "after oldest": "Say[if]" -0.06
weight "after on": "Say[if]" 0.12, "Say[show] shows" -0.18
weight "after on the": "Say[if]" 0.11
weight "after one": "Field[is=plain,n=no]" 0.1, "Say[if]" -0.38, "Say[if]\\Bound" -0.12, "Say[if]\\Bound[number] Count" 0.32, "Say[show] shows" 0.13
weight "after ones": "Say[show] shows some_field" 0.13
weight "after ones in": "Say[if] = some_column" 0.06
weight "after only": "Bound[number] =" 0.27, "Say[show] shows some_field" -0.1, "Say[show] shows some_row" -0.1
weight "after only one": "Say[if]" -0.32, "Say[if]\\Bound[number] Count" 0.2
weight "after only the": "Say[if]" -0.11, "Say[show] shows some_row" -0.06
weight "after or": "Say[if] = some_column" -0.13, "Say[if] Known" -0.04, "Say[show] shows" 0.06
weight "after or her": "Say[show] shows" 0.08
weight "after or more": "Say[if]" -0.07, "Say[if]\\Bound[number] Count" 0.07
weight "after order": "Field[is=plain,n=no]" -0.09, "Field[is=plain,n=yes,of=date]" -0.07, "Say[per]/Field[is=plain] per" -0.07, "Say[show] shows" 0.4, "Say[show] shows some_field" 0.11
weight "after order of": "Field[is=plain,n=no]" 0.11, "Field[is=plain,n=yes,of=amount]" 0.19, "Field[is=row,n=no]" -0.12
weight "after order them": "Say[order]/Field sorts" 0.22, "Say[per]/Field[is=plain] per" -0.13
weight "after ordered": "Say[per]/Field[is=plain] per" -0.12
weight "after ordered by": "Field[is=plain,n=yes,of=amount]" 0.12
weight "after ordered the": "Say[rank] highest Count some_row" 0.12
weight "after other": "Say[if]" 0.15, "Say[show] shows" -0.15
weight "after out the": "Say[if]" -0.31, "Say[show] shows" 0.08
weight "after outside": "Say[if] = some_column" 0.19
weight "after people": "Field[is=plain,n=yes,of=amount]" 0.06, "Say[if]/Bound" -0.11, "Say[show] shows Sum some_number" 0.11
weight "after per": "Field[is=plain,n=no]" -0.23, "Field[is=plain,n=yes,of=amount]" 0.08, "Field[is=plain,n=yes] Year some_date" 0.06, "Field[is=row,n=no]" 0.25, "Say[show] shows" -0.08, "Say[show] shows Year some_date" -0.06
weight "after phone": "Say[show] shows" -0.34, "Say[show] shows Count some_row" 0.06, "Say[show]/Field[is=row] shows Count" -0.16
weight "after please": "Say[order] ascending" 0.04
weight "after points": "Say[order]/Field sorts" -0.06, "Say[per]/Field[is=plain] per" 0.07
weight "after popular": "Field[is=plain,n=no]" 0.12, "Say[show] shows" -0.11
weight "after price": "Bound[number]/Val[number] >" 0.08, "Bound[number]/Val[other] >" -0.08
weight "after provide the": "Say[show] shows" 0.16
weight "after rank": "Say[show] shows" 0.16
weight "after recent": "Say[show] shows" -0.07
weight "after respective": "Say[show] shows" 0.15
weight "after result": "Say[order]/Field sorts" 0.3
weight "after result in": "Say[order] descending" 0.05
weight "after results": "Say[order]/Field sorts" 0.14
weight "after results in": "Say[order] descending" 0.09
weight "after return the": "Say[if]" 0.06, "Say[rank]/Field[is=total] highest" -0.06, "Say[show] shows" 0.28, "Say[show] shows Max some_number" 0.06, "Say[show] shows some_label" -0.05, "Say[show] shows some_row" -0.18, "Say[show]/Field[is=plain,n=yes] shows Max" 0.05
weight "after reverse": "Say[order] ascending" -0.06
weight "after s": "Say[if] Known" -0.06, "Say[show] shows" 0.09
weight "after second": "Say[rank]/Field[is=plain,n=yes] highest" 0.1, "Say[show]/Field[is=plain,n=yes] shows Max" -0.08
weight "after shared": "Say[order]/Field sorts" 0.22
weight "after shared by": "Field[is=row,n=no]" 0.12
weight "after show": "Say[if]" 0.3, "Say[per]/Field[is=plain] per" 0.07, "Say[show] everything" -0.08, "Say[show] shows" 0.1, "Say[show] shows some_field" -0.07, "Say[show] shows some_key" 0.11, "Say[show] shows some_label" -0.07, "Say[show] shows some_row" -0.15
weight "after show :column": "Say[show] shows" -0.07
weight "after show :table": "Say[show] shows" -0.1
weight "after show all": "Say[if]" 0.1, "Say[show] shows" 0.27
weight "after show different": "Field[is=plain,n=no]" 0.05, "Say[show] shows" -0.05
weight "after show me": "Bound[date] =" -0.12, "Say[if]" 0.3, "Say[show] shows" -0.13, "Say[show] shows Count" -0.14, "Say[show] shows some_field" -0.11, "Say[show] shows some_row" -0.04
weight "after show the": "Say[if]" 0.05, "Say[if]/Bound" -0.07, "Say[rank] highest Count some_row" 0.05, "Say[rank]/Field[is=plain,n=yes] lowest" -0.07, "Say[show] everything" -0.09, "Say[show] shows" 0.36, "Say[show] shows Count" -0.08, "Say[show] shows Count some_row" 0.24, "Say[show] shows Min some_number" 0.12, "Say[show] shows Sum" -0.08, "Say[show] shows some_key" 0.14, "Say[show] shows some_label" 0.1, "Say[show] shows some_row" -0.09, "Say[show]/Field[is=plain,n=yes] shows Max" 0.09, "Say[show]/Field[is=plain,n=yes] shows Mean" 0.08, "Say[show]/Field[is=plain,n=yes] shows Min" 0.05, "Say[show]/Field[is=plain,n=yes] shows Sum" 0.05, "Say[show]/Field[is=plain] shows Count" -0.05, "Say[show]/Field[is=row] shows Count" -0.16
weight "after show their": "Say[if]" 0.04, "Say[show] shows" 0.13, "Say[show] shows Sum some_age" -0.04, "Say[show] shows some_row" 0.1
weight "after smallest": "Field[is=plain,n=yes,of=amount]" 0.07
weight "after some": "Say[if]" 0.64, "Say[show] shows" -0.35
weight "after sort": "Say[show] shows" 0.07, "Say[show] shows some_row" -0.06
weight "after sort the": "Field[is=plain,n=no]" -0.05, "Say[show] shows" 0.1, "Say[show] shows some_row" -0.04
weight "after sort them": "Say[order]/Field sorts" 0.11
weight "after sorted": "Say[order]/Field sorts" -0.14, "Say[per]/Field[is=plain] per" -0.08
weight "after split": "Say[order]/Field sorts" -0.09, "Say[per]/Field[is=plain] per" 0.1
weight "after state the": "Say[show] shows" -0.1
weight "after string": "Text" -0.07
weight "after substring": "Say[if] = some_column" -0.17, "Text" 0.16
weight "after sum": "Say[show] shows some_field" -0.07
weight "after table": "Say[if]" 0.05
weight "after tallest": "Say[per] per" -0.05, "Say[show] shows" 0.04
weight "after tell me": "Say[if] = some_column" 0.09, "Say[show] shows Count some_field" -0.04, "Say[show] shows Count some_row" 0.04, "Say[show]/Field[is=row] shows Count" -0.13
weight "after than": "Bound[number] =" -0.11, "Say[show] shows Mean some_number" -0.11, "Val[number]" 0.23, "Val[number] answer shows Mean" 0.1
weight "after than :number": "((Say[if]\\(Say[if]/Bound))\\Bound[?1])/Bound[?1] also" 0.07, "(Bound[?1]\\Bound[?1])/Bound[?1] ∨" -0.07, "(Say[if]\\Say[if])/Ifs ∨" 0.07, "Field[is=plain,n=yes,of=amount]" -0.1, "Say[if]" 0.21, "Say[if]\\Bound" 0.36, "Say[if]\\Bound[number] Count" -0.32, "Say[if]\\Bound[number] Count some_row" 0.11, "Say[show] shows" -0.09
weight "after than one": "Say[if]" -0.38, "Say[if]\\Bound[number] Count" 0.29
weight "after than the": "Field[is=total,n=yes]/Field[is=plain,n=yes] Mean" -0.05, "Val[number] answer shows Mean" 0.08
weight "after that": "Say[cut] takes" 0.15, "Say[if]" -0.37, "Say[if] Known" -0.16, "Say[if]/Ifs also ¬" -0.23, "Say[if]/Ifs ¬" 0.24, "Say[order] ascending" 0.12, "Say[per] per" 0.16, "Say[show] shows" 0.35, "Say[show] shows Count" -0.07, "Say[show] shows some_key" -0.11
weight "after that :table": "Say[show] shows" -0.06
weight "after that a": "Say[show] shows" -0.08
weight "after that are": "Bound[?1]/Bound[?1] ¬" -0.18, "Say[if]" 0.11, "Say[if] Known some_row ¬" -0.04, "Say[if]/Ifs also ¬" -0.1, "Say[if]/Ifs ¬" 0.1
weight "after that do": "Say[if]/Ifs also ¬" 0.1, "Say[if]/Ifs ¬" 0.13
weight "after that have": "Bound[number]/Val[number] >" -0.06, "Say[if]" 0.16, "Say[if] = some_column" -0.04, "Say[if] Known some_row ¬" 0.09, "Say[if]/Bound" -0.07, "Say[if]/Ifs also ¬" 0.3, "Say[if]/Ifs ¬" -0.26, "Say[show] shows" -0.18
weight "after that the": "Say[if]" 0.14, "Say[show] shows" -0.22
weight "after that was": "Field[is=plain,n=yes,of=amount]" 0.09, "Say[show] shows" -0.1
weight "after the": "(Say[rank]\\Num)/Field[n=yes] highest takes" 0.12, "(Say[rank]\\Num)/Field[n=yes] lowest takes" 0.05, "(Say[rank]\\Num)/Field[n=yes] lowest takes shows" -0.09, "(Say[show]/Field[is=plain,n=yes])/Field[is=plain,n=yes] shows Max" 0.14, "(Say[show]/Field[is=plain,n=yes])/Field[is=plain,n=yes] shows Mean" 0.23, "(Say[show]/Field[is=plain,n=yes])/Field[is=plain,n=yes] shows Sum" -0.06, "Bound[name] =" -0.19, "Bound[number] =" -0.51, "Bound[number]/Val[other] =" -0.05, "Bound[text]/Text Contains" -0.14, "Field[is=?1,n=?2]/Field[is=?1,n=?2]" 0.09, "Field[is=plain,n=no]" -0.63, "Field[is=plain,n=yes,of=amount]" -0.14, "Field[is=plain,n=yes,of=date]" 0.32, "Field[is=plain,n=yes,of=date] some_date" 0.07, "Field[is=plain,n=yes]/Field[is=plain,n=yes]" 0.16, "Field[is=row,n=no]" -0.98, "Field[is=total,n=yes] Count some_row" -0.05, "Field[is=total,n=yes]/Field[is=plain,n=yes] Mean" -0.05, "Field[is=total,n=yes]/Field[is=row] Count" 0.07, "Num" 0.33, "Say[cut] takes_nth" 0.14, "Say[if]" -0.49, "Say[if] = some_column" 0.23, "Say[if] >" -0.08, "Say[if] Known" 0.08, "Say[if]/Bound[number]" 0.23, "Say[if]/Num some_key =" 0.12, "Say[if]\\Bound" -0.06, "Say[order] ascending" -0.05, "Say[order] descending" -0.21, "Say[order]/Field sorts" -0.06, "Say[per] per" 0.34, "Say[per]/Field[is=row] per" -0.13, "Say[rank] highest Count some_row" 0.49, "Say[rank] highest some_age" 0.23, "Say[rank] highest some_date" -0.15, "Say[rank] highest some_field" -0.44, "Say[rank] highest some_height" 0.24, "Say[rank] highest some_number" -0.28, "Say[rank] highest some_size" -0.04, "Say[rank] lowest Count some_row" 0.1, "Say[rank] lowest some_age" 0.15, "Say[rank] lowest some_field" 0.07, "Say[rank] lowest some_height" 0.06, "Say[rank] lowest some_price" 0.07, "Say[rank]/Field per lowest Count some_row" 0.1, "Say[rank]/Field[is=plain,n=no] highest Count" -0.08, "Say[rank]/Field[is=plain,n=yes] highest" 0.45, "Say[rank]/Field[is=plain,n=yes] lowest" 0.48, "Say[rank]/Field[is=row] highest Count" -0.04, "Say[rank]/Field[is=total] lowest" -0.19, "Say[rank]\\Field[n=yes] highest" 0.12, "Say[rank]\\Field[n=yes] lowest" 0.14, "Say[show] distinct" -0.21, "Say[show] everything" -0.37, "Say[show] shows" 1.17, "Say[show] shows Count" -0.1, "Say[show] shows Count some_field" -0.17, "Say[show] shows Count some_row" 0.44, "Say[show] shows Max some_age" -0.05, "Say[show] shows Max some_date" 0.08, "Say[show] shows Max some_height" -0.1, "Say[show] shows Max some_number" 0.09, "Say[show] shows Mean some_number" -0.17, "Say[show] shows Min some_date" -0.09, "Say[show] shows Sum" -0.17, "Say[show] shows Sum some_number" 0.18, "Say[show] shows some_amount" -0.08, "Say[show] shows some_date" 0.27, "Say[show] shows some_field" 0.11, "Say[show] shows some_key" 0.68, "Say[show] shows some_label" -0.48, "Say[show] shows some_place" -0.13, "Say[show] shows some_row" -0.18, "Say[show]/Field[is=plain,n=no] shows Count Known" -0.04, "Say[show]/Field[is=plain,n=yes] shows" -0.27, "Say[show]/Field[is=plain,n=yes] shows Max" -0.32, "Say[show]/Field[is=plain,n=yes] shows Mean" 0.08, "Say[show]/Field[is=plain,n=yes] shows Min" -0.49, "Say[show]/Field[is=plain,n=yes] shows Sum" 0.39, "Say[show]/Field[is=plain] shows Count" 0.18, "Say[show]/Field[is=row] shows Count" 0.39, "Say[show]\\Field[is=plain,n=yes] shows Max" 0.2, "Say[show]\\Field[is=plain,n=yes] shows Min" -0.05, "Text" -0.3, "Val[number] answer shows Mean" 0.08
weight "after the :column": "Bound[date] =" -0.08, "Bound[name] =" -0.06, "Field[is=plain,n=no]" -0.13, "Field[is=plain,n=yes,of=amount]" -0.13, "Say[if]" -0.64, "Say[if] = some_column" 0.06, "Say[if] Known some_date" 0.04, "Say[if]/Bound" -0.12, "Say[if]/Ifs also" -0.11, "Say[show] shows" 0.06, "Say[show] shows some_date" 0.1, "Say[show] shows some_field" 0.08, "Say[show] shows some_key" 0.04, "Say[show] shows some_label" -0.26, "Say[show] shows some_row" -0.06, "Say[show]/Field[is=row] shows Count" -0.26
weight "after the :number": "(Say[rank]\\Num)/Field[n=yes] highest takes" 0.17, "(Say[rank]\\Num)/Field[n=yes] highest takes shows" -0.08, "Field[is=total,n=yes]/Field[is=plain,n=yes] Max" -0.05, "Say[cut] takes" 0.15, "Say[if]\\Bound[number] Count" -0.15, "Say[show] shows" 0.06, "Say[show]\\Num shows takes" 0.2
weight "after the :part": "Say[if]" 0.19, "Say[if]/Bound" 0.36, "Say[show] shows" -0.24, "Say[show] shows some_key" -0.14, "Say[show] shows some_row" -0.11
weight "after the :table": "Field[is=plain,n=yes,of=amount] some_age" -0.04, "Say[if]" 0.44, "Say[if] = some_column" -0.19, "Say[if] Known" -0.12, "Say[if]/Bound some_key" -0.07, "Say[order]/Field sorts" 0.1, "Say[per]/Field[is=plain] per" -0.22, "Say[show] everything" -0.04, "Say[show] shows" 0.64, "Say[show] shows Count some_row" -0.16, "Say[show] shows some_age" -0.07, "Say[show] shows some_key" 0.13, "Say[show] shows some_label" 0.12
weight "after the :unknown": "Say[if]" 0.07, "Say[show] shows" 0.15, "Say[show] shows Count" 0.25, "Say[show] shows Sum" -0.15
weight "after the :value": "(Bound[name]\\Bound[name])/Bound[name] ∨" -0.1, "Say[if]" 0.21, "Say[if] = some_column" -0.14, "Say[if]\\Bound" -0.11, "Say[show] shows" -0.05
weight "after the average": "Field[is=plain,n=yes,of=amount]" 0.47, "Field[is=plain,n=yes,of=amount] some_age" 0.05, "Say[if]" -0.17, "Say[show] shows" -0.12, "Say[show] shows Count some_field" 0.06, "Say[show] shows Count some_row" 0.04, "Say[show] shows Max some_number" 0.04, "Say[show] shows Sum" -0.06, "Say[show]/Field[is=plain,n=yes] shows Sum" -0.1, "Say[show]/Field[is=row] shows Count" -0.05
weight "after the biggest": "Field[is=plain,n=yes,of=amount]" -0.15
weight "after the corresponding": "Say[if]" -0.13, "Say[show] shows" 0.21, "Say[show]/Field[is=row] shows Count" 0.06
weight "after the different": "Field[is=plain,n=no]" -0.08, "Field[is=plain,n=yes,of=amount]" 0.05, "Field[is=row,n=no]" -0.09, "Say[if]" 0.05, "Say[show] shows" 0.17, "Say[show] shows Count" -0.05, "Say[show] shows Sum" -0.1
weight "after the distinct": "Say[show] shows" -0.21
weight "after the fewest": "Field[is=row,n=no]" -0.09
weight "after the highest": "Field[is=plain,n=yes,of=amount] some_age" 0.14, "Field[is=plain,n=yes,of=amount] some_price" -0.07, "Field[is=total,n=yes]/Field[is=plain,n=yes] Mean" 0.1, "Field[is=total,n=yes]/Field[is=row] Count" -0.1, "Say[if]" -0.05, "Say[show] shows" 0.08, "Say[show]/Field[is=row] shows Count" 0.11
weight "after the largest": "Field[is=plain,n=yes,of=amount]" 0.12, "Field[is=total,n=yes]/Field[is=row] Count" 0.11, "Say[show] shows" -0.18, "Say[show] shows Count some_row" -0.09, "Say[show]/Field[is=row] shows Count" -0.09
weight "after the latest": "Say[if]" 0.08, "Say[show] shows" -0.05
weight "after the least": "Field[is=row,n=no]" 0.17, "Field[is=total,n=yes] Count some_row" -0.09, "Field[is=total,n=yes]/Field[is=row] Count" -0.06, "Say[if]" -0.1, "Say[show] shows" -0.08, "Say[show]/Field[is=row] shows Count" 0.12
weight "after the lowest": "Field[is=plain,n=yes,of=amount]" -0.06, "Say[if]" -0.06, "Say[show] shows" 0.11
weight "after the maximum": "Field[is=plain,n=yes,of=amount]" -0.2
weight "after the minimum": "Field[is=plain,n=yes,of=amount]" 0.04
weight "after the most": "Field[is=plain,n=yes,of=amount]" 0.38, "Field[is=plain,n=yes,of=amount] some_price" 0.06, "Field[is=row,n=no]" 0.16, "Field[is=total,n=yes]/Field[is=row] Count" -0.07, "Say[if]" -0.53, "Say[show] shows Count" 0.34, "Say[show]/Field[is=row] shows Count" 0.07
weight "after the oldest": "Say[if]" -0.17, "Say[show] shows" 0.07
weight "after the ones": "Say[show] shows some_field" 0.13
weight "after the result": "Say[order]/Field sorts" 0.3
weight "after the results": "Say[order]/Field sorts" 0.12
weight "after the smallest": "Field[is=plain,n=yes,of=amount]" 0.07
weight "after the substring": "Text" 0.13
weight "after the table": "Say[if]" 0.05
weight "after the tallest": "Say[per] per" -0.05, "Say[show] shows" 0.04
weight "after the total": "Field[is=plain,n=yes]/Field[is=plain,n=yes]" 0.1, "Say[show] shows" -0.29, "Say[show] shows Count some_row" 0.09, "Say[show]/Field[is=plain,n=yes] shows" -0.04, "Say[show]/Field[is=plain,n=yes] shows Sum" 0.06, "Say[show]/Field[is=row] shows Count" 0.07
weight "after the word": "Say[if] = some_column" 0.12, "Text" -0.22
weight "after the youngest": "Say[if]" 0.07, "Say[show] shows Count" -0.07
weight "after their": "Field[is=plain,n=yes,of=amount]" 0.14, "Say[if]" -0.41, "Say[per] per" 0.07, "Say[show] shows" 0.42, "Say[show] shows Count" -0.07, "Say[show] shows Count some_field" 0.11, "Say[show] shows Count some_row" -0.05, "Say[show] shows Mean some_number" 0.08, "Say[show] shows Sum" -0.13, "Say[show] shows Sum some_age" -0.04, "Say[show] shows some_key" -0.08, "Say[show] shows some_label" 0.12, "Say[show] shows some_row" 0.68, "Say[show]/Field[is=plain,n=yes] shows Sum" 0.09, "Say[show]/Field[is=plain] shows Count" -0.07, "Say[show]/Field[is=row] shows Count" -0.19
weight "after their :column": "Say[show] shows" 0.08, "Say[show] shows some_label" 0.23
weight "after their :part": "Say[show] shows" 0.28
weight "after their :table": "Say[show] shows" -0.08, "Say[show] shows some_key" -0.09
weight "after their average": "Say[show] shows" -0.07
weight "after their corresponding": "Say[if]" -0.26, "Say[show] shows" 0.26
weight "after them": "Say[order]/Field sorts" 0.37, "Say[per]/Field[is=plain] per" -0.13, "Say[show] shows Count some_row" 0.22, "Say[show]/Field[is=row] shows Count" -0.2
weight "after them also": "Say[show] shows Count some_row" 0.06
weight "after them by": "Field[is=plain,n=yes,of=amount]" 0.09, "Say[show] shows" -0.09
weight "after them have": "Say[show] shows" -0.1
weight "after them in": "Say[order] ascending" 0.08, "Say[order] descending" -0.04
weight "after there": "Say[if] = some_column" -0.12, "Say[show] shows Sum some_number" -0.05
weight "after there for": "Field[is=row,n=no]" -0.04, "Say[if]" 0.04, "Say[per] per some_field" 0.06, "Say[per] per some_row" -0.13, "Say[per]/Field[is=plain] per" 0.04, "Say[per]/Field[is=row] per" 0.05
weight "after these": "Bound[number] =" -0.13, "Field[is=row,n=no]" -0.14, "Num" -0.19, "Say[ask] whether" -0.04, "Say[cut] takes" -0.08, "Say[if]" -0.1, "Say[per] per" -0.1, "Say[show] shows" 0.33, "Say[show] shows Count" -0.17
weight "after these :number": "Say[if]" 0.04, "Say[show] shows" 0.1, "Say[show]\\Num shows takes" -0.17
weight "after these :table": "Say[show] shows" 0.08
weight "after they": "Say[if]" -0.42, "Say[per] per some_field" 0.11, "Say[per] per some_row" -0.16, "Say[show] shows" -0.37
weight "after they are": "Say[if]" -0.23
weight "after this": "Say[if]" 0.13
weight "after those": "Bound[number] =" -0.26, "Field[is=plain,n=no]" 0.13, "Num" -0.07, "Say[cut] takes" -0.17, "Say[if]" -0.08, "Say[show] shows Count" -0.05, "Say[show] shows some_key" 0.15, "Say[show] shows some_row" -0.11
weight "after those :number": "Say[if]" 0.11, "Say[if]\\Bound[number] Count" -0.09, "Say[show]\\Num shows takes" -0.07
weight "after those :table": "Say[show] shows" -0.06, "Say[show] shows some_key" -0.05
weight "after those are": "Say[show] shows" -0.25
weight "after those which": "Say[cut] takes" 0.04
weight "after those whose": "Say[show] shows" -0.11
weight "after those with": "Say[if]" -0.16, "Say[if]/Bound" 0.06
weight "after to": "Bound[date] =" -0.04, "Bound[name] =" -0.1, "Say[if]" 0.36, "Say[if] = some_column" 0.1, "Say[per]/Field[is=plain] per" 0.09, "Say[per]/Field[is=row] per" -0.05, "Say[show] shows" -0.08, "Val[date]" 0.04
weight "after to each": "Field[is=row,n=no]" -0.07
weight "after to the": "Say[if]" -0.22, "Say[show] shows" 0.26
weight "after top": "Bound[number] =" -0.06, "Say[cut] takes" 0.12
weight "after total": "Field[is=plain,n=yes,of=amount]" 0.21, "Field[is=plain,n=yes]/Field[is=plain,n=yes]" 0.13, "Say[if]/Bound" -0.08, "Say[order]/Field sorts" -0.07, "Say[show] shows" -0.7, "Say[show] shows Count some_row" -0.07, "Say[show]/Field[is=plain,n=yes] shows" -0.04, "Say[show]/Field[is=plain,n=yes] shows Sum" 0.06, "Say[show]/Field[is=row] shows Count" 0.06
weight "after total :column": "Bound[date] YearsAgo =" 0.04, "Say[order]/Field sorts" -0.05, "Say[per]/Field[is=row] per" 0.18
weight "after type": "Bound[name] =" 0.05, "Say[if]/Bound" -0.12, "Say[show] shows" -0.32, "Say[show] shows some_row" 0.05
weight "after unique": "Field[is=plain,n=no]" 0.09, "Field[is=row,n=no]" -0.08
weight "after unique :table": "Say[show] shows" -0.08
weight "after used": "Say[order]/Field sorts" -0.07, "Say[show] shows" 0.09
weight "after want the": "Say[show] shows" 0.05
weight "after was": "Field[is=plain,n=yes,of=amount]" 0.09, "Say[if]" -0.11, "Say[show] shows" 0.09
weight "after was the": "Say[if]" 0.09, "Say[show] shows" 0.07
weight "after we have": "Say[if] = some_column" 0.12
weight "after were": "Field[is=plain,n=yes,of=amount]" -0.07, "Say[if]" 0.14, "Say[if] = some_column" -0.12, "Say[if]/Ifs ¬" 0.18
weight "after were the": "Say[show] shows" -0.1
weight "after what": "Say[ask] whether" -0.28, "Say[if]" -0.85, "Say[show] everything" -0.04, "Say[show] shows" 0.65, "Say[show] shows Count" -0.11, "Say[show] shows Sum" -0.13, "Say[show] shows some_kind" -0.11
weight "after what about": "Say[if]" 0.07, "Say[per] per" -0.07, "Say[rank] highest some_field" 0.07, "Say[rank] highest some_number" -0.09, "Say[show] shows" -0.4, "Say[show] shows Count" 0.35
weight "after what are": "Say[show] shows" 0.06, "Say[show] shows some_field" 0.2, "Say[show] shows some_row" -0.15
weight "after what information": "Say[ask] whether" -0.17
weight "after what is": "Bound[date] =" -0.08, "Say[if]" 0.05, "Say[show] shows" 0.23, "Say[show] shows some_field" 0.31
weight "after what other": "Say[show] shows" -0.15
weight "after what the": "Say[show] shows" 0.08
weight "after what's the": "Say[rank] highest some_number" -0.06, "Say[rank]/Field[is=plain,n=yes] highest" -0.23, "Say[show] shows" 0.06, "Say[show] shows Sum" -0.07, "Say[show] shows Sum some_number" 0.18, "Say[show]/Field[is=plain,n=yes] shows Max" 0.25
weight "after when the": "Say[show] shows" -0.05
weight "after where": "Say[ask] whether" -0.09, "Say[if]" -0.09, "Say[if] = some_column" -0.05, "Say[if]/Bound" 0.1
weight "after which": "Bound[number] =" -0.15, "Say[ask] whether" -0.09, "Say[cut] takes" 0.23, "Say[if]" 0.05, "Say[if]/Bound" -0.11, "Say[show] shows" 1.17, "Say[show] shows Count" 0.16, "Say[show] shows some_field" -0.08, "Say[show] shows some_key" -0.14
weight "after which :column": "Say[show] shows" 0.18
weight "after which :number": "Say[show]\\Num shows takes" 0.04
weight "after which :part": "Say[if]/Bound" 0.07
weight "after which :table": "Say[ask] whether" -0.14, "Say[if]" -0.2, "Say[if]/Bound" 0.15, "Say[show] shows" -0.68
weight "after which are": "Say[if] Known some_row ¬" 0.06, "Say[if]/Ifs ¬" -0.06, "Say[show] shows" -0.04
weight "after which have": "Say[if]" 0.04
weight "after which is": "Say[rank] highest Count some_row" -0.08, "Say[rank] highest some_field" 0.22, "Say[show] shows Max some_number" -0.1
weight "after which of": "Say[show] shows some_field" 0.17, "Say[show] shows some_row" -0.13
weight "after who": "Field[is=plain,n=yes,of=amount]" 0.12, "Say[ask] whether" -0.19, "Say[if]" 0.07, "Say[if] Known some_row ¬" -0.09, "Say[if]/Bound" 0.14, "Say[show] shows" -0.21
weight "after who :part": "Say[if]" 0.09
weight "after who are": "Say[if] = some_column" 0.04, "Say[if] StartsWith some_gender" -0.24, "Say[if]/Ifs also ¬" -0.15, "Say[if]/Ifs ¬" 0.15
weight "after who do": "Say[if]/Ifs ¬" 0.14
weight "after who has": "Say[show] shows" 0.08, "Say[show] shows some_key" -0.09
weight "after who have": "Bound[number] =" 0.09, "Say[if]" 0.32, "Say[if] Known" 0.11, "Say[if]/Ifs ¬" -0.11, "Say[show] shows" -0.36
weight "after who is": "Say[show] shows" 0.13
weight "after whose": "Field[is=plain,n=yes,of=amount]" -0.1, "Say[if]" 0.21, "Say[if] =" 0.09, "Say[if] Known" -0.06, "Say[show] shows" -0.23, "Say[show] shows Count" -0.06, "Say[show] shows some_label" 0.07
weight "after whose :column": "Bound[text]/Text Contains" -0.08
weight "after with": "Bound[date] =" -0.14, "Bound[name] =" 0.13, "Bound[number] =" 0.2, "Bound[number]/Val[number] >" 0.14, "Field[is=plain,n=yes,of=amount]" -0.17, "Num" -0.05, "Say[cut] takes" -0.07, "Say[if]" 0.25, "Say[if] = some_column" -0.11, "Say[if]/Bound" 0.74, "Say[if]/Bound[number]" 0.13, "Say[if]/Ifs ¬" 0.09, "Say[per]/Field[is=plain] per" -0.14, "Say[rank] highest Count some_row" -0.2, "Say[rank] highest some_number" 0.07, "Say[rank]/Field[is=row] highest Count" 0.11, "Say[rank]/Field[is=total] highest" 0.06, "Say[show] shows" -0.49, "Say[show] shows Count some_row" -0.06, "Say[show] shows some_key" 0.05
weight "after with :column": "Bound[number]/Val[number] <" 0.06, "Say[if]/Bound" 0.07
weight "after with :number": "Field[is=plain,n=yes,of=amount]" -0.05, "Say[cut] takes_nth" 0.14, "Say[if]\\Bound" 0.35, "Say[show] shows" -0.29
weight "after with :part": "Say[show] shows" -0.05
weight "after with :table": "Say[if]/Bound" -0.09, "Say[if]/Bound[number]" -0.09
weight "after with :value": "Say[show] shows" 0.07
weight "after with a": "Bound[number]/Val[field] >" -0.08, "Say[if]" 0.15, "Say[show] shows" -0.07
weight "after with above": "Field[is=total,n=yes]/Field[is=plain,n=yes] Mean" -0.08, "Val[number] answer shows Mean" 0.11
weight "after with an": "Say[if]" 0.14, "Say[if]/Bound" -0.21, "Say[show] shows" 0.04
weight "after with any": "Say[if]" 0.12
weight "after with each": "Field[is=plain,n=no]" -0.13, "Say[if]" 0.08
weight "after with most": "Field[is=row,n=no]" 0.11, "Say[if]" -0.05
weight "after with no": "Say[if]" -0.07
weight "after with the": "(Say[rank]\\Num)/Field[n=yes] highest takes" 0.05, "(Say[rank]\\Num)/Field[n=yes] highest takes shows" -0.05, "Bound[number] =" -0.05, "Field[is=plain,n=no]" 0.07, "Num" 0.05, "Say[cut] takes leading" 0.06, "Say[if]" 0.1, "Say[if]/Bound" 0.05, "Say[rank] highest Count some_row" 0.12, "Say[rank] highest some_field" -0.05, "Say[rank] highest some_height" -0.23, "Say[rank] highest some_number" -0.2, "Say[rank] lowest some_field" 0.07, "Say[rank] lowest some_number" -0.13, "Say[rank]/Field[is=plain,n=yes] highest" 0.58, "Say[rank]/Field[is=plain,n=yes] lowest" 0.27, "Say[rank]/Field[is=row] highest Count" 0.09, "Say[rank]/Field[is=total] highest" 0.14, "Say[show] shows" -0.56, "Say[show] shows Max some_number" -0.25, "Say[show] shows some_label" -0.09, "Say[show]/Field[is=plain,n=yes] shows Max" -0.21, "Say[show]/Field[is=plain,n=yes] shows Min" -0.13, "Say[show]/Field[is=row] shows Count" 0.28
weight "after word": "Say[if] = some_column" 0.12, "Text" -0.08
weight "after year": "Bound[date] =" -0.1, "Bound[number] =" -0.1, "Val[date]" 0.14, "Val[number]" 0.06
weight "after years": "Say[show] shows some_age" -0.1
weight "after you": "Say[show] shows Mean some_number" -0.06
weight "after youngest": "Say[if]" 0.07, "Say[show] shows Count" -0.07
weight "after ∅": "(Say[show]/Field[is=plain,n=yes])/Field[is=plain,n=yes] shows Sum" -0.04, "Bound[date] =" 0.18, "Bound[date] Month =" -0.21, "Bound[name] =" 0.11, "Field[is=total,n=yes] Count some_row" -0.04, "Field[is=total,n=yes]/Field[is=plain] Count" 0.11, "Num" 0.09, "Say[ask] whether" 1.08, "Say[cut] takes" 0.11, "Say[if]" 0.1, "Say[if] =" 0.43, "Say[if] = some_column" -0.05, "Say[if] >" -0.08, "Say[if] Known" -0.06, "Say[if] some_age >" -0.21, "Say[if]/Bound" -0.11, "Say[if]/Ifs also" -0.23, "Say[order] ascending" 0.49, "Say[order] descending" 0.18, "Say[order]/Field sorts" -0.25, "Say[per] per" 0.06, "Say[per]/Field[is=plain] per" 0.04, "Say[rank] highest Count some_row" -0.04, "Say[rank] highest some_date" 0.12, "Say[rank] highest some_number" -0.1, "Say[rank] lowest some_field" 0.04, "Say[rank]/Field[is=plain,n=yes] highest" -0.19, "Say[rank]/Field[is=plain,n=yes] lowest" -0.43, "Say[rank]/Field[is=total] highest" 0.05, "Say[rank]/Field[is=total] lowest" -0.08, "Say[show] shows" -0.97, "Say[show] shows Count some_field" 0.14, "Say[show] shows Count some_row" -0.29, "Say[show] shows Max some_date" -0.12, "Say[show] shows Max some_number" -0.08, "Say[show] shows Mean some_number" -0.04, "Say[show] shows Min some_number" -0.05, "Say[show] shows Sum" 0.25, "Say[show] shows Sum some_age" 0.28, "Say[show] shows some_age" -0.06, "Say[show] shows some_date" 0.07, "Say[show] shows some_label" -0.07, "Say[show] shows some_place" 0.49, "Say[show] shows some_price" -0.04, "Say[show] shows some_row" 0.66, "Say[show]/Field[is=plain,n=no] shows Count Known" -0.1, "Say[show]/Field[is=plain,n=yes] shows" 0.34, "Say[show]/Field[is=plain,n=yes] shows Max" 0.23, "Say[show]/Field[is=plain,n=yes] shows Mean" 0.1, "Say[show]/Field[is=plain,n=yes] shows Min" 0.49, "Say[show]/Field[is=plain,n=yes] shows Sum" -0.2, "Say[show]/Field[is=plain] shows Count" -0.08, "Say[show]/Field[is=row] shows Count" 0.72
weight "after ∅ :column": "Say[if]" -0.06, "Say[per]/Field[is=row] per" 0.09
weight "after ∅ :number": "Say[cut] takes" -0.08, "Say[show] shows" -0.07, "Say[show]\\Num shows takes" 0.09
weight "after ∅ :piece": "Say[if]" -0.09, "Say[show] shows" -0.11
weight "after ∅ :table": "Bound[date] WeeksAgo =" 0.05, "Bound[date]/Val[date] <" 0.09, "Bound[date]/Val[date] >" 0.06, "Bound[date]/Val[date] ≥" -0.12, "Bound[date]/Val[other] ≥" -0.04, "Say[if]" -0.51, "Say[if]/Ifs ¬" 0.05, "Say[order] ascending" -0.09, "Say[order]/Field sorts" -0.09, "Say[per]/Field[is=plain] per" 0.24, "Say[show] shows Count some_row" 0.05, "Say[show] shows some_place" -0.11, "Say[show]/Field[is=plain] shows Count" -0.04
weight "after ∅ :value": "(Bound[name]\\Bound[name])/Bound[name] ∨" 0.12, "Say[show] shows" 0.07
weight "after ∅ among": "Say[show] shows some_field" 0.15
weight "after ∅ and": "Say[show] shows Count some_row" 0.14, "Say[show]/Field[is=plain] shows Count" 0.06, "Say[show]/Field[is=row] shows Count" -0.06
weight "after ∅ any": "Say[if]" 0.09, "Say[show] shows" -0.09
weight "after ∅ average": "Field[is=plain,n=yes,of=amount]" -0.24
weight "after ∅ count": "Say[show] shows some_row" -0.05
weight "after ∅ find": "Say[show] shows" 0.07
weight "after ∅ for": "Say[per] per some_field" 0.1, "Say[per] per some_row" 0.19, "Say[per]/Field[is=plain] per" -0.12, "Say[per]/Field[is=row] per" 0.2
weight "after ∅ hi": "Say[show] shows Count some_row" -0.1, "Say[show]/Field[is=row] shows Count" 0.1
weight "after ∅ highest": "Say[cut] takes" -0.09, "Say[rank] lowest some_number" -0.06
weight "after ∅ in": "Say[order] descending" 0.06
weight "after ∅ is": "Bound[name] =" -0.16, "Say[if] = some_column" 0.17
weight "after ∅ its": "Say[if]" -0.05, "Say[show] shows" 0.06
weight "after ∅ just": "Bound[date] =" 0.05, "Bound[number] =" -0.06
weight "after ∅ list": "Say[show] shows" 0.22, "Say[show] shows Count" -0.13, "Say[show] shows some_field" 0.06, "Say[show] shows some_row" -0.04
weight "after ∅ lowest": "Field[is=plain,n=yes,of=amount]" 0.05
weight "after ∅ mean": "Field[is=plain,n=yes,of=amount]" 0.05, "Say[show] shows Sum" -0.05
weight "after ∅ of": "Say[show] shows some_field" -0.19, "Say[show] shows some_row" -0.1
weight "after ∅ only": "Say[show] shows some_row" -0.1
weight "after ∅ order": "Say[per]/Field[is=plain] per" -0.05, "Say[show] shows some_field" 0.09, "Say[show] shows some_row" 0.06
weight "after ∅ per": "Field[is=plain,n=no]" 0.06, "Say[show] shows" -0.06
weight "after ∅ please": "Say[order] ascending" 0.04
weight "after ∅ show": "Say[if]" 0.22, "Say[per]/Field[is=plain] per" 0.05, "Say[show] everything" -0.08, "Say[show] shows" 0.09, "Say[show] shows some_field" -0.06, "Say[show] shows some_key" 0.11, "Say[show] shows some_row" -0.15
weight "after ∅ sort": "Say[show] shows" 0.07, "Say[show] shows some_row" -0.05
weight "after ∅ split": "Say[order]/Field sorts" -0.09, "Say[per]/Field[is=plain] per" 0.1
weight "after ∅ sum": "Say[show] shows some_field" -0.07
weight "after ∅ the": "Num" 0.05, "Say[cut] takes leading" 0.08, "Say[rank] highest some_field" -0.1, "Say[rank]/Field[is=plain,n=yes] lowest" 0.54, "Say[show] shows" -0.15, "Say[show] shows Max some_date" 0.08, "Say[show]/Field[is=plain,n=yes] shows Min" -0.51, "Say[show]/Field[is=plain,n=yes] shows Sum" 0.25
weight "after ∅ total": "Field[is=plain,n=yes,of=amount]" 0.13
weight "after ∅ what": "Say[ask] whether" -0.28, "Say[if]" -0.78, "Say[show] everything" -0.04, "Say[show] shows" 0.62, "Say[show] shows Count" -0.11, "Say[show] shows Sum" -0.12
weight "after ∅ where": "Say[ask] whether" -0.09
weight "after ∅ which": "Bound[number] =" -0.15, "Say[ask] whether" -0.08, "Say[cut] takes" 0.2, "Say[if]" 0.32, "Say[if]/Bound" -0.1, "Say[show] shows" 0.77, "Say[show] shows Count" 0.16, "Say[show] shows some_field" -0.1, "Say[show] shows some_key" -0.14
weight "after ∅ who": "Say[ask] whether" -0.19
weight "after ∅ ∅": "(Say[show]/Field[is=plain,n=yes])/Field[is=plain,n=yes] shows Sum" -0.04, "Bound[date] =" 0.18, "Bound[date] Month =" -0.21, "Bound[name] =" 0.11, "Field[is=total,n=yes] Count some_row" -0.04, "Field[is=total,n=yes]/Field[is=plain] Count" 0.11, "Num" 0.09, "Say[ask] whether" 1.08, "Say[cut] takes" 0.11, "Say[if]" 0.1, "Say[if] =" 0.43, "Say[if] = some_column" -0.05, "Say[if] >" -0.08, "Say[if] Known" -0.06, "Say[if] some_age >" -0.21, "Say[if]/Bound" -0.11, "Say[if]/Ifs also" -0.23, "Say[order] ascending" 0.4, "Say[order] descending" 0.18, "Say[order]/Field sorts" -0.19, "Say[per] per" 0.06, "Say[per]/Field[is=plain] per" 0.04, "Say[rank] highest Count some_row" -0.04, "Say[rank] highest some_date" 0.12, "Say[rank] highest some_number" -0.1, "Say[rank] lowest some_field" 0.04, "Say[rank]/Field[is=plain,n=yes] highest" -0.19, "Say[rank]/Field[is=plain,n=yes] lowest" -0.43, "Say[rank]/Field[is=total] highest" 0.05, "Say[rank]/Field[is=total] lowest" -0.08, "Say[show] shows" -1.1, "Say[show] shows Count some_field" 0.14, "Say[show] shows Count some_row" -0.24, "Say[show] shows Max some_date" -0.12, "Say[show] shows Max some_number" -0.08, "Say[show] shows Mean some_number" -0.04, "Say[show] shows Min some_number" -0.05, "Say[show] shows Sum" 0.25, "Say[show] shows Sum some_age" 0.28, "Say[show] shows some_age" -0.06, "Say[show] shows some_date" 0.07, "Say[show] shows some_label" -0.07, "Say[show] shows some_place" 0.49, "Say[show] shows some_price" -0.04, "Say[show] shows some_row" 0.66, "Say[show]/Field[is=plain,n=no] shows Count Known" -0.1, "Say[show]/Field[is=plain,n=yes] shows" 0.34, "Say[show]/Field[is=plain,n=yes] shows Max" 0.23, "Say[show]/Field[is=plain,n=yes] shows Mean" 0.1, "Say[show]/Field[is=plain,n=yes] shows Min" 0.49, "Say[show]/Field[is=plain,n=yes] shows Sum" -0.2, "Say[show]/Field[is=plain] shows Count" -0.08, "Say[show]/Field[is=row] shows Count" 0.67
weight "always": "((Say[if]/(Say[if]\\Bound))\\Bound[?1])/Bound[?1] also" 0.1, "((Say[if]\\(Say[if]/Bound))\\Bound[?1])/Bound[?1] also" 0.31, "(Bound[?1]/Val[?1])/Val[?1] ≥ ≤" 0.04, "(Bound[?1]\\Bound[?1])/Bound[?1]" -0.08, "(Bound[?1]\\Bound[?1])/Bound[?1] ∨" 0.06, "(Bound[?1]\\Val[?1])/Val[?1] ≥ ≤" -0.04, "(Bound[name]\\Bound[name])/Bound[name] ∨" -0.08, "(Say[if]/Val)/Field[n=yes] <" -0.06, "(Say[if]/Val)/Field[n=yes] >" 0.2, "(Say[if]\\(Bound/Val[date]))/Val[date]" 0.19, "(Say[if]\\Say[if])/Ifs ∨" -0.07, "(Say[rank]\\Num)/Field[n=yes] highest takes" 0.3, "(Say[rank]\\Num)/Field[n=yes] highest takes shows" -0.07, "(Say[rank]\\Num)/Field[n=yes] lowest takes" 0.07, "(Say[rank]\\Num)/Field[n=yes] lowest takes shows" -0.08, "(Say[show]/Field[is=plain,n=yes])/Field[is=plain,n=yes] shows Max" -0.08, "(Say[show]/Field[is=plain,n=yes])/Field[is=plain,n=yes] shows Mean" 0.16, "(Say[show]/Field[is=plain,n=yes])/Field[is=plain,n=yes] shows Min" 0.05, "(Say[show]/Field[is=plain,n=yes])/Field[is=plain,n=yes] shows Sum" -0.1, "Bound[?1]/Bound[?1] ¬" -0.11, "Bound[date] =" -0.4, "Bound[date] Month =" -0.06, "Bound[date] MonthsAgo =" 0.08, "Bound[date] WeeksAgo =" 0.06, "Bound[date] YearsAgo =" 0.04, "Bound[date]/Val[date] <" 0.17, "Bound[date]/Val[date] >" 0.15, "Bound[date]/Val[date] ≥" -0.22, "Bound[date]/Val[field] ≤" -0.16, "Bound[date]/Val[other] >" 0.11, "Bound[date]/Val[other] ≤" -0.37, "Bound[date]/Val[other] ≥" -0.2, "Bound[name] =" 0.33, "Bound[number] =" -0.57, "Bound[number]/Val[field] >" -0.09, "Bound[number]/Val[number] <" 0.22, "Bound[number]/Val[number] >" 0.21, "Bound[number]/Val[number] ≥" 0.05, "Bound[number]/Val[other] <" 0.3, "Bound[number]/Val[other] =" -0.1, "Bound[number]/Val[other] >" 0.04, "Bound[number]/Val[other] ≤" -0.1, "Bound[number]/Val[other] ≥" -0.05, "Bound[text]/Text Contains" -0.29, "Bound[text]\\Text Contains" -0.1, "Field[is=?1,n=?2]/Field[is=?1,n=?2]" 0.51, "Field[is=plain,n=no] some_description" -0.05, "Field[is=plain,n=no] some_key" -0.13, "Field[is=plain,n=no] some_kind" -0.15, "Field[is=plain,n=no] some_label" -0.07, "Field[is=plain,n=no] some_place" 0.08, "Field[is=plain,n=yes,of=amount]" 0.31, "Field[is=plain,n=yes,of=amount] some_age" 0.39, "Field[is=plain,n=yes,of=amount] some_amount" -0.33, "Field[is=plain,n=yes,of=amount] some_length" 0.21, "Field[is=plain,n=yes,of=amount] some_population" -0.09, "Field[is=plain,n=yes,of=amount] some_price" -0.2, "Field[is=plain,n=yes,of=amount] some_rating" 0.21, "Field[is=plain,n=yes,of=amount] some_weight" 0.22, "Field[is=plain,n=yes,of=date]" 0.07, "Field[is=plain,n=yes,of=date] some_date" -0.18, "Field[is=plain,n=yes,of=date] some_start" -0.1, "Field[is=plain,n=yes] MonthStart some_date" -0.04, "Field[is=plain,n=yes]/Field[is=plain,n=yes]" 0.36, "Field[is=total,n=yes] Count some_row" -0.13, "Field[is=total,n=yes]/Field[is=plain,n=yes] Max" -0.12, "Field[is=total,n=yes]/Field[is=plain,n=yes] Mean" 0.11, "Field[is=total,n=yes]/Field[is=plain,n=yes] Min" -0.07, "Field[is=total,n=yes]/Field[is=plain,n=yes] Sum" 0.29, "Field[is=total,n=yes]/Field[is=plain] Count" 0.08, "Field[is=total,n=yes]/Field[is=row] Count" -0.14, "Num" 0.08, "Say[ask] whether" -0.33, "Say[cut] takes" -0.27, "Say[cut] takes leading" 0.04, "Say[cut] takes_nth" -0.1, "Say[if]" 0.37, "Say[if] = some_column" 0.38, "Say[if] >" -0.61, "Say[if] Known" -0.32, "Say[if] Known some_date" 0.1, "Say[if] Known some_description" -0.07, "Say[if] Known some_place" -0.07, "Say[if] Known some_row ¬" -0.18, "Say[if] StartsWith some_gender" 0.13, "Say[if] some_age >" -0.24, "Say[if] some_height >" 0.08, "Say[if] some_price >" -0.04, "Say[if]/Bound" 0.5, "Say[if]/Bound some_description" 0.17, "Say[if]/Bound some_key" -0.1, "Say[if]/Bound some_price" 0.09, "Say[if]/Bound[number]" 0.29, "Say[if]/Field[is=plain,n=yes] =" -0.08, "Say[if]/Field[is=plain] Known ¬" -0.1, "Say[if]/Ifs also" -0.29, "Say[if]/Ifs also ¬" 0.15, "Say[if]/Ifs ¬" 0.05, "Say[if]/Num some_key =" -0.08, "Say[if]/Val some_age <" 0.09, "Say[if]/Val some_age >" -0.09, "Say[if]/Val some_height >" -0.07, "Say[if]\\Bound" 0.31, "Say[if]\\Bound some_age" 0.06, "Say[if]\\Bound[number] Count" 0.38, "Say[order] ascending" 0.48, "Say[order] descending" 0.46, "Say[order]/Field sorts" -0.22, "Say[per] per" -0.37, "Say[per] per Year some_date" 0.09, "Say[per] per some_field" 0.14, "Say[per]/Field[is=plain] per" -0.32, "Say[per]/Field[is=row] per" 0.18, "Say[rank] highest some_age" 0.23, "Say[rank] highest some_date" -0.14, "Say[rank] highest some_height" 0.24, "Say[rank] lowest some_age" 0.15, "Say[rank] lowest some_date" -0.1, "Say[rank] lowest some_height" 0.05, "Say[rank] lowest some_number" 0.07, "Say[rank] lowest some_price" 0.07, "Say[rank]/Field per lowest Count some_row" 0.1, "Say[rank]/Field[is=plain,n=no] highest Count" -0.21, "Say[rank]/Field[is=plain,n=yes] lowest" -0.05, "Say[rank]/Field[is=row] highest Count" 0.09, "Say[rank]/Field[is=row] lowest Count" -0.08, "Say[rank]/Field[is=total] highest" 0.13, "Say[rank]/Field[is=total] lowest" -0.22, "Say[rank]\\Field[n=yes] highest" 0.26, "Say[rank]\\Field[n=yes] lowest" 0.16, "Say[show] distinct" -0.34, "Say[show] everything" -0.72, "Say[show] shows" -0.18, "Say[show] shows Count" 0.23, "Say[show] shows Count some_field" 0.06, "Say[show] shows Count some_row" 0.36, "Say[show] shows Max some_age" -0.05, "Say[show] shows Max some_date" -0.06, "Say[show] shows Max some_height" -0.1, "Say[show] shows Max some_number" -0.11, "Say[show] shows Min some_date" -0.08, "Say[show] shows Sum" -0.11, "Say[show] shows Sum some_amount" 0.07, "Say[show] shows Sum some_height" -0.09, "Say[show] shows Sum some_number" 0.09, "Say[show] shows Sum some_price" -0.17, "Say[show] shows Year some_date" 0.22, "Say[show] shows some_age" -0.36, "Say[show] shows some_amount" -0.26, "Say[show] shows some_date" 0.05, "Say[show] shows some_end" 0.08, "Say[show] shows some_field" -0.09, "Say[show] shows some_key" 0.3, "Say[show] shows some_kind" -0.14, "Say[show] shows some_label" -0.32, "Say[show] shows some_phone" 0.33, "Say[show] shows some_place" -0.23, "Say[show] shows some_population" -0.15, "Say[show] shows some_price" -0.19, "Say[show] shows some_rating" 0.17, "Say[show] shows some_start" -0.12, "Say[show]/Field[is=plain,n=no] shows Count Known" -0.2, "Say[show]/Field[is=plain,n=yes] shows Max" 0.2, "Say[show]/Field[is=plain,n=yes] shows Mean" 0.18, "Say[show]/Field[is=plain,n=yes] shows Min" 0.08, "Say[show]/Field[is=plain,n=yes] shows Sum" 0.19, "Say[show]/Field[is=plain] shows Count" 0.36, "Say[show]/Field[is=row] shows Count" 0.66, "Say[show]\\Field[is=plain,n=yes] shows Max" 0.19, "Say[show]\\Field[is=plain,n=yes] shows Mean" -0.2, "Say[show]\\Field[is=plain,n=yes] shows Min" -0.05, "Say[show]\\Field[is=plain,n=yes] shows Sum" 0.07, "Say[show]\\Num shows takes" -0.05, "Text" -0.42, "Val[date]" 0.23, "Val[number]" 0.7, "Val[number] answer shows Mean" 0.34, "Val[number]/Ifs answer shows Mean" -0.05, "Val[other]/Ifs answer shows Max" 0.06, "Val[other]/Ifs answer shows Min" 0.04
weight "before :capital": "Say[if] = some_column" 0.04
weight "before :column": "(Say[rank]\\Num)/Field[n=yes] highest takes" 0.25, "(Say[rank]\\Num)/Field[n=yes] highest takes shows" -0.13, "(Say[rank]\\Num)/Field[n=yes] lowest takes shows" -0.05, "(Say[show]/Field[is=plain,n=yes])/Field[is=plain,n=yes] shows Max" -0.05, "(Say[show]/Field[is=plain,n=yes])/Field[is=plain,n=yes] shows Mean" 0.2, "(Say[show]/Field[is=plain,n=yes])/Field[is=plain,n=yes] shows Sum" -0.09, "Bound[date] =" -0.12, "Bound[date]/Val[date] >" 0.05, "Bound[name] =" -0.18, "Bound[number] =" -0.12, "Bound[number]/Val[field] >" -0.06, "Field[is=?1,n=?2]/Field[is=?1,n=?2]" 0.27, "Field[is=plain,n=no]" 0.11, "Field[is=plain,n=yes,of=amount]" -0.05, "Field[is=plain,n=yes,of=amount] some_amount" -0.04, "Field[is=plain,n=yes]/Field[is=plain,n=yes]" 0.26, "Field[is=row,n=no]" -0.24, "Field[is=total,n=yes]/Field[is=plain,n=yes] Max" -0.07, "Field[is=total,n=yes]/Field[is=plain,n=yes] Mean" 0.07, "Field[is=total,n=yes]/Field[is=plain,n=yes] Min" -0.07, "Field[is=total,n=yes]/Field[is=plain,n=yes] Sum" 0.24, "Field[is=total,n=yes]/Field[is=row] Count" -0.06, "Say[cut] takes" -0.15, "Say[cut] takes leading" 0.05, "Say[if]" 0.75, "Say[if] =" -0.05, "Say[if] = some_column" 0.05, "Say[if]/Ifs also" -0.26, "Say[if]/Ifs ¬" 0.09, "Say[if]\\Bound" 0.12, "Say[order] ascending" 0.15, "Say[order]/Field sorts" -0.37, "Say[order]/Field sorts descending" -0.07, "Say[per] per some_field" -0.12, "Say[per] per some_row" 0.06, "Say[per]/Field[is=plain] per" -0.06, "Say[rank] highest Count some_row" -0.23, "Say[rank] highest some_date" -0.13, "Say[rank] highest some_field" 0.19, "Say[rank] highest some_height" 0.07, "Say[rank] highest some_number" 0.11, "Say[rank] lowest some_field" -0.14, "Say[rank] lowest some_number" -0.05, "Say[rank]/Field per highest Count some_row" 0.07, "Say[rank]/Field[is=plain,n=yes] highest" 0.2, "Say[rank]/Field[is=plain,n=yes] lowest" 0.17, "Say[rank]/Field[is=total] highest" -0.14, "Say[show] shows" 0.15, "Say[show] shows Count" 0.21, "Say[show] shows Count some_field" -0.1, "Say[show] shows Count some_row" 0.12, "Say[show] shows Max some_number" -0.06, "Say[show] shows Mean some_number" -0.17, "Say[show] shows Min some_number" -0.08, "Say[show] shows Sum some_number" 0.09, "Say[show] shows some_amount" -0.06, "Say[show] shows some_field" -0.2, "Say[show] shows some_label" -0.15, "Say[show] shows some_place" -0.16, "Say[show] shows some_row" -0.13, "Say[show]/Field[is=plain,n=no] shows Count Known" 0.17, "Say[show]/Field[is=plain,n=yes] shows" 0.07, "Say[show]/Field[is=plain,n=yes] shows Max" 0.24, "Say[show]/Field[is=plain,n=yes] shows Min" 0.16, "Say[show]/Field[is=plain,n=yes] shows Sum" 0.15, "Say[show]/Field[is=plain] shows Count" -0.58, "Val[number]" 0.07, "Val[number] answer shows Mean" 0.1
weight "before :column :column": "(Say[rank]\\Num)/Field[n=yes] highest takes" 0.17, "(Say[rank]\\Num)/Field[n=yes] highest takes shows" -0.16, "(Say[show]/Field[is=plain,n=yes])/Field[is=plain,n=yes] shows Max" -0.05, "Bound[name] =" -0.16, "Field[is=plain,n=yes,of=amount]" -0.04, "Field[is=row,n=no]" -0.15, "Field[is=total,n=yes]/Field[is=plain,n=yes] Min" -0.07, "Field[is=total,n=yes]/Field[is=plain,n=yes] Sum" 0.16, "Say[if]" 0.04, "Say[if] = some_column" -0.11, "Say[if]/Ifs also" -0.2, "Say[order] ascending" 0.05, "Say[order]/Field sorts" -0.18, "Say[order]/Field sorts descending" 0.16, "Say[per] per some_row" -0.11, "Say[per]/Field[is=plain] per" 0.17, "Say[rank] highest Count some_row" -0.15, "Say[rank] highest some_date" -0.1, "Say[rank] highest some_field" 0.13, "Say[rank] highest some_number" 0.1, "Say[rank] lowest some_number" -0.05, "Say[rank]/Field[is=plain,n=yes] lowest" 0.06, "Say[rank]/Field[is=total] highest" -0.2, "Say[show] distinct" 0.12, "Say[show] shows" 0.23, "Say[show] shows Count" 0.17, "Say[show] shows Mean some_number" -0.07, "Say[show] shows some_key" 0.22, "Say[show]/Field[is=plain,n=no] shows Count Known" -0.11, "Say[show]/Field[is=plain,n=yes] shows" -0.16, "Say[show]/Field[is=plain,n=yes] shows Mean" 0.15, "Say[show]/Field[is=plain,n=yes] shows Min" 0.14, "Say[show]/Field[is=plain,n=yes] shows Sum" 0.32, "Say[show]/Field[is=plain] shows Count" -0.09, "Say[show]/Field[is=row] shows Count" 0.08, "Val[number] answer shows Mean" 0.09
weight "before :column :number": "Bound[date]/Val[date] >" 0.05, "Say[if]" -0.06, "Say[show] shows" -0.2
weight "before :column :table": "(Say[rank]\\Num)/Field[n=yes] highest takes" 0.16, "(Say[rank]\\Num)/Field[n=yes] highest takes shows" -0.16, "Say[if]" -0.38, "Say[show] shows" 0.09
weight "before :column :unknown": "Bound[number] =" -0.2, "Say[if]" -0.06, "Say[per]/Field[is=plain] per" -0.05, "Say[rank] highest some_number" -0.04, "Say[show] shows" 0.27, "Say[show] shows Count some_row" 0.22, "Say[show]/Field[is=plain,n=yes] shows Sum" -0.07
weight "before :column :value": "Field[is=row,n=no]" -0.14, "Say[if]" 0.15, "Say[show] shows" 0.11, "Say[show] shows some_key" -0.13
weight "before :column and": "Bound[number] =" -0.15, "Field[is=plain,n=no]" 0.19, "Say[if]" -0.24, "Say[if] = some_column" 0.05, "Say[per]/Field[is=plain] per" 0.06, "Say[show] shows" 0.48, "Say[show] shows some_label" -0.19, "Say[show]/Field[is=plain,n=yes] shows Mean" -0.22
weight "before :column are": "Field[is=?1,n=?2]/Field[is=?1,n=?2]" 0.17, "Field[is=plain,n=no]" -0.18, "Field[is=row,n=no]" -0.05, "Say[if]" -0.07, "Say[per]/Field[is=plain] per" -0.16, "Say[show] shows" 0.22, "Say[show] shows Count some_row" -0.13, "Say[show]/Field[is=plain,n=yes] shows" 0.39, "Say[show]/Field[is=plain] shows Count" 0.35, "Say[show]/Field[is=row] shows Count" -0.11
weight "before :column associated": "Say[if]" 0.04
weight "before :column available": "Say[show] shows" 0.07
weight "before :column by": "Say[if]" 0.14, "Say[show]/Field[is=plain,n=yes] shows Mean" 0.04
weight "before :column contains": "Say[if]" -0.04, "Say[show] shows" 0.12
weight "before :column does": "Say[show] shows Count some_row" 0.09, "Say[show]/Field[is=plain,n=yes] shows" 0.09, "Say[show]/Field[is=plain] shows Count" -0.2
weight "before :column for": "Field[is=plain,n=yes]/Field[is=plain,n=yes]" 0.06, "Say[if]" 0.66, "Say[rank] highest some_number" 0.05, "Say[rank]/Field[is=plain,n=yes] highest" -0.04, "Say[show] shows" -0.15, "Say[show] shows Count some_row" 0.07, "Say[show] shows Max some_number" -0.06, "Say[show]/Field[is=plain,n=yes] shows" 0.1, "Say[show]/Field[is=plain,n=yes] shows Max" 0.21, "Say[show]/Field[is=plain,n=yes] shows Mean" 0.09, "Say[show]/Field[is=plain,n=yes] shows Sum" -0.16, "Say[show]/Field[is=plain] shows Count" -0.06
weight "before :column from": "Say[show] shows" -0.04
weight "before :column has": "Say[show] shows" -0.04
weight "before :column have": "Field[is=?1,n=?2]/Field[is=?1,n=?2]" 0.07, "Say[show] shows" -0.12, "Say[show] shows Count some_row" 0.13, "Say[show]/Field[is=plain] shows Count" -0.13
weight "before :column in": "Field[is=plain,n=yes]/Field[is=plain,n=yes]" 0.04, "Say[if]" -0.22, "Say[order]/Field sorts" -0.07, "Say[show] shows" 0.06, "Say[show] shows Count some_row" -0.2, "Say[show]/Field[is=plain,n=yes] shows" -0.13, "Say[show]/Field[is=plain,n=yes] shows Sum" 0.28
weight "before :column is": "Say[if]" -0.1, "Say[show] shows" -0.09, "Say[show] shows some_place" -0.07
weight "before :column of": "(Say[show]/Field[is=plain,n=yes])/Field[is=plain,n=yes] shows Sum" -0.06, "Bound[date] =" -0.06, "Field[is=plain,n=yes,of=amount] some_amount" -0.04, "Say[if]/Ifs also" -0.09, "Say[order]/Field sorts" 0.07, "Say[per]/Field[is=plain] per" -0.06, "Say[rank] highest some_field" -0.04, "Say[rank] highest some_number" -0.08, "Say[rank] lowest some_field" -0.08, "Say[rank]/Field per highest Count some_row" -0.05, "Say[rank]/Field[is=plain,n=yes] lowest" -0.09, "Say[rank]/Field[is=total] highest" 0.06, "Say[show] distinct" -0.05, "Say[show] shows" -0.45, "Say[show] shows Count some_row" -0.05, "Say[show] shows Mean some_number" -0.05, "Say[show] shows Sum some_number" 0.15, "Say[show] shows some_key" 0.12, "Say[show]/Field[is=plain,n=yes] shows Max" 0.21, "Say[show]/Field[is=plain,n=yes] shows Min" 0.21, "Say[show]/Field[is=plain,n=yes] shows Sum" 0.3, "Say[show]/Field[is=plain] shows Count" -0.16, "Say[show]/Field[is=row] shows Count" 0.2
weight "before :column one": "Say[rank]/Field[is=plain,n=yes] lowest" 0.37, "Say[show]/Field[is=plain,n=yes] shows Min" -0.35
weight "before :column over": "Say[show] shows" -0.15
weight "before :column show": "Say[if]" 0.05
weight "before :column sorted": "Say[show] shows" -0.09
weight "before :column that": "Say[if]" 0.19
weight "before :column what": "Say[per]/Field[is=plain] per" -0.21
weight "before :column who": "Say[if]" 0.09, "Say[show] shows" -0.09
weight "before :column with": "Say[if]" 0.16, "Say[show] shows" -0.25
weight "before :column |": "Say[if]" -0.04
weight "before :column ∅": "(Say[rank]\\Num)/Field[n=yes] highest takes" 0.12, "(Say[rank]\\Num)/Field[n=yes] lowest takes shows" -0.05, "Bound[name] =" -0.12, "Bound[number] =" 0.15, "Field[is=?1,n=?2]/Field[is=?1,n=?2]" -0.06, "Field[is=plain,n=no]" -0.08, "Field[is=plain,n=yes,of=amount]" 0.05, "Field[is=plain,n=yes]/Field[is=plain,n=yes]" 0.1, "Field[is=row,n=no]" 0.08, "Field[is=total,n=yes]/Field[is=plain,n=yes] Max" -0.07, "Field[is=total,n=yes]/Field[is=plain,n=yes] Sum" 0.06, "Field[is=total,n=yes]/Field[is=row] Count" -0.05, "Say[cut] takes" -0.27, "Say[if]" -0.25, "Say[if] = some_column" 0.28, "Say[if]/Ifs ¬" 0.09, "Say[order]/Field sorts" -0.24, "Say[order]/Field sorts descending" -0.23, "Say[per]/Field[is=plain] per" 0.32, "Say[rank] highest some_field" 0.14, "Say[rank] highest some_height" -0.05, "Say[rank]/Field[is=plain,n=no] highest" 0.07, "Say[rank]/Field[is=plain,n=yes] highest" 0.12, "Say[rank]/Field[is=plain,n=yes] lowest" -0.07, "Say[show] distinct" -0.1, "Say[show] shows" 0.35, "Say[show] shows some_field" -0.16, "Say[show] shows some_key" -0.17, "Say[show]/Field[is=plain,n=yes] shows" -0.07, "Say[show]/Field[is=plain,n=yes] shows Mean" -0.06, "Say[show]/Field[is=plain,n=yes] shows Min" 0.16, "Say[show]/Field[is=plain] shows Count" -0.13, "Say[show]/Field[is=row] shows Count" -0.07, "Val[number]" 0.05, "Val[number] answer shows Mean" 0.06
weight "before :number": "(Bound[?1]/Val[?1])/Val[?1] ≥ ≤" 0.04, "(Bound[?1]\\Bound[?1])/Bound[?1] ∨" 0.15, "(Bound[?1]\\Val[?1])/Val[?1] ≥ ≤" 0.04, "(Bound[date]\\Bound[date])/Bound[date] ∨" -0.04, "(Say[if]\\(Bound/Val[date]))/Val[date]" 0.15, "(Say[if]\\Say[if])/Ifs ∨" -0.15, "Bound[?1]/Bound[?1] ¬" -0.39, "Bound[date] =" -0.09, "Bound[date]/Val[date] <" 0.16, "Bound[date]/Val[date] >" -0.05, "Bound[date]/Val[date] ≥" -0.22, "Bound[date]/Val[other] >" 0.18, "Bound[date]/Val[other] ≥" -0.07, "Bound[number]/Val[number] <" 0.06, "Bound[number]/Val[number] >" 0.18, "Bound[number]/Val[other] >" -0.16, "Field[is=plain,n=yes,of=amount]" -0.33, "Say[if]" -0.45, "Say[if]/Bound" 0.24, "Say[if]/Bound[number]" 0.23, "Say[if]/Ifs ¬" -0.13, "Say[if]/Num some_key =" 0.64, "Say[rank] highest some_number" 0.15, "Say[rank] lowest some_field" -0.09, "Say[show] shows" -0.52, "Say[show] shows Max some_number" -0.05, "Say[show] shows some_field" -0.09, "Say[show]/Field[is=plain,n=yes] shows Max" -0.05, "Val[number]" 0.08
weight "before :number and": "Say[if]/Bound" -0.05
weight "before :number to": "Bound[date]/Val[date] ≥" -0.04, "Bound[date]/Val[other] ≥" -0.06
weight "before :number ∅": "(Bound[?1]\\Bound[?1])/Bound[?1] ∨" 0.08, "(Bound[?1]\\Val[?1])/Val[?1] ≥ ≤" 0.04, "(Say[if]\\(Bound/Val[date]))/Val[date]" 0.1, "(Say[if]\\Say[if])/Ifs ∨" -0.08, "Bound[?1]/Bound[?1] ¬" -0.39, "Bound[date]/Val[date] <" 0.13, "Bound[date]/Val[date] >" -0.09, "Bound[date]/Val[date] ≥" -0.18, "Bound[date]/Val[other] >" 0.18, "Bound[number]/Val[number] <" 0.06, "Field[is=plain,n=yes,of=amount]" -0.2, "Say[if]" -0.32, "Say[if]/Bound[number]" 0.13, "Say[if]/Ifs ¬" -0.13, "Say[if]/Num some_key =" 0.48, "Say[rank] highest some_number" 0.09, "Say[rank] lowest some_field" -0.09, "Say[show] shows" -0.28
weight "before :part": "Bound[name] =" 0.05, "Bound[number] =" -0.16, "Field[is=?1,n=?2]/Field[is=?1,n=?2]" 0.14, "Field[is=plain,n=no]" 0.1, "Field[is=plain,n=yes,of=amount]" -0.23, "Field[is=plain,n=yes,of=amount] some_amount" -0.08, "Field[is=total,n=yes] Count some_row" 0.05, "Field[is=total,n=yes]/Field[is=plain] Count" -0.06, "Field[is=total,n=yes]/Field[is=row] Count" -0.08, "Say[ask] whether" -0.05, "Say[cut] takes" -0.12, "Say[if]" 0.2, "Say[if] = some_column" 0.24, "Say[if]/Ifs also" -0.18, "Say[if]/Ifs ¬" 0.15, "Say[if]\\Bound[number] Count" -0.09, "Say[order] ascending" -0.09, "Say[order]/Field sorts" 0.2, "Say[per] per some_field" -0.04, "Say[per] per some_row" -0.07, "Say[per]/Field[is=plain] per" -0.08, "Say[per]/Field[is=row] per" 0.16, "Say[rank] highest some_number" -0.06, "Say[rank] lowest some_field" -0.06, "Say[rank] lowest some_number" 0.07, "Say[rank]/Field[is=plain,n=yes] highest" -0.26, "Say[rank]/Field[is=plain,n=yes] lowest" -0.08, "Say[rank]/Field[is=row] highest Count" -0.12, "Say[rank]/Field[is=row] lowest Count" 0.1, "Say[rank]\\Field[n=yes] highest" 0.06, "Say[show] distinct" -0.11, "Say[show] shows" 0.27, "Say[show] shows Count some_field" -0.06, "Say[show] shows Count some_row" -0.42, "Say[show] shows Sum some_number" -0.07, "Say[show] shows some_field" -0.12, "Say[show] shows some_key" -0.05, "Say[show]/Field[is=plain,n=no] shows Count Known" 0.1, "Say[show]/Field[is=plain,n=yes] shows" 0.11, "Say[show]/Field[is=plain,n=yes] shows Max" 0.25, "Say[show]/Field[is=plain] shows Count" -0.15, "Say[show]/Field[is=row] shows Count" 0.53
weight "before :part :column": "Field[is=?1,n=?2]/Field[is=?1,n=?2]" 0.07, "Say[per]/Field[is=plain] per" -0.06, "Say[rank] highest Count some_row" -0.07, "Say[show] shows" -0.06, "Say[show] shows Count some_row" 0.14, "Say[show]/Field[is=plain] shows Count" -0.19
weight "before :part :part": "Say[show] shows" -0.04
weight "before :part :table": "Say[if] = some_column" 0.06, "Say[show] shows" -0.05, "Say[show] shows Count some_row" -0.05, "Say[show]/Field[is=row] shows Count" 0.08
weight "before :part :value": "Say[if]" 0.07
weight "before :part any": "Say[if]/Ifs ¬" 0.05
weight "before :part are": "Say[show] shows Count some_row" -0.16, "Say[show]/Field[is=plain,n=no] shows Count Known" 0.13, "Say[show]/Field[is=plain,n=yes] shows" -0.21, "Say[show]/Field[is=plain,n=yes] shows Sum" 0.15, "Say[show]/Field[is=plain] shows Count" -0.04, "Say[show]/Field[is=row] shows Count" 0.15
weight "before :part by": "Say[if]" 0.29, "Say[show] shows" -0.24
weight "before :part does": "Say[show]/Field[is=plain] shows Count" -0.08
weight "before :part for": "Say[show] shows" 0.29
weight "before :part have": "Say[show] shows Count some_row" -0.07, "Say[show]/Field[is=plain] shows Count" 0.09
weight "before :part in": "Field[is=row,n=no]" 0.16, "Say[if]" 0.35, "Say[show] shows" -0.21, "Say[show] shows Count some_row" 0.05, "Say[show]/Field[is=plain] shows Count" -0.07, "Say[show]/Field[is=row] shows Count" -0.04
weight "before :part of": "Say[show]/Field[is=plain,n=yes] shows Sum" 0.05, "Say[show]/Field[is=plain] shows Count" -0.14
weight "before :part on": "Say[show] shows Count some_row" -0.08
weight "before :part the": "Say[show] shows" -0.04
weight "before :part ∅": "Bound[number] =" 0.05, "Field[is=plain,n=yes,of=amount]" -0.12, "Field[is=plain,n=yes]/Field[is=plain,n=yes]" -0.06, "Field[is=row,n=no]" 0.06, "Field[is=total,n=yes] Count some_row" 0.05, "Field[is=total,n=yes]/Field[is=row] Count" 0.12, "Say[if]" -0.48, "Say[if] = some_column" 0.06, "Say[if]/Ifs ¬" 0.06, "Say[if]\\Bound[number] Count" -0.09, "Say[order]/Field sorts" -0.07, "Say[per] per some_row" -0.05, "Say[per]/Field[is=plain] per" 0.11, "Say[per]/Field[is=row] per" 0.05, "Say[rank] highest Count some_row" 0.1, "Say[rank] highest some_number" -0.05, "Say[rank] lowest some_field" -0.05, "Say[rank] lowest some_number" 0.09, "Say[rank]/Field[is=plain,n=yes] highest" -0.13, "Say[rank]/Field[is=row] highest Count" -0.12, "Say[rank]/Field[is=row] lowest Count" 0.1, "Say[rank]\\Field[n=yes] highest" 0.06, "Say[show] shows" 0.54, "Say[show] shows some_field" -0.08, "Say[show]/Field[is=plain,n=yes] shows Max" 0.09, "Say[show]/Field[is=row] shows Count" -0.08, "Val[number]" 0.11
weight "before :piece": "Bound[text]/Text Contains" -0.23, "Say[if] = some_column" -0.33
weight "before :piece in": "Bound[text]/Text Contains" -0.07
weight "before :piece ∅": "Bound[text]/Text Contains" -0.16
weight "before :quoted ∅": "Bound[text]/Text Contains" -0.1
weight "before :table": "Bound[date] =" 0.07, "Bound[date]/Val[other] ≤" -0.18, "Bound[name] =" 0.29, "Bound[number] =" -0.16, "Field[is=?1,n=?2]/Field[is=?1,n=?2]" 0.24, "Field[is=plain,n=yes,of=amount]" 0.13, "Field[is=plain,n=yes]/Field[is=plain,n=yes]" 0.14, "Field[is=row,n=no]" -0.24, "Field[is=total,n=yes] Count some_row" -0.04, "Field[is=total,n=yes]/Field[is=plain,n=yes] Mean" 0.09, "Field[is=total,n=yes]/Field[is=row] Count" -0.09, "Say[ask] whether" 0.34, "Say[cut] takes" 0.14, "Say[if]" -1.05, "Say[if] =" 0.42, "Say[if] = some_column" 0.13, "Say[if] StartsWith some_gender" 0.29, "Say[if]/Ifs also" 0.12, "Say[if]/Ifs ¬" 0.08, "Say[if]\\Bound" 0.17, "Say[order] ascending" 0.05, "Say[order] descending" 0.07, "Say[order]/Field sorts" -0.12, "Say[per] per some_row" 0.09, "Say[per]/Field[is=plain] per" -0.06, "Say[per]/Field[is=row] per" 0.39, "Say[rank] highest Count some_row" 0.11, "Say[rank] highest some_age" 0.15, "Say[rank] highest some_date" 0.27, "Say[rank] highest some_field" -0.23, "Say[rank] highest some_height" 0.26, "Say[rank] highest some_price" 0.04, "Say[rank] lowest some_age" 0.1, "Say[rank] lowest some_field" -0.15, "Say[rank] lowest some_number" 0.27, "Say[rank]/Field per highest Count some_row" -0.05, "Say[rank]/Field[is=plain,n=no] highest Count" -0.05, "Say[rank]/Field[is=plain,n=yes] highest" 0.09, "Say[rank]/Field[is=plain,n=yes] lowest" -0.14, "Say[rank]/Field[is=row] highest Count" 0.17, "Say[rank]/Field[is=row] lowest Count" -0.19, "Say[rank]\\Field[n=yes] highest" 0.1, "Say[show] distinct" -0.44, "Say[show] shows" -0.42, "Say[show] shows Count" 0.2, "Say[show] shows Count some_row" -0.3, "Say[show] shows Max some_date" -0.17, "Say[show] shows Max some_number" -0.15, "Say[show] shows Mean some_number" -0.04, "Say[show] shows Min some_date" -0.06, "Say[show] shows some_field" -0.11, "Say[show] shows some_key" -0.19, "Say[show] shows some_row" -0.14, "Say[show]/Field[is=plain,n=no] shows Count Known" 0.05, "Say[show]/Field[is=plain,n=yes] shows Max" 0.09, "Say[show]/Field[is=plain,n=yes] shows Mean" 0.18, "Say[show]/Field[is=plain,n=yes] shows Min" 0.14, "Say[show]/Field[is=plain,n=yes] shows Sum" 0.2, "Say[show]/Field[is=row] shows Count" 0.59, "Val[number]" 0.18, "Val[other]/Ifs answer shows Max" 0.16, "Val[other]/Ifs answer shows Min" -0.08
weight "before :table :column": "Say[if]" 0.38, "Say[if] = some_column" 0.07, "Say[if]/Ifs also" -0.06, "Say[order]/Field sorts" 0.13, "Say[per]/Field[is=plain] per" 0.06, "Say[per]/Field[is=row] per" -0.12, "Say[rank] highest Count some_row" 0.07, "Say[rank] highest some_field" -0.08, "Say[rank] highest some_number" 0.12, "Say[rank]/Field per highest Count some_row" -0.07, "Say[rank]/Field[is=plain,n=yes] highest" -0.15, "Say[rank]/Field[is=plain,n=yes] lowest" -0.25, "Say[show] distinct" -0.07, "Say[show] shows Count some_row" -0.07, "Say[show]/Field[is=plain,n=no] shows Count Known" 0.04, "Say[show]/Field[is=plain,n=yes] shows Max" 0.15, "Say[show]/Field[is=plain,n=yes] shows Sum" 0.06, "Say[show]/Field[is=plain] shows Count" -0.13, "Say[show]/Field[is=row] shows Count" 0.1
weight "before :table :part": "Field[is=total,n=yes]/Field[is=row] Count" -0.21, "Say[per] per some_row" -0.05, "Say[per]/Field[is=row] per" -0.18, "Say[show] shows Count some_row" 0.12, "Say[show]/Field[is=plain] shows Count" 0.11, "Val[number]" 0.05
weight "before :table :table": "Bound[name] =" -0.12, "Field[is=?1,n=?2]/Field[is=?1,n=?2]" -0.09, "Field[is=plain,n=no]" 0.1, "Field[is=plain,n=yes,of=amount]" 0.18, "Field[is=row,n=no]" 0.52, "Field[is=total,n=yes]/Field[is=row] Count" 0.13, "Say[ask] whether" 0.28, "Say[if]" -0.21, "Say[if] = some_column" 0.11, "Say[order]/Field sorts" 0.05, "Say[per] per some_row" -0.06, "Say[per]/Field[is=plain] per" 0.12, "Say[per]/Field[is=row] per" 0.07, "Say[rank] highest some_date" -0.09, "Say[rank] highest some_number" -0.16, "Say[rank]/Field[is=row] highest Count" 0.18, "Say[show] distinct" 0.2, "Say[show] shows" 0.18, "Say[show] shows Count some_row" -0.43, "Say[show] shows some_field" -0.05, "Say[show]/Field[is=plain,n=yes] shows Sum" 0.28, "Say[show]/Field[is=plain] shows Count" -0.27, "Say[show]/Field[is=row] shows Count" 0.26
weight "before :table :unknown": "Say[per] per some_row" -0.06, "Say[per]/Field[is=plain] per" 0.11, "Say[per]/Field[is=row] per" 0.21, "Say[rank] highest Count some_row" -0.07, "Say[rank]/Field[is=row] highest Count" -0.15, "Say[show] shows Count some_row" 0.15, "Say[show]/Field[is=row] shows Count" -0.16
weight "before :table :value": "Say[if]" 0.05, "Say[show] shows" -0.05
weight "before :table and": "Say[show] shows" -0.05
weight "before :table are": "Field[is=?1,n=?2]/Field[is=?1,n=?2]" 0.14, "Field[is=row,n=no]" -0.38, "Say[if] StartsWith some_gender" 0.09, "Say[per]/Field[is=row] per" -0.1, "Say[show] shows Count some_field" -0.16, "Say[show] shows Count some_row" 0.39, "Say[show]/Field[is=plain,n=yes] shows" -0.12, "Say[show]/Field[is=plain] shows Count" 0.32, "Say[show]/Field[is=row] shows Count" -0.19
weight "before :table by": "Say[show] shows Count some_row" -0.05, "Say[show]/Field[is=row] shows Count" 0.09
weight "before :table did": "Say[show] shows Count some_row" -0.09
weight "before :table do": "Field[is=row,n=no]" -0.04, "Say[show] shows Count some_row" -0.06, "Say[show]/Field[is=row] shows Count" 0.11
weight "before :table does": "Say[show] shows Count some_field" -0.15, "Say[show]/Field[is=plain,n=yes] shows" -0.06, "Say[show]/Field[is=plain] shows Count" -0.13, "Say[show]/Field[is=row] shows Count" 0.39
weight "before :table from": "Say[if]" -0.06, "Say[per]/Field[is=row] per" -0.16
weight "before :table has": "Say[per]/Field[is=row] per" 0.06, "Say[show] shows Count some_row" -0.13, "Say[show]/Field[is=row] shows Count" 0.15
weight "before :table have": "Say[per]/Field[is=plain] per" -0.16, "Say[per]/Field[is=row] per" 0.14, "Say[show] shows Count some_field" -0.04, "Say[show] shows Count some_row" 0.21, "Say[show]/Field[is=plain] shows Count" 0.25, "Say[show]/Field[is=row] shows Count" -0.39
weight "before :table in": "Field[is=total,n=yes]/Field[is=row] Count" 0.1, "Say[ask] whether" 0.55, "Say[if]" -0.15, "Say[if] = some_column" -0.1, "Say[order]/Field sorts" -0.1, "Say[per] per some_row" -0.06, "Say[per]/Field[is=row] per" 0.07, "Say[rank] highest Count some_row" -0.04, "Say[show] shows" -0.12, "Say[show] shows Count some_field" 0.09, "Say[show]/Field[is=plain] shows Count" 0.21, "Say[show]/Field[is=row] shows Count" -0.11
weight "before :table is": "Say[per]/Field[is=row] per" -0.2
weight "before :table last": "Say[show] shows Count some_row" -0.04, "Say[show]/Field[is=row] shows Count" 0.04
weight "before :table of": "Say[if]" -0.26, "Say[if] = some_column" -0.16
weight "before :table return": "Say[per]/Field[is=plain] per" -0.09, "Say[per]/Field[is=row] per" 0.12
weight "before :table show": "Say[per] per some_row" -0.04, "Say[per]/Field[is=row] per" 0.05
weight "before :table that": "Say[show] shows Count some_row" 0.14, "Say[show]/Field[is=row] shows Count" -0.12
weight "before :table there": "Say[show] shows Count some_row" -0.04, "Say[show]/Field[is=plain] shows Count" -0.11, "Say[show]/Field[is=row] shows Count" 0.15
weight "before :table they": "Say[show] shows Count some_row" -0.09, "Say[show]/Field[is=row] shows Count" 0.08
weight "before :table were": "Say[show]/Field[is=plain] shows Count" 0.08, "Say[show]/Field[is=row] shows Count" -0.32
weight "before :table who": "Say[if] StartsWith some_gender" 0.15, "Say[per]/Field[is=row] per" -0.22, "Say[show] distinct" -0.17, "Say[show] shows Count some_row" -0.12, "Say[show]/Field[is=row] shows Count" 0.12
weight "before :table whose": "Say[if]" -0.06, "Say[show] shows Count some_row" 0.25, "Say[show]/Field[is=row] shows Count" -0.08
weight "before :table with": "Bound[number] =" -0.1, "Num" 0.15, "Say[if]/Ifs also" 0.12, "Say[per]/Field[is=row] per" -0.32
weight "before :table ∅": "Bound[date] =" 0.06, "Bound[date]/Val[other] ≤" -0.07, "Bound[name] =" 0.41, "Bound[number] =" 0.15, "Field[is=plain,n=no]" -0.06, "Field[is=total,n=yes]/Field[is=row] Count" 0.08, "Num" -0.2, "Say[if]" -0.54, "Say[if] =" 0.19, "Say[if] = some_column" 0.22, "Say[if]/Ifs also ¬" -0.11, "Say[if]/Ifs ¬" 0.11, "Say[if]\\Bound" 0.17, "Say[order]/Field sorts" -0.15, "Say[per] per some_field" -0.09, "Say[per] per some_row" 0.42, "Say[per]/Field[is=plain] per" -0.18, "Say[per]/Field[is=row] per" 0.88, "Say[rank] highest Count some_row" 0.27, "Say[rank] highest some_age" 0.12, "Say[rank] highest some_date" 0.3, "Say[rank] highest some_field" -0.19, "Say[rank] highest some_height" 0.24, "Say[rank] highest some_number" -0.07, "Say[rank] lowest some_field" -0.05, "Say[rank] lowest some_number" 0.09, "Say[rank]/Field[is=plain,n=yes] highest" -0.09, "Say[rank]/Field[is=row] highest Count" 0.12, "Say[rank]/Field[is=row] lowest Count" -0.22, "Say[show] shows" -0.6, "Say[show] shows Count some_field" 0.11, "Say[show] shows Count some_row" -0.22, "Say[show] shows Max some_date" -0.16, "Say[show] shows Min some_date" -0.06, "Say[show] shows some_field" -0.26, "Say[show] shows some_key" -0.19, "Say[show]/Field[is=row] shows Count" 0.17, "Val[number]" 0.07
weight "before :unknown": "Bound[number] =" 0.15, "Field[is=?1,n=?2]/Field[is=?1,n=?2]" -0.15, "Field[is=plain,n=no]" 0.22, "Field[is=plain,n=yes,of=amount]" -0.15, "Field[is=plain,n=yes]/Field[is=plain,n=yes]" 0.05, "Field[is=row,n=no]" -0.15, "Say[if]" 0.97, "Say[if] = some_column" 0.35, "Say[if] Known" 0.27, "Say[if]/Ifs also ¬" 0.23, "Say[if]/Ifs ¬" -0.2, "Say[if]/Num some_key =" -0.1, "Say[if]\\Bound" -0.16, "Say[per] per some_row" 0.04, "Say[rank] highest some_field" 0.04, "Say[rank] highest some_number" -0.06, "Say[rank]/Field[is=plain,n=yes] highest" -0.15, "Say[show] distinct" 0.16, "Say[show] shows" -0.3, "Say[show] shows Count" -0.1, "Say[show] shows Count some_row" 0.11, "Say[show] shows Sum" 0.12, "Say[show] shows some_field" -0.15, "Say[show] shows some_row" -0.04, "Say[show]/Field[is=plain,n=yes] shows" -0.16, "Say[show]/Field[is=plain] shows Count" -0.05, "Say[show]/Field[is=row] shows Count" -0.05
weight "before :unknown :part": "Say[show] shows" 0.04
weight "before :unknown :table": "Say[show] shows" -0.17
weight "before :unknown and": "Say[show] shows" 0.07
weight "before :unknown by": "Say[if]" 0.08, "Say[show] shows" 0.06, "Say[show] shows Count" -0.08
weight "before :unknown for": "Say[show] shows" -0.18, "Say[show] shows Sum" 0.17
weight "before :unknown has": "Say[show] shows" 0.22
weight "before :unknown have": "Say[if]" 0.06
weight "before :unknown in": "Field[is=plain,n=yes,of=amount]" 0.05, "Say[if]" 0.15, "Say[if]/Ifs ¬" -0.17, "Say[show] shows" -0.18
weight "before :unknown is": "Field[is=plain,n=yes,of=amount]" -0.04, "Say[show] shows" -0.06
weight "before :unknown of": "Field[is=plain,n=no]" -0.09, "Field[is=plain,n=yes,of=amount]" 0.11, "Say[show] shows" 0.3, "Say[show] shows Sum" -0.06
weight "before :unknown the": "Say[if]" 0.19, "Say[show] shows" -0.19
weight "before :unknown ∅": "Field[is=plain,n=no]" 0.07, "Field[is=plain,n=yes,of=amount]" 0.1, "Say[if]" -0.08, "Say[if] Known" 0.23, "Say[if]\\Bound" -0.16, "Say[rank] highest Count some_row" 0.24, "Say[show] shows Count some_row" -0.07, "Say[show] shows Sum" 0.09, "Say[show] shows some_field" -0.07, "Say[show] shows some_row" 0.11
weight "before :value": "((Say[if]/(Say[if]\\Bound))\\Bound[?1])/Bound[?1] also" 0.1, "((Say[if]\\(Say[if]/Bound))\\Bound[?1])/Bound[?1] also" 0.22, "(Bound[?1]\\Bound[?1])/Bound[?1]" -0.08, "(Say[if]\\Say[if])/Ifs ∨" -0.06, "Bound[?1]/Bound[?1] ¬" -0.09, "Bound[date]/Val[other] ≤" -0.21, "Bound[date]/Val[other] ≥" -0.22, "Bound[name] =" 0.25, "Bound[text]/Text Contains" 0.08, "Field[is=plain,n=no]" -0.13, "Field[is=row,n=no]" -0.15, "Say[ask] whether" 0.44, "Say[if]" 0.13, "Say[if] = some_column" -0.47, "Say[if] >" -0.07, "Say[if]/Ifs also" 0.13, "Say[per] per" -0.14, "Say[per]/Field[is=plain] per" 0.05, "Say[show] shows" 0.26, "Say[show] shows Count some_row" 0.17, "Say[show] shows Sum" 0.04, "Say[show] shows some_kind" -0.05, "Say[show] shows some_start" -0.17
weight "before :value :column": "Say[if] = some_column" -0.05
weight "before :value :table": "Say[if] = some_column" -0.1
weight "before :value :value": "(Bound[name]\\Bound[name])/Bound[name] ∨" 0.17, "Bound[date]/Val[other] ≥" -0.05, "Field[is=plain,n=no]" -0.08, "Field[is=row,n=no]" -0.14, "Say[ask] whether" 0.3, "Say[if]" 0.35, "Say[if]/Bound" 0.07, "Say[if]/Ifs also" -0.06, "Say[if]/Ifs ¬" 0.04, "Say[per] per" -0.08
weight "before :value and": "Bound[name] =" 0.08
weight "before :value as": "(Bound[name]\\Bound[name])/Bound[name] ∨" -0.15, "Say[if]/Ifs also" 0.05
weight "before :value in": "Say[ask] whether" 0.12
weight "before :value or": "Say[if]/Bound" -0.1, "Say[show] shows" 0.1
weight "before :value ∅": "((Say[if]\\(Say[if]/Bound))\\Bound[?1])/Bound[?1] also" 0.22, "(Bound[name]\\Bound[name])/Bound[name] ∨" -0.11, "(Say[if]\\Say[if])/Ifs ∨" -0.05, "Bound[?1]/Bound[?1] ¬" -0.08, "Bound[date]/Val[other] ≥" -0.17, "Bound[name] =" 0.18, "Bound[text]/Text Contains" 0.1, "Field[is=plain,n=no]" -0.05, "Say[ask] whether" -0.05, "Say[if]" -0.18, "Say[if] = some_column" -0.11, "Say[if]/Ifs also" 0.17, "Say[per] per" -0.06, "Say[show] shows" 0.18, "Say[show] shows some_start" -0.12
weight "before >": "Field[is=plain,n=yes,of=amount]" -0.04, "Say[if]/Bound" 0.04
weight "before > :number": "Field[is=plain,n=yes,of=amount]" -0.04, "Say[if]/Bound" 0.04
weight "before a": "Say[ask] whether" 0.12, "Say[if]" 0.08, "Say[if]/Ifs also" -0.05, "Say[order]/Field sorts" 0.04, "Say[show] shows" -0.08
weight "before a :table": "Say[ask] whether" 0.17, "Say[if]" 0.06, "Say[show] shows" -0.06
weight "before about": "Say[show] everything" -0.16, "Say[show] shows" 0.24
weight "before about the": "Say[show] everything" -0.1
weight "before above": "Say[if]/Bound" 0.07
weight "before above :number": "Say[if]/Bound" 0.06
weight "before address": "Say[per]/Field[is=plain] per" -0.14, "Say[per]/Field[is=row] per" 0.21
weight "before after": "Say[show] shows" -0.23
weight "before after :number": "Say[if]" 0.05, "Say[if]/Bound" 0.06
weight "before age": "(Say[rank]\\Num)/Field[n=yes] highest takes" 0.08, "(Say[rank]\\Num)/Field[n=yes] highest takes shows" -0.04, "(Say[rank]\\Num)/Field[n=yes] lowest takes shows" -0.05, "Say[order]/Field sorts" 0.24, "Say[per]/Field[is=plain] per" -0.17, "Say[rank] highest some_number" -0.04, "Say[show] shows Mean some_number" -0.07, "Say[show]/Field[is=plain,n=yes] shows Max" 0.15, "Say[show]/Field[is=plain,n=yes] shows Min" 0.14
weight "before all": "Say[ask] whether" -0.22, "Say[order] ascending" -0.05, "Say[order]/Field sorts" 0.04, "Say[per]/Field[is=row] per" -0.21, "Say[show] shows" 0.14, "Say[show] shows Count some_row" 0.07, "Say[show] shows some_row" -0.15
weight "before all :table": "Say[order]/Field sorts" -0.05, "Say[per]/Field[is=row] per" -0.21
weight "before all the": "Say[ask] whether" -0.22, "Say[order] ascending" -0.05, "Say[order]/Field sorts" 0.08, "Say[show] shows" 0.14
weight "before along": "Say[show] shows" -0.21
weight "before along with": "Say[show] shows" -0.21
weight "before also": "Say[show] shows" -0.04, "Say[show] shows some_field" -0.08
weight "before also show": "Say[show] shows some_field" -0.07
weight "before among": "Say[rank] highest Count some_row" 0.14, "Say[rank] highest some_number" -0.06
weight "before amount": "Field[is=plain,n=yes,of=amount]" 0.07, "Field[is=total,n=yes]/Field[is=plain,n=yes] Mean" 0.1, "Say[if]" -0.06, "Say[rank] highest some_number" -0.15, "Say[rank] lowest some_field" 0.12, "Say[rank] lowest some_number" 0.21, "Say[rank]/Field[is=total] lowest" -0.23, "Say[show] shows Mean some_number" -0.05, "Say[show] shows Min some_number" -0.04, "Say[show]/Field[is=plain,n=yes] shows Mean" 0.15, "Say[show]/Field[is=plain,n=yes] shows Sum" -0.07
weight "before amount of": "Say[rank] lowest some_field" 0.12, "Say[rank] lowest some_number" 0.21, "Say[rank]/Field[is=total] lowest" -0.22, "Say[show] shows Min some_number" -0.04
weight "before and": "Bound[date] =" -0.26, "Bound[name] =" 0.22, "Field[is=plain,n=yes,of=amount]" 0.05, "Field[is=row,n=no]" 0.18, "Say[cut] takes" -0.08, "Say[if]" 0.06, "Say[if] = some_column" 0.17, "Say[if] >" -0.05, "Say[if] Known" -0.07, "Say[if] StartsWith some_gender" -0.04, "Say[rank] highest some_number" -0.08, "Say[rank]/Field[is=total] highest" -0.07, "Say[show] shows" 1.07, "Say[show] shows Max some_number" 0.26, "Say[show] shows Mean some_number" 0.09, "Say[show] shows Min some_number" 0.07, "Say[show] shows some_date" -0.14, "Say[show] shows some_key" -0.11, "Say[show] shows some_kind" 0.17, "Say[show] shows some_label" 0.17, "Say[show] shows some_phone" 0.25, "Say[show] shows some_row" 0.89, "Val[date]" 0.09, "Val[number]" 0.05
weight "before and :column": "Bound[date] =" -0.18, "Field[is=plain,n=no]" 0.09, "Field[is=plain,n=yes,of=amount]" 0.1, "Say[if]" -0.21, "Say[if] Known" -0.14, "Say[show] shows some_date" -0.17, "Say[show] shows some_key" 0.12, "Say[show] shows some_label" 0.2, "Say[show] shows some_phone" 0.25, "Say[show] shows some_row" 1.23
weight "before and :part": "Say[show] shows" 0.3
weight "before and :table": "Say[show] shows" 0.36
weight "before and :value": "Bound[name] =" 0.14, "Say[if] = some_column" 0.05
weight "before and maximum": "Say[show] shows Mean some_number" 0.07
weight "before and minimum": "Say[rank]/Field[is=total] highest" -0.06, "Say[show] shows Max some_number" 0.12
weight "before and the": "Field[is=row,n=no]" 0.06, "Say[show] shows" -0.17, "Say[show] shows some_row" -0.07
weight "before and their": "Field[is=plain,n=no]" -0.12, "Say[if]" 0.34, "Say[show] shows" -0.11
weight "before and total": "Say[show] shows Max some_number" 0.07
weight "before any": "Say[ask] whether" 0.12, "Say[if]" -0.27, "Say[show] shows" -0.07
weight "before any :table": "Say[if]" -0.27, "Say[show] shows" -0.07
weight "before any :value": "Say[ask] whether" 0.11
weight "before are": "Field[is=plain,n=no]" 0.49, "Field[is=plain,n=yes,of=amount]" -0.33, "Field[is=row,n=no]" 0.29, "Say[if]" -0.24, "Say[if] = some_column" 0.07, "Say[if]/Bound" 0.09, "Say[per] per" -0.19, "Say[show] shows Count" -0.17, "Say[show] shows Count some_field" 0.48, "Say[show] shows Count some_row" -0.33, "Say[show] shows some_field" 0.21, "Say[show] shows some_place" 0.25, "Say[show] shows some_row" -0.42, "Say[show]/Field[is=plain] shows Count" -0.04
weight "before are :column": "Field[is=row,n=no]" -0.13, "Say[if]" 0.12
weight "before are :part": "Say[show] shows" -0.07, "Say[show] shows some_field" 0.07, "Say[show] shows some_row" -0.06
weight "before are :table": "Field[is=row,n=no]" -0.06, "Say[if]" 0.06, "Say[show] shows some_row" 0.24
weight "before are :unknown": "Field[is=plain,n=no]" 0.08, "Field[is=row,n=no]" 0.12, "Say[if]" -0.27, "Say[show] shows" 0.09, "Say[show] shows Count" -0.04, "Say[show] shows some_field" -0.05
weight "before are all": "Say[show] shows some_row" -0.42
weight "before are from": "Field[is=plain,n=no]" 0.19, "Field[is=row,n=no]" -0.1, "Say[if]" -0.1
weight "before are in": "Field[is=row,n=no]" 0.18, "Say[if]" -0.15, "Say[show] shows" 0.1, "Say[show] shows Count" -0.08, "Say[show] shows some_row" -0.15
weight "before are involved": "Field[is=row,n=no]" -0.48, "Say[if]" 0.49
weight "before are located": "Say[if]" -0.07, "Say[show] shows" 0.05
weight "before are not": "Field[is=row,n=no]" 0.07, "Say[if]" -0.14, "Say[show] shows" 0.06, "Say[show] shows some_field" 0.14, "Say[show] shows some_row" -0.13
weight "before are older": "Say[if]" -0.26
weight "before are the": "Say[show] shows some_row" 0.28
weight "before are there": "Field[is=row,n=no]" 0.69, "Say[if]" -0.47, "Say[per] per" -0.16, "Say[show] shows" -0.13, "Say[show] shows Count" 0.07, "Say[show] shows Count some_field" 0.47, "Say[show] shows Count some_row" -0.41, "Say[show] shows some_field" 0.12, "Say[show]/Field[is=plain] shows Count" -0.04
weight "before as": "Bound[name] =" -0.17, "Say[if]" 0.1, "Say[if]/Bound" 0.06, "Say[if]/Bound some_description" 0.16, "Say[show] shows" -0.11, "Say[show] shows some_description" -0.12
weight "before as :value": "Say[if]/Bound some_description" 0.16, "Say[show] shows some_description" -0.12
weight "before as well": "Say[show] shows" -0.05
weight "before associated": "Say[if]" 0.13, "Say[show] shows" 0.12
weight "before associated with": "Say[if]" 0.1, "Say[show] shows" -0.07
weight "before at": "Field[is=plain,n=yes,of=amount]" 0.16, "Field[is=row,n=no]" -0.09, "Say[if]" 0.14, "Say[if]/Bound" -0.06, "Say[show] shows" -0.06
weight "before at :value": "Field[is=row,n=no]" -0.09
weight "before at least": "Say[if]/Bound" -0.06
weight "before available": "Say[show] shows" 0.13
weight "before average": "Bound[number]/Val[number] >" 0.06, "Say[rank] highest Count some_row" -0.06, "Say[rank]/Field[is=total] highest" 0.11, "Say[show] shows Max some_number" -0.1, "Say[show] shows Min some_number" -0.04
weight "before average :column": "Say[show] shows Max some_number" -0.05
weight "before been": "Bound[name] =" 0.09, "Say[if] Known some_row ¬" 0.1
weight "before before": "Say[if]" 0.09, "Say[if]/Bound" 0.08, "Say[show] shows" -0.15
weight "before before :number": "Say[if]/Bound" 0.05, "Say[show] shows" -0.09
weight "before before ∅": "Say[if]" 0.08
weight "before belong": "Say[if]" -0.17
weight "before belong to": "Say[if]" -0.17
weight "before belongs": "Say[if]" -0.16
weight "before belongs to": "Say[if]" -0.16
weight "before between": "Field[is=plain,n=yes,of=amount]" -0.04, "Say[if]/Bound" 0.04
weight "before between :number": "Field[is=plain,n=yes,of=amount]" -0.04, "Say[if]/Bound" 0.04
weight "before bigger": "Field[is=plain,n=yes,of=amount]" -0.05, "Say[if]/Bound" 0.05
weight "before bigger than": "Field[is=plain,n=yes,of=amount]" -0.05, "Say[if]/Bound" 0.05
weight "before by": "Field[is=plain,n=no]" -0.1, "Field[is=plain,n=yes,of=amount]" 0.07, "Field[is=row,n=no]" 0.14, "Say[if]" 0.45, "Say[if]/Bound" -0.16, "Say[order] ascending" -0.09, "Say[order] descending" -0.05, "Say[order]/Field sorts descending" 0.05, "Say[show] shows" -0.99, "Say[show] shows Count" -0.04, "Say[show] shows Count some_row" 0.12, "Say[show] shows Sum" 0.44, "Say[show] shows some_field" -0.1, "Say[show]/Field[is=plain] shows Count" -0.17
weight "before by :column": "Field[is=row,n=no]" 0.04, "Say[if]" -0.18, "Say[order] ascending" -0.17, "Say[show] shows" -0.34, "Say[show] shows Count" 0.21, "Say[show] shows Count some_row" 0.04, "Say[show] shows Sum" 0.1, "Say[show] shows some_row" -0.07, "Say[show]/Field[is=plain] shows Count" -0.1
weight "before by :table": "Field[is=row,n=no]" 0.04, "Say[if]" 0.14, "Say[if]/Bound" -0.13, "Say[show] shows" -0.11, "Say[show] shows Sum" 0.22
weight "before by :value": "Say[if]" 0.22, "Say[if] Known" -0.07, "Say[if]/Bound" -0.1, "Say[show] shows Count" -0.07
weight "before by each": "Say[show] shows" -0.12
weight "before by number": "Say[if]" 0.04
weight "before by the": "Field[is=row,n=no]" 0.17, "Say[if]" 0.16, "Say[show] shows" -0.38, "Say[show] shows Count" -0.13, "Say[show] shows some_row" 0.04
weight "before by their": "Say[order] ascending" -0.06
weight "before by total": "Say[if]" 0.05, "Say[show] shows" -0.04
weight "before by year": "Field[is=row,n=no]" 0.04
weight "before called": "Say[if]" 0.04, "Say[show] shows" -0.04
weight "before called :value": "Say[if]" 0.04, "Say[show] shows" -0.04
weight "before can": "Field[is=row,n=no]" -0.14
weight "before city": "Say[show] shows" -0.06
weight "before code": "Field[is=row,n=no]" -0.16, "Say[show] shows" -0.23
weight "before common": "Say[rank] highest some_number" -0.05
weight "before common :column": "Say[rank] highest some_number" -0.05
weight "before contain": "Say[if]/Bound" 0.11, "Say[show] shows" -0.12
weight "before contains": "Say[if]/Bound" 0.11, "Say[if]/Bound some_label" -0.08, "Say[show] shows" -0.18, "Say[show] shows some_label" 0.08
weight "before contains :quoted": "Say[if]/Bound" 0.06
weight "before correspond": "Say[show] shows" 0.18
weight "before corresponding": "Say[show] shows" 0.1
weight "before corresponding to": "Say[show] shows" 0.1
weight "before count": "Field[is=row,n=no]" 0.05
weight "before countries": "Say[show] shows Count some_row" -0.06
weight "before date": "Say[if]" -0.09, "Say[rank] highest some_date" -0.08, "Say[rank] lowest some_date" 0.1, "Say[show] shows" 0.07
weight "before dates": "Say[show] shows" 0.16
weight "before decreasing": "Say[order]/Field sorts" -0.05
weight "before descending": "Say[order]/Field sorts" 0.1
weight "before descending :column": "Say[order]/Field sorts" 0.15
weight "before description": "Say[if]" -0.1
weight "before descriptions": "Say[if]" -0.1
weight "before detail": "Say[if]" -0.15, "Say[show] shows" 0.09
weight "before details": "Say[if]" -0.1, "Say[show] shows" 0.12
weight "before did": "Field[is=plain,n=yes,of=amount]" 0.15, "Field[is=row,n=no]" -0.08, "Say[if]" -0.6, "Say[show] shows" 0.64, "Say[show] shows some_row" 0.21
weight "before did :value": "Field[is=row,n=no]" -0.06, "Say[if]" -0.28, "Say[show] shows" 0.24
weight "before did each": "Say[if]" -0.08, "Say[show] shows" 0.05
weight "before did the": "Say[if]" -0.1, "Say[show] shows" 0.17
weight "before different": "Say[show] shows Count some_field" -0.1, "Say[show] shows Count some_row" -0.38, "Say[show]/Field[is=plain,n=no] shows Count Known" -0.16, "Say[show]/Field[is=plain] shows Count" 1.05, "Say[show]/Field[is=row] shows Count" -0.21
weight "before different :column": "Say[show] shows Count some_row" -0.32, "Say[show]/Field[is=plain,n=no] shows Count Known" -0.22, "Say[show]/Field[is=plain] shows Count" 0.58, "Say[show]/Field[is=row] shows Count" -0.04
weight "before different :part": "Say[show] shows Count some_row" -0.06, "Say[show]/Field[is=plain,n=no] shows Count Known" 0.07
weight "before different :table": "Say[show] shows Count some_row" -0.25, "Say[show]/Field[is=plain] shows Count" 0.35, "Say[show]/Field[is=row] shows Count" 0.1
weight "before different :unknown": "Say[show] shows Count some_row" 0.25, "Say[show]/Field[is=plain] shows Count" 0.05, "Say[show]/Field[is=row] shows Count" -0.2
weight "before distinct": "Say[show]/Field[is=plain,n=no] shows Count Known" -0.38, "Say[show]/Field[is=plain] shows Count" 0.3, "Say[show]/Field[is=row] shows Count" 0.05
weight "before distinct :column": "Say[show]/Field[is=plain,n=no] shows Count Known" -0.17, "Say[show]/Field[is=plain] shows Count" 0.24, "Say[show]/Field[is=row] shows Count" -0.06
weight "before distinct :table": "Say[show] shows Count some_row" 0.04, "Say[show]/Field[is=plain,n=no] shows Count Known" -0.05, "Say[show]/Field[is=plain] shows Count" -0.1, "Say[show]/Field[is=row] shows Count" 0.12
weight "before do": "Field[is=plain,n=no]" -0.08, "Field[is=row,n=no]" 0.32, "Say[if]" -0.25, "Say[show] shows Count" -0.06, "Say[show] shows some_field" 0.15, "Say[show] shows some_row" -0.11
weight "before do not": "Say[if]" 0.08, "Say[show] shows some_field" 0.15, "Say[show] shows some_row" -0.11
weight "before do we": "Field[is=plain,n=no]" -0.1, "Field[is=row,n=no]" 0.25, "Say[if]" -0.17, "Say[show] shows" 0.05
weight "before do you": "Say[show] shows" -0.1
weight "before does": "Field[is=plain,n=no]" -0.12, "Field[is=plain,n=yes,of=amount]" -0.14, "Field[is=row,n=no]" 0.51, "Say[if]" 0.07, "Say[show] shows" 0.51, "Say[show] shows Count" -0.07, "Say[show] shows some_place" -0.2
weight "before does :value": "Field[is=plain,n=yes,of=amount]" 0.04, "Field[is=row,n=no]" 0.09, "Say[if]" -0.06, "Say[show] shows" 0.51
weight "before does each": "Field[is=plain,n=no]" 0.16, "Field[is=plain,n=yes,of=amount]" -0.06, "Field[is=row,n=no]" 0.26, "Say[if]" 0.06, "Say[show] shows" -0.18
weight "before does it": "Say[if]" 0.08
weight "before does the": "Field[is=plain,n=no]" 0.05, "Field[is=plain,n=yes,of=amount]" -0.19, "Field[is=row,n=no]" 0.09, "Say[show] shows" 0.07
weight "before down": "Say[show] shows some_field" -0.07
weight "before each": "Say[if]" 0.35, "Say[order]/Field sorts" -0.08, "Say[show] shows Count" -0.15, "Say[show] shows Count some_row" 0.28, "Say[show] shows Sum" -0.11
weight "before each :part": "Say[order]/Field sorts" -0.09
weight "before each :table": "Say[if]" 0.23, "Say[show] shows" -0.09
weight "before each of": "Say[if]" 0.12
weight "before either": "Say[if]/Bound" 0.06
weight "before either :number": "Say[if]/Bound" 0.06
weight "before enrollment": "Say[rank]/Field[is=plain,n=yes] highest" 0.09, "Say[show] shows Sum some_number" -0.09, "Say[show]/Field[is=plain,n=yes] shows Sum" 0.14
weight "before entry": "Say[if]" 0.21
weight "before except": "Say[if]" 0.05, "Say[show] shows" 0.17
weight "before exist": "Field[is=plain,n=no]" 0.12, "Say[show] shows" -0.14
weight "before female": "Say[show] shows Count some_row" 0.1, "Say[show]/Field[is=row] shows Count" -0.08
weight "before female :table": "Say[show] shows Count some_row" 0.1, "Say[show]/Field[is=row] shows Count" -0.08
weight "before first": "Say[if]" -0.07, "Say[per]/Field[is=plain] per" 0.08, "Say[rank] highest some_number" -0.08, "Say[show] shows" -0.16, "Say[show] shows Max some_number" -0.08
weight "before first ∅": "Say[rank] highest some_number" -0.08, "Say[show] shows Max some_number" -0.08
weight "before for": "Field[is=plain,n=no]" -0.23, "Field[is=plain,n=yes,of=amount]" 0.21, "Field[is=plain,n=yes,of=amount] some_age" 0.06, "Field[is=row,n=no]" 0.25, "Say[if]" -0.12, "Say[if] = some_column" -0.18, "Say[if] >" -0.04, "Say[if] Known" -0.06, "Say[if]/Bound" -0.35, "Say[if]/Ifs ¬" -0.05, "Say[show] everything" 0.08, "Say[show] shows" 0.22, "Say[show] shows Count some_field" -0.07, "Say[show] shows Count some_row" 0.05, "Say[show] shows Sum" -0.14, "Say[show] shows some_key" 0.11, "Say[show] shows some_row" -0.04
weight "before for :number": "Say[if]/Bound" -0.11
weight "before for :table": "Say[if] Known" -0.06, "Say[show] everything" 0.05, "Say[show] shows" 0.1
weight "before for :value": "Field[is=row,n=no]" 0.06, "Say[if]" -0.06
weight "before for all": "Say[if]" -0.09, "Say[show] shows" 0.07, "Say[show] shows Sum" -0.06
weight "before for each": "Field[is=plain,n=no]" -0.11, "Field[is=plain,n=yes,of=amount] some_age" 0.04, "Say[show] shows Count some_row" 0.05, "Say[show] shows Sum" -0.06, "Say[show] shows some_label" 0.1
weight "before for the": "Field[is=plain,n=yes,of=amount]" -0.05, "Say[if]" 0.12, "Say[show] shows" -0.11
weight "before for those": "Say[show] shows" 0.06, "Say[show] shows Sum" -0.05
weight "before founded": "Say[if]" -0.07
weight "before from": "Field[is=plain,n=yes,of=amount]" -0.19, "Field[is=row,n=no]" -0.14, "Say[if]" 0.14, "Say[show] shows" -0.32, "Say[show] shows Count" -0.16, "Say[show] shows some_row" 0.3
weight "before from :column": "Say[if]" -0.14, "Say[show] shows" -0.22
weight "before from :number": "Say[if]" 0.04
weight "before from :table": "Say[show] shows" 0.12
weight "before from :value": "Say[show] shows" 0.13, "Say[show] shows Count" -0.13, "Say[show] shows some_row" 0.12
weight "before from the": "Say[if]" 0.17, "Say[show] shows" -0.23
weight "before from this": "Say[if]" 0.04
weight "before from those": "Say[show] shows" -0.23
weight "before gender": "Say[if]/Ifs also" -0.05, "Say[per]/Field[is=plain] per" 0.08
weight "before greater": "Say[if]/Bound" -0.1, "Say[show] shows" 0.17
weight "before greater than": "Say[if]/Bound" -0.1, "Say[show] shows" 0.17
weight "before had": "Field[is=row,n=no]" 0.12, "Say[if]" -0.12, "Say[show] shows" 0.22, "Say[show] shows Count" 0.24
weight "before had the": "Say[if]" -0.07, "Say[show] shows" -0.12
weight "before handle": "Say[if] = some_column" 0.05
weight "before handle ∅": "Say[if] = some_column" 0.05
weight "before has": "Field[is=plain,n=yes,of=amount]" 0.22, "Field[is=row,n=no]" -0.06, "Say[cut] takes" 0.12, "Say[if]" -0.2, "Say[show] shows" 0.18, "Say[show] shows Count" 0.06, "Say[show] shows some_field" -0.15
weight "before has :column": "Say[if]" -0.09
weight "before has :value": "Say[show] shows" 0.15
weight "before has a": "Say[if]" -0.15, "Say[show] shows" 0.15, "Say[show] shows some_row" -0.07
weight "before has been": "Say[show] shows some_row" 0.11
weight "before has each": "Field[is=row,n=no]" -0.2
weight "before has most": "Say[show] shows" 0.14
weight "before has the": "Say[cut] takes" 0.18, "Say[if]" -0.17, "Say[show] shows" -0.21, "Say[show] shows Count" 0.1
weight "before have": "(Bound[?1]\\Bound[?1])/Bound[?1] ∨" -0.11, "(Say[if]\\Say[if])/Ifs ∨" 0.13, "Bound[name] =" 0.05, "Bound[number] =" -0.07, "Field[is=plain,n=no]" 0.12, "Field[is=plain,n=yes,of=amount]" 0.08, "Field[is=row,n=no]" 0.53, "Say[if] = some_column" -0.08, "Say[if] Known" -0.05, "Say[if] Known some_row ¬" -0.36, "Say[if]/Bound" 0.08, "Say[if]/Ifs also" 0.12, "Say[if]/Ifs also ¬" 0.19, "Say[if]/Ifs ¬" -0.11, "Say[per] per" 0.05, "Say[show] shows" 0.57, "Say[show] shows Count" 0.11, "Say[show] shows Count some_row" -0.05, "Say[show] shows some_field" -0.04, "Say[show] shows some_key" -0.05
weight "before have :column": "Field[is=row,n=no]" 0.17, "Say[if]" -0.23, "Say[show] shows" 0.21, "Say[show] shows some_field" 0.18, "Say[show] shows some_row" -0.1
weight "before have :number": "Field[is=row,n=no]" 0.16, "Say[if]" -0.14
weight "before have :part": "Say[show] shows" 0.08, "Say[show] shows some_field" -0.12
weight "before have :table": "Field[is=row,n=no]" 0.12, "Say[if]" -0.08, "Say[if] Known some_row ¬" -0.05, "Say[if]/Ifs ¬" 0.07, "Say[show] shows" -0.05, "Say[show] shows some_row" -0.04
weight "before have :unknown": "Say[show] shows" 0.09, "Say[show] shows some_row" 0.38
weight "before have :value": "Field[is=row,n=no]" 0.2, "Say[if]" -0.08, "Say[show] shows" -0.11
weight "before have a": "Field[is=row,n=no]" -0.24, "Say[if]" -0.14, "Say[if] Known some_row ¬" -0.07, "Say[if]/Ifs also ¬" 0.11, "Say[if]/Ifs ¬" -0.06, "Say[show] shows" 0.09, "Say[show] shows Count" 0.07, "Say[show] shows some_field" -0.04
weight "before have an": "Field[is=row,n=no]" -0.29, "Say[if]" 0.27, "Say[if]/Ifs ¬" 0.06, "Say[show] shows some_field" 0.15
weight "before have any": "Say[if]/Ifs also ¬" 0.1
weight "before have at": "Say[show] shows" -0.08
weight "before have been": "Say[if]" 0.22, "Say[show] shows some_row" -0.04
weight "before have more": "Say[show] shows" 0.06
weight "before have the": "Field[is=row,n=no]" -0.05, "Say[if] Known some_row ¬" -0.21, "Say[if]/Ifs ¬" -0.21
weight "before have ∅": "Bound[name] =" 0.04, "Bound[number] =" -0.07, "Field[is=plain,n=no]" -0.15, "Field[is=plain,n=yes,of=amount]" -0.13, "Field[is=row,n=no]" 0.13, "Say[if]" 0.08, "Say[if] = some_column" -0.07, "Say[show] shows" 0.2, "Say[show] shows some_row" -0.07
weight "before having": "Say[if]" 0.08, "Say[show] shows" -0.09
weight "before height": "Say[rank] highest some_height" -0.07, "Say[rank]/Field[is=plain,n=yes] highest" 0.15, "Say[show] shows" -0.16
weight "before higher": "Field[is=plain,n=yes,of=amount]" -0.11, "Say[if]/Bound" 0.23
weight "before higher than": "Field[is=plain,n=yes,of=amount]" -0.11, "Say[if]/Bound" 0.23
weight "before highest": "Bound[date] =" -0.14, "Bound[number] =" -0.04, "Num" 0.05, "Say[cut] takes_nth" 0.14
weight "before highest :column": "Bound[date] =" -0.14, "Bound[number] =" -0.04, "Num" 0.05, "Say[cut] takes_nth" 0.14
weight "before hours": "Val[number]" 0.05
weight "before how": "Say[if]" -0.07
weight "before how many": "Say[if]" -0.07
weight "before i": "Bound[date] Month =" -0.21
weight "before id": "Field[is=plain,n=no]" 0.18, "Say[if]" 1, "Say[order]/Field sorts" -0.04, "Say[show] shows" -0.6, "Say[show] shows some_key" 0.1
weight "before ids": "Field[is=row,n=no]" 0.23, "Say[if]" 0.16, "Say[show] shows" -0.07
weight "before in": "Bound[name] =" -0.17, "Field[is=plain,n=no]" 0.41, "Field[is=plain,n=yes,of=amount]" 0.43, "Field[is=row,n=no]" -0.04, "Say[ask] whether" -0.13, "Say[cut] takes" -0.09, "Say[if]" 0.94, "Say[if] = some_column" 0.07, "Say[if] Known" 0.07, "Say[if]/Bound" 0.09, "Say[if]/Ifs also" -0.17, "Say[if]/Num some_key =" -0.37, "Say[if]\\Bound[number] Count" 0.06, "Say[show] shows" -0.28, "Say[show] shows Count" 0.06, "Say[show] shows Count some_row" -0.36, "Say[show] shows some_field" 0.16, "Say[show] shows some_place" -0.1, "Say[show] shows some_row" -0.2, "Text" -0.07
weight "before in :column": "Field[is=row,n=no]" -0.07, "Say[if]" -0.47
weight "before in :number": "Field[is=plain,n=yes,of=amount]" 0.04, "Field[is=row,n=no]" 0.07, "Say[if]" 0.32, "Say[if] = some_column" 0.12, "Say[if]/Bound" 0.2, "Say[if]/Num some_key =" -0.35, "Say[show] shows some_row" -0.2
weight "before in :table": "Field[is=plain,n=no]" -0.15, "Field[is=row,n=no]" -0.07, "Say[if]" 0.27, "Say[show] shows" -0.18
weight "before in :unknown": "Say[show] shows" -0.07
weight "before in :value": "Bound[name] =" -0.07, "Say[ask] whether" -0.04, "Say[if]" 0.41, "Say[if] = some_column" 0.13, "Say[if]/Bound" -0.05, "Say[if]/Ifs also" -0.17, "Say[show] shows" -0.41, "Say[show] shows Count" -0.05, "Say[show] shows Sum" 0.11, "Say[show] shows some_place" -0.16
weight "before in a": "Say[if]" 0.08, "Say[show] shows" 0.11
weight "before in ascending": "Field[is=row,n=no]" 0.06, "Say[if]" -0.05, "Say[show] shows" 0.06, "Say[show] shows some_field" 0.07
weight "before in both": "Say[if]" 0.04, "Say[show] shows" -0.11
weight "before in descending": "Field[is=plain,n=no]" -0.13, "Say[if]" -0.06, "Say[show] shows" 0.15, "Say[show] shows some_row" -0.07
weight "before in each": "Say[if]" -0.06, "Say[show] shows" 0.12
weight "before in record": "Say[if]" -0.34, "Say[show] shows" 0.33
weight "before in the": "Field[is=plain,n=no]" 0.27, "Field[is=plain,n=yes,of=amount]" 0.12, "Say[ask] whether" -0.09, "Say[if]" 0.55, "Say[if] = some_column" 0.09, "Say[if]\\Bound" -0.04, "Say[show] shows" -0.14, "Say[show] shows Count" -0.05, "Say[show] shows some_key" 0.04, "Say[show] shows some_place" 0.07, "Say[show] shows some_row" 0.07
weight "before in their": "Text" -0.07
weight "before in this": "Field[is=plain,n=no]" 0.27, "Field[is=row,n=no]" -0.49, "Say[if]" 0.23, "Say[show] shows" -0.21, "Say[show] shows Count" 0.17
weight "before in total": "Field[is=row,n=no]" 0.2, "Say[if]" -0.17, "Say[show] shows Count some_row" -0.23
weight "before in ∅": "Say[if] = some_column" -0.16, "Say[show] shows" 0.1
weight "before information": "Say[if]" 0.16, "Say[show] shows" -0.3
weight "before information for": "Say[show] shows" -0.15
weight "before information ∅": "Say[if]" 0.15, "Say[show] shows" -0.14
weight "before involved": "Say[if]" 0.18, "Say[show] shows" -0.12
weight "before involved in": "Say[if]" 0.19, "Say[show] shows" -0.12
weight "before is": "Field[is=row,n=no]" -0.14, "Num" 0.08, "Say[cut] takes" 0.11, "Say[if]" -0.07, "Say[if] Known" -0.06, "Say[if] some_age >" -0.21, "Say[if]/Bound" 0.23, "Say[show] shows" 0.14, "Say[show] shows Count" -0.07, "Say[show] shows Sum some_age" 0.2, "Say[show] shows some_date" 0.06, "Say[show] shows some_field" 0.17, "Say[show] shows some_place" 0.2, "Say[show] shows some_row" -0.34
weight "before is :value": "Say[if] some_age >" -0.12, "Say[if]/Bound" 0.06, "Say[show] shows" 0.08, "Say[show] shows Sum some_age" 0.12
weight "before is below": "Say[if]/Bound" -0.04
weight "before is from": "Field[is=plain,n=yes,of=amount]" -0.04, "Say[if]/Bound" 0.06
weight "before is more": "Say[if]/Bound" 0.04
weight "before is the": "Num" 0.07, "Say[cut] takes" 0.14, "Say[if] some_age >" -0.05, "Say[show] shows" 0.14, "Say[show] shows some_field" -0.04, "Say[show] shows some_place" 0.14
weight "before last": "Field[is=row,n=no]" 0.19, "Say[if]" -0.12, "Say[if]/Ifs also" -0.11
weight "before last month": "Field[is=row,n=no]" 0.19, "Say[if]" -0.13
weight "before list": "Say[if]" -0.05, "Say[show] shows" 0.05
weight "before live": "Field[is=row,n=no]" -0.09, "Say[if]" 0.23, "Say[show] shows some_row" -0.05
weight "before live in": "Field[is=row,n=no]" -0.06, "Say[if]" 0.1
weight "before living": "Say[if]" 0.1, "Say[if]/Ifs ¬" 0.07, "Say[show] shows" -0.07
weight "before living in": "Say[if]" 0.1, "Say[if]/Ifs ¬" 0.07, "Say[show] shows" -0.07
weight "before located": "Say[if]/Ifs also ¬" -0.11, "Say[if]/Ifs ¬" 0.12, "Say[show] shows" -0.07
weight "before located in": "Say[if]/Ifs also ¬" -0.11, "Say[if]/Ifs ¬" 0.12, "Say[show] shows" -0.04
weight "before location": "Say[order]/Field sorts" -0.09, "Say[per]/Field[is=plain] per" 0.16
weight "before locations": "Say[show] shows" 0.1, "Say[show] shows Count some_row" -0.04, "Say[show]/Field[is=plain] shows Count" -0.14
weight "before lower": "Say[show] shows" -0.04
weight "before lower than": "Say[show] shows" -0.04
weight "before made": "Say[show] shows" -0.06
weight "before male": "Say[show] shows Count some_row" 0.05
weight "before male :table": "Say[show] shows Count some_row" 0.04
weight "before money": "Field[is=plain,n=yes]/Field[is=plain,n=yes]" -0.09
weight "before month": "Say[per]/Field[is=plain] per" 0.11, "Say[rank]/Field[is=plain,n=yes] highest" -0.07
weight "before month ∅": "Say[per]/Field[is=plain] per" 0.07, "Say[rank]/Field[is=plain,n=yes] highest" -0.07
weight "before more": "Field[is=plain,n=yes,of=amount]" -0.04, "Say[if]" -0.1, "Say[if]/Bound" -0.14, "Say[show] shows" 0.2
weight "before more than": "Field[is=plain,n=yes,of=amount]" -0.04, "Say[if]/Bound" -0.14, "Say[show] shows" 0.1
weight "before most": "Say[if]" 0.21
weight "before most recently": "Say[if]" 0.16
weight "before name": "Bound[date] =" -0.1, "Field[is=plain,n=no]" 0.15, "Say[show] shows" 0.25
weight "before named": "Say[if]" -0.16, "Say[if]/Bound" 0.06, "Say[show] shows" 0.06
weight "before named :value": "Say[if]" -0.16, "Say[if]/Bound" 0.06, "Say[show] shows" 0.06
weight "before names": "Field[is=plain,n=no]" -0.05, "Field[is=row,n=no]" -0.05, "Say[if]" 0.77, "Say[per]/Field[is=plain] per" -0.04, "Say[show] distinct" 0.05, "Say[show] shows" 0.56
weight "before nationality": "Say[per]/Field[is=plain] per" -0.08
weight "before not": "Say[show] shows" -0.11, "Say[show] shows Count" 0.11
weight "before number": "(Say[rank]\\Num)/Field[n=yes] highest takes" 0.04, "(Say[show]/Field[is=plain,n=yes])/Field[is=plain,n=yes] shows Mean" 0.04, "Field[is=plain,n=yes,of=amount]" -0.16, "Field[is=total,n=yes]/Field[is=plain,n=yes] Mean" -0.18, "Say[order] ascending" -0.05, "Say[order]/Field sorts" 0.09, "Say[order]/Field sorts ascending" 0.05, "Say[rank] highest Count some_row" -0.09, "Say[rank] highest some_number" 0.21, "Say[rank] lowest some_field" 0.09, "Say[rank] lowest some_number" -0.14, "Say[rank]/Field[is=plain,n=no] highest Count" -0.1, "Say[rank]/Field[is=plain,n=yes] highest" 0.27, "Say[rank]/Field[is=plain,n=yes] lowest" 0.15, "Say[rank]/Field[is=total] lowest" 0.07, "Say[show] shows Max some_number" -0.07, "Say[show] shows Sum some_number" 0.16, "Say[show]/Field[is=plain,n=yes] shows Mean" 0.12, "Say[show]/Field[is=plain,n=yes] shows Min" -0.14, "Say[show]/Field[is=plain,n=yes] shows Sum" 0.1, "Val[number] answer shows Mean" 0.1
weight "before number :number": "Say[show] shows" -0.06
weight "before number and": "Say[show] shows" 0.09
weight "before number of": "Say[order]/Field sorts" 0.08, "Say[rank] lowest some_number" -0.11, "Say[rank]/Field[is=plain,n=yes] highest" 0.2, "Say[rank]/Field[is=total] lowest" 0.15, "Say[show] shows" -0.08, "Say[show] shows Max some_number" -0.1, "Say[show] shows Sum some_number" -0.07, "Say[show]/Field[is=plain,n=yes] shows Mean" 0.09, "Say[show]/Field[is=plain,n=yes] shows Min" -0.08, "Say[show]/Field[is=plain,n=yes] shows Sum" 0.05
weight "before numbers": "Say[show] shows" -0.07
weight "before numbers ∅": "Say[show] shows" -0.08
weight "before of": "Bound[number] =" -0.24, "Field[is=plain,n=no] some_kind" -0.06, "Field[is=plain,n=yes,of=amount]" 0.77, "Field[is=plain,n=yes,of=amount] some_amount" -0.07, "Field[is=plain,n=yes,of=date]" 0.04, "Field[is=plain,n=yes,of=date] some_date" 0.09, "Field[is=row,n=no]" 0.08, "Field[is=total,n=yes] Count some_row" -0.09, "Field[is=total,n=yes]/Field[is=row] Count" 0.05, "Num" -0.2, "Say[cut] takes" 0.04, "Say[if] =" -0.29, "Say[if] >" -0.1, "Say[if] Known" -0.15, "Say[if] some_price >" -0.04, "Say[if]/Bound" 0.29, "Say[if]/Bound some_key" -0.09, "Say[if]/Bound[number]" 0.05, "Say[if]\\Bound[number] Count" 0.05, "Say[order] ascending" 0.06, "Say[per] per some_field" 0.18, "Say[per] per some_row" 0.09, "Say[per]/Field[is=plain] per" 0.08, "Say[rank] highest some_field" 0.09, "Say[rank] highest some_number" -0.05, "Say[show] everything" -0.22, "Say[show] shows" 0.76, "Say[show] shows Count" -0.12, "Say[show] shows Count some_field" 0.06, "Say[show] shows Count some_row" 0.23, "Say[show] shows Sum" -0.29, "Say[show] shows Sum some_height" -0.09, "Say[show] shows Sum some_number" 0.12, "Say[show] shows some_date" 0.2, "Say[show] shows some_field" 0.1, "Say[show] shows some_key" -0.15, "Say[show] shows some_kind" -0.12, "Say[show] shows some_label" -0.74, "Say[show] shows some_place" -0.16, "Say[show] shows some_price" -0.11, "Say[show] shows some_row" -0.08, "Say[show]/Field[is=plain,n=no] shows Count Known" 0.15, "Say[show]/Field[is=plain,n=yes] shows Mean" 0.06, "Say[show]/Field[is=plain,n=yes] shows Sum" 0.15, "Say[show]/Field[is=plain] shows Count" -0.1, "Say[show]/Field[is=row] shows Count" 0.37
weight "before of :column": "Say[if]" 0.19, "Say[show] shows" -0.42, "Say[show] shows Count some_row" 0.2, "Say[show] shows some_kind" -0.12, "Say[show] shows some_label" -0.16, "Say[show]/Field[is=plain,n=yes] shows Mean" 0.05
weight "before of :number": "Field[is=plain,n=yes,of=amount]" -0.06, "Say[if]/Bound" 0.17, "Say[if]/Bound[number]" 0.06, "Say[show] shows" -0.2
weight "before of :part": "Say[show] shows" 0.07, "Say[show] shows some_key" -0.06
weight "before of :piece": "Say[show] shows" -0.13
weight "before of :table": "Field[is=plain,n=no]" -0.11, "Field[is=plain,n=yes,of=amount]" 0.64, "Say[show] shows" 0.24, "Say[show] shows Count some_row" -0.05, "Say[show] shows Sum" -0.05, "Say[show] shows some_label" -0.47, "Say[show] shows some_row" -0.5, "Say[show]/Field[is=row] shows Count" 0.34
weight "before of :value": "Field[is=plain,n=yes,of=amount]" 0.08, "Say[if]" 0.29, "Say[if] Known" -0.07, "Say[if]/Bound some_key" -0.09, "Say[show] shows" 0.64, "Say[show] shows Count" -0.24, "Say[show] shows Sum" -0.14, "Say[show] shows some_date" 0.06, "Say[show] shows some_key" -0.1, "Say[show] shows some_row" -0.05
weight "before of all": "Field[is=plain,n=yes,of=amount]" 0.09, "Say[if] >" -0.08, "Say[show] everything" -0.17, "Say[show] shows" -0.19, "Say[show] shows some_key" -0.08, "Say[show] shows some_label" -0.23, "Say[show] shows some_row" 0.41
weight "before of each": "Say[if]" -0.19, "Say[show] shows" 0.07, "Say[show] shows Count" 0.18, "Say[show] shows some_label" -0.09, "Say[show] shows some_row" 0.09
weight "before of the": "Field[is=plain,n=no]" -0.05, "Field[is=plain,n=yes,of=amount]" 0.07, "Field[is=plain,n=yes,of=date]" 0.06, "Field[is=plain,n=yes,of=date] some_date" 0.07, "Say[if]" -0.26, "Say[if]/Bound" -0.11, "Say[per] per some_field" -0.04, "Say[per]/Field[is=row] per" -0.17, "Say[show] shows" 0.62, "Say[show] shows some_date" -0.17, "Say[show] shows some_key" 0.06, "Say[show] shows some_label" 0.2, "Say[show] shows some_place" -0.1, "Say[show] shows some_row" -0.17
weight "before of them": "Say[per] per some_field" 0.36, "Say[per] per some_row" 0.15, "Say[show] shows" -0.24, "Say[show] shows Count some_field" 0.07, "Say[show] shows Count some_row" -0.14, "Say[show] shows Mean some_number" 0.05, "Say[show]/Field[is=row] shows Count" 0.14
weight "before of these": "Say[per] per some_row" -0.13, "Say[per]/Field[is=plain] per" 0.05, "Say[per]/Field[is=row] per" 0.14, "Say[show] shows Count some_row" 0.17, "Say[show] shows some_row" 0.23, "Say[show]/Field[is=row] shows Count" -0.12
weight "before of those": "Bound[number] =" -0.2, "Field[is=plain,n=yes,of=amount]" -0.09, "Say[cut] takes" 0.04, "Say[per] per some_field" -0.15, "Say[per] per some_row" 0.07, "Say[show] shows" 0.16, "Say[show] shows Count some_field" 0.1, "Say[show] shows Count some_row" -0.11, "Say[show] shows Sum some_number" 0.18, "Say[show] shows some_field" 0.1, "Say[show]/Field[is=plain,n=no] shows Count Known" 0.15, "Say[show]/Field[is=plain] shows Count" -0.18, "Say[show]/Field[is=row] shows Count" 0.04
weight "before older": "Say[show] shows" -0.05
weight "before older than": "Say[show] shows" -0.05
weight "before on": "Field[is=plain,n=no]" 0.11, "Field[is=plain,n=yes,of=amount]" -0.22, "Field[is=row,n=no]" -0.07, "Say[ask] whether" -0.19, "Say[if]" -0.05, "Say[if]\\Bound" 0.14, "Say[per] per" 0.23, "Say[show] everything" -0.1, "Say[show] shows Count" -0.07
weight "before on :table": "Say[ask] whether" -0.19
weight "before on the": "Field[is=plain,n=no]" 0.11, "Field[is=plain,n=yes,of=amount]" 0.06, "Field[is=row,n=no]" 0.05, "Say[if]" -0.22, "Say[show] shows" -0.07, "Say[show] shows Count" -0.09
weight "before on this": "Say[if]" -0.04, "Say[show] shows" 0.04
weight "before one": "Bound[number]/Val[number] ≥" 0.05, "Bound[number]/Val[other] ≥" -0.05, "Say[per] per some_field" -0.12, "Say[per] per some_row" 0.15, "Say[rank] highest some_number" 0.18
weight "before one :table": "Bound[number]/Val[number] ≥" 0.05, "Bound[number]/Val[other] ≥" -0.05
weight "before one ∅": "Say[per] per some_field" -0.18, "Say[per] per some_row" 0.16
weight "before opened": "Say[if]" 0.08, "Say[show] shows" -0.1
weight "before or": "Bound[date] =" -0.04, "Bound[name] =" -0.28, "Say[if] = some_column" 0.16, "Say[if]\\Bound" 0.06, "Say[show] shows" -0.07, "Val[date]" 0.05, "Val[number]" 0.04
weight "before or :number": "Bound[number] =" 0.04
weight "before or :value": "Bound[name] =" -0.11, "Say[if] = some_column" 0.11
weight "before order": "Say[order] descending" 0.13, "Say[order]/Field sorts ascending" -0.05
weight "before order by": "Say[order] descending" 0.18
weight "before order of": "Say[order] ascending" 0.04, "Say[order] descending" -0.25, "Say[order] sorts some_text" -0.04
weight "before order ∅": "Say[order] descending" 0.14
weight "before ordered": "Field[is=plain,n=yes,of=amount]" -0.14, "Say[if]" 0.04, "Say[show] shows" 0.14
weight "before ordered by": "Say[if]" 0.06, "Say[show] shows" 0.12
weight "before over": "Say[if]/Bound" 0.1
weight "before over :number": "Say[if]/Bound" 0.1, "Say[show] shows" -0.05
weight "before people": "Say[show] shows Count some_field" -0.08, "Say[show] shows Count some_row" 0.21, "Say[show]/Field[is=plain,n=yes] shows" 0.25, "Say[show]/Field[is=plain] shows Count" -0.12, "Say[show]/Field[is=row] shows Count" -0.11
weight "before people are": "Say[show] shows Count some_row" 0.08
weight "before per": "Field[is=plain,n=yes,of=amount]" -0.31, "Field[is=row,n=no]" -0.08, "Say[if]" -0.53, "Say[show] shows" -0.47, "Say[show] shows Count" 0.98, "Say[show] shows Sum" 0.14, "Say[show] shows some_age" -0.09
weight "before per :column": "Field[is=row,n=no]" -0.08, "Say[show] shows" -0.05, "Say[show] shows Count" 0.09, "Say[show] shows Sum" 0.11, "Say[show] shows some_age" -0.09
weight "before per :table": "Field[is=plain,n=yes,of=amount]" -0.25, "Say[if]" -0.29, "Say[show] shows" -0.19, "Say[show] shows Count" 0.48
weight "before per month": "Say[if]" -0.06, "Say[show] shows Count" 0.07
weight "before per year": "Say[if]" -0.06, "Say[show] shows" -0.16, "Say[show] shows Count" 0.22
weight "before please": "Field[is=plain,n=no]" -0.06, "Say[if]" 0.1, "Say[show] shows" -0.11
weight "before please ∅": "Field[is=plain,n=no]" -0.06, "Say[show] shows" -0.11
weight "before population": "Say[show]/Field[is=plain,n=yes] shows Max" 0.04
weight "before price": "Field[is=total,n=yes]/Field[is=plain,n=yes] Mean" 0.09, "Say[if]" -0.05, "Say[rank] highest some_number" 0.12, "Say[rank]/Field[is=plain,n=yes] highest" -0.34, "Say[rank]/Field[is=plain,n=yes] lowest" -0.04, "Say[rank]/Field[is=total] highest" -0.04, "Say[show] shows" -0.1, "Say[show] shows Max some_number" -0.06, "Say[show]/Field[is=plain,n=yes] shows Max" 0.19
weight "before quantity": "Say[order]/Field sorts" -0.06
weight "before recent": "Say[rank] highest Count some_row" -0.04
weight "before recently": "Say[rank] highest Count some_row" -0.17, "Say[rank] highest some_number" 0.33
weight "before recently ∅": "Say[rank] highest Count some_row" -0.07
weight "before record": "Say[if]" -0.25, "Say[show] shows" 0.28, "Say[show] shows Count" -0.04
weight "before record ∅": "Say[if]" -0.06, "Say[show] shows" 0.09
weight "before records": "Say[if]" 0.06
weight "before results": "Say[show] shows some_field" 0.1, "Say[show] shows some_row" -0.06
weight "before return": "Field[is=plain,n=no]" -0.05, "Field[is=row,n=no]" 0.12, "Say[show] shows" -0.06
weight "before return the": "Field[is=plain,n=no]" -0.06
weight "before s": "Say[if]" -0.06, "Say[show] shows some_row" 0.17
weight "before s :column": "Say[if] = some_column" 0.05
weight "before sales": "Say[show]/Field[is=plain,n=yes] shows Max" -0.06
weight "before score": "Say[show] shows" -0.1
weight "before shared": "Say[show] shows" 0.07
weight "before show": "Field[is=plain,n=no]" -0.09, "Field[is=row,n=no]" 0.05
weight "before show the": "Field[is=plain,n=no]" -0.09, "Say[if]" 0.1
weight "before size": "Field[is=plain,n=yes,of=amount]" -0.12, "Say[if]/Bound" 0.06, "Say[show] shows" -0.1
weight "before smaller": "Field[is=plain,n=yes,of=amount]" 0.13, "Say[if]/Bound" -0.21
weight "before smaller than": "Field[is=plain,n=yes,of=amount]" 0.13, "Say[if]/Bound" -0.21
weight "before some": "Say[if]" 0.04, "Say[order]/Field sorts" 0.1
weight "before some :table": "Say[if]" 0.04
weight "before sorted": "Say[if]" 0.12, "Say[show] shows Count" -0.1
weight "before sorted by": "Say[if]" 0.09, "Say[show] shows Count" -0.09
weight "before spent": "Say[show] shows" -0.1
weight "before state": "Bound[name] =" -0.06, "Say[if] = some_column" 0.25
weight "before state ∅": "Say[if] = some_column" 0.18
weight "before table": "Say[if]" 0.29
weight "before table ∅": "Say[if]" 0.21
weight "before taken": "Say[if]" -0.12, "Say[show] shows" -0.05
weight "before than": "(Say[if]/Val)/Field[n=yes] <" -0.08, "Bound[number]/Val[number] <" 0.05, "Bound[number]/Val[number] >" 0.3, "Bound[number]/Val[other] >" -0.05, "Say[if]/Val some_age <" 0.09, "Say[if]/Val some_age >" 0.12, "Say[if]/Val some_height >" -0.07, "Say[show] shows" 0.08
weight "before than :number": "Bound[number]/Val[number] <" 0.05, "Bound[number]/Val[number] >" 0.27, "Bound[number]/Val[other] >" -0.04, "Say[if]/Val some_age <" 0.09, "Say[if]/Val some_age >" 0.12, "Say[if]/Val some_height >" -0.07
weight "before than one": "Bound[number]/Val[number] >" 0.07
weight "before than the": "(Say[if]/Val)/Field[n=yes] <" -0.08
weight "before that": "Field[is=plain,n=no]" 0.07, "Field[is=row,n=no]" -0.12, "Say[if]" 0.17, "Say[if] = some_column" -0.26, "Say[if] Known" -0.09, "Say[per] per" 0.17, "Say[show] shows Count" -0.33, "Say[show] shows some_key" 0.39, "Say[show] shows some_row" 0.04, "Say[show]\\Num shows takes" 0.12
weight "before that :part": "Say[if]" -0.2, "Say[show] shows" -0.14
weight "before that :unknown": "Say[if]" -0.1, "Say[show] shows" -0.22
weight "before that :value": "Say[show] shows" -0.12
weight "before that are": "Field[is=row,n=no]" -0.08, "Say[if]" 0.14, "Say[if]/Bound" 0.06, "Say[show] shows Count" -0.1
weight "before that aren't": "Say[if]" 0.06
weight "before that can": "Say[if]" 0.06, "Say[show] shows" -0.06
weight "before that contain": "Say[if]/Bound" -0.1, "Say[show] shows" 0.05
weight "before that do": "Field[is=row,n=no]" -0.18, "Say[if]" 0.05
weight "before that had": "Say[if]" 0.26, "Say[show] shows" -0.05, "Say[show] shows Count" -0.06
weight "before that has": "Say[if]" 0.09, "Say[show] shows" -0.18, "Say[show] shows Count" -0.1
weight "before that have": "Say[if]" -0.64, "Say[if] Known" -0.09, "Say[per] per" -0.04, "Say[show] shows" 0.93, "Say[show] shows some_row" -0.06
weight "before that is": "Say[if]" -0.06
weight "before that the": "Say[if]" 0.04
weight "before that they": "Say[if]" -0.04, "Say[show] shows" 0.08
weight "before that were": "Say[if]" 0.05, "Say[show] shows" -0.06
weight "before the": "Bound[date]/Val[date] >" 0.09, "Bound[date]/Val[other] ≤" -0.06, "Bound[date]/Val[other] ≥" 0.12, "Bound[number]/Val[other] <" 0.16, "Say[ask] whether" -0.16, "Say[if]" -0.32, "Say[if] = some_column" -0.12, "Say[if] Known" 0.06, "Say[if]/Ifs also ¬" -0.08, "Say[if]/Ifs ¬" 0.04, "Say[order] ascending" 0.37, "Say[order]/Field sorts" -0.21, "Say[per]/Field[is=plain] per" -0.19, "Say[per]/Field[is=row] per" -0.08, "Say[show] shows Count some_row" 0.22, "Say[show] shows Mean some_number" 0.04, "Say[show] shows some_key" 0.06, "Say[show]/Field[is=plain] shows Count" -0.12
weight "before the :column": "Say[if]/Ifs also" -0.07, "Say[order] ascending" 0.07, "Say[order]/Field sorts" -0.07, "Say[per]/Field[is=plain] per" -0.15, "Say[show] shows Count some_row" 0.16
weight "before the :part": "Say[order]/Field sorts" 0.07
weight "before the :table": "Bound[date]/Val[other] ≤" -0.06, "Say[ask] whether" -0.09, "Say[if]" -0.07, "Say[order] ascending" 0.05, "Say[order]/Field sorts" -0.26, "Say[per]/Field[is=row] per" -0.08, "Say[show] shows" 0.14, "Say[show] shows Count some_row" -0.09
weight "before the :unknown": "Say[show] shows Count some_row" 0.04
weight "before the most": "Say[if]" -0.12, "Say[if] Known" 0.06, "Say[order] ascending" 0.09
weight "before the number": "Say[show] shows" -0.07, "Say[show] shows Count some_row" 0.1, "Say[show]/Field[is=plain,n=yes] shows Sum" -0.07
weight "before the result": "Say[order] ascending" 0.05
weight "before the results": "Say[order] ascending" 0.07
weight "before their": "Say[order]/Field sorts" 0.49, "Say[per]/Field[is=plain] per" -0.19
weight "before their :column": "Say[order]/Field sorts" 0.23, "Say[per]/Field[is=plain] per" -0.1
weight "before them": "Say[order] ascending" 0.2, "Say[show] shows" -0.11, "Say[show] shows Count some_row" 0.14
weight "before them by": "Say[order] ascending" 0.2
weight "before them ∅": "Say[show] shows" -0.11, "Say[show] shows Count some_row" 0.14
weight "before there": "Field[is=plain,n=no]" -0.05, "Field[is=row,n=no]" 0.22, "Say[if]" -0.06, "Say[show] shows some_place" -0.06
weight "before there are": "Field[is=row,n=no]" 0.07, "Say[if]" -0.06
weight "before there ∅": "Field[is=plain,n=no]" -0.05, "Field[is=row,n=no]" 0.15
weight "before these": "Say[order]/Field sorts" -0.12
weight "before they": "Say[if]" 0.12, "Say[show] shows" -0.16
weight "before they :part": "Say[if]" 0.16, "Say[show] shows" -0.2
weight "before they are": "Say[if]" -0.05, "Say[show] shows" 0.06
weight "before they belong": "Say[show] shows" 0.05
weight "before they have": "Field[is=row,n=no]" 0.06, "Say[if]" -0.05
weight "before this": "Say[if]" 0.05
weight "before those": "Say[show] shows Count some_field" -0.09, "Say[show] shows Count some_row" 0.06
weight "before those ∅": "Say[show] shows Count some_field" -0.07, "Say[show] shows Count some_row" 0.12
weight "before times": "Say[show] shows Count some_field" -0.2, "Say[show] shows Count some_row" 0.44, "Say[show]/Field[is=plain] shows Count" -0.17
weight "before times has": "Say[show] shows Count some_field" -0.2, "Say[show] shows Count some_row" 0.19
weight "before title": "Say[if]" 0.06
weight "before to": "Bound[name] =" -0.05, "Field[is=row,n=no]" 0.1, "Say[if]" -0.09, "Say[if] = some_column" 0.06, "Say[if]/Bound" 0.04, "Say[show] shows" 0.06, "Say[show] shows Count" 0.19, "Say[show] shows some_key" 0.07
weight "before to the": "Say[show] shows" -0.05
weight "before too": "Say[show] shows" -0.17
weight "before too ∅": "Say[show] shows" -0.17
weight "before total": "Bound[date] =" 0.1, "Say[rank] highest some_number" -0.04, "Say[rank]/Field[is=plain,n=yes] highest" 0.04, "Say[show] shows Count some_row" 0.07
weight "before total :column": "Bound[date] =" 0.1
weight "before total :table": "Say[show] shows Count some_row" 0.06
weight "before type": "Bound[name] =" -0.14, "Field[is=plain,n=no]" -0.05, "Field[is=row,n=no]" -0.14, "Say[if]" 0.14, "Say[if] = some_column" 0.04, "Say[order]/Field sorts" -0.06, "Say[show] shows" -0.31
weight "before type ∅": "Say[per]/Field[is=plain] per" -0.12
weight "before types": "Field[is=row,n=no]" 0.23, "Say[per]/Field[is=plain] per" 0.1, "Say[show] distinct" 0.09, "Say[show] shows" -0.23
weight "before unique": "Say[show]/Field[is=plain,n=no] shows Count Known" -0.15, "Say[show]/Field[is=plain] shows Count" 0.41, "Say[show]/Field[is=row] shows Count" -0.08
weight "before unique :column": "Say[show]/Field[is=plain,n=no] shows Count Known" -0.15, "Say[show]/Field[is=plain] shows Count" 0.15
weight "before unique :table": "Say[show]/Field[is=plain] shows Count" 0.1, "Say[show]/Field[is=row] shows Count" -0.08
weight "before use": "Field[is=row,n=no]" 0.07, "Say[if]" 0.06, "Say[show] shows" -0.11
weight "before use :value": "Say[if]" 0.17
weight "before used": "Say[if]/Ifs ¬" 0.13, "Say[rank] highest Count some_row" 0.09
weight "before used :column": "Say[rank] highest Count some_row" 0.09
weight "before value": "Field[is=plain,n=yes,of=amount]" 0.07, "Say[show] shows" -0.19
weight "before value ∅": "Say[show] shows" -0.12
weight "before was": "Say[if]" 0.13, "Say[show] shows" 0.12, "Say[show] shows some_field" -0.1, "Say[show] shows some_row" 0.07
weight "before was :part": "Say[if]" 0.09, "Say[show] shows" -0.06, "Say[show] shows some_row" 0.05
weight "before was :unknown": "Say[show] shows" 0.06
weight "before was the": "Say[show] shows" 0.07
weight "before weight": "Say[show]/Field[is=plain,n=yes] shows Max" 0.07
weight "before were": "Field[is=plain,n=no]" -0.06, "Field[is=plain,n=yes,of=amount]" 0.21, "Field[is=row,n=no]" -0.19, "Say[if]" -0.4, "Say[show] shows" 0.25, "Say[show] shows some_row" -0.14
weight "before were :column": "Say[if]" -0.04
weight "before were :part": "Field[is=row,n=no]" -0.19, "Say[if]" -0.11, "Say[show] shows" 0.11
weight "before were :unknown": "Field[is=row,n=no]" -0.13, "Say[if]" -0.04
weight "before were there": "Field[is=row,n=no]" 0.11, "Say[if]" -0.11
weight "before what": "Field[is=row,n=no]" -0.18, "Say[show] shows" 0.19
weight "before what are": "Field[is=plain,n=no]" -0.06, "Say[show] shows" 0.2
weight "before where": "Say[if]" -0.29, "Say[show] shows" 0.43
weight "before where :column": "Say[if]" -0.09, "Say[show] shows" 0.12
weight "before where :table": "Say[show] shows" 0.06
weight "before which": "Say[if]" -0.23, "Say[show] shows" 0.06, "Say[show] shows some_row" -0.06
weight "before which are": "Say[show] shows some_row" -0.06
weight "before which have": "Say[if]" -0.17
weight "before who": "Field[is=row,n=no]" -0.2, "Say[if]" 0.06, "Say[if]/Bound" -0.05, "Say[show] shows" -0.19, "Say[show] shows Count" 0.14, "Say[show] shows some_key" 0.49
weight "before who :part": "Say[if]" -0.36, "Say[show] shows" 0.36
weight "before who :unknown": "Say[if]" -0.06
weight "before who are": "Field[is=row,n=no]" -0.3, "Say[if]" 0.44, "Say[show] shows" -0.14
weight "before who do": "Say[if]" -0.07, "Say[show] shows" 0.07
weight "before who had": "Field[is=row,n=no]" -0.04, "Say[if]" 0.1, "Say[show] shows" -0.24
weight "before who have": "Field[is=row,n=no]" 0.08, "Say[if]" 0.14, "Say[show] shows Count" 0.15
weight "before whose": "Field[is=plain,n=no]" -0.15, "Say[if]" -0.08, "Say[show] shows" 0.54, "Say[show] shows Count" -0.28, "Say[show] shows Sum" -0.04, "Say[show] shows some_field" -0.04
weight "before whose :column": "Say[show] shows" 0.41, "Say[show] shows Count" -0.28, "Say[show] shows some_field" -0.04
weight "before whose :table": "Say[if]" -0.25, "Say[show] shows" 0.37
weight "before with": "Bound[text]/Text StartsWith" 0.23, "Field[is=plain,n=no]" -0.11, "Field[is=row,n=no]" -0.39, "Say[if]" 0.37, "Say[if] = some_column" -0.19, "Say[if]/Num some_key =" -0.04, "Say[order] ascending" -0.04, "Say[show] shows Count" -0.13, "Say[show] shows some_key" 0.11, "Say[show] shows some_row" 0.07, "Say[show]\\Num shows takes" 0.17
weight "before with :column": "Field[is=row,n=no]" -0.23, "Say[if]" 0.18, "Say[per] per" -0.04, "Say[show] shows" 0.29, "Say[show] shows Count" -0.06, "Say[show] shows some_key" 0.05, "Say[show] shows some_row" -0.14
weight "before with :number": "Say[if]" 0.22, "Say[if]/Num some_key =" -0.05, "Say[show] shows" -0.05
weight "before with :part": "Say[if]" 0.07, "Say[show] shows" -0.13
weight "before with :table": "Say[if]" 0.12, "Say[show] shows" -0.14, "Say[show] shows Count" -0.04, "Say[show] shows some_row" 0.04
weight "before with :value": "Say[if]" -0.1, "Say[if]/Bound" 0.14, "Say[show] shows" -0.35, "Say[show] shows some_field" 0.07
weight "before with a": "Field[is=row,n=no]" -0.08, "Say[show] shows" 0.05, "Say[show] shows some_row" -0.06
weight "before with an": "Say[if]" 0.25, "Say[show] shows" -0.25
weight "before with at": "Say[if]" 0.13
weight "before with both": "Say[if]" -0.04
weight "before with its": "Say[show] shows" 0.1
weight "before with more": "Say[if]" 0.07, "Say[show] shows" -0.07
weight "before with most": "Say[if]" -0.1, "Say[show] shows" 0.17, "Say[show] shows Count" -0.08
weight "before with the": "Say[if]" -0.32, "Say[per] per" 0.06, "Say[show] shows" 0.38, "Say[show] shows some_field" 0.05, "Say[show] shows some_row" 0.12, "Say[show]\\Num shows takes" 0.15
weight "before without": "Say[if]" -0.2, "Say[show] shows" 0.3, "Say[show] shows Count" -0.07, "Say[show] shows some_row" -0.05
weight "before without :table": "Say[if]" -0.07, "Say[show] shows Count" -0.07
weight "before year": "Bound[date]/Val[date] >" 0.08, "Field[is=plain,n=yes,of=amount]" 0.07, "Say[order]/Field sorts" -0.06, "Say[per]/Field[is=plain] per" 0.21
weight "before year ∅": "Say[order]/Field sorts" -0.08, "Say[per]/Field[is=plain] per" 0.14
weight "before years": "Bound[number] =" 0.19, "Say[show] shows" 0.06, "Say[show]/Field[is=plain,n=yes] shows Sum" 0.08, "Say[show]/Field[is=plain] shows Count" -0.09, "Val[number]" -0.08
weight "before years old": "Bound[number] =" 0.11
weight "before |": "Say[show] shows" -0.06
weight "before | do": "Say[show] shows" -0.04
weight "before ∅": "Bound[date] =" 0.17, "Bound[date] MonthsAgo =" 0.08, "Bound[date] WeeksAgo =" 0.06, "Bound[date] YearsAgo =" 0.04, "Bound[name] =" 0.2, "Bound[number] =" 0.37, "Field[is=plain,n=no]" 0.1, "Field[is=plain,n=no] some_key" -0.07, "Field[is=plain,n=no] some_kind" -0.18, "Field[is=plain,n=yes,of=amount]" 0.17, "Field[is=plain,n=yes,of=amount] some_age" 0.32, "Field[is=plain,n=yes,of=amount] some_amount" -0.18, "Field[is=plain,n=yes,of=amount] some_price" -0.09, "Field[is=plain,n=yes,of=amount] some_rating" 0.11, "Field[is=plain,n=yes,of=amount] some_weight" 0.2, "Field[is=plain,n=yes,of=date]" -0.14, "Field[is=plain,n=yes,of=date] some_date" -0.19, "Field[is=plain,n=yes] MonthStart some_date" -0.04, "Field[is=row,n=no]" 0.4, "Field[is=total,n=yes] Count some_row" 0.07, "Say[ask] whether" -0.11, "Say[cut] takes" -0.17, "Say[cut] takes leading" -0.1, "Say[if]" 0.59, "Say[if] =" 0.25, "Say[if] = some_column" 0.77, "Say[if] >" -0.22, "Say[if] Contains" 0.19, "Say[if] Known" -0.27, "Say[if] Known some_kind" 0.04, "Say[if] StartsWith some_gender" -0.11, "Say[if]\\Bound" 0.46, "Say[if]\\Bound some_age" 0.06, "Say[if]\\Bound[number] Count" 0.38, "Say[order] ascending" -0.13, "Say[order] descending" 0.32, "Say[per] per" -0.27, "Say[per] per some_field" 0.08, "Say[per] per some_row" -0.14, "Say[rank] highest Count some_row" 0.07, "Say[rank] highest some_date" -0.24, "Say[rank] highest some_field" -0.09, "Say[rank] highest some_height" 0.07, "Say[rank] highest some_number" -0.17, "Say[rank] lowest some_date" -0.04, "Say[rank] lowest some_number" -0.04, "Say[rank]\\Field[n=yes] highest" 0.05, "Say[rank]\\Field[n=yes] lowest" 0.05, "Say[show] everything" -0.34, "Say[show] shows" -0.42, "Say[show] shows Count" 0.16, "Say[show] shows Max some_date" 0.12, "Say[show] shows Max some_number" 0.07, "Say[show] shows Mean some_number" 0.19, "Say[show] shows Sum" -0.32, "Say[show] shows Sum some_age" -0.22, "Say[show] shows Sum some_number" -0.09, "Say[show] shows Sum some_price" -0.07, "Say[show] shows Year some_date" 0.11, "Say[show] shows some_age" -0.21, "Say[show] shows some_amount" -0.1, "Say[show] shows some_date" -0.08, "Say[show] shows some_field" -0.15, "Say[show] shows some_key" -0.17, "Say[show] shows some_kind" -0.13, "Say[show] shows some_label" 0.07, "Say[show] shows some_place" -0.09, "Say[show] shows some_price" -0.1, "Say[show] shows some_row" -0.16, "Say[show]\\Field[is=plain,n=yes] shows Mean" -0.2, "Say[show]\\Field[is=plain,n=yes] shows Sum" 0.09, "Say[show]\\Num shows takes" -0.13, "Val[date]" 0.08, "Val[number]" 0.26, "Val[number] answer shows Mean" 0.09
weight "before ∅ :table": "Field[is=row,n=no]" -0.06, "Say[if]" 0.05
weight "before ∅ do": "Field[is=row,n=no]" 0.06, "Say[if]" 0.18, "Say[show] shows" -0.08
weight "before ∅ me": "Bound[name] =" -0.05, "Say[if]" -0.08, "Say[if] = some_column" 0.06, "Say[if]\\Bound[number] Count" 0.08, "Say[show] shows" -0.1
weight "before ∅ the": "Say[if]\\Bound" 0.04, "Say[show] shows" -0.09
weight "before ∅ their": "Say[if]" 0.07
weight "before ∅ what": "Say[show] shows" -0.22
weight "before ∅ yes": "Say[if]" 0.12, "Say[show] shows" -0.12
weight "before ∅ ∅": "Bound[date] =" 0.17, "Bound[date] MonthsAgo =" 0.08, "Bound[date] WeeksAgo =" 0.06, "Bound[date] YearsAgo =" 0.04, "Bound[name] =" 0.22, "Bound[number] =" 0.37, "Field[is=plain,n=no]" 0.15, "Field[is=plain,n=no] some_key" -0.07, "Field[is=plain,n=no] some_kind" -0.18, "Field[is=plain,n=yes,of=amount]" 0.14, "Field[is=plain,n=yes,of=amount] some_age" 0.28, "Field[is=plain,n=yes,of=amount] some_amount" -0.18, "Field[is=plain,n=yes,of=amount] some_price" -0.09, "Field[is=plain,n=yes,of=amount] some_rating" 0.11, "Field[is=plain,n=yes,of=amount] some_weight" 0.2, "Field[is=plain,n=yes,of=date]" -0.14, "Field[is=plain,n=yes,of=date] some_date" -0.19, "Field[is=plain,n=yes] MonthStart some_date" -0.04, "Field[is=row,n=no]" 0.38, "Field[is=total,n=yes] Count some_row" 0.07, "Say[ask] whether" -0.11, "Say[cut] takes" -0.17, "Say[cut] takes leading" -0.1, "Say[if]" 0.31, "Say[if] =" 0.25, "Say[if] = some_column" 0.72, "Say[if] >" -0.22, "Say[if] Contains" 0.19, "Say[if] Known" -0.27, "Say[if] Known some_kind" 0.04, "Say[if] Known some_row ¬" -0.08, "Say[if] StartsWith some_gender" -0.11, "Say[if]\\Bound" 0.48, "Say[if]\\Bound some_age" 0.06, "Say[if]\\Bound[number] Count" 0.19, "Say[order] ascending" -0.13, "Say[order] descending" 0.32, "Say[per] per" -0.27, "Say[per] per some_field" 0.08, "Say[per] per some_row" -0.14, "Say[rank] highest Count some_row" 0.07, "Say[rank] highest some_date" -0.24, "Say[rank] highest some_field" -0.09, "Say[rank] highest some_height" 0.07, "Say[rank] highest some_number" -0.17, "Say[rank] lowest some_date" -0.04, "Say[rank] lowest some_number" -0.04, "Say[rank]\\Field[n=yes] highest" 0.05, "Say[rank]\\Field[n=yes] lowest" 0.05, "Say[show] everything" -0.21, "Say[show] shows" 0.14, "Say[show] shows Count" 0.15, "Say[show] shows Max some_date" 0.12, "Say[show] shows Max some_number" 0.07, "Say[show] shows Mean some_number" 0.19, "Say[show] shows Sum" -0.32, "Say[show] shows Sum some_age" -0.22, "Say[show] shows Sum some_number" -0.09, "Say[show] shows Sum some_price" -0.07, "Say[show] shows Year some_date" 0.11, "Say[show] shows some_age" -0.21, "Say[show] shows some_amount" -0.1, "Say[show] shows some_date" -0.08, "Say[show] shows some_field" -0.14, "Say[show] shows some_key" -0.17, "Say[show] shows some_kind" -0.13, "Say[show] shows some_label" 0.07, "Say[show] shows some_place" -0.09, "Say[show] shows some_price" -0.1, "Say[show] shows some_row" -0.17, "Say[show]\\Field[is=plain,n=yes] shows Mean" -0.2, "Say[show]\\Field[is=plain,n=yes] shows Sum" 0.09, "Say[show]\\Num shows takes" -0.13, "Text" -0.04, "Val[date]" 0.08, "Val[number]" 0.26, "Val[number] answer shows Mean" 0.09
weight "confidence": "a schema's word, as the library's" 0.083, "after a miss" -1.293, "bias" 1.536, "content" 0.138, "doubt" -0.397, "dropped" -0.127, "follows" -0.61, "follows after a miss" -0.687, "lead" 0.083, "lead in columns" -0.081, "lead in conditions" 0.064, "length" -0.519, "match a library's word in part" -0.394, "match a link table" -0.032, "match a piece of a name" -0.468, "match a table without names" -0.288, "match filler alone" -0.131, "match inside a longer name" 0.007, "match inside a value" 0.063, "match loosely 2" 0.006, "match loosely 3" 0.088, "match loosely 4" 0.566, "match of a new table" 0.09, "match of a table less likely" 0.107, "match of a table unmentioned" 0.2, "match partly" 0.079, "match where another is whole" -0.147, "match with its head absent" 0.143, "match without its head" -0.15, "request a column of Count key" 0.053, "request a column of Count label" 0.416, "request a column of Count row" -0.207, "request a column of Count text" -0.341, "request a column of Max" -0.463, "request a column of Mean" 0.069, "request a column of Min" 0.724, "request a column of Sum" 0.314, "request a column of date" -0.432, "request a column of key" -0.16, "request a column of label" 0.062, "request a column of number" -0.198, "request a column of reference" 0.482, "request a column of row" 0.032, "request a column of text" 0.175, "request a table both in a scope and outside it" 0.739, "request also" -0.026, "request columns of two tables" -0.284, "request cuts" -0.062, "request either value" -0.249, "request groups by what is shown" -0.4, "request groups for nothing" 0.447, "request groups rows" -0.263, "request groups unsaid" 0.388, "request groups values" -0.076, "request having" 0.067, "request join" -0.216, "request join by a shared parent" -0.038, "request join by a table" -0.016, "request join with a rival" -0.468, "request nested" -0.503, "request ranks" -0.484, "request ranks totals" -0.169, "request row shown with its column" -0.102, "request scope over many rows" -0.164, "request scope over one row" 0.026, "request shows a column" 0.117, "request shows a count" 0.235, "request shows a row" 0.291, "request shows a table mentioned" 0.38, "request shows a table unmentioned" -0.258, "request shows a total" 0.188, "request shows its groups" 0.029, "request shows several" -0.16, "request shows what it was told" -0.858, "request sorts" -0.204, "request sorts by the Count row shown" 0.147, "request values in both" -0.146, "request whether" -0.454, "request ¬" 0.054, "request ∨" -0.837, "score for each word" 0.741, "sentences" -0.013, "share against" -1.264, "skips column" -0.04, "skips column again" 0.036, "skips filler" 0.038, "skips number" -0.16, "skips part" -0.165, "skips table" -0.118, "skips table again" -0.364, "skips unknown" -1.79, "skips unknown after :column" 0.013, "skips unknown after :number" -0.243, "skips unknown after :part" -0.562, "skips unknown after :table" 0.607, "skips unknown after :unknown" 0.342, "skips unknown after :value" 0.136, "skips unknown after all" 0.63, "skips unknown after by" -0.061, "skips unknown after each" 0.038, "skips unknown after in" -0.849, "skips unknown after many" 0.452, "skips unknown after of" -0.816, "skips unknown after the" 0.022, "skips unknown after which" -0.173, "skips unknown after ∅" -0.503, "skips unknown before column" 0.491, "skips unknown before filler" 1.173, "skips unknown before part" -0.53, "skips unknown before table" -3.311, "skips unknown before unknown" 1.214, "skips unknown before word" 0.453, "skips unknown before ∅" -0.919, "skips unknown verb" -0.614, "skips word" -0.092, "skips “information”" 0.994, "skips “or”" -0.059, "skips “people”" 0.229, "skips “times”" 0.251, "skips “total”" 0.447, "starts afresh" 0.149, "tables" -0.01, "unsaid some_age" 0.198, "unsaid some_column" 0.14, "unsaid some_date" -0.323, "unsaid some_description" 0.695, "unsaid some_field" -0.009, "unsaid some_gender" 0.301, "unsaid some_height" -0.107, "unsaid some_key" 0.314, "unsaid some_label" 0.024, "unsaid some_number" -0.478, "unsaid some_place" 0.18, "unsaid some_price" -0.121, "unsaid some_row" -0.237, "unsaid some_text" 0.461, "weakest entry" 0.141, "worst skip" 0.102
weight "delete for a date shown": "a shows Count row" -0.04, "a shows date" 0.12, "a shows key" 0.34, "a shows label" 0.1, "a shows row" 0.14, "a shows text" -0.08, "a where text =" -0.08, "shows" 0.52, "where" -0.16
weight "delete for a key shown": "a highest Count row" -0.07, "a shows Count row" -0.28, "a shows date" 0.53, "a shows key" -0.14, "a shows label" 0.18, "a shows number" -0.3, "a shows row" -0.11, "a shows text" 0.18, "a where Count row >" -0.1, "a where row =" -0.1, "a where table" 0.48, "a where text =" -0.15, "having" -0.16, "highest" -0.07, "per" 0.15, "shows" 0.32, "table" 0.48, "where" -0.24
weight "delete for a label shown": "a ascending" 0.09, "a descending" -0.26, "a highest number" 0.18, "a per label" 0.12, "a per text" 0.08, "a shows Count label" 0.06, "a shows Count row" 0.63, "a shows Count text" -0.09, "a shows Sum" 0.14, "a shows date" -0.57, "a shows key" 0.44, "a shows label" -0.21, "a shows number" 0.42, "a shows row" 0.49, "a shows text" -0.4, "a takes" 0.29, "a where Count row >" 0.12, "a where key =" -0.09, "a where number =" 0.13, "a where number >" -0.07, "a where row =" 0.05, "a where table" -0.27, "a where text =" -0.09, "ascending" -0.17, "having" -0.06, "highest" 0.14, "per" 0.21, "shows" 0.67, "table" -0.27, "takes" 0.29, "where" -0.21
weight "delete for a number shown": "a ascending" -0.26, "a descending" -0.07, "a highest Count row" -0.11, "a highest number" -0.25, "a lowest number" 0.06, "a per label" 0.06, "a per number" 0.1, "a per text" -0.1, "a shows Count label" 0.2, "a shows Count row" 0.09, "a shows Mean" -0.21, "a shows Sum" -0.18, "a shows date" 0.32, "a shows key" -0.05, "a shows label" -0.82, "a shows text" 0.7, "a takes" -0.11, "a takes_nth" -0.42, "a where Mean > another" 0.06, "a where key =" -0.21, "a where row =" -0.17, "a where table" 0.27, "ascending" -0.33, "having" -0.04, "highest" -0.32, "sorts" -0.14, "table" 0.27, "takes" -0.54, "where" -0.51
weight "delete for a reference shown": "a shows row" -0.11, "a where table" 0.1, "shows" -0.11, "table" 0.1, "where" -0.08
weight "delete for a row shown": "a ascending" -0.06, "a descending" -0.05, "a highest number" -0.07, "a per key" 0.13, "a per number" 0.07, "a per row" -0.09, "a per text" -0.21, "a shows Count row" -0.38, "a shows Max" -0.04, "a shows Mean" -0.16, "a shows date" -0.08, "a shows key" -0.2, "a shows number" 0.12, "a shows row" 0.32, "a shows text" -0.25, "a sorts number" -0.05, "a where Count row >" -0.07, "a where text =" 0.23, "a ¬ table" 0.26, "ascending" -0.11, "having" -0.07, "highest" -0.05, "per" -0.12, "shows" -0.68, "sorts" 0.17, "where" 0.65
weight "delete for a text shown": "a ascending" -0.16, "a descending" -0.13, "a highest Count row" 0.06, "a highest number" -0.18, "a lowest Count row" -0.06, "a per label" -0.07, "a per number" -0.18, "a per row" -0.22, "a per text" 0.13, "a shows Count row" 0.22, "a shows Count text" -0.11, "a shows Mean" 0.2, "a shows Min" -0.05, "a shows Sum" -0.07, "a shows date" -0.42, "a shows key" 0.41, "a shows label" 0.99, "a shows number" 0.24, "a shows reference" 0.12, "a shows row" -0.75, "a shows text" 0.42, "a sorts number" -0.06, "a takes" -0.25, "a where Count row >" 0.09, "a where key =" -0.06, "a where number >" -0.2, "a where row =" -0.19, "a where text =" -0.24, "ascending" -0.3, "highest" -0.17, "per" -0.35, "shows" 1.07, "sorts" -0.15, "takes" -0.25, "where" -0.75
weight "delete for a total shown": "a ascending" 0.26, "a descending" -0.04, "a highest Count row" -0.1, "a highest Mean" 0.04, "a highest number" -0.41, "a lowest Count row" 0.16, "a per number" 0.05, "a per row" -0.17, "a per text" -0.12, "a shows Count label" 0.1, "a shows Count row" -0.7, "a shows Mean" 0.42, "a shows Min" -0.15, "a shows date" -0.27, "a shows key" -0.18, "a shows label" 0.29, "a shows number" -0.45, "a shows row" 0.58, "a shows text" -0.47, "a sorts number" 0.17, "a sorts text" 0.09, "a where Count row >" -0.2, "a where row =" -0.14, "a where table" -0.32, "a where text =" 0.08, "a where text StartsWith" -0.15, "ascending" 0.21, "having" -0.22, "highest" -0.33, "per" -0.24, "shows" -0.71, "sorts" 0.21, "table" -0.32, "takes" -0.05
weight "delete for ascending": "a per label" -0.22, "a per row" 0.27, "a per text" -0.07, "a shows Count row" -0.17, "a shows key" -0.1, "a shows number" 0.13, "a shows row" -0.52, "a shows text" -0.13, "a sorts number" -0.42, "a where key =" 0.21, "a where number >" -0.16, "a where row =" 0.25, "a where table" 0.04, "a where text =" -0.54, "per" 0.06, "shows" -0.85, "sorts" -0.47, "table" 0.04, "where" -0.25
weight "delete for distinct": "a shows key" -0.11, "a shows label" 0.3, "a shows number" -0.11, "a where table" 0.5, "a where text =" -0.2, "shows" 0.07, "table" 0.5, "where" -0.14
weight "delete for having": "a shows Count row" -0.1, "a shows Mean" -0.09, "a shows number" -0.06, "a shows row" -0.23, "a shows text" -0.06, "a where Count row >" 0.18, "a where number >" -0.06, "a where table" -0.14, "having" 0.34, "shows" -0.53, "table" -0.14, "where" -0.08
weight "delete for highest": "a ascending" -0.08, "a descending" 0.07, "a highest Count row" -0.1, "a highest date" 0.05, "a highest number" -0.14, "a lowest Count row" 0.04, "a per key" 0.2, "a per number" -0.05, "a per row" 0.14, "a per text" -0.08, "a shows Count label" 0.17, "a shows Count row" -0.1, "a shows Mean" -0.26, "a shows Sum" -0.19, "a shows date" -0.1, "a shows key" -0.22, "a shows label" -0.07, "a shows number" -0.55, "a shows row" 0.19, "a shows text" -0.56, "a sorts number" -0.05, "a takes" 0.31, "a where Count row >" -0.13, "a where number >" -0.4, "a where table" -0.22, "a where text =" 0.38, "having" -0.13, "highest" -0.05, "per" 0.19, "shows" -1.24, "sorts" 0.17, "table" -0.22, "takes" 0.31
weight "delete for its field in having": "a shows row" -0.17, "a where table" -0.12, "shows" -0.1, "table" -0.12
weight "delete for its field in highest": "a per number" -0.09, "a shows Count row" 0.04, "a shows Mean" -0.19, "a shows Sum" -0.16, "a shows number" -0.31, "a where number >" -0.4, "a where table" -0.07, "per" -0.07, "shows" -0.47, "table" -0.07, "where" -0.42
weight "delete for its field in per": "a shows Count row" -0.06, "a shows key" -0.08, "a shows label" 0.08, "a shows row" -0.18, "a shows text" 0.09, "a where row =" 0.14, "a where table" 0.41, "shows" -0.14, "table" 0.41, "where" 0.34
weight "delete for its field in shows": "a highest Count row" -0.1, "a highest Mean" 0.04, "a highest number" -0.21, "a lowest Count row" 0.18, "a lowest number" 0.06, "a per label" 0.2, "a per number" 0.26, "a per row" -0.07, "a per text" -0.2, "a sorts number" 0.34, "a sorts row" 0.26, "a where Count row >" -0.23, "a where row =" 0.04, "a where table" -0.27, "a where text =" -0.07, "having" -0.2, "per" 0.18, "sorts" 0.71, "table" -0.27, "where" 0.3
weight "delete for its field in sorts": "a per row" -0.12, "a shows Count row" -0.11, "a shows label" -0.07, "a shows number" -0.07, "a where table" 0.14, "per" -0.23, "shows" -0.18, "table" 0.14
weight "delete for its field in table": "a highest Count row" -0.09, "a per row" -0.14, "a shows Count row" 0.07, "a where Count row >" -0.16, "a where row =" 0.52, "a ¬ table" 0.14, "having" -0.17, "highest" -0.09, "per" -0.14, "shows" 0.07, "where" 0.71
weight "delete for its field in where": "a highest number" 0.17, "a per number" 0.12, "a shows Mean" -0.08, "a shows date" -0.07, "a shows key" -0.07, "a shows number" 0.22, "a shows row" -0.25, "a shows text" -0.29, "a where Count row >" 0.32, "a where table" -0.42, "having" 0.32, "highest" 0.17, "per" 0.13, "shows" -0.59, "table" -0.42
weight "delete for its table": "a highest Count row" -0.53, "a highest Mean" 0.07, "a highest number" 0.22, "a lowest Count row" 0.07, "a per key" 0.2, "a per label" 0.14, "a per number" 0.18, "a per row" -0.16, "a per text" -0.41, "a shows Count key" 0.33, "a shows Count label" 0.15, "a shows Count row" 0.61, "a shows Count text" -0.12, "a shows Max" 0.08, "a shows Mean" 0.06, "a shows Min" -0.2, "a shows Sum" -0.61, "a shows date" 0.09, "a shows key" -0.19, "a shows label" 0.74, "a shows number" -0.5, "a shows reference" -0.05, "a shows row" 0.28, "a shows text" -0.39, "a sorts label" 0.13, "a sorts number" 0.27, "a sorts row" -0.07, "a sorts text" 0.13, "a where Count row >" 0.28, "a where Mean > another" -0.09, "a where key =" -0.06, "a where label Contains" 0.06, "a where number =" -0.07, "a where number >" 0.24, "a where number > another" -0.07, "a where row =" 0.19, "a where table" 0.27, "a where text =" -0.34, "a where text StartsWith" -0.23, "a ¬ table" 0.23, "a ¬ where" 0.1, "highest" -0.11, "per" -0.12, "shows" 0.2, "sorts" 0.57, "table" 0.27, "where" 0.2
weight "delete for other tables": "a highest Count row" 0.31, "a highest number" -0.46, "a per label" -0.45, "a per row" 0.12, "a per text" 0.1, "a shows Count row" -0.63, "a shows Count text" -0.05, "a shows Max" -0.06, "a shows Mean" 0.21, "a shows Sum" 0.35, "a shows date" 0.14, "a shows key" 0.09, "a shows label" -0.98, "a shows number" 0.45, "a shows reference" 0.11, "a shows row" 0.09, "a shows text" 0.21, "a sorts label" -0.12, "a where Count row =" -0.07, "a where Count row >" -0.06, "a where key =" -0.13, "a where number =" 0.13, "a where number >" -1.29, "a where row =" 0.1, "a where table" -0.55, "a where text =" -0.41, "a ¬ where" 0.12, "having" -0.26, "highest" -0.16, "shows" -0.75, "table" -0.55, "where" -1.31
weight "delete for per": "a highest number" 0.07, "a per label" -0.24, "a per number" 0.14, "a per row" -0.06, "a shows Count row" -0.23, "a shows key" 0.06, "a shows label" 0.21, "a shows number" 0.06, "a shows row" -0.23, "a shows text" 0.12, "a where row =" 0.09, "a where table" -0.3, "a where text =" 0.18, "highest" 0.19, "shows" -0.08, "table" -0.3, "where" 0.27
weight "delete for shows": "a ascending" 0.19, "a descending" -0.4, "a highest Count row" -0.29, "a highest Mean" 0.07, "a highest number" -0.54, "a lowest Count row" 0.12, "a lowest number" 0.05, "a per key" 0.12, "a per label" 0.16, "a per number" 0.07, "a per row" -0.4, "a shows Count key" -0.29, "a shows Count label" 0.14, "a shows Count row" 0.27, "a shows Count text" -0.17, "a shows Mean" 0.31, "a shows Min" -0.2, "a shows Sum" -0.09, "a shows date" 0.24, "a shows key" -0.05, "a shows label" -0.24, "a shows number" 0.07, "a shows reference" 0.06, "a shows row" 0.62, "a shows text" -0.15, "a sorts label" -0.12, "a sorts number" 0.1, "a sorts row" -0.06, "a sorts text" 0.12, "a takes" 0.14, "a takes_nth" -0.43, "a where Count row =" -0.09, "a where Count row >" 0.06, "a where Mean > another" -0.13, "a where key =" -0.19, "a where label Contains" 0.14, "a where number > another" 0.06, "a where row =" -0.41, "a where table" 0.31, "a where text =" -0.33, "a where text StartsWith" -0.19, "a ¬ table" 0.25, "a ¬ where" 0.16, "ascending" -0.2, "having" -0.24, "highest" -0.64, "per" 0.05, "shows" 0.63, "sorts" 0.15, "table" 0.31, "takes" -0.3, "where" -0.61
weight "delete for sorts": "a per label" -0.12, "a per row" 0.2, "a per text" -0.07, "a shows Count row" -0.36, "a shows key" -0.29, "a shows label" -0.08, "a shows number" -0.15, "a shows row" -0.21, "a sorts number" 0.27, "a where number >" -0.15, "a where row =" 0.25, "a where table" -0.12, "a where text =" -0.57, "ascending" -0.21, "having" -0.08, "shows" -1, "sorts" 0.19, "table" -0.12, "where" -0.28
weight "delete for table": "a ascending" -0.29, "a distinct" 0.04, "a highest Count row" -0.21, "a highest date" 0.04, "a highest number" 0.14, "a lowest Count row" 0.08, "a lowest number" -0.22, "a per row" 0.15, "a shows Count label" -0.09, "a shows Count row" 0.2, "a shows Max" 0.12, "a shows Mean" -0.23, "a shows Sum" 0.07, "a shows date" -0.61, "a shows key" 0.87, "a shows label" -0.1, "a shows number" -0.84, "a shows row" -0.1, "a shows text" 0.07, "a sorts label" -0.16, "a takes" 0.13, "a where number =" 0.28, "a where number >" -0.12, "a where row =" 0.22, "a where table" -0.08, "a where text =" -0.49, "a where text StartsWith" -0.07, "a ¬ table" 0.19, "a ¬ where" 0.18, "ascending" -0.29, "distinct" 0.04, "having" -0.16, "highest" -0.15, "shows" -0.6, "sorts" -0.28, "table" -0.08, "takes" 0.13, "where" 0.67
weight "delete for takes": "a highest number" -0.05, "a shows Count row" 0.12, "a shows label" -0.14, "a shows number" 0.22, "a shows row" 0.1, "a shows text" -0.08, "a takes" 0.24, "a where number >" -0.36, "a where row =" -0.47, "a where table" -0.39, "shows" 0.07, "sorts" 0.18, "table" -0.39, "takes" 0.27, "where" -0.83
weight "delete for the same field": "a highest Count row" -0.14, "a highest date" 0.05, "a highest number" 0.42, "a lowest Count row" -0.12, "a shows Count label" 0.16, "a shows Count row" -0.14, "a shows Count text" -0.06, "a shows Max" -0.12, "a shows Mean" 1.09, "a shows Min" -0.15, "a shows Sum" -0.23, "a shows date" 0.07, "a shows key" -0.2, "a shows label" 0.13, "a shows number" 0.11, "a shows row" 0.59, "a shows text" 0.1, "a where Count row >" 0.18, "a where key =" -0.05, "a where number >" 0.42, "a where number > another" -0.25, "a where row =" -0.05, "a where text =" 0.7, "a where text StartsWith" -0.17, "a ¬ where" 0.07, "having" 0.34, "highest" 0.33, "shows" 1.37, "where" 2.89
weight "delete for the same kind": "a highest Count row" -0.1, "a highest date" 0.05, "a highest number" -0.14, "a lowest Count row" 0.04, "a per label" -0.24, "a per number" 0.14, "a per row" -0.06, "a shows Count key" -0.29, "a shows Count label" 0.14, "a shows Count row" 0.27, "a shows Count text" -0.17, "a shows Mean" 0.31, "a shows Min" -0.2, "a shows Sum" -0.09, "a shows date" 0.24, "a shows key" -0.05, "a shows label" -0.24, "a shows number" 0.07, "a shows reference" 0.06, "a shows row" 0.62, "a shows text" -0.15, "a sorts number" 0.27, "a takes" 0.24, "a where Count row >" 0.18, "a where number >" -0.7, "a where number > another" -0.08, "a where row =" 0.18, "a where table" -0.08, "a where text =" 0.2, "a where text StartsWith" -0.17, "a ¬ table" 0.1, "a ¬ where" 0.07, "having" 0.34, "highest" 3.95, "per" 1, "shows" 2.13, "sorts" 2.19, "table" -0.08, "takes" 0.27, "where" -0.05
weight "delete for the same shape": "a highest Count row" -0.09, "a shows Count row" -0.4, "a shows Sum" 0.17, "a shows date" 0.12, "a shows key" -0.14, "a shows label" -0.21, "a shows row" 0.32, "a shows text" 0.42, "a sorts number" 0.38, "a takes" 0.24, "a where number =" -0.11, "a where number >" 0.8, "a where row =" 0.35, "a where table" -0.08, "a where text =" 0.72, "a where text StartsWith" -0.17, "having" 0.17, "highest" -0.09, "shows" 0.41, "sorts" 0.38, "table" -0.08, "takes" 0.24, "where" 1.98
weight "delete for where": "a distinct" 0.05, "a highest number" -0.21, "a per number" 0.19, "a per row" -0.07, "a per text" -0.11, "a shows Count label" -0.16, "a shows Count row" -0.24, "a shows Count text" -0.07, "a shows Mean" -0.07, "a shows Sum" -0.07, "a shows date" 0.05, "a shows key" -0.3, "a shows label" -0.28, "a shows number" 0.21, "a shows row" -0.05, "a shows text" -0.38, "a where Count row >" 0.38, "a where number >" -0.7, "a where number > another" -0.08, "a where row =" 0.18, "a where table" 0.42, "a where text =" 0.2, "a where text StartsWith" -0.17, "a ¬ table" 0.1, "a ¬ where" 0.07, "distinct" 0.05, "having" 0.31, "highest" -0.2, "shows" -1.32, "sorts" 0.15, "table" 0.42, "where" -0.05
weight "delete for whether": "shows" -0.07
weight "drop": "a ascending" 0.44, "a descending" -0.54, "a highest Count row" -0.22, "a highest Mean" 0.07, "a highest number" -0.24, "a lowest Count row" 0.08, "a per key" 0.23, "a per label" -0.31, "a per number" 0.16, "a per text" -0.28, "a shows Count key" -0.29, "a shows Count label" 0.13, "a shows Count row" -0.04, "a shows Count text" -0.17, "a shows Mean" 0.27, "a shows Min" -0.2, "a shows Sum" -0.27, "a shows date" 0.23, "a shows key" -0.23, "a shows label" -0.22, "a shows number" -0.06, "a shows reference" 0.06, "a shows row" 0.3, "a shows text" -0.27, "a sorts number" -0.34, "a sorts row" -0.07, "a sorts text" 0.15, "a takes" 0.24, "a takes_nth" -0.43, "a where Count row =" -0.09, "a where Count row >" 0.21, "a where Mean > another" -0.12, "a where key =" -0.2, "a where label Contains" 0.23, "a where number =" 0.07, "a where number >" -1.05, "a where number > another" -0.07, "a where row =" -0.19, "a where table" -0.09, "a where text =" -0.86, "a where text StartsWith" -0.23, "a ¬ table" 0.24, "a ¬ where" 0.23, "ascending" -0.09, "having" -0.22, "highest" -0.77, "per" -0.39, "shows" -1.15, "sorts" -0.14, "table" -0.09, "takes" -0.2, "where" -2.19
weight "drop when :capital": "shows" -0.18, "table" 0.14, "where" 0.32
weight "drop when :column": "ascending" -0.43, "having" -0.17, "highest" -0.12, "per" -0.43, "shows" -0.34, "sorts" 0.37, "table" -0.29, "takes" -0.41, "where" -0.14
weight "drop when :number": "ascending" 0.43, "having" -0.09, "highest" 0.13, "shows" -0.95, "sorts" 0.1, "table" 0.59, "takes" 0.24, "where" -0.8
weight "drop when :part": "ascending" 0.23, "having" -0.17, "highest" -0.42, "per" 0.11, "shows" 0.1, "sorts" -0.15, "table" 0.62, "takes" -0.09, "where" 0.4
weight "drop when :piece": "shows" -0.59, "table" -0.93, "where" -0.08
weight "drop when :table": "ascending" -0.26, "having" -0.09, "highest" -0.19, "per" -0.11, "shows" 0.5, "sorts" 0.25, "table" -0.49, "takes" -0.09, "where" 0.63
weight "drop when :unknown": "ascending" -0.25, "having" 0.05, "highest" -0.06, "per" 0.11, "shows" -0.4, "sorts" -0.11, "table" -0.69, "where" -0.06
weight "drop when :value": "distinct" 0.04, "having" 0.04, "highest" -0.35, "shows" -0.43, "sorts" 0.1, "table" -0.06, "where" 0.31
weight "drop when =": "table" -0.05
weight "drop when a": "highest" 0.2, "per" 0.12, "shows" -0.13, "where" -0.21
weight "drop when about": "ascending" -0.23, "having" 0.35, "highest" 0.67, "per" 0.33, "shows" -0.58, "sorts" 0.28, "table" 0.25, "takes" 0.29, "where" 1.85
weight "drop when above": "shows" 0.04, "table" -0.07, "where" 0.09
weight "drop when actually": "shows" 0.31
weight "drop when add": "per" -0.08, "shows" -0.64, "table" 0.48
weight "drop when address": "per" -0.15, "table" -0.1, "where" 0.11
weight "drop when addresses": "shows" 0.55, "table" 0.23, "where" -0.21
weight "drop when after": "table" 0.38, "where" -0.23
weight "drop when age": "shows" 0.37, "table" -0.11, "where" -0.28
weight "drop when ages": "shows" -0.14, "table" -0.04
weight "drop when all": "ascending" -0.07, "shows" -0.76, "table" -0.08, "where" 0.66
weight "drop when along": "shows" 0.06
weight "drop when alphabetical": "shows" -0.27
weight "drop when alphabetically": "shows" -0.21
weight "drop when also": "per" -0.14, "shows" -3.29, "table" -0.11, "where" -0.57
weight "drop when among": "table" 0.09
weight "drop when amount": "shows" -0.35, "table" -0.58, "where" -0.14
weight "drop when an": "shows" 0.06, "table" 0.2, "where" 0.09
weight "drop when and": "ascending" -0.2, "having" -0.08, "highest" -0.22, "per" 0.2, "shows" -0.36, "sorts" -0.07, "table" -0.44, "where" -0.35
weight "drop when any": "shows" -0.13, "table" -0.09
weight "drop when are": "ascending" -0.12, "having" 0.05, "highest" -0.25, "per" 0.08, "shows" 0.44, "sorts" 0.09, "table" -0.36, "where" -0.59
weight "drop when area": "shows" 0.07
weight "drop when as": "shows" -0.54, "table" 0.63
weight "drop when ascending": "per" 0.06, "table" -0.17
weight "drop when associated": "shows" 0.06, "table" -0.11
weight "drop when at": "shows" -0.25, "table" 0.06, "where" -0.19
weight "drop when available": "shows" -0.33, "table" -0.07
weight "drop when average": "table" 0.29
weight "drop when be": "shows" 0.17, "table" 0.15
weight "drop when been": "shows" 0.22, "table" -0.16, "where" 0.28
weight "drop when before": "shows" 0.13, "table" 0.1
weight "drop when belong": "shows" 0.09
weight "drop when below": "table" 0.27
weight "drop when between": "per" 0.05, "shows" 0.12
weight "drop when biggest": "shows" -0.13
weight "drop when both": "shows" 0.13, "table" 0.23, "where" -0.12
weight "drop when but": "shows" 0.07
weight "drop when by": "per" -0.32, "shows" -0.27, "sorts" 0.17, "where" -0.5
weight "drop when can": "ascending" -0.39, "having" -0.18, "per" -0.04, "shows" -0.27, "table" -0.32, "takes" 0.31, "where" -0.09
weight "drop when capacity": "shows" -0.47
weight "drop when city": "shows" 0.55, "where" -0.08
weight "drop when class": "shows" 0.21
weight "drop when code": "highest" -0.15, "per" -0.04, "shows" 0.27, "where" 0.05
weight "drop when common": "highest" -0.12, "shows" -0.12, "table" -0.18
weight "drop when corresponding": "shows" 0.13, "table" 0.1
weight "drop when could": "per" -0.08, "shows" -0.26, "table" 0.11, "where" -0.09
weight "drop when count": "shows" 0.23, "table" 0.78, "where" -0.12
weight "drop when countries": "shows" 0.08
weight "drop when country": "shows" 0.16
weight "drop when counts": "shows" 0.13
weight "drop when data": "shows" -0.08
weight "drop when date": "per" 0.28, "shows" -0.05, "where" -0.12
weight "drop when dates": "shows" 0.43, "table" 0.14
weight "drop when decreasing": "shows" -0.11
weight "drop when descending": "per" 0.22, "shows" -0.16, "table" 0.43, "where" -0.15
weight "drop when description": "shows" 0.36, "where" 0.23
weight "drop when descriptions": "shows" -0.33, "table" 0.11
weight "drop when detail": "shows" 0.27
weight "drop when details": "shows" 0.31, "where" -0.08
weight "drop when did": "shows" -0.4, "table" -0.19
weight "drop when different": "shows" -0.55
weight "drop when display": "shows" 0.1
weight "drop when distinct": "shows" 0.41, "table" 0.28, "where" -0.11
weight "drop when do": "ascending" -0.2, "per" -0.04, "shows" -0.24, "table" 0.26, "where" 0.15
weight "drop when does": "highest" -0.16, "per" -0.22, "shows" 0.55
weight "drop when each": "highest" 0.21, "per" -0.46, "shows" -0.96, "table" -0.21, "where" 0.04
weight "drop when earliest": "highest" -0.07, "shows" -0.18, "table" -0.04
weight "drop when either": "shows" -0.27, "table" -0.26
weight "drop when email": "table" 0.08
weight "drop when end": "table" 0.13
weight "drop when enrollment": "highest" -0.23, "shows" -0.1, "table" -0.19
weight "drop when excellent": "shows" -0.11, "table" 0.06
weight "drop when expensive": "table" 0.17
weight "drop when female": "shows" -0.16, "where" -0.13
weight "drop when find": "per" -0.12, "shows" -0.09, "table" -0.09
weight "drop when first": "sorts" -0.27, "table" -0.32
weight "drop when for": "ascending" -0.08, "having" 0.17, "highest" 0.3, "per" -0.13, "shows" 0.14, "table" -0.19, "where" 0.53
weight "drop when founded": "where" -0.12
weight "drop when from": "per" -0.12, "shows" 0.14, "table" -0.19
weight "drop when full": "shows" -0.13, "where" 0.1
weight "drop when gender": "shows" 0.25, "table" -0.11
weight "drop when give": "shows" 0.45, "table" -0.2, "where" -0.23
weight "drop when great": "having" -0.08, "shows" -0.53, "where" -0.17
weight "drop when greater": "shows" -0.05, "where" 0.47
weight "drop when greatest": "shows" -0.14
weight "drop when group": "shows" 0.19
weight "drop when had": "shows" -0.27
weight "drop when has": "highest" -0.27, "shows" -0.78, "table" 0.07
weight "drop when have": "highest" -0.12, "per" -0.2, "shows" 0.2, "table" -0.08, "where" -0.71
weight "drop when he": "per" -0.07, "shows" 0.76
weight "drop when headquarters": "shows" -0.27, "table" 0.14
weight "drop when height": "shows" -0.23, "where" 0.29
weight "drop when held": "shows" -0.16, "table" 0.05
weight "drop when her": "shows" 0.49, "table" 0.11
weight "drop when higher": "where" -0.12
weight "drop when highest": "ascending" -0.05, "highest" -0.13, "per" 0.05, "shows" -0.93, "table" 0.28, "takes" -0.05, "where" -0.47
weight "drop when his": "shows" 0.47
weight "drop when hmm": "shows" 0.05
weight "drop when hours": "shows" 0.14, "table" -0.09
weight "drop when how": "ascending" -0.22, "having" 0.2, "highest" 0.06, "per" 0.14, "shows" -0.36, "table" -0.34, "takes" 0.1, "where" 0.52
weight "drop when i": "shows" 0.33, "table" 0.04, "where" 0.36
weight "drop when id": "highest" -0.06, "shows" -0.38, "table" -0.11, "where" 0.29
weight "drop when ids": "having" -0.14, "per" 0.16, "shows" -0.15, "table" -0.24, "where" 0.1
weight "drop when in": "ascending" 0.14, "having" -0.15, "highest" 0.1, "per" 0.69, "shows" -0.97, "sorts" -0.37, "table" -0.85, "where" -0.5
weight "drop when include": "shows" -0.78, "table" -0.18, "where" -0.06
weight "drop when information": "shows" -0.05, "table" -0.05
weight "drop when instead": "shows" 0.08, "table" 0.07
weight "drop when involved": "shows" -0.14, "table" -0.27
weight "drop when is": "ascending" 0.22, "having" -0.12, "highest" -0.17, "shows" 0.88, "sorts" 0.06, "table" 0.35, "takes" -0.21, "where" -0.26
weight "drop when it": "shows" 0.79, "table" 0.15
weight "drop when its": "highest" -0.15, "per" 0.08, "shows" 0.98, "table" 0.21, "takes" -0.34, "where" -0.13
weight "drop when just": "ascending" -0.26, "shows" 0.81, "sorts" -0.05, "table" 0.07, "where" -0.44
weight "drop when keep": "table" 0.29
weight "drop when know": "shows" 0.2, "table" 0.15, "where" 0.38
weight "drop when larger": "table" -0.29, "where" 0.2
weight "drop when largest": "shows" 0.16, "table" -0.12, "takes" 0.2, "where" -0.05
weight "drop when last": "shows" -0.06, "table" -0.32
weight "drop when latest": "shows" 0.19
weight "drop when least": "highest" 0.06, "shows" -0.3, "table" -0.21, "where" 0.19
weight "drop when less": "shows" -0.1, "table" -0.04
weight "drop when list": "ascending" -0.12, "having" -0.07, "highest" 0.3, "per" 0.09, "shows" -0.2, "sorts" 0.07, "table" -0.19, "where" 0.24
weight "drop when listed": "shows" 0.12, "table" 0.17, "where" 0.06
weight "drop when live": "shows" -0.1, "table" -0.14
weight "drop when located": "shows" 0.05
weight "drop when location": "shows" 0.05, "table" -0.05, "where" -0.16
weight "drop when locations": "shows" 0.2, "table" -0.13
weight "drop when lower": "table" 0.1
weight "drop when lowest": "highest" 0.09, "shows" -1.01, "table" 0.21, "where" 0.07
weight "drop when made": "shows" 0.2
weight "drop when male": "shows" -0.18
weight "drop when many": "having" -0.16, "highest" -0.44, "per" 0.08, "shows" 0.28, "sorts" -0.07, "table" -0.33, "where" -0.32
weight "drop when max": "shows" -0.05, "table" 0.09
weight "drop when maximum": "highest" 0.15, "per" 0.25, "shows" 0.23, "table" 0.23
weight "drop when may": "shows" -0.1, "table" -0.12
weight "drop when me": "ascending" -0.1, "per" 0.58, "shows" 0.65, "table" -0.53, "where" 0.15
weight "drop when minimum": "shows" -0.65, "table" 0.27
weight "drop when more": "shows" -0.28, "table" 0.08, "where" 0.42
weight "drop when most": "highest" -0.21, "per" -0.12, "shows" -0.48, "table" -0.17, "where" 0.32
weight "drop when much": "where" -0.18
weight "drop when name": "ascending" -0.06, "having" -0.11, "per" 0.2, "shows" -0.24, "sorts" 0.09, "table" -0.42, "takes" 0.18, "where" -0.14
weight "drop when named": "table" 0.07
weight "drop when names": "having" 0.09, "highest" 0.14, "per" -0.23, "shows" -0.12, "sorts" -0.17, "table" -0.18, "where" 0.42
weight "drop when nationalities": "shows" 0.06
weight "drop when nationality": "table" 0.04
weight "drop when need": "table" 0.06
weight "drop when no": "shows" -0.08, "table" 0.29
weight "drop when not": "shows" -0.41, "table" -0.15, "where" 0.05
weight "drop when now": "shows" -0.1
weight "drop when number": "having" -0.07, "shows" 0.28, "table" 0.63, "takes" -0.09, "where" -0.07
weight "drop when numbers": "shows" 0.15, "table" -0.57
weight "drop when of": "ascending" 0.08, "having" -0.24, "highest" -0.34, "per" 0.5, "shows" 0.23, "sorts" 0.28, "table" -1.02, "takes" -0.18, "where" -0.62
weight "drop when oh": "shows" 0.16
weight "drop when ok": "shows" 0.1
weight "drop when okay": "shows" -0.17, "table" -0.13, "where" 0.11
weight "drop when old": "shows" 0.16, "table" 0.06, "where" -0.19
weight "drop when older": "shows" -0.24, "table" -0.07, "where" 0.06
weight "drop when oldest": "shows" -0.14
weight "drop when on": "having" -0.07, "shows" -0.45, "table" 0.15, "where" 0.11
weight "drop when one": "ascending" 0.45, "having" 0.2, "per" 0.14, "shows" -1.04, "table" -0.22, "takes" -0.07, "where" -0.56
weight "drop when ones": "per" -0.12, "shows" -0.12, "table" -0.39, "where" 1.02
weight "drop when only": "ascending" 0.07, "having" 0.13, "per" -0.25, "shows" -0.22, "table" 0.24, "where" -0.7
weight "drop when opened": "shows" -0.32, "table" -0.05
weight "drop when or": "shows" -0.18, "table" 0.18, "where" 0.36
weight "drop when order": "ascending" -0.08, "per" 0.07, "shows" -0.82, "sorts" -0.38, "table" -0.1
weight "drop when ordered": "table" 0.04
weight "drop when out": "shows" -0.1, "table" -0.07
weight "drop when over": "shows" -0.09
weight "drop when pay": "shows" 0.08
weight "drop when people": "shows" -0.06, "table" 0.14, "where" 0.14
weight "drop when per": "table" -0.09
weight "drop when phone": "shows" -0.35
weight "drop when please": "ascending" -0.05, "per" 0.07, "shows" 0.3, "sorts" -0.07, "table" -0.46, "where" 0.12
weight "drop when points": "shows" -0.17
weight "drop when population": "shows" 0.21, "table" 0.28, "where" 0.05
weight "drop when position": "shows" 0.2
weight "drop when price": "ascending" -0.08, "per" -0.07, "shows" -0.34, "table" 0.31, "where" -0.14
weight "drop when prices": "shows" -0.35, "table" 0.06
weight "drop when provide": "shows" -0.07
weight "drop when quantity": "table" 0.06
weight "drop when rank": "shows" -0.27, "table" -0.07, "where" 0.19
weight "drop when rate": "shows" -0.06, "where" 0.04
weight "drop when records": "shows" 0.23
weight "drop when result": "per" -0.29, "shows" 0.18, "where" -0.05
weight "drop when results": "per" -0.19, "shows" -0.24, "table" -0.22, "where" -0.16
weight "drop when reverse": "sorts" -0.41
weight "drop when role": "shows" 0.3
weight "drop when s": "per" -0.06
weight "drop when sales": "shows" 0.2
weight "drop when same": "shows" 0.44, "table" -0.09
weight "drop when score": "highest" 0.06, "where" 0.22
weight "drop when second": "shows" -0.05, "where" -0.28
weight "drop when share": "shows" -0.06, "where" -0.18
weight "drop when shared": "shows" -0.18
weight "drop when shortest": "shows" 0.37
weight "drop when show": "ascending" -0.15, "having" -0.26, "highest" 0.22, "per" 0.4, "shows" -0.7, "sorts" -0.05, "table" -0.43, "where" -0.16
weight "drop when size": "shows" 0.32, "table" 0.14, "where" 0.12
weight "drop when smaller": "shows" 0.14, "where" 0.23
weight "drop when smallest": "highest" -0.07
weight "drop when so": "table" 0.11
weight "drop when some": "shows" -0.17
weight "drop when sort": "per" -0.25, "shows" -0.35, "table" 0.05, "where" -0.27
weight "drop when sorted": "where" 0.07
weight "drop when spent": "shows" 0.22
weight "drop when start": "shows" 0.4
weight "drop when state": "shows" -0.1, "table" -0.19
weight "drop when such": "shows" 0.32, "table" 0.06
weight "drop when sum": "shows" -0.04, "sorts" 0.05
weight "drop when table": "highest" -0.04, "per" -0.11, "shows" -1.18, "where" -0.15
weight "drop when tallest": "shows" -0.08
weight "drop when tell": "per" 0.06, "table" -0.1, "where" 0.13
weight "drop when than": "shows" -0.61, "table" -0.1, "where" 1.43
weight "drop when thank": "shows" 0.16, "table" -0.07
weight "drop when thanks": "shows" 0.05
weight "drop when that": "ascending" -0.05, "having" -0.21, "highest" -0.22, "per" -0.11, "shows" 0.71, "table" -0.38, "takes" 0.08, "where" 0.25
weight "drop when the": "ascending" 0.3, "having" -0.35, "highest" 0.14, "per" 0.1, "shows" -0.46, "sorts" 0.23, "table" -0.11, "takes" 0.19, "where" 0.5
weight "drop when their": "ascending" -0.06, "having" -0.29, "highest" 0.22, "per" -0.24, "shows" -0.63, "sorts" 0.07, "table" 0.49, "where" -0.5
weight "drop when them": "ascending" 0.08, "having" -0.23, "per" 0.41, "shows" 0.6, "sorts" 0.08, "table" 1.15, "where" -0.32
weight "drop when then": "table" -0.06
weight "drop when there": "shows" 0.27, "where" -0.28
weight "drop when these": "having" -0.07, "per" -0.11, "shows" 1.16, "table" -0.41, "where" -0.56
weight "drop when they": "per" 0.31, "shows" -0.15, "table" 0.5, "where" 0.12
weight "drop when this": "having" -0.07, "highest" 0.15, "per" -0.39, "shows" 0.57, "table" -0.24, "where" 0.1
weight "drop when those": "ascending" 0.11, "having" 0.07, "highest" 0.11, "per" -0.23, "shows" -0.24, "sorts" 0.05, "table" 0.23, "where" 0.16
weight "drop when time": "shows" -0.08, "table" -0.04, "where" -0.17
weight "drop when times": "table" 0.04, "where" 0.06
weight "drop when to": "having" -0.1, "highest" 0.12, "per" -0.2, "shows" -0.72, "table" 0.39, "where" 0.63
weight "drop when too": "shows" -0.25, "table" 0.11
weight "drop when top": "ascending" 0.49, "shows" -0.21, "table" -0.25, "takes" 0.11
weight "drop when total": "ascending" 0.37, "having" -0.07, "per" 0.09, "shows" -0.23, "sorts" 0.07, "table" -0.08, "where" 0.21
weight "drop when type": "having" 0.06, "highest" -0.11, "per" -0.16, "shows" -0.42, "sorts" 0.24, "table" 0.15, "where" 0.21
weight "drop when types": "shows" -0.45, "table" -0.06
weight "drop when unique": "shows" -0.08, "table" 0.15
weight "drop when update": "shows" -0.4, "where" -0.22
weight "drop when use": "shows" -0.45
weight "drop when used": "shows" 0.08
weight "drop when value": "shows" -0.23, "where" -0.09
weight "drop when want": "shows" 0.1, "where" 0.38
weight "drop when was": "highest" -0.07, "shows" 0.43, "table" -0.09, "where" -0.07
weight "drop when weight": "shows" -0.12, "table" -0.5
weight "drop when well": "shows" -0.55, "table" 0.33
weight "drop when were": "highest" -0.11, "per" -0.2, "shows" -0.3, "table" 0.1, "where" 0.18
weight "drop when what": "ascending" -0.17, "having" -0.42, "highest" -0.39, "per" 0.06, "shows" 0.73, "sorts" 0.41, "table" 0.37, "where" 0.08
weight "drop when what's": "ascending" 0.09, "shows" 0.36, "table" 0.06, "takes" -0.22
weight "drop when when": "shows" 0.07, "table" 0.12
weight "drop when where": "shows" 0.42, "table" -0.04, "where" -0.18
weight "drop when which": "ascending" 0.05, "distinct" 0.05, "having" 0.29, "highest" -0.23, "per" 0.09, "shows" -0.89, "table" 0.46, "where" -0.84
weight "drop when who": "highest" 0.18, "per" -0.26, "shows" -0.63, "table" -0.78, "takes" -0.2
weight "drop when whose": "shows" -0.17, "table" 0.29, "where" 0.14
weight "drop when with": "having" 0.19, "highest" 0.25, "per" 0.13, "shows" -1.13, "sorts" 0.15, "table" 0.14, "takes" 0.24, "where" 0.96
weight "drop when without": "table" -0.09
weight "drop when wonderful": "shows" 0.17
weight "drop when working": "shows" 0.35, "table" 0.05
weight "drop when would": "shows" -0.05, "table" -0.07
weight "drop when year": "ascending" -0.06, "highest" -0.07, "shows" 0.17, "table" 0.52, "where" -0.49
weight "drop when years": "per" -0.14, "shows" 0.1, "table" -0.04, "where" -0.18
weight "drop when you": "ascending" -0.39, "having" -0.18, "per" -0.13, "shows" -0.34, "table" -0.18, "takes" 0.31, "where" -0.28
weight "drop when younger": "shows" -0.18, "table" -0.14, "where" 0.22
weight "drop when youngest": "shows" -0.19
weight "drop when ∅ :column of": "shows" 0.29
weight "drop when ∅ :number :number": "shows" -0.06, "sorts" -0.05
weight "drop when ∅ actually just": "shows" 0.24
weight "drop when ∅ also give": "shows" -0.45
weight "drop when ∅ also provide": "shows" -0.21
weight "drop when ∅ also show": "shows" -0.74, "table" 0.06, "where" -0.18
weight "drop when ∅ also what": "shows" -0.22
weight "drop when ∅ among them": "table" 0.1
weight "drop when ∅ among those": "table" -0.06
weight "drop when ∅ and can": "shows" 0.11
weight "drop when ∅ and for": "where" -0.32
weight "drop when ∅ and how": "shows" -0.12, "table" -0.11
weight "drop when ∅ and in": "where" 0.06
weight "drop when ∅ and the": "shows" 0.42
weight "drop when ∅ and which": "shows" 0.1
weight "drop when ∅ can you": "having" -0.07, "shows" -0.19, "table" -0.26, "takes" 0.29, "where" 0.15
weight "drop when ∅ could you": "per" -0.08, "shows" -0.14
weight "drop when ∅ count the": "table" 0.22
weight "drop when ∅ count those": "shows" -0.07
weight "drop when ∅ excellent can": "table" 0.07
weight "drop when ∅ find the": "shows" -0.08
weight "drop when ∅ for each": "per" 0.14, "shows" -0.04, "table" 0.1
weight "drop when ∅ for those": "shows" -0.2, "table" -0.38
weight "drop when ∅ give me": "shows" 0.31, "table" -0.35, "where" -0.09
weight "drop when ∅ give the": "shows" 0.26, "table" -0.06
weight "drop when ∅ give their": "shows" -0.12
weight "drop when ∅ great can": "having" -0.08, "shows" -0.48, "table" -0.07, "where" -0.17
weight "drop when ∅ highest first": "shows" -0.09
weight "drop when ∅ hmm i": "shows" 0.05
weight "drop when ∅ how about": "highest" 0.52, "per" 0.06, "shows" -0.47, "sorts" 0.07, "table" 0.16, "where" 1.18
weight "drop when ∅ how many": "having" -0.09, "highest" -0.44, "per" 0.08, "shows" 0.23, "sorts" -0.07, "table" -0.12, "where" -0.23
weight "drop when ∅ how may": "shows" -0.33, "table" -0.09
weight "drop when ∅ how much": "table" -0.04, "where" -0.18
weight "drop when ∅ how old": "shows" 0.17, "table" 0.06, "where" -0.1
weight "drop when ∅ in :number": "where" -0.25
weight "drop when ∅ in reverse": "sorts" -0.41
weight "drop when ∅ include the": "shows" -0.28
weight "drop when ∅ its :table": "shows" 0.25, "table" 0.11
weight "drop when ∅ just :number": "where" -0.32
weight "drop when ∅ just show": "ascending" -0.12, "shows" 0.27
weight "drop when ∅ list all": "shows" 0.42, "table" 0.11
weight "drop when ∅ list the": "shows" 0.11, "table" -0.05
weight "drop when ∅ list them": "shows" 0.09
weight "drop when ∅ may i": "shows" 0.29
weight "drop when ∅ number of": "shows" 0.58
weight "drop when ∅ of those": "table" 0.19
weight "drop when ∅ okay i": "shows" -0.08
weight "drop when ∅ only :number": "where" -0.24
weight "drop when ∅ only in": "where" -0.26
weight "drop when ∅ only show": "table" 0.07
weight "drop when ∅ only those": "shows" -0.08
weight "drop when ∅ order by": "shows" -0.06, "where" -0.12
weight "drop when ∅ order the": "per" 0.25, "shows" -0.1
weight "drop when ∅ order them": "shows" -0.18, "table" 0.15
weight "drop when ∅ order those": "table" 0.17
weight "drop when ∅ please also": "shows" -0.17
weight "drop when ∅ please list": "shows" 0.33
weight "drop when ∅ please show": "shows" -0.11, "table" -0.18
weight "drop when ∅ show :column": "shows" -0.23
weight "drop when ∅ show :number": "shows" -0.05, "where" -0.28
weight "drop when ∅ show all": "shows" -0.29, "table" 0.06
weight "drop when ∅ show me": "per" 0.52, "shows" -0.04, "table" 0.15, "where" -0.06
weight "drop when ∅ show the": "ascending" 0.45, "shows" 0.12, "table" 0.16, "where" 0.24
weight "drop when ∅ show their": "shows" 1.16
weight "drop when ∅ show them": "shows" 0.11
weight "drop when ∅ sort the": "per" -0.22, "shows" -0.12, "table" 0.04
weight "drop when ∅ sort them": "shows" -0.17, "where" -0.22
weight "drop when ∅ sorted by": "where" -0.19
weight "drop when ∅ sum them": "sorts" 0.05
weight "drop when ∅ tell me": "table" -0.07, "where" 0.41
weight "drop when ∅ thank you": "shows" 0.09, "table" -0.08
weight "drop when ∅ the lowest": "shows" -0.51, "table" -0.16
weight "drop when ∅ the one": "shows" -0.09, "table" 0.14, "where" -0.36
weight "drop when ∅ total :column": "ascending" 0.15, "shows" 0.2
weight "drop when ∅ what :column": "per" -0.16, "table" 0.09
weight "drop when ∅ what :part": "shows" 0.38
weight "drop when ∅ what :table": "highest" -0.07, "per" -0.27, "table" 0.11, "where" -0.04
weight "drop when ∅ what about": "highest" 0.14, "per" 0.27, "shows" -0.3, "table" 0.28, "takes" 0.16, "where" 0.53
weight "drop when ∅ what are": "ascending" -0.07, "having" -0.31, "highest" -0.1, "per" 0.08, "shows" 0.89, "table" -0.14
weight "drop when ∅ what is": "ascending" 0.17, "having" -0.12, "highest" -0.12, "per" 0.13, "shows" 0.17, "sorts" 0.05, "table" -0.35, "takes" -0.21, "where" -0.3
weight "drop when ∅ what s": "table" 0.06
weight "drop when ∅ what was": "shows" 0.17
weight "drop when ∅ what's the": "ascending" 0.09, "shows" 0.36, "table" 0.06, "takes" -0.22
weight "drop when ∅ when did": "shows" -0.15
weight "drop when ∅ when was": "shows" 0.19
weight "drop when ∅ where is": "shows" 0.05, "table" -0.08
weight "drop when ∅ which :column": "shows" 0.2, "table" -0.52
weight "drop when ∅ which :number": "shows" -0.35, "table" 0.4
weight "drop when ∅ which :part": "shows" 0.07, "table" -0.06
weight "drop when ∅ which :table": "shows" 0.33, "table" 0.17, "where" -0.33
weight "drop when ∅ which :unknown": "table" -0.08
weight "drop when ∅ which are": "shows" -0.29, "table" 0.18
weight "drop when ∅ which has": "shows" -0.37, "where" -0.09
weight "drop when ∅ which is": "shows" -0.21
weight "drop when ∅ which of": "shows" -0.36, "table" 0.17, "where" -0.25
weight "drop when ∅ which ones": "table" 0.21, "where" 0.12
weight "drop when ∅ who are": "shows" -0.14
weight "drop when ∅ who has": "shows" -0.1, "where" 0.05
weight "drop when ∅ who is": "shows" 0.06, "table" -0.28, "where" 0.12
weight "drop when ∅ who were": "shows" 0.06
weight "earlier :column": "(Bound[?1]\\Bound[?1])/Bound[?1] ∨" -0.1, "(Say[if]/Ifs)/Ifs also" -0.06, "(Say[if]\\Say[if])/Ifs ∨" 0.07, "Bound[?1]/Bound[?1] ¬" 0.34, "Bound[date]/Val[other] ≤" -0.1, "Bound[date]/Val[other] ≥" -0.09, "Bound[name] =" 0.65, "Bound[number] =" -0.22, "Bound[number]/Val[number] <" 0.05, "Bound[text]/Text Contains" -0.07, "Field[is=?1,n=?2]/Field[is=?1,n=?2]" -0.18, "Field[is=plain,n=no]" 0.14, "Field[is=plain,n=yes,of=amount]" 0.12, "Field[is=plain,n=yes,of=date]" -0.15, "Field[is=plain,n=yes]/Field[is=plain,n=yes]" 0.09, "Field[is=row,n=no]" 0.51, "Field[is=total,n=yes]/Field[is=plain,n=yes] Mean" 0.11, "Say[if]" 0.26, "Say[if] =" -0.32, "Say[if] = some_column" -0.24, "Say[if] >" -0.08, "Say[if] Known" -0.12, "Say[if] Known some_row ¬" -0.17, "Say[if] StartsWith some_gender" 0.04, "Say[if]/Bound some_label" -0.08, "Say[if]/Bound[number]" 0.16, "Say[if]/Ifs also ¬" 0.27, "Say[if]/Ifs ¬" -0.24, "Say[if]/Num some_key =" 0.14, "Say[if]\\Bound" -0.18, "Say[if]\\Bound[number] Count" -0.1, "Say[per] per" -0.07, "Say[per] per some_field" -0.12, "Say[per]/Field[is=plain] per" -0.21, "Say[per]/Field[is=row] per" -0.48, "Say[rank] highest Count some_row" -0.12, "Say[rank] highest some_number" 0.06, "Say[rank]/Field[is=plain,n=yes] highest" -0.04, "Say[rank]/Field[is=row] highest Count" -0.05, "Say[rank]/Field[is=total] highest" 0.16, "Say[show] distinct" 0.17, "Say[show] shows" -0.24, "Say[show] shows Count" -0.04, "Say[show] shows Count some_row" -0.18, "Say[show] shows Mean some_number" 0.19, "Say[show] shows Sum" 0.06, "Say[show] shows some_date" -0.1, "Say[show] shows some_field" -0.36, "Say[show] shows some_key" 0.19, "Say[show] shows some_label" 0.07, "Say[show] shows some_place" -0.11, "Say[show]/Field[is=plain,n=yes] shows Sum" -0.05, "Say[show]/Field[is=row] shows Count" 0.12, "Text" -0.08, "Val[date]" 0.09, "Val[number]" 0.05, "Val[other]/Ifs answer shows Max" 0.1, "Val[other]/Ifs answer shows Min" -0.1
weight "earlier :number": "Bound[date] =" -0.06, "Bound[number] =" -0.2, "Bound[number]/Val[number] <" 0.04, "Field[is=plain,n=yes,of=amount]" 0.05, "Field[is=row,n=no]" -0.15, "Field[is=total,n=yes]/Field[is=row] Count" -0.15, "Say[cut] takes" -0.1, "Say[if]/Bound" -0.07, "Say[if]\\Bound" -0.07, "Say[if]\\Bound[number] Count" 0.11, "Say[order]/Field sorts" 0.27, "Say[per]/Field[is=plain] per" -0.2, "Say[rank] highest Count some_row" -0.06, "Say[rank]/Field[is=plain,n=yes] highest" 0.14, "Say[show] shows" -0.18, "Say[show] shows Count" -0.06, "Say[show] shows Count some_row" -0.05, "Say[show] shows Max some_number" 0.04, "Say[show]/Field[is=plain,n=yes] shows Max" -0.08, "Val[date]" 0.07
weight "earlier :part": "(Say[if]\\Say[if])/Ifs ∨" -0.06, "Bound[name] =" -0.11, "Bound[number] =" 0.32, "Bound[number]/Val[number] >" -0.1, "Bound[number]/Val[other] >" -0.12, "Bound[text]/Text Contains" 0.1, "Field[is=plain,n=no]" -0.04, "Field[is=plain,n=yes,of=amount]" -0.11, "Num" -0.26, "Say[ask] whether" -0.06, "Say[if]" 0.28, "Say[if] = some_column" 0.24, "Say[if]/Bound" -0.19, "Say[if]/Num some_key =" 0.05, "Say[order] ascending" -0.19, "Say[order] descending" 0.07, "Say[order] sorts some_text" 0.13, "Say[per] per some_field" -0.04, "Say[per] per some_row" -0.1, "Say[per]/Field[is=plain] per" -0.06, "Say[per]/Field[is=row] per" 0.06, "Say[rank] highest Count some_row" 0.17, "Say[rank] highest some_field" -0.07, "Say[rank] highest some_number" 0.41, "Say[rank]/Field[is=row] highest Count" 0.05, "Say[rank]/Field[is=total] highest" -0.27, "Say[show] shows" -0.37, "Say[show] shows Count" 0.04, "Say[show] shows some_field" -0.15, "Say[show] shows some_label" 0.06, "Say[show] shows some_row" 0.09, "Say[show]/Field[is=plain,n=yes] shows Sum" -0.06, "Say[show]/Field[is=row] shows Count" 0.07
weight "earlier :piece": "Say[if]" -0.15, "Say[if] >" -0.04, "Say[show] shows" 0.54, "Say[show] shows Sum some_age" -0.08
weight "earlier :table": "(Say[if]/Ifs)/Ifs also" 0.06, "Bound[?1]/Bound[?1] ¬" -0.33, "Bound[date] =" -0.16, "Bound[date]/Val[date] <" 0.04, "Bound[date]/Val[date] >" 0.08, "Bound[date]/Val[date] ≥" -0.1, "Bound[date]/Val[other] >" -0.05, "Bound[name] =" 0.42, "Bound[number] =" 0.61, "Bound[number]/Val[number] >" 0.06, "Field[is=plain,n=no]" 0.08, "Field[is=plain,n=no] some_place" -0.09, "Field[is=plain,n=yes,of=amount]" -0.12, "Field[is=plain,n=yes] MonthStart some_date" -0.07, "Field[is=plain,n=yes] Year some_date" 0.06, "Field[is=total,n=yes]/Field[is=plain,n=yes] Sum" 0.07, "Field[is=total,n=yes]/Field[is=row] Count" 0.06, "Num" -0.22, "Say[cut] takes" -0.05, "Say[if]" -0.23, "Say[if] =" 0.12, "Say[if] = some_column" 0.09, "Say[if] >" -0.11, "Say[if] Known some_kind" -0.04, "Say[if] Known some_row ¬" 0.04, "Say[if] StartsWith some_gender" -0.33, "Say[if]/Bound" 0.53, "Say[if]/Bound[number]" 0.09, "Say[if]/Ifs also" -0.08, "Say[if]/Ifs also ¬" -0.12, "Say[if]/Ifs ¬" 0.16, "Say[if]/Num some_key =" 0.18, "Say[order] ascending" 0.05, "Say[order] descending" 0.24, "Say[order] sorts some_text" -0.07, "Say[order]/Field sorts" -0.09, "Say[per] per" -0.23, "Say[per] per some_field" 0.07, "Say[per] per some_row" 0.19, "Say[per]/Field[is=plain] per" 0.36, "Say[per]/Field[is=row] per" -0.11, "Say[rank] highest Count some_row" -0.14, "Say[rank] highest some_date" 0.04, "Say[rank] highest some_number" 0.07, "Say[rank] lowest some_field" 0.12, "Say[rank]/Field[is=row] highest Count" 0.08, "Say[rank]/Field[is=total] highest" -0.07, "Say[show] shows" -0.82, "Say[show] shows Count" 0.08, "Say[show] shows Count some_row" 0.18, "Say[show] shows Mean some_number" -0.11, "Say[show] shows Sum" 0.28, "Say[show] shows Sum some_number" 0.05, "Say[show] shows Year some_date" -0.06, "Say[show] shows some_date" -0.11, "Say[show] shows some_field" -0.09, "Say[show] shows some_key" 0.09, "Say[show] shows some_kind" 0.12, "Say[show] shows some_place" 0.11, "Say[show] shows some_row" 0.14, "Say[show] shows some_start" -0.09, "Say[show]/Field[is=plain,n=yes] shows Sum" 0.14, "Say[show]/Field[is=plain] shows Count" 0.08, "Say[show]/Field[is=row] shows Count" -0.29
weight "earlier :unknown": "Bound[date] =" -0.11, "Bound[name] =" 0.27, "Bound[number] =" 0.68, "Field[is=plain,n=no]" -0.05, "Field[is=plain,n=yes,of=amount]" 0.3, "Field[is=row,n=no]" 0.18, "Num" -0.1, "Say[if]" 0.7, "Say[if] = some_column" -0.19, "Say[if] >" -0.06, "Say[if] Known" -0.16, "Say[if]/Bound" 0.13, "Say[if]/Ifs ¬" 0.23, "Say[if]\\Bound" -0.09, "Say[if]\\Bound[number] Count" -0.06, "Say[per] per some_row" 0.06, "Say[per]/Field[is=plain] per" 0.23, "Say[per]/Field[is=row] per" -0.2, "Say[rank] highest Count some_row" 0.11, "Say[rank] highest some_number" 0.04, "Say[rank] lowest some_number" 0.14, "Say[rank]/Field[is=row] highest Count" -0.09, "Say[rank]/Field[is=total] highest" 0.08, "Say[show] shows" -0.35, "Say[show] shows Mean some_number" 0.1, "Say[show] shows Sum" 0.04, "Say[show] shows some_field" 0.05, "Say[show]/Field[is=plain,n=yes] shows Max" -0.12, "Say[show]/Field[is=plain,n=yes] shows Mean" -0.18, "Val[date]" -0.13, "Val[other]/Ifs answer shows Min" 0.11
weight "earlier :value": "(Bound[name]\\Bound[name])/Bound[name] ∨" 0.17, "(Say[if]\\Say[if])/Ifs ∨" 0.06, "Bound[date] =" 0.04, "Bound[name] =" -0.16, "Bound[number] =" 0.09, "Say[if]" 0.29, "Say[if] =" 0.06, "Say[if] = some_column" 0.12, "Say[if]/Bound" -0.07, "Say[if]/Ifs also" -0.09, "Say[per] per" -0.05, "Say[show] shows" -0.12, "Say[show] shows Sum some_age" -0.06
weight "earlier a": "Bound[number]/Val[number] >" 0.12, "Bound[number]/Val[other] >" -0.09, "Field[is=plain,n=yes,of=amount]" -0.04, "Say[if]" 0.1, "Say[show] shows" 0.08
weight "earlier about": "Say[cut] takes" -0.11, "Say[if]" 0.18, "Say[if] = some_column" 0.13, "Say[if] >" -0.05, "Say[if] Known" 0.18, "Say[if]/Bound" 0.14, "Say[rank] highest Count some_row" -0.05, "Say[rank] highest some_field" -0.11, "Say[rank] highest some_number" 0.12, "Say[rank] lowest some_date" 0.06, "Say[rank] lowest some_number" 0.08, "Say[rank]/Field[is=plain,n=yes] highest" 0.04, "Say[show] shows" -0.64, "Say[show] shows Count" -0.22, "Say[show] shows Count some_field" 0.12, "Say[show] shows Count some_row" -0.15, "Say[show] shows Max some_number" 0.07, "Say[show] shows Min some_number" -0.12, "Say[show] shows some_key" -0.16, "Say[show]/Field[is=plain,n=yes] shows Max" -0.08, "Say[show]/Field[is=plain,n=yes] shows Min" 0.08, "Say[show]/Field[is=plain] shows Count" 0.14, "Say[show]/Field[is=row] shows Count" -0.17
weight "earlier above": "Field[is=plain,n=yes,of=amount]" -0.1, "Say[if]\\Bound" -0.19, "Say[show] shows" 0.07
weight "earlier across": "Field[is=row,n=no]" -0.15, "Say[if]" 0.23
weight "earlier after": "Bound[date] =" -0.1, "Val[date]" 0.1
weight "earlier all": "Field[is=plain,n=no]" 0.07, "Field[is=row,n=no]" 0.07, "Say[if]" 0.14, "Say[if] = some_column" 0.31, "Say[if]/Bound" -0.15, "Say[if]/Ifs ¬" -0.11, "Say[order] ascending" 0.07, "Say[order]/Field sorts" -0.07, "Say[per]/Field[is=plain] per" 0.04, "Say[per]/Field[is=row] per" -0.08, "Say[show] distinct" -0.07, "Say[show] shows Count" -0.04, "Say[show] shows Sum" 0.1, "Say[show] shows some_field" 0.19, "Say[show] shows some_key" 0.04, "Say[show] shows some_label" -0.04, "Say[show] shows some_row" 0.35
weight "earlier also": "Say[show] shows" 0.1
weight "earlier among": "Say[if]" -0.3, "Say[show] shows some_row" -0.07
weight "earlier amount": "Field[is=plain,n=yes,of=amount]" 0.05, "Field[is=row,n=no]" 0.1, "Say[if]" -0.1
weight "earlier an": "Say[if]/Bound" -0.04
weight "earlier and": "Field[is=plain,n=yes,of=amount]" 0.29, "Field[is=plain,n=yes]/Field[is=plain,n=yes]" 0.07, "Say[if]" -0.22, "Say[if] Known" -0.13, "Say[if]/Bound" -0.15, "Say[rank] highest some_field" -0.09, "Say[rank] highest some_number" -0.05, "Say[show] shows" 0.32, "Say[show] shows Max some_number" 0.15, "Say[show] shows some_label" 0.15, "Say[show] shows some_row" -0.11, "Say[show]/Field[is=plain,n=no] shows Count Known" 0.18, "Say[show]/Field[is=plain] shows Count" -0.3, "Say[show]/Field[is=row] shows Count" 0.13
weight "earlier any": "Say[if]" -0.42, "Say[show] shows" 0.12
weight "earlier are": "Bound[date]/Val[other] ≤" -0.14, "Bound[number] =" -0.36, "Field[is=?1,n=?2]/Field[is=?1,n=?2]" 0.06, "Field[is=plain,n=yes,of=amount]" -0.07, "Num" -0.11, "Say[cut] takes leading" -0.17, "Say[if]" -0.57, "Say[if] = some_column" -0.07, "Say[if]/Bound" -0.17, "Say[if]/Ifs also" -0.05, "Say[if]\\Bound" -0.09, "Say[order]/Field sorts" -0.12, "Say[per]/Field[is=plain] per" 0.06, "Say[per]/Field[is=row] per" -0.22, "Say[rank] highest Count some_row" 0.11, "Say[rank] highest some_field" -0.1, "Say[rank] highest some_number" 0.15, "Say[show] shows" 0.3, "Say[show] shows Count" -0.23, "Say[show] shows Count some_row" 0.17, "Say[show] shows Mean some_number" 0.08, "Say[show] shows Sum" -0.15, "Say[show] shows Sum some_number" -0.06, "Say[show] shows some_amount" -0.06, "Say[show] shows some_key" 0.23, "Say[show] shows some_label" -0.35, "Say[show] shows some_row" 0.48, "Say[show]/Field[is=plain,n=yes] shows Max" -0.11, "Say[show]/Field[is=plain,n=yes] shows Mean" -0.13, "Say[show]/Field[is=plain,n=yes] shows Sum" 0.21, "Say[show]/Field[is=plain] shows Count" -0.08, "Say[show]/Field[is=row] shows Count" -0.15
weight "earlier as": "Say[if]" -0.06, "Say[if]\\Bound" 0.09, "Say[show] shows" 0.13
weight "earlier associated": "Say[show] shows" -0.09
weight "earlier at": "Bound[number] =" -0.15, "Say[if]" -0.05, "Say[show] shows" 0.18, "Val[number]" 0.05
weight "earlier average": "Field[is=plain,n=yes,of=amount]" -0.13, "Say[per]/Field[is=row] per" 0.14, "Say[show] shows" -0.11, "Say[show] shows Count some_row" -0.09
weight "earlier avg": "Say[order]/Field sorts" -0.06, "Say[per]/Field[is=plain] per" 0.07
weight "earlier both": "Bound[name] =" -0.09, "Say[if] = some_column" 0.09, "Say[if]/Ifs also" 0.28
weight "earlier by": "Bound[name] =" 0.1, "Bound[number] =" 0.05, "Field[is=plain,n=yes,of=amount]" -0.34, "Field[is=plain,n=yes,of=date]" 0.29, "Field[is=row,n=no]" -0.31, "Field[is=total,n=yes] Count some_row" 0.06, "Say[if]" 0.33, "Say[if] = some_column" -0.08, "Say[if]/Bound" 0.14, "Say[order] ascending" 0.06, "Say[order] descending" 0.07, "Say[show] shows" -0.38, "Say[show] shows Count some_field" -0.06, "Say[show] shows some_label" 0.08, "Say[show] shows some_row" -0.08, "Say[show]/Field[is=row] shows Count" 0.11
weight "earlier common": "Say[show] shows" 0.04
weight "earlier contain": "Bound[text]/Text Contains" -0.17
weight "earlier containing": "Bound[text]/Text Contains" -0.04
weight "earlier contains": "Bound[text]/Text Contains" -0.19, "Text" -0.08
weight "earlier corresponding": "Say[show] shows" 0.07
weight "earlier count": "Field[is=plain,n=no]" 0.05, "Field[is=row,n=no]" 0.13, "Say[if]" -0.11, "Say[show] shows" -0.11, "Say[show]/Field[is=plain,n=no] shows Count Known" -0.19, "Say[show]/Field[is=plain] shows Count" 0.07, "Say[show]/Field[is=row] shows Count" 0.19
weight "earlier counts": "Field[is=row,n=no]" 0.28
weight "earlier descending": "Say[order]/Field sorts" 0.04
weight "earlier described": "Bound[name] =" 0.17, "Say[if] = some_column" -0.17
weight "earlier did": "Bound[number] =" -0.04, "Field[is=plain,n=no]" 0.04, "Field[is=row,n=no]" -0.08, "Say[if]" -0.09, "Say[if] = some_column" 0.24, "Say[per] per some_row" -0.09, "Say[show] shows" 0.31
weight "earlier different": "Field[is=plain,n=no]" 0.12, "Say[if]" 0.08, "Say[show] shows" -0.09
weight "earlier distinct": "Field[is=plain,n=no]" -0.11
weight "earlier do": "Say[if]" -0.49, "Say[show] shows" 0.33, "Say[show] shows Mean some_number" -0.07
weight "earlier does": "Field[is=plain,n=no]" 0.04, "Field[is=plain,n=yes,of=amount]" -0.13, "Field[is=row,n=no]" 0.04, "Say[if]" 0.05, "Say[if] = some_column" -0.05, "Say[if]/Bound" 0.06, "Say[show] shows" 0.1
weight "earlier each": "Field[is=plain,n=no]" 0.06, "Field[is=row,n=no]" 0.04, "Say[if]" 0.1, "Say[show] shows" 0.1, "Say[show] shows Count" -0.08, "Say[show] shows Count some_row" 0.14, "Say[show] shows some_field" -0.1, "Say[show]/Field[is=row] shows Count" -0.14
weight "earlier either": "(Bound[?1]\\Bound[?1])/Bound[?1] ∨" 0.07, "(Say[if]\\Say[if])/Ifs ∨" -0.13
weight "earlier exactly": "Say[if]\\Bound[number] Count" 0.07
weight "earlier find": "(Say[show]/Field[is=plain,n=yes])/Field[is=plain,n=yes] shows Mean" 0.09, "Say[order]/Field sorts" -0.07, "Say[rank]/Field[is=plain,n=yes] highest" -0.07, "Say[show] distinct" 0.1, "Say[show] everything" -0.08, "Say[show] shows" 0.4, "Say[show] shows Count" -0.06, "Say[show] shows Count some_row" 0.28, "Say[show] shows Max some_number" 0.07, "Say[show] shows Mean some_number" 0.04, "Say[show] shows Sum" 0.04, "Say[show] shows some_date" 0.05, "Say[show] shows some_key" -0.08, "Say[show] shows some_label" 0.23, "Say[show] shows some_row" -0.06, "Say[show]/Field[is=plain,n=yes] shows Mean" -0.1, "Say[show]/Field[is=plain,n=yes] shows Sum" -0.17
weight "earlier first": "Say[show] shows" 0.05
weight "earlier for": "Field[is=plain,n=no]" 0.24, "Field[is=plain,n=no] some_kind" -0.14, "Field[is=plain,n=yes,of=amount]" -0.37, "Say[if]" 0.07, "Say[if] = some_column" -0.16, "Say[if]/Bound[number]" 0.17, "Say[if]\\Bound" -0.06, "Say[if]\\Bound[number] Count" -0.07, "Say[per] per" 0.46, "Say[rank] highest Count some_row" -0.11, "Say[rank] highest some_number" 0.06, "Say[rank]/Field[is=plain,n=yes] highest" 0.06, "Say[rank]\\Field[n=yes] highest" -0.08, "Say[show] shows" -1.03, "Say[show] shows Count" -0.12, "Say[show] shows some_row" 0.17, "Say[show]/Field[is=plain,n=yes] shows Max" -0.04
weight "earlier frequently": "Say[show] shows" 0.09
weight "earlier from": "(Bound[name]\\Bound[name])/Bound[name] ∨" 0.24, "Bound[name] =" -0.08, "Field[is=plain,n=no]" -0.14, "Say[if]" -0.2, "Say[if] = some_column" 0.08, "Say[if]/Bound" -0.1, "Say[if]\\Bound" 0.15, "Say[show] shows" 0.31
weight "earlier give": "Say[if]" 0.11, "Say[show] distinct" 0.05, "Say[show] shows" -0.21, "Say[show] shows some_label" 0.06, "Say[show] shows some_row" 0.11, "Say[show]/Field[is=plain,n=yes] shows Mean" 0.09
weight "earlier had": "Say[rank] highest some_number" -0.14, "Say[rank]/Field[is=plain,n=yes] highest" 0.24
weight "earlier has": "(Say[rank]\\Num)/Field[n=yes] highest takes" 0.06, "Field[is=plain,n=yes,of=amount]" -0.17, "Field[is=row,n=no]" 0.08, "Say[if]" 0.16, "Say[if] Known" -0.06, "Say[if]/Bound" 0.08, "Say[rank] highest Count some_row" 0.06, "Say[rank] highest some_field" 0.35, "Say[rank] highest some_height" 0.17, "Say[rank] highest some_number" -0.7, "Say[rank] lowest Count some_row" 0.1, "Say[rank] lowest some_field" -0.1, "Say[rank] lowest some_number" 0.06, "Say[rank]/Field[is=plain,n=yes] highest" 0.63, "Say[rank]/Field[is=plain,n=yes] lowest" 0.28, "Say[rank]/Field[is=row] highest Count" -0.09, "Say[rank]/Field[is=row] lowest Count" 0.08, "Say[rank]/Field[is=total] highest" 0.23, "Say[rank]/Field[is=total] lowest" -0.1, "Say[show] shows" 0.12, "Say[show] shows Max some_number" -0.05, "Say[show]/Field[is=plain,n=yes] shows Max" -0.47, "Say[show]/Field[is=plain,n=yes] shows Min" -0.17
weight "earlier have": "Bound[name] =" -0.12, "Bound[number]/Val[number] >" 0.08, "Bound[text]/Text Contains" 0.22, "Field[is=plain,n=no]" -0.19, "Field[is=plain,n=yes,of=amount]" -0.13, "Field[is=row,n=no]" -0.31, "Say[if]" 0.58, "Say[if] = some_column" 0.17, "Say[if] Known" 0.13, "Say[if]/Bound" 0.2, "Say[if]\\Bound" 0.1, "Say[if]\\Bound[number] Count" 0.36, "Say[per] per" -0.07, "Say[per] per some_row" -0.06, "Say[per]/Field[is=plain] per" -0.04, "Say[rank] highest some_number" -0.07, "Say[rank]/Field[is=plain,n=yes] highest" 0.09, "Say[show] shows" -0.79, "Say[show]/Field[is=plain,n=yes] shows Max" -0.07
weight "earlier having": "Say[if]" -0.06, "Say[if]/Bound" 0.08
weight "earlier how": "Bound[name] =" -0.09, "Field[is=?1,n=?2]/Field[is=?1,n=?2]" 0.3, "Field[is=plain,n=no]" 0.22, "Field[is=plain,n=yes,of=amount]" 0.16, "Say[if]" -0.13, "Say[if] = some_column" 0.29, "Say[if] StartsWith some_gender" 0.36, "Say[if]/Bound" 0.19, "Say[if]/Num some_key =" -0.08, "Say[per] per" -0.08, "Say[per]/Field[is=plain] per" -0.32, "Say[per]/Field[is=row] per" -0.06, "Say[show] distinct" 0.14, "Say[show] shows" -0.14, "Say[show] shows Count" 0.55, "Say[show] shows Sum some_number" -0.07, "Say[show] shows some_field" -0.07, "Say[show] shows some_row" -0.04, "Say[show]/Field[is=row] shows Count" 0.06
weight "earlier in": "(Bound[name]\\Bound[name])/Bound[name] ∨" -0.05, "Bound[number] =" -0.13, "Field[is=plain,n=no]" -0.09, "Field[is=plain,n=yes,of=amount]" -0.04, "Field[is=row,n=no]" -0.29, "Say[cut] takes" -0.06, "Say[if] = some_column" 0.21, "Say[if]/Bound" 0.21, "Say[if]/Ifs also" -0.07, "Say[if]\\Bound" 0.36, "Say[order] ascending" 0.11, "Say[order] descending" -0.1, "Say[order] sorts some_text" -0.09, "Say[per] per" -0.04, "Say[rank]/Field[is=plain,n=yes] highest" -0.05, "Say[show] shows" 0.15, "Say[show] shows Count" 0.06, "Say[show] shows Sum" -0.04
weight "earlier include": "Say[show] shows" 0.06
weight "earlier info": "Say[if]" 0.04, "Say[show] shows Count" -0.04
weight "earlier information": "Say[show] shows" 0.07, "Say[show] shows Count" -0.12
weight "earlier involved": "Say[if]" 0.06
weight "earlier is": "(Say[if]\\Say[if])/Ifs ∨" -0.05, "(Say[rank]\\Num)/Field[n=yes] highest takes shows" 0.06, "(Say[show]/Field[is=plain,n=yes])/Field[is=plain,n=yes] shows Sum" -0.06, "Bound[name] =" -0.1, "Bound[number] =" -0.04, "Field[is=plain,n=yes,of=amount]" -0.07, "Field[is=row,n=no]" 0.06, "Say[if]" 0.45, "Say[if] = some_column" -0.33, "Say[if] >" -0.04, "Say[if] Known" 0.04, "Say[if]/Bound" -0.04, "Say[if]\\Bound" 0.1, "Say[per] per" 0.04, "Say[rank] highest Count some_row" 0.08, "Say[rank] highest some_age" 0.06, "Say[rank] highest some_date" -0.14, "Say[rank] highest some_field" -0.29, "Say[rank] highest some_height" 0.1, "Say[rank] highest some_number" 0.47, "Say[rank] highest some_price" -0.05, "Say[rank] lowest some_age" 0.1, "Say[rank] lowest some_field" 0.07, "Say[rank] lowest some_number" 0.13, "Say[rank]/Field per highest Count some_row" -0.07, "Say[rank]/Field[is=plain,n=yes] highest" -0.43, "Say[rank]/Field[is=plain,n=yes] lowest" -0.4, "Say[rank]/Field[is=total] highest" -0.11, "Say[show] shows" 0.08, "Say[show] shows Count" -0.04, "Say[show] shows Count some_row" -0.13, "Say[show] shows Max some_number" 0.07, "Say[show] shows Mean some_number" -0.26, "Say[show] shows Sum" -0.05, "Say[show] shows Sum some_number" 0.09, "Say[show] shows some_date" 0.04, "Say[show] shows some_key" 0.34, "Say[show] shows some_label" 0.06, "Say[show] shows some_place" -0.09, "Say[show] shows some_row" -0.09, "Say[show]/Field[is=plain,n=yes] shows" -0.17, "Say[show]/Field[is=plain,n=yes] shows Max" 0.24, "Say[show]/Field[is=plain,n=yes] shows Mean" 0.13, "Say[show]/Field[is=plain,n=yes] shows Min" 0.16, "Say[show]/Field[is=plain,n=yes] shows Sum" 0.07, "Say[show]/Field[is=plain] shows Count" 0.33
weight "earlier its": "Say[if]" 0.11
weight "earlier just": "Say[cut] takes" 0.07, "Say[if]" -0.17
weight "earlier keep": "Say[show] shows" 0.04
weight "earlier know": "Say[show] shows" -0.18
weight "earlier largest": "Field[is=plain,n=yes,of=amount]" -0.1
weight "earlier least": "Field[is=plain,n=yes,of=amount]" 0.05, "Say[if]" -0.18, "Say[if]\\Bound[number] Count" 0.13, "Say[show] shows" -0.06
weight "earlier list": "Field[is=plain,n=no]" -0.12, "Say[if]" -0.49, "Say[if] = some_column" -0.17, "Say[if] Known" 0.13, "Say[order]/Field sorts" 0.19, "Say[per]/Field[is=plain] per" -0.13, "Say[show] distinct" -0.05, "Say[show] everything" -0.16, "Say[show] shows" 0.62, "Say[show] shows Count" 0.12, "Say[show] shows Count some_row" 0.06, "Say[show] shows some_key" -0.15, "Say[show] shows some_label" -0.24, "Say[show] shows some_row" 0.16
weight "earlier live": "Say[if] = some_column" 0.11
weight "earlier living": "Bound[name] =" -0.06, "Say[if] = some_column" 0.16
weight "earlier made": "Say[rank] highest Count some_row" -0.07
weight "earlier many": "Field[is=plain,n=no]" 0.28, "Field[is=row,n=no]" 0.34, "Say[ask] whether" -0.08, "Say[if]" -0.29, "Say[if] = some_column" 0.19, "Say[if] Known some_row ¬" -0.23, "Say[if]/Ifs ¬" 0.08, "Say[per] per some_field" 0.11, "Say[per]/Field[is=row] per" 0.21, "Say[show] shows" -0.06, "Say[show] shows Count" -0.07, "Say[show] shows Sum some_number" 0.13
weight "earlier maximum": "Field[is=plain,n=yes,of=amount]" -0.04, "Field[is=total,n=yes]/Field[is=plain,n=yes] Min" -0.06, "Say[show] shows" 0.06, "Say[show]/Field[is=plain,n=yes] shows Min" 0.07, "Say[show]/Field[is=plain,n=yes] shows Sum" 0.06
weight "earlier me": "Field[is=plain,n=no]" 0.06, "Say[if]" -0.16, "Say[if] = some_column" 0.06, "Say[if] Known" -0.05, "Say[per]/Field[is=plain] per" 0.14, "Say[show] distinct" -0.23, "Say[show] everything" -0.12, "Say[show] shows" 1.07, "Say[show] shows Count some_row" -0.16, "Say[show] shows Mean some_number" 0.05, "Say[show] shows Sum" -0.08, "Say[show] shows some_field" -0.04, "Say[show] shows some_label" -0.31, "Say[show] shows some_row" 0.05, "Say[show]/Field[is=plain,n=yes] shows Max" 0.16, "Say[show]/Field[is=plain,n=yes] shows Sum" 0.06, "Say[show]/Field[is=row] shows Count" 0.14
weight "earlier mean": "Say[show] shows" 0.09
weight "earlier minimum": "Say[show]/Field[is=plain,n=yes] shows Max" 0.19
weight "earlier more": "Bound[number] =" -0.11, "Val[number]" 0.22
weight "earlier most": "Field[is=plain,n=no]" 0.09, "Say[if]" 0.23, "Say[if] = some_column" -0.3, "Say[show] shows" -0.15
weight "earlier name": "Say[show] shows" 0.2
weight "earlier names": "Say[show] shows" 0.25
weight "earlier not": "Bound[name] =" 0.07, "Say[if]" 0.11, "Say[if] = some_column" -0.07, "Say[show] shows" 0.16
weight "earlier number": "Field[is=?1,n=?2]/Field[is=?1,n=?2]" 0.15, "Field[is=plain,n=no]" -0.11, "Field[is=plain,n=yes,of=amount]" -0.25, "Field[is=row,n=no]" 0.28, "Say[if]" 0.23, "Say[if] = some_column" 0.1, "Say[per]/Field[is=plain] per" -0.13, "Say[per]/Field[is=row] per" 0.05, "Say[show] shows" -0.16
weight "earlier of": "(Say[if]\\Say[if])/Ifs ∨" -0.04, "Bound[date]/Val[other] ≥" -0.07, "Bound[name] =" -0.17, "Bound[number] =" -0.65, "Field[is=?1,n=?2]/Field[is=?1,n=?2]" 0.05, "Field[is=plain,n=no]" 0.2, "Field[is=plain,n=yes,of=amount]" 0.08, "Field[is=plain,n=yes,of=amount] some_amount" 0.08, "Field[is=plain,n=yes,of=date]" -0.08, "Field[is=row,n=no]" 0.08, "Num" 0.13, "Say[ask] whether" -0.1, "Say[cut] takes" -0.29, "Say[if]" 0.12, "Say[if] = some_column" 0.15, "Say[if] StartsWith some_gender" 0.04, "Say[if]/Bound" -0.12, "Say[if]/Ifs also" -0.07, "Say[if]/Num some_key =" -0.17, "Say[if]\\Bound" -0.18, "Say[if]\\Bound[number] Count" -0.12, "Say[order] ascending" -0.11, "Say[per] per" -0.2, "Say[per] per some_field" 0.05, "Say[per]/Field[is=plain] per" -0.13, "Say[per]/Field[is=row] per" 0.11, "Say[rank] highest Count some_row" -0.09, "Say[rank] highest some_date" -0.04, "Say[rank] highest some_height" 0.23, "Say[rank] highest some_number" 0.13, "Say[rank] lowest some_date" -0.05, "Say[rank]/Field[is=plain,n=yes] highest" -0.14, "Say[rank]/Field[is=total] highest" 0.04, "Say[show] distinct" -0.14, "Say[show] shows" -0.26, "Say[show] shows Count" -0.04, "Say[show] shows Count some_row" 0.21, "Say[show] shows Sum some_number" -0.11, "Say[show] shows some_field" 0.11, "Say[show] shows some_kind" -0.06, "Say[show] shows some_label" -0.04, "Say[show] shows some_row" -0.45, "Say[show]/Field[is=plain,n=yes] shows Max" -0.11, "Say[show]/Field[is=row] shows Count" -0.24
weight "earlier on": "Say[if]" -0.07, "Say[if] = some_column" -0.06, "Say[show] shows" 0.2
weight "earlier one": "Say[show] shows" -0.31
weight "earlier ones": "Say[if] = some_column" 0.04, "Say[if]/Bound" -0.06, "Say[show] shows" -0.04
weight "earlier only": "Bound[number] =" 0.05, "Say[if]" -0.4, "Say[if]\\Bound[number] Count" 0.2, "Say[show] shows" -0.14, "Say[show] shows some_field" -0.05, "Say[show] shows some_row" -0.05
weight "earlier or": "Say[if]" -0.07, "Say[if] Known" 0.04, "Say[if]/Bound" 0.05, "Say[if]\\Bound" -0.12, "Say[if]\\Bound[number] Count" 0.07, "Say[show] shows" 0.07
weight "earlier order": "Field[is=plain,n=no]" 0.09, "Field[is=plain,n=yes,of=amount]" 0.19, "Field[is=plain,n=yes]/Field[is=plain,n=yes]" -0.11, "Field[is=row,n=no]" -0.2, "Say[if]" -0.11, "Say[order] descending" -0.04, "Say[order]/Field sorts" 0.22, "Say[order]/Field sorts descending" 0.11, "Say[per]/Field[is=plain] per" -0.13, "Say[show] shows" 0.11
weight "earlier ordered": "Field[is=plain,n=yes,of=amount]" 0.13, "Say[rank] highest Count some_row" 0.12
weight "earlier out": "Say[if]" -0.31, "Say[show] shows" 0.08
weight "earlier over": "Field[is=plain,n=yes,of=amount]" -0.14
weight "earlier provide": "Say[show] shows" 0.19
weight "earlier result": "Say[order] descending" 0.05
weight "earlier results": "Say[order] descending" 0.09
weight "earlier return": "Say[if]" 0.06, "Say[rank]/Field[is=total] highest" -0.06, "Say[show] shows" 0.32, "Say[show] shows Max some_number" 0.06, "Say[show] shows some_label" -0.05, "Say[show] shows some_row" -0.18, "Say[show]/Field[is=plain,n=yes] shows Max" 0.05
weight "earlier select": "Say[show] shows" 0.11
weight "earlier shared": "Field[is=row,n=no]" 0.12
weight "earlier show": "Bound[date] =" -0.12, "Field[is=plain,n=no]" 0.1, "Say[if]" 0.55, "Say[if] = some_column" 0.06, "Say[if]/Bound" -0.11, "Say[order]/Field sorts" -0.05, "Say[per]/Field[is=plain] per" -0.06, "Say[rank] highest Count some_row" 0.05, "Say[rank] lowest some_number" -0.12, "Say[rank]/Field[is=plain,n=yes] lowest" -0.07, "Say[show] distinct" -0.05, "Say[show] everything" -0.05, "Say[show] shows" 0.45, "Say[show] shows Count" -0.2, "Say[show] shows Count some_row" 0.2, "Say[show] shows Min some_number" 0.12, "Say[show] shows Sum" -0.14, "Say[show] shows Sum some_age" -0.05, "Say[show] shows some_field" -0.14, "Say[show] shows some_key" 0.12, "Say[show] shows some_label" 0.31, "Say[show] shows some_place" -0.06, "Say[show] shows some_row" -0.07, "Say[show]/Field[is=plain,n=yes] shows Max" 0.09, "Say[show]/Field[is=plain,n=yes] shows Mean" 0.09, "Say[show]/Field[is=plain,n=yes] shows Min" 0.06, "Say[show]/Field[is=plain,n=yes] shows Sum" 0.05, "Say[show]/Field[is=row] shows Count" -0.15
weight "earlier sort": "Say[order]/Field sorts" 0.07, "Say[show] shows" 0.1, "Say[show] shows some_row" -0.04
weight "earlier state": "Say[show] shows" -0.1
weight "earlier tell": "Say[if] = some_column" 0.09, "Say[show] shows Count some_field" -0.04, "Say[show] shows Count some_row" 0.04, "Say[show]/Field[is=row] shows Count" -0.13
weight "earlier than": "((Say[if]\\(Say[if]/Bound))\\Bound[?1])/Bound[?1] also" 0.07, "(Bound[?1]\\Bound[?1])/Bound[?1] ∨" -0.07, "(Say[if]\\Say[if])/Ifs ∨" 0.07, "Field[is=plain,n=yes,of=amount]" -0.05, "Field[is=total,n=yes]/Field[is=plain,n=yes] Mean" -0.05, "Say[if]" -0.23, "Say[if]\\Bound" 0.33, "Say[if]\\Bound[number] Count some_row" 0.11, "Say[show] shows" -0.11, "Val[number] answer shows Mean" 0.08
weight "earlier that": "Bound[?1]/Bound[?1] ¬" -0.13, "Bound[number]/Val[number] <" 0.06, "Bound[number]/Val[number] >" -0.09, "Field[is=plain,n=yes,of=amount]" 0.08, "Say[if]" 0.7, "Say[if] = some_column" -0.04, "Say[if] Known" 0.13, "Say[if]/Bound" 0.06, "Say[if]/Ifs also ¬" 0.22, "Say[if]/Ifs ¬" -0.09, "Say[show] shows" -0.92, "Say[show] shows Count" 0.05, "Say[show] shows some_key" -0.14
weight "earlier the": "(Bound[name]\\Bound[name])/Bound[name] ∨" -0.1, "(Say[if]\\Say[if])/Ifs ∨" 0.11, "(Say[rank]\\Num)/Field[n=yes] highest takes" 0.17, "(Say[rank]\\Num)/Field[n=yes] highest takes shows" -0.08, "Bound[date] =" -0.08, "Bound[name] =" -0.08, "Bound[number] =" -0.16, "Bound[text]/Text Contains" -0.14, "Field[is=plain,n=no]" -0.45, "Field[is=plain,n=yes,of=amount]" 0.62, "Field[is=plain,n=yes,of=amount] some_age" 0.18, "Field[is=plain,n=yes,of=amount] some_amount" -0.08, "Field[is=plain,n=yes,of=amount] some_price" -0.12, "Field[is=plain,n=yes,of=amount] some_rating" 0.28, "Field[is=plain,n=yes,of=amount] some_weight" 0.18, "Field[is=plain,n=yes,of=date]" -0.07, "Field[is=plain,n=yes,of=date] some_date" -0.14, "Field[is=plain,n=yes]/Field[is=plain,n=yes]" 0.31, "Field[is=row,n=no]" -0.07, "Field[is=total,n=yes]/Field[is=plain,n=yes] Max" -0.05, "Field[is=total,n=yes]/Field[is=plain,n=yes] Mean" 0.07, "Field[is=total,n=yes]/Field[is=plain,n=yes] Sum" -0.05, "Field[is=total,n=yes]/Field[is=row] Count" -0.17, "Num" 0.12, "Say[cut] takes" 0.27, "Say[if]" -0.34, "Say[if] = some_column" -0.37, "Say[if] >" -0.07, "Say[if] Contains" 0.36, "Say[if] Known" -0.09, "Say[if] Known some_date" 0.11, "Say[if]/Bound" 0.22, "Say[if]/Bound some_key" -0.1, "Say[if]/Ifs also" -0.08, "Say[if]/Ifs ¬" -0.12, "Say[if]\\Bound" -0.21, "Say[if]\\Bound[number] Count" -0.15, "Say[order] ascending" -0.17, "Say[order]/Field sorts" 0.51, "Say[per]/Field[is=plain] per" -0.21, "Say[rank]/Field[is=plain,n=yes] highest" -0.07, "Say[show] everything" -0.14, "Say[show] shows" 0.11, "Say[show] shows Count" 0.3, "Say[show] shows Count some_field" 0.05, "Say[show] shows Count some_row" -0.19, "Say[show] shows Max some_number" 0.07, "Say[show] shows Sum" -0.27, "Say[show] shows Sum some_number" 0.08, "Say[show] shows Sum some_price" -0.05, "Say[show] shows some_age" -0.09, "Say[show] shows some_date" -0.11, "Say[show] shows some_field" 0.18, "Say[show] shows some_key" 0.15, "Say[show] shows some_label" -0.16, "Say[show] shows some_price" -0.08, "Say[show] shows some_row" -0.28, "Say[show] shows some_start" -0.12, "Say[show]/Field[is=plain,n=yes] shows" -0.15, "Say[show]/Field[is=plain,n=yes] shows Sum" -0.14, "Say[show]/Field[is=plain] shows Count" 0.24, "Say[show]/Field[is=row] shows Count" 0.05, "Say[show]\\Num shows takes" 0.2, "Text" -0.04, "Val[date]" 0.07
weight "earlier their": "Field[is=plain,n=yes,of=amount]" 0.04, "Say[if]" -0.34, "Say[show] shows" 0.51, "Say[show] shows some_key" -0.09, "Say[show] shows some_label" 0.23
weight "earlier them": "Field[is=plain,n=yes,of=amount]" 0.09, "Field[is=row,n=no]" 0.05, "Say[order] ascending" 0.08, "Say[show] shows" -0.29, "Say[show] shows Count some_row" 0.06
weight "earlier there": "Field[is=row,n=no]" -0.04, "Say[if]" 0.04, "Say[per] per some_field" 0.06, "Say[per] per some_row" -0.14, "Say[per]/Field[is=row] per" 0.05, "Say[show] shows" 0.05
weight "earlier these": "Say[if]" 0.05, "Say[if] = some_column" -0.27, "Say[show] shows" 0.08, "Say[show]\\Num shows takes" -0.17
weight "earlier they": "Say[if]" -0.2, "Say[show] shows" 0.09
weight "earlier this": "Say[show] shows" 0.12
weight "earlier those": "Bound[number] =" 0.16, "Say[if]" 0.25, "Say[if]/Bound" 0.17, "Say[if]\\Bound[number] Count" -0.09, "Say[show] shows" -0.45, "Say[show] shows Count" -0.09, "Say[show] shows some_key" -0.05, "Say[show]\\Num shows takes" -0.07
weight "earlier to": "Field[is=row,n=no]" -0.07, "Say[cut] takes" -0.09, "Say[if]" -0.16, "Say[if] = some_column" 0.04, "Say[if]/Bound" 0.13, "Say[show] shows" 0.05, "Say[show] shows Count some_row" -0.04, "Say[show]/Field[is=plain,n=yes] shows" 0.17, "Say[show]/Field[is=plain,n=yes] shows Sum" -0.08, "Say[show]/Field[is=plain] shows Count" -0.05
weight "earlier total": "Bound[date] YearsAgo =" 0.04, "Field[is=plain,n=yes,of=amount]" -0.07, "Say[if]" -0.14, "Say[order]/Field sorts" -0.1, "Say[per]/Field[is=row] per" 0.18
weight "earlier type": "Say[if]" 0.21, "Say[show] shows" -0.12
weight "earlier unique": "Say[show] shows" -0.08
weight "earlier want": "Say[show] shows" 0.05, "Say[show] shows some_row" 0.04
weight "earlier was": "Say[if]" 0.09, "Say[if] = some_column" -0.11, "Say[order]/Field sorts" -0.08, "Say[show] shows" 0.13
weight "earlier we": "Say[if] = some_column" 0.12
weight "earlier were": "Bound[date]/Val[other] ≤" -0.09, "Say[if]" -0.11, "Say[if] Known" 0.05, "Say[show] shows" 0.05
weight "earlier what": "Bound[date] =" -0.09, "Say[ask] whether" -0.23, "Say[cut] takes" 0.06, "Say[if]" 0.23, "Say[if] = some_column" 0.04, "Say[if] >" -0.04, "Say[per] per" -0.07, "Say[rank] highest some_field" 0.06, "Say[rank] highest some_number" -0.09, "Say[rank] lowest some_date" 0.07, "Say[rank]/Field[is=plain,n=yes] highest" -0.05, "Say[show] shows" -0.1, "Say[show] shows Count" 0.34, "Say[show] shows Max some_number" 0.05, "Say[show] shows Sum" 0.24, "Say[show] shows some_field" 0.72, "Say[show] shows some_row" -0.17, "Say[show]/Field[is=plain,n=yes] shows Max" 0.05
weight "earlier what's": "Say[rank] highest some_number" -0.06, "Say[rank]/Field[is=plain,n=yes] highest" -0.23, "Say[show] shows" 0.13, "Say[show] shows Sum" -0.07, "Say[show] shows Sum some_number" 0.18, "Say[show]/Field[is=plain,n=yes] shows Max" 0.25
weight "earlier where": "Say[if]" 0.18, "Say[show] shows" -0.15
weight "earlier which": "Say[ask] whether" -0.19, "Say[if]" -0.12, "Say[if] = some_column" -0.23, "Say[if] Known some_row ¬" 0.14, "Say[if]/Bound" 0.27, "Say[rank] highest Count some_row" -0.08, "Say[rank] highest some_field" 0.22, "Say[show] shows" -0.47, "Say[show] shows Max some_number" -0.1, "Say[show] shows some_field" 0.17, "Say[show] shows some_row" -0.12, "Say[show]\\Num shows takes" 0.04
weight "earlier who": "Bound[?1]/Bound[?1] ¬" 0.12, "Bound[number] =" 0.2, "Say[if]" 0.38, "Say[if] Known" 0.14, "Say[if] Known some_row ¬" 0.06, "Say[if] StartsWith some_gender" -0.24, "Say[if]/Ifs also ¬" -0.13, "Say[if]/Ifs ¬" 0.16, "Say[show] shows" -0.11
weight "earlier whose": "Field[is=plain,n=yes,of=amount]" 0.17, "Say[if]/Bound" -0.07
weight "earlier with": "(Say[rank]\\Num)/Field[n=yes] highest takes" 0.05, "(Say[rank]\\Num)/Field[n=yes] highest takes shows" -0.05, "Bound[name] =" -0.23, "Bound[number]/Val[field] >" -0.08, "Bound[number]/Val[number] <" 0.06, "Bound[number]/Val[number] >" -0.04, "Bound[number]/Val[other] >" 0.06, "Field[is=plain,n=no]" -0.08, "Field[is=plain,n=yes,of=amount]" 0.18, "Field[is=row,n=no]" 0.18, "Field[is=total,n=yes]/Field[is=plain,n=yes] Mean" -0.06, "Field[is=total,n=yes]/Field[is=row] Count" 0.07, "Num" 0.09, "Say[cut] takes leading" 0.06, "Say[cut] takes_nth" 0.14, "Say[if]" 0.12, "Say[if]/Bound" -0.07, "Say[if]/Bound[number]" -0.12, "Say[if]\\Bound" 0.35, "Say[rank] highest Count some_row" 0.12, "Say[rank] highest some_field" -0.05, "Say[rank] highest some_height" -0.23, "Say[rank] highest some_number" -0.2, "Say[rank] lowest some_field" 0.07, "Say[rank] lowest some_number" -0.13, "Say[rank]/Field[is=plain,n=yes] highest" 0.5, "Say[rank]/Field[is=plain,n=yes] lowest" 0.26, "Say[rank]/Field[is=row] highest Count" 0.09, "Say[rank]/Field[is=total] highest" 0.11, "Say[show] shows" -0.59, "Say[show] shows Max some_number" -0.25, "Say[show] shows some_label" -0.09, "Say[show]/Field[is=plain,n=yes] shows Max" -0.1, "Say[show]/Field[is=plain,n=yes] shows Min" -0.13, "Say[show]/Field[is=row] shows Count" 0.22, "Val[number] answer shows Mean" 0.11
weight "earlier you": "Say[show] shows some_row" -0.05
weight "earlier |": "Say[show] shows" 0.18
weight "earlier ∅": "(Bound[name]\\Bound[name])/Bound[name] ∨" 0.12, "Bound[date] =" 0.21, "Bound[date] Month =" -0.21, "Bound[date] WeeksAgo =" 0.05, "Bound[date]/Val[date] <" 0.09, "Bound[date]/Val[date] >" 0.06, "Bound[date]/Val[date] ≥" -0.12, "Bound[date]/Val[other] ≥" -0.04, "Bound[name] =" -0.04, "Bound[number] =" -0.23, "Field[is=plain,n=yes,of=amount]" 0.07, "Field[is=plain,n=yes,of=amount] some_age" 0.04, "Field[is=plain,n=yes,of=amount] some_amount" -0.05, "Field[is=row,n=no]" -0.06, "Field[is=total,n=yes] Count some_row" -0.12, "Field[is=total,n=yes]/Field[is=plain] Count" 0.11, "Num" 0.18, "Say[ask] whether" 0.43, "Say[cut] takes" 0.09, "Say[cut] takes leading" 0.08, "Say[cut] takes_nth" -0.08, "Say[if]" -0.53, "Say[if] =" 0.25, "Say[if] = some_column" -0.07, "Say[if] >" -0.08, "Say[if] Known" -0.11, "Say[if] some_age >" -0.21, "Say[if]/Bound" -0.33, "Say[if]/Bound[number]" -0.07, "Say[if]/Ifs also" -0.27, "Say[order] ascending" 0.39, "Say[order] descending" 0.24, "Say[order]/Field sorts" -0.4, "Say[per] per some_row" 0.19, "Say[per]/Field[is=plain] per" 0.3, "Say[per]/Field[is=row] per" 0.22, "Say[rank] highest Count some_row" -0.04, "Say[rank] highest some_date" 0.12, "Say[rank] highest some_field" -0.06, "Say[rank] highest some_number" -0.11, "Say[rank] lowest some_field" 0.04, "Say[rank] lowest some_number" -0.11, "Say[rank]/Field[is=plain,n=yes] highest" -0.21, "Say[rank]/Field[is=plain,n=yes] lowest" 0.1, "Say[rank]/Field[is=total] highest" 0.05, "Say[rank]/Field[is=total] lowest" -0.08, "Say[show] distinct" 0.09, "Say[show] shows" -0.06, "Say[show] shows Count" -0.19, "Say[show] shows Count some_field" 0.1, "Say[show] shows Count some_row" 0.11, "Say[show] shows Max some_number" -0.13, "Say[show] shows Mean some_number" -0.05, "Say[show] shows Min some_number" -0.05, "Say[show] shows Sum" 0.13, "Say[show] shows Sum some_age" 0.28, "Say[show] shows Sum some_number" -0.07, "Say[show] shows Sum some_price" -0.06, "Say[show] shows some_age" -0.06, "Say[show] shows some_date" 0.07, "Say[show] shows some_field" -0.25, "Say[show] shows some_key" -0.1, "Say[show] shows some_kind" -0.12, "Say[show] shows some_label" -0.09, "Say[show] shows some_place" 0.1, "Say[show] shows some_price" -0.04, "Say[show] shows some_row" 0.17, "Say[show]/Field[is=plain,n=no] shows Count Known" -0.12, "Say[show]/Field[is=plain,n=yes] shows" 0.26, "Say[show]/Field[is=plain,n=yes] shows Max" 0.23, "Say[show]/Field[is=plain,n=yes] shows Mean" 0.11, "Say[show]/Field[is=plain,n=yes] shows Sum" 0.31, "Say[show]/Field[is=plain] shows Count" -0.18, "Say[show]/Field[is=row] shows Count" 0.41, "Say[show]\\Num shows takes" 0.09
weight "following also": "also of another table" 0.04, "also of its table" -0.1, "also table of another table" 0.04, "also table of its table" -0.1, "shows Count row of its table" -0.05, "shows label of its table" 0.09, "shows of its column" -0.13, "shows of its table" -0.15, "shows text of its column" -0.09, "shows text of its table" -0.2, "∅" -0.06
weight "following also also": "∅" 0.28
weight "following also also where": "∅" 0.34
weight "following also table": "shows label of its table" 0.07, "shows of its table" 0.07, "∅" -0.43
weight "following also where": "also of another table" 0.04, "also of its table" -0.1, "also table of another table" 0.04, "also table of its table" -0.1, "shows of its column" -0.05, "shows of its table" -0.19, "shows text of its table" -0.19, "∅" -0.26
weight "following also where table": "shows of its table" -0.04
weight "following ascending": "distinct of another table" 0.06, "highest Count row of another table" 0.37, "highest of another table" 0.26, "per number of another table" -0.37, "per of another table" -0.38, "per row of another table" -0.09, "shows Count row of another table" -0.11, "shows key of another table" -0.04, "shows label of another table" -0.17, "shows number of another table" 0.27, "shows of another table" -0.1, "shows row of another table" -0.12, "shows text of another table" 0.2, "sorts Count row of another table" -0.35, "sorts Sum of another table" -0.06, "sorts key of another table" 0.43, "sorts label of another table" -0.26, "sorts number of another table" 0.58, "sorts of another table" 0.34, "sorts row of another table" -0.29, "sorts text of another table" 0.1, "where number > another of another table" -0.07, "where of another table" -0.06, "where row = of another table" -0.12, "∅" -0.24
weight "following descending": "ascending of another table" 0.08, "per number of another table" -0.08, "per of another table" -0.1, "shows Count row of another table" 0.25, "shows number of another table" -0.16, "shows of another table" 0.07, "sorts Count row of another table" 0.5, "sorts Sum of another table" 0.17, "sorts label of another table" -0.12, "sorts number of another table" 0.1, "sorts of another table" 0.15, "sorts row of another table" -0.36, "sorts text of another table" -0.1, "∅" 0.75
weight "following distinct": "shows Count row of another table" -0.27, "shows Sum of another table" -0.2, "shows key of another table" 0.34, "shows label of another table" -0.06, "shows number of another table" 0.12, "shows of another table" -0.2, "shows row of another table" -0.24, "shows text of another table" 0.4, "where of another table" -0.35, "where table of another table" -0.27, "∅" -0.07
weight "following everything": "shows of another table" -0.92, "shows row of another table" -0.43, "where of another table" -0.29, "where table of another table" -0.29, "whether of another table" -0.19, "∅" -0.43
weight "following highest": "ascending of another table" -0.11, "per of another table" -0.09, "per row of another table" -0.12, "shows Count row of another table" 0.12, "shows Count row of its table" -0.17, "shows Mean of its column" 0.12, "shows Mean of its table" -0.06, "shows Min of its column" -0.07, "shows Sum of another table" 0.08, "shows Sum of its table" 0.1, "shows date of its column" 0.18, "shows date of its table" -0.28, "shows formula of its column" -0.04, "shows key of another table" -0.2, "shows key of its table" -0.06, "shows label of another table" -0.07, "shows number of another table" -0.22, "shows number of its column" 0.15, "shows of another table" 0.09, "shows of its column" 0.6, "shows of its table" -0.28, "shows row of another table" 0.09, "shows row of its table" -0.05, "shows text of another table" 0.26, "shows text of its column" 0.18, "shows text of its table" 0.26, "takes of another table" 0.78, "where Count row = of its table" -0.04, "where number = of another table" -0.4, "where number = of its table" 0.36, "where number > of another table" 0.04, "where number > of its column" -0.14, "where number > of its table" 0.21, "where of another table" -0.14, "where of its column" -0.17, "where of its table" 0.63, "where table of another table" 0.07, "where table of its table" 0.47, "where text = of another table" 0.13, "where text = of its table" -0.38, "∅" -0.09
weight "following highest Count label": "∅" -0.05
weight "following highest Count number": "∅" -0.06
weight "following highest Count row": "shows Count row of its table" -0.09, "shows Mean of its table" -0.06, "shows Sum of another table" 0.08, "shows Sum of its table" 0.1, "shows key of another table" -0.15, "shows label of its table" -0.06, "shows number of its table" -0.08, "shows of another table" -0.26, "shows of its table" 0.21, "shows row of another table" 0.17, "shows text of another table" -0.33, "shows text of its table" 0.44, "takes of another table" 0.08, "where Count row = of its table" -0.04, "where number = of its table" -0.06, "where number > of its table" 0.2, "where of its table" 0.14, "where table of another table" -0.17, "where table of its table" 0.07, "where text = of another table" 0.17, "∅" 0.27
weight "following highest Count text": "∅" -0.13
weight "following highest Mean": "shows Mean of its column" 0.11, "shows of its column" 0.12, "∅" -0.17
weight "following highest Min": "where of its table" -0.08, "where table of its table" -0.08
weight "following highest Sum": "shows of its column" 0.09, "takes of another table" -0.23, "∅" 0.49
weight "following highest date": "per of its table" -0.07, "per row of its table" -0.07, "shows date of its column" 0.18, "shows date of its table" -0.28, "shows formula of its column" -0.04, "shows of its column" 0.14, "shows of its table" -0.32, "where of another table" -0.2, "where of its table" 0.59, "where table of another table" -0.2, "where table of its table" 0.75, "where text = of its table" -0.19, "∅" -0.24
weight "following highest formula": "∅" -0.13
weight "following highest key": "∅" -0.07
weight "following highest label": "shows number of another table" -0.05, "shows number of its table" -0.11, "shows of another table" -0.05, "shows of its table" -0.11, "∅" -0.11
weight "following highest number": "per of another table" -0.07, "per of its table" 0.15, "per row of another table" -0.07, "per row of its table" 0.07, "shows Count row of another table" 0.12, "shows Count row of its table" -0.09, "shows Mean of its column" -0.07, "shows Min of its column" -0.07, "shows label of another table" -0.1, "shows label of its table" 0.07, "shows number of another table" -0.14, "shows number of its column" 0.16, "shows number of its table" 0.21, "shows of another table" 0.19, "shows row of another table" -0.08, "shows row of its table" -0.05, "shows text of another table" 0.41, "shows text of its table" -0.11, "takes of another table" 0.79, "where number = of another table" -0.38, "where number = of its table" 0.43, "where number > of its column" -0.14, "where of another table" 0.18, "where of its column" -0.15, "where of its table" 0.09, "where table of another table" 0.52, "where table of its table" -0.18, "where text = of its table" -0.15, "∅" 0.44
weight "following highest text": "shows number of its table" -0.04, "shows of its column" 0.18, "shows of its table" -0.12, "shows text of its column" 0.18, "where of its table" -0.12, "where table of its table" -0.12, "∅" -0.24
weight "following leading": "highest Count row of another table" -0.12, "highest number of another table" 0.11, "highest of another table" -0.1, "shows Count row of another table" -0.07, "shows Sum of another table" 0.36, "shows number of another table" 0.06, "shows of another table" 0.34, "shows text of another table" 0.09, "where of another table" 0.16, "where table of another table" 0.16, "∅" -0.47
weight "following lowest": "per of another table" -0.1, "per of its table" 0.1, "shows Count row of another table" 0.33, "shows Sum of its column" 0.06, "shows date of its column" 0.09, "shows key of another table" -0.28, "shows key of its table" 0.2, "shows label of another table" 0.14, "shows number of another table" -0.07, "shows number of its column" 0.15, "shows number of its table" -0.19, "shows of its column" 0.32, "shows of its table" -0.27, "shows row of another table" -0.1, "shows text of another table" -0.05, "shows text of its table" -0.15, "where number = of another table" -0.21, "where number = of its table" 0.23, "where of another table" -0.35, "where of its table" 0.14, "where table of another table" -0.15, "where table of its table" -0.15, "∅" 0.21
weight "following lowest Count row": "shows Count row of another table" 0.04, "shows Count row of its table" 0.08, "where of another table" -0.18, "where table of another table" -0.15
weight "following lowest Sum": "shows number of its column" -0.11, "shows of its table" 0.07, "∅" 0.15
weight "following lowest date": "shows date of its column" 0.09, "shows of another table" -0.05, "shows of its column" 0.1, "shows text of its table" -0.05, "where of its table" -0.07, "where table of its table" -0.07, "∅" -0.07
weight "following lowest key": "∅" -0.14
weight "following lowest label": "shows of another table" -0.11, "∅" -0.26
weight "following lowest number": "per of its table" 0.1, "shows Count row of another table" 0.3, "shows Count row of its table" -0.17, "shows key of its table" 0.17, "shows number of its column" 0.26, "shows number of its table" -0.09, "shows of another table" 0.1, "shows of its column" 0.23, "shows of its table" -0.25, "shows row of another table" -0.09, "shows row of its table" -0.04, "takes of another table" -0.13, "where number = of another table" -0.18, "where number = of its table" 0.25, "where of another table" -0.07, "where of its table" 0.29, "where table of another table" 0.11, "∅" 0.55
weight "following lowest text": "shows of its table" -0.06, "where of its table" -0.07
weight "following per": "descending of another table" -0.14, "highest Count row of another table" -0.19, "highest number of another table" -0.06, "highest number of its table" 0.12, "highest of another table" -0.28, "highest of its table" 0.11, "lowest of its table" 0.06, "per of another table" -0.13, "per row of another table" -0.08, "per text of its table" -0.06, "shows Count row of another table" 0.49, "shows Count row of its table" 0.13, "shows Max of another table" 0.15, "shows Mean of its table" 0.16, "shows Sum of another table" 0.1, "shows Sum of its column" -0.09, "shows Sum of its table" 0.17, "shows key of another table" -0.37, "shows key of its table" 0.09, "shows label of another table" -0.5, "shows label of its column" 0.26, "shows label of its table" 0.59, "shows number of another table" 0.14, "shows number of its table" -0.12, "shows of another table" -0.18, "shows of its column" 0.41, "shows of its table" 0.63, "shows row of another table" -0.1, "shows text of another table" 0.14, "shows text of its column" 0.1, "shows text of its table" -0.39, "sorts of another table" -0.1, "takes of another table" -0.15, "where Count row > of another table" 0.11, "where number > of another table" -0.3, "where number > of its table" 0.1, "where of another table" -0.41, "where of its column" -0.09, "where of its table" -0.24, "where row = of another table" -0.05, "where table of another table" 0.06, "where table of its table" 0.04, "where text = of another table" -0.12, "where text = of its table" -0.28, "∅" 0.4
weight "following per formula": "where of its table" 0.14, "∅" 0.15
weight "following per key": "shows Count row of another table" 0.13, "shows key of another table" -0.12, "shows of another table" 0.15, "where of another table" 0.07, "where table of another table" 0.07
weight "following per label": "highest of another table" -0.09, "shows Count row of another table" 0.05, "shows key of its table" 0.12, "shows label of another table" 0.08, "shows label of its column" 0.26, "shows of another table" 0.21, "shows of its column" 0.26, "shows of its table" 0.11, "where of another table" -0.2, "where of its table" 0.17, "where table of another table" -0.2, "where table of its table" 0.1, "∅" -0.2
weight "following per number": "descending of another table" -0.18, "shows Count row of its table" -0.08, "shows Sum of its column" -0.09, "shows of another table" -0.09, "shows of its column" -0.11, "shows of its table" -0.17, "where of another table" 0.07, "where of its table" -0.08, "where table of another table" 0.07, "∅" -0.84
weight "following per reference": "shows of its table" -0.28, "where of another table" -0.04, "∅" -0.04
weight "following per row": "ascending of another table" 0.05, "highest Count row of another table" -0.09, "highest number of its table" 0.12, "highest of another table" -0.1, "highest of its table" 0.1, "per of another table" -0.06, "shows Count row of another table" 0.39, "shows Sum of another table" 0.06, "shows key of another table" -0.22, "shows key of its table" 0.07, "shows label of another table" -0.58, "shows label of its table" 0.58, "shows number of another table" -0.1, "shows number of its table" 0.09, "shows of another table" -0.56, "shows of its table" 0.66, "shows row of another table" -0.11, "shows row of its table" 0.07, "shows text of another table" 0.13, "shows text of its table" -0.07, "sorts of another table" -0.06, "takes of another table" -0.1, "where Count row > of another table" 0.11, "where number > of another table" -0.3, "where number > of its table" 0.14, "where of another table" -0.12, "where of its table" -0.27, "where table of another table" 0.33, "where table of its table" -0.07, "where text = of another table" -0.12, "where text = of its table" -0.24, "∅" 0.41
weight "following per text": "highest Count row of another table" -0.14, "highest Count row of its table" 0.06, "highest of another table" -0.14, "highest of its table" 0.06, "shows Count row of its table" 0.29, "shows Mean of its table" 0.1, "shows label of its table" 0.14, "shows of another table" 0.11, "shows of its column" 0.1, "shows of its table" 0.24, "shows row of its table" -0.07, "shows text of its column" 0.1, "shows text of its table" -0.23, "where of another table" -0.08, "where of its table" -0.2, "where table of another table" -0.08, "where table of its table" -0.08, "where text = of its table" -0.12, "∅" 0.92
weight "following shows": "also of another table" -0.13, "also of its column" -0.08, "also of its table" -0.24, "also where of another table" -0.04, "also where of its column" -0.07, "also where of its table" -0.07, "also where table of another table" -0.1, "also where table of its table" -0.17, "ascending of another table" -0.54, "descending of another table" 0.11, "distinct of another table" -0.05, "everything of another table" -0.67, "highest Count label of its table" -0.05, "highest Count row of another table" -0.05, "highest Mean of its table" -0.08, "highest Sum of another table" 0.08, "highest Sum of its table" 0.15, "highest date of another table" -0.07, "highest date of its column" 0.1, "highest date of its table" -0.16, "highest formula of its table" -0.11, "highest label of its column" -0.15, "highest label of its table" 0.14, "highest number of another table" 0.32, "highest number of its column" 0.29, "highest number of its table" 0.75, "highest of another table" 0.17, "highest of its column" 0.15, "highest of its table" 0.6, "highest text of another table" -0.08, "highest text of its column" -0.06, "highest text of its table" 0.06, "lowest Count row of its table" 0.14, "lowest date of its column" -0.05, "lowest label of its column" -0.06, "lowest label of its table" -0.08, "lowest number of another table" -0.1, "lowest number of its table" 0.56, "lowest of another table" -0.16, "lowest of its column" -0.13, "lowest of its table" 0.37, "lowest text of its table" -0.09, "per formula of another table" -0.39, "per formula of its table" 0.83, "per key of another table" 0.54, "per key of its table" -0.25, "per label of another table" 0.34, "per label of its table" -0.67, "per number of another table" -0.48, "per number of its column" -0.2, "per of another table" -0.12, "per of its column" -0.15, "per of its table" 0.3, "per reference of another table" -0.06, "per reference of its table" -0.04, "per row of another table" 0.1, "per row of its table" -0.04, "per text of another table" -0.18, "per text of its table" 0.44, "shows Count key of another table" -0.07, "shows Count number of its column" 0.08, "shows Count number of its table" -0.04, "shows Count row of another table" 0.74, "shows Count row of its table" -0.27, "shows Count text of its table" 0.07, "shows Max of its column" -0.05, "shows Max of its table" -0.38, "shows Mean of another table" 0.19, "shows Mean of its column" 0.45, "shows Mean of its table" -0.14, "shows Min of another table" -0.06, "shows Min of its column" 0.61, "shows Min of its table" -0.4, "shows Sum of another table" -0.31, "shows Sum of its table" -0.14, "shows date of another table" -0.3, "shows date of its column" -0.2, "shows date of its table" 0.33, "shows key of its column" -0.13, "shows key of its table" -0.17, "shows label of another table" -0.63, "shows label of its table" -0.11, "shows number of another table" -0.04, "shows number of its column" -0.69, "shows number of its table" 0.72, "shows of another table" -0.65, "shows of its column" 0.18, "shows of its table" 0.43, "shows reference of another table" -0.48, "shows reference of its table" -0.12, "shows row of another table" 0.67, "shows row of its table" -0.17, "shows text of another table" -0.35, "shows text of its column" 0.12, "shows text of its table" 1.16, "sorts Count row of another table" 0.27, "sorts Count row of its table" -0.08, "sorts date of another table" -0.04, "sorts date of its table" 0.17, "sorts formula of its table" -0.12, "sorts key of its column" 0.04, "sorts key of its table" 0.13, "sorts label of another table" -0.23, "sorts label of its column" 0.44, "sorts label of its table" 0.12, "sorts number of another table" -0.11, "sorts number of its column" -0.07, "sorts of another table" -0.27, "sorts of its column" 0.9, "sorts of its table" 0.18, "sorts row of its table" -0.12, "sorts text of another table" -0.11, "sorts text of its column" 0.45, "sorts text of its table" 0.06, "takes of another table" -0.29, "where Count label > of another table" -0.12, "where Count label > of its table" 0.1, "where Count row = of another table" 0.48, "where Count row = of its table" -0.33, "where Count row > another of another table" -0.06, "where Count row > another of its table" -0.15, "where Count row > of another table" 0.39, "where Count row > of its table" 0.12, "where Mean > of its table" 0.12, "where Sum = of another table" -0.05, "where Sum = of its table" -0.12, "where Sum > of another table" 0.07, "where date = of another table" -0.04, "where date = of its table" -0.15, "where date > another of another table" 0.1, "where date > another of its table" -0.26, "where date > of its table" 0.18, "where formula = of another table" -0.16, "where formula = of its table" 0.51, "where key = of another table" 0.38, "where key = of its column" -0.29, "where key = of its table" 0.08, "where key > of another table" 0.05, "where key > of its table" -0.17, "where label Contains of another table" -0.57, "where label Contains of its column" 0.13, "where label Contains of its table" -0.25, "where label StartsWith of its column" 0.12, "where number = of another table" -0.59, "where number = of its column" -0.3, "where number = of its table" -0.5, "where number > another of another table" -0.17, "where number > another of its column" -0.23, "where number > another of its table" 0.51, "where number > of another table" -0.49, "where number > of its column" -0.19, "where number > of its table" 0.49, "where of another table" -0.73, "where of its column" -0.58, "where of its table" 0.74, "where reference = of another table" -0.28, "where reference = of its table" 0.17, "where reference Known of another table" 0.11, "where reference Known of its table" -0.17, "where row = of another table" 0.67, "where row = of its table" -0.08, "where table of another table" 0.11, "where table of its table" 0.19, "where text = of another table" -0.28, "where text = of its table" 0.3, "where text Contains of another table" -0.07, "where text Contains of its column" 0.1, "where text Contains of its table" -0.3, "where text Known of another table" -0.11, "where text Known of its table" -0.07, "where text StartsWith of another table" -0.15, "where text StartsWith of its column" -0.17, "where text StartsWith of its table" 0.32, "¬ also of another table" -0.15, "¬ also of its column" -0.08, "¬ also of its table" 0.57, "¬ of another table" 0.88, "¬ of its column" -0.21, "¬ of its table" -0.63, "¬ table of another table" 0.35, "¬ table of its table" 0.05, "¬ where of its column" -0.13, "¬ where of its table" -0.27, "¬ where table of another table" 0.72, "¬ where table of its table" -1.01, "∅" -1.25, "∨ of another table" 0.2, "∨ of its table" 0.15, "∨ where of another table" 0.15, "∨ where of its table" -0.07, "∨ where table of another table" 0.08, "∨ where table of its table" -0.32
weight "following shows Count date": "where of another table" 0.16, "where table of another table" 0.16
weight "following shows Count key": "per of another table" 0.14, "per row of another table" 0.14, "shows of another table" -0.08, "where of another table" -0.12, "where of its table" -0.1, "where row = of another table" -0.16, "where table of another table" 0.05, "where text = of its table" -0.09
weight "following shows Count label": "distinct of another table" -0.38, "per of another table" 0.19, "per row of another table" 0.16, "shows Count row of its table" 0.09, "shows number of its table" -0.11, "shows of another table" 0.1, "shows of its table" 0.26, "shows row of another table" 0.12, "shows text of its table" 0.08, "where number > of its table" 0.11, "where of another table" -0.17, "where of its table" 0.06, "where row = of another table" -0.07, "where row = of its table" -0.19, "where table of another table" -0.13, "where table of its table" 0.14, "where text = of its table" 0.07, "∅" 0.66
weight "following shows Count number": "per of another table" -0.13, "per of its table" -0.08, "per row of another table" -0.08, "shows of its table" 0.25, "where number > of its table" 0.17, "where of another table" 0.1, "where of its table" -0.78, "where row = of its table" -0.21, "where table of another table" 0.13, "where table of its table" -0.69, "∅" -0.04
weight "following shows Count reference": "where of another table" -0.09, "where of its table" -0.05, "where table of another table" -0.09, "where table of its table" 0.04, "∅" -0.17
weight "following shows Count row": "distinct of another table" 0.29, "highest Count row of its table" 0.07, "highest formula of its table" -0.07, "highest of another table" -0.08, "lowest number of its table" 0.19, "lowest of its table" 0.12, "per formula of another table" -0.28, "per formula of its table" 0.89, "per key of another table" 0.3, "per key of its table" -0.07, "per label of another table" 0.29, "per label of its table" -0.31, "per number of another table" -0.19, "per number of its table" 0.04, "per of another table" 0.53, "per of its table" 1.05, "per row of another table" 0.07, "per text of another table" 0.34, "per text of its table" 0.52, "shows Count key of another table" -0.05, "shows Count row of another table" -0.23, "shows Count row of its table" 0.64, "shows Count text of another table" -0.11, "shows Count text of its table" 0.14, "shows Mean of another table" 0.08, "shows Mean of its table" -0.11, "shows Sum of another table" -0.09, "shows Sum of its table" -0.32, "shows date of another table" -0.09, "shows key of another table" 0.81, "shows key of its table" 0.14, "shows label of another table" -0.19, "shows label of its table" -0.39, "shows number of another table" 0.17, "shows number of its table" -0.13, "shows of another table" -0.04, "shows of its table" -0.1, "shows reference of another table" -0.14, "shows reference of its table" 0.29, "shows row of another table" -0.3, "shows row of its table" -0.3, "shows text of another table" 0.09, "shows text of its table" -0.07, "sorts Count row of another table" -0.11, "sorts formula of its table" -0.08, "sorts number of its table" -0.14, "sorts of another table" -0.14, "sorts of its table" -0.18, "sorts row of another table" -0.04, "sorts text of its table" -0.05, "where Count row = of another table" 0.46, "where Count row = of its table" -0.08, "where Count row > of another table" 0.18, "where Count row > of its table" -0.14, "where date > another of its table" -0.11, "where formula = of another table" -0.18, "where formula = of its table" 0.61, "where key = of another table" 0.45, "where key = of its table" -0.26, "where label Contains of another table" -0.18, "where label Contains of its table" -0.27, "where number = of its table" -0.26, "where number > another of its table" 0.17, "where number > of another table" -0.16, "where number > of its table" 0.4, "where of another table" 0.71, "where of its table" -0.53, "where reference = of another table" 0.27, "where reference Known of another table" 0.11, "where reference Known of its table" -0.15, "where row = of another table" -0.04, "where row = of its table" -0.85, "where table of another table" 0.17, "where table of its table" -0.37, "where text = of another table" -0.2, "where text = of its table" 0.59, "where text Known of another table" -0.05, "where text StartsWith of another table" 0.04, "where text StartsWith of its table" 0.42, "¬ of another table" -0.1, "¬ table of another table" -0.05, "¬ where of another table" -0.28, "¬ where table of another table" 0.22, "∅" -0.69, "∨ of another table" 0.1, "∨ of its table" -0.14, "∨ where of another table" 0.05, "∨ where of its table" -0.14
weight "following shows Count text": "per of another table" -0.07, "per of its table" -0.2, "shows Sum of its table" 0.44, "shows label of its table" -0.04, "shows of its table" 0.4, "where Count row > of its table" 0.04, "where number > of another table" 0.05, "where of another table" -0.14, "where of its column" -0.38, "where of its table" -0.12, "where table of another table" -0.18, "where table of its table" -0.14, "where text = of its column" -0.39, "∅" 0.45
weight "following shows Max": "lowest number of its column" -0.09, "lowest of its column" -0.09, "per of another table" -0.12, "per row of another table" -0.15, "shows Count row of its table" 0.11, "shows Max of its column" -0.04, "shows Max of its table" -0.04, "shows Mean of its column" 0.18, "shows Mean of its table" -0.14, "shows Min of another table" -0.04, "shows Min of its column" 0.4, "shows Min of its table" -0.12, "shows Sum of its table" -0.15, "shows date of its column" -0.04, "shows label of its table" -0.07, "shows number of its column" -0.12, "shows number of its table" -0.18, "shows of another table" -0.06, "shows of its column" 0.33, "shows of its table" -0.79, "shows row of its table" -0.07, "shows text of its table" -0.11, "sorts number of its column" -0.06, "sorts of its column" -0.06, "where number = of its table" -0.04, "where number > of its column" 0.1, "where of another table" 0.11, "where of its column" 0.1, "where of its table" 0.15, "where table of another table" 0.13, "where table of its table" 0.15, "∅" 0.29
weight "following shows Mean": "per number of its column" -0.05, "per of another table" 0.22, "per of its column" -0.05, "per of its table" -0.36, "per row of another table" 0.44, "per row of its table" -0.85, "per text of another table" -0.16, "per text of its table" 0.5, "shows Count number of its column" 0.07, "shows Count row of another table" 0.13, "shows Count row of its table" -0.11, "shows Max of its column" 0.06, "shows Mean of its table" 0.4, "shows Min of its column" 0.18, "shows Min of its table" -0.15, "shows Sum of its column" 0.11, "shows Sum of its table" -0.12, "shows label of its table" -0.07, "shows number of another table" 0.1, "shows number of its column" -0.25, "shows number of its table" -0.11, "shows of another table" 0.12, "shows of its column" 0.16, "shows of its table" -0.3, "shows row of another table" -0.05, "shows row of its table" -0.06, "sorts of its table" -0.18, "sorts row of its table" -0.04, "sorts text of its table" -0.14, "where formula = of its table" 0.04, "where number > of its column" -0.07, "where of another table" -0.13, "where of its column" -0.08, "where of its table" 0.75, "where table of another table" -0.15, "where table of its table" 0.69, "where text = of its table" 0.1, "∅" 0.33
weight "following shows Min": "per of another table" 0.08, "shows Count row of another table" -0.06, "shows Max of its column" 0.15, "shows Max of its table" -0.3, "shows Mean of its column" 0.2, "shows Mean of its table" -0.11, "shows Sum of its column" -0.08, "shows number of its column" -0.14, "shows of another table" -0.12, "shows of its column" 0.17, "shows of its table" -0.73, "shows row of another table" -0.05, "shows text of its table" -0.12, "where of another table" -0.1, "where of its table" 0.43, "where table of another table" -0.12, "where table of its table" 0.37, "∅" 0.09
weight "following shows Sum": "ascending of another table" 0.09, "highest number of its table" 0.08, "highest of its table" 0.11, "per formula of another table" -0.1, "per formula of its table" 0.17, "per key of another table" 0.28, "per label of its table" 0.07, "per number of its column" -0.1, "per number of its table" -0.04, "per of another table" 0.08, "per of its column" -0.1, "per of its table" 0.39, "per row of another table" 0.19, "per row of its table" -0.07, "per text of another table" -0.3, "per text of its table" 0.29, "shows Count row of its table" 0.15, "shows Max of its column" -0.04, "shows Mean of its column" 0.1, "shows Min of its column" 0.12, "shows Sum of its column" 0.17, "shows Sum of its table" -0.07, "shows label of its table" -0.13, "shows number of another table" 0.07, "shows number of its column" -0.29, "shows of another table" 0.06, "shows of its column" 0.05, "shows of its table" -0.35, "shows row of another table" 0.07, "shows row of its table" -0.15, "shows text of its table" -0.04, "sorts label of another table" -0.14, "sorts number of its column" 0.04, "sorts of another table" -0.18, "sorts of its column" 0.04, "sorts of its table" -0.04, "sorts text of its table" 0.04, "where formula = of its table" 0.16, "where key = of another table" -0.05, "where key = of its table" 0.06, "where number = of its column" -0.09, "where number > another of its column" -0.08, "where number > of its column" -0.33, "where number > of its table" 0.2, "where of another table" 0.11, "where of its column" -0.5, "where of its table" 0.31, "where row = of another table" 0.09, "where row = of its table" -0.28, "where table of another table" -0.07, "where table of its table" -0.12, "where text = of another table" 0.15, "where text = of its table" 0.09, "¬ of another table" 0.05, "∅" -0.41
weight "following shows date": "highest date of its column" 0.1, "highest date of its table" -0.12, "highest of its column" 0.1, "highest of its table" -0.13, "lowest date of its column" -0.05, "lowest of its column" -0.05, "shows Count row of its table" -0.04, "shows Max of its column" -0.06, "shows date of another table" 0.36, "shows date of its column" -0.14, "shows date of its table" 0.29, "shows key of another table" -0.06, "shows of another table" 0.08, "shows of its column" -0.2, "shows of its table" 0.08, "shows row of another table" -0.17, "shows row of its table" -0.09, "shows text of its table" 0.07, "where key = of another table" 0.17, "where key = of its table" -0.17, "where number = of its table" 0.08, "where of another table" 0.08, "where of its table" 0.4, "where row = of its table" -0.08, "where table of another table" -0.04, "where table of its table" 0.54, "where text = of its table" 0.08, "∅" -0.33
weight "following shows key": "highest Count row of another table" 0.26, "highest Count row of its table" 0.15, "highest date of another table" 0.07, "highest number of another table" 0.42, "highest number of its table" -0.17, "highest of another table" 0.76, "highest of its table" 0.07, "lowest Count row of another table" 0.05, "per key of another table" 0.1, "per of another table" 0.24, "per of its table" 0.45, "per row of another table" 0.18, "per row of its table" 0.45, "shows Count row of another table" 0.4, "shows Count row of its table" -0.27, "shows date of another table" -0.26, "shows date of its table" 0.43, "shows key of another table" 0.15, "shows key of its column" -0.13, "shows key of its table" 0.09, "shows label of another table" -0.74, "shows label of its table" 0.8, "shows number of another table" -0.05, "shows number of its table" 0.05, "shows of another table" -0.27, "shows of its column" -0.17, "shows of its table" 0.42, "shows reference of its table" -0.35, "shows row of another table" 0.34, "shows row of its table" -0.51, "shows text of another table" -0.08, "shows text of its table" 0.19, "sorts Count row of another table" 0.05, "sorts key of its column" 0.04, "sorts of its column" 0.04, "sorts of its table" 0.09, "takes of another table" -0.32, "where Count row > of another table" 0.17, "where key = of its column" -0.31, "where number = of another table" 0.1, "where number = of its table" -0.29, "where number > another of its table" -0.23, "where number > of another table" 0.07, "where number > of its table" -0.05, "where of another table" 0.06, "where of its column" -0.31, "where of its table" -0.18, "where row = of another table" -0.33, "where row = of its table" 0.2, "where table of another table" 0.09, "where table of its table" -0.05, "where text = of another table" 0.16, "where text Known of its table" -0.06, "where text StartsWith of its table" 0.04, "¬ of another table" 0.17, "¬ of its table" -0.15, "¬ table of another table" -0.16, "¬ where of another table" 0.07, "¬ where table of another table" 0.25, "¬ where table of its table" -0.14, "∅" -0.8, "∨ of another table" -0.13, "∨ where of another table" -0.13
weight "following shows label": "also of its table" -0.09, "also where table of its table" -0.09, "ascending of another table" -0.33, "descending of another table" 0.04, "distinct of another table" -0.2, "highest Count row of its table" 0.25, "highest Sum of its table" 0.06, "highest label of its column" -0.15, "highest number of another table" 0.13, "highest number of its table" 0.3, "highest of another table" 0.1, "highest of its column" -0.15, "highest of its table" 0.48, "lowest label of its column" -0.06, "lowest number of another table" 0.15, "lowest of another table" 0.19, "lowest of its column" -0.06, "per key of its table" -0.12, "per label of another table" 0.14, "per number of another table" -0.15, "per number of its table" -0.07, "per of another table" -0.54, "per of its table" -0.29, "per row of another table" -0.52, "per row of its table" 0.21, "per text of its table" -0.28, "shows Count row of another table" 0.55, "shows Count row of its table" -0.43, "shows Mean of another table" 0.12, "shows Mean of its table" -0.06, "shows date of another table" -0.22, "shows key of another table" -0.14, "shows key of its table" 0.47, "shows number of another table" -0.72, "shows number of its table" -0.16, "shows of another table" -0.26, "shows of its table" 0.24, "shows reference of another table" -0.22, "shows row of another table" 0.5, "shows row of its table" 0.09, "shows text of another table" -0.29, "shows text of its table" 0.43, "sorts key of its table" 0.16, "sorts label of its column" 0.44, "sorts number of another table" -0.09, "sorts number of its table" 0.1, "sorts of another table" -0.04, "sorts of its column" 0.44, "sorts of its table" 0.53, "sorts row of its table" -0.07, "sorts text of its table" 0.17, "takes of another table" 0.31, "where Count row = of its table" -0.09, "where Count row > of another table" 0.05, "where key = of another table" -0.1, "where key = of its table" 0.08, "where label Contains of another table" -0.09, "where label Contains of its column" 0.11, "where label StartsWith of its column" 0.12, "where number = of its table" -0.16, "where number > another of another table" -0.11, "where number > another of its table" 0.17, "where number > of another table" -0.24, "where of another table" -0.68, "where of its column" 0.23, "where row = of its table" 0.23, "where table of another table" -0.27, "where table of its table" 0.58, "where text = of another table" 0.15, "where text = of its table" -0.24, "where text Contains of its table" -0.2, "where text Known of another table" -0.05, "where text Known of its table" -0.07, "where text StartsWith of its table" -0.14, "¬ also of its table" -0.18, "¬ of another table" 0.1, "¬ of its table" -0.18, "¬ table of another table" 0.15, "¬ table of its table" 0.09, "¬ where of another table" -0.21, "¬ where table of another table" 0.25, "∅" -1.04, "∨ of its table" 0.14, "∨ where of its table" 0.18
weight "following shows number": "also of another table" -0.06, "also of its column" -0.08, "also where of its column" -0.06, "ascending of another table" 0.21, "descending of another table" -0.18, "highest Count label of its table" -0.07, "highest Count row of another table" -0.22, "highest Count row of its table" -0.29, "highest label of its table" 0.1, "highest number of another table" 0.16, "highest number of its column" 0.31, "highest number of its table" 0.04, "highest of another table" -0.27, "highest of its column" 0.31, "highest of its table" -0.26, "highest text of another table" -0.06, "lowest Count row of its table" -0.11, "lowest number of its column" 0.11, "lowest number of its table" 0.09, "lowest of its column" 0.09, "lowest of its table" -0.05, "per key of another table" -0.07, "per label of another table" -0.11, "per number of another table" -0.12, "per of another table" -0.13, "per of its table" -0.27, "per row of another table" 0.08, "per text of another table" 0.09, "per text of its table" -0.2, "shows Count row of another table" -0.15, "shows Count row of its table" -0.07, "shows Max of its column" -0.13, "shows Min of its column" -0.13, "shows Sum of another table" -0.09, "shows Sum of its column" -0.16, "shows key of another table" -0.12, "shows key of its table" -0.39, "shows number of another table" 0.24, "shows number of its column" 0.11, "shows number of its table" 0.32, "shows of another table" 0.15, "shows of its column" -0.32, "shows of its table" 0.54, "shows reference of another table" -0.1, "shows row of another table" 0.55, "shows row of its table" 0.27, "shows text of another table" -0.17, "shows text of its table" 0.49, "sorts of another table" -0.09, "sorts of its table" -0.21, "sorts row of another table" -0.04, "sorts row of its table" -0.05, "sorts text of its table" -0.05, "takes of another table" -0.21, "where Count row = of another table" -0.04, "where Count row = of its table" -0.13, "where Count row > of its table" 0.1, "where key = of its table" 0.28, "where number = of another table" -0.35, "where number = of its column" -0.2, "where number = of its table" 0.16, "where number > another of its column" -0.16, "where number > another of its table" -0.16, "where number > of its column" 0.12, "where of its table" 0.3, "where reference = of another table" -0.13, "where row = of its table" 0.61, "where table of another table" 0.18, "where table of its table" -0.24, "where text = of another table" 0.24, "where text = of its table" 0.07, "where text StartsWith of its table" -0.06, "¬ of another table" 0.22, "∅" 0.07, "∨ of another table" 0.04, "∨ of its table" 0.25
weight "following shows reference": "highest Count row of its table" -0.05, "per of another table" -0.06, "per row of another table" -0.06, "shows date of another table" 0.08, "shows date of its table" -0.09, "shows key of another table" -0.05, "shows key of its table" -0.22, "shows label of another table" -0.15, "shows of another table" 0.3, "shows of its table" -0.12, "shows reference of its table" 0.21, "shows row of another table" 0.08, "where of another table" -0.17, "where of its table" -0.5, "where row = of another table" -0.14, "where row = of its table" 0.1, "where table of another table" 0.23, "where table of its table" -0.24, "where text = of another table" -0.25, "where text = of its table" -0.16, "∅" -0.18
weight "following shows row": "also of another table" -0.06, "also where table of another table" -0.05, "ascending of another table" -0.11, "descending of another table" 0.09, "everything of another table" -0.17, "highest Count row of another table" -0.42, "highest Count row of its table" 0.11, "highest Sum of another table" 0.09, "highest date of its table" -0.07, "highest number of another table" -0.11, "highest number of its table" 0.43, "highest of another table" -0.5, "highest of its table" 0.35, "lowest Count row of another table" -0.16, "lowest label of its table" -0.06, "lowest number of another table" -0.2, "lowest number of its table" 0.32, "lowest of another table" -0.38, "lowest of its table" 0.2, "per formula of its table" -0.2, "per of another table" -0.75, "per of its table" -0.46, "per row of another table" -0.65, "per text of another table" -0.07, "per text of its table" -0.3, "shows Count row of another table" 0.28, "shows Count row of its table" -0.34, "shows date of another table" -0.19, "shows date of its table" -0.09, "shows key of another table" -0.65, "shows key of its table" 0.24, "shows label of another table" 0.5, "shows number of another table" -0.17, "shows number of its table" 0.9, "shows of another table" -0.5, "shows of its table" 0.17, "shows reference of another table" -0.05, "shows reference of its table" -0.21, "shows row of another table" -0.37, "shows text of another table" 0.19, "shows text of its table" -0.29, "sorts Count row of another table" 0.32, "sorts label of its table" 0.05, "sorts number of its table" 0.09, "sorts of another table" 0.33, "sorts of its table" 0.13, "sorts row of another table" 0.1, "sorts text of another table" -0.12, "sorts text of its table" 0.09, "takes of another table" -0.21, "where Count row = of another table" 0.07, "where Count row > another of another table" -0.06, "where Count row > of another table" 0.06, "where Sum > of another table" 0.07, "where date = of its table" -0.06, "where formula = of its table" -0.21, "where key = of another table" -0.09, "where key = of its table" 0.35, "where key > of another table" 0.05, "where label Contains of another table" -0.14, "where label Contains of its table" 0.23, "where number = of another table" -0.28, "where number = of its table" 0.23, "where number > another of another table" -0.06, "where number > another of its table" 0.49, "where number > of another table" -0.2, "where number > of its table" 0.19, "where of its table" 0.26, "where reference = of another table" -0.46, "where row = of another table" 1.16, "where row = of its table" -0.37, "where table of another table" 0.27, "where table of its table" -0.93, "where text = of another table" -0.4, "where text = of its table" 0.05, "where text Contains of its table" 0.05, "where text StartsWith of another table" -0.17, "where text StartsWith of its table" 0.08, "¬ of another table" 0.59, "¬ of its table" -0.15, "¬ table of another table" 0.34, "¬ table of its table" -0.08, "¬ where of another table" 0.3, "¬ where of its table" -0.06, "¬ where table of another table" -0.04, "∅" 0.59
weight "following shows text": "also of its table" -0.14, "also where of its table" -0.06, "also where table of its table" -0.08, "ascending of another table" -0.07, "descending of another table" 0.29, "everything of another table" -0.19, "highest Count row of another table" 0.29, "highest Count row of its table" -0.19, "highest date of its table" 0.07, "highest number of another table" -0.26, "highest number of its table" 0.12, "highest of another table" 0.12, "highest of its column" -0.06, "highest of its table" 0.12, "highest text of its column" -0.06, "lowest Count row of another table" 0.08, "lowest Count row of its table" 0.26, "lowest number of another table" -0.04, "lowest number of its table" -0.06, "lowest of its table" 0.15, "lowest text of its table" -0.06, "per label of its table" -0.07, "per of another table" 0.23, "per row of another table" 0.25, "per row of its table" 0.17, "per text of its table" -0.08, "shows Count row of another table" -0.12, "shows Mean of its table" -0.1, "shows Sum of its table" -0.09, "shows date of its table" -0.16, "shows key of another table" 0.08, "shows key of its table" -0.35, "shows label of its table" -0.05, "shows number of its table" 0.18, "shows of another table" -0.15, "shows of its column" 0.12, "shows of its table" 0.45, "shows row of its table" 0.69, "shows text of another table" -0.09, "shows text of its column" 0.12, "shows text of its table" 0.32, "sorts Count row of its table" -0.05, "sorts of another table" -0.06, "sorts of its column" 0.45, "sorts row of its table" 0.11, "sorts text of its column" 0.45, "takes of another table" 0.22, "where Count label > of its table" 0.1, "where Count row > of another table" -0.07, "where Count row > of its table" 0.3, "where Mean > another of its table" 0.11, "where Mean > of its table" 0.08, "where key = of its table" -0.15, "where label Contains of its table" -0.32, "where number = of another table" -0.13, "where number = of its table" -0.14, "where number > another of its table" 0.06, "where number > of another table" 0.05, "where number > of its table" -0.49, "where of another table" -0.47, "where of its column" 0.34, "where of its table" 0.35, "where row = of another table" 0.13, "where row = of its table" 0.76, "where table of another table" -0.28, "where table of its table" 0.5, "where text = of another table" -0.11, "where text = of its column" 0.41, "where text = of its table" -0.3, "where text Contains of its column" 0.1, "where text Contains of its table" -0.15, "where text StartsWith of its column" -0.17, "where text StartsWith of its table" -0.11, "¬ also of another table" -0.1, "¬ also of its column" -0.08, "¬ also of its table" 0.87, "¬ of another table" -0.05, "¬ of its column" -0.2, "¬ table of another table" 0.1, "¬ where of another table" -0.09, "¬ where of its column" -0.12, "¬ where of its table" -0.17, "¬ where table of its table" -0.74, "∅" -0.2, "∨ of its table" -0.11, "∨ where of its table" -0.12
weight "following sorts": "ascending of another table" -0.14, "descending of another table" 0.18, "per of its table" 0.1, "per row of its table" 0.04, "per text of its table" 0.06, "shows Count row of another table" -0.04, "shows Count row of its table" -0.24, "shows label of another table" 0.16, "shows label of its column" -0.24, "shows label of its table" -0.06, "shows number of another table" -0.11, "shows number of its table" 0.11, "shows of another table" -0.47, "shows of its column" -0.29, "shows of its table" -0.23, "shows row of another table" -0.22, "shows row of its table" -0.22, "shows text of another table" -0.24, "sorts label of another table" -0.17, "sorts label of its column" 0.37, "sorts label of its table" -0.15, "sorts number of its table" -0.07, "sorts of another table" -0.34, "sorts of its column" 0.67, "sorts of its table" -0.44, "sorts row of another table" -0.11, "sorts row of its table" 0.04, "sorts text of another table" -0.04, "sorts text of its column" 0.29, "sorts text of its table" -0.3, "takes of another table" -0.25, "where of another table" 0.17, "where of its column" 0.18, "where table of another table" 0.32, "where table of its table" 0.05, "where text = of another table" -0.13, "where text = of its table" 0.04, "∅" 0.13
weight "following sorts Count row": "per of its table" 0.07, "per text of its table" 0.07, "shows of another table" -0.1, "where of another table" -0.06, "where table of another table" -0.05, "∅" 0.29
weight "following sorts Sum": "descending of another table" 0.05, "∅" 0.13
weight "following sorts date": "∅" -0.04
weight "following sorts formula": "∅" -0.12
weight "following sorts key": "descending of another table" -0.13, "shows of another table" 0.07, "shows of its table" -0.04, "∅" 0.31
weight "following sorts label": "ascending of another table" -0.26, "descending of another table" -0.1, "shows label of its column" -0.24, "shows number of its table" -0.06, "shows of another table" -0.05, "shows of its column" -0.24, "shows of its table" -0.09, "sorts label of another table" -0.14, "sorts label of its column" 0.37, "sorts of another table" -0.23, "sorts of its column" 0.37, "sorts of its table" 0.04, "sorts row of its table" 0.11, "where of another table" 0.2, "where of its table" -0.1, "where table of another table" 0.16, "where table of its table" -0.09, "∅" -0.47
weight "following sorts number": "ascending of another table" 0.26, "descending of another table" 0.56, "shows Count row of its table" -0.1, "shows number of its table" 0.29, "shows of another table" -0.25, "shows of its table" 0.06, "shows row of its table" -0.2, "where of another table" -0.15, "where of its table" 0.13, "where table of its table" 0.19, "∅" 0.71
weight "following sorts row": "ascending of another table" -0.17, "descending of another table" -0.19, "shows number of its table" -0.12, "shows of another table" -0.12, "shows of its table" -0.1, "shows row of another table" -0.06, "sorts number of its table" -0.06, "sorts of its table" -0.07, "where of another table" 0.12, "where table of another table" 0.14, "∅" -0.27
weight "following sorts text": "descending of another table" -0.12, "shows of its table" -0.05, "sorts label of its table" -0.14, "sorts of another table" -0.08, "sorts of its column" 0.29, "sorts of its table" -0.41, "sorts text of another table" -0.04, "sorts text of its column" 0.29, "where of another table" 0.07, "where of its column" 0.07, "where of its table" -0.04, "∅" -0.55
weight "following takes": "highest Count row of another table" 0.13, "highest Sum of another table" 0.41, "highest date of another table" -0.14, "highest number of another table" 0.28, "highest of another table" 0.51, "leading of another table" 0.18, "lowest number of another table" 0.6, "lowest of another table" 0.5, "per of another table" 0.1, "per text of another table" 0.13, "shows Count row of another table" 0.06, "shows Min of another table" -0.15, "shows number of another table" -0.2, "shows of another table" -0.62, "shows text of another table" -0.23, "where key = of another table" -0.3, "where of another table" -0.36, "where row = of another table" 0.14, "where table of another table" 0.14, "∅" -0.29
weight "following takes_nth": "highest number of another table" 0.43, "highest of another table" 0.41, "shows Max of another table" -0.14, "shows of another table" -0.16, "where of another table" -0.45
weight "following where": "also also of its column" 0.3, "also also of its table" -0.04, "also also table of its column" 0.1, "also also where of its table" 0.3, "also of another table" -0.36, "also of its column" 1.16, "also of its table" -0.46, "also table of another table" -0.21, "also table of its table" -0.13, "also where of another table" -0.23, "also where of its column" 0.21, "also where of its table" -0.17, "also where table of another table" 0.14, "also where table of its column" 0.53, "also where table of its table" -0.38, "ascending of another table" 0.18, "descending of another table" 0.46, "distinct of another table" -0.41, "everything of another table" 0.09, "highest Count row of another table" 0.04, "highest Count row of its table" -0.06, "highest Mean of another table" 0.13, "highest Sum of another table" -0.1, "highest Sum of its table" 0.08, "highest date of another table" 0.1, "highest date of its table" -0.07, "highest label of its table" -0.18, "highest number of another table" -0.5, "highest number of its table" 0.24, "highest of another table" -0.44, "highest of its table" 0.14, "highest text of another table" -0.07, "highest text of its table" 0.13, "lowest Count row of its table" -0.04, "lowest Sum of its table" 0.23, "lowest date of another table" -0.07, "lowest number of another table" 0.42, "lowest number of its column" -0.05, "lowest number of its table" 0.06, "lowest of another table" 0.25, "lowest of its column" -0.11, "lowest of its table" 0.24, "per formula of another table" -0.11, "per label of its table" 0.23, "per number of another table" -0.07, "per number of its table" -0.3, "per of another table" -0.26, "per row of another table" 0.07, "per row of its table" -0.17, "per text of another table" -0.18, "per text of its table" 0.3, "shows Count number of its table" -0.09, "shows Count row of another table" -0.29, "shows Count text of its table" 0.09, "shows Max of another table" -0.09, "shows Max of its column" -0.06, "shows Max of its table" -0.54, "shows Mean of another table" -0.05, "shows Mean of its column" -0.05, "shows Mean of its table" -0.1, "shows Min of its table" -0.08, "shows Sum of another table" 0.21, "shows Sum of its column" 0.04, "shows Sum of its table" -0.21, "shows date of another table" 0.04, "shows date of its table" -0.46, "shows formula of its table" -0.08, "shows key of another table" -0.4, "shows key of its column" 0.07, "shows key of its table" 1.11, "shows label of another table" -0.39, "shows label of its table" 0.84, "shows number of another table" -0.32, "shows number of its column" -0.05, "shows number of its table" -0.32, "shows of another table" -1.27, "shows of its column" -0.34, "shows of its table" -0.17, "shows reference of another table" -0.12, "shows reference of its table" 0.47, "shows row of another table" 0.32, "shows row of its table" -0.62, "shows text of another table" -0.09, "shows text of its column" -0.3, "shows text of its table" -0.21, "sorts Sum of another table" 0.7, "sorts Sum of its table" -0.45, "sorts date of another table" 0.09, "sorts date of its table" 0.05, "sorts key of another table" -0.11, "sorts key of its table" 0.15, "sorts label of its table" -0.12, "sorts number of another table" -0.75, "sorts number of its table" 0.81, "sorts of another table" -0.32, "sorts of its table" 0.28, "sorts row of another table" -0.07, "sorts text of another table" -0.11, "sorts text of its table" -0.15, "takes of another table" -0.11, "takes_nth of another table" 0.24, "where Count label > of another table" 0.05, "where Count row = of another table" -0.11, "where Count row > another of its table" -0.15, "where Count row > of another table" 0.31, "where Count row > of its table" -0.27, "where Max = of its table" -0.05, "where Sum > of another table" 0.32, "where Sum > of its table" -0.33, "where date = of its table" -0.2, "where date > another of another table" 0.28, "where date > another of its table" -0.17, "where date > of another table" -0.18, "where date > of its table" 0.19, "where date Known of its table" -0.08, "where formula = of its table" 0.51, "where formula > of another table" -0.06, "where key = of another table" -0.32, "where key = of its table" 0.27, "where key > of another table" -0.19, "where key > of its table" -0.2, "where label Contains of another table" -0.44, "where label Contains of its table" 0.35, "where label Known of another table" -0.04, "where number = of another table" 0.7, "where number = of its table" -0.25, "where number > another of another table" -0.33, "where number > another of its table" -0.06, "where number > of another table" -0.33, "where number > of its column" -0.1, "where number > of its table" -0.08, "where number Known of its table" -0.12, "where of its column" -0.51, "where of its table" 0.12, "where reference = of another table" -0.3, "where reference = of its table" 0.64, "where reference Known of another table" 0.52, "where reference Known of its table" 0.07, "where row = of its table" -0.22, "where table of its table" 0.38, "where text = of another table" 0.14, "where text = of its column" -0.04, "where text = of its table" 0.11, "where text Contains of another table" 0.21, "where text Contains of its table" 0.47, "where text Known of its table" -0.29, "where text StartsWith of another table" -0.06, "where text StartsWith of its table" -0.3, "whether of another table" -0.77, "¬ also of another table" -0.13, "¬ also of its table" -0.05, "¬ of another table" 0.33, "¬ of its table" -0.07, "¬ table of another table" 0.07, "¬ where of its table" 0.63, "¬ where table of another table" 0.37, "¬ where table of its table" -0.26, "∅" -0.64, "∨ of another table" -0.34, "∨ of its table" 0.33, "∨ where of another table" -0.27, "∨ where of its table" 0.39, "∨ where table of another table" -0.06, "∨ where table of its table" -0.06
weight "following where Count label >": "∅" 0.15
weight "following where Count row =": "highest of its table" -0.06, "where table of another table" -0.1, "∅" -0.23
weight "following where Count row >": "shows key of another table" 0.08, "shows label of another table" 0.31, "shows label of its table" -0.36, "shows of another table" 0.23, "shows of its table" -0.25, "shows text of another table" -0.12, "where number > of its table" 0.26, "where of its table" 0.5, "where table of another table" 0.08, "where text = of its table" 0.24, "∅" 0.09
weight "following where Count row > another": "∅" -0.37
weight "following where Max =": "∅" -0.05
weight "following where Mean >": "∅" 0.2
weight "following where Mean > another": "∅" -0.08
weight "following where Sum =": "where of its table" -0.05, "∅" -0.07
weight "following where Sum >": "∅" 0.12
weight "following where date =": "highest number of its table" -0.12, "highest of its table" -0.12, "shows of its table" -0.28, "shows text of its table" -0.24, "takes of another table" -0.06, "where of another table" -0.04, "where of its table" -0.1, "∅" -0.11
weight "following where date >": "∅" 0.1
weight "following where date > another": "where of another table" 0.14, "where of its table" -0.09, "where text = of another table" 0.15, "where text = of its table" -0.09, "∅" -0.14
weight "following where date Known": "∅" -0.05
weight "following where formula =": "shows Count row of its table" -0.18, "shows Sum of its table" 0.1, "shows of its table" -0.08, "where of its table" 0.18, "where table of its table" 0.18, "∅" 1
weight "following where key =": "shows key of another table" 0.05, "shows key of its column" 0.06, "shows label of its table" 0.05, "shows of another table" -0.06, "shows of its column" 0.06, "shows row of another table" -0.05, "shows row of its table" -0.05, "where of another table" 0.2, "where of its table" 0.09, "where table of another table" 0.13, "where table of its table" 0.15, "∅" 0.55
weight "following where key >": "shows of its table" -0.16, "where of its table" -0.2, "where table of its table" -0.2, "∅" -0.38
weight "following where label Contains": "shows label of its column" 0.06, "shows of another table" -0.17, "shows of its column" 0.06, "shows text of its table" -0.13, "where of another table" -0.14, "where of its column" -0.14, "where of its table" 0.09, "∅" -0.08
weight "following where label Known": "where of another table" -0.06, "where row = of another table" -0.07
weight "following where number =": "also of another table" -0.17, "also of its column" 0.08, "also where of another table" -0.17, "also where of its column" 0.09, "per of its table" -0.13, "shows Count row of its table" -0.1, "shows number of its column" -0.06, "shows of another table" -0.07, "shows of its column" -0.07, "shows of its table" -0.27, "shows text of its table" -0.1, "where number > of its table" -0.18, "where of another table" -0.24, "where of its column" -0.11, "where of its table" -0.13, "where table of another table" -0.23, "where table of its table" 0.16, "where text = of its table" -0.09, "∅" 0.07
weight "following where number = another": "∅" -0.05
weight "following where number >": "also of another table" 0.06, "also of its column" 0.3, "also of its table" -0.1, "also where of its column" 0.24, "also where of its table" -0.09, "also where table of its column" 0.05, "descending of another table" -0.5, "highest of its table" -0.04, "per text of its table" 0.13, "shows Sum of its column" 0.05, "shows Sum of its table" -0.05, "shows number of its column" -0.05, "shows number of its table" -0.21, "shows of its table" -0.29, "shows row of another table" -0.07, "shows row of its table" 0.1, "shows text of its table" -0.08, "where Count row > of another table" -0.07, "where number > of its column" 0.07, "where number > of its table" -0.1, "where of another table" -0.08, "where of its table" -0.81, "where row = of another table" -0.04, "where row = of its table" -0.18, "where table of another table" 0.15, "where table of its table" -0.25, "where text = of its table" -0.08, "∅" 0.56
weight "following where number > another": "shows number of its column" -0.21, "shows of its column" -0.28, "where of another table" -0.06, "where of its table" -0.36, "where table of its table" -0.25, "where text = of its table" -0.58
weight "following where number Known": "where of its table" -0.1, "where text = of its table" -0.1
weight "following where reference =": "shows of its table" 0.41, "where of another table" -0.07, "∅" -0.53
weight "following where reference Known": "highest Count row of its table" 0.07, "highest of its table" 0.07, "shows of another table" 0.09, "where number > of another table" -0.04, "∅" 0.52
weight "following where row =": "also of another table" -0.07, "also of its table" 0.18, "also table of another table" -0.06, "also table of its table" 0.09, "also where of its table" 0.1, "also where table of its table" 0.05, "ascending of another table" 0.21, "highest number of another table" -0.28, "highest of another table" -0.29, "shows Sum of its table" -0.16, "shows date of its table" 0.05, "shows label of another table" 0.12, "shows label of its table" -0.2, "shows number of its table" 0.72, "shows of another table" 0.33, "shows row of another table" 0.2, "shows row of its table" -0.3, "shows text of another table" 0.08, "shows text of its table" -0.04, "where number = of another table" 0.75, "where number = of its table" -0.58, "where number > of another table" 0.12, "where number > of its table" -0.31, "where of another table" 0.61, "where of its table" -0.28, "where row = of another table" -0.13, "where row = of its table" -0.08, "where table of another table" 0.32, "where text = of its table" 0.75, "∅" -0.17
weight "following where table": "also also where of its table" 0.32, "also of another table" -0.18, "also table of another table" -0.11, "also where of another table" -0.04, "also where of its table" -0.08, "also where table of its table" -0.23, "ascending of another table" 0.11, "descending of another table" 0.65, "everything of another table" 0.13, "highest Count row of another table" 0.06, "highest Count row of its table" -0.06, "highest Mean of another table" 0.13, "highest Sum of another table" -0.1, "highest Sum of its table" 0.08, "highest date of its table" 0.12, "highest label of its table" -0.18, "highest number of another table" -0.21, "highest number of its table" 0.35, "highest of another table" -0.2, "highest of its table" 0.42, "highest text of another table" -0.06, "highest text of its table" 0.13, "lowest Count row of another table" -0.07, "lowest Count row of its table" -0.04, "lowest Sum of its table" 0.23, "lowest date of another table" -0.05, "lowest number of another table" 0.48, "lowest number of its table" 0.07, "lowest of another table" 0.3, "lowest of its table" 0.27, "per formula of another table" -0.11, "per label of its table" 0.24, "per number of another table" -0.07, "per number of its table" -0.23, "per of another table" -0.28, "per of its table" 0.18, "per row of its table" 0.05, "per text of another table" -0.16, "per text of its table" 0.17, "shows Count number of its table" -0.08, "shows Count row of another table" -0.17, "shows Count text of its table" 0.11, "shows Max of another table" -0.09, "shows Max of its table" -0.52, "shows Mean of another table" -0.17, "shows Mean of its table" 0.04, "shows Min of its table" -0.07, "shows Sum of another table" 0.21, "shows date of its table" -0.45, "shows formula of its table" -0.08, "shows key of another table" -0.42, "shows key of its table" 1.01, "shows label of another table" -0.52, "shows label of its table" 1.07, "shows number of another table" -0.2, "shows number of its table" -0.79, "shows of another table" -0.91, "shows of its table" 0.42, "shows reference of another table" 0.26, "shows reference of its table" 0.24, "shows row of another table" 0.45, "shows text of another table" -0.18, "sorts Sum of another table" 0.7, "sorts Sum of its table" -0.45, "sorts date of another table" 0.09, "sorts date of its table" 0.05, "sorts key of another table" -0.09, "sorts key of its table" 0.15, "sorts label of another table" -0.06, "sorts label of its table" -0.13, "sorts number of another table" -0.76, "sorts number of its table" 0.8, "sorts of another table" -0.32, "sorts of its table" 0.15, "sorts row of another table" -0.07, "sorts text of another table" -0.1, "sorts text of its table" -0.25, "takes of another table" -0.23, "takes_nth of another table" 0.24, "where Count label > of another table" 0.05, "where Count row > another of its table" -0.15, "where Count row > of another table" 0.31, "where Count row > of its table" -0.28, "where Max = of its table" -0.05, "where Sum > of another table" 0.32, "where Sum > of its table" -0.33, "where date = of its table" -0.18, "where date > another of another table" 0.3, "where date > another of its table" -0.17, "where date > of another table" -0.12, "where date > of its table" 0.19, "where date Known of its table" -0.05, "where formula = of another table" 0.12, "where formula = of its table" 0.22, "where formula > of another table" -0.09, "where key = of another table" -0.26, "where key = of its table" 0.4, "where key > of another table" -0.19, "where key > of its table" -0.2, "where label Contains of another table" -0.44, "where label Contains of its table" 0.35, "where label Known of another table" -0.04, "where number = of another table" -0.34, "where number = of its table" 0.5, "where number > another of another table" -0.11, "where number > another of its table" -0.07, "where number > of another table" -0.25, "where number > of its table" 0.1, "where number Known of its table" -0.09, "where of another table" -0.08, "where of its table" 1.47, "where reference = of its table" 0.51, "where reference Known of another table" 0.41, "where reference Known of its table" 0.04, "where row = of another table" 0.34, "where row = of its table" 0.45, "where table of another table" 0.07, "where text = of another table" -0.07, "where text = of its table" 0.3, "where text Contains of another table" 0.21, "where text Contains of its table" 0.4, "where text Known of another table" -0.16, "where text Known of its table" -0.13, "where text StartsWith of its table" -0.3, "whether of another table" -0.66, "¬ also of another table" -0.13, "¬ also of its table" -0.04, "¬ of another table" 0.32, "¬ of its table" -0.13, "¬ table of another table" 0.05, "¬ table of its table" -0.17, "¬ where of its table" 0.63, "¬ where table of another table" 0.37, "¬ where table of its table" -0.31, "∅" -1.42, "∨ of another table" -0.06, "∨ of its table" 0.39, "∨ where of its table" 0.36, "∨ where table of another table" -0.06
weight "following where text =": "also also of its column" 0.34, "also also table of its column" 0.09, "also of another table" 0.06, "also of its column" 0.42, "also of its table" -0.17, "also table of its table" -0.14, "also where of another table" 0.04, "also where of its column" -0.27, "also where table of its column" 0.25, "ascending of another table" -0.14, "highest date of its table" -0.2, "highest of its table" -0.2, "per of another table" -0.06, "per row of another table" -0.06, "per row of its table" -0.05, "per text of its table" 0.05, "shows Count row of another table" -0.04, "shows Count row of its table" -0.06, "shows Sum of its table" -0.04, "shows date of its table" 0.08, "shows key of another table" 0.18, "shows key of its table" -0.07, "shows label of another table" -0.25, "shows label of its table" 0.43, "shows of another table" -0.45, "shows of its column" -0.29, "shows of its table" 0.21, "shows reference of another table" -0.2, "shows row of another table" -0.15, "shows row of its table" -0.27, "shows text of its column" -0.29, "shows text of its table" 0.23, "sorts of its table" 0.13, "sorts text of its table" 0.1, "where formula = of another table" -0.15, "where formula = of its table" 0.29, "where number = of another table" 0.28, "where number = of its table" -0.08, "where number > of its table" -0.14, "where of another table" 0.11, "where of its column" 0.11, "where of its table" -0.33, "where row = of its table" -0.3, "where table of its table" 0.26, "where text = of another table" 0.2, "where text = of its column" 0.12, "where text = of its table" -0.17, "where text Known of its table" -0.07, "∅" -0.23
weight "following where text Contains": "shows label of its table" -0.06, "shows text of its table" 0.06, "where of its table" -0.17, "∅" 0.36
weight "following where text Known": "shows Count row of another table" -0.06, "shows of another table" -0.07, "shows of its table" -0.06, "where of another table" -0.17, "where of its table" -0.06, "where row = of its table" -0.16, "where table of another table" -0.12, "∅" -0.47
weight "following where text StartsWith": "shows Count row of its table" 0.14, "shows of its table" 0.12, "where of another table" -0.12, "where of its column" -0.14, "where of its table" 0.23, "where row = of another table" -0.07, "where table of another table" -0.14, "where table of its table" 0.24, "where text = of its column" -0.04, "∅" -0.11
weight "following whether": "everything of another table" -0.07, "highest number of another table" -0.14, "highest of another table" -0.14, "where formula = of another table" -0.18, "where number > of another table" -0.11, "where of another table" -0.16, "where reference = of another table" -0.18, "where row = of another table" 0.96, "where table of another table" -0.42, "where text = of another table" -0.15, "∅" -0.3
weight "following ¬": "shows label of another table" 0.17, "shows label of its table" -0.17, "shows of another table" 0.1, "shows of its column" 0.08, "shows of its table" -0.23, "shows text of another table" 0.08, "shows text of its column" 0.08, "shows text of its table" -0.05, "where number = of its table" -0.09, "where number > of its table" -0.18, "where of another table" -0.68, "where of its table" -0.7, "where row = of another table" -0.22, "where row = of its table" -0.11, "where table of another table" -0.14, "where table of its table" -0.06, "where text = of another table" -0.31, "where text = of its table" -0.26, "∅" 1.86
weight "following ¬ also": "shows of its column" 0.33, "shows text of its column" 0.33, "where of another table" -0.09, "where of its table" -0.3, "where table of another table" -0.09, "where text = of its table" -0.16, "∅" 0.28
weight "following ¬ table": "shows of another table" 0.2, "shows text of another table" 0.09, "where of another table" -0.46, "where of its table" -0.3, "where row = of another table" -0.19, "where row = of its table" -0.11, "where table of another table" -0.06, "where text = of its table" -0.07, "∅" 1.13
weight "following ¬ where": "shows of another table" -0.09, "shows of its table" -0.05, "shows text of its table" -0.05, "where of another table" -0.13, "where of its table" -0.1, "where table of its table" -0.06, "where text = of another table" -0.1, "∅" 0.93
weight "following ¬ where table": "shows of its column" -0.24, "shows text of its column" -0.24, "∅" -0.24
weight "following ∅": "also where" -0.17, "also where table" -0.13, "ascending" 0.34, "descending" 0.12, "distinct" -0.12, "everything" -0.55, "highest Count key" 0.19, "highest Count row" 0.45, "highest Mean" -0.17, "highest Min" -0.06, "highest Sum" 0.07, "highest date" 0.05, "highest label" -0.13, "highest number" 0.06, "highest text" -0.16, "lowest Count row" -0.3, "lowest Sum" -0.1, "lowest date" 0.07, "lowest label" -0.07, "lowest number" -0.3, "lowest text" -0.08, "per key" 0.19, "per number" -0.11, "per reference" -0.09, "per row" 0.11, "per text" 0.55, "shows Count date" 0.3, "shows Count label" 0.75, "shows Count number" -0.73, "shows Count reference" -0.17, "shows Count row" -0.15, "shows Count text" 0.1, "shows Max" 0.65, "shows Mean" 0.22, "shows Min" 0.2, "shows Sum" -0.42, "shows date" 0.1, "shows formula" 0.13, "shows key" 0.05, "shows label" -0.55, "shows number" 0.27, "shows reference" -0.12, "shows row" 0.52, "shows text" 0.46, "sorts Sum" -0.12, "sorts key" -0.1, "sorts label" -0.11, "sorts number" 0.33, "sorts text" -0.52, "takes" -0.04, "takes_nth" -0.22, "where Count row =" -0.25, "where Count row >" -0.16, "where Sum =" 0.13, "where date =" -0.28, "where date > another" -0.07, "where date Known" -0.07, "where formula =" 0.35, "where key =" -0.06, "where key >" -0.26, "where label Contains" 0.07, "where number =" 0.15, "where number >" 1.03, "where number > another" -0.33, "where reference =" -0.24, "where reference Known" 0.08, "where row =" 0.1, "where table" -0.18, "where text =" 0.13, "where text Contains" -0.16, "where text Known" -0.28, "where text StartsWith" 0.06, "whether" 0.1, "¬ table" 0.1, "¬ where" 0.23, "¬ where table" -0.34
weight "following ∨": "shows of its table" -0.11, "shows text of its table" -0.1, "where of its table" 0.07, "where text = of its table" -0.13, "∅" 0.08
weight "following ∨ where": "shows of its table" -0.1, "shows text of its table" -0.1, "∅" 0.31
weight "following ∨ where table": "where of its table" -0.44, "where text = of its table" -0.13, "∅" -0.18
weight "match a library's word in part": "Field[is=plain,n=no]" 0.17, "Field[is=plain,n=yes,of=amount]" 0.3, "Field[is=plain,n=yes,of=date]" 0.13, "Field[is=row,n=no]" -0.16, "Say[if]" -0.28, "Say[if] >" 0.18, "Say[if] Known" 0.09, "Say[if]/Bound" -0.07, "Say[show] shows" -0.06, "Say[show] shows Sum" -0.24, "Say[show] shows some_key" -0.11, "any" -0.15, "date" 0.39, "key" 0.14, "label" 0.61, "reference" -0.31, "table" -0.69, "text" -0.31
weight "match a link table": "Field[is=row,n=no]" 0.36, "Say[if]" 0.96, "Say[if]/Num some_key =" -0.09, "Say[if]\\Bound[number] Count" 0.3, "Say[per] per" -0.1, "Say[show] shows" -2.53, "Say[show] shows Count" 0.64, "any" -0.5, "table" -0.5
weight "match a piece of a name": "Bound[name] =" -0.17, "Say[if] = some_column" 0.89, "any" -0.8, "name" 0.41, "value" 0.29
weight "match a schema's word too": "Bound[name] =" -0.1, "Say[if] = some_column" -0.04, "any" -1.14, "name" -0.05, "value" -0.09
weight "match a table without names": "Field[is=row,n=no]" -0.15, "Say[if]" -0.22, "Say[if]/Num some_key =" 0.07, "Say[if]\\Bound[number] Count" 0.08, "Say[per] per" -0.21, "Say[show] shows" -0.27, "Say[show] shows Count" 0.36, "Say[show]\\Num shows takes" 0.06, "any" -0.28, "table" -0.28
weight "match after its value": "Say[if] Known" 0.07, "Say[if]/Bound" -0.06, "Say[if]\\Bound" 0.24, "Say[show] shows" 0.25, "any" 0.5, "text" 0.39
weight "match as a column": "Say[if] = some_column" -0.05, "any" -0.09, "name" -0.07
weight "match as a filler": "Bound[name] =" 0.3, "Say[if] = some_column" -0.41, "Text" -0.04, "any" -0.16, "name" 0.07, "text to find" -0.04, "value" -0.18
weight "match as a number": "Say[if] = some_column" -0.19, "Text" -0.28, "any" -0.5, "text to find" -0.28, "value" -0.23
weight "match as a piece": "Bound[name] =" -0.17, "Say[if] = some_column" 0.89, "Text" -0.12, "any" 0.58, "name" 0.41, "text to find" -0.12, "value" 0.29
weight "match as a table": "Bound[name] =" -0.07, "any" -0.09
weight "match as a unknown": "Text" -0.14, "any" -0.14, "text to find" -0.14
weight "match as a value": "Bound[name] =" 0.15, "Text" 0.15, "any" 0.33, "text to find" 0.15, "value" 0.2
weight "match as a word": "Bound[name] =" 0.19, "Say[if] = some_column" 0.14, "any" 0.33, "name" -0.15, "value" 0.47
weight "match away from its column": "Bound[name] =" -0.33, "Say[if] Contains" -0.22, "any" -0.52, "name" -0.51
weight "match away from its value": "Field[is=plain,n=no]" -0.23, "Say[if] Known" 0.06, "Say[if]/Bound" 0.35, "Say[show] shows" -0.23, "any" -0.15, "key" 0.05, "label" -0.76, "reference" 0.62, "text" -0.07
weight "match bare": "Text" -0.41, "any" -0.41, "text to find" -0.41
weight "match before its value": "Field[is=plain,n=no]" -0.17, "Say[if]/Bound" 0.59, "Say[show] shows" -0.36, "Say[show] shows some_key" -0.08, "any" 0.11, "key" 0.13, "label" -0.04, "reference" 0.26, "text" -0.24
weight "match beside its column": "Bound[name] =" 0.47, "Say[if] = some_column" -0.1, "any" 0.33, "name" -0.27, "value" 0.6
weight "match date": "Say[if] Known" -0.13, "Say[if]/Bound" 0.07, "Say[show] shows" -0.27
weight "match filler alone": "Bound[name] =" 0.3, "Field[is=plain,n=no]" -0.06, "Field[is=plain,n=yes,of=amount]" 0.1, "Field[is=row,n=no]" 0.18, "Say[if]" 0.14, "Say[if] = some_column" -0.51, "Say[if] Known" -0.07, "Say[if]\\Bound" -0.05, "Say[show] shows" 0.29, "any" -1.45, "label" 0.11, "number" 0.09, "table" 0.2, "text" -0.1, "value" -0.21
weight "match in 1 words": "(Say[if]\\(Bound/Val[date]))/Val[date]" 0.19, "Field[is=plain,n=no]" 0.07, "Field[is=plain,n=no] some_key" -0.15, "Field[is=plain,n=yes,of=amount]" 0.17, "Field[is=plain,n=yes,of=date]" 0.11, "Field[is=row,n=no]" -0.72, "Say[if]" 0.21, "Say[if] =" -0.66, "Say[if] = some_column" 0.2, "Say[if] >" -0.49, "Say[if] Known" -0.1, "Say[if]/Bound" 0.5, "Say[if]/Bound[number]" -0.18, "Say[if]\\Bound" 0.51, "Say[if]\\Bound[number] Count" 0.25, "Say[per] per" -0.52, "Say[show] shows" 0.28, "Say[show] shows Count" 0.2, "Say[show] shows Sum" -0.12, "Say[show] shows some_key" -0.53, "Say[show]\\Num shows takes" -0.07, "any" -0.95, "date" -0.09, "key" -0.04, "label" -0.22, "name" 0.36, "number" -0.1, "reference" -0.37, "table" -0.12, "text" -0.19, "value" -0.22
weight "match in 2 words": "Bound[name] =" 0.43, "Field[is=plain,n=no]" 0.04, "Field[is=plain,n=yes,of=amount]" 0.05, "Field[is=row,n=no]" 0.8, "Say[if]" -0.33, "Say[if] =" 0.56, "Say[if] = some_column" -0.22, "Say[if] >" -0.04, "Say[if] Known" -0.34, "Say[if]/Bound" -0.13, "Say[if]/Bound[number]" 0.39, "Say[if]/Num some_key =" -0.08, "Say[if]\\Bound" 0.11, "Say[if]\\Bound[number] Count" 0.13, "Say[per] per" 0.15, "Say[show] shows" -0.1, "Say[show] shows Count" -0.12, "Say[show] shows Sum" 0.19, "Say[show] shows some_key" -0.16, "any" 1.28, "date" -0.3, "key" 0.35, "label" -0.06, "name" -0.08, "number" 0.36, "reference" -0.26, "table" 0.71, "text" 0.28, "value" 0.28
weight "match in 3 words": "Bound[name] =" -0.06, "Field[is=plain,n=no]" -0.09, "Field[is=plain,n=yes,of=amount]" 0.1, "Field[is=plain,n=yes,of=date]" -0.04, "Field[is=row,n=no]" -0.07, "Say[if]" 0.49, "Say[if] =" 0.06, "Say[if] = some_column" 0.4, "Say[if] >" -0.08, "Say[if] Known" 0.12, "Say[if]/Bound" 0.14, "Say[if]/Bound[number]" 0.08, "Say[if]\\Bound" -0.31, "Say[show] shows" -0.34, "Say[show] shows Count" 0.15, "Say[show] shows Sum" -0.17, "Say[show] shows some_key" 0.74, "any" 1.09, "date" 0.07, "key" -0.22, "label" 0.17, "name" -0.04, "number" 0.59, "reference" 0.29, "table" -0.37, "text" 0.21, "value" 0.39
weight "match in another number": "Field[is=plain,n=no]" 0.17, "Field[is=plain,n=yes,of=amount]" 0.35, "Field[is=plain,n=yes,of=date]" -0.1, "Say[if]" 0.26, "Say[if] =" -0.1, "Say[if] >" 0.07, "Say[if] Known" 0.15, "Say[if]/Bound" -0.04, "Say[if]/Bound[number]" -0.21, "Say[if]/Num some_key =" -0.5, "Say[if]\\Bound" -0.12, "Say[if]\\Bound[number] Count" 0.08, "Say[per] per" -0.17, "Say[show] shows" 0.24, "Say[show] shows Sum" -0.11, "Say[show] shows some_key" 0.49, "Say[show]\\Num shows takes" 0.07, "any" 0.47, "date" -0.22, "key" -0.18, "label" -0.07, "number" 0.28, "reference" -0.24, "table" 0.58, "text" 0.31
weight "match in quotes": "Bound[name] =" -0.12, "Say[if] Contains" 0.27, "any" 0.18, "name" 0.37, "value" -0.18
weight "match inside a longer name": "Field[is=plain,n=no]" -0.08, "Field[is=plain,n=yes,of=amount]" -0.07, "Field[is=row,n=no]" -0.17, "Say[if]" 0.22, "Say[if] >" -0.06, "Say[if] Known" -0.06, "Say[if]/Bound" 0.08, "Say[if]/Bound[number]" -0.25, "Say[if]/Num some_key =" 0.09, "Say[show] shows" -0.36, "Say[show] shows some_key" 0.14, "any" -0.66, "date" -0.1, "key" -0.69, "label" 1.33, "number" -0.52, "reference" 0.17, "table" -0.14, "text" -0.71
weight "match inside a longer phrase": "Bound[?1]/Bound[?1] ¬" 0.12, "Bound[number] =" -0.19, "Field[is=plain,n=yes] MonthStart some_date" -0.07, "Field[is=plain,n=yes]/Field[is=plain,n=yes]" 0.13, "Say[cut] takes" 0.05, "Say[cut] takes_nth" 0.14, "Say[if] Known some_row ¬" 0.09, "Say[if]/Ifs also ¬" 0.34, "Say[if]/Ifs ¬" 0.12, "Say[order]/Field sorts" -0.12, "Say[per]/Field[is=plain] per" -0.22, "Say[rank] highest Count some_row" -0.26, "Say[rank] highest some_date" -0.08, "Say[rank] highest some_field" 0.23, "Say[rank] highest some_number" 0.24, "Say[rank] lowest some_field" -0.14, "Say[rank] lowest some_number" -0.12, "Say[rank]/Field[is=plain,n=no] highest Count" -0.04, "Say[rank]/Field[is=plain,n=yes] highest" -0.12, "Say[rank]\\Field[n=yes] highest" 0.09, "Say[show] shows Count some_row" -0.1, "Say[show] shows Max some_number" -0.08, "Say[show] shows Sum some_number" 0.3, "Say[show] shows some_age" -0.1, "Say[show] shows some_label" 0.12, "Say[show]/Field[is=plain,n=yes] shows" -0.04, "Say[show]/Field[is=plain,n=yes] shows Sum" 0.14, "Val[number]" 0.11, "any" -0.86
weight "match inside a value": "Say[if]" -0.26, "Say[if] = some_column" -0.82, "Say[if] Contains" 0.27, "Say[if]\\Bound" 0.38, "Say[show] shows" -0.3, "any" -0.63, "name" 0.16, "number" -0.05, "table" -0.27, "text" 0.23, "value" -0.69
weight "match just after its table": "Bound[name] =" 0.36, "Field[is=plain,n=no]" -0.35, "Field[is=plain,n=no] some_key" -0.07, "Field[is=plain,n=yes,of=amount]" -0.38, "Field[is=plain,n=yes,of=date]" 0.14, "Say[if] =" 0.14, "Say[if] = some_column" -0.59, "Say[if] >" -0.07, "Say[if]/Bound" 0.55, "Say[if]/Bound[number]" 1, "Say[if]\\Bound" -0.2, "Say[show] shows" 0.86, "Say[show] shows Sum" -0.07, "Say[show] shows some_key" 0.1, "any" 1.43, "date" -0.21, "key" 1.55, "label" 1.42, "name" -0.1, "number" -0.75, "reference" 0.11, "text" -0.46, "value" -0.14
weight "match just before its table": "Bound[name] =" -0.06, "Field[is=plain,n=no]" -0.07, "Field[is=plain,n=yes,of=amount]" 0.12, "Field[is=plain,n=yes,of=date]" -0.09, "Say[if] =" 0.06, "Say[if] = some_column" 0.23, "Say[if] Contains" -0.16, "Say[if]/Bound" -0.31, "Say[if]\\Bound" 0.22, "Say[show] shows" 1.34, "Say[show] shows Sum" -0.18, "Say[show] shows some_key" 0.24, "any" 1.18, "date" 0.26, "key" 0.26, "label" 0.48, "name" -0.1, "number" -0.1, "reference" 0.48, "text" -0.21, "value" 0.11
weight "match key": "Field[is=plain,n=no]" 0.56, "Say[if]/Bound" -0.05, "Say[if]/Bound[number]" 0.38, "Say[show] shows" -0.72
weight "match label": "Field[is=plain,n=no]" 0.19, "Say[if]/Bound" -0.35, "Say[show] shows" 0.06
weight "match lacking 0": "Field[is=plain,n=no]" 0.14, "Field[is=row,n=no]" -0.59, "Say[if]" 0.37, "Say[if] =" -0.05, "Say[if] >" 0.19, "Say[if] Known" 0.15, "Say[if]/Bound" -0.18, "Say[if]\\Bound" 0.09, "Say[if]\\Bound[number] Count" 1.08, "Say[show] shows" 0.4, "Say[show] shows Count" 0.21, "Say[show] shows Sum" -0.06, "Say[show] shows some_key" -0.27, "any" 1.45, "date" 0.32, "key" 0.19, "label" 0.36, "number" 0.07, "reference" -0.05, "table" 0.32, "text" 0.24
weight "match lacking 1": "Field[is=plain,n=no]" 0.54, "Field[is=plain,n=no] some_key" -0.07, "Field[is=plain,n=yes,of=amount]" -0.11, "Field[is=plain,n=yes,of=date]" -0.24, "Field[is=row,n=no]" 0.22, "Say[if]" -0.28, "Say[if] =" -0.15, "Say[if] Known" 0.07, "Say[if]/Bound" -0.4, "Say[if]/Num some_key =" -0.29, "Say[if]\\Bound" -0.17, "Say[if]\\Bound[number] Count" -0.22, "Say[show] shows" 0.35, "Say[show] shows Count" 0.05, "Say[show] shows Sum" 0.29, "Say[show] shows some_key" -0.11, "any" -0.56, "date" -0.23, "key" -0.16, "label" 0.13, "number" -0.52, "reference" 0.06, "text" 0.17
weight "match lacking 2": "Field[is=plain,n=no]" -0.05, "Field[is=plain,n=yes,of=amount]" -0.12, "Field[is=row,n=no]" 0.12, "Say[if]" -0.15, "Say[if] Known" 0.06, "Say[if]/Bound" -0.07, "Say[show] shows" -0.79, "Say[show] shows Count" 0.05, "Say[show] shows some_key" -0.12, "any" -1.08, "number" -0.37, "reference" -0.26, "table" 0.19, "text" -0.65
weight "match lacking 3": "any" -0.25
weight "match loosely 0": "(Say[if]\\(Bound/Val[date]))/Val[date]" 0.19, "Field[is=plain,n=no] some_key" -0.12, "Field[is=plain,n=yes,of=amount]" 0.42, "Field[is=plain,n=yes,of=date]" 0.18, "Field[is=row,n=no]" -0.13, "Say[if]" 0.28, "Say[if] =" 0.35, "Say[if] >" -0.67, "Say[if] Known" -0.63, "Say[if]/Bound" 0.07, "Say[if]/Bound[number]" 0.53, "Say[if]/Num some_key =" 0.5, "Say[if]\\Bound" 0.29, "Say[if]\\Bound[number] Count" 0.19, "Say[per] per" -0.13, "Say[show] shows" 0.21, "Say[show] shows Count" 0.18, "Say[show] shows Sum" -0.06, "Say[show] shows some_key" -0.19, "Say[show]\\Num shows takes" -0.12, "any" 1.3, "date" -0.27, "key" 0.61, "label" -0.21, "number" 0.74, "reference" 0.04, "table" 0.2, "text" 0.14
weight "match loosely 1": "Field[is=plain,n=no]" 0.17, "Field[is=plain,n=yes,of=amount]" 0.28, "Field[is=plain,n=yes,of=date]" -0.1, "Say[if]" -0.41, "Say[if] =" -0.1, "Say[if] >" 0.07, "Say[if] Known" 0.13, "Say[if]/Bound" -0.09, "Say[if]/Bound[number]" -0.21, "Say[if]/Num some_key =" -0.5, "Say[if]\\Bound" -0.12, "Say[if]\\Bound[number] Count" 0.08, "Say[per] per" -0.17, "Say[show] shows" 0.14, "Say[show] shows Sum" -0.15, "Say[show] shows some_key" 0.51, "Say[show]\\Num shows takes" 0.07, "any" -0.41, "date" -0.18, "key" -0.25, "label" -0.07, "number" 0.14, "reference" -0.22, "table" -0.13, "text" 0.3
weight "match loosely 2": "Field[is=plain,n=no]" -0.19, "Field[is=plain,n=yes,of=amount]" 0.07, "Field[is=row,n=no]" 0.22, "Say[if]" 0.54, "Say[if]/Bound" 0.29, "Say[if]\\Bound[number] Count" 0.14, "Say[per] per" -0.07, "Say[show] shows" -0.64, "Say[show] shows Count" 0.16, "Say[show] shows Sum" 0.13, "any" -0.69, "date" 0.17, "label" -0.16, "number" 0.58, "reference" -0.17, "table" 0.62, "text" -0.63
weight "match loosely 3": "Field[is=plain,n=yes,of=amount]" -0.48, "Field[is=row,n=no]" 0.22, "Say[if]" -0.11, "Say[if] Known" 0.1, "Say[if]/Bound" 0.17, "Say[if]\\Bound" 0.1, "Say[show] shows" -0.14, "Say[show] shows Count" -0.12, "any" -2.31, "date" 0.17, "key" -0.17, "label" -0.06, "number" -0.66, "table" -0.31, "text" 0.71
weight "match loosely 4": "Field[is=row,n=no]" -0.34, "Say[if]" 0.08, "Say[if] Known" 0.04, "Say[if]/Bound" 0.06, "Say[show] shows" 0.27, "Say[show] shows some_key" -0.27, "any" -1.15, "label" 0.38, "number" 0.06, "table" -0.16, "text" -0.21
weight "match name": "Bound[name] =" 0.1, "Say[if] = some_column" 0.25, "Say[if] Contains" -0.11
weight "match not of the next table": "Bound[name] =" -0.09, "Field[is=plain,n=no]" 0.46, "Field[is=plain,n=yes,of=amount]" 0.53, "Say[if] =" -0.11, "Say[if] = some_column" -0.18, "Say[if] Known" -0.09, "Say[if]/Bound" -0.51, "Say[if]/Bound[number]" 0.08, "Say[if]\\Bound" -0.21, "Say[show] shows" -0.36, "Say[show] shows Sum" 0.16, "Say[show] shows some_key" 0.14, "any" -0.19, "key" -0.37, "label" 0.29, "name" 0.28, "number" -0.09, "reference" 0.21, "text" 0.05, "value" -0.55
weight "match number": "(Say[if]\\(Bound/Val[date]))/Val[date]" 0.19, "Field[is=plain,n=no]" -0.26, "Field[is=plain,n=yes,of=amount]" 0.31, "Say[if] =" -0.09, "Say[if] >" -0.61, "Say[if]/Bound" 0.64, "Say[if]/Bound[number]" -0.09, "Say[if]\\Bound" 0.09, "Say[show] shows" 0.8, "Say[show] shows Sum" -0.11
weight "match of a new table": "Bound[name] =" 0.35, "Field[is=plain,n=no]" -0.17, "Field[is=plain,n=yes,of=amount]" -0.37, "Field[is=plain,n=yes,of=date]" -0.06, "Field[is=row,n=no]" 0.05, "Say[if]" -0.21, "Say[if] = some_column" -0.39, "Say[if] Known" -0.04, "Say[if]/Bound" -0.12, "Say[if]/Bound[number]" 0.12, "Say[if]/Num some_key =" -0.1, "Say[if]\\Bound" 0.11, "Say[if]\\Bound[number] Count" -0.3, "Say[per] per" 0.07, "Say[show] shows Count" 0.51, "Say[show] shows Sum" 0.09, "Say[show] shows some_key" 0.07, "any" -0.39, "date" -0.35, "key" -0.1, "label" 0.17, "name" 0.29, "number" 0.1, "reference" -0.09, "table" 0.2, "text" -0.21, "value" -0.39
weight "match of a table behind by 1": "Bound[name] =" 0.07, "Field[is=plain,n=no]" 0.2, "Field[is=plain,n=yes,of=amount]" 0.11, "Field[is=plain,n=yes,of=date]" -0.06, "Field[is=row,n=no]" -0.27, "Say[if]" 0.05, "Say[if] = some_column" 0.18, "Say[if] Known" 0.11, "Say[if]/Bound" -0.35, "Say[if]/Bound[number]" -0.22, "Say[if]/Num some_key =" 0.04, "Say[if]\\Bound" 0.18, "Say[if]\\Bound[number] Count" 0.1, "Say[show] shows" 0.1, "Say[show] shows Count" 0.26, "Say[show] shows some_key" -0.22, "Say[show]\\Num shows takes" 0.06, "any" 0.2, "date" -0.07, "key" -0.38, "name" -0.21, "number" 0.1, "reference" -0.22, "table" 0.75, "text" -0.15, "value" 0.34
weight "match of a table behind by 2": "Bound[name] =" 0.62, "Field[is=plain,n=no]" -0.34, "Field[is=row,n=no]" 0.18, "Say[if] = some_column" -0.27, "Say[if]/Bound" 0.19, "Say[if]/Bound[number]" -0.08, "Say[if]/Num some_key =" -0.07, "Say[if]\\Bound" 0.36, "Say[if]\\Bound[number] Count" -0.18, "Say[per] per" -0.24, "Say[show] shows Count" -0.07, "Say[show] shows Sum" -0.05, "Say[show] shows some_key" -0.21, "Say[show]\\Num shows takes" 0.05, "any" -0.1, "date" -0.06, "label" -0.12, "number" -0.2, "reference" -0.35, "table" 0.43, "text" -0.14, "value" 0.36
weight "match of a table behind by 3": "Bound[name] =" -0.09, "Field[is=plain,n=no]" 0.09, "Field[is=plain,n=yes,of=amount]" -0.12, "Field[is=row,n=no]" 0.16, "Say[if]" 0.43, "Say[if] =" 0.12, "Say[if] = some_column" 0.13, "Say[if] >" -0.06, "Say[if]/Bound" 0.06, "Say[if]/Bound[number]" -0.15, "Say[if]\\Bound" -0.21, "Say[if]\\Bound[number] Count" -0.09, "Say[show] shows" -0.27, "Say[show] shows some_key" 0.13, "date" -0.08, "key" -0.17, "label" 0.71, "number" -0.68, "reference" 0.35, "table" -0.2, "text" 0.07
weight "match of a table behind by 4": "Bound[name] =" -0.16, "Field[is=plain,n=no]" 0.15, "Field[is=plain,n=yes,of=amount]" 0.38, "Field[is=row,n=no]" -0.38, "Say[if]" 0.11, "Say[if] = some_column" 0.07, "Say[if] Known" 0.14, "Say[if]/Bound" -0.07, "Say[if]/Bound[number]" 0.35, "Say[if]\\Bound" 0.09, "Say[if]\\Bound[number] Count" -0.11, "Say[show] shows" -0.25, "Say[show] shows Count" 0.21, "any" 0.46, "date" 0.06, "key" 0.49, "label" 0.21, "name" -0.19, "number" 0.37, "reference" 0.09, "table" -0.14, "text" -0.52, "value" 0.09
weight "match of a table behind by 5": "Field[is=plain,n=no]" -0.16, "Field[is=plain,n=yes,of=amount]" -0.34, "Field[is=row,n=no]" 0.28, "Say[if]" -0.78, "Say[if] = some_column" -0.41, "Say[if]/Bound" -0.14, "Say[if]/Num some_key =" 0.12, "Say[if]\\Bound[number] Count" -0.06, "Say[show] shows" 0.62, "Say[show] shows Count" 0.06, "Say[show] shows Sum" 0.21, "Say[show] shows some_key" -0.13, "any" -0.82, "date" 0.16, "key" 0.31, "label" -0.87, "name" -0.17, "number" -0.2, "reference" 0.05, "table" 0.15, "value" -0.23
weight "match of a table less likely": "Bound[name] =" 0.45, "Field[is=plain,n=no]" -0.07, "Say[if]" -0.2, "Say[if] =" 0.07, "Say[if] = some_column" -0.3, "Say[if] >" -0.08, "Say[if] Contains" -0.15, "Say[if] Known" 0.23, "Say[if]/Bound" -0.32, "Say[if]/Bound[number]" -0.09, "Say[if]/Num some_key =" 0.06, "Say[if]\\Bound" 0.45, "Say[if]\\Bound[number] Count" -0.34, "Say[per] per" -0.29, "Say[show] shows" 0.21, "Say[show] shows Count" 0.46, "Say[show] shows Sum" 0.17, "Say[show] shows some_key" -0.45, "Say[show]\\Num shows takes" 0.15, "any" -0.76, "key" 0.23, "name" -0.55, "number" -0.62, "reference" -0.09, "table" 0.99, "text" -0.75, "value" 0.55
weight "match of a table mentioned": "(Say[if]\\(Bound/Val[date]))/Val[date]" 0.12, "Bound[name] =" 0.14, "Field[is=plain,n=no]" 0.09, "Field[is=plain,n=yes,of=amount]" 0.22, "Field[is=plain,n=yes,of=date]" 0.16, "Say[if] =" -0.12, "Say[if] = some_column" -0.59, "Say[if] >" -0.25, "Say[if] Contains" 0.1, "Say[if] Known" -0.45, "Say[if]/Bound" -0.31, "Say[if]/Bound[number]" 0.67, "Say[if]\\Bound" 0.84, "Say[show] shows" -0.24, "Say[show] shows Sum" -0.32, "date" -0.29, "key" 0.41, "label" 0.11, "name" -0.09, "number" 0.42, "reference" 0.31, "text" -0.62, "value" -0.26
weight "match of a table mentioned in part": "Bound[name] =" 0.09, "Field[is=plain,n=no]" 0.09, "Field[is=plain,n=no] some_key" -0.07, "Field[is=plain,n=yes,of=amount]" -0.72, "Field[is=plain,n=yes,of=date]" 0.17, "Say[if] =" -0.05, "Say[if] = some_column" -0.11, "Say[if]/Bound" 0.15, "Say[if]/Bound[number]" -0.21, "Say[show] shows" -0.31, "Say[show] shows some_key" 0.28, "any" -0.45, "date" 0.23, "key" -1.18, "label" 0.34, "name" 0.09, "number" 0.13, "reference" 0.12, "text" -0.12, "value" -0.06
weight "match of a table unmentioned": "Bound[name] =" -0.31, "Field[is=plain,n=no]" -0.27, "Field[is=plain,n=no] some_key" -0.04, "Field[is=plain,n=yes,of=amount]" -0.05, "Say[if] =" 0.36, "Say[if] = some_column" 0.49, "Say[if] >" -0.17, "Say[if] Known" 0.14, "Say[if]/Bound" -0.49, "Say[if]/Bound[number]" 0.06, "Say[if]\\Bound" -0.16, "Say[show] shows" -0.41, "Say[show] shows Sum" 0.34, "Say[show] shows some_key" -0.29, "any" -2.11, "date" -0.22, "key" 0.07, "label" -0.67, "name" 0.28, "reference" -0.77, "text" 0.45, "value" -0.24
weight "match of a view unmentioned": "any" -3
weight "match of an earlier table": "Bound[name] =" 0.39, "Field[is=plain,n=no]" 0.04, "Field[is=plain,n=no] some_key" -0.09, "Field[is=plain,n=yes,of=amount]" 0.47, "Field[is=plain,n=yes,of=date]" -0.18, "Field[is=row,n=no]" -0.13, "Say[if] =" -0.2, "Say[if] = some_column" 0.11, "Say[if] >" -0.2, "Say[if] Contains" -0.05, "Say[if] Known" -0.32, "Say[if]/Bound" 0.42, "Say[if]/Bound[number]" 0.2, "Say[if]/Num some_key =" 0.23, "Say[if]\\Bound" 0.2, "Say[per] per" 0.05, "Say[show] shows" -0.06, "Say[show] shows Count" 0.26, "Say[show] shows some_key" -0.12, "Say[show]\\Num shows takes" -0.2, "any" 0.82, "date" -0.11, "key" 0.3, "number" 0.34, "reference" -0.07, "table" -0.23, "text" 0.12, "value" 0.43
weight "match of the next table": "Bound[name] =" 0.17, "Field[is=plain,n=no]" 0.07, "Field[is=plain,n=yes,of=amount]" 0.22, "Say[if] =" -0.22, "Say[if] >" -0.05, "Say[if] Contains" -0.17, "Say[if] Known" -0.18, "Say[if]/Bound" -0.39, "Say[if]/Bound[number]" -0.09, "Say[if]\\Bound" 0.21, "Say[show] shows" 0.43, "Say[show] shows Sum" -0.24, "Say[show] shows some_key" 0.33, "any" 0.14, "date" -0.07, "key" 0.43, "label" -0.33, "name" -0.21, "number" -0.39, "reference" 0.45, "value" 0.24
weight "match on a column": "Bound[date] =" -0.1, "Field[is=plain,n=no] some_description" -0.05, "Field[is=plain,n=no] some_kind" 0.05, "Field[is=plain,n=no] some_label" -0.07, "Field[is=plain,n=yes,of=amount] some_age" 0.26, "Field[is=plain,n=yes,of=amount] some_amount" -0.07, "Field[is=plain,n=yes,of=amount] some_price" -0.1, "Field[is=plain,n=yes,of=amount] some_rating" -0.04, "Field[is=plain,n=yes,of=amount] some_size" 0.08, "Field[is=plain,n=yes,of=amount] some_weight" 0.18, "Field[is=total,n=yes]/Field[is=row] Count" 0.18, "Say[if] Known some_date" 0.11, "Say[if]/Bound some_key" -0.1, "Say[if]/Bound some_label" 0.1, "Say[if]/Bound some_price" -0.04, "Say[order] ascending" 0.06, "Say[order]/Field sorts" -0.07, "Say[per]/Field[is=plain] per" -0.08, "Say[per]/Field[is=row] per" -0.14, "Say[rank] highest some_date" -0.09, "Say[rank] highest some_field" 0.2, "Say[show] everything" 0.09, "Say[show] shows Count some_row" -0.28, "Say[show] shows Sum some_age" -0.17, "Say[show] shows Sum some_height" -0.09, "Say[show] shows Sum some_number" 0.09, "Say[show] shows Sum some_price" -0.14, "Say[show] shows Year some_date" 0.16, "Say[show] shows some_age" -0.1, "Say[show] shows some_date" 0.08, "Say[show] shows some_description" 0.12, "Say[show] shows some_key" 0.26, "Say[show] shows some_phone" 0.28, "Say[show] shows some_place" -0.45, "Say[show] shows some_price" -0.05, "Say[show] shows some_row" 0.15, "Say[show]/Field[is=plain,n=yes] shows Sum" -0.21, "Say[show]/Field[is=plain] shows Count" 0.23, "any" -0.36
weight "match on a filler": "((Say[if]/(Say[if]\\Bound))\\Bound[?1])/Bound[?1] also" 0.1, "((Say[if]\\(Say[if]/Bound))\\Bound[?1])/Bound[?1] also" 0.31, "(Bound[?1]/Val[?1])/Val[?1] ≥ ≤" 0.04, "(Bound[?1]\\Bound[?1])/Bound[?1]" -0.08, "(Bound[?1]\\Val[?1])/Val[?1] ≥ ≤" -0.04, "(Bound[name]\\Bound[name])/Bound[name] ∨" -0.08, "(Say[if]/Val)/Field[n=yes] >" 0.05, "Bound[date] Month =" -0.21, "Bound[date]/Val[date] ≥" -0.22, "Bound[date]/Val[field] ≤" -0.13, "Bound[date]/Val[other] ≤" -0.37, "Bound[date]/Val[other] ≥" -0.07, "Bound[number] =" -0.41, "Bound[number]/Val[number] >" 0.16, "Field[is=plain,n=yes,of=amount] some_amount" -0.07, "Num" -0.06, "Say[cut] takes" -0.3, "Say[if]/Ifs also" -0.17, "Say[if]\\Bound[number] Count some_row" 0.24, "Say[order] ascending" 0.34, "Say[order]/Field sorts" 0.13, "Say[per] per some_field" 0.14, "Say[per] per some_row" -0.06, "Say[per]/Field[is=row] per" 0.67, "Say[show] shows Sum some_amount" 0.07, "Say[show] shows some_amount" -0.1, "Say[show] shows some_date" -0.08, "Say[show] shows some_end" 0.08, "Say[show] shows some_place" 0.34, "Say[show] shows some_row" -0.31, "Say[show] shows some_start" -0.12, "Say[show]/Field[is=plain,n=yes] shows Mean" 0.14, "Val[number]" 0.12, "Val[other]/Ifs answer shows Max" 0.06, "Val[other]/Ifs answer shows Min" 0.04, "any" -0.06
weight "match on a number": "Bound[date] =" -0.3, "Bound[number] =" -0.13, "Num" 0.14, "Say[cut] takes" 0.13, "Say[cut] takes leading" 0.04, "Say[rank] highest some_number" 0.05, "Say[rank] lowest some_date" 0.04, "Say[rank] lowest some_field" -0.1, "Say[rank] lowest some_number" -0.04, "Say[show] shows some_field" -0.11, "Say[show] shows some_row" -0.11, "Val[date]" 0.23, "Val[number]" 0.58, "any" 0.47
weight "match on a table": "Field[is=plain,n=no] some_place" -0.09, "Say[order] ascending" -0.07, "Say[order]/Field sorts" 0.11, "Say[per] per some_row" 0.06, "Say[per]/Field[is=row] per" 0.09, "Say[show] shows some_kind" -0.06, "Say[show] shows some_place" -0.07, "Say[show] shows some_row" -0.08, "any" 0.1
weight "match on a value": "any" -0.07
weight "match on a word": "(Bound[?1]\\Bound[?1])/Bound[?1] ∨" 0.08, "(Say[if]/Val)/Field[n=yes] <" -0.06, "(Say[if]/Val)/Field[n=yes] >" 0.15, "(Say[if]\\Say[if])/Ifs ∨" -0.07, "(Say[rank]\\Num)/Field[n=yes] highest takes" 0.3, "(Say[rank]\\Num)/Field[n=yes] highest takes shows" -0.07, "(Say[rank]\\Num)/Field[n=yes] lowest takes" 0.07, "(Say[rank]\\Num)/Field[n=yes] lowest takes shows" -0.08, "(Say[show]/Field[is=plain,n=yes])/Field[is=plain,n=yes] shows Max" -0.06, "(Say[show]/Field[is=plain,n=yes])/Field[is=plain,n=yes] shows Mean" 0.23, "(Say[show]/Field[is=plain,n=yes])/Field[is=plain,n=yes] shows Min" 0.05, "(Say[show]/Field[is=plain,n=yes])/Field[is=plain,n=yes] shows Sum" -0.1, "Bound[?1]/Bound[?1] ¬" -0.11, "Bound[date] MonthsAgo =" 0.08, "Bound[date] WeeksAgo =" 0.06, "Bound[date] YearsAgo =" 0.04, "Bound[date]/Val[date] <" 0.17, "Bound[date]/Val[date] >" 0.15, "Bound[date]/Val[other] >" 0.11, "Bound[number]/Val[field] >" -0.07, "Bound[number]/Val[number] <" 0.22, "Bound[number]/Val[number] >" 0.05, "Bound[number]/Val[number] ≥" 0.05, "Bound[number]/Val[other] <" 0.3, "Bound[number]/Val[other] =" -0.1, "Bound[number]/Val[other] >" 0.07, "Bound[number]/Val[other] ≥" -0.05, "Bound[text]/Text Contains" -0.28, "Bound[text]\\Text Contains" -0.1, "Field[is=?1,n=?2]/Field[is=?1,n=?2]" 0.51, "Field[is=plain,n=no] some_kind" -0.2, "Field[is=plain,n=no] some_place" 0.19, "Field[is=plain,n=yes,of=amount] some_age" 0.13, "Field[is=plain,n=yes,of=amount] some_amount" -0.18, "Field[is=plain,n=yes,of=amount] some_price" -0.11, "Field[is=plain,n=yes,of=date] some_date" -0.18, "Field[is=plain,n=yes] MonthStart some_date" -0.04, "Field[is=plain,n=yes]/Field[is=plain,n=yes]" 0.35, "Field[is=total,n=yes] Count some_row" -0.14, "Field[is=total,n=yes]/Field[is=plain,n=yes] Max" -0.12, "Field[is=total,n=yes]/Field[is=plain,n=yes] Mean" 0.11, "Field[is=total,n=yes]/Field[is=plain,n=yes] Min" -0.07, "Field[is=total,n=yes]/Field[is=plain,n=yes] Sum" 0.29, "Field[is=total,n=yes]/Field[is=plain] Count" 0.09, "Field[is=total,n=yes]/Field[is=row] Count" -0.33, "Say[ask] whether" -0.33, "Say[cut] takes" -0.09, "Say[if] Known some_row ¬" -0.18, "Say[if] StartsWith some_gender" 0.13, "Say[if] some_age >" -0.22, "Say[if]/Bound some_description" 0.17, "Say[if]/Bound some_price" 0.13, "Say[if]/Field[is=plain,n=yes] =" -0.08, "Say[if]/Field[is=plain] Known ¬" -0.1, "Say[if]/Ifs also" -0.1, "Say[if]/Ifs also ¬" 0.15, "Say[if]/Ifs ¬" 0.05, "Say[if]/Val some_age <" 0.09, "Say[if]/Val some_age >" -0.09, "Say[if]/Val some_height >" -0.07, "Say[if]\\Bound some_age" 0.06, "Say[if]\\Bound[number] Count some_row" -0.21, "Say[order] ascending" 0.16, "Say[order] descending" 0.46, "Say[order]/Field sorts" -0.32, "Say[per] per Year some_date" 0.09, "Say[per]/Field[is=plain] per" -0.21, "Say[per]/Field[is=row] per" -0.45, "Say[rank] highest some_age" 0.23, "Say[rank] highest some_date" -0.05, "Say[rank] highest some_field" -0.24, "Say[rank] highest some_height" 0.24, "Say[rank] lowest some_age" 0.15, "Say[rank] lowest some_date" -0.11, "Say[rank] lowest some_field" 0.11, "Say[rank] lowest some_height" 0.05, "Say[rank] lowest some_number" 0.11, "Say[rank] lowest some_price" 0.07, "Say[rank]/Field per lowest Count some_row" 0.1, "Say[rank]/Field[is=plain,n=no] highest" 0.05, "Say[rank]/Field[is=plain,n=no] highest Count" -0.21, "Say[rank]/Field[is=row] highest Count" 0.09, "Say[rank]/Field[is=row] lowest Count" -0.08, "Say[rank]/Field[is=total] highest" 0.17, "Say[rank]/Field[is=total] lowest" -0.22, "Say[rank]\\Field[n=yes] highest" 0.26, "Say[rank]\\Field[n=yes] lowest" 0.16, "Say[show] distinct" -0.34, "Say[show] everything" -0.81, "Say[show] shows Count some_field" 0.07, "Say[show] shows Count some_row" 0.58, "Say[show] shows Max some_age" -0.05, "Say[show] shows Max some_date" -0.06, "Say[show] shows Max some_height" -0.1, "Say[show] shows Max some_number" -0.1, "Say[show] shows Mean some_number" -0.04, "Say[show] shows Min some_date" -0.08, "Say[show] shows Sum some_age" 0.2, "Say[show] shows Year some_date" 0.06, "Say[show] shows some_age" -0.26, "Say[show] shows some_amount" -0.17, "Say[show] shows some_date" 0.05, "Say[show] shows some_description" -0.12, "Say[show] shows some_field" 0.1, "Say[show] shows some_kind" -0.07, "Say[show] shows some_label" -0.28, "Say[show] shows some_phone" 0.05, "Say[show] shows some_place" -0.06, "Say[show] shows some_population" -0.13, "Say[show] shows some_price" -0.14, "Say[show] shows some_row" 0.32, "Say[show]/Field[is=plain,n=no] shows Count Known" -0.18, "Say[show]/Field[is=plain,n=yes] shows" 0.05, "Say[show]/Field[is=plain,n=yes] shows Max" 0.24, "Say[show]/Field[is=plain,n=yes] shows Mean" 0.12, "Say[show]/Field[is=plain,n=yes] shows Min" 0.08, "Say[show]/Field[is=plain,n=yes] shows Sum" 0.4, "Say[show]/Field[is=plain] shows Count" 0.13, "Say[show]/Field[is=row] shows Count" 0.59, "Say[show]\\Field[is=plain,n=yes] shows Max" 0.19, "Say[show]\\Field[is=plain,n=yes] shows Mean" -0.2, "Say[show]\\Field[is=plain,n=yes] shows Min" -0.05, "Say[show]\\Field[is=plain,n=yes] shows Sum" 0.11, "Val[number] answer shows Mean" 0.32, "any" 0.79
weight "match partly": "Field[is=plain,n=no]" 0.63, "Field[is=plain,n=no] some_key" -0.1, "Field[is=plain,n=yes,of=amount]" -0.2, "Field[is=plain,n=yes,of=date]" -0.2, "Field[is=row,n=no]" -0.5, "Say[if]" -0.06, "Say[if] =" -0.2, "Say[if] >" 0.17, "Say[if] Known" 0.28, "Say[if]/Bound" -0.65, "Say[if]/Num some_key =" -0.35, "Say[if]\\Bound" -0.08, "Say[if]\\Bound[number] Count" 0.86, "Say[per] per" -0.04, "Say[show] shows Count" 0.31, "Say[show] shows Sum" 0.23, "Say[show] shows some_key" -0.5, "Say[show]\\Num shows takes" -0.06, "any" -1.19, "date" 0.08, "key" 0.09, "label" 0.45, "number" -0.82, "reference" -0.25, "table" 0.24, "text" -0.24
weight "match plural": "Field[is=plain,n=no]" 0.23, "Field[is=plain,n=no] some_key" -0.05, "Field[is=plain,n=yes,of=amount]" 0.4, "Field[is=plain,n=yes,of=date]" -0.12, "Field[is=row,n=no]" 0.52, "Say[if]" 0.28, "Say[if] =" -0.1, "Say[if] >" -0.08, "Say[if] Known" 0.04, "Say[if]/Bound" -0.21, "Say[if]/Bound[number]" -0.26, "Say[if]/Num some_key =" -0.5, "Say[if]\\Bound" 0.31, "Say[if]\\Bound[number] Count" 0.08, "Say[per] per" -0.22, "Say[show] shows" 0.2, "Say[show] shows Count" -0.23, "Say[show] shows Sum" 0.05, "Say[show] shows some_key" 0.5, "Say[show]\\Num shows takes" 0.08, "any" 0.88, "date" -0.28, "key" 0.26, "number" 0.35, "reference" -0.18, "table" 0.71
weight "match reference": "Field[is=plain,n=no]" -0.45, "Field[is=plain,n=no] some_key" -0.18, "Say[if] Known" 0.71, "Say[if]/Bound" -0.12, "Say[if]\\Bound" -0.11, "Say[show] shows" -0.22, "Say[show] shows some_key" 0.04
weight "match said earlier": "Bound[name] =" 0.38, "Field[is=plain,n=no]" -0.42, "Field[is=plain,n=no] some_key" -0.06, "Field[is=plain,n=yes,of=amount]" 0.42, "Field[is=plain,n=yes,of=date]" 0.07, "Say[if] = some_column" -0.14, "Say[if] >" -0.06, "Say[if] Known" -0.25, "Say[if]/Bound" 0.4, "Say[if]/Bound[number]" -0.04, "Say[show] shows" 0.43, "any" 0.77, "date" 0.32, "key" 0.37, "label" 0.12, "name" 0.17, "number" -0.18, "reference" -0.1, "value" 0.08
weight "match singular": "(Say[if]\\(Bound/Val[date]))/Val[date]" 0.19, "Field[is=plain,n=no]" -0.2, "Field[is=plain,n=no] some_key" -0.14, "Field[is=plain,n=yes,of=amount]" -0.09, "Field[is=plain,n=yes,of=date]" 0.19, "Field[is=row,n=no]" -0.51, "Say[if]" 0.1, "Say[if] =" 0.06, "Say[if] >" -0.53, "Say[if] Known" -0.36, "Say[if]/Bound" 0.72, "Say[if]/Bound[number]" 0.55, "Say[if]/Num some_key =" 0.42, "Say[if]\\Bound[number] Count" 0.3, "Say[per] per" -0.15, "Say[show] shows" -0.36, "Say[show] shows Count" 0.47, "Say[show] shows Sum" -0.16, "Say[show] shows some_key" -0.46, "Say[show]\\Num shows takes" -0.13, "any" -0.15, "date" -0.05, "key" -0.18, "label" -0.13, "number" 0.51, "reference" -0.16, "table" -0.49, "text" 0.31
weight "match table": "Say[if]" 0.38, "Say[if]/Num some_key =" -0.08, "Say[if]\\Bound[number] Count" 0.38, "Say[per] per" -0.37, "Say[show] shows" -0.23, "Say[show] shows Count" 0.23, "Say[show]\\Num shows takes" -0.05
weight "match text": "Say[if] =" 0.05, "Say[if] Known" -0.89, "Say[if]/Bound" 0.31, "Say[if]\\Bound" 0.44, "Say[show] shows" 0.41
weight "match text to find": "Text" -0.42
weight "match value": "Bound[name] =" 0.23, "Say[if] = some_column" 0.13, "Say[if] Contains" 0.09
weight "match where another is whole": "Field[is=plain,n=yes,of=amount]" -0.48, "Field[is=row,n=no]" -0.86, "Say[if]" -0.46, "Say[if]/Bound" -0.17, "Say[if]/Bound[number]" 0.06, "Say[if]\\Bound" 0.19, "Say[if]\\Bound[number] Count" 0.79, "Say[show] shows" -0.62, "Say[show] shows some_key" -0.21, "any" -1.81, "date" 0.17, "key" -0.29, "label" 0.22, "number" -0.16, "reference" -0.47, "table" -0.72, "text" -0.55
weight "match where none is whole": "Field[is=plain,n=no]" 0.52, "Field[is=plain,n=no] some_key" -0.1, "Field[is=plain,n=yes,of=amount]" 0.78, "Field[is=plain,n=yes,of=date]" -0.09, "Field[is=row,n=no]" 0.43, "Say[if] =" -0.44, "Say[if] >" 0.16, "Say[if] Known" 0.29, "Say[if]/Num some_key =" -0.29, "Say[if]\\Bound" -0.09, "Say[if]\\Bound[number] Count" 0.05, "Say[per] per" -0.11, "Say[show] shows" -0.39, "Say[show] shows Count" 0.13, "Say[show] shows Sum" 0.26, "Say[show] shows some_key" -0.28, "Say[show]\\Num shows takes" -0.05, "any" 0.71, "key" 0.33, "label" 0.15, "number" 0.06, "reference" 0.04, "table" 0.13
weight "match with a capital": "Bound[name] =" 0.76, "Say[if] = some_column" 0.65, "Say[if] Contains" 0.44, "any" 1.85, "name" 0.56, "value" 1.29
weight "match with its head absent": "Field[is=plain,n=no]" -0.13, "Field[is=plain,n=yes,of=amount]" 0.18, "Field[is=row,n=no]" 0.26, "Say[if]" -0.41, "Say[if] =" -0.17, "Say[if] Known" 0.11, "Say[if]/Bound" -0.17, "Say[if]\\Bound[number] Count" -0.3, "Say[show] shows" -0.04, "Say[show] shows Count" 0.2, "Say[show] shows Sum" 0.21, "Say[show] shows some_key" 0.17, "any" -0.54, "date" 0.11, "key" -0.34, "label" -0.13, "number" -0.08, "reference" -0.07, "table" -0.42, "text" 0.37
weight "match with its table": "Field[is=plain,n=no]" 0.17, "Say[if] Known" -0.04, "Say[if]/Bound" 0.1, "Say[if]/Bound[number]" 0.29, "Say[if]\\Bound" -0.4, "Say[show] shows" 0.42, "Say[show] shows Sum" -0.17, "Say[show] shows some_key" -0.08, "any" 0.12, "date" 0.11, "key" 0.13, "label" -0.06, "number" -0.5, "text" 0.47
weight "match without its head": "Field[is=plain,n=no]" 0.27, "Field[is=plain,n=yes,of=amount]" 0.1, "Say[if]" -0.44, "Say[if] =" -0.17, "Say[if] Known" 0.28, "Say[if]/Bound" -0.26, "Say[if]\\Bound" 0.24, "Say[if]\\Bound[number] Count" -0.1, "Say[show] shows" 0.71, "Say[show] shows Count" 0.28, "Say[show] shows Sum" 0.19, "Say[show] shows some_key" -0.3, "any" -1.06, "date" 0.34, "number" -0.27, "reference" 0.12, "table" -0.7, "text" 0.97
weight "request": "Count key per key of another table" 0.21, "Count key per row of another table" 0.14, "Count key per row of its own table" -0.06, "Count label per label of its own table" 0.05, "Count label per number of its own table" -0.06, "Count label per row of another table" 0.06, "Count label per text of another table" -0.06, "Count label per text of its own table" 0.39, "Count number per label of its own table" -0.23, "Count number per number of its own table" -0.11, "Count number per row of another table" -0.1, "Count number per text of its own table" 0.13, "Count row per date of another table" -0.19, "Count row per date of its own table" -0.12, "Count row per formula of another table" -0.41, "Count row per formula of its own table" 0.9, "Count row per key of another table" 0.21, "Count row per label of another table" 0.26, "Count row per label of its own table" -0.8, "Count row per number of another table" -0.75, "Count row per reference of another table" -0.18, "Count row per reference of its own table" 0.17, "Count row per row of another table" -0.11, "Count row per row of its own table" -0.68, "Count row per text of another table" -0.5, "Count row per text of its own table" 1.19, "Count text per label of its own table" -0.17, "Count text per row of another table" -0.09, "Count text per text of another table" -0.07, "Count text per text of its own table" -0.46, "Max per date of its own table" -0.07, "Max per label of another table" 0.1, "Max per label of its own table" -0.37, "Max per number of its own table" -0.08, "Max per row of another table" -0.21, "Max per row of its own table" -0.37, "Max per text of another table" -0.06, "Max per text of its own table" 0.32, "Mean per key of another table" -0.07, "Mean per label of another table" -0.08, "Mean per label of its own table" 0.12, "Mean per number of another table" 0.2, "Mean per number of its own table" -0.25, "Mean per row of another table" 0.96, "Mean per row of its own table" -1.67, "Mean per text of another table" -0.22, "Mean per text of its own table" -0.53, "Min per key of its own table" -0.11, "Min per label of another table" -0.05, "Min per label of its own table" -0.12, "Min per number of its own table" 0.18, "Min per row of another table" -0.09, "Min per row of its own table" -0.35, "Min per text of another table" -0.16, "Min per text of its own table" 0.07, "Sum per formula of another table" -0.1, "Sum per formula of its own table" 0.36, "Sum per key of another table" 0.29, "Sum per label of another table" 0.09, "Sum per label of its own table" 0.11, "Sum per number of another table" -0.08, "Sum per number of its own table" -0.48, "Sum per row of another table" 0.57, "Sum per row of its own table" -0.59, "Sum per text of another table" 0.17, "Sum per text of its own table" 1.09, "a column of Count date" 0.3, "a column of Count key" 0.05, "a column of Count label" 0.54, "a column of Count number" -1.03, "a column of Count reference" -0.14, "a column of Count row" -1.09, "a column of Count text" -0.07, "a column of Max" -0.49, "a column of Mean" -0.64, "a column of Min" -0.75, "a column of Sum" -0.21, "a column of date" -0.06, "a column of formula" -0.47, "a column of key" 0.87, "a column of label" 0.81, "a column of number" -1.9, "a column of reference" -0.71, "a column of row" -0.48, "a column of text" -0.96, "a table both in a scope and outside it" -0.61, "chooses by Count key per row of another table" 0.1, "chooses by Count label per number of its own table" -0.06, "chooses by Count label per row of another table" 0.08, "chooses by Count label per text of its own table" 0.27, "chooses by Count number per label of its own table" -0.07, "chooses by Count number per text of its own table" -0.04, "chooses by Count row per date of its own table" -0.46, "chooses by Count row per key of another table" 0.08, "chooses by Count row per key of its own table" 0.35, "chooses by Count row per label of another table" 0.13, "chooses by Count row per label of its own table" -2.46, "chooses by Count row per number of another table" -0.42, "chooses by Count row per number of its own table" -0.46, "chooses by Count row per reference of another table" 0.06, "chooses by Count row per reference of its own table" -0.08, "chooses by Count row per row of another table" -0.05, "chooses by Count row per text of another table" -0.51, "chooses by Count row per text of its own table" -0.4, "chooses by Count text per label of its own table" -0.04, "chooses by Count text per row of another table" -0.27, "chooses by Max per label of its own table" 0.07, "chooses by Max per row of another table" -0.04, "chooses by Max per row of its own table" -0.05, "chooses by Mean per label of its own table" -0.07, "chooses by Mean per number of its own table" 0.54, "chooses by Mean per row of another table" 0.34, "chooses by Mean per row of its own table" -0.24, "chooses by Mean per text of another table" -0.23, "chooses by Mean per text of its own table" 0.72, "chooses by Min per label of its own table" -0.09, "chooses by Min per row of its own table" -0.09, "chooses by Sum per label of another table" -0.04, "chooses by Sum per label of its own table" 0.1, "chooses by Sum per row of another table" 1.58, "chooses by Sum per row of its own table" -0.84, "chooses by Sum per text of another table" 0.43, "chooses by Sum per text of its own table" 0.4, "chooses by date per date of its own table" -0.04, "chooses by date per row of another table" -0.1, "chooses by key per row of its own table" -0.07, "chooses by number per key of its own table" -0.22, "chooses by number per label of another table" -0.12, "chooses by number per label of its own table" -0.14, "chooses by number per number of its own table" -0.32, "chooses by number per row of another table" -0.15, "chooses by number per row of its own table" 0.63, "chooses by number per text of another table" -0.16, "chooses by number per text of its own table" -0.52, "chooses by text per text of its own table" -0.15, "columns of two tables" -0.69, "cuts" 0.28, "either value" -0.39, "everything, and more" -0.27, "groups by what is shown" -1.27, "groups for nothing" -2.28, "groups rows" 0.17, "groups to rank" -0.37, "groups unsaid" -0.43, "groups values" 0.34, "having" 0.17, "join" -0.07, "join by a shared parent" -3.06, "join by a table" -1.84, "join with a rival" -0.45, "nested" -1.86, "nested, with those that have none" -0.47, "ranks" -0.57, "ranks totals" 1.26, "row shown with its column" -1.44, "scope over many rows" 0.71, "scope over one row" -0.35, "shows a column" -0.89, "shows a column, also" 0.36, "shows a column, cuts" -0.11, "shows a column, cuts, ∨" 0.1, "shows a column, either value" -0.23, "shows a column, either value, also" -0.09, "shows a column, groups rows, having" -0.05, "shows a column, groups rows, having, sorts" 0.14, "shows a column, groups rows, ranks totals" 0.58, "shows a column, groups rows, ranks, having" -0.08, "shows a column, groups rows, sorts" 0.1, "shows a column, groups values, having" 0.67, "shows a column, groups values, ranks" -0.12, "shows a column, groups values, ranks totals" -0.19, "shows a column, groups values, ranks totals, cuts" -0.14, "shows a column, groups values, ranks totals, sorts" 0.07, "shows a column, groups values, ranks, cuts" -0.12, "shows a column, groups values, ranks, having" -0.05, "shows a column, groups values, ranks, sorts" -0.09, "shows a column, groups values, sorts" -0.14, "shows a column, ranks" -0.37, "shows a column, ranks, also" -0.07, "shows a column, ranks, cuts" -0.21, "shows a column, ranks, cuts, also" -0.1, "shows a column, ranks, either value" 0.12, "shows a column, ranks, ¬" -0.06, "shows a column, ranks, ∨" -0.05, "shows a column, shows a count, shows a row, shows several, groups rows" 0.31, "shows a column, shows a count, shows a row, shows several, groups rows, groups values" -0.06, "shows a column, shows a count, shows a row, shows several, groups rows, groups values, ranks totals" -0.1, "shows a column, shows a count, shows a row, shows several, groups rows, having" 0.19, "shows a column, shows a count, shows a row, shows several, groups rows, ranks totals" -0.05, "shows a column, shows a count, shows a row, shows several, groups rows, sorts" -0.04, "shows a column, shows a count, shows a row, shows several, groups values" -0.18, "shows a column, shows a count, shows a total, shows several, groups rows" -0.05, "shows a column, shows a count, shows a total, shows several, groups values" -0.31, "shows a column, shows a count, shows a total, shows several, groups values, having" -0.11, "shows a column, shows a count, shows a total, shows several, groups values, ranks totals" -0.05, "shows a column, shows a count, shows several, groups rows" 0.05, "shows a column, shows a count, shows several, groups rows, also" -0.04, "shows a column, shows a count, shows several, groups rows, groups values" -0.14, "shows a column, shows a count, shows several, groups rows, having" -0.12, "shows a column, shows a count, shows several, groups rows, ranks" 0.39, "shows a column, shows a count, shows several, groups rows, ranks totals" -0.08, "shows a column, shows a count, shows several, groups rows, sorts" 0.27, "shows a column, shows a count, shows several, groups rows, ¬" -0.08, "shows a column, shows a count, shows several, groups values" 0.1, "shows a column, shows a count, shows several, groups values, also" 0.09, "shows a column, shows a count, shows several, groups values, cuts" 0.09, "shows a column, shows a count, shows several, groups values, either value" -0.06, "shows a column, shows a count, shows several, groups values, having" 0.14, "shows a column, shows a count, shows several, groups values, ranks" -0.53, "shows a column, shows a count, shows several, groups values, ranks totals" 0.52, "shows a column, shows a count, shows several, groups values, ranks totals, also" -0.07, "shows a column, shows a count, shows several, groups values, ranks totals, cuts" -0.16, "shows a column, shows a count, shows several, groups values, sorts" 0.65, "shows a column, shows a row, shows several" -0.25, "shows a column, shows a row, shows several, also" 0.17, "shows a column, shows a row, shows several, cuts" -0.05, "shows a column, shows a row, shows several, either value" 0.28, "shows a column, shows a row, shows several, either value, also" -0.05, "shows a column, shows a row, shows several, groups rows, groups values, having" -0.31, "shows a column, shows a row, shows several, groups rows, groups values, ranks totals" -0.04, "shows a column, shows a row, shows several, groups rows, having" 0.15, "shows a column, shows a row, shows several, groups rows, ranks totals" 0.09, "shows a column, shows a row, shows several, groups rows, ranks totals, cuts" 0.08, "shows a column, shows a row, shows several, groups values, having" 0.26, "shows a column, shows a row, shows several, groups values, ranks totals" 0.36, "shows a column, shows a row, shows several, groups values, sorts" -0.07, "shows a column, shows a row, shows several, ranks" 0.53, "shows a column, shows a row, shows several, ranks, cuts" 0.21, "shows a column, shows a row, shows several, ranks, sorts" -0.09, "shows a column, shows a row, shows several, ranks, sorts, cuts" 0.05, "shows a column, shows a row, shows several, sorts" 1.38, "shows a column, shows a row, shows several, ¬" -0.05, "shows a column, shows a row, shows several, ∨" 0.4, "shows a column, shows a total, shows several, groups rows" -0.12, "shows a column, shows a total, shows several, groups rows, also" 0.24, "shows a column, shows a total, shows several, groups rows, either value" -0.09, "shows a column, shows a total, shows several, groups rows, groups values" -0.14, "shows a column, shows a total, shows several, groups rows, ranks" -0.21, "shows a column, shows a total, shows several, groups rows, ranks totals" -0.07, "shows a column, shows a total, shows several, groups rows, ranks totals, cuts" -0.07, "shows a column, shows a total, shows several, groups rows, sorts" -0.12, "shows a column, shows a total, shows several, groups values" -1.54, "shows a column, shows a total, shows several, groups values, ranks" -0.34, "shows a column, shows a total, shows several, groups values, ranks totals" 0.23, "shows a column, shows a total, shows several, groups values, ranks totals, cuts" 0.17, "shows a column, shows a total, shows several, groups values, ranks totals, sorts" 0.14, "shows a column, shows a total, shows several, groups values, ranks, cuts" 0.06, "shows a column, shows a total, shows several, groups values, ranks, either value" 0.05, "shows a column, shows a total, shows several, groups values, sorts" -0.24, "shows a column, shows a total, shows several, groups values, ∨" -0.04, "shows a column, shows several" 0.59, "shows a column, shows several, also" -0.98, "shows a column, shows several, cuts" -0.36, "shows a column, shows several, either value" 0.42, "shows a column, shows several, groups rows, having" 0.55, "shows a column, shows several, groups rows, ranks" -0.32, "shows a column, shows several, groups rows, ranks totals" 0.3, "shows a column, shows several, groups rows, ranks totals, cuts" 0.1, "shows a column, shows several, groups rows, ranks totals, sorts" -0.07, "shows a column, shows several, groups rows, sorts" 0.1, "shows a column, shows several, groups values, having" -0.36, "shows a column, shows several, groups values, having, sorts" -0.06, "shows a column, shows several, groups values, ranks totals" -0.33, "shows a column, shows several, groups values, ranks totals, cuts" 0.06, "shows a column, shows several, groups values, ranks totals, sorts" -0.06, "shows a column, shows several, groups values, sorts" -0.09, "shows a column, shows several, ranks" 1.31, "shows a column, shows several, ranks, cuts" 0.55, "shows a column, shows several, ranks, sorts" 0.04, "shows a column, shows several, ranks, sorts, cuts" -0.08, "shows a column, shows several, sorts" 0.3, "shows a column, shows several, ¬" -0.24, "shows a column, shows several, ∨" -0.29, "shows a column, sorts" -0.7, "shows a column, sorts, also" 0.04, "shows a column, ¬" 0.13, "shows a column, ∨" -0.14, "shows a count" -1.33, "shows a count, also" 1, "shows a count, either value" -0.28, "shows a count, groups rows" 1, "shows a count, groups rows, groups values" -0.05, "shows a count, groups rows, having" 0.13, "shows a count, groups rows, ranks totals" 0.04, "shows a count, groups rows, sorts" -0.16, "shows a count, groups values" 1.57, "shows a count, groups values, having" -0.06, "shows a count, groups values, ranks totals" 0.11, "shows a count, groups values, ranks totals, cuts" 0.1, "shows a count, groups values, ranks totals, having" -0.12, "shows a count, groups values, sorts" 0.11, "shows a count, ranks" -0.29, "shows a count, ranks, cuts" -0.09, "shows a count, shows a row, shows several, groups rows" -0.3, "shows a count, shows a row, shows several, groups rows, cuts" 0.05, "shows a count, shows a row, shows several, groups rows, having" -0.04, "shows a count, shows a row, shows several, groups rows, ranks" 0.14, "shows a count, shows a row, shows several, groups rows, ranks totals" -0.47, "shows a count, shows a row, shows several, groups rows, ¬" 0.19, "shows a count, shows a row, shows several, groups values" -0.29, "shows a count, shows a row, shows several, groups values, sorts" -0.15, "shows a count, shows a total, shows several" 0.28, "shows a count, shows a total, shows several, groups rows" -0.09, "shows a count, shows a total, shows several, groups rows, ranks totals" 0.08, "shows a count, shows a total, shows several, groups values" 0.62, "shows a count, shows a total, shows several, sorts" 0.09, "shows a count, shows a total, shows several, ¬" -0.05, "shows a count, shows several" 0.37, "shows a count, shows several, groups rows" -0.34, "shows a count, shows several, groups rows, ranks totals" -0.05, "shows a count, shows several, ∨" 0.2, "shows a count, sorts" -1.05, "shows a count, ¬" -0.18, "shows a count, ∨" -0.14, "shows a row, also" 0.37, "shows a row, cuts" -0.2, "shows a row, either value" 0.17, "shows a row, either value, also" -0.13, "shows a row, either value, whether" -0.2, "shows a row, groups rows, having" 0.1, "shows a row, groups rows, having, whether" -0.05, "shows a row, groups rows, ranks" -0.05, "shows a row, groups rows, ranks totals" 0.13, "shows a row, groups rows, ranks totals, cuts" 0.23, "shows a row, groups rows, ranks totals, having" -0.12, "shows a row, groups rows, ranks, cuts" 0.11, "shows a row, groups rows, sorts" 0.28, "shows a row, groups values, ranks totals" -0.08, "shows a row, ranks" 0.17, "shows a row, ranks, cuts" 0.98, "shows a row, ranks, sorts" -0.06, "shows a row, ranks, sorts, cuts" -0.09, "shows a row, ranks, whether" -0.13, "shows a row, shows a total, shows several, groups rows" -0.56, "shows a row, shows a total, shows several, groups rows, cuts" -0.08, "shows a row, shows a total, shows several, groups rows, ranks totals" 0.14, "shows a row, shows a total, shows several, groups rows, sorts" -0.11, "shows a row, shows a total, shows several, groups rows, ∨" 0.04, "shows a row, shows a total, shows several, groups values, ranks totals" -0.06, "shows a row, shows several" -0.15, "shows a row, shows several, also" -0.04, "shows a row, shows several, groups rows, ranks" 0.22, "shows a row, shows several, groups rows, ranks totals" -0.17, "shows a row, shows several, groups values, ranks" -0.07, "shows a row, shows several, ranks" -0.19, "shows a row, shows several, sorts" -0.15, "shows a row, shows several, ¬" -0.11, "shows a row, sorts" 0.2, "shows a row, ¬" 1, "shows a row, ∨" 0.14, "shows a table mentioned" -1.56, "shows a table unmentioned" -3.32, "shows a total" -0.25, "shows a total, also" -0.42, "shows a total, groups rows" -0.05, "shows a total, groups rows, groups values" -0.12, "shows a total, groups rows, ranks" 0.08, "shows a total, groups values" 1.91, "shows a total, groups values, ranks" -0.04, "shows a total, groups values, ranks totals" 0.05, "shows a total, groups values, ranks totals, cuts" 0.28, "shows a total, groups values, ranks totals, having" -0.04, "shows a total, groups values, ranks, cuts" -0.06, "shows a total, ranks" -0.76, "shows a total, ranks, cuts" -0.06, "shows a total, ranks, sorts" -0.07, "shows a total, shows several" 0.44, "shows a total, shows several, groups rows" -0.1, "shows a total, shows several, groups values" -0.13, "shows a total, shows several, ranks" -0.21, "shows a total, shows several, sorts" -0.1, "shows a total, sorts" -0.26, "shows a total, ¬" 0.14, "shows a total, ∨" 0.15, "shows its groups" -0.69, "shows several" 0.6, "shows what it was told" -2.45, "sorts" -0.72, "sorts by the Count row shown" 0.14, "sorts by the Max shown" 0.06, "sorts by the Mean shown" -0.05, "sorts by the Min shown" -0.14, "sorts by the Sum shown" 0.21, "sorts by the date shown" -0.2, "sorts by the label shown" -0.38, "sorts by the row shown" -1.12, "values in both" -0.36, "values in neither" 0.16, "whether" -0.37, "¬" -0.23, "∨" 0.14
weight "request when :capital": "cuts" 0.1, "shows a count" -0.04, "shows a total" 0.17, "∨" -0.08
weight "request when :column": "also" -0.62, "cuts" 0.34, "either value" 0.06, "groups rows" -0.72, "groups values" -0.28, "ranks" -0.07, "ranks totals" 0.06, "shows a column" -0.31, "shows a count" 0.4, "shows a row" -1.23, "shows a total" -0.45, "shows several" 0.23, "sorts" -0.67, "whether" -0.16, "¬" 0.05, "∨" -0.06
weight "request when :number": "also" -0.43, "cuts" 0.16, "groups rows" -0.19, "groups values" -0.37, "having" -0.71, "ranks" -0.09, "ranks totals" 0.23, "shows a column" 0.51, "shows a count" -0.78, "shows a row" 0.47, "shows a total" -0.17, "shows several" -0.82, "sorts" -0.6, "whether" -0.15, "∨" 0.09
weight "request when :part": "also" -0.14, "cuts" -0.13, "either value" -0.51, "groups rows" 0.08, "groups values" -0.19, "having" 0.51, "ranks" 0.16, "ranks totals" 0.15, "shows a column" 0.1, "shows a row" -0.68, "shows a total" 0.28, "shows several" 0.75, "sorts" 0.3, "whether" -0.23, "¬" -0.37, "∨" -0.13
weight "request when :piece": "either value" -0.31, "groups values" 0.2, "ranks" -0.08, "shows a column" 0.07, "shows a count" -0.12, "shows a row" -0.07, "shows several" -0.32, "whether" -0.05
weight "request when :quoted": "groups values" 0.09, "shows a column" 0.23, "shows a count" 0.07, "shows a row" -0.06
weight "request when :table": "also" -0.07, "cuts" 0.28, "either value" -0.6, "groups rows" 0.52, "groups values" -0.31, "having" 0.58, "ranks" 0.54, "ranks totals" 0.53, "shows a count" -0.14, "shows a row" 0.97, "shows a total" -0.06, "shows several" 0.27, "sorts" -0.39, "whether" -0.59, "¬" 0.28, "∨" -0.05
weight "request when :unknown": "also" -0.31, "cuts" 0.09, "either value" 0.12, "groups rows" 0.15, "groups values" 0.53, "having" -0.18, "ranks" -0.18, "ranks totals" -0.12, "shows a column" 0.52, "shows a count" 0.27, "shows a row" -0.97, "shows a total" 0.35, "shows several" 0.76, "sorts" -0.37, "whether" -0.13, "¬" -0.21, "∨" -0.14
weight "request when :value": "also" 0.77, "cuts" -0.27, "either value" -0.76, "groups rows" -0.45, "groups values" -0.75, "having" -0.14, "ranks" -1.15, "shows a column" 0.4, "shows a count" -0.73, "shows a row" -0.68, "shows a total" 0.64, "shows several" 0.12, "sorts" -0.05, "whether" 0.52, "∨" -0.11
weight "request when =": "shows several" -0.04
weight "request when >": "groups rows" -0.04, "having" -0.04
weight "request when a": "also" 0.09, "cuts" -0.18, "either value" -0.06, "groups rows" -0.14, "groups values" -0.33, "having" -0.5, "ranks" -0.05, "shows a column" 0.31, "shows a count" 0.2, "shows a row" 0.1, "shows a total" -0.16, "shows several" 1.37, "whether" 0.07, "¬" -0.05
weight "request when about": "also" -0.16, "either value" 0.15, "groups rows" -0.05, "groups values" -0.14, "having" 0.09, "ranks" -0.54, "shows a column" 0.18, "shows a count" 0.72, "shows a row" -0.69, "shows a total" -0.04, "sorts" -0.35, "whether" -0.04, "¬" -0.19, "∨" 0.05
weight "request when above": "having" 0.17, "shows a column" 0.23, "shows a row" 0.14, "shows a total" -0.1, "shows several" 0.23
weight "request when across": "groups rows" -0.36, "groups values" -0.24, "ranks" -0.04, "ranks totals" -0.06, "shows a column" -0.07, "shows a row" -0.16, "shows a total" 0.11, "shows several" 0.04
weight "request when add": "groups rows" 0.16, "groups values" 0.23, "shows a column" 0.09, "shows a count" 0.41, "shows a row" 0.04, "shows several" 0.3
weight "request when address": "groups rows" 0.07, "groups values" 0.12, "ranks" 0.08, "ranks totals" 0.1, "shows a column" -0.43, "shows a count" 0.2, "shows a total" 0.07, "shows several" -0.23
weight "request when addresses": "groups values" -0.13, "having" -0.09, "shows a column" -0.05, "shows a count" -0.14, "shows a row" -0.59, "shows several" -0.32, "sorts" 0.1, "whether" 0.05
weight "request when after": "groups values" 0.1, "shows a column" -0.2, "shows a count" -0.11, "shows a row" 0.3, "shows a total" 0.16
weight "request when age": "also" -0.06, "cuts" 0.04, "either value" 0.06, "groups rows" -0.4, "having" -0.1, "ranks" 0.22, "ranks totals" -0.23, "shows a column" -0.27, "shows a row" -0.13, "shows a total" -0.04, "shows several" -0.15, "sorts" 0.07, "¬" 0.11, "∨" -0.06
weight "request when aged": "either value" 0.06, "groups values" -0.05, "having" -0.04, "shows several" -0.1
weight "request when ages": "also" 0.16, "groups rows" 0.13, "shows a column" -0.07, "shows a count" 0.14, "shows a row" 0.15, "shows several" -0.14
weight "request when all": "also" -0.15, "cuts" -0.18, "either value" -0.09, "groups rows" -0.49, "groups values" -0.69, "having" -0.46, "ranks" -0.51, "ranks totals" -0.11, "shows a column" 0.19, "shows a count" -0.1, "shows a row" 0.35, "shows a total" 0.25, "shows several" -0.23, "sorts" 0.12, "whether" -0.22, "∨" 0.28
weight "request when along": "groups values" 0.12, "shows a count" 0.09, "shows a row" -0.18, "sorts" -0.06
weight "request when alphabetic": "shows a row" -0.07, "shows several" -0.07
weight "request when alphabetical": "groups rows" -0.09, "shows a column" 0.07, "shows several" 0.04
weight "request when alphabetically": "shows a column" 0.07, "shows a row" -0.06, "shows several" 0.14
weight "request when also": "groups rows" 0.3, "groups values" 0.13, "having" 0.05, "ranks" -0.16, "shows a column" 0.07, "shows a count" 0.86, "shows a row" 0.87, "shows a total" 0.15, "shows several" 2.34, "sorts" 0.18, "¬" 0.14
weight "request when am": "shows a column" -0.06, "shows a row" -0.07, "shows several" -0.09
weight "request when among": "cuts" 0.04, "groups rows" 0.06, "ranks" -0.22, "ranks totals" 0.14, "shows a column" 0.12, "shows a count" -0.05, "shows a row" -0.3, "shows a total" 0.31, "shows several" 0.24, "¬" 0.06
weight "request when amount": "either value" -0.13, "groups values" -0.17, "having" 0.06, "ranks" -0.26, "shows a column" -0.47, "shows a count" 0.17, "shows a row" 0.18, "shows a total" 0.2, "shows several" 0.29, "sorts" -0.11
weight "request when an": "groups rows" 0.25, "groups values" -0.16, "having" 0.12, "shows a column" -0.2, "shows a count" 0.14, "shows a row" -0.13, "shows a total" -0.11, "shows several" -0.17, "sorts" -0.05, "whether" -0.26
weight "request when and": "also" -0.24, "cuts" 0.26, "groups values" -0.16, "ranks totals" -0.14, "shows a column" -0.28, "shows a count" 0.23, "shows a row" 1.17, "shows a total" -0.07, "shows several" 1.9, "sorts" 0.35, "∨" -0.1
weight "request when any": "groups values" -0.05, "shows a column" 0.24, "shows a row" -0.28, "shows a total" 0.05, "shows several" -0.43, "sorts" -0.04, "whether" 0.45, "¬" 0.13
weight "request when are": "also" 0.74, "either value" -0.21, "groups rows" -1.04, "groups values" -0.22, "ranks" 0.16, "ranks totals" 0.14, "shows a column" 0.49, "shows a count" 0.24, "shows a row" -0.9, "shows a total" -0.41, "shows several" 0.31, "sorts" 0.19, "whether" -0.4, "¬" 0.3, "∨" 0.25
weight "request when area": "shows a count" -0.1, "shows a row" 0.3, "shows a total" -0.07, "shows several" -0.14
weight "request when aren't": "shows a row" 0.08
weight "request when as": "also" 0.07, "either value" -0.19, "groups rows" 0.05, "groups values" -0.11, "having" 0.06, "ranks" 0.09, "ranks totals" -0.23, "shows a column" 0.43, "shows a count" 0.3, "shows a row" -0.24, "shows a total" -0.08, "shows several" 0.41, "sorts" 0.07, "¬" 0.06
weight "request when ascending": "groups values" 0.1, "ranks" -0.3, "shows a column" 0.32, "shows a count" -0.06, "shows a row" -0.14, "shows several" -0.5, "sorts" 0.1
weight "request when associated": "cuts" 0.06, "groups rows" -0.04, "having" 0.14, "shows a column" -0.1, "shows a row" 0.09, "shows a total" -0.26, "shows several" 0.32, "¬" -0.12, "∨" -0.04
weight "request when at": "also" -0.06, "groups rows" 0.19, "groups values" 0.27, "having" 0.51, "ranks" 0.09, "ranks totals" -0.08, "shows a column" -0.1, "shows a count" -0.38, "shows a total" 0.12, "sorts" -0.04, "¬" -0.18
weight "request when author": "shows a column" 0.05, "shows a row" 0.17, "shows several" 0.33
weight "request when authors": "groups values" 0.04, "shows a column" -0.1, "shows a row" 0.06, "shows several" -0.27
weight "request when available": "groups values" -0.16, "shows a column" -0.66, "shows a count" 0.37, "shows a row" 0.06, "shows a total" 0.11, "shows several" -0.3
weight "request when average": "also" -0.06, "groups rows" -0.87, "groups values" 0.28, "having" -0.07, "ranks" -0.43, "ranks totals" 0.08, "shows a column" -0.39, "shows a count" -0.17, "shows a row" 0.17, "shows a total" -0.28, "sorts" -0.07, "¬" -0.1
weight "request when avg": "groups values" 0.08, "sorts" -0.08
weight "request when based": "shows a row" 0.07, "shows several" 0.12
weight "request when be": "groups rows" 0.13, "shows a column" -0.11, "shows a count" 0.2, "shows a row" -0.12
weight "request when been": "groups rows" -0.09, "groups values" 0.4, "having" 0.13, "ranks" 0.14, "ranks totals" -0.13, "shows a column" 0.22, "shows a count" -0.19, "shows a row" 0.15, "shows a total" -0.09, "shows several" -0.04
weight "request when before": "also" -0.28, "either value" 0.1, "groups rows" 0.05, "groups values" -0.07, "shows a column" -0.07, "shows a count" 0.14, "shows a row" 0.09, "shows a total" -0.11, "shows several" 0.1
weight "request when being": "shows a row" 0.07
weight "request when belong": "shows a count" -0.04
weight "request when belongs": "shows several" -0.13
weight "request when below": "having" 0.1, "shows a count" -0.05, "shows a row" 0.07, "shows several" 0.09
weight "request when between": "groups rows" -0.23, "groups values" 0.15, "having" -0.08, "shows a column" 0.28, "shows a count" -0.1, "shows a row" -0.1, "shows a total" -0.05, "shows several" 0.04
weight "request when bigger": "groups values" -0.08, "shows a row" -0.14, "shows a total" -0.06, "shows several" -0.23
weight "request when biggest": "ranks" 0.07, "shows a total" -0.07
weight "request when birth": "shows a row" -0.15, "shows several" 0.04
weight "request when both": "also" 0.4, "either value" -0.47, "groups rows" -0.05, "groups values" 0.34, "shows a count" 0.23, "shows a row" 0.15, "shows several" -0.77, "sorts" 0.19
weight "request when bottom": "groups rows" -0.11, "groups values" -0.07, "ranks" 0.12, "ranks totals" -0.1, "shows a column" -0.07, "shows a row" 0.1
weight "request when break": "groups values" 0.17, "shows several" -0.11
weight "request when but": "groups values" -0.05, "¬" 0.07
weight "request when by": "cuts" 0.22, "either value" -0.36, "groups rows" 0.26, "groups values" 1.15, "having" -0.07, "ranks" -0.4, "ranks totals" 0.09, "shows a column" -0.51, "shows a count" 0.07, "shows a row" -0.09, "shows a total" 0.62, "shows several" -0.55, "∨" 0.1
weight "request when called": "shows a row" -0.05
weight "request when can": "also" -0.3, "cuts" -0.29, "either value" 0.14, "groups rows" -0.24, "groups values" -0.11, "ranks" 0.12, "ranks totals" -0.24, "shows a column" 0.07, "shows a row" 0.2, "shows several" 0.27, "sorts" -0.08, "¬" 0.21
weight "request when capacity": "groups values" 0.12, "shows a column" -0.08, "shows a row" 0.1, "shows a total" -0.09, "shows several" -0.07
weight "request when category": "cuts" -0.18, "groups rows" 0.09, "groups values" 0.14, "sorts" 0.06
weight "request when charge": "groups rows" 0.17, "groups values" -0.21, "shows a column" 0.22, "shows a count" -0.05, "shows a row" 0.09, "shows several" 0.15
weight "request when cheapest": "groups values" -0.05, "ranks" 0.07, "shows a count" -0.07, "shows a total" -0.04, "shows several" -0.06
weight "request when city": "groups rows" -0.32, "groups values" 0.5, "ranks totals" 0.19, "shows a count" 0.05, "shows a row" 0.09, "shows several" -0.23, "sorts" 0.05
weight "request when class": "groups values" -0.06, "shows a column" -0.45, "shows a row" 0.35, "shows a total" -0.15, "shows several" 0.16
weight "request when code": "also" 0.05, "groups rows" -0.22, "groups values" 0.17, "having" 0.11, "ranks totals" -0.23, "shows a column" -0.29, "shows a count" -0.07, "shows a row" -0.38, "shows a total" 0.06, "shows several" -0.17, "sorts" -0.07
weight "request when column": "shows a row" -0.07
weight "request when come": "shows a column" 0.1, "shows a row" 0.18
weight "request when common": "groups rows" -0.13, "groups values" 0.22, "ranks" -0.1, "ranks totals" 0.15, "shows a count" 0.16, "shows a row" -0.09, "shows several" -0.1
weight "request when containing": "shows a column" 0.05, "shows a row" -0.05
weight "request when contains": "groups rows" -0.07, "shows a column" -0.12, "shows a count" -0.09, "shows a row" 0.2, "shows several" -0.08
weight "request when correspond": "shows a column" 0.19, "shows a row" -0.09, "shows several" 0.25
weight "request when corresponding": "groups rows" -0.17, "groups values" 0.18, "shows a column" 0.13, "shows a count" -0.13, "shows a row" 0.24, "shows several" 0.64
weight "request when cost": "also" 0.06, "shows several" -0.04
weight "request when costs": "shows several" -0.04
weight "request when could": "also" -0.14, "shows a column" -0.13, "shows a row" 0.3, "shows a total" 0.15
weight "request when count": "also" -0.07, "groups rows" 0.08, "groups values" 0.36, "having" -0.08, "ranks" -0.08, "ranks totals" -0.13, "shows a column" 0.06, "shows a count" 0.38, "shows a row" -0.42, "shows a total" 0.11, "shows several" -0.66, "sorts" 0.09, "¬" 0.12
weight "request when countries": "also" 0.04, "groups rows" -0.17, "groups values" -0.07, "shows a column" -0.14, "shows a row" 0.06, "shows several" -0.12
weight "request when country": "groups rows" 0.13, "groups values" -0.16, "ranks" -0.06, "ranks totals" 0.07, "shows a column" 0.1, "shows a count" 0.23, "shows a row" -0.08, "shows several" 0.37, "¬" 0.06
weight "request when counts": "groups rows" 0.07, "groups values" 0.52, "shows a column" 0.2, "shows a count" 0.38, "shows a row" -0.17, "shows several" 0.08
weight "request when created": "shows a column" -0.14
weight "request when data": "shows a count" -0.06, "shows a row" -0.06, "shows several" -0.08
weight "request when date": "also" -0.07, "cuts" 0.08, "groups values" -0.29, "ranks" 0.12, "ranks totals" -0.11, "shows a column" -0.16, "shows a count" -0.08, "shows a row" -0.28, "shows several" -0.28, "sorts" 0.07, "∨" -0.05
weight "request when dates": "also" 0.07, "either value" -0.07, "ranks" -0.06, "shows a column" 0.07, "shows a count" -0.08, "shows a row" -0.16, "∨" -0.04
weight "request when day": "groups rows" 0.09, "groups values" -0.16, "ranks" -0.12, "shows a column" -0.1, "shows a count" -0.05, "shows a row" -0.07, "shows several" 0.08
weight "request when decreasing": "groups rows" 0.13, "groups values" 0.04, "shows a column" 0.09, "shows several" 0.14
weight "request when descending": "groups values" -0.12, "shows a column" 0.04, "shows a count" -0.06, "shows a row" 0.59, "shows a total" -0.15, "shows several" 0.54
weight "request when described": "shows a column" 0.08, "shows several" 0.07
weight "request when description": "groups rows" 0.23, "groups values" -0.32, "shows a column" -0.21, "shows a count" 0.28, "shows a row" -0.07, "shows several" -0.36
weight "request when descriptions": "groups rows" 0.16, "groups values" -0.07, "having" 0.09
weight "request when detail": "groups values" -0.12, "ranks" 0.04, "shows a column" -0.05, "shows a count" -0.15, "shows a row" 0.14, "shows several" -0.06
weight "request when details": "cuts" -0.11, "groups rows" 0.15, "groups values" 0.19, "having" 0.13, "ranks totals" 0.04, "shows a column" 0.25, "shows a count" -0.04, "shows a row" -0.28, "shows several" -0.15, "sorts" 0.1
weight "request when did": "also" 0.05, "groups rows" 0.08, "groups values" -0.05, "having" -0.19, "ranks" 0.11, "shows a column" 0.43, "shows a count" -0.32, "shows a row" 0.9, "shows several" 0.6, "sorts" -0.15, "¬" 0.06, "∨" -0.06
weight "request when different": "groups rows" -0.51, "groups values" -0.27, "having" 0.05, "ranks" -0.16, "ranks totals" -0.05, "shows a column" -0.49, "shows a count" 0.2, "shows a row" -0.21, "shows a total" -0.24, "shows several" -0.37, "¬" -0.05
weight "request when distinct": "groups rows" 0.05, "groups values" -0.26, "shows a column" 0.19, "shows a count" 0.05, "shows a row" -0.41, "shows several" -0.45, "sorts" 0.12, "¬" -0.16
weight "request when do": "groups rows" -0.29, "groups values" -0.04, "having" 0.06, "ranks" 0.08, "shows a column" 0.1, "shows a count" -0.14, "shows a row" -0.05, "shows a total" -0.1, "shows several" 0.25, "sorts" -0.18, "whether" -0.17, "¬" -0.07
weight "request when does": "also" -0.05, "groups rows" 0.08, "groups values" 0.67, "having" -0.07, "ranks" 0.06, "ranks totals" 0.33, "shows a column" 0.27, "shows a count" -0.21, "shows a row" -0.17, "shows a total" 0.26, "shows several" -0.14, "whether" -0.06
weight "request when don't": "shows a row" -0.17, "shows several" -0.07
weight "request when down": "groups values" 0.17, "shows a column" -0.04, "shows a row" 0.12, "shows several" -0.27
weight "request when during": "groups values" -0.06, "having" -0.06
weight "request when each": "cuts" -0.05, "groups rows" 0.96, "groups values" 1.74, "having" 0.2, "ranks" -0.23, "ranks totals" -0.54, "shows a column" 0.26, "shows a count" 0.33, "shows a total" 0.25, "shows several" 0.74, "sorts" -0.14
weight "request when earliest": "cuts" 0.07, "shows a row" 0.05
weight "request when either": "either value" 0.1, "groups values" -0.05, "shows a row" 0.19, "∨" -0.11
weight "request when email": "cuts" 0.06, "groups rows" 0.1, "groups values" -0.12, "ranks" 0.17, "ranks totals" -0.04, "shows a count" 0.1, "shows a row" -0.19, "shows several" -0.15
weight "request when enrollment": "cuts" -0.18, "groups values" -0.55, "having" -0.05, "ranks" 0.23, "shows a column" -0.35, "shows a count" 0.07, "shows a row" 0.2, "shows a total" -0.07, "sorts" -0.11
weight "request when entries": "shows several" 0.08
weight "request when entry": "shows a row" -0.11
weight "request when equal": "shows a column" 0.07
weight "request when ever": "shows a row" -0.04, "shows several" 0.06
weight "request when every": "shows a row" 0.16, "shows several" 0.05
weight "request when everything": "shows a count" -0.07, "shows a row" 0.07
weight "request when exactly": "having" 0.06, "shows a total" -0.06, "shows several" -0.13
weight "request when excellent": "also" -0.08, "ranks" 0.1, "shows a column" -0.11, "shows a count" -0.06, "shows a row" 0.26, "shows a total" -0.11, "shows several" 0.09
weight "request when except": "shows a column" 0.11, "shows a row" 0.13, "shows several" 0.26
weight "request when exist": "groups values" -0.06, "shows a column" -0.15, "shows several" -0.15
weight "request when expensive": "groups values" -0.05, "ranks" 0.19, "shows a row" 0.15, "shows a total" -0.17, "shows several" 0.21
weight "request when female": "also" -0.04, "shows a column" -0.05, "shows a count" 0.17, "shows a row" -0.15
weight "request when fewest": "groups rows" 0.05, "groups values" 0.13, "ranks" -0.2, "ranks totals" 0.23, "shows a column" 0.24, "shows a count" 0.23, "shows a row" -0.09, "shows several" 0.16
weight "request when filter": "groups values" 0.15, "having" 0.16, "shows several" -0.1
weight "request when finally": "shows several" 0.05
weight "request when find": "also" 0.08, "cuts" -0.07, "groups rows" -0.52, "groups values" -0.35, "having" -0.17, "ranks totals" 0.17, "shows a column" -0.1, "shows a count" 0.08, "shows a row" -0.6, "shows a total" -0.23, "shows several" -0.48, "¬" 0.18, "∨" -0.09
weight "request when fine": "groups rows" -0.15, "shows a count" -0.15, "shows a row" 0.1
weight "request when first": "also" -0.21, "cuts" -0.06, "groups rows" -0.1, "having" -0.15, "ranks" -0.07, "ranks totals" 0.07, "shows a column" -0.27, "shows a count" 0.14, "shows a row" -1.87, "shows a total" -0.18, "shows several" -1.27, "sorts" -0.08, "¬" 0.13
weight "request when for": "also" -0.16, "cuts" -0.24, "groups rows" 0.42, "groups values" 0.13, "ranks totals" -0.72, "shows a column" 0.11, "shows a count" -0.12, "shows a row" -0.86, "shows a total" 0.38, "shows several" 0.17, "sorts" -0.27, "whether" -0.08
weight "request when founded": "also" -0.19, "groups rows" 0.05, "ranks" 0.25, "shows a column" 0.09, "shows a count" -0.15, "shows a row" 0.34, "shows a total" -0.09, "sorts" -0.09
weight "request when frequently": "shows several" 0.17
weight "request when from": "cuts" -0.19, "groups rows" -0.36, "groups values" 0.19, "having" 0.15, "ranks" -0.14, "ranks totals" 0.06, "shows a column" 0.21, "shows a count" -0.37, "shows a row" -0.12, "shows a total" 0.13, "shows several" 0.11, "¬" 0.07, "∨" 0.05
weight "request when full": "groups values" -0.09, "shows a column" -0.65, "shows a count" 0.07, "shows a row" 0.69
weight "request when gender": "also" -0.05, "groups values" 0.15, "shows a column" -0.15, "shows a row" 0.22, "shows a total" 0.05, "shows several" 0.18, "whether" 0.09
weight "request when genders": "shows a column" -0.11, "shows several" -0.11
weight "request when get": "shows several" -0.31
weight "request when give": "groups rows" 0.5, "groups values" -0.06, "having" 0.13, "ranks" -0.06, "ranks totals" 0.1, "shows a column" 0.34, "shows a count" 0.41, "shows a row" -0.41, "shows a total" 0.14, "shows several" 0.21, "sorts" -0.06, "¬" 0.3, "∨" -0.09
weight "request when given": "shows a count" -0.1
weight "request when got": "also" -0.07, "shows a column" -0.1, "shows a row" 0.21, "shows several" -0.13
weight "request when great": "groups rows" 0.18, "groups values" -0.1, "having" 0.1, "shows a column" -0.09, "shows a count" -0.04, "shows a row" 0.36, "¬" 0.08
weight "request when greater": "either value" -0.13, "groups rows" -0.11, "groups values" 0.15, "having" 0.04, "shows a count" 0.11, "shows a row" 0.04, "shows a total" -0.07, "shows several" 0.05, "∨" 0.12
weight "request when greatest": "groups values" -0.05, "ranks" 0.1, "shows a column" -0.13, "shows a count" -0.1, "shows a row" 0.2, "shows several" -0.06, "sorts" -0.04
weight "request when group": "groups values" -0.07, "shows a column" 0.32, "shows a count" -0.14, "shows a row" -0.14, "shows several" -0.05, "sorts" -0.16
weight "request when grouped": "shows a column" -0.15, "shows a count" -0.09, "shows a total" 0.11, "shows several" -0.05
weight "request when had": "groups rows" -0.32, "groups values" 0.09, "having" -0.07, "ranks" 0.29, "ranks totals" -0.2, "shows a column" 0.3, "shows a count" 0.04, "shows a row" -0.18, "shows a total" -0.05, "shows several" 0.6, "sorts" -0.07
weight "request when has": "groups values" -0.09, "having" 0.1, "ranks" 0.28, "ranks totals" 0.64, "shows a column" 0.34, "shows a count" 0.12, "shows a total" -0.73, "shows several" 0.18, "sorts" -0.1, "whether" -0.09
weight "request when have": "also" 0.36, "cuts" -0.07, "either value" -0.45, "groups rows" 0.31, "groups values" -0.3, "having" 0.62, "ranks" 0.08, "ranks totals" 0.17, "shows a column" -0.15, "shows a count" -0.4, "shows a row" 0.15, "shows a total" -0.28, "shows several" 0.37, "whether" -0.34, "¬" -0.22, "∨" 0.15
weight "request when having": "shows a count" 0.21, "shows a row" -0.18
weight "request when he": "groups rows" 0.18, "shows a column" 0.18, "shows a count" -0.17, "shows a total" 0.14, "shows several" 0.25
weight "request when headquarters": "groups values" -0.12, "shows a column" -0.07
weight "request when height": "groups rows" -0.37, "groups values" -0.12, "having" -0.09, "ranks" 0.14, "shows a column" 0.23, "shows a row" -0.21, "∨" 0.05
weight "request when heights": "groups rows" 0.1, "groups values" -0.1, "shows a column" 0.2, "shows several" 0.04
weight "request when held": "groups rows" 0.1, "groups values" -0.05, "shows a row" -0.07, "shows several" -0.04
weight "request when hello": "shows a count" 0.06, "shows a row" -0.17
weight "request when her": "shows a row" -0.06
weight "request when hi": "groups rows" -0.05, "shows a column" -0.07, "shows a row" 0.08, "shows a total" 0.05, "shows several" 0.09
weight "request when higher": "shows a column" 0.14, "shows a row" 0.19, "shows a total" -0.27, "shows several" -0.09
weight "request when highest": "also" -0.04, "cuts" 0.24, "groups rows" 0.05, "groups values" -0.61, "having" -0.04, "ranks" 0.11, "ranks totals" -0.17, "shows a column" -0.59, "shows a count" -0.35, "shows a row" 0.61, "shows a total" 0.27, "shows several" -0.09
weight "request when his": "groups rows" 0.17, "shows a row" -0.1, "shows several" 0.49
weight "request when hmm": "shows a row" 0.1, "shows several" 0.12
weight "request when hmmm": "shows several" -0.18
weight "request when hours": "groups rows" 0.37, "groups values" -0.25, "having" -0.24, "ranks" -0.1, "shows a column" -0.17, "shows a count" -0.06, "shows a row" 0.1, "shows a total" 0.39, "shows several" 0.14, "sorts" 0.05
weight "request when how": "also" 0.72, "groups rows" -0.52, "groups values" -1.16, "having" 0.14, "ranks totals" 0.16, "shows a column" -0.69, "shows a count" 0.92, "shows a row" -1.02, "shows a total" -0.19, "shows several" -0.37, "sorts" -0.14, "whether" -0.15, "¬" -0.21, "∨" 0.07
weight "request when i": "groups rows" -0.05, "groups values" -0.14, "ranks" 0.09, "ranks totals" -0.05, "shows a column" -0.18, "shows a count" 0.16, "shows a row" -0.35, "shows a total" -0.05, "shows several" 0.15
weight "request when id": "cuts" -0.24, "either value" 0.08, "groups rows" 0.47, "groups values" -0.06, "having" 0.05, "ranks" 0.27, "ranks totals" 0.13, "shows a column" 0.37, "shows a row" -0.11, "shows several" 0.75, "∨" -0.11
weight "request when ids": "cuts" -0.09, "groups rows" 0.98, "groups values" -0.25, "having" 0.24, "shows a column" 0.24, "shows a count" 0.44, "shows a row" -0.41, "shows a total" 0.17, "shows several" -0.36, "sorts" 0.1, "¬" -0.23, "∨" -0.06
weight "request when if": "groups rows" 0.14, "shows a count" 0.05, "shows several" -0.21
weight "request when in": "cuts" -0.34, "either value" -0.23, "groups rows" -0.22, "groups values" -0.2, "having" -0.19, "ranks" -0.36, "shows a column" 0.99, "shows a count" -0.16, "shows a row" -0.5, "shows a total" 0.34, "sorts" 0.19, "whether" 1.03, "¬" -0.36, "∨" 0.09
weight "request when include": "groups rows" 0.07, "shows a column" -0.05, "shows a row" 0.17, "shows a total" 0.13, "shows several" 0.4
weight "request when includes": "shows a column" 0.1, "shows several" 0.09
weight "request when increasing": "shows several" 0.32
weight "request when info": "shows a count" -0.07, "shows a row" -0.05
weight "request when information": "groups rows" -0.14, "groups values" 0.17, "ranks" 0.25, "shows a column" -0.04, "shows a count" -0.43, "shows a row" 0.42, "shows a total" -0.23, "shows several" -0.72, "whether" -0.31
weight "request when instead": "groups rows" 0.21, "groups values" -0.17, "ranks" 0.17, "ranks totals" -0.09, "shows a count" 0.33, "shows a row" -0.06, "shows several" -0.15
weight "request when involved": "groups rows" 0.21, "groups values" 0.09, "shows a column" 0.07, "shows a count" 0.11, "shows a row" -0.25, "shows several" 0.24, "¬" -0.15
weight "request when is": "also" -0.1, "cuts" -0.13, "either value" -0.28, "groups rows" -0.69, "groups values" -0.59, "having" 0.04, "ranks" 0.57, "ranks totals" 0.43, "shows a column" -0.62, "shows a count" -0.53, "shows a row" -0.37, "shows a total" 0.07, "shows several" 0.14, "sorts" 0.19, "whether" -0.09, "¬" -0.36, "∨" -0.23
weight "request when it": "groups rows" 0.16, "groups values" -0.05, "ranks totals" 0.13, "shows a count" -0.06, "shows a row" 0.39, "shows a total" -0.04, "sorts" 0.05, "whether" -0.07
weight "request when its": "also" 0.23, "cuts" 0.33, "groups rows" 0.4, "groups values" -0.14, "ranks" -0.22, "ranks totals" 0.06, "shows a column" 0.16, "shows a count" -0.1, "shows a row" -0.55, "shows a total" 0.32, "shows several" 0.71, "sorts" -0.1
weight "request when just": "groups rows" 0.16, "groups values" -0.05, "having" 0.18, "ranks" -0.05, "shows a column" -0.13, "shows a count" -0.08, "shows a row" -0.2, "shows a total" -0.06, "shows several" 0.09, "sorts" 0.18, "¬" 0.06
weight "request when keep": "groups values" 0.14, "having" 0.14, "shows a column" 0.11, "shows a count" -0.09, "shows a row" -0.08, "shows several" 0.13
weight "request when kind": "groups rows" 0.1, "shows a column" -0.06, "shows a count" 0.11, "shows a row" -0.06, "shows several" -0.32
weight "request when know": "also" -0.08, "groups rows" -0.08, "groups values" -0.1, "ranks" 0.09, "shows a column" 0.18, "shows a count" 0.09, "shows a row" -0.5, "shows a total" -0.28, "shows several" 0.19
weight "request when larger": "shows a column" 0.14, "shows a row" -0.26, "shows a total" 0.15, "shows several" 0.11
weight "request when largest": "also" -0.06, "groups rows" 0.12, "groups values" 0.2, "ranks" 0.06, "ranks totals" 0.31, "shows a column" 0.51, "shows a count" -0.16, "shows a row" -0.14, "shows a total" 0.06, "shows several" 0.17
weight "request when last": "groups values" 0.04, "ranks" -0.34, "ranks totals" 0.17, "shows a column" 0.09, "shows a row" -1.49, "shows a total" -0.12, "shows several" -0.93
weight "request when latest": "groups values" -0.07, "ranks" 0.05, "shows a column" -0.15, "shows a total" 0.06, "shows several" -0.31
weight "request when least": "groups rows" 0.54, "groups values" 0.4, "having" 0.72, "ranks" 0.18, "ranks totals" 0.1, "shows a count" 0.39, "shows a row" -0.26, "shows a total" -0.26, "shows several" -0.19, "sorts" -0.06
weight "request when length": "groups rows" -0.25, "ranks" 0.21, "shows a column" 0.2, "shows a row" 0.1, "shows a total" -0.27, "shows several" 0.1
weight "request when less": "also" 0.17, "groups rows" -0.48, "having" -0.46, "shows a count" 0.18, "shows a row" 0.08, "shows several" 0.33
weight "request when let": "shows a column" -0.14, "shows several" -0.16
weight "request when letter": "shows a column" -0.34, "shows a row" 0.11, "shows several" 0.05
weight "request when like": "shows a column" 0.35, "shows a row" -0.17, "shows a total" -0.26, "shows several" 0.14
weight "request when list": "also" 0.13, "cuts" 0.09, "either value" -0.16, "groups rows" 0.46, "groups values" 0.13, "having" 0.72, "ranks" -0.21, "ranks totals" -0.19, "shows a column" 0.68, "shows a count" -0.18, "shows a row" 0.48, "shows a total" -0.12, "shows several" -0.22, "sorts" 0.24, "whether" -0.04, "¬" -0.15
weight "request when listed": "groups values" 0.06, "having" 0.09, "shows a row" 0.06, "shows several" 0.12, "sorts" 0.08
weight "request when live": "also" 0.04, "groups values" 0.14, "shows a count" 0.11, "shows a row" -0.17, "shows several" 0.18
weight "request when lives": "shows a row" -0.06, "shows several" -0.1
weight "request when living": "shows a column" 0.19, "shows a count" 0.17, "shows a row" -0.12, "shows several" 0.25, "¬" 0.13
weight "request when located": "groups rows" -0.07, "groups values" -0.16, "ranks" 0.1, "shows a column" -0.24, "shows several" 0.05, "whether" -0.07
weight "request when location": "cuts" 0.06, "groups rows" -0.04, "groups values" 0.1, "ranks totals" 0.11, "shows a column" 0.24, "shows a row" 0.14, "shows a total" 0.29, "shows several" -0.11, "sorts" -0.19, "¬" -0.04
weight "request when locations": "also" 0.06, "groups rows" 0.04, "groups values" 0.12, "having" 0.19, "ranks" -0.06, "ranks totals" 0.07, "shows a column" -0.06, "shows several" -0.23, "sorts" 0.16
weight "request when longest": "shows a column" 0.13, "shows a row" 0.2, "shows several" 0.12
weight "request when lower": "groups values" 0.07, "having" 0.09
weight "request when lowest": "cuts" 0.15, "groups rows" -0.1, "groups values" -0.45, "ranks" 0.39, "ranks totals" -0.26, "shows a count" 0.07, "shows a row" -0.09, "shows a total" -0.22, "shows several" -0.06
weight "request when made": "groups rows" -0.27, "groups values" 0.34, "shows a column" 0.23, "shows a count" 0.09, "shows a row" -0.14, "shows a total" -0.07, "shows several" -0.07, "sorts" 0.05
weight "request when male": "shows a column" -0.08, "shows a count" -0.06, "shows a row" 0.07, "shows several" -0.13
weight "request when males": "shows a row" -0.07
weight "request when many": "also" 0.78, "cuts" -0.09, "either value" -0.06, "groups rows" -0.49, "groups values" -0.95, "having" -0.04, "ranks" 0.14, "ranks totals" 0.1, "shows a column" -0.45, "shows a count" 0.29, "shows a row" -0.58, "shows a total" -0.17, "shows several" -0.27, "whether" -0.1, "¬" -0.19
weight "request when max": "groups rows" -0.24, "groups values" -0.09, "ranks" -0.14, "shows a column" -0.2, "shows a row" -0.07, "shows a total" 0.22, "shows several" 0.15
weight "request when maximum": "groups rows" -0.49, "groups values" -0.26, "having" -0.09, "ranks" -0.45, "ranks totals" -0.44, "shows a column" -0.42, "shows a count" 0.09, "shows a row" -0.1, "shows a total" 0.32, "shows several" 0.14, "sorts" 0.1
weight "request when may": "shows a column" -0.06, "shows a count" 0.27, "shows a row" -0.29, "shows several" -0.18
weight "request when me": "also" -0.34, "cuts" -0.13, "either value" 0.24, "groups rows" 0.07, "groups values" -0.73, "having" -0.17, "ranks" -0.21, "ranks totals" 0.05, "shows a column" -0.13, "shows a count" -0.19, "sorts" -0.23, "whether" -0.05, "¬" 0.21
weight "request when mean": "groups rows" -0.06, "having" 0.09, "shows a row" 0.28, "shows several" 0.25, "sorts" -0.04
weight "request when min": "groups values" -0.07, "ranks totals" -0.12, "shows a column" -0.14, "shows a row" -0.14, "shows a total" 0.16
weight "request when minimum": "groups rows" -0.29, "groups values" -0.05, "ranks" -0.55, "ranks totals" -0.13, "shows a column" -0.27, "shows a count" -0.18, "shows a row" -0.55, "shows a total" 0.4, "shows several" 0.13, "sorts" 0.06
weight "request when mobile": "shows several" 0.07
weight "request when money": "groups rows" -0.47, "groups values" 0.15, "shows a column" -0.11, "shows a count" 0.09, "shows a total" -0.12, "shows several" -0.29
weight "request when month": "groups values" 0.21, "ranks" -0.08, "shows a column" -0.11, "shows a count" 0.14, "shows a row" -0.06, "shows several" -0.09
weight "request when more": "also" 0.1, "either value" -0.05, "groups rows" 0.39, "groups values" -0.14, "having" 0.39, "ranks" 0.14, "shows a column" -0.21, "shows a row" 0.12, "shows a total" -0.25, "shows several" -0.65, "sorts" -0.04, "whether" -0.06, "∨" 0.05
weight "request when most": "also" -0.07, "cuts" 0.19, "groups rows" 0.56, "groups values" -0.15, "having" -0.13, "ranks" -0.11, "ranks totals" 0.6, "shows a column" 0.38, "shows a count" 0.12, "shows a row" -0.2, "shows a total" -0.12, "shows several" -0.13, "sorts" -0.09
weight "request when much": "shows a column" 0.12, "shows a row" -0.09, "shows a total" -0.14, "shows several" -0.06
weight "request when n't": "shows several" 0.07
weight "request when name": "also" -0.17, "cuts" 0.13, "either value" 0.26, "groups rows" 0.53, "groups values" -0.12, "having" 0.16, "ranks" 0.41, "ranks totals" 0.21, "shows a column" 0.25, "shows a count" 0.07, "shows a row" 0.77, "shows a total" -0.05, "shows several" 0.66, "sorts" -0.24, "whether" -0.22, "¬" 0.05, "∨" -0.17
weight "request when named": "either value" -0.06, "groups rows" -0.04, "groups values" -0.04, "shows a count" 0.2, "shows a row" -0.43, "shows a total" -0.09, "shows several" 0.5, "sorts" 0.06, "whether" -0.45
weight "request when names": "cuts" -0.17, "either value" -0.23, "groups rows" 0.23, "groups values" 0.24, "having" 1.03, "ranks" -0.46, "shows a column" -0.76, "shows a count" 0.46, "shows a row" 0.99, "shows a total" -0.18, "shows several" 0.57, "sorts" 0.6, "¬" 0.24, "∨" 0.12
weight "request when nationalities": "shows a count" 0.13, "shows several" -0.06
weight "request when nationality": "groups values" 0.05, "shows a column" 0.25, "shows a count" 0.1, "shows a row" -0.39, "shows a total" -0.05, "shows several" -0.27
weight "request when need": "shows a row" -0.11, "shows several" 0.06
weight "request when never": "shows a row" -0.09, "shows several" -0.05
weight "request when no": "groups values" -0.04, "having" 0.09, "shows a column" -0.27, "shows a row" 0.23, "shows several" -0.25, "¬" -0.09
weight "request when not": "groups rows" -0.36, "groups values" 0.09, "having" -0.16, "shows a column" -0.17, "shows a count" -0.12, "shows a row" -0.07, "shows a total" 0.04, "shows several" -0.71, "¬" 0.2
weight "request when now": "groups values" 0.05, "shows a count" -0.07, "shows several" 0.26, "sorts" -0.07
weight "request when number": "also" -0.04, "cuts" 0.26, "either value" 0.08, "groups rows" -0.18, "groups values" -0.28, "having" -0.19, "ranks" 0.11, "ranks totals" -0.31, "shows a column" -0.53, "shows a count" -0.13, "shows a row" -0.51, "shows a total" 0.07, "shows several" -0.81, "sorts" -0.05
weight "request when numbers": "groups rows" -0.1, "groups values" 0.06, "shows a count" -0.15, "shows several" 0.18, "¬" -0.13
weight "request when of": "also" -0.48, "cuts" -0.44, "either value" 0.18, "groups rows" -0.51, "groups values" -0.63, "having" 0.25, "ranks" -0.17, "ranks totals" 0.26, "shows a column" 0.53, "shows a count" 0.08, "shows a row" -0.2, "shows several" -0.15, "sorts" -0.24, "whether" -0.18, "¬" -0.17, "∨" -0.05
weight "request when oh": "groups values" 0.09, "shows a column" 0.07, "shows a row" -0.07, "shows several" 0.04
weight "request when ok": "groups rows" -0.18, "groups values" -0.05, "shows a column" 0.16, "shows a count" 0.08, "shows a row" -0.1, "shows a total" -0.11, "shows several" -0.12
weight "request when okay": "groups values" -0.1, "having" 0.07, "shows a column" -0.09
weight "request when old": "groups values" 0.17, "having" 0.15, "ranks" -0.04, "shows a column" -0.2, "shows a row" -0.07, "shows a total" 0.24, "shows several" -0.12
weight "request when older": "shows a column" -0.04, "shows a row" -0.08, "shows several" -0.42
weight "request when oldest": "cuts" 0.15, "groups values" -0.11, "ranks" 0.13, "shows a count" -0.11, "shows a total" -0.1, "shows several" 0.04, "sorts" -0.07
weight "request when on": "cuts" -0.07, "either value" 0.04, "groups rows" 0.07, "groups values" 0.26, "having" 0.33, "ranks" 0.46, "ranks totals" -0.06, "shows a column" -0.16, "shows a count" -0.07, "shows a row" 0.21, "shows several" 0.09, "sorts" 0.13, "whether" -0.28
weight "request when once": "groups rows" 0.32, "having" 0.32, "shows several" 0.11
weight "request when one": "also" -0.16, "groups values" 0.42, "having" 0.35, "ranks" 0.53, "ranks totals" 0.3, "shows a column" 0.65, "shows a count" 0.07, "shows a row" 0.2, "shows a total" -0.5, "shows several" -0.6, "sorts" -0.11, "¬" -0.13
weight "request when ones": "also" -0.16, "groups rows" -0.1, "groups values" -0.15, "shows a column" 0.53, "shows a row" -0.36, "shows several" 0.76, "¬" -0.43
weight "request when only": "also" -0.19, "cuts" -0.27, "groups rows" 0.6, "groups values" 0.09, "having" 0.5, "ranks totals" 0.18, "shows a column" -0.18, "shows a count" -0.09, "shows a row" -0.27, "shows several" -0.18
weight "request when opened": "either value" -0.09, "groups rows" -0.09, "having" -0.13, "shows a column" -0.06, "shows a row" 0.14, "shows a total" -0.11, "shows several" -0.17
weight "request when or": "cuts" -0.06, "groups rows" -0.11, "groups values" 0.06, "having" 0.24, "ranks" -0.18, "shows a column" 0.1, "shows a count" 0.17, "shows a total" -0.1, "shows several" 0.29, "∨" -0.2
weight "request when order": "also" 0.07, "groups rows" 0.16, "groups values" -0.19, "having" 0.13, "ranks" -0.28, "ranks totals" -0.11, "shows a column" 0.56, "shows a count" -0.72, "shows a row" 0.72, "shows a total" -0.17, "shows several" 0.44, "sorts" 0.23
weight "request when ordered": "groups rows" 0.15, "groups values" 0.22, "ranks" -0.14, "ranks totals" 0.19, "shows a column" 0.06, "shows a count" -0.28, "shows a row" 0.36, "shows several" -0.31, "sorts" 0.04
weight "request when other": "groups values" -0.06, "shows a column" 0.05, "shows a row" -0.22, "shows several" -0.06
weight "request when out": "groups rows" 0.1, "groups values" -0.09, "ranks" 0.04, "shows a column" 0.12, "shows a count" -0.16, "shows a row" 0.16, "shows several" 0.45
weight "request when outside": "shows a column" -0.04, "shows a row" 0.05
weight "request when over": "groups rows" -0.14, "groups values" -0.05, "having" -0.17, "shows several" 0.05
weight "request when paid": "shows a column" 0.1
weight "request when part": "shows several" 0.05
weight "request when people": "either value" 0.07, "groups rows" -0.06, "groups values" -0.11, "having" 0.12, "ranks" -0.29, "ranks totals" 0.14, "shows a column" -0.13, "shows a count" -0.16, "shows a row" -0.19, "shows a total" 0.25, "shows several" -0.38, "¬" 0.15
weight "request when per": "groups rows" 0.86, "shows a column" -0.39, "shows a count" 0.71, "shows a row" -0.62, "shows a total" 0.31, "shows several" -0.33
weight "request when perfect": "shows several" 0.22
weight "request when phone": "groups rows" 0.14, "groups values" -0.2, "having" 0.11, "ranks" -0.31, "ranks totals" 0.06, "shows a column" 0.07, "shows a count" -0.15, "shows several" -0.07, "sorts" -0.06, "¬" 0.06
weight "request when place": "shows several" -0.05
weight "request when please": "also" -0.19, "cuts" 0.21, "either value" 0.13, "groups rows" 0.11, "groups values" 0.26, "ranks" -0.04, "ranks totals" 0.11, "shows a column" -0.19, "shows a count" 0.16, "shows a row" 0.38, "shows a total" -0.17, "shows several" 0.33, "sorts" -0.11, "¬" 0.08
weight "request when points": "also" 0.06, "groups rows" -0.11, "groups values" -0.14, "having" -0.12, "ranks" 0.08, "shows a count" -0.17, "shows a row" 0.18, "shows a total" 0.06, "shows several" 0.05, "sorts" -0.07
weight "request when popular": "cuts" 0.19, "groups values" 0.07, "shows a total" -0.05, "shows several" -0.27
weight "request when population": "groups rows" -0.14, "shows a column" -0.23, "shows a row" 0.11, "shows several" 0.18
weight "request when position": "groups values" 0.07, "shows a count" 0.07, "shows a row" -0.08, "shows a total" 0.13, "shows several" -0.14
weight "request when price": "also" -0.2, "either value" -0.15, "ranks" -0.34, "shows a column" -0.06, "shows a count" -0.17, "shows a row" -0.2, "shows a total" 0.07, "shows several" 0.43
weight "request when prices": "groups values" -0.1, "having" 0.08, "ranks totals" -0.12, "shows a column" -0.1, "shows a row" 0.4, "shows a total" -0.04, "shows several" 0.62
weight "request when provide": "cuts" -0.12, "groups rows" 0.07, "groups values" -0.12, "shows a column" 0.15, "shows a row" -0.18
weight "request when quantity": "groups rows" 0.11, "ranks totals" 0.05, "shows a row" 0.04, "sorts" -0.07
weight "request when range": "shows a column" 0.1, "shows a count" -0.09
weight "request when rank": "groups values" -0.15, "having" -0.09, "ranks" 0.1, "shows a column" 0.07, "shows a count" -0.14, "shows a row" 0.2, "shows several" 0.26, "sorts" 0.08
weight "request when rate": "groups values" -0.06, "shows several" 0.05
weight "request when rating": "groups rows" 0.28, "shows a column" 0.14, "shows a count" 0.04, "shows a total" 0.42, "shows several" 0.33
weight "request when recent": "groups rows" -0.06, "groups values" -0.1, "ranks" 0.19, "ranks totals" -0.11, "shows a column" -0.13, "shows a row" 0.15
weight "request when recently": "cuts" 0.05, "groups rows" -0.08, "groups values" -0.2, "ranks" 0.36, "ranks totals" -0.21, "shows several" 0.04
weight "request when record": "groups rows" -0.13, "groups values" -0.08, "shows a column" -0.13, "shows a row" 0.47, "shows several" 0.38
weight "request when records": "groups rows" 0.1, "groups values" 0.1, "having" 0.22, "shows a column" -0.2, "shows a count" -0.04, "shows a row" -0.06, "shows several" -0.2
weight "request when related": "shows several" -0.19
weight "request when report": "groups values" 0.06, "shows a count" 0.11, "shows a total" -0.07
weight "request when residents": "shows several" 0.14
weight "request when respective": "shows a row" 0.2, "shows several" 0.39
weight "request when result": "groups rows" -0.07, "groups values" -0.05, "ranks" 0.07, "shows a column" 0.07, "shows a row" -0.34, "shows several" 0.37, "sorts" 0.06
weight "request when results": "groups rows" 0.08, "groups values" 0.19, "shows a count" -0.07, "shows a row" -0.26, "shows a total" 0.06, "shows several" 0.33
weight "request when return": "also" -0.08, "groups rows" -0.28, "groups values" -0.17, "ranks" 0.06, "ranks totals" -0.09, "shows a column" 0.14, "shows a count" -0.06, "shows a row" -0.54, "shows a total" 0.13, "shows several" -0.22, "sorts" -0.07, "¬" -0.04
weight "request when role": "groups rows" 0.14, "groups values" -0.1, "shows a column" -0.12, "shows a row" 0.22, "shows several" 0.2
weight "request when rows": "shows several" 0.08
weight "request when s": "cuts" -0.21, "groups values" -0.16, "ranks" 0.11, "ranks totals" -0.07, "shows a column" 0.19, "shows a row" -0.31, "shows a total" -0.07, "shows several" 0.22
weight "request when sales": "groups rows" -0.09, "groups values" 0.08, "ranks" 0.04, "shows a column" -0.11, "shows a count" -0.06, "shows a total" 0.05, "shows several" -0.28
weight "request when same": "shows a column" 0.25, "shows a row" -0.13
weight "request when score": "groups rows" -0.07, "groups values" -0.33, "ranks" -0.24, "shows a column" -0.22, "shows a count" -0.15, "shows a row" 0.24, "shows a total" -0.14, "shows several" -0.1
weight "request when scores": "groups values" -0.11, "having" -0.04, "shows a column" 0.06
weight "request when second": "cuts" 0.14, "groups rows" 0.05, "shows a row" 0.1, "shows a total" -0.08
weight "request when sex": "shows a row" -0.13, "shows several" -0.15
weight "request when share": "shows a column" -0.05, "shows several" -0.11
weight "request when shared": "also" 0.19, "groups values" 0.3, "shows a column" 0.04, "shows a count" 0.25, "shows a row" -0.15, "shows several" 0.11, "sorts" 0.28
weight "request when she": "shows several" -0.05
weight "request when shortest": "shows a column" -0.08, "shows several" -0.2
weight "request when show": "also" -0.33, "cuts" -0.23, "either value" 0.23, "groups rows" -0.31, "groups values" 0.13, "having" -0.34, "ranks" -0.38, "ranks totals" 0.07, "shows a column" 0.63, "shows a count" -0.89, "shows a row" 0.08, "shows several" 0.53, "sorts" -0.11, "¬" 0.2, "∨" 0.04
weight "request when size": "groups rows" 0.24, "groups values" -0.06, "having" -0.05, "ranks" -0.11, "shows a column" -0.15, "shows a count" -0.13, "shows a row" 0.24, "shows a total" 0.14, "shows several" 0.1
weight "request when smaller": "also" 0.06, "groups rows" 0.11, "groups values" 0.1, "having" 0.06, "shows a column" 0.28, "shows a total" -0.18, "shows several" 0.2
weight "request when smallest": "groups rows" -0.1, "ranks totals" 0.05, "shows a column" -0.41, "shows a row" 0.42, "shows a total" -0.06, "shows several" -0.07
weight "request when so": "shows a count" 0.05, "shows a row" -0.07, "shows several" -0.05
weight "request when some": "also" 0.04, "groups rows" -0.07, "groups values" -0.05, "shows a column" 0.09, "shows a row" -0.1, "shows several" -0.16, "sorts" 0.1
weight "request when sorry": "shows a column" -0.04, "shows a count" 0.09, "shows a row" -0.07, "shows a total" -0.05, "shows several" -0.1
weight "request when sort": "groups rows" -0.04, "shows a column" -0.16, "shows a count" -0.05, "shows a row" 0.04, "shows a total" 0.2, "shows several" 0.04, "sorts" 0.1
weight "request when sorted": "shows a column" 0.13, "shows a count" -0.18, "shows a row" 0.2, "shows several" -0.33, "sorts" 0.05
weight "request when spent": "groups values" -0.05, "ranks" 0.06, "shows a column" -0.06, "shows a total" 0.05, "shows several" 0.09
weight "request when split": "groups values" 0.09, "sorts" -0.09
weight "request when start": "also" 0.07, "shows a row" -0.06
weight "request when started": "ranks" -0.07
weight "request when starting": "shows a column" -0.09, "shows a row" 0.08, "shows a total" -0.04
weight "request when state": "groups rows" -0.1, "shows a column" -0.22, "shows a row" 0.04
weight "request when substring": "groups values" 0.2, "shows a column" 0.29, "shows several" 0.25
weight "request when sum": "groups rows" 0.06, "shows a column" -0.15, "shows a count" 0.25, "shows a total" 0.14, "shows several" 0.11, "sorts" -0.05
weight "request when table": "groups rows" 0.14, "having" 0.06, "ranks" -0.42, "ranks totals" -0.21, "shows a column" 0.1, "shows a count" -0.04, "shows a row" 0.21, "shows a total" 0.07, "sorts" 0.1
weight "request when take": "shows a column" 0.05, "shows several" -0.07
weight "request when taken": "groups rows" -0.35, "shows a column" 0.15, "shows a row" -0.21, "shows several" 0.07
weight "request when tallest": "groups rows" -0.05, "ranks" 0.33, "shows a row" 0.14, "shows a total" -0.06, "shows several" -0.07
weight "request when tell": "also" -0.09, "either value" 0.2, "groups rows" -0.22, "groups values" -0.28, "ranks" 0.13, "ranks totals" -0.08, "shows a count" -0.08, "shows a row" -0.17, "shows several" 0.42, "sorts" -0.08, "whether" -0.05
weight "request when than": "also" 0.07, "either value" -0.04, "groups rows" 0.21, "groups values" -0.08, "having" 0.39, "ranks totals" -0.09, "shows a column" 0.24, "shows a count" 0.18, "shows a total" -0.6, "shows several" -0.18, "sorts" -0.09, "whether" -0.12, "¬" -0.09, "∨" 0.17
weight "request when thank": "ranks" -0.12, "shows a column" 0.08, "shows a count" -0.15, "shows a row" -0.19, "shows several" -0.07
weight "request when thanks": "groups rows" 0.04, "shows a count" 0.09, "shows a row" 0.17, "shows several" 0.17
weight "request when that": "also" 0.09, "cuts" 0.12, "either value" -0.17, "groups rows" 0.06, "having" -0.19, "ranks" 1.15, "ranks totals" 0.62, "shows a column" 0.26, "shows a count" -0.21, "shows a row" -0.31, "shows a total" -0.2, "shows several" -0.56, "sorts" -0.18, "¬" 0.18, "∨" 0.12
weight "request when that's": "groups rows" -0.04, "groups values" 0.06, "shows a column" 0.05
weight "request when the": "also" -1.2, "cuts" 0.53, "either value" -0.13, "groups rows" -1.22, "groups values" -1, "having" 0.16, "ranks" 0.55, "ranks totals" 0.45, "shows a column" 0.13, "shows a count" 0.49, "shows a row" -0.56, "shows a total" -0.62, "shows several" 0.56, "sorts" 0.4, "whether" -0.82, "∨" -0.3
weight "request when their": "also" 0.14, "either value" 0.05, "groups rows" 0.94, "groups values" 0.09, "having" 0.29, "ranks" -0.54, "shows a column" 0.48, "shows a row" -0.21, "shows a total" 0.19, "shows several" 0.92, "sorts" 0.13, "¬" 0.42, "∨" 0.16
weight "request when them": "either value" 0.13, "groups rows" -0.18, "groups values" 0.82, "having" 0.27, "ranks" 0.05, "ranks totals" 0.26, "shows a column" 0.96, "shows a count" -0.41, "shows a row" -0.21, "shows several" 0.96, "sorts" 0.17, "¬" -0.11
weight "request when then": "also" -0.06, "groups rows" -0.19, "groups values" 0.07, "shows a count" -0.05, "shows a row" 0.12, "shows a total" -0.15, "sorts" -0.06
weight "request when there": "groups rows" -0.64, "groups values" -0.22, "having" -0.17, "ranks" 0.42, "shows a column" 0.41, "shows a count" -0.13, "shows a row" -0.24, "shows a total" -0.5, "shows several" -1.04, "whether" -0.2, "¬" 0.17
weight "request when these": "also" 0.07, "cuts" -0.36, "either value" 0.11, "groups rows" -0.26, "groups values" -0.22, "having" -0.06, "ranks" 0.24, "shows a count" -0.38, "shows a row" 0.91, "shows several" 0.72, "sorts" -0.17, "whether" -0.04, "¬" 0.21
weight "request when they": "either value" 0.1, "groups rows" 0.48, "groups values" 0.07, "ranks" 0.07, "shows a column" 0.53, "shows a count" -0.28, "shows a row" -0.08, "shows a total" -0.17, "shows several" 1.15, "sorts" 0.22, "¬" -0.08
weight "request when this": "also" -0.06, "groups rows" -0.13, "groups values" 0.4, "having" 0.28, "ranks" 0.23, "ranks totals" -0.23, "shows a column" -0.2, "shows a row" 0.13, "shows a total" 0.41, "shows several" -0.36
weight "request when those": "cuts" -0.07, "either value" 0.08, "groups rows" -0.13, "having" -0.14, "ranks" -0.19, "ranks totals" 0.09, "shows a column" 0.05, "shows a count" -0.11, "shows a row" -0.25, "shows a total" 0.12, "shows several" 1.15, "sorts" -0.09, "whether" -0.06, "¬" 0.47, "∨" 0.16
weight "request when time": "groups rows" -0.08, "ranks totals" -0.06, "shows a column" -0.07, "shows a count" -0.23, "shows a row" 0.17, "shows a total" 0.13
weight "request when times": "also" -0.06, "groups rows" 0.08, "groups values" 0.08, "having" -0.26, "ranks" 0.11, "ranks totals" 0.1, "shows a column" 0.24, "shows a count" -0.24, "shows a row" 0.25, "shows a total" 0.18, "shows several" 0.08
weight "request when title": "ranks" -0.06, "shows a row" -0.06, "shows a total" 0.1, "shows several" 0.04, "sorts" -0.06
weight "request when titles": "shows a row" 0.06, "shows a total" 0.08, "shows several" 0.05
weight "request when to": "cuts" -0.34, "either value" -0.21, "groups rows" 0.5, "groups values" -0.18, "having" 0.32, "ranks" -0.13, "shows a column" -0.06, "shows a row" 0.07, "shows several" 1.04, "¬" 0.4, "∨" -0.05
weight "request when too": "groups rows" 0.14, "shows a column" 0.11, "shows a row" 0.18, "shows several" 0.28
weight "request when took": "groups rows" -0.04, "shows a column" 0.18, "shows several" 0.2
weight "request when top": "also" -0.07, "cuts" 0.17, "groups rows" 0.14, "having" -0.09, "ranks" -0.16, "ranks totals" 0.47, "shows a column" 0.18, "shows a count" -0.22, "shows a row" -0.07, "shows several" 0.21, "sorts" -0.13
weight "request when total": "cuts" 0.05, "either value" 0.2, "groups rows" -0.64, "groups values" -0.43, "having" 0.1, "ranks" -0.38, "ranks totals" 0.27, "shows a column" -0.68, "shows a count" 0.1, "shows a row" -0.17, "shows a total" 0.05, "shows several" -0.79, "sorts" 0.05, "¬" 0.13, "∨" 0.09
weight "request when type": "cuts" 0.15, "groups rows" -0.52, "groups values" 0.54, "having" 0.05, "ranks" 0.12, "ranks totals" -0.23, "shows a column" -0.54, "shows a count" 0.14, "shows a row" 0.21, "shows a total" 0.23, "shows several" -0.47, "sorts" -0.21, "∨" 0.12
weight "request when types": "cuts" -0.1, "groups rows" -0.06, "groups values" 0.19, "having" 0.12, "shows a column" 0.14, "shows a row" 0.15, "shows several" 0.39, "¬" 0.04
weight "request when under": "groups rows" -0.19, "having" -0.27, "shows a column" -0.16, "shows a total" 0.06, "shows several" 0.2
weight "request when unique": "groups values" -0.09, "shows a column" -0.08, "shows a count" 0.17, "shows several" 0.06
weight "request when up": "shows a row" -0.1
weight "request when update": "groups rows" 0.05, "groups values" -0.04, "shows a count" -0.04, "shows a row" 0.16, "shows several" 0.2
weight "request when us": "shows several" 0.07
weight "request when use": "groups values" -0.11, "shows a column" -0.12, "shows a count" -0.04, "shows a row" 0.08, "shows several" -0.15
weight "request when used": "cuts" -0.04, "groups rows" -0.05, "ranks" -0.17, "ranks totals" -0.04, "shows a column" -0.06, "shows a count" 0.12, "shows a total" 0.14, "shows several" 0.06, "sorts" -0.12, "¬" -0.06
weight "request when using": "groups values" 0.09, "shows a count" 0.11, "shows several" -0.07
weight "request when value": "cuts" 0.1, "groups rows" -0.07, "groups values" -0.06, "ranks totals" -0.07, "shows a column" -0.12, "shows a row" 0.19
weight "request when values": "shows several" 0.07
weight "request when want": "groups values" -0.17, "shows a column" -0.09, "shows a row" -0.45, "shows a total" -0.06, "shows several" 0.11
weight "request when was": "groups values" -0.06, "having" -0.06, "ranks" 0.2, "ranks totals" -0.09, "shows a column" -0.06, "shows a count" 0.11, "shows a total" -0.18, "shows several" -0.68, "sorts" -0.16, "whether" 0.18
weight "request when we": "shows a count" 0.15, "shows a row" -0.11, "shows several" 0.04, "whether" -0.11
weight "request when week": "ranks" -0.06, "shows a column" -0.07, "shows a row" 0.05
weight "request when weight": "ranks" 0.1, "shows a column" 0.07, "shows a row" 0.15, "shows several" 0.04
weight "request when weights": "shows a row" -0.1
weight "request when well": "also" -0.07, "groups rows" 0.18, "groups values" -0.04, "ranks" -0.07, "ranks totals" -0.05, "shows a column" 0.08, "shows a count" 0.2, "shows a row" 0.04, "shows several" 0.47
weight "request when were": "also" -0.34, "cuts" 0.19, "either value" -0.16, "groups rows" -0.12, "groups values" 0.22, "ranks totals" 0.07, "shows a column" 0.12, "shows a count" -0.28, "shows a row" 0.2, "shows a total" 0.05, "shows several" 0.36, "¬" -0.16, "∨" 0.08
weight "request when what": "also" -0.09, "cuts" 0.05, "either value" -0.13, "groups rows" -0.41, "groups values" -0.17, "having" 0.59, "ranks" -0.23, "ranks totals" 0.14, "shows a column" 0.35, "shows a count" -0.33, "shows a row" -1.03, "shows a total" 0.35, "shows several" 0.62, "sorts" -0.19, "whether" -0.57, "∨" 0.2
weight "request when what's": "cuts" 0.22, "groups rows" 0.07, "groups values" -0.11, "ranks" -0.22, "shows a count" 0.05, "shows a row" -0.45, "shows a total" 0.19, "shows several" -0.58
weight "request when when": "groups values" -0.21, "ranks" 0.33, "shows a column" 0.12, "shows a count" -0.08, "shows a row" -0.07, "shows a total" -0.09, "sorts" -0.06
weight "request when where": "either value" 0.09, "groups values" -0.08, "having" -0.15, "ranks" -0.1, "shows a column" 0.21, "shows a count" -0.13, "shows a row" 0.06, "shows several" 0.28, "whether" -0.09
weight "request when which": "also" 0.08, "cuts" -0.33, "either value" -0.58, "groups rows" -0.15, "groups values" 0.2, "having" 0.06, "ranks" 0.15, "ranks totals" 0.84, "shows a column" 0.31, "shows a count" -0.15, "shows a row" -0.12, "shows a total" -0.9, "shows several" -0.1, "sorts" -0.17, "whether" -0.39, "¬" -0.39, "∨" -0.08
weight "request when who": "also" -0.07, "cuts" -0.21, "either value" -0.07, "groups rows" -0.35, "groups values" -0.4, "having" 0.06, "ranks" 0.39, "ranks totals" -0.05, "shows a column" -0.11, "shows a count" 0.12, "shows a row" -0.69, "shows a total" -0.27, "shows several" -0.29, "sorts" -0.14, "whether" -0.25, "∨" -0.09
weight "request when whose": "groups rows" -0.45, "groups values" 0.3, "having" -0.09, "ranks" -0.04, "shows a column" -0.3, "shows a count" -0.07, "shows a row" 0.25, "shows a total" -0.24, "shows several" 0.51, "¬" -0.04, "∨" -0.14
weight "request when with": "also" -0.14, "cuts" 0.09, "either value" -0.36, "groups rows" 0.17, "groups values" -0.25, "having" 0.17, "ranks totals" 0.49, "shows a count" -0.56, "shows a row" 0.56, "shows a total" -0.11, "shows several" 0.15, "sorts" -0.25, "whether" -0.23, "¬" -0.59, "∨" -0.08
weight "request when within": "shows a column" 0.07, "shows a row" -0.13, "shows several" 0.12
weight "request when without": "shows a count" -0.08, "shows a row" 0.16, "shows several" -0.12, "¬" 0.15
weight "request when wonderful": "groups rows" -0.1
weight "request when word": "groups values" -0.12, "shows a column" -0.14, "shows several" -0.14
weight "request when work": "groups rows" -0.15, "shows a count" -0.06, "shows several" -0.27
weight "request when worked": "shows a row" 0.04
weight "request when working": "groups rows" -0.17, "ranks" 0.1, "ranks totals" -0.04, "shows a count" -0.18, "shows a row" -0.07, "shows a total" 0.07, "shows several" -0.09
weight "request when would": "shows a column" 0.15, "shows a row" -0.13, "shows a total" -0.07, "shows several" 0.07
weight "request when year": "either value" 0.04, "groups rows" -0.06, "groups values" 0.35, "having" 0.12, "ranks" -0.08, "ranks totals" -0.12, "shows a column" 0.12, "shows a count" -0.2, "shows a row" 0.35, "shows several" 0.23, "sorts" -0.05, "¬" 0.25, "∨" 0.11
weight "request when years": "also" 0.07, "either value" -0.1, "groups rows" 0.05, "having" 0.06, "ranks totals" 0.06, "shows a column" -0.24, "shows a count" -0.06, "shows a row" 0.2, "shows a total" -0.1, "shows several" -0.22
weight "request when yes": "groups values" -0.07, "ranks" 0.05, "shows a column" 0.07, "shows several" 0.18
weight "request when you": "also" -0.45, "cuts" -0.31, "either value" 0.28, "groups rows" 0.07, "groups values" -0.21, "having" 0.48, "ranks" -0.1, "shows a column" 0.23, "shows a count" -0.23, "shows a row" 0.32, "shows a total" -0.17, "shows several" -0.05, "sorts" -0.12, "whether" -0.09, "¬" 0.2, "∨" 0.06
weight "request when younger": "groups rows" 0.06, "groups values" -0.15, "having" -0.06, "shows a column" -0.05, "shows several" 0.08
weight "request when youngest": "shows a column" -0.07, "shows a count" -0.07, "shows a row" 0.13, "shows several" -0.1
weight "request when your": "shows a column" -0.05, "shows a count" 0.09, "shows a total" -0.05, "shows several" -0.13
weight "request when zip": "shows a column" 0.08
weight "request when |": "groups rows" 0.17, "groups values" -0.07, "having" 0.24, "ranks" 0.1, "shows a column" 0.14, "shows a row" -0.34, "shows a total" -0.13, "shows several" 0.29
weight "request when ∅ :column :column": "groups rows" 0.2, "groups values" 0.13, "shows a column" -0.24, "shows a count" -0.11, "shows a row" 0.2, "shows a total" 0.15, "shows several" -0.18, "sorts" -0.04
weight "request when ∅ :column :table": "shows a column" -0.16, "shows a row" 0.18
weight "request when ∅ :column and": "shows a row" 0.96
weight "request when ∅ :column by": "groups rows" 0.2, "shows a column" -0.06, "shows a row" -0.08, "shows a total" 0.14
weight "request when ∅ :column of": "groups rows" -0.04, "shows a column" 0.15, "shows a row" 0.05, "shows a total" -0.15, "shows several" -0.14
weight "request when ∅ :column per": "groups values" 0.15, "shows a column" -0.14, "shows a total" 0.14, "shows several" -0.14
weight "request when ∅ :number :number": "groups rows" 0.32, "groups values" -0.14, "ranks" -0.16, "ranks totals" 0.22, "shows a column" -0.23, "shows a count" -0.08, "shows a row" 0.35, "shows a total" -0.1, "shows several" -0.07, "sorts" -0.05
weight "request when ∅ :number :table": "cuts" 0.09, "shows a column" -0.05, "shows several" -0.07
weight "request when ∅ :piece :piece": "shows a column" 0.1, "shows a total" -0.08
weight "request when ∅ :piece :table": "shows a row" 0.07
weight "request when ∅ :table :column": "shows a column" -0.07, "shows a row" 0.13
weight "request when ∅ :table :table": "cuts" -0.06, "either value" -0.07, "groups rows" 0.27, "groups values" 0.22, "shows a column" -0.89, "shows a count" 0.31, "shows a row" 0.5, "shows a total" -0.05, "shows several" -0.35
weight "request when ∅ :table by": "groups values" 0.32, "shows a column" -0.09, "shows a count" 0.26, "shows a row" -0.17, "shows several" -0.06, "sorts" -0.17
weight "request when ∅ :table count": "groups values" 0.05
weight "request when ∅ :table from": "either value" 0.18, "shows a count" -0.05, "shows a row" 0.06
weight "request when ∅ :table in": "either value" 0.09, "shows a column" -0.14, "shows a count" -0.13, "shows a row" 0.26, "shows several" -0.06
weight "request when ∅ :table last": "ranks" -0.05
weight "request when ∅ :table of": "shows a column" -0.19, "shows a count" -0.11, "shows a row" 0.3
weight "request when ∅ :table ordered": "groups rows" -0.04
weight "request when ∅ :table per": "groups rows" 0.29, "groups values" 0.25, "shows a column" -0.09, "shows a count" 0.54, "shows a row" -0.45, "shows several" -0.16
weight "request when ∅ :table sorted": "shows a count" -0.09, "shows a row" 0.09
weight "request when ∅ :table that": "either value" -0.09
weight "request when ∅ :table where": "shows a column" -0.11, "shows a row" 0.12
weight "request when ∅ :table whose": "groups rows" -0.05, "having" -0.05, "shows a column" -0.26, "shows a count" -0.21, "shows a row" 0.47, "shows a total" -0.06, "shows several" -0.06
weight "request when ∅ :table with": "also" 0.06, "cuts" 0.18, "either value" -0.06, "groups rows" 0.04, "groups values" -0.14, "having" -0.15, "ranks" 0.07, "shows a column" -0.36, "shows a count" -0.28, "shows a row" 0.67
weight "request when ∅ :table without": "shows a count" -0.07, "shows a row" 0.07
weight "request when ∅ :unknown the": "shows several" 0.04
weight "request when ∅ :value :value": "shows a column" 0.31, "shows a count" -0.15, "shows a total" -0.15
weight "request when ∅ :value and": "either value" 0.12
weight "request when ∅ also give": "shows a row" 0.27
weight "request when ∅ also provide": "shows a column" 0.13, "shows a count" 0.06, "shows a row" -0.13
weight "request when ∅ also show": "groups values" 0.04, "ranks" -0.07, "shows a column" 0.08, "shows a count" 0.05, "shows a row" 0.18, "shows several" 0.71
weight "request when ∅ also what": "shows a row" -0.09, "shows several" 0.08
weight "request when ∅ among the": "shows several" 0.15
weight "request when ∅ among them": "shows a column" 0.15, "shows a row" -0.06, "shows several" 0.09
weight "request when ∅ among those": "cuts" 0.05, "shows a row" -0.09
weight "request when ∅ and can": "shows several" -0.08
weight "request when ∅ and how": "groups rows" -0.07, "groups values" -0.08, "shows a column" -0.14, "shows a count" 0.1, "shows a row" -0.1
weight "request when ∅ and in": "also" -0.17
weight "request when ∅ and the": "groups values" 0.08, "ranks" -0.05, "ranks totals" -0.1, "shows a count" -0.08, "shows several" -0.37
weight "request when ∅ and what": "groups rows" 0.13, "shows a column" 0.19, "shows a count" 0.25, "shows a row" -0.26, "shows a total" -0.07, "shows several" 0.28
weight "request when ∅ and which": "shows a column" -0.16, "shows a row" -0.05, "shows several" -0.12
weight "request when ∅ any :table": "shows a column" 0.16, "shows a row" -0.17, "whether" 0.38
weight "request when ∅ are there": "whether" 0.09
weight "request when ∅ average :column": "groups rows" 0.45, "sorts" -0.08
weight "request when ∅ avg :column": "groups values" 0.08, "sorts" -0.08
weight "request when ∅ by :column": "groups values" -0.06, "shows several" 0.07, "sorts" -0.05
weight "request when ∅ can i": "shows several" 0.06
weight "request when ∅ can you": "also" -0.23, "cuts" -0.07, "either value" 0.04, "groups rows" -0.15, "having" 0.21, "ranks" -0.06, "ranks totals" -0.06, "shows a count" -0.12, "shows a row" 0.08, "shows a total" -0.06, "shows several" -0.39, "sorts" 0.06
weight "request when ∅ could you": "groups rows" 0.11, "groups values" -0.07, "ranks" -0.07, "shows a column" -0.09, "shows a count" -0.12, "shows a row" 0.41, "shows several" -0.3
weight "request when ∅ count the": "groups rows" -0.15, "groups values" 0.15, "shows a column" 0.05, "shows a row" -0.04, "shows a total" 0.06, "shows several" -0.45
weight "request when ∅ count them": "shows a column" -0.11, "shows a count" 0.12
weight "request when ∅ count those": "shows a column" 0.07, "shows a count" 0.05, "shows several" 0.08
weight "request when ∅ excellent can": "shows several" 0.19
weight "request when ∅ find :column": "shows a row" -0.04, "shows several" 0.07
weight "request when ∅ find :number": "shows a row" -0.1, "shows several" -0.1
weight "request when ∅ find all": "shows a column" 0.06, "shows a row" 0.1, "shows a total" -0.08
weight "request when ∅ find the": "also" 0.09, "cuts" -0.07, "groups rows" -0.54, "groups values" -0.35, "having" -0.17, "ranks totals" 0.12, "shows a column" -0.1, "shows a row" -0.4, "shows a total" -0.07, "shows several" -0.41, "∨" -0.11
weight "request when ∅ for each": "groups rows" 0.11, "groups values" 0.11, "shows a column" 0.15, "shows a count" 0.14, "shows a row" -0.14, "shows a total" -0.05, "shows several" 0.28
weight "request when ∅ give me": "either value" 0.1, "groups rows" 0.06, "ranks" -0.19, "ranks totals" 0.08, "shows a total" 0.06
weight "request when ∅ give the": "groups rows" 0.06, "groups values" -0.09, "having" -0.1, "ranks" 0.09, "shows a column" 0.08, "shows a count" 0.24, "shows a row" 0.28, "shows a total" 0.08, "shows several" 0.62
weight "request when ∅ give their": "shows a column" 0.11, "shows a row" 0.17, "shows several" 0.24
weight "request when ∅ great can": "groups rows" 0.09, "groups values" -0.11, "having" 0.1, "shows a row" 0.38, "shows several" 0.13
weight "request when ∅ hello can": "shows a row" -0.13
weight "request when ∅ hello how": "shows a column" -0.05, "shows a count" 0.06, "shows several" 0.04
weight "request when ∅ hi can": "shows a row" 0.07, "shows several" 0.11
weight "request when ∅ highest :column": "ranks" -0.14, "shows a row" -0.14, "shows a total" 0.14
weight "request when ∅ highest first": "cuts" -0.09, "ranks" -0.15, "shows a row" 0.09, "shows a total" -0.08
weight "request when ∅ hmm can": "shows a row" 0.17, "shows several" 0.18
weight "request when ∅ hmm i": "shows a row" -0.07
weight "request when ∅ how :unknown": "shows a column" -0.1, "shows several" -0.07
weight "request when ∅ how about": "also" -0.1, "cuts" 0.1, "groups values" -0.23, "having" 0.19, "ranks" -0.14, "shows a column" -0.1, "shows a count" 0.39, "shows a row" -0.14, "shows a total" -0.12, "shows several" 0.04, "sorts" -0.14
weight "request when ∅ how many": "also" 0.92, "cuts" -0.1, "groups rows" -0.73, "groups values" -0.47, "having" 0.05, "ranks" 0.07, "ranks totals" 0.16, "shows a column" 0.22, "shows a count" 0.09, "shows a row" -0.48, "shows a total" -0.12, "whether" -0.1, "¬" -0.26
weight "request when ∅ how may": "shows a column" -0.11, "shows several" -0.06
weight "request when ∅ how much": "shows several" -0.1
weight "request when ∅ how old": "shows a column" -0.14, "shows a row" -0.08, "shows a total" 0.18
weight "request when ∅ i want": "shows several" 0.08
weight "request when ∅ in which": "groups values" 0.2, "shows a row" 0.12, "shows several" 0.04
weight "request when ∅ include the": "shows several" 0.25
weight "request when ∅ is :value": "either value" -0.16, "shows a column" -0.08, "shows a row" 0.08, "whether" 0.51
weight "request when ∅ is there": "whether" -0.06
weight "request when ∅ its :table": "shows several" -0.07
weight "request when ∅ just show": "groups values" -0.06, "shows a column" -0.2, "shows a count" -0.05, "shows a row" 0.08, "shows several" -0.04, "sorts" 0.07
weight "request when ∅ keep the": "shows a column" 0.1, "shows a row" -0.07, "shows several" 0.14
weight "request when ∅ list :column": "groups values" 0.04, "shows a column" 0.11, "shows a row" -0.12
weight "request when ∅ list :number": "shows a row" -0.05
weight "request when ∅ list :table": "groups values" -0.14, "shows a count" -0.13, "shows a row" 0.23, "sorts" 0.2
weight "request when ∅ list all": "groups rows" 0.04, "groups values" 0.24, "having" 0.14, "shows a column" 0.17, "shows a count" 0.23, "shows a row" 0.28, "shows a total" -0.27, "shows several" -0.29
weight "request when ∅ list out": "shows several" 0.38
weight "request when ∅ list the": "either value" -0.12, "groups rows" 0.38, "having" 0.08, "ranks totals" -0.28, "shows a column" -0.09, "shows a count" 0.32, "shows a row" -0.16, "shows a total" 0.23, "shows several" -0.29, "sorts" 0.2, "¬" 0.11, "∨" 0.08
weight "request when ∅ list them": "shows a column" 0.07, "shows several" 0.05
weight "request when ∅ lowest :column": "ranks" -0.29, "shows a row" -0.29, "shows a total" 0.29
weight "request when ∅ max :column": "ranks" -0.06, "shows a row" -0.06, "shows a total" 0.07
weight "request when ∅ may i": "shows several" -0.15
weight "request when ∅ min :column": "ranks" -0.14, "shows a row" -0.14, "shows a total" 0.14
weight "request when ∅ most recent": "ranks" 0.11, "shows a row" 0.11, "shows a total" -0.12
weight "request when ∅ name and": "shows a row" 0.05
weight "request when ∅ names and": "shows a row" 0.07
weight "request when ∅ now show": "groups values" 0.05, "shows several" 0.06
weight "request when ∅ number of": "groups rows" -0.13, "groups values" -0.1, "ranks" -0.04, "shows a column" -0.12, "shows a count" 0.19, "shows a row" -0.33, "shows a total" -0.09, "shows several" -0.34, "sorts" -0.09
weight "request when ∅ of those": "cuts" -0.12, "groups values" -0.11, "shows several" 0.08
weight "request when ∅ ok can": "shows a column" 0.06, "shows several" -0.15
weight "request when ∅ ok what": "shows a row" 0.04
weight "request when ∅ okay i": "shows a column" -0.05, "shows several" 0.05
weight "request when ∅ only show": "shows a row" -0.24, "shows several" 0.43, "sorts" 0.13
weight "request when ∅ only the": "shows a row" 0.06, "shows several" -0.07
weight "request when ∅ only those": "shows a column" -0.12, "shows a row" 0.1
weight "request when ∅ order all": "shows a column" 0.05, "shows a row" -0.06
weight "request when ∅ order by": "groups rows" 0.08, "shows a column" 0.1, "shows a count" 0.05, "shows a row" -0.07, "shows several" 0.18
weight "request when ∅ order the": "groups rows" -0.12, "groups values" 0.23, "shows a column" 0.08, "shows a count" 0.13, "shows a row" -0.04, "shows several" 0.23, "sorts" 0.04
weight "request when ∅ order them": "groups values" 0.04, "shows a column" 0.17, "shows a count" -0.28, "shows a row" -0.04, "shows several" -0.07, "sorts" 0.14
weight "request when ∅ order those": "groups values" 0.06, "shows a row" -0.04, "shows several" 0.34
weight "request when ∅ out of": "shows a row" -0.06
weight "request when ∅ per :column": "shows a column" -0.06, "shows several" -0.06
weight "request when ∅ please also": "groups values" 0.23, "shows a column" 0.04, "shows a count" 0.35, "shows several" 0.33
weight "request when ∅ please give": "shows a column" 0.06, "shows several" 0.09
weight "request when ∅ please list": "groups rows" 0.13, "groups values" -0.04, "shows a column" -0.1, "shows a row" 0.21, "shows several" 0.26, "sorts" -0.1
weight "request when ∅ please order": "shows a column" -0.08, "shows a row" 0.39, "shows several" -0.06, "sorts" 0.05
weight "request when ∅ please show": "groups rows" -0.15, "ranks" -0.2, "shows a count" -0.16, "shows a row" 0.14
weight "request when ∅ report the": "groups values" 0.06, "shows a column" -0.05
weight "request when ∅ return all": "shows a column" 0.2, "shows a row" -0.1
weight "request when ∅ return the": "also" -0.08, "groups rows" -0.35, "groups values" -0.22, "ranks" 0.07, "ranks totals" -0.1, "shows a column" -0.09, "shows a row" -0.22, "shows a total" 0.12, "shows several" -0.23, "sorts" -0.04, "¬" -0.04
weight "request when ∅ show :column": "groups rows" 0.1, "groups values" -0.13, "shows a row" -0.3, "shows several" 0.1
weight "request when ∅ show :table": "shows a total" -0.1, "shows several" -0.1
weight "request when ∅ show all": "groups rows" 0.07, "groups values" 0.1, "having" -0.2, "shows a column" 0.41, "shows a row" -0.36, "shows several" -0.15, "¬" 0.07
weight "request when ∅ show different": "shows a column" -0.07, "shows a row" -0.07, "shows several" -0.09
weight "request when ∅ show each": "groups values" 0.08, "shows a column" -0.16, "shows several" -0.21
weight "request when ∅ show information": "shows a count" -0.04, "shows a row" 0.13
weight "request when ∅ show me": "cuts" 0.06, "groups rows" 0.45, "groups values" -0.15, "ranks" -0.07, "ranks totals" 0.04, "shows a column" -0.05, "shows a count" -0.08, "shows a row" 0.74, "shows a total" 0.05, "shows several" 0.21, "sorts" -0.04
weight "request when ∅ show the": "also" 0.07, "cuts" 0.06, "groups rows" -0.35, "groups values" 0.1, "having" 0.24, "ranks" -0.06, "ranks totals" 0.09, "shows a column" 0.41, "shows a count" -0.62, "shows a row" -0.08, "shows a total" -0.09, "shows several" -0.34, "sorts" -0.16, "∨" -0.13
weight "request when ∅ show their": "groups rows" -0.12, "groups values" 0.1, "shows a column" 0.1, "shows a row" -0.58, "shows a total" -0.06, "shows several" -0.94
weight "request when ∅ show those": "shows several" -0.07
weight "request when ∅ sort all": "shows a column" -0.04, "shows a row" -0.12, "shows several" -0.06, "sorts" 0.11
weight "request when ∅ sort the": "groups rows" 0.05, "shows a column" -0.1, "shows several" 0.15
weight "request when ∅ sort them": "shows a column" -0.11, "shows a row" 0.17, "shows several" -0.05
weight "request when ∅ split by": "groups values" 0.09, "sorts" -0.09
weight "request when ∅ sum them": "groups values" -0.07, "shows a column" -0.07, "shows several" -0.09, "sorts" -0.05
weight "request when ∅ tell me": "either value" 0.08, "groups rows" -0.19, "having" -0.08, "shows a column" -0.09, "shows a count" -0.05
weight "request when ∅ thank you": "groups values" -0.07, "ranks" -0.13, "shows a column" -0.08, "shows a count" -0.15, "shows a row" -0.15, "shows several" -0.12
weight "request when ∅ the :column": "shows a column" -0.13, "shows several" -0.13
weight "request when ∅ the :number": "groups rows" -0.04, "shows a column" -0.31, "shows a row" 0.31
weight "request when ∅ the :table": "shows a row" 0.04
weight "request when ∅ the latest": "ranks" 0.16, "shows a total" 0.06
weight "request when ∅ the lowest": "ranks" 0.52, "shows a row" 0.53, "shows a total" -0.51
weight "request when ∅ the one": "cuts" 0.05, "groups rows" -0.08, "ranks" 0.12, "ranks totals" -0.08, "shows a column" -0.05, "shows a row" 0.09, "shows a total" -0.05
weight "request when ∅ the ones": "shows a row" -0.07
weight "request when ∅ the total": "groups rows" -0.07, "shows a column" -0.1, "shows a count" -0.12, "shows a total" 0.08, "shows several" -0.18
weight "request when ∅ total :column": "groups rows" 0.2, "shows a count" -0.08, "shows a row" -0.07, "shows a total" 0.04, "shows several" -0.17, "sorts" 0.12
weight "request when ∅ was :value": "whether" 0.17
weight "request when ∅ what :column": "groups rows" -0.06, "having" 0.05, "ranks" 0.07, "ranks totals" 0.15, "shows a column" 0.28, "shows a count" -0.22, "shows a row" 0.44, "shows a total" -0.2, "shows several" 0.16
weight "request when ∅ what :part": "shows several" -0.18
weight "request when ∅ what :table": "groups rows" -0.39, "groups values" 0.24, "ranks" 0.04, "shows a column" -0.29, "shows a count" -0.19, "shows a row" 0.47, "shows a total" -0.1, "shows several" 0.14
weight "request when ∅ what :unknown": "shows a row" 0.06, "shows several" -0.12
weight "request when ∅ what about": "also" -0.06, "cuts" -0.08, "either value" 0.12, "groups values" 0.13, "having" -0.1, "ranks" -0.39, "ranks totals" -0.05, "shows a column" 0.38, "shows a count" 0.46, "shows a row" -0.61, "shows a total" 0.19, "shows several" 0.16, "sorts" -0.21
weight "request when ∅ what are": "also" -0.31, "either value" -0.11, "groups rows" 0.65, "groups values" 0.25, "having" 0.4, "ranks" -0.52, "ranks totals" 0.14, "shows a column" 0.35, "shows a count" -0.39, "shows a row" 0.35, "shows a total" 0.3, "shows several" 0.56, "whether" -0.15, "¬" 0.18, "∨" 0.15
weight "request when ∅ what information": "shows a count" -0.05, "whether" -0.17
weight "request when ∅ what is": "also" 0.05, "cuts" 0.15, "either value" -0.18, "groups rows" -0.26, "groups values" -0.67, "having" 0.33, "ranks" 0.5, "shows a column" -0.45, "shows a count" -0.21, "shows a row" -0.72, "shows a total" 0.26, "shows several" -0.14, "sorts" 0.04, "whether" -0.13, "¬" -0.05
weight "request when ∅ what other": "shows a column" 0.08, "shows several" -0.06
weight "request when ∅ what s": "groups values" -0.07, "ranks" 0.11, "shows a row" -0.1
weight "request when ∅ what was": "groups rows" -0.05, "groups values" 0.05, "ranks" 0.06, "shows a row" -0.16, "shows several" -0.38
weight "request when ∅ what were": "groups values" 0.1, "shows a column" -0.2, "shows a row" -0.05
weight "request when ∅ what's the": "cuts" 0.22, "groups rows" 0.07, "groups values" -0.11, "ranks" -0.22, "shows a count" 0.05, "shows a row" -0.45, "shows a total" 0.19, "shows several" -0.48
weight "request when ∅ when did": "groups values" -0.13, "shows a count" -0.05
weight "request when ∅ when was": "groups values" -0.06, "ranks" 0.3, "shows a row" -0.04, "shows a total" -0.05, "shows several" -0.08
weight "request when ∅ where are": "shows a column" 0.18, "shows several" 0.18
weight "request when ∅ where is": "shows a column" 0.23, "shows a row" -0.23, "shows several" 0.09, "whether" -0.09
weight "request when ∅ which :column": "also" 0.18, "cuts" -0.06, "either value" -0.09, "groups rows" 0.11, "groups values" -0.04, "having" -0.07, "ranks" -0.14, "ranks totals" 0.31, "shows a column" 0.08, "shows a count" -0.05, "shows a row" -0.15, "shows a total" -0.16, "shows several" -0.42, "sorts" -0.04, "¬" -0.18
weight "request when ∅ which :number": "cuts" 0.22, "groups rows" -0.13, "groups values" 0.06, "having" -0.08, "ranks" 0.14, "shows a column" 0.3, "shows several" 0.29, "sorts" -0.07
weight "request when ∅ which :part": "groups values" 0.16, "having" 0.05, "ranks" -0.17, "ranks totals" 0.18, "shows a column" -0.34, "shows a count" -0.15, "shows a row" 0.24, "shows several" 0.32
weight "request when ∅ which :table": "also" 0.08, "either value" -0.41, "groups values" -0.07, "having" 0.14, "ranks" 0.15, "ranks totals" -0.14, "shows a column" -0.21, "shows a row" 0.12, "shows a total" -0.25, "shows several" -0.51, "sorts" -0.08, "whether" -0.13, "¬" -0.15
weight "request when ∅ which :unknown": "shows a column" 0.12, "shows a row" -0.1, "shows several" -0.09
weight "request when ∅ which are": "groups rows" -0.07, "shows a column" 0.09, "shows several" 0.22, "whether" -0.04
weight "request when ∅ which has": "groups rows" -0.04, "ranks" 0.34, "ranks totals" -0.06, "shows a column" -0.31, "shows a row" 0.56, "shows a total" -0.28, "shows several" -0.04
weight "request when ∅ which is": "groups values" 0.09, "ranks" -0.12, "ranks totals" 0.33, "shows a total" 0.13, "shows several" 0.05, "sorts" -0.04
weight "request when ∅ which of": "groups rows" -0.06, "groups values" -0.13, "having" -0.12, "ranks totals" 0.11, "shows a row" -0.19, "shows a total" -0.09, "shows several" 0.08, "whether" -0.06
weight "request when ∅ which ones": "groups rows" -0.06, "shows a column" 0.53, "shows a row" -0.36, "shows several" 0.48, "¬" -0.18
weight "request when ∅ who :part": "groups values" -0.09, "shows several" 0.15
weight "request when ∅ who are": "groups values" -0.11, "shows a column" 0.15, "shows a row" -0.36, "shows several" -0.13, "whether" -0.1
weight "request when ∅ who has": "ranks" 0.13, "ranks totals" 0.09, "shows a column" 0.43, "shows a row" -0.12, "shows a total" -0.23, "shows several" 0.32, "whether" -0.04
weight "request when ∅ who is": "also" -0.08, "groups values" 0.06, "ranks" 0.18, "ranks totals" 0.06, "shows a count" -0.13, "shows a total" -0.19, "shows several" -0.21, "whether" -0.04
weight "rule": "<" 0.64, ">" 1.2, "clause" -1.4, "condition" 0.06, "conditions" -0.77, "count_of" -0.09, "listed" -0.59, "other_answer" -0.07, "other_field" 0.18, "overall" -1.09, "summed" -0.8, "that_of" -0.62, "total_is" -0.13, "unsaid_count" -0.52, "unsaid_date" -0.56, "unsaid_field" -0.09, "unsaid_name" 0.19, "unsaid_number" -1.09, "unsaid_text" -0.58, "worked_out" 0.11
weight "since :capital": "Say[show] shows" -0.07
weight "since :column": "(Say[if]/Ifs)/Ifs also" -0.06, "(Say[if]/Val)/Field[n=yes] <" -0.06, "(Say[if]\\Say[if])/Ifs ∨" -0.07, "Bound[?1]/Bound[?1] ¬" -0.22, "Bound[date] =" -0.12, "Bound[date] YearsAgo =" 0.04, "Bound[date]/Val[date] >" 0.04, "Bound[date]/Val[other] ≤" -0.11, "Bound[date]/Val[other] ≥" -0.16, "Bound[name] =" 0.59, "Bound[number] =" -0.5, "Bound[number]/Val[number] <" 0.12, "Bound[number]/Val[number] >" 0.32, "Bound[number]/Val[other] >" -0.08, "Bound[number]/Val[other] ≤" -0.09, "Bound[text]/Text Contains" 0.09, "Bound[text]/Text StartsWith" 0.23, "Field[is=?1,n=?2]/Field[is=?1,n=?2]" -0.18, "Field[is=plain,n=no]" -0.37, "Field[is=plain,n=no] some_kind" -0.16, "Field[is=plain,n=yes,of=amount] some_size" -0.06, "Field[is=plain,n=yes,of=date]" 0.08, "Field[is=plain,n=yes]/Field[is=plain,n=yes]" 0.09, "Field[is=row,n=no]" -0.31, "Field[is=total,n=yes]/Field[is=plain,n=yes] Mean" 0.22, "Num" 0.26, "Say[cut] takes" -0.31, "Say[if]" 0.13, "Say[if] =" -0.29, "Say[if] = some_column" -0.07, "Say[if] >" -0.21, "Say[if] Known" -0.11, "Say[if] Known some_place" -0.05, "Say[if] StartsWith some_gender" 0.12, "Say[if]/Bound" -0.07, "Say[if]/Bound some_label" -0.08, "Say[if]/Bound[number]" 0.22, "Say[if]/Ifs also" -0.27, "Say[if]/Ifs also ¬" 0.19, "Say[if]/Ifs ¬" -0.43, "Say[if]/Num some_key =" -0.12, "Say[if]\\Bound[number] Count" 0.18, "Say[order] ascending" -0.09, "Say[order] descending" 0.04, "Say[order]/Field sorts" -0.15, "Say[per] per" -0.29, "Say[per] per some_field" -0.14, "Say[per]/Field[is=plain] per" -0.32, "Say[rank] highest Count some_row" 0.4, "Say[rank] highest some_age" 0.11, "Say[rank] highest some_field" 0.08, "Say[rank] highest some_height" 0.26, "Say[rank] highest some_number" -0.46, "Say[rank] lowest Count some_row" 0.09, "Say[rank] lowest some_date" -0.07, "Say[rank] lowest some_number" -0.08, "Say[rank]/Field[is=plain,n=no] highest Count" -0.05, "Say[rank]/Field[is=plain,n=yes] highest" 0.23, "Say[rank]/Field[is=row] highest Count" -0.33, "Say[rank]/Field[is=row] lowest Count" 0.11, "Say[rank]/Field[is=total] highest" 0.19, "Say[rank]\\Field[n=yes] highest" -0.13, "Say[show] distinct" -0.07, "Say[show] everything" -0.25, "Say[show] shows" -0.08, "Say[show] shows Count" 0.13, "Say[show] shows Count some_field" -0.08, "Say[show] shows Mean some_number" 0.11, "Say[show] shows Min some_number" -0.04, "Say[show] shows Sum" 0.04, "Say[show] shows Sum some_number" 0.04, "Say[show] shows some_date" -0.16, "Say[show] shows some_field" -0.1, "Say[show] shows some_key" 0.22, "Say[show] shows some_kind" 0.08, "Say[show] shows some_label" 0.3, "Say[show] shows some_phone" 0.32, "Say[show] shows some_row" -0.05, "Say[show]/Field[is=plain,n=yes] shows Max" 0.12, "Say[show]/Field[is=row] shows Count" 0.16, "Say[show]\\Field[is=plain,n=yes] shows Max" 0.1, "Val[date]" 0.17, "Val[number]" 0.42, "Val[number] answer shows Mean" -0.05
weight "since :number": "((Say[if]\\(Say[if]/Bound))\\Bound[?1])/Bound[?1] also" 0.09, "(Bound[?1]\\Bound[?1])/Bound[?1] ∨" 0.07, "(Bound[?1]\\Val[?1])/Val[?1] ≥ ≤" 0.04, "(Say[rank]\\Num)/Field[n=yes] highest takes" 0.24, "(Say[rank]\\Num)/Field[n=yes] lowest takes shows" -0.05, "Bound[date] =" -0.07, "Bound[name] =" -0.07, "Bound[number] =" -0.39, "Field[is=plain,n=no]" -0.15, "Field[is=plain,n=yes,of=amount]" -0.46, "Field[is=plain,n=yes,of=amount] some_age" 0.15, "Field[is=total,n=yes]/Field[is=plain,n=yes] Max" -0.09, "Field[is=total,n=yes]/Field[is=plain,n=yes] Sum" 0.05, "Say[cut] takes" 0.15, "Say[cut] takes_nth" 0.14, "Say[if]" 0.38, "Say[if]/Ifs also" -0.12, "Say[if]\\Bound" 0.26, "Say[if]\\Bound some_age" 0.06, "Say[if]\\Bound[number] Count" -0.14, "Say[if]\\Bound[number] Count some_row" 0.15, "Say[per]/Field[is=plain] per" -0.07, "Say[rank] highest Count some_row" -0.13, "Say[rank] highest some_age" 0.05, "Say[rank] highest some_field" -0.12, "Say[rank] highest some_number" 0.17, "Say[rank] lowest some_field" -0.04, "Say[rank]/Field[is=plain,n=yes] highest" 0.05, "Say[rank]/Field[is=plain,n=yes] lowest" 0.14, "Say[rank]/Field[is=row] highest Count" 0.04, "Say[show] distinct" -0.13, "Say[show] shows" 0.22, "Say[show] shows Count" -0.06, "Say[show] shows Max some_number" 0.04, "Say[show] shows Sum" 0.23, "Say[show] shows some_age" -0.1, "Say[show] shows some_key" 0.17, "Say[show] shows some_row" -0.04, "Say[show]/Field[is=plain,n=yes] shows Max" -0.09, "Say[show]/Field[is=plain,n=yes] shows Min" -0.1, "Say[show]/Field[is=plain,n=yes] shows Sum" -0.07, "Say[show]\\Num shows takes" -0.1, "Val[date]" 0.07
weight "since :part": "(Say[if]/Ifs)/Ifs also" 0.04, "Bound[date]/Val[date] >" 0.13, "Bound[date]/Val[other] >" -0.07, "Bound[date]/Val[other] ≤" -0.23, "Bound[name] =" -0.08, "Bound[number] =" 0.32, "Field[is=plain,n=no]" -0.11, "Field[is=plain,n=no] some_kind" 0.09, "Field[is=plain,n=yes,of=amount]" -0.1, "Num" -0.27, "Say[cut] takes" -0.09, "Say[if]" 0.28, "Say[if] = some_column" -0.05, "Say[if] >" 0.17, "Say[if] Known" -0.1, "Say[if] Known some_row ¬" -0.21, "Say[if]/Bound" 0.15, "Say[if]/Bound[number]" -0.07, "Say[if]/Ifs also ¬" 0.05, "Say[if]/Num some_key =" 0.17, "Say[if]\\Bound[number] Count" 0.18, "Say[order] ascending" -0.12, "Say[order] descending" 0.07, "Say[order] sorts some_text" 0.13, "Say[order]/Field sorts" -0.1, "Say[per] per" -0.09, "Say[per] per some_row" -0.11, "Say[per]/Field[is=plain] per" 0.08, "Say[per]/Field[is=row] per" -0.09, "Say[rank] highest Count some_row" 0.38, "Say[rank] highest some_date" -0.12, "Say[rank] highest some_field" 0.07, "Say[rank] highest some_number" 0.28, "Say[rank] lowest Count some_row" 0.11, "Say[rank] lowest some_field" 0.09, "Say[rank]/Field[is=plain,n=yes] lowest" -0.32, "Say[rank]/Field[is=row] highest Count" 0.07, "Say[rank]/Field[is=total] highest" -0.37, "Say[rank]\\Field[n=yes] highest" 0.33, "Say[rank]\\Field[n=yes] lowest" 0.13, "Say[show] shows" -0.13, "Say[show] shows Count some_row" -0.15, "Say[show] shows Max some_number" -0.15, "Say[show] shows Mean some_number" 0.08, "Say[show] shows some_amount" -0.06, "Say[show] shows some_date" -0.07, "Say[show] shows some_field" -0.15, "Say[show] shows some_key" -0.1, "Say[show] shows some_label" -0.2, "Say[show] shows some_row" -0.24, "Say[show]/Field[is=plain,n=yes] shows Max" -0.15, "Say[show]/Field[is=plain] shows Count" -0.04, "Say[show]/Field[is=row] shows Count" 0.04
weight "since :piece": "Bound[name] =" -0.26, "Say[if]" -0.28, "Say[if] Known" 0.08, "Say[if]/Bound" -0.08, "Say[if]/Ifs also" 0.09, "Say[show] shows" 0.31, "Say[show] shows Sum some_age" -0.08
weight "since :table": "(Say[if]/Ifs)/Ifs also" 0.05, "(Say[if]/Val)/Field[n=yes] >" 0.04, "Bound[?1]/Bound[?1] ¬" 0.14, "Bound[date] MonthsAgo =" 0.08, "Bound[date] WeeksAgo =" 0.06, "Bound[date]/Val[date] <" 0.1, "Bound[date]/Val[date] >" 0.11, "Bound[date]/Val[date] ≥" -0.22, "Bound[date]/Val[field] ≤" -0.05, "Bound[date]/Val[other] >" -0.05, "Bound[name] =" 0.04, "Bound[number] =" 0.28, "Bound[number]/Val[number] <" 0.2, "Bound[number]/Val[number] >" -0.17, "Bound[number]/Val[other] <" 0.1, "Bound[number]/Val[other] >" 0.2, "Bound[text]/Text Contains" 0.17, "Field[is=plain,n=yes,of=amount]" -0.08, "Field[is=plain,n=yes,of=amount] some_age" -0.04, "Field[is=plain,n=yes,of=amount] some_price" -0.06, "Field[is=plain,n=yes,of=date]" 0.05, "Field[is=plain,n=yes] Year some_date" 0.06, "Field[is=row,n=no]" -0.13, "Field[is=total,n=yes] Count some_row" 0.08, "Field[is=total,n=yes]/Field[is=plain,n=yes] Mean" -0.16, "Field[is=total,n=yes]/Field[is=plain,n=yes] Sum" 0.1, "Field[is=total,n=yes]/Field[is=row] Count" 0.1, "Num" 0.21, "Say[ask] whether" -0.27, "Say[cut] takes" -0.31, "Say[cut] takes leading" 0.09, "Say[if]" -0.84, "Say[if] =" 0.33, "Say[if] = some_column" -0.27, "Say[if] >" -0.1, "Say[if] Known" 0.32, "Say[if] Known some_description" -0.07, "Say[if] StartsWith some_gender" -0.39, "Say[if] some_price >" -0.04, "Say[if]/Bound" 0.09, "Say[if]/Bound some_key" -0.07, "Say[if]/Bound some_label" 0.09, "Say[if]/Bound some_price" 0.14, "Say[if]/Bound[number]" 0.18, "Say[if]/Field[is=plain] Known ¬" -0.09, "Say[if]/Ifs also" -0.1, "Say[if]/Ifs also ¬" -0.19, "Say[if]/Ifs ¬" 0.14, "Say[if]/Num some_key =" 0.14, "Say[if]/Val some_age <" 0.05, "Say[if]/Val some_age >" 0.1, "Say[if]\\Bound" -0.31, "Say[if]\\Bound[number] Count" -0.05, "Say[order] ascending" 0.26, "Say[order] descending" 0.32, "Say[order] sorts some_text" -0.07, "Say[order]/Field sorts" 0.25, "Say[order]/Field sorts descending" 0.07, "Say[per] per some_field" 0.17, "Say[per] per some_row" 0.24, "Say[per]/Field[is=plain] per" 0.09, "Say[per]/Field[is=row] per" 0.29, "Say[rank] highest Count some_row" -0.87, "Say[rank] highest some_number" -0.06, "Say[rank] highest some_size" -0.04, "Say[rank] lowest Count some_row" -0.04, "Say[rank] lowest some_date" -0.08, "Say[rank] lowest some_number" -0.18, "Say[rank]/Field per highest Count some_row" 0.15, "Say[rank]/Field[is=plain,n=no] highest Count" -0.04, "Say[rank]/Field[is=plain,n=yes] highest" 0.24, "Say[rank]/Field[is=plain,n=yes] lowest" 0.54, "Say[rank]/Field[is=row] highest Count" 0.36, "Say[rank]/Field[is=total] highest" 0.35, "Say[show] distinct" -0.09, "Say[show] shows" -0.41, "Say[show] shows Count" 0.17, "Say[show] shows Count some_row" -0.07, "Say[show] shows Max some_number" -0.1, "Say[show] shows Mean some_number" -0.11, "Say[show] shows Sum" 0.27, "Say[show] shows Sum some_number" 0.07, "Say[show] shows Year some_date" -0.15, "Say[show] shows some_age" -0.07, "Say[show] shows some_description" -0.07, "Say[show] shows some_field" 0.12, "Say[show] shows some_key" -0.24, "Say[show] shows some_kind" -0.09, "Say[show] shows some_label" 0.06, "Say[show] shows some_price" -0.05, "Say[show] shows some_row" 0.07, "Say[show] shows some_start" -0.09, "Say[show]/Field[is=plain,n=no] shows Count Known" 0.14, "Say[show]/Field[is=plain,n=yes] shows Max" -0.21, "Say[show]/Field[is=plain,n=yes] shows Mean" 0.08, "Say[show]/Field[is=plain,n=yes] shows Min" -0.18, "Say[show]/Field[is=plain,n=yes] shows Sum" 0.19, "Say[show]/Field[is=plain] shows Count" -0.2, "Say[show]/Field[is=row] shows Count" -0.04, "Val[date]" -0.15, "Val[number]" -0.11, "Val[number] answer shows Mean" 0.2
weight "since :unknown": "Bound[date] =" -0.08, "Bound[date]/Val[date] <" 0.04, "Bound[date]/Val[date] >" -0.14, "Bound[date]/Val[other] >" 0.24, "Bound[date]/Val[other] ≤" 0.04, "Bound[name] =" 0.13, "Bound[number] =" 0.58, "Bound[number]/Val[number] >" -0.08, "Bound[number]/Val[other] >" -0.12, "Field[is=plain,n=no]" 0.29, "Field[is=plain,n=yes,of=amount]" 0.3, "Field[is=row,n=no]" -0.15, "Num" -0.14, "Say[if]" 0.91, "Say[if] = some_column" 0.11, "Say[if] >" -0.06, "Say[if]/Bound" 0.27, "Say[if]/Ifs also ¬" -0.23, "Say[if]/Ifs ¬" 0.23, "Say[if]/Num some_key =" 0.13, "Say[if]\\Bound" -0.29, "Say[if]\\Bound[number] Count" 0.11, "Say[order]/Field sorts" -0.11, "Say[per] per" 0.12, "Say[per] per some_row" 0.06, "Say[per]/Field[is=plain] per" 0.29, "Say[per]/Field[is=row] per" -0.36, "Say[rank] highest Count some_row" 0.1, "Say[rank] highest some_field" -0.16, "Say[rank] highest some_number" 0.21, "Say[rank] lowest some_number" 0.3, "Say[rank]/Field[is=row] highest Count" -0.09, "Say[rank]/Field[is=total] highest" 0.06, "Say[rank]/Field[is=total] lowest" -0.13, "Say[show] shows" -0.14, "Say[show] shows Count" 0.15, "Say[show] shows Count some_row" 0.06, "Say[show] shows Mean some_number" 0.2, "Say[show] shows Sum" -0.24, "Say[show] shows some_field" -0.05, "Say[show] shows some_key" -0.37, "Say[show] shows some_row" 0.26, "Say[show]/Field[is=plain,n=yes] shows Max" -0.13, "Say[show]/Field[is=plain,n=yes] shows Mean" -0.18, "Say[show]/Field[is=plain,n=yes] shows Sum" -0.08, "Val[other]/Ifs answer shows Min" 0.11
weight "since :value": "((Say[if]/(Say[if]\\Bound))\\Bound[?1])/Bound[?1] also" 0.12, "((Say[if]\\(Say[if]/Bound))\\Bound[?1])/Bound[?1] also" 0.22, "(Bound[?1]\\Bound[?1])/Bound[?1]" -0.08, "(Bound[name]\\Bound[name])/Bound[name] ∨" -0.14, "(Say[if]\\Say[if])/Ifs ∨" 0.1, "Bound[date] =" 0.04, "Bound[name] =" -0.21, "Bound[number] =" 0.09, "Field[is=plain,n=no]" -0.1, "Field[is=plain,n=yes,of=amount]" -0.14, "Say[if] =" 0.18, "Say[if] = some_column" -0.26, "Say[if] >" -0.06, "Say[if]/Bound" -0.2, "Say[if]/Ifs also" 0.47, "Say[if]/Num some_key =" -0.09, "Say[if]\\Bound" 0.45, "Say[order] ascending" 0.05, "Say[order]/Field sorts" 0.07, "Say[rank] highest some_number" 0.13, "Say[show] shows" 0.12, "Say[show] shows Count" -0.11, "Say[show] shows Mean some_number" -0.07, "Say[show] shows Sum some_age" -0.06, "Say[show] shows some_label" 0.06, "Say[show] shows some_row" -0.07
weight "since a sentence": "Bound[number] =" 0.17, "Field[is=plain,n=yes,of=amount]" 0.04, "Field[is=plain,n=yes,of=amount] some_amount" -0.1, "Field[is=total,n=yes]/Field[is=plain,n=yes] Sum" -0.06, "Field[is=total,n=yes]/Field[is=row] Count" -0.04, "Say[if]" -0.11, "Say[if] = some_column" 0.12, "Say[if] >" -0.1, "Say[if] Known" 0.2, "Say[if]/Bound" 0.09, "Say[if]/Ifs also" -0.08, "Say[if]/Ifs ¬" 0.12, "Say[if]\\Bound" -0.09, "Say[order] ascending" 0.15, "Say[order]/Field sorts" -0.08, "Say[per] per some_field" -0.09, "Say[per] per some_row" 0.16, "Say[per]/Field[is=plain] per" 0.08, "Say[per]/Field[is=row] per" 0.05, "Say[rank] highest some_number" -0.11, "Say[rank]/Field per highest Count some_row" 0.1, "Say[rank]/Field[is=plain,n=yes] highest" 0.15, "Say[rank]/Field[is=total] highest" -0.04, "Say[show] shows" 0.11, "Say[show] shows Count" -0.09, "Say[show] shows Count some_field" -0.14, "Say[show] shows Count some_row" 0.36, "Say[show] shows Max some_number" -0.09, "Say[show] shows Mean some_number" 0.07, "Say[show] shows some_date" -0.05, "Say[show] shows some_field" -0.06, "Say[show] shows some_key" 0.13, "Say[show] shows some_kind" 0.13, "Say[show] shows some_label" 0.21, "Say[show] shows some_place" 0.05, "Say[show]/Field[is=plain,n=yes] shows" -0.12, "Say[show]/Field[is=plain,n=yes] shows Max" -0.08, "Say[show]/Field[is=plain,n=yes] shows Sum" 0.07, "Say[show]/Field[is=row] shows Count" -0.1, "Text" -0.06, "Val[number]" -0.07
weight "since about": "Say[if]" -0.04, "Say[show] shows" 0.04
weight "since above": "Bound[number] =" -0.15, "Field[is=total,n=yes]/Field[is=plain,n=yes] Mean" -0.09, "Val[number]" 0.15, "Val[number] answer shows Mean" 0.14
weight "since after": "(Say[if]\\(Bound/Val[date]))/Val[date]" 0.2, "Bound[date] =" -0.09, "Bound[number] =" 0.15, "Say[if]/Bound" -0.19, "Val[date]" -0.05
weight "since alphabetical": "Say[order] ascending" -0.04
weight "since alphabetically": "Say[order]/Field sorts" 0.04
weight "since ascending": "Say[order] ascending" 0.26, "Say[order] sorts some_text" -0.1, "Say[order]/Field sorts" -0.2
weight "since average": "Field[is=plain,n=yes,of=amount]" 0.3, "Field[is=plain,n=yes,of=amount] some_age" 0.09, "Field[is=plain,n=yes,of=amount] some_amount" -0.09, "Field[is=plain,n=yes,of=amount] some_length" 0.12, "Say[if]" -0.17, "Say[if]/Bound" -0.1, "Say[show] shows" -0.38, "Say[show] shows Count some_field" 0.06, "Say[show] shows Count some_row" 0.05, "Say[show] shows Sum" -0.1, "Say[show]/Field[is=plain,n=yes] shows Min" 0.04, "Say[show]/Field[is=plain,n=yes] shows Sum" -0.08, "Say[show]/Field[is=row] shows Count" -0.05
weight "since before": "Bound[date] =" -0.15, "Val[date]" 0.16
weight "since below": "Bound[number] =" -0.05, "Val[number]" 0.05
weight "since biggest": "Field[is=plain,n=yes,of=amount]" -0.15
weight "since by": "Field[is=plain,n=no]" 0.2, "Field[is=plain,n=yes,of=amount]" 0.09, "Field[is=plain,n=yes,of=amount] some_amount" -0.05, "Field[is=row,n=no]" 0.06, "Field[is=total,n=yes] Count some_row" -0.06, "Field[is=total,n=yes]/Field[is=row] Count" 0.06, "Say[order] descending" -0.04, "Say[order]/Field sorts descending" 0.21, "Say[show] shows" -0.07
weight "since city": "Say[show] shows" -0.04
weight "since common": "Field[is=plain,n=no]" -0.08, "Field[is=row,n=no]" -0.07, "Say[if]" 0.1, "Say[show] shows" 0.11, "Say[show] shows Count" 0.04
weight "since contain": "Bound[text]/Text Contains" -0.17
weight "since containing": "Bound[text]/Text Contains" -0.04
weight "since contains": "Bound[text]/Text Contains" -0.19, "Text" -0.19
weight "since count": "Field[is=row,n=no]" 0.3, "Say[if]" -0.12, "Say[per]/Field[is=plain] per" 0.08, "Say[show] shows" -0.15, "Say[show] shows Count some_row" 0.1, "Say[show] shows some_row" -0.05, "Say[show]/Field[is=plain,n=no] shows Count Known" -0.19, "Say[show]/Field[is=plain] shows Count" 0.07, "Say[show]/Field[is=row] shows Count" 0.08
weight "since counts": "Field[is=row,n=no]" 0.28
weight "since dates": "Say[if]" -0.09, "Say[show] shows" 0.12
weight "since day": "Say[if]" 0.04
weight "since descending": "Say[order] ascending" -0.11, "Say[order]/Field sorts" 0.13, "Say[per]/Field[is=plain] per" -0.04
weight "since described": "Bound[name] =" 0.17, "Say[if] = some_column" -0.17
weight "since details": "Say[if]" 0.15, "Say[show] shows" -0.13
weight "since different": "Field[is=plain,n=no]" 0.51, "Field[is=plain,n=yes,of=amount]" 0.05, "Field[is=row,n=no]" -0.23, "Say[show] shows" 0.26, "Say[show] shows Count" -0.05, "Say[show] shows Sum" -0.1
weight "since distinct": "Field[is=plain,n=no]" 0.22, "Field[is=row,n=no]" 0.24, "Say[if]" -0.06, "Say[show] shows" -0.14, "Say[show] shows some_row" -0.04
weight "since do": "Say[if]/Ifs also ¬" 0.17, "Say[if]/Ifs ¬" 0.34
weight "since don't": "Say[if]" -0.16
weight "since earliest": "Say[show] shows" 0.1
weight "since everything": "Say[if]" 0.07, "Say[show] shows Count" -0.07
weight "since except": "Say[if]" -0.09
weight "since expensive": "Say[show] shows" -0.04
weight "since female": "Field[is=row,n=no]" -0.08, "Say[if]" -0.11, "Say[show] shows Count" 0.16
weight "since fewest": "Field[is=row,n=no]" -0.07
weight "since frequently": "Field[is=plain,n=no]" -0.08, "Say[show] shows" 0.1
weight "since have": "Say[if] = some_column" 0.27, "Say[if] Known some_row ¬" 0.09, "Say[if]/Ifs also ¬" 0.17, "Say[if]/Ifs ¬" -0.1
weight "since higher": "Field[is=total,n=yes]/Field[is=plain,n=yes] Mean" -0.04, "Val[number] answer shows Mean" 0.04
weight "since highest": "Field[is=plain,n=no]" -0.1, "Field[is=plain,n=yes,of=amount] some_age" 0.16, "Field[is=plain,n=yes,of=amount] some_price" -0.08, "Field[is=total,n=yes]/Field[is=plain,n=yes] Mean" 0.11, "Field[is=total,n=yes]/Field[is=row] Count" -0.07, "Say[cut] takes" -0.09, "Say[if]" -0.05, "Say[rank] lowest some_number" -0.08, "Say[show] shows" 0.16, "Say[show]/Field[is=row] shows Count" 0.07
weight "since info": "Say[if]" 0.09, "Say[show] shows" 0.09, "Say[show] shows Count" -0.07
weight "since information": "Say[ask] whether" -0.23, "Say[if]" 0.15, "Say[show] shows" 0.14, "Say[show] shows Count" -0.32, "Say[show] shows some_key" -0.06
weight "since largest": "Field[is=plain,n=yes,of=amount]" 0.11, "Field[is=total,n=yes]/Field[is=row] Count" 0.11, "Say[show] shows" -0.18, "Say[show] shows Count some_row" -0.09, "Say[show]/Field[is=row] shows Count" -0.09
weight "since last": "Field[is=plain,n=yes] MonthStart some_date" -0.07
weight "since latest": "Say[if]" 0.08, "Say[show] shows" -0.05
weight "since least": "Field[is=plain,n=yes]/Field[is=plain,n=yes]" -0.1, "Field[is=row,n=no]" 0.19, "Field[is=total,n=yes] Count some_row" -0.17, "Field[is=total,n=yes]/Field[is=plain,n=yes] Sum" 0.14, "Field[is=total,n=yes]/Field[is=row] Count" -0.16, "Say[if]\\Bound[number] Count" -0.13, "Say[show] shows" -0.09, "Say[show] shows Count some_row" 0.06, "Say[show]/Field[is=row] shows Count" 0.22, "Val[number]" 0.05
weight "since lowest": "Field[is=plain,n=yes,of=amount] some_price" -0.17, "Say[if]" -0.04, "Say[show] shows" 0.09
weight "since male": "Say[if]" 0.13
weight "since many": "Bound[name] =" -0.09, "Bound[number] =" -0.14, "Field[is=?1,n=?2]/Field[is=?1,n=?2]" 0.3, "Field[is=plain,n=no]" 0.36, "Field[is=plain,n=yes,of=amount]" 0.12, "Field[is=row,n=no]" 0.04, "Say[if]" 0.17, "Say[if] = some_column" 0.48, "Say[if] Known" -0.06, "Say[if] StartsWith some_gender" 0.44, "Say[if]/Bound" 0.24, "Say[if]/Ifs ¬" 0.06, "Say[if]/Num some_key =" -0.08, "Say[per] per" -0.05, "Say[per] per some_field" 0.1, "Say[per]/Field[is=plain] per" -0.3, "Say[show] distinct" 0.14, "Say[show] shows Count" 0.13, "Say[show] shows Sum some_number" -0.07, "Say[show] shows some_row" -0.06, "Say[show]/Field[is=row] shows Count" 0.06
weight "since max": "Field[is=plain,n=yes,of=amount]" 0.04
weight "since maximum": "Field[is=plain,n=yes,of=amount]" -0.24, "Field[is=total,n=yes]/Field[is=plain,n=yes] Min" -0.06, "Say[show] shows" -0.08, "Say[show]/Field[is=plain,n=yes] shows Min" 0.07, "Say[show]/Field[is=plain,n=yes] shows Sum" 0.04
weight "since minimum": "Field[is=plain,n=yes,of=amount]" 0.06, "Say[rank] highest some_number" -0.06, "Say[show] shows" -0.09, "Say[show] shows Max some_number" 0.05, "Say[show] shows Mean some_number" 0.08, "Say[show]/Field[is=plain,n=yes] shows Max" 0.19
weight "since more": "Say[if]" -0.07, "Say[if]\\Bound[number] Count" 0.07
weight "since most": "Field[is=plain,n=no]" -0.05, "Field[is=plain,n=yes,of=amount]" 0.35, "Field[is=plain,n=yes,of=amount] some_price" 0.06, "Field[is=plain,n=yes]/Field[is=plain,n=yes]" 0.04, "Field[is=row,n=no]" 0.32, "Say[if]" -0.59, "Say[show] shows Count" 0.34
weight "since n't": "Say[if]" 0.07
weight "since name": "Say[if]" -0.88, "Say[show] shows" 0.97
weight "since names": "Say[if]" -0.32, "Say[show] shows" 0.41
weight "since no": "Field[is=plain,n=no]" -0.06, "Say[if]" 0.05
weight "since not": "Bound[name] =" 0.07, "Bound[number] =" -0.14, "Say[if]" 0.19, "Say[if] = some_column" -0.2, "Say[if] Known" -0.08, "Say[show] shows" 0.1
weight "since number": "Field[is=row,n=no]" 0.1, "Say[if]" -0.07, "Say[per]/Field[is=row] per" 0.14
weight "since of": "Field[is=?1,n=?2]/Field[is=?1,n=?2]" 0.15, "Field[is=plain,n=no]" -0.12, "Field[is=plain,n=yes,of=amount] some_amount" -0.06, "Field[is=plain,n=yes,of=date]" -0.13, "Field[is=row,n=no]" 0.44, "Say[if]" -0.05, "Say[if] = some_column" 0.2, "Say[per]/Field[is=plain] per" -0.09, "Say[per]/Field[is=row] per" 0.06, "Say[show] shows" -0.5, "Say[show]/Field[is=row] shows Count" -0.04
weight "since old": "Say[show] shows" -0.04
weight "since oldest": "Say[if]" -0.06
weight "since ones": "Say[show] shows" -0.07
weight "since or": "Say[if] = some_column" -0.13, "Say[if] Known" -0.12, "Say[if]/Bound" 0.07, "Say[show] shows" 0.14, "Say[show] shows some_label" -0.07
weight "since order": "Say[per]/Field[is=plain] per" -0.07
weight "since ordered": "Say[per]/Field[is=plain] per" -0.08, "Say[rank] highest Count some_row" 0.12
weight "since outside": "Say[if] = some_column" 0.18
weight "since over": "Field[is=plain,n=yes,of=amount]" -0.04
weight "since people": "Say[if]/Bound" 0.06
weight "since popular": "Field[is=plain,n=no]" 0.12, "Say[show] shows" -0.11
weight "since price": "Bound[number]/Val[number] >" 0.06
weight "since recent": "Say[show] shows" -0.07
weight "since recently": "Say[if]" 0.2
weight "since reverse": "Say[order] ascending" -0.06
weight "since sales": "Say[show] shows" 0.15
weight "since same": "Say[if]" 0.06
weight "since smallest": "Field[is=plain,n=yes,of=amount]" 0.07
weight "since sort": "Field[is=plain,n=no]" -0.09, "Field[is=plain,n=yes,of=amount]" -0.05, "Say[if]" 0.13, "Say[order] descending" 0.05, "Say[order]/Field sorts" 0.11, "Say[per]/Field[is=plain] per" 0.08, "Say[show] shows" -0.11, "Say[show] shows some_row" -0.1
weight "since sorted": "Say[order]/Field sorts" -0.13, "Say[per]/Field[is=plain] per" -0.09
weight "since string": "Text" -0.07
weight "since substring": "Say[if] = some_column" -0.17, "Text" 0.16
weight "since sum": "Field[is=plain,n=yes,of=amount]" 0.12, "Say[show] shows some_field" -0.07
weight "since tallest": "Say[per] per" -0.05, "Say[show] shows" 0.04
weight "since the": "Field[is=row,n=no]" -0.26, "Say[if]" -0.18, "Say[if] = some_column" 0.15, "Say[if]/Bound" 0.18, "Say[order] ascending" -0.04, "Say[order] descending" -0.21, "Say[order]/Field sorts" 0.1, "Say[rank]/Field[is=plain,n=yes] highest" -0.05, "Say[show] shows" -0.28, "Say[show] shows Count" -0.07
weight "since their": "Say[if]\\Bound" 0.05, "Say[show] shows" 0.07
weight "since there": "Field[is=row,n=no]" -0.11, "Say[if]" 0.2, "Say[if] = some_column" -0.12, "Say[per] per some_field" 0.06, "Say[per] per some_row" -0.14, "Say[per]/Field[is=row] per" 0.05, "Say[show] shows" 0.08, "Say[show] shows Sum some_number" -0.05
weight "since times": "Field[is=plain,n=no]" -0.12, "Field[is=row,n=no]" -0.08, "Say[if]" -0.08, "Say[show] shows" 0.12
weight "since total": "Field[is=plain,n=yes,of=amount]" 0.18, "Field[is=plain,n=yes]/Field[is=plain,n=yes]" 0.13, "Say[if]" 0.06, "Say[if]/Bound" -0.08, "Say[order]/Field sorts" -0.07, "Say[show] shows" -0.56, "Say[show] shows Count some_row" -0.05, "Say[show]/Field[is=plain,n=yes] shows" -0.04, "Say[show]/Field[is=plain,n=yes] shows Sum" 0.06, "Say[show]/Field[is=row] shows Count" 0.08
weight "since type": "Say[if]" 0.2, "Say[show] shows" -0.17
weight "since under": "Field[is=plain,n=yes,of=amount]" -0.08, "Say[if]/Bound" -0.14
weight "since unique": "Field[is=plain,n=no]" 0.09, "Field[is=row,n=no]" -0.08
weight "since which": "Say[cut] takes" 0.08, "Say[show] shows some_field" -0.08
weight "since without": "Say[if]" 0.06
weight "since word": "Say[if] = some_column" 0.12, "Text" -0.08
weight "since years": "Say[show] shows some_age" -0.1
weight "since youngest": "Say[if]" 0.07, "Say[show] shows Count" -0.07
weight "since ∅": "(Say[rank]\\Num)/Field[n=yes] highest takes" 0.05, "(Say[rank]\\Num)/Field[n=yes] highest takes shows" -0.05, "(Say[show]/Field[is=plain,n=yes])/Field[is=plain,n=yes] shows Max" 0.19, "(Say[show]/Field[is=plain,n=yes])/Field[is=plain,n=yes] shows Mean" 0.19, "(Say[show]/Field[is=plain,n=yes])/Field[is=plain,n=yes] shows Min" 0.05, "Bound[date] =" -0.07, "Bound[date] Month =" -0.21, "Bound[number] =" -0.11, "Bound[number]/Val[number] <" -0.05, "Bound[number]/Val[number] >" 0.06, "Field[is=?1,n=?2]/Field[is=?1,n=?2]" 0.11, "Field[is=plain,n=no]" -0.07, "Field[is=plain,n=yes,of=amount]" 0.11, "Field[is=plain,n=yes,of=date] some_date" 0.08, "Field[is=row,n=no]" 0.07, "Field[is=total,n=yes]/Field[is=plain] Count" 0.11, "Field[is=total,n=yes]/Field[is=row] Count" -0.07, "Say[ask] whether" 0.28, "Say[cut] takes" -0.07, "Say[if]" 0.57, "Say[if] = some_column" 0.23, "Say[if] >" -0.26, "Say[if] Contains" 0.04, "Say[if] Known" -0.13, "Say[if] StartsWith some_gender" -0.04, "Say[if] some_age >" -0.21, "Say[if]/Bound" 0.06, "Say[if]/Bound[number]" -0.1, "Say[if]/Ifs also" -0.27, "Say[if]/Num some_key =" -0.09, "Say[order] ascending" 0.45, "Say[order] descending" 0.09, "Say[order] sorts some_text" -0.06, "Say[order]/Field sorts" -0.15, "Say[per] per" 0.08, "Say[per] per some_row" 0.18, "Say[per]/Field[is=plain] per" 0.16, "Say[per]/Field[is=row] per" -0.06, "Say[rank] highest some_age" 0.05, "Say[rank] highest some_date" 0.04, "Say[rank] highest some_field" 0.23, "Say[rank] highest some_number" -0.16, "Say[rank] lowest Count some_row" -0.05, "Say[rank] lowest some_age" 0.1, "Say[rank] lowest some_date" 0.13, "Say[rank] lowest some_field" 0.04, "Say[rank] lowest some_number" 0.23, "Say[rank]/Field per highest Count some_row" -0.13, "Say[rank]/Field[is=plain,n=yes] highest" -0.29, "Say[rank]/Field[is=plain,n=yes] lowest" -0.44, "Say[rank]/Field[is=total] highest" -0.21, "Say[rank]/Field[is=total] lowest" -0.18, "Say[show] distinct" -0.1, "Say[show] everything" -0.47, "Say[show] shows" 0.86, "Say[show] shows Count some_field" 0.1, "Say[show] shows Count some_row" 0.59, "Say[show] shows Max some_number" 0.06, "Say[show] shows Mean some_number" -0.22, "Say[show] shows Min some_date" -0.08, "Say[show] shows Sum" -0.19, "Say[show] shows Sum some_age" 0.21, "Say[show] shows Sum some_height" -0.09, "Say[show] shows Sum some_number" 0.08, "Say[show] shows Sum some_price" -0.04, "Say[show] shows some_age" -0.06, "Say[show] shows some_amount" -0.12, "Say[show] shows some_date" 0.33, "Say[show] shows some_field" 0.46, "Say[show] shows some_key" 0.65, "Say[show] shows some_kind" -0.1, "Say[show] shows some_label" -0.34, "Say[show] shows some_phone" 0.05, "Say[show] shows some_place" 0.05, "Say[show] shows some_population" -0.12, "Say[show] shows some_price" -0.05, "Say[show] shows some_row" 0.09, "Say[show] shows some_start" -0.04, "Say[show]/Field[is=plain,n=no] shows Count Known" -0.17, "Say[show]/Field[is=plain,n=yes] shows" 0.14, "Say[show]/Field[is=plain,n=yes] shows Max" 0.45, "Say[show]/Field[is=plain,n=yes] shows Mean" 0.29, "Say[show]/Field[is=plain,n=yes] shows Min" 0.26, "Say[show]/Field[is=plain,n=yes] shows Sum" 0.27, "Say[show]/Field[is=plain] shows Count" 0.38
weight "skip": "capital" -3, "column" -4.17, "column again" -1.18, "filler" -0.05, "number" -3.85, "part" -2.79, "piece" -0.87, "quoted" -4, "table" -3.31, "table again" -0.81, "unknown" -0.86, "value" -5.29, "word" -2.95, "“above”" -0.23, "“across”" 0.42, "“addresses”" 0.13, "“address”" -0.06, "“after”" -0.24, "“all”" 0.59, "“also”" 0.1, "“and”" 0.52, "“any”" -0.36, "“an”" 0.04, "“are”" 0.57, "“associated”" 0.09, "“as”" 0.06, "“at”" 0.06, "“author”" -0.2, "“available”" 0.14, "“average”" -0.51, "“a”" 0.29, "“before”" -0.14, "“below”" -0.11, "“between”" -0.04, "“by”" 0.2, "“charge”" 0.06, "“cheapest”" -0.06, "“city”" -0.12, "“come”" -0.21, "“common”" -0.17, "“contains”" -0.09, "“counts”" -0.08, "“count”" -0.23, "“created”" -0.1, "“decreasing”" -0.09, "“descending”" -0.08, "“details”" 0.04, "“detail”" 0.07, "“different”" 0.13, "“distinct”" 0.15, "“do”" 0.33, "“each”" -0.67, "“end”" 0.28, "“enrollment”" -0.18, "“entries”" -0.14, "“equal”" 0.04, "“everything”" 0.09, "“every”" -0.19, "“female”" -0.13, "“first”" -0.06, "“for”" 0.22, "“founded”" -0.06, "“from”" 0.5, "“full”" -0.26, "“gender”" -0.06, "“greater”" -0.05, "“greatest”" -0.12, "“has”" 0.33, "“have”" 0.58, "“headquarters”" -0.2, "“heights”" -0.12, "“higher”" 0.23, "“highest”" -0.14, "“how”" -0.2, "“information”" 0.61, "“info”" 0.11, "“in”" 1.68, "“is”" -0.06, "“it”" -0.08, "“kind”" 0.17, "“larger”" 0.09, "“largest”" -0.14, "“last”" -0.1, "“least”" -0.15, "“length”" -0.12, "“letter”" 0.13, "“list”" -0.05, "“located”" 0.15, "“location”" -0.08, "“lowest”" -0.06, "“male”" -0.16, "“many”" -0.21, "“maximum”" -0.09, "“may”" 0.18, "“mean”" -0.14, "“minimum”" -0.08, "“more”" -0.14, "“most”" -0.34, "“named”" -0.26, "“names”" 0.45, "“name”" 0.66, "“not”" -0.12, "“no”" 0.53, "“numbers”" -0.07, "“number”" 0.48, "“of”" 0.25, "“ok”" 0.16, "“older”" 0.2, "“ones”" 0.55, "“one”" 0.58, "“ordered”" -0.04, "“order”" 0.05, "“or”" -0.07, "“out”" 0.08, "“over”" -0.15, "“people”" 0.21, "“per”" -0.15, "“phone”" -0.07, "“popular”" -0.04, "“position”" -0.05, "“recently”" 0.08, "“recent”" -0.04, "“records”" -0.22, "“record”" -0.05, "“results”" 0.23, "“result”" -0.04, "“reverse”" -0.08, "“sales”" -0.04, "“same”" 0.08, "“score”" 0.05, "“shared”" 0.08, "“share”" 0.22, "“size”" 0.06, "“smaller”" -0.08, "“sorted”" -0.05, "“started”" 0.22, "“starting”" -0.05, "“start”" -0.09, "“string”" 0.17, "“substring”" -0.06, "“sum”" -0.13, "“s”" 0.13, "“tallest”" -0.14, "“that”" 0.71, "“their”" 0.22, "“them”" -0.08, "“there”" 0.22, "“they”" -0.2, "“the”" 0.65, "“this”" 0.05, "“those”" 0.52, "“time”" 0.09, "“titles”" -0.07, "“total”" -0.08, "“to”" 0.18, "“types”" 0.17, "“under”" -0.21, "“was”" -0.18, "“weights”" -0.12, "“well”" 0.07, "“we”" 0.11, "“when”" 0.09, "“where”" -0.45, "“which”" 0.58, "“who”" -0.08, "“within”" 0.09, "“without”" -0.1, "“with”" 0.05, "“word”" 0.26, "“working”" -0.26, "“years”" -0.11, "“year”" 0.13, "“yes”" -0.07
weight "skip after :capital": "filler" 0.08
weight "skip after :column": "column" 0.31, "column again" 0.2, "filler" 0.23, "number" -0.13, "part" -0.08, "table" 0.11, "value" -0.05, "word" 0.56, "“across”" 0.4, "“all”" 0.09, "“amount”" 0.06, "“and”" 0.42, "“are”" 0.09, "“as”" -0.07, "“below”" -0.04, "“by”" -0.15, "“descending”" -0.04, "“details”" 0.08, "“each”" 0.08, "“for”" -0.05, "“from”" 0.12, "“greater”" -0.05, "“information”" 0.15, "“in”" -0.13, "“name”" 0.68, "“numbers”" -0.07, "“number”" 0.15, "“of”" 0.07, "“ordered”" -0.11, "“or”" 0.07, "“per”" -0.17, "“score”" 0.05, "“they”" -0.14, "“the”" 0.11, "“to”" -0.12, "“types”" 0.06, "“type”" -0.18, "“when”" 0.16, "“with”" 0.14, "“year”" 0.14
weight "skip after :number": "filler" -0.32, "number" -0.07, "“first”" -0.04, "“or”" -0.09, "“people”" -0.05, "“records”" -0.22, "“to”" -0.04
weight "skip after :part": "column" -0.26, "column again" 0.07, "filler" 0.65, "part" -0.2, "word" 0.33, "“any”" -0.19, "“by”" 0.25, "“do”" 0.21, "“for”" 0.04, "“in”" 0.06, "“named”" 0.07, "“that”" 0.1, "“to”" 0.22, "“value”" 0.06, "“with”" -0.06
weight "skip after :piece": "column" 0.11, "filler" -0.05, "part" 0.09, "word" 0.05, "“and”" -0.09
weight "skip after :table": "column" -0.13, "column again" -0.2, "filler" 0.17, "number" -0.05, "part" 1.06, "table" 1.21, "table again" 0.14, "value" 0.37, "word" -0.5, "“after”" -0.05, "“all”" 0.18, "“also”" 0.06, "“and”" 0.42, "“an”" 0.04, "“are”" 0.2, "“associated”" 0.09, "“as”" 0.07, "“at”" 0.05, "“a”" -0.23, "“before”" -0.09, "“by”" -0.11, "“description”" -0.07, "“did”" -0.05, "“does”" -0.08, "“do”" 0.17, "“each”" -0.05, "“for”" 0.23, "“has”" 0.2, "“have”" 0.46, "“in”" 0.78, "“is”" -0.12, "“list”" -0.05, "“named”" -0.34, "“names”" -0.04, "“name”" -0.27, "“of”" 0.05, "“per”" -0.11, "“some”" 0.23, "“s”" 0.13, "“that”" 0.07, "“their”" 0.14, "“they”" 0.25, "“the”" 0.12, "“where”" 0.11, "“which”" 0.04, "“who”" 0.07
weight "skip after :unknown": "column" -0.11, "filler" -0.12, "part" -0.15, "table" -0.18, "value" -0.22, "word" -0.08, "“after”" -0.1, "“by”" 0.32, "“in”" -0.05, "“who”" -0.4
weight "skip after :value": "filler" -0.47, "part" 0.25, "table" -0.1, "value" -0.18, "word" -0.22, "“and”" -0.6, "“or”" -0.17
weight "skip after a": "part" -0.29, "table" -0.16
weight "skip after about": "filler" 0.1, "word" 0.22, "“in”" 0.22, "“that”" 0.06, "“those”" 0.04
weight "skip after all": "column" 0.18, "filler" -0.15, "part" 0.07, "table" 0.14, "value" -0.15, "word" 0.09, "“distinct”" 0.09, "“information”" 0.09, "“the”" -0.11, "“those”" -0.04
weight "skip after alphabetical": "filler" 0.17, "“order”" 0.17
weight "skip after among": "filler" -0.19, "“them”" -0.14, "“those”" -0.05
weight "skip after an": "part" -0.12, "table" -0.17, "word" -0.06
weight "skip after and": "column" -0.2, "column again" 0.07, "filler" -0.06, "part" -0.28, "table" 0.04, "value" -0.06, "word" -0.16, "“average”" -0.12, "“minimum”" -0.04, "“total”" -0.04
weight "skip after any": "part" -0.2
weight "skip after are": "column" 0.07, "filler" -0.57, "number" -0.09, "part" -0.18, "table" -0.14, "word" -0.15, "“female”" 0.07, "“from”" 0.06, "“located”" -0.12, "“not”" -0.05, "“older”" 0.2, "“they”" -0.31, "“those”" -0.09
weight "skip after as": "word" 0.07, "“well”" 0.07
weight "skip after average": "column again" 0.07, "word" 0.06, "“number”" 0.07, "“value”" -0.07
weight "skip after been": "part" 0.09
weight "skip after both": "filler" -0.05
weight "skip after by": "column again" -0.05, "filler" -0.07, "part" -0.15, "value" -0.14, "“all”" 0.05, "“both”" 0.05, "“decreasing”" -0.06, "“descending”" 0.11, "“each”" -0.08
weight "skip after come": "“from”" 0.1
weight "skip after common": "filler" 0.05
weight "skip after count": "filler" -0.05, "“by”" -0.11, "“those”" 0.05
weight "skip after date": "filler" -0.07, "“of”" -0.07
weight "skip after descending": "filler" 0.05, "“by”" 0.04
weight "skip after did": "filler" -0.12, "value" -0.05, "word" -0.04, "“each”" -0.15, "“not”" -0.04, "“they”" 0.07, "“the”" -0.05
weight "skip after different": "column" -0.17, "“types”" -0.09
weight "skip after distinct": "column" -0.1, "table" -0.2
weight "skip after do": "filler" -0.32, "word" -0.07, "“have”" -0.09, "“not”" -0.15, "“they”" -0.14, "“we”" 0.11
weight "skip after does": "“each”" -0.07
weight "skip after each": "column" -0.09, "column again" -0.12, "filler" 0.28, "part" -0.16, "table" -0.3, "table again" 0.11, "word" 0.07, "“one”" 0.23
weight "skip after either": "filler" -0.09
weight "skip after female": "filler" -0.06
weight "skip after for": "filler" 0.13, "table" 0.04, "value" -0.12, "“a”" 0.08, "“each”" -0.11, "“that”" 0.05, "“the”" 0.04, "“those”" 0.09
weight "skip after from": "filler" -0.23, "word" -0.07, "“each”" -0.17, "“those”" -0.06
weight "skip after given": "filler" 0.09
weight "skip after has": "filler" -0.08, "part" 0.09, "value" -0.09, "“each”" -0.05
weight "skip after have": "column" -0.06, "filler" 0.11, "number" -0.23, "table" -0.13, "value" -0.07, "word" -0.1, "“a”" 0.16, "“both”" -0.08, "“not”" -0.15
weight "skip after hi": "filler" 0.18
weight "skip after his": "word" 0.08, "“or”" 0.08
weight "skip after how": "word" -0.2, "“many”" -0.21
weight "skip after if": "filler" 0.08
weight "skip after in": "filler" 0.08, "number" -0.4, "part" -0.15, "table" -0.04, "value" -0.33, "word" -0.1, "“a”" 0.11, "“both”" -0.08, "“charge”" 0.06, "“descending”" -0.2, "“each”" -0.17, "“it”" -0.06, "“reverse”" -0.08, "“their”" 0.08, "“those”" 0.04, "“total”" 0.1
weight "skip after information": "filler" 0.07, "word" 0.19, "“is”" 0.19
weight "skip after is": "number" 0.15, "piece" -0.14, "word" -0.07, "“from”" 0.04, "“it”" -0.04, "“located”" 0.17, "“not”" -0.08, "“there”" 0.25, "“the”" 0.16
weight "skip after it": "filler" -0.06
weight "skip after its": "table" -0.09
weight "skip after just": "filler" -0.16
weight "skip after least": "filler" -0.05, "word" -0.05, "“one”" -0.05
weight "skip after list": "filler" 0.15, "“each”" 0.12
weight "skip after made": "word" -0.07
weight "skip after many": "part" -0.53, "table" 0.08, "value" -0.14, "word" -0.35, "“female”" -0.09, "“in”" 0.08, "“people”" 0.05
weight "skip after me": "number" 0.12, "value" -0.09, "word" 0.06, "“the”" 0.12, "“those”" 0.15, "“which”" 0.08
weight "skip after mean": "filler" 0.07
weight "skip after most": "part" -0.08, "table" -0.21, "word" -0.04, "“common”" -0.09, "“popular”" -0.04, "“recently”" 0.08, "“recent”" -0.04
weight "skip after not": "filler" 0.14, "part" 0.22
weight "skip after number": "word" -0.2, "“of”" -0.2
weight "skip after of": "column again" -0.04, "filler" -0.2, "part" -0.28, "piece" 0.14, "table" 0.42, "value" -0.24, "word" -0.14, "“all”" -0.08, "“both”" 0.07, "“each”" -0.33, "“every”" -0.16, "“people”" 0.17, "“that”" 0.32, "“the”" 0.07, "“those”" 0.25
weight "skip after ok": "filler" 0.05
weight "skip after on": "filler" 0.16, "word" -0.11, "“each”" 0.09
weight "skip after one": "filler" -0.11, "part" 0.16
weight "skip after ones": "filler" 0.06, "word" -0.14, "“from”" 0.18, "“that”" -0.13
weight "skip after only": "filler" -0.05, "“one”" -0.17, "“those”" 0.1
weight "skip after or": "column again" 0.05, "filler" 0.11, "word" 0.17
weight "skip after order": "filler" -0.18, "“them”" -0.22
weight "skip after ordered": "word" 0.26, "“by”" 0.26
weight "skip after out": "word" 0.08, "“of”" 0.08
weight "skip after result": "filler" -0.21, "“by”" -0.31
weight "skip after results": "filler" -0.09, "“by”" -0.09
weight "skip after reverse": "filler" 0.06, "“order”" 0.06
weight "skip after shared": "filler" -0.1, "“by”" -0.1
weight "skip after show": "filler" 0.2, "word" -0.12, "“different”" -0.05, "“each”" 0.06, "“those”" 0.1
weight "skip after some": "table" -0.18
weight "skip after sort": "filler" 0.1, "“them”" 0.1
weight "skip after sum": "filler" 0.09, "“them”" 0.09
weight "skip after taken": "filler" 0.19
weight "skip after than": "filler" -0.06, "word" 0.04, "“average”" 0.04, "“one”" -0.07
weight "skip after that": "filler" 0.1, "part" -0.12, "word" -0.11, "“do”" -0.08, "“has”" 0.09, "“have”" 0.04, "“opened”" -0.09
weight "skip after the": "column" 0.08, "column again" -0.18, "filler" -0.04, "number" 0.2, "part" -0.59, "piece" 0.05, "table" 0.69, "table again" 0.18, "unknown" 0.1, "value" -0.14, "word" -0.57, "“average”" -0.18, "“cheapest”" -0.06, "“count”" -0.14, "“descending”" 0.21, "“different”" 0.06, "“distinct”" 0.16, "“full”" -0.26, "“greatest”" -0.12, "“information”" 0.24, "“largest”" -0.14, "“least”" -0.15, "“letter”" 0.07, "“location”" -0.06, "“lowest”" -0.12, "“maximum”" -0.05, "“most”" -0.16, "“names”" 0.3, "“name”" 0.25, "“number”" 0.06, "“ones”" 0.09, "“one”" 0.06, "“order”" -0.12, "“people”" -0.11, "“phone”" -0.05, "“results”" 0.1, "“result”" -0.04, "“same”" 0.05, "“substring”" -0.13, "“tallest”" -0.14, "“total”" -0.07, "“word”" 0.22
weight "skip after their": "column" -0.22, "part" -0.13, "word" -0.17, "“average”" -0.08
weight "skip after them": "filler" -0.16, "“by”" -0.16
weight "skip after there": "filler" 0.08, "“a”" 0.1, "“in”" 0.08
weight "skip after these": "number" 0.4, "table" 0.24, "word" 0.15
weight "skip after they": "filler" 0.1, "part" 0.48, "“each”" 0.1
weight "skip after this": "column" 0.07, "word" -0.06
weight "skip after those": "filler" 0.07, "number" 0.5, "part" 0.09, "word" 0.06, "“have”" 0.06, "“results”" 0.13, "“which”" 0.06, "“who”" 0.04
weight "skip after times": "filler" 0.13
weight "skip after to": "filler" 0.07, "“any”" 0.1, "“each”" -0.08, "“that”" 0.05
weight "skip after total": "filler" 0.18
weight "skip after used": "filler" 0.07, "“by”" 0.07
weight "skip after was": "part" -0.08, "word" 0.12
weight "skip after we": "word" 0.11, "“have”" 0.11
weight "skip after well": "word" 0.07, "“as”" 0.07
weight "skip after what": "filler" 0.28, "part" 0.07, "table" 0.46, "word" 0.29, "“are”" 0.15, "“information”" 0.19, "“is”" 0.13, "“kind”" 0.1
weight "skip after where": "filler" 0.12, "“is”" 0.09
weight "skip after which": "column" -0.2, "filler" 0.09, "number" 0.12, "part" -0.49, "table" -0.05, "word" 0.4, "“are”" 0.05, "“ones”" 0.42
weight "skip after who": "filler" 0.21, "part" 0.1, "word" 0.07, "“are”" 0.1, "“do”" 0.09, "“is”" 0.04
weight "skip after with": "column" 0.3, "filler" 0.06, "part" -0.04, "piece" -0.09, "table" -0.33, "word" -0.07, "“a”" 0.06, "“each”" 0.17, "“more”" -0.09, "“the”" 0.09
weight "skip after worked": "filler" -0.04
weight "skip after you": "filler" 0.06, "“mean”" 0.07
weight "skip after |": "word" 0.09
weight "skip after ∅": "filler" -1.35, "number" -0.25, "piece" -0.28, "table" -0.44, "word" -0.07, "“and”" 0.23, "“any”" -0.32, "“are”" -0.09, "“count”" -0.06, "“how”" -0.18, "“is”" -0.45, "“mean”" -0.06, "“names”" 0.2, "“ok”" 0.12, "“order”" -0.16, "“per”" -0.06, "“sum”" -0.08, "“was”" -0.19, "“when”" -0.07, "“where”" -0.48, "“which”" 0.38, "“who”" -0.04
weight "skip before :column": "column" 0.96, "column again" 0.11, "filler" 0.46, "number" 0.32, "part" -0.84, "piece" -0.06, "table" -0.55, "table again" -0.53, "value" -0.48, "word" -0.76, "“all”" 0.47, "“and”" 0.3, "“any”" 0.1, "“are”" 0.09, "“average”" -0.29, "“a”" 0.09, "“by”" -0.54, "“common”" -0.14, "“date”" -0.08, "“descending”" 0.15, "“distinct”" -0.1, "“each”" 0.07, "“end”" 0.28, "“for”" -0.05, "“from”" 0.06, "“full”" -0.26, "“highest”" -0.09, "“in”" 0.48, "“mean”" -0.06, "“names”" -0.05, "“name”" -0.16, "“of”" 0.61, "“ones”" 0.09, "“order”" 0.1, "“per”" -0.1, "“that”" 0.19, "“their”" 0.08, "“the”" 0.22, "“those”" 0.05, "“total”" -0.12, "“where”" 0.13, "“with”" 0.16
weight "skip before :number": "column" 0.23, "filler" 0.33, "number" 0.47, "part" -0.07, "table" -0.12, "word" 0.49, "“after”" -0.14, "“before”" -0.12, "“below”" -0.04, "“between”" -0.04, "“from”" 0.29, "“number”" 0.06, "“the”" 0.49, "“those”" 0.09, "“to”" -0.04, "“which”" 0.11
weight "skip before :part": "filler" 0.33, "number" 0.16, "piece" -0.1, "table" -0.36, "value" -0.17, "word" -0.36, "“and”" 0.18, "“a”" 0.07, "“by”" -0.16, "“different”" 0.06, "“each”" -0.12, "“has”" 0.2, "“have”" 0.08, "“maximum”" -0.04, "“not”" -0.13, "“of”" 0.09, "“one”" 0.14, "“the”" -0.15, "“those”" 0.07
weight "skip before :piece": "piece" -0.29, "word" 0.14, "“substring”" -0.06, "“word”" 0.3
weight "skip before :table": "column" -0.15, "filler" -0.67, "number" 0.11, "part" 0.55, "piece" -0.49, "table" 1.65, "table again" 0.15, "value" -0.27, "word" -1.13, "“across”" 0.11, "“all”" 0.23, "“and”" 0.26, "“any”" -0.47, "“an”" 0.04, "“are”" 0.11, "“associated”" 0.09, "“at”" 0.05, "“average”" -0.22, "“by”" 0.34, "“different”" 0.08, "“distinct”" 0.29, "“does”" -0.09, "“each”" -0.43, "“every”" -0.06, "“female”" -0.14, "“for”" 0.23, "“from”" -0.17, "“have”" 0.37, "“in”" -0.06, "“is”" -0.12, "“list”" -0.05, "“male”" -0.09, "“many”" -0.07, "“most”" -0.06, "“no”" -0.04, "“of”" -0.39, "“one”" -0.24, "“per”" -0.04, "“some”" 0.06, "“tallest”" -0.14, "“that”" 0.41, "“their”" 0.14, "“the”" 0.1, "“this”" 0.05, "“those”" -0.14, "“where”" -0.04, "“who”" -0.05
weight "skip before :unknown": "column" -0.16, "number" 0.23, "part" -0.16, "piece" -0.07, "table" -0.09, "value" -0.24, "word" -0.27, "“most”" -0.1, "“one”" -0.09, "“that”" 0.19, "“they”" -0.07, "“who”" 0.09
weight "skip before :value": "column" 0.15, "filler" -0.35, "part" 0.3, "value" -0.15, "“and”" -0.37, "“are”" 0.06, "“a”" 0.08, "“by”" 0.26, "“contains”" -0.06, "“from”" 0.49, "“has”" 0.04, "“is”" -0.39, "“many”" -0.05, "“named”" -0.26, "“not”" 0.07, "“or”" 0.05, "“was”" -0.16
weight "skip before a": "filler" 0.27, "word" -0.24, "“and”" 0.05, "“in”" 0.11, "“there”" -0.17
weight "skip before about": "word" 0.16, "“everything”" 0.09, "“information”" 0.07
weight "skip before after": "part" 0.37
weight "skip before all": "filler" 0.3, "“across”" 0.31, "“are”" 0.14, "“by”" 0.13, "“is”" 0.08, "“of”" -0.09
weight "skip before alphabetical": "word" -0.04
weight "skip before also": "filler" 0.07, "“them”" 0.06
weight "skip before amount": "word" -0.09, "“least”" -0.12
weight "skip before an": "word" 0.21, "“in”" 0.14
weight "skip before and": "column" -0.66, "filler" -0.2, "part" -0.12, "table" -0.27, "value" -0.1, "word" -0.5, "“age”" -0.1, "“date”" -0.11, "“height”" -0.06, "“location”" -0.1, "“names”" -0.07, "“number”" 0.05, "“type”" -0.14
weight "skip before any": "part" -0.17, "word" -0.19, "“by”" -0.07, "“in”" 0.27, "“there”" -0.11, "“to”" 0.1
weight "skip before are": "column" -0.07, "filler" -0.07, "part" -0.3, "table" 0.91, "word" 0.17, "“them”" -0.13, "“they”" 0.15, "“those”" -0.24, "“who”" 0.36
weight "skip before as": "part" -0.05, "word" 0.13, "“well”" 0.07
weight "skip before associated": "filler" -0.24
weight "skip before at": "filler" -0.04
weight "skip before average": "word" -0.06, "“above”" -0.06
weight "skip before been": "word" -0.11, "“not”" -0.09
weight "skip before by": "column" 0.15, "filler" 0.13, "part" 0.17, "table" -0.05, "word" -0.27, "“ordered”" -0.1, "“sorted”" -0.06, "“them”" 0.1
weight "skip before can": "filler" 0.21, "“ok”" 0.14
weight "skip before contain": "filler" 0.05, "“that”" 0.05
weight "skip before dates": "filler" 0.05
weight "skip before decreasing": "word" 0.05, "“by”" 0.05
weight "skip before descending": "filler" -0.25, "word" 0.15, "“by”" -0.12
weight "skip before did": "filler" -0.25, "part" -0.07, "“who”" -0.21
weight "skip before do": "filler" -0.13, "word" 0.24, "“that”" -0.24
weight "skip before does": "part" -0.3, "table" -0.09, "word" -0.09
weight "skip before down": "filler" 0.07
weight "skip before each": "word" 0.1, "“by”" 0.26, "“of”" -0.06, "“they”" -0.12
weight "skip before for": "column" 0.08, "column again" -0.06, "filler" -0.14, "part" 0.57, "word" -0.04, "“information”" -0.08, "“results”" 0.09
weight "skip before from": "column" 0.25, "filler" -0.16, "table" 0.51, "word" -0.06
weight "skip before got": "filler" -0.1, "“who”" -0.1
weight "skip before handle": "value" -0.05
weight "skip before has": "filler" 0.07, "part" -0.13, "table" 0.39, "“that”" 0.13, "“who”" -0.07
weight "skip before have": "column" -0.19, "filler" -0.12, "part" -0.45, "table" -0.04, "word" 0.28, "“and”" -0.12, "“do”" -0.09, "“each”" 0.06, "“not”" 0.31, "“ones”" 0.05, "“them”" -0.12, "“they”" 0.21, "“those”" 0.14, "“we”" 0.11, "“who”" -0.25
weight "skip before her": "word" 0.08, "“or”" 0.08
weight "skip before how": "filler" 0.08, "“them”" 0.07
weight "skip before i": "filler" 0.21, "“may”" 0.21
weight "skip before in": "column" -0.06, "filler" 0.52, "part" -0.07, "table" -0.58, "value" 0.22, "word" 0.15, "“and”" 0.17, "“are”" 0.09, "“have”" 0.04, "“located”" 0.08, "“ones”" 0.19, "“people”" -0.09, "“them”" -0.13
weight "skip before include": "filler" -0.05
weight "skip before is": "filler" -0.26, "part" -0.05, "unknown" 0.06, "“that”" -0.19, "“where”" -0.18, "“who”" 0.1
weight "skip before list": "filler" 0.04
weight "skip before live": "filler" 0.07, "table" -0.13, "“who”" 0.15
weight "skip before living": "filler" 0.06
weight "skip before male": "filler" -0.1
weight "skip before many": "word" -0.21, "“how”" -0.21
weight "skip before more": "part" 0.06, "word" -0.16
weight "skip before not": "word" 0.31, "“do”" 0.26
weight "skip before number": "filler" -0.08, "word" -0.23, "“by”" -0.08
weight "skip before of": "column" 0.32, "column again" -0.2, "filler" -0.25, "part" -0.33, "table" -0.3, "word" 0.68, "“average”" -0.08, "“charge”" 0.14, "“count”" -0.1, "“details”" -0.06, "“each”" -0.34, "“enrollment”" -0.08, "“heights”" -0.12, "“information”" 0.18, "“kind”" 0.17, "“length”" -0.12, "“location”" 0.07, "“names”" 0.62, "“name”" 0.46, "“one”" 0.15, "“out”" 0.08, "“score”" 0.05, "“sum”" -0.07, "“types”" 0.12
weight "skip before on": "part" -0.16, "word" 0.29, "“information”" 0.1, "“there”" 0.19, "“working”" -0.05
weight "skip before one": "word" -0.12
weight "skip before ones": "filler" 0.04, "word" 0.45, "“which”" 0.46
weight "skip before only": "filler" -0.17
weight "skip before or": "word" 0.18
weight "skip before order": "“descending”" 0.06, "“reverse”" -0.06
weight "skip before ordered": "filler" 0.07, "table" -0.1
weight "skip before recently": "word" -0.05, "“most”" -0.05
weight "skip before record": "filler" 0.15
weight "skip before records": "filler" 0.05, "“those”" 0.05
weight "skip before s": "filler" -0.13, "value" -0.05
weight "skip before show": "filler" 0.1
weight "skip before smaller": "filler" -0.04
weight "skip before state": "value" -0.19
weight "skip before than": "filler" -0.19, "word" -0.07, "“more”" -0.19
weight "skip before that": "column" -0.12, "filler" -0.07, "part" -0.08, "word" 0.23
weight "skip before the": "table" 0.13, "word" -0.27, "“above”" -0.1, "“after”" -0.08, "“all”" -0.11, "“are”" 0.09, "“as”" 0.07, "“by”" 0.41, "“did”" -0.05, "“for”" 0.04, "“from”" -0.19, "“has”" 0.09, "“in”" 0.11, "“is”" 0.08, "“mean”" -0.04, "“order”" -0.11, "“to”" 0.04, "“under”" -0.07, "“with”" -0.05
weight "skip before their": "filler" -0.18, "“by”" -0.23, "“in”" 0.08
weight "skip before them": "filler" -0.24, "“by”" -0.08, "“of”" 0.06, "“order”" -0.16
weight "skip before there": "filler" 0.04, "word" 0.14, "“is”" 0.25, "“where”" 0.04
weight "skip before these": "filler" 0.15, "“by”" 0.15
weight "skip before they": "table" 0.11
weight "skip before those": "word" 0.08, "“count”" -0.05, "“of”" 0.13
weight "skip before times": "word" -0.13, "“of”" -0.13
weight "skip before to": "part" -0.11, "word" 0.06, "“equal”" 0.04
weight "skip before total": "number" -0.09, "word" 0.28, "“in”" 0.1
weight "skip before type": "filler" 0.12, "“each”" 0.12
weight "skip before use": "filler" 0.08
weight "skip before was": "filler" 0.07, "“that”" 0.06
weight "skip before we": "word" 0.11, "“do”" 0.11
weight "skip before well": "word" 0.07, "“as”" 0.07
weight "skip before were": "filler" 0.14, "table" 0.36, "“who”" 0.14
weight "skip before what": "filler" -0.16, "“those”" -0.14
weight "skip before where": "filler" 0.05
weight "skip before which": "filler" 0.08, "“those”" 0.08
weight "skip before who": "table" -0.06
weight "skip before whose": "filler" 0.05, "table" -0.07, "“those”" 0.05
weight "skip before with": "column" -0.05, "filler" 0.23, "table" -0.07, "table again" 0.12, "word" -0.23, "“city”" -0.04, "“ones”" 0.04, "“one”" -0.05, "“people”" -0.09, "“those”" 0.24
weight "skip before without": "filler" 0.05
weight "skip before year": "filler" -0.06, "“per”" -0.06
weight "skip before you": "filler" 0.04, "“do”" 0.04
weight "skip before |": "column" -0.15, "part" 0.21
weight "skip before ∅": "column" -0.09, "filler" 0.15, "number" -0.71, "part" -0.29, "piece" -0.1, "table" -0.62, "table again" 0.24, "value" -0.29, "word" 0.34, "“age”" -0.1, "“average”" -0.07, "“date”" 0.17, "“descending”" -0.14, "“description”" 0.09, "“details”" 0.09, "“each”" 0.05, "“enrollment”" -0.09, "“entries”" -0.14, "“female”" -0.19, "“gender”" -0.06, "“information”" 0.12, "“in”" 0.2, "“name”" 0.36, "“not”" 0.06, "“numbers”" -0.07, "“one”" 0.22, "“order”" 0.42, "“people”" 0.06, "“recently”" 0.12, "“records”" -0.17, "“record”" -0.11, "“s”" 0.13, "“them”" 0.07, "“there”" 0.08, "“those”" 0.06, "“times”" 0.07, "“time”" 0.1, "“total”" 0.24, "“types”" 0.06, "“type”" 0.1, "“value”" 0.1, "“year”" 0.07, "“yes”" -0.07
weight "step": "follow" 0.4
weight "step stating also also where": "follow" 0.08
weight "step stating also where": "follow" -0.62
weight "step stating also where table": "follow" -0.24
weight "step stating ascending": "follow" 0.52
weight "step stating ascending and highest": "follow" 0.04
weight "step stating ascending and per": "follow" -0.08
weight "step stating ascending and per and shows": "follow" -0.23
weight "step stating ascending and per and shows and table": "follow" -0.16
weight "step stating ascending and shows": "follow" 0.2
weight "step stating ascending and shows and sorts": "follow" -0.11
weight "step stating ascending and shows and sorts and table": "follow" 0.14
weight "step stating ascending and shows and sorts and table and where": "follow" 0.18
weight "step stating ascending and shows and table": "follow" -0.28
weight "step stating ascending and shows and where": "follow" -0.08
weight "step stating ascending and sorts and table": "follow" 0.15
weight "step stating descending": "follow" -0.24
weight "step stating distinct and shows": "follow" 0.43
weight "step stating distinct and shows and table": "follow" 0.24
weight "step stating distinct and shows and table and where": "follow" -0.42
weight "step stating everything": "follow" -0.09
weight "step stating having": "follow" -1.19
weight "step stating having and highest": "follow" -0.06
weight "step stating having and shows": "follow" -0.6
weight "step stating having and shows and table": "follow" -0.15
weight "step stating having and shows and where": "follow" -0.12
weight "step stating having and table": "follow" 0.19
weight "step stating having and where": "follow" -0.08
weight "step stating highest": "follow" -0.54
weight "step stating highest Count key": "follow" 0.19
weight "step stating highest Count row": "follow" -0.52
weight "step stating highest Mean": "follow" 0.12
weight "step stating highest Sum": "follow" 0.34
weight "step stating highest and per": "follow" -0.13
weight "step stating highest and per and shows": "follow" -0.07
weight "step stating highest and per and takes": "follow" 0.06
weight "step stating highest and shows": "follow" -0.32
weight "step stating highest and shows and table": "follow" -0.27
weight "step stating highest and shows and table and takes": "follow" -0.06
weight "step stating highest and shows and takes": "follow" -0.18
weight "step stating highest and shows and where": "follow" -0.17
weight "step stating highest and table": "follow" -0.63
weight "step stating highest and table and takes": "follow" 0.09
weight "step stating highest and where": "follow" -0.14
weight "step stating highest date": "follow" -0.07
weight "step stating highest key": "follow" -0.06
weight "step stating highest label": "follow" -0.24
weight "step stating highest number": "follow" -0.55
weight "step stating highest text": "follow" -0.21
weight "step stating leading": "follow" -0.18
weight "step stating lowest Sum": "follow" 0.12
weight "step stating lowest key": "follow" -0.08
weight "step stating lowest label": "follow" -0.17
weight "step stating no earlier tables": "follow" 0.45
weight "step stating nothing to show": "follow" 3.05
weight "step stating only earlier tables": "follow" 0.19
weight "step stating per": "follow" -0.11
weight "step stating per and shows": "follow" 0.28
weight "step stating per and shows and table": "follow" 0.39
weight "step stating per and shows and where": "follow" -0.13
weight "step stating per and table": "follow" -0.2
weight "step stating per key": "follow" -0.38
weight "step stating per number": "follow" -0.23
weight "step stating per reference": "follow" -0.05
weight "step stating per row": "follow" 0.18
weight "step stating per text": "follow" 0.42
weight "step stating shows": "follow" 1.76
weight "step stating shows Count date": "follow" 0.12
weight "step stating shows Count key": "follow" -0.06
weight "step stating shows Count label": "follow" -0.18
weight "step stating shows Count number": "follow" 0.06
weight "step stating shows Count reference": "follow" 0.06
weight "step stating shows Count row": "follow" -0.49
weight "step stating shows Count text": "follow" -0.86
weight "step stating shows Max": "follow" -0.81
weight "step stating shows Mean": "follow" -0.92
weight "step stating shows Min": "follow" -0.77
weight "step stating shows Sum": "follow" -0.08
weight "step stating shows and sorts": "follow" 0.1
weight "step stating shows and sorts and table": "follow" 0.11
weight "step stating shows and sorts and table and where": "follow" -0.13
weight "step stating shows and table": "follow" 2.71
weight "step stating shows and table and takes": "follow" 0.37
weight "step stating shows and table and where": "follow" -1.76
weight "step stating shows and takes": "follow" -0.14
weight "step stating shows and takes and where": "follow" 0.43
weight "step stating shows and where": "follow" -1.8
weight "step stating shows date": "follow" 0.26
weight "step stating shows key": "follow" 0.54
weight "step stating shows label": "follow" -0.48
weight "step stating shows number": "follow" 0.47
weight "step stating shows reference": "follow" -0.14
weight "step stating shows row": "follow" -0.06
weight "step stating shows text": "follow" -0.15
weight "step stating some earlier tables": "follow" -0.09
weight "step stating sorts": "follow" -0.2
weight "step stating sorts Count row": "follow" -0.18
weight "step stating sorts Sum": "follow" -0.09
weight "step stating sorts date": "follow" -0.06
weight "step stating sorts key": "follow" 0.16
weight "step stating sorts label": "follow" 0.09
weight "step stating sorts number": "follow" 0.28
weight "step stating sorts row": "follow" -0.11
weight "step stating sorts text": "follow" -0.27
weight "step stating table": "follow" -0.32
weight "step stating table and where": "follow" 0.45
weight "step stating takes": "follow" 0.79
weight "step stating takes and where": "follow" -0.33
weight "step stating where": "follow" -1.28
weight "step stating where Count label =": "follow" -0.05
weight "step stating where Count row =": "follow" -0.26
weight "step stating where Count row >": "follow" -0.72
weight "step stating where Count row > another": "follow" -0.19
weight "step stating where Mean > another": "follow" 0.08
weight "step stating where Sum =": "follow" 0.07
weight "step stating where date =": "follow" -0.06
weight "step stating where date > another": "follow" -0.1
weight "step stating where date Known": "follow" -0.07
weight "step stating where formula =": "follow" 0.27
weight "step stating where key =": "follow" -0.98
weight "step stating where key >": "follow" -0.13
weight "step stating where label Contains": "follow" 0.36
weight "step stating where label StartsWith": "follow" -0.07
weight "step stating where number =": "follow" -0.29
weight "step stating where number = another": "follow" -0.14
weight "step stating where number >": "follow" 0.7
weight "step stating where number > another": "follow" -0.07
weight "step stating where reference =": "follow" 0.24
weight "step stating where reference Known": "follow" 0.27
weight "step stating where row =": "follow" -1
weight "step stating where table": "follow" 0.28
weight "step stating where text =": "follow" 0.44
weight "step stating where text Contains": "follow" -0.15
weight "step stating where text Known": "follow" -0.46
weight "step stating where text StartsWith": "follow" -0.36
weight "step stating whether": "follow" -0.18
weight "step stating ¬ also": "follow" -0.05
weight "step stating ¬ table": "follow" -0.51
weight "step stating ¬ where": "follow" -0.11
weight "step stating ¬ where table": "follow" -0.54
weight "step stating ∨ where": "follow" -0.2
weight "step when :column": "follow" -0.45
weight "step when :number": "follow" 0.64
weight "step when :part": "follow" -0.63
weight "step when :piece": "follow" -0.33
weight "step when :quoted": "follow" -0.16
weight "step when :table": "follow" -1.17
weight "step when :unknown": "follow" -0.57
weight "step when :value": "follow" -1.04
weight "step when =": "follow" -0.06
weight "step when a": "follow" -0.64
weight "step when about": "follow" 0.37
weight "step when above": "follow" 0.29
weight "step when actually": "follow" 0.19
weight "step when add": "follow" 0.64
weight "step when address": "follow" -0.16
weight "step when addresses": "follow" 0.07
weight "step when after": "follow" 0.55
weight "step when age": "follow" 0.52
weight "step when aged": "follow" -0.15
weight "step when ages": "follow" -0.1
weight "step when all": "follow" -2.75
weight "step when along": "follow" 0.14
weight "step when alphabetical": "follow" 0.16
weight "step when alphabetically": "follow" 0.22
weight "step when also": "follow" 1.33
weight "step when among": "follow" 0.77
weight "step when amount": "follow" -0.7
weight "step when an": "follow" 0.17
weight "step when and": "follow" 0.33
weight "step when any": "follow" -0.1
weight "step when are": "follow" -0.28
weight "step when area": "follow" -0.22
weight "step when as": "follow" 0.58
weight "step when ascending": "follow" -0.09
weight "step when associated": "follow" 0.36
weight "step when at": "follow" -0.37
weight "step when author": "follow" 0.23
weight "step when available": "follow" -0.73
weight "step when average": "follow" -0.63
weight "step when based": "follow" 0.04
weight "step when be": "follow" 0.25
weight "step when been": "follow" -0.24
weight "step when before": "follow" -0.2
weight "step when below": "follow" 0.24
weight "step when bigger": "follow" -0.2
weight "step when biggest": "follow" -0.15
weight "step when birth": "follow" -0.06
weight "step when both": "follow" 0.29
weight "step when break": "follow" -0.06
weight "step when by": "follow" 0.4
weight "step when can": "follow" 0.32
weight "step when capacity": "follow" -0.36
weight "step when category": "follow" 0.2
weight "step when class": "follow" 0.08
weight "step when code": "follow" 0.29
weight "step when come": "follow" -0.04
weight "step when common": "follow" -0.46
weight "step when contain": "follow" -0.16
weight "step when corresponding": "follow" 0.23
weight "step when could": "follow" -0.15
weight "step when count": "follow" -0.05
weight "step when country": "follow" 0.12
weight "step when counts": "follow" 0.2
weight "step when data": "follow" -0.26
weight "step when date": "follow" -0.12
weight "step when dates": "follow" 0.41
weight "step when day": "follow" 0.06
weight "step when decreasing": "follow" -0.18
weight "step when descending": "follow" 0.11
weight "step when description": "follow" 0.49
weight "step when descriptions": "follow" 0.35
weight "step when detail": "follow" 0.09
weight "step when details": "follow" 0.13
weight "step when did": "follow" -0.78
weight "step when different": "follow" -0.89
weight "step when display": "follow" 0.11
weight "step when distinct": "follow" 0.2
weight "step when do": "follow" -0.56
weight "step when does": "follow" 0.25
weight "step when don't": "follow" 0.08
weight "step when down": "follow" -0.29
weight "step when each": "follow" 0.14
weight "step when earliest": "follow" -0.22
weight "step when either": "follow" -0.63
weight "step when end": "follow" 0.12
weight "step when enrollment": "follow" -0.58
weight "step when entry": "follow" -0.05
weight "step when equal": "follow" -0.09
weight "step when female": "follow" -0.28
weight "step when fewest": "follow" 0.18
weight "step when filter": "follow" 0.13
weight "step when finally": "follow" 0.04
weight "step when find": "follow" -0.5
weight "step when first": "follow" 0.24
weight "step when for": "follow" 0.28
weight "step when founded": "follow" -0.45
weight "step when from": "follow" 0.13
weight "step when full": "follow" -0.07
weight "step when gender": "follow" -0.04
weight "step when give": "follow" 0.14
weight "step when given": "follow" 0.05
weight "step when got": "follow" -0.09
weight "step when greater": "follow" -0.34
weight "step when greatest": "follow" 0.08
weight "step when group": "follow" 0.17
weight "step when had": "follow" -0.14
weight "step when has": "follow" 0.14
weight "step when have": "follow" -0.64
weight "step when having": "follow" 0.16
weight "step when he": "follow" 0.75
weight "step when heights": "follow" -0.11
weight "step when held": "follow" -0.31
weight "step when her": "follow" 0.39
weight "step when higher": "follow" -0.33
weight "step when highest": "follow" -0.72
weight "step when his": "follow" 0.88
weight "step when hmm": "follow" 0.21
weight "step when hmmm": "follow" -0.17
weight "step when hours": "follow" 0.14
weight "step when how": "follow" -0.95
weight "step when i": "follow" 0.17
weight "step when id": "follow" -0.55
weight "step when ids": "follow" -0.33
weight "step when if": "follow" -0.24
weight "step when in": "follow" -0.74
weight "step when include": "follow" -0.08
weight "step when information": "follow" -0.08
weight "step when instead": "follow" 0.1
weight "step when involved": "follow" -0.1
weight "step when is": "follow" -0.28
weight "step when it": "follow" 0.93
weight "step when its": "follow" 0.8
weight "step when just": "follow" 0.37
weight "step when keep": "follow" 0.26
weight "step when kind": "follow" -0.22
weight "step when larger": "follow" 0.06
weight "step when largest": "follow" 0.07
weight "step when last": "follow" -0.08
weight "step when latest": "follow" -0.27
weight "step when least": "follow" -0.64
weight "step when less": "follow" -0.41
weight "step when list": "follow" -0.93
weight "step when listed": "follow" 0.23
weight "step when live": "follow" 0.11
weight "step when living": "follow" 0.46
weight "step when location": "follow" 0.29
weight "step when locations": "follow" 0.13
weight "step when longest": "follow" -0.14
weight "step when lower": "follow" -0.09
weight "step when lowest": "follow" 0.92
weight "step when made": "follow" 0.35
weight "step when male": "follow" 0.1
weight "step when many": "follow" -0.14
weight "step when max": "follow" 0.1
weight "step when may": "follow" -0.2
weight "step when me": "follow" -0.87
weight "step when minimum": "follow" -0.29
weight "step when mobile": "follow" 0.26
weight "step when more": "follow" -0.44
weight "step when most": "follow" -0.89
weight "step when much": "follow" 0.1
weight "step when name": "follow" -0.56
weight "step when named": "follow" 0.1
weight "step when names": "follow" -0.12
weight "step when need": "follow" 0.08
weight "step when never": "follow" -0.08
weight "step when no": "follow" -0.34
weight "step when not": "follow" -1.07
weight "step when now": "follow" 0.12
weight "step when number": "follow" -0.35
weight "step when numbers": "follow" 0.04
weight "step when of": "follow" -0.53
weight "step when oh": "follow" 0.22
weight "step when ok": "follow" -0.31
weight "step when okay": "follow" -0.49
weight "step when old": "follow" -0.15
weight "step when older": "follow" 0.05
weight "step when oldest": "follow" -0.35
weight "step when one": "follow" 0.42
weight "step when ones": "follow" 0.71
weight "step when only": "follow" 0.51
weight "step when opened": "follow" -0.29
weight "step when or": "follow" -0.35
weight "step when order": "follow" -0.66
weight "step when ordered": "follow" -0.4
weight "step when over": "follow" 0.24
weight "step when people": "follow" -0.64
weight "step when per": "follow" 0.18
weight "step when perfect": "follow" 0.2
weight "step when phone": "follow" 0.21
weight "step when please": "follow" -0.22
weight "step when points": "follow" -0.1
weight "step when popular": "follow" -0.24
weight "step when population": "follow" -0.24
weight "step when position": "follow" 0.16
weight "step when prices": "follow" 0.19
weight "step when provide": "follow" 0.35
weight "step when rate": "follow" -0.05
weight "step when rating": "follow" 0.1
weight "step when recently": "follow" 0.1
weight "step when record": "follow" -0.07
weight "step when records": "follow" 0.06
weight "step when result": "follow" 0.36
weight "step when results": "follow" 0.84
weight "step when role": "follow" 0.05
weight "step when rows": "follow" 0.09
weight "step when sales": "follow" 0.13
weight "step when same": "follow" 0.12
weight "step when score": "follow" -0.14
weight "step when select": "follow" 0.06
weight "step when share": "follow" -0.34
weight "step when show": "follow" -0.3
weight "step when size": "follow" -0.07
weight "step when smallest": "follow" -0.45
weight "step when some": "follow" 0.07
weight "step when sort": "follow" -0.04
weight "step when sorted": "follow" 0.17
weight "step when spent": "follow" 0.15
weight "step when start": "follow" 0.11
weight "step when starting": "follow" -0.16
weight "step when state": "follow" -0.14
weight "step when such": "follow" 0.2
weight "step when sum": "follow" -0.06
weight "step when table": "follow" -0.92
weight "step when take": "follow" -0.07
weight "step when tallest": "follow" -0.13
weight "step when tell": "follow" -0.27
weight "step when than": "follow" -1.17
weight "step when thank": "follow" 0.24
weight "step when thanks": "follow" 0.37
weight "step when that": "follow" 1.01
weight "step when that's": "follow" 0.08
weight "step when the": "follow" -0.9
weight "step when their": "follow" 1.36
weight "step when them": "follow" 2.45
weight "step when then": "follow" 0.23
weight "step when there": "follow" -0.97
weight "step when these": "follow" 3.06
weight "step when they": "follow" 0.88
weight "step when this": "follow" 1.01
weight "step when those": "follow" 3.12
weight "step when time": "follow" -0.29
weight "step when times": "follow" -0.11
weight "step when title": "follow" -0.06
weight "step when to": "follow" 1.33
weight "step when top": "follow" 0.16
weight "step when total": "follow" -0.34
weight "step when type": "follow" 0.4
weight "step when types": "follow" -0.44
weight "step when under": "follow" 0.12
weight "step when update": "follow" 0.34
weight "step when use": "follow" -0.31
weight "step when value": "follow" -0.54
weight "step when was": "follow" -0.49
weight "step when we": "follow" -0.07
weight "step when weight": "follow" 0.07
weight "step when well": "follow" 0.44
weight "step when were": "follow" -0.47
weight "step when what": "follow" -1.74
weight "step when what's": "follow" -0.28
weight "step when when": "follow" 0.13
weight "step when where": "follow" 0.08
weight "step when which": "follow" -0.28
weight "step when who": "follow" -0.85
weight "step when whose": "follow" 0.16
weight "step when with": "follow" 0.61
weight "step when without": "follow" -0.21
weight "step when wonderful": "follow" 0.09
weight "step when work": "follow" -0.17
weight "step when working": "follow" 0.39
weight "step when would": "follow" -0.15
weight "step when year": "follow" 0.13
weight "step when you": "follow" -0.27
weight "step when younger": "follow" 0.18
weight "step when youngest": "follow" -0.19
weight "step when ∅ :column :column": "follow" -0.2
weight "step when ∅ :column of": "follow" 0.27
weight "step when ∅ actually just": "follow" 0.13
weight "step when ∅ also provide": "follow" 0.31
weight "step when ∅ also show": "follow" 0.37
weight "step when ∅ also what": "follow" -0.12
weight "step when ∅ among the": "follow" -0.1
weight "step when ∅ among them": "follow" 0.12
weight "step when ∅ among those": "follow" 0.3
weight "step when ∅ and can": "follow" 0.13
weight "step when ∅ and for": "follow" 0.05
weight "step when ∅ and the": "follow" 0.18
weight "step when ∅ and what": "follow" 0.36
weight "step when ∅ can i": "follow" 0.07
weight "step when ∅ can you": "follow" -0.35
weight "step when ∅ could you": "follow" -0.43
weight "step when ∅ count how": "follow" 0.21
weight "step when ∅ count the": "follow" 0.43
weight "step when ∅ excellent can": "follow" 0.08
weight "step when ∅ find the": "follow" -0.55
weight "step when ∅ find their": "follow" 0.06
weight "step when ∅ for each": "follow" -0.08
weight "step when ∅ give me": "follow" -0.29
weight "step when ∅ give the": "follow" 0.42
weight "step when ∅ give their": "follow" 0.07
weight "step when ∅ great can": "follow" -0.12
weight "step when ∅ hmm i": "follow" 0.14
weight "step when ∅ how about": "follow" -0.4
weight "step when ∅ how many": "follow" -0.6
weight "step when ∅ how may": "follow" -0.21
weight "step when ∅ how much": "follow" -0.16
weight "step when ∅ how old": "follow" -0.07
weight "step when ∅ include the": "follow" 0.3
weight "step when ∅ its :table": "follow" 0.13
weight "step when ∅ just show": "follow" -0.18
weight "step when ∅ keep the": "follow" 0.23
weight "step when ∅ list :table": "follow" -0.11
weight "step when ∅ list all": "follow" -0.07
weight "step when ∅ list out": "follow" 0.3
weight "step when ∅ list them": "follow" 0.07
weight "step when ∅ now show": "follow" 0.08
weight "step when ∅ number of": "follow" 0.25
weight "step when ∅ of those": "follow" 0.15
weight "step when ∅ ok can": "follow" -0.19
weight "step when ∅ ok what": "follow" -0.07
weight "step when ∅ okay i": "follow" -0.17
weight "step when ∅ only show": "follow" 0.51
weight "step when ∅ only the": "follow" 0.13
weight "step when ∅ only those": "follow" 0.15
weight "step when ∅ order all": "follow" -0.12
weight "step when ∅ order by": "follow" 0.22
weight "step when ∅ order the": "follow" 0.19
weight "step when ∅ order them": "follow" -0.04
weight "step when ∅ order those": "follow" 0.12
weight "step when ∅ please also": "follow" 0.27
weight "step when ∅ please give": "follow" -0.09
weight "step when ∅ please list": "follow" 0.1
weight "step when ∅ please order": "follow" -0.33
weight "step when ∅ please show": "follow" -0.27
weight "step when ∅ show :column": "follow" -0.15
weight "step when ∅ show :table": "follow" -0.1
weight "step when ∅ show all": "follow" -0.7
weight "step when ∅ show each": "follow" -0.23
weight "step when ∅ show the": "follow" -0.16
weight "step when ∅ show their": "follow" 0.15
weight "step when ∅ show them": "follow" 0.12
weight "step when ∅ sort the": "follow" 0.04
weight "step when ∅ state the": "follow" -0.2
weight "step when ∅ tell me": "follow" -0.2
weight "step when ∅ thank you": "follow" 0.04
weight "step when ∅ the lowest": "follow" 0.14
weight "step when ∅ the one": "follow" 0.14
weight "step when ∅ the ones": "follow" 0.07
weight "step when ∅ total :column": "follow" 0.15
weight "step when ∅ what :column": "follow" -0.33
weight "step when ∅ what :part": "follow" 0.11
weight "step when ∅ what :table": "follow" -0.72
weight "step when ∅ what about": "follow" 0.66
weight "step when ∅ what are": "follow" 0.15
weight "step when ∅ what is": "follow" -0.95
weight "step when ∅ what other": "follow" 0.08
weight "step when ∅ what s": "follow" 0.07
weight "step when ∅ what was": "follow" -0.27
weight "step when ∅ what were": "follow" -0.07
weight "step when ∅ what's the": "follow" -0.18
weight "step when ∅ when did": "follow" -0.2
weight "step when ∅ when was": "follow" 0.22
weight "step when ∅ where is": "follow" -0.07
weight "step when ∅ which :column": "follow" -0.81
weight "step when ∅ which :number": "follow" 1.01
weight "step when ∅ which :part": "follow" -0.3
weight "step when ∅ which :table": "follow" -0.23
weight "step when ∅ which :unknown": "follow" -0.09
weight "step when ∅ which are": "follow" 0.08
weight "step when ∅ which has": "follow" 0.32
weight "step when ∅ which of": "follow" 0.55
weight "step when ∅ which ones": "follow" 0.46
weight "step when ∅ who :part": "follow" 0.14
weight "step when ∅ who are": "follow" -0.24
weight "step when ∅ who has": "follow" 0.37
weight "step when ∅ who is": "follow" -0.13
weight "unsaid": "0 away" 0.11, "1 away" -2.11, "2 away" -2.05, "a child of 0, 0 away" -0.9, "a child of 0, 1 away" 0.42, "a child of 0, 2 away" 0.37, "a child of 0, 3 away" 0.06, "a child of 0, None away" -0.39, "a child of 1, 0 away" -0.34, "a child of 1, 1 away" 0.06, "a child of 2, 1 away" 0.36, "a date" -1.31, "a number" -0.85, "a reference" -0.29, "a text" -0.99, "by a word" -0.99, "by an earlier Count key" 0.06, "by an earlier Count label" 0.22, "by an earlier Count row" -0.22, "by an earlier Count text" -0.24, "by an earlier Mean" 0.08, "by an earlier Min" -0.06, "by an earlier Sum" 0.47, "by an earlier date" 0.11, "by an earlier key" -0.39, "by an earlier label" -0.04, "by an earlier number" 0.36, "by an earlier text" -0.07, "by any" -0.66, "by being money" -0.07, "by its head" -0.72, "by its head first" -0.36, "by its name" -0.11, "by its name first" 0.09, "by its own" 0.54, "by what was in Count" 0.09, "by what was in Mean" -0.46, "by what was in Min" 0.27, "by what was in Sum" -0.2, "far" -3.07, "in highest" -0.31, "in highest Count row" 0.06, "in highest Mean" 0.07, "in highest number" -0.26, "in highest total" 0.1, "in lowest" 0.24, "in lowest Sum" 0.12, "in lowest date" 0.09, "in lowest number" 0.13, "in lowest total" 0.09, "in per" -0.11, "in per label" 0.07, "in per number" -0.12, "in per text" -0.14, "in shows" -0.41, "in shows Count key" 0.04, "in shows Count number" -0.18, "in shows Count row" 0.1, "in shows Max" 0.21, "in shows Min" 0.5, "in shows Sum" -0.23, "in shows date" -0.14, "in shows formula" -0.06, "in shows key" -0.29, "in shows label" -1.17, "in shows number" 0.66, "in shows reference" 0.23, "in shows row" -0.74, "in shows text" 1.09, "in shows total" 0.41, "in sorts" 0.56, "in sorts Count row" -0.05, "in sorts date" 0.1, "in sorts key" -0.1, "in sorts label" 0.35, "in sorts number" -0.16, "in sorts row" -0.14, "in sorts text" 0.52, "in sorts total" -0.05, "in where" -0.48, "in where Count row =" -0.08, "in where Count row >" -0.11, "in where date =" -0.06, "in where date Known" -0.07, "in where formula =" -0.11, "in where key =" -0.21, "in where key >" -0.11, "in where label Contains" -0.05, "in where number =" -0.35, "in where number >" -0.34, "in where number > another" 0.09, "in where reference =" 0.19, "in where reference Known" 0.34, "in where row =" -0.51, "in where table" 0.26, "in where text =" 0.66, "in where text Contains" -0.1, "in where text Known" -0.09, "in where text StartsWith" 0.06, "in where total" -0.13, "of a new table" 0.09, "of an earlier table" 0.24, "said" -0.08, "shown" 0.25, "the finest" 0.24, "the first date" 0.79, "the first number" -0.22, "the first reference" -0.25, "the first text" -0.48, "the only date" 0.73, "the only label" 0.43, "the only number" -0.25, "the only reference" -0.39, "the only text" 0.12, "was in also" 0.15, "was in also where table" 0.08, "was in highest Count row" 0.31, "was in highest date" 0.2, "was in highest number" -0.21, "was in highest total" 0.24, "was in lowest" 0.1, "was in lowest Count row" -0.06, "was in lowest date" 0.05, "was in lowest number" 0.05, "was in lowest total" -0.06, "was in per" -0.66, "was in per key" -0.09, "was in per label" -0.18, "was in per number" 0.15, "was in per row" -0.13, "was in per text" -0.4, "was in shows Count label" 0.41, "was in shows Count number" -0.17, "was in shows Count row" 0.61, "was in shows Count text" -0.11, "was in shows Max" 0.23, "was in shows Mean" 0.2, "was in shows Sum" -0.54, "was in shows date" 0.11, "was in shows key" 0.24, "was in shows label" -0.27, "was in shows reference" -0.13, "was in shows row" 0.12, "was in shows text" -0.1, "was in shows total" 0.62, "was in sorts" 0.31, "was in sorts Count row" 0.23, "was in sorts label" 0.1, "was in sorts number" 0.05, "was in sorts row" -0.07, "was in sorts text" 0.21, "was in sorts total" 0.19, "was in where" -0.05, "was in where Count row >" 0.06, "was in where Mean > another" -0.14, "was in where formula =" 0.04, "was in where key =" 0.13, "was in where label Contains" -0.04, "was in where number > another" 0.12, "was in where reference =" -0.06, "was in where row =" -0.21, "was in where table" 0.49, "was in where text =" -0.43, "was in where text StartsWith" 0.21, "was in where total" -0.13, "was in ¬" 0.14, "was in ¬ table" 0.15, "was in ¬ where" 0.05, "was in ¬ where table" -0.05, "was said" 1.34
weight "unsaid in highest Count formula": "0 away" 0.14, "1 away" -0.47, "2 away" 0.19, "a child of 0, 0 away" 0.12, "a child of 0, 1 away" -0.42, "a child of 0, 2 away" 0.19, "a child of 1, 0 away" 0.11, "a child of 1, 1 away" -0.21, "a child of 2, 0 away" -0.09, "a child of 2, 1 away" 0.16, "by any" -0.14, "in highest Count row" -0.06, "in highest total" -0.06, "in per text" 0.06, "in shows" -0.3, "in shows Count row" 0.24, "in shows Sum" 0.24, "in shows key" -0.14, "in shows label" -0.27, "in shows number" -0.34, "in shows row" -0.05, "in shows text" 0.51, "in shows total" 0.43, "in where" 0.06, "in where number =" -0.07, "in where number >" -0.18, "in where table" 0.39, "in where text =" -0.07, "of an earlier table" -0.23, "of the earlier subject" -0.07, "of the first table" 0.61, "shown" 0.12, "the finest" 0.79, "was in highest" 0.06, "was in highest Count row" -0.13, "was in highest number" 0.06, "was in highest total" -0.13, "was in per number" 0.07, "was in per text" -0.09, "was in shows Count row" -0.09, "was in shows Min" 0.1, "was in shows Sum" -0.1, "was in shows key" -0.06, "was in shows number" 0.08, "was in shows total" -0.16, "was in sorts" 0.2, "was in sorts number" 0.08, "was in where" 0.19, "was in where number >" -0.06, "was in where row =" -0.04, "was in where table" 0.12, "was in where text =" 0.19, "was said" 0.24
weight "unsaid in highest formula": "0 away" 0.63, "2 away" 0.09, "a child of 0, 0 away" 0.22, "a number" 0.86, "a text" -0.07, "by a word" -0.24, "by a word first" 0.39, "by an earlier Count row" 0.26, "by an earlier Mean" -0.2, "by an earlier Sum" 0.47, "by an earlier label" -0.37, "by an earlier text" -0.1, "by any" -0.17, "by being money" 0.17, "by its head" -0.16, "by its name" 0.12, "by its name first" 0.56, "by what was in Mean" -0.06, "by what was in Sum" -0.16, "in shows" 0.65, "in shows date" 0.29, "in shows label" -0.12, "in shows number" 0.39, "in shows text" 0.05, "in shows total" -0.07, "in where" -0.18, "in where number >" -0.08, "in where table" -0.07, "of a new table" 0.45, "of an earlier table" 0.35, "of the earlier subject" 0.33, "of the first table" 0.39, "said" -0.17, "shown" 0.58, "the finest" 0.27, "the first date" -0.18, "the only key" 0.16, "the only label" -0.37, "the only number" 0.29, "the only text" -0.26, "was in highest" -0.36, "was in highest number" -0.17, "was in lowest" 0.18, "was in lowest number" 0.17, "was in per" 0.19, "was in per label" 0.05, "was in per text" 0.12, "was in shows" -0.11, "was in shows Count row" 0.12, "was in shows Max" -0.08, "was in shows Mean" -0.38, "was in shows Sum" 0.21, "was in shows label" -0.32, "was in shows number" 0.12, "was in shows text" 0.1, "was in shows total" 0.04, "was in sorts" -0.09, "was in sorts Count row" 0.19, "was in sorts number" -0.1, "was in sorts total" 0.15, "was in where" -0.35, "was in where Count row >" 0.04, "was in where number =" -0.18, "was in where number >" -0.07, "was in where table" -0.1, "was in where total" 0.04, "was said" -0.27
weight "unsaid in lowest Count formula": "1 away" 0.05, "2 away" -0.1, "a child of 0, 0 away" 0.17, "a child of 0, 2 away" -0.1, "a child of 1, 0 away" -0.08, "a child of 1, 1 away" 0.04, "in per" 0.06, "in shows label" -0.11, "in shows number" -0.1, "in shows text" 0.17, "in where" -0.14, "in where table" -0.18, "of a new table" -0.16, "of an earlier table" 0.05, "of the earlier subject" 0.06, "of the first table" 0.2, "said" -0.08, "the finest" -0.13, "was in highest" -0.08, "was in highest number" -0.08, "was in per" 0.04, "was in per text" 0.04, "was in shows Count row" 0.05, "was in shows label" -0.08, "was in shows number" 0.04, "was in shows text" 0.04
weight "unsaid in lowest formula": "0 away" 0.43, "1 away" -0.15, "2 away" -0.06, "a child of 1, 0 away" 0.06, "a child of 1, 1 away" 0.08, "a text" -0.07, "by a word first" -0.11, "by an earlier Count row" 0.12, "by an earlier Sum" 0.09, "by an earlier key" -0.18, "by an earlier label" -0.25, "by an earlier number" 0.24, "by an earlier text" -0.07, "by any" -0.55, "by being money" 0.44, "by its head" 0.19, "by its name" -0.13, "by its name first" 0.29, "by what was in Count" -0.2, "by what was in Min" 0.11, "in shows" 0.12, "in shows Count row" 0.14, "in shows Max" -0.09, "in shows Sum" 0.08, "in shows label" -0.08, "in shows number" 0.29, "in shows total" 0.1, "in where" -0.13, "of a new table" -0.06, "of an earlier table" 0.29, "of the earlier subject" -0.12, "of the first table" 0.45, "said" -0.15, "shown" 0.21, "the finest" 0.13, "the first date" -0.21, "the first number" 0.13, "the only date" 0.14, "the only key" -0.23, "the only label" -0.22, "the only number" 0.57, "the only text" -0.1, "was in highest" 0.55, "was in highest date" 0.06, "was in highest number" 0.39, "was in highest total" 0.06, "was in lowest" 0.15, "was in lowest number" 0.07, "was in per" -0.05, "was in per text" -0.05, "was in shows" -0.49, "was in shows Count row" 0.09, "was in shows Max" -0.07, "was in shows Mean" 0.07, "was in shows Min" 0.07, "was in shows Sum" 0.13, "was in shows date" 0.1, "was in shows key" -0.18, "was in shows label" -0.25, "was in shows number" -0.06, "was in shows text" -0.1, "was in shows total" 0.24, "was in sorts" -0.1, "was in sorts number" -0.1, "was said" 0.35
weight "unsaid in per formula": "0 away" -0.5, "1 away" 0.47, "a child of 0, 0 away" -0.18, "a child of 0, 1 away" 0.53, "a child of 0, 2 away" -0.2, "a child of 1, 0 away" -0.24, "a child of 1, 1 away" 0.15, "a date" -0.46, "a text" -0.14, "by an earlier key" -0.17, "by an earlier label" 0.46, "by an earlier number" -0.22, "by an earlier text" 0.15, "by its head" -0.11, "by its head first" -0.18, "by its name" 0.15, "in shows" -0.28, "in shows Mean" -0.11, "in shows Sum" -0.31, "in shows key" 0.05, "in shows label" -0.07, "in shows number" -0.06, "in shows text" -0.21, "in shows total" -0.47, "in where" 0.07, "in where table" 0.07, "of a new table" 0.2, "of an earlier table" 0.28, "of the earlier subject" 0.47, "of the first table" 0.32, "shown" -0.75, "the first date" 0.34, "the first number" -0.17, "the first text" -0.18, "the only date" 0.34, "the only key" -0.2, "the only label" 0.46, "the only number" -0.1, "the only text" 0.05, "was in per" -0.12, "was in per label" -0.07, "was in per row" 0.05, "was in per text" -0.06, "was in shows" 0.4, "was in shows Count row" 0.14, "was in shows Sum" -0.04, "was in shows key" -0.04, "was in shows label" 0.74, "was in shows number" -0.34, "was in shows row" -0.07, "was in shows text" 0.07, "was in shows total" 0.1, "was in where" 0.24, "was in where row =" 0.14, "was in where table" 0.11, "was said" 0.61
weight "unsaid in shows Count formula": "0 away" 0.68, "1 away" 0.17, "2 away" -0.38, "a child of 0, 0 away" -0.21, "a child of 0, 1 away" -0.28, "a child of 0, 2 away" -0.27, "a child of 0, None away" -0.1, "a child of 1, 0 away" 0.84, "a child of 1, 1 away" -0.66, "a child of 2, 0 away" 0.27, "a child of 2, 1 away" 0.67, "a number" 0.17, "a text" 0.23, "by an earlier date" 0.22, "by an earlier key" 0.19, "by an earlier label" -0.16, "by an earlier number" 0.2, "by an earlier text" -0.07, "by any" 0.25, "by its head" -0.08, "by what was in Count" -0.06, "by what was in Mean" -0.26, "far" -0.04, "in highest Count row" 0.16, "in highest total" 0.16, "in lowest" -0.05, "in lowest number" -0.07, "in lowest total" 0.04, "in per" -0.1, "in per number" -0.09, "in per text" -0.1, "in shows" -0.54, "in shows Count key" 0.04, "in shows Count row" 0.59, "in shows Count text" 0.07, "in shows Max" -0.04, "in shows Mean" -0.06, "in shows Sum" 0.2, "in shows formula" 0.05, "in shows key" -0.31, "in shows label" -0.38, "in shows number" -0.09, "in shows reference" 0.24, "in shows row" -0.21, "in shows text" 0.17, "in shows total" 0.81, "in sorts" -0.16, "in sorts number" -0.1, "in sorts row" -0.12, "in sorts text" 0.07, "in where" 0.34, "in where Count row =" -0.13, "in where Count row >" -0.07, "in where key =" -0.1, "in where label Contains" -0.22, "in where number =" -0.21, "in where number >" 0.39, "in where reference Known" 0.27, "in where table" 0.06, "in where text =" 0.31, "in where total" -0.11, "of a new table" -0.33, "of an earlier table" 0.21, "of the earlier subject" 0.07, "of the first table" -0.68, "said" 0.12, "shown" 0.27, "the finest" 1.42, "the first date" 0.22, "the first number" 0.06, "the first text" -0.55, "the only key" 0.12, "the only label" -0.05, "the only number" -0.32, "the only text" 0.12, "was in also" 0.05, "was in also where table" 0.07, "was in highest" 0.18, "was in highest Count row" 0.42, "was in highest total" 0.42, "was in lowest Count row" -0.05, "was in lowest total" -0.05, "was in per" -0.4, "was in per row" -0.36, "was in shows" 0.26, "was in shows Count label" 0.07, "was in shows Count row" 0.51, "was in shows Count text" -0.06, "was in shows Max" -0.16, "was in shows Mean" -0.07, "was in shows Min" -0.04, "was in shows Sum" -0.33, "was in shows date" 0.11, "was in shows key" 0.45, "was in shows label" -0.3, "was in shows number" -0.07, "was in shows row" -0.05, "was in shows text" 0.11, "was in shows total" -0.2, "was in sorts" -0.15, "was in sorts row" -0.08, "was in where" -0.19, "was in where Count row >" 0.05, "was in where number >" 0.18, "was in where number > another" 0.06, "was in where row =" -0.27, "was in where table" -0.06, "was in where text =" -0.35, "was in where total" -0.09, "was in ¬" -0.26, "was in ¬ table" -0.16, "was in ¬ where" -0.1, "was said" -0.44
weight "unsaid in shows Max": "0 away" -0.4, "1 away" 0.05, "a number" 0.15, "by a word" -0.15, "by any" 0.11, "by being money" -0.21, "by its head" 0.13, "by its name" -0.11, "by its name first" -0.15, "in shows" -0.29, "in shows Max" -0.04, "in shows Mean" 0.27, "in shows Min" 0.24, "in shows date" -0.1, "in shows number" -0.18, "in shows total" 0.44, "of an earlier table" -0.12, "of the first table" -0.31, "shown" 0.15, "the first date" -0.05, "the first number" -0.37, "the only number" -0.17, "was in highest" 0.14, "was in lowest" -0.15, "was in lowest number" -0.14, "was in shows" 0.13, "was in shows Mean" 0.67, "was in shows Sum" -0.24, "was in shows number" 0.14, "was in shows total" 0.43, "was in sorts" -0.24, "was in sorts number" -0.24, "was said" 0.25
weight "unsaid in shows Mean": "0 away" -0.07, "1 away" 0.21, "2 away" 0.14, "a number" 0.24, "by a word first" -0.23, "by any" -0.15, "by being money" 0.14, "by its name" 0.37, "by its name first" 0.11, "in shows" -0.21, "in shows Min" 0.23, "in shows Sum" 0.14, "in shows number" -0.21, "in shows total" 0.36, "in where" -0.09, "in where number >" -0.06, "of a new table" -0.07, "of an earlier table" -0.23, "of the earlier subject" -0.13, "of the first table" -0.15, "said" 0.06, "shown" 0.15, "was in shows" 0.49, "was in shows Max" 0.26, "was in shows Mean" -0.24, "was in shows Min" -0.04, "was in shows Sum" 0.16, "was in shows number" 0.49, "was in shows total" 0.13, "was in where" 0.05, "was in where number > another" 0.06, "was said" 0.62
weight "unsaid in shows Min": "0 away" -0.06, "a number" 0.22, "by a word" -0.09, "by any" 0.07, "by being money" -0.12, "by its name" 0.18, "by its name first" -0.12, "in shows" -0.24, "in shows Max" 0.31, "in shows Mean" 0.15, "in shows number" -0.23, "in shows total" 0.49, "of a new table" 0.16, "of an earlier table" -0.23, "of the earlier subject" -0.23, "of the first table" 0.09, "shown" 0.26, "the first date" -0.04, "the first number" -0.26, "the only date" -0.07, "the only number" 0.07, "was in highest" -0.15, "was in highest number" -0.1, "was in shows" -0.05, "was in shows Max" 0.36, "was in shows Mean" 0.07, "was in shows Sum" -0.05, "was in shows total" 0.36, "was said" 0.06
weight "unsaid in shows Sum": "0 away" 0.24, "1 away" -0.21, "2 away" -0.21, "a number" 0.37, "by a word" -0.21, "by a word first" -0.05, "by any" 0.6, "by being money" -0.51, "by its name" 0.14, "by its name first" -0.23, "in shows" -0.15, "in shows Mean" 0.07, "in shows Min" 0.05, "in shows Sum" 0.17, "in shows number" -0.15, "in shows total" 0.3, "in where" -0.1, "in where number >" -0.07, "of a new table" -0.4, "of an earlier table" 0.32, "of the first table" 0.25, "said" -0.1, "shown" 0.15, "the first number" -0.15, "the only number" -0.52, "was in shows Mean" 0.19, "was in shows total" 0.19, "was in sorts" 0.75, "was in sorts number" 0.75, "was in where" -0.18, "was in where number >" -0.21, "was said" 0.77
weight "unsaid in shows formula": "0 away" -0.21, "1 away" -0.42, "2 away" 0.12, "a child of 0, 0 away" 0.82, "a child of 0, 1 away" 0.65, "a child of 0, 2 away" 0.09, "a child of 1, 0 away" -0.82, "a child of 1, 1 away" -0.68, "a child of 2, 0 away" -0.16, "a child of 2, 1 away" -0.33, "a date" 0.37, "a number" -0.35, "a reference" -0.04, "a text" -0.16, "by a word" 0.3, "by an earlier Count label" 0.08, "by an earlier Count row" -0.24, "by an earlier Count text" -0.24, "by an earlier Sum" -0.05, "by an earlier date" -0.06, "by an earlier key" -0.22, "by an earlier label" 0.26, "by an earlier number" 0.33, "by any" -0.31, "by its head first" -0.39, "by its name" -0.79, "by its name first" 0.08, "by what was in Count" 0.39, "by what was in Mean" -0.14, "by what was in Sum" -0.06, "in highest Count row" -0.06, "in highest total" -0.12, "in lowest" 0.3, "in lowest date" 0.08, "in lowest number" 0.23, "in per" 0.16, "in per label" 0.13, "in shows" 0.37, "in shows Count row" -0.15, "in shows Sum" -0.21, "in shows date" -0.17, "in shows key" -0.3, "in shows label" -0.18, "in shows number" 0.86, "in shows reference" -0.11, "in shows row" 0.09, "in shows text" 0.18, "in shows total" -0.38, "in sorts" -0.18, "in sorts key" -0.08, "in sorts number" -0.09, "in where" -0.06, "in where formula =" -0.07, "in where key =" -0.11, "in where label Contains" 0.07, "in where number =" -0.09, "in where number >" -0.06, "in where number > another" 0.1, "in where row =" -0.6, "in where table" 0.44, "in where text =" 0.18, "of a new table" 0.07, "of an earlier table" 0.06, "of the earlier subject" 0.71, "of the first table" 0.2, "the finest" -1.76, "the first date" -0.51, "the first number" -0.43, "the first text" -0.25, "the only date" 0.23, "the only key" 0.22, "the only reference" -0.18, "the only text" 0.4, "was in also" 0.1, "was in highest" -0.04, "was in lowest" 0.17, "was in per" 0.07, "was in per label" -0.07, "was in per number" 0.12, "was in per row" 0.32, "was in per text" -0.25, "was in shows" 0.18, "was in shows Count key" -0.19, "was in shows Count label" 0.37, "was in shows Count text" 0.06, "was in shows Max" -0.07, "was in shows Mean" -0.07, "was in shows Min" -0.07, "was in shows Sum" -0.04, "was in shows date" -0.2, "was in shows key" 0.06, "was in shows label" -0.28, "was in shows number" 0.17, "was in shows reference" -0.07, "was in shows row" 0.66, "was in shows text" -0.19, "was in shows total" -0.06, "was in sorts" -0.09, "was in sorts label" 0.11, "was in sorts number" -0.26, "was in where" -0.62, "was in where Count row >" -0.16, "was in where label Contains" -0.04, "was in where number =" 0.09, "was in where row =" 0.11, "was in where table" -0.14, "was in where text =" -0.18, "was in where total" -0.22, "was in ¬" 0.28, "was in ¬ table" 0.14, "was in ¬ where" 0.18, "was in ¬ where table" -0.04, "was said" -0.23
weight "unsaid in sorts Count formula": "0 away" 0.09, "1 away" 0.05, "a child of 0, 0 away" 0.1, "a child of 1, 1 away" 0.09, "by any" 0.15, "in per" 0.06, "in per text" 0.06, "in shows Count row" 0.09, "in shows label" -0.06, "in shows row" -0.07, "in shows text" 0.16, "in shows total" 0.09, "in where" 0.07, "in where table" 0.05, "of a new table" 0.08, "of an earlier table" 0.16, "of the first table" 0.08, "said" 0.13, "shown" 0.1, "the finest" 0.23, "was in shows Count row" 0.24, "was in shows label" -0.06, "was in shows text" 0.04, "was in shows total" 0.24, "was in where" -0.1, "was in where table" -0.1, "was said" 0.1
weight "unsaid in sorts formula": "0 away" 0.09, "1 away" -0.17, "a number" -0.1, "by a word" -0.07, "by its head" -0.08, "by its head first" -0.04, "by its name first" 0.07, "in shows" 0.8, "in shows label" 0.24, "in shows text" 0.54, "in sorts" 0.67, "in sorts label" 0.37, "in sorts text" 0.29, "of the earlier subject" 0.05, "of the first table" 0.27, "said" 0.67, "shown" 0.8, "the first text" 0.09, "the only date" -0.07, "was in shows" 0.45, "was in shows label" 0.12, "was in shows text" 0.3, "was said" 0.37
weight "unsaid in where Count formula =": "0 away" -0.3, "1 away" -0.06, "a child of 0, 0 away" -0.18, "a child of 1, 0 away" -0.11, "a child of 1, 1 away" -0.06, "by any" -0.36, "in highest Count row" 0.05, "in highest total" 0.05, "in shows" -0.16, "in shows text" -0.14, "in where" -0.26, "in where table" -0.23, "of an earlier table" -0.22, "of the earlier subject" -0.2, "of the first table" -0.18, "said" -0.23, "shown" -0.17, "the finest" -0.31, "was in shows" 0.05, "was in shows label" 0.06, "was in shows total" -0.19, "was in where" -0.04, "was said" -0.17
weight "unsaid in where Count formula >": "0 away" 0.15, "1 away" -0.14, "a child of 0, 0 away" -0.11, "a child of 0, 1 away" -0.05, "a child of 1, 0 away" 0.19, "a child of 1, 1 away" -0.09, "a child of 2, 0 away" 0.07, "in shows" -0.04, "in shows Count row" 0.14, "in shows number" -0.11, "in shows text" 0.07, "in shows total" 0.05, "in where" 0.22, "in where number >" 0.07, "in where text =" 0.13, "of a new table" -0.12, "of an earlier table" -0.11, "of the earlier subject" -0.17, "of the first table" 0.12, "said" 0.19, "the finest" 0.17, "was in per" 0.06, "was in shows label" -0.04, "was in shows number" 0.05, "was in shows row" -0.09, "was in shows text" -0.09, "was in where" -0.15, "was in where number >" -0.07, "was said" -0.15
weight "unsaid in where Count formula > another": "0 away" -0.05, "1 away" -0.04, "a child of 0, 0 away" -0.16, "in shows" -0.21, "in shows text" -0.12, "in where" -0.07, "in where table" -0.06, "of an earlier table" 0.04, "of the earlier subject" -0.14, "said" -0.07, "shown" -0.22, "the finest" -0.18, "was in shows" -0.11, "was in where" -0.14, "was in where table" -0.1, "was said" -0.15
weight "unsaid in where Sum =": "0 away" 0.15, "by its name first" 0.15
weight "unsaid in where Sum >": "0 away" -0.04, "by its head first" 0.04, "by its name first" -0.04, "of the first table" -0.05, "the first number" -0.04
weight "unsaid in where date > another": "0 away" -0.06, "1 away" 0.14, "a child of 0, 1 away" -0.1, "by any" -0.11, "by its own" 0.21, "of an earlier table" -0.15, "of the earlier subject" -0.07, "of the first table" -0.24, "was in shows" -0.09, "was said" -0.09
weight "unsaid in where formula =": "0 away" 0.42, "1 away" -0.29, "2 away" 0.1, "a child of 0, 0 away" -0.54, "a child of 0, 1 away" 0.42, "a child of 0, 2 away" 0.33, "a child of 0, 3 away" 0.06, "a child of 0, None away" -0.28, "a child of 1, 0 away" -0.21, "a child of 1, 1 away" 0.54, "a date" -0.65, "a number" -1.01, "a reference" -0.22, "a text" -0.4, "by a word" -0.09, "by a word first" 0.15, "by an earlier Count row" -0.14, "by any" 0.23, "by being money" -0.52, "by its head" -0.18, "by its name" -0.06, "by its name first" -0.35, "by its own" 0.45, "far" 0.05, "in highest" -0.2, "in highest number" -0.16, "in highest total" -0.04, "in per" -0.2, "in per text" -0.09, "in shows" 0.21, "in shows Count label" -0.08, "in shows Count number" -0.17, "in shows Count row" -0.45, "in shows Sum" -0.28, "in shows formula" -0.1, "in shows key" 0.42, "in shows label" -0.35, "in shows number" 0.67, "in shows reference" 0.05, "in shows row" -0.48, "in shows total" -1.01, "in sorts" 0.07, "in sorts text" 0.1, "in where" 0.3, "in where label Contains" 0.12, "in where number =" 0.19, "in where number >" -0.36, "in where number > another" -0.04, "in where reference Known" 0.05, "in where row =" 0.04, "in where table" 0.18, "in where text =" 0.07, "in where text Known" -0.09, "of an earlier table" -0.4, "of the earlier subject" -0.21, "of the first table" -0.17, "shown" -0.81, "the finest" -0.15, "the first date" 0.45, "the first number" 0.84, "the first text" 0.47, "the only date" 0.51, "the only key" -0.18, "the only label" 0.16, "the only number" -0.45, "the only text" 0.16, "was in highest" -0.1, "was in highest Count row" -0.07, "was in highest number" -0.1, "was in highest total" -0.07, "was in lowest" -0.22, "was in lowest number" -0.06, "was in per" -0.12, "was in per text" -0.13, "was in shows" -0.46, "was in shows Count row" -0.17, "was in shows Mean" -0.08, "was in shows Min" 0.18, "was in shows Sum" -0.12, "was in shows date" -0.18, "was in shows key" 0.16, "was in shows label" 0.12, "was in shows number" -0.33, "was in shows row" -0.12, "was in shows total" -0.2, "was in where" 0.54, "was in where key =" 0.11, "was in where number =" 0.17, "was in where number >" -0.12, "was in where row =" -0.08, "was in where table" 0.41, "was in where text =" -0.05, "was said" -0.69
weight "unsaid in where formula >": "1 away" -0.9, "2 away" -0.28, "a child of 0, 0 away" -0.07, "a date" -0.55, "a number" -1.06, "by a word" -0.19, "by a word first" 0.05, "by an earlier Count row" -0.07, "by an earlier Mean" 0.06, "by an earlier key" -0.13, "by any" -0.53, "by being money" -0.22, "by its head" -0.34, "by its head first" 0.25, "by its name" -0.18, "by its name first" 0.1, "in shows" -0.08, "in shows Count row" -0.07, "in shows Mean" -0.13, "in shows Sum" -0.16, "in shows number" -0.08, "in shows total" -0.26, "in where" -0.1, "of an earlier table" -0.18, "of the earlier subject" -0.24, "of the first table" 0.11, "said" -0.17, "shown" -0.34, "the finest" -0.07, "the first date" 0.35, "the first number" 0.11, "the only date" 0.17, "the only key" -0.13, "the only number" -0.04, "was in shows" -0.08, "was in shows Count row" -0.07, "was in shows Mean" -0.15, "was in shows Sum" -0.07, "was in shows key" -0.13, "was in shows number" 0.05, "was in shows total" -0.29, "was in where" 0.32, "was in where number =" -0.08, "was in where number >" 0.45, "was said" -0.09
weight "unsaid in where formula > another": "0 away" -0.28, "1 away" 0.34, "2 away" 0.17, "a number" -0.33, "by a word" -0.22, "by an earlier Count row" -0.06, "by an earlier Mean" 0.19, "by any" 0.62, "by being money" -0.15, "by its name" -0.2, "by its name first" -0.06, "in shows" 0.15, "in shows Sum" -0.05, "in shows number" 0.17, "in shows total" -0.07, "of a new table" 0.25, "of an earlier table" -0.1, "of the earlier subject" -0.1, "of the first table" -0.94, "shown" 0.09, "the first date" 0.31, "the first number" 0.18, "the only date" -0.35, "the only number" 0.29, "was in per" -0.04, "was in shows" -0.22, "was in shows Mean" 0.22, "was in shows number" -0.34, "was in shows total" 0.18, "was in where" 0.19, "was in where number >" 0.07, "was in where number > another" 0.1
weight "unsaid in where formula Contains": "0 away" -0.23, "1 away" -0.16, "a text" -0.22, "by any" -0.22, "in shows" 0.23, "in shows label" 0.23, "in where text =" 0.14, "of the earlier subject" 0.05, "of the first table" -0.29, "said" 0.09, "shown" 0.26, "the first text" -0.12, "the only label" 0.27, "the only text" -0.2, "was in shows" -0.05
weight "unsaid in where formula Known": "0 away" -0.66, "1 away" 0.21, "2 away" 0.1, "a child of 0, 0 away" -0.6, "a child of 0, 1 away" -0.1, "a child of 0, 2 away" 0.17, "a child of 1, 0 away" -0.05, "a child of 1, 1 away" 0.53, "a child of 2, 1 away" -0.12, "by a word first" -0.06, "by any" -0.05, "by its head first" -0.06, "by its name" -0.07, "by its name first" -0.1, "in shows" -0.33, "in shows Count row" -0.21, "in shows key" -0.08, "in shows label" -0.15, "in shows text" -0.1, "in shows total" -0.21, "in where" -0.37, "in where table" -0.28, "of a new table" -0.11, "of an earlier table" 0.29, "of the earlier subject" -0.36, "of the first table" -0.53, "said" -0.25, "shown" -0.54, "the finest" 0.12, "the first date" 0.13, "the first number" -0.08, "the only number" -0.06, "the only text" -0.1, "was in highest" -0.04, "was in per" -0.06, "was in per row" -0.06, "was in shows" -0.16, "was in shows Count row" -0.08, "was in shows date" 0.11, "was in shows key" -0.18, "was in shows row" -0.09, "was in shows total" -0.07, "was in where" 0.4, "was in where table" 0.45, "was in where text =" -0.04, "was said" 0.12
weight "unsaid in where formula StartsWith": "0 away" -0.3, "1 away" 0.17, "a text" -0.12, "by any" -0.24, "by its name" 0.39, "by its name first" -0.18, "in shows" -0.04, "in shows label" 0.13, "in shows text" -0.17, "in where" 0.06, "in where text =" -0.05, "of a new table" 0.12, "of an earlier table" -0.11, "of the first table" 0.1, "said" 0.06, "shown" -0.04, "the only label" 0.15, "the only text" -0.23, "was said" -0.05
weight "unsaid in where number > another": "0 away" 0.35, "1 away" -0.23, "a child of 0, 0 away" -0.21, "a child of 0, 1 away" -0.15, "a number" -0.1, "by an earlier Count row" -0.08, "by any" 0.37, "by being money" -0.07, "by its head" -0.04, "by its own" -0.12, "in shows Count row" -0.17, "in shows total" -0.17, "in where" -0.09, "in where table" -0.09, "of the earlier subject" 0.15, "of the first table" 0.58, "said" -0.09, "shown" -0.17, "the finest" -0.23, "the first text" 0.08, "the only number" 0.16, "the only text" 0.32, "was in shows" -0.18, "was in shows Count row" -0.05, "was in shows number" -0.07, "was in shows row" -0.05, "was in shows text" -0.06, "was in shows total" -0.08, "was in where" -0.18, "was in where number >" -0.1, "was in where table" -0.06, "was in where text =" 0.05, "was said" -0.47
weight "unsaid some_age": "0 away" 0.52, "1 away" -0.19, "by its name first" 0.31, "in lowest" -0.05, "in lowest number" -0.05, "in shows" -0.09, "in shows number" -0.09, "in where" -0.13, "in where number =" -0.1, "in where number >" -0.06, "of an earlier table" 0.11, "of the earlier subject" 0.18, "of the first table" -0.08, "said" -0.19, "shown" -0.11, "the first number" 0.09, "the only number" 0.24, "was in where" 0.11, "was in where number >" 0.11, "was said" 0.15
weight "unsaid some_amount": "0 away" -0.59, "1 away" 0.19, "a number" -0.25, "by a word" -0.11, "by a word first" -0.17, "by its name" -0.16, "in shows" -0.17, "in shows Max" -0.04, "in shows Mean" -0.05, "in shows number" -0.17, "in shows total" -0.18, "of an earlier table" -0.25, "of the earlier subject" -0.12, "of the first table" -0.7, "shown" -0.35, "the first number" -0.13, "the only number" -0.16, "was in shows total" 0.11
weight "unsaid some_column": "0 away" 0.4, "2 away" 0.65, "a child of 0, 0 away" -0.41, "a child of 0, 1 away" 0.18, "a child of 0, 2 away" 0.33, "a child of 0, 3 away" 0.06, "a child of 0, None away" -0.28, "a child of 1, 0 away" -0.23, "a child of 1, 1 away" 0.92, "a reference" -0.19, "a text" -0.52, "by any" -0.07, "by its own" 0.54, "far" 0.05, "in highest" -0.2, "in per" -0.14, "in per text" -0.09, "in shows" 0.19, "in shows Count label" -0.08, "in shows Count number" -0.17, "in shows Count row" -0.38, "in shows Sum" -0.19, "in shows formula" -0.1, "in shows key" 0.28, "in shows label" -0.35, "in shows number" 0.71, "in shows reference" 0.05, "in shows row" -0.48, "in shows text" 0.11, "in shows total" -0.85, "in sorts" 0.09, "in sorts text" 0.1, "in where" 0.12, "in where label Contains" 0.12, "in where number >" -0.36, "in where reference Known" 0.05, "in where table" 0.15, "in where text =" 0.06, "in where text Known" -0.09, "of a new table" 0.05, "of the first table" 0.43, "said" -0.06, "shown" -0.66, "the first text" 0.59, "the only text" 0.47, "was in per" -0.11, "was in per text" -0.11, "was in shows" -0.17, "was in shows Count row" -0.07, "was in shows Sum" -0.09, "was in shows key" 0.2, "was in shows label" 0.11, "was in shows number" -0.16, "was in shows row" -0.12, "was in shows text" -0.1, "was in shows total" -0.16, "was in where" 0.34, "was in where number >" -0.12, "was in where row =" -0.13, "was in where table" 0.44, "was said" -0.09
weight "unsaid some_country": "by its name" -0.09, "the first text" -0.09
weight "unsaid some_date": "0 away" 0.62, "1 away" -0.78, "2 away" -0.39, "a date" -1.41, "a text" -0.24, "by a word" -0.62, "by any" 0.31, "by its head" 0.4, "by its name" -1.14, "in lowest" 0.09, "in lowest date" 0.09, "in shows" 0.09, "in shows text" -0.1, "in shows total" -0.15, "in sorts" 0.1, "in sorts date" 0.1, "in where" -0.18, "of a new table" -0.31, "of an earlier table" 0.08, "of the earlier subject" 0.24, "of the first table" 0.88, "said" 0.07, "shown" -0.06, "the first date" 0.69, "the only date" 0.82, "the only text" -0.11, "was in lowest" 0.08, "was in lowest date" 0.08, "was in shows" -0.1, "was in shows date" -0.13
weight "unsaid some_description": "1 away" 0.08, "2 away" -0.07, "a text" -0.14, "by its head" -0.34, "by its head first" 0.2, "by its name first" 0.14, "of the first table" 0.14, "the first text" 0.21, "the only label" 0.1, "the only text" -0.2
weight "unsaid some_email": "0 away" 0.09, "of an earlier table" 0.06
weight "unsaid some_end": "a date" 0.08
weight "unsaid some_field": "0 away" -0.27, "1 away" 0.1, "2 away" 0.2, "a child of 0, 0 away" -0.23, "a child of 1, 0 away" 0.08, "a child of 1, 1 away" -0.1, "a number" 0.24, "a text" -0.07, "by an earlier Count key" 0.06, "by an earlier Count label" 0.22, "by an earlier Count row" -0.22, "by an earlier Count text" -0.24, "by an earlier Mean" 0.08, "by an earlier Min" -0.06, "by an earlier Sum" 0.47, "by an earlier date" 0.11, "by an earlier key" -0.39, "by an earlier label" -0.04, "by an earlier number" 0.36, "by an earlier text" -0.07, "by what was in Count" 0.09, "by what was in Mean" -0.46, "by what was in Min" 0.27, "by what was in Sum" -0.2, "in highest total" -0.06, "in per" -0.05, "in per text" -0.07, "in shows" -0.28, "in shows Count row" 0.09, "in shows Mean" 0.18, "in shows Sum" -0.05, "in shows key" -0.17, "in shows label" -0.14, "in shows total" 0.15, "in sorts" -0.04, "in where" -0.63, "in where number >" -0.04, "in where table" -0.15, "in where text =" -0.44, "of the earlier subject" -0.47, "of the first table" -1.42, "said" -0.79, "shown" -0.13, "the finest" -0.23, "the first date" 0.13, "the first number" -0.1, "the first text" -0.32, "the only date" -0.05, "the only key" -0.23, "the only label" -0.14, "the only number" 0.33, "the only text" 0.39, "was in highest" 0.28, "was in highest Count row" -0.11, "was in highest Mean" 0.04, "was in highest total" -0.11, "was in lowest" 0.15, "was in lowest number" 0.16, "was in per key" -0.09, "was in per label" -0.13, "was in per number" 0.2, "was in shows Count key" 0.16, "was in shows Count label" -0.11, "was in shows Count row" -0.1, "was in shows Count text" 0.08, "was in shows Mean" -0.24, "was in shows Min" 0.2, "was in shows Sum" 0.31, "was in shows date" -0.09, "was in shows key" -0.37, "was in shows number" 0.3, "was in shows text" 0.16, "was in shows total" 0.26, "was in sorts Count row" 0.19, "was in sorts label" 0.08, "was in sorts number" -0.17, "was in sorts text" 0.09, "was in sorts total" 0.24, "was in where" -0.68, "was in where Count row >" -0.06, "was in where Mean > another" -0.04, "was in where table" -0.07, "was in where text =" -0.56, "was in where total" -0.08
weight "unsaid some_forename": "0 away" 0.14, "a text" 0.14, "by its name" 0.14
weight "unsaid some_gender": "1 away" 0.17, "a text" 0.09, "by its name" 0.38, "by its name first" -0.28, "in where text =" -0.05, "of a new table" 0.12, "of an earlier table" 0.18, "of the earlier subject" 0.18, "of the first table" 0.27
weight "unsaid some_height": "0 away" 0.32, "1 away" -0.26, "a number" -0.16, "by its name first" -0.12, "in shows" -0.05, "in shows number" -0.05, "of a new table" 0.23, "of an earlier table" -0.31, "of the earlier subject" -0.31, "of the first table" 0.49, "shown" -0.05, "the first number" 0.41
weight "unsaid some_key": "0 away" -0.25, "1 away" 0.32, "2 away" -0.07, "by any" 0.38, "by its head first" -0.28, "by its name first" -0.11, "in shows" -0.21, "in shows key" -0.21, "of a new table" 0.26, "of an earlier table" -0.17, "of the earlier subject" 0.05, "of the first table" -0.19, "said" -0.07, "shown" -0.21, "the first number" -0.09, "the only key" 0.17, "the only reference" -0.06, "was in where key =" 0.1
weight "unsaid some_kind": "0 away" -0.05, "1 away" -0.19, "a text" -0.25, "by its head first" -0.15, "by its name first" 0.07, "of a new table" -0.13, "of an earlier table" 0.21, "of the earlier subject" 0.11, "of the first table" -0.25, "the first text" -0.11, "the only label" -0.05, "the only text" 0.1, "was in shows" 0.12, "was in shows text" 0.05, "was in shows total" 0.09, "was said" 0.26
weight "unsaid some_label": "1 away" -0.25, "a text" -0.12, "by its head first" -0.21, "by its name" -0.08, "by its name first" 0.09, "in per" 0.1, "in per label" 0.1, "in shows" -0.09, "in shows text" -0.09, "in sorts" 0.14, "in sorts label" 0.14, "in where" 0.06, "in where label Contains" 0.08, "of a new table" 0.08, "of an earlier table" 0.06, "of the earlier subject" 0.04, "said" 0.31, "shown" -0.06, "the first text" -0.6, "the only label" 0.39, "was in shows label" -0.15, "was in shows text" 0.13, "was said" 0.12
weight "unsaid some_length": "of an earlier table" -0.08, "of the earlier subject" -0.08, "the first number" 0.3, "was said" -0.12
weight "unsaid some_number": "0 away" -0.29, "1 away" -0.45, "2 away" -0.32, "a number" -0.36, "by any" 0.07, "by being money" -1.07, "in highest total" 0.13, "in shows" -0.37, "in shows Count number" 0.06, "in shows Max" 0.31, "in shows Mean" 0.19, "in shows Min" 0.43, "in shows Sum" 0.07, "in shows number" -0.37, "in shows total" 1.06, "in where number =" 0.14, "in where number >" -0.07, "in where number > another" -0.06, "of a new table" 0.37, "of an earlier table" -0.12, "of the earlier subject" 0.26, "of the first table" -0.23, "said" 0.07, "shown" 0.69, "the first number" -0.34, "the only number" -0.3, "was in highest" -0.28, "was in highest Mean" -0.16, "was in highest number" -0.28, "was in highest total" -0.12, "was in lowest" -0.1, "was in lowest number" -0.1, "was in per" -0.1, "was in per number" -0.1, "was in shows" 0.51, "was in shows Max" 0.47, "was in shows Mean" 0.35, "was in shows Min" -0.05, "was in shows Sum" -0.34, "was in shows number" 0.51, "was in shows total" 0.44, "was in sorts" 0.24, "was in sorts number" 0.24, "was in where" 0.11, "was in where number >" 0.06, "was in where number > another" 0.13, "was said" 0.54
weight "unsaid some_phone": "0 away" 0.27, "a text" 0.42, "in shows" 0.05, "in shows text" 0.05, "of a new table" 0.07, "of an earlier table" -0.1, "of the earlier subject" -0.1, "of the first table" 0.33, "shown" 0.05
weight "unsaid some_place": "0 away" -0.09, "1 away" 0.06, "2 away" -0.12, "a text" 0.22, "by a word" 0.05, "by its head" -0.5, "by its name" 0.27, "of an earlier table" -0.15, "of the earlier subject" -0.22, "of the first table" 0.06, "the first text" -0.12, "the only reference" -0.15, "the only text" -0.04, "was in shows" -0.17, "was in shows text" -0.07, "was said" -0.13
weight "unsaid some_population": "1 away" 0.11
weight "unsaid some_price": "0 away" -0.08, "1 away" -0.23, "a number" -0.19, "by its head" -0.06, "by its head first" 0.09, "by its name first" -0.14, "in highest" 0.06, "in highest number" 0.06, "of a new table" -0.09, "of an earlier table" 0.05, "of the earlier subject" 0.05, "of the first table" -0.07, "said" 0.04, "the only number" -0.05, "was in shows" -0.05, "was in shows number" -0.05, "was said" -0.05
weight "unsaid some_rating": "a number" 0.1, "by its name" 0.48, "in shows" 0.05, "in shows number" 0.05, "in shows total" 0.11, "of an earlier table" 0.26, "of the earlier subject" 0.11, "said" -0.1, "shown" 0.17, "was said" 0.21
weight "unsaid some_row": "0 away" -0.4, "1 away" -0.19, "a child of 0, 0 away" -0.25, "a child of 0, 1 away" 0.21, "a child of 0, None away" -0.1, "a child of 1, 0 away" -0.19, "a child of 1, 1 away" -0.76, "a child of 2, 1 away" 0.36, "by any" -0.72, "far" -0.06, "in highest" -0.12, "in highest Count row" 0.09, "in highest number" -0.12, "in lowest" 0.23, "in lowest Sum" 0.08, "in lowest number" 0.21, "in lowest total" 0.05, "in per number" -0.05, "in per text" -0.06, "in shows" -0.54, "in shows Count key" 0.04, "in shows Count row" 0.38, "in shows Count text" 0.06, "in shows Mean" -0.34, "in shows Min" -0.05, "in shows Sum" 0.15, "in shows date" -0.13, "in shows formula" 0.05, "in shows key" -0.19, "in shows label" -1.19, "in shows number" 0.34, "in shows reference" 0.18, "in shows row" -0.26, "in shows text" 0.67, "in shows total" 0.25, "in sorts" -0.34, "in sorts Count row" -0.05, "in sorts label" -0.06, "in sorts number" -0.18, "in sorts row" -0.14, "in sorts text" 0.06, "in sorts total" -0.05, "in where" 0.3, "in where Count row =" -0.15, "in where Count row >" -0.11, "in where formula =" -0.11, "in where key =" -0.17, "in where key >" -0.11, "in where label Contains" -0.23, "in where number =" -0.36, "in where number >" 0.27, "in where number > another" 0.11, "in where reference =" 0.05, "in where reference Known" 0.28, "in where row =" -0.61, "in where table" 0.26, "in where text =" 0.97, "in where total" -0.18, "of a new table" -0.8, "of an earlier table" 0.5, "of the earlier subject" 0.24, "of the first table" 0.46, "said" -0.1, "shown" -0.29, "the finest" 0.45, "was in also" 0.15, "was in also where table" 0.07, "was in highest" -0.07, "was in highest Count row" 0.41, "was in highest number" -0.04, "was in highest total" 0.36, "was in lowest Count row" -0.07, "was in lowest total" -0.07, "was in per" -0.37, "was in per label" 0.05, "was in per number" 0.05, "was in per row" -0.13, "was in per text" -0.34, "was in shows" -0.29, "was in shows Count key" -0.19, "was in shows Count label" 0.24, "was in shows Count row" 0.78, "was in shows Count text" -0.23, "was in shows Max" -0.21, "was in shows Min" -0.14, "was in shows Sum" -0.61, "was in shows date" 0.32, "was in shows key" 0.39, "was in shows label" -0.31, "was in shows number" -0.53, "was in shows reference" -0.04, "was in shows row" 0.3, "was in shows text" -0.4, "was in shows total" -0.56, "was in sorts" -0.06, "was in sorts number" -0.1, "was in sorts row" -0.07, "was in sorts text" 0.12, "was in where" -0.04, "was in where Count row >" 0.12, "was in where reference =" -0.2, "was in where row =" -0.14, "was in where table" 0.12, "was in where text =" 0.09, "was in where text StartsWith" 0.2, "was in ¬" 0.18, "was in ¬ table" 0.15, "was in ¬ where" 0.08, "was in ¬ where table" -0.04, "was said" -0.71
weight "unsaid some_size": "0 away" -0.06, "a number" -0.06, "by a word" -0.13, "in shows" -0.05, "in shows number" -0.05, "of an earlier table" 0.04, "of the earlier subject" 0.04, "of the first table" -0.14, "shown" -0.05, "the first number" -0.04, "was said" 0.14
weight "unsaid some_start": "0 away" -0.04, "1 away" -0.13, "by a word first" -0.24, "by its head" 0.1, "of a new table" -0.04, "of an earlier table" -0.14, "of the earlier subject" -0.24, "of the first table" -0.09, "the only number" -0.16
weight "unsaid some_text": "0 away" -0.34, "1 away" -0.23, "a text" -0.63, "by any" -0.6, "in shows" 0.91, "in shows label" 0.69, "in shows text" 0.23, "in sorts" 0.46, "in sorts label" 0.26, "in sorts text" 0.2, "in where text =" 0.11, "of a new table" 0.15, "of an earlier table" -0.25, "of the earlier subject" -0.1, "of the first table" -0.27, "said" 0.46, "shown" 0.93, "the first text" -0.1, "the only label" 0.4, "the only text" -0.27, "was in shows" 0.3, "was in shows label" 0.12, "was in shows text" 0.18, "was said" 0.24
weight "unsaid some_total": "1 away" -0.13, "a number" -0.13
weight "unsaid some_weight": "0 away" 0.24, "a number" 0.2, "by its name first" 0.2, "of the first table" 0.24
weight "until :capital": "Say[if]" -0.05, "Say[if] = some_column" 0.04
weight "until :column": "(Say[if]\\Say[if])/Ifs ∨" -0.05, "(Say[rank]\\Num)/Field[n=yes] highest takes" 0.25, "(Say[rank]\\Num)/Field[n=yes] highest takes shows" -0.13, "(Say[rank]\\Num)/Field[n=yes] lowest takes shows" -0.05, "(Say[show]/Field[is=plain,n=yes])/Field[is=plain,n=yes] shows Max" -0.05, "(Say[show]/Field[is=plain,n=yes])/Field[is=plain,n=yes] shows Mean" 0.28, "(Say[show]/Field[is=plain,n=yes])/Field[is=plain,n=yes] shows Sum" -0.09, "Bound[date] =" -0.31, "Bound[date]/Val[date] >" 0.14, "Bound[date]/Val[field] ≤" -0.08, "Bound[name] =" -0.2, "Bound[number] =" -0.14, "Bound[number]/Val[number] <" 0.06, "Bound[number]/Val[number] >" -0.15, "Bound[number]/Val[other] <" 0.31, "Bound[number]/Val[other] >" 0.42, "Field[is=?1,n=?2]/Field[is=?1,n=?2]" 0.27, "Field[is=plain,n=yes,of=amount]" 0.28, "Field[is=plain,n=yes,of=amount] some_age" 0.08, "Field[is=plain,n=yes,of=amount] some_amount" -0.05, "Field[is=plain,n=yes,of=amount] some_size" 0.08, "Field[is=plain,n=yes]/Field[is=plain,n=yes]" 0.26, "Field[is=row,n=no]" -1.18, "Field[is=total,n=yes]/Field[is=plain,n=yes] Max" -0.07, "Field[is=total,n=yes]/Field[is=plain,n=yes] Mean" 0.06, "Field[is=total,n=yes]/Field[is=plain,n=yes] Min" -0.07, "Field[is=total,n=yes]/Field[is=plain,n=yes] Sum" 0.24, "Field[is=total,n=yes]/Field[is=row] Count" -0.06, "Say[cut] takes" -0.52, "Say[cut] takes leading" 0.05, "Say[if] = some_column" -0.14, "Say[if] >" -0.08, "Say[if] Known" -0.12, "Say[if] Known some_row ¬" -0.09, "Say[if] StartsWith some_gender" 0.11, "Say[if]/Bound" -0.06, "Say[if]/Field[is=plain] Known ¬" -0.1, "Say[if]/Ifs also" -0.35, "Say[if]/Ifs ¬" -0.1, "Say[if]\\Bound[number] Count" 0.16, "Say[order] ascending" 0.37, "Say[order]/Field sorts" -0.3, "Say[order]/Field sorts descending" -0.06, "Say[per] per" -0.1, "Say[per] per some_field" -0.17, "Say[per] per some_row" 0.06, "Say[per]/Field[is=plain] per" -0.29, "Say[rank] highest Count some_row" -0.14, "Say[rank] highest some_date" -0.13, "Say[rank] highest some_field" 0.22, "Say[rank] highest some_height" 0.07, "Say[rank] highest some_number" 0.12, "Say[rank] lowest some_date" -0.07, "Say[rank] lowest some_field" -0.16, "Say[rank] lowest some_number" -0.05, "Say[rank]/Field[is=plain,n=yes] highest" 0.2, "Say[rank]/Field[is=plain,n=yes] lowest" 0.17, "Say[rank]/Field[is=total] highest" -0.14, "Say[show] distinct" 0.04, "Say[show] everything" -0.33, "Say[show] shows" -0.12, "Say[show] shows Count" -0.04, "Say[show] shows Count some_field" -0.1, "Say[show] shows Count some_row" 0.2, "Say[show] shows Max some_number" -0.08, "Say[show] shows Mean some_number" -0.2, "Say[show] shows Min some_number" -0.05, "Say[show] shows Sum some_age" 0.08, "Say[show] shows Sum some_number" 0.09, "Say[show] shows some_age" -0.09, "Say[show] shows some_amount" -0.06, "Say[show] shows some_date" -0.15, "Say[show] shows some_field" -0.2, "Say[show] shows some_key" -0.05, "Say[show] shows some_kind" -0.11, "Say[show] shows some_label" -0.35, "Say[show] shows some_phone" 0.28, "Say[show] shows some_place" -0.17, "Say[show] shows some_row" 0.88, "Say[show]/Field[is=plain,n=no] shows Count Known" 0.25, "Say[show]/Field[is=plain,n=yes] shows" 0.09, "Say[show]/Field[is=plain,n=yes] shows Max" 0.23, "Say[show]/Field[is=plain,n=yes] shows Mean" 0.05, "Say[show]/Field[is=plain,n=yes] shows Min" 0.13, "Say[show]/Field[is=plain,n=yes] shows Sum" 0.17, "Say[show]/Field[is=plain] shows Count" -0.63, "Val[number]" 0.07, "Val[number] answer shows Mean" 0.12
weight "until :number": "(Bound[?1]/Val[?1])/Val[?1] ≥ ≤" 0.04, "(Bound[?1]\\Bound[?1])/Bound[?1] ∨" 0.1, "(Bound[date]\\Bound[date])/Bound[date] ∨" -0.04, "(Say[if]\\(Bound/Val[date]))/Val[date]" 0.19, "(Say[if]\\Say[if])/Ifs ∨" -0.1, "Bound[?1]/Bound[?1] ¬" -0.3, "Bound[date] =" -0.11, "Bound[date]/Val[date] <" 0.16, "Bound[date]/Val[date] >" -0.05, "Bound[date]/Val[date] ≥" -0.22, "Bound[date]/Val[other] >" 0.18, "Bound[date]/Val[other] ≥" -0.13, "Bound[number] =" -0.09, "Bound[number]/Val[number] <" 0.11, "Bound[number]/Val[number] >" 0.46, "Bound[number]/Val[other] >" -0.21, "Bound[text]/Text StartsWith" -0.12, "Field[is=plain,n=yes,of=amount]" -0.46, "Field[is=row,n=no]" 0.24, "Say[if]" -0.18, "Say[if] = some_column" 0.13, "Say[if]/Bound" 0.39, "Say[if]/Bound some_price" 0.15, "Say[if]/Bound[number]" 0.28, "Say[if]/Ifs ¬" -0.13, "Say[if]/Num some_key =" 0.09, "Say[if]/Val some_age <" 0.09, "Say[if]/Val some_age >" 0.12, "Say[if]/Val some_height >" -0.07, "Say[per] per" 0.06, "Say[per] per some_row" -0.05, "Say[rank] highest some_number" 0.15, "Say[rank] lowest some_field" -0.09, "Say[show] shows" -0.71, "Say[show] shows Count" 0.16, "Say[show] shows Count some_row" 0.08, "Say[show] shows Max some_number" -0.05, "Say[show] shows some_age" -0.07, "Say[show] shows some_field" 0.09, "Say[show] shows some_key" 0.2, "Say[show] shows some_label" 0.04, "Say[show] shows some_row" -0.19, "Say[show]/Field[is=plain,n=yes] shows Max" -0.05, "Val[number]" 0.1
weight "until :part": "(Say[if]\\Say[if])/Ifs ∨" 0.09, "Bound[name] =" 0.07, "Bound[number] =" -0.28, "Bound[number]/Val[number] >" -0.18, "Field[is=?1,n=?2]/Field[is=?1,n=?2]" 0.14, "Field[is=plain,n=yes,of=amount]" -0.51, "Field[is=total,n=yes] Count some_row" 0.06, "Field[is=total,n=yes]/Field[is=plain] Count" 0.1, "Field[is=total,n=yes]/Field[is=row] Count" -0.08, "Say[ask] whether" -0.06, "Say[cut] takes" -0.22, "Say[if]" 0.09, "Say[if] = some_column" 0.23, "Say[if] >" -0.05, "Say[if] Known some_row ¬" 0.09, "Say[if]/Bound" -0.14, "Say[if]/Ifs also" -0.21, "Say[if]/Ifs also ¬" 0.05, "Say[if]/Ifs ¬" 0.12, "Say[if]\\Bound" -0.05, "Say[if]\\Bound[number] Count" -0.12, "Say[order]/Field sorts" 0.16, "Say[per] per some_field" -0.12, "Say[per] per some_row" -0.06, "Say[per]/Field[is=plain] per" -0.1, "Say[per]/Field[is=row] per" 0.23, "Say[rank] highest some_date" -0.06, "Say[rank] lowest some_field" -0.14, "Say[rank] lowest some_number" 0.08, "Say[rank]/Field[is=plain,n=yes] highest" -0.32, "Say[rank]/Field[is=row] highest Count" -0.12, "Say[rank]/Field[is=row] lowest Count" 0.12, "Say[rank]\\Field[n=yes] highest" 0.06, "Say[show] distinct" -0.11, "Say[show] shows" 1.11, "Say[show] shows Count" -0.11, "Say[show] shows Count some_field" -0.06, "Say[show] shows Count some_row" -0.22, "Say[show] shows Sum some_number" -0.08, "Say[show] shows some_date" -0.11, "Say[show] shows some_field" -0.09, "Say[show] shows some_key" -0.08, "Say[show] shows some_label" 0.08, "Say[show] shows some_row" -0.23, "Say[show]/Field[is=plain,n=no] shows Count Known" 0.1, "Say[show]/Field[is=plain,n=yes] shows Max" 0.26, "Say[show]/Field[is=plain,n=yes] shows Sum" 0.08, "Say[show]/Field[is=plain] shows Count" -0.35, "Say[show]/Field[is=row] shows Count" 0.47
weight "until :piece": "Bound[text]/Text Contains" -0.23, "Field[is=plain,n=yes,of=amount]" 0.05, "Field[is=row,n=no]" -0.06, "Say[if]" 0.07, "Say[if] = some_column" -0.32, "Say[if]/Bound" 0.13, "Say[show] shows" -0.15, "Say[show] shows Count some_row" 0.06
weight "until :table": "Bound[date]/Val[other] ≤" -0.16, "Bound[name] =" 0.22, "Bound[number] =" -0.12, "Bound[number]/Val[number] ≥" 0.05, "Bound[number]/Val[other] ≥" -0.05, "Field[is=?1,n=?2]/Field[is=?1,n=?2]" 0.24, "Field[is=plain,n=no]" 0.18, "Field[is=plain,n=no] some_place" -0.04, "Field[is=plain,n=yes,of=amount]" 1.08, "Field[is=plain,n=yes,of=amount] some_rating" 0.17, "Field[is=plain,n=yes,of=date]" -0.13, "Field[is=plain,n=yes,of=date] some_date" -0.12, "Field[is=plain,n=yes]/Field[is=plain,n=yes]" 0.14, "Field[is=row,n=no]" -0.3, "Field[is=total,n=yes] Count some_row" -0.08, "Field[is=total,n=yes]/Field[is=plain,n=yes] Mean" 0.09, "Field[is=total,n=yes]/Field[is=row] Count" -0.05, "Num" 0.07, "Say[ask] whether" -0.24, "Say[cut] takes" 0.06, "Say[if]" -0.5, "Say[if] = some_column" 0.06, "Say[if] Known" -0.14, "Say[if] Known some_row ¬" -0.05, "Say[if] StartsWith some_gender" 0.29, "Say[if]/Bound" -0.26, "Say[if]/Ifs also" 0.13, "Say[if]/Ifs also ¬" 0.28, "Say[if]/Ifs ¬" 0.08, "Say[if]\\Bound" 0.13, "Say[order] ascending" -0.07, "Say[order] descending" 0.07, "Say[order]/Field sorts" -0.29, "Say[per] per" -0.06, "Say[per] per some_row" 0.11, "Say[per]/Field[is=plain] per" -0.08, "Say[rank] highest Count some_row" 0.15, "Say[rank] highest some_age" 0.15, "Say[rank] highest some_date" 0.27, "Say[rank] highest some_field" -0.23, "Say[rank] highest some_height" 0.29, "Say[rank] highest some_price" 0.04, "Say[rank] lowest some_age" 0.1, "Say[rank] lowest some_field" -0.15, "Say[rank] lowest some_number" 0.27, "Say[rank]/Field per highest Count some_row" -0.1, "Say[rank]/Field[is=plain,n=yes] lowest" -0.14, "Say[rank]/Field[is=row] highest Count" 0.23, "Say[rank]/Field[is=row] lowest Count" -0.18, "Say[rank]\\Field[n=yes] highest" 0.1, "Say[show] distinct" -0.44, "Say[show] everything" -0.15, "Say[show] shows" 0.78, "Say[show] shows Count" 0.84, "Say[show] shows Count some_field" 0.12, "Say[show] shows Count some_row" -0.28, "Say[show] shows Max some_date" -0.17, "Say[show] shows Max some_number" -0.15, "Say[show] shows Mean some_number" -0.12, "Say[show] shows Min some_date" -0.06, "Say[show] shows Sum" -0.14, "Say[show] shows Sum some_number" 0.05, "Say[show] shows some_date" 0.1, "Say[show] shows some_end" 0.08, "Say[show] shows some_field" -0.28, "Say[show] shows some_key" 0.1, "Say[show] shows some_label" -0.47, "Say[show] shows some_place" 0.25, "Say[show] shows some_price" -0.11, "Say[show] shows some_row" -0.77, "Say[show] shows some_start" -0.04, "Say[show]/Field[is=plain,n=yes] shows Max" 0.09, "Say[show]/Field[is=plain,n=yes] shows Mean" 0.18, "Say[show]/Field[is=plain,n=yes] shows Min" 0.14, "Say[show]/Field[is=plain,n=yes] shows Sum" 0.4, "Say[show]/Field[is=plain] shows Count" -0.18, "Say[show]/Field[is=row] shows Count" 0.85, "Say[show]\\Num shows takes" -0.12, "Val[number]" 0.2, "Val[other]/Ifs answer shows Max" 0.16, "Val[other]/Ifs answer shows Min" -0.08
weight "until :unknown": "Bound[number] =" 0.15, "Bound[number]/Val[number] >" 0.09, "Field[is=?1,n=?2]/Field[is=?1,n=?2]" -0.15, "Field[is=plain,n=no]" 0.19, "Field[is=plain,n=yes,of=amount]" -0.2, "Field[is=plain,n=yes,of=date]" 0.13, "Field[is=plain,n=yes]/Field[is=plain,n=yes]" 0.05, "Field[is=row,n=no]" -0.59, "Say[cut] takes" 0.2, "Say[if]" 1.06, "Say[if] = some_column" 0.4, "Say[if] Known" 0.27, "Say[if] Known some_row ¬" -0.2, "Say[if]/Bound" 0.04, "Say[if]/Ifs also ¬" 0.06, "Say[if]/Num some_key =" -0.15, "Say[if]\\Bound" -0.16, "Say[order]/Field sorts" -0.05, "Say[per] per" 0.17, "Say[per] per some_field" -0.06, "Say[per] per some_row" 0.07, "Say[rank] highest some_field" 0.04, "Say[rank] highest some_number" -0.1, "Say[rank]/Field[is=plain,n=yes] highest" -0.11, "Say[show] distinct" 0.16, "Say[show] shows" 0.1, "Say[show] shows Count" -0.24, "Say[show] shows Count some_field" -0.1, "Say[show] shows Count some_row" 0.27, "Say[show] shows Mean some_number" 0.13, "Say[show] shows Sum" 0.24, "Say[show] shows some_field" -0.26, "Say[show] shows some_key" 0.28, "Say[show] shows some_label" -0.08, "Say[show] shows some_row" 0.22, "Say[show]/Field[is=plain,n=yes] shows" -0.16, "Say[show]/Field[is=plain,n=yes] shows Mean" -0.1, "Say[show]/Field[is=plain] shows Count" -0.12, "Say[show]/Field[is=row] shows Count" -0.05
weight "until :value": "((Say[if]/(Say[if]\\Bound))\\Bound[?1])/Bound[?1] also" 0.12, "((Say[if]\\(Say[if]/Bound))\\Bound[?1])/Bound[?1] also" 0.22, "(Bound[?1]\\Bound[?1])/Bound[?1]" -0.08, "(Bound[name]\\Bound[name])/Bound[name] ∨" -0.12, "(Say[if]\\Say[if])/Ifs ∨" -0.06, "Bound[?1]/Bound[?1] ¬" 0.06, "Bound[date]/Val[other] ≤" -0.21, "Bound[name] =" 0.18, "Bound[text]/Text Contains" 0.08, "Field[is=plain,n=no]" -0.52, "Field[is=plain,n=yes,of=amount]" 0.13, "Say[ask] whether" 0.45, "Say[cut] takes" 0.08, "Say[if]" 0.51, "Say[if] = some_column" -0.28, "Say[if] >" -0.1, "Say[if] Known" -0.15, "Say[if] Known some_description" -0.07, "Say[if] Known some_row ¬" -0.05, "Say[if] some_age >" -0.12, "Say[if]/Bound some_description" 0.16, "Say[if]/Bound some_key" -0.1, "Say[if]/Ifs also ¬" -0.18, "Say[if]/Ifs ¬" 0.23, "Say[if]\\Bound[number] Count" 0.07, "Say[order] ascending" -0.08, "Say[per] per" -0.14, "Say[per]/Field[is=plain] per" 0.05, "Say[show] shows" 0.76, "Say[show] shows Count" -0.39, "Say[show] shows Count some_field" -0.07, "Say[show] shows Count some_row" 0.3, "Say[show] shows Sum" -0.06, "Say[show] shows Sum some_age" 0.12, "Say[show] shows Sum some_height" -0.09, "Say[show] shows some_date" 0.11, "Say[show] shows some_description" -0.1, "Say[show] shows some_key" -0.1, "Say[show] shows some_kind" -0.05, "Say[show] shows some_place" -0.29, "Say[show] shows some_row" -0.29, "Say[show] shows some_start" -0.17, "Say[show]/Field[is=plain] shows Count" -0.1
weight "until >": "Field[is=plain,n=yes,of=amount]" -0.04, "Say[if]/Bound" 0.04
weight "until above": "Field[is=row,n=no]" -0.23, "Say[if]" 0.15, "Say[if]/Bound" 0.18
weight "until after": "Say[if]" -0.13, "Say[show] shows" -0.2
weight "until amount": "Say[rank] lowest some_field" 0.12, "Say[rank] lowest some_number" 0.21, "Say[rank]/Field[is=total] lowest" -0.22, "Say[show] shows Min some_number" -0.04
weight "until are": "Field[is=row,n=no]" 0.7, "Say[if]" -0.48, "Say[per] per" -0.16, "Say[show] shows" -0.13, "Say[show] shows Count" 0.07, "Say[show] shows Count some_field" 0.27, "Say[show] shows Count some_row" -0.2, "Say[show] shows some_field" 0.12, "Say[show]/Field[is=plain] shows Count" -0.04
weight "until aren't": "Say[if]" 0.06
weight "until ascending": "Field[is=plain,n=yes,of=amount]" -0.06, "Field[is=row,n=no]" 0.06, "Say[show] shows some_field" 0.07
weight "until at": "Field[is=plain,n=yes,of=amount]" -0.04, "Say[if]" 0.28, "Say[show] shows" -0.05, "Say[show] shows some_field" -0.12, "Say[show] shows some_row" -0.08
weight "until average": "Bound[number]/Val[number] <" 0.06, "Field[is=plain,n=yes,of=amount]" -0.1, "Say[if]" -0.05, "Say[if]/Bound" 0.04, "Say[rank] highest Count some_row" -0.06, "Say[rank]/Field[is=total] highest" 0.11, "Say[show] shows" -0.04, "Say[show] shows Max some_number" -0.08
weight "until before": "Say[if]" -0.09, "Say[if]/Bound" 0.08
weight "until bigger": "Field[is=plain,n=yes,of=amount]" -0.05, "Say[if]/Bound" 0.06
weight "until by": "Say[order] ascending" -0.08
weight "until city": "Say[show] shows" -0.05
weight "until common": "Say[rank] highest some_number" -0.05
weight "until contain": "Say[show] shows" -0.07
weight "until contains": "Say[if]/Bound" 0.11, "Say[if]/Bound some_label" -0.08, "Say[show] shows" -0.18, "Say[show] shows some_label" 0.08
weight "until count": "Field[is=row,n=no]" 0.05, "Say[order] ascending" 0.07, "Say[per] per some_row" 0.05, "Say[show] shows some_row" -0.07
weight "until dates": "Say[show] shows" 0.09
weight "until decreasing": "Field[is=plain,n=yes,of=amount]" -0.04, "Say[order]/Field sorts" -0.05
weight "until descending": "Field[is=plain,n=no]" -0.13, "Field[is=plain,n=yes,of=amount]" 0.04, "Field[is=row,n=no]" -0.13, "Say[order]/Field sorts" 0.1, "Say[show] shows" 0.26, "Say[show] shows some_field" 0.18, "Say[show] shows some_row" -0.07
weight "until described": "Say[if]" -0.17
weight "until different": "Say[if]" 0.05, "Say[show] shows Count some_field" -0.1, "Say[show] shows Count some_row" -0.4, "Say[show] shows some_row" -0.14, "Say[show]/Field[is=plain,n=no] shows Count Known" -0.16, "Say[show]/Field[is=plain] shows Count" 1.07, "Say[show]/Field[is=row] shows Count" -0.21
weight "until distinct": "Say[show]/Field[is=plain,n=no] shows Count Known" -0.38, "Say[show]/Field[is=plain] shows Count" 0.3, "Say[show]/Field[is=row] shows Count" 0.09
weight "until do": "Field[is=plain,n=no]" -0.1, "Field[is=row,n=no]" 0.17, "Say[if]" -0.11, "Say[show] shows" 0.11, "Say[show] shows some_field" 0.15, "Say[show] shows some_row" -0.11
weight "until earliest": "Say[show] shows" -0.11
weight "until except": "Say[if]" 0.05, "Say[show] shows" 0.17
weight "until female": "Say[if]" -0.08, "Say[show] shows" 0.04, "Say[show] shows Count some_row" 0.1, "Say[show]/Field[is=row] shows Count" -0.08
weight "until fewest": "Say[if]" 0.2, "Say[show] shows" -0.2
weight "until first": "Say[rank] highest some_number" -0.08, "Say[show] shows Max some_number" -0.08
weight "until greater": "Say[if]/Bound" -0.11, "Say[show] shows" 0.15
weight "until have": "Say[if]" -0.05, "Say[show] shows" 0.05
weight "until higher": "Field[is=plain,n=yes,of=amount]" -0.1, "Say[if]/Bound" 0.21
weight "until highest": "Bound[date] =" -0.14, "Bound[number] =" -0.04, "Num" 0.14, "Say[cut] takes_nth" 0.14, "Say[if]" -0.3, "Say[show] shows" 0.31, "Say[show] shows some_row" -0.07, "Say[show]\\Num shows takes" 0.07
weight "until how": "Say[if]" -0.07
weight "until in": "Bound[name] =" -0.08, "Field[is=plain,n=no]" 0.34, "Field[is=plain,n=yes,of=amount]" 0.14, "Field[is=row,n=no]" 0.22, "Say[ask] whether" -0.09, "Say[if]" 0.36, "Say[if] = some_column" 0.17, "Say[if]/Ifs also ¬" -0.09, "Say[if]/Ifs ¬" 0.09, "Say[if]\\Bound" -0.04, "Say[show] shows" -0.25, "Say[show] shows Count" -0.14, "Say[show] shows Count some_row" -0.28, "Say[show] shows some_place" 0.08, "Text" -0.09
weight "until information": "Say[ask] whether" -0.04, "Say[if]" 0.18, "Say[show] shows" -0.32
weight "until larger": "Say[if]" -0.13
weight "until largest": "Say[if]" -0.25, "Say[show] shows" -0.11, "Say[show] shows Count" 0.23, "Say[show] shows some_row" -0.1
weight "until last": "Field[is=row,n=no]" 0.19, "Say[if]" -0.12
weight "until latest": "Say[show] shows" -0.14
weight "until least": "Field[is=plain,n=yes,of=amount]" 0.07, "Say[show] shows" -0.32
weight "until less": "Field[is=plain,n=yes,of=amount]" -0.07, "Field[is=row,n=no]" 0.1, "Say[if]" -0.14, "Say[show] shows Count" 0.06
weight "until locations": "Say[show] shows" 0.14
weight "until longest": "Say[show] shows" 0.14
weight "until lower": "Say[show] shows" -0.04
weight "until lowest": "Say[if]" 0.21, "Say[show] shows" -0.21, "Say[show] shows some_row" 0.05
weight "until male": "Say[show] shows Count some_row" 0.05
weight "until males": "Say[show] shows Count some_row" 0.07
weight "until maximum": "Field[is=row,n=no]" 0.14, "Say[if]" -0.12, "Say[show] shows" -0.28, "Say[show] shows Mean some_number" 0.07
weight "until minimum": "Say[rank] highest some_number" -0.05, "Say[rank]/Field[is=total] highest" -0.06, "Say[show] shows Max some_number" 0.15
weight "until month": "Say[if]" -0.06, "Say[per]/Field[is=plain] per" 0.07, "Say[rank]/Field[is=plain,n=yes] highest" -0.07, "Say[show] shows Count" 0.07
weight "until more": "Say[if]" -0.13
weight "until most": "Num" 0.13, "Say[cut] takes" 0.12, "Say[if]" 0.05, "Say[if] = some_column" -0.2, "Say[if] Known" 0.07, "Say[order] ascending" 0.11, "Say[show] shows" 0.33, "Say[show] shows Count" -0.17, "Say[show] shows Sum" 0.07, "Say[show] shows some_field" -0.07, "Say[show] shows some_key" 0.14, "Say[show] shows some_row" -0.07, "Say[show]\\Num shows takes" 0.07
weight "until names": "Say[if]" 0.07, "Say[show] shows" 0.21
weight "until never": "Say[if]" 0.09, "Say[show] shows" -0.09
weight "until no": "Say[show] shows some_field" -0.06
weight "until not": "Field[is=row,n=no]" 0.08, "Say[if]" 0.05, "Say[if]/Bound" 0.1, "Say[show] shows" -0.24, "Say[show] shows Count" 0.07, "Say[show] shows some_field" 0.1, "Say[show] shows some_row" -0.13
weight "until number": "Field[is=plain,n=no]" -0.05, "Field[is=plain,n=yes,of=amount]" -0.08, "Field[is=row,n=no]" 0.07, "Say[order]/Field sorts" 0.15, "Say[per] per" -0.05, "Say[per] per some_field" 0.1, "Say[rank] lowest some_field" 0.12, "Say[rank] lowest some_number" -0.14, "Say[rank]/Field[is=plain,n=yes] highest" 0.2, "Say[rank]/Field[is=total] lowest" 0.07, "Say[show] shows" -0.55, "Say[show] shows Max some_number" -0.1, "Say[show] shows Sum some_number" -0.07, "Say[show] shows some_label" 0.23, "Say[show] shows some_row" 0.3, "Say[show]/Field[is=plain,n=yes] shows Mean" 0.09, "Say[show]/Field[is=plain,n=yes] shows Min" -0.08, "Say[show]/Field[is=plain] shows Count" 0.06
weight "until of": "Field[is=plain,n=no]" 0.09, "Field[is=plain,n=yes,of=amount]" -0.09, "Say[order] ascending" 0.06, "Say[show] shows" -0.52
weight "until older": "Say[if]" -0.23, "Say[show] shows Count" -0.05, "Say[show] shows some_row" -0.04
weight "until oldest": "Say[cut] takes" 0.08, "Say[show] shows some_row" 0.05
weight "until or": "Bound[date] =" -0.04, "Bound[name] =" -0.26, "Say[if] = some_column" 0.15, "Say[if]\\Bound" 0.06, "Say[show] shows" -0.08, "Val[date]" 0.05, "Val[number]" 0.04
weight "until order": "Say[order] ascending" 0.07, "Say[order] descending" -0.07, "Say[order] sorts some_text" -0.07
weight "until ordered": "Field[is=plain,n=no]" -0.11, "Field[is=plain,n=yes,of=amount]" -0.14, "Field[is=row,n=no]" 0.05, "Say[if]" 0.14, "Say[show] shows" 0.15
weight "until over": "Say[if]/Bound" 0.1
weight "until people": "Say[show] shows" -0.14, "Say[show] shows Count some_row" 0.12, "Say[show]/Field[is=plain] shows Count" -0.09
weight "until price": "Say[show] shows" -0.06
weight "until recent": "Say[rank] highest Count some_row" -0.04
weight "until recently": "Say[rank] highest Count some_row" -0.07
weight "until smaller": "Field[is=plain,n=yes,of=amount]" 0.13, "Say[if]/Bound" -0.15, "Say[show] shows" 0.04
weight "until smallest": "Say[if]" -0.19, "Say[show] shows" 0.18
weight "until sorted": "Say[if]" 0.12, "Say[show] shows Count" -0.1
weight "until started": "Say[show] shows" 0.06
weight "until substring": "Say[if]/Bound" -0.2, "Say[show] shows" 0.2
weight "until tallest": "Say[show] shows" 0.11, "Say[show] shows some_row" 0.17
weight "until this": "Say[if]" 0.05
weight "until times": "Say[show] shows Count some_field" -0.21, "Say[show] shows Count some_row" 0.3, "Say[show]/Field[is=plain] shows Count" -0.17
weight "until total": "(Say[show]/Field[is=plain,n=yes])/Field[is=plain,n=yes] shows Max" -0.04, "Bound[date] =" 0.1, "Say[show] shows Count some_row" 0.07, "Say[show] shows Max some_number" 0.07, "Say[show]/Field[is=plain,n=yes] shows Sum" -0.05
weight "until type": "Bound[name] =" -0.07, "Field[is=plain,n=no]" -0.07, "Say[if]" 0.12, "Say[per]/Field[is=plain] per" -0.12
weight "until types": "Field[is=row,n=no]" 0.16, "Say[if]" 0.06
weight "until under": "Field[is=row,n=no]" 0.04, "Say[if]" -0.05, "Say[if]/Bound" 0.05
weight "until unique": "Say[show]/Field[is=plain,n=no] shows Count Known" -0.15, "Say[show]/Field[is=plain] shows Count" 0.41, "Say[show]/Field[is=row] shows Count" -0.08
weight "until were": "Field[is=row,n=no]" 0.11, "Say[if]" -0.11
weight "until without": "Say[if]" -0.21, "Say[show] shows" 0.3, "Say[show] shows Count" -0.07, "Say[show] shows some_row" -0.05
weight "until year": "Field[is=row,n=no]" 0.04, "Say[if]" -0.1, "Say[order]/Field sorts" -0.08, "Say[per]/Field[is=plain] per" 0.14, "Say[show] shows" -0.22, "Say[show] shows Count" 0.22
weight "until years": "Bound[number] =" 0.11
weight "until younger": "Field[is=row,n=no]" -0.15, "Say[if]" 0.2
weight "until youngest": "Say[show] shows some_row" 0.08
weight "until ∅": "Bound[date] =" 0.17, "Bound[date] MonthsAgo =" 0.08, "Bound[date] WeeksAgo =" 0.06, "Bound[date] YearsAgo =" 0.04, "Bound[name] =" 0.31, "Bound[text]/Text Contains" -0.08, "Field[is=plain,n=no]" 0.35, "Field[is=plain,n=no] some_key" -0.14, "Field[is=plain,n=no] some_kind" -0.09, "Field[is=plain,n=no] some_place" -0.09, "Field[is=plain,n=yes,of=amount] some_age" 0.28, "Field[is=plain,n=yes,of=amount] some_amount" -0.25, "Field[is=plain,n=yes,of=amount] some_price" -0.11, "Field[is=plain,n=yes,of=amount] some_rating" 0.11, "Field[is=plain,n=yes,of=amount] some_weight" 0.2, "Field[is=plain,n=yes,of=date]" -0.19, "Field[is=plain,n=yes,of=date] some_date" -0.21, "Field[is=plain,n=yes] MonthStart some_date" -0.04, "Field[is=row,n=no]" 0.27, "Say[ask] whether" -0.15, "Say[cut] takes" -0.12, "Say[cut] takes leading" -0.1, "Say[if]" 0.42, "Say[if] =" 0.18, "Say[if] = some_column" 0.4, "Say[if] >" -0.31, "Say[if] Contains" 0.19, "Say[if] Known" -0.28, "Say[if] Known some_kind" 0.04, "Say[if] Known some_row ¬" 0.2, "Say[if] StartsWith some_gender" -0.11, "Say[if] some_age >" -0.07, "Say[if]/Ifs ¬" -0.14, "Say[if]\\Bound" 0.36, "Say[if]\\Bound some_age" 0.06, "Say[if]\\Bound[number] Count" 0.23, "Say[order] ascending" -0.11, "Say[order] descending" 0.46, "Say[per] per some_field" 0.31, "Say[per] per some_row" -0.09, "Say[rank] highest Count some_row" 0.19, "Say[rank] highest some_age" 0.09, "Say[rank] highest some_date" -0.24, "Say[rank] highest some_field" -0.15, "Say[rank] highest some_height" -0.11, "Say[rank] highest some_number" -0.11, "Say[rank] lowest some_date" -0.06, "Say[rank] lowest some_field" 0.24, "Say[rank] lowest some_number" -0.22, "Say[rank]\\Field[n=yes] highest" 0.05, "Say[rank]\\Field[n=yes] lowest" 0.05, "Say[show] everything" -0.21, "Say[show] shows" 0.6, "Say[show] shows Count" -0.22, "Say[show] shows Count some_field" 0.2, "Say[show] shows Max some_date" 0.12, "Say[show] shows Max some_number" 0.13, "Say[show] shows Mean some_number" 0.23, "Say[show] shows Min some_number" 0.09, "Say[show] shows Sum" -0.21, "Say[show] shows Sum some_age" -0.2, "Say[show] shows Sum some_price" -0.09, "Say[show] shows Year some_date" 0.15, "Say[show] shows some_age" -0.19, "Say[show] shows some_amount" -0.1, "Say[show] shows some_date" 0.12, "Say[show] shows some_field" 0.21, "Say[show] shows some_key" -0.04, "Say[show] shows some_kind" -0.13, "Say[show] shows some_label" 0.14, "Say[show] shows some_price" -0.08, "Say[show] shows some_row" 0.67, "Say[show]\\Field[is=plain,n=yes] shows Mean" -0.2, "Say[show]\\Field[is=plain,n=yes] shows Sum" 0.09, "Say[show]\\Num shows takes" -0.2, "Text" -0.04, "Val[date]" 0.08, "Val[number]" 0.26, "Val[number] answer shows Mean" 0.12
weight "word :column": "Field[is=plain,n=yes,of=amount]" -0.41, "Field[is=row,n=no]" -0.32, "Say[if]" 0.14, "Say[if] =" 0.45, "Say[if] >" -0.31, "Say[if] Known" 0.2, "Say[if]/Bound" 0.36, "Say[if]\\Bound" -0.29, "Say[if]\\Bound[number] Count" 0.05, "Say[show] shows" 0.27, "Say[show] shows Count" -0.1, "Say[show] shows Sum" 0.05, "Say[show] shows some_key" 0.92
weight "word :number": "Say[if] = some_column" -0.19, "Say[show] shows" 0.07, "Text" -0.28
weight "word :part": "Field[is=plain,n=no]" 0.48, "Field[is=plain,n=yes,of=amount]" 0.38, "Field[is=plain,n=yes,of=date]" -0.14, "Field[is=row,n=no]" 0.37, "Say[if]" -0.25, "Say[if] =" -0.34, "Say[if] Known" 0.2, "Say[if]/Bound" -0.28, "Say[if]/Num some_key =" -0.21, "Say[if]\\Bound[number] Count" 0.2, "Say[per] per" -0.11, "Say[show] shows Count" 0.23, "Say[show] shows Sum" 0.48, "Say[show] shows some_key" -0.23, "Say[show]\\Num shows takes" -0.05
weight "word :piece": "Bound[name] =" -0.17, "Say[if] = some_column" 0.89, "Text" -0.12
weight "word :table": "Bound[name] =" -0.07, "Field[is=plain,n=no]" -0.49, "Field[is=plain,n=no] some_key" -0.05, "Field[is=plain,n=yes,of=amount]" 0.36, "Field[is=row,n=no]" 0.57, "Say[if]" 0.14, "Say[if]/Bound" 0.08, "Say[if]/Num some_key =" 0.13, "Say[if]\\Bound" 0.2, "Say[if]\\Bound[number] Count" 0.33, "Say[per] per" -0.21, "Say[show] shows" -0.55, "Say[show] shows Count" 0.18, "Say[show] shows Sum" -0.04, "Say[show] shows some_key" -0.34
weight "word :unknown": "Text" -0.14
weight "word :value": "Bound[name] =" 0.15, "Say[if]" -0.11, "Say[if]\\Bound" 0.38, "Say[show] shows some_key" -0.18, "Text" 0.15
weight "word a": "Say[if] = some_column" -0.45
weight "word above": "Bound[number]/Val[number] >" 0.21
weight "word across": "Say[per]/Field[is=row] per" -0.26
weight "word address": "Field[is=plain,n=no]" -0.04, "Field[is=plain,n=no] some_place" -0.08, "Field[is=row,n=no]" 0.21, "Say[if]" 0.3, "Say[if]/Bound" 0.08, "Say[show] shows" -0.18
weight "word addresses": "Field[is=row,n=no]" -0.18, "Say[if]" 0.38, "Say[show] shows" -0.35, "Say[show] shows Count" 0.21
weight "word after": "Bound[date]/Val[date] >" 0.15, "Bound[date]/Val[other] >" 0.11
weight "word age": "Field[is=plain,n=yes,of=amount]" -0.04, "Field[is=plain,n=yes,of=amount] some_age" 0.24, "Say[if] >" -0.05, "Say[if]/Bound" -0.04, "Say[if]\\Bound" 0.08, "Say[show] shows" 0.15, "Say[show] shows Sum" -0.07, "Say[show] shows Sum some_age" -0.14, "Say[show] shows some_age" -0.1
weight "word aged": "Say[if]/Bound" 0.11, "Say[show] shows some_age" -0.09
weight "word ages": "Say[show] shows" 0.06
weight "word all": "Val[other]/Ifs answer shows Max" 0.05, "Val[other]/Ifs answer shows Min" -0.08
weight "word alphabetic": "Say[order] sorts some_text" 0.07
weight "word alphabetical": "Say[order] ascending" 0.11, "Say[order] sorts some_text" -0.1
weight "word amount": "Field[is=plain,n=yes,of=amount]" 0.17, "Field[is=plain,n=yes,of=amount] some_amount" -0.15, "Say[if] >" -0.05, "Say[if]/Bound" -0.09, "Say[show] shows" 0.06
weight "word amount of": "Field[is=total,n=yes] Count some_row" -0.05, "Field[is=total,n=yes]/Field[is=row] Count" -0.15, "Say[show] shows Count some_row" -0.06, "Say[show]/Field[is=plain] shows Count" 0.09, "Say[show]/Field[is=row] shows Count" 0.06
weight "word and": "((Say[if]/(Say[if]\\Bound))\\Bound[?1])/Bound[?1] also" 0.1, "((Say[if]\\(Say[if]/Bound))\\Bound[?1])/Bound[?1] also" 0.31, "(Bound[?1]\\Bound[?1])/Bound[?1]" -0.08, "(Bound[name]\\Bound[name])/Bound[name] ∨" -0.08, "Say[if]/Ifs also" -0.19
weight "word any": "Say[ask] whether" 0.34
weight "word are": "Say[ask] whether" -0.39
weight "word area": "Say[show] shows" 0.14
weight "word as well as": "Say[if]/Ifs also" -0.07
weight "word at least": "Bound[number]/Val[number] ≥" 0.05, "Bound[number]/Val[other] ≥" -0.05
weight "word average": "(Say[show]/Field[is=plain,n=yes])/Field[is=plain,n=yes] shows Mean" 0.16, "Field[is=total,n=yes]/Field[is=plain,n=yes] Mean" 0.11, "Say[show]/Field[is=plain,n=yes] shows Mean" 0.04, "Say[show]\\Field[is=plain,n=yes] shows Mean" -0.2, "Val[number] answer shows Mean" 0.32
weight "word before": "Bound[date]/Val[date] <" 0.17
weight "word below": "Bound[number]/Val[other] <" 0.08
weight "word between": "(Bound[?1]/Val[?1])/Val[?1] ≥ ≤" 0.04
weight "word biggest": "Say[rank]/Field[is=plain,n=yes] highest" -0.05, "Say[show]/Field[is=plain,n=yes] shows Max" -0.07
weight "word birth": "Say[show] shows" 0.16
weight "word by": "Bound[date]/Val[field] ≤" -0.16, "Bound[date]/Val[other] ≤" -0.37, "Say[order]/Field sorts" 0.36, "Say[per]/Field[is=plain] per" -0.12
weight "word capacity": "Say[if]/Bound" 0.05
weight "word category": "Say[show] shows" 0.15
weight "word charge": "Say[show] shows" -0.1
weight "word cheapest": "Say[rank] lowest some_price" 0.07
weight "word city": "Field[is=plain,n=no] some_place" 0.11, "Say[show] shows" 0.58, "Say[show] shows some_place" -0.41
weight "word code": "Field[is=plain,n=no]" 0.16, "Say[if]/Bound[number]" 0.04, "Say[if]\\Bound" -0.23, "Say[show] shows" -0.07
weight "word contains": "Bound[text]/Text Contains" 0.09
weight "word count": "Field[is=plain,n=yes,of=amount]" 0.06, "Field[is=total,n=yes] Count some_row" -0.09, "Say[show] shows" -0.28, "Say[show] shows Count some_field" -0.07, "Say[show] shows Count some_row" 0.65, "Say[show] shows Sum" -0.06, "Say[show]/Field[is=plain] shows Count" -0.18, "Say[show]/Field[is=row] shows Count" 0.14
weight "word country": "Say[if]/Bound" -0.05, "Say[show] shows" 0.12
weight "word counts": "Field[is=total,n=yes] Count some_row" 0.05, "Say[show] shows" -0.33, "Say[show] shows Count some_row" 0.27, "Say[show]/Field[is=row] shows Count" 0.25
weight "word date": "Field[is=plain,n=yes,of=date]" 0.17, "Field[is=plain,n=yes,of=date] some_date" -0.04, "Say[if] Known" -0.08, "Say[if] Known some_date" 0.15, "Say[show] shows" -0.13, "Say[show] shows some_date" -0.16
weight "word dates": "Say[if] Known" -0.06, "Say[show] shows" -0.18, "Say[show] shows some_date" 0.21
weight "word day": "Field[is=plain,n=yes,of=date] some_date" -0.1, "Say[show] shows" -0.14, "Say[show] shows some_date" 0.13
weight "word decreasing": "Say[order] descending" 0.07
weight "word descending": "Say[order] descending" 0.11, "Say[order]/Field sorts descending" -0.04
weight "word described": "Say[if]/Bound some_description" 0.17, "Say[show] shows some_description" -0.12
weight "word description": "Say[show] shows" 0.05
weight "word descriptions": "Say[show] shows" -0.12
weight "word detail": "Say[show] shows" -0.06
weight "word details": "Say[if]/Bound" -0.32, "Say[show] everything" -0.06, "Say[show] shows" 0.35
weight "word different": "Field[is=?1,n=?2]/Field[is=?1,n=?2]" 0.4, "Say[per]/Field[is=row] per" -0.45, "Say[show] distinct" -0.07
weight "word distinct": "Field[is=?1,n=?2]/Field[is=?1,n=?2]" 0.1, "Say[show] distinct" -0.26
weight "word do": "Say[ask] whether" -0.06
weight "word do not": "Say[if] Known some_row ¬" -0.25
weight "word do we have": "Say[ask] whether" -0.11
weight "word does": "Say[ask] whether" -0.06
weight "word each": "Say[per] per some_field" 0.14, "Say[per]/Field[is=plain] per" 0.09, "Say[per]/Field[is=row] per" 0.52
weight "word earliest": "Say[rank] lowest some_date" 0.04, "Say[rank]/Field[is=plain,n=yes] lowest" 0.06, "Say[show]/Field[is=plain,n=yes] shows Min" -0.07
weight "word email": "Say[show] shows" 0.05
weight "word emails": "Say[show] shows" -0.06
weight "word enrollment": "Say[show] shows" 0.12
weight "word every": "Say[per]/Field[is=plain] per" 0.06, "Say[per]/Field[is=row] per" 0.13
weight "word everything": "Say[show] everything" -0.09
weight "word except": "Say[if]/Ifs also ¬" 0.13, "Say[if]/Ifs ¬" -0.12
weight "word female": "Say[if] = some_column" 0.08, "Say[if] StartsWith some_gender" -0.05
weight "word fewest": "Say[rank]/Field[is=row] lowest Count" -0.05
weight "word first": "Say[rank] lowest some_date" -0.05, "Say[rank] lowest some_field" -0.16, "Say[rank] lowest some_number" -0.1, "Say[show] shows" 0.27
weight "word first {n:number}": "Say[cut] takes" 0.24
weight "word founded": "Field[is=plain,n=yes,of=amount]" -0.2, "Say[if]/Bound" 0.08, "Say[show] shows" 0.23
weight "word from": "Bound[date]/Val[date] ≥" -0.22, "Bound[date]/Val[other] ≥" -0.14, "Field[is=plain,n=yes,of=date] some_start" -0.1, "Say[show] shows some_start" -0.17
weight "word full name": "Say[show] shows some_label" -0.09
weight "word full names": "Say[show] shows some_label" -0.26, "Say[show] shows some_row" 0.66
weight "word gender": "Say[if] =" -0.09, "Say[show] shows" 0.21, "Say[show] shows Sum" -0.06
weight "word greater": "Bound[number]/Val[number] >" 0.11
weight "word greatest": "Say[rank] highest Count some_row" -0.06, "Say[rank] highest some_number" -0.16, "Say[rank]/Field[is=plain,n=yes] highest" 0.26, "Say[rank]/Field[is=total] highest" 0.09
weight "word has": "Say[ask] whether" -0.09
weight "word have": "Say[ask] whether" -0.1
weight "word headquarters": "Say[if]/Bound" 0.05, "Say[show] shows" 0.09
weight "word height": "Field[is=plain,n=yes,of=amount]" -0.1, "Say[if] some_height >" 0.09, "Say[if]/Bound" 0.11
weight "word heights": "Say[show] shows" 0.13
weight "word higher": "(Say[if]/Val)/Field[n=yes] >" 0.21, "Bound[number]/Val[field] >" -0.1, "Bound[number]/Val[number] >" -0.11, "Bound[number]/Val[other] >" -0.14, "Say[if]/Val some_height >" -0.08
weight "word highest": "(Say[rank]\\Num)/Field[n=yes] highest takes" 0.48, "(Say[rank]\\Num)/Field[n=yes] highest takes shows" -0.34, "Field[is=total,n=yes]/Field[is=plain,n=yes] Max" -0.07, "Say[rank] highest Count some_row" -0.25, "Say[rank] highest some_field" 0.09, "Say[rank] highest some_height" -0.09, "Say[rank] highest some_number" 0.23, "Say[rank]/Field[is=plain,n=no] highest Count" -0.1, "Say[rank]/Field[is=plain,n=yes] highest" 0.15, "Say[rank]/Field[is=total] highest" -0.07
weight "word highest first": "Say[order] descending" 0.18
weight "word hours": "Say[show] shows" -0.07
weight "word how many": "Field[is=total,n=yes] Count some_row" -0.06, "Field[is=total,n=yes]/Field[is=plain] Count" 0.11, "Field[is=total,n=yes]/Field[is=row] Count" -0.04, "Say[show] shows Count some_field" 0.15, "Say[show]/Field[is=plain,n=no] shows Count Known" -0.12, "Say[show]/Field[is=plain,n=yes] shows" 0.43, "Say[show]/Field[is=plain,n=yes] shows Sum" -0.33, "Say[show]/Field[is=plain] shows Count" 0.37, "Say[show]/Field[is=row] shows Count" -0.14
weight "word how much": "Say[show]/Field[is=plain,n=yes] shows" 0.1, "Say[show]/Field[is=plain,n=yes] shows Sum" -0.08
weight "word how old": "Say[if] some_age >" -0.21, "Say[show] shows Sum some_age" 0.2
weight "word id": "Field[is=plain,n=no]" -0.11, "Say[if]/Bound some_key" -0.1, "Say[if]/Bound[number]" 0.48, "Say[show] shows" -0.2, "Say[show] shows some_key" 0.11
weight "word ids": "Field[is=plain,n=no]" -0.11, "Say[if]/Bound[number]" -0.21, "Say[show] shows" 0.29, "Say[show] shows some_key" 0.07
weight "word in": "Say[if]" -0.58, "Say[show] shows" -0.07
weight "word in total": "Say[show] shows Sum some_number" -0.14, "Say[show]\\Field[is=plain,n=yes] shows Sum" 0.09
weight "word info": "Say[show] everything" -0.11
weight "word information": "Say[show] everything" -0.46
weight "word is": "Say[ask] whether" 0.19
weight "word is there": "Say[ask] whether" -0.25
weight "word it": "Say[show] shows some_field" 0.08
weight "word kind": "Say[show] shows some_kind" -0.12
weight "word largest": "(Say[rank]\\Num)/Field[n=yes] highest takes" -0.15, "(Say[rank]\\Num)/Field[n=yes] highest takes shows" 0.21, "Field[is=total,n=yes]/Field[is=plain,n=yes] Max" -0.05, "Say[rank]/Field[is=plain,n=yes] highest" 0.15, "Say[rank]/Field[is=total] highest" 0.18, "Say[rank]\\Field[n=yes] highest" 0.16, "Say[show] shows Max some_number" -0.24, "Say[show]/Field[is=plain,n=yes] shows Max" -0.1
weight "word last": "Say[rank] highest some_date" -0.11, "Say[rank] highest some_field" 0.27, "Say[rank]/Field[is=plain,n=yes] highest" -0.2, "Say[show] shows" -0.09
weight "word last month": "Bound[date] MonthsAgo =" 0.08
weight "word last week": "Bound[date] WeeksAgo =" 0.06
weight "word last year": "Bound[date] YearsAgo =" 0.04
weight "word latest": "Say[rank] highest some_date" -0.05, "Say[rank]/Field[is=plain,n=yes] highest" -0.08, "Say[rank]\\Field[n=yes] highest" 0.11, "Say[show] shows Max some_date" 0.08, "Say[show]/Field[is=plain,n=yes] shows Max" -0.07
weight "word least": "Say[rank] lowest Count some_row" -0.08, "Say[rank] lowest some_field" 0.07, "Say[rank] lowest some_number" 0.23, "Say[rank]/Field[is=plain,n=yes] lowest" -0.08, "Say[rank]/Field[is=row] lowest Count" 0.19, "Say[rank]/Field[is=total] lowest" -0.2, "Say[rank]\\Field[n=yes] lowest" 0.14, "Say[show] shows Min some_number" -0.08, "Say[show]/Field[is=plain,n=yes] shows Min" -0.12
weight "word length": "Field[is=plain,n=yes,of=amount]" 0.07, "Say[show] shows" 0.16
weight "word letter": "Bound[text]/Text Contains" -0.07
weight "word located": "Say[show] shows some_place" -0.13
weight "word location": "Say[show] shows some_place" -0.11
weight "word locations": "Field[is=plain,n=no]" 0.12, "Field[is=plain,n=no] some_place" -0.07, "Field[is=row,n=no]" 0.06, "Say[if]" -0.13, "Say[if] Known" -0.08
weight "word longest": "Say[rank] highest some_number" 0.12
weight "word lower": "Bound[number]/Val[number] <" -0.05, "Bound[number]/Val[other] <" 0.12
weight "word lowest": "(Say[rank]\\Num)/Field[n=yes] lowest takes" 0.06, "(Say[rank]\\Num)/Field[n=yes] lowest takes shows" -0.08, "Say[rank] lowest some_field" 0.06, "Say[rank] lowest some_height" -0.04, "Say[rank] lowest some_number" 0.28, "Say[rank]/Field[is=plain,n=yes] lowest" 0.2, "Say[show] shows Min some_number" -0.1, "Say[show]/Field[is=plain,n=yes] shows Min" -0.13
weight "word male": "Say[if] = some_column" 0.25, "Say[if] StartsWith some_gender" -0.18
weight "word males": "Say[if] StartsWith some_gender" 0.18
weight "word max": "Say[rank] highest some_number" -0.08, "Say[rank]/Field[is=plain,n=yes] highest" -0.06, "Say[show]/Field[is=plain,n=yes] shows Max" 0.1
weight "word maximum": "Say[rank] highest Count some_row" -0.11, "Say[rank] highest some_field" -0.04, "Say[rank] highest some_number" 0.05, "Say[rank]/Field[is=plain,n=yes] highest" -0.39, "Say[rank]/Field[is=total] highest" -0.16, "Say[show] shows Max some_number" 0.38, "Say[show]/Field[is=plain,n=yes] shows Max" 0.28
weight "word mean": "Say[show]/Field[is=plain,n=yes] shows Mean" 0.14
weight "word min": "Say[rank]/Field[is=plain,n=yes] lowest" -0.14, "Say[show] shows Min some_number" -0.06, "Say[show]/Field[is=plain,n=yes] shows Min" 0.18
weight "word minimum": "Field[is=total,n=yes]/Field[is=plain,n=yes] Min" -0.06, "Say[rank] lowest some_field" 0.1, "Say[rank] lowest some_number" -0.17, "Say[rank]/Field[is=plain,n=yes] lowest" -0.26, "Say[show] shows Min some_number" 0.24, "Say[show]/Field[is=plain,n=yes] shows Min" 0.28
weight "word money": "Field[is=plain,n=yes,of=amount] some_amount" 0.04
weight "word month": "Field[is=plain,n=yes] MonthStart some_date" -0.04
weight "word more": "(Say[if]/Val)/Field[n=yes] >" 0.05, "Bound[number]/Val[number] >" 0.16
weight "word most": "(Say[rank]\\Num)/Field[n=yes] highest takes shows" 0.06, "Say[rank] highest Count some_row" 0.31, "Say[rank] highest some_field" -0.19, "Say[rank] highest some_number" -0.45, "Say[rank]/Field[is=plain,n=no] highest Count" -0.07, "Say[rank]/Field[is=plain,n=yes] highest" 0.32, "Say[rank]/Field[is=row] highest Count" 0.12, "Say[rank]/Field[is=total] highest" 0.17, "Say[rank]\\Field[n=yes] highest" 0.08
weight "word most common": "Say[rank] highest Count some_row" 0.26, "Say[rank]/Field per highest Count some_row" -0.16
weight "word most frequently": "Say[rank] highest Count some_row" 0.08, "Say[rank]/Field per highest Count some_row" -0.08
weight "word most popular": "Say[rank] highest Count some_row" -0.2, "Say[rank]/Field per highest Count some_row" 0.24
weight "word most recent": "Say[rank] highest some_date" 0.18, "Say[rank] highest some_number" 0.06, "Say[show] shows Max some_date" -0.11
weight "word most recently": "Say[rank] highest some_date" -0.07
weight "word most times": "Say[rank] highest Count some_row" -0.04
weight "word name": "Field[is=plain,n=no]" -0.1, "Field[is=plain,n=no] some_label" -0.06, "Say[if] Known" -0.21, "Say[if]/Bound" 0.12, "Say[show] shows" -0.41, "Say[show] shows some_label" 0.26, "Say[show] shows some_row" -0.23
weight "word named": "Say[if]/Bound" 0.08, "Say[show] shows" 0.19
weight "word names": "Field[is=plain,n=no]" -0.1, "Say[if] Known" 0.06, "Say[if]\\Bound" -0.05, "Say[show] shows" -1.19, "Say[show] shows some_label" -0.16, "Say[show] shows some_row" 0.47
weight "word nationality": "Field[is=plain,n=no]" -0.12, "Say[show] shows" 0.12
weight "word never": "Say[if]/Ifs ¬" -0.17
weight "word no": "Bound[?1]/Bound[?1] ¬" -0.36, "Say[if]/Field[is=plain] Known ¬" -0.06, "Say[if]/Ifs ¬" -0.06
weight "word not": "Bound[?1]/Bound[?1] ¬" 0.19, "Say[if] Known some_row ¬" 0.04, "Say[if]/Ifs also ¬" -0.16, "Say[if]/Ifs ¬" 0.3
weight "word number": "Field[is=plain,n=no]" 0.07, "Field[is=plain,n=yes,of=amount]" -0.08, "Field[is=total,n=yes] Count some_row" -0.06, "Say[if] Known" -0.05, "Say[show] shows" -0.65, "Say[show] shows Count some_field" 0.07, "Say[show] shows Count some_row" -0.49
weight "word number of": "Field[is=plain,n=yes]/Field[is=plain,n=yes]" 0.36, "Field[is=total,n=yes] Count some_row" 0.1, "Field[is=total,n=yes]/Field[is=plain,n=yes] Sum" 0.18, "Field[is=total,n=yes]/Field[is=plain] Count" -0.06, "Say[show] shows Count some_field" 0.09, "Say[show] shows Count some_row" -0.09, "Say[show]/Field[is=plain,n=yes] shows" -0.5, "Say[show]/Field[is=plain,n=yes] shows Sum" -0.11, "Say[show]/Field[is=plain] shows Count" 0.06, "Say[show]/Field[is=row] shows Count" 0.37
weight "word old": "Say[show] shows some_age" -0.1
weight "word older": "Say[if]/Val some_age >" -0.09
weight "word oldest": "Say[rank] highest some_age" 0.23, "Say[rank] lowest some_date" -0.09, "Say[show] shows Max some_age" -0.05, "Say[show] shows Min some_date" -0.06
weight "word one": "Say[show] shows some_field" 0.14
weight "word ones": "Say[show] shows some_row" -0.07
weight "word opened": "Say[if]/Bound" 0.09
weight "word or": "(Bound[?1]\\Bound[?1])/Bound[?1] ∨" 0.06, "(Say[if]\\Say[if])/Ifs ∨" -0.07
weight "word order": "Field[is=row,n=no]" 0.15, "Say[if]" -0.05, "Say[order] ascending" 0.32, "Say[order]/Field sorts" -0.39, "Say[show] shows" 0.05
weight "word order by": "Say[order]/Field sorts" 0.06
weight "word ordered": "Field[is=plain,n=yes,of=amount]" 0.18, "Say[order] ascending" 0.25, "Say[order]/Field sorts" -0.07, "Say[show] shows" -0.1
weight "word over": "Bound[number]/Val[number] >" -0.13, "Bound[number]/Val[other] >" 0.23
weight "word people": "Field[is=row,n=no]" -0.32, "Say[if]" 0.28, "Say[show] shows" 0.05, "Say[show] shows Count" -0.08, "Say[show] shows some_population" -0.12, "Say[show] shows some_row" -0.12
weight "word per": "Say[per]/Field[is=plain] per" -0.2, "Say[per]/Field[is=row] per" 0.25
weight "word phone": "Say[show] shows" -0.06
weight "word phone number": "Say[show] shows some_phone" 0.21
weight "word points": "Field[is=plain,n=yes,of=amount]" -0.21, "Say[if] >" -0.06
weight "word population": "Field[is=plain,n=yes,of=amount]" 0.07, "Say[show] shows" -0.04
weight "word position": "Say[if]/Bound" -0.07, "Say[show] shows" 0.12
weight "word price": "Field[is=plain,n=yes,of=amount]" 0.39, "Field[is=plain,n=yes,of=amount] some_price" -0.14, "Say[if]/Bound" -0.09, "Say[show] shows" 0.06, "Say[show] shows Sum some_price" -0.1, "Say[show] shows some_price" -0.06
weight "word prices": "Field[is=plain,n=yes,of=amount]" -0.05, "Say[if] >" 0.18, "Say[if]/Bound" 0.14, "Say[show] shows" -0.1
weight "word quantity": "Field[is=plain,n=yes,of=amount]" -0.13, "Say[show] shows" -0.08
weight "word rank": "Field[is=plain,n=yes,of=amount]" -0.43, "Say[if]/Bound" 0.1, "Say[order]/Field sorts" -0.08, "Say[show] shows" 0.44
weight "word records": "Say[if]" 0.07, "Say[if]\\Bound[number] Count some_row" 0.22
weight "word result": "Field[is=plain,n=no]" -0.05, "Say[show] shows" 0.11
weight "word results": "Say[show] shows" -0.1
weight "word reverse": "Say[order] descending" 0.06
weight "word role": "Say[if]" -0.04, "Say[show] shows" 0.07
weight "word s": "Say[if]" -0.09, "Say[show] shows" 0.07
weight "word sales": "Field[is=plain,n=yes,of=amount]" 0.15, "Say[show] shows" -0.15
weight "word same": "Bound[number]/Val[other] =" -0.05
weight "word score": "Field[is=plain,n=yes,of=amount]" 0.22, "Say[show] shows" -0.26
weight "word shortest": "Say[rank] lowest some_number" -0.08
weight "word smaller": "(Say[if]/Val)/Field[n=yes] <" -0.08, "Bound[number]/Val[number] <" 0.09
weight "word smallest": "Say[rank] lowest some_number" -0.11, "Say[rank]/Field[is=plain,n=yes] lowest" 0.14, "Say[show]/Field[is=plain,n=yes] shows Min" -0.07
weight "word some": "Val[other]/Ifs answer shows Min" 0.15
weight "word sort": "Say[order] ascending" 0.13
weight "word sort by": "Say[order]/Field sorts" -0.11
weight "word sorted": "Say[order] ascending" -0.2
weight "word sorted by": "Say[order]/Field sorts" 0.23
weight "word start": "Say[show] shows some_start" 0.06
weight "word started": "Bound[text]/Text StartsWith" -0.27
weight "word state": "Say[if]\\Bound" -0.05, "Say[show] shows" 0.14
weight "word string": "Bound[text]/Text Contains" -0.17
weight "word substring": "Bound[text]/Text Contains" 0.06
weight "word sum": "Say[show]/Field[is=plain,n=yes] shows Sum" 0.17
weight "word tallest": "Say[rank] highest some_height" 0.33, "Say[show] shows Max some_height" -0.1
weight "word that": "Say[show] shows some_field" -0.37
weight "word them": "Say[show] shows some_field" 0.36, "Say[show] shows some_row" -0.28
weight "word they": "Say[show] shows some_row" 0.27
weight "word those": "Say[show] shows some_field" -0.28, "Say[show] shows some_row" -0.25
weight "word time": "Field[is=plain,n=yes,of=date] some_date" -0.07, "Say[if] Known some_date" -0.04, "Say[show] shows some_date" -0.05
weight "word times": "Say[if]\\Bound[number] Count some_row" -0.21
weight "word titles": "Say[show] shows" 0.12, "Say[show] shows some_label" -0.05
weight "word to": "(Bound[?1]\\Val[?1])/Val[?1] ≥ ≤" -0.04, "Say[show] shows some_end" 0.08
weight "word top": "Say[rank] highest some_number" 0.19, "Say[rank]/Field[is=plain,n=yes] highest" -0.14, "Say[rank]/Field[is=total] highest" -0.05, "Say[show] shows Max some_number" -0.11, "Say[show]/Field[is=plain,n=yes] shows Max" 0.09
weight "word top {n:number}": "Say[cut] takes leading" 0.04
weight "word total": "(Say[show]/Field[is=plain,n=yes])/Field[is=plain,n=yes] shows Sum" -0.1, "Field[is=plain,n=yes,of=amount]" -0.17, "Field[is=plain,n=yes,of=amount] some_amount" -0.09, "Field[is=total,n=yes]/Field[is=plain,n=yes] Sum" 0.16, "Say[show] shows" -0.38, "Say[show] shows Sum some_number" 0.11, "Say[show] shows some_amount" -0.08, "Say[show]/Field[is=plain,n=yes] shows Sum" 0.51
weight "word total number of": "Say[show] shows Count some_field" -0.11, "Say[show] shows Count some_row" 0.07, "Say[show]/Field[is=plain] shows Count" 0.06
weight "word type": "Field[is=plain,n=no]" -0.05, "Field[is=plain,n=no] some_kind" -0.16, "Field[is=row,n=no]" -0.08, "Say[if]" -0.21, "Say[if]/Bound" 0.15, "Say[if]\\Bound" -0.1, "Say[show] shows" 0.15, "Say[show] shows some_kind" 0.04
weight "word types": "Field[is=plain,n=no]" -0.2, "Field[is=row,n=no]" -0.12, "Say[if]" -0.11, "Say[show] shows" 0.31
weight "word under": "Bound[number]/Val[number] <" 0.14, "Bound[number]/Val[other] <" 0.07
weight "word value": "Field[is=plain,n=yes,of=amount] some_amount" -0.07, "Say[show] shows" 0.18, "Say[show] shows Sum some_amount" 0.07, "Say[show] shows some_amount" -0.1
weight "word values": "Say[show] shows" 0.1
weight "word was": "Say[ask] whether" 0.16
weight "word weight": "Field[is=plain,n=yes,of=amount]" -0.08, "Field[is=plain,n=yes,of=amount] some_weight" 0.18, "Say[show] shows" -0.06
weight "word weights": "Say[show] shows" 0.15
weight "word when": "Say[show] shows some_date" -0.08
weight "word where": "Say[show] shows some_place" 0.47
weight "word which one": "Say[show] shows some_row" -0.11
weight "word which ones": "Say[show] shows some_row" -0.46
weight "word without": "Say[if] Known some_row ¬" 0.05
weight "word word": "Bound[text]/Text Contains" -0.18
weight "word year": "(Say[if]\\(Bound/Val[date]))/Val[date]" 0.17, "Say[if]/Bound" -0.21, "Say[show] shows" 0.06, "Say[show] shows Sum" -0.1
weight "word years": "Field[is=plain,n=yes] Year some_date" 0.04, "Say[if] >" -0.07, "Say[if]/Bound" -0.06, "Say[if]\\Bound" -0.1, "Say[show] shows Year some_date" 0.21
weight "word years old": "Field[is=plain,n=yes,of=amount] some_age" 0.15, "Say[if]\\Bound some_age" 0.06, "Say[show] shows some_age" -0.1
weight "word younger": "Say[if]/Val some_age <" 0.09
weight "word youngest": "Say[rank] highest some_date" -0.1, "Say[rank] lowest some_age" 0.15
weight "word {d:date}": "Bound[date] =" -0.76, "Val[date]" 0.16
weight "word {n:amount}": "Bound[number] =" -0.57, "Num" 0.08, "Val[number]" 0.7
weight "word {n:later_place}": "Say[cut] takes_nth" -0.1
weight "word {n:month}": "Bound[date] Month =" -0.06
weight "word {n:number}": "Say[cut] takes" -0.49
weight "word {n:year}": "Bound[date] =" 0.37, "Val[date]" 0.06
