#include "app/duel/looks/LookEditors.h"

#include "app/common/document/Document.h"
#include "app/common/document/Wording.h"
#include "app/common/style/FileDialogs.h"
#include "app/common/style/Widgets.h"
#include "app/duel/looks/ClipPicker.h"
#include "app/duel/looks/DocumentLook.h"
#include "app/duel/looks/LookEdits.h"
#include "app/studio/inspector/FieldEditor.h"
#include "app/studio/inspector/Inspector.h"
#include "game/formats/LinkedFiles.h"

#include <QDir>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>

namespace golem {
namespace {

/// One wide button, whose text is cut short rather than widening the dock.
class ButtonEditor : public FieldEditor {
protected:
    ButtonEditor(Document& document, const Slot& slot) : FieldEditor(document, slot) {
        m_button->setFocusPolicy(Qt::TabFocus);
        m_button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        m_button->setProperty("field", true);
        add(m_button, 1);
    }

    DocumentLook& look() const { return DocumentLook::of(document()); }
    QPushButton* button() const { return m_button; }

    void showText(const QString& text, const QString& hint) {
        m_text = text;
        m_button->setToolTip(toolTipText(hint));
        fitText();
    }

    void resizeEvent(QResizeEvent* /*event*/) override { fitText(); }

private:
    void fitText() {
        constexpr int padding = 18; // Pixels.
        m_button->setText(
            menuText(fontMetrics().elidedText(m_text, Qt::ElideMiddle, m_button->width() - padding)));
    }

    QPushButton* m_button = new QPushButton;
    QString m_text;
};

class ModelEditor : public ButtonEditor {
public:
    ModelEditor(Document& document, const Slot& slot) : ButtonEditor(document, slot) {
        add(m_clear);
        connect(m_clear, &QToolButton::clicked, this, [this] { commit(Null()); });
        connect(button(), &QPushButton::clicked, this, [this] {
            const Preset& preset = this->document().preset();
            const QString present = linkedFile(preset, "boss.model");
            const QString folder = preset.folder().empty() ? QDir::homePath() : toQString(preset.folder());
            DocumentLook& chooser = look(); // This row may go while the dialog is open.
            if (const QString file = askModelToUse(*window(), present.isEmpty() ? folder : present);
                !file.isEmpty())
                chooser.choose(file);
        });
    }

    void showValue(const Value& value) override {
        const QString file = linkedFile(document().preset(), "boss.model");
        showText(file.isEmpty() ? tr("Choose a model…") : QFileInfo(file).fileName(),
                 QDir::toNativeSeparators(file));
        m_clear->setVisible(value != Value());
    }

private:
    QToolButton* m_clear = iconButton(Icon::Close, tr("Back to the golem"));
};

class PartsEditor : public ButtonEditor {
public:
    PartsEditor(Document& document, const Slot& slot) : ButtonEditor(document, slot) {
        connect(button(), &QPushButton::clicked, this, &PartsEditor::offerParts);
    }

    void showValue(const Value& value) override {
        m_hidden = std::get<Names>(value);
        QStringList names;
        std::ranges::transform(m_hidden, std::back_inserter(names), toQString);
        showText(names.isEmpty()     ? tr("None")
                 : names.size() == 1 ? names.front()
                                     : tr("%1 parts").arg(names.size()),
                 names.join('\n'));
    }

private:
    void offerParts() {
        Names parts = look().skeleton() ? look().skeleton()->character().partNames() : Names();
        std::ranges::copy_if(m_hidden, std::back_inserter(parts), [known = parts](const std::string& name) {
            return std::ranges::count(known, name) == 0;
        });
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        menu->addAction(tr("Ticked parts are drawn"))->setEnabled(false);
        for (const std::string& part : parts) {
            QAction* action = menu->addAction(menuText(toQString(part)), this, [this, part] {
                Names hidden = m_hidden;
                if (std::erase(hidden, part) == 0)
                    hidden.push_back(part);
                commit(hidden);
            });
            action->setCheckable(true);
            action->setChecked(std::ranges::count(m_hidden, part) == 0);
        }
        menu->popup(mapToGlobal(rect().bottomLeft()));
    }

