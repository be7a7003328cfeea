#pragma once

#include "app/desktop/state/jobs.h"
#include "core/models/store/catalogue_entries.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QProgressBar;
class QPushButton;
class QTreeWidget;

namespace subsume {

/// Lists, downloads and removes models and data. It uses the network only after a click, and on
/// another thread. Closing it cancels what is under way.
class ModelsDialog : public QDialog {
    Q_OBJECT

public:
    explicit ModelsDialog(QWidget* parent = nullptr);

    /// Selects a row by name, such as "sick" or that of a recommended model.
    void select(const QString& name);
    void addFolder(const QString& folder);
    void done(int result) override;

signals:
    void modelsChanged();
    /// A corpus or the PropBank frames were added or removed.
    void dataChanged();
    void openCorpusRequested(const QString& path);

protected:
    void showEvent(QShowEvent* event) override;

private:
    /// What a job leaves to be done on the window's thread.
    using Outcome = std::function<void()>;

    void buildLayout();
    void refresh();
    void showSelection();
    void showProgress();
    void say(const QString& message);
    [[nodiscard]] const CatalogueEntry* selected() const;
    void downloadOrOpen();
    void lookUp();
    /// Runs `add`, which returns the model's name, and again with an order if its classes have no names.
    void addModel(const QString& activity, const std::function<QString(const Work&, const LabelOrder&)>& add,
                  const LabelOrder& classOrder = {});
    /// Empty if the user backs out.
    LabelOrder askForClassOrder(std::size_t classes);
    void removeSelected();
    void openCorpus(const QString& path);
    void announceChange(const QString& name, const QString& message);
    void start(const QString& activity, std::function<Outcome(const Work&)> job);

    QTreeWidget* m_list;
    QLineEdit* m_hubName;
    QPushButton* m_lookUp;
    QPushButton* m_addFolder;
    QPushButton* m_download;
    QPushButton* m_remove;
    QPushButton* m_cancel;
    QProgressBar* m_progress;
    QLabel* m_message;
    std::vector<CatalogueEntry> m_items;
    std::vector<HubModel> m_lookedUp;
    Jobs m_jobs;
};

} // namespace subsume
