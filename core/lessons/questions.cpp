#include "core/lessons/questions.h"

#include "core/annotation/splitting.h"
#include "core/support/messages.h"
#include "core/support/random.h"

namespace subsume::lessons {

QString Question::name() const {
    return kind == Kind::Words ? fill(Tr::tr("%1 words"), step + 1) : QString::number(step + 1);
}

std::vector<Question> questionsOf(const Lesson& lesson) {
    std::vector<Question> questions;
    std::map<std::string, int> seen;
    for (int index = 0; index < std::ssize(lesson.steps); ++index) {
        const Step& step = lesson.steps[index];
        if (step.isText() || step.hasSlider())
            continue;
        const auto add = [&](Question::Kind kind, const char* key) {
            std::string text = key;
            for (const Side side : bothSides)
                text += '\n' + step.shown(side);
            // Two tasks may begin from one pair.
            if (const std::optional<Goal>& goal = step.goal)
                text.append(sideKey(goal->side))
                    .append(goal->verdict ? labelKey(*goal->verdict) : "")
                    .append(goal->partialClass ? partialClassKey(*goal->partialClass).toStdString() : "");
            text += std::to_string(seen[text]++);
            questions.push_back({kind, index, key + ('-' + QString::number(stableHash(text), 16))});
        };
        if (step.goal) {
            add(Question::Kind::Sentence, "sentence");
            continue;
        }
        add(Question::Kind::Verdict, step.display == Display::Partial ? "class" : "verdict");
        if (!step.words.isEmpty())
            add(Question::Kind::Words, "words");
    }
    return questions;
}

std::vector<std::pair<QString, QString>> choicesOf(const Step& step) {
    std::vector<std::pair<QString, QString>> choices;
    if (step.display == Display::Partial)
        for (const PartialClass own : allPartialClasses)
            choices.emplace_back(partialClassKey(own), partialClassKey(own));
    else
        for (const Label label : {Label::Entailment, Label::Neutral, Label::Contradiction})
            choices.emplace_back(toQString(labelKey(label)), labelName(label));
    return choices;
}

QStringList rightChoices(const WorkedStep& worked) {
    const Step& step = worked.step;
    if (step.display == Display::Partial)
        return step.answerClass ? QStringList{partialClassKey(*step.answerClass)} : QStringList();
    const std::optional<Label> right = step.answer        ? step.answer
                                       : worked.isCertain ? worked.verdict
                                                          : std::nullopt;
    QStringList keys;
    for (const Label label : {Label::Entailment, Label::Neutral, Label::Contradiction})
        if (right && verdictFits(label, *right))
            keys << toQString(labelKey(label));
    return keys;
}

std::vector<std::pair<QString, QString>> markableWords(std::string_view sentence) {
    std::vector<std::pair<QString, QString>> words;
    for (const Word& word : splitWords(sentence))
        if (word.isAlphanumeric())
            words.emplace_back(toQString(word.span.in(sentence)), toQString(word.form));
    return words;
}

QStringList comparedWords(const QStringList& words, const Step& step) {
    const auto isArticle = [](const QString& word) {
        return QStringList{"a", "an", "the"}.contains(word, Qt::CaseInsensitive);
    };
    QStringList forms;
    for (const QString& word : words)
        for (const auto& [written, form] : markableWords(word.toStdString()))
            forms << form;
    if (std::ranges::none_of(step.words, isArticle))
        forms.removeIf(isArticle);
    forms.sort();
    forms.removeDuplicates();
    return forms;
}

} // namespace subsume::lessons
