#pragma once

#include "core/logic/phrases/phrase.h"
#include "core/logic/semantics/form_builder.h"
#include "core/logic/words/lexicon.h"

namespace subsume::logic {

/// The noun phrases of a text so far, among which pronouns and descriptions find their antecedents.
class Mentions {
public:
    struct Mention {
        Referent referent;
        const Phrase* phrase;
        int sentence = 0;
        bool isSubject = false;
        std::optional<Referent> owner = {};
        std::string pronoun = {}; ///< The one that has been used for it.
    };

    Mentions(const FormBuilder& builder, const Lexicon& lexicon) : m_builder(builder), m_lexicon(lexicon) {}

    void add(Mention mention) { m_all.push_back(std::move(mention)); }

    /// The referents that agree with a pronoun and are none of `excluded`, the most salient first.
    [[nodiscard]] std::vector<Referent> antecedentsOfPronoun(const std::string& pronoun, BoxId box,
                                                             std::span<const Referent> excluded) const;
    void setPronoun(Referent referent, const std::string& pronoun);
    /// That of the phrase with this word, if the box can reach it.
    [[nodiscard]] std::optional<Referent> referentAt(int word, BoxId box) const;
    [[nodiscard]] const Phrase& firstMention(Referent referent) const {
        return *std::ranges::find(m_all, referent, &Mention::referent)->phrase;
    }
    /// The latest referent of which all that the description says has been said.
    [[nodiscard]] const Mention* antecedentOfDescription(const Phrase& description,
                                                         std::optional<Referent> owner, BoxId box,
                                                         std::span<const Referent> excluded) const;
    /// Those that "another" sets its referent apart from.
    [[nodiscard]] std::vector<Referent> ofSameKind(const Phrase& noun, BoxId box) const;

private:
    [[nodiscard]] bool agrees(const Mention& mention, const std::string& pronoun) const;

    const FormBuilder& m_builder;
    const Lexicon& m_lexicon;
    std::vector<Mention> m_all;
};

} // namespace subsume::logic
