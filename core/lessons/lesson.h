#pragma once

#include "core/corpus/dataset.h"
#include "core/lessons/lesson_draft.h"
#include "core/metrics/registry.h"

#include <QRegularExpression>

namespace subsume::lessons {

/// "SmatchP >= 0.9": each side is a number or the name of a figure.
struct Comparison {
    QString left;
    QString sign; ///< <, <=, =, >= or >.
    QString right;

    bool operator==(const Comparison&) const = default;
};

/// What a student must reach.
struct Goal {
    std::optional<Label> verdict = {};
    std::optional<PartialClass> partialClass = {};
    std::vector<Comparison> comparisons = {};
    Side side = Side::Hypothesis; ///< The one that may be changed.
    int mostWords = 0;            ///< That may be changed, added or removed; 0 is any number.

    bool operator==(const Goal&) const = default;
};

enum class Display : std::uint8_t { Graphs, Partial, Roc, Hybrid, Boxes, Readings, CounterExample };

/// What follows "Show:", in the order of Display.
const QStringList& displayKeys();

struct Step {
    QString title = {};
    QString text = {}; ///< It, `explanation` and `task` are Markdown, and may name figures: "{CoverP}".
    BySide<std::string> sentences = {}; ///< Several premises have a line each.
    BySide<std::string> graphs = {};    ///< An empty one is parsed.
    Display display = Display::Graphs;
    /// The one whose links are shown; for the hybrid, its graph part and then its text part.
    std::vector<MetricId> metrics = {};
    // The teacher's own, which override the product's.
    std::optional<Label> answer = {};
    std::optional<PartialClass> answerClass = {};
    QString explanation = {};
    // Only in a task.
    QString task = {};
    std::optional<Goal> goal = {};
    QString solution = {};  ///< A sentence for the goal's side, or the slider's value.
    QStringList words = {}; ///< Those that are responsible for the answer, which homework asks for.
    QString notes = {};     ///< For the presenter alone.

    /// Throws an InputError with the line and the cause.
    static Step of(const DraftStep& draft, const QString& file = {});
    [[nodiscard]] DraftStep draft() const;

    [[nodiscard]] bool isText() const { return shown(Side::Premise).empty(); }
    [[nodiscard]] bool hasSlider() const { return display == Display::Roc || display == Display::Hybrid; }
    /// The side's sentences or, if it has none, its graph.
    [[nodiscard]] const std::string& shown(Side side) const {
        return sentences[side].empty() ? graphs[side] : sentences[side];
    }
    [[nodiscard]] QString question() const;
    [[nodiscard]] MetricId metric() const;
    /// In its text, explanation and task.
    [[nodiscard]] QStringList namesInBraces() const;
    bool operator==(const Step&) const = default;
};

/// docs/teaching.md has the format of its file.
struct Lesson {
    QString title;
    std::vector<Step> steps = {};

    /// These three throw an InputError with the line and the cause.
    static Lesson of(const LessonDraft& draft, const QString& file);
    static Lesson parse(std::string_view text, const QString& file);
    static Lesson read(const QString& path);
    /// An unfinished step becomes one of text, which says what it lacks.
    static Lesson asFarAsWritten(const LessonDraft& draft);
    /// A step for each pair: its gold label is the answer, and its note the explanation.
    static Lesson ofPairs(const QString& title, const Dataset& dataset, std::span<const int> pairs);

    [[nodiscard]] LessonDraft draft() const;
    [[nodiscard]] QString toText() const { return draft().toText(); }
    bool operator==(const Lesson&) const = default;
};

/// Captures the name in "{CoverP}".
const QRegularExpression& placeholder();

/// The name of a figure as compared, or an empty string if there is no such figure for that display.
QString figureKey(const QString& name, Display display);

} // namespace subsume::lessons
