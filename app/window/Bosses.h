#pragma once

#include "game/preset/Preset.h"

#include <QObject>
#include <QStringList>
#include <QtQml/qqmlregistration.h>

namespace golem {

class Document;
class Studio;

/// The bosses that the menus offer: the open preset, and visits to the other built-ins.
class Bosses : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The window makes it")
    /// The open preset's name.
    Q_PROPERTY(QString current READ current NOTIFY changed)
    /// The built-ins that are not open.
    Q_PROPERTY(QStringList others READ others NOTIFY changed)
    /// The built-in after the open one, or empty.
    Q_PROPERTY(QString next READ next NOTIFY changed)

public:
    Bosses(Document& document, Studio& studio);

    QString current() const;
    QStringList others() const;
    QString next() const;
    /// Such as "3 phases · 5 attacks".
    Q_INVOKABLE QString summary(const QString& builtIn) const;

    /// Opens a built-in and starts its fight, asking first about unsaved edits.
    Q_INVOKABLE void challenge(const QString& builtIn);
    /// Ends a visit by reopening what was open before it, unless that would drop edits.
    void comeHome();

signals:
    void changed();
    void challenged();

private:
    void visit(const QString& builtIn);
    void rememberHome();

    Document& m_document;
    Studio& m_studio;
    Preset m_home;
    QString m_homeSource;
    bool m_leaving = false;
    bool m_visiting = false;
};

} // namespace golem
