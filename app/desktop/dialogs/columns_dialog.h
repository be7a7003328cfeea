#pragma once

#include "app/desktop/dialogs/form_dialog.h"
#include "core/import/corpus_reader.h"

class QCheckBox;
class QComboBox;

namespace subsume {

class GridView;

/// The first rows of a table, read with and without a header.
struct TablePreview {
    CorpusSource source;
    Table withHeader;
    Table withoutHeader;

    static TablePreview read(const CorpusSource& source, const Work& work);
};

/// Shows the start of a table, and asks which column is which.
class ColumnsDialog : public FormDialog {
    Q_OBJECT

public:
    ColumnsDialog(TablePreview preview, QWidget* parent);

    [[nodiscard]] CorpusSource source() const;

private:
    [[nodiscard]] const Table& table() const;
    void showTable();

    TablePreview m_preview;
    GridView* m_rows;
    QCheckBox* m_hasHeader;
    std::map<ColumnRole, QComboBox*> m_choices;
};

} // namespace subsume
