#include "core/annotation/closed_words.h"
#include "core/logic/proof/proof_core.h"
#include "core/metrics/cover/cover_rules.h"
#include "core/metrics/cover/reasons.h"
#include "core/support/messages.h"
#include "core/text/word_list.h"

#include <utility>

namespace subsume::cover {
namespace {

using namespace logic;
using Step = ProofCore::Step;

/// A sentence with more words is referred to, and not said again.
constexpr int longestRepeated = 16;

template <typename Kind>
std::vector<const Kind*> meaningsIn(const std::vector<Symbol>& symbols) {
    std::vector<const Kind*> found;
    for (const Symbol& symbol : symbols)
        if (const Kind* own = symbol.as<Kind>())
            found.push_back(own);
    return found;
}

class ProofTeller {
public:
    ProofTeller(const Judgement& judgement, const Quoter& quoter, const Lexicon& lexicon)
        : m_judgement(judgement),
          m_quoter(quoter),
          m_lexicon(lexicon),
          m_premises(sentencesOf(quoter.words(Side::Premise))),
          m_core(coreOf(judgement.forms.premise, judgement.forms.hypothesis, judgement.links, lexicon,
                        judgement.decision)) {}

    std::vector<Reason> tell() && {
        if (m_judgement.forms.premise.boxes == m_judgement.forms.hypothesis.boxes) {
            add(Tr::tr("the two say the same thing, part for part"), wholeSide(Side::Hypothesis));
            return std::move(m_reasons);
        }
        tellLinks();
        tellEmbeddings();
        for (const Step& step : m_core.steps) {
            if (step.kind == Step::Kind::Given)
                tellPremise(step);
            else if (step.kind == Step::Kind::Axiom)
                tellAxiom(step);
        }
        tellFindings();
        const std::size_t steps = m_reasons.size();
        tellIdleWords();
        const bool hasIdleWords = m_reasons.size() > steps;
        if (!m_core.isMinimal)
            add(Tr::tr("the other steps are too many to list"), {});
        conclude();
        for (std::size_t index = 0; Reason & reason : m_reasons)
            reason.needsParts = index++ != steps || !hasIdleWords;
        return std::move(m_reasons);
    }

private:
    [[nodiscard]] bool isContradiction() const {
        return m_judgement.decision.verdict == Label::Contradiction;
    }

    [[nodiscard]] int firstWordOf(int sentence) const {
        return static_cast<int>(m_premises[sentence].data() - m_quoter.words(Side::Premise).data());
    }

    [[nodiscard]] std::vector<Part> wholeSide(Side side) const {
        Origin origin;
        for (const Condition& condition : m_quoter.form(side)[BoxId::Top].conditions)
            origin.add(m_quoter.wholeOrigin(side, condition));
        return partsOf(side, origin);
    }

    /// The whole text if it is one short statement; else empty.
    [[nodiscard]] QString shortText(Side side) const {
        const Words& words = m_quoter.words(side);
        return m_quoter.isQuotable(side) && std::ssize(words) <= longestRepeated &&
                       words.back().sentence == 0 && words.back().form != "?"
                   ? m_quoter.clause(side, 0, static_cast<int>(words.size()))
                   : QString();
    }

    /// Premises wait until it is known what they lead to.
    void flush(const QString& result = {}) {
        if (m_waiting.isEmpty())
            return;
        QString text = m_waiting.takeFirst();
        for (const QString& premise : std::exchange(m_waiting, {}))
            text = fill(Tr::tr("%1, and %2"), text, premise);
        m_reasons.push_back({asSentence(result.isEmpty() ? text : fill(Tr::tr("%1, so %2"), text, result)),
                             std::exchange(m_waitingParts, {})});
    }

    void add(const QString& text, std::vector<Part> parts) {
        const QString sentence = asSentence(text);
        if (std::ranges::count(m_reasons, sentence, &Reason::text) > 0)
            return;
        flush(std::exchange(m_result, {}));
        m_reasons.push_back({sentence, std::move(parts)});
    }

