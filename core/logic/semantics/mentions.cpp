#include "core/logic/semantics/mentions.h"

#include "core/text/word_list.h"

#include <ranges>

namespace subsume::logic {

bool Mentions::agrees(const Mention& mention, const std::string& pronoun) const {
    const Phrase& phrase = *mention.phrase;
    if (phrase.category == Category::Pronoun || !mention.pronoun.empty())
        return pronoun == (mention.pronoun.empty() ? phrase.lemma : mention.pronoun);
    const bool isPlural = phrase.isPlural || phrase.category == Category::Coordination;
    if (pronoun == "they")
        return isPlural || among(phrase.nameType, "company organization team") ||
               among(phrase.written, "someone somebody everyone everybody nobody anyone anybody");
    if (isPlural || !among(pronoun, "he she it"))
        return false;
    if (phrase.category == Category::Name)
        return (phrase.nameType == "person" || phrase.nameType.empty()) == (pronoun != "it");
    const bool isPerson =
        phrase.lemma == "person" || m_lexicon.word(phrase.lemma, Usage::Noun).topic == Topic::Person;
    if (pronoun == "it")
        return !isPerson;
    return isPerson && !m_lexicon.english().is(phrase.lemma, pronoun == "he" ? "female" : "male");
}

std::vector<Referent> Mentions::antecedentsOfPronoun(const std::string& pronoun, BoxId box,
                                                     std::span<const Referent> excluded) const {
    std::vector<const Mention*> fitting;
    for (const Mention& mention : std::views::reverse(m_all))
        if (m_builder.isAccessible(mention.referent, box) &&
            std::ranges::count(excluded, mention.referent) == 0 && agrees(mention, pronoun))
            fitting.push_back(&mention);
    std::ranges::stable_sort(fitting, std::greater(), [](const Mention* it) {
        return std::tuple(it->sentence, it->phrase->category == Category::Pronoun, it->isSubject);
    });
    std::vector<Referent> referents;
    for (const Mention* mention : fitting)
        if (std::ranges::count(referents, mention->referent) == 0)
            referents.push_back(mention->referent);
    return referents;
}

void Mentions::setPronoun(Referent referent, const std::string& pronoun) {
    for (Mention& mention : m_all)
        if (mention.referent == referent)
            mention.pronoun = pronoun;
}

std::optional<Referent> Mentions::referentAt(int word, BoxId box) const {
    for (const Mention& mention : std::views::reverse(m_all))
        if (std::ranges::count(mention.phrase->origin.words, word) > 0 &&
            m_builder.isAccessible(mention.referent, box))
            return mention.referent;
    return std::nullopt;
}

const Mentions::Mention* Mentions::antecedentOfDescription(const Phrase& description,
                                                           std::optional<Referent> owner, BoxId box,
                                                           std::span<const Referent> excluded) const {
    for (const Mention& mention : std::views::reverse(m_all)) {
        const Phrase& earlier = *mention.phrase;
        if (earlier.category != Category::Noun || earlier.lemma != description.lemma ||
            earlier.isPlural != description.isPlural || !m_builder.isAccessible(mention.referent, box) ||
            (owner && mention.owner && owner != mention.owner) ||
            (&earlier != &description && std::ranges::count(excluded, mention.referent) > 0))
            continue;
        const auto wasSaid = [&](const Dependent& own) {
            return own.function == Function::Possessor ||
                   std::ranges::any_of(earlier.dependents, [&](const Dependent& it) {
                       return it.marker == own.marker && it.isGap == own.isGap &&
                              spellingOf(*it.phrase) == spellingOf(*own.phrase);
                   });
        };
        if (&earlier == &description ||
            (std::ranges::all_of(description.dependents, wasSaid) &&
             (!description.determiner.quantity ||
              description.determiner.quantity == earlier.determiner.quantity) &&
             (!owner || mention.owner || m_builder.form()[mention.referent].box != BoxId::Top)))
            return &mention;
    }
    return nullptr;
}

std::vector<Referent> Mentions::ofSameKind(const Phrase& noun, BoxId box) const {
    std::vector<Referent> found;
    for (const Mention& mention : m_all)
        if (mention.phrase != &noun && mention.phrase->lemma == noun.lemma &&
            m_builder.isAccessible(mention.referent, box))
            found.push_back(mention.referent);
    return found;
}

} // namespace subsume::logic
