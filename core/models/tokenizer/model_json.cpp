#include "core/models/tokenizer/model_json.h"

#include "core/support/messages.h"

#include <QFile>
#include <QJsonDocument>

namespace subsume {

InputError damagedModel(const QString& cause, const QString& file, int line) {
    return InputError(fill(Tr::tr("%1. Add the model again, with subsume-cli models add or under Data > "
                                  "Models and data"),
                           cause),
                      file, line);
}

QJsonObject readModelJson(const QString& file) {
    constexpr qint64 mostMegabytes = 128;
    QFile input(file);
    if (!input.open(QIODevice::ReadOnly))
        throw damagedModel(fill(Tr::tr("cannot be opened: %1"), input.errorString()), file);
    if (input.size() > mostMegabytes << 20)
        throw damagedModel(fill(Tr::tr("is larger than the limit of %1 MB"), mostMegabytes), file);
    QJsonParseError error{};
    const QByteArray text = input.readAll();
    const QJsonDocument json = QJsonDocument::fromJson(text, &error);
    if (json.isNull())
        throw damagedModel(fill(Tr::tr("is damaged or cut short: %1"), error.errorString()), file,
                           1 + static_cast<int>(text.left(error.offset).count('\n')));
    if (!json.isObject())
        throw damagedModel(Tr::tr("is not a JSON object"), file);
    return json.object();
}

} // namespace subsume
