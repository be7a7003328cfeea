#include "core/logic/semantics/composer.h"
#include "core/text/word_list.h"

namespace subsume::logic {

std::vector<Referent> Composer::coarguments(const Dependent& place) const {
    if (place.phrase != nullptr && place.phrase == m_host.first)
        return {m_host.second};
    std::vector<Referent> found;
    if (m_clause != nullptr && place.function != Function::Possessor)
        for (const Dependent* other : m_clause->operators) {
            if (other->phrase == place.phrase)
                return found;
            if (const std::optional<Referent> referent = m_bound[other->phrase->id];
                referent && other->function <= Function::Object)
                found.push_back(*referent);
        }
    return {};
}

Referent Composer::definite(const Phrase& noun, const Dependent& place, std::optional<Referent> owner,
                            BoxId box) {
    if (const Mentions::Mention* earlier =
            m_mentions.antecedentOfDescription(noun, owner, box, coarguments(place));
        earlier != nullptr && noun.category == Category::Noun)
        return earlier->referent;
    Referent referent{};
    presuppose(box, [&](BoxId above) {
        referent = m_builder.introduce(
            above, {.isDefinite = true, .leavesOthers = noun.modifier("other") != nullptr});
        m_mentions.add({referent, &noun, m_sentence, place.function == Function::Subject, owner});
        describe(referent, noun, above, Tense::None, owner);
        groupSize(referent, noun, above);
        const double size = noun.determiner.quantity         ? noun.determiner.quantity->value
                            : noun.determiner.word == "both" ? 2
                            : noun.isPlural                  ? 0
                                                             : 1;
        if (m_reading.countsSets && size > 0 && (size > 1 || owner) && allows(Rule::Presupposition))
            count(
                {Bound::AtMost, size}, m_builder.aside(above, Rule::Uniqueness), {},
                [&](Referent other, BoxId inner) { describe(other, noun, inner, Tense::None, owner); },
                [](Referent, BoxId) {});
    });
    return referent;
}

Referent Composer::name(const Phrase& phrase, const Dependent& place, BoxId box) {
    const auto [known, isNew] = m_names.try_emplace(phrase.lemma);
    if (isNew) {
        known->second = m_builder.introduce(
            BoxId::Top, {.isDefinite = true, .name = phrase.written, .wiki = phrase.wiki});
        m_builder.add(BoxId::Top, Predicate{known->second, lexeme(phrase.lemma, WordClass::Name)},
                      phrase.origin);
    }
    const Referent referent = known->second;
    if (isNew && !phrase.nameType.empty())
        presuppose(BoxId::Top, [&](BoxId above) {
            m_builder.add(m_builder.aside(above),
                          Predicate{referent, lexeme(phrase.nameType, WordClass::Guess)}, phrase.origin);
        });
    if (!phrase.dependents.empty() || !phrase.alsoCalled.empty())
        presuppose(box, [&](BoxId above) { describe(referent, phrase, above); });
    m_mentions.add({referent, &phrase, m_sentence, place.function == Function::Subject});
    return referent;
}

std::optional<int> Composer::chosenAntecedent(const Phrase& pronoun) const {
    for (const int word : pronoun.origin.words)
        if (const auto chosen = m_corrections.antecedents.find(word);
            chosen != m_corrections.antecedents.end())
            return chosen->second;
    return std::nullopt;
}

std::optional<Referent> Composer::antecedent(const Phrase& pronoun, const Dependent& place, BoxId box) {
    std::vector<Referent> candidates =
        m_mentions.antecedentsOfPronoun(pronoun.lemma, box, coarguments(place));
    const std::optional<int> chosen = chosenAntecedent(pronoun);
    std::optional<Referent> referent;
    if (chosen) {
        referent = m_mentions.referentAt(*chosen, box);
        if (referent && std::ranges::count(candidates, *referent) == 0)
            candidates.push_back(*referent);
    } else if (!candidates.empty() && allows(Rule::Pronouns)) {
        referent = candidates.front();
        if (candidates.size() > 1 || !m_builder.form()[*referent].isDefinite)
            m_builder.use(Rule::Pronouns);
    }
    if (!pronoun.origin.words.empty() && (chosen || (referent && candidates.size() > 1))) {
        PronounAmbiguity ambiguity{pronoun.origin.words.front(), {}, -1};
        for (const Referent candidate : candidates)
            if (const Origin& first = m_mentions.firstMention(candidate).origin; !first.words.empty()) {
                ambiguity.candidates.push_back({first.words.back(), first});
                ambiguity.antecedent = candidate == referent ? first.words.back() : ambiguity.antecedent;
            }
        std::ranges::sort(ambiguity.candidates, {}, &PronounAmbiguity::Candidate::word);
        m_builder.note(std::move(ambiguity));
    }
    return referent;
}

Referent Composer::pronoun(const Phrase& phrase, const Dependent& place, BoxId box) {
    const bool isReflexive = phrase.written.ends_with("self") || phrase.written.ends_with("selves");
    std::optional<Referent> referent =
        isReflexive && m_clause != nullptr ? participant(*m_clause, Function::Subject) : std::nullopt;
    if (referent && (place.function == Function::Subject || !m_builder.isAccessible(*referent, box)))
        referent.reset();
    const Lexeme word = lexeme(phrase.lemma, WordClass::Marker);
    const bool isSpeaker = among(phrase.lemma, "i you we");
    if (!referent) {
        if (!isSpeaker)
            referent = antecedent(phrase, place, box);
        else if (const std::vector<Referent> same = m_mentions.antecedentsOfPronoun(phrase.lemma, box, {});
                 !same.empty())
            referent = same.front();
        if (referent)
            m_mentions.setPronoun(*referent, phrase.lemma);
        if (referent && !isSpeaker && m_builder.form()[*referent].box == BoxId::Top)
            m_builder.add(m_builder.aside(BoxId::Top), Predicate{*referent, word}, phrase.origin);
    }
    if (!referent)
        presuppose(BoxId::Top, [&](BoxId above) {
            referent = m_builder.introduce(above, {.isDefinite = true});
            m_builder.add(above, Predicate{*referent, word}, phrase.origin);
        });
    if (!phrase.dependents.empty())
        describe(*referent, phrase, box);
    m_mentions.add({*referent, &phrase, m_sentence, place.function == Function::Subject});
    return *referent;
}

} // namespace subsume::logic
