#pragma once

#include "core/corpus/pair.h"
#include "core/logic/notation.h"
#include "core/metrics/part.h"

#include <QStringList>

#include <algorithm>

/// What stands behind a verdict, for a reader who knows neither AMR nor the metric.
namespace subsume {

/// One step of the argument, as a sentence made from the user's words.
struct Reason {
    QString text;
    std::vector<Part> parts = {};
    bool needsParts = false; ///< It is a step of a proof, which rests on them.
};

struct Assumption {
    QString rule; ///< Its key.
    QString text;
    bool isRefused = false; ///< For this pair, by the user.
};

/// A place at which a side can be read in several ways.
struct Ambiguity {
    enum class Kind : std::uint8_t { Scope, Pronoun };

    struct Reading {
        QString text;
        int choice; ///< For a scope, 1 is inverse. For a pronoun, the antecedent's word.
        Label verdict;
        QString basis;
        std::vector<Part> parts = {};
    };

    Side side;
    Kind kind;
    int place; ///< The number of the clause, or the pronoun's word.
    QString question;
    std::vector<Reading> readings = {};
    int current = 0;       ///< The reading that the verdict is for.
    bool isChosen = false; ///< By the user, and not only by default.

    /// Whether the verdict depends on a choice that has not been made.
    [[nodiscard]] bool isOpen() const {
        return !isChosen && std::ranges::any_of(readings, [&](const Reading& it) {
            return it.verdict != readings.front().verdict;
        });
    }
};

/// A situation in which the premise is true and the hypothesis false.
struct CounterExample {
    struct Individual {
        QString name;
        QStringList traits = {};
        std::vector<Part> parts = {};
    };
    struct Relation {
        int from;
        int to;
        QString text;
    };

    std::vector<Individual> individuals = {};
    std::vector<Relation> relations = {};
    std::vector<Reason> statements = {};
};

struct ShownForm {
    logic::ShownBox boxes;
    std::vector<logic::ShownSigns> formula;
};

/// The nodes, edges and words of an origin.
std::vector<Part> partsOf(Side side, const logic::Origin& origin);

} // namespace subsume
