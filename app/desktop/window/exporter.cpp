#include "app/desktop/window/exporter.h"

#include "app/desktop/dialogs/file_dialogs.h"
#include "app/desktop/dialogs/report_dialog.h"
#include "core/project/pair_export.h"
#include "core/support/output_file.h"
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

} // namespace

Exporter::Exporter(Workbench& bench, Exports exports, std::function<Focus()> focus, QWidget* window)
    : QObject(window),
      m_bench(bench),
      m_window(window),
      m_exports(std::move(exports)),
      m_focus(std::move(focus)) {
    for (const auto& [items, addActions] : {std::pair(&m_exports.figures, &Exporter::addFigureActions),
                                            std::pair(&m_exports.tables, &Exporter::addTableActions)})
        for (const Exports::Item& item : *items) {
            QMenu* menu = m_menus[&item] = new QMenu(item.title, window);
            menu->setObjectName(item.key + "Export");
            (this->*addActions)(*menu, item);
            item.widget->setContextMenuPolicy(Qt::ActionsContextMenu);
            item.widget->addActions(menu->actions());
        }
}

void Exporter::addFigureActions(QMenu& menu, const Exports::Item& item) {
    menu.addAction(tr("&Copy figure"), this, [this, item] {
        try {
            QApplication::clipboard()->setMimeData(figureForClipboard(figure(item.key)).release());
            emit m_bench.notices.remarked(tr("Copied: %1").arg(item.title));
        } catch (const InputError& error) {
            m_bench.notices.report({error.problem()});
        }
    });
    menu.addAction(tr("&Save figure as…"), this, [this, item] { askToSaveFigure(item.key); });
}

void Exporter::askToSaveFigure(const QString& key) {
    QStringList filters{tr("PDF (*.pdf)"), tr("SVG (*.svg)"), tr("PNG (*.png)")};
    if (std::ranges::find(m_exports.figures, key, &Exports::Item::key)->latex)
        filters << tr("LaTeX with TikZ (*.tex)");
    askAndSave(key, filters, [&](const QString& path) { saveFigure(key, path); });
}

void Exporter::addTableActions(QMenu& menu, const Exports::Item& item) {
    for (const auto& [text, format] : {std::pair(tr("&Copy for a spreadsheet"), GridFormat::Tsv),
                                       std::pair(tr("Copy as &Markdown"), GridFormat::Markdown),
                                       std::pair(tr("Copy as &LaTeX"), GridFormat::Latex)})
        menu.addAction(text, this, [this, item, chosen = format] {
            QApplication::clipboard()->setText(writeGrid(item.table->grid(), chosen));
            emit m_bench.notices.remarked(tr("Copied: %1").arg(item.title));
        });
    menu.addAction(tr("&Save table as…"), this, [this, item] {
        askAndSave(item.key, {tr("CSV (*.csv)"), tr("Markdown (*.md)"), tr("LaTeX (*.tex)")},
                   [&](const QString& path) {
                       saveTable(item.table->grid(), path);
                       emit m_bench.notices.remarked(tr("Exported to %1").arg(path));
                   });
    });
}

void Exporter::fillMenu(QMenu& menu, Actions& actions) {
    const auto add = [&](Actions::Id id, const QString& text, const std::function<void()>& act) {
        actions.add(id, menu.addAction(text, this, act));
    };
    const auto askAndSavePairs = [this](const PairList& pairs) {
        askAndSave(tr("pairs"), {tr("CSV (*.csv)"), tr("JSON lines (*.jsonl)"), tr("PENMAN (*.amr)")},
                   [&](const QString& path) { savePairs(pairs, path); });
    };
    add(Actions::ExportListed, tr("&Listed pairs…"),
        [=, this] { askAndSavePairs(PairList(m_bench.listing.pairs())); });
    add(Actions::ExportEdited, tr("&Edited pairs, to score again…"), [=, this] {
        const QList<int> edited = m_bench.selection.dataset().edits.keys();
        askAndSavePairs(PairList(edited.begin(), edited.end()));
    });
    add(Actions::ExportReport, tr("HTML &report…"), [this] {
        if (const auto leftOut = askForReportSections(m_window))
            askAndSave(tr("report"), {tr("HTML (*.html)")},
                       [&](const QString& path) { saveReport(path, *leftOut); });
    });
    for (const auto* items : {&m_exports.figures, &m_exports.tables}) {
        menu.addSeparator();
        for (const Exports::Item& item : *items)
            menu.addMenu(m_menus.at(&item));
    }
    connect(&menu, &QMenu::aboutToShow, this, [this] {
        for (const auto& [item, submenu] : m_menus)
            submenu->setEnabled(item->isCurrent() &&
                                (item->table == nullptr || !item->table->grid().rows.empty()));
    });
}

