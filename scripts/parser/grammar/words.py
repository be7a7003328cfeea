"""Model-written word tables. Senses and roles are PropBank's; colours follow the SICK graphs.

An entry is a concept ("sleep-01", "give-up-07") that spells its own word, or "word=concept".
An underscore stands for a space.
"""

NOUNS = {
    "person": """man woman child person boy girl baby doctor nurse pilot soldier sailor poet artist lawyer
        linguist philosopher musician chef clerk tourist guest citizen athlete king queen pirate detective
        scientist engineer passenger customer senator dentist librarian giant wizard actor actress author
        banker barber bishop butcher captain carpenter chemist coach colonel cook delegate diplomat doorman
        expert guard historian judge journalist kid knight lady logician magician mayor mechanic merchant
        minister monk nun officer patient pianist plumber politician priest prince princess professor pupil
        scholar secretary sheriff spy stranger surgeon tailor teenager tenor thief veteran villager waiter
        witch adult aide architect candidate client juror president intern mathematician astronaut human""",
    "animal": """dog cat horse bird mouse fox rabbit donkey lion tiger monkey elephant cow goat duck frog owl
        poodle animal mammal whale penguin unicorn bear wolf sheep pig rat snake spider bee ant camel zebra
        dolphin shark turtle parrot crow raven swan goose hen kitten puppy squirrel deer fish reptile insect
        beagle pony lizard otter dragon eagle sparrow hamster""",
    "food": """apple cake sandwich carrot cookie banana orange pear peach pie pizza egg potato tomato onion
        sausage biscuit burger salad pancake mushroom bean grape lemon muffin steak dumpling melon nut fig""",
    "text": """book letter newspaper novel poem report paper essay article story note message contract
        thesis chapter sentence page review diary memo speech recipe manuscript textbook document list""",
    "vehicle": "car bicycle boat truck bus van tractor taxi ship train motorcycle wagon canoe jeep scooter",
    "object": """table chair box bottle key coin ticket hat coat umbrella guitar piano lamp clock map basket
        blanket window door computer phone camera ball flower ladder mirror spoon wallet candle vase pencil
        knife cup plate bowl bag shirt shoe ring watch rope hammer brush bench desk sofa shelf carpet
        picture statue toy doll drum violin radio laptop bucket brick stone cube block jar glove scarf
        helmet pillow tent fence gate wheel engine machine suitcase card sword kettle bell flag pen""",
    "place": """park garden kitchen library street school office forest station market museum village house
        hotel hospital church castle barn field valley town city room hall restaurant cafe shop factory
        airport harbor theater studio yard cellar attic cave classroom palace stadium prison tower bank""",
    "abstract": """plan idea theory proposal problem rule law answer question argument story method project
        policy offer deal result mistake secret strategy hypothesis budget topic issue option task""",
}
MASS_NOUNS = "water milk wine beer coffee tea juice rice bread cheese soup sugar salt flour butter meat honey"
MATERIALS = "steel glass paper plastic gold silver stone leather toy kitchen office pocket garden school"
AFFILIATIONS = "army school village police hospital city university hotel circus company family court"
BODY_PARTS = "hand arm leg foot head nose knee finger face shoulder ear back"
# AMR writes these as a person who does something.
DOERS = """student=study-01 teacher=teach-01 farmer=farm-01 singer=sing-01 dancer=dance-01 writer=write-01
    worker=work-01 driver=drive-01 player=play-01 runner=run-02 swimmer=swim-01 painter=paint-02
    manager=manage-01 researcher=research-01 reporter=report-01 hunter=hunt-01 voter=vote-01 reader=read-01
    visitor=visit-01 winner=win-01 leader=lead-02 baker=bake-01 editor=edit-01 owner=own-01
    student=study-01 student=study-01 student=study-01 teacher=teach-01 farmer=farm-01"""
