#include "widgets/graph/tikz.h"

#include "core/support/latex.h"
#include "core/support/messages.h"

#include <QStringList>

namespace subsume {
namespace {

class TikzWriter {
public:
    explicit TikzWriter(double points) : m_points(points) {}

    QString write(const Scene& scene) {
        QString body;
        for (const auto& item : scene.items)
            body += std::visit([this](const auto& own) { return command(own); }, item);
        QString colours;
        for (qsizetype index = 0; index < m_colours.size(); ++index)
            colours += fill("\\definecolor{ink%1}{HTML}{%2}\n", index, m_colours[index]);
        return fill("\\begin{tikzpicture}[x=%1, y=-%1, >=stealth, every node/.style={inner sep=0pt}]\n",
                    length(1)) +
               colours + body + "\\end{tikzpicture}\n";
    }

private:
    [[nodiscard]] QString length(double pixels) const {
        return QString::number(pixels * m_points, 'f', 3) + "pt";
    }

    static QString point(QPointF at) {
        return fill("(%1,%2)", QString::number(at.x(), 'f', 1), QString::number(at.y(), 'f', 1));
    }

    QString colour(const QColor& own) {
        const QString hex = own.name().mid(1).toUpper();
        if (!m_colours.contains(hex))
            m_colours << hex;
        return fill("ink%1", m_colours.indexOf(hex));
    }

    QStringList penOptions(const QPen& pen) {
        if (pen.style() == Qt::NoPen)
            return {};
        QStringList options{"draw=" + colour(pen.color()), "line width=" + length(pen.widthF())};
        if (pen.style() != Qt::SolidLine)
            options << (pen.style() == Qt::DotLine ? "densely dotted" : "densely dashed");
        if (pen.capStyle() == Qt::RoundCap)
            options << "line cap=round";
        return options;
    }

    QString command(const Scene::Line& line) {
        QStringList steps;
        for (int index = 0; index < line.path.elementCount(); ++index) {
            const QPainterPath::Element element = line.path.elementAt(index);
            if (element.isCurveTo()) {
                steps << fill(".. controls %1 and %2 .. %3", point(element),
                              point(line.path.elementAt(index + 1)), point(line.path.elementAt(index + 2)));
                index += 2;
            } else {
                steps << (element.isLineTo() ? "-- " : "") + point(element);
            }
        }
        return fill("\\path[%1] %2;\n",
                    (penOptions(line.pen) + QStringList(line.hasArrow ? 1 : 0, "->")).join(", "),
                    steps.join(u' '));
    }

    QString command(const Scene::Box& box) {
        QStringList options = penOptions(box.pen);
        if (box.fill.isValid())
            options << "fill=" + colour(box.fill);
        if (!options.isEmpty())
            options << "rounded corners=" + length(box.radius) << "minimum width=" + length(box.rect.width())
                    << "minimum height=" + length(box.rect.height());
        if (!box.text.isEmpty())
            options << "text=" + colour(box.textColour)
                    << fill("font=\\sffamily%1\\fontsize{%2}{%2}\\selectfont", box.isBold ? "\\bfseries" : "",
                            length(box.textSize));
        return fill("\\node[%1] at %2 {%3};\n", options.join(", "), point(box.rect.center()),
                    latexText(box.text));
    }

    double m_points;
    QStringList m_colours;
};

} // namespace

QString tikzPicture(const Scene& scene, double points) {
    return TikzWriter(points).write(scene);
}

} // namespace subsume
