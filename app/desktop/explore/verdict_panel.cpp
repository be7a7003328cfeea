#include "app/desktop/explore/verdict_panel.h"

#include "core/metrics/hybrid.h"
#include "core/support/messages.h"
#include "widgets/argument/reason_list.h"
#include "widgets/layouts.h"
#include "widgets/theme.h"

#include <QLabel>

namespace subsume {
namespace {

QString threeDecimals(double score) {
    return QString::number(score, 'f', 3);
}

QString linkHtml(const QString& address, const QString& text) {
    return fill("<a href=\"%1\">%2</a>", address.toHtmlEscaped(),
                text.toHtmlEscaped().replace(u' ', "&nbsp;"));
}

/// Each assumption and doubt, with the link that acts on it.
QString conditionsHtml(const Explanation& explanation, bool canRefuse) {
    constexpr qsizetype mostDoubts = 3;
    QStringList items;
    for (const Assumption& assumption : explanation.assumptions) {
        const QString link = assumption.isRefused
                                 ? linkHtml("allow:" + assumption.rule, Tr::tr("Allow again"))
                                 : linkHtml("refuse:" + assumption.rule, Tr::tr("Refuse"));
        items << fill(assumption.isRefused ? Tr::tr("Refused: %1") : Tr::tr("Assumed: %1"), assumption.text)
                         .toHtmlEscaped() +
                     (canRefuse ? u' ' + link : QString()) + "<br>";
    }
    for (const QString& doubt : explanation.unsure.first(std::min(mostDoubts, explanation.unsure.size())))
        items << "⚠&nbsp;" + doubt.toHtmlEscaped();
    if (explanation.unsure.size() > mostDoubts)
        items << "…";
    if (std::ranges::any_of(explanation.ambiguities, &Ambiguity::isOpen))
        items << linkHtml("readings", Tr::tr("Choose a reading"));
    else if (std::ranges::any_of(explanation.ambiguities, &Ambiguity::isChosen))
        items << linkHtml("readings", Tr::tr("In the reading that you chose"));
    const QString html = items.join(u' ');
    return html.endsWith("<br>") ? html.chopped(4) : html;
}

QString ownVerdictText(Label verdict, const Explanation& explanation) {
    if (explanation.isUndecided)
        return Tr::tr("? Not shown to follow");
    // A proof of one reading is none of the sentence.
    if (std::ranges::any_of(explanation.ambiguities, &Ambiguity::isOpen))
        return verdictText(verdict, Tr::tr("on one reading"));
    return verdictText(verdict, explanation.basis.isEmpty() ? Tr::tr("predicted")
                                : verdict == Label::Neutral ? QString()
                                                            : explanation.basis);
}

} // namespace

QString verdictText(Label verdict, const QString& basis) {
    const QString text = verdict == Label::Entailment      ? Tr::tr("✓ Follows")
                         : verdict == Label::Contradiction ? Tr::tr("⊥ Contradicts")
                                                           : Tr::tr("✗ Does not follow");
    return basis.isEmpty() ? text : fill("%1 (%2)", text, basis);
}

VerdictPanel::VerdictPanel(const Selection& selection, const PairScores& values, QWidget* parent)
    : QWidget(parent),
      m_selection(selection),
      m_values(values),
      m_verdict(theme::plainLabel()),
      m_conditions(new QLabel),
      m_headline(theme::plainLabel()),
      m_gold(theme::plainLabel()),
      m_remarks(theme::plainLabel()),
      m_reasons(new ReasonList) {
    for (const auto& [widget, name] :
         std::initializer_list<std::pair<QWidget*, const char*>>{{m_verdict, "verdict"},
                                                                 {m_conditions, "conditions"},
                                                                 {m_headline, "headline"},
                                                                 {m_gold, "goldAgrees"},
                                                                 {m_remarks, "remarks"},
                                                                 {m_reasons, "reasons"}})
        widget->setObjectName(name);
    m_verdict->setFont(theme::bold(theme::scaled(font(), 1.6)));
    m_conditions->setTextFormat(Qt::RichText);
    m_conditions->setWordWrap(true);
    m_conditions->setIndent(8);
    m_conditions->setTextInteractionFlags(Qt::LinksAccessibleByMouse | Qt::LinksAccessibleByKeyboard);
    for (QLabel* label : {m_verdict, m_headline, m_gold})
        label->setWordWrap(false);
    for (QLabel* label : {m_headline, m_gold})
        label->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_reasons->setAccessibleName(tr("Reasons"));
    m_reasons->setFont(theme::scaled(font(), 1.1));
    m_reasons->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Maximum);
    constexpr int mostLines = 7;
    m_reasons->setMaximumHeight(mostLines * (m_reasons->fontMetrics().height() + 2) + 4);
    QWidget* score = columnOf({m_headline, m_gold});
    score->layout()->setSpacing(0);
    fillWith(this, {rowOf({m_verdict, {m_conditions, 1}, score}), m_remarks, m_reasons});
    layout()->setSpacing(2);