RELATIVES = """mother father sister brother son daughter wife husband uncle aunt cousin friend neighbor
    grandmother grandfather niece nephew colleague boss partner"""
MALE_NOUNS = """man boy king wizard prince monk doorman waiter knight tenor father brother son husband uncle
    grandfather nephew"""
FEMALE_NOUNS = """woman girl queen actress lady nun princess witch mother sister daughter wife aunt
    grandmother niece"""

MALE_NAMES = """John Bill Bob Tom Mark Max Will Jack Frank Pat Ben Sam Al Ed Cy Joe Dan Fred George Harry
    Peter Paul James David Ahmed Kofi Carlos Ivan Liam Socrates Plato Aristotle Rahul Tariq Hiroshi Mateo
    Oskar Dmitri Kwame Ezra Felix Omar Pedro Pierre Hans Lars Luca Marco Juan Wei Jin Ravi Arjun Yusuf Ali
    Emeka Tunde Sven Bjorn Pavel Jan Kenji Minh Diego Hugo Noah Grant Rob Ray Guy Art Chuck Drew Miles Sean
    Mehmet Andrei Nikos Thabo José Vincent Gus Ian Oliver Henry"""
FEMALE_NAMES = """Mary Sue Alice Ann Anna Maria Priya Olga Yuki Fatima Noor Emma Amara Ingrid Beatrice Zoe
    Nadia Leila Siobhan Anjali Gudrun Wanda Jane Jill Kate Lucy Sarah Susan Eve Rose Grace Hope Joy Dawn
    Faith Ruby Lily Iris Daisy Holly Mia Ava Ida Amy Beth Carol Dora Elena Sofia Chloe Mei Ling Aisha Zainab
    Ngozi Imani Hana Sakura Freya Astrid Marta Carmen Lucia Irina Katya Deepa Meera Esther Ruth Nina Vera
    Renée Flo Di Liz Meg Tess Greta"""
EITHER_NAMES = "Bo Kim Sandy Lee Jo Alex Chris Robin Sasha Chen Taylor Jordan Kai Mo Dana Terry Ash Sky"
SURNAMES = """Smith Jones Brown Green White Black Baker Cook Miller Garcia Lopez Nguyen Patel Singh Khan Wang
    Li Tanaka Sato Okafor Mensah Ivanov Novak Kowalski Schmidt Weber Rossi Dubois Silva Cohen Murphy Larsen
    Frege Russell Montague Young King Stone Hill Park Costa Haddad"""
PET_NAMES = "Fido Rex Spot Tweety Felix Rover Whiskers Dumbo Bella Luna Buddy Garfield Shadow Coco"
NAMED = {
    "city": """Paris London Berlin Rome Tokyo Cairo Lagos Lima Oslo Delhi Boston Chicago Madrid Vienna Seoul
        Nairobi Sydney Toronto Athens Dublin Prague Lisbon Amsterdam New_York Los_Angeles Hong_Kong""",
    "country": """France Spain Italy Germany Japan China India Brazil Kenya Canada Mexico Egypt Peru Norway
        Sweden Poland Greece Ghana Chile Turkey Vietnam Ireland Portugal New_Zealand South_Africa""",
    "continent": "Europe Africa Asia South_America",
    "company": "Google Apple Toyota Siemens Acme Nokia Sony IBM Boeing Shell Microsoft Globex General_Motors",
}
NATIONALITIES = """French=France Italian=Italy German=Germany Japanese=Japan Chinese=China Indian=India
    Swedish=Sweden Greek=Greece Irish=Ireland Spanish=Spain Canadian=Canada Mexican=Mexico"""
MONTHS = "January February March April May June July August September October November December"
WEEKDAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday"
NUMBERS = """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
    sixteen seventeen eighteen nineteen twenty"""
TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
ONSETS = "bl gl fr z sn kr pl v sm shr tw dw fl gw sk thr"
RIMES = "eck ork ib ax osk isp omp arn eld oob imble ulk iv ont oof urp"

