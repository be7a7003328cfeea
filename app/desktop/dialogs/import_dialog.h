#pragma once

#include "app/desktop/dialogs/form_dialog.h"
#include "core/import/inspection.h"

class QCheckBox;

namespace subsume {

class GridView;

/// A file on its way in, with all that is known of it so far.
struct PendingImport {
    QString path;
    ImportChoices choices = {};
    bool hasGraphFiles = false;
    std::shared_ptr<const Corpus> predictedCorpus = {}; ///< Null if the file is a corpus itself.
    QString name = {};                                  ///< Of the predictions.

    QStringList sheets = {};
    std::shared_ptr<const Table> table = {}; ///< Null while its encoding or sheet is in question.
    Inspection seen = {};

    /// Reads the file if need be, and decides. A fault that no choice could mend is thrown.
    void inspect(const Work& work = {});
};

/// Says in words how a file of pairs or predictions will be read, and lets each part be changed.
class ImportDialog : public FormDialog {
    Q_OBJECT

public:
    /// `pending` has been inspected. `knownNames` are those of earlier predictions.
    ImportDialog(PendingImport pending, QWidget* parent, const QStringList& knownNames = {});

    [[nodiscard]] const PendingImport& pending() const { return m_pending; }
    /// What keeps the dialog open, or an empty string.
    [[nodiscard]] QString objection() const;

    void accept() override;

private:
    using Choose = std::function<void(ImportChoices&, int index)>;

    QComboBox* addChoice(const QString& label, const QString& name, const Choose& choose);
    void addFileFields();
    void addColumnFields();
    void addPredictionFields();
    void change(const std::function<void(ImportChoices&)>& apply);
    void showDecision();
    void showChoice(QComboBox* combo, const QStringList& items, int current, bool isVisible = true);
    [[nodiscard]] QString columnKey(int column) const;

    PendingImport m_pending;
    QLabel* m_decision;
    QLabel* m_question;
    GridView* m_rows;
    std::array<QFormLayout*, 2> m_halves;
    QCheckBox* m_hasHeader = nullptr;
    QComboBox* m_encoding = nullptr;
    QComboBox* m_sheet = nullptr;
    QComboBox* m_order = nullptr;
    QComboBox* m_scores = nullptr;
    QComboBox* m_numbers = nullptr;
    QComboBox* m_join = nullptr;
    std::map<ColumnRole, QComboBox*> m_roles;
    std::vector<std::vector<int>> m_scoreOptions;
};

} // namespace subsume
