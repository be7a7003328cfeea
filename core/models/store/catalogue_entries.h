#pragma once

#include "core/models/store/catalogue.h"
#include "core/models/store/hub.h"

namespace subsume {

/// A model or data set as the user sees it listed, whether installed or not.
struct CatalogueEntry {
    QString name;
    QString kindKey; ///< "encoder", "classifier", "corpus" or "lexicon"; empty for a damaged model.
    qint64 bytes = 0;
    QString licence = {};
    QString purpose = {};
    QString path = {}; ///< The model's folder or the data's main file; empty unless installed and sound.
    QString damage = {};

    static CatalogueEntry of(const DataDownload& data);
    static CatalogueEntry of(const HubModel& model);

    [[nodiscard]] bool isInstalled() const { return !path.isEmpty(); }
    [[nodiscard]] bool isCorpus() const { return kindKey == u"corpus"; }
    [[nodiscard]] QString stateName() const;
    [[nodiscard]] QString shownSize() const;
    [[nodiscard]] QString shownLicence() const;
};

/// The suggested models, any others that are installed, and the data sets. It asks no server.
std::vector<CatalogueEntry> catalogueEntries();
void removeCatalogueEntry(const QString& name);

} // namespace subsume