    /// "Ivo reads music", from "Every cellist reads music". Empty where that might not be English.
    [[nodiscard]] QString instantiated(const Step& step, int sentence) const {
        const Words& words = m_quoter.words(Side::Premise);
        const Form& form = m_judgement.forms.premise;
        const int first = firstWordOf(sentence);
        const int end = first + static_cast<int>(m_premises[sentence].size());
        Origin range = step.condition->origin;
        for (const Condition& condition : form[step.condition->as<If>()->antecedent].conditions)
            range.add(m_quoter.wholeOrigin(Side::Premise, condition));
        const int next = range.words.empty() ? end : std::ranges::max(range.words) + 1;
        const std::string& name = form[*step.instance].name;
        if (name.empty() || next >= end || !among(words[first].form, "every each all everyone everybody") ||
            !among(words[next].pos, "VERB AUX") || std::ranges::min(range.words) != first)
            return {};
        const QString rest = m_quoter.clause(Side::Premise, next, end);
        if (words[first].form != "all" ||
            (words[next].feature("Tense") == "Past" && words[next].form != "were"))
            return toQString(name) + u' ' + rest;
        static const std::map<std::string, QString> singular{{"are", "is"}, {"were", "was"}, {"have", "has"}};
        const auto verb = singular.find(words[next].form);
        const bool staysPlural =
            std::any_of(words.begin() + next + 1, words.begin() + end,
                        [](const Word& it) { return it.feature("Number") == "Plur" || it.pos == "VERB"; });
        return verb == singular.end() || staysPlural
                   ? QString()
                   : toQString(name) + u' ' + verb->second + rest.mid(std::ssize(verb->first));
    }

    void tellPremise(const Step& step) {
        const Origin origin = m_quoter.wholeOrigin(Side::Premise, *step.condition);
        if (m_premises.size() < 2 || !m_quoter.isQuotable(Side::Premise) || origin.words.empty() ||
            (step.condition->isPresupposed && !restsOnPresupposition()) || isOfName(*step.condition))
            return;
        const int sentence = m_quoter.words(Side::Premise)[std::ranges::max(origin.words)].sentence;
        if (!m_toldSentences.insert(sentence).second)
            return;
        if (!m_result.isEmpty())
            flush(std::exchange(m_result, {}));
        const int first = firstWordOf(sentence);
        const int end = first + static_cast<int>(m_premises[sentence].size());
        const QString text = m_quoter.clause(Side::Premise, first, end);
        m_waiting << (end - first > longestRepeated ? fill(Tr::tr("the premise says %1"), quoted(text))
                                                    : text);
        std::ranges::copy(partsOfSentence(sentence), std::back_inserter(m_waitingParts));
        if (step.instance) {
            m_result = instantiated(step, sentence);
            if (m_result.isEmpty())
                m_result =
                    fill(Tr::tr("that holds for %1"), quoted(m_quoter.phrase(Side::Premise, *step.instance)));
        }
    }

    [[nodiscard]] std::vector<Part> partsOfSentence(int sentence) const {
        Origin all;
        for (const Box& box : m_judgement.forms.premise.boxes)
            for (const Condition& condition : box.conditions)
                if (!condition.origin.words.empty() &&
                    m_quoter.words(Side::Premise)[condition.origin.words.front()].sentence == sentence)
                    all.add({condition.origin.nodes});
        for (int index = 0; const amr::Edge& edge : m_quoter.graph(Side::Premise).edges) {
            if (std::ranges::count(all.nodes, edge.source) > 0 &&
                std::ranges::count(all.nodes, edge.target) > 0)
                all.edges.push_back(index);
            ++index;
        }
        for (int word = 0; word < std::ssize(m_premises[sentence]); ++word)
            if (m_premises[sentence][word].isAlphanumeric())
                all.words.push_back(firstWordOf(sentence) + word);
        return partsOf(Side::Premise, all);
    }

    [[nodiscard]] bool isOfName(const Condition& condition) const {
        const auto* aside = condition.as<Aside>();
        const std::vector<Condition>* inner =
            aside != nullptr ? &m_judgement.forms.premise[aside->box].conditions : nullptr;
        const auto* word =
            (inner != nullptr && inner->size() == 1 ? inner->front() : condition).as<Predicate>();
        return word != nullptr && isRigid(word->lexeme);
    }

