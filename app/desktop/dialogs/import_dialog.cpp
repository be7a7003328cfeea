#include "app/desktop/dialogs/import_dialog.h"

#include "core/import/cells.h"
#include "core/import/column_roles.h"
#include "core/import/distributions.h"
#include "core/import/label_column.h"
#include "widgets/tables/grid_view.h"

#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QFileInfo>
#include <QLabel>
#include <QScopeGuard>

namespace subsume {
namespace {

/// After UTF-8, the code pages in which Excel saves plain CSV around the world.
const QStringList& offeredEncodings() {
    static const QStringList names{"UTF-8",        "windows-1252", "windows-1250", "windows-1251",
                                   "windows-1253", "windows-1254", "windows-1255", "windows-1256",
                                   "windows-1257", "ISO-8859-1",   "macintosh",    "Shift_JIS",
                                   "GB18030",      "Big5",         "EUC-KR"};
    return names;
}

/// What to offer as the scores: nothing, each column of numbers, and each set of columns for the classes.
std::vector<std::vector<int>> scoreOptions(const Table& table, const std::vector<int>& present) {
    std::vector<std::vector<int>> options{{}};
    const auto add = [&](const std::vector<int>& columns) {
        if (std::ranges::count(options, columns) == 0)
            options.push_back(columns);
    };
    const std::vector<int> numeric =
        columnsWhere(table, [&](int it) { return mostlyNumbers(table.columns[it]); });
    for (const int column : numeric)
        add({column});
    for (const Distribution& distribution : findDistributions(table))
        add(distribution.columns);
    for (const std::ptrdiff_t classes : {2, 3})
        for (auto first = numeric.begin(); numeric.end() - first >= classes; ++first)
            add({first, first + classes});
    add(present);
    return options;
}

template <typename Value>
int placeIn(const std::vector<Value>& values, const Value& value) {
    const auto found = std::ranges::find(values, value);
    return found == values.end() ? -1 : static_cast<int>(found - values.begin());
}

} // namespace

void PendingImport::inspect(const Work& work) {
    try {
        if (!table) {
            if (sheets.isEmpty() && isWorkbook(path))
                sheets = sheetNames(path);
            table = std::make_shared<Table>(
                (predictedCorpus ? readPredictionTable : readTable)(path, choices.table, work));
        }
        seen = predictedCorpus ? Inspection::ofPredictions(*table, *predictedCorpus, name, choices)
                               : Inspection::ofCorpus(*table, choices, hasGraphFiles);
    } catch (const OpenQuestion& question) {
        seen = {{.questions = {{question.topic(), question.problem().message}}}};
    }
}

ImportDialog::ImportDialog(PendingImport pending, QWidget* parent, const QStringList& knownNames)
    : FormDialog((pending.predictedCorpus ? tr("Import predictions from %1") : tr("How to read %1"))
                     .arg(QFileInfo(pending.path).fileName()),
                 parent),
      m_pending(std::move(pending)),
      m_decision(addNote({})),
      m_question(addNote({})),
      m_rows(new GridView),
      m_halves{new QFormLayout, new QFormLayout} {
    m_decision->setObjectName("decision");
    m_question->setObjectName("question");
    QFont bold = m_question->font();
    bold.setBold(true);
    m_question->setFont(bold);
    m_rows->setObjectName("preview");
    m_rows->setMinimumSize(820, 170);
    form().addRow(m_rows);
    auto* halves = new QHBoxLayout;
    halves->setSpacing(24);
    for (QFormLayout* half : m_halves) {
        half->setHorizontalSpacing(6);
        half->setVerticalSpacing(6);
        halves->addLayout(half, 1);
    }
    form().addRow(halves);

    if (m_pending.predictedCorpus) {
        auto* name = new QComboBox;
        name->setObjectName("name");
        name->setEditable(true);
        name->addItems(knownNames);
        name->setCurrentText(m_pending.name);
        name->setToolTip(tr("To bring back new scores for edited pairs, choose the name used before."));
        m_halves[0]->addRow(tr("&Name"), name);
        connect(name, &QComboBox::currentTextChanged, this, [this](const QString& text) {
            const auto namesAColumn = [this] {
                return m_pending.table && !m_pending.name.isEmpty() &&
                       !m_pending.table->names.filter(m_pending.name, Qt::CaseInsensitive).isEmpty();
            };
            const bool mattered = namesAColumn();
            m_pending.name = text.trimmed();
            if (mattered || namesAColumn())
                change([](ImportChoices&) {});
        });
    }
    addColumnFields();
    if (m_pending.predictedCorpus)
        addPredictionFields();
    addFileFields();
    setCheck([this] { return objection(); });
    showDecision();
}

QComboBox* ImportDialog::addChoice(const QString& label, const QString& name, const Choose& choose) {
    auto* combo = new QComboBox;
    combo->setObjectName(name);
    combo->setPlaceholderText(tr("Choose…"));
    combo->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    combo->setMinimumContentsLength(name == "order" ? 36 : 16);
    m_halves.at(name.startsWith("column") || name == "scores" ? 0 : 1)->addRow(label, combo);
    connect(combo, &QComboBox::currentIndexChanged, this, [this, choose](int index) {
        if (index >= 0)
            change([&](ImportChoices& choices) { choose(choices, index); });
    });
    return combo;
}

void ImportDialog::addFileFields() {
    m_encoding = addChoice(tr("&Encoding"), "encoding", [](ImportChoices& choices, int index) {
        choices.table.encoding = index == 0 ? QString() : offeredEncodings().value(index);
    });
    m_sheet = addChoice(tr("&Sheet"), "sheet", [this](ImportChoices& choices, int index) {
        choices = {.table = {.sheet = m_pending.sheets[index]}};
    });
    m_hasHeader = new QCheckBox(tr("The &first row names the columns"));
    m_hasHeader->setObjectName("hasHeader");
    m_halves[1]->addRow(m_hasHeader);
    connect(m_hasHeader, &QCheckBox::toggled, this, [this](bool on) {
        change([&](ImportChoices& choices) {
            choices = {.table = choices.table, .classOrder = choices.classOrder};
            choices.table.hasHeader = on;
        });
    });
}

void ImportDialog::addColumnFields() {
    using enum ColumnRole;
    for (const ColumnRole role : m_pending.predictedCorpus ? std::vector{Prediction, Id, Premise, Hypothesis}
                                                           : std::vector{Premise, Hypothesis, Label, Id,
                                                                         PremiseGraph, HypothesisGraph})
        m_roles[role] = addChoice(
            describeRole(role), "column" + QString::number(static_cast<int>(role)),
            [this, role](ImportChoices& choices, int index) {
                const QString key = index == 0 ? QString() : columnKey(index - 1);
                std::erase_if(choices.columns, [&](const auto& it) { return index > 0 && it.second == key; });
                choices.columns[role] = key;
            });
    m_order = addChoice(tr("Numbered &classes"), "order", [](ImportChoices& choices, int index) {
        choices.classOrder = possibleOrders().at(index);
    });
}

void ImportDialog::addPredictionFields() {
    m_scores = addChoice(tr("Sc&ores"), "scores", [this](ImportChoices& choices, int index) {
        QStringList keys;
        for (const int column : m_scoreOptions.at(index))
            keys << columnKey(column);
        choices.scoreColumns = keys;
        choices.numbers.reset();
    });
    m_numbers = addChoice(tr("The n&umbers are"), "numbers", [](ImportChoices& choices, int index) {
        choices.numbers = static_cast<Numbers>(index);
    });
    m_join = addChoice(tr("&Rows find their pairs"), "join",
                       [](ImportChoices& choices, int index) { choices.join = static_cast<Join>(index); });
}

/// By name where that finds this very column; two columns may share one.
QString ImportDialog::columnKey(int column) const {
    const QString& name = m_pending.table->names[column];
    return m_pending.table->findColumn(name) == column ? name : QString::number(column + 1);
}

void ImportDialog::change(const std::function<void(ImportChoices&)>& apply) {
    QApplication::setOverrideCursor(Qt::WaitCursor);
    const auto restoreCursor = qScopeGuard(&QApplication::restoreOverrideCursor);
    const TableOptions before = m_pending.choices.table;
    apply(m_pending.choices);
    if (m_pending.choices.table != before)
        m_pending.table.reset();
    try {
        m_pending.inspect();
    } catch (const InputError& error) {
        m_pending.seen.statements.clear();
        m_pending.seen.spec.questions = {{Question::Topic::Sentences, error.problem().message}};
    }
    showDecision();
}

void ImportDialog::showChoice(QComboBox* combo, const QStringList& items, int current, bool isVisible) {
    const QSignalBlocker blocker(combo);
    combo->clear();
    combo->addItems(items);
    combo->setCurrentIndex(current);
    for (QFormLayout* half : m_halves)
        if (half->indexOf(combo) >= 0)
            half->setRowVisible(combo, isVisible);
}

void ImportDialog::showDecision() {
    const ImportSpec& spec = m_pending.seen.spec;
    const Table none;
    const Table& table = m_pending.table ? *m_pending.table : none;
    m_decision->setText(m_pending.seen.statements.join(u'\n'));
    m_decision->setVisible(!m_decision->text().isEmpty());
    m_question->setText(spec.questions.empty() ? QString()
                                               : QFileInfo(m_pending.path).fileName() + ": " +
                                                     spec.questions.front().text + u'.');
    m_question->setVisible(!spec.questions.empty());
    m_rows->setGrid(m_pending.seen.firstRows);

    for (const auto& [role, combo] : m_roles)
        showChoice(combo, QStringList{tr("(none)")} + table.names, spec[role].value_or(-1) + 1,
                   m_pending.table != nullptr);
    QStringList orders;
    for (const LabelOrder& order : possibleOrders())
        orders << describeLabelOrder(order);
    showChoice(m_order, orders, placeIn(possibleOrders(), spec.classOrder), spec.needsOrder);
    showChoice(m_encoding, offeredEncodings(),
               std::max(0, static_cast<int>(offeredEncodings().indexOf(m_pending.choices.table.encoding))),
               m_pending.sheets.isEmpty() && table.format != TableFormat::Xml);
    showChoice(m_sheet, m_pending.sheets, static_cast<int>(m_pending.sheets.indexOf(table.sheet)),
               m_pending.sheets.size() > 1);
    const QSignalBlocker blocker(m_hasHeader);
    m_hasHeader->setChecked(table.hasHeader);
    m_hasHeader->setVisible(table.separator != 0);
    if (!m_pending.predictedCorpus)
        return;

    m_scoreOptions = scoreOptions(table, spec.scoreColumns);
    QStringList scores;
    for (const std::vector<int>& columns : m_scoreOptions)
        scores << (columns.empty() ? tr("(none)") : listColumns(table, columns));
    showChoice(m_scores, scores, placeIn(m_scoreOptions, spec.scoreColumns), m_pending.table != nullptr);
    QStringList numbers;
    while (std::cmp_less(numbers.size(), numbersKeys.size()))
        numbers << describeNumbers(static_cast<Numbers>(numbers.size()));
    showChoice(m_numbers, numbers, spec.numbers ? static_cast<int>(*spec.numbers) : -1,
               spec.numbers.has_value());
    QStringList joins;
    while (std::cmp_less(joins.size(), joinKeys.size()))
        joins << describeJoin(static_cast<Join>(joins.size()));
    showChoice(m_join, joins, spec.join ? static_cast<int>(*spec.join) : -1, m_pending.table != nullptr);
}

QString ImportDialog::objection() const {
    // To go on without gold labels is an answer too.
    return std::ranges::all_of(m_pending.seen.spec.questions,
                               [](const Question& it) { return it.topic == Question::Topic::GoldColumn; })
               ? QString()
               : tr("First settle the question in bold type.");
}

void ImportDialog::accept() {
    if (objection().isEmpty() && !m_pending.seen.spec.questions.empty())
        m_pending.choices.columns[ColumnRole::Label] = QString();
    FormDialog::accept();
}

} // namespace subsume
