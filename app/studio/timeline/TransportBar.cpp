#include "app/studio/timeline/TransportBar.h"

#include "app/common/document/Wording.h"
#include "app/common/style/Colours.h"
#include "app/common/style/Icons.h"
#include "app/studio/RuleSetTools.h"
#include "game/fight/models/FightRunner.h"

#include <QLabel>
#include <QSlider>
#include <QSpinBox>
#include <QToolButton>

#include <cmath>
#include <utility>

namespace golem {
namespace {

using Mode = FightRunner::Mode;

constexpr int notchesAtNormalSpeed = 10;
constexpr int modeWidth = 52;

QLabel* addLabel(QToolBar& bar, const char* name, int width) {
    auto* label = new QLabel;
    label->setObjectName(name);
    label->setAlignment(Qt::AlignCenter);
    label->setFixedSize(width, 20); // So that a new text lays nothing out again.
    bar.addWidget(label);
    return label;
}

void explain(QAction& action, const QString& help) {
    action.setToolTip(toolTipText(help + " (" + action.shortcut().toString(QKeySequence::NativeText) + ')'));
}

} // namespace

QString clockText(double ticks, int decimals) {
    const double scale = std::pow(10, decimals);
    const double seconds = std::round(toSeconds(ticks) * scale) / scale;
    const double rest = std::fmod(seconds, 60);
    return QString::number(int(seconds / 60)) + (rest < 10 ? ":0" : ":") +
           QLocale().toString(rest, 'f', decimals);
}

TransportBar::TransportBar(FightRunner& runner, QWidget* parent)
    : QToolBar(tr("Transport"), parent), m_runner(runner) {
    setIconSize({16, 16});
    addPlayback();
    addSeparator();
    addSpeed();
    addSeparator();
    addRestart();
    addAids();
    for (QToolButton* child : findChildren<QToolButton*>())
        child->setFocusPolicy(Qt::NoFocus);
    connect(&runner, &FightRunner::stateChanged, this, &TransportBar::showState);
    connect(&runner, &FightRunner::moved, this, &TransportBar::showPosition);
    showState();
}

void TransportBar::togglePlay() {
    if (m_runner.playing())
        m_runner.setPaused(true);
    else
        m_runner.play();
    if (m_runner.playing() && m_runner.mode() == Mode::Live)
        emit playRequested();
}

void TransportBar::setCompact(bool compact) {
    m_mode->setFixedWidth(compact ? 0 : modeWidth);
    static_cast<QToolButton*>(widgetForAction(m_takeOver))
        ->setToolButtonStyle(compact ? Qt::ToolButtonIconOnly : Qt::ToolButtonTextBesideIcon);
}

void TransportBar::showEvent(QShowEvent* /*event*/) {
    showPosition();
}

QAction* TransportBar::command(const char* name, const QString& text, const QKeySequence& keys,
                               const QString& help) {
    auto* action = new QAction(text, this);
    action->setObjectName(name);
    action->setShortcut(keys);
    explain(*action, help);
    m_commands.append(action);
    return action;
}

QAction* TransportBar::button(Icon picture, QAction* action) {
    action->setIcon(icon(picture));
    addAction(action);
    return action;
}

void TransportBar::addPlayback() {
    m_stepBack =
        button(Icon::StepBack, command("stepBack", tr("Step Back"), tr("Ctrl+,"), tr("Step one tick back")));
    connect(m_stepBack, &QAction::triggered, &m_runner, &FightRunner::stepBack);
    m_play = button(Icon::Play, command("play", tr("Play"), tr("Ctrl+P"), tr("Play or pause")));
    connect(m_play, &QAction::triggered, this, &TransportBar::togglePlay);
    connect(button(Icon::StepForward,
                   command("stepForward", tr("Step Forward"), tr("Ctrl+."), tr("Step one tick forward"))),
            &QAction::triggered, &m_runner, &FightRunner::stepForward);

    m_loop = button(Icon::Loop, command("loop", tr("Loop"), tr("Ctrl+L"), {}));
    m_loop->setCheckable(true);
    connect(m_loop, &QAction::triggered, this, [this](bool on) {
        const Fight& fight = m_runner.fight();
        const Span range = toolsOf(fight.ruleSet()).loopAround(fight);
        m_runner.setLoop(on ? std::optional(range) : std::nullopt);
    });

    m_clock = addLabel(*this, "clock", 66);
    m_mode = addLabel(*this, "mode", modeWidth);
    m_mode->setStyleSheet("font-size: 10px; font-weight: 600;");

    m_takeOver =
        button(Icon::TakeOver, command("takeOver", tr("Take Over"), tr("Ctrl+T"),
                                       tr("Play on from this moment, with the timings as they are now")));
    setCompact(false);
    connect(m_takeOver, &QAction::triggered, this, [this] {
        m_runner.takeOver();
        emit playRequested();
    });
}

void TransportBar::addSpeed() {
    m_speed = new QSlider(Qt::Horizontal);
    m_speed->setObjectName("speed");
    m_speed->setRange(1, 2 * notchesAtNormalSpeed);
    m_speed->setFixedWidth(64);
    m_speed->setFocusPolicy(Qt::NoFocus);
    m_speed->setToolTip(tr("Speed"));
    m_speed->setAccessibleName(tr("Speed"));
    addWidget(m_speed);
    connect(m_speed, &QSlider::valueChanged, this,
            [this](int notch) { m_runner.setSpeed(double(notch) / notchesAtNormalSpeed); });
    connect(command("slower", tr("Slower"), tr("Ctrl+["), tr("Slower")), &QAction::triggered, this,
            [this] { m_speed->setValue(m_speed->value() - 1); });
    connect(command("faster", tr("Faster"), tr("Ctrl+]"), tr("Faster")), &QAction::triggered, this,
            [this] { m_speed->setValue(m_speed->value() + 1); });
    m_normalSpeed = command("normalSpeed", tr("Normal Speed"), tr("Ctrl+\\"), tr("Back to normal speed"));
    connect(m_normalSpeed, &QAction::triggered, this, [this] { m_runner.setSpeed(1); });
    addAction(m_normalSpeed);
    widgetForAction(m_normalSpeed)->setFixedWidth(42);
}

void TransportBar::addRestart() {
    m_restart = button(Icon::Restart, command("restart", tr("Restart"), tr("Ctrl+R"), {}));
    connect(m_restart, &QAction::triggered, this, &TransportBar::restart);
    for (const RuleSet* ruleSet : ruleSets())
        addStartBox(*ruleSet);
}

void TransportBar::addStartBox(const RuleSet& ruleSet) {
    const StartBox look = toolsOf(ruleSet).startBox();
    auto* box = new QSpinBox;
    box->setObjectName(look.name);
    box->setFixedWidth(look.width);
    box->setAlignment(Qt::AlignRight);
    box->setToolTip(look.help);
    box->setAccessibleName(look.help);
    box->setPrefix(look.prefix);
    box->setSuffix(look.suffix);
    box->setRange(1, look.usual);
    box->setValue(look.usual);
    m_startBoxes[&ruleSet] = {box, addWidget(box)};
    // It follows the playhead, as into another level, and otherwise keeps what was typed.
    connect(&m_runner, &FightRunner::moved, this,
            [this, box, &ruleSet, usual = look.usual, seen = look.usual]() mutable {
                const Fight& fight = m_runner.fight();
                const int around = &fight.ruleSet() == &ruleSet ? toolsOf(ruleSet).startAround(fight) : usual;
                if (std::exchange(seen, around) != around)
                    box->setValue(around);
            });
    connect(box, &QSpinBox::editingFinished, this, [this, box] {
        if (box->hasFocus())
            emit playRequested();
    });
}

void TransportBar::addAids() {
    m_invincible = button(Icon::Invincible, command("invincible", tr("Invincible Hero"), tr("Ctrl+I"),
                                                    tr("Invincible hero: hits show, but cost nothing")));
    m_invincible->setCheckable(true);
    connect(m_invincible, &QAction::triggered, &m_runner, &FightRunner::setInvincible);
    m_hitShapes = button(Icon::HitShapes, command("hitShapes", tr("Hit Shapes"), tr("Ctrl+Shift+H"),
                                                  tr("Show the true hit shapes")));
    m_hitShapes->setCheckable(true);
    connect(m_hitShapes, &QAction::triggered, &m_runner, &FightRunner::setHitShapesShown);
}

void TransportBar::restart() {
    const RuleSet& ruleSet = ruleSetOf(m_runner.preset());
    QSpinBox* box = m_startBoxes[&ruleSet].first;
    box->interpretText();
    m_runner.start(toolsOf(ruleSet).startAt(box->value(), m_runner));
    emit playRequested();
}

void TransportBar::showRuleSet() {
    const RuleSet& shown = ruleSetOf(m_runner.preset());
    for (const RuleSet* ruleSet : ruleSets())
        m_startBoxes[ruleSet].second->setVisible(ruleSet == &shown);
    m_startBoxes[&shown].first->setMaximum(toolsOf(shown).highestStart(m_runner.preset()));
    const StartBox look = toolsOf(shown).startBox();
    explain(*m_restart, look.restartHelp);
    explain(*m_loop, look.loopHelp + tr(" Shift-drag in the Fight view to loop any range"));
}

void TransportBar::showState() {
    const Mode mode = m_runner.mode();
    const bool over = m_runner.fight().over();
    showRuleSet();
    m_play->setIcon(icon(m_runner.playing() ? Icon::Pause : Icon::Play));
    m_play->setText(m_runner.playing() ? tr("Pause") : tr("Play"));
    m_stepBack->setEnabled(mode != Mode::Waiting);
    m_loop->setEnabled(mode != Mode::Waiting);
    m_loop->setChecked(m_runner.loop().has_value());
    m_takeOver->setEnabled(mode == Mode::Reviewing && !over);
    m_invincible->setChecked(m_runner.invincible());
    m_hitShapes->setChecked(m_runner.hitShapesShown());
    const QSignalBlocker quiet(m_speed);
    m_speed->setValue(int(std::lround(m_runner.speed() * notchesAtNormalSpeed)));
    m_normalSpeed->setIconText(localNumber(m_runner.speed(), 1) + u'×');

    const auto tag = [this](const QString& text, const QColor& colour) {
        m_mode->setText(QString("<font color=\"%1\">%2</font>").arg(colour.name(), text));
    };
    if (mode == Mode::Reviewing)
        tag(tr("REVIEW"), colours::changed);
    else if (mode == Mode::Live && !over)
        tag(tr("LIVE"), colours::invulnerable);
    else
        tag(over ? tr("OVER") : tr("READY"), colours::muted);
    showPosition();
}

void TransportBar::showPosition() {
    if (!isVisible())
        return;
    // Tenths while it runs: more could not be read, and would be drawn again every frame.
    const Tick position = m_runner.fight().position();
    m_clock->setText(clockText(position, m_runner.playing() ? 1 : 3));
    m_clock->setToolTip(m_runner.playing() ? QString() : tr("Tick %1").arg(position));
}

} // namespace golem
