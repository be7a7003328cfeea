#include "app/desktop/dialogs/condition_dialog.h"

#include "app/desktop/state/pair_editor.h"
#include "core/amr/pattern.h"
#include "core/support/strings.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLabel>

namespace subsume {

ConditionDialog::ConditionDialog(const Document& document, const Scoreboard& scores,
                                 const Selection& selection, QWidget* parent)
    : FormDialog(tr("Add a condition"), parent),
      m_document(document),
      m_scores(scores),
      m_selection(selection),
      m_kind(addField(tr("&Filter by"), new QComboBox)),
      m_column(addField(tr("&Column"), new QComboBox)),
      m_value(addField(tr("&Value"), new QComboBox)),
      m_low(addNumber(tr("F&rom"), "low", 0, {-1e9, 1e9}, 3)),
      m_high(addNumber(tr("&To"), "high", 1, {-1e9, 1e9}, 3)),
      m_side(addField(tr("&In"), new QComboBox)),
      m_negated(addField({}, new QCheckBox(tr("&Leave these pairs out instead")))),
      m_help(addNote({})) {
    m_kind->setObjectName("kind");
    m_column->setObjectName("column");
    m_value->setObjectName("value");
    m_side->setObjectName("side");
    // In the order of Condition::Kind.
    m_kind->addItems({tr("text"), tr("gold label"), tr("score"), tr("tag"), tr("a column of the file"),
                      tr("graph pattern"), tr("edited pairs"), tr("disputed gold labels")});
    m_side->addItems({tr("either side"), tr("the premise"), tr("the hypothesis")});
    connect(m_kind, &QComboBox::currentIndexChanged, this, &ConditionDialog::showKind);
    connect(m_column, &QComboBox::currentIndexChanged, this, &ConditionDialog::suggestValues);
    setCheck([this] { return complaint(); });
    setMinimumHeight(300);
    showKind();
}

Condition::Kind ConditionDialog::kind() const {
    return static_cast<Condition::Kind>(m_kind->currentIndex());
}

void ConditionDialog::showKind() {
    using enum Condition::Kind;
    const bool hasColumn = kind() == Score || kind() == Column;
    for (QWidget* field : std::initializer_list<QWidget*>{m_column, m_low, m_high})
        form().setRowVisible(field, hasColumn);
    form().setRowVisible(m_value, kind() != Score && kind() != Edited && kind() != Disputed);
    form().setRowVisible(m_side, kind() == Text || kind() == Pattern);
    m_value->setEditable(kind() != Label && kind() != Tag);
    if (m_value->isEditable())
        m_value->setCompleter(nullptr);

    m_column->clear();
    if (kind() == Score) {
        m_column->addItems(m_scores.columnNames(m_selection.dataset().key));
        m_column->setCurrentText(m_selection.columnName());
    } else if (kind() == Column) {
        for (const ExtraColumn& column : m_selection.dataset().corpus->columns)
            m_column->addItem(column.name);
    }
    m_help->clear();
    if (kind() == Column)
        m_help->setText(tr("Leave the value empty to filter by a range of numbers."));
    else if (kind() == Pattern)
        m_help->setText(
            tr("PENMAN in which * stands for anything. A concept with no sense number matches every sense."));
    suggestValues();
}

void ConditionDialog::suggestValues() {
    m_value->clear();
    const ExtraColumn* column = m_selection.dataset().corpus->findColumn(m_column->currentText());
    if (kind() == Condition::Kind::Label) {
        for (const std::optional<Label> label : everyLabelOrNone)
            m_value->addItem(labelName(label), label ? toQString(labelKey(*label)) : QString());
    } else if (kind() == Condition::Kind::Tag) {
        m_value->addItems(allTags(m_document.project()));
    } else if (kind() == Condition::Kind::Pattern) {
        m_value->addItems(
            {"(x / * :polarity -)", "(x / * :quant *)", "(x / play :ARG0 (y / *) :location *)"});
    } else if (kind() == Condition::Kind::Column && column != nullptr) {
        constexpr std::size_t mostSuggestions = 40;
        std::set<std::string_view> values{""};
        for (auto cell = column->cells->begin();
             cell != column->cells->end() && values.size() < mostSuggestions; ++cell)
            values.insert(*cell);
        for (const std::string_view value : values)
            m_value->addItem(toQString(value));
    }
    m_value->setMinimumContentsLength(20);
    m_value->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
}

Condition ConditionDialog::condition() const {
    Condition chosen{kind(),
                     kind() == Condition::Kind::Label ? m_value->currentData().toString()
                                                      : m_value->currentText().trimmed(),
                     m_column->currentText(),
                     {m_low->value(), m_high->value()}};
    if (form().isRowVisible(m_side) && m_side->currentIndex() > 0)
        chosen.side = bothSides.at(m_side->currentIndex() - 1);
    chosen.negated = m_negated->isChecked();
    return chosen;
}

QString ConditionDialog::complaint() const {
    const Condition chosen = condition();
    if (kind() == Condition::Kind::Column && chosen.column.isEmpty())
        return tr("This data set has no further columns.");
    if ((kind() == Condition::Kind::Text || kind() == Condition::Kind::Tag) && chosen.value.isEmpty())
        return kind() == Condition::Kind::Tag ? tr("No pair has a tag yet.")
                                              : tr("Type the text to look for.");
    if (chosen.range.low > chosen.range.high)
        return tr("The range ends before it starts.");
    try {
        if (kind() == Condition::Kind::Pattern) [[maybe_unused]]
            const amr::Pattern readable(chosen.value.toStdString());
    } catch (const InputError& error) {
        return error.problem().message;
    }
    return {};
}

} // namespace subsume
