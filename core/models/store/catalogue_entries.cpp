#include "core/models/store/catalogue_entries.h"

#include "core/models/store/model_store.h"
#include "core/models/store/staged_folder.h"
#include "core/support/messages.h"

#include <QLocale>

#include <algorithm>

namespace subsume {

CatalogueEntry CatalogueEntry::of(const DataDownload& data) {
    return {data.name,
            data.isCorpus ? "corpus" : "lexicon",
            totalBytes(data.files),
            data.licence,
            data.purpose,
            data.isInstalled() ? data.mainFile() : QString()};
}

CatalogueEntry CatalogueEntry::of(const HubModel& model) {
    return {model.name, modelKindKey(model.kind), totalBytes(model.files), model.licence,
            purposeOf(model.kind)};
}

QString CatalogueEntry::stateName() const {
    if (!damage.isEmpty())
        return Tr::tr("damaged");
    return isInstalled() ? Tr::tr("installed") : Tr::tr("not installed");
}

QString CatalogueEntry::shownSize() const {
    return bytes == 0 ? QString() : QLocale().formattedDataSize(bytes, 1, QLocale::DataSizeSIFormat);
}

QString CatalogueEntry::shownLicence() const {
    return licence.isEmpty() ? Tr::tr("not stated") : licence;
}

std::vector<CatalogueEntry> catalogueEntries() {
    std::vector<CatalogueEntry> all;
    for (const SuggestedModel& model : suggestedModels())
        all.push_back({model.name, modelKindKey(model.kind), model.roughBytes, model.licence, model.purpose});
    for (const auto& [name, files, damage] : installedModels()) {
        auto item = std::ranges::find(all, name, &CatalogueEntry::name);
        if (item == all.end())
            item = all.insert(
                item, files ? CatalogueEntry{name, modelKindKey(files->kind), 0, {}, purposeOf(files->kind)}
                            : CatalogueEntry{name, {}});
        item->damage = damage;
        if (!files)
            continue;
        item->path = files->folder;
        item->bytes = files->bytes;
        if (!files->licence.isEmpty())
            item->licence = files->licence;
    }
    for (const DataDownload& data : dataDownloads())
        all.push_back(CatalogueEntry::of(data));
    return all;
}

void removeCatalogueEntry(const QString& name) {
    if (const std::optional<DataDownload> data = findDataDownload(name);
        data && QFile::exists(data->folder()))
        removeFolder(data->folder());
    else
        removeModel(name);
}

} // namespace subsume
