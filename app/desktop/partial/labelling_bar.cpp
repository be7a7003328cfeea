#include "app/desktop/partial/labelling_bar.h"

#include "app/desktop/state/user_settings.h"
#include "core/partial/label_sets.h"
#include "widgets/layouts.h"
#include "widgets/theme.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QShortcut>

namespace subsume {

LabellingBar::LabellingBar(Document& document, Selection& selection, const Listing& listing, QWidget* parent)
    : QWidget(parent),
      m_document(document),
      m_selection(selection),
      m_listing(listing),
      m_person(new QLineEdit(UserSettings().value("person").toString())),
      m_buttons(new QButtonGroup(this)),
      m_blind(new QCheckBox(tr("Hide answers"))),
      m_given(theme::plainLabel()) {
    m_person->setObjectName("person");
    m_person->setPlaceholderText(tr("Your name"));
    m_person->setAccessibleName(tr("Your name"));
    m_person->setToolTip(tr("Each person's labels are a column of their own."));
    m_person->setMaximumWidth(130);
    m_person->setMaxLength(40);
    m_blind->setObjectName("blind");
    m_given->setObjectName("givenClasses");
    fillWith(this, {new QLabel(tr("Label as")), m_person}, QBoxLayout::LeftToRight);
    m_buttons->setExclusive(false);
    for (int index = 0; index <= std::ssize(allPartialClasses); ++index) {
        const std::optional<PartialClass> one =
            index == 0 ? std::nullopt : std::optional(allPartialClasses[index - 1]);
        // A Bengali keyboard sends its own digits.
        for (const char16_t zero : {u'0', u'০'})
            new QShortcut(QKeySequence(zero + index), this, this, [this, one] { give(one); });
        if (!one)
            continue;
        auto* button = new QPushButton(QString::number(index) + "  " + partialClassKey(*one));
        button->setCheckable(true);
        button->setToolTip(tr("%1. The key 0 takes a label away.").arg(describePartialClass(*one)));
        m_buttons->addButton(button, index - 1);
        layout()->addWidget(button);
        connect(button, &QPushButton::clicked, this, [this, one](bool on) { give(on ? one : std::nullopt); });
    }
    layout()->addWidget(m_blind);
    static_cast<QBoxLayout*>(layout())->addWidget(m_given, 1);

    connect(m_person, &QLineEdit::textEdited, this, [this] {
        UserSettings().setValue("person", person());
        showLabels();
    });
    connect(m_person, &QLineEdit::returnPressed, m_buttons->button(0), qOverload<>(&QWidget::setFocus));
    connect(m_blind, &QCheckBox::toggled, this, &LabellingBar::blindnessChanged);
    connect(m_blind, &QCheckBox::toggled, this, &LabellingBar::showLabels);
    connect(&selection, &Selection::pairChanged, this, &LabellingBar::showLabels);
    connect(&document, &Document::pairsChanged, this, &LabellingBar::showLabels);
    showLabels();
}

bool LabellingBar::isBlind() const {
    return m_blind->isChecked();
}

QString LabellingBar::person() const {
    return m_person->text().simplified();
}

void LabellingBar::give(std::optional<PartialClass> partialClass) {
    if (person().isEmpty()) {
        showLabels();
        m_given->setText(tr("⚠ Type your name first, then Enter."));
        m_person->setFocus();
        return;
    }
    const Dataset& dataset = m_selection.dataset();
    const int pair = m_selection.pairIndex();
    PairEdit edit = PairEdit::of(dataset, pair);
    if (partialClass)
        edit.annotation.classes[person()] = *partialClass;
    else
        edit.annotation.classes.remove(person());
    m_document.editPairs(tr("Label pair"), dataset.key, {edit});
    const PairList& listed = m_listing.pairs();
    if (const auto place = std::ranges::find(listed, pair); partialClass && listed.end() - place > 1)
        m_selection.selectPair(*(place + 1));
}

void LabellingBar::showLabels() {
    const QMap<QString, PartialClass> labels =
        partial::labelsOfPair(m_selection.dataset(), m_selection.pairIndex());
    for (const PartialClass one : allPartialClasses)
        m_buttons->button(static_cast<int>(one))
            ->setChecked(labels.contains(person()) && labels[person()] == one);
    QStringList others;
    for (auto label = labels.begin(); label != labels.end() && !isBlind(); ++label)
        if (label.key() != person())
            others << label.key() + ": " + partialClassKey(*label);
    m_given->setText(others.join(", ").left(120));
}

} // namespace subsume
