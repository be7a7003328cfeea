"""Rules for numbers, times, measures and degrees, in the notation of rules.py."""

MODIFIERS = """
@bound
10 [at least|at least|at most|at most|exactly|exactly|more than|more than|fewer than|less than] <num> =>
    ([at-least|at-least|at-most|at-most|exact|exact|more-than|more-than|less-than|less-than] :op1 $num)
1 <num> or [more|more|fewer] => ([at-least|at-least|at-most] :op1 $num)
1 [about|almost|over|up to] <num> => ([about|almost|over|up-to] :op1 $num)
0.5 [more than|at least|about] <large> => ([more-than|at-least|about] :op1 $large)
0.3 between <few> and [ten|twenty|50] => (between :op1 $few :op2 [10|20|50])
0.3 [two or three|three or four|five or six] => (or :op1 [2|3|5] :op2 [3|4|6])

@span
6 <num> [hours|hours|minutes|days|weeks|months|years|years|seconds] => (temporal-quantity :quant $num
    :unit ([hour|hour|minute|day|week|month|year|year|second]))
1.5 {a|one} [hour|minute|day|week|month|year] => (temporal-quantity :quant 1
    :unit ([hour|minute|day|week|month|year]))

@duration
5 <span>
1 [more than|less than|at least|at most|about] <span> => ([more-than|less-than|at-least|at-most|about]
    :op1 $span)

@length
1 <num> [cm|centimeters|inches|meters|feet] => (distance-quantity :quant $num
    :unit ([centimeter|centimeter|inch|meter|foot]))

@distance
1 <num> [km|kilometers|miles|meters] => (distance-quantity :quant $num
    :unit ([kilometer|kilometer|mile|meter]))

@weight
1 <num> [kg|kg|kilograms|pounds|grams|tons] => (mass-quantity :quant $num
    :unit ([kilogram|kilogram|kilogram|pound|gram|ton]))

@money
3 <num> [dollars|dollars|euros|cents] => (monetary-quantity :quant $num :unit ([dollar|dollar|euro|cent]))
1.5 $<share> => (monetary-quantity :quant $share :unit (dollar))
1 <large> [dollars|euros] => (monetary-quantity :quant $large :unit ([dollar|euro]))

@date
3 <month> <day>, <year> => (date-entity :month $month :day $day :year $year)
1 <day> <month> <year> => (date-entity :day $day :month $month :year $year)
2 <month> <day> => (date-entity :month $month :day $day)
4 <weekday> => (date-entity :weekday $weekday)
0.7 <weekday> [morning|evening|night] => (date-entity :weekday $weekday :dayperiod ([morning|evening|night]))

@period
4 <year> => (date-entity :year $year)
1 <month> => (date-entity :month $month)
1 <month> <year> => (date-entity :month $month :year $year)

@when
4 at <clock>
4 on <date>
3 in <period>
2 [yesterday|yesterday|today|recently] => ([yesterday|yesterday|today|recent])
1 last [week|month|year|night] => ([week|month|year|night] :mod (last))
1 [in the morning|in the evening|in the afternoon|at night] => (date-entity
    :dayperiod ([morning|evening|afternoon|night]))
0.4 at [noon|midnight] => (date-entity :time ["12:00"|"0:00"])
2 [before|after] {<p:clock>|<p:date>|<p:period>} => ([before|after] :op1 $p)
1 <span> ago => (before :op1 (now) :quant $span)

@soon
2 at <clock>
2 on <weekday> => (date-entity :weekday $weekday)
3 [tomorrow|tomorrow|soon|today|tonight] => ([tomorrow|tomorrow|soon|today|tonight])
1 next [week|month|year] => ([week|month|year] :mod (next))

@location
8 {in|in|at} {the|the|a} <n~place>
3 in <where~place>
1 [near|behind|outside] the <n~place> => ([near-02 :ARG2|behind :op1|outside :op1] $n)
1 [here|there|at home|outside] => ([here|there|home|outside])
0.7 in [every|each|some|most|all] <n:[noun|noun|nouns|nouns|nouns]~place> => ($n
    [:mod (every)|:mod (each)|:quant (some)|:quant (most)|:mod (all)])

@quality
14 <adj> => ($adj :S $x)
2.5 [very|very|quite|extremely|really|rather|so] <gadj> => ($gadj :S $x
    :degree ([very|very|quite|extreme|really|rather|so]))
2 <unadj> => ($unadj :S $x)

@role
1 a <nbar~x> => ($nbar :domain $x) ; one
1 <nbars~x> => ($nbars :domain $x) ; many

@rival
8 <plain~x>
2 <quantified~x>
0.6 any [other |]<noun~x> => ($noun :mod (any)[ :mod (other)|])
0.6 <coordinated~x>

@degree
12 <gadj.er> than <rival> => (have-degree-91 :ARG1 $x :ARG2 $gadj :ARG3 (more) :ARG4 $rival)
2.5 less <gadj> than <rival> => (have-degree-91 :ARG1 $x :ARG2 $gadj :ARG3 (less) :ARG4 $rival)
4 as <gadj> as <rival> => (have-degree-91 :ARG1 $x :ARG2 $gadj :ARG3 (equal) :ARG4 $rival)
1.5 [almost|at least|just] as <gadj> as <rival> => (have-degree-91 :ARG1 $x :ARG2 $gadj :ARG3 (equal)
    :ARG4 $rival :mod ([almost|at-least|just]))
1.5 [half|twice|twice|three times|ten times] as <gadj> as <rival> => (have-degree-91 :ARG1 $x :ARG2 $gadj
    :ARG3 (times :quant [0.5|2|2|3|10]) :ARG4 $rival)
1.2 [much|far|slightly|a little] <gadj.er> than <rival> => (have-degree-91 :ARG1 $x :ARG2 $gadj
    :ARG3 (more :quant ([much|far|slight|little])) :ARG4 $rival)
1.2 <length> [taller|taller|shorter] than <rival> => (have-degree-91 :ARG1 $x :ARG2 ([tall|tall|short-07])
    :ARG3 (more :quant $length) :ARG4 $rival)
0.7 <span> [older|younger] than <rival> => (have-degree-91 :ARG1 $x :ARG2 ([old|young])
    :ARG3 (more :quant $span) :ARG4 $rival) ; being
0.4 <weight> [heavier|lighter] than <rival> => (have-degree-91 :ARG1 $x :ARG2 ([heavy|light-06])
    :ARG3 (more :quant $weight) :ARG4 $rival)
0.7 <gadj.er> => (have-degree-91 :ARG1 $x :ARG2 $gadj :ARG3 (more))
1 the <gadj.est> => (have-degree-91 :ARG1 $x :ARG2 $gadj :ARG3 (most))
2 the <gadj.est> <noun~x> => (have-degree-91 :ARG1 $x :ARG2 $gadj :ARG3 (most) :ARG5 $noun) ; one
1 the <gadj.est> <noun~x> in {the <p:noun~place>|<p:where>} => (have-degree-91 :ARG1 $x :ARG2 $gadj
    :ARG3 (most) :ARG5 ($noun :location $p)) ; one
0.5 the <gadj.est> of the <nouns~x> => (have-degree-91 :ARG1 $x :ARG2 $gadj :ARG3 (most) :ARG5 $nouns)
0.5 the least <gadj> <noun~x> => (have-degree-91 :ARG1 $x :ARG2 $gadj :ARG3 (least) :ARG5 $noun) ; one
1 a <gadj.er> <noun~x> than <single~x> => ($noun :domain $x :ARG1-of (have-degree-91 :ARG2 $gadj
    :ARG3 (more) :ARG4 $single)) ; one
1.5 [too <gadj>|<gadj> enough] => (have-degree-91 :ARG1 $x :ARG2 $gadj :ARG3 ([too|enough]))
3 [too <gadj>|<gadj> enough] to <deed> => (have-degree-91 :ARG1 $x :ARG2 $gadj :ARG3 ([too|enough])
    :ARG6 $deed) ; being
"""