# Keyed by the kind of subject and its role.
INTRANSITIVES = {
    ("being", "ARG0"): """sleep-01 run-02 walk-01 swim-01 jump-03 leave-11 eat-01 drink-01 play-01 move-01
        rest-01 escape-01 hide-01 fight-01 breathe-01 yawn-01 sneeze-01 snore-01 crawl-01 wander-01
        survive-01 climb-01 go-02 leave-11 run-02 sleep-01 win-01""",
    ("animal", "ARG0"): "bark-01 bark-01 bark-01 howl-01 growl-01 fly-01 fly-01 bite-01 hunt-01",
    ("being", "ARG1"): """arrive-01 come-01 die-01 fall-01 stay-01 wait-01 sit-01 return-01 disappear-01
        vanish-01 wake-up-02 sit-down-02 stand-up-07 tremble-01 shiver-01 appear-01 recover-01""",
    ("person", "ARG0"): """sing-01 dance-01 laugh-01 smile-01 cry-02 talk-01 work-01 smoke-02 shout-01
        cough-01 whistle-01 pray-01 vote-01 resign-01 retire-01 complain-01 apologize-01 agree-01 cheat-03
        study-01 travel-01 listen-01 speak-01 lie-08 lose-03 succeed-01 nod-01 sigh-02 scream-01 weep-01
        jog-01 ski-01 skate-01 protest-01 object-01 hesitate-01 cook-01 call-02 answer-01 pay-01 frown-01
        clap-01 quit-01 give-up-07 confess-01 graduate-01 participate-01 sing-01 dance-01""",
    ("thing", "ARG1"): """fall-01 break-01 disappear-01 burn-01 arrive-01 vanish-01 sink-01 roll-01 float-01
        shake-01 explode-01 move-01 crack-02 shine-01 collapse-01""",
}
# Keyed by the kinds of subject and object. The subject is ARG0, the object ARG1 unless a role follows.
TRANSITIVES = {
    ("being", "being"): """see-01 chase-01 like-01 love-01 hate-01 follow-01 bite-01 hear-01 watch-01 find-01
        attack-01 fear-01 push-01 kick-01 catch-01 hit-01 touch-01 notice-01 avoid-01 frighten-01 kill-01
        ignore-01 protect-01 scratch-02 lick-01 scare-01 hurt-01 look-01_at see-01 bother-01""",
    ("person", "person"): """meet-03 know-02 help-01:ARG2 admire-01 visit-01 invite-01 call-02 thank-01
        praise-01 kiss-01 hug-01 marry-01 trust-01 hire-01 fire-02 arrest-01 insult-01 greet-01 teach-01:ARG2
        interview-01 support-01 respect-01 criticize-01 recognize-02 defend-01 betray-01 annoy-01 envy-01
        impress-01 surprise-01 punish-01 rescue-01 contact-01 introduce-01 elect-01 deceive-01 defeat-01
        advise-01 forgive-01 mention-01 recommend-01 sue-02 interrupt-01 miss-01 adore-01 despise-01
        talk-01_to:ARG2 speak-01_to:ARG2 listen-01_to vote-01_for laugh-01_at:ARG2 rely-01_on""",
    ("person", "animal"): """own-01 feed-01:ARG2 beat-01 have-03 buy-01 adopt-01 train-01:ARG2 wash-01 pet-01
        photograph-01 hunt-01 sell-01 tame-01 keep-01 groom-01 draw-01 shoot-02""",
    ("being", "food"): "eat-01 eat-01 eat-01 devour-01 swallow-01 chew-01 smell-01 steal-01 want-01 like-01",
    ("person", "food"): """cook-01 bake-01 taste-01 order-02 slice-01 cut-01 serve-02 fry-01 boil-01 make-01
        prepare-01 share-01 buy-01 chop-01 enjoy-01""",
    ("person", "text"): """read-01 read-01 write-01 write-01 sign-01 publish-01 translate-01 edit-01 copy-01
        print-01 review-01 finish-01 send-01 receive-01 submit-01 revise-01 understand-01 cite-01 type-01
        memorize-01 tear-01 deliver-01 check-01 summarize-01 delete-01 throw-away-07""",
    ("person", "vehicle"): """drive-01 ride-01 park-01 rent-01 repair-01 wash-01 own-01 buy-01 sell-01 have-03
        steal-01 steer-01 inspect-01 stop-01 build-01 load-01 board-01""",
    ("person", "object"): """buy-01 sell-01 break-01 carry-01 hold-01 drop-01 lift-01 paint-02 clean-01 fix-02
        lose-02 find-01 take-01 bring-01 borrow-01 use-01 need-01 have-03 own-01 make-01 move-01 throw-01
        pull-01 hide-01 open-01 close-01 destroy-01 damage-01 choose-01 examine-01 polish-01 replace-01 get-01
        remove-01 design-01 wrap-01 grab-01 collect-01 measure-01 pack-01 burn-01 bury-01 shake-01 want-01
        pick-up-04 search-01_for:ARG2 pay-01_for:ARG3 inherit-01 invent-01 test-01 win-01 count-01""",
    ("person", "place"): """visit-01 enter-01 leave-11 reach-01 explore-01 guard-01 describe-01 like-01
        go-02_to:ARG4 walk-01_to:destination drive-01_to:destination live-01_in:location
        work-01_in:location go-02_to:ARG4 run-02_to:destination""",
    ("person", "abstract"): """accept-01 reject-01 discuss-01 explain-01 understand-01 approve-01 oppose-01
        consider-02 change-01 study-01 remember-01 forget-01 announce-01 analyze-01 abandon-01 present-01
        challenge-01 evaluate-01 ignore-01 develop-02 think-01_about investigate-01""",
}
STATIVES = """be like love hate know own have want need believe seem appear fear understand admire trust envy
    respect adore despise doubt suppose tend happen prefer wish deserve cost weigh realize recognize see hear
    remember forget notice suspect manage fail think regret mean intend"""
