#pragma once

#include "core/models/tokenizer/characters.h"

#include <QJsonValue>

#include <functional>

// The stages that a tokenizer.json describes, each made from its part of that file. They follow the
// `tokenizers` package, quirks included, since that is what the models were trained with.
namespace subsume::tokenizer {

/// A part of tokenizer.json cannot be used; the message says which.
struct Unsupported {
    QString message;
};

[[noreturn]] void refuseStep(const QJsonValue& step);
/// A step's "pattern", which holds either a "String" or a "Regex".
QRegularExpression patternOf(const QJsonValue& step);
/// The steps of a "Sequence", whose list has the name `key`; else the step itself, or none for null.
std::vector<QJsonValue> flattenSteps(const QJsonValue& step, const QString& key);

using Normaliser = std::function<Characters(CharacterView)>;
Normaliser makeNormaliser(const QJsonValue& step);
/// SentencePiece's table of replacements.
Normaliser makePrecompiledNormaliser(const QByteArray& table);

/// Cuts text into the words that are split into pieces one by one.
using WordSplitter = std::function<void(CharacterView text, std::vector<Characters>& words)>;
WordSplitter makeWordSplitter(const QJsonValue& step);

// Format 2.0 has the rewriting that 1.0's Metaspace and ByteLevel do as steps of its own, which cut nothing.
WordSplitter makePieceNormaliser(const QJsonValue& step);
void spellAsBytes(CharacterView word, std::vector<Characters>& words);

} // namespace subsume::tokenizer