    [[nodiscard]] bool restsOnPresupposition() const {
        const auto isClaimed = [&](const Step& it) {
            return it.kind == Step::Kind::Given && !it.condition->isPresupposed && !isOfName(*it.condition);
        };
        return std::ranges::none_of(m_core.steps, isClaimed);
    }

    /// What verbs such as "manage", and the way in which the premise is put, commit it to.
    void tellEmbeddings() {
        const Form& premise = m_judgement.forms.premise;
        Origin used;
        for (const Step& step : m_core.steps)
            if (step.kind == Step::Kind::Given && !isOfName(*step.condition))
                used.add(m_quoter.wholeOrigin(Side::Premise, *step.condition));
        for (const Box& box :
             premise.rules.has(Rule::Implicatives) ? std::span(premise.boxes) : std::span<const Box>())
            for (const Condition& condition : box.conditions) {
                const auto* attitude = condition.as<Attitude>();
                const Claim verb =
                    attitude == nullptr ? Claim() : m_quoter.claimAbout(Side::Premise, attitude->state);
                const std::vector<int> below = m_quoter.wholeOrigin(Side::Premise, condition).nodes;
                if (verb && std::ranges::find_first_of(below, used.nodes) != below.end() &&
                    std::ranges::find_first_of(verb.condition->origin.nodes, used.nodes) ==
                        verb.condition->origin.nodes.end() &&
                    m_lexicon.english().find(English::Signatures, verb.as<Predicate>()->lexeme.text()) !=
                        nullptr)
                    add(fill(Tr::tr("%1 settles whether what follows it is true"),
                             quoted(m_quoter.word(verb))),
                        partsOf(Side::Premise, verb.condition->origin));
            }
        if (restsOnPresupposition() && !used.nodes.empty() && m_premises.size() < 2) {
            const QString words = m_quoter.stretch(Side::Premise, used);
            add(words.isEmpty()
                    ? Tr::tr("the premise takes this for granted, whatever else it says")
                    : fill(Tr::tr("with %1, the premise takes something for granted"), quoted(words)),
                partsOf(Side::Premise, used));
        }
    }

    /// The "no" or "every" under which general and specific trade places; empty if no word shows it.
    [[nodiscard]] QString operatorAbove(const Claim& claim) const {
        const Form& form = m_quoter.form(claim.side);
        for (BoxId box = claim.box; box != BoxId::Top && m_quoter.isQuotable(claim.side);
             box = form[box].parent)
            for (const Condition& condition : form[form[box].parent].conditions)
                if (const std::vector<BoxId> inner = condition.boxes();
                    !inner.empty() && inner.front() == box)
                    for (const int word : condition.origin.words)
                        if (const std::string& own = m_quoter.words(claim.side)[word].form;
                            english::isNegation(own) || english::isOperator(own))
                            return own == "n't" ? "not" : toQString(own);
        return {};
    }

    [[nodiscard]] static QString linkPattern(Rule rule, const Lexeme& given, const QString& sought) {
        if (isAssumption(rule))
            return Tr::tr("%1 is taken to give %2");
        if (given.wordClass == WordClass::Name || given.wordClass == WordClass::Guess ||
            sought.endsWith("thing") || sought.endsWith("one") || sought.endsWith("body"))
            return Tr::tr("%1 counts as %2");
        if (rule == Rule::Synonyms)
            return Tr::tr("%1 means the same as %2");
        if (rule == Rule::DerivedForms)
            return Tr::tr("%1 and %2 are forms of one idea");
        return rule == Rule::Hypernyms && given.wordClass == WordClass::Noun ? Tr::tr("%1 is a kind of %2")
                                                                             : Tr::tr("%1 implies %2");
    }

