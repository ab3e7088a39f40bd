#include "app/window/Launch.h"

int main(int argc, char** argv) {
    return golem::launch(argc, argv);
}
