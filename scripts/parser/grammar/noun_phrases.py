"""Rules for noun phrases, in the notation of rules.py. Their slots inherit the kind of the whole."""

NOUN_PHRASES = """
@n#
40 <noun#>
8 <adj> <noun#> => ($noun# :S-of $adj)
0.6 <adj1> <adj2> <noun#> => ($noun# :S-of $adj1 :S-of $adj2)
0.5 very <gadj> <noun#> => ($noun# :S-of ($gadj :degree (very)))
0.7 <unadj> <noun#> => ($noun# :S-of $unadj)
0.3 [former|alleged|fake|other] <noun#> => ($noun# [:time (former)|:ARG1-of (allege-01)|:ARG1-of (fake-02)|
    :mod (other)]) ; person
0.7 <nationality> <noun#> => ($noun# :mod $nationality)
1.2 <affiliation> <noun#> => ($noun# :mod $affiliation) ; person
3 <material> <noun#> => ($noun# :mod $material) ; object

@nbar#
16 <n#>
2 <relative#>
1.5 <placed#>

@placed#
3 <n#> {in|in|at} the <n1:n~place> => ($n# :location $n1)
4 <n#> [near|behind|next to|beside|in front of] <plain~any> => ($n# :location
    ([near-02 :ARG2|behind :op1|next-to :op1|beside :op1|in-front-of :op1] $plain))
1 <n#> from <where> => ($n# :source $where)
1 <n#> with {a|the} <n1:n~object> => ($n# :ARG0-of (have-03 :ARG1 $n1)) ; person
0.6 <n#> without a <n1:n~object> => ($n# :ARG0-of (have-03 :polarity - :ARG1 $n1)) ; person
3 <n#> [on|under] the <n1:noun~object> => ($n# :location [$n1|(under :op1 $n1)]) ; thing

@relative#
8 <x:n#> <x.who> <act.simple> => ($x :such-that $act) ; being
2 <x:n#> <x.who> <fin> => ($x :such-that $fin)
2.5 <x:n#> <x.who> <vp.neg> => ($x :such-that ($vp :polarity -))
1.5 <x:n#> <x.who> <x.be> <adj> => ($x :such-that ($adj :S $x))
5 <x:n#> {<x.who>|that|} <y:plain~person> <done@y.simple> => ($x :such-that ($done :S $y :O $x))
1 <x:n#> {<x.who>|that|} <y:plain~person> <done@y.neg> => ($x :such-that ($done :polarity - :S $y :O $x))
0.7 <x:n#> {that|} <y:quantified~person> <done@y.past> => ($x :such-that ($done :S $y :O $x))
1.5 <x:n#> <done.en> by <plain~person> => ($x :O-of ($done :S $plain))
0.7 <x:n#> <done.en> in the <n1:noun~place> => ($x :O-of ($done :location $n1))
1.5 <x:n#> <deed.ing> => ($x :such-that $deed) ; being
1 <x:noun#> whose <y:noun~animal> <act@y.past> => ($x :poss-of ($y :such-that $act)) ; person
0.5 <x:noun#> whose <y:noun~thing> <plain> <done~y.past> => ($x :poss-of ($y :O-of ($done :S $plain)))
    ; person
0.5 <x:noun#> who <act1.simple> {who|that|and who} <act2.simple> => ($x :such-that $act1 :such-that $act2)
    ; person
0.3 <x:noun#> whom <plain> <done.past> => ($x :O-of ($done :S $plain)) ; person

@plain
10 the <n>
2.5 the <ns>
4 a <n>
12 <name> ; person
2 <name> ; animal

@definite
8 the <n>
2 the <ns>
11 <name> ; person
2 <name> ; animal
1 <possessed>
0.8 [this|that] <n> => ($n :mod ([this|that]))
0.3 [these|those] <ns> => ($ns :mod ([this|that]))

@single
4 the <n>
6 <name> ; person
1 <name> ; animal

@one_place
1 <city>
1 <country>

@where
5 <one_place>
0.5 <continent>

@possessed
3 <single~person.poss> <n> => ($n :poss $single) ; thing
3 <single~person.poss> <n> => ($n :poss $single) ; animal
0.7 the <nouns~person.poss> <ns> => ($ns :poss $nouns)
2 <single.poss> <noun> => ($noun :poss $single) ; person
3 [his|her|my|your|our|their] {<n:n>|<n:ns>} => ($n :poss ([he|she|i|you|we|they]))
3 <single.poss> <kin> => (person :ARG0-of (have-rel-role-91 :ARG1 $single :ARG2 $kin)) ; person
3 [his|her|my|your|our|their] <kin> => (person :ARG0-of (have-rel-role-91 :ARG1 ([he|she|i|you|we|they])
    :ARG2 $kin)) ; person
0.7 {the|a} <kin> of <single> => (person :ARG0-of (have-rel-role-91 :ARG1 $single :ARG2 $kin)) ; person
0.4 <name~person.poss> <kin>'s <noun> => ($noun :poss (person :ARG0-of (have-rel-role-91 :ARG1 $name
    :ARG2 $kin)))

@pronoun
6 [he|she|they] => ([he|she|they]) ; [he|she|they]
3 [I|we|you] => ([i|we|you]) ; [I|we|you] person

@np
30 <plain>
5 <definite>
2 <possessed>
5 <pronoun> ; person
1 it => (it) ; it thing
0.5 it => (it) ; it animal
1.6 {the|the|a} <relative>
0.5 the <relatives>
1.6 {the|the|a} <placed>
0.4 the <placeds>
1.5 <ns>
6 <quantified>
1.2 <coordinated>
0.3 <name>, {the|a} <n>, => ($name :mod $n) ; person
0.3 the <noun> <name> => ($name :mod $noun) ; person
0.2 <x:name>, who <act.past>, => ($x :such-that $act) ; person
0.2 the <gadj.est> <noun> => ($noun :ARG1-of (have-degree-91 :ARG2 $gadj :ARG3 (most)))
0.15 a <gadj.er> <noun> => ($noun :ARG1-of (have-degree-91 :ARG2 $gadj :ARG3 (more)))
0.2 the [first|second|third] <noun> => ($noun :ord (ordinal-entity :value [1|2|3]))
0.2 another <noun> => ($noun :mod (another))

@obj
8 <plain>
2 a <n>
6 <np>

@coordinated
5 <plain1> and <plain2> => (and :op1 $plain1 :op2 $plain2) ; they
3 {either |}<single1> or <single2> => (or :op1 $single1 :op2 $single2) ; it
1 {either |}a <n1> or a <n2> => (or :op1 $n1 :op2 $n2) ; it
1 both <single1> and <single2> => (and :op1 $single1 :op2 $single2 :mod (both)) ; they
1.5 <single1>, <single2>{,|} [and|or] <single3> => ([and|or] :op1 $single1 :op2 $single2 :op3 $single3)
    ; [they|it]
0.4 <name1>, <name2>, <name3>{,|} and <name4> => (and :op1 $name1 :op2 $name2 :op3 $name3 :op4 $name4)
    ; they person
1 {the |}<nouns1> and <nouns2> => (and :op1 $nouns1 :op2 $nouns2) ; they
0.6 <counted1> [and|or] <counted2> => ([and|or] :op1 $counted1 :op2 $counted2) ; they
0.3 every <noun1> [and|or] every <noun2> => ([and|or] :op1 ($noun1 :mod (every)) :op2 ($noun2 :mod (every)))
    ; it

@counted
1 <num> <ns> => ($ns :quant $num)

@group
5 the <nbars>
0.6 [these|those] <ns> => ($ns :mod ([this|that]))
0.6 [his|her|my|our] <ns> => ($ns :poss ([he|she|i|we]))
0.6 the <num> <ns> => ($ns :quant $num)

@quantified
12 [every|every|every|each] <nbar> => ($nbar :mod ([every|every|every|each]))
7 all <nbars> => ($nbars :mod (all))
1.5 both <nbars> => ($nbars :mod (both))
14 [some|some|some|most|most|many|many|few|a few|several] <nbars> => ($nbars :quant
    ([some|some|some|most|most|many|many|few|few|several]))
1 some <nbar> => ($nbar :quant (some))
4 <num> <nbars> => ($nbars :quant $num)
1 one <nbar> => ($nbar :quant 1)
8 <bound> <nbars> => ($nbars :quant $bound)
2 [at least|at most|exactly|more than] one <nbar> =>
    ($nbar :quant ([at-least|at-most|exact|more-than] :op1 1))
0.6 <large> <ns> => ($ns :quant $large)
0.4 {a lot of|lots of} <ns> => ($ns :quant (lot))
3 [all|all of|each of] <group> => ($group :mod ([all|all|each])) ; [they|they|it]
0.7 both of the <nbars> => ($nbars :mod (both))
1 [almost all|nearly all] <nbars> => ($nbars :mod (all :mod ([almost|near])))
0.5 [almost|nearly] every <nbar> => ($nbar :mod (every :mod ([almost|near])))
6 <partitive>
3 [everyone|everybody|someone|somebody] => ([everyone|everybody|someone|somebody]) ; he person
0.8 <x:anybody> who <act.simple> => ($x :such-that $act) ; person
2 [everything|something] => ([everything|something]) ; it thing
1 only {<n:nbars>|<n:single>} => ($n :mod (only))
0.6 only <num> <ns> => ($ns :quant $num :mod (only))
0.3 every <noun> except <name> => ($noun :mod (every) :ARG2-of (except-01 :ARG1 $name)) ; person

@anybody
1 [everyone|everybody|someone|anyone] => ([everyone|everybody|someone|anyone]) ; he

@partitive
3 [some|many|few|several|a few] of <group> => (&group :quant ([some|many|few|several|few])
    :ARG1-of (include-91 :ARG2 $group)) ; they
2 <few> of the <nbars> => (&nbars :quant $few :ARG1-of (include-91 :ARG2 $nbars)) ; they
1 one of the <nbars> => (&nbars :quant 1 :ARG1-of (include-91 :ARG2 $nbars)) ; it
1 <bound> of the <ns> => (&ns :quant $bound :ARG1-of (include-91 :ARG2 $ns)) ; they
3 [most of|most of|half of|half] <group> => (&group :ARG1-of (include-91 :ARG2 $group
    :ARG3 ([most|most|half|half]))) ; they
1 [more than|less than|at least] half of the <ns> => (&ns :ARG1-of (include-91 :ARG2 $ns
    :ARG3 ([more-than|less-than|at-least] :op1 (half)))) ; they
1.5 <share>{ percent| percent|%} of {the |}<ns> => (&ns :ARG1-of (include-91 :ARG2 $ns
    :ARG3 (percentage-entity :value $share))) ; they
0.4 [more than|less than|at least] <share> percent of the <ns> => (&ns :ARG1-of (include-91 :ARG2 $ns
    :ARG3 ([more-than|less-than|at-least] :op1 (percentage-entity :value $share)))) ; they

@no
6 no <nbar> => ($nbar :no -)
4 no <nbars> => ($nbars :no -)
3 [nobody|nobody|no one] => (nobody) ; he person
0.5 <x:nobody> who <act.simple> => ($x :such-that $act) ; person
2 nothing => (nothing) ; it thing
2 none of <group> => (&group :quant (none) :ARG1-of (include-91 :ARG2 $group)) ; they
1 neither <n> => ($n :mod (neither))
0.5 neither of the <ns> => (&ns :quant (neither) :ARG1-of (include-91 :ARG2 $ns)) ; it
1.2 <neither_nor>

@neither_nor
1 neither <single1> nor <single2> => (neither :op1 $single1 :op2 $single2) ; it

@two
1 <single1> and <single2> => (and :op1 $single1 :op2 $single2) ; they

@people
1 people => (person) ; they

@restricted
3 [every|each|no] <relative> => ($relative [:mod (every)|:mod (each)|:no -])
3 [all|some|most|no] <relatives> => ($relatives [:mod (all)|:quant (some)|:quant (most)|:no -])

@donkey
3 [every|every|no|any] <n> <n.who> <keeping> => ($n [:mod (every)|:mod (every)|:no -|:mod (any)]
    :ARG0-of $keeping)
1 [most|all] <ns> who own a <n~animal> => ($ns [:quant (most)|:mod (all)] :ARG0-of (own-01 :ARG1 $n))

@keeping
1 [owns|owns|has|buys|finds] a <n~animal> => ([own-01|own-01|have-03|buy-01|find-01] :ARG1 $n)

@nobody
1 {nobody|no one} => (nobody) ; he

@not_all
3 not every <nbar> => ($nbar :mod (every :polarity -))
3 not all {|||the |of the }<nbars> => ($nbars :mod (all :polarity -))
1 not many <nbars> => ($nbars :quant (many :polarity -))
1 not [everyone|everybody] => ([everyone|everybody] :polarity -) ; he person
0.7 {no|not} [more|fewer] than <num> <ns> => ($ns :quant ([more-than|less-than] :op1 $num :polarity -))

@any
5 any {<n:nbar>|<n:nbars>} => ($n :mod (any))
3 [anyone|anybody] => ([anyone|anybody]) ; he person
3 anything => (anything) ; it thing
0.7 any of the <ns> => (&ns :mod (any) :ARG1-of (include-91 :ARG2 $ns))

@general
6 <quantified>
3 <nbars>
3 <no>
1 <not_all>
"""