void Exporter::askAndSave(const QString& name, const QStringList& filters,
                          const std::function<void(const QString&)>& save) {
    const QString path = askForOutputFile(
        QApplication::activeModalWidget() != nullptr ? QApplication::activeModalWidget() : m_window,
        tr("Export"), name, filters);
    if (path.isEmpty())
        return;
    try {
        save(path);
        if (!m_bench.scores.isComplete() && name != "pair")
            m_bench.notices.report(
                {{Severity::Warning,
                  tr("scoring has not finished, so this may lack scores; export again when it has"), path}});
    } catch (const InputError& error) {
        m_bench.notices.report({error.problem()});
    }
}

QStringList Exporter::figureKeys() const {
    QStringList keys;
    for (const Exports::Item& item : m_exports.figures)
        if (item.isCurrent())
            keys << item.key;
    return keys;
}

Figure Exporter::figure(const QString& key) const {
    return std::ranges::find(m_exports.figures, key, &Exports::Item::key)->figure();
}

void Exporter::saveFigure(const QString& key, const QString& path) const {
    const auto& latex = std::ranges::find(m_exports.figures, key, &Exports::Item::key)->latex;
    QMap<QString, std::optional<FigureFormat>> formats{
        {"svg", FigureFormat::Svg}, {"pdf", FigureFormat::Pdf}, {"png", FigureFormat::Png}};
    if (latex)
        formats["tex"] = std::nullopt;
    const std::optional<FigureFormat> format = formatOf(path, formats);
    writeFile(path, [&](QIODevice& out) {
        out.write(format ? renderFigure(figure(key), *format) : latex().toUtf8());
    });
    emit m_bench.notices.remarked(tr("Exported to %1").arg(path));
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
        [this](const QString& written) { emit m_bench.notices.remarked(tr("Exported to %1").arg(written)); });
}

void Exporter::saveReport(const QString& path, const std::set<ReportSection>& leftOut) {
    const Evaluator& evaluator = m_bench.evaluator;
    if (evaluator.currentIndex() > 0 || evaluator.ranking(m_bench.selection.columnName()) == nullptr)
        throw InputError(tr("the data has not been evaluated yet"));
    ReportLayout layout{m_focus(), evaluator.isNarrowed()};
    layout.leftOut = leftOut;
    if (!m_bench.scores.isComplete())
        layout.remarks << tr("Scoring had not finished, so some figures rest on part of the pairs.");
    // The report draws the evaluation's plots itself.
    for (const Exports::Item& item : m_exports.figures)
        if (item.isCurrent() && (item.key == "pair" || item.key == "scatter"))
            layout.figures.push_back({item.title, renderFigure(item.figure(), FigureFormat::Svg)});
    m_bench.jobs.start(
        Jobs::Kind::Export, "export " + path, tr("Writing the report"),
        [path, layout, request = evaluator.request()](const Work& work) {
            const QString page = htmlReport(request, evaluate(request, work), layout, work);
            writeFile(path, [&](QIODevice& out) { out.write(page.toUtf8()); });
            return path;
        },
        [this](const QString& written) { emit m_bench.notices.remarked(tr("Exported to %1").arg(written)); });
}

} // namespace subsume
