#include "app/main/GameView.h"

#include "app/main/Bosses.h"
#include "app/main/Game.h"
#include "app/play/frames/FrameDriver.h"

#include <QGuiApplication>
#include <QKeyEvent>
#include <QQmlEngine>
#include <QQuickItem>
#include <QQuickView>
#include <QVBoxLayout>

namespace golem {
namespace {

/// Whether it is on one of a fight's on-screen controls, which are touch areas that take the mouse too.
bool takesClick(const QQuickItem& item, const QMouseEvent& click) {
    if (!item.isVisible() || !item.isEnabled())
        return false;
    if (item.property("mouseEnabled").toBool() && item.contains(item.mapFromScene(click.position())))
        return true;
    return std::ranges::any_of(item.childItems(),
                               [&](const QQuickItem* child) { return takesClick(*child, click); });
}

} // namespace

GameView::GameView(Game& game, Bosses& bosses) : m_game(game), m_view(new QQuickView) {
    applyQuality();
    m_view->setFlag(Qt::WindowDoesNotAcceptFocus);
    m_view->setResizeMode(QQuickView::SizeRootObjectToView);
    m_view->engine()->addImportPath("qrc:/qt/qml");
    m_view->setInitialProperties(
        {{"game", QVariant::fromValue(&game)}, {"bosses", QVariant::fromValue(&bosses)}});
    m_view->setSource(QUrl("qrc:/qt/qml/Golem/Ui/GameScreen.qml"));
    m_view->installEventFilter(this);

    QWidget* container = createWindowContainer(m_view, this);
    container->setFocusPolicy(Qt::NoFocus);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(container);
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(200, 200);
    // Connected after the container, which takes the focus from this widget at the same signal.
    connect(qGuiApp, &QGuiApplication::focusWindowChanged, this, [this](const QWindow* focused) {
        if (focused == m_view)
            setFocus();
    });

    const auto* frames = new FrameDriver(*m_view, game.runner(), m_view);
    connect(frames, &FrameDriver::aboutToAdvance, &game.controls()->pads(), &Gamepads::poll);
    Lab* lab = game.lab();
    connect(frames, &FrameDriver::aboutToAdvance, lab,
            [lab] { lab->advance(std::chrono::steady_clock::now()); });
    connect(m_view, &QQuickWindow::afterAnimating, this, &GameView::requestLabFrame);
    for (LabSide* side : {lab->left(), lab->right()})
        connect(side, &LabSide::moved, this, &GameView::requestLabFrame);
    connect(&game, &Game::settingsChanged, this, &GameView::applyQuality);
    connect(game.controls(), &Controls::deviceChanged, this, &GameView::updateCursor);
    connect(game.screens(), &Screens::changed, this, &GameView::updateCursor);
}

bool GameView::event(QEvent* event) {
    Controls& controls = *m_game.controls();
    if (event->type() == QEvent::FocusOut)
        controls.releaseAll();
    const auto* key = dynamic_cast<QKeyEvent*>(event);
    if (key == nullptr)
        return QWidget::event(event);
    const bool used = controls.uses(*key);
    if (event->type() == QEvent::ShortcutOverride) {
        // Over a replay, the studio's transport may have the keys that would move the hero.
        const bool reviewing = m_game.runner().mode() == FightRunner::Mode::Reviewing;
        event->setAccepted(used && (!reviewing || m_game.screens()->menu() != Screens::NoMenu));
        return true;
    }
    controls.handleKey(*key);
    return used || QWidget::event(event);
}

bool GameView::eventFilter(QObject* /*watched*/, QEvent* event) {
    const bool hadFocus = hasFocus();
    switch (event->type()) {
    case QEvent::ShortcutOverride:
    case QEvent::KeyPress:
    case QEvent::KeyRelease:
        QCoreApplication::sendEvent(window()->windowHandle(), event);
        return true;
    case QEvent::MouseButtonPress:
    case QEvent::TouchBegin:
        activateWindow();
        setFocus(Qt::MouseFocusReason);
        [[fallthrough]];
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseButtonRelease:
    case QEvent::MouseMove:
    case QEvent::TouchUpdate:
    case QEvent::TouchEnd:
        m_game.controls()->notePointer(*static_cast<QPointerEvent*>(event));
        break;
    default:
        return false;
    }
    const auto* click = dynamic_cast<QMouseEvent*>(event);
    if (click == nullptr)
        return false;
    // In a fight, a click that gives the view the keys back, or is on a button, is not for the hero.
    const bool forTheScreen = click->isBeginEvent() &&
                              m_game.controls()->context() == Controls::Context::Fight &&
                              (!hadFocus || takesClick(*m_view->contentItem(), *click));
    return !forTheScreen && m_game.controls()->handleMouseButton(*click);
}

void GameView::applyQuality() {
    if (const int level = m_game.settings().value(Setting::Quality); level > 0) {
        m_autoQuality.reset();
        m_game.fight()->setQuality(FightModel::Quality(level - 1));
    } else if (!m_autoQuality) {
        m_autoQuality.emplace(*m_view, *m_game.fight());
    }
}

void GameView::requestLabFrame() {
    if (m_game.lab()->animating())
        m_view->update();
}

void GameView::updateCursor() {
    const Screens& screens = *m_game.screens();
    const bool inTheWay =
        screens.menu() == Screens::NoMenu && !screens.studioShown() && !m_game.controls()->pointing();
    m_view->setCursor(inTheWay ? Qt::BlankCursor : Qt::ArrowCursor);
}

} // namespace golem
