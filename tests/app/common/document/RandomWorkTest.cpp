#include "game/core/Random.h"
#include "game/formats/TextFile.h"
#include "game/preset/BuiltIns.h"
#include "game/preset/PresetJson.h"
#include "tests/app/common/document/StudioRun.h"
#include "tests/support/Scratch.h"
#include "tests/support/Suites.h"

#include <QStandardPaths>

#include <set>

using namespace golem;
using namespace golem::test;

namespace {

/// A designer and another program work at random on one file. Each edit puts a number of its own in a field
/// of its own, and must stay in a file or in unsaved edits until somebody agrees to lose it.
class RandomWork {
public:
    explicit RandomWork(int seed) : m_random(seed, Random::Stream::Cosmetic) {
        const Preset trial = builtInPreset("trial");
        for (const Slot& slot : trial.activeSlots())
            if (slot.field->unit == Unit::Seconds)
                m_freeFields.push_back(slot.path());
        writePresetFile(m_file, trial);
        start();
    }

    /// False if an edit was lost.
    bool step() {
        using Action = void (RandomWork::*)();
        using Work = RandomWork;
        static const std::vector<Action> actions{
            &Work::edit,   &Work::edit,   &Work::edit,     &Work::save,   &Work::save,    &Work::save,
            &Work::saveAs, &Work::meddle, &Work::meddle,   &Work::meddle, &Work::notice,  &Work::notice,
            &Work::reload, &Work::undo,   &Work::undo,     &Work::redo,   &Work::dismiss, &Work::openReplay,
            &Work::import, &Work::crash,  &Work::openFile, &Work::quit};
        m_agreed.clear();
        (this->*actions[m_random.below(int(actions.size()))])();
        const Marks kept = marksIn(allFiles() + unsavedEdits());
        std::erase_if(m_owed,
                      [&](const QString& mark) { return !kept.contains(mark) && m_agreed.contains(mark); });
        return std::ranges::includes(kept, m_owed);
    }

    QStringList story;
    int questions = 0;

private:
    using Marks = std::set<QString>;
    static constexpr char typo[] = "oops";

    bool chance(double share) { return m_random.share() < share; }
    Document& document() { return m_run->document; }
    PresetFiles& files() { return m_run->files; }

    /// Their digits are found in any text, even one with a typo.
    std::pair<std::string, double> newEdit(bool byUser) {
        const std::string field = m_freeFields.back();
        m_freeFields.pop_back();
        const QString mark = QString("1.7%1%2").arg(100 + m_freeFields.size()).arg(byUser ? 1 : 2);
        m_owed.insert(mark);
        story.back() += ' ' + mark;
        return {field, mark.toDouble()};
    }

    Marks marksIn(const QString& text) const {
        Marks found;
        std::ranges::copy_if(m_owed, std::inserter(found, found.end()),
                             [&](const QString& mark) { return text.contains(mark); });
        return found;
    }

    QString allFiles() const { return bytesOf(m_file) + bytesOf(m_other) + bytesOf(m_away); }
    QString shown() { return QString::fromStdString(presetToJson(document().preset())); }

    QString unsavedEdits() {
        std::string text;
        for (const Draft& draft : document().drafts())
            text += draft.modified() ? presetToJson(*draft.preset) : "";
        return QString::fromStdString(text);
    }

    QString answer(const QString& question) {
        const QString choice = choose(question);
        story << "  " + question + " " + choice;
        return choice;
    }

    QString choose(const QString& question) {
        if (question.contains("stopped with unsaved edits"))
            return "Restore";
        if (question == "Import a Table") {
            if (chance(0.7)) {
                meddle();
                notice();
            }
            return "Import";
        }
        if (question == "Save As")
            return chance(0.2) ? "Cancel" : QString(chance(0.3) ? m_file : m_other).remove(".golem.json");
        ++questions;
        if (question.contains("Replace") && chance(0.4)) {
            m_agreed.merge(marksIn(bytesOf(question.contains("boss.golem.json") ? m_file : m_other)));
            return "Replace";
        }
        if (question.startsWith("Save your edits") && chance(0.8)) {
            if (chance(0.6))
                return "Save";
            m_agreed.merge(marksIn(shown()));
            return "Discard";
        }
        return "Cancel";
    }

