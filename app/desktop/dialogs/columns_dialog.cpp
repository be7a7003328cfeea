#include "app/desktop/dialogs/columns_dialog.h"

#include "core/support/input_file.h"
#include "core/support/strings.h"
#include "widgets/tables/grid_view.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileInfo>

namespace subsume {

TablePreview TablePreview::read(const CorpusSource& source, const Work& work) {
    std::string text = readTextFile(source.table, work);
    Table withHeader = parseTable(text, source.table, {true}, work);
    return {source, std::move(withHeader), parseTable(std::move(text), source.table, {false}, work)};
}

ColumnsDialog::ColumnsDialog(TablePreview preview, QWidget* parent)
    : FormDialog(tr("Choose the columns of %1").arg(QFileInfo(preview.source.table).fileName()), parent),
      m_preview(std::move(preview)),
      m_rows(new GridView),
      m_hasHeader(new QCheckBox(tr("The &first row names the columns"))) {
    addNote(
        tr("Each side needs a sentence, a graph in PENMAN, or both. Other columns are kept for filtering."));
    m_rows->setObjectName("preview");
    m_rows->setMinimumSize(760, 200);
    form().addRow(m_rows);
    m_hasHeader->setObjectName("hasHeader");
    m_hasHeader->setChecked(true);
    m_hasHeader->setEnabled(m_preview.withHeader.format == TableFormat::Delimited);
    form().addRow(m_hasHeader);
    for (const auto& [role, label] : std::initializer_list<std::pair<ColumnRole, QString>>{
             {ColumnRole::Premise, tr("&Premise")},
             {ColumnRole::Hypothesis, tr("&Hypothesis")},
             {ColumnRole::Label, tr("&Gold label")},
             {ColumnRole::Id, tr("&Id")},
             {ColumnRole::PremiseGraph, tr("Premise graph")},
             {ColumnRole::HypothesisGraph, tr("Hypothesis graph")}})
        m_choices[role] = addField(label, new QComboBox);
    connect(m_hasHeader, &QCheckBox::toggled, this, &ColumnsDialog::showTable);
    setCheck([this] {
        const ColumnRoles roles(table(), source().columns);
        const bool labelsGraphs = !m_preview.source.graphFiles.premise.isEmpty() && roles[ColumnRole::Label];
        return roles.makePairs() || labelsGraphs
                   ? QString()
                   : tr("Choose a column for the premise and one for the hypothesis.");
    });
    showTable();
}

const Table& ColumnsDialog::table() const {
    return m_hasHeader->isChecked() ? m_preview.withHeader : m_preview.withoutHeader;
}

void ColumnsDialog::showTable() {
    constexpr std::size_t shownRows = 20;
    Grid grid{tr("Preview"), table().names};
    for (std::size_t row = 0; row < std::min(shownRows, table().rowCount()); ++row) {
        std::vector<Cell>& cells = grid.rows.emplace_back();
        for (const auto& column : table().columns)
            cells.push_back({toQString(column[row].substr(0, 200)).simplified()});
    }
    m_rows->setGrid(grid);
    const ColumnRoles found(table());
    for (const auto& [role, combo] : m_choices) {
        combo->clear();
        combo->addItems(QStringList{tr("(none)")} + table().names);
        combo->setCurrentIndex(found[role].value_or(-1) + 1);
    }
}

CorpusSource ColumnsDialog::source() const {
    CorpusSource chosen = m_preview.source;
    chosen.tableOptions.hasHeader = m_hasHeader->isChecked();
    for (const auto& [role, combo] : m_choices) {
        // By name where that finds this very column; two columns may share one.
        const bool nameFindsIt = table().findColumn(combo->currentText()) == combo->currentIndex() - 1;
        chosen.columns[role] =
            combo->currentIndex() == 0
                ? QString()
                : (nameFindsIt ? combo->currentText() : QString::number(combo->currentIndex()));
    }
    return chosen;
}

} // namespace subsume
