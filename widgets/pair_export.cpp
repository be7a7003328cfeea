#include "widgets/pair_export.h"

#include "core/annotation/splitting.h"
#include "core/logic/printing.h"
#include "core/support/latex.h"
#include "core/support/messages.h"
#include "widgets/argument/logic_html.h"
#include "widgets/argument/situation_picture.h"
#include "widgets/graph/pair_figure.h"
#include "widgets/graph/tikz.h"
#include "widgets/theme.h"

#include <QAbstractTextDocumentLayout>
#include <QPainter>
#include <QTextDocument>

namespace subsume {
namespace {

constexpr qreal leastWidth = 560;
constexpr double pixelsPerCentimetre = 96 / 2.54;
constexpr qsizetype mostExportedLetters = 2000;

Scene graphsScene(const std::shared_ptr<const ExplainedPair>& explained, const std::set<Part>& lit,
                  const GraphStyle& style) {
    PairFigure graphs;
    graphs.setStyle(style);
    graphs.setPair(explained);
    graphs.fitInto({});
    if (!graphs.failure().isEmpty())
        throw InputError(graphs.failure());
    graphs.spreadOver(leastWidth);
    Scene scene = graphs.scene(theme::palette(false), lit);
    scene.size.setWidth(std::max(leastWidth, scene.size.width()));
    return scene;
}

QString headingOf(const ExplainedPair& explained) {
    const Explanation& explanation = explained.explanation;
    if (!hasValue(explained.status))
        return explained.metric.name() + ": " + describeStatus(explained.status);
    QString heading = explained.metric.name() + " = " + QString::number(explanation.score, 'f', 3);
    if (explanation.verdict)
        heading += ": " + labelName(explanation.verdict) +
                   (explanation.basis.isEmpty() ? "" : " (" + explanation.basis + u')');
    return heading;
}

/// A verdict never leaves the window without what it hangs on.
QStringList conditionsOf(const Explanation& explanation) {
    QStringList lines;
    for (const Assumption& assumption : explanation.assumptions)
        lines << fill(assumption.isRefused ? Tr::tr("Refused: %1") : Tr::tr("Assumed: %1"), assumption.text);
    for (const Ambiguity& ambiguity : explanation.ambiguities)
        if (ambiguity.isChosen || ambiguity.isOpen())
            lines << fill(Tr::tr("Reading: %1"), ambiguity.readings[ambiguity.current].text);
    for (const QString& doubt : explanation.unsure)
        lines << fill(Tr::tr("Unsure: %1"), doubt);
    return lines;
}

QString sideBySide(const QString& left, const QString& right) {
    return fill("<table width=100% cellpadding=4><tr><td width=50% align=center>%1</td>"
                "<td width=50% align=center>%2</td></tr></table>",
                left, right);
}

QString listHtml(const char* tag, const std::vector<Reason>& reasons) {
    QString items;
    for (const Reason& reason : reasons)
        items += "<li>" + reason.text.toHtmlEscaped() + "</li>";
    return items.isEmpty() ? items : fill("<%1>%2</%1>", tag, items);
}

QString listLatex(const char* environment, const std::vector<Reason>& reasons) {
    QString items;
    for (const Reason& reason : reasons)
        items += "\\item " + latexText(reason.text) + u'\n';
    return items.isEmpty() ? items : fill("\\begin{%1}\n%2\\end{%1}\n", environment, items);
}

/// Drawings and rich text, one below the other.
class Stack {
public:
    void add(Scene scene) {
        m_width = std::max(m_width, scene.size.width());
        m_items.emplace_back(std::move(scene));
    }

    void add(const QString& html) {
        auto document = std::make_shared<QTextDocument>();
        document->setDefaultFont(Scene::font(Scene::largeText));
        document->setUseDesignMetrics(true);
        document->setHtml(html);
        document->setTextWidth(m_width);
        m_width = std::max(m_width, document->size().width());
        m_items.emplace_back(std::move(document));
    }

    Figure figure(double centimetres) && {
        qreal height = 0;
        for (const Item& item : m_items) {
            if (const auto* text = std::get_if<1>(&item))
                (*text)->setTextWidth(m_width);
            height += heightOf(item);
        }
        const qreal zoom = centimetres > 0 ? centimetres * pixelsPerCentimetre / m_width : 1;
        return {{qRound(m_width * zoom), qCeil(std::max(height, 1.0) * zoom)},
                [items = std::move(m_items), width = m_width, zoom](QPaintDevice& device, qreal scale) {
                    QPainter painter(&device);
                    painter.scale(scale * zoom, scale * zoom);
                    for (const Item& item : items) {
                        paint(painter, item, width);
                        painter.translate(0, heightOf(item));
                    }
                },
                zoom};
    }

private:
    using Item = std::variant<Scene, std::shared_ptr<QTextDocument>>;

    static qreal heightOf(const Item& item) {
        return item.index() == 0 ? std::get<0>(item).size.height() : std::get<1>(item)->size().height();
    }

    static void paint(QPainter& painter, const Item& item, qreal width) {
        painter.save();
        if (const auto* scene = std::get_if<Scene>(&item)) {
            painter.translate((width - scene->size.width()) / 2, 0);
            scene->paint(painter);
        } else {
            QAbstractTextDocumentLayout::PaintContext context;
            context.palette = theme::palette(false);
            std::get<1>(item)->documentLayout()->draw(&painter, context);
        }
        painter.restore();
    }

