#pragma once

#include "app/common/document/Document.h"
#include "app/studio/inspector/FieldRow.h"
#include "app/studio/inspector/Inspector.h"
#include "game/preset/BuiltIns.h"

#include <QLabel>
#include <QLineEdit>
#include <QTest>

namespace golem::test {

/// An inspector on a document of its own, shown and active.
struct Bench {
    explicit Bench(const Preset& preset) : document(preset) {
        inspector.resize(360, 700);
        inspector.show();
        inspector.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&inspector));
    }
    explicit Bench(const char* builtIn = "classic") : Bench(builtInPreset(builtIn)) {}

    /// Null if the field is not listed.
    FieldRow* row(const std::string& path) const {
        return inspector.findChild<FieldRow*>(QString::fromStdString(path));
    }

    /// Brings the field into view, as selecting it on the timeline does.
    template <typename Control>
    Control* control(const std::string& path, const QString& name = {}) {
        document.select(path);
        return row(path)->findChild<Control*>(name);
    }

    void type(const std::string& path, const QString& text, Qt::Key last = Qt::Key_Return) {
        auto* box = control<QLineEdit>(path);
        box->setFocus();
        box->selectAll();
        box->insert(text);
        QTest::keyClick(box, last);
    }

    QString shown(const std::string& path) { return control<QLineEdit>(path)->text(); }
    QString note(const std::string& path) { return control<QLabel>(path, "note")->text(); }

    QStringList listed() const {
        QStringList paths;
        for (const FieldRow* each : inspector.findChildren<FieldRow*>())
            if (each->isVisible())
                paths << each->objectName();
        paths.sort();
        return paths;
    }

    Document document;
    Inspector inspector{document};
};

} // namespace golem::test
