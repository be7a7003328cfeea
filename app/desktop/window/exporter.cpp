#include "app/desktop/window/exporter.h"

#include "app/desktop/dialogs/file_dialogs.h"
#include "app/desktop/explore/explore_page.h"
#include "app/desktop/window/html_report.h"
#include "core/project/pair_export.h"
#include "core/support/output_file.h"
#include "widgets/graph/graph_view.h"
#include "widgets/plots/plot.h"
#include "widgets/tables/grid_view.h"

#include <QApplication>
#include <QClipboard>
#include <QFileInfo>
#include <QMenu>
#include <QMimeData>

namespace subsume {
namespace {

template <typename Format>
Format formatOf(const QString& path, const QMap<QString, Format>& bySuffix) {
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (!bySuffix.contains(suffix))
        throw InputError(
            Exporter::tr("the file's name must end in one of: .%1").arg(bySuffix.keys().join(", .")), path);
    return bySuffix[suffix];
}

const Grid& gridOf(QWidget* widget) {
    return static_cast<GridView*>(widget)->grid();
}

} // namespace

bool Exporter::Exportable::isCurrent() const {
    return isKeptUpHidden || widget->isVisible();
}

Exporter::Exporter(Workbench& bench, QWidget* window) : QObject(window), m_bench(bench), m_window(window) {
    const auto plot = [&](const QString& key, const QString& title, bool isKeptUpHidden = true) {
        return Exportable{key, title, window->findChild<Plot*>(key), isKeptUpHidden};
    };
    const auto table = [&](const QString& key, const QString& title, bool isKeptUpHidden = true) {
        return Exportable{key, title, window->findChild<GridView*>(key), isKeptUpHidden};
    };
    m_figures = {{"pair", tr("Aligned pair"), window->findChild<GraphView*>("graphs")},
                 plot("roc", tr("ROC curves")),
                 plot("pr", tr("Precision-recall curves")),
                 plot("histogram", tr("Histogram")),
                 plot("alpha", tr("AUC against α")),
                 plot("scatter", tr("Coverage both ways"), false)};
    m_tables = {table("auc", tr("AUC table")),
                table("precision", tr("Precision table")),
                table("confusion", tr("Confusion matrix")),
                table("slices", tr("Slices"), false),
                table("compare", tr("Comparison"), false),
                table("classes", tr("Three classes"), false),
                table("grounds", tr("Cover's errors"), false),
                table("subset", tr("Subset"), false),
                table("crossValidation", tr("Partial entailment: F scores")),
                table("classMatrix", tr("Partial entailment: confusion matrix")),
                table("agreement", tr("Agreement"), false)};
    for (const auto& [items, addActions] : {std::pair(&m_figures, &Exporter::addFigureActions),
                                            std::pair(&m_tables, &Exporter::addTableActions)})
        for (const Exportable& item : *items) {
            auto* menu = new QMenu(item.title, window);
            menu->setObjectName(item.key + "Export");
            (this->*addActions)(*menu, item);
            item.widget->setContextMenuPolicy(Qt::ActionsContextMenu);
            item.widget->addActions(menu->actions());
        }
}

void Exporter::addFigureActions(QMenu& menu, const Exportable& item) {
    menu.addAction(tr("&Copy figure"), this, [this, item] {
        try {
            QApplication::clipboard()->setMimeData(figureForClipboard(figure(item.key)).release());
            emit m_bench.remarked(tr("Copied: %1").arg(item.title));
        } catch (const InputError& error) {
            m_bench.report({error.problem()});
        }
    });
    menu.addAction(tr("&Save figure as…"), this, [this, item] {
        askAndSave(item.key, {tr("PDF (*.pdf)"), tr("SVG (*.svg)"), tr("PNG (*.png)")},
                   [&](const QString& path) { saveFigure(item.key, path); });
    });
}

void Exporter::addTableActions(QMenu& menu, const Exportable& item) {
    for (const auto& [text, format] : {std::pair(tr("&Copy for a spreadsheet"), GridFormat::Tsv),
                                       std::pair(tr("Copy as &Markdown"), GridFormat::Markdown),
                                       std::pair(tr("Copy as &LaTeX"), GridFormat::Latex)})
        menu.addAction(text, this, [this, item, chosen = format] {
            QApplication::clipboard()->setText(writeGrid(gridOf(item.widget), chosen));
            emit m_bench.remarked(tr("Copied: %1").arg(item.title));
        });
    menu.addAction(tr("&Save table as…"), this, [this, item] {
        askAndSave(item.key, {tr("CSV (*.csv)"), tr("Markdown (*.md)"), tr("LaTeX (*.tex)")},
                   [&](const QString& path) {
                       saveTable(gridOf(item.widget), path);
                       emit m_bench.remarked(tr("Exported to %1").arg(path));
                   });
    });
}

void Exporter::fillMenu(QMenu& menu) {
    const auto addPairs = [&](const QString& text, const QString& name,
                              const std::function<PairList()>& pairs) {
        menu.addAction(text, this,
                       [this, pairs] {
                           askAndSave(tr("pairs"),
                                      {tr("CSV (*.csv)"), tr("JSON lines (*.jsonl)"), tr("PENMAN (*.amr)")},
                                      [&](const QString& path) { savePairs(pairs(), path); });
                       })
            ->setObjectName(name);
    };
    addPairs(tr("&Listed pairs…"), "exportListed", [this] { return m_bench.listing.pairs(); });
    addPairs(tr("&Edited pairs, to score again…"), "exportEdited", [this] {
        const QList<int> edited = m_bench.selection.dataset().edits.keys();
        return PairList(edited.begin(), edited.end());
    });
    menu.addAction(tr("HTML &report…"), this,
                   [this] {
                       askAndSave(tr("report"), {tr("HTML (*.html)")},
                                  [this](const QString& path) { saveReport(path); });
                   })
        ->setObjectName("exportReport");
    for (const std::vector<Exportable>* items : {&m_figures, &m_tables}) {
        menu.addSeparator();
        for (const Exportable& item : *items)
            menu.addMenu(m_window->findChild<QMenu*>(item.key + "Export"));
    }
    connect(&menu, &QMenu::aboutToShow, this, [this] {
        for (const Exportable& item : m_figures)
            m_window->findChild<QMenu*>(item.key + "Export")->setEnabled(item.isCurrent());
        for (const Exportable& item : m_tables)
            m_window->findChild<QMenu*>(item.key + "Export")
                ->setEnabled(item.isCurrent() && !gridOf(item.widget).rows.empty());
    });
}

void Exporter::askAndSave(const QString& name, const QStringList& filters,
                          const std::function<void(const QString&)>& save) {
    const QString path = askForOutputFile(m_window, tr("Export"), name, filters);
    if (path.isEmpty())
        return;
    try {
        save(path);
        if (!m_bench.scores.isComplete() && name != "pair")
            m_bench.report(
                {{Severity::Warning,
                  tr("scoring has not finished, so this may lack scores; export again when it has"), path}});
    } catch (const InputError& error) {
        m_bench.report({error.problem()});
    }
}

QStringList Exporter::figureKeys() const {
    QStringList keys;
    for (const Exportable& item : m_figures)
        if (item.isCurrent())
            keys << item.key;
    return keys;
}

Figure Exporter::figure(const QString& key) const {
    if (auto* plot = m_window->findChild<Plot*>(key))
        return plotFigure(*plot);
    if (const auto& explained = m_window->findChild<ExplorePage*>()->explained())
        return pairFigure(explained);
    throw InputError(tr("the pair has not been scored yet"));
}

void Exporter::saveFigure(const QString& key, const QString& path) const {
    const auto format = formatOf<FigureFormat>(
        path, {{"svg", FigureFormat::Svg}, {"pdf", FigureFormat::Pdf}, {"png", FigureFormat::Png}});
    writeFile(path, [&](QIODevice& out) { out.write(renderFigure(figure(key), format)); });
    emit m_bench.remarked(tr("Exported to %1").arg(path));
}

void Exporter::saveTable(const Grid& grid, const QString& path) {
    const auto format = formatOf<GridFormat>(path, {{"csv", GridFormat::Csv},
                                                    {"tsv", GridFormat::Tsv},
                                                    {"md", GridFormat::Markdown},
                                                    {"tex", GridFormat::Latex}});
    writeFile(path, [&](QIODevice& out) { out.write(writeGrid(grid, format).toUtf8()); });
}

void Exporter::savePairs(const PairList& pairs, const QString& path) {
    const auto format = formatOf<PairFormat>(
        path, {{"csv", PairFormat::Csv}, {"jsonl", PairFormat::JsonLines}, {"amr", PairFormat::Penman}});
    if (pairs.empty())
        throw InputError(tr("there are no such pairs to export"), path);
    const Dataset& dataset = m_bench.selection.dataset();
    m_bench.jobs.start(
        Jobs::Kind::Export, "export " + path, tr("Exporting pairs"),
        [dataset, pairs, path, format, columns = m_bench.scores.columns(dataset.key)](const Work& work) {
            writeFile(path, [&](QIODevice& out) {
                exportPairs(out, format, dataset, applyFilter({}, dataset, {}, pairs), columns, work);
            });
            return path;
        },
        [this](const QString& written) { emit m_bench.remarked(tr("Exported to %1").arg(written)); });
}

void Exporter::saveReport(const QString& path) {
    std::vector<ReportFigure> figures;
    figures.reserve(m_figures.size());
    for (const Exportable& item : m_figures)
        if (item.isCurrent())
            figures.push_back({item.title, renderFigure(figure(item.key), FigureFormat::Svg)});
    m_bench.jobs.start(
        Jobs::Kind::Export, "export " + path, tr("Writing the report"),
        [path, write = htmlReportWriter(m_bench, *m_window, std::move(figures))](const Work& work) {
            writeFile(path, [&](QIODevice& out) { out.write(write(work).toUtf8()); });
            return path;
        },
        [this](const QString& written) { emit m_bench.remarked(tr("Exported to %1").arg(written)); });
}

} // namespace subsume
