#include "app/main/Game.h"

#include "app/common/document/Document.h"
#include "app/common/document/Wording.h"
#include "app/play/input/Rumble.h"
#include "game/duel/models/HudModel.h"

namespace golem {

Game::Game(const Document& document, std::uint64_t seed)
    : m_runner(document.playable(), seed), m_lab(document, m_runner) {
    connectLab();
    connectScreenSaver();
    applySettings();
    m_notices.post(m_settings.startNotice());
    connect(&m_settings, &Settings::changed, this, &Game::applySettings);
    connect(&m_settings, &Settings::saveFailed, &m_notices, &Notices::post);

    m_fight.hud<HudModel>()->setTimesSeen(
        [this](const std::string& attack) { return m_hitLog.timesSeen(attack); });
    connect(&m_hitLog, &HitLogKeeper::problem, &m_notices, &Notices::post);
    connect(&m_results, &ResultModel::momentChosen, &m_screens, &Screens::showMoment);

    const auto rechoose = [this, &document] { chooseVoice(document); };
    connect(&document, &Document::fileStateChanged, this, rechoose);
    connect(&m_screens, &Screens::changed, this, rechoose);
    rechoose();

    connect(&m_screens, &Screens::changed, this, &Game::routeInput);
    connect(&m_settingsList, &SettingsList::cursorMoved, this, &Game::routeInput);
    connect(&m_controls, &Controls::pausePressed, this, [this] {
        if (m_lab.shown())
            m_lab.back();
        else
            m_screens.togglePause();
    });
    connect(&m_controls, &Controls::enterPressed, this, [this] {
        if (!m_lab.shown())
            m_screens.proceed();
    });

    rumbleOnBlows(m_runner, m_controls, m_settings);
    connect(&m_controls.pads(), &Gamepads::connected, this,
            [this](const QString& name) { m_notices.post(tr("Gamepad connected: %1").arg(name)); });
    connect(&m_controls.pads(), &Gamepads::disconnected, this, [this] {
        interrupt();
        m_notices.post(tr("Gamepad disconnected"));
    });
}

void Game::watch(StandInKind player, std::uint64_t seed) {
    m_runner.setStandIn(anyStandIn(player, seed));
    m_runner.start();
    m_notices.post(tr("The %1 stand-in is playing").arg(toQString(standInName(player))));
}

void Game::interrupt() {
    m_screens.interrupt();
    m_lab.interrupt();
}

void Game::chooseVoice(const Document& document) {
    m_technical = m_screens.studioShown() || document.builtInName() == "trial";
    m_keepsHints = document.builtInName() == "classic";
    m_results.setTechnical(m_technical);
    emit voiceChanged();
}

void Game::connectLab() {
    connect(&m_fight, &FightModel::looksChanged, this, [this] { m_lab.lookLike(m_fight); });
    connect(&m_lab, &Lab::changed, this, [this] {
        m_screens.setLabShown(m_lab.shown());
        routeInput();
    });
    // The studio may set the game's own fight going, or open a replay.
    connect(&m_runner, &FightRunner::stateChanged, this, [this] {
        if (m_lab.shown() && m_runner.playing())
            m_lab.close();
    });
    connect(&m_runner, &FightRunner::fightChanged, this, [this] {
        if (m_lab.shown() && m_runner.mode() == FightRunner::Mode::Reviewing)
            m_lab.close();
    });
    for (LabSide* side : {m_lab.left(), m_lab.right()})
        rumbleOnBlows(side->runner(), m_controls, m_settings);
}

void Game::connectScreenSaver() {
    const auto follow = [this] {
        if (m_lab.shown())
            m_screenSaver.setPlaying(m_lab.activity() != Lab::Held);
        else // Without the studio, the title and the result between two attempts are part of play.
            m_screenSaver.setPlaying(m_screens.studioShown() ? m_runner.playing() : !m_runner.paused());
    };
    connect(&m_runner, &FightRunner::stateChanged, this, follow);
    connect(&m_screens, &Screens::changed, this, follow);
    connect(&m_lab, &Lab::changed, this, follow);
    connect(&m_controls, &Controls::used, &m_screenSaver, &ScreenSaver::noteInput);
    follow();
}

void Game::applySettings() {
    m_lab.setGameSpeed(m_settings.share(Setting::GameSpeed));
    m_runner.setGameSpeed(m_settings.share(Setting::GameSpeed));
    m_runner.setHitStop(!m_settings.on(Setting::ReducedMotion));
    m_fight.setReducedMotion(m_settings.on(Setting::ReducedMotion));
    m_fight.setColourBlind(m_settings.on(Setting::ColourBlind));
    m_audio.setVolumes({.master = m_settings.share(Setting::MasterVolume),
                        .music = m_settings.share(Setting::MusicVolume),
                        .effects = m_settings.share(Setting::EffectsVolume)});
    emit settingsChanged();
}

void Game::routeInput() {
    using enum Controls::Context;
    FightRunner& foreground = m_lab.shown() ? m_lab.foreground() : m_runner;
    m_controls.drive(foreground);
    m_audio.listenTo(foreground);
    if (m_screens.menu() == Screens::SettingsMenu && m_settingsList.capturing())
        m_controls.setContext(Capture);
    else
        m_controls.setContext(m_screens.menu() == Screens::NoMenu || m_lab.fighting() ? Fight : Menu);
}

} // namespace golem
