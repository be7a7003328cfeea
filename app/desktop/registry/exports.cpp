#include "app/desktop/registry/exports.h"

#include "widgets/plots/plot.h"
#include "widgets/tables/grid_view.h"

namespace subsume {

bool Exports::Item::isCurrent() const {
    return upkeep == Upkeep::Always || widget->isVisible();
}

void Exports::addFigure(const QString& key, const QString& title, QWidget* widget,
                        std::function<Figure()> figure, std::function<QString()> latex) {
    figures.push_back({key, title, widget, Upkeep::Always, std::move(figure), nullptr, std::move(latex)});
}

void Exports::addPlot(const QString& title, Plot* plot, Upkeep upkeep) {
    figures.push_back({plot->objectName(), title, plot, upkeep, [plot] { return plotFigure(*plot); }});
}

void Exports::addTable(const QString& title, GridView* table, Upkeep upkeep) {
    tables.push_back({table->objectName(), title, table, upkeep, {}, table});
}

} // namespace subsume
