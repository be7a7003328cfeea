#pragma once

#include "core/annotation/corrections.h"

#include <QString>

#include <optional>

class QWidget;

// Each returns nothing if the user backs out.
namespace subsume {

class WordNet;

struct WordChoice {
    QString word;
    std::optional<ChosenSense> sense; ///< None leaves Cover the word's usual senses.
};

/// A word, and one of its senses by its gloss. Without `wordNet`, as for a name, only the word.
std::optional<WordChoice> askForWord(const WordChoice& current, const WordNet* wordNet, QWidget* parent);

struct NewNode {
    QString word;
    std::string role;
};
std::optional<NewNode> askForNewNode(const QString& parentWord, QWidget* parent);

/// Which of a sentence's words a node stands for.
std::optional<std::vector<int>> askForWordsOfNode(const QStringList& words, const std::vector<int>& current,
                                                  QWidget* parent);

} // namespace subsume
