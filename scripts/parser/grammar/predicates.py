"""Rules for what is said of the subject x, in the notation of rules.py.

"fin" and "modal" are finite. The others begin with a bare verb, which the slot's form inflects: "act" is a
verb with at most an object, "deed" may add an adjunct, and "vp" is any predicate.
"""

PREDICATES = """
@act
5 <iv> => ($iv :S $x)
8 <tv> <obj~tv> => ($tv :S $x :O $obj) ; being

@deed
12 <act>
5 <extended> ; being

@extended
4 <act> <location> => ($act :location $location)
2 <act> <manner> => ($act :manner $manner)
1 <iv> with <obj> => ($iv :S $x :accompanier $obj)
0.7 <act> for <obj> => ($act :beneficiary $obj) ; person
0.5 [open|break|fix|cut|hit] <plain~object> with a <tool> => ([open-01|break-01|fix-02|cut-01|hit-01]
    :ARG0 $x :ARG1 $plain :instrument $tool) ; person
1.5 <give> <obj1> <obj2:plain~thing> => ($give :S $x :ARG2 $obj1 :ARG1 $obj2) ; person
1.5 <give> <obj1~thing> to <obj2> => ($give :S $x :ARG1 $obj1 :ARG2 $obj2) ; person
0.4 put <obj~thing> {on|in} the <noun~object> => (put-01 :ARG0 $x :ARG1 $obj :ARG2 $noun) ; person
0.8 [pick|throw|give|take] <definite~thing> [up|away|back|out] =>
    ([pick-up-04|throw-away-07|give-back-03|take-out-11] :ARG0 $x :ARG1 $definite) ; person
0.6 [turn on|turn off] the <n:device> => ([turn-on-13|turn-off-07] :ARG0 $x
    :ARG1 $n) ; person
1 [buy|want|like|order|sell] {|the }<mass> => ([buy-01|want-01|like-01|order-02|sell-01] :ARG0 $x :ARG1 $mass)
    ; person
0.7 drink [water|milk|wine|beer|coffee|tea] => (drink-01 :ARG0 $x :ARG1 ([water|milk|wine|beer|coffee|tea]))
0.5 [play chess|play tennis|play the piano|play the guitar] => ([play-01|play-01|play-11|play-11] :ARG0 $x
    [:ARG1 (chess)|:ARG1 (tennis)|:ARG2 (piano)|:ARG2 (guitar)]) ; person
1 [visit|leave|live in|move to|go to|fly to] <where> => ([visit-01|leave-11|live-01|move-01|go-02|fly-01]
    [:ARG0|:ARG0|:ARG0|:ARG1|:ARG0|:ARG1] $x [:ARG1|:ARG1|:location|:ARG2|:ARG4|:destination] $where) ; person
0.4 work {for|at} <company> => (work-01 :ARG0 $x :ARG2 $company) ; person
1 <done~x> <x.self> => ($done :S $x :O $x)
0.4 <done~x> each other => ($done :S $x :O (other :mod (each))) ; many

@lasting
1 [sleep|work|run|walk|swim|talk|dance|study|wait|stay] => ([sleep-01|work-01|run-02|walk-01|swim-01|talk-01|
    dance-01|study-01|wait-01|stay-01] [:ARG0|:ARG0|:ARG0|:ARG0|:ARG0|:ARG0|:ARG0|:ARG0|:ARG1|:ARG1] $x)

@device
1 [lamp|radio|computer|phone|engine|light] => ([lamp|radio|computer|phone|engine|light])

@tool
1 [knife|hammer|stone|key|stick|axe] => ([knife|hammer|stone|key|stick|axe])

@passive
5 be <done.en> by <obj> => ($done :O $x :S $obj)
3 be <done.en> => ($done :O $x)
1 be <done.en> <location> => ($done :O $x :location $location)
0.4 be given <plain~thing> by <plain2> => (give-01 :ARG2 $x :ARG1 $plain :ARG0 $plain2) ; person

@state
5 be <quality>
3 be <role>
0.6 be <location> => (be-located-at-91 :ARG1 $x :ARG2 $location)

@controlling
12 <try> to <inner> => ($try :S $x :O $inner)
1.2 <try> not to <act> => ($try :S $x :O ($act :polarity -))
4 <stop> <deed.ing> => ($stop :S $x :O $deed)
2 <seem> to <vp> => ($seem :ARG1 $vp)
0.4 <seem> {to be |}<quality> => ($seem :ARG1 $quality)
0.4 <seem> to have <act.en> => ($seem :ARG1 $act)
0.4 tend to <act> => (tend-02 :ARG1 $x :ARG2 $act)
3 <force> <y:obj> to <deed@y> => ($force :S $x :ARG1 $y :ARG2 $deed)
2 <ask> <y:obj> to <deed@y> => ($ask :S $x :ARG2 $y :ARG1 $deed)
2 <expect> <y:obj> to <deed@y> => ($expect :S $x :ARG1 $deed)
0.5 <force> <y:plain> not to <act@y> => ($force :S $x :ARG1 $y :ARG2 ($act :polarity -))
0.5 <ask> <y:plain> not to <act@y> => ($ask :S $x :ARG2 $y :ARG1 ($act :polarity -))
1.5 [make|let|see|hear|watch] <y:obj> <act@y> =>
    ([make-02|let-01|see-01|hear-01|watch-01] :ARG0 $x :ARG1 $act)
0.4 [see|hear] <y:obj> <act@y.ing> => ([see-01|hear-01] :ARG0 $x :ARG1 $act)
1.5 [prevent|prevent|prohibit] <y:obj> from <act@y.ing> => ([prevent-01|prevent-01|prohibit-01]
    :ARG0 $x :ARG1 $act)
1.2 [accuse|accuse|blame|thank] <y:obj> [of|of|for|for] <act@y.ing> =>
    ([accuse-01|accuse-01|blame-01|thank-01]
    :ARG0 $x :ARG1 $y :ARG2 $act)
0.4 stop <y:obj> from <act@y.ing> => (stop-03 :ARG0 $x :ARG1 $y :ARG2 $act)
0.7 [succeed in|refrain from|insist on] <act.ing> => ([succeed-01|refrain-01|insist-01] :ARG0 $x :ARG1 $act)
1 be <force.en> to <deed> => ($force :ARG1 $x :ARG2 $deed)
1.5 be [allowed|permitted|expected|believed|said|likely|required|known] to <act> =>
    ([allow-01|permit-01|expect-01|believe-01|say-01|likely-01|require-01|know-01] :ARG1 $act)
0.7 be able to <deed> => (possible-01 :ARG1 $deed)
0.7 be [unable|unlikely] to <deed> => ([possible-01|likely-01] :polarity - :ARG1 $deed)
0.7 be [eager|willing|ready] to <act> => ([eager-01|will-02|ready-02] [:ARG0|:ARG0|:ARG1] $x
    [:ARG1|:ARG1|:ARG2] $act)
1 have to <deed> => (obligate-01 :ARG2 $deed)

@inner
14 <deed>
1 <passive>
1 <state>
1 <controlling>
0.6 <act1> [and|or] <act2> => ([and|or] :op1 $act1 :op2 $act2)

@thinking
20 <think> {that|that|} <s> => ($think :S $x :O $s)
2 <tell> <obj> {that|that|} <s> => ($tell :S $x :ARG2 $obj :ARG1 $s)
1.2 <inform> <obj> that <s> => ($inform :S $x :ARG1 $obj :ARG2 $s)
3 be [glad|happy|sad|surprised|angry] {that|that|} <s> => ([glad-02|happy-01|sad-02|surprise-01|anger-01]
    :ARG1 $x :ARG0 $s)
3 be [sure|aware|afraid|certain|hopeful] {that|that|} <s> => ([sure-02|realize-01|fear-01|sure-02|hope-01]
    :ARG0 $x :ARG1 $s)
0.4 be unaware that <s> => (realize-01 :polarity - :ARG0 $x :ARG1 $s)
0.5 be [sorry|convinced] that <s> => ([sorry-01|convince-01] :ARG1 $x :ARG2 $s)
2 [reject|accept|like|mention|spread|ignore] <notion> =>
    ([reject-01|accept-01|like-01|mention-01|spread-03|ignore-01] :ARG0 $x :ARG1 $notion)

@notion
2 the [idea|fact|rumor|news|theory|myth|hypothesis] that <s> =>
    ([idea|fact|rumor|news|theory|myth|hypothesis] :topic $s)
1 the [belief|claim|suggestion|report|assumption] that <s> =>
    ([believe-01|claim-01|suggest-01|report-01|assume-02] :ARG1 $s)

@vp
20 <deed> ; being
2 <act> ; thing
2.5 <passive>
3.5 <state>
0.5 be <degree>
2.5 <controlling> ; person

@modal
9 [can|can|could|may|might|might] <inner> => (possible-01 :ARG1 $inner)
5 {cannot|cannot|can't|can't|could not|couldn't|can not} <inner> => (possible-01 :polarity - :ARG1 $inner)
2 {might|may} not <inner> => (possible-01 :ARG1 ($inner :polarity -))
4 must <inner> => (obligate-01 :ARG2 $inner)
2 {must not|must not|mustn't} <inner> => (obligate-01 :ARG2 ($inner :polarity -))
3 {should|should|ought to} <inner> => (recommend-01 :ARG1 $inner)
1.5 {should not|shouldn't|ought not to} <inner> => (recommend-01 :ARG1 ($inner :polarity -))
1.5 {<x.has>|had|will have} to <inner> => (obligate-01 :ARG2 $inner)
1.5 <x.do+not> have to <inner> => (obligate-01 :polarity - :ARG2 $inner)
0.5 {need not|needn't} <inner> => (need-01 :polarity - :ARG0 $x :ARG1 $inner)
1 {may|might|could} have <deed.en> => (possible-01 :ARG1 $deed)
0.5 should have <deed.en> => (recommend-01 :ARG1 $deed)
0.5 must have <deed.en> => (infer-01 :ARG1 $deed)
0.3 {cannot|can't|couldn't} have <act.en> => (possible-01 :polarity - :ARG1 $act)
0.4 [can|must|should] never <act> => [(possible-01 :polarity - :time (ever) :ARG1 $act)|(obligate-01 :ARG2
    ($act :polarity - :time (ever)))|(recommend-01 :ARG1 ($act :polarity - :time (ever)))]
0.3 can [hardly|barely] <act> => (possible-01 :degree ([hardly|barely]) :ARG1 $act)

@habit
4 [<vp.simple+always>|<vp.simple+often>|<vp.simple+sometimes>|<vp.simple+usually>|<vp.simple+rarely>|
    <vp.simple+seldom>] => ($vp [:time (always)|:frequency (often)|:frequency (sometimes)|:mod (usual)|
    :frequency (rare-02)|:frequency (seldom)])
3 {<vp.simple+never>|<vp.simple+never>|<x.has> never <vp.en>|will never <vp>} => ($vp :polarity -
    :time (ever))
0.5 <x.do+not> [always|often] <act> => ($act [:time (always :polarity -)|:frequency (often :polarity -)])
1 <act.simple> every [day|day|week|morning|night|year] => ($act
    :frequency ([day|day|week|morning|night|year] :mod (every)))
0.6 <act.past> [once|twice|three times|five times] => ($act :frequency [1|2|3|5])
1.2 used to {<p:deed>|<p:state>} => ($p :time (use-03))

@fin
24 <vp.fin>
4 <vp.neg> => ($vp :polarity -)
2.5 <modal> ; being
1.2 <habit> ; being
1.2 <act.past> <when> => ($act :time $when)
0.3 <x.is> going to <act> => $act
"""