    Names m_hidden;
};

class ClipEditor : public ButtonEditor {
public:
    ClipEditor(Document& document, const Slot& slot) : ButtonEditor(document, slot) {
        connect(button(), &QPushButton::clicked, this, [this] {
            // Not inside the inspector's list: a 3D view in a scroll area makes Qt cover the game's own view.
            QWidget* inspector = this;
            while (inspector->parentWidget() && !qobject_cast<Inspector*>(inspector))
                inspector = inspector->parentWidget();
            ClipPicker::open(this->document(), *inspector, this->slot().path());
        });
    }

    void showValue(const Value& value) override {
        const auto* named = std::get_if<std::string>(&value);
        const int clip = look().plan().clipFor(slot());
        const QString text =
            named      ? toQString(*named)
            : clip < 0 ? tr("None")
                       : tr("%1 (a guess)").arg(toQString(look().skeleton()->character().clips[clip].name));
        showText(text, tr("%1\nClick to choose a clip and watch it.").arg(text));
        button()->setEnabled(look().skeleton() != nullptr);
    }
};

bool namesAClip(const Field& field) {
    return field.path.starts_with("boss.clips.") || field.path == "attacks.*.clip";
}

Note noteOnModel(const BossLook& look) {
    if (!look.model())
        return {};
    if (const QString problem = problemWith(*look.model()); !problem.isEmpty())
        return {problem, Note::Tone::Caution};
    if (!look.skeleton())
        return {QObject::tr("Reading…")};
    const Character& character = look.skeleton()->character();
    return {QObject::tr("Triangles: %L1 · Joints: %2 · Clips: %3")
                .arg(character.triangles())
                .arg(character.bones)
                .arg(character.clips.size())};
}

Note noteOnMark(const Document& document, const Slot& slot, std::size_t part) {
    const AttackClip played = DocumentLook::of(document).plan().of(slot.entry.key);
    if (played.clip < 0)
        return {};
    const std::array phases{QObject::tr("Windup"), QObject::tr("Strike"), QObject::tr("Recovery")};
    const QString rate = phases[part] + ": " +
                         playbackRate(played, part, phaseLengths(document.playable(), slot.entry.key)[part]);
    const auto* given = std::get_if<double>(document.preset().find(slot.path()));
    if (given && std::abs(*given - played.marks[part]) < 0.001)
        return {rate};
    const QString at = document.timeText(played.marks[part]);
    return given ? Note{QObject::tr("Taken as %1, to stay in order and within the clip. %2").arg(at, rate),
                        Note::Tone::Caution}
                 : Note{QObject::tr("Guessed at %1. %2").arg(at, rate)};
}

} // namespace

FieldEditor* newLookEditor(Document& document, const Slot& slot) {
    const Field& field = *slot.field;
    if (field.type == FieldType::File)
        return new ModelEditor(document, slot);
    if (field.type == FieldType::Texts)
        return new PartsEditor(document, slot);
    return namesAClip(field) ? new ClipEditor(document, slot) : nullptr;
}

Note noteOnLook(const Document& document, const Slot& slot) {
    const BossLook& look = DocumentLook::of(document);
    const Field& field = *slot.field;
    if (field.type == FieldType::File)
        return noteOnModel(look);
    if (!look.skeleton())
        return {};
    if (field.path == "boss.height" && !look.looks().height)
        return {QObject::tr("%1 units, from the body radius").arg(localNumber(look.fit().height, 1))};
    if (const auto* mark = std::ranges::find(markPaths, field.ownPath()); mark != markPaths.end())
        return noteOnMark(document, slot, std::size_t(mark - markPaths.begin()));
    if (!namesAClip(field) || look.plan().clipFor(slot) >= 0)
        return {};
    const bool flinches =
        field.path == rolePaths[std::size_t(Role::Stagger)] && look.plan().of(Role::Hurt) >= 0;
    const QString instead =
        flinches ? QObject::tr("the hurt clip plays") : QObject::tr("the whole body acts it out");
    if (document.preset().at(slot.path()) != Value())
        return {QObject::tr("The model has no such clip, so %1.").arg(instead), Note::Tone::Caution};
    return {QObject::tr("No clip's name suits, so %1.").arg(instead)};
}

} // namespace golem
