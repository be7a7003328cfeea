#pragma once

#include "core/corpus/pair.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace subsume {

class Workbench;

/// Says where one side's graph came from and what to check in it, and offers to parse the sentence.
class OriginLine : public QWidget {
    Q_OBJECT

public:
    OriginLine(Workbench& bench, Side shownSide, QWidget* parent = nullptr);

private:
    void showState();
    void parse();

    Workbench& m_bench;
    Side m_shownSide;
    QLabel* m_text;
    QPushButton* m_parse;
};

} // namespace subsume