    std::vector<Item> m_items;
    qreal m_width = leastWidth;
};

Scene inColours(const Scene& scene, const PairFigureOptions& options) {
    return options.isGrey ? scene.inGreys() : scene;
}

} // namespace

Figure graphsFigure(const std::shared_ptr<const ExplainedPair>& explained, const std::set<Part>& lit,
                    const GraphStyle& style) {
    Stack stack;
    stack.add(graphsScene(explained, lit, style));
    return std::move(stack).figure(0);
}

Figure pairFigure(const std::shared_ptr<const ExplainedPair>& explained, const PairFigureOptions& options) {
    const Explanation& explanation = explained->explanation;
    const auto headed = [&](const QString& heading, Side side) {
        return "<b>" + heading + "</b><br>" +
               toQString(explained->sentences[side])
                   .left(mostExportedLetters)
                   .toHtmlEscaped()
                   .replace(u'\n', "<br>");
    };
    Stack stack;
    if (options.showsVerdict) {
        QString html = "<b>" + headingOf(*explained).toHtmlEscaped() + "</b>";
        for (const QString& line : conditionsOf(explanation))
            html += "<br>" + line.toHtmlEscaped();
        stack.add("<p align=center>" + html + "</p>");
    }
    if (options.showsSentences)
        stack.add(sideBySide(headed(Tr::tr("Premise"), Side::Premise),
                             headed(Tr::tr("Hypothesis"), Side::Hypothesis)));
    if (options.showsGraphs)
        stack.add(inColours(graphsScene(explained, {}, options.style), options));
    if (options.showsBoxes && explanation.forms)
        stack.add(sideBySide(boxesAsHtml(explanation.forms->premise.boxes.withoutAsides(), Qt::black),
                             boxesAsHtml(explanation.forms->hypothesis.boxes.withoutAsides(), Qt::black)));
    if (options.showsReasons)
        stack.add(listHtml("ol", explanation.reasons));
    if (options.showsCounterExample && explanation.counterExample) {
        stack.add(SituationPicture::sceneOf(*explanation.counterExample, theme::palette(false), leastWidth));
        stack.add(listHtml("ul", explanation.counterExample->statements));
    }
    return std::move(stack).figure(options.width);
}

QString exampleLatex(const ExplainedPair& explained) {
    const auto cell = [](std::string_view text) {
        return latexText(toQString(text).left(mostExportedLetters));
    };
    const std::string& premise = explained.sentences.premise;
    const Words words = splitWords(premise);
    QString rows;
    int count = 0;
    const auto letter = [&] { return fill("\\symbol{%1}.", 'a' + count++ % 26); };
    for (const WordRange sentence : sentencesOf(words))
        rows += fill(
            "%1 & %2 \\\\\n", letter(),
            cell(std::string_view(premise).substr(
                sentence.front().span.offset, sentence.back().span.end() - sentence.front().span.offset)));
    const std::optional<Label> verdict = explained.explanation.verdict;
    const char* sign = !verdict || explained.explanation.isUndecided ? "?"
                       : verdict == Label::Entailment                ? "$\\Rightarrow$"
                       : verdict == Label::Contradiction             ? "$\\bot$"
                                                                     : "$\\not\\Rightarrow$";
    return "\\refstepcounter{equation}\n\\begin{list}{(\\theequation)}{}\\item\n"
           "\\begin{tabular}[t]{@{}l p{0.8\\linewidth}@{}}\n" +
           rows + fill("%1 & %2 %3\n", letter(), sign, cell(explained.sentences.hypothesis)) +
           "\\end{tabular}\n\\end{list}\n";
}

QString boxesLatex(const ExplainedPair& explained) {
    const std::optional<BySide<ShownForm>>& forms = explained.explanation.forms;
    return forms ? fill("\\[%1\\]\n\\[%2\\]\n", logic::latexDrs(forms->premise.boxes.withoutAsides()),
                        logic::latexDrs(forms->hypothesis.boxes.withoutAsides()))
                 : QString();
}

QString pairLatex(const std::shared_ptr<const ExplainedPair>& explained, const PairFigureOptions& options) {
    constexpr double pointsPerCentimetre = 72.27 / 2.54;
    constexpr double usualCentimetres = 12;
    const Explanation& explanation = explained->explanation;
    const double points = (options.width > 0 ? options.width : usualCentimetres) * pointsPerCentimetre;
    const auto centred = [&](const Scene& scene) {
        return "\\begin{center}\n" +
               tikzPicture(inColours(scene, options), points / std::max(leastWidth, scene.size.width())) +
               "\\end{center}\n";
    };
    QStringList parts;
    if (options.showsSentences)
        parts << exampleLatex(*explained);
    if (options.showsVerdict)
        parts << "\\noindent\\textbf{" + latexText(headingOf(*explained)) + "} " +
                     latexText(conditionsOf(explanation).join(u' ')) + u'\n';
    if (options.showsGraphs)
        parts << centred(graphsScene(explained, {}, options.style));
    if (options.showsBoxes)
        parts << boxesLatex(*explained);
    if (options.showsReasons)
        parts << listLatex("enumerate", explanation.reasons);
    if (options.showsCounterExample && explanation.counterExample)
        parts << centred(SituationPicture::sceneOf(*explanation.counterExample, theme::palette(false),
                                                   leastWidth))
              << listLatex("itemize", explanation.counterExample->statements);
    return "\\documentclass{article}\n\\usepackage{tikz}\n\\begin{document}\n\n" + parts.join(u'\n') +
           "\n\\end{document}\n";
}

} // namespace subsume
