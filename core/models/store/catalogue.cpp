#include "core/models/store/catalogue.h"

#include "core/models/store/staged_folder.h"
#include "core/support/messages.h"

#include <QStandardPaths>

#include <algorithm>

namespace subsume {
namespace {

struct SizeAndChecksum {
    qint64 bytes;
    const char* sha256;
};

RemoteFile repositoryFile(const QString& name, const QString& path, SizeAndChecksum expected) {
    const QString host = qEnvironmentVariable("SUBSUME_DATA_ENDPOINT", "https://raw.githubusercontent.com");
    return {name, host + u'/' + path, expected.bytes, expected.sha256};
}

DataDownload sickSplit(const QString& split, const QString& purpose,
                       const std::array<SizeAndChecksum, 3>& expected) {
    const QString remote = "flipz357/bamboo-amr-benchmark/df6943cb2aececd4784611fd9bf34b277646bafe/sick/";
    const QString table = "sick." + split + ".txt";
    return {split == "test" ? "sick" : "sick-" + split,
            "CC BY-NC-SA 3.0",
            purpose,
            {repositoryFile(table, remote + "orig." + split + ".txt", expected[0]),
             repositoryFile(table + ".amrpremise", remote + "main/src." + split + ".amr", expected[1]),
             repositoryFile(table + ".amrhypothesis", remote + "main/tgt." + split + ".amr", expected[2])}};
}

} // namespace

std::vector<SuggestedModel> suggestedModels() {
    return {{"Xenova/all-MiniLM-L6-v2", ModelKind::Encoder, 91'100'000, "apache-2.0",
             purposeOf(ModelKind::Encoder)},
            {"cross-encoder/nli-deberta-v3-xsmall", ModelKind::Classifier, 293'000'000, "apache-2.0",
             purposeOf(ModelKind::Classifier)},
            {"cross-encoder/nli-MiniLM2-L6-H768", ModelKind::Classifier, 330'000'000, "apache-2.0",
             Tr::tr("Another classifier for the NLI metric")},
            {multilingualEncoder, ModelKind::Encoder, 480'000'000, "apache-2.0",
             Tr::tr("Encoder for partial entailment in many languages"), false}};
}

SuggestedModel recommendedModel(ModelKind kind) {
    const std::vector<SuggestedModel> models = suggestedModels();
    return *std::ranges::find(models, kind, &SuggestedModel::kind);
}

QString purposeOf(ModelKind kind) {
    return kind == ModelKind::Encoder ? Tr::tr("Encoder for BertSco, and node vectors for NMover and WWLK")
                                      : Tr::tr("Classifier for the NLI metric and the paper's hybrid");
}

QString DataDownload::folder() const {
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/subsume/data/" + name;
}

bool DataDownload::isInstalled() const {
    return std::ranges::all_of(files,
                               [&](const RemoteFile& file) { return QDir(folder()).exists(file.name); });
}

void DataDownload::download(const Work& work) const {
    StagedFolder staged(folder());
    std::vector<RemoteFile> wanted = files;
    for (RemoteFile& file : wanted)
        file.localCopies << QDir(folder()).filePath(file.name);
    downloadFiles(wanted, staged.folder(), work);
    staged.commit();
}

std::vector<DataDownload> dataDownloads() {
    const QString frames = "propbank-amr-frames-arg-descr.txt";
    return {sickSplit("test", Tr::tr("SICK's 4,927 test pairs with AMR parses: the paper's table"),
                      {{{555051, "4e313cdff4143122ee30541df2821f87f57c85d2763ab1a436fdb9863e34c1cc"},
                        {1150355, "63ef29ed2c84e33a6b7340f548c3acaefad62314e51929375631ebeb89354677"},
                        {1128192, "f63efdb7f04ef27cd4e6bfa966f071e57d7bfb6c48b36abd248f3108b8228265"}}}),
            sickSplit("dev", Tr::tr("SICK's 500 development pairs with AMR parses"),
                      {{{57225, "5a88cfb62f8c6bd2a3cce0f2421ba2cb8c2be5ab4a800f6f01e2c64aafb7db56"},
                        {120402, "a51ea7a7f94a6b3dc0c4fa0023907032a9d2525bb8e7fb5e2b08461598c761a6"},
                        {114978, "489c6e660f8fbb9c6978ff82124413e273b46ba9e343e17ba8c54b24896a58a9"}}}),
            sickSplit("train", Tr::tr("SICK's 4,500 training pairs with AMR parses"),
                      {{{506243, "266cf8047149bd1d68138dd30439f3122bff30069740ac6705bb6197d9f1b48e"},
                        {1050492, "4850e51655c70b8aae095955232a2995971a5ee57cd183493e9bd8c675f61da9"},
                        {1020562, "2057aab89480e6b5c7b4c6c84e647df613407fa8f7d860e76787fa22bba53eb7"}}}),
            {"propbank",
             "CC BY-SA 4.0",
             Tr::tr("PropBank's frames, which say what each numbered role means"),
             {repositoryFile(
                 frames,
                 "flipz357/AMR-World/e088f76b928661a6028632dc7b0a4a0c419ba08a/data/dictionaries/" + frames,
                 {660380, "7f447486e868d03a5b030ad0f1b8c6a4346a0c84013693602471f2d708f005dc"})},
             false}};
}

std::optional<DataDownload> findDataDownload(const QString& name) {
    for (DataDownload& data : dataDownloads())
        if (data.name.compare(name, Qt::CaseInsensitive) == 0)
            return std::move(data);
    return std::nullopt;
}

} // namespace subsume
