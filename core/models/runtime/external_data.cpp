#include "core/models/runtime/external_data.h"

#include "core/models/runtime/model_files.h"
#include "core/support/messages.h"

#include <QDir>
#include <QFile>

#include <protozero/pbf_reader.hpp>

#include <algorithm>
#include <array>
#include <set>

namespace subsume {
namespace {

enum class OnnxMessage { Model, Function, Graph, Node, Attribute, SparseTensor, Tensor, ExternalData };

struct OnnxField {
    OnnxMessage owner;
    protozero::pbf_tag_type number;
    OnnxMessage content;
};

/// Every way from a model to a tensor's external_data, with the numbers of onnx.proto.
constexpr auto fieldsToTensors = [] {
    using enum OnnxMessage;
    return std::to_array<OnnxField>({{Model, 7, Graph},
                                     {Model, 25, Function},
                                     {Function, 7, Node},
                                     {Function, 11, Attribute},
                                     {Graph, 1, Node},
                                     {Graph, 5, Tensor},
                                     {Graph, 15, SparseTensor},
                                     {Node, 5, Attribute},
                                     {Attribute, 5, Tensor},
                                     {Attribute, 6, Graph},
                                     {Attribute, 10, Tensor},
                                     {Attribute, 11, Graph},
                                     {Attribute, 22, SparseTensor},
                                     {Attribute, 23, SparseTensor},
                                     {SparseTensor, 1, Tensor},
                                     {SparseTensor, 2, Tensor},
                                     {Tensor, 13, ExternalData}});
}();

bool nextNested(protozero::pbf_reader& message) {
    while (message.next()) {
        if (message.wire_type() == protozero::pbf_wire_type::length_delimited)
            return true;
        message.skip();
    }
    return false;
}

std::set<std::string> locationsIn(protozero::pbf_reader model) {
    std::set<std::string> locations;
    std::vector<std::pair<OnnxMessage, protozero::pbf_reader>> open{{OnnxMessage::Model, model}};
    while (!open.empty()) {
        const OnnxMessage kind = open.back().first;
        protozero::pbf_reader message = open.back().second;
        open.pop_back();
        std::array<std::string, 2> keyAndValue;
        while (nextNested(message)) {
            const auto* field = std::ranges::find_if(fieldsToTensors, [&](const OnnxField& one) {
                return one.owner == kind && one.number == message.tag();
            });
            if (field != fieldsToTensors.end())
                open.emplace_back(field->content, message.get_message());
            else if (const std::size_t place = message.tag() - 1;
                     kind == OnnxMessage::ExternalData && place < 2)
                keyAndValue.at(place) = message.get_string();
            else
                message.skip();
        }
        if (keyAndValue[0] == "location")
            locations.insert(keyAndValue[1]);
    }
    return locations;
}

} // namespace

QStringList externalDataFiles(const QString& network) {
    QFile file(network);
    const uchar* bytes = file.open(QIODevice::ReadOnly) ? file.map(0, file.size()) : nullptr;
    if (bytes == nullptr)
        throw damagedModel(fill(Tr::tr("cannot be read: %1"), file.errorString()), network);
    std::set<std::string> locations;
    try {
        locations =
            locationsIn({reinterpret_cast<const char*>(bytes), static_cast<std::size_t>(file.size())});
    } catch (const protozero::exception& error) {
        throw damagedModel(fill(Tr::tr("is damaged or cut short: %1"), error.what()), network);
    }
    QStringList files;
    for (const std::string& location : locations) {
        files << QDir::cleanPath(toQString(location));
        if (location.empty() || QDir::isAbsolutePath(files.back()) || files.back().split(u'/').contains(".."))
            throw InputError(fill(Tr::tr("names weights outside its folder: %1"), inQuotes(location)),
                             network);
    }
    files.removeDuplicates();
    return files;
}

} // namespace subsume
