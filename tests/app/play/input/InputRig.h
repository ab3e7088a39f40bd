#pragma once

#include "app/common/settings/Codes.h"
#include "app/common/settings/Settings.h"
#include "app/play/input/Controls.h"
#include "app/play/input/Hints.h"
#include "app/play/input/SettingsList.h"
#include "game/fight/models/FightRunner.h"
#include "game/preset/BuiltIns.h"
#include "game/preset/PresetJson.h"

#include <QKeyEvent>
#include <QTemporaryDir>

namespace golem::test {

/// The input layer over a fight, with no window and a US keyboard.
struct InputRig {
    explicit InputRig(const char* preset = "classic", const Names& values = {})
        : runner(withSettings(builtInPreset(preset), values)) {
        controls.setContext(Controls::Context::Fight);
        QObject::connect(controls.menu(), &MenuInput::stepped, &controls,
                         [this](MenuInput::Step step) { steps << step; });
    }

    static QString folderAwayFromTheDesktop(const QTemporaryDir& folder) {
        qunsetenv("DISPLAY");
        qputenv("XKB_DEFAULT_LAYOUT", "us");
        return folder.filePath("settings.ini");
    }

    void key(QEvent::Type type, int code, int qtKey = 0, Qt::KeyboardModifiers modifiers = {},
             bool repeat = false) {
        controls.handleKey(QKeyEvent(type, qtKey, modifiers, code, 0, 0, {}, repeat));
    }

    void tap(int code, int qtKey = 0) {
        key(QEvent::KeyPress, code, qtKey);
        key(QEvent::KeyRelease, code, qtKey);
    }

    /// What the fight's next tick would be given.
    Input nextInput() { return runner.input().take(Moment::max()); }

    QTemporaryDir folder;
    Settings settings{folderAwayFromTheDesktop(folder)};
    FightRunner runner;
    Controls controls{runner, settings};
    Hints hints{controls, settings};
    SettingsList list{settings, controls};
    QList<MenuInput::Step> steps;
};

} // namespace golem::test