DITRANSITIVES = "give-01 give-01 send-01 show-01 sell-01 lend-01 hand-01 bring-01 mail-01 throw-01"
CLAUSE_VERBS = """say-01 think-01 believe-01 know-01 say-01 think-01 believe-01 know-01 claim-01 hope-01
    doubt-01 deny-01 realize-01 regret-01 forget-01 remember-01 notice-01 discover-01 admit-01 suspect-01
    assume-02 suppose-01 imagine-01 dream-01 pretend-01 prove-01 show-01 report-01 announce-01 argue-01
    insist-01 suggest-01 agree-01 fear-01 hear-01 see-01 learn-01 understand-01 guess-01 expect-01 feel-02
    predict-01 confirm-01 reveal-01 conclude-01 decide-01 explain-01 mention-01 complain-01 whisper-01
    shout-01 write-01 read-01 swear-01 state-01 declare-02 assert-03 allege-01 acknowledge-01 concede-01
    confess-01 recall-02 observe-01 note-01 infer-01 deduce-01 estimate-01 speculate-01 testify-01 boast-01
    reply-01:ARG2 verify-01 establish-01 demonstrate-01 imply-01 hint-01 wish-01 bet-01:ARG2 sense-01
    find-out-03 point-out-02 figure-out-05 accept-01 presume-01 reckon-01 maintain-01 resent-01
    promise-01:ARG2"""
TELLING_VERBS = "tell-01 tell-01 warn-01 remind-01"
INFORMING_VERBS = "inform-01 convince-01 persuade-01 notify-01 assure-01"
QUESTION_VERBS = """know-01 know-01 wonder-01 wonder-01 ask-01 remember-01 forget-01 discover-01 check-01
    find-out-03 guess-01 explain-01 decide-01 investigate-01"""
