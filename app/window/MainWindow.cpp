#include "app/window/MainWindow.h"

#include "app/render/FrameDriver.h"
#include "game/formats/PresetFile.h"

#include <QKeyEvent>
#include <QQmlEngine>
#include <QQuickView>

namespace golem {

MainWindow::MainWindow(const Options& options)
    : m_document(loadPreset(options.source, options.overrides), options.source),
      m_runner(m_document.playable(), options.seed.value_or(1)) {
    if (!options.logFile.isEmpty())
        m_log.emplace(options.logFile, m_runner);
    m_fight.setQuality(options.quality == "high"     ? FightModel::High
                       : options.quality == "medium" ? FightModel::Medium
                                                     : FightModel::Low);
    auto* view = new QQuickView;
    view->setFlag(Qt::WindowDoesNotAcceptFocus);
    view->setResizeMode(QQuickView::SizeRootObjectToView);
    view->engine()->addImportPath("qrc:/qt/qml");
    view->setInitialProperties({{"fight", QVariant::fromValue(&m_fight)}});
    view->setSource(QUrl("qrc:/qt/qml/Golem/Ui/GameScreen.qml"));
    new FrameDriver(*view, m_runner, view);
    setCentralWidget(createWindowContainer(view));
    centralWidget()->setFocusPolicy(Qt::NoFocus);
    setFocus();
    resize(options.viewSize.value_or(QSize(1280, 720)));
    m_studio.setShown(options.studio);
    if (options.fullScreen)
        setWindowState(Qt::WindowFullScreen);
}

MainWindow::~MainWindow() {
    delete takeCentralWidget();
}

void MainWindow::keyPressEvent(QKeyEvent* event) {
    const Moment now = std::chrono::steady_clock::now();
    InputQueue& input = m_runner.input();
    switch (event->key()) {
    case Qt::Key_Return:
        return m_runner.start();
    case Qt::Key_Escape:
        return m_runner.setPaused(!m_runner.paused());
    case Qt::Key_F2:
        return m_studio.setShown(!m_studio.shown());
    case Qt::Key_Q:
        return input.press(Button::Dodge, now);
    case Qt::Key_E:
        return input.press(Button::Counter, now);
    case Qt::Key_Space:
        return input.press(Button::Jump, now);
    case Qt::Key_W:
        return input.move(0, 1, now);
    case Qt::Key_S:
        return input.move(0, -1, now);
    case Qt::Key_A:
        return input.move(-1, 0, now);
    case Qt::Key_D:
        return input.move(1, 0, now);
    }
}

void MainWindow::keyReleaseEvent(QKeyEvent* /*event*/) {
    m_runner.input().move(0, 0, std::chrono::steady_clock::now());
}

} // namespace golem
