#pragma once

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLineEdit;

namespace subsume {

class MarkedTextEdit;
class Workbench;

/// The open pair's gold label, tags and note.
class AnnotationPanel : public QWidget {
    Q_OBJECT

public:
    explicit AnnotationPanel(Workbench& bench, QWidget* parent = nullptr);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void showPair();

    Workbench& m_bench;
    QComboBox* m_gold;
    QCheckBox* m_disputed;
    QLineEdit* m_tags;
    MarkedTextEdit* m_note;
    bool m_typingTags = false;
};

} // namespace subsume