INFINITIVE_VERBS = """want-01 want-01 want-01 try-01 try-01 manage-02 forget-01 remember-01 refuse-01
    decide-01 hope-01 plan-01 agree-01 promise-01:ARG2 need-01 intend-01 attempt-01 expect-01 learn-01
    choose-01 offer-01 pretend-01 claim-01 wish-01 like-02 love-02 prefer-01 decline-02 neglect-01 begin-01
    start-01 continue-01 cease-01 threaten-01 hesitate-01 struggle-02 deserve-01 vow-01 manage-02
    fail-01:ARG1:ARG2 fail-01:ARG1:ARG2 dare-01:ARG1:ARG2"""
GERUND_VERBS = """stop-01 stop-01 start-01 begin-01 continue-01 keep-02 finish-01 quit-01 avoid-01 enjoy-01
    regret-01 deny-01 admit-01 remember-01 consider-02 resume-01 risk-01 like-02 hate-01 imagine-01"""
RAISING_VERBS = "seem-01 seem-01 appear-02"
# The object is ARG1 and the action ARG2 in the first list, the other way round in the second.
FORCING_VERBS = """force-01 persuade-01 convince-01 urge-01 encourage-01 order-01 advise-01 invite-01 beg-01
    compel-01 instruct-01 oblige-02 pressure-01"""
ASKING_VERBS = "ask-02 tell-01 teach-01 remind-01 require-01 help-01 forbid-01"
EXPECTING_VERBS = "want-01 expect-01 allow-01 permit-01 cause-01 need-01 enable-01 get-04"

# A trailing "+" marks a comparative in -er; a role follows where the bearer is not ARG1 or :domain.
ADJECTIVES = {
    "any": """small+ big+ large+ old+ heavy+ tiny+ huge little nice-01+ good-02+ bad-07+ beautiful-02 ugly+
        strange+ famous popular-02 dirty-02+ clean-04+ wet-01+ dry-08+ important-01 dangerous ordinary pretty+
        cold-01+ warm-07+ safe-01+ useful-05 odd+ perfect-02 wonderful-03 terrible-01 special-02""",
    "being": """tall+ tall+ short-07+ young+ strong-02+ weak-02+ fast-02+ slow-05+ happy-01+ sad-02+ fat-03+
        hungry=hunger-01:ARG0+ angry=anger-01+ tired=tire-01 thin-03+ smart-06+ clever-01+
        lazy+ brave-02:ARG0+
        calm-03+ quiet-04+ loud+ sick-05+ healthy+ friendly-01 gentle+ shy+ wild+ nervous-01 curious-01 cute+
        intelligent-01 stupid fierce+ mortal blind-02 deaf loyal-01 noisy+ quick-02+ sleepy+ lucky+""",
    "person": """rich+ poor+ wise+ kind-01:ARG0+ polite-01 rude-01:ARG0+ honest-01:ARG0
        generous-01:ARG0 busy-01+
        proud=pride-01:ARG0+ careful=care-04:ARG0 cruel modest bald+ innocent-01 guilty-01 competent-01
        ambitious cheerful serious-02 patient-01 diligent elegant humble-01+ sober-01 wealthy+ silly+""",
    "animal": "black-05 white-02 brown-02 gray-02 furry+",
    "object": """red-02 blue-02 green-02 yellow-02 black-05 white-02 brown-02 pink purple new-01+ cheap-02+
        expensive light-06+ long-03+ wide-02+ narrow-02+ round square soft-02+ hard-04+ shiny=shine-01+
        fragile empty-02 thick-03+  flat-06+ valuable=value-02 ancient modern-02 fake-02 rare-02+""",
    "food": "fresh-04+ sweet-04+ sour+ ripe-02+ delicious hot-05+ salty+ spicy+ tasty+ raw cheap-02+ bitter",
    "text": """long-03+ short-07+ new-01+ funny-02+ dull+ clear-06+ difficult recent
        interesting=interest-01:ARG2""",
    "vehicle": "red-02 blue-02 black-05 new-01+ fast-02+ slow-05+ cheap-02+ expensive electric rusty+",
    "place": "dark-02+ quiet-04+ empty-02 new-01+ bright-02+ noisy+ ancient local-02 remote modern-02",
    "abstract": "new-01+ simple-02+ difficult complex easy-05+ good-02+ bad-07+ old+ obvious-01 strange+",
}
UNGRADABLE = """little mortal blind deaf perfect square round fake raw electric local innocent guilty
    red blue green yellow black white brown pink purple gray empty huge"""
