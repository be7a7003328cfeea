"""Rules for clauses, in the notation of rules.py. Each family has a wording that training never sees."""

FAMILIES = {
    "simple": 6,
    "quantifier": 15,
    "existential": 3,
    "negation": 9,
    "conditional": 6,
    "subordinate": 4,
    "relative_clause": 7,
    "modified_subject": 3,
    "cleft": 3,
    "copula": 7,
    "coordination": 7,
    "comparison": 7,
    "control": 7,
    "attitude": 8,
    "modality": 4,
    "adverb": 4,
    "question": 5,
    "imperative": 0.7,
    "ellipsis": 3,
    "time_and_measure": 5,
}

CLAUSES = """
@s
20 <x:np~being> <fin> => $fin
6 <pos>
2 <x:np~thing> <fin> => $fin
1.5 <x:general~being> <vp.fin> => $vp
0.7 <weather>
0.5 <existential>
0.6 <x:plain> <thinking.simple> => $thinking

@pos
12 <x:plain~being> <act.simple> => $act
6 <x:np~being> <vp.simple> => $vp
1 <x:plain~thing> <vp.simple> => $vp
0.7 it [rains|snows|rained|is raining] => ([rain-01|snow-01|rain-01|rain-01])

@past
8 <x:np~being> <act.past> => $act
1 <x:plain~any> <passive.past> => $passive

@present
8 <x:np~being> <vp.pres> => $vp
2 <x:np~being> <x.does+not> <act> => ($act :polarity -)
1 <x:general~being> <act.pres> => $act
0.7 it [rains|snows] => ([rain-01|snow-01])

@future
6 <x:np~being> will <vp> => $vp
2 <x:np~being> {will not|won't} <vp> => ($vp :polarity -)
2 <x:np> <modal> => $modal
2 <present>

@weather
3 <x:it> <w:falling.fin> => $w
1 <x:it> <w:falling.neg> => ($w :polarity -)
1 <x:it> <w:falling.simple> <location> => ($w :location $location)
0.5 it {is|was} [cold|hot|sunny|dark] => ([cold-01|hot-05|sunny|dark-02])

@have
1 [have|buy|need] => ([have-03|buy-01|need-01])

@it
1 it => (it) ; it

@falling
1 [rain|rain|snow] => ([rain-01|rain-01|snow-01])

@simple
10 <x:np~being> <fin> => $fin
3 <x:np~any> <passive.fin> => $passive
1 <x:np~any> <x.[be|be|be+not]> <passive.ing> => ($passive[|| :polarity -])
3 <x:np> <extended.fin> => $extended
1 <x:pronoun> <fin> => $fin
0.7 <weather>
0.7 <x:company> [hired|sued|fired] <obj> => ([hire-01|sue-02|fire-02] :ARG0 $x :ARG1 $obj)
0.5 <x:company> [bought|owns|acquired] <company> => ([buy-01|own-01|acquire-01] :ARG0 $x :ARG1 $company)
1 <x:single> [hurt|washed|raised|broke] <anaphor.poss> <limb> => ([hurt-01|wash-01|raise-01|break-01]
    :ARG0 $x :ARG1 ($limb :part-of $anaphor))
1 <x:single> <done~n.simple> <anaphor.poss> <n~any> => ($done :S $x :O ($n :poss $anaphor))
1 <location>, <past> => ($past :location $location)
1 to <y:single>, <x:plain> <give.past> <plain~thing> => ($give :S $x :ARG1 $plain :ARG2 $y) ; held

@quantifier
12 <x:quantified~being> <vp.fin> => $vp
6 <x:quantified~being> <act.simple> => $act
3 <x:quantified~any> <fin> => $fin
7 <x:no~being> <vp.simple> => $vp
1.5 <x:no~any> <passive.fin> => $passive
1 <x:no> {can|could} <act> => (possible-01 :ARG1 $act)
3 <x:not_all~being> <vp.fin> => $vp
2 <x:nbars~being> <vp.pres> => $vp
6 <x:np~being> <tv.fin> <quantified~tv> => ($tv :S $x :O $quantified)
4 <x:np~being> <tv.simple> <no~tv> => ($tv :S $x :O $no)
5 <x:general~being> <tv.simple> <quantified~tv> => ($tv :S $x :O $quantified)
1 <x:quantified> <tv.simple> <no~tv> => ($tv :S $x :O $no)
2 <x:np~being> <tv.neg> <any~tv> => ($tv :polarity - :S $x :O $any)
1.5 <x:np~being> <tv.neg> <quantified~tv> => ($tv :polarity - :S $x :O $quantified)
1.2 <x:no~being> <tv.simple> <any~tv> => ($tv :S $x :O $any)
1 any <x:nbar~being> {can|could|may} <deed> => (possible-01 :ARG1 $deed :about ($x :mod (any)))
1 <x:np> <iv.simple> with {<p:quantified>|<p:no>} => ($iv :S $x :accompanier $p)
1 <x:np> <give.past> <obj~thing> to {<p:quantified>|<p:no>} => ($give :S $x :ARG1 $obj :ARG2 $p)
1 <x:general~any> <x.was> <done.en> by <quantified> => ($done :O $x :S $quantified)
1.5 the <x:ns~being> [all|all|both|each] <act.simple> => ($act :about ($x :mod ([all|all|both|each])))
0.6 the <x:ns~any> {are|were} [all|both] <quality> => ($quality :about ($x :mod ([all|both])))
0.4 <x:two> [both|each] <act.past> => ($act :about ($x :mod ([both|each])))
3 <x:np~being> <habit> => $habit
1 every single <x:n~being> <act.simple> => ($act :about ($x :mod (every :mod (single-02)))) ; held
1 the <x:ns~being> have all <act.en> => ($act :about ($x :mod (all))) ; held

@existential
3 there {is|was} a <nbar~any>
3 there {is|was} a <n~any> <location> => ($n :location $location)
3 there {are|were} {<q:num>|<q:bound>} <ns~any> <location> => ($ns :quant $q :location $location)
2 there {are|were} [some|many|few|several] <nbars~any> => ($nbars :quant ([some|many|few|several]))
1.5 there {are|were} <nbars~any>
3 there {is no <n:nbar~any>|are no <n:nbars~any>|was no <n:nbar~any>|were no <n:nbars~any>} =>
    ($n :polarity -)
3 there {is no <n:n~any>|are no <n:ns~any>|isn't a <n:n~any>|is no <n:mass>} <location> => ($n :polarity -
    :location $location)
0.7 there {aren't|are not|weren't} any <ns~any> <location> => ($ns :polarity - :mod (any) :location $location)
1 there {is|was} [nobody|nothing|someone|something] <location> => ([nobody|nothing|someone|something]
    :location $location)
1.5 there {is|was} [a|no] <x:n~being> <deed.ing> => ($deed[| :polarity -])
1.5 there {is|was} [a|no] <relative~any> => ($relative[| :polarity -])
0.5 there is [at least|exactly|at most] one <nbar~any> => ($nbar :quant ([at-least|exact|at-most] :op1 1))
1 there will be no <ns~any> <location> => ($ns :polarity - :location $location) ; held

@negation
12 <x:np~any> <vp.neg> => ($vp :polarity -)
2 <x:quantified~being> <vp.neg> => ($vp :polarity -)
2 <x:np~being> <vp.simple+never> => ($vp :polarity - :time (ever))
2 <x:np~being> <vp.pres+no_longer> => ($vp :polarity - :time (longer))
0.6 <x:np~being> <x.does+not> <act> anymore => ($act :polarity - :time (anymore))
0.6 <x:np> <x.has+not> <act.en> yet => ($act :polarity - :time (yet))
2.5 <x:np~any> <x.be> <unadj> => ($unadj :S $x)
0.7 <x:plain~any> <x.be+not> <unadj> => ($unadj :S $x :polarity -) ; twice
2 <x:np> <act1.simple> without <act2.ing> => ($act1 :manner ($act2 :polarity -))
0.5 <x:np> <iv.neg> without <act.ing> => ($iv :polarity - :S $x :manner ($act :polarity -))
1.2 <x:np> <iv.simple> without {a|the} <n~object> => ($iv :S $x :manner ($n :polarity -))
0.5 <x:np> <iv.simple> without <single> => ($iv :S $x :accompanier ($single :polarity -))
1 <x:np> neither <act1.past> nor <act2.past> => (neither :op1 $act1 :op2 $act2)
0.7 <x:np~any> <x.be> neither <quality1> nor <quality2> => (neither :op1 $quality1 :op2 $quality2)
1 <x:np> <tv.simple> neither <single1~tv> nor <single2~tv> => ($tv :S $x :O (neither :op1 $single1
    :op2 $single2))
1 <x:neither_nor> <vp.past> => $vp
1 <x:np> not only <act1.past> but also <act2.past> => (and :op1 ($act1 :mod (only :polarity -))
    :op2 ($act2 :mod (also)))
0.7 <x:np> <tv.past> not only <plain1~tv> but also <plain2~tv> => ($tv :S $x :O (and
    :op1 ($plain1 :mod (only :polarity -)) :op2 ($plain2 :mod (also))))
0.5 <x:plain~any> <x.be> not only <quality1> but also <quality2> => (and
    :op1 ($quality1 :mod (only :polarity -)) :op2 ($quality2 :mod (also)))
1.2 <x:np> <tv.simple> <plain1~tv>{,|} but not <plain2~tv> => ($tv :S $x :O (contrast-01 :ARG1 $plain1
    :ARG2 ($plain2 :polarity -)))
0.7 <x:plain~any> <x.be> <quality1> but not <quality2> => (contrast-01 :ARG1 $quality1
    :ARG2 ($quality2 :polarity -))
1 <x:np> <act1.past> instead of <act2.ing> => ($act1 :ARG1-of (instead-of-91 :ARG2 $act2))
0.8 <x:np> <tv.past> <plain1~tv> {instead of|rather than} <plain2~tv> => ($tv :S $x
    :O ($plain1 :ARG1-of (instead-of-91 :ARG2 $plain2)))
2 it {is not|is not|isn't} true that <s> => (true-01 :polarity - :ARG1 $s)
2 it {is not|is not|isn't} the case that <s> => (case-04 :polarity - :ARG1 $s)
1 it is not [true|the case] that <x:np> <vp.neg> => ([true-01|case-04] :polarity - :ARG1 ($vp :polarity -))
1.5 <x:plain> <think.neg> {that|} <pos> => ($think :polarity - :S $x :O $pos)
1.5 <x:plain> <think.simple> {that|} <y:plain> <vp@y.neg> => ($think :S $x :O ($vp :polarity -))
0.7 <x:plain> <think.neg> that <y:plain> <act@y.neg> => ($think :polarity - :S $x :O ($act :polarity -))
1 <x:no~being> <act.neg> => ($act :polarity -)
0.4 <x:not_all> <act.neg> => ($act :polarity -)
1 never <x.has> <x:plain> <act.en> => ($act :polarity - :time (ever)) ; held

@conditional
5 if <present>, {|then }<future> => ($future :condition $present)
5 if <s1>{,|,|, then| then} <s2> => ($s2 :condition $s1)
3 <future> if <present> => ($future :condition $present)
1 <s> if <pos> => ($s :condition $pos)
3 if <x:single> <act.pres>, {|then }<y:anaphor> {<vp@y.pres>|will <vp@y>} => ($vp :condition $act)
2.5 <future> unless <pos> => ($future :condition ($pos :polarity -))
1.5 unless <pos>, <future> => ($future :condition ($pos :polarity -))
2 <future> only if <present> => ($future :condition ($present :mod (only)))
1 <future>{,|} {provided|provided that} <present> => ($future :condition $present)
0.5 {provided|provided that} <present>, <future> => ($future :condition $present)
0.5 <future> as long as <present> => ($future :condition (as-long-as :op1 $present))
0.5 <future> even if <present> => ($future :concession (even-if :op1 $present))
0.7 <future> whether or not <pos> => ($future :ARG1-of (regardless-91 :ARG2 $pos))
1.2 if <x:plain> had [|not ]<act1.en>, <y:plain> would have <act2@y.en> => ($act2
    :condition ($act1[| :polarity -]))
0.5 if <x:plain> <act1.past>, <y:plain> would <act2@y> => ($act2 :condition $act1)
1 had <x:single> <act1.en>, <y:plain> would have <act2@y.en> => ($act2 :condition $act1) ; held

@subordinate
4 <s1> {because|because|because|since} <s2> => ($s1 :ARG1-of (cause-01 :ARG0 $s2))
1.5 {because|because|since} <s1>, <s2> => ($s2 :ARG1-of (cause-01 :ARG0 $s1))
0.5 <past> because of <plain~any> => ($past :ARG1-of (cause-01 :ARG0 $plain))
1 <past1>, so <past2> => ($past1 :ARG0-of (cause-01 :ARG1 $past2))
1.5 <s1>{,|} {although|though|even though} <s2> => ($s1 :concession $s2)
1.5 {although|although|though|even though} <s1>, <s2> => ($s2 :concession $s1)
5 <past1> [before|before|after|after|until] <past2> => ($past1 :time ([before|before|after|after|until]
    :op1 $past2))
2 [before|after] <past1>, <past2> => ($past2 :time ([before|after] :op1 $past1))
2 <past1> {when|while} <past2> => ($past1 :time $past2)
1.5 {when|while} <past1>, <past2> => ($past2 :time $past1)
1 <past> while <x:plain> <x.was> <act.ing> => ($past :time $act)
1.5 <x:np> <act1.past> [before|after] <act2.ing> => ($act1 :time ([before|after] :op1 $act2))
1.5 <x:single> <act1.past> [because|before|after|when] <y:anaphor> <act2@y.past> => ($act1
    [:ARG1-of (cause-01 :ARG0 $act2)|:time (before :op1 $act2)|:time (after :op1 $act2)|:time $act2])
0.8 <x:np> did not <act> until <past> => ($act :polarity - :time (until :op1 $past))
0.8 <x:np> <x.has> [|not ]<act.en> since <past> => ($act[| :polarity -] :time (since :op1 $past))
0.8 <x:np> <act1.past> {in order to|to} <act2> => ($act1 :purpose $act2)
1 until <past1>, <past2> => ($past2 :time (until :op1 $past1)) ; held

@relative_clause
8 {the|the|a} <x:relative~any> <fin> => $fin
2 {the|} <x:relatives~being> <fin> => $fin
4 <x:np> <tv.fin> {the|the|a} <relative~tv> => ($tv :S $x :O $relative)
4 <x:restricted> <vp.simple> => $vp
1.5 <x:donkey> <done~animal.pres> it => ($done :S $x :O (it))
1 if a <x:n> [owns|has|sees] a <n~animal>, <y:anaphor> <done~animal@y.pres> it => ($done :S $y :O (it)
    :condition ([own-01|have-03|see-01] :ARG0 $x :ARG1 $n))
1 the <x:noun> {that|} the <y:noun> {that|} <single> <done1.past> <done2.past> <iv.past> => ($iv
    :S ($x :O-of ($done2 :S ($y :O-of ($done1 :S $single)))))
0.7 <x:name>, who <fin1>, <fin2> => ($fin2 :about ($x :such-that $fin1))
0.5 the <x:n> {that|who|} <single> {thinks|thought} <y:plain> <done@y.past> <iv.past> => ($iv :S ($x
    :O-of ($done :S $y :ARG1-of (think-01 :ARG0 $single))))
0.5 <x:plain> <tv.past> the <noun~tv> {that|} <y:plain> gave to <single> => ($tv :S $x :O ($noun
    :ARG1-of (give-01 :ARG0 $y :ARG2 $single)))
0.5 <x:plain> visited the <noun~place> where <past> => (visit-01 :ARG0 $x
    :ARG1 ($noun :location-of $past))
1 the <x:n> to whom <single> <give.past> <plain~thing> <iv.past> => ($iv :S ($x :ARG2-of ($give :S $single
    :ARG1 $plain))) ; held

@modified_subject
6 {the|the|a} <x:placed~being> <fin> => $fin
2 the <x:placeds~any> <fin> => $fin
4 <x:possessed~any> <fin> => $fin
1.5 <x:name>, {the|a} <n>, <fin> => ($fin :about ($x :mod $n))
0.5 the <x:n>, <name>, <act.past> => ($act :about ($x :mod $name))
1 the <affiliation> <x:noun> <fin> => ($fin :about ($x :mod $affiliation))
1 {the|a} <x:noun> across from <plain> <act.past> => ($act :about ($x :location (across :op1 $plain))) ; held

@cleft
5 it {was|was|is} <x:single> {who|who|that} <deed.past> => $deed
3 it {was not|was not|wasn't|is not|isn't} <x:single> {who|who|that} <deed.past> => ($deed
    :about ($x :polarity -))
1 it was <x:single> {who|that} {did not|didn't} <act> => ($act :polarity -)
2.5 it was <x:plain~any> that <y:plain> <done@y.past> => ($done :S $y :O $x)
1.5 it {was not|wasn't} <x:plain~any> that <y:plain> <done@y.past> => ($done :S $y :O ($x :polarity -))
0.7 it was <when> that <past> => ($past :time $when)
0.5 it was <location> that <past> => ($past :location $location)
2 what <y:plain> <done@y.past> <x.was> <x:plain~thing> => ($done :S $y :O $x)
1 what <y:plain> <done@y.past> <x.was+not> <x:plain~thing> => ($done :S $y :O ($x :polarity -))
0.5 what <x:plain> did was <act> => $act
1 {the one who <act.past> was <x:single>|<x:single> is the one who <act.past>} => $act
0.5 <x:single> {is not|was not|wasn't} the one who <act.past> => ($act :about ($x :polarity -))
1 <x:plain~thing> <x.is> what <y:plain> <done@y.past> => ($done :S $y :O $x) ; held

@copula
6 <x:name~being> <x.be> <role> => $role
4 <x:name~being> <x.be> <quality> => $quality
3 <x:name~being> <x.be+not> {<p:role>|<p:quality>} => ($p :polarity -)
5 <x:np~any> <state.fin> => $state
2 <x:np~any> <state.neg> => ($state :polarity -)
5 <x:general~any> <x.is> <role> => $role
5 <x:general~any> <x.is> <quality> => $quality
2 [all|some] <x:nouns~being> are {<p:role>|<p:quality>} => ($p :about ($x [:mod (all)|:quant (some)]))
1 some <x:nouns~being> {are not|aren't} {<p:role>|<p:quality>} => ($p :polarity - :about ($x :quant (some)))
1 the <ns> {are|were} <name1>, <name2>{,|} and <name3> => ($ns :domain (and :op1 $name1 :op2 $name2
    :op3 $name3))
0.5 the <ns> {are|were} <name1> and <name2> => ($ns :domain (and :op1 $name1 :op2 $name2))
1 {the <n> is <name>|<name> is the <n>} => ($n :domain $name)
1.2 <x:name> {is|was} [|not ]{<single.poss> <kin>|the <kin> of <single>} => (have-rel-role-91[| :polarity -]
    :ARG0 $x :ARG1 $single :ARG2 $kin)
0.7 <city> is [|not ]in {<p:country>|<p:country>|<p:continent>} => (be-located-at-91[| :polarity -]
    :ARG1 $city :ARG2 $p)
0.7 <city> is {a|the} <adj~place> [city|town|capital] => ([city|town|capital] :S-of $adj :domain $city)
0.4 <city> is the capital of <country> => (capital :domain $city :poss $country)
0.4 <x:np> <x.is> from <where> => (be-from-91 :ARG1 $x :ARG2 $where)
0.6 <x:single> {became|has become} a <n> => (become-01 :ARG1 $x :ARG2 $n)
0.5 [this|that] is a <n~any> => ($n :domain ([this|that]))
1 <x:name> has always been a <n> => ($n :domain $x :time (always)) ; held

@coordination
5 <x:coordinated~being> <fin> => $fin
4 <x:np~being> <tv.fin> <coordinated~tv> => ($tv :S $x :O $coordinated)
1.2 <x:np> <tv.neg> <plain1~tv> [or|or|and] <plain2~tv> => ($tv :polarity - :S $x :O ([or|or|and]
    :op1 $plain1 :op2 $plain2))
4 <s1>{,|} and <s2> => (and :op1 $s1 :op2 $s2)
3 {either |}<pos>{,|} or <s> => (or :op1 $pos :op2 $s)
3 <s1>{,|} but <s2> => (contrast-01 :ARG1 $s1 :ARG2 $s2)
0.7 <past1>, <past2>, [and|or] <past3> => ([and|or] :op1 $past1 :op2 $past2 :op3 $past3)
4 <x:np~being> {<act1.past> and <act2.past>|<act1.pres> and <act2.pres>} => (and :op1 $act1 :op2 $act2)
2.5 <x:np~being> {either |}{<act1.past> or <act2.past>|<act1.pres> or <act2.pres>} => (or :op1 $act1
    :op2 $act2)
1 <x:np> {will <act1> [and|or] <act2>|<x.is> <act1.ing> [and|or] <act2.ing>} => ([and|or] :op1 $act1
    :op2 $act2)
1.5 <x:np> <act1.past> [but|but|and] {did not|didn't} <act2> =>
    ([contrast-01 :ARG1|contrast-01 :ARG1|and :op1]
    $act1 [:ARG2|:ARG2|:op2] ($act2 :polarity -))
0.7 <x:np> <x.do+not> <act1> or <act2> => (or :polarity - :op1 $act1 :op2 $act2)
1 <x:np> <act1.past>, <act2.past>{,|} [and|and|or] <act3.past> => ([and|and|or] :op1 $act1 :op2 $act2
    :op3 $act3)
1.2 <x:plain> <done1~y.past> [and|and|or] <done2~y.past> <y:plain~any> => ([and|and|or]
    :op1 ($done1 :S $x :O $y) :op2 ($done2 :S $x :O $y))
0.4 <x:single> <done1~y.past> and <single> <done2~y.past> <y:plain~thing> => (and :op1 ($done1 :S $x :O $y)
    :op2 ($done2 :S $single :O $y))
2.5 <x:np~any> <x.be> <quality1> [and|and|or|but] <quality2> => ([and :op1|and :op1|or :op1|contrast-01 :ARG1]
    $quality1 [:op2|:op2|:op2|:ARG2] $quality2)
0.6 <x:plain~any> <x.be> <quality1>, <quality2>{,|} and <quality3> => (and :op1 $quality1 :op2 $quality2
    :op3 $quality3)
1 <x:single> {is|was} [|either |]<role1> [and|or|or] <role2> => ([and|or|or] :op1 $role1 :op2 $role2)
1 <x:plain> <tv.past> <plain1~tv> as well as <plain2~tv> => ($tv :S $x :O (and :op1 $plain1 :op2 $plain2))
    ; held

@comparison
14 <x:definite~any> <x.be> <degree> => $degree
3 <x:general~any> <x.is> <degree> => $degree
3 <x:definite~any> <x.be+not> <degree> => ($degree :polarity -)
0.5 <x:single~any> is no <gadj.er> than <rival> => (have-degree-91 :polarity - :ARG1 $x :ARG2 $gadj
    :ARG3 (more) :ARG4 $rival)
0.7 {<p:city> is <gadj~place.er> than <q:city>|<p:country> is <gadj~place.er> than <q:country>} =>
    (have-degree-91 :ARG1 $p :ARG2 $gadj :ARG3 (more) :ARG4 $q)
3 <x:np> <tv.simple> [more|more|fewer|as many] <nouns~tv> [than|than|than|as] <plain> => ($tv :S $x
    :O ($nouns :ARG1-of (have-quant-91 :ARG3 ([more|more|less|equal]) :ARG4 $plain)))
1 <x:np> <tv.past> [more|fewer] <nouns~tv> than <plain> did => ($tv :S $x
    :O ($nouns :ARG1-of (have-quant-91 :ARG3 ([more|less]) :ARG4 (do-02 :ARG0 $plain))))
0.8 <x:plain> <tv.simple> [more|fewer] <nouns1~tv> than <nouns2~tv> => ($tv :S $x :O ($nouns1
    :ARG1-of (have-quant-91 :ARG3 ([more|less]) :ARG4 $nouns2)))
0.8 [more|fewer] <x:nouns> than <nouns> <act.simple> => ($act :about ($x :ARG1-of (have-quant-91
    :ARG3 ([more|less]) :ARG4 $nouns)))
0.7 <x:plain> <have.simple> [more|less] <mass> than <single> => ($have :S $x :O ($mass
    :ARG1-of (have-quant-91 :ARG3 ([more|less]) :ARG4 $single)))
0.8 <x:np> <tv.simple> [too many|enough|the most] <nouns~tv> => ($tv :S $x :O ($nouns :ARG1-of (have-quant-91
    [:ARG2 (many) :ARG3 (too)|:ARG3 (enough)|:ARG3 (most)])))
2.5 <x:np~being> <iv.simple> [faster|faster|better|longer|earlier|harder] than <rival> => ($iv :S $x
    :ARG1-of (have-degree-91 :ARG2 ([fast-02|fast-02|good-02|long-03|early|hard-02]) :ARG3 (more)
    :ARG4 $rival))
1.5 <x:np> <iv.simple> [more|less|as] <manner> [than|than|as] <rival> => ($iv :S $x :ARG1-of (have-degree-91
    :ARG2 $manner :ARG3 ([more|less|equal]) :ARG4 $rival))
0.7 <x:np~being> <iv.[simple|neg]> as fast as <rival> => ($iv[| :polarity -] :S $x :ARG1-of (have-degree-91
    :ARG2 (fast-02) :ARG3 (equal) :ARG4 $rival))
1 the <gadj.est> <x:noun~being> <fin> => ($fin :about ($x :ARG1-of (have-degree-91 :ARG2 $gadj :ARG3 (most))))
1 <x:single> is nearly as <gadj> as <rival> => (have-degree-91 :ARG1 $x :ARG2 $gadj :ARG3 (equal)
    :ARG4 $rival :mod (near)) ; held

@control
10 <x:np> <controlling.fin> => $controlling
4 <x:plain> <controlling.past> => $controlling
4 <x:np> <controlling.neg> => ($controlling :polarity -)
1.5 <x:general> <controlling.simple> => $controlling
0.6 <x:plain> <controlling.past+never> => ($controlling :polarity - :time (ever))
0.5 it {is|was} [easy|hard|important] for <x:plain> to <act> => ([easy-05|hard-02|important-01] :ARG1 $act)
1 <x:plain> <try.past> never to <act> => ($try :S $x :O ($act :polarity - :time (ever))) ; held

@attitude
14 <x:np> <thinking.simple> => $thinking
3 <x:plain> <thinking.fin> => $thinking
4 <x:np> <thinking.neg> => ($thinking :polarity -)
1.5 <x:general> <thinking.simple> => $thinking
2 <x:single> <think.simple> {that|} <y:anaphor> <fin@y> => ($think :S $x :O $fin)
1.5 it {is|is|was} [a myth|a fact|a pity|a lie|a rumor|a shame|a miracle] that <s> =>
    ([myth|fact|pity|lie-08|rumor|shame|miracle] [:domain|:domain|:domain|:ARG1|:domain|:domain|:domain] $s)
3 it {is|is|was} [true|false|clear|obvious|strange|surprising|good|certain|the case] that <s> =>
    ([true-01 :ARG1|false :domain|clear-06 :ARG1|obvious-01 :ARG1|strange :domain|surprise-01 :ARG0|
    good-02 :ARG1|certain :domain|case-04 :ARG1] $s)
0.7 it {is not|isn't} [clear|obvious|certain|surprising] that <s> =>
    ([clear-06 :ARG1|obvious-01 :ARG1|certain :domain|surprise-01 :ARG0] $s :polarity -)
1.2 it {is|was|has been} <think.en> that <s> => ($think :O $s)
1 it [seems|appears|turned out] that <s> => ([seem-01|appear-02|turn-out-11] :ARG1 $s)
1 <notion> [surprised|annoyed|worried|shocked] <plain> => ([surprise-01|annoy-01|worry-01|shock-01]
    :ARG0 $notion :ARG1 $plain)
0.7 <notion> is [false|absurd|true] => ([false :domain|absurd :domain|true-01 :ARG1] $notion)
0.7 according to <plain>, <s> => (say-01 :ARG0 $plain :ARG1 $s)
0.5 <s>, <x:plain> [said|says|claimed] => ([say-01|say-01|claim-01] :ARG0 $x :ARG1 $s)
1 that <past> [surprised|annoyed] <plain> => ([surprise-01|annoy-01] :ARG0 $past :ARG1 $plain) ; held

@modality
14 <x:np~being> <modal> => $modal
2 <x:quantified> <modal> => $modal
3 it is [possible|possible|likely|probable|necessary] that <s> =>
    ([possible-01 :ARG1|possible-01 :ARG1|likely-01 :ARG1|probable :domain|need-01 :ARG1] $s)
2 it {is not|isn't} [possible|likely|necessary] that <s> => ([possible-01|likely-01|need-01] :polarity -
    :ARG1 $s)
1.5 it is [impossible|unlikely] that <s> => ([possible-01|likely-01] :polarity - :ARG1 $s)
0.3 it is not [impossible|unlikely] that <s> => ([possible-01|likely-01] :polarity - :polarity - :ARG1 $s)
    ; twice
0.8 it is [possible|impossible|necessary] for <x:plain> to <act> =>
    ([possible-01|possible-01 :polarity -|need-01] :ARG1 $act)
1.5 {maybe|perhaps|possibly} <s> => (possible-01 :ARG1 $s)
1 it {may|might} be that <pos> => (possible-01 :ARG1 $pos) ; held

@adverb
5 <x:np> [<vp.simple+probably>|<vp.simple+certainly>|<vp.simple+definitely>|<vp.simple+actually>|
    <vp.simple+really>|<vp.simple+apparently>] => ($vp :mod ([probable|certain|definite|actual|really|
    apparent]))
3 <x:np> [<vp.past+allegedly>|<vp.past+supposedly>|<vp.past+reportedly>|<vp.simple+possibly>] => ($vp
    :ARG1-of ([allege-01|suppose-01|report-01|possible-01]))
2 [allegedly|supposedly|probably|apparently|fortunately|obviously]{,|} <s> => ($s [:ARG1-of (allege-01)|
    :ARG1-of (suppose-01)|:mod (probable)|:mod (apparent)|:ARG2-of (fortunate-01)|:ARG1-of (obvious-01)])
0.4 unfortunately, <s> => ($s :ARG2-of (fortunate-01 :polarity -))
3 <x:np~being> [<act.past+almost>|<act.past+nearly>|<act.simple+hardly>|<act.past+barely>] => ($act
    [:mod (almost)|:mod (near)|:degree (hardly)|:degree (barely)])
6 <x:np~being> [<vp.pres+still>|<vp.simple+also>|<vp.past+already>|<vp.simple+even>|<vp.simple+only>|
    <vp.past+just>|<vp.past+finally>] => ($vp [:mod (still)|:mod (also)|:time (already)|:mod (even)|
    :mod (only)|:mod (just)|:time (final)])
4 <x:np~being> <deed.fin> [again|again|too|too|as well] => ($deed :mod ([again|again|too|too|as-well]))
1.2 <x:np> <act.neg> [again|either] => ($act :polarity - :mod ([again|either]))
1 <x:np> [still|probably|also] <x.do+not> <act> => ($act :polarity - :mod ([still|probable|also]))
1 <x:np> <x.is> still <act.ing> => ($act :mod (still))
2 [even|only] <x:plain> <act.simple> => ($act :about ($x :mod ([even|only])))
1.5 <x:np> <manner> <act.past> => ($act :manner $manner)
1 <past>, [apparently|allegedly] => ($past [:mod (apparent)|:ARG1-of (allege-01)]) ; held

@question
8 <x:np~any.unsaid><vp.ask>? => ($vp :polarity (amr-unknown))
1.5 [can|could|should|must] <x:np> <deed>? => ([possible-01 :ARG1|possible-01 :ARG1|recommend-01 :ARG1|
    obligate-01 :ARG2] $deed :polarity (amr-unknown))
1 <x.do> <x:np> <tv> <any~tv>? => ($tv :S $x :O $any :polarity (amr-unknown))
0.7 {is there a <n:n~any>|are there <n:ns~any>} <location>? => ($n :location $location
    :polarity (amr-unknown))
0.5 didn't <x:np> <act>? => ($act :polarity - :polarity (amr-unknown)) ; twice
3 <x:who> <fin>? => $fin
3 [who|what] <x.do> <x:np> <done~[person|thing]>? => ($done :S $x :O (amr-unknown))
1.2 {which|which|what} <x:n~being> <vp.simple>? => ($vp :about ($x :mod (amr-unknown)))
1.2 which <n~any> <x.do> <x:np> <done~n>? => ($done :S $x :O ($n :mod (amr-unknown)))
0.8 how many <x:ns~being> <act.past>? => ($act :about ($x :quant (amr-unknown)))
0.8 how many <ns~any> <x.do> <x:np> <done~ns>? => ($done :S $x :O ($ns :quant (amr-unknown)))
0.4 whose <n~thing> did <x:np> <done~n>? => ($done :S $x :O ($n :poss (amr-unknown)))
4 [where|when|why|how] <x.do> <x:np> <act>? => ($act [:location (amr-unknown)|:time (amr-unknown)|
    :ARG1-of (cause-01 :ARG0 (amr-unknown))|:manner (amr-unknown)])
0.4 where <x.be> <x:definite~any>? => (be-located-at-91 :ARG1 $x :ARG2 (amr-unknown))
0.4 how <gadj> <x.be> <x:definite~any>? => ($gadj :S $x :degree (amr-unknown))
1.2 <x.do> <x:np> <tv> <plain1~tv> or <plain2~tv>? => ($tv :S $x :O (amr-choice :op1 $plain1 :op2 $plain2))
0.7 did <x:plain> <act1> or <act2>? => (amr-choice :op1 $act1 :op2 $act2)
0.5 <x.is> <x:plain~any> <quality1> or <quality2>? => (amr-choice :op1 $quality1 :op2 $quality2)
4 <x:np> <wonder.[simple|simple|neg]> {whether|whether|if} <s> => ($wonder[|| :polarity -] :S $x
    :O (truth-value :polarity-of $s))
1.5 <x:np> <wonder.[simple|neg]> <y:somebody> <act@y.past> => ($wonder[| :polarity -] :S $x
    :O ($y :such-that $act))
1.2 <x:np> <wonder.[simple|neg]> what <plain> <done~thing.past> => ($wonder[| :polarity -] :S $x
    :O (thing :O-of ($done :S $plain)))
1.5 <x:np> <wonder.simple> [where|when|why|how] <past> => ($wonder :S $x :O ([location :location-of $past|
    time :time-of $past|thing :ARG0-of (cause-01 :ARG1 $past)|thing :manner-of $past]))
1 to whom did <x:plain> <give> <plain~thing>? => ($give :S $x :ARG1 $plain :ARG2 (amr-unknown)) ; held

@who
1 who => (amr-unknown) ; he

@somebody
1 who => (person) ; he

@you
1 {} => (you) ; you

@imperative
3 <x:you><deed>{|!} => ($deed :mode imperative)
1.5 please <x:you><deed> => ($deed :mode imperative :polite +)
2 {don't|do not} <x:you><deed>{|!} => ($deed :mode imperative :polarity -)
0.4 never <x:you><act> => ($act :mode imperative :polarity - :time (ever))
1 <x:you><act>, please => ($act :mode imperative :polite +) ; held

@ellipsis
1.5 so {did|did|<x.does>|<x.has>} <x:plain> => (do-02 :ARG0 $x :mod (so))
1.5 <x:plain> {did|did|<x.does>|will}{,||} too => (do-02 :ARG0 $x :mod (too))
0.7 <x:plain> <x.do+not> => (do-02 :polarity - :ARG0 $x)
0.4 <x:plain> <x.do+not> either => (do-02 :polarity - :ARG0 $x :mod (either))
0.5 neither did <x:plain> => (do-02 :ARG0 $x :mod (neither))
3 <x:plain> {<act.past> and so did <y:plain>|<act.pres> and so <y.does> <y:plain>} => (and :op1 $act
    :op2 (do-02 :ARG0 $y :mod (so)))
3 <x:plain> <act.past>{,|} and <y:plain> did{,||} too => (and :op1 $act :op2 (do-02 :ARG0 $y :mod (too)))
3 <x:plain> {<act.past> but <y:plain> didn't|<act.past>, but <y:plain> did not|<act.pres> but <y:plain>
    <y.does+not>} => (contrast-01 :ARG1 $act :ARG2 (do-02 :polarity - :ARG0 $y))
1.2 <x:plain> {did not|didn't} <act>{,|} but <y:plain> did => (contrast-01 :ARG1 ($act :polarity -)
    :ARG2 (do-02 :ARG0 $y))
1 <x:plain> {did not|didn't} <act>{,|} and neither did <y:plain> => (and :op1 ($act :polarity -)
    :op2 (do-02 :ARG0 $y :mod (neither)))
1 <x:plain> <act.past> [before|after] <y:plain> did => ($act :time ([before|after] :op1 (do-02 :ARG0 $y)))
0.7 if <x:plain> <act.pres>, <y:plain> will too => (do-02 :ARG0 $y :mod (too) :condition $act)
2.5 <x:single> <done~p.past> <p:plain~thing>{,|} and <y:single>{,||} <q:plain~p> => (and
    :op1 ($done :S $x :O $p) :op2 (&done :S $y :O $q))
2 <x:single> <done1~p.past> a <adj1~p> <p:noun~thing> and <y:single> <done2~p.past> a <adj2~p> one => (and
    :op1 ($done1 :S $x :O ($p :S-of $adj1)) :op2 ($done2 :S $y :O (one :S-of $adj2)))
1 <x:np> <done~object.fin> {a|the} <adj~object> one => ($done :S $x :O (one :S-of $adj))
1 <x:plain> <act.past>, and <y:plain> did as well => (and :op1 $act :op2 (do-02 :ARG0 $y :mod (as-well)))
    ; held

@time_and_measure
9 <past> <when> => ($past :time $when)
2 <when>{,|} <past> => ($past :time $when)
1 <x:np> {did not|didn't} <act> <when> => ($act :polarity - :time $when)
2 <x:np> {will <act>|<x.is> going to <act>} <soon> => ($act :time $soon)
0.7 <past> at <clock> on <weekday> => ($past :time ($clock :weekday $weekday))
1.5 the [meeting|concert|game|lecture|party] [started|began|ended|starts|ends] {at <p:clock>|on <p:date>} =>
    ([start-01|begin-01|end-01|start-01|end-01] :ARG1 ([meet-03|concert|game|lecture-01|party-01]) :time $p)
1 <x:single> was born {in <p:period>|on <p:date>} => (bear-02 :ARG1 $x :time $p)
4 <x:np~being> {<p:lasting.fin>|<p:lasting.past>|<p:act.past>} for <duration> => ($p :duration $duration)
0.7 <x:plain> <act.past> in <duration> => ($act :duration $duration)
0.7 <x:np> <x.has> been <act.ing> since {<p:period>|<p:clock>} => ($act :time (since :op1 $p))
0.7 <past> from <clock1> {to|until} <clock2> => ($past :time (date-interval :op1 $clock1 :op2 $clock2))
1.5 <x:single~any> {weighs|weighed} [|more than |less than ]<weight> => (weigh-01 :ARG1 $x
    :ARG3 [$weight|(more-than :op1 $weight)|(less-than :op1 $weight)])
1.5 <x:single~thing> {costs|cost} [|more than |at least ]<money> => (cost-01 :ARG1 $x
    :ARG2 [$money|(more-than :op1 $money)|(at-least :op1 $money)])
1.5 <x:np> [paid|spent] <money> [for|on] <plain~thing> => ([pay-01|spend-01] :ARG0 $x
    [:ARG1|:ARG3] $money [:ARG3|:ARG1] $plain)
1 <x:np> [earned|won|lost|had] <money> => ([earn-01|win-01|lose-02|have-03] :ARG0 $x :ARG1 $money)
1 <x:np> [bought|sold|ate] <weight> of {<p:mass>|<p:nouns~food>} => ([buy-01|sell-01|eat-01] :ARG0 $x
    :ARG1 ($p :quant $weight))
1 <x:np> [ran|walked|swam|drove] <distance> => ([run-02|walk-01|swim-01|drive-01] :ARG0 $x :extent $distance)
1 <x:single~being> {is|was} <num> years old => ($x :age (temporal-quantity :quant $num :unit (year)))
0.7 <x:single~any> is <length> tall => (tall :domain $x :quant $length)
1.5 {<q:large>|<q:large>|<q:bound>} {<x:people>|<x:nouns>} {live|lived} in <where> => (live-01
    :ARG0 ($x :quant $q) :location $where)
1 for <span>, <x:plain> <act.past> => ($act :duration $span) ; held
"""
