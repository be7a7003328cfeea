#pragma once

#include "widgets/marks.h"

#include <QTextEdit>

namespace subsume {

/// A stretch of text that stands for a part.
struct TextMark {
    Span span; ///< In the UTF-8 bytes of the text.
    Part part;
    Mark mark;
};

/// Whether a text field is about to keep the undo or redo key for itself. They belong to the document.
bool isUndoOverride(const QEvent& event);

/// Plain text whose words carry the tints and badges of their parts. Undo is left to the document,
/// unless setUndoRedoEnabled() is called.
class MarkedTextEdit : public QTextEdit {
    Q_OBJECT

public:
    enum class Kind { Sentence, Penman, Note };

    explicit MarkedTextEdit(Kind kind, QWidget* parent = nullptr);

    [[nodiscard]] int heightOfLines(int lines) const;
    /// As it is wrapped now.
    [[nodiscard]] int heightOfText() const;
    /// For a sentence: whether Enter starts another.
    void setTakesLines(bool takesLines) { m_takesLines = takesLines; }
    [[nodiscard]] std::string text() const;
    /// Leaves the cursor alone if the text is the same, and emits nothing.
    /// Of a text past the limit it shows only the start, which cannot be edited.
    void showText(std::string_view shown, bool readOnly = false);
    /// Faults get a wavy line.
    void setMarks(const std::vector<TextMark>& marks, const amr::Diagnostics& faults = {});
    void setLit(std::set<Part> lit);
    /// The words that are lit at present.
    [[nodiscard]] QStringList litWords() const;

signals:
    void edited();
    void pointedAt(const std::vector<subsume::Part>& parts);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    [[nodiscard]] bool canInsertFromMimeData(const QMimeData* source) const override;
    void insertFromMimeData(const QMimeData* source) override;

private:
    struct PlacedMark {
        QTextCursor range; ///< Follows the text as it is edited.
        Part part;
        Mark mark;
    };

    [[nodiscard]] QRect boxOf(const QTextCursor& range) const;
    [[nodiscard]] std::size_t mostBytes() const;
    void applyFormats();
    void pointAt(const std::vector<Part>& parts);

    Kind m_kind;
    bool m_takesLines = false;
    bool m_showing = false;
    std::vector<PlacedMark> m_marks;
    std::vector<QTextCursor> m_faults;
    std::set<Part> m_lit;
    std::vector<Part> m_pointed;
};

} // namespace subsume
