#pragma once

#include "app/desktop/state/document.h"
#include "app/desktop/state/pair_editor.h"
#include "app/desktop/state/parsing.h"
#include "app/desktop/state/selection.h"
#include "widgets/editors/marked_text_edit.h"

class QLabel;

namespace subsume {

class WordNet;

/// The sentence and the PENMAN text of one side. They are placed apart.
class StatementEditors : public QObject {
    Q_OBJECT

public:
    StatementEditors(const Document& document, const Selection& selection, Parsing& parsing,
                     PairEditor& editor, Side side, QObject* parent);

    [[nodiscard]] QWidget* sentenceBox() const { return m_sentenceBox; }
    [[nodiscard]] QWidget* penmanBox() const { return m_penmanBox; }

    void focusSentence() { m_sentence->setFocus(); }
    void showStatement(const Statement& statement, bool readOnly);
    [[nodiscard]] int sentenceHeight() const { return m_sentence->heightOfText(); }
    void setSentenceHeight(int height) { m_sentence->setFixedHeight(height); }
    void showMarks(const ExplainedPair& explained, const Statement& statement, const WordNet* wordNet);
    void setLit(const std::set<Part>& lit);

signals:
    void pointedAt(const std::vector<subsume::Part>& parts);

private:
    Side m_side;
    QWidget* m_sentenceBox;
    QWidget* m_penmanBox;
    MarkedTextEdit* m_sentence;
    MarkedTextEdit* m_penman;
    QLabel* m_fault;
};

} // namespace subsume