    void tellWordLink(Rule rule, const Lexeme& from, const Lexeme& to) {
        const Claim given = m_quoter.claimWith(from, Side::Premise);
        const Claim sought = m_quoter.claimWith(to, Side::Hypothesis);
        if (!given || !sought || from.text() == to.text() ||
            (to.wordClass == WordClass::Marker && from.wordClass != WordClass::Marker) ||
            to.text() == "plural" || from.text() == "plural")
            return;
        std::vector<Part> parts;
        addClaim(parts, given);
        addClaim(parts, sought);
        const BySide<QString> words{m_quoter.word(given), m_quoter.word(sought)};
        if (words.premise == words.hypothesis)
            return;
        const QString pattern = linkPattern(rule, from, words.hypothesis);
        // "Dogs is a kind of animals" is no English.
        const bool isOfKinds = pattern == Tr::tr("%1 is a kind of %2");
        QString text = fill(pattern, quoted(isOfKinds ? toQString(from.text()) : words.premise),
                            quoted(isOfKinds ? toQString(to.text()) : words.hypothesis));
        if (m_quoter.form(sought.side)[sought.box].monotonicity == Monotonicity::Downward &&
            sought.side == Side::Premise)
            if (const QString above = operatorAbove(sought); !above.isEmpty())
                text = fill(Tr::tr("%1, so what %2 says of the one covers the other"), text, quoted(above));
        add(text, parts);
    }

    void tellAxiom(const Step& step) {
        const std::vector<const Lexeme*> needs = meaningsIn<Lexeme>(step.needs);
        const std::vector<const Lexeme*> gives = meaningsIn<Lexeme>(step.gives);
        const std::vector<const RoleName*> from = meaningsIn<RoleName>(step.needs);
        const std::vector<const RoleName*> to = meaningsIn<RoleName>(step.gives);
        const std::size_t told = m_reasons.size();
        if (!needs.empty() && gives.size() == 1 && step.rule != Rule::Contradictories) {
            tellWordLink(step.rule, *needs.front(), *gives.front());
        } else if (needs.size() == 2 && step.gives.empty()) {
            const Claim one = m_quoter.claimWith(*needs.front(), Side::Premise);
            const Claim other = m_quoter.claimWith(*needs.back(), Side::Hypothesis);
            std::vector<Part> parts;
            addClaim(parts, one);
            addClaim(parts, other);
            if (one && other)
                add(fill(Tr::tr("%1 and %2 exclude each other"), quoted(m_quoter.word(one)),
                         quoted(m_quoter.word(other))),
                    parts);
        } else if (from.size() == 1 && to.size() == 1 && !from.front()->preposition.empty() &&
                   !to.front()->preposition.empty() && from.front()->preposition != to.front()->preposition &&
                   step.rule != Rule::Converses) {
            add(fill(isAssumption(step.rule) ? Tr::tr("%1 is taken to give %2") : Tr::tr("%1 implies %2"),
                     quoted(toQString(from.front()->preposition)),
                     quoted(toQString(to.front()->preposition))),
                {});
        }
        constexpr std::array generalRules{Rule::Converses, Rule::Comparatives,    Rule::Transitivity,
                                          Rule::Modality,  Rule::Contradictories, Rule::AgentNouns};
        if (told == m_reasons.size() && std::ranges::count(generalRules, step.rule) > 0)
            add(coverRules()[indexOf(step.rule)].description(), {});
    }

    void tellLinks() {
        if (std::ranges::count(m_core.steps, Step::Kind::Link, &Step::kind) == 0)
            return;
        QStringList things;
        std::vector<Part> parts;
        for (const Coreference& link : m_judgement.links) {
            const Claim given = m_quoter.claimAbout(Side::Premise, link.inPremise);
            const Claim sought = m_quoter.claimAbout(Side::Hypothesis, link.inHypothesis);
            if (!given || !sought || !m_judgement.decision.rules.has(link.rule))
                continue;
            std::vector<Part> own;
            addClaim(own, given);
            addClaim(own, sought);
            if (link.isClash && m_judgement.decision.rules.has(Rule::Alternatives)) {
                add(fill(Tr::tr("%1 and %2 have the same place in the scene, and are different things"),
                         quoted(m_quoter.phrase(given)), quoted(m_quoter.phrase(sought))),
                    own);
            } else if (!m_judgement.forms.hypothesis[link.inHypothesis].isEventuality) {
                things << quoted(m_quoter.word(sought));
                parts.insert(parts.end(), own.begin(), own.end());
            }
        }
        things.removeDuplicates();
        if (!things.isEmpty())
            add(fill(Tr::tr("both sides are taken to be about the same %1"), listed(things)), parts);
    }

