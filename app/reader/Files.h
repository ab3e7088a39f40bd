#pragma once

#include "game/preset/Value.h"

#include <QDir>

namespace golem::reader {

/// Throws BadInput with the cause, for anything but an ordinary file within the limit.
QByteArray ordinaryFile(const QString& path);

/// The only way to what a model refers to. Nothing is ever fetched: a web address is just a file that is
/// absent.
class References {
public:
    explicit References(const QString& model) : m_folder(QFileInfo(model).absolutePath()) {}

    /// Empty if there is none. Models often name a file where it lay on their author's computer, or in
    /// another letter case, so the likely folders beside the model are tried too.
    QString find(const std::string& reference);
    /// Each path that was found, and the likely places of each that was not.
    const Names& sought() const { return m_sought; }

private:
    QDir m_folder;
    Names m_sought;
};

/// A name from a file, as one line of valid text that a preset can hold.
std::string cleanName(std::string_view name);

} // namespace golem::reader