    void start() {
        m_run.reset();
        StoredPreset stored{builtInPreset("trial"), "trial"};
        if (chance(0.8))
            refusalOf([&] { stored = openPreset(m_file); });
        m_run =
            std::make_unique<StudioRun>(Origin(stored), [this](const QString& text) { return answer(text); });
        files().offerRecovery();
    }

    void edit() {
        story << "edit";
        const auto [field, value] = newEdit(true);
        document().set(field, value);
    }

    void import() {
        story << "import";
        const auto [field, value] = newEdit(true);
        const std::string table = "path,value\n" + field + ',' + numberText(value);
        files().importTable(m_folder.write("table.csv", QByteArray::fromStdString(table)));
    }

    /// Another program edits the file, perhaps with a typo, or takes it away, or puts it back.
    void meddle() {
        if (QFile::exists(m_away) && (!QFile::exists(m_file) || chance(0.5))) {
            story << "it comes back";
            std::erase_if(m_owed,
                          [this](const QString& mark) { return bytesOf(m_file).contains(mark.toUtf8()); });
            QFile::remove(m_file);
            QFile::rename(m_away, m_file);
        } else if (!QFile::exists(m_away) && chance(0.2)) {
            story << "it goes away";
            QFile::rename(m_file, m_away);
        } else {
            story << "it changes";
            Preset preset = presetFromJson(bytesOf(m_file).replace(typo, "").toStdString());
            const auto [field, value] = newEdit(false);
            preset.set(field, value);
            writeTextFile(m_file, presetToJson(preset) + (chance(0.25) ? typo : ""));
        }
    }

    /// The designer's own edits that this takes out of sight are given up. Another program's are not.
    template <typename Step>
    void givingUpOwnEdits(const char* name, const Step& step) {
        story << name;
        const Marks before = marksIn(shown());
        step();
        const Marks after = marksIn(shown() + unsavedEdits());
        for (const QString& mark : before)
            if (mark.endsWith('1') && !after.contains(mark))
                m_owed.erase(mark);
    }

    void undo() {
        givingUpOwnEdits("undo", [this] { document().undoStack().undo(); });
    }
    void redo() {
        givingUpOwnEdits("redo", [this] { document().undoStack().redo(); });
    }
    void reload() {
        givingUpOwnEdits("reload", [this] { files().diskWatch().reload(); });
    }

    void notice() {
        story << "notice";
        files().diskWatch().check();
    }

    void dismiss() {
        story << "dismiss";
        files().diskWatch().dismiss();
    }

    void save() {
        story << "save";
        files().save();
    }

    void saveAs() {
        story << "save as";
        files().saveAs();
    }

    void openReplay() {
        story << "replay";
        document().borrow(loadPreset("trial", {"boss.health=" + std::to_string(story.size())}), "Replay");
    }

    void openFile() {
        story << "open";
        files().open(m_file);
    }

    void crash() {
        story << "crash";
        m_run.reset();
        if (chance(0.6))
            meddle();
        start();
    }

    void quit() {
        story << "quit";
        if (files().confirmLeavingPreset())
            start();
    }

    Random m_random;
    Scratch m_folder;
    QString m_file = m_folder.filePath("boss.golem.json");
    QString m_other = m_folder.filePath("other.golem.json");
    QString m_away = m_folder.filePath("away");
    Names m_freeFields;
    Marks m_owed;
    Marks m_agreed; ///< What the answers of this step allow to be lost.
    std::unique_ptr<StudioRun> m_run;
};

} // namespace

class RandomWorkTest : public QObject {
    Q_OBJECT

private slots:
    void noEditIsLostWithoutAQuestion() {
        const int seeds =
            qEnvironmentVariableIsSet("GOLEM_SEEDS") ? qEnvironmentVariableIntValue("GOLEM_SEEDS") : 30;
        int questions = 0;
        for (int seed = 0; seed < seeds; ++seed) {
            {
                RandomWork work(seed);
                for (int step = 0; step < 30; ++step)
                    if (!work.step()) {
                        for (const QString& line : work.story)
                            qInfo("%s", qPrintable(line));
                        QFAIL(qPrintable(QString("An edit was lost with seed %1").arg(seed)));
                    }
                questions += work.questions;
            }
            QDir(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation)).removeRecursively();
        }
        QVERIFY(questions > seeds);
    }
};

GOLEM_SUITE(RandomWorkTest)
#include "RandomWorkTest.moc"
