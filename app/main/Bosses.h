#pragma once

#include "app/common/document/Draft.h"

#include <QObject>
#include <QVariantList>
#include <QtQml/qqmlregistration.h>

namespace golem {

class Ascent;
class Document;
class PersonalBests;
class Studio;

/// What the title and Free Fight offer: the built-ins, and the player's own preset. That is the last one that
/// was opened in any other way, and it stays on offer while the rest are visited.
class Bosses : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The window makes it")
    /// The open preset's name.
    Q_PROPERTY(QString current READ current NOTIFY changed)
    /// Such as "3 phases · 5 attacks", of the open preset.
    Q_PROPERTY(QString summary READ summary NOTIFY changed)
    /// A sentence on what sets the open duel apart, or empty.
    Q_PROPERTY(QString trait READ trait NOTIFY changed)
    /// The title's row. Each has a `name` and an `emblem`: a numeral, "ascent", "threefold" or nothing.
    Q_PROPERTY(QVariantList choices MEMBER m_choices NOTIFY choicesChanged)
    /// The open preset's place among them; -1 for a replay's.
    Q_PROPERTY(int chosen READ chosen NOTIFY changed)
    /// The built-in that a victory leads on to, or empty.
    Q_PROPERTY(QString next READ next NOTIFY changed)

public:
    Bosses(Document& document, Studio& studio, Ascent& ascent, const PersonalBests& bests);

    QString current() const;
    QString summary() const;
    QString trait() const;
    int chosen() const;
    QString next() const;

    /// Opens one of the choices, asking first about unsaved edits. The places wrap round.
    Q_INVOKABLE void choose(int place);
    /// On the title, a guardian that has been beaten gives way to the next.
    void keepUpWithClimb();
    /// Opens next(), and starts its fight.
    Q_INVOKABLE void goOn();
    /// Each has a `name`, a `note`, and the `source` to challenge.
    Q_INVOKABLE QVariantList freeFights() const;
    /// Opens a built-in or a file, and starts its fight.
    Q_INVOKABLE void challenge(const QString& source);

signals:
    void changed();
    void choicesChanged();
    void challenged();

private:
    struct Visit {
        QString source;
        bool fighting = false;
        bool climbing = false;
    };

    void visit(const Visit& wanted);
    bool open(const Visit& wanted);
    void rememberHome();
    void listChoices();

    Document& m_document;
    Studio& m_studio;
    Ascent& m_ascent;
    const PersonalBests& m_bests;
    Origin m_home;
    QStringList m_sources;
    QVariantList m_choices;
    bool m_leaving = false;
    bool m_visiting = false;
};

} // namespace golem