    /// Whether it is the noun of "at least two" or "most".
    [[nodiscard]] bool isCounted(const Claim& claim) const {
        const auto* word = claim.as<Predicate>();
        const Form& form = m_quoter.form(claim.side);
        return word != nullptr && word->lexeme.wordClass == WordClass::Noun &&
               form[claim.box].kind == BoxKind::Restrictor && !form[claim.box].referents.empty() &&
               form[claim.box].referents.front() == word->of;
    }

    [[nodiscard]] bool isDenied(const Claim& claim) const {
        return m_quoter.form(claim.side).isNegated(claim.box);
    }

    /// Numbers, denials and narrowings, which take no axiom.
    void tellFindings() {
        bool hasDenial = false;
        for (const Finding& finding : m_judgement.findings) {
            std::vector<Part> parts;
            addClaim(parts, finding.sought);
            addClaim(parts, finding.given);
            if (finding.outcome == (isContradiction() ? Outcome::ClashingValue : Outcome::Value)) {
                const QString given = m_quoter.stretch(finding.given.side, finding.given.condition->origin);
                const QString sought =
                    m_quoter.stretch(finding.sought.side, finding.sought.condition->origin);
                if (!given.isEmpty() && !sought.isEmpty() &&
                    given.section(u' ', 0, -2) != sought.section(u' ', 0, -2))
                    add(fill(isContradiction() ? Tr::tr("%1 and %2 exclude each other")
                                               : Tr::tr("%1 implies %2"),
                             quoted(given), quoted(sought)),
                        parts);
            } else if (finding.sought.as<Predicate>() == nullptr) {
                continue;
            } else if (finding.given && finding.sought.side == Side::Hypothesis &&
                       (isCounted(finding.sought) || isCounted(finding.given))) {
                const QString given = m_quoter.phrase(finding.given);
                const QString sought = m_quoter.phrase(finding.sought);
                if (given.section(u' ', 0, -2) != sought.section(u' ', 0, -2) && m_premises.size() < 2 &&
                    !isDenied(finding.given) && !isDenied(finding.sought))
                    add(fill(isContradiction() ? Tr::tr("the amounts in %1 and %2 do not fit together")
                                               : Tr::tr("the amount in %1 gives that in %2"),
                             quoted(given), quoted(sought)),
                        parts);
            } else if (finding.outcome == Outcome::Inferred && finding.rule == Rule::Monotonicity &&
                       !isContradiction() &&
                       finding.sought.as<Predicate>()->lexeme.wordClass < WordClass::Name) {
                add(fill(Tr::tr("%1 only narrows what is denied or supposed"),
                         quoted(m_quoter.word(finding.sought))),
                    parts);
            } else if (isContradiction() && finding.rule == Rule::Negation && !isAccepted(finding.outcome) &&
                       m_premises.size() < 2 && !hasDenial && !restsOnPresupposition() &&
                       (finding.given.box == BoxId::Top || finding.sought.box == BoxId::Top) &&
                       m_quoter.form(finding.sought.side)[finding.sought.as<Predicate>()->of].isEventuality) {
                hasDenial = true;
                add(fill(finding.outcome == Outcome::NotAsserted
                             ? Tr::tr("the premise denies %1, and the hypothesis asserts %2")
                             : Tr::tr("the premise asserts %1, and the hypothesis denies %2"),
                         quoted(m_quoter.word(finding.given)), quoted(m_quoter.word(finding.sought))),
                    parts);
            }
        }
    }

