// golem-model-reader FILE: writes the model as a packed Character. If it cannot, it writes why and then the
// files that it sought, a line each, and exits with 2.
#include "app/reader/Conversion.h"
#include "app/reader/Import.h"
#include "game/formats/characters/ModelFile.h"
#include "game/preset/BadInput.h"

#include <QCoreApplication>

#include <iostream>

#ifdef Q_OS_UNIX
#include <sys/resource.h>
#endif

namespace {

using namespace golem;

void limitItself() {
#ifdef Q_OS_UNIX
    const auto limit = [](auto resource, rlim_t most) {
        const rlimit both{most, most};
        setrlimit(resource, &both);
    };
    limit(RLIMIT_CORE, 0);
    limit(RLIMIT_CPU, 2 * modelLimits::time.count()); // In case the game is no longer there to stop it.
#ifndef __SANITIZE_ADDRESS__
    limit(RLIMIT_AS, rlim_t(modelLimits::memoryMiB) << 20);
#endif
#endif
}

} // namespace

int main(int argc, char** argv) {
    limitItself();
    const QCoreApplication application(argc, argv);
    const QString path = QCoreApplication::arguments().last();
    reader::References references(path);
    try {
        if (argc != 2)
            throw BadInput("Golem Breaker runs this program itself. Use golem-cli model FILE.");
        reader::Import file(path, references);
        std::cout << packed(reader::characterIn(file));
        return 0;
    } catch (const std::bad_alloc&) {
        std::cout << reader::outOfMemory();
    } catch (const BadInput& error) {
        std::cout << error.what();
    }
    for (const std::string& file : references.sought())
        std::cout << '\n' << file;
    return 2;
}
