#pragma once

#include "core/project/project.h"

namespace SQLite {
class Database;
}

// The tables of a project file. The callers hold a transaction.
namespace subsume {

/// A letter for each Label, in its order.
inline constexpr std::string_view storedLabelLetters = "encx";

void createProjectTables(SQLite::Database& database);

/// Changes tables that hold `before` into tables that hold `after`.
void writeProjectTables(SQLite::Database& database, const Project& before, const Project& after);

/// Throws InputError, with no file name, where the tables do not fit together.
Project readProjectTables(SQLite::Database& database, const Work& work);
/// With no data sets.
Project readProjectSettings(SQLite::Database& database);

} // namespace subsume
