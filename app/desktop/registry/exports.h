#pragma once

#include "widgets/figures.h"

class QWidget;

namespace subsume {

class GridView;

/// What the pages offer for export, in the order of the menu. A plot's or table's key is its object name.
struct Exports {
    enum class Upkeep {
        Always,
        WhileShown, ///< Hidden, it is out of date.
    };
    struct Item {
        QString key;
        QString title;
        QWidget* widget;
        Upkeep upkeep;
        std::function<Figure()> figure = {}; ///< Throws InputError.
        const GridView* table = nullptr;
        std::function<QString()> latex = {}; ///< For a figure that can be written as TikZ.

        [[nodiscard]] bool isCurrent() const;
    };

    void addFigure(const QString& key, const QString& title, QWidget* widget, std::function<Figure()> figure,
                   std::function<QString()> latex);
    void addPlot(const QString& title, Plot* plot, Upkeep upkeep = Upkeep::Always);
    void addTable(const QString& title, GridView* table, Upkeep upkeep = Upkeep::Always);

    std::vector<Item> figures;
    std::vector<Item> tables;
};

} // namespace subsume
