#pragma once

#include "app/play/frames/FrameDriver.h"
#include "app/play/scene/FightModel.h"
#include "game/duel/players/ScriptedHero.h"
#include "game/preset/BuiltIns.h"
#include "game/preset/PresetJson.h"
#include "tests/support/Suites.h"

#include <QQmlEngine>
#include <QQuickView>
#include <QRegularExpression>

namespace golem::test {

/// A demonstration fight in a real window, paused.
struct Shown {
    explicit Shown(const char* preset, const Names& settings = {}, QSize size = {960, 540})
        : runner(withSettings(builtInPreset(preset), settings)) {
        QTest::failOnWarning(QRegularExpression(".*"));
        runner.review(demoFight(runner.preset()));
        view.engine()->addImportPath("qrc:/qt/qml");
        view.setResizeMode(QQuickView::SizeRootObjectToView);
        view.setInitialProperties({{"fight", QVariant::fromValue(&model)}});
        view.setSource(QUrl("qrc:/qt/qml/Golem/Ui/FightView.qml"));
        view.resize(size);
        view.show();
        QVERIFY(QTest::qWaitForWindowExposed(&view));
    }

    Tick first(EventType type) const {
        return std::ranges::find(runner.fight().events(), type, &Event::type)->tick;
    }

    QImage after(Tick tick) {
        runner.seek(tick + 1);
        return view.grabWindow();
    }

    FightRunner runner;
    FightModel model{runner};
    QQuickView view;
    FrameDriver driver{view, runner};
};

} // namespace golem::test
