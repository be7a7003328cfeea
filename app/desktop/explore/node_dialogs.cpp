#include "app/desktop/explore/node_dialogs.h"

#include "app/desktop/dialogs/form_dialog.h"
#include "core/amr/plain_words.h"
#include "core/lexicon/wordnet.h"
#include "core/support/messages.h"

#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>

namespace subsume {
namespace {

QLineEdit* addWordField(FormDialog& dialog, const QString& word) {
    auto* field = dialog.addField(Tr::tr("&Word"), new QLineEdit(word));
    field->setObjectName("word");
    field->setMaxLength(100);
    field->selectAll();
    dialog.setCheck(
        [field] { return field->text().trimmed().isEmpty() ? Tr::tr("A node needs a word.") : QString(); });
    return field;
}

/// Fills the list, and returns the sense of each of its rows.
std::vector<std::optional<ChosenSense>> listSenses(QListWidget& list, const QString& word,
                                                   const WordNet& wordNet) {
    const std::array names{Tr::tr("noun"), Tr::tr("verb"), Tr::tr("adjective"), Tr::tr("adverb")};
    const std::string entry = word.simplified().toLower().replace(u' ', u'_').toStdString();
    std::vector<std::optional<ChosenSense>> senses(1);
    list.clear();
    list.addItem(Tr::tr("Any of its usual senses"));
    for (const PartOfSpeech part : allPartsOfSpeech) {
        const std::vector<std::string> bases = wordNet.baseForms(entry, part);
        for (int rank = 0; const Sense& sense :
                           bases.empty() ? std::vector<Sense>() : wordNet.senses(bases.front(), part)) {
            list.addItem(fill("%1: %2", names.at(static_cast<std::size_t>(part)),
                              wordNet.synset(sense.synset).definition));
            senses.emplace_back(ChosenSense{part, rank++});
        }
    }
    list.setCurrentRow(0);
    return senses;
}

} // namespace

std::optional<WordChoice> askForWord(const WordChoice& current, const WordNet* wordNet, QWidget* parent) {
    FormDialog dialog(Tr::tr("Word and sense"), parent);
    QLineEdit* word = addWordField(dialog, current.word);
    std::vector<std::optional<ChosenSense>> senses(1);
    QListWidget* glosses = nullptr;
    if (wordNet != nullptr) {
        glosses = dialog.addField(Tr::tr("&Sense"), new QListWidget);
        glosses->setObjectName("senses");
        glosses->setWordWrap(true);
        glosses->setAlternatingRowColors(true);
        glosses->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        glosses->setMinimumSize(460, 240);
        senses = listSenses(*glosses, current.word, *wordNet);
        glosses->setCurrentRow(static_cast<int>((std::ranges::find(senses, current.sense) - senses.begin()) %
                                                std::ssize(senses)));
        QObject::connect(word, &QLineEdit::textChanged, glosses,
                         [&](const QString& text) { senses = listSenses(*glosses, text, *wordNet); });
        QObject::connect(glosses, &QListWidget::itemDoubleClicked, &dialog, &QDialog::accept);
    }
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    return WordChoice{word->text().simplified(),
                      senses.at(glosses == nullptr ? 0 : std::max(0, glosses->currentRow()))};
}

std::optional<NewNode> askForNewNode(const QString& parentWord, QWidget* parent) {
    FormDialog dialog(Tr::tr("Add a node"), parent);
    const QLineEdit* word = addWordField(dialog, {});
    auto* role = dialog.addField(Tr::tr("It &answers"), new QComboBox);
    role->setObjectName("role");
    for (const amr::PlainRole& own : amr::commonRoles())
        role->addItem(fill("%1 (%2)", own.question(), own.word()), own.role);
    role->setCurrentIndex(role->findData("mod"));
    dialog.addNote(fill(Tr::tr("It will hang from “%1”."), parentWord));
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    return NewNode{word->text(), role->currentData().toString().toStdString()};
}

std::optional<std::vector<int>> askForWordsOfNode(const QStringList& words, const std::vector<int>& current,
                                                  QWidget* parent) {
    FormDialog dialog(Tr::tr("The node's words"), parent);
    auto* list = dialog.addField(Tr::tr("It stands &for"), new QListWidget);
    list->setObjectName("words");
    for (const QString& word : words)
        (new QListWidgetItem(word, list))
            ->setCheckState(std::ranges::count(current, list->count() - 1) > 0 ? Qt::Checked : Qt::Unchecked);
    list->setCurrentRow(current.empty() ? 0 : current.front());
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    std::vector<int> chosen;
    for (int row = 0; row < list->count(); ++row)
        if (list->item(row)->checkState() == Qt::Checked)
            chosen.push_back(row);
    return chosen;
}

} // namespace subsume
