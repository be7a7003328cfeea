#include "core/evaluation/discovery/vocabulary.h"

#include "core/annotation/closed_words.h"
#include "core/lexicon/wordnet.h"
#include "core/text/word_list.h"

#include <mutex>

namespace subsume::discovery {

Vocabulary::Vocabulary(const std::vector<WordLink>& links) : m_lexicon(logic::Lexicon::usual(links)) {}

const WordFacts& Vocabulary::of(const std::string& form) const {
    {
        const std::shared_lock lock(m_mutex);
        if (const auto known = m_facts.find(form); known != m_facts.end())
            return known->second;
    }
    WordFacts facts = lookUp(form);
    const std::scoped_lock lock(m_mutex);
    return m_facts.try_emplace(form, std::move(facts)).first->second;
}

WordFacts Vocabulary::lookUp(const std::string& form) const {
    const WordNet& wordNet = m_lexicon.wordNet();
    WordFacts facts{form};
    for (const std::string& verb : wordNet.baseForms(form, PartOfSpeech::Verb))
        if (verb != form && !form.ends_with('s') && !among(verb, "be"))
            (form.ends_with("ing") ? facts.mayBeGerund : facts.mayBeParticiple) = true;
    facts.mayBeParticiple |= among(form, "put cut hit set let shut split spread read hurt run cast");
    if (english::isFunctionWord(form) || english::isOperator(form) || english::isNegation(form))
        return facts;

    int highest = -1;
    for (const PartOfSpeech partOfSpeech : allPartsOfSpeech)
        for (const std::string& lemma : wordNet.baseForms(form, partOfSpeech)) {
            int count = 0;
            for (const Sense& sense : wordNet.senses(lemma, partOfSpeech))
                count += sense.count;
            if (count > highest) {
                highest = count;
                facts.lemma = lemma;
                facts.partOfSpeech = partOfSpeech;
            }
        }
    facts.isInflected = facts.lemma != form;
    if (facts.partOfSpeech)
        facts.meaning =
            &m_lexicon.word(facts.lemma, facts.partOfSpeech == PartOfSpeech::Noun   ? logic::Usage::Noun
                                         : facts.partOfSpeech == PartOfSpeech::Verb ? logic::Usage::Verb
                                                                                    : logic::Usage::Modifier);
    return facts;
}

} // namespace subsume::discovery
