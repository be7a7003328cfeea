#pragma once

namespace subsume {

class MainWindow;

/// Fills the menu bar, and registers its actions.
void buildMenus(MainWindow& window);

} // namespace subsume