    connect(&values, &PairScores::changed, this, &VerdictPanel::showVerdict);
    // Queued, because the answer replaces the label's text.
    connect(
        m_conditions, &QLabel::linkActivated, this,
        [this](const QString& link) {
            if (link == "readings")
                emit wantsReadings();
            else
                emit assumptionClicked(link.section(u':', 1), link.startsWith("refuse"));
        },
        Qt::QueuedConnection);
}

Label VerdictPanel::labelByThreshold(const PairScores::Value& value) const {
    return value.score >= m_selection.threshold() ? Label::Entailment : Label::NonEntailment;
}

QStringList VerdictPanel::remarksOn(const PairScores::Value& value) const {
    const QString column = m_selection.columnName();
    QStringList remarks{value.status == ScoreStatus::Pending ? QString() : describeStatus(value.status)};
    const bool isEdited = m_selection.dataset().original(m_selection.pairIndex()) != nullptr &&
                          m_selection.aspect() == Selection::Aspect::AsItIs;
    if (const auto before = isEdited ? m_values.valueOf(column, true) : PairScores::Value();
        hasValue(before.status))
        remarks << (hasValue(value.status) ? tr("Before your edit: %1 (change %2).")
                                                 .arg(threeDecimals(before.score),
                                                      QString::asprintf("%+.3f", value.score - before.score))
                                           : tr("Before your edit: %1.").arg(threeDecimals(before.score)));
    if (column == hybridName)
        remarks << m_values.hybridFormula();
    if (value.status == ScoreStatus::NoGraph && hasValue(m_values.valueOf("TokP").status))
        remarks << tr("Click Parse above for this pair, or choose Data > Parse missing graphs for all.");
    if (value.score < 0 && hasValue(value.status) && findMetric(column))
        remarks << tr("This metric runs from −1 to 1.");
    return remarks;
}

void VerdictPanel::showVerdict() {
    const std::shared_ptr<const ExplainedPair>& explained = m_values.explained();
    if (!explained)
        return;
    static const Explanation none;
    const QString column = m_selection.columnName();
    const PairScores::Value value = m_values.valueOf(column);
    const bool isOwn = column == explained->metric.name();
    const Explanation& explanation = isOwn ? explained->explanation : none;
    const std::optional<Label> own = isOwn ? explanation.verdict : value.verdict;
    const std::optional<Label> verdict = own || !hasValue(value.status) ? own : labelByThreshold(value);

    m_verdict->setText(
        own       ? ownVerdictText(*own, explanation)
        : verdict ? (verdict == Label::Entailment ? tr("Scored as following") : tr("Scored as not following"))
        : value.status == ScoreStatus::Pending ? QStringLiteral("…")
                                               : tr("No verdict"));
    QString conditions = conditionsHtml(explanation, m_selection.aspect() != Selection::Aspect::Original);
    if (verdict && !own)
        conditions.prepend(tr("Its threshold is %1. A score proves nothing.")
                               .arg(m_selection.threshold(), 0, 'f', 2)
                               .toHtmlEscaped() +
                           u' ');
    else if (verdict == Label::Neutral && !explanation.basis.isEmpty() &&
             std::ranges::none_of(explanation.ambiguities, &Ambiguity::isOpen))
        conditions.prepend(u'(' + explanation.basis.toHtmlEscaped() + ") ");
    m_conditions->setText(conditions);
    m_conditions->setToolTip(theme::plainTooltip(explanation.unsure.join(u'\n')));

    m_headline->setText((hasValue(value.status) ? threeDecimals(value.score) : QStringLiteral("–")) + "  " +
                        column.left(30));
    m_headline->setToolTip(
        isOwn ? theme::plainTooltip(explained->metric.summary() + u'\n' + explained->provenance) : QString());
    const std::optional<Label> gold = m_selection.shownPair().label;
    const bool isCoarse = gold == Label::NonEntailment || verdict == Label::NonEntailment;
    const bool agrees =
        isCoarse ? (gold == Label::Entailment) == (verdict == Label::Entailment) : gold == verdict;
    m_gold->setText(agrees ? tr("gold agrees") : tr("gold: %1").arg(labelName(gold)));
    m_gold->setVisible(gold && verdict);

    QStringList remarks = remarksOn(value) + explanation.notes;
    remarks.removeIf([&](const QString& it) { return it.isEmpty() || explanation.unsure.contains(it); });
    remarks.removeDuplicates();
    m_remarks->setText(remarks.join(u' ').left(400));
    m_remarks->setVisible(!remarks.isEmpty());
    if (std::exchange(m_listed, isOwn ? explained : nullptr).lock() != explained)
        m_reasons->setReasons(explanation.reasons);
}

} // namespace subsume
