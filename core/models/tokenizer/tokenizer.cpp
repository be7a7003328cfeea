#include "core/models/tokenizer/tokenizer.h"

#include "core/models/tokenizer/model_json.h"
#include "core/support/messages.h"

#include <QJsonArray>

#include <algorithm>

namespace subsume {

using tokenizer::Character;
using tokenizer::Characters;
using tokenizer::CharacterView;

Tokenizer::Tokenizer(const QString& file, int mostTokens) : m_mostTokens(mostTokens) {
    const QJsonObject json = readModelJson(file);
    try {
        // The package `tokenizers` writes "2.0" from its own version 1.0 on.
        if (const QJsonValue version = json["version"];
            json.contains("version") && version != "1.0" && version != "2.0")
            throw tokenizer::Unsupported{
                fill(Tr::tr("its format has the version %1, and only 1.0 and 2.0 are known"),
                     inQuotes(version.toVariant().toString().toStdString()))};
        if (json["piece_normalizer"].isObject())
            m_splitters.push_back(tokenizer::makePieceNormaliser(json["piece_normalizer"]));
        for (const QJsonValue& step : tokenizer::flattenSteps(json["normalizer"], "normalizers"))
            m_normalisers.push_back(tokenizer::makeNormaliser(step));
        for (const QJsonValue& step : tokenizer::flattenSteps(json["pre_tokenizer"], "pretokenizers")) {
            m_splitters.push_back(tokenizer::makeWordSplitter(step));
            m_isByteLevel |= step["type"] == "ByteLevel";
        }
        if (json["model"]["byte_level"].toBool()) {
            m_splitters.emplace_back(tokenizer::spellAsBytes);
            m_isByteLevel = true;
        }
        m_model = tokenizer::makePieceModel(json["model"]);
        readAddedTokens(json["added_tokens"]);
        for (const QJsonValue& step : tokenizer::flattenSteps(json["post_processor"], "processors"))
            readFrames(step);
    } catch (const tokenizer::Unsupported& problem) {
        throw InputError(
            fill(Tr::tr("this tokenizer cannot be used: %1. Choose another model"), problem.message), file);
    }
}

void Tokenizer::readAddedTokens(const QJsonValue& list) {
    for (const auto entry : list.toArray()) {
        const QJsonObject added = entry.toObject();
        if (added["single_word"].toBool())
            throw tokenizer::Unsupported{Tr::tr("added tokens with “single_word” are not supported")};
        const bool isNormalised = added["normalized"].toBool();
        const Characters text = tokenizer::charactersOf(added["content"].toString().toStdString());
        if (const QString key = tokenizer::stringOf(isNormalised ? normalised(text) : text); !key.isEmpty())
            (isNormalised ? m_addedAfterNormalising : m_addedBeforeNormalising)
                .push_back({key.toStdU32String(), added["id"].toInt(), added["lstrip"].toBool(),
                            added["rstrip"].toBool()});
    }
    for (auto* added : {&m_addedBeforeNormalising, &m_addedAfterNormalising})
        std::ranges::stable_sort(*added, std::greater(), [](const auto& token) { return token.text.size(); });
}

Tokenizer::Frame Tokenizer::templateFrame(const QJsonValue& processor, const QString& key) {
    Frame frame;
    for (const QJsonValue place : processor[key].toArray()) {
        // Format 1.0 wraps each place, and looks its special tokens up by name.
        const QJsonValue sequence = place["Sequence"];
        const QJsonValue special = place["SpecialToken"];
        const QJsonValue fields = sequence.isObject() ? sequence : (special.isObject() ? special : place);
        const QJsonValue sentence = sequence.isObject() ? sequence["id"] : place["seq"];
        const QJsonValue ids =
            special.isObject() ? processor["special_tokens"][special["id"].toString()]["ids"] : place["ids"];
        if (sentence == "A" || sentence == "B")
            frame.push_back({0, fields["type_id"].toInt(), sentence == "A" ? 0 : 1});
        else if (!ids.isArray())
            tokenizer::refuseStep(processor);
        for (const auto id : ids.toArray())
            frame.push_back({id.toInt(), fields["type_id"].toInt()});
    }
    if (std::ranges::count(frame, 0, &Slot::sentence) != 1 ||
        std::ranges::count(frame, 1, &Slot::sentence) != (key == "pair" ? 1 : 0))
        tokenizer::refuseStep(processor);
    return frame;
}

void Tokenizer::readFrames(const QJsonValue& processor) {
    const QString type = processor["type"].toString();
    if (type == "BertProcessing" || type == "RobertaProcessing") {
        const Slot start{processor["cls"][1].toInt(), 0};
        const Slot end{processor["sep"][1].toInt(), 0};
        m_pairFrame = m_singleFrame = {start, {0, 0, 0}, end};
        const Frame second =
            type == "BertProcessing" ? Frame{{0, 1, 1}, {end.id, 1}} : Frame{end, {0, 0, 1}, end};
        m_pairFrame.insert(m_pairFrame.end(), second.begin(), second.end());
    } else if (type == "TemplateProcessing") {
        m_singleFrame = templateFrame(processor, "single");
        m_pairFrame = templateFrame(processor, "pair");
    } else if (type != "ByteLevel") {
        tokenizer::refuseStep(processor);
    }
}

Characters Tokenizer::normalised(CharacterView text) const {
    Characters result(text.begin(), text.end());
    for (const tokenizer::Normaliser& normalise : m_normalisers)
        result = normalise(result);
    return result;
}

void Tokenizer::splitAtAddedTokens(CharacterView text, const std::vector<AddedToken>& added,
                                   std::vector<Token>& tokens, const TextHandler& between) {
    auto handled = text.begin();
    for (auto next = text.begin(); next != text.end();) {
        const auto found = std::ranges::find_if(added, [&](const AddedToken& token) {
            return std::ranges::mismatch(token.text, CharacterView(next, text.end()), {}, {},
                                         &Character::value)
                       .in1 == token.text.end();
        });
        if (found == added.end()) {
            ++next;
            continue;
        }
        auto first = next;
        next += std::ssize(found->text);
        while (found->takesSpaceBefore && first != handled && tokenizer::isWhiteSpace(first[-1].value))
            --first;
        while (found->takesSpaceAfter && next != text.end() && tokenizer::isWhiteSpace(next->value))
            ++next;
        if (first != handled)
            between({handled, first});
        tokens.push_back({found->id, tokenizer::sourceOf({first, next})});
        handled = next;
    }
    if (handled != text.end())
        between({handled, text.end()});
}

TokenSequence Tokenizer::pieces(std::string_view sentence, bool spaceFirst) const {
    // Far more than the model can take, yet little enough that a pasted book costs no time.
    const std::size_t mostBytes = std::size_t{128} * m_mostTokens;
    TokenSequence sequence{{}, sentence.size() > mostBytes};
    Characters text = tokenizer::charactersOf(sentence.substr(0, mostBytes));
    if (spaceFirst && m_isByteLevel)
        text.insert(text.begin(), {U' ', {}});

    const TextHandler addPieces = [&](CharacterView plain) {
        std::vector<Characters> words{{plain.begin(), plain.end()}};
        for (const tokenizer::WordSplitter& split : m_splitters)
            for (const Characters& word : std::exchange(words, {}))
                split(word, words);
        for (const Characters& word : words)
            m_model.split(word, sequence.tokens);
    };
    splitAtAddedTokens(text, m_addedBeforeNormalising, sequence.tokens, [&](CharacterView raw) {
        splitAtAddedTokens(normalised(raw), m_addedAfterNormalising, sequence.tokens, addPieces);
    });
    return sequence;
}

TokenSequence Tokenizer::framed(const Frame& frame, std::array<TokenSequence, 2> sentences) const {
    const auto room = static_cast<std::size_t>(
        std::max<std::ptrdiff_t>(0, m_mostTokens - std::ranges::count(frame, -1, &Slot::sentence)));
    const bool firstIsLonger = sentences[0].tokens.size() > sentences[1].tokens.size();
    std::vector<Token>& longer = sentences[firstIsLonger ? 0 : 1].tokens;
    std::vector<Token>& shorter = sentences[firstIsLonger ? 1 : 0].tokens;
    const bool tooLong = shorter.size() + longer.size() > room;
    if (tooLong) {
        shorter.resize(std::min(shorter.size(), room / 2));
        longer.resize(room - shorter.size());
    }

    TokenSequence sequence{{}, tooLong || sentences[0].truncated || sentences[1].truncated};
    for (const Slot& slot : frame)
        if (slot.sentence < 0)
            sequence.tokens.push_back({slot.id, {}, slot.segment, true});
        else
            for (const Token& token : sentences[slot.sentence].tokens)
                sequence.tokens.push_back({token.id, token.source, slot.segment});
    return sequence;
}

TokenSequence Tokenizer::encode(std::string_view sentence, bool spaceFirst) const {
    return framed(m_singleFrame, {pieces(sentence, spaceFirst), {}});
}

TokenSequence Tokenizer::encodePair(std::string_view first, std::string_view second) const {
    return framed(m_pairFrame, {pieces(first, false), pieces(second, false)});
}

} // namespace subsume
