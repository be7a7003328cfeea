#pragma once

#include "core/lexicon/wordnet.h"
#include "core/support/strings.h"
#include "core/support/work.h"

#include <QStringList>

#include <map>
#include <unordered_map>

namespace subsume {

/// Wordnets of any language as one hierarchy, for path similarity. Safe to use from several threads.
class WordNetwork {
public:
    /// The synsets above a word, each with the fewest steps to it; the word's own have 0.
    using Ancestors = std::map<std::uint64_t, int>;

    /// `princeton` may be null.
    explicit WordNetwork(std::shared_ptr<const WordNet> princeton);

    /// Adds a .tab file of the Open Multilingual Wordnet, or IndoWordNet's synsets/all.LANGUAGE with the
    /// synset_relations folder beside it. The folder of Princeton's files replaces the one in use.
    void load(const QString& path, const Work& work = {});

    /// Empty for an unknown word. `word` comes from normalisedWord().
    [[nodiscard]] Ancestors ancestorsOf(std::string_view word) const;
    /// 1 / (1 + the steps between the two words' nearest senses), or 0 if no path joins them.
    static double similarity(const Ancestors& left, const Ancestors& right);
    [[nodiscard]] QString description() const;

private:
    void addWord(std::string_view word, std::uint64_t synset);
    bool addOpenMultilingual(const std::vector<std::string_view>& fields);
    bool addIndoWordNet(const std::vector<std::string_view>& fields);
    void loadIndoHypernyms(const QString& synsetFile, const Work& work);
    [[nodiscard]] std::vector<std::uint64_t> hypernymsOf(std::uint64_t synset) const;

    using Senses = std::unordered_map<std::string, std::vector<std::uint64_t>, StringHash, std::equal_to<>>;

    std::shared_ptr<const WordNet> m_princeton;
    Senses m_sensesOfWord;
    Senses m_sensesOfStem;
    std::unordered_map<std::uint64_t, std::vector<std::uint64_t>> m_indoHypernyms;
    QStringList m_names;
};

} // namespace subsume
