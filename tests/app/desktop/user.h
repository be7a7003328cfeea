#pragma once

#include "app/desktop/window/main_window.h"
#include "tests/support/helpers.h"

namespace subsume {
class GridView;
}

namespace subsume::testing {

/// Works a real window through its widgets. Each step returns once the window has caught up.
class User {
public:
    explicit User(const QString& file = {});

    MainWindow window;
    Workbench& bench = window.bench();

    template <typename Widget>
    [[nodiscard]] Widget& the(const QString& name = {}) const {
        auto* found = window.findChild<Widget*>(name);
        if (found == nullptr)
            throw std::runtime_error("the window has no " + name.toStdString());
        return *found;
    }

    void settle();
    void trigger(const QString& action);
    /// Runs `action`, which opens a dialog, and accepts that dialog once `fill` has filled it in.
    void answer(const std::function<void()>& action, const std::function<void(QWidget&)>& fill);
    /// Imports the predictions in a file under the name "mine".
    void importMine(const QString& path);
    void click(const QString& button);
    void choose(const QString& combo, const QString& text);
    /// Replaces the text of an editor, key by key.
    void type(const QString& editor, const QString& text);
    void clickRow(int row);
    void clickCell(const QString& table, const QString& rowName, int column);
    void showTab(const QString& tabs, const QString& title);

    [[nodiscard]] QString label(const QString& name) const;
    [[nodiscard]] QString cell(const QString& table, const QString& rowName, const QString& header) const;
    [[nodiscard]] QString problems() const;
};

} // namespace subsume::testing
