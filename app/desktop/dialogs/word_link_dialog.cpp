#include "app/desktop/dialogs/word_link_dialog.h"

#include "app/desktop/dialogs/form_dialog.h"
#include "core/support/messages.h"

#include <QComboBox>
#include <QLabel>
#include <ranges>

namespace subsume {
namespace {

constexpr std::array offeredRelations{WordRelation::Synonym, WordRelation::MoreSpecific,
                                      WordRelation::MoreGeneral, WordRelation::Opposite,
                                      WordRelation::Unrelated};

QString wordOfNode(const amr::Graph& graph, int node) {
    return toQString(amr::withoutSense(graph.nodes[node].label));
}

QStringList wordsOfSide(const ExplainedPair& explained, Side side) {
    QStringList words;
    const amr::Graph& graph = *explained.readings[side].graph;
    for (int node = 0; node < std::ssize(graph.nodes); ++node)
        if (graph.nodes[node].kind == amr::NodeKind::Instance)
            words << wordOfNode(graph, node);
    // Cover may read several nodes as one word.
    for (const LedgerRow& row : explained.explanation.ledger)
        words << row.words[side];
    words.removeAll(QString());
    words.removeDuplicates();
    return words;
}

/// The chosen row, else the first with a word link, else the first that fails.
const LedgerRow* startingRow(const std::vector<LedgerRow>& ledger, int chosen) {
    if (chosen >= 0)
        return &ledger[chosen];
    auto row = std::ranges::find_if(ledger, [](const LedgerRow& it) { return !it.words.premise.isEmpty(); });
    if (row == ledger.end())
        row = std::ranges::find(ledger, Support::None, &LedgerRow::support);
    return row == ledger.end() ? nullptr : &*row;
}

void selectWordsOf(const LedgerRow& row, const ExplainedPair& explained, const BySide<QComboBox*>& words) {
    // Backwards, so that each side ends on its first node.
    for (const Part& part : std::views::reverse(row.parts))
        if (part.kind == PartKind::Node)
            words[part.side]->setCurrentText(wordOfNode(*explained.readings[part.side].graph, part.index));
    for (const Side side : bothSides)
        words[side]->setCurrentText(row.words[side]);
}

} // namespace

QString describeWordLink(const WordLink& link) {
    const std::array patterns{Tr::tr("%1 means the same as %2"), Tr::tr("%1 is a kind of %2"),
                              Tr::tr("%2 is a kind of %1"), Tr::tr("%1 is the opposite of %2"),
                              Tr::tr("reject: %1 has nothing to do with %2")};
    return fill(patterns.at(static_cast<std::size_t>(link.relation)), link.premise, link.hypothesis);
}

void askForWordLink(Document& document, const ExplainedPair& pair, int ledgerRow, QWidget* parent) {
    const std::vector<LedgerRow>& ledger = pair.explanation.ledger;
    FormDialog dialog(Tr::tr("Word link"), parent);
    const BySide<QComboBox*> words{dialog.addField(Tr::tr("&Premise word"), new QComboBox),
                                   dialog.addField(Tr::tr("&Hypothesis word"), new QComboBox)};
    QLabel* known = dialog.addNote({});
    known->setObjectName("wordNetPath");
    known->setAlignment(Qt::AlignTop);
    known->setMinimumSize(480, 9 * known->fontMetrics().lineSpacing());
    auto* relation = dialog.addField(Tr::tr("&Your link"), new QComboBox);
    relation->setObjectName("relation");
    dialog.addNote(Tr::tr("Your link holds for every pair, and is saved with the project."));

    const auto linkBy = [&](WordRelation chosen) {
        return WordLink{words.premise->currentText().toStdString(),
                        words.hypothesis->currentText().toStdString(), chosen};
    };
    const auto joinsTheseWords = [&](const WordLink& link) { return link == linkBy(link.relation); };
    const auto showLink = [&] {
        const auto row = std::ranges::find(
            ledger, BySide<QString>{words.premise->currentText(), words.hypothesis->currentText()},
            &LedgerRow::words);
        const QString unlinked = words.premise->currentText() == words.hypothesis->currentText()
                                     ? Tr::tr("These are the same word. Choose two that differ.")
                                     : Tr::tr("Cover does not link these two words here.");
        known->setText(row == ledger.end() ? unlinked : (row->text + u'\n' + row->detail).left(2000));
        relation->clear();
        relation->addItem(Tr::tr("none: go by WordNet"));
        for (const WordRelation offered : offeredRelations)
            relation->addItem(describeWordLink(linkBy(offered)));
        for (const WordLink& link : document.project().metricSettings.cover.wordLinks)
            if (joinsTheseWords(link))
                relation->setCurrentText(describeWordLink(link));
    };
    for (const Side side : bothSides) {
        words[side]->setObjectName(toQString(sideKey(side)) + "Word");
        words[side]->addItems(wordsOfSide(pair, side));
        QObject::connect(words[side], &QComboBox::currentIndexChanged, &dialog, showLink);
    }
    if (const LedgerRow* row = startingRow(ledger, ledgerRow))
        selectWordsOf(*row, pair, words);
    showLink();

    if (dialog.exec() == QDialog::Accepted)
        document.changeCoverSettings([&](CoverSettings& cover) {
            std::erase_if(cover.wordLinks, joinsTheseWords);
            if (relation->currentIndex() > 0)
                cover.wordLinks.push_back(linkBy(offeredRelations.at(relation->currentIndex() - 1)));
        });
}

} // namespace subsume
