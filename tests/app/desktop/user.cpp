#include "tests/app/desktop/user.h"

#include "app/desktop/window/predictions.h"
#include "widgets/column_chooser.h"
#include "widgets/tables/grid_view.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QListWidget>
#include <QTabWidget>
#include <QtTest/qtest_widgets.h>

namespace subsume::testing {

User::User(const QString& file) {
    window.show();
    window.opener().open(file);
    settle();
}

void User::settle() {
    QApplication::processEvents();
    if (!QTest::qWaitFor([this] { return bench.isSettled(); }, 300'000))
        throw std::runtime_error("the window never caught up");
    QApplication::processEvents();
}

void User::trigger(const QString& action) {
    the<QAction>(action).trigger();
    settle();
}

void User::answer(const std::function<void()>& action, const std::function<void(QWidget&)>& fill) {
    QTimer watch;
    watch.callOnTimeout([&] {
        if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget())) {
            watch.stop();
            fill(*dialog);
            dialog->accept();
            dialog->close(); // If it objected, the test must fail rather than hang.
        }
    });
    watch.start(5);
    action();
    settle();
    if (watch.isActive())
        throw std::runtime_error("no dialog opened");
}

void User::importMine(const QString& path) {
    answer([&] { askToImportPredictions(bench, path, &window); },
           [](QWidget& dialog) { dialog.findChild<QComboBox*>("name")->setCurrentText("mine"); });
}

void User::click(const QString& button) {
    the<QAbstractButton>(button).click();
    settle();
}

void User::choose(const QString& combo, const QString& text) {
    if (const auto* chooser = window.findChild<ColumnChooser*>(combo)) {
        const std::optional<MetricId> metric = findMetric(text);
        auto* family = chooser->findChild<QComboBox*>("family");
        family->setCurrentIndex(family->findData(metric ? metric->family->name : text));
        chooser->findChild<QComboBox*>("direction")
            ->setCurrentIndex(metric ? static_cast<int>(metric->direction) : 0);
        return settle();
    }
    auto& box = the<QComboBox>(combo);
    box.setCurrentText(text);
    emit box.activated(box.currentIndex());
    settle();
}

void User::type(const QString& editor, const QString& text) {
    QWidget* field = &the<QWidget>(editor);
    QTest::keyClick(field, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClick(field, Qt::Key_Delete);
    for (bool isFirst = true; const QString& line : text.split(u'\n')) {
        if (!std::exchange(isFirst, false))
            QTest::keyClick(field, Qt::Key_Return);
        QTest::keyClicks(field, line);
    }
    settle();
}

void User::clickRow(int row) {
    auto& list = the<QAbstractItemView>("pairs");
    const QModelIndex index = list.model()->index(row, 1);
    list.scrollTo(index);
    QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualRect(index).center());
    settle();
}

void User::clickCell(const QString& table, const QString& rowName, int column) {
    auto& grid = the<GridView>(table);
    const QModelIndex index = grid.model()->index(grid.rowNamed(rowName), column);
    grid.scrollTo(index);
    QTest::mouseClick(grid.viewport(), Qt::LeftButton, {}, grid.visualRect(index).center());
    settle();
}

void User::showTab(const QString& tabs, const QString& title) {
    auto& widget = the<QTabWidget>(tabs);
    for (int index = 0; index < widget.count(); ++index)
        if (widget.tabText(index) == title)
            widget.setCurrentIndex(index);
    settle();
}

QString User::label(const QString& name) const {
    return the<QLabel>(name).text();
}

QString User::cell(const QString& table, const QString& rowName, const QString& header) const {
    return the<GridView>(table).shown(rowName, header);
}

QString User::problems() const {
    QStringList lines;
    for (const QListWidgetItem* item : the<QListWidget>("problems").findItems({}, Qt::MatchContains))
        lines << item->text();
    return lines.join(u'\n');
}

} // namespace subsume::testing
