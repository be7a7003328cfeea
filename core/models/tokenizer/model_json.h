#pragma once

#include "core/support/problem.h"

#include <QJsonObject>

namespace subsume {

/// An error about one of a model's files, to which the remedy is added.
InputError damagedModel(const QString& cause, const QString& file, int line = 0);
/// Reads tokenizer.json, config.json and their like. Throws such an error.
QJsonObject readModelJson(const QString& file);

} // namespace subsume
