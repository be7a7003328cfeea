#pragma once

#include "core/logic/origin.h"

#include <QString>

/// A form as the signs that show it, each with what it was read from. These values outlive their lexicon.
namespace subsume::logic {

struct Form;
struct Lexeme;

struct ShownBox {
    /// Signs or, where `box` has one entry, a box.
    struct Piece {
        QString text;
        std::vector<ShownBox> box = {};
    };
    struct Row {
        std::vector<Piece> pieces;
        Origin origin;
        bool isAside = false; ///< The words convey it beside their claim.
    };

    QString referents;
    std::vector<Row> rows = {};

    [[nodiscard]] ShownBox withoutAsides() const;
};

struct ShownSigns {
    QString text;
    Origin origin = {};
};

/// A value on a scale: a number, or a date.
QString valueText(std::string_view scale, double value);
QString wordText(const Lexeme& word);

ShownBox shownBoxes(const Form& form);
/// One formula of first-order logic, with counting quantifiers and modal operators.
std::vector<ShownSigns> shownFormula(const Form& form);

} // namespace subsume::logic
