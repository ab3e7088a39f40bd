#pragma once

#include "app/common/settings/Settings.h"
#include "app/duel/ascent/Ascent.h"
#include "app/duel/ascent/PersonalBests.h"
#include "app/duel/lab/Lab.h"
#include "app/duel/results/HitLogKeeper.h"
#include "app/duel/results/ResultModel.h"
#include "app/play/Notices.h"
#include "app/play/Screens.h"
#include "app/play/audio/Audio.h"
#include "app/play/input/Controls.h"
#include "app/play/input/Hints.h"
#include "app/play/input/ScreenSaver.h"
#include "app/play/input/SettingsList.h"
#include "app/play/scene/FightModel.h"
#include "app/threefold/results/Journey.h"
#include "game/fight/StandInKind.h"
#include "game/fight/models/FightRunner.h"

namespace golem {

/// The game without the studio: the fight and all that a player hears, sees and presses, joined up.
class Game : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The window makes it")
    Q_PROPERTY(golem::FightModel* fight READ fight CONSTANT)
    Q_PROPERTY(golem::Controls* controls READ controls CONSTANT)
    Q_PROPERTY(golem::Hints* hints READ hints CONSTANT)
    Q_PROPERTY(golem::Screens* screens READ screens CONSTANT)
    Q_PROPERTY(golem::SettingsList* settingsList READ settingsList CONSTANT)
    Q_PROPERTY(golem::Notices* notices READ notices CONSTANT)
    Q_PROPERTY(golem::ResultModel* results READ results CONSTANT)
    Q_PROPERTY(golem::Lab* lab READ lab CONSTANT)
    Q_PROPERTY(golem::Journey* journey READ journey CONSTANT)
    Q_PROPERTY(golem::Ascent* ascent READ ascent CONSTANT)
    Q_PROPERTY(golem::PersonalBests* bests READ bests CONSTANT)
    /// Whether the HUD and the result speak as the studio does, in measurements: beside it, and in Trial.
    Q_PROPERTY(bool technical MEMBER m_technical NOTIFY voiceChanged)
    /// Classic always shows its hints and buttons.
    Q_PROPERTY(bool keepsHints MEMBER m_keepsHints NOTIFY voiceChanged)
    Q_PROPERTY(double hudScale READ hudScale NOTIFY settingsChanged)

public:
    Game(const Document& document, std::uint64_t seed);

    FightRunner& runner() { return m_runner; }
    Settings& settings() { return m_settings; }
    HitLogKeeper& hitLog() { return m_hitLog; }
    FightModel* fight() { return &m_fight; }
    Controls* controls() { return &m_controls; }
    Hints* hints() { return &m_hints; }
    Screens* screens() { return &m_screens; }
    SettingsList* settingsList() { return &m_settingsList; }
    Notices* notices() { return &m_notices; }
    ResultModel* results() { return &m_results; }
    Lab* lab() { return &m_lab; }
    Journey* journey() { return &m_journey; }
    Ascent* ascent() { return &m_ascent; }
    PersonalBests* bests() { return &m_bests; }
    double hudScale() const { return m_settings.share(Setting::HudScale); }

    /// Starts a fight. The stand-in plays it and every later one, and learns from each.
    void watch(StandInKind player, std::uint64_t seed);

    /// Pauses whichever fight a person is playing.
    void interrupt();

    Q_INVOKABLE void playMenuMove() { m_audio.menuMoved(); }
    Q_INVOKABLE void playMenuConfirm() { m_audio.menuConfirmed(); }

signals:
    void settingsChanged();
    void voiceChanged();

private:
    void applySettings();
    void chooseVoice(const Document& document);
    void connectLab();
    void connectScreenSaver();
    void routeInput();

    ScreenSaver m_screenSaver;
    Settings m_settings;
    FightRunner m_runner;
    HitLogKeeper m_hitLog{m_runner};
    ResultModel m_results{m_runner, m_hitLog};
    Journey m_journey{m_runner, m_settings};
    FightModel m_fight{m_runner};
    Lab m_lab;
    Audio m_audio{m_runner};
    Controls m_controls{m_runner, m_settings};
    Hints m_hints{m_controls, m_settings};
    SettingsList m_settingsList{m_settings, m_controls};
    Screens m_screens{m_runner};
    PersonalBests m_bests{m_runner, m_hitLog, m_settings};
    Ascent m_ascent{m_runner, m_screens, m_bests, m_settings};
    Notices m_notices;
    bool m_technical = false;
    bool m_keepsHints = false;
};

} // namespace golem