    void tellIdleWords() {
        if (isContradiction() || m_premises.size() > 1 || !m_core.isMinimal || restsOnPresupposition())
            return;
        std::set<int> usedNodes;
        for (const Step& step : m_core.steps)
            if (step.kind == Step::Kind::Given)
                for (const int node : m_quoter.wholeOrigin(Side::Premise, *step.condition).nodes)
                    usedNodes.insert(node);
        for (const Reason& reason : m_reasons)
            for (const Part& part : reason.parts)
                if (part.side == Side::Premise && part.kind == PartKind::Node)
                    usedNodes.insert(part.index);
        for (const Finding& finding : m_judgement.findings)
            if (finding.given && finding.given.side == Side::Premise)
                usedNodes.insert(finding.given.condition->origin.nodes.begin(),
                                 finding.given.condition->origin.nodes.end());
        struct Listing {
            QStringList words;
            std::vector<Part> parts;
        };
        Listing idle;
        Listing used;
        for (const Claim& claim : inOrderOfWords(m_judgement.forms.premise[BoxId::Top])) {
            Listing& own = usedNodes.contains(claim.condition->origin.nodes.front()) ? used : idle;
            own.words << quoted(m_quoter.word(claim));
            own.words.removeDuplicates();
            addClaim(own.parts, claim);
        }
        constexpr qsizetype mostNamed = 4;
        if (idle.words.size() > mostNamed && !used.words.isEmpty() && used.words.size() <= 2 * mostNamed)
            add(fill(Tr::tr("all that is needed of the premise is what it says with %1"), listed(used.words)),
                used.parts);
        else if (!idle.words.isEmpty())
            add(idle.words.size() > mostNamed
                    ? Tr::tr("the premise says more than is needed")
                    : fill(Tr::tr("the hypothesis does not need %1"), listed(idle.words)),
                idle.parts);
    }

    /// The premise's words in a box that have a node.
    static std::vector<Claim> inOrderOfWords(const Box& box) {
        std::vector<Claim> claims;
        for (const Condition& condition : box.conditions)
            if (const auto* word = condition.as<Predicate>(); word != nullptr &&
                                                              word->lexeme.wordClass <= WordClass::Name &&
                                                              !condition.origin.nodes.empty())
                claims.push_back({&condition});
        std::ranges::stable_sort(claims, {}, placeOf);
        return claims;
    }

    void conclude() {
        const QString premise = shortText(Side::Premise);
        const QString hypothesis = shortText(Side::Hypothesis);
        std::vector<Part> parts = wholeSide(Side::Hypothesis);
        if (!isContradiction() && !m_waiting.isEmpty() && !hypothesis.isEmpty() && m_reasons.empty()) {
            m_waitingParts.insert(m_waitingParts.end(), parts.begin(), parts.end());
            return flush(hypothesis);
        }
        if (m_reasons.empty() && m_waiting.isEmpty() && !isContradiction())
            add(Tr::tr("whatever the hypothesis says, the premise says too"), parts);
        QString text;
        if (isContradiction())
            text = hypothesis.isEmpty() ? Tr::tr("so the two cannot both be true")
                   : premise.isEmpty()  ? fill(Tr::tr("so it cannot be that %1"), hypothesis)
                                        : fill(Tr::tr("so %1 and %2 cannot both be true"), quoted(premise),
                                               quoted(hypothesis));
        else
            text = hypothesis.isEmpty() ? Tr::tr("so the hypothesis follows")
                                        : fill(Tr::tr("so %1"), hypothesis);
        if (m_result == hypothesis && !m_result.isEmpty() && !isContradiction())
            return flush(m_result);
        add(text, parts);
    }

    const Judgement& m_judgement;
    const Quoter& m_quoter;
    const Lexicon& m_lexicon;
    std::vector<WordRange> m_premises;
    ProofCore m_core;
    std::vector<Reason> m_reasons;
    std::set<int> m_toldSentences;
    QStringList m_waiting;
    std::vector<Part> m_waitingParts;
    QString m_result; ///< What the waiting premises lead to, if that is known.
};

} // namespace

std::vector<Reason> reasonsOfProof(const Judgement& judgement, const Quoter& quoter, const Lexicon& lexicon) {
    return ProofTeller(judgement, quoter, lexicon).tell();
}

} // namespace subsume::cover