NEGATIVE_ADJECTIVES = {
    "being": """unhappy=happy-01 unfriendly=friendly-01 unhealthy=healthy unlucky=lucky immortal=mortal
        disloyal=loyal-01 harmless=harm-01:ARG0 fearless=fear-01:ARG0 unafraid=fear-01:ARG0 homeless=home
        unkind=kind-01:ARG0 impolite=polite-01 dishonest=honest-01:ARG0 impatient=patient-01 unwise=wise
        incompetent=competent-01 unpopular=popular-02 careless=care-04:ARG0 unmarried=marry-01
        unemployed=employ-01 nonviolent=violent non-violent=violent unknown=know-01""",
    "thing": """unsafe=safe-01 useless=useful-05 inexpensive=expensive unimportant=important-01 unusual=usual
        imperfect=perfect-02 incomplete=complete-02 illegal=legal-02 unclean=clean-04 invisible=visible
        non-toxic=toxic nonstandard=standard-02 unfinished=finish-01 harmless=harm-01:ARG0""",
}
MANNERS = """quickly=quick-02 slowly=slow-05 quietly=quiet-04 loudly=loud carefully=care-04 happily=happy-01
    gently=gentle calmly=calm-03 angrily=anger-01 eagerly=eager-01 secretly=secret politely=polite-01
    silently=silent proudly=pride-01 nervously=nervous-01 suddenly=sudden"""

# Base, past and, where it differs from the past, the participle.
IRREGULAR_VERBS = """be/was/been have/had do/did/done go/went/gone sleep/slept run/ran/run swim/swam/swum
    leave/left eat/ate/eaten drink/drank/drunk hide/hid/hidden fight/fought fly/flew/flown win/won sit/sat
    come/came/come fall/fell/fallen wake/woke/woken stand/stood sing/sang/sung speak/spoke/spoken lose/lost
    weep/wept pay/paid quit/quit give/gave/given break/broke/broken sink/sank/sunk shake/shook/shaken
    shine/shone see/saw/seen bite/bit/bitten hear/heard find/found catch/caught hit/hit hurt/hurt meet/met
    know/knew/known teach/taught forgive/forgave/forgiven feed/fed beat/beat/beaten buy/bought sell/sold
    keep/kept draw/drew/drawn shoot/shot steal/stole/stolen cut/cut make/made read/read write/wrote/written
    send/sent understand/understood tear/tore/torn throw/threw/thrown drive/drove/driven ride/rode/ridden
    build/built hold/held take/took/taken bring/brought choose/chose/chosen get/got forget/forgot/forgotten
    think/thought show/showed/shown lend/lent say/said feel/felt swear/swore/sworn bet/bet tell/told let/let
    begin/began/begun forbid/forbade/forbidden put/put cost/cost spend/spent become/became/become
    spread/spread"""
DOUBLING_VERBS = """admit regret submit permit compel prefer infer begin forget forbid quit"""
IRREGULAR_PLURALS = """man/men woman/women child/children person/people mouse/mice goose/geese sheep/sheep
    deer/deer fish/fish wolf/wolves thief/thieves knife/knives shelf/shelves scarf/scarves wife/wives
    potato/potatoes tomato/tomatoes thesis/theses hypothesis/hypotheses doorman/doormen foot/feet"""
