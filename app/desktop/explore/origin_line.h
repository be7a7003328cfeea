#pragma once

#include "app/desktop/state/document.h"
#include "app/desktop/state/parsing.h"
#include "app/desktop/state/selection.h"
#include "core/corpus/pair.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace subsume {

/// Says where one side's graph came from and what to check in it, and offers to parse the sentence.
class OriginLine : public QWidget {
    Q_OBJECT

public:
    OriginLine(const Document& document, const Selection& selection, Parsing& parsing, Side shownSide,
               QWidget* parent = nullptr);

private:
    void showState();
    void parse();

    const Selection& m_selection;
    Parsing& m_parsing;
    Side m_shownSide;
    QLabel* m_text;
    QPushButton* m_parse;
};

} // namespace subsume
