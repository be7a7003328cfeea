#include "app/desktop/models/models_dialog.h"

#include "app/desktop/dialogs/label_order_dialog.h"
#include "core/models/runtime/classifier.h"
#include "core/models/runtime/network.h"
#include "core/models/store/model_store.h"
#include "core/support/messages.h"
#include "widgets/layouts.h"
#include "widgets/theme.h"

#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QProgressBar>
#include <QPushButton>
#include <QTimer>
#include <QTreeWidget>

#include <algorithm>

namespace subsume {
namespace {

constexpr auto storeLane = "store";

} // namespace

ModelsDialog::ModelsDialog(QWidget* parent)
    : QDialog(parent),
      m_list(new QTreeWidget),
      m_hubName(new QLineEdit),
      m_lookUp(new QPushButton(tr("&Look up"))),
      m_addFolder(new QPushButton(tr("Add from &folder…"))),
      m_download(new QPushButton),
      m_remove(new QPushButton(tr("&Remove"))),
      m_cancel(new QPushButton(tr("&Stop"))),
      m_progress(new QProgressBar),
      m_message(theme::plainLabel(missingRuntime())) {
    setWindowTitle(tr("Models and data"));
    buildLayout();
    auto* poll = new QTimer(this);
    poll->callOnTimeout(this, &ModelsDialog::showProgress);
    poll->start(200);
    connect(&m_jobs, &Jobs::failed, this, [this](const Problem& problem) { say(problem.toString()); });
    connect(&m_jobs, &Jobs::stopped, this, [this] { say(tr("Stopped. Nothing was changed.")); });
    connect(m_list, &QTreeWidget::currentItemChanged, this, [this] {
        if (const CatalogueEntry* item = selected(); item != nullptr && !item->damage.isEmpty())
            m_message->setText(item->damage);
        showSelection();
    });
    connect(m_list, &QTreeWidget::itemActivated, this, [this] {
        if (selected()->isCorpus() && selected()->isInstalled())
            m_download->click();
    });
    connect(m_hubName, &QLineEdit::textChanged, this, &ModelsDialog::showSelection);
    connect(m_hubName, &QLineEdit::returnPressed, m_lookUp, &QPushButton::click);
    connect(m_lookUp, &QPushButton::clicked, this, &ModelsDialog::lookUp);
    connect(m_download, &QPushButton::clicked, this, &ModelsDialog::downloadOrOpen);
    connect(m_remove, &QPushButton::clicked, this, &ModelsDialog::removeSelected);
    connect(m_cancel, &QPushButton::clicked, this, [this] { m_jobs.askToStop(storeLane); });
    connect(m_addFolder, &QPushButton::clicked, this, [this] {
        if (const QString folder = QFileDialog::getExistingDirectory(this, tr("A model's folder"));
            !folder.isEmpty())
            addFolder(folder);
    });
}

void ModelsDialog::showEvent(QShowEvent* event) {
    refresh(); // The command line may have changed the store meanwhile.
    // A newcomer needs the encoder first, and then something to try it on.
    if (selected() == nullptr)
        select(m_items.front().isInstalled() ? "sick" : m_items.front().name);
    QDialog::showEvent(event);
}

void ModelsDialog::buildLayout() {
    m_list->setHeaderLabels({tr("Name"), tr("State"), tr("Size"), tr("Licence"), tr("Purpose")});
    m_list->setAccessibleName(windowTitle());
    m_list->setRootIsDecorated(false);
    m_list->setAllColumnsShowFocus(true);
    m_hubName->setPlaceholderText(tr("owner/model"));
    m_message->setObjectName("message");
    m_message->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* hubLabel = new QLabel(tr("&Another model from Hugging Face:"));
    hubLabel->setBuddy(m_hubName);
    auto* close = new QPushButton(tr("&Close"));
    connect(close, &QPushButton::clicked, this, &QDialog::reject);

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(
        theme::plainLabel(tr("Nothing is downloaded until you ask. Once here, it works offline.")));
    layout->addWidget(m_list, 1);
    layout->addWidget(rowOf({hubLabel, {m_hubName, 1}, m_lookUp, m_addFolder}));
    layout->addWidget(m_message);
    layout->addWidget(rowOf({{m_progress, 1}, m_cancel}));
    layout->addWidget(rowOf({m_download, m_remove, {nullptr, 1}, close}));
    // Enter in the name field looks up, and must not also start a download.
    for (QPushButton* button : findChildren<QPushButton*>())
        button->setAutoDefault(false);
    resize(1200, 400);
}

void ModelsDialog::refresh() {
    const QString current = selected() == nullptr ? QString() : selected()->name;
    m_list->clear();
    m_items = catalogueEntries();
    for (const HubModel& model : m_lookedUp)
        if (std::ranges::count(m_items, model.name, &CatalogueEntry::name) == 0)
            m_items.push_back(CatalogueEntry::of(model));
    for (const CatalogueEntry& item : m_items) {
        auto* row = new QTreeWidgetItem(
            m_list, {item.name, item.stateName(), item.shownSize(), item.shownLicence(), item.purpose});
        row->setToolTip(0, theme::plainTooltip(item.isInstalled() ? item.path : item.name));
        row->setToolTip(m_list->columnCount() - 1, theme::plainTooltip(item.purpose));
    }
    // The last column takes the rest.
    for (int column = 0; column + 1 < m_list->columnCount(); ++column) {
        m_list->resizeColumnToContents(column);
        m_list->setColumnWidth(column, m_list->columnWidth(column) + fontMetrics().height());
    }
    select(current);
    showSelection();
}

void ModelsDialog::select(const QString& name) {
    m_list->setCurrentItem(m_list->findItems(name, Qt::MatchExactly).value(0));
}

const CatalogueEntry* ModelsDialog::selected() const {
    const int row = m_list->indexOfTopLevelItem(m_list->currentItem());
    return row < 0 ? nullptr : &m_items[row];
}

void ModelsDialog::showSelection() {
    const bool idle = m_jobs.isIdle();
    const CatalogueEntry* item = selected();
    const bool isCorpus = item != nullptr && item->isCorpus();
    const bool isInstalled = item != nullptr && item->isInstalled();
    m_download->setText(!isCorpus ? tr("&Download") : isInstalled ? tr("&Open") : tr("&Download and open"));
    m_download->setEnabled(idle && item != nullptr && (isCorpus || !isInstalled));
    m_remove->setEnabled(idle && item != nullptr && (isInstalled || !item->damage.isEmpty()));
    m_lookUp->setEnabled(idle && !m_hubName->text().trimmed().isEmpty());
    m_addFolder->setEnabled(idle);
    m_progress->parentWidget()->setVisible(!idle);
}

void ModelsDialog::downloadOrOpen() {
    const CatalogueEntry item = *selected();
    if (item.isInstalled()) {
        openCorpus(item.path);
        return;
    }
    const QString activity = fill(tr("Downloading %1…"), item.name);
    if (const std::optional<DataDownload> dataset = findDataDownload(item.name)) {
        start(activity, [this, name = item.name, dataset](const Work& work) -> Outcome {
            dataset->download(work);
            return [this, name, dataset] {
                announceChange(name, fill(tr("%1 is installed."), name));
                if (dataset->isCorpus)
                    openCorpus(dataset->mainFile());
            };
        });
        return;
    }
    // The revision that was shown is the one that is fetched.
    const auto shown = std::ranges::find(m_lookedUp, item.name, &HubModel::name);
    const auto model = shown == m_lookedUp.end() ? std::nullopt : std::optional(*shown);
    addModel(activity, [name = item.name, model](const Work& work, const LabelOrder& classOrder) {
        return addModelFromHub(model ? *model : lookUpOnHub(name, false, work), work, classOrder).name;
    });
}

void ModelsDialog::addModel(const QString& activity,
                            const std::function<QString(const Work&, const LabelOrder&)>& add,
                            const LabelOrder& classOrder) {
    start(activity, [this, activity, add, classOrder](const Work& work) -> Outcome {
        try {
            return [this, name = add(work, classOrder)] {
                announceChange(name, fill(tr("%1 is installed."), name));
            };
        } catch (const UnnamedClasses& error) {
            return [this, activity, add, error] {
                say(error.problem().toString());
                if (const LabelOrder order = askForClassOrder(error.count()); !order.empty())
                    addModel(activity, add, order);
            };
        }
    });
}

LabelOrder ModelsDialog::askForClassOrder(std::size_t classes) {
    std::vector<LabelOrder> orders = possibleOrders();
    std::erase_if(orders, [&](const LabelOrder& order) { return order.size() != classes; });
    if (orders.empty() || !isVisible())
        return {};
    FormDialog dialog(tr("The classifier's classes"), this);
    dialog.addNote(
        tr("This classifier does not name its classes. If it was trained for entailment, its model "
           "card gives their order."));
    const QComboBox* order = addOrderField(dialog, tr("They &stand for"), orders);
    return dialog.exec() == QDialog::Accepted ? orders[order->currentIndex()] : LabelOrder();
}

void ModelsDialog::lookUp() {
    const QString name = m_hubName->text().trimmed();
    start(fill(tr("Looking up %1…"), name), [this, name](const Work& work) -> Outcome {
        return [this, model = lookUpOnHub(name, false, work)] {
            std::erase_if(m_lookedUp, [&](const HubModel& earlier) { return earlier.name == model.name; });
            m_lookedUp.push_back(model);
            refresh();
            select(model.name);
            m_message->setText(fill(tr("%1 is in the list, with its size and licence."), model.name));
        };
    });
}

void ModelsDialog::addFolder(const QString& folder) {
    addModel(fill(tr("Copying %1…"), folder), [folder](const Work& work, const LabelOrder& classOrder) {
        return addModelFromFolder(folder, {}, work, classOrder).name;
    });
}

void ModelsDialog::removeSelected() {
    const QString name = selected()->name;
    auto* question =
        new QMessageBox(QMessageBox::Question, windowTitle(), fill(tr("Delete %1 from this computer?"), name),
                        QMessageBox::Yes | QMessageBox::Cancel, this);
    question->setTextFormat(Qt::PlainText);
    question->setAttribute(Qt::WA_DeleteOnClose);
    connect(question->button(QMessageBox::Yes), &QAbstractButton::clicked, this, [this, name] {
        start(fill(tr("Removing %1…"), name), [this, name](const Work&) -> Outcome {
            removeCatalogueEntry(name);
            return [this, name] { announceChange(name, fill(tr("%1 was removed."), name)); };
        });
    });
    question->open();
}

void ModelsDialog::openCorpus(const QString& path) {
    accept();
    emit openCorpusRequested(path);
}

void ModelsDialog::announceChange(const QString& name, const QString& message) {
    refresh();
    select(name);
    m_message->setText(message);
    if (findDataDownload(name))
        emit dataChanged();
    else
        emit modelsChanged();
}

void ModelsDialog::start(const QString& activity, std::function<Outcome(const Work&)> job) {
    if (!m_jobs.isIdle())
        return;
    m_jobs.start(storeLane, activity, std::move(job), [](const Outcome& outcome) { outcome(); });
    showProgress();
    say(activity);
}

void ModelsDialog::say(const QString& message) {
    m_message->setText(message);
    showSelection();
}

void ModelsDialog::showProgress() {
    const int percent = m_jobs.activity().value_or(Jobs::Activity()).percent;
    // After the last byte a model is tried out, which takes an unknown time.
    m_progress->setMaximum(percent >= 0 && percent < 100 ? 100 : 0);
    m_progress->setValue(percent);
}

void ModelsDialog::done(int result) {
    m_jobs.askToStop(storeLane);
    QDialog::done(result);
}

} // namespace subsume
