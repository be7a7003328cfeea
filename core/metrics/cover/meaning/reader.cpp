#include "core/metrics/cover/meaning/reader.h"

#include "core/amr/graph.h"
#include "core/amr/metadata.h"
#include "core/annotation/anchors.h"
#include "core/metrics/cover/meaning/rewrites.h"

#include <algorithm>

namespace subsume::cover {
namespace {

void copyGraph(const amr::Graph& graph, Draft& draft) {
    draft.terms.reserve(graph.nodes.size() + 4);
    draft.relations.reserve(graph.edges.size() + 8);
    draft.terms.emplace_back().isSilent = true;
    for (const amr::Node& node : graph.nodes) {
        Term term{node.label, std::string(node.isConstant() ? node.label : amr::withoutSense(node.label))};
        term.origin.nodes = {draft.termCount() - 1};
        term.isFrame = term.text != term.label;
        term.isConstant = node.isConstant();
        if (const std::string_view written = graph.written(node); term.isConstant && written.starts_with('"'))
            term.writtenName = written.substr(1, written.rfind('"') - 1);
        if (node.kind == amr::NodeKind::Bare)
            term.setWord("something");
        draft.terms.push_back(std::move(term));
    }
    for (const amr::Edge& edge : graph.edges)
        draft.relations.push_back(
            {edge.source + 1, edge.target + 1, edge.role, edge.inverted, {{}, {draft.relationCount()}}});
    if (!graph.nodes.empty())
        draft.relations.push_back({0, 1, "op1"});
}

void markUnspoken(const amr::Graph& graph, std::string_view sentence, std::string_view comments,
                  Draft& draft) {
    for (int term = 1; const Anchor& anchor : AnchoredText::of(graph, sentence, comments).anchors)
        draft.terms[term++].isUnspoken = anchor.isImplied || anchor.words.empty();
}

/// A part is something that its whole has, so :part takes the direction of :poss.
void turnParts(Draft& draft) {
    for (Relation& relation : draft.relations)
        if (relation.role == "part") {
            std::swap(relation.source, relation.target);
            relation.isInverted = !relation.isInverted;
        }
}

void lookUpWords(Draft& draft) {
    for (const Relation& relation : draft.relations) {
        if (relation.isRemoved)
            continue;
        if (relation.isBranch && !draft.terms[relation.child()].isImplied)
            ++draft.terms[relation.parent()].modifiers;
        if (among(relation.role, "location destination source"))
            draft.terms[relation.target].isPlace = true;
        if (isCoreRole(relation.role))
            ++draft.terms[relation.source].arguments;
        if (!relation.isInverted && among(relation.role, "mod manner degree direction frequency"))
            draft.terms[relation.target].isModifier = true;
    }
    for (int index = 0; index < draft.termCount(); ++index) {
        Term& term = draft.terms[index];
        const Usage ofFrame = term.arguments > 0 ? Usage::Event : Usage::Any;
        const Usage ofQuality = among(term.text, "die sleep") ? Usage::Event : Usage::Modifier;
        const Usage ofNoun = term.isModifier || term.isPredicate ? ofQuality : Usage::Thing;
        term.isPlural = !term.isFrame && draft.sentence.hasPlural(term.text);
        if (!term.isRemoved)
            term.word = &draft.lexicon.word(term.text, term.isFrame ? ofFrame : ofNoun);
    }
}

struct Rewrite {
    Rule rule;
    void (*apply)(Draft&);
};

constexpr auto rewritesInOrder = std::to_array<Rewrite>({
    {Rule::Reification, dissolveNestedReifications},
    {Rule::None, sortCanonically},
    {Rule::Reification, dissolveHeadingReifications},
    {Rule::None, readPolarity},
    {Rule::None, markUnhandled},
    {Rule::None, readNames},
    {Rule::Quantifiers, readIndefinitePronouns},
    {Rule::Numbers, readAmounts},
    {Rule::Collectives, readCollectives},
    {Rule::Quantifiers, readQuantifiers},
    {Rule::Attitudes, raiseAttitudes},
    {Rule::Implicatives, readImplicatives},
    {Rule::Contradictories, readContradictories},
    {Rule::Modality, readModals},
    {Rule::Converses, readReciprocals},
    {Rule::Coordination, distributeConjuncts},
    {Rule::None, distributeDisjuncts},
    {Rule::Comparatives, readComparisons},
    {Rule::Reification, readRoleFrames},
    {Rule::Reification, carryReifiedRelations},
    {Rule::LightVerbs, readLightVerbs},
    {Rule::Prepositions, readPrepositions},
    {Rule::None, turnParts},
    {Rule::AgentNouns, readAgentNouns},
    {Rule::Copula, readCopulas},
    {Rule::Converses, addConverseNouns},
    {Rule::Compounds, addCompounds},
    {Rule::None, lookUpWords},
    {Rule::SentenceHints, readCues},
    {Rule::NonIntersective, markNonIntersective},
    {Rule::None, markSpecificTerms},
    {Rule::None, assignScopes},
});

} // namespace

Meaning readMeaning(const amr::Graph& graph, std::string_view sentence, std::string_view comments, Side side,
                    const Lexicon& lexicon) {
    const RuleSet rules = lexicon.rules();
    Draft draft{{}, lexicon, rules};
    if (rules.has(Rule::SentenceHints))
        draft.sentence = Sentence(sentence, lexicon);
    copyGraph(graph, draft);
    if (amr::metadataValue(comments, "parser") || amr::metadataValue(comments, "anchors"))
        markUnspoken(graph, sentence, comments, draft);
    for (const Rewrite& rewrite : rewritesInOrder)
        if (rules.has(rewrite.rule))
            rewrite.apply(draft);
    draft.side = side;
    for (Term& term : draft.terms)
        term.side = side;
    for (Relation& relation : draft.relations)
        relation.side = side;
    return std::move(static_cast<Meaning&>(draft));
}

} // namespace subsume::cover
